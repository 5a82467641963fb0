//! Typed views of the instructions that [`View`](crate::View) leaves as `Other`, or names only by their shape.

use super::Function;
use crate::op::*;
use crate::{AtomicOrdering, Block, Inst, MemOperand, Opcode, Operand, Reg, Regs};

/// An instruction with its operands named: see [`Function::detail`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Detail<'f> {
    /// An addition, a subtraction or a multiplication with a carry or an overflow flag, such as `G_UADDO` or `G_SSUBE`.
    Carry { opcode: Opcode, result: Reg, carry_out: Reg, left: Reg, right: Reg, carry_in: Option<Reg> },
    /// `G_UDIVREM` or `G_SDIVREM`.
    DivRem { opcode: Opcode, quotient: Reg, remainder: Reg, left: Reg, right: Reg },
    /// `G_SEXT_INREG`.
    SignExtendInReg { result: Reg, source: Reg, bits: u32 },
    /// `G_MERGE_VALUES`, with the least significant part first.
    Merge { result: Reg, parts: Regs },
    /// `G_UNMERGE_VALUES`, with the least significant part or the first lane first.
    Unmerge { parts: Regs, source: Reg },
    /// `G_BUILD_VECTOR`, `G_BUILD_VECTOR_TRUNC` or `G_CONCAT_VECTORS`.
    BuildVector { opcode: Opcode, result: Reg, pieces: Regs },
    /// `G_EXTRACT_VECTOR_ELT`.
    ExtractLane { result: Reg, vector: Reg, index: Reg },
    /// `G_INSERT_VECTOR_ELT`.
    InsertLane { result: Reg, vector: Reg, lane: Reg, index: Reg },
    /// `G_SHUFFLE_VECTOR`. In the mask, -1 is an undefined lane.
    Shuffle { result: Reg, left: Reg, right: Reg, mask: &'f [i32] },
    /// `G_JUMP_TABLE`.
    JumpTableAddress { result: Reg, table: u32, targets: &'f [Block] },
    /// `G_BRJT`.
    JumpByTable { address: Reg, index: Reg, table: u32, targets: &'f [Block] },
    /// `G_BRINDIRECT`.
    IndirectJump { address: Reg },
    /// `ABI_CALL` of an address.
    IndirectCall { address: Reg, results: Regs, arguments: Regs },
    /// `G_TRAP`, or `G_UBSANTRAP` with its code.
    Trap { code: Option<u8> },
    /// One of the `G_ATOMICRMW_` opcodes.
    AtomicUpdate { opcode: Opcode, old: Reg, address: Reg, value: Reg, memory: MemOperand },
    /// `G_ATOMIC_CMPXCHG`, or `G_ATOMIC_CMPXCHG_WITH_SUCCESS`.
    CompareExchange { old: Reg, success: Option<Reg>, address: Reg, expected: Reg, new: Reg, memory: MemOperand },
    /// `G_FENCE`.
    Fence { ordering: AtomicOrdering, is_single_thread: bool },
}

impl Function {
    /// The operands by name, of an instruction for which [`Function::view`] has no variant of its own.
    ///
    /// ```
    /// use gisel_mir::{Builder, Detail, Function, Type, op};
    ///
    /// let mut function = Function::new("f", Default::default());
    /// let b = Builder::new(&mut function);
    /// let [x, y] = b.parameters([Type::S8, Type::S8]);
    /// let (_, carry) = b.with_overflow(op::G_UADDO, x, y, None);
    ///
    /// let addition = function.def(carry).unwrap();
    /// assert!(matches!(function.detail(addition), Some(Detail::Carry { carry_in: None, .. })));
    /// ```
    pub fn detail(&self, inst: Inst) -> Option<Detail<'_>> {
        let opcode = self.opcode(inst);
        let sources = self.sources(inst);
        let result = |index: usize| self.results(inst).nth(index);
        let source = |index: usize| self.source_reg(inst, index);
        let memory = || self.memory(inst).first().copied();
        let results = || self.results(inst).collect();
        let operands = || self.source_regs(inst).collect();
        Some(match (opcode, sources) {
            (G_UADDO | G_SADDO | G_USUBO | G_SSUBO | G_UMULO | G_SMULO | G_UADDE | G_SADDE | G_USUBE | G_SSUBE, _) => {
                let left = source(0)?;
                let right = source(1)?;
                let carry_in = source(2);
                Detail::Carry { opcode, result: result(0)?, carry_out: result(1)?, left, right, carry_in }
            }
            (G_UDIVREM | G_SDIVREM, _) => {
                let left = source(0)?;
                let right = source(1)?;
                Detail::DivRem { opcode, quotient: result(0)?, remainder: result(1)?, left, right }
            }
            (G_SEXT_INREG, &[_, Operand::Imm(bits)]) => {
                Detail::SignExtendInReg { result: result(0)?, source: source(0)?, bits: bits.try_into().ok()? }
            }
            (G_MERGE_VALUES, _) => Detail::Merge { result: result(0)?, parts: operands() },
            (G_UNMERGE_VALUES, _) => Detail::Unmerge { parts: results(), source: source(0)? },
            (G_BUILD_VECTOR | G_BUILD_VECTOR_TRUNC | G_CONCAT_VECTORS, _) => {
                Detail::BuildVector { opcode, result: result(0)?, pieces: operands() }
            }
            (G_EXTRACT_VECTOR_ELT, _) => {
                Detail::ExtractLane { result: result(0)?, vector: source(0)?, index: source(1)? }
            }
            (G_INSERT_VECTOR_ELT, _) => {
                Detail::InsertLane { result: result(0)?, vector: source(0)?, lane: source(1)?, index: source(2)? }
            }
            (G_SHUFFLE_VECTOR, &[_, _, Operand::Mask(mask)]) => {
                Detail::Shuffle { result: result(0)?, left: source(0)?, right: source(1)?, mask: self.mask(mask) }
            }
            (G_JUMP_TABLE, &[Operand::JumpTable(table)]) => {
                Detail::JumpTableAddress { result: result(0)?, table, targets: self.jump_table(table)? }
            }
            (G_BRJT, &[_, Operand::JumpTable(table), _]) => {
                Detail::JumpByTable { address: source(0)?, index: source(2)?, table, targets: self.jump_table(table)? }
            }
            (G_BRINDIRECT, _) => Detail::IndirectJump { address: source(0)? },
            (ABI_CALL, _) => {
                let arguments = self.source_regs(inst).skip(1).collect();
                Detail::IndirectCall { address: source(0)?, results: results(), arguments }
            }
            (G_TRAP, _) => Detail::Trap { code: None },
            (G_UBSANTRAP, &[Operand::Imm(code)]) => Detail::Trap { code: Some(code as u8) },
            (G_ATOMIC_CMPXCHG | G_ATOMIC_CMPXCHG_WITH_SUCCESS, _) => {
                let address = source(0)?;
                let expected = source(1)?;
                let new = source(2)?;
                Detail::CompareExchange {
                    old: result(0)?,
                    success: result(1),
                    address,
                    expected,
                    new,
                    memory: memory()?,
                }
            }
            _ if opcode.is_atomic_rmw() => {
                let address = source(0)?;
                let value = source(1)?;
                Detail::AtomicUpdate { opcode, old: result(0)?, address, value, memory: memory()? }
            }
            // The first operand counts C's `consume` too, which lies below `acquire`.
            (G_FENCE, &[Operand::Imm(ordering @ 4..8), Operand::Imm(scope)]) => {
                Detail::Fence { ordering: AtomicOrdering::ALL[ordering as usize - 1], is_single_thread: scope == 0 }
            }
            _ => return None,
        })
    }
}
