//! The stages after the legalizer, for one function at a time.

use std::sync::Arc;

use gisel_legalizer::mir::{Function, Globals};
use gisel_legalizer::rules::{Config, ConfigError};
use gisel_legalizer::{Options, Selected, Selector, Target};
use regalloc2::RegallocOptions;
use regalloc2::checker::Checker;

use crate::error::{Refusable, Refusal};
use crate::frame::{Frame, Pointers};
use crate::machine::Machine;
use crate::print::Printer;
use crate::print::symbols::Symbols;
use crate::ptx::{self, Prototypes, Ptx};
use crate::select::{Matcher, select, select_in_place};
use crate::{CompileError, attributes};

/// How many configurations are remembered. A module has a few, one for each set of function attributes that rules read.
const MAX_BACKENDS: usize = 16;

/// The globals of a module, which the assembly of its functions refers to. Threads share one.
#[derive(Default)]
pub struct ModuleData {
    symbols: Symbols,
    prototypes: Prototypes,
}

impl ModuleData {
    /// It is an error if the module has assembly of its own.
    pub fn new(globals: Globals) -> Result<Self, CompileError> {
        match globals.has_assembly {
            true => Err(Refusal::new("assembly outside a function is not supported").of("module asm")),
            false => Ok(ModuleData { symbols: Symbols::new(globals), ..Self::default() }),
        }
    }

    /// Whether [`ModuleData::before_functions`] must wait until every function is generated, as it must for PTX.
    pub fn declares_functions(config: &Config) -> Result<bool, ConfigError> {
        match config.codegen_settings()?.dialect.as_deref() {
            None | Some("elf") => Ok(false),
            Some("ptx") => Ok(true),
            Some(other) => Err(ConfigError::new(format!("the `dialect` is `elf` or `ptx`, not `{other}`"))),
        }
    }

    /// The assembly that stands before the functions.
    pub fn before_functions(&self, config: &Config) -> Result<String, CompileError> {
        let start = config.codegen_settings()?.file_start.unwrap_or_default();
        let mut out: String = start.split_terminator(';').flat_map(|line| [line.trim(), "\n"]).collect();
        if Self::declares_functions(config)? {
            ptx::write_declarations(&mut out, &self.symbols, &self.prototypes)?;
        }
        Ok(out)
    }

    /// The assembly that stands after the functions.
    pub fn after_functions(&self, config: &Config) -> Result<String, CompileError> {
        let mut out = String::new();
        if !Self::declares_functions(config)? {
            self.symbols.write_data(&mut out, config.layout().pointer(0).bytes())?;
        }
        Ok(out)
    }
}

/// What generates the code of one configuration.
pub(crate) enum Backend {
    Allocated(Box<Matcher>),
    Ptx(Box<Ptx>),
}

impl Backend {
    pub(crate) fn new(config: &Arc<Config>) -> Result<Self, ConfigError> {
        if let Some(reason) = config.codegen_settings()?.unsupported {
            return Err(ConfigError::new(format!("cannot generate code: {reason}")));
        }
        Ok(match ModuleData::declares_functions(config)? {
            true => Backend::Ptx(Ptx::new(config)?.into()),
            false => Backend::Allocated(Matcher::new(Machine::new(config)?.into(), config.clone()).into()),
        })
    }
}

/// Turns legal functions into assembly. It keeps its tables and its memory from one to the next, so use one for each thread.
#[derive(Default)]
pub struct CodeGenerator {
    backends: Vec<(Arc<Config>, Backend)>,
    allocator: Allocator,
}

impl CodeGenerator {
    /// The same generator, with or without regalloc2's checks of its input and of its result.
    pub fn with_verification(mut self, verifies: bool) -> Self {
        self.allocator.verifies = verifies;
        self
    }

    fn backend_for(&mut self, config: &Arc<Config>) -> Result<usize, ConfigError> {
        if let Some(known) = self.backends.iter().position(|known| Arc::ptr_eq(&known.0, config)) {
            return Ok(known);
        }
        self.backends.truncate(MAX_BACKENDS - 1);
        self.backends.push((config.clone(), Backend::new(config)?));
        Ok(self.backends.len() - 1)
    }

    /// A legal function with the machine instructions that are selected for it, which the interpreter runs by their
    /// semantics. Immediates stand as constants, and casts give each operand the type of its class.
    pub fn selected(&mut self, config: &Arc<Config>, function: &Function) -> Result<Selected, CompileError> {
        let backend = self.backend_for(config)?;
        let selected = match &mut self.backends[backend].1 {
            Backend::Allocated(matcher) => select_in_place(&matcher.machine.clone(), matcher, function),
            Backend::Ptx(ptx) => ptx.select(function),
        };
        selected.map_err(|refusal| refusal.of(function.name()))
    }

    /// Appends the assembly of a legal function. `config` is what [`Legalizer::config_for`] gives for it, and `number`
    /// is its position in its module.
    ///
    /// [`Legalizer::config_for`]: gisel_legalizer::Legalizer::config_for
    pub fn generate(
        &mut self,
        config: &Arc<Config>,
        (number, function): (usize, &Function),
        module: &ModuleData,
        out: &mut String,
    ) -> Result<(), CompileError> {
        let _span = tracing::debug_span!("select", function = function.name()).entered();
        attributes::check(function).map_err(|refusal| refusal.of(function.name()))?;
        let backend = self.backend_for(config)?;
        let start = out.len();
        let outcome = match &mut self.backends[backend].1 {
            Backend::Allocated(matcher) => {
                let mask = &config.convention(function.declaration().calling_convention())?.settings.preserved;
                attributes::check_addresses(function, &matcher.machine, config.options())
                    .and_then(|()| self.allocator.run(matcher, mask, (number, function), module, out))
            }
            Backend::Ptx(ptx) => ptx.generate(function, (&module.symbols, &module.prototypes), out),
        };
        outcome.map_err(|refusal| {
            out.truncate(start);
            refusal.of(function.name())
        })
    }
}

#[derive(Default)]
struct Allocator {
    context: regalloc2::Ctx,
    verifies: bool,
}

impl Allocator {
    /// Selects, allocates and prints.
    fn run(
        &mut self,
        matcher: &mut Matcher,
        mask: &str,
        (number, function): (usize, &Function),
        module: &ModuleData,
        out: &mut String,
    ) -> Refusable<()> {
        let machine = &matcher.machine.clone();
        let code = &select(machine, matcher, function)?;

        let pointers = Pointers::new(machine, function, code, machine.preserved(mask)?)?;
        let environment = pointers.environment(machine);
        let options = RegallocOptions { validate_ssa: self.verifies, ..RegallocOptions::default() };
        let allocation = regalloc2::run_with_ctx(code, &environment, &options, &mut self.context)
            .map_err(|error| Refusal::new(format!("register allocation failed: {error}")))?;
        if self.verifies {
            let mut checker = Checker::new(code, &environment);
            checker.prepare(allocation);
            checker
                .run()
                .map_err(|errors| Refusal::new(format!("the allocation of registers is wrong: {errors:?}")))?;
        }

        let frame = &Frame::new(machine, function, code, pointers, allocation)?;
        let text = String::with_capacity(24 * code.insts.len());
        let symbols = &module.symbols;
        Printer { machine, symbols, function, number, code, allocation, frame, text, size: 0, second_returns: 0 }
            .print(out)
    }
}

/// It also allocates registers and prints, so that those stages are tried too.
impl Selector for CodeGenerator {
    fn options(&self, target: &Target, options: &Options) -> Result<Options, ConfigError> {
        crate::options_for(target, options)
    }

    fn select(&mut self, config: &Arc<Config>, legal: &Function) -> Result<Selected, String> {
        let generated = self.generate(config, (0, legal), &ModuleData::default(), &mut String::new());
        generated.and_then(|()| self.selected(config, legal)).map_err(|error| match error {
            CompileError::Refused { reason, .. } => reason,
            other => other.to_string(),
        })
    }
}
