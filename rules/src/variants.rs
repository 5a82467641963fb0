//! The settings of a table's systems, options and function attributes that its rules tell apart.

use std::collections::BTreeSet;

use gisel_mir::IrFunction;

use crate::Options;
use crate::table::{Expr, Switch, Table, Trigger};

/// One way to turn on switches that are not features: more of a triple, options, and attributes of the function.
#[derive(Clone, Debug, Default)]
pub struct Variant {
    switches: Vec<(Trigger, &'static str)>,
}

impl Variant {
    /// `options` with the variant's system and options. What they already say about either stays as it is.
    pub fn options(&self, options: &Options) -> Options {
        let mut varied = options.clone();
        for &(trigger, name) in &self.switches {
            match (trigger, name.split_once('=')) {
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
                    let Ok(test) = crate::annotation::Test::parse(name) else { continue };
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
        sets.iter().map(|set| Variant { switches: set.iter().filter_map(named).collect() }).collect()
    }
}
