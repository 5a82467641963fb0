; The intrinsics on lanes. `SHAPE` is `4` or `vscale x 4`, and `TWICE` has twice as many lanes.

define <SHAPE x i32> @divide(<SHAPE x i32> %x, <SHAPE x i32> %y, <SHAPE x i1> %m, i32 %n) {
  %short = and i32 %n, 3
  %r = call <SHAPE x i32> @llvm.vp.sdiv(<SHAPE x i32> %x, <SHAPE x i32> %y, <SHAPE x i1> %m, i32 %short)
  ret <SHAPE x i32> %r
}

define <SHAPE x float> @choose(<SHAPE x float> %x, <SHAPE x float> %y, <SHAPE x i1> %m, i32 %n) {
  %short = and i32 %n, 3
  %less = call <SHAPE x i1> @llvm.vp.fcmp(<SHAPE x float> %x, <SHAPE x float> %y, metadata !"olt", <SHAPE x i1> splat (i1 true), i32 %short)
  %r = call <SHAPE x float> @llvm.vp.merge(<SHAPE x i1> %less, <SHAPE x float> %x, <SHAPE x float> %y, i32 %short)
  ret <SHAPE x float> %r
}

define i32 @reduce(i32 %start, <SHAPE x i32> %x, <SHAPE x i1> %m, i32 %n) {
  %short = and i32 %n, 3
  %least = call i32 @llvm.vp.reduce.smin(i32 %start, <SHAPE x i32> %x, <SHAPE x i1> %m, i32 %short)
  %product = call i32 @llvm.vp.reduce.mul(i32 %least, <SHAPE x i32> %x, <SHAPE x i1> %m, i32 %short)
  ret i32 %product
}

define void @copy(ptr %from, ptr %to, <SHAPE x i1> %m, i32 %n) {
  %length = call i32 @llvm.experimental.get.vector.length(i32 %n, i32 3, i1 false)
  %x = call <SHAPE x i16> @llvm.vp.load(ptr %from, <SHAPE x i1> %m, i32 %length)
  call void @llvm.experimental.vp.strided.store(<SHAPE x i16> %x, ptr %to, i32 -6, <SHAPE x i1> %m, i32 %length)
  ret void
}

define <SHAPE x i32> @gather(ptr %table, <SHAPE x i32> %at, i8 %first, i8 %end) {
  %m = call <SHAPE x i1> @llvm.get.active.lane.mask(i8 %first, i8 %end)
  %near = and <SHAPE x i32> %at, splat (i32 15)
  %p = getelementptr i32, ptr %table, <SHAPE x i32> %near
  %r = call <SHAPE x i32> @llvm.masked.gather(<SHAPE x ptr> %p, <SHAPE x i1> %m, <SHAPE x i32> %at)
  ret <SHAPE x i32> %r
}

define <SHAPE x i32> @move(<SHAPE x i32> %x, <SHAPE x i32> %y) {
  %back = call <SHAPE x i32> @llvm.vector.reverse(<SHAPE x i32> %x)
  %joined = call <SHAPE x i32> @llvm.vector.splice(<SHAPE x i32> %back, <SHAPE x i32> %y, i32 -3)
  %mixed = call <TWICE x i32> @llvm.vector.interleave2(<SHAPE x i32> %joined, <SHAPE x i32> %x)
  %turned = call <TWICE x i32> @llvm.vector.splice(<TWICE x i32> %mixed, <TWICE x i32> %mixed, i32 1)
  %halves = call { <SHAPE x i32>, <SHAPE x i32> } @llvm.vector.deinterleave2(<TWICE x i32> %turned)
  %odd = extractvalue { <SHAPE x i32>, <SHAPE x i32> } %halves, 1
  %r = call <SHAPE x i32> @llvm.vector.partial.reduce.add(<SHAPE x i32> %odd, <TWICE x i32> %mixed)
  ret <SHAPE x i32> %r
}

define <SHAPE x i32> @carryless(<SHAPE x i32> %x, <SHAPE x i32> %y) {
  %r = call <SHAPE x i32> @llvm.clmul(<SHAPE x i32> %x, <SHAPE x i32> %y)
  ret <SHAPE x i32> %r
}

define <SHAPE x i16> @reverse_some(<SHAPE x i16> %x, <SHAPE x i1> %mask, i2 %count) {
  %length = zext i2 %count to i32
  %r = call <SHAPE x i16> @llvm.experimental.vp.reverse(<SHAPE x i16> %x, <SHAPE x i1> %mask, i32 %length)
  ret <SHAPE x i16> %r
}

define <SHAPE x i16> @splice_some(<SHAPE x i16> %x, <SHAPE x i16> %y, <SHAPE x i1> %mask, i2 %count) {
  %length = zext i2 %count to i32
  %first = add i32 %length, 1
  %a = call <SHAPE x i16> @llvm.experimental.vp.splice(<SHAPE x i16> %x, <SHAPE x i16> %y, i32 -1, <SHAPE x i1> %mask, i32 %first, i32 4)
  %r = call <SHAPE x i16> @llvm.experimental.vp.splice(<SHAPE x i16> %a, <SHAPE x i16> %y, i32 1, <SHAPE x i1> %mask, i32 3, i32 %length)
  ret <SHAPE x i16> %r
}

define i32 @first_lanes(<SHAPE x i1> %x, <SHAPE x i1> %mask, i2 %count) {
  %length = zext i2 %count to i32
  %all = call i32 @llvm.experimental.cttz.elts(<SHAPE x i1> %x, i1 false)
  %some = call i32 @llvm.vp.cttz.elts(<SHAPE x i1> %x, i1 false, <SHAPE x i1> %mask, i32 %length)
  %high = shl i32 %some, 8
  %r = or i32 %all, %high
  ret i32 %r
}
