// Kite: a 32-bit machine with a calling convention, two pseudos and an intrinsic.

def Kite   : Triple<"kite32">;
def Hosted : System<"linux">;
def Mul    : Feature<"mul">;
def Bits   : Feature<"bits", implies = [Mul]>;
def        : Cpu<"k2", implies = [Bits]>;
def        : IgnoredFeatures<"relax">;
def Pic    : Option<"relocation-model=pic">;
def Small  : Attribute<"optsize minsize">;

defvar Word = s32;
defvar is_register(t: type) = t in [Word, p0];

def : Machine<layout = "e-p:32:32-S64", stack_pointer = "sp", booleans = "zero_or_one", inline_copy_limit = 4>;
def : Runtime<integers = [32, 64], floats = [16, 32, 64], libm = Hosted, libc = true, atomics = [8, 16, 32, 64],
              missing = ["sincosf"], renamed = [("__mulsi3", "kite_mul")]>;
def : Abi<
  integer_arguments = [(Word, "r0 r1 r2 r3")], integer_results = [(Word, "r0 r1")], floats_in_integers = true,
  even_pairs = true, extend_to = 32, largest_direct = 64,
  setup = "ADJCALLSTACKDOWN {size}, 0", call = "CALL {callee}, csr_kite", destroy = "ADJCALLSTACKUP {size}, 0",
  return = "RET">;

class OnRegisters<extra: list<type>> : Rules {
  legal for [Word] + extra;
}
def G_CONSTANT, G_IMPLICIT_DEF, G_FREEZE, G_PHI : OnRegisters<[p0]>;
def G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_BRCOND : OnRegisters<[]>;
def G_MUL : Rules {
  legal for [Word] if Mul;
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  legal for [(Word, Word)];
}
def G_ICMP : Rules {
  legal if type0 == Word && is_register(type1);
}
def G_SELECT : Rules {
  legal for [Word, p0] * [Word];
}
foreach bits = [8, 16] in {
  def G_SEXT_INREG : Rules {
    legal for [Word] if imm(1) == bits;
  }
}
def G_UDIV : Rules {
  lower by_loop for [Word] if !Small;
}
def G_ROTL : Rules {
  widen type1 to Word if type0 == Word && type1.bits < 32;
  lower;
}

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal for [(p0, Word)];
}
def G_PTRTOINT : Rules {
  legal for [(Word, p0)];
}
def G_LOAD, G_STORE : Rules {
  legal for [Word, p0] * [p0] if mem.bits in [8, 16, 32] && mem.align >= mem.bytes && !mem.type.is_vector;
}
def G_BLOCK_ADDR : Rules {
  unsupported "its address would need a relocation" if Pic;
}

def G_KITE_CLZ : Pseudo<1, 1>;
def G_KITE_HINT : Pseudo<0, 1, [SideEffects]>;
def int_kite_rotate : Intrinsic<[i32], [i32, i32], [NoMem, ImmArg<ArgIndex<1>, 1..32>]>;

def G_CTLZ : Rules {
  custom count_zeros for [(Word, Word)] if Bits;
}
def G_ROTR : Rules {
  custom rotate for [(Word, Word)] if Bits;
}
def G_PREFETCH : Rules {
  custom prefetch;
}
def G_DEBUGTRAP : Rules {
  custom breakpoint;
}
def G_ABS : Rules {
  custom keep for [Word] if Bits;
}
