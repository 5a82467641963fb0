// ARM and Thumb-2, little-endian. This file says what the machine can do; the default rules bring every other type there.

// On unless `-mattr=-llvm-selector` is given. Every rule that names it exists only for a gap of LLVM 22's selector.
def LlvmSelector : Feature<"llvm-selector">;

def V4T         : Feature<"v4t">;
def V5T         : Feature<"v5t", implies = [V4T]>;
def V6          : Feature<"v6", implies = [V5T]>;
def V8MBase     : Feature<"v8m", implies = [V6]>;
def V6T2        : Feature<"v6t2", implies = [V8MBase]>;
def MClass      : Feature<"mclass">;
def Barriers    : Feature<"db">;
def PerfMon     : Feature<"perfmon">;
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
def NeonForSingles : Feature<"neonfp">;
def ExecuteOnly : Feature<"execute-only">;
def NoMovt      : Feature<"no-movt">;
def NoArm       : Feature<"noarm">;

def : Triple<"arm armv4 armv4t armv5* armv6* armv7* armv8* armv9* !*eb", implies = [LlvmSelector]>;
def : Triple<"thumb thumbv4t thumbv5* thumbv6* thumbv7* thumbv8* thumbv9* armv6m armv7m armv7em !*eb",
             implies = [LlvmSelector, Thumb, V4T]>;

// The version in a triple counts only where no CPU is named.
def : DefaultCpu<"armv4t", implies = [V4T]>;
def : DefaultCpu<"armv5* thumbv5*", implies = [V5T]>;
def : DefaultCpu<"armv6* thumbv6*", implies = [V6]>;
def : DefaultCpu<"armv8m.base thumbv8m.base", implies = [V8MBase]>;
def : DefaultCpu<"armv6t2 thumbv6t2", implies = [V6T2]>;
def : DefaultCpu<"armv7* thumbv7* armv8* thumbv8* armv9* thumbv9* !*m.base", implies = [V6T2, Barriers]>;
def : DefaultCpu<"*m *m.base *m.main !arm", implies = [MClass, Barriers]>;
def : DefaultCpu<"armv7* thumbv7* armv8* thumbv8* armv9* thumbv9* !*m !*m.base !*m.main", implies = [PerfMon]>;
def : DefaultCpu<"armv7 armv7a armv7l armv7hl armv7ve thumbv7 thumbv7a thumbv7ve", implies = [VFP2SP, FP64]>;
def : DefaultCpu<"*v7r *v7m *v7em *m.base *m.main", implies = [HWDivThumb]>;
def : DefaultCpu<"*v7ve", implies = [HWDivThumb, HWDivARM, NEON]>;
def : DefaultCpu<"armv8* thumbv8* armv9* thumbv9* !*r !*m.base !*m.main", implies = [HWDivThumb, HWDivARM, VFP4SP, NEON]>;
def : DefaultCpu<"*v8r", implies = [HWDivThumb, HWDivARM, VFP4SP]>;

def UsesSoftFloat : Attribute<"use-soft-float=true">;

def : Machine<vector_booleans = "zero_or_minus_one", stack_pointer = "sp", flat_address_spaces = 1 << 24, selects_stack_guard = true,
              unsupported = if (MClass || NoArm) && !Thumb then "this CPU runs only Thumb code, and the triple asks for ARM" else "">;
def : Machine<function_align = 4, costs = [(G_MERGE_VALUES, 3), (G_UNMERGE_VALUES, 3), (G_BUILD_VECTOR, 3)]>;

defvar has_fp_registers = FPRegs && !(SoftFloat || UsesSoftFloat) && (V6T2 || !Thumb);
defvar Floats = if !has_fp_registers || !VFP2SP then [] else if FP64 then [s32, s64] else [s32];
defvar has_movt = V6T2 && (!NoMovt || ExecuteOnly);
defvar Doubles = if s64 in Floats then [s64] else [];

// Thumb-1 has none of the instructions that are preselected, and LLVM's selector takes next to nothing for it.
defvar preselects = LlvmSelector && (V6T2 || !Thumb);
defvar takes_all = preselects || !LlvmSelector;
defvar is_neon(t: type) = NEON && has_fp_registers && t.is_fixed && t.bits in [64, 128] && t.element in [s8, s16, s32, s64];

include "arm/names.td"
include "arm/machine.td"
include "arm/instructions.td"
include "arm/abi.td"
include "arm/assembly.td"

def : Machine<layout = if uses_apcs then "e-p:32:32-f64:32:64-v64:32:64-v128:32:128-S32" else "e-p:32:32-i64:64-v128:64:128-S64">;

//===--- Values ---===//

// An immediate is eight bits at an even position. Before `movw`, a constant takes one or two, or the complement of one.
defvar spans(x: int, bits: int) = x == 0 || (x >> (cttz(x) & ~1)) < (1 << bits);
defvar is_cheap(x: int) = spans(x & ones(32), 16) || spans(~x & ones(32), 8);

def G_CONSTANT : Rules {
  lower from_pool for [s32] if LlvmSelector && !has_movt && !is_cheap(imm(0));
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
def G_ZEXT, G_SEXT : Rules {
  // LLVM's selector uses `sxtb` and its like, which came with version 6.
  lower for [s32] * [s8, s16] if LlvmSelector && !V6;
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
  // Before version 6, the results must not share a register with an operand.
  legal for [s32] if (V6T2 || !Thumb) && (V6 || !LlvmSelector);
}
def G_UADDO, G_UADDE, G_USUBO, G_USUBE, G_SADDO, G_SADDE, G_SSUBO, G_SSUBE : Rules {
  legal for [(s32, s1)] if takes_all;
}
def G_SDIV, G_UDIV : Rules {
  legal for [s32] if if Thumb then HWDivThumb else HWDivARM;
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal for [(s32, s32)];
}
def G_ROTR : Rules {
  legal for [(s32, s32)] if takes_all;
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
def G_CTTZ : Rules {
  rewrite (x) => G_CTLZ(G_BITREVERSE(x)) for [(s32, s32)] if V6T2;
}
def G_BSWAP : Rules {
  legal for [s32] if V6 && takes_all;
}
def G_BITREVERSE : Rules {
  legal for [s32] if V6T2;
}

//===--- Floats ---===//

// The selector reads a float constant from a pool, which lies among the code.
def G_FCONSTANT : Rules {
  legal for Floats if !ExecuteOnly;
}
def G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FNEG : Rules {
  legal for Floats;
}
def G_FSQRT, G_FABS : Rules {
  legal for Floats;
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
  // Where singles are computed in NEON, LLVM's selector takes only the conversion of a double.
  widen type1 to s64 for [(s32, s32)] if LlvmSelector && NeonForSingles && s64 in Floats;
  legal for [s32] * Floats;
}
def G_FPTOSI_SAT, G_FPTOUI_SAT : Rules {
  legal for [s32] * Floats;
}
def G_SITOFP, G_UITOFP : Rules {
  legal for Floats * [s32];
}

include "arm/memory.td"
include "arm/selection.td"
include "arm/neon.td"
include "arm/system.td"
include "arm/coprocessors.td"
include "arm/intrinsics.td"
include "generic-intrinsics.td"

if LlvmSelector {
  def GenericIntrinsics, "llvm.arm.*" : NotSelected;
}
