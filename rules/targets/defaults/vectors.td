// Default rules for operations that move lanes or combine them.

def G_BUILD_VECTOR, G_CONCAT_VECTORS : AsIntegers<0, type0> {
  fewer type0 if !takes(opcode, 0, type0) && shorter(opcode, 0, type0).lanes > type1.lanes;
}
def G_BUILD_VECTOR : Rules {
  lower through_memory if needs_memory(type0, G_INSERT_VECTOR_ELT, 0);
}
def G_BUILD_VECTOR, G_CONCAT_VECTORS, G_BUILD_VECTOR_TRUNC, G_STEP_VECTOR, G_EXTRACT_SUBVECTOR, G_INSERT_SUBVECTOR, G_VECTOR_COMPRESS : Lower;

def G_SPLAT_VECTOR : AsIntegers<0, type0>, FitType1 {
  fewer type0 to type0.with_lanes(1 << cttz(type0.lanes)) if type0.is_scalable && !is_pow2(type0.lanes);
  fewer type0 if type0.is_scalable && !takes(opcode, 0, type0);
  widen type0 if type0.is_scalable && !takes(opcode, 0, type0);
  lower;
}

class OneLane<i: int, vector: type, index_is_const: bool> : Rules {
  if takes(opcode, i, vector) {
    widen type2 to first(t in Ascending if t.bits > type2.bits && handled(opcode, type0, type1, t))
      if !takes(opcode, 2, type2);
    narrow type2 to first(t in Descending if t.bits < type2.bits && t.bits > 1 && handled(opcode, type0, type1, t))
      if !takes(opcode, 2, type2);
  } else {
    bitcast vector to integers(vector) if has_pointers(vector) && has_near(opcode, i, integers(vector));
    widen vector to wider(opcode, i, vector);
    fewer vector to shorter(opcode, i, vector) if index_is_const;
  }
  // A select for each lane is shorter than a trip through memory only for a few lanes.
  lower through_memory if !index_is_const && has_stack && vector.lanes > 4 && vector.is_fixed;
  lower;
}
// That is how IR makes a scalable splat.
def G_EXTRACT_VECTOR_ELT : Rules {
  lower (G_INSERT_VECTOR_ELT(_, lane, 0), 0) => lane if type1.is_scalable && lane.type == type0;
}
def G_EXTRACT_VECTOR_ELT : OneLane<1, type1, is_const(1)>;
def G_INSERT_VECTOR_ELT : OneLane<0, type0, is_const(2)>;

def G_SHUFFLE_VECTOR : Rules {
  bitcast type0 to integers(type0) if has_pointers(type0) && type0.is_vector && has_near(opcode, 0, integers(type0));
  if type0.is_fixed && type1.is_fixed && type0 != type1 {
    more type0 to type1 if type0.lanes < type1.lanes && takes(opcode, 0, type1);
    more type1 to type0 if type1.lanes < type0.lanes && takes(opcode, 0, type0);
    fewer type0 if !takes(opcode, 0, type0);
    lower;
  }
}
def G_SHUFFLE_VECTOR : Reshape<opcode, 0, type0, true>, Lower;

def G_VECREDUCE_ADD, G_VECREDUCE_MUL, G_VECREDUCE_AND, G_VECREDUCE_OR, G_VECREDUCE_XOR,
    G_VECREDUCE_SMAX, G_VECREDUCE_SMIN, G_VECREDUCE_UMAX, G_VECREDUCE_UMIN : Reshape<opcode, 1, type1, true> {
  fewer type1 to shorter(G_ADD, 0, type1);
  lower;
}
def G_VECREDUCE_FADD, G_VECREDUCE_FMUL, G_VECREDUCE_FMAX, G_VECREDUCE_FMIN, G_VECREDUCE_FMAXIMUM, G_VECREDUCE_FMINIMUM
  : Reshape<opcode, 1, type1, false> {
  fewer type1 to shorter(G_FADD, 0, type1);
  lower;
}
def G_VECREDUCE_SEQ_FADD, G_VECREDUCE_SEQ_FMUL : Reshape<opcode, 2, type2, false>, Lower;
