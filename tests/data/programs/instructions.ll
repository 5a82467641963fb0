; Each kind of instruction once, as a seed for mutation.
%pair = type { i8, [2 x <{ i16, float }>] }

@targets = constant [1 x ptr] [ptr blockaddress(@control, %last)]
@field = global ptr getelementptr inbounds (%pair, ptr @whole, i32 0, i32 1, i32 1)
@whole = thread_local global %pair { i8 1, [2 x <{ i16, float }>] zeroinitializer }, align 8

define i32 @control(i32 %x, ptr %to) {
entry:
  switch i32 %x, label %jump [ i32 0, label %last
                               i32 1, label %never
                               i32 2, label %last
                               i32 3, label %jump ]
jump:
  indirectbr ptr %to, [label %last]
never:
  unreachable
last:
  %y = phi i32 [ 1, %entry ], [ 1, %entry ], [ %x, %jump ]
  %z = musttail call i32 @control(i32 %y, ptr null)
  ret i32 %z
}

define { i32, i1 } @memory(ptr byval(%pair) align 4 %p, i32 signext %n) sspreq {
  %room = alloca i16, i32 %n, align 32
  %all = load volatile %pair, ptr %p
  %changed = insertvalue %pair %all, float 0x3FF8000000000000, 1, 0, 1
  store %pair %changed, ptr %room
  call void @llvm.memcpy.p0.p0.i32(ptr align 2 %room, ptr %p, i32 7, i1 false)
  %old = atomicrmw umax ptr %p, i32 %n syncscope("singlethread") acquire
  fence seq_cst
  %both = cmpxchg weak ptr %p, i32 %old, i32 0 acq_rel monotonic
  ret { i32, i1 } %both
}

define half @lanes(ptr %p, i65 %wide, fp128 %quad) {
  %v = load <3 x i7>, ptr %p
  %n = trunc nuw i65 %wide to i7
  %w = insertelement <3 x i7> %v, i7 %n, i32 2
  %s = shufflevector <3 x i7> %w, <3 x i7> splat (i7 -3), <4 x i32> <i32 0, i32 5, i32 poison, i32 2>
  %c = icmp samesign ult <4 x i7> %s, <i7 1, i7 2, i7 undef, i7 4>
  %m = select <4 x i1> %c, <4 x i7> %s, <4 x i7> zeroinitializer
  %sum = call i7 @llvm.vector.reduce.add.v4i7(<4 x i7> %m)
  %frozen = freeze i7 %sum
  %f = sitofp i7 %frozen to fp128
  %g = fmul nnan contract fp128 %f, %quad
  %h = fptrunc fp128 %g to half
  ret half %h
}
