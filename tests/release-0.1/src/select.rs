//! A selector on `View`. It names the variant in which it finds each instruction, `View::Other` included.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Inst, Operand, View};

fn mnemonic(function: &Function, inst: Inst) -> Option<String> {
    Some(match function.view(inst) {
        View::Constant { result: _, value } => format!("li {}", value.to_i64()?),
        View::Undefined { result: _ } => "undef".to_owned(),
        View::Copy { to: _, from: _ } => "mov".to_owned(),
        View::Unary { opcode, result: _, source: _ } => format!("unary {opcode}"),
        View::Binary { opcode, result: _, left: _, right: _ } => format!("binary {opcode}"),
        View::Compare { predicate, result: _, left: _, right: _ } => format!("set.{}", predicate.name()),
        View::FloatCompare { predicate, result: _, left: _, right: _ } => format!("fset.{}", predicate.name()),
        View::Select { result: _, condition: _, if_true: _, if_false: _ } => "pick".to_owned(),
        View::Load { opcode: _, result: _, address: _, memory } => format!("load{}", memory.ty().bits()),
        View::Store { value: _, address: _, memory } => format!("store{}", memory.ty().bits()),
        View::StackAddress { result: _, object } => format!("frame {object}"),
        View::GlobalAddress { result: _, name, offset } => format!("la {name}+{offset}"),
        View::Phi { result: _, inputs } => format!("phi of {}", inputs.len()),
        View::Jump { target: _ } => "jump".to_owned(),
        View::Branch { condition: _, target: _ } => "jnz".to_owned(),
        View::Parameters { values } => format!("enter {}", values.len()),
        View::Call { callee, results: _, arguments: _ } => format!("call {callee}"),
        View::Return { values } => format!("ret {}", values.len()),
        View::Intrinsic { name: "llvm.kite.rotate", results: _, arguments: [_, Operand::Imm(amount)] } => {
            format!("ror {amount}")
        }
        View::Target { name, results: _, sources: _ } => name.to_owned(),
        View::Other { opcode: G_UADDO | G_UADDE | G_USUBO | G_USUBE | G_UMULO | G_UDIVREM, results, sources: _ } => {
            format!("with flag, {} results", results.len())
        }
        View::Other {
            opcode: opcode @ (G_SEXT_INREG | G_FSHL | G_FMA | G_MERGE_VALUES | G_UNMERGE_VALUES), ..
        }
        | View::Other { opcode: opcode @ (G_TRAP | G_FENCE | G_BRJT | G_BRINDIRECT | G_JUMP_TABLE), .. }
        | View::Other { opcode: opcode @ (G_ATOMICRMW_ADD | G_ATOMIC_CMPXCHG | G_MEMCPY | G_FRAME_INDEX), .. }
        | View::Other { opcode: opcode @ (G_BUILD_VECTOR | G_INSERT_VECTOR_ELT | G_SHUFFLE_VECTOR), .. } => {
            format!("other {opcode}")
        }
        _ => return None,
    })
}

/// One line for each instruction, or the instruction that the selector does not know.
pub fn select(function: &Function) -> Result<Vec<String>, String> {
    let insts = function.blocks().flat_map(|block| function.insts(block));
    insts.map(|inst| mnemonic(function, inst).ok_or_else(|| function.display_inst(inst))).collect()
}
