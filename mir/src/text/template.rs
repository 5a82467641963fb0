//! Instructions as MIR text with fields in braces, which are parsed once and emitted many times.

use std::fmt::Write;
use std::sync::Arc;

use smallvec::SmallVec;

use super::ParseError;
use crate::function::Head;
use crate::{
    Builder, Function, Inst, MemOperand, Operand, Reg, RegFlags, RegOperand, Symbol, SymbolKind, SymbolOperand,
    TargetInfo, Type, WideInt,
};

/// A template's own registers are `%0` to `%7`.
const OWN_REGISTERS: usize = 8;

/// Ends an instruction that takes over the memory operands of the one that the template replaces.
const MEMORY: &str = ":: {memory}";

/// What a `{…}` in a [`Template`] stands for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Field {
    /// `{callee}`
    Callee,
    /// `{function}`
    Function,
    /// `{size}`
    Size,
    /// `{popped}`
    Popped,
    /// `{global_base}`
    GlobalBase,
    /// `{0}`, `{1}` and so on
    Operand(usize),
}

impl Field {
    fn named(name: &str) -> Option<Field> {
        Some(match name {
            "callee" => Field::Callee,
            "function" => Field::Function,
            "size" => Field::Size,
            "popped" => Field::Popped,
            "global_base" => Field::GlobalBase,
            _ => Field::Operand(name.parse().ok()?),
        })
    }
}

/// One mention of a field. The parser sees a global with the name of the hole, `{N}`, in its place.
#[derive(Clone, Debug)]
struct Hole {
    field: Field,
    /// As in `implicit {0}`.
    flags: RegFlags,
    /// As in `i32 {size}`.
    bits: Option<u32>,
    /// The error for a use that has no value for the field.
    unknown: String,
}

/// A sequence of instructions that a rule file gives as text.
///
/// ```
/// use gisel_mir::{Builder, Field, Function, Operand, Template};
///
/// let template = Template::parse("%0:gpr = MOVI {size}; $sp = SUB $sp, %0", &Default::default())?;
/// let mut function = Function::new("f", Default::default());
/// template.emit(&Builder::new(&mut function), &[], |field| (field == Field::Size).then_some(Operand::Imm(16)))?;
/// assert!(function.to_string().contains("MOVI 16"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Template {
    code: Function,
    /// Each instruction of `code`, and whether it ends in [`MEMORY`].
    insts: Vec<(Inst, bool)>,
    holes: Vec<Hole>,
}

/// What one use of a [`Template`] has made.
#[non_exhaustive]
pub struct Emitted {
    /// The instructions, of which there is at least one.
    pub insts: SmallVec<[Inst; 2]>,
    /// The register for `%0`, if the text has that.
    pub result: Option<Reg>,
}

/// Takes the words that belong to a field off the end of the text before it.
fn split_prefix(mut before: &str) -> (&str, RegFlags, Option<u32>) {
    let mut flags = RegFlags::empty();
    while let Some((rest, word)) = before.trim_end().rsplit_once([' ', ',']) {
        let rest = &before[..=rest.len()];
        if let Some(bits) =
            word.strip_prefix('i').and_then(|bits| bits.parse().ok()).filter(|bits| (1..=64).contains(bits))
        {
            return (rest, flags, Some(bits));
        }
        let Some(&(_, flag)) = RegFlags::WORDS.iter().find(|entry| entry.0 == word) else { break };
        flags |= flag;
        before = rest;
    }
    (before, flags, None)
}

impl Template {
    /// Reads instructions that `;` separates.
    pub fn parse(text: &str, target: &Arc<TargetInfo>) -> Result<Self, ParseError> {
        let mut template = Template { code: Function::new("", target.clone()), insts: Vec::new(), holes: Vec::new() };
        let regs = [(); OWN_REGISTERS].map(|()| template.code.new_reg(Type::NONE));
        for line in text.split(';').map(str::trim) {
            let with_holes = template.mark_holes(line.trim_end_matches(MEMORY))?;
            let inst = Builder::new(&mut template.code).parse(&with_holes, &regs)?;
            let has_hole = |operand: &Operand| match *operand {
                Operand::Text(text) => template.code.text(text).contains("@\"{"),
                _ => false,
            };
            if template.code.operands(inst).iter().any(has_hole) {
                return Err(ParseError::new(1, 1, format!("a field of `{line}` is only part of an operand")));
            }
            template.insts.push((inst, line.ends_with(MEMORY)));
        }
        Ok(template)
    }

    fn mark_holes(&mut self, line: &str) -> Result<String, ParseError> {
        let mut marked = String::new();
        let mut rest = line;
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').unwrap_or((after, ""));
            let unknown = format!("the instruction `{line}` has the unknown field `{{{name}}}`");
            let field = Field::named(name).ok_or_else(|| ParseError::new(1, 1, &unknown))?;
            let (before, flags, bits) = split_prefix(before);
            let _ = write!(marked, "{before}@\"{{{}}}\"", self.holes.len());
            self.holes.push(Hole { field, flags, bits, unknown });
            rest = after;
        }
        Ok(marked + rest)
    }

    /// Whether the text mentions a field.
    #[doc(hidden)]
    pub fn reads(&self, field: Field) -> bool {
        self.holes.iter().any(|hole| hole.field == field)
    }

    /// Emits the instructions, or nothing if a field has no value. A symbol stands without its offset.
    /// An instruction that ends in `:: {memory}` gets `memory`.
    pub fn emit(
        &self,
        b: &Builder<'_>,
        memory: &[MemOperand],
        value_of: impl Fn(Field) -> Option<Operand>,
    ) -> Result<Emitted, ParseError> {
        let value = |hole: &Hole| value_of(hole.field).ok_or_else(|| ParseError::new(1, 1, &hole.unknown));
        let values = self.holes.iter().map(value).collect::<Result<_, _>>()?;
        Ok(b.edit(|function| {
            let regs = smallvec::smallvec![None; self.code.regs().len()];
            let mut copier = Copier { template: self, function, values, regs };
            let copy = |&(inst, takes_memory): &(Inst, bool)| copier.inst(b, inst, takes_memory.then_some(memory));
            Emitted { insts: self.insts.iter().map(copy).collect(), result: copier.regs[0] }
        }))
    }
}

/// Copies the code of a template into a function.
struct Copier<'a> {
    template: &'a Template,
    function: &'a mut Function,
    /// The operand for each hole.
    values: SmallVec<[Operand; 4]>,
    /// The new register for each of the template's.
    regs: SmallVec<[Option<Reg>; OWN_REGISTERS]>,
}

impl Copier<'_> {
    fn inst(&mut self, b: &Builder<'_>, inst: Inst, given_memory: Option<&[MemOperand]>) -> Inst {
        let code = &self.template.code;
        let opcode = code.opcode(inst);
        let name = (opcode == crate::op::TARGET).then(|| self.function.intern(code.opcode_name(inst)));
        let head = Head { name, flags: code.flags(inst), ..b.head(opcode) };
        let operands: SmallVec<[Operand; 8]> =
            code.operands(inst).iter().map(|&operand| self.operand(operand)).collect();
        let own_memory: SmallVec<[MemOperand; 1]> =
            code.memory(inst).iter().map(|&access| self.access(access)).collect();
        let (results, sources) = operands.split_at(code.result_count(inst));
        let memory = given_memory.unwrap_or(&own_memory);
        self.function.insert(b.position(), head, results.iter().copied(), sources.iter().copied(), memory)
    }

    fn symbol(&mut self, symbol: Symbol) -> Symbol {
        self.function.intern(self.template.code.text(symbol))
    }

    fn reg(&mut self, own: Reg) -> Reg {
        let code = &self.template.code;
        *self.regs[own.index()].get_or_insert_with(|| {
            let new = self.function.new_reg(code.ty(own));
            code.reg_class(own).into_iter().for_each(|class| self.function.set_reg_class(new, class));
            new
        })
    }

    fn operand(&mut self, operand: Operand) -> Operand {
        let code = &self.template.code;
        match operand {
            Operand::Reg(own) => Operand::Reg(RegOperand {
                reg: self.reg(own.reg),
                subregister: own.subregister.map(|index| self.symbol(index)),
                ..own
            }),
            Operand::Phys(name, flags) => Operand::Phys(self.symbol(name), flags),
            Operand::Text(text) => Operand::Text(self.symbol(text)),
            Operand::Symbol(symbol) => self.symbol_operand(symbol),
            Operand::WideInt(id) => Operand::WideInt(self.function.intern_constant(code.interned_constant(id))),
            Operand::Float(format, id) => {
                Operand::Float(format, self.function.intern_constant(code.interned_constant(id)))
            }
            Operand::Mask(mask) => self.function.mask_operand(code.mask(mask)),
            plain => plain,
        }
    }

    fn symbol_operand(&mut self, own: SymbolOperand) -> Operand {
        let hole = self.hole_named(self.template.code.text(own.name));
        let (kind, name) = match hole.map(|at| (self.values[at], &self.template.holes[at])) {
            None => (own.kind(), self.symbol(own.name)),
            Some((Operand::Symbol(given), _)) => (given.kind(), given.name),
            Some((Operand::Reg(given), hole)) => return Operand::flagged(given.reg, hole.flags),
            Some((Operand::Imm(value), &Hole { bits: Some(bits), .. })) => {
                return self.function.int_operand(&WideInt::signed(bits, value.into()));
            }
            Some((given, _)) => return given,
        };
        let mut symbol = SymbolOperand::new(kind, name).with_offset(own.offset().into()).expect("the offset fitted");
        symbol.target_flags = own.target_flags.map(|flags| self.symbol(flags));
        Operand::Symbol(symbol)
    }

    fn hole_named(&self, name: &str) -> Option<usize> {
        name.strip_prefix('{')?.strip_suffix('}')?.parse().ok().filter(|&at| at < self.values.len())
    }

    fn access(&mut self, own: MemOperand) -> MemOperand {
        MemOperand {
            base: own.base.map(|base| self.base(base)),
            scope: own.scope.map(|text| self.symbol(text)),
            target_flags: own.target_flags.map(|text| self.symbol(text)),
            alias_metadata: own.alias_metadata.map(|text| self.symbol(text)),
            range_metadata: own.range_metadata.map(|text| self.symbol(text)),
            ..own
        }
    }

    /// What an access is based on stays text. It may end in a field, as `call-entry {callee}` does.
    fn base(&mut self, own: Symbol) -> Symbol {
        let filled = self.template.code.text(own).split_once("@\"").and_then(|(start, name)| {
            let symbol = self.values[self.hole_named(name.strip_suffix('"')?)?].symbol()?;
            let sigil = if symbol.kind() == SymbolKind::External { '&' } else { '@' };
            Some(format!("{start}{sigil}\"{}\"", escaped(self.function.text(symbol.name))))
        });
        match filled {
            Some(text) => self.function.intern(&text),
            None => self.symbol(own),
        }
    }
}

/// A name as it stands between quotes.
fn escaped(name: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' | '\0'..' ' => format!("\\{:02X}", letter as u32),
        _ => letter.to_string(),
    };
    name.chars().map(escape).collect()
}
