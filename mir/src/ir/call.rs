//! What a call says beyond the types of its values.

use std::fmt::Write;
use std::ops::Range;

use crate::{Function, Operand, Reg, ScalarKind, Type};

/// How a value crosses a call, which its [plain](Type::plain) type does not say.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Passing {
    /// As an integer, a pointer or a vector, with unspecified bits above it.
    Bits,
    /// As a signed integer.
    Signed,
    /// As an unsigned integer.
    Unsigned,
    /// As a float.
    Float,
    /// LLVM's `sret`: a pointer to the memory that takes the function's result.
    #[doc(alias = "sret")]
    StructReturn,
}

impl Passing {
    const LETTERS: [(char, Passing); 5] =
        [('b', Self::Bits), ('s', Self::Signed), ('u', Self::Unsigned), ('f', Self::Float), ('r', Self::StructReturn)];

    /// `Float` for a type of a float kind, and otherwise `Bits`.
    pub fn of(ty: Type) -> Self {
        if matches!(ty.kind(), ScalarKind::Float(_)) { Self::Float } else { Self::Bits }
    }

    /// The operand of an `ABI_` instruction that says how each result, and then each argument, is passed.
    pub fn operand(function: &mut Function, values: impl IntoIterator<Item = Passing>) -> Operand {
        CallAttributes::default().operand(function, values)
    }

    /// What [`Passing::operand`] wrote.
    pub fn read(function: &Function, operand: Operand) -> Option<Vec<Passing>> {
        let letters = words(function, operand)?.next()?;
        letters.chars().map(|letter| Some(Self::LETTERS.iter().find(|entry| entry.0 == letter)?.1)).collect()
    }
}

/// The words of `passing(LETTERS ATTRIBUTE...)`.
fn words(function: &Function, operand: Operand) -> Option<impl Iterator<Item = &str>> {
    let Operand::Text(text) = operand else { return None };
    Some(function.text(text).strip_prefix("passing(")?.strip_suffix(')')?.split(' '))
}

/// What a call goes to.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Callee<'a> {
    /// A function of the module.
    Function(&'a str),
    /// A symbol of a runtime library, which the module does not declare.
    Libcall(&'a str),
    /// The function at this address.
    Address(Reg),
}

/// The attributes of a call, or of a function's parameters.
///
/// ```
/// use gisel_mir::{Builder, CallAttributes, Callee, Function, Passing, Type};
///
/// let mut function = Function::new("report", Default::default());
/// let b = Builder::new(&mut function);
/// let [format, count] = b.parameters([Type::pointer(0, 64), Type::S32]);
/// let arguments = [(format, Passing::Bits), (count, Passing::Signed)];
/// b.call_with_attributes(Callee::Function("printf"), &[], &arguments, &CallAttributes::default().with_fixed(1));
/// b.ret([]);
/// assert!(function.to_string().contains("passing(bs fixed=1)"));
/// ```
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct CallAttributes {
    convention: Option<String>,
    fixed: Option<usize>,
    /// The index, the size and the alignment of each `byval` argument.
    by_value: Vec<(usize, u32, u32)>,
    in_register: Vec<usize>,
    /// The arguments that are the members of one array or structure, its least alignment, and whether it is an array.
    aggregates: Vec<(Range<usize>, u32, bool)>,
    /// The lanes and the bits of a lane of each result and then of each argument, before it was cut into parts.
    whole: Vec<(u32, u32)>,
    /// The arguments, and then the results, that are vectors of one lane.
    one_lane: [Vec<usize>; 2],
    has_flattened_arguments: bool,
    is_tail: bool,
    requires_tail: bool,
    has_ir_types: bool,
    has_packed_results: bool,
}

impl CallAttributes {
    /// Chooses a `CallingConv` of the rule file, by its name there or by one of LLVM's.
    /// A function's own is set with [`IrFunction::set_calling_convention`](crate::IrFunction::set_calling_convention).
    pub fn with_convention(self, name: &str) -> Self {
        // What cannot be part of a name must not end the operand.
        let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        CallAttributes { convention: Some(name), ..self }
    }

    /// Makes the function variadic, with this many arguments before the `...`.
    #[doc(alias = "variadic")]
    pub fn with_fixed(self, count: usize) -> Self {
        CallAttributes { fixed: Some(count), ..self }
    }

    /// LLVM's `byval`: the argument at `index` is a pointer, and the callee gets a copy of the bytes that it points to.
    #[doc(alias = "byval")]
    pub fn with_by_value(mut self, index: usize, size: u32, align: u32) -> Self {
        self.by_value.retain(|known| known.0 != index);
        self.by_value.push((index, size, align));
        self
    }

    /// LLVM's `tail`: the callee does not read the caller's frame, so the call may become a jump.
    pub fn with_tail(self) -> Self {
        CallAttributes { is_tail: true, ..self }
    }

    /// LLVM's `musttail`: it is an error if the call cannot become a jump.
    #[doc(alias = "musttail")]
    pub fn with_required_tail(self) -> Self {
        CallAttributes { requires_tail: true, ..self.with_tail() }
    }

    /// LLVM's `inreg` on the argument at `index`. The convention says what it means.
    #[doc(alias = "inreg")]
    pub fn with_in_register(mut self, index: usize) -> Self {
        if let Err(at) = self.in_register.binary_search(&index) {
            self.in_register.insert(at, index);
        }
        self
    }

    /// These arguments, all of one type, are the members of one array or structure, which a convention may keep together.
    /// On the stack that has at least this alignment.
    pub fn with_aggregate(mut self, members: Range<usize>, align: u32, is_array: bool) -> Self {
        self.aggregates.push((members, align, is_array));
        self
    }

    /// The types and attributes are those of LLVM IR, which a convention may pass otherwise than those of C.
    pub fn with_ir_types(self) -> Self {
        CallAttributes { has_ir_types: true, ..self }
    }

    /// The results are no structure with natural alignments, so the call is refused if they must go through memory.
    pub fn with_packed_results(self) -> Self {
        CallAttributes { has_packed_results: true, ..self }
    }

    /// The argument or the result at `index` is a vector of one lane, although its type is that of the lane.
    pub fn with_one_lane(mut self, index: usize, is_result: bool) -> Self {
        self.one_lane[usize::from(is_result)].push(index);
        self
    }

    /// See [`CallAttributes::with_one_lane`].
    pub fn is_one_lane(&self, index: usize, is_result: bool) -> bool {
        self.one_lane[usize::from(is_result)].contains(&index)
    }

    /// Some arguments are the members of an array or a structure of LLVM IR.
    pub fn with_flattened_arguments(self) -> Self {
        CallAttributes { has_flattened_arguments: true, ..self }
    }

    /// See [`CallAttributes::with_flattened_arguments`].
    pub fn has_flattened_arguments(&self) -> bool {
        self.has_flattened_arguments
    }

    /// Notes the types that the results and then the arguments had before they were cut into parts.
    pub fn with_whole_types(self, types: impl IntoIterator<Item = Type>) -> Self {
        let shape = |ty: Type| (if ty.is_vector() { ty.lanes() } else { 1 }, ty.element_bits());
        CallAttributes { whole: types.into_iter().map(shape).collect(), ..self }
    }

    /// The lanes and the bits of a lane of each of [those types](CallAttributes::with_whole_types), if they are noted.
    pub fn whole_types(&self) -> &[(u32, u32)] {
        &self.whole
    }

    /// Whether the call must become a jump.
    pub fn requires_tail(&self) -> bool {
        self.requires_tail
    }

    /// Whether an argument is `inreg`.
    pub fn is_in_register(&self, index: usize) -> bool {
        self.in_register.binary_search(&index).is_ok()
    }

    /// The number of members, the least alignment and whether it is an array, of an aggregate that starts at an argument.
    pub fn aggregate(&self, first: usize) -> Option<(usize, u32, bool)> {
        self.aggregates.iter().find(|known| known.0.start == first).map(|known| (known.0.len(), known.1, known.2))
    }

    /// See [`CallAttributes::with_ir_types`].
    pub fn has_ir_types(&self) -> bool {
        self.has_ir_types
    }

    /// See [`CallAttributes::with_packed_results`].
    pub fn has_packed_results(&self) -> bool {
        self.has_packed_results
    }

    /// The same attributes once each argument is in parts. `first_part` gives the new index of each old one.
    #[doc(hidden)]
    pub fn renumbered(&self, first_part: impl Fn(usize) -> usize) -> Self {
        let parts = |old: Range<usize>| first_part(old.start)..first_part(old.end);
        CallAttributes {
            fixed: self.fixed.map(&first_part),
            by_value: self.by_value.iter().map(|&(index, size, align)| (first_part(index), size, align)).collect(),
            in_register: self.in_register.iter().flat_map(|&index| parts(index..index.saturating_add(1))).collect(),
            aggregates: self.aggregates.iter().map(|known| (parts(known.0.clone()), known.1, known.2)).collect(),
            one_lane: Default::default(),
            ..self.clone()
        }
    }

    /// The convention, unless it is the default one.
    pub fn convention(&self) -> Option<&str> {
        self.convention.as_deref()
    }

    /// The number of fixed arguments, if the function is variadic.
    pub fn fixed(&self) -> Option<usize> {
        self.fixed
    }

    /// The size and the alignment in bytes of an argument that is `byval`.
    pub fn by_value(&self, index: usize) -> Option<(u32, u32)> {
        self.by_value.iter().find(|known| known.0 == index).map(|known| (known.1, known.2))
    }

    /// The index of each argument that is `byval`.
    pub fn by_value_indices(&self) -> impl Iterator<Item = usize> + '_ {
        self.by_value.iter().map(|entry| entry.0)
    }

    /// Whether the call may become a jump.
    pub fn is_tail(&self) -> bool {
        self.is_tail
    }

    /// [`Passing::operand`] with these attributes.
    pub fn operand(&self, function: &mut Function, values: impl IntoIterator<Item = Passing>) -> Operand {
        let mut text = "passing(".to_owned();
        text.extend(values.into_iter().map(|passing| Passing::LETTERS[passing as usize].0));
        if let Some(name) = &self.convention {
            let _ = write!(text, " cc={name}");
        }
        if let Some(count) = self.fixed {
            let _ = write!(text, " fixed={count}");
        }
        for (index, size, align) in &self.by_value {
            let _ = write!(text, " byval={index}:{size}:{align}");
        }
        for index in &self.in_register {
            let _ = write!(text, " inreg={index}");
        }
        for (members, align, is_array) in &self.aggregates {
            let _ = write!(
                text,
                " {}={}:{}:{align}",
                if *is_array { "array" } else { "struct" },
                members.start,
                members.len()
            );
        }
        for (lanes, bits) in &self.whole {
            let _ = write!(text, " whole={lanes}:{bits}");
        }
        for (key, indices) in ["lane", "result_lane"].iter().zip(&self.one_lane) {
            indices.iter().for_each(|index| _ = write!(text, " {key}={index}"));
        }
        let tail = if self.requires_tail { " musttail" } else { " tail" };
        let words = [
            (self.has_ir_types, " ir"),
            (self.has_packed_results, " packed"),
            (self.has_flattened_arguments, " flattened"),
            (self.is_tail, tail),
            (true, ")"),
        ];
        text.extend(words.into_iter().filter(|word| word.0).map(|word| word.1));
        Operand::Text(function.intern(&text))
    }

    /// What [`CallAttributes::operand`] wrote.
    pub fn read(function: &Function, operand: Operand) -> Option<Self> {
        words(function, operand)?.skip(1).try_fold(Self::default(), |attributes, word| {
            Some(match word.split_once('=') {
                None if word == "tail" => attributes.with_tail(),
                None if word == "musttail" => attributes.with_required_tail(),
                None if word == "ir" => attributes.with_ir_types(),
                None if word == "packed" => attributes.with_packed_results(),
                None if word == "flattened" => attributes.with_flattened_arguments(),
                Some(("whole", shape)) => {
                    let (mut attributes, (lanes, bits)) = (attributes, shape.split_once(':')?);
                    attributes.whole.push((lanes.parse().ok()?, bits.parse().ok()?));
                    attributes
                }
                Some((key @ ("lane" | "result_lane"), index)) => {
                    attributes.with_one_lane(index.parse().ok()?, key != "lane")
                }
                Some(("inreg", index)) => attributes.with_in_register(index.parse().ok()?),
                Some(("cc", name)) => attributes.with_convention(name),
                Some(("fixed", count)) => attributes.with_fixed(count.parse().ok()?),
                Some((key @ ("byval" | "array" | "struct"), numbers)) => {
                    let numbers: Vec<u32> =
                        numbers.split(':').map(|number| number.parse().ok()).collect::<Option<_>>()?;
                    let &[index, size, align] = &numbers[..] else { return None };
                    match key {
                        "byval" => attributes.with_by_value(index as usize, size, align),
                        _ => attributes.with_aggregate(
                            index as usize..index as usize + size as usize,
                            align,
                            key == "array",
                        ),
                    }
                }
                _ => return None,
            })
        })
    }
}
