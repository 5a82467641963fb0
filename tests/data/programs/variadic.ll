; Variadic functions for any machine whose `va_list` has at most 32 bytes.

@totals = constant [14 x i8] c"%lld %lld %d\0A\00"

; Adds `count` pairs of an i32 and an i64, each weighted by its place.
define i64 @add_pairs(i32 %count, ptr %list) {
entry:
  br label %loop
loop:
  %place = phi i32 [ 1, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %total, %loop ]
  %narrow = va_arg ptr %list, i32
  %wide = va_arg ptr %list, i64
  %weighted = mul i32 %narrow, %place
  %extended = sext i32 %weighted to i64
  %pair = add i64 %extended, %wide
  %total = add i64 %sum, %pair
  %next = add i32 %place, 1
  %done = icmp eq i32 %place, %count
  br i1 %done, label %exit, label %loop
exit:
  ret i64 %total
}

define i32 @last_double(i32 %count, ...) {
entry:
  %list = alloca [32 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %value = va_arg ptr %list, double
  %fewer = sub i32 %left, 1
  %done = icmp eq i32 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  %whole = fptosi double %value to i32
  ret i32 %whole
}

; Reads its list twice, and in between makes a variadic call of its own.
define void @report(i32 %count, ...) {
  %list = alloca [32 x i8], align 8
  %copy = alloca [32 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  call void @llvm.va_copy.p0(ptr %copy, ptr %list)
  %all = call i64 @add_pairs(i32 %count, ptr %list)
  %last = call i32 (i32, ...) @last_double(i32 10, double 1.0, double 2.0, double 3.0, double 4.0, double 5.0, double 6.0, double 7.0, double 8.0, double 9.0, double 42.5)
  %first = call i64 @add_pairs(i32 1, ptr %copy)
  call void @llvm.va_end.p0(ptr %copy)
  call void @llvm.va_end.p0(ptr %list)
  call i32 (ptr, ...) @printf(ptr @totals, i64 %all, i64 %first, i32 %last)
  ret void
}

define i32 @main() {
  call void (i32, ...) @report(i32 5, i32 1, i64 10000000000, i32 2, i64 200, i32 3, i64 3000, i32 4, i64 40000, i32 -5, i64 500000)
  ret i32 0
}

declare i32 @printf(ptr, ...)
