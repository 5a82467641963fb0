//! Instructions: their content, and apart from it, their order.

use std::ops::Range;

use smallvec::SmallVec;

use super::Function;
use crate::{
    Block, Flags, Inst, MemOperand, Opcode, Operand, Operation, OriginId, Properties, Reg, RegFlags, Symbol,
    TargetOpcode,
};

/// What an instruction is, apart from its operands.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub(crate) opcode: Opcode,
    pub(crate) name: Option<Symbol>,
    pub(crate) flags: Flags,
    pub(crate) origin: Option<OriginId>,
}

#[derive(Clone, Copy)]
pub(super) struct InstData {
    opcode: Opcode,
    memory_count: u16,
    name: Option<Symbol>,
    flags: Flags,
    origin: Option<OriginId>,
    first_operand: u32,
    operand_count: u32,
    result_count: u32,
    first_memory: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    previous: Option<Inst>,
    next: Option<Inst>,
    /// What all instructions of one block share. It is `None` once the instruction is erased.
    mark: Option<Block>,
}

/// Shared by an instruction and all that it is rewritten to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    pub(crate) line: u32,
    pub(crate) column: u32,
    pub(crate) debug_location: Option<Symbol>,
    /// Trailing operands that pass through, such as `pcsections !0`.
    pub(crate) annotations: Option<Symbol>,
    pub(crate) tag: Option<u32>,
}

const _: () = assert!(size_of::<InstData>() == 32 && size_of::<Link>() == 12);

/// A place between instructions.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Position {
    /// Just before an instruction.
    Before(Inst),
    /// After the last instruction of a block.
    End(Block),
}

impl Function {
    #[inline]
    fn data(&self, inst: Inst) -> &InstData {
        &self.body.insts[inst.index()]
    }

    #[inline]
    fn data_mut(&mut self, inst: Inst) -> &mut InstData {
        let data = &mut self.body.insts[inst.index()];
        self.body.journal.note_inst(inst, *data);
        data
    }

    #[inline]
    pub(super) fn slots(&self, inst: Inst) -> Range<usize> {
        let first = self.data(inst).first_operand as usize;
        let count = self.data(inst).operand_count as usize;
        first..first + count
    }

    /// How many instructions were ever made; [`Inst::index`] is below it.
    #[inline]
    #[doc(hidden)]
    pub fn inst_capacity(&self) -> usize {
        self.body.insts.len()
    }

    /// The instructions made since [`Function::inst_capacity`] was `capacity`, oldest first, erased ones too.
    #[doc(hidden)]
    pub fn insts_since(&self, capacity: usize) -> impl DoubleEndedIterator<Item = Inst> + ExactSizeIterator + use<> {
        (capacity..self.inst_capacity()).map(Inst::new)
    }

    /// The opcode.
    #[inline]
    pub fn opcode(&self, inst: Inst) -> Opcode {
        self.data(inst).opcode
    }

    /// The name of the opcode, also for a target's own instruction.
    #[inline(always)]
    pub fn opcode_name(&self, inst: Inst) -> &str {
        match self.data(inst).name {
            Some(name) => self.text(name),
            None => self.opcode(inst).name(),
        }
    }

    /// The id of a target's instruction, if its [target](Function::target_info) declares it.
    #[inline]
    pub fn target_opcode(&self, inst: Inst) -> Option<TargetOpcode> {
        self.resolved_opcode(self.data(inst).name?)?.declared
    }

    #[inline]
    pub(super) fn target_properties(&self, inst: Inst) -> Option<Properties> {
        self.resolved_opcode(self.data(inst).name?)?.properties
    }

    /// The flags.
    #[inline]
    pub fn flags(&self, inst: Inst) -> Flags {
        self.data(inst).flags
    }

    pub(super) fn set_origin(&mut self, inst: Inst, origin: OriginId) {
        self.data_mut(inst).origin = Some(origin);
    }

    /// Replaces the flags.
    #[inline]
    pub fn set_flags(&mut self, inst: Inst, flags: Flags) {
        if flags != self.flags(inst) {
            self.data_mut(inst).flags = flags;
        }
    }

    /// All operands, results first.
    #[inline]
    pub fn operands(&self, inst: Inst) -> &[Operand] {
        &self.body.operands[self.slots(inst)]
    }

    /// The number of operands before the `=`.
    #[inline]
    pub fn result_count(&self, inst: Inst) -> usize {
        self.data(inst).result_count as usize
    }

    /// The virtual registers before the `=`.
    #[inline]
    pub fn results(&self, inst: Inst) -> impl DoubleEndedIterator<Item = Reg> + '_ {
        self.operands(inst)[..self.result_count(inst)].iter().filter_map(|operand| operand.reg())
    }

    /// The operands after the opcode.
    #[inline]
    pub fn sources(&self, inst: Inst) -> &[Operand] {
        &self.operands(inst)[self.result_count(inst)..]
    }

    /// The virtual registers after the opcode.
    #[inline]
    pub fn source_regs(&self, inst: Inst) -> impl DoubleEndedIterator<Item = Reg> + '_ {
        self.sources(inst).iter().filter_map(|operand| operand.reg())
    }

    /// The memory operands.
    #[inline(always)]
    pub fn memory(&self, inst: Inst) -> &[MemOperand] {
        let data = self.data(inst);
        match data.memory_count {
            0 => &[],
            count => &self.body.memory[data.first_memory as usize..][..count.into()],
        }
    }

    /// The instruction as a value. Result types are [plain](crate::Type::plain).
    #[inline]
    pub fn operation(&self, inst: Inst) -> Operation {
        let InstData { opcode, name, flags, .. } = *self.data(inst);
        let mut results = SmallVec::new();
        self.results(inst).for_each(|reg| results.push(self.ty(reg).plain()));
        let mut operation =
            Operation { opcode, name, flags, results, sources: SmallVec::new(), memory: SmallVec::new() };
        self.sources(inst).iter().for_each(|&source| operation.sources.push(source));
        self.memory(inst).iter().for_each(|&access| operation.memory.push(access));
        operation
    }

    /// What the instruction, or the one that it was rewritten from, came from.
    #[inline]
    #[doc(hidden)]
    pub fn origin(&self, inst: Inst) -> Option<OriginId> {
        self.data(inst).origin
    }

    #[inline]
    pub(crate) fn origin_data(&self, origin: Option<OriginId>) -> Origin {
        origin.map_or_else(Origin::default, |origin| self.body.origins[origin.index()])
    }

    pub(crate) fn new_origin(&mut self, origin: Origin) -> OriginId {
        self.body.origins.push(origin);
        OriginId::new(self.body.origins.len() - 1)
    }

    pub(crate) fn set_debug_location(&mut self, origin: OriginId, node: &str) {
        self.body.origins[origin.index()].debug_location = Some(self.intern(node));
    }

    /// The backend's own tag: see [`Builder::set_tag`](crate::Builder::set_tag). It survives every rewrite.
    pub fn tag(&self, inst: Inst) -> Option<u32> {
        self.origin_data(self.origin(inst)).tag
    }

    /// The debug location, as MIR spells it.
    pub fn debug_location(&self, inst: Inst) -> Option<&str> {
        self.origin_data(self.origin(inst)).debug_location.map(|text| self.text(text))
    }

    /// The line and column in the text that the instruction came from.
    pub fn source_position(&self, inst: Inst) -> Option<(u32, u32)> {
        let Origin { line, column, .. } = self.origin_data(self.origin(inst));
        (line > 0).then_some((line, column))
    }

    /// Replaces operand `index`, counting results.
    #[inline]
    pub fn set_operand(&mut self, inst: Inst, index: usize, operand: Operand) {
        let &InstData { opcode, first_operand, operand_count, .. } = self.data(inst);
        assert!(index < operand_count as usize, "the instruction has no such operand");
        let slot = first_operand as usize + index;
        let (mut lists, operands) = self.body.use_lists(inst, opcode);
        let old = std::mem::replace(&mut operands[slot], operand);
        lists.unlink(slot, &old);
        lists.link(slot, &operand);
        self.body.journal.note_operand(slot, old);
        if matches!(old, Operand::Phys(..)) || matches!(operand, Operand::Phys(..)) {
            self.forget_accesses_of(inst);
        }
    }

    /// Adds operands at the end.
    #[doc(hidden)]
    pub fn append_operands(&mut self, inst: Inst, operands: &[Operand]) {
        let old = self.slots(inst);
        let first_new = self.body.operands.len();
        if old.end != first_new {
            self.unlink_operands(inst);
            self.data_mut(inst).first_operand = first_new as u32;
            self.body.operands.extend_from_within(old);
        }
        self.body.operands.extend(operands);
        self.body.link_new_operands(inst, self.opcode(inst), first_new);
        self.data_mut(inst).operand_count += operands.len() as u32;
        if operands.iter().any(|operand| matches!(operand, Operand::Phys(..))) {
            self.forget_accesses_of(inst);
        }
    }

    /// The token that says which threads take part in a convergent instruction. It is the last operand, and implicit.
    pub fn convergence_token(&self, inst: Inst) -> Option<Reg> {
        self.sources(inst).last()?.reg().filter(|&token| self.ty(token) == crate::Type::TOKEN)
    }

    /// Removes the last source, and gives it.
    #[doc(hidden)]
    pub fn pop_source(&mut self, inst: Inst) -> Option<Operand> {
        let last = *self.sources(inst).last()?;
        // An immediate is no use of a register.
        self.set_operand(inst, self.operands(inst).len() - 1, Operand::Imm(0));
        self.data_mut(inst).operand_count -= 1;
        Some(last)
    }

    #[inline(always)]
    fn unlink_operands(&mut self, inst: Inst) {
        let slots = self.slots(inst);
        let (mut lists, operands) = self.body.use_lists(inst, self.opcode(inst));
        for slot in slots {
            lists.unlink(slot, &operands[slot]);
        }
    }

    #[inline]
    pub(crate) fn insert(
        &mut self,
        at: Position,
        head: Head,
        results: impl IntoIterator<Item = Operand>,
        sources: impl IntoIterator<Item = Operand>,
        memory: &[MemOperand],
    ) -> Inst {
        let pool = &mut self.body.operands;
        let first = pool.len();
        results.into_iter().for_each(|operand| pool.push(operand));
        let result_count = pool.len() - first;
        sources.into_iter().for_each(|operand| pool.push(operand));
        let inst = self.insert_with_last_operands(at, head, first, result_count);
        memory.iter().for_each(|&access| self.add_memory_operand(inst, access));
        inst
    }

    /// Makes an instruction of the operands that were just put in the pool, from the slot `first` on.
    #[inline(always)]
    pub(crate) fn insert_with_last_operands(&mut self, at: Position, head: Head, first: usize, results: usize) -> Inst {
        let inst = Inst::new(self.body.insts.len());
        self.body.insts.push(InstData {
            opcode: head.opcode,
            name: head.name,
            flags: head.flags,
            origin: head.origin,
            first_operand: first as u32,
            operand_count: (self.body.operands.len() - first) as u32,
            result_count: results as u32,
            first_memory: self.body.memory.len() as u32,
            memory_count: 0,
        });
        let link = self.attach(inst, at);
        self.body.order.push(link);
        self.body.link_new_operands(inst, head.opcode, first);
        if let Some(name) = head.name.filter(|&name| self.resolved_opcode(name).is_none()) {
            self.resolve_opcode(name);
        }
        inst
    }

    /// Gives the newest instruction one more memory operand.
    #[inline]
    pub(crate) fn add_memory_operand(&mut self, inst: Inst, access: MemOperand) {
        let count = &mut self.body.insts[inst.index()].memory_count;
        *count = count.saturating_add(1);
        self.body.memory.push(access);
    }

    /// Calls `look` with an instruction that stands for what `inst` was before an edit. It is in no block and in no
    /// use list, like one that is erased, and is gone afterwards.
    #[doc(hidden)]
    pub fn with_former<T>(
        &mut self,
        inst: Inst,
        (operation, results): (&Operation, &[Reg]),
        look: impl FnOnce(&Function, Inst) -> T,
    ) -> T {
        let former = Inst::new(self.inst_capacity());
        let body = &mut self.body;
        let (first_operand, first_memory) = (body.operands.len(), body.memory.len());
        body.operands.extend(results.iter().map(|&result| Operand::flagged(result, RegFlags::DEF)));
        body.operands.extend(operation.sources());
        body.memory.extend(operation.memory());
        body.insts.push(InstData {
            flags: operation.flags(),
            first_operand: first_operand as u32,
            operand_count: (body.operands.len() - first_operand) as u32,
            result_count: results.len() as u32,
            first_memory: first_memory as u32,
            memory_count: operation.memory().len() as u16,
            ..body.insts[inst.index()]
        });
        body.order.push(Link::default());
        let seen = look(self, former);
        self.body.insts.pop();
        self.body.order.pop();
        self.body.operands.truncate(first_operand);
        self.body.memory.truncate(first_memory);
        seen
    }

    /// Removes an instruction. Its operands can still be read.
    #[inline]
    pub fn erase(&mut self, inst: Inst) {
        if !self.is_erased(inst) {
            self.unlink_operands(inst);
            self.detach(inst);
        }
    }

    /// Moves an instruction.
    pub fn move_inst(&mut self, inst: Inst, to: Position) {
        if to != Position::Before(inst) {
            self.detach(inst);
            self.body.order[inst.index()] = self.attach(inst, to);
            if self.physical_accesses(inst).next().is_some() {
                self.forget_accesses_of(inst);
            }
        }
    }

    /// Moves `first` and all that follows it in `from` to an empty block.
    ///
    /// Only the fewer instructions get a new mark, so cutting a long block many times takes little more than linear time.
    pub(super) fn move_rest(&mut self, first: Inst, from: Block, to: Block) {
        let previous = self.previous(first);
        let last = self.body.blocks[from.index()].last;
        self.link_pair(from, previous, None);
        self.link_pair(to, None, Some(first));
        self.body.blocks[to.index()].last = last;
        let is_rest_shorter = self.insts(from).nth(self.insts(to).zip(self.insts(from)).count()).is_some();
        if !is_rest_shorter {
            let [of_from, of_to] = [from, to].map(|block| self.mark_of(block));
            self.set_mark(from, of_to);
            self.set_mark(to, of_from);
        }
        let shorter = if is_rest_shorter { to } else { from };
        let mut next = self.body.blocks[shorter.index()].first;
        while let Some(inst) = next {
            self.body.order[inst.index()].mark = Some(self.mark_of(shorter));
            next = self.next(inst);
        }
    }

    #[inline]
    fn mark_of(&self, block: Block) -> Block {
        self.body.blocks[block.index()].mark.unwrap_or(block)
    }

    #[inline]
    fn marked_by(&self, mark: Block) -> Block {
        self.body.blocks.get(mark.index()).and_then(|data| data.marked).unwrap_or(mark)
    }

    fn set_mark(&mut self, block: Block, mark: Block) {
        self.body.blocks[block.index()].mark = Some(mark);
        self.body.blocks[mark.index()].marked = Some(block);
    }

    /// Points the neighbours of a position at `inst`, and gives its own link.
    #[inline(always)]
    fn attach(&mut self, inst: Inst, at: Position) -> Link {
        let (mark, previous, next) = match at {
            Position::Before(next) => {
                let link = &mut self.body.order[next.index()];
                (link.mark.expect("the position is in a block"), link.previous.replace(inst), Some(next))
            }
            Position::End(block) => (self.mark_of(block), self.body.blocks[block.index()].last.replace(inst), None),
        };
        match previous {
            Some(previous) => self.body.order[previous.index()].next = Some(inst),
            None => {
                let block = self.marked_by(mark);
                self.body.blocks[block.index()].first = Some(inst);
            }
        }
        Link { previous, next, mark: Some(mark) }
    }

    #[inline]
    fn detach(&mut self, inst: Inst) {
        if let Link { previous, next, mark: Some(mark) } = std::mem::take(&mut self.body.order[inst.index()]) {
            self.link_pair(self.marked_by(mark), previous, next);
        }
    }

    #[inline]
    fn link_pair(&mut self, block: Block, first: Option<Inst>, second: Option<Inst>) {
        match first {
            Some(first) => self.body.order[first.index()].next = second,
            None => self.body.blocks[block.index()].first = second,
        }
        match second {
            Some(second) => self.body.order[second.index()].previous = first,
            None => self.body.blocks[block.index()].last = first,
        }
    }

    /// The block that holds an instruction; `None` once it is erased.
    #[inline]
    pub fn block_of(&self, inst: Inst) -> Option<Block> {
        self.body.order[inst.index()].mark.map(|mark| self.marked_by(mark))
    }

    /// Whether an instruction has been erased.
    #[inline]
    pub fn is_erased(&self, inst: Inst) -> bool {
        self.body.order[inst.index()].mark.is_none()
    }

    /// The next instruction in the same block.
    #[inline]
    pub fn next(&self, inst: Inst) -> Option<Inst> {
        self.body.order[inst.index()].next
    }

    /// The previous instruction in the same block.
    #[inline]
    pub fn previous(&self, inst: Inst) -> Option<Inst> {
        self.body.order[inst.index()].previous
    }

    /// The position just after an instruction that is not erased.
    pub fn after(&self, inst: Inst) -> Position {
        let end = || Position::End(self.block_of(inst).expect("the instruction is in a block"));
        self.next(inst).map_or_else(end, Position::Before)
    }
}
