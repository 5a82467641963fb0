//! A machine function: its arenas, and everything that reads or changes them.

mod blocks;
mod cfg;
mod decode;
mod frame;
mod instructions;
mod journal;
mod kinds;
mod labels;
mod live_ins;
mod properties;
mod registers;
mod split;
mod symbols;
mod uses;
mod view;
mod widened;

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub(crate) use self::blocks::BlockData;
pub use self::cfg::{Cfg, EdgeError};
pub(crate) use self::frame::Frame;
pub use self::frame::{FixedObject, PooledConstant, StackObject};
pub use self::instructions::Position;
pub(crate) use self::instructions::{Head, Origin};
pub use self::journal::Checkpoint;
pub(crate) use self::registers::{RegData, RegName};
pub use self::view::{Indexing, View};
use crate::target::ResolvedOpcode;
use crate::text::Header;
use crate::{
    Block, ConstantId, DataLayout, IrFunction, IrModule, MaskId, MemOperand, Operand, Symbol, TargetInfo, WideInt,
};

type Interned<T> = IndexSet<T, FxBuildHasher>;

/// A function in SSA form. It owns all that a pass changes, so functions can be worked on in parallel.
///
/// A [`Builder`](crate::Builder) fills one. [`Function::blocks`], [`Function::insts`] and [`Function::view`]
/// read it.
#[derive(Clone)]
pub struct Function {
    name: String,
    target: Arc<TargetInfo>,
    /// What each symbol that names an instruction stands for, by its index.
    opcodes: Vec<Option<ResolvedOpcode>>,
    pub(crate) module: Option<Arc<IrModule>>,
    pub(crate) declaration: IrFunction,
    pub(crate) body: Body,
    /// The edges that a [`FunctionBuilder`](crate::FunctionBuilder) has yet to learn of, while there is one.
    pub(crate) new_edges: Option<Vec<(Block, Block)>>,
    // Interned values are only ever added, so a checkpoint need not hold them.
    symbols: symbols::Symbols,
    constants: Interned<WideInt>,
    masks: Interned<Box<[i32]>>,
}

/// Everything that an edit can change.
#[derive(Clone, Default)]
pub(crate) struct Body {
    insts: Vec<instructions::InstData>,
    order: Vec<instructions::Link>,
    pub(crate) operands: Vec<Operand>,
    uses: Vec<uses::UseLink>,
    memory: Vec<MemOperand>,
    origins: Vec<Origin>,
    pub(crate) regs: Vec<registers::RegData>,
    pub(crate) blocks: Vec<BlockData>,
    first_block: Option<Block>,
    last_block: Option<Block>,
    pub(crate) frame: Frame,
    phi_index: split::PhiIndex,
    access_index: Option<live_ins::AccessIndex>,
    pub(crate) header: Header,
    journal: journal::Journal,
    widened: widened::WidenedValues,
}

impl Body {
    /// An empty body that keeps the arenas' memory.
    fn emptied(self) -> Body {
        fn emptied<T>(mut arena: Vec<T>) -> Vec<T> {
            arena.clear();
            arena
        }
        Body {
            insts: emptied(self.insts),
            order: emptied(self.order),
            operands: emptied(self.operands),
            uses: emptied(self.uses),
            memory: emptied(self.memory),
            origins: emptied(self.origins),
            regs: emptied(self.regs),
            blocks: emptied(self.blocks),
            widened: self.widened.emptied(),
            ..Body::default()
        }
    }
}

impl Function {
    /// A function with no blocks, for this machine.
    pub fn new(name: &str, target: Arc<TargetInfo>) -> Self {
        Function {
            name: name.to_owned(),
            target,
            opcodes: Vec::new(),
            module: None,
            declaration: IrFunction::default(),
            body: Body::default(),
            new_edges: None,
            symbols: Default::default(),
            constants: Interned::default(),
            masks: Interned::default(),
        }
    }

    /// A function with no blocks, with the attributes that a module gives it.
    pub fn in_module(name: &str, module: &Arc<IrModule>, target: &Arc<TargetInfo>) -> Self {
        Function {
            declaration: module.function(name).cloned().unwrap_or_default(),
            module: Some(module.clone()),
            ..Function::new(name, TargetInfo::for_module(target, Some(module)))
        }
    }

    /// Lets a function that is still empty use the memory of one that is no longer needed.
    pub(crate) fn reuse(&mut self, spent: Function) {
        (self.body, self.symbols) = (spent.body.emptied(), spent.symbols.emptied());
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The machine that the function is for.
    pub fn target_info(&self) -> &Arc<TargetInfo> {
        &self.target
    }

    /// The layout of that machine.
    #[inline]
    pub fn layout(&self) -> &DataLayout {
        self.target.layout()
    }

    /// Replaces the machine. Pointer types already in the function keep their widths.
    #[doc(hidden)]
    pub fn set_target_info(&mut self, target: Arc<TargetInfo>) {
        if !Arc::ptr_eq(&self.target, &target) {
            self.target = target;
            let names = (0..self.opcodes.len()).filter(|&index| self.opcodes[index].is_some()).map(Symbol::new);
            names.collect::<Vec<_>>().into_iter().for_each(|name| self.resolve_opcode(name));
            self.remove_false_fallthroughs();
        }
    }

    #[cold]
    fn resolve_opcode(&mut self, name: Symbol) {
        self.opcodes.resize(self.opcodes.len().max(name.index() + 1), None);
        self.opcodes[name.index()] = Some(self.target.resolve(self.text(name)));
    }

    #[inline]
    fn resolved_opcode(&self, name: Symbol) -> Option<ResolvedOpcode> {
        *self.opcodes.get(name.index())?
    }

    /// The IR module of the file that the function was read from.
    pub fn ir_module(&self) -> Option<&IrModule> {
        self.module.as_deref()
    }

    /// The function's calling convention and attributes.
    pub fn declaration(&self) -> &IrFunction {
        &self.declaration
    }

    /// The function's calling convention and attributes, to change.
    pub fn declaration_mut(&mut self) -> &mut IrFunction {
        &mut self.declaration
    }

    /// The symbol for `text`.
    pub fn intern(&mut self, text: &str) -> Symbol {
        self.symbols.intern(text)
    }

    /// The text of a symbol.
    #[inline]
    pub fn text(&self, symbol: Symbol) -> &str {
        self.symbols.text(symbol)
    }

    /// The operand for an integer constant.
    pub fn int_operand(&mut self, value: &WideInt) -> Operand {
        match value.to_i64() {
            Some(small) => Operand::Int(value.bits(), small),
            None => Operand::WideInt(self.intern_constant(value)),
        }
    }

    pub(crate) fn intern_constant(&mut self, value: &WideInt) -> ConstantId {
        ConstantId::new(self.constants.insert_full(value.clone()).0)
    }

    pub(crate) fn interned_constant(&self, id: ConstantId) -> &WideInt {
        &self.constants[id.index()]
    }

    /// The bits of an integer or float constant operand.
    pub fn operand_value(&self, operand: Operand) -> Option<WideInt> {
        match operand {
            Operand::Int(bits, value) => Some(WideInt::signed(bits, value.into())),
            Operand::WideInt(id) | Operand::Float(_, id) => Some(self.constants[id.index()].clone()),
            _ => None,
        }
    }

    /// The operand for a shuffle mask, in which -1 stands for an undefined lane.
    pub fn mask_operand(&mut self, mask: &[i32]) -> Operand {
        Operand::Mask(MaskId::new(self.masks.insert_full(mask.into()).0))
    }

    /// The lanes of a shuffle mask.
    pub fn mask(&self, mask: MaskId) -> &[i32] {
        &self.masks[mask.index()]
    }

    /// Makes room for about `count` more instructions.
    pub fn reserve(&mut self, count: usize) {
        // Growing in place would copy, and so touch, the room that is not in use.
        fn reserve<T>(arena: &mut Vec<T>, count: usize) {
            if arena.capacity() - arena.len() < count {
                let mut larger = Vec::with_capacity((arena.len() + count).max(2 * arena.capacity()));
                larger.append(arena);
                *arena = larger;
            }
        }
        let body = &mut self.body;
        reserve(&mut body.insts, count);
        reserve(&mut body.order, count);
        reserve(&mut body.regs, count);
        reserve(&mut body.operands, 3 * count);
        reserve(&mut body.uses, 3 * count);
    }

    /// Makes room for `count` more memory operands, and for the names that they and the blocks bring.
    pub(crate) fn reserve_accesses(&mut self, count: usize) {
        self.body.memory.reserve(count + count / 4);
        self.symbols.reserve(count + self.block_capacity() + 8);
    }
}

impl std::fmt::Debug for Function {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
