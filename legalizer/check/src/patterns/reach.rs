//! Whether a rule that is a pattern is ever used on code as a front end writes it.

use gisel_legalizer::mir::IrFunction;
use gisel_legalizer::rules::table::Role;
use gisel_legalizer::rules::{Config, Pattern};
use gisel_legalizer::{Legalizer, Observer, Rewrite};

use super::{PatternChecker, with_likely_constants};

/// How many cases of each instance are legalized, and with how many sets of constants.
const CASES: usize = 48;
const CONSTANTS: usize = 3;

/// Stops the pass when it uses the pattern.
struct Watch {
    pattern: &'static Pattern,
    is_used: bool,
}

impl Observer for Watch {
    fn observe(&mut self, rewrite: &Rewrite<'_>) -> Result<(), String> {
        self.is_used |=
            rewrite.step().and_then(|step| step.pattern()).is_some_and(|used| std::ptr::eq(used, self.pattern));
        if self.is_used { Err(String::new()) } else { Ok(()) }
    }
}

impl PatternChecker<'_> {
    /// Whether its left side was legalized, and never with it. Parameters have no known bits, so a pattern that asks
    /// for some is not tried.
    pub(crate) fn is_never_reached(&self, pattern: &'static Pattern) -> bool {
        if !matches!(pattern.role(), Role::Rewrite | Role::Lower) || pattern.reads_known_bits() {
            return false;
        }
        let (combined, _) = self.combined_configs(pattern);
        let mut was_tried = false;
        for (config, declaration) in self.configs.iter().chain(&combined) {
            match self.is_reached_in(pattern, config, declaration) {
                Some(true) => return false,
                Some(false) => was_tried = true,
                None => {}
            }
        }
        was_tried
    }

    /// `None` says that no example could be made.
    fn is_reached_in(&self, pattern: &'static Pattern, config: &Config, declaration: &IrFunction) -> Option<bool> {
        let instances = pattern.instances(config, &self.widths, &self.lanes);
        let mut legalizer = Legalizer::new(self.target, config.options()).ok()?;
        let mut watch = Watch { pattern, is_used: false };
        let mut outcome = None;
        for instance in &instances {
            let mut cases = instance.cases().0;
            fastrand::Rng::with_seed(0).shuffle(&mut cases);
            let chosen = cases.iter().take(CASES).flat_map(|case| with_likely_constants(case).take(CONSTANTS));
            for mut function in chosen.filter_map(|case| case.example().ok()) {
                if function.verify(self.target.table().instructions()).is_err() {
                    continue;
                }
                *function.declaration_mut() = declaration.clone();
                // It may well fail for another reason, such as a parameter that no convention takes.
                let is_legalized = legalizer.legalize_observed(&mut function, &mut watch).is_ok();
                if watch.is_used {
                    return Some(true);
                }
                outcome = outcome.or(is_legalized.then_some(false));
            }
        }
        outcome
    }
}
