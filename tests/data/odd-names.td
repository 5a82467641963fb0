// Names that reach generated Rust, and are no Rust names or collide there.

def : Feature<"3dnow a.b a-b \ self">;
def Loop : Feature<"loop">;

def int_first  : Intrinsic<[i32], [i32], name = "llvm.3d.dot">;
def int_self   : Intrinsic<[i32], [i32]>;
def int_slash  : Intrinsic<[i32], [i32], name = "llvm.a\b`">;
def int_a_b    : Intrinsic<[i32], [i32]>;
def int_second : Intrinsic<[i32], [i32], name = "llvm.a_b">;
def int_reg    : Intrinsic<[i32], [i32]>;
def int_ALL    : Intrinsic<[i32], [i32]>;

def "Self crate 2ADDR MOV.L MOV_L None" : Instruction<[s32], [s32]>;

def G_ABS : Rules { custom match if Loop; }
