//! Scalable vectors, and the intrinsics on lanes.

use gisel_check::{Instance, Validation, Validator};
use gisel_legalizer::Signature;
use gisel_legalizer::mir::{Function, Module, WideInt};
use pretty_assertions::assert_eq;

use crate::legalizer;

const RVV: &str = "-mtriple=riscv64 -mattr=+m,+v,+zvfh";
const SVE: &str = "-mtriple=aarch64 -mattr=+sve,-llvm-selector";

/// Each function of some IR, before and after legalization.
fn legalized(flags: &str, text: &str) -> Vec<(Function, Result<Function, String>)> {
    let mut legalizer = legalizer(flags);
    let module = gisel_llvm_ir::read_module(text, legalizer.config().target_info()).unwrap();
    let both = |old: &Function| (old.clone(), legalizer.into_legal(old.clone()).map_err(|error| error.to_string()));
    module.functions().iter().map(both).collect()
}

fn assert_valid(flags: &str, text: &str, vscales: &[u32]) {
    let legalizer = legalizer(flags);
    for (old, new) in legalized(flags, text) {
        let new = new.unwrap();
        for &vscale in vscales {
            let validator = Validator::new(legalizer.target(), legalizer.config()).with_vscale(vscale).with_trials(40);
            let verdict = validator.compare(&old, &new);
            assert!(matches!(verdict, Validation::Equal(_)), "{flags}, vscale {vscale}: {verdict:?}\n{old}");
        }
    }
}

#[test]
fn the_intrinsics_on_lanes_are_lowered() {
    let shaped = |start: &str| {
        let text = include_str!("../../data/programs/lanes.ll");
        text.replace("SHAPE", &format!("{start}4")).replace("TWICE", &format!("{start}8"))
    };
    // Registers of 64 bits allow a vscale of 1.
    assert_valid("-mtriple=riscv64 -mattr=+m,+zve64d,+zvfh", &shaped("vscale x "), &[1, 2, 4]);
    assert_valid(SVE, &shaped("vscale x "), &[1, 2, 4]);
    assert_valid(RVV, &shaped(""), &[2, 4]);
}

#[test]
fn the_intrinsics_give_their_documented_values() {
    let text = "
        define i64 @f(i8 %base, i8 %end) {
          %mask = call <8 x i1> @llvm.get.active.lane.mask(i8 %base, i8 %end)
          %bits = bitcast <8 x i1> %mask to i8
          %product = call i8 @llvm.clmul(i8 %bits, i8 5)
          %byte = zext i8 %product to i32
          %sum = call i32 @llvm.vp.reduce.add(i32 %byte, <4 x i32> <i32 256, i32 512, i32 1024, i32 2048>,
                                              <4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 3)
          %wide = zext i32 %sum to i64
          ret i64 %wide
        }";
    let legalizer = legalizer(RVV);
    let (old, new) = legalized(RVV, text).remove(0);
    let signature = Signature::of_function(&old);
    for function in [old, new.unwrap()] {
        let mut instance = Instance::new(legalizer.target(), legalizer.config());
        instance.add_function(function, signature.clone()).unwrap();
        // Three lanes lie below 255, and those past it do not wrap. 0b111 times 0b101 with no carries is 0b11011.
        let result = instance.call("f", &[WideInt::new(8, 252), WideInt::new(8, 255)]).unwrap();
        assert_eq!(result[0].to_u64(), Some(0b11011 + 256 + 1024));
    }
}

/// The registers are those of SelectionDAG's code, with a group as its members.
#[test]
fn vectors_are_passed_where_llc_passes_them() {
    let cases = [
        (RVV, "<vscale x 1 x i8>, <vscale x 4 x i32>, <vscale x 2 x i1>, <vscale x 1 x i64>", "v8 v10 v11 v0 v9"),
        (RVV, "<4 x i32>, <8 x i32>, <4 x i1>, <4 x i1>, <1 x i64>", "v8 v10 v11 v0 v9 v12"),
        ("-mtriple=riscv64 -mattr=+v,+zvl256b", "<4 x i32>, <8 x i32>, i64", "v8 v9 x10"),
        (SVE, "<vscale x 2 x i16>, <vscale x 4 x i1>, double, <vscale x 4 x i64>", "z0 p0 d1 z2 z3"),
        ("-mtriple=aarch64", "<1 x i64>, <1 x double>, i64", "d0 d1 x0"),
        ("-mtriple=armv7-linux-gnueabihf -mattr=+neon", "<1 x i64>, i32", "d0 r0"),
    ];
    for (flags, parameters, wanted) in cases {
        let new = legalized(flags, &format!("define void @f({parameters}) {{ ret void }}")).remove(0).1.unwrap();
        let text = new.to_string();
        let live_ins = text.lines().find_map(|line| line.trim().strip_prefix("liveins: $")).unwrap();
        assert_eq!(live_ins.replace(", $", " "), wanted, "{flags}");
    }
}

#[test]
fn a_convention_with_no_scalable_registers_refuses() {
    let text = "define void @f(<vscale x 4 x i32> %x) { ret void }";
    for flags in ["-mtriple=riscv64", "-mtriple=x86_64", "-mtriple=mips", "-mtriple=aarch64"] {
        assert!(legalized(flags, text)[0].1.is_err(), "{flags}");
    }
}

#[test]
fn a_scalable_slot_stays_one_in_both_stored_forms() {
    let text = "define i32 @f(<vscale x 4 x i32> %x, i64 %at) {
                  %lane = extractelement <vscale x 4 x i32> %x, i64 %at
                  ret i32 %lane
                }";
    let target = legalizer(RVV).config().target_info().clone();
    let new = legalized(RVV, text).remove(0).1.unwrap();
    let from_text = Module::parse_with(&new.to_string(), &target).unwrap().functions()[0].clone();
    let from_bytes = Function::from_bytes(&new.to_bytes(), &target).unwrap();
    for function in [new, from_text, from_bytes] {
        let [slot] = function.stack_objects() else { panic!("{function}") };
        assert!(slot.is_scalable() && slot.size() == 16, "{function}");
    }
}

/// llc learns from the convention in the module that `z8` to `z23` must be saved.
#[test]
fn a_signature_with_sve_vectors_gets_their_convention() {
    let text = "declare void @g(<vscale x 4 x i32>)
        define internal fastcc void @f(<vscale x 4 x i32> %x) { call void @g(<vscale x 4 x i32> %x)\n ret void }
        define void @plain(<4 x i32> %x) { ret void }";
    let mut legalizer = legalizer("-mtriple=aarch64-linux-gnu -mattr=+sve");
    let mut module = gisel_llvm_ir::read_module(text, legalizer.config().target_info()).unwrap();
    module.functions_mut().iter_mut().for_each(|function| legalizer.legalize(function).unwrap());
    let printed = module.to_string();
    for wanted in
        ["define internal aarch64_sve_vector_pcs void @f(", "define void @plain(", "BL @g, csr_aarch64_sve_aapcs"]
    {
        assert!(printed.contains(wanted), "{wanted}\n{printed}");
    }
}

#[test]
fn fixed_vectors_stay_in_scalable_containers() {
    let text = "
        define void @f(ptr %p, ptr %q, i8 %rounds) {
        entry:
          br label %loop
        loop:
          %sum = phi <8 x i32> [ zeroinitializer, %entry ], [ %next, %loop ]
          %round = phi i8 [ 0, %entry ], [ %later, %loop ]
          %bytes = load <8 x i8>, ptr %p
          %words = sext <8 x i8> %bytes to <8 x i32>
          %is_less = icmp slt <8 x i32> %words, splat (i32 5)
          %added = add <8 x i32> %sum, %words
          %next = select <8 x i1> %is_less, <8 x i32> %added, <8 x i32> %sum
          %later = add i8 %round, 1
          %again = icmp ult i8 %later, 3
          br i1 %again, label %loop, label %end
        end:
          %halves = trunc <8 x i32> %next to <8 x i16>
          store <8 x i16> %halves, ptr %q
          ret void
        }";
    for flags in [RVV, "-mtriple=riscv32 -mattr=+v,+zvl256b,-llvm-selector"] {
        assert_valid(flags, text, &[2, 4]);
        let new = legalized(flags, text).remove(0).1.unwrap();
        assert!(new.stack_objects().is_empty() && !new.to_string().contains("_SUBVECTOR"), "{new}");
    }
}

#[test]
fn a_container_may_hold_bf16() {
    let text = "define void @f(ptr %p, ptr %q, i1 %c) {
          %x = load <4 x bfloat>, ptr %p
          %y = load <4 x bfloat>, ptr %q
          %chosen = select i1 %c, <4 x bfloat> %x, <4 x bfloat> %y
          %r = shufflevector <4 x bfloat> %chosen, <4 x bfloat> %y, <4 x i32> <i32 3, i32 4, i32 0, i32 1>
          store <4 x bfloat> %r, ptr %p
          ret void
        }";
    assert_valid(RVV, text, &[2]);
}

#[test]
fn lanes_of_an_odd_width_get_no_container() {
    let text = "define void @f(ptr %p) {
          %x = load <4 x i8>, ptr %p
          %odd = sext <4 x i8> %x to <4 x i62>
          %r = zext <4 x i62> %odd to <4 x i64>
          store <4 x i64> %r, ptr %p
          ret void
        }";
    assert_valid(RVV, text, &[2]);
}

#[test]
fn a_constrained_intrinsic_calls_libm_for_each_lane() {
    let text = r#"define <vscale x 2 x half> @f(<vscale x 2 x half> %x) strictfp {
          %r = call <vscale x 2 x half> @llvm.experimental.constrained.ceil(<vscale x 2 x half> %x, metadata !"fpexcept.strict")
          ret <vscale x 2 x half> %r
        }"#;
    let new = legalized(RVV, text).remove(0).1.unwrap().to_string();
    assert!(new.contains("&ceilf") && !new.contains("constrained"), "{new}");
}

#[test]
fn a_vector_with_an_odd_number_of_lanes_is_cut_and_padded() {
    for ty in ["<vscale x 1 x i32>", "<vscale x 3 x i16>"] {
        let mask = ty.replace("i32", "i1").replace("i16", "i1");
        let text = format!(
            "define {ty} @f({ty} %x, ptr %p, {mask} %m) {{
              %y = load {ty}, ptr %p
              %sum = add {ty} %x, %y
              %less = icmp ult {ty} %sum, %y
              %both = and {mask} %less, %m
              %r = select {mask} %both, {ty} %x, {ty} %sum
              store {ty} %r, ptr %p
              ret {ty} %sum
            }}"
        );
        assert_valid(SVE, &text, &[1, 2, 4]);
    }
}

#[test]
fn a_constrained_comparison_raises_invalid_by_a_strict_operation() {
    for (name, raises) in [("fcmp", "FADD"), ("fcmps", "FMUL")] {
        for (predicate, expected) in [("olt", [1, 0, 0]), ("ult", [1, 0, 1]), ("une", [1, 0, 1]), ("oeq", [0, 1, 0])] {
            let text = format!(
                r#"define i1 @f(double %x, double %y) strictfp {{
                  %r = call i1 @llvm.experimental.constrained.{name}(double %x, double %y, metadata !"{predicate}", metadata !"fpexcept.strict")
                  ret i1 %r
                }}"#
            );
            let (old, new) = legalized("-mtriple=x86_64", &text).remove(0);
            let new = new.unwrap();
            assert!(new.to_string().contains(raises), "{new}");
            let legalizer = legalizer("-mtriple=x86_64");
            let mut instance = Instance::new(legalizer.target(), legalizer.config());
            instance.add_function(new, Signature::of_function(&old)).unwrap();
            for (x, expected) in [1.0, 2.0, f64::NAN].into_iter().zip(expected) {
                let arguments = [x, 2.0].map(|value: f64| WideInt::new(64, value.to_bits().into()));
                let results = instance.call("f", &arguments).unwrap();
                assert_eq!(results[0].to_u64(), Some(expected), "{name} {predicate} of {x} and 2");
            }
        }
    }
}

#[test]
fn stack_maps_and_patch_points_pass_through() {
    let text = "define i64 @f(i64 %x) {
          call void (i64, i32, ...) @llvm.experimental.stackmap(i64 5, i32 16, i64 %x)
          %r = call i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.i64(i64 6, i32 32, ptr null, i32 1, i64 %x)
          ret i64 %r
        }";
    for flags in ["-mtriple=aarch64", "-mtriple=x86_64", "-mtriple=riscv64"] {
        let new = legalized(flags, text).remove(0).1.unwrap().to_string();
        assert!(new.contains("stackmap), 5, 16, %") && new.contains("patchpoint), 6, 32, %"), "{new}");
    }
}

#[test]
fn a_constrained_conversion_of_an_integer_is_one_pinned_instruction_or_refused() {
    let converted = |integer: &str| {
        let text = format!(
            r#"define double @f({integer} %x) strictfp {{
              %r = call double @llvm.experimental.constrained.uitofp({integer} %x, metadata !"round.dynamic", metadata !"fpexcept.strict")
              ret double %r
            }}"#
        );
        legalized("-mtriple=x86_64", &text).remove(0).1
    };
    let new = converted("i32").unwrap().to_string();
    assert!(new.contains("volatile load (s64)") && new.contains("volatile store (s64)"), "{new}");
    assert!(converted("i64").unwrap_err().contains("pinned in place as a G_UITOFP"));
}
