//! Float constants, comparisons and conversions.

use super::{Builder, Value, checks};
use crate::op::*;
use crate::{FloatPredicate, Operand, Reg, Type, WideInt};

impl Builder<'_> {
    /// The float with this bit pattern, or for a vector type a splat of it.
    ///
    /// # Panics
    /// If the lanes of `ty` have no float format.
    pub fn float_constant(&self, ty: Type, pattern: &WideInt) -> Reg {
        let format = ty.float_format().expect("the type has a float format");
        let operand = Operand::Float(format, self.edit(|f| f.intern_constant(pattern)));
        self.splat(ty, self.raw(G_FCONSTANT, ty.element(), &[operand]))
    }

    /// `G_FCMP`, with one bit for each lane.
    #[track_caller]
    pub fn fcmp(&self, predicate: FloatPredicate, x: Reg, y: impl Value) -> Reg {
        let ty = self.ty(x);
        self.require(|| checks::is_float("fcmp", ty));
        let y = y.into_reg(self, ty);
        self.require_one_type("fcmp", &[x, y]);
        let sources = [Operand::FloatPredicate(predicate), x.into(), y.into()];
        self.raw(G_FCMP, ty.with_element_bits(1), &sources)
    }

    /// Whether `x` is NaN.
    pub fn is_nan(&self, x: Reg) -> Reg {
        self.fcmp(FloatPredicate::Uno, x, x)
    }

    /// `G_FNEG`.
    pub fn fneg(&self, x: Reg) -> Reg {
        self.unary(G_FNEG, x)
    }

    /// `G_FABS`.
    pub fn fabs(&self, x: Reg) -> Reg {
        self.unary(G_FABS, x)
    }

    /// `G_FMA`: `x * y + z`, rounded once.
    #[track_caller]
    pub fn fma(&self, x: Reg, y: impl Value, z: impl Value) -> Reg {
        let ty = self.ty(x);
        let operands = [x, y.into_reg(self, ty), z.into_reg(self, ty)];
        self.require_one_type("fma", &operands);
        self.apply(G_FMA, ty, &operands)
    }

    /// The float `x` in the format of the lanes of `ty`: `G_FPEXT`, `G_FPTRUNC` or itself.
    pub fn fresize(&self, ty: Type, x: Reg) -> Reg {
        let is_float =
            self.keeps_kinds && matches!(ty.kind(), crate::ScalarKind::Float(_)) && ty.element() != Type::BF16;
        let to = self.ty(x).with_element(if is_float { ty } else { Type::scalar(ty.element_bits()) });
        match to.element_bits().cmp(&self.bits(x)) {
            std::cmp::Ordering::Equal if is_float => self.with_kind(to, x),
            std::cmp::Ordering::Equal => x,
            std::cmp::Ordering::Less => self.apply(G_FPTRUNC, to, &[x]),
            std::cmp::Ordering::Greater => self.apply(G_FPEXT, to, &[x]),
        }
    }
}
