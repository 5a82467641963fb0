//! Running a whole program from its `main`, with a small C library.

mod heap;
mod libc;
mod printf;

use std::cell::RefCell;
use std::io::Write;

use gisel_legalizer::mir::llvm_ir::Kind;
use gisel_legalizer::mir::{Function, Globals, Passing, Structor, Type, WideInt, op};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Signature, Target};

use self::heap::Heap;
use self::libc::Library;
use super::instance::Instance;
use crate::semantics::{Step, Stop, unsupported};

/// How deep the calls of a program may nest.
const DEPTH_LIMIT: u32 = 10_000;
/// The interpreter recurses with the program. This is enough of its own stack for one call, in an unoptimized build.
const STACK_PER_CALL: usize = 48 << 10;

/// Runs a program as an operating system would: it loads the globals, and runs the constructors, `main` and the
/// destructors. The functions must be all legalized, or none.
///
/// The program may call `abort`, `exit`, `malloc`, `calloc`, `realloc`, `free`, `putchar`, `puts`, `printf`, the common
/// `mem*` and `str*` functions, and the target's libcalls. A function that it defines itself wins. Unspecified bits are
/// arbitrary, so that relying on them shows, and the same in each run.
///
/// ```
/// use gisel_check::Process;
/// use gisel_legalizer::mir::{Builder, Datum, Global, Globals, Type};
/// use gisel_legalizer::{Legalizer, Options, Target, rules};
///
/// let target = Target::new(rules::compile_text("empty.td", "")?);
/// let legalizer = Legalizer::new(&target, &Options::new("toy"))?;
/// let globals = Globals::from_iter([Global::constant("text", 1, vec![Datum::Bytes(b"hello\0".to_vec())])]);
/// let mut main = legalizer.new_function("main");
/// let b = Builder::new(&mut main);
/// b.call("puts", &[Type::S32], &[b.global_address("text")]);
/// b.ret([b.constant(Type::S32, 3)]);
/// drop(b);
///
/// let mut output = Vec::new();
/// let status = Process::new(&target, legalizer.config()).run(&[main], &globals, &mut output)?;
/// assert_eq!((status, &output[..]), (3, &b"hello\n"[..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Process<'a> {
    target: &'a Target,
    config: &'a Config,
    step_limit: u64,
    vscale: u32,
}

/// Why a [`Process`] has no exit status.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{}: {stop}", function.as_ref().map_or("the program cannot be loaded".to_owned(), |name| format!("`{name}` stopped")))]
#[non_exhaustive]
pub struct ProcessError {
    /// The reason.
    pub stop: Stop,
    /// The function that was running, if one was.
    pub function: Option<String>,
}

impl<'a> Process<'a> {
    /// A process that stops after ten million steps. `config` is what `Legalizer::config_for` gives for `main`.
    pub fn new(target: &'a Target, config: &'a Config) -> Self {
        Process { target, config, step_limit: 10_000_000, vscale: 2 }
    }

    /// Sets how many instructions `main`, or one constructor or destructor, may run.
    pub fn with_step_limit(self, step_limit: u64) -> Self {
        Process { step_limit, ..self }
    }

    /// Sets the length of scalable vectors, from 1 to 16.
    pub fn with_vscale(self, vscale: u32) -> Self {
        Process { vscale: vscale.clamp(1, 16), ..self }
    }

    /// Runs the program, and gives what `main` returns or `exit` gets. What it prints goes to `output`.
    pub fn run(
        &self,
        functions: &[Function],
        globals: &Globals,
        output: &mut (dyn Write + Send),
    ) -> Result<i64, ProcessError> {
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(DEPTH_LIMIT as usize * STACK_PER_CALL);
            let running =
                thread.spawn_scoped(scope, || self.run_here(functions, globals, output)).map_err(|error| {
                    ProcessError {
                        stop: Stop::Unsupported(format!("its thread does not start: {error}")),
                        function: None,
                    }
                })?;
            running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn run_here(&self, functions: &[Function], globals: &Globals, output: &mut dyn Write) -> Result<i64, ProcessError> {
        let library = RefCell::new(Library { heap: Heap::default(), output });
        let mut instance = Instance::new(self.target, self.config).with_step_limit(self.step_limit);
        instance.depth_limit = DEPTH_LIMIT;
        instance.vscale = self.vscale;
        instance.varies_unspecified = true;
        let mut run = || {
            libc::add_hosts(&mut instance, &library, globals)?;
            let arguments = self.load(&mut instance, functions, globals)?;
            library.borrow_mut().heap = Heap::new(instance.free_data());
            run_to_exit(&mut instance, globals, &arguments)
        };
        run().map_err(|stop| ProcessError { stop, function: instance.stopped_in.take() })
    }

    /// Loads the program, and gives the arguments of `main`.
    fn load(&self, instance: &mut Instance<'_>, functions: &[Function], globals: &Globals) -> Step<Vec<WideInt>> {
        let main = functions.iter().find(|function| function.name() == "main");
        let main_signature = self.signature_of_main(main.ok_or_else(|| Stop::UnknownSymbol("main".to_owned()))?)?;
        for function in functions {
            // Only constructors and destructors are also called from outside, and they take and give nothing.
            let signature = if function.name() == "main" { main_signature.clone() } else { Signature::default() };
            instance.add_function(function.clone(), signature)?;
        }
        instance.load_globals(globals)?;

        // `argv` holds the program's name and a null pointer, which is also all of `envp`.
        let pointer = self.config.layout().pointer(0);
        let pointer_bytes = u64::from(pointer.bytes());
        let argv = instance.place_data("\0argv", 2 * pointer_bytes + 5, pointer_bytes)?;
        let name = argv + 2 * pointer_bytes;
        instance.memory().store(argv, &WideInt::new(pointer.bits(), name.into()));
        instance.memory().write(name, b"main\0");
        let values = [1, argv, argv + pointer_bytes].into_iter().zip(main_signature.arguments());
        Ok(values.map(|(value, (ty, _))| WideInt::new(ty.bits(), value.into())).collect())
    }

    /// The signature that `main` had before it was legalized: some of `(argc, argv, envp)`, and an integer result.
    fn signature_of_main(&self, main: &Function) -> Step<Signature> {
        let int = self.config.int_type();
        let pointer = (self.config.layout().pointer(0), Passing::Bits);
        let all = [(int, Passing::Signed), pointer, pointer];
        let own = Signature::of_function(main);
        let result = match (declared_result(main), own.results()) {
            (Some(word), _) => match word.strip_prefix('i').and_then(|bits| bits.parse().ok()) {
                Some(bits @ 1..=64) => Type::scalar(bits),
                _ => return unsupported("`main` must return an integer of at most 64 bits"),
            },
            (None, &[(only, _)]) if only.bits() > int.bits() => only,
            (None, _) => int,
        };
        let with_parameters = |count: usize| Signature::new(&[(result, Passing::Bits)], &all[..count.min(3)]);
        let count = match own.arguments() {
            // Parameters that are already in registers cannot be counted, and to pass more does no harm.
            [] if main.all_insts().all(|inst| main.opcode(inst) != op::ABI_PARAMS) => {
                if with_parameters(3).place(self.config).is_ok() { 3 } else { 0 }
            }
            [] => 0,
            // `argc` may be in several parts, but a pointer is whole.
            parts => 1 + parts.iter().filter(|part| part.0.is_pointer()).count(),
        };
        Ok(with_parameters(count))
    }
}

/// The word before a function's name in the IR module, which ends its result type.
fn declared_result(function: &Function) -> Option<&str> {
    let module = function.ir_module()?;
    let span = &module.function_spans()[module.function_index(function.name())?];
    let mut lexer = module.lexer(&span.header);
    let mut last = "";
    while !matches!(lexer.token.kind, Kind::Global | Kind::End) {
        last = lexer.advance().text;
    }
    Some(last)
}

/// Runs the constructors and `main`, and after its return or an `exit`, the destructors.
fn run_to_exit(instance: &mut Instance<'_>, globals: &Globals, arguments: &[WideInt]) -> Step<i64> {
    let by_priority = |structors: &[Structor]| {
        let mut sorted = structors.to_vec();
        sorted.sort_by_key(|structor| structor.priority);
        sorted.into_iter().map(|structor| structor.function)
    };
    let status_of = |ended: Step<i64>| if let Err(Stop::Exit(status)) = ended { Ok(status) } else { ended };

    let constructed = by_priority(&globals.constructors).try_for_each(|name| instance.call(&name, &[]).map(drop));
    let returned = constructed.and_then(|()| instance.call("main", arguments));
    let status = status_of(returned.map(|results| results[0].to_i64().unwrap_or(i64::MAX)))?;
    let destroyed = by_priority(&globals.destructors).rev().try_for_each(|name| instance.call(&name, &[]).map(drop));
    status_of(destroyed.map(|()| status))
}
