// Addresses, accesses of scalars, and atomics.

defvar is_segment(t: type) = t.space in 256..259 && !(t in Pointers);
def G_CONSTANT, G_INTTOPTR, G_PTR_ADD, G_ADDRSPACE_CAST : Rules {
  unsupported "LLVM's selector leaves the segment out of an address, as of the stack protector's guard" if LlvmSelector && is_segment(type0);
}
def G_LOAD, G_STORE : Rules {
  unsupported "LLVM's selector leaves the segment out of an address, as of the stack protector's guard" if LlvmSelector && is_segment(type1);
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
def G_ATOMIC_CMPXCHG : Rules {
  // LLVM's selector does not know `cmpxchg`. The runtime's libcalls use it, so they mix with inline code.
  if !LlvmSelector {
    legal if is_locked;
    legal if is_exact && type0 == s(2 * word.bits) && (if X64 then CX16 else CX8);
  }
}
// LLVM's selector takes no fence. The machine reorders only a load before an earlier store, which matters only to
// `seq_cst` between threads.
defvar seq_cst_fence = 7;
defvar single_thread = 0;
def G_FENCE : Rules {
  if LlvmSelector {
    lower (ordering, scope) => MEMBARRIER() if ordering != seq_cst_fence || scope == single_thread;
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
