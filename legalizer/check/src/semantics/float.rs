//! The semantics of float opcodes. A NaN that an operation makes is quiet, with any sign and payload.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Flags, FloatFormat, Opcode, Operand, Operation, Type, TypeClass, WideInt};

use super::bits::{Bits, FloatOp, Rounding};
use super::environment::arithmetic;
use super::integer::run_of_zeros;
use super::lane::Lane;
use super::{Computed, Evaluator, Side, Step, unsupported};

#[rustfmt::skip]
pub(crate) const LIBRARY: [(Opcode, &str); 17] = [
    (G_FPOW, "pow"), (G_FATAN2, "atan2"), (G_FEXP, "exp"), (G_FEXP2, "exp2"), (G_FEXP10, "exp10"), (G_FLOG, "log"),
    (G_FLOG2, "log2"), (G_FLOG10, "log10"), (G_FSIN, "sin"), (G_FCOS, "cos"), (G_FTAN, "tan"), (G_FASIN, "asin"),
    (G_FACOS, "acos"), (G_FATAN, "atan"), (G_FSINH, "sinh"), (G_FCOSH, "cosh"), (G_FTANH, "tanh"),
];

#[derive(Clone)]
struct Float<B> {
    format: FloatFormat,
    bits: B,
}

pub(super) fn is_signalling<B: Bits>(format: FloatFormat, bits: &B) -> B {
    Float { format, bits: bits.clone() }.is_signalling()
}

pub(crate) fn is_malformed<B: Bits>(format: FloatFormat, bits: &B) -> B {
    Float { format, bits: bits.clone() }.is_malformed()
}

/// A conversion as the x87's loads and stores do it: a NaN is quieted, and keeps its sign and the top of its payload.
pub(crate) fn convert_with_payload<B: Bits>(bits: &B, from: FloatFormat, to: FloatFormat) -> B {
    let number = B::float(FloatOp::Convert(to, Rounding::TiesToEven), from, std::slice::from_ref(bits));
    let kept = from.fraction_bits().min(to.fraction_bits());
    let payload = bits.slice(from.fraction_bits() - kept, kept).resize(false, to.bits());
    let magnitude =
        B::literal(to.quiet_nan()).or(&payload.shift_left(&payload.like((to.fraction_bits() - kept).into())));
    let nan = magnitude.slice(0, to.bits() - 1).below_of(&bits.sign());
    Float { format: from, bits: bits.clone() }.is_nan().pick(&nan, &number)
}

impl<B: Bits> Float<B> {
    fn literal(format: FloatFormat, pattern: WideInt) -> Self {
        Float { format, bits: B::literal(pattern) }
    }

    fn with_bits(&self, bits: B) -> Self {
        Float { format: self.format, bits }
    }

    fn magnitude(&self) -> B {
        self.bits.slice(0, self.format.bits() - 1).resize(false, self.format.bits())
    }

    fn with_sign(&self, sign: &B) -> Self {
        self.with_bits(self.bits.slice(0, self.format.bits() - 1).below_of(sign))
    }

    fn field(&self) -> B {
        self.bits.slice(self.format.exponent_shift(), self.format.exponent_bits())
    }

    fn is_zero(&self) -> B {
        self.magnitude().any().invert()
    }

    fn is_infinite(&self) -> B {
        self.magnitude().equals(&B::literal(self.format.infinity()))
    }

    fn is_nan(&self) -> B {
        B::literal(self.format.infinity()).ult(&self.magnitude())
    }

    fn is_signalling(&self) -> B {
        self.is_nan().and(&self.bits.slice(self.format.fraction_bits() - 1, 1).invert())
    }

    /// An x87 pattern whose integer bit does not go with its exponent is no number.
    fn is_malformed(&self) -> B {
        if self.format == FloatFormat::X87 { self.bits.slice(63, 1).xor(&self.field().any()) } else { B::flag(false) }
    }

    /// Whether it comes before `other`, with -0 before +0. Neither is NaN.
    fn precedes(&self, other: &Self) -> B {
        let negative = self.bits.sign();
        let other_negative = other.bits.sign();
        let by_size =
            negative.pick(&other.magnitude().ult(&self.magnitude()), &self.magnitude().ult(&other.magnitude()));
        negative.equals(&other_negative).pick(&by_size, &negative)
    }

    fn is_less(&self, other: &Self) -> B {
        self.precedes(other)
            .and(&self.is_zero().and(&other.is_zero()).invert())
            .and(&self.is_nan().or(&other.is_nan()).invert())
    }

    fn apply(&self, op: FloatOp, others: &[&B]) -> Self {
        let arguments: Vec<B> = [&self.bits].iter().chain(others).map(|&bits| bits.clone()).collect();
        Float {
            format: if let FloatOp::Convert(format, _) = op { format } else { self.format },
            bits: B::float(op, self.format, &arguments),
        }
    }

    fn to(&self, format: FloatFormat) -> Self {
        if format == self.format {
            self.clone()
        } else {
            self.apply(FloatOp::Convert(format, Rounding::TiesToEven), &[])
        }
    }

    /// A library function is that on doubles, rounded. A 16-bit format goes by way of single, as its promotion does.
    fn library(&self, name: &'static str, second: &Self) -> Self {
        let result =
            self.to(FloatFormat::Double).apply(FloatOp::Library(name), &[&second.to(FloatFormat::Double).bits]);
        if self.format.bits() == 16 { result.to(FloatFormat::Single).to(self.format) } else { result.to(self.format) }
    }

    /// The bits of `G_IS_FPCLASS`, from the lowest.
    fn classes(&self) -> [B; 10] {
        let negative = self.bits.sign();
        let tiny = self.field().any().invert();
        let sizes = [
            self.is_infinite(),
            tiny.or(&self.field().invert().any().invert()).invert(),
            tiny.and(&self.is_zero().invert()),
            self.is_zero(),
        ];
        std::array::from_fn(|bit| match bit {
            0 => self.is_signalling(),
            1 => self.is_nan().and(&self.is_signalling().invert()),
            2..6 => sizes[bit - 2].and(&negative),
            _ => sizes[9 - bit].and(&negative.invert()),
        })
    }
}

fn format(ty: Type) -> Step<FloatFormat> {
    ty.float_format().map_or_else(|| unsupported(format!("{ty} is no float format")), Ok)
}

fn rounding(opcode: Opcode) -> Rounding {
    match opcode {
        G_FCEIL => Rounding::Up,
        G_FFLOOR => Rounding::Down,
        G_INTRINSIC_ROUND | G_LROUND | G_LLROUND => Rounding::TiesAway,
        G_FRINT | G_FNEARBYINT | G_INTRINSIC_ROUNDEVEN | G_INTRINSIC_LRINT | G_INTRINSIC_LLRINT => Rounding::TiesToEven,
        _ => Rounding::TowardZero,
    }
}

impl<B: Bits> Evaluator<'_, B> {
    pub(super) fn float(&self, op: &Operation, types: &[Type], sources: &[B]) -> Step<Computed<B>> {
        let opcode = op.opcode().relaxed();
        let constrained = arithmetic(opcode, op.ty().float_format()).filter(|_| self.is_constrained(op));
        let is_off_mode =
            if constrained.is_some() || opcode == G_IS_FPCLASS { B::flag(false) } else { self.unconstrained() };
        if matches!(opcode, G_SITOFP | G_UITOFP) {
            let whole = sources[0].resize(opcode == G_SITOFP, sources[0].width() + 1);
            let is_negative = B::flag(op.flags().contains(Flags::NNEG)).and(&sources[0].sign());
            return Ok(Computed::of(B::float(FloatOp::FromInteger, format(op.ty())?, &[whole]))
                .poison_if(&is_negative.or(&is_off_mode)));
        }
        let count = if matches!(opcode, G_FLDEXP | G_FPOWI) { 1 } else { sources.len() };
        let floats = (0..count)
            .map(|at| Ok(Float { format: format(types[at])?, bits: sources[at].clone() }))
            .collect::<Step<Vec<_>>>()?;
        let x = &floats[0];
        let y = &floats[count.min(2) - 1];
        let last = &sources[sources.len() - 1];
        let result = |value: Float<B>| Computed::of(self.made(op, &value));
        let computed = match constrained {
            Some(arithmetic) => {
                let operands =
                    if opcode == G_FLDEXP { vec![x.bits.clone(), clamped_exponent(last)] } else { sources.to_vec() };
                result(Float { format: format(op.ty())?, bits: self.constrained(op, arithmetic, x.format, &operands) })
            }
            None => self.in_default_mode(op, x, y, last)?.poison_if(&is_off_mode),
        };
        Ok(floats
            .iter()
            .fold(computed, |computed, source| computed.poison_if(&excluded(op, source).or(&source.is_malformed()))))
    }

    /// `x` and `y` are the first two floats, and `last` is the last operand of any kind.
    fn in_default_mode(&self, op: &Operation, x: &Float<B>, y: &Float<B>, last: &B) -> Step<Computed<B>> {
        let opcode = op.opcode().relaxed();
        let width = op.ty().element_bits();
        let result = |value: Float<B>| Computed::of(self.made(op, &value));
        Ok(match opcode {
            G_FADD => result(x.apply(FloatOp::Add, &[last])),
            G_FSUB => result(x.apply(FloatOp::Sub, &[last])),
            G_FMUL => result(x.apply(FloatOp::Mul, &[last])),
            G_FDIV => result(x.apply(FloatOp::Div, &[last])),
            G_FREM => result(x.apply(FloatOp::Rem, &[last])),
            G_FMA => result(x.apply(FloatOp::Fma, &[&y.bits, last])),
            G_FMAD => result(x.apply(FloatOp::Mul, &[&y.bits]).apply(FloatOp::Add, &[last])),
            G_FSQRT => result(x.apply(FloatOp::Sqrt, &[])),
            G_FCANONICALIZE => result(x.clone()),
            G_FCEIL
            | G_FFLOOR
            | G_FRINT
            | G_FNEARBYINT
            | G_INTRINSIC_TRUNC
            | G_INTRINSIC_ROUND
            | G_INTRINSIC_ROUNDEVEN => result(x.apply(FloatOp::Whole(rounding(opcode)), &[])),
            G_FPEXT | G_FPTRUNC => result(x.to(format(op.ty())?)),
            G_INTRINSIC_FPTRUNC_ROUND => {
                let Some(&mode) = Rounding::ALL.get(op.imm(1) as usize) else {
                    return unsupported("a dynamic rounding mode");
                };
                result(x.apply(FloatOp::Convert(format(op.ty())?, mode), &[]))
            }
            G_FPTOSI | G_FPTOUI | G_FPTOSI_SAT | G_FPTOUI_SAT => to_integer(opcode, x, width),
            // Out of range, these give some value, and not poison.
            G_LROUND | G_LLROUND | G_INTRINSIC_LRINT | G_INTRINSIC_LLRINT => {
                let Computed { results, poison: is_out_of_range } = to_integer(opcode, x, width);
                Computed::of(self.blurred(&results[0].bits, &is_out_of_range.resize(true, width)))
            }
            G_FCMP => Computed::of(self.boolean(op.ty(), &compare(op, x, y)?)),
            G_IS_FPCLASS => Computed::of(
                self.boolean(op.ty(), &B::concat(&x.classes()).and(&B::number(10, op.imm(1).into())).any()),
            ),
            G_FMINNUM | G_FMAXNUM | G_FMINNUM_IEEE | G_FMAXNUM_IEEE | G_FMINIMUM | G_FMAXIMUM | G_FMINIMUMNUM
            | G_FMAXIMUMNUM => self.min_max(op, x, y),
            G_FLDEXP => result(x.apply(FloatOp::Scale, &[&clamped_exponent(last)])),
            G_FFREXP => self.frexp(op, x),
            G_FMODF => {
                let whole = x.apply(FloatOp::Whole(Rounding::TowardZero), &[]);
                let fraction =
                    x.with_bits(x.is_infinite().pick(&x.bits.like(0), &x.apply(FloatOp::Sub, &[&whole.bits]).bits));
                result(fraction.with_sign(&x.bits.sign())).and(self.made(op, &whole))
            }
            G_FSINCOS => result(x.library("sin", x)).and(self.made(op, &x.library("cos", x))),
            G_FPOWI => result(x.library(
                "pow",
                &Float {
                    format: FloatFormat::Double,
                    bits: B::float(FloatOp::FromInteger, FloatFormat::Double, std::slice::from_ref(last)),
                },
            )),
            _ => match LIBRARY.iter().find(|entry| entry.0 == opcode) {
                Some((_, name)) => result(x.library(name, y)),
                None => return unsupported(format!("{opcode} has no semantics")),
            },
        })
    }

    /// One bit: whether what is unspecified about the operands can change the result. The payload of a quiet NaN cannot.
    pub(super) fn vague_floats(&self, op: &Operation, types: &[Type], sources: &[Lane<B>]) -> B {
        let first = op.sources().iter().take_while(|source| matches!(source, Operand::FloatPredicate(_))).count();
        let is_vague = |(at, source): (usize, &Lane<B>)| {
            let is_float =
                op.source_type_index(first + at).is_some_and(|index| op.opcode().type_class(index) == TypeClass::Float);
            let Some(format) = types[at].float_format().filter(|_| is_float) else { return source.is_vague() };
            let quiet_nan = B::literal(format.quiet_nan());
            source.bits.and(&source.certain()).and(&quiet_nan).differs(&quiet_nan).and(&source.is_vague())
        };
        sources.iter().enumerate().map(is_vague).fold(B::flag(false), |any, vague| any.or(&vague))
    }

    /// A float that an operation gives.
    fn made(&self, op: &Operation, value: &Float<B>) -> Lane<B> {
        let format = value.format;
        let is_nan = value.is_nan();
        let bits = is_nan.pick(&B::literal(format.quiet_nan()), &value.bits);
        if self.side == Side::New {
            return self.poisoned(bits.into(), &excluded(op, value));
        }
        let any_zero = B::flag(op.flags().contains(Flags::NSZ)).and(&value.is_zero());
        let loose = is_nan
            .pick(&B::literal(!&format.quiet_nan()), &bits.like(0).slice(1, format.bits() - 1).below_of(&any_zero));
        self.poisoned(self.blurred(&bits, &loose), &excluded(op, value))
    }

    fn min_max(&self, op: &Operation, x: &Float<B>, y: &Float<B>) -> Computed<B> {
        let name = op.opcode().name();
        let nan = B::literal(x.format.quiet_nan());
        let ordered = if name.contains("MIN") { x.precedes(y) } else { y.precedes(x) }.pick(&x.bits, &y.bits);
        let number = x.is_nan().pick(&y.bits, &y.is_nan().pick(&x.bits, &ordered));
        let has_signalling = x.is_signalling().or(&y.is_signalling());
        let value = match op.opcode() {
            G_FMINIMUM | G_FMAXIMUM => x.is_nan().or(&y.is_nan()).pick(&nan, &number),
            G_FMINNUM_IEEE | G_FMAXNUM_IEEE => has_signalling.pick(&nan, &number),
            _ => number,
        };
        let result = self.made(op, &x.with_bits(value));
        let is_c_function = matches!(op.opcode(), G_FMINNUM | G_FMAXNUM);
        // C's `fmin` may take either zero, and may or may not pass over a signalling NaN.
        let has_choice = has_signalling.or(&x.is_zero().and(&y.is_zero()).and(&x.bits.differs(&y.bits)));
        let other = has_signalling.pick(&nan, &ordered.xor(&x.bits).xor(&y.bits));
        let result =
            self.one_of(&B::flag(is_c_function).and(&has_choice), result, &[self.made(op, &x.with_bits(other))]);
        // Where the result may be a NaN, a signalling operand may come out as it is, if the other is a NaN too.
        let passes = x.is_nan().and(&y.is_nan()).and(&has_signalling).and(&B::flag(self.side == Side::Old));
        Computed::of(self.one_of(&passes, result, &[x.bits.clone().into(), y.bits.clone().into()]))
    }

    fn frexp(&self, op: &Operation, x: &Float<B>) -> Computed<B> {
        let digits = (0..x.format.fraction_bits()).rev().map(|bit| x.bits.slice(bit, 1));
        let field = x.field().any().pick(&x.field().resize(false, 32), &run_of_zeros(digits, 32).negate());
        let is_special = x.is_nan().or(&x.is_infinite());
        let exponent =
            x.is_zero().or(&is_special).pick(&field.like(0), &field.minus(&field.like((x.format.bias() - 1).into())));
        let result = exponent.resize(true, op.results()[1].element_bits());
        Computed::of(self.made(op, &x.apply(FloatOp::Scale, &[&exponent.negate()])))
            .and(self.blurred(&result, &is_special.resize(true, result.width())))
    }
}

/// The exponent of `G_FLDEXP` in 32 bits. One beyond a million takes any value out of range, as a million does.
fn clamped_exponent<B: Bits>(exponent: &B) -> B {
    let power = exponent.resize(true, exponent.width().max(32));
    let far = power.sign().pick(&B::number(32, -1 << 20), &B::number(32, 1 << 20));
    power.plus(&power.like(1 << 20)).reaches(1 << 21).pick(&far, &power.slice(0, 32))
}

/// Whether the flags of an operation promise that it meets no such value.
fn excluded<B: Bits>(op: &Operation, value: &Float<B>) -> B {
    let test =
        |flag: Flags, test: fn(&Float<B>) -> B| if op.flags().contains(flag) { test(value) } else { B::flag(false) };
    test(Flags::NNAN, Float::is_nan).or(&test(Flags::NINF, Float::is_infinite))
}

/// The bits of a predicate's number accept, from the lowest: equal, greater, less and unordered.
fn compare<B: Bits>(op: &Operation, x: &Float<B>, y: &Float<B>) -> Step<B> {
    let Operand::FloatPredicate(predicate) = op.sources()[0] else { return unsupported("a malformed predicate") };
    let greater = y.is_less(x);
    let less = x.is_less(y);
    let unordered = x.is_nan().or(&y.is_nan());
    let equal = greater.or(&less).or(&unordered).invert();
    Ok(B::concat(&[equal, greater, less, unordered]).and(&B::number(4, predicate.number().into())).any())
}

fn to_integer<B: Bits>(opcode: Opcode, x: &Float<B>, width: u32) -> Computed<B> {
    let signed = !matches!(opcode, G_FPTOUI | G_FPTOUI_SAT);
    let format = x.format;
    let whole = x.apply(FloatOp::Whole(rounding(opcode)), &[]);
    let limit = Float::literal(format, format.power_of_two((width - u32::from(signed)).min(format.bias() + 1) as i32));
    let least = if signed { limit.with_sign(&B::flag(true)) } else { limit.with_bits(x.bits.like(0)) };
    let is_high = whole.is_less(&limit).invert();
    let is_low = whole.is_less(&least).or(&x.is_infinite().and(&x.bits.sign()));
    let value = B::float(FloatOp::ToInteger(width + 1), format, &[whole.bits]).slice(0, width);
    if !matches!(opcode, G_FPTOSI_SAT | G_FPTOUI_SAT) {
        return Computed::of(value).poison_if(&is_high.or(&is_low));
    }
    let most = B::literal(if signed { WideInt::signed_max(width) } else { WideInt::ones(width) });
    Computed::of(x.is_nan().pick(&value.like(0), &is_low.pick(&most.invert(), &is_high.pick(&most, &value))))
}
