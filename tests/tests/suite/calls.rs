use gisel_check::Interpreter;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, FloatFormat, Module, Type, View, WideInt};
use toy16::Expr::{Call, Number, Sum, Times, X};

use crate::{function, legalizer};

#[test]
fn a_loop_and_a_call_go_from_the_toy_ir_to_assembly_and_run() {
    let mut legalizer = legalizer("-mtriple=toy16");
    let bodies = [("f", Sum(Call("g", X.into()).into())), ("g", Times(X.into(), Number(0x555_5555).into()))];
    let functions = bodies.map(|(name, body)| {
        let mut function = legalizer.new_function(name);
        toy16::translate(&body, &mut function);
        legalizer.legalize(&mut function).unwrap();
        function
    });
    assert!(toy16::select(&functions[0]).unwrap().contains("call g("));
    assert_eq!(functions[1].called_symbols(), ["__mulsi3"]);
    let interpreter = Interpreter::new(legalizer.target(), legalizer.config()).with_functions(&functions);
    let halves = |value: u128| [value & 0xffff, value >> 16].map(|half| WideInt::new(16, half));
    assert_eq!(interpreter.call(&functions[0], &halves(4)).unwrap(), halves(10 * 0x555_5555));
}

#[test]
fn values_of_any_type_cross_a_call_in_the_convention_of_the_target() {
    let mut legalizer = legalizer("-mtriple=riscv32 -mattr=+d");
    let (wide, pair, double) = (Type::scalar(200), Type::vector(2, Type::S32), Type::float(FloatFormat::Double));
    let types = [wide, pair, double, Type::S64, Type::S64, Type::S64, Type::S8];
    let mut callee = function(&legalizer, types, |b, [x, lanes, float, _, straddling, on_stack, last]| {
        let parts = [b.lanes(lanes)[1], b.apply(G_FPTOUI, Type::S32, &[float]), straddling, on_stack, last];
        parts.into_iter().fold(x, |sum, part| b.add(sum, b.shl(b.zext(wide, part), 150)))
    });
    let mut caller = legalizer.new_function("caller");
    let b = Builder::new(&mut caller);
    let lanes = b.build_vector(&[1, 20].map(|lane| b.constant(Type::S32, lane)));
    let [x, rest @ ..] = [(wide, 7), (Type::S64, 0), (Type::S64, 4000), (Type::S64, 50_000), (Type::S8, 1)]
        .map(|(ty, value)| b.constant(ty, value));
    let result = b.call("f", &[wide], &[&[x, lanes, b.constant(double, 300.0)], &rest[..]].concat())[0];
    b.ret([b.trunc(Type::S32, b.or(result, b.lshr(result, 140)))]);
    drop(b);
    legalizer.legalize(&mut callee).unwrap();
    legalizer.legalize(&mut caller).unwrap();

    let mut module = Module::new("riscv32");
    [callee, caller].into_iter().for_each(|function| module.push(function));
    let text = module.to_string();
    assert!(text.contains("define ccc void @caller()") && text.contains("%fixed-stack.0"));
    let module = Module::parse_with(&text, legalizer.config().target_info()).unwrap();
    let interpreter = Interpreter::new(legalizer.target(), legalizer.config()).with_functions(module.functions());
    assert_eq!(
        interpreter.run(&module.functions()[1], &[]).unwrap(),
        [("$x10".to_owned(), WideInt::new(32, 54_321 << 10 | 7))]
    );
}

#[test]
fn a_tag_survives_every_rewrite() {
    let mut legalizer = legalizer("-mtriple=toy16");
    let mut function = function(&legalizer, [Type::S64; 2], |b, [x, y]| {
        b.set_tag(41);
        let quotient = b.udiv(x, y);
        b.set_tag(0);
        quotient
    });
    legalizer.legalize(&mut function).unwrap();
    let compares: Vec<_> =
        function.all_insts().filter(|&inst| matches!(function.view(inst), View::Compare { .. })).collect();
    assert!(compares.len() > 4 && compares.iter().all(|&inst| function.tag(inst) == Some(41)));
}

#[test]
fn a_physical_register_lives_across_a_new_call() {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let body = "%x:_(s32) = COPY $x10\n$x11 = COPY %x\n%y:_(s32) = G_MUL %x, %x\n%z:_(s32) = COPY $x12\n\
                %r:_(s32) = G_ADD %y, %z\n$x10 = COPY %r\nPseudoRET implicit $x10, implicit $x11";
    let mut function = crate::parsed(&legalizer, body);
    legalizer.legalize(&mut function).unwrap();
    let inputs = [("x10", WideInt::new(32, 5)), ("x12", WideInt::new(32, 100))];
    let results = Interpreter::new(legalizer.target(), legalizer.config()).run(&function, &inputs).unwrap();
    assert_eq!(results.iter().map(|result| result.1.to_u64().unwrap()).collect::<Vec<_>>(), [125, 5]);
}

#[test]
fn a_live_in_that_nothing_copies_lives_across_a_new_call() {
    let product = "liveins: $x10, $x11\n%x:_(s32) = COPY $x11\n%y:_(s32) = G_MUL %x, %x\n";
    let endings = [
        "$x11 = COPY %y\nPseudoRET implicit $x10, implicit $x11",
        "bb.1:\nliveins: $x10\n$x11 = COPY %y\nPseudoRET implicit $x10, implicit $x11",
    ];
    for ending in endings {
        let mut legalizer = legalizer("-mtriple=riscv32");
        let mut function = crate::parsed(&legalizer, &format!("{product}{ending}"));
        legalizer.legalize(&mut function).unwrap();
        let inputs = [("x10", WideInt::new(32, 3)), ("x11", WideInt::new(32, 5))];
        let results = Interpreter::new(legalizer.target(), legalizer.config()).run(&function, &inputs).unwrap();
        assert_eq!(results.iter().map(|result| result.1.to_u64().unwrap()).collect::<Vec<_>>(), [3, 25]);
    }
}

#[test]
fn both_results_on_the_x87_stack_are_defined_even_if_one_is_not_read() {
    let text = "declare { x86_fp80, x86_fp80 } @complex()
                define x86_fp80 @imaginary() {
                  %both = call { x86_fp80, x86_fp80 } @complex()
                  %second = extractvalue { x86_fp80, x86_fp80 } %both, 1
                  ret x86_fp80 %second
                }";
    let mut legalizer = crate::legalizer("-mtriple=x86_64-linux");
    let module = gisel_llvm_ir::read_module(text, legalizer.config().target_info()).unwrap();
    let legal = legalizer.into_legal(module.functions()[0].clone()).unwrap().to_string();
    assert!(legal.contains("implicit-def $fp0, implicit-def $fp1"), "{legal}");
}
