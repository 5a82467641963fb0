//! The Kite backend, as written against release 0.1. See the README before changing anything here.

include!(concat!(env!("OUT_DIR"), "/kite.rs"));

/// What release 0.1 generated from `kite.td`, as a backend that commits its table has it.
#[rustfmt::skip]
mod committed;
mod select;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operation, Regs, Type};
use gisel_legalizer::rules::{Action, Method};
use gisel_legalizer::{Context, Meanings, Replacement, Rewritten, Target, done, refuse};

pub use crate::generated::intrinsics;
pub use crate::select::select;

struct Kite;

macro_rules! hooks {
    ($module:ident) => {
        impl $module::Hooks for Kite {
            fn count_zeros(b: &Context<'_>, op: &Operation) -> Rewritten {
                if !b.config().has("bits") || !b.is_native(G_ADD, &[op.ty()]) {
                    return refuse("it needs the bit instructions");
                }
                done(b.target("G_KITE_CLZ", &[op.ty()], op.sources()))
            }

            fn rotate(b: &Context<'_>, op: &Operation) -> Rewritten {
                match b.constant_of(op.reg(1)).and_then(|amount| amount.below(32)) {
                    Some(0) => done(op.reg(0)),
                    Some(amount) => done($module::intrinsics::kite_rotate(b, [Type::S32], op.reg(0), amount.into())?),
                    None => b.perform(Action::Lower(Method::Usual), op),
                }
            }

            fn prefetch(b: &Context<'_>, op: &Operation) -> Rewritten {
                done(b.target("G_KITE_HINT", &[], &[op.reg(0).into()]))
            }

            /// The rule file does not declare this machine instruction.
            fn breakpoint(b: &Context<'_>, _: &Operation) -> Rewritten {
                b.parse("BKPT 0", &[])?;
                done(())
            }

            fn keep(_: &Context<'_>, _: &Operation) -> Rewritten {
                Ok(Replacement::Keep)
            }
        }
    };
}

hooks!(generated);
hooks!(committed);

impl Meanings for Kite {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        match name {
            "G_KITE_CLZ" => Some(Regs::from_slice(&[b.unary(G_CTLZ, op.reg(0))])),
            "llvm.kite.rotate" => Some(Regs::from_slice(&[b.binary(G_ROTR, op.reg(1), op.imm(2))])),
            "G_KITE_HINT" => Some(Regs::new()),
            "BKPT" => Some(b.emit(&Operation::new(G_DEBUGTRAP, &[], None::<gisel_legalizer::mir::Operand>))),
            _ => None,
        }
    }

    /// `$h0` is the upper half of `$r0`.
    fn register(&self, name: &str) -> (String, u32) {
        name.strip_prefix('h').map_or((name.to_owned(), 0), |number| (format!("r{number}"), 16))
    }
}

/// The target, from the table that the build script generates.
pub fn target() -> Target {
    generated::target::<Kite>().with_meanings(Kite)
}

/// The target, from the committed table.
pub fn committed_target() -> Target {
    committed::target::<Kite>().with_meanings(Kite)
}
