//! The semantics of integer opcodes. Most compute the exact result in a wider type, and then wrap or clamp it.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Flags, IntPredicate, Opcode, Operand, Operation, Type, WideInt};

use super::bits::Bits;
use super::lane::Lane;
use super::{Computed, Evaluator, Side, Step, unsupported};

/// Every signed opcode has a name that starts with `G_S`, and these few others do not.
fn is_signed(opcode: Opcode) -> bool {
    opcode.name().starts_with("G_S") || matches!(opcode, G_ASHR | G_ABDS)
}

/// Whether a signed exact value is a value of the narrow type.
fn fits<B: Bits>(exact: &B, signed: bool, width: u32) -> B {
    exact.equals(&exact.slice(0, width).resize(signed, exact.width()))
}

/// A signed exact value, clamped to the narrow type.
fn saturated<B: Bits>(exact: &B, signed: bool, width: u32) -> B {
    let (least, most) = if signed {
        (WideInt::signed_min(width), WideInt::signed_max(width))
    } else {
        (WideInt::zero(width), WideInt::ones(width))
    };
    fits(exact, signed, width).pick(&exact.slice(0, width), &exact.sign().pick(&B::literal(least), &B::literal(most)))
}

fn magnitude<B: Bits>(x: &B) -> B {
    x.sign().pick(&x.negate(), x)
}

/// The quotient toward zero, and the remainder.
fn divide<B: Bits>(signed: bool, x: &B, y: &B) -> (B, B) {
    if !signed {
        return (x.udiv(y), x.urem(y));
    }
    let (quotient, remainder) = divide(false, &magnitude(x), &magnitude(y));
    (x.sign().xor(&y.sign()).pick(&quotient.negate(), &quotient), x.sign().pick(&remainder.negate(), &remainder))
}

fn compare<B: Bits>(predicate: IntPredicate, x: &B, y: &B) -> B {
    let signed = predicate.name().starts_with('s');
    match predicate.name().trim_start_matches(['s', 'u']) {
        "eq" => x.equals(y),
        "ne" => x.differs(y),
        "lt" => x.less(signed, y),
        "gt" => y.less(signed, x),
        "le" => y.less(signed, x).invert(),
        _ => x.less(signed, y).invert(),
    }
}

fn each_bit<B: Bits>(x: &B) -> impl DoubleEndedIterator<Item = B> + ExactSizeIterator {
    (0..x.width()).map(|index| x.slice(index, 1))
}

/// How many of `bits` come before the first that is set.
pub(super) fn run_of_zeros<B: Bits>(bits: impl DoubleEndedIterator<Item = B> + ExactSizeIterator, width: u32) -> B {
    let counter = usize::BITS - bits.len().leading_zeros();
    let count = bits.len();
    let number = |value: usize| B::number(counter, value as i128);
    bits.enumerate()
        .rev()
        .fold(number(count), |later, (index, bit)| bit.pick(&number(index), &later))
        .resize(false, width)
}

/// How many bits are set, in a number just wide enough.
fn ones<B: Bits>(x: &B) -> B {
    if x.width() == 1 {
        return x.clone();
    }
    let half = x.width().next_power_of_two() / 2;
    let counter = x.width().ilog2() + 1;
    ones(&x.slice(0, half)).resize(false, counter).plus(&ones(&x.slice(half, x.width() - half)).resize(false, counter))
}

impl<B: Bits> Evaluator<'_, B> {
    pub(super) fn integer(
        &self,
        op: &Operation,
        types: &[Type],
        lanes: &[Lane<B>],
        sources: &[B],
    ) -> Step<Computed<B>> {
        let opcode = op.opcode();
        let width = op.ty().element_bits();
        let x = &sources[0];
        let y = &sources[sources.len().min(2) - 1];
        let signed = is_signed(opcode);
        let has = |flag: Flags| B::flag(op.flags().contains(flag));
        let wide = |value: &B| value.resize(signed, x.width() + 2);
        Ok(match opcode {
            G_AND => Computed::of(x.and(y)),
            G_XOR => Computed::of(x.xor(y)),
            G_OR => Computed::of(x.or(y)).poison_if(&has(Flags::DISJOINT).and(&x.and(y).any())),
            G_ADD | G_SUB | G_MUL => wrapping(op, x, y),
            G_PTR_ADD => Computed::of(x.plus(&y.resize(true, width))),
            G_PTRMASK => Computed::of(x.and(&y.invert().resize(false, width).invert())),
            G_UADDO | G_SADDO | G_UADDE | G_SADDE | G_USUBO | G_SSUBO | G_USUBE | G_SSUBE => {
                let addend = wide(y)
                    .plus(&sources.get(2).map_or(B::number(width + 2, 0), |carry| carry.resize(false, width + 2)));
                self.checked(
                    op,
                    &if opcode.name().contains("ADD") { wide(x).plus(&addend) } else { wide(x).minus(&addend) },
                )
            }
            G_UMULO | G_SMULO => self.checked(op, &product(signed, x, y)),
            G_UMULH | G_SMULH => Computed::of(product(signed, x, y).slice(width, width)),
            G_UADDSAT | G_SADDSAT => Computed::of(saturated(&wide(x).plus(&wide(y)), signed, width)),
            G_USUBSAT | G_SSUBSAT => Computed::of(saturated(&wide(x).minus(&wide(y)), signed, width)),
            G_TRUNC_SSAT_S | G_TRUNC_SSAT_U => Computed::of(saturated(x, opcode == G_TRUNC_SSAT_S, width)),
            G_TRUNC_USAT_U => Computed::of(saturated(&wide(x), false, width)),
            G_UAVGFLOOR | G_SAVGFLOOR => Computed::of(wide(x).plus(&wide(y)).slice(1, width)),
            G_UAVGCEIL | G_SAVGCEIL => {
                Computed::of(wide(x).plus(&wide(y)).plus(&B::number(width + 2, 1)).slice(1, width))
            }
            G_ABS => Computed::of(magnitude(x)),
            G_ABDS | G_ABDU => Computed::of(magnitude(&wide(x).minus(&wide(y))).slice(0, width)),
            G_SMIN | G_UMIN => Computed::of(x.less(signed, y).pick(x, y)),
            G_SMAX | G_UMAX => Computed::of(x.less(signed, y).pick(y, x)),
            G_SCMP | G_UCMP => {
                Computed::of(x.less(signed, y).pick(&B::number(width, -1), &y.less(signed, x).resize(false, width)))
            }
            G_ICMP => {
                let Operand::IntPredicate(predicate) = op.sources()[0] else {
                    return unsupported("a malformed predicate");
                };
                Computed::of(self.boolean(op.ty(), &compare(predicate, x, y)))
                    .poison_if(&has(Flags::SAME_SIGN).and(&x.sign().xor(&y.sign())))
            }
            G_UDIV | G_SDIV | G_UREM | G_SREM | G_UDIVREM | G_SDIVREM => self.division(op, lanes)?,
            G_SMULFIX | G_UMULFIX | G_SMULFIXSAT | G_UMULFIXSAT | G_SDIVFIX | G_UDIVFIX | G_SDIVFIXSAT
            | G_UDIVFIXSAT => self.fixed_point(op, lanes)?,
            G_SHL | G_LSHR | G_ASHR | G_USHLSAT | G_SSHLSAT => shift(op, x, y),
            G_ROTL | G_ROTR => Computed::of(funnel(opcode == G_ROTL, x, x, y)),
            G_FSHL | G_FSHR => Computed::of(funnel(opcode == G_FSHL, x, y, &sources[2])),
            G_SBFX | G_UBFX => field(signed, x, y, &sources[2]),
            G_CTPOP => Computed::of(ones(x).resize(false, width)),
            G_CTLZ | G_CTTZ | G_CTLZ_ZERO_UNDEF | G_CTTZ_ZERO_UNDEF => {
                let count = if opcode.name().starts_with("G_CTLZ") {
                    run_of_zeros(each_bit(x).rev(), width)
                } else {
                    run_of_zeros(each_bit(x), width)
                };
                Computed::of(count).poison_if(&B::flag(opcode.name().ends_with("UNDEF")).and(&x.any().invert()))
            }
            G_BITREVERSE => Computed::of(B::concat(&each_bit(x).rev().collect::<Vec<_>>())),
            G_BSWAP if width.is_multiple_of(8) => {
                Computed::of(B::concat(&(0..width / 8).rev().map(|byte| x.slice(8 * byte, 8)).collect::<Vec<_>>()))
            }
            _ => return unsupported(format!("{opcode} from {} has no semantics apart from a target", types[0])),
        })
    }

    /// The wrapped value, and whether it is not the exact one.
    fn checked(&self, op: &Operation, exact: &B) -> Computed<B> {
        let width = op.ty().element_bits();
        Computed::of(exact.slice(0, width))
            .and(self.boolean(op.results()[1], &fits(exact, is_signed(op.opcode()), width).invert()))
    }

    fn divisor(&self, lane: &Lane<B>) -> Step<B> {
        self.undefined_if(&lane.is_vague().or(&lane.bits.any().invert()), "a division by zero")
            .map(|()| lane.bits.clone())
    }

    fn division(&self, op: &Operation, lanes: &[Lane<B>]) -> Step<Computed<B>> {
        let x = &lanes[0].bits;
        let y = self.divisor(&lanes[1])?;
        let signed = is_signed(op.opcode());
        let may_be_least = x.equals(&B::literal(WideInt::signed_min(x.width()))).or(&lanes[0].is_vague());
        self.undefined_if(
            &B::flag(signed).and(&may_be_least).and(&y.equals(&y.like(-1))),
            "a division that overflows",
        )?;
        let (quotient, remainder) = divide(signed, x, &y);
        Ok(match op.opcode() {
            G_UDIV | G_SDIV => {
                Computed::of(quotient).poison_if(&B::flag(op.flags().contains(Flags::EXACT)).and(&remainder.any()))
            }
            G_UREM | G_SREM => Computed::of(remainder),
            _ => Computed::of(quotient).and(remainder),
        })
    }

    /// The direction of the rounding is not specified. New code is taken to round down, as LLVM's own does.
    fn fixed_point(&self, op: &Operation, lanes: &[Lane<B>]) -> Step<Computed<B>> {
        let name = op.opcode().name();
        let signed = is_signed(op.opcode());
        let width = op.ty().element_bits();
        let [x, y] = [0, 1].map(|at| lanes[at].bits.resize(signed, 2 * width + 2));
        let scale = x.like(op.imm(2).into());
        let (down, is_inexact) = match name.contains("MUL") {
            true => {
                let product = x.times(&y);
                let down = product.shift_signed(&scale);
                (down.clone(), down.shift_left(&scale).differs(&product))
            }
            false => {
                self.divisor(&lanes[1])?;
                let (quotient, remainder) = divide(true, &x.shift_left(&scale), &y);
                let went_up = remainder.any().and(&remainder.sign().xor(&y.sign()));
                (quotient.minus(&went_up.resize(false, x.width())), remainder.any())
            }
        };
        let may_round_up = is_inexact.and(&B::flag(self.side == Side::Old));
        let up = down.plus(&down.like(1));
        let exact = self.one_of(&may_round_up, down.into(), &[up.into()]).bits;
        Ok(match name.ends_with("SAT") {
            true => Computed::of(saturated(&exact, signed, width)),
            false => Computed::of(exact.slice(0, width)).poison_if(&fits(&exact, signed, width).invert()),
        })
    }
}

fn product<B: Bits>(signed: bool, x: &B, y: &B) -> B {
    x.resize(signed, 2 * x.width()).times(&y.resize(signed, 2 * x.width()))
}

fn wrapping<B: Bits>(op: &Operation, x: &B, y: &B) -> Computed<B> {
    let apply = |x: &B, y: &B| match op.opcode() {
        G_ADD => x.plus(y),
        G_SUB => x.minus(y),
        _ => x.times(y),
    };
    let width = x.width();
    let checks = [(Flags::NUW, false), (Flags::NSW, true)].into_iter().filter(|check| op.flags().contains(check.0));
    checks.fold(Computed::of(apply(x, y)), |result, (_, signed)| {
        result.poison_if(
            &fits(&apply(&x.resize(signed, 2 * width), &y.resize(signed, 2 * width)), signed, width).invert(),
        )
    })
}

fn shift<B: Bits>(op: &Operation, x: &B, amount: &B) -> Computed<B> {
    let width = x.width();
    let by = amount.resize(false, x.width());
    let exact = |signed: bool| x.resize(signed, 2 * width + 1).shift_left(&by.resize(false, 2 * width + 1));
    let result = match op.opcode() {
        G_USHLSAT | G_SSHLSAT => {
            Computed::of(saturated(&exact(op.opcode() == G_SSHLSAT), op.opcode() == G_SSHLSAT, width))
        }
        G_SHL => {
            let checks =
                [(Flags::NUW, false), (Flags::NSW, true)].into_iter().filter(|check| op.flags().contains(check.0));
            checks.fold(Computed::of(x.shift_left(&by)), |result, (_, signed)| {
                result.poison_if(&fits(&exact(signed), signed, width).invert())
            })
        }
        opcode => {
            let shifted = if opcode == G_ASHR { x.shift_signed(&by) } else { x.shift_right(&by) };
            let loses_bits =
                if op.flags().contains(Flags::EXACT) { shifted.shift_left(&by).differs(x) } else { B::flag(false) };
            Computed::of(shifted).poison_if(&loses_bits)
        }
    };
    result.poison_if(&amount.reaches(width))
}

fn funnel<B: Bits>(left: bool, high: &B, low: &B, amount: &B) -> B {
    let width = high.width();
    let amount = amount.resize(false, amount.width().max(high.width().ilog2() + 1));
    let both = low.below_of(high);
    let by = amount.urem(&amount.like(width.into())).resize(false, 2 * width);
    if left { both.shift_left(&by).slice(width, width) } else { both.shift_right(&by).slice(0, width) }
}

fn field<B: Bits>(signed: bool, x: &B, start: &B, length: &B) -> Computed<B> {
    let width = x.width();
    let counter = start.width().max(x.width()) + 1;
    let start = start.resize(false, counter);
    let length = length.resize(false, counter);
    let value = x.resize(false, counter).shift_right(&start);
    let above = start.like(-1).shift_left(&length);
    let is_negative =
        B::flag(signed).and(&length.any()).and(&value.shift_right(&length.minus(&length.like(1))).slice(0, 1));
    let result = is_negative.pick(&value.or(&above), &value.and(&above.invert()));
    Computed::of(result.slice(0, width)).poison_if(&start.plus(&length).reaches(width + 1))
}
