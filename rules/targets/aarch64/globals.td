// The addresses of globals.

def TinyCodeModel : Option<"code-model=tiny">;

def G_ADD_LOW : Pseudo<1, 2>;

// Whether a global certainly lies within reach of `adrp`. The selector finds the way to any other.
defvar is_near = global("dso_local") && !(TinyCodeModel || LargeCodeModel || TaggedGlobals)
  && !(global("extern_weak") || global("dllimport") || global("ifunc") || global("sanitize_memtag") || global("code_model"));

defvar PlusThreadPointer = "; %2:gpr64 = MOVbaseTLS; %0:gpr64 = ADDXrr %2, %1";
defvar LocalExec = "%1:gpr64common = MOVbaseTLS; %2:gpr64sp = ADDXri %1, target-flags(aarch64-hi12, aarch64-tls) {0}, 0; "
                 + "%0:gpr64sp = ADDXri %2, target-flags(aarch64-pageoff, aarch64-nc, aarch64-tls) {0}, 0";
defvar InitialExec = "%1:gpr64 = LOADgot target-flags(aarch64-tls) {0}" + PlusThreadPointer;
// The function in a descriptor preserves all other registers.
defvar GeneralDynamic =
    "ADJCALLSTACKDOWN 0, 0, implicit-def $sp, implicit $sp; "
  + "TLSDESC_CALLSEQ target-flags(aarch64-tls) {0}, implicit-def $nzcv, implicit-def $lr, implicit-def $x0, implicit-def $x1; "
  + "ADJCALLSTACKUP 0, 0, implicit-def $sp, implicit $sp; %1:gpr64 = COPY $x0" + PlusThreadPointer;

def G_GLOBAL_VALUE : Rules {
  if global("thread_local") && type0 == p0 {
    legal if Darwin;
    unsupported "thread-local variables with a signed global offset table are not described" if SignsGot;
    emit LocalExec if is_local_exec;
    unsupported "the large code model has only local-exec thread-local variables" if LargeCodeModel;
    emit InitialExec if is_initial_exec;
    emit GeneralDynamic;
  }
  custom page_and_offset if is_near && !global("thread_local");
}
def G_PTRAUTH_GLOBAL_VALUE : Rules {
  legal;
}
def int_thread_pointer : Rules {
  emit "%0:gpr64 = MOVbaseTLS" if is_elf;
}
