// Scalars that are only moved, casts between them, and control.

// `fs`, `gs` and `ss` are address spaces. LLVM's selector leaves the segment out of an address.
defvar Pointers = if LlvmSelector || X32 then [p0] else if X64 then [p0, p(256), p(257), p(258)] else [p0];

def G_CONSTANT : Rules {
  legal for Words + Pointers;
}
def G_IMPLICIT_DEF : Rules {
  legal for [s1, s8, s16, s32, s64] + Pointers + Extended;
}
def G_FREEZE, G_PHI, G_CONSTANT_FOLD_BARRIER : Rules {
  legal for Words + Pointers + Extended;
}

// `cmov` has no byte form. Without it, a select becomes a branch.
def G_SELECT : Rules {
  legal for ((if CMOV then Wide else Words) + Pointers + Extended) * [s32];
}
def G_BRCOND : Rules {
  legal for [s1];
  narrow type0 to s1;
}

// LLVM's selector takes no `G_BRINDIRECT`. The entries of a position-independent table of i386 are offsets from a base
// that is not the table.
def G_BRJT : Rules {
  lower by_compares if LlvmSelector || (!X64 && PositionIndependent) || needs_thunks || ThunksBranches;
}
def G_BRINDIRECT : Rules {
  unsupported "a jump through a retpoline or an LVI thunk is not described" if needs_thunks || ThunksBranches;
}

//===--- Between float registers and words ---===//

// The scalars of several words that one float register holds.
defvar Long = (if !X64 && s64 in Floats then [s64] else []) + (if SseFloats == [] then [] else [s128]);
// Only the x87 has no other way to words than memory, but LLVM's selector takes no merge or unmerge of scalars.
defvar needs_memory(t: type) = t in Long && (LlvmSelector || t in X87Floats);
defvar is_row_of_words(t: type) = t.is_scalar && (is_pow2(t.bits) || t.bits == 96) && t.bits <= 512;

def G_MERGE_VALUES : Rules {
  custom join_long if needs_memory(type0) && type1 == word;
  legal if type1 == word && is_row_of_words(type0);
}
def G_UNMERGE_VALUES : Rules {
  custom cut_long if needs_memory(type1) && type0 == word;
  legal if type0 == word && is_row_of_words(type1);
}
def G_TRUNC : Rules {
  custom join_extended if type0 in Extended;
}
def G_TRUNC, G_ANYEXT, G_ZEXT, G_SEXT : Rules {
  custom cut_extended if type1 in Extended;
}

//===--- Casts ---===//

// A float is the low part of its 128-bit register.
def G_TRUNC : Rules {
  legal if type0.is_scalar && type1.is_scalar && type1.bits <= word.bits;
  legal for SseFloats * [s128];
}
def G_ANYEXT : Rules {
  // LLVM's selector gives the result a register class that is then spilled as a half.
  lower if LlvmSelector && type0 == s32 && type1 in [s8, s16];
  legal for [s128] * SseFloats;
  legal if type0 in Words && type1.is_scalar;
}
def G_SEXT : Rules {
  // LLVM's selector cannot extend the sign of one bit.
  lower if LlvmSelector && type1 == s1 && type0 in Words;
}
def G_ZEXT, G_SEXT : Rules {
  legal for Words * ([s1] + Words);
}
def G_SEXT_INREG : Rules {
  // LLVM's selector has `movsx` only as `G_SEXT`, or at one width that its own legalizer never leaves.
  legal if !LlvmSelector && type0 in Wide && imm(1) in [8, 16, 32];
}

defvar ReadTimeStamp = "RDTSC implicit-def $rax, implicit-def $rdx; "
  + "%1:_(s32) = COPY $eax; %2:_(s32) = COPY $edx; %0:_(s64) = G_MERGE_VALUES %1, %2";
def G_READCYCLECOUNTER : Rules {
  // The counter came with the Pentium, as `cmpxchg8b` did.
  lower if !CX8;
  emit ReadTimeStamp for [s64] if LlvmSelector;
  legal for [s64];
}
