// The instructions of coprocessors. Each has a second form, which in ARM takes no condition.

def int_arm_cdp : Intrinsic<[], [i32, i32, i32, i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<3>>, ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>]>;
def int_arm_cdp2 : Intrinsic<[], [i32, i32, i32, i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<3>>, ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>]>;
def int_arm_mcr : Intrinsic<[], [i32, i32, i32, i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<3>>, ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>]>;
def int_arm_mcr2 : Intrinsic<[], [i32, i32, i32, i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<3>>, ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>]>;
def int_arm_mrc : Intrinsic<[i32], [i32, i32, i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<3>>, ImmArg<ArgIndex<4>>]>;
def int_arm_mrc2 : Intrinsic<[i32], [i32, i32, i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<3>>, ImmArg<ArgIndex<4>>]>;
def int_arm_mcrr : Intrinsic<[], [i32, i32, i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<4>>]>;
def int_arm_mcrr2 : Intrinsic<[], [i32, i32, i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<4>>]>;
def int_arm_mrrc : Intrinsic<[i32, i32], [i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<2>>]>;
def int_arm_mrrc2 : Intrinsic<[i32, i32], [i32, i32, i32], [SideEffects,
  ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>, ImmArg<ArgIndex<2>>]>;
def int_arm_ldc : Intrinsic<[], [i32, i32, ptr], [SideEffects, ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>]>;
def int_arm_ldcl : Intrinsic<[], [i32, i32, ptr], [SideEffects, ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>]>;
def int_arm_ldc2 : Intrinsic<[], [i32, i32, ptr], [SideEffects, ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>]>;
def int_arm_ldc2l : Intrinsic<[], [i32, i32, ptr], [SideEffects, ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>]>;
def int_arm_stc : Intrinsic<[], [i32, i32, ptr], [SideEffects, ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>]>;
def int_arm_stcl : Intrinsic<[], [i32, i32, ptr], [SideEffects, ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>]>;
def int_arm_stc2 : Intrinsic<[], [i32, i32, ptr], [SideEffects, ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>]>;
def int_arm_stc2l : Intrinsic<[], [i32, i32, ptr], [SideEffects, ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>]>;

foreach (t2, two, always, is_chosen, cdp, mcr, mrc, mcrr, mrrc, ldc, ldcl, stc, stcl) = [
    ("", "", ", 14, $noreg", !Thumb, int_arm_cdp, int_arm_mcr, int_arm_mrc, int_arm_mcrr, int_arm_mrrc,
     int_arm_ldc, int_arm_ldcl, int_arm_stc, int_arm_stcl),
    ("", "2", "", !Thumb, int_arm_cdp2, int_arm_mcr2, int_arm_mrc2, int_arm_mcrr2, int_arm_mrrc2,
     int_arm_ldc2, int_arm_ldc2l, int_arm_stc2, int_arm_stc2l),
    ("t2", "", ", 14, $noreg", Thumb, int_arm_cdp, int_arm_mcr, int_arm_mrc, int_arm_mcrr, int_arm_mrrc,
     int_arm_ldc, int_arm_ldcl, int_arm_stc, int_arm_stcl),
    ("t2", "2", ", 14, $noreg", Thumb, int_arm_cdp2, int_arm_mcr2, int_arm_mrc2, int_arm_mcrr2, int_arm_mrrc2,
     int_arm_ldc2, int_arm_ldc2l, int_arm_stc2, int_arm_stc2l)] in {
  def from_two : Instruction<[s32, s32], [imm, imm, imm], [SideEffects], classes = "rgpr rgpr", mir = "_, _, _" + always,
                             name = t2 + "MRRC" + two>;
  if preselects && is_chosen {
    def cdp  : Rules { emit (t2 + "CDP" + two + " {0}, {1}, {2}, {3}, {4}, {5}" + always); }
    def mcr  : Rules { emit ("%1:rgpr = COPY {2}; " + t2 + "MCR" + two + " {0}, {1}, %1, {3}, {4}, {5}" + always); }
    def mrc  : Rules { emit ("%0:rgpr = " + t2 + "MRC" + two + " {0}, {1}, {2}, {3}, {4}" + always); }
    def mcrr : Rules { emit ("%1:rgpr = COPY {2}; %2:rgpr = COPY {3}; " + t2 + "MCRR" + two + " {0}, {1}, %1, %2, {4}" + always); }
    def mrrc : Rules { lower (coprocessor: imm, operation: imm, register: imm) => from_two(coprocessor, operation, register); }
    foreach (access, stem, long) = [(ldc, "LDC", ""), (ldcl, "LDC", "L"), (stc, "STC", ""), (stcl, "STC", "L")] in {
      def access : Rules { emit ("%1:rgpr = COPY {2}; " + t2 + stem + two + long + "_OFFSET {0}, {1}, %1, 0" + always); }
    }
  }
}
