// Addresses, loads, stores and atomics.

defvar Flat = 0;
defvar Global = 1;
defvar Region = 2;
defvar Local = 3;
defvar Constant = 4;
defvar Private = 5;
defvar Constant32 = 6;

//===--- Addresses ---===//

def G_PTR_ADD, G_PTRMASK : Rules {
  legal if is_plain_pointer(type0) && type1 == s(type0.bits);
  if is_plain_pointer(type0) && opcode == G_PTR_ADD {
    widen type1 to s(type0.bits) if type1.bits < type0.bits;
    narrow type1 to s(type0.bits) if type1.bits > type0.bits;
  }
  unsupported "a buffer pointer has no arithmetic" if opcode == G_PTR_ADD && type0.space in [7, 8, 9];
  lower if type0.is_pointer;
}
def G_INTTOPTR : Rules {
  legal if type0.is_pointer && type1 == s(type0.bits);
}
def G_PTRTOINT : Rules {
  legal if type1.is_pointer && type0 == s(type1.bits);
}
def G_ADDRSPACE_CAST : Rules {
  custom cast_address if type0.is_pointer;
}
def G_GLOBAL_VALUE : Rules {
  custom global_address;
}

def G_AMDGPU_WAVE_ADDRESS : Pseudo<1, 1, [SideEffects]>;
def G_STACKSAVE : Rules {
  custom save_stack for [p(Private)];
}
def G_STACKRESTORE : Rules {
  legal for [p(Private)];
}
def G_DYN_STACKALLOC : Rules {
  legal for [(p(Private), s32)];
  narrow type1 to s32 if type1.bits > 32;
  widen type1 to s32 if type1.bits < 32;
}
def G_PREFETCH : Rules {
  legal;
}

//===--- Loads and stores ---===//

defvar space = type1.space;
defvar is_lds = space in [Local, Region];

// The most bits that one instruction moves. Before GFX9 a flat address may be private, where lanes interleave by words.
defvar widest =
  if space == Private then (if FlatScratch then 128 else 32)
  else if is_lds then (if Gfx7 && Ds128 then 128 else 64)
  else if space in [Global, Constant] then (if opcode == G_STORE then 128 else 512)
  else if Gfx9 || mem.atomic then 128 else 32;

// LDS reads 64 or 128 bits as two halves, each aligned. GFX6 cannot, since it checks the base of each half for bounds.
defvar lds_aligns(bits: int) =
  if LdsMisalignedBug && !CuMode && bits > 32 then false
  else (UnalignedMode && UnalignedDs) || (Gfx7 && bits in [64, 128] && 16 * mem.align >= bits && mem.align >= 4);
defvar aligns(bits: int) =
  8 * mem.align >= bits
  || (if is_lds then lds_aligns(bits)
      else mem.align >= 4 || (UnalignedMode && (if space in [Flat, Private] then UnalignedScratch else UnalignedBuffer)));

defvar moves(bits: int) = (bits in [8, 16, 32, 64, 128, 256, 512] || (bits == 96 && Gfx7)) && bits <= widest && aligns(bits);
defvar largest_piece = first(t in [s(512), s(256), s128, s(96), s64, s32, s16, s8] if t.bits < mem.bits && moves(t.bits));

// Past 64 bits, only vectors of words and double words are selected.
defvar is_carrier(t: type) =
  fills_registers(t) && (if t.is_vector && (t.bits > 64 || t.element.is_pointer) then t.element in [s32, s64] else t.bits <= 64);
defvar is_atomic_fit = !mem.atomic || mem.align >= mem.bytes;

def G_LOAD, G_ZEXTLOAD, G_SEXTLOAD, G_STORE : Rules {
  custom long_address if space == Constant32;
  unsupported "a buffer is reached through the buffer intrinsics" if space in [7, 8, 9];
  legal if type0 == s32 && mem.bits in [8, 16] && moves(mem.bits) && is_atomic_fit;
}
def G_LOAD : Rules {
  custom load_less if mem.bytes > type0.bytes;
}
def G_LOAD, G_STORE : Rules {
  legal if mem.bits == type0.bits && is_carrier(type0) && moves(mem.bits) && is_atomic_fit;
  if !mem.atomic {
    // What lies within the alignment is in the same page.
    custom load_more if opcode == G_LOAD && !mem.volatile && !moves(mem.bits) && mem.bits % 8 == 0 && !is_pow2(mem.bits)
                        && 8 * mem.align >= next_pow2(mem.bits) && moves(next_pow2(mem.bits))
                        && (mem.bits == type0.bits || type0.is_scalar);
    if mem.bits == type0.bits && !type0.is_scalable && (!type0.is_vector || type0.bits <= 128 || is_pow2(type0.element.bits)) {
      if mem.bits % 32 == 0 {
        bitcast type0 to words(type0) if type0 != words(type0) && !(type0.element == s64 && largest_piece.bits % 64 == 0);
        fewer type0 to type0.with_lanes(max(1, largest_piece.bits / type0.element.bits)) if type0.is_vector;
      }
      bitcast type0 to s(type0.bits) if type0.is_vector && type0.element.bits % 8 == 0 && largest_piece.bits > 16;
      custom split_access if type0.is_scalar && mem.bits % 8 == 0 && largest_piece.bits > 32;
    }
  }
  bitcast type0 to words(type0) if mem.bits == type0.bits && mem.bits in [32, 64, 128] && !is_carrier(type0);
  bitcast type0 to s16 if type0.is_fixed && type0.bits == 16 && mem.bits == 16 && moves(16);
}

// A length that differs between lanes would need a divergent loop, and the control flow is already structured.
def G_MEMCPY, G_MEMMOVE, G_MEMSET : Rules {
  unsupported "its length is not a constant" if !is_const(2);
}

//===--- Atomics ---===//

defvar is_global = space == Global || (space == Flat && FlatAddresses);
defvar is_atomic_word = type0 in [s32, s64] && mem.bits == type0.bits;

def G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD, G_ATOMICRMW_SUB, G_ATOMICRMW_AND, G_ATOMICRMW_OR, G_ATOMICRMW_XOR, G_ATOMICRMW_MAX,
    G_ATOMICRMW_MIN, G_ATOMICRMW_UMAX, G_ATOMICRMW_UMIN, G_ATOMICRMW_UINC_WRAP, G_ATOMICRMW_UDEC_WRAP : Rules {
  legal if is_atomic_word && (is_lds || is_global);
}
def G_ATOMICRMW_USUB_COND, G_ATOMICRMW_USUB_SAT : Rules {
  legal if type0 == s32 && Gfx12 && (is_lds || is_global);
  legal if type0 == s32 && Gfx103 && space == Global && opcode == G_ATOMICRMW_USUB_SAT;
}
def G_ATOMICRMW_FADD : Rules {
  legal if type0 == s32 && (if is_lds then Gfx8 else if space == Global then AtomicAddF32 else Gfx940 || Gfx11);
  legal if type0 == s64 && Gfx90a;
  legal if type0 == v2s16 && (Gfx940 || Gfx12 || (space == Global && Matrices));
}
def G_ATOMICRMW_FMIN, G_ATOMICRMW_FMAX : Rules {
  legal if is_atomic_word && is_lds;
  legal if is_global && ((type0 == s32 && AtomicMinMaxF32) || (type0 == s64 && AtomicMinMaxF64));
}

def G_AMDGPU_ATOMIC_CMPXCHG : Pseudo<1, 2, [Loads, Stores]>;
def G_ATOMIC_CMPXCHG : Rules {
  legal if is_atomic_word && is_lds;
  custom compare_exchange if is_atomic_word && is_global;
}
def G_ATOMICRMW_XCHG, G_ATOMIC_CMPXCHG : Rules {
  bitcast type0 to s(type0.bits) if !type0.is_scalar;
}
def G_ATOMICRMW_XCHG, G_ATOMICRMW_ADD, G_ATOMICRMW_SUB, G_ATOMICRMW_AND, G_ATOMICRMW_NAND, G_ATOMICRMW_OR, G_ATOMICRMW_XOR,
    G_ATOMICRMW_MAX, G_ATOMICRMW_MIN, G_ATOMICRMW_UMAX, G_ATOMICRMW_UMIN, G_ATOMICRMW_UINC_WRAP, G_ATOMICRMW_UDEC_WRAP,
    G_ATOMICRMW_USUB_COND, G_ATOMICRMW_USUB_SAT, G_ATOMICRMW_FADD, G_ATOMICRMW_FSUB, G_ATOMICRMW_FMIN, G_ATOMICRMW_FMAX,
    G_ATOMICRMW_FMINIMUM, G_ATOMICRMW_FMAXIMUM, G_ATOMIC_CMPXCHG : Rules {
  unsupported "the processor lacks it, and a compare-exchange loop must be made before the control flow is structured";
}
