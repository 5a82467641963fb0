//! A function that is itself a libcall must not be lowered to a call of itself.

use gisel_mir::op::*;
use gisel_mir::{Opcode, Type, TypeClass};

use super::LIBM;
use crate::Config;

/// The libcall that a function is.
#[derive(Clone, Debug)]
pub(crate) struct OwnBody {
    name: String,
    opcode: Opcode,
    types: Vec<Type>,
}

impl OwnBody {
    /// Whether the libcall for an operation may be this one, or may be written with it. A runtime makes a wide integer
    /// operation from narrow ones, a remainder from a division, and a signed division from an unsigned one.
    pub(super) fn rules_out(&self, opcode: Opcode, types: &[Type]) -> bool {
        let is_unsigned = |opcode| matches!(opcode, G_UDIV | G_UREM | G_UDIVREM);
        let is_signed = |opcode| matches!(opcode, G_SDIV | G_SREM | G_SDIVREM);
        if self.opcode == G_FCMP {
            return opcode == G_FCMP && types.get(1) == self.types.get(1);
        }
        let is_related = match self.opcode {
            own if is_unsigned(own) => is_unsigned(opcode) || is_signed(opcode),
            own if is_signed(own) => is_signed(opcode),
            own => own == opcode && (0..own.type_count()).all(|index| own.type_class(index) == TypeClass::Integer),
        };
        let widest = |types: &[Type]| types.iter().take(opcode.type_count()).map(|ty| ty.bits()).max();
        // Under another name, the same operation may well be the same function.
        let is_same =
            opcode.relaxed() == self.opcode && (0..opcode.type_count()).all(|at| types.get(at) == self.types.get(at));
        is_same || (is_related && widest(types) >= widest(&self.types))
    }
}

/// A quick test that few names but those of libcalls pass.
fn may_be_standard(name: &str) -> bool {
    let stems = ["mem", "feget", "feset", "ldexp", "frexp", "lround", "llround", "lrint", "llrint", "__atomic_"];
    let is_short = |stem: &str| name.strip_prefix(stem).is_some_and(|suffix| matches!(suffix, "" | "f" | "l" | "f128"));
    let has_mode = name.trim_end_matches(['2', '3', '4']).ends_with(['i', 'f']);
    (name.starts_with("__") && has_mode)
        || stems.iter().any(|stem| name.starts_with(stem))
        || LIBM.iter().any(|entry| is_short(entry.1))
}

impl Config {
    /// The name of the libcall whose body this configuration is for.
    pub fn own_libcall(&self) -> Option<&str> {
        self.own_body.as_ref().map(|body| &*body.name)
    }

    /// If a function of this name is a libcall, the configuration for its body, which lacks that libcall.
    pub fn for_body_of(&self, name: &str) -> Option<Config> {
        let (opcode, types) = match self.declared_libcall(name) {
            Some(declared) => declared.operation()?.clone(),
            None => self.standard_operation(name)?,
        };
        let mut config = self.clone();
        config.own_body = Some(OwnBody { name: name.to_owned(), opcode, types });
        Some(config)
    }

    fn standard_operation(&self, name: &str) -> Option<(Opcode, Vec<Type>)> {
        let is_renamed = self.runtime().renamed.iter().any(|pair| pair.1 == name);
        if !is_renamed && !may_be_standard(name) {
            return None;
        }
        let scalars = [8, 16, 32, 64, 80, 128, 256].map(Type::scalar);
        // Each comparison has a name of its own.
        let modes = [("sf2", 32), ("df2", 64), ("xf2", 80), ("tf2", 128)];
        let tests = ["__eq", "__ne", "__lt", "__le", "__gt", "__ge", "__unord"];
        if let Some((_, bits)) =
            modes.iter().find(|mode| name.strip_suffix(mode.0).is_some_and(|test| tests.contains(&test)))
        {
            return Some((G_FCMP, vec![Type::S1, Type::scalar(*bits)]));
        }
        let rows = || scalars.into_iter().flat_map(|first| scalars.map(|second| [first, second]));
        let operations = Opcode::all().flat_map(|opcode| rows().map(move |types| (opcode, types)));
        let mut calling =
            operations.filter(|(opcode, types)| self.standard_libcall(*opcode, types).as_deref() == Some(name));
        calling.next().map(|(opcode, types)| (opcode, types.to_vec()))
    }
}
