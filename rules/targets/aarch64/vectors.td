// Vectors: those that fill the 64 or 128 bits of a NEON register, and those that fill an SVE register.

defvar is_neon(t: type) = Neon && t.is_fixed && t.bits in [64, 128] && t.element in Integers;
defvar is_addresses(t: type) = Neon && t == v(2, p0);
defvar is_floats(t: type) = is_neon(t) && t.element in Floats;
defvar is_sve(t: type) = SVE && t.is_scalable && t.bits == 128 && t.element in Integers;

defvar is_predicate(t: type) = SVE && t.is_scalable && t.element == s1 && t.lanes in [2, 4, 8, 16];
defvar is_sve_floats(t: type) = is_sve(t) && t.element != s8;

// A short vector lies in the low bits of a register. Nothing computes on it.
defvar is_short(t: type) = Neon && t in [v(2, s8), v(4, s8), v(2, s16)];

// Vectors that can be cut into whole registers, or padded to one.
defvar is_regular(t: type) = Neon && t.is_fixed && is_pow2(t.lanes) && t.element in Integers;
defvar filling(t: type, bits: int) = t.with_lanes(bits / t.element.bits);
defvar doubles(wide: type, narrow: type) = is_neon(wide) && is_neon(narrow) && wide.bits == 128 && narrow.bits == 64;

//===--- SVE ---===//

def G_IMPLICIT_DEF, G_FREEZE, G_PHI, G_AND, G_OR, G_XOR : Rules {
  legal if is_predicate(type0);
}
def G_IMPLICIT_DEF, G_FREEZE, G_PHI : Rules { legal for [nxv2p0] if SVE; }
def G_VSCALE : Rules {
  legal if SVE && type0 == s64;
}
// A predicate of one lane crosses calls. `uzp1` and `punpklo` move it to and from one of two.
def G_CONCAT_VECTORS : Rules { legal for [(nxv2s1, nxv1s1)] if SVE; }
def G_UNMERGE_VALUES : Rules { legal for [(nxv1s1, nxv2s1)] if SVE; }
def G_IMPLICIT_DEF : Rules { legal for [nxv1s1] if SVE; }
def G_PTRTOINT : Rules { legal for [(nxv2s64, nxv2p0)] if SVE; }
def G_INTTOPTR : Rules { legal for [(nxv2p0, nxv2s64)] if SVE; }
def G_STEP_VECTOR, G_MUL, G_UMULH, G_SMULH, G_ABS, G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_SEXT_INREG,
    G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT : Rules {
  legal if is_sve(type0);
}
def G_SDIV, G_UDIV : Rules {
  legal if is_sve(type0) && type0.width >= 32;
}
def G_SHL, G_LSHR, G_ASHR, G_CTLZ, G_CTPOP : Rules {
  legal if is_sve(type0) && type1 == type0;
}
def G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FMA, G_FSQRT, G_FNEG, G_FABS, G_FMINNUM, G_FMAXNUM, G_FMINIMUM, G_FMAXIMUM,
    G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT, G_INTRINSIC_ROUND, G_INTRINSIC_ROUNDEVEN, G_INTRINSIC_TRUNC : Rules {
  legal if is_sve_floats(type0);
}
def G_SITOFP, G_UITOFP, G_FPTOSI, G_FPTOUI : Rules {
  legal if is_sve_floats(type0) && is_sve_floats(type1);
}
def G_ICMP : Rules {
  legal if is_predicate(type0) && is_sve(type1);
}
def G_FCMP : Rules {
  legal if is_predicate(type0) && is_sve_floats(type1);
}
def G_SELECT : Rules {
  legal if (is_sve(type0) || is_predicate(type0)) && is_predicate(type1);
}
def G_LOAD, G_STORE : Rules {
  if type0.is_scalable && type1 == p0 && !mem.atomic && (mem.align >= mem.type.element.bytes || !StrictAlign) {
    legal if is_sve(type0) && mem.type.lanes == type0.lanes && mem.type.width in [8, 16, 32, 64];
    legal if SVE && type0 in [nxv16s1, nxv2p0] && mem.bits == type0.bits;
  }
}

//===--- Moving lanes ---===//

def G_IMPLICIT_DEF, G_FREEZE, G_CONSTANT_FOLD_BARRIER, G_PHI : Rules {
  legal if is_neon(type0) || is_addresses(type0) || is_sve(type0);
}
def G_IMPLICIT_DEF : Rules {
  legal if is_short(type0);
}

defvar is_register(t: type) = is_neon(t) || (is_short(t) && t.bits == 32) || t in [s32, s64, s128];
def G_BITCAST : Rules {
  legal if (is_register(type0) && is_register(type1)) || (is_sve(type0) && is_sve(type1));
}

def G_BUILD_VECTOR : Rules {
  legal if is_neon(type0) || is_addresses(type0);
  more type0 to filling(type0, 64) if is_short(type0);
}
def G_SPLAT_VECTOR : Rules {
  legal if is_sve(type0) && type1 == s(max(32, type0.element.bits));
}
def G_CONCAT_VECTORS : Rules {
  legal if doubles(type0, type1);
  if is_short(type1) && is_regular(type0) {
    fewer type0 to type1.with_lanes(2 * type1.lanes) if type0.lanes > 2 * type1.lanes;
    widen type0 to type0.with_element(s(64 / type1.lanes));
  }
}
def G_UNMERGE_VALUES : Rules {
  legal if (is_neon(type1) || is_short(type1)) && type0.element == type1.element;
  bitcast type1 to v(2, s64) if is_addresses(type1) && type0.bits == 64 && !type0.is_vector;
}

def G_EXTRACT_VECTOR_ELT : Rules {
  legal if is_sve(type1) && type2 == s64 && imm(1) in 0..type1.lanes;
  if is_neon(type1) || is_addresses(type1) {
    lower through_memory if !is_const(1);
    legal if type2 == s64 && imm(1) in 0..type1.lanes;
  }
}
def G_INSERT_VECTOR_ELT : Rules {
  legal if is_sve(type0) && type2 == s64 && imm(2) in 0..type0.lanes;
  if is_neon(type0) || is_addresses(type0) {
    legal if type2 == s64 && imm(2) in 0..type0.lanes;
    lower through_memory if !is_const(2);
  }
}
def G_SHUFFLE_VECTOR : Rules {
  legal if is_neon(type0) && type1 == type0;
}

//===--- Changing the width of lanes, one doubling at a time ---===//

def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  legal if doubles(type0, type1);
  if is_regular(type0) && is_regular(type1) {
    fewer type1 to filling(type1, 64) if type1.bits > 64;
    lower if type1.bits == 64;
    custom cast_short;
  }
}
def G_TRUNC : Rules {
  legal if doubles(type1, type0);
  if is_regular(type0) && is_regular(type1) {
    fewer type0 to filling(type0, 64) if type0.bits > 64;
    lower if type1.bits > 128;
    custom cast_short;
  }
}
def G_TRUNC_SSAT_S, G_TRUNC_SSAT_U, G_TRUNC_USAT_U : Rules {
  legal if doubles(type1, type0);
}

//===--- Integers ---===//

defvar has_small_lanes(t: type) = is_neon(t) && t.element != s64;

def G_ADD, G_SUB, G_AND, G_OR, G_XOR : Rules {
  legal if is_neon(type0) || is_sve(type0);
}
def G_MUL, G_ABS, G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT, G_SEXT_INREG : Rules {
  legal if is_neon(type0);
}
def G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ABDS, G_ABDU, G_UAVGFLOOR, G_UAVGCEIL, G_SAVGFLOOR, G_SAVGCEIL : Rules {
  legal if has_small_lanes(type0);
}
def G_UMULH, G_SMULH : Rules {
  legal if has_small_lanes(type0) && type0.bits == 128;
  lower by_doubling if has_small_lanes(type0);
  fewer type0 to s64 if type0.is_fixed && type0.element == s64;
}
def G_UREM, G_SREM : Rules {
  lower by_quotient if has_small_lanes(type0) && !is_const(1);
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal if is_neon(type0) && type1 == type0;
}
def G_ICMP : Rules {
  if is_neon(type1) && type0 == type1 {
    lower (ne, x, y) => G_XOR(G_ICMP(eq, x, y), -1);
    legal;
  }
}

def G_BSWAP : Rules {
  legal if is_neon(type0) && type0.element != s8;
}
fragment bytes(x) = G_BITCAST<v(type0.bytes, s8)>(x);
def G_BITREVERSE : Rules {
  legal if is_neon(type0) && type0.element == s8;
  lower (x) => G_BITCAST(G_BITREVERSE(bytes(G_BSWAP(x)))) if is_neon(type0);
}
def G_CTLZ : Rules {
  legal if has_small_lanes(type1) && type0 == type1;
  fewer type1 to s64 if type1.is_fixed && type1.element == s64;
}
// `cnt` counts in each byte. The counts of neighbours are added until they fill a lane.
fragment pairs(counts, bits) = G_UADDLP<v(type0.bits / bits, s(bits))>(counts);
fragment counts_of_halves(x) = pairs(G_CTPOP(bytes(x)), 16);
fragment counts_by_dot(x) = {
  let words = v(type0.bits / 32, s32);
  G_UDOT(G_CONSTANT<words>(0), G_CONSTANT<v(type0.bytes, s8)>(1), G_CTPOP(bytes(x)))
};
def G_CTPOP : Rules {
  if is_neon(type1) && type0 == type1 {
    legal if type1.element == s8;
    lower (x) => counts_of_halves(x) if x.width == 16;
    lower (x) => counts_by_dot(x) if x.width == 32 && DotProd;
    lower (x) => pairs(counts_by_dot(x), 64) if x.width == 64 && DotProd;
    lower (x) => pairs(counts_of_halves(x), 32) if x.width == 32;
    lower (x) => pairs(pairs(counts_of_halves(x), 32), 64) if x.width == 64;
  }
}

def G_VECREDUCE_ADD : Rules {
  legal if is_neon(type1) && type0 == type1.element;
}
def G_VECREDUCE_SMIN, G_VECREDUCE_SMAX, G_VECREDUCE_UMIN, G_VECREDUCE_UMAX : Rules {
  legal if has_small_lanes(type1) && type0 == type1.element;
}

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal if is_addresses(type0) && type1 == v(2, s64);
}
def G_PTRTOINT : Rules {
  legal if is_addresses(type1) && type0 == v(2, s64);
}

//===--- Floats ---===//

// Without `fullfp16`, halves are computed as singles, four at a time.
defvar is_promoted(t: type) = Neon && !FullFP16 && t.is_fixed && t.element == s16;
class FourAtATime<t: type> : Rules {
  if is_promoted(t) {
    more t to t.with_lanes(round_up(t.lanes, 4)) if t.lanes % 4 != 0;
    fewer t to v(4, s16) if t.lanes > 4;
  }
}

// Rounding a fused product twice would change it.
def G_FMA : Rules {
  fewer type0 to s16 if is_promoted(type0);
}
def Arithmetic : FourAtATime<type0>;
def Arithmetic, G_FNEG, G_FABS : Rules {
  legal if is_floats(type0);
}
def G_FCMP : FourAtATime<type1> {
  legal if is_floats(type1) && type0 == type1;
}
def G_VECREDUCE_FADD, G_VECREDUCE_FMIN, G_VECREDUCE_FMAX, G_VECREDUCE_FMINIMUM, G_VECREDUCE_FMAXIMUM : Rules {
  legal if is_floats(type1) && type0 == type1.element;
}

def G_FPEXT : Rules {
  legal if doubles(type0, type1) && type1.element in [s16, s32];
  widen type1 to type1.with_element(s32) if Neon && type0.is_fixed && type0.element == s64 && type1.element == s16;
}
def G_FPTRUNC : Rules {
  legal if doubles(type1, type0) && type0.element in [s16, s32];
}

// A conversion keeps the width of its lanes, so the wider side says how many fit.
class Conversion<float: type, integer: type> : Rules {
  legal if is_floats(float) && integer == float;
  if Neon && float.is_fixed && float.element in [s16, s32, s64] && integer.element.bits <= 64 {
    defvar lane = next_pow2(max(integer.element.bits, if is_promoted(float) then 32 else float.element.bits));
    more float to float.with_lanes(next_pow2(float.lanes)) if !is_pow2(float.lanes);
    fewer float to float.with_lanes(128 / lane) if float.lanes * lane > 128;
    more float to float.with_lanes(4) if float.lanes == 2 && float.element == s16 && lane < 64;
    // Only integers that overflow a half are rounded on their way to a wider format.
    widen float to float.with_element(s(lane)) if float.element == s16 && lane > 16 && float.lanes * lane == 128;
  }
}
def G_FPTOSI, G_FPTOUI, G_FPTOSI_SAT, G_FPTOUI_SAT : Conversion<type1, type0>;
def G_SITOFP, G_UITOFP : Conversion<type0, type1>;
def G_FPTOSI_SAT, G_FPTOUI_SAT : Rules {
  widen type1 to type0 if is_floats(type0) && type1.element in [s16, s32] && type1.bits < type0.bits;
}
