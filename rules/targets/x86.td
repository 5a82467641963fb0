// x86-64 and i386. These files say what the machine can do; the default rules bring every other type there.

def X87          : Feature<"x87">;
def CMOV         : Feature<"cmov">;
def CX8          : Feature<"cx8">;
def CX16         : Feature<"cx16", implies = [CX8]>;
def POPCNT       : Feature<"popcnt">;
def LZCNT        : Feature<"lzcnt">;
def BMI          : Feature<"bmi">;
def SSE          : Feature<"sse">;
def SSE2         : Feature<"sse2", implies = [SSE]>;
def SSSE3        : Feature<"ssse3", implies = [SSE2]>;
def SSE41        : Feature<"sse4.1", implies = [SSSE3]>;
def SSE42        : Feature<"sse4.2", implies = [SSE41]>;
def AVX          : Feature<"avx", implies = [SSE42]>;
def F16C         : Feature<"f16c", implies = [AVX]>;
def AVX2         : Feature<"avx2", implies = [AVX]>;
def FMA          : Feature<"fma", implies = [AVX]>;
def AVX512F      : Feature<"avx512f", implies = [AVX2, FMA, F16C]>;
def AVX512BW     : Feature<"avx512bw", implies = [AVX512F]>;
def AVX512CD     : Feature<"avx512cd", implies = [AVX512F]>;
def AVX512DQ     : Feature<"avx512dq", implies = [AVX512F]>;
def AVX512VL     : Feature<"avx512vl", implies = [AVX512F]>;
def AVX512POPCNT : Feature<"avx512vpopcntdq", implies = [AVX512F]>;
def SoftFloat    : Feature<"soft-float">;

// On unless `-mattr=-llvm-selector` is given: keep to what the instruction selector of LLVM 22 takes and gets right.
// Every rule that names it exists only for a gap or a fault of that selector.
def LlvmSelector : Feature<"llvm-selector">;

def X64 : Triple<"x86_64 amd64 x86_64h", implies = [CMOV, CX8, SSE2, LlvmSelector]>;
def     : Triple<"i386 i486 i586 i686", implies = [LlvmSelector]>;

// The triple gives the mode.
def Mode16 : Feature<"16bit-mode">;
def Mode32 : Feature<"32bit-mode">;
def Mode64 : Feature<"64bit-mode">;
def : Machine<unsupported = if Mode16 || (if X64 then Mode32 else Mode64) then "a feature names another mode than the triple" else "">;

def X32     : System<"gnux32 muslx32">;
def Darwin  : System<"darwin macos ios tvos watchos">;
def Windows : System<"windows win32 mingw32 cygwin uefi">;

defvar word = if X64 then s64 else s32;
defvar Words = [s8, s16, s32] + (if X64 then [s64] else []);
defvar Wide = [s16, s32] + (if X64 then [s64] else []);
defvar has_long_pointers = X64 && !X32;
defvar offset = if has_long_pointers then s64 else s32;

def UsesSoftFloat : Attribute<"use-soft-float=true">;

defvar is_soft = SoftFloat || UsesSoftFloat;
defvar has_x87 = X87 && !is_soft;
defvar SseFloats = if is_soft || !SSE then [] else if SSE2 then [s32, s64] else [s32];
defvar X87Floats = if !has_x87 then [] else if SSE2 then [s80] else if SSE then [s64, s80] else [s32, s64, s80];
defvar Floats = SseFloats + X87Floats;
defvar Extended = if has_x87 then [s80] else [];

// `gs`, `fs` and `ss` are the address spaces 256 to 258.
defvar Segments = if has_long_pointers then "-p256:64:64-p257:64:64-p258:64:64" else "-p256:32:32-p257:32:32-p258:32:32";

def : Machine<
  layout = "e" + Segments + "-p270:32:32-p271:32:32-p272:64:64" + (if has_long_pointers then "-p:64:64" else "-p:32:32")
         + (if X64 || Windows then "-i64:64" else "-f64:32:64") + "-i128:128"
         + (if X64 || Windows || Darwin then "-f80:128" else "-f80:32")
         + (if Windows && !X64 then "-S32" else "-S128"),
  vector_booleans = "zero_or_minus_one",
  flat_address_spaces = 256,
  signed_address_spaces = [270],
  selects_stack_guard = X64 && Darwin,
  probes_stack = Windows,
  // For LLVM's selector, lanes and words reach a vector register through memory.
  costs = if LlvmSelector then [(G_BUILD_VECTOR, 3), (G_UNMERGE_VALUES, 3)] else [],
  // LLVM's selector would make an integer move of a half.
  narrowest_copies = if LlvmSelector then [(s32, "xmm{0..32}")] else [],
  // It drops a copy between SSE and the x87.
  float_copies = if LlvmSelector && SSE && has_x87 && !X64 then [(s80, "fp{0..8}")] else [],
  stack_pointer = if has_long_pointers then "rsp" else "esp">;
def : Machine<function_align = 16>;

include "x86/names.td"
include "x86/machine.td"
include "x86/intrinsics.td"
include "x86/abi.td"
include "x86/assembly.td"
include "x86/values.td"
include "x86/integers.td"
include "x86/floats.td"
include "x86/globals.td"
include "x86/memory.td"
include "x86/flags.td"
include "x86/sse.td"
include "x86/vectors.td"
// The vectorizer makes `psadbw`, which LLVM's selector does not take. Each result is the sum of eight distances: they
// are added in pairs, and the multiplication adds the four pairs in its top 16 bits.
def int_x86_sse2_psad_bw, int_x86_avx2_psad_bw, int_x86_avx512_psad_bw_512 : Rules {
  semantics (x, y) => {
    let distances = G_BITCAST<type0>(G_ABDU(x, y));
    let pairs = G_ADD(G_AND(distances, 0x00ff00ff00ff00ff), G_AND(G_LSHR(distances, 8), 0x00ff00ff00ff00ff));
    G_LSHR(G_MUL(pairs, 0x0001000100010001), 48)
  };
  lower if LlvmSelector && !in_sse(type0);
}
foreach (intrinsic, vex, y, vr, ty, is_chosen) = [
    (int_x86_sse2_psad_bw, "", "", " vr128", v2s64, !AVX), (int_x86_sse2_psad_bw, "V", "", " vr128", v2s64, AVX),
    (int_x86_avx2_psad_bw, "V", "Y", " vr256", v4s64, AVX2)] in {
  def psadbw : Instruction<[ty], [type0, type0], classes = vr + vr + vr, name = vex + "PSADBW" + y + "rr">;
  semantics psadbw(a, b) => intrinsic(a, b);
  preselect intrinsic(a, b) => psadbw(a, b) if LlvmSelector && is_chosen;
}

include "generic-intrinsics.td"

if LlvmSelector {
  def GenericIntrinsics : NotSelected;
}
