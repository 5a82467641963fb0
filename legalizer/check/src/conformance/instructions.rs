//! Each declared instruction, on edge values, against its semantics.
//!
//! A test is a function that takes the instruction's operands from the global `state` and puts its results there. The
//! interpreter says what `state` then holds, as far as the semantics define that, and C compares.

use std::fmt::Write;

use fastrand::Rng;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    AtomicOrdering, Builder, Function, MemFlags, MemOperand, Operand, Operation, Properties, Reg, Type, TypeClass,
    WideInt,
};
use gisel_legalizer::rules::table::{Head, Source};
use gisel_legalizer::rules::{ConfigError, ImmediateSettings, MachineCode, MachineInstr, Pattern};
use gisel_legalizer::{Legalizer, Signature};

use super::{Conformance, ProgramOutcome, ProgramRunner, shortest_failing};
use crate::Instance;
use crate::interpreter::sample::{edge_float, edge_integer};
use crate::semantics::{Side, Stop};

const CASES: usize = 96;
/// How many sets of immediates an instruction is tried with.
const IMMEDIATE_SETS: u64 = 5;

#[derive(Clone, Copy)]
enum Kind {
    /// A register that is loaded from its slot.
    Value(Type),
    /// A register that points so many bytes before the memory in `state`.
    Address(Type, i64),
    Constant(Type, i64),
    Block,
}

/// One instruction, with its immediates and its access chosen.
#[derive(Clone)]
struct Test {
    name: &'static str,
    semantics: &'static Pattern,
    results: Vec<Type>,
    operands: Vec<Kind>,
    memory: Option<MemOperand>,
    /// Whether a branch is followed by its target, so that its `inverse` is printed.
    is_inverted: bool,
    /// The bytes of a slot. `state` has one for each operand, one for the memory, and one for each result or for the branch.
    slot: usize,
    cases: Vec<Case>,
}

/// The bytes of `state` before and after, and the mask of the bits that are defined.
#[derive(Clone)]
struct Case([Vec<u8>; 3]);

fn in_slot(ty: Type) -> Type {
    if ty.bits() < 8 { Type::S8 } else { ty }
}

/// Whether the value of a slot of the semantics goes into the address of its access.
fn is_in_address(semantics: &Pattern, slot: u8) -> bool {
    let steps = semantics.sides().1.steps;
    let built_by = |index: u16| steps.iter().flat_map(|step| step.types.iter().map(move |_| step)).nth(index.into());
    let mut work = Vec::new();
    for step in steps {
        if let Head::Generic(opcode) = step.head
            && opcode.is(Properties::LOADS | Properties::STORES)
        {
            work.extend(step.operands.get(usize::from(opcode == G_STORE)));
        }
    }
    while let Some(&source) = work.pop() {
        match source {
            Source::Slot(own) if own == slot => return true,
            Source::Built(index) => work.extend(built_by(index).into_iter().flat_map(|step| step.operands)),
            _ => {}
        }
    }
    false
}

fn reads_floats(semantics: &Pattern) -> bool {
    let mut opcodes = semantics
        .sides()
        .1
        .steps
        .iter()
        .filter_map(|step| if let Head::Generic(own) = step.head { Some(own) } else { None });
    opcodes.any(|opcode| (0..opcode.type_count()).any(|index| opcode.type_class(index) == TypeClass::Float))
}

/// The ends of the range first, and then any of it.
fn immediate(settings: &ImmediateSettings, set: u64, rng: &mut Rng) -> i64 {
    let step = i64::from(settings.multiple_of.unwrap_or(1).max(1));
    let (least, most) = (settings.min / step, (settings.max / step).max(settings.min / step));
    step * [least, most, 1.clamp(least, most)].get(set as usize).copied().unwrap_or_else(|| rng.i64(least..=most))
}

/// Each access that an instruction may be for. Its semantics say which it is.
fn accesses(properties: Properties, slot: usize) -> Vec<Option<MemOperand>> {
    let sizes = (0..=slot.ilog2()).map(|power| (Type::scalar(8 << power), 1 << power));
    let access = |(ty, align)| match (properties.contains(Properties::LOADS), properties.contains(Properties::STORES)) {
        (true, true) => {
            let both = MemOperand::load(ty, align).with_flags(MemFlags::LOAD | MemFlags::STORE);
            let with = |own, on_failure| Some(both.with_orderings(own, on_failure));
            let orderings = [AtomicOrdering::Monotonic, AtomicOrdering::SeqCst].into_iter();
            orderings.flat_map(|own| [with(own, AtomicOrdering::NotAtomic), with(own, own)]).collect()
        }
        (true, false) => vec![Some(MemOperand::load(ty, align))],
        _ => vec![Some(MemOperand::store(ty, align))],
    };
    if properties.intersects(Properties::LOADS | Properties::STORES) {
        sizes.flat_map(access).collect()
    } else {
        vec![None]
    }
}

impl Test {
    /// Each way to try an instruction, still with no cases. `None` says that an operand is a symbol.
    fn all(code: &MachineCode, instruction: &MachineInstr, semantics: &'static Pattern) -> Option<Vec<Test>> {
        let class = |name: &str| code.classes.iter().find(|own| own.0 == name).map(|own| own.1.r#type);
        let (results, operands) = instruction.operands.split_at(instruction.declared.operand_counts().0);
        let results: Vec<Type> = results.iter().map(|name| class(name)).collect::<Option<_>>()?;
        let slot = code.classes.iter().map(|own| own.1.r#type.bytes().next_power_of_two()).max()? as usize;
        let slots = semantics.sides().0.nodes[0].operands;
        let has_immediate = operands.iter().any(|name| code.immediates.iter().any(|own| own.0 == *name));

        let mut tests = Vec::new();
        for set in 0..if has_immediate { IMMEDIATE_SETS } else { 1 } {
            let rng = &mut Rng::with_seed(set);
            let mut kinds: Vec<Kind> = Vec::new();
            for (&name, &own_slot) in operands.iter().zip(slots) {
                let has_base = kinds.iter().any(|kind| matches!(kind, Kind::Address(..)));
                let is_address = is_in_address(semantics, own_slot);
                let kind = match (class(name), code.immediates.iter().find(|own| own.0 == name)) {
                    (Some(ty), _) if is_address && has_base => Kind::Constant(ty, 0),
                    (Some(ty), _) if is_address => Kind::Address(ty, 0),
                    (Some(ty), _) => Kind::Value(ty),
                    (_, Some((_, own))) if is_address && !own.is_offset => Kind::Constant(own.r#type, 0.max(own.min)),
                    (_, Some((_, own))) => Kind::Constant(own.r#type, immediate(own, set, rng)),
                    _ => (name == "block").then_some(Kind::Block)?,
                };
                if let (true, Kind::Constant(_, offset), Some(Kind::Address(_, before))) =
                    (is_address, kind, kinds.last_mut())
                {
                    *before = offset;
                }
                kinds.push(kind);
            }
            let layouts = if operands.contains(&"block") { &[false, true][..] } else { &[false] };
            for (memory, &is_inverted) in accesses(instruction.declared.properties(), slot)
                .into_iter()
                .flat_map(|own| layouts.iter().map(move |layout| (own, layout)))
            {
                let (name, results, operands) = (instruction.declared.name(), results.clone(), kinds.clone());
                tests.push(Test { name, semantics, results, operands, memory, is_inverted, slot, cases: Vec::new() });
            }
        }
        Some(tests)
    }

    fn size(&self) -> usize {
        self.slot * (self.operands.len() + 1 + self.results.len().max(1))
    }

    /// With `returns_state` it also returns each byte of `state`, from which the interpreter's doubt about it shows.
    fn function(&self, legalizer: &Legalizer, name: &str, returns_state: bool) -> Function {
        let mut function = legalizer.new_function(name);
        let b = Builder::new(&mut function);
        let [] = b.parameters([]);
        let at = |offset: i64| b.ptr_add(b.global_address("state"), offset);
        let slot = |index: usize| at((index * self.slot) as i64);
        let first_result = self.operands.len() + 1;
        let is_branch = self.operands.iter().any(|kind| matches!(kind, Kind::Block));
        let mut sides = is_branch.then(|| [b.new_block(), b.new_block()]);
        sides.iter_mut().filter(|_| !self.is_inverted).for_each(|sides| sides.reverse());

        let operand = |(index, kind): (usize, &Kind)| -> Operand {
            match *kind {
                Kind::Value(ty) if ty.bits() < 8 => b.trunc(ty, b.load(Type::S8, slot(index), self.slot as u64)).into(),
                Kind::Value(ty) => b.load(ty, slot(index), self.slot as u64).into(),
                Kind::Address(ty, before) => {
                    b.bitcast(ty, at((self.operands.len() * self.slot) as i64 - before)).into()
                }
                Kind::Constant(ty, value) => b.constant(ty, value).into(),
                Kind::Block => Operand::Block(sides.expect("a branch has them")[0]),
            }
        };
        let op = Operation::new(TARGET, &self.results, Vec::from_iter(self.operands.iter().enumerate().map(operand)));
        let results = b.emit(&op.with_target_name(b.edit(|f| f.intern(self.name))).with_memory(self.memory.as_slice()));
        for (index, result) in (first_result..).zip(results) {
            let value = if b.bits(result) < 8 { b.zext(Type::S8, result) } else { result };
            b.store(value, slot(index), self.slot as u64);
        }
        let finish = || {
            let bytes = (0..self.size() as i64).filter(|_| returns_state);
            b.ret(bytes.map(|offset| b.load(Type::S8, at(offset), 1)).collect::<Vec<Reg>>());
        };
        if let Some([taken, other]) = sides {
            let block = b.block();
            b.edit(|f| f.add_successor(block, taken));
            b.br(other);
            for (side, is_taken) in [(taken, 1), (other, 0)] {
                b.switch_to(side);
                b.store(b.constant(Type::S8, is_taken), slot(first_result), 1);
                finish();
            }
        } else {
            finish();
        }
        drop(b);
        function
    }

    /// The type of each slot that a case fills.
    fn inputs(&self) -> impl Iterator<Item = (usize, Type)> {
        let values =
            self.operands.iter().map(|kind| if let Kind::Value(ty) = *kind { Some(in_slot(ty)) } else { None });
        values.chain([self.memory.map(MemOperand::ty)]).enumerate().filter_map(|(index, ty)| Some((index, ty?)))
    }

    /// Keeps the cases for which the semantics are defined.
    fn add_cases(&mut self, legalizer: &Legalizer, seed: u64) -> Result<(), Stop> {
        let function = self.function(legalizer, "test", true);
        let signature = Signature::of_function(&function);
        let mut instance = Instance::new(legalizer.target(), legalizer.config());
        let state = instance.add_global("state", self.size() as u64)?;
        instance.add_function(function, signature)?;
        let rng = &mut Rng::with_seed(seed);
        for _ in 0..if self.inputs().next().is_some() { CASES } else { 1 } {
            instance.memory().write(state, &vec![0; self.size()]);
            // Comparisons need operands that are equal.
            let mut earlier: Vec<i64> = self
                .operands
                .iter()
                .filter_map(|kind| if let Kind::Constant(_, value) = *kind { Some(value) } else { None })
                .collect();
            for (index, ty) in self.inputs() {
                let value = match (
                    rng.u8(..6),
                    rng.choice(&earlier),
                    ty.float_format().filter(|_| reads_floats(self.semantics)),
                ) {
                    (0, Some(&value), _) => WideInt::signed(ty.bits(), value.into()),
                    (2.., _, Some(format)) => edge_float(rng, format),
                    _ => edge_integer(rng, ty.bits()),
                };
                earlier.extend(value.to_i64());
                instance.memory().store(state + (index * self.slot) as u64, &value);
            }
            let before = instance.memory().read(state, self.size());
            match instance.call_on(Side::Old, "test", &[]) {
                // Poison says nothing of the machine, whose assembler may even refuse the immediates.
                Ok(bytes) if bytes.iter().any(|byte| !byte.poison().is_zero()) => {}
                Ok(bytes) => {
                    let after = bytes.iter().map(|byte| byte.bits.to_le_bytes()[0]).collect();
                    self.cases.push(Case([
                        before,
                        after,
                        bytes.iter().map(|byte| byte.certain().to_le_bytes()[0]).collect(),
                    ]));
                }
                Err(Stop::Undefined(_)) => {}
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    /// The operands of its last case, and what the semantics give for them.
    fn last_case(&self, legalizer: &Legalizer) -> String {
        let Some(Case([before, after, _])) = self.cases.last() else { return String::new() };
        let number = |bytes: &[u8], index: usize, ty: Type| {
            let mut own = bytes[index * self.slot..][..in_slot(ty).bytes() as usize].to_vec();
            if !legalizer.config().layout().is_big_endian() {
                own.reverse();
            }
            own.iter().fold("0x".to_owned(), |text, byte| format!("{text}{byte:02x}"))
        };
        let count = self.operands.len();
        let operand = |(index, kind): (usize, &Kind)| match *kind {
            Kind::Value(ty) => number(before, index, ty),
            Kind::Address(..) => {
                self.memory.map_or(String::new(), |own| format!("the address of {}", number(before, count, own.ty())))
            }
            Kind::Constant(_, value) => value.to_string(),
            Kind::Block => "a block".to_owned(),
        };
        let mut results: Vec<String> =
            (count + 1..).zip(&self.results).map(|(index, &ty)| number(after, index, ty)).collect();
        results.extend(
            self.memory
                .filter(|own| own.flags().contains(MemFlags::STORE))
                .map(|own| format!("{} in memory", number(after, count, own.ty()))),
        );
        if results.is_empty() {
            let way = if after[(count + 1) * self.slot] == 1 { "a jump" } else { "no jump" };
            results.push(format!("{way}{}", if self.is_inverted { ", by its `inverse`" } else { "" }));
        }
        let operands = Vec::from_iter(self.operands.iter().enumerate().map(operand)).join(", ");
        format!("{}({operands}) does not give {}", self.name, results.join(", "))
    }
}

const COMPARISON: &str = "_Alignas(16) volatile unsigned char state[SIZE];
static int differs(void (*test)(void), const unsigned char *row, int size, int cases) {
    for (; cases > 0; cases--, row += size + size + size) {
        for (int i = 0; i < size; i++) state[i] = row[i];
        test();
        for (int i = 0; i < size; i++) if ((state[i] ^ row[size + i]) & row[size + size + i]) return 1;
    }
    return 0;
}
";

fn run_tests(legalizer: &Legalizer, tests: &[Test], run: ProgramRunner<'_>) -> ProgramOutcome {
    let mut c = format!("#define SIZE {}\n{COMPARISON}", tests.iter().map(Test::size).max().unwrap_or(1));
    let mut main = String::new();
    for (n, test) in tests.iter().enumerate() {
        let bytes: String =
            test.cases.iter().flat_map(|case| case.0.iter().flatten()).map(|byte| format!("{byte},")).collect();
        let _ = writeln!(c, "void test{n}(void);\nstatic const unsigned char cases{n}[] = {{{bytes}0}};");
        let _ = write!(main, " || differs(test{n}, cases{n}, {}, {})", test.size(), test.cases.len());
    }
    let functions = tests.iter().enumerate().map(|(n, test)| test.function(legalizer, &format!("test{n}"), false));
    run(functions.collect(), &format!("{c}int main(void) {{ return 0{main}; }}\n"))
}

/// Notes the first case of each instruction that fails, by halving what does.
fn find_faults(
    legalizer: &Legalizer,
    tests: &[Test],
    run: ProgramRunner<'_>,
    wrong: &mut Vec<&'static str>,
    all: &mut Conformance,
) {
    if tests.iter().all(|test| wrong.contains(&test.name)) {
        return;
    }
    if all.is_full() {
        return tests.iter().for_each(|test| wrong.push(test.name));
    }
    match (run_tests(legalizer, tests, run), tests) {
        (ProgramOutcome::Passed, _) => {}
        (outcome, [test]) => {
            let first = |count: usize| Test { cases: test.cases[..count].to_vec(), ..test.clone() };
            let problem = match outcome {
                ProgramOutcome::NotBuilt(_) => format!("the test of {}", test.name),
                _ => first(
                    shortest_failing(test.cases.len(), |count| {
                        run_tests(legalizer, &[first(count)], run) != ProgramOutcome::Passed
                    })
                    .max(1),
                )
                .last_case(legalizer),
            };
            wrong.push(test.name);
            let place = format!("{}:{} {}", test.semantics.file(), test.semantics.line(), test.name);
            all.add_fault(&place, &outcome, &problem);
        }
        _ => tests.chunks(tests.len().div_ceil(2)).for_each(|half| find_faults(legalizer, half, run, wrong, all)),
    }
}

/// The tests of an instruction, or why it has none.
fn tests_of(legalizer: &Legalizer, code: &MachineCode, instruction: &MachineInstr) -> Result<Vec<Test>, &'static str> {
    let leaves = Properties::CALL | Properties::RETURN | Properties::BARRIER | Properties::SIDE_EFFECTS;
    if instruction.declared.properties().intersects(leaves) && !instruction.operands.contains(&"block") {
        return Err("it leaves the function or has side effects");
    }
    let mut patterns = legalizer.target().table().patterns();
    let semantics = patterns
        .find(|own| own.is_semantics() && own.subject() == instruction.declared.name())
        .ok_or("it has no semantics")?;
    let mut tests = Test::all(code, instruction, semantics).ok_or("an operand is a symbol")?;
    let mut seed = 0;
    tests.retain_mut(|test| {
        seed += 1;
        test.add_cases(legalizer, seed).is_ok() && !test.cases.is_empty()
    });
    if tests.is_empty() { Err("the interpreter cannot run its semantics") } else { Ok(tests) }
}

pub(super) fn check(legalizer: &Legalizer, run: ProgramRunner<'_>, all: &mut Conformance) -> Result<(), ConfigError> {
    let code = legalizer.config().machine_code()?;
    let mut tests = Vec::new();
    for instruction in &code.instructions {
        match tests_of(legalizer, &code, instruction) {
            Ok(own) => tests.extend(own),
            Err(reason) => all.skipped_instructions.push((instruction.declared.name(), reason)),
        }
    }
    // The cases of one program take at most a quarter of the address space.
    let room = 1usize << (legalizer.config().layout().pointer(0).bits().clamp(2, 21) - 2);
    let largest = tests.iter().map(|test| 3 * test.size() * CASES).max().unwrap_or(1);
    let mut wrong = Vec::new();
    for batch in tests.chunks((room / largest).max(1)) {
        find_faults(legalizer, batch, run, &mut wrong, all);
    }
    tests.dedup_by_key(|test| test.name);
    all.instructions = tests.iter().filter(|test| !wrong.contains(&test.name)).count();
    Ok(())
}
