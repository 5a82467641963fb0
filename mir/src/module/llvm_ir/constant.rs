//! The constants of LLVM IR.

use super::Reader;
use super::lexer::{Kind, Lexer, Read, Token};
use super::types::{IrType, MAX_DEPTH};
use crate::text::{parse_float, unescape_bytes};
use crate::{ScalarKind, Type, WideInt};

#[derive(Clone, Debug)]
pub enum Constant<'t> {
    /// The bits of an integer or a float.
    Bits(WideInt),
    /// `zeroinitializer` or `null`.
    Zero,
    /// `undef` or `poison`.
    Undefined,
    /// The elements of an array of `i8`.
    Bytes(Vec<u8>),
    /// The members of an aggregate, or the lanes of a vector.
    Elements(Vec<Constant<'t>>),
    Splat(Box<Constant<'t>>),
    Global(Token<'t>),
    /// A function, and the label of one of its blocks.
    BlockAddress(Box<[Token<'t>; 2]>),
    Expression(Box<Expression<'t>>),
}

/// An instruction on constants. Its flags are left out, which only makes less of it poison.
#[derive(Clone, Debug)]
pub struct Expression<'t> {
    pub opcode: Token<'t>,
    /// What the address of a `getelementptr` points to.
    pub pointee: Option<IrType>,
    pub operands: Vec<(IrType, Constant<'t>)>,
}

const CASTS: [&str; 6] = ["trunc", "ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast"];
const OPERATIONS: [&str; 7] =
    ["getelementptr", "add", "sub", "xor", "extractelement", "insertelement", "shufflevector"];

/// Whether a word starts a constant, and so is no attribute.
pub fn starts_constant(word: &str) -> bool {
    !word.starts_with(|first: char| first.is_ascii_alphabetic())
        || matches!(word, "true" | "false" | "null" | "none" | "undef" | "poison" | "zeroinitializer" | "splat" | "c")
        || matches!(word, "blockaddress" | "dso_local_equivalent" | "no_cfi" | "ptrauth")
        || word.starts_with("u0x")
        || word.starts_with("s0x")
        || CASTS.contains(&word)
        || OPERATIONS.contains(&word)
}

fn number(ty: Type, word: &str) -> Option<WideInt> {
    match (ty.kind(), word) {
        (ScalarKind::Float(format), _) => parse_float(format, word),
        _ if ty.is_pointer() || word.len() > Type::MAX_SCALAR_BITS as usize / 2 => None,
        (_, "true" | "false") => (ty.bits() == 1).then(|| WideInt::new(1, (word == "true").into())),
        _ => match (word.parse::<i64>(), word.strip_prefix('s')) {
            (Ok(small), _) => Some(WideInt::signed(ty.bits(), small.into())),
            // The highest bit that is set is the sign.
            (_, Some(digits)) => WideInt::parse(4 * digits.len().max(1) as u32, digits)
                .map(|value| value.zext((value.bits() - value.leading_zeros()).max(1)).sext(ty.bits())),
            _ => WideInt::parse(ty.bits(), word.strip_prefix('u').unwrap_or(word)),
        },
    }
}

impl Reader<'_> {
    pub fn constant<'t>(&self, lexer: &mut Lexer<'t>, ty: &IrType) -> Read<Constant<'t>> {
        self.nested_constant(lexer, ty, 0)
    }

    fn typed_constant<'t>(&self, lexer: &mut Lexer<'t>, depth: u32) -> Read<(IrType, Constant<'t>)> {
        let ty = self.ty(lexer)?;
        self.nested_constant(lexer, &ty, depth).map(|constant| (ty, constant))
    }

    fn nested_constant<'t>(&self, lexer: &mut Lexer<'t>, ty: &IrType, depth: u32) -> Read<Constant<'t>> {
        let first = lexer.token;
        if depth > MAX_DEPTH {
            return Err(first.error(format!("constants nest more than {MAX_DEPTH} deep")));
        }
        let is_pointer = matches!(ty, IrType::Scalar(ty) if ty.is_pointer());
        let misfit = || first.error("the constant does not fit its type");
        let constant = match (first.kind, first.text) {
            (Kind::Global, _) if is_pointer => self.global_reference(lexer)?,
            (Kind::Punctuation(b'[' | b'{' | b'<'), _) => self.elements(lexer, ty, depth + 1)?,
            (Kind::Word, "zeroinitializer" | "null" | "none") => (lexer.advance(), Constant::Zero).1,
            (Kind::Word, "undef" | "poison") => (lexer.advance(), Constant::Undefined).1,
            (Kind::Word, "dso_local_equivalent" | "no_cfi") if is_pointer => {
                lexer.advance();
                self.global_reference(lexer)?
            }
            (Kind::Word, "ptrauth") => return Err(first.unsupported("a signed pointer is not supported")),
            (Kind::Word, "c") => {
                lexer.advance();
                let bytes = unescape_bytes(lexer.take(Kind::String, "a string")?.text);
                let fits = ty.is_array() && ty.element().and_then(|byte| byte.register()) == Some(Type::S8);
                (fits && ty.member_count() == bytes.len() as u64)
                    .then_some(Constant::Bytes(bytes))
                    .ok_or_else(misfit)?
            }
            (Kind::Word, "splat") => {
                lexer.advance();
                lexer.expect(b'(')?;
                let (element, lane) = self.typed_constant(lexer, depth + 1)?;
                lexer.expect(b')')?;
                let fits = matches!(ty, IrType::Vector(ty) if Some(ty.element()) == element.register());
                fits.then(|| Constant::Splat(lane.into())).ok_or_else(misfit)?
            }
            (Kind::Word, "blockaddress") if is_pointer => Constant::BlockAddress(block_address(lexer)?.into()),
            (Kind::Word, word) if word.len() > 2 && (CASTS.contains(&word) || OPERATIONS.contains(&word)) => {
                self.expression(lexer, depth + 1)?
            }
            (Kind::Word, word) if starts_constant(word) => {
                let bits = if let IrType::Scalar(ty) = *ty { number(ty, word) } else { None };
                lexer.advance();
                Constant::Bits(bits.ok_or_else(misfit)?)
            }
            (Kind::Global, _) => return Err(misfit()),
            _ => return Err(lexer.expected("a value")),
        };
        Ok(constant)
    }

    fn global_reference<'t>(&self, lexer: &mut Lexer<'t>) -> Read<Constant<'t>> {
        let name = lexer.take(Kind::Global, "a global")?;
        match self.module.global_flags(&name.name()?) {
            Some(_) => Ok(Constant::Global(name)),
            None => Err(name.error(format!("there is no global `@{}`", name.text))),
        }
    }

    fn elements<'t>(&self, lexer: &mut Lexer<'t>, ty: &IrType, depth: u32) -> Read<Constant<'t>> {
        let first = lexer.advance();
        let is_packed = first.kind == Kind::Punctuation(b'<') && lexer.eat(b'{');
        let close = match first.kind {
            Kind::Punctuation(b'[') => b']',
            Kind::Punctuation(b'<') if !is_packed => b'>',
            _ => b'}',
        };
        let count = match *ty {
            IrType::Vector(ty) if !ty.is_scalable() && close == b'>' => ty.lanes().into(),
            IrType::Aggregate(_) if close != b'>' => ty.member_count(),
            _ => return Err(first.error("the constant does not fit its type")),
        };
        let mut indices = 0..count;
        let elements = lexer.list(close, |lexer| {
            let start = lexer.token;
            let wanted = indices.next().and_then(|index| ty.element().or_else(|| Some(ty.member(index)?.ty)));
            let wanted = wanted.ok_or_else(|| start.error(format!("its type has only {count} elements")))?;
            let written = self.ty(lexer)?;
            if written.register() != wanted.register() || written.size(&self.layout) != wanted.size(&self.layout) {
                return Err(start.error("the element does not have the type that its place has"));
            }
            self.nested_constant(lexer, &wanted, depth)
        })?;
        if indices.next().is_some() {
            return Err(first.error(format!("its type has {count} elements, not {}", elements.len())));
        }
        if is_packed {
            lexer.expect(b'>')?;
        }
        Ok(Constant::Elements(elements))
    }

    fn expression<'t>(&self, lexer: &mut Lexer<'t>, depth: u32) -> Read<Constant<'t>> {
        let opcode = lexer.advance();
        while lexer.token.kind == Kind::Word {
            if lexer.advance().text == "inrange" {
                lexer.skip()?;
            }
        }
        lexer.expect(b'(')?;
        let pointee = (opcode.text == "getelementptr").then(|| self.ty(lexer)).transpose()?;
        if pointee.is_some() {
            lexer.expect(b',')?;
        }
        let operands = lexer.list(b')', |lexer| {
            let operand = self.typed_constant(lexer, depth)?;
            if CASTS.contains(&opcode.text) {
                lexer.expect_word("to")?;
                self.ty(lexer)?;
            }
            Ok(operand)
        })?;
        let fits = match opcode.text {
            "getelementptr" => !operands.is_empty(),
            "insertelement" | "shufflevector" => operands.len() == 3,
            word => operands.len() == if CASTS.contains(&word) { 1 } else { 2 },
        };
        if !fits {
            return Err(opcode.error(format!("`{}` cannot have {} operands", opcode.text, operands.len())));
        }
        Ok(Constant::Expression(Expression { opcode, pointee, operands }.into()))
    }
}

/// The function and the label of `blockaddress(@f, %label)`.
pub fn block_address<'t>(lexer: &mut Lexer<'t>) -> Read<[Token<'t>; 2]> {
    lexer.expect_word("blockaddress")?;
    lexer.expect(b'(')?;
    let function = lexer.take(Kind::Global, "a function")?;
    lexer.expect(b',')?;
    let label = lexer.take(Kind::Local, "a label")?;
    lexer.expect(b')').map(|()| [function, label])
}
