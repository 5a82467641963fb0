//! The variable arguments of an abstract call in an [`Instance`](crate::Instance).
//!
//! A front end may expand `va_arg` to loads itself. So the arguments lie in memory where the convention puts them once
//! its registers are used up, and `va_start` makes a list that says so. `G_VAARG` does not repeat the lowering's search:
//! it takes the argument that the call has noted for the list's position.

use gisel_legalizer::mir::{Function, Passing, Type};
use gisel_legalizer::{Location, Placement, Signature};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::Execution;
use crate::semantics::bits::Bits;
use crate::semantics::initial_state::Hint;
use crate::semantics::lane::{Lane, Value};
use crate::semantics::{Step, Stop, Values, unsupported};

/// So many arguments of one kind use up the registers of any convention.
const FILLERS: usize = 40;
/// No variable argument has a greater alignment.
const MAX_ALIGN: u32 = 64;

/// The forms that a convention's `va_list` names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Pointer,
    SysvX86_64,
    Aapcs64,
    SysvPpc32,
}

impl Form {
    fn size(self, pointer_bytes: u32) -> u32 {
        match self {
            Form::Pointer => pointer_bytes,
            Form::SysvX86_64 => 8 + 2 * pointer_bytes,
            Form::Aapcs64 => 3 * pointer_bytes + 8,
            Form::SysvPpc32 => 4 + 2 * pointer_bytes,
        }
    }

    /// The offset of the list's position: the address of what is left on the stack.
    fn position_field(self) -> u32 {
        match self {
            Form::Pointer | Form::Aapcs64 => 0,
            Form::SysvPpc32 => 4,
            Form::SysvX86_64 => 8,
        }
    }

    /// The 32-bit fields that say that no register is left, each with its offset.
    fn exhausted_fields(self, pointer_bytes: u32) -> Vec<(u32, i128)> {
        match self {
            Form::Pointer => Vec::new(),
            // `gp_offset` is past six registers of 8 bytes, and `fp_offset` past eight more of 16.
            Form::SysvX86_64 => vec![(0, 48), (4, 176)],
            // `__gr_offs` and `__vr_offs` are not negative.
            Form::Aapcs64 => vec![(3 * pointer_bytes, 0), (3 * pointer_bytes + 4, 0)],
            // In either byte order, `gpr` and `fpr` both count eight registers.
            Form::SysvPpc32 => vec![(0, 0x0808_0808)],
        }
    }
}

/// The variable arguments of the calls that have not returned.
pub(super) struct VariableArguments<B> {
    /// The position of the first one, on its way from a call to the callee.
    pub(super) passed: Option<u64>,
    /// By the position of a list, its next argument and the position after that.
    next: FxHashMap<u64, (Lane<B>, u64)>,
}

impl<B> Default for VariableArguments<B> {
    fn default() -> Self {
        VariableArguments { passed: None, next: FxHashMap::default() }
    }
}

/// The offset at which the part of a value that is on the stack ends.
fn stack_end(place: &Placement<'_>) -> Option<u32> {
    let &Location::Stack(offset) = place.locations().last()? else { return None };
    Some(offset + place.part().bytes())
}

/// An alignment that is enough for the value at a place.
fn greatest_align(place: &Placement<'_>) -> u32 {
    let size = place.part().bytes() * place.locations().len() as u32;
    if place.is_indirect() { MAX_ALIGN } else { size.next_power_of_two().min(MAX_ALIGN) }
}

impl<B: Bits> Execution<'_, B> {
    fn list_form(&self, function: &Function) -> Step<Form> {
        let convention = self.setup.config.convention(function.declaration().calling_convention()).ok();
        match convention.and_then(|convention| convention.settings.va_list.as_deref()) {
            Some("pointer") => Ok(Form::Pointer),
            Some("sysv_x86_64") => Ok(Form::SysvX86_64),
            Some("aapcs64") => Ok(Form::Aapcs64),
            Some("sysv_ppc32") => Ok(Form::SysvPpc32),
            _ => unsupported("no `CallingConv` says what a `va_list` is"),
        }
    }

    fn pointer(&self) -> Type {
        self.evaluator.layout.stack_pointer()
    }

    /// Puts the arguments after the first `fixed` on the stack, and gives the position of each.
    pub(super) fn pass_variable_arguments(
        &mut self,
        callee: &Function,
        call: &Signature,
        arguments: &[Value<B>],
        fixed: usize,
    ) -> Step<Vec<u64>> {
        // With no form of list they cannot be read, and `va_start` says so.
        let Ok(form) = self.list_form(callee) else { return Ok(Vec::new()) };
        let word = self.pointer().as_integers();
        let mut fillers = vec![(word, Passing::Bits); FILLERS];
        let float = if form == Form::SysvPpc32 { Type::S64 } else { Type::S128 };
        fillers.extend([(float, Passing::Float); FILLERS].into_iter().filter(|_| form != Form::Pointer));
        let attributes = call.attributes().renumbered(|index| index + fillers.len()).with_fixed(0);
        let signature = Signature::new(&[], &[&fillers[..], call.arguments()].concat()).with_attributes(attributes);
        let (places, _) = signature.place(self.setup.config).or_else(|refusal| unsupported(refusal.to_string()))?;
        let (before, variable) = places.split_at(fillers.len() + fixed);

        let is_on_stack = |place: &Placement<'_>| matches!(place.locations().first(), Some(Location::Stack(_)));
        let Some(first) = before.iter().filter_map(stack_end).max().filter(|_| variable.iter().all(is_on_stack)) else {
            return unsupported("the convention does not pass these variable arguments on the stack");
        };
        let slot = word.bytes().min(self.evaluator.layout.stack_align()).max(1);
        let ends = variable.iter().filter_map(stack_end);
        let offsets: Vec<u32> = std::iter::once(first).chain(ends).map(|end| end.next_multiple_of(slot)).collect();

        // The places are offsets from a stack pointer that lies below the fillers. Those get no memory.
        let align = variable.iter().map(greatest_align).fold(self.evaluator.layout.stack_align(), u32::max);
        let skipped = u64::from(offsets[0] / align * align);
        // One more byte keeps the position after the last argument from being that of another call's first.
        let top = self.grow_stack(u64::from(offsets[variable.len()]) + 1 - skipped, align.into())?;
        let origin = top.checked_sub(skipped).ok_or(Stop::StackOverflow)?;
        let positions: Vec<u64> = offsets.iter().map(|&offset| origin + u64::from(offset)).collect();
        let mut free = (self.regions.frames() + self.frames_end).next_multiple_of(align.into());
        let arguments = self.with_bytes(arguments, call.attributes())?;
        self.set_stack_top(origin);
        for (index, (place, value)) in variable.iter().zip(&arguments[fixed..]).enumerate() {
            let passed = match call.attributes().by_value(fixed + index) {
                Some(_) => self.padded(value, place),
                None => self.evaluator.packed(value),
            };
            self.deliver(place, &passed, &mut free)?;
            self.variadic.next.insert(positions[index], (self.evaluator.packed(value), positions[index + 1]));
        }
        self.set_stack_top(top);
        self.frames_end = free - self.regions.frames();
        self.variadic.passed = Some(positions[0]);
        self.check_stack().map(|()| positions)
    }

    pub(super) fn forget_variable_arguments(&mut self, positions: &[u64]) {
        positions.iter().for_each(|position| _ = self.variadic.next.remove(position));
    }

    fn field(&self, list: &Lane<B>, offset: u32) -> Step<B> {
        let start = self.evaluator.address(list, 1)?;
        Ok(start.plus(&start.like(offset.into())))
    }

    fn set_position(&mut self, form: Form, list: &Lane<B>, position: u64) -> Step<()> {
        let address = self.field(list, form.position_field())?;
        let position = B::number(self.pointer().bits(), position.into());
        self.evaluator.write(&mut self.memory, &address, &position.into());
        Ok(())
    }

    /// `G_VASTART`.
    pub(super) fn start_list(&mut self, function: &Function, list: &Lane<B>) -> Step<Values<B>> {
        let form = self.list_form(function)?;
        let Some(first) = self.activations.last().and_then(|running| running.variable_arguments) else {
            return unsupported("`va_start` runs in a function that no variadic call has entered");
        };
        for (offset, value) in form.exhausted_fields(self.pointer().bytes()) {
            let address = self.field(list, offset)?;
            self.evaluator.write(&mut self.memory, &address, &B::number(32, value).into());
        }
        self.set_position(form, list, first).map(|()| Values::new())
    }

    /// `G_VAARG` with the immediate 0.
    pub(super) fn take_argument(&mut self, function: &Function, list: &Lane<B>, ty: Type) -> Step<Values<B>> {
        let form = self.list_form(function)?;
        let address = self.field(list, form.position_field())?;
        let position =
            self.evaluator.read(&self.memory, &address, self.pointer().bits(), Hint::of_type(self.pointer()));
        let noted = position.bits.known().and_then(|position| self.variadic.next.get(&position.to_u64()?));
        let (value, after) = noted.cloned().ok_or(Stop::Undefined("`va_arg` with no argument left"))?;
        if value.bits.width() != ty.bits() {
            return Err(Stop::Undefined("`va_arg` of another size than the argument has"));
        }
        self.set_position(form, list, after)?;
        Ok(smallvec![self.evaluator.unpacked(ty, &value)])
    }

    /// `llvm.va_copy`.
    pub(super) fn copy_list(&mut self, function: &Function, to: &Lane<B>, from: &Lane<B>) -> Step<()> {
        let bits = 8 * self.list_form(function)?.size(self.pointer().bytes());
        let list = self.evaluator.read(&self.memory, &self.field(from, 0)?, bits, Hint::integer(bits));
        let address = self.field(to, 0)?;
        self.evaluator.write(&mut self.memory, &address, &list);
        Ok(())
    }
}
