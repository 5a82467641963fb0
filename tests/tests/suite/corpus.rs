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
