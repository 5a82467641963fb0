// Default rules for integers of one bit, and for vectors that lie packed in a scalar. They come before the rules
// that widen or take lanes apart.

//===--- One bit. Its numbers are 0 and 1, or with a sign 0 and -1. ---===//

defvar is_bit(t: type) = width(t) == 1 && !t.is_scalable;
fragment only_first(x, y) = G_AND(x, G_XOR(y, -1));

if is_bit(type0) {
  // A shift by more than zero is poison.
  def G_SHL, G_LSHR, G_ASHR, G_USHLSAT, G_SSHLSAT, G_ROTL, G_ROTR : Rules { lower (x, _) => x; }
  def G_FSHL : Rules { lower (x, _, _) => x; }
  def G_FSHR : Rules { lower (_, y, _) => y; }
  def G_ABS, G_BITREVERSE : Rules { lower (x) => x; }

  def G_ADD, G_SUB : Rules { lower (x, y) => G_XOR(x, y) if type0.is_vector; }
  def G_MUL, G_UMIN, G_SMAX : Rules { lower (x, y) => G_AND(x, y); }
  def G_UMAX, G_SMIN, G_UADDSAT, G_SADDSAT : Rules { lower (x, y) => G_OR(x, y); }
  def G_USUBSAT, G_SSUBSAT : Rules { lower (x, y) => only_first(x, y); }

  if type1 == type0 {
    def G_UADDO, G_SADDO : Rules { lower (x, y) => (G_XOR(x, y), G_AND(x, y)); }
    def G_USUBO, G_SSUBO : Rules { lower (x, y) => (G_XOR(x, y), only_first(y, x)); }
    def G_UMULO : Rules { lower (x, y) => (G_AND(x, y), 0); }
    def G_SMULO : Rules { lower (x, y) => { let both = G_AND(x, y); (both, both) }; }
    def G_CTPOP : Rules { lower (x) => x; }
    def G_CTLZ, G_CTTZ : Rules { lower (x) => G_XOR(x, -1); }
  }
}

// A scalar or a scalable addition is widened like any other, unless the machine has this `G_XOR`.
def G_ADD, G_SUB : Rules { lower if width(type0) == 1 && takes(G_XOR, 0, type0); }

// What a `lower` rule gets at this width.
foreach (operation, bitwise) = [(G_ADD, G_XOR), (G_SUB, G_XOR), (G_UAVGFLOOR, G_AND), (G_UAVGCEIL, G_OR),
                                (G_SAVGFLOOR, G_OR), (G_SAVGCEIL, G_AND)] in {
  lowering operation(x, y) => bitwise(x, y) if x.width == 1;
}

//===--- Packed lanes. One operation on the scalar does them all. ---===//

defvar is_short_row(t: type) = t.is_fixed && !has_pointers(t) && t.element != bf16 && width(t) < word.bits;
defvar lacks_vector(op: opcode, i: int, t: type) = is_short_row(t) && !takes(op, i, t);
defvar all_bits = s(type0.bits);

def G_AND, G_OR, G_XOR : Rules {
  bitcast type0 to all_bits if lacks_vector(opcode, 0, type0) && is_packed(0) && (is_packed(1) || is_const(1));
}
def G_FREEZE : Rules {
  bitcast type0 to all_bits if lacks_vector(opcode, 0, type0) && is_packed(0);
}
def G_SELECT : Rules {
  lower if is_bit(type0) && type1 == type0 && lacks_vector(opcode, 0, type0) && is_packed(0) && is_packed(1) && is_packed(2);
}
def G_VECREDUCE_ADD, G_VECREDUCE_MUL, G_VECREDUCE_AND, G_VECREDUCE_OR, G_VECREDUCE_XOR,
    G_VECREDUCE_SMAX, G_VECREDUCE_SMIN, G_VECREDUCE_UMAX, G_VECREDUCE_UMIN : Rules {
  lower if is_bit(type1) && is_packed(0);
}
