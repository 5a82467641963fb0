// Default rules for integer operations.

def G_ADD, G_SUB, G_AND, G_OR, G_XOR : Lanes<0, type0>, Resize;

// A machine that lacks one of these makes it from the others.
defvar has(op: opcode) = has_any(op, 0, type0);
defvar computes = adds(type0) || takes(G_AND, 0, type0);
defvar has_and_or = has(G_AND) || has(G_OR);
def G_ADD : Rules {
  lower if adds(type0) && (takes(G_UADDO, 0, type0) || takes(G_UADDE, 0, type0)) && !takes(opcode, 0, type0);
  lower by_sub if adds(type0) && adder == G_SUB;
}
def G_SUB : Rules {
  lower by_borrow if computes && (selects(G_USUBO, type0, s1) || (!has(G_XOR) && (has(G_USUBO) || has(G_USUBE))));
  lower if computes && (has(G_XOR) || handled(G_XOR, type0));
}
def G_AND, G_OR : Rules {
  if computes && has_and_or && !takes(opcode, 0, type0) {
    lower if has(G_XOR) || handled(G_XOR, type0);
    lower by_sub;
  }
}
def G_XOR : Rules {
  lower if computes && has_and_or && (has(G_SUB) || handled(G_SUB, type0) || has(G_USUBO) || has(G_USUBE));
}
def G_ADD, G_SUB, G_AND, G_OR, G_XOR : ToRegisterWidth<type0>;

// These are exact in any wider type, where they need no flag from the machine.
class ExactIfWider : Rules {
  widen type0 to natural(type0);
}

def G_UADDO, G_SADDO, G_USUBO, G_SSUBO, G_UADDE, G_SADDE, G_USUBE, G_SSUBE : FitType1, LanesOrSimd<0, type0, true>, ExactIfWider {
  narrow type0 to word if is_wide(type0);
  lower;
}

def G_UADDSAT, G_USUBSAT, G_SADDSAT, G_SSUBSAT : LanesOrSimd<0, type0, true>, ExactIfWider {
  widen type0;
  rewrite by_min_max;
  lower;
}
def G_USHLSAT, G_SSHLSAT : FitType1, LanesOrSimd<0, type0, true>, ExactIfWider, Lower;
def G_TRUNC_SSAT_S, G_TRUNC_SSAT_U, G_TRUNC_USAT_U : LanesOrSimd<1, type1, false>, Lower;
def G_UAVGFLOOR, G_UAVGCEIL, G_SAVGFLOOR, G_SAVGCEIL : LanesOrSimd<0, type0, true>, ExactIfWider, Lower;

def G_ABS, G_ABDS, G_ABDU : LanesOrSimd<0, type0, true> {
  widen type0;
  widen type0 to wider(G_SMAX, 0, type0) if !takes(G_SMAX, 0, type0);
  rewrite by_min_max;
  lower;
}
def G_SMIN, G_SMAX, G_UMIN, G_UMAX : LanesOrSimd<0, type0, true> {
  widen type0;
  lower;
}

def G_ICMP : Rules {
  // The target compares this type, but not in this way.
  lower if takes(opcode, 1, type1) && !takes_this(1, type1);
}
def G_ICMP : FitType0, AsIntegers<1, type1>, Lanes<1, type1> {
  if !takes(opcode, 1, type1) {
    widen type1 if !is_wide(wider(opcode, 1, type1)) || takes_this(1, wider(opcode, 1, type1));
    narrow type1;
  }
}
def G_ICMP : Rules {
  if !takes(opcode, 1, type1) && type1.is_scalar {
    widen type1 to natural(type1);
    narrow type1 to word if is_wide(type1);
    lower;
  }
}
def G_SCMP, G_UCMP : FitType0, LanesOrSimd<1, type1, true>, Lower;

//===--- Products and quotients ---===//

defvar libcall_above = first(t in Ascending if t.bits > type0.bits && has_libcall(opcode, t));
defvar libcall_below = first(t in Descending if t.bits < type0.bits && has_libcall(opcode, t));

defvar parts = div_ceil(type0.bits, word.bits);

// A constant factor takes a shift for each of its signed digits, and an addition between two.
defvar factor = if is_const(1) then imm(1) else imm(0);
defvar digits = ctpop(max(factor, -factor) ^ 3 * max(factor, -factor)) + (if factor < 0 then 1 else 0);
defvar shifting_cost = 2 * parts * (digits * cost(G_SHL) + (digits - 1) * cost(G_ADD));
// A call or a loop is short, but slow.
defvar multiplying_cost = if has(G_MUL) then parts * parts * cost(G_MUL) else parts * (if optimizes_size then 6 else 32);

def G_MUL : Lanes<0, type0> {
  widen type0;
  lower by_constant if type0.is_scalar && (is_const(0) || is_const(1)) && shifting_cost <= multiplying_cost;
  libcall if optimizes_size && parts > 2 && has_libcall(opcode, type0);
  // Long multiplication grows with the square of the parts.
  narrow type0 to word if type0.bits <= 32 * word.bits && is_wide(narrower(opcode, 0, type0));
  narrow type0 if type0.bits <= 32 * word.bits;
  libcall if has_libcall(opcode, type0);
  widen type0 to libcall_above;
  narrow type0 to libcall_below if type0.bits <= 4 * libcall_below.bits && libcall_below.bits >= word.bits;
  lower by_loop if type0.is_scalar;
}

defvar doubled = type0.with_element(s(2 * width(type0)));
defvar multiplies_doubled =
  takes(G_MUL, 0, doubled) || wider(G_MUL, 0, doubled) != none || (!takes(G_MUL, 0, type0) && has_libcall(G_MUL, doubled));

def G_UMULH, G_SMULH : LanesOrSimd<0, type0, true> {
  lower by_doubling if multiplies_doubled;
  widen type0;
  widen type0 to natural(type0);
  lower by_doubling if opcode == G_UMULH && is_wide(type0) && has_any(G_MUL, 0, word);
  lower;
}
def G_UMULO, G_SMULO : FitType1, LanesOrSimd<0, type0, true>, ExactIfWider {
  lower if is_wide(type0) && (opcode == G_UMULO || type0.bits % word.bits == 0) && !takes(G_MUL, 0, doubled);
  lower by_doubling if !takes(G_UMULH, 0, type0) && (multiplies_doubled || (is_wide(type0) && has_any(G_MUL, 0, word)));
  lower;
}
def G_SMULFIX, G_UMULFIX, G_SMULFIXSAT, G_UMULFIXSAT, G_SDIVFIX, G_UDIVFIX, G_SDIVFIXSAT, G_UDIVFIXSAT
  : Reshape<opcode, 0, type0, false>, Scalarize<type0>, Lower;

defvar is_signed_division = opcode in [G_SDIV, G_SREM, G_SDIVREM];
defvar division = if is_signed_division then G_SDIV else G_UDIV;
defvar divrem = if is_signed_division then G_SDIVREM else G_UDIVREM;

def G_UDIV, G_SDIV, G_UREM, G_SREM : Reshape<opcode, 0, type0, true> {
  lower by_constant if is_pow2(imm(1)) && (type0.is_scalar || simd(type0));
  fewer type0 to type0.element if type0.is_fixed;
  lower by_lanes if type0.is_scalable && !legal(division, type0);
  widen type0;
  lower by_divrem if legal(divrem, type0);
  widen type0 to wider(divrem, 0, type0);
}
def G_UREM, G_SREM : Rules {
  lower by_quotient if legal(division, type0);
  widen type0 to wider(division, 0, type0);
}
def G_UDIV, G_SDIV, G_UREM, G_SREM : Rules {
  libcall if has_libcall(opcode, type0);
  lower by_divrem if has_libcall(divrem, type0);
  widen type0 to first(t in Ascending if t.bits > type0.bits && (has_libcall(opcode, t) || has_libcall(divrem, t)));
  widen type0 to natural(type0);
  lower by_constant if is_const(1) && has_any(G_MUL, 0, word) && type0.bits <= 4 * word.bits && !optimizes_size;
}
def G_UDIV, G_UREM : Rules {
  lower by_loop;
}
def G_SDIV, G_SREM : Lower;

def G_UDIVREM, G_SDIVREM : Rules {
  lower if type0.is_scalable;
}
def G_UDIVREM, G_SDIVREM : Lanes<0, type0> {
  widen type0;
  // One libcall for both, where the remainder has none of its own and the machine does not divide.
  libcall if has_libcall(opcode, type0) && !has_libcall(if is_signed_division then G_SREM else G_UREM, type0)
          && !legal(division, type0);
}
def G_UDIVREM : Rules {
  lower by_loop if !takes(G_UDIV, 0, type0) && wider(G_UDIV, 0, type0) == none
                && first(t in Ascending if t.bits >= type0.bits && (has_libcall(G_UDIV, t) || has_libcall(opcode, t))) == none;
}
def G_UDIVREM, G_SDIVREM : Lower;

//===--- Shifts and bits ---===//

// Whether the target shifts a word both ways by any amount.
defvar has_barrel = always_takes(G_SHL, 0, word) && (always_takes(G_LSHR, 0, word) || always_takes(G_ASHR, 0, word));

def G_SHL, G_LSHR, G_ASHR : FitType1, Lanes<0, type0> {
  if type0.is_scalar && !is_const(1) && !always_takes(opcode, 0, type0) {
    widen type0 to first(t in Ascending if t.bits > type0.bits && always_takes(opcode, 0, t) && !is_wide(type0));
    libcall if has_libcall(opcode, type0) && (!has_barrel || (optimizes_size && is_wide(type0)));
    lower by_loop if is_wide(type0) && !has_barrel && !always_takes(opcode, 0, wider(opcode, 0, type0));
    // In registers, the code grows a little faster than the width.
    lower through_memory if type0.bits > 8 * word.bits && has_stack && word.bits >= 8 && is_pow2(word.bits);
  }
}
def G_SHL, G_LSHR, G_ASHR : Resize, ToRegisterWidth<type0> {
  lower if type0.is_scalar && !takes_this(0, type0);
}

def G_SEXT_INREG : LanesOrSimd<0, type0, true> {
  widen type0 to natural(type0);
  narrow type0 to word if is_wide(type0);
  lower;
}

def G_ROTL, G_ROTR, G_FSHL, G_FSHR : FitType1, LanesOrSimd<0, type0, false>;
def G_ROTL, G_ROTR : Rules {
  lower by_reverse if always_takes(if opcode == G_ROTL then G_ROTR else G_ROTL, 0, type0) && !takes(opcode, 0, type0);
  lower by_funnel if takes(G_FSHL, 0, type0) || takes(G_FSHR, 0, type0);
  lower by_loop if !is_const(1) && !has_barrel && type0.is_scalar;
  lower;
}
def G_FSHL, G_FSHR : Rules {
  lower by_reverse if always_takes(if opcode == G_FSHL then G_FSHR else G_FSHL, 0, type0) && !takes(opcode, 0, type0) && !is_const(2);
  lower by_loop if !is_const(2) && !has_barrel && type0.is_scalar;
  lower;
}

def G_SBFX, G_UBFX : FitType1, Scalarize<type0> {
  widen type0 if !takes(opcode, 0, type0);
  lower;
}

def G_CTLZ, G_CTLZ_ZERO_UNDEF, G_CTTZ, G_CTTZ_ZERO_UNDEF, G_CTPOP : FitType0, LanesOrSimd<1, type1, true> {
  narrow type1 to word if is_wide(type1);
  widen type1 if !takes(opcode, 1, type1);
}
foreach plain = [G_CTLZ, G_CTTZ] in {
  defvar partial = if plain == G_CTLZ then G_CTLZ_ZERO_UNDEF else G_CTTZ_ZERO_UNDEF;
  def plain : Rules {
    lower by_zero_undef if takes(partial, 1, type1);
    widen type1 to wider(partial, 1, type1);
  }
}
def G_CTLZ_ZERO_UNDEF : Rules {
  widen type1 to wider(G_CTLZ, 1, type1) if !takes(G_CTLZ, 1, type1);
}
def G_CTTZ_ZERO_UNDEF : Rules {
  widen type1 to wider(G_CTTZ, 1, type1) if !takes(G_CTTZ, 1, type1);
}
def G_CTTZ : Rules {
  if !takes(G_CTPOP, 1, type1) {
    lower by_ctlz if takes(G_CTLZ, 1, type1);
    widen type1 to wider(G_CTLZ, 1, type1);
  }
}
def G_CTLZ, G_CTLZ_ZERO_UNDEF, G_CTTZ, G_CTTZ_ZERO_UNDEF, G_CTPOP : Lower;

def G_BSWAP, G_BITREVERSE : LanesOrSimd<0, type0, true> {
  widen type0 if opcode != G_BSWAP || width(wider(opcode, 0, type0)) % 8 == 0;
  narrow type0 to word if is_wide(type0) && (opcode != G_BSWAP || word.bits % 8 == 0);
  lower;
}
