//! Running one function on given values.

use gisel_legalizer::Target;
use gisel_legalizer::mir::{Function, WideInt};
use gisel_legalizer::rules::Config;

use crate::meaning::lane::Lane;
use crate::meaning::{Side, Stop, unsupported};
use crate::run::{Exit, Machine, Setup};
use crate::sample::Sample;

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

    /// Lets calls enter these functions. Library routines can always be called.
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
    pub fn call(&self, function: &Function, arguments: &[WideInt]) -> Result<Vec<WideInt>, Stop> {
        let inputs: Vec<_> =
            arguments.iter().enumerate().map(|(at, value)| (format!("parameter {at}"), value.clone())).collect();
        Ok(self.execute(function, inputs, &[])?.into_iter().map(|result| result.1).collect())
    }

    /// Runs a function with these physical registers set, named without their `$`.
    /// It gives each register that the return reads, or with no return, each that was written.
    pub fn run(&self, function: &Function, registers: &[(&str, WideInt)]) -> Result<Vec<(String, WideInt)>, Stop> {
        self.execute(function, Vec::new(), registers)
    }

    fn execute(
        &self,
        function: &Function,
        inputs: Vec<(String, WideInt)>,
        registers: &[(&str, WideInt)],
    ) -> Result<Vec<(String, WideInt)>, Stop> {
        let mut setup = Setup::new(self.target, self.config);
        (setup.callees, setup.step_limit, setup.vscale) = (self.callees, self.step_limit, self.vscale);
        let sample = Sample::new(None, None, self.config.layout().stack_pointer().bits());
        sample.inputs.borrow_mut().extend(inputs);
        let mut machine = Machine::new(&setup, &sample, Side::New);
        registers.iter().for_each(|(name, value)| machine.write_register(name, &value.clone().into()));
        machine.registers.written.clear();
        let exit = machine.run(function, None);
        if let Some(event) = machine.events.iter().find(|event| event.has_results) {
            return unsupported(format!("`{}` has no meaning here", event.name));
        }
        let results = match exit? {
            Exit::Return(results) => results,
            Exit::Values(values) => {
                values.iter().enumerate().map(|(at, lanes)| (format!("result {at}"), Lane::join(lanes))).collect()
            }
            Exit::Trap => return unsupported("it traps"),
            _ => machine
                .registers
                .written
                .keys()
                .map(|name| (format!("${name}"), machine.implicit_value(name)))
                .collect(),
        };
        Ok(results.into_iter().map(|(name, value)| (name, value.bits)).collect())
    }
}
