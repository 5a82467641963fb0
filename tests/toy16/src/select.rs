//! From legal instructions to toy assembly, on as many registers as it likes.

use gisel_legalizer::mir::{Function, Inst, Opcode, Reg, View};

fn list(regs: impl IntoIterator<Item = Reg>) -> String {
    regs.into_iter().map(|reg| format!("r{}", reg.index())).collect::<Vec<_>>().join(", ")
}

fn mnemonic(opcode: Opcode) -> String {
    opcode.name().trim_start_matches("G_").to_lowercase()
}

fn instruction(function: &Function, inst: Inst) -> Option<String> {
    Some(match function.view(inst) {
        View::Parameters { values } => format!("enter {}", list(values)),
        View::Constant { result, value } => format!("li {}, {}", list([result]), value.to_i64()?),
        View::Binary { opcode, result, left, right } => format!("{} {}", mnemonic(opcode), list([result, left, right])),
        View::Compare { predicate, result, left, right } => {
            format!("set.{} {}", predicate.name(), list([result, left, right]))
        }
        View::Select { result, condition, if_true, if_false } => {
            format!("pick {}", list([result, condition, if_true, if_false]))
        }
        View::Phi { result, inputs } => inputs.iter().fold(format!("phi {}", list([result])), |text, (value, from)| {
            format!("{text}, L{}:{}", from.index(), list([*value]))
        }),
        View::Jump { target } => format!("jump L{}", target.index()),
        View::Branch { condition, target } => format!("jnz {}, L{}", list([condition]), target.index()),
        View::Call { callee, results, arguments } => format!("call {callee}({}) -> {}", list(arguments), list(results)),
        View::Return { values } => format!("ret {}", list(values)),
        View::Intrinsic { name: "llvm.toy.rotate", results, arguments: [value, nibbles] } => {
            format!("rot {}, {}", list([results[0], value.reg()?]), nibbles.imm()?)
        }
        _ => return None,
    })
}

/// The assembly of a legal function, or the instruction that this small selector does not know.
pub fn select(function: &Function) -> Result<String, String> {
    let mut text = format!("{}:\n", function.name());
    for block in function.blocks() {
        text += &format!("L{}:\n", block.index());
        for inst in function.insts(block) {
            text += &format!(
                "    {}\n",
                instruction(function, inst).ok_or_else(|| format!("cannot select {}", function.display_inst(inst)))?
            );
        }
    }
    Ok(text)
}
