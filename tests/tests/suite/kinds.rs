//! The builder keeps a value's kind, which decides how it is passed.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, FloatFormat, Function, Module, Reg, Type, WideInt};

use crate::{function, legalizer};

const F32: Type = Type::float(FloatFormat::Single);
const F64: Type = Type::float(FloatFormat::Double);
const V4F32: Type = Type::vector(4, F32);
const I32: Type = Type::integer(32);

#[test]
fn every_method_keeps_the_kind() {
    let mut function = Function::new("f", Default::default());
    let b = Builder::new(&mut function);
    let [x, vector, n, flag, address] = b.parameters([F32, V4F32, I32, Type::S1, Type::pointer(0, 64)]);
    let merged = b.phi(Type::S32);
    b.add_incoming(merged, x, b.block());
    let cases: &[(&str, Reg, Type)] = &[
        ("fadd", b.fadd(x, x), F32),
        ("fsub", b.fsub(x, 1.0), F32),
        ("fmul", b.fmul(vector, vector), V4F32),
        ("fdiv", b.fdiv(x, x), F32),
        ("fcopysign", b.fcopysign(x, x), F32),
        ("fneg", b.fneg(x), F32),
        ("fabs", b.fabs(x), F32),
        ("fma", b.fma(x, x, 2.0), F32),
        ("fresize", b.fresize(Type::S64, x), F64),
        ("fresize of bits", b.fresize(F64, b.undefined(Type::S32)), F64),
        ("unary", b.unary(G_FSQRT, x), F32),
        ("binary", b.binary(G_FPOW, x, x), F32),
        ("apply", b.apply(G_SITOFP, Type::S32, &[n]), F32),
        ("constant", b.constant(V4F32, 0.5), V4F32),
        ("float_constant", b.float_constant(F32, &WideInt::new(32, 0)), F32),
        ("undefined", b.undefined(F32), F32),
        ("freeze", b.freeze(x), F32),
        ("select", b.select(flag, x, 0.0), F32),
        ("choose", b.choose(F32, flag, 1.0, 2.0), F32),
        ("phi", merged, F32),
        ("load", b.load(F32, address, 4), F32),
        ("load_pooled", b.load_pooled(F32, &[WideInt::new(32, 7)]), F32),
        ("copy_from", b.copy_from(F32, "f0"), F32),
        ("call", b.call("g", &[F32], &[])[0], F32),
        ("bitcast to a float", b.bitcast(F32, n), F32),
        ("bitcast from a float", b.bitcast(Type::S32, x), Type::S32),
        ("bitcast of lanes", b.bitcast(Type::vector(2, F64), vector), Type::vector(2, F64)),
        ("build_vector", b.build_vector(&[x; 4]), V4F32),
        ("splat", b.splat(Type::vector(4, Type::S32), x), V4F32),
        ("lanes", b.lanes(vector)[1], F32),
        ("chunks", b.chunks(vector, 2)[1], Type::vector(2, F32)),
        ("concat", b.concat(&[vector, vector]), Type::vector(8, F32)),
        ("with_lanes", b.with_lanes(vector, 5), Type::vector(5, F32)),
        ("extract_lane", b.extract_lane(vector, n), F32),
        ("insert_lane", b.insert_lane(vector, x, n), V4F32),
        ("shuffle", b.shuffle(vector, vector, &[1, 0, 5, 4]), V4F32),
        ("repeat", b.repeat([x], |[x]| ([b.fadd(x, x)], flag))[0], F32),
        ("add", b.add(n, 1), I32),
        ("zext", b.zext(Type::S64, n), Type::integer(64)),
        ("with_overflow", b.with_overflow(G_UADDO, n, n, None).0, I32),
        ("and of floats", b.and(x, 1), Type::S32),
        ("is_nan", b.is_nan(x), Type::S1),
        ("no kind", b.fneg(b.undefined(Type::S32)), Type::S32),
    ];
    for &(method, value, expected) in cases {
        assert_eq!(b.read(|f| f.ty(value)), expected, "{method}");
    }
}

#[test]
fn a_computed_float_is_returned_as_a_float_in_a_file_that_llc_reads() {
    let mut legalizer = legalizer("-mtriple=riscv64 -mattr=+d");
    let sum = function(&legalizer, [F64], |b, [x]| b.fadd(x, x));
    let mut module = Module::new("riscv64");
    module.push(legalizer.into_legal(sum).unwrap());
    let text = module.to_string();
    assert!(text.contains("PseudoRET implicit $f10_d") && !text.contains("f64"), "{text}");
}

#[test]
fn a_float_keeps_its_kind_through_legalization() {
    let mut legalizer = legalizer("-mtriple=riscv32 -mattr=+d,+zfhmin");
    let halves = Type::vector(3, Type::float(FloatFormat::Half));
    let before = function(&legalizer, [halves, V4F32], |b, [x, y]| {
        b.fma(b.with_lanes(b.fresize(Type::S32, b.fadd(x, x)), 4), y, b.fdiv(y, y))
    });
    let after = legalizer.into_legal(before).unwrap();
    let floats = after.all_insts().filter(|&inst| matches!(after.opcode(inst), G_FADD | G_FMA | G_FDIV | G_FPEXT));
    let operands: Vec<Reg> = floats.flat_map(|inst| after.results(inst).chain(after.source_regs(inst))).collect();
    assert!(operands.len() > 20);
    assert!(operands.iter().all(|&reg| after.ty(reg) != after.ty(reg).plain()), "{after}");
}
