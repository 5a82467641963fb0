//! The spellings of a YAML scalar.

use std::iter::Peekable;
use std::str::Chars;

pub(in crate::text) fn quote(text: &str) -> String {
    match text {
        _ if text.contains('\n') => {
            format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
        }
        _ if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte)) => {
            text.to_owned()
        }
        _ => format!("'{}'", text.replace('\'', "''")),
    }
}

pub(super) fn unquote(text: String) -> String {
    let within = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    match (within('\''), within('"')) {
        (Some(inner), _) => folded(inner, false).replace("''", "'"),
        (_, Some(inner)) => folded(inner, true),
        _ => text,
    }
}

/// The value of a quoted or plain scalar. One line end becomes a blank, and of several the first is dropped.
pub(super) fn folded(text: &str, has_escapes: bool) -> String {
    let mut out = String::new();
    let mut chars = text.chars().peekable();
    let mut kept = 0;
    while let Some(next) = chars.next() {
        match next {
            '\\' if has_escapes => {
                out.extend(escape(&mut chars));
                kept = out.len();
            }
            '\n' => {
                out.truncate(out.trim_ascii_end().len().max(kept));
                match line_ends(&mut chars) {
                    0 => out.push(' '),
                    more => out.extend(std::iter::repeat_n('\n', more)),
                }
                kept = out.len();
            }
            _ => out.push(next),
        }
    }
    out
}

/// Skips white space, and counts the line ends in it.
fn line_ends(chars: &mut Peekable<Chars<'_>>) -> usize {
    std::iter::from_fn(|| chars.next_if(char::is_ascii_whitespace)).filter(|&blank| blank == '\n').count()
}

/// What follows a backslash.
fn escape(chars: &mut Peekable<Chars<'_>>) -> Option<char> {
    let digits = match chars.next()? {
        'x' => 2,
        'u' => 4,
        'U' => 8,
        'n' => return Some('\n'),
        'r' => return Some('\r'),
        't' => return Some('\t'),
        '\r' | '\n' => return (line_ends(chars), None).1,
        other => return Some(other),
    };
    char::from_u32(u32::from_str_radix(&chars.take(digits).collect::<String>(), 16).ok()?)
}
