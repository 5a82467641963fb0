//! Cutting a module into its definitions, without reading them. Most of a module is never needed: the bodies of a
//! MIR file's functions, and nearly all metadata.

use super::function::Outline;
use super::lexer::{IrError, Kind, Lexer, Read, Span};
use crate::text::{count_lines, split_line};

/// What a top-level entity is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Variable,
    Node,
    Type,
    Declaration,
    Attributes,
    Target,
    Assembly,
    /// A comdat, a summary, the name of the source file or an order of uses.
    Ignored,
    /// Text that is no entity.
    Unknown,
}

pub(super) enum Entity<'t> {
    Definition { outline: Box<Outline<'t>>, header: Span, body: Span },
    Other(Class, Span),
}

/// What a line starts, if it starts anything. `None` within is a function's definition.
fn class_of(line: &str) -> Option<Option<Class>> {
    let defines_name = || {
        let name = &line[1..];
        let after = match name.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').map_or("", |parts| parts.1),
            None => name.trim_start_matches(|next: char| next.is_ascii() && crate::text::is_word_byte(next as u8)),
        };
        after.trim_ascii_start().starts_with('=')
    };
    Some(Some(match line.as_bytes().first()? {
        b'@' if defines_name() => Class::Variable,
        b'!' if defines_name() => Class::Node,
        b'%' if defines_name() => Class::Type,
        b'$' | b'^' if defines_name() => Class::Ignored,
        _ => match line.split(|next: char| !next.is_ascii_alphabetic() && next != '_').next()? {
            "define" => return Some(None),
            "declare" => Class::Declaration,
            "attributes" => Class::Attributes,
            "target" if !line[6..].trim_ascii_start().starts_with('(') => Class::Target,
            "module" => Class::Assembly,
            "source_filename" | "uselistorder" | "uselistorder_bb" => Class::Ignored,
            _ => return None,
        },
    }))
}

/// Gives each entity in turn. One starts a line or follows a function's body, and goes on up to the next.
pub(super) fn entities<'t>(
    document: &'t str,
    mut line: u32,
    mut visit: impl FnMut(Entity<'t>) -> Read<()>,
) -> Read<()> {
    let mut open: Option<(Class, Span)> = None;
    let (mut at, mut line_start) = (0, 0);
    while at < document.len() {
        let whole = split_line(&document[at..]).0;
        let text = whole.trim_ascii_start();
        let start = at + whole.len() - text.len();
        at += whole.len();
        let span = Span { range: start..start + text.trim_ascii_end().len(), line, line_start };
        match (class_of(text), &mut open) {
            _ if text.is_empty() || text.starts_with(';') => {}
            (None, _) if text.starts_with("/*") => {
                let next = Lexer::new(document, &Span { range: start..document.len(), ..span }).span_to(document.len());
                (at, line, line_start) = (next.range.start, next.line, next.line_start);
                continue;
            }
            (None, Some((_, earlier))) => earlier.range.end = span.range.end,
            (None, None) => open = Some((Class::Unknown, span)),
            (Some(class), _) => {
                open.take().map_or(Ok(()), |(class, span)| visit(Entity::Other(class, span)))?;
                open = class.map(|class| (class, span.clone()));
                if class.is_none() {
                    let (definition, end) = definition(document, span)?;
                    visit(definition)?;
                    line += count_lines(&document[start..end]);
                    line_start = document[start..end].rfind('\n').map_or(line_start, |newline| start + newline + 1);
                    at = end;
                    continue;
                }
            }
        }
        (line, line_start) = (line + 1, at);
    }
    open.map_or(Ok(()), |(class, span)| visit(Entity::Other(class, span)))
}

/// The function that starts at a span, and the offset of its end.
fn definition(document: &str, first_line: Span) -> Read<(Entity<'_>, usize)> {
    let start = first_line.range.start;
    let mut lexer = Lexer::new(document, &Span { range: start..document.len(), ..first_line });
    let outline = Outline::read(&mut lexer)?;
    if lexer.token.kind == Kind::End {
        return Err(lexer.expected("the `{` of the function's body"));
    }
    let unclosed = || IrError::new(lexer.token.position, "the function's body is not closed");
    let end = body_end(document.as_bytes(), lexer.token.start).ok_or_else(unclosed)?;
    let header = Span { range: start..lexer.token.start, ..first_line };
    Ok((Entity::Definition { outline: outline.into(), header, body: lexer.span_to(end) }, end))
}

/// The offset after the `}` that closes the `{` at `at`.
fn body_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    let mut depth = 0u32;
    loop {
        let next = at + memchr::memchr3(b'{', b'}', b'"', &bytes[at..])?;
        // A comment before it on its line hides it.
        let line_start = memchr::memrchr(b'\n', &bytes[at..next]).map_or(at, |newline| at + newline + 1);
        let hidden_until = match bytes[next] {
            _ if memchr::memchr(b';', &bytes[line_start..next]).is_some() => b'\n',
            b'"' => b'"',
            brace => {
                depth = if brace == b'{' { depth + 1 } else { depth.checked_sub(1)? };
                at = next + 1;
                if depth == 0 {
                    return Some(at);
                }
                continue;
            }
        };
        at = next + 2 + memchr::memchr2(hidden_until, b'\n', &bytes[next + 1..])?;
    }
}
