// Vectors of integers in the `d` and `q` registers. LLVM's selector takes no vector, so all of these are preselected.
// NEON flushes denormals to zero, so floats are computed lane by lane, in VFP.

defvar has_small_lanes(t: type) = is_neon(t) && t.width < 64;

//===--- What is legal ---===//

def G_PHI, G_AND, G_OR, G_XOR, G_ADD, G_SUB, G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT : Rules {
  legal if is_neon(type0);
}
def G_MUL, G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_ABS, G_ABDS, G_ABDU, G_SAVGFLOOR, G_UAVGFLOOR, G_SAVGCEIL, G_UAVGCEIL : Rules {
  legal if has_small_lanes(type0);
}
def G_CTLZ, G_CTPOP : Rules {
  legal if has_small_lanes(type0) && has_small_lanes(type1) && type0 == type1 && (opcode == G_CTLZ || type1.width == 8);
}
def G_ICMP : Rules {
  if has_small_lanes(type1) && type0.is_fixed {
    widen type0 to type1 if type0.width < type1.width;
    legal if is_neon(type0) && type0 == type1 && imm(0) in [icmp_eq, icmp_sgt, icmp_sge, icmp_ugt, icmp_uge];
  }
}
def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  legal if is_neon(type0) && is_neon(type1) && type0.bits == 128 && type1.bits == 64;
}
def G_TRUNC : Rules {
  legal if is_neon(type0) && is_neon(type1) && type0.bits == 64 && type1.bits == 128;
}
def G_BITCAST : Rules {
  legal if is_neon(type0) && is_neon(type1);
}
def G_LOAD, G_STORE : Rules {
  legal if is_neon(type0) && type1 == p0 && mem.type.is_vector && mem.bits == type0.bits && !mem.atomic;
}
def G_BUILD_VECTOR : Rules {
  custom join_lanes if is_neon(type0);
}
// A lane or a half of a register is a subregister, which no generic value can be.
def G_UNMERGE_VALUES : Rules {
  lower through_memory if is_neon(type1) && type0.element == type1.element && (type0.is_scalar || is_neon(type0));
}
def G_CONCAT_VECTORS : Rules {
  lower through_memory if is_neon(type0) && is_neon(type1);
}

// The lane is the low bits of the word.
def G_VDUP : Instruction<[vector], [s32]> {
  semantics (x) => G_SPLAT_VECTOR(G_TRUNC<type0.element>(G_ANYEXT<s64>(x)));
}

//===--- Whole registers ---===//

foreach (r, pr, bits) = [("d", " dpr", 64), ("q", " qpr", 128)] in {
  defvar is_this = type0.is_vector && type0.bits == bits;
  defvar Binary = pr + pr + pr;
  // They do not care for the lanes, so a value's `and` or `or` with itself also gives it other ones.
  foreach (op, stem) = [(G_AND, "VAND"), (G_OR, "VORR")] in {
    def logic : Instruction<[vector], [type0, type0], classes = Binary, mir = "_, _, 14, $noreg", name = stem + r>;
    semantics logic(x, y) => G_BITCAST(op(x, y));
    preselect op(x, y) => logic(x, y) if LlvmSelector && is_this;
    preselect G_BITCAST(x) => logic<type0>(x, x) if LlvmSelector && is_this;
  }
  def xor : Instruction<[type0], [type0, type0], classes = Binary, mir = "_, _, 14, $noreg", name = "VEOR" + r>;
  semantics xor(x, y) => G_XOR(x, y);
  preselect G_XOR(x, y) => xor(x, y) if LlvmSelector && is_this;

  // The immediate would promise an alignment.
  def load : Instruction<[vector], [ptr], [Loads], classes = pr + " gprnopc", mir = "_, 0, 14, $noreg", name = "VLD1" + r + "8">;
  def store : Instruction<[], [ptr, vector], [Stores], classes = "gprnopc" + pr, mir = "_, 0, _, 14, $noreg", name = "VST1" + r + "8">;
  semantics load(p) => G_LOAD(p) if mem.bits == bits;
  semantics store(p, x) => G_STORE(x, p) if mem.bits == bits;
  preselect G_LOAD(p) => load<type0>(p) if LlvmSelector && is_this && mem.bits == bits;
  preselect G_STORE(x, p) => store(p, x) if LlvmSelector && is_this && mem.bits == bits;

  def count : Instruction<[type0], [type0], classes = pr + pr, mir = "_, 14, $noreg", name = "VCNT" + r>;
  semantics count(x) => G_CTPOP(x) if type0.width == 8;
  preselect G_CTPOP(x) => count(x) if LlvmSelector && is_this;

  foreach (lane, width) = [(s8, "8"), (s16, "16"), (s32, "32")] in {
    def dup : Instruction<[vector], [s32], classes = pr + " rgpr", mir = "_, 14, $noreg", name = "VDUP" + width + r>;
    semantics dup(x) => G_VDUP<type0>(x) if type0.element == lane;
    preselect G_VDUP(x) => dup<type0>(x) if LlvmSelector && is_this && type0.element == lane;
  }
}

//===--- Lane by lane ---===//

defvar SmallLanes = [(v8s8, "v8i8", " dpr"), (v16s8, "v16i8", " qpr"), (v4s16, "v4i16", " dpr"), (v8s16, "v8i16", " qpr"),
                     (v2s32, "v2i32", " dpr"), (v4s32, "v4i32", " qpr")];
defvar AllLanes = [(v8s8, "v8i8", " dpr"), (v16s8, "v16i8", " qpr"), (v4s16, "v4i16", " dpr"), (v8s16, "v8i16", " qpr"),
                   (v2s32, "v2i32", " dpr"), (v4s32, "v4i32", " qpr"), (v2s64, "v2i64", " qpr")];

foreach (ty, suffix, pr) = AllLanes in {
  foreach (op, stem) = [(G_ADD, "VADD"), (G_SUB, "VSUB"), (G_SADDSAT, "VQADDs"), (G_UADDSAT, "VQADDu"), (G_SSUBSAT, "VQSUBs"),
                        (G_USUBSAT, "VQSUBu")] in {
    def binary : Instruction<[ty], [ty, ty], classes = pr + pr + pr, mir = "_, _, 14, $noreg", name = stem + suffix>;
    semantics binary(x, y) => op(x, y);
    preselect op(x, y) => binary(x, y) if LlvmSelector;
  }

  foreach (op, stem) = [(G_SHL, "VSHLi"), (G_LSHR, "VSHRu"), (G_ASHR, "VSHRs")] in {
    def shift : Instruction<[ty], [ty, imm], classes = pr + pr, mir = "_, _, 14, $noreg", name = stem + suffix>;
    semantics shift(x, n) => op(x, n) if n > 0 && n < ty.width;
    // This cannot wait for preselection, when the constant is a `G_VDUP`.
    def op : Rules { lower (x, n: const) => shift(x, n) if LlvmSelector && is_neon(ty) && n > 0 && n < ty.width; }
  }
  // A negative amount shifts to the right.
  foreach (right, stem) = [(G_LSHR, "VSHLu"), (G_ASHR, "VSHLs")] in {
    def shift : Instruction<[ty], [ty, ty], classes = pr + pr + pr, mir = "_, _, 14, $noreg", name = stem + suffix>;
    semantics shift(x, n) => G_SELECT(G_ICMP(slt, n, 0), right(x, G_SUB(0, n)), G_SHL(x, n));
    preselect right(x, n: ty) => shift(x, G_SUB(0, n)) if LlvmSelector;
    preselect G_SHL(x, n: ty) => shift(x, n) if LlvmSelector;
  }
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal if is_neon(type0) && is_neon(type1) && type0 == type1;
}

foreach (ty, suffix, pr) = SmallLanes in {
  foreach (op, stem) = [(G_MUL, "VMUL"), (G_SMIN, "VMINs"), (G_UMIN, "VMINu"), (G_SMAX, "VMAXs"), (G_UMAX, "VMAXu"),
                        (G_ABDS, "VABDs"), (G_ABDU, "VABDu"), (G_SAVGFLOOR, "VHADDs"), (G_UAVGFLOOR, "VHADDu"),
                        (G_SAVGCEIL, "VRHADDs"), (G_UAVGCEIL, "VRHADDu")] in {
    def binary : Instruction<[ty], [ty, ty], classes = pr + pr + pr, mir = "_, _, 14, $noreg", name = stem + suffix>;
    semantics binary(x, y) => op(x, y);
    preselect op(x, y) => binary(x, y) if LlvmSelector;
  }
  foreach (op, stem) = [(G_ABS, "VABS"), (G_CTLZ, "VCLZ")] in {
    def unary : Instruction<[ty], [ty], classes = pr + pr, mir = "_, 14, $noreg", name = stem + suffix>;
    semantics unary(x) => op(x);
    preselect op(x) => unary(x) if LlvmSelector;
  }
  foreach (p, stem) = [(icmp_eq, "VCEQ"), (icmp_sgt, "VCGTs"), (icmp_ugt, "VCGTu"), (icmp_sge, "VCGEs"), (icmp_uge, "VCGEu")] in {
    def test : Instruction<[ty], [ty, ty], classes = pr + pr + pr, mir = "_, _, 14, $noreg", name = stem + suffix>;
    semantics test(x, y) => G_SEXT(G_ICMP(p, x, y));
    preselect G_ICMP(p, x, y) => test(x, y) if LlvmSelector;
  }
}

foreach (wide, wide_suffix, narrow, narrow_suffix) = [(v8s16, "v8i16", v8s8, "v8i8"), (v4s32, "v4i32", v4s16, "v4i16"),
                                                      (v2s64, "v2i64", v2s32, "v2i32")] in {
  def sext : Instruction<[wide], [narrow], classes = "qpr dpr", mir = "_, 14, $noreg", name = "VMOVLs" + wide_suffix>;
  def zext : Instruction<[wide], [narrow], classes = "qpr dpr", mir = "_, 14, $noreg", name = "VMOVLu" + wide_suffix>;
  def trunc : Instruction<[narrow], [wide], classes = "dpr qpr", mir = "_, 14, $noreg", name = "VMOVN" + narrow_suffix>;
  foreach (op, instruction) = [(G_SEXT, sext), (G_ZEXT, zext), (G_TRUNC, trunc)] in {
    semantics instruction(x) => op(x);
    preselect op(x) => instruction(x) if LlvmSelector;
  }
  preselect G_ANYEXT(x) => zext(x) if LlvmSelector;
}
