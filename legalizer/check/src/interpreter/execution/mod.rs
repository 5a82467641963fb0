//! The interpreter: registers, control flow and addresses around the evaluator.

mod addresses;
mod branches;
mod by_value;
mod calls;
mod effects;
pub(crate) mod embedding;
mod foreign;
mod lane_intrinsics;
mod libcalls;
mod masked;
mod passing;
mod pinned;
mod registers;
mod setup;
mod stack;
mod variadic;

use std::rc::Rc;

use gisel_legalizer::Signature;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Block, Function, Inst, Properties, Reg, Type, TypeClass, WideInt};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use self::addresses::PlacedTables;
pub(crate) use self::addresses::Regions;
pub(crate) use self::foreign::{Event, EventKind, Named};
pub(crate) use self::passing::Interface;
pub(crate) use self::registers::Registers;
pub(crate) use self::setup::{DEPTH_LIMIT, EnvironmentUse, Setup, for_config};
use self::stack::{Activation, FrameLayout};
use self::variadic::VariableArguments;
use crate::semantics::bits::Bits;
use crate::semantics::choice::{quad_of_f64, to_f64};
use crate::semantics::environment::Environment;
use crate::semantics::initial_state::{Hint, InitialState};
use crate::semantics::lane::{Lane, Value};
use crate::semantics::memory::Memory;
use crate::semantics::trace::EffectKind;
use crate::semantics::{Call, Evaluator, Side, Step, Stop, Values, unsupported};

/// The type and the value of each register source.
type Sources<B> = (SmallVec<[Type; 3]>, SmallVec<[Value<B>; 3]>);

/// How many times as many steps new code may take as the limit gives the old.
const SLOWDOWN: u64 = 20;

/// How a run ended.
pub(crate) enum Exit<B> {
    /// With the values that the return reads, by name.
    Return(Vec<(String, Lane<B>)>),
    /// With the values of an abstract return.
    Values(Values<B>),
    /// After the last instruction, or at the one where it was to stop.
    End,
    /// At a branch, in a run of one rewrite.
    Jump(Block),
    Trap,
}

enum Flow<B> {
    Next,
    Jump(Block),
    Exit(Exit<B>),
}

/// The registers of one call of a function.
pub(crate) struct Frame<'f, B> {
    pub(crate) function: &'f Function,
    values: FxHashMap<Reg, Value<B>>,
    /// What `ABI_PARAMS` gives. Without it, parameters are inputs.
    pub(crate) arguments: Option<Values<B>>,
    /// How far its stack objects lie into their region.
    base: u64,
    layout: Rc<FrameLayout>,
    stack_pointer: Option<B>,
}

impl<B> Frame<'_, B> {
    pub(crate) fn set(&mut self, reg: Reg, value: Value<B>) {
        self.values.insert(reg, value);
    }
}

pub(crate) struct Execution<'a, B> {
    setup: &'a Setup<'a>,
    pub(crate) evaluator: Evaluator<'a, B>,
    pub(crate) registers: Registers<B>,
    pub(crate) memory: Memory<B>,
    pub(crate) events: Vec<Event<B>>,
    pub(crate) regions: Regions,
    pub(crate) steps: u64,
    depth: u32,
    /// Whether it is running the semantics of an instruction that is [pinned](pinned).
    expands_pinned: bool,
    frames_end: u64,
    /// In an instance, the calls that have not returned.
    activations: Vec<Activation<B>>,
    variadic: VariableArguments<B>,
    tables: PlacedTables,
    /// The innermost function that a stop has left.
    pub(crate) stopped_in: Option<String>,
    /// Whether a register that the run has not defined gets a value, as in a run of one rewrite.
    pub(crate) invents_operands: bool,
    /// In a run of one rewrite, the instructions around it that it looked through, which are run and not invented.
    pub(crate) looked_through: FxHashSet<Inst>,
    /// For each event of the old code that is an abstract call, its callee and its signature.
    pub(crate) expected_calls: Vec<Option<(String, Signature)>>,
    /// Every value computed so far, if the other side asks for them.
    pub(crate) witnesses: Option<Vec<WideInt>>,
    /// The return instruction that ended the run, with its immediates.
    pub(crate) returned_by: Option<String>,
}

impl<'a, B: Bits> Execution<'a, B> {
    pub(crate) fn new(setup: &'a Setup<'a>, initial: &'a dyn InitialState<B>, side: Side) -> Self {
        let layout = setup.config.layout();
        let evaluator = Evaluator {
            side,
            tracks_poison: side == Side::Old || setup.tracks_new_poison,
            initial,
            layout,
            vscale: setup.vscale(),
            undefined: B::flag(false).into(),
            choices: Default::default(),
            environment: (setup.environment != EnvironmentUse::None).then(Environment::standard).into(),
            is_pinned: false.into(),
            frozen: Default::default(),
            trace: setup.is_comparison.then(Default::default),
        };
        evaluator.reset_environment("the rounding mode", setup.environment == EnvironmentUse::AnyMode);
        Execution {
            setup,
            evaluator,
            registers: Registers::default(),
            memory: Memory::default(),
            events: Vec::new(),
            regions: if setup.embedding.is_some() { Regions::of_instance(layout) } else { Regions::new(layout) },
            steps: 0,
            depth: 0,
            expands_pinned: false,
            frames_end: 0,
            activations: Vec::new(),
            variadic: VariableArguments::default(),
            tables: PlacedTables::default(),
            stopped_in: None,
            invents_operands: false,
            looked_through: FxHashSet::default(),
            expected_calls: Vec::new(),
            witnesses: None,
            returned_by: None,
        }
    }

    /// An execution of the code that is to be compared with what this one has run.
    pub(crate) fn counterpart(&self) -> Self {
        let call = |event: &Event<B>| Some((event.name.clone(), event.signature.clone()?));
        Execution {
            expected_calls: self.events.iter().map(call).collect(),
            witnesses: self.evaluator.wants_witnesses().then(Vec::new),
            ..Execution::new(self.setup, self.evaluator.initial, Side::New)
        }
    }

    pub(crate) fn frame<'f>(&mut self, function: &'f Function) -> Frame<'f, B> {
        let layout = self.lay_out_frame(function);
        let base = (self.regions.frames() + self.frames_end).next_multiple_of(layout.align) - self.regions.frames();
        self.frames_end = base + layout.size;
        let stack_pointer = self.stack_pointer();
        Frame { function, values: FxHashMap::default(), arguments: None, base, layout, stack_pointer }
    }

    pub(crate) fn run(&mut self, function: &Function, arguments: Option<Values<B>>) -> Step<Exit<B>> {
        if self.setup.embedding.is_some() {
            return self.run_on_stack(function, arguments);
        }
        let mut frame = Frame { arguments, ..self.frame(function) };
        self.run_frame(&mut frame, |_| true)
    }

    fn run_frame(&mut self, frame: &mut Frame<'_, B>, enters: impl Fn(Block) -> bool) -> Step<Exit<B>> {
        let function = frame.function;
        let Some(entry) = function.entry() else { return Ok(Exit::End) };
        let exit = self.run_from(frame, entry, function.insts(entry).next(), |_| false, enters);
        self.frames_end = frame.base;
        exit
    }

    /// Runs from `next` in `block` up to an instruction that `stops`, or a branch to a block that it does not `enter`.
    pub(crate) fn run_from(
        &mut self,
        frame: &mut Frame<'_, B>,
        mut block: Block,
        mut next: Option<Inst>,
        stops: impl Fn(Inst) -> bool,
        enters: impl Fn(Block) -> bool,
    ) -> Step<Exit<B>> {
        let function = frame.function;
        loop {
            let flow = match next {
                Some(inst) if stops(inst) => return Ok(Exit::End),
                Some(inst) => self.step(frame, inst)?,
                None => function
                    .next_block(block)
                    .filter(|&after| function.successors(block).any(|to| to == after))
                    .map_or(Flow::Exit(Exit::End), Flow::Jump),
            };
            match flow {
                Flow::Next => next = next.and_then(|inst| function.next(inst)),
                Flow::Jump(to) if !enters(to) => return Ok(Exit::Jump(to)),
                Flow::Jump(to) => (next, block) = (self.enter(frame, block, to)?, to),
                Flow::Exit(exit) => return Ok(exit),
            }
        }
    }

    pub(crate) fn run_one(&mut self, frame: &mut Frame<'_, B>, inst: Inst) -> Step<Exit<B>> {
        Ok(match self.step(frame, inst)? {
            Flow::Next => Exit::End,
            Flow::Jump(to) => Exit::Jump(to),
            Flow::Exit(exit) => exit,
        })
    }

    /// Sets the phis of a block all at once, and gives the instruction after them.
    pub(crate) fn enter(&mut self, frame: &mut Frame<'_, B>, from: Block, to: Block) -> Step<Option<Inst>> {
        let function = frame.function;
        let mut chosen = Vec::new();
        self.count_step()?;
        for phi in function.insts(to).take_while(|&inst| function.opcode(inst) == G_PHI) {
            let Some((source, _)) = function.phi_inputs(phi).find(|input| input.1 == from) else {
                return unsupported("a phi with no value for its predecessor");
            };
            chosen.extend(function.results(phi).zip([self.value(frame, source)?]));
        }
        frame.values.extend(chosen);
        Ok(function.insts(to).find(|&inst| function.opcode(inst) != G_PHI))
    }

    fn count_step(&mut self) -> Step<()> {
        self.steps += 1;
        let is_slower = self.setup.is_comparison && self.evaluator.side == Side::New;
        let limit = self.setup.step_limit.saturating_mul(if is_slower { SLOWDOWN } else { 1 });
        if self.steps > limit { Err(Stop::StepLimit(limit)) } else { Ok(()) }
    }

    /// Copying or filling memory takes a step for each byte.
    fn count_block(&mut self, Call { op, values, .. }: &Call<'_, B>) -> Step<()> {
        let is_block = matches!(op.opcode(), G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET | G_BZERO);
        let length = values
            .last()
            .filter(|_| is_block)
            .and_then(|length| length[0].bits.known()?.below(crate::semantics::memory::MAX_BLOCK));
        self.steps += u64::from(length.unwrap_or(0));
        self.count_step()
    }

    pub(crate) fn value(&mut self, frame: &mut Frame<'_, B>, reg: Reg) -> Step<Value<B>> {
        let function = frame.function;
        if let Some(value) = frame.values.get(&reg) {
            // Each reader of an undefined value may see other bits.
            return Ok(match function.defined_by(reg) {
                Some((G_IMPLICIT_DEF, _)) => {
                    value.iter().map(|lane| self.evaluator.unspecified(lane.bits.width())).collect()
                }
                _ => value.clone(),
            });
        }
        let ty = frame.function.ty(reg);
        let value = match (function.def(reg), function.truncated_from(reg)) {
            _ if ty.is_none() => return unsupported("a register with no type"),
            (Some(def), _)
                if self.invents_operands
                    && (is_glue(function, def) || self.looked_through.contains(&def))
                    && self.depth < 200 =>
            {
                self.depth += 1;
                let ran = self.step(frame, def);
                self.depth -= 1;
                return ran.and_then(|_| self.value(frame, reg));
            }
            (None, Some(wide)) => {
                let low_bits = |lane: &Lane<B>| lane.moved(|bits| bits.slice(0, ty.element_bits()));
                self.value(frame, wide)?.iter().map(low_bits).collect()
            }
            _ if self.invents_operands => self.invented(function, reg),
            _ => (0..self.evaluator.lanes(ty)).map(|_| self.evaluator.unspecified(ty.element_bits())).collect(),
        };
        frame.values.insert(reg, value.clone());
        Ok(value)
    }

    /// Any value that agrees with what the builder can know about the register.
    fn invented(&self, function: &Function, reg: Reg) -> Value<B> {
        let ty = function.ty(reg);
        let zeros = function.known_leading_zeros(reg);
        let signs = function.known_sign_bits(reg);
        let width = ty.element_bits();
        let mut hint = Hint::of(function, reg);
        let kept = if zeros > 0 { width - zeros } else { width + 1 - signs };
        hint.bits = hint.bits.min(kept.max(1));
        let lanes = self.input(&format!("%{}", reg.index()), ty, hint);
        lanes
            .iter()
            .map(|lane| {
                if kept == 0 {
                    B::number(width, 0).into()
                } else {
                    lane.moved(|bits| bits.slice(0, kept).resize(zeros == 0, width))
                }
            })
            .collect()
    }

    fn input(&self, name: &str, ty: Type, hint: Hint) -> Value<B> {
        Lane::from(self.evaluator.initial.input(name, ty.element_bits() * self.evaluator.lanes(ty), hint))
            .cut(ty.element_bits())
    }

    fn sources(&mut self, frame: &mut Frame<'_, B>, inst: Inst) -> Step<Sources<B>> {
        let function = frame.function;
        let values = function.source_regs(inst).map(|reg| self.value(frame, reg)).collect::<Step<_>>()?;
        Ok((function.source_regs(inst).map(|reg| function.ty(reg).plain()).collect(), values))
    }

    fn step(&mut self, frame: &mut Frame<'_, B>, inst: Inst) -> Step<Flow<B>> {
        self.count_step()?;
        let function = frame.function;
        let opcode = frame.function.opcode(inst);
        if function.is_in_bundle(inst) {
            return unsupported("the instructions of a bundle may run in any order");
        }
        if matches!(opcode, DBG_VALUE | DBG_VALUE_LIST | G_PREFETCH | G_INVOKE_REGION_START) {
            return Ok(Flow::Next);
        }
        let op = function.operation(inst);
        let (types, values) = self.sources(frame, inst)?;
        let call = Call { function, op: &op, types: &types, values: &values };
        let hint = || function.results(inst).next().map_or(Hint::integer(8), |result| Hint::of(function, result));
        let mut flow = Flow::Next;
        let results = match opcode {
            G_BR | G_BRCOND | G_BRINDIRECT | G_BRJT => return self.branch(&call),
            G_TRAP | G_UBSANTRAP if self.setup.embedding.is_some() => {
                return Err(Stop::Trap(op.try_imm(0).map(|code| code as u8)));
            }
            G_TRAP | G_UBSANTRAP => {
                self.note_effect(EffectKind::Trap(op.try_imm(0).map(|code| code as u8)));
                return Ok(Flow::Exit(Exit::Trap));
            }
            G_DEBUGTRAP => {
                self.note_effect(EffectKind::DebugTrap);
                Values::new()
            }
            G_FENCE => {
                self.fence(&op);
                Values::new()
            }
            ABI_RETURN => return Ok(Flow::Exit(Exit::Values(values.into_iter().collect()))),
            COPY => self.copy(function, inst, &values, hint())?,
            ABI_PARAMS => match frame.arguments.clone() {
                Some(arguments) => arguments,
                None => self.parameters(function, inst)?,
            },
            ABI_CALL => self.abstract_call(&call, inst)?,
            _ if opcode == TARGET || opcode.is_intrinsic() => {
                let results;
                (results, flow) = self.foreign(&call, inst)?;
                if let Flow::Exit(_) = flow {
                    return Ok(flow);
                }
                results
            }
            G_GET_ROUNDING => smallvec![smallvec![self.evaluator.rounding_mode(op.ty().bits()).into()]],
            G_SET_ROUNDING if self.setup.environment != EnvironmentUse::None => {
                self.evaluator.set_rounding_mode(&values[0][0]).map(|()| Values::new())?
            }
            G_FRAME_INDEX | G_GLOBAL_VALUE | G_CONSTANT_POOL | G_BLOCK_ADDR | G_JUMP_TABLE => {
                smallvec![smallvec![self.address_of(frame, &op)?.into()]]
            }
            G_DYN_STACKALLOC | G_STACKSAVE | G_STACKRESTORE | G_VASTART | G_VAARG => {
                self.stack_operation(frame, &call)?
            }
            _ if opcode.properties().intersects(Properties::LOADS | Properties::STORES) => {
                self.check_aliasing(&call)?;
                self.allow_word_around(&call);
                self.access(&call, hint(), false)?
            }
            _ if opcode.relaxed() == opcode && opcode.is(Properties::SIDE_EFFECTS) => self.opaque(&call, inst)?,
            _ => self.compute(&call, inst)?,
        };
        let fits = |(reg, value): (Reg, &Value<B>)| {
            function.ty(reg).is_none() || value.iter().all(|lane| lane.bits.width() == function.ty(reg).element_bits())
        };
        if results.len() != function.results(inst).count() || !function.results(inst).zip(&results).all(fits) {
            return unsupported(format!("the values of {} do not fit its results", function.opcode_name(inst)));
        }
        if let Some(witnesses) = &mut self.witnesses {
            witnesses.extend(results.iter().flatten().filter_map(|lane| lane.bits.known().cloned()));
        }
        frame.values.extend(function.results(inst).zip(results));
        Ok(flow)
    }

    /// An opcode that touches neither memory nor control.
    fn compute(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<Values<B>> {
        let is_float = call.op.opcode().type_class(0) == TypeClass::Float;
        let is_pinned = is_float && self.is_pinned(call.function, inst);
        let mut results = self.evaluate_pinned(call, is_pinned)?;
        if self.evaluator.side == Side::Old && self.setup.target.semantics().is_approximate(self.setup.config, call.op)
        {
            for (value, ty) in results.iter_mut().zip(call.op.results()) {
                for (at, lane) in value.iter_mut().enumerate() {
                    *lane = self.approximated(call, at, *ty, lane)?;
                }
            }
        }
        Ok(results)
    }

    /// The semantics of a pinned instruction are pinned too.
    fn is_pinned(&self, function: &Function, inst: Inst) -> bool {
        self.setup.environment != EnvironmentUse::None && (self.expands_pinned || pinned::is_pinned(function, inst))
    }

    fn evaluate_pinned(&self, call: &Call<'_, B>, is_pinned: bool) -> Step<Values<B>> {
        self.evaluator.is_pinned.set(is_pinned);
        let results = self.evaluator.evaluate(call);
        self.evaluator.is_pinned.set(false);
        results
    }

    /// Lane `at` of a result that the target only approximates, within the bound that it states.
    fn approximated(
        &self,
        Call { op, types, values, .. }: &Call<'_, B>,
        at: usize,
        ty: Type,
        exact: &Lane<B>,
    ) -> Step<Lane<B>> {
        let operand = |(index, value): (usize, &Value<B>)| {
            let bits = value[at.min(value.len() - 1)].bits.known()?;
            let is_float =
                op.source_type_index(index).is_some_and(|index| op.opcode().type_class(index) == TypeClass::Float);
            if is_float { Some(to_f64(types[index].float_format()?, bits)) } else { Some(bits.to_i64()? as f64) }
        };
        let bounded = || {
            let format = ty.float_format()?;
            let operands = values.iter().enumerate().map(operand).collect::<Option<Vec<f64>>>()?;
            let bound = self.setup.target.semantics().error_bound(
                self.setup.config,
                op,
                &operands,
                to_f64(format, exact.bits.known()?),
            )?;
            Some(self.evaluator.within(format, exact.clone(), quad_of_f64(bound)))
        };
        bounded().map_or_else(|| unsupported(format!("the target states no bound on the error of {}", op.opcode())), Ok)
    }
}

/// Whether a rewrite may have looked through an instruction, so that its result cannot be invented.
fn is_glue(function: &Function, inst: Inst) -> bool {
    match function.opcode(inst) {
        COPY => function.copied_from(inst).is_some(),
        G_CONSTANT | G_FCONSTANT | G_IMPLICIT_DEF | G_TRUNC | G_ANYEXT | G_ZEXT | G_SEXT | G_BITCAST | G_PTRTOINT
        | G_INTTOPTR => true,
        G_MERGE_VALUES | G_UNMERGE_VALUES | G_BUILD_VECTOR | G_BUILD_VECTOR_TRUNC | G_CONCAT_VECTORS
        | G_SPLAT_VECTOR => true,
        opcode => matches!(opcode, G_JUMP_TABLE | G_FRAME_INDEX),
    }
}
