use gisel_check::Interpreter;
use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::{Builder, Function, Reg, Type, WideInt};
use gisel_targets::amdgcn::shader::{Derivative, Image, ImageDim, ImageOp};
use gisel_targets::amdgcn::wave::{AluOp, Built, Dpp, Wave};

use crate::legalizer;

const MACHINES: [&str; 7] = [
    "tahiti",
    "fiji",
    "gfx900",
    "gfx1030",
    "gfx1030 -mattr=+wavefrontsize64",
    "gfx1100",
    "gfx1100 -mattr=+wavefrontsize64",
];

/// A function of one value in each lane, before and after legalization.
struct Shader {
    legalizer: Legalizer,
    functions: [Function; 2],
    lanes: usize,
}

impl Shader {
    fn new(machine: &str, bits: u32, body: impl FnOnce(&Builder<'_>, Wave<'_, '_>, Reg) -> Built) -> Self {
        let mut legalizer = legalizer(&format!("-mtriple=amdgcn -mcpu={machine}"));
        let mut before = legalizer.new_function("f");
        let b = Builder::new(&mut before);
        let wave = Wave::new(&b, legalizer.config());
        let result = body(&b, wave, b.trunc(Type::scalar(bits), b.copy_from(Type::S64, "vgpr0_vgpr1"))).unwrap();
        b.copy_to("vgpr0_vgpr1", b.zext(Type::S64, result));
        let lanes = wave.lanes() as usize;
        drop(b);
        let mut after = before.clone();
        legalizer.legalize(&mut after).unwrap();
        Shader { legalizer, functions: [before, after], lanes }
    }

    #[track_caller]
    fn expect(&self, values: &[u64], exec: u64, expected: impl Fn(usize) -> u64) {
        let inputs = [("vgpr0_vgpr1", values.iter().map(|&value| WideInt::new(64, value.into())).collect())];
        let expected: Vec<_> = (0..self.lanes).map(|lane| (exec >> lane & 1 == 1).then(|| expected(lane))).collect();
        for function in &self.functions {
            let lanes = Interpreter::new(self.legalizer.target(), self.legalizer.config())
                .run_wave(function, &inputs, exec)
                .unwrap();
            assert_eq!(
                lanes.iter().map(|lane| lane.as_ref().and_then(|results| results[0].1.to_u64())).collect::<Vec<_>>(),
                expected,
                "{function}"
            );
        }
    }
}

/// The serial reference. Float inputs are small enough that no step rounds, so the order does not matter.
fn serial(op: AluOp, bits: u32, values: impl Iterator<Item = f64>, integers: impl Iterator<Item = u64>) -> u64 {
    let (mask, signed) = (u64::MAX >> (64 - bits), |x: &u64| ((*x as i64) << (64 - bits)) >> (64 - bits));
    let float = |value: f64| Type::scalar(bits).float_format().unwrap().encode(value).to_u64().unwrap();
    mask & match op {
        AluOp::Add => integers.fold(0, u64::wrapping_add),
        AluOp::Mul => integers.fold(1, u64::wrapping_mul),
        AluOp::SMin => integers.min_by_key(signed).unwrap_or(mask >> 1),
        AluOp::SMax => integers.max_by_key(signed).unwrap_or(!(mask >> 1)),
        AluOp::UMin => integers.min().unwrap_or(mask),
        AluOp::UMax => integers.max().unwrap_or(0),
        AluOp::And => integers.fold(mask, |all, x| all & x),
        AluOp::Or => integers.fold(0, |all, x| all | x),
        AluOp::Xor => integers.fold(0, |all, x| all ^ x),
        AluOp::FAdd => float(values.fold(-0.0, |sum, x| sum + x)),
        AluOp::FMul => float(values.product()),
        AluOp::FMin => float(values.fold(f64::INFINITY, f64::min)),
        _ => float(values.fold(f64::NEG_INFINITY, f64::max)),
    }
}

#[test]
fn scans_and_reductions_match_a_serial_reference() {
    let mut rng = fastrand::Rng::with_seed(7);
    for (turn, (machine, op)) in MACHINES.into_iter().flat_map(|machine| AluOp::ALL.map(|op| (machine, op))).enumerate()
    {
        let is_float = op as usize >= AluOp::FAdd as usize;
        for kind in 0..3 {
            let bits = if is_float { [16, 32, 64][(turn + kind) % 3] } else { [1, 8, 16, 32, 64][(turn + kind) % 5] };
            let cluster = [64, 2, 4, 8, 16, 32][turn % 6];
            let shader = Shader::new(machine, bits, |_, wave, x| match kind {
                0 => wave.inclusive_scan(op, x),
                1 => wave.exclusive_scan(op, x),
                _ => wave.reduce(op, x, cluster),
            });
            let size = |rng: &mut fastrand::Rng, lane: usize| {
                if op == AluOp::FMul { [1.0, 2.0][usize::from(lane % 8 == 3)] } else { f64::from(rng.u8(1..30)) }
            };
            let floats: Vec<f64> = (0..64).map(|lane| size(&mut rng, lane) * [1.0, -1.0][rng.usize(..2)]).collect();
            let integer =
                |rng: &mut fastrand::Rng| (rng.u64(..) | u64::from(op == AluOp::Mul)) & u64::MAX >> (64 - bits);
            let values: Vec<u64> = floats
                .iter()
                .map(|&x| {
                    if is_float {
                        serial(AluOp::FMax, bits, [x].into_iter(), None.into_iter())
                    } else {
                        integer(&mut rng)
                    }
                })
                .collect();
            let exec = rng.u64(..) | if rng.bool() { rng.u64(..) } else { 1 << 9 };
            shader.expect(&values, exec, |lane| {
                let counts = |&other: &usize| {
                    exec >> other & 1 == 1
                        && [other <= lane, other < lane, other / cluster as usize == lane / cluster as usize][kind]
                };
                let lanes = || (0..shader.lanes).filter(counts);
                serial(op, bits, lanes().map(|other| floats[other]), lanes().map(|other| values[other]))
            });
        }
    }
}

#[test]
fn lane_primitives_move_values_of_any_width() {
    let (values, exec): (Vec<u64>, u64) =
        ((0..64).map(|lane| lane * 0x0101_0000_0003 % (1 << 48)).collect(), 0xf0ff_3c55_aa0f_fff1);
    for machine in MACHINES {
        Shader::new(machine, 48, |_, wave, x| wave.readlane(x, 4)).expect(&values, exec, |_| values[4]);
        Shader::new(machine, 48, |_, wave, x| wave.quad_swizzle(x, [3, 3, 0, 1]))
            .expect(&values, !0, |lane| values[lane / 4 * 4 + [3, 3, 0, 1][lane % 4]]);
        let reverse = Shader::new(machine, 48, |b, wave, x| wave.shuffle(x, b.xor(wave.lane_id()?, wave.lanes() - 1)));
        reverse.expect(&values, !0, |lane| values[reverse.lanes - 1 - lane]);
        let odd_so_far =
            |lane: usize| (0..=lane).filter(|&other| exec >> other & 1 == 1 && values[other] % 2 == 1).count() as u64;
        Shader::new(machine, 1, |_, wave, x| wave.inclusive_count(x)).expect(&values, exec, odd_so_far);
    }
    Shader::new("gfx900", 48, |_, wave, x| wave.dpp(x, x, Dpp::WaveRotateRight, 0xf, 0xf, false)).expect(
        &values,
        !0,
        |lane| values[(lane + 63) % 64],
    );
    Shader::new("gfx1100", 48, |_, wave, x| wave.permlane16(x, 0x5555_5555_5555_5555, false)).expect(
        &values,
        !0,
        |lane| values[lane / 16 * 16 + 5],
    );
}

#[test]
fn shader_helpers_compute_what_they_say() {
    let single = |value: f32| u64::from(value.to_bits());
    for (mantissa_bits, first) in
        [6, 5].into_iter().flat_map(|bits| (0..32 << bits).step_by(64).map(move |first: u64| (bits, first)))
    {
        let values: Vec<u64> = (first..first + 64).collect();
        Shader::new("gfx900", 32, |_, wave, x| Ok(wave.unsigned_float_to_single(x, 5, mantissa_bits))).expect(
            &values,
            !0,
            |lane| {
                let (exponent, fraction) = (
                    values[lane] as i32 >> mantissa_bits,
                    (values[lane] % (1 << mantissa_bits)) as f32 / (1 << mantissa_bits) as f32,
                );
                match exponent {
                    0 => single(fraction * 2f32.powi(-14)),
                    31 => single(1.0 + fraction) | 0x7f80_0000,
                    _ => single((1.0 + fraction) * 2f32.powi(exponent - 15)),
                }
            },
        );
    }
    let squares: Vec<u64> = (0..64).map(|lane| single((lane * lane) as f32 / 64.0 - 2.0)).collect();
    let at = |lane: usize| f32::from_bits(squares[lane] as u32);
    for machine in ["tahiti", "gfx1100"] {
        Shader::new(machine, 32, |_, wave, x| wave.saturate(x))
            .expect(&squares, !0, |lane| single(at(lane).clamp(0.0, 1.0)));
        Shader::new(machine, 32, |_, wave, x| wave.derivative(Derivative::FineX, x))
            .expect(&squares, 0x1248, |lane| single(at(lane | 1) - at(lane & !1)));
        Shader::new(machine, 32, |_, wave, x| wave.derivative(Derivative::CoarseY, x)).expect(
            &squares,
            0x1248,
            |lane| single(at(lane & !3 | 2) - at(lane & !3)),
        );
        Shader::new(machine, 64, |_, wave, x| Ok(wave.bit_count(x)))
            .expect(&squares, !0, |lane| squares[lane].count_ones().into());
        Shader::new(machine, 16, |_, wave, x| Ok(wave.bitfield_reverse(x))).expect(&[0x8003], !0, |_| 0xc001);
        Shader::new(machine, 1, |_, wave, _| wave.wqm(wave.is_helper_invocation()?)).expect(&[0], 1, |_| 0);
    }
}

#[test]
fn a_primitive_is_exported_from_gfx10_on() {
    let export = Shader::new("gfx1030", 32, |b, wave, x| {
        wave.pack_primitive_export(&[1, 2, 3].map(|n| b.constant(Type::S32, n)), wave.edge_flags(x), b.ne(x, 0))
    });
    export.expect(&[0x5ff], !0, |_| 1 << 31 | 1 << 29 | 3 << 20 | 2 << 10 | 1 << 9 | 1);
    Shader::new("gfx900", 32, |b, wave, x| {
        let refusal = wave.pack_primitive_export(&[x], x, b.ne(x, 0)).unwrap_err();
        assert!(refusal.to_string().contains("GFX10"), "{refusal}");
        Ok(x)
    });
}

#[test]
fn an_impossible_call_is_refused_when_it_is_built() {
    Shader::new("gfx900", 32, |b, wave, x| {
        assert!(
            wave.dpp(x, x, Dpp::RowShiftRight(0), 0xf, 0xf, false)
                .unwrap_err()
                .to_string()
                .contains("argument 2 is 272")
        );
        assert!(wave.quad_swizzle(x, [0, 1, 2, 4]).is_err());
        let error = wave.image(
            &Image::new(ImageOp::Load, ImageDim::D2, b.undefined(Type::vector(8, Type::S32)), &[x, x]).with_bias(x),
        );
        assert_eq!(error.unwrap_err().to_string(), "llvm.amdgcn.image.load.b.2d does not exist");
        Ok(x)
    });
}

#[test]
fn a_processor_without_images_refuses_them() {
    let legalizer = legalizer("-mtriple=amdgcn -mcpu=gfx942");
    let mut function = legalizer.new_function("f");
    let b = Builder::new(&mut function);
    let (resource, x) = (b.undefined(Type::vector(8, Type::S32)), b.undefined(Type::S32));
    let refusal = Wave::new(&b, legalizer.config()).image(&Image::new(ImageOp::Load, ImageDim::D1, resource, &[x]));
    assert!(refusal.unwrap_err().to_string().contains("no image instructions"));
}
