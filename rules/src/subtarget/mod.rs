//! One machine, as one function sees it.
//!
//! [`Options`](options::Options) and a function's attributes set the switches of a table, which gives a
//! [`Config`](config::Config). Under those, [`resolve`] evaluates all that the rule file says of the machine, once, into
//! a typed [`Subtarget`].

pub(crate) mod annotation;
pub(crate) mod architecture;
pub(crate) mod assembly;
pub(crate) mod assignment;
pub(crate) mod config;
pub(crate) mod convention;
pub(crate) mod libcall;
pub(crate) mod machine_code;
pub(crate) mod options;
pub(crate) mod register_list;
mod resolve;
pub(crate) mod settings;

use std::sync::{Arc, OnceLock};

use gisel_mir::{Opcode, ParseError, TargetInfo, Template, Type};
use rustc_hash::FxHashMap;

use self::assembly::AsmOperands;
use self::config::ConfigError;
use self::convention::{CallSequence, Convention};
use self::settings::{AbiSettings, MachineSettings, RuntimeSettings};
use crate::DeclaredLibcall;

/// The narrowest type that is copied to or from a physical register.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct WideCopy {
    /// The type.
    pub ty: Type,
    /// Whether a narrower value is converted as a float, and not extended as bits.
    pub is_float: bool,
}

/// All that a rule file says of the machine in one configuration.
///
/// ```
/// use gisel_rules::{Config, Options, compile_text};
///
/// let table = compile_text("toy.td", r#"def Tiny : Feature<"tiny">; def : Machine<has_stack = !Tiny>;"#)?;
/// let config = Config::new(table, &Options::new("toy").with_features("+tiny"), None)?;
/// assert!(!config.subtarget().machine.has_stack);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Subtarget {
    /// The `Machine`.
    pub machine: MachineSettings,
    /// The `Runtime`.
    pub runtime: RuntimeSettings,
    /// The `Abi`.
    pub abi: AbiSettings,
    pub(crate) target_info: Arc<TargetInfo>,
    /// The class and the name of each field that is set and not false.
    fields_on: Vec<(&'static str, &'static str)>,
    pub(crate) libcalls: Vec<DeclaredLibcall>,
    /// By the name of the register, which need not be declared.
    wide_copies: FxHashMap<String, WideCopy>,
    /// The last instruction of the `Abi`'s `setup`, `destroy` and `return`.
    markers: Vec<(CallSequence, String)>,
    has_abi: bool,
    /// They are resolved at the first call.
    conventions: OnceLock<Vec<Convention>>,
    /// They are resolved at the first inline assembly.
    asm_operands: OnceLock<Result<AsmOperands, ConfigError>>,
}

impl Subtarget {
    /// A machine of which only the runtime is known.
    pub(crate) fn of_runtime(runtime: RuntimeSettings) -> Self {
        Subtarget { runtime, ..Subtarget::default() }
    }

    /// Whether the rule file has an `Abi` with a `call`. Without one, calls stay abstract.
    pub fn has_abi(&self) -> bool {
        self.has_abi
    }

    /// The scalable vector that is certain to have room for the lanes of a fixed one, if the `Machine` has a
    /// `least_vscale`. Fewer than four lanes are as quick one by one, and get none.
    pub fn container(&self, fixed: Type) -> Option<Type> {
        let has_one = self.machine.least_vscale > 0 && fixed.is_fixed_vector() && fixed.lanes() >= 4;
        let lanes = || fixed.lanes().div_ceil(self.machine.least_vscale).next_power_of_two();
        (has_one && fixed.element().is_scalar()).then(|| Type::scalable(lanes(), fixed.element()))
    }

    /// What the `Machine` says that one instruction of an opcode costs, and otherwise 1.
    pub fn cost(&self, opcode: Opcode) -> u32 {
        self.machine.costs.iter().find(|row| row.0 == opcode).map_or(1, |row| row.1.min(1 << 16))
    }

    /// Whether the `Machine` says that an address space is the same memory as space 0.
    pub fn is_flat(&self, space: u32) -> bool {
        space < self.machine.flat_address_spaces.max(1) || self.machine.signed_address_spaces.contains(&space)
    }

    /// The narrowest type that is copied to or from a register, if it has one.
    #[inline]
    #[doc(hidden)]
    pub fn wide_copy(&self, register: &str) -> Option<WideCopy> {
        self.wide_copies.get(register).copied()
    }

    /// The name of the instruction that ends the `Abi`'s `setup`, `destroy` or `return`.
    #[doc(hidden)]
    pub fn marker(&self, sequence: CallSequence) -> Option<&str> {
        self.markers.iter().find(|marker| marker.0 == sequence).map(|marker| &*marker.1)
    }

    /// The instructions of a sequence in a convention, if the `Abi` sets it.
    #[doc(hidden)]
    pub fn sequence<'a>(
        &self,
        convention: &'a Convention,
        sequence: CallSequence,
    ) -> Option<&'a Result<Template, ParseError>> {
        let text = self.abi.text(sequence)?;
        Some(convention.sequences[sequence as usize].get_or_init(|| convention.parse(text, &self.target_info)))
    }

    /// The outermost register that holds a register. One that nothing declares stands alone.
    #[doc(hidden)]
    pub fn root_register<'n>(&self, name: &'n str) -> &'n str {
        let declared = self.target_info.instructions();
        declared.register(name).map_or(name, |id| declared[declared[id].root()].name())
    }

    /// The register that source code means by `name`: the one that it is an alias of, or else itself.
    /// `sp` is an alias of the stack pointer. It is `None` if the table declares registers, and not this one.
    pub fn named_register<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        let declared = self.target_info.instructions();
        let is_known = declared.registers().is_empty() || declared.has_register(name);
        match declared.register_with_alias(name) {
            None if name == "sp" => self.machine.stack_pointer.as_deref(),
            aliased => aliased.or(is_known.then_some(name)),
        }
    }

    /// `is_on("Machine.has_stack")` in a rule.
    pub(crate) fn is_on(&self, name: &str) -> bool {
        name.split_once('.').is_some_and(|name| self.fields_on.contains(&name))
    }
}
