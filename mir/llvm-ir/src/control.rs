//! Blocks, terminators and phis.

use gisel_mir::llvm_ir::{Kind, Read, Token};
use gisel_mir::op::*;
use gisel_mir::{Block, Operand, Type, WideInt};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::address::known;
use crate::body::Body;
use crate::signature::result_attributes;
use crate::values::Phi;
use crate::values::{Leaves, Local, leaves, name_of};

impl<'m> Body<'_, 'm> {
    /// Reads the label of a block, which may be left out. Blocks lie in the order of their labels.
    pub(crate) fn start_block(&mut self, entry: Option<Block>) -> Read<()> {
        let is_named = self.lexer.token.kind == Kind::Label;
        let token = if is_named { self.lexer.advance() } else { Token { kind: Kind::Word, ..self.lexer.token } };
        let name = self.defined_name(token)?;
        let block = match self.locals.get(&name) {
            None => entry.unwrap_or_else(|| self.b.new_block()),
            Some(&Local::LaterBlock(block, _)) => {
                self.b.edit(|f| f.move_block_to_end(block));
                block
            }
            Some(_) => return Err(token.error("this name is defined twice, or is a value's")),
        };
        self.locals.insert(name, Local::Block(block));
        self.b.switch_to(block);
        self.forget_addresses();
        Ok(())
    }

    fn forget_addresses(&mut self) {
        // Clearing takes time for the whole capacity, which one large block must not cost all later ones.
        if self.addresses.capacity() > 64 { self.addresses = FxHashMap::default() } else { self.addresses.clear() }
    }

    fn block_named(&mut self) -> Read<Block> {
        let token = self.lexer.take(Kind::Local, "a label")?;
        match self.locals.entry(name_of(token)?).or_insert_with(|| Local::LaterBlock(self.b.new_block(), token)) {
            Local::Block(block) | Local::LaterBlock(block, _) => Ok(*block),
            _ => Err(token.error(format!("`%{}` is a value, not a block", token.text))),
        }
    }

    /// `label %name`
    fn destination(&mut self) -> Read<Block> {
        self.lexer.expect_word("label")?;
        let block = self.block_named()?;
        self.require(self.b.read(|f| f.entry()) != Some(block), "nothing may jump to the entry block").map(|()| block)
    }

    pub(crate) fn take_address(&mut self, label: Token<'m>) -> Read<()> {
        // The word may also stand in a comment or a string.
        if let Some(&Local::Block(block)) = self.locals.get(&name_of(label)?) {
            let name = label.name()?;
            self.b.edit(|f| f.take_address(block, &name));
        }
        Ok(())
    }

    pub(crate) fn branch(&mut self) -> Read<()> {
        if self.lexer.word() == "label" {
            return self.destination().map(|to| self.b.br(to));
        }
        let condition = self.operand()?;
        self.require(condition.ty == Type::S1, "the condition must be an `i1`")?;
        self.lexer.expect(b',')?;
        let if_true = self.destination()?;
        self.lexer.expect(b',')?;
        let if_false = self.destination()?;
        if if_true == if_false {
            self.b.br(if_true)
        } else {
            self.b.br_if(condition.reg, if_true, if_false)
        }
        Ok(())
    }

    pub(crate) fn switch(&mut self) -> Read<()> {
        let value = self.operand()?;
        self.require(value.ty.is_scalar() && crate::compute::is_integer(value.ty), "it takes an integer")?;
        self.lexer.expect(b',')?;
        let default = self.destination()?;
        self.lexer.expect(b'[')?;
        let mut cases = Vec::new();
        let mut wide_cases: Vec<(WideInt, Block)> = Vec::new();
        while !self.lexer.eat(b']') {
            let (ty, input) = self.typed_input()?;
            let number = known(&input).filter(|_| ty.register() == Some(value.ty));
            let number = number.ok_or_else(|| self.error("each case must be a number of the value's type"))?;
            self.lexer.expect(b',')?;
            let block = self.destination()?;
            match number.to_u64() {
                Some(number) => cases.push((number, block)),
                None => wide_cases.push((number, block)),
            }
        }

        let owner = self.b.block();
        let first_new = self.b.read(|f| f.block_capacity());
        for (number, block) in wide_cases {
            let here = self.b.block();
            let next = self.b.edit(|f| f.insert_block_after(here));
            self.b.br_if(self.b.eq(value.reg, number), block, next);
            self.b.switch_to(next);
        }
        self.b.switch(value.reg, &cases, default);
        self.b.read(|f| {
            let later = std::iter::successors(f.next_block(owner), |&block| f.next_block(block));
            self.owners.extend(later.take_while(|block| block.index() >= first_new).map(|block| (block, owner)));
        });
        Ok(())
    }

    pub(crate) fn indirect_branch(&mut self) -> Read<()> {
        let address = self.operand()?;
        self.lexer.expect(b',')?;
        self.lexer.expect(b'[')?;
        let mut targets = Vec::new();
        while !self.lexer.eat(b']') {
            targets.push(self.destination()?);
            self.lexer.eat(b',');
        }
        self.emit_effect(G_BRINDIRECT, [address.reg.into()]);
        let here = self.b.block();
        self.b.edit(|f| f.add_successors(here, targets));
        Ok(())
    }

    pub(crate) fn ret(&mut self) -> Read<()> {
        let values = if self.lexer.eat_word("void") { Leaves::new() } else { self.typed_leaves()?.1 };
        self.has_return = true;
        self.return_values(values)
    }

    pub(crate) fn return_values(&self, values: Leaves) -> Read<()> {
        let result = &self.header.result;
        let wanted: Vec<_> = result.leaves()?.collect();
        let fits = values.iter().map(|&value| self.b.ty(value)).eq(wanted.iter().map(|leaf| leaf.0.plain()));
        self.require(fits, "the value does not have the function's result type")?;
        let attributes = result_attributes(result)?;
        let passing = self.b.edit(|f| attributes.operand(f, wanted.iter().map(|leaf| leaf.1)));
        self.emit_effect(ABI_RETURN, [passing].into_iter().chain(values.into_iter().map(Operand::from)));
        Ok(())
    }

    pub(crate) fn phi(&mut self) -> Read<Leaves> {
        self.flags();
        let ty = self.ty()?;
        let mut inputs = Vec::new();
        let mut has_more = self.lexer.is(b'[');
        while has_more {
            self.lexer.expect(b'[')?;
            let input = self.input(&ty)?;
            self.lexer.expect(b',')?;
            inputs.push((input, self.block_named()?));
            self.lexer.expect(b']')?;
            has_more = self.has_more_operands();
        }
        let regs: Leaves = leaves(&ty, self.instruction)?.iter().map(|leaf| self.b.phi(leaf.0)).collect();
        self.phis.push(Phi { token: self.instruction, block: self.b.block(), ty, regs: regs.clone(), inputs });
        Ok(regs)
    }

    /// The blocks that go to a block, by the block of IR that each belongs to and that block.
    fn edges(&self) -> FxHashMap<(Block, Block), SmallVec<[Block; 1]>> {
        let mut edges = FxHashMap::<_, SmallVec<_>>::default();
        self.b.read(|f| {
            let has_phi = |&block: &Block| f.insts(block).next().is_some_and(|first| f.opcode(first) == G_PHI);
            for from in f.blocks() {
                let owner = self.owners.get(&from).copied().unwrap_or(from);
                f.successors(from).filter(has_phi).for_each(|to| edges.entry((owner, to)).or_default().push(from));
            }
        });
        edges
    }

    pub(crate) fn fill_phis(&mut self) -> Read<()> {
        let edges = self.edges();
        // The last phi that has taken a value from each block. A `switch` has an entry for each of its cases.
        let mut taken_by = vec![usize::MAX; self.b.read(|f| f.block_capacity())];
        for (number, Phi { token, block, ty, regs, inputs }) in std::mem::take(&mut self.phis).into_iter().enumerate() {
            self.instruction = token;
            self.b.set_source_position(token.position);
            let mut operands = vec![Vec::<Operand>::new(); regs.len()];
            for (input, owner) in inputs {
                let is_first = std::mem::replace(&mut taken_by[owner.index()], number) != number;
                let Some(predecessors) = edges.get(&(owner, block)).filter(|_| is_first) else { continue };
                // The block of the `switch` dominates those that it has made.
                self.b.move_to(self.b.read(|f| f.before_terminators(owner)));
                self.forget_addresses();
                for (own, value) in operands.iter_mut().zip(self.materialize(&ty, &input)?) {
                    own.extend(predecessors.iter().flat_map(|&from| [Operand::from(value), from.into()]));
                }
            }
            for (reg, own) in regs.into_iter().zip(operands) {
                self.b.edit(|f| f.def(reg).into_iter().for_each(|phi| f.append_operands(phi, &own)));
            }
        }
        Ok(())
    }
}
