//! Addresses in the frame, and moves to and from it.

use regalloc2::{Allocation, PRegSet, RegClass, SpillSlot};

use super::Printer;
use crate::error::{Refusable, Refusal};
use crate::frame::Address;
use crate::machine::Scratch;
use crate::machine::template::Template;
use crate::machine::template::Text::{Number, Register};

impl Printer<'_> {
    /// The same address with an offset that an instruction can hold. A far one goes through the scratch register.
    pub(super) fn within_reach(&mut self, (base, offset): Address, fits: impl Fn(&i64) -> bool) -> Option<Address> {
        let offset = self.machine.wrapped(offset);
        if fits(&offset) {
            return Some((base, offset));
        }
        let Scratch { register, load_immediate, add } = self.machine.code.scratch.as_ref()?;
        self.write(load_immediate, &[Register(register), Number(offset)]);
        self.write(add, &[Register(register), Register(register), Register(base)]);
        Some((register, 0))
    }

    /// `to = from + offset`
    pub(super) fn add_offset(&mut self, to: &'static str, (from, offset): Address) {
        let machine = self.machine;
        let offset = machine.wrapped(offset);
        match (&machine.code.scratch, &machine.code.increment) {
            _ if offset == 0 && to == from => {}
            _ if offset == 0 => self.write(&machine.bank(RegClass::Int).copy, &[Register(to), Register(from)]),
            (Some(Scratch { register, load_immediate, add }), _) if !machine.code.offsets.contains(&offset) => {
                self.write(load_immediate, &[Register(register), Number(offset)]);
                self.write(add, &[Register(to), Register(from), Register(register)]);
            }
            (_, Some(increment)) if to == from => self.write(increment, &[Register(to), Number(offset)]),
            _ => self.write(
                &machine.instruction(machine.add_immediate).text,
                &[Register(to), Register(from), Number(offset)],
            ),
        }
    }

    pub(super) fn access(&mut self, template: &Template, register: &'static str, address: Address) {
        let offsets = &self.machine.code.offsets;
        let reached = self.within_reach(address, |offset| offsets.contains(offset));
        let (base, offset) = reached.expect("with no scratch register, an offset reaches all memory");
        self.write(template, &[Register(register), Register(base), Number(offset)]);
    }

    pub(super) fn write_move(&mut self, from: Allocation, to: Allocation) {
        let machine = self.machine;
        let name = |register| machine.registers.name(register);
        match (from.as_reg(), to.as_reg(), from.as_stack().or(to.as_stack())) {
            (Some(from), Some(to), _) => {
                self.write(&machine.bank(to.class()).copy, &[Register(name(to)), Register(name(from))])
            }
            (Some(from), _, Some(slot)) => {
                self.access(&machine.bank(from.class()).spill, name(from), self.frame.slot(slot, 0))
            }
            (_, Some(to), Some(slot)) => {
                self.access(&machine.bank(to.class()).reload, name(to), self.frame.slot(slot, 0))
            }
            _ => unreachable!("regalloc2 makes no move from one slot to another"),
        }
    }

    /// Copies all spill slots through one of the registers that are `free`.
    ///
    /// A slot is used again once its value is dead, but a second return from `setjmp` brings that value back to life.
    pub(super) fn copy_slots(&mut self, from: usize, to: usize, free: PRegSet) -> Refusable<()> {
        let machine = self.machine;
        let bank = machine.bank(RegClass::Int);
        for slot in (0..self.frame.slot_count).map(SpillSlot::new) {
            let carrier = free.into_iter().find(|register| register.class() == RegClass::Int);
            let carrier =
                machine.registers.name(carrier.ok_or_else(|| Refusal::new("no register is free around `setjmp`"))?);
            self.access(&bank.reload, carrier, self.frame.slot(slot, from));
            self.access(&bank.spill, carrier, self.frame.slot(slot, to));
        }
        Ok(())
    }
}
