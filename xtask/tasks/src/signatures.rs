//! Holding the calling conventions against clang: functions from the builder call C, and are called by it.

use std::fmt::Write;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use gisel_check::signatures::{CType, Prototype, Route, SLOT};
use gisel_legalizer::Options;
use gisel_legalizer::mir::{FloatFormat, Module};
use rayon::prelude::*;

use crate::tools::{legalizer, llvm};

/// The flags of gisel and llc, those of clang, and the emulator.
#[rustfmt::skip]
const MACHINES: [(&str, &str, &str); 14] = [
    ("-mtriple=riscv64-linux-gnu -mattr=+m,+a,+f,+d,+c -target-abi=lp64d", "-march=rv64gc -mabi=lp64d", "qemu-riscv64"),
    ("-mtriple=riscv64-linux-gnu -mattr=+m,+f,+d -target-abi=lp64", "-march=rv64gc -mabi=lp64", "qemu-riscv64"),
    ("-mtriple=riscv32-linux-gnu -mattr=+m,+f,+d -target-abi=ilp32d", "-march=rv32gc -mabi=ilp32d", "qemu-riscv32"),
    ("-mtriple=riscv32-linux-gnu -mattr=+m,+f -target-abi=ilp32f", "-march=rv32imf -mabi=ilp32f", "qemu-riscv32"),
    ("-mtriple=riscv32-linux-gnu", "-march=rv32i -mabi=ilp32", "qemu-riscv32"),
    ("-mtriple=aarch64-linux-gnu", "", "qemu-aarch64"),
    ("-mtriple=x86_64-linux-gnu", "", "qemu-x86_64"),
    ("-mtriple=armv7-linux-gnueabihf -mattr=+vfp3", "-mfpu=vfpv3", "qemu-arm"),
    ("-mtriple=armv7-linux-gnueabi -mattr=+soft-float", "-mfloat-abi=soft", "qemu-arm"),
    ("-mtriple=thumbv7-linux-gnueabihf -mattr=+vfp3", "-mfpu=vfpv3", "qemu-arm"),
    ("-mtriple=armv5te-linux-gnueabi", "-mfloat-abi=soft", "qemu-arm"),
    ("-mtriple=mipsel-linux-gnu -mattr=+mips32r2", "-mfp32", "qemu-mipsel"),
    ("-mtriple=mips-linux-gnu -mattr=+mips32r2", "-mfp32", "qemu-mips"),
    ("-mtriple=mipsel-linux-gnu -mattr=+mips32r2,+soft-float", "-msoft-float", "qemu-mipsel"),
];

/// A program that needs no C library. It exits with zero, or with one more than the index of the first wrong call.
const RUNTIME: &str = r#"
#include <stdarg.h>
_Alignas(16) unsigned char given[32 * SLOT], seen[32 * SLOT];
#define AT(area, slot, T) (*(T *)(area + slot * SLOT))
void *memcpy(void *to, const void *from, __SIZE_TYPE__ n) {
    for (__SIZE_TYPE__ i = 0; i < n; i++) ((volatile char *)to)[i] = ((const char *)from)[i];
    return to;
}
void *__aeabi_memcpy4(void *to, const void *from, __SIZE_TYPE__ n) { return memcpy(to, from, n); }
static unsigned state = 1;
static void fill(void) {
    // No float is a NaN, since no byte has bit 4 set. The sign bits vary.
    for (unsigned i = 0; i < sizeof given; i++) {
        state ^= state << 13, state ^= state >> 17, state ^= state << 5;
        ((volatile unsigned char *)given)[i] = state & 0xef, ((volatile unsigned char *)seen)[i] = 0;
    }
}
static int same(int slot, int size) {
    for (int i = 0; i < size; i++) if (given[slot * SLOT + i] != seen[slot * SLOT + i]) return 0;
    return 1;
}
static int all(void);
void _start(void) {
    long status = all();
#if __riscv
    __asm__ volatile("mv a0, %0; li a7, 93; ecall" : : "r"(status));
#elif __aarch64__
    __asm__ volatile("mov x0, %0; mov x8, 93; svc 0" : : "r"(status));
#elif __arm__
    __asm__ volatile("mov r0, %0; mov r7, #1; svc 0" : : "r"(status));
#elif __mips__
    __asm__ volatile("move $4, %0; li $2, 4001; syscall" : : "r"(status));
#else
    __asm__ volatile("syscall" : : "a"(60), "D"(status));
#endif
}
"#;

/// The exit status tells the calls of one program apart.
const BATCH: u64 = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only the machines whose flags contain one of these, such as arm
    only: Vec<String>,
    /// How many hundreds of signatures to try on each machine
    #[arg(long, default_value_t = 5)]
    batches: u64,
}

fn integer(bits: u32, is_signed: bool) -> String {
    let sign = if is_signed { "signed" } else { "unsigned" };
    let standard = [(8, "char"), (16, "short"), (32, "int"), (64, "long long"), (128, "__int128")];
    match standard.iter().find(|entry| entry.0 == bits) {
        Some((_, name)) => format!("{sign} {name}"),
        None => format!("{sign} _BitInt({bits})"),
    }
}

/// The type in C, and the type that holds it in a slot.
fn spelled(ty: CType) -> [String; 2] {
    let both = |name: &str| [name.to_owned(), name.to_owned()];
    match ty {
        CType::Integer(bits, is_signed) => [bits, bits.next_power_of_two().max(8)].map(|bits| integer(bits, is_signed)),
        CType::Float(FloatFormat::Single) => both("float"),
        CType::Float(_) => both("double"),
        CType::Pointer => both("void *"),
        CType::Words(count) => both(&format!("struct words{count}")),
    }
}

/// The C side of one signature: its own callee and caller, and a test of each direction.
fn c_side(n: usize, prototype: &Prototype) -> String {
    let types: Vec<[String; 2]> =
        prototype.parameters.iter().chain([&prototype.result]).map(|&ty| spelled(ty)).collect();
    let last = types.len() - 1;
    let fixed = prototype.fixed.unwrap_or(types.len() - 1);
    let [result, result_slot] = &types[last];
    let list = |range: std::ops::Range<usize>, item: &dyn Fn(usize, &str, &str) -> String, between: &str| {
        Vec::from_iter(range.map(|at| item(at, &types[at][0], &types[at][1]))).join(between)
    };
    let dots = if prototype.fixed.is_some() { ", ..." } else { "" };
    let parameters = list(0..fixed, &|at, ty, _| format!("{ty} p{at}"), ", ") + dots;
    let mut variable = list(fixed..last, &|at, ty, _| format!("{ty} p{at} = va_arg(list, {ty});"), " ");
    if prototype.fixed.is_some() {
        variable.insert_str(0, &format!("va_list list; va_start(list, p{}); ", fixed - 1));
    }
    let stores = list(0..last, &|at, _, slot| format!("AT(seen, {at}, {slot}) = p{at};"), " ");
    let arguments = list(0..last, &|at, _, slot| format!("AT(given, {at}, {slot})"), ", ");
    let narrowed = list(
        0..last + 1,
        &|at, ty, slot| format!("{{ {ty} v = AT(given, {at}, {slot}); AT(given, {at}, {slot}) = v; }}"),
        " ",
    );
    let checks = list(0..last + 1, &|at, _, slot| format!("same({at}, sizeof({slot}))"), " && ");
    format!(
        "{result} c_callee{n}({parameters}) {{ {variable} {stores} return AT(given, {last}, {result_slot}); }}\n\
         {result} callee{n}({parameters}); void caller{n}(void);\n\
         static __attribute__((noinline)) int test{n}(int from_c) {{\n    fill(); {narrowed}\n    \
         if (from_c) AT(seen, {last}, {result_slot}) = callee{n}({arguments}); else caller{n}();\n    return {checks};\n}}\n"
    )
}

/// The first call of a batch that goes wrong.
fn first_fault((flags, c_flags, emulator): (&str, &str, &str), batch: u64) -> Result<Option<String>> {
    let options = Options::from_flags(flags);
    let mut legalizer = legalizer(&options)?;
    let word_bits = legalizer.config().layout().pointer(0).bits();
    // Clang makes a large structure `byval` on these. Elsewhere it passes a pointer to a copy, as RISC-V's `byval` does.
    let with_structures = !flags.contains("aarch64");
    let seeds = batch * BATCH..(batch + 1) * BATCH;
    let prototypes: Vec<Prototype> = seeds.map(|seed| Prototype::random(seed, word_bits, with_structures)).collect();

    let mut module = Module::new(options.triple());
    let mut c = format!("#define SLOT {SLOT}\n{RUNTIME}");
    (5..=16).try_for_each(|count| writeln!(c, "struct words{count} {{ unsigned word[{count}]; }};"))?;
    for (n, prototype) in prototypes.iter().enumerate() {
        let mut callee = format!("c_callee{n}");
        let mut functions = vec![prototype.callee(&legalizer, &format!("callee{n}"))];
        if prototype.route == Route::Tail {
            functions.push(prototype.forwarder(&legalizer, &format!("forwarder{n}"), &callee));
            callee = format!("forwarder{n}");
        }
        functions.push(prototype.caller(&legalizer, &format!("caller{n}"), &callee));
        for function in functions {
            module.push(legalizer.into_legal(function)?);
        }
        c += &c_side(n, prototype);
    }
    let tests = (0..2 * BATCH).map(|at| format!("if (!test{}({})) return {};\n", at / 2, at % 2, at + 1));
    c += &format!("static int all(void) {{\n{}return 0; }}\n", tests.collect::<String>());

    // It stays if the program fails.
    let folder = tempfile::Builder::new().prefix("gisel-signatures-").tempdir()?.keep();
    let [mir, object, source, program] =
        ["ours.mir", "ours.o", "main.c", "program"].map(|name| folder.join(name).display().to_string());
    // The program is static, and LLVM's x86 selector cannot take an address from the global offset table.
    let text =
        module.to_string().replace("= external ", "= external dso_local ").replace("declare ", "declare dso_local ");
    std::fs::write(&mir, text)?;
    std::fs::write(&source, c)?;
    let run = |tool: &str, words: &str, paths: &[&str]| -> Result<()> {
        let arguments: Vec<&str> = words.split_whitespace().chain(paths.iter().copied()).collect();
        llvm(tool, &arguments, "")?
            .map(drop)
            .map_err(|problem| anyhow!("{tool} fails in {}: {problem}", folder.display()))
    };
    let resume = "-global-isel -global-isel-abort=1 -start-after=legalizer -no-stack-coloring -verify-machineinstrs -filetype=obj";
    run("llc", &format!("{flags} {resume}"), &[&mir, "-o", &object])?;
    let link = "-O1 -w -fno-pic -fno-strict-aliasing -ffreestanding -nostdlib -static -fuse-ld=lld -Wl,-e,_start -mstackrealign";
    run("clang", &format!("--target={} {c_flags} {link}", options.triple()), &[&source, &object, "-o", &program])?;

    let status =
        Command::new(emulator).arg(&program).status().with_context(|| format!("this task needs {emulator}"))?;
    Ok(match status.code().map(|code| code as usize) {
        Some(0) => std::fs::remove_dir_all(&folder).map(|()| None)?,
        Some(code) => {
            let direction = ["calling C", "called from C"][(code - 1) % 2];
            Some(format!("{direction}, in {}: {:?}", folder.display(), prototypes.get((code - 1) / 2)))
        }
        None => Some(format!("it crashes, in {}", folder.display())),
    })
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let is_wanted = |flags: &str| arguments.only.is_empty() || arguments.only.iter().any(|word| flags.contains(word));
    let mut passed = true;
    for machine in MACHINES.into_iter().filter(|machine| is_wanted(machine.0)) {
        let outcome = |batch| first_fault(machine, batch).unwrap_or_else(|error| Some(format!("{error:#}")));
        let faults: Vec<String> = (0..arguments.batches).into_par_iter().filter_map(outcome).collect();
        match faults.first() {
            None => println!("{}: {} signatures right in both directions", machine.0, arguments.batches * BATCH),
            Some(fault) => println!("{}: {} batches wrong, the first {fault}", machine.0, faults.len()),
        }
        passed &= faults.is_empty();
    }
    Ok(passed)
}
