//! Assembly text with holes for operands.

use gisel_legalizer::rules::CodeGenSettings;

/// What fills a hole.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Text<'a> {
    Register(&'a str),
    /// A symbol or a label.
    Name(&'a str),
    Number(i64),
}

/// Lines of assembly, as text and the operand that follows each piece of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Template {
    pieces: Vec<(String, Option<usize>)>,
    register_prefix: String,
    /// The most bytes that it assembles to.
    pub(crate) size: u32,
}

impl Template {
    /// One with no text.
    pub(crate) fn new(settings: &CodeGenSettings) -> Self {
        Template { register_prefix: settings.register_prefix.clone(), ..Template::default() }
    }

    /// Reads a rule file's text: `;` separates lines, `{0}` to `{9}` are operands, and `{{` is a brace.
    pub(crate) fn parse(text: &str, operands: usize, settings: &CodeGenSettings) -> Result<Self, String> {
        let mut template = Template::new(settings);
        for line in text.split(';').map(str::trim).filter(|line| !line.is_empty()) {
            template.push_text("\t");
            let mut rest = line;
            while let Some((before, after)) = rest.split_once('{') {
                template.push_text(before);
                rest = match after.as_bytes() {
                    [b'{', ..] => {
                        template.push_text("{");
                        &after[1..]
                    }
                    &[digit @ b'0'..=b'9', b'}', ..] if usize::from(digit - b'0') < operands => {
                        template.push_operand(usize::from(digit - b'0'));
                        &after[2..]
                    }
                    _ => return Err(format!("`{line}` names something other than its {operands} operands")),
                };
            }
            template.push_text(rest);
            template.push_text("\n");
            let is_code = !line.ends_with(':') && !line.starts_with('.');
            template.size = template.size.saturating_add(if is_code { settings.instruction_size } else { 0 });
        }
        Ok(template)
    }

    pub(crate) fn push_text(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some((last, None)) => last.push_str(text),
            _ => self.pieces.push((text.to_owned(), None)),
        }
    }

    pub(crate) fn push_operand(&mut self, operand: usize) {
        match self.pieces.last_mut() {
            Some((_, hole @ None)) => *hole = Some(operand),
            _ => self.pieces.push((String::new(), Some(operand))),
        }
    }

    pub(crate) fn write(&self, out: &mut String, operands: &[Text<'_>]) {
        for (text, operand) in &self.pieces {
            out.push_str(text);
            match operand.map(|at| operands[at]) {
                Some(Text::Register(name)) => out.extend([&self.register_prefix, name]),
                Some(Text::Name(name)) => out.push_str(name),
                Some(Text::Number(number)) => out.push_str(itoa::Buffer::new().format(number)),
                None => {}
            }
        }
    }
}
