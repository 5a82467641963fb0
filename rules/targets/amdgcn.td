// AMD's GPUs, from GFX6 to GFX12. These files say what the machine can do; the default rules bring every other type there.

include "amdgcn/processors.td"
include "amdgcn/intrinsics.td"
include "amdgcn/constraints.td"

def : Machine<layout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-S32-A5",
              widths = [32, 64]>;
