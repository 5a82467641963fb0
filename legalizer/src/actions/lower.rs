//! `lower`: expressing an operation in others. The lowerings that are plain expressions are patterns, in
//! `defaults/lowerings.td`.

use gisel_mir::{Properties, TypeClass};
use gisel_rules::Method;
use gisel_rules::table::Role;

use crate::lower::float::{compare as fcompare, convert, promote, round, scale, sign, strict};
use crate::lower::integer::{arithmetic, bits, compare, derived_shift, divide, freeze};
use crate::lower::integer::{multiply, parts, predicate, rotate, select, shift};
use crate::lower::memory::{access, atomic, block, in_word, intrinsics, jump_table, pointer, stack};
use crate::lower::retype::retyped;
use crate::lower::vector::{self, build, container, element, reduce, scalable, shuffle, spill};
use crate::prelude::*;

/// A pattern for the method if one applies, and otherwise the Rust code for it.
pub(super) fn lower(b: &Context<'_>, op: &Operation, method: Method) -> Rewritten {
    let is_integer = op.opcode().is(Properties::LANEWISE) && op.opcode().type_class(0) == TypeClass::Integer;
    if is_integer && op.results() == [Type::BF16] && op.opcode() != G_TRUNC {
        // To an integer operation, a `bf16` is sixteen bits like any others.
        let as_bits = |x: Reg| build::recast_half(b, Type::S16, x);
        return done(retyped(b, op, (0, Type::S16), as_bits, |ty, x| build::recast_half(b, ty, x)));
    }
    if let Some(values) = b.apply_first_pattern(Role::Lowering(method), op) {
        return done(values);
    }
    match (method, op.opcode()) {
        (Method::Usual, _) => usual(b, op),
        (_, opcode) if !method.applies_to(opcode) => refuse(format!("{opcode} has no lowering `{}`", method.name())),
        (Method::ByLoop, G_MUL) => multiply::by_loop(b, op),
        (Method::ByLoop, G_SHL | G_LSHR | G_ASHR) => derived_shift::by_loop(b, op),
        (Method::ByLoop, G_ROTL | G_ROTR | G_FSHL | G_FSHR) => rotate::by_loop(b, op),
        (Method::ByLoop, _) => divide::by_loop(b, op),
        (Method::ByConstant, G_MUL) => multiply::by_constant(b, op),
        (Method::ByConstant, _) => divide::by_constant(b, op),
        (Method::ByDoubling, _) => multiply::by_doubling(b, op),
        (Method::ByReverse, _) => rotate::by_reverse(b, op),
        (Method::ByTable, _) => bits::trailing_zeros_by_table(b, op),
        (Method::ByAddition, _) => round::by_addition(b, op),
        (Method::SignExtending, _) => access::extending(b, op, Extension::Sign),
        (Method::ZeroExtending, _) => access::extending(b, op, Extension::Zero),
        (Method::ByTrunc, _) => round::by_trunc(b, op),
        (Method::BySigned, _) => convert::by_signed(b, op),
        (Method::ThroughMemory, G_SHL | G_LSHR | G_ASHR) => shift::through_memory(b, op),
        (Method::ThroughMemory, G_BUILD_VECTOR | G_CONCAT_VECTORS | G_MERGE_VALUES) => spill::merge(b, op),
        (Method::ThroughMemory, G_UNMERGE_VALUES) => spill::unmerge(b, op),
        (Method::ThroughMemory, _) => element::through_memory(b, op),
        (Method::ByBranch, G_SELECT) => select::by_branch(b, op),
        (Method::ByBranch, G_ICMP | G_FCMP) => select::compare_by_branch(b, op),
        (Method::ByBranch, _) => select::extend_by_branch(b, op),
        (Method::AsFlag, _) => select::cast_flag(b, op),
        (Method::FromPool, _) => build::from_pool(b, op),
        (Method::ByCompares, _) => jump_table::by_compares(b, op),
        (Method::ByPredicates, _) => crate::lower::float::predicates::lower(b, op),
        (Method::WithFences, _) => atomic::with_fences(b, op),
        (Method::InWord, G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_STORE) => in_word::lower(b, op),
        (Method::InWord, _) => atomic::in_word(b, op),
        (Method::ByLanes, _) if op.ty().is_vector() => scalable::by_lanes(b, op),
        (Method::InContainer, G_PHI) => {
            super::phi::converted(b, op, |x| container::put(b, x), |x| container::take(b, op.ty(), x))
        }
        (Method::InContainer, _) => container::lower(b, op),
        (Method::BySingle, _) => promote::bf16_by_single(b, op),
        _ => refuse(format!("the lowering `{}` does not take these types", method.name())),
    }
}

/// What a plain `lower` does for each opcode that has no pattern.
fn usual(b: &Context<'_>, op: &Operation) -> Rewritten {
    match op.opcode() {
        G_PREFETCH => done(()),
        // A machine with no such counter reads zero, and one with no rounding mode rounds to nearest.
        G_READCYCLECOUNTER | G_READSTEADYCOUNTER => done(b.constant(op.ty(), 0)),
        G_GET_ROUNDING => done(b.constant(op.ty(), 1)),

        G_ANYEXT | G_ZEXT | G_SEXT | G_TRUNC => parts::lower_cast(b, op),
        G_FREEZE => freeze::lower(b, op),
        G_IMPLICIT_DEF if op.ty().is_scalar() => done(b.constant(op.ty(), 0)),
        G_SEXT_INREG => parts::lower_sext_inreg(b, op),
        G_MERGE_VALUES => parts::lower_merge(b, op, op.ty()),
        G_UNMERGE_VALUES if b.ty(op.reg(0)).is_vector() => build::lower_unmerge(b, op),
        G_UNMERGE_VALUES => parts::lower_unmerge(b, op, b.ty(op.reg(0))),
        G_EXTRACT => parts::lower_extract(b, op),
        G_INSERT => parts::lower_insert(b, op),
        G_BITCAST => build::lower_bitcast(b, op),

        G_UADDO | G_USUBO | G_UADDE | G_USUBE => arithmetic::lower_carry(b, op),
        G_ABS => arithmetic::lower_abs(b, op),
        G_ABDS | G_ABDU => arithmetic::lower_distance(b, op),
        G_MUL => multiply::by_loop(b, op),
        G_UMULH | G_SMULH => multiply::lower_high(b, op),
        G_UMULO | G_SMULO => multiply::lower_overflow(b, op),
        G_SMULFIX | G_UMULFIX | G_SMULFIXSAT | G_UMULFIXSAT => multiply::lower_fixed(b, op),
        G_SDIVFIX | G_UDIVFIX | G_SDIVFIXSAT | G_UDIVFIXSAT => divide::lower_fixed(b, op),
        G_UDIV => divide::by_loop(b, op),
        G_SMIN | G_SMAX | G_UMIN | G_UMAX => compare::lower_min_max(b, op),
        G_SCMP | G_UCMP => compare::lower_three_way(b, op),
        G_SELECT => select::by_masks(b, op),
        G_ICMP => predicate::lower(b, op),

        G_SHL | G_LSHR | G_ASHR => derived_shift::lower(b, op),

        G_ROTL | G_ROTR | G_FSHL | G_FSHR => rotate::lower(b, op),
        G_SBFX | G_UBFX => shift::lower_field(b, op),
        G_CTLZ | G_CTTZ | G_CTPOP => bits::lower_count(b, op),
        G_BSWAP => bits::lower_bswap(b, op),
        G_BITREVERSE => bits::lower_bitreverse(b, op),

        G_FCONSTANT => sign::lower_constant(b, op),
        G_FNEG | G_FABS | G_FCOPYSIGN => sign::lower(b, op),
        G_FCANONICALIZE => sign::lower_canonicalize(b, op),
        G_FPOWI => sign::lower_powi(b, op),
        G_FMA => promote::lower_fma(b, op),
        G_FCMP => fcompare::lower(b, op),
        G_IS_FPCLASS => fcompare::lower_class(b, op),
        G_FMINNUM | G_FMAXNUM | G_FMINNUM_IEEE | G_FMAXNUM_IEEE => fcompare::lower_min_max(b, op),
        G_FMINIMUM | G_FMAXIMUM | G_FMINIMUMNUM | G_FMAXIMUMNUM => fcompare::lower_min_max(b, op),
        G_FFLOOR | G_FCEIL | G_FRINT | G_FNEARBYINT | G_INTRINSIC_TRUNC | G_INTRINSIC_ROUND | G_INTRINSIC_ROUNDEVEN => {
            round::by_integers(b, op)
        }
        G_LROUND | G_LLROUND | G_INTRINSIC_LRINT | G_INTRINSIC_LLRINT => round::lower_to_integer(b, op),
        G_FMODF => round::lower_modf(b, op),
        G_FREM => scale::lower_remainder(b, op),
        G_FLDEXP => scale::lower_ldexp(b, op),
        G_FFREXP => scale::lower_frexp(b, op),
        G_FPEXT | G_FPTRUNC | G_INTRINSIC_FPTRUNC_ROUND => convert::lower_format(b, op),
        G_FPTOSI | G_FPTOUI => convert::lower_to_integer(b, op),
        G_FPTOSI_SAT | G_FPTOUI_SAT => convert::lower_saturating(b, op),
        G_SITOFP | G_UITOFP => convert::lower_from_integer(b, op),

        G_BUILD_VECTOR | G_BUILD_VECTOR_TRUNC | G_CONCAT_VECTORS | G_SPLAT_VECTOR | G_STEP_VECTOR => {
            build::lower(b, op)
        }
        G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT => element::lower(b, op),
        G_EXTRACT_SUBVECTOR | G_INSERT_SUBVECTOR => shuffle::lower_subvector(b, op),
        G_SHUFFLE_VECTOR => shuffle::lower(b, op),
        G_VECTOR_COMPRESS => element::lower_compress(b, op),

        G_LOAD | G_ZEXTLOAD | G_SEXTLOAD | G_STORE => access::lower(b, op),
        G_INDEXED_LOAD | G_INDEXED_ZEXTLOAD | G_INDEXED_SEXTLOAD | G_INDEXED_STORE => access::lower_indexed(b, op),
        G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE | G_MEMSET | G_BZERO => block::lower(b, op),
        G_ATOMIC_CMPXCHG_WITH_SUCCESS => atomic::lower_success(b, op),
        G_PTR_ADD | G_PTRMASK | G_ADDRSPACE_CAST => pointer::lower(b, op),
        G_BRJT => jump_table::lower(b, op),
        G_DYN_STACKALLOC | G_STACKSAVE | G_STACKRESTORE => stack::lower(b, op),
        G_VAARG => stack::lower_vaarg(b, op),
        G_READ_REGISTER | G_WRITE_REGISTER => stack::lower_named_register(b, op),

        opcode if opcode.is_atomic_rmw() => atomic::by_compare_exchange(b, op),
        opcode if opcode.reduced_by().is_some() => reduce::lower(b, op),
        opcode if opcode.relaxed() != opcode => strict::lower(b, op),
        opcode if opcode.is_intrinsic() => match b.apply_first_pattern(Role::Semantics, op) {
            Some(values) => done(values),
            None => general_intrinsic(b, op).unwrap_or_else(|| refuse("the rules give it no semantics to lower it to")),
        },
        opcode if !b.read(|f| b.info.borrow_mut().patterns(Role::Lowering(Method::Usual), f, op)).is_empty() => {
            refuse(format!("the lowering of {opcode} does not take these types"))
        }
        opcode => refuse(format!("{opcode} has no lowering")),
    }
}

/// The intrinsics of no target. It is `None` for any other.
fn general_intrinsic(b: &Context<'_>, op: &Operation) -> Option<Rewritten> {
    let name = b.read(|f| Some(f.text(op.sources().first()?.symbol()?.name()).to_owned()))?;
    let name = name.strip_prefix("llvm.")?.trim_start_matches("experimental.");
    if let Some(opcode) = name.strip_prefix("constrained.").and_then(Opcode::of_constrained_intrinsic) {
        return Some(strict::constrained(b, op, opcode));
    }
    if let "constrained.fcmp" | "constrained.fcmps" = name {
        return Some(strict::compare(b, op, name.ends_with('s')));
    }
    match name.strip_prefix("vp.") {
        Some(name) => Some(vector::predicated::lower(b, op, name)),
        None => intrinsics::lower(b, op, name).or_else(|| vector::intrinsics::lower(b, op, name)),
    }
}
