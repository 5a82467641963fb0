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

if LlvmSelector {
  def int_arm_qadd, int_arm_qsub, "llvm.arm.smul*", "llvm.arm.smlab*", "llvm.arm.smlat*", "llvm.arm.smlaw*",
      "llvm.arm.neon.vhadd*", "llvm.arm.neon.vrhadd*" : Rules {
    lower;
  }
}
