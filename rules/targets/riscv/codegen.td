// What the code generator needs of RISC-V beside its instructions: registers, immediates, frames and addresses.

defvar store_word = if RV64 then "sd" else "sw";
defvar load_word = if RV64 then "ld" else "lw";

// `t1` is left out, as the scratch register.
defvar Integers = "a{0..8} t0 t{2..7} s{0..12}";
defvar FloatRegisters = "fa{0..8} ft{0..12} fs{0..12}";

def GPR : RegisterClass<sXLen, Integers, zero = "zero", constraint = "r",
  copy = "mv {0}, {1}", spill = store_word + " {0}, {2}({1})", reload = load_word + " {0}, {2}({1})",
  load_constant = "1:; auipc {0}, %pcrel_hi({1}); " + load_word + " {0}, %pcrel_lo(1b)({0})">;
def PTR : RegisterClass<p0, Integers>;
def FPR32 : RegisterClass<s32, FloatRegisters, needs = F, constraint = "f",
  copy = "fmv.s {0}, {1}", spill = "fsw {0}, {2}({1})", reload = "flw {0}, {2}({1})",
  from_integer = "fmv.w.x {0}, {1}", to_integer = "fmv.x.w {0}, {1}",
  load_constant = "1:; auipc t1, %pcrel_hi({1}); flw {0}, %pcrel_lo(1b)(t1)">;
def FPR64 : RegisterClass<s64, FloatRegisters, needs = D,
  copy = "fmv.d {0}, {1}", spill = "fsd {0}, {2}({1})", reload = "fld {0}, {2}({1})",
  from_integer = if RV64 then "fmv.d.x {0}, {1}" else "", to_integer = if RV64 then "fmv.x.d {0}, {1}" else "",
  load_constant = "1:; auipc t1, %pcrel_hi({1}); fld {0}, %pcrel_lo(1b)(t1)">;

def Offset    : Immediate<sXLen, -2048, 2047, is_offset = true>;
def Simm12    : Immediate<sXLen, -2048, 2047>;
def Uimm8     : Immediate<sXLen, 0, 255>;
def Uimm12    : Immediate<sXLen, 0, 4095>;
def Uimm20    : Immediate<sXLen, 0, 0xfffff>;
def Shift     : Immediate<sXLen, 0, XLen - 1>;
def WordShift : Immediate<sXLen, 0, 31>;

def MediumCodeModel : Option<"code-model=medium">;
defvar is_relative = PositionIndependent || MediumCodeModel;
defvar from_got = "1:; auipc {0}, %got_pcrel_hi({1}); " + load_word + " {0}, %pcrel_lo(1b)({0})";

defvar extension(is_on: bool, name: string) = if is_on then ", +" + name else "";

def : CodeGen<
  // The instructions of these extensions are not declared, so the legalizer must not count on them.
  features = "-llvm-selector,-zfhmin,-zve32x,-zbkb,-zalasr",
  // The rules also serve llc, which selects other things.
  derives_legality = false,
  unsupported = if !is_elf then "only ELF is described"
           else if E || is_embedded then "the E base and its ABIs are not described"
           else if D && passes_singles && !passes_doubles then "an ABI that preserves half of each float register is not described"
           else if LargeCodeModel then "the large code model is not described"
           else if ReserveX6 then "`t1` is reserved, and is the scratch register"
           else "",
  instruction_size = 4, stack_align = 16, dwarf_registers = "x{0..32} f{0..32}_d",
  scratch = "t1", frame_pointer = "s0", base_pointer = "s1", return_address = "ra", tail_call_register = "t2",
  preserved = [("csr_ilp32_lp64", "s{0..12}"), ("csr_ilp32f_lp64f", "s{0..12} fs{0..12}"),
               ("csr_ilp32d_lp64d", "s{0..12} fs{0..12}")],
  jump = "j {0}", jump_reach = 1 << 20, far_jump = "1:; auipc t1, %pcrel_hi({0}); jr %pcrel_lo(1b)(t1)",
  add = "add {0}, {1}, {2}", and = "and {0}, {1}, {2}", add_immediate = "addi {0}, {1}, {2}", offset_bits = 12,
  load_immediate = "li {0}, {1}", longest_constant = 3,
  address = if is_relative then "1:; auipc {0}, %pcrel_hi({1}); addi {0}, {0}, %pcrel_lo(1b)"
            else "lui {0}, %hi({1}); addi {0}, {0}, %lo({1})",
  address_high = if is_relative then "" else "lui {0}, %hi({1})", address_low = "%lo({0})",
  // What compressed instructions can name.
  preferred_registers = if C then "a{0..6}" else "", prefers_two_operands = C,
  got_address = if PositionIndependent then from_got else "",
  // A weak symbol that nothing defines lies at zero, which may be out of reach of the code.
  weak_address = if is_relative then from_got else "",
  relocations = [("riscv-call", "{0}"), ("riscv-tprel-hi", "%tprel_hi({0})"), ("riscv-tprel-add", "%tprel_add({0})"),
                 ("riscv-tprel-lo", "%tprel_lo({0})")],
  // A function may have more features than the assembler was told of.
  function_start = ".option push; .option arch, +zicsr" + extension(M, "m") + extension(Zmmul && !M, "zmmul")
                 + extension(Zaamo && Zalrsc, "a") + extension(Zalrsc && !Zaamo, "zalrsc") + extension(F, "f")
                 + extension(D, "d") + extension(Zbb, "zbb"),
  function_end = ".option pop">;

// Calls and returns, which the `Abi` emits.
def PseudoRET          : MachineInstr<[], [], "ret", [Return]>;
def PseudoCALL         : MachineInstr<[], [symbol], "call {0}", [Call], size = 8>;
def PseudoCALLIndirect : MachineInstr<[], [PTR], "jalr {0}", [Call]>;
def PseudoTAIL         : MachineInstr<[], [symbol], "tail {0}", [Call, Return], size = 8>;
def PseudoTAILIndirect : MachineInstr<[], [PTR], "jr {0}", [Call, Return]>;

// What the rules for addresses and the hooks for control registers emit.
def PseudoLGA       : MachineInstr<[PTR], [symbol], from_got, [Loads]>;
def PseudoAddTPRel  : MachineInstr<[PTR], [PTR, PTR, symbol], "add {0}, {1}, {2}, {3}">;
def PseudoLA_TLS_IE : MachineInstr<[PTR], [symbol], "la.tls.ie {0}, {1}", size = 8>;
def PseudoLA_TLS_GD : MachineInstr<[PTR], [symbol], "la.tls.gd {0}, {1}", size = 8>;
def ReadFRM         : MachineInstr<[GPR], [], "frrm {0}", [SideEffects]>;
def WriteFRM        : MachineInstr<[], [GPR], "fsrm {0}", [SideEffects]>;
def CSRRS           : MachineInstr<[GPR], [symbol, GPR], "csrrs {0}, {1}, {2}", [SideEffects]>;
// The upper half is read twice, in case the lower one overflows in between.
def ReadCounterWide : MachineInstr<[GPR, GPR], [Uimm12, Uimm12],
                                   "1:; csrr {1}, {3}; csrr {0}, {2}; csrr t1, {3}; bne {1}, t1, 1b", [SideEffects]>;

include "integers.td"
include "control.td"
include "memory.td"
include "floats.td"
