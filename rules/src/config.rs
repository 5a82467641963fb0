//! A table with its switches set: one machine, as one function sees it.

use std::sync::Arc;

use gisel_mir::{BooleanForm, DataLayout, Flags, InstructionSet, IrFunction, Properties, near_names};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::annotation::Test;
use crate::evaluate::{Evaluator, Memo, Value};
use crate::table::{Switch, Table, Trigger};

pub(crate) const MAX_SWITCHES: usize = 4096;

/// What a command line says about the machine.
///
/// ```
/// use gisel_rules::Options;
///
/// let options = Options::new("riscv32").with_features("+m,+f").with_option("target-abi", "ilp32f");
/// assert_eq!(options.option("target-abi"), Some("ilp32f"));
/// ```
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Options {
    triple: String,
    cpu: String,
    features: String,
    options: Vec<(String, String)>,
}

impl Options {
    /// The options for a triple, such as `riscv64-linux-gnu`.
    pub fn new(triple: &str) -> Self {
        Options { triple: triple.to_owned(), ..Options::default() }
    }

    /// Sets the CPU. A function's `target-cpu` attribute takes its place.
    pub fn with_cpu(self, cpu: &str) -> Self {
        Options { cpu: cpu.to_owned(), ..self }
    }

    /// Adds features, such as `+m,-c`. They apply after a function's `target-features` attribute.
    pub fn with_features(mut self, features: &str) -> Self {
        self.features.push_str(if self.features.is_empty() { "" } else { "," });
        self.features.push_str(features);
        self
    }

    /// Sets an option that rules test with `Option<"key=value">`, such as `target-abi` or `code-model`.
    pub fn with_option(mut self, key: &str, value: &str) -> Self {
        self.options.retain(|option| option.0 != key);
        self.options.push((key.to_owned(), value.to_owned()));
        self
    }

    pub(crate) fn with_triple_part(mut self, part: &str) -> Self {
        self.triple = format!("{}-{part}", self.triple);
        self
    }

    /// The triple.
    pub fn triple(&self) -> &str {
        &self.triple
    }

    /// The first part of the triple.
    pub fn architecture(&self) -> &str {
        self.triple.split('-').next().unwrap_or_default()
    }

    /// The value of an option.
    pub fn option(&self, key: &str) -> Option<&str> {
        self.options.iter().find(|option| option.0 == key).map(|option| &*option.1)
    }
}

/// As the flags of a command line.
impl std::fmt::Display for Options {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "-mtriple={}", self.triple)?;
        let named = [("mcpu", &self.cpu), ("mattr", &self.features)].into_iter().filter(|flag| !flag.1.is_empty());
        named.into_iter().try_for_each(|(key, value)| write!(f, " -{key}={value}"))?;
        self.options.iter().try_for_each(|(key, value)| match &**key {
            "O" => write!(f, " -O{value}"),
            "target-abi" | "code-model" | "relocation-model" => write!(f, " -{key}={value}"),
            _ => write!(f, " --option {key}={value}"),
        })
    }
}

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
#[derive(Debug)]
pub struct Config {
    pub(crate) table: &'static Table,
    pub(crate) on: Vec<bool>,
    /// Every name of each switch that is on.
    names_on: FxHashSet<&'static str>,
    pub(crate) layout: Arc<DataLayout>,
    options: Options,
    /// The `target-cpu` and `target-features` of the function.
    overrides: [String; 2],
    settings: FxHashMap<&'static str, Value>,
}

fn overrides(function: Option<&IrFunction>) -> [&str; 2] {
    ["target-cpu", "target-features"]
        .map(|key| function.and_then(|function| function.attribute(key)).unwrap_or_default())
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
    /// An unknown CPU or feature is an error among the options. In a function's attributes it is skipped,
    /// since a front end may know more of them.
    pub fn new(table: &'static Table, options: &Options, function: Option<&IrFunction>) -> Result<Self, ConfigError> {
        let mut config = Config {
            table,
            on: vec![false; table.switches.len()],
            names_on: FxHashSet::default(),
            layout: Arc::default(),
            options: options.clone(),
            overrides: overrides(function).map(str::to_owned),
            settings: FxHashMap::default(),
        };
        config.check_options()?;
        config.set_switches(function);
        let on = table.switches.iter().zip(&config.on).filter(|switch| *switch.1);
        config.names_on = on.flat_map(|switch| switch.0.names()).collect();
        config.layout = Arc::new(config.compute_layout()?);
        config.settings = config.compute_settings(|_| true);
        let roles = config.instruction_roles();
        config.layout = Arc::new(DataLayout::clone(&config.layout).with_instructions(table.instructions, roles));
        Ok(config)
    }

    /// A machine with no rules, and with these settings.
    pub(crate) fn of_settings(pointer_bits: u32, settings: impl IntoIterator<Item = (&'static str, Value)>) -> Self {
        static EMPTY: Table = Table::new(&[], &[], &[], InstructionSet::new(&[], &[]));
        Config {
            table: &EMPTY,
            on: Vec::new(),
            names_on: FxHashSet::default(),
            layout: Arc::new(DataLayout::parse(&format!("p:{pointer_bits}:8")).unwrap_or_default()),
            options: Options::default(),
            overrides: Default::default(),
            settings: settings.into_iter().collect(),
        }
    }

    fn check_options(&self) -> Result<(), ConfigError> {
        let Config { table, options, .. } = self;
        let features = || table.features().chain(table.names_of(Trigger::IgnoredFeatures));
        if table.architectures().next().is_some() && table.architectures().all(|name| name != options.architecture()) {
            return Err(ConfigError::unknown("architecture", options.architecture(), table.architectures()));
        }
        if !matches!(&*options.cpu, "" | "generic") && table.names_of(Trigger::Cpu).all(|name| name != options.cpu) {
            return Err(ConfigError::unknown("CPU", &options.cpu, table.names_of(Trigger::Cpu)));
        }
        if let Some((_, name)) = toggles(&options.features).find(|toggle| features().all(|name| name != toggle.1)) {
            return Err(ConfigError::unknown("feature", name, features()));
        }
        let abis = || table.names_of(Trigger::Option).filter_map(|name| name.strip_prefix("target-abi="));
        match options.option("target-abi") {
            Some(abi) if abis().next().is_some() && abis().all(|name| name != abi) => {
                Err(ConfigError::unknown("ABI", abi, abis()))
            }
            _ => Ok(()),
        }
    }

    fn set_switches(&mut self, function: Option<&IrFunction>) {
        let (switches, options) = (self.table.switches, &self.options);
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
                Trigger::Triple => switch.names().any(|name| name == options.architecture()),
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
        let (mut values, mut memo) = (FxHashMap::default(), Memo::default());
        let mut evaluator = Evaluator::new(self, &mut memo);
        for setting in self.table.settings.iter().filter(|setting| wanted(setting.name)) {
            if !values.contains_key(setting.name) && evaluator.holds(setting.condition) {
                values.insert(setting.name, evaluator.evaluate(setting.value));
            }
        }
        values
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
        let layout = DataLayout::parse(text("Machine.layout").unwrap_or("e")).map_err(ConfigError)?;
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
            ("Abi.return", Properties::RETURN),
        ];
        let control = Properties::CALL | Properties::CALL_FRAME | Properties::TERMINATOR;
        let role = |(setting, properties): (&str, Properties)| {
            let text = self.setting(setting).as_str()?;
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

    /// `is_on(...)` in a rule: whether a setting is true, or has a value that is no boolean.
    pub(crate) fn is_on(&self, name: &str) -> bool {
        match (name, self.setting(name)) {
            ("Machine.has_stack", _) => self.has_stack(),
            ("Machine.has_fp_environment", _) => self.has_fp_environment(),
            (_, value) => !matches!(value, Value::Unknown | Value::Bool(false)),
        }
    }

    /// The register that source code means by `name`: the one that it is an alias of, or else itself.
    /// `sp` is an alias of the stack pointer.
    pub fn named_register(&self, name: &str) -> Option<String> {
        match self.table.instructions.register_with_alias(name) {
            None if name == "sp" => self.setting("Machine.stack_pointer").as_str().map(str::to_owned),
            aliased => aliased.or_else(|| Some(name.to_owned())),
        }
    }

    /// Whether [`Config::new`] would give this same configuration for another function.
    pub fn fits(&self, function: &IrFunction) -> bool {
        let by_function =
            |switch: &Switch| matches!(switch.trigger, Trigger::Attribute | Trigger::Convention | Trigger::Annotation);
        let mut switches = self.table.switches.iter().zip(&self.on).filter(|(switch, _)| by_function(switch));
        overrides(Some(function)) == self.overrides
            && switches.all(|(switch, &on)| turns_on(Some(function), switch) == on)
    }

    /// The table.
    pub fn table(&self) -> &'static Table {
        self.table
    }

    /// The options that it was made from.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The byte order, pointer widths and boolean forms.
    pub fn layout(&self) -> &Arc<DataLayout> {
        &self.layout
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
