//! The MIR tests under `mir/opcodes` have a case for all that `docs/support.md` promises.

use std::collections::BTreeSet;

/// Each opcode and action that a `# rules:` line asks for. The harness fails a case whose rule is not applied.
fn cases() -> BTreeSet<(String, String)> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mir/opcodes")).unwrap();
    let paths = files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "mir");
    let texts: Vec<String> = paths.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let case = |line: &str| {
        let (opcode, rule) = line.strip_prefix("# rules: def ")?.split_once(" : Rules { ")?;
        let action = match rule.split([' ', ';']).collect::<Vec<_>>()[..] {
            ["lower", "for" | "if" | "", ..] => "lower",
            ["lower", method, ..] => method,
            [action, ..] => action,
            [] => return None,
        };
        Some((opcode.to_owned(), action.to_owned()))
    };
    texts.iter().flat_map(|text| text.lines()).filter_map(case).collect()
}

fn supported() -> BTreeSet<(String, String)> {
    let cells = |line: &'static str| line.trim_matches('|').split('|').map(str::trim).collect::<Vec<_>>();
    let mut rows = include_str!("../../../docs/support.md").lines().filter(|line| line.starts_with("| ")).map(cells);
    let header = rows.next().unwrap();
    let mut pairs = BTreeSet::new();
    for row in rows {
        let marked = header.iter().zip(&row).filter(|cell| *cell.1 == "✓").map(|cell| *cell.0);
        let methods = row.last().unwrap().split(", ").filter(|method| !method.is_empty());
        pairs.extend(marked.chain(methods).map(|action| (row[0].to_owned(), action.to_owned())));
    }
    pairs
}

#[test]
fn every_supported_action_has_a_case() {
    let (supported, cases) = (supported(), cases());
    assert!(supported.len() > 900, "{}", supported.len());
    let missing: Vec<_> = supported.difference(&cases).collect();
    assert!(missing.is_empty(), "no case under tests/mir/opcodes for {missing:?}");
}

#[test]
fn every_generic_opcode_has_a_typed_view() {
    use gisel_legalizer::mir::{Module, Opcode, View};

    let mut unseen: BTreeSet<Opcode> = Opcode::all().filter(|opcode| opcode.is_generic()).collect();
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mir/opcodes")).unwrap();
    let paths = files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "mir");
    let others = "---\nname: f\nbody: |\n  bb.0:\n".to_owned() + &OTHERS.replace(';', "\n   ");
    for text in paths.map(|path| std::fs::read_to_string(path).unwrap()).chain([others]) {
        for function in Module::parse(&text).unwrap().functions() {
            for inst in function.all_insts() {
                assert!(!matches!(function.view(inst), View::Other { .. }), "{}", function.display_inst(inst));
                unseen.remove(&function.opcode(inst));
            }
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

/// The opcodes that have no action, and so no case.
const OTHERS: &str = "    %p:_(p0) = G_GLOBAL_VALUE @x; %c:_(p0) = G_CONSTANT_POOL %const.0; %n:_(s64) = G_VSCALE i64 2; \
    %a:_(p0) = G_PTRAUTH_GLOBAL_VALUE @x, 0, %p, 0; G_VASTART %p; G_TRAP; G_DEBUGTRAP; G_UBSANTRAP 1; \
    G_INTRINSIC intrinsic(@llvm.a); G_INTRINSIC_W_SIDE_EFFECTS intrinsic(@llvm.a); \
    G_INTRINSIC_CONVERGENT intrinsic(@llvm.a); G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS intrinsic(@llvm.a); \
    %b:_(p0) = G_BLOCK_ADDR blockaddress(@f, %ir-block.a); G_INVOKE_REGION_START; G_BRINDIRECT %p";
