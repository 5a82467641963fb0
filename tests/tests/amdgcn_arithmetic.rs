//! The error bounds of docs/targets/amdgcn.md, and the lowerings that must be exact, on the interpreter.

use gisel_check::Interpreter;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Flags, Function, Opcode, Operation, Type, WideInt};
use gisel_legalizer::{Legalizer, Options, Target};

const TRIALS: usize = 200;

/// One operation, legalized, with its operands from `$vgpr0` on and its result in `$vgpr0`.
struct Lowered {
    target: Target,
    legalizer: Legalizer,
    function: Function,
    source: Type,
}

fn register(ty: Type, index: usize) -> String {
    if ty.bits() == 64 { format!("vgpr{}_vgpr{}", 2 * index, 2 * index + 1) } else { format!("vgpr{index}") }
}

impl Lowered {
    fn new(cpu: &str, opcode: Opcode, flags: Flags, result: Type, sources: &[Type]) -> Self {
        let target = gisel_targets::amdgcn::target();
        let mut legalizer = Legalizer::new(&target, &Options::new("amdgcn").with_cpu(cpu)).unwrap();
        let mut function = legalizer.new_function("f");
        let b = Builder::new(&mut function);
        let read =
            |(at, &ty): (usize, &Type)| b.trunc(ty, b.copy_from(Type::scalar(ty.bits().max(32)), &register(ty, at)));
        let operands: Vec<_> = sources.iter().enumerate().map(read).collect();
        let value = b.emit(&Operation::new(opcode, &[result], operands).with_flags(flags))[0];
        b.copy_to(&register(result, 0), b.zext(Type::scalar(result.bits().max(32)), value));
        drop(b);
        legalizer.legalize(&mut function).unwrap();
        Lowered { target, legalizer, function, source: sources[0] }
    }

    fn plain(cpu: &str, opcode: Opcode, ty: Type, count: usize) -> Self {
        Self::new(cpu, opcode, Flags::empty(), ty, &vec![ty; count])
    }

    fn bits(&self, operands: &[u64]) -> u64 {
        let names: Vec<_> = (0..operands.len()).map(|at| register(self.source, at)).collect();
        let values = operands.iter().map(|&x| WideInt::new(self.source.bits().max(32), x.into()));
        let registers: Vec<_> = names.iter().map(String::as_str).zip(values).collect();
        let results = Interpreter::new(&self.target, self.legalizer.config()).run(&self.function, &registers);
        results.unwrap_or_else(|stop| panic!("{operands:x?}: {stop}"))[0].1.to_u64().unwrap()
    }

    fn single(&self, operands: &[f32]) -> f32 {
        f32::from_bits(self.bits(&operands.iter().map(|x| x.to_bits().into()).collect::<Vec<_>>()) as u32)
    }

    fn double(&self, operands: &[f64]) -> f64 {
        f64::from_bits(self.bits(&operands.iter().map(|x| x.to_bits()).collect::<Vec<_>>()))
    }
}

const EDGES: [f64; 16] = [
    0.0,
    -0.0,
    0.5,
    -0.5,
    1.0,
    -1.0,
    1.5,
    2.5,
    -2.5,
    -3.0,
    1e-40,
    3e38,
    0.499_999_999_999_999_94,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::NAN,
];

fn same(got: f64, want: f64) -> bool {
    got.to_bits() == want.to_bits() || (got.is_nan() && want.is_nan())
}

/// The error in units of the last place of the true value. Zeros, infinities and NaNs must match.
fn ulps(got: f32, want: f64) -> f64 {
    match want as f32 {
        rounded if same(got.into(), rounded.into()) && !rounded.is_normal() => 0.0,
        rounded if !rounded.is_finite() || !got.is_finite() || want == 0.0 => f64::INFINITY,
        _ => (f64::from(got) - want).abs() / 2f64.powf(want.abs().log2().floor().max(-126.0) - 23.0),
    }
}

fn any_single(rng: &mut fastrand::Rng) -> f32 {
    f32::from_bits(rng.u32(..))
}

fn between(rng: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}

/// Integers of every length.
fn any_integer(rng: &mut fastrand::Rng, bits: u32) -> u64 {
    let x = [rng.u64(..), u64::MAX, 1 << 63][rng.usize(..8).saturating_sub(5)] >> (64 - bits) >> rng.u32(..bits);
    (if rng.bool() { x } else { x.wrapping_neg() }) & (u64::MAX >> (64 - bits))
}

#[test]
fn integer_division_is_exact() {
    let mut rng = fastrand::Rng::with_seed(1);
    for bits in [32, 64] {
        let [udiv, urem, sdiv, srem] =
            [G_UDIV, G_UREM, G_SDIV, G_SREM].map(|opcode| Lowered::plain("tahiti", opcode, Type::scalar(bits), 2));
        let signed = |x: u64| (x as i64) << (64 - bits) >> (64 - bits);
        for _ in 0..TRIALS {
            let (x, y) = (any_integer(&mut rng, bits), any_integer(&mut rng, bits).max(1));
            assert_eq!([udiv.bits(&[x, y]), urem.bits(&[x, y])], [x / y, x % y], "{x} / {y}");
            if signed(y) != -1 {
                let want = [signed(x) / signed(y), signed(x) % signed(y)];
                assert_eq!([sdiv.bits(&[x, y]), srem.bits(&[x, y])].map(signed), want, "{x} / {y}");
            }
        }
    }
}

/// Such a quotient lies 2^-105 of itself above a tie, at every scale.
#[test]
fn a_power_of_two_over_a_fraction_of_ones_is_rounded_up() {
    for cpu in ["tahiti", "gfx1100"] {
        let divide = Lowered::plain(cpu, G_FDIV, Type::S64, 2);
        for (x, y) in [1.0, 65536.0, -1e-300_f64].into_iter().flat_map(|x| (0..2047).step_by(61).map(move |y| (x, y))) {
            let (x, y) = (f64::from_bits(x.to_bits() >> 52 << 52), f64::from_bits(((y + 1) << 52) - 1));
            assert!(same(divide.double(&[x, y]), x / y), "{cpu}: {x:e} / {y:e}");
        }
    }
}

#[test]
fn division_and_square_root_are_rounded_correctly() {
    let mut rng = fastrand::Rng::with_seed(2);
    for cpu in ["tahiti", "gfx1100"] {
        let [div32, div64] = [Type::S32, Type::S64].map(|ty| Lowered::plain(cpu, G_FDIV, ty, 2));
        let [sqrt32, sqrt64] = [Type::S32, Type::S64].map(|ty| Lowered::plain(cpu, G_FSQRT, ty, 1));
        let edges = EDGES.iter().flat_map(|&x| EDGES.map(|y| ([x, y], [x as f32, y as f32])));
        let mut random = || ([(); 2].map(|()| f64::from_bits(rng.u64(..))), [(); 2].map(|()| any_single(&mut rng)));
        for ([x, y], [u, v]) in edges.chain((0..TRIALS).map(|_| random())) {
            assert!(same(div64.double(&[x, y]), x / y), "{cpu}: {x:e} / {y:e}");
            assert!(same(div32.single(&[u, v]).into(), (u / v).into()), "{cpu}: {u:e} / {v:e}");
            assert!(same(sqrt64.double(&[x]), x.sqrt()), "{cpu}: sqrt {x:e}");
            assert!(same(sqrt32.single(&[u]).into(), u.sqrt().into()), "{cpu}: sqrt {u:e}");
        }
    }
}

#[test]
fn doubles_round_exactly_on_gfx6() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (opcode, reference) in [
        (G_FFLOOR, f64::floor as fn(f64) -> f64),
        (G_FCEIL, f64::ceil),
        (G_INTRINSIC_TRUNC, f64::trunc),
        (G_INTRINSIC_ROUND, f64::round),
        (G_INTRINSIC_ROUNDEVEN, f64::round_ties_even),
    ] {
        let lowered = Lowered::plain("tahiti", opcode, Type::S64, 1);
        for x in EDGES.into_iter().chain((0..TRIALS).map(|_| any_integer(&mut rng, 64) as i64 as f64 / 4.0)) {
            assert!(same(lowered.double(&[x]), reference(x)), "{opcode} {x:e}");
        }
    }
}

#[test]
fn long_conversions_are_exact() {
    let mut rng = fastrand::Rng::with_seed(4);
    let convert = |opcode, to, from| Lowered::new("gfx900", opcode, Flags::empty(), to, &[from]);
    let [signed32, unsigned32] = [G_SITOFP, G_UITOFP].map(|opcode| convert(opcode, Type::S32, Type::S64));
    let [signed64, unsigned64] = [G_SITOFP, G_UITOFP].map(|opcode| convert(opcode, Type::S64, Type::S64));
    let [from32, from64] = [Type::S32, Type::S64].map(|from| convert(G_FPTOSI, Type::S64, from));
    for x in (0..TRIALS).map(|_| any_integer(&mut rng, 64)) {
        assert_eq!(
            [&signed32, &unsigned32].map(|f| f.bits(&[x]) as u32),
            [x as i64 as f32, x as f32].map(f32::to_bits)
        );
        assert_eq!([&signed64, &unsigned64].map(|f| f.bits(&[x])), [x as i64 as f64, x as f64].map(f64::to_bits));
        let y = x as i64 as f64 / 3.0;
        assert_eq!(from64.bits(&[y.to_bits()]) as i64, y as i64);
        assert_eq!(from32.bits(&[(y as f32).to_bits().into()]) as i64, y as f32 as i64);
    }
}

#[test]
fn a_double_is_rounded_to_a_half_once() {
    let lowered = Lowered::new("fiji", G_FPTRUNC, Flags::empty(), Type::S16, &[Type::S64]);
    let tie = 1.0 + 2f64.powi(-11);
    for (x, half) in
        [(tie, 0x3c00), (tie.next_up(), 0x3c01), (-tie.next_up(), 0xbc01), (1e300, 0x7c00), (-1e-300, 0x8000)]
    {
        assert_eq!(lowered.bits(&[x.to_bits()]), half, "{x:e}");
    }
}

#[test]
fn exponentials_and_logarithms_are_within_their_bounds() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (opcode, reference, bound) in [
        (G_FEXP2, f64::exp2 as fn(f64) -> f64, 1.0),
        (G_FEXP, f64::exp, 1.5),
        (G_FEXP10, |x| 10f64.powf(x), 1.5),
        (G_FLOG2, f64::log2, 1.0),
        (G_FLOG, f64::ln, 2.0),
        (G_FLOG10, f64::log10, 2.0),
    ] {
        let lowered = Lowered::plain("gfx900", opcode, Type::S32, 1);
        let random =
            (0..TRIALS).map(|at| if at % 2 == 0 { any_single(&mut rng) } else { between(&mut rng, -150.0, 130.0) });
        for x in EDGES.map(|x| x as f32).into_iter().chain(random) {
            let error = ulps(lowered.single(&[x]), reference(x.into()));
            assert!(error <= bound, "{opcode} {x:e}: {error}");
        }
    }
}

#[test]
fn a_power_is_close_whatever_its_exponent() {
    let (lowered, mut rng) = (Lowered::plain("gfx900", G_FPOW, Type::S32, 2), fastrand::Rng::with_seed(6));
    let edges = EDGES.iter().flat_map(|&x| EDGES.map(|y| [x as f32, y as f32]));
    for [x, y] in edges.chain((0..TRIALS).map(|_| [between(&mut rng, 0.0, 50.0), between(&mut rng, -15.0, 15.0)])) {
        let want = f64::from(x).powf(y.into());
        assert!(ulps(lowered.single(&[x, y]), want) <= 1.5, "{x:e} ^ {y:e}");
    }
}

#[test]
fn a_sine_is_close_whatever_its_angle() {
    let mut rng = fastrand::Rng::with_seed(7);
    // The last is the single that lies nearest to a multiple of a right angle.
    let hard = [0.5, std::f32::consts::PI, std::f32::consts::FRAC_PI_2, 1e22, f32::MAX, 16367173.0 * 2f32.powi(72)];
    for (opcode, reference) in [(G_FSIN, f64::sin as fn(f64) -> f64), (G_FCOS, f64::cos)] {
        let lowered = Lowered::plain("gfx900", opcode, Type::S32, 1);
        for x in (0..TRIALS).map(|_| f32::from_bits(rng.u32(..))).chain(hard).chain(EDGES.map(|x| x as f32)) {
            assert!(ulps(lowered.single(&[x]), reference(x.into())) <= 0.51, "{opcode} {x:e}");
        }
    }
}

#[test]
fn an_approximate_sine_loses_accuracy_with_its_angle() {
    let mut rng = fastrand::Rng::with_seed(7);
    for cpu in ["tahiti", "gfx900"] {
        for (opcode, reference) in [(G_FSIN, f64::sin as fn(f64) -> f64), (G_FCOS, f64::cos)] {
            let lowered = Lowered::new(cpu, opcode, Flags::AFN, Type::S32, &[Type::S32]);
            for x in (0..TRIALS).map(|at| between(&mut rng, -1.0, 1.0) * [1.0, 1000.0][at % 2]) {
                let error = (f64::from(lowered.single(&[x])) - reference(x.into())).abs();
                assert!(error <= (f64::from(x.abs()) + 2.0) * 2f64.powi(-23), "{cpu} {opcode} {x:e}: {error:e}");
            }
        }
    }
}

#[test]
fn a_remainder_is_exact() {
    let [singles, doubles] = [Type::S32, Type::S64].map(|ty| Lowered::plain("gfx900", G_FREM, ty, 2));
    let mut rng = fastrand::Rng::with_seed(8);
    for [x, y] in EDGES.iter().flat_map(|&x| EDGES.map(|y| [x, y])).chain([[1e10, 3.0]]) {
        assert!(same(singles.single(&[x as f32, y as f32]).into(), (x as f32 % y as f32).into()), "{x:e} % {y:e}");
        assert!(same(doubles.double(&[x, y]), x % y), "{x:e} % {y:e}");
    }
    for _ in 0..TRIALS {
        let [x, y] = [(); 2].map(|()| f32::from_bits(rng.u32(..)));
        assert!(same(singles.single(&[x, y]).into(), (x % y).into()), "{x:e} % {y:e}");
        let [x, y] = [(); 2].map(|()| f64::from_bits(rng.u64(..)));
        assert!(same(doubles.double(&[x, y]), x % y), "{x:e} % {y:e}");
    }
}

#[test]
fn an_approximate_division_is_within_its_bound() {
    let lowered = Lowered::new("gfx900", G_FDIV, Flags::AFN, Type::S32, &[Type::S32; 2]);
    let mut rng = fastrand::Rng::with_seed(9);
    for [x, y] in (0..TRIALS).map(|_| [between(&mut rng, -1e9, 1e9), between(&mut rng, 0.01, 1e3)]) {
        assert!(ulps(lowered.single(&[x, y]), f64::from(x) / f64::from(y)) <= 1.5, "{x:e} / {y:e}");
    }
}
