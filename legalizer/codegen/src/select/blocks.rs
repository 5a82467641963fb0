//! Emitting blocks: phis become parameters, and an edge that needs moves of its own gets a block for them.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{self, Block, Inst, Reg};
use regalloc2::PRegSet;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::emit::Draft;
use super::values::Value;
use super::{Location, Selector};
use crate::code::{BlockData, Flow, Opcode};
use crate::error::{Refusable, Refusal, refuse};

/// How many definitions lie between an indirect branch and the address of its jump table, at most.
const TABLE_DISTANCE: u32 = 8;

/// How a block ends.
enum End {
    /// With a return or a tail call.
    Exit,
    Unreachable,
    Jump(Block),
    /// With a branch, which goes to these blocks. A conditional one takes the first.
    Branch(SmallVec<[Block; 2]>),
}

/// The selected blocks of a function, by the generic blocks and edges that they stand for.
struct Numbering {
    blocks: Vec<regalloc2::Block>,
    edges: FxHashMap<(Block, Block), regalloc2::Block>,
    /// Each phi that an edge leads to, with its input.
    inputs: FxHashMap<(Block, Block), PhiInputs>,
}

type PhiInputs = SmallVec<[(Reg, Reg); 4]>;

impl Numbering {
    fn target(&self, from: Block, to: Block) -> regalloc2::Block {
        self.edges.get(&(from, to)).copied().unwrap_or(self.blocks[to.index()])
    }
}

impl Selector<'_> {
    /// How a block ends, and its one branch that is no jump, unless that changes nothing.
    fn end_of(&self, block: Block) -> Refusable<(End, Option<Inst>)> {
        let function = self.function;
        let mut terminators = function.insts(block).rev().take_while(|&inst| function.is_terminator(inst)).peekable();
        let jump = terminators
            .next_if(|&inst| function.opcode(inst) == G_BR)
            .and_then(|jump| function.sources(jump)[0].block());
        let next = function.next_block(block).filter(|&next| function.successors(block).any(|own| own == next));
        let Some(branch) = terminators.next() else {
            return Ok((jump.or(next).map_or(End::Unreachable, End::Jump), None));
        };
        let taken = function.sources(branch).iter().find_map(|operand| operand.block());
        Ok(match (taken, jump.or(next)) {
            _ if terminators.next().is_some() => {
                return Err(Refusal::new("a block has a second branch before").at(function, branch));
            }
            _ if function.is_return(branch) => (End::Exit, Some(branch)),
            (Some(taken), Some(other)) if taken != other => (End::Branch([taken, other].into()), Some(branch)),
            (Some(taken), _) => (End::Jump(taken), None),
            (None, _) if function.successors(block).next().is_none() => (End::Unreachable, None),
            (None, _) => (End::Branch(function.successors(block).collect()), Some(branch)),
        })
    }

    fn number(&mut self, ends: &[(End, Option<Inst>)]) -> Numbering {
        let function = self.function;
        let blocks = vec![regalloc2::Block::invalid(); function.block_capacity()];
        let mut numbering = Numbering { blocks, edges: FxHashMap::default(), inputs: FxHashMap::default() };
        // The first block only receives the arguments, so no edge leads to it.
        let mut count = 1;
        for (&block, end) in self.layout.order.iter().zip(ends) {
            numbering.blocks[block.index()] = regalloc2::Block::new(count);
            count += 1;
            if let End::Branch(targets) = &end.0 {
                let is_join = |to: &&Block| {
                    self.layout.cfg.predecessors(**to).nth(1).is_some()
                        || self.phis(**to).next().is_some()
                        || Some(**to) == function.entry()
                };
                for &to in targets.iter().filter(is_join) {
                    numbering.edges.insert((block, to), regalloc2::Block::new(count));
                    count += 1;
                }
            }
            for phi in function.insts(block).take_while(|&inst| function.opcode(inst) == G_PHI) {
                let result = function.results(phi).next().expect("a phi has a result");
                let class = self.values.preferred_class(self.machine, function, result);
                let register = self.code.new_register(self.machine.class(class).bank);
                self.locations[result.index()] = Some(Location { register, class });
                for pair in function.sources(phi).chunks(2) {
                    let &[mir::Operand::Reg(input), mir::Operand::Block(from)] = pair else { continue };
                    let inputs = numbering.inputs.entry((from, block)).or_default();
                    if inputs.last().is_none_or(|last| last.0 != result) {
                        inputs.push((result, input.reg()));
                    }
                }
            }
        }
        numbering
    }

    pub(super) fn emit_blocks(&mut self) -> Refusable<()> {
        let function = self.function;
        let order = &self.layout.order;
        let ends = order.iter().map(|&block| self.end_of(block)).collect::<Refusable<Vec<_>>>()?;
        let numbering = self.number(&ends);

        self.finish(Draft::new(Opcode::Arguments, Flow::Next));
        self.finish(Draft::new(Opcode::Jump, Flow::Branch));
        self.close_block(BlockData { successors: [regalloc2::Block::new(1)][..].into(), ..BlockData::default() });
        for (&block, (end, branch)) in order.iter().zip(&ends) {
            self.emit_block(block, (end, *branch), &numbering)?;
        }
        let start = self.code.registers.len() as u32;
        self.code.registers.append(&mut self.physical.arguments);
        self.code.insts[0].registers = start..self.code.registers.len() as u32;

        for from in 0..self.code.blocks.len() {
            for to in self.code.blocks[from].successors.clone() {
                self.code.blocks[to.index()].predecessors.push(regalloc2::Block::new(from));
            }
        }
        let branches = order.iter().zip(&ends).filter_map(|(&block, end)| Some((block, end.1?)));
        let indirect: Vec<_> = branches.filter(|branch| function.opcode(branch.1) == G_BRINDIRECT).collect();
        self.resolve_addresses(&indirect, &numbering)
    }

    fn close_block(&mut self, data: BlockData) {
        let start = self.code.blocks.last().map_or(0, |last| last.insts.end);
        self.code.blocks.push(BlockData { insts: start..self.code.insts.len() as u32, ..data });
    }

    fn emit_block(
        &mut self,
        block: Block,
        (end, branch): (&End, Option<Inst>),
        numbering: &Numbering,
    ) -> Refusable<()> {
        let function = self.function;
        self.materialized.enter(block);
        self.physical.forget();
        self.flags.current = None;
        self.physical.is_on_entry = function.entry() == Some(block);
        let parameters =
            self.phis(block).flat_map(|phi| function.results(phi)).filter_map(|result| self.locations[result.index()]);
        let mut data =
            BlockData { parameters: parameters.map(|location| location.register).collect(), ..BlockData::default() };

        for inst in function.insts(block).take_while(|&inst| !function.is_terminator(inst)) {
            self.emit_inst(inst).map_err(|refusal| refusal.at(function, inst))?;
        }
        self.hoist(block)?;
        if let Some(branch) = branch {
            self.emit_inst(branch).map_err(|refusal| refusal.at(function, branch))?;
            if self.code.insts.last().is_some_and(|last| matches!(last.flow, Flow::Next | Flow::ReturnsTwice)) {
                return Err(Refusal::new("no branch ends what is selected for").at(function, branch));
            }
        }
        match end {
            End::Exit => {}
            End::Unreachable => self.code.push((Opcode::Unreachable, Flow::Exit), &[], &[], PRegSet::empty()),
            &End::Jump(to) => self.emit_jump((block, to), &mut data, numbering)?,
            End::Branch(targets) => data.successors = targets.iter().map(|&to| numbering.target(block, to)).collect(),
        }
        self.close_block(data);

        let targets = if let End::Branch(targets) = end { &targets[..] } else { &[] };
        for &to in targets.iter().filter(|&&to| numbering.edges.contains_key(&(block, to))) {
            // What one edge makes is not there on another.
            self.materialized.forget();
            let mut data = BlockData::default();
            self.emit_jump((block, to), &mut data, numbering)?;
            self.close_block(data);
        }
        Ok(())
    }

    fn emit_jump(&mut self, edge: (Block, Block), data: &mut BlockData, numbering: &Numbering) -> Refusable<()> {
        for &(phi, input) in numbering.inputs.get(&edge).into_iter().flatten() {
            let class = self.locations[phi.index()].expect("each phi has a register").class;
            if self.function.ty(phi).bits() > self.machine.class(class).bits {
                return refuse(format!("no `RegisterClass` holds a phi of {}", self.function.ty(phi)));
            }
            data.arguments.push(self.for_copy(self.input(input)?, class)?.register);
        }
        if data.arguments.len() != self.phis(edge.1).count() {
            return refuse("a phi has no input for an edge");
        }
        self.finish(Draft::new(Opcode::Jump, Flow::Branch));
        data.successors.push(numbering.blocks[edge.1.index()]);
        Ok(())
    }

    /// The jump table that an address is computed from.
    fn table_behind(&self, address: Reg, distance: u32) -> Option<u32> {
        if let Value::Address(mir::Operand::JumpTable(table)) = self.values.kind(address) {
            return Some(table);
        }
        let def = self.function.def(address).filter(|&def| distance > 0 && self.function.opcode(def) != G_PHI)?;
        self.function.source_regs(def).take(2).find_map(|source| self.table_behind(source, distance - 1))
    }

    /// An entry of a jump table, or the address of a block, leads to the edge from the branch that uses it.
    fn resolve_addresses(&mut self, indirect: &[(Block, Inst)], numbering: &Numbering) -> Refusable<()> {
        let function = self.function;
        let mut tables = FxHashMap::default();
        let mut entered_from = FxHashMap::default();
        for &(block, branch) in indirect {
            let is_shared =
                match function.source_reg(branch, 0).and_then(|address| self.table_behind(address, TABLE_DISTANCE)) {
                    Some(table) => tables.insert(table, block).is_some(),
                    None => function.successors(block).any(|to| entered_from.insert(to, block).is_some()),
                };
            if is_shared {
                return Err(Refusal::new("another indirect branch has the same targets as").at(function, branch));
            }
        }
        // A block that is never reached may stand anywhere.
        let target = |from: Option<&Block>, to: Block| {
            let target = from.map_or(numbering.blocks[to.index()], |&from| numbering.target(from, to));
            if target.is_valid() { target } else { regalloc2::Block::new(1) }
        };
        for (id, blocks) in function.jump_tables() {
            if !tables.contains_key(&id) && blocks.iter().any(|to| entered_from.contains_key(to)) {
                return refuse(format!("the branch through jump table {id} was not found"));
            }
            self.code.jump_tables.push((id, blocks.iter().map(|&to| target(tables.get(&id), to)).collect()));
        }
        for block in function.blocks() {
            let label = function.address_label(block);
            self.code.labels.extend(label.map(|label| (label.into_owned(), target(entered_from.get(&block), block))));
        }
        Ok(())
    }
}
