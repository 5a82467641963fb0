// Addresses, accesses and atomics.

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal for [(p0, s32)];
}
def G_PTRTOINT : Rules {
  legal for [(s32, p0)];
}

def G_CONSTANT_POOL : Rules {
  unsupported "`execute-only` code has no constant pool" if ExecuteOnly;
}
def G_GLOBAL_VALUE : Rules {
  unsupported "the offset of a thread-local variable is a kind of pool entry that MIR cannot spell" if global("thread_local");
  unsupported "`execute-only` code has no constant pool, from which this address would be read"
    if ExecuteOnly && (!V6T2 || (PositionIndependent && is_elf));
}

defvar is_aligned = mem.align >= mem.bytes || (V6 && (V6T2 || !Thumb) && !StrictAlign && !mem.atomic);
defvar is_ordered = at_least(mem.ordering, acquire) || at_least(mem.ordering, release) || at_least(mem.failure_ordering, acquire);
defvar is_plain = type1 == p0 && !mem.type.is_vector && !is_ordered;

def G_LOAD, G_STORE : Rules {
  lower with_fences if is_ordered && type1 == p0 && is_aligned && mem.bits <= 32 && !mem.type.is_vector;
}

def G_LOAD, G_STORE : Rules {
  legal if is_plain && is_aligned && type0 in [s32, p0] && mem.bits == 32;
  legal if is_plain && is_aligned && mem.bits in [8, 16] && type0 == (if takes_all then s32 else mem.type);
  legal if is_plain && type0 in Doubles && mem.bits == 64 && mem.align >= 4 && !mem.atomic;
}
def G_ZEXTLOAD, G_SEXTLOAD : Rules {
  legal if takes_all && is_plain && is_aligned && type0 == s32 && mem.bits in [8, 16];
}

// These become a loop of `ldrex` and `strex` after register allocation. The second result is scratch.
def CMP_SWAP_32  : Instruction<[s32, s32], [ptr, s32, s32], [Loads, Stores], classes = "gpr gpr gpr gpr gpr">;
def tCMP_SWAP_32 : Instruction<[s32, s32], [ptr, s32, s32], [Loads, Stores], classes = "gpr tgpr gpr gpr gpr">;

foreach (is_chosen, swap) = [(false, CMP_SWAP_32), (true, tCMP_SWAP_32)] in {
  semantics swap(address, expected, new) => (G_ATOMIC_CMPXCHG<s32>(address, expected, new), G_IMPLICIT_DEF<s32>());
  if Thumb == is_chosen && has_exclusives && type0 == s32 && type1 == p0 && mem.bits == 32 && mem.align >= 4 {
    def G_ATOMIC_CMPXCHG : Rules {
      lower with_fences if is_ordered;
      legal if !LlvmSelector;
      rewrite (address, expected, new) => { let (old, _) = swap<s32, s32>(address, expected, new); old };
    }
  }
}

// 11 orders the inner shareable domain, and 15 the whole system. Version 6 asks coprocessor 15.
def G_FENCE : Rules {
  lower (_, 0) => MEMBARRIER();
  if Barriers {
    legal if !LlvmSelector;
    emit ("t2DMB " + (if MClass then "15, " else "11, ") + Always) if Thumb;
    emit "DMB 11";
  }
  emit ("%2:_(s32) = G_CONSTANT i32 0; %1:gpr(s32) = COPY %2; MCR 15, 0, %1, 7, 10, 5, " + Always) if V6 && !Thumb;
  libcall;
}

// llc turns the atomics of LLVM IR into these intrinsics before its translator runs, and its selector takes none.
defvar Size = if mem.bits == 8 then "B" else if mem.bits == 16 then "H" else "";
defvar Prefix = if Thumb then "t2" else "";
defvar exclusive_load(name: string) = "%1:rgpr = COPY {0}; %0:rgpr = " + Prefix + name + Size + " %1, "
  + (if Thumb && name + Size == "LDREX" then "0, " else "") + Always + " :: {memory}";
defvar exclusive_store(name: string) = "%1:rgpr = COPY {1}; %2:rgpr = COPY {0}; %0:rgpr = " + Prefix + name + Size + " %2, %1, "
  + (if Thumb && name + Size == "STREX" then "0, " else "") + Always + " :: {memory}";

if LlvmSelector {
  def "llvm.arm.ldrex" : Rules { emit exclusive_load("LDREX"); }
  def "llvm.arm.ldaex" : Rules { emit exclusive_load("LDAEX"); }
  def "llvm.arm.strex" : Rules { emit exclusive_store("STREX"); }
  def "llvm.arm.stlex" : Rules { emit exclusive_store("STLEX"); }
  def "llvm.arm.clrex" : Rules { emit (if Thumb then "t2CLREX " + Always else "CLREX"); }
  // A barrier for the whole system does what any other does.
  def "llvm.arm.dmb" : Rules { emit (if Thumb then "t2DMB 15, " + Always else "DMB 15"); }
}

// Two words at once. In ARM they are one operand, an even register and the next, which no class of generic values can give.
def int_arm_ldrexd : Intrinsic<[i32, i32], [ptr], [Loads, SideEffects]>;
def int_arm_strexd : Intrinsic<[i32], [i32, i32, ptr], [Stores, SideEffects]>;
def LDREXD : Instruction<[s32, s32], [ptr], [Loads, SideEffects], classes = "$r2 $r3 rgpr",
                         mir = "def $r2_r3, _, 14, $noreg, implicit-def $r2, implicit-def $r3">;
def STREXD : Instruction<[s32], [s32, s32, ptr], [Stores, SideEffects], classes = "rgpr $r2 $r3 rgpr",
                         mir = "$r2_r3, _, 14, $noreg, implicit $r2, implicit $r3">;
def t2LDREXD : Instruction<[s32, s32], [ptr], [Loads, SideEffects], classes = "rgpr rgpr rgpr", mir = "_, 14, $noreg">;
def t2STREXD : Instruction<[s32], [s32, s32, ptr], [Stores, SideEffects], classes = "rgpr rgpr rgpr rgpr", mir = "_, _, _, 14, $noreg">;
foreach (load, store, is_thumb) = [(LDREXD, STREXD, false), (t2LDREXD, t2STREXD, true)] in {
  if LlvmSelector && Thumb == is_thumb {
    def int_arm_ldrexd : Rules { lower (address) => load(address); }
    def int_arm_strexd : Rules { lower (low, high, address) => store(low, high, address); }
  }
}
