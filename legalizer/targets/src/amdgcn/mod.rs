//! AMD's GPUs, from GFX6 to GFX12.

mod accuracy;
mod addresses;
mod arguments;
mod buffers;
mod control;
mod floats;
mod functions;
#[rustfmt::skip]
mod generated;
mod globals;
mod images;
mod integers;
mod memory;
mod semantics;
pub mod shader;
mod trigonometry;
pub mod wave;
mod words;

use gisel_legalizer::mir::{Function, Operation, Reg, Type};
use gisel_legalizer::{Context, Refusal, Rewritten, Target, refuse};

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<AmdGcn>().with_semantics(semantics::Instructions)
}

const S16: Type = Type::S16;
const S32: Type = Type::S32;
const S64: Type = Type::S64;

/// The name of the intrinsic being rewritten, after `llvm.amdgcn.`.
fn callee(b: &Context<'_>) -> String {
    b.read(|f| f.intrinsic_name(b.inst()).map(|name| name.strip_prefix("llvm.amdgcn.").unwrap_or(name).to_owned()))
        .unwrap_or_default()
}

/// The first registers that an intrinsic reads, if it has `results` results. The verifier does not know its signature.
fn arguments_of<const N: usize>(op: &Operation, results: usize) -> Result<[Reg; N], Refusal> {
    match op.all_regs().count() >= N && op.results().len() == results {
        true => Ok(op.regs()),
        false => refuse(format!("it takes {N} registers and has {results} results")),
    }
}

/// Refuses an intrinsic whose operands do not have its types.
fn require(holds: bool, what: &'static str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { refuse(what) }
}

/// A field of the function's `machineFunctionInfo`.
fn info(f: &Function, path: &str) -> Option<String> {
    f.property(&format!("machineFunctionInfo.{path}"))
}

fn info_number(b: &Context<'_>, path: &str) -> Option<u64> {
    b.read(|f| info(f, path))?.parse().ok()
}

fn is_kernel(f: &Function) -> bool {
    matches!(f.declaration().calling_convention(), Some("amdgpu_kernel" | "spir_kernel"))
}

/// Whether the function is a stage of the graphics pipeline.
fn is_graphics(f: &Function) -> bool {
    let stage = f.declaration().calling_convention().and_then(|name| name.strip_prefix("amdgpu_"));
    matches!(stage, Some("vs" | "ls" | "hs" | "es" | "gs" | "ps"))
}

fn is_shader(f: &Function) -> bool {
    is_graphics(f) || f.declaration().calling_convention() == Some("amdgpu_cs")
}

/// Writes down what the calling convention implies. From MIR, llc takes a function for a callee in IEEE mode unless told.
fn describe_entry(f: &mut Function) {
    let implied = [("isEntryFunction", "true", is_shader(f) || is_kernel(f)), ("mode.ieee", "false", is_shader(f))];
    for (path, value, holds) in implied {
        if holds && info(f, path).is_none() {
            f.set_property(&format!("machineFunctionInfo.{path}"), value);
        }
    }
}

fn wave_size(b: &Context<'_>) -> u32 {
    if b.config().has(features::WAVEFRONTSIZE64) { 64 } else { 32 }
}

/// A new register of a class, for a machine instruction to define.
fn classed(b: &Context<'_>, ty: Type, class: &str) -> Reg {
    b.edit(|f| {
        let reg = f.new_reg(ty);
        f.set_reg_class(reg, class);
        reg
    })
}

fn halves(b: &Context<'_>, x: Reg) -> (Reg, Reg) {
    let parts = b.unmerge(x, S32);
    (parts[0], parts[1])
}

struct AmdGcn;

impl generated::Hooks for AmdGcn {
    hooks_in! {
        addresses: cast_address is_in_segment save_stack;
        arguments: grid_size preloaded work_item_id;
        buffers: buffer_access make_resource scalar_buffer_load;
        control: declared_call masked_branch trap;
        floats: clamped_rsq divide_fast divide_floats double_to_half fraction_and_exponent median min_max multiply_add
            remainder round_to_even square_root;
        functions: exponential in_rough_single logarithm power;
        trigonometry: sine;
        globals: global_address;
        images: image_access;
        integers: count_zeros divide from_long to_long;
        memory: compare_exchange load_less load_more long_address split_access;
        words: by_words pack_words split_words truncate_words;
    }
}
