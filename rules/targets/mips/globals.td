// The addresses of thread-local variables, and of globals in a large table. The selector makes any other.

// A kernel emulates `rdhwr` quickly only with this result register.
defvar thread_pointer(name: string) = "$v1 = RDHWR $hwr29, 0; " + name + ":gpr32(p0) = COPY $v1";
defvar PlusThreadPointer = "; " + thread_pointer("%2") + "; %0:gpr32 = ADDu %2, %1";

defvar LocalExec = "%3:gpr32 = LUi target-flags(mips-tprel-hi) {0}; %1:gpr32 = ADDiu %3, target-flags(mips-tprel-lo) {0}"
                 + PlusThreadPointer;
defvar InitialExec =
    (if PositionIndependent then NameGlobal + "%1:gpr32 = LW {global_base}, target-flags(mips-gottprel) {0}" + KeepGlobal
     else "%3:gpr32 = LUi target-flags(mips-abs-hi) &__gnu_local_gp; "
        + "%4:gpr32 = ADDiu %3, target-flags(mips-abs-lo) &__gnu_local_gp; %1:gpr32 = LW %4, target-flags(mips-gottprel) {0}")
  + PlusThreadPointer;
defvar GeneralDynamic =
    NameGlobal + "%1:gpr32 = ADDiu {global_base}, target-flags(mips-tlsgd) {0}; "
  + "%2:gpr32 = LW {global_base}, target-flags(mips-got-call) &__tls_get_addr :: (load (s32) from call-entry &__tls_get_addr); "
  + "ADJCALLSTACKDOWN 16, 0, implicit-def $sp, implicit $sp; $a0 = COPY %1; $gp = COPY {global_base}; "
  + (if GuardsJumps then "JALRHBPseudo" else "JALRPseudo") + " %2" + CallOperands + KeepGlobal
  + ", implicit $a0, implicit $gp, implicit-def $v0; %0:gpr32 = COPY $v0; ADJCALLSTACKUP 16, 0, implicit-def $sp, implicit $sp";

defvar FromLargeTable = NameGlobal + "%1:gpr32 = LUi target-flags(mips-got-hi16) {0}; %2:gpr32 = ADDu %1, {global_base}; "
                      + "%0:gpr32 = LW %2, target-flags(mips-got-lo16) {0}" + KeepGlobal + " :: (load (s32) from got)";

def G_GLOBAL_VALUE : Rules {
  unsupported "the module has a `PIC Level`: give `-relocation-model=pic`, here and to llc" if lacks_relocation_model;
  if global("thread_local") && type0 == p0 && !Compressed {
    emit LocalExec if is_local_exec;
    emit InitialExec if is_initial_exec;
    emit GeneralDynamic;
  }
  // A function stays in the near part of the table, since each of these sequences names one.
  emit FromLargeTable for [p0] if XGot && PositionIndependent && !(global("dso_local") || global("function") || global("thread_local"));
}
def int_thread_pointer : Rules {
  emit thread_pointer("%0") if !Compressed;
}
