//! A stack slot through which bits pass from one kind of register to another.

use gisel_legalizer::Context;
use gisel_legalizer::mir::{Reg, Regs, Type};

pub(super) struct Slot<'a, 'f> {
    b: &'a Context<'f>,
    pub(super) address: Reg,
    pub(super) align: u64,
}

impl<'a, 'f> Slot<'a, 'f> {
    pub(super) fn new(b: &'a Context<'f>, bytes: u32) -> Self {
        let align = bytes.next_power_of_two().min(b.config().layout().stack_align()).into();
        Slot { b, address: b.stack_slot(bytes.into(), align), align }
    }

    /// A slot with values of one type in a row. An undefined one is not stored.
    pub(super) fn holding(b: &'a Context<'f>, values: &[Reg]) -> Self {
        let size = b.ty(values[0]).bytes();
        let slot = Slot::new(b, size * values.len() as u32);
        for (index, &value) in (0..).zip(values).filter(|&(_, &value)| !b.read(|f| f.is_undefined(value))) {
            let (address, align) = slot.at(index * size);
            b.store(value, address, align);
        }
        slot
    }

    pub(super) fn load(&self, ty: Type, offset: u32) -> Reg {
        let (address, align) = self.at(offset);
        self.b.load(ty, address, align)
    }

    pub(super) fn load_row(&self, ty: Type, count: usize) -> Regs {
        (0..count as u32).map(|index| self.load(ty, index * ty.bytes())).collect()
    }

    fn at(&self, offset: u32) -> (Reg, u64) {
        (self.b.ptr_add(self.address, offset), 1 << (self.align | u64::from(offset)).trailing_zeros())
    }
}
