// The operands of inline assembly, as llc takes them.

defvar IntegerNames = "x{0..31} w{0..31}";

def AsmWords       : AsmRegisters<s32, "r", "gpr32common", 43, IntegerNames, "w{0..31}", extends = true>;
def AsmDoublewords : AsmRegisters<s64, "r", "gpr64common", 59, IntegerNames, "x{0..29} fp lr", extends = true>;
def AsmLinkage     : AsmRegisters<s64, names = "fp lr", registers = "fp lr">;
def AsmFlags       : AsmRegisters<s32, names = "cc nzcv", registers = "nzcv">;

def AsmHalves  : AsmRegisters<s16,  "w", "fpr16",  8,  "h{0..32}", "h{0..32}", needs = FP>;
def AsmSingles : AsmRegisters<s32,  "w", "fpr32",  40, "s{0..32}", "s{0..32}", needs = FP>;
def AsmDoubles : AsmRegisters<s64,  "w", "fpr64",  56, "d{0..32} v{0..32}", "d{0..32}", needs = FP>;
def AsmQuads   : AsmRegisters<s128, "w", "fpr128", 92, "q{0..32} v{0..32}", "q{0..32}", needs = FP>;

def AsmAddress     : AsmMemory<"m", "gpr64common", 4>;
def AsmBareAddress : AsmMemory<"Q", "gpr64common", 8>;

def AsmUimm12        : AsmImmediate<"I", 0, 4095>;
def AsmNegatedUimm12 : AsmImmediate<"J", -4095, 0>;
