//! Ordinary operations, one to a function of LLVM IR.

use std::fmt::Write;

const INTEGERS: [&str; 4] = ["i8", "i16", "i32", "i64"];
const FLOATS: [&str; 2] = ["float", "double"];

/// In a body, `T` is the type, `%x` and `%y` are values of it, `%p` is an address, and `%r` is stored if it is defined.
#[rustfmt::skip]
const ON_INTEGERS: [(&str, &str); 27] = [
    ("add", "%r = add T %x, %y"),
    ("mul", "%r = mul T %x, %y"),
    ("sdiv", "%r = sdiv T %x, %y"),
    ("urem", "%r = urem T %x, %y"),
    ("shl", "%r = shl T %x, %y"),
    ("ashr", "%r = ashr T %x, %y"),
    ("constant", "%r = xor T %x, 119"),
    ("rotate", "%r = call T @llvm.fshl.T(T %x, T %x, T %y)"),
    ("ctlz", "%r = call T @llvm.ctlz.T(T %x, i1 false)"),
    ("cttz", "%r = call T @llvm.cttz.T(T %x, i1 false)"),
    ("ctpop", "%r = call T @llvm.ctpop.T(T %x)"),
    ("bitreverse", "%r = call T @llvm.bitreverse.T(T %x)"),
    ("abs", "%r = call T @llvm.abs.T(T %x, i1 false)"),
    ("smax", "%r = call T @llvm.smax.T(T %x, T %y)"),
    ("saturate", "%r = call T @llvm.uadd.sat.T(T %x, T %y)"),
    ("select", "%c = icmp ult T %x, 9; %r = select i1 %c, T %x, T %y"),
    ("branch", "%c = icmp slt T %x, %y; br i1 %c, label %a, label %b; a:; store volatile T %y, ptr %p; br label %b; b:"),
    ("sext", "%w = sext T %x to i128; %h = lshr i128 %w, 5; %r = trunc i128 %h to T"),
    ("zext", "%w = zext T %x to i128; %h = lshr i128 %w, 5; %r = trunc i128 %h to T"),
    ("unaligned", "%r = load T, ptr %p, align 1"),
    ("acquire", "%r = load atomic T, ptr %p acquire, align 8"),
    ("release", "store atomic T %x, ptr %p seq_cst, align 8"),
    ("exchange", "%pair = cmpxchg ptr %p, T %x, T %y seq_cst monotonic; %r = extractvalue {T, i1} %pair, 0"),
    ("update", "%r = atomicrmw add ptr %p, T %x acq_rel"),
    ("to_float", "%f = sitofp T %x to double; store double %f, ptr %p"),
    ("from_float", "%f = load float, ptr %p; %r = fptoui float %f to T"),
    ("global", "%r = load T, ptr @variable"),
];

#[rustfmt::skip]
const ON_FLOATS: [(&str, &str); 11] = [
    ("fadd", "%r = fadd T %x, 1.25"),
    ("fdiv", "%r = fdiv T %x, %y"),
    ("fneg", "%r = fneg T %x"),
    ("fabs", "%r = call T @llvm.fabs(T %x)"),
    ("sqrt", "%r = call T @llvm.sqrt(T %x)"),
    ("fma", "%r = call T @llvm.fma(T %x, T %y, T %x)"),
    ("floor", "%r = call T @llvm.floor(T %x)"),
    ("copysign", "%r = call T @llvm.copysign(T %x, T %y)"),
    ("minnum", "%r = call T @llvm.minnum(T %x, T %y)"),
    ("fcmp", "%c = fcmp olt T %x, %y; %i = zext i1 %c to i32; store i32 %i, ptr %p"),
    ("fselect", "%c = fcmp uge T %x, %y; %r = select i1 %c, T %x, T %y"),
];

#[rustfmt::skip]
const ON_WORDS: [(&str, &str); 9] = [
    ("wide_constant", "%r = add T %x, 305419896"),
    ("bswap", "%r = call T @llvm.bswap.T(T %x)"),
    ("overflow", "%pair = call {T, i1} @llvm.smul.with.overflow.T(T %x, T %y); %c = extractvalue {T, i1} %pair, 1; %r = zext i1 %c to T"),
    ("fptrunc", "%d = load double, ptr %p; %f = fptrunc double %d to float; store float %f, ptr %p"),
    ("fence", "fence seq_cst"),
    ("trap", "call void @llvm.trap()"),
    ("debugtrap", "call void @llvm.debugtrap()"),
    ("ubsantrap", "call void @llvm.ubsantrap(i8 3)"),
    ("cycles", "%n = call i64 @llvm.readcyclecounter(); store i64 %n, ptr %p"),
];

pub(super) fn module() -> String {
    let mut text = String::from("@variable = external global i64\n");
    for (types, operations) in [(&INTEGERS[..], &ON_INTEGERS[..]), (&FLOATS, &ON_FLOATS), (&["i32"], &ON_WORDS)] {
        for (ty, (name, body)) in types.iter().flat_map(|ty| operations.iter().map(move |operation| (ty, operation))) {
            let store = if body.contains("%r =") { "; store T %r, ptr %p" } else { "" };
            let lines = format!("%x = load volatile T, ptr %p; %y = load volatile T, ptr %p; {body}{store}; ret void");
            let lines = lines.replace('T', ty).replace("; ", "\n  ");
            let _ = writeln!(text, "define void @{name}_{ty}(ptr %p) {{\n  {lines}\n}}");
        }
    }
    text
}
