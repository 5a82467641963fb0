//! The builder: how a backend makes functions, and how every lowering emits code.

mod arithmetic;
mod calls;
mod casts;
mod checks;
mod control;
mod float;
mod fold;
mod kinds;
mod memory;
mod parts;
mod switch;
mod target;
mod variables;
mod vector;

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

pub use self::checks::TypeError;
pub use self::variables::{FunctionBuilder, Variable};

use crate::function::{Head, Origin};
use crate::op::*;
use crate::{
    Block, Flags, Function, Inst, MemOperand, Opcode, Operand, Operation, OriginId, ParseError, Position, Reg,
    RegFlags, Regs, Type, WideInt,
};

/// Emits instructions into a function.
///
/// It infers result types, takes literals as operands, and folds what it can, so a method may return a register
/// that already exists. Methods take `&self`, so calls nest. A result keeps its [kind](crate::ScalarKind) wherever
/// that is known, so a computed float is passed as a float. A [`FunctionBuilder`] adds variables.
///
/// # Panics
/// A method that names its operation panics with a [`TypeError`] if its operands do not fit it, as in
/// `b.add(s32, s16)`, and so does a float literal for a type with no float format. [`Builder::try_binary`] gives the
/// error instead. [`Builder::emit`], [`Builder::raw`] and [`Builder::apply`] check nothing, and nor does the builder
/// of a hook, whose work the pass verifies. No method may be called within [`Builder::read`] or [`Builder::edit`].
///
/// ```
/// use gisel_mir::{Builder, Function, Type};
///
/// let mut function = Function::new("average", Default::default());
/// let b = Builder::new(&mut function);
/// let [x, y] = b.parameters([Type::S32, Type::S32]);
/// b.ret([b.add(b.and(x, y), b.lshr(b.xor(x, y), 1))]);
/// assert!(function.to_string().contains("G_LSHR"));
/// ```
pub struct Builder<'f> {
    function: RefCell<&'f mut Function>,
    at: Cell<Position>,
    origin: Cell<Option<OriginId>>,
    keeps_kinds: bool,
    checks_types: bool,
    /// The last constants made at this position, to reuse.
    constants: RefCell<SmallVec<[(Type, i64, Reg); 8]>>,
}

/// A register, or a literal that becomes a constant of the type that its place calls for.
pub trait Value {
    /// The register that holds the value. `ty` is the type that a literal takes.
    fn into_reg(self, builder: &Builder<'_>, ty: Type) -> Reg;
}

impl Value for Reg {
    #[inline]
    fn into_reg(self, _: &Builder<'_>, _: Type) -> Reg {
        self
    }
}

impl Value for WideInt {
    fn into_reg(self, builder: &Builder<'_>, ty: Type) -> Reg {
        builder.wide_constant(ty, &self.zext(ty.element_bits()))
    }
}

impl Value for f64 {
    fn into_reg(self, builder: &Builder<'_>, ty: Type) -> Reg {
        builder.float_constant(ty, &ty.float_format().expect("the type has a float format").encode(self))
    }
}

macro_rules! literals {
    ($($integer:ty),*) => {$(
        impl Value for $integer {
            #[inline]
            fn into_reg(self, builder: &Builder<'_>, ty: Type) -> Reg {
                match ty.element_bits() {
                    bits @ 1..=64 => builder.small_constant(ty, (self as i64) << (64 - bits) >> (64 - bits)),
                    bits => builder.wide_constant(ty, &WideInt::signed(bits, self as i128)),
                }
            }
        }
    )*};
}

literals!(i32, u32, i64, u64, usize);

/// Quicker than `collect` for the few registers that most lists have.
#[inline(always)]
fn short_list(mut regs: impl ExactSizeIterator<Item = Reg>) -> Regs {
    let count = regs.len();
    let mut buffer = [Reg::new(0); 8];
    if count > buffer.len() {
        return regs.collect();
    }
    buffer.iter_mut().zip(&mut regs).for_each(|(slot, reg)| *slot = reg);
    Regs::from_buf_and_len(buffer, count)
}

impl<'f> Builder<'f> {
    /// A builder at the end of the function's last block, which is made if there is none.
    pub fn new(function: &'f mut Function) -> Self {
        let last = function.blocks().next_back();
        let block = last.unwrap_or_else(|| function.append_block());
        Self::at(function, Position::End(block))
    }

    /// A builder at a position.
    #[inline]
    pub fn at(function: &'f mut Function, at: Position) -> Self {
        Builder {
            function: function.into(),
            at: at.into(),
            origin: None.into(),
            keeps_kinds: true,
            checks_types: true,
            constants: RefCell::default(),
        }
    }

    /// A builder before `inst`, whose instructions take over its debug location and tag. It infers no kinds.
    #[inline]
    pub fn replacing(function: &'f mut Function, inst: Inst) -> Self {
        let origin = function.origin(inst).into();
        Builder { origin, keeps_kinds: false, checks_types: false, ..Self::at(function, Position::Before(inst)) }
    }

    /// Reads the function. The closure must not build.
    #[inline(always)]
    pub fn read<T>(&self, read: impl FnOnce(&Function) -> T) -> T {
        read(&self.function.borrow())
    }

    /// Changes the function directly. The closure must not use the builder.
    #[inline(always)]
    pub fn edit<T>(&self, edit: impl FnOnce(&mut Function) -> T) -> T {
        edit(&mut self.function.borrow_mut())
    }

    /// Where the next instruction goes.
    #[inline]
    pub fn position(&self) -> Position {
        self.at.get()
    }

    /// Moves the builder.
    #[inline]
    pub fn move_to(&self, at: Position) {
        self.at.set(at);
        self.constants.borrow_mut().clear();
    }

    /// Builds somewhere else, and comes back.
    pub fn elsewhere<T>(&self, at: Position, build: impl FnOnce() -> T) -> T {
        let here = self.position();
        self.move_to(at);
        let built = build();
        self.move_to(here);
        built
    }

    /// The block that the builder is in.
    pub fn block(&self) -> Block {
        match self.position() {
            Position::End(block) => block,
            Position::Before(inst) => self.read(|f| f.block_of(inst)).expect("the builder is in a block"),
        }
    }

    /// Gives the instructions built from now on a tag of the backend's own, such as a source position.
    pub fn set_tag(&self, tag: u32) {
        let origin = self.edit(|f| f.new_origin(Origin { tag: Some(tag), ..f.origin_data(self.origin.get()) }));
        self.origin.set(Some(origin));
    }

    /// Gives the instructions built from now on a line and a column in the front end's input, which errors show.
    pub fn set_source_position(&self, (line, column): (u32, u32)) {
        let tag = self.read(|f| f.origin_data(self.origin.get()).tag);
        self.origin.set(Some(self.edit(|f| f.new_origin(Origin { line, column, tag, ..Origin::default() }))));
    }

    /// Gives a debug location, such as `!7`, to all instructions of the current [position](Builder::set_source_position).
    pub fn set_debug_location(&self, node: &str) {
        self.edit(|f| {
            let origin = self.origin.get().unwrap_or_else(|| f.new_origin(Origin::default()));
            f.set_debug_location(origin, node);
            self.origin.set(Some(origin));
        });
    }

    /// The [plain](Type::plain) type of a register.
    #[inline]
    pub fn ty(&self, reg: Reg) -> Type {
        self.read(|f| f.ty(reg).plain())
    }

    /// The width of one lane of a register.
    #[inline]
    pub fn bits(&self, reg: Reg) -> u32 {
        self.ty(reg).element_bits()
    }

    /// See [`Function::constant`].
    #[inline]
    pub fn constant_of(&self, reg: Reg) -> Option<WideInt> {
        self.read(|f| f.constant(reg))
    }

    /// The opcode that defines a register, and the register that it reads first.
    #[inline]
    pub(crate) fn producer(&self, reg: Reg) -> Option<(Opcode, Reg)> {
        self.read(|f| f.defined_by(reg).and_then(|(opcode, def)| Some((opcode, f.source_reg(def, 0)?))))
    }

    /// Emits an operation as it is, and returns its results.
    #[inline]
    pub fn emit(&self, operation: &Operation) -> Regs {
        let Operation { opcode, name, flags, .. } = *operation;
        let head = Head { name, flags, ..self.head(opcode) };
        let results = self.insert(head, &operation.results, &operation.sources, &operation.memory);
        if self.keeps_kinds {
            results.iter().for_each(|&result| self.infer_kind(result));
        }
        results
    }

    fn insert(&self, head: Head, types: &[Type], sources: &[Operand], memory: &[MemOperand]) -> Regs {
        self.edit(|f| {
            if let &[ty] = types {
                let reg = f.new_reg(ty);
                let result = Some(Operand::flagged(reg, RegFlags::DEF));
                f.insert(self.position(), head, result, sources.iter().copied(), memory);
                return Regs::from_buf_and_len([reg; 8], 1);
            }
            let regs = f.new_regs(types.iter().copied());
            let results = regs.clone().map(|reg| Operand::flagged(reg, RegFlags::DEF));
            f.insert(self.position(), head, results, sources.iter().copied(), memory);
            short_list(regs)
        })
    }

    #[inline]
    pub(crate) fn head(&self, opcode: Opcode) -> Head {
        Head { opcode, name: None, flags: Flags::empty(), origin: self.origin.get() }
    }

    /// Emits an instruction with one result as it is.
    #[inline]
    pub fn raw(&self, opcode: Opcode, ty: Type, sources: &[Operand]) -> Reg {
        let result = self.edit(|f| f.new_reg(ty));
        self.define(result, opcode, sources);
        self.infer_kind(result);
        result
    }

    /// [`Builder::raw`] into a register that exists, and that nothing defines.
    pub fn define(&self, result: Reg, opcode: Opcode, sources: &[Operand]) {
        let result = Some(Operand::flagged(result, RegFlags::DEF));
        self.edit(|f| f.insert(self.position(), self.head(opcode), result, sources.iter().copied(), &[]));
    }

    /// Emits an instruction with one result that reads only registers, as it is.
    pub fn apply(&self, opcode: Opcode, ty: Type, sources: &[Reg]) -> Reg {
        let result = self.edit(|f| {
            let result = f.new_reg(ty);
            let sources = sources.iter().map(|&reg| reg.into());
            f.insert(self.position(), self.head(opcode), Some(Operand::flagged(result, RegFlags::DEF)), sources, &[]);
            result
        });
        self.infer_kind(result);
        result
    }

    /// Emits one instruction from its MIR text, in which `%0`, `%1` and so on are `regs`.
    /// It suits machine instructions with physical registers and target flags.
    pub fn parse(&self, text: &str, regs: &[Reg]) -> Result<Inst, ParseError> {
        self.edit(|f| crate::text::parse_instruction(f, text, regs, self.position(), self.origin.get()))
    }

    /// Emits a `COPY` between any two registers.
    pub fn copy(&self, to: Operand, from: Operand) -> Inst {
        let to = match to {
            Operand::Phys(name, flags) => Operand::Phys(name, flags | RegFlags::DEF),
            other => Operand::flagged(other.reg().expect("a copy writes a register"), RegFlags::DEF),
        };
        self.edit(|f| f.insert(self.position(), self.head(COPY), Some(to), Some(from), &[]))
    }

    /// The operand for a physical register, named without its `$`.
    pub fn physical(&self, name: &str) -> Operand {
        Operand::Phys(self.edit(|f| f.intern(name)), RegFlags::empty())
    }

    /// Reads a physical register.
    pub fn copy_from(&self, ty: Type, physical: &str) -> Reg {
        self.raw(COPY, ty, &[self.physical(physical)])
    }

    /// Writes a physical register.
    pub fn copy_to(&self, physical: &str, value: Reg) {
        self.copy(self.physical(physical), value.into());
    }

    /// A constant, or for a vector type a splat of it. An `f64` literal gives a float constant.
    #[inline]
    pub fn constant(&self, ty: Type, value: impl Value) -> Reg {
        value.into_reg(self, ty)
    }

    fn wide_constant(&self, ty: Type, value: &WideInt) -> Reg {
        match value.to_i64() {
            Some(small) => self.small_constant(ty, small),
            None if ty.is_vector() => self.splat(ty, self.wide_constant(ty.element(), value)),
            None => self.raw(G_CONSTANT, ty, &[self.edit(|f| f.int_operand(value))]),
        }
    }

    /// `value` is sign-extended from the width of a lane.
    fn small_constant(&self, ty: Type, value: i64) -> Reg {
        if let Some(known) = self.constants.borrow().iter().find(|known| (known.0, known.1) == (ty, value)) {
            return known.2;
        }
        let reg = match ty.is_vector() {
            true => self.splat(ty, self.small_constant(ty.element(), value)),
            false => self.raw(G_CONSTANT, ty, &[Operand::Int(ty.element_bits(), value)]),
        };
        let mut constants = self.constants.borrow_mut();
        if constants.len() == constants.inline_size() {
            constants.remove(0);
        }
        constants.push((ty, value, reg));
        reg
    }

    /// A value whose bits are unspecified.
    pub fn undefined(&self, ty: Type) -> Reg {
        self.raw(G_IMPLICIT_DEF, ty, &[])
    }

    /// `G_FREEZE`: a value that is not poison, and is `x` if that is not.
    pub fn freeze(&self, x: Reg) -> Reg {
        if self.constant_of(x).is_some() { x } else { self.raw(G_FREEZE, self.ty(x), &[x.into()]) }
    }
}
