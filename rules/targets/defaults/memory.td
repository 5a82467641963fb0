// Default rules for addresses, memory and the stack.

def G_GLOBAL_VALUE : Rules {
  unsupported "only the target can say where a thread's own variable lies" if global("thread_local");
}
def G_FRAME_INDEX, G_GLOBAL_VALUE, G_CONSTANT_POOL, G_BLOCK_ADDR, G_JUMP_TABLE : Rules {
  legal;
}
def G_PTR_ADD, G_PTRMASK : Rules {
  lower if type0.is_scalable;
}
def G_PTR_ADD, G_PTRMASK : FitType1, Reshape<opcode, 0, type0, false>, Scalarize<type0>, Lower;
def G_ADDRSPACE_CAST : Scalarize<type0> {
  lower if is_flat(type0) && is_flat(type1);
  unsupported "the `Machine` does not say that the two address spaces are the same memory";
}

def G_PTRTOINT : Rules {
  widen type0 to integers(type1) if width(type0) < width(type1);
  narrow type0 to integers(type1) if width(type0) > width(type1);
}
def G_INTTOPTR : Rules {
  widen type1 to integers(type0) if width(type1) < width(type0);
  narrow type1 to integers(type0) if width(type1) > width(type0);
}
def G_PTRTOINT, G_INTTOPTR : Rules {
  fewer type0 to shorter(G_ADD, 0, integers(type0)) if type0.is_scalable && !takes(G_ADD, 0, integers(type0));
}
def G_PTRTOINT, G_INTTOPTR : Reshape<opcode, 0, type0, false>, Unroll<type0>;
// A pointer may be narrower than the register that it is moved to.
def G_PTRTOINT : Rules {
  widen type0 if takes(opcode, 1, type1);
}
def G_INTTOPTR : Rules {
  widen type1 if takes(opcode, 0, type0);
}

//===--- Loads and stores ---===//

// The narrowest register in which `op` can access `memory` at the alignment at hand.
defvar holder(op: opcode, memory: type) = first(t in Ascending if t.bits >= memory.bits && accesses(op, t, memory, mem.align));
defvar plain_access = if opcode == G_STORE then G_STORE else G_LOAD;
defvar reaches(memory: type) =
  holder(plain_access, memory) != none || (opcode != G_STORE && holder(G_ZEXTLOAD, memory) != none);

defvar wider_register = first(t in Ascending if t.bits > type0.bits && accesses(opcode, t, mem.type, mem.align));
defvar narrower_register =
  first(t in Descending if t.bits < type0.bits && t.bits >= mem.bits && accesses(opcode, t, mem.type, mem.align));
defvar shorter_access = first(t in [type0.with_lanes(16), type0.with_lanes(8), type0.with_lanes(4), type0.with_lanes(2)]
                              if t.lanes < type0.lanes && accesses(opcode, t, t, mem.align));
defvar accesses_words =
  first(t in [s16, s32, s64] if accesses(G_LOAD, t, t, t.bytes) && accesses(G_STORE, t, t, t.bytes)) != none;
defvar swaps = holder(G_ATOMIC_CMPXCHG, s(mem.bits)) != none;

// A load extends its value as its users would have to, if the machine does that on the way. One of an odd size is
// split, and its top piece extends.
defvar whole_registers = if is_wide(type0) then word else natural(type0);
defvar is_plain_integer = type0.is_scalar && type0 != bf16 && mem.type == type0 && mem.bits % 8 == 0 && !mem.atomic
                       && type0.bits % whole_registers.bits != 0;
defvar extends_with(op: opcode) =
  if is_pow2(mem.bits) then selects_access(op, whole_registers, mem.type, mem.align)
  else selects_access(op, whole_registers, s8, 1) && holder(G_LOAD, mem.type) == none;

def G_LOAD : Rules {
  lower sign_extending if is_plain_integer && extends_with(G_SEXTLOAD) && read_as("signed");
  lower zero_extending if is_plain_integer && extends_with(G_ZEXTLOAD) && read_as("unsigned");
}

// The bits above an access are ours to choose. llc's translator for x86 counts on that choice: it puts a
// `G_ASSERT_SEXT` on such a load of a `signext` argument.
defvar may_extend_with(op: opcode) =
  type0.is_scalar && mem.type.is_scalar && mem.bits < type0.bits && !mem.atomic && selects_access(op, type0, mem.type, mem.align);
def G_LOAD : Rules {
  lower sign_extending if may_extend_with(G_SEXTLOAD) && read_as("signed");
  lower zero_extending if may_extend_with(G_ZEXTLOAD) && read_as("unsigned");
}

// Narrow lanes that are only moved share a register, if they would otherwise be accessed one by one.
defvar may_share_words = is_short_row(type0) && mem.bits == type0.bits && !mem.atomic && shorter_access == none
                      && mem.align > type0.element.bytes && !has_near(G_AND, 0, type0);
def G_LOAD : Rules {
  bitcast type0 to all_bits if may_share_words && read_as("bits");
}
def G_STORE : Rules {
  bitcast type0 to all_bits if may_share_words && is_packed(0);
}

// An access goes through the classes below in order. Each removes one difficulty, so the later ones need not think of it.

// 1. A vector is cut into shorter ones, and in the end into lanes. Afterwards the value is a scalar of whole bytes.
class AccessScalars : Rules {
  if type0.is_scalable {
    bitcast type0 to integers(type0) if has_pointers(type0) && !takes(opcode, 0, type0);
    widen type0 to first(t in Ascending if t.bits > width(type0) && accesses(opcode, type0.with_element(t), mem.type, mem.align));
    fewer type0 to type0.with_lanes(1 << cttz(type0.lanes)) if !is_pow2(type0.lanes);
    fewer type0 if !takes(opcode, 0, type0);
    lower if mem.bits != type0.bits || (width(type0) > 8 && legal(G_BITCAST, nxv(type0.bytes, s8), integers(type0)));
    unsupported "no access of the machine takes this scalable vector, or its pieces";
  }
  if type0.is_vector {
    lower if mem.bits != type0.bits || width(type0) % 8 != 0 || mem.atomic;
    bitcast type0 to integers(type0) if has_pointers(type0) && has_near(opcode, 0, integers(type0));
    fewer type0 to shorter_access;
    fewer type0 to type0.element;
  }
  lower if type0.is_pointer || mem.bits % 8 != 0 || mem.type.is_vector;
}

// 2. If the machine has this access with another register, only the register changes.
class FitRegister : Rules {
  widen type0 to wider_register if wider_register.bits <= max(word.bits, mem.bits);
  // A register that serves a plain access is not at fault when an atomic one is refused.
  narrow type0 to narrower_register if !(mem.atomic && accesses(opcode, type0, mem.type, mem.align));
}

// 3. An atomic access is never split, so it ends here.
class KeepAtomic : Rules {
  if mem.atomic {
    lower if opcode in [G_ZEXTLOAD, G_SEXTLOAD] || (swaps && mem.align >= mem.bytes);
    libcall if has_libcall(opcode, s(mem.bits));
    unsupported "the machine has no atomic access of this size, and its runtime no libcall";
  }
}

// 4. A plain load and an extending one stand in for each other.
class UseOtherLoad : Rules {
  defvar zero_extended = holder(G_ZEXTLOAD, mem.type);
  lower if opcode in [G_ZEXTLOAD, G_SEXTLOAD] && holder(G_LOAD, mem.type) != none;
  if opcode == G_LOAD && zero_extended != none {
    widen type0 to zero_extended if zero_extended.bits > type0.bits;
    narrow type0 to zero_extended if zero_extended.bits < type0.bits;
    lower;
  }
}

// 5. The memory is cut into the largest pieces that the machine reaches. A byte that it does not reach lies in a word.
class SplitMemory : Rules {
  split to first(t in Descending if t.bits < mem.bits && t.bits % 8 == 0 && t.bits <= word.bits && reaches(t));
  if mem.bits == 8 && !reaches(s8) && accesses_words {
    unsupported "the machine would touch the whole word around a volatile byte" if mem.volatile;
    lower in_word;
  }
}

def G_LOAD, G_ZEXTLOAD, G_SEXTLOAD, G_STORE : AccessScalars, FitRegister, KeepAtomic, UseOtherLoad, SplitMemory, Lower;
def G_INDEXED_LOAD, G_INDEXED_SEXTLOAD, G_INDEXED_ZEXTLOAD, G_INDEXED_STORE : Lower;

def G_MEMCPY, G_MEMMOVE, G_MEMSET : Rules {
  libcall if has_libcall(opcode) && type0.space == 0 && type1.space <= 0;
  lower;
}
def G_MEMCPY_INLINE, G_BZERO : Lower;

//===--- Atomics ---===//

defvar Updates = [
  G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD, G_ATOMICRMW_SUB, G_ATOMICRMW_AND, G_ATOMICRMW_NAND, G_ATOMICRMW_OR, G_ATOMICRMW_XOR,
  G_ATOMICRMW_MAX, G_ATOMICRMW_MIN, G_ATOMICRMW_UMAX, G_ATOMICRMW_UMIN, G_ATOMICRMW_FADD, G_ATOMICRMW_FSUB,
  G_ATOMICRMW_FMAX, G_ATOMICRMW_FMIN, G_ATOMICRMW_FMAXIMUM, G_ATOMICRMW_FMINIMUM, G_ATOMICRMW_UINC_WRAP,
  G_ATOMICRMW_UDEC_WRAP, G_ATOMICRMW_USUB_COND, G_ATOMICRMW_USUB_SAT,
];
defvar swaps_wider = first(t in Ascending if t.bits > mem.bits && accesses(G_ATOMIC_CMPXCHG, t, t, t.bytes)) != none;

def G_ATOMICRMW_XCHG, G_ATOMIC_CMPXCHG : Rules {
  bitcast type0 to s(type0.bits) if !type0.is_scalar;
}
def Updates, G_ATOMIC_CMPXCHG : Rules {
  widen type0 to wider_register if type0.is_scalar;
}
def Updates : Rules {
  lower if swaps;
}
def Updates, G_ATOMIC_CMPXCHG : Rules {
  lower in_word if swaps_wider && mem.align >= mem.bytes;
  libcall if has_libcall(opcode, s(mem.bits));
}
def Updates : Rules {
  lower if has_libcall(G_ATOMIC_CMPXCHG, s(mem.bits));
}
def Updates, G_ATOMIC_CMPXCHG : Rules {
  unsupported "the machine has no compare-and-exchange of this size, and its runtime no libcall";
}
def G_ATOMIC_CMPXCHG_WITH_SUCCESS : Lower;

//===--- The stack ---===//

def G_DYN_STACKALLOC, G_STACKSAVE, G_STACKRESTORE : Rules {
  lower if is_on("Machine.stack_pointer");
  unsupported "the `Machine` names no `stack_pointer`";
}
def G_VAARG : Lower;
def G_VASTART : Rules {
  unsupported "only the target can say what a `va_list` holds";
}
