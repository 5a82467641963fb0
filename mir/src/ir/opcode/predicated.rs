//! The operation that each `llvm.vp` intrinsic does on its active lanes.

use super::Opcode;
use crate::op::*;

#[rustfmt::skip]
const OPERATIONS: &[(&str, Opcode)] = &[
    ("add", G_ADD), ("sub", G_SUB), ("mul", G_MUL), ("sdiv", G_SDIV), ("udiv", G_UDIV), ("srem", G_SREM), ("urem", G_UREM),
    ("and", G_AND), ("or", G_OR), ("xor", G_XOR), ("shl", G_SHL), ("lshr", G_LSHR), ("ashr", G_ASHR),
    ("abs", G_ABS), ("smin", G_SMIN), ("smax", G_SMAX), ("umin", G_UMIN), ("umax", G_UMAX),
    ("sadd.sat", G_SADDSAT), ("uadd.sat", G_UADDSAT), ("ssub.sat", G_SSUBSAT), ("usub.sat", G_USUBSAT),
    ("bswap", G_BSWAP), ("bitreverse", G_BITREVERSE), ("ctpop", G_CTPOP), ("ctlz", G_CTLZ), ("cttz", G_CTTZ),
    ("fshl", G_FSHL), ("fshr", G_FSHR), ("icmp", G_ICMP),

    ("fadd", G_FADD), ("fsub", G_FSUB), ("fmul", G_FMUL), ("fdiv", G_FDIV), ("frem", G_FREM), ("fneg", G_FNEG),
    ("fabs", G_FABS), ("sqrt", G_FSQRT), ("fma", G_FMA), ("fmuladd", G_FMA), ("copysign", G_FCOPYSIGN),
    ("minnum", G_FMINNUM), ("maxnum", G_FMAXNUM), ("minimum", G_FMINIMUM), ("maximum", G_FMAXIMUM),
    ("ceil", G_FCEIL), ("floor", G_FFLOOR), ("round", G_INTRINSIC_ROUND), ("roundeven", G_INTRINSIC_ROUNDEVEN),
    ("roundtozero", G_INTRINSIC_TRUNC), ("rint", G_FRINT), ("nearbyint", G_FNEARBYINT),
    ("lrint", G_INTRINSIC_LRINT), ("llrint", G_INTRINSIC_LLRINT), ("fcmp", G_FCMP), ("is.fpclass", G_IS_FPCLASS),

    ("trunc", G_TRUNC), ("zext", G_ZEXT), ("sext", G_SEXT), ("fptrunc", G_FPTRUNC), ("fpext", G_FPEXT),
    ("fptoui", G_FPTOUI), ("fptosi", G_FPTOSI), ("uitofp", G_UITOFP), ("sitofp", G_SITOFP),
    ("ptrtoint", G_PTRTOINT), ("inttoptr", G_INTTOPTR),

    ("reduce.add", G_VECREDUCE_ADD), ("reduce.mul", G_VECREDUCE_MUL), ("reduce.and", G_VECREDUCE_AND),
    ("reduce.or", G_VECREDUCE_OR), ("reduce.xor", G_VECREDUCE_XOR), ("reduce.smax", G_VECREDUCE_SMAX),
    ("reduce.smin", G_VECREDUCE_SMIN), ("reduce.umax", G_VECREDUCE_UMAX), ("reduce.umin", G_VECREDUCE_UMIN),
    ("reduce.fmax", G_VECREDUCE_FMAX), ("reduce.fmin", G_VECREDUCE_FMIN), ("reduce.fmaximum", G_VECREDUCE_FMAXIMUM),
    ("reduce.fminimum", G_VECREDUCE_FMINIMUM), ("reduce.fadd", G_VECREDUCE_SEQ_FADD), ("reduce.fmul", G_VECREDUCE_SEQ_FMUL),
];

impl Opcode {
    /// The lane-wise operation or the reduction of `llvm.vp.NAME`.
    #[doc(hidden)]
    pub fn of_predicated_intrinsic(name: &str) -> Option<Opcode> {
        OPERATIONS.iter().find(|row| row.0 == name).map(|row| row.1)
    }
}

/// The `llvm.experimental.constrained` intrinsics that have no strict opcode, and that a libcall or a conversion does.
#[rustfmt::skip]
const CONSTRAINED: &[(&str, Opcode)] = &[
    ("fpext", G_FPEXT), ("fptrunc", G_FPTRUNC), ("ceil", G_FCEIL), ("floor", G_FFLOOR), ("trunc", G_INTRINSIC_TRUNC),
    ("round", G_INTRINSIC_ROUND), ("roundeven", G_INTRINSIC_ROUNDEVEN), ("rint", G_FRINT), ("nearbyint", G_FNEARBYINT),
    ("sin", G_FSIN), ("cos", G_FCOS), ("tan", G_FTAN), ("asin", G_FASIN), ("acos", G_FACOS), ("atan", G_FATAN),
    ("atan2", G_FATAN2), ("sinh", G_FSINH), ("cosh", G_FCOSH), ("tanh", G_FTANH), ("pow", G_FPOW), ("exp", G_FEXP),
    ("exp2", G_FEXP2), ("log", G_FLOG), ("log2", G_FLOG2), ("log10", G_FLOG10), ("minnum", G_FMINNUM), ("maxnum", G_FMAXNUM),
    ("sitofp", G_SITOFP), ("uitofp", G_UITOFP), ("fptosi", G_FPTOSI), ("fptoui", G_FPTOUI),
];

impl Opcode {
    /// The ordinary opcode for `llvm.experimental.constrained.NAME`, if that stays an intrinsic until it is lowered.
    #[doc(hidden)]
    pub fn of_constrained_intrinsic(name: &str) -> Option<Opcode> {
        CONSTRAINED.iter().find(|row| row.0 == name).map(|row| row.1)
    }
}
