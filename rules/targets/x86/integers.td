// Scalar integers.

def G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_MUL, G_UMULH, G_UDIV, G_SDIV, G_UREM, G_SREM : Rules {
  legal for Words;
}
def G_SMULH : Rules {
  // Above a byte, LLVM's selector makes a malformed `imul` of it.
  legal for if LlvmSelector then [s8] else Words;
}

def G_UADDO, G_USUBO, G_SADDO, G_SSUBO, G_UADDE, G_USUBE, G_SADDE, G_SSUBE : Rules {
  legal for Words * [s8];
}
def G_SMULO : Rules {
  legal for (if LlvmSelector then Wide else Words) * [s8];
}
def G_UMULO : Rules {
  // LLVM's selector cannot read the overflow flag.
  legal for Words * [s8] if !LlvmSelector;
}

def G_ICMP : Rules {
  legal for [s8] * (Words + Pointers);
}

// An amount is in `cl`.
def G_SHL, G_LSHR, G_ASHR, G_ROTL, G_ROTR : Rules {
  legal for Words * [s8];
}
// The 16-bit forms are undefined for an amount above 16.
def G_FSHL, G_FSHR : Rules {
  legal for [s32, word] * [s8];
}

def G_BSWAP : Rules {
  legal for [s32, word];
}

class Count<has: bool> : Rules {
  legal if has && type0 == type1 && type0 in Wide && type1 in Wide;
}
def G_CTPOP : Count<POPCNT>;
def G_CTLZ : Count<LZCNT>;
def G_CTTZ : Count<BMI>;
def G_CTTZ_ZERO_UNDEF : Count<true>;
def G_CTLZ_ZERO_UNDEF : Count<!LlvmSelector>;

// LLVM's selector does not know `bsr`, so it is given the instruction. `position ^ (width - 1)` counts from the top.
foreach (ty, highest, lowest) = [(s32, BSR32rr, BSF32rr), (s64, BSR64rr, BSF64rr)] in {
  semantics highest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_XOR(G_CTLZ(x), x.width - 1));
  semantics lowest(for_zero, x) => G_SELECT(G_ICMP(eq, x, 0), for_zero, G_CTTZ(x));
  if LlvmSelector && X64 && type0 == ty && type1 == ty {
    def G_CTLZ : Rules { rewrite (x) => G_XOR(highest(2 * x.width - 1, x), x.width - 1); }
    def G_CTLZ_ZERO_UNDEF : Rules { rewrite (x) => G_XOR(highest(x, x), x.width - 1) if !LZCNT; }
    def G_CTTZ : Rules { rewrite (x) => lowest(x.width, x); }
  }
}
