// What the code generator does by itself, for a rule file that declares its instructions. These come after the file's own
// rules and those that its selection patterns give.
//
// `integer` is the type of the first `RegisterClass`, `flags` those of the flags, and `held` those of all other classes.

defvar is_integer(t: type) = t == integer || (t == p0 && t.bits == integer.bits) || t in flags;
defvar fits_integer(t: type) = t.is_scalar && t.bits <= integer.bits && (t in held || t in flags);

def G_PHI, G_FREEZE, G_IMPLICIT_DEF, G_CONSTANT_FOLD_BARRIER : Rules {
  legal if is_integer(type0) || (type0 in held && (type0.is_vector || type0.bits <= integer.bits || read_as("float")));
  // An integer that is as wide as a float register still belongs in several integer ones.
  narrow type0 to integer if type0.is_scalar && type0.bits > integer.bits;
}
def G_CONSTANT : Rules {
  legal if is_integer(type0);
}
def G_FCONSTANT : Rules {
  legal if type0 in held && type0.bits <= 64 && selects(G_FADD, type0);
}

// These only give a register another name.
def G_TRUNC, G_ANYEXT : Rules {
  legal if fits_integer(type0) && fits_integer(type1);
}
def G_PTRTOINT : Rules {
  legal for [(integer, p0)] if type1.bits == integer.bits;
}
def G_INTTOPTR : Rules {
  legal for [(p0, integer)] if type0.bits == integer.bits;
}
foreach (on_pointers, on_integers) = [(G_PTR_ADD, G_ADD), (G_PTRMASK, G_AND)] in {
  def on_pointers : Rules {
    legal for [(p0, integer)] if type0.bits == integer.bits && always_takes(on_integers, 0, integer);
  }
}

// With no instruction between a wide float and its words, they meet on the stack.
defvar is_wide_float(t: type) = t in held && t.is_scalar && t.bits > integer.bits && accesses(G_LOAD, t, t, t.bytes);
def G_MERGE_VALUES : Rules {
  lower through_memory if is_wide_float(type0) && type1 == integer;
}
def G_UNMERGE_VALUES : Rules {
  lower through_memory if is_wide_float(type1) && type0 == integer;
}
// So a value that is only read in words is loaded in words, unless the file has costs of its own.
if first(t in held if t.is_scalar && t.bits > integer.bits) != none {
  def : Machine<costs = [(G_MERGE_VALUES, 3), (G_UNMERGE_VALUES, 3)]>;
}

// The default rules would keep these.
def G_UBSANTRAP : Rules {
  lower (_) => G_TRAP();
}
def G_BRINDIRECT, G_TRAP, G_DEBUGTRAP, G_FENCE, G_INVOKE_REGION_START : Rules {
  unsupported "no `MachineInstr` does it";
}
def "llvm.returnaddress", "llvm.frameaddress" : Rules {
  unsupported "the code generator does not give the addresses of frames";
}
