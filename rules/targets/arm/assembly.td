// The operands of inline assembly, as llc takes them.

defvar has_only_low_registers = Thumb && !V6T2;
defvar CoreNames = "r{0..13} sp lr pc r{0..16}";

def AsmWords : AsmRegisters<s32, if has_only_low_registers then "" else if Thumb then "r" else "r l", "gpr", 5,
                            CoreNames, "r{0..13} sp lr pc", extends = true>;
def AsmLowWords : AsmRegisters<s32, if has_only_low_registers then "r l" else "l", "tgpr", 22, extends = true, needs = Thumb>;
def AsmFlags : AsmRegisters<s32, names = "cc cpsr", registers = "cpsr">;

def AsmSingles : AsmRegisters<s32,   "w t", "spr", 3,  "s{0..32}", "s{0..32}", needs = has_fp_registers>;
def AsmDoubles : AsmRegisters<s64,   "w",   "dpr", 52, "d{0..32}", "d{0..32}", needs = has_fp_registers && FP64>;
def AsmQuads   : AsmRegisters<v2s64, "w",   "qpr", 70, "q{0..16}", "q{0..16}", needs = has_fp_registers && NEON>;

def AsmAddress     : AsmMemory<"m", if has_only_low_registers then "tgpr" else "gprnopc", 4>;
def AsmBareAddress : AsmMemory<"Q", if has_only_low_registers then "tgpr" else "gprnopc", 8>;

// Every byte is an immediate of data processing, in each instruction set.
def AsmByte : AsmImmediate<"I", 0, 255>;
