//! The small part of YAML that a function's header uses. Scalars keep their spelling.

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Yaml {
    Scalar(String),
    List(Vec<Yaml>),
    Map(Vec<(String, Yaml)>),
}

const MAX_DEPTH: usize = 32;

pub(super) fn unquote(text: &str) -> String {
    let within = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    match (within('\''), within('"')) {
        (Some(inner), _) => inner.replace("''", "'"),
        (_, Some(inner)) => unescape(inner),
        _ => text.to_owned(),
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
        let mut reader = Reader { text, at: 0 };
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
        if let Yaml::Scalar(text) = self { Some(unquote(text)) } else { None }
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
}

impl<'t> Reader<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    /// Skips blanks, line ends and comments.
    fn skip(&mut self) {
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            if !self.rest().starts_with('#') {
                return;
            }
            self.at += self.rest().find('\n').unwrap_or(self.rest().len());
        }
    }

    /// The column, unless this is still the line of the section's key.
    fn column(&self) -> Option<usize> {
        self.text[..self.at].rfind('\n').map(|newline| self.at - newline - 1)
    }

    fn eat(&mut self, token: char) -> bool {
        self.skip();
        let found = self.rest().starts_with(token);
        self.at += usize::from(found);
        found
    }

    fn at_dash(&self) -> bool {
        self.rest().strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_whitespace))
    }

    fn value_of_key(&mut self, key_column: usize, depth: usize) -> Result<Yaml, usize> {
        let start = self.at;
        self.skip();
        let nested = |column: usize| column > key_column || (column == key_column && self.at_dash());
        match self.text[start..self.at].contains('\n') {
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
            match (value.text(), self.rest().trim_start_matches(' ').starts_with(':') && self.eat(':')) {
                (Some(key), true) => entries.push((key, self.value_of_key(column.unwrap_or(0), depth)?)),
                _ if entries.is_empty() => return Ok(value),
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
        let close = if self.eat('[') {
            ']'
        } else if self.eat('{') {
            '}'
        } else {
            return self.scalar(nested);
        };
        while !self.eat(close) {
            let first = self.flow(true, depth + 1)?;
            match (close, first.text(), close == '}' && self.eat(':')) {
                (']', ..) => items.push(first),
                (_, Some(key), true) => entries.push((key, self.flow(true, depth + 1)?)),
                _ => return Err(self.at),
            }
            if !self.eat(',') && !self.rest().starts_with(close) {
                return Err(self.at);
            }
        }
        Ok(if close == ']' { Yaml::List(items) } else { Yaml::Map(entries) })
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
                let next = bytes.get(length + 1).copied().unwrap_or(b' ');
                let ends = (byte == b':' && next.is_ascii_whitespace()) || (byte == b' ' && next == b'#');
                if ends || byte == b'\n' || (nested && b",]}".contains(&byte)) {
                    break;
                }
                length += 1;
            }
        }
        let text = self.rest()[..length].trim_end().to_owned();
        self.at += length;
        Ok(Yaml::Scalar(text))
    }
}
