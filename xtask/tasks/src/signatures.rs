//! Holding the calling conventions against clang: functions from the builder call C, and are called by it.
//!
//! These are the machines whose code llc finishes. For one whose rule file has its instructions, `gisel conform` does it.

use std::process::Command;

use anyhow::{Context, Result, anyhow};
use gisel_check::signatures::{self, Prototype};
use gisel_legalizer::Options;
use gisel_legalizer::mir::Module;
use rayon::prelude::*;

use crate::tools::{legalizer, llvm};

/// The flags of gisel and llc, those of clang, and the emulator.
#[rustfmt::skip]
const MACHINES: [(&str, &str, &str); 9] = [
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
void *__aeabi_memcpy4(void *to, const void *from, __SIZE_TYPE__ n) { return memcpy(to, from, n); }
static int all(void);
void _start(void) {
    long status = all();
#if __aarch64__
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

/// The first call of a batch that goes wrong.
fn first_fault((flags, c_flags, emulator): (&str, &str, &str), batch: u64) -> Result<Option<String>> {
    let options = Options::from_flags(flags);
    let mut legalizer = legalizer(&options)?;
    let word_bits = legalizer.config().layout().pointer(0).bits();
    // Clang makes a large structure `byval` on these.
    let with_structures = !flags.contains("aarch64");
    let seeds = batch * BATCH..(batch + 1) * BATCH;
    let prototypes: Vec<Prototype> = seeds.map(|seed| Prototype::random(seed, word_bits, with_structures)).collect();

    let mut module = Module::new(options.triple());
    let mut c = signatures::prelude() + RUNTIME;
    for (n, prototype) in prototypes.iter().enumerate() {
        for function in prototype.functions(&legalizer, n) {
            module.push(legalizer.into_legal(function)?);
        }
        c += &prototype.c_side(n);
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
