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
use crate::select::{Matcher, select, select_in_place};
use crate::{CompileError, attributes};

/// How many configurations are remembered. A module has a few, one for each set of function attributes that rules read.
const MAX_MACHINES: usize = 16;

/// The globals of a module, which the assembly of its functions refers to. Threads share one.
#[derive(Default)]
pub struct ModuleData {
    symbols: Symbols,
}

impl ModuleData {
    /// It is an error if the module has assembly of its own.
    pub fn new(globals: Globals) -> Result<Self, CompileError> {
        match globals.has_assembly {
            true => Err(Refusal::new("assembly outside a function is not supported").of("module asm")),
            false => Ok(ModuleData { symbols: Symbols::new(globals) }),
        }
    }

    /// Appends the assembly of all that is no function. It comes once, after the functions.
    pub fn write(&self, config: &Config, out: &mut String) -> Result<(), CompileError> {
        self.symbols.write_data(out, config.layout().pointer(0).bytes())
    }
}

/// Turns legal functions into assembly. It keeps its tables and its memory from one to the next, so use one for each thread.
#[derive(Default)]
pub struct CodeGenerator {
    machines: Vec<(Arc<Machine>, Matcher)>,
    allocator: regalloc2::Ctx,
    verifies: bool,
}

impl CodeGenerator {
    /// The same generator, with or without regalloc2's checks of its input and of its result.
    pub fn with_verification(self, verifies: bool) -> Self {
        CodeGenerator { verifies, ..self }
    }

    fn machine_for(&mut self, config: &Arc<Config>) -> Result<usize, ConfigError> {
        if let Some(known) = self.machines.iter().position(|known| Arc::ptr_eq(known.1.config(), config)) {
            return Ok(known);
        }
        self.machines.truncate(MAX_MACHINES - 1);
        let machine = Arc::new(Machine::new(config)?);
        self.machines.push((machine.clone(), Matcher::new(machine, config.clone())));
        Ok(self.machines.len() - 1)
    }

    /// A legal function with the machine instructions that are selected for it, which the interpreter runs by their
    /// semantics. Immediates stand as constants, and casts give each operand the type of its class.
    pub fn selected(&mut self, config: &Arc<Config>, function: &Function) -> Result<Selected, CompileError> {
        let machine = self.machine_for(config)?;
        let (machine, matcher) = &mut self.machines[machine];
        select_in_place(machine, matcher, function).map_err(|refusal| refusal.of(function.name()))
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
        let machine = self.machine_for(config)?;
        let mask = &config.convention(function.declaration().calling_convention())?.settings.preserved;
        let start = out.len();
        self.run(machine, mask, (number, function), module, out).map_err(|refusal| {
            out.truncate(start);
            refusal.of(function.name())
        })
    }

    fn run(
        &mut self,
        machine: usize,
        mask: &str,
        (number, function): (usize, &Function),
        module: &ModuleData,
        out: &mut String,
    ) -> Refusable<()> {
        let (machine, matcher) = &mut self.machines[machine];
        attributes::check(function)?;
        let code = &select(machine, matcher, function)?;

        let pointers = Pointers::new(machine, function, code, machine.preserved(mask)?)?;
        let environment = pointers.environment(machine);
        let options = RegallocOptions { validate_ssa: self.verifies, ..RegallocOptions::default() };
        let allocation = regalloc2::run_with_ctx(code, &environment, &options, &mut self.allocator)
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
