//! What a front end uses: variables, switches, the graph of blocks, and the interpreter.

use gisel_check::{Instance, Stop};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{
    Builder, Cfg, EdgeError, Function, FunctionBuilder, Module, Opcode, Passing, Type, View, WideInt,
};
use gisel_legalizer::{Legalizer, PartPlace, Signature};

use crate::{function, legalizer};

const S32: Type = Type::S32;
const S64: Type = Type::S64;

fn count(function: &Function, opcode: Opcode) -> usize {
    function.all_insts().filter(|&inst| function.opcode(inst) == opcode).count()
}

/// What a function of one number gives for each input. It must be the same before and after the passes.
#[track_caller]
fn results(legalizer: &mut Legalizer, before: &Function, inputs: &[u64]) -> Vec<Result<u64, Stop>> {
    let signature = Signature::of_function(before);
    let mut after = before.clone();
    legalizer.combine(&mut after).unwrap();
    legalizer.legalize(&mut after).unwrap();
    let [old, new] = [before.clone(), after].map(|function| {
        function.verify(legalizer.target().table().instructions()).unwrap();
        let mut instance = Instance::new(legalizer.target(), legalizer.config());
        instance.add_function(function, signature.clone()).unwrap();
        let argument = |input: u64| WideInt::new(signature.arguments()[0].0.bits(), input.into());
        Vec::from_iter(inputs.iter().map(|&input| Ok(instance.call("f", &[argument(input)])?[0].to_u64().unwrap())))
    });
    assert_eq!(old, new);
    old
}

#[test]
#[should_panic(expected = "`add` needs operands of one type, and got s32 and s16")]
fn operands_of_two_types_are_caught_at_the_call() {
    function(&legalizer("-mtriple=riscv32"), [S32, Type::S16], |b, [x, y]| {
        assert!(b.try_binary(G_ADD, x, y).is_err());
        b.add(x, y)
    });
}

#[test]
fn only_a_variable_that_changes_in_a_loop_gets_a_phi() {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let mut function = legalizer.new_function("f");
    let b = FunctionBuilder::new(&mut function);
    let [left, step, sum] = [S64; 3].map(|ty| b.declare_var(ty));
    let [body, exit] = [(); 2].map(|()| b.new_block());
    let [x] = b.parameters([S64]);
    [left, step, sum].into_iter().for_each(|variable| b.def_var(variable, x));
    b.br(body);
    b.switch_to(body);
    b.trap_if(b.eq(b.use_var(step), 0), 3);
    b.def_var(sum, b.add(b.use_var(sum), b.use_var(step)));
    b.def_var(left, b.sub(b.use_var(left), 1));
    b.br_if(b.ne(b.use_var(left), 0), body, exit);
    b.switch_to(exit);
    b.ret([b.use_var(sum)]);
    b.finish();
    assert_eq!(count(&function, G_PHI), 2);
    assert_eq!(results(&mut legalizer, &function, &[1, 9, 0]), [Ok(2), Ok(90), Err(Stop::Trap(Some(3)))]);
}

#[test]
fn a_switch_reaches_each_case_by_tables_and_compares() {
    let numbers = [3, 4, 5, 7, 8, 1000, 1 << 40, u64::MAX - 3, u64::MAX - 2, u64::MAX - 1, u64::MAX];
    for flags in ["-mtriple=riscv32", "-mtriple=aarch64", "-mtriple=toy16"] {
        let mut legalizer = legalizer(flags);
        let mut function = legalizer.new_function("f");
        let b = FunctionBuilder::new(&mut function);
        let [x] = b.parameters([S64]);
        let answer = b.declare_var(S32);
        b.def_var(answer, b.constant(S32, 99));
        let cases = numbers.map(|number| (number, b.new_block()));
        let exit = b.new_block();
        b.switch(x, &cases, exit);
        for (place, (_, block)) in (0..).zip(cases) {
            b.switch_to(block);
            b.def_var(answer, b.constant(S32, place));
            b.br(exit);
        }
        b.switch_to(exit);
        b.ret([b.use_var(answer)]);
        b.finish();
        assert_eq!(count(&function, G_BRJT), 2);

        let near = |number: u64| [number.wrapping_sub(1), number, number.wrapping_add(1), number ^ 1 << 32];
        let inputs: Vec<u64> = numbers.into_iter().flat_map(near).collect();
        let place = |input: &u64| Ok(numbers.iter().position(|number| number == input).unwrap_or(99) as u64);
        assert_eq!(results(&mut legalizer, &function, &inputs), Vec::from_iter(inputs.iter().map(place)));
    }
}

#[test]
fn a_split_edge_and_a_removed_block_keep_the_phis_right() {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let mut function = legalizer.new_function("f");
    let b = Builder::new(&mut function);
    let [x] = b.parameters([S32]);
    let entry = b.block();
    let [dead, large, exit] = [(); 3].map(|()| b.new_block());
    b.br_if(b.ugt(x, 9), large, exit);
    let values = [dead, large].map(|block| {
        b.switch_to(block);
        let value = b.add(x, 100);
        b.br(exit);
        (value, block)
    });
    b.switch_to(exit);
    let phi = b.phi(S32);
    values.into_iter().chain([(x, entry)]).for_each(|(value, block)| b.add_incoming(phi, value, block));
    b.ret([phi]);

    assert_eq!(function.split_edge(large, entry), Err(EdgeError::NoEdge));
    let between = function.split_edge(entry, exit).unwrap();
    assert!(!Cfg::new(&function).is_reachable(dead));
    assert_eq!(function.remove_unreachable_blocks(), 1);
    let cfg = Cfg::new(&function);
    assert_eq!(cfg.predecessors(exit).count(), 2);
    assert_eq!(cfg.immediate_dominator(exit), Some(entry));
    assert!(cfg.dominates(entry, between) && !cfg.dominates(between, exit));
    assert_eq!(results(&mut legalizer, &function, &[9, 10]), [Ok(9), Ok(110)]);

    let module = Module::parse_with(&function.to_string(), legalizer.config().target_info()).unwrap();
    assert_eq!(results(&mut legalizer, &module.functions()[0], &[9, 10]), [Ok(9), Ok(110)]);
}

#[test]
fn views_name_the_operands_of_legal_code() {
    let mut legalizer = legalizer("-mtriple=x86_64 -mattr=-llvm-selector");
    let mut function = function(&legalizer, [Type::S128; 2], |b, [x, y]| {
        b.trap_if(b.eq(y, 0), 5);
        b.add(x, y)
    });
    legalizer.legalize(&mut function).unwrap();
    let views: Vec<View<'_>> = function.all_insts().map(|inst| function.view(inst)).collect();
    assert!(views.iter().any(|view| matches!(view, View::Carry { opcode: G_UADDO, carry_in: None, .. })));
    assert!(views.contains(&View::Trap { code: Some(5) }));
}

#[test]
fn each_part_of_a_signature_has_its_place() {
    let mut legalizer = legalizer("-mtriple=riscv32");
    let [word, pair] = [S32, S64].map(|ty| (ty, Passing::Bits));
    let parts = legalizer.parts_of(&Signature::new(&[pair], &[pair, pair, pair, word, pair])).unwrap();
    let register = |name: &str| PartPlace::Register(name.to_owned());
    assert_eq!(parts.results()[0].places(), [register("x10"), register("x11")]);
    assert_eq!(parts.arguments()[4].places(), [register("x17"), PartPlace::Stack(0)]);
    assert_eq!(parts.arguments()[4].ty(), S32);
}

#[test]
fn a_call_that_cannot_be_made_says_why() {
    let legalizer = legalizer("-mtriple=riscv32");
    let mut instance = Instance::new(legalizer.target(), legalizer.config()).with_step_limit(50);
    let function = function(&legalizer, [Type::S8], |b, [x]| {
        let [zero] = b.repeat([x], |[left]| ([b.sub(left, 1)], b.ne(left, 1)));
        b.call("elsewhere", &[Type::S8], &[zero])[0]
    });
    let signature = Signature::of_function(&function);
    instance.add_function(function, signature).unwrap();
    let mut call = |name: &str, values: &[u128]| {
        instance.call(name, &Vec::from_iter(values.iter().map(|&value| WideInt::new(32, value)))).unwrap_err()
    };
    assert_eq!(call("g", &[]), Stop::UnknownSymbol("g".to_owned()));
    assert_eq!(call("f", &[]), Stop::ValueCount { wanted: 1, given: 0 });
    assert_eq!(call("f", &[256]), Stop::ValueSize { index: 0, ty: Type::S8 });
    assert_eq!(call("f", &[200]), Stop::StepLimit(50));
    assert_eq!(call("f", &[2]), Stop::UnknownSymbol("elsewhere".to_owned()));
}

#[test]
fn the_host_and_the_program_share_memory() {
    let mut legalizer = legalizer("-mtriple=mips-linux-gnu");
    let mut function = function(&legalizer, [S32], |b, [x]| {
        b.store(b.little_endian(x), b.global_address("buffer"), 4);
        b.call("reverse", &[], &[b.global_address("buffer")]);
        b.little_endian(b.load(S32, b.global_address("buffer"), 4))
    });
    let signature = Signature::of_function(&function);
    legalizer.legalize(&mut function).unwrap();
    let mut instance = Instance::new(legalizer.target(), legalizer.config());
    let buffer = instance.add_global("buffer", 4).unwrap();
    let takes_pointer = Signature::new(&[], &[(legalizer.config().layout().pointer(0), Passing::Bits)]);
    let reverse = |memory: &mut gisel_check::MemoryView<'_>, arguments: &[WideInt]| {
        let address = arguments[0].to_u64().unwrap();
        memory.write(address, &Vec::from_iter(memory.read(address, 4).into_iter().rev()));
        Ok(Vec::new())
    };
    instance.add_host("reverse", takes_pointer, reverse).unwrap();
    instance.add_function(function, signature).unwrap();
    assert_eq!(instance.call("f", &[WideInt::new(32, 0x0102_0304)]), Ok(vec![WideInt::new(32, 0x0403_0201)]));
    assert_eq!(instance.memory().read(buffer, 4), [1, 2, 3, 4]);
}
