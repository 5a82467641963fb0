//! Reading one operand.

use super::body::BodyReader;
use super::cursor::{Cursor, Parsed};
use super::number::parse_float;
use crate::function::RegName;
use crate::{
    FloatFormat, FloatPredicate, IntPredicate, Operand, Reg, RegFlags, RegOperand, SymbolKind, SymbolOperand, Type,
    WideInt,
};

/// What else than a register or a block can follow a `%`.
const OTHER_PREFIXES: [&str; 7] = ["stack.", "fixed-stack.", "const.", "jump-table.", "ir.", "ir-block.", "subreg."];

fn starts_register(cursor: &Cursor<'_>) -> bool {
    match cursor.rest().as_bytes() {
        [b'$', ..] | [b'%', b'0'..=b'9', ..] => true,
        [b'%', b'b', b'b', b'.', ..] => false,
        [b'%', name @ ..] => !OTHER_PREFIXES.iter().any(|prefix| name.starts_with(prefix.as_bytes())),
        _ => false,
    }
}

/// Whether an opcode, a block, a constant or a predicate comes next.
#[inline(always)]
fn is_plainly_no_register(next: &[u8]) -> bool {
    matches!(next, [b'A'..=b'Z' | b'0'..=b'9' | b'n' | b'f' | b'@', ..] | [b'i', b'0'..=b'9', ..])
        || next.starts_with(b"%bb.")
        || next.starts_with(b"intp")
}

impl BodyReader<'_> {
    /// A register with its flags, if one comes next.
    #[inline(always)]
    pub(super) fn register(&mut self, cursor: &mut Cursor<'_>, flags: RegFlags) -> Parsed<Option<Operand>> {
        if is_plainly_no_register(cursor.bytes()) { Ok(None) } else { self.any_register(cursor, flags) }
    }

    fn any_register(&mut self, cursor: &mut Cursor<'_>, mut flags: RegFlags) -> Parsed<Option<Operand>> {
        let mut ahead = cursor.clone();
        while ahead.peek().is_ascii_lowercase() {
            let word = ahead.word();
            let Some(&(_, flag)) = RegFlags::WORDS.iter().find(|entry| entry.0 == word) else { return Ok(None) };
            flags |= flag;
        }
        if !starts_register(&ahead) {
            return Ok(None);
        }
        *cursor = ahead;
        if cursor.eat("$") {
            let name = cursor.rest();
            let mut length = cursor.word().len();
            if cursor.rest().starts_with("(tied-def") {
                cursor.balanced(|_| false)?;
                length = name.len() - cursor.rest().len();
            }
            return Ok(Some(Operand::Phys(self.f.intern(name[..length].trim_end()), flags)));
        }
        let reg = self.virtual_register(cursor)?;
        let mut operand = RegOperand { reg, flags, subregister: None, tied: 0 };
        if cursor.eat(".") {
            operand.subregister = Some(self.f.intern(cursor.word()));
        }
        if !cursor.at_separator() && cursor.eat(":") && !cursor.eat_word("_") {
            self.f.set_reg_class(reg, &cursor.name()?);
        }
        while cursor.eat("(") {
            if cursor.peek() == b't' && cursor.eat_word("tied-def") {
                operand.tied = cursor.number::<u8>()?.saturating_add(1);
            } else {
                self.give_type(reg, cursor)?;
            }
            cursor.expect(")")?;
        }
        Ok(Some(Operand::Reg(operand)))
    }

    #[inline]
    fn virtual_register(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Reg> {
        cursor.advance(1);
        if cursor.peek().is_ascii_digit() {
            let start = cursor.clone();
            return self.numbered(cursor.number()?).ok_or_else(|| start.error("there is no such register"));
        }
        let name = cursor.peek_word().split('.').next().filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| cursor.expected("the name of a register"))?;
        cursor.advance(name.len());
        let name = self.f.intern(name);
        Ok(*self.named.entry(name).or_insert_with(|| self.f.new_named_reg(Type::NONE, RegName::Named(name))))
    }

    #[inline]
    fn give_type(&mut self, reg: Reg, cursor: &mut Cursor<'_>) -> Parsed<()> {
        let start = cursor.clone();
        let known = self.f.ty(reg);
        let ty = if cursor.eat_word("s0") { Type::TOKEN } else { cursor.ty(self.f.layout())? };
        if known.is_none() {
            self.f.set_type(reg, ty);
        } else if known.plain() != ty.plain() {
            return Err(start.error(format!("{} already has type {known}", self.f.display_reg(reg))));
        }
        Ok(())
    }

    pub(super) fn operand(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Operand> {
        if let Some(register) = self.register(cursor, RegFlags::empty())? {
            return Ok(register);
        }
        self.other_operand(cursor)
    }

    fn other_operand(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Operand> {
        let mut ahead = cursor.clone();
        if let Some(operand) = self.understood(&mut ahead)?.filter(|_| ahead.at_separator()) {
            *cursor = ahead;
            return Ok(operand);
        }
        Ok(Operand::Text(self.f.intern(cursor.balanced(|_| false)?)))
    }

    fn understood(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Option<Operand>> {
        let start = cursor.clone();
        Ok(match cursor.peek() {
            b'-' | b'0'..=b'9' => {
                let digits = cursor.word();
                digits.parse().or_else(|_| digits.parse().map(|bits: u64| bits as i64)).ok().map(Operand::Imm)
            }
            b'@' | b'&' => self.symbol(cursor),
            b'%' if cursor.rest().starts_with("%bb.") => Some(Operand::Block(self.block_reference(cursor)?)),
            b'%' if cursor.eat("%stack.") => {
                let id = cursor.number()?;
                cursor.word();
                if self.f.stack_objects().binary_search_by_key(&id, |object| object.id).is_err() {
                    return Err(start.error(format!("the `stack:` section has no object {id}")));
                }
                Some(Operand::Stack(id))
            }
            b'%' if cursor.eat("%fixed-stack.") => Some(Operand::FixedStack(cursor.number()?)),
            b'%' if cursor.eat("%const.") => Some(Operand::Pooled(cursor.number()?)),
            b'%' if cursor.eat("%jump-table.") => Some(Operand::JumpTable(cursor.number()?)),
            _ => return self.keyword_operand(cursor),
        })
    }

    fn symbol(&mut self, cursor: &mut Cursor<'_>) -> Option<Operand> {
        let kind =
            if cursor.eat("@") { SymbolKind::Global } else { cursor.eat("&").then_some(SymbolKind::External)? };
        let quoted = cursor.peek() == b'"';
        // `@"1"` is a name and `@1` a number, and only the number can be printed again.
        let name = cursor.name().ok().filter(|name| !quoted || name.parse::<u32>().is_err())?;
        let offset = cursor.offset().ok()?;
        Some(Operand::Symbol(SymbolOperand::new(kind, self.f.intern(&name)).with_offset(offset)?))
    }

    fn keyword_operand(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Option<Operand>> {
        let start = cursor.clone();
        let word = cursor.word();
        if let Some(bits) = word.strip_prefix('i').and_then(|bits| bits.parse::<u64>().ok()) {
            if !(1..=Type::MAX_SCALAR_BITS.into()).contains(&bits) {
                return Err(start.error(format!("a constant must have 1 to {} bits", Type::MAX_SCALAR_BITS)));
            }
            return self.integer(cursor, bits as u32).map(Some);
        }
        if let Some(format) = FloatFormat::named(word) {
            let digits = cursor.peek_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte));
            let pattern = parse_float(format, digits).ok_or_else(|| cursor.expected(&format!("a {word} constant")))?;
            cursor.advance(digits.len());
            return Ok(Some(Operand::Float(format, self.f.intern_constant(&pattern))));
        }
        if !cursor.eat("(") {
            return Ok(None);
        }
        let name = cursor.peek_word();
        let operand = match word {
            "intpred" => IntPredicate::ALL.into_iter().find(|p| p.name() == name).map(Operand::IntPredicate),
            "floatpred" => FloatPredicate::ALL.into_iter().find(|p| p.name() == name).map(Operand::FloatPredicate),
            "intrinsic" => {
                cursor.expect("@")?;
                let symbol = SymbolOperand::new(SymbolKind::Intrinsic, self.f.intern(&cursor.name()?));
                return cursor.expect(")").map(|()| Some(Operand::Symbol(symbol)));
            }
            "shufflemask" => return self.shuffle_mask(cursor).map(Some),
            "target-flags" => {
                let Some((flags, _)) = cursor.rest().split_once(')') else { return Ok(None) };
                cursor.advance(flags.len() + 1);
                let symbol = self.symbol(cursor).and_then(Operand::symbol);
                return Ok(symbol.map(|symbol| Operand::Symbol(symbol.with_target_flags(self.f.intern(flags)))));
            }
            _ => return Ok(None),
        };
        let operand = operand.ok_or_else(|| cursor.expected("a predicate"))?;
        cursor.word();
        cursor.expect(")").map(|()| Some(operand))
    }

    fn integer(&mut self, cursor: &mut Cursor<'_>, bits: u32) -> Parsed<Operand> {
        let word = cursor.peek_word();
        if let (Ok(value), 1..=64) = (word.parse::<i64>(), bits) {
            cursor.advance(word.len());
            return Ok(Operand::Int(bits, value << (64 - bits) >> (64 - bits)));
        }
        let value = match word {
            "true" => Some(WideInt::new(bits, 1)),
            "false" => Some(WideInt::zero(bits)),
            digits if digits.len() > Type::MAX_SCALAR_BITS as usize / 2 => None,
            digits => WideInt::parse(bits, digits.strip_prefix(['u', 's']).unwrap_or(digits)),
        };
        let value = value.ok_or_else(|| cursor.expected("an integer"))?;
        cursor.word();
        Ok(self.f.int_operand(&value))
    }

    fn shuffle_mask(&mut self, cursor: &mut Cursor<'_>) -> Parsed<Operand> {
        let mut mask = Vec::new();
        while mask.is_empty() || cursor.eat(",") {
            mask.push(if cursor.eat_word("undef") || cursor.eat_word("-1") { -1 } else { cursor.number()? });
        }
        cursor.expect(")")?;
        Ok(self.f.mask_operand(&mask))
    }
}
