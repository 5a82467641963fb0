// The 128-bit vectors of MSA.

defvar has_vectors = MSA && s64 in Floats;
defvar Vectors = if has_vectors then [v16s8, v8s16, v4s32, v2s64] else [];
defvar FloatVectors = if has_vectors then [v4s32, v2s64] else [];

def G_ADD, G_SUB, G_MUL, G_SDIV, G_UDIV, G_SREM, G_UREM, G_PHI, G_IMPLICIT_DEF : Rules {
  legal for Vectors;
}
def G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FSQRT, G_FABS : Rules {
  legal for FloatVectors;
}
def G_LOAD, G_STORE : Rules {
  legal if type0 in Vectors && type1 == p0 && mem.bits == 128 && !mem.atomic;
}

// LLVM's selector takes none of these, so llc falls back on a function that has one. There is no other way to a lane.
def G_INSERT_VECTOR_ELT : Rules {
  legal if type0 in Vectors && type2 == s32;
}
def G_EXTRACT_VECTOR_ELT : Rules {
  legal if type1 in Vectors && type2 == s32;
}
def G_TRUNC : Rules {
  legal for [s8, s16] * [s32] if has_vectors;
}
def G_ANYEXT : Rules {
  legal for [s32] * [s8, s16] if has_vectors;
}
def G_BITCAST : Rules {
  legal for Vectors * Vectors;
}

// The intrinsics that are generic operations, for each type of lane.
foreach (op, b, h, w, d) = [
  (G_ADD, int_mips_addv_b, int_mips_addv_h, int_mips_addv_w, int_mips_addv_d),
  (G_SUB, int_mips_subv_b, int_mips_subv_h, int_mips_subv_w, int_mips_subv_d),
  (G_MUL, int_mips_mulv_b, int_mips_mulv_h, int_mips_mulv_w, int_mips_mulv_d),
  (G_SDIV, int_mips_div_s_b, int_mips_div_s_h, int_mips_div_s_w, int_mips_div_s_d),
  (G_UDIV, int_mips_div_u_b, int_mips_div_u_h, int_mips_div_u_w, int_mips_div_u_d),
  (G_SREM, int_mips_mod_s_b, int_mips_mod_s_h, int_mips_mod_s_w, int_mips_mod_s_d),
  (G_UREM, int_mips_mod_u_b, int_mips_mod_u_h, int_mips_mod_u_w, int_mips_mod_u_d),
] in {
  def b, h, w, d : Rules {
    semantics (x, y) => op(x, y);
    lower;
  }
}
foreach (op, w, d) = [(G_FADD, int_mips_fadd_w, int_mips_fadd_d), (G_FSUB, int_mips_fsub_w, int_mips_fsub_d),
                      (G_FMUL, int_mips_fmul_w, int_mips_fmul_d), (G_FDIV, int_mips_fdiv_w, int_mips_fdiv_d)] in {
  def w, d : Rules {
    semantics (x, y) => op(x, y);
    lower;
  }
}
def int_mips_fsqrt_w, int_mips_fsqrt_d : Rules {
  semantics (x) => G_FSQRT(x);
  lower;
}

// LLVM's selector has no pattern for these, and takes them only as the instructions of the same names.
def MsaImmediates : Intrinsic<refines = "llvm.mips.addvi.* llvm.mips.subvi.*", properties = [ImmArg<ArgIndex<1>, 0..32>]>;
def "llvm.mips.addvi.*", "llvm.mips.subvi.*", "llvm.mips.fmax.a.*" : Rules {
  custom select_msa if LlvmSelector;
}
def "ADDVI_B ADDVI_H ADDVI_W ADDVI_D SUBVI_B SUBVI_H SUBVI_W SUBVI_D FMAX_A_W FMAX_A_D" : Instruction<[vector], [vector, any]>;
foreach (op, b, h, w, d) = [
  (G_ADD, int_mips_addvi_b, int_mips_addvi_h, int_mips_addvi_w, int_mips_addvi_d), (G_ADD, ADDVI_B, ADDVI_H, ADDVI_W, ADDVI_D),
  (G_SUB, int_mips_subvi_b, int_mips_subvi_h, int_mips_subvi_w, int_mips_subvi_d), (G_SUB, SUBVI_B, SUBVI_H, SUBVI_W, SUBVI_D),
] in {
  def b, h, w, d : Rules {
    semantics (x, n: imm) => op(x, n);
  }
}
