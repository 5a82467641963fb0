//! Finding the places in a rule file where a fault can be planted.

use std::ops::Range;

use fastrand::Rng;

/// What a statement describes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Pattern,
    Convention,
    Libcall,
    Semantics,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Pattern, Kind::Convention, Kind::Libcall, Kind::Semantics];

    /// The texts that start such a statement.
    fn openings(self) -> &'static [&'static str] {
        match self {
            Kind::Pattern => &["rewrite (", "lower (", "combine ", "lowering "],
            Kind::Convention => &["AssignTo", "ShadowReg<", "PromoteToType<", "ExtendToType<", "PassIndirect"],
            Kind::Libcall => &["Libcall<", "Runtime<"],
            Kind::Semantics => &["semantics ("],
        }
    }
}

/// Words that are easily written for each other.
const CONFUSED: &[&str] = &[
    "G_ADD G_SUB G_MUL",
    "G_AND G_OR G_XOR",
    "G_SHL G_LSHR G_ASHR",
    "G_SEXT G_ZEXT G_ANYEXT",
    "G_SDIV G_UDIV G_SREM G_UREM",
    "G_SDIVREM G_UDIVREM",
    "G_SMIN G_SMAX G_UMIN G_UMAX",
    "G_CTLZ G_CTTZ G_CTPOP",
    "G_ROTL G_ROTR",
    "G_FADD G_FSUB G_FMUL G_FDIV",
    "G_FPTOSI G_FPTOUI",
    "G_SITOFP G_UITOFP",
    "eq ne",
    "ult ule ugt uge slt sle sgt sge",
    "oeq one olt ole ogt oge",
    "s8 s16 s32 s64",
    "true false",
    "is_float is_fixed is_result is_extended is_variadic is_byval",
];

/// One statement of a file.
pub struct Statement {
    pub kind: Kind,
    pub file: &'static str,
    pub text: &'static str,
    pub span: Range<usize>,
}

/// One word of a statement, replaced.
pub struct Fault<'a> {
    pub statement: &'a Statement,
    pub span: Range<usize>,
    pub replacement: String,
}

fn is_in_comment(text: &str, at: usize) -> bool {
    text[..at].rsplit('\n').next().is_some_and(|line| line.contains("//"))
}

/// The place of the first semicolon that is outside braces.
fn end_of_statement(text: &str, start: usize) -> Option<usize> {
    let mut depth = 0;
    let is_end = |character: char| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == ';' && depth == 0
    };
    text[start..].find(is_end).map(|length| start + length)
}

pub fn statements(file: &'static str, text: &'static str) -> Vec<Statement> {
    let mut found = Vec::new();
    for kind in Kind::ALL {
        let starts = kind.openings().iter().flat_map(|opening| text.match_indices(opening)).map(|found| found.0);
        for start in starts.filter(|&start| !is_in_comment(text, start)) {
            found.extend(end_of_statement(text, start).map(|end| Statement { kind, file, text, span: start..end }));
        }
    }
    found
}

/// Another word for this one: one that it is confused with, or one with another number at its end.
fn mistake(word: &str, rng: &mut Rng) -> Option<String> {
    if let Some(group) = CONFUSED.iter().find(|group| group.split(' ').any(|other| other == word)) {
        let others: Vec<&str> = group.split(' ').filter(|&other| other != word).collect();
        return rng.choice(others).map(str::to_owned);
    }
    let stem = word.trim_end_matches(|character: char| character.is_ascii_digit());
    let number: u64 = word[stem.len()..].parse().ok()?;
    let is_number_or_register = stem.len() <= 3 && !stem.contains(char::is_uppercase);
    let other = if stem.is_empty() && number > 1 && number.is_power_of_two() { number / 2 } else { number + 1 };
    is_number_or_register.then(|| format!("{stem}{other}"))
}

impl Statement {
    /// The lines that it spans, counted from one.
    pub fn lines(&self) -> Range<u32> {
        line_at(self.text, self.span.start)..line_at(self.text, self.span.end) + 1
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.text[self.span.clone()].contains(name)
    }

    /// A fault in a random word, if any can be mistaken. In a pattern that is a word after the arrow.
    pub fn plant(&self, rng: &mut Rng) -> Option<Fault<'_>> {
        let mut start = self.span.start + self.text[self.span.clone()].find("=>").unwrap_or(0);
        let mut faults = Vec::new();
        for word in self.text[start..self.span.end].split(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
            let span = start..start + word.len();
            start = span.end + self.text[span.end..].chars().next().map_or(0, char::len_utf8);
            let replacement = mistake(word, rng).filter(|_| !is_in_comment(self.text, span.start));
            faults.extend(replacement.map(|replacement| Fault { statement: self, span, replacement }));
        }
        rng.choice(faults)
    }
}

fn line_at(text: &str, at: usize) -> u32 {
    1 + text[..at].matches('\n').count() as u32
}

impl Fault<'_> {
    /// The whole file, with the fault.
    pub fn file_text(&self) -> String {
        let text = self.statement.text;
        [&text[..self.span.start], &self.replacement, &text[self.span.end..]].concat()
    }
}

/// Its place, and its line with the change marked as `[old -> new]`.
impl std::fmt::Display for Fault<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Statement { file, text, .. } = *self.statement;
        let before = text[..self.span.start].rsplit('\n').next().unwrap_or_default().trim_start();
        let after = text[self.span.end..].lines().next().unwrap_or_default();
        let line = line_at(text, self.span.start);
        write!(f, "{file}:{line}: {before}[{} -> {}]{after}", &text[self.span.clone()], self.replacement)
    }
}
