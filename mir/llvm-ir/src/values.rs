//! Values and the names of a function. An aggregate is one register for each scalar or vector in it.

use std::borrow::Cow;

use gisel_mir::llvm_ir::{Constant, IrType, Read, Token};
use gisel_mir::{Block, Reg, Type};
use smallvec::SmallVec;

/// The most registers that one value may take.
const MAX_LEAVES: u64 = 4096;

pub(crate) type Leaves = SmallVec<[Reg; 2]>;

/// The type and the offset of each scalar and vector of a type. `place` is where an error points.
pub(crate) fn leaves(ty: &IrType, place: Token<'_>) -> Read<SmallVec<[(Type, u64); 2]>> {
    if let IrType::Other(name) = ty {
        return Err(place.unsupported(format!("a value of type `{name}` is not supported")));
    }
    if ty.leaf_count() > MAX_LEAVES {
        return Err(place.unsupported(format!("a value may hold at most {MAX_LEAVES} scalars and vectors")));
    }
    let mut all = SmallVec::new();
    ty.for_each_leaf(0, &mut |ty, offset| all.push((ty, offset)));
    Ok(all)
}

/// An operand as it is written. Reading one emits nothing.
#[derive(Clone)]
pub(crate) enum Input<'m> {
    Local(Token<'m>),
    Constant(Constant<'m>),
}

/// A scalar or a vector, with the kind that IR gives it.
#[derive(Clone, Copy)]
pub(crate) struct Value {
    pub(crate) reg: Reg,
    pub(crate) ty: Type,
}

pub(crate) enum Local<'m> {
    Value(Leaves),
    /// A fixed `alloca`. Its address is made in each block that needs it, as a constant is.
    Slot(u32),
    Block(Block),
    /// One that is used and not yet defined, with its first use.
    LaterValue(Leaves, Token<'m>),
    LaterBlock(Block, Token<'m>),
}

/// A name, with whether it is the number of an unnamed value.
pub(crate) type Name<'m> = (Cow<'m, str>, bool);

pub(crate) fn name_of<'m>(token: Token<'m>) -> Read<Name<'m>> {
    Ok((token.name()?, !token.is_quoted && token.text.bytes().all(|byte| byte.is_ascii_digit())))
}

/// What has an address that is made once in a block.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Addressed<'m> {
    Slot(u32),
    Global(&'m str, Type),
}

/// A phi that has yet to get its operands. Only at the end are all values and all edges known.
pub(crate) struct Phi<'m> {
    pub(crate) token: Token<'m>,
    pub(crate) block: Block,
    pub(crate) ty: IrType,
    pub(crate) regs: Leaves,
    pub(crate) inputs: Vec<(Input<'m>, Block)>,
}
