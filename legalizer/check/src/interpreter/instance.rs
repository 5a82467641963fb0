//! The interpreter as a part of another program: functions, globals and host functions that live from call to call.

use gisel_legalizer::mir::{Function, WideInt};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Signature, Target};

use super::execution::embedding::{Host, MemoryView, Symbols, fitted};
use super::execution::{EnvironmentUse, Execution, Exit, Interface, Regions, Setup};
use super::sample::Sample;
use crate::semantics::lane::Lane;
use crate::semantics::memory::Memory;
use crate::semantics::{Side, Stop, unsupported};

/// A program on the interpreter, for a backend to test itself with.
///
/// Values come and go in the types that the front end gave them, whether or not the functions are legalized. A vector is
/// one number, with its first lane lowest. Memory starts as zeros, and so does whatever is unspecified. Functions that call
/// each other must be all legalized, or none.
///
/// ```
/// use gisel_check::{Instance, Stop};
/// use gisel_legalizer::mir::{Builder, Passing, Type, WideInt};
/// use gisel_legalizer::{Legalizer, Options, Signature, Target, rules};
///
/// let target = Target::new(rules::compile_text("toy.td", "
///     def : Machine<layout = \"e-p:16:16\">;
///     def G_CONSTANT, G_ADD, G_AND, G_OR, G_XOR, G_BRCOND : Rules { legal for [s16]; }
///     def G_ICMP : Rules { legal for [(s16, s16)]; }")?);
/// let mut legalizer = Legalizer::new(&target, &Options::new("toy"))?;
///
/// // Adds what the host gives, and traps on zero.
/// let mut function = legalizer.new_function("f");
/// let b = Builder::new(&mut function);
/// let [x] = b.parameters([Type::S64]);
/// b.trap_if(b.eq(x, 0), 7);
/// b.ret([b.add(x, b.call("next", &[Type::S64], &[])[0])]);
/// let signature = Signature::of_function(&function);
/// legalizer.legalize(&mut function)?;
///
/// let mut instance = Instance::new(&target, legalizer.config());
/// instance.add_function(function, signature)?;
/// let gives_s64 = Signature::new(&[(Type::S64, Passing::Bits)], &[]);
/// instance.add_host("next", gives_s64, |_memory, _arguments| Ok(vec![WideInt::new(64, 1 << 40)]))?;
/// assert_eq!(instance.call("f", &[WideInt::new(64, 5)])?, [WideInt::new(64, (1 << 40) + 5)]);
/// assert_eq!(instance.call("f", &[WideInt::new(64, 0)]), Err(Stop::Trap(Some(7))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Instance<'a> {
    target: &'a Target,
    config: &'a Config,
    functions: Vec<Function>,
    /// The signature that each of them had before it was legalized.
    signatures: Vec<Signature>,
    symbols: Symbols<'a>,
    memory: Memory<WideInt>,
    /// The first address that no global has.
    data_end: u64,
    step_limit: u64,
}

/// How far apart the addresses of functions are.
const FUNCTION_SIZE: u64 = 2;

impl<'a> Instance<'a> {
    /// An instance with nothing in it, whose calls stop after ten million steps.
    pub fn new(target: &'a Target, config: &'a Config) -> Self {
        Instance {
            target,
            config,
            functions: Vec::new(),
            signatures: Vec::new(),
            symbols: Symbols::default(),
            memory: Memory::default(),
            data_end: Regions::new(config.layout()).data().start,
            step_limit: 10_000_000,
        }
    }

    /// Sets how many instructions one call may run.
    pub fn with_step_limit(self, step_limit: u64) -> Self {
        Instance { step_limit, ..self }
    }

    /// Gives a function an address, and takes away any earlier one of that name.
    fn place_function(&mut self, name: &str) -> Result<(), Stop> {
        let region = Regions::new(self.config.layout()).functions();
        let address = region.start + FUNCTION_SIZE * self.symbols.functions.len() as u64;
        if address >= region.end {
            return Err(Stop::NoRoom(FUNCTION_SIZE));
        }
        if let Some(earlier) = self.index_of(name) {
            self.functions.remove(earlier);
            self.signatures.remove(earlier);
        }
        self.symbols.hosts.remove(name);
        self.symbols.addresses.insert(name.to_owned(), address);
        self.symbols.functions.insert(address, name.to_owned());
        Ok(())
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.functions.iter().position(|function| function.name() == name)
    }

    /// Adds a function, legalized or not, in place of any of its name. `signature` is what [`Signature::of_function`]
    /// gave before it was legalized.
    pub fn add_function(&mut self, mut function: Function, signature: Signature) -> Result<(), Stop> {
        self.place_function(function.name())?;
        function.set_target_info(self.config.target_info().clone());
        self.functions.push(function);
        self.signatures.push(signature);
        Ok(())
    }

    /// Adds a function that is written in Rust. It gets the memory and its arguments, and may stop the run, as with
    /// [`Stop::Trap`]. Library libcalls need none.
    pub fn add_host(
        &mut self,
        name: &str,
        signature: Signature,
        body: impl FnMut(&mut MemoryView<'_>, &[WideInt]) -> Result<Vec<WideInt>, Stop> + 'a,
    ) -> Result<(), Stop> {
        self.place_function(name)?;
        self.symbols.hosts.insert(name.to_owned(), Host { signature, body: std::cell::RefCell::new(Box::new(body)) });
        Ok(())
    }

    /// How many more bytes of globals there is room for. In all that is half of the address space, and at most 2 GiB.
    pub fn room(&self) -> u64 {
        Regions::new(self.config.layout()).data().end - self.data_end
    }

    /// Adds a global of `size` bytes, aligned to 16, and gives its address.
    pub fn add_global(&mut self, name: &str, size: u64) -> Result<u64, Stop> {
        let taken =
            size.checked_next_multiple_of(16).filter(|&taken| taken <= self.room()).ok_or(Stop::NoRoom(size))?;
        let address = self.data_end;
        self.data_end += taken;
        self.symbols.addresses.insert(name.to_owned(), address);
        Ok(address)
    }

    /// The address of a global or a function.
    pub fn address_of(&self, name: &str) -> Option<u64> {
        self.symbols.addresses.get(name).copied()
    }

    /// The memory, to read and write. It keeps what a call wrote, also one that trapped.
    pub fn memory(&mut self) -> MemoryView<'_> {
        MemoryView::new(&mut self.memory, self.config.layout().is_big_endian())
    }

    /// Calls a function that [`Instance::add_function`] has added.
    pub fn call(&mut self, name: &str, arguments: &[WideInt]) -> Result<Vec<WideInt>, Stop> {
        let index = self.index_of(name).ok_or_else(|| Stop::UnknownSymbol(name.to_owned()))?;
        let function = &self.functions[index];
        let signature = &self.signatures[index];
        let sample = Sample::new(None, None, self.config.layout().stack_pointer().bits());
        sample.set_parameters(fitted(arguments, signature.arguments())?);

        let mut setup = Setup::new(self.target, self.config);
        setup.callees = &self.functions;
        setup.embedding = Some(&self.symbols);
        setup.step_limit = self.step_limit;
        setup.environment = EnvironmentUse::Standard;
        let mut execution = Execution::new(&setup, &sample, Side::New);
        execution.memory = std::mem::take(&mut self.memory);
        let exit = execution.run_as(function, &Interface::of(function), &Interface::of_signature(signature));
        self.memory = std::mem::take(&mut execution.memory);

        match (execution.events.first(), exit) {
            (Some(event), _) => unsupported(event.obscurity()),
            (None, Ok(Exit::Values(values))) => Ok(values.iter().map(|lanes| Lane::concat(lanes).bits).collect()),
            (None, Ok(_)) => Err(Stop::Undefined("the function ends without a return")),
            (None, Err(stop)) => Err(stop),
        }
    }
}
