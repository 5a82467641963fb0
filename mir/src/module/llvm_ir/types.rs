//! The types of LLVM IR, and where their values lie in memory.

use std::sync::Arc;

use super::Reader;
use super::lexer::{Kind, Lexer, Read};
use crate::{DataLayout, FloatFormat, Type};

/// How deep types and constants may nest.
pub const MAX_DEPTH: u32 = 64;
/// The size in bytes of the largest type.
const MAX_SIZE: u64 = 1 << 62;

#[derive(Clone, Debug)]
pub enum IrType {
    Void,
    /// An integer, a float or a pointer.
    Scalar(Type),
    /// In a register, a fixed vector of one lane is its element.
    Vector(Type),
    Aggregate(Arc<Aggregate>),
    /// One that no register or memory holds, such as `label`, `metadata` or an opaque structure.
    Other(&'static str),
}

/// An array or a structure.
#[derive(Debug)]
pub struct Aggregate {
    members: Members,
    size: u64,
    align: u64,
    depth: u32,
    /// How many scalars and vectors it holds.
    leaves: u64,
    has_array: bool,
    /// Whether it has a scalable vector or an opaque structure in it.
    is_unsized: bool,
}

#[derive(Debug)]
enum Members {
    /// The length, the element and its size.
    Array(u64, IrType, u64),
    Fields(Vec<Member>),
}

#[derive(Clone, Debug)]
pub struct Member {
    pub ty: IrType,
    pub offset: u64,
    /// How many leaves come before it.
    pub first_leaf: u64,
}

impl IrType {
    /// The type of the one register that holds it.
    #[inline]
    pub fn register(&self) -> Option<Type> {
        if let IrType::Scalar(ty) | IrType::Vector(ty) = *self { Some(ty) } else { None }
    }

    fn aggregate(&self) -> Option<&Aggregate> {
        if let IrType::Aggregate(aggregate) = self { Some(aggregate) } else { None }
    }

    /// The index of each leaf that is a fixed vector of one lane. The first leaf has the index `first`.
    pub fn one_lane_leaves(&self, first: usize, found: &mut Vec<usize>) {
        match self {
            IrType::Vector(ty) if !ty.is_vector() => found.push(first),
            IrType::Aggregate(_) if self.leaf_count() > 0 => {
                let mut next = first;
                for member in (0..self.member_count()).filter_map(|index| self.member(index)) {
                    member.ty.one_lane_leaves(next, found);
                    next += member.ty.leaf_count() as usize;
                }
            }
            _ => {}
        }
    }

    /// The distance between two elements of an array, in bytes. For a scalable vector it is that at a vscale of one.
    pub fn size(&self, layout: &DataLayout) -> Option<u64> {
        match self {
            IrType::Scalar(ty) | IrType::Vector(ty) => Some(u64::from(ty.bytes()).next_multiple_of(self.align(layout))),
            IrType::Aggregate(aggregate) if !aggregate.is_unsized => Some(aggregate.size),
            _ => None,
        }
    }

    /// [`IrType::size`], unless it depends on the vscale.
    pub fn fixed_size(&self, layout: &DataLayout) -> Option<u64> {
        self.size(layout).filter(|_| !self.register().is_some_and(Type::is_scalable))
    }

    pub fn align(&self, layout: &DataLayout) -> u64 {
        match self {
            IrType::Scalar(ty) => layout.scalar_align(*ty),
            IrType::Vector(ty) => layout.vector_align(ty.bits()),
            _ => self.aggregate().map_or(1, |aggregate| aggregate.align),
        }
    }

    pub fn leaf_count(&self) -> u64 {
        self.aggregate().map_or(self.register().is_some().into(), |aggregate| aggregate.leaves)
    }

    /// Calls `visit` with the type and the offset of each scalar and vector in it.
    pub fn for_each_leaf(&self, offset: u64, visit: &mut impl FnMut(Type, u64)) {
        if let Some(ty) = self.register() {
            return visit(ty, offset);
        }
        let count = if self.leaf_count() == 0 { 0 } else { self.member_count() };
        for member in (0..count).filter_map(|index| self.member(index)) {
            member.ty.for_each_leaf(offset + member.offset, visit);
        }
    }

    pub fn is_array(&self) -> bool {
        self.aggregate().is_some_and(|aggregate| matches!(aggregate.members, Members::Array(..)))
    }

    /// Whether it is an array, or holds one.
    pub fn has_array(&self) -> bool {
        self.aggregate().is_some_and(|aggregate| aggregate.has_array)
    }

    pub fn member_count(&self) -> u64 {
        match self.aggregate().map(|aggregate| &aggregate.members) {
            Some(Members::Array(length, ..)) => *length,
            Some(Members::Fields(fields)) => fields.len() as u64,
            None => 0,
        }
    }

    /// An element of an array, or a field of a structure.
    pub fn member(&self, index: u64) -> Option<Member> {
        match &self.aggregate()?.members {
            Members::Array(length, element, size) => (index < *length).then(|| Member {
                ty: element.clone(),
                offset: index * size,
                first_leaf: index.saturating_mul(element.leaf_count()),
            }),
            Members::Fields(fields) => fields.get(usize::try_from(index).ok()?).cloned(),
        }
    }

    /// The element of an array or a vector.
    pub fn element(&self) -> Option<IrType> {
        match (self, self.aggregate().map(|aggregate| &aggregate.members)) {
            (IrType::Vector(ty), _) => Some(IrType::Scalar(ty.element())),
            (_, Some(Members::Array(_, element, _))) => Some(element.clone()),
            _ => None,
        }
    }

    fn depth(&self) -> u32 {
        self.aggregate().map_or(0, |aggregate| aggregate.depth)
    }

    /// `None` if it is too large.
    fn array(length: u64, element: IrType, layout: &DataLayout) -> Option<Self> {
        let stride = element.fixed_size(layout);
        Some(IrType::Aggregate(Arc::new(Aggregate {
            size: stride.unwrap_or(0).checked_mul(length).filter(|&size| size <= MAX_SIZE)?,
            align: element.align(layout),
            depth: element.depth() + 1,
            leaves: element.leaf_count().saturating_mul(length),
            has_array: true,
            is_unsized: stride.is_none(),
            members: Members::Array(length, element, stride.unwrap_or(0)),
        })))
    }

    /// `None` if it is too large.
    fn structure(types: Vec<IrType>, is_packed: bool, layout: &DataLayout) -> Option<Self> {
        let mut whole = Aggregate {
            members: Members::Fields(Vec::new()),
            size: 0,
            align: if is_packed { 1 } else { layout.aggregate_align() },
            depth: 1 + types.iter().map(IrType::depth).max().unwrap_or(0),
            leaves: 0,
            has_array: types.iter().any(IrType::has_array),
            is_unsized: types.iter().any(|ty| ty.fixed_size(layout).is_none()),
        };
        let mut fields = Vec::with_capacity(types.len());
        let mut largest_align = 1;
        for ty in types {
            let align = if is_packed { 1 } else { ty.align(layout) };
            let offset = whole.size.next_multiple_of(align);
            let first_leaf = whole.leaves;
            whole.size = Some(offset + ty.size(layout).unwrap_or(0)).filter(|&size| size <= MAX_SIZE)?;
            whole.leaves = first_leaf.saturating_add(ty.leaf_count());
            largest_align = largest_align.max(align);
            fields.push(Member { ty, offset, first_leaf });
        }
        let align = whole.align.max(largest_align);
        let size = whole.size.next_multiple_of(align);
        Some(IrType::Aggregate(Arc::new(Aggregate { members: Members::Fields(fields), size, align, ..whole })))
    }
}

fn integer_width(word: &str) -> Option<&str> {
    word.strip_prefix('i').filter(|digits| digits.starts_with(|first: char| first.is_ascii_digit()))
}

const OTHER_TYPES: [&str; 6] = ["label", "metadata", "token", "opaque", "x86_amx", "ppc_fp128"];

/// Whether a type comes next.
pub fn starts_type(lexer: &Lexer<'_>) -> bool {
    match (lexer.token.kind, lexer.word()) {
        (Kind::Local | Kind::Punctuation(b'[' | b'<' | b'{'), _) | (_, "ptr" | "void" | "target" | "x86_mmx") => true,
        (_, word) => integer_width(word).is_some() || FloatFormat::named(word).is_some() || OTHER_TYPES.contains(&word),
    }
}

/// An optional `addrspace(N)`.
pub fn address_space(lexer: &mut Lexer<'_>) -> Read<Option<u32>> {
    if !lexer.eat_word("addrspace") {
        return Ok(None);
    }
    lexer.expect(b'(')?;
    let first = lexer.token;
    let space = Some(lexer.number()?).filter(|&space: &u32| space < 1 << 24);
    let space = space.ok_or_else(|| first.error("an address space must be below 2^24"))?;
    lexer.expect(b')').map(|()| Some(space))
}

impl Reader<'_> {
    #[inline]
    pub fn ty(&self, lexer: &mut Lexer<'_>) -> Read<IrType> {
        self.nested_type(lexer, 0)
    }

    fn nested_type(&self, lexer: &mut Lexer<'_>, depth: u32) -> Read<IrType> {
        let first = lexer.token;
        let too_deep = || first.error(format!("types nest more than {MAX_DEPTH} deep"));
        if depth > 2 * MAX_DEPTH {
            return Err(too_deep());
        }
        let mut ty = self.unsuffixed_type(lexer, depth + 1)?;
        if ty.depth() > MAX_DEPTH {
            return Err(too_deep());
        }
        // An older spelling says what a pointer points to.
        while lexer.is(b'*') || lexer.is(b'(') || lexer.word() == "addrspace" {
            let mut ahead = lexer.clone();
            if ahead.is(b'(') {
                ahead.skip()?;
            }
            let space = address_space(&mut ahead)?;
            if !ahead.eat(b'*') {
                break;
            }
            (ty, *lexer) = (IrType::Scalar(self.layout.pointer(space.unwrap_or(0))), ahead);
        }
        Ok(ty)
    }

    fn unsuffixed_type(&self, lexer: &mut Lexer<'_>, depth: u32) -> Read<IrType> {
        if !starts_type(lexer) {
            return Err(lexer.expected("a type"));
        }
        let first = lexer.advance();
        let too_large = || first.error("the type is larger than 2^62 bytes");
        let fields = |lexer: &mut Lexer<'_>, is_packed: bool| {
            let types = lexer.list(b'}', |lexer| self.member_type(lexer, depth))?;
            IrType::structure(types, is_packed, &self.layout).ok_or_else(too_large)
        };
        match (first.kind, first.text) {
            // What a pointer of the older spelling points to may hold that pointer.
            (Kind::Local, _) if lexer.is(b'*') => Ok(IrType::Void),
            (Kind::Local, _) => self.named_type(first, depth),
            (Kind::Punctuation(b'{'), _) => fields(lexer, false),
            (Kind::Punctuation(b'<'), _) if lexer.eat(b'{') => {
                fields(lexer, true).and_then(|ty| lexer.expect(b'>').map(|()| ty))
            }
            (Kind::Punctuation(b'<'), _) => self.vector_type(lexer, depth),
            (Kind::Punctuation(_), _) => {
                let length = lexer.number()?;
                lexer.expect_word("x")?;
                let element = self.member_type(lexer, depth)?;
                lexer.expect(b']')?;
                IrType::array(length, element, &self.layout).ok_or_else(too_large)
            }
            (_, "ptr") => Ok(IrType::Scalar(self.layout.pointer(address_space(lexer)?.unwrap_or(0)))),
            (_, "void") => Ok(IrType::Void),
            (_, "x86_mmx") => Ok(IrType::Vector(Type::S64)),
            (_, name @ ("target" | "ppc_fp128" | "x86_amx")) => {
                Err(first.unsupported(format!("the type `{name}` is not supported")))
            }
            (_, word) => match (integer_width(word), FloatFormat::named(word)) {
                (Some(digits), _) => {
                    digits.parse().ok().and_then(Type::try_scalar).map(IrType::Scalar).ok_or_else(|| {
                        first.unsupported(format!("an integer must have 1 to {} bits", Type::MAX_SCALAR_BITS))
                    })
                }
                (_, Some(format)) => Ok(IrType::Scalar(Type::float(format))),
                _ => Ok(IrType::Other(OTHER_TYPES.into_iter().find(|&name| name == word).unwrap_or_default())),
            },
        }
    }

    fn member_type(&self, lexer: &mut Lexer<'_>, depth: u32) -> Read<IrType> {
        let first = lexer.token;
        match self.nested_type(lexer, depth)? {
            IrType::Void => Err(first.error("`void` cannot be part of another type")),
            IrType::Other(name) if name != "opaque" => {
                Err(first.unsupported(format!("no aggregate can hold a `{name}`")))
            }
            ty => Ok(ty),
        }
    }

    /// What follows the `<`.
    fn vector_type(&self, lexer: &mut Lexer<'_>, depth: u32) -> Read<IrType> {
        let first = lexer.token;
        let is_scalable = lexer.eat_word("vscale");
        if is_scalable {
            lexer.expect_word("x")?;
        }
        let lanes: u32 = lexer.number()?;
        lexer.expect_word("x")?;
        let IrType::Scalar(element) = self.nested_type(lexer, depth)? else {
            return Err(first.error("the element of a vector must be an integer, a float or a pointer"));
        };
        lexer.expect(b'>')?;
        if !(1..=Type::MAX_LANES).contains(&lanes) || lanes.saturating_mul(element.bits()) > Type::MAX_VECTOR_BITS {
            let (lanes, bits) = (Type::MAX_LANES, Type::MAX_VECTOR_BITS);
            return Err(first.unsupported(format!("a vector must have 1 to {lanes} lanes and at most {bits} bits")));
        }
        Ok(IrType::Vector(if is_scalable { Type::scalable(lanes, element) } else { Type::vector(lanes, element) }))
    }

    fn named_type(&self, name: super::lexer::Token<'_>, depth: u32) -> Read<IrType> {
        let index = self.module.types.index_of(&self.module.document, &name.name()?);
        let index = index.ok_or_else(|| name.error(format!("there is no type `%{}`", name.text)))?;
        if let Some(known) = self.named_types[index].get() {
            return known.clone();
        }
        let mut lexer = self.module.after_equals(&self.module.types.spans[index]);
        let ty = lexer.expect_word("type").and_then(|()| self.nested_type(&mut lexer, depth));
        // The type of a function, which an alias may name, has no layout.
        let ty =
            ty.and_then(|ty| if lexer.is(b'(') { lexer.skip().map(|_| IrType::Other("function")) } else { Ok(ty) });
        let ty = ty.and_then(|ty| lexer.take(Kind::End, "the end of the type").map(|_| ty));
        self.named_types[index].get_or_init(|| ty).clone()
    }
}
