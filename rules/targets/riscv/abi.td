// The calling conventions of RISC-V. Without `-target-abi`, the widest float registers that the features have are used.

def SoftAbi     : Option<"target-abi=ilp32 target-abi=lp64">;
def SingleAbi   : Option<"target-abi=ilp32f target-abi=lp64f">;
def DoubleAbi   : Option<"target-abi=ilp32d target-abi=lp64d">;
def EmbeddedAbi : Option<"target-abi=ilp32e target-abi=lp64e">;

defvar is_default = !(SoftAbi || SingleAbi || DoubleAbi || EmbeddedAbi);
defvar is_embedded = EmbeddedAbi || (is_default && E);
defvar passes_doubles = D && (DoubleAbi || (is_default && !E));
defvar passes_singles = passes_doubles || (F && (SingleAbi || (is_default && !E)));

defvar Halves  = "f10_h f11_h f12_h f13_h f14_h f15_h f16_h f17_h";
defvar Singles = "f10_f f11_f f12_f f13_f f14_f f15_f f16_f f17_f";
defvar Doubles = "f10_d f11_d f12_d f13_d f14_d f15_d f16_d f17_d";
defvar FloatRegisters = (if passes_singles && Zfhmin then [(s16, Halves)] else [])
                      + (if passes_singles then [(s32, Singles)] else [])
                      + (if passes_doubles then [(s64, Doubles)] else []);

defvar Preserved = if is_embedded then "csr_ilp32e_lp64e" else if passes_doubles then "csr_ilp32d_lp64d"
                   else if passes_singles then "csr_ilp32f_lp64f" else "csr_ilp32_lp64";

defvar IntegerArguments = if is_embedded then "x10 x11 x12 x13 x14 x15" else "x10 x11 x12 x13 x14 x15 x16 x17";
defvar largest_stack_align = if is_embedded then XLen / 8 else 16;

def CC_RISCV : CallingConv<preserved = Preserved> {
  PassIndirect if is_byval;
  if is_float && value.is_scalar && is_fixed && passes_singles {
    AssignToReg<value, Halves> if value.bits == 16 && Zfhmin;
    NanBoxToType<s32>;
    AssignToReg<s32, Singles> if value.bits <= 32;
    AssignToReg<s64, Doubles> if value.bits == 64 && passes_doubles;
  }
  PassIndirect if value.bits > 2 * XLen;

  // Even an unsigned 32-bit integer is sign-extended to the register.
  PromoteToType<s32>;
  SignExtendToType<sXLen> if is_extended && value.bits <= 32;
  AssignToReg<sXLen, "x10 x11"> if is_result;
  if !is_result {
    AssignToReg<sXLen, IntegerArguments, straddle = true> if is_fixed || value.bits <= XLen || is_embedded;
    AssignToReg<sXLen, IntegerArguments, align = 2, exhaust = true>;
    AssignToStack<sXLen, align = max(XLen / 8, min(align, largest_stack_align))>;
  }
}

def LargeCodeModel : Option<"code-model=large">;

def : Abi<
  convention = CC_RISCV,
  setup = "ADJCALLSTACKDOWN {size}, 0, implicit-def $x2, implicit $x2",
  call = (if LargeCodeModel then "%0:gprjalrnonx7 = PseudoLGA {callee}; PseudoCALLIndirect %0"
          else "PseudoCALL target-flags(riscv-call) {callee}") + ", {preserved}, implicit-def $x1",
  indirect_call = "%0:gprjalrnonx7 = COPY {callee}; PseudoCALLIndirect %0, {preserved}, implicit-def $x1",
  tail_call = if LargeCodeModel then "" else "PseudoTAIL target-flags(riscv-call) {callee}, {preserved}, implicit $x2",
  indirect_tail_call = "%0:gprtcnonx7 = COPY {callee}; PseudoTAILIndirect %0, {preserved}, implicit $x2",
  tail_libcalls = false,
  destroy = "ADJCALLSTACKUP {size}, 0, implicit-def $x2, implicit $x2",
  return = "PseudoRET">;

// A file that sets a field of the shorthand before it includes this one gets the other fields from here.
def : Abi<
  integer_arguments = [(sXLen, IntegerArguments)], integer_results = [(sXLen, "x10 x11")],
  float_arguments = FloatRegisters, float_results = FloatRegisters, floats_in_integers = true, boxes_floats = true,
  straddles_stack = true, largest_direct = 2 * XLen, extend_to = 32, sign_extends_32 = true,
  stack_align = largest_stack_align>;
