// The calling conventions of x86, and the libcalls of its platforms.

// No runtime does with the 80-bit type what the x87 does itself.
defvar ByX87 = ["__addxf3", "__subxf3", "__mulxf3", "__divxf3", "__eqxf2", "__extendsfxf2", "__extenddfxf2",
                "__truncxfsf2", "__truncxfdf2", "__fixxfsi", "__floatsixf", "__floatunsixf"];
defvar OnlyInGnu = ["sincos", "sincosf", "sincosl", "exp10l", "roundeven", "roundevenf", "roundevenl"];

// The wide integer libcalls of Windows have conventions of their own, and its `long double` depends on the compiler.
def : Runtime<
  integers = if Windows then [] else if X64 then [64, 128] else [64],
  floats = if Windows then [16, 32, 64] else if Darwin then [16, 32, 64, 80] else [16, 32, 64, 80, 128],
  long_double = if Windows then 64 else 80,
  libm = true,
  libc = true,
  atomics = if X64 && !Windows then [8, 16, 32, 64, 128] else [8, 16, 32, 64],
  missing = ByX87 + (if Darwin || Windows then OnlyInGnu else [])
          + (if Windows then ["exp10", "exp10f", "ldexpf", "frexpf"] else []),
  renamed = if Darwin then [("exp10", "__exp10"), ("exp10f", "__exp10f")] else []>;

defvar uses_xmm = SSE && !SoftFloat;
defvar InXmm(names: string) = if uses_xmm then [(s32, names), (s64, names), (s128, names)] else [];
defvar VectorsIn(xmm: string, ymm: string, zmm: string) =
  [(v(4, s32), if uses_xmm then xmm else "")] + (if uses_xmm && AVX then [(v(8, s32), ymm)] else [])
  + (if uses_xmm && AVX512F then [(v(16, s32), zmm)] else []);
defvar VectorResults = VectorsIn("xmm0 xmm1", "ymm0 ymm1", "zmm0 zmm1");

defvar Stack = if has_long_pointers then "$rsp" else "$esp";
defvar Suffix = if has_long_pointers then "64" else "32";
defvar Adjusted = "implicit-def " + Stack + ", implicit-def $eflags, implicit-def $ssp, implicit " + Stack
                + ", implicit $ssp";

def : Abi<
  extend_to = 32,
  results_before_destroy = true,
  returns_result_address = true,
  setup = "ADJCALLSTACKDOWN" + Suffix + " {size}, 0, 0, " + Adjusted,
  call = (if X64 then "CALL64pcrel32" else "CALLpcrel32") + " {callee}, "
       + (if !X64 then "csr_32" else if Windows then "csr_win64" else "csr_64") + ", implicit " + Stack + ", implicit $ssp",
  destroy = "ADJCALLSTACKUP" + Suffix + " {size}, {popped}, " + Adjusted,
  return = "RET {popped}">;

if X64 && !Windows {
  def : Abi<
    integer_arguments = [(s32, "edi esi edx ecx r8d r9d"), (s64, "rdi rsi rdx rcx r8 r9")],
    integer_results = [(s32, "eax edx"), (s64, "rax rdx")],
    float_arguments = [(s80, "")] + InXmm("xmm0 xmm1 xmm2 xmm3 xmm4 xmm5 xmm6 xmm7")
                    + VectorsIn("xmm0 xmm1 xmm2 xmm3 xmm4 xmm5 xmm6 xmm7", "ymm0 ymm1 ymm2 ymm3 ymm4 ymm5 ymm6 ymm7",
                                "zmm0 zmm1 zmm2 zmm3 zmm4 zmm5 zmm6 zmm7"),
    float_results = (if has_x87 then [(s80, "fp0 fp1")] else []) + InXmm("xmm0 xmm1") + VectorResults,
    floats_in_integers = !uses_xmm,
    stack_align = 16>;
}

if X64 && Windows {
  def : Abi<
    integer_arguments = [(s32, "ecx edx r8d r9d"), (s64, "rcx rdx r8 r9")],
    integer_results = [(s32, "eax"), (s64, "rax")],
    float_arguments = if uses_xmm then [(s32, "xmm0 xmm1 xmm2 xmm3"), (s64, "xmm0 xmm1 xmm2 xmm3")] else [],
    float_results = (if uses_xmm then [(s32, "xmm0"), (s64, "xmm0")] else []) + VectorsIn("xmm0", "ymm0", "zmm0"),
    floats_in_integers = !uses_xmm,
    shares_positions = true,
    reserved_stack = 32,
    largest_direct = 64>;
}

if !X64 {
  def : Abi<
    integer_results = [(s32, "eax edx")],
    float_arguments = VectorsIn("xmm0 xmm1 xmm2", "ymm0 ymm1 ymm2", "zmm0 zmm1 zmm2"),
    float_results = (if uses_xmm && SSE2 then [(s16, "xmm0")] else [(s16, "ax")])
                  + (if has_x87 then [(s32, "fp0"), (s64, "fp0"), (s80, "fp0")] else []) + VectorResults,
    floats_in_integers = !has_x87,
    pops_result_address = !Windows,
    aligned_from = 128,
    stack_align = if Windows then 4 else 16>;
}
