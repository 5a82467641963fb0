// RISC-V. This file says what the machine can do; the default rules bring every other type there.

// On unless `-mattr=-llvm-selector` is given. Every rule that names it exists only for a fault of LLVM 22's later passes.
def LlvmSelector : Feature<"llvm-selector">;

def RV32 : Triple<"riscv32", implies = [LlvmSelector]>;
def RV64 : Triple<"riscv64", implies = [LlvmSelector]>;

def E       : Feature<"e">;
def C       : Feature<"c">;
def Zmmul   : Feature<"zmmul">;
def M       : Feature<"m", implies = [Zmmul]>;
def Zaamo   : Feature<"zaamo">;
def Zalrsc  : Feature<"zalrsc">;
def A       : Feature<"a", implies = [Zaamo, Zalrsc]>;
def Zalasr  : Feature<"zalasr">;
def F       : Feature<"f">;
def D       : Feature<"d", implies = [F]>;
def Zfhmin  : Feature<"zfhmin", implies = [F]>;
def Zfh     : Feature<"zfh", implies = [Zfhmin]>;
def Zbb     : Feature<"zbb">;
def Zbkb    : Feature<"zbkb">;
// The least width of a vector register. Each implies the narrower ones.
def Zvl64b   : Feature<"zvl64b">;
def Zvl128b  : Feature<"zvl128b", implies = [Zvl64b]>;
def Zvl256b  : Feature<"zvl256b", implies = [Zvl128b]>;
def Zvl512b  : Feature<"zvl512b", implies = [Zvl256b]>;
def Zvl1024b : Feature<"zvl1024b", implies = [Zvl512b]>;
def ZvlMore  : Feature<"zvl2048b zvl4096b zvl8192b zvl16384b zvl32768b zvl65536b", implies = [Zvl1024b]>;
def Zve32x  : Feature<"zve32x">;
def Zve32f  : Feature<"zve32f", implies = [Zve32x, F]>;
def Zve64x  : Feature<"zve64x", implies = [Zve32x, Zvl64b]>;
def Zve64f  : Feature<"zve64f", implies = [Zve64x, Zve32f]>;
def Zve64d  : Feature<"zve64d", implies = [Zve64f, D]>;
def V       : Feature<"v", implies = [Zve64d, Zvl128b]>;
def Zvfhmin : Feature<"zvfhmin", implies = [Zve32f]>;
def Zvfbfmin : Feature<"zvfbfmin", implies = [Zve32f]>;
def Zvfh    : Feature<"zvfh", implies = [Zvfhmin, Zfhmin]>;
def ForcedAtomics   : Feature<"forced-atomics">;
def UnalignedScalar : Feature<"unaligned-scalar-mem">;
def UnalignedVector : Feature<"unaligned-vector-mem">;

defvar XLen = if RV64 then 64 else 32;
defvar sXLen = s(XLen);

def : Machine<layout = if RV64 then "e-p:64:64-i64:64-i128:128-S128" else "e-p:32:32-i64:64-S128", stack_pointer = "x2",
              cheap_sign_extensions = [(s32, s64)], absolute_jump_tables = true, flat_address_spaces = 1 << 24,
              // A double reaches a pair of integer registers only through the stack.
              costs = if RV32 && D then [(G_MERGE_VALUES, 3), (G_UNMERGE_VALUES, 3)] else []>;

include "relocations.td"

def : Machine<function_align = if C then 2 else 4, jump_table_kind = if PositionIndependent then "label-difference32" else "block-address">;

// No runtime has 128-bit libcalls on riscv32, and libgcc before version 13 cannot round a quad to half.
def : Runtime<stack_guard = StackGuard>;
def : Runtime<integers = if RV64 then [64, 128] else [32, 64], floats = [16, 32, 64, 128], long_double = 128,
              libm = true, libc = true, atomics = if RV64 then [8, 16, 32, 64, 128] else [8, 16, 32, 64],
              sync_atomics = if !ForcedAtomics then [] else if RV64 then [8, 16, 32, 64] else [8, 16, 32],
              missing = ["__trunctfhf2"] + MissingOnPlatform>;

include "riscv/names.td"
include "riscv/machine.td"
include "riscv/abi.td"
include "riscv/assembly.td"
include "riscv/intrinsics.td"

defvar Floats = (if Zfh then [s16] else []) + (if F then [s32] else []) + (if D then [s64] else []);

//===--- Values ---===//

def G_CONSTANT : Rules {
  legal for [sXLen, p0];
}
def G_IMPLICIT_DEF, G_CONSTANT_FOLD_BARRIER : Rules {
  legal for [sXLen, p0];
}
def G_FREEZE, G_PHI : Rules {
  legal for [s32, sXLen, p0];
  legal for [s64] if RV32 && D && !LlvmSelector && read_as("float");
}
def G_SELECT : Rules {
  legal for [sXLen, p0] * [sXLen];
  legal for [(s32, sXLen)] if F;
  legal for [(s64, sXLen)] if D;
}
def G_BRCOND : Rules {
  legal for [sXLen];
}

defvar Narrowings = [(s16, s32)] + (if RV64 then [(s16, s64), (s32, s64)] else []);
// llc cannot copy a half between an integer register and a float register.
defvar is_moved_in_memory = LlvmSelector && Zfh;
def G_TRUNC : Rules {
  custom half_from_integer if is_moved_in_memory && (type0, type1) in Narrowings && type0 == s16;
  legal if type0.is_scalar && type1.is_scalar && type1.bits <= XLen;
}
def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  custom half_to_integer if is_moved_in_memory && (type1, type0) in Narrowings && type1 == s16;
  legal if (type1, type0) in Narrowings;
}
def G_SEXT_INREG : Rules {
  legal for [sXLen] if (RV64 && imm(1) == 32) || (Zbb && imm(1) in [8, 16]);
  // A mask is the inverse comparison less one. For these, the inverse is no longer.
  lower (one_use G_ICMP(predicate, x, y), 1) => G_ADD(G_ICMP<sXLen>(inverse(predicate), x, y), -1)
    for [sXLen] if !(predicate in [icmp_slt, icmp_sgt, icmp_ult, icmp_ugt]);
}

// On riscv32 a double moves between a float register and a pair of integer registers.
def G_MERGE_VALUES : Rules {
  legal for [(s64, s32)] if RV32 && D;
}
def G_UNMERGE_VALUES : Rules {
  legal for [(s32, s64)] if RV32 && D;
}

//===--- Integers ---===//

// The instructions of riscv64 that work on the low 32 bits and extend the sign of their result.
def G_SLLW  : Pseudo<1, 2>;
def G_SRLW  : Pseudo<1, 2>;
def G_SRAW  : Pseudo<1, 2>;
def G_ROLW  : Pseudo<1, 2>;
def G_RORW  : Pseudo<1, 2>;
def G_DIVW  : Pseudo<1, 2>;
def G_DIVUW : Pseudo<1, 2>;
def G_REMUW : Pseudo<1, 2>;
def G_CLZW  : Pseudo<1, 1>;
def G_CTZW  : Pseudo<1, 1>;

defvar WordShifts = [(G_SHL, G_SLLW), (G_LSHR, G_SRLW), (G_ASHR, G_SRAW)];
defvar WordRotates = [(G_ROTL, G_ROLW), (G_ROTR, G_RORW)];
defvar WordDivisions = [(G_SDIV, G_DIVW), (G_UDIV, G_DIVUW), (G_UREM, G_REMUW)];
defvar WordCounts = [(G_CTLZ, G_CLZW), (G_CTTZ, G_CTZW)];
fragment low_word(x) = G_TRUNC<s32>(x);
fragment in_register(x) = G_ANYEXT<s64>(x);

foreach (op, on_words) = WordShifts + WordRotates in {
  semantics on_words(x, amount) => G_SEXT(op(low_word(x), G_AND(low_word(amount), 31)));
}
// A division by zero or one that overflows does not trap, but no correct program has one, so it stays undefined here.
foreach (op, on_words) = WordDivisions in {
  semantics on_words(x, y) => G_SEXT(op(low_word(x), low_word(y)));
}
foreach (op, on_words) = WordCounts in {
  semantics on_words(x) => G_SEXT(op(low_word(x)));
}

// Only the low five bits of an amount are read, but a narrower one must have them all.
class ByAmount<on_words: opcode> : Rules {
  lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), in_register(amount))) if amount.width >= 5;
  lower (x: s32, amount) => G_TRUNC(on_words(in_register(x), G_ZEXT<s64>(amount)));
}

def G_ADD, G_SUB, G_AND, G_OR, G_XOR : Rules {
  legal for [sXLen];
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal for [(sXLen, sXLen)];
  widen type0 to s64 if RV64 && type0 == s32 && is_const(1);
}
foreach (op, on_words) = WordShifts in {
  if RV64 { def op : ByAmount<on_words>; }
}
def G_ICMP : Rules {
  legal for [sXLen] * [sXLen, p0];
}

def G_MUL, G_UMULH, G_SMULH : Rules {
  legal for [sXLen] if Zmmul;
}
foreach (op, on_words) = WordDivisions in {
  def op : Rules {
    lower (x, y) => G_TRUNC(on_words(in_register(x), in_register(y))) for [s32] if RV64 && M;
  }
}
def G_UDIV, G_SDIV, G_UREM, G_SREM : Rules {
  legal for [sXLen] if M;
}

def G_SMIN, G_SMAX, G_UMIN, G_UMAX : Rules {
  legal for [sXLen] if Zbb;
}
foreach (op, on_words) = WordRotates in {
  if RV64 && (Zbb || Zbkb) { def op : ByAmount<on_words>; }
}
def G_ROTL, G_ROTR : Rules {
  legal for [(sXLen, sXLen)] if Zbb || Zbkb;
}
def G_BSWAP : Rules {
  legal for [sXLen] if Zbb || Zbkb;
}
foreach (op, on_words) = WordCounts in {
  def op : Rules {
    lower (x: s32) => G_ZEXT(on_words(in_register(x))) if RV64 && Zbb;
  }
}
def G_CTLZ, G_CTTZ, G_CTPOP : Rules {
  legal for [(sXLen, sXLen)] if Zbb;
}
defvar counts_by_table = Zmmul && !Zbb && type1 in [s32, sXLen];
def G_CTTZ : Rules {
  lower by_zero_undef if counts_by_table;
}
def G_CTTZ_ZERO_UNDEF : Rules {
  lower by_table if counts_by_table;
}

//===--- Floats ---===//

// `fclass` sets one bit. It numbers the classes as `G_IS_FPCLASS` does, but with the two NaNs last.
fragment class_bit(x, bit) = G_SHL(G_ZEXT<type0>(G_IS_FPCLASS(x, 1 << (bit + 2) % 10)), bit);
fragment class_bits(x, bit) = G_OR(class_bit(x, bit), class_bit(x, bit + 1));
def G_FCLASS : Pseudo<1, 1> {
  semantics (x) => {
    let negative = G_OR(class_bits(x, 0), class_bits(x, 2));
    let positive = G_OR(class_bits(x, 4), class_bits(x, 6));
    G_OR(G_OR(negative, positive), class_bits(x, 8))
  };
}

defvar toward_zero = 1;
def G_FCVT_W_RV64 : Pseudo<1, 2> {
  semantics (x, toward_zero) => G_SEXT(G_FPTOSI<s32>(x));
}
def G_FCVT_WU_RV64 : Pseudo<1, 2> {
  semantics (x, toward_zero) => G_SEXT(G_FPTOUI<s32>(x));
}

def G_FCONSTANT, G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FMA, G_FSQRT, G_FNEG, G_FABS,
    G_FMINNUM, G_FMAXNUM, G_FMINIMUMNUM, G_FMAXIMUMNUM : Rules {
  legal for Floats;
}
// These end in a select, which a half could only do in an integer register.
def G_FMINIMUM, G_FMAXIMUM : Rules {
  widen type0 to s32 if type0 == s16 && s16 in Floats;
}
def G_FCOPYSIGN : Rules {
  legal for Floats * Floats;
}
def G_FCMP : Rules {
  lower if imm(0) in [fcmp_false, fcmp_true];
  legal for [sXLen] * Floats if imm(0) != fcmp_ord;
  lower (fcmp_ord, x, x) => G_FCMP(oeq, x, x) if type1 in Floats;
  legal for [sXLen] * Floats;
}
def G_IS_FPCLASS : Rules {
  lower (x, classes) => G_ICMP(ne, G_AND(G_FCLASS<sXLen>(x), ((classes >> 2) & 0xff) | ((classes & 3) << 8)), 0)
    if type1 in Floats;
}

def G_FPEXT : Rules {
  legal if type0 in Floats && type1 in Floats;
}
def G_FPTRUNC : Rules {
  legal if type0 in Floats && type1 in Floats;
}
def G_FPTOSI, G_FPTOUI : Rules {
  legal for [sXLen] * Floats;
}
foreach (op, to_word) = [(G_FPTOSI, G_FCVT_W_RV64), (G_FPTOUI, G_FCVT_WU_RV64)] in {
  def op : Rules {
    lower (x) => G_TRUNC(to_word<s64>(x, toward_zero)) for [s32] * Floats if RV64;
  }
}
// The machine's conversions saturate, but give the greatest integer for a NaN. That of a word extends its sign.
fragment unless_nan(x, value) = G_AND(value, G_SEXT(G_FCMP(oeq, x, x)));
foreach (saturating, to, from, convert) = Conversions in {
  semantics convert(x, toward_zero) => G_SEXT(G_SELECT(G_FCMP(uno, x, x),
                                                       ones(to.bits - (if saturating == G_FPTOSI_SAT then 1 else 0)),
                                                       saturating<to>(x)));
  def saturating : Rules {
    lower (x) => G_TRUNC(unless_nan(x, convert<sXLen>(x, toward_zero))) for [(to, from)] if from in Floats && to.bits <= XLen;
  }
}
def G_SITOFP, G_UITOFP : Rules {
  legal for Floats * [sXLen];
}

//===--- Addresses and memory ---===//

def G_PTR_ADD, G_PTRMASK, G_INTTOPTR : Rules {
  legal for [(p0, sXLen)];
}
def G_PTRTOINT : Rules {
  legal for [(sXLen, p0)];
}

// With `forced-atomics` the runtime promises updates that take no lock, so plain accesses mix with them.
defvar is_lock_free = Zalrsc || ForcedAtomics;
defvar is_aligned = mem.align >= mem.bytes || (UnalignedScalar && !mem.atomic);
defvar is_plain = type1 == p0 && is_aligned && !mem.type.is_vector && (!mem.atomic || (is_lock_free && mem.bits <= XLen));

// Only Zalasr has ordered loads and stores. llc's own input has its fences already, around a monotonic access.
def G_LOAD, G_STORE : Rules {
  lower with_fences if is_plain && !Zalasr && (at_least(mem.ordering, acquire) || at_least(mem.ordering, release));
  legal if is_plain && type0 in [s16, s32, sXLen] && mem.bits in [8, 16, 32, 64] && mem.bits <= type0.bits;
  legal if is_plain && type0 == p0 && mem.bits == XLen;
  legal if is_plain && type0 == s64 && mem.bits == 64 && D;
}
def G_ZEXTLOAD, G_SEXTLOAD : Rules {
  legal if is_plain && type0 == sXLen && mem.bits in [8, 16, 32] && mem.bits < XLen && !mem.atomic;
}

defvar is_atomic_word = Zalrsc && type0 == sXLen && type1 == p0 && mem.bits in [32, XLen] && mem.align >= mem.bytes;
def G_ATOMIC_CMPXCHG : Rules {
  // The instruction compares whole registers with what it loaded and sign-extended.
  custom exchange_word if is_atomic_word && mem.bits < XLen;
  legal if is_atomic_word;
}
def G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD, G_ATOMICRMW_AND, G_ATOMICRMW_OR, G_ATOMICRMW_XOR,
    G_ATOMICRMW_MAX, G_ATOMICRMW_MIN, G_ATOMICRMW_UMAX, G_ATOMICRMW_UMIN : Rules {
  legal if is_atomic_word && Zaamo;
}
def G_ATOMICRMW_SUB : Rules {
  lower (address, x) => G_ATOMICRMW_ADD(address, G_SUB(0, x)) if is_atomic_word && Zaamo;
}

def G_GET_ROUNDING : Rules {
  custom get_rounding if F;
  lower;
}
def G_SET_ROUNDING : Rules {
  custom set_rounding if F;
  unsupported "without F there is no rounding mode to set";
}
def G_READCYCLECOUNTER, G_READSTEADYCOUNTER : Rules {
  custom read_counter;
}

// LLVM's selector takes no numbered trap. A write to one of the 256 read-only registers from 0xc00 on is an illegal
// instruction, as `unimp` is, and a handler finds the number in it.
def CSRRWI : Instruction<[scalar], [imm, imm], [SideEffects], classes = "gpr">;
def G_UBSANTRAP : Rules {
  lower (code) => { let _ = CSRRWI<sXLen>(0xc00 + code, 0); () } if LlvmSelector && code in 0..256;
}

def G_VASTART : Rules {
  custom start_varargs for [p0];
}
def int_vacopy : Intrinsic<[], [ptr, ptr], [SideEffects], name = "llvm.va_copy">;
def int_vacopy : Rules {
  semantics (destination, source) => aligned G_STORE(aligned G_LOAD<p0>(source), destination);
  lower;
}

include "riscv/globals.td"
include "riscv/vectors.td"
include "riscv/codegen.td"
include "generic-intrinsics.td"

if LlvmSelector {
  def GenericIntrinsics : NotSelected;
}
