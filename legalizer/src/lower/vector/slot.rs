//! A vector in a stack slot, where the index of a lane is an offset.

use crate::Refusal;
use crate::prelude::*;

/// No machine's accesses of a scalable vector need more.
const MAX_SCALABLE_ALIGN: u32 = 16;

impl Context<'_> {
    /// `factor * vscale`
    pub(crate) fn vscale(&self, ty: Type, factor: u64) -> Reg {
        let factor = self.edit(|f| f.int_operand(&WideInt::new(ty.bits(), factor.into())));
        self.raw(G_VSCALE, ty, &[factor])
    }

    /// The type of an offset into a stack slot, and so of a lane's index there.
    pub(crate) fn lane_index_type(&self) -> Type {
        let layout = self.config().layout();
        layout.index_type(layout.stack_pointer())
    }

    /// How many lanes a vector has at run time.
    pub(crate) fn lane_count(&self, vector: Type) -> Reg {
        match vector.is_scalable() {
            true => self.vscale(self.lane_index_type(), vector.lanes().into()),
            false => self.constant(self.lane_index_type(), vector.lanes()),
        }
    }

    /// Builds a loop that runs `body` with the index of each lane, and gives the state after the last.
    pub(crate) fn fold_lanes(&self, vector: Type, start: Reg, body: impl FnOnce(Reg, Reg) -> Reg) -> Reg {
        let count = self.lane_count(vector);
        let [_, last] = self.repeat([self.constant(self.lane_index_type(), 0), start], |[index, state]| {
            let state = body(index, state);
            let next = self.add(index, 1);
            ([next, state], self.ne(next, count))
        });
        last
    }

    /// The same with no state.
    pub(crate) fn for_each_lane(&self, vector: Type, body: impl FnOnce(Reg)) {
        let count = self.lane_count(vector);
        self.repeat([self.constant(self.lane_index_type(), 0)], |[index]| {
            body(index);
            let next = self.add(index, 1);
            ([next], self.ne(next, count))
        });
    }

    /// [`Context::temporary`] for a value of this type, which may be scalable.
    pub(crate) fn temporary_for(&self, ty: Type) -> Result<(Reg, u64), Refusal> {
        if !ty.is_scalable() || !self.subtarget().machine.has_stack {
            return self.temporary(ty.bytes());
        }
        let layout = self.config().layout();
        let align = ty.bytes().next_power_of_two().min(layout.stack_align()).min(MAX_SCALABLE_ALIGN).into();
        let id = self.edit(|f| f.add_scalable_stack_object(ty.bytes().into(), align));
        Ok((self.raw(G_FRAME_INDEX, layout.stack_pointer(), &[Operand::Stack(id)]), align))
    }
}

/// Its lanes are widened to a power of two of bytes, so that each has an address.
pub(crate) struct VectorSlot<'a, 'f> {
    b: &'a Context<'f>,
    ty: Type,
    /// The type of a lane in memory.
    stored: Type,
    address: Reg,
    align: u64,
}

impl<'a, 'f> VectorSlot<'a, 'f> {
    /// One whose lanes are not yet written.
    pub(crate) fn empty(b: &'a Context<'f>, ty: Type) -> Result<Self, Refusal> {
        Self::with_room(b, ty, ty.lanes())
    }

    /// One with room for at least `lanes` lanes, whatever vscale is.
    pub(crate) fn with_room(b: &'a Context<'f>, ty: Type, lanes: u32) -> Result<Self, Refusal> {
        let bits = ty.element_bits().next_power_of_two().max(8);
        let stored = if bits == ty.element_bits() { ty.element() } else { Type::scalar(bits) };
        let (address, align) = b.temporary_for(ty.with_element(stored).with_lanes(lanes.max(ty.lanes())))?;
        Ok(VectorSlot { b, ty, stored, address, align })
    }

    pub(crate) fn holding(b: &'a Context<'f>, vector: Reg) -> Result<Self, Refusal> {
        let slot = Self::empty(b, b.ty(vector))?;
        slot.set_part(0, vector);
        Ok(slot)
    }

    fn store(&self, x: Reg, (address, align): (Reg, u64)) {
        let b = self.b;
        let is_widened = self.stored != self.ty.element();
        b.store(if is_widened { b.anyext(self.stored, b.as_integers(x)) } else { x }, address, align);
    }

    fn load(&self, ty: Type, (address, align): (Reg, u64)) -> Reg {
        let b = self.b;
        let loaded = b.load(ty.with_element(self.stored), address, align);
        if self.stored == self.ty.element() { loaded } else { b.bitcast(ty, b.trunc(self.ty, loaded)) }
    }

    fn lane_at(&self, index: Reg) -> (Reg, u64) {
        let (b, size) = (self.b, self.stored.bytes());
        let offset = b.shl(b.zext(b.offset_type(self.address), index), size.ilog2());
        (b.ptr_add(self.address, offset), self.align.min(size.into()))
    }

    /// The first lane of a scalable part is a multiple of vscale, as in `G_EXTRACT_SUBVECTOR`.
    fn part_at(&self, first: u32, part: Type) -> (Reg, u64) {
        let (b, bytes) = (self.b, u64::from(first) * u64::from(self.stored.bytes()));
        let address = match part.is_scalable() && first > 0 {
            true => b.ptr_add(self.address, b.vscale(b.offset_type(self.address), bytes)),
            false => b.ptr_add(self.address, bytes),
        };
        (address, 1 << (self.align | bytes).trailing_zeros())
    }

    pub(crate) fn get(&self, index: Reg) -> Reg {
        self.load(self.ty.element(), self.lane_at(index))
    }

    pub(crate) fn set(&self, index: Reg, lane: Reg) {
        self.store(lane, self.lane_at(index));
    }

    /// The lanes from `index` on, as a vector.
    pub(crate) fn get_from(&self, index: Reg, part: Type) -> Reg {
        self.load(part, self.lane_at(index))
    }

    pub(crate) fn get_part(&self, first: u32, part: Type) -> Reg {
        self.load(part, self.part_at(first, part))
    }

    pub(crate) fn set_part(&self, first: u32, part: Reg) {
        self.store(part, self.part_at(first, self.b.ty(part)));
    }

    pub(crate) fn reload(&self) -> Reg {
        self.get_part(0, self.ty)
    }
}

/// The vector whose lanes `lane` gives by their indices, in a loop.
pub(crate) fn from_lanes(b: &Context<'_>, ty: Type, lane: impl FnOnce(Reg) -> Reg) -> Result<Reg, Refusal> {
    let slot = VectorSlot::empty(b, ty)?;
    b.for_each_lane(ty, |index| slot.set(index, lane(index)));
    Ok(slot.reload())
}
