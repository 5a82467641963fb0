use gisel_check::Explanation;
use gisel_legalizer::mir::{Opcode, Type};
use gisel_legalizer::rules::{self, Config, Method};
use gisel_legalizer::{Legalizer, Options, Step, Target};

/// The code blocks of a page that are marked with a language.
fn blocks<'t>(page: &'t str, language: &str) -> Vec<&'t str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn the_examples_of_the_rule_reference_compile() {
    let pages = [
        include_str!("../../../docs/rules.md"),
        include_str!("../../../docs/patterns.md"),
        include_str!("../../../docs/calls.md"),
        include_str!("../../../docs/machines.md"),
    ];
    let examples = pages.map(|page| blocks(page, "tablegen")).concat();
    assert!(examples.len() >= 6);
    for example in examples {
        rules::compile_text("example.td", example).unwrap_or_else(|errors| panic!("{errors}"));
    }
}

#[test]
fn the_rule_reference_names_every_lowering() {
    for method in &Method::ALL[1..] {
        assert!(include_str!("../../../docs/rules.md").contains(&format!("`{}`", method.name())), "{}", method.name());
    }
}

fn table(text: &str) -> &'static rules::Table {
    let machine = r#"def G_PHI, G_ADD : Rules { legal; } def : Machine<stack_pointer = "sp">;
        def : Runtime<integers = [32, 64], floats = [32, 64], libm = true, libc = true, atomics = [32, 64]>;"#;
    rules::compile_text("probe.td", &format!("{text} {machine}")).unwrap()
}

/// Whether an action is carried out on any of a few types.
fn works(opcode: Opcode, action: &str) -> bool {
    let text = |index: usize| action.replace("typeN", &format!("type{index}"));
    let bases = [Type::S32, Type::S64, Type::vector(4, Type::S32), Type::pointer(0, 64), Type::S16];
    (0..if action.contains("typeN") { opcode.type_count() } else { 1 }).any(|index| {
        // The second rule ends the rewriting after one step.
        let target = Target::new(table(&format!(
            "def {opcode} : Rules {{ {} if type0 in [s32, s64, v4s32, p0, s16, s1, v4s1]; legal; }}",
            text(index)
        )));
        let mut legalizer = Legalizer::new(&target, &Options::new("probe")).unwrap();
        let is_probed = |step: &(usize, Step)| step.1.rule().is_some_and(|rule| rule.file() == "probe.td");
        bases.into_iter().any(|base| {
            Explanation::new(&mut legalizer, opcode, &[base]).is_ok_and(|path| path.steps().iter().any(is_probed))
        })
    })
}

/// `UPDATE_EXPECT=1` rewrites the page.
#[test]
fn the_support_table_is_what_the_code_does() {
    let actions = [
        "widen typeN to s(2 * typeN.element.bits)",
        "narrow typeN to s(typeN.element.bits / 2)",
        "more typeN to typeN.with_lanes(8)",
        "fewer typeN to typeN.with_lanes(2)",
        "bitcast typeN to if typeN.is_scalar then v(2, s(typeN.bits / 2)) else if typeN.is_pointer then s64 else v2s64",
        "lower",
    ];
    let config = Config::new(table(""), &Options::new("probe"), None).unwrap();
    let mut page = "# Opcodes and actions\n\nWhat a rule can ask for on each opcode. A test makes this page by trying each action.\n\
                    Loads and stores also have `split`, and every opcode has `legal`, `custom` and `unsupported`.\n\n\
                    | Opcode | widen | narrow | more | fewer | bitcast | lower | libcall | Named lowerings |\n|---|---|---|---|---|---|---|---|---|\n"
        .to_owned();
    for opcode in Opcode::all().filter(|opcode| opcode.is_generic() && opcode.type_count() > 0) {
        let pairs = [[Type::S32; 2], [Type::S64, Type::S32], [Type::S32, Type::S64]];
        let marks = actions
            .map(|action| works(opcode, action))
            .into_iter()
            .chain([pairs.iter().any(|types| config.libcall(opcode, types).is_some())]);
        let marks: String = marks.map(|works| if works { " ✓ |" } else { " |" }).collect();
        let methods = Method::ALL
            .iter()
            .filter(|method| !matches!(method, Method::Usual | Method::BySingle) && method.applies_to(opcode));
        if marks.contains('✓') {
            page += &format!(
                "| {opcode} |{marks} {} |\n",
                methods.map(|method| method.name()).collect::<Vec<_>>().join(", ")
            );
        }
    }
    expect_test::expect_file!["../../../docs/support.md"].assert_eq(&page);
}
