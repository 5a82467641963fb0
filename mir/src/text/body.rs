//! Reading a function's body: blocks and instructions.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::by_number::ByNumber;
use super::cursor::{Cursor, Parsed, is_word_byte};
use super::{ParseError, memory, split_line};
use crate::function::{Head, Origin, RegName};
use crate::op::*;
use crate::{
    Block, Flags, Function, Inst, MemOperand, Opcode, OperandKind, OriginId, Position, Reg, RegFlags, Symbol, Type,
};

const RECENT_BITS: u32 = 7;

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
    regs: ByNumber<Reg>,
    pub(super) named: FxHashMap<Symbol, Reg>,
    blocks: ByNumber<Block>,
    /// For each block by its index, its number and where it was first mentioned, until its label is read.
    unlabelled: Vec<Option<((u32, u32), u32)>>,
    /// The opcodes that were last read, by a hash of their first letters. A function has few, and has them often.
    recent: [Option<(Opcode, Option<Symbol>)>; 1 << RECENT_BITS],
    /// Set while one instruction is read into a finished function, whose registers are given.
    pub(super) closed: bool,
}

pub(crate) fn parse_instruction(
    f: &mut Function,
    text: &str,
    regs: &[Reg],
    at: Position,
    origin: Option<OriginId>,
) -> Parsed<Inst> {
    let mut reader = BodyReader { regs: ByNumber::new(regs), closed: true, ..BodyReader::new(f) };
    reader.instruction(&mut Cursor::new(text, 1), at, origin)
}

impl<'f> BodyReader<'f> {
    pub(super) fn new(f: &'f mut Function) -> Self {
        BodyReader {
            f,
            regs: ByNumber::new(&[]),
            named: FxHashMap::default(),
            blocks: ByNumber::new(&[]),
            unlabelled: Vec::new(),
            recent: [None; 1 << RECENT_BITS],
            closed: false,
        }
    }

    #[inline(always)]
    pub(super) fn numbered(&mut self, number: u32) -> Option<Reg> {
        self.regs.get(number).or_else(|| (!self.closed).then(|| self.new_numbered(number)))
    }

    #[inline(always)]
    fn new_numbered(&mut self, number: u32) -> Reg {
        let reg = self.f.new_named_reg(Type::NONE, RegName::Number(number));
        self.f.body.header.note_register(number);
        self.regs.insert(number, reg);
        reg
    }

    #[inline(always)]
    pub(super) fn block(&mut self, number: u32, mention: (u32, u32)) -> Block {
        self.blocks.get(number).unwrap_or_else(|| self.new_block(number, mention))
    }

    fn new_block(&mut self, number: u32, mention: (u32, u32)) -> Block {
        let block = self.f.unplaced_block();
        self.f.body.blocks[block.index()].number = Some(number);
        self.blocks.insert(number, block);
        self.unlabelled.push(Some((mention, number)));
        block
    }

    #[inline]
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
        let mut rest = text;
        for number in first_line.. {
            // llc prints two such lines for each block.
            if let Some(next) = rest.strip_prefix("  \n") {
                rest = next;
                continue;
            }
            if rest.is_empty() {
                break;
            }
            let line;
            (line, rest) = split_line(rest);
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
        if let Some((mention, number)) = self.unlabelled.iter().flatten().min() {
            return Err(ParseError::new(mention.0, mention.1, format!("there is no block bb.{number}")));
        }
        infer_types(self.f);
        infer_successors(self.f);
        Ok(())
    }

    #[inline(never)]
    fn label(&mut self, cursor: &mut Cursor<'_>, previous: Option<Block>) -> Parsed<Block> {
        let start = cursor.clone();
        let text = &cursor.rest()[3..];
        cursor.advance(3);
        let number = cursor.number()?;
        let block = self.block(number, (0, 0));
        if self.unlabelled[block.index()].take().is_none() {
            return Err(start.error(format!("bb.{number} is defined twice")));
        }
        if cursor.peek() != b':' {
            cursor.balanced(|byte| byte == b':')?;
        }
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let label = text[digits..text.len() - cursor.bytes().len()].trim_ascii_end();
        cursor.expect(":")?;
        cursor.finish()?;
        self.f.place_block(block, previous);
        let label = (!label.is_empty()).then(|| self.f.intern(label));
        let data = &mut self.f.body.blocks[block.index()];
        (data.label, data.successors_inferred) = (label, true);
        Ok(block)
    }

    #[inline(never)]
    fn successors(&mut self, cursor: &mut Cursor<'_>, block: Block) -> Parsed<()> {
        self.f.body.blocks[block.index()].successors_inferred = false;
        while !cursor.at_end() {
            let successor = self.block_reference(cursor)?;
            let probability = cursor.eat("(").then(|| probability(cursor)).transpose()?;
            self.f.body.blocks[block.index()].successors.push((successor, probability));
            cursor.eat(",");
        }
        Ok(())
    }

    #[inline(never)]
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
    #[inline(always)]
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

    #[inline(always)]
    fn instruction(&mut self, cursor: &mut Cursor<'_>, at: Position, given: Option<OriginId>) -> Parsed<Inst> {
        let mut origin = Origin { line: cursor.line, column: cursor.column(), ..Origin::default() };
        let first = self.f.body.operands.len();
        while !self.plain_results(cursor)
            && let Some(result) = self.register(cursor, RegFlags::DEF)?
        {
            self.f.body.operands.push(result);
            if !cursor.eat(",") {
                cursor.expect("=")?;
                break;
            }
        }
        let result_count = self.f.body.operands.len() - first;
        let mut head = self.head(cursor)?;
        while !self.plain_sources(cursor) && !cursor.at_separator() {
            if !self.annotation(cursor, &mut origin)? {
                let operand = self.operand(cursor)?;
                self.f.body.operands.push(operand);
            }
            if !cursor.eat(",") {
                break;
            }
        }
        let mut accesses = SmallVec::<[MemOperand; 2]>::new();
        if !cursor.at_end() {
            self.end_of_instruction(cursor, &mut accesses)?;
        }
        head.origin = if self.closed { given } else { Some(self.f.new_origin(origin)) };
        let inst = self.f.insert_with_last_operands(at, head, first, result_count);
        accesses.iter().for_each(|&access| self.f.add_memory_operand(inst, access));
        Ok(inst)
    }

    #[inline(never)]
    fn end_of_instruction(&mut self, cursor: &mut Cursor<'_>, accesses: &mut SmallVec<[MemOperand; 2]>) -> Parsed<()> {
        while cursor.eat(if accesses.is_empty() { "::" } else { "," }) && accesses.len() < u16::MAX.into() {
            accesses.push(memory::parse(self.f, cursor)?);
        }
        if !cursor.at_end() && (self.closed || !matches!(cursor.peek(), b'{' | b'}')) {
            return Err(cursor.expected("`,` or the end of the instruction"));
        }
        Ok(())
    }

    #[inline(always)]
    fn head(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Head> {
        let mut flags = Flags::empty();
        while cursor.peek().is_ascii_lowercase()
            && let word = cursor.peek_word()
            && let Some(flag) = Flags::from_word(word)
        {
            flags |= flag;
            cursor.advance(word.len());
        }
        let text = cursor.bytes();
        let slot = recent_slot(text);
        if let Some((opcode, name)) = self.recent[slot]
            && let spelling = name.map_or(opcode.name(), |name| self.f.text(name))
            && let Some(rest) = text.strip_prefix(spelling.as_bytes())
            && !rest.first().is_some_and(|&next| is_word_byte(next))
        {
            cursor.advance(spelling.len());
            return Ok(Head { opcode, name, flags, origin: None });
        }
        let (opcode, name) = *self.recent[slot].insert(opcode(self.f, cursor)?);
        Ok(Head { opcode, name, flags, origin: None })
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

/// The number after the `(` of a successor, and the `)`.
fn probability(cursor: &mut Cursor<'_>) -> Parsed<u32> {
    // llc always prints eight digits.
    if let Some(([b'0', b'x', digits @ .., b')'], _)) = cursor.bytes().split_first_chunk::<11>()
        && let Some(value) =
            digits.iter().try_fold(0, |value, &digit| Some(value << 4 | char::from(digit).to_digit(16)?))
    {
        cursor.advance(11);
        return Ok(value);
    }
    let word = cursor.peek_word();
    let value = word.strip_prefix("0x").map_or_else(|| word.parse(), |hex| u32::from_str_radix(hex, 16));
    let value = value.map_err(|_| cursor.expected("a probability"))?;
    cursor.advance(word.len());
    cursor.expect(")").map(|()| value)
}

/// A generic opcode, or the name of a target's.
#[inline(never)]
fn opcode(f: &mut Function, cursor: &mut Cursor<'_>) -> Parsed<(Opcode, Option<Symbol>)> {
    if !cursor.peek().is_ascii_alphabetic() {
        return Err(cursor.expected("an opcode"));
    }
    let word = cursor.word();
    Ok(Opcode::from_name(word).map_or_else(|| (TARGET, Some(f.intern(word))), |opcode| (opcode, None)))
}

/// Seven letters tell most opcodes apart, and seldom reach beyond the `%` of the first operand.
#[inline(always)]
fn recent_slot(text: &[u8]) -> usize {
    let letters = text.first_chunk().map_or(0, |&eight| u64::from_le_bytes(eight) << 8);
    (letters.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT_BITS)) as usize
}

/// llc prints each type of an instruction once, so a second result may have none.
fn infer_types(f: &mut Function) {
    let untyped: Vec<Reg> = f.reg_types().zip(f.regs()).filter(|reg| reg.0.is_none()).map(|reg| reg.1).collect();
    for reg in untyped {
        let Some((opcode, def)) = f.defined_by(reg) else { continue };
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
