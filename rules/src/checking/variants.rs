//! The settings of a table's systems, options and function attributes that its rules tell apart.

use std::collections::BTreeSet;

use gisel_mir::IrFunction;

use crate::Options;
use crate::table::{Expr, Pattern, Switch, Table, Trigger};

/// The most switches of one pattern whose combinations are all tried.
const MAX_COMBINED: usize = 8;

/// One way to set switches: features, more of a triple, options, and attributes of the function.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    switches: Vec<(Trigger, &'static str)>,
    features_off: Vec<&'static str>,
}

impl Variant {
    /// `options` with the variant's system and options. What they already say about either stays as it is.
    pub fn options(&self, options: &Options) -> Options {
        let mut varied =
            self.features_off.iter().fold(options.clone(), |all, name| all.with_features(&format!("-{name}")));
        for &(trigger, name) in &self.switches {
            match (trigger, name.split_once('=')) {
                (Trigger::Feature, _) => varied = varied.with_features(&format!("+{name}")),
                (Trigger::Cpu, _) if options.cpu.is_empty() => varied = varied.with_cpu(name),
                (Trigger::System, _) if !options.triple().contains('-') => varied = varied.with_triple_part(name),
                (Trigger::Option, Some((key, value))) if options.option(key).is_none() => {
                    varied = varied.with_option(key, value)
                }
                _ => {}
            }
        }
        varied
    }

    /// Gives a function the variant's attributes and calling convention.
    pub fn declare(&self, function: &mut IrFunction) {
        for &(trigger, name) in &self.switches {
            let (key, value) = name.split_once('=').unwrap_or((name, ""));
            match trigger {
                Trigger::Attribute => function.set_attribute(key, value),
                Trigger::Convention => function.set_calling_convention(name),
                Trigger::Annotation => {
                    let Ok(test) = crate::subtarget::annotation::Test::parse(name) else { continue };
                    function.annotate(&test.satisfied(function.annotations().clone()));
                }
                _ => {}
            }
        }
    }

    /// The attributes, the calling convention and the annotations, as the rule file names them.
    pub fn function_switches(&self) -> impl Iterator<Item = &'static str> + '_ {
        let is_of_function =
            |trigger| matches!(trigger, Trigger::Attribute | Trigger::Convention | Trigger::Annotation);
        self.switches.iter().filter(move |switch| is_of_function(switch.0)).map(|switch| switch.1)
    }
}

fn is_varied(switch: &Switch) -> bool {
    !matches!(
        switch.trigger,
        Trigger::Feature | Trigger::IgnoredFeatures | Trigger::Cpu | Trigger::DefaultCpu | Trigger::Triple
    )
}

impl Table {
    /// Each system, option, attribute, convention and annotation alone, and together those that one rule tests.
    pub fn variants(&self) -> Vec<Variant> {
        let varied = (0..).zip(self.switches).filter(|(_, switch)| is_varied(switch));
        let mut sets: BTreeSet<BTreeSet<u16>> = varied.map(|(index, _)| BTreeSet::from([index])).collect();
        let guards = self.patterns.iter().map(|pattern| pattern.left.guard);
        for condition in self.all_rules().map(|rule| rule.condition).chain(guards) {
            let mut tested = BTreeSet::new();
            condition.walk(&mut |expr| match *expr {
                Expr::On(index) if is_varied(&self.switches[usize::from(index)]) => _ = tested.insert(index),
                _ => {}
            });
            sets.extend((!tested.is_empty()).then_some(tested));
        }
        let named = |&index: &u16| {
            let switch = &self.switches[usize::from(index)];
            Some((switch.trigger, switch.names().next()?))
        };
        sets.iter()
            .map(|set| Variant { switches: set.iter().filter_map(named).collect(), ..Variant::default() })
            .collect()
    }

    /// Every combination of the switches that a pattern reads, and of `optsize` if it reads that, and whether there were
    /// few enough to give them all. The architecture is left as it is.
    #[doc(hidden)]
    pub fn variants_for(&self, pattern: &Pattern) -> (Vec<Variant>, bool) {
        let read = pattern.switches_read(self).into_iter().map(|index| &self.switches[usize::from(index)]);
        let read = read.filter(|switch| !matches!(switch.trigger, Trigger::Triple | Trigger::DefaultCpu));
        let mut switches: Vec<_> = read.filter_map(|switch| Some((switch.trigger, switch.names().next()?))).collect();
        switches.extend(pattern.reads_size_goal().then_some((Trigger::Attribute, "optsize")));
        let is_complete = switches.len() <= MAX_COMBINED;
        switches.truncate(MAX_COMBINED);
        let variant = |choice: u32| {
            let (on, off): (Vec<_>, Vec<_>) = (0..).zip(&switches).partition(|(at, _)| choice >> at & 1 == 1);
            let features_off =
                off.iter().filter(|(_, switch)| switch.0 == Trigger::Feature).map(|(_, switch)| switch.1);
            Variant { switches: on.iter().map(|(_, switch)| **switch).collect(), features_off: features_off.collect() }
        };
        let count = if switches.is_empty() { 0 } else { 1 << switches.len() };
        ((0..count).map(variant).collect(), is_complete)
    }
}
