// Addresses, accesses of scalars, and atomics.

// LLVM's selector leaves the segment out of an address, so it is given the instruction.
defvar is_segment(t: type) = t.is_pointer && t.space in 256..259 && !(t in Pointers) && !X32;
defvar Segment = if type1.space == 256 then "$gs" else if type1.space == 257 then "$fs" else "$ss";
defvar InSegment = "%1, 1, $noreg, 0, " + Segment;

def G_INTTOPTR : Rules {
  legal if is_segment(type0) && type1 == offset;
}
def G_PTRTOINT : Rules {
  legal if is_segment(type1) && type0 == offset;
}
defvar offset_in_segment(address: string) =
  (if X64 then "%3:_(s64)" else "%3:_(s32)") + " = G_PTRTOINT " + address + (if X64 then "; %1:gr64(s64)" else "; %1:gr32(s32)") + " = COPY %3";
defvar Bits = if type0.bits == 8 then "8" else if type0.bits == 16 then "16" else if type0.bits == 32 then "32" else "64";
if is_segment(type1) && type0 in Words + [p0] && mem.bits == type0.bits && !mem.atomic {
  def G_LOAD : Rules {
    emit (offset_in_segment("{0}") + "; %0:gr" + Bits + " = MOV" + Bits + "rm " + InSegment + " :: {memory}");
  }
  def G_STORE : Rules {
    emit (offset_in_segment("{1}") + "; %2:gr" + Bits + "(s" + Bits + ") = COPY {0}; MOV" + Bits + "mr " + InSegment + ", %2 :: {memory}");
  }
}

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal for Pointers * [offset];
}
def G_PTRTOINT : Rules {
  legal if type0 in [s1] + Words && type0.bits <= offset.bits && type1 in Pointers;
}

// Any alignment will do, but an access is atomic only within its own.
defvar is_whole = type1 in Pointers && !mem.type.is_vector && (!mem.atomic || mem.align >= mem.bytes);
defvar is_exact = is_whole && mem.bits == type0.bits;

def G_STORE : Rules {
  // A `mov` is not sequentially consistent. This makes it an `xchg`.
  lower if is_exact && type0 in Words + Pointers && mem.ordering == seq_cst;
}
def G_LOAD, G_STORE : Rules {
  legal if is_exact && type0 in Words + Pointers;
  legal if is_exact && type0 in Extended && !mem.atomic;
  custom access_long if is_exact && type0 in Long && !mem.atomic;
}
def G_ZEXTLOAD, G_SEXTLOAD : Rules {
  legal if is_whole && type0 in Wide && mem.bits in [8, 16, 32] && mem.bits < type0.bits && !mem.atomic;
}

defvar is_locked = is_exact && type0 in Words;

def G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD : Rules {
  legal if is_locked;
}
def G_ATOMICRMW_SUB : Rules {
  lower (address, x) => G_ATOMICRMW_ADD(address, G_SUB(0, x)) if is_locked;
}
// LLVM's selector does not know `cmpxchg`, which compares with the accumulator and leaves the old value there.
defvar Accumulator = if type0.bits == 8 then "$al" else if type0.bits == 16 then "$ax" else if type0.bits == 32 then "$eax" else "$rax";
defvar CompareExchange =
    (if has_long_pointers then "%1:gr64(p0)" else "%1:gr32(p0)") + " = COPY {0}; %2:gr" + Bits + "(s" + Bits + ") = COPY {2}; "
  + Accumulator + " = COPY {1}; LCMPXCHG" + Bits + " %1, 1, $noreg, 0, $noreg, %2, implicit-def " + Accumulator
  + ", implicit-def $eflags, implicit " + Accumulator + " :: {memory}; %0:_(s" + Bits + ") = COPY " + Accumulator;
def G_ATOMIC_CMPXCHG : Rules {
  emit CompareExchange if is_locked && LlvmSelector && !Cpu386;
  if !LlvmSelector {
    legal if is_locked && !Cpu386;
    legal if is_exact && type0 == s(2 * word.bits) && (if X64 then CX16 else CX8);
  }
}
// LLVM's selector takes no fence. The machine reorders only a load before an earlier store, which matters only to
// `seq_cst` between threads.
defvar seq_cst_fence = 7;
defvar single_thread = 0;
def G_FENCE : Rules {
  if LlvmSelector {
    lower (ordering, scope) => MEMBARRIER() if ordering in 4..8 && scope in 0..2 && (ordering != seq_cst_fence || scope == single_thread);
    lower (ordering, scope) => MFENCE() if SSE2;
    custom select_fence;
  }
}

def G_PREFETCH : Rules {
  // LLVM's selector takes no prefetch, so for it the hint is dropped.
  legal for Pointers if SSE && !LlvmSelector;
}

def G_VAARG : Rules {
  unsupported "a System V `va_list` depends on the class of the argument, which only a front end knows" if X64 && !Windows;
}

def SplitsStack : Attribute<"split-stack">;
def G_DYN_STACKALLOC : Rules {
  unsupported "`split-stack` needs a call that allocates a new segment, which is not described" if SplitsStack;
}
