//! Reading a function's body: blocks and instructions.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::cursor::{Cursor, Parsed};
use super::{ParseError, lines, memory};
use crate::function::{Head, Origin, RegName};
use crate::op::*;
use crate::{
    Block, Flags, Function, Inst, MemOperand, Opcode, Operand, OperandKind, OriginId, Position, Reg, RegFlags, Symbol,
    Type,
};

/// Register numbers below this are looked up in a table, and larger ones in a map.
const DENSE_NUMBERS: u32 = 1 << 20;

/// Words that start a trailing operand which belongs to the instruction and not to its opcode.
const ANNOTATIONS: [&str; 8] = [
    "pre-instr-symbol",
    "post-instr-symbol",
    "heap-alloc-marker",
    "pcsections",
    "mmra",
    "cfi-type",
    "deactivation-symbol",
    "debug-instr-number",
];

pub(super) struct BodyReader<'f> {
    pub(super) f: &'f mut Function,
    dense: Vec<Option<Reg>>,
    sparse: FxHashMap<u32, Reg>,
    pub(super) named: FxHashMap<Symbol, Reg>,
    /// Each block by number, and until its label is read, the error for its first mention.
    blocks: FxHashMap<u32, (Block, Option<(u32, u32)>)>,
    operands: Vec<Operand>,
    /// Set while one instruction is read into a finished function, whose registers are given.
    closed: bool,
}

pub(crate) fn parse_instruction(
    f: &mut Function,
    text: &str,
    regs: &[Reg],
    at: Position,
    origin: Option<OriginId>,
) -> Parsed<Inst> {
    let mut reader = BodyReader { dense: regs.iter().copied().map(Some).collect(), closed: true, ..BodyReader::new(f) };
    reader.instruction(&mut Cursor::new(text, 1), at, origin)
}

impl<'f> BodyReader<'f> {
    pub(super) fn new(f: &'f mut Function) -> Self {
        let (sparse, named, blocks) = Default::default();
        BodyReader { f, dense: Vec::new(), sparse, named, blocks, operands: Vec::new(), closed: false }
    }

    #[inline(always)]
    pub(super) fn numbered(&mut self, number: u32) -> Option<Reg> {
        let known = self.dense.get(number as usize).copied().flatten();
        if known.is_some() || self.closed { known } else { Some(self.new_numbered(number)) }
    }

    fn new_numbered(&mut self, number: u32) -> Reg {
        let mut create = || {
            let reg = self.f.new_reg(Type::NONE);
            self.f.body.regs[reg.index()].name = RegName::Number(number);
            self.f.body.header.note_register(number);
            reg
        };
        if number >= DENSE_NUMBERS {
            return *self.sparse.entry(number).or_insert_with(create);
        }
        if self.dense.len() <= number as usize {
            self.dense.resize((number as usize + 1).next_power_of_two(), None);
        }
        *self.dense[number as usize].insert(create())
    }

    pub(super) fn block(&mut self, number: u32, mention: (u32, u32)) -> Block {
        let create = || {
            let block = self.f.unplaced_block();
            self.f.body.blocks[block.index()].number = Some(number);
            (block, Some(mention))
        };
        self.blocks.entry(number).or_insert_with(create).0
    }

    pub(super) fn block_reference(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Block> {
        let mention = (cursor.line, cursor.column());
        if self.closed {
            return Err(cursor.error("an instruction on its own cannot name a block"));
        }
        cursor.expect("%bb.")?;
        let number = cursor.number()?;
        if cursor.peek() == b'.' {
            cursor.word();
        }
        Ok(self.block(number, mention))
    }

    pub(super) fn read(mut self, text: &str, first_line: u32) -> Parsed<()> {
        // About six times its lines, so that legalizing need not move the arenas. Room that is never touched is free.
        self.f.reserve(text.len() / 10);
        let mut current = None;
        let mut bundle = None;
        for (number, (_, line)) in (first_line..).zip(lines(text)) {
            let cursor = &mut Cursor::new(line, number);
            match (cursor.peek(), current) {
                (b'#', _) => {}
                _ if cursor.at_end() => {}
                (b'b', _) if bundle.is_none() && cursor.rest().starts_with("bb.") => {
                    current = Some(self.label(cursor, current)?)
                }
                (_, None) => return Err(cursor.expected("a block label, such as `bb.0:`")),
                (b's', Some(block)) if cursor.eat("successors:") => self.successors(cursor, block)?,
                (b'l', Some(block)) if cursor.eat("liveins:") => self.live_ins(cursor, block)?,
                (b'b', _) if cursor.rest().starts_with("bb.") => break,
                (_, Some(block)) => self.instructions(cursor, block, &mut bundle)?,
            }
        }
        if let Some((line, column)) = bundle {
            return Err(ParseError::new(line, column, "this bundle is not closed within its block"));
        }
        if let Some((mention, number)) = self.blocks.iter().filter_map(|(number, block)| Some((block.1?, number))).min()
        {
            return Err(ParseError::new(mention.0, mention.1, format!("there is no block bb.{number}")));
        }
        infer_types(self.f);
        infer_successors(self.f);
        Ok(())
    }

    fn label(&mut self, cursor: &mut Cursor<'_>, previous: Option<Block>) -> Parsed<Block> {
        let start = cursor.clone();
        let text = &cursor.rest()[3..];
        cursor.advance(3);
        let number = cursor.number()?;
        let block = self.block(number, (0, 0));
        if self.blocks.insert(number, (block, None)).is_some_and(|entry| entry.1.is_none()) {
            return Err(start.error(format!("bb.{number} is defined twice")));
        }
        if cursor.peek() != b':' {
            cursor.balanced(|byte| byte == b':')?;
        }
        let label =
            text[..text.len() - cursor.rest().len()].trim_start_matches(|c: char| c.is_ascii_digit()).trim_end();
        cursor.expect(":")?;
        cursor.finish()?;
        self.f.place_block(block, previous);
        let label = (!label.is_empty()).then(|| self.f.intern(label));
        let data = &mut self.f.body.blocks[block.index()];
        (data.label, data.successors_inferred) = (label, true);
        Ok(block)
    }

    fn successors(&mut self, cursor: &mut Cursor<'_>, block: Block) -> Parsed<()> {
        self.f.body.blocks[block.index()].successors_inferred = false;
        while !cursor.at_end() {
            let successor = self.block_reference(cursor)?;
            let mut probability = None;
            if cursor.eat("(") {
                let word = cursor.peek_word();
                let value = word.strip_prefix("0x").map_or_else(|| word.parse(), |hex| u32::from_str_radix(hex, 16));
                probability = Some(value.map_err(|_| cursor.expected("a probability"))?);
                cursor.advance(word.len());
                cursor.expect(")")?;
            }
            self.f.body.blocks[block.index()].successors.push((successor, probability));
            cursor.eat(",");
        }
        Ok(())
    }

    fn live_ins(&mut self, cursor: &mut Cursor<'_>, block: Block) -> Parsed<()> {
        while !cursor.at_end() {
            cursor.expect("$")?;
            let name = self.f.intern(cursor.balanced(|_| false)?);
            self.f.body.blocks[block.index()].live_ins.push(name);
            cursor.eat(",");
        }
        Ok(())
    }

    /// One line of code: an instruction, and the braces of a bundle. `bundle` is the place of the brace that is open.
    #[inline]
    fn instructions(&mut self, cursor: &mut Cursor<'_>, block: Block, bundle: &mut Option<(u32, u32)>) -> Parsed<()> {
        while !cursor.at_end() {
            if cursor.peek() == b'}' {
                bundle.take().ok_or_else(|| cursor.error("this `}` closes no bundle"))?;
                cursor.advance(1);
                continue;
            }
            let inst = self.instruction(cursor, Position::End(block), None)?;
            if bundle.is_some() {
                self.f.set_flags(inst, self.f.flags(inst) | Flags::BUNDLED);
            }
            if cursor.peek() == b'{' {
                if bundle.replace((cursor.line, cursor.column())).is_some() {
                    return Err(cursor.error("a bundle cannot be inside another"));
                }
                cursor.advance(1);
            }
        }
        Ok(())
    }

    #[inline]
    fn instruction(&mut self, cursor: &mut Cursor<'_>, at: Position, given: Option<OriginId>) -> Parsed<Inst> {
        let mut origin = Origin { line: cursor.line, column: cursor.column(), ..Origin::default() };
        self.operands.clear();
        while let Some(result) = self.register(cursor, RegFlags::DEF)? {
            self.operands.push(result);
            if !cursor.eat(",") {
                cursor.expect("=")?;
                break;
            }
        }
        let result_count = self.operands.len();
        let mut head = self.head(cursor)?;
        while !cursor.at_separator() {
            if !self.annotation(cursor, &mut origin)? {
                let operand = self.operand(cursor)?;
                self.operands.push(operand);
            }
            if !cursor.eat(",") {
                break;
            }
        }
        let mut accesses = SmallVec::<[MemOperand; 2]>::new();
        while cursor.eat(if accesses.is_empty() { "::" } else { "," }) && accesses.len() < u16::MAX.into() {
            accesses.push(memory::parse(self.f, cursor)?);
        }
        if !cursor.at_end() && (self.closed || !matches!(cursor.peek(), b'{' | b'}')) {
            return Err(cursor.expected("`,` or the end of the instruction"));
        }
        head.origin = if self.closed { given } else { Some(self.f.new_origin(origin)) };
        let (results, sources) = self.operands.split_at(result_count);
        Ok(self.f.insert(at, head, results.iter().copied(), sources.iter().copied(), &accesses))
    }

    #[inline]
    fn head(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Head> {
        let mut flags = Flags::empty();
        let word = loop {
            let first = cursor.peek();
            if !first.is_ascii_alphabetic() {
                return Err(cursor.expected("an opcode"));
            }
            let word = cursor.word();
            match first.is_ascii_lowercase().then(|| Flags::from_word(word)).flatten() {
                Some(flag) => flags |= flag,
                None => break word,
            }
        };
        let opcode = Opcode::from_name(word);
        let name = opcode.is_none().then(|| self.f.intern(word));
        Ok(Head { opcode: opcode.unwrap_or(TARGET), name, flags, origin: None })
    }

    #[inline]
    fn annotation(&mut self, cursor: &mut Cursor<'_>, origin: &mut Origin) -> Parsed<bool> {
        if !matches!(cursor.peek(), b'c' | b'd' | b'h' | b'm' | b'p') {
            return Ok(false);
        }
        if cursor.eat_word("debug-location") {
            origin.debug_location = Some(self.f.intern(cursor.balanced(|_| false)?));
            return Ok(true);
        }
        let found = ANNOTATIONS.contains(&cursor.peek_word());
        if found {
            let earlier = origin.annotations.map_or_else(String::new, |text| format!("{}, ", self.f.text(text)));
            origin.annotations = Some(self.f.intern(&(earlier + cursor.balanced(|_| false)?)));
        }
        Ok(found)
    }
}

/// llc prints each type of an instruction once, so a second result may have none.
fn infer_types(f: &mut Function) {
    for reg in f.regs() {
        let Some((opcode, def)) = f.defined_by(reg).filter(|_| f.ty(reg).is_none()) else { continue };
        let kind = f.result_index(reg).and_then(|index| opcode.result_kind(index));
        let same_kind = |&(index, _): &(usize, Reg)| match opcode {
            TARGET => f.reg_class(reg).is_none(),
            _ => matches!(kind, Some(OperandKind::Typed(_))) && opcode.result_kind(index) == kind,
        };
        let ty = f.results(def).enumerate().filter(same_kind).map(|(_, other)| f.ty(other)).find(|ty| !ty.is_none());
        f.set_type(reg, ty.unwrap_or_default());
    }
}

fn infer_successors(f: &mut Function) {
    for block in f.blocks().filter(|block| f.body.blocks[block.index()].successors_inferred).collect::<Vec<_>>() {
        let branches = f.insts(block).filter(|&inst| f.is_terminator(inst));
        let mut targets: Vec<Block> = branches.flat_map(|inst| f.sources(inst)).filter_map(|o| o.block()).collect();
        targets.extend(f.next_block(block).filter(|_| f.may_fall_through(block)));
        targets.into_iter().for_each(|target| f.add_successor(block, target));
    }
}
