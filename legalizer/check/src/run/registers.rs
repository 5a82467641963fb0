//! Physical registers.

use std::collections::BTreeMap;

use gisel_legalizer::mir::{Function, Inst, Operand};
use smallvec::smallvec;

use super::Machine;
use crate::meaning::bits::Bits;
use crate::meaning::lane::{Lane, Value};
use crate::meaning::{Step, Values, unsupported};
use crate::world::Hint;

/// Registers are kept in units of this many bits, so that parts of one can be written apart.
const UNIT: u32 = 8;

pub(crate) struct Registers<B> {
    /// What was written, by whole register and by unit.
    units: BTreeMap<(String, u32), Lane<B>>,
    /// The width of the last write to each name.
    pub(crate) written: BTreeMap<String, u32>,
    /// Whether a call has left the other registers unspecified.
    is_clobbered: bool,
}

impl<B> Default for Registers<B> {
    fn default() -> Self {
        Registers { units: BTreeMap::new(), written: BTreeMap::new(), is_clobbered: false }
    }
}

impl<B: Bits> Machine<'_, B> {
    /// The whole register and the unit at each place of a name. A name such as `vgpr0_vgpr1` is a row of registers.
    fn units(&self, name: &str, width: u32) -> Vec<(String, u32)> {
        let is_row = name.contains('_') && name.split('_').all(|part| part.ends_with(|c: char| c.is_ascii_digit()));
        let parts: Vec<&str> = if is_row { name.split('_').collect() } else { vec![name] };
        let each = width.div_ceil(UNIT).div_ceil(parts.len() as u32);
        let units = |part: &&str| {
            let (whole, start) = self.setup.target.meanings().register(part);
            (0..each).map(move |at| (whole.clone(), start / UNIT + at))
        };
        parts.iter().flat_map(units).collect()
    }

    pub(crate) fn read_register(&self, name: &str, width: u32, hint: Hint) -> Lane<B> {
        let (units, is_stack_pointer) = (self.units(name, width), Some(name) == self.stack_pointer_name());
        let unit = |key: &(String, u32)| match self.registers.units.get(key) {
            Some(unit) => unit.clone(),
            None if is_stack_pointer => {
                B::number(128, self.regions.stack.into()).slice(UNIT * key.1.min(15), UNIT).into()
            }
            None if self.registers.is_clobbered => self.evaluator.unspecified(UNIT),
            None => {
                let end = units.iter().filter(|other| other.0 == key.0).map(|other| other.1 + 1).max().unwrap_or(1);
                self.evaluator.world.input(&format!("${}", key.0), UNIT * end, hint).slice(UNIT * key.1, UNIT).into()
            }
        };
        Lane::join(&units.iter().map(unit).collect::<Vec<_>>()).slice(0, width)
    }

    pub(crate) fn write_register(&mut self, name: &str, value: &Lane<B>) {
        let (width, units) = (value.bits.width(), self.units(name, value.bits.width()));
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
        self.setup.config.setting("Machine.stack_pointer").as_str()
    }

    pub(super) fn stack_pointer(&self) -> Option<B> {
        let width = self.evaluator.layout.stack_pointer().bits();
        self.stack_pointer_name().map(|name| self.read_register(name, width, Hint::integer(width)).bits)
    }

    pub(super) fn set_stack_pointer(&mut self, value: &Lane<B>) {
        if let Some(name) = self.setup.config.setting("Machine.stack_pointer").as_str() {
            self.write_register(name, value);
        }
    }

    /// After a call, nothing but the stack pointer is relied on.
    pub(super) fn clobber(&mut self) {
        let kept = self.stack_pointer_name().map(|name| self.setup.target.meanings().register(name).0);
        self.registers.units.retain(|key, _| Some(&key.0) == kept.as_ref());
        self.registers.is_clobbered = true;
    }

    pub(super) fn copy(&mut self, function: &Function, inst: Inst, values: &[Value<B>], hint: Hint) -> Step<Values<B>> {
        let (to, from) = (function.operands(inst)[0], function.operands(inst)[1]);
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
            self.write_register(function.text(name), &Lane::join(&lanes));
            return Ok(Values::new());
        }
        Ok(smallvec![match ty.zip(width) {
            Some((ty, width)) if lanes[0].bits.width() != ty.element_bits() =>
                self.evaluator.stretched(&Lane::join(&lanes), width).cut(ty.element_bits()),
            _ => lanes,
        }])
    }
}
