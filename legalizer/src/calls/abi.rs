//! The calling conventions of a configuration.

use gisel_mir::{Passing, Type};
use gisel_rules::Config;
use gisel_rules::convention::CallingConv;
use rustc_hash::FxHashMap;

use super::Signature;
use super::assign::{Layout, Placement, lay_out};
use crate::{Refusal, refuse};

/// A physical register, with what decides whether it overlaps another.
#[derive(Clone, Debug)]
pub(super) struct Register {
    pub(super) name: String,
    /// The number of the outermost register that holds it, and the bit at which it starts there.
    pub(super) whole: usize,
    pub(super) start: u32,
    /// Whether the `Machine` keeps it from the compiler's use.
    pub(super) is_reserved: bool,
}

/// The outermost register that holds a register, and the bit at which it starts there.
fn position(config: &Config, name: &str) -> (String, u32) {
    let declared = config.table().instructions();
    let place = |id: gisel_mir::PhysReg| (declared[declared[id].root()].name().to_owned(), declared[id].offset());
    declared.register(name).map_or_else(|| (name.to_owned(), 0), place)
}

pub(super) fn is_reserved(config: &Config, name: &str) -> bool {
    let reserved = config.setting("Machine.reserved_registers").as_str().unwrap_or_default();
    gisel_rules::register_names(reserved).any(|reserved| position(config, &reserved).0 == position(config, name).0)
}

/// The registers that the conventions name.
#[derive(Default)]
struct Registers {
    by_name: FxHashMap<String, Register>,
    /// The number of each outermost register.
    wholes: FxHashMap<String, usize>,
}

impl Registers {
    fn named(&mut self, config: &Config, name: &str) -> Register {
        let look_up = || {
            let (whole, start) = position(config, name);
            let next = self.wholes.len();
            Register {
                name: name.to_owned(),
                whole: *self.wholes.entry(whole).or_insert(next),
                start,
                is_reserved: is_reserved(config, name),
            }
        };
        self.by_name.entry(name.to_owned()).or_insert_with(look_up).clone()
    }
}

/// One calling convention.
#[derive(Clone, Debug)]
pub(super) struct Convention {
    /// Its name in the rule file, and LLVM's names for it.
    pub(super) names: Vec<String>,
    pub(super) rules: CallingConv,
    /// The lists of registers that the rules refer to by index, each with the type that they hold.
    pub(super) lists: Vec<(Option<Type>, Vec<Register>)>,
    /// The register mask of what a callee preserves.
    pub(super) preserved: String,
    /// The bytes that a caller leaves free below the first argument on the stack.
    pub(super) reserved_stack: u32,
    pub(super) returns_result_address: bool,
    pub(super) pops_result_address: bool,
    pub(super) pops_arguments: bool,
}

impl Convention {
    /// A convention whose other properties are the settings that start with `prefix`.
    pub(super) fn new(
        config: &Config,
        prefix: &str,
        rules: CallingConv,
        lists: Vec<(Option<Type>, Vec<Register>)>,
    ) -> Self {
        let setting = |name: &str| config.setting(&format!("{prefix}.{name}"));
        let flag = |name: &str| setting(name).as_bool().unwrap_or(false);
        let llvm_names = setting("names").as_str().unwrap_or_default().split_whitespace();
        Convention {
            names: prefix.strip_prefix("CallingConv.").into_iter().chain(llvm_names).map(str::to_owned).collect(),
            rules,
            lists,
            preserved: setting("preserved").as_str().unwrap_or_default().to_owned(),
            reserved_stack: setting("reserved_stack").as_int().map_or(0, |bytes| bytes.clamp(0, 1 << 16) as u32),
            returns_result_address: flag("returns_result_address"),
            pops_result_address: flag("pops_result_address"),
            pops_arguments: flag("pops_arguments"),
        }
    }

    fn declared(config: &Config, declared: CallingConv, known: &mut Registers) -> Self {
        let mut register = |name: &String| known.named(config, name);
        let lists = declared.register_lists.iter().map(|(ty, names)| (*ty, names.iter().map(&mut register).collect()));
        let lists = lists.collect();
        Self::new(config, &format!("CallingConv.{}", declared.name), declared, lists)
    }

    fn is_called(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }
}

/// The calling conventions of a machine: where the values of a call go.
///
/// ```
/// use gisel_legalizer::mir::{Passing, Type};
/// use gisel_legalizer::rules::{Config, compile_text};
/// use gisel_legalizer::{Abi, Location, Options, Signature};
///
/// let table = compile_text("toy.td", r#"
///     def C : CallingConv { AssignToReg<s32, "r0 r1 r2 r3", align = value.bytes / 4>; }
///     def : Abi<convention = C, call = "CALL {callee}">;"#)?;
/// let abi = Abi::new(&Config::new(table, &Options::new("toy"), None)?).unwrap();
/// let signature = Signature::new(&[], &[(Type::S32, Passing::Bits), (Type::S64, Passing::Bits)]);
/// let (arguments, _) = abi.place(&signature)?;
/// assert_eq!(arguments[1].locations(), [Location::Register("r2"), Location::Register("r3")]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Abi {
    pub(super) config: Config,
    conventions: Vec<Convention>,
    /// The index of the default one, unless the `Abi` names none that exists.
    default: Option<usize>,
}

impl Abi {
    /// The conventions of a configuration, if its table has an `Abi` with a `call`.
    pub fn new(config: &Config) -> Option<Self> {
        config.setting("Abi.call").as_str()?;
        let declared = config.calling_conventions().into_iter();
        let mut registers = Registers::default();
        let conventions: Vec<_> =
            declared.map(|declared| Convention::declared(config, declared, &mut registers)).collect();
        let named = config.setting("Abi.convention").as_str();
        let default = conventions.iter().position(|own| named.is_some_and(|name| own.is_called(name)));
        Some(Abi { config: config.clone(), conventions, default })
    }

    /// The convention of this name, or without one the default.
    pub(super) fn convention(&self, name: Option<&str>) -> Result<&Convention, Refusal> {
        let Some(default) = self.default.map(|index| &self.conventions[index]) else {
            return refuse("the `convention` of the `Abi` is no `CallingConv`");
        };
        // LLVM leaves it to the target whether the last two differ from the first.
        let is_c = |name| matches!(name, "ccc" | "fastcc" | "coldcc");
        let Some(name) = name.filter(|&name| name != "ccc" && !default.is_called(name)) else { return Ok(default) };
        match self.conventions.iter().find(|own| own.is_called(name)) {
            Some(convention) => Ok(convention),
            None if is_c(name) => Ok(default),
            None => refuse(format!("no `CallingConv` has the name `{name}`")),
        }
    }

    /// Where the arguments of a call go, and where its results come back.
    /// Results that do not fit in registers are indirect, and lie one after another at the same address.
    pub fn place(&self, signature: &Signature) -> Result<(Vec<Placement<'_>>, Vec<Placement<'_>>), Refusal> {
        let convention = self.convention(signature.attributes.convention())?;
        let Layout { arguments, results, result_address, .. } = lay_out(&self.config, convention, signature)?;
        Ok((arguments, result_address.map_or(results, |address| vec![address; signature.results.len()])))
    }

    /// The first of `arguments` that shares a register with one of `written`.
    pub(super) fn overwritten<'n>(&self, arguments: &[&'n str], written: &[String]) -> Option<&'n str> {
        let whole = |name: &str| position(&self.config, name).0;
        written.iter().find_map(|name| arguments.iter().copied().find(|argument| whole(argument) == whole(name)))
    }

    /// The type that a register holds, if it is one for arguments or results.
    pub(crate) fn register_type(&self, name: &str) -> Option<Type> {
        let lists = self.conventions.iter().flat_map(|convention| &convention.lists);
        lists.filter(|list| list.1.iter().any(|register| register.name == name)).find_map(|list| list.0)
    }

    /// Where a function gives back the address at which it stored its results, if it does.
    pub(super) fn returned_address<'a>(&self, convention: &'a Convention) -> Result<Option<Placement<'a>>, Refusal> {
        if !convention.returns_result_address {
            return Ok(None);
        }
        let signature = Signature::new(&[(self.config.layout().stack_pointer(), Passing::Bits)], &[]);
        Ok(lay_out(&self.config, convention, &signature)?.results.pop())
    }
}
