//! Builders for operations across the lanes of a wave.

mod dpp;
mod scan;
pub(super) mod semantics;

use gisel_legalizer::mir::{BadIntrinsicCall, Builder, Extension, Reg, Regs, Type};
use gisel_legalizer::rules::Config;

pub use self::dpp::Dpp;
pub use self::scan::AluOp;
use super::intrinsics::*;
use crate::amdgcn::features;

/// A value, unless an immediate is out of its range.
pub type Built = Result<Reg, BadIntrinsicCall>;

/// Emits the right sequence for a generation and a wave size. Values may have any width.
///
/// ```
/// use gisel_legalizer::mir::{Builder, Type};
/// use gisel_legalizer::{Legalizer, Options};
/// use gisel_targets::amdgcn::{self, wave::{AluOp, Wave}};
///
/// let legalizer = Legalizer::new(&amdgcn::target(), &Options::new("amdgcn").with_cpu("gfx900"))?;
/// let mut function = legalizer.new_function("prefix_sum");
/// let b = Builder::new(&mut function);
/// let sum = Wave::new(&b, legalizer.config()).inclusive_scan(AluOp::Add, b.copy_from(Type::S32, "vgpr0"))?;
/// b.copy_to("vgpr0", sum);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Wave<'a, 'f> {
    pub(super) b: &'a Builder<'f>,
    /// 6 for GFX6, and so on.
    pub(super) generation: u32,
    /// Whether the cache bits name scopes, as on gfx942 and gfx950.
    pub(super) has_scope_bits: bool,
    /// The compute-only processors from gfx942 on have no image instructions.
    pub(super) has_images: bool,
    lanes: u32,
}

pub(super) fn size(config: &Config) -> u32 {
    if config.has(features::GFX10_INSTS) && !config.has(features::WAVEFRONTSIZE64) { 32 } else { 64 }
}

impl<'a, 'f> Wave<'a, 'f> {
    /// A builder for the machine of a configuration.
    ///
    /// Set the function's calling convention first: a shader or kernel is marked as an entry point, as llc needs.
    pub fn new(b: &'a Builder<'f>, config: &Config) -> Self {
        b.edit(super::describe_entry);
        let later = ["ci-insts", "gfx8-insts", "gfx9-insts", "gfx10-insts", "gfx11-insts", "gfx12-insts"];
        Wave {
            b,
            generation: 6 + later.iter().rposition(|name| config.has(name)).map_or(0, |at| at as u32 + 1),
            has_scope_bits: config.has(features::GFX940_INSTS),
            has_images: !config.has(features::GFX940_INSTS) && !config.has(features::GFX1250_INSTS),
            lanes: size(config),
        }
    }

    /// The number of lanes: 32 or 64.
    pub fn lanes(&self) -> u32 {
        self.lanes
    }

    /// Does a primitive on each 32-bit piece of `N` values of one type.
    fn on_words<const N: usize>(
        &self,
        values: [Reg; N],
        primitive: impl Fn([Reg; N]) -> Result<Regs, BadIntrinsicCall>,
    ) -> Built {
        let b = self.b;
        let ty = self.b.ty(values[0]);
        let words = values.map(|x| b.split(b.bitcast(Type::scalar(ty.bits()), x), Type::S32, Extension::Zero));
        let results = (0..words[0].len()).map(|at| Ok(primitive(std::array::from_fn(|which| words[which][at]))?[0]));
        Ok(b.bitcast(ty, b.merge_parts(Type::scalar(ty.bits()), &results.collect::<Result<Regs, BadIntrinsicCall>>()?)))
    }

    /// The mask of the active lanes in which `x` is not zero, with one bit for each lane.
    pub fn ballot(&self, x: Reg) -> Built {
        let is_set = if self.b.bits(x) == 1 { x } else { self.b.ne(x, 0) };
        Ok(amdgcn_ballot(self.b, [Type::scalar(self.lanes)], is_set)?[0])
    }

    /// The number of bits of `mask` below the lane's own.
    pub fn mbcnt(&self, mask: Reg) -> Built {
        let b = self.b;
        let halves = self.b.split_into(mask, Type::S32, Extension::Zero, 2);
        let low = amdgcn_mbcnt_lo(b, [Type::S32], halves[0], b.constant(Type::S32, 0))?[0];
        Ok(if self.lanes == 32 { low } else { amdgcn_mbcnt_hi(b, [Type::S32], halves[1], low)?[0] })
    }

    /// The number of the lane.
    pub fn lane_id(&self) -> Built {
        self.mbcnt(self.b.constant(Type::S64, -1))
    }

    /// `x` of one lane, active or not, in every lane. `lane` must be the same in all.
    pub fn readlane(&self, x: Reg, lane: impl gisel_legalizer::mir::Value) -> Built {
        let lane = self.b.zext(Type::S32, self.b.constant(Type::S32, lane));
        self.on_words([x], |[word]| amdgcn_readlane(self.b, [Type::S32], word, lane))
    }

    /// `x` of the first active lane, in every lane.
    pub fn readfirstlane(&self, x: Reg) -> Built {
        self.on_words([x], |[word]| amdgcn_readfirstlane(self.b, [Type::S32], word))
    }

    /// `x` of the active lane that each lane names.
    pub fn shuffle(&self, x: Reg, lane: Reg) -> Built {
        let b = self.b;
        let lane = self.b.zext(Type::S32, lane);
        // `ds_bpermute` came with GFX8, and from GFX10 on it stays within 32 lanes.
        if self.generation < 8 || (self.generation >= 10 && self.lanes == 64) {
            return (1..self.lanes).try_fold(self.readlane(x, 0)?, |other, at| {
                Ok(b.select(b.eq(lane, at), self.readlane(x, at)?, other))
            });
        }
        let address = b.shl(lane, 2);
        self.on_words([x], |[word]| amdgcn_ds_bpermute(b, [Type::S32], address, word))
    }

    /// In each group of four lanes, lane `i` gets `x` of lane `from[i]`.
    pub fn quad_swizzle(&self, x: Reg, from: [u8; 4]) -> Built {
        let control = Dpp::QuadPerm(from);
        if self.generation >= 8 {
            self.dpp(x, x, control, 0xf, 0xf, false)
        } else {
            self.ds_swizzle(x, 0x8000 + control.code())
        }
    }

    /// `x` of the lane that `control` names, from GFX8 on. A lane whose row or bank is masked off gets `old`.
    /// So does one whose source is missing or inactive, unless `zero_if_missing`.
    pub fn dpp(&self, old: Reg, x: Reg, control: Dpp, rows: u8, banks: u8, zero_if_missing: bool) -> Built {
        self.on_words([old, x], |[old, x]| {
            amdgcn_update_dpp(
                self.b,
                [Type::S32],
                old,
                x,
                control.code(),
                rows.into(),
                banks.into(),
                zero_if_missing.into(),
            )
        })
    }

    /// `ds_swizzle` with a 16-bit pattern.
    pub fn ds_swizzle(&self, x: Reg, pattern: i64) -> Built {
        self.on_words([x], |[word]| amdgcn_ds_swizzle(self.b, [Type::S32], word, pattern))
    }

    /// Lane `r` of each row gets `x` of the lane in nibble `r` of `selectors`, in its own row or in its neighbour.
    /// Inactive lanes are read too. It exists from GFX10 on.
    pub fn permlane16(&self, x: Reg, selectors: u64, from_neighbour: bool) -> Built {
        let [low, high] = [selectors as u32, (selectors >> 32) as u32].map(|half| self.b.constant(Type::S32, half));
        let primitive = if from_neighbour { amdgcn_permlanex16 } else { amdgcn_permlane16 };
        self.on_words([x], |[word]| primitive(self.b, [Type::S32], word, word, low, high, 1, 0))
    }

    /// `x` in the active lanes and `inactive` in the others, for use in whole-wave mode.
    pub fn set_inactive(&self, x: Reg, inactive: Reg) -> Built {
        self.on_words([x, inactive], |[x, inactive]| amdgcn_set_inactive(self.b, [Type::S32], x, inactive))
    }

    /// `x`, computed with all lanes on.
    pub fn wwm(&self, x: Reg) -> Built {
        self.on_words([x], |[word]| amdgcn_strict_wwm(self.b, [Type::S32], word))
    }

    /// `x`, computed in all four lanes of each quad that has an active one.
    pub fn wqm(&self, x: Reg) -> Built {
        self.on_words([x], |[word]| amdgcn_wqm(self.b, [Type::S32], word))
    }
}
