use gisel_check::Interpreter;
use gisel_legalizer::mir::{Module, WideInt};

use crate::{legalizer, parsed};

/// Legalizes a body, puts plain registers in place of the control register, and runs it.
fn run(flags: &str, body: &str, stand_ins: &[(&str, &str)], inputs: &[(&str, WideInt)]) -> u64 {
    let mut legalizer = legalizer(flags);
    let mut function = parsed(&legalizer, body);
    legalizer.legalize(&mut function).unwrap();
    let text = stand_ins.iter().fold(function.to_string(), |text, (from, to)| text.replace(from, to));
    let module = Module::parse_with(&text, legalizer.config().target_info()).unwrap();
    let results = Interpreter::new(legalizer.target(), legalizer.config()).run(&module.functions()[0], inputs);
    results.unwrap()[0].1.to_u64().unwrap()
}

#[test]
fn riscv_numbers_the_rounding_modes_as_c_does() {
    let stand_ins = [("ReadFRM implicit $frm", "COPY $x11"), ("WriteFRM", "$x11 = COPY"), (", implicit-def $frm", "")];
    // Toward zero, to nearest, up, down, and to nearest with ties away.
    for (c, frm) in [(0, 1), (1, 0), (2, 3), (3, 2), (4, 4)] {
        let inputs = [("x10", WideInt::new(32, c)), ("x11", WideInt::new(32, frm))];
        let run = |body| u128::from(run("-mtriple=riscv32 -mattr=+f", body, &stand_ins, &inputs));
        assert_eq!(run("%m:_(s32) = G_GET_ROUNDING\n$x10 = COPY %m"), c);
        assert_eq!(run("%m:_(s32) = COPY $x10\nG_SET_ROUNDING %m"), frm);
    }
}

#[test]
fn aarch64_changes_only_the_rounding_field() {
    let stand_ins = [
        ("G_INTRINSIC_W_SIDE_EFFECTS intrinsic(@llvm.aarch64.get.fpcr)", "COPY $x1"),
        ("G_INTRINSIC_W_SIDE_EFFECTS intrinsic(@llvm.aarch64.set.fpcr),", "$x1 = COPY"),
    ];
    let others = 0x8000_0000_ff3f_ffff;
    for (c, field) in [(0, 3), (1, 0), (2, 1), (3, 2)] {
        let run = |body, field: u128| {
            let inputs = [("w0", WideInt::new(32, c)), ("x1", WideInt::new(64, others | field << 22))];
            u128::from(run("-mtriple=aarch64", body, &stand_ins, &inputs))
        };
        assert_eq!(run("%m:_(s32) = G_GET_ROUNDING\n$w0 = COPY %m", field), c);
        assert_eq!(run("%m:_(s32) = COPY $w0\nG_SET_ROUNDING %m", 3 - field), others | field << 22);
    }
}

#[test]
fn mips_changes_only_the_rounding_field() {
    let mut legalizer = legalizer("-mtriple=mipsel");
    let mut function = parsed(&legalizer, "%m:_(s32) = G_GET_ROUNDING\nG_SET_ROUNDING %m");
    legalizer.legalize(&mut function).unwrap();
    let names = function.all_insts().map(|inst| function.opcode_name(inst)).filter(|&name| name != "COPY");
    assert_eq!(Vec::from_iter(names).join(" "), "CFC1 ANDi SRL XOR XORi CFC1 SRL XOR XORi XOR ANDi XOR CTC1");
}

#[test]
fn a_machine_without_them_reads_zero_and_rounds_to_nearest() {
    assert_eq!(run("-mtriple=x86_64", "%t:_(s64) = G_READSTEADYCOUNTER\n$rax = COPY %t", &[], &[]), 0);
    assert_eq!(run("-mtriple=riscv32", "%m:_(s32) = G_GET_ROUNDING\n$x10 = COPY %m", &[], &[]), 1);
}
