//! Frames, and the stack of an [`Instance`](crate::Instance).
//!
//! Legal code has no prologue yet, so the interpreter does what frame lowering will. Stack objects lie in frames that
//! grow upward. Arguments and dynamic allocations lie on the stack, which grows down to meet them.

use std::rc::Rc;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, MemOperand};
use gisel_legalizer::rules::{CallSequence, Config};
use rustc_hash::FxHashMap;

use super::foreign::physical;
use super::{Execution, Exit, Frame};
use crate::semantics::bits::Bits;
use crate::semantics::{Step, Stop, Values, unsupported};

/// A size that no address space of the interpreter has room for.
const TOO_LARGE: u64 = 1 << 32;

/// Where the stack objects of a function lie.
#[derive(Default)]
pub(super) struct FrameLayout {
    /// The offset of each object, by its id.
    pub(super) offsets: FxHashMap<u32, u64>,
    pub(super) size: u64,
    pub(super) align: u64,
    /// How far the stack pointer moves on entry.
    reserved: u64,
    /// The most bytes that the arguments of one call take on the stack.
    outgoing: u64,
    stack_align: u64,
    /// Whether a dynamic allocation would lie where the arguments of calls go.
    is_conflicting: bool,
}

/// A call of a function of an instance that has not returned.
pub(super) struct Activation<B> {
    layout: Rc<FrameLayout>,
    incoming_stack_pointer: Option<B>,
    /// Where its variable arguments start, if an abstract call gave it some.
    pub(super) variable_arguments: Option<u64>,
}

/// The instructions that open and close a call sequence, if they can be told apart.
fn call_frame_markers(config: &Config) -> Option<[&str; 2]> {
    let setup = config.subtarget().marker(CallSequence::Setup)?;
    let destroy = config.subtarget().marker(CallSequence::Destroy)?;
    (setup != destroy).then_some([setup, destroy])
}

impl FrameLayout {
    fn of_objects(function: &Function, vscale: u32, max_size: u64, max_align: u64) -> Self {
        let mut layout = FrameLayout { align: 1, ..Self::default() };
        for object in function.stack_objects() {
            let align = object.align().clamp(1, max_align);
            let start = layout.size.next_multiple_of(align);
            layout.offsets.insert(object.id(), start);
            let size = object.size().saturating_mul(if object.is_scalable() { vscale.into() } else { 1 });
            layout.size = start + size.min(max_size);
            layout.align = layout.align.max(align);
        }
        layout
    }

    /// A layout whose size is a multiple of `granule`, so that objects which a rewrite adds move no other frame.
    pub(super) fn coarse(function: &Function, vscale: u32, granule: u64) -> Self {
        let objects = Self::of_objects(function, vscale, 1 << 24, 4096);
        FrameLayout { size: objects.size.next_multiple_of(granule), align: 1, ..objects }
    }

    /// A layout that wastes nothing, with what the function needs of the stack.
    pub(super) fn exact(function: &Function, vscale: u32, config: &Config) -> Self {
        let is_argument = |access: &&MemOperand| access.base().is_some_and(|base| function.text(base) == "stack");
        let end = |access: &MemOperand| access.offset().max(0) as u64 + u64::from(access.ty().bytes());
        let stored = function.all_insts().flat_map(|inst| function.memory(inst)).filter(is_argument).map(end).max();
        let makes_calls = function.all_insts().any(|inst| function.opcode(inst) == TARGET && function.is_call(inst));
        let convention = config.convention(None).ok().filter(|_| makes_calls);
        let home_area = convention.map_or(0, |convention| convention.settings.reserved_stack.into());
        let outgoing = stored.unwrap_or(0).max(home_area);

        // A variadic function saves registers below its incoming stack pointer.
        let lowest_fixed = function.fixed_objects().map(|object| object.offset).min().unwrap_or(0);
        let saved = lowest_fixed.min(0).unsigned_abs().min(TOO_LARGE);
        // With no markers, the room for arguments is made once, on entry.
        let kept_for_calls = if call_frame_markers(config).is_some() { 0 } else { outgoing };
        let stack_pointer = config.subtarget().machine.stack_pointer.as_deref();
        let allocates = |inst: Inst| match function.opcode(inst) {
            COPY => physical(function, inst, true).any(|name| Some(name) == stack_pointer),
            opcode => opcode == G_DYN_STACKALLOC,
        };
        let realigned = function.property("frameInfo.maxAlignment").and_then(|align| align.parse::<u32>().ok());
        FrameLayout {
            reserved: saved + kept_for_calls,
            outgoing,
            stack_align: config.layout().stack_align().max(realigned.unwrap_or(1)).max(1).into(),
            is_conflicting: kept_for_calls > 0 && function.all_insts().any(allocates),
            ..Self::of_objects(function, vscale, TOO_LARGE, TOO_LARGE)
        }
    }
}

impl<B: Bits> Execution<'_, B> {
    /// Runs a function of an instance between its prologue and its epilogue.
    pub(super) fn run_on_stack(&mut self, function: &Function, arguments: Option<Values<B>>) -> Step<Exit<B>> {
        let mut frame = Frame { arguments, ..self.frame(function) };
        let layout = frame.layout.clone();
        if layout.is_conflicting {
            return unsupported(
                "a function with dynamic allocations and calls needs the `Abi`'s `setup` and `destroy`",
            );
        }
        self.grow_stack(layout.reserved, layout.stack_align)?;
        let incoming_stack_pointer = frame.stack_pointer.clone();
        let variable_arguments = self.variadic.passed.take();
        self.activations.push(Activation { layout, incoming_stack_pointer, variable_arguments });
        let exit = self.run_frame(&mut frame, |_| true);
        self.release_stack();
        self.activations.pop();
        match exit? {
            Exit::End => Err(Stop::Undefined("the function ends without a return")),
            exit => Ok(exit),
        }
    }

    /// Puts the stack pointer back to where the running function found it.
    pub(super) fn release_stack(&mut self) {
        if let Some(top) = self.activations.last().and_then(|running| running.incoming_stack_pointer.clone()) {
            self.set_stack_pointer(&top.into());
        }
    }

    /// The stack pointer, or on a machine that names none, where it would start.
    pub(super) fn stack_top(&self) -> u64 {
        self.stack_pointer().and_then(|top| top.known()?.to_u64()).unwrap_or(self.regions.stack)
    }

    pub(super) fn set_stack_top(&mut self, top: u64) {
        self.set_stack_pointer(&B::number(self.evaluator.layout.stack_pointer().bits(), top.into()).into());
    }

    /// Moves the stack pointer down by `bytes` and on to a multiple of `align`, and gives it.
    pub(super) fn grow_stack(&mut self, bytes: u64, align: u64) -> Step<u64> {
        let top = self.stack_top().checked_sub(bytes).ok_or(Stop::StackOverflow)? / align * align;
        self.set_stack_top(top);
        self.check_stack().map(|()| top)
    }

    /// Stops an instance whose stack has met its frames, or has wrapped round.
    pub(super) fn check_stack(&self) -> Step<()> {
        let free = self.regions.frames() + self.frames_end..=self.regions.stack;
        if self.setup.embedding.is_none() || free.contains(&self.stack_top()) {
            return Ok(());
        }
        Err(Stop::StackOverflow)
    }

    /// Makes or frees the room for the arguments of a call. As in LLVM, a marker's first immediate is its size.
    pub(super) fn adjust_call_frame(&mut self, function: &Function, marker: Inst) -> Step<()> {
        let (Some(running), Some([setup, destroy])) = (self.activations.last(), call_frame_markers(self.setup.config))
        else {
            return Ok(());
        };
        let stated = function.sources(marker).iter().find_map(|operand| operand.imm());
        let size = stated.map_or(running.layout.outgoing, |size| size.unsigned_abs().min(TOO_LARGE));
        let size = size.next_multiple_of(running.layout.stack_align);
        match function.opcode_name(marker) {
            name if name == setup => _ = self.grow_stack(size, 1)?,
            name if name == destroy => self.set_stack_top(self.stack_top() + size),
            _ => {}
        }
        Ok(())
    }
}
