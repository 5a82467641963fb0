//! Selected code: flat arrays of machine instructions in SSA form, with block parameters and no critical edge.

use std::ops::Range;

use gisel_legalizer::mir;
use regalloc2::{Block, InstRange, PRegSet, RegClass, VReg};
use smallvec::SmallVec;

use crate::machine::template::Template;
use crate::machine::{InstructionId, Machine};

/// An object whose place only the frame knows.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum FrameObject {
    Local(u32),
    Fixed(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operand {
    /// The instruction's register operand of this number.
    Allocated(usize),
    /// A register that is in no class.
    Reserved(&'static str),
    Immediate(i64),
    /// A base address, to which the next operand is added.
    Frame(FrameObject),
    /// A global, a libcall, a pooled constant, a jump table or the address of a block.
    Symbol(mir::Operand),
    /// The part of its address that an offset holds.
    LowPart(mir::Operand),
    /// An entry of [`Code::literals`].
    Literal(usize),
    /// The first successor of the block.
    Target,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Opcode {
    /// Defines the registers in which the function's arguments arrive.
    Arguments,
    Machine(InstructionId),
    /// An entry of [`Code::inline_assembly`].
    Inline(u32),
    /// Adds this to the stack pointer around a call, unless the frame has room for the arguments.
    AdjustStack(i32),
    /// Does nothing. It follows what sets a flag, and becomes the move to a register if that is needed.
    Placeholder,
    /// Moves its second operand to its first.
    Copy,
    Jump,
    Unreachable,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Flow {
    Next,
    /// The call of a function such as `setjmp`.
    ReturnsTwice,
    Branch,
    /// A return, a tail call or an end that is never reached.
    Exit,
}

pub(crate) struct Inst {
    pub(crate) opcode: Opcode,
    pub(crate) flow: Flow,
    pub(crate) operands: Range<u32>,
    pub(crate) registers: Range<u32>,
    pub(crate) clobbers: PRegSet,
}

#[derive(Default)]
pub(crate) struct BlockData {
    pub(crate) insts: Range<u32>,
    pub(crate) parameters: SmallVec<[VReg; 4]>,
    /// What a jump passes to the parameters of its successor.
    pub(crate) arguments: SmallVec<[VReg; 4]>,
    pub(crate) successors: SmallVec<[Block; 2]>,
    pub(crate) predecessors: SmallVec<[Block; 2]>,
}

#[derive(Default)]
pub(crate) struct Code {
    pub(crate) blocks: Vec<BlockData>,
    pub(crate) insts: Vec<Inst>,
    pub(crate) operands: Vec<Operand>,
    pub(crate) registers: Vec<regalloc2::Operand>,
    pub(crate) register_count: usize,
    /// The constants that are loaded from memory, each with its width.
    pub(crate) literals: indexmap::IndexSet<(i64, u32), rustc_hash::FxBuildHasher>,
    pub(crate) inline_assembly: Vec<Template>,
    pub(crate) jump_tables: Vec<(u32, Vec<Block>)>,
    /// The blocks whose addresses are taken, each with its label.
    pub(crate) labels: Vec<(String, Block)>,
    pub(crate) has_calls: bool,
    /// Whether the code itself writes the stack pointer, as a dynamic allocation does.
    pub(crate) moves_stack_pointer: bool,
    /// The most bytes of arguments that a call has on the stack.
    pub(crate) call_frame_size: u32,
    /// How many spill slots a register of each bank takes.
    slots: [usize; 3],
}

fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl Code {
    pub(crate) fn new(machine: &Machine) -> Self {
        let mut code = Code::default();
        for (slots, bank) in code.slots.iter_mut().zip(&machine.banks) {
            *slots = bank.bytes.div_ceil(machine.bank(RegClass::Int).bytes) as usize;
        }
        code
    }

    pub(crate) fn operands_of(&self, inst: &Inst) -> &[Operand] {
        &self.operands[span(&inst.operands)]
    }

    pub(crate) fn new_register(&mut self, bank: RegClass) -> VReg {
        self.register_count += 1;
        VReg::new(self.register_count - 1, bank)
    }

    /// Puts another instruction in the place of one.
    pub(crate) fn replace(
        &mut self,
        at: usize,
        opcode: Opcode,
        operands: &[Operand],
        registers: &[regalloc2::Operand],
    ) {
        self.push((opcode, Flow::Next), operands, registers, PRegSet::empty());
        self.insts.swap_remove(at);
    }

    pub(crate) fn push(
        &mut self,
        (opcode, flow): (Opcode, Flow),
        operands: &[Operand],
        registers: &[regalloc2::Operand],
        clobbers: PRegSet,
    ) {
        fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Range<u32> {
            pool.extend_from_slice(items);
            (pool.len() - items.len()) as u32..pool.len() as u32
        }
        let operands = append(&mut self.operands, operands);
        let registers = append(&mut self.registers, registers);
        self.insts.push(Inst { opcode, flow, operands, registers, clobbers });
    }
}

impl regalloc2::Function for Code {
    fn num_insts(&self) -> usize {
        self.insts.len()
    }

    fn num_blocks(&self) -> usize {
        self.blocks.len()
    }

    fn entry_block(&self) -> Block {
        Block::new(0)
    }

    fn block_insns(&self, block: Block) -> InstRange {
        let insts = span(&self.blocks[block.index()].insts);
        InstRange::new(regalloc2::Inst::new(insts.start), regalloc2::Inst::new(insts.end))
    }

    fn block_succs(&self, block: Block) -> &[Block] {
        &self.blocks[block.index()].successors
    }

    fn block_preds(&self, block: Block) -> &[Block] {
        &self.blocks[block.index()].predecessors
    }

    fn block_params(&self, block: Block) -> &[VReg] {
        &self.blocks[block.index()].parameters
    }

    fn is_ret(&self, inst: regalloc2::Inst) -> bool {
        self.insts[inst.index()].flow == Flow::Exit
    }

    fn is_branch(&self, inst: regalloc2::Inst) -> bool {
        self.insts[inst.index()].flow == Flow::Branch
    }

    fn branch_blockparams(&self, block: Block, _: regalloc2::Inst, _: usize) -> &[VReg] {
        &self.blocks[block.index()].arguments
    }

    fn inst_operands(&self, inst: regalloc2::Inst) -> &[regalloc2::Operand] {
        &self.registers[span(&self.insts[inst.index()].registers)]
    }

    fn inst_clobbers(&self, inst: regalloc2::Inst) -> PRegSet {
        self.insts[inst.index()].clobbers
    }

    fn num_vregs(&self) -> usize {
        self.register_count
    }

    fn spillslot_size(&self, bank: RegClass) -> usize {
        self.slots[bank as usize].max(1)
    }
}
