// The addresses of globals. The selector makes only those that are a displacement from `rip`, or an absolute one.

def MediumCodeModel : Option<"code-model=medium">;
def TaggedGlobals   : Feature<"tagged-globals">;

defvar LoadPointer = if has_long_pointers then ":gr64 = MOV64rm " else ":gr32 = MOV32rm ";
defvar Here = if X64 then "$rip" else "$noreg";
// A memory operand is a base, a scale, an index, a displacement and a segment.
defvar at(base: string, flag: string) = base + ", 1, $noreg, target-flags(" + flag + ") {0}, $noreg";
defvar from_table(base: string, flag: string) =
  "%0" + LoadPointer + at(base, flag) + " :: (dereferenceable invariant load (p0) from got)";

//===--- Thread-local variables ---===//

defvar thread_pointer(name: string) = name + LoadPointer + "$noreg, 1, $noreg, 0, " + (if X64 then "$fs" else "$gs");
defvar LocalExec = thread_pointer("%1") + "; " + (if X64 then "%0:gr64 = LEA64r " + at("%1", "x86-tpoff")
                                                  else "%0:gr32 = LEA32r " + at("%1", "x86-ntpoff"));
defvar InitialExec = thread_pointer("%1") + "; "
  + (if X64 then "%0:gr64 = ADD64rm %1, " + at("$rip", "x86-gottpoff")
     else if PositionIndependent then "%0:gr32 = ADD32rm %1, " + at("{global_base}", "x86-gotntpoff")
     else "%0:gr32 = ADD32rm %1, " + at("$noreg", "x86-indntpoff"))
  + ", implicit-def $eflags";

// The pseudos that call `__tls_get_addr` list what it overwrites.
defvar writes(name: string) = ", implicit-def $" + name;
defvar writes_eight(bank: string) = writes(bank + "0") + writes(bank + "1") + writes(bank + "2") + writes(bank + "3")
                                  + writes(bank + "4") + writes(bank + "5") + writes(bank + "6") + writes(bank + "7");
defvar Overwritten =
    (if X64 then writes("rax") + writes("rcx") + writes("rdx") + writes("rsi") + writes("rdi") + writes("r8") + writes("r9")
               + writes("r10") + writes("r11")
     else writes("eax") + writes("ecx") + writes("edx"))
  + writes_eight("fp") + writes_eight("st") + writes_eight("mm") + writes_eight("xmm")
  + writes("xmm8") + writes("xmm9") + writes("xmm10") + writes("xmm11") + writes("xmm12") + writes("xmm13") + writes("xmm14")
  + writes("xmm15") + writes("eflags") + writes("df") + ", implicit " + Stack + ", implicit $ssp";
defvar in_call_frame(call: string) =
  "ADJCALLSTACKDOWN" + Suffix + " 0, 0, 0, " + Adjusted + "; " + call + "; ADJCALLSTACKUP" + Suffix + " 0, 0, " + Adjusted
  + (if X64 then "; %0:gr64 = COPY $rax" else "; %0:gr32 = COPY $eax");
defvar GeneralDynamic = in_call_frame(
  if X64 then "TLS_addr64 " + at("$noreg", "x86-tlsgd") + Overwritten
  else "$ebx = COPY {global_base}; TLS_addr32 $noreg, 1, $ebx, target-flags(x86-tlsgd) {0}, $noreg" + Overwritten);
// On Darwin a variable is a descriptor, whose first word is a function that finds it.
defvar ByDescriptor = in_call_frame(
    "$rdi = MOV64rm " + at("$rip", "x86-tlvp") + "; CALL64m $rdi, 1, $noreg, 0, $noreg, csr_64_tls_darwin, "
  + "implicit $rsp, implicit $ssp, implicit-def $rax");

def G_GLOBAL_VALUE : Rules {
  if global("thread_local") && type0 == p0 {
    unsupported "the thread-local variables of x32 and of Darwin on i386 are not described" if X32 || (Darwin && !X64);
    emit ByDescriptor if Darwin;
    emit LocalExec if is_local_exec;
    emit InitialExec if is_initial_exec;
    emit GeneralDynamic;
  }
}
def int_thread_pointer : Rules {
  emit thread_pointer("%0") if is_elf;
}

//===--- Other globals ---===//

// Whether it may be further than two gigabytes away.
defvar may_be_far = X64 && (LargeCodeModel || (!global("function") && (MediumCodeModel || global("code_model"))));
// MinGW's linker fills in a pointer to a variable that turns out to lie in another library.
defvar has_coff_stub = global("extern_weak") || (is_mingw && global("external") && !global("function"));

def G_GLOBAL_VALUE : Rules {
  if !global("thread_local") && type0 == p0 {
    if Windows {
      emit from_table(Here, "x86-dllimport") if global("dllimport");
      emit from_table(Here, "x86-coffstub") if has_coff_stub && !global("dso_local");
      emit "%0:gr64 = MOV64ri {0}" if may_be_far;
    } else if X64 {
      emit from_table("$rip", "x86-gotpcrel-norelax") if TaggedGlobals && !global("function");
      emit "%0:gr64 = MOV64ri {0}" if may_be_far && !(PositionIndependent || Darwin || X32);
      emit from_table("$rip", "x86-gotpcrel") if may_be_far || !global("dso_local") || global("ifunc");
      emit ("%0:gr64 = LEA64r $rip, 1, $noreg, {0}, $noreg") if (KernelCodeModel || MediumCodeModel) && !X32;
    } else if Darwin {
      unsupported "position-independent code for Darwin on i386 is not described" if PositionIndependent;
      emit from_table("$noreg", "x86-darwin-nonlazy") if !global("dso_local");
    } else if PositionIndependent {
      emit from_table("{global_base}", "x86-got") if !global("dso_local") || global("ifunc");
      emit ("%0:gr32 = LEA32r " + at("{global_base}", "x86-gotoff"));
    }
  }
}
