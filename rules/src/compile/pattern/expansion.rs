//! The limits on semantics that use other semantics. Each level can double what one instruction stands for.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::table::Pattern;

const MAX_INSTRUCTIONS: usize = 16_384;
const MAX_LEVELS: usize = 32;

/// What an instruction expands to, at most.
#[derive(Clone, Copy, PartialEq, Default)]
struct Size {
    instructions: usize,
    levels: usize,
}

/// The semantics so far, by the names of instructions.
#[derive(Default)]
pub(in crate::compile) struct Expansions {
    sizes: FxHashMap<&'static str, Size>,
    /// The semantics that emit each instruction.
    users: FxHashMap<&'static str, Vec<&'static Pattern>>,
}

impl Expansions {
    /// Adds semantics, unless they depend on themselves or make some pass a limit.
    pub(super) fn add(&mut self, newest: &'static Pattern) -> Result<(), String> {
        let subject = newest.subject();
        let dependents = self.dependents(subject);
        if newest.emits().any(|emitted| dependents.contains(emitted)) {
            return Err(format!("the semantics of `{subject}` depend on themselves"));
        }
        let mut grown = vec![newest];
        while let Some(pattern) = grown.pop() {
            let name = pattern.subject();
            let size = self.size_with(pattern);
            if size.levels > MAX_LEVELS {
                return Err(format!("the semantics of `{name}` nest more than {MAX_LEVELS} deep"));
            }
            if size.instructions > MAX_INSTRUCTIONS {
                return Err(format!("the semantics of `{name}` expand to more than {MAX_INSTRUCTIONS} instructions"));
            }
            if self.sizes.insert(name, size) != Some(size) {
                grown.extend(self.users.get(name).into_iter().flatten());
            }
        }
        newest.emits().for_each(|emitted| self.users.entry(emitted).or_default().push(newest));
        Ok(())
    }

    /// An instruction, and all whose semantics run it.
    fn dependents(&self, name: &'static str) -> FxHashSet<&'static str> {
        let mut found = FxHashSet::from_iter([name]);
        let mut work = vec![name];
        while let Some(name) = work.pop() {
            let users = self.users.get(name).into_iter().flatten().map(|user| user.subject());
            work.extend(users.filter(|&user| found.insert(user)));
        }
        found
    }

    /// The size of a pattern's instruction, by this pattern or by a larger one that it has.
    fn size_with(&self, pattern: &Pattern) -> Size {
        let size_of = |name: &str| self.sizes.get(name).copied().unwrap_or_default();
        let instructions: usize = pattern.emits().map(|emitted| size_of(emitted).instructions.max(1)).sum();
        let levels = pattern.emits().map(|emitted| size_of(emitted).levels + 1).max().unwrap_or(0);
        let known = size_of(pattern.subject());
        Size { instructions: instructions.max(known.instructions), levels: levels.max(known.levels) }
    }
}
