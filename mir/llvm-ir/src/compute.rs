//! Arithmetic, comparisons, casts, selects, and the members of aggregates.

use std::ops::Range;

use gisel_mir::llvm_ir::{IrType, Read};
use gisel_mir::op::*;
use gisel_mir::{Flags, FloatPredicate, IntPredicate, Opcode, Operand, Reg, ScalarKind, Type, TypeClass};

use crate::body::Body;
use crate::opcodes::{binary_opcode, cast_opcode};
use crate::values::{Leaves, Value, leaves};

pub(crate) fn is_float(ty: Type) -> bool {
    matches!(ty.kind(), ScalarKind::Float(_))
}

pub(crate) fn is_integer(ty: Type) -> bool {
    ty.element().is_scalar() && !is_float(ty)
}

impl Body<'_, '_> {
    /// Checks that a type is of the class that an opcode has at a type index. MIR's own types would let an integer pass
    /// for a float.
    pub(crate) fn check_class(&self, opcode: Opcode, index: usize, ty: Type) -> Read<()> {
        match opcode.type_class(index) {
            TypeClass::Float => self.require(is_float(ty), "it takes floats"),
            TypeClass::Integer | TypeClass::Boolean => self.require(is_integer(ty), "it takes integers"),
            _ => Ok(()),
        }
    }

    pub(crate) fn binary_or_cast(&mut self) -> Read<Reg> {
        let word = self.instruction.text;
        if let Some(opcode) = binary_opcode(word) {
            let flags = self.flags();
            let [x, y] = self.operand_pair()?;
            self.check_class(opcode, 0, x.ty)?;
            return Ok(self.emit(opcode, flags, x.ty, &[x.reg, y.reg]));
        }
        if cast_opcode(word).is_none() {
            return Err(self.instruction.error(format!("`{word}` is no instruction")));
        }
        let flags = self.flags();
        let x = self.operand()?;
        self.lexer.expect_word("to")?;
        let to = self.register_type()?;
        self.cast(word, flags, x, to)
    }

    pub(crate) fn cast(&self, word: &str, flags: Flags, x: Value, to: Type) -> Read<Reg> {
        let opcode = cast_opcode(word).ok_or_else(|| self.error("it is no cast"))?;
        if opcode == G_BITCAST {
            let is_same_size = x.ty.bits() == to.bits() && x.ty.is_scalable() == to.is_scalable();
            self.require(
                is_same_size && x.ty.address_space() == to.address_space(),
                "a bitcast keeps the size and the address space",
            )?;
            return Ok(self.b.bitcast(to, x.reg));
        }
        self.check_class(opcode, 0, to)?;
        self.check_class(opcode, 1, x.ty)?;
        Ok(self.emit(opcode, flags, to, &[x.reg]))
    }

    pub(crate) fn negate(&mut self) -> Read<Reg> {
        let flags = self.flags();
        let x = self.operand()?;
        self.check_class(G_FNEG, 0, x.ty)?;
        Ok(self.emit(G_FNEG, flags, x.ty, &[x.reg]))
    }

    pub(crate) fn compare(&mut self) -> Read<Reg> {
        let flags = self.flags();
        let word = self.lexer.word();
        let (opcode, predicate) = match self.instruction.text {
            "icmp" => (G_ICMP, IntPredicate::ALL.into_iter().find(|own| own.name() == word).map(Operand::IntPredicate)),
            _ => (G_FCMP, FloatPredicate::ALL.into_iter().find(|own| own.name() == word).map(Operand::FloatPredicate)),
        };
        let predicate = predicate.ok_or_else(|| self.lexer.expected("a predicate"))?;
        self.lexer.advance();
        let [x, y] = self.operand_pair()?;
        self.require(is_float(x.ty) == (opcode == G_FCMP), "`fcmp` takes floats, and `icmp` all else")?;
        let ty = x.ty.with_element_bits(1);
        Ok(match word {
            "true" | "false" => self.b.constant(ty, i32::from(word == "true")),
            _ => self.flagged(self.b.raw(opcode, ty, &[predicate, x.reg.into(), y.reg.into()]), flags),
        })
    }

    pub(crate) fn select(&mut self) -> Read<Leaves> {
        let flags = self.flags();
        let condition = self.operand()?;
        self.lexer.expect(b',')?;
        let (ty, if_true) = self.typed_leaves()?;
        self.lexer.expect(b',')?;
        let (_, if_false) = self.typed_leaves()?;
        self.require(condition.ty.element() == Type::S1, "the condition must be an `i1`")?;
        self.require(if_true.len() == if_false.len(), "both values must have one type")?;
        let pairs = leaves(&ty, self.instruction)?.into_iter().zip(if_true.into_iter().zip(if_false));
        Ok(pairs.map(|((ty, _), (x, y))| self.emit(G_SELECT, flags, ty, &[condition.reg, x, y])).collect())
    }

    pub(crate) fn freeze(&mut self) -> Read<Leaves> {
        Ok(self.typed_leaves()?.1.into_iter().map(|leaf| self.b.freeze(leaf)).collect())
    }

    /// Reads the indices of a member, and gives its leaves among those of the whole.
    fn member_leaves(&mut self, mut ty: IrType) -> Read<Range<usize>> {
        let mut first = 0;
        while self.has_more_operands() {
            let index = self.lexer.token;
            let member = ty.member(self.lexer.number()?).ok_or_else(|| index.error("the type has no such member"))?;
            (first, ty) = (first + member.first_leaf as usize, member.ty);
        }
        Ok(first..first + ty.leaf_count() as usize)
    }

    pub(crate) fn extract_value(&mut self) -> Read<Leaves> {
        let (ty, whole) = self.typed_leaves()?;
        self.member_leaves(ty).map(|range| whole[range].into())
    }

    pub(crate) fn insert_value(&mut self) -> Read<Leaves> {
        let (ty, mut whole) = self.typed_leaves()?;
        self.lexer.expect(b',')?;
        let (_, member) = self.typed_leaves()?;
        let range = self.member_leaves(ty)?;
        let types = |regs: &[Reg]| Vec::from_iter(regs.iter().map(|&reg| self.b.ty(reg)));
        self.require(types(&whole[range.clone()]) == types(&member), "the value does not have the member's type")?;
        whole[range].copy_from_slice(&member);
        Ok(whole)
    }
}
