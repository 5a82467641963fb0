// LoongArch with the LP64D ABI, and no vectors. What is legal follows from the instructions.

def F   : Feature<"f">;
def D   : Feature<"d", implies = [F]>;
def Ual : Feature<"ual">;
def : Triple<"loongarch64", implies = [D]>;
def : Cpu<"generic generic-la64 loongarch64 la464 la664", implies = [Ual]>;
// Each only adds instructions, or is a hint. No C type is passed in a vector register.
def : IgnoredFeatures<"32s 64bit div32 frecipe lam-bh lamcas lasx lbt ld-seq-sa lsx lvz prefer-w-inst relax scq">;

def OtherAbi       : Option<"target-abi=lp64s target-abi=lp64f">;
def SmallCodeModel : Option<"code-model=small">;

include "relocations.td"

def : Machine<layout = "e-p:64:64-i64:64-i128:128-S128", stack_pointer = "r3", function_align = 4,
              cheap_sign_extensions = [(s32, s64)], flat_address_spaces = 1 << 24,
              jump_table_kind = if PositionIndependent then "label-difference32" else "block-address",
              unsupported = if !D || OtherAbi then "only the ABI lp64d is described" else "">;
def : Runtime<integers = [64, 128], floats = [16, 32, 64, 128], long_double = 128, libm = true, libc = true,
              atomics = [8, 16, 32, 64, 128], stack_guard = StackGuard, missing = ["__trunctfhf2"] + MissingOnPlatform>;

//===--- Registers and frames ---===//

def : Registers<"r{0..32} f{0..32}">;
def : Registers<"zero ra tp sp a{0..8} t{0..9}", alias_of = "r{0..21}">;
def : Registers<"fp s{0..9}", alias_of = "r{22..32}">;
def : Registers<"fa{0..8} ft{0..16} fs{0..8}", alias_of = "f{0..32}">;

// `t8` is the scratch register, and `r21` belongs to the platform.
defvar Integers = "a{0..8} t{0..8} s{0..9} fp";
defvar Floats = "fa{0..8} ft{0..16} fs{0..8}";
defvar from_pool(base: string, load: string) =
  "pcalau12i " + base + ", %pc_hi20({1}); " + load + " {0}, " + base + ", %pc_lo12({1})";

def GPR : RegisterClass<s64, Integers, zero = "zero", constraint = "r",
  copy = "move {0}, {1}", spill = "st.d {0}, {1}, {2}", reload = "ld.d {0}, {1}, {2}">;
def PTR : RegisterClass<p0, Integers>;
def FPR32 : RegisterClass<s32, Floats, constraint = "f",
  from_integer = "movgr2fr.w {0}, {1}", to_integer = "movfr2gr.s {0}, {1}", load_constant = from_pool("$t8", "fld.s")>;
def FPR64 : RegisterClass<s64, Floats,
  copy = "fmov.d {0}, {1}", spill = "fst.d {0}, {1}, {2}", reload = "fld.d {0}, {1}, {2}",
  from_integer = "movgr2fr.d {0}, {1}", to_integer = "movfr2gr.d {0}, {1}", load_constant = from_pool("$t8", "fld.d")>;

def Offset    : Immediate<s64, -2048, 2047, is_offset = true>;
def Simm12    : Immediate<s64, -2048, 2047>;
def Uimm12    : Immediate<s64, 0, 4095>;
def Simm20    : Immediate<s64, -0x80000, 0x7ffff>;
def Shift     : Immediate<s64, 0, 63>;
def WordShift : Immediate<s64, 0, 31>;
def Scale     : Immediate<s64, 1, 4>;

def : CodeGen<
  unsupported = if !is_elf then "only ELF is described" else if LargeCodeModel then "the large code model is not described" else "",
  instruction_size = 4, stack_align = 16, register_prefix = "$", dwarf_registers = "r{0..32} f{0..32}",
  scratch = "t8", frame_pointer = "fp", base_pointer = "s8", return_address = "ra", tail_call_register = "t7",
  preserved = [("csr_lp64d", "s{0..9} fp fs{0..8}")],
  jump = "b {0}", jump_reach = 1 << 27, longest_constant = 3,
  add = "add.d {0}, {1}, {2}", and = "and {0}, {1}, {2}", add_immediate = "addi.d {0}, {1}, {2}", offset_bits = 12,
  load_immediate = "li.w {0}, {1}",
  address = "pcalau12i {0}, %pc_hi20({1}); addi.d {0}, {0}, %pc_lo12({1})",
  address_high = "pcalau12i {0}, %pc_hi20({1})", address_low = "%pc_lo12({0})",
  got_address = "pcalau12i {0}, %got_pc_hi20({1}); ld.d {0}, {0}, %got_pc_lo12({1})">;

//===--- Calls ---===//

def CC : CallingConv<preserved = "csr_lp64d", va_list = "pointer", describes_inreg = true, relies_on_extensions = true> {
  PassIndirect if is_byval;
  Unsupported<"how llc passes a vector of IR is not described"> if is_ir && (value.is_vector || is_one_lane);
  PromoteToType<s64> if is_ir;
  if is_float && value.is_scalar && is_fixed && value.bits <= 64 {
    NanBoxToType<s32>;
    AssignToReg<s(max(32, value.bits)), "f0 f1"> if is_result;
    AssignToReg<s(max(32, value.bits)), "f{0..8}"> if !is_result;
  }
  PassIndirect if value.bits > 128;
  // Even an unsigned 32-bit integer is sign-extended to the register.
  PromoteToType<s32>;
  SignExtendToType<s64> if is_extended && value.bits <= 32;
  AssignToReg<s64, "r4 r5"> if is_result;
  if !is_result {
    AssignToReg<s64, "r{4..12}", straddle = true> if is_fixed || value.bits <= 64;
    AssignToReg<s64, "r{4..12}", align = 2, exhaust = true>;
    AssignToStack<s64, align = max(8, min(align, 16))>;
  }
}

def RET           : MachineInstr<[], [], "ret", [Return]>;
def CALL          : MachineInstr<[], [symbol], if SmallCodeModel then "bl {0}" else "call36 {0}", [Call], size = 8>;
def TAIL          : MachineInstr<[], [symbol], if SmallCodeModel then "b {0}" else "tail36 $t8, {0}", [Call, Return], size = 8>;
def CALL_REGISTER : MachineInstr<[], [PTR], "jirl $ra, {0}, 0", [Call]>;
def TAIL_REGISTER : MachineInstr<[], [PTR], "jr {0}", [Call, Return]>;

def : Abi<convention = CC, setup = "ADJCALLSTACKDOWN {size}, 0", destroy = "ADJCALLSTACKUP {size}, 0", return = "RET",
          call = "CALL {callee}, {preserved}", indirect_call = "CALL_REGISTER {callee}, {preserved}",
          tail_call = "TAIL {callee}, {preserved}", indirect_tail_call = "TAIL_REGISTER {callee}, {preserved}",
          tail_libcalls = false>;

def TLS_LE : MachineInstr<[PTR], [symbol], "la.tls.le {0}, {1}; add.d {0}, {0}, $tp", size = 12>;
def TLS_IE : MachineInstr<[PTR], [symbol], "la.tls.ie {0}, {1}; add.d {0}, {0}, $tp", size = 12>;
def TLS_GD : MachineInstr<[PTR], [symbol], "la.tls.gd {0}, {1}", size = 8>;
defvar call_resolver = "%1:_(p0) = TLS_GD {0}; ADJCALLSTACKDOWN 0, 0; $r4 = COPY %1; "
                     + "CALL &__tls_get_addr, {preserved}, implicit $r4, implicit-def $r4; ADJCALLSTACKUP 0, 0; %0 = COPY $r4";
def G_GLOBAL_VALUE : Rules {
  if global("thread_local") && type0 == p0 {
    emit "%0 = TLS_LE {0}" if is_local_exec;
    emit "%0 = TLS_IE {0}" if is_initial_exec;
    emit call_resolver;
  }
}
def int_thread_pointer : Rules { emit "%0 = COPY $r2"; }

//===--- Integers ---===//

defvar two(name: string) = name + " {0}, {1}";
defvar three(name: string) = name + " {0}, {1}, {2}";
defvar four(name: string) = name + " {0}, {1}, {2}, {3}";

def ADD_D  : MachineInstr<[GPR], [GPR, GPR], three("add.d")> { semantics (x, y) => G_ADD(x, y); }
def SUB_D  : MachineInstr<[GPR], [GPR, GPR], three("sub.d")> { semantics (x, y) => G_SUB(x, y); }
def MUL_D  : MachineInstr<[GPR], [GPR, GPR], three("mul.d")> { semantics (x, y) => G_MUL(x, y); }
def ADD_W  : MachineInstr<[GPR], [GPR, GPR], three("add.w")> { semantics (x, y) => G_SEXT_INREG(G_ADD(x, y), 32); }
def SUB_W  : MachineInstr<[GPR], [GPR, GPR], three("sub.w")> { semantics (x, y) => G_SEXT_INREG(G_SUB(x, y), 32); }
def MUL_W  : MachineInstr<[GPR], [GPR, GPR], three("mul.w")> { semantics (x, y) => G_SEXT_INREG(G_MUL(x, y), 32); }
def MULH_D : MachineInstr<[GPR], [GPR, GPR], three("mulh.d")> { semantics (x, y) => G_SMULH(x, y); }
def MULH_DU : MachineInstr<[GPR], [GPR, GPR], three("mulh.du")> { semantics (x, y) => G_UMULH(x, y); }
def DIV_D  : MachineInstr<[GPR], [GPR, GPR], three("div.d")> { semantics (x, y) => G_SDIV(x, y); }
def DIV_DU : MachineInstr<[GPR], [GPR, GPR], three("div.du")> { semantics (x, y) => G_UDIV(x, y); }
def MOD_D  : MachineInstr<[GPR], [GPR, GPR], three("mod.d")> { semantics (x, y) => G_SREM(x, y); }
def MOD_DU : MachineInstr<[GPR], [GPR, GPR], three("mod.du")> { semantics (x, y) => G_UREM(x, y); }
def AND    : MachineInstr<[GPR], [GPR, GPR], three("and")> { semantics (x, y) => G_AND(x, y); }
def OR     : MachineInstr<[GPR], [GPR, GPR], three("or")> { semantics (x, y) => G_OR(x, y); }
def XOR    : MachineInstr<[GPR], [GPR, GPR], three("xor")> { semantics (x, y) => G_XOR(x, y); }
def NOR    : MachineInstr<[GPR], [GPR, GPR], three("nor")> { semantics (x, y) => G_XOR(G_OR(x, y), -1); }
def ANDN   : MachineInstr<[GPR], [GPR, GPR], three("andn")> { semantics (x, y) => G_AND(x, G_XOR(y, -1)); }
def ORN    : MachineInstr<[GPR], [GPR, GPR], three("orn")> { semantics (x, y) => G_OR(x, G_XOR(y, -1)); }
def ADDI_D : MachineInstr<[GPR], [GPR, Offset], three("addi.d")> { semantics (x, k) => G_ADD(x, k); }
def ADDI_W : MachineInstr<[GPR], [GPR, Simm12], three("addi.w")> { semantics (x, k) => G_SEXT_INREG(G_ADD(x, k), 32); }
def ANDI   : MachineInstr<[GPR], [GPR, Uimm12], three("andi")> { semantics (x, k) => G_AND(x, k); }
def ORI    : MachineInstr<[GPR], [GPR, Uimm12], three("ori")> { semantics (x, k) => G_OR(x, k); }
def XORI   : MachineInstr<[GPR], [GPR, Uimm12], three("xori")> { semantics (x, k) => G_XOR(x, k); }
def ALSL_D : MachineInstr<[GPR], [GPR, GPR, Scale], four("alsl.d")> { semantics (x, y, k) => G_ADD(G_SHL(x, k), y); }

select G_SUB(x, c: const) => ADDI_D(x, 0 - c);
select G_XOR(x, -1) => NOR(x, 0);
select G_SEXT_INREG(x, 32) => ADDI_W(x, 0);

def LU12I_W : MachineInstr<[GPR], [Simm20], two("lu12i.w")> { semantics (k) => G_SHL(k, 12); }
def LU32I_D : MachineInstr<[GPR], [GPR, Simm20], "lu32i.d {0}, {2}", tied = 1> {
  semantics (x, k) => G_OR(G_AND(x, 0xffffffff), G_SHL(k, 32));
}
def LU52I_D : MachineInstr<[GPR], [GPR, Simm12], three("lu52i.d")> { semantics (x, k) => G_OR(G_AND(x, ones(52)), G_SHL(k, 52)); }

// The first that applies is taken, and the constants that it needs are made in turn.
select G_CONSTANT(c: const) => ADDI_D(0, c);
select G_CONSTANT(c: const) => LU12I_W(c.signed >> 12) if c & 0xfff == 0;
select G_CONSTANT(c: const) => ORI(c - (c & 0xfff), c & 0xfff) if c.signed == signed(c, 32);
select G_CONSTANT(c: const) => LU32I_D(signed(c, 32), c.signed >> 32);
select G_CONSTANT(c: const) => LU52I_D(signed(c, 52), c.signed >> 52);

def SLL_D   : MachineInstr<[GPR], [GPR, GPR], three("sll.d")> { semantics (x, y) => G_SHL(x, G_AND(y, 63)); }
def SRL_D   : MachineInstr<[GPR], [GPR, GPR], three("srl.d")> { semantics (x, y) => G_LSHR(x, G_AND(y, 63)); }
def SRA_D   : MachineInstr<[GPR], [GPR, GPR], three("sra.d")> { semantics (x, y) => G_ASHR(x, G_AND(y, 63)); }
def ROTR_D  : MachineInstr<[GPR], [GPR, GPR], three("rotr.d")> { semantics (x, y) => G_ROTR(x, y); }
def SLLI_D  : MachineInstr<[GPR], [GPR, Shift], three("slli.d")> { semantics (x, k) => G_SHL(x, k); }
def SRLI_D  : MachineInstr<[GPR], [GPR, Shift], three("srli.d")> { semantics (x, k) => G_LSHR(x, k); }
def SRAI_D  : MachineInstr<[GPR], [GPR, Shift], three("srai.d")> { semantics (x, k) => G_ASHR(x, k); }
def ROTRI_D : MachineInstr<[GPR], [GPR, Shift], three("rotri.d")> { semantics (x, k) => G_ROTR(x, k); }
def SLLI_W  : MachineInstr<[GPR], [GPR, WordShift], three("slli.w")> { semantics (x, k) => G_SEXT_INREG(G_SHL(x, k), 32); }
def SRAI_W  : MachineInstr<[GPR], [GPR, WordShift], three("srai.w")> { semantics (x, k) => G_ASHR(G_SEXT_INREG(x, 32), k); }
foreach (op, instruction) = [(G_SHL, SLL_D), (G_LSHR, SRL_D), (G_ASHR, SRA_D)] in {
  select op(x, y) => instruction(x, y);
}

// The bits from `high` down to `low`.
def BSTRPICK_D : MachineInstr<[GPR], [GPR, Shift, Shift], four("bstrpick.d")> {
  semantics (x, high, low) => G_UBFX(x, low, G_ADD(G_SUB(high, low), 1));
}
defvar is_mask(c: int) = c != 0 && (c & (c + 1)) == 0;
select G_AND(x, c: const) => BSTRPICK_D(x, 63 - ctlz(c, 64), 0) if is_mask(c);
select G_LSHR(G_AND(x, 0xffffffff), n: const) => BSTRPICK_D(x, 31, n) if n < 32;

def EXT_W_B  : MachineInstr<[GPR], [GPR], two("ext.w.b")> { semantics (x) => G_SEXT_INREG(x, 8); }
def EXT_W_H  : MachineInstr<[GPR], [GPR], two("ext.w.h")> { semantics (x) => G_SEXT_INREG(x, 16); }
def CLZ_D    : MachineInstr<[GPR], [GPR], two("clz.d")> { semantics (x) => G_CTLZ(x); }
def CTZ_D    : MachineInstr<[GPR], [GPR], two("ctz.d")> { semantics (x) => G_CTTZ(x); }
def REVB_D   : MachineInstr<[GPR], [GPR], two("revb.d")> { semantics (x) => G_BSWAP(x); }
def BITREV_D : MachineInstr<[GPR], [GPR], two("bitrev.d")> { semantics (x) => G_BITREVERSE(x); }

//===--- Comparisons and control ---===//

def SLT   : MachineInstr<[GPR], [GPR, GPR], three("slt")> { semantics (x, y) => G_ICMP(slt, x, y); }
def SLTU  : MachineInstr<[GPR], [GPR, GPR], three("sltu")> { semantics (x, y) => G_ICMP(ult, x, y); }
def SLTI  : MachineInstr<[GPR], [GPR, Simm12], three("slti")> { semantics (x, k) => G_ICMP(slt, x, k); }
def SLTUI : MachineInstr<[GPR], [GPR, Simm12], three("sltui")> { semantics (x, k) => G_ICMP(ult, x, k); }
select G_ICMP(eq, x, y) => SLTUI(XOR(x, y), 1);
select G_ICMP(ne, x, y) => SLTU(0, XOR(x, y));
select G_ICMP(eq, x, c: const) => SLTUI(ADDI_D(x, 0 - c), 1);
select G_ICMP(ne, x, c: const) => SLTU(0, ADDI_D(x, 0 - c));
select G_ICMP(eq, x, 0) => SLTUI(x, 1);
select G_ICMP(ne, x, 0) => SLTU(0, x);

def MASKEQZ : MachineInstr<[GPR], [GPR, GPR], three("maskeqz")> { semantics (x, c) => G_SELECT(G_ICMP(eq, c, 0), 0, x); }
def MASKNEZ : MachineInstr<[GPR], [GPR, GPR], three("masknez")> { semantics (x, c) => G_SELECT(G_ICMP(ne, c, 0), 0, x); }
select G_SELECT(c, x, y) => OR(MASKEQZ(x, c), MASKNEZ(y, c));
select G_SELECT(c, x, 0) => MASKEQZ(x, c);
select G_SELECT(c, 0, y) => MASKNEZ(y, c);

// A branch has `sge` and `uge` too, which no value has.
def BEQ  : MachineInstr<[], [GPR, GPR, block], three("beq"), [Branch], inverse = three("bne"), reach = 1 << 17>;
def BNE  : MachineInstr<[], [GPR, GPR, block], three("bne"), [Branch], inverse = three("beq"), reach = 1 << 17>;
def BLT  : MachineInstr<[], [GPR, GPR, block], three("blt"), [Branch], inverse = three("bge"), reach = 1 << 17>;
def BGE  : MachineInstr<[], [GPR, GPR, block], three("bge"), [Branch], inverse = three("blt"), reach = 1 << 17>;
def BLTU : MachineInstr<[], [GPR, GPR, block], three("bltu"), [Branch], inverse = three("bgeu"), reach = 1 << 17>;
def BGEU : MachineInstr<[], [GPR, GPR, block], three("bgeu"), [Branch], inverse = three("bltu"), reach = 1 << 17>;
foreach (predicate, branch) = [(icmp_eq, BEQ), (icmp_ne, BNE), (icmp_slt, BLT), (icmp_sge, BGE), (icmp_ult, BLTU), (icmp_uge, BGEU)] in {
  semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to);
}

def JR    : MachineInstr<[], [PTR], "jr {0}", [Branch, Barrier]> { semantics (p) => G_BRINDIRECT(p); }
def BREAK : MachineInstr<[], [], "break 0", [SideEffects]> { semantics () => G_DEBUGTRAP(); }
// An atomic instruction whose result is also its address is not defined.
def UD    : MachineInstr<[], [], "amswap.w $zero, $ra, $zero", [SideEffects]> { semantics () => G_TRAP(); }

//===--- Memory ---===//

def LD_B  : MachineInstr<[GPR], [PTR, Offset], three("ld.b"), [Loads]>;
def LD_H  : MachineInstr<[GPR], [PTR, Offset], three("ld.h"), [Loads]>;
def LD_W  : MachineInstr<[GPR], [PTR, Offset], three("ld.w"), [Loads]>;
def LD_BU : MachineInstr<[GPR], [PTR, Offset], three("ld.bu"), [Loads]>;
def LD_HU : MachineInstr<[GPR], [PTR, Offset], three("ld.hu"), [Loads]>;
def LD_WU : MachineInstr<[GPR], [PTR, Offset], three("ld.wu"), [Loads]>;
def LD_D  : MachineInstr<[GPR], [PTR, Offset], three("ld.d"), [Loads]>;
def FLD_S : MachineInstr<[FPR32], [PTR, Offset], three("fld.s"), [Loads]>;
def FLD_D : MachineInstr<[FPR64], [PTR, Offset], three("fld.d"), [Loads]>;
def ST_B  : MachineInstr<[], [GPR, PTR, Offset], three("st.b"), [Stores]>;
def ST_H  : MachineInstr<[], [GPR, PTR, Offset], three("st.h"), [Stores]>;
def ST_W  : MachineInstr<[], [GPR, PTR, Offset], three("st.w"), [Stores]>;
def ST_D  : MachineInstr<[], [GPR, PTR, Offset], three("st.d"), [Stores]>;
def FST_S : MachineInstr<[], [FPR32, PTR, Offset], three("fst.s"), [Stores]>;
def FST_D : MachineInstr<[], [FPR64, PTR, Offset], three("fst.d"), [Stores]>;

// These order nothing, so an access that must gets fences.
defvar is_ordered = at_least(mem.ordering, acquire) || at_least(mem.ordering, release);
defvar is_access(bits: int) = mem.bits == bits && !is_ordered && (Ual || mem.align >= mem.bytes);
def G_LOAD, G_STORE : Rules {
  lower with_fences if is_ordered && mem.bits <= 64 && mem.align >= mem.bytes && type0.bits <= 64;
}
foreach (signed_load, load, store, bits) = [(LD_B, LD_BU, ST_B, 8), (LD_H, LD_HU, ST_H, 16), (LD_W, LD_WU, ST_W, 32)] in {
  semantics signed_load(p, k) => G_SEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits);
  semantics load(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if is_access(bits);
  semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits);
  select G_LOAD(G_PTR_ADD(p, k: const)) => G_TRUNC(load(p, k)) if is_access(bits);
}
foreach (load, store, bits) = [(LD_D, ST_D, 64), (FLD_S, FST_S, 32), (FLD_D, FST_D, 64)] in {
  semantics load(p, k) => G_LOAD(G_PTR_ADD(p, k)) if is_access(bits);
  semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if is_access(bits);
}
select G_STORE(x: s32, G_PTR_ADD(p, k: const)) => ST_W(G_ANYEXT(x), p, k) if is_access(32);

// The operands of `G_FENCE` are LLVM's numbers of an ordering and a scope. Scope 0 is one thread, and 1 the system.
def DBAR : MachineInstr<[], [], "dbar 0", [SideEffects]> { semantics () => G_FENCE(7, 1); }
select G_FENCE(ordering, scope) => DBAR() if ordering in 4..8 && scope in 0..2;

// With `_db` an update is a full barrier. Its result must not have the register of an operand.
defvar update(name: string) = name + " {0}, {2}, {1}";
def AMSWAP_W  : MachineInstr<[GPR], [PTR, GPR], update("amswap_db.w"), [Loads, Stores], early_clobber = true>;
def AMADD_W   : MachineInstr<[GPR], [PTR, GPR], update("amadd_db.w"), [Loads, Stores], early_clobber = true>;
def AMAND_W   : MachineInstr<[GPR], [PTR, GPR], update("amand_db.w"), [Loads, Stores], early_clobber = true>;
def AMOR_W    : MachineInstr<[GPR], [PTR, GPR], update("amor_db.w"), [Loads, Stores], early_clobber = true>;
def AMXOR_W   : MachineInstr<[GPR], [PTR, GPR], update("amxor_db.w"), [Loads, Stores], early_clobber = true>;
def AMSWAP_D  : MachineInstr<[GPR], [PTR, GPR], update("amswap_db.d"), [Loads, Stores], early_clobber = true>;
def AMADD_D   : MachineInstr<[GPR], [PTR, GPR], update("amadd_db.d"), [Loads, Stores], early_clobber = true>;
def AMAND_D   : MachineInstr<[GPR], [PTR, GPR], update("amand_db.d"), [Loads, Stores], early_clobber = true>;
def AMOR_D    : MachineInstr<[GPR], [PTR, GPR], update("amor_db.d"), [Loads, Stores], early_clobber = true>;
def AMXOR_D   : MachineInstr<[GPR], [PTR, GPR], update("amxor_db.d"), [Loads, Stores], early_clobber = true>;
foreach (op, on_word, on_double) = [(G_ATOMICRMW_XCHG, AMSWAP_W, AMSWAP_D), (G_ATOMICRMW_ADD, AMADD_W, AMADD_D),
    (G_ATOMICRMW_AND, AMAND_W, AMAND_D), (G_ATOMICRMW_OR, AMOR_W, AMOR_D), (G_ATOMICRMW_XOR, AMXOR_W, AMXOR_D)] in {
  semantics on_word(p, x) => op(p, x) if mem.bits == 32;
  semantics on_double(p, x) => op(p, x) if mem.bits == 64;
}

// Nothing may be spilled between the two accesses, so the loop is one instruction.
defvar exchange(size: string) = "dbar 0; 1:; ll." + size + " {0}, {1}, 0; addi." + size + " $t8, {2}, 0; bne {0}, $t8, 2f; "
                              + "move $t8, {3}; sc." + size + " $t8, {1}, 0; beqz $t8, 1b; 2:; dbar 0";
def CMPXCHG_W : MachineInstr<[GPR], [PTR, GPR, GPR], exchange("w"), [Loads, Stores], early_clobber = true> {
  semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 32;
}
def CMPXCHG_D : MachineInstr<[GPR], [PTR, GPR, GPR], exchange("d"), [Loads, Stores], early_clobber = true> {
  semantics (p, expected, new) => G_ATOMIC_CMPXCHG(p, expected, new) if mem.bits == 64;
}

//===--- Floats ---===//

// A condition flag lives only within one of these.
defvar compare(name: string) = "fcmp." + name + " $fcc0, {1}, {2}; movcf2gr {0}, $fcc0";
defvar choose = "movgr2cf $fcc0, {1}; fsel {0}, {3}, {2}, $fcc0";

def FADD_S      : MachineInstr<[FPR32], [FPR32, FPR32], three("fadd.s")> { semantics (x, y) => G_FADD(x, y); }
def FSUB_S      : MachineInstr<[FPR32], [FPR32, FPR32], three("fsub.s")> { semantics (x, y) => G_FSUB(x, y); }
def FMUL_S      : MachineInstr<[FPR32], [FPR32, FPR32], three("fmul.s")> { semantics (x, y) => G_FMUL(x, y); }
def FDIV_S      : MachineInstr<[FPR32], [FPR32, FPR32], three("fdiv.s")> { semantics (x, y) => G_FDIV(x, y); }
def FCOPYSIGN_S : MachineInstr<[FPR32], [FPR32, FPR32], three("fcopysign.s")> { semantics (x, y) => G_FCOPYSIGN(x, y); }
def FSQRT_S     : MachineInstr<[FPR32], [FPR32], two("fsqrt.s")> { semantics (x) => G_FSQRT(x); }
def FNEG_S      : MachineInstr<[FPR32], [FPR32], two("fneg.s")> { semantics (x) => G_FNEG(x); }
def FABS_S      : MachineInstr<[FPR32], [FPR32], two("fabs.s")> { semantics (x) => G_FABS(x); }
def FMADD_S     : MachineInstr<[FPR32], [FPR32, FPR32, FPR32], four("fmadd.s")> { semantics (x, y, z) => G_FMA(x, y, z); }
def FSEL_S      : MachineInstr<[FPR32], [GPR, FPR32, FPR32], choose> { semantics (c, x, y) => G_SELECT(c, x, y); }
def FCMP_CEQ_S  : MachineInstr<[GPR], [FPR32, FPR32], compare("ceq.s")> { semantics (x, y) => G_FCMP(oeq, x, y); }
def FCMP_CLT_S  : MachineInstr<[GPR], [FPR32, FPR32], compare("clt.s")> { semantics (x, y) => G_FCMP(olt, x, y); }
def FCMP_CLE_S  : MachineInstr<[GPR], [FPR32, FPR32], compare("cle.s")> { semantics (x, y) => G_FCMP(ole, x, y); }
def FCMP_CNE_S  : MachineInstr<[GPR], [FPR32, FPR32], compare("cne.s")> { semantics (x, y) => G_FCMP(one, x, y); }
def FCMP_CUN_S  : MachineInstr<[GPR], [FPR32, FPR32], compare("cun.s")> { semantics (x, y) => G_FCMP(uno, x, y); }
def FCMP_CUNE_S : MachineInstr<[GPR], [FPR32, FPR32], compare("cune.s")> { semantics (x, y) => G_FCMP(une, x, y); }
def FCMP_CULT_S : MachineInstr<[GPR], [FPR32, FPR32], compare("cult.s")> { semantics (x, y) => G_FCMP(ult, x, y); }
def FCMP_CULE_S : MachineInstr<[GPR], [FPR32, FPR32], compare("cule.s")> { semantics (x, y) => G_FCMP(ule, x, y); }

def FADD_D      : MachineInstr<[FPR64], [FPR64, FPR64], three("fadd.d")> { semantics (x, y) => G_FADD(x, y); }
def FSUB_D      : MachineInstr<[FPR64], [FPR64, FPR64], three("fsub.d")> { semantics (x, y) => G_FSUB(x, y); }
def FMUL_D      : MachineInstr<[FPR64], [FPR64, FPR64], three("fmul.d")> { semantics (x, y) => G_FMUL(x, y); }
def FDIV_D      : MachineInstr<[FPR64], [FPR64, FPR64], three("fdiv.d")> { semantics (x, y) => G_FDIV(x, y); }
def FCOPYSIGN_D : MachineInstr<[FPR64], [FPR64, FPR64], three("fcopysign.d")> { semantics (x, y) => G_FCOPYSIGN(x, y); }
def FSQRT_D     : MachineInstr<[FPR64], [FPR64], two("fsqrt.d")> { semantics (x) => G_FSQRT(x); }
def FNEG_D      : MachineInstr<[FPR64], [FPR64], two("fneg.d")> { semantics (x) => G_FNEG(x); }
def FABS_D      : MachineInstr<[FPR64], [FPR64], two("fabs.d")> { semantics (x) => G_FABS(x); }
def FMADD_D     : MachineInstr<[FPR64], [FPR64, FPR64, FPR64], four("fmadd.d")> { semantics (x, y, z) => G_FMA(x, y, z); }
def FSEL_D      : MachineInstr<[FPR64], [GPR, FPR64, FPR64], choose> { semantics (c, x, y) => G_SELECT(c, x, y); }
def FCMP_CEQ_D  : MachineInstr<[GPR], [FPR64, FPR64], compare("ceq.d")> { semantics (x, y) => G_FCMP(oeq, x, y); }
def FCMP_CLT_D  : MachineInstr<[GPR], [FPR64, FPR64], compare("clt.d")> { semantics (x, y) => G_FCMP(olt, x, y); }
def FCMP_CLE_D  : MachineInstr<[GPR], [FPR64, FPR64], compare("cle.d")> { semantics (x, y) => G_FCMP(ole, x, y); }
def FCMP_CNE_D  : MachineInstr<[GPR], [FPR64, FPR64], compare("cne.d")> { semantics (x, y) => G_FCMP(one, x, y); }
def FCMP_CUN_D  : MachineInstr<[GPR], [FPR64, FPR64], compare("cun.d")> { semantics (x, y) => G_FCMP(uno, x, y); }
def FCMP_CUNE_D : MachineInstr<[GPR], [FPR64, FPR64], compare("cune.d")> { semantics (x, y) => G_FCMP(une, x, y); }
def FCMP_CULT_D : MachineInstr<[GPR], [FPR64, FPR64], compare("cult.d")> { semantics (x, y) => G_FCMP(ult, x, y); }
def FCMP_CULE_D : MachineInstr<[GPR], [FPR64, FPR64], compare("cule.d")> { semantics (x, y) => G_FCMP(ule, x, y); }

// The integer of a conversion lies in a float register too.
def FCVT_D_S    : MachineInstr<[FPR64], [FPR32], two("fcvt.d.s")> { semantics (x) => G_FPEXT(x); }
def FCVT_S_D    : MachineInstr<[FPR32], [FPR64], two("fcvt.s.d")> { semantics (x) => G_FPTRUNC(x); }
def FFINT_S_W   : MachineInstr<[FPR32], [FPR32], two("ffint.s.w")> { semantics (x) => G_SITOFP(x); }
def FFINT_S_L   : MachineInstr<[FPR32], [FPR64], two("ffint.s.l")> { semantics (x) => G_SITOFP(x); }
def FFINT_D_W   : MachineInstr<[FPR64], [FPR32], two("ffint.d.w")> { semantics (x) => G_SITOFP(x); }
def FFINT_D_L   : MachineInstr<[FPR64], [FPR64], two("ffint.d.l")> { semantics (x) => G_SITOFP(x); }
def FTINTRZ_W_S : MachineInstr<[FPR32], [FPR32], two("ftintrz.w.s")> { semantics (x) => G_FPTOSI(x); }
def FTINTRZ_L_S : MachineInstr<[FPR64], [FPR32], two("ftintrz.l.s")> { semantics (x) => G_FPTOSI(x); }
def FTINTRZ_W_D : MachineInstr<[FPR32], [FPR64], two("ftintrz.w.d")> { semantics (x) => G_FPTOSI(x); }
def FTINTRZ_L_D : MachineInstr<[FPR64], [FPR64], two("ftintrz.l.d")> { semantics (x) => G_FPTOSI(x); }
