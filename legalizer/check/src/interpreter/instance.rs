//! The interpreter as a part of another program: functions, globals and host functions that live from call to call.

use std::ops::Range;

use gisel_legalizer::mir::{Function, Passing, SymbolKind, Type, WideInt};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Signature, Target};

use super::execution::embedding::{Host, MemoryView, Symbols, fitted};
use super::execution::{DEPTH_LIMIT, EnvironmentUse, Execution, Exit, Interface, Regions, Setup};
use super::sample::Sample;
use crate::semantics::lane::Lane;
use crate::semantics::memory::Memory;
use crate::semantics::{Side, Stop};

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
    pub(super) config: &'a Config,
    pub(super) functions: Vec<Function>,
    /// The signature that each of them had before it was legalized.
    signatures: Vec<Signature>,
    pub(super) symbols: Symbols<'a>,
    memory: Memory<WideInt>,
    /// The first address that no global has.
    data_end: u64,
    step_limit: u64,
    pub(super) depth_limit: u32,
    pub(super) vscale: u32,
    /// Whether unspecified bits are arbitrary, and not zero.
    pub(super) varies_unspecified: bool,
    /// The function in which the last call stopped, if it did.
    pub(super) stopped_in: Option<String>,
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
            data_end: Regions::of_instance(config.layout()).data().start,
            step_limit: 10_000_000,
            depth_limit: DEPTH_LIMIT,
            vscale: 2,
            varies_unspecified: false,
            stopped_in: None,
        }
    }

    /// Sets how many instructions one call may run.
    pub fn with_step_limit(self, step_limit: u64) -> Self {
        Instance { step_limit, ..self }
    }

    pub(super) fn regions(&self) -> Regions {
        Regions::of_instance(self.config.layout())
    }

    /// Gives a function an address, and takes away any earlier one of that name.
    pub(super) fn place_function(&mut self, name: &str) -> Result<(), Stop> {
        let region = self.regions().functions();
        let address = region.start + FUNCTION_SIZE * self.symbols.functions.len() as u64;
        if address >= region.end {
            return Err(Stop::NoRoom(FUNCTION_SIZE));
        }
        if let Some(earlier) = self.symbols.indexes.remove(name) {
            self.functions.swap_remove(earlier);
            self.signatures.swap_remove(earlier);
            if let Some(moved) = self.functions.get(earlier) {
                self.symbols.indexes.insert(moved.name().to_owned(), earlier);
            }
        }
        self.symbols.hosts.remove(name);
        self.symbols.addresses.insert(name.to_owned(), address);
        self.symbols.functions.insert(address, name.to_owned());
        Ok(())
    }

    /// Legal code may load the address of a libcall, and call that.
    fn place_addressed_libcalls(&mut self, function: &Function) -> Result<(), Stop> {
        let others = function.all_insts().filter(|&inst| !function.is_call(inst));
        let symbols = others.flat_map(|inst| function.sources(inst)).filter_map(|operand| operand.symbol());
        for symbol in symbols.filter(|symbol| symbol.kind() == SymbolKind::External) {
            let name = function.text(symbol.name());
            if self.address_of(name).is_none() {
                self.place_function(name)?;
            }
        }
        Ok(())
    }

    /// Adds a function, legalized or not, in place of any of its name. `signature` is what [`Signature::of_function`]
    /// gave before it was legalized.
    pub fn add_function(&mut self, mut function: Function, signature: Signature) -> Result<(), Stop> {
        self.place_function(function.name())?;
        function.set_target_info(self.config.target_info().clone());
        self.place_addressed_libcalls(&function)?;
        self.symbols.indexes.insert(function.name().to_owned(), self.functions.len());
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
        let host = Host { signature, body: std::cell::RefCell::new(Box::new(body)), variable_types: None };
        self.symbols.hosts.insert(name.to_owned(), host);
        Ok(())
    }

    /// Lets a variadic host function say, from its fixed arguments, which others it takes.
    pub(super) fn set_variable_types(
        &mut self,
        name: &str,
        types: impl Fn(&MemoryView<'_>, &[WideInt]) -> Result<Vec<(Type, Passing)>, Stop> + 'a,
    ) {
        if let Some(host) = self.symbols.hosts.get_mut(name) {
            host.variable_types = Some(Box::new(types));
        }
    }

    /// The addresses that no global has.
    pub(super) fn free_data(&self) -> Range<u64> {
        self.data_end..self.regions().data().end
    }

    /// How many more bytes of globals there is room for. In all that is half of the address space, and at most 2 GiB.
    pub fn room(&self) -> u64 {
        self.regions().data().end - self.data_end
    }

    /// Adds a global of `size` bytes, aligned to 16, and gives its address.
    pub fn add_global(&mut self, name: &str, size: u64) -> Result<u64, Stop> {
        self.place_data(name, size, 16)
    }

    pub(super) fn place_data(&mut self, name: &str, size: u64, align: u64) -> Result<u64, Stop> {
        let address = self.data_end.checked_next_multiple_of(align).ok_or(Stop::NoRoom(size))?;
        let end = address.checked_add(size).and_then(|end| end.checked_next_multiple_of(align));
        self.data_end = end.filter(|&end| end <= self.free_data().end).ok_or(Stop::NoRoom(size))?;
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
        Ok(self.call_on(Side::New, name, arguments)?.into_iter().map(|result| result.bits).collect())
    }

    /// [`Instance::call`]. On the old side of a comparison, each result says what is unspecified about it.
    pub(crate) fn call_on(
        &mut self,
        side: Side,
        name: &str,
        arguments: &[WideInt],
    ) -> Result<Vec<Lane<WideInt>>, Stop> {
        let index = *self.symbols.indexes.get(name).ok_or_else(|| Stop::UnknownSymbol(name.to_owned()))?;
        let function = &self.functions[index];
        let signature = &self.signatures[index];
        let mut sample = Sample::new(None, None, self.config.layout().stack_pointer().bits());
        sample.garbage = self.varies_unspecified.then(|| fastrand::Rng::with_seed(0).into());
        sample.set_parameters(fitted(arguments, signature.arguments())?);

        let mut setup = Setup::new(self.target, self.config);
        setup.callees = &self.functions;
        setup.embedding = Some(&self.symbols);
        setup.step_limit = self.step_limit;
        setup.depth_limit = self.depth_limit;
        setup.vscale = self.vscale;
        setup.environment = EnvironmentUse::Standard;
        let mut execution = Execution::new(&setup, &sample, side);
        execution.memory = std::mem::take(&mut self.memory);
        let exit = execution.run_as(function, &Interface::of(function), &Interface::of_signature(signature));
        self.memory = std::mem::take(&mut execution.memory);
        self.stopped_in = exit.is_err().then(|| execution.stopped_in.take().unwrap_or_else(|| name.to_owned()));

        match exit? {
            Exit::Values(values) => Ok(values.iter().map(|lanes| Lane::concat(lanes)).collect()),
            _ => Err(Stop::Undefined("the function ends without a return")),
        }
    }
}
