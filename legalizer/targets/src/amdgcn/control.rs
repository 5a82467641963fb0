//! What depends on the mask of active lanes: convergent calls, the branches that change it, and traps.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    Block, Function, Inst, Operand, Operation, Position, Properties, Reg, RegFlags, Regs, Type,
};
use gisel_legalizer::{Context, Refusal, Replacement, Rewritten, done, refuse};

use super::{arguments, arguments_of, callee, classed, features, wave_size};

/// Keeps a call of an intrinsic that exists. Later passes may move a convergent one unless its opcode says so.
pub(super) fn declared_call(b: &Context<'_>, op: &Operation) -> Rewritten {
    match b.declared_intrinsic() {
        None => refuse(format!("there is no intrinsic `llvm.amdgcn.{}`", callee(b))),
        Some(declared) if declared.opcode().is(Properties::CONVERGENT) && !op.opcode().is(Properties::CONVERGENT) => {
            refuse(format!("{} must be called with {}", declared.name(), declared.opcode()))
        }
        Some(_) => Ok(Replacement::Keep),
    }
}

/// The branch on the first result of a control-flow intrinsic.
struct Branch {
    conditional: Inst,
    /// The jump after it.
    jump: Option<Inst>,
    /// The negation before it.
    negation: Option<Inst>,
    /// Where it goes if the result is true, and if it is false.
    targets: [Block; 2],
}

fn find_branch(f: &Function, intrinsic: Inst) -> Option<Branch> {
    let only_user = |reg: Reg| f.readers(reg).next().filter(|_| f.use_count(reg) == 1);
    let user = only_user(f.results(intrinsic).next()?)?;
    let is_negated = f.opcode(user) == G_XOR && f.source_regs(user).any(|x| f.constant_i64(x) == Some(-1));
    let branch = if is_negated { only_user(f.results(user).next()?)? } else { user };
    let block =
        f.block_of(branch).filter(|&block| f.opcode(branch) == G_BRCOND && f.block_of(intrinsic) == Some(block))?;
    let other = match f.code_after(branch).next() {
        Some(jump) => f.sources(jump).first()?.block().filter(|_| f.opcode(jump) == G_BR)?,
        None => f.next_block(block)?,
    };
    let taken = f.sources(branch).get(1)?.block()?;
    let targets = if is_negated { [other, taken] } else { [taken, other] };
    Some(Branch {
        conditional: branch,
        jump: f.code_after(branch).next(),
        negation: is_negated.then_some(user),
        targets,
    })
}

/// `if`, `else` and `loop` each fuse with the branch on their result.
pub(super) fn masked_branch(b: &Context<'_>, op: &Operation) -> Rewritten {
    let (name, result_count) = b.read(|f| match f.intrinsic_name(b.inst()) {
        Some("llvm.amdgcn.if") => ("SI_IF", 2),
        Some("llvm.amdgcn.else") => ("SI_ELSE", 2),
        _ => ("SI_LOOP", 1),
    });
    let [input] = arguments_of(op, result_count)?;
    let Some(Branch { conditional, jump, negation, targets: [if_true, if_false] }) =
        b.read(|f| find_branch(f, b.inst()))
    else {
        return refuse("its first result must be used only by the branch that ends its block");
    };
    let class = if wave_size(b) == 64 { "sreg_64_xexec" } else { "sreg_32_xm0_xexec" };
    // The first result loses its one reader, so it needs no new value.
    let mut values: Regs = b.read(|f| f.results(b.inst()).take(1).collect());
    b.move_to(Position::Before(conditional));
    // The mask of a loop is one value for the whole wave. A copy would take it for one in each lane.
    let lanes = if name == "SI_LOOP" { input } else { classed(b, b.ty(input), class) };
    match lanes == input {
        true => b.edit(|f| f.set_reg_class(input, class)),
        false => _ = b.copy(lanes.into(), input.into()),
    }
    let [mask, flag] = ["exec", "scc"].map(|register| b.edit(|f| f.intern(register)));
    let writes = |register| Operand::Phys(register, RegFlags::IMPLICIT | RegFlags::DEF);
    let sources = [lanes.into(), if_false.into(), writes(mask), writes(flag), Operand::Phys(mask, RegFlags::IMPLICIT)];
    for saved in b.target(name, &op.results()[1..], &sources) {
        b.edit(|f| f.set_reg_class(saved, class));
        values.push(saved);
    }
    match jump {
        Some(jump) => b.edit(|f| f.set_operand(jump, 0, if_true.into())),
        None => b.br(if_true),
    }
    b.edit(|f| [conditional].into_iter().chain(negation).for_each(|inst| f.erase(inst)));
    done(values)
}

/// Ends the wave if any lane is here. The rest of the block stays, for a wave that passes with no lane active.
fn end_program(b: &Context<'_>) -> Result<(), Refusal> {
    let (head, tail) = b.edit(|f| f.split_block(b.position()));
    let end = b.edit(|f| f.append_block());
    b.edit(|f| [tail, end].into_iter().for_each(|next| f.add_successor(head, next)));
    b.switch_to(head);
    b.target("S_CBRANCH_EXECNZ", &[], &[end.into(), Operand::Phys(b.edit(|f| f.intern("exec")), RegFlags::IMPLICIT)]);
    b.switch_to(end);
    b.parse("S_ENDPGM 0", &[])?;
    Ok(())
}

/// Only HSA has a trap handler.
pub(super) fn trap(b: &Context<'_>, op: &Operation) -> Rewritten {
    let has = |name: &str| b.config().has(name);
    match (op.opcode(), has(features::AMDHSA) && has(features::TRAP_HANDLER)) {
        (G_DEBUGTRAP, true) => _ = b.parse("S_TRAP 3", &[])?,
        (G_DEBUGTRAP, false) => {}
        (_, false) => end_program(b)?,
        // Before GFX9 the handler cannot find the queue by itself.
        _ if !has(features::GFX9_INSTS) => {
            b.copy_to("sgpr0_sgpr1", arguments::queue(b).unwrap_or_else(|| b.undefined(Type::S64)));
            b.parse("S_TRAP 2, implicit $sgpr0_sgpr1", &[])?;
        }
        _ => {
            b.parse("S_TRAP 2", &[])?;
            // GFX11 ignores a trap in a privileged wave.
            if has(features::GFX11_INSTS) && !has(features::GFX12_INSTS) {
                end_program(b)?;
            }
        }
    }
    done(())
}
