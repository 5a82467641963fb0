// The instructions that `preselect` patterns make, in ARM and in Thumb-2. `14, $noreg` is the condition "always", and a
// further `$noreg` says that the flags are left alone.

//===--- Accesses ---===//

def LDRi12, LDRBi12, t2LDRi12, t2LDRHi12, t2LDRBi12, t2LDRSHi12, t2LDRSBi12
  : Instruction<[reg], [ptr, imm], [Loads], classes = "rgpr gprnopc", mir = "_, _, 14, $noreg">;
def STRi12, STRBi12, t2STRi12, t2STRHi12, t2STRBi12
  : Instruction<[], [reg, ptr, imm], [Stores], classes = "rgpr gprnopc", mir = "_, _, _, 14, $noreg">;
def LDRH, LDRSH, LDRSB : Instruction<[reg], [ptr, imm], [Loads], classes = "rgpr gprnopc", mir = "_, $noreg, _, 14, $noreg">;
def STRH : Instruction<[], [reg, ptr, imm], [Stores], classes = "rgpr gprnopc", mir = "_, _, $noreg, _, 14, $noreg">;
def VLDRD : Instruction<[reg], [ptr, imm], [Loads], classes = "dpr gprnopc", mir = "_, _, 14, $noreg">;
def VSTRD : Instruction<[], [reg, ptr, imm], [Stores], classes = "dpr gprnopc", mir = "_, _, _, 14, $noreg">;

// Each has whether it is Thumb's, what it does, the bits that it accesses, and the end of its offsets.
defvar LoadForms = [
  (LDRi12, false, G_LOAD, 32, 4096), (LDRH, false, G_ZEXTLOAD, 16, 256), (LDRBi12, false, G_ZEXTLOAD, 8, 4096),
  (LDRSH, false, G_SEXTLOAD, 16, 256), (LDRSB, false, G_SEXTLOAD, 8, 256),
  (t2LDRi12, true, G_LOAD, 32, 4096), (t2LDRHi12, true, G_ZEXTLOAD, 16, 4096), (t2LDRBi12, true, G_ZEXTLOAD, 8, 4096),
  (t2LDRSHi12, true, G_SEXTLOAD, 16, 4096), (t2LDRSBi12, true, G_SEXTLOAD, 8, 4096)];
defvar StoreForms = [
  (STRi12, false, 32, 4096), (STRH, false, 16, 256), (STRBi12, false, 8, 4096),
  (t2STRi12, true, 32, 4096), (t2STRHi12, true, 16, 4096), (t2STRBi12, true, 8, 4096)];

foreach (load, _, op, bits, end) = LoadForms in {
  semantics load(p, k) => op(G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end;
}
foreach (store, _, bits, end) = StoreForms in {
  semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits && k >= 0 && k < end;
}
// The offset counts words.
semantics VLDRD(p, k) => G_LOAD(G_PTR_ADD(p, 4 * k)) if mem.bits == 64 && k in 0..256;
semantics VSTRD(x, p, k) => G_STORE(x, G_PTR_ADD(p, 4 * k)) if mem.bits == 64 && k in 0..256;

//===--- Shifts ---===//

def MOVsi : Instruction<[s32], [s32, imm], classes = "rgpr rgpr", mir = "_, _, 14, $noreg, $noreg">;
def MOVsr : Instruction<[s32], [s32, s32, imm], classes = "rgpr rgpr rgpr", mir = "_, _, _, 14, $noreg, $noreg">;
def t2RORri : Instruction<[s32], [s32, imm], classes = "rgpr rgpr", mir = "_, _, 14, $noreg, $noreg"> {
  semantics (x, n) => G_ROTR(x, n) if n in 1..32;
}
def t2RORrr : Instruction<[s32], [s32, s32], classes = "rgpr rgpr rgpr", mir = "_, _, 14, $noreg, $noreg"> {
  semantics (x, n) => G_ROTR(x, n);
}
def ADDrsi, SUBrsi, ANDrsi, ORRrsi, EORrsi, t2ADDrs, t2SUBrs, t2ANDrs, t2ORRrs, t2EORrs
  : Instruction<[s32], [s32, s32, imm], classes = "rgpr rgpr rgpr", mir = "_, _, _, 14, $noreg, $noreg">;

// A shift is one operand: eight times its amount, plus its kind.
defvar Shifts = [(G_ASHR, 1), (G_SHL, 2), (G_LSHR, 3), (G_ROTR, 4)];
defvar is_shift(operand: int, kind: int) = operand in 8..256 && operand % 8 == kind;
defvar ShiftedForms = [
  (ADDrsi, false, G_ADD), (SUBrsi, false, G_SUB), (ANDrsi, false, G_AND), (ORRrsi, false, G_OR), (EORrsi, false, G_XOR),
  (t2ADDrs, true, G_ADD), (t2SUBrs, true, G_SUB), (t2ANDrs, true, G_AND), (t2ORRrs, true, G_OR), (t2EORrs, true, G_XOR)];

foreach (shift, kind) = Shifts in {
  semantics MOVsi(x, n) => shift(x, n / 8) if is_shift(n, kind);
  foreach (instruction, _, op) = ShiftedForms in {
    semantics instruction(x, y, n) => op(x, shift(y, n / 8)) if is_shift(n, kind);
  }
}
semantics MOVsr(x, n, 4) => G_ROTR(x, n);

//===--- Other arithmetic ---===//

def REV, RBIT, t2REV, t2RBIT : Instruction<[s32], [s32], classes = "rgpr rgpr", mir = "_, 14, $noreg">;
def SBFX, UBFX, t2SBFX, t2UBFX : Instruction<[s32], [s32, imm, imm], classes = "rgpr rgpr", mir = "_, _, _, 14, $noreg">;
def UMULL, SMULL : Instruction<[s32, s32], [s32, s32], classes = "rgpr rgpr rgpr rgpr", mir = "_, _, 14, $noreg, $noreg">;
def t2UMULL, t2SMULL : Instruction<[s32, s32], [s32, s32], classes = "rgpr rgpr rgpr rgpr", mir = "_, _, 14, $noreg">;

defvar UnaryForms = [(REV, false, G_BSWAP), (RBIT, false, G_BITREVERSE), (t2REV, true, G_BSWAP), (t2RBIT, true, G_BITREVERSE)];
defvar FieldForms = [(SBFX, UBFX, false), (t2SBFX, t2UBFX, true)];
defvar LongForms = [(UMULL, false, G_UMULH), (SMULL, false, G_SMULH), (t2UMULL, true, G_UMULH), (t2SMULL, true, G_SMULH)];

foreach (instruction, _, op) = UnaryForms in {
  semantics instruction(x) => op(x);
}
// The last operand is one less than the width of the field.
foreach (with_sign, with_zeros, _) = FieldForms in {
  semantics with_sign(x, low, last) => G_SBFX(x, low, last + 1) if low in 0..32 && last in 0..32 && low + last < 32;
  semantics with_zeros(x, low, last) => G_UBFX(x, low, last + 1) if low in 0..32 && last in 0..32 && low + last < 32;
}
foreach (instruction, _, high) = LongForms in {
  semantics instruction(x, y) => (G_MUL(x, y), high(x, y));
}

def VSQRTS : Instruction<[s32], [s32], classes = "spr spr", mir = "_, 14, $noreg, implicit $fpscr_rm"> { semantics (x) => G_FSQRT(x); }
def VSQRTD : Instruction<[s64], [s64], classes = "dpr dpr", mir = "_, 14, $noreg, implicit $fpscr_rm"> { semantics (x) => G_FSQRT(x); }
def VABSS  : Instruction<[s32], [s32], classes = "spr spr", mir = "_, 14, $noreg"> { semantics (x) => G_FABS(x); }
def VABSD  : Instruction<[s64], [s64], classes = "dpr dpr", mir = "_, 14, $noreg"> { semantics (x) => G_FABS(x); }

def VTOSIZS, VTOUIZS : Instruction<[s32], [s32], classes = "spr spr", mir = "_, 14, $noreg">;
def VTOSIZD, VTOUIZD : Instruction<[s32], [s64], classes = "spr dpr", mir = "_, 14, $noreg">;
defvar SaturatingForms = [(VTOSIZS, G_FPTOSI_SAT), (VTOSIZD, G_FPTOSI_SAT), (VTOUIZS, G_FPTOUI_SAT), (VTOUIZD, G_FPTOUI_SAT)];
foreach (instruction, op) = SaturatingForms in {
  semantics instruction(x) => op(x);
}

//===--- Flags ---===//

defvar Conditions = 0..14;
defvar carry_is_borrow = false;
defvar first_of_pair(c: int) =
  if c == 0 then 0xf0f0 else if c == 2 then 0xcccc else if c == 4 then 0xff00 else if c == 6 then 0xaaaa  // eq hs mi vs
  else if c == 8 then 0x0c0c else if c == 10 then 0xaa55 else 0x0a05;                                      // hi ge gt
defvar truth_table(c: int) = first_of_pair(c & ~1) ^ (0xffff * (c & 1));

defvar CarrySet = 2;
defvar CarryClear = 3;
defvar Overflow = 6;
defvar condition(p: int) =
  if p == icmp_eq then 0 else if p == icmp_ne then 1 else if p == icmp_uge then 2 else if p == icmp_ult then 3
  else if p == icmp_ugt then 8 else if p == icmp_ule then 9 else if p == icmp_sge then 10 else if p == icmp_slt then 11
  else if p == icmp_sgt then 12 else 13;

include "../flags.td"

def CMPrr, t2CMPrr : Instruction<[s32], [s32, s32], classes = "$cpsr rgpr rgpr", mir = "_, _, 14, $noreg, implicit-def $cpsr"> {
  semantics (x, y) => compare(x, y);
}
def CMPri, t2CMPri : Instruction<[s32], [s32, imm], classes = "$cpsr rgpr", mir = "_, _, 14, $noreg, implicit-def $cpsr"> {
  semantics (x, k) => compare(x, G_CONSTANT<s32>(k));
}

def ADDrr, SUBrr, t2ADDrr, t2SUBrr
  : Instruction<[s32, s32], [s32, s32], classes = "rgpr $cpsr rgpr rgpr", mir = "_, _, 14, $noreg, def $cpsr">;
def ADCrr, SBCrr, t2ADCrr, t2SBCrr
  : Instruction<[s32, s32], [s32, s32, s32], classes = "rgpr $cpsr rgpr rgpr $cpsr", mir = "_, _, 14, $noreg, def $cpsr, implicit $cpsr">;

defvar CarryForms = [(ADDrr, ADCrr, SUBrr, SBCrr, false), (t2ADDrr, t2ADCrr, t2SUBrr, t2SBCrr, true)];
foreach (adds, adcs, subs, sbcs, _) = CarryForms in {
  semantics adds(x, y) => add_with_flags(x, y, G_CONSTANT<s1>(0));
  semantics subs(x, y) => subtract_with_flags(x, y, G_CONSTANT<s1>(0));
  semantics adcs(x, y, flags) => add_with_flags(x, y, holds(CarrySet, flags));
  semantics sbcs(x, y, flags) => subtract_with_flags(x, y, holds(CarryClear, flags));
}

// The first operand is the result where the condition does not hold.
def MOVCCr, t2MOVCCr : Instruction<[type0], [type0, type0, imm, s32], classes = "rgpr rgpr rgpr $cpsr", mir = "_, _, _, $cpsr"> {
  semantics (otherwise, x, code, flags) => G_SELECT(holds(code, flags), x, otherwise) if code in Conditions;
}
def MOVCCi, t2MOVCCi : Instruction<[s32], [s32, imm, imm, s32], classes = "rgpr rgpr $cpsr", mir = "_, _, _, $cpsr"> {
  semantics (otherwise, k, code, flags) => G_SELECT(holds(code, flags), k, otherwise) if code in Conditions;
}
def MVNCCi, t2MVNCCi : Instruction<[s32], [s32, imm, imm, s32], classes = "rgpr rgpr $cpsr", mir = "_, _, _, $cpsr"> {
  semantics (otherwise, k, code, flags) => G_SELECT(holds(code, flags), ~k, otherwise) if code in Conditions;
}
def Bcc, t2Bcc : Instruction<[], [block, imm, s32], [Branch], classes = "$cpsr", mir = "_, _, $cpsr"> {
  semantics (to, code, flags) => G_BRCOND(holds(code, flags), to) if code in Conditions;
}
