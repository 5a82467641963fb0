// ARM and Thumb-2, little-endian. This file says what the machine can do; the default rules bring every other type there.

// On unless `-mattr=-llvm-selector` is given. Every rule that names it exists only for a gap of LLVM 22's selector.
def LlvmSelector : Feature<"llvm-selector">;

def V4T         : Feature<"v4t">;
def V5T         : Feature<"v5t", implies = [V4T]>;
def V6          : Feature<"v6", implies = [V5T]>;
def V6T2        : Feature<"v6t2", implies = [V6]>;
def Thumb       : Feature<"thumb-mode">;
def HWDivThumb  : Feature<"hwdiv">;
def HWDivARM    : Feature<"hwdiv-arm">;
def FPRegs      : Feature<"fpregs">;
def FP64        : Feature<"fp64", implies = [FPRegs]>;
def VFP2SP      : Feature<"vfp2sp", implies = [FPRegs]>;
def VFP4SP      : Feature<"vfp4d16sp", implies = [VFP2SP]>;
def NEON        : Feature<"neon", implies = [VFP2SP, FP64]>;
def SoftFloat   : Feature<"soft-float">;
def StrictAlign : Feature<"strict-align">;

def : Triple<"arm armv4", implies = [LlvmSelector]>;
def : Triple<"thumb thumbv4t armv4t", implies = [LlvmSelector, V4T]>;
def : Triple<"armv5* thumbv5* !*eb", implies = [LlvmSelector, V5T]>;
def : Triple<"armv6* thumbv6* thumbv8m.base !*eb", implies = [LlvmSelector, V6]>;
def : Triple<"armv7* thumbv7* armv6t2 thumbv6t2 armv8* thumbv8* armv9* thumbv9* !*m.base !*eb", implies = [LlvmSelector, V6T2]>;
def : Triple<"armv7 armv7a armv7l armv7hl armv7ve thumbv7 thumbv7a thumbv7ve", implies = [VFP2SP, FP64]>;
def : Triple<"armv7r armv7m armv7em thumbv7r thumbv7m thumbv7em thumbv8m.base thumbv8m.main thumbv8.1m.main", implies = [HWDivThumb]>;
def : Triple<"armv7ve thumbv7ve", implies = [HWDivThumb, HWDivARM, NEON]>;
def : Triple<"armv8* thumbv8* armv9* thumbv9* !*r !*m.base !*m.main !*eb", implies = [HWDivThumb, HWDivARM, VFP4SP, NEON]>;
def : Triple<"armv8r thumbv8r", implies = [HWDivThumb, HWDivARM, VFP4SP]>;
def : Triple<"thumb thumbv4t thumbv5* thumbv6* thumbv7* thumbv8* thumbv9* armv6m armv7m armv7em !*eb", implies = [Thumb]>;

def UsesSoftFloat : Attribute<"use-soft-float=true">;

def : Machine<layout = "e-p:32:32-S64", stack_pointer = "sp">;

defvar has_fp_registers = FPRegs && !(SoftFloat || UsesSoftFloat) && (V6T2 || !Thumb);
defvar Floats = if !has_fp_registers || !VFP2SP then [] else if FP64 then [s32, s64] else [s32];
defvar Doubles = if s64 in Floats then [s64] else [];

include "arm/names.td"
include "arm/machine.td"
include "arm/abi.td"

//===--- Values ---===//

// An immediate is eight bits at an even position. Before `movw`, a constant takes one or two, or the complement of one.
defvar spans(x: int, bits: int) = x == 0 || (x >> (cttz(x) & ~1)) < (1 << bits);
defvar is_cheap(x: int) = spans(x & ones(32), 16) || spans(~x & ones(32), 8);

def G_CONSTANT : Rules {
  lower from_pool for [s32] if LlvmSelector && !V6T2 && !is_cheap(imm(0));
  // LLVM's selector makes a pointer constant with one ARM `mov`, whatever the value and the instruction set.
  legal for [s32] + (if LlvmSelector then [] else [p0]);
}
def G_IMPLICIT_DEF : Rules {
  lower () => G_CONSTANT(0) if LlvmSelector && type0.is_scalar;
  legal for [s32, p0] + Doubles if !LlvmSelector;
}
def G_FREEZE : Rules {
  legal for [s32, p0] if !LlvmSelector;
}
def G_PHI : Rules {
  legal for [s32, p0] + Doubles;
}
def G_SELECT : Rules {
  legal for [s32, p0] * [s1];
}
def G_BRCOND : Rules {
  legal for [s1];
}
def G_BRJT : Rules {
  lower by_compares if LlvmSelector;
  legal for [(p0, s32)];
}

def G_TRUNC : Rules {
  legal for [s1, s8, s16] * [s32];
}
def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  legal for [s32] * [s1, s8, s16];
}
// A double moves between a float register and a pair of integer registers.
def G_MERGE_VALUES : Rules {
  legal for [(s64, s32)] if has_fp_registers;
}
def G_UNMERGE_VALUES : Rules {
  legal for [(s32, s64)] if has_fp_registers;
}

//===--- Integers ---===//

def G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR : Rules {
  legal for [s32];
}
def G_UMULH, G_SMULH : Rules {
  legal for [s32] if !LlvmSelector && (V6T2 || !Thumb);
}
def G_SDIV, G_UDIV : Rules {
  legal for [s32] if if Thumb then HWDivThumb else HWDivARM;
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal for [(s32, s32)];
}
def G_ICMP : Rules {
  legal for [s1] * [s32, p0];
}
def G_CTLZ : Rules {
  legal for [(s32, s32)] if if Thumb then V6T2 else V5T;
}
def G_CTLZ_ZERO_UNDEF : Rules {
  libcall for [(s32, s32)] if !legal(G_CTLZ, s32, s32) && has_libcall(opcode, s32, s32);
}
def G_BSWAP : Rules {
  legal for [s32] if V6 && !LlvmSelector;
}
def G_BITREVERSE : Rules {
  legal for [s32] if V6T2 && !LlvmSelector;
}

//===--- Floats ---===//

def G_FCONSTANT, G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FNEG : Rules {
  legal for Floats;
}
def G_FSQRT, G_FABS : Rules {
  legal for Floats if !LlvmSelector;
}
def G_FMA : Rules {
  legal for Floats if VFP4SP;
}
def G_FCMP : Rules {
  lower if imm(0) in [fcmp_false, fcmp_true];
  legal for [s1] * Floats;
}
def G_FPEXT, G_FPTRUNC : Rules {
  legal for Floats * Floats;
}
def G_FPTOSI, G_FPTOUI : Rules {
  legal for [s32] * Floats;
}
def G_SITOFP, G_UITOFP : Rules {
  legal for Floats * [s32];
}

//===--- Addresses and memory ---===//

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal for [(p0, s32)];
}
def G_PTRTOINT : Rules {
  legal for [(s32, p0)];
}

// An ordering stronger than `monotonic` needs barriers, so it goes to the runtime.
defvar is_aligned = mem.align >= mem.bytes || (V6 && (V6T2 || !Thumb) && !StrictAlign && !mem.atomic);
defvar is_plain = type1 == p0 && !mem.type.is_vector && !at_least(mem.ordering, acquire) && !at_least(mem.ordering, release);

def G_LOAD, G_STORE : Rules {
  legal if is_plain && is_aligned && type0 in [s8, s16, s32, p0] && mem.bits == type0.bits;
  legal if is_plain && type0 in Doubles && mem.bits == 64 && mem.align >= 4 && !mem.atomic;
}
def G_ZEXTLOAD, G_SEXTLOAD : Rules {
  legal if !LlvmSelector && is_plain && is_aligned && type0 == s32 && mem.bits in [8, 16];
}

include "generic-intrinsics.td"

if LlvmSelector {
  def GenericIntrinsics : NotSelected;
}
