//! A table with its switches set: one machine, as one function sees it.

use std::sync::Arc;

use gisel_mir::{DataLayout, IrFunction, TargetInfo, near_names};
use rustc_hash::{FxHashMap, FxHashSet};

use super::annotation::Test;
use super::libcall::OwnBody;
use crate::table::{Switch, Table, Trigger};
use crate::{Options, Subtarget};

pub(crate) const MAX_SWITCHES: usize = 4096;

/// Options that do not fit a table, or settings that make no sense.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl ConfigError {
    /// An error for a name that is not among `known`, with the near names, or all if they are few.
    #[doc(hidden)]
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

/// A table with its switches set and the [`Subtarget`] that follows from them.
#[derive(Clone, Debug)]
pub struct Config {
    pub(crate) table: &'static Table,
    pub(crate) on: Vec<bool>,
    /// Every name of each switch that is on.
    names_on: FxHashSet<&'static str>,
    pub(crate) subtarget: Arc<Subtarget>,
    options: Options,
    /// The `target-cpu` and `target-features` of the function.
    overrides: [String; 2],
    /// Whether the function is `optsize` or `minsize`.
    optimizes_size: bool,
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
    /// The configuration before its subtarget is resolved.
    pub(crate) fn with_switches(
        table: &'static Table,
        options: &Options,
        function: Option<&IrFunction>,
    ) -> Result<Self, ConfigError> {
        let mut config = Config {
            table,
            on: vec![false; table.switches.len()],
            names_on: FxHashSet::default(),
            subtarget: Arc::default(),
            options: options.clone(),
            overrides: overrides(function).map(str::to_owned),
            optimizes_size: function.is_some_and(optimizes_size),
            own_body: None,
        };
        config.check_options()?;
        config.check_attributes()?;
        config.set_switches(function);
        let on = table.switches.iter().zip(&config.on).filter(|switch| *switch.1);
        config.names_on = on.flat_map(|switch| switch.0.names()).collect();
        Ok(config)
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

    /// Whether [`Config::new`] would give this same configuration for another function.
    #[doc(hidden)]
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

    /// What the rule file says of the machine.
    #[inline]
    pub fn subtarget(&self) -> &Subtarget {
        &self.subtarget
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
        &self.subtarget.target_info
    }

    /// The byte order, pointer widths and boolean forms.
    #[inline]
    pub fn layout(&self) -> &DataLayout {
        self.subtarget.target_info.layout()
    }

    /// Whether the feature, CPU, system, option or attribute of this name is on.
    pub fn has(&self, name: &str) -> bool {
        self.names_on.contains(name)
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
