//! Where things lie in memory, and the opcodes of the stack.

use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Block, DataLayout, Function, Location, Operand, Operation};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::embedding::block_address;
use super::stack::FrameLayout;
use super::{Execution, Frame};
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::Lane;
use crate::semantics::{Call, Side, Step, Stop, Values, unsupported};

/// The parts of the address space, in units of a sixteenth of it, or of its low 4 GiB.
/// Pointers that are inputs lie outside the stack, the frames and the tables.
#[derive(Clone, Copy)]
pub(crate) struct Regions {
    unit: u64,
    /// The first value of the stack pointer.
    pub(super) stack: u64,
    frames: u64,
}

impl Regions {
    pub(crate) fn new(layout: &DataLayout) -> Self {
        let unit = 1 << (layout.stack_pointer().bits().clamp(8, 32) - 4);
        Regions { unit, stack: 3 * unit, frames: 4 * unit }
    }

    /// An instance has no pointers that are inputs, so its frames and its stack share all that lies below the tables.
    pub(crate) fn of_instance(layout: &DataLayout) -> Self {
        let unit = Self::new(layout).unit;
        Regions { unit, stack: 4 * unit + unit / 2, frames: unit / 16 }
    }

    pub(super) fn frames(self) -> u64 {
        self.frames
    }

    fn tables(self) -> u64 {
        5 * self.unit
    }

    /// Where a function has its own copies of its `byval` parameters.
    pub(super) fn copies(self) -> Range<u64> {
        self.frames() - self.unit / 4..self.frames()
    }

    /// Whether each run lays out this byte in its own way: it is in a table, or in the copy of a parameter.
    pub(crate) fn is_private(self, address: u64) -> bool {
        (self.tables()..6 * self.unit).contains(&address) || self.copies().contains(&address)
    }

    pub(super) fn block(self, block: Block) -> u64 {
        6 * self.unit + 4 * block.index() as u64
    }

    fn global(self, name: &str) -> u64 {
        7 * self.unit + ((rustc_hash::FxBuildHasher.hash_one(name) % self.unit) & !(self.unit / 4096).saturating_sub(1))
    }

    /// Where an [`Instance`](crate::Instance) has its functions.
    pub(crate) fn functions(self) -> Range<u64> {
        7 * self.unit..8 * self.unit
    }

    /// Where it has its globals.
    pub(crate) fn data(self) -> Range<u64> {
        8 * self.unit..16 * self.unit
    }

    /// Room above the arguments on the stack, for values that are passed by their address.
    pub(super) fn callers_frame(self) -> u64 {
        self.stack + self.unit / 2
    }

    /// The stack, the frames and the tables, which new code may use for itself.
    pub(super) fn scratch(self) -> Range<u64> {
        self.stack - self.unit / 2..6 * self.unit
    }

    /// One bit: whether an address is in [`Regions::scratch`].
    pub(crate) fn is_scratch<B: Bits>(self, address: &B) -> B {
        let Range { start, end } = self.scratch();
        address.minus(&address.like(start.into())).ult(&address.like((end - start).into()))
    }
}

/// A pooled constant or a jump table of a function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Table {
    Constant(u32),
    Jumps(u32),
}

/// The tables that have got their own addresses in an instance, by the address of their function.
#[derive(Default)]
pub(super) struct PlacedTables {
    addresses: FxHashMap<(usize, Table), u64>,
    size: u64,
}

impl<B: Bits> Execution<'_, B> {
    pub(super) fn lay_out_frame(&self, function: &Function) -> Rc<FrameLayout> {
        match self.setup.embedding {
            Some(_) => self.setup.exact_frame_layout(function),
            None => {
                Rc::new(FrameLayout::coarse(function, self.evaluator.vscale, 4096.min(self.regions.unit / 4).max(1)))
            }
        }
    }

    /// In an instance each table has a place of its own, since its address may be kept across a call.
    fn table_address(&mut self, function: &Function, table: Table, size: u64, align: u64) -> Step<u64> {
        let regions = self.regions;
        if self.setup.embedding.is_none() {
            // In a small address space, tables take turns in one half of their region.
            let spacing = (regions.unit / 64).min(1 << 16);
            let index = match table {
                Table::Constant(id) => 2 * u64::from(id),
                Table::Jumps(id) => 2 * u64::from(id) + 1,
            };
            return Ok(regions.tables() + index * spacing % (regions.unit / 2));
        }
        let key = (std::ptr::from_ref(function) as usize, table);
        if let Some(&address) = self.tables.addresses.get(&key) {
            return Ok(address);
        }
        let offset = self.tables.size.next_multiple_of(align.clamp(1, regions.unit));
        if offset + size > regions.unit {
            return Err(Stop::NoRoom(size));
        }
        self.tables.size = offset + size;
        self.tables.addresses.insert(key, regions.tables() + offset);
        Ok(regions.tables() + offset)
    }

    fn pooled_constant(&mut self, function: &Function, id: u32) -> Step<u64> {
        let entry = function.pooled_constants().iter().find(|entry| entry.id() == id);
        let Some(entry) = entry.filter(|entry| !entry.lanes().is_empty()) else {
            return unsupported("a pooled constant that is not made of numbers");
        };
        let size = entry.lanes().iter().map(|lane| u64::from(lane.bits().div_ceil(8))).sum();
        let address = self.table_address(function, Table::Constant(id), size, entry.align())?;
        self.put(address, entry.lanes().iter().cloned().map(B::literal));
        Ok(address)
    }

    fn jump_table(&mut self, function: &Function, id: u32) -> Step<u64> {
        let blocks = function.jump_table(id).unwrap_or_default();
        // The width of an entry, and whether it is relative to the table.
        let entries = match function.property("jumpTable.kind").as_deref() {
            None | Some("block-address") => Some((function.layout().pointer(0).bits(), false)),
            Some("custom32") if self.setup.config.subtarget().machine.absolute_jump_tables => Some((32, false)),
            Some("label-difference32") => Some((32, true)),
            Some("label-difference64") => Some((64, true)),
            // Nothing is known of the entries, so the table reads as any other memory.
            Some(_) => None,
        };
        let entry_bytes = entries.map_or(8, |(bits, _)| u64::from(bits.div_ceil(8)));
        let size = entry_bytes * blocks.len() as u64;
        let address = self.table_address(function, Table::Jumps(id), size, entry_bytes.next_power_of_two())?;
        if let Some((bits, is_relative)) = entries.filter(|_| !blocks.is_empty()) {
            let regions = self.regions;
            let base = if is_relative { address } else { 0 };
            self.put(address, blocks.iter().map(|&block| B::number(bits, (regions.block(block) - base).into())));
        }
        Ok(address)
    }

    /// The operand of a `G_BLOCK_ADDR` in an instance.
    fn addressed_block(&self, function: &Function, operand: Operand) -> Step<u64> {
        let Some(Location::Block { function: name, label }) = function.addressed_block(operand) else {
            return unsupported("the address of something unknown");
        };
        let owner = self.own_function(&name).ok_or(Stop::UnknownSymbol(name))?;
        block_address(self.regions, owner, &label)
    }

    /// Old code must not reach the memory that new code may use for itself through a pointer that is an input.
    /// A concrete run almost never does; a solver would always try.
    pub(super) fn check_aliasing(&self, Call { types, values, .. }: &Call<'_, B>) -> Step<()> {
        let mut pointers = types.iter().zip(*values).filter(|(ty, _)| ty.is_pointer());
        pointers.try_for_each(|(_, value)| self.keep_off_stack(&value[0].bits))
    }

    pub(super) fn keep_off_stack(&self, pointer: &B) -> Step<()> {
        if pointer.known().is_some() || self.evaluator.side == Side::New {
            return Ok(());
        }
        let address = pointer.resize(false, 64);
        let beyond = address.plus(&address.like((self.regions.unit / 2).into()));
        let is_near = self.regions.is_scratch(&address).or(&self.regions.is_scratch(&beyond));
        self.evaluator.undefined_if(&is_near, "an access to the stack through an input")
    }

    fn put(&mut self, address: u64, values: impl IntoIterator<Item = B>) {
        let in_whole_bytes = |value: B| Lane::from(value.resize(false, value.width().next_multiple_of(8)));
        let lanes: Vec<Lane<B>> = values.into_iter().map(in_whole_bytes).collect();
        self.evaluator.write(&mut self.memory, &B::number(64, address.into()), &self.evaluator.packed(&lanes));
    }

    fn fixed_object(&self, frame: &Frame<'_, B>, id: u32) -> Step<B> {
        match (frame.function.fixed_objects().find(|object| object.id == id), &frame.stack_pointer) {
            (Some(object), Some(top)) => Ok(top.plus(&top.like(object.offset.into()))),
            _ => unsupported("a fixed stack object with no place"),
        }
    }

    /// A table is written to memory when its address is taken.
    pub(super) fn address_of(&mut self, frame: &Frame<'_, B>, op: &Operation) -> Step<B> {
        let function = frame.function;
        let regions = self.regions;
        let address = match op.sources()[0] {
            Operand::Stack(id) => regions.frames() + frame.base + frame.layout.offsets.get(&id).unwrap_or(&0),
            Operand::Symbol(symbol) => {
                let name = function.text(symbol.name());
                let address =
                    self.setup.embedding.map_or(Some(regions.global(name)), |symbols| symbols.address_of(name));
                address.ok_or_else(|| Stop::UnknownSymbol(name.to_owned()))?.wrapping_add_signed(symbol.offset().into())
            }
            Operand::Pooled(id) => self.pooled_constant(function, id)?,
            Operand::JumpTable(id) => self.jump_table(function, id)?,
            Operand::FixedStack(id) => return Ok(self.fixed_object(frame, id)?.resize(false, op.ty().bits())),
            operand if self.setup.embedding.is_some() => self.addressed_block(function, operand)?,
            Operand::Text(text) => regions.global(function.text(text)),
            _ => return unsupported("the address of something unknown"),
        };
        Ok(B::number(op.ty().bits(), address.into()))
    }

    pub(super) fn stack_operation(
        &mut self,
        frame: &Frame<'_, B>,
        Call { op, values, .. }: &Call<'_, B>,
    ) -> Step<Values<B>> {
        let is_abstract_in_instance = self.setup.embedding.is_some() && frame.arguments.is_some();
        match op.opcode() {
            G_VASTART if is_abstract_in_instance => return self.start_list(frame.function, &values[0][0]),
            G_VAARG if is_abstract_in_instance && op.imm(1) == 0 => {
                return self.take_argument(frame.function, &values[0][0], op.ty());
            }
            _ => {}
        }
        let Some(top) = self.stack_pointer() else { return unsupported("the target names no stack pointer") };
        let result = match op.opcode() {
            G_STACKSAVE => top.resize(false, op.ty().bits()),
            G_STACKRESTORE => {
                self.set_stack_pointer(&values[0][0]);
                return Ok(Values::new());
            }
            G_DYN_STACKALLOC => {
                let size = self
                    .evaluator
                    .definite(&values[0][0], "an allocation of unspecified size")?
                    .resize(false, top.width());
                let address = top.minus(&size).and(&top.like(-i128::from(op.imm(1).max(1))));
                self.set_stack_pointer(&address.clone().into());
                self.check_stack()?;
                address.resize(false, op.ty().bits())
            }
            G_VAARG => return self.next_argument(op, &values[0][0]),
            _ => {
                let function = frame.function;
                let count = function.fixed_objects().count() as i64;
                let index = function
                    .property("machineFunctionInfo.varArgsFrameIndex")
                    .and_then(|index| index.parse::<i64>().ok());
                let Some(index) = index else { return unsupported("G_VASTART has no semantics apart from a target") };
                let first = self.fixed_object(frame, count.saturating_add(index).try_into().unwrap_or(u32::MAX))?;
                let list = self.evaluator.address(&values[0][0], 1)?;
                self.evaluator.write(&mut self.memory, &list, &first.into());
                return Ok(Values::new());
            }
        };
        Ok(smallvec![smallvec![result.into()]])
    }

    /// The list is a pointer to slots of the size of a pointer.
    fn next_argument(&mut self, op: &Operation, list: &Lane<B>) -> Step<Values<B>> {
        let evaluator = &self.evaluator;
        let ty = op.ty();
        let slot = list.bits.width().div_ceil(8);
        let list = evaluator.address(list, slot.into())?;
        let next = evaluator.address(
            &evaluator.read(
                &self.memory,
                &list,
                list.width(),
                Hint { is_pointer: true, ..Hint::integer(list.width()) },
            ),
            slot.into(),
        )?;
        let align = i128::from(op.imm(1).max(1));
        let start = next.plus(&next.like(align - 1)).and(&next.like(-align));
        // No object wraps round, and so neither do the arguments and the padding before them.
        evaluator.within_address_space(&next, (align as u32 - 1).saturating_add(ty.bytes().next_multiple_of(slot)))?;
        evaluator.write(
            &mut self.memory,
            &list,
            &start.plus(&start.like(ty.bytes().next_multiple_of(slot).into())).into(),
        );
        let padding = if evaluator.layout.is_big_endian() { slot.saturating_sub(ty.bytes()) } else { 0 };
        Ok(smallvec![evaluator.unpacked(
            ty,
            &evaluator.read(&self.memory, &start.plus(&start.like(padding.into())), ty.bits(), Hint::of_type(ty))
        )])
    }
}
