//! Declarations of physical registers: their names, their aliases and how they overlap.

use std::ops::Range;

/// Physical registers that are declared together.
///
/// A list of names is separated by blanks, and `x{0..4}` stands for `x0 x1 x2 x3`.
///
/// ```
/// use gisel_mir::{InstructionSet, PhysRegs};
///
/// static REGISTERS: [PhysRegs; 2] = [PhysRegs::new("d{0..16}"), PhysRegs::new("s{0..32}").within("d{0..16}", 0, 32)];
/// let set = InstructionSet::default().with_registers(&REGISTERS);
/// assert_eq!(set.register("s5"), Some(("d2".to_owned(), 32)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PhysRegs {
    names: &'static str,
    wholes: &'static str,
    offset: u32,
    bits: u32,
    is_alias: bool,
}

/// One word of a list: a name, or names that differ in a number.
struct Word<'w> {
    prefix: &'w str,
    numbers: Option<Range<u32>>,
    suffix: &'w str,
}

impl<'w> Word<'w> {
    fn parse(text: &'w str) -> Self {
        let numbered = || {
            let (prefix, rest) = text.split_once('{')?;
            let (range, suffix) = rest.split_once('}')?;
            let (first, end) = range.split_once("..")?;
            Some(Word { prefix, numbers: Some(first.parse().ok()?..end.parse().ok()?), suffix })
        };
        numbered().unwrap_or(Word { prefix: text, numbers: None, suffix: "" })
    }

    fn len(&self) -> usize {
        self.numbers.as_ref().map_or(1, ExactSizeIterator::len)
    }

    fn name(&self, index: usize) -> String {
        let number = self.numbers.as_ref().map(|numbers| (numbers.start as usize + index).to_string());
        [self.prefix, number.as_deref().unwrap_or_default(), self.suffix].concat()
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        let digits = name.strip_prefix(self.prefix)?.strip_suffix(self.suffix)?;
        let Some(numbers) = &self.numbers else { return digits.is_empty().then_some(0) };
        let is_canonical = digits == "0" || !digits.starts_with(['0', '+']);
        let number = digits.parse().ok().filter(|number| is_canonical && numbers.contains(number))?;
        Some((number - numbers.start) as usize)
    }
}

fn words(list: &str) -> impl Iterator<Item = Word<'_>> {
    list.split_ascii_whitespace().map(Word::parse)
}

fn index_of(list: &str, name: &str) -> Option<usize> {
    let mut before = 0;
    for word in words(list) {
        if let Some(index) = word.index_of(name) {
            return Some(before + index);
        }
        before += word.len();
    }
    None
}

fn name_at(list: &str, mut index: usize) -> Option<String> {
    for word in words(list) {
        if index < word.len() {
            return Some(word.name(index));
        }
        index -= word.len();
    }
    None
}

fn count(list: &str) -> usize {
    words(list).map(|word| word.len()).sum()
}

impl PhysRegs {
    /// Registers that are part of no other.
    pub const fn new(names: &'static str) -> Self {
        PhysRegs { names, wholes: "", offset: 0, bits: 0, is_alias: false }
    }

    /// The same registers as subregisters of `wholes`, in order, from bit `offset` on.
    /// If there are several for each whole, they lie side by side, `bits` apart.
    pub const fn within(self, wholes: &'static str, offset: u32, bits: u32) -> Self {
        PhysRegs { wholes, offset, bits, ..self }
    }

    /// The same names as other spellings of `registers`, in order. Source code may use them, and MIR does not.
    pub const fn alias_of(self, registers: &'static str) -> Self {
        PhysRegs { wholes: registers, is_alias: true, ..self }
    }

    /// The list of names, as it was written.
    pub fn list(&self) -> &'static str {
        self.names
    }

    /// Each name, with the ranges written out.
    pub fn names(&self) -> impl Iterator<Item = String> + use<> {
        Self::expand(self.names)
    }

    /// Each name of a list, with the ranges written out.
    pub fn expand(list: &str) -> impl Iterator<Item = String> {
        words(list).flat_map(|word| (0..word.len()).map(move |index| word.name(index)))
    }

    /// The arguments of [`PhysRegs::within`] or [`PhysRegs::alias_of`]. The list is empty if there was neither.
    pub fn placement(&self) -> (&'static str, u32, u32) {
        (self.wholes, self.offset, self.bits)
    }

    /// Whether the names are only other spellings.
    pub fn is_alias(&self) -> bool {
        self.is_alias
    }

    /// The register that holds `name`, which may be itself, and the bit at which it starts there.
    pub(super) fn place_of(&self, name: &str) -> Option<(String, u32)> {
        // Most lists are ruled out by the letters alone.
        let letters = name.split(|letter: char| letter.is_ascii_digit()).next()?;
        if !self.names.split_ascii_whitespace().any(|word| word.starts_with(letters)) {
            return None;
        }
        let index = index_of(self.names, name)?;
        let Some(per_whole) = count(self.names).checked_div(count(self.wholes)) else {
            return Some((name.to_owned(), 0));
        };
        let position = index.checked_rem(per_whole)? as u32;
        Some((name_at(self.wholes, index / per_whole)?, self.offset.saturating_add(position.saturating_mul(self.bits))))
    }
}
