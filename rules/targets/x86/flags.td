// LLVM's selector makes a boolean of every condition, inverts a carry that comes in, and cannot read the overflow flag.
// So what uses the flags is preselected.

defvar Conditions = (0..10) + (12..16);
defvar carry_is_borrow = true;
defvar first_of_pair(c: int) =
  if c == 0 then 0xaaaa else if c == 2 then 0xcccc else if c == 4 then 0xf0f0 else if c == 6 then 0xfcfc  // o b e be
  else if c == 8 then 0xff00 else if c == 12 then 0x55aa else 0xf5fa;                                      // s l le
defvar truth_table(c: int) = first_of_pair(c & ~1) ^ (0xffff * (c & 1));

defvar Overflow = 0;
defvar Carry = 2;
defvar condition(p: int) =
  if p == icmp_ult then 2 else if p == icmp_uge then 3 else if p == icmp_eq then 4 else if p == icmp_ne then 5
  else if p == icmp_ule then 6 else if p == icmp_ugt then 7 else if p == icmp_slt then 12 else if p == icmp_sge then 13
  else if p == icmp_sle then 14 else 15;

include "../flags.td"

def SETCCr : Instruction<[s8], [imm, s32], classes = "gr8 $eflags", mir = "_, implicit $eflags"> {
  semantics (code, flags) => G_ZEXT<s8>(holds(code, flags)) if code in Conditions;
}
def JCC_1 : Instruction<[], [block, imm, s32], [Branch], classes = "$eflags", mir = "_, _, implicit $eflags"> {
  semantics (to, code, flags) => G_BRCOND(holds(code, flags), to) if code in Conditions;
}

fragment with_condition(instruction, x, y, code) = {
  let (value, flags) = instruction(x, y);
  (value, G_CONDITION<s8>(code, flags))
};
fragment chained_with_condition(instruction, x, y, earlier, code) = {
  let (value, flags) = instruction(x, y, earlier);
  (value, G_CONDITION<s8>(code, flags))
};

// On i386, LLVM's selector makes a zero byte from a word that may have no byte register.
def MOV8ri : Instruction<[s8], [imm], classes = "gr8"> {
  semantics (k) => G_CONSTANT<s8>(k);
}
preselect G_CONSTANT(0) => MOV8ri(0) for [s8] if LlvmSelector && !X64;

defvar SetsFlags = "_, _, implicit-def $eflags";
defvar fits_immediate(c: int) = c >= -0x80000000 && c < 0x80000000;

//===--- Comparisons and carries ---===//

foreach (ty, bits, ri) = [(s8, "8", "ri"), (s16, "16", "ri"), (s32, "32", "ri"), (s64, "64", "ri32")] in {
  defvar gr = " gr" + bits;
  def cmp : Instruction<[s32], [ty, ty], classes = "$eflags" + gr + gr, mir = SetsFlags, name = "CMP" + bits + "rr">;
  def cmp_immediate : Instruction<[s32], [ty, imm], classes = "$eflags" + gr, mir = SetsFlags, name = "CMP" + bits + ri>;
  def test : Instruction<[s32], [ty, ty], classes = "$eflags" + gr + gr, mir = SetsFlags, name = "TEST" + bits + "rr">;
  semantics cmp(x, y) => compare(x, y);
  semantics cmp_immediate(x, k) => compare(x, G_CONSTANT<ty>(k));
  semantics test(x, y) => flags_of(G_AND(x, y), G_CONSTANT<s1>(0), G_CONSTANT<s1>(0));

  preselect G_COMPARE(x, 0) => test(x, x);
  preselect G_COMPARE(x, k: const) => cmp_immediate(x, k.signed) if fits_immediate(k.signed);
  preselect G_COMPARE(x, y) => cmp(x, y);

  defvar Result = gr + " $eflags" + gr;
  defvar Chained = SetsFlags + ", implicit $eflags";
  def add : Instruction<[ty, s32], [ty, ty], classes = Result + gr, mir = SetsFlags, name = "ADD" + bits + "rr">;
  def sub : Instruction<[ty, s32], [ty, ty], classes = Result + gr, mir = SetsFlags, name = "SUB" + bits + "rr">;
  def adc : Instruction<[ty, s32], [ty, ty, s32], classes = Result + gr + " $eflags", mir = Chained, name = "ADC" + bits + "rr">;
  def sbb : Instruction<[ty, s32], [ty, ty, s32], classes = Result + gr + " $eflags", mir = Chained, name = "SBB" + bits + "rr">;
  semantics add(x, y) => add_with_flags(x, y, G_CONSTANT<s1>(0));
  semantics sub(x, y) => subtract_with_flags(x, y, G_CONSTANT<s1>(0));
  semantics adc(x, y, flags) => add_with_flags(x, y, holds(Carry, flags));
  semantics sbb(x, y, flags) => subtract_with_flags(x, y, holds(Carry, flags));

  foreach (op, chained_op, first, next, code) = [(G_UADDO, G_UADDE, add, adc, Carry), (G_SADDO, G_SADDE, add, adc, Overflow),
                                                 (G_USUBO, G_USUBE, sub, sbb, Carry), (G_SSUBO, G_SSUBE, sub, sbb, Overflow)] in {
    if LlvmSelector {
      preselect op(x, y) => with_condition(first, x, y, code);
      preselect chained_op(x, y, G_CONDITION(Carry, flags)) => chained_with_condition(next, x, y, flags, code);
      // Zero less the carry borrows if there is one.
      preselect chained_op(x, y, carry) => chained_with_condition(next, x, y, G_COMPARE(G_CONSTANT<s8>(0), G_AND(carry, 1)), code);
    }
  }
}

//===--- Products and selects, which have no byte form ---===//

foreach (ty, bits) = [(s16, "16"), (s32, "32"), (s64, "64")] in {
  defvar gr = " gr" + bits;
  def imul : Instruction<[ty, s32], [ty, ty], classes = gr + " $eflags" + gr + gr, mir = SetsFlags, name = "IMUL" + bits + "rr">;
  // It leaves the sign and the zero flag undefined.
  semantics imul(x, y) => {
    let (product, overflow) = G_SMULO(x, y);
    (product, flags_of(G_IMPLICIT_DEF<ty>(), overflow, overflow))
  };
  preselect G_SMULO(x, y) => with_condition(imul, x, y, Overflow) if LlvmSelector;

  // The first operand is the result where the condition does not hold.
  def cmov : Instruction<[type0], [type0, type0, imm, s32], classes = gr + gr + gr + " $eflags", mir = "_, _, _, implicit $eflags",
                         name = "CMOV" + bits + "rr">;
  semantics cmov(otherwise, x, code, flags) => G_SELECT(holds(code, flags), x, otherwise) if code in Conditions;
  preselect G_SELECT_IF(code, flags, a, b) => cmov(b, a, code, flags) if a.width == ty.bits;
}

//===--- Floats ---===//

// An unordered result sets the zero flag and the carry. Only the parity flag, which is not described, tells it apart.
def G_FCOMPARE : Instruction<[s32], [type0, type0]> {
  semantics (x, y) => G_OR(G_SHL(G_ZEXT<s32>(G_FCMP(ueq, x, y)), 2), G_SHL(G_ZEXT<s32>(G_FCMP(ult, x, y)), 1));
}
foreach (ty, letter, fr) = [(s32, "S", " fr32"), (s64, "D", " fr64")] in {
  foreach (vex, is_chosen) = [("", !AVX), ("V", AVX)] in {
    def ucomis : Instruction<[s32], [ty, ty], classes = "$eflags" + fr + fr, mir = SetsFlags + ", implicit $mxcsr",
                             name = vex + "UCOMIS" + letter + "rr">;
    semantics ucomis(x, y) => G_FCOMPARE(x, y);
    preselect G_FCOMPARE(x, y) => ucomis(x, y) if is_chosen;
  }
}
defvar InOrder = [fcmp_ogt, fcmp_oge, fcmp_one, fcmp_ueq, fcmp_ult, fcmp_ule];
defvar Swapped = [fcmp_olt, fcmp_ole, fcmp_ugt, fcmp_uge];
defvar float_condition(p: int) =
  if p in [fcmp_ult, fcmp_ugt] then 2 else if p in [fcmp_oge, fcmp_ole] then 3 else if p == fcmp_ueq then 4
  else if p == fcmp_one then 5 else if p in [fcmp_ule, fcmp_uge] then 6 else 7;

//===--- Readers of a condition ---===//

fragment compare_words(x, y) = G_COMPARE(G_PTRTOINT<s(x.width)>(x), G_PTRTOINT<s(x.width)>(y));

if LlvmSelector {
  if CMOV && type0 in Wide + Pointers {
    preselect G_SELECT(G_ZEXT(G_ICMP(p, x, y)), a, b) => G_SELECT_IF(condition(p), compare_words(x, y), a, b);
    preselect G_SELECT(G_ZEXT(G_FCMP(p, x, y)), a, b) => G_SELECT_IF(float_condition(p), G_FCOMPARE(x, y), a, b)
      if x.type in SelectedFloats && p in InOrder;
    preselect G_SELECT(G_ZEXT(G_FCMP(p, x, y)), a, b) => G_SELECT_IF(float_condition(p), G_FCOMPARE(y, x), a, b)
      if x.type in SelectedFloats && p in Swapped;
    preselect G_SELECT(G_CONDITION(code, flags), a, b) => G_SELECT_IF(code, flags, a, b);
  }
  preselect G_BRCOND(G_TRUNC(G_ICMP(p, x, y)), to) => G_BRANCH_IF(condition(p), compare_words(x, y), to);
  preselect G_BRCOND(G_TRUNC(G_FCMP(p, x, y)), to) => G_BRANCH_IF(float_condition(p), G_FCOMPARE(x, y), to)
    if x.type in SelectedFloats && p in InOrder;
  preselect G_BRCOND(G_TRUNC(G_FCMP(p, x, y)), to) => G_BRANCH_IF(float_condition(p), G_FCOMPARE(y, x), to)
    if x.type in SelectedFloats && p in Swapped;
  preselect G_BRCOND(G_TRUNC(G_CONDITION(code, flags)), to) => G_BRANCH_IF(code, flags, to);
  preselect G_ZEXT(G_CONDITION(code, flags)) => G_CONDITION<type0>(code, flags);
  preselect G_ANYEXT(G_CONDITION(code, flags)) => G_CONDITION<type0>(code, flags);
  preselect G_ICMP(p, x, y: const) => G_CONDITION<s8>(condition(p), G_COMPARE(x, y)) if x.type in Words;
}
preselect G_CONDITION(code, flags) => G_ZEXT(SETCCr(code, flags));
preselect G_BRANCH_IF(code, flags, to) => JCC_1(to, code, flags);
