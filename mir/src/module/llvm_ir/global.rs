//! Reading variables, aliases, and what every global says of its linkage.

use super::Reader;
use super::constant::Constant;
use super::initializer::Data;
use super::lexer::{Kind, Lexer, Read, Span};
use super::properties::{keywords, placement};
use crate::{Global, GlobalFlags, GlobalKind, Globals, Linkage, Structor};

/// How many of the properties that follow a variable's value are looked at. LLVM has fewer kinds.
const TRAILING_PROPERTIES: usize = 16;

/// The flags of a variable, an alias or a function, without reading its type or its value.
pub(super) fn flags(document: &str, span: &Span) -> Option<(String, GlobalFlags)> {
    let mut lexer = Lexer::new(document, span);
    let mut name = lexer.advance();
    let is_function = name.kind == Kind::Word;
    lexer.eat(b'=');
    while lexer.token.kind == Kind::Metadata {
        lexer.advance();
    }
    let mut global = Global::function("");
    let has_no_value = keywords(&mut lexer, &mut global).ok()?;
    let mut flags = global.flags();
    let is_declaration = if is_function { name.text == "declare" } else { has_no_value };
    flags.set(GlobalFlags::EXTERNAL, is_declaration || global.linkage == Linkage::AvailableExternally);
    flags.set(GlobalFlags::FUNCTION, is_function || lexer.word() == "ifunc");
    flags.set(GlobalFlags::IFUNC, lexer.word() == "ifunc");
    while name.kind != Kind::Global {
        name = Some(lexer.advance()).filter(|token| token.kind != Kind::End)?;
    }
    for property in document[span.range.clone()].rsplit(',').take(if is_function { 0 } else { TRAILING_PROPERTIES }) {
        flags |= match property.split_ascii_whitespace().next() {
            Some("sanitize_memtag") => GlobalFlags::SANITIZE_MEMTAG,
            Some("code_model") => GlobalFlags::CODE_MODEL,
            _ => continue,
        };
    }
    Some((name.name().ok()?.into(), flags))
}

impl<'m> Reader<'m> {
    /// The variable or the alias of this name.
    pub fn variable(&self, name: &str) -> Option<Read<Global>> {
        let index = self.module.variables.index_of(&self.module.document, name)?;
        Some(self.variable_at(&self.module.variables.spans[index]).map(|read| read.0))
    }

    /// Every global. An error that is only a refusal comes last, so that it hides none in the text.
    pub fn globals(&self) -> Read<Globals> {
        self.module.check_outline()?;
        let mut globals = Globals { has_assembly: self.module.has_assembly, ..Globals::default() };
        let mut refusal = None;
        for span in &self.module.variables.spans {
            let (global, constant) = match self.variable_at(span) {
                Err(error) if error.is_unsupported() => {
                    refusal.get_or_insert(error);
                    continue;
                }
                read => read?,
            };
            match &*global.name {
                "llvm.global_ctors" => globals.constructors = self.structors(&constant),
                "llvm.global_dtors" => globals.destructors = self.structors(&constant),
                _ if global.section.as_deref() == Some("llvm.metadata") => {}
                "llvm.used" | "llvm.compiler.used" => {}
                _ => globals.list.push(global),
            }
        }
        for span in &self.module.functions {
            let outline = super::function::Outline::read(&mut self.module.lexer(&span.header))?;
            globals.list.extend((!outline.global.name.starts_with("llvm.")).then_some(outline.global));
        }
        refusal.map_or(Ok(globals), Err)
    }

    /// Each entry is a priority, a function, and a global that it belongs to.
    fn structors(&self, list: &Constant<'_>) -> Vec<Structor> {
        let Constant::Elements(entries) = list else { return Vec::new() };
        let structor = |entry: &Constant<'_>| {
            let Constant::Elements(fields) = entry else { return None };
            let [Constant::Bits(priority), function, ..] = &fields[..] else { return None };
            Some(Structor { function: self.symbol_and_offset(function)?.0, priority: priority.to_u64()? as u32 })
        };
        entries.iter().filter_map(structor).collect()
    }

    fn variable_at(&self, span: &Span) -> Read<(Global, Constant<'m>)> {
        let lexer = &mut self.module.lexer(span);
        let name = lexer.advance();
        lexer.expect(b'=')?;
        let mut global = Global::function(&name.name()?);
        let is_declaration = keywords(lexer, &mut global)?;
        let class = lexer.word();
        if !matches!(class, "global" | "constant" | "alias" | "ifunc") {
            return Err(lexer.expected("`global`, `constant`, `alias` or `ifunc`"));
        }
        lexer.advance();
        let mut ty = self.ty(lexer)?;
        let is_variable = matches!(class, "global" | "constant");
        global.align = ty.align(&self.layout);
        let size = ty.fixed_size(&self.layout);
        if !is_variable {
            // The type of a function has its parameters.
            if lexer.is(b'(') {
                lexer.skip()?;
            }
            lexer.expect(b',')?;
            let has_type = super::types::starts_type(lexer);
            ty = if has_type { self.ty(lexer)? } else { super::IrType::Scalar(self.layout.pointer(0)) };
        }
        let value = if is_variable && is_declaration { Constant::Undefined } else { self.constant(lexer, &ty)? };
        global.kind = match class {
            "alias" | "ifunc" => {
                let target = self.symbol_and_offset(&value);
                let (target, offset) = target.ok_or_else(|| name.unsupported("it must stand for another global"))?;
                if class == "alias" {
                    GlobalKind::Alias { target, offset }
                } else {
                    GlobalKind::IFunc { resolver: target }
                }
            }
            _ if size.is_none() && !is_declaration => return Err(name.unsupported("its type has no fixed size")),
            _ => GlobalKind::Variable {
                is_constant: class == "constant",
                size: size.unwrap_or(0),
                initializer: (!is_declaration).then(|| Data::of(self, name, &ty, &value)).transpose()?,
            },
        };
        while lexer.token.kind != Kind::End {
            if lexer.token.kind != Kind::Hash && lexer.token.kind != Kind::String && !lexer.eat(b',') {
                return Err(lexer.expected("`,` or the end of the global"));
            }
            if !placement(lexer, &mut global)? {
                while lexer.token.kind != Kind::End && !lexer.is(b',') {
                    lexer.skip()?;
                }
            }
        }
        Ok((global, value))
    }
}
