//! Names from a rule file that are no Rust names.

use gisel_legalizer::mir::{Builder, Function, Type};

include!(concat!(env!("OUT_DIR"), "/odd-names.rs"));

#[test]
fn each_odd_name_has_a_builder_of_its_own() {
    use generated::{instructions, intrinsics};

    let mut function = Function::new("f", Default::default());
    let b = Builder::new(&mut function);
    let [x] = b.parameters([Type::S32]);
    for builder in [intrinsics::_3d_dot, intrinsics::self_, intrinsics::a_b, intrinsics::a_b_] {
        builder(&b, [Type::S32], x).unwrap();
    }
    for builder in [instructions::Self_, instructions::_2ADDR, instructions::MOV_L, instructions::MOV_L_] {
        builder(&b, [Type::S32], x);
    }
    drop(b);
    let text = function.to_string();
    for name in ["llvm.3d.dot", "llvm.self", "llvm.a.b", "= Self ", "= 2ADDR ", "= MOV.L ", "= MOV_L "] {
        assert!(text.contains(name), "{name}\n{text}");
    }
}
