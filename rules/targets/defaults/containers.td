// Vectors that lie in the first lanes of a scalable one: fixed ones, and scalable ones that are too short.

// A lane that is wider than a word has no simple splat.
defvar is_contained(op: opcode, i: int, t: type) = container(t) != none && width(t) <= word.bits && takes(op, i, container(t));
// For an operation that has a lowering on whole scalable vectors.
defvar has_container(t: type) = is_contained(G_ICMP, 1, t);

def G_PHI, G_FREEZE, G_SELECT, G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_MUL, G_UMULH, G_SMULH, G_SHL, G_LSHR, G_ASHR,
    G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FMA, G_FSQRT, G_FNEG, G_FABS, G_FMINNUM, G_FMAXNUM : Rules {
  lower in_container if is_contained(opcode, 0, type0);
}
def G_ICMP, G_FCMP : Rules {
  lower in_container if is_contained(opcode, 1, type1);
}
def G_SITOFP, G_UITOFP, G_FPTOSI, G_FPTOUI, G_FPEXT, G_FPTRUNC : Rules {
  lower in_container if is_contained(opcode, 0, type0) && legal(opcode, container(type0), container(type1));
}
// The lanes past the fixed vector must not divide by zero, nor overflow.
def G_UDIV, G_SDIV, G_UREM, G_SREM : Rules {
  lower in_container if is_contained(opcode, 0, type0) && is_const(1) && imm(1) != -1;
}
def G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ABS, G_ABDS, G_ABDU, G_UADDSAT, G_USUBSAT, G_SADDSAT, G_SSUBSAT, G_SEXT_INREG,
    G_UAVGFLOOR, G_UAVGCEIL, G_SAVGFLOOR, G_SAVGCEIL, G_ROTL, G_ROTR, G_FSHL, G_FSHR, G_BSWAP, G_BITREVERSE,
    G_CTLZ, G_CTLZ_ZERO_UNDEF, G_CTTZ, G_CTTZ_ZERO_UNDEF, G_CTPOP, G_UADDO, G_SADDO, G_USUBO, G_SSUBO : Rules {
  lower in_container if has_container(type0);
}

// A scalable vector of one lane, on a machine whose shortest has two, is padded. It cannot be cut any further.
defvar is_too_short(t: type) = t.is_scalable && t.lanes == 1 && !takes(G_STORE, 0, nxv1s8)
  && (takes(G_STORE, 0, nxv2s8) || takes(G_STORE, 0, nxv2s64));

def G_IMPLICIT_DEF, G_PHI, G_FREEZE, G_SELECT, G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_MUL, G_SHL, G_LSHR, G_ASHR, G_ICMP, G_FCMP,
    G_ANYEXT, G_ZEXT, G_SEXT, G_TRUNC, G_PTRTOINT, G_INTTOPTR, G_FADD, G_FSUB, G_FMUL, G_FNEG, G_FABS : Rules {
  more type0 to type0.with_lanes(2) if is_too_short(type0);
}
def G_LOAD, G_STORE : Rules {
  more type0 to type0.with_lanes(2) if is_too_short(type0) && mem.bits == type0.bits && width(type0) >= 8 && is_pow2(width(type0));
}
