//! Calling conventions: the places that each ABI's document gives, and calls that run.

use gisel_check::Interpreter;
use gisel_check::signatures::{CType, Prototype, Route, SLOT, container};
use gisel_legalizer::mir::{Builder, CallAttributes, Callee, FloatFormat, Function, Passing, Type, WideInt};
use gisel_legalizer::{Legalizer, Location, Signature};

use crate::legalizer;

/// The places of arguments such as `f32 i64 ... f64`, with `+` between the parts of one. `fastcc` may come first.
fn places(flags: &str, arguments: &str) -> String {
    let (convention, arguments) = arguments.strip_prefix("fastcc ").map_or(("ccc", arguments), |rest| ("fastcc", rest));
    let words = || arguments.split(' ').filter(|&word| word != "...");
    let value = |word: &str| {
        (Type::scalar(word[1..].parse().unwrap()), if word.starts_with('f') { Passing::Float } else { Passing::Signed })
    };
    let fixed = arguments.split(' ').position(|word| word == "...");
    let attributes =
        fixed.into_iter().fold(CallAttributes::default().with_convention(convention), CallAttributes::with_fixed);
    let signature = Signature::new(&[], &Vec::from_iter(words().map(value))).with_attributes(attributes);
    let legalizer = legalizer(flags);
    let spelled = |location: &Location<'_>| match location {
        Location::Register(name) => name.to_string(),
        Location::Stack(offset) => offset.to_string(),
    };
    let (places, _) = signature.place(legalizer.config()).unwrap();
    Vec::from_iter(places.iter().map(|place| Vec::from_iter(place.locations().iter().map(spelled)).join("+"))).join(" ")
}

#[test]
fn arguments_go_where_the_abi_documents_put_them() {
    let vfp = "-mtriple=armv7-linux-gnueabihf";
    let eight_doubles = "f32 f64 f64 f64 f64 f64 f64 f64 f64 f32";
    for (flags, arguments, expected) in [
        (vfp, "f32 f64 f32 i32 i64", "s0 d1 s1 r0 r2+r3"),
        (vfp, eight_doubles, "s0 d1 d2 d3 d4 d5 d6 d7 0+4 8"),
        (vfp, "f64 ... f64 i32", "r0+r1 r2+r3 0"),
        ("-mtriple=armv7-linux-gnueabi", "i32 i32 i32 f64 i32", "r0 r1 r2 0+4 8"),
        ("-mtriple=mipsel", "f64 f32 i32", "d6 f14 a3"),
        ("-mtriple=mipsel", "f32 f64 i32", "f12 d7 16"),
        ("-mtriple=mips", "i32 f32 f64", "a0 a1 a2+a3"),
        ("-mtriple=mipsel", "f32 f32 f32", "f12 f14 a2"),
        ("-mtriple=x86_64-windows-msvc", "i32 f64 i64 f32 i32", "ecx xmm1 r8 xmm3 32"),
        ("-mtriple=x86_64-linux", "i64 i64 i64 i64 i64 i128 i64", "rdi rsi rdx rcx r8 0+8 r9"),
        ("-mtriple=i686-linux --option numregisterparameters=3", "i32 f32 i64 i32", "eax 0 edx+ecx 4"),
        ("-mtriple=arm64-apple-macos", "i32 ... i32 f64", "w0 0 8"),
        ("-mtriple=arm64-apple-macos", "i128 i128 i128 i128 i8 i16 i32", "x0+x1 x2+x3 x4+x5 x6+x7 0 2 4"),
        ("-mtriple=aarch64-linux", "i32 i128 f32", "w0 x2+x3 s0"),
        ("-mtriple=riscv32 -mattr=+d", "i32 i64 f64 ... f64", "x10 x11+x12 f10_d x14+x15"),
    ] {
        assert_eq!(places(flags, arguments), expected, "{flags}: {arguments}");
    }
}

/// These are the places that llc gives.
#[test]
fn fastcc_on_mips_has_more_registers_and_aligns_no_pair() {
    let mixed = "fastcc i32 i64 f32 f64 f32 i8";
    assert_eq!(places("-mtriple=mips -mattr=+nooddspreg", mixed), "a0 a1+a2 f0 d1 f4 a3");
    assert_eq!(places("-mtriple=mips -mattr=+fp64", mixed), "a0 a1+a2 f0 d1_64 f2 a3");
    assert_eq!(places("-mtriple=mips -mattr=+fp64,+nooddspreg", mixed), "a0 a1+a2 f0 d2_64 f4 a3");
    assert_eq!(places("-mtriple=mips -mattr=+soft-float", mixed), "a0 a1+a2 a3 t0+t1 t2 t3");
    let many = format!("fastcc {}i32 i64 i8", "i64 ".repeat(7));
    assert_eq!(places("-mtriple=mips", &many), "a0+a1 a2+a3 t0+t1 t2+t3 t4+t5 t6+t7 t8+v1 0 4+8 12");
}

/// Fills the slots of `given`, calls `caller`, and returns the bits in which `seen` differs.
fn driver(legalizer: &Legalizer, prototype: &Prototype, seed: u64) -> Function {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut function = legalizer.new_function("driver");
    let pointer = function.layout().pointer(0);
    let b = Builder::new(&mut function);
    let at = |global: &str, offset: usize| b.ptr_add(b.global(pointer, global), offset);
    let mut values = Vec::new();
    for (slot, &ty) in prototype.parameters.iter().chain([&prototype.result]).enumerate() {
        let (bits, is_signed, count) = match ty {
            CType::Integer(bits, is_signed) => (bits, is_signed, 1),
            CType::Float(format) => (format.bits(), false, 1),
            CType::Pointer => (pointer.bits(), false, 1),
            CType::Words(count) => (32, false, count as usize),
        };
        for offset in (0..count).map(|word| slot * SLOT + 4 * word) {
            let (value, whole) = (WideInt::new(bits, random.u128(..)), container(Type::scalar(bits)));
            let value = if is_signed { value.sext(whole.bits()) } else { value.zext(whole.bits()) };
            b.store(b.constant(whole, value.clone()), at("given", offset), 4);
            values.push((offset, whole, value));
        }
    }
    b.call("caller", &[], &[]);
    let differs = |(offset, ty, value)| b.zext(Type::S32, b.ne(b.load(ty, at("seen", offset), 4), value));
    b.ret([values.into_iter().map(differs).fold(b.constant(Type::S32, 0), |any, wrong| b.or(any, wrong))]);
    drop(b);
    function
}

/// `cargo xtask signatures` holds the same functions against clang.
#[test]
fn every_value_of_a_random_signature_arrives() {
    for flags in [
        "-mtriple=riscv32 -mattr=+d",
        "-mtriple=riscv64",
        "-mtriple=aarch64-linux",
        "-mtriple=arm64-apple-macos",
        "-mtriple=x86_64-linux",
        "-mtriple=x86_64-windows-msvc",
        "-mtriple=armv7-linux-gnueabihf",
        "-mtriple=thumbv7m-none-eabi",
        "-mtriple=mipsel",
        "-mtriple=mips -mattr=+fp64",
    ] {
        let mut legalizer = legalizer(flags);
        for seed in 0..40 {
            // The interpreter follows no call through a pointer.
            let word_bits = legalizer.config().layout().pointer(0).bits();
            let prototype = Prototype { route: Route::Direct, ..Prototype::random(seed, word_bits, true) };
            let functions = [
                driver(&legalizer, &prototype, seed),
                prototype.caller(&legalizer, "caller", "forwarder"),
                prototype.forwarder(&legalizer, "forwarder", "callee"),
                prototype.callee(&legalizer, "callee"),
            ];
            let functions = functions.map(|function| legalizer.into_legal(function).unwrap());
            let interpreter = Interpreter::new(legalizer.target(), legalizer.config()).with_functions(&functions);
            let results = interpreter.run(&functions[0], &[]);
            assert!(
                results.as_ref().is_ok_and(|results| results[0].1.is_zero()),
                "{flags}: {prototype:?}: {results:?}"
            );
        }
    }
}

fn built(flags: &str, convention: Option<&str>, body: impl FnOnce(&Builder<'_>, Type)) -> Result<String, String> {
    let mut legalizer = legalizer(flags);
    let mut function = legalizer.new_function("f");
    convention.into_iter().for_each(|name| function.declaration_mut().set_calling_convention(name));
    let pointer = function.layout().pointer(0);
    body(&Builder::new(&mut function), pointer);
    legalizer.into_legal(function).map(|function| function.to_string()).map_err(|error| error.reason().to_owned())
}

#[test]
fn a_tail_call_becomes_a_jump_only_where_that_is_safe() {
    let forward = |count: usize| {
        move |b: &Builder<'_>, pointer| {
            let [address, x] = b.parameters([pointer, Type::S64]);
            b.tail_call(Callee::Address(address), &[Type::S64], &vec![x; count]);
        }
    };
    assert!(built("-mtriple=aarch64", None, forward(2)).unwrap().contains("TCRETURN"));
    assert!(built("-mtriple=riscv64", None, forward(2)).unwrap().contains("PseudoTAILIndirect"));
    assert!(built("-mtriple=aarch64", None, forward(9)).unwrap().contains("BLR"), "an argument is on the stack");
    assert!(built("-mtriple=aarch64", Some("preserve_mostcc"), forward(2)).unwrap().contains("BLR"));
}

#[test]
fn a_convention_is_chosen_by_name_and_an_unknown_one_is_refused() {
    let call_in = |name: &'static str| {
        move |b: &Builder<'_>, _| {
            let [x] = b.parameters([Type::float(FloatFormat::Single)]);
            let attributes = CallAttributes::default().with_convention(name);
            b.call_with_attributes(Callee::Function("g"), &[], &[(x, Passing::Float)], &attributes);
            b.ret([]);
        }
    };
    let flags = "-mtriple=armv7-linux-gnueabihf";
    let text = built(flags, None, call_in("arm_aapcscc")).unwrap();
    assert!(text.contains("COPY $s0") && text.contains("$r0 = COPY"), "{text}");
    assert_eq!(built(flags, None, call_in("ghccc")).unwrap_err(), "no `CallingConv` has the name `ghccc`");
    assert_eq!(built(flags, Some("swiftcc"), call_in("ccc")).unwrap_err(), "no `CallingConv` has the name `swiftcc`");
}

#[test]
fn a_variadic_call_does_what_its_platform_adds() {
    let print = |b: &Builder<'_>, pointer| {
        let [format, x] = b.parameters([pointer, Type::float(FloatFormat::Double)]);
        b.call_variadic("printf", &[], &[format], &[x]);
        b.ret([]);
    };
    let system_v = built("-mtriple=x86_64-linux", None, print).unwrap();
    assert!(system_v.contains("$al = COPY") && system_v.contains("implicit $al"), "{system_v}");
    assert!(built("-mtriple=x86_64-windows-msvc", None, print).unwrap().contains("implicit $xmm1, implicit $rdx"));
}
