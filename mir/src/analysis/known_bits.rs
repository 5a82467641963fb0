//! Which bits of a value are certainly zero or one, and how many equal its sign.

use crate::function::Function;
use crate::op::*;
use crate::{BooleanForm, Inst, Opcode, Operand, Reg, WideInt};

/// How many definitions one question may look at, and how deep. They keep its cost constant.
const BUDGET: u32 = 32;
const DEPTH: u32 = 6;
/// The builder asks for the top bits at every extension, and what lies deeper seldom tells more of them.
const TOP_BITS_DEPTH: u32 = 4;

/// What is known of the bits of every lane of a value. It holds unless the lane is poison.
///
/// Above the low 128 bits, only a run of leading zeros or of sign bits is known.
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
}

impl Function {
    /// What the few instructions that define a register tell of its bits. The register must have a type.
    #[doc(alias = "computeKnownBits")]
    pub fn known_bits(&self, reg: Reg) -> KnownBits {
        let Known { width, zeros, ones, leading_zeros, sign_bits } = Analysis::of(self, reg, DEPTH);
        let top = !&WideInt::low_mask(width, width - leading_zeros);
        KnownBits { zeros: &WideInt::new(width, zeros) | &top, ones: WideInt::new(width, ones), sign_bits }
    }

    /// How many of the top bits of each lane are certainly zero.
    pub fn known_leading_zeros(&self, reg: Reg) -> u32 {
        Analysis::of(self, reg, TOP_BITS_DEPTH).leading_zeros
    }

    /// How many of the top bits of each lane certainly equal the sign bit, itself included.
    pub fn known_sign_bits(&self, reg: Reg) -> u32 {
        Analysis::of(self, reg, TOP_BITS_DEPTH).sign_bits
    }
}

/// [`KnownBits`] in a form that needs no allocation at any width.
#[derive(Clone, Copy)]
struct Known {
    width: u32,
    zeros: u128,
    ones: u128,
    leading_zeros: u32,
    sign_bits: u32,
}

fn low_mask(count: u32) -> u128 {
    !u128::MAX.unbounded_shl(count)
}

impl Known {
    fn unknown(width: u32) -> Self {
        Known { width, zeros: 0, ones: 0, leading_zeros: 0, sign_bits: 1 }
    }

    fn is_unknown(&self) -> bool {
        self.zeros | self.ones == 0 && self.leading_zeros == 0 && self.sign_bits == 1
    }

    /// A constant, given by its low bits and by the length of the run of zeros or ones at its top.
    fn constant(width: u32, low: u128, is_negative: bool, sign_bits: u32) -> Self {
        Known { width, zeros: !low, ones: low, leading_zeros: if is_negative { 0 } else { sign_bits }, sign_bits }
    }

    /// The same facts, with the masks and the counts each saying all that the other does.
    fn reconciled(self) -> Self {
        let width = self.width;
        let active = width.saturating_sub(self.leading_zeros);
        let zeros = (self.zeros | !low_mask(active)) & low_mask(width);
        let ones = self.ones & low_mask(width);
        let leading =
            |mask: u128| 128u32.checked_sub(width).map_or(0, |unused| mask.unbounded_shl(unused).leading_ones());
        let leading_zeros = leading(zeros).max(width - active);
        let sign_bits = self.sign_bits.max(leading_zeros).max(leading(ones)).max(1).min(width);
        Known { width, zeros, ones, leading_zeros, sign_bits }
    }

    /// What holds of both.
    fn common(self, other: Self) -> Self {
        Known {
            width: self.width,
            zeros: self.zeros & other.zeros,
            ones: self.ones & other.ones,
            leading_zeros: self.leading_zeros.min(other.leading_zeros),
            sign_bits: self.sign_bits.min(other.sign_bits),
        }
    }

    fn inverted(self) -> Self {
        Known { zeros: self.ones, ones: self.zeros, leading_zeros: 0, ..self }
    }

    fn without_top(self, count: u32) -> Self {
        let [leading_zeros, sign_bits] = [self.leading_zeros, self.sign_bits].map(|run| run.saturating_sub(count));
        Known { leading_zeros, sign_bits, ..self }
    }

    fn trunc(self, width: u32) -> Option<Self> {
        Some(Known { width, ..self.without_top(self.width.checked_sub(width)?) })
    }

    fn zext(self, width: u32) -> Option<Self> {
        let leading_zeros = self.leading_zeros + width.checked_sub(self.width)?;
        Some(Known { width, leading_zeros, sign_bits: 1, ..self })
    }

    fn sext(self, width: u32) -> Option<Self> {
        if self.leading_zeros > 0 {
            return self.zext(width);
        }
        let is_negative = self.ones.unbounded_shr(self.width.checked_sub(1)?) & 1 == 1;
        let ones = if is_negative { self.ones | !low_mask(self.width) } else { self.ones };
        Some(Known { width, ones, sign_bits: self.sign_bits + width.checked_sub(self.width)?, ..self })
    }

    fn shl(self, amount: u32) -> Self {
        let zeros = self.zeros.unbounded_shl(amount) | low_mask(amount);
        Known { zeros, ones: self.ones.unbounded_shl(amount), ..self.without_top(amount) }
    }

    /// The narrower value that is left without the low `count` bits.
    fn above(self, count: u32) -> Self {
        let [zeros, ones] = [self.zeros, self.ones].map(|mask| mask.unbounded_shr(count));
        Known { width: self.width - count, zeros, ones, ..self }
    }

    /// `self + other + carry`. A carry into a bit is known if the least and the greatest operands give the same one.
    fn added(self, other: Self, carry: bool) -> Self {
        let add = |x: u128, y: u128| x.wrapping_add(y).wrapping_add(carry.into());
        let least = add(self.ones, other.ones);
        let greatest = add(!self.zeros, !other.zeros);
        // Where both operands are known, the two results differ exactly if their carries do.
        let known = (self.zeros | self.ones) & (other.zeros | other.ones) & !(least ^ greatest);
        Known { zeros: known & !least, ones: known & least, ..self.common(other).without_top(1) }
    }
}

struct Analysis<'f> {
    function: &'f Function,
    budget: u32,
}

impl Analysis<'_> {
    fn of(function: &Function, reg: Reg, depth: u32) -> Known {
        Analysis { function, budget: BUDGET }.value(reg, depth)
    }

    #[inline]
    fn value(&mut self, reg: Reg, depth: u32) -> Known {
        let known = match self.function.defined_by(reg) {
            Some((G_LOAD | G_PHI, _)) => None,
            Some((G_CONSTANT, def)) => self.result(reg, G_CONSTANT, def, 0),
            _ if depth == 0 || self.budget == 0 => None,
            None => self.widened(reg, depth - 1),
            Some((opcode, def)) => self.result(reg, opcode, def, depth - 1),
        };
        known.map_or(Known::unknown(self.function.ty(reg).element_bits()), Known::reconciled)
    }

    /// A value whose truncation is not built yet.
    fn widened(&mut self, reg: Reg, depth: u32) -> Option<Known> {
        let wide = self.function.truncated_from(reg)?;
        self.budget -= 1;
        self.value(wide, depth).trunc(self.function.ty(reg).element_bits())
    }

    fn result(&mut self, reg: Reg, opcode: Opcode, def: Inst, depth: u32) -> Option<Known> {
        self.budget = self.budget.saturating_sub(1);
        let function = self.function;
        let width = function.ty(reg).element_bits();
        let unknown = Known::unknown(width);
        let mut operand = |index: usize| Some(self.value(function.source_reg(def, index)?, depth));
        let amount = || function.constant(function.source_reg(def, 1)?)?.below(width);
        let immediate = || u32::try_from(function.sources(def).get(1)?.imm()?).ok();
        let loaded = || Some(function.memory(def).first()?.ty().element_bits()).filter(|&bits| bits > 0);
        let of_constant = |value: WideInt| {
            let low = value.zext(128).to_u128()?;
            Some(Known::constant(width, low, value.leading_zeros() == 0, value.sign_bits()))
        };
        let boolean = || match function.layout().boolean_form(function.ty(reg)) {
            BooleanForm::ZeroOrOne => Known::unknown(1).zext(width),
            BooleanForm::ZeroOrMinusOne => Known::unknown(1).sext(width),
            BooleanForm::LowBit => None,
        };
        // Most operations tell nothing unless both operands do. The second is more often a constant, and so is quick.
        let mut both = |first: usize, second: usize| {
            let y = operand(second).filter(|y| !y.is_unknown())?;
            Some((operand(first)?, y))
        };
        match opcode {
            G_CONSTANT => match *function.sources(def).first()? {
                Operand::Int(_, value) => {
                    let run = if value < 0 { value.leading_ones() } else { value.leading_zeros() };
                    Some(Known::constant(width, i128::from(value) as u128, value < 0, (width + run).checked_sub(64)?))
                }
                wide => of_constant(function.operand_value(wide)?),
            },
            COPY => function.copied_from(def).and_then(|_| operand(0)),
            G_ICMP | G_FCMP => boolean(),
            G_UADDO | G_UADDE | G_USUBO | G_USUBE | G_SADDO | G_SADDE | G_SSUBO | G_SSUBE | G_UMULO | G_SMULO => {
                boolean().filter(|_| function.result_index(reg) == Some(1))
            }
            G_TRUNC | G_SPLAT_VECTOR => operand(0)?.trunc(width),
            G_ANYEXT => Some(Known { width, leading_zeros: 0, sign_bits: 1, ..operand(0)? }),
            G_ZEXT => operand(0)?.zext(width),
            G_SEXT => operand(0)?.sext(width),
            G_ZEXTLOAD => Known::unknown(loaded()?).zext(width),
            G_SEXTLOAD => Known::unknown(loaded()?).sext(width),
            G_ASSERT_ZEXT => operand(0)?.trunc(immediate()?)?.reconciled().zext(width),
            G_ASSERT_SEXT | G_SEXT_INREG => operand(0)?.trunc(immediate()?)?.reconciled().sext(width),
            G_AND => {
                let [x, y] = [operand(0)?, operand(1)?];
                let leading_zeros = x.leading_zeros.max(y.leading_zeros);
                Some(Known { zeros: x.zeros | y.zeros, leading_zeros, ..x.common(y) })
            }
            G_OR => both(0, 1).map(|(x, y)| Known { ones: x.ones | y.ones, ..x.common(y) }),
            G_XOR => both(0, 1).map(|(x, y)| {
                let [same, different] = [x.common(y), x.common(y.inverted())];
                Known { zeros: same.zeros | same.ones, ones: different.zeros | different.ones, ..same }
            }),
            G_ADD => both(0, 1).map(|(x, y)| x.added(y, false)),
            G_SUB => both(0, 1).map(|(x, y)| x.added(y.inverted(), true)),
            G_MUL => Some(unknown.shl(operand(0)?.zeros.trailing_ones() + operand(1)?.zeros.trailing_ones())),
            G_SHL => amount().and_then(|amount| Some(operand(0)?.shl(amount))),
            G_LSHR | G_ASHR => {
                let shifted = match amount() {
                    Some(amount) => operand(0)?.above(amount).reconciled(),
                    // An amount out of range gives poison. Dropping a mask from that would let it reach other lanes of a word.
                    None if operand(1).is_none_or(|y| y.width - y.leading_zeros > width.ilog2()) => return None,
                    None => Known { zeros: 0, ones: 0, ..operand(0)? },
                };
                match opcode {
                    G_LSHR => Some(Known { sign_bits: 1, ..shifted.zext(width)? }),
                    _ => shifted.sext(width),
                }
            }
            G_UDIV => Some(Known { leading_zeros: operand(0)?.leading_zeros, ..unknown }),
            G_UREM => {
                Some(Known { leading_zeros: operand(0)?.leading_zeros.max(operand(1)?.leading_zeros), ..unknown })
            }
            G_UMIN => {
                let [x, y] = [operand(0)?, operand(1)?];
                Some(Known { leading_zeros: x.leading_zeros.max(y.leading_zeros), ..x.common(y) })
            }
            G_UMAX | G_SMIN | G_SMAX => both(0, 1).map(|(x, y)| x.common(y)),
            G_SELECT => both(2, 1).map(|(x, y)| x.common(y)),
            G_CTLZ | G_CTTZ | G_CTPOP => {
                let most = function.ty(function.source_reg(def, 0)?).element_bits();
                Known::unknown(most.max(1).ilog2() + 1).zext(width)
            }
            G_BUILD_VECTOR if function.sources(def).len() <= BUDGET as usize / 2 => {
                (1..function.sources(def).len()).try_fold(operand(0)?, |all, lane| Some(all.common(operand(lane)?)))
            }
            G_BUILD_VECTOR | G_MERGE_VALUES => of_constant(function.constant(reg)?),
            _ => None,
        }
    }
}
