// Loads, stores, fences and the A extension.

def LB  : MachineInstr<[GPR], [PTR, Offset], "lb {0}, {2}({1})", [Loads]>;
def LBU : MachineInstr<[GPR], [PTR, Offset], "lbu {0}, {2}({1})", [Loads]>;
def LH  : MachineInstr<[GPR], [PTR, Offset], "lh {0}, {2}({1})", [Loads]>;
def LHU : MachineInstr<[GPR], [PTR, Offset], "lhu {0}, {2}({1})", [Loads]>;
def LW  : MachineInstr<[GPR], [PTR, Offset], "lw {0}, {2}({1})", [Loads]>;
def LWU : MachineInstr<[GPR], [PTR, Offset], "lwu {0}, {2}({1})", [Loads], needs = RV64>;
def LD  : MachineInstr<[GPR], [PTR, Offset], "ld {0}, {2}({1})", [Loads], needs = RV64>;
def FLW : MachineInstr<[FPR32], [PTR, Offset], "flw {0}, {2}({1})", [Loads], needs = F>;
def FLD : MachineInstr<[FPR64], [PTR, Offset], "fld {0}, {2}({1})", [Loads], needs = D>;
def SB  : MachineInstr<[], [GPR, PTR, Offset], "sb {0}, {2}({1})", [Stores]>;
def SH  : MachineInstr<[], [GPR, PTR, Offset], "sh {0}, {2}({1})", [Stores]>;
def SW  : MachineInstr<[], [GPR, PTR, Offset], "sw {0}, {2}({1})", [Stores]>;
def SD  : MachineInstr<[], [GPR, PTR, Offset], "sd {0}, {2}({1})", [Stores], needs = RV64>;
def FSW : MachineInstr<[], [FPR32, PTR, Offset], "fsw {0}, {2}({1})", [Stores], needs = F>;
def FSD : MachineInstr<[], [FPR64, PTR, Offset], "fsd {0}, {2}({1})", [Stores], needs = D>;

// These order nothing: the legalizer puts fences around an access that must.
defvar accesses_bits(bits: int) = mem.bits == bits && !at_least(mem.ordering, acquire) && !at_least(mem.ordering, release);

foreach (instruction, op, bits) = [(LB, G_SEXTLOAD, 8), (LBU, G_ZEXTLOAD, 8), (LH, G_SEXTLOAD, 16), (LHU, G_ZEXTLOAD, 16),
                                   (LW, G_SEXTLOAD, 32), (LWU, G_ZEXTLOAD, 32)] in {
  if bits < XLen {
    semantics instruction(p, k) => op(G_PTR_ADD(p, k)) if accesses_bits(bits);
  }
}
semantics LW(p, k) => G_LOAD(G_PTR_ADD(p, k)) if RV32 && accesses_bits(32);
foreach (instruction, bits) = [(LD, 64), (FLW, 32), (FLD, 64)] in {
  semantics instruction(p, k) => G_LOAD(G_PTR_ADD(p, k)) if accesses_bits(bits);
}
foreach (instruction, bits) = [(SB, 8), (SH, 16), (SW, 32), (SD, 64), (FSW, 32), (FSD, 64)] in {
  semantics instruction(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if accesses_bits(bits);
}

// A value that is narrower than its register, or than what is loaded for it.
foreach (load, store, bits) = [(LBU, SB, 8), (LHU, SH, 16), (LW, SW, 32)] in {
  if bits < XLen {
    select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if accesses_bits(bits);
    select G_STORE(x, G_PTR_ADD(p, k: const)) => store(G_ANYEXT(x), p, k) if accesses_bits(bits) && x.width < XLen;
  }
}

// The operands of `G_FENCE` are LLVM's numbers of an ordering and a scope. Scope 0 is one thread, and 1 the system.
def FENCE_ACQUIRE : MachineInstr<[], [], "fence r, rw", [SideEffects]> { semantics () => G_FENCE(4, 1); }
def FENCE_RELEASE : MachineInstr<[], [], "fence rw, w", [SideEffects]> { semantics () => G_FENCE(5, 1); }
def FENCE_TSO     : MachineInstr<[], [], "fence.tso", [SideEffects]> { semantics () => G_FENCE(6, 1); }
def FENCE         : MachineInstr<[], [], "fence rw, rw", [SideEffects]> { semantics () => G_FENCE(7, 1); }
def NO_FENCE      : MachineInstr<[], [], "", [SideEffects]> { semantics () => G_FENCE(7, 0); }
select G_FENCE(ordering, 0) => NO_FENCE() if ordering in 4..7;

// With both `aq` and `rl` an update is sequentially consistent, which serves every ordering.
defvar update(name: string) = name + ".aqrl {0}, {2}, ({1})";
def AMOSWAP_W : MachineInstr<[GPR], [PTR, GPR], update("amoswap.w"), [Loads, Stores], needs = Zaamo>;
def AMOADD_W  : MachineInstr<[GPR], [PTR, GPR], update("amoadd.w"), [Loads, Stores], needs = Zaamo>;
def AMOAND_W  : MachineInstr<[GPR], [PTR, GPR], update("amoand.w"), [Loads, Stores], needs = Zaamo>;
def AMOOR_W   : MachineInstr<[GPR], [PTR, GPR], update("amoor.w"), [Loads, Stores], needs = Zaamo>;
def AMOXOR_W  : MachineInstr<[GPR], [PTR, GPR], update("amoxor.w"), [Loads, Stores], needs = Zaamo>;
def AMOMAX_W  : MachineInstr<[GPR], [PTR, GPR], update("amomax.w"), [Loads, Stores], needs = Zaamo>;
def AMOMIN_W  : MachineInstr<[GPR], [PTR, GPR], update("amomin.w"), [Loads, Stores], needs = Zaamo>;
def AMOMAXU_W : MachineInstr<[GPR], [PTR, GPR], update("amomaxu.w"), [Loads, Stores], needs = Zaamo>;
def AMOMINU_W : MachineInstr<[GPR], [PTR, GPR], update("amominu.w"), [Loads, Stores], needs = Zaamo>;
def AMOSWAP_D : MachineInstr<[GPR], [PTR, GPR], update("amoswap.d"), [Loads, Stores], needs = Zaamo && RV64>;
def AMOADD_D  : MachineInstr<[GPR], [PTR, GPR], update("amoadd.d"), [Loads, Stores], needs = Zaamo && RV64>;
def AMOAND_D  : MachineInstr<[GPR], [PTR, GPR], update("amoand.d"), [Loads, Stores], needs = Zaamo && RV64>;
def AMOOR_D   : MachineInstr<[GPR], [PTR, GPR], update("amoor.d"), [Loads, Stores], needs = Zaamo && RV64>;
def AMOXOR_D  : MachineInstr<[GPR], [PTR, GPR], update("amoxor.d"), [Loads, Stores], needs = Zaamo && RV64>;
def AMOMAX_D  : MachineInstr<[GPR], [PTR, GPR], update("amomax.d"), [Loads, Stores], needs = Zaamo && RV64>;
def AMOMIN_D  : MachineInstr<[GPR], [PTR, GPR], update("amomin.d"), [Loads, Stores], needs = Zaamo && RV64>;
def AMOMAXU_D : MachineInstr<[GPR], [PTR, GPR], update("amomaxu.d"), [Loads, Stores], needs = Zaamo && RV64>;
def AMOMINU_D : MachineInstr<[GPR], [PTR, GPR], update("amominu.d"), [Loads, Stores], needs = Zaamo && RV64>;

defvar Updates = [
  (G_ATOMICRMW_XCHG, AMOSWAP_W, AMOSWAP_D),
  (G_ATOMICRMW_ADD, AMOADD_W, AMOADD_D),
  (G_ATOMICRMW_AND, AMOAND_W, AMOAND_D),
  (G_ATOMICRMW_OR, AMOOR_W, AMOOR_D),
  (G_ATOMICRMW_XOR, AMOXOR_W, AMOXOR_D),
  (G_ATOMICRMW_MAX, AMOMAX_W, AMOMAX_D),
  (G_ATOMICRMW_MIN, AMOMIN_W, AMOMIN_D),
  (G_ATOMICRMW_UMAX, AMOMAXU_W, AMOMAXU_D),
  (G_ATOMICRMW_UMIN, AMOMINU_W, AMOMINU_D),
];
foreach (op, on_word, on_double) = Updates in {
  semantics on_word(p, x) => op(p, x) if mem.bits == 32;
  semantics on_double(p, x) => op(p, x) if mem.bits == 64;
}

// Nothing may be spilled between the reservation and the store, so the loop is one instruction.
// A word is loaded with its sign extended, so the `expected` one must be too.
defvar exchange(size: string, prepare: string, expected: string) =
    "1:; lr." + size + ".aqrl {0}, ({1}); " + prepare + "bne {0}, " + expected + ", 2f; sc." + size + ".rl t1, {3}, ({1}); bnez t1, 1b; 2:";
def CMPXCHG_W : MachineInstr<[GPR], [PTR, GPR, GPR], if RV64 then exchange("w", "sext.w t1, {2}; ", "t1") else exchange("w", "", "{2}"),
                           [Loads, Stores], needs = Zalrsc, early_clobber = true> {
  semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 32;
}
def CMPXCHG_D : MachineInstr<[GPR], [PTR, GPR, GPR], exchange("d", "", "{2}"), [Loads, Stores], needs = Zalrsc && RV64, early_clobber = true> {
  semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 64;
}
