//! What survives a call: the registers that a callee preserves, and the alignment of the stack.

use gisel_legalizer::Legalizer;
use gisel_legalizer::mir::{Builder, FloatFormat, Function, Reg, Type};

use super::{Conformance, ProgramOutcome, ProgramRunner};
use crate::signatures::{SLOT, prelude};

/// More words, and more doubles, than a machine has registers for. Each slot has one of both.
const VALUES: usize = 32;
const DOUBLE_OFFSET: usize = 16;

/// A function that copies `given` to `seen`, and holds all values at once while it calls `callee`, if there is one.
fn holder(legalizer: &Legalizer, name: &str, callee: Option<&str>) -> Function {
    let mut function = legalizer.new_function(name);
    let word = Type::scalar(function.layout().pointer(0).bits());
    let b = Builder::new(&mut function);
    let [] = b.parameters([]);
    let places = || {
        (0..VALUES)
            .flat_map(|slot| [(slot * SLOT, word), (slot * SLOT + DOUBLE_OFFSET, Type::float(FloatFormat::Double))])
    };
    // A float that is only moved need not get a float register.
    let negated = |value: Reg, ty: Type| if ty == word { value } else { b.fneg(value) };
    let loaded = |(offset, ty)| negated(b.load(ty, b.ptr_add(b.global_address("given"), offset), 16), ty);
    let values: Vec<Reg> = places().map(loaded).collect();
    callee.inspect(|callee| _ = b.call(callee, &[], &[]));
    for ((offset, ty), value) in places().zip(values) {
        b.store(negated(value, ty), b.ptr_add(b.global_address("seen"), offset), 16);
    }
    b.ret([]);
    drop(b);
    function
}

/// The same in C. Its accesses are volatile, so they stay where they are.
fn c_holder(name: &str, middle: &str) -> String {
    let each = |statement: &dyn Fn(usize) -> String| (0..VALUES).map(statement).collect::<String>();
    let word = |area: &str, slot: usize| format!("AT({area}, {slot}, volatile uintptr_t)");
    let double = |area: &str, slot: usize| format!("AT({area} + {DOUBLE_OFFSET}, {slot}, volatile double)");
    let loads =
        each(&|n| format!("    uintptr_t w{n} = {}; double d{n} = -{};\n", word("given", n), double("given", n)));
    let stores = each(&|n| format!("    {} = w{n}; {} = -d{n};\n", word("seen", n), double("seen", n)));
    format!("__attribute__((noinline)) void {name}(void) {{\n{loads}    {middle}\n{stores}}}\n")
}

pub(super) fn check(legalizer: &Legalizer, run: ProgramRunner<'_>, all: &mut Conformance) {
    // The inner function works on other values than the outer one holds.
    let inner = |call: &str| {
        format!(
            "static unsigned char kept[sizeof given];\nvoid inner(void) {{ memcpy(kept, given, sizeof given); fill(); {call}; memcpy(given, kept, sizeof given); }}\n"
        )
    };
    let alignment = "void inner(void) { _Alignas(__BIGGEST_ALIGNMENT__) char own[1]; widened = (uintptr_t)own; is_wrong = widened % __BIGGEST_ALIGNMENT__; }\n";
    let outer = || vec![holder(legalizer, "outer", Some("inner"))];
    let tests = [
        (outer(), alignment.to_owned(), "CodeGen.stack_align", "C finds its stack less aligned than it expects"),
        (
            outer(),
            c_holder("busy", "") + &inner("busy()"),
            "CodeGen.preserved",
            "C changes a register that is said to survive a call",
        ),
        (
            vec![holder(legalizer, "busy", None)],
            format!("void busy(void);\n__attribute__((noinline)) {}{}", "void inner(void);\n", inner("busy()"))
                + &c_holder("outer", "inner();"),
            "CodeGen.preserved",
            "C expects a register to survive a call that is not said to",
        ),
    ];
    let main = format!(
        "void outer(void);\nint main(void) {{\n    fill(), outer();\n    for (int n = 0; n < {VALUES}; n++)\n        \
         is_wrong |= !same(n, sizeof(uintptr_t)) || AT(given + {DOUBLE_OFFSET}, n, uint64_t) != AT(seen + {DOUBLE_OFFSET}, n, uint64_t);\n    \
         return is_wrong != 0;\n}}\n"
    );
    for (functions, c, place, problem) in tests {
        match run(functions, &(prelude() + &c + &main)) {
            ProgramOutcome::Passed => {}
            outcome => all.add_fault(place, &outcome, problem),
        }
    }
}
