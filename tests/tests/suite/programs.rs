//! Whole programs of LLVM IR on the interpreter, before and after legalization.

use gisel_check::{Process, Stop};
use gisel_legalizer::mir::Module;
use gisel_legalizer::{Legalizer, Options, Target, rules};

use crate::legalizer;

/// The exit status and the output.
type Ended = Result<(i64, String), Stop>;

const AVR: &str = include_str!("../../data/avr.td");
const NARROW: [&str; 4] =
    ["-mtriple=mips", "-mtriple=riscv32", "-mtriple=armv7-linux-gnueabihf", "-mtriple=i686-linux"];
const WIDE: [&str; 4] =
    ["-mtriple=riscv64 -mattr=+m,+d", "-mtriple=x86_64-linux", "-mtriple=aarch64-linux", "-mtriple=arm64-apple-macos"];

fn avr(rules: &str) -> Legalizer {
    Legalizer::new(&Target::new(rules::compile_text("avr.td", rules).unwrap()), &Options::new("avr")).unwrap()
}

fn run(legalizer: &mut Legalizer, module: &Module) -> Ended {
    let config = legalizer.config_for(module.function("main").unwrap()).unwrap().clone();
    let globals = module.globals(config.layout()).unwrap();
    let mut output = Vec::new();
    let status = Process::new(legalizer.target(), &config).run(module.functions(), &globals, &mut output);
    Ok((status.map_err(|error| error.stop)?, String::from_utf8(output).unwrap()))
}

/// How a program ends before legalization and after it. The legal code goes through text, as in a file.
fn before_and_after(mut legalizer: Legalizer, text: &str) -> [Ended; 2] {
    let mut module = gisel_llvm_ir::read_module(text, legalizer.config().target_info()).unwrap();
    let before = run(&mut legalizer, &module);
    for function in module.functions_mut() {
        legalizer.legalize(function).unwrap_or_else(|error| panic!("{error}"));
    }
    let legal = Module::parse_with(&module.to_string(), legalizer.config().target_info()).unwrap();
    [before, run(&mut legalizer, &legal)]
}

#[track_caller]
fn expect(legalizer: Legalizer, text: &str, status: i64, output: &str) {
    let flags = legalizer.config().options().to_string();
    let expected = Ok((status, output.to_owned()));
    assert_eq!(before_and_after(legalizer, text), [expected.clone(), expected], "{flags}");
}

#[test]
fn a_rust_program_runs() {
    let output = "area 12\n34! mod 1000000007 = 943272305\n apple   fig  pear\n";
    expect(legalizer("-mtriple=x86_64-unknown-linux-gnu"), include_str!("../../data/programs/no_std.ll"), 0, output);
}

#[test]
fn variable_arguments_arrive() {
    for flags in NARROW.iter().chain(&WIDE) {
        expect(legalizer(flags), include_str!("../../data/programs/variadic.ll"), 0, "10000543205 10000000001 42\n");
    }
}

#[test]
fn variable_arguments_arrive_in_the_list_of_powerpc() {
    let convention = r#"
        def : Registers<"r{0..32} f{0..32}">;
        def : Machine<layout = "E-p:32:32-i64:64-S128", stack_pointer = "r1">;
        def C : CallingConv<va_list = "sysv_ppc32", reserved_stack = 8, preserved = "saved"> {
          AssignToReg<s64, "f{1..9}"> if is_float;
          PromoteToType<s32>;
          AssignToReg<s32, "r{3..11}", align = value.bits / 32, exhaust = true> if !is_float;
          AssignToStack<s32, align = align>;
        }
        def : Abi<convention = C, setup = "DOWN {size}, 0", call = "BL {callee}, {preserved}", destroy = "UP {size}, 0", return = "BLR">;
        def G_CONSTANT, G_IMPLICIT_DEF, G_FREEZE, G_PHI, G_FRAME_INDEX, G_GLOBAL_VALUE : Rules { legal for [s32, s64, p0]; }
        def G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR, G_BRCOND : Rules { legal for [s32]; }
        def G_SHL, G_LSHR, G_ASHR, G_ICMP, G_SELECT, G_PTR_ADD, G_INTTOPTR, G_PTRTOINT, G_LOAD, G_STORE, G_MERGE_VALUES,
            G_UNMERGE_VALUES, G_FCONSTANT, G_FADD, G_FMUL, G_FPTOSI, G_SITOFP, G_FPEXT, G_TRUNC, G_ANYEXT, G_ZEXT, G_SEXT : Rules { legal; }"#;
    let target = Target::new(rules::compile_text("ppc.td", convention).unwrap());
    let legalizer = Legalizer::new(&target, &Options::new("powerpc")).unwrap();
    expect(legalizer, include_str!("../../data/programs/variadic.ll"), 0, "10000543205 10000000001 42\n");
}

/// As clang does for o32, the program reads the list itself: an `i64` lies at the next multiple of eight.
#[test]
fn a_front_end_may_expand_va_arg() {
    let text = "
        define i32 @low_word(i32 %a, i32 %b, i32 %c, ...) {
          %list = alloca ptr
          call void @llvm.va_start.p0(ptr %list)
          %next = load ptr, ptr %list
          %past = getelementptr i8, ptr %next, i32 7
          %start = call ptr @llvm.ptrmask.p0.i32(ptr %past, i32 -8)
          %low = getelementptr i8, ptr %start, i32 4
          %word = load i32, ptr %low
          ret i32 %word
        }
        define i32 @main() {
          %word = call i32 (i32, i32, i32, ...) @low_word(i32 1, i32 2, i32 3, i64 u0x500000006)
          ret i32 %word
        }";
    expect(legalizer("-mtriple=mips"), text, 6, "");
}

#[test]
fn globals_are_loaded_and_structors_run_in_order() {
    for flags in NARROW.iter().chain(&WIDE[..2]) {
        expect(legalizer(flags), include_str!("../../data/programs/globals.ll"), -7, "abcdefghyz");
    }
}

#[test]
fn the_c_library_works() {
    let numbers = "  -42|7   |+0009|0xff|010|00A|-1|-5000000000|q|    he|  -2.500|100%\n";
    let output = format!("hello, world,\n13 -1 0 1 4\n**|o, world,|orld,|, world,|llo\n{numbers}");
    for flags in NARROW {
        expect(legalizer(flags), include_str!("../../data/programs/library.ll"), numbers.len() as i64, &output);
    }
}

#[test]
fn a_function_of_the_program_wins_over_the_library() {
    let text = "
        define i32 @strlen(ptr %text) { ret i32 99 }
        define i32 @main(i32 %argc, ptr %argv) {
          %name = load ptr, ptr %argv
          call i32 @puts(ptr %name)
          %length = call i32 @strlen(ptr %name)
          %sum = add i32 %length, %argc
          ret i32 %sum
        }
        declare i32 @puts(ptr)";
    expect(legalizer("-mtriple=riscv32"), text, 100, "main\n");
}

/// Each level keeps a dynamic allocation across a call that has arguments on the stack. The sum of 1 to 300 is 45,150.
const RECURSION: &str = "
    define i32 @sum(i16 %size, ...) {
      %list = alloca ptr
      call void @llvm.va_start.p0(ptr %list)
      %n = va_arg ptr %list, i32
      %is_last = icmp eq i32 %n, 0
      br i1 %is_last, label %last, label %more
    more:
      %kept = alloca i8, i16 %size, align 4
      store i32 %n, ptr %kept
      %fewer = sub i32 %n, 1
      %rest = call i32 (i16, ...) @sum(i16 %size, i32 %fewer)
      %again = load i32, ptr %kept
      %total = add i32 %rest, %again
      ret i32 %total
    last:
      ret i32 0
    }
    define i32 @main() {
      %total = call i32 (i16, ...) @sum(i16 4, i32 300)
      ret i32 %total
    }";

#[test]
fn frames_and_arguments_do_not_overlap() {
    for legalizer in NARROW.map(legalizer).into_iter().chain([avr(AVR)]) {
        expect(legalizer, RECURSION, 45_150, "");
    }
}

#[test]
fn a_full_stack_stops_the_program() {
    let overflows = [Err(Stop::StackOverflow), Err(Stop::StackOverflow)];
    assert_eq!(before_and_after(avr(AVR), &RECURSION.replace("i16 4,", "i16 100,")), overflows);
    assert_eq!(before_and_after(avr(AVR), &RECURSION.replace("alloca ptr", "alloca [50 x ptr]")), overflows);
}

#[test]
fn avr_keeps_code_addresses_in_their_own_space() {
    let text = "
        @callbacks = global ptr addrspace(1) @seven
        @label = global ptr addrspacecast (ptr addrspace(1) blockaddress(@main, %right) to ptr)
        define i16 @seven() addrspace(1) { ret i16 7 }
        define i16 @main() addrspace(1) {
          %label = load ptr, ptr @label
          %to = addrspacecast ptr %label to ptr addrspace(1)
          indirectbr ptr addrspace(1) %to, [label %wrong, label %right]
        wrong:
          ret i16 1
        right:
          %callback = load ptr addrspace(1), ptr @callbacks
          %result = call addrspace(1) i16 %callback()
          ret i16 %result
        }";
    expect(avr(AVR), text, 7, "");
}

#[test]
fn a_wrong_rule_changes_what_a_program_does() {
    let text = "
        @x = global i8 -1
        define i8 @main() {
          %x = load i8, ptr @x
          %high = lshr i8 %x, 4
          ret i8 %high
        }";
    expect(avr(AVR), text, 15, "");
    let [_, after] = before_and_after(avr(&AVR.replace("(G_LSHR, 0x0f)", "(G_LSHR, 0x1f)")), text);
    assert_eq!(after, Ok((31, String::new())));
}

#[test]
fn a_program_stops_with_its_reason() {
    let declarations = r#"
        @format = constant [3 x i8] c"%n\00"
        @elsewhere = external global i32
        declare void @abort()
        declare void @free(ptr)
        declare i32 @getchar()
        declare i32 @printf(ptr, ...)
        define void @lost() { unreachable }"#;
    for (line, reason) in [
        ("call void @abort()", "it calls `abort`"),
        ("call void @llvm.trap()", "it traps"),
        ("call i32 @getchar()", "nothing has the name `getchar`"),
        ("store volatile i32 1, ptr @elsewhere", "nothing has the name `elsewhere`"),
        ("call i32 (ptr, ...) @printf(ptr @format, ptr null)", "`printf` has no conversion `%n`"),
        ("call void @free(ptr @format)", "undefined behaviour: `free` or `realloc` of what is not allocated"),
        ("call void @lost()", "undefined behaviour: the function ends without a return"),
        ("call i32 @main()", "calls nest more than 10000 deep"),
    ] {
        let text = format!("{declarations}\ndefine i32 @main() {{\n{line}\nret i32 0\n}}");
        for ended in before_and_after(legalizer("-mtriple=riscv32"), &text) {
            assert_eq!(ended.map_err(|stop| stop.to_string()), Err(reason.to_owned()), "{line}");
        }
    }
    let no_status = before_and_after(legalizer("-mtriple=riscv32"), "define void @main() { ret void }");
    assert!(no_status.iter().all(|ended| matches!(ended, Err(Stop::Unsupported(_)))), "{no_status:?}");
}

#[test]
fn va_arg_takes_only_what_was_passed() {
    for (call, reason) in [("i16 4)", "no argument left"), ("i16 4, i64 300)", "another size")] {
        let [before, _] = before_and_after(avr(AVR), &RECURSION.replace("i16 4, i32 300)", call));
        assert!(before.as_ref().is_err_and(|stop| stop.to_string().contains(reason)), "{before:?}");
    }
}
