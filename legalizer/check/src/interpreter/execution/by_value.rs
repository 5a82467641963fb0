//! `byval` arguments. What passes is the bytes, of which the callee has a copy of its own.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{CallAttributes, Function, Inst, Reg, Type};
use gisel_legalizer::{Placement, Signature};
use smallvec::smallvec;

use super::Execution;
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::{Lane, Value};
use crate::semantics::{Step, Values, unsupported};

/// Each copy is aligned to this at least.
const COPY_ALIGN: u64 = 64;

/// Whether an address, or one computed from it, does more than say where to access.
fn escapes(function: &Function, address: Reg) -> bool {
    let mut work = vec![address];
    while let Some(address) = work.pop() {
        for user in function.readers(address) {
            let is_passed_by_value = || {
                let signature = Signature::of_call(function, user);
                let mut arguments = (0..signature.arguments().len()).rev().zip(function.source_regs(user).rev());
                arguments.all(|(index, reg)| reg != address || signature.attributes().by_value(index).is_some())
            };
            match function.opcode(user) {
                G_PTR_ADD => work.extend(function.results(user)),
                G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET => {}
                G_STORE if function.source_reg(user, 0) != Some(address) => {}
                ABI_CALL if is_passed_by_value() => {}
                _ => return true,
            }
        }
    }
    false
}

impl<B: Bits> Execution<'_, B> {
    /// The parameters that an `ABI_PARAMS` defines, as inputs.
    pub(super) fn parameters(&mut self, function: &Function, inst: Inst) -> Step<Values<B>> {
        let signature = Signature::of_call(function, inst);
        let mut values = Values::new();
        for (at, reg) in function.results(inst).enumerate() {
            if self.setup.is_comparison && signature.attributes().by_value(at).is_some() && escapes(function, reg) {
                return unsupported("it uses the address of a `byval` parameter, which may lie anywhere");
            }
            values.push(self.parameter(at, function.ty(reg), Hint::of(function, reg), signature.attributes())?);
        }
        Ok(values)
    }

    /// One parameter as an input. For a `byval` one the bytes are the input, and the value is the address of their copy.
    pub(super) fn parameter(&mut self, at: usize, ty: Type, hint: Hint, attributes: &CallAttributes) -> Step<Value<B>> {
        let Some((size, align)) = attributes.by_value(at).filter(|_| self.setup.is_comparison) else {
            return Ok(self.input(&format!("parameter {at}"), ty, hint));
        };
        let room = |(size, align): (u32, u32)| u64::from(size + align).next_multiple_of(COPY_ALIGN);
        let earlier: u64 = (0..at).filter_map(|index| attributes.by_value(index)).map(room).sum();
        let start = (self.regions.copies().start + earlier).next_multiple_of(align.max(1).into());
        if start + u64::from(size) > self.regions.copies().end {
            return unsupported("its `byval` parameters are too large for the address space");
        }
        let address = B::number(ty.bits(), start.into());
        let bytes = self.parameter_bytes(at, size);
        self.write_bytes(&address, &bytes);
        Ok(smallvec![address.into()])
    }

    pub(super) fn parameter_bytes(&self, at: usize, size: u32) -> Value<B> {
        let bytes =
            self.evaluator.initial.input(&format!("the bytes of parameter {at}"), 8 * size.max(1), Hint::integer(8));
        Lane::from(bytes).cut(8)
    }

    fn write_bytes(&mut self, start: &B, bytes: &[Lane<B>]) {
        for (offset, byte) in (0..).zip(bytes) {
            self.evaluator.write(&mut self.memory, &start.plus(&start.like(offset)), byte);
        }
    }

    fn read_bytes(&self, pointer: &Lane<B>, size: u32, align: u32) -> Step<Value<B>> {
        let start = self.evaluator.address(pointer, align.max(1).into())?;
        self.keep_off_stack(&start)?;
        self.evaluator.within_address_space(&start, size)?;
        if self.evaluator.side == crate::semantics::Side::Old {
            self.evaluator.note_span(&start, size, align.into(), (false, false));
        }
        let byte =
            |at: u32| self.evaluator.read(&self.memory, &start.plus(&start.like(at.into())), 8, Hint::integer(8));
        Ok((0..size).map(byte).collect())
    }

    /// The arguments of a call, with the bytes of each `byval` one in place of its address.
    pub(super) fn with_bytes(&self, arguments: &[Value<B>], attributes: &CallAttributes) -> Step<Values<B>> {
        let argument = |(at, value): (usize, &Value<B>)| match attributes.by_value(at) {
            Some((size, align)) => self.read_bytes(&value[0], size, align),
            None => Ok(value.clone()),
        };
        arguments.iter().enumerate().map(argument).collect()
    }

    /// The arguments of a call, with the address of a new copy for each `byval` one. The copies end the caller's frame.
    pub(super) fn with_copies(&mut self, arguments: &[Value<B>], attributes: &CallAttributes) -> Step<Values<B>> {
        let mut copied = self.with_bytes(arguments, attributes)?;
        for (at, value) in copied.iter_mut().enumerate() {
            let Some((size, align)) = attributes.by_value(at) else { continue };
            let offset = self.frames_end.next_multiple_of(COPY_ALIGN.max(align.into()));
            self.frames_end = (offset + u64::from(size)).next_multiple_of(COPY_ALIGN);
            let address = arguments[at][0].bits.like((self.regions.frames() + offset).into());
            self.write_bytes(&address, value);
            *value = smallvec![address.into()];
        }
        Ok(copied)
    }

    /// Bytes as the number that fills a place. What pads them comes last in memory.
    pub(super) fn padded(&self, bytes: &[Lane<B>], place: &Placement<'_>) -> Lane<B> {
        let room = if place.is_indirect() { 0 } else { place.part().bytes() as usize * place.locations().len() };
        let padding = (bytes.len()..room).map(|_| self.evaluator.unspecified(8));
        self.evaluator.packed(&bytes.iter().cloned().chain(padding).collect::<Vec<_>>())
    }

    /// The bytes that a call passes at a place, as the number that they make in memory.
    pub(super) fn fetch_bytes(&self, place: &Placement<'_>, size: u32) -> Step<Lane<B>> {
        let bytes = match place.is_indirect() {
            true => self.read_bytes(&self.address_at(place)?, size, 1)?,
            false => self.evaluator.unpacked(Type::S8, &self.parts(place)?),
        };
        Ok(self.evaluator.packed(&bytes[..size as usize]))
    }
}
