//! Libcalls that a rule file declares, and the places where none may stand.

use gisel_check::{Validation, Validator};
use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Function, Operation, Type};

use crate::{function, legalizer, parsed, toy_legalizer, toy_with};

/// The libcalls that a function becomes. It must validate.
fn called(legalizer: &mut Legalizer, before: Function) -> Vec<String> {
    let after = legalizer.into_legal(before.clone()).unwrap();
    let config = legalizer.config_for(&before).unwrap().clone();
    let verdict = Validator::new(legalizer.target(), &config).compare(&before, &after);
    assert!(matches!(verdict, Validation::Equal(_)), "{verdict:?}\n{after}");
    after.called_symbols().into_iter().map(str::to_owned).collect()
}

#[test]
fn one_libcall_gives_a_quotient_and_a_remainder() {
    let mut legalizer = legalizer("-mtriple=armv7-linux-gnueabi");
    for (ty, name) in [(Type::S32, "__aeabi_idivmod"), (Type::scalar(48), "__aeabi_ldivmod")] {
        let both = function(&legalizer, [ty; 2], |b, [x, y]| {
            let results = b.emit(&Operation::new(G_SDIVREM, &[ty; 2], [x, y]));
            b.xor(results[0], results[1])
        });
        assert_eq!(called(&mut legalizer, both), [name]);
    }
}

#[test]
fn a_backend_declares_a_libcall_with_its_semantics() {
    let rules = |sum: &str| {
        format!(
            "def __mid : Libcall<[u16], [u16, u16]> {{ \
               semantics (x, y) => G_TRUNC(G_LSHR({sum}(G_ZEXT<s32>(x), G_ZEXT<s32>(y)), 1)); }} \
             def G_UAVGFLOOR : Rules {{ lower (x, y) => __mid(x, y) for [s16]; }}"
        )
    };
    let mut legalizer = toy_legalizer(&toy_with(&rules("G_ADD")));
    let average = function(&legalizer, [Type::S16; 2], |b, [x, y]| b.binary(G_UAVGFLOOR, x, y));
    assert_eq!(called(&mut legalizer, average.clone()), ["__mid"]);

    let mut wrong = toy_legalizer(&toy_with(&rules("G_SUB")));
    let after = wrong.into_legal(average.clone()).unwrap();
    let verdict = Validator::new(wrong.target(), wrong.config()).compare(&average, &after);
    assert!(matches!(verdict, Validation::Different(_)), "{verdict:?}");
}

#[test]
fn a_libcall_is_not_called_from_its_own_body() {
    let body = |legalizer: &Legalizer, name: &str, opcode, ty: Type| {
        let mut function = legalizer.new_function(name);
        let b = Builder::new(&mut function);
        let [x, y] = b.parameters([ty; 2]);
        b.ret([b.binary(opcode, x, y)]);
        drop(b);
        function
    };
    let mut riscv = legalizer("-mtriple=riscv32");
    for (name, opcode, ty, expected) in [
        ("__muldi3", G_MUL, Type::S64, &["__mulsi3"][..]),
        ("__mulsi3", G_MUL, Type::S32, &[]),
        ("__udivsi3", G_UREM, Type::S32, &[]),
        ("__divsi3", G_SDIV, Type::S32, &["__udivsi3"]),
        ("product", G_MUL, Type::S32, &["__mulsi3"]),
    ] {
        let function = body(&riscv, name, opcode, ty);
        assert_eq!(called(&mut riscv, function), expected, "{name}");
    }
    let mut arm = legalizer("-mtriple=arm-none-eabi");
    let function = body(&arm, "__aeabi_uidiv", G_UDIV, Type::S32);
    assert!(called(&mut arm, function).is_empty());
    let function = body(&arm, "__aeabi_dadd", G_FADD, Type::S64);
    assert!(arm.into_legal(function).is_err());
}

#[test]
fn no_call_stands_in_the_sequence_of_another() {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let mut sequence = |inside: &str| {
        let text = format!(
            "%x:_(s32) = COPY $x10\n%p:_(p0) = COPY $x11\nADJCALLSTACKDOWN 16, 0, implicit-def $x2, implicit $x2\n{inside}\n\
             PseudoCALL &g, implicit $x10\nADJCALLSTACKUP 16, 0, implicit-def $x2, implicit $x2\nPseudoRET"
        );
        let function = legalizer.into_legal(parsed(&legalizer, &text)).map_err(|error| error.reason().to_owned())?;
        let names =
            function.all_insts().filter(|&inst| function.opcode(inst) == TARGET).map(|inst| function.opcode_name(inst));
        Ok::<_, String>(Vec::from_iter(names).join(" ").replace("ADJCALLSTACK", "").replace("Pseudo", ""))
    };
    let (product, top) = ("%y:_(s32) = G_MUL %x, %x\n$x10 = COPY %y", "%top:_(p0) = COPY $x2");
    assert_eq!(sequence(product).unwrap(), "DOWN CALL UP DOWN CALL UP RET");
    let copy =
        "%n:_(s32) = G_CONSTANT i32 400\nG_MEMCPY %top, %p, %n, 0 :: (store (s8), align 4), (load (s8), align 4)";
    assert_eq!(sequence(&format!("{top}\n{copy}")).unwrap(), "DOWN CALL UP RET");
    let filled = format!("{top}\nG_STORE %x, %top :: (store (s32))\n{product}");
    assert!(sequence(&filled).unwrap_err().contains("inside another call's sequence"));
}

#[test]
fn an_under_aligned_atomic_takes_the_generic_libcalls() {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let body = "%p:_(p0) = COPY $x10\n%x:_(s32) = G_LOAD %p :: (load seq_cst (s32), align 2)\n\
                %y:_(s32) = G_ATOMICRMW_ADD %p, %x :: (load store seq_cst (s32), align 1)\n$x10 = COPY %y\nPseudoRET implicit $x10";
    let function = parsed(&legalizer, body);
    assert_eq!(called(&mut legalizer, function), ["__atomic_load", "__atomic_compare_exchange"]);
}
