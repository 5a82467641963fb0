//! Calls and returns: into the file's own functions, into libcalls, and into the unknown.

use gisel_legalizer::mir::{Function, Inst, Operand, RegFlags, SymbolKind, Type, op};
use gisel_legalizer::{Placement, Signature};
use smallvec::smallvec;

use super::foreign::{Event, EventKind, immediates, physical};
use super::libcalls::Libcall;
use super::passing::{Parameter, registers};
use super::{Execution, Exit};
use crate::semantics::bits::Bits;
use crate::semantics::lane::{Lane, Value};
use crate::semantics::{Call, Step, Stop, Values, unsupported};

/// What a call through an address is a call of.
const INDIRECT: &str = "a pointer";

/// A symbol that the module does not declare is a libcall, which a rewrite may well add.
fn kind_of_call(function: &Function, inst: Inst) -> EventKind {
    let symbol = function.sources(inst).iter().find_map(|operand| operand.symbol());
    if symbol.is_some_and(|symbol| symbol.kind() == SymbolKind::External) { EventKind::Opaque } else { EventKind::Call }
}

/// Whether a call goes through a register that a target instruction has written.
fn is_address_of_symbol(function: &Function, call: Inst) -> bool {
    function.source_regs(call).any(|reg| function.defined_by(reg).is_some_and(|def| def.0 == op::TARGET))
}

/// The number of parameters before the `...` of a variadic function whose parameters are abstract.
fn fixed_parameters(function: &Function) -> Option<usize> {
    let parameters = function.insts(function.entry()?).find(|&inst| function.opcode(inst) == op::ABI_PARAMS)?;
    Signature::of_call(function, parameters).attributes().fixed()
}

/// How many of the parts hold these scalars.
fn part_count(parts: &[Parameter], scalars: &[Parameter]) -> usize {
    let parts_of = |first: usize, ty: Type| parts.get(first).map_or(1, |part| ty.bits().div_ceil(part.0.bits()));
    scalars.iter().fold(0, |first, &(ty, _)| first + parts_of(first, ty) as usize)
}

impl<'a, B: Bits> Execution<'a, B> {
    pub(super) fn own_function(&self, name: &str) -> Option<&'a Function> {
        match self.setup.embedding {
            Some(embedding) => self.setup.callees.get(embedding.function_index(name)?),
            None => self.setup.callees.iter().find(|function| function.name() == name),
        }
    }

    /// The name of the function that a call goes to, if that is known. An embedding knows its functions by address.
    fn callee<'c>(&self, call: &Call<'c, B>, inst: Inst) -> Step<Option<&'c str>>
    where
        'a: 'c,
    {
        let function = call.function;
        let Some(embedding) = self.setup.embedding else { return Ok(function.callee(inst)) };
        if let Some(name) = function.callee(inst) {
            // The name may be that of an alias.
            return Ok(embedding.address_of(name).and_then(|address| embedding.function_at(address)).or(Some(name)));
        }
        let pointer = self.callee_address(call, inst)?;
        let name = pointer.bits.known().and_then(|address| embedding.function_at(address.to_u64()?));
        name.ok_or(Stop::Undefined("a call of an address that is no function")).map(Some)
    }

    /// The address that an indirect call goes to.
    fn callee_address(&self, call: &Call<'_, B>, inst: Inst) -> Step<Lane<B>> {
        let function = call.function;
        let explicit_register = |operand: &Operand| match *operand {
            Operand::Phys(name, flags) if !flags.contains(RegFlags::IMPLICIT) => Some(function.text(name)),
            _ => None,
        };
        let register = function.sources(inst).iter().filter_map(explicit_register).find(|&name| name != "noreg");
        match (call.values.first(), register) {
            (Some(value), _) => Ok(value[0].clone()),
            (None, Some(name)) => Ok(self.implicit_value(name)),
            (None, None) => unsupported("no explicit operand of an indirect call holds the callee's address"),
        }
    }

    fn host_signature(&self, name: &str) -> Option<&'a Signature> {
        self.setup.embedding?.host_signature(name)
    }

    /// An embedding has no function but its own and the libcalls.
    fn allow_unknown(&self, name: &str) -> Step<()> {
        self.setup.embedding.map_or(Ok(()), |_| Err(Stop::UnknownSymbol(name.to_owned())))
    }

    /// A function of the module that has the name of a libcall is only taken for it when functions are entered.
    fn libcall(&self, function: &Function, inst: Inst, callee: Option<&str>) -> Option<Libcall> {
        let may_be = kind_of_call(function, inst) == EventKind::Opaque || !self.setup.callees.is_empty();
        Libcall::named(callee?, self.setup.config).filter(|_| may_be)
    }

    pub(super) fn descend(&mut self, callee: &Function, arguments: Option<Values<B>>) -> Step<Exit<B>> {
        if self.depth == self.setup.depth_limit {
            return unsupported(format!("calls nest more than {} deep", self.depth));
        }
        self.depth += 1;
        let exit = self.run(callee, arguments);
        self.depth -= 1;
        if exit.is_err() {
            self.stopped_in.get_or_insert_with(|| callee.name().to_owned());
        }
        match exit? {
            Exit::Trap => unsupported(format!("`{}` traps", callee.name())),
            exit => Ok(exit),
        }
    }

    /// The signature with which the old code made this call, if it made it abstractly.
    fn expected_signature(&self, name: &str) -> Option<Signature> {
        self.expected_calls.get(self.events.len())?.clone().filter(|call| call.0 == name).map(|call| call.1)
    }

    /// Notes a call of an unknown function on whole values, and makes up its results.
    fn unknown_call(
        &mut self,
        (name, address): (&str, Option<Lane<B>>),
        kind: EventKind,
        signature: &Signature,
        arguments: &[Value<B>],
    ) -> Values<B> {
        let values = arguments.iter().flatten().enumerate().map(|(at, lane)| (format!("argument {at}"), lane.clone()));
        let values = values.chain(address.map(|address| ("the callee".to_owned(), address)));
        self.record(Event { signature: Some(signature.clone()), ..Event::new(name, kind, values.collect()) }, true);
        self.made_up_results(signature.results().iter().map(|result| result.0))
    }

    /// An abstract call of a function of the program.
    fn call_own(&mut self, callee: &Function, call: &Signature, values: &[Value<B>]) -> Step<Values<B>> {
        let frames_end = self.frames_end;
        let top = self.stack_pointer().filter(|_| self.setup.embedding.is_some());
        let mut arguments = self.with_copies(values, call.attributes())?;
        let mut positions = Vec::new();
        if let Some(fixed) =
            fixed_parameters(callee).filter(|&fixed| self.setup.embedding.is_some() && fixed <= values.len())
        {
            positions = self.pass_variable_arguments(callee, call, values, fixed)?;
            arguments.truncate(fixed);
        }
        let exit = self.descend(callee, Some(arguments))?;
        self.forget_variable_arguments(&positions);
        self.frames_end = frames_end;
        top.into_iter().for_each(|top| self.set_stack_pointer(&top.into()));
        Ok(if let Exit::Values(values) = exit { values } else { Values::new() })
    }

    /// An abstract call of a host function. The caller may ignore its result, and pass variable arguments that it ignores.
    fn call_host_abstractly(
        &mut self,
        name: &str,
        declared: &Signature,
        call: &Signature,
        values: &[Value<B>],
    ) -> Step<Values<B>> {
        let fixed = values.iter().take(declared.arguments().len()).map(|lanes| Lane::concat(lanes));
        if values.len() < declared.arguments().len() {
            return unsupported(format!("`{name}` gets too few arguments"));
        }
        let whole = self.signature_of_host_call(name, declared, |_| Ok(fixed.collect()))?;
        let mut count = values.len();
        if declared.attributes().fixed().is_some() {
            count = count.min(part_count(call.arguments(), whole.arguments()));
        }
        let arguments = self.merge_parts(&values[..count], &call.arguments()[..count], whole.arguments())?;
        let results = self.call_host(name, &whole, &arguments)?;
        if call.results().is_empty() {
            Ok(Values::new())
        } else {
            self.spread(&results, whole.results(), call.results())
        }
    }

    pub(super) fn abstract_call(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<Values<B>> {
        let callee = self.callee(call, inst)?;
        let name = callee.unwrap_or(INDIRECT);
        let own = Signature::of_call(call.function, inst);
        let values = &call.values[call.values.len().saturating_sub(own.arguments().len())..];
        if let Some(callee) = self.own_function(name) {
            return self.call_own(callee, &own, values);
        }
        if let Some(declared) = self.host_signature(name) {
            return self.call_host_abstractly(name, declared, &own, values);
        }
        let Some(libcall) = self.libcall(call.function, inst, callee) else {
            self.allow_unknown(name)?;
            let whole = self.expected_signature(name).unwrap_or_else(|| own.clone());
            let arguments = self.merge_parts(values, own.arguments(), whole.arguments())?;
            let arguments = self.with_bytes(&arguments, whole.attributes())?;
            let address = callee.is_none().then(|| self.callee_address(call, inst)).transpose()?;
            let results = self.unknown_call((name, address), kind_of_call(call.function, inst), &whole, &arguments);
            return self.spread(&results, whole.results(), own.results());
        };
        // An argument may have been widened, or cut into parts with the least significant first.
        let mut parts = values.iter().flatten();
        let mut arguments = Vec::new();
        for &(ty, _) in libcall.signature.arguments() {
            let mut pieces: Vec<Lane<B>> = Vec::new();
            while pieces.iter().map(|piece| piece.bits.width()).sum::<u32>() < ty.bits() {
                let Some(part) = parts.next() else { return unsupported(format!("`{name}` gets too few arguments")) };
                pieces.push(part.clone());
            }
            arguments.push(Lane::concat(&pieces).slice(0, ty.bits()));
        }
        let mut part_types = call.op.results().iter();
        let mut results = Values::new();
        for result in self.call_libcall(call.function, &libcall, &arguments)? {
            let Some(part) = part_types.next() else { break };
            let count = result.bits.width().div_ceil(part.bits());
            part_types.by_ref().take(count as usize - 1).for_each(drop);
            let whole = self.evaluator.stretched(&result, part.bits() * count);
            results.extend(whole.cut(part.bits()).into_iter().map(|part| smallvec![part]));
        }
        Ok(results)
    }

    /// A return, which may be a tail call.
    pub(super) fn leave(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<Exit<B>> {
        let function = call.function;
        let names: Vec<String> = if function.is_call(inst) {
            let before = std::mem::take(&mut self.registers.written);
            self.registers
                .written
                .extend(physical(function, inst, false).filter_map(|name| Some((name.to_owned(), *before.get(name)?))));
            self.release_stack();
            self.machine_call(call, inst)?;
            let results = std::mem::take(&mut self.registers.results);
            before.into_iter().for_each(|(name, width)| _ = self.registers.written.entry(name).or_insert(width));
            results
        } else {
            self.returned_by = Some(format!("{} {}", function.opcode_name(inst), immediates(function, inst)));
            physical(function, inst, false).map(str::to_owned).collect()
        };
        let registers = names.iter().map(|name| (format!("${name}"), self.implicit_value(name)));
        let operands =
            call.values.iter().flatten().enumerate().map(|(at, lane)| (format!("operand {at}"), lane.clone()));
        Ok(Exit::Return(registers.chain(operands).collect()))
    }

    pub(super) fn machine_call(&mut self, call: &Call<'_, B>, inst: Inst) -> Step<()> {
        let function = call.function;
        let callee = self.callee(call, inst)?;
        let name = callee.unwrap_or(INDIRECT);
        self.registers.results.clear();
        if callee.is_none() && is_address_of_symbol(function, inst) {
            return unsupported("the target's own instructions compute the address of the callee");
        }
        if let Some(callee) = self.own_function(name) {
            let top = self.stack_pointer();
            if let Exit::Return(results) = self.descend(callee, None)? {
                self.registers.results =
                    results.iter().filter_map(|result| Some(result.0.strip_prefix('$')?.to_owned())).collect();
            }
            top.into_iter().for_each(|top| self.set_stack_pointer(&top.into()));
            return Ok(());
        }
        if let Some(declared) = self.host_signature(name) {
            let signature = &self.signature_of_host_call(name, declared, |execution| {
                let (places, _) =
                    declared.place(execution.setup.config).or_else(|refusal| unsupported(refusal.to_string()))?;
                places.iter().zip(declared.arguments()).map(|(place, &value)| execution.fetch(place, value)).collect()
            })?;
            return self.call_on_lanes(function, inst, signature, |execution, arguments| {
                execution.call_host(name, signature, arguments)
            });
        }
        if let Some(libcall) = self.libcall(function, inst, callee) {
            return self.call_in_convention(function, inst, &libcall.signature, |execution, arguments| {
                execution.call_libcall(function, &libcall, &arguments)
            });
        }
        self.allow_unknown(name)?;
        let kind = kind_of_call(function, inst);
        if let Some(signature) = self.expected_signature(name) {
            let address = callee.is_none().then(|| self.callee_address(call, inst)).transpose()?;
            return self.call_on_lanes(function, inst, &signature, |execution, arguments| {
                Ok(execution.unknown_call((name, address), kind, &signature, arguments))
            });
        }
        let passed = physical(function, inst, false).filter(|name| self.registers.written.contains_key(*name));
        let operands = call.values.iter().flatten().map(|lane| ("the callee".to_owned(), lane.clone()));
        let values = passed.map(|name| (format!("${name}"), self.implicit_value(name))).chain(operands).collect();
        self.record(Event::new(name, kind, values), true);
        self.clobber();
        self.define_registers(function, inst);
        Ok(())
    }

    /// [`Machine::call_in_convention`] for a callee that takes and gives vectors as their lanes.
    fn call_on_lanes(
        &mut self,
        function: &Function,
        inst: Inst,
        signature: &Signature,
        callee: impl FnOnce(&mut Self, &Values<B>) -> Step<Values<B>>,
    ) -> Step<()> {
        self.call_in_convention(function, inst, signature, |execution, arguments| {
            let lane_type =
                |at: usize| signature.attributes().by_value(at).map_or(signature.arguments()[at].0, |_| Type::S8);
            let lanes = |(at, value)| execution.evaluator.unpacked(lane_type(at), value);
            let arguments: Values<B> = arguments.iter().enumerate().map(lanes).collect();
            let results = callee(execution, &arguments)?;
            Ok(results.iter().map(|value| execution.evaluator.packed(value)).collect())
        })
    }

    /// Takes the arguments of a call from their places, and puts in theirs the results that `callee` makes of them.
    fn call_in_convention(
        &mut self,
        function: &Function,
        inst: Inst,
        signature: &Signature,
        callee: impl FnOnce(&mut Self, Vec<Lane<B>>) -> Step<Vec<Lane<B>>>,
    ) -> Step<()> {
        if !self.setup.config.subtarget().has_abi() {
            return unsupported("the target has no `Abi` for its calls");
        }
        let (places, result_places) =
            signature.place(self.setup.config).or_else(|refusal| unsupported(refusal.to_string()))?;
        let is_passed = |name: &str| physical(function, inst, false).any(|other| other == name);
        if !places.iter().flat_map(registers).all(is_passed) {
            return unsupported("a function is called in another convention than the target's");
        }
        let arguments = places.iter().enumerate().map(|(at, place)| match signature.attributes().by_value(at) {
            Some((size, _)) => self.fetch_bytes(place, size),
            None => self.fetch(place, signature.arguments()[at]),
        });
        let arguments = arguments.collect::<Step<Vec<_>>>()?;
        let is_indirect = |place: &&Placement<'_>| place.is_indirect();
        let area = result_places.first().filter(is_indirect).map(|place| self.address_at(place)).transpose()?;
        let results = callee(self, arguments)?;
        self.clobber();
        self.registers.results =
            result_places.iter().filter(|place| !place.is_indirect()).flat_map(registers).map(str::to_owned).collect();
        self.give_back(&results, signature.results(), &result_places, area.as_ref())
    }
}
