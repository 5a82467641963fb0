//! SIMD. A `v128` on the stack is sixteen bytes, which each operator reads as the lanes that it wants.

use gisel_legalizer::mir::Extension::{self, Any, Sign, Zero};
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{FloatPredicate, IntPredicate, Opcode, Reg, Type};
use wasmparser::Operator;

use super::Translator;
use crate::module::{F32, F64, I32, V128};

pub(super) const I8X16: Type = V128;
pub(super) const I16X8: Type = Type::vector(8, Type::S16);
pub(super) const I32X4: Type = Type::vector(4, Type::S32);
pub(super) const I64X2: Type = Type::vector(2, Type::S64);
const F32X4: Type = Type::vector(4, F32);
const F64X2: Type = Type::vector(2, F64);

/// Which half of the lanes an operator widens.
#[derive(Clone, Copy)]
enum Half {
    Low,
    High,
    Even,
    Odd,
}

/// Each operator that is one opcode on its lanes, with those lanes.
#[rustfmt::skip]
fn lanewise(operator: &Operator<'_>) -> Option<(Opcode, Type)> {
    use Operator::*;
    Some(match operator {
        V128And => (G_AND, V128), V128Or => (G_OR, V128), V128Xor => (G_XOR, V128),
        I8x16Add => (G_ADD, I8X16), I16x8Add => (G_ADD, I16X8), I32x4Add => (G_ADD, I32X4), I64x2Add => (G_ADD, I64X2),
        I8x16Sub => (G_SUB, I8X16), I16x8Sub => (G_SUB, I16X8), I32x4Sub => (G_SUB, I32X4), I64x2Sub => (G_SUB, I64X2),
        I8x16Abs => (G_ABS, I8X16), I16x8Abs => (G_ABS, I16X8), I32x4Abs => (G_ABS, I32X4), I64x2Abs => (G_ABS, I64X2),
        I16x8Mul => (G_MUL, I16X8), I32x4Mul => (G_MUL, I32X4), I64x2Mul => (G_MUL, I64X2),
        I8x16MinS => (G_SMIN, I8X16), I16x8MinS => (G_SMIN, I16X8), I32x4MinS => (G_SMIN, I32X4),
        I8x16MinU => (G_UMIN, I8X16), I16x8MinU => (G_UMIN, I16X8), I32x4MinU => (G_UMIN, I32X4),
        I8x16MaxS => (G_SMAX, I8X16), I16x8MaxS => (G_SMAX, I16X8), I32x4MaxS => (G_SMAX, I32X4),
        I8x16MaxU => (G_UMAX, I8X16), I16x8MaxU => (G_UMAX, I16X8), I32x4MaxU => (G_UMAX, I32X4),
        I8x16AddSatS => (G_SADDSAT, I8X16), I16x8AddSatS => (G_SADDSAT, I16X8),
        I8x16AddSatU => (G_UADDSAT, I8X16), I16x8AddSatU => (G_UADDSAT, I16X8),
        I8x16SubSatS => (G_SSUBSAT, I8X16), I16x8SubSatS => (G_SSUBSAT, I16X8),
        I8x16SubSatU => (G_USUBSAT, I8X16), I16x8SubSatU => (G_USUBSAT, I16X8),
        I8x16AvgrU => (G_UAVGCEIL, I8X16), I16x8AvgrU => (G_UAVGCEIL, I16X8),
        I8x16Popcnt => (G_CTPOP, I8X16),
        F32x4Abs => (G_FABS, F32X4), F64x2Abs => (G_FABS, F64X2),
        F32x4Neg => (G_FNEG, F32X4), F64x2Neg => (G_FNEG, F64X2),
        F32x4Sqrt => (G_FSQRT, F32X4), F64x2Sqrt => (G_FSQRT, F64X2),
        F32x4Ceil => (G_FCEIL, F32X4), F64x2Ceil => (G_FCEIL, F64X2),
        F32x4Floor => (G_FFLOOR, F32X4), F64x2Floor => (G_FFLOOR, F64X2),
        F32x4Trunc => (G_INTRINSIC_TRUNC, F32X4), F64x2Trunc => (G_INTRINSIC_TRUNC, F64X2),
        F32x4Nearest => (G_INTRINSIC_ROUNDEVEN, F32X4), F64x2Nearest => (G_INTRINSIC_ROUNDEVEN, F64X2),
        F32x4Add => (G_FADD, F32X4), F64x2Add => (G_FADD, F64X2),
        F32x4Sub => (G_FSUB, F32X4), F64x2Sub => (G_FSUB, F64X2),
        F32x4Mul => (G_FMUL, F32X4), F64x2Mul => (G_FMUL, F64X2),
        F32x4Div => (G_FDIV, F32X4), F64x2Div => (G_FDIV, F64X2),
        F32x4Min => (G_FMINIMUM, F32X4), F64x2Min => (G_FMINIMUM, F64X2),
        F32x4Max => (G_FMAXIMUM, F32X4), F64x2Max => (G_FMAXIMUM, F64X2),
        _ => return None,
    })
}

#[rustfmt::skip]
fn integer_comparison(operator: &Operator<'_>) -> Option<(IntPredicate, Type)> {
    use IntPredicate::*;
    use Operator::*;
    Some(match operator {
        I8x16Eq => (Eq, I8X16), I16x8Eq => (Eq, I16X8), I32x4Eq => (Eq, I32X4), I64x2Eq => (Eq, I64X2),
        I8x16Ne => (Ne, I8X16), I16x8Ne => (Ne, I16X8), I32x4Ne => (Ne, I32X4), I64x2Ne => (Ne, I64X2),
        I8x16LtS => (Slt, I8X16), I16x8LtS => (Slt, I16X8), I32x4LtS => (Slt, I32X4), I64x2LtS => (Slt, I64X2),
        I8x16GtS => (Sgt, I8X16), I16x8GtS => (Sgt, I16X8), I32x4GtS => (Sgt, I32X4), I64x2GtS => (Sgt, I64X2),
        I8x16LeS => (Sle, I8X16), I16x8LeS => (Sle, I16X8), I32x4LeS => (Sle, I32X4), I64x2LeS => (Sle, I64X2),
        I8x16GeS => (Sge, I8X16), I16x8GeS => (Sge, I16X8), I32x4GeS => (Sge, I32X4), I64x2GeS => (Sge, I64X2),
        I8x16LtU => (Ult, I8X16), I16x8LtU => (Ult, I16X8), I32x4LtU => (Ult, I32X4),
        I8x16GtU => (Ugt, I8X16), I16x8GtU => (Ugt, I16X8), I32x4GtU => (Ugt, I32X4),
        I8x16LeU => (Ule, I8X16), I16x8LeU => (Ule, I16X8), I32x4LeU => (Ule, I32X4),
        I8x16GeU => (Uge, I8X16), I16x8GeU => (Uge, I16X8), I32x4GeU => (Uge, I32X4),
        _ => return None,
    })
}

#[rustfmt::skip]
fn float_comparison(operator: &Operator<'_>) -> Option<(FloatPredicate, Type)> {
    use FloatPredicate::*;
    use Operator::*;
    Some(match operator {
        F32x4Eq => (Oeq, F32X4), F64x2Eq => (Oeq, F64X2),
        F32x4Ne => (Une, F32X4), F64x2Ne => (Une, F64X2),
        F32x4Lt => (Olt, F32X4), F64x2Lt => (Olt, F64X2),
        F32x4Gt => (Ogt, F32X4), F64x2Gt => (Ogt, F64X2),
        F32x4Le => (Ole, F32X4), F64x2Le => (Ole, F64X2),
        F32x4Ge => (Oge, F32X4), F64x2Ge => (Oge, F64X2),
        _ => return None,
    })
}

#[rustfmt::skip]
fn shift(operator: &Operator<'_>) -> Option<(Opcode, Type)> {
    use Operator::*;
    Some(match operator {
        I8x16Shl => (G_SHL, I8X16), I8x16ShrS => (G_ASHR, I8X16), I8x16ShrU => (G_LSHR, I8X16),
        I16x8Shl => (G_SHL, I16X8), I16x8ShrS => (G_ASHR, I16X8), I16x8ShrU => (G_LSHR, I16X8),
        I32x4Shl => (G_SHL, I32X4), I32x4ShrS => (G_ASHR, I32X4), I32x4ShrU => (G_LSHR, I32X4),
        I64x2Shl => (G_SHL, I64X2), I64x2ShrS => (G_ASHR, I64X2), I64x2ShrU => (G_LSHR, I64X2),
        _ => return None,
    })
}

/// Each `extend` and `extmul`: the lanes that it reads, which of them, how it extends them, and whether it multiplies.
#[rustfmt::skip]
fn widening(operator: &Operator<'_>) -> Option<(Type, Half, Extension, bool)> {
    use Half::*;
    use Operator::*;
    Some(match operator {
        I16x8ExtendLowI8x16S => (I8X16, Low, Sign, false), I16x8ExtendHighI8x16S => (I8X16, High, Sign, false),
        I16x8ExtendLowI8x16U => (I8X16, Low, Zero, false), I16x8ExtendHighI8x16U => (I8X16, High, Zero, false),
        I32x4ExtendLowI16x8S => (I16X8, Low, Sign, false), I32x4ExtendHighI16x8S => (I16X8, High, Sign, false),
        I32x4ExtendLowI16x8U => (I16X8, Low, Zero, false), I32x4ExtendHighI16x8U => (I16X8, High, Zero, false),
        I64x2ExtendLowI32x4S => (I32X4, Low, Sign, false), I64x2ExtendHighI32x4S => (I32X4, High, Sign, false),
        I64x2ExtendLowI32x4U => (I32X4, Low, Zero, false), I64x2ExtendHighI32x4U => (I32X4, High, Zero, false),
        I16x8ExtMulLowI8x16S => (I8X16, Low, Sign, true), I16x8ExtMulHighI8x16S => (I8X16, High, Sign, true),
        I16x8ExtMulLowI8x16U => (I8X16, Low, Zero, true), I16x8ExtMulHighI8x16U => (I8X16, High, Zero, true),
        I32x4ExtMulLowI16x8S => (I16X8, Low, Sign, true), I32x4ExtMulHighI16x8S => (I16X8, High, Sign, true),
        I32x4ExtMulLowI16x8U => (I16X8, Low, Zero, true), I32x4ExtMulHighI16x8U => (I16X8, High, Zero, true),
        I64x2ExtMulLowI32x4S => (I32X4, Low, Sign, true), I64x2ExtMulHighI32x4S => (I32X4, High, Sign, true),
        I64x2ExtMulLowI32x4U => (I32X4, Low, Zero, true), I64x2ExtMulHighI32x4U => (I32X4, High, Zero, true),
        _ => return None,
    })
}

impl Translator<'_, '_> {
    pub(super) fn to_lanes(&self, shape: Type, bytes: Reg) -> Reg {
        self.b.little_endian(self.b.bitcast(shape, bytes))
    }

    pub(super) fn to_bytes(&self, lanes: Reg) -> Reg {
        self.b.bitcast(V128, self.b.little_endian(lanes))
    }

    /// [`Translator::apply`] on vectors of one shape.
    fn on_lanes<const N: usize>(&mut self, shape: Type, build: impl FnOnce(&Self, [Reg; N]) -> Reg) {
        self.apply(|this, operands: [Reg; N]| this.to_bytes(build(this, operands.map(|x| this.to_lanes(shape, x)))));
    }

    /// Translates an operator on vectors, and says whether it was one.
    pub(super) fn vector(&mut self, operator: &Operator<'_>) -> bool {
        let b = self.b;
        if let Some((opcode, shape)) = lanewise(operator) {
            match opcode.source_count().0 {
                1 => self.on_lanes(shape, |_, [x]| b.unary(opcode, x)),
                _ => self.on_lanes(shape, |_, [x, y]| b.binary(opcode, x, y)),
            }
        } else if let Some((predicate, shape)) = integer_comparison(operator) {
            self.on_lanes(shape, |_, [x, y]| b.sext(shape, b.icmp(predicate, x, y)));
        } else if let Some((predicate, shape)) = float_comparison(operator) {
            self.on_lanes(shape, |_, [x, y]| b.sext(shape, b.fcmp(predicate, x, y)));
        } else if let Some((opcode, shape)) = shift(operator) {
            let [amount] = self.pop();
            let amount = b.zext(shape.element(), b.and(amount, shape.element_bits() - 1));
            self.on_lanes(shape, |_, [x]| b.binary(opcode, x, b.splat(shape, amount)));
        } else if let Some((shape, half, extension, multiplies)) = widening(operator) {
            let wide = |this: &Self, x| this.widened(x, half, extension);
            match multiplies {
                true => self.on_lanes(shape, |this, [x, y]| b.mul(wide(this, x), wide(this, y))),
                false => self.on_lanes(shape, |this, [x]| wide(this, x)),
            }
        } else {
            return self.lane_move(operator) || self.other_vector(operator);
        }
        true
    }

    fn lane_move(&mut self, operator: &Operator<'_>) -> bool {
        use Operator::*;
        let b = self.b;
        match *operator {
            V128Const { value } => self.push(self.constant(V128, value.i128() as u128)),
            I8x16Shuffle { lanes } => self.apply(|_, [x, y]| b.shuffle(x, y, &lanes.map(i32::from))),
            I8x16Swizzle => self.apply(|this, [table, indexes]| this.swizzle(table, indexes)),
            I8x16Splat => self.splat(I8X16),
            I16x8Splat => self.splat(I16X8),
            I32x4Splat | F32x4Splat => self.splat(I32X4),
            I64x2Splat | F64x2Splat => self.splat(I64X2),
            I8x16ExtractLaneS { lane } => self.extract(I8X16, lane, Sign),
            I8x16ExtractLaneU { lane } => self.extract(I8X16, lane, Zero),
            I16x8ExtractLaneS { lane } => self.extract(I16X8, lane, Sign),
            I16x8ExtractLaneU { lane } => self.extract(I16X8, lane, Zero),
            I32x4ExtractLane { lane } | F32x4ExtractLane { lane } => self.extract(I32X4, lane, Any),
            I64x2ExtractLane { lane } | F64x2ExtractLane { lane } => self.extract(I64X2, lane, Any),
            I8x16ReplaceLane { lane } => self.replace(I8X16, lane),
            I16x8ReplaceLane { lane } => self.replace(I16X8, lane),
            I32x4ReplaceLane { lane } | F32x4ReplaceLane { lane } => self.replace(I32X4, lane),
            I64x2ReplaceLane { lane } | F64x2ReplaceLane { lane } => self.replace(I64X2, lane),
            _ => return false,
        }
        true
    }

    fn other_vector(&mut self, operator: &Operator<'_>) -> bool {
        use Operator::*;
        let b = self.b;
        let less = |x: Reg, y: Reg| b.fcmp(FloatPredicate::Olt, x, y);
        match *operator {
            V128Not => self.apply(|_, [x]| b.not(x)),
            V128AndNot => self.apply(|_, [x, y]| b.and(x, b.not(y))),
            V128Bitselect => self.apply(|_, [x, y, mask]| b.or(b.and(x, mask), b.and(y, b.not(mask)))),
            V128AnyTrue => self.apply(|_, [x]| b.zext(I32, b.ne(b.apply(G_VECREDUCE_OR, Type::S8, &[x]), 0))),
            I8x16AllTrue => self.all_true(I8X16),
            I16x8AllTrue => self.all_true(I16X8),
            I32x4AllTrue => self.all_true(I32X4),
            I64x2AllTrue => self.all_true(I64X2),
            I8x16Bitmask => self.bitmask(I8X16),
            I16x8Bitmask => self.bitmask(I16X8),
            I32x4Bitmask => self.bitmask(I32X4),
            I64x2Bitmask => self.bitmask(I64X2),
            I8x16Neg => self.on_lanes(I8X16, |_, [x]| b.neg(x)),
            I16x8Neg => self.on_lanes(I16X8, |_, [x]| b.neg(x)),
            I32x4Neg => self.on_lanes(I32X4, |_, [x]| b.neg(x)),
            I64x2Neg => self.on_lanes(I64X2, |_, [x]| b.neg(x)),
            F32x4PMin => self.on_lanes(F32X4, |_, [x, y]| b.select(less(y, x), y, x)),
            F64x2PMin => self.on_lanes(F64X2, |_, [x, y]| b.select(less(y, x), y, x)),
            F32x4PMax => self.on_lanes(F32X4, |_, [x, y]| b.select(less(x, y), y, x)),
            F64x2PMax => self.on_lanes(F64X2, |_, [x, y]| b.select(less(x, y), y, x)),

            I8x16NarrowI16x8S => self.narrow(I16X8, G_TRUNC_SSAT_S),
            I8x16NarrowI16x8U => self.narrow(I16X8, G_TRUNC_SSAT_U),
            I16x8NarrowI32x4S => self.narrow(I32X4, G_TRUNC_SSAT_S),
            I16x8NarrowI32x4U => self.narrow(I32X4, G_TRUNC_SSAT_U),
            I16x8ExtAddPairwiseI8x16S => self.add_pairs(I8X16, Sign),
            I16x8ExtAddPairwiseI8x16U => self.add_pairs(I8X16, Zero),
            I32x4ExtAddPairwiseI16x8S => self.add_pairs(I16X8, Sign),
            I32x4ExtAddPairwiseI16x8U => self.add_pairs(I16X8, Zero),
            I32x4DotI16x8S => self.on_lanes(I16X8, |this, [x, y]| {
                let product = |half| b.mul(this.widened(x, half, Sign), this.widened(y, half, Sign));
                b.add(product(Half::Even), product(Half::Odd))
            }),
            I16x8Q15MulrSatS => self.on_lanes(I16X8, |_, [x, y]| {
                let rounded = b.add(b.mul(b.sext(I32, x), b.sext(I32, y)), 1 << 14);
                b.apply(G_TRUNC_SSAT_S, I16X8, &[b.ashr(rounded, 15)])
            }),

            I32x4TruncSatF32x4S => self.convert_lanes(F32X4, G_FPTOSI_SAT, I32X4),
            I32x4TruncSatF32x4U => self.convert_lanes(F32X4, G_FPTOUI_SAT, I32X4),
            I32x4TruncSatF64x2SZero => self.convert_lanes(F64X2, G_FPTOSI_SAT, I32X4),
            I32x4TruncSatF64x2UZero => self.convert_lanes(F64X2, G_FPTOUI_SAT, I32X4),
            F32x4ConvertI32x4S => self.convert_lanes(I32X4, G_SITOFP, F32X4),
            F32x4ConvertI32x4U => self.convert_lanes(I32X4, G_UITOFP, F32X4),
            F64x2ConvertLowI32x4S => self.convert_lanes(I32X4, G_SITOFP, F64X2),
            F64x2ConvertLowI32x4U => self.convert_lanes(I32X4, G_UITOFP, F64X2),
            F32x4DemoteF64x2Zero => self.convert_lanes(F64X2, G_FPTRUNC, F32X4),
            F64x2PromoteLowF32x4 => self.convert_lanes(F32X4, G_FPEXT, F64X2),
            _ => return false,
        }
        true
    }

    fn splat(&mut self, shape: Type) {
        self.apply(|this, [x]| this.to_bytes(this.b.splat(shape, this.b.trunc(shape, x))));
    }

    fn extract(&mut self, shape: Type, lane: u8, extension: Extension) {
        let b = self.b;
        let ty = Type::scalar(shape.element_bits().max(32));
        self.apply(|this, [x]| b.resize(extension, ty, b.extract_lane(this.to_lanes(shape, x), u32::from(lane))));
    }

    fn replace(&mut self, shape: Type, lane: u8) {
        let b = self.b;
        let [value] = self.pop();
        self.on_lanes(shape, |_, [x]| b.insert_lane(x, b.trunc(shape, value), u32::from(lane)));
    }

    /// An index beyond the table gives zero.
    fn swizzle(&self, table: Reg, indexes: Reg) -> Reg {
        let b = self.b;
        let look_up = |index: Reg| b.extract_lane(table, b.zext(I32, b.and(index, 15)));
        let found: Vec<Reg> = b.lanes(indexes).into_iter().map(look_up).collect();
        b.select(b.ult(indexes, 16), b.build_vector(&found), 0)
    }

    fn all_true(&mut self, shape: Type) {
        let b = self.b;
        self.apply(|this, [x]| {
            b.zext(I32, b.ne(b.apply(G_VECREDUCE_UMIN, shape.element(), &[this.to_lanes(shape, x)]), 0))
        });
    }

    fn bitmask(&mut self, shape: Type) {
        let b = self.b;
        self.apply(|this, [x]| {
            let signs = b.lanes(b.slt(this.to_lanes(shape, x), 0));
            b.zext(I32, b.merge(&signs))
        });
    }

    /// Half of the lanes, at twice their width.
    fn widened(&self, x: Reg, half: Half, extension: Extension) -> Reg {
        let count = self.b.ty(x).lanes() as i32 / 2;
        let (first, step) = match half {
            Half::Low => (0, 1),
            Half::High => (count, 1),
            Half::Even => (0, 2),
            Half::Odd => (1, 2),
        };
        let mask: Vec<i32> = (0..count).map(|lane| first + step * lane).collect();
        self.b.resize(extension, Type::scalar(2 * self.b.bits(x)), self.b.shuffle(x, x, &mask))
    }

    fn add_pairs(&mut self, shape: Type, extension: Extension) {
        let b = self.b;
        self.on_lanes(shape, |this, [x]| {
            b.add(this.widened(x, Half::Even, extension), this.widened(x, Half::Odd, extension))
        });
    }

    fn narrow(&mut self, shape: Type, opcode: Opcode) {
        let b = self.b;
        let narrow = shape.with_element_bits(shape.element_bits() / 2);
        self.on_lanes(shape, |_, halves: [Reg; 2]| b.concat(&halves.map(|x| b.apply(opcode, narrow, &[x]))));
    }

    /// Converts as many lanes as both shapes have. Any other lane of the result is zero.
    fn convert_lanes(&mut self, from: Type, opcode: Opcode, to: Type) {
        let b = self.b;
        let converted = to.with_lanes(from.lanes().min(to.lanes()));
        self.on_lanes(from, |this, [x]| {
            let low = b.apply(opcode, converted, &[b.with_lanes(x, converted.lanes())]);
            if converted == to { low } else { b.concat(&[low, this.constant(converted, 0)]) }
        });
    }
}
