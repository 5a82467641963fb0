//! Typed views of instructions, for an instruction selector to `match` on.

use crate::{AtomicOrdering, Block, FloatPredicate, IntPredicate, MemOperand, Opcode, Operand, Reg, Regs, WideInt};

/// An instruction with its operands named. Every well-formed generic instruction has a variant.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum View<'f> {
    /// `G_CONSTANT` or `G_FCONSTANT`, as bits.
    Constant { result: Reg, value: WideInt },
    /// `G_IMPLICIT_DEF`.
    Undefined { result: Reg },
    /// `COPY`, to or from a physical register too.
    Copy { to: Operand, from: Operand },
    /// A generic opcode with one result and one source, casts included.
    Unary { opcode: Opcode, result: Reg, source: Reg },
    /// A generic opcode with one result and two sources.
    Binary { opcode: Opcode, result: Reg, left: Reg, right: Reg },
    /// A generic opcode with one result and three sources, such as `G_FMA`, `G_FSHL` or `G_UBFX`.
    Ternary { opcode: Opcode, result: Reg, sources: [Reg; 3] },
    /// `G_FSINCOS`, `G_FMODF` or `G_FFREXP`.
    TwoResults { opcode: Opcode, results: [Reg; 2], source: Reg },
    /// A generic opcode with one result, whose last operand is an immediate: `G_SEXT_INREG`, a `G_ASSERT_` hint,
    /// `G_EXTRACT`, `G_INSERT`, their subvector forms, `G_IS_FPCLASS`, `G_INTRINSIC_FPTRUNC_ROUND` or fixed-point arithmetic.
    WithImmediate { opcode: Opcode, result: Reg, sources: Regs, immediate: i64 },
    /// `G_VSCALE` or `G_STEP_VECTOR`.
    Scaled { opcode: Opcode, result: Reg, factor: WideInt },
    /// `G_ICMP`.
    Compare { predicate: IntPredicate, result: Reg, left: Reg, right: Reg },
    /// `G_FCMP`.
    FloatCompare { predicate: FloatPredicate, result: Reg, left: Reg, right: Reg },
    /// `G_SELECT`.
    Select { result: Reg, condition: Reg, if_true: Reg, if_false: Reg },
    /// `G_LOAD`, `G_SEXTLOAD` or `G_ZEXTLOAD`.
    Load { opcode: Opcode, result: Reg, address: Reg, memory: MemOperand },
    /// `G_STORE`.
    Store { value: Reg, address: Reg, memory: MemOperand },
    /// `G_FRAME_INDEX` of a stack object.
    StackAddress { result: Reg, object: u32 },
    /// `G_GLOBAL_VALUE`.
    GlobalAddress { result: Reg, name: &'f str, offset: i32 },
    /// `G_FRAME_INDEX` of a [fixed object](crate::Function::fixed_objects).
    FixedStackAddress { result: Reg, object: u32 },
    /// `G_CONSTANT_POOL`.
    PoolAddress { result: Reg, constant: u32 },
    /// `G_BLOCK_ADDR`, `G_PTRAUTH_GLOBAL_VALUE`, or any address whose operand only the IR module explains.
    OpaqueAddress { opcode: Opcode, result: Reg, operands: &'f [Operand] },
    /// `G_PHI`.
    Phi { result: Reg, inputs: Vec<(Reg, Block)> },
    /// `G_BR`.
    Jump { target: Block },
    /// `G_BRCOND`.
    Branch { condition: Reg, target: Block },
    /// An addition, a subtraction or a multiplication with a carry or an overflow flag, such as `G_UADDO` or `G_SSUBE`.
    Carry { opcode: Opcode, result: Reg, carry_out: Reg, left: Reg, right: Reg, carry_in: Option<Reg> },
    /// `G_UDIVREM` or `G_SDIVREM`.
    DivRem { opcode: Opcode, quotient: Reg, remainder: Reg, left: Reg, right: Reg },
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
    /// One of the `G_INDEXED_` loads.
    IndexedLoad { opcode: Opcode, result: Reg, index: Indexing, memory: MemOperand },
    /// `G_INDEXED_STORE`.
    IndexedStore { value: Reg, index: Indexing, memory: MemOperand },
    /// `G_MEMCPY`, `G_MEMCPY_INLINE` or `G_MEMMOVE`.
    BlockCopy { opcode: Opcode, to: Reg, from: Reg, length: Reg, memory: &'f [MemOperand] },
    /// `G_MEMSET`, or with no byte `G_BZERO`.
    BlockFill { to: Reg, byte: Option<Reg>, length: Reg, memory: &'f [MemOperand] },
    /// `G_PREFETCH`.
    Prefetch { address: Reg, is_write: bool, locality: i64, is_data: bool },
    /// `G_DYN_STACKALLOC`.
    StackAllocation { result: Reg, size: Reg, align: i64 },
    /// `G_VAARG`.
    NextArgument { result: Reg, list: Reg, align: i64 },
    /// A read of the machine's state, such as `G_STACKSAVE`, `G_GET_FPENV` or `G_READCYCLECOUNTER`.
    ReadState { opcode: Opcode, result: Reg },
    /// A write of the machine's state, such as `G_STACKRESTORE`, `G_SET_ROUNDING` or `G_VASTART`.
    WriteState { opcode: Opcode, value: Reg },
    /// An effect with no operand, such as `G_RESET_FPENV` or `G_DEBUGTRAP`.
    Effect { opcode: Opcode },
    /// `G_READ_REGISTER`. The name is a metadata operand.
    ReadRegister { result: Reg, name: Operand },
    /// `G_WRITE_REGISTER`.
    WriteRegister { name: Operand, value: Reg },
    /// `DBG_VALUE` or `DBG_VALUE_LIST`.
    DebugValue { operands: &'f [Operand] },
    /// `ABI_PARAMS`.
    Parameters { values: Regs },
    /// `ABI_CALL` of a named function or libcall.
    Call { callee: &'f str, results: Regs, arguments: Regs },
    /// `ABI_RETURN`.
    Return { values: Regs },
    /// A call of an intrinsic.
    Intrinsic { name: &'f str, results: Regs, arguments: &'f [Operand] },
    /// An instruction that the target defines.
    Target { name: &'f str, results: Regs, sources: &'f [Operand] },
    /// A generic instruction that is malformed.
    Other { opcode: Opcode, results: Regs, sources: &'f [Operand] },
}

/// The address of an indexed load or store, which also gives `base + offset`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[allow(missing_docs)]
pub struct Indexing {
    pub base: Reg,
    pub offset: Reg,
    pub updated: Reg,
    /// Whether the access is at the updated address, and not at the base.
    pub is_pre_indexed: bool,
}
