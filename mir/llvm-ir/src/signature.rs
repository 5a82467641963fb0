//! Parameters and arguments with their attributes, and how those cross a call.

use gisel_mir::llvm_ir::{IrType, Kind, Lexer, Read, Reader, Token, address_space, starts_constant, starts_type};
use gisel_mir::{CallAttributes, Passing, Type};

use crate::values::leaves;

/// The attributes of a parameter or a result that bear on its code.
#[derive(Clone, Default)]
pub(crate) struct Attributes {
    /// By `signext`, `zeroext` or `sret`.
    passing: Option<Passing>,
    by_value: Option<IrType>,
    pub(crate) align: Option<u64>,
    stack_align: Option<u64>,
    is_in_register: bool,
    /// That of a call's callee.
    pub(crate) address_space: Option<u32>,
}

const REFUSED: [&str; 6] = ["inalloca", "preallocated", "nest", "swiftself", "swifterror", "swiftasync"];

impl Attributes {
    /// Reads all up to the type of a result.
    pub(crate) fn of_result(reader: &Reader<'_>, lexer: &mut Lexer<'_>) -> Read<Self> {
        let first = lexer.token;
        let attributes = Self::read(reader, lexer, starts_type)?;
        match attributes.is_in_register {
            true => Err(first.unsupported("`inreg` on a result is not supported")),
            false => Ok(attributes),
        }
    }

    /// Reads all up to the name or the value of a parameter.
    pub(crate) fn of_parameter(reader: &Reader<'_>, lexer: &mut Lexer<'_>) -> Read<Self> {
        Self::read(reader, lexer, |lexer| lexer.token.kind == Kind::Word && starts_constant(lexer.word()))
    }

    fn read(reader: &Reader<'_>, lexer: &mut Lexer<'_>, is_end: impl Fn(&Lexer<'_>) -> bool) -> Read<Self> {
        let mut all = Attributes::default();
        while matches!(lexer.token.kind, Kind::Word | Kind::String) && !is_end(lexer) {
            let word = lexer.word();
            if word == "addrspace" {
                all.address_space = address_space(lexer)?;
                continue;
            }
            let token = lexer.advance();
            match word {
                "signext" => all.passing = Some(Passing::Signed),
                "zeroext" => all.passing = Some(Passing::Unsigned),
                "sret" => all.passing = Some(Passing::StructReturn),
                "inreg" => all.is_in_register = true,
                "align" => all.align = Some(lexer.alignment()?),
                "alignstack" => all.stack_align = Some(lexer.alignment()?),
                "byval" => {
                    lexer.expect(b'(')?;
                    all.by_value = Some(reader.ty(lexer)?);
                    lexer.expect(b')')?;
                }
                _ if REFUSED.contains(&word) => return Err(token.unsupported(format!("`{word}` is not supported"))),
                _ => {}
            }
            if lexer.eat(b'=') || lexer.is(b'(') {
                lexer.skip()?;
            }
        }
        Ok(all)
    }

    /// A call has the attributes of its callee's declaration too.
    pub(crate) fn inherit(&mut self, declared: &Attributes) {
        self.passing = self.passing.or(declared.passing);
        self.is_in_register |= declared.is_in_register;
        if self.by_value.is_none() && declared.by_value.is_some() {
            (self.by_value, self.align) = (declared.by_value.clone(), self.align.or(declared.align));
        }
    }

    pub(crate) fn passing(&self, ty: Type) -> Passing {
        match (self.passing, Passing::of(ty)) {
            (Some(Passing::StructReturn), _) if ty.is_pointer() => Passing::StructReturn,
            (Some(extended @ (Passing::Signed | Passing::Unsigned)), Passing::Bits) if ty.is_scalar() => extended,
            (_, by_kind) => by_kind,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Parameter<'m> {
    pub(crate) ty: IrType,
    pub(crate) attributes: Attributes,
    /// Its name, or else where it starts.
    pub(crate) token: Token<'m>,
}

impl Parameter<'_> {
    /// The type of each leaf, with how it is passed.
    pub(crate) fn leaves(&self) -> Read<impl Iterator<Item = (Type, Passing)>> {
        Ok(leaves(&self.ty, self.token)?.into_iter().map(|leaf| (leaf.0, self.attributes.passing(leaf.0))))
    }
}

/// The header of a function.
pub(crate) struct Header<'m> {
    pub(crate) result: Parameter<'m>,
    pub(crate) parameters: Vec<Parameter<'m>>,
    pub(crate) is_variadic: bool,
    pub(crate) returns_twice: bool,
}

impl<'m> Header<'m> {
    pub(crate) fn read(reader: &Reader<'m>, index: usize) -> Read<Self> {
        let lexer = &mut reader.module.lexer(&reader.module.function_spans()[index].header);
        let token = lexer.advance();
        while lexer.token.kind == Kind::Metadata {
            lexer.advance();
        }
        let attributes = Attributes::of_result(reader, lexer)?;
        let result = Parameter { ty: reader.ty(lexer)?, attributes, token };
        lexer.take(Kind::Global, "the name of the function")?;
        lexer.expect(b'(')?;
        let mut is_variadic = false;
        let parameters = lexer.list(b')', |lexer| {
            if lexer.eat_word("...") {
                is_variadic = true;
                return Ok(None);
            }
            let start = Token { kind: Kind::Word, ..lexer.token };
            let ty = reader.ty(lexer)?;
            let attributes = Attributes::of_parameter(reader, lexer)?;
            let token = if lexer.token.kind == Kind::Local { lexer.advance() } else { start };
            Ok(Some(Parameter { ty, attributes, token }))
        })?;
        let returns_twice = reader.module.function_at(index)?.attribute("returns_twice").is_some();
        Ok(Header { result, parameters: parameters.into_iter().flatten().collect(), is_variadic, returns_twice })
    }
}

/// What a convention must know of the parameters or the arguments of a call, of which `fixed` stand before a `...`.
pub(crate) fn call_attributes<'p>(
    reader: &Reader<'_>,
    result: &Parameter<'_>,
    parameters: impl Iterator<Item = &'p Parameter<'p>>,
    fixed: Option<usize>,
) -> Read<CallAttributes> {
    let layout = &reader.layout;
    let mut all = result_attributes(result)?;
    let mut first_leaf = 0;
    let mut fixed_leaves = 0;
    for (index, Parameter { ty, attributes, token }) in parameters.enumerate() {
        let own = leaves(ty, *token)?;
        if let Some(pointee) = &attributes.by_value {
            let size = pointee.fixed_size(layout).and_then(|size| u32::try_from(size).ok());
            let align = u32::try_from(attributes.align.unwrap_or(pointee.align(layout))).ok();
            let (size, align) = size.zip(align).ok_or_else(|| token.unsupported("the `byval` type is too large"))?;
            all =
                all.with_by_value(first_leaf, size, align.max(attributes.stack_align.unwrap_or(1).min(1 << 16) as u32));
        }
        all = with_one_lane_vectors(all, ty, first_leaf, false);
        if attributes.is_in_register {
            all = (first_leaf..first_leaf + own.len()).fold(all, CallAttributes::with_in_register);
        }
        // A structure of up to four equal floats or vectors is what ARM calls a homogeneous aggregate.
        let is_uniform = !own.is_empty() && own.iter().all(|leaf| leaf.0 == own[0].0);
        let is_homogeneous = || own.len() <= 4 && (own[0].0.is_vector() || Passing::of(own[0].0) == Passing::Float);
        if is_uniform && ty.register().is_none() && (ty.is_array() || is_homogeneous()) {
            let align = attributes.stack_align.unwrap_or(1).min(1 << 16) as u32;
            all = all.with_aggregate(first_leaf..first_leaf + own.len(), align, ty.is_array());
        }
        if ty.register().is_none() {
            all = all.with_flattened_arguments();
        }
        first_leaf += own.len();
        if fixed.is_some_and(|fixed| index < fixed) {
            fixed_leaves = first_leaf;
        }
    }
    Ok(if fixed.is_some() { all.with_fixed(fixed_leaves) } else { all })
}

/// What a convention must know of the results. In memory it puts each at a multiple of its size, up to 16.
pub(crate) fn result_attributes(result: &Parameter<'_>) -> Read<CallAttributes> {
    let mut end = 0u64;
    let is_natural = leaves(&result.ty, result.token)?.into_iter().all(|(ty, offset)| {
        let natural = end.next_multiple_of(ty.bytes().next_power_of_two().min(16).into());
        end = natural + u64::from(ty.bytes());
        natural == offset
    });
    let attributes = with_one_lane_vectors(CallAttributes::default().with_ir_types(), &result.ty, 0, true);
    Ok(if is_natural { attributes } else { attributes.with_packed_results() })
}

fn with_one_lane_vectors(all: CallAttributes, ty: &IrType, first_leaf: usize, is_result: bool) -> CallAttributes {
    let mut indices = Vec::new();
    ty.one_lane_leaves(first_leaf, &mut indices);
    indices.into_iter().fold(all, |all, index| all.with_one_lane(index, is_result))
}
