use std::time::Duration;

use gisel_check::{Claim, Proof, Validation, Validator};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Opcode, Type};
use gisel_legalizer::{Legalizer, done};

use crate::{function, legalizer, toy_legalizer, toy_with};

const LIMIT: Duration = Duration::from_secs(120);

#[test]
#[ignore = "needs z3"]
fn legalizations_are_proved() {
    let mut legalizer = legalizer("-mtriple=riscv32 -mattr=+m,+a");
    for (opcode, bits) in
        [(G_ADD, 65), (G_MUL, 16), (G_ASHR, 64), (G_SSUBSAT, 33), (G_CTLZ, 7), (G_STORE, 24), (G_ATOMICRMW_ADD, 8)]
    {
        let claim = Claim::new(&mut legalizer, opcode, &[Type::scalar(bits)]).unwrap();
        assert_eq!(
            claim.prove(&Validator::new(legalizer.target(), legalizer.config()), LIMIT).unwrap(),
            Proof::Proved,
            "{opcode}"
        );
    }
}

#[test]
#[ignore = "needs z3"]
fn a_difference_on_one_input_in_two_to_the_64_is_found() {
    let legalizer = legalizer("-mtriple=toy16");
    let before = function(&legalizer, [Type::S64], |_, [x]| x);
    let after =
        function(&legalizer, [Type::S64], |b, [x]| b.choose(Type::S64, b.eq(x, 0x1234_5678_9abc_def1_u64), 0, x));
    let validator = Validator::new(legalizer.target(), legalizer.config());
    assert!(matches!(validator.compare(&before, &after), Validation::Equal(_)));
    let Proof::Counterexample(difference) = validator.prove(&before, &after, LIMIT).unwrap() else {
        panic!("it is not found")
    };
    assert!(difference.to_string().ends_with("given parameter 0 = 0x123456789abcdef1"), "{difference}");
}

#[test]
#[ignore = "needs z3"]
fn a_wrong_hook_has_a_counterexample() {
    let target = toy_with("def G_ABS : Rules { custom mine; }").with_hook("mine", |b, op| {
        done(b.choose(op.ty(), b.eq(op.reg(0), 12345), 0, b.smax(op.reg(0), b.neg(op.reg(0)))))
    });
    let mut legalizer = toy_legalizer(&target);
    let claim = Claim::new(&mut legalizer, G_ABS, &[Type::S16]).unwrap();
    assert!(matches!(
        claim.prove(&Validator::new(&target, legalizer.config()), LIMIT).unwrap(),
        Proof::Counterexample(_)
    ));
}

fn proof(legalizer: &mut Legalizer, opcode: Opcode, bits: u32) -> Proof {
    let claim = Claim::new(legalizer, opcode, &[Type::scalar(bits)]).unwrap();
    claim.prove(&Validator::new(legalizer.target(), legalizer.config()), LIMIT).unwrap()
}

#[test]
#[ignore = "needs z3"]
fn products_and_quotients_are_proved_by_their_facts_or_by_cases() {
    for (flags, opcode, bits) in
        [("-mtriple=riscv32", G_SDIV, 24), ("-mtriple=riscv32 -mattr=+m", G_MUL, 33), ("-mtriple=amdgcn", G_UREM, 7)]
    {
        assert_eq!(proof(&mut legalizer(flags), opcode, bits), Proof::Proved, "{opcode} {flags}");
    }
}

#[test]
#[ignore = "needs z3"]
fn long_multiplications_are_proved() {
    for (opcode, bits) in [(G_MUL, 128), (G_UMULH, 65), (G_SMULH, 64), (G_SMULO, 128)] {
        assert_eq!(proof(&mut legalizer("-mtriple=amdgcn"), opcode, bits), Proof::Proved, "{opcode}");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_long_multiplication_that_loses_a_carry_is_not() {
    let legalizer = legalizer("-mtriple=toy16");
    let validator = Validator::new(legalizer.target(), legalizer.config());
    let before = function(&legalizer, [Type::S32; 2], |b, [x, y]| b.umulh(x, y));
    for keeps_carry in [true, false] {
        let after = function(&legalizer, [Type::S32; 2], |b, [x, y]| {
            let [(x0, x1), (y0, y1)] = [x, y].map(|whole| (b.and(whole, 0xffff), b.lshr(whole, 16)));
            let first = b.add(b.mul(x1, y0), b.lshr(b.mul(x0, y0), 16));
            let second = b.add(b.mul(x0, y1), b.and(first, if keeps_carry { 0xffff } else { 0x7fff }));
            b.add(b.add(b.mul(x1, y1), b.lshr(first, 16)), b.lshr(second, 16))
        });
        match validator.prove(&before, &after, LIMIT).unwrap() {
            Proof::Proved => assert!(keeps_carry),
            Proof::Counterexample(_) => assert!(!keeps_carry),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
#[ignore = "needs z3"]
fn neither_facts_nor_cases_prove_what_is_wrong_on_one_input() {
    let rules =
        "def G_UDIV, G_FNEG : Rules { custom mine for [s16]; } def G_UDIVREM, G_FSUB, G_FCONSTANT : Rules { legal; }";
    let target = toy_with(rules).with_hook("mine", |b, op| {
        let right = match op.opcode() {
            G_UDIV => b.emit(&op.clone().with_opcode(G_UDIVREM).with_results(&[op.ty(); 2]))[0],
            _ => b.xor(op.reg(0), 0x8000),
        };
        let wrong = b.fsub(right, 1.0);
        done(b.select(b.eq(op.reg(0), 0x3039), if op.opcode() == G_UDIV { b.not(right) } else { wrong }, right))
    });
    for opcode in [G_UDIV, G_FNEG] {
        assert!(matches!(proof(&mut toy_legalizer(&target), opcode, 16), Proof::Counterexample(_)), "{opcode}");
    }
}

#[test]
#[ignore = "needs z3"]
fn inline_rounding_is_proved_for_half_and_single() {
    let roundings = "G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT, G_INTRINSIC_ROUND, G_INTRINSIC_ROUNDEVEN";
    let by_integers = format!("def {roundings}, G_INTRINSIC_TRUNC : Rules {{ lower; }}");
    let by_trunc = format!(
        "def {roundings} : Rules {{ lower by_trunc; }} def G_FCMP : Rules {{ legal if type0 == s16; }} \
         def G_INTRINSIC_TRUNC, G_FADD, G_FSUB, G_FABS, G_FCONSTANT, G_FCOPYSIGN : Rules {{ legal; }} \
         def G_MERGE_VALUES, G_UNMERGE_VALUES : Rules {{ legal if type0.bits + type1.bits == 48; }}"
    );
    for rules in [by_integers, by_trunc] {
        let mut legalizer = toy_legalizer(&toy_with(&rules));
        for opcode in roundings.split(", ").filter_map(Opcode::from_name).chain([G_INTRINSIC_TRUNC]) {
            for bits in [16, 32] {
                assert_eq!(proof(&mut legalizer, opcode, bits), Proof::Proved, "{opcode} s{bits} with {rules}");
            }
        }
    }
}
