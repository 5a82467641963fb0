//! A whole MIR file.

pub(crate) mod flags;
pub(crate) mod global;
#[doc(hidden)]
pub mod llvm_ir;
mod print;

use std::fmt;
use std::sync::Arc;

use crate::{DataLayout, Function, Globals, IrError, IrModule, ParseError, Source, TargetInfo};

/// Functions, with the IR module that came with them. It prints as a file that llc loads.
///
/// LLVM 22 has no kinds, so a module that was built and not read prints `s32` for the `f32` of a legalized function.
///
/// ```
/// use gisel_mir::Module;
///
/// let module = Module::parse("---\nname: f\nbody: |\n  bb.0:\n    %x:_(s7) = G_CONSTANT i7 -1\n").unwrap();
/// assert_eq!(module.functions()[0].name(), "f");
/// assert!(module.to_string().contains("%x:_(s7) = G_CONSTANT i7 -1"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The comments and the IR module of a file that was read.
    pub(crate) start: Option<String>,
    pub(crate) ir: Option<Arc<IrModule>>,
    pub(crate) triple: Option<String>,
    pub(crate) functions: Vec<Function>,
    /// The globals of a module that is built.
    pub(crate) globals: Option<Globals>,
    /// Whether its functions come from a MIR file, and so are printed with the kinds that they have.
    pub(crate) is_read: bool,
}

impl Module {
    /// An empty module for a triple.
    pub fn new(triple: &str) -> Self {
        Module { triple: Some(triple.to_owned()), ..Self::default() }
    }

    /// Reads a file. Pointers take their widths from its own data layout, or else have 64 bits.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let source = Source::split(text)?;
        Self::from_source(
            &source,
            &Arc::new(source.ir_module().and_then(|ir| ir.layout()).cloned().unwrap_or_default().into()),
        )
    }

    /// Reads a file for this machine. If its layout is not [stated](crate::DataLayout::is_stated), the file's own holds.
    pub fn parse_with(text: &str, target: &Arc<TargetInfo>) -> Result<Self, ParseError> {
        Self::from_source(&Source::split(text)?, target)
    }

    fn from_source(source: &Source<'_>, target: &Arc<TargetInfo>) -> Result<Self, ParseError> {
        let functions = source.functions().iter().map(|text| text.parse(target)).collect::<Result<_, _>>()?;
        let start = source.start().into_owned();
        let ir = source.ir_module().cloned();
        let triple = ir.as_ref().and_then(|ir| ir.triple()).map(Into::into);
        Ok(Module { start: Some(start), triple, ir, functions, globals: None, is_read: true })
    }

    /// An empty module for the functions of an IR module.
    pub fn of_ir(ir: Arc<IrModule>) -> Self {
        let mut start = String::new();
        ir.write(&mut start);
        Module { start: Some(start), triple: ir.triple().map(Into::into), ir: Some(ir), ..Self::default() }
    }

    /// The same module with these globals in place of its own. Rules see them from the functions that it has or gets.
    /// It is an error if IR cannot express one, as with an alignment that is no power of two.
    pub fn with_globals(mut self, globals: Globals) -> Result<Self, IrError> {
        let text = print::ir_module(self.triple(), &globals, &[]);
        self.ir = Source::split(&text)?.ir_module().cloned();
        self.ir.as_ref().map(|ir| ir.globals(&DataLayout::default())).transpose()?;
        self.functions.iter_mut().for_each(|function| function.module.clone_from(&self.ir));
        Ok(Module { start: None, globals: Some(globals), ..self })
    }

    /// The globals. For a module of IR, sizes follow its data layout, or if it states none that of the target.
    pub fn globals(&self, target: &DataLayout) -> Result<Globals, IrError> {
        match (&self.globals, &self.ir) {
            (None, Some(ir)) => ir.globals(target),
            (built, _) => Ok(built.clone().unwrap_or_default()),
        }
    }

    /// The triple, if the module has one.
    pub fn triple(&self) -> Option<&str> {
        self.triple.as_deref()
    }

    /// The IR module of a file that had one.
    pub fn ir_module(&self) -> Option<&IrModule> {
        self.ir.as_deref()
    }

    /// The functions.
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// The functions, to change.
    pub fn functions_mut(&mut self) -> &mut [Function] {
        &mut self.functions
    }

    /// The function called `name`.
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name() == name)
    }

    /// Adds a function.
    pub fn push(&mut self, mut function: Function) {
        function.module = function.module.take().or_else(|| self.ir.clone());
        self.functions.push(function);
    }

    /// The text that comes before the functions, and the functions.
    #[doc(hidden)]
    pub fn into_parts(self) -> (String, Vec<Function>) {
        (self.start.clone().unwrap_or_else(|| self.declarations()), self.functions)
    }

    /// An IR module that has the globals, and declares all else that the functions name.
    pub(crate) fn declarations(&self) -> String {
        print::ir_module(self.triple(), self.globals.as_ref().unwrap_or(&Globals::default()), &self.functions)
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = self.start.clone().unwrap_or_else(|| self.declarations());
        for function in &self.functions {
            let has_kinds = || function.reg_types().any(|ty| ty.kind() != crate::ScalarKind::Unknown);
            if !self.is_read && function.is_legalized() && has_kinds() {
                let mut plain = function.clone();
                plain.forget_kinds();
                plain.write(&mut out);
            } else {
                function.write(&mut out);
            }
        }
        f.write_str(&out)
    }
}
