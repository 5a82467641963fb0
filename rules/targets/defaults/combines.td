// The default combines. The first that applies is taken, a target's own before these.
//
// Before any of them, the combiner folds constants and the plainest identities, such as `x + 0` and `x & x`, and casts
// of casts. Each right side here is simpler than its left, or is one that no other combine turns back.

//===--- Constants ---===//

combine G_SDIV(a: const, b: const) => a.signed / b.signed;
combine G_SREM(a: const, b: const) => a.signed % b.signed;
combine G_ABS(a: const) => max(a.signed, -a.signed);
combine G_SEXT_INREG(a: const, bits) => signed(a, bits);

//===--- Identities ---===//

combine G_SUB(G_ADD(x, y), y) => x;
combine G_ADD(G_SUB(x, y), y) => x;
combine G_SUB(x, G_SUB(x, y)) => y;
combine G_XOR(G_XOR(x, y), y) => x;
combine G_ADD(x, G_SUB(0, y)) => G_SUB(x, y);
combine G_SUB(x, G_SUB(0, y)) => G_ADD(x, y);
combine G_AND(x, G_OR(x, _)) => x;
combine G_OR(x, G_AND(x, _)) => x;
combine G_AND(x, G_XOR(x, -1)) => 0;
combine G_OR(x, G_XOR(x, -1)) => -1;
foreach op = [G_SMIN, G_SMAX, G_UMIN, G_UMAX] in {
  combine op(x, x) => x;
}
foreach op = [G_BSWAP, G_BITREVERSE, G_FNEG, G_BITCAST] in {
  combine op(op(x)) => x;
}
combine G_PTR_ADD(address, 0) => address;
combine G_FREEZE(frozen = G_FREEZE(_)) => frozen;

// A float that holds every value of an integer gives it back.
foreach (to_integer, to_float) = [(G_FPTOSI, G_SITOFP), (G_FPTOUI, G_SITOFP), (G_FPTOSI, G_UITOFP), (G_FPTOUI, G_UITOFP)] in {
  combine to_integer(float = to_float(x)) => x if (float.width == 32 && x.width <= 24) || (float.width == 64 && x.width <= 53);
}

//===--- Booleans ---===//

foreach extension = [G_ZEXT, G_SEXT] in {
  combine G_ICMP(ne, extension(c), 0) => c if c.width == 1;
  combine G_ICMP(eq, extension(c), 0) => G_XOR(c, 1) if c.width == 1;
}
combine G_ICMP(eq, G_ZEXT(c), 1) => c if c.width == 1;
combine G_ICMP(ne, c, 0) => c if c.width == 1;
combine G_XOR(one_use G_ICMP(predicate, x, y), 1) => G_ICMP(inverse(predicate), x, y) if type0.width == 1;
foreach equality = [icmp_eq, icmp_ne] in {
  combine G_ICMP(equality, one_use G_SUB(x, y), 0) => G_ICMP(equality, x, y);
  combine G_ICMP(equality, one_use G_XOR(x, y), 0) => G_ICMP(equality, x, y);
}

combine G_SELECT(G_XOR(c, 1), x, y) => G_SELECT(c, y, x) if c.width == 1;
if type1.width == 1 {
  combine G_SELECT(c, 1, 0) => G_ZEXT(c);
  combine G_SELECT(c, -1, 0) => G_SEXT(c);
  // These are C's `||` and `&&`. The select hides poison in the side that it does not take.
  combine G_SELECT(c, 1, y) => G_OR(c, G_FREEZE(y)) if type0 == type1;
  combine G_SELECT(c, x, 0) => G_AND(c, G_FREEZE(x)) if type0 == type1;
}

//===--- What known bits make redundant ---===//

combine G_AND(x, mask: const) => x if has_zeros(x, ~mask);
combine G_AND(x, mask: const) => 0 if has_zeros(x, mask);
combine G_OR(x, mask: const) => x if has_ones(x, mask);
combine G_SEXT_INREG(x, bits) => x if has_sign_bits(x, x.width - bits + 1);
combine G_ZEXT(narrow = G_TRUNC(x)) => x if has_zeros(x, ~ones(narrow.width));
combine G_SEXT(narrow = G_TRUNC(x)) => x if has_sign_bits(x, x.width - narrow.width + 1);
combine G_ABS(x) => x if has_zeros(x, 1 << (x.width - 1));
combine G_ASHR(G_SHL(x, n: const), n) => x if has_sign_bits(x, n + 1);
combine G_LSHR(one_use G_SHL(x, n: const), n) => G_AND(x, ones(x.width - n)) if n < x.width;

//===--- Reassociated constants ---===//

combine G_SUB(x, a: const) => G_ADD(x, -a);
combine G_ADD(G_ADD(x, a: const), b: const) => G_ADD(x, a + b);
combine G_ADD(G_SUB(a: const, x), b: const) => G_SUB(a + b, x);
combine G_MUL(G_MUL(x, a: const), b: const) => G_MUL(x, a * b);
combine G_AND(G_AND(x, a: const), b: const) => G_AND(x, a & b);
combine G_OR(G_OR(x, a: const), b: const) => G_OR(x, a | b);
combine G_XOR(G_XOR(x, a: const), b: const) => G_XOR(x, a ^ b);
combine G_PTR_ADD(G_PTR_ADD(address, a: const), b: const) => G_PTR_ADD(address, G_CONSTANT<b.type>(a + b))
  if a.type == b.type && b.width == address.width;
foreach shift = [G_SHL, G_LSHR, G_ASHR] in {
  combine shift(shift(x, a: const), b: const) => shift(x, G_CONSTANT<b.type>(a + b))
    if a + b < min(x.width, 1 << b.width);
}

//===--- Multiplication and division by powers of two. The combiner itself divides by other constants. ---===//

combine G_MUL(x, -1) => G_SUB(0, x);
combine G_MUL(x, a: const) => G_SHL(x, log2(a)) if is_pow2(a);
combine G_UDIV(x, a: const) => G_LSHR(x, log2(a)) if is_pow2(a);
combine G_UREM(x, a: const) => G_AND(x, a - 1) if is_pow2(a);
combine exact G_SDIV(x, a: const) => G_ASHR(x, log2(a)) if is_pow2(a.signed);

//===--- Rotates, minima and maxima ---===//

foreach join = [G_OR, G_XOR, G_ADD] in {
  combine join(G_SHL(x, up: const), G_LSHR(x, down: const)) => G_ROTR(x, down)
    if takes(G_ROTR, 0, type0) && up + down == x.width;
  combine join(G_SHL(x, up: const), G_LSHR(x, down: const)) => G_ROTL(x, up) if up + down == x.width;
}
foreach (toward, away, rotate) = [(G_SHL, G_LSHR, G_ROTL), (G_LSHR, G_SHL, G_ROTR)] in {
  combine G_OR(toward(x, n), away(x, G_SUB(type0.width, n))) => rotate(x, n) if takes(G_ROTL, 0, type0) || takes(G_ROTR, 0, type0);
}
combine G_FSHL(x, x, n) => G_ROTL(x, n) if takes(G_ROTL, 0, type0);
combine G_FSHR(x, x, n) => G_ROTR(x, n) if takes(G_ROTR, 0, type0);

// A compare also matches with its operands and its predicate swapped.
foreach (op, strict, loose) = [(G_SMIN, icmp_slt, icmp_sle), (G_SMAX, icmp_sgt, icmp_sge),
                               (G_UMIN, icmp_ult, icmp_ule), (G_UMAX, icmp_ugt, icmp_uge)] in {
  combine G_SELECT(G_ICMP(predicate, x, y), x, y) => op(x, y) if predicate in [strict, loose];
}
combine G_SELECT(G_ICMP(slt, x, 0), G_SUB(0, x), x) => G_ABS(x);
combine G_SELECT(G_ICMP(sgt, x, -1), x, G_SUB(0, x)) => G_ABS(x);
combine G_SELECT(G_ICMP(predicate, x, 0), x, G_SUB(0, x)) => G_ABS(x) if predicate in [icmp_sgt, icmp_sge];
