//! The other side of each call, in C.

use std::fmt::Write;
use std::ops::Range;

use gisel_legalizer::mir::FloatFormat;

use super::{CType, Prototype, SLOT};

/// What every program starts with. It needs no C library.
pub fn prelude() -> String {
    let mut text = format!("#define SLOT {SLOT}\n{}", include_str!("prelude.c"));
    (5..=16).for_each(|count| _ = writeln!(text, "struct words{count} {{ uint32_t word[{count}]; }};"));
    text
}

fn integer(bits: u32, is_signed: bool) -> String {
    let sign = if is_signed { "signed" } else { "unsigned" };
    match bits {
        8 | 16 | 32 | 64 => format!("{}int{bits}_t", if is_signed { "" } else { "u" }),
        128 => format!("{sign} __int128"),
        _ => format!("{sign} _BitInt({bits})"),
    }
}

impl CType {
    /// The type in C.
    pub fn spelled(self) -> String {
        match self {
            CType::Integer(bits, is_signed) => integer(bits, is_signed),
            CType::Float(FloatFormat::Single) => "float".to_owned(),
            CType::Float(_) => "double".to_owned(),
            CType::Pointer => "void *".to_owned(),
            CType::Words(count) => format!("struct words{count}"),
        }
    }

    /// The type that holds it in a slot.
    fn in_slot(self) -> String {
        match self {
            CType::Integer(bits, is_signed) => integer(bits.next_power_of_two().max(8), is_signed),
            _ => self.spelled(),
        }
    }

    /// Statements that note a value as seen. An integer is also widened both ways, for one of which C may rely on its extension.
    fn received(self, slot: usize, value: &str) -> String {
        let own = self.in_slot();
        let mut text = format!("AT(seen, {slot}, {own}) = {value};");
        if let CType::Integer(bits @ ..=32, _) = self {
            for ty in [true, false].map(|is_signed| integer(bits.next_power_of_two().max(8), is_signed)) {
                let _ = write!(
                    text,
                    " widened = ({ty}){value}; is_wrong |= widened != (long)({ty})AT(given, {slot}, {own});"
                );
            }
        }
        text
    }
}

impl Prototype {
    /// A declaration of a function with this signature.
    pub fn declaration(&self, name: &str) -> String {
        let fixed = &self.parameters[..self.fixed.unwrap_or(self.parameters.len())];
        let mut parameters: Vec<String> =
            fixed.iter().enumerate().map(|(at, ty)| format!("{} p{at}", ty.spelled())).collect();
        parameters.extend(self.fixed.map(|_| "...".to_owned()).or(fixed.is_empty().then(|| "void".to_owned())));
        format!("{} {name}({})", self.result.spelled(), parameters.join(", "))
    }

    /// `c_calleeN`, and `testN(from_c)`, which says whether a call in that direction is right.
    pub fn c_side(&self, n: usize) -> String {
        let types: Vec<CType> = self.parameters.iter().copied().chain([self.result]).collect();
        let last = self.parameters.len();
        let list = |range: Range<usize>, item: &dyn Fn(usize, CType) -> String, between: &str| {
            Vec::from_iter(range.map(|at| item(at, types[at]))).join(between)
        };
        let given = |at: usize, ty: CType| format!("AT(given, {at}, {})", ty.in_slot());
        let variable = self.fixed.map_or(String::new(), |fixed| {
            let taken = list(fixed..last, &|at, ty| format!("{0} p{at} = va_arg(list, {0});", ty.spelled()), " ");
            format!("va_list list; va_start(list, p{}); {taken}", fixed - 1)
        });
        let stores = list(0..last, &|at, ty| ty.received(at, &format!("p{at}")), " ");
        let narrowed =
            list(0..last + 1, &|at, ty| format!("{{ {} v = {1}; {1} = v; }}", ty.spelled(), given(at, ty)), " ");
        let checks = list(0..last + 1, &|at, ty| format!("same({at}, sizeof({}))", ty.in_slot()), " && ");
        let [own, other] = [format!("c_callee{n}"), format!("callee{n}")].map(|name| self.declaration(&name));
        let call = format!(
            "{} r = callee{n}({}); {}",
            self.result.spelled(),
            list(0..last, &given, ", "),
            self.result.received(last, "r")
        );
        format!(
            "{own} {{ {variable} {stores} return {}; }}\n{other}; void caller{n}(void);\n\
             static __attribute__((noinline)) int test{n}(int from_c) {{\n    fill(); {narrowed}\n    \
             if (from_c) {{ {call} }} else caller{n}();\n    return !is_wrong && {checks};\n}}\n",
            given(last, self.result)
        )
    }
}
