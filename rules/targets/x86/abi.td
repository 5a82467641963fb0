// The calling conventions of x86, and the libcalls of its platforms.

// No runtime does with the 80-bit type what the x87 does itself.
defvar ByX87 = ["__addxf3", "__subxf3", "__mulxf3", "__divxf3", "__eqxf2", "__extendsfxf2", "__extenddfxf2",
                "__truncxfsf2", "__truncxfdf2", "__fixxfsi", "__floatsixf", "__floatunsixf"];
include "../promotion.td"
include "../relocations.td"

def KernelCodeModel : Option<"code-model=kernel">;

// The wide integer libcalls of MinGW on x86-64 have conventions of their own, and Microsoft's libraries have only
// those below. Only glibc has functions on quads beside those on `long double`.
def : Runtime<
  integers = if is_msvc || (Windows && X64) then [] else if X64 then [64, 128] else [64],
  floats = if is_msvc then [32, 64] else if Windows then [16, 32, 64] else if Darwin then [16, 32, 64, 80]
           else [16, 32, 64, 80, 128],
  long = if has_long_pointers && !Windows then 64 else 32,
  long_double = if Windows || (OnAndroid && !X64) then 64 else if OnAndroid then 128 else 80,
  libm = true,
  libm_f128 = has_glibc,
  libc = true,
  atomics = if X64 && !Windows then [8, 16, 32, 64, 128] else [8, 16, 32, 64],
  missing = ByX87 + MissingOnPlatform + (if is_msvc && !X64 then InlineInMsvc else []),
  renamed = RenamedOnPlatform,
  // glibc, musl and Bionic keep the guard in the thread's own block, behind `fs` or `gs`.
  stack_guard_at = if !OnLinux then [] else if !X64 then [(256, 20)] else if X32 then [(257, 24)]
                   else if KernelCodeModel then [(256, 40)] else [(257, 40)],
  stack_guard = StackGuard>;

defvar uses_xmm = SSE && !is_soft;

defvar Stack = if has_long_pointers then "$rsp" else "$esp";
defvar Suffix = if has_long_pointers then "64" else "32";
defvar Adjusted = "implicit-def " + Stack + ", implicit-def $eflags, implicit-def $ssp, implicit " + Stack
                + ", implicit $ssp";

def : Machine<jump_table_kind = if PositionIndependent && X64 then "label-difference32" else "block-address">;

//===--- Conventions ---===//

// Clang's `-mregparm`, which the module records.
def RegParm1 : Option<"numregisterparameters=1">;
def RegParm2 : Option<"numregisterparameters=2">;
def RegParm3 : Option<"numregisterparameters=3">;
defvar RegParms = if RegParm3 then "eax edx ecx" else if RegParm2 then "eax edx" else if RegParm1 then "eax" else "";

// A vector that fills a register with lanes of 8 to 64 bits is copied as it is, and any other as its bits.
defvar as_vector(t: type, bits: int) =
  if t.bits == bits && t.element.is_scalar && t.width in 8..65 then t else v(bits / 32, s32);
defvar is_sse_float(t: type) = uses_xmm && t.is_scalar && t.bits != 80;
defvar in_xmm(t: type) = s(max(t.bits, 32));
defvar widest_vector = if !uses_xmm then 0 else if AVX512F then 512 else if AVX then 256 else 128;

// The upper half of the register of a pointer of x32 is zero.
defvar is_short_pointer(t: type) = X32 && X64 && t.is_pointer && t.bits == 32;

// A vector of IR that is wider than the registers goes in pieces.
defvar is_split_vector(t: type) = t.is_vector && widest_vector > 0 && t.bits > widest_vector && is_pow2(t.bits);
defvar WidestPiece = v(max(widest_vector, 128) / 32, s32);
defvar widest_registers(range: string) = (if AVX512F then "zmm" else if AVX then "ymm" else "xmm") + range;
// The lanes of these are no power of two, and padding them to one gives no type of a register.
defvar is_ragged(t: type) =
  !is_pow2(t.lanes) && (next_pow2(t.bits) > widest_vector || next_pow2(t.bits) < 128);
// llc gives each lane of these a wider type, or a place of its own.
defvar is_odd_vector(t: type) = t.is_vector && (widest_vector == 0 || !(t.width in [8, 16, 32, 64]) || is_ragged(t));
defvar OddVector = "how llc passes this vector of IR is not described";

// Masks and lanes of odd widths are promoted so that they fill a register, if that holds them.
defvar promoted(t: type) = v(t.lanes, s(promoted_width(t, 128)));
defvar fits_promoted(t: type) =
  is_odd_vector(t) && SSE2 && is_pow2(t.lanes) && t.lanes < 64 && promoted(t).width <= 64 && promoted(t).bits <= widest_vector;
// Each lane of any other is a value of its own.
defvar is_scalarized(t: type) = is_odd_vector(t) && !fits_promoted(t) && t.width <= 64 && t.lanes < 64 && (SSE2 || !SSE) && !is_soft;
defvar in_words(t: type) = v(t.lanes, s(max(if X64 then 64 else 32, next_pow2(t.width))));

def X86_OddVectors : CallingConv {
  if is_ir {
    PromoteLanesToType<promoted(value)> if members == 1 && fits_promoted(value);
    PromoteLanesToType<v8s16> if (is_one_lane || value.lanes == 3) && is_float && value.element == s16 && uses_xmm && SSE2;
    Unsupported<OddVector> if is_one_lane && value.is_scalar && (value.bits > 64 || (is_float && value.bits == 16));
  }
}
// On the stack, a short vector of IR takes all the bytes of its register.
def X86_PaddedVectors : CallingConv {
  PromoteLanesToType<value.with_lanes(max(128, next_pow2(value.bits)) / value.width)>
    if is_ir && value.is_vector && !is_odd_vector(value) && (value.bits < 128 || !is_pow2(value.bits));
}

def RetCC_X86 : CallingConv {
  DelegateTo<X86_OddVectors>;
  if is_ir && !is_float && is_scalarized(declared_type) {
    PromoteLanesToType<in_words(value)>;
    AssignToReg<s32, "eax edx ecx"> if !X64;
    AssignToReg<s64, "rax rdx rcx"> if X64;
    PassIndirect;
  }
  if is_ir {
    Unsupported<OddVector> if is_odd_vector(value);
    AssignToReg<WidestPiece, widest_registers("{0..4}")> if is_split_vector(value);
    AssignToReg<as_vector(value, 128), "xmm{0..4}"> if value.is_vector && value.bits <= 128;
  }
  if value.is_vector && value.bits <= widest_vector {
    AssignToReg<as_vector(value, 128), "xmm0 xmm1"> if value.bits <= 128;
    AssignToReg<as_vector(value, 256), "ymm0 ymm1"> if value.bits in 129..257;
    AssignToReg<as_vector(value, 512), "zmm0 zmm1"> if value.bits > 256;
    PassIndirect;
  }
  if is_float && value.is_scalar {
    AssignToReg<in_xmm(value), "xmm0 xmm1"> if X64 && is_sse_float(value);
    AssignToReg<value, "xmm0"> if !X64 && value.bits == 16 && uses_xmm && SSE2;
    
    AssignToReg<value, "fp0 fp1"> if has_x87 && (value.bits == 80 || (!X64 && value.bits in [32, 64]));
    PassIndirect if X64 && uses_xmm;
  }
  ZeroExtendToType<s64> if is_short_pointer(value);
  AssignToReg<s64, "rax rdx"> if is_short_pointer(value);
  PromoteToType<s32>;
  if is_ir && !value.is_vector {
    AssignToReg<s32, "eax edx ecx"> if value.bits <= 32 || !X64;
    AssignToReg<s64, "rax rdx rcx"> if X64;
  }
  AssignToReg<s32, "eax edx"> if value.bits <= 32 || !X64;
  AssignToReg<s64, "rax rdx"> if X64;
  PassIndirect;
}

def CC_X86_64_SysV : CallingConv<if X64 then "x86_64_sysvcc" else "", preserved = "csr_64", returns_result_address = true,
                                 va_list = "sysv_x86_64", describes_inreg = true> {
  DelegateTo<RetCC_X86> if is_result;
  AssignToStack<s64, align = max(align, 8)> if is_byval;
  DelegateTo<X86_OddVectors>;
  if is_ir && members == 1 && is_scalarized(declared_type) && !(is_float && (declared_type.width == 16 || !SSE)) {
    PromoteLanesToType<in_words(value)>;
    AssignToReg<s64, "xmm{0..8}", straddle = true> if is_float;
    AssignToReg<s64, "rdi rsi rdx rcx r8 r9", straddle = true> if !is_float;
    AssignToStack<s64, align = 8>;
  }
  if is_ir {
    Unsupported<OddVector> if is_odd_vector(value) || (is_split_vector(value) && !is_fixed);
    if is_split_vector(value) {
      AssignToReg<WidestPiece, widest_registers("{0..8}"), straddle = stack_size % WidestPiece.bytes == 0>;
      AssignToStack<WidestPiece, align = WidestPiece.bytes> if stack_size % WidestPiece.bytes == 0;
      Unsupported<OddVector>;
    }
    Unsupported<"how llc passes an integer of more than 128 bits is not described"> if value.is_scalar && value.bits > 128;
  }
  if value.is_vector && value.bits <= widest_vector {
    AssignToReg<as_vector(value, 128), "xmm{0..8}"> if value.bits <= 128;
    AssignToReg<as_vector(value, 256), "ymm{0..8}"> if value.bits in 129..257 && is_fixed;
    AssignToReg<as_vector(value, 512), "zmm{0..8}"> if value.bits > 256 && is_fixed;
    DelegateTo<X86_PaddedVectors>;
    AssignToStack<s64, align = max(align, 8)>;
  }
  if is_float && value.is_scalar && uses_xmm {
    AssignToReg<in_xmm(value), "xmm{0..8}"> if value.bits != 80;
    AssignToStack<value, align = max(align, 8), slot = max(align, 8)>;
  }
  if is_short_pointer(value) {
    ZeroExtendToType<s64>;
    AssignToReg<s64, "rdi rsi rdx rcx r8 r9">;
    AssignToStack<s64, align = 8>;
  }
  PromoteToType<s32>;
  AssignToReg<s32, "edi esi edx ecx r8d r9d"> if value.bits <= 32;
  AssignToReg<s64, "rdi rsi rdx rcx r8 r9"> if value.bits <= 128;
  AssignToStack<if value.bits <= 32 then s32 else s64, align = if value.bits == 128 then 16 else 8, slot = 8>;
}

// The nth argument takes the nth register of one kind, and shadows that of the other.
def CC_X86_Win64 : CallingConv<if X64 then "win64cc" else "", preserved = "csr_win64", reserved_stack = 32,
                               returns_result_address = true, va_list = "pointer", describes_inreg = true> {
  Unsupported<OddVector> if is_ir && is_one_lane && (value.bits > 64 || (is_float && value.bits == 16));
  // IR has no structures of C here, and an `i128` is two words.
  DelegateTo<RetCC_X86> if is_result && is_ir;
  if is_ir && value.is_scalar && value.bits > 64 && !(is_float || is_byval) {
    ShadowReg<s64, "xmm{0..4}">;
    AssignToReg<s64, "rcx rdx r8 r9", straddle = true>;
    AssignToStack<s64, align = 8>;
  }
  Unsupported<OddVector> if is_ir && (is_odd_vector(value) || is_split_vector(value) || (value.is_vector && value.bits <= 64));
  if is_result {
    PassIndirect if position > 0 || (value.bits > 64 && !value.is_vector);
    DelegateTo<RetCC_X86>;
  }
  PassIndirect if value.bits > 64 || (is_byval && !is_pow2(value.bits));
  if is_float && is_sse_float(value) {
    ShadowReg<s64, "rcx rdx r8 r9", copy = is_variadic>;
    AssignToReg<in_xmm(value), "xmm{0..4}">;
    AssignToStack<value, align = 8, slot = 8>;
  }
  ShadowReg<s128, "xmm{0..4}">;
  PromoteToType<s32>;
  AssignToReg<s32, "ecx edx r8d r9d"> if value.bits <= 32;
  AssignToReg<s64, "rcx rdx r8 r9">;
  AssignToStack<if value.bits <= 32 then s32 else s64, align = 8, slot = 8>;
}

defvar FirstVectors = if Darwin then "{0..4}" else "{0..3}";
def CC_X86_32_Stack : CallingConv {
  DelegateTo<RetCC_X86> if is_result;
  DelegateTo<X86_OddVectors>;
  if is_ir && members == 1 && is_scalarized(declared_type) && !is_inreg && !(is_float && declared_type.width == 16) {
    PromoteLanesToType<in_words(value)>;
    AssignToStack<s32, align = 4>;
  }
  if is_ir && is_split_vector(value) && !is_odd_vector(value) && !is_variadic && !Windows {
    AssignToReg<WidestPiece, widest_registers(FirstVectors), straddle = stack_size % WidestPiece.bytes == 0>;
    AssignToStack<WidestPiece, align = WidestPiece.bytes> if stack_size % WidestPiece.bytes == 0;
  }
  Unsupported<OddVector> if is_ir && (is_odd_vector(value) || is_split_vector(value));
  if value.is_vector && value.bits <= widest_vector && !is_variadic {
    AssignToReg<as_vector(value, 128), "xmm" + FirstVectors> if value.bits <= 128;
    AssignToReg<as_vector(value, 256), "ymm" + FirstVectors> if value.bits in 129..257;
    AssignToReg<as_vector(value, 512), "zmm" + FirstVectors> if value.bits > 256;
  }
  DelegateTo<X86_PaddedVectors>;
  AssignToStack<s32, align = align> if value.is_vector && value.bits in 128..(widest_vector + 1) && !(Windows && is_variadic);
  AssignToStack<value, align = 4, slot = 16> if Darwin && is_float && value == s80 && has_x87;
  PromoteToType<s32>;
  // A float is stored whole, since it may live in a register that cannot be cut up.
  AssignToStack<if is_float && value.is_scalar && has_x87 then value else s32, slot = 4,
                align = if value.bits >= 128 && !is_byval && !Windows then 16 else 4>;
}
def CC_X86_32 : CallingConv<preserved = "csr_32", returns_result_address = true,
                            pops_result_address = !Windows, va_list = "pointer", describes_inreg = true> {
  // In IR it is `inreg` that says which arguments `-mregparm` has put in registers.
  if is_inreg && !is_variadic {
    Unsupported<"`inreg` on a float, a vector or a `sret` address is not described"> if is_float || is_sret || value.is_vector;
    PromoteToType<s32>;
    AssignToReg<s32, "eax edx ecx", straddle = true>;
  }
  if !(is_ir || is_result || is_float || is_byval || is_variadic || value.is_vector) && value.bits <= 64 {
    PromoteToType<s32>;
    AssignToReg<s32, RegParms, exhaust = true>;
  }
  DelegateTo<CC_X86_32_Stack>;
}
// LLVM's own convention. Each word gets a place of its own.
def CC_X86_32_Fast : CallingConv<if X64 then "" else "fastcc", preserved = "csr_32", returns_result_address = true> {
  Unsupported<"`fastcc` is not described for a variadic function"> if is_variadic;
  Unsupported<OddVector> if is_ir && !is_result && is_scalarized(value);
  if is_float && value.is_scalar {
    AssignToReg<value, "xmm{0..3}"> if value.bits in [32, 64] && uses_xmm && SSE2;
    AssignToStack<value, align = 8> if value.bits == 64 && has_x87 && !is_result;
  }
  if !(is_byval || value.is_vector || (is_float && (has_x87 || uses_xmm) && value.bits != 128)) {
    PromoteToType<s32>;
    AssignToReg<s32, "eax edx ecx"> if is_result;
    AssignToReg<s32, "ecx edx", straddle = true> if !is_result;
  }
  DelegateTo<CC_X86_32_Stack>;
}
def CC_X86_32_StdCall : CallingConv<if X64 then "" else "x86_stdcallcc", preserved = "csr_32",
                                    returns_result_address = true, pops_arguments = true> {
  DelegateTo<CC_X86_32_Stack>;
}

if is_msvc && !X64 {
  def _alldiv  : Libcall<G_SDIV, [s64], CC_X86_32_StdCall>;
  def _aulldiv : Libcall<G_UDIV, [s64], CC_X86_32_StdCall>;
  def _allrem  : Libcall<G_SREM, [s64], CC_X86_32_StdCall>;
  def _aullrem : Libcall<G_UREM, [s64], CC_X86_32_StdCall>;
}

// Darwin's conversions take and give a half as the integer with its bits.
def CC_X86_HalfAsInteger : CallingConv<preserved = if X64 then "csr_64" else "csr_32"> {
  BitConvertToType<s16> if value.bits == 16;
  DelegateTo<CC_X86_64_SysV> if X64;
  DelegateTo<CC_X86_32_Stack>;
}
if Darwin {
  def __extendhfsf2 : Libcall<G_FPEXT, [s32, s16], CC_X86_HalfAsInteger>;
  def __truncsfhf2  : Libcall<G_FPTRUNC, [s16, s32], CC_X86_HalfAsInteger>;
  def __truncdfhf2  : Libcall<G_FPTRUNC, [s16, s64], CC_X86_HalfAsInteger>;
}

//===--- Call sequences ---===//

// With these, every jump through a register must go through a thunk.
def ThunksCalls    : Feature<"retpoline retpoline-external-thunk retpoline-indirect-calls">;
def ThunksBranches : Feature<"retpoline-indirect-branches">;
def ThunksAll      : Feature<"lvi-cfi lvi-load-hardening seses">;
defvar needs_thunks = ThunksCalls || ThunksAll;
defvar NoThunks = "a jump through a retpoline or an LVI thunk is not described";

defvar uses_plt = PositionIndependent && !(Darwin || Windows);
defvar is_far = X64 && LargeCodeModel;
defvar calls_through_got = if X64 then (is_far && (uses_plt || Darwin)) || (RtLibUseGot && is_elf && !X32) else RtLibUseGot && uses_plt;
defvar Direct = (if uses_plt then "target-flags(x86-plt) " else "") + "{callee}";
defvar CallOperands = ", {preserved}, implicit " + Stack + ", implicit $ssp";

defvar DirectCall =
  if calls_through_got && X64 then "%0:gr64 = MOV64rm $rip, 1, $noreg, target-flags(x86-gotpcrel) {callee}, $noreg; CALL64r %0"
  else if calls_through_got then "%0:gr32 = MOV32rm {global_base}, 1, $noreg, target-flags(x86-got) {callee}, $noreg; CALL32r %0"
  else if is_far then "%0:gr64 = MOV64ri {callee}; CALL64r %0"
  else if X64 then "CALL64pcrel32 " + Direct
  // An entry of the procedure linkage table of i386 finds the global offset table in `ebx`.
  else (if uses_plt then "$ebx = COPY {global_base}; " else "") + "CALLpcrel32 " + Direct;

def : Abi<
  convention = if !X64 then CC_X86_32 else if Windows then CC_X86_Win64 else CC_X86_64_SysV,
  results_before_destroy = true,
  setup = "ADJCALLSTACKDOWN" + Suffix + " {size}, 0, 0, " + Adjusted,
  global_base = "%1:gr32 = MOVPC32r 0, implicit $esp, implicit $ssp; "
              + "%0:gr32 = ADD32ri %1, target-flags(x86-got-absolute-address) &_GLOBAL_OFFSET_TABLE_, implicit-def $eflags",
  // A variadic function learns from `al` how many vector registers it may have to save.
  variadic_call = if X64 then "%0:_(s8) = G_CONSTANT i8 " + (if uses_xmm then "8" else "0") + "; $al = COPY %0" else "",
  unsupported_call = if needs_thunks && (is_far || calls_through_got) then NoThunks else "",
  unsupported_indirect_call = if needs_thunks then NoThunks else "",
  call = DirectCall + CallOperands,
  indirect_call = if X32 then "" else (if X64 then "%0:gr64(p0) = COPY {callee}; CALL64r %0"
                                       else "%0:gr32(p0) = COPY {callee}; CALL32r %0") + CallOperands,
  tail_call = if is_far || calls_through_got || (uses_plt && !X64) then "" else (if X64 then "TCRETURNdi64 " else "TCRETURNdi ") + Direct + ", 0" + CallOperands,
  indirect_tail_call = if !has_long_pointers then ""
                       else (if Windows then "%0:gr64_tcw64(p0) = COPY {callee}; TCRETURN_WIN64ri %0, 0"
                             else "%0:gr64_tc(p0) = COPY {callee}; TCRETURNri64 %0, 0") + CallOperands,
  tail_libcalls = false,
  destroy = "ADJCALLSTACKUP" + Suffix + " {size}, {popped}, " + Adjusted,
  return = "RET {popped}">;
