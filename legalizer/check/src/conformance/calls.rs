//! Random signatures, called from C and calling it.

use gisel_legalizer::Legalizer;

use super::{Conformance, ProgramOutcome, ProgramRunner, shortest_failing};
use crate::signatures::{CType, Prototype, prelude};

/// So many fit in 64 KiB.
const BATCH: usize = 8;

fn run_batch(
    legalizer: &Legalizer,
    prototypes: &[Prototype],
    directions: &[u8],
    run: ProgramRunner<'_>,
) -> ProgramOutcome {
    let numbered = || prototypes.iter().enumerate();
    let sides: String = numbered().map(|(n, own)| own.c_side(n)).collect();
    let tests: String =
        numbered().flat_map(|(n, _)| directions.iter().map(move |from_c| format!(" && test{n}({from_c})"))).collect();
    // Several rounds, so that each narrow integer is negative in one.
    let main =
        format!("int main(void) {{ for (int round = 0; round < 8; round++) if (!(1{tests})) return 1; return 0; }}\n");
    run(numbered().flat_map(|(n, own)| own.functions(legalizer, n)).collect(), &(prelude() + &sides + &main))
}

/// Whether the call goes wrong even from C to C, as some do with a compiler that is seldom used.
fn fails_in_c(prototype: &Prototype, run: ProgramRunner<'_>) -> bool {
    // The compiler cannot see through the pointer, so it makes a real call.
    let pointer = "#define callee0 (*volatile pointer0)\n";
    let main = "void caller0(void) {}\nint main(void) { pointer0 = c_callee0; for (int round = 0; round < 8; round++) if (!test0(1)) return 1; return 0; }\n";
    let side = prototype.c_side(0).replace("r = callee0(", "r = pointer0(");
    run(Vec::new(), &(prelude() + pointer + &side + main)) == ProgramOutcome::Failed
}

fn with_first_parameters(prototype: &Prototype, count: usize) -> Prototype {
    let fixed = prototype.fixed.map(|fixed| fixed.min(count)).filter(|&fixed| fixed > 0);
    Prototype { parameters: prototype.parameters[..count].to_vec(), fixed, ..prototype.clone() }
}

/// The lines of the rules that place the last parameter, or with none the result.
fn lines_of_last(legalizer: &Legalizer, prototype: &Prototype) -> Option<String> {
    let config = legalizer.config();
    let (arguments, results) = prototype.signature(config.layout().pointer(0)).place(config).ok()?;
    let last = arguments.last().or(results.first())?;
    let places = config.convention(None).ok()?.places().enumerate().filter(|own| last.is_by_rule(own.0));
    Some(Vec::from_iter(places.map(|(_, (file, line))| format!("{file}:{line}"))).join(", "))
}

/// Finds the first value that goes wrong, by leaving out those after it.
fn explain(legalizer: &Legalizer, prototype: &Prototype, run: ProgramRunner<'_>, all: &mut Conformance) {
    let mut outcome_of = |prototype: &Prototype, directions: &[u8]| {
        run_batch(legalizer, std::slice::from_ref(prototype), directions, run)
    };
    let fails = |count| outcome_of(&with_first_parameters(prototype, count), &[0, 1]) != ProgramOutcome::Passed;
    let small = with_first_parameters(prototype, shortest_failing(prototype.parameters.len(), fails));
    let (outcome, direction) = match outcome_of(&small, &[0]) {
        ProgramOutcome::Passed => (outcome_of(&small, &[1]), "called from C"),
        outcome => (outcome, "calling C"),
    };
    let value = if small.parameters.is_empty() { "the result" } else { "the last argument" };
    let variable =
        small.parameters[small.fixed.unwrap_or(small.parameters.len())..].iter().map(|&ty| CType::spelled(ty));
    let variable: String = variable.map(|ty| format!(", then {ty}")).collect();
    let place = lines_of_last(legalizer, &small).unwrap_or_else(|| "CallingConv".to_owned());
    all.add_fault(&place, &outcome, &format!("{value}, {direction}, of `{}`{variable}", small.declaration("f")));
}

pub(super) fn check(
    legalizer: &mut Legalizer,
    count: u64,
    with_structures: bool,
    run: ProgramRunner<'_>,
    all: &mut Conformance,
) {
    let word_bits = legalizer.config().layout().pointer(0).bits();
    let random = |seed| Prototype::random(seed, word_bits, with_structures).with_standard_integers(word_bits);
    let mut prototypes: Vec<Prototype> = (0..count).map(random).collect();
    prototypes
        .retain(|own| own.functions(legalizer, 0).into_iter().all(|function| legalizer.into_legal(function).is_ok()));
    all.refused_signatures = count as usize - prototypes.len();

    let mut rest = &prototypes[..];
    // One wrong rule spoils most signatures, so a few show it.
    let mut wrong = 0;
    while !rest.is_empty() && wrong < 3 {
        let batch = &rest[..rest.len().min(BATCH)];
        let mut fails = |count| run_batch(legalizer, &batch[..count], &[0, 1], run) != ProgramOutcome::Passed;
        let right =
            if fails(batch.len()) { shortest_failing(batch.len(), fails).saturating_sub(1) } else { batch.len() };
        all.signatures += right;
        match batch.get(right) {
            Some(failing) if fails_in_c(failing, run) => all.signatures_wrong_in_c += 1,
            Some(failing) => {
                explain(legalizer, failing, run, all);
                wrong += 1;
            }
            None => {}
        }
        rest = &rest[batch.len().min(right + 1)..];
    }
}
