// Operating systems, and what their C libraries lack. A triple that names none is taken to have glibc's functions.

def OnLinux   : System<"linux">;
def OnMusl    : System<"musl ohos">;
def OnAndroid : System<"android">;
def OnBsd     : System<"freebsd netbsd openbsd dragonfly">;
def OnDarwin  : System<"darwin macos ios tvos watchos xros driverkit">;
def OnWindows : System<"windows win32 uefi">;
def OnMingw   : System<"mingw32 cygwin cygnus">;
def WithGnu   : System<"gnu">;
def OnNoOs    : System<"none elf eabi">;

defvar is_mingw = OnMingw || (OnWindows && WithGnu);
defvar is_msvc = OnWindows && !is_mingw;
defvar is_any_windows = OnWindows || OnMingw;
defvar is_bare_metal = OnNoOs && !(OnLinux || OnBsd || OnDarwin || is_any_windows);
defvar has_glibc = !(OnMusl || OnAndroid || OnBsd || OnDarwin || is_any_windows || is_bare_metal);

// A function of libm in each precision.
defvar libm_forms(name: string) = [name, name + "f", name + "l", name + "f128"];

// On 32-bit x86, Microsoft's headers define these in terms of the functions on doubles.
defvar InlineInMsvc = ["acosf", "asinf", "atanf", "atan2f", "ceilf", "cosf", "coshf", "expf", "floorf", "fmodf", "logf",
                       "log10f", "modff", "powf", "sinf", "sinhf", "sqrtf", "tanf", "tanhf"];

defvar MissingOnPlatform =
    (if has_glibc then [] else libm_forms("roundeven") + ["fegetmode", "fesetmode"])
  + (if has_glibc || OnAndroid then [] else libm_forms("sincos"))
  + (if OnAndroid || OnBsd || is_any_windows then libm_forms("exp10") else [])
  + (if OnDarwin then ["exp10l"] else [])
  + (if is_any_windows then ["__powisf2", "__powidf2", "__powixf2", "__powitf2"] else [])
  + (if is_msvc then ["ldexpf", "frexpf"] else []);

// Darwin keeps `exp10` under a reserved name.
defvar RenamedOnPlatform = if OnDarwin then [("exp10", "__exp10"), ("exp10f", "__exp10f")] else [];

// The variable that holds a stack protector's guard. The other platforms have a slot of the thread, or another protocol.
def GuardsOtherwise : System<"openbsd fuchsia">;
defvar StackGuard = if is_any_windows || OnAndroid || GuardsOtherwise then "" else "__stack_chk_guard";
