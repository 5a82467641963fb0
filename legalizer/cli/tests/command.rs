//! The command, as a user runs it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const AVERAGE: &str = include_str!("../../../samples/average.mir");
const NO_FLOAT: &str = "---\nname: hard\nbody: |\n  bb.0:\n    %p:_(p0) = COPY $x10\n    %x:_(s96) = G_LOAD %p :: (load (s96))\n    \
                   %y:_(s96) = G_FSIN %x\n    G_STORE %y, %p :: (store (s96))\n...\n";

struct Folder(PathBuf);

impl Folder {
    fn new(name: &str, files: &[(&str, &str)]) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("a folder for {name}"));
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        files.iter().for_each(|(name, text)| fs::write(path.join(name), text).unwrap());
        Folder(path)
    }

    /// The exit status, and all that was printed.
    fn gisel(&self, arguments: &str) -> (i32, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_gisel"))
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    #[track_caller]
    fn expect(&self, arguments: &str, status: i32, words: &str) {
        let (found, output) = self.gisel(arguments);
        assert!(found == status && output.contains(words), "gisel {arguments}: status {found}\n{output}");
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }
}

/// lit gives the file's path, and `update_mir_test_checks.py` its text.
#[cfg(unix)]
#[test]
fn by_the_name_llc_it_takes_llcs_line() {
    let folder = Folder::new("llc", &[("in.mir", AVERAGE), ("in.ll", "define i32 @f(i32 %x) { ret i32 %x }")]);
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_gisel"), folder.0.join("llc")).unwrap();
    let llc = |line: &str| {
        let mut command = Command::new(folder.0.join("llc"));
        command.args(line.split(' ')).current_dir(&folder.0).stdin(fs::File::open(folder.0.join("in.mir")).unwrap());
        let output = command.output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let legal = folder.gisel("legalize in.mir -mtriple=riscv32").1;
    assert_eq!(
        llc("-mtriple=riscv32 -run-pass=legalizer -verify-machineinstrs -pass-remarks-missed=gisel* in.mir -o -"),
        legal
    );
    assert_eq!(llc("-mtriple=riscv32 -run-pass legalizer -o - -x mir"), legal);
    assert!(llc("-mtriple=riscv32 -global-isel -stop-after=legalizer in.ll -o -").contains("legalized: true"));
    assert!(llc("-mtriple=riscv32 -global-isel -stop-before=legalizer in.ll -o -").contains("ABI_PARAMS"));
    assert!(llc("-mtriple=riscv32 in.ll -o -").contains("\tret\n"));
}

#[test]
fn committed_tables_are_checked() {
    let folder = Folder::new("tables", &[("my.td", "def G_ADD : Rules { legal for [s32]; }")]);
    folder.expect("gen-rules my.td -o src/generated --check", 1, "table.rs is stale");
    folder.expect("gen-rules my.td -o src/generated", 0, "");
    folder.expect("gen-rules ./my.td -o src/generated --check", 0, "");
    fs::write(folder.0.join("my.td"), "def G_ADD : Rules { legal for [s64]; }").unwrap();
    folder.expect("gen-rules my.td -o src/generated --check", 1, "table.rs is stale");
}

#[test]
fn a_run_line_of_llc_works() {
    let folder = Folder::new("run lines", &[("in.mir", AVERAGE)]);
    let flags = "-mtriple=riscv32 -mattr -m -O0 -run-pass=legalizer -global-isel -verify-machineinstrs -simplify-mir -x mir --code-model=small";
    folder.expect(&format!("legalize {flags} in.mir -o -"), 0, "legalized: true");
    folder.expect("legalize in.mir -mtriple riscv32 -time-passes -o out.mir", 0, "  Legalizer\n");
    folder.expect("legalize in.mir -mtriple=riscv32 --trace -o out.mir", 0, "G_UAVGFLOOR s64: lower (defaults.td:");
    folder.expect("legalize in.mir -mtriple=riscv32 --validate -o watched.mir", 0, " rewrites validated, 0 skipped");
    assert_eq!(folder.read("watched.mir"), folder.read("out.mir"));
    folder.expect("validate in.mir out.mir -mtriple=riscv32", 0, "1 equal, 0 different, 0 skipped");
    folder.expect(
        "run out.mir -mtriple=riscv32 --set x10=-1 --set x11=0xffffffff --set x12=5",
        0,
        "$x10 = 0x2\n$x11 = 0x80000000\n",
    );
}

#[test]
fn a_failure_leaves_the_output_as_it_was() {
    let folder = Folder::new("failures", &[("in.mir", &format!("{AVERAGE}{NO_FLOAT}")), ("out.mir", "precious")]);
    folder.expect("legalize in.mir -mtriple=riscv32 -o out.mir", 1, "in.mir:26:5: error: cannot legalize `hard`");
    assert_eq!((folder.read("out.mir"), fs::read_dir(&folder.0).unwrap().count()), ("precious".to_owned(), 2));
    folder.expect(
        "legalize in.mir -mtriple=riscv32 -global-isel-abort=2 -o in.mir",
        0,
        "warning: cannot legalize `hard`",
    );
    let output = folder.read("in.mir");
    assert!(output.contains("failedISel: true") && output.contains("G_FSIN") && !output.contains("G_UAVGFLOOR"));
}

#[test]
fn a_bad_call_says_what_is_wrong() {
    let selected = AVERAGE.replace("body:", "selected: true\nbody:");
    let files = [
        ("in.mir", AVERAGE),
        ("empty.mir", ""),
        ("ir.ll", "define void @f() {\n}\n"),
        ("selected.mir", &selected),
        ("bad.mir", &AVERAGE.replace("(s64)", "(q64)")),
    ];
    let folder = Folder::new("bad calls", &files);
    fs::write(folder.0.join("code.bc"), b"BC\xc0\xde").unwrap();
    for (arguments, words) in [
        ("in.mir", "give -mtriple"),
        ("in.mir -mtriple=risc32", "did you mean `riscv32`"),
        ("in.mir -mtriple=riscv32 -mattr=+zbbb", "`zbb`"),
        ("in.mir -mtriple=riscv32 -mcpu=sifive-u75", "`sifive-u74`"),
        ("in.mir -mtriple=riscv32 -target-abi=ilp33", "unknown ABI"),
        ("in.mir -mtripel=riscv32", "--mtriple"),
        ("missing.mir -mtriple=riscv32", "cannot read missing.mir"),
        ("empty.mir -mtriple=riscv32", "the file is empty"),
        ("ir.ll -mtriple=riscv32", "ir.ll:2:1: error: expected an instruction"),
        ("code.bc -mtriple=riscv32", "LLVM bitcode"),
        ("selected.mir -mtriple=riscv32", "already selected"),
        ("bad.mir -mtriple=riscv32", "bad.mir:12:10: error: "),
        ("in.mir -mtriple=riscv32 -o no/such/folder", "cannot write"),
    ] {
        folder.expect(&format!("legalize {arguments}"), 2, words);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not() {
    let folder = Folder::new("devices", &[("in.mir", &AVERAGE.repeat(2000))]);
    folder.expect("legalize in.mir -mtriple=riscv32 -o /dev/full", 2, "cannot write /dev/full");
    let mut command = Command::new(env!("CARGO_BIN_EXE_gisel"));
    command.args(["legalize", "in.mir", "-mtriple=riscv32"]).current_dir(&folder.0);
    let mut child = command.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn threads_do_not_change_the_output() {
    let many: String = (0..400)
        .map(|at| {
            AVERAGE
                .replace("name: average", &format!("name: f{at}"))
                .replace("UAVGFLOOR", ["MUL", "SDIV", "ROTL"][at % 3])
        })
        .collect();
    let folder = Folder::new("threads", &[("in.mir", &many)]);
    assert_eq!(
        folder.gisel("legalize in.mir -mtriple=riscv32 -j 3"),
        (0, folder.gisel("legalize in.mir -mtriple=riscv32 -j1").1)
    );
}

#[test]
fn findings_exit_with_one() {
    let spins = "---\nname: f\nbody: |\n  bb.0:\n  bb.1:\n    G_BR %bb.1\n";
    let folder = Folder::new(
        "findings",
        &[("in.mir", AVERAGE), ("wrong.mir", &AVERAGE.replace("UAVGFLOOR", "UAVGCEIL")), ("spins.mir", spins)],
    );
    folder.expect("validate in.mir wrong.mir -mtriple=riscv32", 1, "average: differs: $x10 is ");
    folder.expect("run spins.mir -mtriple=riscv32 --step-limit 100", 1, "did not end within 100 steps");
    folder.expect("explain G_FSIN s64 -mtriple=nvptx64", 1, "cannot be legalized");
}

#[test]
fn a_rule_file_can_change_a_built_in_target() {
    let folder =
        Folder::new("rules", &[("riscv.td", "def G_ABS : Rules { legal for [s32]; }\ninclude \"riscv.td\"\n")]);
    folder.expect("explain G_ABS s32 -mtriple=riscv32", 0, "becomes 4 instructions");
    folder.expect("explain G_ABS s32 -mtriple=riscv32 --rules riscv.td", 0, "is legal");
}

#[test]
fn proving_without_z3_says_what_to_install() {
    let output = Command::new(env!("CARGO_BIN_EXE_gisel"))
        .args(["prove", "G_ADD", "s8", "-mtriple=riscv32"])
        .env("PATH", "")
        .output()
        .unwrap();
    assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("apt install z3"));
}

/// Each `tablegen` block is added to toy16.td, and each that starts with a file's name to that file. Each `$ gisel` line
/// must print the lines below it, but for `...`, and one with no lines below it must succeed.
fn follow(page: &str, folder: &Folder) -> usize {
    let (mut files, mut commands) = (HashMap::<&str, String>::new(), 0);
    for block in page.split("```").skip(1).step_by(2) {
        let named = block.split_once("\n// ").filter(|own| matches!(own.0, "tablegen" | "text"));
        let named = named.and_then(|own| own.1.split_once(".td\n")).filter(|own| !own.0.contains(char::is_whitespace));
        if let Some((name, more)) = named.or(block.strip_prefix("tablegen\n").map(|more| ("toy16", more))) {
            let text = files.entry(name).or_default();
            *text += more;
            fs::write(folder.0.join(format!("{name}.td")), text).unwrap();
        } else if let Some(text) = block.strip_prefix("yaml\n") {
            let name = text.lines().find_map(|line| line.strip_prefix("name: ")).unwrap();
            fs::write(folder.0.join(format!("{name}.mir")), text).unwrap();
        }
        for command in block.split("$ gisel ").skip(1) {
            let (arguments, shown) = command.split_once('\n').unwrap();
            let (status, output) = folder.gisel(arguments);
            assert!(status == 0 || !shown.is_empty(), "gisel {arguments}\n{output}");
            assert!(shown.split("...").all(|piece| output.contains(piece.trim())), "gisel {arguments}\n{output}");
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_commands_of_the_tutorial_and_the_readme_print_what_they_show() {
    let folder = Folder::new("the tutorial", &[]);
    fs::create_dir(folder.0.join("samples")).unwrap();
    fs::write(folder.0.join("samples/average.mir"), AVERAGE).unwrap();
    fs::write(folder.0.join("samples/mean.ll"), include_str!("../../../samples/mean.ll")).unwrap();
    assert!(follow(include_str!("../../../docs/tutorial.md"), &folder) >= 6);
    assert!(follow(include_str!("../../../README.md"), &folder) >= 2);
}

#[test]
fn every_subcommand_reads_the_binary_form() {
    let folder = Folder::new(
        "binaries",
        &[("in.mir", AVERAGE), ("kernels.mir", include_str!("../../../tests/data/kernels.mir"))],
    );
    folder.expect("convert in.mir -o in.gsl --to binary", 0, "");
    assert_eq!(folder.gisel("convert in.gsl --to text"), folder.gisel("convert in.mir --to text"));
    assert_eq!(folder.gisel("legalize in.gsl -mtriple=riscv32"), folder.gisel("legalize in.mir -mtriple=riscv32"));
    folder.expect("run in.gsl -mtriple=riscv32 --set x10=10", 0, "$x10 = 0x5");
    folder.expect(
        "info kernels.mir",
        0,
        "kernel old: 1 instructions\n  max threads [16, 1, 4]\n  max threads total 64\n",
    );
    folder.expect("info kernels.mir --json", 0, r#""parameter_roles":[[1,"grid_constant"],[2,"rdoimage"]]"#);
}

#[test]
fn a_wave_runs_with_one_value_or_one_for_each_lane() {
    let sum = "---\nname: f\nbody: |\n  bb.0:\n    %x:_(s32) = COPY $vgpr0\n    %y:_(s32) = COPY $vgpr1\n    \
               %first:_(s32) = G_INTRINSIC_CONVERGENT intrinsic(@llvm.amdgcn.readfirstlane), %y\n    \
               %sum:_(s32) = G_ADD %x, %first\n    $vgpr0 = COPY %sum\n";
    let folder = Folder::new("waves", &[("in.mir", sum)]);
    folder.expect("run in.mir -mtriple=amdgcn --set vgpr1=2 --set vgpr0=3", 0, "$vgpr0 = 0x5\n");
    folder.expect(
        "run in.mir -mtriple=amdgcn --set vgpr0=1,2,3 --set vgpr1=16,32 --exec 0x6",
        0,
        "$vgpr0 = -, 0x22, 0x23, -",
    );
}

#[test]
fn a_function_of_another_target_is_named_as_such() {
    let folder = Folder::new("another target", &[("in.mir", AVERAGE)]);
    folder.expect(
        "legalize in.mir -mtriple=x86_64-linux-gnu",
        2,
        "`$x10` is a register of aarch64 or riscv32, not of x86_64",
    );
}

#[test]
fn check_and_fuzz_count_what_they_did_not_try() {
    let rules = "def int_toy_id : Intrinsic<[i32], [], [NoMem]>; def int_toy_id : Rules { legal; }";
    let folder = Folder::new("not tried", &[("toy.td", rules)]);
    let (_, output) = folder.gisel("check --rules toy.td --list-not-tried");
    assert!(output.contains("not tried: llvm.toy.id") && output.contains("cases were not tried"), "{output}");
    folder.expect("fuzz -mtriple=riscv32 G_READCYCLECOUNTER", 2, "G_READCYCLECOUNTER");
}

#[test]
fn legalize_prints_no_comment_and_convert_keeps_them() {
    let commented =
        format!("# CHECK: at the top\n{}", AVERAGE.replace("  bb.0:\n", "  bb.0:\n    ; CHECK: in the body\n"));
    let folder = Folder::new("comments", &[("in.mir", &format!("{commented}# CHECK: between\n{NO_FLOAT}"))]);
    let (status, output) = folder.gisel("legalize in.mir -mtriple=riscv32 -global-isel-abort=2");
    assert!(status == 0 && !output.contains("CHECK"), "{output}");
    folder.expect("convert in.mir --to text", 0, "# CHECK: at the top");
}

#[test]
fn a_key_that_would_hide_code_is_an_error() {
    for (wrong, words) in [
        ("Body:", "did you mean `body`"),
        ("code:", "`code` holds the blocks of a function"),
        ("name: again\nbody:", "the key `name` is given twice"),
    ] {
        let folder = Folder::new("keys", &[("in.mir", &AVERAGE.replace("body:", wrong))]);
        folder.expect("legalize in.mir -mtriple=riscv32", 2, words);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_goes_through_links_and_open_descriptors() {
    let folder = Folder::new("links", &[("in.mir", AVERAGE), ("log", "kept\n")]);
    std::os::unix::fs::symlink("real", folder.0.join("link")).unwrap();
    folder.expect("legalize in.mir -mtriple=riscv32 -o link", 0, "");
    assert!(folder.0.join("link").is_symlink() && folder.read("real").contains("legalized: true"));

    let with_output = |arguments: &str, file: PathBuf| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gisel"));
        command.args(arguments.split(' ')).current_dir(&folder.0);
        command.stdout(fs::OpenOptions::new().append(true).open(file).unwrap()).output().unwrap().status.code()
    };
    assert_eq!(with_output("legalize in.mir -mtriple=riscv32 -o /dev/stdout", folder.0.join("log")), Some(0));
    assert_eq!(folder.read("log"), format!("kept\n{}", folder.read("real")));
    for arguments in
        ["explain G_ADD s65 -mtriple=riscv32", "info in.mir", "validate in.mir real -mtriple=riscv32", "--help"]
    {
        assert_eq!(with_output(arguments, "/dev/full".into()), Some(2), "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn a_solver_that_cannot_start_is_an_error() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new("solver", &[("z3", "#!/bin/sh\necho 'libz3.so: not found' >&2\nexit 127\n")]);
    fs::set_permissions(folder.0.join("z3"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gisel"));
    let output =
        command.args(["prove", "G_SADDSAT", "s64", "-mtriple=riscv32"]).env("PATH", &folder.0).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("z3"));
}
