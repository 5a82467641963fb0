//! The library functions that a platform has, by the names that libgcc, compiler-rt, libatomic and libm share.

mod declared;
mod own_body;
mod recognize;

use std::collections::BTreeSet;
use std::sync::Arc;

use gisel_mir::op::*;
use gisel_mir::{FloatPredicate, Opcode, Type, near_names};

pub use self::declared::DeclaredLibcall;
pub(crate) use self::declared::can_be_declared;
pub(crate) use self::own_body::OwnBody;
use crate::{Config, RuntimeSettings, Subtarget};

#[rustfmt::skip]
const LIBM: &[(Opcode, &str)] = &[
    (G_FREM, "fmod"), (G_FPOW, "pow"), (G_FATAN2, "atan2"), (G_FMA, "fma"), (G_FSQRT, "sqrt"),
    (G_FCEIL, "ceil"), (G_FFLOOR, "floor"), (G_FRINT, "rint"), (G_FNEARBYINT, "nearbyint"),
    (G_INTRINSIC_TRUNC, "trunc"), (G_INTRINSIC_ROUND, "round"), (G_INTRINSIC_ROUNDEVEN, "roundeven"),
    (G_FEXP, "exp"), (G_FEXP2, "exp2"), (G_FEXP10, "exp10"), (G_FLOG, "log"), (G_FLOG2, "log2"), (G_FLOG10, "log10"),
    (G_FSIN, "sin"), (G_FCOS, "cos"), (G_FTAN, "tan"), (G_FASIN, "asin"), (G_FACOS, "acos"), (G_FATAN, "atan"),
    (G_FSINH, "sinh"), (G_FCOSH, "cosh"), (G_FTANH, "tanh"), (G_FSINCOS, "sincos"), (G_FMODF, "modf"),
    (G_FMINNUM, "fmin"), (G_FMAXNUM, "fmax"),
];

#[rustfmt::skip]
const ATOMICS: &[(Opcode, &str)] = &[
    (G_LOAD, "load"), (G_STORE, "store"), (G_ATOMICRMW_XCHG, "exchange"), (G_ATOMIC_CMPXCHG, "compare_exchange"),
    (G_ATOMICRMW_ADD, "fetch_add"), (G_ATOMICRMW_SUB, "fetch_sub"), (G_ATOMICRMW_AND, "fetch_and"),
    (G_ATOMICRMW_OR, "fetch_or"), (G_ATOMICRMW_XOR, "fetch_xor"), (G_ATOMICRMW_NAND, "fetch_nand"),
];

fn find(names: &[(Opcode, &'static str)], opcode: Opcode) -> Option<&'static str> {
    names.iter().find(|entry| entry.0 == opcode).map(|entry| entry.1)
}

/// The type of a width that the `Runtime` gives a C type.
fn c_type(bits: Option<u32>) -> Option<Type> {
    bits.filter(|bits| (1..=128).contains(bits)).map(Type::scalar)
}

/// Whether a type is a scalar of one of these widths.
fn is_among(widths: &[u32], ty: Type) -> bool {
    ty == Type::scalar(ty.bits().max(1)) && widths.contains(&ty.bits())
}

/// The names that some platform would call. Only the runtime of `config` is replaced to find them.
fn all_libcall_names(config: &Config) -> BTreeSet<String> {
    let scalars = [8, 16, 32, 64, 80, 128].map(Type::scalar);
    let mut names = BTreeSet::new();
    // The widths of `long` and of `long double` choose between names.
    for (long, long_double) in [(32, 80), (64, 128)] {
        let widths = Vec::from(scalars.map(Type::bits));
        let mut config = config.clone();
        config.own_body = None;
        config.subtarget = Arc::new(Subtarget::of_runtime(RuntimeSettings {
            integers: widths.clone(),
            floats: widths,
            atomics: vec![8, 16, 32, 64, 128],
            long: Some(long),
            long_double: Some(long_double),
            libm: true,
            libc: true,
            ..RuntimeSettings::default()
        }));
        let pairs =
            || scalars.into_iter().chain([Type::scalar(256)]).flat_map(|first| scalars.map(|second| [first, second]));
        names.extend(
            Opcode::all()
                .flat_map(|opcode| pairs().map(move |types| (opcode, types)))
                .filter_map(|(opcode, types)| config.libcall(opcode, &types)),
        );
    }
    for mode in ["sf", "df", "xf", "tf"] {
        names.extend(["ne", "lt", "le", "gt", "ge", "unord"].map(|test| format!("__{test}{mode}2")));
    }
    // No call extends a half further than to a single, but a runtime may well lack those that do.
    names.extend(["df", "xf", "tf"].map(|mode| format!("__extendhf{mode}2")));
    names
}

impl Config {
    /// The `Libcall` of this name.
    pub fn declared_libcall(&self, name: &str) -> Option<&DeclaredLibcall> {
        self.subtarget.libcalls.iter().find(|libcall| libcall.name() == name)
    }

    /// The first `Libcall` for an operation. Only for `G_FCMP` does the predicate count. The types of a comparison's
    /// result, of a bit count and of a shift amount do not, since the caller converts those.
    #[doc(hidden)]
    pub fn declared_libcall_for(
        &self,
        opcode: Opcode,
        types: &[Type],
        predicate: FloatPredicate,
    ) -> Option<&DeclaredLibcall> {
        let opcode = opcode.relaxed();
        let converted = match opcode {
            G_FCMP | G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP => Some(0),
            G_SHL | G_LSHR | G_ASHR => Some(1),
            _ => None,
        };
        let has_types =
            |own: &[Type]| (0..own.len()).all(|at| Some(at) == converted || types.get(at) == Some(&own[at]));
        self.subtarget.libcalls.iter().find(|libcall| {
            libcall.operation().is_some_and(|own| own.0 == opcode && has_types(&own.1))
                && libcall.predicate().is_none_or(|own| own == predicate)
                && self.own_libcall() != Some(libcall.name())
        })
    }

    fn runtime(&self) -> &RuntimeSettings {
        &self.subtarget.runtime
    }

    /// The type of C's `int` in the signatures of libcalls.
    pub fn int_type(&self) -> Type {
        c_type(self.runtime().int).unwrap_or(Type::scalar(self.layout().pointer(0).bits().clamp(16, 32)))
    }

    /// The type of C's `long`.
    pub fn long_type(&self) -> Type {
        c_type(self.runtime().long).unwrap_or(Type::scalar(self.layout().pointer(0).bits().max(32)))
    }

    /// The type that libgcc's float comparisons return.
    #[doc(hidden)]
    pub fn comparison_result_type(&self) -> Type {
        c_type(self.runtime().comparison_result).unwrap_or_else(|| self.int_type())
    }

    /// The name under which the platform has a libcall, unless it is listed as missing.
    #[doc(hidden)]
    pub fn libcall_named(&self, name: &str) -> Option<String> {
        let is_missing = self.runtime().missing.iter().any(|missing| missing == name);
        let name = self.runtime().renamed.iter().find(|pair| pair.0 == name).map_or(name, |pair| &pair.1);
        (!is_missing && self.own_libcall() != Some(name)).then(|| name.to_owned())
    }

    /// Each name in the `Runtime`'s `missing` and `renamed` that no operation ever calls, with the near names.
    #[doc(hidden)]
    pub fn unknown_libcalls(&self) -> Vec<(String, Vec<String>)> {
        let known = all_libcall_names(self);
        let renamed = self.runtime().renamed.iter().map(|pair| &pair.0);
        let listed = self.runtime().missing.iter().chain(renamed).map(String::as_str);
        let near =
            |name: &str| near_names(name, known.iter().map(String::as_str)).into_iter().map(str::to_owned).collect();
        listed.filter(|name| !known.contains(*name)).map(|name| (name.to_owned(), near(name))).collect()
    }

    /// The libcall that does an operation at these types, if the platform has one.
    ///
    /// For `G_FCMP` it is the test for equality. For `G_LOAD` and `G_STORE` it is the atomic access.
    pub fn libcall(&self, opcode: Opcode, types: &[Type]) -> Option<String> {
        if self.own_body.as_ref().is_some_and(|body| body.rules_out(opcode, types)) {
            return None;
        }
        let declared = |opcode| self.declared_libcall_for(opcode, types, FloatPredicate::Oeq);
        let divrem = match opcode {
            G_SDIV | G_SREM => declared(G_SDIVREM),
            G_UDIV | G_UREM => declared(G_UDIVREM),
            _ => None,
        };
        match declared(opcode) {
            Some(declared) => Some(declared.name().to_owned()),
            // A runtime that has a pair of its own is not taken to have libgcc's single ones.
            None if divrem.is_some() => None,
            None => self.standard_libcall(opcode, types),
        }
    }

    fn standard_libcall(&self, opcode: Opcode, types: &[Type]) -> Option<String> {
        let ty = |index: usize| types.get(index).copied().unwrap_or(Type::NONE);
        let count = |name: &str| Some(format!("__{name}{}2", self.integer_mode(ty(1))?));
        // A runtime that lacks the plain division or remainder is not taken to have the two in one.
        let divmod = |name: &str, plain: [Opcode; 2]| {
            plain.iter().try_for_each(|&opcode| self.standard_libcall(opcode, types).map(drop))?;
            Some(format!("__{name}{}4", self.integer_mode(ty(0))?))
        };
        let opcode = opcode.relaxed();
        let first = ty(0);
        let second = ty(1);
        let integer = |name: &str| Some(format!("__{name}{}3", self.integer_mode(first)?));
        let float = |name: &str| Some(format!("__{name}{}3", self.float_mode(first)?));
        let libc = |name: &str| self.runtime().libc.then(|| name.to_owned());
        let takes_int = second == self.int_type();
        let name = match opcode {
            G_MUL => integer("mul"),
            G_SDIV => integer("div"),
            G_UDIV => integer("udiv"),
            G_SREM => integer("mod"),
            G_UREM => integer("umod"),
            G_SDIVREM => divmod("divmod", [G_SDIV, G_SREM]),
            G_UDIVREM => divmod("udivmod", [G_UDIV, G_UREM]),
            G_SHL => integer("ashl"),
            G_LSHR => integer("lshr"),
            G_ASHR => integer("ashr"),
            G_CTLZ | G_CTLZ_ZERO_UNDEF => count("clz"),
            G_CTTZ | G_CTTZ_ZERO_UNDEF => count("ctz"),
            G_CTPOP => count("popcount"),
            G_FADD => float("add"),
            G_FSUB => float("sub"),
            G_FMUL => float("mul"),
            G_FDIV => float("div"),
            G_FCMP => Some(format!("__eq{}2", self.float_mode(second)?)),
            G_FPEXT if first.bits() > second.bits() => self.change_of_format("extend", second, first),
            G_FPTRUNC if first.bits() < second.bits() => self.change_of_format("trunc", second, first),
            G_FPTOSI => Some(format!("__fix{}{}", self.float_mode(second)?, self.conversion_mode(first)?)),
            G_FPTOUI => Some(format!("__fixuns{}{}", self.float_mode(second)?, self.conversion_mode(first)?)),
            G_SITOFP => Some(format!("__float{}{}", self.conversion_mode(second)?, self.float_mode(first)?)),
            G_UITOFP => Some(format!("__floatun{}{}", self.conversion_mode(second)?, self.float_mode(first)?)),
            G_FPOWI if takes_int => Some(format!("__powi{}2", self.float_mode(first)?)),
            G_FLDEXP if takes_int => self.libm("ldexp", first),
            G_FFREXP if takes_int => self.libm("frexp", first),
            G_LROUND | G_LLROUND => self.to_long("round", first, second),
            G_INTRINSIC_LRINT | G_INTRINSIC_LLRINT => self.to_long("rint", first, second),
            G_FENCE => Some("__sync_synchronize".to_owned()).filter(|_| self.has_atomic_libcalls()),
            G_MEMCPY => libc("memcpy"),
            G_MEMMOVE => libc("memmove"),
            G_MEMSET => libc("memset"),
            G_GET_FPENV => libc("fegetenv"),
            G_SET_FPENV | G_RESET_FPENV => libc("fesetenv"),
            G_GET_FPMODE => libc("fegetmode"),
            G_SET_FPMODE | G_RESET_FPMODE => libc("fesetmode"),
            _ => find(LIBM, opcode).map_or_else(|| self.atomic(opcode, first), |name| self.libm(name, first)),
        };
        self.libcall_named(&name?)
    }

    fn integer_mode(&self, ty: Type) -> Option<&'static str> {
        let modes = [(8, "qi"), (16, "hi"), (32, "si"), (64, "di"), (128, "ti")];
        modes.iter().find(|mode| mode.0 == ty.bits() && is_among(&self.runtime().integers, ty)).map(|mode| mode.1)
    }

    /// Conversions exist from 32 bits up, even where the machine needs no libcall for 32-bit arithmetic.
    fn conversion_mode(&self, ty: Type) -> Option<&'static str> {
        if ty == Type::S32 { Some("si") } else { self.integer_mode(ty).filter(|_| ty.bits() > 32) }
    }

    /// Half has no arithmetic libcalls, and so no mode here.
    fn float_mode(&self, ty: Type) -> Option<&'static str> {
        let modes = [(32, "sf"), (64, "df"), (80, "xf"), (128, "tf")];
        modes.iter().find(|mode| mode.0 == ty.bits() && is_among(&self.runtime().floats, ty)).map(|mode| mode.1)
    }

    fn change_of_format(&self, verb: &str, from: Type, to: Type) -> Option<String> {
        let mode = |ty: Type| {
            self.float_mode(ty).or_else(|| (ty == Type::S16 && is_among(&self.runtime().floats, ty)).then_some("hf"))
        };
        // Half extends exactly through single precision, which is the one extension that every runtime has.
        (from != Type::S16 || to == Type::S32).then_some(format!("__{verb}{}{}2", mode(from)?, mode(to)?))
    }

    fn libm(&self, name: &str, ty: Type) -> Option<String> {
        let suffix = match ty.bits() {
            _ if !self.runtime().libm => return None,
            32 => "f",
            64 => "",
            bits if self.runtime().long_double == Some(bits) => "l",
            128 if self.runtime().libm_f128 => "f128",
            _ => return None,
        };
        self.float_mode(ty).map(|_| format!("{name}{suffix}"))
    }

    fn to_long(&self, name: &str, result: Type, float: Type) -> Option<String> {
        let prefix = [(self.long_type(), "l"), (Type::S64, "ll")].into_iter().find(|entry| entry.0 == result)?.1;
        self.libm(&format!("{prefix}{name}"), float)
    }

    /// The atomic libcall that takes any size and alignment, if the operation has one.
    #[doc(hidden)]
    pub fn generic_atomic_libcall(&self, opcode: Opcode) -> Option<String> {
        let name = find(ATOMICS, opcode).filter(|name| !name.starts_with("fetch"))?;
        self.libcall_named(&format!("__atomic_{name}")).filter(|_| !self.runtime().atomics.is_empty())
    }

    fn has_atomic_libcalls(&self) -> bool {
        !self.runtime().atomics.is_empty() || !self.runtime().sync_atomics.is_empty()
    }

    /// Whether libatomic does a compare-and-exchange of this type, for which it may take a lock.
    pub(crate) fn exchanges_by_libatomic(&self, ty: Type) -> bool {
        !is_among(&self.runtime().sync_atomics, ty) && self.libcall(G_ATOMIC_CMPXCHG, &[ty]).is_some()
    }

    /// A size that has no libcalls of its own has the four generic ones, which take the size and addresses.
    fn atomic(&self, opcode: Opcode, ty: Type) -> Option<String> {
        let name = find(ATOMICS, opcode).filter(|_| ty.is_scalar())?;
        // The other accesses of such a size are instructions, or loops around this one.
        if is_among(&self.runtime().sync_atomics, ty) {
            return (opcode == G_ATOMIC_CMPXCHG).then(|| format!("__sync_val_compare_and_swap_{}", ty.bytes()));
        }
        let is_generic = !self.runtime().atomics.is_empty() && !name.starts_with("fetch");
        match is_among(&self.runtime().atomics, ty) {
            true => Some(format!("__atomic_{name}_{}", ty.bytes())),
            false => (is_generic && ty.bits() >= 8 && ty.bits().is_power_of_two()).then(|| format!("__atomic_{name}")),
        }
    }
}
