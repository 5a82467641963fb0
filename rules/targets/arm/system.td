// Traps, the rounding mode, and the registers of coprocessor 15. LLVM's selector takes none of them.

def TRAP, tTRAP : Instruction<[], [], [SideEffects]> {
  semantics () => G_TRAP();
}
def BKPT, tBKPT : Instruction<[], [imm], [SideEffects]> {
  semantics (_) => G_DEBUGTRAP();
}
def tUDF : Instruction<[], [imm], [SideEffects]> {
  semantics (code) => G_UBSANTRAP(code);
}
// Debuggers take number 16 for a breakpoint, so a trap's own number stands above the low byte.
def UDF : Instruction<[], [imm], [SideEffects]> {
  semantics (16) => G_DEBUGTRAP();
  semantics (number) => G_UBSANTRAP(number - 256) if number in 256..512;
}
if LlvmSelector {
  def G_UBSANTRAP : Rules {
    lower (code) => tUDF(code) if Thumb && code in 0..256;
    lower (code) => UDF(256 + code) if !Thumb && code in 0..256;
  }
  def G_TRAP : Rules {
    rewrite () => tTRAP() if Thumb;
    rewrite () => TRAP();
  }
  def G_DEBUGTRAP : Rules {
    rewrite () => tBKPT(0) if Thumb && V5T;
    rewrite () => BKPT(0) if V5T;
    rewrite () => UDF(16) if !Thumb;
    unsupported "Thumb has no breakpoint before version 5";
  }
}

// The rounding mode is bits 22 and 23 of `fpscr`. They count from "to nearest", and C from the mode before that.
defvar read_fpscr = "%1:gprnopc(s32) = VMRS " + Always + ", implicit $fpscr; %2:_(s32) = G_CONSTANT i32 22; ";
def G_GET_ROUNDING : Rules {
  emit (read_fpscr + "%3:_(s32) = G_CONSTANT i32 3; %4:_(s32) = G_LSHR %1, %2; %5:_(s32) = G_SUB %4, %3; %0:_(s32) = G_AND %5, %3")
    for [s32] if has_fp_registers;
  lower if !FPRegs;
}
// `%3` is the field's mask. The bits in which the old and the new field differ are flipped.
def G_SET_ROUNDING : Rules {
  emit (read_fpscr + "%3:_(s32) = G_CONSTANT i32 12582912; %4:_(s32) = G_SHL {0}, %2; %5:_(s32) = G_ADD %4, %3; "
      + "%6:_(s32) = G_XOR %5, %1; %7:_(s32) = G_AND %6, %3; %0:gprnopc(s32) = G_XOR %1, %7; "
      + "VMSR %0, " + Always + ", implicit-def $fpscr") for [s32] if has_fp_registers;
}

defvar read_coprocessor(name: string, register: string) =
  name + ":gprnopc(s32) = " + (if Thumb then "t2MRC" else "MRC") + " 15, 0, " + register + ", " + Always;

def G_READCYCLECOUNTER : Rules {
  emit (read_coprocessor("%1", "9, 13, 0") + "; %0:_(s64) = G_ZEXT %1") for [s64] if PerfMon;
}

def InTpidrurw : Feature<"read-tp-tpidrurw">;
def InTpidruro : Feature<"read-tp-tpidruro">;
def InTpidrprw : Feature<"read-tp-tpidrprw">;

def int_thread_pointer : Rules {
  emit read_coprocessor("%0", "13, 0, 2") if InTpidrurw;
  emit read_coprocessor("%0", "13, 0, 3") if InTpidruro;
  emit read_coprocessor("%0", "13, 0, 4") if InTpidrprw;
  // A call of `__aeabi_read_tp`.
  emit ("ADJCALLSTACKDOWN 0, 0, " + Always + ", implicit-def $sp, implicit $sp; " + (if Thumb then "tTPsoft" else "TPsoft")
      + " implicit-def $r0, implicit-def $r12, implicit-def $lr, implicit-def $cpsr, implicit $sp; %0:gpr = COPY $r0; "
      + "ADJCALLSTACKUP 0, -1, " + Always + ", implicit-def $sp, implicit $sp") if is_elf && !LongCalls;
}
