//! A convention whose registers are given out downward, and are narrower than a pointer.

use gisel_check::Instance;
use gisel_legalizer::mir::{Builder, CallAttributes, Callee, FloatPredicate, Function, Passing, Reg, Type, WideInt};
use gisel_legalizer::{Legalizer, Location, Options, Signature, Target, rules};

use crate::function;

const RULES: &str = include_str!("../../data/avr.td");

fn avr() -> Legalizer {
    Legalizer::new(&Target::new(rules::compile_text("avr.td", RULES).unwrap()), &Options::new("avr")).unwrap()
}

fn legal_text<const N: usize>(types: [Type; N], body: impl FnOnce(&Builder<'_>, [Reg; N]) -> Reg) -> String {
    let mut legalizer = avr();
    let function = function(&legalizer, types, body);
    legalizer.into_legal(function).unwrap().to_string()
}

#[test]
fn arguments_start_at_even_registers_from_r24_down() {
    let arguments = [8, 32, 24, 80, 8].map(|bits| (Type::scalar(bits), Passing::Bits));
    let legalizer = avr();
    let (places, results) =
        Signature::new(&[(Type::scalar(48), Passing::Bits)], &arguments).place(legalizer.config()).unwrap();
    let firsts: Vec<Location<'_>> = places.iter().chain(&results).map(|place| place.locations()[0]).collect();
    let [r24, r20, r16, r18] = ["r24", "r20", "r16", "r18"].map(Location::Register);
    assert_eq!(firsts, [r24, r20, r16, Location::Stack(1), Location::Stack(11), r18]);
}

#[test]
fn a_range_that_counts_down_is_an_error() {
    let errors = rules::compile_text("avr.td", &RULES.replace("r{8..26}", "r{25..7}")).unwrap_err().to_string();
    assert!(errors.contains("`r{25..7}` names no register") && errors.contains("descending"), "{errors}");
}

#[test]
fn a_declared_division_pair_takes_the_place_of_the_single_libcalls() {
    let text = legal_text([Type::S16; 2], |b, [x, y]| b.udiv(x, y));
    assert!(text.contains("CALL &__udivmodhi4") && text.contains("COPY $r22"), "{text}");
}

#[test]
fn a_float_comparison_returns_one_byte() {
    let text = legal_text([Type::S32; 2], |b, [x, y]| b.zext(Type::S8, b.fcmp(FloatPredicate::Olt, x, y)));
    let call = text.lines().find(|line| line.contains("&__ltsf2")).unwrap();
    assert!(call.ends_with("implicit $r21, implicit-def $r24"), "{call}");
}

/// The result is too large for registers, the second argument goes to the stack, and the callee's address is in `$z`.
#[test]
fn a_result_in_memory_has_its_address_in_two_registers() {
    let mut legalizer = avr();
    let wide = Type::S128;
    let sum = function(&legalizer, [wide; 2], |b, [x, y]| b.add(x, y));
    let mut caller = legalizer.new_function("caller");
    let b = Builder::new(&mut caller);
    let [x] = b.parameters([wide]);
    let callee = Callee::Address(b.function_address(sum.name()));
    let value = (wide, Passing::Bits);
    b.ret(b.call_with_attributes(callee, &[value], &[(x, Passing::Bits); 2], &CallAttributes::default()));

    let legalize = |function: Function| (Signature::of_function(&function), legalizer.into_legal(function).unwrap());
    let functions = [sum, caller].map(legalize);
    let mut instance = Instance::new(legalizer.target(), legalizer.config());
    for (signature, function) in functions {
        let text = function.to_string();
        assert!(text.contains("stack") && !text.contains("align 2"), "{text}");
        instance.add_function(function, signature).unwrap();
    }
    let number = 0x0123_4567_89ab_cdef_fedc_ba98_7654_3210;
    assert_eq!(instance.call("caller", &[WideInt::new(128, number)]), Ok(vec![WideInt::new(128, 2 * number)]));
}
