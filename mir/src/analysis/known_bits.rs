//! Which bits of a value are certainly zero or one.

use crate::function::Function;
use crate::op::*;
use crate::{Inst, Opcode, Reg, WideInt};

/// How many definitions one question may look at, which keeps its cost constant.
const BUDGET: u32 = 32;
const DEPTH: u32 = 6;

/// What is known of the bits of every lane of a value. It holds unless the lane is poison.
///
/// ```
/// use gisel_mir::{Builder, Function, Type};
///
/// let mut function = Function::new("f", Default::default());
/// let b = Builder::new(&mut function);
/// let [x] = b.parameters([Type::S8]);
/// let odd = b.or(b.shl(b.zext(Type::S16, x), 2), 1);
/// drop(b);
///
/// let known = function.known_bits(odd);
/// assert_eq!(known.zeros().to_u64(), Some(0xfc02));
/// assert_eq!(known.ones().to_u64(), Some(1));
/// assert_eq!(known.sign_bits(), 6);
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct KnownBits {
    zeros: WideInt,
    ones: WideInt,
    sign_bits: u32,
}

impl KnownBits {
    /// A mask of the bits that are zero.
    pub fn zeros(&self) -> &WideInt {
        &self.zeros
    }

    /// A mask of the bits that are one.
    pub fn ones(&self) -> &WideInt {
        &self.ones
    }

    /// How many of the top bits equal the sign bit, itself included.
    pub fn sign_bits(&self) -> u32 {
        self.sign_bits
    }

    fn new(zeros: WideInt, ones: WideInt) -> Self {
        KnownBits { zeros, ones, sign_bits: 1 }
    }

    fn unknown(bits: u32) -> Self {
        Self::new(WideInt::zero(bits), WideInt::zero(bits))
    }

    fn with_low_zeros(bits: u32, count: u32) -> Self {
        Self::new(WideInt::low_mask(bits, count.min(bits)), WideInt::zero(bits))
    }

    /// Moves both masks. What is moved in must be unknown or a copy of a bit.
    fn moved(&self, shift: impl Fn(&WideInt) -> WideInt) -> Self {
        Self::new(shift(&self.zeros), shift(&self.ones))
    }

    fn with_zeros(self, more: &WideInt) -> Self {
        KnownBits { zeros: &self.zeros | more, ..self }
    }

    fn inverted(&self) -> Self {
        Self::new(self.ones.clone(), self.zeros.clone())
    }

    /// What holds of both.
    fn common(&self, other: &Self) -> Self {
        Self::new(&self.zeros & &other.zeros, &self.ones & &other.ones)
    }

    fn trailing_zeros(&self) -> u32 {
        (!&self.zeros).trailing_zeros()
    }

    /// `self + other + carry`. A carry into a bit is known if the least and the greatest operands give the same one.
    fn added(&self, other: &Self, carry: bool) -> Self {
        let carry = WideInt::new(self.zeros.bits(), carry.into());
        let add = |x: &WideInt, y: &WideInt| &(x + y) + &carry;
        let least = add(&self.ones, &other.ones);
        let greatest = add(&!&self.zeros, &!&other.zeros);
        // Where both operands are known, the two results differ exactly if their carries do.
        let known = &(&(&self.zeros | &self.ones) & &(&other.zeros | &other.ones)) & &!&(&least ^ &greatest);
        Self::new(&known & &!&least, &known & &least)
    }
}

struct Analysis<'f> {
    function: &'f Function,
    budget: u32,
}

impl Function {
    /// What the few instructions that define a register tell of its bits. The register must have a type.
    #[doc(alias = "computeKnownBits")]
    pub fn known_bits(&self, reg: Reg) -> KnownBits {
        let known = Analysis { function: self, budget: BUDGET }.value(reg, DEPTH);
        let [zeros, ones] = [&known.zeros, &known.ones].map(|mask| (!mask).leading_zeros());
        KnownBits { sign_bits: self.known_sign_bits(reg).max(zeros).max(ones), ..known }
    }
}

impl Analysis<'_> {
    fn value(&mut self, reg: Reg, depth: u32) -> KnownBits {
        let function = self.function;
        let bits = function.ty(reg).element_bits();
        if let Some(value) = function.constant(reg) {
            return KnownBits::new(!&value, value);
        }
        let definition = function.defined_by(reg).filter(|_| depth > 0 && self.budget > 0);
        let Some((opcode, def)) = definition else { return KnownBits::unknown(bits) };
        self.budget -= 1;
        let known = self.result(opcode, def, bits, depth - 1).unwrap_or_else(|| KnownBits::unknown(bits));
        known.with_zeros(&!&WideInt::low_mask(bits, bits - function.known_leading_zeros(reg)))
    }

    fn result(&mut self, opcode: Opcode, def: Inst, bits: u32, depth: u32) -> Option<KnownBits> {
        let function = self.function;
        let mut operand = |index: usize| Some(self.value(function.source_reg(def, index)?, depth));
        let amount = || function.constant(function.source_reg(def, 1)?)?.below(bits);
        let immediate = || u32::try_from(function.sources(def).get(1)?.imm()?).ok().filter(|&width| width <= bits);
        Some(match opcode {
            COPY => function.copied_from(def).and_then(|_| operand(0))?,
            G_TRUNC | G_ANYEXT | G_SPLAT_VECTOR => operand(0)?.moved(|mask| mask.zext(bits)),
            G_ZEXT => {
                let narrow = operand(0)?;
                narrow.moved(|mask| mask.zext(bits)).with_zeros(&!&WideInt::low_mask(bits, narrow.zeros.bits()))
            }
            G_SEXT => operand(0)?.moved(|mask| mask.sext(bits)),
            G_SEXT_INREG => {
                let width = immediate()?;
                operand(0)?.moved(|mask| mask.zext(width).sext(bits))
            }
            G_ASSERT_ZEXT | G_ASSERT_SEXT => operand(0)?,
            G_AND => {
                let [x, y] = [operand(0)?, operand(1)?];
                KnownBits::new(&x.zeros | &y.zeros, &x.ones & &y.ones)
            }
            G_OR => {
                let [x, y] = [operand(0)?, operand(1)?];
                KnownBits::new(&x.zeros & &y.zeros, &x.ones | &y.ones)
            }
            G_XOR => {
                let [x, y] = [operand(0)?, operand(1)?];
                let [same, different] = [x.common(&y), x.common(&y.inverted())];
                KnownBits::new(&same.zeros | &same.ones, &different.zeros | &different.ones)
            }
            G_ADD => operand(0)?.added(&operand(1)?, false),
            G_SUB => operand(0)?.added(&operand(1)?.inverted(), true),
            G_MUL => KnownBits::with_low_zeros(bits, operand(0)?.trailing_zeros() + operand(1)?.trailing_zeros()),
            G_SHL => {
                let amount = amount()?;
                operand(0)?.moved(|mask| mask.shl(amount)).with_zeros(&WideInt::low_mask(bits, amount))
            }
            G_LSHR => {
                let amount = amount()?;
                operand(0)?.moved(|mask| mask.lshr(amount)).with_zeros(&!&WideInt::low_mask(bits, bits - amount))
            }
            G_ASHR => {
                let amount = amount()?;
                operand(0)?.moved(|mask| mask.ashr(amount))
            }
            G_SELECT => operand(1)?.common(&operand(2)?),
            G_SMIN | G_SMAX | G_UMIN | G_UMAX => operand(0)?.common(&operand(1)?),
            G_BUILD_VECTOR if function.sources(def).len() <= BUDGET as usize => {
                (1..function.sources(def).len()).try_fold(operand(0)?, |all, lane| Some(all.common(&operand(lane)?)))?
            }
            _ => return None,
        })
    }
}
