//! A whole MIR file.

pub(crate) mod llvm_ir;

use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::text::write_name;
use crate::{Function, IrModule, ParseError, Source, SymbolKind, TargetInfo};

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
        let mut start = String::new();
        let ir = source.ir_module().cloned();
        source.write_start(&mut start);
        Ok(Module { start: Some(start), triple: ir.as_ref().and_then(|ir| ir.triple()).map(Into::into), ir, functions })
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
    pub fn push(&mut self, function: Function) {
        self.functions.push(function);
    }

    /// The text that comes before the functions, and the functions.
    #[doc(hidden)]
    pub fn into_parts(self) -> (String, Vec<Function>) {
        (self.start.clone().unwrap_or_else(|| self.declarations()), self.functions)
    }

    /// An IR module that declares every global that the functions name.
    fn declarations(&self) -> String {
        let quoted = |name: &str| {
            let mut text = String::new();
            write_name(&mut text, name);
            text
        };
        let mut globals = IndexMap::new();
        for f in &self.functions {
            for (inst, symbol) in
                f.all_insts().flat_map(|i| f.sources(i).iter().filter_map(move |o| Some((i, o.symbol()?))))
            {
                let name = f.text(symbol.name());
                if symbol.kind() == SymbolKind::Global && f.callee(inst).is_some() {
                    globals.insert(name, format!("declare void @{}()", quoted(name)));
                } else if symbol.kind() == SymbolKind::Global {
                    globals.entry(name).or_insert_with(|| format!("@{} = external global i8", quoted(name)));
                }
            }
        }
        for f in &self.functions {
            let attribute = |(key, value): (&str, &str)| match key {
                "optsize" | "minsize" | "noimplicitfloat" | "strictfp" | "nounwind" => format!(" {key}"),
                _ => format!(" {key:?}={value:?}"),
            };
            let attributes: String = f.declaration().attributes().map(attribute).collect();
            let convention = f.declaration().calling_convention().unwrap_or("ccc");
            globals.insert(
                f.name(),
                format!("define {convention} void @{}(){attributes} {{ unreachable }}", quoted(f.name())),
            );
        }
        let lines = self.triple.iter().map(|triple| format!("target triple = {triple:?}")).chain(globals.into_values());
        lines.fold("--- |\n".to_owned(), |text, line| text + "  " + &line + "\n") + "...\n"
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = self.start.clone().unwrap_or_else(|| self.declarations());
        for function in &self.functions {
            let has_kinds = || function.regs().any(|reg| function.ty(reg) != function.ty(reg).plain());
            if self.start.is_none() && function.is_legalized() && has_kinds() {
                let mut plain = function.clone();
                function.regs().for_each(|reg| plain.set_type(reg, function.ty(reg).plain()));
                plain.write(&mut out);
            } else {
                function.write(&mut out);
            }
        }
        f.write_str(&out)
    }
}
