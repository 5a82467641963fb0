//! Cutting a MIR file into its YAML documents, so that functions can be read one by one, or in parallel.

use std::borrow::Cow;
use std::panic::UnwindSafe;
use std::sync::Arc;

use super::body::BodyReader;
use super::cursor::Parsed;
use super::header::{Original, Section};
use super::yaml::Yaml;
use super::{ParseError, SharedText, count_lines, keys, lines, unindented_lines};
use crate::{Function, IrModule, TargetInfo};

/// A MIR file whose functions have not been read yet. [`Module::parse`](crate::Module::parse) reads them all.
pub struct Source<'t> {
    preamble: &'t str,
    ir: Option<Arc<IrModule>>,
    /// The preamble and the IR module, if the file has them just as they are printed.
    start: Option<&'t str>,
    functions: Vec<FunctionText<'t>>,
}

/// The YAML document of one function.
pub struct FunctionText<'t> {
    /// What follows the `---`.
    text: &'t str,
    /// The whole file, if it can be shared.
    file: Option<&'t Arc<String>>,
    line: u32,
    starts: Vec<Start>,
    ir: Option<Arc<IrModule>>,
}

fn is_blank(line: &str) -> bool {
    matches!(line.trim_start().bytes().next(), None | Some(b'#'))
}

/// An unindented line: its offset, and its number.
type Start = (usize, u32);

/// Whether a line is `---` or `...`, perhaps with more after a blank.
fn is_marker(line: &str) -> bool {
    (line.starts_with("---") || line.starts_with("...")) && line.as_bytes().get(3).is_none_or(u8::is_ascii_whitespace)
}

impl<'t> Source<'t> {
    /// Finds the documents of a file and reads what legalization needs from its IR module.
    pub fn split(text: &'t str) -> Result<Self, ParseError> {
        Self::split_within(text, None)
    }

    /// [`Source::split`], where the IR module and the functions hold on to the text and make no copy.
    #[doc(hidden)]
    pub fn split_shared(text: &'t Arc<String>) -> Result<Self, ParseError> {
        Self::split_within(text, Some(text))
    }

    fn split_within(text: &'t str, file: Option<&'t Arc<String>>) -> Result<Self, ParseError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut source = Source { preamble: "", ir: None, start: None, functions: Vec::new() };
        let mut start = 0;
        let mut line = 1;
        let mut own_starts = Vec::new();
        for (end, end_line) in unindented_lines(text, 1).into_iter().chain([(text.len(), 0)]) {
            if end < text.len() && !is_marker(&text[end..]) {
                own_starts.push((end - start, end_line));
                continue;
            }
            let starts = std::mem::take(&mut own_starts);
            let document = &text[start..end];
            if start == 0 && lines(document).all(|(_, line)| is_blank(line) || line.starts_with('%')) {
                source.preamble = document;
            } else if document.trim_start().starts_with('|') && source.functions.is_empty() && source.ir.is_none() {
                source.ir = Some(Arc::new(IrModule::parse_block(&SharedText::concat(file, &[document]), line)?));
                let follows_preamble = text[..start].strip_suffix("---") == Some(source.preamble);
                source.start = (follows_preamble && text[end..].starts_with("...\n")).then(|| &text[..end + 4]);
            } else if !lines(document).all(|(_, line)| is_blank(line)) {
                source.functions.push(FunctionText { text: document, file, line, starts, ir: source.ir.clone() });
            }
            line = end_line;
            start = text.len().min(end + 3);
        }
        if source.ir.is_none() && source.functions.is_empty() {
            return Err(ParseError::new(1, 1, "the file is empty: it holds no MIR function and no IR module"));
        }
        Ok(source)
    }

    /// The IR module, if the file has one.
    pub fn ir_module(&self) -> Option<&Arc<IrModule>> {
        self.ir.as_ref()
    }

    /// The functions, in order.
    pub fn functions(&self) -> &[FunctionText<'t>] {
        &self.functions
    }

    /// [`Source::functions`], to keep.
    #[doc(hidden)]
    pub fn into_functions(self) -> Vec<FunctionText<'t>> {
        self.functions
    }

    /// What comes before the functions: comments and the IR module.
    #[doc(hidden)]
    pub fn start(&self) -> Cow<'t, str> {
        if let Some(start) = self.start {
            return start.into();
        }
        let mut start = self.preamble.to_owned();
        self.ir.iter().for_each(|ir| ir.write(&mut start));
        start.into()
    }
}

impl FunctionText<'_> {
    /// The line on which the document starts.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The length of the document in bytes.
    #[doc(hidden)]
    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// Writes the document as it came.
    #[doc(hidden)]
    pub fn write_unchanged(&self, out: &mut String) {
        let newline = |needed: bool| if needed { "\n" } else { "" };
        let opens = self.text.starts_with(['\n', '\r']);
        out.extend(["---", newline(!opens), self.text, newline(!self.text.ends_with('\n')), "...\n"]);
    }

    /// Reads the function. The target gives the width of pointers.
    pub fn parse(&self, target: &Arc<TargetInfo>) -> Result<Function, ParseError> {
        self.parse_reusing(target, None)
    }

    /// [`FunctionText::parse`] into the memory of a function that is no longer needed.
    #[doc(hidden)]
    pub fn parse_reusing(&self, target: &Arc<TargetInfo>, spent: Option<Function>) -> Result<Function, ParseError> {
        let (original, body) = self.cut()?;
        keys::check(&original, !body.0.is_empty())?;
        let name = original.parse("name")?.text().filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| ParseError::new(self.line, 1, "a function needs a `name:`"))?;
        let mut f = Function::new(&name, TargetInfo::for_module(target, self.ir.as_deref()));
        spent.into_iter().for_each(|spent| f.reuse(spent));
        f.declaration = self.ir.as_ref().and_then(|ir| ir.function(&name)).cloned().unwrap_or_default();
        f.module = self.ir.clone();
        (f.body.header.legalized, f.body.header.failed) = (original.flag("legalized")?, original.flag("failedISel")?);
        let original = Original::shared(move || original);
        f.body.header.original = Some(original.clone());
        let mut reader = BodyReader::new(&mut f);
        original.read_tables(&mut reader)?;
        reader.read(&body.0, body.1)?;
        super::header::Header::anchor(&mut f);
        Ok(f)
    }

    /// Checks that the document has the form of a function at all, which needs no target.
    #[doc(hidden)]
    pub fn check_header(&self) -> Result<(), ParseError> {
        self.cut().map(drop)
    }

    /// Whether the function is marked `failedISel: true`. Its body may then be unreadable.
    #[doc(hidden)]
    pub fn has_failed(&self) -> bool {
        self.is_marked("failedISel")
    }

    /// Whether the function is marked `selected: true`, and so is past legalization.
    #[doc(hidden)]
    pub fn is_selected(&self) -> bool {
        self.is_marked("selected")
    }

    fn is_marked(&self, key: &str) -> bool {
        // Nearly every function says `false` here or nothing, which spares reading its header twice.
        let is_plainly_false = match self.starts.iter().find_map(|start| self.text[start.0..].strip_prefix(key)) {
            Some(value) => value.trim_start_matches([':', ' ']).starts_with("false\n"),
            None => memchr::memmem::find(self.text.as_bytes(), key.as_bytes()).is_none(),
        };
        !is_plainly_false && self.cut().and_then(|(original, _)| original.flag(key)).unwrap_or(false)
    }

    /// Separates the header's sections from the body, which comes with its first line number.
    fn cut(&self) -> Parsed<(Original, (Cow<'_, str>, u32))> {
        match self.cut_by_lines() {
            Ok((original, (body, line))) if !original.sections.is_empty() => Ok((original, (body.into(), line))),
            usual => match self.cut_any_style() {
                Some(restyled) => Ok(restyled),
                None => usual.map(|(original, (body, line))| (original, (body.into(), line))),
            },
        }
    }

    /// Reads the whole document as YAML, and writes its header in the usual style.
    fn cut_any_style(&self) -> Option<(Original, (Cow<'_, str>, u32))> {
        let Ok(Yaml::Map(entries)) = Yaml::parse_document(self.text) else { return None };
        let line_of = |key: &str| self.line + count_lines(&self.text[..self.text.find(key).unwrap_or(0)]);
        let mut header = String::new();
        let mut body = String::new();
        for (key, value) in &entries {
            if key == "body" {
                body.is_empty().then_some(())?;
                body = value.text()?;
            } else {
                header.extend([key, ":"]);
                value.write_section(&mut header);
            }
        }
        let restyled = FunctionText {
            text: &header,
            file: None,
            line: self.line,
            starts: unindented_lines(&header, self.line),
            ir: None,
        };
        let mut original = restyled.cut_by_lines().ok()?.0;
        original.sections.iter_mut().for_each(|section| section.line = line_of(&original.text[section.key.clone()]));
        Some((original, (body.into(), line_of("body") + 1)))
    }

    /// The usual style: each key starts a line, and the body is a block.
    fn cut_by_lines(&self) -> Parsed<(Original, (&str, u32))> {
        let text = self.text;
        let sections = sections(text, &self.starts)?;
        let lead = &text[..sections.first().map_or(text.len(), |section| section.start)];
        let comments = lines(lead).map(|line| line.1).filter(|line| line.trim_start().starts_with('#'));
        let mut pieces = Vec::from_iter(comments);
        let mut length = pieces.iter().map(|comment| comment.len()).sum();
        let mut kept = Vec::with_capacity(sections.len());
        let mut body = ("", 0);
        for section in sections {
            let Section { start, line, .. } = section;
            let value = &text[section.value.clone()];
            if &text[section.key.clone()] != "body" {
                let at = length;
                let moved = |offset: usize| offset - start + at;
                let line_end = Some("\n").filter(|_| !value.ends_with('\n'));
                pieces.push(&text[start..section.value.end]);
                pieces.extend(line_end);
                length = moved(section.value.end) + usize::from(line_end.is_some());
                let key = moved(section.key.start)..moved(section.key.end);
                kept.push(Section { start: at, key, value: moved(section.value.start)..length, ..section });
            } else if !body.0.is_empty() {
                return Err(ParseError::new(line, 1, keys::given_twice("body")));
            } else if let Some((_, opening)) = lines(value).next().filter(|line| line.1.trim_start().starts_with('|')) {
                body = (&value[opening.len()..], line + 1);
            } else {
                let column = (section.value.start - start + 1) as u32;
                return Err(ParseError::new(line, column, "the body must be text: write `body: |`"));
            }
        }
        Ok((Original { text: SharedText::concat(self.file, &pieces), sections: kept }, body))
    }
}

/// The sections of a document, by their offsets in it.
fn sections(text: &str, starts: &[Start]) -> Parsed<Vec<Section>> {
    let mut sections = Vec::with_capacity(starts.len());
    let is_key = |start: &&Start| !matches!(text.as_bytes()[start.0], b'#' | b'-' | b']' | b'}');
    let mut starts = starts.iter().filter(is_key).peekable();
    while let Some(&(start, line)) = starts.next() {
        let end = starts.peek().map_or(text.len(), |next| next.0);
        let bytes = &text.as_bytes()[start..end];
        let is_quote = |byte: u8| matches!(byte, b'\'' | b'"');
        let key_start = past(bytes, 0, is_quote);
        let key_end = past(bytes, key_start, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-'));
        let colon = past(bytes, past(bytes, key_end, is_quote), |byte| matches!(byte, b' ' | b'\t'));
        if bytes.get(colon) != Some(&b':') {
            return Err(not_a_key(&text[start..end], line));
        }
        let key = start + key_start..start + key_end;
        let value = start + colon + 1..end;
        sections.push(Section { start, key, value, line, parsed: Default::default() });
    }
    Ok(sections)
}

/// The offset of the first byte from `at` on that is not skipped.
fn past(bytes: &[u8], at: usize, skips: impl Fn(u8) -> bool) -> usize {
    bytes[at..].iter().position(|&byte| !skips(byte)).map_or(bytes.len(), |length| at + length)
}

/// Whether this is one whole line that a header may have.
pub(crate) fn is_header_line(line: &str) -> bool {
    line.strip_suffix('\n').is_some_and(|line| !line.contains('\n'))
        && sections(line, &unindented_lines(line, 1)).is_ok()
}

impl Function {
    /// Takes what [`Function::header_text`] gave, without reading its tables. `text` is called when it is first needed.
    pub(crate) fn set_header_text(&mut self, text: impl FnOnce() -> String + Send + UnwindSafe + 'static) {
        self.body.header.original = Some(Original::shared(move || {
            let text = text();
            Original { sections: sections(&text, &unindented_lines(&text, 1)).unwrap_or_default(), text: text.into() }
        }));
    }
}

fn not_a_key(line: &str, number: u32) -> ParseError {
    let is_ir =
        [";", "define ", "declare ", "source_filename", "target ", "@"].iter().any(|start| line.starts_with(start));
    let advice = "this is LLVM IR, not MIR: read it with the crate gisel-llvm-ir";
    ParseError::new(number, 1, if is_ir { advice } else { "expected a YAML key, such as `name:` or `body:`" })
}
