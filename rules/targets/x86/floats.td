// Scalar floats: in SSE where it has the format, and otherwise on the x87.

// The x87 computes at full width, and rounds to a single or a double only as it stores.
defvar is_short_on_x87(t: type) = LlvmSelector && t in X87Floats && t != s80;
def G_FCONSTANT, G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FSQRT, G_FABS : Rules {
  custom through_memory if is_short_on_x87(type0);
}
def G_FCMP : Rules {
  custom through_memory if type0 == s8 && is_short_on_x87(type1) && !(imm(0) in [fcmp_false, fcmp_true]);
}
def G_FPEXT, G_FPTRUNC : Rules {
  custom through_memory for X87Floats * X87Floats if LlvmSelector;
}

def G_FCONSTANT, G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FSQRT : Rules {
  legal for Floats;
}
def G_FABS : Rules {
  legal for X87Floats;
}
def G_FNEG : Rules {
  // LLVM's selector takes `fchs` only at full width.
  legal for if LlvmSelector then Extended else X87Floats;
}
def G_FCMP : Rules {
  lower if imm(0) in [fcmp_false, fcmp_true];
  legal for [s8] * Floats;
}

def G_FPEXT, G_FPTRUNC : Rules {
  legal for SseFloats * SseFloats + X87Floats * X87Floats;
  // LLVM's selector cannot move a value between SSE and the x87.
  legal for Floats * Floats if !LlvmSelector;
}

// The x87 converts integers as it loads and stores them. `G_FIST` rounds toward zero.
def G_FILD : Pseudo<1, 1, [Loads]> {
  semantics (address) => G_SITOFP(G_LOAD<mem.type>(address));
}
def G_FIST : Pseudo<0, 2, [Stores]> {
  semantics (x, address) => G_STORE(G_FPTOSI<mem.type>(x), address);
}

def G_SITOFP : Rules {
  legal for SseFloats * [s32, word];
  custom load_integer for X87Floats * [s16, s32, s64];
}
def G_FPTOSI : Rules {
  legal for [s32, word] * SseFloats;
  custom store_integer for [s16, s32, s64] * X87Floats;
}
def G_UITOFP : Rules {
  legal for SseFloats * [s32, word] if AVX512F;
}
def G_FPTOUI : Rules {
  legal for [s32, word] * SseFloats if AVX512F;
}

// LLVM's selector takes a select of a single or a double for one of integers, and cannot move it off the x87.
if LlvmSelector && type0 in X87Floats && type0 != s80 {
  def G_FMINNUM, G_FMAXNUM : Rules {
    libcall;
  }
  def G_FMINIMUM, G_FMAXIMUM, G_FMINIMUMNUM, G_FMAXIMUMNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE : Rules {
    unsupported "LLVM's selector cannot choose between two singles or doubles on the x87";
  }
}

// The floats that a preselected instruction can take. On i386, LLVM would load the double for one into an integer register.
defvar SelectedFloats = if LlvmSelector && !X64 && s64 in SseFloats then [s32] else SseFloats;
def G_FMA : Rules {
  legal for SelectedFloats if FMA;
}
def G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT, G_INTRINSIC_TRUNC, G_INTRINSIC_ROUNDEVEN : Rules {
  legal for SelectedFloats if SSE41;
}
def G_FPEXT, G_FPTRUNC : Rules {
  legal for [(s32, s16), (s16, s32)] if F16C && !is_soft;
}
def G_INTRINSIC_LRINT, G_INTRINSIC_LLRINT : Rules {
  // LLVM's selector takes neither.
  legal for [s32, word] * SseFloats if !LlvmSelector;
}

// These store and load the control word of the x87.
def G_FNSTCW16 : Pseudo<0, 1, [Stores, SideEffects]>;
def G_FLDCW16  : Pseudo<0, 1, [Loads, SideEffects]>;

def G_GET_ROUNDING : Rules {
  custom get_rounding if has_x87;
}
def G_SET_ROUNDING : Rules {
  custom set_rounding if has_x87;
}
