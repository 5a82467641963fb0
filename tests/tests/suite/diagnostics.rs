use gisel_legalizer::rules::compile_text;

/// Each case is one line of `rule-errors.txt`. `UPDATE_EXPECT=1` rewrites the snapshot.
#[test]
fn every_error_underlines_its_place_and_names_its_cause() {
    let case =
        |text: &str| format!("{}\n\n", compile_text("bad.td", &text.replace("\\n", "\n")).map(drop).expect_err(text));
    let all: String = include_str!("../../rule-errors.txt").lines().map(case).collect();
    expect_test::expect_file!["../../rule-errors.out"].assert_eq(&all);
}

#[test]
fn huge_rule_files_are_refused() {
    let doubling: String = (0..60).map(|at| format!("defvar x{} = x{at} + x{at};\n", at + 1)).collect();
    let loops = "foreach i = 0..60000 in { foreach j = 0..60000 in { defvar k = i; } }";
    for text in
        [format!("defvar x = {}1;", "(".repeat(100_000)), format!("defvar x0 = [s8];\n{doubling}"), loops.to_owned()]
    {
        let message = compile_text("huge.td", &text).map(drop).unwrap_err().to_string();
        assert!(message.contains("more than") || message.contains("deep"), "{message:.200}");
    }
}
