// Values that are only moved, casts, and vectors.

def G_CONSTANT : Rules {
  legal if type0 in [s1, s16, s32, s64] || is_plain_pointer(type0);
}
def G_FCONSTANT : Rules {
  legal for [s16, s32, s64];
}
def G_IMPLICIT_DEF, G_FREEZE : Rules {
  legal if type0 in [s1, s16] || has_class(type0);
}
def G_IMPLICIT_DEF : Rules {
  fewer type0 to type0.element if type0.is_fixed && type0.element.bits < 16;
}
def G_PHI : Rules {
  legal if type0 in [s1, s16, s32, s64, s128, s(256), v2s16, v4s16] || is_plain_pointer(type0);
  legal if type0.element in [s32, s64] && type0.is_vector && has_class(type0);
}
def G_CONSTANT_FOLD_BARRIER : Rules {
  lower;
}
def G_SELECT : Rules {
  legal if (type0 in [s16, s32, s64, v2s16, v4s16, v2s32] || is_plain_pointer(type0)) && type1 in [s1, s32];
  fewer type0 to type0.element if type1.is_fixed;
}
def G_BRCOND : Rules {
  legal for [s1, s32];
}

// Lanes narrower than a register travel in pairs, or each in its own.
def G_IMPLICIT_DEF, G_FREEZE, G_PHI, G_SELECT : Rules {
  if type0.is_fixed && type0.element == s16 && type0.lanes % 2 == 1 && opcode != G_IMPLICIT_DEF {
    more type0 to type0.with_lanes(type0.lanes + 1);
  }
}
def G_FREEZE, G_PHI, G_SELECT : Rules {
  bitcast type0 to words(type0) if type0.is_fixed && type0.element == s8 && type0.bits % 32 == 0;
}

//===--- Casts ---===//

// A truncation only names the low part of its source.
def G_TRUNC : Rules {
  legal if type0.is_scalar && (type1 in [s16] || fills_registers(type1));
  legal for [(v2s16, v2s32)];
  // Such a vector stays only for a copy or a machine instruction to read.
  legal if type0.is_fixed && type0.element.bits < 16 && type1.element == s32 && has_class(type1);
}
def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  legal for [(s16, s1), (s32, s1), (s64, s1), (s32, s16), (s64, s16), (s64, s32)];
}
def G_SEXT_INREG : Rules {
  legal for [s32, s64];
}
def G_BITCAST : Rules {
  legal if has_class(type0) && has_class(type1);
}
def G_MERGE_VALUES, G_UNMERGE_VALUES, G_CONCAT_VECTORS : Rules {
  legal if fills_registers(type0) && fills_registers(type1);
}
def G_UNMERGE_VALUES : Rules {
  custom split_words if type0 == s16 && type1.is_fixed && type1.element == s16 && type1.lanes % 2 == 0;
  lower if type1.is_pointer && type0.is_scalar;
}

//===--- Vectors ---===//

def G_BUILD_VECTOR : Rules {
  legal if type1.bits % 32 == 0 && fills_registers(type0);
  legal for [(v2s16, s16)] if Packed;
  fewer type0 to v2s16 if type1 == s16 && type0.lanes > 2 && type0.lanes % 2 == 0;
  custom pack_words if type1.bits < 32 && has_class(type0);
  custom truncate_words if type1.bits < 16 && type0.lanes in Tuples;
}
def G_BUILD_VECTOR_TRUNC : Rules {
  legal for [(v2s16, s32)] if Packed;
}

// The hardware indexes a tuple of registers. A constant index needs no instruction.
class Indexed<i: int, vector: type, index_is_const: bool> : Rules {
  lower if index_is_const;
  if fills_tuple(vector) && vector.is_fixed {
    legal if vector.element in [s32, s64] && type2 == s32;
    widen type2 to s32 if type2.bits < 32;
    narrow type2 to s32 if type2.bits > 32;
    bitcast vector to vector.with_element(s(vector.element.bits)) if vector.element.is_pointer;
    bitcast vector to words(vector) if vector.bits > 32 && vector.element.bits in [8, 16, 128, 256];
  }
  // Selects are far quicker than scratch memory.
  lower if vector.lanes <= 16;
}
def G_EXTRACT_VECTOR_ELT : Indexed<1, type1, is_const(1)>;
def G_INSERT_VECTOR_ELT : Indexed<0, type0, is_const(2)>;
def G_SHUFFLE_VECTOR : Rules {
  lower;
}
