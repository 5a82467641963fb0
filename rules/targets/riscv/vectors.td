// The V extension. A scalable vector fills from an eighth of a register to eight, where a register has 64 bits
// for each unit of vscale.

defvar has_lanes(t: type) = t.is_scalable && Zve32x && is_pow2(t.lanes) && (Zve64x || t.lanes > 1);
defvar is_mask(t: type) = has_lanes(t) && t.element == s1 && t.lanes <= 64;
defvar is_data(t: type) = has_lanes(t) && t.bits <= 512 && (t.element in [s8, s16, s32] || (Zve64x && t.element == s64));
defvar is_addresses(t: type) = has_lanes(t) && t.bits <= 512 && t.element == p0 && (RV32 || Zve64x);
defvar is_register(t: type) = is_mask(t) || is_data(t);
defvar is_floats(t: type) =
  is_data(t) && ((Zvfh && t.element == s16) || (Zve32f && t.element == s32) || (Zve64d && t.element == s64));

// The lanes below `length`.
fragment active(length) = G_ICMP(ult, G_STEP_VECTOR<type0.with_element(length.type)>(1), G_SPLAT_VECTOR(length));

def G_READ_VLENB : Pseudo<1, 0> {
  semantics () => G_VSCALE(8);
}
def G_VMSET_VL : Pseudo<1, 1> {
  semantics (length) => G_SELECT(active(length), 1, G_IMPLICIT_DEF());
}
def G_VMCLR_VL : Pseudo<1, 1> {
  semantics (length) => G_SELECT(active(length), 0, G_IMPLICIT_DEF());
}
def G_SPLAT_VECTOR_SPLIT_I64_VL : Pseudo<1, 4> {
  semantics (old, low, high, length) => G_SELECT(active(length), G_SPLAT_VECTOR(G_MERGE_VALUES<s64>(low, high)), old);
}
def G_VMV_V_V_VL : Pseudo<1, 3> {
  semantics (old, new, length) => G_SELECT(active(length), new, old);
}
def G_VSLIDEDOWN_VL : Pseudo<1, 6>;
def G_VSLIDEUP_VL   : Pseudo<1, 6>;

def G_IMPLICIT_DEF, G_FREEZE, G_PHI, G_ADD, G_SUB, G_AND, G_OR, G_XOR : Rules {
  legal if is_data(type0) || (is_mask(type0) && !(opcode in [G_ADD, G_SUB]));
}
def G_IMPLICIT_DEF, G_FREEZE, G_PHI : Rules {
  legal if is_addresses(type0);
}
def G_MUL, G_UMULH, G_SMULH, G_UDIV, G_SDIV, G_UREM, G_SREM, G_SMIN, G_SMAX, G_UMIN, G_UMAX : Rules {
  legal if is_data(type0);
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal if is_data(type0) && type1 == type0;
}
def G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FMA, G_FSQRT, G_FNEG, G_FABS, G_FMINNUM, G_FMAXNUM : Rules {
  legal if is_floats(type0);
}

def G_ICMP : Rules {
  legal if is_mask(type0) && is_data(type1);
}
def G_FCMP : Rules {
  legal if is_mask(type0) && is_floats(type1);
}
def G_SELECT : Rules {
  legal if is_register(type0) && (is_mask(type1) || type1 == sXLen);
}

def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  legal if is_data(type0) && is_data(type1);
}
def G_TRUNC : Rules {
  legal if is_data(type0) && is_data(type1);
}
def G_PTRTOINT : Rules { legal if is_data(type0) && type0.element == sXLen && is_addresses(type1); }
def G_INTTOPTR : Rules { legal if is_addresses(type0) && is_data(type1) && type1.element == sXLen; }
def G_BITCAST : Rules {
  legal if is_register(type0) && is_register(type1);
}

def G_LOAD, G_STORE : Rules {
  legal if (is_data(type0) || is_addresses(type0)) && type1 == p0 && mem.bits == type0.bits
        && (mem.align >= type0.element.bytes || UnalignedVector);
  legal if is_mask(type0) && type1 == p0 && mem.bits == type0.bits;
}

// llc selects none of these.
if !LlvmSelector {
  def G_STEP_VECTOR, G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT : Rules {
    legal if is_data(type0);
  }
  def G_VECREDUCE_ADD, G_VECREDUCE_AND, G_VECREDUCE_OR, G_VECREDUCE_XOR,
      G_VECREDUCE_SMAX, G_VECREDUCE_SMIN, G_VECREDUCE_UMAX, G_VECREDUCE_UMIN : Rules {
    legal if is_data(type1) && type0 == sXLen && type1.element == sXLen;
  }
  // A conversion keeps, doubles or halves the width.
  defvar is_one_step = type0.width <= 2 * type1.width && type1.width <= 2 * type0.width;
  def G_SITOFP, G_UITOFP : Rules { legal if is_one_step && is_floats(type0) && is_data(type1); }
  def G_FPTOSI, G_FPTOUI : Rules { legal if is_one_step && is_data(type0) && is_floats(type1); }
  def G_FPEXT, G_FPTRUNC : Rules { legal if is_one_step && is_floats(type0) && is_floats(type1); }
}

// `vlenb` is eight times vscale.
fragment vlenb() = G_ZEXT<s(max(type0.bits, XLen))>(G_READ_VLENB<sXLen>());
def G_VSCALE : Rules {
  if Zve32x {
    lower (factor) => G_TRUNC(G_LSHR(vlenb(), 3 - log2(factor))) if factor in [1, 2, 4];
    lower (factor) => G_TRUNC(G_SHL(vlenb(), log2(factor) - 3)) if is_pow2(factor) && factor >= 8;
    lower (factor) => G_TRUNC(G_MUL(vlenb(), factor >> 3)) if factor % 8 == 0;
    lower (factor) => G_TRUNC(G_MUL(G_LSHR(vlenb(), 3), factor));
  }
}
def G_SPLAT_VECTOR : Rules {
  legal if is_data(type0) && (type1 == sXLen && type0.element.bits <= XLen);
  custom splat if is_mask(type0) || (is_data(type0) && type1 == s64 && type0.element == s64);
}
def G_EXTRACT_SUBVECTOR : Rules {
  custom extract_subvector if is_register(type0) && is_register(type1);
}
def G_INSERT_SUBVECTOR : Rules {
  custom insert_subvector if is_register(type0) && is_register(type1);
}

//===--- Fixed vectors ---===//

// Each lies in a scalable one, where the default rules compute on it. An access is given the number of lanes.
def : Machine<least_vscale = if Zve32x && Zvl128b then least_vlen / 64 else 0>;

if is_data(container(type0)) && type0.width <= XLen && type1 == p0 && mem.bits == type0.bits && !mem.volatile && !mem.atomic
   && (mem.align >= type0.element.bytes || UnalignedVector) {
  def G_LOAD : Rules {
    lower (p) => G_EXTRACT_SUBVECTOR(int_riscv_vle<container(type0)>(G_IMPLICIT_DEF<container(type0)>(), p, G_CONSTANT<sXLen>(type0.lanes)), 0);
  }
  def G_STORE : Rules {
    lower (x, p) => int_riscv_vse(G_INSERT_SUBVECTOR(G_IMPLICIT_DEF<container(type0)>(), x, 0), p, G_CONSTANT<sXLen>(type0.lanes));
  }
}

//===--- What LLVM's selector does not take, or gets wrong ---===//

// The immediate is the logarithm of the lanes' width, and -1 asks for all lanes.
foreach (bytes, lmul, vr) = [(nxv1s8, "MF8", "vr"), (nxv2s8, "MF4", "vr"), (nxv4s8, "MF2", "vr"), (nxv8s8, "M1", "vr"), (nxv16s8, "M2", "vrm2"),
                            (nxv32s8, "M4", "vrm4"), (nxv64s8, "M8", "vrm8")] in {
  def splat : Instruction<[vector], [scalar, imm], classes = vr + " gpr", mir = "$noreg, _, -1, _, 0", name = "PseudoVMV_V_X_" + lmul>;
  semantics splat(x, k) => G_SPLAT_VECTOR(G_SEXT<type0.element>(x)) if type0.bits == bytes.bits && type0.width == 1 << k;
  preselect G_SPLAT_VECTOR(x) => splat<type0>(x, log2(type0.width))
    if LlvmSelector && is_data(type0) && type0.bits == bytes.bits && x.type == sXLen && type0.width <= XLen;
}

// The intrinsics take first what the lanes past the length become, and last the length.
fragment all_lanes() = G_CONSTANT<sXLen>(-1);
fragment below(length, new, old) = G_SELECT(active(length), new, old);
fragment halved(x) = int_riscv_vnsrl<x.type.with_element(s(x.width / 2))>(
  G_IMPLICIT_DEF<x.type.with_element(s(x.width / 2))>(), x, G_CONSTANT<sXLen>(0), all_lanes());
semantics int_riscv_vnsrl(old, x, n, length) =>
  below(length, G_TRUNC(G_LSHR(x, G_SPLAT_VECTOR<x.type>(G_AND(G_ZEXT<x.type.element>(n), x.width - 1)))), old) if n.type.is_scalar;

if LlvmSelector && has_lanes(type0) {
  // It takes a truncation for a copy.
  preselect G_TRUNC(x) => G_TRUNC(halved(x)) if type0.width >= 8;
}
// Its combiner crashes on the known bits of an extension.
foreach (to, from, suffix, registers) = [
    (nxv1s16, nxv1s8, "VF2_MF4", "vr vr"), (nxv2s16, nxv2s8, "VF2_MF2", "vr vr"), (nxv4s16, nxv4s8, "VF2_M1", "vr vr"),
    (nxv8s16, nxv8s8, "VF2_M2", "vrm2 vr"), (nxv16s16, nxv16s8, "VF2_M4", "vrm4 vrm2"), (nxv32s16, nxv32s8, "VF2_M8", "vrm8 vrm4"),
    (nxv1s32, nxv1s8, "VF4_MF2", "vr vr"), (nxv2s32, nxv2s8, "VF4_M1", "vr vr"), (nxv4s32, nxv4s8, "VF4_M2", "vrm2 vr"),
    (nxv8s32, nxv8s8, "VF4_M4", "vrm4 vr"), (nxv16s32, nxv16s8, "VF4_M8", "vrm8 vrm2"), (nxv1s64, nxv1s8, "VF8_M1", "vr vr"),
    (nxv2s64, nxv2s8, "VF8_M2", "vrm2 vr"), (nxv4s64, nxv4s8, "VF8_M4", "vrm4 vr"), (nxv8s64, nxv8s8, "VF8_M8", "vrm8 vr")] in {
  defvar is_this = type0.bits == to.bits && type1.bits == from.bits;
  foreach (op, stem) = [(G_ZEXT, "PseudoVZEXT_"), (G_SEXT, "PseudoVSEXT_")] in {
    def extend : Instruction<[vector], [vector, imm], classes = registers, mir = "$noreg, _, -1, _, 3", name = stem + suffix>;
    semantics extend(x, k) => op(x) if is_this && type0.width == 1 << k;
    preselect op(x) => extend<type0>(x, log2(type0.width)) if LlvmSelector && is_data(type0) && is_data(type1) && is_this;
  }
}
preselect G_ANYEXT(x) => G_ZEXT(x) if LlvmSelector && is_data(type0) && is_data(type1);
// It leaves `frm` out of an instruction that rounds as that says. The mode 0 is to nearest.
foreach (op, intrinsic) = [(G_FADD, int_riscv_vfadd), (G_FSUB, int_riscv_vfsub), (G_FMUL, int_riscv_vfmul), (G_FDIV, int_riscv_vfdiv)] in {
  semantics intrinsic(old, x, y, 0, length) => below(length, op(x, y), old);
  preselect op(x, y) => intrinsic<type0>(G_IMPLICIT_DEF<type0>(), x, y, 0, all_lanes()) if LlvmSelector && has_lanes(type0);
}
semantics int_riscv_vfsqrt(old, x, 0, length) => below(length, G_FSQRT(x), old);
semantics int_riscv_vfmadd(x, y, z, 0, length, _) => below(length, G_FMA(x, y, z), x);
if LlvmSelector && has_lanes(type0) {
  preselect G_FSQRT(x) => int_riscv_vfsqrt<type0>(G_IMPLICIT_DEF<type0>(), x, 0, all_lanes());
  preselect G_FMA(x, y, z) => int_riscv_vfmadd<type0>(x, y, z, 0, all_lanes(), 3);
}

// It crashes on a comparison of floats, and on a select of masks.
foreach (p, intrinsic) = [(fcmp_oeq, int_riscv_vmfeq), (fcmp_olt, int_riscv_vmflt), (fcmp_ole, int_riscv_vmfle)] in {
  semantics intrinsic(x, y, length) => below(length, G_FCMP(p, x, y), G_IMPLICIT_DEF<type0>());
  preselect G_FCMP(p, x, y) => intrinsic<type0>(x, y, all_lanes()) if LlvmSelector && is_mask(type0);
}
if LlvmSelector && is_mask(type0) {
  preselect G_FCMP(p, x, y) => G_FCMP(if p == fcmp_ogt then fcmp_olt else fcmp_ole, y, x) if p in [fcmp_ogt, fcmp_oge];
  preselect G_FCMP(one, x, y) => G_OR(G_FCMP(olt, x, y), G_FCMP(olt, y, x));
  preselect G_FCMP(ord, x, y) => G_AND(G_FCMP(oeq, x, x), G_FCMP(oeq, y, y));
  preselect G_FCMP(p, x, y) => G_CONSTANT<type0>(if p == fcmp_true then 1 else 0) if p in [fcmp_false, fcmp_true];
  preselect G_FCMP(p, x, y) => G_XOR(G_FCMP(inverse(p), x, y), 1) if p in [fcmp_uno, fcmp_ueq, fcmp_une, fcmp_ult, fcmp_ule, fcmp_ugt, fcmp_uge];
  preselect G_SELECT(c: type0, x, y) => G_OR(G_AND(c, G_FREEZE(x)), G_AND(G_XOR(c, 1), G_FREEZE(y)));
}
