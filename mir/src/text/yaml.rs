//! The small part of YAML that a function's header uses. Scalars keep their spelling.

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Yaml {
    Scalar(String),
    List(Vec<Yaml>),
    Map(Vec<(String, Yaml)>),
}

const MAX_DEPTH: usize = 32;

fn unquote(text: String) -> String {
    let within = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    match (within('\''), within('"')) {
        (Some(inner), _) => inner.replace("''", "'"),
        (_, Some(inner)) => unescape(inner),
        _ => text,
    }
}

fn unescape(text: &str) -> String {
    let (mut out, mut chars) = (String::new(), text.chars());
    while let Some(next) = chars.next() {
        let escape = if next == '\\' { chars.next() } else { None };
        let mut code = |digits| u32::from_str_radix(&chars.by_ref().take(digits).collect::<String>(), 16).ok();
        out.extend(match escape {
            Some('x') => code(2).and_then(char::from_u32),
            Some('u') => code(4).and_then(char::from_u32),
            Some('n') => Some('\n'),
            Some('t') => Some('\t'),
            other => other.or(Some(next)),
        });
    }
    out
}

pub(super) fn quote(text: &str) -> String {
    let bare = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte));
    if bare { text.to_owned() } else { format!("'{}'", text.replace('\'', "''")) }
}

impl Yaml {
    /// Reads the text after a top-level `key:`. The error is the offset of the fault.
    pub(super) fn parse(text: &str) -> Result<Yaml, usize> {
        let mut reader = Reader { text, at: 0, line_start: None };
        let value = reader.value_of_key(0, 0)?;
        reader.skip();
        if reader.at == text.len() { Ok(value) } else { Err(reader.at) }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Yaml> {
        match self {
            Yaml::Map(entries) => entries.iter().find(|entry| entry.0 == key).map(|entry| &entry.1),
            Yaml::List(items) => items.get(key.parse::<usize>().ok()?),
            Yaml::Scalar(_) => None,
        }
    }

    /// The entry or item at `key`, which is added if it is missing.
    pub(super) fn entry(&mut self, key: &str) -> &mut Yaml {
        let empty = || Yaml::Scalar(String::new());
        match (key.parse::<usize>(), &*self) {
            (Ok(_), Yaml::List(_)) | (Err(_), Yaml::Map(_)) => {}
            (Ok(_), _) => *self = Yaml::List(Vec::new()),
            (Err(_), _) => *self = Yaml::Map(Vec::new()),
        }
        match self {
            Yaml::List(items) => {
                let index = key.parse().unwrap_or(usize::MAX).min(items.len());
                items.extend((index == items.len()).then(empty));
                &mut items[index]
            }
            Yaml::Map(entries) => {
                let index = entries.iter().position(|entry| entry.0 == key).unwrap_or(entries.len());
                entries.extend((index == entries.len()).then(|| (key.to_owned(), empty())));
                &mut entries[index].1
            }
            Yaml::Scalar(_) => self,
        }
    }

    pub(super) fn items(&self) -> &[Yaml] {
        if let Yaml::List(items) = self { items } else { &[] }
    }

    pub(super) fn text(&self) -> Option<String> {
        if let Yaml::Scalar(text) = self { Some(unquote(text.clone())) } else { None }
    }

    pub(super) fn number(&self, key: &str) -> Option<u64> {
        self.get(key)?.text()?.parse().ok()
    }

    /// Writes the value after `key:`, with its entries or items one to a line.
    pub(super) fn write_section(&self, out: &mut String) {
        let mut line = |lead: &[&str], value: &Yaml| {
            out.extend(lead.iter().copied());
            value.write_flow(out);
        };
        match self {
            Yaml::List(items) if !items.is_empty() => items.iter().for_each(|item| line(&["\n  - "], item)),
            Yaml::Map(entries) if !entries.is_empty() => {
                entries.iter().for_each(|(k, value)| line(&["\n  ", k, ": "], value))
            }
            _ => line(&[" "], self),
        }
        out.push('\n');
    }

    fn write_flow(&self, out: &mut String) {
        let separator = |index: usize| if index == 0 { " " } else { ", " };
        match self {
            Yaml::Scalar(text) => out.push_str(&if text.starts_with(['\'', '"']) { text.clone() } else { quote(text) }),
            Yaml::List(items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.push_str(separator(index));
                    item.write_flow(out);
                }
                out.push_str(" ]");
            }
            Yaml::Map(entries) => {
                out.push('{');
                for (index, (key, value)) in entries.iter().enumerate() {
                    out.extend([separator(index), key, ": "]);
                    value.write_flow(out);
                }
                out.push_str(" }");
            }
        }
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

    fn at_dash(&self) -> bool {
        matches!(self.text.as_bytes()[self.at..], [b'-', b' ' | b'\t' | b'\r' | b'\n', ..])
    }

    fn value_of_key(&mut self, key_column: usize, depth: usize) -> Result<Yaml, usize> {
        let line_start = self.line_start;
        self.skip();
        let nested = |column: usize| column > key_column || (column == key_column && self.at_dash());
        match self.line_start != line_start {
            false => self.flow(false, depth),
            true if !self.rest().is_empty() && self.column().is_some_and(nested) => self.block(depth + 1),
            true => Ok(Yaml::Scalar(String::new())),
        }
    }

    fn block(&mut self, depth: usize) -> Result<Yaml, usize> {
        let (start, column) = (self.at, self.column());
        if depth > MAX_DEPTH {
            return Err(start);
        }
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while self.column() == column && self.at_dash() {
            self.at += 1;
            self.skip();
            items.push(self.block(depth + 1)?);
            self.skip();
        }
        if !items.is_empty() {
            return Ok(Yaml::List(items));
        }
        while self.column() == column && !self.rest().is_empty() {
            let (value, at) = (self.flow(false, depth)?, self.at);
            match (value, self.rest().bytes().find(|&byte| byte != b' ') == Some(b':') && self.eat(b':')) {
                (Yaml::Scalar(key), true) => {
                    entries.push((unquote(key), self.value_of_key(column.unwrap_or(0), depth)?))
                }
                (value, _) if entries.is_empty() => return Ok(value),
                _ => return Err(at),
            }
            self.skip();
        }
        Ok(Yaml::Map(entries))
    }

    fn flow(&mut self, nested: bool, depth: usize) -> Result<Yaml, usize> {
        if depth > MAX_DEPTH {
            return Err(self.at);
        }
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        self.skip();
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
