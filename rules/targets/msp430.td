// MSP430, with 16-bit addresses. What is legal follows from the instructions.

def : Triple<"msp430">;
def : Cpu<"generic msp430 msp430x">;
// The extended instructions go unused, and the libcalls that multiply work with any multiplier or none.
def : IgnoredFeatures<"ext hwmult16 hwmult32 hwmultf5">;
def PositionIndependent : Option<"relocation-model=pic pic-level=1 pic-level=2">;
def OtherCodeModel      : Option<"code-model=medium code-model=large">;

def : Machine<layout = "e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-S16", stack_pointer = "r1", function_align = 2,
              jump_table_kind = "block-address", inline_copy_limit = 4>;

//===--- Registers and frames ---===//

def : Registers<"r{0..16}">;
def : Registers<"pc sp sr", alias_of = "r0 r1 r2">;

defvar Integers = "r{12..16} r11 r10 r9 r8 r7 r6 r5 r4";
def GPR : RegisterClass<s16, Integers, constraint = "r", copy = "mov {1}, {0}", spill = "mov {0}, {2}({1})", reload = "mov {2}({1}), {0}">;
def PTR : RegisterClass<p0, Integers>;
// The carry is the low bit of `sr`, and after a subtraction it is the inverse of the borrow.
def Carry  : RegisterClass<s1, "", is_flag = true, to_integer = "mov sr, {0}", from_integer = "bit #1, {1}">;
def Borrow : RegisterClass<s1, "", is_flag = true, to_integer = "mov #0, {0}; jc 1f; mov #1, {0}; 1:",
                           from_integer = "bit #1, {1}; setc; jz 1f; clrc; 1:">;

def Imm    : Immediate<s16, -0x8000, 0x7fff>;
def Offset : Immediate<s16, -0x8000, 0x7fff, is_offset = true>;

// An instruction has a word for each operand that is no register, so `instruction_size` is that of one with one.
def : CodeGen<
  unsupported = if PositionIndependent then "position-independent code is not described"
           else if OtherCodeModel then "only the small code model is described" else "",
  instruction_size = 4, stack_align = 2, dwarf_registers = "r{0..16}", call_pushes = 2,
  // Nothing unwinds at run time, so only a debugger reads the CFI.
  file_start = ".cfi_sections .debug_frame",
  frame_pointer = "r4", base_pointer = "r5", tail_call_register = "r11",
  preserved = [("csr_msp430", "r{4..11}"), ("csr_builtin", "r{4..8}")],
  jump = "jmp {0}", jump_reach = 1020, far_jump = "br #{0}",
  and = "and #{2}, {0}", add_immediate = "mov {1}, {0}; add #{2}, {0}", increment = "add #{1}, {0}", offset_bits = 16,
  push = "push {0}", pop = "pop {0}",
  // An offset from `sr` is an absolute address.
  address = "mov #{1}, {0}", absolute_base = "sr">;

//===--- Calls ---===//

def CC : CallingConv<preserved = "csr_msp430", va_list = "pointer", returns_result_address = true, describes_inreg = true> {
  Unsupported<"how llc passes a vector of IR is not described"> if is_ir && value.is_vector;
  PromoteToType<s16>;
  if !is_byval && (is_result || !is_variadic) {
    AssignToReg<s16, "r{12..16}", straddle = value.bits == 32 && stack_size == byval_size>;
  }
  AssignToStack<s16, align = 2>;
}
// The libcalls that take two doubles.
def Builtin : CallingConv<"msp430_builtincc", preserved = "csr_builtin"> {
  AssignToReg<s16, "r{12..16}"> if is_result;
  AssignToReg<s16, "r{8..16}"> if !is_result;
}

def RET           : MachineInstr<[], [], "ret", [Return]>;
def CALL          : MachineInstr<[], [symbol], "call #{0}", [Call]>;
def TAIL          : MachineInstr<[], [symbol], "br #{0}", [Call, Return]>;
def CALL_REGISTER : MachineInstr<[], [PTR], "call {0}", [Call]>;

def : Abi<convention = CC, setup = "ADJCALLSTACKDOWN {size}, 0", destroy = "ADJCALLSTACKUP {size}, 0", return = "RET",
          call = "CALL {callee}, {preserved}", indirect_call = "CALL_REGISTER {callee}, {preserved}",
          tail_call = "TAIL {callee}, {preserved}", tail_libcalls = false>;

// 64-bit integers call nothing.
def : Runtime<integers = [16, 32], floats = [32, 64], long_double = 64, libm = true, libc = true, int = 16, long = 32,
  atomics = [8, 16, 32, 64],
  renamed = [("__mulhi3", "__mspabi_mpyi"), ("__divhi3", "__mspabi_divi"), ("__udivhi3", "__mspabi_divu"),
             ("__modhi3", "__mspabi_remi"), ("__umodhi3", "__mspabi_remu"),
             ("__mulsi3", "__mspabi_mpyl"), ("__divsi3", "__mspabi_divli"), ("__udivsi3", "__mspabi_divul"),
             ("__modsi3", "__mspabi_remli"), ("__umodsi3", "__mspabi_remul"),
             ("__ashlsi3", "__mspabi_slll"), ("__lshrsi3", "__mspabi_srll"), ("__ashrsi3", "__mspabi_sral"),
             ("__addsf3", "__mspabi_addf"), ("__subsf3", "__mspabi_subf"), ("__mulsf3", "__mspabi_mpyf"),
             ("__divsf3", "__mspabi_divf"), ("__extendsfdf2", "__mspabi_cvtfd"), ("__truncdfsf2", "__mspabi_cvtdf"),
             ("__fixsfsi", "__mspabi_fixfli"), ("__fixunssfsi", "__mspabi_fixful"), ("__fixdfsi", "__mspabi_fixdli"),
             ("__fixunsdfsi", "__mspabi_fixdul"), ("__floatsisf", "__mspabi_fltlif"), ("__floatunsisf", "__mspabi_fltulf"),
             ("__floatsidf", "__mspabi_fltlid"), ("__floatunsidf", "__mspabi_fltuld")]>;
foreach (op, name) = [(G_FADD, "addd"), (G_FSUB, "subd"), (G_FMUL, "mpyd"), (G_FDIV, "divd")] in {
  def : Libcall<op, [s64], Builtin, name = "__mspabi_" + name>;
}
def G_SHL, G_LSHR, G_ASHR : Rules {
  libcall if type0 == s32 && !is_const(1);
}

//===--- Arithmetic ---===//

// The destination is also the first operand.
defvar with_register(name: string) = name + " {2}, {0}";
defvar with_immediate(name: string) = name + " #{2}, {0}";

def MOV_I : MachineInstr<[GPR], [Imm], "mov #{1}, {0}", keeps_flags = true> { semantics (k) => k; }
select G_CONSTANT(c: const) => MOV_I(c);

def ADD   : MachineInstr<[GPR], [GPR, GPR], with_register("add"), tied = 1> { semantics (x, y) => G_ADD(x, y); }
def SUB   : MachineInstr<[GPR], [GPR, GPR], with_register("sub"), tied = 1> { semantics (x, y) => G_SUB(x, y); }
def AND   : MachineInstr<[GPR], [GPR, GPR], with_register("and"), tied = 1> { semantics (x, y) => G_AND(x, y); }
def XOR   : MachineInstr<[GPR], [GPR, GPR], with_register("xor"), tied = 1> { semantics (x, y) => G_XOR(x, y); }
def ADD_I : MachineInstr<[GPR], [GPR, Imm], with_immediate("add"), tied = 1> { semantics (x, k) => G_ADD(x, k); }
def SUB_I : MachineInstr<[GPR], [GPR, Imm], with_immediate("sub"), tied = 1> { semantics (x, k) => G_SUB(x, k); }
def AND_I : MachineInstr<[GPR], [GPR, Imm], with_immediate("and"), tied = 1> { semantics (x, k) => G_AND(x, k); }
def XOR_I : MachineInstr<[GPR], [GPR, Imm], with_immediate("xor"), tied = 1> { semantics (x, k) => G_XOR(x, k); }
def BIS   : MachineInstr<[GPR], [GPR, GPR], with_register("bis"), tied = 1, keeps_flags = true> { semantics (x, y) => G_OR(x, y); }
def BIS_I : MachineInstr<[GPR], [GPR, Imm], with_immediate("bis"), tied = 1, keeps_flags = true> { semantics (x, k) => G_OR(x, k); }
def BIC   : MachineInstr<[GPR], [GPR, GPR], with_register("bic"), tied = 1, keeps_flags = true> {
  semantics (x, y) => G_AND(x, G_XOR(y, -1));
}

// The same instructions in a chain of carries.
def ADDO    : MachineInstr<[GPR, Carry], [GPR, GPR], "add {3}, {0}", tied = 2> { semantics (x, y) => G_UADDO(x, y); }
def ADDO_I  : MachineInstr<[GPR, Carry], [GPR, Imm], "add #{3}, {0}", tied = 2> { semantics (x, k) => G_UADDO(x, k); }
def ADDC    : MachineInstr<[GPR, Carry], [GPR, GPR, Carry], "addc {3}, {0}", tied = 2> { semantics (x, y, c) => G_UADDE(x, y, c); }
def ADDC_I  : MachineInstr<[GPR, Carry], [GPR, Imm, Carry], "addc #{3}, {0}", tied = 2> { semantics (x, k, c) => G_UADDE(x, k, c); }
def SUBO    : MachineInstr<[GPR, Borrow], [GPR, GPR], "sub {3}, {0}", tied = 2> { semantics (x, y) => G_USUBO(x, y); }
def SUBO_I  : MachineInstr<[GPR, Borrow], [GPR, Imm], "sub #{3}, {0}", tied = 2> { semantics (x, k) => G_USUBO(x, k); }
def SUBC    : MachineInstr<[GPR, Borrow], [GPR, GPR, Borrow], "subc {3}, {0}", tied = 2> { semantics (x, y, c) => G_USUBE(x, y, c); }
def SUBC_I  : MachineInstr<[GPR, Borrow], [GPR, Imm, Borrow], "subc #{3}, {0}", tied = 2> { semantics (x, k, c) => G_USUBE(x, k, c); }

def RLA  : MachineInstr<[GPR], [GPR], "rla {0}", tied = 1> { semantics (x) => G_SHL(x, 1); }
def RRA  : MachineInstr<[GPR], [GPR], "rra {0}", tied = 1> { semantics (x) => G_ASHR(x, 1); }
def RRU  : MachineInstr<[GPR], [GPR], "clrc; rrc {0}", tied = 1> { semantics (x) => G_LSHR(x, 1); }
def SXT  : MachineInstr<[GPR], [GPR], "sxt {0}", tied = 1> { semantics (x) => G_SEXT_INREG(x, 8); }
def SWPB : MachineInstr<[GPR], [GPR], "swpb {0}", tied = 1, keeps_flags = true> { semantics (x) => G_BSWAP(x); }
def ZXT  : MachineInstr<[GPR], [GPR], "mov.b {1}, {0}", keeps_flags = true, cost = 0> { semantics (x) => G_AND(x, 0xff); }
// The sign goes into the carry, and from there into every bit or into the lowest.
def SIGN_MASK : MachineInstr<[GPR], [GPR], "rla {0}; subc {0}, {0}; inv {0}", tied = 1> { semantics (x) => G_ASHR(x, 15); }
def SIGN_BIT  : MachineInstr<[GPR], [GPR], "rla {0}; mov #0, {0}; rlc {0}", tied = 1> { semantics (x) => G_LSHR(x, 15); }
def TO_SIGN   : MachineInstr<[GPR], [GPR], "rra {0}; mov #0, {0}; rrc {0}", tied = 1> { semantics (x) => G_SHL(x, 15); }

select G_SHL(x, 8) => SWPB(ZXT(x));
select G_LSHR(x, 8) => ZXT(SWPB(x));
select G_ASHR(x, 8) => SXT(SWPB(x));

//===--- Control ---===//

// No comparison gives a value. Each is one instruction with its jump, which reaches a kilobyte.
defvar on_registers(jump: string) = "cmp {1}, {0}; " + jump + " {2}";
defvar on_immediate(jump: string) = "cmp #{1}, {0}; " + jump + " {2}";
def JEQ   : MachineInstr<[], [GPR, GPR, block], on_registers("jeq"), [Branch], inverse = on_registers("jne"), reach = 1020>;
def JNE   : MachineInstr<[], [GPR, GPR, block], on_registers("jne"), [Branch], inverse = on_registers("jeq"), reach = 1020>;
def JL    : MachineInstr<[], [GPR, GPR, block], on_registers("jl"), [Branch], inverse = on_registers("jge"), reach = 1020>;
def JGE   : MachineInstr<[], [GPR, GPR, block], on_registers("jge"), [Branch], inverse = on_registers("jl"), reach = 1020>;
def JLO   : MachineInstr<[], [GPR, GPR, block], on_registers("jlo"), [Branch], inverse = on_registers("jhs"), reach = 1020>;
def JHS   : MachineInstr<[], [GPR, GPR, block], on_registers("jhs"), [Branch], inverse = on_registers("jlo"), reach = 1020>;
def JEQ_I : MachineInstr<[], [GPR, Imm, block], on_immediate("jeq"), [Branch], inverse = on_immediate("jne"), reach = 1020>;
def JNE_I : MachineInstr<[], [GPR, Imm, block], on_immediate("jne"), [Branch], inverse = on_immediate("jeq"), reach = 1020>;
def JL_I  : MachineInstr<[], [GPR, Imm, block], on_immediate("jl"), [Branch], inverse = on_immediate("jge"), reach = 1020>;
def JGE_I : MachineInstr<[], [GPR, Imm, block], on_immediate("jge"), [Branch], inverse = on_immediate("jl"), reach = 1020>;
def JLO_I : MachineInstr<[], [GPR, Imm, block], on_immediate("jlo"), [Branch], inverse = on_immediate("jhs"), reach = 1020>;
def JHS_I : MachineInstr<[], [GPR, Imm, block], on_immediate("jhs"), [Branch], inverse = on_immediate("jlo"), reach = 1020>;
foreach (predicate, branch, with_constant) = [(icmp_eq, JEQ, JEQ_I), (icmp_ne, JNE, JNE_I), (icmp_slt, JL, JL_I),
                                              (icmp_sge, JGE, JGE_I), (icmp_ult, JLO, JLO_I), (icmp_uge, JHS, JHS_I)] in {
  semantics branch(x, y, to) => G_BRCOND(G_ICMP(predicate, x, y), to);
  semantics with_constant(x, k, to) => G_BRCOND(G_ICMP(predicate, x, k), to);
}
select G_BRCOND(G_ICMP(sgt, x, c: const), to) => JGE_I(x, c + 1, to) if c != 0x7fff;
select G_BRCOND(G_ICMP(ugt, x, c: const), to) => JHS_I(x, c + 1, to) if c != 0xffff;

def JC  : MachineInstr<[], [Carry, block], "jc {1}", [Branch], inverse = "jnc {1}", reach = 1020> { semantics (c, to) => G_BRCOND(c, to); }
def JNC : MachineInstr<[], [Borrow, block], "jnc {1}", [Branch], inverse = "jc {1}", reach = 1020> { semantics (c, to) => G_BRCOND(c, to); }

def BR    : MachineInstr<[], [PTR], "br {0}", [Branch, Barrier]> { semantics (p) => G_BRINDIRECT(p); }
// No instruction traps.
def ABORT : MachineInstr<[], [], "br #abort", [SideEffects]> { semantics () => G_TRAP(); }
// There is one core, which sees its own accesses in their order.
def FENCE : MachineInstr<[], [], "", [SideEffects]> { semantics () => G_FENCE(7, 1); }
select G_FENCE(ordering, scope) => FENCE() if ordering in 4..8 && scope in 0..2;

//===--- Memory ---===//

def LOAD      : MachineInstr<[GPR], [PTR, Offset], "mov {2}({1}), {0}", [Loads], keeps_flags = true>;
def LOAD_B    : MachineInstr<[GPR], [PTR, Offset], "mov.b {2}({1}), {0}", [Loads], keeps_flags = true>;
def STORE     : MachineInstr<[], [GPR, PTR, Offset], "mov {0}, {2}({1})", [Stores], keeps_flags = true>;
def STORE_B   : MachineInstr<[], [GPR, PTR, Offset], "mov.b {0}, {2}({1})", [Stores], keeps_flags = true>;
def STORE_I   : MachineInstr<[], [Imm, PTR, Offset], "mov #{0}, {2}({1})", [Stores], keeps_flags = true, size = 6>;
def STORE_B_I : MachineInstr<[], [Imm, PTR, Offset], "mov.b #{0}, {2}({1})", [Stores], keeps_flags = true, size = 6>;

semantics LOAD(p, k) => G_LOAD(G_PTR_ADD(p, k)) if mem.bits == 16;
semantics LOAD_B(p, k) => G_ZEXTLOAD(G_PTR_ADD(p, k)) if mem.bits == 8;
select G_LOAD(G_PTR_ADD(p, k: const)) => LOAD_B(p, k) if mem.bits == 8;
foreach (store, bits) = [(STORE, 16), (STORE_B, 8), (STORE_I, 16), (STORE_B_I, 8)] in {
  semantics store(x, p, k) => G_STORE(x, G_PTR_ADD(p, k)) if mem.bits == bits;
}
