// The registers of RISC-V, and the machine instructions that stand in code before selection.

def : Registers<"x{0..32} v{0..32} frm fflags vl vtype">;
def : Registers<"zero ra sp gp tp t{0..3} s0 s1 a{0..8} s{2..12} t{3..7}", alias_of = "x{0..32}">;
def : Registers<"fp", alias_of = "x8">;
def : Registers<"f{0..32}_q">;
def : Registers<"f{0..32}_d", within = "f{0..32}_q">;
def : Registers<"ft{0..8} fs0 fs1 fa{0..8} fs{2..12} ft{8..12}", alias_of = "f{0..32}_d">;
def : Registers<"f{0..32}_f", within = "f{0..32}_q">;
def : Registers<"f{0..32}_h", within = "f{0..32}_q">;
def : Registers<"x{0..32}_w", within = "x{0..32}">;
def : Registers<"x{0..32}_h", within = "x{0..32}">;

// Those that the code generator prints are in codegen.td.
def "MRET SRET" : Instruction<properties = [Return]>;
def "PseudoCALLIndirectNonX7" : Instruction<properties = [Call]>;
def "PseudoTAILIndirectNonX7" : Instruction<properties = [Call, Return]>;

// The conversions of a float to an integer, with a rounding mode.
def FCVT_W_H, FCVT_WU_H, FCVT_L_H, FCVT_LU_H : Instruction<[scalar], [s16, imm], classes = "gpr fpr16">;
def FCVT_W_S, FCVT_WU_S, FCVT_L_S, FCVT_LU_S : Instruction<[scalar], [s32, imm], classes = "gpr fpr32">;
def FCVT_W_D, FCVT_WU_D, FCVT_L_D, FCVT_LU_D : Instruction<[scalar], [s64, imm], classes = "gpr fpr64">;
defvar Conversions = [
  (G_FPTOSI_SAT, s32, s16, FCVT_W_H),  (G_FPTOSI_SAT, s32, s32, FCVT_W_S),  (G_FPTOSI_SAT, s32, s64, FCVT_W_D),
  (G_FPTOUI_SAT, s32, s16, FCVT_WU_H), (G_FPTOUI_SAT, s32, s32, FCVT_WU_S), (G_FPTOUI_SAT, s32, s64, FCVT_WU_D),
  (G_FPTOSI_SAT, s64, s16, FCVT_L_H),  (G_FPTOSI_SAT, s64, s32, FCVT_L_S),  (G_FPTOSI_SAT, s64, s64, FCVT_L_D),
  (G_FPTOUI_SAT, s64, s16, FCVT_LU_H), (G_FPTOUI_SAT, s64, s32, FCVT_LU_S), (G_FPTOUI_SAT, s64, s64, FCVT_LU_D),
];
