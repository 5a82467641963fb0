//! Making constants and addresses near their users.
//!
//! regalloc2 would spill such a value where making it again is cheaper. So each is made in the block that uses it, and
//! again after a call. Only a loop without calls gets its own ones beforehand.

use gisel_legalizer::mir::{self, Block, Function, GlobalFlags, SymbolKind};
use rustc_hash::FxHashMap;

use super::constants::MAX_CHAIN;
use super::emit::Input;
use super::selection::{Argument, Selection};
use super::values::{Value, Values, with_offset};
use super::{Location, Selector};
use crate::code::Operand;
use crate::error::{Refusable, refuse};
use crate::layout::Layout;
use crate::machine::{ClassId, INTEGERS, InstructionId, Machine, OperandInfo};

/// The most values that are made before one loop. Each takes a register throughout.
const MAX_HOISTED: usize = 8;
/// A value is made again if this many instructions have passed since it last was.
const MAX_DISTANCE: usize = 64;

/// What is made before a loop.
#[derive(Default)]
struct Hoisted {
    wanted: Vec<(Value, ClassId)>,
    made: Vec<Location>,
}

pub(super) struct Materialized {
    /// For each block, the header of its innermost loop, unless that has a call.
    loops: Vec<Option<Block>>,
    hoisted: FxHashMap<Block, Hoisted>,
    /// For each block, the loops that it is the last to dominate.
    headers: FxHashMap<Block, Vec<Block>>,
    current_loop: Option<Block>,
    /// What the current block has made since its last call, each with the index of its instruction.
    recent: FxHashMap<(Value, ClassId), (Location, usize)>,
    /// For each symbol, the first address within it that has been accessed since then.
    first_accessed: FxHashMap<mir::Operand, mir::Operand>,
}

impl Materialized {
    pub(super) fn new(function: &Function, layout: &Layout) -> Self {
        let mut has_call = vec![false; function.block_capacity()];
        for &block in &layout.order {
            let mut header =
                layout.loops.innermost(block).filter(|_| function.insts(block).any(|inst| function.is_call(inst)));
            while let Some(own) = header.filter(|own| !std::mem::replace(&mut has_call[own.index()], true)) {
                header = layout.loops.parent(own);
            }
        }
        let mut loops = vec![None; function.block_capacity()];
        let mut headers = FxHashMap::<Block, Vec<Block>>::default();
        for &block in &layout.order {
            loops[block.index()] = layout.loops.innermost(block).filter(|header| !has_call[header.index()]);
            if let Some(before) = layout.cfg.immediate_dominator(block).filter(|_| loops[block.index()] == Some(block))
            {
                headers.entry(before).or_default().push(block);
            }
        }
        let (hoisted, recent, first_accessed) = Default::default();
        Materialized { loops, hoisted, headers, current_loop: None, recent, first_accessed }
    }

    /// Notes the constants and addresses that a selection needs in registers.
    pub(super) fn note_uses(&mut self, machine: &Machine, values: &Values, block: Block, selection: &Selection) {
        let Some(header) = self.loops[block.index()] else { return };
        for step in &selection.steps {
            let sources = machine.instruction(step.instruction).sources();
            for (at, (info, &argument)) in sources.iter().zip(&step.arguments).enumerate() {
                let &OperandInfo::Register(class) = info else { continue };
                let is_absolute = machine.absolute_base.is_some() && machine.instruction(step.instruction).is_base(at);
                let value = match argument {
                    _ if is_absolute || machine.class(class).is_flag => continue,
                    Argument::Constant(0) if machine.class(class).zero.is_some() => continue,
                    Argument::Constant(value) => Value::Constant(value),
                    Argument::Value(value) if matches!(values.kind(value), Value::Address(_)) => values.kind(value),
                    _ => continue,
                };
                let key =
                    (value, machine.class_in(machine.class(class).bank, machine.class(class).bits).unwrap_or(class));
                let wanted = &mut self.hoisted.entry(header).or_default().wanted;
                if wanted.len() < MAX_HOISTED && !wanted.contains(&key) {
                    wanted.push(key);
                }
            }
        }
    }

    pub(super) fn enter(&mut self, block: Block) {
        self.current_loop = self.loops[block.index()];
        self.forget();
    }

    pub(super) fn forget(&mut self) {
        if !self.recent.is_empty() {
            // Clearing takes as long as the table ever was.
            self.recent.clear();
            self.recent.shrink_to(MAX_DISTANCE);
            self.first_accessed.clear();
            self.first_accessed.shrink_to(MAX_DISTANCE);
        }
    }

    fn find(&self, key: (Value, ClassId), now: usize) -> Option<Location> {
        let hoisted = self.current_loop.and_then(|header| self.hoisted.get(&header));
        let before_loop = hoisted.and_then(|own| own.made.get(own.wanted.iter().position(|&wanted| wanted == key)?));
        before_loop
            .copied()
            .or_else(|| self.recent.get(&key).filter(|made| now - made.1 < MAX_DISTANCE).map(|made| made.0))
    }
}

impl Selector<'_> {
    /// Makes the values of the loops that come after a block.
    pub(super) fn hoist(&mut self, block: Block) -> Refusable<()> {
        for header in self.materialized.headers.remove(&block).unwrap_or_default() {
            let Some(mut hoisted) = self.materialized.hoisted.remove(&header) else { continue };
            let made = hoisted.wanted.iter().map(|&(value, class)| self.materialize_once(value, class));
            hoisted.made = made.collect::<Refusable<_>>()?;
            self.materialized.hoisted.insert(header, hoisted);
        }
        Ok(())
    }

    /// A register with the value, which may be one that was made for an earlier user.
    pub(super) fn materialize_once(&mut self, value: Value, class: ClassId) -> Refusable<Location> {
        let own = self.machine.class(class);
        let key = (value, self.machine.class_in(own.bank, own.bits).unwrap_or(class));
        let now = self.code.insts.len();
        let location = match self.materialized.find(key, now) {
            Some(location) => location,
            None => self.materialize(key.0, key.1)?,
        };
        self.materialized.recent.insert(key, (location, now));
        Ok(location)
    }

    /// A register of its own for an input that is about to be copied, unless making it takes more than the copy would.
    pub(super) fn for_copy(&mut self, input: Input, class: ClassId) -> Refusable<Location> {
        match input {
            Input::Made(value @ Value::Frame(..)) => self.materialize(value, class),
            Input::Made(value @ Value::Constant(bits))
                if class == INTEGERS && self.matcher.constant_length(bits) <= 1 =>
            {
                self.materialize(value, class)
            }
            _ => self.in_register(input, class),
        }
    }

    fn materialize(&mut self, value: Value, class: ClassId) -> Refusable<Location> {
        let machine = self.machine;
        let made = match value {
            Value::Constant(bits) => return self.constant(bits, class),
            Value::Frame(..) => self.emit(machine.add_immediate, &[value, Value::Constant(0)].map(Input::Made))?,
            Value::Address(symbol) => {
                self.emit(self.address_instruction(symbol), &[Input::Plain(Operand::Symbol(symbol))])?
            }
            Value::HighPart(symbol) => {
                let high = machine.address_high.expect("only such a machine splits an address");
                self.emit(high, &[Input::Plain(Operand::Symbol(symbol))])?
            }
            Value::Computed | Value::StackPointer => unreachable!("it has a register"),
        };
        self.moved(made[0], class)
    }

    /// The base and the offset for an access at so many bytes from a symbol, if those need less than its whole address.
    pub(super) fn split_address(&mut self, symbol: mir::Operand, offset: i64) -> Option<(Input, Operand)> {
        let machine = self.machine;
        let address = with_offset(machine, symbol, offset)?;
        if let Some(base) = machine.absolute_base {
            return Some((Input::Reserved(base), Operand::Symbol(address)));
        }
        machine.address_high.filter(|_| self.address_instruction(symbol) == machine.address)?;
        // The whole address serves every offset, so a second offset is worth making it.
        let first = *self.materialized.first_accessed.entry(symbol).or_insert(address);
        let has_whole = self.materialized.find((Value::Address(symbol), INTEGERS), self.code.insts.len()).is_some();
        (first == address && !has_whole).then_some((Input::Made(Value::HighPart(address)), Operand::LowPart(address)))
    }

    fn address_instruction(&self, symbol: mir::Operand) -> InstructionId {
        let Some(symbol) = symbol.symbol() else { return self.machine.address };
        let module = self.function.ir_module().filter(|_| symbol.kind() == SymbolKind::Global);
        match module.and_then(|module| module.global_flags(self.function.text(symbol.name()))).unwrap_or_default() {
            flags if flags.contains(GlobalFlags::EXTERN_WEAK) => self.machine.weak_address,
            flags if flags.contains(GlobalFlags::DSO_LOCAL) => self.machine.address,
            _ => self.machine.got_address,
        }
    }

    fn constant(&mut self, value: i64, class: ClassId) -> Refusable<Location> {
        let machine = self.machine;
        let own = machine.class(class);
        let passes_integers =
            class == INTEGERS || (own.from_integer.is_some() && own.bits <= machine.class(INTEGERS).bits);
        if let (0, Some(instruction), true) = (value, own.from_integer, passes_integers && class != INTEGERS) {
            return Ok(self.emit(instruction, &[Input::Made(Value::Constant(0))])?[0]);
        }
        let length = if passes_integers { self.matcher.constant_length(value) } else { u32::MAX };
        let is_long = length.saturating_add(u32::from(class != INTEGERS))
            > machine.settings.longest_constant.unwrap_or(MAX_CHAIN);
        match (own.load_constant.filter(|_| is_long), self.matcher.constant(value).filter(|_| length < u32::MAX)) {
            (Some(load), _) => {
                let literal = self.code.literals.insert_full((value, own.bits)).0;
                Ok(self.emit(load, &[Input::Plain(Operand::Literal(literal))])?[0])
            }
            (None, Some(selection)) => {
                let location = self.emit_selection(&selection)?[0];
                self.moved(location, class)
            }
            (None, None) => refuse(format!("nothing puts the constant {value} in `{}` for", own.name)),
        }
    }
}
