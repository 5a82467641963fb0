//! The YAML header of a function, line by line.
//!
//! Headers repeat each other but for their numbers. So a line is a pooled *pattern* and the numbers that fill it, and
//! a run of lines that only count up, such as the list of registers, is its first line and a length.

use std::sync::Arc;

use smallvec::SmallVec;

use super::wire::{Decoded, Input, Output};
use crate::text::is_header_line;

/// Stands for a number in a pattern. A line that has it is stored with no numbers taken out.
const HOLE: char = '\u{1}';
/// The longest run, which bounds what a few bytes expand to.
const MAX_RUN: u64 = 64;

/// The pattern of a line, and its numbers. Digits that would not print back the same stay in the pattern.
fn parts(line: &str) -> (String, Vec<u64>) {
    let mut pattern = String::new();
    let mut numbers = Vec::new();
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

/// A pooled string, and the ways in which it gives one line of a header.
pub(super) struct Pattern {
    text: Box<str>,
    is_line: bool,
    /// Zero if filling them gives no such line.
    holes: usize,
}

impl Pattern {
    fn new(text: &str) -> Arc<Self> {
        let holes = if is_header_line(&text.replace(HOLE, "0")) { text.matches(HOLE).count() } else { 0 };
        Arc::new(Pattern { text: text.into(), is_line: is_header_line(text), holes })
    }
}

struct Run {
    pattern: Arc<Pattern>,
    /// How many numbers fill the pattern.
    holes: usize,
    lines: u64,
}

/// A header as it is stored. Its text is half of a function's, and only printing and properties need it.
#[derive(Default)]
pub(super) struct Packed {
    runs: Vec<Run>,
    numbers: Vec<u64>,
}

impl Packed {
    /// `patterns` has a place for each of `strings`.
    pub(super) fn read(
        input: &mut Input<'_>,
        strings: &[&str],
        patterns: &mut [Option<Arc<Pattern>>],
    ) -> Decoded<Self> {
        let mut packed = Packed::default();
        for _ in 0..input.count()? {
            let code: usize = input.small()?;
            let known = patterns.get_mut(code >> 2).ok_or_else(|| input.error("an index is out of range"))?;
            let pattern = known.get_or_insert_with(|| Pattern::new(strings[code >> 2])).clone();
            let holes = match (code & 3, pattern.holes) {
                (0, _) if pattern.is_line => 0,
                (1, holes @ 1..) | (3, holes @ 1) => holes,
                _ => return Err(input.error("a line of a header is malformed")),
            };
            for _ in 0..holes {
                packed.numbers.push(input.small::<u32>()?.into());
            }
            let lines = if code & 2 == 0 { 1 } else { input.number()?.min(MAX_RUN) };
            input.spend(pattern.text.len() * lines as usize)?;
            packed.runs.push(Run { pattern, holes, lines });
        }
        Ok(packed)
    }

    /// The pattern of each line, or of each run of lines.
    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        self.runs.iter().map(|run| &*run.pattern.text)
    }

    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        let mut digits = itoa::Buffer::new();
        let mut rest = &self.numbers[..];
        for run in &self.runs {
            let numbers;
            (numbers, rest) = rest.split_at(run.holes);
            let pieces: SmallVec<[&str; 8]> = run.pattern.text.splitn(run.holes + 1, HOLE).collect();
            for line in 0..run.lines {
                text.push_str(pieces[0]);
                for (number, piece) in numbers.iter().zip(&pieces[1..]) {
                    text.extend([digits.format(number + line), piece]);
                }
            }
        }
        text
    }
}
