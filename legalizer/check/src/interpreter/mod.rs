//! Running one function on given values.

pub(crate) mod execution;
pub(crate) mod instance;
mod loader;
pub(crate) mod process;
pub(crate) mod sample;
pub(crate) mod wave;

use std::borrow::Cow;
use std::sync::Arc;

use gisel_legalizer::mir::{Function, WideInt, op};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Signature, Target};

use self::execution::embedding::fitted;

use self::execution::{EnvironmentUse, Execution, Exit, Setup, for_config};
use self::sample::Sample;
use self::wave::Wave;
use crate::semantics::lane::Lane;
use crate::semantics::{Side, Stop, unsupported};

/// Runs functions, legalized or not. Memory starts as zeros, and so does whatever is unspecified.
///
/// ```
/// use gisel_check::Interpreter;
/// use gisel_legalizer::mir::{Builder, Type, WideInt};
/// use gisel_legalizer::{Legalizer, Options, Target, rules};
///
/// let target = Target::new(rules::compile_text("empty.td", "")?);
/// let legalizer = Legalizer::new(&target, &Options::new("toy"))?;
/// let mut function = legalizer.new_function("square");
/// let b = Builder::new(&mut function);
/// let [x] = b.parameters([Type::S32]);
/// b.ret([b.mul(x, x)]);
/// drop(b);
///
/// let results = Interpreter::new(&target, legalizer.config()).call(&function, &[WideInt::new(32, 12)])?;
/// assert_eq!(results, [WideInt::new(32, 144)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Interpreter<'a> {
    target: &'a Target,
    config: &'a Config,
    callees: &'a [Function],
    step_limit: u64,
    vscale: u32,
}

impl<'a> Interpreter<'a> {
    /// An interpreter that stops after ten million steps.
    pub fn new(target: &'a Target, config: &'a Config) -> Self {
        Interpreter { target, config, callees: &[], step_limit: 10_000_000, vscale: 2 }
    }

    /// Lets calls enter these functions. Library libcalls can always be called.
    pub fn with_functions(self, callees: &'a [Function]) -> Self {
        Interpreter { callees, ..self }
    }

    /// Sets how many instructions may run.
    pub fn with_step_limit(self, step_limit: u64) -> Self {
        Interpreter { step_limit, ..self }
    }

    /// Sets the length of scalable vectors, from 1 to 16.
    pub fn with_vscale(self, vscale: u32) -> Self {
        Interpreter { vscale: vscale.clamp(1, 16), ..self }
    }

    /// Runs a function that the builder made. A vector is one number, with its first lane lowest.
    /// It takes one value that fits for each parameter that the function has now. An [`Instance`](crate::Instance) takes
    /// those that it had before it was legalized.
    pub fn call(&self, function: &Function, arguments: &[WideInt]) -> Result<Vec<WideInt>, Stop> {
        let has_parameters = function.all_insts().any(|inst| function.opcode(inst) == op::ABI_PARAMS);
        if !(has_parameters || arguments.is_empty()) {
            return unsupported("its parameters are in registers, which `run` sets");
        }
        let inputs = fitted(arguments, Signature::of_function(function).arguments())?;
        Ok(self.execute(function, inputs, &[])?.into_iter().map(|result| result.1).collect())
    }

    /// Runs a function with these physical registers set, named without their `$`.
    /// It gives each register that the return reads, or with no return, each that was written.
    pub fn run(&self, function: &Function, registers: &[(&str, WideInt)]) -> Result<Vec<(String, WideInt)>, Stop> {
        self.execute(function, Vec::new(), registers)
    }

    /// Runs a whole wave, of the size that the target's semantics give, with the lanes of `exec` active.
    ///
    /// A register has one value for each lane; a shorter list is repeated. An inactive lane has no results.
    /// The lanes must agree at each branch. What is unspecified is arbitrary here, so that relying on it shows.
    pub fn run_wave(
        &self,
        function: &Function,
        registers: &[(&str, Vec<WideInt>)],
        exec: u64,
    ) -> Result<Vec<Option<Results>>, Stop> {
        let function = &*for_config(function, self.config);
        let callees = self.callees();
        let setup = self.setup(&callees);
        let mut sample = self.sample();
        sample.garbage = Some(fastrand::Rng::with_seed(exec).into());
        let execution = |lane: usize| {
            let values: Vec<_> = registers
                .iter()
                .filter_map(|(name, values)| Some((*name, values.get(lane.checked_rem(values.len())?)?.clone())))
                .collect();
            self.execution(&setup, &sample, &values)
        };
        let count = self.target.semantics().wave_size(self.config).clamp(1, 64) as usize;
        let mut wave = Wave::new(&setup, function, (0..count).map(execution).collect(), exec);
        wave.run()?
            .into_iter()
            .zip(&wave.lanes)
            .map(|(exit, lane)| exit.map(|exit| results(&lane.0, Ok(exit))).transpose())
            .collect()
    }

    fn callees(&self) -> Cow<'a, [Function]> {
        let adapted = || self.callees.iter().map(|callee| for_config(callee, self.config));
        match self.callees.iter().all(|callee| Arc::ptr_eq(callee.target_info(), self.config.target_info())) {
            true => self.callees.into(),
            false => adapted().map(Cow::into_owned).collect(),
        }
    }

    fn setup<'s>(&'s self, callees: &'s [Function]) -> Setup<'s> {
        let mut setup = Setup::new(self.target, self.config);
        (setup.callees, setup.step_limit, setup.vscale) = (callees, self.step_limit, self.vscale);
        setup.environment = EnvironmentUse::Standard;
        setup
    }

    fn sample(&self) -> Sample {
        Sample::new(None, None, self.config.layout().stack_pointer().bits())
    }

    fn execution<'m>(
        &self,
        setup: &'m Setup<'m>,
        sample: &'m Sample,
        registers: &[(&str, WideInt)],
    ) -> Execution<'m, WideInt> {
        let mut execution = Execution::new(setup, sample, Side::New);
        let mut registers = registers.to_vec();
        // A wide value may run on into the next register, whose own value must then come later.
        registers.sort_by_key(|register| self.target.semantics().register(register.0).1);
        registers.into_iter().for_each(|(name, value)| execution.write_register(name, &value.into()));
        execution.registers.written.clear();
        execution
    }

    fn execute(
        &self,
        function: &Function,
        inputs: Vec<WideInt>,
        registers: &[(&str, WideInt)],
    ) -> Result<Results, Stop> {
        let function = &*for_config(function, self.config);
        let callees = self.callees();
        let setup = self.setup(&callees);
        let sample = self.sample();
        sample.set_parameters(inputs);
        let mut execution = self.execution(&setup, &sample, registers);
        let exit = execution.run(function, None);
        results(&execution, exit)
    }
}

/// Values by name.
type Results = Vec<(String, WideInt)>;

fn results(execution: &Execution<'_, WideInt>, exit: Result<Exit<WideInt>, Stop>) -> Result<Results, Stop> {
    if let Some(event) = execution.events.iter().find(|event| event.has_results) {
        return unsupported(format!("`{}` has no semantics", event.name));
    }
    let results = match exit? {
        Exit::Return(results) => results,
        Exit::Values(values) => {
            values.iter().enumerate().map(|(at, lanes)| (format!("result {at}"), Lane::concat(lanes))).collect()
        }
        Exit::Trap => return unsupported("it traps"),
        _ => execution
            .registers
            .written
            .keys()
            .map(|name| (format!("${name}"), execution.implicit_value(name)))
            .collect(),
    };
    Ok(results.into_iter().map(|(name, value)| (name, value.bits)).collect())
}
