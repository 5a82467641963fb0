//! Rust names and doc comments for what a rule file names.

use rustc_hash::FxHashSet;

/// The words that no raw identifier can spell.
pub(crate) const NO_IDENTIFIERS: [&str; 5] = ["_", "self", "Self", "super", "crate"];

/// The functions of one generated module.
pub(super) struct FunctionNames(FxHashSet<String>);

impl FunctionNames {
    /// `used` are the values that the module defines or imports itself.
    pub(super) fn beside(used: &[&str]) -> Self {
        FunctionNames(used.iter().chain(&NO_IDENTIFIERS).map(|&name| name.to_owned()).collect())
    }

    /// The name with `_` for all that is no letter or digit, before a leading digit, and at the end until it is unique.
    pub(super) fn add(&mut self, name: &str) -> String {
        let mut name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        if !name.starts_with(|first: char| !first.is_ascii_digit()) {
            name.insert(0, '_');
        }
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        name
    }
}

/// The attribute that documents an item by its name in the rule file, which stays one span of code.
pub(super) fn doc(name: &str) -> String {
    format!("#[doc = {:?}]", format!("`{}`", name.replace(|letter: char| letter == '`' || letter.is_control(), " ")))
}
