// The operands of inline assembly, as llc takes them. A name stands for the part of its register that the value fills.

defvar numbered_from_8(suffix: string) = if X64 then " r{8..16}" + suffix else "";
defvar Bytes       = "al bl cl dl" + (if X64 then " sil dil" else "") + numbered_from_8("b");
defvar Halfwords   = "ax bx cx dx si di" + numbered_from_8("w");
defvar Doublewords = "eax ebx ecx edx esi edi" + numbered_from_8("d");
defvar Quadwords   = "rax rbx rcx rdx rsi rdi" + numbered_from_8("");
defvar IntegerNames = Halfwords + " " + Doublewords + " " + Quadwords;
defvar AnyInteger = if X64 then "r q" else "r";

def AsmBytes : AsmRegisters<s8, AnyInteger, "gr8_norex2", 3, registers = Bytes, extends = true,
  names = if X64 then Bytes + " " + IntegerNames else "al bl cl dl ax bx cx dx eax ebx ecx edx">;
def AsmHalfwords   : AsmRegisters<s16, AnyInteger, "gr16_norex2", 9,  IntegerNames, Halfwords, extends = true>;
def AsmDoublewords : AsmRegisters<s32, AnyInteger, "gr32_norex2", 41, IntegerNames, Doublewords, extends = true>;
def AsmQuadwords   : AsmRegisters<s64, AnyInteger, "gr64_norex2", 77, IntegerNames, Quadwords, extends = true, needs = X64>;
def AsmLowBytes    : AsmRegisters<s8,  "q", "gr8_abcd_l", 6, extends = true, needs = !X64>;
def AsmHasLowByte  : AsmRegisters<s32, "q", "gr32_abcd", 49, needs = !X64>;
def AsmFlags       : AsmRegisters<s32, names = "flags dirflag fpsr cc", registers = "eflags df fpsw eflags">;

defvar xmm_numbers = if X64 then "{0..16}" else "{0..8}";
def AsmSingles : AsmRegisters<s32,   "x", "fr32",  40,  "xmm" + xmm_numbers, "xmm" + xmm_numbers, needs = uses_xmm>;
def AsmDoubles : AsmRegisters<s64,   "x", "fr64",  79,  "xmm" + xmm_numbers, "xmm" + xmm_numbers, needs = uses_xmm && SSE2>;
def AsmXmm     : AsmRegisters<v4s32, "x", "vr128", 130, "xmm" + xmm_numbers, "xmm" + xmm_numbers, needs = uses_xmm>;
def AsmYmm     : AsmRegisters<v8s32, "x", "vr256", 132, "ymm" + xmm_numbers, "ymm" + xmm_numbers, needs = uses_xmm && AVX>;

// A base, a scale, an index, a displacement and a segment.
def AsmAddress : AsmMemory<"m", if X64 then "gr64" else "gr32", 4, rest = "1 noreg 0 noreg", needs = !(X64 && X32)>;

def AsmShift32 : AsmImmediate<"I", 0, 31>;
def AsmShift64 : AsmImmediate<"J", 0, 63>;
def AsmSimm8   : AsmImmediate<"K", -128, 127>;
def AsmScale   : AsmImmediate<"M", 0, 3>;
def AsmPort    : AsmImmediate<"N", 0, 255>;
def AsmSimm32  : AsmImmediate<"e", -0x80000000, 0x7fffffff>;
