//! What fills the upper bits of a value, and what each opcode needs there.

use super::Opcode;
use super::op::*;

/// What fills the new high bits of a value that is widened.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Extension {
    /// Unspecified bits.
    Any,
    /// Zeros.
    Zero,
    /// Copies of the sign bit.
    Sign,
}

impl Extension {
    /// `Sign` if `signed`, and otherwise `Zero`.
    pub fn of(signed: bool) -> Self {
        if signed { Self::Sign } else { Self::Zero }
    }

    /// The extension that `G_ZEXT`, `G_SEXT` or their loads make; `Any` for every other opcode.
    pub fn made_by(opcode: Opcode) -> Self {
        match opcode {
            G_ZEXT | G_ZEXTLOAD => Self::Zero,
            G_SEXT | G_SEXTLOAD => Self::Sign,
            _ => Self::Any,
        }
    }

    /// The opcode that extends a register this way.
    pub fn opcode(self) -> Opcode {
        [G_ANYEXT, G_ZEXT, G_SEXT][self as usize]
    }

    /// The opcode that loads and extends this way.
    pub(crate) fn load_opcode(self) -> Opcode {
        [G_LOAD, G_ZEXTLOAD, G_SEXTLOAD][self as usize]
    }
}

impl Opcode {
    /// The extension that keeps the value of the operands at a type index, if the opcode reads them as signed or as
    /// unsigned numbers. How `G_ICMP` reads them depends on its predicate.
    #[inline]
    pub fn signedness(self, index: usize) -> Option<Extension> {
        Some(match (self, index) {
            (G_SDIV | G_SREM | G_SDIVREM | G_SMIN | G_SMAX | G_ABS | G_ABDS | G_SCMP | G_SITOFP | G_SEXT, _) => {
                Extension::Sign
            }
            (G_SADDO | G_SSUBO | G_SMULO | G_SMULH | G_SADDSAT | G_SSUBSAT, 0) => Extension::Sign,
            (G_ASHR | G_ASSERT_SEXT | G_ATOMICRMW_MAX | G_ATOMICRMW_MIN | G_SDIVFIX | G_SMULFIX, 0) => Extension::Sign,
            (G_PTR_ADD | G_FPOWI | G_FLDEXP | G_STRICT_FLDEXP | G_VECREDUCE_SMIN | G_VECREDUCE_SMAX, 1) => {
                Extension::Sign
            }

            (G_UDIV | G_UREM | G_UDIVREM | G_UMIN | G_UMAX | G_ABDU | G_UCMP | G_UITOFP | G_ZEXT, _) => Extension::Zero,
            (G_UADDO | G_USUBO | G_UMULO | G_UMULH | G_UADDSAT | G_USUBSAT, 0) => Extension::Zero,
            (G_LSHR | G_ASSERT_ZEXT | G_ATOMICRMW_UMAX | G_ATOMICRMW_UMIN | G_UDIVFIX | G_UMULFIX, 0) => {
                Extension::Zero
            }
            (G_ATOMIC_CMPXCHG | G_ATOMIC_CMPXCHG_WITH_SUCCESS | G_SET_ROUNDING, 0) => Extension::Zero,
            (G_CTLZ | G_CTPOP | G_VECREDUCE_UMIN | G_VECREDUCE_UMAX, 1) => Extension::Zero,
            // Amounts, positions, sizes and addresses.
            (G_SHL | G_LSHR | G_ASHR | G_ROTL | G_ROTR | G_FSHL | G_FSHR | G_USHLSAT | G_SSHLSAT, 1) => Extension::Zero,
            (G_SBFX | G_UBFX | G_INTTOPTR | G_BRJT | G_DYN_STACKALLOC | G_BZERO | G_PTRMASK, 1) => Extension::Zero,
            (G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT, 2) => Extension::Zero,
            (G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET, 2) => Extension::Zero,
            _ => return None,
        })
    }
}
