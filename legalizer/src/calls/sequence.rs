//! The target's own instructions, as the `Abi` or an `emit` rule gives them.

use gisel_mir::{
    Builder, Emitted, Field, Function, Inst, MemOperand, ParseError, RegFlags, SymbolKind, SymbolOperand, Template,
};
use gisel_rules::{CallSequence, Convention, Subtarget};
use smallvec::SmallVec;

use super::nesting;
use crate::Refusal;
use crate::prelude::*;

/// The values of the `{…}` in a sequence.
#[derive(Clone, Copy, Default)]
pub(super) struct Fields<'a> {
    pub(super) size: u32,
    pub(super) popped: u32,
    pub(super) callee: Option<Operand>,
    pub(super) global_base: Option<Reg>,
    /// What `{0}`, `{1}` and so on stand for.
    pub(super) operands: &'a [Operand],
    pub(super) memory: &'a [MemOperand],
}

impl Fields<'_> {
    pub(super) fn emit(&self, b: &Builder<'_>, template: &Result<Template, ParseError>) -> Result<Emitted, Refusal> {
        let template = template.as_ref().map_err(ParseError::clone)?;
        let own_name = || {
            let name = b.read(|f| f.name().to_owned());
            SymbolOperand::new(SymbolKind::Global, b.edit(|f| f.intern(&name)))
        };
        Ok(template.emit(b, self.memory, |field| match field {
            Field::Size => Some(Operand::Imm(self.size.into())),
            Field::Popped => Some(Operand::Imm(self.popped.into())),
            Field::Callee => self.callee,
            Field::Function => Some(Operand::Symbol(own_name())),
            Field::GlobalBase => self.global_base.map(Operand::from),
            Field::Operand(index) => self.operands.get(index).copied(),
            _ => None,
        })?)
    }
}

/// The address of the global offset table, which is computed once in a function. What it reads is live on entry.
#[derive(Default)]
pub(crate) struct GlobalBase(Option<Reg>);

impl GlobalBase {
    /// The address, if a sequence reads it.
    pub(super) fn for_sequence(
        &mut self,
        b: &Context<'_>,
        template: &Result<Template, ParseError>,
    ) -> Result<Option<Reg>, Refusal> {
        if !template.as_ref().is_ok_and(|template| template.reads(Field::GlobalBase)) {
            return Ok(None);
        }
        if self.0.is_none() {
            self.0 = Some(compute_global_base(b, b.config().convention(None)?)?);
        }
        Ok(self.0)
    }
}

fn compute_global_base(b: &Context<'_>, convention: &Convention) -> Result<Reg, Refusal> {
    let template = b.subtarget().sequence(convention, CallSequence::GlobalBase);
    let emitted = template.map(|template| on_entry(b, || Fields::default().emit(b, template))).transpose()?;
    let Some(Emitted { insts, result: Some(base), .. }) = emitted else {
        return refuse("the `Abi` has no `global_base` that defines `%0`");
    };
    b.edit(|f| {
        let explicit_use = |operand: &Operand| match *operand {
            Operand::Phys(name, flags) if !flags.intersects(RegFlags::DEF | RegFlags::IMPLICIT) => Some(f.text(name)),
            _ => None,
        };
        let read = insts.iter().flat_map(|&inst| f.sources(inst)).filter_map(explicit_use);
        let live: Vec<String> = read.filter(|name| !["noreg", "rip"].contains(name)).map(str::to_owned).collect();
        live.iter().zip(f.entry().into_iter().cycle()).for_each(|(name, entry)| f.add_live_in(entry, name));
    });
    Ok(base)
}

/// Builds at the top of the function.
pub(super) fn on_entry<T>(b: &Context<'_>, build: impl FnOnce() -> T) -> T {
    let entry = b.read(|f| f.entry()).unwrap_or(b.block());
    let top = b.edit(|f| f.after_phis(entry));
    b.elsewhere(top, build)
}

/// The action `emit`.
pub(crate) fn emit_sequence(b: &Context<'_>, op: &Operation, text: &'static str, base: &mut GlobalBase) -> Rewritten {
    if op.results().len() > 1 {
        return refuse("`emit` gives at most one result");
    }
    let setup = b.subtarget().marker(CallSequence::Setup);
    if text.contains("{preserved}") || setup.is_some_and(|setup| text.contains(setup)) {
        nesting::leave_call_sequence(b)?;
    }
    let template = b.info.borrow_mut().sequence(text);
    let operands = &op.sources()[usize::from(op.opcode().is_intrinsic())..];
    let global_base = base.for_sequence(b, &template)?;
    let emitted = Fields { global_base, operands, memory: op.memory(), ..Fields::default() }.emit(b, &template)?;

    let Some(&ty) = op.results().first() else { return done(()) };
    let Some(result) = emitted.result.filter(|&result| b.read(|f| f.def(result).is_some())) else {
        return refuse("the text of `emit` must define its result as `%0`");
    };
    if b.ty(result).is_none() {
        b.edit(|f| f.set_type(result, ty));
    }
    let value = b.bitcast(ty, b.raw(COPY, b.ty(result), &[result.into()]));
    let offset = operands.first().and_then(|first| first.symbol()).map_or(0, |symbol| symbol.offset());
    done(if offset == 0 { value } else { b.ptr_add(value, i64::from(offset)) })
}

/// Adds registers to an instruction as implicit operands.
pub(super) fn attach<'n>(b: &Builder<'_>, inst: Inst, registers: impl IntoIterator<Item = &'n str>, flags: RegFlags) {
    b.edit(|f| {
        let operand = |name| Operand::Phys(f.intern(name), flags | RegFlags::IMPLICIT);
        let operands: SmallVec<[Operand; 8]> = registers.into_iter().map(operand).collect();
        f.append_operands(inst, &operands);
    });
}

/// The physical registers that instructions have as their results.
pub(super) fn written_registers(function: &Function, insts: &[Inst]) -> Vec<String> {
    let results = insts.iter().flat_map(|&inst| &function.operands(inst)[..function.result_count(inst)]);
    let name = |result: &Operand| {
        if let Operand::Phys(name, _) = *result { Some(function.text(name).to_owned()) } else { None }
    };
    results.filter_map(name).collect()
}

/// The first of `arguments` that shares a register with one of `written`.
pub(super) fn overwritten<'n>(subtarget: &Subtarget, arguments: &[&'n str], written: &[String]) -> Option<&'n str> {
    let overlap = |one: &str, other: &str| subtarget.root_register(one) == subtarget.root_register(other);
    written.iter().find_map(|name| arguments.iter().copied().find(|argument| overlap(argument, name)))
}
