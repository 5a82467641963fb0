//! Calls, parameters and returns in a target's conventions.

use gisel_mir::{CallAttributes, Inst, ParseError, Passing, RegFlags, SymbolKind, Template};
use gisel_rules::{CallSequence, Convention};

use super::assign::{Layout, lay_out, returned_address};
use super::sequence::{Fields, GlobalBase, attach, on_entry, overwritten, written_registers};
use super::tail::TailCandidate;
use super::values::{self, Parts, align_of, cut_address, offsets, receive};
use super::{Placement, Signature, nesting};
use crate::Refusal;
use crate::prelude::*;

/// What call lowering remembers within one function.
#[derive(Default)]
pub(crate) struct CallState {
    /// The function's parameters, once they are lowered.
    pub(super) parameters: Option<Signature>,
    pub(super) variadic_start: Option<super::variadic::Start>,
    pub(crate) global_base: GlobalBase,
    pub(crate) tail_candidates: Vec<TailCandidate>,
    /// The calls that must become jumps.
    pub(crate) required_tails: Vec<Inst>,
}

impl CallState {
    /// Whether the function's parameters are lowered here, and were not by llc's translator.
    pub(crate) fn has_parameters(&self) -> bool {
        self.parameters.is_some()
    }
}

pub(super) fn lower(b: &Context<'_>, op: &Operation, signature: Signature, state: &mut CallState) -> Rewritten {
    let own_convention = || b.read(|f| b.config().convention(f.declaration().calling_convention()));
    match op.opcode() {
        ABI_CALL => {
            let convention = b.config().convention(signature.attributes.convention())?;
            Emitter { b, convention, state }.call(op, &signature)
        }
        ABI_PARAMS => Emitter { b, convention: own_convention()?, state }.parameters(signature),
        _ => Emitter { b, convention: own_convention()?, state }.ret(op, &signature.arguments),
    }
}

struct Emitter<'a, 'f> {
    b: &'a Context<'f>,
    convention: &'a Convention,
    state: &'a mut CallState,
}

impl<'a> Emitter<'a, '_> {
    fn lay_out(&self, signature: &Signature) -> Result<Layout<'a>, Refusal> {
        lay_out(self.b.config(), self.b.info.borrow_mut().assigner(), self.convention, signature)
    }

    fn received_value(&self, signature: &Signature, ty: Type, mut parts: Regs, place: &Placement<'_>) -> Reg {
        if self.convention.settings.relies_on_extensions && signature.attributes.has_ir_types() {
            values::note_extension(self.b, ty, &mut parts, place);
        }
        values::merge(self.b, ty, parts, place)
    }

    fn template(&self, sequence: CallSequence) -> Option<&'a Result<Template, ParseError>> {
        self.b.subtarget().sequence(self.convention, sequence)
    }

    /// Emits a sequence of the `Abi` if it is set, and gives its last instruction.
    fn emit(&self, sequence: CallSequence, fields: &Fields<'_>) -> Result<Option<Inst>, Refusal> {
        let Some(template) = self.template(sequence) else { return Ok(None) };
        Ok(fields.emit(self.b, template)?.insts.pop())
    }

    fn check_callee(&self, callee: Operand) -> Result<(), Refusal> {
        self.b.read(|f| match callee {
            Operand::Symbol(symbol) if symbol.kind() == SymbolKind::External && f.text(symbol.name()) == f.name() => {
                refuse(format!("it would make `{}` call itself", f.name()))
            }
            Operand::Symbol(_) | Operand::Reg(_) => Ok(()),
            _ => refuse("the callee is no function"),
        })
    }

    fn arguments(&self, op: &Operation, signature: &Signature, layout: &Layout<'a>) -> Result<Parts<'a>, Refusal> {
        let mut parts = Parts::new();
        for (at, place) in layout.arguments.iter().enumerate() {
            parts.extend(match signature.attributes.by_value(at) {
                Some(bytes) => values::cut_by_value(self.b, op.reg(2 + at), bytes, place)?,
                None => values::cut(self.b, op.reg(2 + at), signature.arguments[at].1, place)?,
            });
        }
        Ok(parts)
    }

    fn call(self, op: &Operation, signature: &Signature) -> Rewritten {
        let b = self.b;
        let abi = &b.subtarget().abi;
        let callee = op.sources()[0];
        check_supported(&abi.unsupported_call)?;
        let (sequence, field) = match callee.reg() {
            Some(_) => {
                check_supported(&abi.unsupported_indirect_call)?;
                (CallSequence::IndirectCall, "indirect_call")
            }
            None => (CallSequence::Call, "call"),
        };
        let Some(template) = self.template(sequence) else {
            return refuse(format!("the rules do not set `Abi.{field}`"));
        };
        let layout = self.lay_out(signature)?;
        realign_frame(b, layout.stack_align);
        let global_base = self.state.global_base.for_sequence(b, template)?;
        self.check_callee(callee)?;
        let fields = Fields { callee: Some(callee), global_base, ..frame_fields(&layout) };
        nesting::leave_call_sequence(b)?;

        let (offsets, size) = offsets(&signature.results);
        let types = || signature.results.iter().map(|result| result.0);
        let area = layout.result_address.as_ref().map(|_| values::room_for(b, size, types())).transpose()?;
        let mut parts: Parts<'_> =
            area.iter().zip(&layout.result_address).flat_map(|(area, place)| cut_address(b, area.0, place)).collect();
        parts.extend(self.arguments(op, signature, &layout)?);

        let setup = self.emit(CallSequence::Setup, &fields)?;
        let sent = values::send(b, &parts)?;
        let (call, preparation) = self.call_instructions(template, &fields, &signature.attributes)?;
        let prepared = b.read(|f| written_registers(f, &preparation));
        if let Some(name) = overwritten(b.subtarget(), &sent, &prepared) {
            let reason = format!("the instructions that prepare the call overwrite the argument in `${name}`");
            return Err(Refusal::bad_call_sequence(reason));
        }
        let passed = sent.len();
        let read: Vec<&str> = sent.into_iter().chain(prepared.iter().map(|name| &**name)).collect();
        attach(b, call, read.iter().copied(), RegFlags::empty());
        // Of a libcall's results, such as a quotient and a remainder, only those that are read are taken. Another
        // function may return several on the x87's stack, and each of those must be taken off it.
        let is_libcall = callee.symbol().is_some_and(|symbol| symbol.kind() == SymbolKind::External);
        let is_read = |at: usize| {
            !is_libcall
                || layout.results.len() == 1
                || b.read(|f| f.results(b.inst()).nth(at).is_some_and(|reg| f.use_count(reg) > 0))
        };
        let results: Vec<Option<&Placement<'_>>> =
            (0..).zip(&layout.results).map(|(at, place)| is_read(at).then_some(place)).collect();
        attach(b, call, results.iter().flatten().flat_map(|place| place.registers()), RegFlags::DEF);

        let copies_first = abi.results_before_destroy;
        if !copies_first {
            self.emit(CallSequence::Destroy, &fields)?;
        }
        let received: Vec<_> = results.iter().map(|place| place.map(|place| (receive(b, place), place))).collect();
        if copies_first {
            self.emit(CallSequence::Destroy, &fields)?;
        }
        self.state.required_tails.extend(signature.attributes.requires_tail().then_some(call));
        let wants_jump = signature.attributes.is_tail() || (is_libcall && abi.tail_libcalls);
        if wants_jump && layout.stack_size == self.convention.settings.reserved_stack {
            let arguments = read.into_iter().map(str::to_owned).collect();
            self.state.tail_candidates.push(TailCandidate {
                setup,
                call,
                fields,
                arguments,
                passed,
                preserved: self.convention.settings.preserved.clone(),
            });
        }

        let load = |(slot, align): (Reg, u64), ty, at| b.load(ty, b.ptr_add(slot, at), align.min(align_of(b, ty)));
        done(match area {
            Some(area) => types().zip(offsets).map(|(ty, at)| load(area, ty, at)).collect::<Regs>(),
            None => types()
                .zip(received)
                .map(|(ty, received)| match received {
                    Some((parts, place)) => self.received_value(signature, ty, parts, place),
                    None => b.undefined(ty),
                })
                .collect(),
        })
    }

    /// Emits the call, and gives it with the instructions that prepare it.
    fn call_instructions(
        &self,
        template: &Result<Template, ParseError>,
        fields: &Fields<'_>,
        attributes: &CallAttributes,
    ) -> Result<(Inst, Vec<Inst>), Refusal> {
        let mut insts = Vec::new();
        if let Some(preparation) = attributes.fixed().and_then(|_| self.template(CallSequence::VariadicCall)) {
            insts.extend(fields.emit(self.b, preparation)?.insts);
        }
        insts.extend(fields.emit(self.b, template)?.insts);
        Ok((insts.pop().expect("a template has an instruction"), insts))
    }

    /// What the function returns, by its first return.
    fn own_results(&self) -> Result<Vec<(Type, Passing)>, Refusal> {
        let last =
            |f: &gisel_mir::Function, block| f.insts(block).next_back().filter(|&inst| f.opcode(inst) == ABI_RETURN);
        let ret = self.b.read(|f| f.blocks().find_map(|block| last(f, block)).map(|inst| f.operation(inst)));
        ret.map_or(Ok(Vec::new()), |ret| Ok(Signature::of(self.b, &ret)?.arguments))
    }

    fn parameters(self, own: Signature) -> Rewritten {
        let b = self.b;
        let signature = Signature { results: self.own_results()?, arguments: own.results, attributes: own.attributes };
        let Layout { arguments: places, .. } = self.lay_out(&signature)?;
        let received: Vec<Regs> = places.iter().map(|place| receive(b, place)).collect();
        let block = b.block();
        b.edit(|f| places.iter().flat_map(Placement::registers).for_each(|name| f.add_live_in(block, name)));
        let value = |(at, (parts, place)): (usize, (Regs, &Placement<'_>))| match signature.attributes.by_value(at) {
            Some(bytes) => values::merge_by_value(b, bytes, parts, place),
            None => self.received_value(&signature, signature.arguments[at].0, parts, place),
        };
        let values: Regs = received.into_iter().zip(&places).enumerate().map(value).collect();
        self.state.parameters = Some(signature);
        done(values)
    }

    /// The address that the caller has passed at a place.
    fn incoming_address(&self, place: &Placement<'_>) -> Reg {
        let b = self.b;
        on_entry(b, || {
            let entry = b.block();
            b.edit(|f| place.registers().for_each(|name| f.add_live_in(entry, name)));
            values::merge_address(b, receive(b, place), place)
        })
    }

    fn ret(self, op: &Operation, results: &[(Type, Passing)]) -> Rewritten {
        let b = self.b;
        check_supported(&b.subtarget().abi.unsupported_return)?;
        let signature = Signature { results: results.to_vec(), ..self.state.parameters.clone().unwrap_or_default() };
        let layout = self.lay_out(&signature)?;
        let mut parts = Parts::new();
        for (at, place) in layout.results.iter().enumerate() {
            parts.extend(values::cut(b, op.reg(1 + at), results[at].1, place)?);
        }
        let mut area = layout.result_address.as_ref().map(|place| self.incoming_address(place));
        if let Some(area) = area {
            for (value, at) in op.all_regs().zip(offsets(results).0) {
                b.store(value, b.ptr_add(area, at), align_of(b, b.ty(value)));
            }
        }
        if let Some(place) = returned_address(b.config(), self.convention)? {
            let explicit = signature.arguments.iter().position(|parameter| parameter.1 == Passing::StructReturn);
            area = area
                .or_else(|| Some(self.incoming_address(&layout.arguments[explicit.filter(|_| results.is_empty())?])));
            parts.extend(area.into_iter().flat_map(|area| cut_address(b, area, &place)));
        }
        let sent = values::send(b, &parts)?;
        let Some(ret) = self.emit(CallSequence::Return, &frame_fields(&layout))? else {
            return refuse("the target's `Abi` has no `return`");
        };
        attach(b, ret, sent, RegFlags::empty());
        done(())
    }
}

fn frame_fields(layout: &Layout<'_>) -> Fields<'static> {
    Fields { size: layout.stack_size, popped: layout.popped, ..Fields::default() }
}

/// Gives the reason that an `unsupported_…` field of the `Abi` holds, if it is set.
fn check_supported(reason: &Option<String>) -> Result<(), Refusal> {
    reason.as_deref().map_or(Ok(()), |reason| Err(Refusal::declared(reason)))
}

/// Arguments lie at offsets from the stack pointer, so it must be as aligned as any of them.
fn realign_frame(b: &Context<'_>, align: u32) {
    const PROPERTY: &str = "frameInfo.maxAlignment";
    if align > b.config().layout().stack_align() {
        let stated = b.read(|f| f.property(PROPERTY)?.parse().ok());
        b.edit(|f| f.set_property(PROPERTY, &align.max(stated.unwrap_or(1)).to_string()));
    }
}
