//! Running accesses, fences and traps, and noting those that can be observed.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{AtomicOrdering, Function, Inst, Operation, Properties, Reg};

use super::Execution;
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::memory::byte_address;
use crate::semantics::trace::{Access, Effect, EffectKind, Scope, Volatility};
use crate::semantics::{Call, Side, Step, Values};

/// The widest word in which a byte may be stored.
const WORD_BYTES: u32 = 16;

/// How many additions an address in a stack object is followed through.
const MAX_OFFSETS: usize = 16;

fn is_in_stack_object(function: &Function, address: Reg) -> bool {
    let base =
        |&(opcode, def): &(_, Inst)| function.defined_by(function.source_reg(def, 0).filter(|_| opcode == G_PTR_ADD)?);
    std::iter::successors(function.defined_by(address), base).take(MAX_OFFSETS).any(|def| def.0 == G_FRAME_INDEX)
}

impl<B: Bits> Execution<'_, B> {
    /// Whether another thread, an interrupt or a device may write memory.
    pub(crate) fn shares_memory(&self) -> bool {
        self.setup.config.subtarget().machine.shared_memory
    }

    pub(super) fn note_effect(&self, kind: EffectKind<B>) {
        if let Some(trace) = &self.evaluator.trace {
            let mut trace = trace.borrow_mut();
            let spans = trace.spans.len();
            trace.effects.push(Effect { kind, events: self.events.len(), spans });
        }
    }

    /// The first operand numbers the orderings as LLVM does, with C's `consume` after `monotonic`.
    pub(super) fn fence(&self, op: &Operation) {
        use AtomicOrdering::*;
        let ordering = match op.imm(0) {
            ..=2 => return,
            3 | 4 => Acquire,
            5 => Release,
            6 => AcqRel,
            _ => SeqCst,
        };
        self.note_effect(EffectKind::Fence(ordering, Scope::numbered(op.imm(1))));
    }

    /// The start and the size of the spans that were noted from the index `first` on, the last one first.
    fn spans_since(&self, first: usize) -> Vec<(B, u32)> {
        let Some(trace) = &self.evaluator.trace else { return Vec::new() };
        trace.borrow().spans[first..].iter().rev().take(2).map(|span| (span.start.clone(), span.bytes)).collect()
    }

    /// An opcode that loads or stores. A libcall does what it does whether or not the access is volatile.
    pub(super) fn access(&mut self, call: &Call<'_, B>, hint: Hint, is_libcall: bool) -> Step<Values<B>> {
        let opcode = call.op.opcode();
        let first_span = self.evaluator.trace.as_ref().map_or(0, |trace| trace.borrow().spans.len());
        self.count_block(call)?;
        let results = self.evaluator.access(&mut self.memory, call, hint)?;
        let is_volatile = call.op.memory().iter().any(|access| access.is_volatile());
        let Some(&access) = call.op.memory().first().filter(|access| is_volatile || access.is_atomic()) else {
            return Ok(results);
        };
        let mut spans = self.spans_since(first_span).into_iter();
        if matches!(opcode, G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET | G_BZERO) {
            spans.for_each(|(start, bytes)| self.note_effect(EffectKind::VolatileBlock(start, bytes)));
        } else if let Some((start, bytes)) = spans.next() {
            let written = if opcode.is(Properties::STORES) { 0..bytes } else { 0..0 };
            let is_exchange = matches!(opcode, G_ATOMIC_CMPXCHG | G_ATOMIC_CMPXCHG_WITH_SUCCESS);
            self.note_effect(EffectKind::Access(Access {
                written: written
                    .map(|at| self.memory.read(&byte_address(&start, at), self.evaluator.initial))
                    .collect(),
                start,
                bytes,
                reads: opcode.is(Properties::LOADS),
                volatility: match (is_libcall, is_volatile) {
                    (true, _) => Volatility::Either,
                    (_, true) => Volatility::Volatile,
                    _ => Volatility::Plain,
                },
                ordering: access.ordering(),
                failure_ordering: is_exchange.then(|| access.failure_ordering()),
                scope: Scope::of_access(call.function, access),
            }));
        }
        Ok(results)
    }

    /// No other thread writes next to a byte in a stack object, so new code may write the word around it.
    pub(super) fn allow_word_around(&self, call: &Call<'_, B>) {
        let is_store = call.op.opcode() == G_STORE && self.evaluator.side == Side::Old;
        if is_store && is_in_stack_object(call.function, call.op.reg(1)) {
            let address = &call.values[1][0].bits;
            let bytes = call.types[0].bytes() + 2 * WORD_BYTES;
            // As an atomic span it allows a write, and does not ask for one.
            self.evaluator.note_span(&address.minus(&address.like(WORD_BYTES.into())), bytes, 1, (true, true));
        }
    }
}
