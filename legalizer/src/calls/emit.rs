//! Calls, parameters and returns in a target's conventions.

use gisel_mir::{CallAttributes, Inst, Passing, RegFlags, SymbolKind};
use gisel_rules::Config;

use super::abi::Convention;
use super::assign::{Layout, lay_out};
use super::tail::TailCandidate;
use super::template::{self, Destination, Fields, Template, attach};
use super::values::{self, Parts, align_of, cut_address, offsets, receive};
use super::{Abi, Placement, Signature, nesting};
use crate::Refusal;
use crate::prelude::*;

/// What call lowering remembers within one function.
#[derive(Default)]
pub(crate) struct CallState {
    /// The function's parameters, once they are lowered.
    parameters: Option<Signature>,
    /// The register that the `Abi`'s `global_base` has computed on entry.
    global_base: Option<Reg>,
    pub(super) tail_candidates: Vec<TailCandidate>,
}

impl CallState {
    /// The address of the global offset table, which is computed once. What it reads is live on entry.
    pub(super) fn global_base(&mut self, b: &Context<'_>) -> Result<Reg, Refusal> {
        if let Some(base) = self.global_base {
            return Ok(base);
        }
        let fields = Fields::default();
        let text = template::text(b.config(), "Abi.global_base").unwrap_or_default();
        let sequence = Template::new(b, &fields, text);
        let Some(base) = sequence.result() else { return refuse("the `Abi` has no `global_base` that defines `%0`") };
        let insts = on_entry(b, || sequence.emit_all(text))?;
        b.edit(|f| {
            let explicit_use = |operand: &Operand| match *operand {
                Operand::Phys(name, flags) if !flags.intersects(RegFlags::DEF | RegFlags::IMPLICIT) => {
                    Some(f.text(name))
                }
                _ => None,
            };
            let read = insts.iter().flat_map(|&inst| f.sources(inst)).filter_map(explicit_use);
            let live: Vec<String> = read.filter(|name| !["noreg", "rip"].contains(name)).map(str::to_owned).collect();
            live.iter().zip(f.entry().into_iter().cycle()).for_each(|(name, entry)| f.add_live_in(entry, name));
        });
        Ok(*self.global_base.insert(base))
    }
}

/// Builds at the top of the function.
fn on_entry<T>(b: &Context<'_>, build: impl FnOnce() -> T) -> T {
    let entry = b.read(|f| f.entry()).unwrap_or(b.block());
    let top = b.edit(|f| f.after_phis(entry));
    b.elsewhere(top, build)
}

pub(super) fn lower(
    b: &Context<'_>,
    abi: &Abi,
    op: &Operation,
    signature: Signature,
    state: &mut CallState,
) -> Rewritten {
    if signature.results.iter().chain(&signature.arguments).any(|value| value.0.is_scalable()) {
        return refuse("the convention has no place for a scalable vector");
    }
    let own_convention = || b.read(|f| abi.convention(f.declaration().calling_convention()));
    match op.opcode() {
        ABI_CALL => {
            let convention = abi.convention(signature.attributes.convention())?;
            Emitter { b, abi, convention, state }.call(op, &signature)
        }
        ABI_PARAMS => Emitter { b, abi, convention: own_convention()?, state }.parameters(signature),
        _ => Emitter { b, abi, convention: own_convention()?, state }.ret(op, &signature.arguments),
    }
}

struct Emitter<'a, 'f> {
    b: &'a Context<'f>,
    abi: &'a Abi,
    convention: &'a Convention,
    state: &'a mut CallState,
}

impl<'a> Emitter<'a, '_> {
    fn lay_out(&self, signature: &Signature) -> Result<Layout<'a>, Refusal> {
        lay_out(&self.abi.config, self.convention, signature)
    }

    fn fields(&self, layout: &Layout<'_>) -> Fields {
        let preserved = self.convention.preserved.clone();
        Fields { size: layout.stack_size, popped: layout.popped, preserved, ..Fields::default() }
    }

    /// Emits the instructions that the `Abi` gives under `name`, and gives the last.
    fn emit(&self, name: &str, fields: &Fields) -> Result<Option<Inst>, Refusal> {
        let Some(text) = template::text(self.b.config(), name) else { return Ok(None) };
        Ok(Template::new(self.b, fields, text).emit_all(text)?.pop())
    }

    fn destination(&self, callee: Operand) -> Result<Destination, Refusal> {
        let Some(symbol) = callee.symbol() else {
            return callee
                .reg()
                .map_or_else(|| refuse("the callee is no function"), |reg| Ok(Destination::Address(reg)));
        };
        let is_libcall = symbol.kind() == SymbolKind::External;
        self.b.read(|f| match f.text(symbol.name()) {
            name if is_libcall && name == f.name() => refuse(format!("it would make `{name}` call itself")),
            name => Ok(Destination::Symbol(template::quoted(if is_libcall { '&' } else { '@' }, name))),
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
        let config = self.b.config();
        let callee = op.sources()[0];
        let name = if callee.reg().is_some() { "Abi.indirect_call" } else { "Abi.call" };
        check_supported(config, "Abi.unsupported_call")?;
        if callee.reg().is_some() {
            check_supported(config, "Abi.unsupported_indirect_call")?;
        }
        let Some(text) = template::text(config, name) else { return refuse(format!("the rules do not set `{name}`")) };
        let layout = self.lay_out(signature)?;
        realign_frame(b, layout.stack_align);
        let global_base = text.contains("{global_base}").then(|| self.state.global_base(b)).transpose()?;
        let fields = Fields { callee: self.destination(callee)?, global_base, ..self.fields(&layout) };
        nesting::leave_call_sequence(b)?;

        let (offsets, size) = offsets(&signature.results);
        let types = || signature.results.iter().map(|result| result.0);
        let area = layout.result_address.as_ref().map(|_| values::room_for(b, size, types())).transpose()?;
        let mut parts: Parts<'_> =
            area.iter().zip(&layout.result_address).flat_map(|(area, place)| cut_address(b, area.0, place)).collect();
        parts.extend(self.arguments(op, signature, &layout)?);

        let setup = self.emit("Abi.setup", &fields)?;
        let sent = values::send(b, &parts)?;
        let (call, preparation) = self.call_instructions(text, &fields, &signature.attributes)?;
        let prepared = b.read(|f| template::written_registers(f, &preparation));
        if let Some(name) = self.abi.overwritten(&sent, &prepared) {
            let reason = format!("the instructions that prepare the call overwrite the argument in `${name}`");
            return Err(Refusal::bad_call_sequence(reason));
        }
        let passed = sent.len();
        let read: Vec<&str> = sent.into_iter().chain(prepared.iter().map(|name| &**name)).collect();
        attach(b, call, read.iter().copied(), RegFlags::empty());
        // Of several results, such as a quotient and a remainder, only those that are read are taken.
        let is_read = |at: usize| {
            layout.results.len() == 1 || b.read(|f| f.results(b.inst()).nth(at).is_some_and(|reg| f.use_count(reg) > 0))
        };
        let results: Vec<Option<&Placement<'_>>> =
            (0..).zip(&layout.results).map(|(at, place)| is_read(at).then_some(place)).collect();
        attach(b, call, results.iter().flatten().flat_map(|place| place.registers()), RegFlags::DEF);

        let copies_first = config.setting("Abi.results_before_destroy").as_bool() == Some(true);
        if !copies_first {
            self.emit("Abi.destroy", &fields)?;
        }
        let received: Vec<_> = results.iter().map(|place| place.map(|place| (receive(b, place), place))).collect();
        if copies_first {
            self.emit("Abi.destroy", &fields)?;
        }
        let is_libcall = callee.symbol().is_some_and(|symbol| symbol.kind() == SymbolKind::External);
        let wants_jump = signature.attributes.is_tail()
            || (is_libcall && config.setting("Abi.tail_libcalls").as_bool() != Some(false));
        if wants_jump && layout.stack_size == self.convention.reserved_stack {
            let arguments = read.into_iter().map(str::to_owned).collect();
            self.state.tail_candidates.push(TailCandidate {
                setup,
                call,
                fields,
                arguments,
                passed,
                reserved: layout.stack_size,
            });
        }

        let load = |(slot, align): (Reg, u64), ty, at| b.load(ty, b.ptr_add(slot, at), align.min(align_of(b, ty)));
        done(match area {
            Some(area) => types().zip(offsets).map(|(ty, at)| load(area, ty, at)).collect::<Regs>(),
            None => types()
                .zip(received)
                .map(|(ty, received)| match received {
                    Some((parts, place)) => values::merge(b, ty, parts, place),
                    None => b.undefined(ty),
                })
                .collect(),
        })
    }

    /// Emits the call, and gives it with the instructions that prepare it.
    fn call_instructions(
        &self,
        text: &str,
        fields: &Fields,
        attributes: &CallAttributes,
    ) -> Result<(Inst, Vec<Inst>), Refusal> {
        let mut insts = Vec::new();
        if let Some(text) = attributes.fixed().and(template::text(self.b.config(), "Abi.variadic_call")) {
            insts.extend(Template::new(self.b, fields, text).emit_all(text)?);
        }
        insts.extend(Template::new(self.b, fields, text).emit_all(text)?);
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
            None => values::merge(b, signature.arguments[at].0, parts, place),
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
        check_supported(b.config(), "Abi.unsupported_return")?;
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
        if let Some(place) = self.abi.returned_address(self.convention)? {
            let explicit = signature.arguments.iter().position(|parameter| parameter.1 == Passing::StructReturn);
            area = area
                .or_else(|| Some(self.incoming_address(&layout.arguments[explicit.filter(|_| results.is_empty())?])));
            parts.extend(area.into_iter().flat_map(|area| cut_address(b, area, &place)));
        }
        let sent = values::send(b, &parts)?;
        let Some(ret) = self.emit("Abi.return", &self.fields(&layout))? else {
            return refuse("the target's `Abi` has no `return`");
        };
        attach(b, ret, sent, RegFlags::empty());
        done(())
    }
}

/// Gives the reason that a field of the `Abi` holds, if it is set.
fn check_supported(config: &Config, field: &str) -> Result<(), Refusal> {
    template::text(config, field).map_or(Ok(()), |reason| Err(Refusal::declared(reason)))
}

/// Arguments lie at offsets from the stack pointer, so it must be as aligned as any of them.
fn realign_frame(b: &Context<'_>, align: u32) {
    const PROPERTY: &str = "frameInfo.maxAlignment";
    if align > b.config().layout().stack_align() {
        let stated = b.read(|f| f.property(PROPERTY)?.parse().ok());
        b.edit(|f| f.set_property(PROPERTY, &align.max(stated.unwrap_or(1)).to_string()));
    }
}
