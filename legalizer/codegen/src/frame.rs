//! Where each thing lies in a function's frame. The stack grows down.
//!
//! ```text
//!   arguments on the stack
//!   -------------------------  the incoming stack pointer, which is the canonical frame address (CFA)
//!   fixed objects below it     the saved argument registers of a variadic function, or what the call has pushed
//!   -------------------------  the frame pointer
//!   saved registers            the return address first, then the frame pointer
//!   stack protector's guard
//!   objects                    the largest first, so that the others are near the stack pointer
//!   spill slots
//!   arguments of calls
//!   -------------------------  the stack pointer, and the base pointer
//!   dynamic allocations
//! ```

use gisel_legalizer::mir::{Function, StackObject};
use regalloc2::{MachineEnv, Output, PRegSet, RegClass, SpillSlot};
use rustc_hash::FxHashMap;

use crate::code::{Code, Flow, FrameObject};
use crate::error::{Refusable, Refusal, refuse};
use crate::machine::registers::Physical;
use crate::machine::{INTEGERS, Machine};

/// Every offset in the frame fits 32 bits with room to spare.
const MAX_FRAME_BYTES: u64 = 1 << 30;
/// A frame of this size may step over a guard page.
const PAGE_BYTES: u64 = 4096;

/// What is known of the frame before registers are allocated.
pub(crate) struct Pointers {
    /// The alignment to which the stack pointer is rounded down, if an object needs more than it has.
    pub(crate) realign: Option<u64>,
    pub(crate) frame: Option<Physical>,
    /// With both a realigned and a moving stack pointer, a third register leads to the objects.
    pub(crate) base: Option<Physical>,
    /// The registers that the function must leave as it found them.
    preserved: PRegSet,
}

impl Pointers {
    pub(crate) fn new(machine: &Machine, function: &Function, code: &Code, preserved: PRegSet) -> Refusable<Self> {
        let objects = function.stack_objects().iter().filter(|object| object.size() > 0);
        let is_forced = function.declaration().attribute("stackrealign").is_some();
        let stack_align = u64::from(machine.settings.stack_align);
        let align = objects.map(StackObject::align).fold(stack_align, u64::max);
        let realign = (align > stack_align || is_forced).then_some(align);
        let is_asked_for = match function.declaration().attribute("frame-pointer") {
            None | Some("none") => false,
            Some("non-leaf" | "non-leaf-no-reserve") => code.has_calls,
            Some(_) => true,
        };
        let frame = (is_asked_for || realign.is_some() || code.moves_stack_pointer).then_some(machine.frame_pointer);
        let base = (realign.is_some() && code.moves_stack_pointer).then_some(machine.base_pointer);
        let pointers = Pointers { realign, frame, base, preserved };

        let fixed = code.registers.iter().filter_map(|operand| match operand.constraint() {
            regalloc2::OperandConstraint::FixedReg(register) => Some(register),
            _ => None,
        });
        let taken = code.insts.iter().fold(machine.reserved | fixed.collect(), |taken, inst| taken | inst.clobbers);
        match (pointers.registers() & taken).into_iter().next() {
            Some(register) => refuse(format!("its frame needs `{}`, which is taken", machine.registers.name(register))),
            None => Ok(pointers),
        }
    }

    fn registers(&self) -> PRegSet {
        let allocatable = |register| if let Physical::Allocatable(own) = register { Some(own) } else { None };
        self.frame.into_iter().chain(self.base).filter_map(allocatable).collect()
    }

    /// The registers that regalloc2 may use. It tries those first that are preferred and need not be saved.
    pub(crate) fn environment(&self, machine: &Machine) -> MachineEnv {
        let mut environment = MachineEnv {
            preferred_regs_by_class: [PRegSet::empty(); 3],
            non_preferred_regs_by_class: [PRegSet::empty(); 3],
            scratch_by_class: [None; 3],
            fixed_stack_slots: Vec::new(),
        };
        for register in machine.registers.all() & (machine.reserved | self.registers()).invert() {
            let has_favourites = machine.preferred.into_iter().any(|own| own.class() == register.class());
            let sets =
                match self.preserved.contains(register) || (has_favourites && !machine.preferred.contains(register)) {
                    true => &mut environment.non_preferred_regs_by_class,
                    false => &mut environment.preferred_regs_by_class,
                };
            sets[register.class() as usize].add(register);
        }
        environment
    }
}

/// A register that the prologue saves.
pub(crate) struct Saved {
    pub(crate) name: &'static str,
    pub(crate) bank: RegClass,
    /// How far below the CFA it lies.
    pub(crate) depth: i64,
}

/// An address, as a register and an offset.
pub(crate) type Address = (&'static str, i64);

pub(crate) struct Frame {
    pub(crate) pointers: Pointers,
    pub(crate) saved: Vec<Saved>,
    /// How far below the CFA the frame pointer points.
    pub(crate) frame_pointer_depth: i64,
    /// How far the stack pointer moves before the registers are saved. It is within reach of an offset.
    /// Like the size, it counts what the call has pushed.
    pub(crate) first_step: i64,
    /// Whether the registers are saved by pushes, which then make up the first step.
    pub(crate) is_pushed: bool,
    pub(crate) size: i64,
    /// The address of the lowest byte of the frame, and the CFA.
    bottom: Address,
    top: Address,
    /// The offset of each object: from the bottom for a local one, and from the top for a fixed one.
    objects: FxHashMap<FrameObject, i64>,
    spills: i64,
    slot_bytes: i64,
    pub(crate) slot_count: usize,
}

fn written_registers(code: &Code, allocation: &Output) -> PRegSet {
    let moved = allocation.edits.iter().map(|(_, regalloc2::Edit::Move { to, .. })| to);
    let allocated = allocation.allocs.iter().chain(moved).filter_map(|place| place.as_reg()).collect();
    code.insts.iter().fold(allocated, |written, inst| written | inst.clobbers)
}

fn saved_registers(
    machine: &Machine,
    code: &Code,
    pointers: &Pointers,
    allocation: &Output,
    mut depth: i64,
) -> Vec<Saved> {
    let return_address = machine.return_address.filter(|_| code.has_calls || pointers.frame.is_some());
    let own = pointers.frame.into_iter().chain(pointers.base).map(|register| machine.registers.physical_name(register));
    let integers = return_address.into_iter().chain(own).map(|name| (name, RegClass::Int));
    let allocated = written_registers(code, allocation) & pointers.preserved & machine.reserved.invert();
    let allocated = allocated.into_iter().map(|register| (machine.registers.name(register), register.class()));
    let place = |(name, bank): (&'static str, RegClass)| {
        let bytes = i64::from(machine.bank(bank).bytes);
        depth = (depth + 2 * bytes - 1) / bytes * bytes;
        Saved { name, bank, depth }
    };
    integers.chain(allocated).map(place).collect()
}

impl Frame {
    pub(crate) fn new(
        machine: &Machine,
        function: &Function,
        code: &Code,
        pointers: Pointers,
        allocation: &Output,
    ) -> Refusable<Self> {
        let max_bytes = MAX_FRAME_BYTES.min(u64::MAX >> (64 - machine.class(INTEGERS).bits));
        let too_large = || Refusal::new(format!("its frame is larger than {max_bytes} bytes"));
        let stack_align = u64::from(machine.settings.stack_align);
        let mut objects: FxHashMap<_, _> =
            function.fixed_objects().map(|own| (FrameObject::Fixed(own.id), own.offset)).collect();
        if objects.values().any(|offset| offset.unsigned_abs() > MAX_FRAME_BYTES) {
            return Err(too_large());
        }
        let below = objects.values().map(|&offset| offset.min(0).unsigned_abs()).max().unwrap_or(0);
        let pushed = u64::from(machine.settings.call_pushes);
        if below > 0 && pushed > 0 {
            return refuse(
                "its argument registers cannot be saved next to its arguments, where the call has pushed something",
            );
        }
        let frame_pointer_depth = (below.next_multiple_of(stack_align) + pushed) as i64;
        let saved = saved_registers(machine, code, &pointers, allocation, frame_pointer_depth);
        let saved_depth = saved.last().map_or(frame_pointer_depth, |last| last.depth) as u64;

        // Each call that returns twice has a copy of the spill slots.
        let copies = 1 + code.insts.iter().filter(|inst| inst.flow == Flow::ReturnsTwice).count() as u64;
        let slot_bytes = u64::from(machine.bank(RegClass::Int).bytes);
        let widest = machine.banks.iter().map(|bank| u64::from(bank.bytes)).fold(1, u64::max);
        let arguments = if code.moves_stack_pointer { 0 } else { u64::from(code.call_frame_size) };
        let spills = arguments.next_multiple_of(widest);
        let mut height = spills + copies * slot_bytes * allocation.num_spillslots as u64;

        let guard = function.property("frameInfo.stackProtector");
        let guard = guard
            .and_then(|text| text.trim_matches('\'').strip_prefix("%stack.")?.split('.').next()?.parse::<u32>().ok());
        let mut locals: Vec<&StackObject> = function.stack_objects().iter().collect();
        locals.sort_by_key(|object| (Some(object.id()) == guard, object.size(), object.align()));
        for object in locals {
            let align = if object.size() > 0 { object.align().clamp(1, MAX_FRAME_BYTES) } else { 1 };
            let offset = height.next_multiple_of(align);
            objects.insert(FrameObject::Local(object.id()), offset as i64);
            height = offset.checked_add(object.size()).filter(|&end| end <= MAX_FRAME_BYTES).ok_or_else(too_large)?;
        }
        let is_empty = height + saved_depth == pushed && !code.has_calls;
        let size = if is_empty { pushed } else { (height + saved_depth).next_multiple_of(stack_align) };
        if size + pointers.realign.unwrap_or(0) > max_bytes {
            return Err(too_large());
        }
        if size + pointers.realign.unwrap_or(0) >= PAGE_BYTES
            && function.declaration().attribute("probe-stack").is_some()
        {
            return refuse("`probe-stack` is not supported for a frame of a page or more");
        }

        let size = size as i64;
        let is_near = machine.code.offsets.contains(&size);
        let are_words = saved.iter().all(|own| own.bank == RegClass::Int && Some(own.name) != machine.return_address);
        let is_pushed = machine.code.push_and_pop.is_some() && below == 0 && pushed % slot_bytes == 0 && are_words;
        let first_step = match (is_pushed, is_near) {
            (true, _) => saved_depth as i64,
            (false, true) => size,
            (false, false) => size.min(saved_depth.next_multiple_of(stack_align) as i64),
        };
        let [frame, base] =
            [pointers.frame, pointers.base].map(|own| own.map(|own| machine.registers.physical_name(own)));
        let bottom = match (base, frame.filter(|_| code.moves_stack_pointer)) {
            (Some(base), _) => (base, 0),
            (None, Some(frame)) => (frame, frame_pointer_depth - size),
            (None, None) => (machine.stack_pointer, 0),
        };
        Ok(Frame {
            top: frame.map_or((machine.stack_pointer, size), |frame| (frame, frame_pointer_depth)),
            spills: spills as i64,
            slot_bytes: slot_bytes as i64,
            slot_count: allocation.num_spillslots,
            pointers,
            saved,
            frame_pointer_depth,
            first_step,
            is_pushed,
            size,
            bottom,
            objects,
        })
    }

    pub(crate) fn object(&self, object: FrameObject) -> Refusable<Address> {
        let offset = self.objects.get(&object).ok_or_else(|| Refusal::new("it names a stack object that it lacks"))?;
        let (base, start) = if matches!(object, FrameObject::Fixed(_)) { self.top } else { self.bottom };
        Ok((base, start + offset))
    }

    /// A spill slot, or from 1 on, a copy of it.
    pub(crate) fn slot(&self, slot: SpillSlot, copy: usize) -> Address {
        (self.bottom.0, self.bottom.1 + self.spills + self.slot_bytes * (copy * self.slot_count + slot.index()) as i64)
    }
}
