// The registers of ARM, and the machine instructions that stand in code before selection.

def : Registers<"r{0..13} sp lr pc cpsr fpscr fpscr_rm q{0..16}">;
def : Registers<"r13 r14 r15 fp ip", alias_of = "sp lr pc r11 r12">;
def : Registers<"d{0..32}", within = "q{0..16}", bits = 64>;
def : Registers<"s{0..32}", within = "d{0..16}", bits = 32>;

def "BX_RET MOVPCLR tBX_RET" : Instruction<properties = [Return]>;
def "BL BLX BLX_noip BX_CALL BMOVPCRX_CALL tBL tBLXr tBLXr_noip tBX_CALL" : Instruction<properties = [Call]>;
def "TCRETURNdi TCRETURNri" : Instruction<properties = [Call, Return]>;
def MEMBARRIER : Instruction<[], [], [SideEffects]> {
  semantics () => G_FENCE(7, 0);
}
def "DMB t2DMB MCR" : Instruction<properties = [SideEffects]>;
