//! Errors in rule files.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// A range of bytes in one of the files being compiled.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Span {
    pub(crate) file: usize,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Span {
    pub(crate) fn to(self, last: Span) -> Span {
        Span { end: last.end.max(self.start), ..self }
    }
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) struct Diagnostic {
    pub(crate) span: Span,
    pub(crate) message: String,
    pub(crate) help: Option<String>,
}

impl Diagnostic {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        Diagnostic { span, message: message.into(), help: None }
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Diagnostic { help: Some(help.into()), ..self }
    }

    /// An error about an unknown name, which suggests the nearest of `known`.
    pub(crate) fn unknown<'n>(span: Span, what: &str, name: &str, known: impl IntoIterator<Item = &'n str>) -> Self {
        let near = gisel_mir::near_names(name, known);
        let help = (!near.is_empty()).then(|| format!("did you mean `{}`?", near.join("` or `")));
        Diagnostic { span, message: format!("unknown {what} `{name}`"), help }
    }
}

#[derive(Debug)]
pub(crate) struct SourceFile {
    pub(crate) path: String,
    pub(crate) text: String,
    line_ends: Vec<usize>,
}

impl SourceFile {
    pub(crate) fn new(path: String, text: String) -> Self {
        SourceFile { line_ends: text.match_indices('\n').map(|end| end.0).collect(), path, text }
    }

    /// The number of the line that has this offset.
    pub(crate) fn line_at(&self, offset: usize) -> u32 {
        self.line_ends.partition_point(|&end| end < offset) as u32 + 1
    }
}

/// Everything that is wrong with a rule file. It displays each error with its source underlined.
#[derive(Debug)]
pub struct Errors {
    rendered: Vec<String>,
}

impl Errors {
    pub(crate) fn new(files: &[SourceFile], diagnostics: &[Diagnostic]) -> Self {
        let render = |Diagnostic { span, message, help }: &Diagnostic| {
            let file = &files[span.file];
            let underline = AnnotationKind::Primary.span(span.start..span.end).label(help.as_deref());
            let snippet = Snippet::source(&file.text).path(&file.path).annotation(underline);
            Renderer::plain().render(&[Level::ERROR.primary_title(message).element(snippet)])
        };
        Errors { rendered: diagnostics.iter().map(render).collect() }
    }

    pub(crate) fn plain(message: String) -> Self {
        Errors { rendered: vec![format!("error: {message}")] }
    }

    /// How many errors there are.
    pub fn count(&self) -> usize {
        self.rendered.len()
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rendered.join("\n\n"))
    }
}

impl std::error::Error for Errors {}
