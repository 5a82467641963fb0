//! Telling by its name that a function is a libcall.

use gisel_mir::op::*;
use gisel_mir::{Opcode, Type};

use super::{LIBM, OwnBody};
use crate::Config;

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
    #[doc(hidden)]
    pub fn own_libcall(&self) -> Option<&str> {
        self.own_body.as_ref().map(|body| &*body.name)
    }

    /// If a function of this name is a libcall, the configuration for its body, which lacks that libcall.
    #[doc(hidden)]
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
