//! The entry point: a legalizer for one target and one set of options.

use std::hash::BuildHasher;
use std::sync::Arc;

use gisel_mir::{Builder, DataLayout, Function, IrFunction};
use gisel_rules::{Config, ConfigError, LegalizerInfo, Options};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::rewriter::{Rewriter, Scratch};
use crate::{Cause, Context, LegalizeError, Observer, Refusal, Signature, SignatureParts, Target};
use crate::{combine, legalize};

fn with_info(config: Arc<Config>) -> (Arc<Config>, LegalizerInfo) {
    (config.clone(), LegalizerInfo::new(config, Some(crate::default_rules())))
}

fn attributes_hash(function: &IrFunction) -> u64 {
    FxBuildHasher.hash_one(["target-cpu", "target-features"].map(|key| function.attribute(key).unwrap_or_default()))
}

/// The flags and the data layout of a module, and the options that its functions get.
struct ModuleOptions {
    flags: Vec<(String, String)>,
    layout: Option<DataLayout>,
    options: Options,
}

/// Legalizes functions for one target. It keeps caches, so use one for many functions, and one on each thread.
pub struct Legalizer {
    target: Target,
    /// The first is for the options alone; the others are for functions whose module, attributes or name change them.
    configs: Vec<(Arc<Config>, LegalizerInfo)>,
    /// The indexes of the configs, by a hash of the `target-cpu` and `target-features` that they are for.
    by_attributes: FxHashMap<u64, Vec<usize>>,
    /// For the module of the last function, which the next mostly shares.
    module: ModuleOptions,
    scratch: Scratch,
}

/// A clone shares the configuration, and starts with empty caches.
impl Clone for Legalizer {
    fn clone(&self) -> Self {
        Legalizer::with_config(&self.target, self.config().clone())
    }
}

impl Legalizer {
    /// A legalizer, unless the options do not fit the target or a hook that its rules name is not bound.
    pub fn new(target: &Target, options: &Options) -> Result<Self, ConfigError> {
        if let Some(name) = target.table().hooks().into_iter().find(|name| target.hook(name).is_none()) {
            return Err(ConfigError::new(format!("the rules call the hook `{name}`, which the target does not have")));
        }
        Ok(Legalizer::with_config(target, Config::new(target.table(), options, None)?.into()))
    }

    fn with_config(target: &Target, config: Arc<Config>) -> Self {
        let by_attributes = [(attributes_hash(&IrFunction::default()), vec![0])].into_iter().collect();
        let module = ModuleOptions { flags: Vec::new(), layout: None, options: config.options().clone() };
        let configs = vec![with_info(config)];
        Legalizer { target: target.clone(), configs, by_attributes, module, scratch: Scratch::default() }
    }

    /// The target.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The configuration for a function with no attributes.
    pub fn config(&self) -> &Arc<Config> {
        &self.configs[0].0
    }

    /// The configuration for a function: with its attributes, and the flags of its module.
    pub fn config_for(&mut self, function: &Function) -> Result<&Arc<Config>, LegalizeError> {
        self.select(function).map(|index| &self.configs[index].0)
    }

    /// An empty function with the target's data layout.
    pub fn new_function(&self, name: &str) -> Function {
        Function::new(name, self.config().target_info().clone())
    }

    fn select(&mut self, function: &Function) -> Result<usize, LegalizeError> {
        let misconfigured = |problem: String| LegalizeError::new(Cause::Configuration, function, problem);
        let flags = function.ir_module().map_or(&[][..], |module| module.flags());
        let layout = self.own_layout(function);
        if flags != self.module.flags || layout != self.module.layout.as_ref() {
            let options = self.options_for(function).map_err(misconfigured)?;
            self.module = ModuleOptions { flags: flags.to_vec(), layout: layout.cloned(), options };
        }
        let options = &self.module.options;

        let hash = attributes_hash(function.declaration());
        let find = |this: &Self, options: &Options, own_libcall: Option<&str>| {
            this.by_attributes.get(&hash)?.iter().copied().find(|&index| {
                let config = &this.configs[index].0;
                config.own_libcall() == own_libcall
                    && config.options() == options
                    && config.fits(function.declaration())
            })
        };
        let index = match find(self, options, None) {
            Some(index) => index,
            None => {
                let config = Config::new(self.target.table(), options, Some(function.declaration()));
                self.add_config(hash, config.map_err(|error| misconfigured(error.to_string()))?)
            }
        };
        let Some(config) = self.configs[index].0.for_body_of(function.name()) else { return Ok(index) };
        Ok(find(self, config.options(), config.own_libcall()).unwrap_or_else(|| self.add_config(hash, config)))
    }

    /// The data layout that a function's module states, or else one that the function was made with.
    fn own_layout<'f>(&self, function: &'f Function) -> Option<&'f DataLayout> {
        let made_with = Some(function.layout()).filter(|_| !self.config().layout().is_stated());
        function.ir_module().and_then(|module| module.layout()).or(made_with).filter(|layout| layout.is_stated())
    }

    /// The legalizer's own options, with the flags and the data layout of a function's module.
    fn options_for(&self, function: &Function) -> Result<Options, String> {
        let mut own = self.config().options().clone();
        match (self.own_layout(function), self.config().layout()) {
            (Some(layout), rules) if !rules.is_stated() => own = own.with_layout(layout.clone()),
            (Some(layout), rules) => {
                if let Some(difference) = layout.contradiction(rules) {
                    return Err(format!("the module's data layout contradicts the target's: {difference}"));
                }
            }
            (None, _) => {}
        }
        let Some(module) = function.ir_module() else { return Ok(own) };
        // Code for two ABIs cannot call each other. Any other option takes the place of its flag, as in llc.
        match own.contradictions(module).into_iter().find(|(key, _)| key.ends_with("-abi")) {
            Some((_, problem)) => Err(problem),
            None => Ok(own.with_module_flags(self.target.table(), module)),
        }
    }

    fn add_config(&mut self, hash: u64, config: Config) -> usize {
        self.by_attributes.entry(hash).or_default().push(self.configs.len());
        self.configs.push(with_info(config.sharing_target_info(self.config()).into()));
        self.configs.len() - 1
    }

    fn rewriter<'a>(
        &'a mut self,
        function: &'a mut Function,
        observer: Option<&'a mut dyn Observer>,
    ) -> Result<Rewriter<'a>, LegalizeError> {
        let index = self.select(function)?;
        let (config, info) = &mut self.configs[index];
        if let Some(reason) = &config.subtarget().machine.unsupported {
            return Err(LegalizeError::new(Cause::Unsupported, function, reason.clone()));
        }
        Ok(Rewriter::new(function, &self.target, config, info, &mut self.scratch, observer))
    }

    /// Makes every instruction legal. A function that fails is left as it came.
    ///
    /// The function must pass [`Function::verify`].
    pub fn legalize(&mut self, function: &mut Function) -> Result<(), LegalizeError> {
        legalize::run(self.rewriter(function, None)?)
    }

    /// [`Legalizer::legalize`] for a function that is not needed if it fails. It is a little quicker, since it notes
    /// nothing to undo. An error shows its instruction with the operands that it had by then.
    pub fn into_legal(&mut self, mut function: Function) -> Result<Function, LegalizeError> {
        legalize::run(self.rewriter(&mut function, None)?.without_rollback())?;
        Ok(function)
    }

    /// [`Legalizer::legalize`], showing each rewrite to an observer.
    pub fn legalize_observed(
        &mut self,
        function: &mut Function,
        observer: &mut dyn Observer,
    ) -> Result<(), LegalizeError> {
        legalize::run(self.rewriter(function, Some(observer))?)
    }

    /// Simplifies a function with constant folding and the `combine` patterns of the target and of the defaults.
    /// If the function is legalized, it stays legal. A function that fails is left as it came.
    ///
    /// ```
    /// use gisel_legalizer::mir::{Builder, Type};
    /// use gisel_legalizer::{Legalizer, Options, Target, rules};
    ///
    /// let mut legalizer = Legalizer::new(&Target::new(rules::compile_text("empty.td", "")?), &Options::new("toy"))?;
    /// let mut function = legalizer.new_function("f");
    /// let b = Builder::new(&mut function);
    /// let [x] = b.parameters([Type::S32]);
    /// b.ret([b.mul(x, 8)]);
    /// drop(b);
    ///
    /// legalizer.combine(&mut function)?;
    /// assert!(function.to_string().contains("G_SHL"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn combine(&mut self, function: &mut Function) -> Result<(), LegalizeError> {
        combine::run(self.rewriter(function, None)?)
    }

    /// [`Legalizer::combine`], showing each rewrite of one instruction to an observer.
    pub fn combine_observed(
        &mut self,
        function: &mut Function,
        observer: &mut dyn Observer,
    ) -> Result<(), LegalizeError> {
        combine::run(self.rewriter(function, Some(observer))?)
    }

    /// The legal parts of each parameter, argument and result of a signature, in a function with no attributes.
    ///
    /// ```
    /// use gisel_legalizer::mir::{Builder, Type};
    /// use gisel_legalizer::{Legalizer, Options, PartPlace, Signature, Target, rules};
    ///
    /// let table = rules::compile_text("toy.td", "def G_ADD : Rules { legal for [s16]; }")?;
    /// let mut legalizer = Legalizer::new(&Target::new(table), &Options::new("toy"))?;
    /// let mut function = legalizer.new_function("f");
    /// Builder::new(&mut function).parameters([Type::S8, Type::S32]);
    ///
    /// let parts = legalizer.parts_of(&Signature::of_function(&function))?;
    /// assert_eq!(parts.arguments()[1].places(), [PartPlace::Value(1), PartPlace::Value(2)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parts_of(&mut self, signature: &Signature) -> Result<SignatureParts, Refusal> {
        let mut function = self.new_function("signature");
        Builder::new(&mut function).ret([]);
        let inst = function.all_insts().next().expect("the function has its return");
        let (config, info) = &mut self.configs[0];
        SignatureParts::new(&Context::new(&mut function, inst, &self.target.hooks, config, info), signature)
    }

    /// Checks that every instruction is legal, or one that its hook keeps.
    pub fn check_legal(&mut self, function: &Function) -> Result<(), LegalizeError> {
        legalize::check_legal(&mut self.rewriter(&mut function.clone(), None)?)
    }
}
