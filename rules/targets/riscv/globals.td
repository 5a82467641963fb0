// The addresses of thread-local variables. The selector makes any other from the relocation and code model.

defvar LocalExec = "%1:gpr = LUI target-flags(riscv-tprel-hi) {0}; "
                 + "%2:gpr = PseudoAddTPRel %1, $x4, target-flags(riscv-tprel-add) {0}; "
                 + "%0:gpr = ADDI %2, target-flags(riscv-tprel-lo) {0}";
defvar InitialExec = "%1:gpr = PseudoLA_TLS_IE {0}; %0:gpr = ADD %1, $x4";
defvar GeneralDynamic =
    "%1:gpr = PseudoLA_TLS_GD {0}; ADJCALLSTACKDOWN 0, 0, implicit-def $x2, implicit $x2; $x10 = COPY %1; "
  + "PseudoCALL target-flags(riscv-call) &__tls_get_addr, {preserved}, implicit-def $x1, implicit $x10, implicit-def $x10; "
  + "ADJCALLSTACKUP 0, 0, implicit-def $x2, implicit $x2; %0:gpr = COPY $x10";

def G_GLOBAL_VALUE : Rules {
  if global("thread_local") && type0 == p0 {
    emit LocalExec if is_local_exec;
    emit InitialExec if is_initial_exec;
    emit GeneralDynamic;
  }
}
def int_thread_pointer : Rules {
  emit "%0:gpr = COPY $x4";
}
