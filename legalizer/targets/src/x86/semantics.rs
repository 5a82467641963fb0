//! What the pseudos that the hooks emit compute.

use gisel_legalizer::Semantics;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operation, Regs};

pub(super) struct Instructions;

impl Semantics for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        let mut results = Regs::new();
        let integer = op.memory().first().map(|memory| memory.ty());
        match name {
            "G_FILD" => results.push(b.apply(G_SITOFP, op.ty(), &[b.load(integer?, op.reg(0), 1)])),
            "G_FIST" => b.store(b.apply(G_FPTOSI, integer?, &[op.reg(0)]), op.reg(1), 1),

            _ => return None,
        }
        Some(results)
    }
}
