//! The verifier: operand kinds and type indices from the opcode table, then types, memory operands and SSA form.

mod repeats;
mod ssa;
mod target;
mod types;

pub use self::types::Outline;
use crate::op::*;
use crate::{Function, Inst, InstructionSet, Operand, OperandKind, Passing, RegFlags, Type};

/// Why a function is not well formed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("in function {function}: {problem}\n    {instruction}")]
pub struct VerifyError {
    function: String,
    instruction: String,
    problem: String,
    position: Option<(u32, u32)>,
    bad_intrinsic_call: bool,
}

impl VerifyError {
    /// What is wrong, without where.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// The line and column of the instruction, if it was read from text.
    pub fn position(&self) -> Option<(u32, u32)> {
        self.position
    }

    /// Whether the only fault is a call that does not fit the declaration of its intrinsic.
    #[doc(hidden)]
    pub fn is_bad_intrinsic_call(&self) -> bool {
        self.bad_intrinsic_call
    }
}

type Check = Result<(), String>;

#[inline(always)]
fn require(holds: bool, problem: &str) -> Check {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}

impl Function {
    /// Checks that the function is well formed, and that it uses the pseudos and intrinsics of `target` as declared.
    pub fn verify(&self, target: &InstructionSet) -> Result<(), VerifyError> {
        let error = |inst, problem, bad_intrinsic_call| self.verify_error(inst, problem, bad_intrinsic_call);
        let mut checked = repeats::Checked::default();
        for block in self.blocks() {
            for inst in self.insts(block) {
                if !checked.repeats(self, inst) {
                    self.verify_with_intrinsic(inst, target)?;
                }
            }
        }
        if let Some(inst) = self.misused_token() {
            return Err(error(
                inst,
                "a generic instruction takes a token only as a convergent intrinsic's implicit operand".into(),
                false,
            ));
        }
        ssa::check(self).map_err(|(inst, problem)| error(inst, problem, false))
    }

    #[inline(never)]
    fn verify_with_intrinsic(&self, inst: Inst, target: &InstructionSet) -> Result<(), VerifyError> {
        self.verify_inst(inst, target)?;
        let Some(intrinsic) = self.intrinsic_name(inst).and_then(|name| target.intrinsic(name)) else { return Ok(()) };
        let end = self.sources(inst).len() - usize::from(self.convergence_token(inst).is_some());
        intrinsic.check(&self.sources(inst)[1..end]).map_err(|bad| self.verify_error(inst, bad.to_string(), true))
    }

    fn misused_token(&self) -> Option<Inst> {
        let is_token = |operand: &Operand| operand.reg().is_some_and(|reg| self.ty(reg) == Type::TOKEN);
        let may_have_token = |&inst: &Inst| match (self.opcode(inst), self.operands(inst)) {
            (TARGET, _) => true,
            (G_INTRINSIC_CONVERGENT | G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS, [others @ .., Operand::Reg(last)]) => {
                last.flags.contains(RegFlags::IMPLICIT) && !others.iter().any(is_token)
            }
            _ => false,
        };
        let tokens = self.regs().zip(self.reg_types()).filter(|reg| reg.1 == Type::TOKEN).map(|reg| reg.0);
        tokens.flat_map(|token| self.def(token).into_iter().chain(self.users(token))).find(|inst| !may_have_token(inst))
    }

    fn verify_error(&self, inst: Inst, problem: String, bad_intrinsic_call: bool) -> VerifyError {
        let function = self.name().to_owned();
        let instruction = self.display_inst(inst);
        VerifyError { function, instruction, problem, position: self.source_position(inst), bad_intrinsic_call }
    }

    /// Checks one instruction on its own: its operands, their types, and its memory operands.
    #[doc(hidden)]
    pub fn verify_inst(&self, inst: Inst, target: &InstructionSet) -> Result<(), VerifyError> {
        self.check_inst(inst, target).map_err(|problem| self.verify_error(inst, problem, false))
    }

    #[inline(always)]
    fn check_inst(&self, inst: Inst, target: &InstructionSet) -> Check {
        let opcode = self.opcode(inst);
        let explicit = |operand: &Operand| match *operand {
            Operand::Reg(operand) => !operand.flags.contains(RegFlags::IMPLICIT),
            Operand::Phys(_, flags) => !flags.contains(RegFlags::IMPLICIT),
            _ => true,
        };
        let (results, sources) = self.operands(inst).split_at(self.result_count(inst));
        let sources = &sources[..sources.iter().rposition(explicit).map_or(0, |last| last + 1)];
        if opcode == TARGET {
            return match self.declaration_in(target, inst) {
                Some(declared) => self.verify_declared(inst, declared, sources),
                None => self.verify_opcode(inst, target),
            };
        }
        self.verify_count(inst, opcode.result_count(), results.len(), "result")?;
        self.verify_count(inst, opcode.source_count(), sources.len(), "source")?;
        if opcode == COPY {
            return Ok(());
        }
        let mut types = [Type::NONE; 3];
        let at = |index: usize| move |problem: String| format!("operand {index} {problem}");
        for (index, &result) in results.iter().enumerate() {
            self.verify_operand(result, opcode.result_kind(index), &mut types).map_err(at(index))?;
        }
        for (index, &source) in sources.iter().enumerate() {
            self.verify_operand(source, opcode.source_kind(index), &mut types).map_err(at(results.len() + index))?;
        }
        match opcode {
            ABI_PARAMS | ABI_CALL | ABI_RETURN => self.verify_abstract(inst),
            _ if opcode.is_intrinsic() => {
                require(self.intrinsic_name(inst).is_some(), "the first source must name an intrinsic")
            }
            _ => {
                let memory = self.memory(inst);
                Outline { opcode, result_count: results.len(), sources, memory, function: Some(self) }.check(types)
            }
        }
    }

    #[inline(always)]
    fn verify_count(&self, inst: Inst, (wanted, or_more): (usize, bool), found: usize, what: &str) -> Check {
        if found == wanted || (found > wanted && or_more) {
            return Ok(());
        }
        let name = self.opcode_name(inst);
        let least = if or_more { "at least " } else { "" };
        Err(format!("{name} takes {least}{wanted} {what}{}, not {found}", if wanted == 1 { "" } else { "s" }))
    }

    #[inline(always)]
    fn verify_operand(&self, operand: Operand, kind: Option<OperandKind>, types: &mut [Type; 3]) -> Check {
        let (fits, wanted) = match (kind, operand) {
            (Some(OperandKind::Typed(index)), Operand::Reg(operand)) => {
                let ty = self.ty(operand.reg).plain();
                require(!ty.is_none(), "has no type")?;
                if !types[index].is_none() && types[index] != ty {
                    return Err(format!("has type {ty}, but type {index} of this instruction is {}", types[index]));
                }
                types[index] = ty;
                return Ok(());
            }
            (Some(OperandKind::Typed(_)), _) => (false, "must be a virtual register"),
            (Some(OperandKind::Immediate), _) => (matches!(operand, Operand::Imm(_)), "must be an immediate"),
            (Some(OperandKind::Integer), _) => (
                matches!(operand, Operand::Int(..) | Operand::WideInt(_)),
                "must be an integer constant, such as `i32 1`",
            ),
            (Some(OperandKind::Float), _) => (matches!(operand, Operand::Float(..)), "must be a float constant"),
            (Some(OperandKind::Block), _) => (operand.block().is_some(), "must be a block"),
            _ => return Ok(()),
        };
        require(fits, wanted)
    }

    fn verify_abstract(&self, inst: Inst) -> Check {
        let at = usize::from(self.opcode(inst) == ABI_CALL);
        let (head, values) = self.sources(inst).split_at(at + 1);
        let is_callee = head[0].symbol().is_some() || head[0].reg().is_some_and(|reg| self.ty(reg).is_pointer());
        require(at == 0 || is_callee, "a call must name its callee, or give a pointer to it")?;
        let mut values = self.operands(inst)[..self.result_count(inst)].iter().chain(values);
        let count = Passing::read(self, head[at]).map(|passing| passing.len());
        require(
            count == Some(values.clone().count()),
            "`passing(...)` must have one of b, s, u, f and r for each value",
        )?;
        let has_attributes = crate::CallAttributes::read(self, head[at]).is_some();
        require(has_attributes, "`passing(...)` has an attribute that is not known, or is malformed")?;
        let typed = |value: &Operand| value.reg().is_some_and(|reg| !self.ty(reg).is_none());
        require(values.all(typed), "the values must be virtual registers with types")
    }
}
