// Vectors, which fill an `xmm`, `ymm` or `zmm` register.

defvar has_lanes(t: type) = t.is_fixed && t.element in [s8, s16, s32, s64];
defvar in_register(t: type) = !SoftFloat && has_lanes(t)
  && ((t.bits == 128 && (SSE2 || (SSE && t.element == s32))) || (t.bits == 256 && AVX) || (t.bits == 512 && AVX512F));

defvar of_floats(t: type) = in_register(t) && t.element in [s32, s64];
defvar of_integers(t: type) = in_register(t) && SSE2
  && (t.bits == 128 || (t.bits == 256 && AVX2) || (t.bits == 512 && (AVX512BW || t.element.bits >= 32)));
// For an instruction that came with AVX-512.
defvar of_evex(t: type) = in_register(t) && AVX512F && (t.bits == 512 || AVX512VL);

//===--- Moving ---===//

def G_IMPLICIT_DEF, G_FREEZE, G_PHI, G_CONSTANT_FOLD_BARRIER, G_AND, G_OR, G_XOR : Rules {
  legal if in_register(type0) && (SSE2 || !(opcode in [G_AND, G_OR, G_XOR]));
}
def G_LOAD, G_STORE : Rules {
  legal if in_register(type0) && type1 in Pointers && mem.type.is_vector && mem.bits == type0.bits && !mem.atomic;
}

// A vector that no register holds is a row of registers, as a wide scalar is.
defvar is_row(t: type) = t.is_fixed && is_pow2(t.bits) && t.bits <= 512;
defvar is_part(part: type, whole: type) = in_register(part) && is_row(whole) && part.element == whole.element;

def G_CONCAT_VECTORS : Rules {
  legal if is_part(type1, type0) && (type0.bits == 256 || AVX);
}
def G_UNMERGE_VALUES : Rules {
  legal if is_part(type0, type1);
}
def G_INSERT : Rules {
  legal if in_register(type0) && is_part(type1, type0) && type1 != type0 && imm(2) % type1.bits == 0;
}
def G_EXTRACT : Rules {
  legal if in_register(type1) && is_part(type0, type1) && type1 != type0 && imm(1) % type0.bits == 0;
}

// LLVM's selector takes nothing that moves a lane or changes the type of a vector. Hooks do what they can in registers,
// and the rest goes through memory.
defvar lanes_need_memory = LlvmSelector || !SSE41;

def G_BUILD_VECTOR : Rules {
  legal if in_register(type0) && type1 in Words && !lanes_need_memory;
  legal if is_row(type0) && type1 in Pointers;
  custom join_lanes if in_register(type0);
  // Before SSE2 a call passes these in `xmm`, though nothing computes with them there.
  legal if has_lanes(type0) && type0.bits == 128 && uses_xmm;
}
def G_UNMERGE_VALUES : Rules {
  custom cut_lanes if in_register(type1) && type0 == type1.element && lanes_need_memory;
  legal if is_row(type1) && type0 == type1.element && type0.bits >= 8;
}
def G_EXTRACT_VECTOR_ELT : Rules {
  lower through_memory if in_register(type1) && lanes_need_memory && !is_const(1);
}
def G_INSERT_VECTOR_ELT : Rules {
  lower through_memory if in_register(type0) && lanes_need_memory && !is_const(2);
}
def G_BITCAST : Rules {
  if in_register(type0) && in_register(type1) {
    legal if !LlvmSelector;
    custom retype;
  }
}

// A vector of four lanes or more that is shorter than a register can stay in the low part of one.
defvar is_short(t: type) = LlvmSelector && in_sse(t.with_lanes(128 / t.width)) && t.is_fixed && t.lanes >= 4 && t.bits in [32, word.bits];
defvar is_sse_row(t: type) = is_row(t) && t.bits >= 128 && in_sse(t.with_lanes(128 / t.width));
// A hook can wait for an operand that can be put together from registers.
defvar is_whole_row(t: type) = is_sse_row(t) && (t.bits <= 256 || AVX);

def G_LOAD, G_STORE : Rules {
  custom access_short if is_short(type0) && type1 in Pointers && mem.bits == type0.bits && !mem.atomic;
}
def G_UNMERGE_VALUES : Rules {
  custom cut_short if is_short(type0) && type1.is_fixed && type1.bits == 128 && type1.element == type0.element;
}
def G_FPEXT, G_FPTRUNC : Rules {
  custom convert_halves for [(v4s32, v4s16), (v4s16, v4s32)] if LlvmSelector && F16C && !is_soft;
}
def G_SHUFFLE_VECTOR : Rules {
  custom shuffle if LlvmSelector && in_sse(type0) && type0.bits == 128 && type1 == type0;
}

//===--- Integers ---===//

defvar lane = type0.element;

def G_ADD, G_SUB : Rules {
  legal if of_integers(type0);
}
def G_UADDSAT, G_SADDSAT, G_USUBSAT, G_SSUBSAT, G_UAVGCEIL : Rules {
  legal if of_integers(type0) && lane in [s8, s16];
}
def G_MUL : Rules {
  legal if of_integers(type0) && (lane == s16 || (lane == s32 && SSE41) || (lane == s64 && AVX512DQ && of_evex(type0)));
  legal if LlvmSelector && in_sse(type0);
}
def G_UMULH, G_SMULH : Rules {
  legal if of_integers(type0) && lane == s16;
}
def G_SMIN, G_SMAX, G_UMIN, G_UMAX : Rules {
  defvar oldest = if opcode in [G_SMIN, G_SMAX] then s16 else s8;
  legal if of_integers(type0) && (if lane == s64 then of_evex(type0) else SSE41 || lane == oldest);
}
def G_ABS : Rules {
  legal if of_integers(type0) && (if lane == s64 then of_evex(type0) else SSSE3);
}

class OnEvex<has: bool> : Rules {
  legal if has && type0 == type1 && of_evex(type0) && of_evex(type1) && lane in [s32, s64];
}
def G_ROTL, G_ROTR : OnEvex<true>;
def G_CTLZ : OnEvex<AVX512CD>;
def G_CTPOP : OnEvex<AVX512POPCNT>;

def G_ZEXT, G_SEXT : Rules {
  legal if of_integers(type0) && in_register(type1) && type0.bits == 2 * type1.bits;
}
def G_ANYEXT : Rules {
  lower if legal(G_ZEXT, type0, type1) && selects(G_ZEXT, type0, type1) && type0.is_vector;
}
def G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  custom extend if LlvmSelector && is_sse_row(type0) && (is_short(type1) || is_whole_row(type1));
}
def G_TRUNC : Rules {
  custom truncate if LlvmSelector && is_sse_row(type0) && is_whole_row(type1);
}

//===--- Floats ---===//

def G_FADD, G_FSUB, G_FMUL, G_FDIV, G_FSQRT : Rules {
  legal if of_floats(type0);
}
def G_FMA : Rules {
  legal if of_floats(type0) && FMA;
}
def G_FPEXT : Rules {
  legal if of_floats(type0) && of_floats(type1) && lane == s64 && type1.element == s32;
}
def G_SITOFP, G_UITOFP : Rules {
  if type0 == type1 && of_floats(type0) && of_floats(type1) && SSE2 {
    legal if lane == s32 && (opcode == G_SITOFP || of_evex(type0));
    legal if lane == s64 && AVX512DQ && of_evex(type0);
  }
}

//===--- What LLVM's selector does not take ---===//

// These are preselected, some as sequences.
if LlvmSelector && in_sse(type1) && type0.is_fixed {
  def G_ICMP : Rules {
    if type1.width < 64 || SSE42 {
      widen type0 to type1 if type0.width < type1.width;
      legal if in_sse(type0) && type0 == type1 && imm(0) in [icmp_eq, icmp_sgt];
    }
  }
  def G_FCMP : Rules {
    if type1.width >= 32 {
      widen type0 to type1 if type0.width < type1.width;
      legal if in_sse(type0) && type0 == type1 && imm(0) in Comparisons;
    }
  }
  def G_SHL, G_LSHR, G_ASHR : Rules {
    legal if in_sse(type0) && type0 == type1;
  }
  def G_FPTOSI : Rules {
    legal if in_sse(type0) && type0 == type1 && type0.width == 32 && type1.width == 32;
  }
}
def G_FFLOOR, G_FCEIL, G_FRINT, G_FNEARBYINT, G_INTRINSIC_TRUNC, G_INTRINSIC_ROUNDEVEN : Rules {
  legal if of_floats(type0) && SSE41 && (in_sse(type0) || !LlvmSelector);
}

if !LlvmSelector {
  def G_ICMP : Rules {
    legal if type0 == type1 && of_integers(type0) && of_integers(type1) && type1.bits < 512 && (AVX || lane != s64);
  }
  def G_FCMP : Rules {
    legal if type0 == type1 && of_floats(type0) && of_floats(type1) && type1.bits < 512 && SSE2;
  }
  def G_SHL, G_LSHR, G_ASHR : Rules {
    if type0 == type1 && of_integers(type0) && of_integers(type1) {
      legal if AVX2 && (lane == s32 || (lane == s64 && opcode != G_ASHR));
      legal if of_evex(type0) && (lane == s64 || (lane == s16 && AVX512BW));
    }
  }
  def G_FPTOSI : Rules {
    legal if type0 == type1 && of_floats(type0) && of_floats(type1) && SSE2 && lane == s32;
  }
  def G_FPTRUNC : Rules {
    legal if of_floats(type0) && of_floats(type1) && lane == s32 && type1.element == s64;
  }
}
