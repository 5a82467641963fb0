//! Values on their way across a call: in the places that the `Abi` gives them, or as the parts of an abstract call.
//!
//! Old code that the builder made has whole values. To be compared with it, new code gets those values in its own form.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{CallAttributes, Extension, Function, Passing, Type};
use gisel_legalizer::{Location, Placement, Signature};
use smallvec::smallvec;

use super::{Execution, Exit};
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::{Lane, Value};
use crate::semantics::{Step, Values, unsupported};

pub(super) type Parameter = (Type, Passing);

/// The parameters and the results of a function, as far as `ABI_` instructions give them.
#[derive(Default)]
pub(crate) struct Interface {
    parameters: Option<Vec<Parameter>>,
    results: Option<Vec<Parameter>>,
    attributes: CallAttributes,
}

impl Interface {
    /// That of a function with this signature, whatever form its code is in.
    pub(crate) fn of_signature(signature: &Signature) -> Self {
        Interface {
            parameters: Some(signature.arguments().to_vec()).filter(|parameters| !parameters.is_empty()),
            results: Some(signature.results().to_vec()),
            attributes: signature.attributes().clone(),
        }
    }
    pub(crate) fn of(function: &Function) -> Self {
        let first = |opcode| {
            function
                .all_insts()
                .find(|&inst| function.opcode(inst) == opcode)
                .map(|inst| Signature::of_call(function, inst))
        };
        let attributes = first(ABI_PARAMS).map(|signature| signature.attributes().clone()).unwrap_or_default();
        let convention = function.declaration().calling_convention();
        Interface {
            attributes: convention.into_iter().fold(attributes, CallAttributes::with_convention),
            parameters: first(ABI_PARAMS).map(|signature| signature.results().to_vec()),
            results: first(ABI_RETURN).map(|signature| signature.arguments().to_vec()),
        }
    }
}

fn other_form<T>() -> Step<T> {
    unsupported("its parameters or results are passed in another form")
}

impl<B: Bits> Execution<'_, B> {
    /// Runs a function whose interface is `own` as one whose interface is `wanted`.
    pub(crate) fn run_as(&mut self, function: &Function, own: &Interface, wanted: &Interface) -> Step<Exit<B>> {
        let parameters = wanted.parameters.as_deref().unwrap_or_default();
        let signature = Signature::new(wanted.results.as_deref().unwrap_or_default(), parameters)
            .with_attributes(wanted.attributes.clone());
        let input = |(at, &(ty, _)): (usize, &Parameter)| self.parameter(at, ty, Hint::of_type(ty), &wanted.attributes);
        let values = parameters.iter().enumerate().map(input).collect::<Step<Values<B>>>()?;
        let places = signature.place(self.setup.config).ok();
        let mut free = self.regions.callers_frame();
        let mut arguments = None;
        match (&own.parameters, &places) {
            (Some(parts), _) if wanted.parameters.is_some() => {
                arguments = Some(self.spread(&values, parameters, parts)?)
            }
            (None, Some((places, _))) => {
                for (at, (value, place)) in values.iter().zip(places).enumerate() {
                    let passed = match wanted.attributes.by_value(at) {
                        Some((size, _)) if self.setup.is_comparison => {
                            self.padded(&self.parameter_bytes(at, size), place)
                        }
                        Some(_) => return unsupported("legal code is not entered with a `byval` argument"),
                        None => self.evaluator.packed(value),
                    };
                    self.deliver(place, &passed, &mut free)?;
                }
            }
            (None, None) if wanted.parameters.is_some() => return other_form(),
            _ => {}
        }
        let result_places = places.as_ref().filter(|_| own.results.is_none()).map(|places| &places.1[..]);
        let area = B::number(self.evaluator.layout.stack_pointer().bits(), free.into());
        if let Some(place) = result_places.and_then(<[_]>::first).filter(|place| place.is_indirect()) {
            self.put_parts(place, &area.clone().into())?;
        }
        self.registers.written.clear();
        match (self.run(function, arguments)?, &wanted.results, &own.results, result_places) {
            (Exit::Values(parts), Some(results), Some(own), _) => {
                self.merge_parts(&parts, own, results).map(Exit::Values)
            }
            (Exit::Return(read), Some(results), None, Some(places)) => {
                let is_read = |name: &str| read.iter().any(|register| register.0.strip_prefix('$') == Some(name));
                self.collect(results, places, &area, is_read).map(Exit::Values)
            }
            (exit, ..) => Ok(exit),
        }
    }

    /// Whole values as parts, the first lane and the least significant part first.
    pub(super) fn spread(&self, values: &[Value<B>], wholes: &[Parameter], parts: &[Parameter]) -> Step<Values<B>> {
        let mut spread = Values::new();
        for (value, &(ty, passing)) in values.iter().zip(wholes) {
            let Some(&(part, _)) = parts.get(spread.len()) else { return other_form() };
            if part == ty {
                spread.push(value.clone());
                continue;
            }
            let width = ty.element_bits().next_multiple_of(part.bits());
            let pieces = value.iter().flat_map(|lane| self.extended(lane, passing, width).cut(part.bits()));
            spread.extend(pieces.map(|piece| smallvec![piece]));
        }
        if spread.len() == parts.len() { Ok(spread) } else { other_form() }
    }

    /// The inverse of [`Machine::spread`]. A value whose parts are not extended as promised is poison.
    pub(super) fn merge_parts(
        &self,
        mut values: &[Value<B>],
        parts: &[Parameter],
        wholes: &[Parameter],
    ) -> Step<Values<B>> {
        let mut merged = Values::new();
        for &(ty, passing) in wholes {
            let Some(&(part, _)) = parts.len().checked_sub(values.len()).and_then(|taken| parts.get(taken)) else {
                return other_form();
            };
            let per_lane = ty.element_bits().div_ceil(part.bits()) as usize;
            let count = if part == ty { 1 } else { per_lane * ty.lanes() as usize };
            let Some((taken, rest)) = values.split_at_checked(count).filter(|_| part == ty || !part.is_vector()) else {
                return other_form();
            };
            let lane = |pieces: &[Value<B>]| {
                let wide = Lane::concat(&pieces.iter().flatten().cloned().collect::<Vec<_>>());
                let value = wide.slice(0, ty.element_bits().min(wide.bits.width()));
                match passing {
                    Passing::Signed | Passing::Unsigned => {
                        self.unless_broken(&value, &self.extended(&value, passing, wide.bits.width()), &wide)
                    }
                    _ => value,
                }
            };
            merged.push(if part == ty { taken[0].clone() } else { taken.chunks(per_lane).map(lane).collect() });
            values = rest;
        }
        if values.is_empty() { Ok(merged) } else { other_form() }
    }

    fn extended(&self, value: &Lane<B>, passing: Passing, width: u32) -> Lane<B> {
        match passing {
            Passing::Signed | Passing::Unsigned => value.moved(|bits| bits.resize(passing == Passing::Signed, width)),
            _ => self.evaluator.stretched(value, width),
        }
    }

    /// `value`, or poison if the low bits of `whole` are not the `promised` ones, on which the other side may rely.
    fn unless_broken(&self, value: &Lane<B>, promised: &Lane<B>, whole: &Lane<B>) -> Lane<B> {
        self.evaluator.poisoned(value.clone(), &promised.bits.differs(&whole.bits.slice(0, promised.bits.width())))
    }

    /// A value with the bits above it that the convention promises, within `width`.
    fn promised(&self, value: &Lane<B>, place: &Placement<'_>, width: u32) -> Lane<B> {
        if place.shift() > 0 {
            return Lane::concat(&[self.evaluator.unspecified(place.shift()), value.clone()]);
        }
        let extend = |value: Lane<B>, &(how, to): &(Extension, u32)| {
            value.moved(|bits| bits.resize(how == Extension::Sign, to.min(width)))
        };
        place.extensions().iter().fold(value.clone(), extend)
    }

    fn bits_of(&self, ty: Type) -> u32 {
        self.evaluator.lanes(ty) * ty.element_bits()
    }

    /// How many lanes the scalable parts of a place have, which must be enough for the `wanted` ones.
    fn container_lanes(&self, place: &Placement<'_>, wanted: usize) -> Step<usize> {
        let lanes = self.evaluator.lanes(place.part()) as usize * place.locations().len();
        if lanes < wanted { unsupported("vscale is less than the calling convention counts on") } else { Ok(lanes) }
    }

    fn on_stack(&self, offset: u32) -> Step<B> {
        self.stack_pointer().map_or_else(
            || unsupported("the target names no stack pointer"),
            |top| Ok(top.plus(&top.like(offset.into()))),
        )
    }

    /// The parts at a place, as the number that they would make in memory.
    pub(super) fn parts(&self, place: &Placement<'_>) -> Step<Lane<B>> {
        let ty = place.part();
        let width = self.bits_of(ty);
        let part = |location: &Location<'_>| match *location {
            Location::Register(name) => {
                Ok(self.evaluator.packed(&self.read_register(name, width, Hint::integer(width)).cut(ty.element_bits())))
            }
            Location::Stack(offset) => {
                Ok(self.evaluator.read(&self.memory, &self.on_stack(offset)?, width, Hint::integer(width)))
            }
        };
        Ok(self.evaluator.packed(&place.locations().iter().map(part).collect::<Step<Vec<_>>>()?))
    }

    /// The address that an indirect place holds. Its parts may have more bits.
    pub(super) fn address_at(&self, place: &Placement<'_>) -> Step<Lane<B>> {
        Ok(self.parts(place)?.slice(0, self.evaluator.layout.stack_pointer().bits()))
    }

    /// The inverse of [`Machine::parts`].
    fn put_parts(&mut self, place: &Placement<'_>, value: &Lane<B>) -> Step<()> {
        let ty = place.part();
        let whole = self.evaluator.stretched(value, self.bits_of(ty) * place.locations().len() as u32);
        for (location, part) in
            place.locations().iter().zip(self.evaluator.unpacked(Type::scalar(self.bits_of(ty)), &whole))
        {
            match *location {
                Location::Register(name) => {
                    self.write_register(name, &Lane::concat(&self.evaluator.unpacked(ty, &part)))
                }
                Location::Stack(offset) => {
                    let address = self.on_stack(offset)?;
                    self.evaluator.write(&mut self.memory, &address, &part);
                }
            }
        }
        Ok(())
    }

    /// Puts a value in its place. If that holds its address, the value goes to memory at `free`, which moves on.
    pub(super) fn deliver(&mut self, place: &Placement<'_>, value: &Lane<B>, free: &mut u64) -> Step<()> {
        let Some(promoted) = place.promoted() else { return self.deliver_as_it_is(place, value, free) };
        let own = self.evaluator.unpacked(Type::scalar(place.lane_bits()), value);
        let mut lanes: Vec<_> =
            own.iter().map(|lane| self.evaluator.stretched(lane, promoted.element_bits())).collect();
        lanes.resize_with(promoted.lanes() as usize, || self.evaluator.unspecified(promoted.element_bits()));
        self.deliver_as_it_is(place, &self.evaluator.packed(&lanes), free)
    }

    fn deliver_as_it_is(&mut self, place: &Placement<'_>, value: &Lane<B>, free: &mut u64) -> Step<()> {
        if place.part().is_scalable() {
            let lane_bits = place.promoted().map_or(place.lane_bits(), Type::element_bits);
            let mut lanes = self.evaluator.unpacked(Type::scalar(lane_bits), value);
            lanes.resize(self.container_lanes(place, lanes.len())?, self.evaluator.unspecified(1));
            let widened = lanes.iter().map(|lane| self.evaluator.stretched(lane, place.part().element_bits()));
            return self.put_parts(place, &self.evaluator.packed(&widened.collect::<Vec<_>>()));
        }
        if !place.is_indirect() {
            let width = place.part().bits() * place.locations().len() as u32;
            return self.put_parts(place, &self.promised(value, place, width));
        }
        let address = B::number(self.evaluator.layout.stack_pointer().bits(), (*free).into());
        *free += u64::from(value.bits.width().div_ceil(8).next_multiple_of(16));
        self.evaluator.write(&mut self.memory, &address, value);
        self.put_parts(place, &address.into())
    }

    /// The value at a place, as the number that it would make in memory.
    pub(super) fn fetch(&self, place: &Placement<'_>, (ty, _): Parameter) -> Step<Lane<B>> {
        let Some(promoted) = place.promoted() else { return self.fetch_as(place, ty) };
        let lanes = self.evaluator.unpacked(promoted, &self.fetch_as(place, promoted)?);
        let own = lanes[..ty.lanes() as usize].iter().map(|lane| lane.slice(0, ty.element_bits()));
        Ok(self.evaluator.packed(&own.collect::<Vec<_>>()))
    }

    fn fetch_as(&self, place: &Placement<'_>, ty: Type) -> Step<Lane<B>> {
        if place.is_indirect() {
            let address = self.evaluator.address(&self.address_at(place)?, 1)?;
            return Ok(self.evaluator.read(&self.memory, &address, self.bits_of(ty), Hint::of_type(ty)));
        }
        let whole = self.parts(place)?;
        if place.part().is_scalable() {
            let count = self.evaluator.lanes(ty) as usize;
            self.container_lanes(place, count)?;
            let lanes = self.evaluator.unpacked(place.part(), &whole);
            let narrowed = lanes[..count].iter().map(|lane| lane.slice(0, ty.element_bits()));
            return Ok(self.evaluator.packed(&narrowed.collect::<Vec<_>>()));
        }
        let value = whole.slice(place.shift(), ty.bits());
        if place.shift() > 0 {
            return Ok(value);
        }
        Ok(self.unless_broken(&value, &self.promised(&value, place, whole.bits.width()), &whole))
    }

    /// The results of a function that has returned. A register that the return does not read may hold anything.
    fn collect(
        &self,
        results: &[Parameter],
        places: &[Placement<'_>],
        area: &B,
        is_read: impl Fn(&str) -> bool,
    ) -> Step<Values<B>> {
        let result = |((&parameter, place), offset): ((&Parameter, &Placement<'_>), u32)| {
            let ty = parameter.0;
            let value = match place.is_indirect() {
                true => self.evaluator.read(
                    &self.memory,
                    &area.plus(&area.like(offset.into())),
                    ty.bits(),
                    Hint::of_type(ty),
                ),
                false if registers(place).all(&is_read) => self.fetch(place, parameter)?,
                false => self.evaluator.unspecified(self.bits_of(ty)),
            };
            Ok(self.evaluator.unpacked(ty, &value))
        };
        results.iter().zip(places).zip(offsets_in_memory(results)).map(result).collect()
    }

    /// Puts the results of a call in their places. `area` is the address that the caller gave for them, if it gave one.
    pub(super) fn give_back(
        &mut self,
        values: &[Lane<B>],
        results: &[Parameter],
        places: &[Placement<'_>],
        area: Option<&Lane<B>>,
    ) -> Step<()> {
        for ((value, place), offset) in values.iter().zip(places).zip(offsets_in_memory(results)) {
            match area {
                Some(area) => {
                    let start = self.evaluator.address(area, 1)?;
                    self.evaluator.write(&mut self.memory, &start.plus(&start.like(offset.into())), value);
                }
                None => self.deliver(place, value, &mut 0)?,
            }
        }
        Ok(())
    }
}

pub(super) fn registers<'p>(place: &Placement<'p>) -> impl Iterator<Item = &'p str> {
    place
        .locations()
        .iter()
        .filter_map(|location| if let Location::Register(name) = *location { Some(name) } else { None })
}

/// Results in memory lie as the fields of a structure do, with alignments of up to sixteen bytes.
fn offsets_in_memory(results: &[Parameter]) -> impl Iterator<Item = u32> {
    results.iter().scan(0u32, |end, &(ty, _)| {
        let start = end.next_multiple_of(ty.bytes().next_power_of_two().min(16));
        *end = start + ty.bytes();
        Some(start)
    })
}
