//! Buffer intrinsics, which become pseudos that all have the same operands.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{MemFlags, MemOperand, Operand, Operation, Reg, Regs, Type};
use gisel_legalizer::{Context, Refusal, Replacement, Rewritten, done, refuse};

use super::words::{from_words, to_words, tuple};
use super::{S16, S32, arguments_of, callee, features, halves, require};

/// Emits a pseudo that accesses memory.
pub(super) fn access(
    b: &Context<'_>,
    name: &str,
    results: &[Type],
    sources: Vec<Operand>,
    memory: &[MemOperand],
) -> Regs {
    let name = b.edit(|f| f.intern(name));
    b.emit(&Operation::new(TARGET, results, sources).with_target_name(name).with_memory(memory))
}

/// A resource as four words, whether it came so or as a pointer.
fn resource(b: &Context<'_>, x: Reg) -> Result<Reg, Refusal> {
    require(b.ty(x).bits() == 128, "a buffer resource has 128 bits")?;
    Ok(if b.ty(x) == tuple(4) { x } else { b.build_vector(&to_words(b, x)) })
}

/// The type in which an instruction moves a value of whole words.
fn carrier(ty: Type) -> Type {
    let is_known = match ty.is_vector() {
        true => ty.element() == S32 || (ty.element() == S16 && ty.bits() <= 64 && ty.bits().is_multiple_of(32)),
        false => ty.is_scalar() && ty.bits() == 64,
    };
    if is_known { ty } else { tuple(ty.bits().div_ceil(32)) }
}

fn recast(b: &Context<'_>, ty: Type, x: Reg) -> Reg {
    if b.ty(x) == ty { x } else { from_words(b, ty, &to_words(b, x)) }
}

/// How a value lies in the registers of an instruction.
#[derive(Clone, Copy)]
struct Data {
    ty: Type,
    /// Whether its lanes are 16-bit channels of a format.
    is_d16: bool,
    /// Whether each of them has a word of its own.
    is_unpacked: bool,
}

impl Data {
    fn new(b: &Context<'_>, ty: Type, has_format: bool) -> Result<Self, Refusal> {
        let is_d16 = has_format && ty.element_bits() == 16;
        let fits = if is_d16 { ty.lanes() <= 4 } else { [8, 16, 32, 64, 96, 128].contains(&ty.bits()) };
        require(fits && !ty.is_scalable(), "no buffer instruction moves a value of this size")?;
        Ok(Data { ty: ty.plain(), is_d16, is_unpacked: is_d16 && b.config().has(features::UNPACKED_D16_VMEM) })
    }

    fn register_type(self) -> Type {
        match self.ty.lanes() {
            lanes if self.is_unpacked => tuple(lanes),
            1 if self.is_d16 => S16,
            lanes if self.is_d16 => Type::vector(lanes.next_multiple_of(2), S16),
            _ => carrier(self.ty),
        }
    }

    fn pack(self, b: &Context<'_>, x: Reg) -> Reg {
        match self.is_unpacked {
            true => b.build_vector(&b.lanes(x).iter().map(|&lane| b.anyext(S32, lane)).collect::<Regs>()),
            false if self.is_d16 && self.ty.is_vector() => b.with_lanes(x, self.register_type().lanes()),
            false => recast(b, self.register_type(), x),
        }
    }

    fn unpack(self, b: &Context<'_>, x: Reg) -> Reg {
        match self.is_unpacked {
            true => b.build_vector(&b.lanes(x).iter().map(|&word| b.trunc(S16, word)).collect::<Regs>()),
            false => recast(b, self.ty, x),
        }
    }

    /// The end of the pseudo's name, given those for a byte and for two.
    fn suffix(self, has_format: bool, [byte, short]: [&'static str; 2]) -> &'static str {
        match self.ty.bits() {
            _ if self.is_d16 => "_FORMAT_D16",
            _ if has_format => "_FORMAT",
            8 => byte,
            16 => short,
            _ => "",
        }
    }
}

/// An offset as a register and the part of its constant that the instruction can hold.
fn split_offset(b: &Context<'_>, offset: Reg) -> (Reg, i64) {
    let limit: i64 = if b.config().has(features::GFX12_INSTS) { 0x7f_ffff } else { 0xfff };
    let (base, constant) = b.read(|f| match (f.constant_i64(offset), f.defined_by(offset)) {
        (Some(constant), _) => (None, constant),
        // GFX12.5 adds the parts without wrapping.
        (_, Some((G_ADD, add))) if !b.config().has(features::GFX1250_INSTS) => {
            (f.source_reg(add, 0), f.source_reg(add, 1).and_then(|y| f.constant_i64(y)).unwrap_or(0))
        }
        _ => (None, 0),
    });
    // A negative register part would fail the bounds check, even if the sum is in range.
    if constant <= 0 || constant & limit == 0 {
        return (offset, 0);
    }
    let rest = constant & !limit;
    (base.map_or_else(|| b.constant(S32, rest), |base| b.add(base, rest)), constant & limit)
}

/// The operands are the data, the resource, an index if it is `struct`, two offsets, a format if it is `tbuffer`,
/// and the cache policy.
pub(super) fn buffer_access(b: &Context<'_>, op: &Operation) -> Rewritten {
    let name = callee(b);
    let Some((kind, verb)) = name.split_once("buffer.").filter(|_| !name.ends_with(".lds")) else {
        return Ok(Replacement::Keep);
    };
    let is_typed = kind.ends_with('t');
    let is_indexed = kind.starts_with("struct");
    let regs: Regs = op.all_regs().collect();
    let (data, place) = regs.split_at(regs.len().saturating_sub(3 + usize::from(is_indexed)));
    let [rsrc, ref index @ .., offset, scalar_offset] = *place else { return refuse("it lacks a register") };
    require(place[1..].iter().all(|&x| b.ty(x) == S32), "its index and offsets have 32 bits")?;
    let rsrc = resource(b, rsrc)?;
    let (offset, constant) = split_offset(b, offset);
    let index = index.first().copied().unwrap_or_else(|| b.constant(S32, 0));
    let mut sources: Vec<Operand> = [rsrc, index, offset, scalar_offset].map(Operand::from).into();
    sources.push(constant.into());
    sources.extend(op.sources().iter().filter(|source| source.imm().is_some()));
    sources.push(Operand::Imm(-i64::from(is_indexed)));

    let family = if is_typed { "G_AMDGPU_TBUFFER" } else { "G_AMDGPU_BUFFER" };
    let has_format = is_typed || verb.ends_with("format");
    match (verb.strip_prefix("atomic."), data, op.results()) {
        (Some(update), [_, ..], [_]) => {
            sources.splice(0..0, data.iter().map(|&x| x.into()));
            let update = update.replace('.', "_").to_uppercase();
            done(access(b, &format!("{family}_ATOMIC_{update}"), op.results(), sources, op.memory()))
        }
        (None, &[value], []) => {
            let data = Data::new(b, b.ty(value), has_format)?;
            sources.insert(0, data.pack(b, value).into());
            let name = format!("{family}_STORE{}", data.suffix(has_format, ["_BYTE", "_SHORT"]));
            done(access(b, &name, &[], sources, op.memory()))
        }
        (None, [], &[ty, ref status @ ..]) => {
            let data = Data::new(b, ty, has_format)?;
            let name = format!("{family}_LOAD{}", data.suffix(has_format, ["_UBYTE", "_USHORT"]));
            if status.is_empty() {
                return done(data.unpack(b, access(b, &name, &[data.register_type()], sources, op.memory())[0]));
            }
            require(!data.is_d16 && !is_typed, "this load cannot report a texture failure")?;
            let count = ty.bits().div_ceil(32);
            let words = b.lanes(access(b, &format!("{name}_TFE"), &[tuple(count + 1)], sources, op.memory())[0]);
            done((from_words(b, ty, &words), words[count as usize]))
        }
        _ => refuse("its results and registers do not fit its name"),
    }
}

/// Scalar loads come in powers of two of words. GFX12 adds three words, bytes and pairs of bytes.
pub(super) fn scalar_buffer_load(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [rsrc, offset] = arguments_of(op, 1)?;
    let ty = op.ty().plain();
    let is_gfx12 = b.config().has(features::GFX12_INSTS);
    require(ty.bits() <= 512 && !ty.is_scalable(), "a scalar load has at most 512 bits")?;
    let suffix = match ty.bits() {
        8 if is_gfx12 => "_UBYTE",
        16 if is_gfx12 => "_USHORT",
        _ => "",
    };
    let count = ty.bits().div_ceil(32);
    let loaded = tuple(if count == 3 && is_gfx12 { 3 } else { count.next_power_of_two() });
    let memory = MemOperand::load(Type::scalar(8 * ty.bytes()), ty.bytes().next_power_of_two().into());
    let memory = memory.with_flags(memory.flags() | MemFlags::DEREFERENCEABLE | MemFlags::INVARIANT);
    let sources = vec![resource(b, rsrc)?.into(), offset.into(), op.sources()[3]];
    done(recast(b, ty, access(b, &format!("G_AMDGPU_S_BUFFER_LOAD{suffix}"), &[loaded], sources, &[memory])[0]))
}

/// A resource holds 48 bits of address, the stride, the number of records and the flags.
pub(super) fn make_resource(b: &Context<'_>, op: &Operation) -> Rewritten {
    let [base, stride, records, flags] = arguments_of(op, 1)?;
    let fits = op.ty().bits() == 128
        && b.ty(base).bits() == 64
        && [stride, records, flags].iter().all(|&x| b.ty(x).is_scalar());
    require(fits, "it makes 128 bits from a 64-bit address and three integers")?;
    let (low, high) = halves(b, base);
    let second = b.or(b.and(high, 0xffff), b.shl(b.anyext(S32, stride), 16));
    done(b.apply(G_MERGE_VALUES, op.ty(), &[low, second, b.zext(S32, records), b.zext(S32, flags)]))
}
