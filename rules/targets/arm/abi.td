// The procedure call standard of ARM, and its libcalls under the names of the run-time ABI or of GCC.

include "../promotion.td"
include "../relocations.td"

def Eabi      : System<"eabi gnueabi musleabi android">;
def HardEabi  : System<"eabihf gnueabihf musleabihf">;
def OnNetBsd  : System<"netbsd">;
def HardAbi   : Option<"float-abi=hard">;
def SoftAbi   : Option<"float-abi=soft">;
def NewerAbi  : Option<"target-abi=aapcs target-abi=aapcs-linux">;
def OlderAbi  : Option<"target-abi=apcs-gnu target-abi=aapcs16">;
def OnWatch   : System<"watchos">;
def WatchCpu  : Triple<"armv7k thumbv7k">;

defvar uses_apcs = OnDarwin && !(MClass || OnWatch || WatchCpu || Eabi || OnNoOs || NewerAbi || OlderAbi || HardAbi);

//===--- Conventions ---===//

// llc gives each lane of these a wider type, or a place of its own.
defvar is_odd_vector(t: type) = t.is_vector && !(NEON && t.bits in [64, 128] && t.width in [8, 16, 32, 64]);
defvar OddVector = "how llc passes this vector of IR is not described";

def HasHalves : Feature<"fullfp16 fp16fml">;
def MVE       : Feature<"mve mve.fp">;
def           : Cpu<"cortex-m52 cortex-m55 cortex-m85 star-mc3", implies = [MVE]>;
def HasBf16   : Feature<"bf16">;

// With NEON, a short vector of IR is promoted or padded to fill a register.
defvar promoted(t: type) = v(t.lanes, s(promoted_width(t, 64)));
defvar padded(t: type) = t.with_lanes(next_pow2(t.lanes));
def OddVectors : CallingConv {
  // Without their features, llc gives each half a place of its own.
  Unsupported<OddVector> if is_ir && is_float && value.width == 16 && (value.is_vector || is_one_lane)
                         && (is_odd_vector(value) || is_one_lane || !(if value.element == bf16 then HasBf16 else HasHalves));
  if is_ir && NEON && has_fp_registers && members == 1 && is_odd_vector(value) {
    PromoteLanesToType<promoted(value)> if !is_float && is_pow2(value.lanes) && !is_odd_vector(promoted(value));
    PromoteLanesToType<padded(value)> if !is_odd_vector(padded(value));
  }
  // Without a vector unit, each lane of integers is a word of its own. The first has the alignment of the vector.
  if is_ir && !(NEON || MVE) && members == 1 && declared_type.is_vector && !is_float && declared_type.width <= 32 && !uses_apcs {
    PromoteLanesToType<v(value.lanes, s32)>;
    AssignToReg<s32, "r0 r1 r2 r3", align = if declared_type.bytes > 4 && !is_result then 2 else 1, straddle = true>;
    AssignToStack<s32, align = if declared_type.bytes > 4 then 8 else 4>;
  }
  Unsupported<OddVector> if is_ir && is_odd_vector(value);
}

// A value that is aligned to eight bytes starts at an even register. Once one is on the stack, no later one gets a
// register, and only the first that reaches the stack may lie partly there.
def AAPCS : CallingConv<"arm_aapcscc", preserved = "csr_aapcs", va_list = "pointer", describes_inreg = true> {
  Unsupported<"this platform does not use the AAPCS, or a form of it that is not described">
    if OlderAbi || OnDarwin || is_any_windows || (OnNetBsd && !Eabi);
  DelegateTo<OddVectors>;
  PromoteToType<s32>;
  AssignToReg<s32, "r0 r1 r2 r3", align = if align >= 8 then 2 else 1, straddle = stack_size == 0, exhaust = true>;
  AssignToStack<s32, align = if align >= 8 then 8 else 4>;
}

// A single takes the first free register, even one below a double that came before it.
def AAPCS_VFP : CallingConv<"arm_aapcs_vfpcc fastcc", preserved = "csr_aapcs", va_list = "pointer", describes_inreg = true,
                             keeps_arrays_together = true, keeps_structs_together = true> {
  DelegateTo<OddVectors>;
  BitConvertToType<v8s8> if is_one_lane && NEON && value.bits == 64 && !is_float;
  if has_fp_registers && !is_variadic && !(OlderAbi || OnDarwin || is_any_windows) {
    if is_float && value.is_scalar && value.bits <= 32 {
      AssignToReg<s32, "s{0..16}", exhaust = true, backfill = true>;
      AssignToStack<s32, align = if align >= 8 then 8 else 4>;
    }
    AssignToReg<value, "q{0..4}", exhaust = true, backfill = true> if is_neon(value) && value.bits == 128;
    AssignToReg<value, "d{0..8}", exhaust = true, backfill = true> if is_neon(value) && value.bits == 64;
    if (is_float || value.is_vector) && value.bits in [64, 128] {
      AssignToReg<s64, "d{0..8}", align = value.bits / 64, exhaust = true, backfill = true>;
      AssignToStack<s32, align = 8>;
    }
  }
  DelegateTo<AAPCS>;
}

// The older standard of Darwin aligns nothing beyond a word.
def APCS : CallingConv<"arm_apcscc", preserved = "csr_ios", va_list = "pointer", describes_inreg = true> {
  Unsupported<"the APCS is described only as Darwin uses it"> if !uses_apcs;
  Unsupported<OddVector> if is_ir && is_odd_vector(value);
  PromoteToType<s32>;
  AssignToReg<s32, "r0 r1 r2 r3", straddle = true, exhaust = true>;
  AssignToStack<s32, align = 4>;
}

// 14 is the condition "always".
defvar Always = "14, $noreg";
defvar CallOperands = ", {preserved}, implicit-def $lr, implicit $sp";

def LongCalls      : Feature<"long-calls">;
// The thunks that harden `blx` have no entry for `r12` and `lr`.
def HardensBlx     : Feature<"harden-sls-blr">;
def ReturnsSpecially : Attribute<"interrupt cmse_nonsecure_entry">;

defvar Callee = if HardensBlx then "%0:gprnoip" else if V5T then "%0:gprnopc" else "%0:tgpr";
defvar Branch = if HardensBlx then (if Thumb then "tBLXr_noip " + Always + ", %0" else "BLX_noip %0")
                else if Thumb && V5T then "tBLXr " + Always + ", %0" else if Thumb then "tBX_CALL %0"
                else if V5T then "BLX %0" else if V4T then "BX_CALL %0" else "BMOVPCRX_CALL %0";
defvar FarCall = (if Thumb then "%1:rgpr = t2MOVi32imm" else "%1:gpr = MOVi32imm") + " {callee}; " + Callee + " = COPY %1; " + Branch;
def ReadOnlyPositionIndependent : Option<"relocation-model=ropi relocation-model=ropi-rwpi">;
defvar has_absolute_addresses = V6T2 && !(PositionIndependent || ReadOnlyPositionIndependent);

def : Abi<
  unsupported_call = if LongCalls && !has_absolute_addresses
                     then "`long-calls` is described only with `movt`, in code that is not position-independent" else "",
  unsupported_return = if ReturnsSpecially then "the return of an `interrupt` handler or of a secure entry is not described" else "",
  convention = if uses_apcs then APCS else if HardAbi || (HardEabi && !SoftAbi) then AAPCS_VFP else AAPCS,
  setup = "ADJCALLSTACKDOWN {size}, 0, " + Always + ", implicit-def $sp, implicit $sp",
  call = (if LongCalls then FarCall else if Thumb then "tBL " + Always + ", {callee}" else "BL {callee}") + CallOperands,
  indirect_call = Callee + " = COPY {callee}; " + Branch + CallOperands,
  tail_call = if V6T2 && !LongCalls && !OnDarwin then "TCRETURNdi {callee}, 0, {preserved}, implicit $sp" else "",
  indirect_tail_call = if V6T2 && !OnDarwin then "%0:tcgpr = COPY {callee}; TCRETURNri %0, 0, {preserved}, implicit $sp" else "",
  tail_libcalls = false,
  results_before_destroy = true,
  destroy = "ADJCALLSTACKUP {size}, -1, " + Always + ", implicit-def $sp, implicit $sp",
  return = (if Thumb then "tBX_RET " else if V4T then "BX_RET " else "MOVPCLR ") + Always>;

//===--- Libcalls ---===//

// The run-time ABI has no remainder alone, and no 64-bit division alone. Nothing rounds a double to half in one step.
defvar OnlyInGcc = ["__modsi3", "__umodsi3", "__divdi3", "__udivdi3", "__moddi3", "__umoddi3"];

// Without `ldrex`, the kernel of Linux helps to update without a lock, and `atomics-32` promises that the runtime does.
def Atomics32 : Feature<"atomics-32">;
defvar has_exclusives = if !Thumb then V6 else if MClass then V8MBase else V6T2 && Barriers;
defvar SyncAtomics = if has_exclusives then [] else if OnLinux || Atomics32 || (V6 && !MClass) then [8, 16, 32] else [];

def : Runtime<stack_guard = StackGuard>;
def : Runtime<integers = [32, 64], floats = [16, 32, 64], long_double = 64, libm = true, libc = true,
              atomics = [8, 16, 32, 64], sync_atomics = SyncAtomics,
              renamed = RenamedOnPlatform, missing = ["__truncdfhf2"] + MissingOnPlatform + (if Eabi then OnlyInGcc else [])>;

// The helpers take floats in integer registers, also where all other functions take them in float registers.
if Eabi && is_bare_metal {
  def __aeabi_h2f : Libcall<G_FPEXT, [s32, s16], AAPCS>;
  def __aeabi_f2h : Libcall<G_FPTRUNC, [s16, s32], AAPCS>;
} else if !OnDarwin {
  def __gnu_h2f_ieee : Libcall<G_FPEXT, [s32, s16], AAPCS>;
  def __gnu_f2h_ieee : Libcall<G_FPTRUNC, [s16, s32], AAPCS>;
}

if Eabi {
  def __aeabi_idiv     : Libcall<G_SDIV, [s32], AAPCS>;
  def __aeabi_uidiv    : Libcall<G_UDIV, [s32], AAPCS>;
  def __aeabi_idivmod  : Libcall<G_SDIVREM, [s32], AAPCS>;
  def __aeabi_uidivmod : Libcall<G_UDIVREM, [s32], AAPCS>;
  def __aeabi_ldivmod  : Libcall<G_SDIVREM, [s64], AAPCS>;
  def __aeabi_uldivmod : Libcall<G_UDIVREM, [s64], AAPCS>;
  def __aeabi_lmul     : Libcall<G_MUL, [s64], AAPCS>;
  def __aeabi_llsl     : Libcall<G_SHL, [s64, s32], AAPCS>;
  def __aeabi_llsr     : Libcall<G_LSHR, [s64, s32], AAPCS>;
  def __aeabi_lasr     : Libcall<G_ASHR, [s64, s32], AAPCS>;
  def __aeabi_f2d      : Libcall<G_FPEXT, [s64, s32], AAPCS>;
  def __aeabi_d2f      : Libcall<G_FPTRUNC, [s32, s64], AAPCS>;

  foreach (f, float) = [("f", s32), ("d", s64)] in {
    foreach (name, op) = [("add", G_FADD), ("sub", G_FSUB), ("mul", G_FMUL), ("div", G_FDIV)] in {
      def : Libcall<op, [float], AAPCS, name = "__aeabi_" + f + name>;
    }
    foreach (name, test) = [("eq", fcmp_oeq), ("lt", fcmp_olt), ("le", fcmp_ole), ("gt", fcmp_ogt), ("ge", fcmp_oge),
                            ("un", fcmp_uno)] in {
      def : Libcall<G_FCMP, [s32, float], AAPCS, predicate = test, name = "__aeabi_" + f + "cmp" + name>;
    }
    foreach (i, integer) = [("i", s32), ("l", s64)] in {
      def : Libcall<G_FPTOSI, [integer, float], AAPCS, name = "__aeabi_" + f + "2" + i + "z">;
      def : Libcall<G_FPTOUI, [integer, float], AAPCS, name = "__aeabi_" + f + "2u" + i + "z">;
      def : Libcall<G_SITOFP, [float, integer], AAPCS, name = "__aeabi_" + i + "2" + f>;
      def : Libcall<G_UITOFP, [float, integer], AAPCS, name = "__aeabi_u" + i + "2" + f>;
    }
  }
}
