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

// `gisel compile` turns it on: keep to what the instructions at the end of this file can do.
def Selector : Feature<"selector">;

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

defvar Accesses = [G_LOAD, G_ZEXTLOAD, G_SEXTLOAD, G_STORE];
defvar Updates = [G_ATOMIC_CMPXCHG, G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD, G_ATOMICRMW_AND, G_ATOMICRMW_OR, G_ATOMICRMW_XOR,
  G_ATOMICRMW_MIN, G_ATOMICRMW_MAX, G_ATOMICRMW_UMIN, G_ATOMICRMW_UMAX, G_ATOMICRMW_UINC_WRAP, G_ATOMICRMW_UDEC_WRAP, G_ATOMICRMW_FADD];
defvar is_ordered = at_least(mem.ordering, acquire) || at_least(mem.ordering, release);

if Selector {
  def Accesses, Updates : Rules {
    unsupported "the address space is none of PTX's" if !(type1.space in [-1, 0, 1, 3, 4, 5, ParameterSpace]);
    // Every access is relaxed.
    lower with_fences if is_ordered && is_aligned && mem.bits <= 64 && type1.is_pointer;
  }
  def G_STORE, Updates : Rules {
    unsupported "the address space cannot be written" if type1.space in [4, ParameterSpace];
  }
  def Updates : Rules {
    unsupported "local memory has no atomic instructions" if type1.space == 5;
  }
  // In global memory the instruction takes a subnormal `float` for zero.
  def G_ATOMICRMW_FADD : Rules {
    lower if type0 == s32;
  }
  def G_BRJT : Rules {
    legal for [(p0, s32)];
  }
  def G_DYN_STACKALLOC, G_STACKSAVE, G_STACKRESTORE, G_BRINDIRECT, G_BLOCK_ADDR, G_CONSTANT_POOL : Rules {
    unsupported "the code generator for PTX has none";
  }
}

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

//===--- Instructions ---===//

// The lowest `.target` that has what the rules use. A later processor runs it too.
defvar Target = if Sm90 then "sm_90" else if Sm80 then "sm_80" else if Sm70 then "sm_70" else if Sm60 then "sm_60"
           else if Sm53 then "sm_53" else if Sm32 then "sm_32" else "sm_30";

def : CodeGen<dialect = "ptx", features = "+selector",
  file_start = (if Sm90 then ".version 7.8" else ".version 7.0") + "; .target " + Target + "; .address_size 64",
  function_start = ".reg .b16 %t16; .reg .b32 %t32; .reg .b64 %t64">;
def : Abi<notes_whole_types = Selector>;

// A register has only a width, so one instruction serves each type, and its text names the type.
defvar two(name: string) = name + " {0}, {1}";
defvar three(name: string) = name + " {0}, {1}, {2}";
defvar four(name: string) = name + " {0}, {1}, {2}, {3}";

foreach (op, name) = [(G_AND, "and.{0:class}"), (G_OR, "or.{0:class}"), (G_XOR, "xor.{0:class}"),
    (G_ADD, "add.s{0:bits}"), (G_SUB, "sub.s{0:bits}"), (G_MUL, "mul.lo.s{0:bits}"),
    (G_SMULH, "mul.hi.s{0:bits}"), (G_SDIV, "div.s{0:bits}"), (G_SREM, "rem.s{0:bits}"), (G_SMIN, "min.s{0:bits}"), (G_SMAX, "max.s{0:bits}"),
    (G_UMULH, "mul.hi.u{0:bits}"), (G_UDIV, "div.u{0:bits}"), (G_UREM, "rem.u{0:bits}"), (G_UMIN, "min.u{0:bits}"), (G_UMAX, "max.u{0:bits}"),
    (G_FADD, "add.rn.{0:float}"), (G_FSUB, "sub.rn.{0:float}"), (G_FMUL, "mul.rn.{0:float}"), (G_FDIV, "div.rn.{0:float}"),
    (G_FMINNUM, "min.{0:float}"), (G_FMAXNUM, "max.{0:float}"), (G_FMINIMUM, "min.NaN.{0:float}"), (G_FMAXIMUM, "max.NaN.{0:float}")] in {
  def : MachineInstr<[type0], [type0, type0], three(name)> { semantics (x, y) => op(x, y); }
}
foreach (op, name) = [(G_ABS, "abs.s{0:bits}"), (G_BITREVERSE, "brev.b{0:bits}"), (G_FSQRT, "sqrt.rn.{0:float}"),
    (G_FSIN, "sin.approx.f32"), (G_FCOS, "cos.approx.f32"), (G_FEXP2, "ex2.approx.f32"), (G_FLOG2, "lg2.approx.f32")] in {
  def : MachineInstr<[type0], [type0], two(name)> { semantics (x) => op(x); }
}
foreach (op, rounding) = [(G_FFLOOR, "rmi"), (G_FCEIL, "rpi"), (G_INTRINSIC_TRUNC, "rzi"), (G_INTRINSIC_ROUNDEVEN, "rni"),
                          (G_FRINT, "rni"), (G_FNEARBYINT, "rni")] in {
  def : MachineInstr<[type0], [type0], two("cvt." + rounding + ".{0:float}.{0:float}")> { semantics (x) => op(x); }
}
foreach (op, name) = [(G_SHL, "shl.b"), (G_LSHR, "shr.u"), (G_ASHR, "shr.s")] in {
  def : MachineInstr<[type0], [type0, s32], three(name + "{0:bits}")> { semantics (x, n) => op(x, n); }
}
foreach (op, name) = [(G_FSHL, "shf.l.wrap.b32"), (G_FSHR, "shf.r.wrap.b32")] in {
  def : MachineInstr<[s32], [s32, s32, s32], name + " {0}, {2}, {1}, {3}"> { semantics (high, low, n) => op(high, low, n); }
}
foreach (op, name) = [(G_UBFX, "bfe.u"), (G_SBFX, "bfe.s")] in {
  def : MachineInstr<[type0], [type0, s32, s32], four(name + "{0:bits}")> { semantics (x, start, count) => op(x, start, count); }
}
foreach (op, name) = [(G_CTLZ, "clz.b"), (G_CTPOP, "popc.b")] in {
  def : MachineInstr<[s32], [type1], two(name + "{1:bits}")> { semantics (x) => op(x); }
}
def FMA      : MachineInstr<[type0], [type0, type0, type0], four("fma.rn.{0:float}")> { semantics (x, y, z) => G_FMA(x, y, z); }
def COPYSIGN : MachineInstr<[type0], [type0, type0], "copysign.{0:float} {0}, {2}, {1}"> { semantics (x, sign) => G_FCOPYSIGN(x, sign); }
// `neg` and `abs` may change the payload of a NaN.
def FNEG : MachineInstr<[type0], [type0], "xor.{0:class} {0}, {1}, {0:signs}"> { semantics (x) => G_FNEG(x); }
def FABS : MachineInstr<[type0], [type0], "and.{0:class} {0}, {1}, {0:magnitudes}"> { semantics (x) => G_FABS(x); }

foreach (predicate, name) = [(icmp_eq, "eq.s"), (icmp_ne, "ne.s"), (icmp_slt, "lt.s"), (icmp_sle, "le.s"), (icmp_sgt, "gt.s"),
    (icmp_sge, "ge.s"), (icmp_ult, "lt.u"), (icmp_ule, "le.u"), (icmp_ugt, "gt.u"), (icmp_uge, "ge.u")] in {
  def : MachineInstr<[s1], [type1, type1], three("setp." + name + "{1:bits}")> { semantics (x, y) => G_ICMP(predicate, x, y); }
}
foreach (predicate, name) = [(fcmp_oeq, "eq"), (fcmp_one, "ne"), (fcmp_olt, "lt"), (fcmp_ole, "le"), (fcmp_ogt, "gt"), (fcmp_oge, "ge"),
    (fcmp_ueq, "equ"), (fcmp_une, "neu"), (fcmp_ult, "ltu"), (fcmp_ule, "leu"), (fcmp_ugt, "gtu"), (fcmp_uge, "geu"),
    (fcmp_ord, "num"), (fcmp_uno, "nan")] in {
  def : MachineInstr<[s1], [type1, type1], three("setp." + name + ".{1:float}")> { semantics (x, y) => G_FCMP(predicate, x, y); }
}
select G_FCMP(fcmp_false, _, _) => 0;
select G_FCMP(fcmp_true, _, _) => 1;
def SELP : MachineInstr<[type0], [s1, type0, type0], "selp.{0:class} {0}, {2}, {3}, {1}"> { semantics (c, x, y) => G_SELECT(c, x, y); }

// The first pattern that applies is taken, so those for a predicate come first.
def PRED_TO_ONE  : MachineInstr<[type0], [s1], "selp.{0:class} {0}, 1, 0, {1}"> { semantics (c) => G_ZEXT(c); }
def PRED_TO_MASK : MachineInstr<[type0], [s1], "selp.{0:class} {0}, -1, 0, {1}"> { semantics (c) => G_SEXT(c); }
def TO_PRED      : MachineInstr<[s1], [type1], "and.{1:class} %t{1:bits}, {1}, 1; setp.ne.{1:class} {0}, %t{1:bits}, 0"> {
  semantics (x) => G_TRUNC(x);
}
select G_ANYEXT(c: s1) => PRED_TO_ONE(c);
foreach (op, name) = [(G_ZEXT, "cvt.u{0:bits}.u{1:bits}"), (G_ANYEXT, "cvt.u{0:bits}.u{1:bits}"), (G_TRUNC, "cvt.u{0:bits}.u{1:bits}"),
    (G_SEXT, "cvt.s{0:bits}.s{1:bits}"), (G_FPEXT, "cvt.{0:float}.{1:float}"), (G_FPTRUNC, "cvt.rn.{0:float}.{1:float}"),
    (G_FPTOSI, "cvt.rzi.s{0:bits}.{1:float}"), (G_FPTOSI_SAT, "cvt.rzi.s{0:bits}.{1:float}"), (G_SITOFP, "cvt.rn.{0:float}.s{1:bits}"),
    (G_FPTOUI, "cvt.rzi.u{0:bits}.{1:float}"), (G_FPTOUI_SAT, "cvt.rzi.u{0:bits}.{1:float}"), (G_UITOFP, "cvt.rn.{0:float}.u{1:bits}")] in {
  def : MachineInstr<[type0], [type1], two(name)> { semantics (x) => op(x); }
}
foreach (bits, name) = [(8, ".s8"), (16, ".s16"), (32, ".s32")] in {
  def : MachineInstr<[type0], [type0], two("cvt.s{0:bits}" + name)> { semantics (x) => G_SEXT_INREG(x, bits); }
}
def PACK   : MachineInstr<[type0], [type1, type1], "mov.b32 {0}, {{{1}, {2}}"> { semantics (x, y) => G_BUILD_VECTOR(x, y); }
def UNPACK : MachineInstr<[type0, type0], [type1], "mov.b32 {{{0}, {1}}, {2}"> { semantics (x) => G_UNMERGE_VALUES(x); }

def OFFSET     : MachineInstr<[type0], [type0, type1], three("add.s{0:bits}")> { semantics (p, k) => G_PTR_ADD(p, k); }
def FROM_GENERIC : MachineInstr<[type0], [p0], two("cvta.to{0:space}.u64")> { semantics (p) => G_ADDRSPACE_CAST(p); }
def TO_GENERIC : MachineInstr<[p0], [type1], two("cvta{1:space}.u64")> { semantics (p) => G_ADDRSPACE_CAST(p); }

foreach (op, sign) = [(G_LOAD, ".u"), (G_ZEXTLOAD, ".u"), (G_SEXTLOAD, ".s")] in {
  def : MachineInstr<[type0], [type1], "ld{1:access}" + sign + "{1:memory} {0}, [{1}]", [Loads]> { semantics (p) => op(p) if !is_ordered; }
}
def ST : MachineInstr<[], [type0, type1], "st{1:access}.u{1:memory} [{1}], {0}", [Stores]> { semantics (x, p) => G_STORE(x, p) if !is_ordered; }

// With no scope, an update would be atomic only on its own device.
defvar atom(name: string) = (if Sm60 then "atom.sys{1:space}." else "atom{1:space}.") + name + " {0}, [{1}], {2}";
foreach (op, name) = [(G_ATOMICRMW_XCHG, "exch.b{0:bits}"), (G_ATOMICRMW_ADD, "add.u{0:bits}"), (G_ATOMICRMW_AND, "and.b{0:bits}"),
    (G_ATOMICRMW_OR, "or.b{0:bits}"), (G_ATOMICRMW_XOR, "xor.b{0:bits}"), (G_ATOMICRMW_MIN, "min.s{0:bits}"),
    (G_ATOMICRMW_MAX, "max.s{0:bits}"), (G_ATOMICRMW_UMIN, "min.u{0:bits}"), (G_ATOMICRMW_UMAX, "max.u{0:bits}"),
    (G_ATOMICRMW_UINC_WRAP, "inc.u32"), (G_ATOMICRMW_UDEC_WRAP, "dec.u32")] in {
  def : MachineInstr<[type0], [type1, type0], atom(name), [Loads, Stores]> { semantics (p, x) => op(p, x) if !is_ordered; }
}
foreach (ty, name) = [(s16, "add.noftz.f16"), (s64, "add.f64")] in {
  def : MachineInstr<[type0], [type1, type0], atom(name), [Loads, Stores]> {
    semantics (p, x) => G_ATOMICRMW_FADD(p, x) if !is_ordered && x.type == ty;
  }
}
def ATOM_CAS : MachineInstr<[type0], [type1, type0, type0], atom("cas.b{0:bits}") + ", {3}", [Loads, Stores]> {
  semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if !is_ordered;
}

// The operands of `G_FENCE` are LLVM's numbers of an ordering and a scope.
def MEMBAR : MachineInstr<[], [], "membar.sys", [SideEffects]> { semantics () => G_FENCE(7, 1); }
select G_FENCE(ordering, scope) => MEMBAR() if ordering in 4..8 && scope in 0..2;
def TRAP  : MachineInstr<[], [], "trap", [SideEffects]> { semantics () => G_TRAP(); }
def BRKPT : MachineInstr<[], [], "brkpt", [SideEffects]> { semantics () => G_DEBUGTRAP(); }
def CLOCK : MachineInstr<[s64], [], "mov.u64 {0}, %clock64", [SideEffects]> { semantics () => G_READCYCLECOUNTER(); }
def TIMER : MachineInstr<[s64], [], "mov.u64 {0}, %globaltimer", [SideEffects]> { semantics () => G_READSTEADYCOUNTER(); }

//===--- Threads ---===//

def int_nvvm_read_ptx_sreg_ntid_x   : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_ntid_y   : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_ntid_z   : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_ctaid_x  : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_ctaid_y  : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_ctaid_z  : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_nctaid_x : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_nctaid_y : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_nctaid_z : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_laneid   : Intrinsic<[i32], [], [NoMem]>;
def int_nvvm_read_ptx_sreg_warpsize : Intrinsic<[i32], [], [NoMem]>;
foreach (read, register) = [
    (int_nvvm_read_ptx_sreg_tid_x, "%tid.x"), (int_nvvm_read_ptx_sreg_tid_y, "%tid.y"), (int_nvvm_read_ptx_sreg_tid_z, "%tid.z"),
    (int_nvvm_read_ptx_sreg_ntid_x, "%ntid.x"), (int_nvvm_read_ptx_sreg_ntid_y, "%ntid.y"), (int_nvvm_read_ptx_sreg_ntid_z, "%ntid.z"),
    (int_nvvm_read_ptx_sreg_ctaid_x, "%ctaid.x"), (int_nvvm_read_ptx_sreg_ctaid_y, "%ctaid.y"), (int_nvvm_read_ptx_sreg_ctaid_z, "%ctaid.z"),
    (int_nvvm_read_ptx_sreg_nctaid_x, "%nctaid.x"), (int_nvvm_read_ptx_sreg_nctaid_y, "%nctaid.y"),
    (int_nvvm_read_ptx_sreg_nctaid_z, "%nctaid.z"), (int_nvvm_read_ptx_sreg_laneid, "%laneid"), (int_nvvm_read_ptx_sreg_warpsize, "WARP_SZ")] in {
  def : MachineInstr<[s32], [], "mov.u32 {0}, " + register> { semantics () => read(); }
}

def int_nvvm_barrier_cta_sync_aligned_all : Intrinsic<[], [i32], [Convergent, SideEffects]>;
def int_nvvm_bar_warp_sync                : Intrinsic<[], [i32], [Convergent, SideEffects]>;
foreach (wait, name) = [(int_nvvm_barrier_cta_sync_aligned_all, "bar.sync {0}"), (int_nvvm_bar_warp_sync, "bar.warp.sync {0}")] in {
  def : MachineInstr<[], [s32], name, [Convergent, SideEffects]> { semantics (x) => wait(x); }
}
def int_nvvm_membar_cta : Intrinsic<[], [], [SideEffects]>;
def int_nvvm_membar_gl  : Intrinsic<[], [], [SideEffects]>;
def int_nvvm_membar_sys : Intrinsic<[], [], [SideEffects]>;
foreach (fence, name) = [(int_nvvm_membar_cta, "membar.cta"), (int_nvvm_membar_gl, "membar.gl"), (int_nvvm_membar_sys, "membar.sys")] in {
  def : MachineInstr<[], [], name, [SideEffects]> { semantics () => fence(); }
}

def int_nvvm_shfl_sync_up_i32   : Intrinsic<[i32], [i32, i32, i32, i32], [Convergent, SideEffects]>;
def int_nvvm_shfl_sync_down_i32 : Intrinsic<[i32], [i32, i32, i32, i32], [Convergent, SideEffects]>;
def int_nvvm_shfl_sync_bfly_i32 : Intrinsic<[i32], [i32, i32, i32, i32], [Convergent, SideEffects]>;
def int_nvvm_shfl_sync_idx_i32  : Intrinsic<[i32], [i32, i32, i32, i32], [Convergent, SideEffects]>;
foreach (shuffle, mode) = [(int_nvvm_shfl_sync_up_i32, "up"), (int_nvvm_shfl_sync_down_i32, "down"),
                           (int_nvvm_shfl_sync_bfly_i32, "bfly"), (int_nvvm_shfl_sync_idx_i32, "idx")] in {
  def : MachineInstr<[s32], [s32, s32, s32, s32], "shfl.sync." + mode + ".b32 {0}, {2}, {3}, {4}, {1}", [Convergent, SideEffects]> {
    semantics (members, x, lane, clamp) => shuffle(members, x, lane, clamp);
  }
}
def int_nvvm_vote_ballot_sync : Intrinsic<[i32], [i32, i1], [Convergent, SideEffects]>;
def BALLOT : MachineInstr<[s32], [s32, s1], "vote.sync.ballot.b32 {0}, {2}, {1}", [Convergent, SideEffects]> {
  semantics (members, c) => int_nvvm_vote_ballot_sync(members, c);
}
