//! Lists of register names, as a rule file writes them.

use std::ops::Range;

/// `x{0..4}y` as its prefix, its numbers and its suffix.
fn numbered(word: &str) -> Option<(&str, Range<u32>, &str)> {
    let (prefix, rest) = word.split_once('{')?;
    let (range, suffix) = rest.split_once('}')?;
    let (first, end) = range.split_once("..")?;
    Some((prefix, first.parse().ok()?..end.parse().ok()?, suffix))
}

/// Each name of a list. Blanks separate them, and `x{0..4}` stands for `x0 x1 x2 x3`.
pub(crate) fn register_names(list: &str) -> impl Iterator<Item = String> {
    list.split_ascii_whitespace().flat_map(|word| {
        let run = numbered(word);
        let plain = run.is_none().then(|| word.to_owned());
        let names = run.map(|(prefix, numbers, suffix)| numbers.map(move |number| format!("{prefix}{number}{suffix}")));
        names.into_iter().flatten().chain(plain)
    })
}
