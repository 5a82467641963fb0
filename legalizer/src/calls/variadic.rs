//! `va_start`, `va_arg` and `va_copy`.
//!
//! The convention names the form of its `va_list`. All else follows from where its rules put arguments, which is found
//! by laying out calls that have more of them: which registers are left for variable arguments, where the stack goes on,
//! and how a type is aligned there.

use gisel_mir::{CallAttributes, Inst, MemOperand, Passing};
use gisel_rules::Convention;

use super::assign::lay_out;
use super::sequence::on_entry;
use super::{CallState, Location, Placement, Signature, values};
use crate::Refusal;
use crate::prelude::*;

/// No convention has more registers of one kind for arguments.
const MAX_REGISTERS: usize = 40;
/// No variable argument has a greater alignment.
const MAX_ALIGN: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// The address of the next argument. The registers are saved right below the arguments on the stack.
    Pointer,
    /// Two 32-bit offsets into one area of saved registers, the address of the next stack argument, and that of the area.
    SysvX86_64,
    /// The address of the next stack argument, the end of each of two areas, and a negative 32-bit offset from each.
    Aapcs64,
    /// A byte for each kind of register that counts the taken ones, the address of the next stack argument, and that of
    /// one area of saved registers.
    SysvPpc32,
}

/// The fields of a `va_list` that lead to the saved registers of one kind, by their offsets.
#[derive(Clone, Copy)]
struct Cursor {
    base: u32,
    offset: u32,
}

/// A cursor's offset counts units of `unit` bytes from the byte `origin` of the area. At `end` no register is left.
struct Scale {
    origin: u32,
    unit: u32,
    end: u32,
}

/// The registers of one kind that arguments may still take.
struct Registers<'a> {
    names: Vec<&'a str>,
    part: Type,
}

impl Registers<'_> {
    fn bytes(&self) -> u32 {
        self.names.len() as u32 * self.part.bytes()
    }
}

/// What `va_start` writes: each field with its offset.
pub(super) type Start = Vec<(u32, Reg)>;

struct List<'a, 'f> {
    b: &'a Context<'f>,
    convention: &'a Convention,
    form: Form,
}

/// Whether an instruction is one of the three, in a form that only the convention gives a meaning.
pub(crate) fn needs_convention(function: &gisel_mir::Function, inst: Inst) -> bool {
    match function.opcode(inst) {
        G_VAARG => function.sources(inst)[1] == Operand::Imm(0),
        opcode => opcode == G_VASTART || function.intrinsic_name(inst) == Some("llvm.va_copy"),
    }
}

pub(crate) fn lower(b: &Context<'_>, op: &Operation, state: &mut CallState) -> Rewritten {
    let convention = b.read(|f| b.config().convention(f.declaration().calling_convention()))?;
    let form = match convention.settings.va_list.as_deref() {
        Some("pointer") => Form::Pointer,
        Some("sysv_x86_64") => Form::SysvX86_64,
        Some("aapcs64") => Form::Aapcs64,
        Some("sysv_ppc32") => Form::SysvPpc32,
        _ => {
            return Err(Refusal::declared(
                "the `CallingConv` must name its `va_list`: pointer, sysv_x86_64, aapcs64 or sysv_ppc32",
            ));
        }
    };
    let list = List { b, convention, form };
    let addresses: Regs = op.all_regs().filter(|&address| b.ty(address).is_pointer()).collect();
    match (op.opcode(), &addresses[..]) {
        (G_VAARG, &[address]) => {
            let passing =
                b.read(|f| f.results(b.inst()).next().map_or(Passing::Bits, |result| Passing::of(f.ty(result))));
            done(list.next_argument(address, (op.ty(), passing))?)
        }
        (G_VASTART, &[address]) => {
            let Some(parameters) = state.parameters.as_ref().filter(|own| own.attributes.fixed().is_some()) else {
                return refuse("the function is not variadic");
            };
            if state.variadic_start.is_none() {
                state.variadic_start = Some(on_entry(b, || list.save_registers(parameters))?);
            }
            state.variadic_start.iter().flatten().for_each(|&(offset, value)| list.store(address, offset, value));
            done(())
        }
        (_, &[to, from]) if op.results().is_empty() => {
            let fields: Vec<_> =
                list.fields().into_iter().map(|(offset, ty)| (offset, list.load(from, offset, ty))).collect();
            fields.into_iter().for_each(|(offset, value)| list.store(to, offset, value));
            done(())
        }
        _ => refuse("it takes the address of a `va_list`"),
    }
}

impl<'a> List<'a, '_> {
    fn pointer(&self) -> Type {
        self.b.config().layout().stack_pointer()
    }

    fn word(&self) -> (Type, Passing) {
        (self.b.word(), Passing::Bits)
    }

    /// The offset of the address of the next argument on the stack.
    fn stack_field(&self) -> u32 {
        match self.form {
            Form::Pointer | Form::Aapcs64 => 0,
            Form::SysvPpc32 => 4,
            Form::SysvX86_64 => 8,
        }
    }

    /// A value that fills a float register.
    fn whole_float(&self) -> (Type, Passing) {
        (if self.form == Form::SysvPpc32 { Type::S64 } else { Type::S128 }, Passing::Float)
    }

    /// The type of a cursor's `offset`.
    fn offset_type(&self) -> Type {
        if self.form == Form::SysvPpc32 { Type::S8 } else { Type::S32 }
    }

    /// How the cursor of one kind of register names a place in the area that has room for `all`.
    fn scale(&self, all: &[Registers<'_>; 2], kind: usize) -> Scale {
        let start = all[..kind].iter().map(Registers::bytes).sum();
        let size = all[kind].bytes();
        match self.form {
            Form::Aapcs64 => Scale { origin: start + size, unit: 1, end: 0 },
            Form::SysvPpc32 => Scale { origin: start, unit: all[kind].part.bytes(), end: all[kind].names.len() as u32 },
            _ => Scale { origin: 0, unit: 1, end: start + size },
        }
    }

    /// Those of the integer and of the float registers.
    fn cursors(&self) -> Option<[Cursor; 2]> {
        let size = self.pointer().bytes();
        match self.form {
            Form::Pointer => None,
            Form::SysvX86_64 => Some([0, 4].map(|offset| Cursor { base: 8 + size, offset })),
            Form::Aapcs64 => Some([0, 1].map(|kind| Cursor { base: (1 + kind) * size, offset: 3 * size + 4 * kind })),
            Form::SysvPpc32 => Some([0, 1].map(|offset| Cursor { base: 4 + size, offset })),
        }
    }

    /// The byte of the area at which a cursor's `base` points. Only on AArch64 does each kind have a base of its own.
    fn base_offset(&self, origin: u32) -> u32 {
        if self.form == Form::Aapcs64 { origin } else { 0 }
    }

    fn fields(&self) -> Vec<(u32, Type)> {
        let cursors = self.cursors().into_iter().flatten();
        let mut fields: Vec<_> =
            cursors.flat_map(|cursor| [(cursor.base, self.pointer()), (cursor.offset, self.offset_type())]).collect();
        fields.push((self.stack_field(), self.pointer()));
        fields.sort_unstable();
        fields.dedup();
        fields
    }

    /// No place is known to be aligned beyond a word.
    fn align(&self, offset: u32, ty: Type) -> u64 {
        let most = self.pointer().bytes().min(self.b.config().layout().stack_align());
        1 << (offset | ty.bytes() | most).trailing_zeros()
    }

    fn load(&self, address: Reg, offset: u32, ty: Type) -> Reg {
        self.b.load(ty, self.b.ptr_add(address, offset), self.align(offset, ty))
    }

    fn store(&self, address: Reg, offset: u32, value: Reg) {
        self.b.store(value, self.b.ptr_add(address, offset), self.align(offset, self.b.ty(value)));
    }

    /// The places of variable arguments that follow those of a signature.
    fn places_after(&self, fixed: &Signature, more: &[(Type, Passing)]) -> Result<Vec<Placement<'a>>, Refusal> {
        let signature = Signature { arguments: [&fixed.arguments[..], more].concat(), ..fixed.clone() };
        let mut layout = lay_out(self.b.config(), self.b.info.borrow_mut().assigner(), self.convention, &signature)?;
        Ok(layout.arguments.split_off(fixed.arguments.len()))
    }

    fn no_parameters() -> Signature {
        Signature::default().with_attributes(CallAttributes::default().with_fixed(0))
    }

    /// The integer and the float registers that a signature leaves, and the offset at which its stack goes on.
    fn left_by(&self, fixed: &Signature) -> Result<([Registers<'a>; 2], u32), Refusal> {
        let registers = |places: &[Placement<'a>]| Registers {
            names: places.iter().flat_map(Placement::registers).collect(),
            part: places[0].part,
        };
        let words = self.places_after(fixed, &[self.word(); MAX_REGISTERS])?;
        let integers = registers(&words);
        let mut floats = Registers { names: Vec::new(), part: self.whole_float().0 };
        if self.form != Form::Pointer {
            // With the integer registers taken, a machine that has no others passes floats on the stack.
            let more = [[self.word(); MAX_REGISTERS], [self.whole_float(); MAX_REGISTERS]].concat();
            floats = registers(&self.places_after(fixed, &more)?[MAX_REGISTERS..]);
        }
        let stack = words.iter().find_map(|place| stack_offset(place).ok());
        stack.map_or_else(
            || refuse("the convention passes no variable argument on the stack"),
            |stack| Ok(([integers, floats], stack)),
        )
    }

    /// Stores the registers that may hold variable arguments.
    fn save_registers(&self, parameters: &Signature) -> Result<Start, Refusal> {
        let b = self.b;
        let (left, stack) = self.left_by(parameters)?;
        let entry = b.block();
        let values =
            left.each_ref().map(|kind| Regs::from_iter(kind.names.iter().map(|name| b.copy_from(kind.part, name))));
        b.edit(|f| left.iter().flat_map(|kind| &kind.names).for_each(|name| f.add_live_in(entry, name)));
        let save = |kind: usize, area: Reg, start: u32, align: u64| {
            for (index, &value) in (0..).zip(&values[kind]) {
                let memory = b.access_at(area, MemOperand::store(b.ty(value), align));
                let (address, memory) = b.piece_at(area, memory, start + index * left[kind].part.bytes(), b.ty(value));
                b.store_with(value, address, memory);
            }
        };
        let fixed_object = |offset: i64, size: u32| {
            let id = b.edit(|f| f.add_fixed_object(offset, size.max(1).into()));
            b.raw(G_FRAME_INDEX, self.pointer(), &[Operand::FixedStack(id)])
        };

        let Some(cursors) = self.cursors() else {
            let area = fixed_object(i64::from(stack) - i64::from(left[0].bytes()), left[0].bytes());
            save(0, area, 0, self.align(0, left[0].part));
            return Ok(vec![(0, area)]);
        };
        // The area has room for every register, so that each has its fixed offset.
        let (all, _) = self.left_by(&Self::no_parameters())?;
        let ends = [all[0].bytes(), all[0].bytes() + all[1].bytes()];
        let (area, align) = b.temporary(ends[1])?;
        let mut start = vec![(self.stack_field(), fixed_object(stack.into(), 1))];
        for (kind, cursor) in cursors.into_iter().enumerate() {
            let first = ends[kind] - left[kind].bytes();
            save(kind, area, first, align);
            let Scale { origin, unit, .. } = self.scale(&all, kind);
            let offset = (i64::from(first) - i64::from(origin)) / i64::from(unit);
            start.extend([
                (cursor.base, b.ptr_add(area, self.base_offset(origin))),
                (cursor.offset, b.constant(self.offset_type(), offset)),
            ]);
        }
        Ok(start)
    }

    fn next_argument(&self, list: Reg, value: (Type, Passing)) -> Result<Reg, Refusal> {
        let b = self.b;
        let on_stack = self.stack_slot_of(value)?;
        let from_stack = || self.next_on_stack(list, value.0, &on_stack);
        // After one word, a pair that must be aligned skips a register.
        let place = self.places_after(&Self::no_parameters(), &[self.word(), value])?.remove(1);
        let (Some(cursors), Some(first)) = (self.cursors(), place.registers().next()) else { return Ok(from_stack()) };

        let (all, _) = self.left_by(&Self::no_parameters())?;
        let root = |name| b.subtarget().root_register(name);
        let position =
            |kind: usize| all[kind].names.iter().position(|&name| root(name) == root(first)).map(|at| (kind, at));
        let Some((kind, index)) = position(0).or(position(1)) else {
            return refuse("it is passed in a register that is not saved");
        };
        let (cursor, stride) = (cursors[kind], all[kind].part.bytes());
        let Scale { origin, unit, end } = self.scale(&all, kind);
        let step = stride / unit;

        let old = b.zext(Type::S32, self.load(list, cursor.offset, self.offset_type()));
        let offset = if kind == 0 && index > 1 { b.and(b.add(old, 2 * step - 1), -2 * i64::from(step)) } else { old };
        let next = b.add(offset, place.locations.len() as u32 * step);
        let [result] = b.if_else(
            b.sle(next, end),
            || {
                self.store(list, cursor.offset, b.trunc(self.offset_type(), next));
                let base = self.load(list, cursor.base, self.pointer());
                let bytes = b.add(b.shl(offset, unit.ilog2()), origin - self.base_offset(origin));
                let address = b.ptr_add(base, b.sext(b.offset_type(base), bytes));
                let parts = (0..place.locations.len() as u32).map(|part| self.load(address, part * stride, place.part));
                [values::merge(b, value.0, parts.collect(), &place)]
            },
            || {
                // Only on x86-64 may a later argument get a register that this one has left.
                if self.form != Form::SysvX86_64 {
                    self.store(list, cursor.offset, b.constant(self.offset_type(), end));
                }
                [from_stack()]
            },
        );
        Ok(result)
    }

    /// Where a value lies on the stack, with its alignment and the bytes that it takes.
    fn stack_slot_of(&self, value: (Type, Passing)) -> Result<(Placement<'a>, u32, u32), Refusal> {
        let mut before = vec![self.word(); MAX_REGISTERS];
        before.extend([self.whole_float(); MAX_REGISTERS].into_iter().filter(|_| self.form != Form::Pointer));
        let end_of = |before: &[(Type, Passing)]| {
            let places = self.places_after(&Self::no_parameters(), &[before, &[self.word()]].concat())?;
            stack_offset(&places[before.len()])
        };
        // Words are added until the stack ends just past a boundary, where the padding shows the alignment.
        let unpadded = end_of(&before)?;
        before.push(self.word());
        let slot = (end_of(&before)? - unpadded).max(1);
        before.extend(vec![self.word(); ((MAX_ALIGN - unpadded % MAX_ALIGN) / slot) as usize]);
        let start = end_of(&before)?;

        before.push(value);
        let place = self.places_after(&Self::no_parameters(), &before)?.remove(before.len() - 1);
        let offset = stack_offset(&place)?;
        let align = if offset == start { 1 } else { (offset - start + slot).next_power_of_two() };
        Ok((place, align, end_of(&before)? - offset))
    }

    fn next_on_stack(&self, list: Reg, ty: Type, (place, align, size): &(Placement<'_>, u32, u32)) -> Reg {
        let b = self.b;
        let mut address = self.load(list, self.stack_field(), self.pointer());
        if *align > 1 {
            address = b.ptr_mask(b.ptr_add(address, align - 1), -i64::from(*align));
        }
        self.store(list, self.stack_field(), b.ptr_add(address, *size));
        let stride = size / place.locations.len() as u32;
        let parts = (0..place.locations.len() as u32).map(|part| self.load(address, part * stride, place.part));
        values::merge(b, ty, parts.collect(), place)
    }
}

fn stack_offset(place: &Placement<'_>) -> Result<u32, Refusal> {
    match place.locations.first() {
        Some(&Location::Stack(offset)) => Ok(offset),
        _ => refuse("the `va_list` has no place for the register that it is passed in"),
    }
}
