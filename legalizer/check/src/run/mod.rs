//! The interpreter: registers, control flow and addresses around the evaluator.

mod addresses;
mod calls;
mod registers;
mod routines;

use std::cell::RefCell;
use std::rc::Rc;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Block, Builder, Function, Inst, Operand, Operation, Properties, Reg, Type};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Abi, Target};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

pub(crate) use self::addresses::Regions;
use self::registers::Registers;
use crate::meaning::bits::Bits;
use crate::meaning::lane::{Lane, Value};
use crate::meaning::memory::Memory;
use crate::meaning::{Call, Evaluator, Side, Step, Stop, Values, unsupported};
use crate::world::{Hint, World};

type Expansions = FxHashMap<(usize, Inst), Option<Rc<Function>>>;
/// The type and the value of each register source.
type Sources<B> = (SmallVec<[Type; 3]>, SmallVec<[Value<B>; 3]>);

/// What does not change from one run of a function to the next.
pub(crate) struct Setup<'a> {
    pub(crate) target: &'a Target,
    pub(crate) config: &'a Config,
    abi: Option<Abi>,
    /// The functions that a call enters. Any other call is an event.
    pub(crate) callees: &'a [Function],
    pub(crate) vscale: u32,
    pub(crate) step_limit: u64,
    /// The meanings of target instructions, as functions, by the address of the function that has them.
    expansions: RefCell<Expansions>,
}

impl<'a> Setup<'a> {
    pub(crate) fn new(target: &'a Target, config: &'a Config) -> Self {
        Setup {
            target,
            config,
            abi: Abi::new(config),
            callees: &[],
            vscale: 2,
            step_limit: 200_000,
            expansions: <_>::default(),
        }
    }

    fn expansion(&self, function: &Function, inst: Inst) -> Option<Rc<Function>> {
        let key = (std::ptr::from_ref(function) as usize, inst);
        self.expansions.borrow_mut().entry(key).or_insert_with(|| self.expand(function, inst).map(Rc::new)).clone()
    }

    fn expand(&self, function: &Function, inst: Inst) -> Option<Function> {
        let (mut op, mut meaning) = (function.operation(inst), Function::new("meaning", self.config.layout().clone()));
        *meaning.declaration_mut() = function.declaration().clone();
        let b = Builder::new(&mut meaning);
        let mut parameters =
            b.parameter_list(&function.source_regs(inst).map(|reg| function.ty(reg)).collect::<Vec<_>>()).into_iter();
        for source in op.sources_mut() {
            *source = match *source {
                Operand::Reg(_) => parameters.next()?.into(),
                Operand::Symbol(symbol) => {
                    let moved = gisel_legalizer::mir::SymbolOperand::new(
                        symbol.kind(),
                        b.edit(|f| f.intern(function.text(symbol.name()))),
                    );
                    let flagged = symbol
                        .target_flags()
                        .map_or(moved, |flags| moved.with_target_flags(b.edit(|f| f.intern(function.text(flags)))));
                    Operand::Symbol(flagged.with_offset(symbol.offset().into())?)
                }
                Operand::Text(text) => Operand::Text(b.edit(|f| f.intern(function.text(text)))),
                Operand::Phys(name, flags) => Operand::Phys(b.edit(|f| f.intern(function.text(name))), flags),
                other => other,
            };
        }
        let results = self.target.meanings().expand(
            &b,
            function.intrinsic_name(inst).unwrap_or(function.opcode_name(inst)),
            &op,
        )?;
        b.ret(results);
        drop(b);
        Some(meaning)
    }
}

/// Something that the outside sees: a call, or an instruction with no meaning here.
pub(crate) struct Event<B> {
    pub(crate) name: String,
    /// Whether it is a call of a function of the program, which no rewrite may change.
    pub(crate) is_call: bool,
    /// Whether the run went on with values that it made up.
    pub(crate) has_results: bool,
    pub(crate) values: Vec<(String, Lane<B>)>,
}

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
    stack_pointer: Option<B>,
}

impl<B> Frame<'_, B> {
    pub(crate) fn set(&mut self, reg: Reg, value: Value<B>) {
        self.values.insert(reg, value);
    }
}

pub(crate) struct Machine<'a, B> {
    setup: &'a Setup<'a>,
    pub(crate) evaluator: Evaluator<'a, B>,
    pub(crate) registers: Registers<B>,
    pub(crate) memory: Memory<B>,
    pub(crate) events: Vec<Event<B>>,
    pub(crate) regions: Regions,
    pub(crate) steps: u64,
    depth: u32,
    frames_end: u64,
    /// Whether a register that the run has not defined gets a value, as in a run of one rewrite.
    pub(crate) invents_operands: bool,
}

impl<'a, B: Bits> Machine<'a, B> {
    pub(crate) fn new(setup: &'a Setup<'a>, world: &'a dyn World<B>, side: Side) -> Self {
        let layout = setup.config.layout();
        Machine {
            setup,
            evaluator: Evaluator { side, world, layout, vscale: setup.vscale, undefined: B::flag(false).into() },
            registers: Registers::default(),
            memory: Memory::default(),
            events: Vec::new(),
            regions: Regions::new(layout),
            steps: 0,
            depth: 0,
            frames_end: 0,
            invents_operands: false,
        }
    }

    pub(crate) fn frame<'f>(&mut self, function: &'f Function) -> Frame<'f, B> {
        let base = self.frames_end;
        self.frames_end += self.lay_out_frame(function);
        Frame { function, values: FxHashMap::default(), arguments: None, base, stack_pointer: self.stack_pointer() }
    }

    pub(crate) fn run(&mut self, function: &Function, arguments: Option<Values<B>>) -> Step<Exit<B>> {
        let mut frame = Frame { arguments, ..self.frame(function) };
        let Some(entry) = function.entry() else { return Ok(Exit::End) };
        let exit = self.run_from(&mut frame, entry, function.insts(entry).next(), |_| false, |_| true);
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
        let (function, mut chosen) = (frame.function, Vec::new());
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
        if self.steps > self.setup.step_limit { Err(Stop::StepLimit(self.setup.step_limit)) } else { Ok(()) }
    }

    /// Copying or filling memory takes a step for each byte.
    fn count_block(&mut self, Call { op, values, .. }: &Call<'_, B>) -> Step<()> {
        let is_block = matches!(op.opcode(), G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET | G_BZERO);
        let length = values
            .last()
            .filter(|_| is_block)
            .and_then(|length| length[0].bits.known()?.below(crate::meaning::memory::MAX_BLOCK));
        self.steps += u64::from(length.unwrap_or(0));
        self.count_step()
    }

    pub(crate) fn value(&mut self, frame: &mut Frame<'_, B>, reg: Reg) -> Step<Value<B>> {
        if let Some(value) = frame.values.get(&reg) {
            return Ok(value.clone());
        }
        let (function, ty) = (frame.function, frame.function.ty(reg));
        let value = match function.def(reg) {
            _ if ty.is_none() => return unsupported("a register with no type"),
            Some(def) if self.invents_operands && is_glue(function, def) && self.depth < 200 => {
                self.depth += 1;
                let ran = self.step(frame, def);
                self.depth -= 1;
                return ran.and_then(|_| self.value(frame, reg));
            }
            _ if self.invents_operands => self.invented(function, reg),
            _ => (0..self.evaluator.lanes(ty)).map(|_| self.evaluator.unspecified(ty.element_bits())).collect(),
        };
        frame.values.insert(reg, value.clone());
        Ok(value)
    }

    /// Any value that agrees with what the builder can know about the register.
    fn invented(&self, function: &Function, reg: Reg) -> Value<B> {
        let (ty, zeros, signs) = (function.ty(reg), function.known_leading_zeros(reg), function.known_sign_bits(reg));
        let (width, mut hint) = (ty.element_bits(), Hint::of(function, reg));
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
        Lane::from(self.evaluator.world.input(name, ty.element_bits() * self.evaluator.lanes(ty), hint))
            .cut(ty.element_bits())
    }

    fn sources(&mut self, frame: &mut Frame<'_, B>, inst: Inst) -> Step<Sources<B>> {
        let function = frame.function;
        let values = function.source_regs(inst).map(|reg| self.value(frame, reg)).collect::<Step<_>>()?;
        Ok((function.source_regs(inst).map(|reg| function.ty(reg).plain()).collect(), values))
    }

    fn step(&mut self, frame: &mut Frame<'_, B>, inst: Inst) -> Step<Flow<B>> {
        self.count_step()?;
        let (function, opcode) = (frame.function, frame.function.opcode(inst));
        if matches!(opcode, DBG_VALUE | DBG_VALUE_LIST | G_FENCE | G_PREFETCH | G_INVOKE_REGION_START | G_DEBUGTRAP) {
            return Ok(Flow::Next);
        }
        let (op, (types, values)) = (function.operation(inst), self.sources(frame, inst)?);
        let call = Call { function, op: &op, types: &types, values: &values };
        let hint = || function.results(inst).next().map_or(Hint::integer(8), |result| Hint::of(function, result));
        let results = match opcode {
            G_BR | G_BRCOND | G_BRINDIRECT | G_BRJT => return self.branch(&call),
            G_TRAP | G_UBSANTRAP => return Ok(Flow::Exit(Exit::Trap)),
            ABI_RETURN => return Ok(Flow::Exit(Exit::Values(values.into_iter().collect()))),
            COPY => self.copy(function, inst, &values, hint())?,
            ABI_PARAMS => {
                let input = |(at, reg): (usize, Reg)| {
                    self.input(&format!("parameter {at}"), function.ty(reg), Hint::of(function, reg))
                };
                frame.arguments.clone().unwrap_or_else(|| function.results(inst).enumerate().map(input).collect())
            }
            ABI_CALL => self.abstract_call(&call, inst)?,
            TARGET if function.is_return(inst) => return self.leave(&call, inst).map(Flow::Exit),
            _ if opcode == TARGET || opcode.is_intrinsic() => self.foreign(&call, inst)?,
            G_FRAME_INDEX | G_GLOBAL_VALUE | G_CONSTANT_POOL | G_BLOCK_ADDR | G_JUMP_TABLE => {
                smallvec![smallvec![self.address_of(frame, &op)?.into()]]
            }
            G_DYN_STACKALLOC | G_STACKSAVE | G_STACKRESTORE | G_VASTART | G_VAARG => {
                self.stack_operation(frame, &call)?
            }
            _ if opcode.properties().intersects(Properties::LOADS | Properties::STORES) => {
                self.check_aliasing(&call)?;
                self.count_block(&call)?;
                self.evaluator.access(&mut self.memory, &call, hint())?
            }
            _ if opcode.relaxed() == opcode && opcode.is(Properties::SIDE_EFFECTS) => self.opaque(&call, inst)?,
            _ => self.evaluator.evaluate(&call)?,
        };
        let fits = |(reg, value): (Reg, &Value<B>)| {
            function.ty(reg).is_none() || value.iter().all(|lane| lane.bits.width() == function.ty(reg).element_bits())
        };
        if results.len() != function.results(inst).count() || !function.results(inst).zip(&results).all(fits) {
            return unsupported(format!("the values of {} do not fit its results", function.opcode_name(inst)));
        }
        frame.values.extend(function.results(inst).zip(results));
        Ok(Flow::Next)
    }

    fn branch(&mut self, Call { function, op, types, values }: &Call<'_, B>) -> Step<Flow<B>> {
        const WHAT: &str = "a branch on an unspecified value";
        let evaluator = &self.evaluator;
        let decide =
            |condition: &B| evaluator.world.decide(condition).map_or_else(|| unsupported("it has too many paths"), Ok);
        let among = |value: &Lane<B>, choices: Vec<(u64, Block)>| {
            let value = evaluator.definite(value, WHAT)?.resize(false, 64);
            for (number, block) in choices {
                if decide(&value.equals(&value.like(number.into())))? {
                    return Ok(Flow::Jump(block));
                }
            }
            Err(Stop::Undefined("a jump to no block"))
        };
        match (op.opcode(), op.sources()) {
            (G_BR, &[Operand::Block(to)]) => Ok(Flow::Jump(to)),
            (G_BRCOND, &[_, Operand::Block(to)]) => {
                Ok(if decide(&evaluator.definite(&evaluator.truth(types[0], &values[0][0]), WHAT)?)? {
                    Flow::Jump(to)
                } else {
                    Flow::Next
                })
            }
            (G_BRJT, &[_, Operand::JumpTable(table), _]) => among(
                &values[1][0],
                (0..).zip(function.jump_table(table).unwrap_or_default().iter().copied()).collect(),
            ),
            _ => among(&values[0][0], function.blocks().map(|block| (self.regions.block(block), block)).collect()),
        }
    }

    /// A pseudo, an intrinsic or a machine instruction.
    fn foreign(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<Values<B>> {
        let function = call.function;
        if let Some(meaning) = self.setup.expansion(function, inst) {
            return match self.run(&meaning, Some(call.values.into()))? {
                Exit::Values(values) => Ok(values),
                _ => unsupported(format!("the meaning of {} gives no values", function.opcode_name(inst))),
            };
        }
        match function.opcode_name(inst) {
            name if name.starts_with("ADJCALLSTACK")
                || name.starts_with("DBG_")
                || name.ends_with("_LABEL")
                || name.starts_with("LIFETIME_") =>
            {
                Ok(Values::new())
            }
            name if function.is_terminator(inst) => unsupported(format!("{name} has no meaning here")),
            _ if function.opcode(inst) == TARGET && self.is_call(function, inst) => {
                self.machine_call(call, inst).map(|()| Values::new())
            }
            _ => self.opaque(call, inst),
        }
    }

    /// An instruction with no meaning is an event, and its results are inputs.
    fn opaque(&mut self, Call { function, op, values, .. }: &Call<'_, B>, inst: Inst) -> Step<Values<B>> {
        let name = function.intrinsic_name(inst).unwrap_or(function.opcode_name(inst));
        if op.results().contains(&Type::NONE) {
            return unsupported(format!("{name} has no meaning here"));
        }
        let named = values.iter().flatten().enumerate().map(|(at, lane)| (format!("operand {at}"), lane.clone()));
        self.events.push(Event {
            name: name.to_owned(),
            is_call: false,
            has_results: !op.results().is_empty(),
            values: named.collect(),
        });
        Ok(self.event_results(op))
    }

    fn event_results(&self, op: &Operation) -> Values<B> {
        let result = |(at, &ty): (usize, &Type)| {
            self.input(&format!("result {at} of event {}", self.events.len()), ty, Hint::of_type(ty))
        };
        op.results().iter().enumerate().map(result).collect()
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
