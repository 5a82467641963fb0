//! The prologue and the epilogue, with the CFI directives that let a debugger walk the stack.

use std::fmt::{Arguments, Write};

use super::Printer;
use crate::error::Refusable;
use crate::frame::Saved;
use crate::machine::Scratch;
use crate::machine::template::Template;
use crate::machine::template::Text::{Number, Register};

impl<'a> Printer<'a> {
    fn cfi(&mut self, directive: Arguments<'_>) {
        if self.machine.registers.has_dwarf_numbers() {
            let _ = writeln!(self.text, "\t.cfi_{directive}");
        }
    }

    /// A directive about a register, if that has a number.
    fn cfi_of(&mut self, directive: &str, register: &str, offset: Option<i64>) {
        match (self.machine.registers.dwarf_number(register), offset) {
            (Some(number), Some(offset)) => self.cfi(format_args!("{directive} {number}, {offset}")),
            (Some(number), None) => self.cfi(format_args!("{directive} {number}")),
            (None, _) => {}
        }
    }

    fn spill_and_reload(&self, saved: &Saved) -> [&'a Template; 2] {
        let machine = self.machine;
        let bank = machine.bank(saved.bank);
        let own = machine.code.return_address.as_ref().filter(|_| Some(saved.name) == machine.return_address);
        own.map_or([&bank.spill, &bank.reload], |own| own.each_ref())
    }

    fn save_registers(&mut self) {
        let (machine, frame) = (self.machine, self.frame);
        let stack_pointer = machine.stack_pointer;
        let pushed = i64::from(machine.settings.call_pushes);
        match machine.code.push_and_pop.as_ref().filter(|_| frame.is_pushed) {
            Some([push, _]) => {
                for saved in &frame.saved {
                    self.write(push, &[Register(saved.name)]);
                    self.cfi(format_args!("def_cfa_offset {}", saved.depth));
                }
            }
            None if frame.first_step > pushed => {
                self.add_offset(stack_pointer, (stack_pointer, pushed - frame.first_step));
                self.cfi(format_args!("def_cfa_offset {}", frame.first_step));
                for saved in &frame.saved {
                    self.access(
                        self.spill_and_reload(saved)[0],
                        saved.name,
                        (stack_pointer, frame.first_step - saved.depth),
                    );
                }
            }
            None => {}
        }
        frame.saved.iter().for_each(|saved| self.cfi_of("offset", saved.name, Some(-saved.depth)));
    }

    fn restore_registers(&mut self) {
        let (machine, frame) = (self.machine, self.frame);
        let stack_pointer = machine.stack_pointer;
        let pushed = i64::from(machine.settings.call_pushes);
        if let Some([_, pop]) = machine.code.push_and_pop.as_ref().filter(|_| frame.is_pushed) {
            for saved in frame.saved.iter().rev() {
                self.write(pop, &[Register(saved.name)]);
                self.cfi_of("restore", saved.name, None);
                self.cfi(format_args!("def_cfa_offset {}", saved.depth - i64::from(machine.bank(saved.bank).bytes)));
            }
            return;
        }
        for saved in &frame.saved {
            self.access(self.spill_and_reload(saved)[1], saved.name, (stack_pointer, frame.first_step - saved.depth));
        }
        frame.saved.iter().for_each(|saved| self.cfi_of("restore", saved.name, None));
        self.add_offset(stack_pointer, (stack_pointer, frame.first_step - pushed));
        self.cfi(format_args!("def_cfa_offset {pushed}"));
    }

    fn realign(&mut self, align: u64) {
        let code = &self.machine.code;
        let stack_pointer = Register(self.machine.stack_pointer);
        let mut mask = Number(-(align as i64));
        if let Some(Scratch { register, load_immediate, .. }) = &code.scratch {
            self.write(load_immediate, &[Register(register), mask]);
            mask = Register(register);
        }
        self.write(&code.and, &[stack_pointer, stack_pointer, mask]);
    }

    pub(super) fn write_prologue(&mut self) {
        let (machine, frame) = (self.machine, self.frame);
        let stack_pointer = machine.stack_pointer;
        self.save_registers();
        if let Some(pointer) = frame.pointers.frame.map(|own| machine.registers.physical_name(own)) {
            self.add_offset(pointer, (stack_pointer, frame.first_step - frame.frame_pointer_depth));
            self.cfi_of("def_cfa", pointer, Some(frame.frame_pointer_depth));
        }
        self.add_offset(stack_pointer, (stack_pointer, frame.first_step - frame.size));
        if frame.size != frame.first_step && frame.pointers.frame.is_none() {
            self.cfi(format_args!("def_cfa_offset {}", frame.size));
        }
        frame.pointers.realign.into_iter().for_each(|align| self.realign(align));
        if let Some(base) = frame.pointers.base {
            self.add_offset(machine.registers.physical_name(base), (stack_pointer, 0));
        }
    }

    /// Takes the frame down before `leave`. The code after that has the frame again, as far as a debugger knows.
    pub(super) fn with_epilogue(&mut self, leave: impl FnOnce(&mut Self) -> Refusable<()>) -> Refusable<()> {
        let (machine, frame) = (self.machine, self.frame);
        let stack_pointer = machine.stack_pointer;
        if frame.size == i64::from(machine.settings.call_pushes) {
            return leave(self);
        }
        self.cfi(format_args!("remember_state"));
        let has_moved = frame.pointers.realign.is_some() || self.code.moves_stack_pointer;
        match frame.pointers.frame.filter(|_| has_moved).map(|own| machine.registers.physical_name(own)) {
            // An interrupt may write below the stack pointer, so that must not pass over the saved registers on its way.
            Some(pointer) if machine.code.increment.is_some() => {
                let lowest = frame.frame_pointer_depth - frame.first_step;
                self.add_offset(pointer, (pointer, lowest));
                self.cfi_of("def_cfa", pointer, Some(frame.first_step));
                self.add_offset(stack_pointer, (pointer, 0));
            }
            Some(pointer) => self.add_offset(stack_pointer, (pointer, frame.frame_pointer_depth - frame.first_step)),
            None => self.add_offset(stack_pointer, (stack_pointer, frame.size - frame.first_step)),
        }
        if frame.size != frame.first_step || frame.pointers.frame.is_some() {
            self.cfi_of("def_cfa", stack_pointer, Some(frame.first_step));
        }
        self.restore_registers();
        leave(self)?;
        self.cfi(format_args!("restore_state"));
        Ok(())
    }
}
