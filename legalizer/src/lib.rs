//! A legalizer for generic machine IR: it rewrites instructions until a target can select every one.
//!
//! A target is a rule file and perhaps a few hooks. The rules say what the machine can do, and default rules steer
//! every other width, vector shape and operation there.
//!
//! ```
//! use gisel_legalizer::mir::{Builder, Type, op};
//! use gisel_legalizer::{Legalizer, Options, Target, rules};
//!
//! let table = rules::compile_text("toy.td", "
//!     def G_CONSTANT, G_ADD, G_AND, G_OR : Rules { legal for [s32]; }
//!     def G_ICMP : Rules { legal for [(s32, s32)]; }")?;
//! let mut legalizer = Legalizer::new(&Target::new(table), &Options::new("toy"))?;
//!
//! let mut function = legalizer.new_function("add64");
//! let b = Builder::new(&mut function);
//! let [x, y] = b.parameters([Type::S64, Type::S64]);
//! b.ret([b.add(x, y)]);
//!
//! legalizer.legalize(&mut function)?;
//! assert!(legalizer.check_legal(&function).is_ok());
//! assert_eq!(function.all_insts().filter(|&inst| function.opcode(inst) == op::G_ADD).count(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

extern crate self as gisel_legalizer;

mod actions;
mod calls;
mod combine;
mod context;
mod legalize;
mod lower;
mod rewriter;
mod selector;
#[rustfmt::skip]
#[allow(unreachable_pub)]
mod defaults;
mod error;
mod lanes;
mod legalizer;
mod observer;
mod target;

pub use gisel_mir as mir;
pub use gisel_rules as rules;
pub use gisel_rules::Options;
pub use selector::{Selected, Selector};

pub use calls::{Location, PartPlace, Placement, Signature, SignatureParts, ValueParts};
pub use context::{Context, Hook, Refusal, Replacement, Rewritten, done, refuse};
pub use error::{Cause, LegalizeError, Step};
pub use lanes::{LaneMode, Lanes};
pub use legalizer::Legalizer;
pub use observer::{Observer, Rewrite};
pub use target::{Semantics, Target};

/// The rules that apply after a target's own.
pub fn default_rules() -> &'static rules::Table {
    &defaults::TABLE
}

/// What nearly every lowering uses.
mod prelude {
    pub(crate) use gisel_mir::op::*;
    pub(crate) use gisel_mir::{Extension, Opcode, Operand, Operation, Reg, Regs, Type, WideInt};

    pub(crate) use crate::context::{Context, Rewritten, done, refuse};
}
