//! Image operations. The operands that are given choose the intrinsic.

use gisel_legalizer::mir::{BadIntrinsicCall, Operand, Reg, Regs, Type};

use super::CachePolicy;
use crate::amdgcn::wave::Wave;

/// What is done with an image.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum ImageOp<'a> {
    /// Filters texels, with this sampler.
    Sample(Reg),
    /// Reads one channel of four texels, with this sampler.
    Gather4(Reg),
    /// Gives the level that this sampler would use.
    Lod(Reg),
    /// Reads a texel.
    Load,
    /// Writes this texel.
    Store(Reg),
    /// Gives the size of a level.
    Size,
    /// The atomic of this name, such as `add` or `cmpswap`, with its data.
    Atomic(&'a str, &'a [Reg]),
}

/// The shape of an image.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ImageDim {
    D1,
    D2,
    D3,
    Cube,
    D1Array,
    D2Array,
    D2Msaa,
    D2ArrayMsaa,
}

/// An image operation, for [`Wave::image`].
#[derive(Clone, Copy, Debug)]
pub struct Image<'a> {
    op: ImageOp<'a>,
    dim: ImageDim,
    resource: Reg,
    coordinates: &'a [Reg],
    channels: u8,
    derivatives: &'a [Reg],
    offset: Option<Reg>,
    bias: Option<Reg>,
    compare: Option<Reg>,
    level: Option<Reg>,
    least_level: Option<Reg>,
    is_level_zero: bool,
    is_unnormalized: bool,
    reports_failure: bool,
    policy: CachePolicy,
}

macro_rules! setters {
    ($($(#[$doc:meta])* $method:ident($($parameter:ident: $ty:ty)?) $field:ident = $value:expr;)*) => {$(
        $(#[$doc])*
        pub fn $method(self $(, $parameter: $ty)?) -> Self {
            Image { $field: $value, ..self }
        }
    )*};
}

impl<'a> Image<'a> {
    /// An operation on all four channels, or on the first for a gather.
    pub fn new(op: ImageOp<'a>, dim: ImageDim, resource: Reg, coordinates: &'a [Reg]) -> Self {
        let channels = if matches!(op, ImageOp::Gather4(_)) { 1 } else { 0xf };
        let policy = CachePolicy::default();
        let [offset, bias, compare, level, least_level] = [None; 5];
        let [is_level_zero, is_unnormalized, reports_failure] = [false; 3];
        Image {
            op,
            dim,
            resource,
            coordinates,
            channels,
            derivatives: &[],
            offset,
            bias,
            compare,
            level,
            least_level,
            is_level_zero,
            is_unnormalized,
            reports_failure,
            policy,
        }
    }

    setters! {
        /// Sets the channels, as a mask of four bits.
        with_channels(mask: u8) channels = mask;
        /// Samples with these derivatives: all along x, and then all along y.
        with_derivatives(all: &'a [Reg]) derivatives = all;
        /// Samples at a packed offset.
        with_offset(offset: Reg) offset = Some(offset);
        /// Adds to the level.
        with_bias(bias: Reg) bias = Some(bias);
        /// Compares each texel with a depth.
        with_compare(depth: Reg) compare = Some(depth);
        /// Uses this level.
        with_level(level: Reg) level = Some(level);
        /// Uses no level below this one.
        with_least_level(level: Reg) least_level = Some(level);
        /// Samples the first level.
        at_level_zero() is_level_zero = true;
        /// Takes the coordinates in texels.
        unnormalized() is_unnormalized = true;
        /// Adds the status of the fetch to the result, as its last lane.
        reporting_failure() reports_failure = true;
        /// Sets how the caches are used.
        with_policy(policy: CachePolicy) policy = policy;
    }

    fn name(&self) -> String {
        let (stem, with_level) = match self.op {
            ImageOp::Sample(_) => ("sample".to_owned(), ".l"),
            ImageOp::Gather4(_) => ("gather4".to_owned(), ".l"),
            ImageOp::Lod(_) => ("getlod".to_owned(), ".l"),
            ImageOp::Load => ("load".to_owned(), ".mip"),
            ImageOp::Store(_) => ("store".to_owned(), ".mip"),
            ImageOp::Size => ("getresinfo".to_owned(), ""),
            ImageOp::Atomic(name, _) => (format!("atomic.{name}"), ".mip"),
        };
        let parts = [
            (self.compare.is_some(), ".c"),
            (self.bias.is_some(), ".b"),
            (self.level.is_some(), with_level),
            (!self.derivatives.is_empty(), ".d"),
            (self.is_level_zero, ".lz"),
            (self.least_level.is_some(), ".cl"),
            (self.offset.is_some(), ".o"),
        ];
        let dim = ["1d", "2d", "3d", "cube", "1darray", "2darray", "2dmsaa", "2darraymsaa"][self.dim as usize];
        format!(
            "llvm.amdgcn.image.{stem}{}.{dim}",
            parts.iter().filter(|part| part.0).map(|part| part.1).collect::<String>()
        )
    }
}

impl Wave<'_, '_> {
    /// Does an image operation, and gives its result unless it is a store. The error says that no intrinsic has this
    /// combination of operands.
    pub fn image(&self, image: &Image<'_>) -> Result<Option<Reg>, BadIntrinsicCall> {
        if !self.has_images {
            return Err(BadIntrinsicCall::new("this processor has no image instructions".to_owned()));
        }
        let b = self.b;
        let registers = |regs: &[Reg]| regs.iter().map(|&reg| Operand::from(reg)).collect::<Vec<_>>();
        let texel = Type::S32.with_lanes(if matches!(image.op, ImageOp::Gather4(_)) {
            4
        } else {
            image.channels.count_ones().max(1)
        });
        let (mut arguments, sampler, data) = match image.op {
            ImageOp::Atomic(_, data) => (registers(data), None, data.first().map_or(Type::S32, |&x| b.ty(x))),
            ImageOp::Store(value) => (vec![value.into(), Operand::Imm(image.channels.into())], None, b.ty(value)),
            ImageOp::Sample(sampler) | ImageOp::Gather4(sampler) | ImageOp::Lod(sampler) => {
                (vec![Operand::Imm(image.channels.into())], Some(sampler), texel)
            }
            ImageOp::Load | ImageOp::Size => (vec![Operand::Imm(image.channels.into())], None, texel),
        };
        arguments.extend([image.offset, image.bias, image.compare].into_iter().flatten().map(Operand::from));
        arguments.extend(registers(&[image.derivatives, image.coordinates].concat()));
        arguments.extend(
            [image.level, image.least_level, Some(image.resource), sampler].into_iter().flatten().map(Operand::from),
        );
        arguments.extend(sampler.map(|_| Operand::Imm(image.is_unnormalized.into())));
        let is_store = matches!(image.op, ImageOp::Store(_));
        arguments.extend([
            Operand::Imm(image.reports_failure.into()),
            self.policy_bits(image.policy, !is_store && !matches!(image.op, ImageOp::Atomic(..))),
        ]);
        let results = &[data, Type::S32][..if is_store { 0 } else { 1 + usize::from(image.reports_failure) }];
        let values: Regs = self.access(&image.name(), results, &arguments, data)?;
        Ok((!is_store).then(|| b.concat(&values)))
    }
}
