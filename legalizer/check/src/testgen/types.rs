//! Which opcodes can be generated, and at which types.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{DataLayout, Opcode, Properties, Type, TypeClass};
use gisel_legalizer::rules::{LegalizerInfo, Query};

/// The opcodes that compute values or access memory, on types that a program chooses.
pub(crate) fn value_opcodes() -> impl Iterator<Item = Opcode> {
    Opcode::all().filter(|&opcode| {
        let has_effects =
            opcode.relaxed().is(Properties::SIDE_EFFECTS) || opcode.is_intrinsic() || opcode.type_count() == 0;
        let is_address = opcode.type_count() == 1 && opcode.type_class(0) == TypeClass::Pointer;
        opcode.is_generic()
            && !has_effects
            && !is_address
            && !matches!(opcode, G_ADDRSPACE_CAST | G_VSCALE | G_ASSERT_ALIGN)
    })
}

/// The opcodes that compute no value from values: addresses, branches, the stack, calls and the state of the machine.
#[rustfmt::skip]
const EFFECTS: [Opcode; 37] = [
    G_FRAME_INDEX, G_GLOBAL_VALUE, G_CONSTANT_POOL, G_BLOCK_ADDR, G_JUMP_TABLE, G_ADDRSPACE_CAST, G_ASSERT_ALIGN, G_VSCALE,
    G_BR, G_BRCOND, G_BRINDIRECT, G_BRJT, G_INVOKE_REGION_START, G_TRAP, G_DEBUGTRAP, G_UBSANTRAP, G_FENCE, G_PREFETCH,
    G_DYN_STACKALLOC, G_STACKSAVE, G_STACKRESTORE, G_VASTART, G_VAARG, ABI_CALL,
    G_GET_ROUNDING, G_SET_ROUNDING, G_GET_FPENV, G_SET_FPENV, G_RESET_FPENV, G_GET_FPMODE, G_SET_FPMODE, G_RESET_FPMODE,
    G_READCYCLECOUNTER, G_READSTEADYCOUNTER, G_READ_REGISTER, G_WRITE_REGISTER, G_PTRAUTH_GLOBAL_VALUE,
];

pub(crate) fn is_effect(opcode: Opcode) -> bool {
    EFFECTS.contains(&opcode)
}

/// Every opcode of which an instruction can be made without knowing the target. That leaves out intrinsics.
pub(crate) fn testable_opcodes() -> impl Iterator<Item = Opcode> {
    value_opcodes().chain(EFFECTS)
}

/// Whether a machine has what the instruction presumes: a second address space, or authenticated pointers.
pub(crate) fn is_within_reach(info: &mut LegalizerInfo, opcode: Opcode, types: &[Type]) -> bool {
    match opcode {
        G_ADDRSPACE_CAST => info.is_native(&Query::new(G_LOAD, &[Type::NONE, types[1]])),
        G_PTRAUTH_GLOBAL_VALUE => info.is_native(&Query::new(opcode, types)),
        G_READ_REGISTER | G_WRITE_REGISTER => info.config().subtarget().named_register("sp").is_some(),
        _ => true,
    }
}

/// The scalable types to try: some that fill a register, and some that are too short, too long or of an odd length.
/// There are none for a machine with no scalable vectors.
pub(crate) fn scalable_types(info: &mut LegalizerInfo) -> Vec<Type> {
    let knows_vscale = info.config().table().rules(G_VSCALE).next().is_some();
    let has_unit = knows_vscale && info.is_native(&Query::new(G_ADD, &[Type::scalable(2, Type::S64)]));
    let shapes = [(16, 1), (2, 8), (16, 8), (4, 16), (4, 32), (6, 32), (32, 32), (2, 64)];
    let types = shapes.map(|(lanes, bits)| Type::scalable(lanes, Type::scalar(bits)));
    types.into_iter().chain([Type::scalable(4, Type::BF16)]).filter(|_| has_unit).collect()
}

/// The most bits that a value is worth having. On an 8-bit or 16-bit machine, one of more than sixteen words meets no
/// new rule, and a multiplication or a division of it takes longer than all the rest together.
pub(crate) fn size_limit(info: &mut LegalizerInfo) -> u32 {
    info.word().map(|word| word.0.bits()).filter(|&bits| bits <= 16).map_or(u32::MAX, |bits| 16 * bits)
}

/// The number of types that choose an instruction. A call has one, for all that it passes and returns.
pub(crate) fn type_count(opcode: Opcode) -> usize {
    if opcode == ABI_CALL { 1 } else { opcode.type_count() }
}

/// Most of these have only one set of types, which is given for a `base` of the width of an offset.
fn types_for_effect(opcode: Opcode, base: Type, layout: &DataLayout) -> Option<Vec<Type>> {
    let pointer = layout.pointer(0);
    let stack = layout.stack_pointer();
    let offset = layout.index_type(pointer);
    let is_integer = base.is_scalar() && base != Type::BF16;
    Some(match opcode {
        ABI_CALL if !base.is_scalable() => vec![base],
        G_BRCOND if is_integer && base.bits() <= 64 => vec![base],
        G_VAARG if base.bits().is_multiple_of(8) && !base.is_scalable() => vec![base, stack],
        G_BRJT if base == offset || base == Type::S8 => vec![pointer, base],
        _ if base != offset => return None,
        G_FRAME_INDEX | G_STACKSAVE | G_STACKRESTORE | G_VASTART => vec![stack],
        G_DYN_STACKALLOC => vec![stack, layout.index_type(stack)],
        G_ADDRSPACE_CAST => vec![pointer, layout.pointer(1)],
        G_GET_ROUNDING | G_SET_ROUNDING | G_GET_FPMODE | G_SET_FPMODE => vec![Type::S32],
        G_GET_FPENV | G_SET_FPENV | G_READCYCLECOUNTER | G_READSTEADYCOUNTER => vec![Type::S64],
        G_READ_REGISTER | G_WRITE_REGISTER | G_VSCALE => vec![stack.as_integers()],
        _ => vec![pointer; opcode.type_count()],
    })
}

/// The types of an opcode that works on `base`. `other` is the width of a second type, where it has a free one.
pub(crate) fn types_for(opcode: Opcode, base: Type, other: u32, layout: &DataLayout) -> Option<Vec<Type>> {
    if is_effect(opcode) {
        return types_for_effect(opcode, base, layout);
    }
    let pointer = layout.pointer(0);
    let bits = base.element_bits();
    let lane = base.element();
    let index = layout.index_type(pointer);
    let second = base.with_element_bits(other);
    let flag = base.with_element_bits(1);
    let when = |condition: bool, types: &[Type]| condition.then(|| types.to_vec());
    let is_fixed = base.is_fixed_vector();
    let is_scalar = base.is_scalar();
    let longer = || base.with_lanes(base.lanes() * 2);
    let is_atomic = base.bits().is_power_of_two() && (8..=128).contains(&base.bits()) && !base.is_vector();
    let is_length = base == index || base == Type::S8;
    let types = match opcode {
        G_ANYEXT | G_ZEXT | G_SEXT | G_FPEXT => {
            when(bits != other, &if bits > other { [base, second] } else { [second, base] })
        }
        G_TRUNC | G_FPTRUNC | G_INTRINSIC_FPTRUNC_ROUND | G_TRUNC_SSAT_S | G_TRUNC_SSAT_U | G_TRUNC_USAT_U => {
            when(bits != other, &if bits < other { [base, second] } else { [second, base] })
        }
        G_BITCAST if base.bits().is_multiple_of(other) && other != bits => {
            let lanes = base.bits() / other;
            let to = if base.is_scalable() {
                Type::scalable(lanes, Type::scalar(other))
            } else {
                Type::scalar(other).with_lanes(lanes)
            };
            when(lane.is_scalar(), &[base, to])
        }
        G_BITCAST => when(is_fixed && lane.is_scalar(), &[Type::scalar(base.bits()), base]),
        G_MERGE_VALUES => when(is_scalar, &[Type::scalar(bits * (2 + other % 3)), base]),
        G_UNMERGE_VALUES if is_scalar => when(true, &[base, Type::scalar(bits * (2 + other % 3))]),
        G_UNMERGE_VALUES => when(is_fixed, &if other.is_multiple_of(2) { [lane, base] } else { [base, longer()] }),
        G_EXTRACT => when(is_scalar && other < bits, &[second, base]),
        G_INSERT => when(is_scalar && other < bits, &[base, second]),
        G_BUILD_VECTOR | G_SPLAT_VECTOR => {
            when(is_fixed || (base.is_scalable() && opcode == G_SPLAT_VECTOR), &[base, lane])
        }
        G_BUILD_VECTOR_TRUNC => when(is_fixed && other > bits && lane.is_scalar(), &[base, Type::scalar(other)]),
        G_CONCAT_VECTORS | G_INSERT_SUBVECTOR => when(base.is_vector(), &[longer(), base]),
        G_EXTRACT_SUBVECTOR => when(base.is_vector(), &[base, longer()]),
        G_EXTRACT_VECTOR_ELT => when(base.is_vector(), &[lane, base, index]),
        G_INSERT_VECTOR_ELT => when(base.is_vector(), &[base, lane, index]),
        G_SHUFFLE_VECTOR => when(is_fixed, &[if other == bits { base } else { base.with_lanes(2 + other % 7) }, base]),
        G_VECTOR_COMPRESS => when(base.is_vector(), &[base, flag]),
        G_STEP_VECTOR => when(base.is_vector(), &[base]),
        G_VECREDUCE_SEQ_FADD | G_VECREDUCE_SEQ_FMUL => when(base.is_vector(), &[lane, lane, base]),
        _ if opcode.reduced_by().is_some() => when(base.is_vector(), &[lane, base]),
        G_CONSTANT | G_FCONSTANT => when(is_scalar, &[base]),
        G_BSWAP => when(bits.is_multiple_of(16), &[base]),
        G_SEXT_INREG | G_ASSERT_SEXT | G_ASSERT_ZEXT => when(bits > 1, &[base]),
        G_SCMP | G_UCMP => when(true, &[base.with_element_bits(other.max(2)), base]),
        G_CTLZ | G_CTLZ_ZERO_UNDEF | G_CTTZ | G_CTTZ_ZERO_UNDEF | G_CTPOP => {
            when(true, &[if other >= 16 && bits < 1 << 15 { second } else { base }, base])
        }
        G_FPOWI => when(true, &[base, Type::S32]),
        G_FFREXP => when(true, &[base, base.with_element_bits(other.max(16))]),
        G_SELECT => when(true, &[base, if other.is_multiple_of(2) { flag } else { Type::S1 }]),
        G_PTR_ADD | G_PTRMASK => when(lane == index, &[base.with_element(pointer), base]),
        G_PTRTOINT => when(true, &[base, base.with_element(pointer)]),
        G_INTTOPTR => when(true, &[base.with_element(pointer), base]),
        G_LOAD | G_STORE => when(true, &[base, pointer]),
        G_ZEXTLOAD | G_SEXTLOAD => when(is_scalar && bits > 8, &[base, pointer]),
        G_INDEXED_LOAD | G_INDEXED_ZEXTLOAD | G_INDEXED_SEXTLOAD => {
            when(is_scalar && bits > 8, &[base, pointer, index])
        }
        G_INDEXED_STORE => when(is_scalar, &[pointer, base, index]),
        G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE => when(is_length, &[pointer, pointer, base]),
        G_MEMSET => when(is_length, &[pointer, Type::S8, base]),
        G_BZERO => when(is_length, &[pointer, base]),
        G_ATOMIC_CMPXCHG_WITH_SUCCESS => when(is_atomic, &[base, flag, pointer]),
        _ if opcode.name().starts_with("G_ATOMIC") => when(is_atomic, &[base, pointer]),
        _ => {
            let main = usize::from(opcode.type_class(0) == TypeClass::Boolean);
            let at = |index: usize| {
                if index == main {
                    base
                } else if opcode.type_class(index) == TypeClass::Boolean {
                    flag
                } else {
                    second
                }
            };
            Some((0..opcode.type_count()).map(at).collect())
        }
    }?;
    let fits = |(index, ty): (usize, &Type)| match opcode.type_class(index) {
        TypeClass::Float => ty.float_format().is_some() && ty.element().is_scalar(),
        TypeClass::Integer => ty.element().is_scalar() && ty.element() != Type::BF16,
        _ => true,
    };
    // No machine has scalable vectors of other lanes, and so no access could load or store one.
    let is_held = |ty: &Type| !ty.is_scalable() || [1, 8, 16, 32, 64].contains(&ty.element_bits());
    (types.iter().enumerate().all(fits) && types.iter().all(is_held)).then_some(types)
}
