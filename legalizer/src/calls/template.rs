//! The target's own instructions as MIR text, which the `Abi` or an `emit` rule gives.

use std::fmt::Write;

use gisel_mir::{Builder, Inst, RegFlags, SymbolKind};
use gisel_rules::Config;
use smallvec::SmallVec;

use crate::Refusal;
use crate::prelude::*;

/// A template's own registers are `%0` to `%7`. Those for `{callee}`, `{global_base}` and the operands follow.
const SCRATCH: usize = 8;

/// What a call goes to.
#[derive(Clone, Default)]
pub(super) enum Destination {
    #[default]
    None,
    /// A symbol, as MIR spells it.
    Symbol(String),
    Address(Reg),
}

/// The values of the `{...}` in a template.
#[derive(Clone, Default)]
pub(super) struct Fields {
    pub(super) size: u32,
    pub(super) popped: u32,
    pub(super) callee: Destination,
    pub(super) preserved: String,
    pub(super) global_base: Option<Reg>,
    /// What `{0}`, `{1}` and so on stand for.
    pub(super) operands: Vec<Operand>,
}

/// The text of a field of the `Abi`, unless it is empty.
pub(super) fn text<'c>(config: &'c Config, name: &str) -> Option<&'c str> {
    config.setting(name).as_str().filter(|text| !text.is_empty())
}

/// The instructions of a template, which `;` separates.
pub(super) fn lines(template: &str) -> impl DoubleEndedIterator<Item = &str> {
    template.split(';').map(str::trim)
}

/// The opcode of the last instruction of a template.
pub(super) fn last_opcode(template: &str) -> Option<&str> {
    let line = lines(template).next_back()?;
    line.split_once(" = ").map_or(line, |sides| sides.1).split_whitespace().next()
}

/// One use of a template.
pub(super) struct Template<'a, 'f> {
    b: &'a Builder<'f>,
    fields: &'a Fields,
    regs: SmallVec<[Reg; SCRATCH + 2]>,
}

impl<'a, 'f> Template<'a, 'f> {
    /// `template` is all the text that will be emitted.
    pub(super) fn new(b: &'a Builder<'f>, fields: &'a Fields, template: &str) -> Self {
        let address = if let Destination::Address(address) = fields.callee { Some(address) } else { None };
        let mut regs = SmallVec::new();
        if template.contains('%') || address.is_some() || fields.global_base.is_some() || !fields.operands.is_empty() {
            b.edit(|f| {
                regs.extend((0..SCRATCH).map(|_| f.new_reg(Type::NONE)));
                let given = [address, fields.global_base].into_iter().chain(fields.operands.iter().map(|x| x.reg()));
                regs.extend(given.map(|reg| reg.unwrap_or_else(|| f.new_reg(Type::NONE))));
            });
        }
        Template { b, fields, regs }
    }

    /// The register `%0`.
    pub(super) fn result(&self) -> Option<Reg> {
        self.regs.first().copied()
    }

    /// Emits one instruction.
    pub(super) fn emit(&self, line: &str) -> Result<Inst, Refusal> {
        let mut filled = String::with_capacity(line.len() + 48);
        let mut rest = line;
        while let Some((before, after)) = rest.split_once('{') {
            let (field, after) = after.split_once('}').unwrap_or((after, ""));
            filled.push_str(before);
            let _ = match (field, &self.fields.callee) {
                ("size", _) => write!(filled, "{}", self.fields.size),
                ("popped", _) => write!(filled, "{}", self.fields.popped),
                ("preserved", _) => filled.write_str(&self.fields.preserved),
                ("callee", Destination::Symbol(symbol)) => filled.write_str(symbol),
                ("callee", Destination::Address(_)) => write!(filled, "%{SCRATCH}"),
                ("callee", Destination::None) => Ok(()),
                ("global_base", _) if self.fields.global_base.is_some() => write!(filled, "%{}", SCRATCH + 1),
                ("function", _) => filled.write_str(&self.b.read(|f| quoted('@', f.name()))),
                _ => match field.parse().ok().and_then(|index| self.operand(index)) {
                    Some(text) => filled.write_str(&text),
                    None => return refuse(format!("the instruction `{line}` has the unknown field `{{{field}}}`")),
                },
            };
            rest = after;
        }
        Ok(self.b.parse(&(filled + rest), &self.regs)?)
    }

    /// An operand as MIR spells it. A symbol stands without its offset.
    fn operand(&self, index: usize) -> Option<String> {
        match *self.fields.operands.get(index)? {
            Operand::Reg(_) => Some(format!("%{}", SCRATCH + 2 + index)),
            Operand::Imm(value) => Some(value.to_string()),
            Operand::Symbol(symbol) => {
                let sigil = if symbol.kind() == SymbolKind::External { '&' } else { '@' };
                Some(self.b.read(|f| quoted(sigil, f.text(symbol.name()))))
            }
            _ => None,
        }
    }

    /// Emits every instruction of a template.
    pub(super) fn emit_all(&self, template: &str) -> Result<SmallVec<[Inst; 2]>, Refusal> {
        lines(template).map(|line| self.emit(line)).collect()
    }
}

/// A symbol as MIR spells it, whatever its name holds.
pub(super) fn quoted(sigil: char, name: &str) -> String {
    let mut text = format!("{sigil}\"");
    for letter in name.chars() {
        let _ = match letter {
            '"' | '\\' | '\0'..' ' => write!(text, "\\{:02X}", letter as u32),
            _ => text.write_char(letter),
        };
    }
    text + "\""
}

/// Adds registers to an instruction as implicit operands.
pub(super) fn attach<'n>(b: &Builder<'_>, inst: Inst, registers: impl IntoIterator<Item = &'n str>, flags: RegFlags) {
    b.edit(|f| {
        let operand = |name| Operand::Phys(f.intern(name), flags | RegFlags::IMPLICIT);
        let operands: SmallVec<[Operand; 8]> = registers.into_iter().map(operand).collect();
        f.append_operands(inst, &operands);
    });
}

/// The physical registers that instructions have as their results.
pub(super) fn written_registers(function: &gisel_mir::Function, insts: &[Inst]) -> Vec<String> {
    let results = insts.iter().flat_map(|&inst| &function.operands(inst)[..function.result_count(inst)]);
    let name = |result: &Operand| {
        if let Operand::Phys(name, _) = *result { Some(function.text(name).to_owned()) } else { None }
    };
    results.filter_map(name).collect()
}
