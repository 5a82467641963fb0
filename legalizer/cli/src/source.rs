//! What an input file holds, in whichever form. Its module is read first, since that names the target, and its
//! functions one by one.

use std::borrow::Cow;
use std::sync::Arc;

use anyhow::{Context, Result};
use gisel_legalizer::mir::{self, BinarySource, Function, FunctionText, IrModule, Module, TargetInfo};
use gisel_llvm_ir::{Definition, Translator};

use crate::input::{Contents, Input};

pub(crate) enum Source<'t> {
    Mir(mir::Source<'t>),
    Binary(Box<BinarySource<'t>>),
    Ir(&'t Arc<IrModule>),
}

/// A function of a file.
pub(crate) enum Entry<'t> {
    Text(FunctionText<'t>),
    Read(Box<Function>),
    Ir(Arc<Translator<'t>>, Definition<'t>),
}

/// A function of LLVM IR that is well formed, and has something that is not translated.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message("error"))]
pub(crate) struct Refusal {
    place: String,
    reason: String,
}

impl Refusal {
    pub(crate) fn message(&self, label: &str) -> String {
        format!("{}: {label}: {}", self.place, self.reason)
    }
}

impl<'t> Source<'t> {
    pub(crate) fn open(input: &'t Input) -> Result<Self> {
        match &input.contents {
            Contents::Binary(bytes) => {
                let source = BinarySource::open(bytes).with_context(|| format!("cannot read {}", input.name))?;
                Ok(Source::Binary(Box::new(source)))
            }
            Contents::Text(text) if gisel_llvm_ir::is_ir(text) => input.ir_module(text).map(Source::Ir),
            Contents::Text(text) => {
                mir::Source::split_shared(text).map(Source::Mir).map_err(|error| input.parse_error(&error))
            }
        }
    }

    pub(crate) fn ir_module(&self) -> Option<&IrModule> {
        match self {
            Source::Mir(source) => source.ir_module().map(|module| &**module),
            Source::Binary(source) => source.module().ir_module(),
            Source::Ir(module) => Some(module),
        }
    }

    pub(crate) fn triple(&self) -> Option<&str> {
        match self {
            Source::Binary(source) => source.module().triple(),
            _ => self.ir_module()?.triple(),
        }
    }

    /// An error if the text is no MIR at all.
    pub(crate) fn check_form(&self, input: &Input) -> Result<()> {
        let Source::Mir(source) = self else { return Ok(()) };
        source.functions().first().map_or(Ok(()), FunctionText::check_header).map_err(|error| input.parse_error(&error))
    }

    /// The text that comes before the functions in a MIR file, and the functions.
    pub(crate) fn into_entries(
        self,
        input: &Input,
        target: &Arc<TargetInfo>,
        keeps_assembly: bool,
    ) -> Result<(Cow<'t, str>, Vec<Entry<'t>>)> {
        match self {
            Source::Mir(source) => Ok((source.start(), source.into_functions().into_iter().map(Entry::Text).collect())),
            Source::Binary(source) => {
                let module = source.read(target).with_context(|| format!("cannot read {}", input.name))?;
                let (start, functions) = module.into_parts();
                Ok((start.into(), functions.into_iter().map(|function| Entry::Read(function.into())).collect()))
            }
            Source::Ir(module) => {
                let translator = Translator::new(module, target).map_err(|error| input.ir_error(&error))?;
                let translator = Arc::new(if keeps_assembly { translator.with_inline_assembly() } else { translator });
                let mut start = String::new();
                translator.module().map_err(|error| input.ir_error(&error))?.write(&mut start);
                let entries = translator.definitions().into_iter().map(|each| Entry::Ir(translator.clone(), each));
                Ok((start.into(), entries.collect()))
            }
        }
    }
}

/// All of a file, for no target but the one that its own data layout describes.
pub(crate) fn whole_module(input: &Input) -> Result<Module> {
    match &input.contents {
        Contents::Binary(bytes) => BinarySource::open(bytes)
            .and_then(|source| source.read(&Arc::default()))
            .with_context(|| format!("cannot read {}", input.name)),
        Contents::Text(text) if gisel_llvm_ir::is_ir(text) => {
            gisel_llvm_ir::read_module(text, &Arc::default()).map_err(|error| input.ir_error(&error))
        }
        Contents::Text(text) => Module::parse(text).map_err(|error| input.parse_error(&error)),
    }
}

impl<'t> Entry<'t> {
    /// Whether it is marked `failedISel`. It may then be half built, and is only copied.
    pub(crate) fn has_failed(&self) -> bool {
        match self {
            Entry::Text(text) => text.has_failed(),
            Entry::Read(function) => function.has_failed(),
            Entry::Ir(..) => false,
        }
    }

    pub(crate) fn is_selected(&self) -> bool {
        match self {
            Entry::Text(text) => text.is_selected(),
            Entry::Read(function) => function.property("selected").is_some_and(|value| value == "true"),
            Entry::Ir(..) => false,
        }
    }

    /// Where it starts in a text file.
    pub(crate) fn position(&self) -> Option<(u32, u32)> {
        match self {
            Entry::Text(text) => Some((text.line(), 1)),
            Entry::Read(_) => None,
            Entry::Ir(_, definition) => Some((definition.line(), 1)),
        }
    }

    /// About how many bytes of text it takes.
    pub(crate) fn size(&self) -> usize {
        match self {
            Entry::Text(text) => text.size(),
            Entry::Read(function) => 80 * function.inst_capacity(),
            Entry::Ir(_, definition) => 2 * definition.size(),
        }
    }

    /// Another entry for a function of LLVM IR.
    pub(crate) fn clone_if_ir(&self) -> Option<Entry<'t>> {
        let Entry::Ir(translator, definition) = self else { return None };
        Some(Entry::Ir(translator.clone(), *definition))
    }

    /// Writes the function as it came. One of LLVM IR gets no code and the mark `failedISel`, so llc takes its IR.
    pub(crate) fn write_unchanged(&self, out: &mut String) {
        match self {
            Entry::Text(text) => text.write_unchanged(out),
            Entry::Read(function) => function.write(out),
            Entry::Ir(translator, definition) => translator.failed(definition).write(out),
        }
    }

    /// The function, perhaps in the memory of one that is no longer needed. The error may be a [`Refusal`].
    pub(crate) fn read(self, input: &Input, target: &Arc<TargetInfo>, spent: Option<Function>) -> Result<Function> {
        match self {
            Entry::Text(text) => text.parse_reusing(target, spent).map_err(|error| input.parse_error(&error)),
            Entry::Read(function) => Ok(*function),
            Entry::Ir(translator, definition) => translator.translate(&definition).map_err(|error| {
                if !error.is_unsupported() {
                    return input.ir_error(&error);
                }
                let (line, column) = error.position();
                let reason = format!("cannot translate `{}`: {}", definition.name(), error.message());
                Refusal { place: format!("{}:{line}:{column}", input.name), reason }.into()
            }),
        }
    }
}
