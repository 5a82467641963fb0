// The registers of AArch64, and the machine instructions that stand in code before selection.

def : Registers<"x{0..29} fp lr sp xzr z{0..32} p{0..16} nzcv fpcr fpsr">;
def : Registers<"x29 x30", alias_of = "fp lr">;
def : Registers<"w{0..31} wsp wzr", within = "x{0..29} fp lr sp xzr">;
def : Registers<"q{0..32}", within = "z{0..32}">;
def : Registers<"d{0..32}", within = "z{0..32}">;
def : Registers<"s{0..32}", within = "z{0..32}">;
def : Registers<"h{0..32}", within = "z{0..32}">;
def : Registers<"b{0..32}", within = "z{0..32}">;

// The `Abi` gives the instructions of a direct call.
def "RET_ReallyLR" : Instruction<properties = [Return]>;
def "BL BLR BLRNoIP BLRA BLR_BTI BLR_RVMARKER" : Instruction<properties = [Call]>;
def "TCRETURNdi TCRETURNri TCRETURNriALL TCRETURNrix16x17 TCRETURNrix17 TCRETURNrinotx16"
  : Instruction<properties = [Call, Return]>;

def "LOADgot" : Instruction<[reg], [any]>;
def "ADRP" : Instruction<[ptr], [any]>;
def "PROBED_STACKALLOC_DYN" : Instruction<[], [reg], [SideEffects]>;
def "LDPXi LDIAPPX" : Instruction<properties = [Loads, SideEffects]>;
def "STPXi STILPX" : Instruction<properties = [Stores]>;
def "CASPX CASPAX CASPLX CASPALX" : Instruction<[reg], [reg, reg, reg], [Loads, Stores]>;
def "CMP_SWAP_128 CMP_SWAP_128_MONOTONIC CMP_SWAP_128_ACQUIRE CMP_SWAP_128_RELEASE"
  : Instruction<properties = [Loads, Stores]>;

// Of the instructions on pairs of registers, only the atomic uses are known.
fragment pair(low, high) = G_MERGE_VALUES<s128>(low, high);
fragment halves(x) = G_UNMERGE_VALUES<s64, s64>(x);
if mem.atomic && mem.type == s128 {
  semantics LDPXi(address, 0) => { let (low, high) = halves(G_LOAD<s128>(address)); (low, high) };
  semantics LDIAPPX(address) => { let (low, high) = halves(G_LOAD<s128>(address)); (low, high) };
  semantics STPXi(low, high, address, 0) => G_STORE(pair(low, high), address);
  semantics STILPX(low, high, address) => G_STORE(pair(low, high), address);
  foreach casp = [CASPX, CASPAX, CASPLX, CASPALX] in {
    semantics casp(expected, new, address) => G_ATOMIC_CMPXCHG(address, expected, new);
  }
  // The third result is scratch.
  foreach swap = [CMP_SWAP_128, CMP_SWAP_128_MONOTONIC, CMP_SWAP_128_ACQUIRE, CMP_SWAP_128_RELEASE] in {
    semantics swap(address, expected_low, expected_high, new_low, new_high) => {
      let old = G_ATOMIC_CMPXCHG(address, pair(expected_low, expected_high), pair(new_low, new_high));
      let (low, high) = halves(old);
      (low, high, G_IMPLICIT_DEF<s32>())
    };
  }
}

// The pseudos of LLVM's combiners, which the hooks do not make.
def "G_BSP G_DUP G_DUPLANE16 G_DUPLANE32 G_DUPLANE64 G_DUPLANE8 G_EXT G_FCMEQ G_FCMGE G_FCMGT G_FPTRUNC_ODD G_REV16
     G_REV32 G_REV64 G_SITOF G_TRN1 G_TRN2 G_UITOF G_UZP1 G_UZP2 G_ZIP1 G_ZIP2"
  : Instruction<properties = [NoMem]>;
