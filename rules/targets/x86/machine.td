// The registers of x86, and the machine instructions that stand in code before selection.

def : Registers<"rax rbx rcx rdx rsi rdi rbp rsp rip r{8..32} zmm{0..32} fp{0..8} k{0..8} eflags df ssp fpcw fpsw mxcsr">;
def : Registers<"eax ebx ecx edx esi edi ebp esp eip r{8..32}d", within = "rax rbx rcx rdx rsi rdi rbp rsp rip r{8..32}">;
def : Registers<"ax bx cx dx si di bp sp r{8..32}w", within = "rax rbx rcx rdx rsi rdi rbp rsp r{8..32}">;
def : Registers<"al ah bl bh cl ch dl dh", within = "ax bx cx dx", bits = 8>;
def : Registers<"sil dil bpl spl r{8..32}b", within = "si di bp sp r{8..32}w">;
def : Registers<"ymm{0..32}", within = "zmm{0..32}">;
def : Registers<"xmm{0..32}", within = "ymm{0..32}">;

def "RET RET32 RET64 IRET" : Instruction<properties = [Return]>;
def "CALLpcrel32 CALL32r CALL64pcrel32 CALL64r" : Instruction<properties = [Call]>;
def "TCRETURNdi TCRETURNri TCRETURNdi64 TCRETURNri64 TCRETURN_WIN64ri" : Instruction<properties = [Call, Return]>;
def "ADJCALLSTACKDOWN32 ADJCALLSTACKUP32 ADJCALLSTACKDOWN64 ADJCALLSTACKUP64" : Instruction<properties = [CallFrame]>;
def "MOV8rm MOV16rm MOV32rm MOV64rm MOVSDrm_alt ADD32rm ADD64rm" : Instruction<properties = [Loads]>;
def "MOV8mr MOV16mr MOV32mr MOV64mr MOVSDmr" : Instruction<properties = [Stores]>;
def "LCMPXCHG8 LCMPXCHG16 LCMPXCHG32 LCMPXCHG64" : Instruction<properties = [Loads, Stores]>;
def "RDTSC" : Instruction<properties = [SideEffects]>;
def MFENCE : Instruction<[], [], [SideEffects]> {
  semantics () => G_FENCE(7, 1);
}
// It is no instruction. The machine itself orders all but a store before a load, as `acq_rel` does.
def MEMBARRIER : Instruction<[], [], [SideEffects]> {
  semantics () => { G_FENCE(6, 1); G_FENCE(7, 0) };
}

// `bsr` gives the position of the highest set bit. For a zero, a 64-bit processor leaves its result register alone.
def BSR32rr : Instruction<[s32], [s32, s32], classes = "gr32 gr32 gr32", clobbers = "eflags">;
def BSR64rr : Instruction<[s64], [s64, s64], classes = "gr64 gr64 gr64", clobbers = "eflags">;
def BSF32rr : Instruction<[s32], [s32, s32], classes = "gr32 gr32 gr32", clobbers = "eflags">;
def BSF64rr : Instruction<[s64], [s64, s64], classes = "gr64 gr64 gr64", clobbers = "eflags">;
