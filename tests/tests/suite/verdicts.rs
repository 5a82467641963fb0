//! Faults that values alone do not show must not be called equal, proved or free of findings.

use gisel_check::{
    Circumstances, Explanation, FaultKind, PatternChecker, PatternVerdict, RewriteValidator, Validation, Validator,
    check_table, configurations,
};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Function, Operand, Type};
use gisel_legalizer::{Legalizer, Options, Replacement, Target, rules};

use crate::{legalizer, parsed};

/// A function of riscv64 on the pointers `%p` and `%q` and the number `%v`, which returns `%r`.
fn body(legalizer: &Legalizer, lines: &str) -> Function {
    let result = if lines.contains("%r:") { "" } else { "%r:_(s64) = COPY %v" };
    let start = "%p:_(p0) = COPY $x10\n%q:_(p0) = COPY $x11\n%v:_(s64) = COPY $x12";
    parsed(
        legalizer,
        &format!("{start}\n{}\n{result}\n$x10 = COPY %r\nPseudoRET implicit $x10", lines.replace("; ", "\n")),
    )
}

fn compare(before: &str, after: &str) -> Validation {
    let legalizer = legalizer("-mtriple=riscv64");
    Validator::new(legalizer.target(), legalizer.config()).compare(&body(&legalizer, before), &body(&legalizer, after))
}

#[track_caller]
fn assert_different(cases: &[(&str, &str, &str)]) {
    for (before, after, words) in cases {
        let verdict = compare(before, after);
        let is_found = matches!(&verdict, Validation::Different(difference) if difference.to_string().contains(words));
        assert!(is_found, "{before}\n{after}\n{verdict:?}");
    }
}

const LOAD: &str = "%r:_(s64) = G_LOAD %p :: (load (s64))";
const STORE: &str = "G_STORE %v, %q :: (store (s64))";

#[test]
fn pointers_may_be_null_odd_equal_or_just_below_a_carry() {
    let zero = "%r:_(s64) = G_CONSTANT i64 0";
    let plus_eight = "%n:_(s64) = G_CONSTANT i64 8; %a:_(s64) = G_PTRTOINT %p";
    let without_carry = "%l:_(s32) = G_TRUNC %a; %e:_(s32) = G_TRUNC %n; %s:_(s32) = G_ADD %l, %e; \
                         %x:_(s32), %h:_(s32) = G_UNMERGE_VALUES %a; %r:_(s64) = G_MERGE_VALUES %s, %h";
    assert_different(&[
        ("%r:_(s64) = G_ICMP intpred(eq), %p, %q", zero, "$x10"),
        ("%z:_(p0) = G_CONSTANT i64 0; %r:_(s64) = G_ICMP intpred(eq), %p, %z", zero, "$x10"),
        ("%a:_(s64) = G_PTRTOINT %p; %one:_(s64) = G_CONSTANT i64 1; %r:_(s64) = G_AND %a, %one", zero, "$x10"),
        (&format!("{LOAD}; {STORE}"), &format!("{STORE}; {LOAD}"), "$x10"),
        (&format!("{plus_eight}; %r:_(s64) = G_ADD %a, %n"), &format!("{plus_eight}; {without_carry}"), "$x10"),
    ]);
}

#[test]
fn an_effect_that_is_lost_weakened_or_moved_is_a_difference() {
    let volatile = "G_STORE %v, %p :: (volatile store (s64))";
    let with = |ordering: &str| format!("%r:_(s64) = G_LOAD %p :: (load {ordering} (s64))");
    let release = "G_STORE %v, %p :: (store release (s64))";
    let other_load = "%u:_(s64) = G_LOAD %q :: (load (s64))";
    let byte = "%r:_(s64) = G_ZEXTLOAD %p :: (load (s8))";
    let masked_word =
        "%w:_(s64) = G_LOAD %p :: (load (s64), align 1); %m:_(s64) = G_CONSTANT i64 255; %r:_(s64) = G_AND %w, %m";
    assert_different(&[
        (&format!("{volatile}; {volatile}"), volatile, "volatile store of 8 bytes is lost"),
        (LOAD, &with("").replace("(load ", "(volatile load"), "only the new code has a volatile load"),
        (&with("acquire"), &with("monotonic"), "acquire load of 8 bytes is lost"),
        (&with("monotonic"), &with("syncscope(\"singlethread\") monotonic"), "weakened"),
        (&with("acquire"), &format!("G_FENCE 4, 1; {}", with("monotonic")), "weakened"),
        (release, &format!("%w:_(s64) = G_ADD %v, %v; {}", release.replace("%v", "%w")), "the byte at"),
        ("G_FENCE 7, 1", "G_FENCE 6, 1", "seq_cst fence"),
        ("G_DEBUGTRAP", "%u:_(s64) = COPY %v", "debug trap"),
        ("G_UBSANTRAP 3", "G_UBSANTRAP 4", "number 3"),
        (
            "%r:_(s64) = G_ATOMICRMW_XCHG %p, %v :: (load store monotonic (s64))",
            &format!("{}; G_STORE %v, %p :: (store monotonic (s64))", with("monotonic")),
            "update of 8 bytes is lost",
        ),
        (&format!("{STORE}; {release}"), &format!("{release}; {STORE}"), "at a release"),
        (
            &format!("{}; {other_load}", with("acquire")),
            &format!("{other_load}; {}", with("acquire")),
            "before an acquire",
        ),
        (byte, masked_word, "beyond what the old code accessed"),
        (LOAD, &format!("{LOAD}; G_STORE %r, %p :: (store (s64))"), "beyond what the old code wrote"),
        (LOAD, &format!("$x2 = COPY %v; {LOAD}"), "the stack pointer"),
    ]);
}

#[test]
fn a_target_may_split_fence_or_loop() {
    let halves = "%l:_(s32), %h:_(s32) = G_UNMERGE_VALUES %v; %n:_(s64) = G_CONSTANT i64 4; %a:_(p0) = G_PTR_ADD %p, %n; \
                  G_STORE %h, %a :: (volatile store (s32)); G_STORE %l, %p :: (volatile store (s32))";
    let aligned_word =
        "%w:_(s64) = G_LOAD %p :: (load (s64)); %m:_(s64) = G_CONSTANT i64 255; %r:_(s64) = G_AND %w, %m";
    for (before, after) in [
        ("G_STORE %v, %p :: (volatile store (s64))", halves),
        (
            "%r:_(s64) = G_LOAD %p :: (load acquire (s64))",
            "%r:_(s64) = G_LOAD %p :: (load monotonic (s64)); G_FENCE 4, 1",
        ),
        (
            "G_STORE %v, %p :: (store release (s64))",
            "%u:_(s64) = G_ATOMICRMW_XCHG %p, %v :: (load store seq_cst (s64))",
        ),
        ("%r:_(s64) = G_ZEXTLOAD %p :: (load (s8), align 8)", aligned_word),
        ("G_UBSANTRAP 3", "G_TRAP"),
    ] {
        assert!(matches!(compare(before, after), Validation::Equal(_)), "{before}\n{after}");
    }
}

#[test]
fn a_frozen_value_is_one_value() {
    let frozen = |ty: &str| format!("%u:_({ty}) = G_IMPLICIT_DEF; %f:_({ty}) = G_FREEZE %u");
    let choice = format!("{}; %one:_(s64) = G_CONSTANT i64 1; %r:_(s64) = G_SELECT %f, %one, %v", frozen("s1"));
    let difference = format!("{}; %r:_(s64) = G_SUB %f, %f", frozen("s64"));
    assert_different(&[
        (&choice, "%r:_(s64) = G_CONSTANT i64 77", "$x10"),
        (&difference, "%u:_(s64) = G_IMPLICIT_DEF; %r:_(s64) = G_SUB %u, %u", "$x10"),
    ]);
    assert!(matches!(compare(&choice, "%r:_(s64) = G_CONSTANT i64 1"), Validation::Equal(_)));
    let in_parts = format!("{}; %g:_(s32) = G_FREEZE %u; %r:_(s64) = G_MERGE_VALUES %f, %g", frozen("s32"));
    assert!(matches!(compare(&format!("{}; %r:_(s64) = COPY %f", frozen("s64")), &in_parts), Validation::Equal(_)));
}

#[test]
fn by_value_arguments_and_indirect_calls_are_compared() {
    let text = "%p:_(p0), %q:_(p0), %f:_(p0) = ABI_PARAMS passing(bbb byval=0:22:4)\n\
                %x:_(s32) = G_LOAD %p :: (load (s32))\n\
                %r:_(s32) = ABI_CALL %f(p0), passing(bbb byval=1:22:4), %x(s32), %p(p0)\nABI_RETURN passing(b), %r(s32)";
    for triple in ["riscv64", "aarch64", "x86_64", "armv7-linux-gnueabi", "mips"] {
        let mut legalizer = legalizer(&format!("-mtriple={triple}"));
        let before = parsed(&legalizer, text);
        let wrong = [text.replace("%x(s32), %p(p0)", "%x(s32), %q(p0)"), text.replace("ABI_CALL %f", "ABI_CALL %q")];
        let [right, other_bytes, other_callee] =
            [text, &wrong[0], &wrong[1]].map(|text| legalizer.into_legal(parsed(&legalizer, text)).unwrap());
        let validator = Validator::new(legalizer.target(), legalizer.config()).with_trials(20);
        let verdict = validator.compare(&before, &right);
        assert!(matches!(verdict, Validation::Equal(_)), "{triple}: {verdict:?}");
        assert!(matches!(validator.compare(&before, &other_bytes), Validation::Different(_)), "{triple}");
        assert!(matches!(validator.compare(&before, &other_callee), Validation::Different(_)), "{triple}");
    }
}

#[test]
fn a_disabled_lane_touches_no_memory() {
    let vectors = "%d:_(<2 x s32>) = G_BITCAST %v; %b:_(s64) = G_PTRTOINT %q; %t:_(s2) = G_TRUNC %b; %m:_(<2 x s1>) = G_BITCAST %t";
    let masked = "G_INTRINSIC_W_SIDE_EFFECTS intrinsic(@llvm.masked.store), %d(<2 x s32>), %p(p0), %m(<2 x s1>)";
    let blended = "%o:_(<2 x s32>) = G_LOAD %p :: (load (<2 x s32>), align 1); %n:_(<2 x s32>) = G_SELECT %m, %d, %o; \
                   G_STORE %n, %p :: (store (<2 x s32>), align 1)";
    assert_different(&[(&format!("{vectors}; {masked}"), &format!("{vectors}; {blended}"), "beyond")]);
}

const PLAIN: &str = r#"
    def : Triple<"plain">;
    def : Machine<layout = "e-p:32:32-p3:16:16">;
    def G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_BRCOND : Rules { legal for [s32]; }
    def G_CONSTANT, G_PHI : Rules { legal for [s32, p0]; }
    def G_SHL, G_LSHR, G_ASHR, G_ICMP : Rules { legal for [(s32, s32)]; }
    def G_PTRTOINT : Rules { legal for [(s32, p0)]; }
    def G_INTTOPTR, G_PTR_ADD : Rules { legal for [(p0, s32)]; }
    def G_LOAD, G_STORE : Rules { legal if type0 in [s32, p0] && mem.bits in [8, 16, 32]; }"#;

fn plain_with(more: &str) -> Target {
    Target::new(rules::compile_text("plain.td", &format!("{more}\n{PLAIN}")).unwrap())
}

#[test]
fn a_pattern_is_tried_at_all_that_it_can_observe() {
    for text in [
        "combine G_AND(G_FREEZE(x), y) => G_AND(x, y);",
        "combine G_ADD(G_FREEZE(x), 1) => G_FREEZE(G_ADD(x, 1));",
        "combine G_ADD(x, 0) => G_ADD(x, if x.width > 100 then 1 else 0);",
        "combine G_ADD(x, 0) => G_ADD(x, if x.type.lanes == 5 then 1 else 0);",
        "combine G_FNEG(x) => G_FNEG(G_FABS(x)) if x.type == bf16;",
        "combine G_PTRTOINT(G_INTTOPTR(x)) => G_ZEXT(x) if x.width == 32;",
        "combine G_LOAD(p) => G_XOR(G_LOAD(p), if mem.align == 16 then 1 else 0) for [(s32, p0)];",
        "combine G_LOAD(p) => G_XOR(G_LOAD(p), if mem.volatile then 1 else 0) for [(s32, p0)];",
        "combine G_LOAD(p) => G_XOR(G_LOAD(p), if mem.ordering == acquire then 1 else 0) for [(s32, p0)];",
        "combine G_SUB(x, 0) => G_XOR(x, if optimizes_size then 1 else 0);",
        r#"def A : Feature<"a">; def B : Feature<"b">; def C : Feature<"c">;
           combine G_SUB(x, 0) => G_XOR(x, if A && !B && C then 1 else 0);"#,
        r#"def A : Feature<"a">; def int_plain_same : Intrinsic<[i32], [i32], [NoMem]> { semantics (x) => x; }
           def NeedsA : Intrinsic<refines = "llvm.plain.same", needs = A>;
           def int_plain_same : Rules { lower (x) => G_XOR(x, 1); }"#,
        "def G_FENCE : Rules { lower (ordering, scope) => () if ordering in 4..8 && scope in 0..2; }",
    ] {
        let target = plain_with(text);
        let checker = PatternChecker::new(&target, &[Options::new("plain")]).unwrap();
        let verdict = checker.test(target.table().patterns().find(|pattern| !pattern.is_semantics()).unwrap());
        assert!(matches!(verdict, PatternVerdict::Wrong(..)), "{text}: {verdict:?}");
    }
}

#[test]
fn what_a_hook_edits_is_validated() {
    let target = plain_with("def G_ADD, G_XOR : Rules { custom edit; }").with_hook("edit", |b, op| {
        // An addition spoils itself, and an exclusive or the instruction that defines its operand.
        let victim = if op.opcode() == G_ADD { b.inst() } else { b.read(|f| f.def(op.reg(0))).unwrap() };
        b.edit(|f| f.set_operand(victim, 2, Operand::from(f.source_reg(victim, 0).unwrap())));
        Ok(Replacement::Keep)
    });
    let mut legalizer = Legalizer::new(&target, &Options::new("plain")).unwrap();
    for (opcode, words) in [("G_ADD", "custom edit"), ("G_XOR", "as a whole")] {
        let text = format!(
            "%x:_(s32), %y:_(s32) = ABI_PARAMS passing(bb)\n%d:_(s32) = G_SUB %x, %y\n%r:_(s32) = {opcode} %d, %y\n\
             ABI_RETURN passing(b), %r(s32)"
        );
        let error = legalizer.legalize_observed(&mut parsed(&legalizer, &text), &mut RewriteValidator::new(&target));
        assert!(error.as_ref().is_err_and(|error| error.reason().contains(words)), "{opcode}: {error:?}");
    }
}

#[test]
fn a_rewrite_is_reached_as_it_is_naturally_written() {
    let pick =
        "def PICK : Instruction<[s32], [s32, s32, s32]> { semantics (c, x, y) => G_SELECT(G_ICMP(ne, c, 0), x, y); }
                def G_SELECT : Rules { rewrite (c, x, y) => PICK(G_AND(c, 1), x, y) for [(s32, s32)]; }";
    let fused = "def MUL : Instruction<[s32], [s32, s32]> { semantics (x, y) => G_MUL(x, y); }
                 def MADD : Instruction<[s32], [s32, s32, s32]> { semantics (x, y, z) => G_ADD(G_MUL(x, y), z); }
                 def G_MUL : Rules { rewrite (x, y) => MUL(x, y) for [s32]; }
                 def G_ADD : Rules { rewrite (G_MUL(x, y), z) => MADD(x, y, z) for [s32]; }";
    for (rules, lines, wanted) in [
        (pick, "%c:_(s1) = G_ICMP intpred(ult), %x, %y\n%r:_(s16) = G_SELECT %c, %x, %y", "PICK"),
        (fused, "%m:_(s16) = G_MUL %x, %y\n%r:_(s16) = G_ADD %m, %y", "MADD"),
    ] {
        let mut legalizer = Legalizer::new(&plain_with(rules), &Options::new("plain")).unwrap();
        let text = format!("%x:_(s16), %y:_(s16) = ABI_PARAMS passing(bb)\n{lines}\nABI_RETURN passing(b), %r(s16)");
        let code = legalizer.into_legal(parsed(&legalizer, &text)).unwrap().to_string();
        assert!(code.contains(wanted), "{code}");
    }
}

#[test]
fn check_finds_what_would_show_only_later() {
    let refusing = r#"def C : CallingConv { Unsupported<"not yet">; } def : Abi<convention = C, call = "CALL {callee}", return = "RET">;"#;
    let floats = "def G_FADD, G_FSUB, G_FMUL, G_FCONSTANT : Rules { legal for [s64]; }";
    let shadowed =
        "def G_MUL : Rules { lower (x, 2) => G_ADD(x, x) for [s32]; lower (x, 2) => G_SHL(x, 1) for [s32]; }";
    for (rules, kind, words) in [
        (refusing, FaultKind::Declined, "not yet"),
        (floats, FaultKind::Missing, "cannot move a float of 64 bits"),
        (shadowed, FaultKind::Idle, "is legalized without it"),
    ] {
        let target = plain_with(rules);
        let check = check_table(&target, &configurations(target.table(), &Options::new("plain"))).unwrap();
        let faults: Vec<_> = check.faults().map(|fault| (fault.kind(), fault.to_string())).collect();
        assert!(matches!(&faults[..], [(found, text)] if *found == kind && text.contains(words)), "{faults:#?}");
    }
}

#[test]
fn explain_takes_a_predicate_and_constants_and_labels_blocks() {
    let mut legalizer = Legalizer::new(&plain_with(""), &Options::new("plain")).unwrap();
    let mut explain = |opcode, predicate: Option<&str>, constants: &[(usize, i64)]| {
        let mut circumstances = Circumstances::default();
        (circumstances.predicate, circumstances.constants) = (predicate.map(str::to_owned), constants.to_vec());
        let explanation = Explanation::under(&mut legalizer, opcode, &[Type::S32], &circumstances)?;
        Ok::<_, String>(explanation.sequence().unwrap().join("\n"))
    };
    assert!(explain(G_ICMP, Some("uge"), &[]).unwrap().contains("intpred(uge)"));
    assert!(explain(G_ICMP, Some("oge"), &[]).unwrap_err().contains("unknown predicate"));
    let by_eight = explain(G_MUL, None, &[(1, 8)]).unwrap();
    assert!(by_eight.contains("G_SHL") && !by_eight.contains("bb."), "{by_eight}");
    let by_loop = explain(G_MUL, None, &[]).unwrap();
    assert!(by_loop.contains("\nbb.1:\n") && by_loop.contains("%bb.1"), "{by_loop}");
}

#[test]
fn a_limit_is_reported_as_that_limit() {
    let chain = |first: &str, link: &dyn Fn(u32) -> String, count: u32, last: &str| {
        format!("{first}\n{}\n{last}", (1..=count).map(link).collect::<Vec<_>>().join("\n"))
    };
    let fragments = |at| format!("fragment f{at}(x) = f{}(x);", at - 1);
    let classes = |at| format!("class C{at} : C{};", at - 1);
    let doubling = |at| format!("def P{at} : Pseudo<1, 1> {{ semantics (x) => P{0}(P{0}(x)); }}", at - 1);
    for (text, words) in [
        (chain("fragment f0(x) = x;", &fragments, 20, "combine G_ADD(x, 0) => f20(x);"), "nest more than 16 deep"),
        (chain("class C0 : Rules { legal; }", &classes, 40, "def G_ADD : C40;"), "inherit more than 32 deep"),
        (chain("def P0 : Pseudo<1, 1> { semantics (x) => G_ADD(x, x); }", &doubling, 30, ""), "expand to more than"),
    ] {
        let error = rules::compile_text("deep.td", &text).err().unwrap().to_string();
        assert!(error.contains(words), "{error}");
    }
}
