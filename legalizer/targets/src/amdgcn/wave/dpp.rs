//! The controls of data-parallel primitives.

/// Which lane a DPP operation reads. A row is 16 lanes.
///
/// The builder refuses a count out of range, and the pass a control that the generation does not have.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Dpp {
    /// In each quad, lane `i` reads the lane at index `i`, from 0 to 3.
    QuadPerm([u8; 4]),
    /// The lane this many higher in the row, from 1 to 15.
    RowShiftLeft(u8),
    /// The lane this many lower in the row.
    RowShiftRight(u8),
    /// The same, wrapping round the row.
    RowRotateRight(u8),
    /// The next lane of the wave, on GFX8 and GFX9.
    WaveShiftLeft,
    /// The same, wrapping round.
    WaveRotateLeft,
    /// The previous lane of the wave, on GFX8 and GFX9.
    WaveShiftRight,
    /// The same, wrapping round.
    WaveRotateRight,
    /// The row in reverse.
    RowMirror,
    /// Each half of the row in reverse.
    RowHalfMirror,
    /// The last lane of the previous row, on GFX8 and GFX9.
    RowBroadcast15,
    /// Lane 31, for the upper half of the wave, on GFX8 and GFX9.
    RowBroadcast31,
    /// This lane of the row, from 0 to 15, from GFX10 on.
    RowShare(u8),
    /// The lane whose number differs by these bits, from 0 to 15, from GFX10 on.
    RowXor(u8),
}

/// Above every valid control and swizzle pattern.
const INVALID: i64 = 1 << 16;

impl Dpp {
    /// The number of the control.
    pub fn code(self) -> i64 {
        let counted = |base: i64, count: u8| if count < 16 { base + i64::from(count) } else { INVALID };
        match self {
            Dpp::QuadPerm(from) if from.iter().any(|&lane| lane > 3) => INVALID,
            Dpp::QuadPerm(from) => from.iter().rev().fold(0, |code, &lane| code << 2 | i64::from(lane)),
            Dpp::RowShiftLeft(count) => counted(0x100, count),
            Dpp::RowShiftRight(count) => counted(0x110, count),
            Dpp::RowRotateRight(count) => counted(0x120, count),
            Dpp::WaveShiftLeft => 0x130,
            Dpp::WaveRotateLeft => 0x134,
            Dpp::WaveShiftRight => 0x138,
            Dpp::WaveRotateRight => 0x13c,
            Dpp::RowMirror => 0x140,
            Dpp::RowHalfMirror => 0x141,
            Dpp::RowBroadcast15 => 0x142,
            Dpp::RowBroadcast31 => 0x143,
            Dpp::RowShare(lane) => counted(0x150, lane),
            Dpp::RowXor(bits) => counted(0x160, bits),
        }
    }
}
