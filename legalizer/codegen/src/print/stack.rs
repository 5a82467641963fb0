//! The code that a frame needs: its prologue and epilogue with their CFI directives, and moves to and from it.

use std::fmt::Write;

use regalloc2::{Allocation, PRegSet, RegClass, SpillSlot};

use super::Printer;
use crate::error::{Refusable, Refusal};
use crate::frame::Address;
use crate::machine::template::Template;
use crate::machine::template::Text::{Name, Number};

impl Printer<'_> {
    fn directive(&mut self, text: std::fmt::Arguments<'_>) {
        let _ = writeln!(self.text, "\t{text}");
    }

    /// The same address with an offset that an instruction can hold. A far one goes through the scratch register.
    pub(super) fn within_reach(&mut self, (base, offset): Address, fits: impl Fn(&i64) -> bool) -> Address {
        if fits(&offset) {
            return (base, offset);
        }
        let machine = self.machine;
        self.write(&machine.code.load_immediate, &[Name(machine.scratch), Number(offset)]);
        self.write(&machine.code.add, &[Name(machine.scratch), Name(machine.scratch), Name(base)]);
        (machine.scratch, 0)
    }

    /// `to = from + offset`
    pub(super) fn add_offset(&mut self, to: &'static str, (from, offset): Address) {
        let machine = self.machine;
        if offset == 0 && to == from {
        } else if machine.code.offsets.contains(&offset) {
            self.write(&machine.instruction(machine.add_immediate).text, &[Name(to), Name(from), Number(offset)]);
        } else {
            self.write(&machine.code.load_immediate, &[Name(machine.scratch), Number(offset)]);
            self.write(&machine.code.add, &[Name(to), Name(from), Name(machine.scratch)]);
        }
    }

    fn access(&mut self, template: &Template, register: &'static str, address: Address) {
        let offsets = &self.machine.code.offsets;
        let (base, offset) = self.within_reach(address, |offset| offsets.contains(offset));
        self.write(template, &[Name(register), Name(base), Number(offset)]);
    }

    pub(super) fn write_move(&mut self, from: Allocation, to: Allocation) {
        let machine = self.machine;
        let name = |register| machine.registers.name(register);
        match (from.as_reg(), to.as_reg(), from.as_stack().or(to.as_stack())) {
            (Some(from), Some(to), _) => {
                self.write(&machine.bank(to.class()).copy, &[Name(name(to)), Name(name(from))])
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

    pub(super) fn write_prologue(&mut self) {
        let (machine, frame) = (self.machine, self.frame);
        let stack_pointer = machine.stack_pointer;
        if frame.first_step > 0 {
            self.add_offset(stack_pointer, (stack_pointer, -frame.first_step));
            self.directive(format_args!(".cfi_def_cfa_offset {}", frame.first_step));
        }
        for saved in &frame.saved {
            self.access(&machine.bank(saved.bank).spill, saved.name, (stack_pointer, frame.first_step - saved.depth));
        }
        frame
            .saved
            .iter()
            .for_each(|saved| self.directive(format_args!(".cfi_offset {}, {}", saved.name, -saved.depth)));
        if let Some(pointer) = frame.pointers.frame.map(|own| machine.registers.physical_name(own)) {
            self.add_offset(pointer, (stack_pointer, frame.first_step - frame.frame_pointer_depth));
            self.directive(format_args!(".cfi_def_cfa {pointer}, {}", frame.frame_pointer_depth));
        }
        self.add_offset(stack_pointer, (stack_pointer, frame.first_step - frame.size));
        if frame.size != frame.first_step && frame.pointers.frame.is_none() {
            self.directive(format_args!(".cfi_def_cfa_offset {}", frame.size));
        }
        if let Some(align) = frame.pointers.realign {
            self.write(&machine.code.load_immediate, &[Name(machine.scratch), Number(-(align as i64))]);
            self.write(&machine.code.and, &[Name(stack_pointer), Name(stack_pointer), Name(machine.scratch)]);
        }
        if let Some(base) = frame.pointers.base {
            self.add_offset(machine.registers.physical_name(base), (stack_pointer, 0));
        }
    }

    /// Takes the frame down before `leave`. The code after that has the frame again, as far as a debugger knows.
    pub(super) fn with_epilogue(&mut self, leave: impl FnOnce(&mut Self) -> Refusable<()>) -> Refusable<()> {
        let (machine, frame) = (self.machine, self.frame);
        let stack_pointer = machine.stack_pointer;
        if frame.size == 0 {
            return leave(self);
        }
        self.directive(format_args!(".cfi_remember_state"));
        let has_moved = frame.pointers.realign.is_some() || self.code.moves_stack_pointer;
        let below_saved = match frame.pointers.frame.filter(|_| has_moved) {
            Some(pointer) => (machine.registers.physical_name(pointer), frame.frame_pointer_depth - frame.first_step),
            None => (stack_pointer, frame.size - frame.first_step),
        };
        self.add_offset(stack_pointer, below_saved);
        if frame.size != frame.first_step || frame.pointers.frame.is_some() {
            self.directive(format_args!(".cfi_def_cfa {stack_pointer}, {}", frame.first_step));
        }
        for saved in &frame.saved {
            self.access(&machine.bank(saved.bank).reload, saved.name, (stack_pointer, frame.first_step - saved.depth));
        }
        frame.saved.iter().for_each(|saved| self.directive(format_args!(".cfi_restore {}", saved.name)));
        self.add_offset(stack_pointer, (stack_pointer, frame.first_step));
        self.directive(format_args!(".cfi_def_cfa_offset 0"));
        leave(self)?;
        self.directive(format_args!(".cfi_restore_state"));
        Ok(())
    }
}
