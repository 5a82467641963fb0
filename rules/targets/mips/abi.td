// The o32 convention of Mips, and its libcalls.

include "../relocations.td"

def : Option<"target-abi=o32">;
def : Machine<jump_table_kind = if PositionIndependent then "gp-rel32-block-address" else "block-address">;

// libgcc has nothing for halves or quads here.
def : Runtime<stack_guard = StackGuard>;
def : Runtime<integers = [64], floats = [32, 64], long_double = 64, libm = true, libc = true,
              atomics = [8, 16, 32, 64], missing = MissingOnPlatform>;

defvar Preserved = if SingleFloat then "csr_o32_singlefloat" else if FP64 then "csr_o32_fp64"
                   else if FPXX then "csr_o32_fpxx" else "csr_o32";

// llc gives each lane of any other vector a place of its own.
defvar lies_in_words(t: type, is_float: bool) =
  t.bits % 32 == 0 && t.width >= 8 && is_pow2(t.width) && (is_pow2(t.lanes) || (t.width >= 32 && !is_float));

// The arguments lie as the fields of a structure do, whose first four words are in registers. The first two go in
// float registers instead, as long as they are floats.
def O32 : CallingConv<preserved = Preserved, reserved_stack = 16, returns_result_address = true, va_list = "pointer",
                       describes_inreg = true> {
  Unsupported<"calls in microMIPS and MIPS16 code are not described"> if Compressed;
  Unsupported<"how llc passes this vector of IR is not described">
    if is_one_lane || (is_ir && value.is_vector && !lies_in_words(value, is_float));
  PassIndirect if is_ir && is_result && is_float && value.is_vector;
  // Clang marks the pieces of a structure `inreg`. A short last one lies in its word as it would in memory.
  PromoteToUpperBitsInType<s32> if is_inreg && BigEndian && !is_float && value.bits < 32;
  BitConvertToType<s(value.bits)> if is_float && !(value in Floats);
  PromoteToType<s32>;
  if is_result {
    AssignToReg<s32, "f0 f2"> if is_float && value == s32 && value in Floats;
    AssignToReg<s64, if FP64 then "d0_64 d2_64" else "d0 d1"> if is_float && value in Doubles;
    AssignToReg<s32, "v0 v1 a0 a1">;
    PassIndirect;
  }
  if is_float && value in Floats && !is_variadic && position < 2 && floats_before == position {
    ShadowReg<s32, "a0 a1 a2 a3", align = value.bits / 32>;
    AssignToReg<s32, "f12 f14"> if value == s32;
    AssignToReg<s64, if FP64 then "d12_64 d14_64" else "d6 d7">;
  }
  AssignToReg<s32, "a0 a1 a2 a3", align = if align >= 8 then 2 else 1, straddle = true, exhaust = true>;
  AssignToStack<s32, align = if align >= 8 then 8 else 4>;
}

defvar EvenSingles = "f0 f2 f4 f6 f8 f10 f12 f14 f16 f18";
defvar EvenDoubles = "d0_64 d2_64 d4_64 d6_64 d8_64 d10_64 d12_64 d14_64 d16_64 d18_64";

// LLVM's own, for functions that no other module calls. It has more registers, aligns no pair, and reserves no stack.
def O32_Fast : CallingConv<"fastcc", preserved = Preserved, returns_result_address = true, describes_inreg = true> {
  DelegateTo<O32> if is_result;
  Unsupported<"calls in microMIPS and MIPS16 code are not described"> if Compressed;
  Unsupported<"under `fastcc`, only the integers, pointers, `float`s and `double`s of a fixed list are described">
    if is_variadic || is_byval || value.is_vector || (is_float && !(value in [s32, s64]));
  BitConvertToType<s(value.bits)> if is_float && !(value in Floats);
  PromoteToType<s32>;
  if is_float && value == s32 {
    Unsupported<"under `fastcc`, a `float` that may get half of a double register is not described">
      if !FP64 && !NoOddSPReg && floats_before > 0;
    AssignToReg<s32, if NoOddSPReg then EvenSingles else "f{0..20}">;
  }
  if is_float && value == s64 {
    AssignToReg<s64, if !FP64 then "d{0..10}" else if NoOddSPReg then EvenDoubles else "d{0..20}_64">;
    AssignToStack<s32, align = 8>;
  }
  AssignToReg<s32, "a0 a1 a2 a3 t{0..9} v1", straddle = true> if !is_float;
  AssignToStack<s32, align = 4>;
}

def LongCalls          : Feature<"long-calls">;
def GuardsJumps        : Feature<"use-indirect-jump-hazard">;
def IsInterruptHandler : Attribute<"interrupt">;
// It is on only where no `-relocation-model` is given. llc does not read it, and would not set up `gp`.
def ModuleAsksForPic   : Option<"pic-level=1 pic-level=2">;
defvar lacks_relocation_model = ModuleAsksForPic && LlvmSelector;

defvar Jump = if GuardsJumps then "JALRHBPseudo %0" else "JALRPseudo %0";
defvar FarCall = "%1:gpr32 = LUi target-flags(mips-abs-hi) {callee}; %0:gpr32 = ADDiu %1, target-flags(mips-abs-lo) {callee}; " + Jump;
defvar FromEntry = " :: (load (s32) from call-entry {callee}); ";
// In position-independent code a callee's address comes from the global offset table, which a function finds from its
// own address in `t9`. LLVM puts the distance in `v0` only where its selector has met a global, so one is named.
defvar LoadCallee =
  if XGot then "%2:gpr32 = LUi target-flags(mips-call-hi16) {callee}; %3:gpr32 = ADDu %2, {global_base}; "
             + "%0:gpr32 = LW %3, target-flags(mips-call-lo16) {callee}" + FromEntry
  else "%0:gpr32 = LW {global_base}, target-flags(mips-got-call) {callee}" + FromEntry;
defvar CallOperands = ", {preserved}, implicit-def $ra, implicit-def $sp";
defvar NameGlobal = if LlvmSelector then "%7:gpr32(p0) = G_GLOBAL_VALUE {function}; " else "";
defvar KeepGlobal = if LlvmSelector then ", implicit %7" else "";
defvar PicCall = NameGlobal + LoadCallee + "$gp = COPY {global_base}; " + Jump + CallOperands + KeepGlobal;

def : Abi<
  convention = O32,
  setup = "ADJCALLSTACKDOWN {size}, 0, implicit-def $sp, implicit $sp",
  global_base = "%0:gpr32 = ADDu $v0, $t9",
  unsupported_call = if lacks_relocation_model then "the module has a `PIC Level`: give `-relocation-model=pic`, here and to llc" else "",
  unsupported_return = if IsInterruptHandler then "the return of an `interrupt` handler is not described" else "",
  call = if PositionIndependent then PicCall else (if LongCalls then FarCall else "JAL {callee}") + CallOperands,
  indirect_call = "%0:gpr32(p0) = COPY {callee}; " + Jump + CallOperands,
  tail_call = if PositionIndependent || LongCalls then "" else "TAILCALL {callee}, {preserved}, implicit-def $at",
  tail_libcalls = false,
  results_before_destroy = true,
  destroy = "ADJCALLSTACKUP {size}, 0, implicit-def $sp, implicit $sp",
  return = "RetRA">;
