; Globals of each kind, for any machine. It prints one letter for each, in the order of the alphabet.

@letters = constant [6 x i8] c"cdefgh"
@third = global ptr getelementptr (i8, ptr @letters, i32 2)
@distance = constant i16 trunc (i64 sub (i64 ptrtoint (ptr @letters to i64), i64 ptrtoint (ptr @distance to i64)) to i16)
@aligned = global i8 0, align 256
@callback = constant ptr @print
@labels = constant [2 x ptr] [ptr blockaddress(@main, %wrong), ptr blockaddress(@main, %right)]
@absent = extern_weak global i8

@fourth = alias i8, getelementptr (i8, ptr @second, i32 2)
@second = alias i8, getelementptr (i8, ptr @letters, i32 1)
@show = alias void (ptr), ptr @print

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @b, ptr null }, { i32, ptr, ptr } { i32 100, ptr @a, ptr null }]
@llvm.global_dtors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 100, ptr @z, ptr null }, { i32, ptr, ptr } { i32 200, ptr @y, ptr null }]

define void @a() {
  call i32 @putchar(i32 97)
  ret void
}

define void @b() {
  call i32 @putchar(i32 98)
  ret void
}

define void @y() {
  call i32 @putchar(i32 121)
  ret void
}

define void @z() {
  call i32 @putchar(i32 122)
  ret void
}

define void @print(ptr %letter) {
  %byte = load i8, ptr %letter
  %int = zext i8 %byte to i32
  call i32 @putchar(i32 %int)
  ret void
}

define i32 @main() {
entry:
  %distance = load i16, ptr @distance
  %first = getelementptr i8, ptr @distance, i16 %distance
  call void @print(ptr %first)
  call void @show(ptr @second)
  %third = load ptr, ptr @third
  %callback = load ptr, ptr @callback
  call void %callback(ptr %third)
  call void @print(ptr @fourth)

  ; The low byte of the one address, and all of the other, are zero.
  %low = ptrtoint ptr @aligned to i8
  %is_present = icmp ne ptr @absent, null
  %present = zext i1 %is_present to i8
  %zero = or i8 %low, %present
  %fifth = getelementptr i8, ptr getelementptr (i8, ptr @letters, i32 4), i8 %zero
  call void @print(ptr %fifth)

  %label = load ptr, ptr getelementptr (ptr, ptr @labels, i32 1)
  %is_same = icmp eq ptr %label, blockaddress(@main, %right)
  %to = select i1 %is_same, ptr %label, ptr blockaddress(@main, %wrong)
  indirectbr ptr %to, [label %wrong, label %right]
wrong:
  ret i32 1
right:
  call void @print(ptr getelementptr (i8, ptr @letters, i32 5))
  call void @exit(i32 -7)
  unreachable
}

declare i32 @putchar(i32)
declare void @exit(i32)
