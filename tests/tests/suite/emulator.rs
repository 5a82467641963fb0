//! Code that GNU as assembles and QEMU runs. These need gcc-riscv64-linux-gnu and qemu-user.

use std::path::Path;
use std::process::{Command, ExitCode};

use crate::codegen::assembly;

const FLAGS: &str = "-mtriple=riscv64-linux-gnu -mattr=+m,+a,+f,+d,+c -target-abi=lp64d";
const START: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/start.c");
const GCC: &str = "riscv64-linux-gnu-gcc -w -static -nostdlib -ffreestanding -Wl,--no-relax";

/// A jump table, a dynamic allocation, variable arguments, floats and a wide division. It returns 42.
const PROGRAM: &str = r#"
    @step = global double 1.5
    define i64 @sum(i32 %count, ...) {
    entry:
      %list = alloca ptr
      %kept = alloca i64, i32 %count
      call void @llvm.va_start.p0(ptr %list)
      br label %loop
    loop:
      %at = phi i32 [0, %entry], [%next, %loop]
      %before = phi i64 [0, %entry], [%after, %loop]
      %value = va_arg ptr %list, i64
      %slot = getelementptr i64, ptr %kept, i32 %at
      store volatile i64 %value, ptr %slot
      %again = load volatile i64, ptr %slot
      %after = add i64 %before, %again
      %next = add i32 %at, 1
      %more = icmp ult i32 %next, %count
      br i1 %more, label %loop, label %end
    end:
      ret i64 %after
    }
    define i32 @main() {
      %total = call i64 (i32, ...) @sum(i32 9, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9)
      %wide = zext i64 %total to i256
      %moved = shl i256 %wide, 150
      %ratio = udiv i256 %moved, u0x40000000000000000000000000000000000000
      %case = trunc i256 %ratio to i32
      switch i32 %case, label %wrong [i32 43, label %one  i32 44, label %two  i32 45, label %right  i32 46, label %one  i32 47, label %two]
    one: ret i32 1
    two: ret i32 2
    wrong: ret i32 3
    right:
      %step = load double, ptr @step
      %product = fmul double %step, 28.0
      %status = fptosi double %product to i32
      ret i32 %status
    }"#;

#[test]
#[ignore = "it needs a cross compiler and an emulator"]
fn a_program_runs_on_the_emulator() {
    let folder = tempfile::tempdir().unwrap();
    let [source, program] = ["program.s", "program"].map(|name| folder.path().join(name));
    for more in ["-O0", "-O2", "-O2 -relocation-model=pic", "-O2 -code-model=medium"] {
        std::fs::write(&source, assembly(&format!("{FLAGS} {more}"), PROGRAM).unwrap()).unwrap();
        let words: Vec<&str> = GCC.split(' ').collect();
        let built = Command::new(words[0])
            .args(&words[1..])
            .args([&*source, Path::new(START), Path::new("-o"), &program])
            .status();
        assert!(built.unwrap().success(), "{more}");
        assert_eq!(Command::new("qemu-riscv64").arg(&program).status().unwrap().code(), Some(42), "{more}");
    }
}

/// `gisel conform` on the base instruction set, with one change to RISC-V's rule files.
fn conform(change: Option<(&str, &str, &str)>) -> ExitCode {
    let folder = tempfile::tempdir().unwrap();
    let files = concat!(env!("CARGO_MANIFEST_DIR"), "/../rules/targets/.");
    assert!(Command::new("cp").args(["-r", files]).arg(folder.path()).status().unwrap().success());
    if let Some((file, old, new)) = change {
        let text = std::fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(text.contains(old), "{old}");
        std::fs::write(folder.path().join(file), text.replace(old, new)).unwrap();
    }
    let rules = folder.path().join("riscv.td");
    let cc = format!("{GCC} -march=rv64i -mabi=lp64 '{START}'");
    let arguments =
        ["--rules", rules.to_str().unwrap(), "--cc", &cc, "--emulator", "qemu-riscv64", "--signatures", "16"];
    let command = ["gisel", "conform", "-mtriple=riscv64-linux-gnu"].into_iter().chain(arguments);
    gisel::main_with_arguments(&[gisel_targets::riscv::target()], command)
}

#[test]
#[ignore = "it needs a cross compiler and an emulator"]
fn the_machine_agrees_with_its_rule_file() {
    assert_eq!(conform(None), ExitCode::SUCCESS);
}

#[test]
#[ignore = "it needs a cross compiler and an emulator"]
fn the_machine_shows_wrong_semantics_and_a_wrong_convention() {
    assert_eq!(conform(Some(("riscv/integers.td", "\"sltiu {0}", "\"slti {0}"))), ExitCode::FAILURE);
    assert_eq!(
        conform(Some(("riscv/abi.td", "\"x10 x11\"> if is_result", "\"x11 x10\"> if is_result"))),
        ExitCode::FAILURE
    );
}

#[test]
#[ignore = "it needs a cross compiler and an emulator"]
fn the_tutorials_machine_runs_its_program_and_conforms() {
    let blocks =
        include_str!("../../../docs/tutorial.md").split("```").filter_map(|block| block.split_once("\n// rv.td\n"));
    let folder = tempfile::tempdir().unwrap();
    let [rules, assembly, program] =
        ["rv.td", "mean.s", "mean"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&rules, String::from_iter(blocks.map(|block| block.1))).unwrap();
    let gisel =
        |arguments: &[&str]| gisel::main_with_arguments(&[], [&["gisel"], arguments, &["--rules", &rules]].concat());

    let ir = concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/mean.ll");
    assert_eq!(gisel(&["compile", ir, "-o", &assembly]), ExitCode::SUCCESS);
    let cc = format!("{GCC} -march=rv32if -mabi=ilp32f '{START}'");
    let line = format!("{cc} '{assembly}' -o '{program}' && qemu-riscv32 '{program}'");
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    assert_eq!(gisel(&["conform", "--cc", &cc, "--emulator", "qemu-riscv32", "--signatures", "24"]), ExitCode::SUCCESS);
}
