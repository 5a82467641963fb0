//! What it takes for one run to refine another.

mod effects;
mod footprint;

use crate::interpreter::execution::{Event, EventKind, Execution, Exit, Named, Registers};
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::{Lane, Value};
use crate::semantics::memory::Memory;

/// Something that both runs must agree on, but for what the old one leaves unspecified.
pub(crate) struct Obligation<B> {
    pub(crate) what: String,
    pub(crate) old: Lane<B>,
    pub(crate) new: Lane<B>,
    /// Whether `what` says the whole fault, and names no value.
    pub(crate) is_statement: bool,
}

impl<B: Bits> Obligation<B> {
    fn same(what: String, old: Lane<B>, new: Lane<B>) -> Self {
        Obligation { what, old, new, is_statement: false }
    }

    /// That one bit is set, or else there is this fault.
    fn holds(condition: B, fault: String) -> Self {
        Obligation { what: fault, old: B::flag(true).into(), new: condition.into(), is_statement: true }
    }

    /// One bit.
    pub(crate) fn is_broken(&self) -> B {
        let is_more_poison = self.new.poison().and(&self.old.poison().invert());
        self.old.bits.xor(&self.new.bits).and(&self.old.certain()).any().or(&is_more_poison)
    }
}

/// Why two runs cannot be laid side by side.
pub(crate) enum Mismatch {
    /// They plainly differ.
    Differs(String),
    /// One of them has something with no semantics here.
    Unknown(String),
}

fn named_values<B: Bits>(values: &[Value<B>]) -> Named<B> {
    let name = |at: usize, lane: usize| {
        if values[at].len() == 1 { format!("result {at}") } else { format!("lane {lane} of result {at}") }
    };
    let lanes = |(at, value): (usize, &Value<B>)| -> Named<B> {
        value.iter().enumerate().map(|(lane, bits)| (name(at, lane), bits.clone())).collect()
    };
    values.iter().enumerate().flat_map(lanes).collect()
}

fn same_shape<B: Bits>(old: &Named<B>, new: &Named<B>) -> bool {
    old.len() == new.len()
        && old.iter().zip(new).all(|(old, new)| old.0 == new.0 && old.1.bits.width() == new.1.bits.width())
}

fn describe<B>(exit: &Exit<B>) -> String {
    match exit {
        Exit::Return(_) | Exit::Values(_) => "returns".to_owned(),
        Exit::End => "goes on to the end".to_owned(),
        Exit::Jump(block) => format!("jumps to block {}", block.index()),
        Exit::Trap => "traps".to_owned(),
    }
}

/// The obligations of two runs, as they are collected.
struct Comparison<'c, 'm, B> {
    old: &'c Execution<'m, B>,
    new: &'c Execution<'m, B>,
    all: Vec<Obligation<B>>,
}

impl<B: Bits> Comparison<'_, '_, B> {
    fn values(&mut self, context: &str, old: &[(String, Lane<B>)], new: &[(String, Lane<B>)]) {
        let pairs = old.iter().zip(new);
        self.all.extend(
            pairs.map(|(old, new)| Obligation::same(format!("{}{context}", old.0), old.1.clone(), new.1.clone())),
        );
    }

    fn register(&mut self, context: &str, name: &str, old: Lane<B>, registers: &Registers<B>) {
        let width = old.bits.width();
        let new = self.new.read_register_in(registers, name, width, Hint::integer(width));
        self.all.push(Obligation::same(format!("${name}{context}"), old, new));
    }

    /// Each register that the old code wrote, unless `may_be_lost` and a call in the new code has clobbered it.
    fn written_registers(&mut self, context: &str, old: &Registers<B>, new: &Registers<B>, may_be_lost: bool) {
        for (name, &width) in &old.written {
            if !(may_be_lost && self.new.is_lost_in(new, name)) {
                self.register(context, name, self.old.read_register_in(old, name, width, Hint::integer(width)), new);
            }
        }
    }

    /// Each byte that either run wrote, but for those that only the new one wrote in memory that it may use for itself.
    fn memory(&mut self, context: &str, old: &Memory<B>, new: &Memory<B>) {
        let evaluator = &self.old.evaluator;
        let kept = old.written().into_iter().map(|address| (address, false));
        for (address, is_extra) in kept.chain(new.written().into_iter().map(|address| (address, true))) {
            let is_free = self.old.regions.is_scratch(&address).and(&B::flag(is_extra));
            if is_free.known().is_some_and(|is_free| !is_free.is_zero()) {
                continue;
            }
            let what = match address.known().and_then(|at| at.to_u64()) {
                Some(at) if self.old.regions.is_private(at) => continue,
                Some(at) => format!("the byte at {at:#x}{context}"),
                None => format!("a byte of memory{context}"),
            };
            let old = evaluator.poisoned(old.read(&address, evaluator.initial), &is_free);
            self.all.push(Obligation::same(what, old, new.read(&address, evaluator.initial)));
        }
    }

    fn events(&mut self) -> Result<(), Mismatch> {
        let old = &self.old.events;
        let new = &self.new.events;
        for at in 0..old.len().max(new.len()) {
            let is_alike = |(old, new): &(&Event<B>, &Event<B>)| {
                old.name == new.name && old.immediates == new.immediates && same_shape(&old.values, &new.values)
            };
            let Some((old, new)) = old.get(at).zip(new.get(at)).filter(is_alike) else {
                return Err(unlike_events(at, old.get(at), new.get(at)));
            };
            self.values(&format!(" of {}", old.name), &old.values, &new.values);
            let context = format!(" at {}", old.name);
            if let Some((old, new)) = old.memory.as_ref().zip(new.memory.as_ref()) {
                self.memory(&context, old, new);
            }
            if let Some((old, new)) = old.registers.as_ref().zip(new.registers.as_ref()) {
                self.written_registers(&context, old, new, true);
            }
        }
        Ok(())
    }

    fn returns(&mut self, results: &Named<B>, others: &Named<B>) -> Result<(), Mismatch> {
        let old = self.old;
        let new = self.new;
        if let Some((old, new)) = old.returned_by.as_ref().zip(new.returned_by.as_ref()).filter(|(old, new)| old != new)
        {
            return Err(Mismatch::Unknown(format!(
                "it ends in `{}` before, and in `{}` after",
                old.trim(),
                new.trim()
            )));
        }
        for (name, value) in results {
            let same = others.iter().find(|other| other.0 == *name && other.1.bits.width() == value.bits.width());
            match (name.strip_prefix('$'), same) {
                (Some(name), _) => self.register("", name, value.clone(), &new.registers),
                (None, Some(other)) => self.all.push(Obligation::same(name.clone(), value.clone(), other.1.clone())),
                (None, None) => return Err(Mismatch::Differs(format!("the return loses its {name}"))),
            }
        }
        // A return that names no register does not say which ones its caller reads.
        if results.is_empty() {
            self.written_registers("", &old.registers, &new.registers, true);
        }
        Ok(())
    }

    fn exits(&mut self, old: &Exit<B>, new: &Exit<B>) -> Result<(), Mismatch> {
        match (old, new) {
            (Exit::Return(results), Exit::Return(others)) => self.returns(results, others)?,
            (Exit::Values(results), Exit::Values(others))
                if same_shape(&named_values(results), &named_values(others)) =>
            {
                self.values("", &named_values(results), &named_values(others));
            }
            (Exit::Values(_) | Exit::Return(_), Exit::Values(_) | Exit::Return(_)) => {
                return Err(Mismatch::Unknown("its parameters or results are passed in another form".to_owned()));
            }
            (Exit::End, Exit::End) => self.written_registers("", &self.old.registers, &self.new.registers, false),
            (Exit::Trap, Exit::Trap) => {}
            (Exit::Jump(to), Exit::Jump(other)) if to == other => {}
            _ => return Err(Mismatch::Differs(format!("it {} before, and {} after", describe(old), describe(new)))),
        }
        Ok(())
    }
}

fn unlike_events<B>(at: usize, old: Option<&Event<B>>, new: Option<&Event<B>>) -> Mismatch {
    if let Some(event) = old.into_iter().chain(new).find(|event| event.kind != EventKind::Call) {
        return Mismatch::Unknown(event.obscurity());
    }
    let [old, new] = [old, new].map(|event| event.map_or("nothing", |event| &event.name));
    Mismatch::Differs(format!("call {} is of {old} before, and of {new} after, or its arguments differ", at + 1))
}

/// The events, the results, the memory, the effects, the stack pointer and the floating-point environment of two finished runs.
pub(crate) fn obligations<'m, B: Bits>(
    (old, old_exit): (&Execution<'m, B>, &Exit<B>),
    (new, new_exit): (&Execution<'m, B>, &Exit<B>),
) -> Result<Vec<Obligation<B>>, Mismatch> {
    let mut comparison = Comparison { old, new, all: Vec::new() };
    comparison.events()?;
    comparison.exits(old_exit, new_exit)?;
    comparison.memory("", &old.memory, &new.memory);
    if let Some((old_trace, new_trace)) = old.evaluator.trace.as_ref().zip(new.evaluator.trace.as_ref()) {
        let traces = [&*old_trace.borrow(), &*new_trace.borrow()];
        let pairs = effects::match_effects(traces, old.regions, &mut comparison.all)?;
        footprint::compare(traces, &pairs, old.regions, old.shares_memory(), &mut comparison.all);
    }
    if let Some((before, after)) = old.stack_pointer_value().zip(new.stack_pointer()) {
        comparison.all.push(Obligation::same("the stack pointer".to_owned(), before, after.into()));
    }
    if let Some((old, new)) =
        old.evaluator.environment.borrow().as_ref().zip(new.evaluator.environment.borrow().as_ref())
    {
        comparison.values("", &old.values(), &new.values());
    }
    Ok(comparison.all)
}
