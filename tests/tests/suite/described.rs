//! What a target accepts is honoured or refused by name: globals, features, attributes, module flags and layouts.

use gisel_legalizer::Options;
use gisel_legalizer::mir::Module;
use gisel_legalizer::{Legalizer, Target, rules};

/// The legal code of the function `f`, or the error. `ir` is the module, and `;` separates the lines of the body.
fn outcome_for(targets: &[Target], flags: &str, ir: &str, body: &str) -> Result<String, String> {
    let options = Options::from_flags(flags);
    let target = targets.iter().find(|target| target.table().takes_architecture(options.architecture())).unwrap();
    let definition = if ir.contains("@f(") { "" } else { "define void @f() { ret void }" };
    let ir: String = ir.lines().chain([definition]).map(|line| format!("  {}\n", line.trim())).collect();
    let body: String = body.split(';').map(|line| format!("    {}\n", line.trim())).collect();
    let text = format!("--- |\n{ir}...\n---\nname: f\nbody: |\n  bb.0:\n{body}");
    let options = options.with_module_flags(target.table(), Module::parse(&text).unwrap().ir_module().unwrap());
    let mut legalizer = Legalizer::new(target, &options).map_err(|error| error.to_string())?;
    let mut module = Module::parse_with(&text, legalizer.config().target_info()).unwrap();
    let function = &mut module.functions_mut()[0];
    function.verify(target.table().instructions()).map_err(|error| error.to_string())?;
    legalizer.legalize(function).map_err(|error| error.to_string())?;
    function.verify(target.table().instructions()).unwrap();
    Ok(function.to_string())
}

fn outcome(flags: &str, ir: &str, body: &str) -> Result<String, String> {
    outcome_for(&gisel_targets::all(), flags, ir, body)
}

/// `wanted` lists texts between `|`. The code has each, or lacks it if it starts with `!`. With `error: ` before the
/// list, the same holds for the error.
#[track_caller]
fn expect(outcome: Result<String, String>, wanted: &str, case: &str) {
    let (text, wanted) = match (outcome, wanted.strip_prefix("error: ")) {
        (Ok(code), None) => (code, wanted),
        (Err(error), Some(wanted)) => (error, wanted),
        (other, _) => panic!("{case}: wanted `{wanted}`, and got {other:#?}"),
    };
    for part in wanted.split('|') {
        let holds = part.strip_prefix('!').map_or_else(|| text.contains(part), |absent| !text.contains(absent));
        assert!(holds, "{case}: wanted `{part}` in\n{text}");
    }
}

fn module_flag(name: &str, value: u32) -> String {
    format!("!llvm.module.flags = !{{!0}}\n!0 = !{{i32 7, !\"{name}\", i32 {value}}}")
}

const ADDRESS: &str = "%a:_(p0) = G_GLOBAL_VALUE @x; ABI_RETURN passing(b), %a(p0)";
const CALL: &str = "%a:_(s32) = G_CONSTANT i32 1; ABI_CALL &g, passing(bb), %a(s32), %a(s32); ABI_RETURN passing()";
const INDIRECT_CALL: &str = "%p:_(p0) = ABI_PARAMS passing(b); ABI_CALL %p(p0), passing(); ABI_RETURN passing()";

#[test]
fn an_address_follows_the_linkage_and_the_models() {
    #[rustfmt::skip]
    let cases = [
        ("-mtriple=x86_64-linux -relocation-model=pic", "external global i32", "MOV64rm $rip|x86-gotpcrel"),
        ("-mtriple=x86_64-linux -relocation-model=pic", "hidden global i32 0", "G_GLOBAL_VALUE|!gotpcrel"),
        ("-mtriple=x86_64-linux -code-model=large", "dso_local global i32 0", "MOV64ri @x"),
        ("-mtriple=x86_64-windows-msvc", "external dllimport global i32", "x86-dllimport"),
        ("-mtriple=x86_64-windows-gnu", "external global i32", "x86-coffstub"),
        ("-mtriple=i686-linux -relocation-model=pic", "internal global i32 0", "MOVPC32r|x86-gotoff"),
        ("-mtriple=i686-linux -relocation-model=pic", "global i32 0", "(x86-got) @x"),
        ("-mtriple=aarch64-linux", "extern_weak dso_local global i32", "G_GLOBAL_VALUE|!ADRP"),
        ("-mtriple=mipsel-linux -relocation-model=pic -mattr=+xgot", "external global i32", "mips-got-hi16"),
        ("-mtriple=x86_64-windows-msvc", "thread_local global i32 0", "error: thread-local storage of Windows"),
        ("-mtriple=aarch64-linux-android21", "thread_local global i32 0", "error: emulated"),
        ("-mtriple=aarch64-linux-android30", "thread_local global i32 0", "MOVbaseTLS"),
        ("-mtriple=x86_64-apple-macosx", "thread_local global i32 0", "x86-tlvp"),
        ("-mtriple=armv7-linux-gnueabi", "thread_local global i32 0", "error: thread-local"),
    ];
    for (flags, global, wanted) in cases {
        expect(outcome(flags, &format!("@x = {global}"), ADDRESS), wanted, &format!("{flags} {global}"));
    }
}

/// The sequence for a large GOT names the function itself, which must not take that sequence again.
#[test]
fn a_function_with_no_module_knows_that_it_is_one() {
    let options = Options::from_flags("-mtriple=mipsel-linux -relocation-model=pic -mattr=+xgot");
    let mut legalizer = Legalizer::new(&gisel_targets::mips::target(), &options).unwrap();
    let mut function = legalizer.new_function("f");
    let b = gisel_legalizer::mir::Builder::new(&mut function);
    b.ret([b.global_address("x")]);
    legalizer.legalize(&mut function).unwrap();
    assert_eq!(function.to_string().matches("mips-got-hi16").count(), 1);
}

#[test]
fn a_thread_local_variable_takes_the_fastest_model_that_is_certain() {
    let sequences = [
        ("x86_64-linux", ["x86-tpoff", "x86-gottpoff", "x86-tlsgd"]),
        ("aarch64-linux", ["aarch64-hi12", "LOADgot", "TLSDESC_CALLSEQ"]),
        ("riscv64-linux", ["riscv-tprel-hi", "PseudoLA_TLS_IE", "__tls_get_addr"]),
        ("mipsel-linux", ["mips-tprel-hi", "mips-gottprel", "mips-tlsgd"]),
    ];
    for (triple, [local_exec, initial_exec, general_dynamic]) in sequences {
        for (model, global, wanted) in [
            ("static", "dso_local thread_local global i32 0", local_exec),
            ("static", "external thread_local global i32", initial_exec),
            ("pic", "internal thread_local global i32 0", general_dynamic),
            ("pic", "thread_local(initialexec) global i32 0", initial_exec),
            ("pic", "thread_local(localexec) global i32 0", local_exec),
        ] {
            let flags = format!("-mtriple={triple} -relocation-model={model}");
            expect(outcome(&flags, &format!("@x = {global}"), ADDRESS), wanted, &format!("{flags} {global}"));
        }
    }
}

#[test]
fn a_module_flag_is_obeyed_or_refused() {
    for (flags, flag, wanted) in [
        ("-mtriple=aarch64-linux", "RtLibUseGOT", "LOADgot|!BL &"),
        ("-mtriple=x86_64-linux", "RtLibUseGOT", "x86-gotpcrel|CALL64r"),
        ("-mtriple=x86_64-linux", "PIC Level", "x86-plt"),
        ("-mtriple=mipsel-linux", "PIC Level", "error: -relocation-model=pic"),
        ("-mtriple=mipsel-linux -mattr=-llvm-selector", "PIC Level", "mips-got-call"),
    ] {
        expect(outcome(flags, &module_flag(flag, 1), CALL), wanted, &format!("{flags} {flag}"));
    }
}

#[test]
fn a_feature_is_honoured_or_refused() {
    let load = "%p:_(p0) = ABI_PARAMS passing(b); %x:_(s32) = G_LOAD %p :: (load monotonic (s32)); ABI_RETURN passing(b), %x(s32)";
    let update = "%p:_(p0), %x:_(s32) = ABI_PARAMS passing(bb); %r:_(s32) = G_ATOMICRMW_ADD %p, %x :: (load store seq_cst (s32))";
    let float = |operation: &str| {
        format!("%x:_(s32) = ABI_PARAMS passing(f); %r:_(s32) = {operation}; ABI_RETURN passing(f), %r(s32)")
    };
    #[rustfmt::skip]
    let cases = [
        ("-mtriple=armv7-none-eabi -mattr=+long-calls", CALL, "MOVi32imm &g|BLX"),
        ("-mtriple=armv5te-none-eabi -mattr=+long-calls", CALL, "error: long-calls"),
        ("-mtriple=mipsel -mattr=+long-calls", CALL, "mips-abs-hi|JALRPseudo"),
        ("-mtriple=riscv64 -mattr=+reserve-x11", CALL, "error: `$x11`, which is reserved"),
        ("-mtriple=riscv64 -mattr=+reserve-x12", CALL, "PseudoCALL"),
        ("-mtriple=aarch64 -mattr=+reserve-x1", CALL, "error: `$w1`, which is reserved"),
        ("-mtriple=aarch64 -mattr=+harden-sls-blr", INDIRECT_CALL, "BLRNoIP"),
        ("-mtriple=x86_64 -mattr=+retpoline", INDIRECT_CALL, "error: retpoline"),
        ("-mtriple=x86_64 -mattr=+16bit-mode", CALL, "error: another mode"),
        ("-mtriple=armv7-none-eabi -mcpu=cortex-m3", CALL, "error: only Thumb"),
        ("-mtriple=mipsel -mattr=-mips32", CALL, "error: before `mips32`"),
        ("-mtriple=riscv32", load, "__atomic_load_4"),
        ("-mtriple=riscv32 -mattr=+zalrsc", load, "G_LOAD|!__atomic"),
        ("-mtriple=riscv32 -mattr=+zalrsc", update, "G_ATOMIC_CMPXCHG|!G_ATOMICRMW"),
        ("-mtriple=riscv32 -mattr=+forced-atomics", update, "__sync_val_compare_and_swap_4|!__atomic"),
        ("-mtriple=armv5te-none-eabi", load, "__atomic_load_4"),
        ("-mtriple=armv5te-linux-gnueabi", update, "__sync_val_compare_and_swap_4|!liveins: $noreg"),
        ("-mtriple=armv7-linux-gnueabi", update, "DMB 11|CMP_SWAP_32"),
        ("-mtriple=x86_64", update, "G_ATOMICRMW_ADD"),
        ("-mtriple=i386 -mcpu=i386", update, "__atomic_fetch_add_4"),
        ("-mtriple=mipsel", &float("G_FABS %x"), "G_AND|!G_FABS"),
        ("-mtriple=mipsel -mattr=+abs2008", &float("G_FABS %x"), "G_FABS"),
        ("-mtriple=thumbv7-none-eabi -mcpu=cortex-m3", &float("G_FADD %x, %x"), "__aeabi_fadd"),
        ("-mtriple=thumbv7em-none-eabihf -mcpu=cortex-m4 -mattr=+execute-only", &float("G_FCONSTANT float 1.5"), "!G_FCONSTANT"),
        ("-mtriple=riscv32", "G_UBSANTRAP 19", "CSRRWI 3091"),
        ("-mtriple=armv7", "G_UBSANTRAP 19", "UDF 275"),
    ];
    for (flags, body, wanted) in cases {
        expect(outcome(flags, "", body), wanted, flags);
    }
}

#[test]
fn an_attribute_is_honoured_or_refused() {
    for (flags, attribute, wanted) in [
        ("-mtriple=riscv32", r#""target-cpu"="sifive-e99""#, "error: target-cpu|sifive-e99"),
        ("-mtriple=riscv32", r#""target-features"="+m,+zfuture""#, "error: target-features|zfuture"),
        ("-mtriple=riscv32", r#""target-features"="+m,-zfuture""#, "PseudoCALL"),
        ("-mtriple=riscv32", r#""interrupt"="machine""#, "error: interrupt"),
        ("-mtriple=aarch64", r#""aarch64_pstate_sm_enabled""#, "error: streaming"),
    ] {
        let ir = format!("define void @f() #0 {{ ret void }}\nattributes #0 = {{ {attribute} }}");
        expect(outcome(flags, &ir, CALL), wanted, attribute);
    }
}

#[test]
fn the_stack_guard_is_loaded_where_nothing_expands_its_pseudo() {
    let ir = "@__stack_chk_guard = external global ptr";
    let body = "%g:_(p0) = LOAD_STACK_GUARD :: (dereferenceable invariant load (p0) from @__stack_chk_guard); \
                ABI_RETURN passing(b), %g(p0)";
    expect(outcome("-mtriple=riscv64", ir, body), "volatile|!LOAD_STACK_GUARD", "riscv64");
    expect(outcome("-mtriple=aarch64", ir, body), "LOAD_STACK_GUARD", "aarch64");
    let in_segment = "%n:_(s64) = G_CONSTANT i64 40; %a:_(p257) = G_INTTOPTR %n; \
                      %g:_(p0) = G_LOAD %a :: (volatile load (p0), addrspace 257); ABI_RETURN passing(b), %g(p0)";
    expect(outcome("-mtriple=x86_64-linux", "", in_segment), "0, $fs :: (volatile load", "x86_64");
}

#[test]
fn each_piece_of_a_convergent_operation_has_its_token() {
    let flags = "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030";
    let start = "%t:_(s0) = CONVERGENCECTRL_ENTRY; %x:_(s64) = COPY $vgpr0_vgpr1";
    let read = "%y:_(s64) = G_INTRINSIC_CONVERGENT intrinsic(@llvm.amdgcn.readfirstlane), %x(s64), implicit %t(s0)";
    let code = outcome(flags, "", &format!("{start}; {read}; $vgpr0_vgpr1 = COPY %y")).unwrap();
    let pieces: Vec<&str> = code.lines().filter(|line| line.contains("readfirstlane")).collect();
    assert!(pieces.len() == 2 && pieces.iter().all(|line| line.contains("implicit %t")), "{code}");
    expect(outcome(flags, "", &format!("{start}; %u:_(s0) = G_ADD %t, %t")), "error: token", "a token as a number");
}

#[test]
fn a_named_register_is_one_that_mir_has() {
    for (name, wanted) in [("x29", "COPY $fp"), ("pc", "ADR 0"), ("tpidr_el0", "error: no register `tpidr_el0`")] {
        let body = "%x:_(s64) = G_READ_REGISTER !0; ABI_RETURN passing(b), %x(s64)";
        expect(outcome("-mtriple=aarch64", &format!("!0 = !{{!\"{name}\"}}"), body), wanted, name);
    }
}

/// A machine with only word accesses, and `more`.
fn on_word_machine(more: &str, body: &str) -> Result<String, String> {
    let rules = format!(
        r#"{more}
        def : Triple<"word">;
        def G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_CONSTANT, G_PHI, G_BRCOND : Rules {{ legal for [s32]; }}
        def G_SHL, G_LSHR, G_ICMP : Rules {{ legal for [(s32, s32)]; }}
        def G_PTRTOINT : Rules {{ legal for [(s32, p0)]; }}
        def G_INTTOPTR, G_PTR_ADD : Rules {{ legal for [(p0, s32)]; }}
        def G_LOAD, G_STORE : Rules {{ legal if type0 == s32 && mem.bits == 32 && mem.align >= 4; }}"#
    );
    let table = rules::compile_text("word.td", &rules).map_err(|error| error.to_string())?;
    outcome_for(&[Target::new(table)], "-mtriple=word", "", body)
}

const LAYOUT: &str = r#"def : Machine<layout = "e-p:32:32">;"#;

#[test]
fn a_byte_store_loses_no_write_to_a_neighbour() {
    let store = "%p:_(p0), %x:_(s32) = ABI_PARAMS passing(bb); G_STORE %x, %p :: (store (s8))";
    for (more, wanted) in [
        ("", "error: shared_memory"),
        ("def : Machine<shared_memory = false>;", "G_STORE|!CMPXCHG"),
        ("def G_ATOMIC_CMPXCHG : Rules { legal if type0 == s32 && mem.bits == 32; }", "G_ATOMIC_CMPXCHG|!G_STORE"),
    ] {
        expect(on_word_machine(&format!("{LAYOUT} {more}"), store), wanted, more);
    }
}

#[test]
fn no_layout_and_no_address_space_is_guessed() {
    let load =
        "%p:_(p0) = ABI_PARAMS passing(b); %x:_(s64) = G_LOAD %p :: (load (s64)); ABI_RETURN passing(b), %x(s64)";
    expect(on_word_machine("", load), "error: data layout", "no layout");
    let cast = "%n:_(s32) = ABI_PARAMS passing(b); %p:_(p1) = G_INTTOPTR %n; %q:_(p0) = G_ADDRSPACE_CAST %p; ABI_RETURN passing(b), %q(p0)";
    let layout = r#"def : Machine<layout = "e-p:32:32-p1:32:32">;
        def G_INTTOPTR : Rules { legal for [(p1, s32)]; } def G_PTRTOINT : Rules { legal for [(s32, p1)]; }"#;
    expect(on_word_machine(layout, cast), "error: same memory", "two spaces");
    expect(
        on_word_machine(&format!("{layout} def : Machine<flat_address_spaces = 2>;"), cast),
        "!G_ADDRSPACE_CAST",
        "flat",
    );
}

#[test]
fn a_convention_loses_no_argument() {
    let with = |rules: &str, call: &str| {
        format!(
            r#"{LAYOUT} def C : CallingConv {{ {rules} }} def : Abi<convention = C, call = "{call}", return = "RET">;"#
        )
    };
    let plain = r#"AssignToReg<s32, "r0 r1 r2 r3">;"#;
    expect(
        on_word_machine(&with(r#"AssignToReg<s32, "r0 r1 r0">;"#, "CALL {callee}"), CALL),
        "error: listed twice",
        "twice",
    );
    expect(on_word_machine(&with(plain, "$r1 = MOV {callee}; CALLR $r1"), CALL), "error: $r1", "overwritten");
    let by_value = "%p:_(p0) = ABI_PARAMS passing(b); ABI_CALL &g, passing(b byval=1:4:4), %p(p0)";
    expect(on_word_machine(&with(plain, "CALL {callee}"), by_value), "error: byval", "byval");

    let skipping = "%a:_(s32) = G_CONSTANT i32 1; %b:_(s64) = G_CONSTANT i64 2; \
                    ABI_CALL &g, passing(bbb), %a(s32), %b(s64), %a(s32)";
    for (backfill, wanted) in [(false, "$r4 = COPY|!$r1 = COPY"), (true, "$r1 = COPY|!$r4 = COPY")] {
        let rules = format!(r#"AssignToReg<s32, "r{{0..6}}", align = value.bytes / 4, backfill = {backfill}>;"#);
        expect(on_word_machine(&with(&rules, "CALL {callee}"), skipping), wanted, &rules);
    }
}
