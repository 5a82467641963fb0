// The calling convention and the runtime of AArch64: AAPCS64, and where Darwin departs from it.

// Darwin has no `sincos`, and keeps `exp10` under a reserved name.
def : Runtime<integers = [64, 128], floats = [16, 32, 64, 128], long_double = if Darwin || Windows then 64 else 128,
              libm = true, libc = true, atomics = [8, 16, 32, 64, 128],
              missing = if Darwin || Windows then ["sincos", "sincosf", "sincosf128"] else [],
              renamed = if Darwin then [("exp10", "__exp10"), ("exp10f", "__exp10f")] else []>;

defvar IntegerRegisters = [(s32, "w0 w1 w2 w3 w4 w5 w6 w7"), (s64, "x0 x1 x2 x3 x4 x5 x6 x7")];
defvar Halves  = "h0 h1 h2 h3 h4 h5 h6 h7";
defvar Singles = "s0 s1 s2 s3 s4 s5 s6 s7";
defvar Doubles = "d0 d1 d2 d3 d4 d5 d6 d7";
defvar Quads   = "q0 q1 q2 q3 q4 q5 q6 q7";
// Without NEON, a row with no registers sends vectors to the integer ones.
defvar FloatRegisters = (if FP then [(s16, Halves), (s32, Singles), (s64, Doubles), (s128, Quads)] else [])
                      + (if Neon then [(v(8, s8), Doubles), (v(16, s8), Quads)] else [(v(16, s8), "")]);
defvar Preserved = if Darwin then "csr_darwin_aarch64_aapcs" else "csr_aarch64_aapcs";

def : Abi<
  integer_arguments = IntegerRegisters,
  integer_results = IntegerRegisters,
  float_arguments = FloatRegisters,
  float_results = FloatRegisters,
  floats_in_integers = !FP,
  even_pairs = !Darwin,
  largest_direct = 128,
  result_pointer = "x8",
  extend_to = if Darwin then 32 else 0,
  stack_align = 16,
  setup = "ADJCALLSTACKDOWN {size}, 0, implicit-def $sp, implicit $sp",
  call = "BL {callee}, " + Preserved + ", implicit-def $lr, implicit $sp",
  tail_call = "TCRETURNdi {callee}, 0, " + Preserved + ", implicit $sp",
  destroy = "ADJCALLSTACKUP {size}, 0, implicit-def $sp, implicit $sp",
  return = "RET_ReallyLR">;
