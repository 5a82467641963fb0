//! Numbers as bytes, and reading them with every bound checked.

use super::{BinaryError, PREFIX_BYTES};

/// How many bytes of text one byte of a file may stand for. Real files stay far below it.
const MAX_EXPANSION: usize = 2000;

pub(super) type Decoded<T> = Result<T, BinaryError>;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Output(pub(super) Vec<u8>);

impl Output {
    /// Seven bits in each byte, the lowest first.
    pub(super) fn number(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
    }

    pub(super) fn size(&mut self, value: usize) {
        self.number(value as u64);
    }

    /// The sign goes in the lowest bit.
    pub(super) fn signed(&mut self, value: i64) {
        self.number((value << 1 ^ value >> 63) as u64);
    }

    pub(super) fn optional(&mut self, value: Option<u32>) {
        self.number(value.map_or(0, |value| u64::from(value) + 1));
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.size(bytes.len());
        self.0.extend(bytes);
    }
}

pub(super) struct Input<'b> {
    all: &'b [u8],
    at: usize,
    /// How much more may be allocated for what the bytes only refer to.
    budget: usize,
}

impl<'b> Input<'b> {
    pub(super) fn new(all: &'b [u8]) -> Self {
        Input { all, at: 0, budget: all.len().saturating_mul(MAX_EXPANSION) }
    }

    #[cold]
    pub(super) fn error(&self, problem: impl std::fmt::Display) -> BinaryError {
        BinaryError::new(format!("the file is damaged at byte {}: {problem}", PREFIX_BYTES + self.at))
    }

    pub(super) fn spend(&mut self, bytes: usize) -> Decoded<()> {
        self.budget = self.budget.checked_sub(bytes).ok_or_else(|| self.error("it expands beyond reason"))?;
        Ok(())
    }

    pub(super) fn take(&mut self, count: usize) -> Decoded<&'b [u8]> {
        let taken = self.all[self.at..].get(..count).ok_or_else(|| self.error("it ends too soon"))?;
        self.at += count;
        Ok(taken)
    }

    #[inline(always)]
    pub(super) fn number(&mut self) -> Decoded<u64> {
        match self.all.get(self.at..self.at + 2) {
            // One or two bytes, with no branch between them.
            Some(&[low, high]) if low & high < 0x80 => {
                let more = low >> 7;
                self.at += 1 + usize::from(more);
                Ok(u64::from(low & 0x7f) | u64::from(high * more) << 7)
            }
            _ => self.long_number(),
        }
    }

    fn long_number(&mut self) -> Decoded<u64> {
        let mut value = 0;
        for (index, &byte) in self.all[self.at..].iter().take(10).enumerate() {
            value |= u64::from(byte & 0x7f) << (7 * index);
            if byte < 0x80 {
                self.at += index + 1;
                return Ok(value);
            }
        }
        Err(self.error("a number does not end"))
    }

    #[inline(always)]
    pub(super) fn small<T: TryFrom<u64>>(&mut self) -> Decoded<T> {
        self.number()?.try_into().map_err(|_| self.error("a number is too large"))
    }

    #[inline]
    pub(super) fn signed(&mut self) -> Decoded<i64> {
        self.number().map(|value| (value >> 1) as i64 ^ -((value & 1) as i64))
    }

    pub(super) fn optional(&mut self) -> Decoded<Option<u32>> {
        self.number()?
            .checked_sub(1)
            .map(|value| value.try_into().map_err(|_| self.error("a number is too large")))
            .transpose()
    }

    /// A number of things that each take at least a byte.
    pub(super) fn count(&mut self) -> Decoded<usize> {
        let count = self.small()?;
        if count <= self.all.len() - self.at { Ok(count) } else { Err(self.error("a list is longer than the file")) }
    }

    #[inline(always)]
    pub(super) fn item<'t, T>(&mut self, table: &'t [T]) -> Decoded<&'t T> {
        table.get(self.small::<usize>()?).ok_or_else(|| self.error("an index is out of range"))
    }

    pub(super) fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Decoded<T>) -> Decoded<Vec<T>> {
        (0..self.count()?).map(|_| item(self)).collect()
    }

    pub(super) fn bytes(&mut self) -> Decoded<&'b [u8]> {
        self.count().and_then(|count| self.take(count))
    }

    pub(super) fn text(&mut self) -> Decoded<&'b str> {
        std::str::from_utf8(self.bytes()?).map_err(|_| self.error("a string is not UTF-8"))
    }
}
