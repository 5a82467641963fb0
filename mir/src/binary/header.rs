//! The YAML header of a function, line by line.
//!
//! Headers repeat each other but for their numbers. So a line is a pooled *pattern* and the numbers that fill it, and
//! a run of lines that only count up, such as the list of registers, is its first line and a length.

use super::wire::{Decoded, Input, Output};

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

pub(super) fn read(input: &mut Input<'_>, strings: &[&str]) -> Decoded<String> {
    let (mut text, mut digits) = (String::new(), itoa::Buffer::new());
    for _ in 0..input.count()? {
        let code: usize = input.small()?;
        let pattern = *strings.get(code >> 2).ok_or_else(|| input.error("an index is out of range"))?;
        input.spend(pattern.len())?;
        match (code & 3, pattern.split_once(HOLE)) {
            (0, _) => text.push_str(pattern),
            (1, Some((start, rest))) => {
                text.push_str(start);
                for piece in rest.split(HOLE) {
                    text.extend([digits.format(input.number()?), piece]);
                }
            }
            (3, Some((start, end))) => {
                let (first, length) = (u64::from(input.small::<u32>()?), input.number()?.min(MAX_RUN));
                input.spend(pattern.len() * length as usize)?;
                (first..first + length).for_each(|number| text.extend([start, digits.format(number), end]));
            }
            _ => return Err(input.error("a line does not fit its pattern")),
        }
    }
    Ok(text)
}
