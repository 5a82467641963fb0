//! Image intrinsics: their addresses and data, laid out in registers as the instructions want them.
//!
//! The arguments are any data, `dmask` unless it is an atomic, the address, the resource, a sampler and `unorm` if it
//! samples, `texfail` and the cache policy. The pseudo keeps those positions, with `$noreg` where registers were joined.

use gisel_legalizer::mir::{Operand, Operation, Reg, Regs};
use gisel_legalizer::{Context, Refusal, Rewritten, done, refuse};

use super::buffers::access;
use super::words::{from_words, to_words, tuple};
use super::{S16, S32, callee, features, require};

/// The words of an intrinsic's name, such as `image.sample.c.d.2d`.
struct Name(String);

impl Name {
    fn has(&self, word: &str) -> bool {
        self.0.split('.').any(|other| other == word)
    }

    fn samples(&self) -> bool {
        ["sample", "gather4", "getlod"].iter().any(|word| self.has(word))
    }

    /// How many parts of the address come before the gradients: an offset, a bias and a value to compare with.
    fn extras(&self) -> usize {
        ["o", "b", "c"].iter().filter(|word| self.has(word)).count()
    }

    /// How many gradients there are along each axis of the screen.
    fn gradients(&self) -> usize {
        match () {
            () if !self.has("d") && !self.has("cd") => 0,
            () if self.has("1d") || self.has("1darray") => 1,
            () => 2 + usize::from(self.has("3d")),
        }
    }
}

/// The words of an address, and the flags that say which parts have 16 bits: 1 for coordinates, 2 for gradients.
fn address_words(b: &Context<'_>, name: &Name, parts: &[Reg]) -> Result<(Regs, i64), Refusal> {
    let extras = name.extras();
    let gradients = name.gradients();
    require(parts.len() > extras + 2 * gradients, "its address lacks a register")?;
    require(parts.iter().all(|&part| [S16, S32].contains(&b.ty(part))), "each part of an address has 16 or 32 bits")?;
    let has_g16 = b.config().has(features::G16);
    let is_short = |at: usize| b.ty(parts[at]) == S16;
    let a16 = is_short(extras + 2 * gradients);
    let g16 = is_short(extras) && (gradients > 0 || !has_g16);
    require(!a16 || b.config().has(features::A16), "this processor has no 16-bit image addresses")?;
    require(has_g16 || a16 == g16, "on this processor, gradients have the width of the coordinates")?;

    // Halves share a word only within their group.
    let (slopes, coordinates) = parts[extras..].split_at(2 * gradients);
    let groups = parts[..extras].chunks(1).chain(slopes.chunks(gradients.max(1))).chain([coordinates]);
    let mut words = Regs::new();
    for group in groups {
        require(group.iter().all(|&part| b.ty(part) == b.ty(group[0])), "the parts of an address differ in width")?;
        match b.ty(group[0]) == S16 {
            true => words.extend(
                group.chunks(2).map(|pair| b.build_vector(&[pair[0], *pair.get(1).unwrap_or(&b.undefined(S16))])),
            ),
            false => words.extend_from_slice(group),
        }
    }
    Ok((words, i64::from(a16) | i64::from(g16) << 1))
}

/// From GFX10 on, the words of an address need not be adjacent. From GFX11 on, the last place may hold all the rest.
fn place_address(b: &Context<'_>, name: &Name, mut words: Regs) -> Regs {
    let has = |feature: &str| b.config().has(feature);
    let apart = match () {
        () if has(features::GFX12_INSTS) => 5 - usize::from(name.samples() || name.has("msaa")),
        () if !has(features::NSA_ENCODING) => 1,
        () if has(features::GFX11_INSTS) => 5,
        () if has(features::GFX10_3_INSTS) || words.len() <= 5 => words.len(),
        () => 1,
    };
    if words.len() > apart {
        let rest: Regs = words.drain(apart - 1..).collect();
        let ty = rest.iter().map(|&word| b.ty(word)).find(|ty| ty.is_vector()).unwrap_or(S32);
        words.push(b.build_vector(&rest.iter().map(|&word| b.bitcast(ty, word)).collect::<Regs>()));
    }
    words
}

/// GFX8 gives each 16-bit channel a word. gfx810 packs them, but reads as many registers as if it did not.
fn stored_halves(b: &Context<'_>, data: Reg) -> Reg {
    let lanes = b.ty(data).lanes();
    if b.config().has(features::UNPACKED_D16_VMEM) {
        return b.build_vector(&b.lanes(data).iter().map(|&lane| b.anyext(S32, lane)).collect::<Regs>());
    }
    if b.config().has(features::IMAGE_STORE_D16_BUG) {
        let mut words = to_words(b, data);
        words.resize(lanes as usize, b.undefined(S32));
        return b.build_vector(&words);
    }
    b.with_lanes(data, lanes.next_multiple_of(2))
}

pub(super) fn image_access(b: &Context<'_>, op: &Operation) -> Rewritten {
    let name = Name(callee(b));
    let mut sources = op.sources().to_vec();
    let is_atomic = name.has("atomic");
    let is_store = name.has("store");
    let data = usize::from(is_atomic || is_store) + usize::from(name.has("cmpswap"));
    let start = 1 + data + usize::from(!is_atomic);
    let end = sources.len().saturating_sub(if name.samples() { 5 } else { 3 });
    let registers =
        |range| sources.get(range).and_then(|part: &[Operand]| part.iter().map(|x| x.reg()).collect::<Option<Regs>>());
    let (Some(values), Some(parts)) = (registers(1..1 + data), registers(start..end)) else {
        return refuse("its data and its address must be registers");
    };
    let (words, flags) = address_words(b, &name, &parts)?;
    sources[start..end].fill(b.physical("noreg"));
    sources[start..].iter_mut().zip(place_address(b, &name, words)).for_each(|(source, word)| *source = word.into());
    sources.push(Operand::Imm(flags));

    let pseudo = match values[..] {
        [] if !op.results().is_empty() => return load(b, op, &name, sources),
        [] => "LOAD_NORET",
        [new, expected] => {
            require(b.ty(new) == b.ty(expected), "its two values differ in type")?;
            (sources[1], sources[2]) = (b.build_vector(&[new, expected]).into(), b.physical("noreg"));
            "LOAD"
        }
        _ if is_atomic => "LOAD",
        [value, ..] if b.bits(value) == 16 => {
            sources[1] = if b.ty(value).is_vector() { stored_halves(b, value) } else { b.anyext(S32, value) }.into();
            "STORE_D16"
        }
        _ => "STORE",
    };
    done(access(b, &format!("G_AMDGPU_INTRIN_IMAGE_{pseudo}"), op.results(), sources, op.memory()))
}

/// The instruction writes only the channels in `dmask`, and then the status if that is asked for.
fn load(b: &Context<'_>, op: &Operation, name: &Name, mut sources: Vec<Operand>) -> Rewritten {
    let ty = op.ty().plain();
    let has_status = op.results().len() > 1;
    let Some(mask) = sources[1].imm() else { return refuse("`dmask` must be an immediate") };
    let channels = if name.has("gather4") || name.has("msaa") { 4 } else { mask.count_ones() };
    if channels == 0 && !has_status {
        return done(b.undefined(ty));
    }
    if mask == 0 {
        sources[1] = Operand::Imm(1);
    }
    let channels = channels.max(1);
    let is_d16 = ty.element() == S16;
    require(is_d16 || ty.element() == S32, "a channel has 16 or 32 bits")?;
    require(channels <= ty.lanes(), "`dmask` has more channels than the result")?;
    let is_packed = is_d16 && !b.config().has(features::UNPACKED_D16_VMEM);
    let count = if is_packed { channels.div_ceil(2) } else { channels };
    let pseudo = if is_d16 { "G_AMDGPU_INTRIN_IMAGE_LOAD_D16" } else { "G_AMDGPU_INTRIN_IMAGE_LOAD" };
    let mut words = b.lanes(access(b, pseudo, &[tuple(count + u32::from(has_status))], sources, op.memory())[0]);
    let status = has_status.then(|| words.remove(count as usize));
    words.resize(ty.lanes() as usize, b.undefined(S32));
    let value = match is_packed {
        true => from_words(b, ty, &words),
        false => b.build_vector(&words.iter().map(|&word| b.trunc(ty.element(), word)).collect::<Regs>()),
    };
    done([value].into_iter().chain(status).collect::<Regs>())
}
