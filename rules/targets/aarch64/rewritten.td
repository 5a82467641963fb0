// The intrinsics that are rewritten. Every other one goes to the selector as it is.

def int_aarch64_neon_smax : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_smin : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_umax : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_umin : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_fmax : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_fmin : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_fmaxnm : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_fminnm : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_sabd : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_uabd : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_shadd : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_uhadd : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_srhadd : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_urhadd : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_sqadd : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_uqadd : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_sqsub : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_uqsub : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_smull : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_umull : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_pmull : Intrinsic<[any], [any, any]>;
def int_aarch64_neon_abs : Intrinsic<[any], [any]>;
def int_aarch64_neon_sqxtn : Intrinsic<[any], [any]>;
def int_aarch64_neon_sqxtun : Intrinsic<[any], [any]>;
def int_aarch64_neon_uqxtn : Intrinsic<[any], [any]>;
def int_aarch64_neon_saddlp : Intrinsic<[any], [any]>;
def int_aarch64_neon_uaddlp : Intrinsic<[any], [any]>;
def int_aarch64_neon_saddv : Intrinsic<[any], [any]>;
def int_aarch64_neon_uaddv : Intrinsic<[any], [any]>;
def int_aarch64_neon_smaxv : Intrinsic<[any], [any]>;
def int_aarch64_neon_umaxv : Intrinsic<[any], [any]>;
def int_aarch64_neon_sminv : Intrinsic<[any], [any]>;
def int_aarch64_neon_uminv : Intrinsic<[any], [any]>;
def int_aarch64_neon_saddlv : Intrinsic<[any], [any]>;
def int_aarch64_neon_uaddlv : Intrinsic<[any], [any]>;
def int_aarch64_neon_sdot : Intrinsic<[any], [any, any, any]>;
def int_aarch64_neon_udot : Intrinsic<[any], [any, any, any]>;
def int_aarch64_neon_usdot : Intrinsic<[any], [any, any, any]>;
def int_aarch64_prefetch : Intrinsic<[], [ptr, i32, i32, i32, i32], [SideEffects, ImmArg<ArgIndex<1>, 0..2>,
    ImmArg<ArgIndex<2>, 0..4>, ImmArg<ArgIndex<3>, 0..2>, ImmArg<ArgIndex<4>, 0..2>]>;
def int_aarch64_mops_memset_tag : Intrinsic<[ptr], [ptr, any, i64], [Stores]>;
def int_vacopy : Intrinsic<[], [ptr, ptr], [SideEffects], name = "llvm.va_copy">;
def int_get_dynamic_area_offset : Intrinsic<[any], [], [SideEffects]>;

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
def int_aarch64_neon_smull, int_aarch64_neon_umull, int_aarch64_neon_pmull, int_aarch64_neon_saddlp,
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

def int_aarch64_prefetch : Rules {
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
