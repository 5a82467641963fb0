//! The entry point: a legalizer for one target and one set of options.

use std::ops::Range;
use std::sync::Arc;

use gisel_mir::{Block, Function, Inst, Reg};
use gisel_rules::{Config, ConfigError, Options, Oracle};

use crate::pass::{Glance, Pass, Scratch};
use crate::{Abi, Cause, LegalizeError, Step, Target};

/// A configuration, with what is worked out from it once.
pub(crate) struct Machine {
    pub(crate) config: Arc<Config>,
    pub(crate) abi: Option<Abi>,
}

/// A machine, with the answers that its rules have given.
pub(crate) struct Judges {
    pub(crate) machine: Machine,
    pub(crate) oracle: Oracle,
    pub(crate) glance: Glance,
}

impl Judges {
    fn new(config: Config) -> Self {
        let config = Arc::new(config);
        let machine = Machine { abi: Abi::new(&config), config: config.clone() };
        Judges { machine, oracle: Oracle::new(config, Some(crate::default_rules())), glance: Glance::default() }
    }
}

/// A rewrite that has been built, just before it takes the place of its instruction.
pub struct Rewrite<'a> {
    pub(crate) function: &'a Function,
    pub(crate) config: &'a Arc<Config>,
    pub(crate) inst: Inst,
    pub(crate) start: (Block, Option<Inst>),
    pub(crate) created: Range<usize>,
    pub(crate) values: &'a [Reg],
    pub(crate) step: Option<Step>,
}

impl Rewrite<'_> {
    /// The function, which holds both the old instruction and the new ones.
    pub fn function(&self) -> &Function {
        self.function
    }

    /// The function's configuration.
    pub fn config(&self) -> &Arc<Config> {
        self.config
    }

    /// The old instruction.
    pub fn inst(&self) -> Inst {
        self.inst
    }

    /// Where the new code starts: a block, and the instruction before it there. It ends at the old instruction.
    pub fn start(&self) -> (Block, Option<Inst>) {
        self.start
    }

    /// The new instructions, oldest first.
    pub fn created(&self) -> impl Iterator<Item = Inst> + '_ {
        self.function.insts_since(self.created.start).take(self.created.len())
    }

    /// The registers that take the place of the old results.
    pub fn values(&self) -> &[Reg] {
        self.values
    }

    /// The action and its rule. Folding an extension, a truncation or the like needs no rule, and has no step.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }
}

/// Sees each rewrite as it happens.
pub trait Observer {
    /// An error stops the pass with [`Cause::Rejected`].
    fn observe(&mut self, rewrite: &Rewrite<'_>) -> Result<(), String>;
}

/// Legalizes functions for one target. It keeps caches, so use one for many functions, and one on each thread.
pub struct Legalizer {
    target: Target,
    /// The first is for the options alone; the others are for functions whose attributes change them.
    machines: Vec<Judges>,
    scratch: Scratch,
}

impl Legalizer {
    /// A legalizer, unless the options do not fit the target or a hook that its rules name is not bound.
    pub fn new(target: &Target, options: &Options) -> Result<Self, ConfigError> {
        if let Some(name) = target.table().hooks().into_iter().find(|name| target.hook(name).is_none()) {
            return Err(ConfigError::new(format!("the rules call the hook `{name}`, which the target does not have")));
        }
        let machines = vec![Judges::new(Config::new(target.table(), options, None)?)];
        Ok(Legalizer { target: target.clone(), machines, scratch: Scratch::default() })
    }

    /// The target.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The configuration for a function with no attributes.
    pub fn config(&self) -> &Arc<Config> {
        &self.machines[0].machine.config
    }

    /// The configuration for a function.
    pub fn config_for(&mut self, function: &Function) -> Result<&Arc<Config>, LegalizeError> {
        self.select(function).map(|index| &self.machines[index].machine.config)
    }

    /// An empty function with the target's data layout.
    pub fn new_function(&self, name: &str) -> Function {
        Function::new(name, self.config().layout().clone())
    }

    fn select(&mut self, function: &Function) -> Result<usize, LegalizeError> {
        if let Some(index) = self.machines.iter().position(|judges| judges.machine.config.fits(function.declaration()))
        {
            return Ok(index);
        }
        let config = Config::new(self.target.table(), self.config().options(), Some(function.declaration()));
        self.machines.push(Judges::new(
            config.map_err(|error| LegalizeError::new(Cause::Configuration, function, error.to_string()))?,
        ));
        Ok(self.machines.len() - 1)
    }

    fn pass<'a>(
        &'a mut self,
        function: &'a mut Function,
        observer: Option<&'a mut dyn Observer>,
    ) -> Result<Pass<'a>, LegalizeError> {
        let index = self.select(function)?;
        Ok(Pass::new(function, &self.target, &mut self.machines[index], &mut self.scratch, observer))
    }

    /// Makes every instruction legal. A function that fails is left as it came.
    ///
    /// The function must pass [`Function::verify`].
    pub fn legalize(&mut self, function: &mut Function) -> Result<(), LegalizeError> {
        self.pass(function, None)?.run()
    }

    /// [`Legalizer::legalize`] for a function that is not needed if it fails. It is quicker, since it keeps no copy
    /// to roll back to, and an error may lack the first steps that widened the instruction.
    pub fn into_legal(&mut self, mut function: Function) -> Result<Function, LegalizeError> {
        self.pass(&mut function, None)?.without_backup().run()?;
        Ok(function)
    }

    /// [`Legalizer::legalize`], showing each rewrite to an observer.
    pub fn legalize_observed(
        &mut self,
        function: &mut Function,
        observer: &mut dyn Observer,
    ) -> Result<(), LegalizeError> {
        self.pass(function, Some(observer))?.run()
    }

    /// Checks that every instruction is legal, or one that its hook keeps.
    pub fn check_legal(&mut self, function: &Function) -> Result<(), LegalizeError> {
        self.pass(&mut function.clone(), None)?.check_legal()
    }
}
