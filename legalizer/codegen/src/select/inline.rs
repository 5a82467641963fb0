//! Inline assembly whose operands are registers and constants.
//!
//! The reader of LLVM IR gives it as `ASSEMBLY &"text", &"constraints", flags, inputs…`, with LLVM's spelling of both.

use gisel_legalizer::mir::op::TARGET;
use gisel_legalizer::mir::{self, AsmConstraint, Function, Inst, Reg};
use gisel_legalizer::rules::CodeGenSettings;
use regalloc2::{OperandConstraint, OperandKind, OperandPos, PReg};

use super::Selector;
use super::emit::Draft;
use super::values::Value;
use crate::code::{Flow, Opcode, Operand};
use crate::error::{Refusable, Refusal, refuse};
use crate::machine::ClassId;
use crate::machine::registers::Physical;
use crate::machine::template::Template;

/// regalloc2 cannot tie more.
const MAX_OPERANDS: usize = 30;

pub(super) fn is_inline_assembly(function: &Function, inst: Inst) -> bool {
    function.opcode(inst) == TARGET && function.opcode_name(inst) == mir::ASSEMBLY
}

/// `$0` and `${0}` are operands, and `$$` is a dollar sign.
fn template(text: &str, operands: usize, settings: &CodeGenSettings) -> Refusable<Template> {
    let mut template = Template::new(settings);
    template.push_text("\t");
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('$') {
        template.push_text(before);
        if let Some(after) = after.strip_prefix('$') {
            template.push_text("$");
            rest = after;
            continue;
        }
        let bare = || after.split_at(after.find(|next: char| !next.is_ascii_digit()).unwrap_or(after.len()));
        let (operand, after) = after.strip_prefix('{').and_then(|inner| inner.split_once('}')).unwrap_or_else(bare);
        match operand.parse().ok().filter(|&number| number < operands) {
            Some(number) => template.push_operand(number),
            None => return refuse(format!("the operand `${{{operand}}}` of inline assembly is not supported in")),
        }
        rest = after;
    }
    template.push_text(rest);
    template.push_text("\n");
    // A line may be a macro of two instructions. If it is longer, the assembler reports the branch that it spoils.
    template.size = 2 * settings.instruction_size * text.split(['\n', ';']).count().min(1 << 20) as u32;
    Ok(template)
}

impl Selector<'_> {
    /// The class that a constraint such as `r` or `{x10}` gives a value, and the one register that it may name.
    fn constrained(&self, constraint: &str, value: Reg) -> Refusable<(ClassId, Option<PReg>)> {
        let machine = self.machine;
        let unknown = || Refusal::new(format!("the constraint `{constraint}` of inline assembly is not supported in"));
        if let Some(name) = constraint.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
            let Ok(Physical::Allocatable(register)) =
                machine.registers.named(name.trim_start_matches(&*machine.settings.register_prefix))
            else {
                return Err(unknown());
            };
            return Ok((self.class_for(register, value)?, Some(register)));
        }
        let is_a_choice =
            |own: &str| AsmConstraint::choices(constraint).any(|code| code.trim_start_matches('^') == own);
        let named = machine.classes.iter().find(|class| class.constraint.as_deref().is_some_and(is_a_choice));
        Ok((
            named.and_then(|class| machine.class_in(class.bank, self.function.ty(value).bits())).ok_or_else(unknown)?,
            None,
        ))
    }

    fn add_clobber(&mut self, draft: &mut Draft, name: &str) -> Refusable<()> {
        let machine = self.machine;
        match machine.registers.named(name.trim_start_matches(&*machine.settings.register_prefix)) {
            _ if matches!(name, "memory" | "cc") => {}
            Ok(Physical::Allocatable(register)) => draft.clobbers.add(register),
            Ok(Physical::Reserved(own)) if Some(own) == machine.return_address => self.code.has_calls = true,
            Ok(Physical::Reserved(own)) if own != machine.stack_pointer => {}
            Ok(_) => return refuse("inline assembly cannot clobber the stack pointer in"),
            Err(_) => return refuse(format!("the rule file declares no register `{name}`, which is clobbered in")),
        }
        Ok(())
    }

    pub(super) fn emit_inline_assembly(&mut self, inst: Inst) -> Refusable<()> {
        let function = self.function;
        let &[mir::Operand::Symbol(text), mir::Operand::Symbol(constraints), ..] = function.sources(inst) else {
            return refuse("a text and constraints are expected in");
        };
        let mut draft = Draft::new(Opcode::Inline(self.code.inline_assembly.len() as u32), Flow::Next);
        let (mut output_codes, mut input_codes) = (Vec::new(), Vec::new());
        for constraint in AsmConstraint::parse_all(function.text(constraints.name())) {
            match constraint {
                AsmConstraint::Output { codes, is_early_clobber } => output_codes.push((codes, is_early_clobber)),
                AsmConstraint::Input { codes } => input_codes.push(codes),
                AsmConstraint::Clobber { code } => self.add_clobber(&mut draft, code.trim_matches(['{', '}']))?,
                AsmConstraint::Indirect { codes, .. } => {
                    return refuse(format!("the indirect operand `*{codes}` of inline assembly is not supported in"));
                }
            }
        }
        let values: Vec<Reg> = function.results(inst).chain(function.source_regs(inst)).collect();
        let (outputs, inputs) = values.split_at(function.result_count(inst));
        if (output_codes.len(), input_codes.len()) != (outputs.len(), inputs.len()) || values.len() > MAX_OPERANDS {
            return refuse(format!(
                "inline assembly needs one constraint for each of at most {MAX_OPERANDS} operands in"
            ));
        }

        // It may write a clobbered register before it has read its inputs.
        let read = if draft.clobbers.len() > 0 { OperandPos::Late } else { OperandPos::Early };
        for (&output, (codes, is_early_clobber)) in outputs.iter().zip(output_codes) {
            let (class, fixed) = self.constrained(codes, output)?;
            let position = if is_early_clobber { OperandPos::Early } else { OperandPos::Late };
            self.push_result(&mut draft, class, fixed, position);
        }
        for (&input, codes) in inputs.iter().zip(input_codes) {
            self.add_input(&mut draft, input, codes, read)?;
        }
        self.code.inline_assembly.push(template(function.text(text.name()), values.len(), &self.machine.settings)?);
        let locations = self.finish(draft);
        outputs.iter().zip(locations).for_each(|(output, location)| self.locations[output.index()] = Some(location));
        Ok(())
    }

    fn add_input(&mut self, draft: &mut Draft, value: Reg, constraint: &str, read: OperandPos) -> Refusable<()> {
        if let (Value::Constant(number), "i" | "n") = (self.values.kind(value), constraint) {
            draft.operands.push(Operand::Immediate(number));
            return Ok(());
        }
        let tied = constraint.parse().ok().filter(|&output: &usize| output < draft.results.len());
        let (class, fixed) =
            match tied.map(|output| (draft.results[output].class, draft.registers[output].constraint())) {
                Some((class, OperandConstraint::FixedReg(register))) => (class, Some(register)),
                Some((class, _)) => (class, None),
                None => self.constrained(constraint, value)?,
            };
        let register = self.in_register(self.input(value)?, class)?.register;
        if let Some(output) = tied {
            let result = draft.results[output].register;
            draft.registers[output] = match fixed {
                Some(fixed) => regalloc2::Operand::reg_fixed_def(result, fixed),
                None => regalloc2::Operand::reg_reuse_def(result, draft.registers.len()),
            };
        }
        let position = if tied.is_some() || fixed.is_some() { OperandPos::Early } else { read };
        let constraint = fixed.map_or(OperandConstraint::Reg, OperandConstraint::FixedReg);
        draft.push_register(regalloc2::Operand::new(register, constraint, OperandKind::Use, position));
        Ok(())
    }
}
