//! The registers or the blocks of a function by the numbers that its text gives them.

use rustc_hash::FxHashMap;

/// Numbers below this are looked up in a table, and larger ones in a map.
const DENSE_NUMBERS: u32 = 1 << 20;

pub(super) struct ByNumber<T> {
    dense: Vec<Option<T>>,
    sparse: FxHashMap<u32, T>,
}

impl<T: Copy> ByNumber<T> {
    /// These have the numbers from zero on.
    pub(super) fn new(first: &[T]) -> Self {
        ByNumber { dense: first.iter().copied().map(Some).collect(), sparse: FxHashMap::default() }
    }

    #[inline(always)]
    pub(super) fn get(&self, number: u32) -> Option<T> {
        match self.dense.get(number as usize) {
            Some(&known) => known,
            None => self.sparse.get(&number).copied(),
        }
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, number: u32, value: T) {
        match self.dense.get_mut(number as usize) {
            Some(place) => *place = Some(value),
            None => self.insert_beyond(number, value),
        }
    }

    #[cold]
    fn insert_beyond(&mut self, number: u32, value: T) {
        if number >= DENSE_NUMBERS {
            self.sparse.insert(number, value);
        } else {
            self.dense.resize((number + 64).min(DENSE_NUMBERS) as usize, None);
            self.dense[number as usize] = Some(value);
        }
    }
}
