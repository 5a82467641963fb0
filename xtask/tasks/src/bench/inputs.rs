//! The inputs of the benchmarks.

fn function(name: usize, body: &str) -> String {
    format!(
        "---\nname: f{name}\nbody: |\n  bb.0:\n    %p:_(p0) = COPY $x10\n    %v0:_(s64) = G_LOAD %p :: (load (s64))\n{body}    PseudoRET\n...\n"
    )
}

fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn store(value: &str) -> String {
    format!("    G_STORE %{value}, %p :: (store (s64))\n")
}

fn chain(count: usize) -> String {
    repeated(count, |at| format!("    %v{}:_(s64) = G_ADD %v{at}, %v0\n", at + 1)) + &store(&format!("v{count}"))
}

/// Eight operations. One of the widest type would cost too little to be told from start-up.
fn wide(opcode: &str, ty: &str) -> String {
    let operation = |at: usize| {
        let load = format!("    %x{at}:_({ty}) = G_LOAD %p :: (load ({ty}), align 4)\n");
        let store = format!("    G_STORE %y{at}, %p :: (store ({ty}), align 4)\n");
        format!("{load}    %y{at}:_({ty}) = {opcode} %x{at}, %x{at}\n{store}")
    };
    function(0, &repeated(8, operation))
}

fn phi_inputs(count: usize) -> String {
    let branches = repeated(count, |at| {
        format!("  bb.{}:\n    %c{at}:_(s1) = G_TRUNC %v0\n    G_BRCOND %c{at}, %bb.{}\n", at + 1, count + 1)
    });
    let inputs = repeated(count, |at| format!(", %v0, %bb.{}", at + 1));
    function(0, &format!("{branches}  bb.{}:\n    %r:_(s64) = G_PHI {}\n{}", count + 1, &inputs[2..], store("r")))
}

/// Selects on one condition, each of which reads the last.
fn selects(count: usize) -> String {
    let select =
        |at: usize| format!("    %v{}:_(s64) = G_SELECT %c, %v{at}, %w\n{}", at + 1, store(&format!("v{}", at + 1)));
    format!("    %w:_(s64) = G_MUL %v0, %v0\n    %c:_(s1) = G_TRUNC %v0\n{}", repeated(count, select))
}

/// Each select becomes a branch, and the division before it a libcall.
fn selects_between_libcalls(count: usize) -> String {
    let pair = |at: usize| {
        format!("    %q{at}:_(s64) = G_UDIV %v{at}, %w\n    %v{}:_(s64) = G_SELECT %c, %q{at}, %w\n", at + 1)
    };
    let start = "    %w:_(s64) = G_MUL %v0, %v0\n    %c:_(s1) = G_TRUNC %v0\n";
    function(0, &format!("{start}{}{}", repeated(count, pair), store(&format!("v{count}"))))
}

fn copies_with_debug_values(count: usize) -> String {
    let copy = |at: usize| {
        format!("    %v{0}:_(s64) = COPY %v{at}\n    DBG_VALUE %v{0}, $noreg, !0, !DIExpression()\n", at + 1)
    };
    function(0, &(repeated(count, copy) + &store("v0")))
}

/// The phi of each loop takes the value of the loop around it, and that of the loop inside.
fn nested_loops(count: usize) -> String {
    let latch = |depth: usize| 2 * count + 1 - depth;
    let header = |at: usize| {
        let (depth, inner) = (at + 1, (at + 2).min(count));
        let phi = format!("%v{depth}:_(s64) = G_PHI %v{at}, %bb.{at}, %v{inner}, %bb.{}", latch(depth));
        format!("  bb.{depth}:\n    {phi}\n{}", store(&format!("v{depth}")))
    };
    let back_edge = |at: usize| format!("  bb.{}:\n    G_BRCOND %c, %bb.{}\n", count + 1 + at, count - at);
    let loops = repeated(count, header) + &repeated(count, back_edge);
    function(0, &format!("    %c:_(s1) = G_TRUNC %v0\n{loops}  bb.{}:\n", 2 * count + 1))
}

/// Selects that each become a branch, in a block whose successors have as many phis.
fn selects_before_switch(count: usize) -> String {
    let select = |at: usize| {
        format!(
            "    %c{at}:_(s1) = G_ICMP intpred(ult), %v{at}, %w\n    %v{}:_(s64) = G_SELECT %c{at}, %w, %v{at}\n",
            at + 1
        )
    };
    let cases = repeated(count, |at| format!(", '%bb.{}'", at + 1));
    let successors = cases.replace('\'', "");
    let case = |at: usize| {
        format!(
            "  bb.{}:\n    %r{at}:_(s64) = G_PHI %v{count}, %bb.0\n{}    PseudoRET\n",
            at + 1,
            store(&format!("r{at}"))
        )
    };
    let jump =
        "    %i:_(s32) = COPY $x11\n    %t:_(p0) = G_JUMP_TABLE %jump-table.0\n    G_BRJT %t, %jump-table.0, %i\n";
    let body = format!(
        "    %w:_(s64) = G_MUL %v0, %v0\n{}{jump}{}  bb.{}:\n",
        repeated(count, select),
        repeated(count, case),
        count + 1
    );
    let table =
        format!("jumpTable:\n  kind: block-address\n  entries:\n    - {{ id: 0, blocks: [ {} ] }}\n", &cases[2..]);
    function(0, &body)
        .replace("body: |\n  bb.0:\n", &format!("{table}body: |\n  bb.0:\n    successors: {}\n", &successors[2..]))
}

/// The rules of riscv32, on a machine that has no select.
const NO_SELECT: &str =
    "def G_SELECT : Rules { lower by_branch if type0 == s32 && type1 == s32; }\ninclude \"riscv.td\"\n";

/// A pattern that could take a division makes each wait for its users, so the libcalls are made from last to first.
const LATE_DIVISION: &str =
    "def G_BSWAP : Rules { rewrite (G_UDIV(x, y)) => G_UDIV(G_BSWAP(x), y); }\ninclude \"riscv.td\"\n";

/// A rule file with this many pseudos, half of whose semantics use another.
fn semantics(count: usize) -> String {
    let pair = |at: usize| {
        let inner = format!("def INNER{at} : Pseudo<1, 1> {{ semantics (x) => G_ADD(x, {at}); }}\n");
        format!("{inner}def OUTER{at} : Pseudo<1, 1> {{ semantics (x) => INNER{at}<x.type>(x); }}\n")
    };
    repeated(count / 2, pair) + "include \"riscv.td\"\n"
}

/// A shape that runs with the combiner: its name, its small size, and at a size its input and any rule file.
type Combined = (&'static str, usize, Input, Option<Input>);

/// With a rule file, a small size must need well more memory than compiling the file has left free. The idle run has
/// paid for that, so the small run would seem too cheap.
pub const COMBINED_SHAPES: [Combined; 7] = [
    ("selects on a condition", 5000, |count| function(0, &selects(count)), Some(|_| NO_SELECT.to_owned())),
    ("selects before a switch", 3000, selects_before_switch, Some(|_| NO_SELECT.to_owned())),
    ("selects and libcalls", 4000, selects_between_libcalls, Some(|_| NO_SELECT.to_owned())),
    ("libcalls, last first", 4000, selects_between_libcalls, Some(|_| LATE_DIVISION.to_owned())),
    ("copies, debug values", 5000, copies_with_debug_values, None),
    ("nested loops", 2000, nested_loops, None),
    ("semantics", 1500, |_| ONE_LINE.to_owned(), Some(semantics)),
];

type Input = fn(usize) -> String;

/// Each with its name, its small size, and its input at a size.
pub const SHAPES: [(&str, usize, Input); 9] = [
    ("functions", 1000, |count| repeated(count, |name| function(name, &chain(10)))),
    ("one block's length", 5000, |count| function(0, &chain(count))),
    ("blocks", 5000, |count| {
        function(
            0,
            &repeated(count, |at| {
                format!(
                    "  bb.{}:\n    %v{}:_(s64) = G_ADD %v{at}, %v0\n{}",
                    at + 1,
                    at + 1,
                    store(&format!("v{}", at + 1))
                )
            }),
        )
    }),
    ("phi inputs", 5000, phi_inputs),
    ("phis of one block", 5000, |count| {
        let phis = repeated(count, |at| format!("    %r{at}:_(s64) = G_PHI %v0, %bb.0\n"));
        function(0, &format!("  bb.1:\n{phis}  bb.2:\n{}", repeated(count, |at| store(&format!("r{at}")))))
    }),
    ("users of one value", 5000, |count| {
        function(0, &repeated(count, |at| format!("    %u{at}:_(s64) = G_MUL %v0, %v0\n{}", store(&format!("u{at}")))))
    }),
    ("lanes", 800, |count| wide("G_ADD", &format!("<{count} x s16>"))),
    ("width of an add", 400, |count| wide("G_ADD", &format!("s{}", 32 * count))),
    ("width of a shift", 400, |count| wide("G_SHL", &format!("s{}", 32 * count))),
];

/// A loop like those of compiled C: loads, sums of mixed widths, comparisons and branches. Every target takes it.
const LOOP: &str = "
  bb.0:
    successors: %bb.1
    %zero:_(s32) = G_CONSTANT i32 0
    %one:_(s32) = G_CONSTANT i32 1
    %limit:_(s32) = G_CONSTANT i32 1000
    %start:_(s64) = G_CONSTANT i64 7
    %address:_(INDEX) = G_CONSTANT IINDEX 4096
    %step:_(INDEX) = G_CONSTANT IINDEX 8
    %base:_(p0) = G_INTTOPTR %address
  bb.1:
    successors: %bb.2, %bb.3
    %i:_(s32) = G_PHI %zero, %bb.0, %next, %bb.3
    %sum:_(s64) = G_PHI %start, %bb.0, %total, %bb.3
    %p:_(p0) = G_PHI %base, %bb.0, %q, %bb.3
    %word:_(s32) = G_LOAD %p :: (load (s32))
    %q:_(p0) = G_PTR_ADD %p, %step
    %byte:_(s8) = G_LOAD %q :: (load (s8))
    %small:_(s32) = G_ZEXT %byte
    %product:_(s32) = G_MUL %word, %small
    %half:_(s32) = G_LSHR %product, %one
    %mixed:_(s32) = G_XOR %half, %i
    %wide:_(s64) = G_SEXT %mixed
    %total:_(s64) = G_ADD %sum, %wide
    %is_less:_(s1) = G_ICMP intpred(slt), %mixed, %word
    G_BRCOND %is_less, %bb.3
  bb.2:
    successors: %bb.3
    %short:_(s16) = G_TRUNC %mixed
    G_STORE %short, %q :: (store (s16))
    G_STORE %total, %p :: (store (s64))
  bb.3:
    successors: %bb.1, %bb.4
    %next:_(s32) = G_ADD %i, %one
    %goes_on:_(s1) = G_ICMP intpred(ne), %next, %limit
    G_BRCOND %goes_on, %bb.1
  bb.4:
    G_STORE %total, %base :: (store (s64))
";

/// A file of ordinary functions, for pointers of this width.
pub fn ordinary(functions: usize, pointer_bits: u32) -> String {
    let body = LOOP.replace("IINDEX", &format!("i{pointer_bits}")).replace("INDEX", &format!("s{pointer_bits}"));
    repeated(functions, |name| format!("---\nname: f{name}\ntracksRegLiveness: true\nbody: |{body}...\n"))
}

pub const ONE_LINE: &str = "---\nname: f\nbody: |\n  bb.0:\n    %x:_(s32) = G_IMPLICIT_DEF\n";
