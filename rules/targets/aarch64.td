// AArch64. This file says what the machine can do with scalars; the default rules bring every other type there.

// On unless `-mattr=-llvm-selector` is given. Every rule that names it exists only for a gap of LLVM 22's later passes.
def LlvmSelector   : Feature<"llvm-selector">;
def FP             : Feature<"fp-armv8">;
def Neon           : Feature<"neon", implies = [FP]>;
def FullFP16       : Feature<"fullfp16", implies = [FP]>;
def DotProd        : Feature<"dotprod", implies = [Neon]>;
def SVE            : Feature<"sve", implies = [FullFP16]>;
def CSSC           : Feature<"cssc">;
def LSE            : Feature<"lse">;
def LSE2           : Feature<"lse2">;
def RCPC3          : Feature<"rcpc3">;
def MOPS           : Feature<"mops">;
def OutlineAtomics : Feature<"outline-atomics">;
def StrictAlign    : Feature<"strict-align">;
def TaggedGlobals  : Feature<"tagged-globals">;

def : Triple<"aarch64 arm64 arm64e", implies = [Neon, LlvmSelector]>;

def Darwin  : System<"darwin macos ios tvos watchos xros driverkit">;
def Windows : System<"windows win32">;

def NoImplicitFloat : Attribute<"noimplicitfloat">;

def : Machine<layout = "e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-S128", stack_pointer = "sp",
              booleans = "zero_or_one", vector_booleans = "zero_or_minus_one", signed_address_spaces = [270],
              flat_address_spaces = 256, selects_stack_guard = true, jump_table_kind = "label-difference32",
              // These move between the vector registers and the integer ones.
              costs = [(G_MERGE_VALUES, 2), (G_UNMERGE_VALUES, 2)]>;
def : Machine<function_align = 4>;

include "aarch64/names.td"
include "aarch64/machine.td"
include "aarch64/abi.td"
include "aarch64/assembly.td"
include "aarch64/intrinsics.td"
include "aarch64/pseudos.td"

defvar Words = [s32, s64];
defvar Integers = [s8, s16, s32, s64];
defvar Floats = (if FullFP16 then [s16] else []) + (if FP then [s32, s64] else []);
defvar is_address(t: type) = t.is_pointer && t.bits == 64;

//===--- Values ---===//

def G_CONSTANT, G_IMPLICIT_DEF, G_FREEZE, G_CONSTANT_FOLD_BARRIER : Rules {
  legal for Integers + [p0];
}
def G_PHI : Rules {
  legal for [s16, s32, s64, p0];
}
def G_SELECT : Rules {
  legal for [s32, s64, p0] * [s32];
}
def G_BRCOND : Rules {
  legal for [s32];
}
def G_BRJT : Rules {
  legal for [(p0, s64)];
}

def G_TRUNC : Rules {
  legal if type0.is_scalar && type1.is_scalar && type1.bits <= 64;
}
def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  legal for Integers * Integers;
}
def G_SEXT_INREG : Rules {
  // `csetm` makes a mask of the flags.
  legal for Words if imm(1) != 1;
}
def G_SEXT_INREG : Rules {
  lower (c = one_use G_ICMP(_, _, _), 1) => G_SELECT(c, -1, 0) for [s32];
  lower (c = one_use G_FCMP(_, _, _), 1) => G_SELECT(c, -1, 0) for [s32];
  legal for Words;
}

// A quad moves between a vector register and a pair of integer registers.
def G_MERGE_VALUES : Rules {
  legal for [(s64, s32), (s128, s64)];
}
def G_UNMERGE_VALUES : Rules {
  legal for [(s64, s128)];
}

//===--- Integers ---===//

def G_ADD, G_SUB, G_MUL, G_SDIV, G_UDIV, G_AND, G_OR, G_XOR, G_BSWAP, G_BITREVERSE : Rules {
  legal for Words;
}
def G_UMULH, G_SMULH : Rules {
  legal for [s64];
}
def G_UADDO, G_SADDO, G_USUBO, G_SSUBO, G_UADDE, G_SADDE, G_USUBE, G_SSUBE : Rules {
  legal for Words * [s32];
}
def G_ICMP : Rules {
  legal for [s32] * [s32, s64, p0];
}
def G_ABS, G_SMIN, G_SMAX, G_UMIN, G_UMAX : Rules {
  legal for Words if CSSC;
}

// An amount becomes an immediate only if it has 64 bits.
def G_SHL, G_LSHR, G_ASHR : Rules {
  widen type1 to s64 for [(s32, s32)] if is_const(1);
  legal for [(s32, s32), (s32, s64), (s64, s64)];
}
def G_ROTR : Rules {
  legal for Words * [s64];
}
// `extr` is a funnel shift to the right by an immediate.
def G_FSHL : Rules {
  if type0 in Words {
    lower (high, _, n: const) => high if n % type0.bits == 0;
    lower (high, low, n: const) => G_FSHR(high, low, G_CONSTANT<s64>(type0.bits - n % type0.bits))
      if n % type0.bits != 0;
    lower;
  }
}
def G_FSHR : Rules {
  if type0 in Words {
    legal if type1 == s64 && imm(2) in 1..type0.bits;
    lower (_, low, n: const) => low if n % type0.bits == 0;
    lower (high, low, n: const) => G_FSHR(high, low, G_CONSTANT<s64>(n % type0.bits));
    lower;
  }
}
def G_SBFX, G_UBFX : Rules {
  if type0 in Words {
    legal if type1 == type0 && imm(1) in 0..type0.bits && imm(2) in 1..(type0.bits + 1 - imm(1));
    lower;
  }
}

defvar Counts = [(s32, s32), (s64, s64)];
def G_CTLZ : Rules {
  legal for Counts;
}
def G_CTTZ : Rules {
  legal for Counts if CSSC;
  lower (x) => G_CTLZ(G_BITREVERSE(x)) for Counts;
}
// `cnt` counts in each byte, and the counts of the bytes are added.
def G_CTPOP : Rules {
  legal for Counts if CSSC;
  widen type1 to s(max(32, next_pow2(type1.bits)))
    if Neon && !NoImplicitFloat && !CSSC && type1.is_scalar && type1.bits in 5..128 && !(type1 in Words);
  lower (x) => {
    let bits = max(64, x.width);
    let counts = G_CTPOP(G_BITCAST<v(bits / 8, s8)>(G_ZEXT<s(bits)>(x)));
    G_ZEXT(G_EXTRACT_VECTOR_ELT(G_UADDLV<v(4, s32)>(counts), 0))
  } for Counts + [(s128, s128)] if Neon && !NoImplicitFloat && !CSSC;
}

//===--- Floats ---===//

defvar Arithmetic = [
  G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FMA, G_FSQRT, G_FMINNUM, G_FMAXNUM, G_FMINIMUM, G_FMAXIMUM,
  G_FCEIL, G_FFLOOR, G_FRINT, G_FNEARBYINT, G_INTRINSIC_TRUNC, G_INTRINSIC_ROUND, G_INTRINSIC_ROUNDEVEN,
];
def Arithmetic, G_FNEG, G_FABS : Rules {
  legal for Floats;
}
def G_FCONSTANT : Rules {
  legal for [s16, s32, s64, s128] if FP;
}
def G_FCMP : Rules {
  lower if imm(0) in [fcmp_false, fcmp_true];
  legal for [s32] * Floats;
}

def G_FPEXT : Rules {
  legal for [(s32, s16), (s64, s16), (s64, s32)] if FP;
}
def G_FPTRUNC : Rules {
  legal for [(s16, s32), (s16, s64), (s32, s64)] if FP;
}
def G_FPTOSI, G_FPTOUI, G_FPTOSI_SAT, G_FPTOUI_SAT, G_LROUND, G_INTRINSIC_LRINT : Rules {
  legal for Words * Floats;
}
def G_LLROUND, G_INTRINSIC_LLRINT : Rules {
  legal for [s64] * Floats;
}
def G_SITOFP, G_UITOFP : Rules {
  legal for Floats * Words;
}

// The rounding mode is two bits of `fpcr`. They count from "to nearest", and C from the mode before that.
defvar rounding_field = 22;
def G_GET_ROUNDING : Rules {
  lower () => G_ZEXT(G_AND(G_ADD(G_LSHR(G_TRUNC<s32>(int_aarch64_get_fpcr()), rounding_field), 1), 3)) if FP;
  lower;
}
def G_SET_ROUNDING : Rules {
  lower (mode) => {
    let field = G_SHL(G_AND(G_SUB(G_ANYEXT<s64>(mode), 1), 3), rounding_field);
    int_aarch64_set_fpcr(G_OR(G_AND(int_aarch64_get_fpcr(), ~(3 << rounding_field)), field))
  } if FP;
  unsupported "without fp-armv8 there is no rounding mode to set";
}
def G_READCYCLECOUNTER : Rules {
  legal for [s64];
}
// 57090 is `cntvct_el0`.
def G_READSTEADYCOUNTER : Rules {
  emit "%0:gpr64 = MRS 57090, implicit-def $nzcv" for [s64];
}
def G_READ_REGISTER, G_WRITE_REGISTER : Rules {
  custom named_register;
}

include "aarch64/vectors.td"
include "aarch64/globals.td"
include "aarch64/memory.td"

include "aarch64/rewritten.td"

include "generic-intrinsics.td"

def "llvm.returnaddress", "llvm.frameaddress", "llvm.ptrauth.*", "llvm.swift.async.context.addr" : Rules {
  legal;
}
def GenericIntrinsics : NotSelected;
