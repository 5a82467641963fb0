//! The facts about a machine that the semantics of generic instructions depend on.

use smallvec::SmallVec;

use crate::{Extension, Type};

/// How a boolean is held in more than one bit.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub enum BooleanForm {
    /// True is one.
    #[default]
    ZeroOrOne,
    /// True is all ones.
    ZeroOrMinusOne,
    /// Only the lowest bit counts.
    LowBit,
}

impl BooleanForm {
    /// The extension that gives one bit this form.
    pub fn extension(self) -> Extension {
        match self {
            BooleanForm::ZeroOrOne => Extension::Zero,
            BooleanForm::ZeroOrMinusOne => Extension::Sign,
            BooleanForm::LowBit => Extension::Any,
        }
    }
}

/// Byte order, pointer widths and boolean forms.
///
/// ```
/// use gisel_mir::DataLayout;
///
/// let layout = DataLayout::parse("E-p:16:16-p3:32:32").unwrap();
/// assert!(layout.is_big_endian());
/// assert_eq!((layout.pointer(0).bits(), layout.pointer(3).bits()), (16, 32));
/// ```
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct DataLayout {
    is_stated: bool,
    big_endian: bool,
    /// Address space, pointer width and index width.
    pointers: SmallVec<[(u32, u32, u32); 2]>,
    /// The letter of a kind of type, its width or its address space, and its alignment in bytes.
    alignments: Vec<(char, u32, u32)>,
    stack_space: u32,
    program_space: u32,
    stack_align: Option<u32>,
    /// For scalars and for vectors.
    booleans: [BooleanForm; 2],
}

/// An entry of a data layout string that cannot be read.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("bad data layout entry `{entry}`")]
pub struct LayoutError {
    entry: String,
}

impl LayoutError {
    /// The entry, without the dashes around it.
    pub fn entry(&self) -> &str {
        &self.entry
    }
}

impl DataLayout {
    /// Reads LLVM's data layout string. Entries that bear neither on legalization nor on sizes are skipped.
    pub fn parse(text: &str) -> Result<Self, LayoutError> {
        let mut layout = DataLayout { is_stated: !text.is_empty(), ..DataLayout::default() };
        for entry in text.split('-') {
            let bad = || LayoutError { entry: entry.to_owned() };
            let number = |digits: &str, limit: u32| digits.parse().ok().filter(|&n: &u32| n < limit).ok_or_else(bad);
            let width = |digits: &str| number(digits, 1024).and_then(|n| if n == 0 { Err(bad()) } else { Ok(n) });
            let align = |bits: Option<&str>| {
                let bytes = (number(bits.ok_or_else(bad)?, 1 << 16)? / 8).max(1);
                if bytes.is_power_of_two() { Ok(bytes) } else { Err(bad()) }
            };
            match entry.split_at_checked(1) {
                Some(("P", space)) => layout.program_space = number(space, 1 << 24)?,
                Some((letter @ ("i" | "f" | "v" | "a"), rest)) => {
                    let mut fields = rest.split(':');
                    let bits = fields.next().filter(|_| letter != "a").map_or(Ok(0), |bits| number(bits, 1 << 24))?;
                    layout.alignments.push((char::from(letter.as_bytes()[0]), bits, align(fields.next())?));
                }
                Some(("E", "")) => layout.big_endian = true,
                Some(("A", space)) => layout.stack_space = number(space, 1 << 24)?,
                Some(("S", bits)) => {
                    layout.stack_align = Some(number(bits, 1 << 16)? / 8).filter(|n| n.is_power_of_two())
                }
                Some(("p", rest)) => {
                    let fields: Vec<&str> = rest.trim_start_matches(['u', 'e']).split(':').collect();
                    let space = if fields[0].is_empty() { 0 } else { number(fields[0], 1 << 24)? };
                    let bits = width(fields.get(1).ok_or_else(bad)?)?;
                    // A rule file may give a pointer that takes three bytes no alignment that is a power of two.
                    layout.alignments.push(('p', space, align(fields.get(2).copied()).unwrap_or(1)));
                    layout.pointers.push((space, bits, fields.get(4).map_or(Ok(bits), |index| width(index))?));
                }
                _ => {}
            }
        }
        Ok(layout)
    }

    /// The same layout with these forms for scalar and for vector booleans.
    #[doc(hidden)]
    pub fn with_booleans(mut self, scalar: BooleanForm, vector: BooleanForm) -> Self {
        self.booleans = [scalar, vector];
        self
    }

    /// Whether it has an entry `S`.
    #[doc(hidden)]
    pub fn states_stack_align(&self) -> bool {
        self.stack_align.is_some()
    }

    /// The same layout with a stack that is aligned to `bytes`, if that is a power of two.
    #[doc(hidden)]
    pub fn with_stack_align(self, bytes: u32) -> Self {
        DataLayout { stack_align: Some(bytes).filter(|bytes| bytes.is_power_of_two()), ..self }
    }

    /// The byte order, pointers and stack of `other`, with the booleans of this one.
    pub(crate) fn with_data_of(&self, other: &DataLayout) -> Self {
        DataLayout { booleans: self.booleans, ..other.clone() }
    }

    /// Whether it was read from a layout string. The default one is not: it only stands in, with 64-bit pointers.
    pub fn is_stated(&self) -> bool {
        self.is_stated
    }

    /// What two layouts disagree on, if they do: the byte order, or the width of a pointer that both name.
    #[doc(hidden)]
    pub fn contradiction(&self, other: &DataLayout) -> Option<String> {
        let order = |layout: &DataLayout| if layout.big_endian { "big-endian" } else { "little-endian" };
        if self.big_endian != other.big_endian {
            return Some(format!("{} against {}", order(self), order(other)));
        }
        let shared = self.pointers.iter().map(|entry| entry.0).filter(|&space| other.names_address_space(space));
        let space = [0].into_iter().chain(shared).find(|&space| self.pointer(space) != other.pointer(space))?;
        Some(format!(
            "a `p{space}` of {} bits against one of {}",
            self.pointer(space).bits(),
            other.pointer(space).bits()
        ))
    }

    /// Whether the most significant byte comes first in memory.
    pub fn is_big_endian(&self) -> bool {
        self.big_endian
    }

    #[inline]
    fn widths(&self, space: u32) -> (u32, u32) {
        let find = |space| self.pointers.iter().find(|entry| entry.0 == space);
        find(space).or_else(|| find(0)).map_or((64, 64), |entry| (entry.1, entry.2))
    }

    /// The type of a pointer into `address_space`.
    #[inline]
    pub fn pointer(&self, address_space: u32) -> Type {
        Type::pointer(address_space, self.widths(address_space).0)
    }

    /// The address spaces that the layout has an entry for.
    pub fn address_spaces(&self) -> impl Iterator<Item = u32> + '_ {
        self.pointers.iter().map(|entry| entry.0)
    }

    /// Whether the layout has an entry for an address space.
    #[doc(hidden)]
    pub fn names_address_space(&self, address_space: u32) -> bool {
        address_space == self.stack_space || self.pointers.iter().any(|entry| entry.0 == address_space)
    }

    /// The type of an offset from `pointer`, lane for lane.
    pub fn index_type(&self, pointer: Type) -> Type {
        pointer.with_element_bits(self.widths(pointer.address_space().unwrap_or(0)).1)
    }

    /// The type of a pointer to a stack object.
    pub fn stack_pointer(&self) -> Type {
        self.pointer(self.stack_space)
    }

    /// The alignment of the stack, in bytes.
    pub fn stack_align(&self) -> u32 {
        self.stack_align.unwrap_or_else(|| self.stack_pointer().bytes().next_power_of_two())
    }

    /// The type of a pointer to a function.
    pub fn code_pointer(&self) -> Type {
        self.pointer(self.program_space)
    }

    fn stated_align(&self, letter: char, key: u32) -> Option<u64> {
        self.alignments.iter().rfind(|entry| (entry.0, entry.1) == (letter, key)).map(|entry| entry.2.into())
    }

    /// The alignment in bytes of an integer, a float or a pointer in IR. What the layout does not state is as in LLVM.
    pub(crate) fn scalar_align(&self, ty: Type) -> u64 {
        const INTEGERS: [(u32, u64); 4] = [(8, 1), (16, 2), (32, 4), (64, 4)];
        if let Some(space) = ty.address_space() {
            return self.stated_align('p', space).or_else(|| self.stated_align('p', 0)).unwrap_or(8);
        }
        if matches!(ty.kind(), crate::ScalarKind::Float(_)) {
            return self.stated_align('f', ty.bits()).unwrap_or(ty.bytes().next_power_of_two().into());
        }
        // An integer with no entry is aligned as the next wider one that has, or else as the widest.
        let stated = self.alignments.iter().filter(|entry| entry.0 == 'i').map(|entry| entry.1);
        let widths = stated.chain(INTEGERS.map(|entry| entry.0));
        let width = widths.clone().filter(|&width| width >= ty.bits()).min().or(widths.max()).unwrap_or(64);
        let usual = || INTEGERS.iter().find(|entry| entry.0 == width).map(|entry| entry.1);
        self.stated_align('i', width).or_else(usual).unwrap_or(1)
    }

    pub(crate) fn vector_align(&self, bits: u32) -> u64 {
        self.stated_align('v', bits).unwrap_or(bits.div_ceil(8).next_power_of_two().into())
    }

    pub(crate) fn aggregate_align(&self) -> u64 {
        self.stated_align('a', 0).unwrap_or(1)
    }

    /// How a boolean is held in a register of type `ty`.
    #[inline]
    pub fn boolean_form(&self, ty: Type) -> BooleanForm {
        self.booleans[usize::from(ty.is_vector())]
    }
}
