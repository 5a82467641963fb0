; ModuleID = 'no_std.94086a375932cc11-cgu.0'
source_filename = "no_std.94086a375932cc11-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_b11754141b701479a2368a0a2dab5a0c = private unnamed_addr constant [8 x i8] c"\00\00\00\00\00\00\F8?", align 8
@anon.08db852e03dc71a8196465ef67509187.0 = private unnamed_addr constant <{ [24 x i8], ptr }> <{ [24 x i8] c"\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00", ptr @"_ZN48_$LT$no_std..Square$u20$as$u20$no_std..Shape$GT$4area17h6882e16a61acee5dE" }>, align 8
@alloc_2348559e6414972547b51318eed63ddb = private unnamed_addr constant [16 x i8] c"\00\00\00\00\00\00\08@\00\00\00\00\00\00\1A@", align 8
@anon.08db852e03dc71a8196465ef67509187.1 = private unnamed_addr constant <{ [24 x i8], ptr }> <{ [24 x i8] c"\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00", ptr @"_ZN50_$LT$no_std..Triangle$u20$as$u20$no_std..Shape$GT$4area17h1d4a78279f811c0eE" }>, align 8
@_ZN6no_std6SHAPES17h5ebc520737779040E = internal constant <{ ptr, ptr, ptr, ptr }> <{ ptr @alloc_b11754141b701479a2368a0a2dab5a0c, ptr @anon.08db852e03dc71a8196465ef67509187.0, ptr @alloc_2348559e6414972547b51318eed63ddb, ptr @anon.08db852e03dc71a8196465ef67509187.1 }>, align 8
@alloc_b64c9bb53671f43559035520752ad03f = private unnamed_addr constant [10 x i8] c"\05area \C0\01\0A\00", align 1
@alloc_49cedc5d9081d40fb116b59e67ef4c30 = private unnamed_addr constant [26 x i8] c"\1534! mod 1000000007 = \C0\01\0A\00", align 1
@alloc_25c5b1006570b7f830d1b8ace2def3db = private unnamed_addr constant [4 x i8] c"pear", align 1
@alloc_f831037ea6d400b1913c3676cfb4e50a = private unnamed_addr constant [3 x i8] c"fig", align 1
@alloc_f5fa10d2bd50b965d2515db045847aab = private unnamed_addr constant [5 x i8] c"apple", align 1
@alloc_aaf55a8e3d42971e5f807e3204332df1 = private unnamed_addr constant [8 x i8] c"\C3 \00\00(\06\00\00", align 1
@vtable.0 = private unnamed_addr constant <{ [24 x i8], ptr, ptr, ptr }> <{ [24 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00", ptr @"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE", ptr @_ZN4core3fmt5Write10write_char17hb7199513d97b54c0E, ptr @_ZN4core3fmt5Write9write_fmt17ha46f43619f852eeaE }>, align 8
@anon.58baeeae7d5fe476157d296c9f08f803.147 = private unnamed_addr constant [200 x i8] c"00010203040506070809101112131415161718192021222324252627282930313233343536373839404142434445464748495051525354555657585960616263646566676869707172737475767778798081828384858687888990919293949596979899", align 1

; __rustc::rust_begin_unwind
; Function Attrs: cold nofree noreturn nounwind nonlazybind optsize uwtable
define internal fastcc void @_RNvCsfLfy6EI15iL_7___rustc17rust_begin_unwind() unnamed_addr #0 {
start:
  tail call void @abort() #14
  unreachable
}

; <&T as core::fmt::Display>::fmt
; Function Attrs: nounwind nonlazybind optsize uwtable
define internal noundef zeroext i1 @"_ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17hb9aa713c11bf1de4E"(ptr noalias noundef readonly align 8 captures(none) dereferenceable(8) %self, ptr noalias noundef readonly align 8 captures(none) dereferenceable(24) %f) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %_3 = load ptr, ptr %self, align 8, !nonnull !7, !align !8, !noundef !7
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  %_3.0.i = load ptr, ptr %_3, align 8, !alias.scope !9, !noalias !12, !nonnull !7, !align !14, !noundef !7
  %0 = getelementptr inbounds nuw i8, ptr %_3, i64 8
  %_3.1.i = load i64, ptr %0, align 8, !alias.scope !9, !noalias !12, !noundef !7
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !18)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !20), !dbg !23, !noalias !9
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30), !dbg !23, !noalias !9
  %1 = getelementptr inbounds nuw i8, ptr %f, i64 16, !dbg !32
  %2 = load i32, ptr %1, align 8, !dbg !32, !alias.scope !36, !noalias !37, !noundef !7
  %3 = and i32 %2, 402653184, !dbg !32
  %4 = icmp eq i32 %3, 0, !dbg !32
  br i1 %4, label %5, label %12, !dbg !32

5:                                                ; preds = %start
  %6 = load ptr, ptr %f, align 8, !dbg !38, !alias.scope !36, !noalias !37, !nonnull !7, !align !14, !noundef !7
  %7 = getelementptr inbounds nuw i8, ptr %f, i64 8, !dbg !38
  %8 = load ptr, ptr %7, align 8, !dbg !38, !alias.scope !36, !noalias !37, !nonnull !7, !align !8, !noundef !7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 24, !dbg !38
  %10 = load ptr, ptr %9, align 8, !dbg !38, !invariant.load !7, !noalias !39, !nonnull !7
  %11 = tail call noundef zeroext i1 %10(ptr noundef nonnull align 1 %6, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %_3.0.i, i64 noundef %_3.1.i) #15, !dbg !40, !noalias !41
  br label %_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt.exit, !dbg !42

12:                                               ; preds = %start
  %13 = and i32 %2, 268435456, !dbg !45
  %14 = icmp eq i32 %13, 0, !dbg !45
  br i1 %14, label %15, label %150, !dbg !45

15:                                               ; preds = %12
  %16 = icmp ult i64 %_3.1.i, 32, !dbg !50
  br i1 %16, label %137, label %17, !dbg !50

17:                                               ; preds = %15
  %18 = ptrtoint ptr %_3.0.i to i64, !dbg !61
  %19 = add i64 %18, 7, !dbg !80
  %20 = and i64 %19, -8, !dbg !80
  %21 = sub i64 %20, %18, !dbg !84
  %22 = icmp ult i64 %21, 8, !dbg !86
  tail call void @llvm.assume(i1 %22), !dbg !88, !noalias !9
  %23 = getelementptr inbounds nuw i8, ptr %_3.0.i, i64 %21, !dbg !89
  %24 = sub nuw nsw i64 %_3.1.i, %21, !dbg !101
  %25 = lshr i64 %24, 3, !dbg !102
  %26 = and i64 %24, 7, !dbg !109
  %27 = and i64 %24, 9223372036854775800, !dbg !111
  %28 = getelementptr inbounds nuw i8, ptr %23, i64 %27, !dbg !113
  %29 = icmp eq i64 %20, %18, !dbg !116
  br i1 %29, label %.loopexit7, label %.preheader6, !dbg !156

.preheader6:                                      ; preds = %17, %.preheader6
  %30 = phi i64 [ %37, %.preheader6 ], [ 0, %17 ], !dbg !157
  %31 = phi i64 [ %36, %.preheader6 ], [ 0, %17 ], !dbg !159
  %32 = getelementptr inbounds nuw i8, ptr %_3.0.i, i64 %30, !dbg !160
  %33 = load i8, ptr %32, align 1, !dbg !166, !alias.scope !167, !noalias !41, !noundef !7
  %34 = icmp sgt i8 %33, -65, !dbg !174
  %35 = zext i1 %34 to i64, !dbg !190
  %36 = add i64 %31, %35, !dbg !191
  %37 = add nuw nsw i64 %30, 1, !dbg !195
  %38 = icmp eq i64 %37, %21, !dbg !201
  br i1 %38, label %.loopexit7, label %.preheader6, !dbg !201

.loopexit7:                                       ; preds = %.preheader6, %17
  %39 = phi i64 [ 0, %17 ], [ %36, %.preheader6 ], !dbg !159
  %40 = icmp ule i64 %39, %21, !dbg !202
  tail call void @llvm.assume(i1 %40), !dbg !207, !noalias !9
  %41 = icmp samesign eq i64 %26, 0, !dbg !212
  br i1 %41, label %.loopexit5, label %.preheader4, !dbg !220

.preheader4:                                      ; preds = %.loopexit7, %.preheader4
  %42 = phi i64 [ %49, %.preheader4 ], [ 0, %.loopexit7 ], !dbg !221
  %43 = phi i64 [ %48, %.preheader4 ], [ 0, %.loopexit7 ], !dbg !222
  %44 = getelementptr inbounds nuw i8, ptr %28, i64 %42, !dbg !223
  %45 = load i8, ptr %44, align 1, !dbg !225, !alias.scope !226, !noalias !41, !noundef !7
  %46 = icmp sgt i8 %45, -65, !dbg !231
  %47 = zext i1 %46 to i64, !dbg !236
  %48 = add i64 %43, %47, !dbg !237
  %49 = add nuw nsw i64 %42, 1, !dbg !239
  %50 = icmp eq i64 %49, %26, !dbg !241
  br i1 %50, label %.loopexit5, label %.preheader4, !dbg !241

.loopexit5:                                       ; preds = %.preheader4, %.loopexit7
  %51 = phi i64 [ 0, %.loopexit7 ], [ %48, %.preheader4 ], !dbg !222
  %52 = icmp ule i64 %51, %26, !dbg !242
  tail call void @llvm.assume(i1 %52), !dbg !244, !noalias !9
  %53 = add nuw nsw i64 %51, %39, !dbg !246
  br label %54, !dbg !247

54:                                               ; preds = %.loopexit3, %.loopexit5
  %55 = phi ptr [ %23, %.loopexit5 ], [ %61, %.loopexit3 ], !dbg !250
  %56 = phi i64 [ %25, %.loopexit5 ], [ %62, %.loopexit3 ], !dbg !250
  %57 = phi i64 [ %53, %.loopexit5 ], [ %110, %.loopexit3 ], !dbg !251
  %58 = icmp eq i64 %56, 0, !dbg !252
  br i1 %58, label %_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars.exit.i.i, label %59, !dbg !252

59:                                               ; preds = %54
  %60 = tail call noundef i64 @llvm.umin.i64(i64 %56, i64 192), !dbg !257
  %61 = getelementptr inbounds nuw i64, ptr %55, i64 %60, !dbg !265
  %62 = sub nuw nsw i64 %56, %60, !dbg !277
  %63 = and i64 %60, 3, !dbg !278
  %64 = shl nuw nsw i64 %60, 3, !dbg !285
  %65 = and i64 %64, 2016, !dbg !285
  %66 = getelementptr inbounds nuw i8, ptr %55, i64 %65, !dbg !285
  %67 = icmp samesign eq i64 %65, 0, !dbg !302
  br i1 %67, label %.loopexit3, label %.preheader2, !dbg !311

.preheader2:                                      ; preds = %59, %.preheader2
  %68 = phi ptr [ %101, %.preheader2 ], [ %55, %59 ]
  %69 = phi i64 [ %100, %.preheader2 ], [ 0, %59 ]
  %70 = load i64, ptr %68, align 8, !dbg !312, !alias.scope !315, !noalias !41, !noundef !7
  %71 = xor i64 %70, -1, !dbg !316
  %72 = lshr i64 %71, 7, !dbg !320
  %73 = lshr i64 %70, 6, !dbg !321
  %74 = or i64 %72, %73, !dbg !322
  %75 = and i64 %74, 72340172838076673, !dbg !322
  %76 = add i64 %75, %69, !dbg !323
  %77 = getelementptr inbounds nuw i8, ptr %68, i64 8, !dbg !324
  %78 = load i64, ptr %77, align 8, !dbg !312, !alias.scope !315, !noalias !41, !noundef !7
  %79 = xor i64 %78, -1, !dbg !316
  %80 = lshr i64 %79, 7, !dbg !320
  %81 = lshr i64 %78, 6, !dbg !321
  %82 = or i64 %80, %81, !dbg !322
  %83 = and i64 %82, 72340172838076673, !dbg !322
  %84 = add i64 %83, %76, !dbg !323
  %85 = getelementptr inbounds nuw i8, ptr %68, i64 16, !dbg !324
  %86 = load i64, ptr %85, align 8, !dbg !312, !alias.scope !315, !noalias !41, !noundef !7
  %87 = xor i64 %86, -1, !dbg !316
  %88 = lshr i64 %87, 7, !dbg !320
  %89 = lshr i64 %86, 6, !dbg !321
  %90 = or i64 %88, %89, !dbg !322
  %91 = and i64 %90, 72340172838076673, !dbg !322
  %92 = add i64 %91, %84, !dbg !323
  %93 = getelementptr inbounds nuw i8, ptr %68, i64 24, !dbg !324
  %94 = load i64, ptr %93, align 8, !dbg !312, !alias.scope !315, !noalias !41, !noundef !7
  %95 = xor i64 %94, -1, !dbg !316
  %96 = lshr i64 %95, 7, !dbg !320
  %97 = lshr i64 %94, 6, !dbg !321
  %98 = or i64 %96, %97, !dbg !322
  %99 = and i64 %98, 72340172838076673, !dbg !322
  %100 = add i64 %99, %92, !dbg !323
  %101 = getelementptr inbounds nuw i8, ptr %68, i64 32, !dbg !333
  %102 = icmp eq ptr %101, %66, !dbg !302
  br i1 %102, label %.loopexit3, label %.preheader2, !dbg !311

.loopexit3:                                       ; preds = %.preheader2, %59
  %103 = phi i64 [ 0, %59 ], [ %100, %.preheader2 ], !dbg !336
  %104 = and i64 %103, 71777214294589695, !dbg !337
  %105 = lshr i64 %103, 8, !dbg !340
  %106 = and i64 %105, 71777214294589695, !dbg !341
  %107 = add nuw nsw i64 %106, %104, !dbg !337
  %108 = mul i64 %107, 281479271743489, !dbg !342
  %109 = lshr i64 %108, 48, !dbg !346
  %110 = add i64 %109, %57, !dbg !347
  %111 = icmp eq i64 %63, 0, !dbg !348
  br i1 %111, label %54, label %112, !dbg !348

112:                                              ; preds = %.loopexit3
  %.lcssa52 = phi i64 [ %110, %.loopexit3 ], !dbg !347
  %.lcssa51 = phi i64 [ %60, %.loopexit3 ], !dbg !257
  %.lcssa50 = phi i64 [ %63, %.loopexit3 ], !dbg !278
  %.lcssa49 = phi ptr [ %55, %.loopexit3 ], !dbg !250
  %113 = and i64 %.lcssa51, 252
  %114 = getelementptr inbounds nuw i64, ptr %.lcssa49, i64 %113
  %115 = shl nuw nsw i64 %.lcssa50, 3, !dbg !349
  %116 = getelementptr inbounds nuw i8, ptr %114, i64 %115, !dbg !349
  br label %117, !dbg !364

117:                                              ; preds = %117, %112
  %118 = phi ptr [ %120, %117 ], [ %114, %112 ]
  %119 = phi i64 [ %127, %117 ], [ 0, %112 ]
  %120 = getelementptr inbounds nuw i8, ptr %118, i64 8, !dbg !370
  %121 = load i64, ptr %118, align 8, !dbg !374, !alias.scope !315, !noalias !41, !noundef !7
  %122 = xor i64 %121, -1, !dbg !375
  %123 = lshr i64 %122, 7, !dbg !378
  %124 = lshr i64 %121, 6, !dbg !379
  %125 = or i64 %123, %124, !dbg !380
  %126 = and i64 %125, 72340172838076673, !dbg !380
  %127 = add i64 %126, %119, !dbg !381
  %128 = icmp eq ptr %120, %116, !dbg !382
  br i1 %128, label %129, label %117, !dbg !364

129:                                              ; preds = %117
  %.lcssa44 = phi i64 [ %127, %117 ], !dbg !381
  %130 = and i64 %.lcssa44, 71777214294589695, !dbg !384
  %131 = lshr i64 %.lcssa44, 8, !dbg !386
  %132 = and i64 %131, 71777214294589695, !dbg !387
  %133 = add nuw nsw i64 %132, %130, !dbg !384
  %134 = mul i64 %133, 281479271743489, !dbg !388
  %135 = lshr i64 %134, 48, !dbg !392
  %136 = add i64 %135, %.lcssa52, !dbg !393
  br label %_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars.exit.i.i, !dbg !394

137:                                              ; preds = %15
  %138 = icmp samesign eq i64 %_3.1.i, 0, !dbg !396
  br i1 %138, label %.loopexit, label %.preheader1, !dbg !404

.preheader1:                                      ; preds = %137, %.preheader1
  %139 = phi i64 [ %146, %.preheader1 ], [ 0, %137 ], !dbg !405
  %140 = phi i64 [ %145, %.preheader1 ], [ 0, %137 ], !dbg !406
  %141 = getelementptr inbounds nuw i8, ptr %_3.0.i, i64 %139, !dbg !407
  %142 = load i8, ptr %141, align 1, !dbg !409, !alias.scope !410, !noalias !41, !noundef !7
  %143 = icmp sgt i8 %142, -65, !dbg !415
  %144 = zext i1 %143 to i64, !dbg !420
  %145 = add i64 %140, %144, !dbg !421
  %146 = add nuw nsw i64 %139, 1, !dbg !423
  %147 = icmp eq i64 %146, %_3.1.i, !dbg !425
  br i1 %147, label %.loopexit, label %.preheader1, !dbg !425

.loopexit:                                        ; preds = %.preheader1, %137
  %148 = phi i64 [ 0, %137 ], [ %145, %.preheader1 ], !dbg !406
  %149 = icmp ule i64 %148, %_3.1.i, !dbg !426
  tail call void @llvm.assume(i1 %149), !dbg !428, !noalias !9
  br label %_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars.exit.i.i, !dbg !430

150:                                              ; preds = %12
  %151 = getelementptr inbounds nuw i8, ptr %f, i64 22, !dbg !431
  %152 = load i16, ptr %151, align 2, !dbg !431, !alias.scope !36, !noalias !37, !noundef !7
  %153 = getelementptr inbounds nuw i8, ptr %_3.0.i, i64 %_3.1.i, !dbg !432
  %154 = zext i16 %152 to i64, !dbg !447
  %155 = icmp eq i16 %152, 0, !dbg !455
  br i1 %155, label %.loopexit9, label %.preheader8, !dbg !462

_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars.exit.i.i: ; preds = %54, %129, %.loopexit9, %.loopexit
  %156 = phi i64 [ %187, %.loopexit9 ], [ %148, %.loopexit ], [ %136, %129 ], [ %57, %54 ], !dbg !463
  %157 = phi i64 [ %185, %.loopexit9 ], [ %_3.1.i, %.loopexit ], [ %_3.1.i, %129 ], [ %_3.1.i, %54 ]
  %158 = getelementptr inbounds nuw i8, ptr %f, i64 20, !dbg !464
  %159 = load i16, ptr %158, align 4, !dbg !464, !alias.scope !36, !noalias !37, !noundef !7
  %160 = zext i16 %159 to i64, !dbg !466
  %161 = icmp ult i64 %156, %160, !dbg !468
  br i1 %161, label %195, label %188, !dbg !468

.preheader8:                                      ; preds = %150, %178
  %162 = phi i64 [ %182, %178 ], [ 0, %150 ], !dbg !469
  %163 = phi ptr [ %179, %178 ], [ %_3.0.i, %150 ]
  %164 = phi i64 [ %183, %178 ], [ %154, %150 ], !dbg !470
  %165 = ptrtoint ptr %163 to i64, !dbg !474
  %166 = icmp eq ptr %163, %153, !dbg !492
  br i1 %166, label %.loopexit9, label %167, !dbg !504

167:                                              ; preds = %.preheader8
  %168 = getelementptr inbounds nuw i8, ptr %163, i64 1, !dbg !505
  %169 = load i8, ptr %163, align 1, !dbg !508, !alias.scope !509, !noalias !510, !noundef !7
  %170 = icmp sgt i8 %169, -1, !dbg !517
  br i1 %170, label %178, label %171, !dbg !517

171:                                              ; preds = %167
  %172 = icmp ne ptr %168, %153, !dbg !519
  tail call void @llvm.assume(i1 %172), !dbg !523, !noalias !9
  %173 = getelementptr inbounds nuw i8, ptr %163, i64 2, !dbg !524
  %174 = icmp samesign ugt i8 %169, -33, !dbg !526
  br i1 %174, label %175, label %178, !dbg !526

175:                                              ; preds = %171
  %176 = icmp ne ptr %173, %153, !dbg !529
  tail call void @llvm.assume(i1 %176), !dbg !532, !noalias !9
  %177 = icmp samesign ugt i8 %169, -17, !dbg !533
  %spec.select.v = select i1 %177, i64 4, i64 3, !dbg !533
  %spec.select = getelementptr inbounds nuw i8, ptr %163, i64 %spec.select.v, !dbg !533
  br label %178, !dbg !533

178:                                              ; preds = %175, %167, %171
  %179 = phi ptr [ %spec.select, %175 ], [ %168, %167 ], [ %173, %171 ], !dbg !536
  %180 = ptrtoint ptr %179 to i64, !dbg !540
  %181 = sub i64 %180, %165, !dbg !544
  %182 = add i64 %181, %162, !dbg !546
  %183 = add nsw i64 %164, -1, !dbg !547
  %184 = icmp eq i64 %183, 0, !dbg !556
  br i1 %184, label %.loopexit9, label %.preheader8, !dbg !556

.loopexit9:                                       ; preds = %178, %.preheader8, %150
  %185 = phi i64 [ 0, %150 ], [ %162, %.preheader8 ], [ %182, %178 ], !dbg !557
  %186 = phi i64 [ 0, %150 ], [ %164, %.preheader8 ], [ 0, %178 ], !dbg !558
  %187 = sub nsw i64 %154, %186, !dbg !559
  br label %_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars.exit.i.i, !dbg !562

188:                                              ; preds = %_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars.exit.i.i
  %189 = load ptr, ptr %f, align 8, !dbg !563, !alias.scope !36, !noalias !37, !nonnull !7, !align !14, !noundef !7
  %190 = getelementptr inbounds nuw i8, ptr %f, i64 8, !dbg !563
  %191 = load ptr, ptr %190, align 8, !dbg !563, !alias.scope !36, !noalias !37, !nonnull !7, !align !8, !noundef !7
  %192 = getelementptr inbounds nuw i8, ptr %191, i64 24, !dbg !563
  %193 = load ptr, ptr %192, align 8, !dbg !563, !invariant.load !7, !noalias !41, !nonnull !7
  %194 = tail call noundef zeroext i1 %193(ptr noundef nonnull align 1 %189, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %_3.0.i, i64 noundef %157) #15, !dbg !564, !noalias !41
  br label %_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt.exit, !dbg !564

195:                                              ; preds = %_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars.exit.i.i
  %196 = trunc nuw i64 %156 to i16, !dbg !565
  %197 = sub i16 %159, %196, !dbg !566
  tail call void @llvm.experimental.noalias.scope.decl(metadata !567), !dbg !570, !noalias !9
  %198 = lshr i32 %2, 29, !dbg !571
  %199 = and i32 %198, 3, !dbg !571
  %200 = and i32 %2, 2097151, !dbg !576
  %201 = icmp samesign ult i32 %200, 1114112, !dbg !580
  tail call void @llvm.assume(i1 %201), !dbg !580, !noalias !9
  switch i32 %199, label %default.unreachable [
    i32 0, label %205
    i32 1, label %202
    i32 2, label %203
    i32 3, label %205
  ], !dbg !571

default.unreachable:                              ; preds = %195
  unreachable

202:                                              ; preds = %195
  br label %205, !dbg !591

203:                                              ; preds = %195
  %204 = lshr i16 %197, 1, !dbg !593
  br label %205, !dbg !594

205:                                              ; preds = %203, %202, %195, %195
  %206 = phi i16 [ %204, %203 ], [ %197, %202 ], [ 0, %195 ], [ 0, %195 ], !dbg !595
  %207 = load ptr, ptr %f, align 8, !alias.scope !596, !noalias !37
  %208 = getelementptr inbounds nuw i8, ptr %f, i64 8
  %209 = load ptr, ptr %208, align 8, !alias.scope !596, !noalias !37
  %210 = getelementptr inbounds nuw i8, ptr %209, i64 32
  br label %211, !dbg !597

211:                                              ; preds = %214, %205
  %212 = phi i16 [ 0, %205 ], [ %215, %214 ], !dbg !600
  %213 = icmp eq i16 %212, %206, !dbg !601
  br i1 %213, label %218, label %214, !dbg !615

214:                                              ; preds = %211
  %215 = add i16 %212, 1, !dbg !616
  %216 = load ptr, ptr %210, align 8, !dbg !624, !invariant.load !7, !noalias !625, !nonnull !7
  %217 = tail call noundef zeroext i1 %216(ptr noundef nonnull align 1 %207, i32 noundef %200) #15, !dbg !626, !noalias !625
  br i1 %217, label %_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt.exit, label %211, !dbg !627

218:                                              ; preds = %211
  %219 = sub i16 %197, %206, !dbg !633
  %220 = getelementptr inbounds nuw i8, ptr %209, i64 24, !dbg !634
  %221 = load ptr, ptr %220, align 8, !dbg !634, !invariant.load !7, !noalias !41, !nonnull !7
  %222 = tail call noundef zeroext i1 %221(ptr noundef nonnull align 1 %207, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %_3.0.i, i64 noundef %157) #15, !dbg !636, !noalias !41
  br i1 %222, label %_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt.exit, label %.preheader, !dbg !637

.preheader:                                       ; preds = %218, %225
  %223 = phi i16 [ %226, %225 ], [ 0, %218 ], !dbg !640
  %224 = icmp eq i16 %223, %219, !dbg !644
  br i1 %224, label %229, label %225, !dbg !653

225:                                              ; preds = %.preheader
  %226 = add i16 %223, 1, !dbg !654
  %227 = load ptr, ptr %210, align 8, !dbg !660, !invariant.load !7, !noalias !41, !nonnull !7
  %228 = tail call noundef zeroext i1 %227(ptr noundef nonnull align 1 %207, i32 noundef range(i32 0, 1114112) %200) #15, !dbg !661, !noalias !41
  br i1 %228, label %229, label %.preheader, !dbg !662

229:                                              ; preds = %225, %.preheader
  %230 = phi i16 [ %219, %.preheader ], [ %223, %225 ], !dbg !640
  %231 = icmp ult i16 %230, %219, !dbg !644
  br label %_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt.exit, !dbg !665

_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt.exit: ; preds = %214, %5, %188, %218, %229
  %232 = phi i1 [ %11, %5 ], [ %194, %188 ], [ true, %218 ], [ %231, %229 ], [ true, %214 ]
  ret i1 %232
}

; <no_std::Square as no_std::Shape>::area
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind optsize willreturn memory(argmem: read) uwtable
define internal noundef double @"_ZN48_$LT$no_std..Square$u20$as$u20$no_std..Shape$GT$4area17h6882e16a61acee5dE"(ptr noalias noundef readonly align 8 captures(none) dereferenceable(8) %self) unnamed_addr #2 {
start:
  %_2 = load double, ptr %self, align 8, !noundef !7
  %_0 = fmul double %_2, %_2
  ret double %_0
}

; core::fmt::Write::write_char
; Function Attrs: nofree nounwind nonlazybind optsize uwtable
define internal noundef zeroext i1 @_ZN4core3fmt5Write10write_char17hb7199513d97b54c0E(ptr noalias nonnull readnone align 1 captures(none) %self, i32 noundef range(i32 0, 1114112) %c) unnamed_addr #3 personality ptr @rust_eh_personality {
start:
  %_6 = alloca [4 x i8], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %_6)
  store i32 0, ptr %_6, align 4
  %_11.i = icmp samesign ult i32 %c, 128
  %len.sroa.0.04.i.sroa.gep = getelementptr inbounds nuw i8, ptr %_6, i64 1
  %len.sroa.0.04.i.sroa.gep1 = getelementptr inbounds nuw i8, ptr %_6, i64 2
  %len.sroa.0.04.i.sroa.gep2 = getelementptr inbounds nuw i8, ptr %_6, i64 3
  %len.sroa.0.04.i.sroa.gep3 = getelementptr inbounds nuw i8, ptr %_6, i64 4
  br i1 %_11.i, label %bb12.i.i, label %bb5.i

bb5.i:                                            ; preds = %start
  %_12.i = icmp samesign ult i32 %c, 2048
  %0 = trunc i32 %c to i8
  %_5.i.i = and i8 %0, 63
  %last1.i.i = or disjoint i8 %_5.i.i, -128
  %_10.i.i = lshr i32 %c, 6
  %1 = trunc i32 %_10.i.i to i8
  %_8.i.i = and i8 %1, 63
  %last2.i.i = or disjoint i8 %_8.i.i, -128
  %_14.i.i = lshr i32 %c, 12
  %2 = trunc i32 %_14.i.i to i8
  %_12.i.i = and i8 %2, 63
  %last3.i.i = or disjoint i8 %_12.i.i, -128
  %_18.i.i = lshr i32 %c, 18
  %_16.i.i = trunc nuw nsw i32 %_18.i.i to i8
  %last4.i.i = or disjoint i8 %_16.i.i, -16
  br i1 %_12.i, label %bb1.i.i, label %bb2.i.i

bb12.i.i:                                         ; preds = %start
  %3 = trunc nuw nsw i32 %c to i8
  store i8 %3, ptr %_6, align 4, !alias.scope !666
  br label %_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw.exit

bb1.i.i:                                          ; preds = %bb5.i
  %4 = or disjoint i8 %1, -64
  store i8 %4, ptr %_6, align 4, !alias.scope !666
  store i8 %last1.i.i, ptr %len.sroa.0.04.i.sroa.gep, align 1, !alias.scope !666
  br label %_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw.exit

bb2.i.i:                                          ; preds = %bb5.i
  %_13.i = icmp samesign ult i32 %c, 65536
  br i1 %_13.i, label %bb3.i.i, label %bb4.i.i

bb3.i.i:                                          ; preds = %bb2.i.i
  %5 = or disjoint i8 %2, -32
  store i8 %5, ptr %_6, align 4, !alias.scope !666
  store i8 %last2.i.i, ptr %len.sroa.0.04.i.sroa.gep, align 1, !alias.scope !666
  store i8 %last1.i.i, ptr %len.sroa.0.04.i.sroa.gep1, align 2, !alias.scope !666
  br label %_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw.exit

bb4.i.i:                                          ; preds = %bb2.i.i
  store i8 %last4.i.i, ptr %_6, align 4, !alias.scope !666
  store i8 %last3.i.i, ptr %len.sroa.0.04.i.sroa.gep, align 1, !alias.scope !666
  store i8 %last2.i.i, ptr %len.sroa.0.04.i.sroa.gep1, align 2, !alias.scope !666
  store i8 %last1.i.i, ptr %len.sroa.0.04.i.sroa.gep2, align 1, !alias.scope !666
  br label %_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw.exit

_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw.exit: ; preds = %bb12.i.i, %bb1.i.i, %bb3.i.i, %bb4.i.i
  %len.sroa.0.04.i.sroa.phi = phi ptr [ %len.sroa.0.04.i.sroa.gep, %bb12.i.i ], [ %len.sroa.0.04.i.sroa.gep1, %bb1.i.i ], [ %len.sroa.0.04.i.sroa.gep2, %bb3.i.i ], [ %len.sroa.0.04.i.sroa.gep3, %bb4.i.i ]
  tail call void @llvm.experimental.noalias.scope.decl(metadata !669)
  br label %bb3.i.i.i

bb3.i.i.i:                                        ; preds = %_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw.exit, %bb3.i.i.i
  %self.sroa.0.07.i.i.i = phi ptr [ %_16.i.i.i.i.i, %bb3.i.i.i ], [ %_6, %_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw.exit ]
  %_16.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %self.sroa.0.07.i.i.i, i64 1
  %v.i.i.i.i = load i8, ptr %self.sroa.0.07.i.i.i, align 1, !alias.scope !669, !noalias !672, !noundef !7
  %_0.i.i.i.i.i.i.i = zext i8 %v.i.i.i.i to i32
  %_3.i.i.i.i.i = call noundef i32 @putchar(i32 noundef %_0.i.i.i.i.i.i.i) #16, !noalias !669
  %_6.i.i.not.i.i.i = icmp eq ptr %_16.i.i.i.i.i, %len.sroa.0.04.i.sroa.phi
  br i1 %_6.i.i.not.i.i.i, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit", label %bb3.i.i.i

"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit": ; preds = %bb3.i.i.i
  call void @llvm.lifetime.end.p0(ptr nonnull %_6)
  ret i1 false
}

; core::fmt::Write::write_fmt
; Function Attrs: nounwind nonlazybind optsize uwtable
define internal noundef zeroext i1 @_ZN4core3fmt5Write9write_fmt17ha46f43619f852eeaE(ptr noalias noundef nonnull align 1 %self, ptr noundef nonnull readonly captures(address) %args.0, ptr noundef nonnull %args.1) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
; call core::fmt::write
  %0 = tail call fastcc noundef zeroext i1 @_RNvNtCsgEmfK2I1SDS_4core3fmt5write(ptr noundef nonnull align 1 %self, ptr noundef nonnull %args.0, ptr noundef nonnull %args.1) #16
  ret i1 %0
}

; <no_std::Triangle as no_std::Shape>::area
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind optsize willreturn memory(argmem: read) uwtable
define internal noundef double @"_ZN50_$LT$no_std..Triangle$u20$as$u20$no_std..Shape$GT$4area17h1d4a78279f811c0eE"(ptr noalias noundef readonly align 8 captures(none) dereferenceable(16) %self) unnamed_addr #2 {
start:
  %_3 = load double, ptr %self, align 8, !noundef !7
  %0 = getelementptr inbounds nuw i8, ptr %self, i64 8
  %_4 = load double, ptr %0, align 8, !noundef !7
  %_2 = fmul double %_3, %_4
  %_0 = fmul double %_2, 5.000000e-01
  ret double %_0
}

; <no_std::Console as core::fmt::Write>::write_str
; Function Attrs: nofree nounwind nonlazybind optsize uwtable
define internal noundef zeroext i1 @"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE"(ptr noalias nonnull readnone align 1 captures(none) %self, ptr noalias noundef nonnull readonly align 1 captures(address) %text.0, i64 noundef %text.1) unnamed_addr #3 personality ptr @rust_eh_personality {
start:
  %_9.i = getelementptr inbounds nuw i8, ptr %text.0, i64 %text.1
  %_6.i.i.not6.i.i = icmp samesign eq i64 %text.1, 0
  br i1 %_6.i.i.not6.i.i, label %_ZN4core4iter6traits8iterator8Iterator8for_each17h16d45d5e04b8257aE.exit, label %bb3.i.i

bb3.i.i:                                          ; preds = %start, %bb3.i.i
  %self.sroa.0.07.i.i = phi ptr [ %_16.i.i.i.i, %bb3.i.i ], [ %text.0, %start ]
  %_16.i.i.i.i = getelementptr inbounds nuw i8, ptr %self.sroa.0.07.i.i, i64 1
  %v.i.i.i = load i8, ptr %self.sroa.0.07.i.i, align 1, !noalias !675, !noundef !7
  %_0.i.i.i.i.i.i = zext i8 %v.i.i.i to i32
  %_3.i.i.i.i = tail call noundef i32 @putchar(i32 noundef %_0.i.i.i.i.i.i) #16
  %_6.i.i.not.i.i = icmp eq ptr %_16.i.i.i.i, %_9.i
  br i1 %_6.i.i.not.i.i, label %_ZN4core4iter6traits8iterator8Iterator8for_each17h16d45d5e04b8257aE.exit, label %bb3.i.i

_ZN4core4iter6traits8iterator8Iterator8for_each17h16d45d5e04b8257aE.exit: ; preds = %bb3.i.i, %start
  ret i1 false
}

; Function Attrs: nounwind nonlazybind optsize uwtable
define dso_local noundef range(i32 0, 2) i32 @main() unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %_6 = alloca [0 x i8], align 1
  %args.i.i.i.i.i = alloca [16 x i8], align 8
  %word.i.i.i.i.i = alloca [8 x i8], align 8
  %value.sroa.0.i5.i = alloca i128, align 16
  %value.sroa.0.i2.i = alloca i32, align 4
  %value.sroa.0.i.i = alloca ptr, align 8
  %_34.sroa.0.i = alloca [3 x { ptr, i64 }], align 8
  %words.i = alloca [48 x i8], align 8
  %args1.i = alloca [16 x i8], align 8
  %_25.i = alloca [8 x i8], align 8
  %args.i = alloca [16 x i8], align 8
  %_11.i = alloca [8 x i8], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %value.sroa.0.i.i)
  store ptr @_ZN6no_std6SHAPES17h5ebc520737779040E, ptr %value.sroa.0.i.i, align 8
  %value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.0.value.sroa.0.i.0.value.sroa.0.0.value.sroa.0.0.value.sroa.0.0..i.i = load volatile ptr, ptr %value.sroa.0.i.i, align 8, !nonnull !7, !noundef !7
  call void @llvm.lifetime.end.p0(ptr nonnull %value.sroa.0.i.i)
  br label %bb8.i.i.i.i.i

bb8.i.i.i.i.i:                                    ; preds = %bb8.i.i.i.i.i, %start
  %i.sroa.0.0.i.i.i.i.i = phi i64 [ 0, %start ], [ %_27.i.i.i.i.i, %bb8.i.i.i.i.i ]
  %acc.sroa.0.0.i.i.i.i.i = phi double [ -0.000000e+00, %start ], [ %_0.i1.i.i.i.i.i.i, %bb8.i.i.i.i.i ]
  %_45.i.i.i.i.i = getelementptr inbounds nuw { ptr, ptr }, ptr %value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.i.0.value.sroa.0.i.0.value.sroa.0.i.0.value.sroa.0.0.value.sroa.0.0.value.sroa.0.0..i.i, i64 %i.sroa.0.0.i.i.i.i.i
  tail call void @llvm.experimental.noalias.scope.decl(metadata !678)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !681)
  %_3.0.i.i.i.i.i.i.i = load ptr, ptr %_45.i.i.i.i.i, align 8, !alias.scope !684, !nonnull !7, !align !14, !noundef !7
  %0 = getelementptr inbounds nuw i8, ptr %_45.i.i.i.i.i, i64 8
  %_3.1.i.i.i.i.i.i.i = load ptr, ptr %0, align 8, !alias.scope !684, !nonnull !7, !align !8, !noundef !7
  %1 = getelementptr inbounds nuw i8, ptr %_3.1.i.i.i.i.i.i.i, i64 24
  %2 = load ptr, ptr %1, align 8, !invariant.load !7, !noalias !684, !nonnull !7
  %_0.i.i.i.i.i.i.i = tail call noundef double %2(ptr noundef nonnull align 1 %_3.0.i.i.i.i.i.i.i) #15, !noalias !684
  %_0.i1.i.i.i.i.i.i = fadd double %acc.sroa.0.0.i.i.i.i.i, %_0.i.i.i.i.i.i.i
  %_27.i.i.i.i.i = add nuw nsw i64 %i.sroa.0.0.i.i.i.i.i, 1
  %_28.i.i.i.i.i = icmp eq i64 %_27.i.i.i.i.i, 2
  br i1 %_28.i.i.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator3sum17h100ecdd5e598fa9fE.exit.i, label %bb8.i.i.i.i.i

_ZN4core4iter6traits8iterator8Iterator3sum17h100ecdd5e598fa9fE.exit.i: ; preds = %bb8.i.i.i.i.i
  %_0.i1.i.i.i.i.i.i.lcssa = phi double [ %_0.i1.i.i.i.i.i.i, %bb8.i.i.i.i.i ]
  call void @llvm.lifetime.start.p0(ptr nonnull %_11.i)
  %3 = tail call i64 @llvm.fptoui.sat.i64.f64(double %_0.i1.i.i.i.i.i.i.lcssa)
  store i64 %3, ptr %_11.i, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %args.i)
  store ptr %_11.i, ptr %args.i, align 8
  %_13.sroa.4.0.args.sroa_idx.i = getelementptr inbounds nuw i8, ptr %args.i, i64 8
  store ptr @_RNvXsd_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impyNtB9_7Display3fmt, ptr %_13.sroa.4.0.args.sroa_idx.i, align 8
; call core::fmt::write
  %4 = call fastcc noundef zeroext i1 @_RNvNtCsgEmfK2I1SDS_4core3fmt5write(ptr noundef nonnull align 1 %_6, ptr noundef nonnull @alloc_b64c9bb53671f43559035520752ad03f, ptr noundef nonnull %args.i) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %args.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %_11.i)
  br i1 %4, label %_ZN6no_std6report17h773d9d4f8cd01778E.exit, label %bb10.i

bb10.i:                                           ; preds = %_ZN4core4iter6traits8iterator8Iterator3sum17h100ecdd5e598fa9fE.exit.i
  call void @llvm.lifetime.start.p0(ptr nonnull %value.sroa.0.i2.i)
  store i32 30, ptr %value.sroa.0.i2.i, align 4
  %value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.0.value.sroa.0.i2.0.value.sroa.0.0.value.sroa.0.0.value.sroa.0.0..i3.i = load volatile i32, ptr %value.sroa.0.i2.i, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %value.sroa.0.i2.i)
  br label %bb1.i.i.i.i.i

bb1.i.i.i.i.i:                                    ; preds = %bb1.i.i.i.i.i.backedge, %bb10.i
  %_0.i1.i16.i.i.i.i.i = phi i32 [ %value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.i.0.value.sroa.0.i2.0.value.sroa.0.i2.0.value.sroa.0.0.value.sroa.0.0.value.sroa.0.0..i3.i, %bb10.i ], [ %_0.i1.i.i.i.i.i4.i, %bb1.i.i.i.i.i.backedge ]
  %accum.sroa.0.0.i.i.i.i.off0.i = phi i128 [ 0, %bb10.i ], [ %accum.sroa.0.0.i.i.i.i.off0.i.be, %bb1.i.i.i.i.i.backedge ]
  %_0.i1.i.i.i.i.i4.i = add i32 %_0.i1.i16.i.i.i.i.i, 1
  %_0.i.i.i.i.i.i.i.i.i = zext i32 %_0.i1.i16.i.i.i.i.i to i128
  switch i32 %_0.i1.i16.i.i.i.i.i, label %bb6.i.i.i.i.i.i.i.i.i.i [
    i32 0, label %bb1.i.i.i.i.i.backedge
    i32 1, label %bb16.i.i.i.i.i.i.i.i.i.i
  ]

bb6.i.i.i.i.i.i.i.i.i.i:                          ; preds = %bb1.i.i.i.i.i, %bb11.i.i.i.i.i.i.i.i.i.i
  %accum.sroa.0.039.i.i.i.i.i.i.i.i.i.i = phi i128 [ %_5.0.i.i.i.i.i.i.i.i.i.i.i.i, %bb11.i.i.i.i.i.i.i.i.i.i ], [ 1, %bb1.i.i.i.i.i ]
  %_3.i53638.i.i.i.i.i.i.i.i.i.i = phi i128 [ %_0.i11.i.i.i.i.i.i.i.i.i.i, %bb11.i.i.i.i.i.i.i.i.i.i ], [ 1, %bb1.i.i.i.i.i ]
  %5 = call { i128, i1 } @llvm.umul.with.overflow.i128(i128 %accum.sroa.0.039.i.i.i.i.i.i.i.i.i.i, i128 %_3.i53638.i.i.i.i.i.i.i.i.i.i)
  %_5.1.i.i.i.i.i.i.i.i.i.i.i.i = extractvalue { i128, i1 } %5, 1
  br i1 %_5.1.i.i.i.i.i.i.i.i.i.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator4last17h55d24fdd5a733efaE.exit.i, label %bb11.i.i.i.i.i.i.i.i.i.i, !prof !685

bb16.i.i.i.i.i.i.i.i.i.i:                         ; preds = %bb11.i.i.i.i.i.i.i.i.i.i, %bb1.i.i.i.i.i
  %accum.sroa.0.0.lcssa46.i.i.i.i.i.i.i.i.i.i = phi i128 [ 1, %bb1.i.i.i.i.i ], [ %_5.0.i.i.i.i.i.i.i.i.i.i.i.i, %bb11.i.i.i.i.i.i.i.i.i.i ]
  %6 = call { i128, i1 } @llvm.umul.with.overflow.i128(i128 %accum.sroa.0.0.lcssa46.i.i.i.i.i.i.i.i.i.i, i128 %_0.i.i.i.i.i.i.i.i.i)
  %_5.1.i.i12.i.i.i.i.i.i.i.i.i.i = extractvalue { i128, i1 } %6, 1
  br i1 %_5.1.i.i12.i.i.i.i.i.i.i.i.i.i, label %_ZN4core4iter6traits8iterator8Iterator4last17h55d24fdd5a733efaE.exit.i, label %bb19.i.i.i.i.i.i.i.i.i.i, !prof !685

bb19.i.i.i.i.i.i.i.i.i.i:                         ; preds = %bb16.i.i.i.i.i.i.i.i.i.i
  %_5.0.i.i14.i.i.i.i.i.i.i.i.i.i = extractvalue { i128, i1 } %6, 0
  br label %bb1.i.i.i.i.i.backedge

bb1.i.i.i.i.i.backedge:                           ; preds = %bb19.i.i.i.i.i.i.i.i.i.i, %bb1.i.i.i.i.i
  %accum.sroa.0.0.i.i.i.i.off0.i.be = phi i128 [ %_5.0.i.i14.i.i.i.i.i.i.i.i.i.i, %bb19.i.i.i.i.i.i.i.i.i.i ], [ 1, %bb1.i.i.i.i.i ]
  br label %bb1.i.i.i.i.i

bb11.i.i.i.i.i.i.i.i.i.i:                         ; preds = %bb6.i.i.i.i.i.i.i.i.i.i
  %_0.i11.i.i.i.i.i.i.i.i.i.i = add nuw nsw i128 %_3.i53638.i.i.i.i.i.i.i.i.i.i, 1
  %_5.0.i.i.i.i.i.i.i.i.i.i.i.i = extractvalue { i128, i1 } %5, 0
  %_0.i7.i.i.i.i.i.i.i.i.i.i = icmp samesign ult i128 %_0.i11.i.i.i.i.i.i.i.i.i.i, %_0.i.i.i.i.i.i.i.i.i
  br i1 %_0.i7.i.i.i.i.i.i.i.i.i.i, label %bb6.i.i.i.i.i.i.i.i.i.i, label %bb16.i.i.i.i.i.i.i.i.i.i

_ZN4core4iter6traits8iterator8Iterator4last17h55d24fdd5a733efaE.exit.i: ; preds = %bb16.i.i.i.i.i.i.i.i.i.i, %bb6.i.i.i.i.i.i.i.i.i.i
  %accum.sroa.0.0.i.i.i.i.off0.i41 = phi i128 [ %accum.sroa.0.0.i.i.i.i.off0.i, %bb6.i.i.i.i.i.i.i.i.i.i ], [ %accum.sroa.0.0.i.i.i.i.off0.i, %bb16.i.i.i.i.i.i.i.i.i.i ]
  call void @llvm.lifetime.start.p0(ptr nonnull %_25.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %value.sroa.0.i5.i)
  store i128 1000000007, ptr %value.sroa.0.i5.i, align 16
  %value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.0.value.sroa.0.i5.0.value.sroa.0.0.value.sroa.0.0.value.sroa.0.0..i6.i = load volatile i128, ptr %value.sroa.0.i5.i, align 16
  call void @llvm.lifetime.end.p0(ptr nonnull %value.sroa.0.i5.i)
  %_28.i = icmp eq i128 %value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.0.value.sroa.0.i5.0.value.sroa.0.0.value.sroa.0.0.value.sroa.0.0..i6.i, 0
  br i1 %_28.i, label %panic.i, label %bb18.i

bb18.i:                                           ; preds = %_ZN4core4iter6traits8iterator8Iterator4last17h55d24fdd5a733efaE.exit.i
  %_26.i = urem i128 %accum.sroa.0.0.i.i.i.i.off0.i41, %value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.i.0.value.sroa.0.i5.0.value.sroa.0.i5.0.value.sroa.0.0.value.sroa.0.0.value.sroa.0.0..i6.i
  %7 = trunc i128 %_26.i to i64
  store i64 %7, ptr %_25.i, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %args1.i)
  store ptr %_25.i, ptr %args1.i, align 8
  %_30.sroa.4.0.args1.sroa_idx.i = getelementptr inbounds nuw i8, ptr %args1.i, i64 8
  store ptr @_RNvXsd_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impyNtB9_7Display3fmt, ptr %_30.sroa.4.0.args1.sroa_idx.i, align 8
; call core::fmt::write
  %8 = call fastcc noundef zeroext i1 @_RNvNtCsgEmfK2I1SDS_4core3fmt5write(ptr noundef nonnull align 1 %_6, ptr noundef nonnull @alloc_49cedc5d9081d40fb116b59e67ef4c30, ptr noundef nonnull %args1.i) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %args1.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %_25.i)
  br i1 %8, label %_ZN6no_std6report17h773d9d4f8cd01778E.exit, label %bb23.i

panic.i:                                          ; preds = %_ZN4core4iter6traits8iterator8Iterator4last17h55d24fdd5a733efaE.exit.i
; call core::panicking::panic_const::panic_const_rem_by_zero
  call fastcc void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_rem_by_zero() #17
  unreachable

bb23.i:                                           ; preds = %bb18.i
  call void @llvm.lifetime.start.p0(ptr nonnull %words.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %_34.sroa.0.i)
  store ptr @alloc_25c5b1006570b7f830d1b8ace2def3db, ptr %_34.sroa.0.i, align 8
  %_34.sroa.0.i.8.i.8.i.8.i.8.i.8.i.8..sroa_idx = getelementptr inbounds nuw i8, ptr %_34.sroa.0.i, i64 8
  store i64 4, ptr %_34.sroa.0.i.8.i.8.i.8.i.8.i.8.i.8..sroa_idx, align 8
  %_34.sroa.0.i.16.i.16.i.16.i.16.i.16.i.16..sroa_idx = getelementptr inbounds nuw i8, ptr %_34.sroa.0.i, i64 16
  store ptr @alloc_f831037ea6d400b1913c3676cfb4e50a, ptr %_34.sroa.0.i.16.i.16.i.16.i.16.i.16.i.16..sroa_idx, align 8
  %_34.sroa.0.i.24.i.24.i.24.i.24.i.24.i.24..sroa_idx = getelementptr inbounds nuw i8, ptr %_34.sroa.0.i, i64 24
  store i64 3, ptr %_34.sroa.0.i.24.i.24.i.24.i.24.i.24.i.24..sroa_idx, align 8
  %_34.sroa.0.i.32.i.32.i.32.i.32.i.32.i.32..sroa_idx = getelementptr inbounds nuw i8, ptr %_34.sroa.0.i, i64 32
  store ptr @alloc_f5fa10d2bd50b965d2515db045847aab, ptr %_34.sroa.0.i.32.i.32.i.32.i.32.i.32.i.32..sroa_idx, align 8
  %_34.sroa.0.i.40.i.40.i.40.i.40.i.40.i.40..sroa_idx = getelementptr inbounds nuw i8, ptr %_34.sroa.0.i, i64 40
  store i64 5, ptr %_34.sroa.0.i.40.i.40.i.40.i.40.i.40.i.40..sroa_idx, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !686)
  call void @llvm.experimental.noalias.scope.decl(metadata !689)
  call void @llvm.experimental.noalias.scope.decl(metadata !691)
  %_34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.0._34.sroa.0.0._34.sroa.0.0..i = load volatile [3 x { ptr, i64 }], ptr %_34.sroa.0.i, align 8, !alias.scope !689, !noalias !694
  %.elt.i.i.i = extractvalue [3 x { ptr, i64 }] %_34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.0._34.sroa.0.0._34.sroa.0.0..i, 0
  %.elt.elt.i.i.i = extractvalue { ptr, i64 } %.elt.i.i.i, 0
  store ptr %.elt.elt.i.i.i, ptr %words.i, align 8, !alias.scope !694, !noalias !689
  %_0.repack5.i.i.i = getelementptr inbounds nuw i8, ptr %words.i, i64 8
  %.elt.elt6.i.i.i = extractvalue { ptr, i64 } %.elt.i.i.i, 1
  store i64 %.elt.elt6.i.i.i, ptr %_0.repack5.i.i.i, align 8, !alias.scope !694, !noalias !689
  %_0.repack1.i.i.i = getelementptr inbounds nuw i8, ptr %words.i, i64 16
  %.elt2.i.i.i = extractvalue [3 x { ptr, i64 }] %_34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.0._34.sroa.0.0._34.sroa.0.0..i, 1
  %.elt2.elt.i.i.i = extractvalue { ptr, i64 } %.elt2.i.i.i, 0
  store ptr %.elt2.elt.i.i.i, ptr %_0.repack1.i.i.i, align 8, !alias.scope !694, !noalias !689
  %_0.repack1.repack7.i.i.i = getelementptr inbounds nuw i8, ptr %words.i, i64 24
  %.elt2.elt8.i.i.i = extractvalue { ptr, i64 } %.elt2.i.i.i, 1
  store i64 %.elt2.elt8.i.i.i, ptr %_0.repack1.repack7.i.i.i, align 8, !alias.scope !694, !noalias !689
  %_0.repack3.i.i.i = getelementptr inbounds nuw i8, ptr %words.i, i64 32
  %.elt4.i.i.i = extractvalue [3 x { ptr, i64 }] %_34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.i.0._34.sroa.0.0._34.sroa.0.0._34.sroa.0.0..i, 2
  %.elt4.elt.i.i.i = extractvalue { ptr, i64 } %.elt4.i.i.i, 0
  store ptr %.elt4.elt.i.i.i, ptr %_0.repack3.i.i.i, align 8, !alias.scope !694, !noalias !689
  %_0.repack3.repack9.i.i.i = getelementptr inbounds nuw i8, ptr %words.i, i64 40
  %.elt4.elt10.i.i.i = extractvalue { ptr, i64 } %.elt4.i.i.i, 1
  store i64 %.elt4.elt10.i.i.i, ptr %_0.repack3.repack9.i.i.i, align 8, !alias.scope !694, !noalias !689
  call void @llvm.lifetime.end.p0(ptr nonnull %_34.sroa.0.i)
  %spec.store.select.i.i.i.i.i = call i64 @llvm.umin.i64(i64 %.elt.elt6.i.i.i, i64 %.elt4.elt10.i.i.i)
  %9 = call i32 @memcmp(ptr nonnull readonly align 1 %.elt.elt.i.i.i, ptr nonnull readonly align 1 %.elt4.elt.i.i.i, i64 %spec.store.select.i.i.i.i.i), !alias.scope !695, !noalias !705
  %10 = sext i32 %9 to i64
  %11 = icmp eq i32 %9, 0
  %diff.i.i.i.i.i = sub i64 %.elt.elt6.i.i.i, %.elt4.elt10.i.i.i
  %spec.select.i.i.i.i.i = select i1 %11, i64 %diff.i.i.i.i.i, i64 %10
  %12 = icmp sgt i64 %spec.select.i.i.i.i.i, 0
  br i1 %12, label %bb28.i, label %bb31.i

bb28.i:                                           ; preds = %bb23.i
  call void @llvm.experimental.noalias.scope.decl(metadata !709)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %words.i, ptr noundef nonnull align 8 dereferenceable(16) %_0.repack3.i.i.i, i64 16, i1 false), !alias.scope !712
  store ptr %.elt.elt.i.i.i, ptr %_0.repack3.i.i.i, align 8, !alias.scope !716, !noalias !709
  store i64 %.elt.elt6.i.i.i, ptr %_0.repack3.repack9.i.i.i, align 8, !alias.scope !716, !noalias !709
  br label %bb31.i

bb31.i:                                           ; preds = %bb28.i, %bb23.i
  %_6.sroa.4.0.args.sroa_idx.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %args.i.i.i.i.i, i64 8
  br label %bb1.i.i.i

bb1.i.i.i:                                        ; preds = %bb3.i.i.i, %bb31.i
  %_16.i6.i.i.idx.i = phi i64 [ %_16.i6.i.i.add.i, %bb3.i.i.i ], [ 0, %bb31.i ]
  %_6.i.not.not.not.not.not.not.i.not.not.not.i.not.i.not.not.not.not.not.not = icmp ne i64 %_16.i6.i.i.idx.i, 48
  br i1 %_6.i.not.not.not.not.not.not.i.not.not.not.i.not.i.not.not.not.not.not.not, label %bb3.i.i.i, label %bb35.i

bb3.i.i.i:                                        ; preds = %bb1.i.i.i
  %_16.i6.i.i.ptr.i = getelementptr inbounds nuw i8, ptr %words.i, i64 %_16.i6.i.i.idx.i
  %_16.i6.i.i.add.i = add nuw nsw i64 %_16.i6.i.i.idx.i, 16
  call void @llvm.lifetime.start.p0(ptr nonnull %word.i.i.i.i.i), !noalias !717
  store ptr %_16.i6.i.i.ptr.i, ptr %word.i.i.i.i.i, align 8, !noalias !725
  call void @llvm.lifetime.start.p0(ptr nonnull %args.i.i.i.i.i), !noalias !725
  store ptr %word.i.i.i.i.i, ptr %args.i.i.i.i.i, align 8, !noalias !725
  store ptr @"_ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17hb9aa713c11bf1de4E", ptr %_6.sroa.4.0.args.sroa_idx.i.i.i.i.i, align 8, !noalias !725
; call core::fmt::write
  %13 = call fastcc noundef zeroext i1 @_RNvNtCsgEmfK2I1SDS_4core3fmt5write(ptr noundef nonnull align 1 %_6, ptr noundef nonnull @alloc_aaf55a8e3d42971e5f807e3204332df1, ptr noundef nonnull %args.i.i.i.i.i) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %args.i.i.i.i.i), !noalias !725
  call void @llvm.lifetime.end.p0(ptr nonnull %word.i.i.i.i.i), !noalias !717
  br i1 %13, label %bb40.sink.split.i, label %bb1.i.i.i

bb35.i:                                           ; preds = %bb1.i.i.i
  %_6.i.not.not.not.not.not.not.i.not.not.not.i.not.i.not.not.not.not.not.not.lcssa = phi i1 [ %_6.i.not.not.not.not.not.not.i.not.not.not.i.not.i.not.not.not.not.not.not, %bb1.i.i.i ]
  %_3.i.i.i.i.i.i.i32.i = call noundef i32 @putchar(i32 noundef 10) #16, !noalias !729
  br label %bb40.sink.split.i

bb40.sink.split.i:                                ; preds = %bb3.i.i.i, %bb35.i
  %_6.i.not.not.not.not.not.not.i.not.not.not.i.not.i.not.not.not.not.not.not39 = phi i1 [ %_6.i.not.not.not.not.not.not.i.not.not.not.i.not.i.not.not.not.not.not.not.lcssa, %bb35.i ], [ %_6.i.not.not.not.not.not.not.i.not.not.not.i.not.i.not.not.not.not.not.not, %bb3.i.i.i ]
  call void @llvm.lifetime.end.p0(ptr nonnull %words.i)
  %14 = zext i1 %_6.i.not.not.not.not.not.not.i.not.not.not.i.not.i.not.not.not.not.not.not39 to i32
  br label %_ZN6no_std6report17h773d9d4f8cd01778E.exit

_ZN6no_std6report17h773d9d4f8cd01778E.exit:       ; preds = %_ZN4core4iter6traits8iterator8Iterator3sum17h100ecdd5e598fa9fE.exit.i, %bb18.i, %bb40.sink.split.i
  %_0.sroa.0.0.i = phi i32 [ 1, %bb18.i ], [ 1, %_ZN4core4iter6traits8iterator8Iterator3sum17h100ecdd5e598fa9fE.exit.i ], [ %14, %bb40.sink.split.i ]
  ret i32 %_0.sroa.0.0.i
}

; Function Attrs: cold nofree noreturn nounwind nonlazybind optsize uwtable
declare dso_local void @abort() unnamed_addr #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i128, i1 } @llvm.umul.with.overflow.i128(i128, i128) #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

; Function Attrs: mustprogress nocallback nofree nounwind nonlazybind willreturn memory(argmem: read)
declare i32 @memcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #7

; Function Attrs: nonlazybind
declare i32 @rust_eh_personality(...) unnamed_addr #8

; Function Attrs: nofree nounwind nonlazybind optsize uwtable
declare dso_local noundef i32 @putchar(i32 noundef) unnamed_addr #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.fptoui.sat.i64.f64(double) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #9

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #10

; core::panicking::panic_fmt
; Function Attrs: cold nofree noinline noreturn nounwind nonlazybind uwtable
define internal fastcc void @_RNvNtCsgEmfK2I1SDS_4core9panicking9panic_fmt() unnamed_addr #11 !dbg !736 {
; call __rustc::rust_begin_unwind
  tail call fastcc void @_RNvCsfLfy6EI15iL_7___rustc17rust_begin_unwind() #18, !dbg !740
  unreachable, !dbg !740
}

; core::fmt::write
; Function Attrs: nonlazybind uwtable
define internal fastcc noundef zeroext i1 @_RNvNtCsgEmfK2I1SDS_4core3fmt5write(ptr noundef nonnull align 1 %0, ptr noundef nonnull readonly captures(address) %1, ptr noundef nonnull %2) unnamed_addr #12 personality ptr @rust_eh_personality !dbg !742 {
  %4 = alloca [24 x i8], align 8
  %5 = alloca [24 x i8], align 8
  %6 = ptrtoint ptr %2 to i64, !dbg !743
  %7 = and i64 %6, 1, !dbg !748
  %8 = icmp eq i64 %7, 0, !dbg !748
  br i1 %8, label %9, label %21, !dbg !748

9:                                                ; preds = %3
  %10 = load i8, ptr %1, align 1, !dbg !750, !noundef !7
  %11 = icmp eq i8 %10, 0, !dbg !758
  br i1 %11, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit", label %12, !dbg !758

12:                                               ; preds = %9
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 22
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %17 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %18 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %19 = getelementptr inbounds nuw i8, ptr %4, i64 22
  %20 = getelementptr inbounds nuw i8, ptr %4, i64 8
  br label %24, !dbg !758

21:                                               ; preds = %3
  %22 = lshr i64 %6, 1, !dbg !760
  tail call void @llvm.experimental.noalias.scope.decl(metadata !761), !dbg !764
  %_9.i.i = getelementptr inbounds nuw i8, ptr %1, i64 %22, !dbg !764
  %_6.i.i.not6.i.i.i = icmp samesign eq i64 %22, 0, !dbg !764
  br i1 %_6.i.i.not6.i.i.i, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit", label %bb3.i.i.i, !dbg !764

bb3.i.i.i:                                        ; preds = %21, %bb3.i.i.i
  %self.sroa.0.07.i.i.i = phi ptr [ %_16.i.i.i.i.i, %bb3.i.i.i ], [ %1, %21 ], !dbg !764
  %_16.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %self.sroa.0.07.i.i.i, i64 1, !dbg !764
  %v.i.i.i.i = load i8, ptr %self.sroa.0.07.i.i.i, align 1, !dbg !764, !alias.scope !761, !noalias !765, !noundef !7
  %_0.i.i.i.i.i.i.i = zext i8 %v.i.i.i.i to i32, !dbg !764
  %_3.i.i.i.i.i = tail call noundef i32 @putchar(i32 noundef %_0.i.i.i.i.i.i.i) #16, !dbg !764, !noalias !761
  %_6.i.i.not.i.i.i = icmp eq ptr %_16.i.i.i.i.i, %_9.i.i, !dbg !764
  br i1 %_6.i.i.not.i.i.i, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit", label %bb3.i.i.i, !dbg !764

"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit": ; preds = %bb3.i.i.i, %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10", %98, %39, %21, %9
  %23 = phi i1 [ false, %9 ], [ false, %21 ], [ true, %98 ], [ false, %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10" ], [ true, %39 ], [ false, %bb3.i.i.i ], !dbg !768
  ret i1 %23, !dbg !769

24:                                               ; preds = %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10", %12
  %25 = phi i8 [ %10, %12 ], [ %109, %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10" ]
  %26 = phi ptr [ %1, %12 ], [ %108, %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10" ]
  %27 = phi i64 [ 0, %12 ], [ %107, %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10" ]
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 1, !dbg !770
  %29 = icmp sgt i8 %25, -1, !dbg !774
  br i1 %29, label %31, label %30, !dbg !774

30:                                               ; preds = %24
  switch i8 %25, label %45 [
    i8 -128, label %34
    i8 -64, label %39
  ], !dbg !775

31:                                               ; preds = %24
  %32 = zext nneg i8 %25 to i64, !dbg !776
  %33 = getelementptr inbounds nuw i8, ptr %28, i64 %32, !dbg !777
  call void @llvm.experimental.noalias.scope.decl(metadata !780), !dbg !783
  br label %bb3.i.i.i3, !dbg !783

bb3.i.i.i3:                                       ; preds = %31, %bb3.i.i.i3
  %self.sroa.0.07.i.i.i4 = phi ptr [ %_16.i.i.i.i.i5, %bb3.i.i.i3 ], [ %28, %31 ], !dbg !783
  %_16.i.i.i.i.i5 = getelementptr inbounds nuw i8, ptr %self.sroa.0.07.i.i.i4, i64 1, !dbg !783
  %v.i.i.i.i6 = load i8, ptr %self.sroa.0.07.i.i.i4, align 1, !dbg !783, !alias.scope !780, !noalias !785, !noundef !7
  %_0.i.i.i.i.i.i.i7 = zext i8 %v.i.i.i.i6 to i32, !dbg !783
  %_3.i.i.i.i.i8 = call noundef i32 @putchar(i32 noundef %_0.i.i.i.i.i.i.i7) #16, !dbg !783, !noalias !780
  %_6.i.i.not.i.i.i9 = icmp eq ptr %_16.i.i.i.i.i5, %33, !dbg !783
  br i1 %_6.i.i.not.i.i.i9, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10", label %bb3.i.i.i3, !dbg !783

34:                                               ; preds = %30
  %35 = load i16, ptr %28, align 1, !dbg !788
  %36 = zext i16 %35 to i64, !dbg !794
  %37 = getelementptr inbounds nuw i8, ptr %26, i64 3, !dbg !797
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 %36, !dbg !800
  call void @llvm.experimental.noalias.scope.decl(metadata !803), !dbg !806
  %_6.i.i.not6.i.i.i12 = icmp eq i16 %35, 0, !dbg !806
  br i1 %_6.i.i.not6.i.i.i12, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10", label %bb3.i.i.i13, !dbg !806

bb3.i.i.i13:                                      ; preds = %34, %bb3.i.i.i13
  %self.sroa.0.07.i.i.i14 = phi ptr [ %_16.i.i.i.i.i15, %bb3.i.i.i13 ], [ %37, %34 ], !dbg !806
  %_16.i.i.i.i.i15 = getelementptr inbounds nuw i8, ptr %self.sroa.0.07.i.i.i14, i64 1, !dbg !806
  %v.i.i.i.i16 = load i8, ptr %self.sroa.0.07.i.i.i14, align 1, !dbg !806, !alias.scope !803, !noalias !808, !noundef !7
  %_0.i.i.i.i.i.i.i17 = zext i8 %v.i.i.i.i16 to i32, !dbg !806
  %_3.i.i.i.i.i18 = call noundef i32 @putchar(i32 noundef %_0.i.i.i.i.i.i.i17) #16, !dbg !806, !noalias !803
  %_6.i.i.not.i.i.i19 = icmp eq ptr %_16.i.i.i.i.i15, %38, !dbg !806
  br i1 %_6.i.i.not.i.i.i19, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10", label %bb3.i.i.i13, !dbg !806

39:                                               ; preds = %30
  %40 = getelementptr inbounds nuw { { ptr, [1 x i64] } }, ptr %2, i64 %27, !dbg !811
  call void @llvm.lifetime.start.p0(ptr nonnull %5), !dbg !814
  store i32 1610612768, ptr %13, align 8, !dbg !815
  store i16 0, ptr %14, align 4, !dbg !815
  store i16 0, ptr %15, align 2, !dbg !815
  store ptr %0, ptr %5, align 8, !dbg !815
  store ptr @vtable.0, ptr %16, align 8, !dbg !815
  %41 = load ptr, ptr %40, align 8, !dbg !817, !nonnull !7, !noundef !7
  %42 = getelementptr inbounds nuw i8, ptr %40, i64 8, !dbg !823
  %43 = load ptr, ptr %42, align 8, !dbg !823, !nonnull !7, !noundef !7
  %44 = call noundef zeroext i1 %43(ptr noundef nonnull %41, ptr noalias noundef nonnull align 8 dereferenceable(24) %5), !dbg !824
  call void @llvm.lifetime.end.p0(ptr nonnull %5), !dbg !826
  br i1 %44, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit", label %49, !dbg !827

45:                                               ; preds = %30
  %46 = icmp samesign ugt i8 %25, -64, !dbg !830
  call void @llvm.assume(i1 %46), !dbg !831
  %47 = and i8 %25, 1, !dbg !834
  %48 = icmp eq i8 %47, 0, !dbg !834
  br i1 %48, label %54, label %51, !dbg !834

49:                                               ; preds = %39
  %50 = add i64 %27, 1, !dbg !836
  br label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10", !dbg !837

51:                                               ; preds = %45
  %52 = load i32, ptr %28, align 1, !dbg !838
  %53 = getelementptr inbounds nuw i8, ptr %26, i64 5, !dbg !844
  br label %54, !dbg !846

54:                                               ; preds = %51, %45
  %55 = phi i32 [ 1610612768, %45 ], [ %52, %51 ], !dbg !847
  %56 = phi ptr [ %28, %45 ], [ %53, %51 ], !dbg !848
  %57 = and i8 %25, 2, !dbg !850
  %58 = icmp eq i8 %57, 0, !dbg !850
  br i1 %58, label %62, label %59, !dbg !850

59:                                               ; preds = %54
  %60 = load i16, ptr %56, align 1, !dbg !851
  %61 = getelementptr inbounds nuw i8, ptr %56, i64 2, !dbg !855
  br label %62, !dbg !857

62:                                               ; preds = %59, %54
  %63 = phi i16 [ 0, %54 ], [ %60, %59 ], !dbg !847
  %64 = phi ptr [ %56, %54 ], [ %61, %59 ], !dbg !848
  %65 = and i8 %25, 4, !dbg !858
  %66 = icmp eq i8 %65, 0, !dbg !858
  br i1 %66, label %70, label %67, !dbg !858

67:                                               ; preds = %62
  %68 = load i16, ptr %64, align 1, !dbg !859
  %69 = getelementptr inbounds nuw i8, ptr %64, i64 2, !dbg !863
  br label %70, !dbg !865

70:                                               ; preds = %67, %62
  %71 = phi i16 [ 0, %62 ], [ %68, %67 ], !dbg !847
  %72 = phi ptr [ %64, %62 ], [ %69, %67 ], !dbg !848
  %73 = and i8 %25, 8, !dbg !866
  %74 = icmp eq i8 %73, 0, !dbg !866
  br i1 %74, label %79, label %75, !dbg !866

75:                                               ; preds = %70
  %76 = load i16, ptr %72, align 1, !dbg !867
  %77 = zext i16 %76 to i64, !dbg !871
  %78 = getelementptr inbounds nuw i8, ptr %72, i64 2, !dbg !873
  br label %79, !dbg !875

79:                                               ; preds = %75, %70
  %80 = phi i64 [ %27, %70 ], [ %77, %75 ], !dbg !876
  %81 = phi ptr [ %72, %70 ], [ %78, %75 ], !dbg !848
  %82 = and i8 %25, 16, !dbg !877
  %83 = icmp eq i8 %82, 0, !dbg !877
  br i1 %83, label %89, label %84, !dbg !877

84:                                               ; preds = %79
  %85 = zext i16 %63 to i64, !dbg !878
  %86 = getelementptr inbounds nuw { { ptr, [1 x i64] } }, ptr %2, i64 %85, !dbg !879
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 8, !dbg !881
  %88 = load i16, ptr %87, align 8, !dbg !881, !noundef !7
  br label %89, !dbg !884

89:                                               ; preds = %84, %79
  %90 = phi i16 [ %63, %79 ], [ %88, %84 ], !dbg !847
  %91 = and i8 %25, 32, !dbg !885
  %92 = icmp eq i8 %91, 0, !dbg !885
  br i1 %92, label %98, label %93, !dbg !885

93:                                               ; preds = %89
  %94 = zext i16 %71 to i64, !dbg !886
  %95 = getelementptr inbounds nuw { { ptr, [1 x i64] } }, ptr %2, i64 %94, !dbg !887
  %96 = getelementptr inbounds nuw i8, ptr %95, i64 8, !dbg !889
  %97 = load i16, ptr %96, align 8, !dbg !889, !noundef !7
  br label %98, !dbg !891

98:                                               ; preds = %93, %89
  %99 = phi i16 [ %71, %89 ], [ %97, %93 ], !dbg !847
  %100 = getelementptr inbounds nuw { { ptr, [1 x i64] } }, ptr %2, i64 %80, !dbg !892
  call void @llvm.lifetime.start.p0(ptr nonnull %4), !dbg !894
  store i32 %55, ptr %17, align 8, !dbg !895
  store i16 %90, ptr %18, align 4, !dbg !895
  store i16 %99, ptr %19, align 2, !dbg !895
  store ptr %0, ptr %4, align 8, !dbg !895
  store ptr @vtable.0, ptr %20, align 8, !dbg !895
  %101 = load ptr, ptr %100, align 8, !dbg !896, !nonnull !7, !noundef !7
  %102 = getelementptr inbounds nuw i8, ptr %100, i64 8, !dbg !898
  %103 = load ptr, ptr %102, align 8, !dbg !898, !nonnull !7, !noundef !7
  %104 = call noundef zeroext i1 %103(ptr noundef nonnull %101, ptr noalias noundef nonnull align 8 dereferenceable(24) %4), !dbg !899
  call void @llvm.lifetime.end.p0(ptr nonnull %4), !dbg !901
  br i1 %104, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit", label %105, !dbg !902

105:                                              ; preds = %98
  %106 = add i64 %80, 1, !dbg !904
  br label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10", !dbg !837

"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit10": ; preds = %bb3.i.i.i13, %bb3.i.i.i3, %34, %105, %49
  %107 = phi i64 [ %50, %49 ], [ %106, %105 ], [ %27, %bb3.i.i.i3 ], [ %27, %34 ], [ %27, %bb3.i.i.i13 ], !dbg !876
  %108 = phi ptr [ %28, %49 ], [ %81, %105 ], [ %33, %bb3.i.i.i3 ], [ %38, %34 ], [ %38, %bb3.i.i.i13 ], !dbg !848
  %109 = load i8, ptr %108, align 1, !dbg !750, !noundef !7
  %110 = icmp eq i8 %109, 0, !dbg !758
  br i1 %110, label %"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE.exit", label %24, !dbg !758
}

; <core::fmt::Formatter>::pad_integral::write_prefix
; Function Attrs: noinline nonlazybind uwtable
define internal fastcc noundef zeroext i1 @_RNvNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB7_9Formatter12pad_integral12write_prefix(ptr %0, ptr readonly captures(address_is_null) %1, i32 noundef range(i32 43, 1114113) %2, ptr noalias noundef readonly align 1 captures(address, read_provenance) %3) unnamed_addr #13 !dbg !905 {
  %5 = icmp eq i32 %2, 1114112, !dbg !908
  br i1 %5, label %12, label %6, !dbg !910

6:                                                ; preds = %4
  %7 = icmp ne ptr %0, null
  tail call void @llvm.assume(i1 %7)
  %8 = icmp ne ptr %1, null
  tail call void @llvm.assume(i1 %8)
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 32, !dbg !911
  %10 = load ptr, ptr %9, align 8, !dbg !911, !invariant.load !7, !nonnull !7
  %11 = tail call noundef zeroext i1 %10(ptr noundef nonnull align 1 %0, i32 noundef %2) #19, !dbg !912
  br i1 %11, label %14, label %12, !dbg !913

12:                                               ; preds = %6, %4
  %13 = icmp eq ptr %3, null, !dbg !915
  br i1 %13, label %14, label %16, !dbg !917

14:                                               ; preds = %16, %12, %6
  %15 = phi i1 [ true, %6 ], [ %21, %16 ], [ false, %12 ], !dbg !918
  ret i1 %15, !dbg !919

16:                                               ; preds = %12
  %17 = icmp ne ptr %0, null
  tail call void @llvm.assume(i1 %17)
  %18 = icmp ne ptr %1, null
  tail call void @llvm.assume(i1 %18)
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 24, !dbg !920
  %20 = load ptr, ptr %19, align 8, !dbg !920, !invariant.load !7, !nonnull !7
  %21 = tail call noundef zeroext i1 %20(ptr noundef nonnull align 1 %0, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %3, i64 noundef 0) #19, !dbg !921
  br label %14, !dbg !921
}

; core::panicking::panic_const::panic_const_rem_by_zero
; Function Attrs: cold nofree noinline noreturn nounwind nonlazybind uwtable
define internal fastcc void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_rem_by_zero() unnamed_addr #11 !dbg !922 {
; call core::panicking::panic_fmt
  tail call fastcc void @_RNvNtCsgEmfK2I1SDS_4core9panicking9panic_fmt() #20, !dbg !924
  unreachable, !dbg !924
}

; <u64 as core::fmt::Display>::fmt
; Function Attrs: nonlazybind uwtable
define internal noundef zeroext i1 @_RNvXsd_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impyNtB9_7Display3fmt(ptr noalias noundef readonly align 8 captures(none) dereferenceable(8) %0, ptr noalias noundef align 8 captures(none) dereferenceable(24) %1) unnamed_addr #12 personality ptr @rust_eh_personality !dbg !925 {
  %3 = alloca [20 x i8], align 1
  call void @llvm.lifetime.start.p0(ptr nonnull %3), !dbg !930
  %4 = load i64, ptr %0, align 8, !dbg !931, !noundef !7
  tail call void @llvm.experimental.noalias.scope.decl(metadata !933), !dbg !936
  tail call void @llvm.experimental.noalias.scope.decl(metadata !937), !dbg !940
  %5 = icmp ugt i64 %4, 999, !dbg !944
  br i1 %5, label %.preheader4, label %.loopexit, !dbg !944

.loopexit:                                        ; preds = %.preheader4, %2
  %6 = phi i64 [ %4, %2 ], [ %14, %.preheader4 ], !dbg !949
  %7 = phi i64 [ 20, %2 ], [ %12, %.preheader4 ], !dbg !950
  %8 = icmp samesign ugt i64 %6, 9, !dbg !951
  br i1 %8, label %36, label %52, !dbg !951

.preheader4:                                      ; preds = %2, %.preheader4
  %9 = phi i64 [ %12, %.preheader4 ], [ 20, %2 ]
  %10 = phi i64 [ %14, %.preheader4 ], [ %4, %2 ]
  %11 = icmp ne i64 %9, 0, !dbg !952
  tail call void @llvm.assume(i1 %11), !dbg !953
  %12 = add nsw i64 %9, -4, !dbg !956
  %13 = urem i64 %10, 10000, !dbg !957
  %14 = udiv i64 %10, 10000, !dbg !959
  %15 = trunc nuw nsw i64 %13 to i16, !dbg !961
  %16 = urem i16 %15, 100, !dbg !961
  %17 = udiv i16 %15, 100, !dbg !963
  %18 = shl nuw nsw i16 %17, 1, !dbg !964
  %19 = zext nneg i16 %18 to i64, !dbg !964
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 %12, !dbg !966
  %21 = getelementptr inbounds nuw i8, ptr @anon.58baeeae7d5fe476157d296c9f08f803.147, i64 %19, !dbg !967
  %22 = load i8, ptr %21, align 1, !dbg !967, !noalias !968, !noundef !7
  store i8 %22, ptr %20, align 1, !dbg !969, !alias.scope !968
  %23 = getelementptr i8, ptr %3, i64 %9, !dbg !976
  %24 = getelementptr i8, ptr %23, i64 -3, !dbg !976
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 1, !dbg !977
  %26 = load i8, ptr %25, align 1, !dbg !977, !noalias !968, !noundef !7
  store i8 %26, ptr %24, align 1, !dbg !978, !alias.scope !968
  %27 = shl nuw nsw i16 %16, 1, !dbg !980
  %28 = zext nneg i16 %27 to i64, !dbg !980
  %29 = getelementptr i8, ptr %23, i64 -2, !dbg !981
  %30 = getelementptr inbounds nuw i8, ptr @anon.58baeeae7d5fe476157d296c9f08f803.147, i64 %28, !dbg !982
  %31 = load i8, ptr %30, align 1, !dbg !982, !noalias !968, !noundef !7
  store i8 %31, ptr %29, align 1, !dbg !983, !alias.scope !968
  %32 = getelementptr i8, ptr %23, i64 -1, !dbg !985
  %33 = getelementptr inbounds nuw i8, ptr %30, i64 1, !dbg !986
  %34 = load i8, ptr %33, align 1, !dbg !986, !noalias !968, !noundef !7
  store i8 %34, ptr %32, align 1, !dbg !987, !alias.scope !968
  %35 = icmp ugt i64 %10, 9999999, !dbg !944
  br i1 %35, label %.preheader4, label %.loopexit, !dbg !944

36:                                               ; preds = %.loopexit
  %37 = icmp samesign ugt i64 %7, 1, !dbg !989
  tail call void @llvm.assume(i1 %37), !dbg !990
  %38 = add nsw i64 %7, -2, !dbg !992
  %39 = trunc nuw i64 %6 to i16, !dbg !993
  %40 = udiv i16 %39, 100, !dbg !993
  %41 = zext nneg i16 %40 to i64, !dbg !993
  %42 = urem i16 %39, 100, !dbg !995
  %43 = shl nuw nsw i16 %42, 1, !dbg !996
  %44 = zext nneg i16 %43 to i64, !dbg !996
  %45 = getelementptr inbounds nuw i8, ptr %3, i64 %38, !dbg !997
  %46 = getelementptr inbounds nuw i8, ptr @anon.58baeeae7d5fe476157d296c9f08f803.147, i64 %44, !dbg !998
  %47 = load i8, ptr %46, align 1, !dbg !998, !noalias !968, !noundef !7
  store i8 %47, ptr %45, align 1, !dbg !999, !alias.scope !968
  %48 = getelementptr i8, ptr %3, i64 %7, !dbg !1001
  %49 = getelementptr i8, ptr %48, i64 -1, !dbg !1001
  %50 = getelementptr inbounds nuw i8, ptr %46, i64 1, !dbg !1002
  %51 = load i8, ptr %50, align 1, !dbg !1002, !noalias !968, !noundef !7
  store i8 %51, ptr %49, align 1, !dbg !1003, !alias.scope !968
  br label %52, !dbg !1005

52:                                               ; preds = %36, %.loopexit
  %53 = phi i64 [ %41, %36 ], [ %6, %.loopexit ], !dbg !949
  %54 = phi i64 [ %38, %36 ], [ %7, %.loopexit ], !dbg !950
  %55 = icmp ne i64 %53, 0, !dbg !1006
  %56 = icmp eq i64 %4, 0
  %57 = or i1 %56, %55, !dbg !1006
  br i1 %57, label %58, label %67, !dbg !1006

58:                                               ; preds = %52
  %59 = icmp ne i64 %54, 0, !dbg !1007
  tail call void @llvm.assume(i1 %59), !dbg !1008
  %60 = add nsw i64 %54, -1, !dbg !1010
  %61 = shl nuw nsw i64 %53, 1, !dbg !1011
  %62 = and i64 %61, 30, !dbg !1011
  %63 = getelementptr inbounds nuw i8, ptr %3, i64 %60, !dbg !1013
  %64 = getelementptr inbounds nuw i8, ptr @anon.58baeeae7d5fe476157d296c9f08f803.147, i64 %62, !dbg !1014
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 1, !dbg !1014
  %66 = load i8, ptr %65, align 1, !dbg !1014, !noalias !968, !noundef !7
  store i8 %66, ptr %63, align 1, !dbg !1015, !alias.scope !968
  br label %67, !dbg !1017

67:                                               ; preds = %58, %52
  %68 = phi i64 [ %60, %58 ], [ %54, %52 ], !dbg !1018
  %69 = sub nuw nsw i64 20, %68, !dbg !1019
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 %68, !dbg !1033
  tail call void @llvm.experimental.noalias.scope.decl(metadata !1038), !dbg !1041
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %72 = load i32, ptr %71, align 8, !dbg !1042, !alias.scope !1038, !noalias !1047
  %73 = and i32 %72, 2097152, !dbg !1049
  %74 = icmp eq i32 %73, 0, !dbg !1049
  %75 = select i1 %74, i32 1114112, i32 43, !dbg !1049
  %76 = lshr exact i32 %73, 21, !dbg !1049
  %77 = zext nneg i32 %76 to i64, !dbg !1049
  %78 = add nuw nsw i64 %69, %77, !dbg !1042
  %79 = and i32 %72, 8388608, !dbg !1050
  %80 = icmp eq i32 %79, 0, !dbg !1053
  %spec.select = select i1 %80, ptr null, ptr inttoptr (i64 1 to ptr), !dbg !1053
  %81 = getelementptr inbounds nuw i8, ptr %1, i64 20, !dbg !1054
  %82 = load i16, ptr %81, align 4, !dbg !1054, !alias.scope !1038, !noalias !1047, !noundef !7
  %83 = zext i16 %82 to i64, !dbg !1056
  %84 = icmp samesign ult i64 %78, %83, !dbg !1060
  br i1 %84, label %85, label %88, !dbg !1060

85:                                               ; preds = %67
  %86 = and i32 %72, 16777216, !dbg !1061
  %87 = icmp eq i32 %86, 0, !dbg !1064
  br i1 %87, label %93, label %116, !dbg !1064

88:                                               ; preds = %67
  %89 = load ptr, ptr %1, align 8, !dbg !1065, !alias.scope !1038, !noalias !1047
  %90 = getelementptr inbounds nuw i8, ptr %1, i64 8, !dbg !1065
  %91 = load ptr, ptr %90, align 8, !dbg !1065, !alias.scope !1038, !noalias !1047
; call <core::fmt::Formatter>::pad_integral::write_prefix
  %92 = tail call fastcc noundef zeroext i1 @_RNvNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB7_9Formatter12pad_integral12write_prefix(ptr %89, ptr %91, i32 noundef %75, ptr noalias noundef readonly align 1 captures(address, read_provenance) %spec.select) #21, !dbg !1065, !noalias !1066
  br i1 %92, label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, label %157, !dbg !1067

93:                                               ; preds = %85
  %94 = trunc nuw nsw i64 %78 to i16, !dbg !1070
  %95 = sub i16 %82, %94, !dbg !1071
  tail call void @llvm.experimental.noalias.scope.decl(metadata !1072), !dbg !1075
  %96 = lshr i32 %72, 29, !dbg !1076
  %97 = and i32 %96, 3, !dbg !1076
  %98 = and i32 %72, 2097151, !dbg !1079
  %99 = icmp samesign ult i32 %98, 1114112, !dbg !1081
  tail call void @llvm.assume(i1 %99), !dbg !1081
  switch i32 %97, label %default.unreachable [
    i32 0, label %103
    i32 1, label %100
    i32 2, label %101
    i32 3, label %100
  ], !dbg !1076

default.unreachable:                              ; preds = %93
  unreachable

100:                                              ; preds = %93, %93
  br label %103, !dbg !1084

101:                                              ; preds = %93
  %102 = lshr i16 %95, 1, !dbg !1085
  br label %103, !dbg !1086

103:                                              ; preds = %101, %100, %93
  %104 = phi i16 [ %102, %101 ], [ %95, %100 ], [ 0, %93 ], !dbg !1087
  %105 = load ptr, ptr %1, align 8, !alias.scope !1088, !noalias !1047
  %106 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %107 = load ptr, ptr %106, align 8, !alias.scope !1088, !noalias !1047
  %108 = getelementptr inbounds nuw i8, ptr %107, i64 32
  br label %109, !dbg !1089

109:                                              ; preds = %112, %103
  %110 = phi i16 [ 0, %103 ], [ %113, %112 ], !dbg !1090
  %111 = icmp eq i16 %110, %104, !dbg !1091
  br i1 %111, label %125, label %112, !dbg !1095

112:                                              ; preds = %109
  %113 = add i16 %110, 1, !dbg !1096
  %114 = load ptr, ptr %108, align 8, !dbg !1099, !invariant.load !7, !noalias !1100, !nonnull !7
  %115 = tail call noundef zeroext i1 %114(ptr noundef nonnull align 1 %105, i32 noundef %98) #19, !dbg !1101, !noalias !1100
  br i1 %115, label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, label %109, !dbg !1102

116:                                              ; preds = %85
  %117 = load i64, ptr %71, align 8, !dbg !1104, !alias.scope !1038, !noalias !1047
  %118 = trunc i64 %117 to i32, !dbg !1105
  %119 = and i32 %118, -1612709888, !dbg !1105
  %120 = or disjoint i32 %119, 536870960, !dbg !1109
  store i32 %120, ptr %71, align 8, !dbg !1109, !alias.scope !1038, !noalias !1047
  %121 = load ptr, ptr %1, align 8, !dbg !1113, !alias.scope !1038, !noalias !1047
  %122 = getelementptr inbounds nuw i8, ptr %1, i64 8, !dbg !1113
  %123 = load ptr, ptr %122, align 8, !dbg !1113, !alias.scope !1038, !noalias !1047
; call <core::fmt::Formatter>::pad_integral::write_prefix
  %124 = tail call fastcc noundef zeroext i1 @_RNvNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB7_9Formatter12pad_integral12write_prefix(ptr %121, ptr %123, i32 noundef %75, ptr noalias noundef readonly align 1 captures(address, read_provenance) %spec.select) #21, !dbg !1113, !noalias !1066
  br i1 %124, label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, label %141, !dbg !1114

125:                                              ; preds = %109
  %126 = sub i16 %95, %104, !dbg !1116
; call <core::fmt::Formatter>::pad_integral::write_prefix
  %127 = tail call fastcc noundef zeroext i1 @_RNvNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB7_9Formatter12pad_integral12write_prefix(ptr %105, ptr %107, i32 noundef %75, ptr noalias noundef readonly align 1 captures(address, read_provenance) %spec.select) #21, !dbg !1117, !noalias !1066
  br i1 %127, label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, label %128, !dbg !1119

128:                                              ; preds = %125
  %129 = getelementptr inbounds nuw i8, ptr %107, i64 24, !dbg !1121
  %130 = load ptr, ptr %129, align 8, !dbg !1121, !invariant.load !7, !noalias !1066, !nonnull !7
  %131 = call noundef zeroext i1 %130(ptr noundef nonnull align 1 %105, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %70, i64 noundef range(i64 0, 21) %69) #19, !dbg !1122, !noalias !1038
  br i1 %131, label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, label %.preheader, !dbg !1123

.preheader:                                       ; preds = %128, %134
  %132 = phi i16 [ %135, %134 ], [ 0, %128 ], !dbg !1125
  %133 = icmp eq i16 %132, %126, !dbg !1127
  br i1 %133, label %138, label %134, !dbg !1131

134:                                              ; preds = %.preheader
  %135 = add i16 %132, 1, !dbg !1132
  %136 = load ptr, ptr %108, align 8, !dbg !1135, !invariant.load !7, !noalias !1038, !nonnull !7
  %137 = call noundef zeroext i1 %136(ptr noundef nonnull align 1 %105, i32 noundef range(i32 0, 1114112) %98) #19, !dbg !1136, !noalias !1038
  br i1 %137, label %138, label %.preheader, !dbg !1137

138:                                              ; preds = %134, %.preheader
  %139 = phi i16 [ %126, %.preheader ], [ %132, %134 ], !dbg !1125
  %140 = icmp ult i16 %139, %126, !dbg !1127
  br label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, !dbg !1139

141:                                              ; preds = %116
  %142 = trunc nuw nsw i64 %78 to i16, !dbg !1140
  %143 = sub i16 %82, %142, !dbg !1141
  %144 = getelementptr inbounds nuw i8, ptr %123, i64 32
  br label %145, !dbg !1142

145:                                              ; preds = %148, %141
  %146 = phi i16 [ 0, %141 ], [ %149, %148 ], !dbg !1144
  %147 = icmp eq i16 %146, %143, !dbg !1145
  br i1 %147, label %152, label %148, !dbg !1149

148:                                              ; preds = %145
  %149 = add i16 %146, 1, !dbg !1150
  %150 = load ptr, ptr %144, align 8, !dbg !1153, !invariant.load !7, !noalias !1154, !nonnull !7
  %151 = tail call noundef zeroext i1 %150(ptr noundef nonnull align 1 %121, i32 noundef 48) #19, !dbg !1157, !noalias !1154
  br i1 %151, label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, label %145, !dbg !1158

152:                                              ; preds = %145
  %153 = getelementptr inbounds nuw i8, ptr %123, i64 24, !dbg !1160
  %154 = load ptr, ptr %153, align 8, !dbg !1160, !invariant.load !7, !noalias !1066, !nonnull !7
  %155 = call noundef zeroext i1 %154(ptr noundef nonnull align 1 %121, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %70, i64 noundef range(i64 0, 21) %69) #19, !dbg !1162, !noalias !1038
  br i1 %155, label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, label %156, !dbg !1163

156:                                              ; preds = %152
  store i64 %117, ptr %71, align 8, !dbg !1165, !alias.scope !1038, !noalias !1047
  br label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, !dbg !1139

157:                                              ; preds = %88
  %158 = getelementptr inbounds nuw i8, ptr %91, i64 24, !dbg !1166
  %159 = load ptr, ptr %158, align 8, !dbg !1166, !invariant.load !7, !noalias !1066, !nonnull !7
  %160 = call noundef zeroext i1 %159(ptr noundef nonnull align 1 %89, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %70, i64 noundef range(i64 0, 21) %69) #19, !dbg !1167, !noalias !1038
  br label %_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit, !dbg !1167

_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral.exit: ; preds = %148, %112, %88, %116, %125, %128, %138, %152, %156, %157
  %161 = phi i1 [ true, %112 ], [ %160, %157 ], [ false, %156 ], [ true, %88 ], [ true, %125 ], [ %140, %138 ], [ true, %128 ], [ true, %116 ], [ true, %152 ], [ true, %148 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3), !dbg !1168
  ret i1 %161, !dbg !1169
}

attributes #0 = { cold nofree noreturn nounwind nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { nounwind nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind nonlazybind optsize willreturn memory(argmem: read) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { nofree nounwind nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nocallback nofree nounwind nonlazybind willreturn memory(argmem: read) }
attributes #8 = { nonlazybind "target-cpu"="x86-64" }
attributes #9 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #10 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #11 = { cold nofree noinline noreturn nounwind nonlazybind uwtable "frame-pointer"="non-leaf" "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #12 = { nonlazybind uwtable "frame-pointer"="non-leaf" "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #13 = { noinline nonlazybind uwtable "frame-pointer"="non-leaf" "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #14 = { noreturn nounwind }
attributes #15 = { inlinehint nounwind }
attributes #16 = { nounwind }
attributes #17 = { noinline noreturn nounwind }
attributes #18 = { noreturn }
attributes #19 = { inlinehint }
attributes #20 = { noinline noreturn }
attributes #21 = { noinline }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 2, !"RtLibUseGOT", i32 1}
!1 = !{i32 8, !"PIC Level", i32 0}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/lib.rs/@/core.c1f1a4ba060b9bfa-cgu.0", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860")
!7 = !{}
!8 = !{i64 8}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h989d87a62f42aac9E: %self"}
!11 = distinct !{!11, !"_ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h989d87a62f42aac9E"}
!12 = !{!13}
!13 = distinct !{!13, !11, !"_ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h989d87a62f42aac9E: %f"}
!14 = !{i64 1}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt: argument 0"}
!17 = distinct !{!17, !"_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt: argument 1"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter3pad: argument 0"}
!22 = distinct !{!22, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter3pad"}
!23 = !DILocation(line: 2960, column: 11, scope: !24)
!24 = distinct !DISubprogram(name: "fmt", linkageName: "_RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt", scope: !26, file: !25, line: 2959, type: !29, scopeLine: 2959, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!25 = !DIFile(filename: "library/core/src/fmt/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "66c54229528687a22c80807f245fa4df")
!26 = !DINamespace(name: "{impl#20}", scope: !27)
!27 = !DINamespace(name: "fmt", scope: !28)
!28 = !DINamespace(name: "core", scope: null)
!29 = !DISubroutineType(types: !7)
!30 = !{!31}
!31 = distinct !{!31, !22, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter3pad: argument 1"}
!32 = !DILocation(line: 1911, column: 12, scope: !33, inlinedAt: !35)
!33 = distinct !DISubprogram(name: "pad", linkageName: "_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter3pad", scope: !34, file: !25, line: 1909, type: !29, scopeLine: 1909, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!34 = !DINamespace(name: "Formatter", scope: !27)
!35 = distinct !DILocation(line: 2960, column: 11, scope: !24)
!36 = !{!21, !19}
!37 = !{!31, !16, !10}
!38 = !DILocation(line: 1912, column: 20, scope: !33, inlinedAt: !35)
!39 = !{!21, !31, !16, !19, !10}
!40 = !DILocation(line: 1912, column: 29, scope: !33, inlinedAt: !35)
!41 = !{!21, !19, !10}
!42 = !DILocation(line: 0, scope: !43, inlinedAt: !35)
!43 = !DILexicalBlockFile(scope: !33, file: !44, discriminator: 0)
!44 = !DIFile(filename: "library/core/src/lib.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "5b9c1b93a18e4e5695bf134d1a2004b0")
!45 = !DILocation(line: 517, column: 12, scope: !46, inlinedAt: !48)
!46 = distinct !DISubprogram(name: "get_precision", linkageName: "_RNvMs_NtCsgEmfK2I1SDS_4core3fmtNtB4_17FormattingOptions13get_precision", scope: !47, file: !25, line: 516, type: !29, scopeLine: 516, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!47 = !DINamespace(name: "FormattingOptions", scope: !27)
!48 = distinct !DILocation(line: 1917, column: 74, scope: !49, inlinedAt: !35)
!49 = distinct !DILexicalBlock(scope: !33, file: !25, line: 1917, column: 90)
!50 = !DILocation(line: 28, column: 47, scope: !51, inlinedAt: !55)
!51 = distinct !DISubprogram(name: "count_chars", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core3str5count11count_chars", scope: !53, file: !52, line: 27, type: !29, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!52 = !DIFile(filename: "library/core/src/str/count.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "167d0e85f4bf5ca9cc19a4e6b26841ba")
!53 = !DINamespace(name: "count", scope: !54)
!54 = !DINamespace(name: "str", scope: !28)
!55 = distinct !DILocation(line: 47, column: 9, scope: !56, inlinedAt: !60)
!56 = distinct !DISubprogram(name: "count", linkageName: "_RNvXNtNtCsgEmfK2I1SDS_4core3str4iterNtB2_5CharsNtNtNtNtB6_4iter6traits8iterator8Iterator5count", scope: !58, file: !57, line: 46, type: !29, scopeLine: 46, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!57 = !DIFile(filename: "library/core/src/str/iter.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "930179fefecf60d8f78cba5290f596b2")
!58 = !DINamespace(name: "{impl#0}", scope: !59)
!59 = !DINamespace(name: "iter", scope: !54)
!60 = distinct !DILocation(line: 1929, column: 27, scope: !33, inlinedAt: !35)
!61 = !DILocation(line: 159, column: 18, scope: !62, inlinedAt: !67)
!62 = distinct !DISubprogram(name: "addr<u8>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr9const_ptrPh4addrB6_", scope: !64, file: !63, line: 153, type: !29, scopeLine: 153, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!63 = !DIFile(filename: "library/core/src/ptr/const_ptr.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "48638a38fe414ca30cde797e4a40b3a9")
!64 = !DINamespace(name: "{impl#0}", scope: !65)
!65 = !DINamespace(name: "const_ptr", scope: !66)
!66 = !DINamespace(name: "ptr", scope: !28)
!67 = distinct !DILocation(line: 2261, column: 25, scope: !68, inlinedAt: !71)
!68 = distinct !DILexicalBlock(scope: !70, file: !69, line: 2259, column: 5)
!69 = !DIFile(filename: "library/core/src/ptr/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "8f706ae0a0620120e6e931983ef127f1")
!70 = distinct !DISubprogram(name: "align_offset<u8>", linkageName: "_RINvNtCsgEmfK2I1SDS_4core3ptr12align_offsethEB4_", scope: !66, file: !69, line: 2200, type: !29, scopeLine: 2200, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!71 = distinct !DILocation(line: 4510, column: 31, scope: !72, inlinedAt: !77)
!72 = distinct !DILexicalBlock(scope: !74, file: !73, line: 4508, column: 9)
!73 = !DIFile(filename: "library/core/src/slice/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "b606e5d97bff599edd0dcbc6067a14f1")
!74 = distinct !DISubprogram(name: "align_to<u8, usize>", linkageName: "_RINvMNtCsgEmfK2I1SDS_4core5sliceSh8align_tojEB5_", scope: !75, file: !73, line: 4499, type: !29, scopeLine: 4499, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!75 = !DINamespace(name: "{impl#0}", scope: !76)
!76 = !DINamespace(name: "slice", scope: !28)
!77 = distinct !DILocation(line: 59, column: 52, scope: !78, inlinedAt: !79)
!78 = distinct !DISubprogram(name: "do_count_chars", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars", scope: !53, file: !52, line: 39, type: !29, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!79 = distinct !DILocation(line: 35, column: 9, scope: !51, inlinedAt: !55)
!80 = !DILocation(line: 2292, column: 31, scope: !81, inlinedAt: !71)
!81 = distinct !DILexicalBlock(scope: !82, file: !69, line: 2275, column: 5)
!82 = distinct !DILexicalBlock(scope: !83, file: !69, line: 2264, column: 5)
!83 = distinct !DILexicalBlock(scope: !68, file: !69, line: 2261, column: 5)
!84 = !DILocation(line: 2293, column: 27, scope: !85, inlinedAt: !71)
!85 = distinct !DILexicalBlock(scope: !81, file: !69, line: 2292, column: 9)
!86 = !DILocation(line: 2298, column: 25, scope: !87, inlinedAt: !71)
!87 = distinct !DILexicalBlock(scope: !85, file: !69, line: 2293, column: 9)
!88 = !DILocation(line: 2298, column: 18, scope: !87, inlinedAt: !71)
!89 = !DILocation(line: 863, column: 18, scope: !90, inlinedAt: !91)
!90 = distinct !DISubprogram(name: "add<u8>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr9const_ptrPh3addB6_", scope: !64, file: !63, line: 829, type: !29, scopeLine: 829, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!91 = distinct !DILocation(line: 2053, column: 64, scope: !92, inlinedAt: !95)
!92 = distinct !DILexicalBlock(scope: !93, file: !73, line: 2044, column: 9)
!93 = distinct !DILexicalBlock(scope: !94, file: !73, line: 2043, column: 9)
!94 = distinct !DISubprogram(name: "split_at_unchecked<u8>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSh18split_at_uncheckedB4_", scope: !75, file: !73, line: 2038, type: !29, scopeLine: 2038, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!95 = distinct !DILocation(line: 2157, column: 32, scope: !96, inlinedAt: !97)
!96 = distinct !DISubprogram(name: "split_at_checked<u8>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSh16split_at_checkedB4_", scope: !75, file: !73, line: 2153, type: !29, scopeLine: 2153, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!97 = distinct !DILocation(line: 1953, column: 20, scope: !98, inlinedAt: !99)
!98 = distinct !DISubprogram(name: "split_at<u8>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSh8split_atB4_", scope: !75, file: !73, line: 1952, type: !29, scopeLine: 1952, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!99 = distinct !DILocation(line: 4514, column: 37, scope: !100, inlinedAt: !77)
!100 = distinct !DILexicalBlock(scope: !72, file: !73, line: 4510, column: 9)
!101 = !DILocation(line: 2053, column: 74, scope: !92, inlinedAt: !95)
!102 = !DILocation(line: 4463, column: 22, scope: !103, inlinedAt: !107)
!103 = distinct !DILexicalBlock(scope: !104, file: !73, line: 4460, column: 9)
!104 = distinct !DILexicalBlock(scope: !105, file: !73, line: 4459, column: 9)
!105 = distinct !DILexicalBlock(scope: !106, file: !73, line: 4458, column: 9)
!106 = distinct !DISubprogram(name: "align_to_offsets<u8, usize>", linkageName: "_RINvMNtCsgEmfK2I1SDS_4core5sliceSh16align_to_offsetsjEB5_", scope: !75, file: !73, line: 4433, type: !29, scopeLine: 4433, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!107 = distinct !DILocation(line: 4515, column: 41, scope: !108, inlinedAt: !77)
!108 = distinct !DILexicalBlock(scope: !100, file: !73, line: 4514, column: 13)
!109 = !DILocation(line: 4465, column: 22, scope: !110, inlinedAt: !107)
!110 = distinct !DILexicalBlock(scope: !103, file: !73, line: 4463, column: 9)
!111 = !DILocation(line: 4528, column: 54, scope: !112, inlinedAt: !77)
!112 = distinct !DILexicalBlock(scope: !108, file: !73, line: 4515, column: 13)
!113 = !DILocation(line: 863, column: 18, scope: !114, inlinedAt: !115)
!114 = distinct !DISubprogram(name: "add<u8>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr9const_ptrPh3addB6_", scope: !64, file: !63, line: 829, type: !29, scopeLine: 829, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!115 = distinct !DILocation(line: 4528, column: 50, scope: !112, inlinedAt: !77)
!116 = !DILocation(line: 1720, column: 9, scope: !117, inlinedAt: !121)
!117 = distinct !DISubprogram(name: "eq<u8>", linkageName: "_RNvXse_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullhENtNtB9_3cmp9PartialEq2eqB9_", scope: !119, file: !118, line: 1719, type: !29, scopeLine: 1719, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!118 = !DIFile(filename: "library/core/src/ptr/non_null.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "e5222a5160165ba1cd09076ad7a11733")
!119 = !DINamespace(name: "{impl#16}", scope: !120)
!120 = !DINamespace(name: "non_null", scope: !66)
!121 = distinct !DILocation(line: 44, column: 20, scope: !122, inlinedAt: !128)
!122 = distinct !DILexicalBlock(scope: !124, file: !123, line: 33, column: 13)
!123 = !DIFile(filename: "library/core/src/slice/iter/macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "87d1f0c2746f51593d75ddf4c9271f14")
!124 = distinct !DILexicalBlock(scope: !125, file: !123, line: 25, column: 86)
!125 = distinct !DISubprogram(name: "fold<u8, usize, core::iter::adapters::map::map_fold::{closure_env#0}<&u8, usize, usize, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>, core::iter::traits::accum::{impl#48}::sum::{closure_env#0}<core::iter::adapters::map::Map<core::slice::iter::Iter<u8>, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>>>>>", linkageName: "_RINvXs2J_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB7_4IterhENtNtNtNtBb_4iter6traits8iterator8Iterator4foldjNCINvNtNtBY_8adapters3map8map_foldRhjjNCINvNvXs1_NtB1K_6filterINtB2q_6FilterppEBS_5count8to_usizeB2b_NCNvNtNtBb_3str5count23char_count_general_case0E0NCINvXsK_NtBW_5accumjNtB4c_3Sum3sumINtB1I_3MapBF_B2f_EE0E0EBb_", scope: !126, file: !123, line: 259, type: !29, scopeLine: 259, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!126 = !DINamespace(name: "{impl#171}", scope: !127)
!127 = !DINamespace(name: "iter", scope: !76)
!128 = distinct !DILocation(line: 128, column: 19, scope: !129, inlinedAt: !135)
!129 = distinct !DISubprogram(name: "fold<usize, core::slice::iter::Iter<u8>, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>, usize, core::iter::traits::accum::{impl#48}::sum::{closure_env#0}<core::iter::adapters::map::Map<core::slice::iter::Iter<u8>, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>>>>", linkageName: "_RINvXs0_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters3mapINtB6_3MapINtNtNtBc_5slice4iter4IterhENCINvNvXs1_NtB8_6filterINtB1A_6FilterppENtNtNtBa_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBc_3str5count23char_count_general_case0E0EB23_4foldjNCINvXsK_NtB27_5accumjNtB3Z_3Sum3sumBN_E0EBc_", scope: !131, file: !130, line: 124, type: !29, scopeLine: 124, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!130 = !DIFile(filename: "library/core/src/iter/adapters/map.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "47fd4c3c8424e034238ec6bb5a169812")
!131 = !DINamespace(name: "{impl#2}", scope: !132)
!132 = !DINamespace(name: "map", scope: !133)
!133 = !DINamespace(name: "adapters", scope: !134)
!134 = !DINamespace(name: "iter", scope: !28)
!135 = distinct !DILocation(line: 50, column: 22, scope: !136, inlinedAt: !141)
!136 = distinct !DISubprogram(name: "sum<core::iter::adapters::map::Map<core::slice::iter::Iter<u8>, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>>>", linkageName: "_RINvXsK_NtNtNtCsgEmfK2I1SDS_4core4iter6traits5accumjNtB6_3Sum3sumINtNtNtBa_8adapters3map3MapINtNtNtBc_5slice4iter4IterhENCINvNvXs1_NtB16_6filterINtB25_6FilterppENtNtB8_8iterator8Iterator5count8to_usizeRhNCNvNtNtBc_3str5count23char_count_general_case0E0EEBc_", scope: !138, file: !137, line: 49, type: !29, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!137 = !DIFile(filename: "library/core/src/iter/traits/accum.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "29c702feed2d279674f04740ce9fc327")
!138 = !DINamespace(name: "{impl#48}", scope: !139)
!139 = !DINamespace(name: "accum", scope: !140)
!140 = !DINamespace(name: "traits", scope: !134)
!141 = distinct !DILocation(line: 3658, column: 9, scope: !142, inlinedAt: !146)
!142 = distinct !DISubprogram(name: "sum<core::iter::adapters::map::Map<core::slice::iter::Iter<u8>, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>>, usize>", linkageName: "_RINvYINtNtNtNtCsgEmfK2I1SDS_4core4iter8adapters3map3MapINtNtNtBc_5slice4iter4IterhENCINvNvXs1_NtB8_6filterINtB1u_6FilterppENtNtNtBa_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBc_3str5count23char_count_general_case0E0EB1X_3sumjEBc_", scope: !144, file: !143, line: 3653, type: !29, scopeLine: 3653, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!143 = !DIFile(filename: "library/core/src/iter/traits/iterator.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "03f316921fc0b2bb7786dd4fa41456f9")
!144 = !DINamespace(name: "Iterator", scope: !145)
!145 = !DINamespace(name: "iterator", scope: !140)
!146 = distinct !DILocation(line: 142, column: 61, scope: !147, inlinedAt: !152)
!147 = distinct !DILexicalBlock(scope: !149, file: !148, line: 141, column: 9)
!148 = !DIFile(filename: "library/core/src/iter/adapters/filter.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "634e5fd3f9a3a9d3391e3e4b05922314")
!149 = distinct !DISubprogram(name: "count<core::slice::iter::Iter<u8>, core::str::count::char_count_general_case::{closure_env#0}>", linkageName: "_RNvXs1_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtB5_6FilterINtNtNtBb_5slice4iter4IterhENCNvNtNtBb_3str5count23char_count_general_case0ENtNtNtB9_6traits8iterator8Iterator5countBb_", scope: !150, file: !148, line: 135, type: !29, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!150 = !DINamespace(name: "{impl#3}", scope: !151)
!151 = !DINamespace(name: "filter", scope: !133)
!152 = distinct !DILocation(line: 136, column: 76, scope: !153, inlinedAt: !154)
!153 = distinct !DISubprogram(name: "char_count_general_case", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_case", scope: !53, file: !52, line: 135, type: !29, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!154 = distinct !DILocation(line: 72, column: 21, scope: !155, inlinedAt: !79)
!155 = distinct !DILexicalBlock(scope: !78, file: !52, line: 59, column: 5)
!156 = !DILocation(line: 25, column: 86, scope: !124, inlinedAt: !128)
!157 = !DILocation(line: 0, scope: !158, inlinedAt: !128)
!158 = distinct !DILexicalBlock(scope: !125, file: !123, line: 273, column: 17)
!159 = !DILocation(line: 0, scope: !125, inlinedAt: !128)
!160 = !DILocation(line: 659, column: 28, scope: !161, inlinedAt: !163)
!161 = distinct !DISubprogram(name: "add<u8>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullhE3addB9_", scope: !162, file: !118, line: 651, type: !29, scopeLine: 651, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!162 = !DINamespace(name: "NonNull", scope: !120)
!163 = distinct !DILocation(line: 279, column: 67, scope: !164, inlinedAt: !128)
!164 = distinct !DILexicalBlock(scope: !165, file: !123, line: 275, column: 17)
!165 = distinct !DILexicalBlock(scope: !158, file: !123, line: 274, column: 17)
!166 = !DILocation(line: 279, column: 27, scope: !164, inlinedAt: !128)
!167 = !{!168, !170, !172, !31, !16}
!168 = distinct !{!168, !169, !"_RNCINvNvXs1_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtBa_6FilterppENtNtNtBe_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBg_3str5count23char_count_general_case0E0Bg_: argument 0"}
!169 = distinct !{!169, !"_RNCINvNvXs1_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtBa_6FilterppENtNtNtBe_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBg_3str5count23char_count_general_case0E0Bg_"}
!170 = distinct !{!170, !171, !"_RNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_case: argument 0"}
!171 = distinct !{!171, !"_RNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_case"}
!172 = distinct !{!172, !173, !"_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars: argument 0"}
!173 = distinct !{!173, !"_RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars"}
!174 = !DILocation(line: 24, column: 5, scope: !175, inlinedAt: !178)
!175 = distinct !DISubprogram(name: "utf8_is_cont_byte", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core3str11validations17utf8_is_cont_byte", scope: !177, file: !176, line: 23, type: !29, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!176 = !DIFile(filename: "library/core/src/str/validations.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "3ff4baf6e4458f1a7f4e35f76384ccd7")
!177 = !DINamespace(name: "validations", scope: !54)
!178 = distinct !DILocation(line: 136, column: 31, scope: !179, inlinedAt: !182)
!179 = distinct !DILexicalBlock(scope: !180, file: !52, line: 136, column: 30)
!180 = distinct !DISubprogram(name: "{closure#0}", linkageName: "_RNCNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_case0B7_", scope: !181, file: !52, line: 136, type: !29, scopeLine: 136, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!181 = !DINamespace(name: "char_count_general_case", scope: !53)
!182 = distinct !DILocation(line: 138, column: 22, scope: !183, inlinedAt: !186)
!183 = distinct !DISubprogram(name: "{closure#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>", linkageName: "_RNCINvNvXs1_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtBa_6FilterppENtNtNtBe_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBg_3str5count23char_count_general_case0E0Bg_", scope: !184, file: !148, line: 138, type: !29, scopeLine: 138, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!184 = !DINamespace(name: "to_usize", scope: !185)
!185 = !DINamespace(name: "count", scope: !150)
!186 = distinct !DILocation(line: 88, column: 28, scope: !187, inlinedAt: !189)
!187 = distinct !DISubprogram(name: "{closure#0}<&u8, usize, usize, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>, core::iter::traits::accum::{impl#48}::sum::{closure_env#0}<core::iter::adapters::map::Map<core::slice::iter::Iter<u8>, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>>>>", linkageName: "_RNCINvNtNtNtCsgEmfK2I1SDS_4core4iter8adapters3map8map_foldRhjjNCINvNvXs1_NtB6_6filterINtB19_6FilterppENtNtNtB8_6traits8iterator8Iterator5count8to_usizeBU_NCNvNtNtBa_3str5count23char_count_general_case0E0NCINvXsK_NtB1G_5accumjNtB3o_3Sum3sumINtB4_3MapINtNtNtBa_5slice4iter4IterhEBY_EE0E0Ba_", scope: !188, file: !130, line: 88, type: !29, scopeLine: 88, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!188 = !DINamespace(name: "map_fold", scope: !132)
!189 = distinct !DILocation(line: 279, column: 27, scope: !164, inlinedAt: !128)
!190 = !DILocation(line: 138, column: 22, scope: !183, inlinedAt: !186)
!191 = !DILocation(line: 53, column: 28, scope: !192, inlinedAt: !194)
!192 = distinct !DISubprogram(name: "{closure#0}<core::iter::adapters::map::Map<core::slice::iter::Iter<u8>, core::iter::adapters::filter::{impl#3}::count::to_usize::{closure_env#0}<&u8, core::str::count::char_count_general_case::{closure_env#0}>>>", linkageName: "_RNCINvXsK_NtNtNtCsgEmfK2I1SDS_4core4iter6traits5accumjNtB8_3Sum3sumINtNtNtBc_8adapters3map3MapINtNtNtBe_5slice4iter4IterhENCINvNvXs1_NtB18_6filterINtB27_6FilterppENtNtBa_8iterator8Iterator5count8to_usizeRhNCNvNtNtBe_3str5count23char_count_general_case0E0EE0Be_", scope: !193, file: !137, line: 53, type: !29, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!193 = !DINamespace(name: "sum", scope: !138)
!194 = distinct !DILocation(line: 88, column: 21, scope: !187, inlinedAt: !189)
!195 = !DILocation(line: 844, column: 17, scope: !196, inlinedAt: !200)
!196 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_RNvMs9_NtCsgEmfK2I1SDS_4core3numj13unchecked_add", scope: !198, file: !197, line: 832, type: !29, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!197 = !DIFile(filename: "library/core/src/num/uint_macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "de2f29a3485fc28d710ba6c3062e6efa")
!198 = !DINamespace(name: "{impl#11}", scope: !199)
!199 = !DINamespace(name: "num", scope: !28)
!200 = distinct !DILocation(line: 283, column: 36, scope: !164, inlinedAt: !128)
!201 = !DILocation(line: 284, column: 24, scope: !164, inlinedAt: !128)
!202 = !DILocation(line: 251, column: 48, scope: !203, inlinedAt: !205)
!203 = distinct !DISubprogram(name: "assume_count_le_upper_bound<core::slice::iter::Iter<u8>>", linkageName: "_RNvXs8_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtNtNtBb_5slice4iter4IterhENtB5_15SpecAssumeCount27assume_count_le_upper_boundBb_", scope: !204, file: !148, line: 249, type: !29, scopeLine: 249, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!204 = !DINamespace(name: "{impl#10}", scope: !151)
!205 = distinct !DILocation(line: 145, column: 13, scope: !206, inlinedAt: !152)
!206 = distinct !DILexicalBlock(scope: !147, file: !148, line: 142, column: 9)
!207 = !DILocation(line: 210, column: 9, scope: !208, inlinedAt: !211)
!208 = distinct !DISubprogram(name: "assert_unchecked", linkageName: "_RNvNtCsgEmfK2I1SDS_4core4hint16assert_unchecked", scope: !210, file: !209, line: 202, type: !29, scopeLine: 202, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!209 = !DIFile(filename: "library/core/src/hint.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "2a901a283eb5f69871d8be07d256ca78")
!210 = !DINamespace(name: "hint", scope: !28)
!211 = distinct !DILocation(line: 251, column: 18, scope: !203, inlinedAt: !205)
!212 = !DILocation(line: 1720, column: 9, scope: !117, inlinedAt: !213)
!213 = distinct !DILocation(line: 44, column: 20, scope: !122, inlinedAt: !214)
!214 = distinct !DILocation(line: 128, column: 19, scope: !129, inlinedAt: !215)
!215 = distinct !DILocation(line: 50, column: 22, scope: !136, inlinedAt: !216)
!216 = distinct !DILocation(line: 3658, column: 9, scope: !142, inlinedAt: !217)
!217 = distinct !DILocation(line: 142, column: 61, scope: !147, inlinedAt: !218)
!218 = distinct !DILocation(line: 136, column: 76, scope: !153, inlinedAt: !219)
!219 = distinct !DILocation(line: 72, column: 53, scope: !155, inlinedAt: !79)
!220 = !DILocation(line: 25, column: 86, scope: !124, inlinedAt: !214)
!221 = !DILocation(line: 0, scope: !158, inlinedAt: !214)
!222 = !DILocation(line: 0, scope: !125, inlinedAt: !214)
!223 = !DILocation(line: 659, column: 28, scope: !161, inlinedAt: !224)
!224 = distinct !DILocation(line: 279, column: 67, scope: !164, inlinedAt: !214)
!225 = !DILocation(line: 279, column: 27, scope: !164, inlinedAt: !214)
!226 = !{!227, !229, !172, !31, !16}
!227 = distinct !{!227, !228, !"_RNCINvNvXs1_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtBa_6FilterppENtNtNtBe_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBg_3str5count23char_count_general_case0E0Bg_: argument 0"}
!228 = distinct !{!228, !"_RNCINvNvXs1_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtBa_6FilterppENtNtNtBe_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBg_3str5count23char_count_general_case0E0Bg_"}
!229 = distinct !{!229, !230, !"_RNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_case: argument 0"}
!230 = distinct !{!230, !"_RNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_case"}
!231 = !DILocation(line: 24, column: 5, scope: !175, inlinedAt: !232)
!232 = distinct !DILocation(line: 136, column: 31, scope: !179, inlinedAt: !233)
!233 = distinct !DILocation(line: 138, column: 22, scope: !183, inlinedAt: !234)
!234 = distinct !DILocation(line: 88, column: 28, scope: !187, inlinedAt: !235)
!235 = distinct !DILocation(line: 279, column: 27, scope: !164, inlinedAt: !214)
!236 = !DILocation(line: 138, column: 22, scope: !183, inlinedAt: !234)
!237 = !DILocation(line: 53, column: 28, scope: !192, inlinedAt: !238)
!238 = distinct !DILocation(line: 88, column: 21, scope: !187, inlinedAt: !235)
!239 = !DILocation(line: 844, column: 17, scope: !196, inlinedAt: !240)
!240 = distinct !DILocation(line: 283, column: 36, scope: !164, inlinedAt: !214)
!241 = !DILocation(line: 284, column: 24, scope: !164, inlinedAt: !214)
!242 = !DILocation(line: 251, column: 48, scope: !203, inlinedAt: !243)
!243 = distinct !DILocation(line: 145, column: 13, scope: !206, inlinedAt: !218)
!244 = !DILocation(line: 210, column: 9, scope: !208, inlinedAt: !245)
!245 = distinct !DILocation(line: 251, column: 18, scope: !203, inlinedAt: !243)
!246 = !DILocation(line: 72, column: 21, scope: !155, inlinedAt: !79)
!247 = !DILocation(line: 75, column: 5, scope: !248, inlinedAt: !79)
!248 = distinct !DILexicalBlock(scope: !249, file: !52, line: 75, column: 5)
!249 = distinct !DILexicalBlock(scope: !155, file: !52, line: 72, column: 5)
!250 = !DILocation(line: 75, column: 18, scope: !249, inlinedAt: !79)
!251 = !DILocation(line: 0, scope: !155, inlinedAt: !79)
!252 = !DILocation(line: 1506, column: 12, scope: !253, inlinedAt: !256)
!253 = distinct !DISubprogram(name: "next<usize>", linkageName: "_RNvXs17_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB6_6ChunksjENtNtNtNtBa_4iter6traits8iterator8Iterator4nextBa_", scope: !255, file: !254, line: 1505, type: !29, scopeLine: 1505, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!254 = !DIFile(filename: "library/core/src/slice/iter.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "f33ab2e22fe09095bf73c41c52bd166c")
!255 = !DINamespace(name: "{impl#71}", scope: !127)
!256 = distinct !DILocation(line: 75, column: 18, scope: !248, inlinedAt: !79)
!257 = !DILocation(line: 1076, column: 12, scope: !258, inlinedAt: !262)
!258 = distinct !DISubprogram(name: "min<usize>", linkageName: "_RNvYjNtNtCsgEmfK2I1SDS_4core3cmp3Ord3minB7_", scope: !260, file: !259, line: 1072, type: !29, scopeLine: 1072, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!259 = !DIFile(filename: "library/core/src/cmp.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "9b875f3ee90b4abbf50efdba3db39504")
!260 = !DINamespace(name: "Ord", scope: !261)
!261 = !DINamespace(name: "cmp", scope: !28)
!262 = distinct !DILocation(line: 1575, column: 8, scope: !263, inlinedAt: !264)
!263 = distinct !DISubprogram(name: "min<usize>", linkageName: "_RINvNtCsgEmfK2I1SDS_4core3cmp3minjEB4_", scope: !261, file: !259, line: 1574, type: !29, scopeLine: 1574, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!264 = distinct !DILocation(line: 1509, column: 27, scope: !253, inlinedAt: !256)
!265 = !DILocation(line: 863, column: 18, scope: !266, inlinedAt: !267)
!266 = distinct !DISubprogram(name: "add<usize>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr9const_ptrPj3addB6_", scope: !64, file: !63, line: 829, type: !29, scopeLine: 829, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!267 = distinct !DILocation(line: 2053, column: 64, scope: !268, inlinedAt: !271)
!268 = distinct !DILexicalBlock(scope: !269, file: !73, line: 2044, column: 9)
!269 = distinct !DILexicalBlock(scope: !270, file: !73, line: 2043, column: 9)
!270 = distinct !DISubprogram(name: "split_at_unchecked<usize>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSj18split_at_uncheckedB4_", scope: !75, file: !73, line: 2038, type: !29, scopeLine: 2038, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!271 = distinct !DILocation(line: 2157, column: 32, scope: !272, inlinedAt: !273)
!272 = distinct !DISubprogram(name: "split_at_checked<usize>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSj16split_at_checkedB4_", scope: !75, file: !73, line: 2153, type: !29, scopeLine: 2153, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!273 = distinct !DILocation(line: 1953, column: 20, scope: !274, inlinedAt: !275)
!274 = distinct !DISubprogram(name: "split_at<usize>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSj8split_atB4_", scope: !75, file: !73, line: 1952, type: !29, scopeLine: 1952, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!275 = distinct !DILocation(line: 1510, column: 37, scope: !276, inlinedAt: !256)
!276 = distinct !DILexicalBlock(scope: !253, file: !254, line: 1509, column: 13)
!277 = !DILocation(line: 2053, column: 74, scope: !268, inlinedAt: !271)
!278 = !DILocation(line: 2053, column: 74, scope: !268, inlinedAt: !279)
!279 = distinct !DILocation(line: 1401, column: 56, scope: !280, inlinedAt: !282)
!280 = distinct !DILexicalBlock(scope: !281, file: !73, line: 1398, column: 9)
!281 = distinct !DISubprogram(name: "as_chunks<usize, 4>", linkageName: "_RINvMNtCsgEmfK2I1SDS_4core5sliceSj9as_chunksKj4_EB5_", scope: !75, file: !73, line: 1396, type: !29, scopeLine: 1396, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!282 = distinct !DILocation(line: 80, column: 50, scope: !283, inlinedAt: !79)
!283 = distinct !DILexicalBlock(scope: !284, file: !52, line: 78, column: 9)
!284 = distinct !DILexicalBlock(scope: !248, file: !52, line: 75, column: 5)
!285 = !DILocation(line: 961, column: 18, scope: !286, inlinedAt: !290)
!286 = distinct !DISubprogram(name: "add<[usize; 4]>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr7mut_ptrOAjj4_3addB6_", scope: !288, file: !287, line: 927, type: !29, scopeLine: 927, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!287 = !DIFile(filename: "library/core/src/ptr/mut_ptr.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "7c03c8e0ae695174f7f10881dc49d2cb")
!288 = !DINamespace(name: "{impl#0}", scope: !289)
!289 = !DINamespace(name: "mut_ptr", scope: !66)
!290 = distinct !DILocation(line: 102, column: 78, scope: !291, inlinedAt: !295)
!291 = distinct !DILexicalBlock(scope: !292, file: !254, line: 98, column: 9)
!292 = distinct !DILexicalBlock(scope: !293, file: !254, line: 97, column: 9)
!293 = distinct !DISubprogram(name: "new<[usize; 4]>", linkageName: "_RNvMs4_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB5_4IterAjj4_E3newB9_", scope: !294, file: !254, line: 96, type: !29, scopeLine: 96, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!294 = !DINamespace(name: "Iter", scope: !127)
!295 = distinct !DILocation(line: 1041, column: 9, scope: !296, inlinedAt: !297)
!296 = distinct !DISubprogram(name: "iter<[usize; 4]>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSAjj4_4iterB4_", scope: !75, file: !73, line: 1040, type: !29, scopeLine: 1040, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!297 = distinct !DILocation(line: 26, column: 14, scope: !298, inlinedAt: !300)
!298 = distinct !DISubprogram(name: "into_iter<[usize; 4]>", linkageName: "_RNvXs_NtNtCsgEmfK2I1SDS_4core5slice4iterRSAjj4_NtNtNtNtB8_4iter6traits7collect12IntoIterator9into_iterB8_", scope: !299, file: !254, line: 25, type: !29, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!299 = !DINamespace(name: "{impl#1}", scope: !127)
!300 = distinct !DILocation(line: 81, column: 25, scope: !301, inlinedAt: !79)
!301 = distinct !DILexicalBlock(scope: !283, file: !52, line: 80, column: 9)
!302 = !DILocation(line: 1720, column: 9, scope: !303, inlinedAt: !304)
!303 = distinct !DISubprogram(name: "eq<[usize; 4]>", linkageName: "_RNvXse_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullAjj4_ENtNtB9_3cmp9PartialEq2eqB9_", scope: !119, file: !118, line: 1719, type: !29, scopeLine: 1719, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!304 = distinct !DILocation(line: 180, column: 28, scope: !305, inlinedAt: !308)
!305 = distinct !DILexicalBlock(scope: !306, file: !123, line: 162, column: 17)
!306 = distinct !DILexicalBlock(scope: !307, file: !123, line: 161, column: 17)
!307 = distinct !DISubprogram(name: "next<[usize; 4]>", linkageName: "_RNvXs2J_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB6_4IterAjj4_ENtNtNtNtBa_4iter6traits8iterator8Iterator4nextBa_", scope: !126, file: !123, line: 157, type: !29, scopeLine: 157, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!308 = distinct !DILocation(line: 81, column: 25, scope: !309, inlinedAt: !79)
!309 = !DILexicalBlockFile(scope: !310, file: !52, discriminator: 2)
!310 = distinct !DILexicalBlock(scope: !301, file: !52, line: 81, column: 9)
!311 = !DILocation(line: 180, column: 28, scope: !305, inlinedAt: !308)
!312 = !DILocation(line: 82, column: 18, scope: !313, inlinedAt: !79)
!313 = distinct !DILexicalBlock(scope: !314, file: !52, line: 82, column: 13)
!314 = distinct !DILexicalBlock(scope: !310, file: !52, line: 81, column: 9)
!315 = !{!172, !31, !16}
!316 = !DILocation(line: 117, column: 7, scope: !317, inlinedAt: !318)
!317 = distinct !DISubprogram(name: "contains_non_continuation_byte", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core3str5count30contains_non_continuation_byte", scope: !53, file: !52, line: 115, type: !29, scopeLine: 115, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!318 = distinct !DILocation(line: 85, column: 27, scope: !319, inlinedAt: !79)
!319 = distinct !DILexicalBlock(scope: !313, file: !52, line: 82, column: 13)
!320 = !DILocation(line: 117, column: 6, scope: !317, inlinedAt: !318)
!321 = !DILocation(line: 117, column: 18, scope: !317, inlinedAt: !318)
!322 = !DILocation(line: 117, column: 5, scope: !317, inlinedAt: !318)
!323 = !DILocation(line: 85, column: 17, scope: !319, inlinedAt: !79)
!324 = !DILocation(line: 1720, column: 9, scope: !325, inlinedAt: !326)
!325 = distinct !DISubprogram(name: "eq<usize>", linkageName: "_RNvXse_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNulljENtNtB9_3cmp9PartialEq2eqB9_", scope: !119, file: !118, line: 1719, type: !29, scopeLine: 1719, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!326 = distinct !DILocation(line: 180, column: 28, scope: !327, inlinedAt: !331)
!327 = !DILexicalBlockFile(scope: !328, file: !123, discriminator: 2)
!328 = distinct !DILexicalBlock(scope: !329, file: !123, line: 162, column: 17)
!329 = distinct !DILexicalBlock(scope: !330, file: !123, line: 161, column: 17)
!330 = distinct !DISubprogram(name: "next<usize>", linkageName: "_RNvXs2J_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB6_4IterjENtNtNtNtBa_4iter6traits8iterator8Iterator4nextBa_", scope: !126, file: !123, line: 157, type: !29, scopeLine: 157, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!331 = distinct !DILocation(line: 82, column: 26, scope: !332, inlinedAt: !79)
!332 = !DILexicalBlockFile(scope: !313, file: !52, discriminator: 2)
!333 = !DILocation(line: 659, column: 28, scope: !334, inlinedAt: !335)
!334 = distinct !DISubprogram(name: "add<[usize; 4]>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullAjj4_E3addB9_", scope: !162, file: !118, line: 651, type: !29, scopeLine: 651, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!335 = distinct !DILocation(line: 185, column: 40, scope: !305, inlinedAt: !308)
!336 = !DILocation(line: 78, column: 26, scope: !284, inlinedAt: !79)
!337 = !DILocation(line: 127, column: 27, scope: !338, inlinedAt: !339)
!338 = distinct !DISubprogram(name: "sum_bytes_in_usize", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core3str5count18sum_bytes_in_usize", scope: !53, file: !52, line: 123, type: !29, scopeLine: 123, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!339 = distinct !DILocation(line: 91, column: 18, scope: !301, inlinedAt: !79)
!340 = !DILocation(line: 127, column: 52, scope: !338, inlinedAt: !339)
!341 = !DILocation(line: 127, column: 51, scope: !338, inlinedAt: !339)
!342 = !DILocation(line: 2533, column: 13, scope: !343, inlinedAt: !344)
!343 = distinct !DISubprogram(name: "wrapping_mul", linkageName: "_RNvMs9_NtCsgEmfK2I1SDS_4core3numj12wrapping_mul", scope: !198, file: !197, line: 2532, type: !29, scopeLine: 2532, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!344 = distinct !DILocation(line: 128, column: 14, scope: !345, inlinedAt: !339)
!345 = distinct !DILexicalBlock(scope: !338, file: !52, line: 127, column: 5)
!346 = !DILocation(line: 128, column: 5, scope: !345, inlinedAt: !339)
!347 = !DILocation(line: 91, column: 9, scope: !301, inlinedAt: !79)
!348 = !DILocation(line: 97, column: 13, scope: !301, inlinedAt: !79)
!349 = !DILocation(line: 961, column: 18, scope: !350, inlinedAt: !351)
!350 = distinct !DISubprogram(name: "add<usize>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr7mut_ptrOj3addB6_", scope: !288, file: !287, line: 927, type: !29, scopeLine: 927, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!351 = distinct !DILocation(line: 102, column: 78, scope: !352, inlinedAt: !356)
!352 = !DILexicalBlockFile(scope: !353, file: !254, discriminator: 4)
!353 = distinct !DILexicalBlock(scope: !354, file: !254, line: 98, column: 9)
!354 = distinct !DILexicalBlock(scope: !355, file: !254, line: 97, column: 9)
!355 = distinct !DISubprogram(name: "new<usize>", linkageName: "_RNvMs4_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB5_4IterjE3newB9_", scope: !294, file: !254, line: 96, type: !29, scopeLine: 96, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!356 = distinct !DILocation(line: 1041, column: 9, scope: !357, inlinedAt: !359)
!357 = !DILexicalBlockFile(scope: !358, file: !73, discriminator: 4)
!358 = distinct !DISubprogram(name: "iter<usize>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSj4iterB4_", scope: !75, file: !73, line: 1040, type: !29, scopeLine: 1040, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!359 = distinct !DILocation(line: 26, column: 14, scope: !360, inlinedAt: !362)
!360 = !DILexicalBlockFile(scope: !361, file: !254, discriminator: 2)
!361 = distinct !DISubprogram(name: "into_iter<usize>", linkageName: "_RNvXs_NtNtCsgEmfK2I1SDS_4core5slice4iterRSjNtNtNtNtB8_4iter6traits7collect12IntoIterator9into_iterB8_", scope: !299, file: !254, line: 25, type: !29, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!362 = distinct !DILocation(line: 100, column: 26, scope: !363, inlinedAt: !79)
!363 = distinct !DILexicalBlock(scope: !301, file: !52, line: 99, column: 13)
!364 = !DILocation(line: 180, column: 28, scope: !365, inlinedAt: !367)
!365 = distinct !DILexicalBlock(scope: !366, file: !123, line: 162, column: 17)
!366 = distinct !DILexicalBlock(scope: !330, file: !123, line: 161, column: 17)
!367 = distinct !DILocation(line: 100, column: 26, scope: !368, inlinedAt: !79)
!368 = !DILexicalBlockFile(scope: !369, file: !52, discriminator: 2)
!369 = distinct !DILexicalBlock(scope: !363, file: !52, line: 100, column: 13)
!370 = !DILocation(line: 659, column: 28, scope: !371, inlinedAt: !372)
!371 = distinct !DISubprogram(name: "add<usize>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNulljE3addB9_", scope: !162, file: !118, line: 651, type: !29, scopeLine: 651, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!372 = distinct !DILocation(line: 185, column: 40, scope: !373, inlinedAt: !367)
!373 = !DILexicalBlockFile(scope: !365, file: !123, discriminator: 4)
!374 = !DILocation(line: 100, column: 18, scope: !369, inlinedAt: !79)
!375 = !DILocation(line: 117, column: 7, scope: !317, inlinedAt: !376)
!376 = distinct !DILocation(line: 101, column: 27, scope: !377, inlinedAt: !79)
!377 = distinct !DILexicalBlock(scope: !369, file: !52, line: 100, column: 13)
!378 = !DILocation(line: 117, column: 6, scope: !317, inlinedAt: !376)
!379 = !DILocation(line: 117, column: 18, scope: !317, inlinedAt: !376)
!380 = !DILocation(line: 117, column: 5, scope: !317, inlinedAt: !376)
!381 = !DILocation(line: 101, column: 17, scope: !377, inlinedAt: !79)
!382 = !DILocation(line: 1720, column: 9, scope: !325, inlinedAt: !383)
!383 = distinct !DILocation(line: 180, column: 28, scope: !373, inlinedAt: !367)
!384 = !DILocation(line: 127, column: 27, scope: !338, inlinedAt: !385)
!385 = distinct !DILocation(line: 103, column: 22, scope: !363, inlinedAt: !79)
!386 = !DILocation(line: 127, column: 52, scope: !338, inlinedAt: !385)
!387 = !DILocation(line: 127, column: 51, scope: !338, inlinedAt: !385)
!388 = !DILocation(line: 2533, column: 13, scope: !343, inlinedAt: !389)
!389 = distinct !DILocation(line: 128, column: 14, scope: !390, inlinedAt: !385)
!390 = !DILexicalBlockFile(scope: !391, file: !52, discriminator: 2)
!391 = distinct !DILexicalBlock(scope: !338, file: !52, line: 127, column: 5)
!392 = !DILocation(line: 128, column: 5, scope: !391, inlinedAt: !385)
!393 = !DILocation(line: 103, column: 13, scope: !363, inlinedAt: !79)
!394 = !DILocation(line: 0, scope: !395, inlinedAt: !79)
!395 = !DILexicalBlockFile(scope: !248, file: !44, discriminator: 0)
!396 = !DILocation(line: 1720, column: 9, scope: !117, inlinedAt: !397)
!397 = distinct !DILocation(line: 44, column: 20, scope: !122, inlinedAt: !398)
!398 = distinct !DILocation(line: 128, column: 19, scope: !129, inlinedAt: !399)
!399 = distinct !DILocation(line: 50, column: 22, scope: !136, inlinedAt: !400)
!400 = distinct !DILocation(line: 3658, column: 9, scope: !142, inlinedAt: !401)
!401 = distinct !DILocation(line: 142, column: 61, scope: !147, inlinedAt: !402)
!402 = distinct !DILocation(line: 136, column: 76, scope: !153, inlinedAt: !403)
!403 = distinct !DILocation(line: 33, column: 9, scope: !51, inlinedAt: !55)
!404 = !DILocation(line: 25, column: 86, scope: !124, inlinedAt: !398)
!405 = !DILocation(line: 0, scope: !158, inlinedAt: !398)
!406 = !DILocation(line: 0, scope: !125, inlinedAt: !398)
!407 = !DILocation(line: 659, column: 28, scope: !161, inlinedAt: !408)
!408 = distinct !DILocation(line: 279, column: 67, scope: !164, inlinedAt: !398)
!409 = !DILocation(line: 279, column: 27, scope: !164, inlinedAt: !398)
!410 = !{!411, !413, !31, !16}
!411 = distinct !{!411, !412, !"_RNCINvNvXs1_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtBa_6FilterppENtNtNtBe_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBg_3str5count23char_count_general_case0E0Bg_: argument 0"}
!412 = distinct !{!412, !"_RNCINvNvXs1_NtNtNtCsgEmfK2I1SDS_4core4iter8adapters6filterINtBa_6FilterppENtNtNtBe_6traits8iterator8Iterator5count8to_usizeRhNCNvNtNtBg_3str5count23char_count_general_case0E0Bg_"}
!413 = distinct !{!413, !414, !"_RNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_case: argument 0"}
!414 = distinct !{!414, !"_RNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_case"}
!415 = !DILocation(line: 24, column: 5, scope: !175, inlinedAt: !416)
!416 = distinct !DILocation(line: 136, column: 31, scope: !179, inlinedAt: !417)
!417 = distinct !DILocation(line: 138, column: 22, scope: !183, inlinedAt: !418)
!418 = distinct !DILocation(line: 88, column: 28, scope: !187, inlinedAt: !419)
!419 = distinct !DILocation(line: 279, column: 27, scope: !164, inlinedAt: !398)
!420 = !DILocation(line: 138, column: 22, scope: !183, inlinedAt: !418)
!421 = !DILocation(line: 53, column: 28, scope: !192, inlinedAt: !422)
!422 = distinct !DILocation(line: 88, column: 21, scope: !187, inlinedAt: !419)
!423 = !DILocation(line: 844, column: 17, scope: !196, inlinedAt: !424)
!424 = distinct !DILocation(line: 283, column: 36, scope: !164, inlinedAt: !398)
!425 = !DILocation(line: 284, column: 24, scope: !164, inlinedAt: !398)
!426 = !DILocation(line: 251, column: 48, scope: !203, inlinedAt: !427)
!427 = distinct !DILocation(line: 145, column: 13, scope: !206, inlinedAt: !402)
!428 = !DILocation(line: 210, column: 9, scope: !208, inlinedAt: !429)
!429 = distinct !DILocation(line: 251, column: 18, scope: !203, inlinedAt: !427)
!430 = !DILocation(line: 33, column: 9, scope: !51, inlinedAt: !55)
!431 = !DILocation(line: 517, column: 59, scope: !46, inlinedAt: !48)
!432 = !DILocation(line: 961, column: 18, scope: !433, inlinedAt: !434)
!433 = distinct !DISubprogram(name: "add<u8>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr7mut_ptrOh3addB6_", scope: !288, file: !287, line: 927, type: !29, scopeLine: 927, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!434 = distinct !DILocation(line: 102, column: 78, scope: !435, inlinedAt: !438)
!435 = distinct !DILexicalBlock(scope: !436, file: !254, line: 98, column: 9)
!436 = distinct !DILexicalBlock(scope: !437, file: !254, line: 97, column: 9)
!437 = distinct !DISubprogram(name: "new<u8>", linkageName: "_RNvMs4_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB5_4IterhE3newB9_", scope: !294, file: !254, line: 96, type: !29, scopeLine: 96, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!438 = distinct !DILocation(line: 1041, column: 9, scope: !439, inlinedAt: !440)
!439 = distinct !DISubprogram(name: "iter<u8>", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core5sliceSh4iterB4_", scope: !75, file: !73, line: 1040, type: !29, scopeLine: 1040, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!440 = distinct !DILocation(line: 1067, column: 39, scope: !441, inlinedAt: !444)
!441 = distinct !DISubprogram(name: "chars", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core3stre5chars", scope: !443, file: !442, line: 1066, type: !29, scopeLine: 1066, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!442 = !DIFile(filename: "library/core/src/str/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "b67baab1b9aefdbe1feb84767953c83d")
!443 = !DINamespace(name: "{impl#0}", scope: !54)
!444 = distinct !DILocation(line: 1124, column: 51, scope: !445, inlinedAt: !446)
!445 = distinct !DISubprogram(name: "char_indices", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core3stre12char_indices", scope: !443, file: !442, line: 1123, type: !29, scopeLine: 1123, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!446 = distinct !DILocation(line: 1918, column: 30, scope: !49, inlinedAt: !35)
!447 = !DILocation(line: 82, column: 17, scope: !448, inlinedAt: !453)
!448 = distinct !DISubprogram(name: "from", linkageName: "_RNvXs1w_NtNtCsgEmfK2I1SDS_4core7convert3numjINtB8_4FromtE4from", scope: !450, file: !449, line: 79, type: !29, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!449 = !DIFile(filename: "library/core/src/convert/num.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "5c89b4a3c13ad525a8a6672c69b7f326")
!450 = !DINamespace(name: "{impl#96}", scope: !451)
!451 = !DINamespace(name: "num", scope: !452)
!452 = !DINamespace(name: "convert", scope: !28)
!453 = distinct !DILocation(line: 1919, column: 51, scope: !454, inlinedAt: !35)
!454 = distinct !DILexicalBlock(scope: !49, file: !25, line: 1918, column: 13)
!455 = !DILocation(line: 326, column: 31, scope: !456, inlinedAt: !459)
!456 = distinct !DISubprogram(name: "spec_advance_by<core::str::iter::CharIndices>", linkageName: "_RNvXs_NvNtNtNtNtCsgEmfK2I1SDS_4core4iter6traits8iterator8Iterator10advance_byNtNtNtBe_3str4iter11CharIndicesNtB4_13SpecAdvanceBy15spec_advance_byBe_", scope: !457, file: !143, line: 325, type: !29, scopeLine: 325, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!457 = !DINamespace(name: "{impl#1}", scope: !458)
!458 = !DINamespace(name: "advance_by", scope: !144)
!459 = distinct !DILocation(line: 339, column: 14, scope: !460, inlinedAt: !461)
!460 = distinct !DISubprogram(name: "advance_by<core::str::iter::CharIndices>", linkageName: "_RNvYNtNtNtCsgEmfK2I1SDS_4core3str4iter11CharIndicesNtNtNtNtB8_4iter6traits8iterator8Iterator10advance_byB8_", scope: !144, file: !143, line: 306, type: !29, scopeLine: 306, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!461 = distinct !DILocation(line: 1919, column: 40, scope: !454, inlinedAt: !35)
!462 = !DILocation(line: 326, column: 21, scope: !456, inlinedAt: !459)
!463 = !DILocation(line: 0, scope: !33, inlinedAt: !35)
!464 = !DILocation(line: 1933, column: 37, scope: !465, inlinedAt: !35)
!465 = distinct !DILexicalBlock(scope: !33, file: !25, line: 1917, column: 9)
!466 = !DILocation(line: 82, column: 17, scope: !448, inlinedAt: !467)
!467 = distinct !DILocation(line: 1933, column: 25, scope: !465, inlinedAt: !35)
!468 = !DILocation(line: 1933, column: 12, scope: !465, inlinedAt: !35)
!469 = !DILocation(line: 0, scope: !49, inlinedAt: !35)
!470 = !DILocation(line: 0, scope: !471, inlinedAt: !472)
!471 = distinct !DISubprogram(name: "try_fold<core::str::iter::CharIndices, core::num::nonzero::NonZero<usize>, core::iter::traits::iterator::Iterator::advance_by::{impl#1}::spec_advance_by::{closure_env#0}<core::str::iter::CharIndices>, core::option::Option<core::num::nonzero::NonZero<usize>>>", linkageName: "_RINvYNtNtNtCsgEmfK2I1SDS_4core3str4iter11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator8try_foldINtNtNtB9_3num7nonzero7NonZerojENCNvXs_NvBO_10advance_byB3_NtB2f_13SpecAdvanceBy15spec_advance_by0INtNtB9_6option6OptionB1C_EEB9_", scope: !144, file: !143, line: 2461, type: !29, scopeLine: 2461, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!472 = distinct !DILocation(line: 330, column: 32, scope: !473, inlinedAt: !459)
!473 = distinct !DILexicalBlock(scope: !456, file: !143, line: 326, column: 17)
!474 = !DILocation(line: 729, column: 18, scope: !475, inlinedAt: !477)
!475 = distinct !DILexicalBlock(scope: !476, file: !63, line: 726, column: 9)
!476 = distinct !DISubprogram(name: "offset_from_unsigned<u8>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr9const_ptrPh20offset_from_unsignedB6_", scope: !64, file: !63, line: 701, type: !29, scopeLine: 701, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!477 = distinct !DILocation(line: 887, column: 37, scope: !478, inlinedAt: !479)
!478 = distinct !DISubprogram(name: "offset_from_unsigned<u8>", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3ptr7mut_ptrOh20offset_from_unsignedB6_", scope: !288, file: !287, line: 882, type: !29, scopeLine: 882, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!479 = distinct !DILocation(line: 953, column: 32, scope: !480, inlinedAt: !481)
!480 = distinct !DISubprogram(name: "offset_from_unsigned<u8>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullhE20offset_from_unsignedB9_", scope: !162, file: !118, line: 948, type: !29, scopeLine: 948, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!481 = distinct !DILocation(line: 57, column: 30, scope: !482, inlinedAt: !486)
!482 = distinct !DILexicalBlock(scope: !483, file: !123, line: 33, column: 13)
!483 = distinct !DILexicalBlock(scope: !484, file: !123, line: 25, column: 86)
!484 = distinct !DISubprogram(name: "len<u8>", linkageName: "_RNvXs2I_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB6_4IterhENtNtNtNtBa_4iter6traits10exact_size17ExactSizeIterator3lenBa_", scope: !485, file: !123, line: 142, type: !29, scopeLine: 142, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!485 = !DINamespace(name: "{impl#170}", scope: !127)
!486 = distinct !DILocation(line: 183, column: 38, scope: !487, inlinedAt: !489)
!487 = distinct !DISubprogram(name: "next", linkageName: "_RNvXs3_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator4next", scope: !488, file: !57, line: 182, type: !29, scopeLine: 182, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!488 = !DINamespace(name: "{impl#5}", scope: !59)
!489 = distinct !DILocation(line: 2468, column: 34, scope: !490, inlinedAt: !472)
!490 = distinct !DILexicalBlock(scope: !491, file: !143, line: 2468, column: 41)
!491 = distinct !DILexicalBlock(scope: !471, file: !143, line: 2467, column: 9)
!492 = !DILocation(line: 1720, column: 9, scope: !493, inlinedAt: !494)
!493 = distinct !DISubprogram(name: "eq<u8>", linkageName: "_RNvXse_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullhENtNtB9_3cmp9PartialEq2eqB9_", scope: !119, file: !118, line: 1719, type: !29, scopeLine: 1719, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!494 = distinct !DILocation(line: 180, column: 28, scope: !495, inlinedAt: !498)
!495 = distinct !DILexicalBlock(scope: !496, file: !123, line: 162, column: 17)
!496 = distinct !DILexicalBlock(scope: !497, file: !123, line: 161, column: 17)
!497 = distinct !DISubprogram(name: "next<u8>", linkageName: "_RNvXs2J_NtNtCsgEmfK2I1SDS_4core5slice4iterINtB6_4IterhENtNtNtNtBa_4iter6traits8iterator8Iterator4nextBa_", scope: !126, file: !123, line: 157, type: !29, scopeLine: 157, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!498 = distinct !DILocation(line: 37, column: 20, scope: !499, inlinedAt: !500)
!499 = distinct !DISubprogram(name: "next_code_point<core::slice::iter::Iter<u8>>", linkageName: "_RINvNtNtCsgEmfK2I1SDS_4core3str11validations15next_code_pointINtNtNtB6_5slice4iter4IterhEEB6_", scope: !177, file: !176, line: 35, type: !29, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!500 = distinct !DILocation(line: 42, column: 18, scope: !501, inlinedAt: !502)
!501 = distinct !DISubprogram(name: "next", linkageName: "_RNvXNtNtCsgEmfK2I1SDS_4core3str4iterNtB2_5CharsNtNtNtNtB6_4iter6traits8iterator8Iterator4next", scope: !58, file: !57, line: 39, type: !29, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!502 = distinct !DILocation(line: 184, column: 25, scope: !503, inlinedAt: !489)
!503 = distinct !DILexicalBlock(scope: !487, file: !57, line: 183, column: 9)
!504 = !DILocation(line: 180, column: 28, scope: !495, inlinedAt: !498)
!505 = !DILocation(line: 659, column: 28, scope: !506, inlinedAt: !507)
!506 = distinct !DISubprogram(name: "add<u8>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullhE3addB9_", scope: !162, file: !118, line: 651, type: !29, scopeLine: 651, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!507 = distinct !DILocation(line: 185, column: 40, scope: !495, inlinedAt: !498)
!508 = !DILocation(line: 37, column: 13, scope: !499, inlinedAt: !500)
!509 = !{!31, !16}
!510 = !{!511, !513, !515, !21, !19, !10}
!511 = distinct !{!511, !512, !"_RINvNtNtCsgEmfK2I1SDS_4core3str11validations15next_code_pointINtNtNtB6_5slice4iter4IterhEEB6_: argument 0"}
!512 = distinct !{!512, !"_RINvNtNtCsgEmfK2I1SDS_4core3str11validations15next_code_pointINtNtNtB6_5slice4iter4IterhEEB6_"}
!513 = distinct !{!513, !514, !"_RNvXs3_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: argument 0"}
!514 = distinct !{!514, !"_RNvXs3_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!515 = distinct !{!515, !516, !"_RINvYNtNtNtCsgEmfK2I1SDS_4core3str4iter11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator8try_foldINtNtNtB9_3num7nonzero7NonZerojENCNvXs_NvBO_10advance_byB3_NtB2f_13SpecAdvanceBy15spec_advance_by0INtNtB9_6option6OptionB1C_EEB9_: argument 0"}
!516 = distinct !{!516, !"_RINvYNtNtNtCsgEmfK2I1SDS_4core3str4iter11CharIndicesNtNtNtNtB9_4iter6traits8iterator8Iterator8try_foldINtNtNtB9_3num7nonzero7NonZerojENCNvXs_NvBO_10advance_byB3_NtB2f_13SpecAdvanceBy15spec_advance_by0INtNtB9_6option6OptionB1C_EEB9_"}
!517 = !DILocation(line: 38, column: 8, scope: !518, inlinedAt: !500)
!518 = distinct !DILexicalBlock(scope: !499, file: !176, line: 37, column: 5)
!519 = !DILocation(line: 1720, column: 9, scope: !493, inlinedAt: !520)
!520 = distinct !DILocation(line: 180, column: 28, scope: !495, inlinedAt: !521)
!521 = distinct !DILocation(line: 48, column: 29, scope: !522, inlinedAt: !500)
!522 = distinct !DILexicalBlock(scope: !518, file: !176, line: 45, column: 5)
!523 = !DILocation(line: 180, column: 28, scope: !495, inlinedAt: !521)
!524 = !DILocation(line: 659, column: 28, scope: !506, inlinedAt: !525)
!525 = distinct !DILocation(line: 185, column: 40, scope: !495, inlinedAt: !521)
!526 = !DILocation(line: 50, column: 8, scope: !527, inlinedAt: !500)
!527 = distinct !DILexicalBlock(scope: !528, file: !176, line: 49, column: 5)
!528 = distinct !DILexicalBlock(scope: !522, file: !176, line: 48, column: 5)
!529 = !DILocation(line: 1720, column: 9, scope: !493, inlinedAt: !530)
!530 = distinct !DILocation(line: 180, column: 28, scope: !495, inlinedAt: !531)
!531 = distinct !DILocation(line: 55, column: 33, scope: !527, inlinedAt: !500)
!532 = !DILocation(line: 180, column: 28, scope: !495, inlinedAt: !531)
!533 = !DILocation(line: 58, column: 12, scope: !534, inlinedAt: !500)
!534 = distinct !DILexicalBlock(scope: !535, file: !176, line: 56, column: 9)
!535 = distinct !DILexicalBlock(scope: !527, file: !176, line: 55, column: 9)
!536 = !DILocation(line: 57, column: 51, scope: !482, inlinedAt: !537)
!537 = distinct !DILocation(line: 188, column: 42, scope: !538, inlinedAt: !489)
!538 = distinct !DILexicalBlock(scope: !539, file: !57, line: 187, column: 17)
!539 = distinct !DILexicalBlock(scope: !503, file: !57, line: 186, column: 13)
!540 = !DILocation(line: 729, column: 18, scope: !475, inlinedAt: !541)
!541 = distinct !DILocation(line: 887, column: 37, scope: !478, inlinedAt: !542)
!542 = distinct !DILocation(line: 953, column: 32, scope: !480, inlinedAt: !543)
!543 = distinct !DILocation(line: 57, column: 30, scope: !482, inlinedAt: !537)
!544 = !DILocation(line: 189, column: 38, scope: !545, inlinedAt: !489)
!545 = distinct !DILexicalBlock(scope: !538, file: !57, line: 188, column: 17)
!546 = !DILocation(line: 189, column: 17, scope: !545, inlinedAt: !489)
!547 = !DILocation(line: 499, column: 18, scope: !548, inlinedAt: !552)
!548 = distinct !DISubprogram(name: "get<usize>", linkageName: "_RNvMse_NtNtCsgEmfK2I1SDS_4core3num7nonzeroINtB5_7NonZerojE3getB9_", scope: !550, file: !549, line: 480, type: !29, scopeLine: 480, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!549 = !DIFile(filename: "library/core/src/num/nonzero.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "aad4bdcbb1703d04909aa911a1ea2cc8")
!550 = !DINamespace(name: "NonZero", scope: !551)
!551 = !DINamespace(name: "nonzero", scope: !199)
!552 = distinct !DILocation(line: 330, column: 66, scope: !553, inlinedAt: !555)
!553 = distinct !DISubprogram(name: "{closure#0}<core::str::iter::CharIndices>", linkageName: "_RNCNvXs_NvNtNtNtNtCsgEmfK2I1SDS_4core4iter6traits8iterator8Iterator10advance_byNtNtNtBg_3str4iter11CharIndicesNtB6_13SpecAdvanceBy15spec_advance_by0Bg_", scope: !554, file: !143, line: 330, type: !29, scopeLine: 330, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!554 = !DINamespace(name: "spec_advance_by", scope: !457)
!555 = distinct !DILocation(line: 2469, column: 21, scope: !490, inlinedAt: !472)
!556 = !DILocation(line: 2469, column: 21, scope: !490, inlinedAt: !472)
!557 = !DILocation(line: 1124, column: 9, scope: !445, inlinedAt: !446)
!558 = !DILocation(line: 0, scope: !454, inlinedAt: !35)
!559 = !DILocation(line: 1926, column: 25, scope: !560, inlinedAt: !35)
!560 = distinct !DILexicalBlock(scope: !561, file: !25, line: 1925, column: 13)
!561 = distinct !DILexicalBlock(scope: !454, file: !25, line: 1919, column: 13)
!562 = !DILocation(line: 1917, column: 31, scope: !33, inlinedAt: !35)
!563 = !DILocation(line: 1943, column: 13, scope: !465, inlinedAt: !35)
!564 = !DILocation(line: 1943, column: 22, scope: !465, inlinedAt: !35)
!565 = !DILocation(line: 1937, column: 51, scope: !465, inlinedAt: !35)
!566 = !DILocation(line: 1937, column: 30, scope: !465, inlinedAt: !35)
!567 = !{!568}
!568 = distinct !{!568, !569, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter7padding: argument 0"}
!569 = distinct !{!569, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter7padding"}
!570 = !DILocation(line: 1937, column: 22, scope: !465, inlinedAt: !35)
!571 = !DILocation(line: 502, column: 9, scope: !572, inlinedAt: !573)
!572 = distinct !DISubprogram(name: "get_align", linkageName: "_RNvMs_NtCsgEmfK2I1SDS_4core3fmtNtB4_17FormattingOptions9get_align", scope: !47, file: !25, line: 501, type: !29, scopeLine: 501, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!573 = distinct !DILocation(line: 1956, column: 34, scope: !574, inlinedAt: !575)
!574 = distinct !DISubprogram(name: "padding", linkageName: "_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter7padding", scope: !34, file: !25, line: 1951, type: !29, scopeLine: 1951, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!575 = distinct !DILocation(line: 1937, column: 22, scope: !465, inlinedAt: !35)
!576 = !DILocation(line: 497, column: 43, scope: !577, inlinedAt: !578)
!577 = distinct !DISubprogram(name: "get_fill", linkageName: "_RNvMs_NtCsgEmfK2I1SDS_4core3fmtNtB4_17FormattingOptions8get_fill", scope: !47, file: !25, line: 495, type: !29, scopeLine: 495, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!578 = distinct !DILocation(line: 1957, column: 33, scope: !579, inlinedAt: !575)
!579 = distinct !DILexicalBlock(scope: !574, file: !25, line: 1956, column: 9)
!580 = !DILocation(line: 34, column: 9, scope: !581, inlinedAt: !585)
!581 = distinct !DISubprogram(name: "from_u32_unchecked", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core4char7convert18from_u32_unchecked", scope: !583, file: !582, line: 26, type: !29, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!582 = !DIFile(filename: "library/core/src/char/convert.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "fdce958fc348cd3d447b8c64a2fb30f1")
!583 = !DINamespace(name: "convert", scope: !584)
!584 = !DINamespace(name: "char", scope: !28)
!585 = distinct !DILocation(line: 239, column: 18, scope: !586, inlinedAt: !590)
!586 = distinct !DISubprogram(name: "from_u32_unchecked", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core4char7methodsc18from_u32_unchecked", scope: !588, file: !587, line: 237, type: !29, scopeLine: 237, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!587 = !DIFile(filename: "library/core/src/char/methods.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "5d684acd75bd81500f3b16def5f1380a")
!588 = !DINamespace(name: "{impl#0}", scope: !589)
!589 = !DINamespace(name: "methods", scope: !584)
!590 = distinct !DILocation(line: 497, column: 18, scope: !577, inlinedAt: !578)
!591 = !DILocation(line: 1959, column: 28, scope: !592, inlinedAt: !575)
!592 = distinct !DILexicalBlock(scope: !579, file: !25, line: 1957, column: 9)
!593 = !DILocation(line: 1962, column: 34, scope: !592, inlinedAt: !575)
!594 = !DILocation(line: 1962, column: 44, scope: !592, inlinedAt: !575)
!595 = !DILocation(line: 0, scope: !592, inlinedAt: !575)
!596 = !{!568, !21, !19}
!597 = !DILocation(line: 1965, column: 9, scope: !598, inlinedAt: !575)
!598 = distinct !DILexicalBlock(scope: !599, file: !25, line: 1965, column: 9)
!599 = distinct !DILexicalBlock(scope: !592, file: !25, line: 1959, column: 9)
!600 = !DILocation(line: 1965, column: 18, scope: !599, inlinedAt: !575)
!601 = !DILocation(line: 1916, column: 50, scope: !602, inlinedAt: !605)
!602 = distinct !DISubprogram(name: "lt", linkageName: "_RNvXsY_NtNtCsgEmfK2I1SDS_4core3cmp5implstNtB7_10PartialOrd2lt", scope: !603, file: !259, line: 1916, type: !29, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!603 = !DINamespace(name: "{impl#62}", scope: !604)
!604 = !DINamespace(name: "impls", scope: !261)
!605 = distinct !DILocation(line: 772, column: 12, scope: !606, inlinedAt: !610)
!606 = distinct !DISubprogram(name: "spec_next<u16>", linkageName: "_RNvXs3_NtNtCsgEmfK2I1SDS_4core4iter5rangeINtNtNtB9_3ops5range5RangetENtB5_17RangeIteratorImpl9spec_nextB9_", scope: !608, file: !607, line: 771, type: !29, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!607 = !DIFile(filename: "library/core/src/iter/range.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "e302cc3146df1591d87c4742d277fd2d")
!608 = !DINamespace(name: "{impl#5}", scope: !609)
!609 = !DINamespace(name: "range", scope: !134)
!610 = distinct !DILocation(line: 857, column: 14, scope: !611, inlinedAt: !613)
!611 = distinct !DISubprogram(name: "next<u16>", linkageName: "_RNvXs4_NtNtCsgEmfK2I1SDS_4core4iter5rangeINtNtNtB9_3ops5range5RangetENtNtNtB7_6traits8iterator8Iterator4nextB9_", scope: !612, file: !607, line: 856, type: !29, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!612 = !DINamespace(name: "{impl#6}", scope: !609)
!613 = distinct !DILocation(line: 1965, column: 18, scope: !614, inlinedAt: !575)
!614 = !DILexicalBlockFile(scope: !598, file: !25, discriminator: 2)
!615 = !DILocation(line: 772, column: 12, scope: !606, inlinedAt: !610)
!616 = !DILocation(line: 844, column: 17, scope: !617, inlinedAt: !619)
!617 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_RNvMs5_NtCsgEmfK2I1SDS_4core3numt13unchecked_add", scope: !618, file: !197, line: 832, type: !29, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!618 = !DINamespace(name: "{impl#7}", scope: !199)
!619 = distinct !DILocation(line: 213, column: 28, scope: !620, inlinedAt: !622)
!620 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_RNvXsz_NtNtCsgEmfK2I1SDS_4core4iter5rangetNtB5_4Step17forward_unchecked", scope: !621, file: !607, line: 211, type: !29, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!621 = !DINamespace(name: "{impl#37}", scope: !609)
!622 = distinct !DILocation(line: 775, column: 35, scope: !623, inlinedAt: !610)
!623 = distinct !DILexicalBlock(scope: !606, file: !607, line: 773, column: 13)
!624 = !DILocation(line: 1966, column: 13, scope: !598, inlinedAt: !575)
!625 = !{!568, !21, !19, !10}
!626 = !DILocation(line: 1966, column: 22, scope: !598, inlinedAt: !575)
!627 = !DILocation(line: 2173, column: 9, scope: !628, inlinedAt: !632)
!628 = distinct !DISubprogram(name: "branch<(), core::fmt::Error>", linkageName: "_RNvXsp_NtCsgEmfK2I1SDS_4core6resultINtB5_6ResultuNtNtB7_3fmt5ErrorENtNtNtB7_3ops9try_trait3Try6branchB7_", scope: !630, file: !629, line: 2172, type: !29, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!629 = !DIFile(filename: "library/core/src/result.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "7ebc974a4b69a504d7e902d792c422dd")
!630 = !DINamespace(name: "{impl#27}", scope: !631)
!631 = !DINamespace(name: "result", scope: !28)
!632 = distinct !DILocation(line: 1966, column: 13, scope: !598, inlinedAt: !575)
!633 = !DILocation(line: 1969, column: 35, scope: !599, inlinedAt: !575)
!634 = !DILocation(line: 1938, column: 13, scope: !635, inlinedAt: !35)
!635 = distinct !DILexicalBlock(scope: !465, file: !25, line: 1936, column: 13)
!636 = !DILocation(line: 1938, column: 22, scope: !635, inlinedAt: !35)
!637 = !DILocation(line: 2173, column: 9, scope: !638, inlinedAt: !639)
!638 = distinct !DISubprogram(name: "branch<(), core::fmt::Error>", linkageName: "_RNvXsp_NtCsgEmfK2I1SDS_4core6resultINtB5_6ResultuNtNtB7_3fmt5ErrorENtNtNtB7_3ops9try_trait3Try6branchB7_", scope: !630, file: !629, line: 2172, type: !29, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!639 = distinct !DILocation(line: 1938, column: 13, scope: !635, inlinedAt: !35)
!640 = !DILocation(line: 1755, column: 18, scope: !641, inlinedAt: !643)
!641 = distinct !DISubprogram(name: "write", linkageName: "_RNvMs9_NtCsgEmfK2I1SDS_4core3fmtNtB5_11PostPadding5write", scope: !642, file: !25, line: 1754, type: !29, scopeLine: 1754, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!642 = !DINamespace(name: "PostPadding", scope: !27)
!643 = distinct !DILocation(line: 1939, column: 26, scope: !635, inlinedAt: !35)
!644 = !DILocation(line: 1916, column: 50, scope: !645, inlinedAt: !646)
!645 = distinct !DISubprogram(name: "lt", linkageName: "_RNvXsY_NtNtCsgEmfK2I1SDS_4core3cmp5implstNtB7_10PartialOrd2lt", scope: !603, file: !259, line: 1916, type: !29, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!646 = distinct !DILocation(line: 772, column: 12, scope: !647, inlinedAt: !648)
!647 = distinct !DISubprogram(name: "spec_next<u16>", linkageName: "_RNvXs3_NtNtCsgEmfK2I1SDS_4core4iter5rangeINtNtNtB9_3ops5range5RangetENtB5_17RangeIteratorImpl9spec_nextB9_", scope: !608, file: !607, line: 771, type: !29, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!648 = distinct !DILocation(line: 857, column: 14, scope: !649, inlinedAt: !650)
!649 = distinct !DISubprogram(name: "next<u16>", linkageName: "_RNvXs4_NtNtCsgEmfK2I1SDS_4core4iter5rangeINtNtNtB9_3ops5range5RangetENtNtNtB7_6traits8iterator8Iterator4nextB9_", scope: !612, file: !607, line: 856, type: !29, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!650 = distinct !DILocation(line: 1755, column: 18, scope: !651, inlinedAt: !643)
!651 = !DILexicalBlockFile(scope: !652, file: !25, discriminator: 2)
!652 = distinct !DILexicalBlock(scope: !641, file: !25, line: 1755, column: 9)
!653 = !DILocation(line: 772, column: 12, scope: !647, inlinedAt: !648)
!654 = !DILocation(line: 844, column: 17, scope: !655, inlinedAt: !656)
!655 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_RNvMs5_NtCsgEmfK2I1SDS_4core3numt13unchecked_add", scope: !618, file: !197, line: 832, type: !29, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!656 = distinct !DILocation(line: 213, column: 28, scope: !657, inlinedAt: !658)
!657 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_RNvXsz_NtNtCsgEmfK2I1SDS_4core4iter5rangetNtB5_4Step17forward_unchecked", scope: !621, file: !607, line: 211, type: !29, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!658 = distinct !DILocation(line: 775, column: 35, scope: !659, inlinedAt: !648)
!659 = distinct !DILexicalBlock(scope: !647, file: !607, line: 773, column: 13)
!660 = !DILocation(line: 1756, column: 13, scope: !652, inlinedAt: !643)
!661 = !DILocation(line: 1756, column: 19, scope: !652, inlinedAt: !643)
!662 = !DILocation(line: 2173, column: 9, scope: !663, inlinedAt: !664)
!663 = distinct !DISubprogram(name: "branch<(), core::fmt::Error>", linkageName: "_RNvXsp_NtCsgEmfK2I1SDS_4core6resultINtB5_6ResultuNtNtB7_3fmt5ErrorENtNtNtB7_3ops9try_trait3Try6branchB7_", scope: !630, file: !629, line: 2172, type: !29, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!664 = distinct !DILocation(line: 1756, column: 13, scope: !652, inlinedAt: !643)
!665 = !DILocation(line: 1933, column: 9, scope: !465, inlinedAt: !35)
!666 = !{!667}
!667 = distinct !{!667, !668, !"_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw: %dst.0"}
!668 = distinct !{!668, !"_RNvNtNtCsgEmfK2I1SDS_4core4char7methods15encode_utf8_raw"}
!669 = !{!670}
!670 = distinct !{!670, !671, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE: %text.0"}
!671 = distinct !{!671, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE"}
!672 = !{!673}
!673 = distinct !{!673, !674, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: %self"}
!674 = distinct !{!674, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!675 = !{!676}
!676 = distinct !{!676, !677, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: %self"}
!677 = distinct !{!677, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!678 = !{!679}
!679 = distinct !{!679, !680, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hfd75ad928dfdd637E: %elt"}
!680 = distinct !{!680, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17hfd75ad928dfdd637E"}
!681 = !{!682}
!682 = distinct !{!682, !683, !"_ZN6no_std6report28_$u7b$$u7b$closure$u7d$$u7d$17h2410fde4f517ea47E: %shape"}
!683 = distinct !{!683, !"_ZN6no_std6report28_$u7b$$u7b$closure$u7d$$u7d$17h2410fde4f517ea47E"}
!684 = !{!682, !679}
!685 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!686 = !{!687}
!687 = distinct !{!687, !688, !"_ZN6no_std6opaque17h5d757242329c3e6cE: %_0"}
!688 = distinct !{!688, !"_ZN6no_std6opaque17h5d757242329c3e6cE"}
!689 = !{!690}
!690 = distinct !{!690, !688, !"_ZN6no_std6opaque17h5d757242329c3e6cE: %value"}
!691 = !{!692}
!692 = distinct !{!692, !693, !"_ZN4core3ptr13read_volatile17h444d3a8494bf7d39E: %_0"}
!693 = distinct !{!693, !"_ZN4core3ptr13read_volatile17h444d3a8494bf7d39E"}
!694 = !{!692, !687}
!695 = !{!696, !698, !699, !701, !702, !704}
!696 = distinct !{!696, !697, !"_RNvXNtNtCsgEmfK2I1SDS_4core3str6traitseNtNtB6_3cmp3Ord3cmp: %self.0"}
!697 = distinct !{!697, !"_RNvXNtNtCsgEmfK2I1SDS_4core3str6traitseNtNtB6_3cmp3Ord3cmp"}
!698 = distinct !{!698, !697, !"_RNvXNtNtCsgEmfK2I1SDS_4core3str6traitseNtNtB6_3cmp3Ord3cmp: %other.0"}
!699 = distinct !{!699, !700, !"_RNvXs1_NtNtCsgEmfK2I1SDS_4core3str6traitseNtNtB9_3cmp10PartialOrd11partial_cmp: %self.0"}
!700 = distinct !{!700, !"_RNvXs1_NtNtCsgEmfK2I1SDS_4core3str6traitseNtNtB9_3cmp10PartialOrd11partial_cmp"}
!701 = distinct !{!701, !700, !"_RNvXs1_NtNtCsgEmfK2I1SDS_4core3str6traitseNtNtB9_3cmp10PartialOrd11partial_cmp: %other.0"}
!702 = distinct !{!702, !703, !"_ZN4core3cmp10PartialOrd2gt17h2ddedcba85038fa8E: %self.0"}
!703 = distinct !{!703, !"_ZN4core3cmp10PartialOrd2gt17h2ddedcba85038fa8E"}
!704 = distinct !{!704, !703, !"_ZN4core3cmp10PartialOrd2gt17h2ddedcba85038fa8E: %other.0"}
!705 = !{!706, !708}
!706 = distinct !{!706, !707, !"_ZN4core3cmp5impls70_$LT$impl$u20$core..cmp..PartialOrd$LT$$RF$B$GT$$u20$for$u20$$RF$A$GT$2gt17hd52a071b1b97a80fE: %self"}
!707 = distinct !{!707, !"_ZN4core3cmp5impls70_$LT$impl$u20$core..cmp..PartialOrd$LT$$RF$B$GT$$u20$for$u20$$RF$A$GT$2gt17hd52a071b1b97a80fE"}
!708 = distinct !{!708, !707, !"_ZN4core3cmp5impls70_$LT$impl$u20$core..cmp..PartialOrd$LT$$RF$B$GT$$u20$for$u20$$RF$A$GT$2gt17hd52a071b1b97a80fE: %other"}
!709 = !{!710}
!710 = distinct !{!710, !711, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$7reverse7revswap17h5269ac5bfe95d822E: %a.0"}
!711 = distinct !{!711, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$7reverse7revswap17h5269ac5bfe95d822E"}
!712 = !{!710, !713, !714}
!713 = distinct !{!713, !711, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$7reverse7revswap17h5269ac5bfe95d822E: %b.0"}
!714 = distinct !{!714, !715, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$7reverse17hf8213c93a928e909E: %self.0"}
!715 = distinct !{!715, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$7reverse17hf8213c93a928e909E"}
!716 = !{!713, !714}
!717 = !{!718, !720, !721, !723}
!718 = distinct !{!718, !719, !"_ZN4core4iter6traits8iterator8Iterator12try_for_each4call28_$u7b$$u7b$closure$u7d$$u7d$17he1d31bdde7c1e684E: %_1"}
!719 = distinct !{!719, !"_ZN4core4iter6traits8iterator8Iterator12try_for_each4call28_$u7b$$u7b$closure$u7d$$u7d$17he1d31bdde7c1e684E"}
!720 = distinct !{!720, !719, !"_ZN4core4iter6traits8iterator8Iterator12try_for_each4call28_$u7b$$u7b$closure$u7d$$u7d$17he1d31bdde7c1e684E: %x"}
!721 = distinct !{!721, !722, !"_ZN4core4iter6traits8iterator8Iterator8try_fold17hb1f75f2b2aecc6f1E: %self"}
!722 = distinct !{!722, !"_ZN4core4iter6traits8iterator8Iterator8try_fold17hb1f75f2b2aecc6f1E"}
!723 = distinct !{!723, !724, !"_ZN4core4iter6traits8iterator8Iterator12try_for_each17hc99d12375dbea544E: %self"}
!724 = distinct !{!724, !"_ZN4core4iter6traits8iterator8Iterator12try_for_each17hc99d12375dbea544E"}
!725 = !{!726, !728, !718, !720, !721, !723}
!726 = distinct !{!726, !727, !"_ZN6no_std6report28_$u7b$$u7b$closure$u7d$$u7d$17hdf1c57bf9853b7f2E: %_1"}
!727 = distinct !{!727, !"_ZN6no_std6report28_$u7b$$u7b$closure$u7d$$u7d$17hdf1c57bf9853b7f2E"}
!728 = distinct !{!728, !727, !"_ZN6no_std6report28_$u7b$$u7b$closure$u7d$$u7d$17hdf1c57bf9853b7f2E: argument 1"}
!729 = !{!730, !732, !734}
!730 = distinct !{!730, !731, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE: %text.0"}
!731 = distinct !{!731, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE"}
!732 = distinct !{!732, !733, !"_ZN75_$LT$$RF$mut$u20$W$u20$as$u20$core..fmt..Write..write_fmt..SpecWriteFmt$GT$14spec_write_fmt17ha1198ccc97337982E: %self"}
!733 = distinct !{!733, !"_ZN75_$LT$$RF$mut$u20$W$u20$as$u20$core..fmt..Write..write_fmt..SpecWriteFmt$GT$14spec_write_fmt17ha1198ccc97337982E"}
!734 = distinct !{!734, !735, !"_ZN4core3fmt5Write9write_fmt17ha46f43619f852eeaE: %self"}
!735 = distinct !{!735, !"_ZN4core3fmt5Write9write_fmt17ha46f43619f852eeaE"}
!736 = distinct !DISubprogram(name: "panic_fmt", linkageName: "_RNvNtCsgEmfK2I1SDS_4core9panicking9panic_fmt", scope: !738, file: !737, line: 60, type: !739, scopeLine: 60, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!737 = !DIFile(filename: "library/core/src/panicking.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "982c30f04ae1f5e0f0f90d98d8701456")
!738 = !DINamespace(name: "panicking", scope: !28)
!739 = !DISubroutineType(cc: DW_CC_nocall, types: !7)
!740 = !DILocation(line: 80, column: 14, scope: !741)
!741 = distinct !DILexicalBlock(scope: !736, file: !737, line: 72, column: 5)
!742 = distinct !DISubprogram(name: "write", linkageName: "_RNvNtCsgEmfK2I1SDS_4core3fmt5write", scope: !27, file: !25, line: 1630, type: !739, scopeLine: 1630, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!743 = !DILocation(line: 877, column: 36, scope: !744, inlinedAt: !746)
!744 = distinct !DISubprogram(name: "as_str", linkageName: "_RNvMs4_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Arguments6as_str", scope: !745, file: !25, line: 871, type: !29, scopeLine: 871, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!745 = !DINamespace(name: "Arguments", scope: !27)
!746 = !DILocation(line: 1631, column: 26, scope: !747)
!747 = distinct !DILexicalBlock(scope: !742, file: !25, line: 1631, column: 35)
!748 = !DILocation(line: 878, column: 12, scope: !749, inlinedAt: !746)
!749 = distinct !DILexicalBlock(scope: !744, file: !25, line: 877, column: 9)
!750 = !DILocation(line: 1717, column: 9, scope: !751, inlinedAt: !752)
!751 = distinct !DISubprogram(name: "read<u8>", linkageName: "_RINvNtCsgEmfK2I1SDS_4core3ptr4readhEB4_", scope: !66, file: !69, line: 1678, type: !29, scopeLine: 1678, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!752 = !DILocation(line: 990, column: 18, scope: !753, inlinedAt: !754)
!753 = distinct !DISubprogram(name: "read<u8>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullhE4readB9_", scope: !162, file: !118, line: 985, type: !29, scopeLine: 985, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!754 = !DILocation(line: 1647, column: 30, scope: !755)
!755 = distinct !DILexicalBlock(scope: !756, file: !25, line: 1638, column: 5)
!756 = distinct !DILexicalBlock(scope: !757, file: !25, line: 1636, column: 5)
!757 = distinct !DILexicalBlock(scope: !742, file: !25, line: 1635, column: 5)
!758 = !DILocation(line: 1652, column: 12, scope: !759)
!759 = distinct !DILexicalBlock(scope: !755, file: !25, line: 1646, column: 9)
!760 = !DILocation(line: 883, column: 21, scope: !749, inlinedAt: !746)
!761 = !{!762}
!762 = distinct !{!762, !763, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE: %text.0"}
!763 = distinct !{!763, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE"}
!764 = !DILocation(line: 1632, column: 23, scope: !747)
!765 = !{!766}
!766 = distinct !{!766, !767, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: %self"}
!767 = distinct !{!767, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!768 = !DILocation(line: 0, scope: !742)
!769 = !DILocation(line: 1739, column: 2, scope: !742)
!770 = !DILocation(line: 659, column: 28, scope: !771, inlinedAt: !772)
!771 = distinct !DISubprogram(name: "add<u8>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullhE3addB9_", scope: !162, file: !118, line: 651, type: !29, scopeLine: 651, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!772 = !DILocation(line: 1648, column: 33, scope: !773)
!773 = distinct !DILexicalBlock(scope: !755, file: !25, line: 1647, column: 13)
!774 = !DILocation(line: 1655, column: 19, scope: !759)
!775 = !DILocation(line: 1665, column: 19, scope: !759)
!776 = !DILocation(line: 1660, column: 71, scope: !759)
!777 = !DILocation(line: 659, column: 28, scope: !771, inlinedAt: !778)
!778 = !DILocation(line: 1661, column: 37, scope: !779)
!779 = distinct !DILexicalBlock(scope: !759, file: !25, line: 1660, column: 17)
!780 = !{!781}
!781 = distinct !{!781, !782, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE: %text.0"}
!782 = distinct !{!782, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE"}
!783 = !DILocation(line: 1664, column: 20, scope: !784)
!784 = distinct !DILexicalBlock(scope: !759, file: !25, line: 1659, column: 13)
!785 = !{!786}
!786 = distinct !{!786, !787, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: %self"}
!787 = distinct !{!787, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!788 = !DILocation(line: 1717, column: 9, scope: !789, inlinedAt: !790)
!789 = distinct !DISubprogram(name: "read<[u8; 2]>", linkageName: "_RINvNtCsgEmfK2I1SDS_4core3ptr4readAhj2_EB4_", scope: !66, file: !69, line: 1678, type: !29, scopeLine: 1678, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!790 = !DILocation(line: 990, column: 18, scope: !791, inlinedAt: !793)
!791 = !DILexicalBlockFile(scope: !792, file: !118, discriminator: 2)
!792 = distinct !DISubprogram(name: "read<[u8; 2]>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullAhj2_E4readB9_", scope: !162, file: !118, line: 985, type: !29, scopeLine: 985, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!793 = !DILocation(line: 1670, column: 80, scope: !759)
!794 = !DILocation(line: 82, column: 17, scope: !795, inlinedAt: !796)
!795 = distinct !DISubprogram(name: "from", linkageName: "_RNvXs1w_NtNtCsgEmfK2I1SDS_4core7convert3numjINtB8_4FromtE4from", scope: !450, file: !449, line: 79, type: !29, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!796 = !DILocation(line: 1670, column: 27, scope: !759)
!797 = !DILocation(line: 659, column: 28, scope: !771, inlinedAt: !798)
!798 = !DILocation(line: 1671, column: 37, scope: !799)
!799 = distinct !DILexicalBlock(scope: !759, file: !25, line: 1670, column: 17)
!800 = !DILocation(line: 659, column: 28, scope: !771, inlinedAt: !801)
!801 = !DILocation(line: 1673, column: 37, scope: !802)
!802 = distinct !DILexicalBlock(scope: !799, file: !25, line: 1672, column: 17)
!803 = !{!804}
!804 = distinct !{!804, !805, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE: %text.0"}
!805 = distinct !{!805, !"_ZN52_$LT$no_std..Console$u20$as$u20$core..fmt..Write$GT$9write_str17hfda4c00dac51180fE"}
!806 = !DILocation(line: 1676, column: 20, scope: !807)
!807 = distinct !DILexicalBlock(scope: !759, file: !25, line: 1669, column: 13)
!808 = !{!809}
!809 = distinct !{!809, !810, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next: %self"}
!810 = distinct !{!810, !"_RNvXs7_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5BytesNtNtNtNtB9_4iter6traits8iterator8Iterator4next"}
!811 = !DILocation(line: 659, column: 28, scope: !812, inlinedAt: !813)
!812 = distinct !DISubprogram(name: "add<core::fmt::rt::Argument>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullNtNtNtB9_3fmt2rt8ArgumentE3addB9_", scope: !162, file: !118, line: 651, type: !29, scopeLine: 651, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!813 = !DILocation(line: 1684, column: 22, scope: !759)
!814 = !DILocation(line: 1686, column: 31, scope: !759)
!815 = !DILocation(line: 577, column: 9, scope: !816, inlinedAt: !814)
!816 = distinct !DISubprogram(name: "new", linkageName: "_RNvMs1_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter3new", scope: !34, file: !25, line: 576, type: !29, scopeLine: 576, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!817 = !DILocation(line: 144, column: 15, scope: !818, inlinedAt: !822)
!818 = distinct !DISubprogram(name: "fmt", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3fmt2rtNtB2_8Argument3fmt", scope: !820, file: !819, line: 143, type: !29, scopeLine: 143, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!819 = !DIFile(filename: "library/core/src/fmt/rt.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "f03333f1e0f72e96e1911387c755e384")
!820 = !DINamespace(name: "Argument", scope: !821)
!821 = !DINamespace(name: "rt", scope: !27)
!822 = !DILocation(line: 1686, column: 22, scope: !759)
!823 = !DILocation(line: 152, column: 41, scope: !818, inlinedAt: !822)
!824 = !DILocation(line: 152, column: 76, scope: !825, inlinedAt: !822)
!825 = distinct !DILexicalBlock(scope: !818, file: !819, line: 152, column: 13)
!826 = !DILocation(line: 1686, column: 81, scope: !759)
!827 = !DILocation(line: 2173, column: 9, scope: !828, inlinedAt: !829)
!828 = distinct !DISubprogram(name: "branch<(), core::fmt::Error>", linkageName: "_RNvXsp_NtCsgEmfK2I1SDS_4core6resultINtB5_6ResultuNtNtB7_3fmt5ErrorENtNtNtB7_3ops9try_trait3Try6branchB7_", scope: !630, file: !629, line: 2172, type: !29, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!829 = !DILocation(line: 1684, column: 17, scope: !759)
!830 = !DILocation(line: 1691, column: 39, scope: !759)
!831 = !DILocation(line: 210, column: 9, scope: !832, inlinedAt: !833)
!832 = distinct !DISubprogram(name: "assert_unchecked", linkageName: "_RNvNtCsgEmfK2I1SDS_4core4hint16assert_unchecked", scope: !210, file: !209, line: 202, type: !29, scopeLine: 202, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!833 = !DILocation(line: 1691, column: 22, scope: !759)
!834 = !DILocation(line: 1699, column: 20, scope: !835)
!835 = distinct !DILexicalBlock(scope: !759, file: !25, line: 1695, column: 13)
!836 = !DILocation(line: 1688, column: 13, scope: !759)
!837 = !DILocation(line: 1677, column: 16, scope: !759)
!838 = !DILocation(line: 1717, column: 9, scope: !839, inlinedAt: !840)
!839 = distinct !DISubprogram(name: "read<[u8; 4]>", linkageName: "_RINvNtCsgEmfK2I1SDS_4core3ptr4readAhj4_EB4_", scope: !66, file: !69, line: 1678, type: !29, scopeLine: 1678, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!840 = !DILocation(line: 990, column: 18, scope: !841, inlinedAt: !843)
!841 = !DILexicalBlockFile(scope: !842, file: !118, discriminator: 4)
!842 = distinct !DISubprogram(name: "read<[u8; 4]>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3ptr8non_nullINtB5_7NonNullAhj4_E4readB9_", scope: !162, file: !118, line: 985, type: !29, scopeLine: 985, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!843 = !DILocation(line: 1700, column: 74, scope: !835)
!844 = !DILocation(line: 659, column: 28, scope: !771, inlinedAt: !845)
!845 = !DILocation(line: 1701, column: 41, scope: !835)
!846 = !DILocation(line: 1699, column: 17, scope: !835)
!847 = !DILocation(line: 0, scope: !759)
!848 = !DILocation(line: 659, column: 18, scope: !771, inlinedAt: !849)
!849 = !DILocation(line: 0, scope: !755)
!850 = !DILocation(line: 1703, column: 20, scope: !835)
!851 = !DILocation(line: 1717, column: 9, scope: !789, inlinedAt: !852)
!852 = !DILocation(line: 990, column: 18, scope: !853, inlinedAt: !854)
!853 = !DILexicalBlockFile(scope: !792, file: !118, discriminator: 6)
!854 = !DILocation(line: 1704, column: 74, scope: !835)
!855 = !DILocation(line: 659, column: 28, scope: !771, inlinedAt: !856)
!856 = !DILocation(line: 1705, column: 41, scope: !835)
!857 = !DILocation(line: 1703, column: 17, scope: !835)
!858 = !DILocation(line: 1707, column: 20, scope: !835)
!859 = !DILocation(line: 1717, column: 9, scope: !789, inlinedAt: !860)
!860 = !DILocation(line: 990, column: 18, scope: !861, inlinedAt: !862)
!861 = !DILexicalBlockFile(scope: !792, file: !118, discriminator: 8)
!862 = !DILocation(line: 1708, column: 78, scope: !835)
!863 = !DILocation(line: 659, column: 28, scope: !771, inlinedAt: !864)
!864 = !DILocation(line: 1709, column: 41, scope: !835)
!865 = !DILocation(line: 1707, column: 17, scope: !835)
!866 = !DILocation(line: 1711, column: 20, scope: !835)
!867 = !DILocation(line: 1717, column: 9, scope: !789, inlinedAt: !868)
!868 = !DILocation(line: 990, column: 18, scope: !869, inlinedAt: !870)
!869 = !DILexicalBlockFile(scope: !792, file: !118, discriminator: 10)
!870 = !DILocation(line: 1712, column: 86, scope: !835)
!871 = !DILocation(line: 82, column: 17, scope: !795, inlinedAt: !872)
!872 = !DILocation(line: 1712, column: 33, scope: !835)
!873 = !DILocation(line: 659, column: 28, scope: !771, inlinedAt: !874)
!874 = !DILocation(line: 1713, column: 41, scope: !835)
!875 = !DILocation(line: 1711, column: 17, scope: !835)
!876 = !DILocation(line: 0, scope: !756)
!877 = !DILocation(line: 1716, column: 16, scope: !835)
!878 = !DILocation(line: 1720, column: 42, scope: !835)
!879 = !DILocation(line: 659, column: 28, scope: !812, inlinedAt: !880)
!880 = !DILocation(line: 1720, column: 38, scope: !835)
!881 = !DILocation(line: 161, column: 33, scope: !882, inlinedAt: !883)
!882 = distinct !DISubprogram(name: "as_u16", linkageName: "_RNvMNtNtCsgEmfK2I1SDS_4core3fmt2rtNtB2_8Argument6as_u16", scope: !820, file: !819, line: 159, type: !29, scopeLine: 159, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!883 = !DILocation(line: 1720, column: 71, scope: !835)
!884 = !DILocation(line: 1716, column: 13, scope: !835)
!885 = !DILocation(line: 1723, column: 16, scope: !835)
!886 = !DILocation(line: 1728, column: 34, scope: !835)
!887 = !DILocation(line: 659, column: 28, scope: !812, inlinedAt: !888)
!888 = !DILocation(line: 1728, column: 30, scope: !835)
!889 = !DILocation(line: 161, column: 33, scope: !882, inlinedAt: !890)
!890 = !DILocation(line: 1728, column: 67, scope: !835)
!891 = !DILocation(line: 1723, column: 13, scope: !835)
!892 = !DILocation(line: 659, column: 28, scope: !812, inlinedAt: !893)
!893 = !DILocation(line: 1734, column: 22, scope: !835)
!894 = !DILocation(line: 1734, column: 55, scope: !835)
!895 = !DILocation(line: 577, column: 9, scope: !816, inlinedAt: !894)
!896 = !DILocation(line: 144, column: 15, scope: !818, inlinedAt: !897)
!897 = !DILocation(line: 1734, column: 46, scope: !835)
!898 = !DILocation(line: 152, column: 41, scope: !818, inlinedAt: !897)
!899 = !DILocation(line: 152, column: 76, scope: !900, inlinedAt: !897)
!900 = distinct !DILexicalBlock(scope: !818, file: !819, line: 152, column: 13)
!901 = !DILocation(line: 1734, column: 84, scope: !835)
!902 = !DILocation(line: 2173, column: 9, scope: !828, inlinedAt: !903)
!903 = !DILocation(line: 1734, column: 17, scope: !835)
!904 = !DILocation(line: 1736, column: 13, scope: !835)
!905 = distinct !DISubprogram(name: "write_prefix", linkageName: "_RNvNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB7_9Formatter12pad_integral12write_prefix", scope: !906, file: !25, line: 1846, type: !739, scopeLine: 1846, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!906 = !DINamespace(name: "pad_integral", scope: !907)
!907 = !DINamespace(name: "{impl#12}", scope: !27)
!908 = !DILocation(line: 1847, column: 30, scope: !909)
!909 = distinct !DILexicalBlock(scope: !905, file: !25, line: 1847, column: 35)
!910 = !DILocation(line: 1847, column: 20, scope: !909)
!911 = !DILocation(line: 1848, column: 17, scope: !909)
!912 = !DILocation(line: 1848, column: 23, scope: !909)
!913 = !DILocation(line: 2173, column: 9, scope: !914, inlinedAt: !911)
!914 = distinct !DISubprogram(name: "branch<(), core::fmt::Error>", linkageName: "_RNvXsp_NtCsgEmfK2I1SDS_4core6resultINtB5_6ResultuNtNtB7_3fmt5ErrorENtNtNtB7_3ops9try_trait3Try6branchB7_", scope: !630, file: !629, line: 2172, type: !29, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!915 = !DILocation(line: 1850, column: 35, scope: !916)
!916 = distinct !DILexicalBlock(scope: !905, file: !25, line: 1850, column: 42)
!917 = !DILocation(line: 1850, column: 20, scope: !916)
!918 = !DILocation(line: 0, scope: !905)
!919 = !DILocation(line: 1851, column: 10, scope: !905)
!920 = !DILocation(line: 1850, column: 44, scope: !916)
!921 = !DILocation(line: 1850, column: 50, scope: !916)
!922 = distinct !DISubprogram(name: "panic_const_rem_by_zero", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const23panic_const_rem_by_zero", scope: !923, file: !737, line: 173, type: !739, scopeLine: 173, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!923 = !DINamespace(name: "panic_const", scope: !738)
!924 = !DILocation(line: 175, column: 17, scope: !922)
!925 = distinct !DISubprogram(name: "fmt", linkageName: "_RNvXsd_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impyNtB9_7Display3fmt", scope: !927, file: !926, line: 135, type: !29, scopeLine: 135, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!926 = !DIFile(filename: "library/core/src/fmt/num.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "14f1acdd980d957a36bf4243cc704071")
!927 = !DINamespace(name: "{impl#15}", scope: !928)
!928 = !DINamespace(name: "imp", scope: !929)
!929 = !DINamespace(name: "num", scope: !27)
!930 = !DILocation(line: 140, column: 25, scope: !925)
!931 = !DILocation(line: 143, column: 55, scope: !932)
!932 = distinct !DILexicalBlock(scope: !925, file: !926, line: 140, column: 21)
!933 = !{!934}
!934 = distinct !{!934, !935, !"_RNvMsf_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impy4__fmt: argument 0"}
!935 = distinct !{!935, !"_RNvMsf_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impy4__fmt"}
!936 = !DILocation(line: 143, column: 60, scope: !932)
!937 = !{!938}
!938 = distinct !{!938, !939, !"_RNvMsf_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impy10__fmt_inner: argument 0"}
!939 = distinct !{!939, !"_RNvMsf_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impy10__fmt_inner"}
!940 = !DILocation(line: 185, column: 44, scope: !941, inlinedAt: !943)
!941 = distinct !DISubprogram(name: "_fmt", linkageName: "_RNvMsf_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impy4__fmt", scope: !942, file: !926, line: 183, type: !29, scopeLine: 183, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!942 = !DINamespace(name: "{impl#17}", scope: !928)
!943 = distinct !DILocation(line: 143, column: 60, scope: !932)
!944 = !DILocation(line: 198, column: 48, scope: !945, inlinedAt: !948)
!945 = distinct !DILexicalBlock(scope: !946, file: !926, line: 194, column: 17)
!946 = distinct !DILexicalBlock(scope: !947, file: !926, line: 192, column: 17)
!947 = distinct !DISubprogram(name: "_fmt_inner", linkageName: "_RNvMsf_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impy10__fmt_inner", scope: !942, file: !926, line: 190, type: !29, scopeLine: 190, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!948 = distinct !DILocation(line: 185, column: 44, scope: !941, inlinedAt: !943)
!949 = !DILocation(line: 0, scope: !946, inlinedAt: !948)
!950 = !DILocation(line: 0, scope: !947, inlinedAt: !948)
!951 = !DILocation(line: 220, column: 20, scope: !945, inlinedAt: !948)
!952 = !DILocation(line: 201, column: 59, scope: !945, inlinedAt: !948)
!953 = !DILocation(line: 210, column: 9, scope: !954, inlinedAt: !955)
!954 = distinct !DISubprogram(name: "assert_unchecked", linkageName: "_RNvNtCsgEmfK2I1SDS_4core4hint16assert_unchecked", scope: !210, file: !209, line: 202, type: !29, scopeLine: 202, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!955 = distinct !DILocation(line: 201, column: 30, scope: !945, inlinedAt: !948)
!956 = !DILocation(line: 205, column: 21, scope: !945, inlinedAt: !948)
!957 = !DILocation(line: 209, column: 32, scope: !958, inlinedAt: !948)
!958 = distinct !DILexicalBlock(scope: !945, file: !926, line: 208, column: 21)
!959 = !DILocation(line: 210, column: 21, scope: !960, inlinedAt: !948)
!960 = distinct !DILexicalBlock(scope: !958, file: !926, line: 209, column: 21)
!961 = !DILocation(line: 212, column: 33, scope: !962, inlinedAt: !948)
!962 = distinct !DILexicalBlock(scope: !960, file: !926, line: 211, column: 21)
!963 = !DILocation(line: 211, column: 33, scope: !960, inlinedAt: !948)
!964 = !DILocation(line: 213, column: 57, scope: !965, inlinedAt: !948)
!965 = distinct !DILexicalBlock(scope: !962, file: !926, line: 212, column: 21)
!966 = !DILocation(line: 213, column: 21, scope: !965, inlinedAt: !948)
!967 = !DILocation(line: 213, column: 43, scope: !965, inlinedAt: !948)
!968 = !{!938, !934}
!969 = !DILocation(line: 564, column: 9, scope: !970, inlinedAt: !975)
!970 = distinct !DISubprogram(name: "write<u8>", linkageName: "_RNvMs1_NtNtCsgEmfK2I1SDS_4core3mem12maybe_uninitINtB5_11MaybeUninithE5writeB9_", scope: !972, file: !971, line: 563, type: !29, scopeLine: 563, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!971 = !DIFile(filename: "library/core/src/mem/maybe_uninit.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "89f2894609c73ba2762e84773a0bc293")
!972 = !DINamespace(name: "MaybeUninit", scope: !973)
!973 = !DINamespace(name: "maybe_uninit", scope: !974)
!974 = !DINamespace(name: "mem", scope: !28)
!975 = distinct !DILocation(line: 213, column: 37, scope: !965, inlinedAt: !948)
!976 = !DILocation(line: 214, column: 21, scope: !965, inlinedAt: !948)
!977 = !DILocation(line: 214, column: 43, scope: !965, inlinedAt: !948)
!978 = !DILocation(line: 564, column: 9, scope: !970, inlinedAt: !979)
!979 = distinct !DILocation(line: 214, column: 37, scope: !965, inlinedAt: !948)
!980 = !DILocation(line: 215, column: 57, scope: !965, inlinedAt: !948)
!981 = !DILocation(line: 215, column: 21, scope: !965, inlinedAt: !948)
!982 = !DILocation(line: 215, column: 43, scope: !965, inlinedAt: !948)
!983 = !DILocation(line: 564, column: 9, scope: !970, inlinedAt: !984)
!984 = distinct !DILocation(line: 215, column: 37, scope: !965, inlinedAt: !948)
!985 = !DILocation(line: 216, column: 21, scope: !965, inlinedAt: !948)
!986 = !DILocation(line: 216, column: 43, scope: !965, inlinedAt: !948)
!987 = !DILocation(line: 564, column: 9, scope: !970, inlinedAt: !988)
!988 = distinct !DILocation(line: 216, column: 37, scope: !965, inlinedAt: !948)
!989 = !DILocation(line: 223, column: 59, scope: !945, inlinedAt: !948)
!990 = !DILocation(line: 210, column: 9, scope: !954, inlinedAt: !991)
!991 = distinct !DILocation(line: 223, column: 30, scope: !945, inlinedAt: !948)
!992 = !DILocation(line: 227, column: 21, scope: !945, inlinedAt: !948)
!993 = !DILocation(line: 230, column: 21, scope: !994, inlinedAt: !948)
!994 = distinct !DILexicalBlock(scope: !945, file: !926, line: 229, column: 21)
!995 = !DILocation(line: 229, column: 32, scope: !945, inlinedAt: !948)
!996 = !DILocation(line: 231, column: 57, scope: !994, inlinedAt: !948)
!997 = !DILocation(line: 231, column: 21, scope: !994, inlinedAt: !948)
!998 = !DILocation(line: 231, column: 43, scope: !994, inlinedAt: !948)
!999 = !DILocation(line: 564, column: 9, scope: !970, inlinedAt: !1000)
!1000 = distinct !DILocation(line: 231, column: 37, scope: !994, inlinedAt: !948)
!1001 = !DILocation(line: 232, column: 21, scope: !994, inlinedAt: !948)
!1002 = !DILocation(line: 232, column: 43, scope: !994, inlinedAt: !948)
!1003 = !DILocation(line: 564, column: 9, scope: !970, inlinedAt: !1004)
!1004 = distinct !DILocation(line: 232, column: 37, scope: !994, inlinedAt: !948)
!1005 = !DILocation(line: 220, column: 17, scope: !945, inlinedAt: !948)
!1006 = !DILocation(line: 236, column: 20, scope: !945, inlinedAt: !948)
!1007 = !DILocation(line: 239, column: 59, scope: !945, inlinedAt: !948)
!1008 = !DILocation(line: 210, column: 9, scope: !954, inlinedAt: !1009)
!1009 = distinct !DILocation(line: 239, column: 30, scope: !945, inlinedAt: !948)
!1010 = !DILocation(line: 243, column: 21, scope: !945, inlinedAt: !948)
!1011 = !DILocation(line: 248, column: 53, scope: !1012, inlinedAt: !948)
!1012 = distinct !DILexicalBlock(scope: !945, file: !926, line: 247, column: 21)
!1013 = !DILocation(line: 248, column: 21, scope: !1012, inlinedAt: !948)
!1014 = !DILocation(line: 248, column: 39, scope: !1012, inlinedAt: !948)
!1015 = !DILocation(line: 564, column: 9, scope: !970, inlinedAt: !1016)
!1016 = distinct !DILocation(line: 248, column: 33, scope: !1012, inlinedAt: !948)
!1017 = !DILocation(line: 236, column: 17, scope: !945, inlinedAt: !948)
!1018 = !DILocation(line: 0, scope: !945, inlinedAt: !948)
!1019 = !DILocation(line: 410, column: 27, scope: !1020, inlinedAt: !1024)
!1020 = distinct !DISubprogram(name: "get_unchecked<core::mem::maybe_uninit::MaybeUninit<u8>>", linkageName: "_RNvXs2_NtNtCsgEmfK2I1SDS_4core5slice5indexINtNtNtB9_3ops5range5RangejEINtB5_10SliceIndexSINtNtNtB9_3mem12maybe_uninit11MaybeUninithEE13get_uncheckedB9_", scope: !1022, file: !1021, line: 392, type: !29, scopeLine: 392, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1021 = !DIFile(filename: "library/core/src/slice/index.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "35f1d9855ef780cd44773269ad8900cd")
!1022 = !DINamespace(name: "{impl#4}", scope: !1023)
!1023 = !DINamespace(name: "index", scope: !76)
!1024 = distinct !DILocation(line: 557, column: 44, scope: !1025, inlinedAt: !1027)
!1025 = distinct !DISubprogram(name: "get_unchecked<core::mem::maybe_uninit::MaybeUninit<u8>>", linkageName: "_RNvXs5_NtNtCsgEmfK2I1SDS_4core5slice5indexINtNtNtB9_3ops5range9RangeFromjEINtB5_10SliceIndexSINtNtNtB9_3mem12maybe_uninit11MaybeUninithEE13get_uncheckedB9_", scope: !1026, file: !1021, line: 555, type: !29, scopeLine: 555, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1026 = !DINamespace(name: "{impl#7}", scope: !1023)
!1027 = distinct !DILocation(line: 646, column: 26, scope: !1028, inlinedAt: !1029)
!1028 = distinct !DISubprogram(name: "get_unchecked<core::mem::maybe_uninit::MaybeUninit<u8>, core::ops::range::RangeFrom<usize>>", linkageName: "_RINvMNtCsgEmfK2I1SDS_4core5sliceSINtNtNtB5_3mem12maybe_uninit11MaybeUninithE13get_uncheckedINtNtNtB5_3ops5range9RangeFromjEEB5_", scope: !75, file: !73, line: 639, type: !29, scopeLine: 639, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1029 = distinct !DILocation(line: 115, column: 32, scope: !1030, inlinedAt: !1031)
!1030 = distinct !DISubprogram(name: "slice_buffer_to_str", linkageName: "_RNvNtNtCsgEmfK2I1SDS_4core3fmt3num19slice_buffer_to_str", scope: !929, file: !926, line: 113, type: !29, scopeLine: 113, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1031 = distinct !DILocation(line: 187, column: 26, scope: !1032, inlinedAt: !943)
!1032 = distinct !DILexicalBlock(scope: !941, file: !926, line: 185, column: 17)
!1033 = !DILocation(line: 89, column: 24, scope: !1034, inlinedAt: !1036)
!1034 = distinct !DILexicalBlock(scope: !1035, file: !1021, line: 87, column: 5)
!1035 = distinct !DISubprogram(name: "get_offset_len_noubcheck<core::mem::maybe_uninit::MaybeUninit<u8>>", linkageName: "_RINvNtNtCsgEmfK2I1SDS_4core5slice5index24get_offset_len_noubcheckINtNtNtB6_3mem12maybe_uninit11MaybeUninithEEB6_", scope: !1023, file: !1021, line: 82, type: !29, scopeLine: 82, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1036 = distinct !DILocation(line: 411, column: 13, scope: !1037, inlinedAt: !1024)
!1037 = distinct !DILexicalBlock(scope: !1020, file: !1021, line: 410, column: 13)
!1038 = !{!1039}
!1039 = distinct !{!1039, !1040, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral: argument 0"}
!1040 = distinct !{!1040, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral"}
!1041 = !DILocation(line: 143, column: 32, scope: !932)
!1042 = !DILocation(line: 0, scope: !1043, inlinedAt: !1046)
!1043 = distinct !DILexicalBlock(scope: !1044, file: !25, line: 1828, column: 9)
!1044 = distinct !DILexicalBlock(scope: !1045, file: !25, line: 1826, column: 9)
!1045 = distinct !DISubprogram(name: "pad_integral", linkageName: "_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral", scope: !34, file: !25, line: 1825, type: !739, scopeLine: 1825, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1046 = distinct !DILocation(line: 143, column: 32, scope: !932)
!1047 = !{!1048}
!1048 = distinct !{!1048, !1040, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integral: argument 1"}
!1049 = !DILocation(line: 1829, column: 13, scope: !1043, inlinedAt: !1046)
!1050 = !DILocation(line: 2366, column: 9, scope: !1051, inlinedAt: !1052)
!1051 = distinct !DISubprogram(name: "alternate", linkageName: "_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter9alternate", scope: !34, file: !25, line: 2365, type: !29, scopeLine: 2365, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1052 = distinct !DILocation(line: 1837, column: 30, scope: !1043, inlinedAt: !1046)
!1053 = !DILocation(line: 1837, column: 25, scope: !1043, inlinedAt: !1046)
!1054 = !DILocation(line: 1854, column: 19, scope: !1055, inlinedAt: !1046)
!1055 = distinct !DILexicalBlock(scope: !1043, file: !25, line: 1837, column: 9)
!1056 = !DILocation(line: 82, column: 17, scope: !1057, inlinedAt: !1058)
!1057 = distinct !DISubprogram(name: "from", linkageName: "_RNvXs1w_NtNtCsgEmfK2I1SDS_4core7convert3numjINtB8_4FromtE4from", scope: !450, file: !449, line: 79, type: !29, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1058 = distinct !DILocation(line: 1855, column: 21, scope: !1059, inlinedAt: !1046)
!1059 = distinct !DILexicalBlock(scope: !1055, file: !25, line: 1854, column: 9)
!1060 = !DILocation(line: 1855, column: 12, scope: !1059, inlinedAt: !1046)
!1061 = !DILocation(line: 2392, column: 9, scope: !1062, inlinedAt: !1063)
!1062 = distinct !DISubprogram(name: "sign_aware_zero_pad", linkageName: "_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter19sign_aware_zero_pad", scope: !34, file: !25, line: 2391, type: !29, scopeLine: 2391, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1063 = distinct !DILocation(line: 1859, column: 24, scope: !1059, inlinedAt: !1046)
!1064 = !DILocation(line: 1859, column: 19, scope: !1059, inlinedAt: !1046)
!1065 = !DILocation(line: 1857, column: 13, scope: !1059, inlinedAt: !1046)
!1066 = !{!1039, !1048}
!1067 = !DILocation(line: 2173, column: 9, scope: !1068, inlinedAt: !1069)
!1068 = distinct !DISubprogram(name: "branch<(), core::fmt::Error>", linkageName: "_RNvXsp_NtCsgEmfK2I1SDS_4core6resultINtB5_6ResultuNtNtB7_3fmt5ErrorENtNtNtB7_3ops9try_trait3Try6branchB7_", scope: !630, file: !629, line: 2172, type: !29, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1069 = distinct !DILocation(line: 1857, column: 13, scope: !1059, inlinedAt: !1046)
!1070 = !DILocation(line: 1872, column: 51, scope: !1059, inlinedAt: !1046)
!1071 = !DILocation(line: 1872, column: 45, scope: !1059, inlinedAt: !1046)
!1072 = !{!1073}
!1073 = distinct !{!1073, !1074, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter7padding: argument 0"}
!1074 = distinct !{!1074, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter7padding"}
!1075 = !DILocation(line: 1872, column: 37, scope: !1059, inlinedAt: !1046)
!1076 = !DILocation(line: 502, column: 9, scope: !572, inlinedAt: !1077)
!1077 = distinct !DILocation(line: 1956, column: 34, scope: !574, inlinedAt: !1078)
!1078 = distinct !DILocation(line: 1872, column: 37, scope: !1059, inlinedAt: !1046)
!1079 = !DILocation(line: 497, column: 43, scope: !577, inlinedAt: !1080)
!1080 = distinct !DILocation(line: 1957, column: 33, scope: !579, inlinedAt: !1078)
!1081 = !DILocation(line: 34, column: 9, scope: !581, inlinedAt: !1082)
!1082 = distinct !DILocation(line: 239, column: 18, scope: !586, inlinedAt: !1083)
!1083 = distinct !DILocation(line: 497, column: 18, scope: !577, inlinedAt: !1080)
!1084 = !DILocation(line: 1959, column: 28, scope: !592, inlinedAt: !1078)
!1085 = !DILocation(line: 1962, column: 34, scope: !592, inlinedAt: !1078)
!1086 = !DILocation(line: 1962, column: 44, scope: !592, inlinedAt: !1078)
!1087 = !DILocation(line: 0, scope: !592, inlinedAt: !1078)
!1088 = !{!1073, !1039}
!1089 = !DILocation(line: 1965, column: 9, scope: !598, inlinedAt: !1078)
!1090 = !DILocation(line: 1965, column: 18, scope: !599, inlinedAt: !1078)
!1091 = !DILocation(line: 1916, column: 50, scope: !602, inlinedAt: !1092)
!1092 = distinct !DILocation(line: 772, column: 12, scope: !606, inlinedAt: !1093)
!1093 = distinct !DILocation(line: 857, column: 14, scope: !611, inlinedAt: !1094)
!1094 = distinct !DILocation(line: 1965, column: 18, scope: !614, inlinedAt: !1078)
!1095 = !DILocation(line: 772, column: 12, scope: !606, inlinedAt: !1093)
!1096 = !DILocation(line: 844, column: 17, scope: !617, inlinedAt: !1097)
!1097 = distinct !DILocation(line: 213, column: 28, scope: !620, inlinedAt: !1098)
!1098 = distinct !DILocation(line: 775, column: 35, scope: !623, inlinedAt: !1093)
!1099 = !DILocation(line: 1966, column: 13, scope: !598, inlinedAt: !1078)
!1100 = !{!1073, !1039, !1048}
!1101 = !DILocation(line: 1966, column: 22, scope: !598, inlinedAt: !1078)
!1102 = !DILocation(line: 2173, column: 9, scope: !628, inlinedAt: !1103)
!1103 = distinct !DILocation(line: 1966, column: 13, scope: !598, inlinedAt: !1078)
!1104 = !DILocation(line: 1862, column: 31, scope: !1059, inlinedAt: !1046)
!1105 = !DILocation(line: 403, column: 22, scope: !1106, inlinedAt: !1107)
!1106 = distinct !DISubprogram(name: "fill", linkageName: "_RNvMs_NtCsgEmfK2I1SDS_4core3fmtNtB4_17FormattingOptions4fill", scope: !47, file: !25, line: 402, type: !29, scopeLine: 402, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1107 = distinct !DILocation(line: 1863, column: 26, scope: !1108, inlinedAt: !1046)
!1108 = distinct !DILexicalBlock(scope: !1059, file: !25, line: 1862, column: 13)
!1109 = !DILocation(line: 418, column: 9, scope: !1110, inlinedAt: !1112)
!1110 = distinct !DILexicalBlock(scope: !1111, file: !25, line: 412, column: 9)
!1111 = distinct !DISubprogram(name: "align", linkageName: "_RNvMs_NtCsgEmfK2I1SDS_4core3fmtNtB4_17FormattingOptions5align", scope: !47, file: !25, line: 411, type: !29, scopeLine: 411, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !7)
!1112 = distinct !DILocation(line: 1863, column: 36, scope: !1108, inlinedAt: !1046)
!1113 = !DILocation(line: 1864, column: 13, scope: !1108, inlinedAt: !1046)
!1114 = !DILocation(line: 2173, column: 9, scope: !1068, inlinedAt: !1115)
!1115 = distinct !DILocation(line: 1864, column: 13, scope: !1108, inlinedAt: !1046)
!1116 = !DILocation(line: 1969, column: 35, scope: !599, inlinedAt: !1078)
!1117 = !DILocation(line: 1873, column: 13, scope: !1118, inlinedAt: !1046)
!1118 = distinct !DILexicalBlock(scope: !1059, file: !25, line: 1872, column: 13)
!1119 = !DILocation(line: 2173, column: 9, scope: !1068, inlinedAt: !1120)
!1120 = distinct !DILocation(line: 1873, column: 13, scope: !1118, inlinedAt: !1046)
!1121 = !DILocation(line: 1874, column: 13, scope: !1118, inlinedAt: !1046)
!1122 = !DILocation(line: 1874, column: 22, scope: !1118, inlinedAt: !1046)
!1123 = !DILocation(line: 2173, column: 9, scope: !1068, inlinedAt: !1124)
!1124 = distinct !DILocation(line: 1874, column: 13, scope: !1118, inlinedAt: !1046)
!1125 = !DILocation(line: 1755, column: 18, scope: !641, inlinedAt: !1126)
!1126 = distinct !DILocation(line: 1875, column: 26, scope: !1118, inlinedAt: !1046)
!1127 = !DILocation(line: 1916, column: 50, scope: !645, inlinedAt: !1128)
!1128 = distinct !DILocation(line: 772, column: 12, scope: !647, inlinedAt: !1129)
!1129 = distinct !DILocation(line: 857, column: 14, scope: !649, inlinedAt: !1130)
!1130 = distinct !DILocation(line: 1755, column: 18, scope: !651, inlinedAt: !1126)
!1131 = !DILocation(line: 772, column: 12, scope: !647, inlinedAt: !1129)
!1132 = !DILocation(line: 844, column: 17, scope: !655, inlinedAt: !1133)
!1133 = distinct !DILocation(line: 213, column: 28, scope: !657, inlinedAt: !1134)
!1134 = distinct !DILocation(line: 775, column: 35, scope: !659, inlinedAt: !1129)
!1135 = !DILocation(line: 1756, column: 13, scope: !652, inlinedAt: !1126)
!1136 = !DILocation(line: 1756, column: 19, scope: !652, inlinedAt: !1126)
!1137 = !DILocation(line: 2173, column: 9, scope: !663, inlinedAt: !1138)
!1138 = distinct !DILocation(line: 1756, column: 13, scope: !652, inlinedAt: !1126)
!1139 = !DILocation(line: 1859, column: 16, scope: !1059, inlinedAt: !1046)
!1140 = !DILocation(line: 1865, column: 51, scope: !1108, inlinedAt: !1046)
!1141 = !DILocation(line: 1865, column: 45, scope: !1108, inlinedAt: !1046)
!1142 = !DILocation(line: 1965, column: 9, scope: !598, inlinedAt: !1143)
!1143 = distinct !DILocation(line: 1865, column: 37, scope: !1108, inlinedAt: !1046)
!1144 = !DILocation(line: 1965, column: 18, scope: !599, inlinedAt: !1143)
!1145 = !DILocation(line: 1916, column: 50, scope: !602, inlinedAt: !1146)
!1146 = distinct !DILocation(line: 772, column: 12, scope: !606, inlinedAt: !1147)
!1147 = distinct !DILocation(line: 857, column: 14, scope: !611, inlinedAt: !1148)
!1148 = distinct !DILocation(line: 1965, column: 18, scope: !614, inlinedAt: !1143)
!1149 = !DILocation(line: 772, column: 12, scope: !606, inlinedAt: !1147)
!1150 = !DILocation(line: 844, column: 17, scope: !617, inlinedAt: !1151)
!1151 = distinct !DILocation(line: 213, column: 28, scope: !620, inlinedAt: !1152)
!1152 = distinct !DILocation(line: 775, column: 35, scope: !623, inlinedAt: !1147)
!1153 = !DILocation(line: 1966, column: 13, scope: !598, inlinedAt: !1143)
!1154 = !{!1155, !1039, !1048}
!1155 = distinct !{!1155, !1156, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter7padding: argument 0"}
!1156 = distinct !{!1156, !"_RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter7padding"}
!1157 = !DILocation(line: 1966, column: 22, scope: !598, inlinedAt: !1143)
!1158 = !DILocation(line: 2173, column: 9, scope: !628, inlinedAt: !1159)
!1159 = distinct !DILocation(line: 1966, column: 13, scope: !598, inlinedAt: !1143)
!1160 = !DILocation(line: 1866, column: 13, scope: !1161, inlinedAt: !1046)
!1161 = distinct !DILexicalBlock(scope: !1108, file: !25, line: 1865, column: 13)
!1162 = !DILocation(line: 1866, column: 22, scope: !1161, inlinedAt: !1046)
!1163 = !DILocation(line: 2173, column: 9, scope: !1068, inlinedAt: !1164)
!1164 = distinct !DILocation(line: 1866, column: 13, scope: !1161, inlinedAt: !1046)
!1165 = !DILocation(line: 1868, column: 13, scope: !1161, inlinedAt: !1046)
!1166 = !DILocation(line: 1858, column: 13, scope: !1059, inlinedAt: !1046)
!1167 = !DILocation(line: 1858, column: 22, scope: !1059, inlinedAt: !1046)
!1168 = !DILocation(line: 144, column: 17, scope: !925)
!1169 = !DILocation(line: 151, column: 14, scope: !925)
