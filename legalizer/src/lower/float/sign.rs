//! Float constants, and operations that work on the sign bit.

use crate::prelude::*;

/// A float constant is the integer with the same bits.
pub(crate) fn lower_constant(b: &Context<'_>, op: &Operation) -> Rewritten {
    let Some(pattern) = b.read(|f| f.operand_value(op.sources()[0])) else {
        return refuse("the constant is malformed");
    };
    done(b.constant(op.ty().as_integers(), pattern))
}

/// A product with one would do, but later passes fold it away. Where subnormals are kept, all that is left to do is to
/// quiet a NaN. In any other mode the product is a strict one, which stays.
pub(crate) fn lower_canonicalize(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let ty = op.ty();
    let Some(format) = ty.float_format() else { return refuse(format!("{ty} has no float format")) };
    let keeps_subnormals = b.read(|f| {
        let of_singles = f.declaration().attribute("denormal-fp-math-f32").filter(|_| format.bits() == 32);
        let mode = of_singles.or(f.declaration().attribute("denormal-fp-math"));
        mode.is_none_or(|mode| mode.split(',').all(|side| matches!(side, "ieee" | "")))
    });
    if !keeps_subnormals {
        return done(b.apply(G_STRICT_FMUL, ty, &[x, b.constant(ty, 1.0)]));
    }
    let quiet_bit = b.choose(ty.as_integers(), b.is_nan(x), format.quiet_nan(), 0);
    done(b.or(b.as_integers(x), quiet_bit))
}

/// The sign is the top bit: a negation flips it, `fabs` clears it, and `copysign` takes it from the second operand.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = b.as_integers(op.reg(0));
    let bits = op.ty().element_bits();
    let magnitude = || b.and(x, WideInt::signed_max(bits));
    done(match op.opcode() {
        G_FNEG => b.xor(x, WideInt::signed_min(bits)),
        G_FABS => magnitude(),
        _ => {
            let sign = b.as_integers(op.reg(1));
            let moved = match b.bits(sign).checked_sub(bits) {
                Some(excess) => b.trunc(b.ty(x), b.lshr(sign, excess)),
                None => b.shl(b.anyext(b.ty(x), sign), bits - b.bits(sign)),
            };
            let moved = if b.ty(moved) == b.ty(x) { moved } else { b.splat(b.ty(x), moved) };
            b.or(magnitude(), b.and(moved, WideInt::signed_min(bits)))
        }
    })
}

/// `powi(x, n) = pow(x, n as a float)`. A long `n` may be rounded to an even float, so the sign is computed apart: it
/// is that of `x` if `n` is odd.
pub(crate) fn lower_powi(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let n = op.reg(1);
    let ty = op.ty();
    let format = super::format_of(ty)?;
    let broadcast = |value: Reg| if b.ty(value).same_shape(ty) { value } else { b.splat(ty, value) };
    let exponent = broadcast(b.apply(G_SITOFP, b.ty(n).with_element(ty), &[n]));
    let pow = |base: Reg| b.emit(&Operation::new(G_FPOW, &[ty], [base, exponent]).with_flags(op.flags()))[0];
    let digits = b.bits(n) - b.read(|f| f.known_sign_bits(n));
    if digits <= format.fraction_bits() + 1 {
        return done(pow(x));
    }
    let parity = broadcast(b.resize(Extension::Any, b.ty(n).with_element_bits(format.bits()), n));
    let sign = b.and(b.shl(parity, format.bits() - 1), b.as_integers(x));
    let magnitude = b.as_integers(pow(b.unary(G_FABS, x)));
    done(b.bitcast(ty, b.or(magnitude, sign)))
}
