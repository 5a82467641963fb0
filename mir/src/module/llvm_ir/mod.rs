//! What legalization needs from the LLVM IR module at the top of a MIR file. The text itself passes through.

pub(crate) mod annotations;
pub(crate) mod global;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use crate::text::{count_lines, lines, split_line, unescape};
use crate::{Annotations, DataLayout, Extension, GlobalFlags, ParseError, Role};

type Attributes = Arc<Vec<(String, String)>>;

/// The IR module of a MIR file.
#[derive(Debug, Default)]
pub struct IrModule {
    document: String,
    triple: Option<String>,
    layout: Option<DataLayout>,
    functions: FxHashMap<String, IrFunction>,
    global_roles: Vec<(String, Role)>,
    flags: Vec<(String, String)>,
    globals: Definitions,
    nodes: Definitions,
    /// The lines that declare functions.
    declarations: Vec<Range<usize>>,
    /// Found when the first is asked for.
    global_flags: OnceLock<FxHashMap<String, GlobalFlags>>,
}

/// The lines that define names with one sigil.
#[derive(Debug, Default)]
struct Definitions {
    lines: Vec<Range<usize>>,
    /// The text after the `=` by name, found when one is first asked for.
    by_name: OnceLock<FxHashMap<String, Range<usize>>>,
}

/// The calling convention and attributes of a function.
#[derive(Clone, Debug, Default)]
pub struct IrFunction {
    header: Option<Arc<str>>,
    calling_convention: Option<Arc<str>>,
    attributes: Attributes,
    annotations: Annotations,
}

/// Splits at blanks outside quotes and parentheses, up to a comment.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let mut depth = 0u32;
    let separates = move |next: char| {
        match next {
            '"' => quoted = !quoted,
            '(' if !quoted => depth += 1,
            ')' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        next.is_whitespace() && !quoted && depth == 0
    };
    text.split(separates).filter(|word| !word.is_empty()).take_while(|word| !word.starts_with(';'))
}

fn attribute(word: &str) -> (String, String) {
    let (key, value) = word.split_once("\"=\"").unwrap_or((word, ""));
    (key.trim_matches('"').to_owned(), value.trim_matches('"').to_owned())
}

/// The name that starts `text`, with its quotes and escapes undone.
pub(crate) fn leading_name(text: &str) -> Option<Cow<'_, str>> {
    match text.strip_prefix('"') {
        Some(quoted) => unescape(quoted.split('"').next()?),
        None => text.split(['(', ' ']).next().map(Cow::Borrowed),
    }
}

impl IrModule {
    pub(crate) fn parse(document: &str, first_line: u32) -> Result<Self, ParseError> {
        let mut module = IrModule { document: document.to_owned(), ..Self::default() };
        let (mut headers, mut groups) = (Vec::new(), FxHashMap::<&str, Attributes>::default());
        let mut flags = None;
        let mut end = 0;
        while end < document.len() {
            let line = split_line(&document[end..]).0;
            end += line.len();
            let line = line.trim_ascii_start();
            let quoted = || line.split('"').nth(1).unwrap_or_default();
            flags = line.strip_prefix("!llvm.module.flags =").or(flags);
            if line.starts_with(['@', '!']) {
                let definitions = if line.starts_with('@') { &mut module.globals } else { &mut module.nodes };
                definitions.lines.push(end - line.len()..end);
            } else if line.starts_with("define ") {
                headers.push(line.trim_end());
                // A body holds nothing that is needed. It goes on at least to the line of the next `}`.
                let brace =
                    memchr::memchr(b'}', &document.as_bytes()[end..]).filter(|_| line.trim_end().ends_with('{'));
                end += brace.and_then(|brace| document[end..end + brace].rfind('\n')).map_or(0, |newline| newline + 1);
            } else if line.starts_with("declare ") {
                module.declarations.push(end - line.len()..end);
            } else if line.starts_with("target triple") {
                module.triple = Some(quoted().to_owned()).filter(|triple| !triple.is_empty());
            } else if line.starts_with("target datalayout") {
                let number = first_line + count_lines(&document[..end - line.len()]);
                module.layout = Some(
                    DataLayout::parse(quoted()).map_err(|problem| ParseError::new(number, 1, problem.to_string()))?,
                );
            } else if let Some((id, list)) = line.strip_prefix("attributes ").and_then(|rest| rest.split_once('=')) {
                let list = list.trim().trim_start_matches('{').trim_end_matches('}');
                groups.insert(id.trim(), Arc::new(words(list).map(attribute).collect()));
            }
        }
        module.flags = flags.map_or_else(Vec::new, |list| module.read_flags(list));
        module.functions = headers.into_iter().filter_map(|header| IrFunction::parse(header, &groups)).collect();
        module.annotate().map_err(|(problem, node)| {
            let defines =
                |line: &str| line.trim_start().strip_prefix(&*node).is_some_and(|rest| rest.starts_with(" ="));
            ParseError::new(
                first_line + lines(document).position(|line| defines(line.1)).unwrap_or(0) as u32,
                1,
                problem,
            )
        })?;
        Ok(module)
    }

    fn annotate(&mut self) -> Result<(), (String, String)> {
        let read = |function: &IrFunction| {
            self.header_annotations(function.header().unwrap_or_default(), Annotations::read(function))
        };
        let mut all = self.functions.iter().map(|(name, function)| (name.clone(), read(function))).collect();
        if memchr::memmem::find(self.document.as_bytes(), b"!nvvm.annotations").is_some() {
            self.global_roles = self.read_annotations(&mut all)?;
        }
        for (name, function) in self.functions.iter_mut().filter(|(name, _)| all[*name] != Annotations::default()) {
            function.annotate(&all[name]);
        }
        Ok(())
    }

    /// The globals that are textures, surfaces, samplers or managed, by name.
    pub fn global_roles(&self) -> &[(String, Role)] {
        &self.global_roles
    }

    pub(crate) fn document(&self) -> &str {
        &self.document
    }

    /// The module flags whose values are strings or numbers, such as `target-abi` and `PIC Level`.
    pub fn flags(&self) -> &[(String, String)] {
        &self.flags
    }

    /// Each flag is a node `!{i32 BEHAVIOUR, !"NAME", VALUE}`.
    fn read_flags(&self, list: &str) -> Vec<(String, String)> {
        let wanted: Vec<&str> = list.split(['{', ',', '}']).map(str::trim).filter(|name| name.len() > 1).collect();
        let flag = |range: &Range<usize>| {
            let (_, node) = self.document[range.clone()].split_once(" = ").filter(|sides| wanted.contains(&sides.0))?;
            let (name, value) = node.split_once(", !\"")?.1.split_once("\",")?;
            let value = value.split_once('}')?.0.trim();
            let value = match value.strip_prefix("!\"") {
                Some(text) => text.strip_suffix('"')?,
                None => value.split_once(' ')?.1,
            };
            Some((name.to_owned(), value.to_owned()))
        };
        self.nodes.lines.iter().filter_map(flag).take(wanted.len()).collect()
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
        self.functions.get(name)
    }

    /// What the module says of a variable, a function or an alias, if it has one of this name.
    pub fn global_flags(&self, name: &str) -> Option<GlobalFlags> {
        let read_all = || {
            let lines = self.globals.lines.iter().chain(&self.declarations).map(|range| &self.document[range.clone()]);
            let read = |line: &str| {
                let name = leading_name(line.split_once('@')?.1)?.into_owned();
                let text = if line.starts_with('@') { line.split_once(" = ")?.1 } else { line };
                Some((name, GlobalFlags::read(text)))
            };
            lines.chain(self.functions.values().filter_map(IrFunction::header)).filter_map(read).collect()
        };
        self.global_flags.get_or_init(read_all).get(name).copied()
    }

    /// The text after the `=` that defines a global variable or a metadata node: ask for `@name` or `!7`.
    pub fn definition(&self, name: &str) -> Option<&str> {
        let (definitions, name) = match name.split_at_checked(1)? {
            ("@", name) => (&self.globals, name),
            ("!", name) => (&self.nodes, name),
            _ => return None,
        };
        let index = |range: &Range<usize>| {
            let line = &self.document[range.clone()];
            let equals = line.as_bytes().windows(3).position(|window| window == b" = ")?;
            Some((leading_name(&line[1..])?.into_owned(), range.start + equals + 3..range.end))
        };
        let by_name = definitions.by_name.get_or_init(|| definitions.lines.iter().filter_map(index).collect());
        by_name.get(name).map(|range| self.document[range.clone()].trim_ascii())
    }
}

impl IrFunction {
    fn parse(header: &str, groups: &FxHashMap<&str, Attributes>) -> Option<(String, IrFunction)> {
        let words: Vec<&str> =
            words(header).take_while(|&word| word != "{" || header.find('{') < header.find('@')).collect();
        let (before, after) = words.split_at(words.iter().position(|word| word.starts_with('@'))?);
        let is_convention = |word: &&&str| {
            word.ends_with("cc")
                || ["amdgpu_", "ptx_", "spir_", "aarch64_", "riscv_", "cc"].iter().any(|p| word.starts_with(p))
        };
        let mut function = IrFunction {
            header: Some(header.into()),
            calling_convention: before.iter().find(is_convention).map(|&word| word.into()),
            attributes: after.iter().find_map(|word| groups.get(word)).cloned().unwrap_or_default(),
            annotations: Annotations::default(),
        };
        let inline = |word: &&&str| {
            word.starts_with('"') || ["optsize", "minsize", "optnone", "noimplicitfloat", "strictfp"].contains(word)
        };
        for (key, value) in after[1..].iter().filter(inline).map(|word| attribute(word)) {
            function.set_attribute(&key, &value);
        }
        Some((leading_name(&after[0][1..])?.into_owned(), function))
    }

    /// The line that starts the function's definition in the IR module.
    pub fn header(&self) -> Option<&str> {
        self.header.as_deref()
    }

    /// How the function promises to extend a narrow result: by the attribute `signext` or `zeroext`, or not at all.
    pub fn result_extension(&self) -> Extension {
        let before_name = words(self.header().unwrap_or_default()).take_while(|word| !word.starts_with('@'));
        let promised = before_name.filter_map(|word| match word {
            "signext" => Some(Extension::Sign),
            "zeroext" => Some(Extension::Zero),
            _ => None,
        });
        promised.last().unwrap_or(Extension::Any)
    }

    /// The calling convention, such as `amdgpu_kernel`, unless it is the default.
    pub fn calling_convention(&self) -> Option<&str> {
        self.calling_convention.as_deref()
    }

    /// Sets the calling convention.
    pub fn set_calling_convention(&mut self, name: &str) {
        self.calling_convention = Some(name.into());
        self.annotations = Annotations::read(self);
    }

    /// The value of an attribute, such as `target-features`. One with no value, such as `optsize`, gives `""`.
    pub fn attribute(&self, key: &str) -> Option<&str> {
        self.attributes().find(|attribute| attribute.0 == key).map(|attribute| attribute.1)
    }

    /// Every attribute with its value.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().map(|(key, value)| (&**key, &**value))
    }

    /// Sets an attribute.
    pub fn set_attribute(&mut self, key: &str, value: &str) {
        let attributes = Arc::make_mut(&mut self.attributes);
        attributes.retain(|attribute| attribute.0 != key);
        attributes.push((key.to_owned(), value.to_owned()));
        self.annotations = Annotations::read(self);
    }

    /// What the function says as a GPU kernel, from `!nvvm.annotations`, its attributes and its work-group size.
    pub fn annotations(&self) -> &Annotations {
        &self.annotations
    }

    /// Sets the annotations. They are also attributes, such as `nvvm.kernel` and `nvvm.maxntid`, which rules can test.
    pub fn annotate(&mut self, annotations: &Annotations) {
        let old = self.annotations.attributes();
        let attributes = Arc::make_mut(&mut self.attributes);
        attributes.retain(|attribute| old.iter().all(|annotation| annotation.0 != attribute.0));
        attributes.extend(annotations.attributes());
        self.annotations = Annotations::read(self);
    }

    pub(crate) fn new(header: Option<&str>, calling_convention: Option<&str>, attributes: &[(&str, &str)]) -> Self {
        let attributes = Arc::new(attributes.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect());
        let function = IrFunction {
            header: header.map(Into::into),
            calling_convention: calling_convention.map(Into::into),
            attributes,
            ..Self::default()
        };
        IrFunction { annotations: Annotations::read(&function), ..function }
    }
}
