//! A generic machine IR that reads and writes LLVM's MIR.
//!
//! - A [`Function`] holds blocks of instructions on virtual registers, each of which has a [`Type`].
//! - A [`Builder`] makes instructions, and [`Function::view`] takes them apart.
//! - A [`FunctionBuilder`] gives a front end variables, and a [`Cfg`] gives a backend predecessors and dominators.
//! - [`op`] names every generic opcode, and [`Opcode`] tells its operands and properties.
//! - [`Function::verify`] checks a function, and [`Module`] reads and prints a file.
//!
//! ```
//! use gisel_mir::{Builder, Function, InstructionSet, Type, View, op};
//!
//! let mut function = Function::new("double", Default::default());
//! let b = Builder::new(&mut function);
//! let [x] = b.parameters([Type::S32]);
//! let sum = b.add(x, x);
//! b.ret([sum]);
//!
//! function.verify(&InstructionSet::new(&[], &[]))?;
//! let addition = function.view(function.def(sum).unwrap());
//! assert_eq!(addition, View::Binary { opcode: op::G_ADD, result: sum, left: x, right: x });
//! # Ok::<(), gisel_mir::VerifyError>(())
//! ```

mod analysis;
mod binary;
mod builder;
mod function;
mod ir;
mod module;
mod target;
mod text;
mod verify;

pub use analysis::known_bits::KnownBits;
pub use binary::{BinaryError, BinarySource};
pub use builder::{Builder, FunctionBuilder, TypeError, Value, Variable};
pub use function::{
    Cfg, Checkpoint, EdgeError, FixedObject, Function, Indexing, PooledConstant, Position, StackObject, View,
};
pub use ir::assembly::{ASSEMBLY, AsmConstraint};
pub use ir::call::{CallAttributes, Callee, Passing};
pub use ir::flags::{Flags, RegFlags};
pub use ir::float::FloatFormat;
pub use ir::ids::{Block, ConstantId, Inst, MaskId, OriginId, Reg, Symbol};
pub use ir::memory::{AtomicOrdering, MemFlags, MemOperand};
pub use ir::opcode::{Extension, Opcode, OperandKind, Properties, TypeClass, op};
pub use ir::operand::{Operand, Operation, RegOperand, Regs, SymbolKind, SymbolOperand};
pub use ir::predicate::{FloatPredicate, IntPredicate};
pub use ir::types::{ScalarKind, Type};
pub use ir::wide::WideInt;
pub use module::Module;
pub use module::flags::GlobalFlags;
pub use module::global::{
    Address, Datum, Global, GlobalKind, Globals, Linkage, Location, Structor, TlsModel, Visibility,
};
#[doc(hidden)]
pub use module::llvm_ir;
pub use module::llvm_ir::annotations::{Annotations, Role, Shape};
pub use module::llvm_ir::{IrError, IrFunction, IrModule};
pub use target::layout::{BooleanForm, DataLayout, LayoutError};
pub use target::{
    BadIntrinsicCall, Constraint, ImmArg, InstructionSet, Intrinsic, MirOperand, OperandConstraint, PhysReg,
    PhysRegDesc, RegClass, TargetInfo, TargetInstruction, TargetOpcode,
};
pub use text::{Emitted, Field, FunctionText, ParseError, Source, Template, decode_text, without_comments};
#[doc(hidden)]
pub use verify::Outline;
pub use verify::VerifyError;

/// Up to three of `names` that are spelled like `name`, nearest first, for a message.
#[doc(hidden)]
pub fn near_names<'n>(name: &str, names: impl IntoIterator<Item = &'n str>) -> Vec<&'n str> {
    let name = name.to_lowercase();
    let scored = names.into_iter().map(|other| (strsim::osa_distance(&name, &other.to_lowercase()), other));
    let mut near: Vec<_> = scored.filter(|&(distance, _)| distance <= name.len().div_ceil(4).min(4)).collect();
    near.sort_unstable();
    near.dedup();
    near.iter().take_while(|entry| entry.0 == near[0].0).take(3).map(|entry| entry.1).collect()
}
