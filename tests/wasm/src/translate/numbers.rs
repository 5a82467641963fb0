//! Integers and floats. Where the IR leaves a result undefined, WebAssembly traps or masks.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Extension, FloatPredicate, IntPredicate, Opcode, Reg, Type, WideInt};
use wasmparser::Operator;

use super::Translator;
use crate::module::{F32, F64, I32, I64};
use crate::trap::Trap;

impl Translator<'_, '_> {
    /// Translates an operator on scalars, and says whether it was one.
    pub(super) fn number(&mut self, operator: &Operator<'_>) -> bool {
        use Operator::*;
        let b = self.b;
        match *operator {
            I32Const { value } => self.push(b.constant(I32, value)),
            I64Const { value } => self.push(b.constant(I64, value)),
            F32Const { value } => self.push(self.constant(F32, value.bits().into())),
            F64Const { value } => self.push(self.constant(F64, value.bits().into())),

            I32Eqz | I64Eqz => self.apply(|_, [x]| b.zext(I32, b.eq(x, 0))),
            I32Eq | I64Eq => self.compare(IntPredicate::Eq),
            I32Ne | I64Ne => self.compare(IntPredicate::Ne),
            I32LtS | I64LtS => self.compare(IntPredicate::Slt),
            I32LtU | I64LtU => self.compare(IntPredicate::Ult),
            I32GtS | I64GtS => self.compare(IntPredicate::Sgt),
            I32GtU | I64GtU => self.compare(IntPredicate::Ugt),
            I32LeS | I64LeS => self.compare(IntPredicate::Sle),
            I32LeU | I64LeU => self.compare(IntPredicate::Ule),
            I32GeS | I64GeS => self.compare(IntPredicate::Sge),
            I32GeU | I64GeU => self.compare(IntPredicate::Uge),
            F32Eq | F64Eq => self.compare_floats(FloatPredicate::Oeq),
            F32Ne | F64Ne => self.compare_floats(FloatPredicate::Une),
            F32Lt | F64Lt => self.compare_floats(FloatPredicate::Olt),
            F32Gt | F64Gt => self.compare_floats(FloatPredicate::Ogt),
            F32Le | F64Le => self.compare_floats(FloatPredicate::Ole),
            F32Ge | F64Ge => self.compare_floats(FloatPredicate::Oge),

            I32Clz | I64Clz => self.unary(G_CTLZ),
            I32Ctz | I64Ctz => self.unary(G_CTTZ),
            I32Popcnt | I64Popcnt => self.unary(G_CTPOP),
            I32Add | I64Add => self.binary(G_ADD),
            I32Sub | I64Sub => self.binary(G_SUB),
            I32Mul | I64Mul => self.binary(G_MUL),
            I32And | I64And => self.binary(G_AND),
            I32Or | I64Or => self.binary(G_OR),
            I32Xor | I64Xor => self.binary(G_XOR),
            I32Rotl | I64Rotl => self.binary(G_ROTL),
            I32Rotr | I64Rotr => self.binary(G_ROTR),
            I32Shl | I64Shl => self.shift(G_SHL),
            I32ShrS | I64ShrS => self.shift(G_ASHR),
            I32ShrU | I64ShrU => self.shift(G_LSHR),
            I32DivS | I64DivS => self.divide(G_SDIV),
            I32DivU | I64DivU => self.divide(G_UDIV),
            I32RemS | I64RemS => self.divide(G_SREM),
            I32RemU | I64RemU => self.divide(G_UREM),

            F32Abs | F64Abs => self.unary(G_FABS),
            F32Neg | F64Neg => self.unary(G_FNEG),
            F32Ceil | F64Ceil => self.unary(G_FCEIL),
            F32Floor | F64Floor => self.unary(G_FFLOOR),
            F32Trunc | F64Trunc => self.unary(G_INTRINSIC_TRUNC),
            F32Nearest | F64Nearest => self.unary(G_INTRINSIC_ROUNDEVEN),
            F32Sqrt | F64Sqrt => self.unary(G_FSQRT),
            F32Add | F64Add => self.binary(G_FADD),
            F32Sub | F64Sub => self.binary(G_FSUB),
            F32Mul | F64Mul => self.binary(G_FMUL),
            F32Div | F64Div => self.binary(G_FDIV),
            F32Min | F64Min => self.binary(G_FMINIMUM),
            F32Max | F64Max => self.binary(G_FMAXIMUM),
            F32Copysign | F64Copysign => self.binary(G_FCOPYSIGN),

            I32WrapI64 => self.apply(|_, [x]| b.trunc(I32, x)),
            I64ExtendI32S => self.apply(|_, [x]| b.sext(I64, x)),
            I64ExtendI32U => self.apply(|_, [x]| b.zext(I64, x)),
            I32Extend8S | I64Extend8S => self.apply(|_, [x]| b.sext_inreg(x, 8)),
            I32Extend16S | I64Extend16S => self.apply(|_, [x]| b.sext_inreg(x, 16)),
            I64Extend32S => self.apply(|_, [x]| b.sext_inreg(x, 32)),
            I32TruncF32S | I32TruncF64S => self.truncate(Extension::Sign, I32),
            I32TruncF32U | I32TruncF64U => self.truncate(Extension::Zero, I32),
            I64TruncF32S | I64TruncF64S => self.truncate(Extension::Sign, I64),
            I64TruncF32U | I64TruncF64U => self.truncate(Extension::Zero, I64),
            I32TruncSatF32S | I32TruncSatF64S => self.convert(G_FPTOSI_SAT, I32),
            I32TruncSatF32U | I32TruncSatF64U => self.convert(G_FPTOUI_SAT, I32),
            I64TruncSatF32S | I64TruncSatF64S => self.convert(G_FPTOSI_SAT, I64),
            I64TruncSatF32U | I64TruncSatF64U => self.convert(G_FPTOUI_SAT, I64),
            F32ConvertI32S | F32ConvertI64S => self.convert(G_SITOFP, F32),
            F32ConvertI32U | F32ConvertI64U => self.convert(G_UITOFP, F32),
            F64ConvertI32S | F64ConvertI64S => self.convert(G_SITOFP, F64),
            F64ConvertI32U | F64ConvertI64U => self.convert(G_UITOFP, F64),
            F32DemoteF64 => self.convert(G_FPTRUNC, F32),
            F64PromoteF32 => self.convert(G_FPEXT, F64),
            // A register is only bits. Each call and return says how its values are passed.
            I32ReinterpretF32 | I64ReinterpretF64 | F32ReinterpretI32 | F64ReinterpretI64 => {}
            _ => return false,
        }
        true
    }

    fn unary(&mut self, opcode: Opcode) {
        self.apply(|this, [x]| this.b.unary(opcode, x));
    }

    fn binary(&mut self, opcode: Opcode) {
        self.apply(|this, [x, y]| this.b.binary(opcode, x, y));
    }

    fn convert(&mut self, opcode: Opcode, ty: Type) {
        self.apply(|this, [x]| this.b.apply(opcode, ty, &[x]));
    }

    fn compare(&mut self, predicate: IntPredicate) {
        self.apply(|this, [x, y]| this.b.zext(I32, this.b.icmp(predicate, x, y)));
    }

    fn compare_floats(&mut self, predicate: FloatPredicate) {
        self.apply(|this, [x, y]| this.b.zext(I32, this.b.fcmp(predicate, x, y)));
    }

    fn shift(&mut self, opcode: Opcode) {
        let b = self.b;
        self.apply(|_, [x, amount]| b.binary(opcode, x, b.and(amount, b.bits(x) - 1)));
    }

    fn divide(&mut self, opcode: Opcode) {
        let b = self.b;
        let [x, y] = self.pop();
        self.trap_if(b.eq(y, 0), Trap::DivisionByZero);
        if opcode == G_SDIV {
            self.trap_if(b.and(b.eq(x, WideInt::signed_min(b.bits(x))), b.eq(y, -1)), Trap::Overflow);
        }
        // A remainder by -1 is 0, as is one by 1, which cannot overflow.
        let divisor = if opcode == G_SREM { b.choose(b.ty(y), b.eq(y, -1), 1, y) } else { y };
        self.push(b.binary(opcode, x, divisor));
    }

    /// A float as an integer, or a trap if it does not fit.
    fn truncate(&mut self, extension: Extension, ty: Type) {
        let b = self.b;
        let [x] = self.pop();
        let is_signed = extension == Extension::Sign;
        let end = f64::from(ty.bits() - u32::from(is_signed)).exp2();
        self.trap_if(b.is_nan(x), Trap::InvalidConversion);
        self.trap_if(b.or(self.is_below(x, is_signed, end), b.fcmp(FloatPredicate::Oge, x, end)), Trap::Overflow);
        self.push(b.apply(if is_signed { G_FPTOSI } else { G_FPTOUI }, ty, &[x]));
    }

    /// Whether `x`, rounded toward zero, is below 0 or, if signed, below `-end`.
    fn is_below(&self, x: Reg, is_signed: bool, end: f64) -> Reg {
        let b = self.b;
        // Only a double has fractions near the least `i32`.
        let has_fractions = b.bits(x) == 64 && end < f64::from(u32::MAX);
        match (is_signed, has_fractions) {
            (false, _) => b.fcmp(FloatPredicate::Ole, x, -1.0),
            (true, true) => b.fcmp(FloatPredicate::Ole, x, -end - 1.0),
            (true, false) => b.fcmp(FloatPredicate::Olt, x, -end),
        }
    }
}
