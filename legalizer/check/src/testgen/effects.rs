//! Making the instructions that compute no value from values, each with the code that shows what it did.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    Block, MemOperand, Opcode, Operand, Operation, Passing, Reg, Regs, SymbolKind, SymbolOperand, Type, TypeClass,
    WideInt,
};

use super::{Source, TestGenerator};

/// Every kind of jump table that MIR has.
pub(crate) const JUMP_TABLE_KINDS: [&str; 7] = [
    "block-address",
    "label-difference32",
    "label-difference64",
    "custom32",
    "gp-rel32-block-address",
    "gp-rel64-block-address",
    "inline",
];

/// More values than any convention has registers for.
const MANY_ARGUMENTS: u32 = 10;

impl TestGenerator<'_, '_> {
    /// `subject` emits the instruction under study.
    pub(super) fn effect(
        &self,
        opcode: Opcode,
        types: &[Type],
        source: Source<'_>,
        subject: &dyn Fn(Operation) -> Regs,
    ) -> Regs {
        let b = self.b;
        let ty = types.first().copied().unwrap_or_default();
        let emit =
            |results: &[Type], sources: &[Operand]| subject(Operation::new(opcode, results, sources.iter().copied()));
        let text = |text: &str| Operand::Text(b.edit(|f| f.intern(text)));
        let global = || Operand::Symbol(SymbolOperand::new(SymbolKind::Global, b.edit(|f| f.intern("g"))));
        let any = |ty: Type| source(ty, TypeClass::Any);
        match opcode {
            G_FRAME_INDEX => emit(types, &[Operand::Stack(b.edit(|f| f.add_stack_object(24, 8)))]),
            G_GLOBAL_VALUE => emit(types, &[global()]),
            G_PTRAUTH_GLOBAL_VALUE => emit(types, &[global(), 0.into(), any(ty).into(), 0.into()]),
            G_BLOCK_ADDR => emit(types, &[text("blockaddress(@f, %ir-block.target)")]),
            G_CONSTANT_POOL => {
                // Only what an entry holds is the same before and after.
                let entry = b.edit(|f| f.pool_constant(&[WideInt::new(8, 0x5a)], 1));
                Regs::from_slice(&[b.load(Type::S8, emit(types, &[Operand::Pooled(entry)])[0], 1)])
            }
            G_ADDRSPACE_CAST => emit(&[ty], &[any(types[1]).into()]),
            G_ASSERT_ALIGN => emit(types, &[self.address(16, 0).into(), 16.into()]),
            G_VSCALE => emit(types, &[Operand::Int(ty.bits(), (2 + self.below(7)).into())]),
            G_BR | G_BRCOND | G_BRINDIRECT | G_BRJT | G_JUMP_TABLE => self.branch(opcode, types, source, subject),
            G_UBSANTRAP => emit(&[], &[12.into()]),
            G_FENCE => emit(&[], &[self.pick(&[7, 4, 5, 6]).into(), self.pick(&[1, 0]).into()]),
            G_PREFETCH => {
                emit(&[], &[any(ty).into(), self.pick(&[0, 1]).into(), self.pick(&[3, 0, 1]).into(), 1.into()])
            }
            G_DYN_STACKALLOC => {
                let size = b.and(source(types[1], TypeClass::Integer), 0x70);
                let address = emit(&[ty], &[size.into(), self.pick(&[32, 0, 64]).into()])[0];
                Regs::from_slice(&[address, b.raw(G_STACKSAVE, ty, &[])])
            }
            G_STACKRESTORE => {
                emit(&[], &[b.ptr_add(b.raw(G_STACKSAVE, ty, &[]), -32).into()]);
                Regs::from_slice(&[b.raw(G_STACKSAVE, ty, &[])])
            }
            G_VASTART => {
                let list = b.stack_slot(32, 8);
                subject(Operation::new(opcode, &[], [list]).with_memory(&[MemOperand::store(ty, 1)]))
            }
            G_VAARG => {
                let list = b.stack_slot(types[1].bytes().into(), 8);
                let align = types[1].bytes().next_power_of_two();
                // An earlier pointer could lead to stack that the function does not own, and that a libcall writes.
                b.store(self.input(types[1]), list, align.into());
                let value = emit(&[ty], &[list.into(), i64::from(self.pick(&[16, 1, align])).into()])[0];
                Regs::from_slice(&[value, b.load(types[1], list, align.into())])
            }
            ABI_CALL => self.call(ty, source, subject),
            G_SET_ROUNDING => emit(&[], &[b.and(source(ty, TypeClass::Integer), 3).into()]),
            G_SET_FPENV | G_SET_FPMODE => emit(&[], &[any(ty).into()]),
            G_READ_REGISTER => emit(types, &[text("!{!\"sp\"}")]),
            G_WRITE_REGISTER => emit(&[], &[text("!{!\"sp\"}"), any(ty).into()]),
            _ => emit(types, &[]),
        }
    }

    /// A branch among blocks that each give a phi another value.
    fn branch(&self, opcode: Opcode, types: &[Type], source: Source<'_>, subject: &dyn Fn(Operation) -> Regs) -> Regs {
        let b = self.b;
        let emit = |sources: &[Operand]| subject(Operation::new(opcode, &[], sources.iter().copied()));
        let selector = match opcode {
            G_BRCOND => Some(b.resize_boolean(types[0], source(Type::S1, TypeClass::Boolean))),
            G_BRJT => Some(b.and(source(types[1], TypeClass::Integer), 3)),
            G_BRINDIRECT => Some(source(types[0], TypeClass::Pointer)),
            G_JUMP_TABLE => Some(b.and(source(b.read(|f| f.layout().index_type(types[0])), TypeClass::Integer), 3)),
            _ => None,
        };
        let head = b.block();
        let count = match opcode {
            G_BR => 1,
            G_BRJT | G_JUMP_TABLE => 4,
            _ => 2,
        };
        let targets: Vec<Block> = (0..count).map(|_| b.new_block()).collect();
        b.edit(|f| targets.iter().for_each(|&target| f.add_successor(head, target)));
        match (opcode, selector) {
            (G_BRCOND, Some(condition)) => {
                emit(&[condition.into(), targets[1].into()]);
                b.br(targets[0]);
            }
            (G_BRINDIRECT, Some(address)) => _ = emit(&[address.into()]),
            (_, Some(index)) => {
                let table = self.jump_table(&targets);
                let address = Operation::new(G_JUMP_TABLE, &types[..1], [table]);
                let address = if opcode == G_JUMP_TABLE { subject(address) } else { b.emit(&address) }[0];
                let jump = Operation::new(G_BRJT, &[], [address.into(), table, index.into()]);
                if opcode == G_BRJT {
                    subject(jump)
                } else {
                    b.emit(&jump)
                };
            }
            _ => _ = emit(&[targets[0].into()]),
        }
        let tail = b.new_block();
        let arm = |(number, &target): (u32, &Block)| {
            b.switch_to(target);
            let value = b.constant(Type::S8, 10 + number);
            b.br(tail);
            value
        };
        let values: Vec<Reg> = (0..).zip(&targets).map(arm).collect();
        b.switch_to(tail);
        let phi = b.phi(Type::S8);
        values.iter().zip(&targets).for_each(|(&value, &from)| b.add_incoming(phi, value, from));
        Regs::from_slice(&[phi])
    }

    /// All the tables of a function have one kind.
    fn jump_table(&self, targets: &[Block]) -> Operand {
        let kind = self.jump_table_kind.unwrap_or_else(|| self.pick(&JUMP_TABLE_KINDS[..4]));
        self.b.edit(|f| {
            if f.property("jumpTable.kind").is_none() {
                f.set_property("jumpTable.kind", kind);
            }
            Operand::JumpTable(f.add_jump_table(targets))
        })
    }

    /// A call of an unknown function, with values of one type among words.
    fn call(&self, ty: Type, source: Source<'_>, subject: &dyn Fn(Operation) -> Regs) -> Regs {
        let b = self.b;
        let passing = self.passing(ty);
        let class = if passing == Passing::Float { TypeClass::Float } else { TypeClass::Any };
        let count =
            if self.is_random() { self.below(MANY_ARGUMENTS + 1) } else { MANY_ARGUMENTS.min(2048 / ty.bits()).max(1) };
        let argument = |_| {
            if self.once_in(3) {
                (source(Type::S32, TypeClass::Any), Passing::Bits)
            } else {
                (source(ty, class), passing)
            }
        };
        let arguments: Vec<(Reg, Passing)> = (0..count).map(argument).collect();
        let results = vec![ty; self.pick(&[1, 0, 1, 2])];
        let letters = results.iter().map(|_| passing).chain(arguments.iter().map(|argument| argument.1));
        let head = b.edit(|f| {
            [Operand::Symbol(SymbolOperand::new(SymbolKind::Global, f.intern("callee"))), Passing::operand(f, letters)]
        });
        subject(Operation::new(
            ABI_CALL,
            &results,
            head.into_iter().chain(arguments.iter().map(|argument| argument.0.into())),
        ))
    }

    /// Any way in which a value of this type can be passed.
    pub(crate) fn passing(&self, ty: Type) -> Passing {
        match ty.float_format() {
            _ if !ty.is_scalar() => Passing::Bits,
            Some(_) if ty == Type::BF16 || self.once_in(3) => Passing::Float,
            _ => self.pick(&[Passing::Bits, Passing::Signed, Passing::Unsigned]),
        }
    }
}
