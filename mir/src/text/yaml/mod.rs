//! The YAML of a function's header. Scalars keep their spelling.
//!
//! A YAML library would not do: yaml-rust2 reads `010` as ten where llc reads eight, and takes six times the machine
//! instructions on llc's headers.

mod read;
mod scalar;

pub(super) use self::scalar::quote;
use self::scalar::unquote;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Yaml {
    Scalar(String),
    List(Vec<Yaml>),
    Map(Vec<(String, Yaml)>),
}

impl Yaml {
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
        let text = self.get(key)?.text()?;
        match text.split_at_checked(2) {
            Some(("0x" | "0X", digits)) => u64::from_str_radix(digits, 16).ok(),
            Some(("0o", digits)) => u64::from_str_radix(digits, 8).ok(),
            Some(("0b", digits)) => u64::from_str_radix(digits, 2).ok(),
            _ => u64::from_str_radix(&text, if text.starts_with('0') { 8 } else { 10 }).ok(),
        }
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
