//! What the pseudos and the machine instructions that the hooks emit compute, and how registers overlap.

use gisel_legalizer::Meanings;
use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Builder, Operation, Regs};

pub(super) struct Instructions;

impl Meanings for Instructions {
    fn expand(&self, b: &Builder<'_>, name: &str, op: &Operation) -> Option<Regs> {
        let mut results = Regs::new();
        let integer = op.memory().first().map(|memory| memory.ty());
        match name {
            "G_FILD" => results.push(b.apply(G_SITOFP, op.ty(), &[b.load(integer?, op.reg(0), 1)])),
            "G_FIST" => b.store(b.apply(G_FPTOSI, integer?, &[op.reg(0)]), op.reg(1), 1),
            "MFENCE" | "MEMBARRIER" => {}
            _ => return None,
        }
        Some(results)
    }

    /// `$al`, `$ah`, `$ax` and `$eax` are in `$rax`; `$r8b`, `$r8w` and `$r8d` in `$r8`; `$xmm0` and `$ymm0` in `$zmm0`.
    fn register(&self, name: &str) -> (String, u32) {
        match name.as_bytes() {
            [letter @ b'a'..=b'd', half @ (b'l' | b'h' | b'x')] => {
                (format!("r{}x", char::from(*letter)), if *half == b'h' { 8 } else { 0 })
            }
            [b'e', b'a'..=b'd', b'x'] | b"esi" | b"edi" | b"ebp" | b"esp" | b"eip" => (format!("r{}", &name[1..]), 0),
            b"si" | b"di" | b"bp" | b"sp" | b"sil" | b"dil" | b"bpl" | b"spl" => (format!("r{}", &name[..2]), 0),
            [b'r', b'0'..=b'9', ..] => (name.trim_end_matches(['b', 'w', 'd']).to_owned(), 0),
            [b'x' | b'y', b'm', b'm', ..] => (format!("z{}", &name[1..]), 0),
            _ => (name.to_owned(), 0),
        }
    }
}
