//! Scans and reductions. Inactive lanes hold the identity, and the steps run in whole-wave mode.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, Opcode, Reg, Type, WideInt};

use super::{Built, Dpp, Wave};

/// An operation that a scan or a reduction combines lanes with.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum AluOp {
    Add,
    Mul,
    SMin,
    SMax,
    UMin,
    UMax,
    And,
    Or,
    Xor,
    FAdd,
    FMul,
    FMin,
    FMax,
}

impl AluOp {
    /// Every operation.
    pub const ALL: [AluOp; 13] = {
        use AluOp::*;
        [Add, Mul, SMin, SMax, UMin, UMax, And, Or, Xor, FAdd, FMul, FMin, FMax]
    };

    /// The generic opcode.
    pub fn opcode(self) -> Opcode {
        [G_ADD, G_MUL, G_SMIN, G_SMAX, G_UMIN, G_UMAX, G_AND, G_OR, G_XOR, G_FADD, G_FMUL, G_FMINNUM, G_FMAXNUM]
            [self as usize]
    }

    /// The bits of the value that changes nothing. For a float sum it is -0, which keeps the sign of a zero.
    ///
    /// # Panics
    /// If the operation is on floats and the type has no float format.
    pub(crate) fn identity(self, ty: Type) -> WideInt {
        let bits = ty.element_bits();
        let float = |value: f64| ty.float_format().expect("the type has a float format").encode(value);
        match self {
            AluOp::Add | AluOp::UMax | AluOp::Or | AluOp::Xor => WideInt::zero(bits),
            AluOp::Mul => WideInt::new(bits, 1),
            AluOp::And | AluOp::UMin => WideInt::ones(bits),
            AluOp::SMin => WideInt::signed_max(bits),
            AluOp::SMax | AluOp::FAdd => WideInt::signed_min(bits),
            AluOp::FMul => float(1.0),
            AluOp::FMin => float(f64::INFINITY),
            AluOp::FMax => float(f64::NEG_INFINITY),
        }
    }
}

/// A `ds_swizzle` pattern under which lane `j` reads `((j & and) | or) ^ xor`, within 32 lanes.
fn bit_mode(and: i64, or: i64, xor: i64) -> i64 {
    and | or << 5 | xor << 10
}

/// The pattern that reads the last lane of the lower half of each group of `2 * half` lanes.
fn end_of_lower_half(half: u32) -> i64 {
    bit_mode(0x1f & !(2 * i64::from(half) - 1), i64::from(half) - 1, 0)
}

/// The steps of one scan or reduction.
struct Steps<'a, 'f> {
    wave: Wave<'a, 'f>,
    op: AluOp,
    identity: Reg,
}

impl Steps<'_, '_> {
    fn combine(&self, total: Reg, more: Reg) -> Reg {
        self.wave.alu_op(self.op, more, total)
    }

    fn add_dpp(&self, total: Reg, x: Reg, control: Dpp, rows: u8, banks: u8) -> Built {
        Ok(self.combine(total, self.wave.dpp(self.identity, x, control, rows, banks, false)?))
    }

    /// Adds `x` in the lanes whose number has `bit`.
    fn add_where(&self, total: Reg, lane: Reg, bit: u32, x: Reg) -> Reg {
        let b = self.wave.b;
        self.combine(total, b.select(b.ne(b.and(lane, bit), 0), x, self.identity))
    }

    fn scan(&self, x: Reg) -> Built {
        let wave = self.wave;
        let lane = self.wave.lane_id()?;
        let mut total = x;
        if wave.generation < 8 {
            for half in [1, 2, 4, 8, 16] {
                total = self.add_where(total, lane, half, wave.ds_swizzle(total, end_of_lower_half(half))?);
            }
        } else {
            total = (1..4).try_fold(x, |total, count| self.add_dpp(total, x, Dpp::RowShiftRight(count), 0xf, 0xf))?;
            total = self.add_dpp(total, total, Dpp::RowShiftRight(4), 0xf, 0xe)?;
            total = self.add_dpp(total, total, Dpp::RowShiftRight(8), 0xf, 0xc)?;
            if wave.generation < 10 {
                total = self.add_dpp(total, total, Dpp::RowBroadcast15, 0xa, 0xf)?;
                return self.add_dpp(total, total, Dpp::RowBroadcast31, 0xc, 0xf);
            }
            total = self.add_where(total, lane, 16, wave.permlane16(total, u64::MAX, true)?);
        }
        Ok(if wave.lanes == 64 { self.add_where(total, lane, 32, wave.readlane(total, 31)?) } else { total })
    }

    /// `x` of the previous lane, and the identity in the first.
    fn shift_up(&self, x: Reg) -> Built {
        let wave = self.wave;
        let b = self.wave.b;
        if (8..10).contains(&wave.generation) {
            return wave.dpp(self.identity, x, Dpp::WaveShiftRight, 0xf, 0xf, false);
        }
        // The first lane of each group is mended from a step that reaches further.
        let lane = wave.lane_id()?;
        let mended = |near: Reg, start: u32, far: Reg| b.select(b.eq(b.and(lane, 2 * start - 1), start), far, near);
        let near = match wave.generation {
            10.. => mended(
                wave.dpp(self.identity, x, Dpp::RowShiftRight(1), 0xf, 0xf, false)?,
                16,
                wave.permlane16(x, u64::MAX, true)?,
            ),
            _ => {
                let in_quads = b.select(b.eq(lane, 0), self.identity, wave.quad_swizzle(x, [0, 0, 1, 2])?);
                [4, 8, 16].into_iter().try_fold(in_quads, |near, start| {
                    wave.ds_swizzle(x, end_of_lower_half(start)).map(|far| mended(near, start, far))
                })?
            }
        };
        Ok(if wave.lanes == 64 { mended(near, 32, wave.readlane(x, 31)?) } else { near })
    }

    /// Each step makes every lane of a group twice as large hold the group's total.
    fn reduce(&self, mut total: Reg, cluster: u32) -> Built {
        let wave = self.wave;
        for half in (0..cluster.ilog2()).map(|step| 1 << step) {
            let mirrored = |control: Dpp| wave.dpp(self.identity, total, control, 0xf, 0xf, false);
            let other = match (half, wave.generation) {
                (32, _) => return Ok(self.combine(wave.readlane(total, 32)?, wave.readlane(total, 0)?)),
                (1, _) => wave.quad_swizzle(total, [1, 0, 3, 2]),
                (2, _) => wave.quad_swizzle(total, [2, 3, 0, 1]),
                (4, 8..) => mirrored(Dpp::RowHalfMirror),
                (8, 8..) => mirrored(Dpp::RowMirror),
                (16, 10..) => wave.permlane16(total, 0, true),
                _ => wave.ds_swizzle(total, bit_mode(0x1f, 0, half)),
            };
            total = self.combine(total, other?);
        }
        Ok(total)
    }
}

impl<'a, 'f> Wave<'a, 'f> {
    /// `x` and `y` combined.
    pub fn alu_op(&self, op: AluOp, x: Reg, y: Reg) -> Reg {
        self.b.binary(op.opcode(), x, y)
    }

    /// A narrow integer, or a boolean, is combined in 32 bits, which is what lanes move.
    fn in_whole_wave(&self, op: AluOp, x: Reg, body: impl FnOnce(&Steps<'a, 'f>, Reg) -> Built) -> Built {
        let b = self.b;
        let ty = self.b.ty(x);
        let extension = Extension::of(matches!(op, AluOp::SMin | AluOp::SMax));
        let wide =
            if ty.is_scalar() && ty.bits() < 32 && (op as usize) < AluOp::FAdd as usize { Type::S32 } else { ty };
        let steps = Steps { wave: *self, op, identity: b.resize(extension, wide, b.constant(ty, op.identity(ty))) };
        let result = body(&steps, self.set_inactive(b.resize(extension, wide, x), steps.identity)?)?;
        Ok(b.trunc(ty, self.wwm(result)?))
    }

    /// In each lane, the combination of `x` over the active lanes up to it.
    pub fn inclusive_scan(&self, op: AluOp, x: Reg) -> Built {
        self.in_whole_wave(op, x, Steps::scan)
    }

    /// In each lane, the combination of `x` over the active lanes before it.
    pub fn exclusive_scan(&self, op: AluOp, x: Reg) -> Built {
        self.in_whole_wave(op, x, |steps, x| steps.scan(steps.shift_up(x)?))
    }

    /// In each lane, the combination of `x` over the active lanes of its cluster.
    /// The size of a cluster is rounded up to a power of two, and is at most the wave.
    pub fn reduce(&self, op: AluOp, x: Reg, cluster: u32) -> Built {
        match cluster.min(self.lanes).next_power_of_two() {
            1 => Ok(x),
            cluster => self.in_whole_wave(op, x, |steps, x| steps.reduce(x, cluster)),
        }
    }

    /// How many active lanes before this one have a boolean set, as 32 bits. It needs no whole-wave mode.
    pub fn exclusive_count(&self, is_set: Reg) -> Built {
        self.mbcnt(self.ballot(is_set)?)
    }

    /// [`Wave::exclusive_count`], with the lane itself.
    pub fn inclusive_count(&self, is_set: Reg) -> Built {
        Ok(self.b.add(self.exclusive_count(is_set)?, self.b.zext(Type::S32, self.b.ne(is_set, 0))))
    }
}
