// PTX, for 64-bit addresses. It has no library to call and no calling convention of registers.

def : Triple<"nvptx64">;

def Sm32 : Feature<"sm_32 sm_35 sm_37 sm_50 sm_52">;
def Sm53 : Feature<"sm_53", implies = [Sm32]>;
def Sm60 : Feature<"sm_60 sm_61 sm_62", implies = [Sm53]>;
def Sm70 : Feature<"sm_70 sm_72 sm_75", implies = [Sm60]>;
def Sm80 : Feature<"sm_80 sm_86 sm_87 sm_88 sm_89", implies = [Sm70]>;
def Sm90 : Feature<"sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a
    sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f", implies = [Sm80]>;

def : Cpu<"sm_20 sm_21 sm_30">;
def : Cpu<"sm_32 sm_35 sm_37 sm_50 sm_52", implies = [Sm32]>;
def : Cpu<"sm_53", implies = [Sm53]>;
def : Cpu<"sm_60 sm_61 sm_62", implies = [Sm60]>;
def : Cpu<"sm_70 sm_72 sm_75", implies = [Sm70]>;
def : Cpu<"sm_80 sm_86 sm_87 sm_88 sm_89", implies = [Sm80]>;
def : Cpu<"sm_90 sm_90a sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a
    sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a sm_121f", implies = [Sm90]>;
def : IgnoredFeatures<"ptx32 ptx40 ptx41 ptx42 ptx43 ptx50 ptx60 ptx61 ptx62 ptx63 ptx64 ptx65 ptx70 ptx71 ptx72 ptx73 ptx74
    ptx75 ptx76 ptx77 ptx78 ptx80 ptx81 ptx82 ptx83 ptx84 ptx85 ptx86 ptx87 ptx88 ptx90">;

// Each instruction names its own rounding, and none records an exception.
def : Machine<layout = "e-p6:32:32-i64:64-i128:128-i256:256-S128", widths = [16, 32, 64], has_fp_environment = false>;

defvar Integers = [s16, s32, s64];
defvar Words = [s32, s64];
defvar Halves = if Sm53 then [s16, v2s16] else [];
defvar Floats = [s32, s64];

// Predicates have registers of their own, and two halves share one.
defvar is_data(t: type) = t in Integers + [v2s16] || t.is_pointer;

//===--- Values ---===//

def G_IMPLICIT_DEF, G_FREEZE, G_PHI : Rules {
  legal if is_data(type0) || type0 == s1;
}
def G_CONSTANT : Rules {
  legal if type0 in Integers + [s1] || type0.is_pointer;
}
def G_SELECT : Rules {
  legal if is_data(type0) && type1 == s1;
}
def G_BRCOND : Rules {
  legal for [s1];
}
def G_ANYEXT, G_ZEXT, G_SEXT, G_TRUNC : Rules {
  legal for ([s1] + Integers) * ([s1] + Integers);
}
def G_SEXT_INREG : Rules {
  legal for Integers if imm(1) in [8, 16, 32];
}
def G_BUILD_VECTOR : Rules {
  legal for [(v2s16, s16)];
}
def G_UNMERGE_VALUES : Rules {
  legal for [(s16, v2s16)];
}
def G_BITCAST : Rules {
  legal for [(v2s16, s32), (s32, v2s16)];
}

//===--- Integers ---===//

def G_AND, G_OR, G_XOR : Rules {
  legal for [s1] + Integers;
}
def G_ADD, G_SUB, G_MUL, G_UMULH, G_SMULH, G_UDIV, G_SDIV, G_UREM, G_SREM, G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ABS : Rules {
  legal for Integers;
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal for Integers * [s32];
}
def G_FSHL, G_FSHR : Rules {
  legal for [(s32, s32)] if Sm32;
}
def G_UBFX, G_SBFX : Rules {
  legal for Words * [s32];
}
def G_CTLZ, G_CTPOP : Rules {
  legal for [s32] * Words;
}
def G_BITREVERSE : Rules {
  legal for Words;
}
def G_ICMP : Rules {
  legal if type0 == s1 && (type1 in Integers || type1.is_pointer);
}

//===--- Floats ---===//

def G_FCONSTANT : Rules {
  legal for Floats + [s16];
}
def G_FADD, G_FSUB, G_FMUL, G_FMA, G_FNEG, G_FABS : Rules {
  legal for Floats + Halves;
  legal for [bf16] if Sm90 || (Sm80 && opcode in [G_FMA, G_FNEG, G_FABS]);
}
def G_FDIV, G_FSQRT : Rules {
  legal for Floats;
}
def G_FMINNUM, G_FMAXNUM : Rules {
  legal for Floats + (if Sm80 then Halves else []);
}
def G_FMINIMUM, G_FMAXIMUM : Rules {
  legal for [s32] + Halves if Sm80;
}
def G_FCOPYSIGN : Rules {
  legal for [(s32, s32), (s64, s64)];
}
def G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT, G_INTRINSIC_TRUNC, G_INTRINSIC_ROUNDEVEN : Rules {
  legal for Floats + [s16];
}
def G_FSIN, G_FCOS, G_FEXP2, G_FLOG2 : Rules {
  legal for [s32] if flag("afn");
  unsupported "PTX only approximates it: mark it `afn`, or call libdevice" for [s32];
}
def G_FCMP : Rules {
  legal for [s1] * (Floats + (if Sm53 then [s16] else []));
}
def G_FPEXT, G_FPTRUNC : Rules {
  legal for (Floats + [s16]) * (Floats + [s16]);
}
def G_FPTOSI, G_FPTOUI, G_FPTOSI_SAT, G_FPTOUI_SAT : Rules {
  // The instruction saturates, but takes NaN to zero only from a half or a single, and to at most 32 bits.
  legal for Integers * (Floats + [s16]) if opcode in [G_FPTOSI, G_FPTOUI] || (type0.bits < 64 && type1.bits < 64);
}
def G_SITOFP, G_UITOFP : Rules {
  legal for (Floats + [s16]) * Integers;
}

//===--- Addresses and memory ---===//

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal if type0.is_pointer && type1 == s(type0.bits);
}
def G_PTRTOINT : Rules {
  legal if type1.is_pointer && type0 == s(type1.bits);
}
// No trap has a number.
def G_UBSANTRAP : Rules {
  lower (_) => G_TRAP();
}
// `%clock64` and `%globaltimer`.
def G_READCYCLECOUNTER, G_READSTEADYCOUNTER : Rules {
  legal for [s64];
}
def G_ADDRSPACE_CAST : Rules {
  legal if type0.is_pointer && (type0.space == 0 || type1.space == 0);
}

defvar ParameterSpace = 101;
defvar is_aligned = mem.align >= mem.bytes;
defvar is_whole = mem.bits == type0.bits && mem.type.is_vector == type0.is_vector;
defvar is_partial = type0 in Integers && mem.bits in [8, 16, 32] && mem.bits < type0.bits && !mem.type.is_vector;

def G_LOAD, G_ZEXTLOAD, G_SEXTLOAD : Rules {
  custom align_parameter if type1.space == ParameterSpace && !is_aligned && !mem.atomic;
}
def G_LOAD, G_ZEXTLOAD, G_SEXTLOAD, G_STORE : Rules {
  legal if is_aligned && is_data(type0) && (is_whole || is_partial);
}

defvar is_atomic(types: list<type>) = type0 in types && is_whole && is_aligned;
defvar Wide = if Sm32 then Words else [s32];

def G_ATOMIC_CMPXCHG : Rules {
  legal if is_atomic(Words + (if Sm70 then [s16] else []));
}
def G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD : Rules {
  legal if is_atomic(Words);
}
def G_ATOMICRMW_AND, G_ATOMICRMW_OR, G_ATOMICRMW_XOR, G_ATOMICRMW_MIN, G_ATOMICRMW_MAX, G_ATOMICRMW_UMIN, G_ATOMICRMW_UMAX : Rules {
  legal if is_atomic(Wide);
}
def G_ATOMICRMW_UINC_WRAP, G_ATOMICRMW_UDEC_WRAP : Rules {
  legal if is_atomic([s32]);
}
def G_ATOMICRMW_FADD : Rules {
  legal if is_atomic([s32] + (if Sm60 then [s64] else []) + (if Sm70 then [s16] else []));
}
def G_DYN_STACKALLOC, G_STACKSAVE, G_STACKRESTORE : Rules {
  legal;
}

def int_nvvm_read_ptx_sreg_tid_x : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_tid_y : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_tid_z : Intrinsic<[i32], [], [NoMem]>;
def "llvm.nvvm.read.ptx.sreg.tid.*" : Rules {
  custom bound_thread_id if type0 == s32;
}
