//! The control-flow graph as a whole: predecessors, dominators, and changes that keep the phis right.

use petgraph::graph::{DiGraph, NodeIndex};

use super::{Function, Position};
use crate::analysis::dominators;
use crate::op::*;
use crate::{Block, Builder, Inst, Operand, Reg};

/// How many times as many users a register must have to stay in place of the one that it copies.
const FAR_MORE: usize = 8;

/// The predecessors and the dominators of a function's blocks, as they were when it was made.
///
/// ```
/// use gisel_mir::{Builder, Cfg, Function, Type};
///
/// let mut function = Function::new("f", Default::default());
/// let b = Builder::new(&mut function);
/// let [x] = b.parameters([Type::S32]);
/// let entry = b.block();
/// b.ret(b.if_else(b.slt(x, 0), || [b.neg(x)], || [x]));
/// let join = b.block();
///
/// let cfg = Cfg::new(&function);
/// assert_eq!(cfg.predecessors(join).count(), 2);
/// assert_eq!(cfg.immediate_dominator(join), Some(entry));
/// ```
pub struct Cfg {
    graph: DiGraph<(), ()>,
    parents: Vec<Option<Block>>,
    /// When a walk of the dominator tree enters and leaves each block. An unreachable block has neither time.
    spans: Vec<Option<(u32, u32)>>,
}

fn node(block: Block) -> NodeIndex {
    NodeIndex::new(block.index())
}

impl Cfg {
    /// The graph of a function.
    pub fn new(function: &Function) -> Self {
        Self::of_edges(function, function.blocks().flat_map(|from| function.successors(from).map(move |to| (from, to))))
    }

    pub(crate) fn of_edges(function: &Function, edges: impl Iterator<Item = (Block, Block)>) -> Self {
        let count = function.block_capacity();
        let mut graph = DiGraph::with_capacity(count, 2 * count);
        (0..count).for_each(|_| _ = graph.add_node(()));
        edges.for_each(|(from, to)| _ = graph.add_edge(node(from), node(to), ()));
        let mut cfg = Cfg { graph, parents: vec![None; count], spans: vec![None; count] };
        function.entry().into_iter().for_each(|entry| cfg.find_dominators(entry));
        cfg
    }

    fn find_dominators(&mut self, entry: Block) {
        let mut first_child = vec![None; self.parents.len()];
        let mut next_sibling = first_child.clone();
        for (child, parent) in dominators::immediate(&self.graph, node(entry)) {
            self.parents[child.index()] = Some(Block::new(parent.index()));
            next_sibling[child.index()] = first_child[parent.index()].replace(child.index());
        }
        let mut stack = Vec::with_capacity(self.parents.len());
        stack.push(entry.index());
        let mut time = 0;
        while let Some(&block) = stack.last() {
            time += 1;
            self.spans[block].get_or_insert((time, time)).1 = time;
            match first_child[block] {
                Some(child) => {
                    first_child[block] = next_sibling[child];
                    stack.push(child);
                }
                None => stack.truncate(stack.len() - 1),
            }
        }
    }

    fn span(&self, block: Block) -> Option<(u32, u32)> {
        *self.spans.get(block.index())?
    }

    /// The blocks that may go to `block`, each once.
    pub fn predecessors(&self, block: Block) -> impl Iterator<Item = Block> + Clone + '_ {
        self.graph.neighbors_directed(node(block), petgraph::Incoming).map(|from| Block::new(from.index()))
    }

    /// Whether a path leads from the entry to `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.span(block).is_some()
    }

    /// The nearest other block that every path to `block` passes. The entry and unreachable blocks have none.
    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        *self.parents.get(block.index())?
    }

    /// Whether both blocks are reachable, and every path to `inner` passes `outer`. A block dominates itself.
    pub fn dominates(&self, outer: Block, inner: Block) -> bool {
        self.span(outer).zip(self.span(inner)).is_some_and(|(outer, inner)| outer.0 <= inner.0 && inner.1 <= outer.1)
    }
}

/// Why an edge cannot be split.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EdgeError {
    /// The second block is no successor of the first.
    #[error("there is no such edge")]
    NoEdge,
    /// No operand of a branch names the destination: the edge is that of a jump table, an indirect jump or an invoke.
    #[error("the edge is not that of a direct branch")]
    NotDirect,
}

impl Function {
    fn phis(&self, block: Block) -> Vec<Inst> {
        self.insts(block).take_while(|&inst| self.opcode(inst) == G_PHI).collect()
    }

    fn replace_block_operands(&mut self, inst: Inst, old: Block, new: Block) {
        for at in 0..self.operands(inst).len() {
            if self.operands(inst)[at] == Operand::Block(old) {
                self.set_operand(inst, at, new.into());
            }
        }
    }

    /// Puts a new block on an edge, and gives it. The phis of `to` take their values from it.
    pub fn split_edge(&mut self, from: Block, to: Block) -> Result<Block, EdgeError> {
        let edge = self.successors(from).position(|successor| successor == to).ok_or(EdgeError::NoEdge)?;
        let branches: Vec<Inst> = self.insts(from).rev().take_while(|&inst| self.is_terminator(inst)).collect();
        let falls_through = self.next_block(from) == Some(to) && self.may_fall_through(from);
        let is_indirect = |&inst: &Inst| matches!(self.opcode(inst), G_BRJT | G_BRINDIRECT);
        let names_it = |&inst: &Inst| self.sources(inst).contains(&to.into());
        if branches.iter().any(is_indirect) || !(falls_through || branches.iter().any(names_it)) {
            return Err(EdgeError::NotDirect);
        }
        let middle = if falls_through { self.insert_block_after(from) } else { self.append_block() };
        self.body.blocks[middle.index()].live_ins = self.body.blocks[to.index()].live_ins.clone();
        Builder::at(self, Position::End(middle)).br(to);
        let data = &mut self.body.blocks[from.index()];
        (data.successors[edge].0, data.successors_inferred) = (middle, false);
        branches.into_iter().for_each(|branch| self.replace_block_operands(branch, to, middle));
        self.phis(to).into_iter().for_each(|phi| self.replace_block_operands(phi, from, middle));
        Ok(middle)
    }

    /// Removes from the phis of a block the inputs of some predecessors.
    #[doc(hidden)]
    pub fn remove_phi_inputs(&mut self, block: Block, is_removed: impl Fn(Block) -> bool) {
        for phi in self.phis(block) {
            let pairs = self.sources(phi).chunks(2);
            let kept: Vec<Operand> =
                pairs.filter(|pair| !pair[1].block().is_some_and(&is_removed)).flatten().copied().collect();
            let result = self.results(phi).next();
            if let Some(result) = result.filter(|_| kept.len() < self.sources(phi).len()) {
                let ty = self.ty(result);
                let new = Builder::replacing(self, phi).raw(G_PHI, ty, &kept);
                self.erase(phi);
                self.rename(new, result);
            }
        }
    }

    /// Removes the code that no path from the entry reaches, and gives the number of its blocks.
    /// A block whose address is taken, or that a jump table names, stays, empty. So does the function's last return,
    /// with undefined values, since it says how the function is called.
    pub fn remove_unreachable_blocks(&mut self) -> usize {
        let cfg = Cfg::new(self);
        let (live, dead): (Vec<Block>, Vec<Block>) = self.blocks().partition(|&block| cfg.is_reachable(block));
        if dead.is_empty() {
            return 0;
        }
        live.into_iter().for_each(|block| self.remove_phi_inputs(block, |from| !cfg.is_reachable(from)));
        let mut is_named = vec![!self.body.frame.anchors.is_empty(); self.block_capacity()];
        self.body.frame.jump_tables.iter().flat_map(|table| &table.1).for_each(|block| is_named[block.index()] = true);
        self.empty_blocks(&dead);
        for &block in &dead {
            let is_empty = self.insts(block).next().is_none();
            let data = &self.body.blocks[block.index()];
            let has_address = data.label.is_some_and(|label| self.text(label).contains("address-taken"));
            if is_empty && !has_address && !is_named[block.index()] {
                self.unplace_block(block);
            }
        }
        dead.len()
    }

    /// Erases the instructions and the edges of blocks that nothing reaches, and gives those instructions.
    ///
    /// The last `ABI_RETURN` of a function stays, with undefined values, since it says how the function is called.
    #[doc(hidden)]
    pub fn empty_blocks(&mut self, blocks: &[Block]) -> Vec<Inst> {
        let erased: Vec<Inst> = blocks.iter().flat_map(|&block| self.insts(block)).collect();
        let dead_return = erased.iter().find(|&&inst| self.opcode(inst) == ABI_RETURN);
        let dead_return = dead_return.and_then(|&inst| Some((self.block_of(inst)?, self.operation(inst))));
        erased.iter().for_each(|&inst| self.erase(inst));
        for block in blocks {
            let data = &mut self.body.blocks[block.index()];
            (data.successors, data.successors_inferred) = Default::default();
        }
        if let Some((block, mut operation)) = dead_return
            && self.all_insts().all(|inst| self.opcode(inst) != ABI_RETURN)
        {
            let b = Builder::at(self, Position::End(block));
            for source in operation.sources_mut() {
                *source = source.reg().map_or(*source, |value| b.undefined(b.ty(value)).into());
            }
            b.emit(&operation);
        }
        erased
    }

    /// The one value, other than itself, that a phi takes.
    fn only_input(&self, phi: Inst) -> Option<Reg> {
        let result = self.results(phi).next()?;
        let mut inputs = self.source_regs(phi).filter(|&input| input != result);
        let first = inputs.next()?;
        let is_plain = |reg| self.reg_class(reg).is_none() && self.ty(reg).plain() == self.ty(result).plain();
        // In a block that nothing reaches, the input may come after the phi.
        let is_from_outside = self.def(first).is_some_and(|def| self.block_of(def) != self.block_of(phi));
        (inputs.all(|input| input == first) && is_plain(first) && is_plain(result) && is_from_outside).then_some(first)
    }

    /// Replaces each phi that has only one input by that, until there is none.
    pub fn remove_trivial_phis(&mut self) {
        let mut work: Vec<Inst> =
            self.reverse_postorder().into_iter().flat_map(|block| self.phis(block)).rev().collect();
        while let Some(phi) = work.pop() {
            let input = self.only_input(phi).filter(|_| !self.is_erased(phi));
            let Some((input, result)) = input.zip(self.results(phi).next()) else { continue };
            self.erase(phi);
            // The users of one register move to the other. In nested loops a result gathers the users of all the
            // phis inside, so where it has far more it is the one that stays.
            let input_users = self.users(input).zip(self.users(result).step_by(FAR_MORE)).count();
            let keeps_result = self.users(result).nth(FAR_MORE * (input_users + 1)).is_some();
            let moved = if keeps_result { input } else { result };
            work.extend(self.users(moved).chain(self.def(moved)).filter(|&user| self.opcode(user) == G_PHI));
            if keeps_result {
                self.set_type(result, self.ty(input));
                self.rename(input, result);
            } else {
                self.replace_uses(result, input);
            }
        }
    }
}
