// The intrinsics that are plain arithmetic. LLVM's selector takes none of them, so they become their semantics.

// The signed halves of a word.
fragment bottom(x) = G_SEXT_INREG(x, 16);
fragment top(x) = G_ASHR(x, 16);
// The top 32 bits of the 48 of a word times a half.
fragment by_word(x, half) = G_TRUNC<s32>(G_ASHR(G_MUL(G_SEXT<s64>(x), G_SEXT<s64>(half)), 16));

def int_arm_qadd   : Intrinsic<[i32], [i32, i32], [NoMem]> { semantics (x, y) => G_SADDSAT(x, y); }
def int_arm_qsub   : Intrinsic<[i32], [i32, i32], [NoMem]> { semantics (x, y) => G_SSUBSAT(x, y); }
def int_arm_smulbb : Intrinsic<[i32], [i32, i32], [NoMem]> { semantics (x, y) => G_MUL(bottom(x), bottom(y)); }
def int_arm_smulbt : Intrinsic<[i32], [i32, i32], [NoMem]> { semantics (x, y) => G_MUL(bottom(x), top(y)); }
def int_arm_smultb : Intrinsic<[i32], [i32, i32], [NoMem]> { semantics (x, y) => G_MUL(top(x), bottom(y)); }
def int_arm_smultt : Intrinsic<[i32], [i32, i32], [NoMem]> { semantics (x, y) => G_MUL(top(x), top(y)); }
def int_arm_smulwb : Intrinsic<[i32], [i32, i32], [NoMem]> { semantics (x, y) => by_word(x, bottom(y)); }
def int_arm_smulwt : Intrinsic<[i32], [i32, i32], [NoMem]> { semantics (x, y) => by_word(x, top(y)); }

def int_arm_smlabb : Intrinsic<[i32], [i32, i32, i32], [NoMem]> { semantics (x, y, z) => G_ADD(int_arm_smulbb(x, y), z); }
def int_arm_smlabt : Intrinsic<[i32], [i32, i32, i32], [NoMem]> { semantics (x, y, z) => G_ADD(int_arm_smulbt(x, y), z); }
def int_arm_smlatb : Intrinsic<[i32], [i32, i32, i32], [NoMem]> { semantics (x, y, z) => G_ADD(int_arm_smultb(x, y), z); }
def int_arm_smlatt : Intrinsic<[i32], [i32, i32, i32], [NoMem]> { semantics (x, y, z) => G_ADD(int_arm_smultt(x, y), z); }
def int_arm_smlawb : Intrinsic<[i32], [i32, i32, i32], [NoMem]> { semantics (x, y, z) => G_ADD(int_arm_smulwb(x, y), z); }
def int_arm_smlawt : Intrinsic<[i32], [i32, i32, i32], [NoMem]> { semantics (x, y, z) => G_ADD(int_arm_smulwt(x, y), z); }

def int_arm_neon_vhadds  : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_SAVGFLOOR(x, y); }
def int_arm_neon_vhaddu  : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_UAVGFLOOR(x, y); }
def int_arm_neon_vrhadds : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_SAVGCEIL(x, y); }
def int_arm_neon_vrhaddu : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_UAVGCEIL(x, y); }

// The signed forms of these are left out: they also serve for floats, which MIR does not tell from integers.
def int_arm_neon_vminu : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_UMIN(x, y); }
def int_arm_neon_vmaxu : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_UMAX(x, y); }
def int_arm_neon_vabdu : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_ABDU(x, y); }

def int_arm_neon_vabs      : Intrinsic<[any], [any], [NoMem]> { semantics (x) => G_ABS(x); }
def int_arm_neon_vqabs     : Intrinsic<[any], [any], [NoMem]> { semantics (x) => G_SMAX(x, G_SSUBSAT(0, x)); }
def int_arm_neon_vqneg     : Intrinsic<[any], [any], [NoMem]> { semantics (x) => G_SSUBSAT(0, x); }
def int_arm_neon_vqmovns   : Intrinsic<[any], [any], [NoMem]> { semantics (x) => G_TRUNC_SSAT_S(x); }
def int_arm_neon_vqmovnsu  : Intrinsic<[any], [any], [NoMem]> { semantics (x) => G_TRUNC_SSAT_U(x); }
def int_arm_neon_vqmovnu   : Intrinsic<[any], [any], [NoMem]> { semantics (x) => G_TRUNC_USAT_U(x); }
def int_arm_neon_vmulls    : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_MUL(G_SEXT(x), G_SEXT(y)); }
def int_arm_neon_vmullu    : Intrinsic<[any], [any, any], [NoMem]> { semantics (x, y) => G_MUL(G_ZEXT(x), G_ZEXT(y)); }
def int_arm_neon_vbsl      : Intrinsic<[any], [any, any, any], [NoMem]> { semantics (mask, x, y) => G_XOR(y, G_AND(mask, G_XOR(x, y))); }

// The last operand is the alignment.
def int_arm_neon_vld1 : Intrinsic<[any], [ptr, i32], [Loads]> { semantics (p, _) => G_LOAD(p); }
def int_arm_neon_vst1 : Intrinsic<[], [ptr, any, i32], [Stores]> { semantics (p, x, _) => G_STORE(x, p); }

// Each byte of the result is the table's at that index, or zero if the table ends before it.
fragment look_up_one(table, indices, at) = {
  let index = G_ZEXT<s32>(G_EXTRACT_VECTOR_ELT<s8>(indices, at));
  G_SELECT(G_ICMP(ult, index, 8), G_EXTRACT_VECTOR_ELT<s8>(table, G_AND(index, 7)), 0)
};
fragment look_up(t, i) = G_BUILD_VECTOR(look_up_one(t, i, 0), look_up_one(t, i, 1), look_up_one(t, i, 2), look_up_one(t, i, 3),
                                        look_up_one(t, i, 4), look_up_one(t, i, 5), look_up_one(t, i, 6), look_up_one(t, i, 7));
def int_arm_neon_vtbl1 : Intrinsic<[v8i8], [v8i8, v8i8], [NoMem]> { semantics (table, indices) => look_up(table, indices); }
def int_arm_neon_vtbl2 : Intrinsic<[v8i8], [v8i8, v8i8, v8i8], [NoMem]> {
  semantics (low, high, indices) => G_OR(look_up(low, indices), look_up(high, G_SUB(indices, 8)));
}

if LlvmSelector {
  def int_arm_qadd, int_arm_qsub, "llvm.arm.smul*", "llvm.arm.smlab*", "llvm.arm.smlat*", "llvm.arm.smlaw*",
      "llvm.arm.neon.vhadd*", "llvm.arm.neon.vrhadd*", int_arm_neon_vminu, int_arm_neon_vmaxu, int_arm_neon_vabdu,
      int_arm_neon_vabs, int_arm_neon_vqabs, int_arm_neon_vqneg, "llvm.arm.neon.vqmovn*", int_arm_neon_vmulls, int_arm_neon_vmullu,
      int_arm_neon_vbsl, int_arm_neon_vld1, int_arm_neon_vst1, int_arm_neon_vtbl1, int_arm_neon_vtbl2 : Rules {
    lower;
  }
}
