// The default rules. They apply after a target's own, and steer every type toward what those accept.
//
// They ask only about the target's own rules, never about each other. A change of type whose new type is `none`
// does not match, so `widen type0;` reads "widen if the target has this operation at a wider type".
//
// Nearly every question is `takes(op, i, t)`: can the target do `op` with the type `t` at index `i`? The others differ
// from it in one way each:
//
//   always_takes, takes_this    for any operands, or for those of this instruction, and not just for some
//   legal, accesses             with all the types, or the access, given; a libcall does not count
//   selects, selects_access     the same, and a hook does not count either
//   handled                     with all the types given; a lowering counts too

//===--- What the target has ---===//

defvar Ascending = widths;
defvar Descending = reversed(widths) + [s1];

defvar has_scalar(op: opcode) = widest(op) != none;

defvar is_wide(t: type) = t.is_scalar && t.bits > word.bits;
defvar adds(t: type) = t == word || (takes(adder, 0, t) && !is_wide(t));
// The next type above `t` that the target computes in.
defvar natural(t: type) =
  if adds(t) || is_wide(t) then none
  else if t.is_scalar && (wider(adder, 0, t) == none || is_wide(wider(adder, 0, t))) then word
  else wider(adder, 0, t);
defvar can_branch = (has_scalar(G_BRCOND) || takes(G_BRCOND, 0, s1)) && has_scalar(G_PHI);

defvar width(t: type) = t.element.bits;
defvar integers(t: type) = t.with_element(s(width(t)));
defvar has_pointers(t: type) = t.element.is_pointer;

defvar has_near(op: opcode, i: int, t: type) =
  takes(op, i, t) || shorter(op, i, t) != none || longer(op, i, t) != none || wider(op, i, t) != none;
defvar has_any(op: opcode, i: int, t: type) = takes(op, i, t) || wider(op, i, t) != none || narrower(op, i, t) != none;

// Whether a lowering should keep to vectors of this type, and not work on each lane.
defvar simd(t: type) = if t.is_scalable then has_near(G_ICMP, 1, t) else adds(t) && takes(G_ICMP, 1, t);

// The nearest width for one of two types at which the target handles the pair.
defvar up0 = first(t in Ascending if t.bits > width(type0) && handled(opcode, type0.with_element(t), type1));
defvar up1 = first(t in Ascending if t.bits > width(type1) && handled(opcode, type0, type1.with_element(t)));
defvar down0 = first(t in Descending if t.bits < width(type0) && handled(opcode, type0.with_element(t), type1));
defvar down1 = first(t in Descending if t.bits < width(type1) && handled(opcode, type0, type1.with_element(t)));

defvar moves_lanes_slowly = cost(G_BUILD_VECTOR) > cost(G_STORE);

//===--- Steps that many opcodes share ---===//

// Moves the vector at type index `i` toward a shape that `op` takes there.
class Reshape<op: opcode, i: int, t: type, may_widen: bool> : Rules {
  // Padding and widening move each lane. Where that is costly, a few lanes are better done one by one.
  if t.is_vector && !takes(op, i, t) && !(t.is_fixed && t.lanes < 4 && moves_lanes_slowly && shorter(op, i, t) == none) {
    defvar padded = t.with_lanes(next_pow2(t.lanes));
    defvar rounded = t.with_element(s(max(8, next_pow2(width(t)))));
    fewer t to shorter(op, i, t) if moves_lanes_slowly;
    more t to padded if t.is_fixed && padded != t && has_near(op, i, padded);
    fewer t to t.with_lanes(1 << cttz(t.lanes)) if t.is_scalable && padded != t;
    fewer t to shorter(op, i, t);
    widen t to wider(op, i, t) if may_widen;
    more t to longer(op, i, t) if t.is_fixed;
    widen t to rounded if may_widen && width(rounded) > width(t) && !has_pointers(t) && has_near(op, i, rounded);
  }
}

class Unroll<t: type> : Rules {
  fewer t to t.element if t.is_fixed;
}
class Scalarize<t: type> : Unroll<t> {
  lower by_lanes if t.is_scalable;
}

// For an operation that is only native or done lane by lane.
class Lanes<i: int, t: type> : Reshape<opcode, i, t, true>, Scalarize<t>;

// For an operation whose lowering also works on whole vectors. Only vectors for which it should are left.
class LanesOrSimd<i: int, t: type, may_widen: bool> : Reshape<opcode, i, t, may_widen> {
  if t.is_fixed && !simd(t) {
    more t to t.with_lanes(next_pow2(t.lanes)) if !is_pow2(t.lanes) && simd(t.with_lanes(next_pow2(t.lanes)));
    fewer t to shorter(G_ADD, 0, t) if simd(shorter(G_ADD, 0, t));
    fewer t to t.element;
  }
  lower by_lanes if t.is_scalable && !simd(t);
}

// Once the target takes one type, the other moves to a width that goes with it.
class FitType0 : Rules {
  if takes(opcode, 1, type1) {
    widen type0 to up0;
    narrow type0 to down0;
    widen type0 if !takes(opcode, 0, type0) && type0.is_scalar;
  }
}
class FitType1 : Rules {
  if takes(opcode, 0, type0) {
    // A pair that is handled, though not with these operands, moves only to one that is legal.
    widen type1 to up1 if !handled(opcode, type0, type1) || legal(opcode, type0, up1);
    narrow type1 to down1 if !handled(opcode, type0, type1) || legal(opcode, type0, down1);
    widen type1 if !takes(opcode, 1, type1) && type1.is_scalar;
    narrow type1 if !takes(opcode, 1, type1) && type1.is_scalar;
  }
}

// Words come before a wider register, which is likely a float's.
class Resize : Rules {
  if !takes(opcode, 0, type0) && type0.is_scalar {
    narrow type0 to word if is_wide(type0) && takes(opcode, 0, word);
    widen type0;
    narrow type0;
  }
}

// For an operation that the target lacks at every width, on the way to a lowering at the width of a register.
class ToRegisterWidth<t: type> : Rules {
  widen t to natural(t) if t.is_scalar;
  narrow t to word if is_wide(t);
}

class AsIntegers<i: int, t: type> : Rules {
  bitcast t to integers(t) if has_pointers(t) && !takes(opcode, i, t);
}

class Lower : Rules {
  lower;
}

include "defaults/containers.td"
include "defaults/packed.td"
include "defaults/values.td"
include "defaults/integers.td"
include "defaults/floats.td"
include "defaults/vectors.td"
include "defaults/memory.td"
include "defaults/lowerings.td"
include "defaults/combines.td"
