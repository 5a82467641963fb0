//! From generic instructions to assembly, for any machine whose rule file declares its instructions.
//!
//! [`compile`] takes a whole module through the combiner, the legalizer, instruction selection, register allocation by
//! regalloc2, and printing. A [`CodeGenerator`] does the stages after the legalizer for one function.
//!
//! ```
//! use gisel_legalizer::mir::{Builder, Module, Type};
//! use gisel_legalizer::{Legalizer, Options};
//!
//! let target = gisel_targets::riscv::target();
//! let options = Options::new("riscv64-linux-gnu");
//! let mut function = Legalizer::new(&target, &options)?.new_function("add_five");
//! let b = Builder::new(&mut function);
//! let [x] = b.parameters([Type::S64]);
//! b.ret([b.add(x, 5)]);
//! drop(b);
//!
//! let mut module = Module::new("riscv64-linux-gnu");
//! module.push(function);
//! let assembly = gisel_codegen::compile(&target, &options, module)?;
//! assert!(assembly.contains("addi a0, a0, 5\n\tret\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attributes;
mod code;
mod error;
mod frame;
mod generator;
mod layout;
mod machine;
mod print;
mod ptx;
mod select;

use gisel_legalizer::mir::Module;
use gisel_legalizer::rules::{Config, ConfigError};
use gisel_legalizer::{Legalizer, Options, Target};

pub use self::error::CompileError;
pub use self::generator::{CodeGenerator, ModuleData};

/// The options with which to legalize for this code generator: the given ones, with the `features` of the rule file's
/// `CodeGen`. It is an error if the target has no instructions, or refuses the configuration.
pub fn options_for(target: &Target, options: &Options) -> Result<Options, ConfigError> {
    if !target.table().has_machine_code() {
        return Err(ConfigError::new(format!(
            "the rule file of {} declares no `MachineInstr`, so it gives no assembly: run `gisel legalize`, and then \
             `llc -global-isel -start-after=legalizer` on its output",
            options.architecture()
        )));
    }
    let features = Config::new(target.table(), options, None)?.codegen_settings()?.features;
    let options = if features.is_empty() { options.clone() } else { options.clone().with_features(&features) };
    generator::Backend::new(&Config::new(target.table(), &options, None)?.into())?;
    Ok(options)
}

/// The assembly of a module. The combiner runs before and after the legalizer, unless the options say `O=0`.
pub fn compile(target: &Target, options: &Options, mut module: Module) -> Result<String, CompileError> {
    let options = match module.ir_module() {
        Some(ir) => options.clone().with_module_flags(target.table(), ir),
        None => options.clone(),
    };
    let options = options_for(target, &options)?;
    let combines = options.option("O") != Some("0");
    let mut legalizer = Legalizer::new(target, &options)?;
    let data = ModuleData::new(module.globals(legalizer.config().layout())?)?;
    let mut generator = CodeGenerator::default();
    let mut out = String::new();
    for (number, function) in module.functions_mut().iter_mut().enumerate() {
        if function.has_failed() {
            return Err(error::Refusal::new("it is marked `failedISel`").of(function.name()));
        }
        if combines {
            legalizer.combine(function)?;
        }
        legalizer.legalize(function)?;
        if combines {
            legalizer.combine(function)?;
        }
        generator.generate(legalizer.config_for(function)?, (number, function), &data, &mut out)?;
    }
    Ok(data.before_functions(legalizer.config())? + &out + &data.after_functions(legalizer.config())?)
}
