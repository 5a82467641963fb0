// Fixed vectors on a machine whose vectors are scalable.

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
