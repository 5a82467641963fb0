// How code finds a global: the relocation model, the code model and the thread-local model.

include "platforms.td"

def PositionIndependent : Option<"relocation-model=pic pic-level=1 pic-level=2">;
def InExecutable        : Option<"pie-level=1 pie-level=2">;
def LargeCodeModel      : Option<"code-model=large">;
// Clang's `-fno-plt`.
def RtLibUseGot         : Option<"rtlibusegot=1">;

defvar is_elf = !(OnDarwin || is_any_windows);
defvar is_shared_library = PositionIndependent && !InExecutable;

// An executable knows the offset of its own variables from the thread pointer, and the loader gives it that of any
// other. A library must ask at run time. A variable may name a faster model than the one that is certain.
defvar is_local_exec = global("localexec") || (!is_shared_library && global("dso_local"));
defvar is_initial_exec = global("initialexec") || !is_shared_library;

// These platforms keep thread-local variables in a table of their runtime. Android does up to its API level 28.
def EmulatesTls  : System<"openbsd ohos cygwin cygnus">;
def AndroidHasTls : System<"android29 android3 android4 androideabi29 androideabi3 androideabi4">;

def G_GLOBAL_VALUE : Rules {
  if global("thread_local") {
    unsupported "emulated thread-local storage is not described" if EmulatesTls || (OnAndroid && !AndroidHasTls);
    unsupported "the thread-local storage of Windows is not described" if is_any_windows;
  }
}

def int_thread_pointer : Intrinsic<[anyptr], [], [NoMem]>;
