//! The generic opcode of each instruction of IR that has one.

use gisel_mir::Opcode;
use gisel_mir::op::*;

pub(crate) fn binary_opcode(word: &str) -> Option<Opcode> {
    Some(match word {
        "add" => G_ADD,
        "sub" => G_SUB,
        "mul" => G_MUL,
        "udiv" => G_UDIV,
        "sdiv" => G_SDIV,
        "urem" => G_UREM,
        "srem" => G_SREM,
        "shl" => G_SHL,
        "lshr" => G_LSHR,
        "ashr" => G_ASHR,
        "and" => G_AND,
        "or" => G_OR,
        "xor" => G_XOR,
        "fadd" => G_FADD,
        "fsub" => G_FSUB,
        "fmul" => G_FMUL,
        "fdiv" => G_FDIV,
        "frem" => G_FREM,
        _ => return None,
    })
}

pub(crate) fn cast_opcode(word: &str) -> Option<Opcode> {
    Some(match word {
        "trunc" => G_TRUNC,
        "zext" => G_ZEXT,
        "sext" => G_SEXT,
        "fptrunc" => G_FPTRUNC,
        "fpext" => G_FPEXT,
        "fptoui" => G_FPTOUI,
        "fptosi" => G_FPTOSI,
        "uitofp" => G_UITOFP,
        "sitofp" => G_SITOFP,
        "ptrtoint" | "ptrtoaddr" => G_PTRTOINT,
        "inttoptr" => G_INTTOPTR,
        "bitcast" => G_BITCAST,
        "addrspacecast" => G_ADDRSPACE_CAST,
        _ => return None,
    })
}
