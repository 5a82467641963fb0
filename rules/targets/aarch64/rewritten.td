// The intrinsics that are rewritten. Every other one goes to the selector as it is. `lower` replaces an intrinsic by
// its semantics.

//===--- Those that are one generic operation or one pseudo ---===//

foreach (intrinsic, op) = [
  (int_aarch64_neon_smax, G_SMAX),       (int_aarch64_neon_smin, G_SMIN),
  (int_aarch64_neon_umax, G_UMAX),       (int_aarch64_neon_umin, G_UMIN),
  (int_aarch64_neon_fmax, G_FMAXIMUM),   (int_aarch64_neon_fmin, G_FMINIMUM),
  (int_aarch64_neon_fmaxnm, G_FMAXNUM),  (int_aarch64_neon_fminnm, G_FMINNUM),
  (int_aarch64_neon_sabd, G_ABDS),       (int_aarch64_neon_uabd, G_ABDU),
  (int_aarch64_neon_shadd, G_SAVGFLOOR), (int_aarch64_neon_uhadd, G_UAVGFLOOR),
  (int_aarch64_neon_srhadd, G_SAVGCEIL), (int_aarch64_neon_urhadd, G_UAVGCEIL),
  (int_aarch64_neon_smull, G_SMULL),     (int_aarch64_neon_umull, G_UMULL),
  (int_aarch64_neon_pmull, G_PMULL),     (int_aarch64_neon_pmull64, G_PMULL),
] in {
  def intrinsic : Rules {
    semantics (x, y) => keep_flags op(x, y);
    lower;
  }
}
foreach (intrinsic, op) = [
  (int_aarch64_neon_abs, G_ABS), (int_aarch64_neon_saddlp, G_SADDLP), (int_aarch64_neon_uaddlp, G_UADDLP),
] in {
  def intrinsic : Rules {
    semantics (x) => op(x);
    lower;
  }
}
foreach (intrinsic, op) = [
  (int_aarch64_neon_sdot, G_SDOT), (int_aarch64_neon_udot, G_UDOT), (int_aarch64_neon_usdot, G_USDOT),
] in {
  def intrinsic : Rules {
    semantics (sum, x, y) => op(sum, x, y);
    lower;
  }
}

// The scalar forms of these work in a vector register, which no generic opcode asks for.
foreach (intrinsic, op) = [
  (int_aarch64_neon_sqadd, G_SADDSAT), (int_aarch64_neon_uqadd, G_UADDSAT),
  (int_aarch64_neon_sqsub, G_SSUBSAT), (int_aarch64_neon_uqsub, G_USUBSAT),
] in {
  def intrinsic : Rules {
    semantics (x, y) => op(x, y);
    lower if type0.is_vector;
  }
}
foreach (intrinsic, op) = [
  (int_aarch64_neon_sqxtn, G_TRUNC_SSAT_S), (int_aarch64_neon_sqxtun, G_TRUNC_SSAT_U),
  (int_aarch64_neon_uqxtn, G_TRUNC_USAT_U),
] in {
  def intrinsic : Rules {
    semantics (x) => op(x) if x.width == 2 * type0.width;
    lower if type0.is_vector;
  }
}

//===--- Shifts by an immediate ---===//

foreach (intrinsic, shift, truncation) = [
  (int_aarch64_neon_sqshrn, G_VASHR, G_TRUNC_SSAT_S),  (int_aarch64_neon_sqrshrn, G_SRSHR_I, G_TRUNC_SSAT_S),
  (int_aarch64_neon_sqshrun, G_VASHR, G_TRUNC_SSAT_U), (int_aarch64_neon_sqrshrun, G_SRSHR_I, G_TRUNC_SSAT_U),
  (int_aarch64_neon_uqshrn, G_VLSHR, G_TRUNC_USAT_U),  (int_aarch64_neon_uqrshrn, G_URSHR_I, G_TRUNC_USAT_U),
] in {
  def intrinsic : Rules {
    semantics (x, n) => truncation(shift(x, n));
    lower if type0.is_vector;
  }
}
foreach (intrinsic, shift) = [(int_aarch64_neon_vsli, G_SLI), (int_aarch64_neon_vsri, G_SRI)] in {
  def intrinsic : Rules {
    semantics (old, x, n) => shift(old, x, n);
    lower if type0.is_vector;
  }
}
def int_aarch64_neon_sqshlu : Rules {
  semantics (x, n) => G_TRUNC_SSAT_U(G_SHL(doubled(G_SEXT, x), G_ZEXT(n))) if x.type == type0;
  if type0.is_vector {
    lower (x, n: const) => G_SQSHLU_I(x, n.signed) if n.type == type0 && n < x.width;
    unsupported "the amount must be a constant below the width";
  }
}

//===--- Reductions ---===//

// The pseudo leaves the sum in the first lane of a whole register.
fragment sum_across(op, x) = G_EXTRACT_VECTOR_ELT(op<filling(s(max(32, 2 * x.width)), 128)>(x), 0);

def int_aarch64_neon_saddlv : Rules {
  semantics (x) => G_VECREDUCE_ADD(G_SEXT<type0>(x));
  lower (x) => G_SEXT(G_TRUNC<s(2 * x.width)>(sum_across(G_SADDLV, x))) if has_small_lanes(x.type);
}
def int_aarch64_neon_uaddlv : Rules {
  semantics (x) => G_VECREDUCE_ADD(G_ZEXT<type0>(x));
  lower (x) => G_ZEXT(sum_across(G_UADDLV, x)) if has_small_lanes(x.type);
}

// The instruction gives one lane, which the intrinsic extends.
foreach (intrinsic, reduction, extension) = [
  (int_aarch64_neon_saddv, G_VECREDUCE_ADD, G_SEXT),  (int_aarch64_neon_uaddv, G_VECREDUCE_ADD, G_ZEXT),
  (int_aarch64_neon_smaxv, G_VECREDUCE_SMAX, G_SEXT), (int_aarch64_neon_umaxv, G_VECREDUCE_UMAX, G_ZEXT),
  (int_aarch64_neon_sminv, G_VECREDUCE_SMIN, G_SEXT), (int_aarch64_neon_uminv, G_VECREDUCE_UMIN, G_ZEXT),
] in {
  def intrinsic : Rules {
    semantics (x) => extension(reduction(x));
    lower (x) => extension(intrinsic<x.type.element>(x)) if type0.is_scalar && x.type.is_vector && type0.bits > x.width;
  }
}

//===--- Memory and the stack ---===//

def int_aarch64_prefetch : Rules {
  semantics (address, writes, level, streams, is_data) => prefetch(address, writes, level, streams, is_data);
  lower;
}

// The operand of `rprfm` has a bit for data that is used once, and one for a store.
def G_AARCH64_RANGE_PREFETCH : Pseudo<0, 3, [SideEffects]> {
  semantics (_, _, _) => ();
}
def int_aarch64_range_prefetch : Rules {
  semantics (address, writes, streams, range) =>
    G_AARCH64_RANGE_PREFETCH((min(streams, 1) << 2) | min(writes, 1), address, range);
  lower;
}

def int_aarch64_mops_memset_tag : Rules {
  custom widen_fill if type2.bits < 64;
}

// A `va_list` is one pointer on Darwin and Windows, and else three with two offsets.
def int_vacopy : Intrinsic<[], [ptr, ptr], [SideEffects], name = "llvm.va_copy">;
fragment copy_word(destination, source, offset) =
  aligned G_STORE(aligned G_LOAD<s64>(G_PTR_ADD(source, offset)), G_PTR_ADD(destination, offset));
def int_vacopy : Rules {
  semantics (destination, source) => copy_word(destination, source, 0) if Darwin || Windows;
  semantics (destination, source) => {
    copy_word(destination, source, 0);
    copy_word(destination, source, 8);
    copy_word(destination, source, 16);
    copy_word(destination, source, 24)
  };
  lower;
}

// A dynamic allocation starts right at the stack pointer.
def int_get_dynamic_area_offset : Intrinsic<[any], [], [SideEffects]>;
def int_get_dynamic_area_offset : Rules {
  semantics () => 0;
  lower;
}
