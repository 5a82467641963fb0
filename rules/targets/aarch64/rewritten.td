// The intrinsics that are rewritten. Every other one goes to the selector as it is.

def int_vacopy : Intrinsic<[], [ptr, ptr], [SideEffects], name = "llvm.va_copy">;
def int_get_dynamic_area_offset : Intrinsic<[any], [], [SideEffects]>;

def G_AARCH64_RANGE_PREFETCH : Pseudo<0, 3, [SideEffects]>;

def G_VASHR    : Pseudo<1, 2>;
def G_VLSHR    : Pseudo<1, 2>;
def G_SRSHR_I  : Pseudo<1, 2>;
def G_URSHR_I  : Pseudo<1, 2>;
def G_SQSHLU_I : Pseudo<1, 2>;
def G_SLI      : Pseudo<1, 3>;
def G_SRI      : Pseudo<1, 3>;

def G_SMULL  : Pseudo<1, 2>;
def G_UMULL  : Pseudo<1, 2>;
def G_PMULL  : Pseudo<1, 2>;
def G_SADDLP : Pseudo<1, 1>;
def G_UADDLP : Pseudo<1, 1>;
def G_SADDLV : Pseudo<1, 1>;
def G_UADDLV : Pseudo<1, 1>;
def G_SDOT   : Pseudo<1, 3>;
def G_UDOT   : Pseudo<1, 3>;
def G_USDOT  : Pseudo<1, 3>;

def int_aarch64_neon_smax, int_aarch64_neon_smin, int_aarch64_neon_umax, int_aarch64_neon_umin, int_aarch64_neon_fmax,
    int_aarch64_neon_fmin, int_aarch64_neon_fmaxnm, int_aarch64_neon_fminnm, int_aarch64_neon_sabd,
    int_aarch64_neon_uabd, int_aarch64_neon_shadd, int_aarch64_neon_uhadd, int_aarch64_neon_srhadd,
    int_aarch64_neon_urhadd, int_aarch64_neon_abs : Rules {
  custom as_generic;
}
// The scalar forms work in a vector register, which no generic opcode asks for.
def int_aarch64_neon_sqadd, int_aarch64_neon_uqadd, int_aarch64_neon_sqsub, int_aarch64_neon_uqsub,
    int_aarch64_neon_sqxtn, int_aarch64_neon_sqxtun, int_aarch64_neon_uqxtn : Rules {
  custom as_generic if type0.is_vector;
}
def int_aarch64_neon_smull, int_aarch64_neon_umull, int_aarch64_neon_pmull,
    int_aarch64_neon_pmull64, int_aarch64_neon_saddlp,
    int_aarch64_neon_uaddlp, int_aarch64_neon_sdot, int_aarch64_neon_udot, int_aarch64_neon_usdot : Rules {
  custom as_pseudo;
}
def int_aarch64_neon_saddlv, int_aarch64_neon_uaddlv : Rules {
  custom sum_long;
}
def int_aarch64_neon_saddv, int_aarch64_neon_uaddv, int_aarch64_neon_smaxv, int_aarch64_neon_umaxv,
    int_aarch64_neon_sminv, int_aarch64_neon_uminv : Rules {
  custom reduce_to_lane if type0.bits > type1.element.bits;
}
def int_aarch64_neon_sqshrn, int_aarch64_neon_sqshrun, int_aarch64_neon_uqshrn, int_aarch64_neon_sqrshrn,
    int_aarch64_neon_sqrshrun, int_aarch64_neon_uqrshrn, int_aarch64_neon_sqshlu, int_aarch64_neon_vsli,
    int_aarch64_neon_vsri : Rules {
  custom shift_by_immediate if type0.is_vector;
}

def int_aarch64_prefetch, int_aarch64_range_prefetch : Rules {
  custom prefetch;
}
def int_aarch64_mops_memset_tag : Rules {
  custom widen_fill if type2.bits < 64;
}
def int_vacopy : Rules {
  custom copy_varargs;
}
def int_get_dynamic_area_offset : Rules {
  custom no_offset;
}
