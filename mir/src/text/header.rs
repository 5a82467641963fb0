//! A function's YAML header. Its text is kept, and only a section that changed is written anew.

use std::ops::Range;
use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock, OnceLock};

use super::cursor::Parsed;
use super::yaml::{Yaml, quote};
use super::{ParseError, SharedText, count_lines};

#[derive(Clone, Default)]
pub(crate) struct Header {
    pub(super) original: Option<Shared>,
    pub(super) edits: Vec<(String, Yaml)>,
    pub(crate) legalized: bool,
    pub(crate) failed: bool,
    /// Above every register number in the text.
    pub(crate) next_register: u64,
    /// The numbered registers that got a class after the text was read.
    pub(crate) new_classes: Vec<(u32, crate::Reg)>,
}

type Shared = Arc<LazyLock<Original, Box<dyn FnOnce() -> Original + Send + UnwindSafe>>>;

pub(super) struct Original {
    /// The document without its body.
    pub(super) text: SharedText,
    pub(super) sections: Vec<Section>,
}

pub(super) struct Section {
    pub(super) start: usize,
    /// Without quotes.
    pub(super) key: Range<usize>,
    /// From after the colon to the end of the section.
    pub(super) value: Range<usize>,
    pub(super) line: u32,
    /// It is read when it is first asked for. The error is an offset in the value.
    pub(super) parsed: OnceLock<Result<Yaml, usize>>,
}

static MISSING: Yaml = Yaml::List(Vec::new());

/// The ids of stack objects, pooled constants and jump tables lie below this.
pub(super) const MAX_ID: u32 = 1 << 30;

pub(super) fn scalar(value: &dyn ToString) -> Yaml {
    Yaml::Scalar(quote(&value.to_string()))
}

impl Original {
    /// A header that is made when it is first needed.
    pub(super) fn shared(make: impl FnOnce() -> Original + Send + UnwindSafe + 'static) -> Shared {
        Arc::new(LazyLock::new(Box::new(make)))
    }

    pub(super) fn key(&self, section: &Section) -> &str {
        &self.text[section.key.clone()]
    }

    pub(super) fn find(&self, key: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.key.len() == key.len() && self.key(section) == key)
    }

    pub(super) fn parse(&self, key: &str) -> Parsed<&Yaml> {
        let Some(section) = self.find(key) else { return Ok(&MISSING) };
        let text = &self.text[section.value.clone()];
        section.parsed.get_or_init(|| Yaml::parse(text)).as_ref().map_err(|&at| {
            let column =
                text[..at].rfind('\n').map_or(at + section.value.start - section.start + 1, |newline| at - newline);
            ParseError::new(section.line + count_lines(&text[..at]), column as u32, format!("bad YAML in `{key}`"))
        })
    }

    pub(super) fn error(&self, key: &str, message: &str) -> ParseError {
        ParseError::new(self.find(key).map_or(1, |section| section.line), 1, message)
    }

    pub(super) fn flag(&self, key: &str) -> Parsed<bool> {
        let value = self.parse(key)?.text().unwrap_or_default();
        Ok(["true", "yes", "on", "y"].iter().any(|word| value.eq_ignore_ascii_case(word)))
    }
}

impl Header {
    pub(super) fn note_register(&mut self, number: u32) {
        self.next_register = self.next_register.max(u64::from(number) + 1);
    }

    pub(super) fn section(&self, key: &str) -> Option<&Yaml> {
        let edited = self.edits.iter().find(|edit| edit.0 == key).map(|edit| &edit.1);
        edited.or_else(|| self.original.as_ref()?.parse(key).ok())
    }

    pub(crate) fn get(&self, path: &str) -> Option<String> {
        let mut keys = path.split('.');
        let section = self.section(keys.next()?)?;
        keys.try_fold(section, |value, key| value.get(key))?.text()
    }

    pub(super) fn entry(&mut self, path: &str) -> &mut Yaml {
        let mut keys = path.split('.');
        let key = keys.next().unwrap_or_default();
        let index = self.edits.iter().position(|edit| edit.0 == key).unwrap_or_else(|| {
            self.edits.push((key.to_owned(), self.section(key).unwrap_or(&MISSING).clone()));
            self.edits.len() - 1
        });
        keys.fold(&mut self.edits[index].1, Yaml::entry)
    }

    pub(crate) fn set(&mut self, path: &str, value: &str) {
        *self.entry(path) = Yaml::Scalar(quote(value));
    }

    pub(super) fn push(&mut self, list: &str, fields: Vec<(&str, Yaml)>) {
        *self.entry(list).entry(&u32::MAX.to_string()) =
            Yaml::Map(fields.into_iter().map(|(k, v)| (k.to_owned(), v)).collect());
    }
}
