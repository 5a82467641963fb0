//! Integer arithmetic, comparisons and selects.

use super::{Builder, Value, checks};
use crate::op::*;
use crate::{IntPredicate, Opcode, Operand, Operation, Reg, Type, WideInt};

macro_rules! binary {
    ($($method:ident $opcode:ident;)*) => {$(
        #[doc = concat!("`", stringify!($opcode), "`.")]
        #[track_caller]
        pub fn $method(&self, x: Reg, y: impl Value) -> Reg {
            self.binary_named(stringify!($method), $opcode, x, y.into_reg(self, self.ty(x)))
        }
    )*};
}

macro_rules! comparisons {
    ($($method:ident $predicate:ident;)*) => {$(
        #[doc = concat!("`G_ICMP` with `", stringify!($method), "`.")]
        #[track_caller]
        pub fn $method(&self, x: Reg, y: impl Value) -> Reg {
            let y = y.into_reg(self, self.ty(x));
            self.require_one_type(stringify!($method), &[x, y]);
            self.icmp(IntPredicate::$predicate, x, y)
        }
    )*};
}

impl Builder<'_> {
    binary! {
        add G_ADD; sub G_SUB; mul G_MUL; and G_AND; or G_OR; xor G_XOR; shl G_SHL; lshr G_LSHR; ashr G_ASHR;
        udiv G_UDIV; sdiv G_SDIV; urem G_UREM; srem G_SREM; umulh G_UMULH; smulh G_SMULH;
        smin G_SMIN; smax G_SMAX; umin G_UMIN; umax G_UMAX;
        fadd G_FADD; fsub G_FSUB; fmul G_FMUL; fdiv G_FDIV; fcopysign G_FCOPYSIGN;
    }

    comparisons! { eq Eq; ne Ne; ult Ult; ule Ule; ugt Ugt; uge Uge; slt Slt; sle Sle; sgt Sgt; sge Sge; }

    /// Any opcode with two sources whose result has the type of the first.
    #[track_caller]
    pub fn binary(&self, opcode: Opcode, x: Reg, y: impl Value) -> Reg {
        self.binary_named(opcode.name(), opcode, x, y.into_reg(self, self.ty(x)))
    }

    #[track_caller]
    fn binary_named(&self, call: &'static str, opcode: Opcode, x: Reg, y: Reg) -> Reg {
        let ty = self.ty(x);
        self.require(|| checks::binary(call, opcode, ty, self.ty(y)));
        self.fold_binary(opcode, x, y).unwrap_or_else(|| self.apply(opcode, ty, &[x, y]))
    }

    /// Any opcode with one source whose result has the same type.
    pub fn unary(&self, opcode: Opcode, x: Reg) -> Reg {
        self.fold_unary(opcode, x).unwrap_or_else(|| self.raw(opcode, self.ty(x), &[x.into()]))
    }

    /// `!x`.
    pub fn not(&self, x: Reg) -> Reg {
        self.xor(x, -1)
    }

    /// `0 - x`.
    pub fn neg(&self, x: Reg) -> Reg {
        self.sub_from(0, x)
    }

    /// `minuend - x`, for a literal on the left.
    pub fn sub_from(&self, minuend: impl Value, x: Reg) -> Reg {
        self.sub(self.constant(self.ty(x), minuend), x)
    }

    /// All ones where `x` is negative, and otherwise zero.
    pub fn sign_mask(&self, x: Reg) -> Reg {
        self.ashr(x, self.bits(x) - 1)
    }

    /// `x` with all but its low `bits` bits cleared.
    pub fn zext_inreg(&self, x: Reg, bits: u32) -> Reg {
        if self.read(|f| f.known_leading_zeros(x)) + bits >= self.bits(x) {
            return x;
        }
        let mask = self.constant(self.ty(x), WideInt::low_mask(self.bits(x), bits));
        if bits == 0 || self.read(|f| f.is_constant(x)) {
            self.and(x, mask)
        } else {
            self.apply(G_AND, self.ty(x), &[x, mask])
        }
    }

    /// `x` with its low `bits` bits sign-extended.
    pub fn sext_inreg(&self, x: Reg, bits: u32) -> Reg {
        let ty = self.ty(x);
        if self.read(|f| f.known_sign_bits(x)) + bits > ty.element_bits() {
            return x;
        }
        match self.constant_of(x) {
            Some(value) => self.constant(ty, value.zext(bits).sext(ty.element_bits())),
            None => self.raw(G_SEXT_INREG, ty, &[x.into(), Operand::Imm(bits.into())]),
        }
    }

    /// An opcode with a value and a flag as results: `G_UADDO`, `G_SMULO`, or with a carry `G_UADDE`.
    #[track_caller]
    pub fn with_overflow(&self, opcode: Opcode, x: Reg, y: Reg, carry: Option<Reg>) -> (Reg, Reg) {
        self.require_one_type("with_overflow", &[x, y]);
        let ty = self.ty(x);
        let flag = carry.map_or(ty.with_element_bits(1), |carry| self.ty(carry));
        let is_zero = |reg| self.read(|f| f.constant_i64(reg)) == Some(0);
        if carry.is_some_and(is_zero) {
            let plain = [(G_UADDE, G_UADDO), (G_SADDE, G_SADDO), (G_USUBE, G_USUBO), (G_SSUBE, G_SSUBO)];
            if let Some(&(_, plain)) = plain.iter().find(|pair| pair.0 == opcode && flag.element_bits() == 1) {
                return self.with_overflow(plain, x, y, None);
            }
        }
        match opcode {
            G_UADDO | G_SADDO | G_USUBO | G_SSUBO if is_zero(y) => (x, self.constant(flag, 0)),
            G_UADDO | G_SADDO if is_zero(x) => (y, self.constant(flag, 0)),
            _ => {
                let results = self.emit(&Operation::new(opcode, &[ty, flag], [x, y].into_iter().chain(carry)));
                (results[0], results[1])
            }
        }
    }

    /// `G_ICMP`, with one bit for each lane.
    #[track_caller]
    pub fn icmp(&self, predicate: IntPredicate, x: Reg, y: impl Value) -> Reg {
        self.icmp_as(self.ty(x).with_element_bits(1), predicate, x, y.into_reg(self, self.ty(x)))
    }

    /// `G_ICMP` with a result of type `ty`.
    #[track_caller]
    pub fn icmp_as(&self, ty: Type, predicate: IntPredicate, x: Reg, y: Reg) -> Reg {
        self.require_one_type("icmp", &[x, y]);
        match self.fold_comparison(predicate, x, y) {
            Some(answer) => self.boolean(ty, answer),
            None => self.raw(G_ICMP, ty, &[Operand::IntPredicate(predicate), x.into(), y.into()]),
        }
    }

    /// True or false, in the target's form for `ty`.
    pub fn boolean(&self, ty: Type, value: bool) -> Reg {
        let minus = self.boolean_extension(ty) == crate::Extension::Sign;
        self.constant(ty, if minus { -i32::from(value) } else { i32::from(value) })
    }

    /// `G_SELECT`.
    #[track_caller]
    pub fn select(&self, condition: Reg, if_true: Reg, if_false: impl Value) -> Reg {
        let ty = self.ty(if_true);
        let if_false = if_false.into_reg(self, ty);
        self.require_one_type("select", &[if_true, if_false]);
        self.require(|| {
            let boolean = self.ty(condition);
            checks::equal("select", "shape", [boolean, ty], !boolean.is_vector() || boolean.same_shape(ty))
        });
        self.fold_select(condition, if_true, if_false)
            .unwrap_or_else(|| self.apply(G_SELECT, ty, &[condition, if_true, if_false]))
    }

    /// `G_SELECT` between literals or registers of type `ty`.
    pub fn choose(&self, ty: Type, condition: Reg, if_true: impl Value, if_false: impl Value) -> Reg {
        self.select(condition, if_true.into_reg(self, ty), if_false)
    }
}
