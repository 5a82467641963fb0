//! Taking a use of every wave and shader builder through llc to assembly.

use anyhow::Result;
use gisel_legalizer::Options;
use gisel_legalizer::mir::{Builder, Module, Reg, Type};
use gisel_targets::amdgcn::shader::{CachePolicy, Derivative, Image, ImageDim, ImageOp};
use gisel_targets::amdgcn::wave::{AluOp, Built, Dpp, Wave};

use crate::tools;

const MACHINES: [&str; 8] = [
    "tahiti",
    "fiji",
    "gfx900",
    "gfx1030",
    "gfx1030 -mattr=+wavefrontsize64",
    "gfx1100",
    "gfx1100 -mattr=+wavefrontsize64",
    "gfx1200",
];

/// What a shader is given: a word in each lane, an address, and the descriptors of a buffer or a sampler and of an image.
struct Inputs<'a, 'f> {
    b: &'a Builder<'f>,
    wave: Wave<'a, 'f>,
    x: Reg,
    base: Reg,
    short: Reg,
    long: Reg,
}

impl Inputs<'_, '_> {
    fn sized(&self, bits: u32) -> Reg {
        self.b.sext(Type::scalar(bits), self.x)
    }

    fn image(&self, op: ImageOp<'_>, finish: impl for<'i> Fn(Image<'i>) -> Image<'i>) -> Built {
        Ok(self.wave.image(&finish(Image::new(op, ImageDim::D2, self.long, &[self.x; 2])))?.unwrap_or(self.x))
    }
}

type Use = fn(&Inputs<'_, '_>) -> Built;

/// Each with the first of [`MACHINES`] that has it.
const USES: [(&str, usize, Use); 25] = [
    ("prefix_sum", 0, |s| s.wave.inclusive_scan(AluOp::Add, s.x)),
    ("exclusive_scan", 0, |s| s.wave.exclusive_scan(AluOp::SMin, s.sized(64))),
    ("reduce", 0, |s| s.wave.reduce(AluOp::FAdd, s.x, 64)),
    ("reduce_bytes", 0, |s| s.wave.reduce(AluOp::Mul, s.sized(8), 8)),
    ("count", 0, |s| s.wave.inclusive_count(s.x)),
    ("shuffle", 0, |s| s.wave.shuffle(s.sized(16), s.x)),
    ("readlane", 0, |s| s.wave.readlane(s.sized(64), 3)),
    ("ds_swizzle", 0, |s| s.wave.ds_swizzle(s.x, 0x41f)),
    ("dpp", 1, |s| s.wave.dpp(s.x, s.x, Dpp::RowMirror, 0xf, 0x5, true)),
    ("permlane16", 3, |s| s.wave.permlane16(s.x, 0x0123_4567_89ab_cdef, false)),
    ("load_element", 0, |s| s.wave.load_element(Type::S64, s.base, s.x, true, true)),
    ("buffer_load", 0, |s| s.wave.buffer_load(s.short, s.x, 3, CachePolicy::default().coherent().streaming(), false)),
    ("scalar_buffer_load", 0, |s| {
        s.wave.buffer_load(s.short, s.b.constant(Type::S32, 16), 2, CachePolicy::default(), true)
    }),
    ("small_float", 0, |s| Ok(s.wave.unsigned_float_to_single(s.x, 5, 6))),
    ("derivative", 0, |s| s.wave.derivative(Derivative::FineY, s.x)),
    ("interpolation", 0, |s| s.wave.interpolation_derivatives(s.x, s.b.not(s.x))),
    ("saturate", 0, |s| Ok(s.b.add(s.wave.saturate(s.x)?, s.b.trunc(Type::S32, s.wave.saturate(s.sized(64))?)))),
    ("bits", 0, |s| Ok(s.b.add(s.wave.bit_count(s.sized(128)), s.wave.bitfield_reverse(s.sized(16))))),
    ("helper", 0, |s| s.wave.is_helper_invocation()),
    ("export", 10, |s| s.wave.pack_primitive_export(&[s.x; 3], s.wave.edge_flags(s.x), s.b.eq(s.x, 0))),
    ("sample", 0, |s| {
        s.image(ImageOp::Sample(s.short), |image| image.with_compare(s.x).with_bias(s.x).with_offset(s.x))
    }),
    ("gather", 0, |s| s.image(ImageOp::Gather4(s.short), |image| image.at_level_zero())),
    ("fetch", 0, |s| s.image(ImageOp::Load, |image| image.with_level(s.x).reporting_failure())),
    ("write", 0, |s| s.image(ImageOp::Store(s.x), |image| image.with_channels(1))),
    ("image_atomic", 0, |s| s.image(ImageOp::Atomic("add", &[s.x]), |image| image)),
];

fn compile(flags: &str, name: &str, body: Use) -> Result<()> {
    let mut legalizer = tools::legalizer(&Options::from_flags(flags))?;
    let mut function = legalizer.new_function(name);
    function.declaration_mut().set_calling_convention("amdgpu_ps");
    let b = Builder::new(&mut function);
    let block = b.block();
    b.edit(|f| ["sgpr0_sgpr1", "vgpr0"].into_iter().for_each(|register| f.add_live_in(block, register)));
    let layout = legalizer.config().layout();
    let x = b.copy_from(Type::S32, "vgpr0");
    let base = b.copy_from(layout.pointer(4), "sgpr0_sgpr1");
    let [short, long] = [4, 8].map(|words| b.load(Type::vector(words, Type::S32), base, 32));
    let result = body(&Inputs { b: &b, wave: Wave::new(&b, legalizer.config()), x, base, short, long })?;
    b.store(
        if b.bits(result) < 32 { b.zext(Type::S32, result) } else { result },
        b.bitcast(layout.pointer(1), base),
        4,
    );
    b.parse("S_ENDPGM 0", &[])?;
    drop(b);
    legalizer.legalize(&mut function)?;
    let mut module = Module::new("amdgcn-amd-amdpal");
    module.push(function);
    let command: Vec<&str> = flags
        .split(' ')
        .chain(["-global-isel", "-global-isel-abort=1", "-start-after=legalizer", "-x", "mir", "-o", "-"])
        .collect();
    let assembly = tools::llvm("llc", &command, &module.to_string())?
        .map_err(|error| anyhow::anyhow!(error.lines().take(2).collect::<String>()))?;
    anyhow::ensure!(assembly.contains("s_endpgm"), "llc wrote no code");
    Ok(())
}

pub fn run() -> Result<bool> {
    let mut tried = 0;
    let mut failed = 0;
    for (at, machine) in MACHINES.into_iter().enumerate() {
        for (name, _, body) in USES.into_iter().filter(|entry| entry.1 <= at) {
            tried += 1;
            if let Err(error) = compile(&format!("-mtriple=amdgcn-amd-amdpal -mcpu={machine}"), name, body) {
                println!("{machine} {name}: {error}");
                failed += 1;
            }
        }
    }
    println!("{} of {tried} shaders reach assembly", tried - failed);
    Ok(failed == 0)
}
