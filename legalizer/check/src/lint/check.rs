//! Finding gaps, loops, hidden rules and impossible actions in a table.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, DataLayout, Function, IrFunction, Opcode, Reg, Regs, Type};
use gisel_legalizer::rules::{Action, Config, ConfigError, LegalizerInfo, Pattern, Reach, Rule};
use gisel_legalizer::{Cause, LegalizeError, Legalizer, Options, Target};

use super::cell::{Cell, spelled};
use super::{minimum, one_operation, stated_types};
use crate::testgen::{is_effect, is_within_reach, scalable_types, size_limit, testable_opcodes};
use crate::{PatternChecker, PatternVerdict};

const NEVER_REACHED: &str = "code with its left side, and with conditions of one bit, is legalized without it";

/// The data layout, and the scalable types to try.
type CellKey = (DataLayout, Vec<Type>);

/// The kind of a [`Fault`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
#[non_exhaustive]
pub enum FaultKind {
    /// No rule matches an instruction.
    Gap,
    /// Rules go round in a cycle.
    Loop,
    /// An earlier rule takes everything that a rule matches.
    Hidden,
    /// A rule asks for what cannot be done: a change of type that goes the wrong way, or an action that the opcode does not have.
    Impossible,
    /// The `Runtime` lists a libcall that nothing calls.
    Misspelt,
    /// The right side of a pattern does not do what its left side does.
    Wrong,
    /// A pattern can never apply.
    Idle,
    /// The machine lacks one of the few operations that the default rules make all others from.
    Missing,
    /// Rules or conventions decline most instructions.
    Declined,
    /// An instruction is legal, and no pattern selects it.
    Unselectable,
    /// Nothing selects or emits a machine instruction.
    Unused,
}

/// A fault of a table, with an input that shows it.
#[derive(Clone, Debug)]
pub struct Fault {
    kind: FaultKind,
    rule: Option<&'static Rule>,
    pattern: Option<&'static Pattern>,
    text: String,
    /// A function that is refused.
    pub(crate) example: Option<Function>,
}

impl Fault {
    fn new(kind: FaultKind, text: String) -> Self {
        Fault { kind, rule: None, pattern: None, text, example: None }
    }
    /// The kind.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The rule at fault. A gap has none.
    pub fn rule(&self) -> Option<&'static Rule> {
        self.rule
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.rule.map(Rule::to_string).or(self.pattern.map(Pattern::to_string));
        place.map_or(Ok(()), |place| write!(f, "{place}: "))?;
        write!(f, "{}: {}", format!("{:?}", self.kind).to_lowercase(), self.text)
    }
}

/// The outcome of [`check_table`].
#[derive(Clone, Debug, Default)]
pub struct TableCheck {
    faults: BTreeMap<(FaultKind, String), Fault>,
    pub(super) tried: usize,
    /// How often each reason was given.
    declined: BTreeMap<String, usize>,
    pub(super) not_tried: BTreeSet<String>,
}

impl TableCheck {
    /// The faults, one for each cause.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.faults.values()
    }

    /// How many instructions were legalized.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// How many of them ended at a rule that says `unsupported`, which is no fault.
    pub fn declined(&self) -> usize {
        self.declined.values().sum()
    }

    /// Each reason that those rules gave, and how often.
    pub fn declined_by_reason(&self) -> impl Iterator<Item = (&str, usize)> {
        self.declined.iter().map(|(reason, &count)| (&**reason, count))
    }

    /// What has rules or an opcode, and could not be tried: the intrinsics, whose operands only the target knows, and
    /// instructions that need something that the machine does not have.
    pub fn not_tried(&self) -> impl Iterator<Item = &str> {
        self.not_tried.iter().map(String::as_str)
    }

    /// Keeps the first fault that has a key.
    pub(super) fn add_fault(&mut self, kind: FaultKind, key: String, text: String) {
        self.faults.entry((kind, key)).or_insert_with(|| Fault::new(kind, text));
    }

    /// A machine without floats or atomics declines about one instruction in eight.
    fn add_declined_share(&mut self) {
        let Some((reason, count)) = self.declined.iter().max_by_key(|entry| entry.1) else { return };
        if 3 * self.declined() > self.tried {
            let text = format!(
                "{} of {} instructions are refused, {count} of them because {reason}",
                self.declined(),
                self.tried
            );
            self.faults.insert((FaultKind::Declined, String::new()), Fault::new(FaultKind::Declined, text));
        }
    }

    fn add_pattern(&mut self, pattern: &'static Pattern, verdict: PatternVerdict) {
        let (kind, text) = match verdict {
            PatternVerdict::Wrong(types, difference) => {
                (FaultKind::Wrong, format!("{} at {types}: {difference}", pattern.subject()))
            }
            PatternVerdict::NeverApplies(reason) => {
                (FaultKind::Idle, format!("for {} the pattern never applies: {reason}", pattern.subject()))
            }
            PatternVerdict::Unsupported(reason) => {
                self.not_tried.insert(format!("the pattern at {pattern}: {reason}"));
                return;
            }
            _ => return,
        };
        let key = format!("{}:{:6}", pattern.file(), pattern.line());
        self.faults.entry((kind, key)).or_insert(Fault { pattern: Some(pattern), ..Fault::new(kind, text) });
    }

    /// `is_sufficient` is whether the machine has the minimum. If not, what only the default rules fail at is no news.
    fn add(&mut self, error: &LegalizeError, example: &str, function: Option<Function>, is_sufficient: bool) {
        let steps = error.steps();
        let last = error.steps().last();
        let (kind, culprits) = match (error.cause(), last) {
            // With no step, it is a calling convention that declines.
            (Cause::Unsupported, _) if last.is_none_or(|last| last.rule().is_some()) => {
                return *self.declined.entry(error.reason().to_owned()).or_default() += 1;
            }
            (Cause::Unsupported | Cause::NoLegalType, _) => (FaultKind::Gap, &steps[..0]),
            (Cause::Loop | Cause::TooLarge, Some(last)) => {
                let start =
                    steps.iter().position(|step| step.opcode() == last.opcode() && step.types() == last.types());
                (FaultKind::Loop, &steps[start.unwrap_or(0)..])
            }
            _ => (FaultKind::Impossible, &steps[steps.len().saturating_sub(1)..]),
        };
        let is_own = |rule: &&'static Rule| {
            gisel_legalizer::default_rules().all_rules().all(|other| !std::ptr::eq(other, *rule))
        };
        let mut rules: Vec<&'static Rule> = culprits.iter().filter_map(|step| step.rule()).collect();
        rules.sort_by_key(|rule| (!is_own(rule), rule.file(), rule.line()));
        if !is_sufficient && !rules.first().is_some_and(is_own) {
            return;
        }
        let key = rules
            .first()
            .map_or_else(|| last.map(|step| step.opcode().to_string()).unwrap_or_default(), |rule| rule.to_string());
        let path: String = steps.iter().map(|step| format!("\n    {step}")).collect();
        let text = format!("{}\n  shown by: gisel explain {example}{path}", error.reason());
        let fault = Fault { rule: rules.first().copied(), example: function, ..Fault::new(kind, text) };
        // The shortest path is the clearest example.
        let known = self.faults.entry((kind, key)).or_insert_with(|| fault.clone());
        if fault.text.lines().count() < known.text.lines().count() {
            *known = fault;
        }
    }
}

/// A check under way.
struct Checker<'t> {
    target: &'t Target,
    check: TableCheck,
    /// For each opcode, the first actions on its cells in each configuration so far.
    answers: BTreeMap<Opcode, Vec<Vec<Action>>>,
    /// The cells of each layout so far, by opcode.
    cells: Vec<(CellKey, CellsByOpcode)>,
    /// What the configuration at hand lacks of the minimum, and whether an instruction has failed in it.
    missing: Vec<String>,
    has_failed: bool,
    /// By file, line and text. It is `None` once the rule has been the first to match.
    hidden: BTreeMap<(&'static str, u32, &'static str), Option<Fault>>,
}

impl Checker<'_> {
    fn cells_for(&mut self, layout: &DataLayout, scalable: Vec<Type>) -> Arc<[Vec<Cell>]> {
        let key = (layout.clone(), scalable);
        if let Some(known) = self.cells.iter().find(|known| known.0 == key) {
            return known.1.clone();
        }
        let cells: Arc<[_]> = testable_opcodes().map(|opcode| Cell::all(opcode, layout, &key.1)).collect();
        self.cells.push((key, cells.clone()));
        cells
    }

    /// `flags` name the options and the declaration on a command line.
    fn check_configuration(
        &mut self,
        options: &Options,
        declaration: &IrFunction,
        flags: &str,
    ) -> Result<(), ConfigError> {
        let mut legalizer = Legalizer::new(self.target, options)?;
        let config = Arc::new(Config::new(self.target.table(), options, Some(declaration))?);
        let mut info = LegalizerInfo::new(config.clone(), Some(gisel_legalizer::default_rules()));
        let limit = size_limit(&mut info);
        (self.missing, self.has_failed) = (minimum::missing_operations(&mut info), false);
        let is_small = |cell: &&Cell| cell.types.iter().all(|ty| ty.bits() <= limit);
        for (opcode, cells) in testable_opcodes().zip(&*self.cells_for(config.layout(), scalable_types(&mut info))) {
            let answers: Vec<Action> = cells.iter().map(|cell| info.decide(&cell.query()).action()).collect();
            let earlier = self.answers.entry(opcode).or_default();
            let is_new = !earlier.contains(&answers);
            earlier.extend(is_new.then_some(answers));
            // Hooks and settings decide more about these than rules do.
            let is_sample = |cell: &&Cell| {
                cell.types.first().is_none_or(|&ty| ty == Type::S64) || (is_effect(opcode) && cells.len() < 20)
            };
            for cell in cells.iter().filter(is_small).filter(|cell| is_new || is_sample(cell)) {
                self.try_cell(&mut legalizer, &mut info, cell, declaration, flags);
            }
        }
        // A target's hooks may make up for what it lacks.
        for text in self.missing.iter().filter(|_| self.has_failed) {
            self.check.faults.insert((FaultKind::Missing, text.clone()), Fault::new(FaultKind::Missing, text.clone()));
        }
        self.try_calls(&mut legalizer, &config, declaration, flags);
        self.find_hidden_rules(&config, flags);
        for (name, near) in config.unknown_libcalls() {
            let hint =
                if near.is_empty() { String::new() } else { format!("; did you mean `{}`?", near.join("` or `")) };
            let text = format!("the `Runtime` lists `{name}`, which no operation calls{hint}");
            self.check.faults.insert((FaultKind::Misspelt, name), Fault::new(FaultKind::Misspelt, text));
        }
        Ok(())
    }

    fn try_cell(
        &mut self,
        legalizer: &mut Legalizer,
        info: &mut LegalizerInfo,
        cell: &Cell,
        declaration: &IrFunction,
        flags: &str,
    ) {
        let built = one_operation(legalizer, cell.opcode, &cell.types, cell.operand_source);
        let Some(mut function) = built.ok().filter(|_| is_within_reach(info, cell.opcode, &cell.types)) else {
            self.check.not_tried.insert(cell.spelled());
            return;
        };
        *function.declaration_mut() = declaration.clone();
        self.check.tried += 1;
        let Err(error) = legalizer.into_legal(function) else { return };
        if cell.opcode == G_VASTART && error.cause() == Cause::Refused {
            // Only the target knows how a variadic function records where its arguments start.
            self.check.not_tried.insert(cell.spelled());
        } else {
            let declined = self.check.declined();
            let function = one_operation(legalizer, cell.opcode, &cell.types, cell.operand_source).ok();
            self.check.add(&error, &format!("{} {flags}", cell.spelled()), function, self.missing.is_empty());
            self.has_failed |= self.check.declined() == declined;
        }
    }

    /// Makes each kind of call that the `Abi` has, with enough words to fill every register.
    fn try_calls(&mut self, legalizer: &mut Legalizer, config: &Config, declaration: &IrFunction, flags: &str) {
        const WORDS: usize = 32;
        type Call = fn(&Builder<'_>, Reg, &[Reg]) -> Regs;
        let abi = &config.subtarget().abi;
        let kinds: [(&str, &Option<String>, Call); 3] = [
            ("Abi.call", &abi.call, |b, _, words| b.call("callee", &[], words)),
            ("Abi.indirect_call", &abi.indirect_call, |b, address, words| b.call_indirect(address, &[], words)),
            ("Abi.variadic_call", &abi.variadic_call, |b, _, words| b.call_variadic("callee", &[], words, &[])),
        ];
        let pointer = config.layout().pointer(0);
        for (field, text, call) in kinds {
            if text.is_none() {
                continue;
            }
            // A convention may have no place for that many.
            let mut errors = (1..=WORDS).rev().map_while(|count| {
                let mut function = legalizer.new_function("caller");
                *function.declaration_mut() = declaration.clone();
                let b = Builder::new(&mut function);
                let [address, word] = b.parameters([pointer, pointer.as_integers()]);
                call(&b, address, &vec![word; count]);
                b.ret([]);
                drop(b);
                legalizer.into_legal(function).err()
            });
            if let Some(error) = errors.find(|error| error.cause() == Cause::BadCallSequence) {
                let text = format!("`{field}`: {}\n  shown by such a call with: {flags}", error.reason());
                let key = (FaultKind::Impossible, field.to_owned());
                self.check.faults.entry(key).or_insert(Fault::new(FaultKind::Impossible, text));
            }
        }
    }

    fn find_hidden_rules(&mut self, config: &Config, flags: &str) {
        let key = |rule: &'static Rule| (rule.file(), rule.line(), rule.text());
        let types = stated_types(config.layout());
        for opcode in Opcode::all() {
            if config.table().rules(opcode).all(|rule| matches!(self.hidden.get(&key(rule)), Some(None))) {
                continue;
            }
            for (rule, reach) in config.coverage(opcode, &types) {
                match reach {
                    Reach::Hidden(query, by) => {
                        let example = format!("gisel explain {opcode}{} {flags}", spelled(query.types()));
                        let text = format!("`{}` at {by} comes first\n  shown by: {example}", by.text());
                        let fault = Fault { rule: Some(rule), ..Fault::new(FaultKind::Hidden, text) };
                        self.hidden.entry(key(rule)).or_insert(Some(fault));
                    }
                    Reach::Idle => {}
                    _ => _ = self.hidden.insert(key(rule), None),
                }
            }
        }
    }
}

/// Legalizes every opcode but the intrinsics on 25 types, from `s1` to `s256` and `<7 x s32>`, with up to six widths
/// for a second type, and with each kind of access and of jump table. It also searches for rules that are never the
/// first to match, and for libcalls that are misspelt, and it tests each of the table's patterns on the interpreter.
///
/// The first configuration is tried whole, and then with each function attribute that a rule tests. Each later one is
/// tried on the opcodes whose rules it changes, and on one type for the rest.
pub fn check_table(target: &Target, configurations: &[Options]) -> Result<TableCheck, ConfigError> {
    let mut checker = Checker {
        target,
        check: TableCheck::default(),
        answers: BTreeMap::new(),
        cells: Vec::new(),
        missing: Vec::new(),
        has_failed: false,
        hidden: BTreeMap::new(),
    };
    for (at, options) in configurations.iter().enumerate() {
        checker.check_configuration(options, &IrFunction::default(), &options.to_string())?;
        // A later one may have a feature that is refused on purpose.
        if at == 0 {
            checker.check.add_declined_share();
        }
    }
    for variant in target.table().variants().iter().filter(|variant| variant.function_switches().next().is_some()) {
        let mut declaration = IrFunction::default();
        variant.declare(&mut declaration);
        let attributes = declaration.attributes().map(|(key, value)| format!(" --attribute {key}={value}"));
        let convention = declaration.calling_convention().map(|name| format!(" --convention {name}"));
        let function_flags: String = attributes.chain(convention).collect();
        // The second configuration is usually the one with every feature.
        for options in configurations.iter().take(2).map(|options| variant.options(options)) {
            checker.check_configuration(&options, &declaration, &format!("{options}{function_flags}"))?;
        }
    }
    let Checker { mut check, hidden, .. } = checker;
    let hidden = hidden.into_iter().filter_map(|((file, line, text), fault)| {
        Some(((FaultKind::Hidden, format!("{file}:{line:6}{text}")), fault?))
    });
    check.faults.extend(hidden);
    check.not_tried.extend(Opcode::all().filter(|opcode| opcode.is_intrinsic()).map(|opcode| opcode.to_string()));
    check.not_tried.extend(target.table().intrinsics_with_rules().map(str::to_owned));
    let patterns = PatternChecker::new(target, configurations)?;
    for pattern in target.table().patterns().filter(|pattern| !pattern.is_semantics()) {
        let verdict = match patterns.test(pattern) {
            PatternVerdict::Right if patterns.is_never_reached(pattern) => PatternVerdict::NeverApplies(NEVER_REACHED),
            verdict => verdict,
        };
        check.add_pattern(pattern, verdict);
    }
    Ok(check)
}

type CellsByOpcode = Arc<[Vec<Cell>]>;
