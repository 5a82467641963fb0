// The integer instructions of I, M and Zbb. Each one's semantics, read backwards, selects it.

//===--- Constants ---===//

def LUI   : MachineInstr<[GPR], [Uimm20], "lui {0}, {1}"> { semantics (k) => G_SEXT(G_TRUNC<s32>(G_SHL(k, 12))); }
def ADDI  : MachineInstr<[GPR], [GPR, Offset], "addi {0}, {1}, {2}"> { semantics (x, k) => G_ADD(x, k); }
def ADDIW : MachineInstr<[GPR], [GPR, Simm12], "addiw {0}, {1}, {2}", needs = RV64> {
  semantics (x, k) => G_SEXT_INREG(G_ADD(x, k), 32);
}
def SLLI  : MachineInstr<[GPR], [GPR, Shift], "slli {0}, {1}, {2}"> { semantics (x, k) => G_SHL(x, k); }
def SRLI  : MachineInstr<[GPR], [GPR, Shift], "srli {0}, {1}, {2}"> { semantics (x, k) => G_LSHR(x, k); }

// The first that applies is taken, and the constants that it needs are made in turn.
defvar low_bits(c: int) = signed(c & 0xfff, 12);
defvar is_word(c: int) = c in -0x80000000..0x80000000;
select G_CONSTANT(c: const) => ADDI(0, c);
select G_CONSTANT(c: const) => LUI((c >> 12) & 0xfffff) if low_bits(c) == 0 && is_word(c.signed);
select G_CONSTANT(c: const) => ADDIW(signed((c - low_bits(c)) & 0xffffffff, 32), low_bits(c)) if is_word(c.signed);
select G_CONSTANT(c: const) => SRLI(-1, ctlz(c, XLen)) if RV64 && c != 0 && (c & (c + 1)) == 0;
select G_CONSTANT(c: const) => SLLI(c.signed >> cttz(c), cttz(c)) if c != 0 && low_bits(c) == 0;
select G_CONSTANT(c: const) => ADDI(c - low_bits(c), low_bits(c));

//===--- Arithmetic and logic ---===//

def ADD  : MachineInstr<[GPR], [GPR, GPR], "add {0}, {1}, {2}"> { semantics (x, y) => G_ADD(x, y); }
def SUB  : MachineInstr<[GPR], [GPR, GPR], "sub {0}, {1}, {2}"> { semantics (x, y) => G_SUB(x, y); }
def AND  : MachineInstr<[GPR], [GPR, GPR], "and {0}, {1}, {2}"> { semantics (x, y) => G_AND(x, y); }
def OR   : MachineInstr<[GPR], [GPR, GPR], "or {0}, {1}, {2}"> { semantics (x, y) => G_OR(x, y); }
def XOR  : MachineInstr<[GPR], [GPR, GPR], "xor {0}, {1}, {2}"> { semantics (x, y) => G_XOR(x, y); }
def ANDI : MachineInstr<[GPR], [GPR, Simm12], "andi {0}, {1}, {2}"> { semantics (x, k) => G_AND(x, k); }
def ORI  : MachineInstr<[GPR], [GPR, Simm12], "ori {0}, {1}, {2}"> { semantics (x, k) => G_OR(x, k); }
def XORI : MachineInstr<[GPR], [GPR, Simm12], "xori {0}, {1}, {2}"> { semantics (x, k) => G_XOR(x, k); }

select G_SUB(x, c: const) => ADDI(x, 0 - c);
// A mask of low bits that no immediate holds is two shifts.
select G_AND(x, c: const) => SRLI(SLLI(x, ctlz(c, XLen)), ctlz(c, XLen)) if c > 0xfff && (c & (c + 1)) == 0;

def MUL   : MachineInstr<[GPR], [GPR, GPR], "mul {0}, {1}, {2}", needs = Zmmul> { semantics (x, y) => G_MUL(x, y); }
def MULH  : MachineInstr<[GPR], [GPR, GPR], "mulh {0}, {1}, {2}", needs = Zmmul> { semantics (x, y) => G_SMULH(x, y); }
def MULHU : MachineInstr<[GPR], [GPR, GPR], "mulhu {0}, {1}, {2}", needs = Zmmul> { semantics (x, y) => G_UMULH(x, y); }
// As with the pseudos, a division by zero or one that overflows stays undefined.
def DIV  : MachineInstr<[GPR], [GPR, GPR], "div {0}, {1}, {2}", needs = M> { semantics (x, y) => G_SDIV(x, y); }
def DIVU : MachineInstr<[GPR], [GPR, GPR], "divu {0}, {1}, {2}", needs = M> { semantics (x, y) => G_UDIV(x, y); }
def REM  : MachineInstr<[GPR], [GPR, GPR], "rem {0}, {1}, {2}", needs = M> { semantics (x, y) => G_SREM(x, y); }
def REMU : MachineInstr<[GPR], [GPR, GPR], "remu {0}, {1}, {2}", needs = M> { semantics (x, y) => G_UREM(x, y); }

//===--- Shifts and extensions ---===//

def SLL  : MachineInstr<[GPR], [GPR, GPR], "sll {0}, {1}, {2}"> { semantics (x, y) => G_SHL(x, G_AND(y, XLen - 1)); }
def SRL  : MachineInstr<[GPR], [GPR, GPR], "srl {0}, {1}, {2}"> { semantics (x, y) => G_LSHR(x, G_AND(y, XLen - 1)); }
def SRA  : MachineInstr<[GPR], [GPR, GPR], "sra {0}, {1}, {2}"> { semantics (x, y) => G_ASHR(x, G_AND(y, XLen - 1)); }
def SRAI : MachineInstr<[GPR], [GPR, Shift], "srai {0}, {1}, {2}"> { semantics (x, k) => G_ASHR(x, k); }

foreach (op, instruction) = [(G_SHL, SLL), (G_LSHR, SRL), (G_ASHR, SRA)] in {
  select op(x, y) => instruction(x, y);
}

fragment at_top(x, bits) = SLLI(G_ANYEXT(x), XLen - bits);
select G_ZEXT(x) => G_TRUNC(SRLI(at_top(x, x.width), XLen - x.width)) if x.width < XLen;
select G_SEXT(x) => G_TRUNC(SRAI(at_top(x, x.width), XLen - x.width)) if x.width < XLen;
// The shift that follows an extension joins its second one.
select G_SHL(G_ZEXT(x), c: const) => SRLI(at_top(x, x.width), XLen - x.width - c) if c <= XLen - x.width;
select G_LSHR(G_ZEXT(x), c: const) => SRLI(at_top(x, x.width), XLen - x.width + c) if c < x.width;
select G_ASHR(G_SEXT(x), c: const) => SRAI(at_top(x, x.width), XLen - x.width + c) if c < x.width;
select G_SHL(G_AND(x, 0xffffffff), c: const) => SRLI(SLLI(x, 32), 32 - c) if RV64 && c <= 32;

//===--- Comparisons ---===//

def SLT   : MachineInstr<[GPR], [GPR, GPR], "slt {0}, {1}, {2}"> { semantics (x, y) => G_ICMP(slt, x, y); }
def SLTU  : MachineInstr<[GPR], [GPR, GPR], "sltu {0}, {1}, {2}"> { semantics (x, y) => G_ICMP(ult, x, y); }
def SLTI  : MachineInstr<[GPR], [GPR, Simm12], "slti {0}, {1}, {2}"> { semantics (x, k) => G_ICMP(slt, x, k); }
def SLTIU : MachineInstr<[GPR], [GPR, Simm12], "sltiu {0}, {1}, {2}"> { semantics (x, k) => G_ICMP(ult, x, k); }

fragment is_zero(x) = SLTIU(x, 1);
fragment is_not_zero(x) = SLTU(0, x);
fragment negated(condition) = XORI(condition, 1);

select G_ICMP(eq, x, 0) => is_zero(x);
select G_ICMP(eq, x, c: const) => is_zero(ADDI(x, 0 - c));
select G_ICMP(eq, x, y) => is_zero(XOR(x, y));
select G_ICMP(ne, x, 0) => is_not_zero(x);
select G_ICMP(ne, x, c: const) => is_not_zero(ADDI(x, 0 - c));
select G_ICMP(ne, x, y) => is_not_zero(XOR(x, y));
select G_ICMP(sle, x, c: const) => SLTI(x, c + 1) if c.signed < 2047;
select G_ICMP(ule, x, c: const) => SLTIU(x, c + 1) if c < 2047;
select G_ICMP(sge, x, c: const) => negated(SLTI(x, c));
select G_ICMP(uge, x, c: const) => negated(SLTIU(x, c));
select G_ICMP(sge, x, y) => negated(SLT(x, y));
select G_ICMP(uge, x, y) => negated(SLTU(x, y));

//===--- The low 32 bits of RV64 ---===//

def ADDW  : MachineInstr<[GPR], [GPR, GPR], "addw {0}, {1}, {2}", needs = RV64> {
  semantics (x, y) => G_SEXT_INREG(G_ADD(x, y), 32);
}
def SUBW  : MachineInstr<[GPR], [GPR, GPR], "subw {0}, {1}, {2}", needs = RV64> {
  semantics (x, y) => G_SEXT_INREG(G_SUB(x, y), 32);
}
def MULW  : MachineInstr<[GPR], [GPR, GPR], "mulw {0}, {1}, {2}", needs = RV64 && Zmmul> {
  semantics (x, y) => G_SEXT_INREG(G_MUL(x, y), 32);
}
def SLLW  : MachineInstr<[GPR], [GPR, GPR], "sllw {0}, {1}, {2}", needs = RV64> { semantics (x, y) => G_SLLW(x, y); }
def SRLW  : MachineInstr<[GPR], [GPR, GPR], "srlw {0}, {1}, {2}", needs = RV64> { semantics (x, y) => G_SRLW(x, y); }
def SRAW  : MachineInstr<[GPR], [GPR, GPR], "sraw {0}, {1}, {2}", needs = RV64> { semantics (x, y) => G_SRAW(x, y); }
def DIVW  : MachineInstr<[GPR], [GPR, GPR], "divw {0}, {1}, {2}", needs = RV64 && M> { semantics (x, y) => G_DIVW(x, y); }
def DIVUW : MachineInstr<[GPR], [GPR, GPR], "divuw {0}, {1}, {2}", needs = RV64 && M> { semantics (x, y) => G_DIVUW(x, y); }
def REMUW : MachineInstr<[GPR], [GPR, GPR], "remuw {0}, {1}, {2}", needs = RV64 && M> { semantics (x, y) => G_REMUW(x, y); }
def SLLIW : MachineInstr<[GPR], [GPR, WordShift], "slliw {0}, {1}, {2}", needs = RV64> {
  semantics (x, k) => G_SEXT_INREG(G_SHL(x, k), 32);
}
def SRLIW : MachineInstr<[GPR], [GPR, WordShift], "srliw {0}, {1}, {2}", needs = RV64> { semantics (x, k) => G_SRLW(x, k); }
def SRAIW : MachineInstr<[GPR], [GPR, WordShift], "sraiw {0}, {1}, {2}", needs = RV64> {
  semantics (x, k) => G_ASHR(G_SEXT_INREG(x, 32), k);
}

select G_SEXT_INREG(x, 32) => ADDIW(x, 0);
select G_SEXT(x: s32) => ADDIW(G_ANYEXT(x), 0);
foreach (op, instruction) = [(G_SLLW, SLLW), (G_SRLW, SRLW), (G_SRAW, SRAW), (G_DIVW, DIVW), (G_DIVUW, DIVUW), (G_REMUW, REMUW)] in {
  select G_SEXT_INREG(one_use op(x, y), 32) => instruction(x, y);
}
select G_SEXT_INREG(G_SUB(x, c: const), 32) => ADDIW(x, 0 - c);
select G_ASHR(G_SEXT(x: s32), c: const) => SRAIW(G_ANYEXT(x), c) if c < 32;
select G_LSHR(G_ZEXT(x: s32), c: const) => SRLIW(G_ANYEXT(x), c) if c > 0 && c < 32;
select G_LSHR(G_AND(x, 0xffffffff), c: const) => SRLIW(x, c) if c > 0 && c < 32;

//===--- Zbb ---===//

def ANDN   : MachineInstr<[GPR], [GPR, GPR], "andn {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_AND(x, G_XOR(y, -1)); }
def ORN    : MachineInstr<[GPR], [GPR, GPR], "orn {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_OR(x, G_XOR(y, -1)); }
def XNOR   : MachineInstr<[GPR], [GPR, GPR], "xnor {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_XOR(G_XOR(x, y), -1); }
def MIN    : MachineInstr<[GPR], [GPR, GPR], "min {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_SMIN(x, y); }
def MINU   : MachineInstr<[GPR], [GPR, GPR], "minu {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_UMIN(x, y); }
def MAX    : MachineInstr<[GPR], [GPR, GPR], "max {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_SMAX(x, y); }
def MAXU   : MachineInstr<[GPR], [GPR, GPR], "maxu {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_UMAX(x, y); }
def ROL    : MachineInstr<[GPR], [GPR, GPR], "rol {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_ROTL(x, y); }
def ROR    : MachineInstr<[GPR], [GPR, GPR], "ror {0}, {1}, {2}", needs = Zbb> { semantics (x, y) => G_ROTR(x, y); }
def RORI   : MachineInstr<[GPR], [GPR, Shift], "rori {0}, {1}, {2}", needs = Zbb> { semantics (x, k) => G_ROTR(x, k); }
def CLZ    : MachineInstr<[GPR], [GPR], "clz {0}, {1}", needs = Zbb> { semantics (x) => G_CTLZ(x); }
def CTZ    : MachineInstr<[GPR], [GPR], "ctz {0}, {1}", needs = Zbb> { semantics (x) => G_CTTZ(x); }
def CPOP   : MachineInstr<[GPR], [GPR], "cpop {0}, {1}", needs = Zbb> { semantics (x) => G_CTPOP(x); }
def REV8   : MachineInstr<[GPR], [GPR], "rev8 {0}, {1}", needs = Zbb> { semantics (x) => G_BSWAP(x); }
def SEXT_B : MachineInstr<[GPR], [GPR], "sext.b {0}, {1}", needs = Zbb> { semantics (x) => G_SEXT_INREG(x, 8); }
def SEXT_H : MachineInstr<[GPR], [GPR], "sext.h {0}, {1}", needs = Zbb> { semantics (x) => G_SEXT_INREG(x, 16); }
def ZEXT_H : MachineInstr<[GPR], [GPR], "zext.h {0}, {1}", needs = Zbb> { semantics (x) => G_AND(x, 0xffff); }
def ROLW   : MachineInstr<[GPR], [GPR, GPR], "rolw {0}, {1}, {2}", needs = RV64 && Zbb> { semantics (x, y) => G_ROLW(x, y); }
def RORW   : MachineInstr<[GPR], [GPR, GPR], "rorw {0}, {1}, {2}", needs = RV64 && Zbb> { semantics (x, y) => G_RORW(x, y); }
def RORIW  : MachineInstr<[GPR], [GPR, WordShift], "roriw {0}, {1}, {2}", needs = RV64 && Zbb> {
  semantics (x, k) => G_RORW(x, k);
}
def CLZW   : MachineInstr<[GPR], [GPR], "clzw {0}, {1}", needs = RV64 && Zbb> { semantics (x) => G_CLZW(x); }
def CTZW   : MachineInstr<[GPR], [GPR], "ctzw {0}, {1}", needs = RV64 && Zbb> { semantics (x) => G_CTZW(x); }

select G_ROTL(x, c: const) => RORI(x, (0 - c) & (XLen - 1));
select G_ROLW(x, c: const) => RORIW(x, (0 - c) & 31);
select G_SEXT(x: s16) => G_TRUNC(SEXT_H(G_ANYEXT(x)));
select G_ZEXT(x: s16) => G_TRUNC(ZEXT_H(G_ANYEXT(x)));
