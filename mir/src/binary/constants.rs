//! A constant as a 32-bit header, which holds its value too if that has only high bits or only low bits.

use super::wire::{Decoded, Input, Output};
use crate::{Type, WideInt};

const CONSTANT: u32 = 5;
const PAYLOAD_BITS: u32 = 19;
const FULL: u32 = 0;
const HIGH_BITS: u32 = 1;
const LOW_BITS: u32 = 2;

/// The size code is zero for a width that has no code, which then follows the header.
fn header(value: &WideInt) -> u32 {
    let bits = value.bits();
    let size = if matches!(bits, 1 | 8 | 16 | 32 | 64) { bits.ilog2() + 1 } else { 0 };
    let (mode, offset) = match bits.checked_sub(PAYLOAD_BITS) {
        None => (LOW_BITS, 0),
        Some(spare) if value.trailing_zeros() >= spare => (HIGH_BITS, spare),
        Some(spare) if value.sign_bits() > spare => (LOW_BITS, 0),
        Some(_) => return CONSTANT | size << 8,
    };
    CONSTANT
        | size << 8
        | mode << 11
        | (value.lshr(offset).zext(PAYLOAD_BITS).to_u64().unwrap_or_default() as u32) << 13
}

impl Output {
    pub(super) fn constant(&mut self, value: &WideInt) {
        let header = header(value);
        self.0.extend(header.to_le_bytes());
        if header >> 8 & 7 == 0 {
            self.number(value.bits().into());
        }
        if header >> 11 & 3 == FULL {
            self.0.extend(&value.to_le_bytes()[..value.bits().div_ceil(8) as usize]);
        }
    }
}

impl Input<'_> {
    pub(super) fn constant(&mut self) -> Decoded<WideInt> {
        let header = self.take(4)?.iter().rev().fold(0, |header, &byte| header << 8 | u32::from(byte));
        let bits = match header >> 8 & 7 {
            0 => self.small()?,
            size => 1 << (size - 1),
        };
        if header & 0xff != CONSTANT || !(1..=2 * Type::MAX_SCALAR_BITS).contains(&bits) {
            return Err(self.error("a constant has a bad header"));
        }
        self.spend(bits as usize / 8)?;
        let payload = WideInt::new(PAYLOAD_BITS, (header >> 13).into());
        match header >> 11 & 3 {
            FULL => Ok(WideInt::from_le_bytes(bits, self.take(bits.div_ceil(8) as usize)?)),
            HIGH_BITS if bits >= PAYLOAD_BITS => Ok(payload.zext(bits).shl(bits - PAYLOAD_BITS)),
            LOW_BITS => Ok(payload.sext(bits)),
            _ => Err(self.error("a constant has a bad mode")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_follow_the_scheme_and_every_width_comes_back() {
        let known = [
            (32, 0, 0x0000_0e05),
            (32, 0x3f80_0000, 0x3f80_0e05),
            (32, 1, 0x0000_3605),
            (32, -1, 0xffff_f605),
            (32, 8192, 0x0000_2e05),
            (32, 262_143, 0x7fff_f605),
            (32, 262_145, 0x0000_0605),
            (64, 0x3ff0 << 48, 0x3ff0_0f05),
            (64, -1, 0xffff_f705),
            (64, 262_144, 0x0000_0705),
            (16, 0xffff, 0x1fff_f505),
            (1, 1, 0x0000_3105),
        ];
        for (bits, value, expected) in known {
            assert_eq!(header(&WideInt::signed(bits, value)), expected, "{value}");
        }
        for bits in [1, 7, 18, 19, 20, 33, 80, 128, 300] {
            for value in
                known.iter().flat_map(|row| [WideInt::signed(bits, row.1), WideInt::signed(bits, row.1).shl(bits / 2)])
            {
                let mut out = Output::default();
                out.constant(&value);
                assert_eq!(Input::new(&out.0).constant().unwrap(), value);
            }
        }
    }
}
