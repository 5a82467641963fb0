// Toy16: a 16-bit big-endian machine with no multiplier and no floats.

def Toy16 : Triple<"toy16">;
def Swap  : Feature<"swap">;

def : Machine<layout = "E-p:16:16-S16">;

// Its runtime multiplies and divides, and has soft single and double precision.
def : Runtime<integers = [16, 32], floats = [16, 32, 64], atomics = [8, 16, 32, 64]>;

def G_CONSTANT, G_IMPLICIT_DEF, G_FREEZE, G_PHI : Rules {
  legal for [s16, p0];
}
def G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_BRCOND : Rules {
  legal for [s16];
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal for [(s16, s16)];
}
def G_ICMP : Rules {
  legal for [s16] * [s16, p0];
}
def G_SELECT : Rules {
  legal for [s16, p0] * [s16];
}

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal for [(p0, s16)];
}
def G_PTRTOINT : Rules {
  legal for [(s16, p0)];
}
def G_LOAD, G_STORE : Rules {
  legal for [s16, p0] * [p0] if mem.bits in [8, 16] && mem.align >= mem.bytes && !mem.type.is_vector;
}
def G_ZEXTLOAD : Rules {
  legal for [(s16, p0)] if mem.bits == 8;
}

// With `+swap` it can rotate by whole nibbles, from one to three of them.
def int_toy_rotate : Intrinsic<[i16], [i16, i16], [NoMem, ImmArg<ArgIndex<1>, 1..4>]> {
  semantics (x, nibbles) => G_ROTL(x, 4 * nibbles);
}
def G_BSWAP : Rules {
  rewrite (x) => int_toy_rotate(x, 2) for [s16] if Swap;
}
