//! The one reader of a module of LLVM IR, be it a file of its own or the top of a MIR file.
//!
//! [`IrModule`] finds the definitions and reads what legalization needs. The text itself passes through. A [`Reader`]
//! reads types, constants and globals from it when they are asked for. The instructions of a body are left to the
//! crate gisel-llvm-ir.

#![allow(missing_docs)]

pub(crate) mod annotations;
mod constant;
mod function;
mod global;
mod initializer;
mod lexer;
mod outline;
mod properties;
mod types;

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

pub use self::constant::{Constant, Expression, block_address, starts_constant};
use self::function::Attributes;
pub use self::function::{IrFunction, attribute, calling_convention};
pub use self::lexer::{IrError, Kind, Lexer, Read, Span, Token};
use self::outline::{Class, Entity};
pub use self::types::{IrType, address_space, starts_type};
use crate::text::SharedText;
use crate::{Annotations, DataLayout, Global, GlobalFlags, Globals, ParseError, Role};

/// A module of LLVM IR: a file of its own, or the top of a MIR file.
#[derive(Debug, Default)]
pub struct IrModule {
    document: SharedText,
    /// Whether the text is a block of YAML: a `|`, and then indented lines.
    is_block: bool,
    triple: Option<String>,
    layout: Option<DataLayout>,
    defined: FxHashMap<String, IrFunction>,
    groups: FxHashMap<String, Attributes>,
    global_roles: Vec<(String, Role)>,
    flags: Vec<(String, String)>,
    variables: Definitions,
    nodes: Definitions,
    types: Definitions,
    functions: Vec<FunctionSpan>,
    has_assembly: bool,
    /// The first text that is no entity.
    unknown: Option<Span>,
    /// The flags of each global, and for a function its index. They are found when the first is asked for.
    symbols: OnceLock<FxHashMap<String, (GlobalFlags, Option<usize>)>>,
}

/// The text of a function that is declared or defined.
#[derive(Debug)]
pub struct FunctionSpan {
    pub header: Span,
    /// The name of a function that is defined, and its body with the braces.
    pub definition: Option<(String, Span)>,
}

/// The entities that define names with one sigil.
#[derive(Debug, Default)]
struct Definitions {
    spans: Vec<Span>,
    /// Found when one is first asked for.
    by_name: OnceLock<FxHashMap<String, usize>>,
}

impl Definitions {
    fn index_of(&self, document: &str, name: &str) -> Option<usize> {
        let entry = |(index, span)| Some((Lexer::new(document, span).token.name().ok()?.into_owned(), index));
        self.by_name.get_or_init(|| self.spans.iter().enumerate().filter_map(entry).collect()).get(name).copied()
    }
}

/// Reads the types, constants and globals of a module.
pub struct Reader<'m> {
    pub module: &'m IrModule,
    pub layout: DataLayout,
    named_types: Vec<OnceLock<Read<IrType>>>,
}

impl<'m> Reader<'m> {
    /// The target's layout holds if the module states none.
    pub fn new(module: &'m IrModule, target: &DataLayout) -> Self {
        let layout = module.layout().filter(|own| own.is_stated()).unwrap_or(target).clone();
        Reader { module, layout, named_types: module.types.spans.iter().map(|_| OnceLock::new()).collect() }
    }
}

impl IrModule {
    /// Reads a file of LLVM IR, as far as legalization needs it.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::parse_shared(&Arc::new(text.to_owned()))
    }

    /// [`IrModule::parse`], which holds on to the text and makes no copy.
    #[doc(hidden)]
    pub fn parse_shared(text: &Arc<String>) -> Result<Self, ParseError> {
        let document = SharedText::concat(Some(text), &[text.strip_prefix('\u{feff}').unwrap_or(text)]);
        let module = Self::read(&document, 1, false)?;
        module.check_outline()?;
        Ok(module)
    }

    /// Reads the YAML block that starts on this line of a MIR file.
    pub(crate) fn parse_block(block: &SharedText, first_line: u32) -> Result<Self, ParseError> {
        Self::read(block, first_line, true)
    }

    fn read(document: &SharedText, first_line: u32, is_block: bool) -> Result<Self, ParseError> {
        let mut module = IrModule { document: document.clone(), is_block, ..Self::default() };
        let mut outlines = Vec::new();
        outline::entities(document, first_line, |entity| match entity {
            Entity::Definition { outline, header, body } => {
                module.functions.push(FunctionSpan { header, definition: Some((outline.global.name.clone(), body)) });
                outlines.push(outline);
                Ok(())
            }
            Entity::Other(class, span) => module.add(class, Lexer::new(document, &span), span),
        })?;
        for outline in outlines {
            let function = outline.function(|id| module.groups.get(id).cloned());
            module.defined.insert(outline.global.name, function);
        }
        module.flags = module.read_flags();
        module.annotate().map_err(|(problem, node)| {
            let index = module.nodes.index_of(document, node.trim_start_matches('!'));
            ParseError::new(index.map_or(first_line, |index| module.nodes.spans[index].line), 1, problem)
        })?;
        Ok(module)
    }

    fn add(&mut self, class: Class, mut lexer: Lexer<'_>, span: Span) -> Read<()> {
        match class {
            Class::Variable => self.variables.spans.push(span),
            Class::Node => self.nodes.spans.push(span),
            Class::Type => self.types.spans.push(span),
            Class::Declaration => self.functions.push(FunctionSpan { header: span, definition: None }),
            Class::Assembly => self.has_assembly = true,
            Class::Unknown if !(self.is_block && lexer.is(b'|')) => _ = self.unknown.get_or_insert(span),
            Class::Unknown | Class::Ignored => {}
            Class::Target => {
                let key = (lexer.advance(), lexer.advance()).1;
                lexer.expect(b'=')?;
                let value = lexer.take(Kind::String, "a string")?;
                match key.text {
                    "triple" => self.triple = Some(value.text.to_owned()).filter(|triple| !triple.is_empty()),
                    "datalayout" => {
                        let layout = DataLayout::parse(value.text);
                        self.layout =
                            Some(layout.map_err(|problem| IrError::new((span.line, 1), problem.to_string()))?);
                    }
                    _ => return Err(key.error("expected `triple` or `datalayout`")),
                }
            }
            Class::Attributes => {
                lexer.advance();
                let id = lexer.take(Kind::Hash, "the number of a group, such as `#0`")?;
                lexer.expect(b'=')?;
                lexer.expect(b'{')?;
                let mut list = Vec::new();
                while !lexer.eat(b'}') {
                    list.push(attribute(&mut lexer)?);
                }
                self.groups.insert(id.text.to_owned(), Arc::new(list));
            }
        }
        Ok(())
    }

    /// In a MIR file, text that is not understood is an error only once the module's globals are needed.
    fn check_outline(&self) -> Read<()> {
        self.unknown.as_ref().map_or(Ok(()), |span| Err(self.lexer(span).expected("a definition or a declaration")))
    }

    fn annotate(&mut self) -> Result<(), (String, String)> {
        let read = |function: &IrFunction| {
            self.header_annotations(function.header().unwrap_or_default(), Annotations::read(function))
        };
        let mut all = self.defined.iter().map(|(name, function)| (name.clone(), read(function))).collect();
        if self.nodes.spans.iter().any(|span| self.document[span.range.clone()].starts_with("!nvvm.annotations")) {
            self.global_roles = self.read_annotations(&mut all)?;
        }
        for (name, function) in self.defined.iter_mut().filter(|(name, _)| all[*name] != Annotations::default()) {
            function.annotate(&all[name]);
        }
        Ok(())
    }

    /// The globals that are textures, surfaces, samplers or managed, by name.
    pub fn global_roles(&self) -> &[(String, Role)] {
        &self.global_roles
    }

    /// Appends the module as the first document of a MIR file.
    #[doc(hidden)]
    pub fn write(&self, out: &mut String) {
        out.reserve(self.document.len() + self.document.len() / 8);
        if self.is_block {
            out.extend(["---", &self.document]);
        } else {
            // The indentation of a block is that of its first line, or of the first that is left without its comments.
            out.push_str("--- |2\n");
            crate::text::lines(&self.document).for_each(|(_, line)| out.extend(["  ", line]));
            // LLVM declares the guard in a pass that runs before its translator, and MIR may name only what is declared.
            let is_protected =
                |function: &IrFunction| function.attributes().any(|attribute| attribute.0.starts_with("ssp"));
            if self.defined.values().any(is_protected) && self.global_flags("__stack_chk_guard").is_none() {
                out.push_str("\n  @__stack_chk_guard = external global ptr\n");
            }
        }
        out.extend([if out.ends_with('\n') { "" } else { "\n" }, "...\n"]);
    }

    /// The module flags whose values are strings or numbers, such as `target-abi` and `PIC Level`.
    pub fn flags(&self) -> &[(String, String)] {
        &self.flags
    }

    /// Each flag is a node `!{i32 BEHAVIOUR, !"NAME", VALUE}`. A search for those few spares an index of all nodes.
    fn read_flags(&self) -> Vec<(String, String)> {
        let nodes = || self.nodes.spans.iter().filter_map(|span| self.document[span.range.clone()].split_once('='));
        let Some((_, list)) = nodes().find(|node| node.0.trim_end() == "!llvm.module.flags") else { return Vec::new() };
        let wanted: Vec<&str> = list.split(['{', ',', '}']).map(str::trim).filter(|name| name.len() > 1).collect();
        let flag = |(_, node): (&str, &str)| {
            let (name, value) = node.split_once("!\"")?.1.split_once("\",")?;
            let value = value.split_once('}')?.0.trim();
            let value = match value.strip_prefix("!\"") {
                Some(text) => text.strip_suffix('"')?,
                None => value.split_once(' ')?.1,
            };
            Some((name.to_owned(), value.to_owned()))
        };
        nodes().filter(|node| wanted.contains(&node.0.trim_end())).take(wanted.len()).filter_map(flag).collect()
    }

    /// The `target triple`.
    pub fn triple(&self) -> Option<&str> {
        self.triple.as_deref()
    }

    /// The `target datalayout`.
    pub fn layout(&self) -> Option<&DataLayout> {
        self.layout.as_ref()
    }

    /// The function that the module defines under `name`.
    pub fn function(&self, name: &str) -> Option<&IrFunction> {
        self.defined.get(name)
    }

    /// Reads every global. Sizes follow the module's data layout, or if it states none that of the target.
    pub fn globals(&self, target: &DataLayout) -> Result<Globals, IrError> {
        Reader::new(self, target).globals()
    }

    /// The one of [`IrModule::globals`] that is the variable or the alias of this name.
    pub fn variable(&self, name: &str, target: &DataLayout) -> Option<Result<Global, IrError>> {
        Reader::new(self, target).variable(name)
    }

    fn symbol(&self, name: &str) -> Option<(GlobalFlags, Option<usize>)> {
        let read_all = || {
            let variables = self.variables.spans.iter().map(|span| (span, None));
            let functions = self.functions.iter().enumerate().map(|(index, function)| (&function.header, Some(index)));
            let entry = |(span, index)| global::flags(&self.document, span).map(|(name, flags)| (name, (flags, index)));
            variables.chain(functions).filter_map(entry).collect()
        };
        self.symbols.get_or_init(read_all).get(name).copied()
    }

    /// What the module says of a variable, a function or an alias, if it has one of this name.
    pub fn global_flags(&self, name: &str) -> Option<GlobalFlags> {
        self.symbol(name).map(|symbol| symbol.0)
    }

    /// The text after the `=` that defines a global variable or a metadata node: ask for `@name` or `!7`.
    pub fn definition(&self, name: &str) -> Option<&str> {
        let (definitions, name) = match name.split_at_checked(1)? {
            ("@", name) => (&self.variables, name),
            ("!", name) => (&self.nodes, name),
            _ => return None,
        };
        let span = &definitions.spans[definitions.index_of(&self.document, name)?];
        Some(&self.document[self.after_equals(span).token.start..span.range.end])
    }

    fn after_equals(&self, span: &Span) -> Lexer<'_> {
        let mut lexer = self.lexer(span);
        lexer.advance();
        lexer.advance();
        lexer
    }
}

/// What the reader of function bodies needs.
#[doc(hidden)]
impl IrModule {
    pub fn lexer(&self, span: &Span) -> Lexer<'_> {
        Lexer::new(&self.document, span)
    }

    /// The same module with another calling convention for some functions, given by their rising indices.
    #[doc(hidden)]
    pub fn with_convention(&self, functions: &[usize], name: &str) -> Read<IrModule> {
        let mut text = String::new();
        let mut copied = 0;
        for &index in functions {
            let lexer = &mut self.lexer(&self.function_spans()[index].header);
            lexer.advance();
            properties::keywords(lexer, &mut Global::function(""))?;
            text.extend([&self.document[copied..lexer.token.start], name, " "]);
            calling_convention(lexer)?;
            copied = lexer.token.start;
        }
        Ok(IrModule::parse(&(text + &self.document[copied..]))?)
    }

    pub fn function_spans(&self) -> &[FunctionSpan] {
        &self.functions
    }

    /// The index of a function among [`IrModule::function_spans`].
    pub fn function_index(&self, name: &str) -> Option<usize> {
        self.symbol(name)?.1
    }

    /// The attributes of the function at an index, be it declared or defined.
    pub fn function_at(&self, index: usize) -> Read<IrFunction> {
        let outline = function::Outline::read(&mut self.lexer(&self.functions[index].header))?;
        Ok(outline.function(|id| self.groups.get(id).cloned()))
    }

    pub fn attribute_group(&self, id: &str) -> &[(String, String)] {
        self.groups.get(id).map_or(&[], |group| group)
    }

    /// The function and the label of each `blockaddress`.
    pub fn block_addresses(&self) -> impl Iterator<Item = [Token<'_>; 2]> {
        let starts = memchr::memmem::find_iter(self.document.as_bytes(), b"blockaddress");
        let span = |start| Span { range: start..self.document.len(), line: 1, line_start: start };
        starts.filter_map(move |start| block_address(&mut self.lexer(&span(start))).ok())
    }
}
