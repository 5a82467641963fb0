//! Choosing a table by the first part of a triple.

use gisel_mir::near_names;

use crate::table::{Switch, Table, Trigger};
use crate::{Config, ConfigError, Options};

/// A `*` in the pattern stands for any text.
fn matches(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == name,
    }
}

impl Switch {
    /// Whether a `Triple` has a pattern for an architecture, and none after a `!` that excludes it.
    pub(crate) fn takes_architecture(&self, name: &str) -> bool {
        let is_excluded = self.names().filter_map(|word| word.strip_prefix('!')).any(|pattern| matches(pattern, name));
        !is_excluded && self.names().any(|pattern| matches(pattern, name))
    }
}

impl Table {
    /// The architecture names that select this table. For a pattern such as `armv7*` it is the shortest.
    pub fn architectures(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names_of(Trigger::Triple).filter(|name| !name.starts_with('!')).map(|name| name.trim_matches('*'))
    }

    /// One architecture of each kind that the rules can tell apart.
    #[doc(hidden)]
    pub fn distinct_architectures(&'static self) -> Vec<&'static str> {
        let is_read = self.switches_read();
        let mut kinds = Vec::new();
        let is_new = |name: &&str| {
            let Ok(config) = Config::new(self, &Options::new(name), None) else { return true };
            let kind: Vec<bool> = config.on.iter().zip(&is_read).map(|(is_on, is_read)| is_on & is_read).collect();
            let is_new = !kinds.contains(&kind);
            kinds.push(kind);
            is_new
        };
        self.architectures().filter(is_new).collect()
    }

    /// Whether the first part of a triple selects this table.
    pub fn takes_architecture(&self, name: &str) -> bool {
        self.switches.iter().any(|switch| switch.trigger == Trigger::Triple && switch.takes_architecture(name))
    }
}

/// Whether a name that was asked for says a word size or a byte order that an architecture does not have.
fn contradicts(asked: &str, table: &'static Table, architecture: &str) -> bool {
    let Ok(config) = Config::new(table, &Options::new(architecture), None) else { return false };
    let mut numbers =
        asked.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
    let word_size = numbers.rfind(|bits| [16, 32, 64, 128].contains(bits));
    let has_other_order = match config.layout().is_big_endian() {
        true => asked.ends_with("el") || asked.ends_with("le"),
        false => asked.contains("eb") || asked.ends_with("be"),
    };
    has_other_order || word_size.is_some_and(|bits| bits != config.layout().pointer(0).bits())
}

impl ConfigError {
    /// An error for an architecture that none of the tables takes. A near name is suggested only if it may have the
    /// same word size and byte order, since code for it would otherwise be wrong.
    #[doc(hidden)]
    pub fn unknown_architecture(name: &str, tables: &[&'static Table]) -> Self {
        let known = || tables.iter().flat_map(|&table| table.architectures().map(move |own| (table, own)));
        let alike = known().filter(|&(table, own)| !contradicts(name, table, own)).map(|known| known.1);
        let hint = match near_names(name, alike) {
            near if near.is_empty() => {
                let names: indexmap::IndexSet<&str> = known().map(|known| known.1).collect();
                format!("known: {}", Vec::from_iter(names).join(", "))
            }
            near => format!("did you mean `{}`?", near.join("` or `")),
        };
        ConfigError::new(format!("unknown architecture `{name}`; {hint}"))
    }
}
