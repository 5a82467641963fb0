//! The libcalls that a rule file declares.

use gisel_mir::op::*;
use gisel_mir::{FloatPredicate, Opcode, OperandKind, Passing, Properties, Type, TypeClass};

use crate::evaluate::float_predicate;
use crate::{Config, Value};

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
    /// Reads the tuple that the compiler made.
    pub(crate) fn new(fields: &[Value]) -> Option<Self> {
        let name = fields.first()?.as_str()?.to_owned();
        let convention = fields.get(1)?.as_str()?;
        let convention = (!convention.is_empty()).then(|| convention.to_owned());
        let mut libcall =
            DeclaredLibcall { name, convention, operation: None, predicate: None, results: vec![], arguments: vec![] };
        match &fields[2..] {
            &[Value::Opcode(opcode), ref types, Value::Int(predicate)] => {
                let types: Vec<Type> = types.items().iter().map(Value::as_type).collect::<Option<_>>()?;
                let typed = |kind: Option<OperandKind>| match kind? {
                    OperandKind::Typed(index) => Some((types[index], passing(opcode, index))),
                    _ => None,
                };
                libcall.results = (0..opcode.result_count().0).filter_map(|at| typed(opcode.result_kind(at))).collect();
                libcall.arguments =
                    (0..opcode.source_count().0).filter_map(|at| typed(opcode.source_kind(at))).collect();
                libcall.predicate = float_predicate(predicate);
                libcall.operation = Some((opcode, types));
            }
            [results, arguments] => {
                let value = |pair: &Value| {
                    let letters = [("s", Passing::Signed), ("u", Passing::Unsigned), ("f", Passing::Float)];
                    let letter = letters.iter().find(|entry| Some(entry.0) == pair.items()[1].as_str());
                    Some((pair.items()[0].as_type()?, letter.map_or(Passing::Bits, |entry| entry.1)))
                };
                libcall.results = results.items().iter().map(value).collect::<Option<_>>()?;
                libcall.arguments = arguments.items().iter().map(value).collect::<Option<_>>()?;
            }
            _ => return None,
        }
        Some(libcall)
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

impl Config {
    /// The `Libcall` of this name.
    pub fn declared_libcall(&self, name: &str) -> Option<&DeclaredLibcall> {
        self.libcalls.iter().find(|libcall| libcall.name == name)
    }

    /// The first `Libcall` for an operation. Only for `G_FCMP` does the predicate count. The types of a comparison's
    /// result, of a bit count and of a shift amount do not, since the caller converts those.
    pub fn declared_libcall_for(
        &self,
        opcode: Opcode,
        types: &[Type],
        predicate: FloatPredicate,
    ) -> Option<&DeclaredLibcall> {
        let opcode = opcode.relaxed();
        let converted = match opcode {
            G_FCMP | G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP => Some(0),
            G_SHL | G_LSHR | G_ASHR => Some(1),
            _ => None,
        };
        let has_types =
            |own: &[Type]| (0..own.len()).all(|at| Some(at) == converted || types.get(at) == Some(&own[at]));
        self.libcalls.iter().find(|libcall| {
            libcall.operation.as_ref().is_some_and(|own| own.0 == opcode && has_types(&own.1))
                && libcall.predicate.is_none_or(|own| own == predicate)
                && self.own_libcall() != Some(&libcall.name)
        })
    }
}
