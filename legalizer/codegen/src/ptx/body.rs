//! Printing a selected function.

use std::fmt::Write;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Block, Function, GlobalKind, Inst, Opcode, Operand, Reg, SymbolKind, Type};

use super::names::{identifier, linkage, name_of, own_space};
use super::prototype::Prototype;
use super::text::{class, register};
use super::{Prototypes, Ptx, is_nothing};
use crate::error::{Refusable, Refusal, refuse};
use crate::print::symbols::Symbols;

/// Whether the result has the bits of the operand.
pub(super) fn is_move(opcode: Opcode) -> bool {
    matches!(opcode, COPY | G_FREEZE | G_BITCAST | G_PTRTOINT | G_INTTOPTR | G_CONSTANT_FOLD_BARRIER)
        || matches!(opcode, G_ASSERT_SEXT | G_ASSERT_ZEXT | G_ASSERT_ALIGN)
}

pub(super) fn is_address(opcode: Opcode) -> bool {
    matches!(opcode, G_FRAME_INDEX | G_GLOBAL_VALUE)
}

pub(super) struct Body<'a> {
    ptx: &'a Ptx,
    pub(super) function: &'a Function,
    pub(super) symbols: &'a Symbols,
    pub(super) prototypes: &'a Prototypes,
    pub(super) prototype: Prototype,
    /// The function's name in PTX.
    pub(super) name: String,
    pub(super) declarations: String,
    text: String,
}

/// Adds a statement to the text.
macro_rules! statement {
    ($body:expr, $($format:tt)*) => {{
        let statement = format!($($format)*);
        $body.push(&statement)
    }};
}
pub(super) use statement;

fn label(block: Block) -> String {
    format!("$L{}", block.index())
}

/// What a kernel says of its launch.
fn write_launch_bounds(out: &mut String, function: &Function) {
    let own = function.declaration().annotations();
    let directives = [
        (".reqntid", own.required_threads().map(|shape| shape.to_string())),
        // The assembler takes only one of the two, and the first says more.
        (".maxntid", own.max_threads().filter(|_| own.required_threads().is_none()).map(|shape| shape.to_string())),
        (".minnctapersm", own.min_blocks().map(|count| count.to_string())),
        (".maxnreg", own.max_registers().map(|count| count.to_string())),
        (".explicitcluster\n.reqnctapercluster", own.cluster_shape().map(|shape| shape.to_string())),
        (
            ".maxclusterrank",
            own.max_cluster_rank().filter(|_| own.cluster_shape().is_none()).map(|count| count.to_string()),
        ),
    ];
    for (directive, value) in directives.into_iter().filter(|_| own.is_kernel()) {
        value.inspect(|value| _ = writeln!(out, "{directive} {value}"));
    }
}

impl Ptx {
    /// Appends a legal function, and notes its prototype and those of its callees.
    pub(crate) fn generate(
        &mut self,
        legal: &Function,
        (symbols, prototypes): (&Symbols, &Prototypes),
        out: &mut String,
    ) -> Refusable<()> {
        let function = &self.select(legal)?.function;
        let (prototype, name) = (Prototype::of_function(function)?, name_of(symbols, function.name())?);
        let (declarations, text) = Default::default();
        let mut body = Body { ptx: self, function, symbols, prototypes, prototype, name, declarations, text };
        for object in function.stack_objects() {
            body.declare_local(&format!("$stack{}", object.id()), object.size(), object.align());
        }
        function.blocks().try_for_each(|block| body.write_block(block))?;

        let linkage =
            symbols.get(function.name()).filter(|global| global.is_defined()).map_or(Ok(".visible "), linkage)?;
        let _ = writeln!(out, "\n{linkage}{}", body.prototype.spelled(&body.name));
        write_launch_bounds(out, function);
        out.push_str("{\n");
        self.function_start.write(out, &[], None)?;
        out.extend([&body.declarations, &body.text, "}\n"]);
        prototypes.define(function.name(), body.prototype);
        Ok(())
    }
}

impl Body<'_> {
    pub(super) fn push(&mut self, statement: &str) {
        let _ = writeln!(self.text, "\t{statement};");
    }

    /// A label or a brace, which no semicolon follows.
    pub(super) fn push_line(&mut self, line: &str) {
        let _ = writeln!(self.text, "{line}");
    }

    pub(super) fn declare_local(&mut self, name: &str, size: u64, align: u64) {
        let _ = writeln!(self.declarations, "\t.local .align {} .b8 {name}[{}];", align.max(1), size.max(1));
    }

    fn write_block(&mut self, block: Block) -> Refusable<()> {
        let function = self.function;
        self.push_line(&format!("{}:", label(block)));
        let is_inside = |inst: &Inst| !function.is_terminator(*inst);
        let write = |body: &mut Self, inst| body.write_inst(inst).map_err(|refusal| refusal.at(function, inst));
        function.insts(block).take_while(is_inside).try_for_each(|inst| write(self, inst))?;
        // Each phi has a second register, which every predecessor writes. So no edge needs a block of its own.
        for phi in function
            .successors(block)
            .flat_map(|to| function.insts(to).take_while(|&inst| function.opcode(inst) == G_PHI))
        {
            if let (Some(result), Some((input, _))) =
                (function.results(phi).next(), function.phi_inputs(phi).find(|own| own.1 == block))
            {
                statement!(self, "mov.{} {}_in, {}", class(function.ty(result))?, register(result), register(input));
            }
        }
        function.insts(block).skip_while(is_inside).try_for_each(|inst| write(self, inst))?;
        let returns = function.insts(block).next_back().is_some_and(|last| function.is_return(last));
        if !returns && function.successors(block).next().is_none() {
            // The assembler must not think that what is never reached goes on into the next block.
            self.push("trap");
        }
        Ok(())
    }

    fn write_inst(&mut self, inst: Inst) -> Refusable<()> {
        let function = self.function;
        if is_nothing(function, inst) {
            return Ok(());
        }
        for result in function.results(inst) {
            let _ = writeln!(self.declarations, "\t.reg .{} {};", class(function.ty(result))?, register(result));
        }
        match (function.opcode(inst), function.results(inst).next(), function.sources(inst)) {
            (ABI_PARAMS, ..) => self.receive_parameters(inst)?,
            (ABI_CALL, ..) => self.call(inst)?,
            (ABI_RETURN, ..) => self.ret(inst)?,
            (TARGET, ..) => self.write_machine_instruction(inst)?,
            (G_JUMP_TABLE, ..) => {}
            (G_BR, _, &[Operand::Block(to)]) => statement!(self, "bra {}", label(to)),
            (G_BRCOND, _, &[Operand::Reg(condition), Operand::Block(to)]) => {
                statement!(self, "@{} bra {}", register(condition.reg()), label(to))
            }
            (G_BRJT, _, &[_, Operand::JumpTable(table), Operand::Reg(index)]) => {
                let targets = function.jump_table(table).unwrap_or_default().iter().map(|&to| label(to));
                statement!(self, "$T{}: .branchtargets {}", inst.index(), Vec::from_iter(targets).join(", "));
                statement!(self, "brx.idx {}, $T{}", register(index.reg()), inst.index());
            }
            (opcode, Some(result), sources) => self.write_value(opcode, result, sources.first().copied())?,
            _ => return refuse("no pattern selects"),
        }
        Ok(())
    }

    fn write_value(&mut self, opcode: Opcode, result: Reg, source: Option<Operand>) -> Refusable<()> {
        let function = self.function;
        let ty = function.ty(result);
        let (class, to) = (class(ty)?, register(result));
        let value = match (opcode, source) {
            (G_PHI, _) => {
                let _ = writeln!(self.declarations, "\t.reg .{class} {to}_in;");
                format!("{to}_in")
            }
            (G_IMPLICIT_DEF, _) => "0".to_owned(),
            (G_CONSTANT | G_FCONSTANT, Some(value)) => {
                let bits = function.operand_value(value).and_then(|value| value.to_i64()).unwrap_or_default();
                format!("{:#x}", bits as u64 & u64::MAX >> (64 - ty.bits()))
            }
            (_, Some(Operand::Reg(from))) if is_move(opcode) && function.ty(from.reg()).bits() == ty.bits() => {
                register(from.reg())
            }
            (G_FRAME_INDEX, Some(Operand::Stack(id))) => {
                return self.write_address(result, &format!("$stack{id}"), ".local");
            }
            (G_GLOBAL_VALUE, Some(Operand::Symbol(symbol))) => {
                let name = function.text(symbol.name());
                let (spelled, space) = self.global(name, symbol.kind())?;
                self.write_address(result, &spelled, space)?;
                if symbol.offset() != 0 {
                    statement!(self, "add.s{} {to}, {to}, {}", ty.bits(), symbol.offset());
                }
                return Ok(());
            }
            _ => return refuse("no pattern selects"),
        };
        statement!(self, "mov.{class} {to}, {value}");
        Ok(())
    }

    /// The name of a symbol, and the state space in which it lies.
    fn global(&self, name: &str, kind: SymbolKind) -> Refusable<(String, &'static str)> {
        if self.function.ir_module().is_some_and(|module| module.global_roles().iter().any(|own| own.0 == name)) {
            return refuse("textures, surfaces, samplers and managed memory are not supported in");
        }
        match self.symbols.get(name).filter(|_| kind == SymbolKind::Global) {
            Some(global) if matches!(global.kind, GlobalKind::Variable { .. }) => {
                Ok((name_of(self.symbols, name)?, own_space(global)?))
            }
            Some(_) => {
                self.prototypes.require(name);
                Ok((name_of(self.symbols, name)?, ""))
            }
            None => Ok((identifier(name)?, "")),
        }
    }

    /// A generic pointer to what lies in a state space needs a conversion.
    pub(super) fn write_address(&mut self, result: Reg, name: &str, space: &str) -> Refusable<()> {
        let ty: Type = self.function.ty(result);
        match ty.address_space() {
            Some(0) if !space.is_empty() => statement!(self, "cvta{space}.u{} {}, {name}", ty.bits(), register(result)),
            Some(own) if space.is_empty() || super::text::space(own) == Some(space) => {
                statement!(self, "mov.u{} {}, {name}", ty.bits(), register(result))
            }
            _ => return refuse(format!("{ty} does not point into `{space}` in")),
        }
        Ok(())
    }

    fn write_machine_instruction(&mut self, inst: Inst) -> Refusable<()> {
        let function = self.function;
        let text = self
            .ptx
            .instructions
            .get(function.opcode_name(inst))
            .ok_or_else(|| Refusal::new("no `MachineInstr` is"))?;
        let operands: Vec<_> =
            function.results(inst).chain(function.source_regs(inst)).map(|reg| (reg, function.ty(reg))).collect();
        text.write(&mut self.text, &operands, function.memory(inst).first().copied())
    }
}
