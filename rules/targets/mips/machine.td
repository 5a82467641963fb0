// The registers of Mips, and the machine instructions that stand in code before selection.

def : Registers<"zero at v0 v1 a{0..4} t{0..10} s{0..8} k0 k1 gp sp fp ra hi0 lo0 fcr31 fcc{0..8} w{0..32}">;
def : Registers<"d{0..32}_64", within = "w{0..32}">;
def : Registers<"f{0..32}", within = "d{0..32}_64">;
// With 32-bit float registers, a double is an even one and the next. No convention uses that next one alone.
def : Registers<"d{0..16}", within = "w0 w2 w4 w6 w8 w10 w12 w14 w16 w18 w20 w22 w24 w26 w28 w30">;

def "RetRA ERet" : Instruction<properties = [Return]>;
def "JAL JALRPseudo JALRHBPseudo" : Instruction<properties = [Call]>;
def "TAILCALL TAILCALLREG" : Instruction<properties = [Call, Return]>;
