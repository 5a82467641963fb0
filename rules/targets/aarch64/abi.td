// The calling convention and the runtime of AArch64: AAPCS64, and where Darwin departs from it.

include "../promotion.td"
include "../relocations.td"

// Microsoft's libraries have nothing for 128-bit integers, halves or quads.
def : Runtime<stack_guard = StackGuard>;
def : Runtime<
  integers = if is_msvc then [] else [64, 128],
  floats = if is_msvc then [32, 64] else [16, 32, 64, 128],
  long = if Windows then 32 else 64,
  long_double = if Darwin || Windows then 64 else 128,
  libm = true,
  libm_f128 = false,
  libc = true,
  atomics = [8, 16, 32, 64, 128],
  missing = MissingOnPlatform,
  renamed = RenamedOnPlatform>;

defvar Halves  = "h0 h1 h2 h3 h4 h5 h6 h7";
defvar Singles = "s0 s1 s2 s3 s4 s5 s6 s7";
defvar Doubles = "d0 d1 d2 d3 d4 d5 d6 d7";
defvar Quads   = "q0 q1 q2 q3 q4 q5 q6 q7";
defvar Preserved = if Darwin then "csr_darwin_aarch64_aapcs" else "csr_aarch64_aapcs";

defvar is_lane_width(bits: int) = bits in [8, 16, 32, 64];
defvar promoted(t: type) = v(t.lanes, s(promoted_width(t, 64)));
defvar padded(t: type, is_float: bool) = t.with_lanes(max(next_pow2(t.lanes), if is_float then 64 / t.width else 1));
defvar fits_promoted(t: type, is_float: bool) =
  !is_float && is_pow2(t.lanes) && promoted(t).width in (t.width + 1)..65 && promoted(t).bits <= 128;
defvar fits_padded(t: type, is_float: bool) =
  padded(t, is_float) != t && is_lane_width(t.width) && padded(t, is_float).bits in [64, 128];
defvar is_scalarized(t: type, is_float: bool) =
  !(is_lane_width(t.width) && is_pow2(t.lanes)) && !fits_promoted(t, is_float) && !fits_padded(t, is_float);
defvar quad_of(t: type) = v(128 / t.width, s(t.width));
defvar OddType = "how llc passes this type of IR is not described";
// A short scalable vector has each lane in the low bits of a wider one. One of a single lane gets more lanes.
defvar scalable_width(t: type) = promoted_width(t, if t.lanes == 1 then 0 else 128);

def ScalableVectors : CallingConv {
  if value.is_scalable && is_fixed && value.width <= 64 {
    AssignToReg<value.with_lanes(min(16, next_pow2(value.lanes))), "p{0..4}"> if value.width == 1;
    if value.width > 1 {
      AssignToReg<nxv(128 / scalable_width(value), s(scalable_width(value))), "z{0..8}"> if is_lane_width(value.width) || value.lanes > 1;
    }
    PassIndirect if value.bits == 128 && is_lane_width(value.width);
  }
  Unsupported<"how llc passes this scalable vector is not described"> if value.is_scalable;
}

// The fixed vectors of IR that C has no type for. One that a register can hold is promoted or padded to fill it.
def OddVectors : CallingConv {
  PromoteLanesToType<promoted(value)> if fits_promoted(value, is_float);
  PromoteLanesToType<padded(value, is_float)> if fits_padded(value, is_float);

  // A vector that is wider than the registers goes in pieces.
  if is_lane_width(value.width) && is_pow2(value.lanes) && value == declared_type && value.bits > 128 {
    AssignToReg<quad_of(value), Quads, straddle = stack_size % 16 == 0>;
    PassIndirect if is_result;
    AssignToStack<quad_of(value), align = 16> if stack_size % 16 == 0;
  }
  // Each lane of any other is a value of its own. One of 64 bits counts as a vector.
  if is_scalarized(declared_type, is_float) {
    AssignToReg<s16, Halves> if is_float && value.width == 16;
    AssignToReg<s32, Singles> if is_float && value.width == 32;
    AssignToReg<s64, Doubles> if value.width == 64;
    AssignToReg<s128, Quads> if is_float && value.width == 128;
    PassIndirect if is_result && (is_float || value.width == 64);
    if !Darwin && declared_type.width <= 64 {
      PromoteLanesToType<v(value.lanes, s64)>;
      AssignToReg<s64, Doubles, straddle = true> if is_float || declared_type.width == 64;
      // Lanes of doublewords start at an even register, as the two halves of a large integer do.
      if !is_float && declared_type.width in 33..64 {
        AssignToReg<s64, "x{0..8}", align = 2, straddle = true, exhaust = true> if stack_size % 16 == 0;
        AssignToStack<s64, align = 16> if stack_size % 16 == 0;
        Unsupported<OddType>;
      }
      AssignToReg<s64, "x{0..8}", straddle = true> if !is_float && declared_type.width < 64;
      AssignToStack<s64, align = 8>;
    }
    if !Darwin && declared_type.width in 65..129 && stack_size % 16 == 0 {
      PromoteLanesToType<v(value.lanes, s128)>;
      AssignToReg<s128, Quads, straddle = true> if is_float;
      AssignToReg<s64, "x{0..8}", align = 2, straddle = true, exhaust = true> if !is_float;
      AssignToStack<if is_float then s128 else s64, align = 16>;
    }
    Unsupported<OddType>;
  }
}

def CC_AArch64 : CallingConv<preserved = Preserved, va_list = if Darwin || Windows then "pointer" else "aapcs64",
                             keeps_arrays_together = true, describes_inreg = !Windows, describes_scalable = SVE> {
  Unsupported<"a function that takes or gives SVE vectors needs `aarch64_sve_vector_pcs`, or llc would not preserve `z8` to `z23`">
    if value.is_scalable && LlvmSelector;
  DelegateTo<ScalableVectors>;
  if is_ir && !is_byval {
    if is_one_lane {
      // llc pads a lane that is a common element to a vector, and passes any other as a scalar.
      Unsupported<"how llc passes this vector of one lane is not described"> if !Neon || (is_variadic && (Darwin || Windows));
      BitConvertToType<v8s8> if value.bits in [32, 64] || (!is_float && value.bits in [8, 16]);
    }
    DelegateTo<OddVectors> if Neon && declared_type.is_vector && members == 1 && !(is_variadic && (Darwin || Windows));
    AssignToReg<v16s8, Quads> if Neon && members > 1 && value.is_vector && value.bits > 128 && is_pow2(value.bits) && is_lane_width(value.width)
                              && !(is_variadic && (Darwin || Windows));
    PassIndirect if is_result && value.bits > 1024;
    Unsupported<OddType>
      if value.bits > 128 || (value.is_vector && !(Neon && value.bits in [64, 128] && value.width in [8, 16, 32, 64]))
      || (members > 1 && !is_float && value.bits < 64);
    ZeroExtendToType<s8> if value == s1 && !is_extended;
  }
  AssignToReg<s64, "x8"> if is_sret;
  AssignToStack<s64, align = min(max(align, 8), 16)> if is_byval;
  PassIndirect if value.bits > 128;
  PromoteToType<s32> if Darwin;
  // Darwin passes every variable argument on the stack.
  AssignToStack<s64, align = max(align, 8)> if Darwin && !is_fixed;

  // Windows passes no argument of a variadic function in a float register.
  if !(Windows && is_variadic && !is_result) {
    if value.is_vector && Neon {
      AssignToReg<if value.bits == 64 && value.width >= 8 && value.element.is_scalar then value else v8s8, Doubles, exhaust = true> if value.bits <= 64;
      AssignToReg<if value.bits == 128 && value.width >= 8 && value.element.is_scalar then value else v16s8, Quads, exhaust = true> if value.bits > 64;
      AssignToStack<s64, align = max(align, 8)>;
    }
    if is_float && value.is_scalar && FP {
      AssignToReg<value, Halves, exhaust = true> if value.bits == 16;
      AssignToReg<s32, Singles, exhaust = true> if value.bits == 32;
      AssignToReg<s64, Doubles, exhaust = true> if value.bits == 64;
      AssignToReg<s128, Quads, exhaust = true> if value.bits > 64;
      AssignToStack<value, align = if Darwin then align else max(align, 8), slot = if Darwin || members > 1 then 1 else 8>;
    }
  }

  AssignToReg<s32, "w{0..8}"> if value.bits <= 32;
  AssignToReg<s64, "x{0..8}", align = if value.bits > 64 && !Darwin then 2 else 1, exhaust = true>;
  // Darwin packs small arguments on the stack.
  AssignToStack<s(8 * align), align = align> if Darwin && value.bits <= 32;
  AssignToStack<if value.bits <= 32 then s32 else s64, align = max(align, 8), slot = 8>;
}

// These preserve more than the usual convention, and place values as it does.
def CC_AArch64_PreserveMost : CallingConv<"preserve_mostcc", keeps_arrays_together = true,
    preserved = if Darwin then "csr_darwin_aarch64_rt_mostregs" else "csr_aarch64_rt_mostregs"> {
  DelegateTo<CC_AArch64>;
}
def CC_AArch64_Vector : CallingConv<"aarch64_vector_pcs", keeps_arrays_together = true,
    preserved = if Darwin then "csr_darwin_aarch64_aavpcs" else "csr_aarch64_aavpcs"> {
  DelegateTo<CC_AArch64>;
}
def CC_AArch64_Sve : CallingConv<"aarch64_sve_vector_pcs", keeps_arrays_together = true, describes_scalable = SVE, va_list = "aapcs64",
    preserved = "csr_aarch64_sve_aapcs"> {
  Unsupported<"the convention of SVE is described only for ELF"> if Darwin || Windows;
  DelegateTo<ScalableVectors>;
  DelegateTo<CC_AArch64>;
}
def : Abi<scalable_convention = "aarch64_sve_vector_pcs">;

// Clang's `-ffixed-x1` and its like, for the registers that arguments take.
def ReserveX1 : Feature<"reserve-x1">;
def ReserveX2 : Feature<"reserve-x2">;
def ReserveX3 : Feature<"reserve-x3">;
def ReserveX4 : Feature<"reserve-x4">;
def ReserveX5 : Feature<"reserve-x5">;
def ReserveX6 : Feature<"reserve-x6">;
def ReserveX7 : Feature<"reserve-x7">;
defvar reserved(is_reserved: bool, name: string) = if is_reserved then name + " " else "";
def : Machine<reserved_registers =
    reserved(ReserveX1, "x1") + reserved(ReserveX2, "x2") + reserved(ReserveX3, "x3") + reserved(ReserveX4, "x4")
  + reserved(ReserveX5, "x5") + reserved(ReserveX6, "x6") + reserved(ReserveX7, "x7")>;

def SignsGot    : Option<"ptrauth-elf-got=1">;
def HardensBlr  : Feature<"harden-sls-blr">;
def SignsCalls  : Attribute<"ptrauth-calls">;
def IsStreaming : Attribute<"aarch64_pstate_sm_enabled aarch64_pstate_sm_compatible aarch64_pstate_sm_body">;
def HasSmeState : Attribute<"aarch64_new_za aarch64_in_za aarch64_out_za aarch64_inout_za aarch64_preserves_za
    aarch64_new_zt0 aarch64_in_zt0 aarch64_out_zt0 aarch64_inout_zt0 aarch64_preserves_zt0 aarch64_za_state_agnostic">;

def : Machine<unsupported = if IsStreaming then "the streaming mode of SME is not described" else "">;

// The thunks that harden `blr` have no entry for `x16` and `x17`.
defvar Callee = if HardensBlr then "%0:gpr64noip" else "%0:gpr64";
defvar FromGot = "%1:gpr64common = LOADgot target-flags(aarch64-got) {callee}; ";
defvar Branch = if HardensBlr then "; BLRNoIP %0" else "; BLR %0";
// Only on Darwin does the linker not bridge a branch that is too short.
defvar calls_through_got = (Darwin && LargeCodeModel) || (RtLibUseGot && is_elf);
defvar CallOperands = ", {preserved}, implicit-def $lr, implicit $sp";

def : Abi<
  convention = CC_AArch64,
  setup = "ADJCALLSTACKDOWN {size}, 0, implicit-def $sp, implicit $sp",
  unsupported_call = if HasSmeState then "saving the state of SME around a call is not described"
                     else if calls_through_got && SignsGot then "calls through a signed global offset table are not described"
                     else "",
  unsupported_indirect_call = if SignsCalls then "`ptrauth-calls` needs a key, which `ABI_CALL` does not have" else "",
  call = (if calls_through_got then FromGot + Callee + " = COPY %1" + Branch else "BL {callee}")
       + CallOperands,
  indirect_call = Callee + " = COPY {callee}" + Branch + CallOperands,
  tail_call = if calls_through_got then "" else "TCRETURNdi {callee}, 0, {preserved}, implicit $sp",
  // Branch target enforcement lets a jump enter a function only through these two registers.
  indirect_tail_call = "%0:tcgprx16x17 = COPY {callee}; TCRETURNrix16x17 %0, 0, {preserved}, implicit $sp",
  destroy = "ADJCALLSTACKUP {size}, 0, implicit-def $sp, implicit $sp",
  return = "RET_ReallyLR">;
