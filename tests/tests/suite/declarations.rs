//! What a rule file declares of a machine's own instructions and registers.

use gisel_check::{FuzzRun, Fuzzer, Validation, Validator};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Function, IntPredicate, Module, Operand, Operation, Regs, Type};
use gisel_legalizer::{Context, Legalizer, Options, Semantics, Target, done};

use crate::{function, legalizer, parsed, toy_legalizer, toy_with};

fn verdict(legalizer: &Legalizer, before: &str, after: &str) -> Validation {
    Validator::new(legalizer.target(), legalizer.config())
        .compare(&parsed(legalizer, before), &parsed(legalizer, after))
}

fn blocks(legalizer: &Legalizer, body: &str) -> Function {
    let text = format!("---\nname: f\nbody: |\n{body}");
    Module::parse_with(&text, legalizer.config().target_info()).unwrap().functions()[0].clone()
}

/// The first block computes with `opcode` and leaves by `leave`. The second would overwrite the result.
fn two_blocks(legalizer: &Legalizer, opcode: &str, leave: &str) -> Function {
    let first = format!("    %0:_(s16) = COPY $r0\n    %1:_(s16) = {opcode} %0, %0\n    $r0 = COPY %1\n    {leave}\n");
    let second = format!("    %2:_(s16) = G_CONSTANT i16 7\n    $r0 = COPY %2\n    {leave}\n");
    blocks(legalizer, &format!("  bb.0:\n{first}  bb.1:\n{second}"))
}

#[test]
fn a_return_is_what_the_rule_file_declares() {
    let compare = |rules: &str, leave: &str| {
        let legalizer = toy_legalizer(&toy_with(rules));
        let [sum, difference] = ["G_ADD", "G_SUB"].map(|opcode| two_blocks(&legalizer, opcode, leave));
        Validator::new(legalizer.target(), legalizer.config()).compare(&sum, &difference)
    };
    assert!(matches!(compare("", "RET"), Validation::Different(_)));
    assert!(matches!(compare("def RTS : Instruction<properties = [Return]>;", "RTS"), Validation::Different(_)));
    let abi = r#"def C : CallingConv { AssignToReg<s16, "r0">; } def : Abi<convention = C, call = "JSR {callee}", return = "RTS">;"#;
    assert!(matches!(compare(abi, "RTS"), Validation::Different(_)));
    // Neither a name that other machines use nor one that looks like it says what it does.
    for name in ["RTS", "PseudoRET", "RET_FAR"] {
        assert!(matches!(compare("", name), Validation::Skipped(reason) if reason.contains(name)), "{name}");
    }
}

#[test]
fn an_undeclared_instruction_passes_through_and_makes_the_verdict_unknown() {
    let mut legalizer = toy_legalizer(&toy_with(""));
    let text = "%0:_(s16) = COPY $r0\n$r1 = COPY %0\nFROB\n%1:_(s16) = COPY $r1\n$r0 = COPY %1\nRET implicit $r0";
    let mut function = parsed(&legalizer, text);
    legalizer.legalize(&mut function).unwrap();
    assert!(function.to_string().contains("    FROB\n"));
    let forwarded = text.replace("$r0 = COPY %1", "$r0 = COPY %0");
    assert!(!matches!(verdict(&legalizer, text, &forwarded), Validation::Equal(_)));
}

#[test]
fn registers_overlap_as_declared() {
    let registers = r#"def : Registers<"ax bx">; def : Registers<"al ah", within = "ax", bits = 8>;
                       def : Registers<"acc", alias_of = "ax">;"#;
    let legalizer = toy_legalizer(&toy_with(registers));
    let through = |read: &str| format!("%0:_(s16) = COPY $bx\n$ax = COPY %0\n{read}\n$bx = COPY %r\nRET implicit $bx");
    let high = through("%1:_(s8) = COPY $ah\n%r:_(s16) = G_ZEXT %1");
    let shifted = through("%1:_(s16) = G_CONSTANT i16 8\n%r:_(s16) = G_LSHR %0, %1");
    assert!(matches!(verdict(&legalizer, &high, &shifted), Validation::Equal(_)));
    assert!(matches!(verdict(&legalizer, &high, &high.replace("$ah", "$al")), Validation::Different(_)));
    let by_alias = through("%r:_(s16) = COPY $acc");
    assert!(matches!(verdict(&legalizer, &by_alias, &through("%r:_(s16) = COPY %0")), Validation::Equal(_)));
}

#[test]
fn operands_are_held_to_their_constraints() {
    let legalizer = toy_legalizer(&toy_with("def G_MAC : Instruction<[type0], [type0, s16, imm]>;"));
    let problem = |line: &str| {
        let function = parsed(&legalizer, &format!("%w:_(s16) = COPY $r0\n%b:_(s8) = COPY $r1\n{line}"));
        function.verify(legalizer.target().table().instructions()).err().map(|error| error.problem().to_owned())
    };
    assert_eq!(problem("%r:_(s8) = G_MAC %b, %w, 3"), None);
    for wrong in ["%r:_(s8) = G_MAC %w, %w, 3", "%r:_(s8) = G_MAC %b, %b, 3", "%r:_(s8) = G_MAC %b, %w, %w"] {
        assert!(problem(wrong).is_some(), "{wrong}");
    }
    assert!(problem("%r:_(s8) = G_MAC %b, %w").is_some());
    assert!(problem("%r:_(s8) = G_MAX %b, %w, 3").unwrap().contains("did you mean `G_MAC`"));
    assert!(problem("%r:_(s16) = G_ADDD %w, %w").unwrap().contains("did you mean `G_ADD`"));
}

#[test]
fn a_generated_builder_makes_the_declared_instruction() {
    let legalizer = legalizer("-mtriple=riscv32");
    let function = function(&legalizer, [], |b, []| {
        gisel_targets::riscv::instructions::ReadCounterWide(b, [Type::S32; 2], 3072, 3200)[1]
    });
    function.verify(legalizer.target().table().instructions()).unwrap();
    assert!(function.to_string().contains("= ReadCounterWide 3072, 3200"), "{function}");
}

#[test]
fn a_misspelt_pseudo_from_a_hook_is_an_error() {
    let hook = |b: &Context<'_>, op: &Operation| done(b.target("G_SWAPP", &[op.ty()], &[op.reg(0).into()]));
    let target = toy_with("def G_SWAP : Pseudo<1, 1>; def G_BSWAP : Rules { custom swap; }").with_hook("swap", hook);
    let mut legalizer = toy_legalizer(&target);
    let mut function = function(&legalizer, [Type::S16], |b, [x]| b.unary(G_BSWAP, x));
    let error = legalizer.legalize(&mut function).unwrap_err();
    assert!(error.reason().contains("did you mean `G_SWAP`"), "{error}");
}

#[test]
fn only_a_call_calls_a_symbol() {
    let legalizer = legalizer("-mtriple=riscv32");
    let lines = "%0:gpr = LUI target-flags(riscv-hi) @counter\nSW $x10, %0, target-flags(riscv-lo) @counter\n\
                 PseudoCALL target-flags(riscv-call) @tick, csr_ilp32_lp64\nPseudoTAIL &exit";
    assert_eq!(Vec::from_iter(parsed(&legalizer, lines).called_symbols()), ["tick", "exit"]);
}

/// A fused compare and branch. `is_wrong` plants a fault in its semantics.
struct BranchIfZero {
    is_wrong: bool,
}

impl Semantics for BranchIfZero {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        (name == "G_BRNZ").then(|| {
            let taken = b.icmp(if self.is_wrong { IntPredicate::Eq } else { IntPredicate::Ne }, op.reg(0), 0);
            b.build(&Operation::new(G_BRCOND, &[], [Operand::from(taken), op.sources()[1]]))
        })
    }
}

#[test]
fn semantics_may_branch() {
    let fuse = |b: &Context<'_>, op: &Operation| {
        let condition = b.zext(Type::S16, b.trunc(Type::S1, op.reg(0)));
        done(b.target("G_BRNZ", &[], &[condition.into(), op.sources()[1]]))
    };
    let rules = "def G_BRNZ : Instruction<[], [s16, block], [Branch]>; def G_BRCOND : Rules { custom fuse; }";
    let outcomes = |is_wrong: bool| {
        let target: Target = toy_with(rules).with_hook("fuse", fuse).with_semantics(BranchIfZero { is_wrong });
        let mut fuzzer = Fuzzer::new(&target, &Options::new("toy16")).unwrap().with_opcodes(&[G_BRCOND]);
        (0..20).map(|seed| fuzzer.run(seed)).collect::<Vec<_>>()
    };
    assert!(outcomes(false).iter().all(|outcome| matches!(outcome, FuzzRun::Useful)));
    assert!(outcomes(true).iter().any(|outcome| matches!(outcome, FuzzRun::Failed(_))));
}
