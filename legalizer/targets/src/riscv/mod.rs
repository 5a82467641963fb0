//! riscv32 and riscv64.

#[rustfmt::skip]
mod generated;
mod halves;
mod machine;
mod semantics;
mod vectors;

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{Opcode, Operand, Operation, Reg, Type};
use gisel_legalizer::{Context, Replacement, Rewritten, Target, done, refuse};

pub use self::generated::{features, instructions, intrinsics};

/// The target.
pub fn target() -> Target {
    generated::target::<RiscV>().with_semantics(semantics::Pseudos)
}

/// The pseudos of riscv64 that do a 32-bit operation in a 64-bit register.
const WORD_FORMS: [(Opcode, &str); 12] = [
    (G_SHL, "G_SLLW"),
    (G_LSHR, "G_SRLW"),
    (G_ASHR, "G_SRAW"),
    (G_ROTL, "G_ROLW"),
    (G_ROTR, "G_RORW"),
    (G_SDIV, "G_DIVW"),
    (G_UDIV, "G_DIVUW"),
    (G_UREM, "G_REMUW"),
    (G_CTLZ, "G_CLZW"),
    (G_CTTZ, "G_CTZW"),
    (G_FPTOSI, "G_FCVT_W_RV64"),
    (G_FPTOUI, "G_FCVT_WU_RV64"),
];

/// The rounding mode `rtz`.
const TOWARD_ZERO: i64 = 1;

fn xlen(b: &Context<'_>) -> Type {
    b.config().layout().pointer(0).as_integers()
}

fn pseudo(b: &Context<'_>, name: &str, ty: Type, sources: &[Operand]) -> Reg {
    b.target(name, &[ty], sources)[0]
}

struct RiscV;

impl generated::Hooks for RiscV {
    hooks_in! {
        halves: half_from_integer half_to_integer;
        machine: get_rounding set_rounding read_counter;
        vectors: read_vscale splat extract_subvector insert_subvector;
    }

    fn word_form(b: &Context<'_>, op: &Operation) -> Rewritten {
        let Some(&(opcode, name)) = WORD_FORMS.iter().find(|form| form.0 == op.opcode()) else {
            return refuse("it has no 32-bit form");
        };
        // Only the low five bits of an amount are read, but a narrower one must have them all.
        let widened = |x: Reg| Operand::from(if b.bits(x) < 5 { b.zext(Type::S64, x) } else { b.anyext(Type::S64, x) });
        let sources: Vec<Operand> = match opcode {
            G_FPTOSI | G_FPTOUI => vec![op.reg(0).into(), Operand::Imm(TOWARD_ZERO)],
            _ => op.all_regs().map(widened).collect(),
        };
        done(b.zext(op.ty(), pseudo(b, name, Type::S64, &sources)))
    }

    /// `fclass` numbers the classes as `G_IS_FPCLASS` does, but with the two NaNs last.
    fn classify(b: &Context<'_>, op: &Operation) -> Rewritten {
        let (class, mask) = (pseudo(b, "G_FCLASS", xlen(b), &op.sources()[..1]), op.imm(1) & 0x3ff);
        done(b.resize_boolean(op.ty(), b.ne(b.and(class, mask >> 2 | (mask & 3) << 8), 0)))
    }

    fn exchange_word(b: &Context<'_>, op: &Operation) -> Rewritten {
        match b.sext_inreg(op.reg(1), 32) {
            expected if expected == op.reg(1) => Ok(Replacement::Keep),
            expected => done(b.emit(&op.clone().with_source(1, expected))),
        }
    }

    fn add_negated(b: &Context<'_>, op: &Operation) -> Rewritten {
        done(b.emit(&op.clone().with_opcode(G_ATOMICRMW_ADD).with_source(1, b.neg(op.reg(1)))))
    }

    /// A `va_list` is the address of the first variable argument, which is a fixed stack object.
    fn start_varargs(b: &Context<'_>, op: &Operation) -> Rewritten {
        let object = b.edit(|f| {
            // Frame indexes of fixed objects count down from -1, which is the last in the file.
            let index: i64 = f.property("machineFunctionInfo.varArgsFrameIndex")?.parse().ok()?;
            let count = (0..).take_while(|at| f.property(&format!("fixedStack.{at}.id")).is_some()).count() as i64;
            (-count..0).contains(&index).then(|| Operand::Text(f.intern(&format!("%fixed-stack.{}", count + index))))
        });
        let Some(object) = object else { return refuse("`varArgsFrameIndex` names no fixed stack object") };
        let pointer = b.ty(op.reg(0));
        b.store(b.raw(G_FRAME_INDEX, pointer, &[object]), op.reg(0), pointer.bytes().into());
        done(())
    }

    fn copy_varargs(b: &Context<'_>, op: &Operation) -> Rewritten {
        let [Some(to), Some(from)] = [1, 2].map(|at| op.sources()[at].reg()) else {
            return refuse("it needs two addresses");
        };
        let align = xlen(b).bytes().into();
        b.store(b.load(b.config().layout().pointer(0), from, align), to, align);
        done(())
    }
}
