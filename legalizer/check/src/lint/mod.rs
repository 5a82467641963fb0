//! What a table does with each opcode on each type: explanations, a check for faults, and a picture.

mod cell;
mod check;
mod configurations;
mod explain;
pub(crate) mod minimum;
mod report;
mod selectable;

use std::cell::RefCell;

use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::{Builder, DataLayout, Flags, Function, Opcode, Reg, Type, TypeClass, VerifyError};

pub use self::check::{Fault, FaultKind, TableCheck, check_table};
pub use self::configurations::configurations;
pub use self::explain::{Circumstances, Explanation};
pub use self::report::html_report;
use crate::testgen::{AccessKind, TestGenerator, testable_opcodes, type_count, types_for};

/// The tag of the instruction under study, which all that it becomes inherits.
const SUBJECT: u32 = 1;

/// How the values of the instruction under study come and go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OperandSource {
    Parameters(AccessKind),
    /// As parameters, around a jump table of this kind.
    JumpTable(&'static str),
    Memory,
}

/// Why an opcode and some types make no instruction.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OperationError {
    /// Its operands cannot be made up.
    #[error("only a target knows the operands of {0}; `gisel legalize --trace` shows what becomes of it")]
    OnlyOfTarget(Opcode),
    /// It has another number of type indices.
    #[error("{opcode} has {wanted} types, not {given}")]
    #[allow(missing_docs)]
    TypeCount { opcode: Opcode, wanted: usize, given: usize },
    /// No type was given, and it has no usual one.
    #[error("{0} needs a type")]
    NoType(Opcode),
    /// Some types were given, and no usual ones go with them.
    #[error("{} has {} types; give them all, in the order of their type indices", .0, .0.type_count())]
    Incomplete(Opcode),
    /// The verifier refuses the instruction.
    #[error("{}", .0.problem())]
    Malformed(VerifyError),
}

/// A function that does one operation, or why these types make none.
pub(crate) fn one_operation(
    legalizer: &Legalizer,
    opcode: Opcode,
    types: &[Type],
    operand_source: OperandSource,
) -> Result<Function, OperationError> {
    if testable_opcodes().all(|other| other != opcode) {
        return Err(OperationError::OnlyOfTarget(opcode));
    }
    if types.len() != type_count(opcode) {
        return Err(OperationError::TypeCount { opcode, wanted: type_count(opcode), given: types.len() });
    }
    let in_memory = operand_source == OperandSource::Memory || types.iter().any(|ty| ty.is_scalable());
    // A first run finds the types of the parameters.
    let mut function = legalizer.new_function("f");
    let wanted = RefCell::new(Vec::new());
    for is_final in [false, true] {
        function = legalizer.new_function("f");
        let b = Builder::new(&mut function).unchecked();
        let mut generator = TestGenerator::new(&b, None);
        let parameters = RefCell::new(
            if is_final && !in_memory { b.parameter_list(&wanted.borrow()) } else { Default::default() }.into_iter(),
        );
        let source = |ty: Type, class: TypeClass| -> Reg {
            let kind = ty
                .float_format()
                .filter(|_| class == TypeClass::Float)
                .map_or(ty, |format| ty.with_element(Type::float(format)));
            wanted.borrow_mut().push(kind);
            parameters.borrow_mut().next().unwrap_or_else(|| {
                TestGenerator::new(&b, None).starting_at(256 * wanted.borrow().len() as u64).input(ty)
            })
        };
        generator.takes_addresses = !in_memory;
        match operand_source {
            OperandSource::Parameters(access) => generator.access = access,
            OperandSource::JumpTable(kind) => generator.jump_table_kind = Some(kind),
            OperandSource::Memory => {}
        }
        let mark = |is_subject: bool| b.set_tag(if is_subject { SUBJECT } else { 0 });
        let results = generator.emit(opcode, types, &source, Flags::empty(), &mark);
        if in_memory { results.into_iter().for_each(|result| generator.output(result)) } else { b.ret(results) }
    }
    function.verify(legalizer.target().table().instructions()).map(|()| function).map_err(OperationError::Malformed)
}

/// The widths that a second type is tried at. The first that fits is the usual one.
pub(crate) fn type_variants(opcode: Opcode, base: Type, layout: &DataLayout) -> Vec<Vec<Type>> {
    let mut all: Vec<Vec<Type>> = Vec::new();
    for types in
        [base.element_bits(), 32, 64, 16, 1, 128].into_iter().filter_map(|other| types_for(opcode, base, other, layout))
    {
        if !all.contains(&types) {
            all.push(types);
        }
    }
    all
}

/// All the types of an opcode, from the first few or from the one that it works on.
pub(crate) fn complete(opcode: Opcode, given: &[Type], layout: &DataLayout) -> Result<Vec<Type>, OperationError> {
    if given.len() >= type_count(opcode) {
        return Ok(given.to_vec());
    }
    if given.is_empty() {
        let offset = layout.index_type(layout.pointer(0));
        return type_variants(opcode, offset, layout).into_iter().next().ok_or(OperationError::NoType(opcode));
    }
    let candidates = || given.iter().flat_map(|&base| type_variants(opcode, base, layout));
    let found = candidates().find(|types| given.len() == 1 || types.starts_with(given));
    found.ok_or(OperationError::Incomplete(opcode))
}

/// The types that a table is tried on.
pub(crate) fn stated_types(layout: &DataLayout) -> Vec<Type> {
    let scalars = [1, 7, 8, 16, 24, 32, 33, 48, 64, 65, 96, 128, 256].map(Type::scalar);
    let vectors = [(8, 1), (2, 8), (16, 8), (3, 16), (2, 32), (4, 32), (7, 32), (2, 64)]
        .map(|(lanes, bits)| Type::vector(lanes, Type::scalar(bits)));
    let others = [Type::BF16, Type::vector(3, Type::BF16), Type::vector(8, Type::BF16)];
    let offset = Some(layout.index_type(layout.pointer(0))).filter(|offset| !scalars.contains(offset));
    scalars.into_iter().chain(offset).chain([layout.pointer(0)]).chain(vectors).chain(others).collect()
}
