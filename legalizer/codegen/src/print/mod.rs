//! Printing an allocated function as assembly.

mod branches;
pub(crate) mod data;
mod prologue;
mod stack;
pub(crate) mod symbols;
mod tables;

use std::fmt::Write;

use gisel_legalizer::mir::{self, Function, Global, Location, SymbolKind};
use regalloc2::{Allocation, Block, Edit, InstOrEdit, Output, PRegSet};
use smallvec::SmallVec;

use self::branches::{Branch, End, Joiner, PrintedBlock};
use self::symbols::{Symbols, quoted};
use crate::code::{Code, Flow, Inst, Opcode, Operand};
use crate::error::{Refusable, Refusal, refuse};
use crate::frame::Frame;
use crate::machine::template::{Template, Text};
use crate::machine::{Machine, OperandInfo};

pub(crate) struct Printer<'a> {
    pub(crate) machine: &'a Machine,
    pub(crate) symbols: &'a Symbols,
    pub(crate) function: &'a Function,
    /// The number of the function in its module.
    pub(crate) number: usize,
    pub(crate) code: &'a Code,
    pub(crate) allocation: &'a Output,
    pub(crate) frame: &'a Frame,
    /// The text of the blocks so far, without their labels and their last branches.
    pub(crate) text: String,
    /// The most bytes that it assembles to.
    pub(crate) size: u64,
    /// How many calls that return twice it has.
    pub(crate) second_returns: usize,
}

impl<'a> Printer<'a> {
    pub(crate) fn print(mut self, out: &mut String) -> Refusable<()> {
        let blocks =
            (0..self.code.blocks.len()).map(|at| self.print_block(Block::new(at))).collect::<Refusable<Vec<_>>>()?;
        let joiner = Joiner::new(self.machine, &blocks, &self.text, self.number);
        let name = self.function.name();
        let label = |(label, block): &(String, Block)| {
            Ok((
                self.symbols.location(&Location::Block { function: name.to_owned(), label: label.clone() })?,
                block.index(),
            ))
        };
        let labels = self.code.labels.iter().map(label).collect::<Refusable<Vec<_>>>()?;

        let plain = Global::function(name);
        let global = self.symbols.get(name).filter(|global| global.is_defined()).unwrap_or(&plain);
        let symbol = self.symbols.global(name)?;
        data::write_section(out, data::TEXT, global.section.as_deref(), global.comdat.as_deref())?;
        data::write_linkage(out, global, &symbol)?;
        self.machine.code.function_start.write(out, &[]);
        data::write_alignment(out, global.align.max(self.machine.function_align.into()));
        let has_cfi = self.machine.registers.has_dwarf_numbers();
        let [start, end] = if has_cfi { ["\t.cfi_startproc\n", "\t.cfi_endproc\n"] } else { ["", ""] };
        let _ = write!(out, "\t.type {symbol},%function\n{symbol}:\n{start}");
        joiner.write(out, &self.text, &labels)?;
        let _ = writeln!(out, "{end}\t.size {symbol},.-{symbol}");
        self.machine.code.function_end.write(out, &[]);
        self.write_tables(out, &joiner, global.comdat.as_deref())
    }

    fn write(&mut self, template: &Template, operands: &[Text<'_>]) {
        template.write(&mut self.text, operands);
        self.size += u64::from(template.size);
    }

    fn print_block(&mut self, block: Block) -> Refusable<PrintedBlock<'a>> {
        let code = self.code;
        let (start, size) = (self.text.len(), self.size);
        let successors = &code.blocks[block.index()].successors;
        let mut end = End::Written;
        if block.index() == 0 {
            self.write_prologue();
        }
        for item in self.allocation.block_insts_and_edits(code, block) {
            let (inst, places) = match item {
                InstOrEdit::Inst(inst) => (&code.insts[inst.index()], self.allocation.inst_allocs(inst)),
                InstOrEdit::Edit(&Edit::Move { from, to }) => {
                    self.write_move(from, to);
                    continue;
                }
            };
            match (inst.opcode, inst.flow) {
                (Opcode::Arguments | Opcode::Unreachable | Opcode::Placeholder, _) => {}
                (Opcode::Copy, _) if places[0] == places[1] => {}
                (Opcode::Copy, _) => self.write_move(places[1], places[0]),
                (Opcode::Jump, _) => end = End::Jump(successors[0].index()),
                (Opcode::AdjustStack(bytes), _) => {
                    self.add_offset(self.machine.stack_pointer, (self.machine.stack_pointer, bytes.into()))
                }
                (_, Flow::Exit) => self.with_epilogue(|printer| printer.print_inst(inst, places))?,
                (_, Flow::ReturnsTwice) => self.print_call_that_returns_twice(inst, places)?,
                _ => match self.conditional_branch(inst, places)? {
                    Some(branch) => end = End::Branch(branch, [successors[0].index(), successors[1].index()]),
                    None => self.print_inst(inst, places)?,
                },
            }
        }
        Ok(PrintedBlock { text: start..self.text.len(), size: self.size - size, end })
    }

    fn print_call_that_returns_twice(&mut self, inst: &Inst, places: &[Allocation]) -> Refusable<()> {
        let operands: PRegSet = places.iter().filter_map(|place| place.as_reg()).collect();
        let free = inst.clobbers & (operands | self.machine.reserved).invert();
        self.second_returns += 1;
        self.copy_slots(0, self.second_returns, free)?;
        self.print_inst(inst, places)?;
        self.copy_slots(self.second_returns, 0, free)
    }

    /// The text of a register or an immediate.
    fn plain_text(&self, operand: Operand, places: &[Allocation]) -> Option<Text<'static>> {
        match operand {
            Operand::Allocated(at) => {
                places[at].as_reg().map(|register| Text::Register(self.machine.registers.name(register)))
            }
            Operand::Reserved(name) => Some(Text::Register(name)),
            Operand::Immediate(value) => Some(Text::Number(value)),
            _ => None,
        }
    }

    fn conditional_branch(&self, inst: &Inst, places: &[Allocation]) -> Refusable<Option<Branch<'a>>> {
        let operands = self.code.operands_of(inst);
        let target = operands.iter().position(|operand| matches!(operand, Operand::Target));
        let (Some(target), Opcode::Machine(id)) = (target, inst.opcode) else { return Ok(None) };
        let text = |&operand: &Operand| match operand {
            Operand::Target => Ok(Text::Name("")),
            _ => self
                .plain_text(operand, places)
                .ok_or_else(|| Refusal::new("a branch takes only registers and immediates")),
        };
        let operands = operands.iter().map(text).collect::<Refusable<_>>()?;
        Ok(Some(Branch { instruction: self.machine.instruction(id), operands, target }))
    }

    fn print_inst(&mut self, inst: &Inst, places: &[Allocation]) -> Refusable<()> {
        let (machine, code) = (self.machine, self.code);
        let operands = code.operands_of(inst);
        if let (true, &[to, Operand::Frame(object), Operand::Immediate(more)]) =
            (inst.opcode == Opcode::Machine(machine.add_immediate), operands)
            && let Some(Text::Register(to)) = self.plain_text(to, places)
        {
            let (base, offset) = self.frame.object(object)?;
            self.add_offset(to, (base, offset + more));
            return Ok(());
        }
        let (template, infos) = match inst.opcode {
            Opcode::Machine(id) => (&machine.instruction(id).text, &machine.instruction(id).operands[..]),
            Opcode::Inline(index) => (&code.inline_assembly[index as usize], &[][..]),
            _ => unreachable!("it has no text"),
        };
        let mut names: SmallVec<[(usize, String); 1]> = SmallVec::new();
        let mut texts: SmallVec<[Text<'_>; 6]> = SmallVec::new();
        while let Some(&operand) = operands.get(texts.len()) {
            let at = texts.len();
            match (operand, operands.get(at + 1), infos.get(at + 1)) {
                (
                    Operand::Frame(object),
                    Some(&Operand::Immediate(more)),
                    Some(OperandInfo::Immediate { range, .. }),
                ) => {
                    let (base, offset) = self.frame.object(object)?;
                    let reached = self.within_reach((base, offset + more), |offset| range.contains(offset));
                    let (base, offset) =
                        reached.ok_or_else(|| Refusal::new("an offset in its frame needs a `scratch` register"))?;
                    texts.extend([Text::Register(base), Text::Number(offset)]);
                }
                _ => texts.push(match self.plain_text(operand, places) {
                    Some(text) => text,
                    None => {
                        names.push((at, self.symbol(operand)?));
                        Text::Number(0)
                    }
                }),
            }
        }
        names.iter().for_each(|(at, name)| texts[*at] = Text::Name(name));
        self.write(template, &texts);
        Ok(())
    }

    fn symbol(&self, operand: Operand) -> Refusable<String> {
        let function = self.function;
        let symbol = match operand {
            Operand::LowPart(whole) => {
                let spelling = self.machine.settings.address_low.as_deref().unwrap_or_default();
                return Ok(spelling.replace("{0}", &self.symbol(Operand::Symbol(whole))?));
            }
            Operand::Literal(index) => return Ok(self.literal_label(index)),
            Operand::Symbol(mir::Operand::Pooled(id)) => return Ok(self.pool_label(id)),
            Operand::Symbol(mir::Operand::JumpTable(id)) => return Ok(self.table_label(id)),
            Operand::Symbol(mir::Operand::Symbol(symbol)) => symbol,
            Operand::Symbol(other) if function.addressed_block(other).is_some() => {
                return function.addressed_block(other).iter().map(|block| self.symbols.location(block)).collect();
            }
            _ => return refuse("an operand has no spelling in assembly"),
        };
        let name = function.text(symbol.name());
        let mut text = if symbol.kind() == SymbolKind::Global { self.symbols.global(name)? } else { quoted(name)? };
        if symbol.offset() != 0 {
            let _ = write!(text, "{:+}", symbol.offset());
        }
        let Some(flags) = symbol.target_flags().map(|flags| function.text(flags)) else { return Ok(text) };
        match self.machine.settings.relocations.iter().find(|relocation| relocation.0 == flags) {
            Some((_, spelling)) => Ok(spelling.replace("{0}", &text)),
            None => refuse(format!("the `relocations` of the `CodeGen` lack `{flags}`")),
        }
    }
}
