//! The limits on semantics that use other semantics. Each level can double what one instruction stands for.

use rustc_hash::FxHashMap;

use crate::table::{Head, Pattern};

const MAX_INSTRUCTIONS: usize = 16_384;
const MAX_LEVELS: usize = 32;

/// What an instruction expands to, at most.
#[derive(Clone, Copy, Default)]
struct Size {
    instructions: usize,
    levels: usize,
}

struct Sizes {
    semantics: FxHashMap<&'static str, Vec<&'static Pattern>>,
    known: FxHashMap<&'static str, Size>,
}

impl Sizes {
    /// No semantics depend on themselves, and all but the newest are within the limits, so this ends soon.
    fn of(&mut self, name: &'static str) -> Size {
        if let Some(&size) = self.known.get(name) {
            return size;
        }
        let mut largest = Size::default();
        for pattern in self.semantics.get(name).cloned().unwrap_or_default() {
            let inner: Vec<Size> = pattern.emits().map(|emitted| self.of(emitted)).collect();
            let instructions = inner.iter().fold(0, |sum: usize, size| sum.saturating_add(size.instructions.max(1)));
            largest.instructions = largest.instructions.max(instructions);
            largest.levels = inner.iter().map(|size| size.levels + 1).fold(largest.levels, usize::max);
        }
        self.known.insert(name, largest);
        largest
    }
}

/// The limit that some semantics pass, now that `newest` is among `patterns`.
pub(super) fn excess(patterns: &[&'static Pattern], newest: &Pattern) -> Option<String> {
    let all = || patterns.iter().copied().filter(|pattern| pattern.is_semantics());
    let uses_others = newest.right.steps.iter().any(|step| !matches!(step.head, Head::Generic(_)));
    if !uses_others && all().all(|other| other.emits().all(|emitted| emitted != newest.subject())) {
        return None;
    }
    let mut sizes = Sizes { semantics: FxHashMap::default(), known: FxHashMap::default() };
    all().for_each(|pattern| sizes.semantics.entry(pattern.subject()).or_default().push(pattern));
    all().map(|pattern| pattern.subject()).find_map(|name| match sizes.of(name) {
        size if size.levels > MAX_LEVELS => Some(format!("the semantics of `{name}` nest more than {MAX_LEVELS} deep")),
        size if size.instructions > MAX_INSTRUCTIONS => {
            Some(format!("the semantics of `{name}` expand to more than {MAX_INSTRUCTIONS} instructions"))
        }
        _ => None,
    })
}
