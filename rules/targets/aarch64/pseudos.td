// The NEON pseudos, and what they compute.

//===--- Shifts by an immediate. They are computed at twice the width, where nothing overflows. ---===//

fragment doubled(extension, x) = extension<s(2 * x.width)>(x);

def G_VASHR : Pseudo<1, 2> {
  semantics (x, n: imm) => G_TRUNC(G_LSHR(doubled(G_SEXT, x), n));
}
def G_VLSHR : Pseudo<1, 2> {
  semantics (x, n: imm) => G_TRUNC(G_LSHR(doubled(G_ZEXT, x), n));
}
// These round to nearest.
def G_SRSHR_I : Pseudo<1, 2> {
  semantics (x, n: imm) => G_TRUNC(G_LSHR(G_ADD(doubled(G_SEXT, x), (1 << n) >> 1), n));
}
def G_URSHR_I : Pseudo<1, 2> {
  semantics (x, n: imm) => G_TRUNC(G_LSHR(G_ADD(doubled(G_ZEXT, x), (1 << n) >> 1), n));
}
def G_SQSHLU_I : Pseudo<1, 2> {
  semantics (x, n: imm) => G_TRUNC_SSAT_U(G_SHL(doubled(G_SEXT, x), n));
}
// These keep the bits of `old` that the shifted value does not reach.
def G_SLI : Pseudo<1, 3> {
  semantics (old, x, n: imm) => G_OR(G_AND(old, ones(n)), G_TRUNC(G_SHL(doubled(G_ZEXT, x), n)));
}
def G_SRI : Pseudo<1, 3> {
  semantics (old, x, n: imm) => G_OR(G_AND(old, ~(ones(x.width) >> n)), G_VLSHR(x, n));
}

//===--- Long multiplications and additions ---===//

def G_SMULL : Pseudo<1, 2> {
  semantics (x, y) => G_MUL(G_SEXT(x), G_SEXT(y));
}
def G_UMULL : Pseudo<1, 2> {
  semantics (x, y) => G_MUL(G_ZEXT(x), G_ZEXT(y));
}
def G_PMULL : Pseudo<1, 2>;

// Of the narrow lanes of `x` that lie in one lane of the result, that at `index`, extended by a shift to the right.
fragment part(shift, x, index) =
  shift(G_SHL(G_BITCAST<type0>(x), type0.width - (index + 1) * x.width), type0.width - x.width);

// Each lane is the sum of two neighbours.
def G_SADDLP : Pseudo<1, 1> {
  semantics (x) => G_ADD(part(G_ASHR, x, 0), part(G_ASHR, x, 1));
}
def G_UADDLP : Pseudo<1, 1> {
  semantics (x) => G_ADD(part(G_LSHR, x, 0), part(G_LSHR, x, 1));
}

// The first lane is the sum of all, in twice their width, with zeros above it.
def G_SADDLV : Pseudo<1, 1> {
  semantics (x) => G_INSERT_VECTOR_ELT(0, G_ZEXT(G_VECREDUCE_ADD(doubled(G_SEXT, x))), 0);
}
def G_UADDLV : Pseudo<1, 1> {
  semantics (x) => G_INSERT_VECTOR_ELT(0, G_ZEXT(G_VECREDUCE_ADD(doubled(G_ZEXT, x))), 0);
}

// Each lane gains the dot product of its four bytes of `x` and of `y`.
def G_SDOT  : Pseudo<1, 3>;
def G_UDOT  : Pseudo<1, 3>;
def G_USDOT : Pseudo<1, 3>;
foreach (dot, of_x, of_y) = [(G_SDOT, G_ASHR, G_ASHR), (G_UDOT, G_LSHR, G_LSHR), (G_USDOT, G_LSHR, G_ASHR)] in {
  semantics dot(sum, x, y) => {
    let low = G_ADD(G_MUL(part(of_x, x, 0), part(of_y, y, 0)), G_MUL(part(of_x, x, 1), part(of_y, y, 1)));
    let high = G_ADD(G_MUL(part(of_x, x, 2), part(of_y, y, 2)), G_MUL(part(of_x, x, 3), part(of_y, y, 3)));
    G_ADD(sum, G_ADD(low, high))
  } if type0.width == 4 * x.width;
}
