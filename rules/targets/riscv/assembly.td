// The operands of inline assembly, as llc takes them. The code generator has its own, in codegen.td.

defvar FloatNames = "f{0..32} ft{0..8} fs0 fs1 fa{0..8} fs{2..12} ft{8..12}";
defvar has_asm_vectors = LlvmSelector && Zve32x;

def AsmWords : AsmRegisters<sXLen, "r", "gprnox0", 11, extends = true, needs = LlvmSelector,
  names = "x{0..32} zero ra sp gp tp t{0..3} s0 s1 a{0..8} s{2..12} t{3..7}", registers = "x{0..32}">;
def AsmCompressible : AsmRegisters<sXLen, "cr", "gprc", 28, extends = true, needs = LlvmSelector>;
def AsmHalves  : AsmRegisters<s16, "f", "fpr16", 1,  FloatNames, "f{0..32}_h", needs = LlvmSelector && Zfhmin>;
def AsmSingles : AsmRegisters<s32, "f", "fpr32", 7,  FloatNames, "f{0..32}_f", needs = LlvmSelector && F>;
def AsmDoubles : AsmRegisters<s64, "f", "fpr64", 65, FloatNames, "f{0..32}_d", needs = LlvmSelector && D>;

def AsmVectors     : AsmRegisters<nxv8s8,  "vr", "vr",     66, "v{0..32}", "v{0..32}", needs = has_asm_vectors>;
def AsmVectorPairs : AsmRegisters<nxv16s8, "vr", "vrm2",   80,  needs = has_asm_vectors>;
def AsmVectorQuads : AsmRegisters<nxv32s8, "vr", "vrm4",   93,  needs = has_asm_vectors>;
def AsmVectorOcts  : AsmRegisters<nxv64s8, "vr", "vrm8",   116, needs = has_asm_vectors>;
def AsmNotMask     : AsmRegisters<nxv8s8,  "vd", "vrnov0", 71,  needs = has_asm_vectors>;
def AsmMask        : AsmRegisters<nxv64s1, "vm", "vmv0",   77,  needs = has_asm_vectors>;

def AsmAddress       : AsmMemory<"m", "gpr", 4, rest = "0">;
def AsmAtomicAddress : AsmMemory<"A", "gpr", 7, rest = "0">;

def AsmSimm12 : AsmImmediate<"I", -2048, 2047>;
def AsmZero   : AsmImmediate<"J", 0, 0>;
def AsmUimm5  : AsmImmediate<"K", 0, 31>;
