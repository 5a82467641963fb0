//! Finding gaps, loops, hidden rules and impossible actions in a table.

use std::collections::BTreeMap;
use std::fmt;

use gisel_legalizer::mir::op::{G_LOAD, G_SEXTLOAD, G_STORE, G_ZEXTLOAD};
use gisel_legalizer::mir::{AtomicOrdering, MemOperand, Opcode, Properties, Type};
use gisel_legalizer::rules::{ConfigError, Oracle, Query, Reach, Rule};
use gisel_legalizer::{Cause, LegalizeError, Legalizer, Options, Target};

use super::{Plumbing, one_operation, stated_types, type_variants};
use crate::craft::{AccessKind, value_opcodes};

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
}

/// A fault of a table, with an input that shows it.
#[derive(Clone, Debug)]
pub struct Fault {
    kind: FaultKind,
    rule: Option<&'static Rule>,
    text: String,
}

impl Fault {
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
        self.rule.map_or(Ok(()), |rule| write!(f, "{rule}: "))?;
        write!(f, "{}: {}", format!("{:?}", self.kind).to_lowercase(), self.text)
    }
}

/// The outcome of [`check_table`].
#[derive(Clone, Debug, Default)]
pub struct TableCheck {
    faults: BTreeMap<(FaultKind, String), Fault>,
    tried: usize,
    declined: usize,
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
        self.declined
    }

    fn add(&mut self, error: &LegalizeError, example: &str) {
        let (steps, last) = (error.steps(), error.steps().last());
        let (kind, culprits) = match (error.cause(), last) {
            (Cause::Unsupported, Some(last)) if last.rule().is_some() => return self.declined += 1,
            (Cause::Unsupported, _) => (FaultKind::Gap, &steps[..0]),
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
        let key = rules
            .first()
            .map_or_else(|| last.map(|step| step.opcode().to_string()).unwrap_or_default(), |rule| rule.to_string());
        let path: String = steps.iter().map(|step| format!("\n    {step}")).collect();
        let fault = Fault {
            kind,
            rule: rules.first().copied(),
            text: format!("{}\n  shown by: gisel explain {example}{path}", error.reason()),
        };
        // The shortest path is the clearest example.
        let known = self.faults.entry((kind, key)).or_insert_with(|| fault.clone());
        if fault.text.lines().count() < known.text.lines().count() {
            *known = fault;
        }
    }
}

fn spelled(types: &[Type]) -> String {
    types
        .iter()
        .filter(|ty| !ty.is_none())
        .map(|ty| {
            format!(
                " {}",
                ty.to_string().replace("<vscale x ", "nxv").replace('<', "v").replace(" x ", "").replace('>', "")
            )
        })
        .collect()
}

/// One instruction to try.
struct Cell {
    opcode: Opcode,
    types: Vec<Type>,
    access: AccessKind,
    /// What asks `gisel explain` for this kind of access.
    flag: &'static str,
}

impl Cell {
    fn all(opcode: Opcode, types: Vec<Type>) -> impl Iterator<Item = Cell> {
        let kinds =
            [(AccessKind::Aligned, ""), (AccessKind::Unaligned, " --unaligned"), (AccessKind::Atomic, " --atomic")];
        let count = match opcode {
            G_LOAD | G_STORE => 3,
            G_ZEXTLOAD | G_SEXTLOAD => 2,
            _ => 1,
        };
        kinds.into_iter().take(count).map(move |(access, flag)| Cell { opcode, types: types.clone(), access, flag })
    }

    /// Near enough to the instruction's own to tell whether a feature changes what becomes of it.
    fn query(&self) -> Query {
        let (query, ty) = (Query::new(self.opcode, &self.types), self.types[0]);
        if !self.opcode.is(Properties::LOADS | Properties::STORES) {
            return query;
        }
        let align = if self.access == AccessKind::Unaligned { 1 } else { ty.bytes().next_power_of_two() };
        let is_atomic = self.access == AccessKind::Atomic || self.opcode.name().starts_with("G_ATOMIC");
        let ordering = if is_atomic { AtomicOrdering::SeqCst } else { AtomicOrdering::NotAtomic };
        query.with_memory(MemOperand::load(ty, align.into()).with_orderings(ordering, AtomicOrdering::NotAtomic))
    }
}

/// Legalizes every opcode that computes a value on 25 types, from `s1` to `s256` and `<7 x s32>`, with up to
/// six widths for a second type and with loads and stores also unaligned and atomic. It also searches for rules that are never the first to match.
///
/// The first configuration is tried whole. Each later one is tried on the opcodes whose rules it changes, and on
/// one type for the rest.
pub fn check_table(target: &Target, configurations: &[Options]) -> Result<TableCheck, ConfigError> {
    let (mut check, mut first_answers) = (TableCheck::default(), BTreeMap::new());
    // `None` once a rule has been the first to match.
    let mut hidden: BTreeMap<(&str, u32, &str), Option<Fault>> = BTreeMap::new();
    for options in configurations {
        let mut legalizer = Legalizer::new(target, options)?;
        let (config, flags) = (legalizer.config().clone(), options.to_string());
        let (mut oracle, types) =
            (Oracle::new(config.clone(), Some(gisel_legalizer::default_rules())), stated_types(config.layout()));
        for opcode in value_opcodes() {
            let variants = types.iter().flat_map(|&base| type_variants(opcode, base, config.layout()));
            let cells: Vec<Cell> = variants.flat_map(|types| Cell::all(opcode, types)).collect();
            let answers: Vec<_> = cells.iter().map(|cell| oracle.decide(&cell.query()).action()).collect();
            let is_new =
                first_answers.entry(opcode.index()).or_insert_with(Vec::new).iter().all(|known| *known != answers);
            first_answers.entry(opcode.index()).and_modify(|known| known.extend(is_new.then_some(answers)));
            for Cell { types, access, flag, .. } in cells.iter().filter(|cell| is_new || cell.types[0] == Type::S64) {
                let Ok(mut function) = one_operation(&legalizer, opcode, types, Plumbing::Parameters(*access)) else {
                    continue;
                };
                check.tried += 1;
                if let Err(error) = legalizer.legalize(&mut function) {
                    check.add(&error, &format!("{opcode}{}{flag} {flags}", spelled(types)));
                }
            }
        }
        for opcode in Opcode::all() {
            if target
                .table()
                .rules(opcode)
                .all(|rule| matches!(hidden.get(&(rule.file(), rule.line(), rule.text())), Some(None)))
            {
                continue;
            }
            for (rule, reach) in config.coverage(opcode, &types) {
                let key = (rule.file(), rule.line(), rule.text());
                match reach {
                    Reach::Hidden(query, by) => {
                        let text = format!(
                            "`{}` at {by} comes first\n  shown by: gisel explain {opcode}{} {flags}",
                            by.text(),
                            spelled(query.types())
                        );
                        hidden.entry(key).or_insert(Some(Fault { kind: FaultKind::Hidden, rule: Some(rule), text }));
                    }
                    Reach::Idle => {}
                    _ => _ = hidden.insert(key, None),
                }
            }
        }
    }
    check.faults.extend(hidden.into_iter().filter_map(|((file, line, text), fault)| {
        Some(((FaultKind::Hidden, format!("{file}:{line:6}{text}")), fault?))
    }));
    Ok(check)
}
