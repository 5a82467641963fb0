//! The values that a wave finds in its registers when it starts, and the hidden arguments of a kernel.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, Function, MemFlags, MemOperand, Operand, Operation, Position, Reg, Type};
use gisel_legalizer::{Context, Refusal, Rewritten, done, refuse};

use super::{S32, S64, callee, features, info, info_number, intrinsics, is_graphics, is_kernel, require, wave_size};

/// Where a function that is called finds each argument, with the mask of its bits.
const CALLED: [(&str, &str, u32); 11] = [
    ("dispatchPtr", "sgpr4_sgpr5", !0),
    ("queuePtr", "sgpr6_sgpr7", !0),
    ("implicitArgPtr", "sgpr8_sgpr9", !0),
    ("dispatchID", "sgpr10_sgpr11", !0),
    ("workGroupIDX", "sgpr12", !0),
    ("workGroupIDY", "sgpr13", !0),
    ("workGroupIDZ", "sgpr14", !0),
    ("LDSKernelId", "sgpr15", !0),
    ("workItemIDX", "vgpr31", 0x3ff),
    ("workItemIDY", "vgpr31", 0x3ff << 10),
    ("workItemIDZ", "vgpr31", 0x3ff << 20),
];

/// The register and the mask of an entry of `argumentInfo`.
fn place(f: &Function, name: &str) -> Option<(String, u32)> {
    let field = |name: &str, key: &str| info(f, &format!("argumentInfo.{name}.{key}"));
    if let Some(register) = field(name, "reg") {
        let mask = field(name, "mask").and_then(|mask| mask.parse().ok()).filter(|&mask| mask != 0);
        return Some((register.trim_start_matches('$').to_owned(), mask.unwrap_or(!0)));
    }
    let is_called = f.declaration().calling_convention().is_none_or(|name| name.ends_with("cc"));
    let is_silent = CALLED.iter().all(|entry| field(entry.0, "reg").is_none());
    CALLED.iter().find(|entry| is_called && is_silent && entry.0 == name).map(|entry| (entry.1.to_owned(), entry.2))
}

/// Reads a register as it was on entry, and takes the bits of a mask from it.
fn on_entry(b: &Context<'_>, ty: Type, (register, mask): (String, u32)) -> Reg {
    let start = b.edit(|f| {
        let entry = f.entry().expect("the function has an instruction");
        if f.live_ins(entry).all(|name| name != register) {
            f.add_live_in(entry, &register);
        }
        f.insts(entry).next().map_or(Position::End(entry), Position::Before)
    });
    let value = b.elsewhere(start, || b.copy_from(ty, &register));
    if mask == !0 || ty != S32 {
        value
    } else {
        b.and(b.lshr(value, mask.trailing_zeros()), mask >> mask.trailing_zeros())
    }
}

fn argument(b: &Context<'_>, ty: Type, name: &str) -> Option<Reg> {
    b.read(|f| place(f, name)).map(|place| on_entry(b, ty, place))
}

fn constant_pointer(b: &Context<'_>) -> Type {
    b.config().layout().pointer(4)
}

/// Loads what does not change while the kernel runs.
pub(super) fn load_constant(b: &Context<'_>, ty: Type, base: Reg, offset: u32) -> Reg {
    // A load stays in scalar registers only if its memory operand names something that all lanes share.
    let shared = b.edit(|f| f.intern("constant-pool"));
    let memory = MemOperand::load(ty, ty.bytes().into()).with_address_space(4).with_base(shared);
    let memory = memory.with_flags(memory.flags() | MemFlags::DEREFERENCEABLE | MemFlags::INVARIANT);
    b.load_with(Extension::Any, ty, b.ptr_add(base, offset), memory)
}

/// The address of the hidden arguments, which follow a kernel's own.
fn hidden_arguments(b: &Context<'_>) -> Option<Reg> {
    if !b.read(is_kernel) {
        return argument(b, constant_pointer(b), "implicitArgPtr");
    }
    let has = |system: &str| b.config().has(system);
    // With no system, nine words of grid sizes come first.
    let start = if has(features::AMDHSA) || has(features::AMDPAL) || has(features::MESA3D) { 0 } else { 36 };
    let size = info_number(b, "explicitKernArgSize").unwrap_or(0).min(u32::MAX.into());
    let offset = start + size.next_multiple_of(if has(features::AMDHSA) { 8 } else { 4 });
    Some(b.ptr_add(argument(b, constant_pointer(b), "kernargSegmentPtr")?, offset))
}

/// The integers of a metadata node such as `!{i32 64, i32 1, i32 1}`.
pub(super) fn integers_of(node: &str) -> Vec<u64> {
    let items = node.trim_start_matches("!{").trim_end_matches('}').split(',');
    items.filter_map(|item| item.trim().strip_prefix('i')?.split(' ').nth(1)?.parse().ok()).collect()
}

/// The metadata node that a definition attaches under a key.
pub(super) fn attached<'f>(f: &'f Function, definition: &str, key: &str) -> Option<&'f str> {
    f.ir_module()?.definition(definition.split_once(key)?.1.split([' ', ',']).find(|word| !word.is_empty())?)
}

/// From version 5 on, what was read from the queue is among the hidden arguments.
fn code_object_version(f: &Function) -> u64 {
    let stated = f.ir_module().and_then(|module| {
        let flags = module.definition("!llvm.module.flags")?.trim_start_matches("!{").trim_end_matches('}');
        let mut nodes = flags.split(',').filter_map(|name| module.definition(name.trim()));
        integers_of(nodes.find(|node| node.contains("\"amdhsa_code_object_version\""))?).pop()
    });
    stated.map_or(6, |version| version / 100)
}

fn hidden(b: &Context<'_>, ty: Type, offset: u32) -> Option<Reg> {
    (b.read(code_object_version) >= 5).then(|| Some(load_constant(b, ty, hidden_arguments(b)?, offset))).flatten()
}

/// The address of the HSA queue.
pub(super) fn queue(b: &Context<'_>) -> Option<Reg> {
    hidden(b, S64, 200).or_else(|| argument(b, S64, "queuePtr"))
}

/// The high half of the flat addresses of LDS or of private memory, before GFX9 gave it a register.
pub(super) fn stored_aperture(b: &Context<'_>, is_shared: bool) -> Option<Reg> {
    let (among_arguments, in_queue) = if is_shared { (196, 64) } else { (192, 68) };
    hidden(b, S32, among_arguments)
        .or_else(|| Some(load_constant(b, S32, argument(b, constant_pointer(b), "queuePtr")?, in_queue)))
}

/// The number of work-items along an axis, at most.
fn launch_bound(f: &Function, axis: usize, wave: u32) -> u64 {
    let required = f.declaration().header().and_then(|header| attached(f, header, "!reqd_work_group_size"));
    let flat = || {
        let (low, high) = f.declaration().attribute("amdgpu-flat-work-group-size")?.split_once(',')?;
        let low = low.trim().parse::<u64>().ok()?;
        let high = high.trim().parse().ok()?;
        (1..=high).contains(&low).then_some(high)
    };
    let stated = required.and_then(|node| integers_of(node).get(axis).copied()).or_else(flat);
    stated.filter(|size| (1..=1024).contains(size)).unwrap_or(if is_graphics(f) { wave.into() } else { 1024 })
}

pub(super) fn work_item_id(b: &Context<'_>, op: &Operation) -> Rewritten {
    require(op.results().len() == 1 && op.ty().plain() == S32, "its result has 32 bits")?;
    let axis = ["x", "y", "z"].iter().position(|axis| callee(b).ends_with(axis)).unwrap_or(0);
    let wave = wave_size(b);
    let largest = b.read(|f| launch_bound(f, axis, wave)) - 1;
    done(match b.read(|f| place(f, ["workItemIDX", "workItemIDY", "workItemIDZ"][axis])) {
        _ if largest == 0 => b.constant(S32, 0),
        None => b.undefined(S32),
        Some(whole @ (_, u32::MAX)) => {
            b.raw(G_ASSERT_ZEXT, S32, &[on_entry(b, S32, whole).into(), Operand::Imm((largest.ilog2() + 1).into())])
        }
        Some(packed) => on_entry(b, S32, packed),
    })
}

/// The id of the work-group along an axis. On gfx1250 the registers hold that of its cluster, if it is in one.
fn architected_id(b: &Context<'_>, axis: usize) -> Result<Reg, Refusal> {
    /// The four bits of the status register `IB_STS2` that are zero outside a cluster.
    const CLUSTER_FIELD: i64 = 28 | 6 << 6 | 3 << 11;
    let fixed = |register: &str, mask: u32| on_entry(b, S32, (register.to_owned(), mask));
    let (register, mask) = [("ttmp9", !0), ("ttmp7", 0xffff), ("ttmp7", 0xffff << 16)][axis];
    let outer = fixed(register, mask);
    if !b.config().has(features::GFX1250_INSTS) {
        return Ok(outer);
    }
    let inner = fixed("ttmp6", 0xf << (4 * axis));
    let size = b.add(fixed("ttmp6", 0xf << (12 + 4 * axis)), 1);
    let cluster = intrinsics::amdgcn_s_getreg(b, [S32], CLUSTER_FIELD)?[0];
    Ok(b.select(b.eq(cluster, 0), outer, b.add(b.mul(outer, size), inner)))
}

/// An argument that the function has declared it does not need is undefined.
pub(super) fn preloaded(b: &Context<'_>, op: &Operation) -> Rewritten {
    let name = callee(b);
    let ty = op.ty().plain();
    let fits = match name.rsplit('.').next() {
        Some("ptr") => ty == constant_pointer(b),
        _ => ty == if name == "dispatch.id" { S64 } else { S32 },
    };
    require(fits && op.results().len() == 1, "its result does not have the intrinsic's type")?;
    // GFX12 keeps the ids in registers of the trap handler, which no call changes.
    let is_architected = b.config().has(features::GFX12_INSTS) && !b.read(is_graphics);
    let fixed = |register: &str, mask: u32| Some(on_entry(b, S32, (register.to_owned(), mask)));
    let value = match &*name {
        "wavefrontsize" => Some(b.constant(S32, wave_size(b))),
        "wave.id" => fixed("ttmp8", 0x1f << 25),
        "workgroup.id.x" if is_architected => Some(architected_id(b, 0)?),
        "workgroup.id.y" if is_architected => Some(architected_id(b, 1)?),
        "workgroup.id.z" if is_architected => Some(architected_id(b, 2)?),
        "workgroup.id.x" => argument(b, ty, "workGroupIDX"),
        "workgroup.id.y" => argument(b, ty, "workGroupIDY"),
        "workgroup.id.z" => argument(b, ty, "workGroupIDZ"),
        "dispatch.ptr" => argument(b, ty, "dispatchPtr"),
        "dispatch.id" => argument(b, ty, "dispatchID"),
        "queue.ptr" => argument(b, ty, "queuePtr"),
        "implicit.buffer.ptr" => argument(b, ty, "implicitBufferPtr"),
        "implicitarg.ptr" => hidden_arguments(b),
        "kernarg.segment.ptr" => argument(b, ty, "kernargSegmentPtr").or_else(|| Some(b.constant(ty, 0))),
        _ if b.read(is_kernel) => b
            .read(|f| integers_of(attached(f, f.declaration().header()?, "!llvm.amdgcn.lds.kernel.id")?).pop())
            .map(|id| b.constant(S32, id)),
        _ => argument(b, ty, "LDSKernelId"),
    };
    done(value.unwrap_or_else(|| b.undefined(ty)))
}

/// The numbers of groups, the global sizes and the local sizes are the first nine words of a kernel's arguments.
/// Any other function works them out from the dispatch packet.
pub(super) fn grid_size(b: &Context<'_>, op: &Operation) -> Rewritten {
    let name = callee(b);
    let kind = ["ngroups", "global.size", "local.size"].iter().position(|kind| name.contains(kind));
    let axis = [".x", ".y", ".z"].iter().position(|axis| name.ends_with(axis));
    let (Some(kind), Some(axis @ 0..3), [S32]) = (kind, axis.map(|axis| axis as u32), op.results()) else {
        return refuse("amdgcn has only the sizes of the grid, each as 32 bits");
    };
    if let Some(base) = argument(b, constant_pointer(b), "kernargSegmentPtr") {
        return done(load_constant(b, S32, base, 12 * kind as u32 + 4 * axis));
    }
    let Some(packet) = argument(b, constant_pointer(b), "dispatchPtr") else { return done(b.undefined(S32)) };
    let global = load_constant(b, S32, packet, 12 + 4 * axis);
    let local = b.and(b.lshr(load_constant(b, S32, packet, 4 + 4 * (axis / 2)), 16 * (axis % 2)), 0xffff);
    done(if kind == 0 { b.add(b.binary(G_UDIV, b.sub(global, 1), local), 1) } else { [global, local][kind - 1] })
}
