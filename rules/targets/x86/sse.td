// The instructions of SSE and AVX that LLVM's selector does not take. Most have three encodings. Each has what stands
// before and after the name, the register class, its bits, and the machines on which it is chosen.

defvar Encodings = [("", "", " vr128", 128, LlvmSelector && SSE2 && !AVX), ("V", "", " vr128", 128, LlvmSelector && AVX),
                    ("V", "Y", " vr256", 256, LlvmSelector && AVX2)];
defvar Encodings128 = [("", LlvmSelector && !AVX), ("V", LlvmSelector && AVX)];
defvar in_sse(t: type) = !is_soft && t.is_fixed && t.element in [s8, s16, s32, s64] && ((t.bits == 128 && SSE2) || (t.bits == 256 && AVX2));

defvar wider_lanes(t: type) = v(t.lanes / 2, s(2 * t.width));

//===--- Moving lanes ---===//

// It gives its operand back in the same register, and prints nothing. Unlike a copy, it may change the type.
def ARITH_FENCE : Instruction<[reg], [reg]> {
  semantics (x) => G_BITCAST(x);
}

// The lanes of one half of `x` and of `y`, in turns.
fragment halves(x) = G_UNMERGE_VALUES<type0.with_lanes(type0.lanes / 2), type0.with_lanes(type0.lanes / 2)>(x);
fragment interleave(a, b) =
  G_BITCAST<type0>(G_OR(G_ZEXT<s(2 * type0.width)>(G_FREEZE(a)), G_SHL(G_ZEXT<s(2 * type0.width)>(G_FREEZE(b)), type0.width)));
def G_UNPACK_LOW : Instruction<[type0], [type0, type0]> {
  semantics (x, y) => { let (a, _) = halves(x); let (b, _) = halves(y); interleave(a, b) };
}
def G_UNPACK_HIGH : Instruction<[type0], [type0, type0]> {
  semantics (x, y) => { let (_, a) = halves(x); let (_, b) = halves(y); interleave(a, b) };
}
// The lanes of `x` and then of `y`, saturated to half their width.
def G_PACKUSWB : Instruction<[v16s8], [v8s16, v8s16]> {
  semantics (x, y) => G_CONCAT_VECTORS(G_TRUNC_SSAT_U<s8>(x), G_TRUNC_SSAT_U<s8>(y));
}
def G_PACKSSDW : Instruction<[v8s16], [v4s32, v4s32]> {
  semantics (x, y) => G_CONCAT_VECTORS(G_TRUNC_SSAT_S<s16>(x), G_TRUNC_SSAT_S<s16>(y));
}
def G_MOVD : Instruction<[v4s32], [s32]> {
  semantics (x) => G_BUILD_VECTOR(x, 0, 0, 0);
}
// Two lanes of `x` and two of `y`, each chosen by two bits.
fragment pick(x, choice, position) = G_EXTRACT_VECTOR_ELT(x, (choice >> (2 * position)) & 3);
def G_SHUFPS : Instruction<[v4s32], [v4s32, v4s32, imm]> {
  semantics (x, y, k) => G_BUILD_VECTOR(pick(x, k, 0), pick(x, k, 1), pick(y, k, 2), pick(y, k, 3)) if k in 0..256;
}

foreach (vex, is_chosen) = Encodings128 in {
  defvar Binary = "vr128 vr128 vr128";
  foreach (pseudo, half) = [(G_UNPACK_LOW, "L"), (G_UNPACK_HIGH, "H")] in {
    foreach (ty, letters) = [(v16s8, "BW"), (v8s16, "WD"), (v4s32, "DQ")] in {
      def unpack : Instruction<[ty], [ty, ty], classes = Binary, name = vex + "PUNPCK" + half + letters + "rr">;
      semantics unpack(x, y) => pseudo(x, y);
      preselect pseudo(x, y) => unpack(x, y) if is_chosen;
    }
  }
  foreach (pseudo, name, to, from) = [(G_PACKUSWB, "PACKUSWB", v16s8, v8s16), (G_PACKSSDW, "PACKSSDW", v8s16, v4s32)] in {
    def pack : Instruction<[to], [from, from], classes = Binary, name = vex + name + "rr">;
    semantics pack(x, y) => pseudo(x, y);
    preselect pseudo(x, y) => pack(x, y) if is_chosen;
  }
  def movd : Instruction<[v4s32], [s32], classes = "vr128 gr32", name = vex + "MOVDI2PDIrr">;
  semantics movd(x) => G_MOVD(x);
  preselect G_MOVD(x) => movd(x) if is_chosen;
  def pshufd : Instruction<[v4s32], [v4s32, imm], classes = "vr128 vr128", name = vex + "PSHUFDri">;
  def shufps : Instruction<[v4s32], [v4s32, v4s32, imm], classes = Binary, name = vex + "SHUFPSrri">;
  semantics pshufd(x, k) => G_SHUFPS(x, x, k & 255);
  semantics shufps(x, y, k) => G_SHUFPS(x, y, k & 255);
  preselect G_SHUFPS(x, x, k) => pshufd(x, k) if is_chosen && k in 0..256;
  preselect G_SHUFPS(x, y, k) => shufps(x, y, k) if is_chosen && k in 0..256;
}

def V_SET0, V_SETALLONES : Instruction<[vector], [], classes = "vr128">;
def AVX_SET0, AVX2_SETALLONES : Instruction<[vector], [], classes = "vr256">;
foreach (constant, value) = [(V_SET0, 0), (AVX_SET0, 0), (V_SETALLONES, -1), (AVX2_SETALLONES, -1)] in {
  semantics constant() => G_CONSTANT<type0>(value);
}

//===--- Integers ---===//

// Two lanes as one, where an instruction has no form for the narrow ones. Poison must not spread from one to the other.
fragment in_pairs(x) = G_BITCAST<wider_lanes(type0)>(G_FREEZE(x));

foreach (vex, y, vr, bits, is_chosen) = Encodings in {
  defvar Unary = vr + vr;
  defvar Binary = Unary + vr;

  foreach (lane, letter) = [(s8, "B"), (s16, "W"), (s32, "D"), (s64, "Q")] in {
    defvar is_this = type0.bits == bits && type0.element == lane;
    def equal : Instruction<[type0], [type0, type0], classes = Binary, name = vex + "PCMPEQ" + letter + y + "rr">;
    def greater : Instruction<[type0], [type0, type0], classes = Binary, name = vex + "PCMPGT" + letter + y + "rr">;
    semantics equal(a, b) => G_SEXT(G_ICMP(eq, a, b)) if is_this;
    semantics greater(a, b) => G_SEXT(G_ICMP(sgt, a, b)) if is_this;
    preselect G_ICMP(eq, a, b) => equal(a, b) if is_chosen && is_this;
    preselect G_ICMP(sgt, a, b) => greater(a, b) if is_chosen && is_this;
  }

  foreach (op, stem, lane) = [(G_SHL, "PSLLW", s16), (G_SHL, "PSLLD", s32), (G_SHL, "PSLLQ", s64), (G_LSHR, "PSRLW", s16),
                              (G_LSHR, "PSRLD", s32), (G_LSHR, "PSRLQ", s64), (G_ASHR, "PSRAW", s16), (G_ASHR, "PSRAD", s32)] in {
    defvar is_this = type0.bits == bits && type0.element == lane;
    def shift : Instruction<[type0], [type0, imm], classes = Unary, name = vex + stem + y + "ri">;
    semantics shift(x, n) => op(x, n) if is_this && n >= 0 && n < lane.bits;
    // This cannot wait for preselection, when the constant is a load from the pool.
    def op : Rules { lower (x, n: const) => shift(x, n) if is_chosen && is_this && !is_soft && n < lane.bits; }
  }

  // The products of the low halves of 64-bit lanes.
  def pmuludq : Instruction<[type0], [type0, type0], classes = Binary, name = vex + "PMULUDQ" + y + "rr">;
  semantics pmuludq(a, b) => G_MUL(G_AND(a, ones(32)), G_AND(b, ones(32))) if type0 == v(bits / 64, s64);
  if is_chosen && type0.bits == bits {
    preselect G_MUL(a, b) => G_ADD(pmuludq(a, b), G_SHL(G_ADD(pmuludq(G_LSHR(a, 32), b), pmuludq(a, G_LSHR(b, 32))), 32))
      if type0.width == 64 && !(AVX512DQ && AVX512VL);
  }
}

// The even lanes and the odd ones are multiplied apart, and the low halves are put back in order.
preselect G_MUL(a: v4s32, b) => {
  let even = PMULUDQrr(in_pairs(a), in_pairs(b));
  let odd = PMULUDQrr(in_pairs(G_SHUFPS(a, a, 0xf5)), in_pairs(G_SHUFPS(b, b, 0xf5)));
  let products = G_SHUFPS(G_BITCAST<v4s32>(even), G_BITCAST<v4s32>(odd), 0x88);
  G_SHUFPS(products, products, 0xd8)
} if LlvmSelector && SSE2 && !SSE41;

foreach (y, vr, bits) = [("", " vr128", 128), ("Y", " vr256", 256)] in {
  foreach (op, stem, lane) = [(G_SHL, "VPSLLVD", s32), (G_SHL, "VPSLLVQ", s64), (G_LSHR, "VPSRLVD", s32), (G_LSHR, "VPSRLVQ", s64),
                              (G_ASHR, "VPSRAVD", s32)] in {
    defvar is_this = type0.bits == bits && type0.element == lane;
    def shift : Instruction<[type0], [type0, type0], classes = vr + vr + vr, name = stem + y + "rr">;
    semantics shift(x, n) => op(x, n) if is_this;
    preselect op(x, n) => shift(x, n) if LlvmSelector && AVX2 && is_this;
  }
}

// An arithmetic shift is a logical one, after which the sign bit is subtracted twice.
fragment with_sign(shifted, sign) = G_SUB(G_XOR(shifted, sign), sign);
// A variable shift is a constant one for each bit of the amount.
fragment shift_if(op, x, n, bit) = G_SELECT(G_ICMP(eq, G_AND(n, bit), bit), op(x, bit), x);
fragment shift_below_8(op, x, n) = shift_if(op, shift_if(op, shift_if(op, x, n, 4), n, 2), n, 1);

if LlvmSelector && in_sse(type0) {
  def G_SHL : Rules {
    lower (x, n: const) => G_AND(G_BITCAST<type0>(G_SHL(in_pairs(x), n + 0)), 255 << n) if type0.width == 8 && n < 8;
  }
  def G_LSHR : Rules {
    lower (x, n: const) => G_AND(G_BITCAST<type0>(G_LSHR(in_pairs(x), n + 0)), 255 >> n) if type0.width == 8 && n < 8;
  }
  def G_ASHR : Rules {
    lower (x, 7) => G_SEXT(G_ICMP(slt, x, 0)) if type0.width == 8;
    lower (x, n: const) => with_sign(G_LSHR(x, n), (1 << (type0.width - 1)) >> n) if type0.width in [8, 64] && n < type0.width;
  }
  def G_SHL, G_LSHR, G_ASHR : Rules {
    lower (x, n: const) => x if n >= type0.width;
    fewer type0 to type0.element if type0.width >= 32 && !is_const(1) && !AVX2;
  }
  preselect G_ASHR(x, n) => with_sign(G_LSHR(x, n), G_LSHR(1 << 63, n)) if type0.width == 64;
  foreach op = [G_SHL, G_LSHR, G_ASHR] in {
    preselect op(x, n) => shift_below_8(op, x, n) if type0.width == 8 && type1 == type0;
    preselect op(x, n) => shift_below_8(op, shift_if(op, x, n, 8), n) if type0.width == 16 && type1 == type0;
  }
  preselect G_MUL(a, b) => {
    let even = G_AND(G_MUL(in_pairs(a), in_pairs(b)), 0xff);
    let odd = G_MUL(G_LSHR(in_pairs(a), 8), G_AND(in_pairs(b), 0xff00));
    G_BITCAST(G_OR(even, odd))
  } if type0.width == 8;
}

//===--- Floats ---===//

defvar Comparisons = [fcmp_oeq, fcmp_olt, fcmp_ole, fcmp_uno, fcmp_une, fcmp_uge, fcmp_ugt, fcmp_ord];
defvar comparison_number(p: int) =
  if p == fcmp_oeq then 0 else if p == fcmp_olt then 1 else if p == fcmp_ole then 2 else if p == fcmp_uno then 3
  else if p == fcmp_une then 4 else if p == fcmp_uge then 5 else if p == fcmp_ugt then 6 else 7;
defvar comparison(k: int) =
  if k == 0 then fcmp_oeq else if k == 1 then fcmp_olt else if k == 2 then fcmp_ole else if k == 3 then fcmp_uno
  else if k == 4 then fcmp_une else if k == 5 then fcmp_uge else if k == 6 then fcmp_ugt else fcmp_ord;
defvar Roundings = [(G_FRINT, 4), (G_INTRINSIC_ROUNDEVEN, 8), (G_FFLOOR, 9), (G_FCEIL, 10), (G_INTRINSIC_TRUNC, 11), (G_FNEARBYINT, 12)];

foreach (vex, y, vr, bits, is_chosen) = Encodings in {
  foreach (lane, letter) = [(s32, "S"), (s64, "D")] in {
    defvar is_this = type0.bits == bits && type0.element == lane;
    def cmp : Instruction<[type0], [type0, type0, imm], classes = vr + vr + vr, mir = "_, _, _, implicit $mxcsr",
                          name = vex + "CMPP" + letter + y + "rri">;
    semantics cmp(a, b, k) => G_SEXT(G_FCMP(comparison(k), a, b)) if is_this && k in 0..8;
    preselect G_FCMP(p, a, b) => cmp(a, b, comparison_number(p)) if is_chosen && is_this && p in Comparisons;

    def round : Instruction<[type0], [type0, imm], classes = vr + vr, mir = "_, _, implicit $mxcsr",
                            name = vex + "ROUNDP" + letter + y + "ri">;
    foreach (op, mode) = Roundings in {
      semantics round(x, mode) => op(x) if is_this;
      preselect op(x) => round(x, mode) if is_chosen && is_this;
    }
  }
  def truncate : Instruction<[type0], [type0], classes = vr + vr, mir = "_, implicit $mxcsr", name = vex + "CVTTPS2DQ" + y + "rr">;
  semantics truncate(x) => G_FPTOSI(x) if type0 == v(bits / 32, s32);
  preselect G_FPTOSI(x) => truncate(x) if is_chosen && type0 == v(bits / 32, s32);
}

foreach (ty, letter, vr) = [(s32, "S", " fr32"), (s64, "D", " fr64")] in {
  def round : Instruction<[ty], [ty, imm], classes = vr + vr, mir = "_, _, implicit $mxcsr", name = "ROUNDS" + letter + "ri">;
  // The first operand only gives the lanes above the scalar.
  def vround : Instruction<[ty], [ty, ty, imm], classes = vr + vr + vr, mir = "_, _, _, implicit $mxcsr",
                           name = "VROUNDS" + letter + "ri">;
  foreach (op, mode) = Roundings in {
    semantics round(x, mode) => op(x);
    semantics vround(_, x, mode) => op(x);
    preselect op(x) => round(x, mode) if LlvmSelector && !AVX;
    preselect op(x) => vround(x, x, mode) if LlvmSelector;
  }
  def fma : Instruction<[ty], [ty, ty, ty], classes = vr + vr + vr + vr, mir = "_, _, _, implicit $mxcsr",
                        name = "VFMADD213S" + letter + "r">;
  semantics fma(a, b, c) => G_FMA(a, b, c);
  preselect G_FMA(a, b, c) => fma(a, b, c) if LlvmSelector;
}

// Between the low four halves and four singles. The immediate 4 asks for the current rounding mode.
def VCVTPH2PSrr : Instruction<[v4s32], [v8s16], classes = "vr128 vr128", mir = "_, implicit $mxcsr"> {
  semantics (x) => { let (low, _) = G_UNMERGE_VALUES<v4s16, v4s16>(x); G_FPEXT<s32>(low) };
}
def VCVTPS2PHrr : Instruction<[v8s16], [v4s32], classes = "vr128 vr128", mir = "_, 4, implicit $mxcsr"> {
  semantics (x) => G_CONCAT_VECTORS(G_FPTRUNC<s16>(x), G_CONSTANT<v4s16>(0));
}
// The other lanes must raise no exception that the first does not.
if LlvmSelector {
  preselect G_FPEXT(x) => G_EXTRACT_VECTOR_ELT(VCVTPH2PSrr(G_BITCAST<v8s16>(G_MOVD(G_ZEXT<s32>(x)))), 0) for [(s32, s16)];
  preselect G_FPTRUNC(x) => G_TRUNC(G_EXTRACT_VECTOR_ELT<s32>(G_BITCAST<v4s32>(VCVTPS2PHrr(G_BUILD_VECTOR<v4s32>(x, x, x, x))), 0))
    for [(s16, s32)];
}
