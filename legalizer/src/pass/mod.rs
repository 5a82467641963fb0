//! The driver.
//!
//! A first look sets aside the instructions that are legal and will stay so, which is most of them.
//! A forward sweep rewrites each other instruction until all that it became is legal, depth first. *Artifacts*, the casts,
//! merges and constants that glue rewrites together, are only folded on the way, since most lose their last user.
//! A backward sweep then settles the artifacts that are still alive.

mod artifacts;
mod failure;
mod glance;
mod in_place;
mod pending;
mod physical;
mod replace;
mod slice;
mod tidy;
mod triage;

use gisel_mir::op::*;
use gisel_mir::{Function, Inst, InstructionSet, Opcode, Snapshot, near_names};
use gisel_rules::{Action, Oracle, Verdict};

use self::artifacts::{is_artifact, is_join};
use self::failure::Failure;
pub(crate) use self::glance::Glance;
use crate::legalizer::{Judges, Machine};
use crate::{Cause, Context, LegalizeError, Observer, Replacement, Rewrite, Rewritten, Step, Target};

/// How many rewrites may follow from one another. Rules that need more are taken to loop.
const MAX_DEPTH: u32 = 160;
/// How many instructions the pass may make in one function, beyond a hundred for each that it had.
const MAX_GROWTH: usize = 8_000_000;

/// One rewrite that was done.
#[derive(Clone, Copy)]
struct Record {
    inst: Inst,
    /// `None` for a fold.
    verdict: Option<Verdict>,
    depth: u32,
}

/// Buffers that are reused from one function to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    snapshot: Snapshot,
    /// The instructions of the input that may need work, definitions before users except through phis.
    order: Vec<Inst>,
    work: Vec<Inst>,
    pending: pending::Pending,
    dead: Vec<Inst>,
    records: Vec<Record>,
    /// For each new instruction, the index of the record that made it.
    makers: Vec<u32>,
    numbering: Vec<tidy::Numbered>,
}

/// The copy that a failure rolls back to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Backup {
    /// It is made before the first change.
    Due,
    Made,
    /// The caller gave the function up.
    Unwanted,
}

pub(crate) struct Pass<'a> {
    function: &'a mut Function,
    target: &'a Target,
    machine: &'a Machine,
    oracle: &'a mut Oracle,
    glance: &'a mut Glance,
    scratch: &'a mut Scratch,
    observer: Option<&'a mut dyn Observer>,
    /// The number of instructions that the input had.
    original: usize,
    backup: Backup,
    is_settling: bool,
    made_calls: bool,
    /// Whether an observer or a trace sees each instruction beside what replaces it.
    is_watched: bool,
    edits_in_place: bool,
}

impl<'a> Pass<'a> {
    pub(crate) fn new(
        function: &'a mut Function,
        target: &'a Target,
        Judges { machine, oracle, glance }: &'a mut Judges,
        scratch: &'a mut Scratch,
        observer: Option<&'a mut dyn Observer>,
    ) -> Self {
        let is_watched = observer.is_some() || tracing::enabled!(tracing::Level::DEBUG);
        let original = function.inst_capacity();
        let (backup, is_settling, made_calls) = (Backup::Due, false, false);
        Pass {
            function,
            target,
            machine,
            oracle,
            glance,
            scratch,
            observer,
            original,
            backup,
            is_settling,
            made_calls,
            is_watched,
            edits_in_place: !is_watched,
        }
    }

    /// A failure leaves the function half legalized.
    pub(crate) fn without_backup(self) -> Self {
        Pass { backup: Backup::Unwanted, ..self }
    }

    pub(crate) fn run(mut self) -> Result<(), LegalizeError> {
        let _span = tracing::debug_span!("legalize", function = self.function.name()).entered();
        let layout = self.function.layout().clone();
        self.function.set_layout(self.machine.config.layout().clone());
        let mut outcome = self.sweep();
        if outcome.is_err() && self.edits_in_place && self.backup == Backup::Made {
            // An edit in place leaves no record, so the error is found again without them.
            self.function.restore(&mut self.scratch.snapshot);
            (self.edits_in_place, self.backup, self.is_settling) = (false, Backup::Due, false);
            outcome = self.sweep();
        }
        match outcome {
            Ok(()) => {
                self.tidy();
                self.function.mark_legalized();
                Ok(())
            }
            Err(failure) => {
                let error = self.roll_back(*failure);
                self.function.set_layout(layout);
                Err(error)
            }
        }
    }

    fn sweep(&mut self) -> Result<(), Box<Failure>> {
        let Scratch { work, pending, records, makers, .. } = self.scratch;
        work.clear();
        pending.clear();
        records.clear();
        makers.clear();
        self.sweep_forward().and_then(|()| self.sweep_backward())
    }

    /// Keeps a copy to roll back to, before the first change.
    #[inline]
    fn save(&mut self) {
        if self.backup == Backup::Due {
            self.backup = Backup::Made;
            self.function.save(&mut self.scratch.snapshot);
        }
    }

    fn sweep_forward(&mut self) -> Result<(), Box<Failure>> {
        let order = self.triage();
        for &inst in &order {
            self.visit(inst)?;
            self.drain()?;
        }
        self.scratch.order = order;
        Ok(())
    }

    fn sweep_backward(&mut self) -> Result<(), Box<Failure>> {
        self.is_settling = true;
        while let Some(inst) = self.scratch.pending.pop() {
            if self.function.block_of(inst).is_some() {
                self.settle(inst)?;
                self.drain()?;
            }
        }
        Ok(())
    }

    #[inline]
    fn drain(&mut self) -> Result<(), Box<Failure>> {
        while let Some(inst) = self.scratch.work.pop() {
            self.visit(inst)?;
        }
        Ok(())
    }

    #[inline]
    fn visit(&mut self, inst: Inst) -> Result<(), Box<Failure>> {
        match self.function.opcode(inst) {
            _ if self.function.block_of(inst).is_none() => Ok(()),
            COPY => {
                self.forward_copy(inst);
                Ok(())
            }
            opcode if is_artifact(opcode) => {
                // A join whose part has changed keeps its place. Its users, which come before it, may do away with it.
                let keeps_place =
                    |pass: &Self| pass.is_settling && is_join(opcode) && pass.scratch.pending.is_waiting(inst);
                if !self.fold(inst)? && !keeps_place(self) {
                    self.scratch.pending.push(inst);
                }
                Ok(())
            }
            opcode if is_abstract_call(opcode) => self.lower_call(inst),
            opcode if opcode.is_generic() && !self.glance.knows(self.function, inst) => self.follow_rule(inst),
            _ => Ok(()),
        }
    }

    fn lower_call(&mut self, inst: Inst) -> Result<(), Box<Failure>> {
        self.made_calls = true;
        self.rewrite(inst, None, |b| crate::calls::lower(b, &b.read(|f| f.operation(inst)))).map(drop)
    }

    fn follow_rule(&mut self, inst: Inst) -> Result<(), Box<Failure>> {
        let verdict = match self.function.opcode(inst).is_intrinsic() {
            true => self.judge_intrinsic(inst)?,
            false => self.oracle.judge(self.function, inst),
        };
        if !matches!(verdict.action(), Action::Legal) {
            return self.act(inst, verdict);
        }
        self.note_legal(inst, verdict);
        Ok(())
    }

    /// Lets the next instruction like this legal one be passed over, unless it may fold.
    #[inline(always)]
    fn note_legal(&mut self, inst: Inst, verdict: Verdict) {
        let opcode = self.function.opcode(inst);
        let may_fold = is_artifact(opcode) && !matches!(opcode, G_CONSTANT | G_IMPLICIT_DEF);
        if verdict.is_by_types_and_memory() && !may_fold && opcode.type_count() <= 2 && !opcode.is_intrinsic() {
            self.glance.learn(self.function, inst);
        }
    }

    #[inline(never)]
    fn act(&mut self, inst: Inst, verdict: Verdict) -> Result<(), Box<Failure>> {
        match verdict.action() {
            Action::Unsupported(reason) => Err(Failure::new(Cause::Unsupported, inst, Some(verdict), reason)),
            Action::Widen(index, to) if self.edits_in_place && self.widen_in_place(inst, index, to) => Ok(()),
            action => {
                self.rewrite(inst, Some(verdict), |b| b.perform(action, &b.read(|f| f.operation(inst)))).map(drop)
            }
        }
    }

    #[inline(never)]
    fn judge_intrinsic(&mut self, inst: Inst) -> Result<Verdict, Box<Failure>> {
        let (verdict, declared) = self.oracle.judge_intrinsic(self.function, inst);
        let checked = declared.map_or(Ok(()), |intrinsic| {
            intrinsic.check_for(&self.function.sources(inst)[1..], |name| self.machine.config.has(name))
        });
        checked.map(|()| verdict).map_err(|error| Failure::new(Cause::BadIntrinsicCall, inst, None, error))
    }

    fn verdict(&mut self, inst: Inst) -> Verdict {
        self.oracle.judge(self.function, inst)
    }

    fn action(&mut self, inst: Inst) -> Action {
        self.verdict(inst).action()
    }

    fn is_legal(&mut self, inst: Inst) -> bool {
        matches!(self.action(inst), Action::Legal)
    }

    /// The index of the record that made an instruction.
    fn maker(&self, inst: Inst) -> Option<usize> {
        Some(*self.scratch.makers.get(inst.index().checked_sub(self.original)?)? as usize)
    }

    /// Builds a replacement and puts it in place. It says whether there was one.
    fn rewrite(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        build: impl FnOnce(&Context<'_>) -> Rewritten,
    ) -> Result<bool, Box<Failure>> {
        self.save();
        let (first_inst, first_reg) = (self.function.inst_capacity(), self.function.regs().len());
        let start =
            (self.function.block_of(inst).expect("the instruction is in a block"), self.function.previous(inst));
        let built = build(&Context::new(self.function, inst, self.target, self.machine, self.oracle));
        let replacement = built.map_err(|refusal| Failure::new(Cause::Refused, inst, verdict, refusal))?;
        if matches!(replacement, Replacement::Keep) && self.function.inst_capacity() == first_inst {
            return Ok(false);
        }
        self.commit(inst, verdict, &replacement, (start, first_inst, first_reg))?;
        Ok(matches!(replacement, Replacement::Values(_)))
    }

    /// Checks what was built since `first_inst`, puts it in place and queues it.
    fn commit(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        replacement: &Replacement,
        (start, first_inst, first_reg): ((gisel_mir::Block, Option<Inst>), usize, usize),
    ) -> Result<(), Box<Failure>> {
        let depth = self.maker(inst).map_or(0, |maker| self.scratch.records[maker].depth + 1);
        if depth > MAX_DEPTH {
            return Err(Failure::new(Cause::Loop, inst, verdict, "the rules loop"));
        }
        if self.function.inst_capacity() > MAX_GROWTH + 100 * self.original {
            return Err(Failure::new(
                Cause::TooLarge,
                inst,
                verdict,
                format!("it grows by more than {MAX_GROWTH} instructions"),
            ));
        }
        if let Some(Action::Custom(_)) = verdict.map(|verdict| verdict.action()) {
            self.check_hook_output(first_inst)
                .map_err(|problem| Failure::new(Cause::Refused, inst, verdict, problem))?;
        }
        if let Replacement::Values(values) = replacement {
            self.check_values(inst, verdict, values)?;
            if self.is_watched {
                self.report(inst, verdict, (start, first_inst), values)?;
            }
            self.replace(inst, values, first_reg);
        }
        self.queue(Record { inst, verdict, depth }, first_inst);
        Ok(())
    }

    /// Queues the instructions that a rewrite made, the first on top, and erases those that are dead.
    #[inline]
    fn queue(&mut self, record: Record, first_inst: usize) {
        self.scratch.makers.resize(self.function.inst_capacity() - self.original, self.scratch.records.len() as u32);
        self.scratch.records.push(record);
        for new in self.function.insts_since(first_inst).rev() {
            self.erase_if_dead(new);
            if triage::may_need_work(self.function, self.glance, new) {
                self.scratch.work.push(new);
            }
        }
    }

    fn check_hook_output(&self, first_inst: usize) -> Result<(), String> {
        let (function, instructions) = (&*self.function, self.target.table().instructions());
        function.insts_since(first_inst).filter(|&new| function.block_of(new).is_some()).try_for_each(|new| {
            function
                .verify_inst(new, instructions)
                .and_then(|()| check_spelling(function, new, instructions))
                .map_err(|problem| format!("the hook made `{}`: {problem}", function.display_inst(new)))
        })
    }

    fn check_values(
        &self,
        inst: Inst,
        verdict: Option<Verdict>,
        values: &[gisel_mir::Reg],
    ) -> Result<(), Box<Failure>> {
        let function = &*self.function;
        // A `bf16` and an `s16` hold the same bits.
        let key = |reg| (function.ty(reg).as_integers(), function.ty(reg).address_space());
        let fits = |(old, &new)| function.ty(old) == function.ty(new) || key(old) == key(new);
        let count = function.result_count(inst);
        match count == values.len()
            && function.results(inst).count() == count
            && function.results(inst).zip(values).all(fits)
        {
            true => Ok(()),
            false => {
                Err(Failure::new(Cause::Refused, inst, verdict, "the new values do not have the types of the results"))
            }
        }
    }

    #[cold]
    fn report(
        &mut self,
        inst: Inst,
        verdict: Option<Verdict>,
        (start, first_inst): ((gisel_mir::Block, Option<Inst>), usize),
        values: &[gisel_mir::Reg],
    ) -> Result<(), Box<Failure>> {
        let function = &*self.function;
        let step = verdict.map(|verdict| Step { query: self.oracle.query(function, inst), verdict });
        if let Some(step) = &step {
            tracing::debug!(instruction = function.display_inst(inst), "{step}");
        }
        let created = first_inst..function.inst_capacity();
        let rewrite = Rewrite { function, config: &self.machine.config, inst, start, created, values, step };
        let observed = self.observer.as_mut().map_or(Ok(()), |observer| observer.observe(&rewrite));
        observed.map_err(|problem| Failure::new(Cause::Rejected, inst, verdict, problem))
    }

    /// It runs hooks to see whether they keep their instructions, so the function must be a copy.
    pub(crate) fn check_legal(mut self) -> Result<(), LegalizeError> {
        self.scratch.makers.clear();
        self.function.set_layout(self.machine.config.layout().clone());
        for inst in self.function.all_insts().collect::<Vec<_>>() {
            let (opcode, op) = (self.function.opcode(inst), self.function.operation(inst));
            let verdict = opcode.is_generic().then(|| self.oracle.judge(self.function, inst));
            let b = Context::new(self.function, inst, self.target, self.machine, self.oracle);
            let outcome = match verdict.map(|verdict| verdict.action()) {
                None if is_abstract_call(opcode) => crate::calls::lower(&b, &op).ok(),
                None | Some(Action::Legal) => Some(Replacement::Keep),
                Some(action @ Action::Custom(_)) => b.perform(action, &op).ok(),
                Some(_) => None,
            };
            drop(b);
            if outcome != Some(Replacement::Keep) {
                return Err(self.describe(*Failure::new(Cause::NotLegal, inst, verdict, "it is not legal")));
            }
        }
        Ok(())
    }
}

/// An undeclared instruction on generic registers, with nearly the name of a declared one, is a misspelt pseudo.
fn check_spelling(function: &Function, inst: Inst, declared: &InstructionSet) -> Result<(), String> {
    let mut regs = function.operands(inst).iter().filter_map(|operand| operand.reg()).peekable();
    let is_generic = regs.peek().is_some() && regs.all(|reg| function.reg_class(reg).is_none());
    if !is_generic || function.properties(inst).is_some() {
        return Ok(());
    }
    let counts = (function.result_count(inst), function.sources(inst).len());
    let alike = declared.pseudos().iter().filter(|pseudo| pseudo.operand_counts() == counts);
    let name = function.opcode_name(inst);
    match near_names(name, alike.map(|pseudo| pseudo.name())).first() {
        Some(near) => Err(format!("the target declares no `{name}`; did you mean `{near}`?")),
        None => Ok(()),
    }
}

fn is_abstract_call(opcode: Opcode) -> bool {
    matches!(opcode, ABI_CALL | ABI_PARAMS | ABI_RETURN)
}
