//! Physical registers.

use std::collections::BTreeMap;
use std::rc::Rc;

use gisel_legalizer::mir::{FloatFormat, Function, Inst, Operand, Type};
use smallvec::smallvec;

use super::Execution;
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::{Lane, Value};
use crate::semantics::{Step, Values, float, unsupported};

/// Registers are kept in units of this many bits, so that parts of one can be written apart.
const UNIT: u32 = 8;

/// A whole register, and the number of a unit in it.
type Unit = (Rc<str>, u32);

#[derive(Clone)]
pub(crate) struct Registers<B> {
    /// What was written, by whole register and by unit.
    units: BTreeMap<Unit, Lane<B>>,
    /// The width of the last write to each name.
    pub(crate) written: BTreeMap<String, u32>,
    /// Whether a call has left the other registers unspecified.
    is_clobbered: bool,
    /// The registers in which the last call is known to have left its results.
    pub(super) results: Vec<String>,
    /// How many undeclared instructions may have changed them all.
    generation: u32,
}

impl<B> Default for Registers<B> {
    fn default() -> Self {
        Registers {
            units: BTreeMap::new(),
            written: BTreeMap::new(),
            is_clobbered: false,
            results: Vec::new(),
            generation: 0,
        }
    }
}

impl<B: Bits> Execution<'_, B> {
    /// The unit at each place of a register. The members of a tuple share its width equally.
    fn units(&self, name: &str, width: u32) -> Vec<Unit> {
        let members = self.setup.places(name);
        let each = width.div_ceil(UNIT).div_ceil(members.len() as u32);
        members.iter().flat_map(|(whole, start)| (0..each).map(move |at| (whole.clone(), start / UNIT + at))).collect()
    }

    pub(crate) fn read_register(&self, name: &str, width: u32, hint: Hint) -> Lane<B> {
        self.read_register_in(&self.registers, name, width, hint)
    }

    /// Whether a call has left a register unspecified.
    pub(crate) fn is_lost_in(&self, registers: &Registers<B>, name: &str) -> bool {
        registers.is_clobbered && !self.units(name, UNIT).iter().any(|unit| registers.units.contains_key(unit))
    }

    /// The format of a float of this width, and the wider one in which a register holds it, if it converts it.
    fn conversion(&self, name: &str, width: u32) -> Option<[FloatFormat; 2]> {
        let held = self.setup.config.subtarget().wide_copy(name).filter(|copy| copy.is_float)?.ty;
        (width < held.bits()).then_some([Type::scalar(width).float_format()?, held.float_format()?])
    }

    fn converted(&self, value: &Lane<B>, from: FloatFormat, to: FloatFormat) -> Lane<B> {
        let result = float::convert_with_payload(&value.bits, from, to);
        self.evaluator.poisoned(result.into(), &value.is_vague().or(&float::is_malformed(from, &value.bits)))
    }

    pub(crate) fn read_register_in(&self, registers: &Registers<B>, name: &str, width: u32, hint: Hint) -> Lane<B> {
        if let Some([own, held]) = self.conversion(name, width) {
            return self.converted(&self.read_register_in(registers, name, held.bits(), hint), held, own);
        }
        let units = self.units(name, width);
        let is_stack_pointer = Some(name) == self.stack_pointer_name();
        let unit = |key: &Unit| match registers.units.get(key) {
            Some(unit) => unit.clone(),
            None if is_stack_pointer => {
                B::number(128, self.regions.stack.into()).slice(UNIT * key.1.min(15), UNIT).into()
            }
            None if registers.is_clobbered => self.evaluator.unspecified(UNIT),
            None => {
                let end = units.iter().filter(|other| other.0 == key.0).map(|other| other.1 + 1).max().unwrap_or(1);
                let input = match registers.generation {
                    0 => format!("${}", key.0),
                    count => format!("${} after {count} undeclared instructions", key.0),
                };
                self.evaluator.initial.input(&input, UNIT * end, hint).slice(UNIT * key.1, UNIT).into()
            }
        };
        Lane::concat(&units.iter().map(unit).collect::<Vec<_>>()).slice(0, width)
    }

    pub(crate) fn write_register(&mut self, name: &str, value: &Lane<B>) {
        if let Some([own, held]) = self.conversion(name, value.bits.width()) {
            return self.write_register(name, &self.converted(value, own, held));
        }
        let width = value.bits.width();
        let units = self.units(name, value.bits.width());
        let padded = self.evaluator.stretched(value, UNIT * units.len() as u32);
        self.registers.units.extend(units.into_iter().zip(padded.cut(UNIT)));
        self.registers.written.insert(name.to_owned(), width);
    }

    /// A register that an instruction reads implicitly, at the width at which it was written.
    pub(crate) fn implicit_value(&self, name: &str) -> Lane<B> {
        let width = self.registers.written.get(name).copied().unwrap_or(self.evaluator.layout.stack_pointer().bits());
        self.read_register(name, width, Hint::integer(width))
    }

    fn stack_pointer_name(&self) -> Option<&str> {
        self.setup.config.subtarget().machine.stack_pointer.as_deref()
    }

    pub(crate) fn stack_pointer(&self) -> Option<B> {
        self.stack_pointer_value().map(|value| value.bits)
    }

    /// It is poison after legal code has allocated a size that is.
    pub(crate) fn stack_pointer_value(&self) -> Option<Lane<B>> {
        let width = self.evaluator.layout.stack_pointer().bits();
        self.stack_pointer_name().map(|name| self.read_register(name, width, Hint::integer(width)))
    }

    pub(super) fn set_stack_pointer(&mut self, value: &Lane<B>) {
        if let Some(name) = self.setup.config.subtarget().machine.stack_pointer.as_deref() {
            self.write_register(name, value);
        }
    }

    /// After a call, nothing but the stack pointer is relied on.
    pub(super) fn clobber(&mut self) {
        let kept = self.stack_pointer_name().map(|name| self.setup.places(name)[0].0.clone());
        self.registers.units.retain(|key, _| Some(&key.0) == kept.as_ref());
        self.registers.is_clobbered = true;
    }

    /// Lets an undeclared instruction change every register but the stack pointer, and gives them as they were.
    pub(super) fn havoc_registers(&mut self) -> Registers<B> {
        let before = self.registers.clone();
        self.clobber();
        self.registers.is_clobbered = false;
        self.registers.generation += 1;
        before
    }

    pub(super) fn copy(&mut self, function: &Function, inst: Inst, values: &[Value<B>], hint: Hint) -> Step<Values<B>> {
        let to = function.operands(inst)[0];
        let from = function.operands(inst)[1];
        let ty = to.reg().map(|reg| function.ty(reg)).filter(|ty| !ty.is_none());
        let width = ty.map(|ty| ty.element_bits() * self.evaluator.lanes(ty));
        let lanes = match (from, width) {
            (Operand::Reg(source), _) if source.subregister().is_some() => {
                return unsupported("a copy of a subregister");
            }
            (Operand::Reg(_), _) => values[0].clone(),
            (Operand::Phys(name, _), Some(width)) => smallvec![self.read_register(function.text(name), width, hint)],
            (Operand::Phys(name, _), None) if to.reg().is_none() => smallvec![self.implicit_value(function.text(name))],
            _ => return unsupported("a copy of a register with no type"),
        };
        if let Operand::Phys(name, _) = to {
            self.write_register(function.text(name), &Lane::concat(&lanes));
            if Some(function.text(name)) == self.stack_pointer_name() {
                self.check_stack()?;
            }
            return Ok(Values::new());
        }
        Ok(smallvec![match ty.zip(width) {
            Some((ty, width)) if lanes[0].bits.width() != ty.element_bits() =>
                self.evaluator.stretched(&Lane::concat(&lanes), width).cut(ty.element_bits()),
            _ => lanes,
        }])
    }
}
