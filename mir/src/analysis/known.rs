//! What can be told about a value from the few instructions that define it.

use crate::function::Function;
use crate::op::*;
use crate::{BooleanForm, Inst, Opcode, Operand, Reg, WideInt};

/// How many definitions deep a question looks, which keeps its cost constant.
const DEPTH: u32 = 4;
/// How many operands of one definition it looks at.
const BREADTH: usize = 16;

impl Function {
    /// The definition of a register and its opcode.
    #[inline]
    pub fn defined_by(&self, reg: Reg) -> Option<(Opcode, Inst)> {
        self.def(reg).map(|def| (self.opcode(def), def))
    }

    /// The register at source `index`, if there is one.
    #[inline]
    pub fn source_reg(&self, inst: Inst, index: usize) -> Option<Reg> {
        self.sources(inst).get(index)?.reg()
    }

    /// The register that a `COPY` between virtual registers of one type reads.
    #[inline]
    pub fn copied_from(&self, copy: Inst) -> Option<Reg> {
        let &[to, from] = self.operands(copy) else { return None };
        let to = to.reg()?;
        let source = from.reg()?;
        let whole = matches!(from, crate::Operand::Reg(operand) if operand.subregister.is_none());
        let same = self.ty(to).plain() == self.ty(source).plain() && !self.ty(to).is_none();
        (self.opcode(copy) == COPY && whole && same).then_some(source)
    }

    /// The value of an integer constant, or of every lane of a constant splat, seen through copies and casts.
    #[inline]
    pub fn constant(&self, reg: Reg) -> Option<WideInt> {
        match self.defined_by(reg)?.0 {
            G_CONSTANT | COPY | G_TRUNC | G_ZEXT | G_SEXT | G_SPLAT_VECTOR | G_BUILD_VECTOR | G_MERGE_VALUES => {
                self.constant_within(reg, DEPTH)
            }
            _ => None,
        }
    }

    /// Whether [`Function::constant`] gives a value.
    #[inline]
    pub fn is_constant(&self, reg: Reg) -> bool {
        matches!(self.defined_by(reg), Some((G_CONSTANT, _))) || self.constant(reg).is_some()
    }

    /// The signed value of [`Function::constant`], if it fits.
    #[inline]
    pub fn constant_i64(&self, reg: Reg) -> Option<i64> {
        match self.defined_by(reg)? {
            (G_CONSTANT, def) => self.sources(def).first()?.imm(),
            _ => self.constant(reg)?.to_i64(),
        }
    }

    fn constant_within(&self, reg: Reg, depth: u32) -> Option<WideInt> {
        let (opcode, def) = self.defined_by(reg)?;
        let inner = |source: Reg| self.constant_within(source, depth.checked_sub(1)?);
        let bits = self.ty(reg).element_bits();
        match opcode {
            G_CONSTANT => self.operand_value(*self.sources(def).first()?),
            COPY => inner(self.copied_from(def)?),
            G_TRUNC | G_ZEXT | G_SPLAT_VECTOR => Some(inner(self.source_reg(def, 0)?)?.zext(bits)),
            G_SEXT => Some(inner(self.source_reg(def, 0)?)?.sext(bits)),
            G_BUILD_VECTOR => {
                let first = self.source_reg(def, 0)?;
                let value = inner(first)?;
                self.source_regs(def).all(|lane| lane == first || inner(lane).as_ref() == Some(&value)).then_some(value)
            }
            G_MERGE_VALUES if self.sources(def).len() <= BREADTH => {
                let mut parts = self.source_regs(def);
                let low = inner(parts.next()?)?;
                parts.try_fold(low, |low, part| Some(low.concat(&inner(part)?)))
            }
            _ => None,
        }
    }

    /// Whether a register is defined by `G_IMPLICIT_DEF`.
    #[inline]
    pub fn is_undefined(&self, reg: Reg) -> bool {
        matches!(self.defined_by(reg), Some((G_IMPLICIT_DEF, _)))
    }

    /// How many of the top bits of each lane are certainly zero.
    pub fn known_leading_zeros(&self, reg: Reg) -> u32 {
        self.high_bits(reg, DEPTH).zeros
    }

    /// How many of the top bits of each lane certainly equal the sign bit, itself included.
    pub fn known_sign_bits(&self, reg: Reg) -> u32 {
        self.high_bits(reg, DEPTH).signs
    }

    fn high_bits(&self, reg: Reg, depth: u32) -> HighBits {
        let found = match self.defined_by(reg) {
            None | Some((G_LOAD | G_PHI, _)) => None,
            Some((opcode, def)) => depth.checked_sub(1).and_then(|depth| self.high_bits_of(reg, opcode, def, depth)),
        };
        let HighBits { zeros, signs } = found.unwrap_or_default();
        let bits = self.ty(reg).element_bits();
        HighBits { zeros: zeros.min(bits), signs: signs.max(zeros).max(1).min(bits) }
    }

    #[inline]
    fn high_bits_of(&self, reg: Reg, opcode: Opcode, def: Inst, depth: u32) -> Option<HighBits> {
        let ty = self.ty(reg);
        let bits = ty.element_bits();
        let source = move |index| Some(self.high_bits(self.source_reg(def, index)?, depth));
        let source_bits = move || Some(self.ty(self.source_reg(def, 0)?).element_bits());
        let amount = move || self.constant(self.source_reg(def, 1)?)?.below(bits);
        let is_in_range = || Some(self.ty(self.source_reg(def, 1)?).element_bits() - source(1)?.zeros <= bits.ilog2());
        let above_immediate = || bits.checked_sub(self.sources(def).get(1)?.imm()?.try_into().ok()?);
        let above_memory = || bits.checked_sub(self.memory(def).first()?.ty().element_bits()).filter(|&n| n < bits);
        let zeros = |zeros| HighBits { zeros, signs: 0 };
        let signs = |signs| HighBits { zeros: 0, signs };
        Some(match opcode {
            G_CONSTANT => match *self.sources(def).first()? {
                Operand::Int(_, value @ 0..) => zeros((bits + value.leading_zeros()).checked_sub(64)?),
                Operand::Int(_, value) => signs((bits + value.leading_ones()).checked_sub(64)?),
                wide => {
                    self.operand_value(wide).map(|x| HighBits { zeros: x.leading_zeros(), signs: x.sign_bits() })?
                }
            },
            COPY => self.high_bits(self.copied_from(def)?, depth),
            G_ICMP | G_FCMP => match self.layout().boolean_form(ty) {
                BooleanForm::ZeroOrOne => zeros(bits - 1),
                BooleanForm::ZeroOrMinusOne => signs(bits),
                BooleanForm::LowBit => return None,
            },
            G_ZEXT => zeros(source(0)?.zeros + bits.checked_sub(source_bits()?)?),
            G_SEXT => source(0)?.with_more_signs(bits.checked_sub(source_bits()?)?),
            G_TRUNC => source(0)?.without(source_bits()?.checked_sub(bits)?),
            G_SPLAT_VECTOR => source(0)?.without(source_bits()?.checked_sub(bits)?),
            G_ZEXTLOAD => zeros(above_memory()?),
            G_SEXTLOAD => signs(above_memory()? + 1),
            G_ASSERT_ZEXT => zeros(above_immediate()?),
            G_ASSERT_SEXT | G_SEXT_INREG => signs(above_immediate()? + 1),
            G_AND | G_UMIN => {
                let a = source(0)?;
                let b = source(1)?;
                HighBits { zeros: a.zeros.max(b.zeros), signs: a.signs.min(b.signs) }
            }
            G_OR | G_XOR | G_UMAX | G_SMIN | G_SMAX => source(1)?.meet(|| source(0))?,
            G_SELECT => source(1)?.meet(|| source(2))?,
            G_ADD => source(1)?.meet(|| source(0))?.without(1),
            G_SUB => signs(source(1)?.meet(|| source(0))?.signs - 1),
            G_SHL => {
                let amount = amount()?;
                source(0)?.without(amount)
            }
            // An amount out of range gives poison. Dropping a mask from that would let it reach other lanes of a word.
            G_LSHR | G_ASHR if amount().is_none() && !is_in_range()? => return None,
            G_LSHR => zeros(source(0)?.zeros + amount().unwrap_or(0)),
            G_ASHR => source(0)?.with_more_signs(amount().unwrap_or(0)),
            G_UDIV => zeros(source(0)?.zeros),
            G_UREM => zeros(source(0)?.zeros.max(source(1)?.zeros)),
            G_CTLZ | G_CTTZ | G_CTPOP => zeros(bits.saturating_sub(source_bits()?.max(1).ilog2() + 1)),
            G_BUILD_VECTOR if self.sources(def).len() <= BREADTH => {
                (1..self.sources(def).len()).try_fold(source(0)?, |all, lane| all.meet(|| source(lane)))?
            }
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Default)]
struct HighBits {
    zeros: u32,
    signs: u32,
}

impl HighBits {
    /// What holds of both values. The other is not looked at if nothing is known of this one.
    fn meet(self, other: impl FnOnce() -> Option<Self>) -> Option<Self> {
        let other = (self.zeros > 0 || self.signs > 1).then(other)??;
        Some(HighBits { zeros: self.zeros.min(other.zeros), signs: self.signs.min(other.signs) })
    }

    fn without(self, count: u32) -> Self {
        HighBits { zeros: self.zeros.saturating_sub(count), signs: self.signs.saturating_sub(count) }
    }

    fn with_more_signs(self, count: u32) -> Self {
        HighBits { zeros: if self.zeros > 0 { self.zeros + count } else { 0 }, signs: self.signs + count }
    }
}
