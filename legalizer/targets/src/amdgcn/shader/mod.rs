//! Builders for what shaders commonly do. They are methods of [`Wave`].
//!
//! Calls by name, bitcasts between floats and integers, and building and concatenating vectors need no target:
//! they are `Builder::intrinsic`, `bitcast`, `build_vector` and `concat`.

mod image;
mod memory;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{BadIntrinsicCall, Reg, Type};

pub use self::image::{Image, ImageDim, ImageOp};
pub use self::memory::CachePolicy;
use super::intrinsics::{amdgcn_fmed3, amdgcn_live_mask};
use super::wave::{Built, Wave};

/// A derivative across the pixels of a quad.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Derivative {
    /// Along x, in the top row for the whole quad.
    CoarseX,
    /// Along y, in the left column for the whole quad.
    CoarseY,
    /// Along x, in the pixel's own row.
    FineX,
    /// Along y, in the pixel's own column.
    FineY,
}

impl Wave<'_, '_> {
    /// The single that an unsigned small float in the low bits of `x` stands for, such as 5 and 6 bits in R11G11B10.
    ///
    /// # Panics
    /// Unless there are 2 to 7 bits of exponent and at most 23 of mantissa.
    pub fn unsigned_float_to_single(&self, x: Reg, exponent_bits: u32, mantissa_bits: u32) -> Reg {
        assert!((2..8).contains(&exponent_bits) && mantissa_bits < 24, "a single holds every such number");
        let b = self.b;
        let bias_change = 128 - (1 << (exponent_bits - 1));
        let x = b.zext_inreg(b.zext(Type::S32, x), exponent_bits + mantissa_bits);
        let exponent = b.lshr(x, mantissa_bits);
        let normal = b.add(b.shl(x, 23 - mantissa_bits), bias_change << 23);
        // Shifted up to the hidden bit, a subnormal's leading one adds one to its exponent.
        let zeros = b.unary(G_CTLZ, x);
        let subnormal =
            b.add(b.shl(x, b.sub(zeros, 8)), b.shl(b.sub_from(bias_change + 31 - mantissa_bits, zeros), 23));
        let large = b.select(b.eq(exponent, (1 << exponent_bits) - 1), b.or(normal, 0x7f80_0000), normal);
        b.select(b.ne(exponent, 0), large, b.select(b.ne(x, 0), subnormal, 0))
    }

    /// The difference of a float between two pixels of its quad.
    pub fn derivative(&self, kind: Derivative, x: Reg) -> Built {
        let (kept, step) = match kind {
            Derivative::CoarseX => (0, 1),
            Derivative::CoarseY => (0, 2),
            Derivative::FineX => (2, 1),
            Derivative::FineY => (1, 2),
        };
        let at = |offset: u8| self.quad_swizzle(x, [0, 1, 2, 3].map(|lane| (lane & kept) + offset));
        self.wqm(self.b.fsub(at(step)?, at(0)?))
    }

    /// The coarse derivatives of two barycentric coordinates, as a vector of dI/dx, dJ/dx, dI/dy and dJ/dy.
    pub fn interpolation_derivatives(&self, i: Reg, j: Reg) -> Built {
        let [x, y] = [Derivative::CoarseX, Derivative::CoarseY];
        Ok(self.b.build_vector(&[
            self.derivative(x, i)?,
            self.derivative(x, j)?,
            self.derivative(y, i)?,
            self.derivative(y, j)?,
        ]))
    }

    /// A float clamped to the range from 0 to 1.
    pub fn saturate(&self, x: Reg) -> Built {
        let b = self.b;
        let ty = self.b.ty(x);
        let [zero, one] = [0.0, 1.0].map(|bound| b.constant(ty, bound));
        if ty != Type::S32 && (ty != Type::S16 || self.generation < 9) {
            return Ok(self.fmin(self.fmax(x, zero), one));
        }
        let median = amdgcn_fmed3(b, [ty], zero, one, x)?[0];
        // Before GFX9 the median keeps a subnormal that the mode would flush.
        Ok(if self.generation < 9 { self.canonicalize(median) } else { median })
    }

    /// The lesser float, or the one that is a number.
    pub fn fmin(&self, x: Reg, y: Reg) -> Reg {
        self.b.binary(G_FMINNUM, x, y)
    }

    /// The greater float, or the one that is a number.
    pub fn fmax(&self, x: Reg, y: Reg) -> Reg {
        self.b.binary(G_FMAXNUM, x, y)
    }

    /// A float as arithmetic would leave it.
    pub fn canonicalize(&self, x: Reg) -> Reg {
        self.b.unary(G_FCANONICALIZE, x)
    }

    /// The number of set bits, as 32 bits.
    pub fn bit_count(&self, x: Reg) -> Reg {
        self.b.zext(Type::S32, self.b.unary(G_CTPOP, x))
    }

    /// The bits reversed in their own width, and then extended or cut to 32.
    pub fn bitfield_reverse(&self, x: Reg) -> Reg {
        self.b.zext(Type::S32, self.b.unary(G_BITREVERSE, x))
    }

    /// Whether the lane only runs so that its quad has derivatives.
    pub fn is_helper_invocation(&self) -> Built {
        Ok(self.b.not(amdgcn_live_mask(self.b, [Type::S1])?[0]))
    }

    /// The edge flags in bits 8, 9 and 10, moved to where a primitive export has them: bits 9, 19 and 29, and from
    /// GFX12 on bits 8, 17 and 26.
    pub fn edge_flags(&self, x: Reg) -> Reg {
        let (spread, flags) = if self.generation >= 12 { (0x1_0101, 0x402_0100) } else { (0x8_0402, 0x2008_0200) };
        self.b.and(self.b.mul(self.b.and(x, 0x700), spread), flags)
    }

    /// The word that exports a primitive: up to three vertex indices of 9 bits, or from GFX12 on of 8, [edge flags](Wave::edge_flags), and
    /// whether it is null. No processor before GFX10 has that export.
    pub fn pack_primitive_export(&self, vertices: &[Reg], edge_flags: Reg, is_null: Reg) -> Built {
        if self.generation < 10 {
            return Err(BadIntrinsicCall::new("no processor before GFX10 exports primitives"));
        }
        let b = self.b;
        let start = b.or(b.shl(b.zext(Type::S32, is_null), 31), edge_flags);
        Ok(vertices
            .iter()
            .zip(if self.generation >= 12 { [0, 9, 18] } else { [0, 10, 20] })
            .fold(start, |word, (&index, shift)| b.or(word, b.shl(b.zext(Type::S32, index), shift))))
    }
}
