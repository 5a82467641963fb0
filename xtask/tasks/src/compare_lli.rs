//! The evaluator against an outside judge. Each operation is written in LLVM IR; lli runs that, and the interpreter
//! runs what llc translates it to. Sources are kept in the range where the result is specified.

use anyhow::{Result, anyhow};
use fastrand::Rng;
use gisel_check::Interpreter;
use gisel_legalizer::Options;
use gisel_legalizer::mir::{Module, WideInt};

use crate::tools;

const INPUTS: usize = 200;
const INTEGERS: [(&str, u32); 10] = [
    ("i2", 2),
    ("i7", 7),
    ("i16", 16),
    ("i32", 32),
    ("i33", 33),
    ("i64", 64),
    ("i96", 96),
    ("i128", 128),
    ("<4 x i8>", 32),
    ("<3 x i32>", 96),
];
const FLOATS: [(&str, u32); 5] = [("half", 16), ("float", 32), ("double", 64), ("fp128", 128), ("<2 x float>", 64)];

/// The instructions that set `%r`, of type `T`, from `%x`, `%y` and `%z`. `B` is `T` with lanes of one bit.
fn integer_bodies(ty: &str, lane_bits: u32) -> Vec<String> {
    let call = |name: &str, arguments: &str| format!("%r = call T @llvm.{name}({arguments})");
    let constant = |value: u32| if ty.starts_with('<') { format!("splat(L {value})") } else { value.to_string() };
    let amount = format!("%n = urem T %y, {}\n", constant(lane_bits));
    let divisor = "%zero = icmp eq T %y, zeroinitializer\n%all = sext B %zero to T\n%d = sub T %y, %all\n";
    let mut all: Vec<String> =
        ["add", "sub", "mul", "and", "or", "xor"].map(|name| format!("%r = {name} T %x, %y")).into();
    all.extend(["shl", "lshr", "ashr"].map(|name| format!("{amount}%r = {name} T %x, %n")));
    all.extend(["ushl.sat", "sshl.sat"].map(|name| format!("{amount}{}", call(name, "T %x, T %n"))));
    all.extend(["udiv", "urem"].map(|name| format!("{divisor}%r = {name} T %x, %d")));
    let halved = format!("%h = ashr T %x, {}\n", constant(1));
    all.extend(["sdiv", "srem"].map(|name| format!("{divisor}{halved}%r = {name} T %h, %d")));
    all.extend(
        ["smin", "smax", "umin", "umax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat", "scmp", "ucmp"]
            .map(|name| call(name, "T %x, T %y")),
    );
    all.extend(["fshl", "fshr"].map(|name| call(name, "T %x, T %y, T %z")));
    all.extend(["ctlz", "cttz", "abs"].map(|name| call(name, "T %x, i1 false")));
    all.extend(
        ["ctpop", "bitreverse", "bswap"]
            .into_iter()
            .filter(|&name| name != "bswap" || lane_bits.is_multiple_of(16))
            .map(|name| call(name, "T %x")),
    );
    all.extend(["smul.fix.sat", "umul.fix.sat"].map(|name| call(name, &format!("T %x, T %y, i32 {}", lane_bits / 2))));
    all.extend(
        ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]
            .map(|p| format!("%c = icmp {p} T %x, %y\n%r = select B %c, T %z, T %x")),
    );
    let flagged = |name| {
        format!(
            "%p = call {{T, B}} @llvm.{name}.with.overflow(T %x, T %y)\n%v = extractvalue {{T, B}} %p, 0\n%c = extractvalue {{T, B}} %p, 1\n%r = select B %c, T %z, T %v"
        )
    };
    all.extend(["uadd", "usub", "sadd", "ssub", "umul", "smul"].map(flagged));
    if ty.starts_with('<') {
        let reduced =
            |name| format!("%s = call L @llvm.vector.reduce.{name}(T %x)\n%r = insertelement T %y, L %s, i32 1");
        all.extend(["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"].map(reduced));
        all.push("%c = icmp ult T %x, %y\n%r = call T @llvm.experimental.vector.compress(T %x, B %c, T %z)".to_owned());
    }
    all
}

fn float_bodies(ty: &str) -> Vec<String> {
    let call = |name: &str, arguments: &str| format!("%r = call T @llvm.{name}({arguments})");
    let mut all: Vec<String> = ["fadd", "fsub", "fmul", "fdiv"].map(|name| format!("%r = {name} T %x, %y")).into();
    let predicates = ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];
    all.extend(predicates.map(|p| format!("%c = fcmp {p} T %x, %y\n%r = select B %c, T %z, T %x")));
    all.extend(
        (0..10)
            .map(|bit| format!("%c = call B @llvm.is.fpclass(T %x, i32 {})\n%r = select B %c, T %z, T %y", 1 << bit)),
    );
    all.extend([call("fabs", "T %x"), call("copysign", "T %x, T %y"), "%r = fneg T %x".to_owned()]);
    if !ty.starts_with('<') {
        for (sign, integer) in [("s", "i8"), ("u", "i32"), ("s", "i64"), ("u", "i128")] {
            all.push(format!("%i = call {integer} @llvm.fpto{sign}i.sat(T %x)\n%r = {sign}itofp {integer} %i to T"));
            all.push(
                format!("%i = trunc i128 %wa to {integer}\n%r = {sign}itofp {integer} %i to T")
                    .replace("trunc i128 %wa to i128", "or i128 %wa, 0"),
            );
        }
        let narrower =
            FLOATS.iter().take_while(|float| float.0 != ty).filter(|float| (float.0, ty) != ("half", "fp128"));
        all.extend(narrower.map(|(other, _)| format!("%n = fptrunc T %x to {other}\n%r = fpext {other} %n to T")));
    }
    // On x86, lli takes the functions of the C library on quads for those on `long double`.
    if ty != "fp128" {
        all.extend(
            ["sqrt", "floor", "ceil", "trunc", "round", "roundeven", "rint", "nearbyint"]
                .map(|name| call(name, "T %x")),
        );
        all.extend([call("minimum", "T %x, T %y"), call("maximum", "T %x, T %y"), "%r = frem T %x, %y".to_owned()]);
    }
    if matches!(ty, "float" | "double") {
        all.extend([
            call("fma", "T %x, T %y, T %z"),
            format!("%e = trunc i128 %wb to i9\n%n = sext i9 %e to i32\n{}", call("ldexp", "T %x, i32 %n")),
        ]);
        all.push("%p = call {T, T} @llvm.modf(T %x)\n%r = extractvalue {T, T} %p, 0".to_owned());
        all.push("%p = call {T, i32} @llvm.frexp(T %x)\n%r = extractvalue {T, i32} %p, 0".to_owned());
    }
    all
}

/// A function from three 128-bit numbers to one. Every NaN becomes zero, since its bits are not specified.
fn function(index: usize, (ty, bits): (&str, u32), body: &str, is_float: bool) -> String {
    let (lanes, lane) =
        ty.trim_matches(['<', '>']).split_once(" x ").map_or((None, ty), |(lanes, lane)| (Some(lanes), lane));
    let cast = |verb: &str, to: &str, from: &str, x: &str| {
        if to == from { format!("or {from} {x}, 0") } else { format!("{verb} {from} {x} to {to}") }
    };
    let source = |(wide, name): (&str, &str)| {
        format!(
            "%n{name} = {}\n%{name} = bitcast i{bits} %n{name} to T\n",
            cast("trunc", &format!("i{bits}"), "i128", wide)
        )
    };
    let sources = [("%wa", "x"), ("%wb", "y"), ("%wc", "z")].map(source).concat();
    let settled = if is_float {
        "%nan = fcmp uno T %r, %r\n%out = select B %nan, T zeroinitializer, T %r"
    } else {
        "%out = freeze T %r"
    };
    let widened = cast("zext", "i128", &format!("i{bits}"), "%bits");
    let text = format!(
        "define i128 @f{index}(i128 %wa, i128 %wb, i128 %wc) noinline {{\n{sources}{body}\n{settled}\n%bits = bitcast T %out to i{bits}\n%wide = {widened}\nret i128 %wide\n}}\n"
    );
    text.replace('T', ty)
        .replace('B', &lanes.map_or("i1".to_owned(), |lanes| format!("<{lanes} x i1>")))
        .replace('L', lane)
}

/// Each field of a number is zero, all ones, one bit or random, which gives the edges of integers and of floats.
fn edge_value(rng: &mut Rng, bits: u32) -> u128 {
    let exponent = [(16, 5), (32, 8), (64, 11), (128, 15)]
        .iter()
        .find(|format| format.0 == bits)
        .map_or(bits / 2, |format| format.1);
    let mut field = |width: u32| match (rng.u8(..6), u128::MAX.checked_shr(128 - width).unwrap_or(0)) {
        (0, _) => 0,
        (1, ones) => ones,
        (2, ones) => (1 << rng.u32(..width.max(1))) & ones,
        (3, ones) => (ones / 2 + rng.u128(..12)) & ones,
        (_, ones) => rng.u128(..) & ones,
    };
    (field(1) << exponent | field(exponent)) << (bits - 1 - exponent) | field(bits - 1 - exponent)
}

const MAIN: &str = r#"
@format = constant [16 x i8] c"%016llx%016llx\0A\00"
declare i32 @printf(ptr, ...)
define void @each(ptr %f) {
entry:
  br label %round
round:
  %at = phi i64 [0, %entry], [%next, %round]
  %row = getelementptr [3 x i128], ptr @inputs, i64 %at
  %all = load [3 x i128], ptr %row
  %a = extractvalue [3 x i128] %all, 0
  %b = extractvalue [3 x i128] %all, 1
  %c = extractvalue [3 x i128] %all, 2
  %r = call i128 %f(i128 %a, i128 %b, i128 %c)
  %top = lshr i128 %r, 64
  %high = trunc i128 %top to i64
  %low = trunc i128 %r to i64
  call i32 (ptr, ...) @printf(ptr @format, i64 %high, i64 %low)
  %next = add i64 %at, 1
  %more = icmp ult i64 %next, COUNT
  br i1 %more, label %round, label %done
done:
  ret void
}
"#;

/// The numbers of values compared and of operations that differ.
fn compare(ty: (&str, u32), bodies: &[String], is_float: bool, rng: &mut Rng) -> Result<(usize, usize)> {
    let lane_bits =
        ty.1 / ty.0.trim_start_matches('<').split(" x ").next().and_then(|lanes| lanes.parse().ok()).unwrap_or(1);
    let mut value =
        || (0..ty.1 / lane_bits).fold(0, |all, lane| all | edge_value(rng, lane_bits) << (lane * lane_bits));
    let inputs: Vec<[u128; 3]> = (0..INPUTS)
        .map(|_| [value(), value(), value()])
        .enumerate()
        .map(|(row, [x, y, z])| [x, if row % 9 == 0 { x } else { y }, z])
        .collect();
    let functions: String =
        bodies.iter().enumerate().map(|(index, body)| function(index, ty, body, is_float)).collect();
    let table = inputs.concat().iter().map(|&value| format!("i128 {}", value as i128)).collect::<Vec<_>>().join(", ");
    let calls: String = (0..bodies.len()).map(|index| format!("call void @each(ptr @f{index})\n")).collect();
    let main = MAIN.replace("COUNT", &INPUTS.to_string());
    let program = format!(
        "{functions}@inputs = constant [{} x i128] [{table}]\n{main}define i32 @main() {{\n{calls}ret i32 0\n}}\n",
        3 * INPUTS
    );
    let expected = tools::llvm("lli", &["-O0", "-"], &program)?.map_err(|error| anyhow!("lli on {}: {error}", ty.0))?;
    let flags =
        ["-mtriple=riscv64", "-O0", "-global-isel", "-global-isel-abort=0", "-stop-before=legalizer", "-o", "-"];
    let legalizer = tools::legalizer(&Options::new("riscv64"))?;
    let module = Module::parse_with(
        &tools::llvm("llc", &flags, &functions)?.map_err(|error| anyhow!(error))?,
        legalizer.config().target_info(),
    )?;
    let (interpreter, expected): (_, Vec<&str>) =
        (Interpreter::new(legalizer.target(), legalizer.config()), expected.lines().collect());
    let mut compared = 0;
    let mut different = 0;
    for ((function, body), expected) in
        module.functions().iter().zip(bodies).zip(expected.chunks(INPUTS)).filter(|row| !row.0.0.has_failed())
    {
        for (input, expected) in inputs.iter().zip(expected) {
            let halves = input.iter().flat_map(|&value| [value, value >> 64]).map(|half| WideInt::new(64, half));
            let results = interpreter
                .run(function, &["x10", "x11", "x12", "x13", "x14", "x15"].into_iter().zip(halves).collect::<Vec<_>>());
            let got = results.map(|results| {
                results
                    .iter()
                    .rev()
                    .map(|result| format!("{:016x}", result.1.to_u64().unwrap_or_default()))
                    .collect::<String>()
            });
            compared += 1;
            if got.as_deref() != Ok(expected) {
                println!(
                    "{} `{}` on {input:x?}: lli gives {expected}, the evaluator {got:?}",
                    ty.0,
                    body.replace('\n', "; ")
                );
                different += 1;
                break;
            }
        }
    }
    Ok((compared, different))
}

pub fn run() -> Result<bool> {
    let mut rng = Rng::with_seed(1);
    let mut operations = 0;
    let mut compared = 0;
    let mut different = 0;
    let lane_bits =
        |ty: &str| ty.trim_end_matches('>').rsplit('i').next().and_then(|bits| bits.parse().ok()).unwrap_or(1);
    let integers = INTEGERS.map(|ty| (ty, integer_bodies(ty.0, lane_bits(ty.0)), false));
    for (ty, bodies, is_float) in integers.into_iter().chain(FLOATS.map(|ty| (ty, float_bodies(ty.0), true))) {
        let (values, differences) = compare(ty, &bodies, is_float, &mut rng)?;
        (operations, compared, different) = (operations + bodies.len(), compared + values, different + differences);
    }
    println!("{compared} values of {operations} operations compared, {different} operations differ");
    Ok(different == 0)
}
