//! The state that a run starts from. It is chosen as it is read, and both sides of a comparison share it.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, FloatFormat, Function, Reg, Type, TypeClass};

/// How an input is used, which says what values are worth trying.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Hint {
    /// The low bits of each lane that matter.
    pub(crate) bits: u32,
    /// The width of a lane.
    pub(crate) stride: u32,
    /// What must fill the rest of a lane.
    pub(crate) extension: Extension,
    pub(crate) float: Option<FloatFormat>,
    pub(crate) is_pointer: bool,
}

impl Hint {
    pub(crate) fn integer(bits: u32) -> Self {
        Hint { bits, stride: bits, extension: Extension::Any, float: None, is_pointer: false }
    }

    pub(crate) fn spaced(self, stride: u32) -> Self {
        Hint { stride, ..self }
    }

    /// Follows a register through truncations to its first real use.
    pub(crate) fn of(function: &Function, mut reg: Reg) -> Self {
        let ty = function.ty(reg);
        let mut hint = Hint { is_pointer: ty.element().is_pointer(), ..Hint::integer(ty.element_bits().max(1)) };
        for _ in 0..4 {
            let Some(user) = function.users(reg).take(8).last() else { break };
            let opcode = function.opcode(user);
            let result = function.results(user).next();
            let asserted = function
                .sources(user)
                .get(1)
                .and_then(|bits| bits.imm())
                .filter(|_| matches!(opcode, G_ASSERT_ZEXT | G_ASSERT_SEXT));
            if let Some(bits) = asserted {
                return Hint {
                    bits: (bits as u32).clamp(1, hint.bits),
                    extension: Extension::of(opcode == G_ASSERT_SEXT),
                    ..hint
                };
            }
            match result.filter(|_| matches!(opcode, G_TRUNC | COPY) && function.use_count(reg) == 1) {
                Some(result) if !function.ty(result).is_none() => {
                    (reg, hint.bits) = (result, function.ty(result).element_bits().min(hint.bits))
                }
                _ => {
                    let op = function.operation(user);
                    let index = op
                        .sources()
                        .iter()
                        .position(|source| source.reg() == Some(reg))
                        .and_then(|at| op.source_type_index(at));
                    hint.float = function
                        .ty(reg)
                        .float_format()
                        .filter(|_| index.is_some_and(|index| opcode.type_class(index) == TypeClass::Float));
                    hint.is_pointer |= opcode == G_INTTOPTR;
                    break;
                }
            }
        }
        hint
    }

    pub(crate) fn of_type(ty: Type) -> Self {
        Hint { is_pointer: ty.element().is_pointer(), ..Hint::integer(ty.element_bits()) }
    }
}

pub(crate) trait InitialState<B> {
    /// The low `width` bits of the input of this name.
    fn input(&self, name: &str, width: u32, hint: Hint) -> B;
    /// Says that a value is about to be read at an address, so that its bytes can be chosen together.
    fn prepare(&self, _address: &B, _width: u32, _hint: Hint, _is_big_endian: bool) {}
    /// What memory holds at the start.
    fn byte(&self, address: &B) -> B;
    /// Bits that may be anything, and differ each time.
    fn garbage(&self, width: u32) -> B;
    /// Which way a branch goes. `None` gives up.
    fn decide(&self, condition: &B) -> Option<bool>;
}
