//! Translates LLVM 22's textual IR to generic machine instructions, for any machine.
//!
//! [`read_module`] does a whole file. A [`Translator`] does one function at a time, on any number of threads, and
//! lets the others go on where one is refused.
//!
//! ```
//! let text = "
//!     @scale = constant i32 3
//!     define i32 @triple(i32 %x) {
//!       %scale = load i32, ptr @scale
//!       %product = mul nsw i32 %x, %scale
//!       ret i32 %product
//!     }";
//! let module = gisel_llvm_ir::read_module(text, &Default::default())?;
//! assert!(module.functions()[0].to_string().contains("nsw G_MUL"));
//! assert_eq!(module.globals(&Default::default())?.list[0].name, "scale");
//! # Ok::<(), gisel_llvm_ir::IrError>(())
//! ```

mod address;
mod body;
mod call;
mod compute;
mod control;
mod debug;
mod intrinsic;
mod memory;
mod opcodes;
mod operands;
mod signature;
mod stack_protector;
mod values;
mod vector;

use std::sync::{Arc, OnceLock};

pub use gisel_mir::IrError;
use gisel_mir::llvm_ir::{Read, Reader, Token};
use gisel_mir::{Builder, Function, IrModule, Module, TargetInfo};
use rustc_hash::FxHashMap;

use self::signature::{Header, Parameter};
use self::values::leaves;

/// Reads a file of IR and translates every function. `target` is a legalizer's `config().target_info()`.
pub fn read_module(text: &str, target: &Arc<TargetInfo>) -> Result<Module, IrError> {
    let ir = Arc::new(IrModule::parse(text)?);
    let translator = Translator::new(&ir, target)?;
    let mut module = Module::of_ir(translator.module()?);
    for definition in translator.definitions() {
        module.push(translator.translate(&definition)?);
    }
    Ok(module)
}

/// Whether a text looks like LLVM IR, and not like MIR.
pub fn is_ir(text: &str) -> bool {
    const STARTS: [&str; 12] =
        [";", "/*", "@", "%", "$", "!", "define", "declare", "target ", "source_filename", "attributes ", "module "];
    let first = text.trim_start_matches('\u{feff}').trim_start();
    STARTS.iter().any(|start| first.starts_with(start)) && !first.starts_with("%YAML") && !first.starts_with("%TAG")
}

/// Translates the functions of one module for one machine.
pub struct Translator<'m> {
    module: &'m Arc<IrModule>,
    target: Arc<TargetInfo>,
    reader: Reader<'m>,
    /// That of each function, read when it is first called.
    headers: Vec<OnceLock<Read<Header<'m>>>>,
    /// The labels whose addresses are taken, by function.
    taken_labels: FxHashMap<String, Vec<Token<'m>>>,
    keeps_assembly: bool,
}

/// A function that a module defines.
#[derive(Clone, Copy, Debug)]
pub struct Definition<'m> {
    index: usize,
    name: &'m str,
    line: u32,
    size: usize,
}

impl Definition<'_> {
    /// The function's name.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The line on which it starts.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The length of its body in bytes.
    pub fn size(&self) -> usize {
        self.size
    }
}

impl<'m> Translator<'m> {
    /// A translator, unless the module's globals are malformed or its data layout is not the target's.
    pub fn new(module: &'m Arc<IrModule>, target: &Arc<TargetInfo>) -> Result<Self, IrError> {
        let target = TargetInfo::for_module(target, Some(module));
        if let Some(difference) =
            module.layout().filter(|own| own.is_stated()).and_then(|own| own.contradiction(target.layout()))
        {
            return Err(IrError::new(
                (1, 1),
                format!("the module's data layout contradicts the target's: {difference}"),
            ));
        }
        let reader = Reader::new(module, target.layout());
        // A global that is refused matters only to who needs its bytes.
        if let Some(error) = reader.globals().err().filter(|error| !error.is_unsupported()) {
            return Err(error);
        }
        let mut taken_labels = FxHashMap::<String, Vec<_>>::default();
        for [function, label] in module.block_addresses() {
            taken_labels.entry(function.name()?.into()).or_default().push(label);
        }
        let headers = module.function_spans().iter().map(|_| OnceLock::new()).collect();
        Ok(Translator { module, target, reader, headers, taken_labels, keeps_assembly: false })
    }

    /// The same translator, which gives inline assembly as `ASSEMBLY &"text", &"constraints", flags, inputs…` in
    /// place of refusing it. gisel-codegen takes that instruction, and the legalizer lowers it for llc.
    pub fn with_inline_assembly(self) -> Self {
        Translator { keeps_assembly: true, ..self }
    }

    /// The functions that need code, in order. One that is `available_externally` needs none.
    pub fn definitions(&self) -> Vec<Definition<'m>> {
        let spans = self.module.function_spans().iter().enumerate();
        let defined = spans.filter_map(|(index, span)| {
            let (name, body) = span.definition.as_ref()?;
            Some(Definition { index, name, line: span.header.line, size: body.range.len() })
        });
        let is_elsewhere =
            |name| self.module.global_flags(name).is_some_and(|flags| flags.contains(gisel_mir::GlobalFlags::EXTERNAL));
        defined.filter(|definition| !is_elsewhere(definition.name)).collect()
    }

    /// The function in generic instructions. It passes [`Function::verify`].
    pub fn translate(&self, definition: &Definition<'_>) -> Result<Function, IrError> {
        let mut function = Function::in_module(definition.name, self.module, &self.target);
        function.reserve(definition.size / 16);
        if let Some(name) = self.implied_convention(definition.index) {
            function.declaration_mut().set_calling_convention(name);
        }
        body::translate(self, definition.index, &mut function)?;
        function.remove_unreachable_blocks();
        function
            .verify(self.target.instructions())
            .map_err(|error| IrError::new(error.position().unwrap_or((definition.line, 1)), error.problem()))?;
        Ok(function)
    }

    /// The function with no code, marked `failedISel`. llc compiles such a one from its IR.
    pub fn failed(&self, definition: &Definition<'_>) -> Function {
        let mut function = Function::in_module(definition.name, self.module, &self.target);
        Builder::new(&mut function);
        function.mark_failed();
        function
    }

    /// The module to print with the functions. Those with a scalable vector in their signature may have another
    /// [convention](TargetInfo::scalable_convention) in it, from which llc learns what they must preserve.
    pub fn module(&self) -> Result<Arc<IrModule>, IrError> {
        let Some(name) = self.target.scalable_convention() else { return Ok(self.module.clone()) };
        let defined = self.definitions().into_iter().map(|definition| definition.index);
        let changed = Vec::from_iter(defined.filter(|&index| self.implied_convention(index).is_some()));
        Ok(if changed.is_empty() { self.module.clone() } else { self.module.with_convention(&changed, name)?.into() })
    }

    fn implied_convention(&self, index: usize) -> Option<&str> {
        self.target.scalable_convention()?;
        let header = self.header(index).ok()?;
        let written = self.module.function_at(index).ok()?;
        self.convention_for(written.calling_convention(), header.parameters.iter().chain([&header.result]))
    }

    /// The convention that takes the place of the `written` one, for a function with these parameters and result.
    fn convention_for<'p>(
        &self,
        written: Option<&str>,
        mut all: impl Iterator<Item = &'p Parameter<'p>>,
    ) -> Option<&str> {
        let name = self.target.scalable_convention().filter(|_| matches!(written, None | Some("ccc" | "fastcc")))?;
        let is_scalable = |own: &Parameter<'_>| {
            leaves(&own.ty, own.token).is_ok_and(|all| all.iter().any(|leaf| leaf.0.is_scalable()))
        };
        all.any(is_scalable).then_some(name)
    }

    fn header(&self, index: usize) -> Read<&Header<'m>> {
        self.headers[index].get_or_init(|| Header::read(&self.reader, index)).as_ref().map_err(IrError::clone)
    }
}
