//! Virtual registers, their definitions and their users.

use super::Function;
use crate::ir::ids::Slot;
use crate::{Inst, Operand, PhysReg, Reg, RegClass, RegFlags, Symbol, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RegName {
    /// Numbered when it is printed.
    Fresh,
    Number(u32),
    Named(Symbol),
}

#[derive(Clone, Copy)]
pub(crate) struct RegData {
    pub(crate) ty: Type,
    pub(crate) def: Option<Inst>,
    pub(super) first_use: Option<Slot>,
    /// Debug values are not counted.
    pub(super) use_count: u32,
    pub(crate) class: Option<Symbol>,
    pub(crate) name: RegName,
}

const _: () = assert!(size_of::<RegData>() == 32);

impl Function {
    /// A new virtual register that nothing defines yet.
    #[inline]
    pub fn new_reg(&mut self, ty: Type) -> Reg {
        self.new_named_reg(ty, RegName::Fresh)
    }

    #[inline]
    pub(crate) fn new_named_reg(&mut self, ty: Type, name: RegName) -> Reg {
        let regs = &mut self.body.regs;
        regs.push(RegData { ty, def: None, first_use: None, use_count: 0, class: None, name });
        Reg::new(regs.len() - 1)
    }

    #[inline(always)]
    pub(crate) fn new_regs<T: Iterator<Item = Type>>(
        &mut self,
        types: T,
    ) -> impl ExactSizeIterator<Item = Reg> + Clone + use<T> {
        let first = self.body.regs.len();
        types.for_each(|ty| _ = self.new_reg(ty));
        (first..self.body.regs.len()).map(Reg::new)
    }

    /// Every register, also those that are no longer mentioned.
    #[inline]
    pub fn regs(&self) -> impl DoubleEndedIterator<Item = Reg> + ExactSizeIterator + use<> {
        (0..self.body.regs.len()).map(Reg::new)
    }

    /// The type of each of [`Function::regs`].
    #[doc(hidden)]
    pub fn reg_types(&self) -> impl Iterator<Item = Type> + '_ {
        self.body.regs.iter().map(|data| data.ty)
    }

    /// The type of a register.
    #[inline]
    pub fn ty(&self, reg: Reg) -> Type {
        self.body.regs[reg.index()].ty
    }

    /// Changes the type of a register.
    #[inline]
    pub fn set_type(&mut self, reg: Reg, ty: Type) {
        let data = &mut self.body.regs[reg.index()];
        self.body.journal.note_reg(reg, *data);
        data.ty = ty;
    }

    /// The register class or bank that a register is bound to.
    #[inline]
    pub fn reg_class(&self, reg: Reg) -> Option<&str> {
        self.body.regs[reg.index()].class.map(|class| self.text(class))
    }

    /// The id of that class, if the [target](Function::target_info) declares it.
    pub fn reg_class_id(&self, reg: Reg) -> Option<RegClass> {
        self.target.instructions().class(self.reg_class(reg)?)
    }

    /// The id of the physical register that an operand names, if the target declares it.
    pub fn phys_reg(&self, operand: Operand) -> Option<PhysReg> {
        let Operand::Phys(name, _) = operand else { return None };
        self.target.instructions().register(self.text(name))
    }

    /// Binds a register to a register class or bank.
    pub fn set_reg_class(&mut self, reg: Reg, class: &str) {
        if let RegName::Number(number) = self.body.regs[reg.index()].name {
            self.body.header.new_classes.push((number, reg));
        }
        self.body.journal.note_reg(reg, self.body.regs[reg.index()]);
        self.body.regs[reg.index()].class = Some(self.intern(class));
    }

    /// The instruction that defines a register.
    #[inline]
    pub fn def(&self, reg: Reg) -> Option<Inst> {
        self.body.regs[reg.index()].def
    }

    /// How many operands read a register, debug values aside.
    #[inline]
    pub fn use_count(&self, reg: Reg) -> u32 {
        self.body.regs[reg.index()].use_count
    }

    /// The instructions that read a register, debug values included, once for each operand.
    #[inline]
    pub fn users(&self, reg: Reg) -> impl Iterator<Item = Inst> + '_ {
        let uses = &self.body.uses;
        std::iter::successors(self.body.regs[reg.index()].first_use, |slot| uses[slot.index()].next)
            .map(|slot| uses[slot.index()].user)
    }

    /// [`Function::users`] without the debug instructions, on which no code may depend.
    pub fn readers(&self, reg: Reg) -> impl Iterator<Item = Inst> + '_ {
        self.users(reg).filter(|&user| !self.is_debug(user))
    }

    /// Whether an instruction is a `DBG_VALUE` or a `DBG_VALUE_LIST`.
    pub fn is_debug(&self, inst: Inst) -> bool {
        matches!(self.opcode(inst), crate::op::DBG_VALUE | crate::op::DBG_VALUE_LIST)
    }

    /// The instructions after one in its block, without the debug instructions.
    pub fn code_after(&self, inst: Inst) -> impl Iterator<Item = Inst> + '_ {
        std::iter::successors(self.next(inst), |&inst| self.next(inst)).filter(|&inst| !self.is_debug(inst))
    }

    /// The instructions before one in its block, the nearest first, without the debug instructions.
    pub fn code_before(&self, inst: Inst) -> impl Iterator<Item = Inst> + '_ {
        std::iter::successors(self.previous(inst), |&inst| self.previous(inst)).filter(|&inst| !self.is_debug(inst))
    }

    /// Makes every reader of `old` read `new`.
    pub fn replace_uses(&mut self, old: Reg, new: Reg) {
        if old == new {
            return;
        }
        let body = &mut self.body;
        let data = &mut body.regs[old.index()];
        let mut cursor = data.first_use.take();
        let count = std::mem::take(&mut data.use_count);
        let data = &mut body.regs[new.index()];
        data.use_count += count;
        while let Some(slot) = cursor {
            body.journal.note_operand(slot.index(), body.operands[slot.index()]);
            if let Operand::Reg(operand) = &mut body.operands[slot.index()] {
                operand.reg = new;
                operand.flags.remove(RegFlags::KILLED);
            }
            let next = data.first_use.replace(slot);
            let link = &mut body.uses[slot.index()];
            (cursor, link.previous, link.next) = (link.next, None, next);
            if let Some(next) = next {
                body.uses[next.index()].previous = Some(slot);
            }
        }
    }

    /// Makes the instruction that defines `from` define `to` instead, and its readers read `to`.
    #[doc(hidden)]
    pub fn rename(&mut self, from: Reg, to: Reg) {
        if let Some(def) = self.def(from)
            && let Some(index) = self.result_index(from)
        {
            self.set_operand(def, index, Operand::flagged(to, RegFlags::DEF));
        }
        self.replace_uses(from, to);
    }

    /// The position of a register among the results of its definition.
    #[inline]
    pub fn result_index(&self, reg: Reg) -> Option<usize> {
        let operands = self.operands(self.def(reg)?);
        // Results are usually numbered in a row, which spares a search among the parts of a wide value.
        let guess = reg.index().wrapping_sub(operands.first()?.reg().map_or(0, Reg::index));
        if guess < self.result_count(self.def(reg)?) && operands[guess].reg() == Some(reg) {
            return Some(guess);
        }
        operands.iter().position(|operand| operand.reg() == Some(reg))
    }
}
