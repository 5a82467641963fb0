use std::path::{Path, PathBuf};

use gisel_check::Explanation;
use gisel_legalizer::mir::op::G_BRJT;
use gisel_legalizer::mir::{Opcode, OperandKind, Type};
use gisel_legalizer::rules::{self, Action, Config, LegalizerInfo, Method, Query};
use gisel_legalizer::{Legalizer, Options, Step, Target};

/// The code blocks of a page that are marked with a language.
fn blocks<'t>(page: &'t str, language: &str) -> Vec<&'t str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// Every page of the manual, with its path.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = ["", "docs", "docs/rules", "docs/targets"].map(|folder| root.join(folder).read_dir().unwrap());
    let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn the_rules_in_the_manual_compile() {
    let pages = pages();
    let examples: Vec<&str> = pages.iter().flat_map(|(_, page)| blocks(page, "tablegen")).collect();
    assert!(examples.len() >= 35, "{}", examples.len());
    for example in examples {
        rules::compile_text("example.td", example).unwrap_or_else(|errors| panic!("{errors}"));
    }
}

#[test]
fn the_rules_beside_llvms_idioms_compile() {
    let rows = include_str!("../../../docs/from-llvm.md").lines().filter_map(|row| row.strip_suffix(";` |"));
    let idioms: Vec<&str> = rows.map(|row| row.rsplit_once('`').unwrap().1).collect();
    assert!(idioms.len() >= 25);
    for idiom in idioms {
        let text = format!("def M : Feature<\"m\">; def G_LOAD : Rules {{ {idiom}; }}");
        rules::compile_text("idiom.td", &text).unwrap_or_else(|errors| panic!("{errors}"));
    }
}

#[test]
fn each_link_of_the_manual_leads_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    for (path, page) in pages() {
        let prose: String = page.split('`').step_by(2).collect();
        for link in prose.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_section = || {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == section)
            };
            assert!(target.exists() && (section.is_empty() || has_section()), "{}: {link}", path.display());
        }
    }
}

#[test]
fn the_rule_reference_names_every_lowering() {
    for method in &Method::ALL[1..] {
        let row = format!("| `{}` |", method.name());
        assert!(include_str!("../../../docs/rules/actions.md").contains(&row), "{row}");
    }
}

/// The results and the operands of an opcode, with the type index of each register.
fn operands(opcode: Opcode) -> String {
    let list = |(count, repeats): (usize, bool), kind: &dyn Fn(usize) -> Option<OperandKind>| {
        let name = |at| match kind(at) {
            Some(OperandKind::Typed(index)) => format!("type{index}"),
            Some(OperandKind::Immediate | OperandKind::Integer | OperandKind::Float) => "imm".to_owned(),
            Some(OperandKind::Predicate) => "predicate".to_owned(),
            Some(OperandKind::Block) => "block".to_owned(),
            _ => "any".to_owned(),
        };
        // A phi repeats a pair.
        let mut group = vec![name(count), name(count + 1)];
        group.dedup();
        let repeated = repeats.then(|| format!("{}…", group.join(" and ")));
        (0..count).map(name).chain(repeated).collect::<Vec<_>>().join(", ")
    };
    let results = list(opcode.result_count(), &|at| opcode.result_kind(at));
    let sources = list(opcode.source_count(), &|at| opcode.source_kind(at));
    format!("{results} | {sources}")
}

/// A machine on which all is legal that `text` has no rule for, so the code around an instruction is never what fails.
fn table(text: &str) -> &'static rules::Table {
    let opcodes: Vec<&str> = Opcode::all().filter(|opcode| opcode.is_generic()).map(Opcode::name).collect();
    let text = format!("{text} def {} : Rules {{ legal; }}", opcodes.join(", "));
    let machine = r#"def : Machine<layout = "e", stack_pointer = "sp", flat_address_spaces = 256>;
        def : Runtime<integers = [32, 64], floats = [32, 64], libm = true, libc = true, atomics = [32, 64]>;"#;
    rules::compile_text("probe.td", &format!("{text} {machine}")).unwrap()
}

/// Whether an action is carried out on any of a few types.
fn works(opcode: Opcode, action: &str) -> bool {
    let text = |index: usize| action.replace("typeN", &format!("type{index}"));
    let condition = if opcode.type_count() > 0 { "if type0 in [s32, s64, v4s32, p0, s16, s1, v4s1]" } else { "" };
    let bases = [Type::S32, Type::S64, Type::vector(4, Type::S32), Type::pointer(0, 64), Type::S16];
    (0..if action.contains("typeN") { opcode.type_count() } else { 1 }).any(|index| {
        // The second rule ends the rewriting after one step.
        let target = Target::new(table(&format!("def {opcode} : Rules {{ {} {condition}; legal; }}", text(index))));
        let mut legalizer = Legalizer::new(&target, &Options::new("probe")).unwrap();
        let is_probed = |step: &(usize, Step)| step.1.rule().is_some_and(|rule| rule.file() == "probe.td");
        // The types of a jump table do not follow from one of them.
        let table_and_index = [Type::pointer(0, 64), Type::S64];
        bases.chunks(1).chain((opcode == G_BRJT).then_some(&table_and_index[..])).any(|types| {
            Explanation::new(&mut legalizer, opcode, types).is_ok_and(|path| path.steps().iter().any(is_probed))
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
    let mut defaults = LegalizerInfo::new(
        Config::new(rules::compile_text("empty.td", "").unwrap(), &Options::new("probe"), None).unwrap().into(),
        Some(gisel_legalizer::default_rules()),
    );
    let mut page = "# Opcodes and actions\n\n\
        What a rule can ask for on each generic opcode. A test makes this page by trying each action.\n\n\
        - *Results* and *Operands* give the type index of each register. A row of a rule lists `type0`, `type1` and `type2`.\n\
        - Every opcode also has `legal`, `custom` and `unsupported`, and loads and stores have `split`.\n\
        - *Assumed legal* marks what the default rules leave for your selector unless your rules say otherwise. The three\n  \
          `G_ASSERT` hints stay too, at the types that the machine adds and on pointers.\n\
        - An opcode with no mark at all is refused unless your rules say `legal` or `custom`, it is an\n  \
          [artifact](rules/actions.md#artifacts) that folds, or [the convention](calls.md#variable-arguments) lowers it.\n\
        - [Named lowerings](rules/actions.md#named-lowerings) are written `lower NAME`. Every float opcode also has `by_single`, and every\n  \
          lane-wise one `by_lanes` and `in_container`.\n\n\
        | Opcode | Results | Operands | Assumed legal | widen | narrow | more | fewer | bitcast | lower | libcall | Named lowerings |\n\
        |---|---|---|---|---|---|---|---|---|---|---|---|\n"
        .to_owned();
    for opcode in Opcode::all().filter(|opcode| opcode.is_generic()) {
        let pairs = [[Type::S32; 2], [Type::S64, Type::S32], [Type::S32, Type::S64]];
        let marks = actions
            .map(|action| works(opcode, action))
            .into_iter()
            .chain([pairs.iter().any(|types| config.libcall(opcode, types).is_some())]);
        let marks: String = marks.map(|works| if works { " ✓ |" } else { " |" }).collect();
        let methods = Method::ALL.iter().filter(|method| {
            !matches!(method, Method::Usual | Method::BySingle | Method::ByLanes | Method::InContainer)
                && method.applies_to(opcode)
        });
        let methods = methods.map(|method| method.name()).collect::<Vec<_>>().join(", ");
        let is_assumed = defaults.decide(&Query::new(opcode, &[Type::S32; 3])).action() == Action::Legal;
        page += &format!(
            "| {opcode} | {} |{} |{marks} {methods} |\n",
            operands(opcode),
            if is_assumed { " yes" } else { "" }
        );
    }
    expect_test::expect_file!["../../../docs/support.md"].assert_eq(&page);
}
