//! Reading YAML in block and flow style. Anchors and tags are skipped; like llc, it has no aliases.

use super::Yaml;
use super::scalar::{folded, quote, unquote};

const MAX_DEPTH: usize = 32;

impl Yaml {
    /// Reads the text after a top-level `key:`. The error is the offset of the fault.
    pub(in crate::text) fn parse(text: &str) -> Result<Yaml, usize> {
        let mut reader = Reader { text, at: 0, line_start: None };
        reader.value_of_key(0, 0).and_then(|value| reader.finish(value))
    }

    /// Reads a whole document.
    pub(in crate::text) fn parse_document(text: &str) -> Result<Yaml, usize> {
        let mut reader = Reader { text, at: 0, line_start: Some(0) };
        reader.skip_properties();
        reader.block(0, 0).and_then(|value| reader.finish(value))
    }
}

struct Reader<'t> {
    text: &'t str,
    at: usize,
    /// `None` on the line of the section's key.
    line_start: Option<usize>,
}

impl<'t> Reader<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    /// Skips blanks, line ends and comments.
    fn skip(&mut self) {
        while let Some(byte) = self.peek() {
            match byte {
                b'\n' => self.line_start = Some(self.at + 1),
                b'#' => self.at += self.rest().find('\n').unwrap_or(self.rest().len()) - 1,
                b' ' | b'\t' | b'\r' => {}
                _ => return,
            }
            self.at += 1;
        }
    }

    /// Also skips anchors and tags.
    fn skip_properties(&mut self) {
        self.skip();
        while matches!(self.peek(), Some(b'&' | b'!')) {
            self.at += self.rest().find(|next: char| next.is_ascii_whitespace()).unwrap_or(self.rest().len());
            self.skip();
        }
    }

    fn finish(&mut self, value: Yaml) -> Result<Yaml, usize> {
        self.skip();
        if self.at == self.text.len() { Ok(value) } else { Err(self.at) }
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn column(&self) -> Option<usize> {
        self.line_start.map(|start| self.at - start)
    }

    fn eat(&mut self, token: u8) -> bool {
        self.skip();
        let found = self.peek() == Some(token);
        self.at += usize::from(found);
        found
    }

    /// Whether `-`, `?` or `:` stands here on its own.
    fn at_sign(&self, sign: u8) -> bool {
        matches!(self.text.as_bytes()[self.at..], [first, b' ' | b'\t' | b'\r' | b'\n', ..] if first == sign)
    }

    fn value_of_key(&mut self, key_column: usize, depth: usize) -> Result<Yaml, usize> {
        let line_start = self.line_start;
        self.skip_properties();
        let nested = |column: usize| column > key_column || (column == key_column && self.at_sign(b'-'));
        match self.line_start != line_start {
            false => self.flow(false, depth).map(|value| self.continued(value, key_column)),
            true if !self.rest().is_empty() && self.column().is_some_and(nested) => self.block(key_column, depth + 1),
            true => Ok(Yaml::Scalar(String::new())),
        }
    }

    /// A list, a map or one value, within something that starts at column `outer`.
    fn block(&mut self, outer: usize, depth: usize) -> Result<Yaml, usize> {
        let start = self.at;
        let column = self.column().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Err(start);
        }
        let mut items = Vec::new();
        let mut entries = Vec::new();
        while self.column() == Some(column) && self.at_sign(b'-') {
            self.at += 1;
            self.skip_properties();
            items.push(self.block(column, depth + 1)?);
            self.skip();
        }
        if !items.is_empty() {
            return Ok(Yaml::List(items));
        }
        while self.column() == Some(column) && !self.rest().is_empty() {
            let is_explicit = self.at_sign(b'?');
            self.at += usize::from(is_explicit);
            let value = self.flow(false, depth)?;
            let at = self.at;
            let is_key = is_explicit || self.rest().bytes().find(|&byte| byte != b' ') == Some(b':');
            match (value, is_key && self.eat(b':')) {
                (Yaml::Scalar(key), true) => entries.push((unquote(key), self.value_of_key(column, depth)?)),
                (value, _) if entries.is_empty() => return Ok(self.continued(value, outer)),
                _ => return Err(at),
            }
            self.skip();
        }
        Ok(Yaml::Map(entries))
    }

    /// The lines after this one that are blank or indented beyond `outer`.
    fn lines_within(&self, outer: usize) -> impl Iterator<Item = &'t str> + use<'t> {
        let is_within = move |line: &&str| line.trim_ascii().is_empty() || indent(line) > outer;
        self.rest().split_inclusive('\n').skip(1).take_while(is_within)
    }

    /// Moves to the end of the `count`th line after this one.
    fn skip_lines(&mut self, count: usize) {
        let end = self.rest().match_indices('\n').nth(count).map_or(self.rest().len(), |end| end.0);
        self.at += end;
    }

    /// A value with the later lines that belong to it: those of a `|` or a `>`, or the rest of a plain scalar.
    fn continued(&mut self, value: Yaml, outer: usize) -> Yaml {
        let Yaml::Scalar(first) = &value else { return value };
        let is_block = first.starts_with(['|', '>']);
        // Nearly every value ends its line, and the next line starts a key or an item.
        if let [b'\n', next @ ..] = self.rest().as_bytes()
            && !is_block
            && next.iter().take(outer + 1).any(u8::is_ascii_graphic)
        {
            return value;
        }
        let is_text = |line: &&str| is_block || !line.trim_ascii_start().starts_with('#');
        let lines: Vec<&str> = self.lines_within(outer).take_while(is_text).collect();
        let Some(margin) = lines.iter().find(|line| !line.trim_ascii().is_empty()).map(|line| indent(line)) else {
            return if is_block { Yaml::Scalar(quote("")) } else { value };
        };
        if first.starts_with(['\'', '"']) || (!is_block && lines.iter().any(|line| line.contains(": "))) {
            return value;
        }
        self.skip_lines(lines.len());
        let text: String = lines.iter().map(|line| &line[indent(line).min(margin)..]).collect();
        Yaml::Scalar(quote(&match first.as_bytes().first() {
            Some(b'|') => text.trim_end().to_owned(),
            Some(b'>') => folded(text.trim_end(), false),
            _ => folded(&format!("{first}\n{}", text.trim_end()), false),
        }))
    }

    fn flow(&mut self, nested: bool, depth: usize) -> Result<Yaml, usize> {
        if depth > MAX_DEPTH {
            return Err(self.at);
        }
        let mut items = Vec::new();
        let mut entries = Vec::new();
        self.skip_properties();
        let close = match self.peek() {
            Some(b'[') => b']',
            Some(b'{') => b'}',
            _ => return self.scalar(nested),
        };
        self.at += 1;
        while !self.eat(close) {
            match (close, self.flow(true, depth + 1)?, close == b'}' && self.eat(b':')) {
                (b']', item, _) => items.push(item),
                (_, Yaml::Scalar(key), true) => entries.push((unquote(key), self.flow(true, depth + 1)?)),
                _ => return Err(self.at),
            }
            if !self.eat(b',') && self.peek() != Some(close) {
                return Err(self.at);
            }
        }
        Ok(if close == b']' { Yaml::List(items) } else { Yaml::Map(entries) })
    }

    fn scalar(&mut self, nested: bool) -> Result<Yaml, usize> {
        let bytes = self.rest().as_bytes();
        let mut length = 0;
        if let Some(&quote @ (b'\'' | b'"')) = bytes.first() {
            length = 1;
            loop {
                match (*bytes.get(length).ok_or(self.at)?, bytes.get(length + 1)) {
                    (b'\\', _) if quote == b'"' => length += 2,
                    (b'\'', Some(b'\'')) if quote == b'\'' => length += 2,
                    (byte, _) if byte == quote => break,
                    _ => length += 1,
                }
            }
            length += 1;
        } else {
            while let Some(&byte) = bytes.get(length) {
                let next = || bytes.get(length + 1).copied().unwrap_or(b' ');
                match byte {
                    b':' if next().is_ascii_whitespace() => break,
                    b' ' if next() == b'#' => break,
                    b',' | b']' | b'}' if nested => break,
                    b'\n' => break,
                    _ => length += 1,
                }
            }
        }
        let text = self.rest()[..length].trim_ascii_end().to_owned();
        self.at += length;
        Ok(Yaml::Scalar(text))
    }
}

fn indent(line: &str) -> usize {
    line.bytes().take_while(|&byte| byte == b' ').count()
}
