// Default rules for floats: the machine, then a libcall, then a wider format, then integer operations.

defvar can(op: opcode, t: type) = legal(op, t) || has_libcall(op, t);
defvar Formats = [s32, s64, s128];
defvar wider_format = first(t in Formats if t.bits > type0.bits && can(opcode, t));

class FloatLanes<i: int, t: type> : Rules {
  lower by_single if t.element == bf16;
}
class Floats : FloatLanes<0, type0>, Reshape<opcode, 0, type0, width(type0) == 16>, Scalarize<type0>;

class CallOrPromote : Rules {
  libcall if has_libcall(opcode, type0);
  widen type0 to wider_format if type0.is_scalar;
}

def G_FCONSTANT, G_FMAD : Lower;
def G_FNEG, G_FABS, G_FCOPYSIGN : Reshape<opcode, 0, type0, false> {
  fewer type0 to type0.element if type0.is_fixed && !takes(G_AND, 0, type0);
  lower;
}

def G_FSUB : Rules {
  lower if legal(G_FADD, type0);
}
def G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FSQRT, G_FPOW, G_FATAN2, G_FEXP, G_FEXP2, G_FEXP10, G_FLOG, G_FLOG2, G_FLOG10,
    G_FSIN, G_FCOS, G_FTAN, G_FASIN, G_FACOS, G_FATAN, G_FSINH, G_FCOSH, G_FTANH : Floats, CallOrPromote {
  unsupported "neither the machine nor its runtime computes it";
}

def G_FMA : Floats {
  libcall if has_libcall(opcode, type0);
  unsupported "neither the machine nor its runtime computes it" if type0.bits > 64;
  lower;
}
def G_FREM, G_FSINCOS, G_FMODF : Floats, CallOrPromote, Lower;
def G_FCANONICALIZE : FloatLanes<0, type0>, LanesOrSimd<0, type0, false>, Lower;

//===--- Strict operations ---===//
//
// They follow the rounding mode and raise exactly their own exceptions. So one becomes a strict instruction, a libcall,
// or one ordinary instruction that volatile accesses pin in place, and never a longer sequence of ordinary ones.

defvar Strict = [G_STRICT_FADD, G_STRICT_FSUB, G_STRICT_FMUL, G_STRICT_FDIV, G_STRICT_FREM, G_STRICT_FMA, G_STRICT_FSQRT];
defvar relaxed = if opcode == G_STRICT_FADD then G_FADD else if opcode == G_STRICT_FSUB then G_FSUB
                 else if opcode == G_STRICT_FMUL then G_FMUL else if opcode == G_STRICT_FDIV then G_FDIV
                 else if opcode == G_STRICT_FREM then G_FREM else if opcode == G_STRICT_FMA then G_FMA else G_FSQRT;

defvar converts_strictly(op: opcode, to: type, from: type) = (has_stack && selects(op, to, from)) || has_libcall(op, to, from);
defvar promotes_strictly(t: type) =
  type0 == s16 && converts_strictly(G_FPEXT, s32, s16) && converts_strictly(G_FPTRUNC, s16, t)
  && (t == s32 || converts_strictly(G_FPEXT, t, s32));

def Strict, G_STRICT_FLDEXP : Rules {
  lower if !is_on("Machine.has_fp_environment");
  unsupported "no strict operation converts a bf16" if type0.element == bf16;
}
def Strict : Rules {
  lower if opcode == G_STRICT_FSUB && selects(G_STRICT_FADD, type0);
  lower if has_stack && !type0.is_scalable && selects(relaxed, type0);
}
def Strict : Reshape<opcode, 0, type0, false>, Scalarize<type0> {
  libcall if has_libcall(opcode, type0);
  widen type0 to s32 if opcode != G_STRICT_FMA && promotes_strictly(s32);
  widen type0 to s64 if opcode == G_STRICT_FMA && promotes_strictly(s64);
}

//===--- Rounding ---===//

// A few operations on whole vectors are quicker than a loop.
def G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT, G_INTRINSIC_ROUND, G_INTRINSIC_ROUNDEVEN, G_INTRINSIC_TRUNC : Rules {
  lower if type0.is_scalable && type0.element != bf16 && takes(G_ICMP, 1, type0);
}
def G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT, G_INTRINSIC_ROUND, G_INTRINSIC_ROUNDEVEN, G_INTRINSIC_TRUNC : Floats {
  libcall if has_libcall(opcode, type0);
  widen type0 to s32 if type0 == s16 && can(opcode, s32);
}
def G_FRINT, G_FNEARBYINT, G_INTRINSIC_ROUNDEVEN : Rules {
  // A machine with the x87's format may add in that.
  lower by_addition if selects(G_FADD, type0) && takes(G_FCMP, 1, type0) && !takes(G_FADD, 0, s80);
}
def G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT, G_INTRINSIC_ROUND, G_INTRINSIC_ROUNDEVEN : Rules {
  lower by_trunc if legal(G_INTRINSIC_TRUNC, type0);
  lower;
}
def G_INTRINSIC_TRUNC : Lower;

//===--- Comparisons ---===//

def G_FCMP : Rules {
  lower by_predicates if legal(opcode, type0, type1);
}
def G_FCMP : FloatLanes<1, type1>, FitType0, Reshape<opcode, 1, type1, width(type1) == 16>, Scalarize<type1> {
  libcall if has_libcall(opcode, type0, type1);
  widen type1 if type1.bits == 16;
  lower;
}
def G_IS_FPCLASS : FitType0, LanesOrSimd<1, type1, false>, Lower;

defvar MinMax = [G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE, G_FMINIMUM, G_FMAXIMUM, G_FMINIMUMNUM, G_FMAXIMUMNUM];
def MinMax : Rules {
  lower if type0.is_scalable && takes(G_FCMP, 1, type0);
}
def MinMax : Floats {
  lower if takes(G_FCMP, 1, type0);
  libcall if has_libcall(opcode, type0);
  widen type0 to s32 if type0 == s16 && (takes(G_FCMP, 1, s32) || can(opcode, s32));
  lower;
}

//===--- Exponents ---===//

defvar c_int = first(t in [s16, s32] if has_libcall(opcode, type0, t));

def G_STRICT_FLDEXP : FitType1, Reshape<opcode, 0, type0, false>, Scalarize<type0> {
  lower if has_stack && !type0.is_scalable && selects(G_FLDEXP, type0, type1);
  libcall if has_libcall(opcode, type0, type1);
  widen type1 to c_int if type1.bits < c_int.bits;
  narrow type1 to c_int if type1.bits > c_int.bits;
  widen type0 to s32 if promotes_strictly(s32);
}
def Strict, G_STRICT_FLDEXP : Rules {
  unsupported "no instruction or libcall computes it with its rounding mode and exceptions";
}

def G_FLDEXP, G_FFREXP, G_FPOWI : FitType1, Floats {
  libcall if has_libcall(opcode, type0, type1);
  widen type1 to c_int if type1.bits < c_int.bits;
  narrow type1 to c_int if type1.bits > c_int.bits && opcode != G_FPOWI;
  widen type0 to s32 if type0 == s16 && (takes(opcode, 0, s32) || has_libcall(opcode, s32, s32));
  lower;
}

//===--- Conversions ---===//

def G_FPEXT : FloatLanes<1, type1>, Reshape<opcode, 0, type0, false>, Scalarize<type0> {
  libcall if has_libcall(opcode, type0, type1);
  widen type1 to first(t in Formats if t.bits > width(type1) && t.bits < width(type0)
                       && (legal(opcode, type1.with_element(t), type1) || has_libcall(opcode, t, type1)));
  lower;
}
def G_FPTRUNC, G_INTRINSIC_FPTRUNC_ROUND : FloatLanes<0, type0>, Reshape<opcode, 1, type1, false>, Scalarize<type0> {
  libcall if has_libcall(opcode, type0, type1);
  lower;
}

defvar signed_form = if opcode == G_FPTOUI then G_FPTOSI else if opcode == G_UITOFP then G_SITOFP else opcode;
defvar converts(to: type, from: type) = legal(opcode, to, from) || legal(signed_form, to, from);
defvar converts_to = first(t in Ascending if t.bits > width(type0) && converts(type0.with_element(t), type1));
defvar converts_from = first(t in Ascending if t.bits > width(type1) && converts(type0, type1.with_element(t)));
defvar has_single = takes(G_FPEXT, 0, s32) || has_libcall(G_FPEXT, s32, s16);

def G_FPTOSI, G_FPTOUI, G_LROUND, G_LLROUND, G_INTRINSIC_LRINT, G_INTRINSIC_LLRINT : FloatLanes<1, type1> {
  widen type0 to converts_to;
  widen type1 to converts_from if type0.is_vector && width(type1) >= 16;
}
def G_FPTOSI, G_FPTOUI : Rules {
  narrow type0 to s32 if width(type1) == 16 && width(type0) > 32 && type0.is_scalar;
}
def G_FPTOUI : Rules {
  lower by_signed if legal(G_FPTOSI, type0, type1);
}
def G_FPTOSI, G_FPTOUI, G_LROUND, G_LLROUND, G_INTRINSIC_LRINT, G_INTRINSIC_LLRINT
  : Reshape<opcode, 1, type1, false>, Scalarize<type0> {
  widen type1 to s32 if type1 == s16 && has_single;
  libcall if has_libcall(opcode, type0, type1);
  widen type0 to first(t in Ascending if t.bits > type0.bits && has_libcall(opcode, t, type1));
  lower;
}

def G_FPTOSI_SAT, G_FPTOUI_SAT : FloatLanes<1, type1> {
  widen type0 to up0;
}
def G_FPTOSI_SAT, G_FPTOUI_SAT : Reshape<opcode, 1, type1, false>, Scalarize<type0> {
  widen type1 to s32 if type1 == s16 && has_single && !takes(G_FCMP, 1, s16);
  lower;
}

def G_SITOFP, G_UITOFP : FloatLanes<0, type0> {
  widen type1 to converts_from;
}
def G_UITOFP : Rules {
  lower by_signed if legal(G_SITOFP, type0, type1);
}
def G_SITOFP, G_UITOFP : Reshape<opcode, 0, type0, false>, Scalarize<type0> {
  libcall if has_libcall(opcode, type0, type1);
  widen type1 to first(t in Ascending if t.bits > type1.bits && has_libcall(opcode, type0, t));
  widen type0 to s32 if type0 == s16 && has_single && type1.bits <= 64;
  lower;
}

def G_GET_FPENV, G_SET_FPENV, G_RESET_FPENV, G_GET_FPMODE, G_SET_FPMODE, G_RESET_FPMODE : Rules {
  libcall if has_libcall(opcode);
  unsupported "the runtime has no C library to reach the floating-point environment";
}
