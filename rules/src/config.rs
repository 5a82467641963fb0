//! A table with its switches set: one machine, as one function sees it.

use std::sync::Arc;

use gisel_mir::{BooleanForm, DataLayout, Flags, InstructionSet, IrFunction, Properties, TargetInfo, near_names};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::annotation::Test;
use crate::convention::RULE_FIELD;
use crate::evaluate::{Evaluator, Memo, Value};
use crate::libcall::OwnBody;
use crate::table::{Switch, Table, Trigger};
use crate::{DeclaredLibcall, Options};

pub(crate) const MAX_SWITCHES: usize = 4096;

/// Options that do not fit a table, or settings that make no sense.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl ConfigError {
    /// An error for a name that is not among `known`, with the near names, or all if they are few.
    pub fn unknown<'n>(what: &str, name: &str, known: impl IntoIterator<Item = &'n str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let hint = match near_names(name, known.iter().copied()) {
            near if !near.is_empty() => format!("; did you mean `{}`?", near.join("` or `")),
            _ if (1..=24).contains(&known.len()) => format!("; known: {}", known.join(", ")),
            _ => String::new(),
        };
        ConfigError(format!("unknown {what} `{name}`{hint}"))
    }

    /// An error with this message.
    pub fn new(message: impl Into<String>) -> Self {
        ConfigError(message.into())
    }
}

/// A table with its switches set and its settings computed.
#[derive(Clone, Debug)]
pub struct Config {
    pub(crate) table: &'static Table,
    pub(crate) on: Vec<bool>,
    /// Every name of each switch that is on.
    names_on: FxHashSet<&'static str>,
    target_info: Arc<TargetInfo>,
    options: Options,
    /// The `target-cpu` and `target-features` of the function.
    overrides: [String; 2],
    /// Whether the function is `optsize` or `minsize`.
    optimizes_size: bool,
    settings: FxHashMap<&'static str, Value>,
    pub(crate) libcalls: Vec<DeclaredLibcall>,
    /// The libcall that the function is.
    pub(crate) own_body: Option<OwnBody>,
}

fn overrides(function: Option<&IrFunction>) -> [&str; 2] {
    ["target-cpu", "target-features"]
        .map(|key| function.and_then(|function| function.attribute(key)).unwrap_or_default())
}

fn optimizes_size(function: &IrFunction) -> bool {
    ["optsize", "minsize"].iter().any(|name| function.attribute(name).is_some())
}

/// Whether a function turns on a switch of its attributes, its annotations or its calling convention.
fn turns_on(function: Option<&IrFunction>, switch: &Switch) -> bool {
    let Some(function) = function else { return false };
    switch.names().any(|name| match (switch.trigger, name.split_once('=')) {
        (Trigger::Convention, _) => function.calling_convention() == Some(name),
        (Trigger::Annotation, _) => Test::parse(name).is_ok_and(|test| test.holds(function.annotations())),
        (_, Some((key, value))) => function.attribute(key) == Some(value),
        (_, None) => function.attribute(name).is_some(),
    })
}

impl Config {
    /// Sets a table's switches from the options and from the attributes of a function.
    ///
    /// An unknown CPU or feature is an error. A function's attributes may only turn an unknown feature off, and are not
    /// read by a table that names no CPU or no feature at all.
    pub fn new(table: &'static Table, options: &Options, function: Option<&IrFunction>) -> Result<Self, ConfigError> {
        let mut config = Config {
            table,
            on: vec![false; table.switches.len()],
            names_on: FxHashSet::default(),
            target_info: Arc::default(),
            options: options.clone(),
            overrides: overrides(function).map(str::to_owned),
            optimizes_size: function.is_some_and(optimizes_size),
            settings: FxHashMap::default(),
            libcalls: Vec::new(),
            own_body: None,
        };
        config.check_options()?;
        config.check_attributes()?;
        config.set_switches(function);
        let on = table.switches.iter().zip(&config.on).filter(|switch| *switch.1);
        config.names_on = on.flat_map(|switch| switch.0.names()).collect();
        let layout = config.compute_layout()?;
        config.target_info = Arc::new(layout.clone().into());
        config.settings = config.compute_settings(|name| name != "Libcall" && !name.ends_with(RULE_FIELD));
        config.libcalls = config.compute_libcalls();
        let roles = config.instruction_roles();
        config.target_info = Arc::new(TargetInfo::new(layout, table.instructions, roles));
        Ok(config)
    }

    /// A machine with no rules, and with these settings.
    pub(crate) fn of_settings(pointer_bits: u32, settings: impl IntoIterator<Item = (&'static str, Value)>) -> Self {
        static EMPTY: Table = Table::new(&[], &[], &[], InstructionSet::new(&[], &[]));
        Config {
            table: &EMPTY,
            on: Vec::new(),
            names_on: FxHashSet::default(),
            target_info: Arc::new(DataLayout::parse(&format!("p:{pointer_bits}:8")).unwrap_or_default().into()),
            options: Options::default(),
            overrides: Default::default(),
            optimizes_size: false,
            settings: settings.into_iter().collect(),
            libcalls: Vec::new(),
            own_body: None,
        }
    }

    fn known_features(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.table.features().chain(self.table.names_of(Trigger::IgnoredFeatures))
    }

    fn check_cpu(&self, cpu: &str) -> Result<(), ConfigError> {
        let cpus = || self.table.names_of(Trigger::Cpu);
        let is_known = matches!(cpu, "" | "generic") || cpus().any(|name| name == cpu);
        if is_known { Ok(()) } else { Err(ConfigError::unknown("CPU", cpu, cpus())) }
    }

    fn check_features<'n>(&self, names: impl Iterator<Item = &'n str>) -> Result<(), ConfigError> {
        let mut names = names.peekable();
        let known: FxHashSet<&str> = names.peek().map(|_| self.known_features().collect()).unwrap_or_default();
        let unknown = names.find(|name| !known.contains(name));
        unknown.map_or(Ok(()), |name| Err(ConfigError::unknown("feature", name, self.known_features())))
    }

    fn check_attributes(&self) -> Result<(), ConfigError> {
        let [cpu, features] = &self.overrides;
        let within = |key: &str, error: ConfigError| ConfigError(format!("in the attribute `{key}`: {error}"));
        if self.table.names_of(Trigger::Cpu).next().is_some() {
            self.check_cpu(cpu).map_err(|error| within("target-cpu", error))?;
        }
        if self.known_features().next().is_some() {
            let enabled = toggles(features).filter(|toggle| toggle.0).map(|toggle| toggle.1);
            self.check_features(enabled).map_err(|error| within("target-features", error))?;
        }
        Ok(())
    }

    fn check_options(&self) -> Result<(), ConfigError> {
        let Config { table, options, .. } = self;
        if table.architectures().next().is_some() && !table.takes_architecture(options.architecture()) {
            return Err(ConfigError::unknown_architecture(options.architecture(), &[table]));
        }
        self.check_cpu(&options.cpu)?;
        self.check_features(toggles(&options.features).map(|toggle| toggle.1))?;
        let abis = || table.names_of(Trigger::Option).filter_map(|name| name.strip_prefix("target-abi="));
        match options.option("target-abi") {
            Some(abi) if abis().next().is_some() && abis().all(|name| name != abi) => {
                Err(ConfigError::unknown("ABI", abi, abis()))
            }
            _ => Ok(()),
        }
    }

    fn set_switches(&mut self, function: Option<&IrFunction>) {
        let switches = self.table.switches;
        let options = &self.options;
        let [cpu, features] = overrides(function);
        let cpu = [cpu, &options.cpu, "generic"].into_iter().find(|cpu| !cpu.is_empty()).unwrap_or_default();
        let mut by_name = FxHashMap::default();
        for (index, switch) in switches.iter().enumerate() {
            let is_on = match switch.trigger {
                Trigger::Feature => {
                    by_name.extend(switch.names().map(|name| (name, index)));
                    false
                }
                Trigger::IgnoredFeatures => false,
                Trigger::Cpu => switch.names().any(|name| name == cpu),
                Trigger::Triple => switch.takes_architecture(options.architecture()),
                Trigger::DefaultCpu => cpu == "generic" && switch.takes_architecture(options.architecture()),
                Trigger::System => {
                    switch.names().any(|name| options.triple.split('-').skip(1).any(|part| part.starts_with(name)))
                }
                Trigger::Option => switch
                    .names()
                    .filter_map(|name| name.split_once('='))
                    .any(|(key, value)| options.option(key) == Some(value)),
                Trigger::Attribute | Trigger::Convention | Trigger::Annotation => turns_on(function, switch),
            };
            if is_on {
                turn(&mut self.on, switches, index, true);
            }
        }
        for (is_on, name) in toggles(features).chain(toggles(&options.features)) {
            if let Some(&index) = by_name.get(name) {
                turn(&mut self.on, switches, index, is_on);
            }
        }
    }

    fn compute_settings(&self, wanted: impl Fn(&str) -> bool) -> FxHashMap<&'static str, Value> {
        let mut values = FxHashMap::default();
        let mut memo = Memo::default();
        let mut evaluator = Evaluator::new(self, &mut memo);
        for setting in self.table.settings.iter().filter(|setting| wanted(setting.name)) {
            if !values.contains_key(setting.name) && evaluator.holds(setting.condition) {
                values.insert(setting.name, evaluator.evaluate(setting.value));
            }
        }
        values
    }

    fn compute_libcalls(&self) -> Vec<DeclaredLibcall> {
        let mut memo = Memo::default();
        let mut evaluator = Evaluator::new(self, &mut memo);
        let declared = |setting: &crate::table::Setting| {
            evaluator
                .holds(setting.condition)
                .then(|| DeclaredLibcall::new(evaluator.evaluate(setting.value).items()))?
        };
        self.table.settings.iter().filter(|setting| setting.name == "Libcall").filter_map(declared).collect()
    }

    fn compute_layout(&self) -> Result<DataLayout, ConfigError> {
        let settings = self.compute_settings(|name| name.starts_with("Machine."));
        let text = |name: &str| settings.get(name).and_then(Value::as_str);
        let form = |name: Option<&str>| match name {
            None | Some("zero_or_one") => Ok(BooleanForm::ZeroOrOne),
            Some("zero_or_minus_one") => Ok(BooleanForm::ZeroOrMinusOne),
            Some("low_bit") => Ok(BooleanForm::LowBit),
            Some(other) => {
                Err(ConfigError::unknown("boolean form", other, ["zero_or_one", "zero_or_minus_one", "low_bit"]))
            }
        };
        let layout = match text("Machine.layout") {
            Some(own) => DataLayout::parse(own).map_err(|error| ConfigError(error.to_string()))?,
            None => self.options.layout.clone().unwrap_or_default(),
        };
        let scalar = text("Machine.booleans");
        Ok(layout.with_booleans(form(scalar)?, form(text("Machine.vector_booleans").or(scalar))?))
    }

    /// The instructions that the `Abi` names, with the properties that follow from their places in it.
    /// One whose declaration says what it does to control flow is left at that.
    fn instruction_roles(&self) -> Vec<(String, Properties)> {
        let roles = [
            ("Abi.setup", Properties::CALL_FRAME),
            ("Abi.destroy", Properties::CALL_FRAME),
            ("Abi.call", Properties::CALL),
            ("Abi.tail_call", Properties::CALL | Properties::RETURN),
            ("Abi.indirect_call", Properties::CALL),
            ("Abi.indirect_tail_call", Properties::CALL | Properties::RETURN),
            ("Abi.return", Properties::RETURN),
        ];
        let control = Properties::CALL | Properties::CALL_FRAME | Properties::TERMINATOR;
        let role = |(setting, properties): (&str, Properties)| {
            // Of several instructions, the last has the role.
            let text = self.setting(setting).as_str()?.rsplit(';').next()?;
            let after_results = text.split_once(" = ").map_or(text, |sides| sides.1);
            let name = after_results.split_whitespace().find(|word| Flags::from_word(word).is_none())?;
            let is_declared =
                self.table.instructions.pseudo(name).is_some_and(|own| own.properties().intersects(control));
            (!is_declared).then(|| (name.to_owned(), properties.with_implied()))
        };
        roles.into_iter().filter_map(role).collect()
    }

    /// Whether the machine has a rounding mode and exception flags, which strict float operations must respect.
    pub fn has_fp_environment(&self) -> bool {
        self.setting("Machine.has_fp_environment").as_bool().unwrap_or(true)
    }

    /// Why the `Machine` refuses this configuration, if it does.
    pub fn refusal(&self) -> Option<&str> {
        self.setting("Machine.unsupported").as_str().filter(|reason| !reason.is_empty())
    }

    /// Whether the `Machine` says that an address space is the same memory as space 0.
    pub fn is_flat(&self, address_space: u32) -> bool {
        let space = i64::from(address_space);
        space < self.setting("Machine.flat_address_spaces").as_int().unwrap_or(0).max(1)
            || self.setting("Machine.signed_address_spaces").items().contains(&Value::Int(space))
    }

    /// `is_on(...)` in a rule: whether a setting is true, or has a value that is no boolean.
    pub(crate) fn is_on(&self, name: &str) -> bool {
        match (name, self.setting(name)) {
            ("Machine.has_stack", _) => self.has_stack(),
            ("Machine.has_fp_environment", _) => self.has_fp_environment(),
            (_, value) => !matches!(value, Value::Unknown | Value::Bool(false)),
        }
    }

    /// The register that source code means by `name`: the one that it is an alias of, or else itself.
    /// `sp` is an alias of the stack pointer. It is `None` if the table declares registers, and not this one.
    pub fn named_register(&self, name: &str) -> Option<String> {
        let declared = &self.table.instructions;
        let is_known = declared.registers().is_empty() || declared.has_register(name);
        match declared.register_with_alias(name) {
            None if name == "sp" => self.setting("Machine.stack_pointer").as_str().map(str::to_owned),
            aliased => aliased.or(is_known.then_some(name)).map(str::to_owned),
        }
    }

    /// Whether [`Config::new`] would give this same configuration for another function.
    pub fn fits(&self, function: &IrFunction) -> bool {
        let by_function =
            |switch: &Switch| matches!(switch.trigger, Trigger::Attribute | Trigger::Convention | Trigger::Annotation);
        let mut switches = self.table.switches.iter().zip(&self.on).filter(|(switch, _)| by_function(switch));
        overrides(Some(function)) == self.overrides
            && optimizes_size(function) == self.optimizes_size
            && switches.all(|(switch, &on)| turns_on(Some(function), switch) == on)
    }

    /// Whether the function has the attribute `optsize` or `minsize`.
    pub fn optimizes_size(&self) -> bool {
        self.optimizes_size
    }

    /// What the `Machine` says that one instruction of an opcode costs, and otherwise 1.
    pub fn cost(&self, opcode: gisel_mir::Opcode) -> u32 {
        let mut rows = self.setting("Machine.costs").items().iter().map(Value::items);
        let stated = rows.find(|row| row[0] == Value::Opcode(opcode)).and_then(|row| row[1].as_int());
        stated.map_or(1, |cost| cost.clamp(0, 1 << 16) as u32)
    }

    /// The table.
    pub fn table(&self) -> &'static Table {
        self.table
    }

    /// The options that it was made from.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// What a function for this machine must know of it.
    pub fn target_info(&self) -> &Arc<TargetInfo> {
        &self.target_info
    }

    /// The byte order, pointer widths and boolean forms.
    #[inline]
    pub fn layout(&self) -> &DataLayout {
        self.target_info.layout()
    }

    /// Whether the feature, CPU, system, option or attribute of this name is on.
    pub fn has(&self, name: &str) -> bool {
        self.names_on.contains(name)
    }

    /// A field of the table's `Machine`, `Runtime` or `Abi`, such as `Machine.stack_pointer`.
    /// One that is not set is [`Value::Unknown`].
    pub fn setting(&self, name: &str) -> &Value {
        self.settings.get(name).unwrap_or(&Value::Unknown)
    }
}

/// The features of a list such as `+m,-c`, each with whether it is turned on.
fn toggles(list: &str) -> impl Iterator<Item = (bool, &str)> {
    let items = list.split(',').map(str::trim).filter(|item| !item.is_empty());
    items.map(|item| (!item.starts_with('-'), item.strip_prefix(['+', '-']).unwrap_or(item)))
}

/// Turning a switch on turns on those that it implies. Turning it off turns off the features that imply it.
fn turn(on: &mut [bool], switches: &[Switch], index: usize, value: bool) {
    let mut work = vec![index];
    while let Some(index) = work.pop() {
        if std::mem::replace(&mut on[index], value) == value {
            continue;
        }
        let implies = |switch: &Switch| switch.trigger == Trigger::Feature && switch.implies.contains(&(index as u16));
        match value {
            true => work.extend(switches[index].implies.iter().map(|&implied| usize::from(implied))),
            false => work.extend((0..switches.len()).filter(|&other| implies(&switches[other]))),
        }
    }
}
