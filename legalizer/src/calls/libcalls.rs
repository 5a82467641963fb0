//! `libcall`: the arguments and results of each library function.

use std::cmp::Ordering;

use gisel_mir::{AtomicOrdering, FloatPredicate, IntPredicate, Passing, SymbolKind, TypeClass};

use crate::Refusal;
use crate::integer::is_signed;
use crate::prelude::*;
use crate::retype::type_at;

/// Room for any platform's `fenv_t` or `femode_t`.
const ENVIRONMENT_BYTES: u32 = 32;

struct Libcall<'a, 'f> {
    b: &'a Context<'f>,
    name: String,
}

impl Libcall<'_, '_> {
    fn call(&self, result: Option<(Type, Passing)>, arguments: &[(Reg, Passing)]) -> Regs {
        self.b.call_with((SymbolKind::External, &self.name), result.as_slice(), arguments)
    }

    fn int(&self, value: i32) -> (Reg, Passing) {
        (self.b.constant(self.b.config().int_type(), value), Passing::Signed)
    }

    /// A value in a stack slot, or room for one.
    fn slot(&self, ty: Type, value: Option<Reg>) -> Result<(Reg, impl Fn() -> Reg), Refusal> {
        let (slot, align) = self.b.temporary(ty.bytes())?;
        value.into_iter().for_each(|value| self.b.store(value, slot, align));
        Ok((slot, move || self.b.load(ty, slot, align)))
    }
}

pub(crate) fn libcall(b: &Context<'_>, op: &Operation) -> Rewritten {
    let opcode = op.opcode().relaxed();
    let mut types: Vec<Type> = (0..opcode.type_count()).filter_map(|index| type_at(b, op, index)).collect();
    let is_atomic = opcode.is_atomic_rmw() || matches!(opcode, G_LOAD | G_STORE | G_ATOMIC_CMPXCHG);
    if is_atomic {
        types[0] = Type::scalar(crate::memory::operand(op)?.ty().bits());
    }
    let Some(name) = b.config().libcall(opcode, &types) else { return refuse("the platform has no libcall for it") };
    let libcall = Libcall { b, name };
    match opcode {
        _ if is_atomic => atomic(&libcall, op, types[0]),
        G_FCMP => compare(&libcall, op),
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
            done(libcall.call(Some((op.ty(), passing(Some(0)))), &arguments))
        }
    }
}

/// Each libcall returns an integer that compares with zero as the floats compare, and as "false" for NaN.
/// A predicate that accepts NaN is the inverse of one that does not.
fn compare(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let (b, ty, predicate) = (libcall.b, op.ty(), crate::float::compare::predicate(op));
    let is_inverse = predicate.accepts(None);
    let ordered = if is_inverse { predicate.inverse() } else { predicate };
    let mode = b.ty(op.reg(1)).bits();
    let test = |name: &str, relation: IntPredicate| {
        let mode =
            [(32, "sf"), (64, "df"), (80, "xf")].iter().find(|entry| entry.0 == mode).map_or("tf", |entry| entry.1);
        let Some(name) = b.config().libcall_named(&format!("__{name}{mode}2")) else {
            return refuse("the platform has no libcall for it");
        };
        let arguments = [1, 2].map(|at| (op.reg(at), Passing::Float));
        let answer = Libcall { b, name }.call(Some((b.config().int_type(), Passing::Signed)), &arguments)[0];
        Ok(b.icmp_as(ty, if is_inverse { relation.inverse() } else { relation }, answer, b.constant(b.ty(answer), 0)))
    };
    done(match ordered {
        FloatPredicate::Oeq => test("eq", IntPredicate::Eq)?,
        FloatPredicate::Olt => test("lt", IntPredicate::Slt)?,
        FloatPredicate::Ole => test("le", IntPredicate::Sle)?,
        FloatPredicate::Ogt => test("gt", IntPredicate::Sgt)?,
        FloatPredicate::Oge => test("ge", IntPredicate::Sge)?,
        FloatPredicate::One => b.binary(
            if is_inverse { G_OR } else { G_AND },
            test("eq", IntPredicate::Ne)?,
            test("unord", IntPredicate::Eq)?,
        ),
        _ if ordered.accepts(Some(Ordering::Equal)) => test("unord", IntPredicate::Eq)?,
        _ => b.boolean(ty, is_inverse),
    })
}

fn with_results_in_memory(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let (x, (second, load_second)) = ((op.reg(0), Passing::Float), libcall.slot(op.results()[1], None)?);
    if op.opcode() != G_FSINCOS {
        return done((libcall.call(Some((op.ty(), Passing::Float)), &[x, (second, Passing::Bits)])[0], load_second()));
    }
    let (first, load_first) = libcall.slot(op.ty(), None)?;
    libcall.call(None, &[x, (first, Passing::Bits), (second, Passing::Bits)]);
    done((load_first(), load_second()))
}

fn block(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let (b, [to, from, length]) = (libcall.b, op.regs());
    // `memset` reads only the low byte of its `int`.
    let from = if op.opcode() == G_MEMSET { b.anyext(b.config().int_type(), from) } else { from };
    libcall.call(
        Some((b.ty(to), Passing::Bits)),
        &[(to, Passing::Bits), (from, Passing::Bits), (b.zext(b.offset_type(to), length), Passing::Unsigned)],
    );
    done(())
}

fn environment(libcall: &Libcall<'_, '_>, op: &Operation) -> Rewritten {
    let (b, state) = (libcall.b, op.all_regs().next());
    let Some(ty) = state.map(|state| b.ty(state)).or(op.results().first().copied()) else {
        // The C libraries spell the default environment as the address -1.
        let pointer = b.config().layout().pointer(0);
        libcall.call(None, &[(b.bitcast(pointer, b.constant(pointer.as_integers(), -1)), Passing::Bits)]);
        return done(());
    };
    let (slot, align) = b.temporary(ty.bytes().max(ENVIRONMENT_BYTES))?;
    state.into_iter().for_each(|state| b.store(state, slot, align));
    libcall.call(None, &[(slot, Passing::Bits)]);
    if state.is_some() { done(()) } else { done(b.load(ty, slot, align)) }
}

/// The number of an ordering in C.
fn c_ordering(ordering: AtomicOrdering) -> i32 {
    match ordering.name() {
        "acquire" => 2,
        "release" => 3,
        "acq_rel" => 4,
        "seq_cst" => 5,
        _ => 0,
    }
}

/// A libcall with a size in its name takes and gives values. A generic one takes the size, and values by address.
fn atomic(libcall: &Libcall<'_, '_>, op: &Operation, bits: Type) -> Rewritten {
    let (b, memory, opcode) = (libcall.b, crate::memory::operand(op)?, op.opcode());
    let is_sized = libcall.name.ends_with(|c: char| c.is_ascii_digit());
    let (address, sources) = if opcode == G_STORE { (op.reg(1), 0..1) } else { (op.reg(0), 1..op.sources().len()) };
    let size = (!is_sized).then(|| b.constant(b.offset_type(address), bits.bytes()));
    let mut arguments: Vec<(Reg, Passing)> = size.into_iter().chain([address]).map(|x| (x, Passing::Bits)).collect();
    let mut read_result = None;
    for at in sources {
        let value = b.trunc(bits, b.bitcast(Type::scalar(b.ty(op.reg(at)).bits()), op.reg(at)));
        let is_expected = opcode == G_ATOMIC_CMPXCHG && at == 1;
        if is_sized && !is_expected {
            arguments.push((value, Passing::Unsigned));
            continue;
        }
        let (slot, load) = libcall.slot(bits, Some(value))?;
        arguments.push((slot, Passing::Bits));
        read_result = read_result.or(is_expected.then_some(load));
    }
    if !is_sized && !matches!(opcode, G_STORE | G_ATOMIC_CMPXCHG) {
        let (slot, load) = libcall.slot(bits, None)?;
        arguments.push((slot, Passing::Bits));
        read_result = Some(load);
    }
    arguments.push(libcall.int(c_ordering(memory.ordering())));
    arguments.extend((opcode == G_ATOMIC_CMPXCHG).then(|| libcall.int(c_ordering(memory.failure_ordering()))));
    let returned =
        libcall.call((opcode != G_STORE && read_result.is_none()).then_some((bits, Passing::Unsigned)), &arguments);
    match read_result.map(|load| load()).or(returned.first().copied()) {
        Some(old) => done(b.bitcast(op.ty(), b.anyext(Type::scalar(op.ty().bits()), old))),
        None => done(()),
    }
}
