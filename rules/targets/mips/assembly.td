// The operands of inline assembly, as llc takes them.

def AsmWords : AsmRegisters<s32, "r d y", "gpr32", 9, extends = true,
  names = "${0..32}", registers = "zero at v0 v1 a{0..4} t{0..8} s{0..8} t8 t9 k0 k1 gp sp fp ra">;
def AsmProducts : AsmRegisters<s32, names = "hi lo", registers = "hi0 lo0", needs = !R6>;

def AsmSingles     : AsmRegisters<s32, "f", "fgr32", 7, "$f{0..32}", "f{0..32}", needs = s32 in Floats>;
def AsmWideDoubles : AsmRegisters<s64, "f", "fgr64", 39, "$f{0..32}", "d{0..32}_64", needs = s64 in Floats && FP64>;
def AsmDoubles     : AsmRegisters<s64, "f", "afgr64", 42, registers = "d{0..16}", needs = s64 in Floats && !FP64,
  names = "$f0 $f2 $f4 $f6 $f8 $f10 $f12 $f14 $f16 $f18 $f20 $f22 $f24 $f26 $f28 $f30">;

def AsmAddress       : AsmMemory<"m",  "gpr32", 4,  rest = "0">;
def AsmShortAddress  : AsmMemory<"R",  "gpr32", 9,  rest = "0">;
def AsmAtomicAddress : AsmMemory<"ZC", "gpr32", 22, rest = "0">;

def AsmSimm16   : AsmImmediate<"I", -32768, 32767>;
def AsmZero     : AsmImmediate<"J", 0, 0>;
def AsmUimm16   : AsmImmediate<"K", 0, 65535>;
def AsmNegative : AsmImmediate<"N", -65535, -1>;
def AsmSimm15   : AsmImmediate<"O", -16384, 16383>;
def AsmPositive : AsmImmediate<"P", 1, 65535>;
