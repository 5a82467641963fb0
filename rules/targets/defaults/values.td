// Default rules for values that are only moved, for casts, and for control.

def G_ASSERT_SEXT, G_ASSERT_ZEXT, G_ASSERT_ALIGN : Rules {
  legal if type0.is_pointer || adds(type0);
  lower;
}

// Whether `s1` is a flag that only a comparison or a carry sets.
defvar only_computes_flags = takes(G_BRCOND, 0, s1) && !takes(G_TRUNC, 0, s1);

def G_CONSTANT : Rules {
  lower as_flag if type0 == s1 && only_computes_flags;
}
def G_IMPLICIT_DEF : Rules {
  lower if type0 == s1 && only_computes_flags;
}
def G_CONSTANT : AsIntegers<0, type0>, Resize;
def G_IMPLICIT_DEF, G_FREEZE, G_PHI : Reshape<opcode, 0, type0, true>, Unroll<type0>, AsIntegers<0, type0>, Resize;
// The target may keep only some wide values whole, such as its floats.
def G_PHI : Rules {
  narrow type0 to word if is_wide(type0);
}
def G_FREEZE : ToRegisterWidth<type0>, Lower;
def G_IMPLICIT_DEF : Rules {
  lower if type0.is_scalar && has_scalar(G_CONSTANT);
}
def G_CONSTANT_FOLD_BARRIER : Reshape<opcode, 0, type0, true>, Unroll<type0>, Resize, Lower;

def G_SELECT : FitType1, Reshape<opcode, 0, type0, true> {
  lower if type0.is_vector && takes(G_AND, 0, integers(type0));
}
// Masks take four instructions for each part, and one branch serves all parts.
def G_SELECT : Reshape<G_AND, 0, type0, true>, Scalarize<type0> {
  lower by_branch if !has_scalar(G_SELECT) && can_branch && !type0.is_vector && !takes(opcode, 0, type0)
                  && cost(G_BRCOND) <= 4 * div_ceil(type0.bits, word.bits) * cost(G_AND);
}
def G_SELECT : AsIntegers<0, type0>, Resize, Lower;

//===--- Casts, merges and unmerges that did not fold away ---===//

defvar extends_to = first(t in Ascending if t.bits > type0.bits && legal(opcode, t, type1) && legal(G_TRUNC, type0, t));
defvar extends_by = first(t in Ascending if t.bits > type1.bits && t.bits < type0.bits
                          && legal(opcode, t, type1) && legal(opcode, type0, t));

// Whether `s1` is a flag that no instruction moves to a register.
defvar only_tests_flags = takes(G_BRCOND, 0, s1) && !takes(G_ANYEXT, 1, s1) && !takes(G_ZEXT, 1, s1) && can_branch;

def G_ZEXT, G_SEXT : Rules {
  lower if legal(G_ANYEXT, type0, type1) && !is_wide(type0);
}
def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  if type0.is_vector {
    lower if width(type1) == 1 && takes(G_SELECT, 1, type1);
    lower if opcode == G_ANYEXT && legal(G_ZEXT, type0, type1);
    fewer type0 to shorter(G_AND, 0, type0) if !takes(G_AND, 0, type0);
    fewer type0 to type0.element if type0.is_fixed;
  } else {
    narrow type0 to word if is_wide(type0);
    widen type0 to extends_to;
    widen type1 to extends_by;
    lower if opcode == G_ANYEXT && legal(G_ZEXT, type0, type1);
    widen type0 to natural(type0) if opcode != G_ANYEXT && legal(G_TRUNC, type0, natural(type0));
    if type1 == s1 && adds(type0) {
      lower if opcode == G_SEXT && legal(G_ZEXT, type0, s1);
      if only_tests_flags {
        lower as_flag if legal(G_SELECT, type0, s1);
        lower by_branch;
      }
    }
  }
}

def G_TRUNC : Rules {
  if type0.is_vector {
    lower if width(type0) == 1 && legal(G_ICMP, type0, type1);
    fewer type1 to shorter(G_AND, 0, type1) if !takes(G_AND, 0, type1);
    fewer type0 to type0.element if type0.is_fixed;
  } else {
    narrow type1 to word if is_wide(type1);
    widen type1 to up1 if legal(G_ANYEXT, up1, type1);
    lower as_flag if type0 == s1 && adds(type1) && only_computes_flags;
  }
}

def G_MERGE_VALUES : Rules {
  lower if type0.bits <= word.bits;
  narrow type0 to word if type1.bits != word.bits && type0.is_scalar;
  widen type1 to first(t in Ascending if t.bits > type1.bits && t.bits < type0.bits && legal(opcode, type0, t));
}

// Whether lanes can only get in and out of a vector through memory. `op` would move one of them.
defvar needs_memory(t: type, op: opcode, i: int) =
  t.is_fixed && has_stack && width(t) % 8 == 0 && takes(G_LOAD, 0, t) && takes(G_STORE, 0, t) && !takes(op, i, t)
  && !takes(G_BITCAST, 0, s(t.bits)) && !takes(G_BITCAST, 0, t);

def G_UNMERGE_VALUES : Rules {
  if type1.is_vector {
    fewer type1 if !takes(opcode, 1, type1) && shorter(opcode, 1, type1).bits > type0.bits;
    lower through_memory if type0.element == type1.element && needs_memory(type1, G_EXTRACT_VECTOR_ELT, 1) && !takes(opcode, 1, type1);
    lower;
  }
  lower if type1.bits <= word.bits;
  narrow type1 to word if type0.bits != word.bits && type1.is_scalar;
}

def G_BITCAST : Rules {
  fewer type0 if type1.is_vector && !takes(opcode, 0, type0);
  lower;
}
def G_EXTRACT, G_INSERT : Lower;

//===--- Control and the machine ---===//

def G_BR, G_BRINDIRECT, G_INVOKE_REGION_START, G_TRAP, G_DEBUGTRAP, G_UBSANTRAP, G_FENCE : Rules {
  legal;
}
def G_BRCOND : Resize {
  narrow type0 to s1 if takes(opcode, 0, s1);
}
def G_BRJT : FitType1, Lower;
def G_READCYCLECOUNTER, G_READSTEADYCOUNTER, G_GET_ROUNDING, G_SET_ROUNDING : Rules {
  widen type0;
}
// Zero is the reading only of a counter that the target does not support.
def G_READCYCLECOUNTER, G_READSTEADYCOUNTER : Rules {
  unsupported "the machine has this counter only in fewer bits" if narrower(opcode, 0, type0) != none;
  lower;
}
def G_GET_ROUNDING, G_SET_ROUNDING : Rules {
  unsupported "only the target can say where its rounding mode is kept";
}
def G_VSCALE : Rules {
  lower (factor) => G_TRUNC(G_VSCALE<word>(factor)) if type0.bits < word.bits && legal(opcode, word);
  unsupported "only the target can say how long its vectors are";
}
def G_READ_REGISTER, G_WRITE_REGISTER, G_PREFETCH : Lower;

def "llvm.masked.*", "llvm.memset.inline", "llvm.threadlocal.address", "llvm.stackguard" : Lower;
def "llvm.vp.*", "llvm.vector.*", "llvm.get.active.lane.mask", "llvm.clmul", "llvm.experimental.vp.*",
    "llvm.experimental.constrained.*", "llvm.experimental.cttz.elts",
    "llvm.experimental.get.vector.length", "llvm.experimental.vector.partial.reduce.add" : Lower;

// Whether an intrinsic can be selected is for the target to say.
def G_INTRINSIC, G_INTRINSIC_W_SIDE_EFFECTS, G_INTRINSIC_CONVERGENT, G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS : Rules {
  legal;
}
