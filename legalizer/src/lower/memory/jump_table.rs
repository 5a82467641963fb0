//! `G_BRJT`, as a load of the entry or as a tree of compares.

use gisel_mir::{Block, MemOperand};

use crate::prelude::*;

/// An entry is read only if it is known to be an address or an offset from the table. The compares read none, so
/// they serve for every other kind: relative to a global pointer, inline, or the target's own. They also serve a
/// machine that has no indirect jump.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let is_known = match b.read(|f| f.property("jumpTable.kind")).as_deref() {
        None | Some("block-address" | "label-difference32" | "label-difference64") => true,
        Some("custom32") => b.subtarget().machine.absolute_jump_tables,
        Some(_) => false,
    };
    let jump = gisel_rules::Query::new(G_BRINDIRECT, &[b.ty(op.reg(0))]);
    let can_jump = !matches!(b.info.borrow_mut().decide(&jump).action(), gisel_rules::Action::Unsupported(_));
    if is_known && can_jump { by_entry(b, op) } else { by_compares(b, op) }
}

/// Jumps to `table[index]`, or to `table + table[index]` if the entries are offsets.
fn by_entry(b: &Context<'_>, op: &Operation) -> Rewritten {
    let table = op.reg(0);
    let (entry, is_relative) = b.read(|f| f.jump_table_entry());
    let pointer = b.ty(table);
    let offset = b.offset_type(table);
    let index = b.zext(offset, op.reg(2));
    let size = entry.bytes();
    let scaled = if size.is_power_of_two() { b.shl(index, size.ilog2()) } else { b.mul(index, size) };
    let address = b.ptr_add(table, scaled);
    let memory = MemOperand::load(entry, 1 << size.trailing_zeros()).with_base(b.edit(|f| f.intern("jump-table")));
    let load = |ty: Type| b.load_with(Extension::Sign, ty, address, memory);
    let load_integer = |ty: Type| b.trunc(ty, load(Type::scalar(ty.bits().max(entry.bits()))));
    let target = match entry.is_pointer() {
        true => load(pointer),
        false if is_relative => b.ptr_add(table, load_integer(offset)),
        false => b.bitcast(pointer, load_integer(pointer.as_integers())),
    };
    b.emit(&Operation::new(G_BRINDIRECT, &[], [target]));
    done(())
}

/// A binary search of the runs of equal entries. An index outside the table is undefined, so it is not tested.
pub(crate) fn by_compares(b: &Context<'_>, op: &Operation) -> Rewritten {
    let Operand::JumpTable(id) = op.sources()[1] else { return refuse("it names no jump table") };
    let mut runs: Vec<(usize, Block)> =
        b.read(|f| f.jump_table(id).unwrap_or_default().iter().copied().enumerate().collect());
    let index = op.reg(2);
    runs.retain(|run| b.bits(index) >= usize::BITS || run.0 >> b.bits(index) == 0);
    runs.dedup_by_key(|run| run.1);
    if runs.is_empty() {
        return refuse("its jump table is empty");
    }
    let home = b.block();
    // A conditional branch before it, such as the check of the range, keeps its edge.
    let kept: Vec<Block> = b.read(|f| {
        let earlier = f.code_before(b.inst());
        let branches = earlier.take_while(|&inst| f.is_terminator(inst));
        branches.flat_map(|inst| f.sources(inst)).filter_map(|operand| operand.block()).collect()
    });
    let targets: Vec<Block> = b.read(|f| f.successors(home).collect());
    b.edit(|f| targets.iter().filter(|to| !kept.contains(to)).for_each(|&to| f.remove_successor(home, to)));

    let mut tree = Tree { b, index, last: home, edges: Vec::new() };
    let root = tree.node(&runs);
    tree.edges.push((root, home));
    b.br(root);
    tree.edges.extend(kept.iter().map(|&to| (to, home)));
    tree.edges.sort_unstable_by_key(|edge| (edge.0.index(), edge.1.index()));
    tree.edges.dedup();
    tree.edges.chunk_by(|x, y| x.0 == y.0).for_each(|edges| b.edit(|f| redirect_phis(f, home, edges)));
    done(())
}

struct Tree<'a, 'f> {
    b: &'a Context<'f>,
    index: Reg,
    /// The block that the next new one follows.
    last: Block,
    /// Each edge, with its destination first.
    edges: Vec<(Block, Block)>,
}

impl Tree<'_, '_> {
    /// The block that chooses among some runs.
    fn node(&mut self, runs: &[(usize, Block)]) -> Block {
        if let [only] = runs {
            return only.1;
        }
        let b = self.b;
        let block = b.edit(|f| {
            let block = f.insert_block_after(self.last);
            let live: Vec<String> = runs.iter().flat_map(|run| f.live_ins(run.1)).map(str::to_owned).collect();
            live.iter().for_each(|register| f.add_live_in(block, register));
            block
        });
        self.last = block;
        let (low, high) = runs.split_at(runs.len() / 2);
        let below = self.node(low);
        let above = self.node(high);
        b.elsewhere(gisel_mir::Position::End(block), || b.br_if(b.uge(self.index, high[0].0), above, below));
        self.edges.extend([(below, block), (above, block)]);
        block
    }
}

/// Gives the phis of one block, for each of these edges into it, the value that they had from `home`.
fn redirect_phis(function: &mut gisel_mir::Function, home: Block, edges: &[(Block, Block)]) {
    let phis: Vec<_> = function.insts(edges[0].0).take_while(|&inst| function.opcode(inst) == G_PHI).collect();
    for phi in phis {
        let Some(at) = function.operands(phi).iter().position(|&operand| operand == home.into()) else { continue };
        let value = function.operands(phi)[at - 1];
        function.set_operand(phi, at, edges[0].1.into());
        let more: Vec<Operand> = edges[1..].iter().flat_map(|edge| [value, edge.1.into()]).collect();
        function.append_operands(phi, &more);
    }
}
