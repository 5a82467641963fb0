; The functions of the C library, for a machine whose `int` and `size_t` have 32 bits.

@hello = constant [6 x i8] c"hello\00"
@world = constant [8 x i8] c", world\00"
@high = constant [2 x i8] c"\FF\00"
@set = constant [4 x i8] c"leh\00"
@orders = constant [16 x i8] c"%d %d %d %d %d\0A\00"
@strings = constant [16 x i8] c"%s|%s|%s|%s|%s\0A\00"
@numbers = constant [60 x i8] c"%5d|%-4u|%+05d|%#x|%#o|%.3X|%hhd|%lld|%c|%6.2s|%8.3f|100%%\0A\00"

define i32 @main() {
  %block = call ptr @malloc(i32 6)
  call ptr @strcpy(ptr %block, ptr @hello)
  %text = call ptr @realloc(ptr %block, i32 40)
  call ptr @strcat(ptr %text, ptr @world)
  call ptr @strncat(ptr %text, ptr @world, i32 1)
  call i32 @puts(ptr %text)

  %length = call i32 @strlen(ptr %text)
  %less = call i32 @strcmp(ptr @hello, ptr %text)
  %equal = call i32 @strncmp(ptr @hello, ptr %text, i32 5)
  %greater = call i32 @memcmp(ptr @high, ptr @hello, i32 1)
  %span = call i32 @strspn(ptr %text, ptr @set)
  call i32 (ptr, ...) @printf(ptr @orders, i32 %length, i32 %less, i32 %equal, i32 %greater, i32 %span)

  ; This is the block that `realloc` has freed.
  %zeros = call ptr @calloc(i32 3, i32 2)
  call ptr @memset(ptr %zeros, i32 42, i32 2)
  %first = call ptr @strchr(ptr %text, i32 111)
  %last = call ptr @strrchr(ptr %text, i32 111)
  %part = call ptr @strstr(ptr %text, ptr @world)
  %byte = call ptr @memchr(ptr @hello, i32 108, i32 5)
  call i32 (ptr, ...) @printf(ptr @strings, ptr %zeros, ptr %first, ptr %last, ptr %part, ptr %byte)
  call void @free(ptr %text)

  %count = call i32 (ptr, ...) @printf(ptr @numbers, i32 -42, i32 7, i32 9, i32 255, i32 8, i32 10, i32 511, i64 -5000000000, i32 113, ptr @hello, double -2.5)
  ret i32 %count
}

declare ptr @malloc(i32)
declare ptr @calloc(i32, i32)
declare ptr @realloc(ptr, i32)
declare void @free(ptr)
declare ptr @memset(ptr, i32, i32)
declare ptr @memchr(ptr, i32, i32)
declare i32 @memcmp(ptr, ptr, i32)
declare i32 @strlen(ptr)
declare i32 @strspn(ptr, ptr)
declare i32 @strcmp(ptr, ptr)
declare i32 @strncmp(ptr, ptr, i32)
declare ptr @strcpy(ptr, ptr)
declare ptr @strcat(ptr, ptr)
declare ptr @strncat(ptr, ptr, i32)
declare ptr @strchr(ptr, i32)
declare ptr @strrchr(ptr, i32)
declare ptr @strstr(ptr, ptr)
declare i32 @puts(ptr)
declare i32 @printf(ptr, ...)
