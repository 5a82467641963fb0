//! The libcalls that a rule file declares.

use gisel_mir::op::*;
use gisel_mir::{FloatPredicate, Opcode, OperandKind, Passing, Properties, Type, TypeClass};

/// A `Libcall` of the rule file: a name, a signature and a convention.
#[derive(Clone, Debug)]
pub struct DeclaredLibcall {
    name: String,
    convention: Option<String>,
    /// The opcode that it computes, with the type at each index.
    operation: Option<(Opcode, Vec<Type>)>,
    predicate: Option<FloatPredicate>,
    results: Vec<(Type, Passing)>,
    arguments: Vec<(Type, Passing)>,
}

/// Whether the operands and the results of an opcode make the signature of a C function.
pub(crate) fn can_be_declared(opcode: Opcode) -> bool {
    let is_typed = |kind| matches!(kind, Some(OperandKind::Typed(_)));
    let is_number = |index| matches!(opcode.type_class(index), TypeClass::Integer | TypeClass::Float);
    let has_only_numbers = (0..opcode.source_count().0).all(|at| is_typed(opcode.source_kind(at)))
        && (0..opcode.type_count()).all(is_number);
    opcode == G_FCMP || (opcode.is(Properties::LANEWISE) && opcode.relaxed() == opcode && has_only_numbers)
}

/// How the value at a type index of an opcode is passed.
fn passing(opcode: Opcode, index: usize) -> Passing {
    let is_signed = matches!(
        opcode,
        G_MUL
            | G_SDIV
            | G_SREM
            | G_SDIVREM
            | G_SMULH
            | G_SMIN
            | G_SMAX
            | G_ABS
            | G_ASHR
            | G_SEXT
            | G_SITOFP
            | G_FPTOSI
            | G_FPTOSI_SAT
            | G_FPOWI
            | G_FLDEXP
            | G_FFREXP
            | G_LROUND
            | G_LLROUND
            | G_INTRINSIC_LRINT
            | G_INTRINSIC_LLRINT
            | G_SADDSAT
            | G_SSUBSAT
            | G_SSHLSAT
            | G_SCMP
            | G_ABDS
            | G_FCMP
    );
    match opcode.type_class(index) {
        TypeClass::Float => Passing::Float,
        _ if is_signed => Passing::Signed,
        _ => Passing::Unsigned,
    }
}

impl DeclaredLibcall {
    /// A libcall that does what an opcode does.
    pub(crate) fn of_operation(
        name: String,
        convention: Option<String>,
        opcode: Opcode,
        types: Vec<Type>,
        predicate: Option<FloatPredicate>,
    ) -> Self {
        let typed = |kind: Option<OperandKind>| match kind? {
            OperandKind::Typed(index) => Some((types[index], passing(opcode, index))),
            _ => None,
        };
        let results = (0..opcode.result_count().0).filter_map(|at| typed(opcode.result_kind(at))).collect();
        let arguments = (0..opcode.source_count().0).filter_map(|at| typed(opcode.source_kind(at))).collect();
        DeclaredLibcall { name, convention, operation: Some((opcode, types)), predicate, results, arguments }
    }

    /// A libcall with a signature of its own.
    pub(crate) fn of_signature(
        name: String,
        convention: Option<String>,
        results: Vec<(Type, Passing)>,
        arguments: Vec<(Type, Passing)>,
    ) -> Self {
        DeclaredLibcall { name, convention, operation: None, predicate: None, results, arguments }
    }

    /// The symbol.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of its `CallingConv`, unless it is that of the other libcalls.
    pub fn convention(&self) -> Option<&str> {
        self.convention.as_deref()
    }

    /// The opcode that it computes. Without one, its semantics are a pattern.
    pub fn opcode(&self) -> Option<Opcode> {
        self.operation.as_ref().map(|operation| operation.0)
    }

    /// For `G_FCMP`, the predicate for which it returns one, and not zero.
    pub fn predicate(&self) -> Option<FloatPredicate> {
        self.predicate
    }

    /// The results, each with how it is passed.
    pub fn results(&self) -> &[(Type, Passing)] {
        &self.results
    }

    /// The arguments.
    pub fn arguments(&self) -> &[(Type, Passing)] {
        &self.arguments
    }

    pub(super) fn operation(&self) -> Option<&(Opcode, Vec<Type>)> {
        self.operation.as_ref()
    }
}
