//! The YAML header of a function, line by line.
//!
//! Headers repeat each other but for their numbers. So a line is a pooled *pattern* and the numbers that fill it, and
//! a run of lines that only count up, such as the list of registers, is its first line and a length.

use super::wire::{Decoded, Input, Output};
use crate::text::starts_section;

/// Stands for a number in a pattern. A line that has it is stored with no numbers taken out.
const HOLE: char = '\u{1}';
/// The longest run, which bounds what a few bytes expand to.
const MAX_RUN: u64 = 64;

/// The pattern of a line, and its numbers. Digits that would not print back the same stay in the pattern.
fn parts(line: &str) -> (String, Vec<u64>) {
    let (mut pattern, mut numbers) = (String::new(), Vec::new());
    for piece in line.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let piece = std::str::from_utf8(piece).unwrap_or_default();
        match piece.parse::<u32>().ok().filter(|number| !line.contains(HOLE) && number.to_string() == piece) {
            Some(number) => (pattern.push(HOLE), numbers.push(number.into())).0,
            None => pattern.push_str(piece),
        }
    }
    (pattern, numbers)
}

/// `pool` gives the index of a string.
pub(super) fn write(out: &mut Output, text: &str, mut pool: impl FnMut(&str) -> usize) {
    let mut runs: Vec<(String, Vec<u64>, u64)> = Vec::new();
    for (pattern, numbers) in text.split_inclusive('\n').map(parts) {
        match runs.last_mut() {
            Some((last, first, length))
                if *last == pattern && *length < MAX_RUN && first.len() == 1 && numbers == [first[0] + *length] =>
            {
                *length += 1
            }
            _ => runs.push((pattern, numbers, 1)),
        }
    }
    out.size(runs.len());
    for (pattern, numbers, length) in runs {
        out.size(pool(&pattern) << 2 | usize::from(length > 1) << 1 | usize::from(!numbers.is_empty()));
        numbers.into_iter().chain((length > 1).then_some(length)).for_each(|number| out.number(number));
    }
}

/// A header that has been read.
#[derive(Default)]
pub(super) struct Lines {
    pub(super) text: String,
    /// The offset and the number of each line that starts a section.
    pub(super) starts: Vec<(usize, u32)>,
    count: u32,
}

impl Lines {
    /// Reads the next header in place of this one.
    pub(super) fn read(&mut self, input: &mut Input<'_>, strings: &[&str]) -> Decoded<()> {
        self.text.clear();
        self.starts.clear();
        self.count = 0;
        for _ in 0..input.count()? {
            let code: usize = input.small()?;
            let pattern = *strings.get(code >> 2).ok_or_else(|| input.error("an index is out of range"))?;
            input.spend(pattern.len())?;
            self.expand(input, pattern, code & 3)?;
        }
        Ok(())
    }

    /// Appends the lines of one pattern.
    fn expand(&mut self, input: &mut Input<'_>, mut pattern: &str, form: usize) -> Decoded<()> {
        let (start, mut digits) = (self.text.len(), itoa::Buffer::new());
        match (form, if form == 0 { None } else { split_at_hole(pattern) }) {
            (0, _) => self.end_line(start, pattern),
            (1, Some(_)) => {
                while let Some((piece, rest)) = split_at_hole(pattern) {
                    self.text.extend([piece, digits.format(input.number()?)]);
                    pattern = rest;
                }
                self.end_line(start, pattern);
            }
            (3, Some((before, after))) => {
                let (first, length) = (u64::from(input.small::<u32>()?), input.number()?.min(MAX_RUN));
                input.spend(pattern.len() * length as usize)?;
                for number in first..first + length {
                    let start = self.text.len();
                    self.text.push_str(before);
                    // For so few bytes, this is quicker than a call to copy them.
                    digits.format(number).bytes().for_each(|digit| self.text.push(char::from(digit & 0x7f)));
                    self.end_line(start, after);
                }
            }
            _ => return Err(input.error("a line does not fit its pattern")),
        }
        Ok(())
    }

    #[inline]
    fn end_line(&mut self, start: usize, rest: &str) {
        self.text.push_str(rest);
        self.count = self.count.saturating_add(1);
        if self.text.as_bytes().get(start).copied().is_some_and(starts_section) {
            self.starts.push((start, self.count));
        }
    }
}

fn split_at_hole(pattern: &str) -> Option<(&str, &str)> {
    memchr::memchr(HOLE as u8, pattern.as_bytes()).map(|at| (&pattern[..at], &pattern[at + 1..]))
}
