//! The header of a function: its calling convention and its attributes.

use std::sync::Arc;

use super::lexer::{Kind, Lexer, Read};
use super::properties::{keywords, placement};
use crate::{Annotations, Extension, Global, GlobalKind};

pub(super) type Attributes = Arc<Vec<(String, String)>>;

/// The calling convention and attributes of a function.
#[derive(Clone, Debug, Default)]
pub struct IrFunction {
    header: Option<Arc<str>>,
    calling_convention: Option<Arc<str>>,
    attributes: Attributes,
    annotations: Annotations,
}

/// The name of a calling convention, if one comes next.
pub fn calling_convention(lexer: &mut Lexer<'_>) -> Read<Option<String>> {
    const FAMILIES: [&str; 6] = ["amdgpu_", "ptx_", "spir_", "aarch64_", "riscv_", "cc"];
    let word = lexer.word();
    if !(word.ends_with("cc") || FAMILIES.iter().any(|family| word.starts_with(family))) {
        return Ok(None);
    }
    lexer.advance();
    if lexer.is(b'(') {
        lexer.skip()?;
    }
    Ok(Some(if word == "cc" { format!("cc{}", lexer.number::<u32>()?) } else { word.to_owned() }))
}

/// One attribute of a function. What a keyword has in parentheses is part of its key.
pub fn attribute(lexer: &mut Lexer<'_>) -> Read<(String, String)> {
    let first = lexer.token;
    lexer.skip()?;
    if first.kind == Kind::Word && lexer.is(b'(') {
        lexer.skip()?;
    }
    let key = if first.is_quoted { first.text } else { lexer.since(first) };
    let value = if lexer.eat(b'=') { lexer.advance().text } else { "" };
    Ok((key.to_owned(), value.to_owned()))
}

/// A header as far as it can be read without its types.
pub(super) struct Outline<'t> {
    pub(super) global: Global,
    pub(super) text: &'t str,
    convention: Option<String>,
    groups: Vec<&'t str>,
    attributes: Vec<(String, String)>,
}

impl<'t> Outline<'t> {
    /// Reads up to the `{` of the body.
    pub(super) fn read(lexer: &mut Lexer<'t>) -> Read<Self> {
        let first = lexer.advance();
        while lexer.token.kind == Kind::Metadata {
            lexer.advance();
        }
        let mut global = Global::function("");
        global.kind = GlobalKind::Function { is_defined: first.text == "define" };
        keywords(lexer, &mut global)?;
        let convention = calling_convention(lexer)?;
        while lexer.token.kind != Kind::Global {
            lexer.skip().map_err(|_| first.error("the function has no name"))?;
        }
        global.name = lexer.advance().name()?.into();
        if !lexer.is(b'(') {
            return Err(lexer.expected("`(`"));
        }
        lexer.skip()?;

        let mut outline = Outline { global, text: "", convention, groups: Vec::new(), attributes: Vec::new() };
        while !lexer.is(b'{') && lexer.token.kind != Kind::End {
            match (lexer.token.kind, lexer.word()) {
                (Kind::Hash, _) => outline.groups.push(lexer.advance().text),
                (Kind::Metadata, _) => {
                    lexer.advance();
                    lexer.metadata()?;
                }
                (_, "unnamed_addr" | "local_unnamed_addr" | "addrspace") => _ = keywords(lexer, &mut outline.global)?,
                (_, key @ ("gc" | "partition" | "personality" | "prefix" | "prologue")) => {
                    lexer.advance();
                    outline.attributes.push((key.to_owned(), String::new()));
                    skip_operand(lexer)?;
                }
                _ if placement(lexer, &mut outline.global)? => {}
                _ => outline.attributes.push(attribute(lexer)?),
            }
        }
        outline.text = lexer.since(first);
        Ok(outline)
    }

    pub(super) fn function(&self, group: impl Fn(&str) -> Option<Attributes>) -> IrFunction {
        let mut groups = self.groups.iter().filter_map(|id| group(id));
        let mut function = IrFunction {
            header: Some(self.text.into()),
            calling_convention: self.convention.as_deref().map(Into::into),
            attributes: groups.next().unwrap_or_default(),
            annotations: Annotations::default(),
        };
        groups.for_each(|more| more.iter().for_each(|(key, value)| function.set_attribute(key, value)));
        self.attributes.iter().for_each(|(key, value)| function.set_attribute(key, value));
        function
    }
}

/// Skips a string, or a type and a constant.
fn skip_operand(lexer: &mut Lexer<'_>) -> Read<()> {
    if lexer.token.kind != Kind::String {
        lexer.skip()?;
    }
    while lexer.is(b'(') || lexer.is(b'*') || lexer.word() == "addrspace" {
        lexer.skip()?;
    }
    let value = lexer.token;
    lexer.skip()?;
    if (value.kind == Kind::Word && lexer.is(b'(')) || value.text == "c" {
        lexer.skip()?;
    }
    Ok(())
}

impl IrFunction {
    /// The text before the function's body in the IR module.
    pub fn header(&self) -> Option<&str> {
        self.header.as_deref()
    }

    /// How the function promises to extend a narrow result: by the attribute `signext` or `zeroext`, or not at all.
    pub fn result_extension(&self) -> Extension {
        let before_name = self.header().unwrap_or_default().split('@').next().unwrap_or_default();
        let promised = before_name.split_ascii_whitespace().find_map(|word| match word {
            "signext" => Some(Extension::Sign),
            "zeroext" => Some(Extension::Zero),
            _ => None,
        });
        promised.unwrap_or(Extension::Any)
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
