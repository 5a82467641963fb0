//! Flags, such as a carry, which regalloc2 does not see.
//!
//! An instruction that reads a flag finds it in place if nothing since has written the flags: the moves that regalloc2
//! adds must keep them. Otherwise the flag goes through an integer register, into which it is moved right where it is set.

use regalloc2::{PRegSet, VReg};
use rustc_hash::FxHashMap;

use super::FLAG;
use super::emit::Input;
use super::{Location, Selector};
use crate::code::{Flow, Opcode, Operand};
use crate::error::Refusable;
use crate::machine::{ClassId, INTEGERS};

#[derive(Default)]
pub(super) struct FlagState {
    /// The value that the flags hold.
    pub(super) current: Option<Location>,
    /// For each flag that is not yet in its register, the placeholder after its definition.
    placeholders: FxHashMap<VReg, usize>,
}

impl Selector<'_> {
    /// Notes that the last instruction has set a flag.
    pub(super) fn note_flag(&mut self, flag: Location) {
        self.flags.current = Some(flag);
        self.flags.placeholders.insert(flag.register, self.code.insts.len());
        self.code.push((Opcode::Placeholder, Flow::Next), &[], &[], PRegSet::empty());
    }

    pub(super) fn flag_as_integer(&mut self, Location { register, class }: Location) -> Location {
        if let (Some(at), Some(to_integer)) =
            (self.flags.placeholders.remove(&register), self.machine.class(class).to_integer)
        {
            let result = regalloc2::Operand::reg_def(register);
            self.code.replace(at, Opcode::Machine(to_integer), &[Operand::Allocated(0), FLAG], &[result]);
        }
        Location { register, class: INTEGERS }
    }

    /// Makes the flag of a class hold an input, for the next instruction.
    pub(super) fn set_flag(&mut self, input: Input, class: ClassId) -> Refusable<()> {
        if !matches!(input, Input::Located(own) if own.class == class && self.flags.current == Some(own)) {
            let integer = Input::Located(self.in_register(input, INTEGERS)?);
            let from_integer = self.machine.class(class).from_integer.expect("a flag has a `from_integer`");
            self.emit(from_integer, &[integer])?;
        }
        Ok(())
    }
}
