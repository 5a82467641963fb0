// The o32 convention of Mips, and its libcalls.

include "../platforms.td"

def : Option<"target-abi=o32">;
def PositionIndependent : Option<"relocation-model=pic">;

// libgcc has nothing for halves or quads here.
def : Runtime<integers = [64], floats = [32, 64], long_double = 64, libm = true, libc = true,
              atomics = [8, 16, 32, 64], missing = MissingOnPlatform>;

defvar Preserved = if SingleFloat then "csr_singlefloatonly" else if FP64 then "csr_o32_fp64"
                   else if FPXX then "csr_o32_fpxx" else "csr_o32";

// The arguments lie as the fields of a structure do, whose first four words are in registers. The first two go in
// float registers instead, as long as they are floats.
def O32 : CallingConv<preserved = Preserved, reserved_stack = 16, returns_result_address = true> {
  Unsupported<"calls in microMIPS and MIPS16 code are not described"> if Compressed;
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

defvar FromEntry = " :: (load (s32) from call-entry {callee}); ";
// In position-independent code a callee's address comes from the global offset table, which a function finds from its
// own address in `t9`. LLVM puts the distance in `v0` only where its selector has met a global, so one is named.
defvar LoadCallee =
  if XGot then "%2:gpr32 = LUi target-flags(mips-call-hi16) {callee}; %3:gpr32 = ADDu %2, {global_base}; "
             + "%0:gpr32 = LW %3, target-flags(mips-call-lo16) {callee}" + FromEntry
  else "%0:gpr32 = LW {global_base}, target-flags(mips-got-call) {callee}" + FromEntry;
defvar CallOperands = ", {preserved}, implicit-def $ra, implicit-def $sp";
defvar PicCall = (if LlvmSelector then "%1:gpr32(p0) = G_GLOBAL_VALUE {function}; " else "")
               + LoadCallee + "$gp = COPY {global_base}; JALRPseudo %0" + CallOperands
               + (if LlvmSelector then ", implicit %1" else "");

def : Abi<
  convention = O32,
  setup = "ADJCALLSTACKDOWN {size}, 0, implicit-def $sp, implicit $sp",
  global_base = "%0:gpr32 = ADDu $v0, $t9",
  call = if PositionIndependent then PicCall else "JAL {callee}" + CallOperands,
  indirect_call = "%0:gpr32(p0) = COPY {callee}; JALRPseudo %0" + CallOperands,
  tail_call = if PositionIndependent then "" else "TAILCALL {callee}, {preserved}, implicit-def $at",
  tail_libcalls = false,
  results_before_destroy = true,
  destroy = "ADJCALLSTACKUP {size}, 0, implicit-def $sp, implicit $sp",
  return = "RetRA">;
