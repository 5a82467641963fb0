//! From the toy IR to generic instructions.

use gisel_legalizer::mir::op::G_BSWAP;
use gisel_legalizer::mir::{Builder, Function, Reg, Type};

/// An expression on 32-bit integers: the body of a function of one argument.
pub enum Expr {
    /// The argument, or inside a sum its counter.
    X,
    /// A number.
    Number(i32),
    /// A product.
    Times(Box<Expr>, Box<Expr>),
    /// The bytes in reverse.
    Swapped(Box<Expr>),
    /// A call of another function.
    Call(&'static str, Box<Expr>),
    /// The sum of an expression as the counter runs from the argument down to one.
    Sum(Box<Expr>),
}

/// Builds the body of an empty function.
pub fn translate(body: &Expr, function: &mut Function) {
    let b = Builder::new(function);
    let [x] = b.parameters([Type::S32]);
    b.ret([value(&b, body, x)]);
}

fn value(b: &Builder<'_>, expr: &Expr, x: Reg) -> Reg {
    match expr {
        Expr::X => x,
        Expr::Number(number) => b.constant(Type::S32, *number),
        Expr::Times(left, right) => b.mul(value(b, left, x), value(b, right, x)),
        Expr::Swapped(inner) => b.unary(G_BSWAP, value(b, inner, x)),
        Expr::Call(callee, argument) => b.call(callee, &[Type::S32], &[value(b, argument, x)])[0],
        Expr::Sum(term) => b.repeat([b.constant(Type::S32, 0), x], |[sum, counter]| {
            let next = b.sub(counter, 1);
            ([b.add(sum, value(b, term, counter)), next], b.sgt(next, 0))
        })[0],
    }
}
