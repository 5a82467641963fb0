//! Reading the binary form.

use std::sync::Arc;

use super::wire::{Decoded, Input};
use super::{header, tag};
use crate::function::{Head, Origin, RegName};
use crate::text::Header;
use crate::{
    AtomicOrdering, Block, Flags, FloatFormat, FloatPredicate, Function, IntPredicate, IrFunction, IrModule, MemFlags,
    MemOperand, Module, Opcode, Operand, PooledConstant, Position, Reg, RegFlags, RegOperand, Source, StackObject,
    Symbol, SymbolKind, SymbolOperand, TargetInfo, Type, op,
};

const PLAIN_OPERANDS: usize = 4;

struct Shape<'b> {
    name: usize,
    opcode: Opcode,
    flags: Flags,
    has_origin: bool,
    results: usize,
    accesses: u16,
    kinds: &'b [u8],
    /// The operands are a few virtual registers with no flags.
    is_plain: bool,
}

struct Pools<'b> {
    strings: Vec<&'b str>,
    types: Vec<Type>,
    shapes: Vec<Shape<'b>>,
}

fn shape<'b>(input: &mut Input<'b>, strings: &[&str]) -> Decoded<Shape<'b>> {
    let (name, bits): (usize, u64) = (input.small()?, input.number()?);
    let text = strings.get(name).ok_or_else(|| input.error("an index is out of range"))?;
    // A name that was no generic opcode when the file was written stays a target's own.
    let opcode =
        if bits & 2 == 0 { Opcode::from_name(text).filter(|&opcode| opcode != op::TARGET) } else { Some(op::TARGET) };
    let opcode = opcode.ok_or_else(|| {
        super::BinaryError::new(format!(
            "the file has the opcode {text}, which this gisel does not know: use a newer one"
        ))
    })?;
    let flags =
        (bits >> 2).try_into().ok().and_then(Flags::from_bits).ok_or_else(|| input.error("a flag is not known"))?;
    let results = input.small()?;
    let accesses = input.small()?;
    let kinds = input.bytes()?;
    if !kinds.get(..results).is_some_and(|kinds| kinds.iter().all(|kind| (tag::DEF..=tag::PHYS).contains(kind))) {
        return Err(input.error("a result is not a register"));
    }
    let plain_kind = |index: usize| if index < results { tag::DEF } else { tag::USE };
    let is_plain = kinds.len() <= PLAIN_OPERANDS && kinds.iter().copied().eq((0..kinds.len()).map(plain_kind));
    Ok(Shape { name, opcode, flags, has_origin: bits & 1 == 1, results, accesses, kinds, is_plain })
}

/// The pools of a file, and the bytes of its functions.
pub(super) struct Functions<'b> {
    input: Input<'b>,
    strings: Vec<&'b str>,
    type_names: Vec<&'b str>,
    shapes: Vec<Shape<'b>>,
}

/// The module with no functions, and those.
pub(super) fn start(mut input: Input<'_>) -> Decoded<(Module, Functions<'_>)> {
    let strings = input.list(Input::text)?;
    let type_names = input.list(Input::text)?;
    let shapes = input.list(|input| shape(input, &strings))?;
    let start = pooled_text(&mut input, &strings)?;
    let triple = pooled_text(&mut input, &strings)?.map(str::to_owned);
    let source = start.filter(|start| start.lines().any(|line| line.starts_with("---"))).map(Source::split).transpose();
    let ir = source.map_err(|error| input.error(error))?.and_then(|source| source.ir_module().cloned());
    let module = Module { start: start.map(str::to_owned), triple, ir, is_read: start.is_some(), ..Module::default() };
    Ok((module, Functions { input, strings, type_names, shapes }))
}

impl Functions<'_> {
    pub(super) fn read(self, module: &Module, target: &Arc<TargetInfo>) -> Decoded<Vec<Function>> {
        let Functions { input, strings, type_names, shapes } = self;
        let target = TargetInfo::for_module(target, module.ir_module());
        let parse_type = |name: &str| match name {
            "" => Ok(Type::NONE),
            "s0" => Ok(Type::TOKEN),
            _ => Type::parse(name, target.layout()).map_err(|error| input.error(error.message())),
        };
        let pools = Pools { types: type_names.into_iter().map(parse_type).collect::<Decoded<_>>()?, strings, shapes };
        let mut reader = Reader {
            input,
            pools: &pools,
            f: Function::new("", target),
            symbols: vec![None; pools.strings.len()],
            used: Vec::new(),
            mentioned: 0,
            patterns: vec![None; pools.strings.len()],
            accesses: Vec::new(),
            operands: Vec::new(),
            memory: Vec::new(),
        };
        (0..reader.input.count()?).map(|_| reader.function(module.ir.as_ref())).collect()
    }
}

#[inline(always)]
fn string_index(input: &mut Input<'_>, strings: &[&str]) -> Decoded<Option<usize>> {
    match input.small::<usize>()? {
        code if code <= strings.len() => Ok(code.checked_sub(1)),
        _ => Err(input.error("an index is out of range")),
    }
}

fn pooled_text<'b>(input: &mut Input<'b>, strings: &[&'b str]) -> Decoded<Option<&'b str>> {
    let text = string_index(input, strings)?.map(|index| strings[index]);
    input.spend(text.map_or(0, str::len)).map(|()| text)
}

struct Reader<'a, 'b> {
    input: Input<'b>,
    pools: &'a Pools<'b>,
    f: Function,
    /// The symbol of each pooled string in this function, and which of them are set.
    symbols: Vec<Option<Symbol>>,
    used: Vec<usize>,
    mentioned: usize,
    patterns: Vec<Option<Arc<header::Pattern>>>,
    /// The memory operands that this function's instructions refer to.
    accesses: Vec<MemOperand>,
    // Scratch space.
    operands: Vec<Operand>,
    memory: Vec<MemOperand>,
}

impl<'b> Reader<'_, 'b> {
    fn text(&mut self) -> Decoded<Option<&'b str>> {
        pooled_text(&mut self.input, &self.pools.strings)
    }

    #[inline(always)]
    fn interned(&mut self, index: usize) -> Decoded<Symbol> {
        if let Some(symbol) = self.symbols[index] { Ok(symbol) } else { self.intern(index) }
    }

    fn intern(&mut self, index: usize) -> Decoded<Symbol> {
        self.input.spend(self.pools.strings[index].len())?;
        self.used.push(index);
        Ok(*self.symbols[index].insert(self.f.intern(self.pools.strings[index])))
    }

    #[inline(always)]
    fn optional_symbol(&mut self) -> Decoded<Option<Symbol>> {
        string_index(&mut self.input, &self.pools.strings)?.map(|index| self.interned(index)).transpose()
    }

    fn symbol(&mut self) -> Decoded<Symbol> {
        self.optional_symbol()?.ok_or_else(|| self.input.error("a name is missing"))
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Decoded<T>) -> Decoded<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.input.count()? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn block(&mut self) -> Decoded<Block> {
        let index = self.input.small()?;
        if index < self.f.block_capacity() {
            Ok(Block::new(index))
        } else {
            Err(self.input.error("a block does not exist"))
        }
    }

    fn function(&mut self, ir: Option<&Arc<IrModule>>) -> Decoded<Function> {
        let [name, header, convention] = [self.text()?, self.text()?, self.text()?];
        let attributes =
            self.list(|reader| Ok((reader.text()?.unwrap_or_default(), reader.text()?.unwrap_or_default())))?;
        self.f = Function::new(name.unwrap_or_default(), self.f.target_info().clone());
        let known = ir.and_then(|ir| ir.function(self.f.name())).filter(|known| {
            known.calling_convention() == convention && known.attributes().eq(attributes.iter().copied())
        });
        (self.f.declaration, self.f.module) =
            (known.cloned().unwrap_or_else(|| IrFunction::new(header, convention, &attributes)), ir.cloned());
        self.used.drain(..).for_each(|index| self.symbols[index] = None);
        self.mentioned = 0;

        let packed = header::Packed::read(&mut self.input, &self.pools.strings, &mut self.patterns)?;
        let has_anchors = packed.lines().any(Header::lists_positions);
        let has_scalable_objects = packed.lines().any(|line| line.contains("scalable-"));
        self.f.set_header_text(move || packed.text());
        let state = self.input.number()?;
        let header = &mut self.f.body.header;
        (header.next_register, header.failed, header.legalized) =
            ((state >> 2).min(1 << 32), state & 2 != 0, state & 1 != 0);
        let blocks = self.input.count()?;
        self.f.body.blocks.reserve_exact(blocks);
        (0..blocks).for_each(|_| _ = self.f.append_block());
        self.frame()?;
        if has_scalable_objects {
            let (ids, objects) = (self.f.body.header.scalable_objects(), &mut self.f.body.frame.stack);
            objects.iter_mut().for_each(|object| object.is_scalable = ids.binary_search(&object.id.into()).is_ok());
        }
        self.registers()?;
        let accesses = self.input.count()?;
        self.f.reserve_accesses(accesses);
        self.accesses.clear();
        for _ in 0..accesses {
            let access = self.access()?;
            self.accesses.push(access);
        }
        for block in (0..blocks).map(Block::new) {
            self.block_header(block)?;
            for _ in 0..self.input.count()? {
                self.instruction(block)?;
            }
        }
        if has_anchors {
            Header::anchor(&mut self.f);
        }
        let empty = Function::new("", self.f.target_info().clone());
        Ok(std::mem::replace(&mut self.f, empty))
    }

    fn instruction(&mut self, block: Block) -> Decoded<()> {
        let shape = self.input.item(&self.pools.shapes)?;
        let at = Position::End(block);
        // Most instructions have only plain registers, for which inserting compiles to far fewer branches.
        if shape.is_plain {
            let mut regs = [Reg::new(0); PLAIN_OPERANDS];
            for reg in &mut regs[..shape.kinds.len()] {
                *reg = self.reg()?;
            }
            let head = self.rest(shape)?;
            let (results, sources) = regs[..shape.kinds.len()].split_at(shape.results);
            let results = results.iter().map(|&reg| Operand::flagged(reg, RegFlags::DEF));
            self.f.insert(at, head, results, sources.iter().map(|&reg| reg.into()), &self.memory);
        } else {
            self.operands.clear();
            for &kind in shape.kinds {
                let operand = self.operand(kind)?.ok_or_else(|| self.input.error("an operand is malformed"))?;
                self.operands.push(operand);
            }
            let head = self.rest(shape)?;
            let (results, sources) = self.operands.split_at(shape.results);
            self.f.insert(at, head, results.iter().copied(), sources.iter().copied(), &self.memory);
        }
        Ok(())
    }

    /// What follows the operands. Memory operands go to the scratch space.
    #[inline(always)]
    fn rest(&mut self, shape: &Shape<'_>) -> Decoded<Head> {
        self.memory.clear();
        for _ in 0..shape.accesses {
            self.memory.push(*self.input.item(&self.accesses)?);
        }
        let name = (shape.opcode == op::TARGET).then(|| self.interned(shape.name)).transpose()?;
        let mut head = Head { opcode: shape.opcode, name, flags: shape.flags, origin: None };
        if shape.has_origin {
            let origin = Origin {
                debug_location: self.optional_symbol()?,
                annotations: self.optional_symbol()?,
                tag: self.input.optional()?,
                line: 0,
                column: 0,
            };
            head.origin = Some(self.f.new_origin(origin));
        }
        Ok(head)
    }

    fn block_header(&mut self, block: Block) -> Decoded<()> {
        let code = self.input.number()?;
        let label = self.optional_symbol()?;
        for _ in 0..self.input.count()? {
            let edge = (self.block()?, self.input.optional()?.map(u32::swap_bytes));
            self.f.body.blocks[block.index()].successors.push(edge);
        }
        let live_ins = self.list(Self::symbol)?;
        let data = &mut self.f.body.blocks[block.index()];
        (data.number, data.successors_inferred) = ((code >> 1).try_into().ok(), code & 1 == 1);
        (data.label, data.live_ins) = (label, live_ins);
        Ok(())
    }

    fn frame(&mut self) -> Decoded<()> {
        let id = |reader: &mut Self| reader.input.small().map(|id: u32| id.min(1 << 30));
        let stack = self.list(|r| {
            Ok(StackObject {
                id: id(r)?,
                size: r.input.number()?,
                align: r.input.number()?.max(1),
                name: r.optional_symbol()?,
                is_scalable: false,
            })
        })?;
        let constants = self.list(|r| {
            Ok(PooledConstant { id: id(r)?, align: r.input.number()?, lanes: r.input.list(Input::constant)? })
        })?;
        let jump_tables = self.list(|r| Ok((id(r)?, r.list(Self::block)?)))?;
        self.f.body.frame = crate::function::Frame {
            in_header: [stack.len(), constants.len(), jump_tables.len()],
            stack,
            constants,
            jump_tables,
            ..Default::default()
        };
        Ok(())
    }

    fn registers(&mut self) -> Decoded<()> {
        let count = self.input.count()?;
        let mut last = -1i64;
        self.f.reserve(count + count / 2);
        for _ in 0..count {
            let code: usize = self.input.small()?;
            let reg = self
                .f
                .new_reg(*self.pools.types.get(code >> 3).ok_or_else(|| self.input.error("an index is out of range"))?);
            self.f.body.regs[reg.index()].class = if code & 4 == 0 { None } else { Some(self.symbol()?) };
            self.f.body.regs[reg.index()].name = match code & 3 {
                2 => RegName::Named(self.symbol()?),
                3 => RegName::Fresh,
                naming => {
                    last = last.saturating_add(if naming == 0 { 1 } else { self.input.signed()? });
                    RegName::Number(
                        last.try_into().map_err(|_| self.input.error("a register's number is out of range"))?,
                    )
                }
            };
        }
        Ok(())
    }

    fn access(&mut self) -> Decoded<MemOperand> {
        let ty = *self.input.item(&self.pools.types)?;
        let offset = self.input.signed()?;
        let address_space = self.input.small()?;
        let (kind, flags): (usize, _) = (self.input.small()?, MemFlags::from_bits_truncate(self.input.small()?));
        let align_log2 = Some(kind as u8 & 0x7f).filter(|&code| code != super::NATURAL_ALIGN);
        let (Some(&ordering), Some(&failure_ordering), None | Some(0..64)) =
            (AtomicOrdering::ALL.get(kind >> 7 & 7), AtomicOrdering::ALL.get(kind >> 10), align_log2)
        else {
            return Err(self.input.error("a memory operand is malformed"));
        };
        let access = MemOperand {
            ty,
            offset,
            address_space,
            flags,
            ordering,
            failure_ordering,
            base: self.optional_symbol()?,
            scope: self.optional_symbol()?,
            target_flags: self.optional_symbol()?,
            alias_metadata: self.optional_symbol()?,
            range_metadata: self.optional_symbol()?,
            ..MemOperand::default()
        };
        Ok(access.with_spelled_align(align_log2.map(|log| 1 << log)))
    }

    #[inline(always)]
    fn reg(&mut self) -> Decoded<Reg> {
        let index = self.mentioned.checked_sub(self.input.small()?).filter(|&index| index < self.f.regs().len());
        let index = index.ok_or_else(|| self.input.error("a register does not exist"))?;
        self.mentioned = self.mentioned.max(index + 1);
        Ok(Reg::new(index))
    }

    #[inline(always)]
    fn operand(&mut self, kind: u8) -> Decoded<Option<Operand>> {
        let flags = |reader: &mut Self| reader.input.small().map(RegFlags::from_bits_truncate);
        Ok(match kind {
            tag::USE => Some(self.reg()?.into()),
            tag::DEF => Some(Operand::flagged(self.reg()?, RegFlags::DEF)),
            tag::REG => Some(Operand::Reg(RegOperand {
                reg: self.reg()?,
                flags: flags(self)?,
                tied: self.input.small()?,
                subregister: self.optional_symbol()?,
            })),
            tag::PHYS => Some(Operand::Phys(self.symbol()?, flags(self)?)),
            tag::IMM => Some(Operand::Imm(self.input.signed()?)),
            tag::INT => Some(self.f.int_operand(&self.input.constant()?)),
            tag::FLOAT => {
                let name = self.text()?;
                let value = self.input.constant()?;
                let format = FloatFormat::ALL
                    .into_iter()
                    .find(|format| Some(format.name()) == name && format.bits() == value.bits());
                format.map(|format| Operand::Float(format, self.f.intern_constant(&value)))
            }
            tag::INT_PREDICATE => self
                .input
                .signed()
                .map(|number| IntPredicate::ALL.into_iter().find(|p| p.number() == number))?
                .map(Operand::IntPredicate),
            tag::FLOAT_PREDICATE => self
                .input
                .signed()
                .map(|number| FloatPredicate::ALL.into_iter().find(|p| p.number() == number))?
                .map(Operand::FloatPredicate),
            tag::BLOCK => Some(Operand::Block(self.block()?)),
            tag::STACK => Some(Operand::Stack(self.input.small()?)),
            tag::POOLED => Some(Operand::Pooled(self.input.small()?)),
            tag::JUMP_TABLE => Some(Operand::JumpTable(self.input.small()?)),
            tag::SYMBOL => {
                let name = self.symbol()?;
                let target_flags = self.optional_symbol()?;
                let code = self.input.signed()?;
                let kind =
                    [SymbolKind::Global, SymbolKind::External, SymbolKind::Intrinsic].get(code as usize & 3).copied();
                let symbol = kind.and_then(|kind| SymbolOperand::new(kind, name).with_offset(code >> 2));
                symbol
                    .map(|symbol| Operand::Symbol(target_flags.map_or(symbol, |flags| symbol.with_target_flags(flags))))
            }
            tag::MASK => {
                let lanes: Option<Vec<i32>> = self
                    .input
                    .list(Input::signed)?
                    .into_iter()
                    .map(|lane| lane.try_into().ok().filter(|&lane| lane >= -1))
                    .collect();
                lanes.map(|lanes| self.f.mask_operand(&lanes))
            }
            tag::TEXT => {
                let text = self.symbol()?;
                let fixed_object = self.f.text(text).strip_prefix("%fixed-stack.").and_then(|id| id.parse().ok());
                Some(fixed_object.map_or(Operand::Text(text), Operand::FixedStack))
            }
            _ => None,
        })
    }
}
