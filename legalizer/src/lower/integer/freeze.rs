//! `G_FREEZE` on a machine that has no such instruction.

use gisel_mir::Flags;

use crate::prelude::*;

/// How many casts and copies are followed to a definition.
const MAX_CASTS: usize = 8;

/// A register that an instruction has written holds one value for all its readers, which is all that freezing asks.
/// So the operand itself will do, unless it may be undefined, and then an instruction must write it.
pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let x = op.reg(0);
    let mut value = x;
    for _ in 0..MAX_CASTS {
        let Some((opcode, def)) = b.read(|f| f.defined_by(value)) else { break };
        match (opcode, b.read(|f| f.source_reg(def, 0))) {
            (G_IMPLICIT_DEF, _) if value == x && !op.ty().element().is_pointer() => {
                return done(b.constant(op.ty(), 0));
            }
            (G_TRUNC | G_BITCAST | G_INTTOPTR | G_PTRTOINT | G_UNMERGE_VALUES | COPY, Some(source)) => value = source,
            // These may pass on bits that nothing has written.
            (
                G_IMPLICIT_DEF | G_ANYEXT | G_PHI | G_SELECT | G_MERGE_VALUES | G_INSERT | G_EXTRACT | G_BUILD_VECTOR,
                _,
            ) => break,
            (G_CONCAT_VECTORS | G_INSERT_VECTOR_ELT | G_EXTRACT_VECTOR_ELT | G_SHUFFLE_VECTOR, _) => break,
            _ => {
                // No later pass may take the result for poison.
                let of_integers =
                    Flags::NSW | Flags::NUW | Flags::EXACT | Flags::DISJOINT | Flags::NNEG | Flags::SAME_SIGN;
                let of_others = Flags::NNAN | Flags::NINF | Flags::INBOUNDS | Flags::NUSW;
                b.edit(|f| f.set_flags(def, f.flags(def) - of_integers - of_others));
                return done(x);
            }
        }
    }
    let bits = b.as_integers(x);
    // `x | x` and `x & x` are `x`. A machine that lacks one makes it from the other, with a freeze.
    let ty = b.ty(bits);
    let lacks_or = !b.is_native(G_OR, &[ty]) && (b.is_native(G_AND, &[ty]) || !b.is_native(G_OR, &[b.word()]));
    done(b.bitcast(op.ty(), b.apply(if lacks_or { G_AND } else { G_OR }, ty, &[bits, bits])))
}

/// A value that can be added to itself. That shifts it only if both operands have the same bits, and each reader of
/// an unspecified bit may see another.
pub(super) fn for_doubling(b: &Context<'_>, x: Reg) -> Reg {
    let mut work = vec![x];
    for _ in 0..MAX_CASTS * MAX_CASTS {
        let Some(value) = work.pop() else { return x };
        match b.read(|f| f.defined_by(value)) {
            Some((G_IMPLICIT_DEF | G_ANYEXT, _)) => break,
            Some((G_TRUNC | G_BITCAST | G_MERGE_VALUES | G_UNMERGE_VALUES | COPY, def)) => {
                b.read(|f| work.extend(f.source_regs(def)));
            }
            _ => {}
        }
    }
    b.freeze(x)
}
