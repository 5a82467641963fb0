//! How the types of one instruction must relate, beyond being equal at one index.

use super::{Check, require};
use crate::op::*;
use crate::{Function, MemFlags, MemOperand, Opcode, Operand, Operation, Properties, Type, TypeClass};

/// A generic instruction, which need not be in a function. Its register operands are not looked at.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    /// The opcode.
    pub opcode: Opcode,
    /// The number of results.
    pub result_count: usize,
    /// As many operands as the opcode takes.
    pub sources: &'a [Operand],
    /// The memory operands.
    pub memory: &'a [MemOperand],
    /// The function that holds its wide constants, masks and jump tables.
    pub function: Option<&'a Function>,
}

impl Outline<'_> {
    /// Checks that it is well formed with these types at its type indices.
    #[inline(always)]
    pub fn check(&self, types: [Type; 3]) -> Result<(), String> {
        check(self, types)
    }
}

impl Function {
    /// Checks the types of a generic operation that has as many results and operands as its opcode takes.
    #[doc(hidden)]
    pub fn check_operation(&self, op: &Operation) -> Result<(), String> {
        let results = op.results().iter().enumerate().map(|(at, &ty)| (op.result_type_index(at), Some(ty)));
        let source = |(at, source): (usize, &Operand)| (op.source_type_index(at), source.reg().map(|reg| self.ty(reg)));
        let mut types = [Type::NONE; 3];
        for typed in results.chain(op.sources().iter().enumerate().map(source)) {
            let (Some(index), Some(ty)) = typed else { continue };
            require([Type::NONE, ty.plain()].contains(&types[index]), "two operands must have one type")?;
            types[index] = ty.plain();
        }
        let (opcode, result_count) = (op.opcode(), op.results().len());
        Outline { opcode, result_count, sources: op.sources(), memory: op.memory(), function: Some(self) }.check(types)
    }
}

#[inline(always)]
fn check(inst: &Outline<'_>, types: [Type; 3]) -> Check {
    let opcode = inst.opcode;
    for (index, &ty) in types.iter().enumerate().take(opcode.type_count()) {
        let class = opcode.type_class(index);
        let is_usual = if class == TypeClass::Pointer { ty.is_pointer() } else { ty.is_scalar() && ty != Type::BF16 };
        if is_usual && !types[0].is_vector() {
            continue;
        }
        if let Some(wanted) = misfit(opcode, index, ty) {
            return Err(format!("type {index} must be {wanted}, not {ty}"));
        }
        // A scalar condition may choose between vectors, and a scalar exponent may scale one.
        let may_be_scalar = matches!(opcode, G_SELECT | G_FPOWI | G_FLDEXP | G_UBFX | G_SBFX)
            || class == TypeClass::Boolean && index == 1;
        if opcode.is(Properties::LANEWISE) && !ty.same_shape(types[0]) && (ty.is_vector() || !may_be_scalar) {
            return Err(format!("{} and {ty} must have the same number of lanes", types[0]));
        }
    }
    if opcode.is(Properties::LOADS | Properties::STORES) {
        return memory(inst, types);
    }
    widths(inst, types)?;
    shapes(inst, types)
}

fn is_bf16(ty: Type) -> bool {
    ty.element() == Type::BF16
}

/// What a type must be to suit its class, if it does not.
fn misfit(opcode: Opcode, index: usize, ty: Type) -> Option<&'static str> {
    let has_pointers = ty.address_space().is_some();
    let takes_one_address = || {
        !opcode.is(Properties::LANEWISE)
            && (0..opcode.type_count()).any(|at| opcode.type_class(at) == TypeClass::Pointer)
    };
    let takes_no_float = || {
        opcode.is_atomic_rmw()
            || opcode.reduced_by().is_some()
            || matches!(opcode, G_UADDE | G_SADDE | G_USUBE | G_SSUBE)
    };
    match opcode.type_class(index) {
        // llc lets the address of a global be a scalar.
        TypeClass::Pointer if !has_pointers && opcode != G_GLOBAL_VALUE => Some("a pointer"),
        TypeClass::Pointer if ty.is_vector() && takes_one_address() => Some("one pointer"),
        TypeClass::Float if has_pointers => Some("a float"),
        TypeClass::Boolean if has_pointers || is_bf16(ty) => Some("an integer"),
        TypeClass::Integer if (index > 0 && has_pointers) || (is_bf16(ty) && takes_no_float()) => Some("an integer"),
        TypeClass::Integer if index > 0 && ty.is_vector() && takes_one_address() => Some("a scalar"),
        _ => None,
    }
}

#[inline(always)]
fn widths(inst: &Outline<'_>, [first, second, _]: [Type; 3]) -> Check {
    let sources = inst.sources;
    let bits = first.element_bits();
    let immediate = |index: usize| sources[index].imm().unwrap_or(-1);
    let no_pointers = || require(first.address_space().or(second.address_space()).is_none(), "it cannot take pointers");
    match inst.opcode {
        G_ANYEXT | G_ZEXT | G_SEXT | G_FPEXT => {
            no_pointers().and(require(bits > second.element_bits(), "the result must be wider than the source"))
        }
        G_TRUNC | G_FPTRUNC | G_INTRINSIC_FPTRUNC_ROUND | G_TRUNC_SSAT_S | G_TRUNC_SSAT_U | G_TRUNC_USAT_U => {
            no_pointers().and(require(bits < second.element_bits(), "the result must be narrower than the source"))
        }
        G_CONSTANT | G_FCONSTANT | G_VSCALE | G_STEP_VECTOR => {
            require(
                first.is_vector() == (inst.opcode == G_STEP_VECTOR),
                "only G_STEP_VECTOR makes a vector from a constant",
            )?;
            let width = match sources[0] {
                Operand::Int(width, _) => Some(width),
                wide => inst.function.and_then(|f| f.operand_value(wide)).map(|value| value.bits()),
            };
            require(width == Some(bits) || inst.opcode == G_VSCALE, "the constant must be as wide as the result")
        }
        G_SEXT_INREG | G_ASSERT_SEXT | G_ASSERT_ZEXT => {
            require((1..bits.into()).contains(&immediate(1)), "the width must be at least 1 and below the register's")
        }
        G_SMULFIX | G_UMULFIX | G_SMULFIXSAT | G_UMULFIXSAT | G_SDIVFIX | G_UDIVFIX | G_SDIVFIXSAT | G_UDIVFIXSAT => {
            require((0..=bits.into()).contains(&immediate(2)), "the scale must be at most the width")
        }
        G_ICMP => require(matches!(sources[0], Operand::IntPredicate(_)), "the first source must be `intpred(...)`"),
        G_FCMP => {
            require(matches!(sources[0], Operand::FloatPredicate(_)), "the first source must be `floatpred(...)`")
        }
        G_SCMP | G_UCMP => require(bits >= 2, "the result needs at least two bits"),
        G_BSWAP => require(bits.is_multiple_of(8), "the width must be a whole number of bytes"),
        G_IS_FPCLASS => require((0..1024).contains(&immediate(1)), "the class mask has ten bits"),
        G_PTRTOINT => require(first.address_space().is_none(), "the result cannot be a pointer"),
        G_BRCOND => require(first.is_scalar(), "the condition must be a scalar"),
        G_EXTRACT => require(fits(first.bits(), immediate(1), second.bits()), "it reads past the end of the source"),
        G_INSERT => require(fits(second.bits(), immediate(2), first.bits()), "it writes past the end of the value"),
        _ => Ok(()),
    }
}

fn fits(size: u32, offset: i64, whole: u32) -> bool {
    offset >= 0 && offset.saturating_add(size.into()) <= whole.into()
}

#[inline(always)]
fn shapes(inst: &Outline<'_>, [first, second, third]: [Type; 3]) -> Check {
    let opcode = inst.opcode;
    let sources = inst.sources;
    let adds_up = |whole: Type, part: Type, count: usize| {
        let equal = u64::from(whole.bits()) == u64::from(part.bits()) * count as u64;
        require(
            equal && count > 1 && whole.is_scalable() == part.is_scalable(),
            "two or more parts must add up to the whole",
        )
    };
    let fits_lane = |vector: Type, lane: Type| vector.is_vector() && vector.element() == lane;
    let lane_of = |vector, lane| require(fits_lane(vector, lane), "the lanes must have the vector's element type");
    // A lane that is an integer may have another width on its own.
    let is_lane_opaque = [first, second].iter().any(|&ty| is_bf16(ty) || ty.address_space().is_some());
    let is_pointer_lane = |vector: Type, lane: Type| {
        lane.is_pointer() && vector.element().is_pointer() && lane.bits() == vector.element_bits()
    };
    let subvector = |whole: Type, part: Type, at: Operand| {
        lane_of(whole, part.element())?;
        // Whether a fixed part lies within a scalable vector is only known at run time.
        let lanes = if whole.is_scalable() && !part.is_scalable() { Type::MAX_LANES } else { whole.lanes() };
        require(
            part.is_vector()
                && (whole.is_scalable() || !part.is_scalable())
                && fits(part.lanes(), at.imm().unwrap_or(-1), lanes),
            "the subvector must lie within the vector",
        )
    };
    match opcode {
        G_BITCAST => {
            require(first.is_pointer() == second.is_pointer(), "it cannot turn a pointer into anything else")?;
            require(
                first.bits() == second.bits() && first.is_scalable() == second.is_scalable(),
                "the sizes must match",
            )
        }
        G_MERGE_VALUES => {
            require(!first.is_vector() && !second.is_vector(), "it cannot take or make vectors")?;
            adds_up(first, second, sources.len())
        }
        G_UNMERGE_VALUES => adds_up(second, first, inst.result_count),
        G_BUILD_VECTOR => lane_of(first, second).and(adds_up(first, second, sources.len())),
        G_BUILD_VECTOR_TRUNC => {
            require(
                second.is_scalar() && second.bits() > first.element_bits(),
                "the sources must be wider than the lanes",
            )?;
            adds_up(first, first.element(), sources.len())
        }
        G_CONCAT_VECTORS => {
            require(second.is_vector(), "the sources must be vectors")?;
            lane_of(first, second.element()).and(adds_up(first, second, sources.len()))
        }
        G_SPLAT_VECTOR if second.is_pointer() => lane_of(first, second),
        G_SPLAT_VECTOR => require(
            first.is_vector() && !second.is_vector() && second.bits() >= first.element_bits(),
            "it makes a vector from a scalar at least as wide as a lane",
        ),
        // llc lets a pointer leave its vector under another address space.
        G_EXTRACT_VECTOR_ELT if is_lane_opaque && !fits_lane(second, first) && !is_pointer_lane(second, first) => {
            lane_of(second, first)
        }
        G_INSERT_VECTOR_ELT if is_lane_opaque && !fits_lane(first, second) => lane_of(first, second),
        G_EXTRACT_VECTOR_ELT => require(
            second.is_vector() && !first.is_vector() && third.is_scalar(),
            "it takes a vector and an index, and gives a lane",
        ),
        G_INSERT_VECTOR_ELT => require(
            first.is_vector() && !second.is_vector() && third.is_scalar(),
            "it takes a vector, a lane and an index",
        ),
        G_EXTRACT_SUBVECTOR => subvector(second, first, sources[1]),
        G_INSERT_SUBVECTOR => subvector(first, second, sources[2]),
        G_VECTOR_COMPRESS => {
            require(first.is_vector() && first.same_shape(second), "the mask must have the vector's lanes")
        }
        G_SHUFFLE_VECTOR => {
            let (Operand::Mask(mask), Some(f)) = (sources[2], inst.function) else {
                return Err("the last source must be `shufflemask(...)`".into());
            };
            require(first.element() == second.element(), "the result must have the sources' element type")?;
            require(f.mask(mask).len() == first.lanes() as usize, "the mask must have an entry for each lane")?;
            require(
                f.mask(mask).iter().all(|&lane| lane < 2 * second.lanes() as i32),
                "the mask names a lane that is not there",
            )
        }
        G_VECREDUCE_SEQ_FADD | G_VECREDUCE_SEQ_FMUL => {
            require(first == second && first == third.element(), "the result and the start must have the element type")
        }
        G_BRJT => require(
            matches!(sources[1], Operand::JumpTable(id) if inst.function.is_some_and(|f| f.jump_table(id).is_some())),
            "it must name a jump table of the function",
        ),
        _ if opcode.reduced_by().is_some() => {
            require(first.is_scalar(), "the result must be a scalar")?;
            require(is_bf16(first) == is_bf16(second), "the result must have the element type")
        }
        _ => Ok(()),
    }
}

fn memory(inst: &Outline<'_>, [first, second, _]: [Type; 3]) -> Check {
    let opcode = inst.opcode;
    let memory = inst.memory;
    match opcode {
        G_MEMCPY | G_MEMMOVE | G_MEMCPY_INLINE => {
            return require(memory.len() == 2, "it needs a store and a load operand");
        }
        _ => require(memory.len() == 1, "it needs one memory operand, such as `:: (load (s32))`")?,
    }
    let value = if opcode == G_INDEXED_STORE { second } else { first };
    let size = memory[0].ty();
    let flags = memory[0].flags();
    require(!opcode.is(Properties::LOADS) || flags.contains(MemFlags::LOAD), "the memory operand must say `load`")?;
    require(!opcode.is(Properties::STORES) || flags.contains(MemFlags::STORE), "the memory operand must say `store`")?;
    match opcode {
        G_LOAD | G_STORE | G_SEXTLOAD | G_ZEXTLOAD | G_INDEXED_LOAD | G_INDEXED_STORE | G_INDEXED_SEXTLOAD
        | G_INDEXED_ZEXTLOAD => {
            require(size.is_none() || size.bits() >= value.lanes(), "the memory must have a bit for each lane")?;
            require(!size.is_none(), "the memory operand needs a size")?;
            let has_pointers = value.is_vector() && value.address_space().is_some();
            require(!has_pointers || size.bits() == value.bits(), "the memory must be as wide as the pointers")?;
            let extends = matches!(opcode, G_SEXTLOAD | G_ZEXTLOAD | G_INDEXED_SEXTLOAD | G_INDEXED_ZEXTLOAD);
            require(!extends || size.bits() < value.bits(), "the result must be wider than the memory")?;
            // LLVM's translator loads each part of a pointer that is split on the stack with the type of the whole.
            let is_part = opcode == G_LOAD && size.is_pointer() && value.is_scalar();
            require(size.bytes() <= value.bytes() || is_part, "the memory is wider than the register")
        }
        _ if opcode.is(Properties::LOADS) && opcode.is(Properties::STORES) => {
            let is_whole = value.is_vector() && size.bits() == value.bits();
            let has_lanes = value.is_vector() || size.is_vector();
            require(is_whole || !has_lanes, "a vector must fill both the register and the memory")?;
            require(!size.is_none() && size.bytes() <= value.bytes(), "the memory must be no wider than the register")
        }
        _ => Ok(()),
    }
}
