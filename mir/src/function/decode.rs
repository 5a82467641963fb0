//! From an instruction to its [`View`], by opcode family.

use super::Function;
use super::view::{Indexing, View};
use crate::op::*;
use crate::{AtomicOrdering, Block, Inst, MemOperand, Opcode, Operand, Reg, Regs, SymbolKind};

impl Function {
    /// The instruction with its operands named.
    pub fn view(&self, inst: Inst) -> View<'_> {
        let opcode = self.opcode(inst);
        let sources = self.sources(inst);
        let decoder = Decoder { function: self, inst, opcode, sources };
        decoder.control().unwrap_or_else(|| View::Other { opcode, results: decoder.results(), sources })
    }

    /// The values of a phi, each with the block that it comes from.
    pub fn phi_inputs(&self, phi: Inst) -> impl Iterator<Item = (Reg, Block)> + '_ {
        self.sources(phi).chunks_exact(2).filter_map(|pair| pair[0].reg().zip(pair[1].block()))
    }

    /// The name of the intrinsic that an instruction calls.
    #[inline]
    pub fn intrinsic_name(&self, inst: Inst) -> Option<&str> {
        let symbol = self.opcode(inst).is_intrinsic().then(|| self.sources(inst).first())??.symbol()?;
        (symbol.kind() == SymbolKind::Intrinsic).then(|| self.text(symbol.name))
    }
}

/// Each family leaves the opcodes that are not its own to the next. `None` says that an operand is missing.
struct Decoder<'f> {
    function: &'f Function,
    inst: Inst,
    opcode: Opcode,
    sources: &'f [Operand],
}

impl<'f> Decoder<'f> {
    fn result(&self, index: usize) -> Option<Reg> {
        self.function.results(self.inst).nth(index)
    }

    fn results(&self) -> Regs {
        self.function.results(self.inst).collect()
    }

    fn reg(&self, index: usize) -> Option<Reg> {
        self.sources.get(index)?.reg()
    }

    fn regs(&self) -> Regs {
        self.function.source_regs(self.inst).collect()
    }

    fn name(&self) -> Option<&'f str> {
        Some(self.function.text(self.sources.first()?.symbol()?.name))
    }

    fn access(&self) -> Option<MemOperand> {
        self.function.memory(self.inst).first().copied()
    }

    fn control(&self) -> Option<View<'f>> {
        let &Decoder { function, inst, opcode, sources } = self;
        Some(match (opcode, sources) {
            (TARGET, _) => View::Target { name: function.opcode_name(inst), results: self.results(), sources },
            (COPY, &[from, ..]) => View::Copy { to: function.operands(inst)[0], from },
            (DBG_VALUE | DBG_VALUE_LIST, _) => View::DebugValue { operands: sources },
            (G_PHI, _) => View::Phi { result: self.result(0)?, inputs: function.phi_inputs(inst).collect() },
            (G_BR, &[Operand::Block(target)]) => View::Jump { target },
            (G_BRCOND, &[_, Operand::Block(target)]) => View::Branch { condition: self.reg(0)?, target },
            (G_BRJT, &[_, Operand::JumpTable(table), _]) => {
                let targets = function.jump_table(table)?;
                View::JumpByTable { address: self.reg(0)?, index: self.reg(2)?, table, targets }
            }
            (G_BRINDIRECT, _) => View::IndirectJump { address: self.reg(0)? },
            (G_TRAP, _) => View::Trap { code: None },
            (G_UBSANTRAP, &[Operand::Imm(code)]) => View::Trap { code: Some(code as u8) },
            (ABI_PARAMS, _) => View::Parameters { values: self.results() },
            (ABI_CALL, [Operand::Reg(address), ..]) => {
                View::IndirectCall { address: address.reg, results: self.results(), arguments: self.regs()[1..].into() }
            }
            (ABI_CALL, _) => View::Call { callee: self.name()?, results: self.results(), arguments: self.regs() },
            (ABI_RETURN, _) => View::Return { values: self.regs() },
            (_, [_, arguments @ ..]) if opcode.is_intrinsic() => {
                View::Intrinsic { name: self.name()?, results: self.results(), arguments }
            }
            _ => return self.address(),
        })
    }

    fn address(&self) -> Option<View<'f>> {
        let result = || self.result(0);
        Some(match (self.opcode, self.sources) {
            (G_FRAME_INDEX, &[Operand::Stack(object)]) => View::StackAddress { result: result()?, object },
            (G_FRAME_INDEX, &[Operand::FixedStack(object)]) => View::FixedStackAddress { result: result()?, object },
            (G_CONSTANT_POOL, &[Operand::Pooled(constant)]) => View::PoolAddress { result: result()?, constant },
            (G_GLOBAL_VALUE, &[Operand::Symbol(symbol)]) => {
                View::GlobalAddress { result: result()?, name: self.name()?, offset: symbol.offset() }
            }
            (G_JUMP_TABLE, &[Operand::JumpTable(table)]) => {
                View::JumpTableAddress { result: result()?, table, targets: self.function.jump_table(table)? }
            }
            (opcode @ (G_BLOCK_ADDR | G_PTRAUTH_GLOBAL_VALUE | G_GLOBAL_VALUE | G_CONSTANT_POOL), operands) => {
                View::OpaqueAddress { opcode, result: result()?, operands }
            }
            (G_DYN_STACKALLOC, &[_, Operand::Imm(align)]) => {
                View::StackAllocation { result: result()?, size: self.reg(0)?, align }
            }
            (G_VAARG, &[_, Operand::Imm(align)]) => View::NextArgument { result: result()?, list: self.reg(0)?, align },
            _ => return self.memory(),
        })
    }

    fn memory(&self) -> Option<View<'f>> {
        let opcode = self.opcode;
        let accesses = self.function.memory(self.inst);
        Some(match (opcode, self.sources) {
            (G_LOAD | G_SEXTLOAD | G_ZEXTLOAD, _) => {
                View::Load { opcode, result: self.result(0)?, address: self.reg(0)?, memory: self.access()? }
            }
            (G_STORE, _) => View::Store { value: self.reg(0)?, address: self.reg(1)?, memory: self.access()? },
            (G_INDEXED_LOAD | G_INDEXED_SEXTLOAD | G_INDEXED_ZEXTLOAD, _) => {
                View::IndexedLoad { opcode, result: self.result(0)?, index: self.indexing()?, memory: self.access()? }
            }
            (G_INDEXED_STORE, _) => {
                View::IndexedStore { value: self.reg(0)?, index: self.indexing()?, memory: self.access()? }
            }
            (G_MEMCPY | G_MEMCPY_INLINE | G_MEMMOVE, _) => {
                View::BlockCopy { opcode, to: self.reg(0)?, from: self.reg(1)?, length: self.reg(2)?, memory: accesses }
            }
            (G_MEMSET, _) => {
                View::BlockFill { to: self.reg(0)?, byte: self.reg(1), length: self.reg(2)?, memory: accesses }
            }
            (G_BZERO, _) => View::BlockFill { to: self.reg(0)?, byte: None, length: self.reg(1)?, memory: accesses },
            (G_PREFETCH, &[_, Operand::Imm(write), Operand::Imm(locality), Operand::Imm(data)]) => {
                View::Prefetch { address: self.reg(0)?, is_write: write != 0, locality, is_data: data != 0 }
            }
            (G_ATOMIC_CMPXCHG | G_ATOMIC_CMPXCHG_WITH_SUCCESS, _) => View::CompareExchange {
                old: self.result(0)?,
                success: self.result(1),
                address: self.reg(0)?,
                expected: self.reg(1)?,
                new: self.reg(2)?,
                memory: self.access()?,
            },
            _ if opcode.is_atomic_rmw() => {
                let &[address, value] = &self.regs()[..] else { return None };
                View::AtomicUpdate { opcode, old: self.result(0)?, address, value, memory: self.access()? }
            }
            // The first operand counts C's `consume` too, which lies below `acquire`.
            (G_FENCE, &[Operand::Imm(ordering @ 4..8), Operand::Imm(scope)]) => {
                View::Fence { ordering: AtomicOrdering::ALL[ordering as usize - 1], is_single_thread: scope == 0 }
            }
            _ => return self.vector(),
        })
    }

    /// The updated address is the last result, and the other three are the last sources.
    fn indexing(&self) -> Option<Indexing> {
        let &[.., base, offset, Operand::Imm(is_pre_indexed)] = self.sources else { return None };
        let updated = self.function.results(self.inst).next_back()?;
        Some(Indexing { base: base.reg()?, offset: offset.reg()?, updated, is_pre_indexed: is_pre_indexed != 0 })
    }

    fn vector(&self) -> Option<View<'f>> {
        let opcode = self.opcode;
        let result = || self.result(0);
        Some(match (opcode, self.sources) {
            (G_MERGE_VALUES, _) => View::Merge { result: result()?, parts: self.regs() },
            (G_UNMERGE_VALUES, _) => View::Unmerge { parts: self.results(), source: self.reg(0)? },
            (G_BUILD_VECTOR | G_BUILD_VECTOR_TRUNC | G_CONCAT_VECTORS, _) => {
                View::BuildVector { opcode, result: result()?, pieces: self.regs() }
            }
            (G_EXTRACT_VECTOR_ELT, _) => {
                View::ExtractLane { result: result()?, vector: self.reg(0)?, index: self.reg(1)? }
            }
            (G_INSERT_VECTOR_ELT, _) => {
                View::InsertLane { result: result()?, vector: self.reg(0)?, lane: self.reg(1)?, index: self.reg(2)? }
            }
            (G_SHUFFLE_VECTOR, &[_, _, Operand::Mask(mask)]) => {
                let mask = self.function.mask(mask);
                View::Shuffle { result: result()?, left: self.reg(0)?, right: self.reg(1)?, mask }
            }
            (G_VSCALE | G_STEP_VECTOR, &[factor]) => {
                View::Scaled { opcode, result: result()?, factor: self.function.operand_value(factor)? }
            }
            _ => return self.arithmetic(),
        })
    }

    fn arithmetic(&self) -> Option<View<'f>> {
        let opcode = self.opcode;
        let result = || self.result(0);
        Some(match (opcode, self.sources) {
            (G_CONSTANT | G_FCONSTANT, &[value]) => {
                View::Constant { result: result()?, value: self.function.operand_value(value)? }
            }
            (G_IMPLICIT_DEF, _) => View::Undefined { result: result()? },
            (G_ICMP, &[Operand::IntPredicate(predicate), ..]) => {
                View::Compare { predicate, result: result()?, left: self.reg(1)?, right: self.reg(2)? }
            }
            (G_FCMP, &[Operand::FloatPredicate(predicate), ..]) => {
                View::FloatCompare { predicate, result: result()?, left: self.reg(1)?, right: self.reg(2)? }
            }
            (G_SELECT, _) => {
                let &[condition, if_true, if_false] = &self.regs()[..] else { return None };
                View::Select { result: result()?, condition, if_true, if_false }
            }
            (G_UADDO | G_SADDO | G_USUBO | G_SSUBO | G_UMULO | G_SMULO | G_UADDE | G_SADDE | G_USUBE | G_SSUBE, _) => {
                let &[result, carry_out] = &self.results()[..] else { return None };
                View::Carry {
                    opcode,
                    result,
                    carry_out,
                    left: self.reg(0)?,
                    right: self.reg(1)?,
                    carry_in: self.reg(2),
                }
            }
            (G_UDIVREM | G_SDIVREM, _) => {
                let &[quotient, remainder] = &self.results()[..] else { return None };
                View::DivRem { opcode, quotient, remainder, left: self.reg(0)?, right: self.reg(1)? }
            }
            (G_READ_REGISTER, &[name]) => View::ReadRegister { result: result()?, name },
            (G_WRITE_REGISTER, &[name, _]) => View::WriteRegister { name, value: self.reg(1)? },
            _ => return self.by_shape(),
        })
    }

    fn by_shape(&self) -> Option<View<'f>> {
        let opcode = self.opcode;
        let regs = self.regs();
        Some(match (&self.results()[..], &regs[..], self.sources) {
            (&[result], _, &[.., Operand::Imm(immediate)]) => {
                View::WithImmediate { opcode, result, sources: regs, immediate }
            }
            _ if regs.len() != self.sources.len() => return None,
            ([], [], _) => View::Effect { opcode },
            ([], &[value], _) => View::WriteState { opcode, value },
            (&[result], [], _) => View::ReadState { opcode, result },
            (&[result], &[source], _) => View::Unary { opcode, result, source },
            (&[result], &[left, right], _) => View::Binary { opcode, result, left, right },
            (&[result], &[x, y, z], _) => View::Ternary { opcode, result, sources: [x, y, z] },
            (&[first, second], &[source], _) => View::TwoResults { opcode, results: [first, second], source },
            _ => return None,
        })
    }
}
