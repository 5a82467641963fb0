//! A software model of the lane primitives.

use gisel_legalizer::mir::{Operation, WideInt};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{LaneMode, Lanes};

use crate::amdgcn::features;

pub(in crate::amdgcn) fn lane_mode(name: &str) -> LaneMode {
    match name.strip_prefix("llvm.amdgcn.") {
        Some("strict.wwm" | "wwm") => LaneMode::WholeWave,
        Some("wqm" | "strict.wqm") => LaneMode::WholeQuads,
        Some("set.inactive") => LaneMode::FillsInactive,
        _ => LaneMode::Plain,
    }
}

fn in_quad(lane: usize, pattern: usize) -> usize {
    lane & !3 | pattern >> (2 * (lane % 4)) & 3
}

/// The lane that a DPP control reads, if there is one.
fn dpp_source(control: usize, lane: usize) -> Option<usize> {
    let count = control % 16;
    let row = lane & !15;
    let place = lane % 16;
    match control {
        ..=0xff => Some(in_quad(lane, control)),
        0x101..=0x10f => (place + count < 16).then_some(lane + count),
        0x111..=0x11f => (place >= count).then(|| lane - count),
        0x121..0x130 => Some(row + (place + 16 - count) % 16),
        0x130 => Some(lane + 1),
        0x134 => Some((lane + 1) % 64),
        0x138 => lane.checked_sub(1),
        0x13c => Some((lane + 63) % 64),
        0x140 => Some(lane ^ 15),
        0x141 => Some(lane ^ 7),
        0x142 => row.checked_sub(1),
        0x143 => (lane >= 32).then_some(31),
        0x150..0x160 => Some(row + count),
        0x160..0x170 => Some(lane ^ count),
        _ => None,
    }
}

/// The rotate and FFT modes of the pattern have no semantics here.
fn swizzle_source(pattern: usize, lane: usize) -> Option<usize> {
    match pattern {
        ..0x8000 => Some(lane & 32 | ((lane & pattern | pattern >> 5) ^ pattern >> 10) & 31),
        0x8000..0xc000 => Some(in_quad(lane, pattern & 0xff)),
        _ => None,
    }
}

pub(in crate::amdgcn) fn across_lanes(
    config: &Config,
    name: &str,
    op: &Operation,
    lanes: &Lanes<'_>,
) -> Option<Vec<WideInt>> {
    let name = name.strip_prefix("llvm.amdgcn.")?;
    let bits = op.results().first()?.bits();
    let immediates: Vec<usize> =
        op.sources().iter().filter_map(|source| source.imm()).map(|value| value as usize & 0xffff).collect();
    let zero = WideInt::zero(bits);
    let first = (0..lanes.count()).find(|&lane| lanes.is_running(lane))?;
    let value = |source: usize, lane: usize| lanes.source(source, lane).cloned();
    let number = |source: usize, lane: usize| lanes.source(source, lane)?.zext(64).to_u64();
    let or_zero =
        |source: usize, from: usize| if lanes.is_running(from) { value(source, from) } else { Some(zero.clone()) };
    let result = |lane: usize| match (name, &immediates[..]) {
        ("strict.wwm" | "wwm" | "wqm" | "strict.wqm" | "softwqm", _) => value(0, lane),
        ("set.inactive", _) => value(usize::from(!lanes.is_active(lane)), lane),
        ("live.mask" | "ps.live", _) => Some(WideInt::new(1, lanes.is_active(lane).into())),
        ("readfirstlane", _) => value(0, first),
        ("readlane", _) => value(0, number(1, first)? as usize % lanes.count()),
        ("ballot", _) => {
            let set = (0..lanes.count()).filter(|&other| lanes.is_running(other) && number(0, other) == Some(1));
            Some(WideInt::new(bits, set.map(|other| 1 << other).sum()))
        }
        ("mbcnt.lo" | "mbcnt.hi", _) => {
            let below = if name == "mbcnt.lo" { lane.min(32) } else { lane.saturating_sub(32) };
            Some(WideInt::new(
                bits,
                (number(1, lane)? + u64::from((number(0, lane)? & ((1 << below) - 1)).count_ones())).into(),
            ))
        }
        ("ds.swizzle", &[pattern]) => or_zero(0, swizzle_source(pattern, lane)?),
        ("ds.bpermute", _) => {
            let span = if config.has(features::GFX10_INSTS) { 32 } else { 64 };
            or_zero(1, lane - lane % span + number(0, lane)? as usize / 4 % span)
        }
        ("update.dpp", &[control, rows, banks, zero_if_missing]) => {
            match dpp_source(control, lane).filter(|&from| lanes.is_running(from)) {
                _ if rows >> (lane / 16) & banks >> (lane % 16 / 4) & 1 == 0 => value(0, lane),
                Some(from) => value(1, from),
                None if zero_if_missing != 0 => Some(zero.clone()),
                None => value(0, lane),
            }
        }
        ("permlane16" | "permlanex16", &[reads_inactive, zero_if_missing]) => {
            let selectors = number(2, first)? | number(3, first)? << 32;
            match ((lane & !15) ^ if name == "permlane16" { 0 } else { 16 })
                + (selectors >> (4 * (lane % 16)) & 15) as usize
            {
                from if reads_inactive != 0 || lanes.is_running(from) => value(1, from),
                _ if zero_if_missing != 0 => Some(zero.clone()),
                _ => value(0, lane),
            }
        }
        _ => None,
    };
    (0..lanes.count()).map(result).collect()
}
