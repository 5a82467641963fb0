//! The names and other text that a function refers to, each kept once.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::Symbol;

/// All texts lie end to end in one string. Real code has a symbol for every third instruction, and an allocation for
/// each would be a tenth of the time to read it.
#[derive(Clone, Default)]
pub(super) struct Symbols {
    text: String,
    spans: Vec<std::ops::Range<usize>>,
    /// Each symbol with its text's hash, so that growing reads no text.
    table: HashTable<(Symbol, u32)>,
}

/// The table takes its bucket from the low bits and its tag from the high ones.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Symbols {
    #[inline]
    pub(super) fn text(&self, symbol: Symbol) -> &str {
        &self.text[self.spans[symbol.index()].clone()]
    }

    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    pub(super) fn intern(&mut self, text: &str) -> Symbol {
        let hash = FxBuildHasher.hash_one(text) as u32;
        let bytes = |symbol: Symbol| &self.text.as_bytes()[self.spans[symbol.index()].clone()];
        if let Some(known) = self.table.find(spread(hash), |known| known.1 == hash && bytes(known.0) == text.as_bytes())
        {
            return known.0;
        }
        let symbol = Symbol::new(self.spans.len());
        self.spans.push(self.text.len()..self.text.len() + text.len());
        self.text.push_str(text);
        self.table.insert_unique(spread(hash), (symbol, hash), |known| spread(known.1));
        symbol
    }

    /// No texts, in the same memory. A table that is cleared takes time for all its room, so a large one is dropped.
    pub(super) fn emptied(mut self) -> Self {
        if self.table.capacity() > 4096 {
            return Symbols::default();
        }
        self.text.clear();
        self.spans.clear();
        self.table.clear();
        self
    }

    /// Makes room for `count` more short texts.
    pub(super) fn reserve(&mut self, count: usize) {
        self.text.reserve(12 * count);
        self.spans.reserve(count);
        self.table.reserve(count, |known| spread(known.1));
    }
}
