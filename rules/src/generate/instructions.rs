//! The declarations of a table's instructions and registers as Rust, with a builder for each instruction.

use std::fmt::Write;

use gisel_mir::{OperandConstraint, PhysRegDesc, Properties, TargetInstruction};

use super::names::{FunctionNames, doc};
use super::{lines, properties, type_source};
use crate::subtarget::settings::{ImmediateSettings, Record};
use crate::table::Table;

pub(super) fn file(table: &Table) -> String {
    let instructions = table.instructions.pseudos();
    // A builder for an instruction whose operands are not declared could check nothing.
    let has_builder = |(_, instruction): &(usize, &TargetInstruction)| !instruction.is_variadic().0;
    let mut names = FunctionNames::beside(&["REGISTERS_", "INSTRUCTIONS_", "Some", "None"]);
    format!(
        "//! The target's own instructions and registers, and a builder for each instruction whose results are declared.\n\
         #![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]\n\n\
         use gisel_legalizer::mir::{{MirOperand as M, OperandConstraint as C}};\n\
         use gisel_legalizer::mir::{{Block, Builder, MemOperand, Operand, PhysRegDesc, Properties, Reg, Regs, TargetInstruction, Type}};\n\n\
         pub(super) static REGISTERS_: &[PhysRegDesc] = &[\n{}];\n\n\
         pub(super) static INSTRUCTIONS_: &[TargetInstruction] = &[\n{}];\n\n{}",
        lines(table.instructions.registers(), registers_row),
        lines(instructions, instruction_row),
        lines(instructions.iter().enumerate().filter(has_builder), |(index, instruction)| builder(
            table,
            index,
            instruction,
            &mut names
        )),
    )
}

fn registers_row(register: &PhysRegDesc) -> String {
    let alias = register.alias_of().map(|other| format!(".as_alias_of({})", other.index())).unwrap_or_default();
    format!("    PhysRegDesc::new({:?}, {}, {}){alias},", register.name(), register.root().index(), register.offset())
}

fn instruction_row(instruction: &TargetInstruction) -> String {
    let (results, sources) = instruction.operand_counts();
    let name = instruction.name();
    let mut row =
        format!("    TargetInstruction::new({name:?}, {results}, {sources}, {})", properties(instruction.properties()));
    let constraints: Vec<OperandConstraint> = (0..results)
        .map(|index| instruction.result_constraint(index))
        .chain((0..sources).map(|index| instruction.source_constraint(index)))
        .collect();
    if constraints.iter().any(|&constraint| constraint != OperandConstraint::Any) {
        let source = |constraint: &OperandConstraint| match *constraint {
            OperandConstraint::Type(ty) => format!("C::Type({})", type_source(ty)),
            other => format!("C::{other:?}"),
        };
        let _ = write!(row, ".with_constraints(&[{}])", constraints.iter().map(source).collect::<Vec<_>>().join(", "));
    }
    if instruction.is_variadic() != (false, false) {
        let _ = write!(row, ".with_variadic{:?}", instruction.is_variadic());
    }
    let lists =
        [("classes", Vec::from_iter(instruction.classes())), ("clobbers", Vec::from_iter(instruction.clobbers()))];
    for (list, names) in lists.into_iter().filter(|list| !list.1.is_empty()) {
        let _ = write!(row, ".with_{list}(&{names:?})");
    }
    if !instruction.mir_operands().is_empty() {
        let operands = Vec::from_iter(instruction.mir_operands().iter().map(|operand| format!("M::{operand:?}")));
        let _ = write!(row, ".with_mir_operands(&[{}])", operands.join(", "));
    }
    row + ","
}

/// What the builder of a `MachineInstr` takes for a kind of operand.
fn kind_constraint(table: &Table, kind: &str) -> OperandConstraint {
    match table.records.iter().find(|record| record.name == kind) {
        Some(record) if record.class == ImmediateSettings::CLASS => OperandConstraint::Immediate,
        Some(_) => OperandConstraint::Register,
        None if kind == "block" => OperandConstraint::Block,
        None => OperandConstraint::Any,
    }
}

fn builder(table: &Table, index: usize, instruction: &TargetInstruction, names: &mut FunctionNames) -> String {
    let (results, sources) = instruction.operand_counts();
    let mut parameters = String::new();
    let mut operands = Vec::new();
    let record = table.records.iter().find(|record| record.name == instruction.name());
    for at in 0..sources {
        let by_kind = record.map(|record| kind_constraint(table, record.operands[results + at]));
        let (ty, operand) = match by_kind.unwrap_or(instruction.source_constraint(at)) {
            OperandConstraint::Any => ("Operand", format!("a{at}")),
            OperandConstraint::Immediate => ("i64", format!("Operand::Imm(a{at})")),
            OperandConstraint::Block => ("Block", format!("Operand::Block(a{at})")),
            _ => ("Reg", format!("a{at}.into()")),
        };
        let _ = write!(parameters, ", a{at}: {ty}");
        operands.push(operand);
    }
    let mut operands = format!("&[{}]", operands.join(", "));
    // Of the machine instructions, only a call or a return has implicit operands.
    let passes_values = instruction.properties().intersects(Properties::CALL | Properties::RETURN);
    if instruction.is_variadic().1 && (record.is_none() || passes_values) {
        parameters += ", more: &[Operand]";
        operands = format!("&[{operands}, more].concat()");
    }
    let properties = instruction.properties();
    let has_memory =
        properties.intersects(Properties::LOADS | Properties::STORES) && !properties.contains(Properties::CALL);
    let (parameter, memory) = if has_memory { (", memory: &[MemOperand]", "memory") } else { ("", "&[]") };
    let doc = doc(instruction.name());
    let name = names.add(instruction.name());
    format!(
        "{doc} #[inline] pub fn r#{name}(b: &Builder<'_>, results: [Type; {results}]{parameters}{parameter}) -> Regs \
         {{ b.instruction(&INSTRUCTIONS_[{index}], &results, {operands}, {memory}) }}"
    )
}
