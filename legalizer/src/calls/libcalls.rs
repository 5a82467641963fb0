//! `libcall`: the arguments and results of each library function.

use gisel_mir::{FloatPredicate, IntPredicate, Passing, TypeClass};

use super::library::Libcall;
use super::{atomics, nesting};

use crate::Refusal;
use crate::lower::integer::is_signed;
use crate::lower::retype::type_at;
use crate::prelude::*;

/// Room for any platform's `fenv_t` or `femode_t`.
const ENVIRONMENT_BYTES: u32 = 32;

pub(crate) fn libcall(b: &Context<'_>, op: &Operation) -> Rewritten {
    let opcode = op.opcode().relaxed();
    let types: Vec<Type> = (0..opcode.type_count()).filter_map(|index| type_at(b, op, index)).collect();
    if opcode.is_atomic_rmw() || matches!(opcode, G_LOAD | G_STORE | G_ATOMIC_CMPXCHG) {
        return atomics::libcall(b, op);
    }
    // The copy of a `byval` argument stands inside the sequence of its call.
    if matches!(opcode, G_MEMCPY | G_MEMMOVE | G_MEMSET) && nesting::enclosing_setup(b).is_some() {
        return crate::lower::memory::block::lower_without_loop(b, op);
    }
    let Some(name) = b.config().libcall(opcode, &types) else { return refuse("the platform has no libcall for it") };
    let declared = b.config().declared_libcall(&name);
    let libcall = Libcall { b, name };
    match opcode {
        G_FCMP => compare(b, op),
        G_FENCE => done(libcall.call(&[], &[])),
        _ if declared.is_some() => by_declaration(b, op, &libcall.name),
        G_SDIVREM | G_UDIVREM => divide(&libcall, op),
        G_SHL | G_LSHR | G_ASHR => {
            let passing = if opcode == G_ASHR { Passing::Signed } else { Passing::Unsigned };
            let amount = b.zext(b.config().int_type(), op.reg(1));
            done(libcall.call(&[(op.ty(), passing)], &[(op.reg(0), passing), (amount, Passing::Signed)]))
        }
        G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP => count_bits(&libcall, op),
        G_FFREXP | G_FMODF | G_FSINCOS => with_results_in_memory(&libcall, op),
        G_MEMCPY | G_MEMMOVE | G_MEMSET => block(&libcall, op),
        G_GET_FPENV | G_GET_FPMODE | G_SET_FPENV | G_SET_FPMODE | G_RESET_FPENV | G_RESET_FPMODE => {
            environment(&libcall, op)
        }
        _ => {
            let passing = |index: Option<usize>| match index.map(|index| opcode.type_class(index)) {
                Some(TypeClass::Float) => Passing::Float,
                _ if is_signed(opcode) || matches!(opcode, G_MUL | G_FPOWI | G_FLDEXP) => Passing::Signed,
                _ => Passing::Unsigned,
            };
            let arguments: Vec<_> =
                op.all_regs().enumerate().map(|(at, x)| (x, passing(op.source_type_index(at)))).collect();
            done(libcall.call(&[(op.ty(), passing(Some(0)))], &arguments))
        }
    }
}

/// An instruction that the rule file declares as a `Libcall`.
pub(crate) fn declared_libcall(b: &Context<'_>, op: &Operation) -> Rewritten {
    by_declaration(b, op, &b.read(|f| f.opcode_name(b.inst()).to_owned()))
}

/// Only a shift amount or a bit count can have another type than the declared one.
fn by_declaration(b: &Context<'_>, op: &Operation, name: &str) -> Rewritten {
    let Some(declared) = b.config().declared_libcall(name) else { return refuse("the platform has no libcall for it") };
    let fitted = |ty: Type, x: Reg| if ty.is_scalar() { b.zext(ty, x) } else { x };
    let argument = |(x, &(ty, passing)): (Reg, &(Type, Passing))| (fitted(ty, x), passing);
    let arguments: Vec<_> = op.all_regs().zip(declared.arguments()).map(argument).collect();
    let results = Libcall { b, name: name.to_owned() }.call(declared.results(), &arguments);
    done(op.results().iter().zip(results).map(|(&ty, result)| fitted(ty, result)).collect::<Regs>())
}

/// It returns the quotient, and stores the remainder.
fn divide(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let passing = if op.opcode() == G_SDIVREM { Passing::Signed } else { Passing::Unsigned };
    let (slot, remainder) = libcall.slot(op.ty(), None)?;
    let arguments = [(op.reg(0), passing), (op.reg(1), passing), (slot, Passing::Bits)];
    done((libcall.call(&[(op.ty(), passing)], &arguments)[0], remainder()))
}

/// The libcalls that count zeros are undefined for zero, so they get a value that has one more bit set.
fn count_bits(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let b = libcall.b;
    let x = op.reg(0);
    let int = libcall.b.config().int_type();
    let count = |x: Reg| libcall.call(&[(int, Passing::Signed)], &[(x, Passing::Unsigned)])[0];
    let last = match op.opcode() {
        G_CTLZ => 0,
        G_CTTZ => b.bits(x) - 1,
        _ => return done(b.zext(op.ty(), count(x))),
    };
    let short = count(b.or(x, WideInt::bit_at(b.bits(x), last)));
    done(b.zext(op.ty(), b.add(short, b.zext(int, b.eq(x, 0)))))
}

/// A predicate that accepts NaN is the inverse of one that does not.
fn compare(b: &Context<'_>, op: &Operation) -> Rewritten {
    let Operand::FloatPredicate(predicate) = op.sources()[0] else { return refuse("it has no predicate") };
    let is_inverse = predicate.accepts(None);
    let ordered = if is_inverse { predicate.inverse() } else { predicate };
    let test = |predicate, holds: bool| test_predicate(b, op, predicate, holds != is_inverse);
    done(match ordered {
        FloatPredicate::False => b.boolean(op.ty(), is_inverse),
        FloatPredicate::One => {
            let both = if is_inverse { G_OR } else { G_AND };
            b.binary(both, test(FloatPredicate::Oeq, false)?, test(FloatPredicate::Uno, false)?)
        }
        FloatPredicate::Ord => test(FloatPredicate::Uno, false)?,
        _ => test(ordered, true)?,
    })
}

/// Whether a predicate `holds` or not, by one libcall. A declared one returns a boolean. A standard one returns an
/// integer that compares with zero as the floats compare, and as "false" for NaN.
fn test_predicate(b: &Context<'_>, op: &Operation, predicate: FloatPredicate, holds: bool) -> Result<Reg, Refusal> {
    let config = b.config();
    let float = b.ty(op.reg(1));
    let (name, result, relation) = match config.declared_libcall_for(G_FCMP, &[op.ty(), float], predicate) {
        Some(declared) => (Some(declared.name().to_owned()), declared.results()[0], IntPredicate::Ne),
        None => {
            let (test, relation) = match predicate {
                FloatPredicate::Oeq => ("eq", IntPredicate::Eq),
                FloatPredicate::Olt => ("lt", IntPredicate::Slt),
                FloatPredicate::Ole => ("le", IntPredicate::Sle),
                FloatPredicate::Ogt => ("gt", IntPredicate::Sgt),
                FloatPredicate::Oge => ("ge", IntPredicate::Sge),
                _ => ("unord", IntPredicate::Ne),
            };
            let mode =
                [(32, "sf"), (64, "df"), (80, "xf"), (128, "tf")].into_iter().find(|mode| mode.0 == float.bits());
            let has_runtime = config.subtarget().runtime.floats.contains(&float.bits());
            let name =
                mode.filter(|_| has_runtime).and_then(|mode| config.libcall_named(&format!("__{test}{}2", mode.1)));
            (name, (config.comparison_result_type(), Passing::Signed), relation)
        }
    };
    let Some(name) = name else { return refuse(format!("the platform has no libcall for `{}`", predicate.name())) };
    let answer = Libcall { b, name }.call(&[result], &[1, 2].map(|at| (op.reg(at), Passing::Float)))[0];
    Ok(b.icmp_as(op.ty(), if holds { relation } else { relation.inverse() }, answer, b.constant(result.0, 0)))
}

fn with_results_in_memory(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let x = (op.reg(0), Passing::Float);
    let (second, load_second) = libcall.slot(op.results()[1], None)?;
    if op.opcode() != G_FSINCOS {
        return done((libcall.call(&[(op.ty(), Passing::Float)], &[x, (second, Passing::Bits)])[0], load_second()));
    }
    let (first, load_first) = libcall.slot(op.ty(), None)?;
    libcall.call(&[], &[x, (first, Passing::Bits), (second, Passing::Bits)]);
    done((load_first(), load_second()))
}

fn block(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let b = libcall.b;
    let [to, from, length] = op.regs();
    // `memset` reads only the low byte of its `int`.
    let from = if op.opcode() == G_MEMSET { b.anyext(b.config().int_type(), from) } else { from };
    libcall.call(
        &[(b.ty(to), Passing::Bits)],
        &[(to, Passing::Bits), (from, Passing::Bits), (b.zext(b.offset_type(to), length), Passing::Unsigned)],
    );
    done(())
}

fn environment(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let b = libcall.b;
    let state = op.all_regs().next();
    let Some(ty) = state.map(|state| b.ty(state)).or(op.results().first().copied()) else {
        // The C libraries spell the default environment as the address -1.
        let pointer = b.config().layout().pointer(0);
        libcall.call(&[], &[(b.bitcast(pointer, b.constant(pointer.as_integers(), -1)), Passing::Bits)]);
        return done(());
    };
    let (slot, align) = b.temporary(ty.bytes().max(ENVIRONMENT_BYTES))?;
    state.into_iter().for_each(|state| b.store(state, slot, align));
    libcall.call(&[], &[(slot, Passing::Bits)]);
    if state.is_some() { done(()) } else { done(b.load(ty, slot, align)) }
}
