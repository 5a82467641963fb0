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

defvar Preserved = if is_embedded then "csr_ilp32e_lp64e" else if passes_doubles then "csr_ilp32d_lp64d"
                   else if passes_singles then "csr_ilp32f_lp64f" else "csr_ilp32_lp64";

defvar IntegerArguments = if is_embedded then "x10 x11 x12 x13 x14 x15" else "x10 x11 x12 x13 x14 x15 x16 x17";
defvar is_ilp32e = is_embedded && RV32;
defvar largest_stack_align = if is_ilp32e then 4 else 16;

// A scalable vector fills a part of one vector register, or an aligned group of them. The first mask gets `v0`.
def VectorGroups : CallingConv {
  if value.is_scalable && (value.width > 1 || value.lanes <= 64) {
    AssignToReg<value, "v0"> if value.width == 1;
    AssignToReg<value.with_lanes(min(value.lanes, 64 / value.width)), "v{8..24}", align = min(8, div_ceil(value.bits, 64)),
                backfill = true>;
  }
}

// A function that knows the width of the registers passes fixed vectors by that.
def KnowsVscale : Attribute<"vscale_range">;
defvar least_vlen = if Zvl1024b then 1024 else if Zvl512b then 512 else if Zvl256b then 256 else if Zvl128b then 128 else 64;
defvar is_vector_lane(t: type, is_float: bool) =
  if t == bf16 then Zvfbfmin
  else if is_float then (t.bits == 16 && Zvfhmin) || (t.bits == 32 && Zve32f) || (t.bits == 64 && Zve64d)
  else t.bits in [1, 8, 16, 32] || (t.bits == 64 && Zve64x);

// With these, llc has floats or short vectors in integer registers, and passes vectors otherwise.
def MoreInWords : Feature<"zfinx zdinx zhinx zhinxmin experimental-p">;
// A float that no register holds counts as an integer.
defvar is_integer_lane(t: type, is_float: bool) = !is_float || t.width > (if D then 64 else if F then 32 else 0);
defvar lanes(t: type) = next_pow2(t.lanes);

def Vectors : CallingConv {
  if Zve32x && !is_variadic && is_vector_lane(value.element, is_float) {
    BitConvertToType<nxv(lanes(value), s(value.width))> if value.is_scalable;
    DelegateTo<VectorGroups>;
    if value.is_scalable {
      Unsupported<"a vector that is passed partly in memory is not described"> if value.bits > (if value.width == 1 then 64 else 512);
      PassIndirect;
    }
    // A fixed vector lies in the first lanes of a scalable one that is certain to hold it.
    if is_ir && Zvl64b && (value.is_fixed || is_one_lane) && lanes(value) * max(8, value.width) <= 8 * least_vlen
       && lanes(value) <= 256 && (lanes(value) * value.width <= least_vlen || !(KnowsVscale || ZvlMore)) {
      BitConvertToType<nxv(max(1, lanes(value) * 64 / least_vlen), s(value.width))>;
    }
    DelegateTo<VectorGroups>;
    // With no integer register left, it would go on the stack.
    PassIndirect if value.is_scalable && position < 3;
  }
  // Without vector registers, each lane of integers fills one word or more, and the whole is passed as an integer.
  if is_ir && value.is_fixed && !(Zve32x || MoreInWords) && is_fixed && members == 1 {
    if is_integer_lane(declared_type, is_float) {
      PromoteLanesToType<v(value.lanes, s(max(XLen, next_pow2(value.width))))>;
      PassIndirect if value.bits > 2 * XLen;
      AssignToReg<sXLen, "x10 x11"> if is_result;
      AssignToReg<sXLen, IntegerArguments, straddle = true> if !is_result;
      AssignToStack<sXLen, align = max(XLen / 8, min(next_pow2(declared_type.bytes), largest_stack_align))>;
    }
    // A lane of floats is a value of its own.
    if !is_integer_lane(declared_type, is_float) && (value.width == 32 && passes_singles || value.width == 64 && passes_doubles) {
      PassIndirect if is_result && value.lanes > 2;
      AssignToReg<s32, Singles> if value.width == 32;
      AssignToReg<s64, Doubles> if value.width == 64;
    }
  }
  Unsupported<"how llc passes this vector of IR is not described">
    if value.is_scalable || (is_ir && (value.is_vector || (is_one_lane && (Zve32x || (is_float && value.bits == 16)))));
}

def CC_RISCV : CallingConv<preserved = Preserved, va_list = "pointer", describes_inreg = true, relies_on_extensions = true,
                           describes_scalable = Zve32x> {
  PassIndirect if is_byval;
  DelegateTo<Vectors>;
  // In IR, `zeroext` and `signext` reach the whole register.
  PromoteToType<sXLen> if is_ir;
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
    AssignToReg<sXLen, IntegerArguments, straddle = true> if is_fixed || value.bits <= XLen || is_ilp32e;
    AssignToReg<sXLen, IntegerArguments, align = 2, exhaust = true>;
    AssignToStack<sXLen, align = max(XLen / 8, min(align, largest_stack_align))>;
  }
}

// LLVM's own convention takes more registers, float ones whatever the ABI, and gives each word a place of its own.
def CC_RISCV_Fast : CallingConv<"fastcc", preserved = Preserved, describes_inreg = true, relies_on_extensions = true> {
  if !is_result {
    Unsupported<"vectors under `fastcc` are not described"> if value.is_vector || is_one_lane;
    PassIndirect if is_byval;
    if is_float {
      AssignToReg<value, "f{10..18}_h f{0..8}_h f{28..32}_h"> if value.bits == 16 && Zfhmin;
      AssignToReg<s32, "f{10..18}_f f{0..8}_f f{28..32}_f"> if value.bits == 32 && F;
      AssignToReg<s64, "f{10..18}_d f{0..8}_d f{28..32}_d"> if value.bits == 64 && D;
      Unsupported<"under `fastcc`, a float that gets no float register is not described"> if F && value.bits <= (if D then 64 else 32);
    }
    PromoteToType<if is_ir then sXLen else s32>;
    SignExtendToType<sXLen> if is_extended && value.bits <= 32;
    AssignToReg<sXLen, if is_embedded then IntegerArguments else "x{10..18} x{28..32}", straddle = true>;
    AssignToStack<sXLen, align = XLen / 8>;
  }
  DelegateTo<CC_RISCV>;
}

// Clang's `-ffixed-x10` and its like.
def ReserveX1  : Feature<"reserve-x1">;
def ReserveX5  : Feature<"reserve-x5">;
def ReserveX6  : Feature<"reserve-x6">;
def ReserveX7  : Feature<"reserve-x7">;
def ReserveX8  : Feature<"reserve-x8">;
def ReserveX9  : Feature<"reserve-x9">;
def ReserveX10 : Feature<"reserve-x10">;
def ReserveX11 : Feature<"reserve-x11">;
def ReserveX12 : Feature<"reserve-x12">;
def ReserveX13 : Feature<"reserve-x13">;
def ReserveX14 : Feature<"reserve-x14">;
def ReserveX15 : Feature<"reserve-x15">;
def ReserveX16 : Feature<"reserve-x16">;
def ReserveX17 : Feature<"reserve-x17">;
def ReserveX18 : Feature<"reserve-x18">;
def ReserveX19 : Feature<"reserve-x19">;
def ReserveX20 : Feature<"reserve-x20">;
def ReserveX21 : Feature<"reserve-x21">;
def ReserveX22 : Feature<"reserve-x22">;
def ReserveX23 : Feature<"reserve-x23">;
def ReserveX24 : Feature<"reserve-x24">;
def ReserveX25 : Feature<"reserve-x25">;
def ReserveX26 : Feature<"reserve-x26">;
def ReserveX27 : Feature<"reserve-x27">;
def ReserveX28 : Feature<"reserve-x28">;
def ReserveX29 : Feature<"reserve-x29">;
def ReserveX30 : Feature<"reserve-x30">;
def ReserveX31 : Feature<"reserve-x31">;
defvar reserved(is_reserved: bool, name: string) = if is_reserved then name + " " else "";
def : Machine<reserved_registers =
    reserved(ReserveX5, "x5") + reserved(ReserveX6, "x6") + reserved(ReserveX7, "x7") + reserved(ReserveX8, "x8")
  + reserved(ReserveX9, "x9") + reserved(ReserveX10, "x10") + reserved(ReserveX11, "x11") + reserved(ReserveX12, "x12")
  + reserved(ReserveX13, "x13") + reserved(ReserveX14, "x14") + reserved(ReserveX15, "x15") + reserved(ReserveX16, "x16")
  + reserved(ReserveX17, "x17") + reserved(ReserveX18, "x18") + reserved(ReserveX19, "x19") + reserved(ReserveX20, "x20")
  + reserved(ReserveX21, "x21") + reserved(ReserveX22, "x22") + reserved(ReserveX23, "x23") + reserved(ReserveX24, "x24")
  + reserved(ReserveX25, "x25") + reserved(ReserveX26, "x26") + reserved(ReserveX27, "x27") + reserved(ReserveX28, "x28")
  + reserved(ReserveX29, "x29") + reserved(ReserveX30, "x30") + reserved(ReserveX31, "x31")>;

def IsInterruptHandler : Attribute<"interrupt">;

defvar calls_through_got = LargeCodeModel || (RtLibUseGot && PositionIndependent);

def : Abi<
  convention = CC_RISCV,
  setup = "ADJCALLSTACKDOWN {size}, 0, implicit-def $x2, implicit $x2",
  unsupported_call = if ReserveX1 then "a call writes `$x1`, which is reserved" else "",
  unsupported_return = if IsInterruptHandler then "the return of an `interrupt` handler is not described" else "",
  call = (if calls_through_got then "%0:gprjalrnonx7 = PseudoLGA {callee}; PseudoCALLIndirect %0"
          else "PseudoCALL target-flags(riscv-call) {callee}") + ", {preserved}, implicit-def $x1",
  indirect_call = "%0:gprjalrnonx7 = COPY {callee}; PseudoCALLIndirect %0, {preserved}, implicit-def $x1",
  tail_call = if calls_through_got then "" else "PseudoTAIL target-flags(riscv-call) {callee}, {preserved}, implicit $x2",
  indirect_tail_call = "%0:gprtcnonx7 = COPY {callee}; PseudoTAILIndirect %0, {preserved}, implicit $x2",
  tail_libcalls = false,
  destroy = "ADJCALLSTACKUP {size}, 0, implicit-def $x2, implicit $x2",
  return = "PseudoRET">;
