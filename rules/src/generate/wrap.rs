//! Breaking long lines of generated Rust, so that a change to a table can be read in a diff.
//!
//! rustfmt would give each operand a line of its own. This fills lines, and indents by the depth of brackets.

const WIDTH: usize = 120;
/// Deeper brackets are not indented further.
const MAX_INDENT: usize = 40;

/// Text that stays on one line.
struct Word<'t> {
    text: &'t str,
    /// The brackets that are open before it.
    depth: usize,
    /// Whether it goes on with a string literal.
    is_in_string: bool,
}

/// Cuts a line after each `, ` and `&[` of its code, and before each word of its strings.
fn words(line: &str) -> Vec<Word<'_>> {
    let bytes = line.as_bytes();
    let mut words = Vec::new();
    let mut word = Word { text: line, depth: 0, is_in_string: false };
    let mut depth = 0usize;
    let mut is_in_string = false;
    let mut is_escaped = false;
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            b'(' | b'[' | b'{' if !is_in_string => depth += 1,
            b')' | b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        let before = &bytes[..=at];
        let after = &bytes[at + 1..];
        // A string that is continued loses the blanks at the start of its next line.
        let may_break = match is_in_string {
            true => byte == b' ' && !after.starts_with(b" "),
            false => before.ends_with(b", ") || (before.ends_with(b"&[") && !after.starts_with(b"]")),
        };
        if may_break {
            let rest = &line[at + 1..];
            words.push(Word { text: &word.text[..word.text.len() - rest.len()], ..word });
            word = Word { text: rest, depth, is_in_string };
        }
    }
    words.push(word);
    words
}

/// The length of the item of a list that starts with the first word, to the next comma that is no deeper.
fn item_length(words: &[Word<'_>]) -> usize {
    let is_inside = |word: &&Word<'_>| word.depth > words[0].depth || (word.is_in_string && !words[0].is_in_string);
    words[0].text.len() + words[1..].iter().take(WIDTH).take_while(is_inside).map(|word| word.text.len()).sum::<usize>()
}

fn wrap_line(line: &str, out: &mut String) {
    let margin = line.len() - line.trim_start().len();
    let words = words(line);
    let mut column = 0;
    for (at, word) in words.iter().enumerate() {
        let indent = (margin + 2 * word.depth + 2).min(MAX_INDENT);
        // An item that fits on a line is kept whole.
        let item = item_length(&words[at..]);
        let needed = if indent + item <= WIDTH { item } else { word.text.len() };
        if at > 0 && column > indent && column + needed > WIDTH {
            match word.is_in_string {
                true => out.push('\\'),
                false => out.truncate(out.trim_end().len()),
            }
            out.push('\n');
            out.extend(std::iter::repeat_n(' ', indent));
            column = indent;
        }
        out.push_str(word.text);
        column += word.text.len();
    }
}

/// Rust with no comment on a long line, and no literal that spans lines.
pub(super) fn wrapped(source: &str) -> String {
    let mut out = String::with_capacity(source.len());
    for line in source.lines() {
        if line.len() > WIDTH {
            wrap_line(line, &mut out)
        } else {
            out.push_str(line)
        }
        out.push('\n');
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_string_keeps_its_blanks_and_its_quotes() {
        let text = r#"a \"quoted\", (é) word,  and \\ "#.repeat(20);
        let line = format!("f(\"{text}\", &[1, 2]);");
        let wrapped = wrapped(&line);
        assert!(wrapped.lines().count() > 4 && wrapped.lines().all(|line| line.len() <= WIDTH + 1), "{wrapped}");
        let as_rust_reads_it: String = wrapped.split("\\\n").map(str::trim_start).collect();
        assert!(as_rust_reads_it.contains(&text), "{wrapped}");
    }
}
