// Branches, selects and traps.

def BEQ  : MachineInstr<[], [GPR, GPR, block], "beq {0}, {1}, {2}", [Branch], inverse = "bne {0}, {1}, {2}", reach = 4096>;
def BNE  : MachineInstr<[], [GPR, GPR, block], "bne {0}, {1}, {2}", [Branch], inverse = "beq {0}, {1}, {2}", reach = 4096>;
def BLT  : MachineInstr<[], [GPR, GPR, block], "blt {0}, {1}, {2}", [Branch], inverse = "bge {0}, {1}, {2}", reach = 4096>;
def BGE  : MachineInstr<[], [GPR, GPR, block], "bge {0}, {1}, {2}", [Branch], inverse = "blt {0}, {1}, {2}", reach = 4096>;
def BLTU : MachineInstr<[], [GPR, GPR, block], "bltu {0}, {1}, {2}", [Branch], inverse = "bgeu {0}, {1}, {2}", reach = 4096>;
def BGEU : MachineInstr<[], [GPR, GPR, block], "bgeu {0}, {1}, {2}", [Branch], inverse = "bltu {0}, {1}, {2}", reach = 4096>;
def JR   : MachineInstr<[], [PTR], "jr {0}", [Branch, Barrier]> { semantics (p) => G_BRINDIRECT(p); }

// There is no conditional move. The result starts as the first value, and a branch skips the copy of the second.
defvar unless(branch: string, copy: string) = branch + " {1}, {2}, 1f; " + copy + " {0}, {4}; 1:";
def SELECT_EQ  : MachineInstr<[GPR], [GPR, GPR, GPR, GPR], unless("beq", "mv"), tied = 3>;
def SELECT_NE  : MachineInstr<[GPR], [GPR, GPR, GPR, GPR], unless("bne", "mv"), tied = 3>;
def SELECT_LT  : MachineInstr<[GPR], [GPR, GPR, GPR, GPR], unless("blt", "mv"), tied = 3>;
def SELECT_GE  : MachineInstr<[GPR], [GPR, GPR, GPR, GPR], unless("bge", "mv"), tied = 3>;
def SELECT_LTU : MachineInstr<[GPR], [GPR, GPR, GPR, GPR], unless("bltu", "mv"), tied = 3>;
def SELECT_GEU : MachineInstr<[GPR], [GPR, GPR, GPR, GPR], unless("bgeu", "mv"), tied = 3>;
def SELECT_S   : MachineInstr<[FPR32], [GPR, GPR, FPR32, FPR32], unless("bne", "fmv.s"), tied = 3, needs = F> {
  semantics (a, b, x, y) => G_SELECT(G_ICMP(ne, a, b), x, y);
}
def SELECT_D   : MachineInstr<[FPR64], [GPR, GPR, FPR64, FPR64], unless("bne", "fmv.d"), tied = 3, needs = D> {
  semantics (a, b, x, y) => G_SELECT(G_ICMP(ne, a, b), x, y);
}

defvar Conditions = [
  (icmp_eq, BEQ, SELECT_EQ),
  (icmp_ne, BNE, SELECT_NE),
  (icmp_slt, BLT, SELECT_LT),
  (icmp_sge, BGE, SELECT_GE),
  (icmp_ult, BLTU, SELECT_LTU),
  (icmp_uge, BGEU, SELECT_GEU),
];
foreach (predicate, branch, choose) = Conditions in {
  semantics branch(a, b, to) => G_BRCOND(G_ICMP(predicate, a, b), to);
  semantics choose(a, b, x, y) => G_SELECT(G_ICMP(predicate, a, b), x, y);
  select G_SELECT(G_ICMP(predicate, a, b), x: s32, y) => G_TRUNC(choose(a, b, G_ANYEXT(x), G_ANYEXT(y))) if RV64;
}

select G_BRCOND(condition, to) => BNE(condition, 0, to);
select G_BRCOND(G_ICMP(sgt, a, -1), to) => BGE(a, 0, to);
select G_BRCOND(G_ICMP(slt, a, 1), to) => BGE(0, a, to);
select G_SELECT(condition, x, y) => G_TRUNC(SELECT_NE(condition, 0, G_ANYEXT(x), G_ANYEXT(y))) if x.width <= XLen;
select G_SELECT(condition, x, y) => SELECT_S(condition, 0, x, y);
select G_SELECT(condition, x, y) => SELECT_D(condition, 0, x, y);

def UNIMP  : MachineInstr<[], [], "unimp", [SideEffects]> { semantics () => G_TRAP(); }
def EBREAK : MachineInstr<[], [], "ebreak", [SideEffects]> { semantics () => G_DEBUGTRAP(); }
// A write to a read-only register is an illegal instruction, in which a handler finds the number.
def NUMBERED_TRAP : MachineInstr<[], [Uimm8], "csrrwi zero, 0xc00 + {0}, 0", [SideEffects]>;
select G_UBSANTRAP(code) => NUMBERED_TRAP(code) if code in 0..256;
