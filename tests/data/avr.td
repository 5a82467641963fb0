// AVR with avr-gcc's calling convention and libgcc's division pairs.
def Avr : Triple<"avr">;
def Mul : Feature<"mul">;
def : Cpu<"avr2">;
def : Cpu<"avr5 atmega328p", implies = [Mul]>;
// Code lies in address space 1.
def : Machine<layout = "e-P1-p:16:8-S8", stack_pointer = "sp">;
def : Registers<"r{0..30} z sp">;
def : Registers<"r30 r31", within = "z", bits = 8>;

def G_CONSTANT, G_PHI, G_IMPLICIT_DEF, G_FREEZE : Rules { legal for [s1, s8, p0, p1]; }
def G_ADD, G_SUB, G_AND, G_OR, G_XOR : Rules { legal for [s8]; }
def G_MUL, G_UMULH, G_SMULH : Rules { legal for [s8] if Mul; }
def G_SHL, G_LSHR, G_ASHR : Rules { legal for [(s8, s8)] if imm(1) == 1; }
def G_LOAD, G_STORE : Rules { legal for [(s8, p0)] if mem.bits == 8; }

// `s1` is a flag.
def G_UADDO, G_UADDE, G_USUBO, G_USUBE : Rules { legal for [(s8, s1)]; }
def G_ICMP : Rules { legal for [(s1, s8)] if imm(0) in [icmp_eq, icmp_ne, icmp_ult, icmp_uge, icmp_slt, icmp_sge]; }
def G_BRCOND : Rules { legal for [s1]; }
def G_ZEXT : Rules { legal for [(s8, s1)]; }
def G_TRUNC : Rules { legal for [(s1, s8)]; }

// An address is a pair of registers.
def G_PTR_ADD, G_INTTOPTR : Rules { legal for [p0, p1] * [s16]; }
def G_PTRTOINT : Rules { legal for [s16] * [p0, p1]; }
def G_ADDRSPACE_CAST : Rules { legal for [(p0, p1), (p1, p0)]; }
def G_MERGE_VALUES : Rules { legal for [(s16, s8)]; }
def G_UNMERGE_VALUES : Rules { legal for [(s8, s16)]; }

// SWAP exchanges the nibbles, so it and a mask shift by four.
def G_SWAP : Pseudo<1, 1> {
  semantics (x) => G_ROTL(x, 4);
}
foreach (shift, mask) = [(G_SHL, 0xf0), (G_LSHR, 0x0f)] in {
  def shift : Rules {
    rewrite (x, 4) => G_AND(G_SWAP(x), mask) for [(s8, s8)];
  }
}

def C : CallingConv<preserved = "csr_avr", reserved_stack = 1, va_list = "pointer"> {
  if is_result {
    AssignToReg<s8, "r{18..26}", align = max(align, 2), descending = true> if position == 0;
  } else {
    AssignToReg<s8, "r{8..26}", align = 2, descending = true, exhaust = true> if !is_variadic;
    AssignToStack<s8, align = 1>;
  }
}
def : Abi<convention = C, setup = "ADJCALLSTACKDOWN {size}, 0", call = "CALL {callee}, {preserved}",
          indirect_call = "$z = COPY {callee}; ICALL $z, {preserved}", destroy = "ADJCALLSTACKUP {size}, {popped}",
          return = "RET">;

def : Runtime<integers = [16, 32, 64], floats = [32, 64], long_double = 32, libm = true, libc = true, comparison_result = 8>;

def DivMod8 : CallingConv<preserved = "csr_divmodqi"> {
  AssignToReg<s8, "r24 r25"> if is_result;
  AssignToReg<s8, "r24 r22">;
}
def DivMod16 : CallingConv<preserved = "csr_divmodhi"> {
  AssignToReg<s8, "r{22..26}"> if is_result;
  AssignToReg<s8, "r{22..26}", descending = true>;
}
def DivMod32 : CallingConv<preserved = "csr_divmodsi"> {
  AssignToReg<s8, "r{18..26}"> if is_result;
  AssignToReg<s8, "r{18..26}", descending = true>;
}
foreach (ty, mode, convention) = [(s8, "qi", DivMod8), (s16, "hi", DivMod16), (s32, "si", DivMod32)] in {
  def : Libcall<G_UDIVREM, [ty], convention, name = "__udivmod" + mode + "4">;
  def : Libcall<G_SDIVREM, [ty], convention, name = "__divmod" + mode + "4">;
}
