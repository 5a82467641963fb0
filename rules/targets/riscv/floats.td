// The F and D extensions. Arithmetic rounds as `frm` says.

def FADD_S        : MachineInstr<[FPR32], [FPR32, FPR32], "fadd.s {0}, {1}, {2}", needs = F>;
def FSUB_S        : MachineInstr<[FPR32], [FPR32, FPR32], "fsub.s {0}, {1}, {2}", needs = F>;
def FMUL_S        : MachineInstr<[FPR32], [FPR32, FPR32], "fmul.s {0}, {1}, {2}", needs = F>;
def FDIV_S        : MachineInstr<[FPR32], [FPR32, FPR32], "fdiv.s {0}, {1}, {2}", needs = F>;
def FMIN_S        : MachineInstr<[FPR32], [FPR32, FPR32], "fmin.s {0}, {1}, {2}", needs = F>;
def FMAX_S        : MachineInstr<[FPR32], [FPR32, FPR32], "fmax.s {0}, {1}, {2}", needs = F>;
def FSGNJ_S       : MachineInstr<[FPR32], [FPR32, FPR32], "fsgnj.s {0}, {1}, {2}", needs = F>;
def FSQRT_S       : MachineInstr<[FPR32], [FPR32], "fsqrt.s {0}, {1}", needs = F>;
def FNEG_S        : MachineInstr<[FPR32], [FPR32], "fneg.s {0}, {1}", needs = F>;
def FABS_S        : MachineInstr<[FPR32], [FPR32], "fabs.s {0}, {1}", needs = F>;
def FMADD_S       : MachineInstr<[FPR32], [FPR32, FPR32, FPR32], "fmadd.s {0}, {1}, {2}, {3}", needs = F>;
def FMSUB_S       : MachineInstr<[FPR32], [FPR32, FPR32, FPR32], "fmsub.s {0}, {1}, {2}, {3}", needs = F>;
def FNMSUB_S      : MachineInstr<[FPR32], [FPR32, FPR32, FPR32], "fnmsub.s {0}, {1}, {2}, {3}", needs = F>;
def FNMADD_S      : MachineInstr<[FPR32], [FPR32, FPR32, FPR32], "fnmadd.s {0}, {1}, {2}, {3}", needs = F>;
def FEQ_S         : MachineInstr<[GPR], [FPR32, FPR32], "feq.s {0}, {1}, {2}", needs = F>;
def FLT_S         : MachineInstr<[GPR], [FPR32, FPR32], "flt.s {0}, {1}, {2}", needs = F>;
def FLE_S         : MachineInstr<[GPR], [FPR32, FPR32], "fle.s {0}, {1}, {2}", needs = F>;
def FCLASS_S      : MachineInstr<[GPR], [FPR32], "fclass.s {0}, {1}", needs = F>;
def FCVT_W_S_RTZ  : MachineInstr<[GPR], [FPR32], "fcvt.w.s {0}, {1}, rtz", needs = F>;
def FCVT_WU_S_RTZ : MachineInstr<[GPR], [FPR32], "fcvt.wu.s {0}, {1}, rtz", needs = F>;
def FCVT_L_S_RTZ  : MachineInstr<[GPR], [FPR32], "fcvt.l.s {0}, {1}, rtz", needs = F && RV64>;
def FCVT_LU_S_RTZ : MachineInstr<[GPR], [FPR32], "fcvt.lu.s {0}, {1}, rtz", needs = F && RV64>;
def FCVT_S_W      : MachineInstr<[FPR32], [GPR], "fcvt.s.w {0}, {1}", needs = F>;
def FCVT_S_WU     : MachineInstr<[FPR32], [GPR], "fcvt.s.wu {0}, {1}", needs = F>;
def FCVT_S_L      : MachineInstr<[FPR32], [GPR], "fcvt.s.l {0}, {1}", needs = F && RV64>;
def FCVT_S_LU     : MachineInstr<[FPR32], [GPR], "fcvt.s.lu {0}, {1}", needs = F && RV64>;

def FADD_D        : MachineInstr<[FPR64], [FPR64, FPR64], "fadd.d {0}, {1}, {2}", needs = D>;
def FSUB_D        : MachineInstr<[FPR64], [FPR64, FPR64], "fsub.d {0}, {1}, {2}", needs = D>;
def FMUL_D        : MachineInstr<[FPR64], [FPR64, FPR64], "fmul.d {0}, {1}, {2}", needs = D>;
def FDIV_D        : MachineInstr<[FPR64], [FPR64, FPR64], "fdiv.d {0}, {1}, {2}", needs = D>;
def FMIN_D        : MachineInstr<[FPR64], [FPR64, FPR64], "fmin.d {0}, {1}, {2}", needs = D>;
def FMAX_D        : MachineInstr<[FPR64], [FPR64, FPR64], "fmax.d {0}, {1}, {2}", needs = D>;
def FSGNJ_D       : MachineInstr<[FPR64], [FPR64, FPR64], "fsgnj.d {0}, {1}, {2}", needs = D>;
def FSQRT_D       : MachineInstr<[FPR64], [FPR64], "fsqrt.d {0}, {1}", needs = D>;
def FNEG_D        : MachineInstr<[FPR64], [FPR64], "fneg.d {0}, {1}", needs = D>;
def FABS_D        : MachineInstr<[FPR64], [FPR64], "fabs.d {0}, {1}", needs = D>;
def FMADD_D       : MachineInstr<[FPR64], [FPR64, FPR64, FPR64], "fmadd.d {0}, {1}, {2}, {3}", needs = D>;
def FMSUB_D       : MachineInstr<[FPR64], [FPR64, FPR64, FPR64], "fmsub.d {0}, {1}, {2}, {3}", needs = D>;
def FNMSUB_D      : MachineInstr<[FPR64], [FPR64, FPR64, FPR64], "fnmsub.d {0}, {1}, {2}, {3}", needs = D>;
def FNMADD_D      : MachineInstr<[FPR64], [FPR64, FPR64, FPR64], "fnmadd.d {0}, {1}, {2}, {3}", needs = D>;
def FEQ_D         : MachineInstr<[GPR], [FPR64, FPR64], "feq.d {0}, {1}, {2}", needs = D>;
def FLT_D         : MachineInstr<[GPR], [FPR64, FPR64], "flt.d {0}, {1}, {2}", needs = D>;
def FLE_D         : MachineInstr<[GPR], [FPR64, FPR64], "fle.d {0}, {1}, {2}", needs = D>;
def FCLASS_D      : MachineInstr<[GPR], [FPR64], "fclass.d {0}, {1}", needs = D>;
def FCVT_W_D_RTZ  : MachineInstr<[GPR], [FPR64], "fcvt.w.d {0}, {1}, rtz", needs = D>;
def FCVT_WU_D_RTZ : MachineInstr<[GPR], [FPR64], "fcvt.wu.d {0}, {1}, rtz", needs = D>;
def FCVT_L_D_RTZ  : MachineInstr<[GPR], [FPR64], "fcvt.l.d {0}, {1}, rtz", needs = D && RV64>;
def FCVT_LU_D_RTZ : MachineInstr<[GPR], [FPR64], "fcvt.lu.d {0}, {1}, rtz", needs = D && RV64>;
def FCVT_D_W      : MachineInstr<[FPR64], [GPR], "fcvt.d.w {0}, {1}", needs = D>;
def FCVT_D_WU     : MachineInstr<[FPR64], [GPR], "fcvt.d.wu {0}, {1}", needs = D>;
def FCVT_D_L      : MachineInstr<[FPR64], [GPR], "fcvt.d.l {0}, {1}", needs = D && RV64>;
def FCVT_D_LU     : MachineInstr<[FPR64], [GPR], "fcvt.d.lu {0}, {1}", needs = D && RV64>;

def FCVT_D_S : MachineInstr<[FPR64], [FPR32], "fcvt.d.s {0}, {1}", needs = D> { semantics (x) => G_FPEXT(x); }
def FCVT_S_D : MachineInstr<[FPR32], [FPR64], "fcvt.s.d {0}, {1}", needs = D> { semantics (x) => G_FPTRUNC(x); }

// On RV32 a double reaches a pair of integer registers only through the stack.
def BUILD_PAIR : MachineInstr<[FPR64], [GPR, GPR], "addi sp, sp, -16; sw {1}, 0(sp); sw {2}, 4(sp); fld {0}, 0(sp); addi sp, sp, 16",
                              needs = D && RV32> {
  semantics (low, high) => G_MERGE_VALUES(low, high);
}
def SPLIT_PAIR : MachineInstr<[GPR, GPR], [FPR64], "addi sp, sp, -16; fsd {2}, 0(sp); lw {0}, 0(sp); lw {1}, 4(sp); addi sp, sp, 16",
                              needs = D && RV32> {
  semantics (x) => G_UNMERGE_VALUES(x);
}

//===--- Arithmetic ---===//

foreach (op, single, double) = [(G_FADD, FADD_S, FADD_D), (G_FSUB, FSUB_S, FSUB_D), (G_FMUL, FMUL_S, FMUL_D),
                                (G_FDIV, FDIV_S, FDIV_D), (G_FMINIMUMNUM, FMIN_S, FMIN_D), (G_FMAXIMUMNUM, FMAX_S, FMAX_D)] in {
  semantics single(x, y) => op(x, y);
  semantics double(x, y) => op(x, y);
}
foreach (op, single, double) = [(G_FSQRT, FSQRT_S, FSQRT_D), (G_FNEG, FNEG_S, FNEG_D), (G_FABS, FABS_S, FABS_D),
                                (G_FCLASS, FCLASS_S, FCLASS_D)] in {
  semantics single(x) => op(x);
  semantics double(x) => op(x);
}
foreach (op, instruction) = [(G_FMINNUM, FMIN_S), (G_FMINNUM, FMIN_D), (G_FMAXNUM, FMAX_S), (G_FMAXNUM, FMAX_D)] in {
  select op(x, y) => instruction(x, y);
}
foreach (madd, msub, nmsub, nmadd) = [(FMADD_S, FMSUB_S, FNMSUB_S, FNMADD_S), (FMADD_D, FMSUB_D, FNMSUB_D, FNMADD_D)] in {
  semantics madd(x, y, z) => G_FMA(x, y, z);
  semantics msub(x, y, z) => G_FMA(x, y, G_FNEG(z));
  semantics nmsub(x, y, z) => G_FMA(G_FNEG(x), y, z);
  semantics nmadd(x, y, z) => G_FMA(G_FNEG(x), y, G_FNEG(z));
}

semantics FSGNJ_S(x, y) => G_FCOPYSIGN(x, y);
semantics FSGNJ_D(x, y) => G_FCOPYSIGN(x, y);
// A conversion would lose the sign of a NaN, so the sign of another width moves as bits.
select G_FCOPYSIGN(x: s32, y: s64) => FSGNJ_S(x, G_TRUNC(SRLI(y, 32))) if RV64;
select G_FCOPYSIGN(x: s64, y: s32) => FSGNJ_D(x, SLLI(G_ANYEXT(y), 32)) if RV64;
select G_FCOPYSIGN(x: s32, y: s64) => { let (_, high) = SPLIT_PAIR(y); FSGNJ_S(x, high) };
select G_FCOPYSIGN(x: s64, y: s32) => FSGNJ_D(x, BUILD_PAIR(y, y));

//===--- Comparisons ---===//

foreach (equal, less, at_most) = [(FEQ_S, FLT_S, FLE_S), (FEQ_D, FLT_D, FLE_D)] in {
  semantics equal(x, y) => G_FCMP(oeq, x, y);
  semantics less(x, y) => G_FCMP(olt, x, y);
  semantics at_most(x, y) => G_FCMP(ole, x, y);
  select G_FCMP(ogt, x, y) => less(y, x);
  select G_FCMP(oge, x, y) => at_most(y, x);
  select G_FCMP(one, x, y) => OR(less(x, y), less(y, x));
  select G_FCMP(ord, x, y) => AND(equal(x, x), equal(y, y));
  // Each unordered predicate is the inverse of an ordered one.
  select G_FCMP(une, x, y) => negated(equal(x, y));
  select G_FCMP(uge, x, y) => negated(less(x, y));
  select G_FCMP(ugt, x, y) => negated(at_most(x, y));
  select G_FCMP(ule, x, y) => negated(less(y, x));
  select G_FCMP(ult, x, y) => negated(at_most(y, x));
  select G_FCMP(ueq, x, y) => negated(OR(less(x, y), less(y, x)));
  select G_FCMP(uno, x, y) => negated(AND(equal(x, x), equal(y, y)));
  foreach (predicate, opposite) = [(fcmp_une, equal), (fcmp_uge, less), (fcmp_ugt, at_most)] in {
    select G_BRCOND(G_FCMP(predicate, x, y), to) => BEQ(opposite(x, y), 0, to);
  }
  select G_FCMP(uno, x, x) => negated(equal(x, x));
}

//===--- Conversions ---===//

// Each of these is the instruction that the legalizer emits, with its rounding mode.
defvar TowardZero = [
  (FCVT_W_S_RTZ, FCVT_W_S, G_FPTOSI, 32),
  (FCVT_WU_S_RTZ, FCVT_WU_S, G_FPTOUI, 32),
  (FCVT_L_S_RTZ, FCVT_L_S, G_FPTOSI, 64),
  (FCVT_LU_S_RTZ, FCVT_LU_S, G_FPTOUI, 64),
  (FCVT_W_D_RTZ, FCVT_W_D, G_FPTOSI, 32),
  (FCVT_WU_D_RTZ, FCVT_WU_D, G_FPTOUI, 32),
  (FCVT_L_D_RTZ, FCVT_L_D, G_FPTOSI, 64),
  (FCVT_LU_D_RTZ, FCVT_LU_D, G_FPTOUI, 64),
];
foreach (instruction, with_mode, op, bits) = TowardZero in {
  semantics instruction(x) => with_mode(x, toward_zero);
  select op(x) => instruction(x) if bits == XLen;
}
foreach (on_word, instruction) = [(G_FCVT_W_RV64, FCVT_W_S_RTZ), (G_FCVT_WU_RV64, FCVT_WU_S_RTZ),
                                  (G_FCVT_W_RV64, FCVT_W_D_RTZ), (G_FCVT_WU_RV64, FCVT_WU_D_RTZ)] in {
  select on_word(x, toward_zero) => instruction(x) if RV64;
  select G_SEXT_INREG(one_use on_word(x, toward_zero), 32) => instruction(x) if RV64;
}

foreach (word, unsigned_word, long, unsigned_long) = [(FCVT_S_W, FCVT_S_WU, FCVT_S_L, FCVT_S_LU),
                                                      (FCVT_D_W, FCVT_D_WU, FCVT_D_L, FCVT_D_LU)] in {
  semantics long(x) => G_SITOFP(x);
  semantics unsigned_long(x) => G_UITOFP(x);
  semantics word(x) => G_SITOFP(x) if RV32;
  semantics word(x) => G_SITOFP(G_SEXT_INREG(x, 32)) if RV64;
  semantics unsigned_word(x) => G_UITOFP(x) if RV32;
  semantics unsigned_word(x) => G_UITOFP(G_AND(x, 0xffffffff)) if RV64;
}
select G_UNMERGE_VALUES(c: const) => (c & 0xffffffff, c >> 32) for [(s32, s64)] if RV32;
