//! Calls and returns: into the file's own functions, into library routines, and into the unknown.

use gisel_legalizer::mir::{Function, Inst, Operand, Passing, RegFlags, SymbolKind, Type};
use gisel_legalizer::{Location, Placement};
use smallvec::smallvec;

use super::routines::Routine;
use super::{Event, Exit, Machine};
use crate::meaning::bits::Bits;
use crate::meaning::lane::Lane;
use crate::meaning::{Call, Step, Values, unsupported};
use crate::world::Hint;

const MAX_CALL_DEPTH: u32 = 200;
/// The width at which an unknown function sets each register that it defines.
const RESULT_BITS: u32 = 128;

fn implicit(function: &Function, inst: Inst, defines: bool) -> impl Iterator<Item = &str> {
    function.sources(inst).iter().filter_map(move |operand| match *operand {
        Operand::Phys(name, flags)
            if flags.contains(RegFlags::IMPLICIT) && flags.contains(RegFlags::DEF) == defines =>
        {
            Some(function.text(name))
        }
        _ => None,
    })
}

impl<'a, B: Bits> Machine<'a, B> {
    /// A call has a mask of the registers that it preserves.
    pub(super) fn is_call(&self, function: &Function, inst: Inst) -> bool {
        let is_mask = |text: &str| text.starts_with("csr_") || text.starts_with("CustomRegMask");
        function
            .sources(inst)
            .iter()
            .any(|operand| matches!(*operand, Operand::Text(text) if is_mask(function.text(text))))
            || (function.callee(inst).is_some() && function.results(inst).next().is_none())
    }

    fn own_function(&self, name: &str) -> Option<&'a Function> {
        self.setup.callees.iter().find(|function| function.name() == name)
    }

    /// A function of the module that has the name of a routine is only taken for it when functions are entered.
    fn routine(&self, function: &Function, inst: Inst) -> Option<Routine> {
        let symbol = function.sources(inst).iter().find_map(|operand| operand.symbol())?;
        let may_be = symbol.kind() == SymbolKind::External || !self.setup.callees.is_empty();
        Routine::named(function.text(symbol.name()), self.setup.config).filter(|_| may_be)
    }

    fn descend(&mut self, callee: &Function, arguments: Option<Values<B>>) -> Step<Exit<B>> {
        if self.depth == MAX_CALL_DEPTH {
            return unsupported(format!("calls nest more than {MAX_CALL_DEPTH} deep"));
        }
        self.depth += 1;
        let exit = self.run(callee, arguments);
        self.depth -= 1;
        match exit? {
            Exit::Trap => unsupported(format!("`{}` traps", callee.name())),
            exit => Ok(exit),
        }
    }

    pub(super) fn abstract_call(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<Values<B>> {
        let name = call.function.callee(inst).unwrap_or_default();
        if let Some(callee) = self.own_function(name) {
            return Ok(if let Exit::Values(values) = self.descend(callee, Some(call.values.into()))? {
                values
            } else {
                Values::new()
            });
        }
        let Some(routine) = self.routine(call.function, inst) else {
            let values =
                call.values.iter().flatten().enumerate().map(|(at, lane)| (format!("argument {at}"), lane.clone()));
            self.events.push(Event {
                name: name.to_owned(),
                is_call: false,
                has_results: true,
                values: values.collect(),
            });
            return Ok(self.event_results(call.op));
        };
        // An argument may have been widened, or cut into parts with the least significant first.
        let (mut parts, mut arguments) = (call.values.iter().flatten(), Vec::new());
        for &(ty, _) in routine.signature.arguments() {
            let mut pieces: Vec<Lane<B>> = Vec::new();
            while pieces.iter().map(|piece| piece.bits.width()).sum::<u32>() < ty.bits() {
                pieces.push(parts.next().map_or_else(
                    || unsupported(format!("`{name}` gets too few arguments")),
                    |part| Ok(part.clone()),
                )?);
            }
            arguments.push(Lane::join(&pieces).slice(0, ty.bits()));
        }
        Ok(match (self.call_routine(call.function, &routine, &arguments)?, call.op.results()) {
            (Some(result), types @ [part, ..]) => self
                .evaluator
                .stretched(&result, part.bits() * types.len() as u32)
                .cut(part.bits())
                .into_iter()
                .map(|part| smallvec![part])
                .collect(),
            _ => Values::new(),
        })
    }

    /// A return, which may be a tail call.
    pub(super) fn leave(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<Exit<B>> {
        let function = call.function;
        let names: Vec<String> = match self.is_call(function, inst) {
            true => {
                let before = std::mem::take(&mut self.registers.written);
                self.machine_call(call, inst)?;
                let results = self.registers.written.keys().cloned().collect();
                before.into_iter().for_each(|(name, width)| _ = self.registers.written.entry(name).or_insert(width));
                results
            }
            false => {
                let explicit = function.sources(inst).iter().filter_map(|operand| match *operand {
                    Operand::Phys(name, flags) if !flags.contains(RegFlags::DEF) => {
                        Some(function.text(name).to_owned())
                    }
                    _ => None,
                });
                explicit.collect()
            }
        };
        let operands =
            call.values.iter().flatten().enumerate().map(|(at, lane)| (format!("operand {at}"), lane.clone()));
        Ok(Exit::Return(
            names.iter().map(|name| (format!("${name}"), self.implicit_value(name))).chain(operands).collect(),
        ))
    }

    pub(super) fn machine_call(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<()> {
        let (function, name) = (call.function, call.function.callee(inst).unwrap_or("a pointer"));
        if let Some(callee) = self.own_function(name) {
            let top = self.stack_pointer();
            self.descend(callee, None)?;
            top.into_iter().for_each(|top| self.set_stack_pointer(&top.into()));
            return Ok(());
        }
        if let Some(routine) = self.routine(function, inst) {
            return self.routine_in_registers(function, inst, &routine);
        }
        let passed = implicit(function, inst, false).filter(|name| self.registers.written.contains_key(*name));
        let operands = call.values.iter().flatten().map(|lane| ("the callee".to_owned(), lane.clone()));
        let values = passed.map(|name| (format!("${name}"), self.implicit_value(name))).chain(operands).collect();
        let is_call = function
            .sources(inst)
            .iter()
            .find_map(|operand| operand.symbol())
            .is_none_or(|symbol| symbol.kind() != SymbolKind::External);
        self.events.push(Event { name: name.to_owned(), is_call, has_results: true, values });
        self.clobber();
        let top = self.stack_pointer();
        for register in implicit(function, inst, true) {
            let value = self.evaluator.world.input(
                &format!("${register} after event {}", self.events.len()),
                RESULT_BITS,
                Hint::integer(32),
            );
            self.write_register(register, &value.into());
            self.registers.written.remove(register);
        }
        top.into_iter().for_each(|top| self.set_stack_pointer(&top.into()));
        Ok(())
    }

    fn routine_in_registers(&mut self, function: &Function, inst: Inst, routine: &Routine) -> Step<()> {
        let Some(abi) = &self.setup.abi else { return unsupported("the target has no `Abi` for its calls") };
        let (places, result_places) = abi.place(&routine.signature);
        let is_passed = |name: &str| implicit(function, inst, false).any(|other| other == name);
        if !places
            .iter()
            .flat_map(Placement::locations)
            .all(|location| !matches!(location, Location::Register(name) if !is_passed(name)))
        {
            return unsupported("a routine is called in another convention than the target's");
        }
        let arguments = places
            .iter()
            .zip(routine.signature.arguments())
            .map(|(place, &value)| self.fetch(place, value))
            .collect::<Step<Vec<_>>>()?;
        let destination =
            result_places.first().filter(|place| place.is_indirect()).map(|place| self.parts(place)).transpose()?;
        let result = self.call_routine(function, routine, &arguments)?;
        self.clobber();
        let (Some(result), Some(place)) = (result, result_places.first()) else { return Ok(()) };
        if let Some(address) = destination {
            let address = self.evaluator.address(&address, 1)?;
            self.evaluator.write(&mut self.memory, &address, &result);
            return Ok(());
        }
        let width = place.part().bits() * place.locations().len() as u32;
        let whole = self.promised(&result, routine.signature.results()[0].1, width);
        for (location, part) in place
            .locations()
            .iter()
            .zip(self.evaluator.unpacked(place.part(), &self.evaluator.stretched(&whole, width)))
        {
            if let Location::Register(name) = location {
                self.write_register(name, &part);
            }
        }
        Ok(())
    }

    /// A value with the bits above it that the convention promises, within `width`.
    fn promised(&self, value: &Lane<B>, passing: Passing, width: u32) -> Lane<B> {
        let config = self.setup.config;
        let extend_to = config.setting("Abi.extend_to").as_int().unwrap_or(0) as u32;
        if !matches!(passing, Passing::Signed | Passing::Unsigned) || value.bits.width() > extend_to {
            return value.clone();
        }
        let whole =
            if config.setting("Abi.sign_extends_32").as_bool() == Some(true) { width } else { extend_to.min(width) };
        value.moved(|bits| bits.resize(passing == Passing::Signed, extend_to).resize(true, whole))
    }

    fn parts(&self, place: &Placement<'_>) -> Step<Lane<B>> {
        let width = place.part().bits();
        let part = |location: &Location<'_>| match (*location, self.stack_pointer()) {
            (Location::Register(name), _) => Ok(self.read_register(name, width, Hint::integer(width))),
            (Location::Stack(offset), Some(top)) => {
                Ok(self.evaluator.read(&self.memory, &top.plus(&top.like(offset.into())), width, Hint::integer(width)))
            }
            _ => unsupported("the target names no stack pointer"),
        };
        Ok(self.evaluator.packed(&place.locations().iter().map(part).collect::<Step<Vec<_>>>()?))
    }

    fn fetch(&self, place: &Placement<'_>, (ty, passing): (Type, Passing)) -> Step<Lane<B>> {
        let whole = self.parts(place)?;
        if place.is_indirect() {
            return Ok(self.evaluator.read(
                &self.memory,
                &self.evaluator.address(&whole, 1)?,
                ty.bits(),
                Hint::of_type(ty),
            ));
        }
        // A routine may rely on the extension that the convention promises.
        let value = whole.slice(0, ty.bits());
        let promised = self.promised(&value, passing, whole.bits.width());
        Ok(self.evaluator.poisoned(value, &promised.bits.differs(&whole.bits.slice(0, promised.bits.width()))))
    }
}
