// Mips32 with the o32 ABI, in both byte orders. This file says what the machine can do; the default rules bring every
// other type there.

// On unless `-mattr=-llvm-selector` is given. Every rule that names it exists only for a gap or a fault of LLVM 22's selector.
def LlvmSelector : Feature<"llvm-selector">;

def FP64        : Feature<"fp64">;
def Abs2008     : Feature<"abs2008">;
def Mips1       : Feature<"mips1">;
def Mips2       : Feature<"mips2", implies = [Mips1]>;
def Mips32      : Feature<"mips32", implies = [Mips2]>;
def R2          : Feature<"mips32r2", implies = [Mips32]>;
def R6          : Feature<"mips32r6", implies = [R2, FP64, Abs2008]>;
def FPXX        : Feature<"fpxx">;
def NoOddSPReg  : Feature<"nooddspreg">;
def MSA         : Feature<"msa">;
def SoftFloat   : Feature<"soft-float">;
def SingleFloat : Feature<"single-float">;
def StrictAlign : Feature<"strict-align">;
def Compressed  : Feature<"micromips mips16">;
def             : Feature<"mips32r3 mips32r5 p5600", implies = [R2]>;
def : IgnoredFeatures<"crc dsp dspr2 dspr3 eva ginv mips3_32 mips3_32r2 mips3d mips4_32 mips4_32r2 mips5_32r2 mt nan2008
    noabicalls nomadd4 use-compact-branches use-tcc-in-div vfpu virt">;
def XGot        : Feature<"xgot">;

def : Cpu<"mips32">;
def : Cpu<"mips32r2 mips32r3 mips32r5 p5600", implies = [R2]>;
def : Cpu<"mips32r6", implies = [R6]>;

def           : Triple<"mipsel", implies = [LlvmSelector, Mips32]>;
def BigEndian : Triple<"mips", implies = [LlvmSelector, Mips32]>;

def UsesSoftFloat : Attribute<"use-soft-float=true">;

def : Machine<layout = (if BigEndian then "E" else "e") + "-p:32:32-i64:64-S64", stack_pointer = "sp", flat_address_spaces = 256,
              unsupported = if Mips32 then "" else "the instruction sets before `mips32` are not described">;
def : Machine<function_align = 4>;

defvar Floats = if SoftFloat || UsesSoftFloat then [] else if SingleFloat then [s32] else [s32, s64];
// LLVM's selector makes float compares and selects of instructions that release 6 removed.
defvar selects_old_forms = LlvmSelector && R6;
defvar Doubles = if s64 in Floats then [s64] else [];

include "mips/machine.td"
include "mips/abi.td"
include "mips/assembly.td"
include "mips/intrinsics.td"

//===--- Values ---===//

def G_CONSTANT : Rules {
  legal for [s32];
}
// LLVM crashes where it chooses integer registers for an `s64` that is then unmerged.
class DoubleOrWords : Rules {
  custom keep_only_doubles if LlvmSelector && type0 in Doubles;
}

def G_IMPLICIT_DEF : DoubleOrWords {
  legal for [s32] + Doubles;
}
def G_FREEZE : Rules {
  legal for [s32, p0] if !LlvmSelector;
}
def G_PHI : DoubleOrWords {
  legal for [s32, p0] + Doubles;
}
if type1 == s32 && !selects_old_forms {
  def G_SELECT : DoubleOrWords;
}
def G_SELECT : Rules {
  legal for ([s32, p0] + Doubles) * [s32] if !selects_old_forms;
}
def G_BRCOND : Rules {
  legal for [s32];
}
def G_BRJT : Rules {
  legal for [(p0, s32)];
}

// A double moves between a float register and a pair of integer registers.
def G_MERGE_VALUES : Rules {
  legal for Doubles * [s32];
}
def G_UNMERGE_VALUES : Rules {
  legal for [s32] * Doubles;
}

//===--- Integers ---===//

def G_ADD, G_SUB, G_MUL, G_UMULH, G_SDIV, G_UDIV, G_SREM, G_UREM, G_AND, G_OR, G_XOR : Rules {
  legal for [s32];
}
def G_SMULH : Rules {
  legal for [s32] if !LlvmSelector;
}
def G_SHL, G_LSHR, G_ASHR, G_CTLZ : Rules {
  legal for [(s32, s32)];
}
def G_ICMP : Rules {
  legal for [s32] * [s32, p0];
}
def G_BSWAP : Rules {
  legal for [s32] if R2;
}

//===--- Floats ---===//

def G_FCONSTANT, G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FSQRT : Rules {
  legal for Floats;
}
// Before 2008 `abs` is arithmetic: it leaves the sign of a NaN alone, and may trap.
def G_FABS : Rules {
  legal for Floats if Abs2008;
}
def G_FCMP : Rules {
  lower if imm(0) in [fcmp_false, fcmp_true];
  legal for [s32] * Floats if !selects_old_forms;
}
def G_FPEXT, G_FPTRUNC : Rules {
  legal for Floats * Floats;
}
def G_FPTOSI : Rules {
  legal for [s32] * Floats;
}
def G_SITOFP : Rules {
  legal for Floats * [s32];
}

//===--- Addresses and memory ---===//

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal for [(p0, s32)];
}
def G_PTRTOINT : Rules {
  legal for [(s32, p0)];
}

// Release 6 takes any alignment. Before it, a pair of instructions reaches an unaligned word, which LLVM's selector
// orders for a little-endian machine only. 
defvar is_aligned = mem.align >= mem.bytes || (R6 && !StrictAlign && !mem.atomic);
defvar is_paired = type0 == s32 && mem.bits == 32 && !R6 && !mem.atomic && !(LlvmSelector && BigEndian);
defvar is_plain = type1 == p0 && !mem.type.is_vector && !at_least(mem.ordering, acquire) && !at_least(mem.ordering, release);

if is_plain && is_aligned && mem.bits == 64 && !mem.atomic {
  def G_LOAD : DoubleOrWords;
}
def G_LOAD, G_STORE : Rules {
  lower with_fences if type1 == p0 && mem.atomic && !is_plain && is_aligned && mem.bits <= 32 && !mem.type.is_vector;
  if is_plain {
    legal if type0 == s32 && mem.bits in [8, 16, 32] && (is_aligned || is_paired);
    legal if type0 in [p0] + Doubles && mem.bits == type0.bits && is_aligned && (type0 == p0 || !mem.atomic);
  }
}
def G_ZEXTLOAD, G_SEXTLOAD : Rules {
  legal if is_plain && is_aligned && type0 == s32 && mem.bits in [8, 16];
}

// It becomes a loop of `ll` and `sc`.
def ATOMIC_CMP_SWAP_I32 : Instruction<[s32], [ptr, s32, s32], [Loads, Stores], classes = "gpr32 gpr32 gpr32 gpr32"> {
  semantics (address, expected, new) => G_ATOMIC_CMPXCHG(address, expected, new);
}
def G_ATOMIC_CMPXCHG : Rules {
  if type0 == s32 && type1 == p0 && mem.bits == 32 && mem.align >= 4 && !Compressed {
    lower with_fences if mem.ordering != monotonic || mem.failure_ordering != monotonic;
    rewrite (address, expected, new) => ATOMIC_CMP_SWAP_I32(address, expected, new) if LlvmSelector;
    legal;
  }
}

def BREAK : Instruction<[], [imm, imm], [SideEffects]> {
  semantics (0, 0) => G_DEBUGTRAP();
  semantics (1, code) => G_UBSANTRAP(code);
}
def G_UBSANTRAP : Rules {
  lower (code) => BREAK(1, code) if LlvmSelector && code in 0..256;
}
def G_DEBUGTRAP : Rules {
  lower () => BREAK(0, 0) if LlvmSelector;
}

// Hardware register 2 counts cycles, in 32 bits.
def G_READCYCLECOUNTER : Rules {
  emit "%1:gpr32(s32) = RDHWR $hwr2, 0; %0:_(s64) = G_ZEXT %1" for [s64] if R2;
}

// The rounding mode is the low two bits of `fcr31`. Those are C's with 0 and 1 exchanged: `mode ^ (mode >> 1) ^ 1`.
defvar exchanged(mode: string) = "%3:gpr32(s32) = SRL " + mode + ", 1; %4:gpr32(s32) = XOR %3, " + mode + "; %5:gpr32(s32) = XORi %4, 1; ";
defvar ReadControl = "%1:gpr32(s32) = CFC1 $fcr31; ";
def G_GET_ROUNDING : Rules {
  emit (ReadControl + "%2:gpr32(s32) = ANDi %1, 3; " + exchanged("%2") + "%0:gpr32(s32) = COPY %5") for [s32] if Floats != [];
}
// The bits in which the old and the new field differ are flipped.
def G_SET_ROUNDING : Rules {
  emit (ReadControl + "%2:gpr32(s32) = COPY {0}; " + exchanged("%2")
      + "%6:gpr32(s32) = XOR %5, %1; %7:gpr32(s32) = ANDi %6, 3; %0:gpr32(s32) = XOR %1, %7; $fcr31 = CTC1 %0") for [s32] if Floats != [];
}

// A `va_list` is the address of the next argument.
def G_VASTART : Rules {
  legal for [p0];
}
def int_vacopy : Intrinsic<[], [ptr, ptr], [SideEffects], name = "llvm.va_copy"> {
  semantics (destination, source) => aligned G_STORE(aligned G_LOAD<p0>(source), destination);
  lower;
}

include "mips/globals.td"
include "mips/msa.td"
include "generic-intrinsics.td"

if LlvmSelector {
  def GenericIntrinsics : NotSelected;
}
