// Integer and float arithmetic. There is no library, so what the machine lacks is computed in line.

defvar Integers = [s32] + (if Halves then [s16] else []) + (if Packed then [v2s16] else []);
defvar Floats = [s32, s64] + (if Halves then [s16] else []);
defvar PackedFloats = Floats + (if Packed then [v2s16] else []);

//===--- Integers ---===//

def G_ADD, G_SUB, G_MUL, G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ABS : Rules {
  legal for Integers;
}
def G_UMULH, G_SMULH, G_BITREVERSE : Rules {
  legal for [s32];
}
def G_AND, G_OR, G_XOR : Rules {
  legal for [s1, s16, s32, s64, v2s16, v4s16, v2s32];
}
def G_UADDO, G_USUBO, G_UADDE, G_USUBE : Rules {
  legal for [(s32, s1)];
}
def G_UADDSAT, G_USUBSAT : Rules {
  legal for Integers if Gfx8;
}
def G_SADDSAT, G_SSUBSAT : Rules {
  legal for Integers if Gfx9;
}
def G_ICMP : Rules {
  legal if type0 == s1 && (type1 in Floats || is_plain_pointer(type1));
}

def G_AMDGPU_RCP_IFLAG : Pseudo<1, 1>;
def G_UDIV, G_UREM, G_SDIV, G_SREM : Rules {
  lower by_constant if is_const(1) && type0 in [s32, s64] && imm(1) != 0;
}
def G_UDIV, G_UREM, G_SDIV, G_SREM, G_UDIVREM, G_SDIVREM : Rules {
  custom divide for [s32, s64];
}

def G_SHL, G_LSHR, G_ASHR : Rules {
  legal for [(s32, s32), (s64, s32)];
  legal for [(s16, s16)] if Halves;
  legal for [(v2s16, v2s16)] if Packed;
}
def G_SBFX, G_UBFX : Rules {
  legal for [(s32, s32), (s64, s32)];
}
def G_FSHR : Rules {
  legal for [(s32, s32)];
}
def G_BSWAP : Rules {
  legal for [s32] + (if Halves then [s16, v2s16] else []);
}

def G_AMDGPU_FFBH_U32 : Pseudo<1, 1>;
def G_AMDGPU_FFBL_B32 : Pseudo<1, 1>;
def G_CTPOP, G_CTLZ_ZERO_UNDEF, G_CTTZ_ZERO_UNDEF : Rules {
  legal for [(s32, s32), (s32, s64)];
}
def G_CTLZ, G_CTTZ : Rules {
  custom count_zeros for [(s32, s32), (s32, s64)];
}

//===--- Floats ---===//

def G_FADD, G_FMUL, G_FMA, G_FCANONICALIZE, G_FMINNUM_IEEE, G_FMAXNUM_IEEE, G_STRICT_FADD, G_STRICT_FMUL, G_STRICT_FMA : Rules {
  legal for PackedFloats;
}
def G_FSUB, G_STRICT_FSUB : Rules {
  legal for [s32] + (if Halves then [s16] else []);
}
def G_FNEG, G_FABS : Rules {
  legal for [s16, s32, s64, v2s16];
}
def G_FCMP, G_IS_FPCLASS : Rules {
  legal for [s1] * Floats;
}
def G_FMINNUM, G_FMAXNUM, G_FMINIMUMNUM, G_FMAXIMUMNUM : Rules {
  custom min_max for PackedFloats;
}
def G_FMINIMUM, G_FMAXIMUM : Rules {
  legal for PackedFloats if Gfx12;
}
def G_FMAD : Rules {
  custom multiply_add if (type0 == s32 && Mad) || (type0 == s16 && Halves && !Gfx10);
  fewer type0 to type0.element if type0.is_fixed && !(Packed && type0.element == s16);
}

def G_FFLOOR, G_FCEIL, G_INTRINSIC_TRUNC, G_INTRINSIC_ROUNDEVEN : Rules {
  legal if type0 in Floats && (Gfx7 || type0 != s64);
}
def G_FRINT, G_FNEARBYINT : Rules {
  custom round_to_even for Floats;
}

def G_FLDEXP, G_STRICT_FLDEXP : Rules {
  legal for [(s32, s32), (s64, s32)];
  legal for [(s16, s16)] if Halves;
}
def G_FFREXP : Rules {
  custom fraction_and_exponent for Floats * [s32];
}

def G_FDIV : Rules {
  custom divide_floats for Floats;
}
def G_FREM : Rules {
  custom remainder for [s32, s64];
  widen type0 to s32 if type0 == s16;
  unsupported "the hardware divides no wider float" if type0.is_scalar && type0 != bf16;
}
def G_FSQRT : Rules {
  legal for [s16] if Halves;
  custom square_root for [s32, s64];
}
def G_FEXP, G_FEXP2, G_FEXP10 : Rules {
  custom exponential for [s32];
}
def G_FLOG, G_FLOG2, G_FLOG10 : Rules {
  custom logarithm for [s32];
}
def G_FPOW : Rules {
  custom power for [s32];
}
def G_FPOWI : Rules {
  custom power for [(s32, s32)];
}
def G_FSIN, G_FCOS : Rules {
  custom sine for [s32];
}
def G_FEXP, G_FEXP2, G_FEXP10, G_FLOG, G_FLOG2, G_FLOG10, G_FPOW, G_FPOWI, G_FSIN, G_FCOS : Rules {
  unsupported "the hardware computes it only in single precision" if type0.element.bits > 32;
}

//===--- Conversions ---===//

def G_FPEXT : Rules {
  legal for [(s32, s16), (s64, s32)];
}
def G_FPTRUNC : Rules {
  legal for [(s16, s32), (s32, s64)];
  custom double_to_half for [(s16, s64)];
}
def G_INTRINSIC_FPTRUNC_ROUND : Rules {
  legal for [(s16, s32)];
}
def G_FPTOSI, G_FPTOUI : Rules {
  legal for [s32] * [s16, s32, s64];
  legal for [(s16, s16)] if Halves;
  custom to_long for [s64] * [s32, s64];
}
def G_SITOFP, G_UITOFP : Rules {
  legal for [s16, s32, s64] * [s32];
  legal for [(s16, s16)] if Halves;
  custom from_long for [s32, s64] * [s64];
}
def G_FEXP, G_FEXP10, G_FLOG, G_FLOG10 : Rules {
  custom in_rough_single for [s16];
}
