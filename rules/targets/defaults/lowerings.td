// The lowerings that are plain expressions. `lower` and `lower METHOD` take the first that applies, a target's own
// before these. Those with loops, or with any number of parts, are in Rust.

//===--- Hints ---===//

foreach hint = [G_ASSERT_SEXT, G_ASSERT_ZEXT, G_ASSERT_ALIGN] in {
  lowering hint(x, _) => x;
}
lowering G_CONSTANT_FOLD_BARRIER(x) => x;

//===--- Addition and subtraction ---===//

// For machines and types that lack one of the basic operations.
lowering G_ADD(x, y) => { let (value, _) = G_UADDO(x, y); value };
lowering G_SUB(x, y) => G_ADD(x, G_ADD(G_XOR(y, -1), 1));
lowering by_sub G_ADD(x, y)    => G_SUB(x, G_SUB(0, y));
lowering by_borrow G_SUB(x, y) => { let (value, _) = G_USUBO(x, y); value };
lowering G_XOR(x, -1) => G_SUB(-1, x);

// `x + y` is `(x | y) + (x & y)`, and `x ^ y` is what lies between the two.
//
// Each operand is read twice, and its bits must cancel. The unspecified bits of a `G_ANYEXT` need not be the same for
// both readers, so the operands are frozen.
foreach (op, dual) = [(G_AND, G_OR), (G_OR, G_AND)] in {
  lowering op(left, right) => {
    let (x, y) = (G_FREEZE(left), G_FREEZE(right));
    G_XOR(dual(x, y), G_XOR(x, y))
  };
  lowering by_sub op(left, right) => {
    let (x, y) = (G_FREEZE(left), G_FREEZE(right));
    G_SUB(G_ADD(x, y), dual(x, y))
  };
}
lowering G_XOR(left, right) => {
  let (x, y) = (G_FREEZE(left), G_FREEZE(right));
  G_SUB(G_OR(x, y), G_AND(x, y))
};

foreach (op, plain, moves_down) = [(G_SADDO, G_ADD, icmp_slt), (G_SSUBO, G_SUB, icmp_sgt)] in {
  // The result moved the way that the sign of `y` says, unless it wrapped.
  lowering op(x, y) => {
    let value = plain(x, y);
    (value, G_XOR(G_ICMP(slt, value, x), G_ICMP(moves_down, y, 0)))
  };
}
// Operands of one sign gave the other.
lowering G_SADDE(x, y, carry) => {
  let value = G_ADD(G_ADD(x, y), G_ZEXT(G_TRUNC<s1>(carry)));
  (value, G_ICMP(slt, G_AND(G_XOR(value, x), G_XOR(value, y)), 0))
};
lowering G_SSUBE(x, y, carry) => {
  let value = G_SUB(G_SUB(x, y), G_ZEXT(G_TRUNC<s1>(carry)));
  (value, G_ICMP(slt, G_AND(G_XOR(value, x), G_XOR(x, y)), 0))
};

lowering by_min_max G_ABS(x)     => G_SMAX(x, G_SUB(0, x));
lowering by_min_max G_ABDS(x, y) => G_SUB(G_SMAX(x, y), G_SMIN(x, y));
lowering by_min_max G_ABDU(x, y) => G_SUB(G_UMAX(x, y), G_UMIN(x, y));

// `x + y` is `2 (x & y) + (x ^ y)`, and also `2 (x | y) - (x ^ y)`.
foreach (floor, ceiling, shift) = [(G_UAVGFLOOR, G_UAVGCEIL, G_LSHR), (G_SAVGFLOOR, G_SAVGCEIL, G_ASHR)] in {
  lowering floor(x, y)   => G_ADD(G_AND(x, y), shift(G_XOR(x, y), 1)) if x.width > 1;
  lowering ceiling(x, y) => G_SUB(G_OR(x, y), shift(G_XOR(x, y), 1)) if x.width > 1;
}

//===--- Saturation ---===//

defvar signed_max = ones(type0.width - 1);
defvar signed_min = -signed_max - 1;

// All ones where `x` is negative.
fragment sign_mask(x) = G_ASHR(x, type0.width - 1);

foreach (op, checked, limit) = [(G_UADDSAT, G_UADDO, -1), (G_USUBSAT, G_USUBO, 0)] in {
  lowering op(x, y) => { let (value, overflowed) = checked(x, y); G_SELECT(overflowed, limit, value) };
}
foreach (op, checked) = [(G_SADDSAT, G_SADDO), (G_SSUBSAT, G_SSUBO)] in {
  // A value that wrapped has the wrong sign.
  lowering op(x, y) => {
    let (value, overflowed) = checked(x, y);
    G_SELECT(overflowed, G_XOR(sign_mask(value), signed_min), value)
  };
}

// These clamp `y` to the room that `x` leaves.
lowering by_min_max G_UADDSAT(x, y) => G_ADD(x, G_UMIN(G_XOR(x, -1), y));
lowering by_min_max G_USUBSAT(x, y) => G_SUB(x, G_UMIN(x, y));
lowering by_min_max G_SADDSAT(x, y) => {
  let least = G_SUB(signed_min, G_SMIN(x, 0));
  let most = G_SUB(signed_max, G_SMAX(x, 0));
  G_ADD(x, G_SMIN(G_SMAX(least, y), most))
};
lowering by_min_max G_SSUBSAT(x, y) => {
  let least = G_SUB(G_SMAX(x, -1), signed_max);
  let most = G_SUB(G_SMIN(x, -1), signed_min);
  G_SUB(x, G_SMIN(G_SMAX(least, y), most))
};

// A shift overflowed if shifting back does not give the value again.
lowering G_USHLSAT(x, amount) => {
  let shifted = G_SHL(x, amount);
  G_SELECT(G_ICMP(ne, G_LSHR(shifted, amount), x), -1, shifted)
};
lowering G_SSHLSAT(x, amount) => {
  let shifted = G_SHL(x, amount);
  G_SELECT(G_ICMP(ne, G_ASHR(shifted, amount), x), G_XOR(sign_mask(x), signed_max), shifted)
};

lowering G_TRUNC_SSAT_S(x) => G_TRUNC(G_SMAX(G_SMIN(x, signed_max), signed_min));
lowering G_TRUNC_SSAT_U(x) => G_TRUNC(G_UMIN(G_SMAX(x, 0), ones(type0.width)));
lowering G_TRUNC_USAT_U(x) => G_TRUNC(G_UMIN(x, ones(type0.width)));

//===--- Division ---===//

// `-x` where `mask` is all ones, and `x` where it is zero.
fragment negated_by(x, mask) = G_SUB(G_XOR(x, mask), mask);

lowering G_SDIV(x, y) => {
  let (x_sign, y_sign) = (sign_mask(x), sign_mask(y));
  negated_by(G_UDIV(negated_by(x, x_sign), negated_by(y, y_sign)), G_XOR(x_sign, y_sign))
};
lowering G_SREM(x, y) => {
  let x_sign = sign_mask(x);
  negated_by(G_UREM(negated_by(x, x_sign), negated_by(y, sign_mask(y))), x_sign)
};
lowering G_UREM(x, y) => G_SUB(x, G_MUL(G_UDIV(x, y), y));

foreach (div, rem, both) = [(G_UDIV, G_UREM, G_UDIVREM), (G_SDIV, G_SREM, G_SDIVREM)] in {
  lowering both(x, y) => (div(x, y), rem(x, y));
  lowering by_divrem div(x, y) => { let (quotient, _) = both(x, y); quotient };
  lowering by_divrem rem(x, y) => { let (_, remainder) = both(x, y); remainder };
  lowering by_quotient rem(x, y) => G_SUB(x, G_MUL(div(x, y), y));
}

//===--- Bits ---===//

lowering by_funnel G_ROTL(x, amount) => G_FSHL(x, x, amount);
lowering by_funnel G_ROTR(x, amount) => G_FSHR(x, x, amount);

foreach (total, partial) = [(G_CTLZ, G_CTLZ_ZERO_UNDEF), (G_CTTZ, G_CTTZ_ZERO_UNDEF)] in {
  lowering partial(x) => total(x);
  lowering by_zero_undef total(x) => G_SELECT(G_ICMP(ne, x, 0), partial(x), x.width);
}
foreach trailing = [G_CTTZ, G_CTTZ_ZERO_UNDEF] in {
  // `~x & (x - 1)` has ones where `x` has its trailing zeros.
  lowering by_ctlz trailing(x) => G_ZEXT(G_SUB(x.width, G_CTLZ(G_AND(G_XOR(x, -1), G_ADD(x, -1)))));
}

//===--- Floats ---===//

lowering G_FSUB(x, y)    => keep_flags G_FADD(x, G_FNEG(y));
// `ninf` says nothing of the value in between, so no flag is kept.
lowering G_FMAD(x, y, z) => G_FADD(G_FMUL(x, y), z);
lowering G_FSINCOS(x)    => (G_FSIN(x), G_FCOS(x));

lowering G_FCANONICALIZE(x) => keep_flags G_FMINIMUMNUM(x, x) if handled(G_FMINIMUMNUM, type0);

