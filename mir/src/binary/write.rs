//! Writing the binary form. Whatever has a name is stored by its name, so a file does not depend on any table.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::wire::Output;
use super::{header, tag};
use crate::function::RegName;
use crate::{Block, Function, Inst, MemOperand, Operand, Reg, RegFlags, Symbol, Type};

/// What the functions of a file share.
#[derive(Default)]
struct Pools {
    strings: IndexSet<String, FxBuildHasher>,
    types: IndexSet<Type, FxBuildHasher>,
    /// All about an instruction but the values of its operands.
    shapes: IndexSet<Output, FxBuildHasher>,
}

impl Pools {
    fn string(&mut self, text: &str) -> usize {
        self.strings.get_index_of(text).unwrap_or_else(|| self.strings.insert_full(text.to_owned()).0)
    }

    fn optional(&mut self, text: Option<&str>) -> usize {
        text.map_or(0, |text| self.string(text) + 1)
    }
}

pub(super) fn module(start: Option<&str>, triple: Option<&str>, functions: &[Function]) -> Vec<u8> {
    let mut pools = Pools::default();
    let mut rest = Output::default();
    let mut out = Output::default();
    [start, triple].into_iter().for_each(|text| rest.size(pools.optional(text)));
    rest.size(functions.len());
    functions.iter().for_each(|f| Writer::new(f, &mut pools, &mut rest).function());

    out.size(pools.strings.len());
    pools.strings.iter().for_each(|text| out.bytes(text.as_bytes()));
    out.size(pools.types.len());
    pools.types.iter().for_each(|&ty| out.bytes(if ty.is_none() { String::new() } else { ty.to_string() }.as_bytes()));
    out.size(pools.shapes.len());
    pools.shapes.iter().chain([&rest]).for_each(|bytes| out.0.extend(&bytes.0));
    out.0
}

struct Writer<'a> {
    f: &'a Function,
    pools: &'a mut Pools,
    out: &'a mut Output,
    /// The registers in order of first mention, and the blocks in layout order.
    regs: IndexSet<Reg, FxBuildHasher>,
    blocks: IndexSet<Block, FxBuildHasher>,
    /// Each with whether its alignment is left to the reader's layout.
    accesses: IndexSet<(MemOperand, bool), FxBuildHasher>,
    /// How many registers have been mentioned so far.
    mentioned: usize,
}

impl<'a> Writer<'a> {
    fn new(f: &'a Function, pools: &'a mut Pools, out: &'a mut Output) -> Self {
        let regs = f.all_insts().flat_map(|inst| f.operands(inst)).filter_map(|operand| operand.reg()).collect();
        let accesses = f.all_insts().flat_map(|inst| f.memory(inst)).map(access_key).collect();
        Writer { f, pools, out, regs, blocks: f.blocks().collect(), accesses, mentioned: 0 }
    }

    fn text(&mut self, text: Option<&str>) {
        self.out.size(self.pools.optional(text));
    }

    fn symbol(&mut self, symbol: Option<Symbol>) {
        self.text(symbol.map(|symbol| self.f.text(symbol)));
    }

    fn block(&mut self, block: Block) {
        self.out.size(self.blocks.get_index_of(&block).unwrap_or_default());
    }

    fn function(mut self) {
        let f = self.f;
        let declaration = self.f.declaration();
        [Some(f.name()), declaration.header(), declaration.calling_convention()]
            .into_iter()
            .for_each(|text| self.text(text));
        self.out.size(declaration.attributes().count());
        declaration.attributes().flat_map(<[&str; 2]>::from).for_each(|text| self.text(Some(text)));
        let (text, block_numbers) = f.header_text();
        header::write(self.out, &text, |pattern| self.pools.string(pattern));
        self.out
            .number(f.body.header.next_register << 2 | u64::from(f.has_failed()) << 1 | u64::from(f.is_legalized()));
        self.out.size(self.blocks.len());
        self.frame();
        self.registers();
        self.out.size(self.accesses.len());
        self.accesses.clone().into_iter().for_each(|(access, _)| self.access(access));
        for block in f.blocks() {
            let data = &f.body.blocks[block.index()];
            self.out.number(block_numbers[block.index()] << 1 | u64::from(data.successors_inferred));
            self.symbol(data.label);
            self.out.size(data.successors.len());
            for &(successor, probability) in &data.successors {
                self.block(successor);
                self.out.optional(probability.map(u32::swap_bytes));
            }
            self.out.size(data.live_ins.len());
            data.live_ins.iter().for_each(|&name| self.symbol(Some(name)));
            self.out.size(f.insts(block).count());
            f.insts(block).for_each(|inst| self.instruction(inst));
        }
    }

    fn frame(&mut self) {
        let frame = &self.f.body.frame;
        self.out.size(frame.stack.len());
        for object in &frame.stack {
            [object.id.into(), object.size, object.align].into_iter().for_each(|number| self.out.number(number));
            self.symbol(object.name);
        }
        self.out.size(frame.constants.len());
        for constant in &frame.constants {
            [constant.id.into(), constant.align, constant.lanes.len() as u64]
                .into_iter()
                .for_each(|number| self.out.number(number));
            constant.lanes.iter().for_each(|lane| self.out.constant(lane));
        }
        self.out.size(frame.jump_tables.len());
        for (id, blocks) in &frame.jump_tables {
            [u64::from(*id), blocks.len() as u64].into_iter().for_each(|number| self.out.number(number));
            blocks.iter().for_each(|&block| self.block(block));
        }
    }

    /// A register is its type, whether it has a class, and how it is named: by the next number, another, a word or not.
    fn registers(&mut self) {
        let mut last = -1;
        self.out.size(self.regs.len());
        for at in 0..self.regs.len() {
            let data = self.f.body.regs[self.regs[at].index()];
            let naming = match data.name {
                RegName::Number(number) => usize::from(i64::from(number) != last + 1),
                RegName::Named(_) => 2,
                RegName::Fresh => 3,
            };
            self.out
                .size(self.pools.types.insert_full(data.ty).0 << 3 | usize::from(data.class.is_some()) << 2 | naming);
            data.class.into_iter().for_each(|class| self.symbol(Some(class)));
            match data.name {
                RegName::Number(number) if naming == 1 => {
                    self.out.signed(i64::from(number) - std::mem::replace(&mut last, number.into()))
                }
                RegName::Number(_) => last += 1,
                RegName::Named(name) => self.symbol(Some(name)),
                RegName::Fresh => {}
            }
        }
    }

    fn access(&mut self, access: MemOperand) {
        self.out.size(self.pools.types.insert_full(access.ty).0);
        self.out.signed(access.offset);
        let is_natural = access.is_aligned_as_pointers();
        let kind = u64::from(if is_natural { super::NATURAL_ALIGN } else { access.base_align_log2 })
            | (access.ordering as u64) << 7
            | (access.failure_ordering as u64) << 10;
        [access.address_space.into(), kind, access.flags.bits().into()]
            .into_iter()
            .for_each(|number| self.out.number(number));
        [access.base, access.scope, access.target_flags, access.alias_metadata, access.range_metadata]
            .into_iter()
            .for_each(|text| self.symbol(text));
    }

    fn instruction(&mut self, inst: Inst) {
        let f = self.f;
        let mut shape = Output::default();
        let origin = f.origin_data(f.origin(inst));
        let has_origin = origin.debug_location.is_some() || origin.annotations.is_some() || origin.tag.is_some();
        shape.size(self.pools.string(f.opcode_name(inst)));
        shape.number(
            u64::from(f.flags(inst).bits()) << 2
                | u64::from(f.opcode(inst) == crate::op::TARGET) << 1
                | u64::from(has_origin),
        );
        [f.result_count(inst), f.memory(inst).len()].into_iter().for_each(|count| shape.size(count));
        shape.bytes(&f.operands(inst).iter().map(kind).collect::<Vec<_>>());
        self.out.size(self.pools.shapes.insert_full(shape).0);
        f.operands(inst).iter().for_each(|operand| self.operand(operand));
        f.memory(inst)
            .iter()
            .for_each(|access| self.out.size(self.accesses.get_index_of(&access_key(access)).unwrap_or_default()));
        if has_origin {
            [origin.debug_location, origin.annotations].into_iter().for_each(|text| self.symbol(text));
            self.out.optional(origin.tag);
        }
    }

    fn operand(&mut self, operand: &Operand) {
        match *operand {
            Operand::Reg(register) => {
                // It counts back from the next register to be mentioned, which is zero.
                let index = self.regs.get_index_of(&register.reg).unwrap_or_default();
                self.out.size(self.mentioned - index);
                self.mentioned = self.mentioned.max(index + 1);
                if kind(operand) == tag::REG {
                    [u64::from(register.flags.bits()), register.tied.into()]
                        .into_iter()
                        .for_each(|number| self.out.number(number));
                    self.symbol(register.subregister);
                }
            }
            Operand::Phys(name, flags) => (self.symbol(Some(name)), self.out.number(flags.bits().into())).1,
            Operand::Imm(value) => self.out.signed(value),
            Operand::Int(..) | Operand::WideInt(_) | Operand::Float(..) => {
                if let Operand::Float(format, _) = *operand {
                    self.text(Some(format.name()));
                }
                self.f.operand_value(*operand).into_iter().for_each(|value| self.out.constant(&value));
            }
            Operand::IntPredicate(predicate) => self.out.signed(predicate.number()),
            Operand::FloatPredicate(predicate) => self.out.signed(predicate.number()),
            Operand::Block(block) => self.block(block),
            Operand::Stack(id) | Operand::Pooled(id) | Operand::JumpTable(id) => self.out.number(id.into()),
            Operand::Symbol(symbol) => {
                [Some(symbol.name), symbol.target_flags].into_iter().for_each(|text| self.symbol(text));
                self.out.signed(i64::from(symbol.offset()) << 2 | symbol.kind() as i64);
            }
            Operand::Mask(mask) => {
                self.out.size(self.f.mask(mask).len());
                self.f.mask(mask).iter().for_each(|&lane| self.out.signed(lane.into()));
            }
            Operand::FixedStack(id) => self.text(Some(&format!("%fixed-stack.{id}"))),
            Operand::Text(text) => self.symbol(Some(text)),
        }
    }
}

fn access_key(access: &MemOperand) -> (MemOperand, bool) {
    (*access, access.is_aligned_as_pointers())
}

fn kind(operand: &Operand) -> u8 {
    match *operand {
        Operand::Reg(register) if *operand == Operand::flagged(register.reg, RegFlags::empty()) => tag::USE,
        Operand::Reg(register) if *operand == Operand::flagged(register.reg, RegFlags::DEF) => tag::DEF,
        Operand::Reg(_) => tag::REG,
        Operand::Phys(..) => tag::PHYS,
        Operand::Imm(_) => tag::IMM,
        Operand::Int(..) | Operand::WideInt(_) => tag::INT,
        Operand::Float(..) => tag::FLOAT,
        Operand::IntPredicate(_) => tag::INT_PREDICATE,
        Operand::FloatPredicate(_) => tag::FLOAT_PREDICATE,
        Operand::Block(_) => tag::BLOCK,
        Operand::Stack(_) => tag::STACK,
        Operand::Pooled(_) => tag::POOLED,
        Operand::JumpTable(_) => tag::JUMP_TABLE,
        Operand::Symbol(_) => tag::SYMBOL,
        Operand::Mask(_) => tag::MASK,
        Operand::FixedStack(_) | Operand::Text(_) => tag::TEXT,
    }
}
