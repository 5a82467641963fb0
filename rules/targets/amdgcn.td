// AMD's GPUs, from GFX6 to GFX12. These files say what the machine can do; the default rules bring every other type there.

include "amdgcn/processors.td"
include "amdgcn/machine.td"
include "amdgcn/intrinsics.td"
include "amdgcn/constraints.td"

def : Triple<"amdgcn", implies = [Ds128]>;
def : Machine<layout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-S32-A5",
              widths = [32, 64]>;

//===--- What registers hold ---===//

defvar Pointers32 = [p(2), p(3), p(5), p(6)];

// The numbers of 32-bit registers for which there is a class.
defvar Tuples = (1..13) + [16, 32];
defvar fills_tuple(t: type) = t.bits % 32 == 0 && t.bits / 32 in Tuples;
defvar is_plain_pointer(t: type) = t.is_pointer && t.bits in [32, 64];
defvar has_whole_lanes(t: type) = !t.is_scalable && (!t.is_vector || t.element.bits in [16, 32, 64, 128, 256]);

// A value that fills some registers, with no lane astride two of them.
defvar fills_registers(t: type) = t.bits % 32 == 0 && t.bits <= 1024 && has_whole_lanes(t);

// A value for which instruction selection has a type.
defvar has_class(t: type) =
  fills_tuple(t) && !t.is_scalable
  && (if !t.is_vector then t.bits / 32 in (1..9) + [16, 32]
      else if t.element.bits == 16 then t.lanes in [2, 4, 6, 8, 10, 12, 16]
      else t.element.bits == 32 || (t.element.bits == 64 && t.lanes in (2..9) + [16]));

defvar words(t: type) = if t.bits == 32 then s32 else v(t.bits / 32, s32);

include "amdgcn/values.td"
include "amdgcn/arithmetic.td"
include "amdgcn/memory.td"
include "amdgcn/calls.td"
include "generic-intrinsics.td"

def "llvm.returnaddress" : Rules {
  legal;
}
def GenericIntrinsics : NotSelected;
