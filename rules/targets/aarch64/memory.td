// Addresses, loads and stores, atomics and the stack.

def ProbesStack : Attribute<"probe-stack=inline-asm">;

def G_AARCH64_PREFETCH : Pseudo<0, 2, [SideEffects]> {
  semantics (_, _) => ();
}

def G_PTR_ADD, G_INTTOPTR : Rules {
  legal if type0.is_pointer && type1 == s(type0.bits) && (opcode == G_INTTOPTR || is_address(type0));
}
def G_PTRTOINT : Rules {
  legal if type1.is_pointer && type0 == s(type1.bits);
}
def G_PTRMASK : Rules {
  legal for [(p0, s64)] if is_pow2(0 - imm(1)) && imm(1) < 0 - 1;
}
// The operand of `prfm` has, from the top: a bit for a store, one for code, two for the cache level, and one for data
// that is used once.
fragment prefetch(address, writes, level, streams, is_data) =
  G_AARCH64_PREFETCH((min(writes, 1) << 4) | ((1 - min(is_data, 1)) << 3) | (level << 1) | streams, address);
def G_PREFETCH : Rules {
  lower (address, writes, 0, is_data) => prefetch(address, writes, 0, 1, is_data) if writes in 0..2 && is_data in 0..2;
  lower (address, writes, locality, is_data) => prefetch(address, writes, 3 - locality, 0, is_data)
    if writes in 0..2 && locality in 1..4 && is_data in 0..2;
  unsupported "the locality must be from 0 to 3, and the other two numbers 0 or 1";
}

//===--- Loads and stores ---===//

defvar is_aligned = mem.align >= mem.bytes || !(StrictAlign || mem.atomic);
defvar is_whole(t: type) = t in Integers + [p0] || (!mem.atomic && ((FP && t == s128) || is_neon(t) || is_sve(t)));
defvar is_part(t: type) = t in Words && mem.type in [s8, s16, s32] && mem.bits < t.bits;
defvar is_plain = is_address(type1) && is_aligned;

// Only an integer register can be accessed in order, and LLVM's selector moves a value there only if it fills one.
defvar is_ordered = at_least(mem.ordering, acquire) || at_least(mem.ordering, release);

def G_LOAD, G_STORE : Rules {
  if is_plain && is_ordered && mem.bits in [8, 16] {
    widen type0 to s32 if type0 in [s8, s16];
    legal if type0 == s32;
  }
  legal if is_plain && is_whole(type0) && mem.bits == type0.bits;
  // No store truncates: LLVM 22 stores the whole register when it folds an addition into the address of one.
  legal if is_plain && is_part(type0) && opcode == G_LOAD && type0 == s32;
  custom access_pair if is_plain && LSE2 && mem.atomic && type0 == s128 && mem.bits == 128;
  bitcast type0 to s32 if is_short(type0) && type0.bits == 32 && mem.bits == 32;
}
// Reading on to the end of an aligned block cannot reach another page.
def G_LOAD : Rules {
  defvar padded = type0.with_lanes(next_pow2(type0.lanes));
  more type0 to padded if is_regular(padded) && padded != type0 && mem.bits == type0.bits && mem.align >= padded.bytes
                       && !mem.volatile && !mem.atomic;
  fewer type0 to filling(type0, 128) if is_regular(padded) && type0.bits > 128 && mem.bits == type0.bits && !mem.atomic;
}
def G_ZEXTLOAD, G_SEXTLOAD : Rules {
  lower if mem.atomic;
  legal if is_plain && is_part(type0);
}

// The offset of an access that updates its address is a signed immediate of nine bits.
defvar is_indexed(t: type) = !mem.atomic && is_aligned && (is_part(t) || (is_whole(t) && !t.is_scalable && mem.bits == t.bits));
def G_INDEXED_LOAD : Rules {
  legal if is_indexed(type0) && type1 == p0 && type2 == s64 && imm(1) in (0 - 256)..256;
}
def G_INDEXED_ZEXTLOAD, G_INDEXED_SEXTLOAD : Rules {
  legal if is_indexed(type0) && is_part(type0) && type1 == p0 && type2 == s64 && imm(1) in (0 - 256)..256;
}
def G_INDEXED_STORE : Rules {
  legal if is_indexed(type1) && mem.bits == type1.bits && type0 == p0 && type2 == s64 && imm(2) in (0 - 256)..256;
}

def G_MEMCPY, G_MEMMOVE, G_MEMCPY_INLINE : Rules {
  if MOPS && type0 == p0 && type1 == p0 {
    legal if type2 == s64;
    widen type2 to s64 if type2.bits < 64;
  }
}
def G_BZERO : Rules {
  custom clear_block;
}
def G_MEMSET : Rules {
  if MOPS && type0 == p0 {
    legal if type1 == s64 && type2 == s64;
    widen type1 to s64 if type1.bits < 64;
    widen type2 to s64 if type2.bits < 64;
  }
}

//===--- Atomics ---===//

defvar is_atomic(sizes: list<int>) = is_address(type1) && type0.is_scalar && mem.align >= mem.bytes && mem.bits in sizes;
defvar is_atomic_word = is_atomic([8, 16, 32, 64]) && type0.bits == max(32, mem.bits);
defvar is_atomic_pair = is_atomic([128]) && type0.bits == 128;

// Outlined atomics choose between LSE and a loop when the program starts.
defvar is_outlined = OutlineAtomics && !LSE;

def G_ATOMIC_CMPXCHG : Rules {
  custom call_outlined if is_outlined && (is_atomic_word || is_atomic_pair);
  legal if is_atomic_word;
  custom exchange_pair if is_atomic_pair;
}
def G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD, G_ATOMICRMW_SUB, G_ATOMICRMW_AND, G_ATOMICRMW_OR, G_ATOMICRMW_XOR : Rules {
  custom call_outlined if is_outlined && is_atomic_word;
  legal if LSE && is_atomic_word;
}
def G_ATOMICRMW_MIN, G_ATOMICRMW_MAX, G_ATOMICRMW_UMIN, G_ATOMICRMW_UMAX : Rules {
  legal if LSE && is_atomic_word;
}
// It takes the halves of the register pair that `casp` writes.
def G_EXTRACT : Rules {
  legal for [(s64, s128)] if imm(1) in [0, 64];
}

//===--- The stack ---===//

def G_DYN_STACKALLOC : Rules {
  unsupported "Windows needs a call of `__chkstk`, which has a convention of its own" if Windows;
  custom allocate_probed if ProbesStack;
}
def G_VASTART : Rules {
  legal for [p0];
}
