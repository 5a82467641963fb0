use gisel_check::{Explanation, FaultKind, check_table, html_report};
use gisel_legalizer::mir::Type;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::{Legalizer, Options, Target, done, rules};

use crate::{TOY16, legalizer, toy_legalizer, toy_with};

fn faults(target: &Target, options: &[Options]) -> Vec<(FaultKind, String)> {
    check_table(target, options).unwrap().faults().map(|fault| (fault.kind(), fault.to_string())).collect()
}

#[test]
#[ignore = "a long run"]
fn every_built_in_target_and_the_example_pass_the_check() {
    for target in gisel_targets::all().into_iter().chain([toy16::target()]) {
        let architecture = target.table().architectures().next().unwrap();
        let arguments = ["gisel", "check", &format!("-mtriple={architecture}")].map(str::to_owned);
        assert_eq!(gisel::main_with_arguments(&[target], arguments), std::process::ExitCode::SUCCESS, "{architecture}");
    }
}

/// On x86, one rule is reached only with SSE on and `llvm-selector` off, and i386 starts with neither.
#[test]
#[ignore = "a long run"]
fn a_rule_that_another_architecture_reaches_is_not_hidden() {
    let status = gisel::main_with_arguments(&gisel_targets::all(), ["gisel", "check", "-mtriple=i386"]);
    assert_eq!(status, std::process::ExitCode::SUCCESS);
}

#[test]
fn a_program_with_one_architecture_needs_no_triple() {
    let explain = |target| gisel::main_with_arguments(&[target], ["gisel", "explain", "G_ADD", "s16"]);
    assert_eq!(explain(toy16::target()), std::process::ExitCode::SUCCESS);
    assert_eq!(explain(gisel_targets::riscv::target()), std::process::ExitCode::from(2));
}

#[test]
fn planted_faults_are_found_at_their_rule() {
    use FaultKind::*;
    let planted = [
        (
            "def G_SDIV : Rules { widen type0 to s32 for [s16]; narrow type0 to s16 for [s32]; }",
            Impossible,
            "no way to narrow",
        ),
        (
            "def G_MUL : Rules { widen type0 to s32 for [s16]; narrow type0 to s16 for [s32]; }",
            Loop,
            "G_MUL s32: narrow",
        ),
        ("def G_ROTL, G_ROTR : Rules { lower by_reverse; }", Loop, "G_ROTR"),
        ("def G_UDIV : Rules { custom mine for [s16]; }", Loop, "custom mine"),
        ("def G_FSHL : Rules { legal if type0.bits >= 16; legal for [(s32, s32)]; }", Hidden, "comes first"),
        ("def G_ABS : Rules { lower; legal for [s16]; }", Hidden, "`lower`"),
        ("def G_SMIN : Rules { widen type0 to s8 for [s16]; }", Impossible, "s8 is not a wider scalar than s16"),
        (
            "def G_FREEZE : Rules { narrow type0 to s64 for [s32]; }",
            Impossible,
            "s64 is not a narrower scalar than s32",
        ),
        ("def G_UMAX : Rules { more type0 to v2s32 for [v4s32]; }", Impossible, "is not longer than"),
        ("def G_SMAX : Rules { bitcast type0 to v2s8 for [s32]; }", Impossible, "the size of s32"),
        ("def G_BITREVERSE : Rules { libcall for [s16]; }", Impossible, "no libcall"),
        ("def G_LOAD : Rules { custom mine if mem.atomic && type0 == s16; }", Loop, "p0 --atomic"),
        ("def G_STORE : Rules { libcall if mem.align < 2 && type0 == s48; }", Impossible, "--unaligned"),
        ("def G_FSQRT : Rules { lower; }", Impossible, "G_FSQRT has no lowering"),
    ];
    let hook = |b: &gisel_legalizer::Context<'_>, op: &gisel_legalizer::mir::Operation| done(b.emit(op));
    // Without an exchange, every atomic access would be a libcall.
    let text = planted.map(|fault| fault.0).join("\n") + "\ndef G_ATOMIC_CMPXCHG : Rules { legal for [(s16, p0)]; }";
    let found = faults(&toy_with(&text).with_hook("mine", hook), &[Options::new("toy16")]);
    for (line, (rule, kind, words)) in (1..).zip(planted) {
        let is_it = |fault: &(FaultKind, String)| {
            fault.0 == kind && fault.1.starts_with(&format!("toy.td:{line}: ")) && fault.1.contains(words)
        };
        assert!(found.iter().any(is_it), "{rule}\n{found:#?}");
    }
}

#[test]
fn a_missing_rule_is_a_gap() {
    let table = rules::compile_text("toy.td", &format!("def G_ADD : Rules {{ legal for [s8]; }} {TOY16}")).unwrap();
    let found = faults(&toy16::target().with_table(table), &[Options::new("toy16").with_features("+swap")]);
    assert!(found.iter().any(|fault| fault.0 == FaultKind::Gap && fault.1.contains("G_TRUNC s8 s16")), "{found:#?}");
}

#[test]
fn a_rule_file_loaded_at_run_time_is_the_generated_table() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (file, flags) in [("riscv.td", "-mtriple=riscv32 -mattr=+m,+d,+zbb"), ("aarch64.td", "-mtriple=aarch64")] {
        let path = folder.join(format!("includes-{file}"));
        std::fs::write(&path, format!("include \"{file}\"")).unwrap();
        let mut built_in = legalizer(flags);
        let loaded = built_in.target().clone().with_table(rules::compile_with(&path, gisel_rule_files::FILES).unwrap());
        assert_eq!(
            html_report(&mut Legalizer::new(&loaded, built_in.config().options()).unwrap()),
            html_report(&mut built_in)
        );
    }
}

#[test]
fn an_explanation_has_each_step_and_the_cost() {
    let explanation = Explanation::new(&mut legalizer("-mtriple=toy16"), G_ADD, &[Type::S32]).unwrap();
    let steps: Vec<_> = explanation.steps().iter().map(|(depth, step)| (*depth, step.opcode())).collect();
    assert_eq!((&steps[..], explanation.cost()), (&[(0, G_ADD), (1, G_UADDO), (2, G_ICMP)][..], Some(4)));
}

#[test]
fn the_report_tells_legal_cells_from_folded_and_fitted_ones() {
    let page = html_report(&mut legalizer("-mtriple=riscv32"));
    let colour = |instruction: &str| {
        let mut cells = page.split("<td class=\"").skip(1);
        let cell = cells.find(|cell| cell.lines().next().unwrap().contains(instruction)).expect(instruction);
        cell.split('"').next().unwrap()
    };
    assert_eq!(colour("(s32) = G_ADD "), "legal");
    assert_eq!(colour("(s64) = G_ADD "), "narrow");
    assert_eq!(colour("(s256) = G_CONSTANT "), "folded");
    assert_eq!(colour("(s256) = G_SEXT "), "folded");
    assert_eq!(colour("(s32) = G_SELECT "), "fitted");
    assert!(page.contains("<th>G_ICMP</th><th>type1</th>") && page.contains("<th>G_SELECT</th><th>type0</th>"));
}

#[test]
fn text_from_a_rule_file_stays_text() {
    let target = toy_with(r#"def G_ABS : Rules { unsupported "</td><script>alert('*/ } \ {x}')</script>"; }"#);
    let page = html_report(&mut toy_legalizer(&target));
    assert!(page.contains("&lt;script&gt;") && page.matches("<script").count() == 1);
    let generated = rules::generate(target.table(), "toy.td");
    assert!(
        generated
            .iter()
            .any(|file| file.text().contains(r#"Step::Unsupported("</td><script>alert('*/ } \\ {x}')</script>")"#))
    );
}
