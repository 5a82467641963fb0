//! The code generator for PTX.

use expect_test::expect;

use crate::codegen::assembly;

const SM_70: &str = "-mtriple=nvptx64 -mcpu=sm_70";

#[test]
fn a_kernel_has_its_parameters_spaces_and_bounds() {
    let ir = r#"
        @shared = internal addrspace(3) global [4 x i32] undef
        @table = global [2 x i16] [i16 1, i16 2]
        @second = global ptr getelementptr (i8, ptr @table, i64 2)
        declare <2 x float> @helper(i8 signext)
        define ptx_kernel void @kernel(ptr addrspace(1) %out, i8 %small) "nvvm.maxntid"="64,2" "nvvm.minctasm"="4" {
          %old = atomicrmw add ptr addrspace(3) @shared, i32 1 release
          call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
          %pair = call <2 x float> @helper(i8 signext %small)
          %lane = extractelement <2 x float> %pair, i32 1
          store volatile float %lane, ptr addrspace(1) %out
          ret void
        }"#;
    let text = assembly(SM_70, ir).unwrap();
    expect![[r#"
        .version 7.0
        .target sm_70
        .address_size 64
        .extern .func (.param .align 8 .b8 $result[8]) helper (.param .b32 helper_param_0);
        .visible .entry kernel (.param .b64 kernel_param_0, .param .b8 kernel_param_1);
        .shared .align 4 .u8 shared[16];
        .visible .global .align 2 .u8 table[4] = {1, 0, 2, 0};
        .visible .global .align 8 .u64 second[1] = {generic(table)+2};

        .visible .entry kernel (.param .b64 kernel_param_0, .param .b8 kernel_param_1)
        .maxntid 64,2,1
        .minnctapersm 4
        {
        $L0:
          ld.param.u64 %r0, [kernel_param_0+0];
          ld.param.u8 %r10, [kernel_param_1+0];
          mov.u64 %r2, shared;
          mov.b32 %r3, 0x1;
          membar.sys;
          atom.sys.shared.add.u32 %r18, [%r2], %r3;
          mov.b32 %r5, 0x0;
          bar.sync %r5;
          cvt.s16.s8 %r17, %r10;
          {
          .param .b32 $argument0;
          .param .align 8 .b8 $returned[8];
          cvt.s32.s16 %t32, %r17;
          st.param.b32 [$argument0+0], %t32;
          call ($returned), helper, ($argument0);
          ld.param.u32 %r14, [$returned+0];
          ld.param.u32 %r15, [$returned+4];
          }
          st.volatile.global.u32 [%r0], %r15;
          ret;
        }
    "#]]
    .assert_eq(
        &String::from_iter(text.split_inclusive('\n').filter(|line| !line.contains(".reg "))).replace('\t', "  "),
    );
}

/// The two phis swap their values, so each must be read before the other is written.
#[test]
fn phis_take_their_inputs_at_once() {
    let ir = "define i32 @f(i32 %x, i32 %y) {
        entry: br label %loop
        loop:
          %a = phi i32 [%x, %entry], [%b, %loop]
          %b = phi i32 [%y, %entry], [%a, %loop]
          %again = icmp ult i32 %a, %b
          br i1 %again, label %loop, label %end
        end: ret i32 %a
        }";
    let text = assembly(SM_70, ir).unwrap();
    let body = text.split_once("$L0:").unwrap().1;
    expect!["ld.param.u32 %r0, [f_param_0+0]; ld.param.u32 %r1, [f_param_1+0]; mov.b32 %r2_in, %r0; mov.b32 %r3_in, %r1; bra $L1; $L1: mov.b32 %r2, %r2_in; mov.b32 %r3, %r3_in; setp.lt.u32 %r5, %r2, %r3; mov.b32 %r2_in, %r3; mov.b32 %r3_in, %r2; @%r5 bra $L1; bra $L2; $L2: st.param.b32 [$result+0], %r2; ret; }"].assert_eq(&Vec::from_iter(body.split_whitespace()).join(" "));
}

#[test]
fn what_ptx_cannot_say_is_refused() {
    for (ir, reason) in [
        ("define void @a.b() { ret void }", "no spelling for the name"),
        ("@p = global ptr @p", "leads back to its own address"),
        ("@s = addrspace(3) global i32 1", "shared memory"),
        ("define void @f({i8, i64} %s) { ret void }", "must be passed `byval`"),
        ("define void @f(i32 %x) { call void @f(i64 1)\n ret void }", "called with other types"),
        ("declare void @g(...)\n define void @f() { call void (...) @g(i32 1)\n ret void }", "variable arguments"),
        ("define void @f(ptr addrspace(4) %p) { store i32 1, ptr addrspace(4) %p\n ret void }", "cannot be written"),
    ] {
        let refusal = assembly(SM_70, ir).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
