//! Inline assembly for llc: from `ASSEMBLY &"text", &"constraints", flags, inputs…` to its `INLINEASM`.
//!
//! That has a group of operands for each constraint: a number that says what the group is, and then a register, an
//! immediate or an address. The rule file's [`AsmOperands`] say what each constraint means.

use gisel_mir::{AsmConstraint, RegFlags};
use gisel_rules::{AsmOperands, AsmRegistersSettings};

use crate::Refusal;
use crate::prelude::*;

// Bits of the operand after the text.
const MAY_LOAD: i64 = 8;
const MAY_STORE: i64 = 16;

#[derive(Clone, Copy)]
enum Group {
    Input = 1,
    Output = 2,
    EarlyClobberOutput = 3,
    Clobber = 4,
    Immediate = 5,
    Memory = 6,
}

/// In the number of a group, it says that the bits below it give the output that an input is tied to.
const TIED: u32 = 1 << 15;

/// A register of a class, or one physical register.
#[derive(Clone)]
struct Place<'a> {
    registers: &'a AsmRegistersSettings,
    physical: Option<String>,
}

struct Output<'a> {
    /// The number of its constraint, and the position of its register among the operands.
    number: usize,
    position: usize,
    place: Place<'a>,
    ty: Type,
    /// What a virtual register is defined as.
    value: Option<Reg>,
}

struct Assembly<'a, 'f> {
    b: &'a Context<'f>,
    declared: &'a AsmOperands,
    flags: i64,
    operands: Vec<Operand>,
    outputs: Vec<Output<'a>>,
    /// The copies to physical registers. They come last, so that no other code stands between them and the assembly.
    copies: Vec<(String, Reg)>,
}

pub(crate) fn lower(b: &Context<'_>, op: &Operation) -> Rewritten {
    let &[text @ Operand::Symbol(_), Operand::Symbol(constraints), Operand::Imm(flags), ..] = op.sources() else {
        return refuse("a text, constraints and flags are expected");
    };
    let constraints = b.read(|f| f.text(constraints.name()).to_owned());
    let declared = b.config().asm_operands()?;
    let operands = vec![text, Operand::Imm(flags)];
    let mut assembly = Assembly { b, declared, flags, operands, outputs: Vec::new(), copies: Vec::new() };
    let mut results = op.results().iter().copied();
    let mut inputs = op.all_regs();
    let mismatch = || Refusal::new("inline assembly needs one constraint for each operand");
    for (number, constraint) in AsmConstraint::parse_all(&constraints).enumerate() {
        match constraint {
            AsmConstraint::Clobber { code } => assembly.clobber(code)?,
            AsmConstraint::Indirect { codes, is_output } => {
                assembly.memory(codes, inputs.next().ok_or_else(mismatch)?, is_output)?;
            }
            AsmConstraint::Output { codes, is_early_clobber } => {
                assembly.output(number, codes, is_early_clobber, results.next().ok_or_else(mismatch)?)?;
            }
            AsmConstraint::Input { codes } => assembly.input(codes, inputs.next().ok_or_else(mismatch)?)?,
        }
    }
    if results.next().is_some() || inputs.next().is_some() {
        return Err(mismatch());
    }
    done(assembly.emit())
}

fn name_in_braces(code: &str) -> Option<String> {
    Some(code.strip_prefix('{')?.strip_suffix('}')?.to_ascii_lowercase())
}

fn has_code(constraints: &str, code: &str) -> bool {
    constraints.split_ascii_whitespace().any(|own| own == code.trim_start_matches('^'))
}

/// A scalable vector may fill a part of its register. Any other value must fill all of it, or be extended.
fn holds(registers: &AsmRegistersSettings, ty: Type) -> bool {
    let own = registers.r#type;
    let may_be_narrower = registers.extends || own.is_scalable();
    own.is_scalable() == ty.is_scalable() && (own.bits() == ty.bits() || (own.bits() > ty.bits() && may_be_narrower))
}

impl Place<'_> {
    /// The type at which a value is copied to or from it.
    fn copied_type(&self, value: Type) -> Type {
        let own = self.registers.r#type;
        let is_alike = own.bits() == value.bits() && own.is_vector() == value.is_vector();
        if own.is_scalable() || (is_alike && value.element() != Type::BF16) { value } else { own }
    }
}

impl<'a> Assembly<'a, '_> {
    fn push_group(&mut self, group: Group, number: u32, operands: &[Operand]) {
        let description = group as u32 | (operands.len() as u32) << 3 | number << 16;
        self.operands.push(Operand::Imm(description.into()));
        self.operands.extend(operands);
    }

    fn physical(&self, name: &str, flags: RegFlags) -> Operand {
        Operand::Phys(self.b.edit(|f| f.intern(name)), flags)
    }

    fn copy_to_class(&self, value: Reg, class: &str) -> Reg {
        let copy = self.b.raw(COPY, self.b.ty(value), &[value.into()]);
        self.b.edit(|f| f.set_reg_class(copy, class));
        copy
    }

    /// The narrowest registers that the first usable code gives a type.
    fn place(&self, codes: &str, ty: Type) -> Result<Place<'a>, Refusal> {
        let by_code = |code: &str| {
            let fitting = self.declared.registers.iter().filter(|registers| holds(registers, ty));
            let places = fitting.filter_map(|registers| match name_in_braces(code) {
                Some(name) => Some(Place { registers, physical: Some(registers.named(&name)?) }),
                None => has_code(&registers.constraints, code).then_some(Place { registers, physical: None }),
            });
            places.min_by_key(|place| place.registers.r#type.bits())
        };
        // With `|`, the choices of all operands would have to agree.
        let place = AsmConstraint::choices(codes).find_map(by_code).filter(|_| !codes.contains('|'));
        place.ok_or_else(|| Refusal::declared(&format!("the rules give the constraint `{codes}` no place for {ty}")))
    }

    fn output(&mut self, number: usize, codes: &str, is_early_clobber: bool, ty: Type) -> Result<(), Refusal> {
        let place = self.place(codes, ty)?;
        let (group, flags) = match is_early_clobber {
            true => (Group::EarlyClobberOutput, RegFlags::DEF | RegFlags::EARLY_CLOBBER),
            false => (Group::Output, RegFlags::DEF),
        };
        let mut value = None;
        match &place.physical {
            Some(name) => self.push_group(group, 0, &[self.physical(name, flags | RegFlags::IMPLICIT)]),
            None => {
                let defined = *value.insert(self.b.edit(|f| f.new_reg(place.copied_type(ty))));
                self.b.edit(|f| f.set_reg_class(defined, &place.registers.class));
                self.push_group(group, place.registers.number, &[Operand::flagged(defined, flags)]);
            }
        }
        self.outputs.push(Output { number, position: self.operands.len() - 1, place, ty, value });
        Ok(())
    }

    fn input(&mut self, codes: &str, value: Reg) -> Result<(), Refusal> {
        if let Some(immediate) = self.immediate(codes, value) {
            self.push_group(Group::Immediate, 0, &[Operand::Imm(immediate)]);
            return Ok(());
        }
        let ty = self.b.ty(value);
        let tied = codes.parse().ok().and_then(|number: usize| self.outputs.iter().find(|own| own.number == number));
        let tied = tied.filter(|output| holds(output.place.registers, ty));
        let place = tied.map_or_else(|| self.place(codes, ty), |output| Ok(output.place.clone()))?;
        let value = self.as_copied(value, place.copied_type(ty));
        match (place.physical, tied) {
            (Some(name), _) => {
                self.push_group(Group::Input, 0, &[self.physical(&name, RegFlags::empty())]);
                self.copies.push((name, value));
            }
            (None, Some(output)) => {
                let operand = Operand::tied(self.copy_to_class(value, &place.registers.class), output.position);
                let operand = operand.ok_or_else(|| Refusal::new("the assembly has too many outputs to tie this"))?;
                self.push_group(Group::Input, TIED | output.number as u32, &[operand]);
            }
            (None, None) => {
                let operand = self.copy_to_class(value, &place.registers.class).into();
                self.push_group(Group::Input, place.registers.number, &[operand]);
            }
        }
        Ok(())
    }

    /// The value of a constant that one of the codes takes as an immediate. A boolean is 0 or 1.
    fn immediate(&self, codes: &str, value: Reg) -> Option<i64> {
        let signed = self.b.read(|f| f.constant_i64(value)).filter(|_| !self.b.ty(value).is_vector())?;
        let number = if self.b.bits(value) == 1 { signed & 1 } else { signed };
        let takes = |code: &str| {
            let mut declared = self.declared.immediates.iter().filter(|range| has_code(&range.constraints, code));
            matches!(code, "i" | "n") || declared.any(|range| (range.min..=range.max).contains(&number))
        };
        AsmConstraint::choices(codes).any(takes).then_some(number)
    }

    fn memory(&mut self, codes: &str, address: Reg, is_output: bool) -> Result<(), Refusal> {
        let by_code = |code: &str| self.declared.memories.iter().find(|memory| has_code(&memory.constraints, code));
        let is_plain = self.b.ty(address).address_space() == Some(0) && !codes.contains('|');
        let Some(memory) = AsmConstraint::choices(codes).find_map(by_code).filter(|_| is_plain) else {
            let ty = self.b.ty(address);
            return Err(Refusal::declared(&format!("the rules give the constraint `*{codes}` no address of {ty}")));
        };
        let mut operands = vec![Operand::from(self.copy_to_class(address, &memory.class))];
        operands.extend(memory.rest.split_ascii_whitespace().map(|word| match word.parse() {
            Ok(number) => Operand::Imm(number),
            Err(_) => self.physical(word, RegFlags::empty()),
        }));
        self.push_group(Group::Memory, memory.number, &operands);
        self.flags |= if is_output { MAY_STORE } else { MAY_LOAD };
        Ok(())
    }

    /// A name stands for the widest register that has it.
    fn clobber(&mut self, code: &str) -> Result<(), Refusal> {
        let name = name_in_braces(code).unwrap_or_default();
        let named = self.declared.registers.iter().filter_map(|own| Some((own.r#type.bits(), own.named(&name)?)));
        match (&*name, named.max()) {
            ("memory", _) => self.flags |= MAY_LOAD | MAY_STORE,
            (_, Some((_, register))) => {
                let flags = RegFlags::DEF | RegFlags::IMPLICIT | RegFlags::EARLY_CLOBBER;
                self.push_group(Group::Clobber, 0, &[self.physical(&register, flags)]);
            }
            // The machine has no flags.
            ("cc", None) => {}
            _ => return Err(Refusal::declared(&format!("the rules know no register `{code}`, which is clobbered"))),
        }
        Ok(())
    }

    /// The bits of a value as another type, which may be wider or narrower.
    fn as_copied(&self, value: Reg, to: Type) -> Reg {
        let b = self.b;
        if b.ty(value).bits() == to.bits() {
            return b.bitcast(to, value);
        }
        b.bitcast(to, b.anyext(Type::scalar(to.bits()), b.bitcast(Type::scalar(b.ty(value).bits()), value)))
    }

    fn emit(mut self) -> Regs {
        let b = self.b;
        self.operands[1] = Operand::Imm(self.flags);
        self.copies.iter().for_each(|(name, value)| b.copy_to(name, *value));
        b.target("INLINEASM", &[], &self.operands);
        let copy_out = |output: &Output<'_>| {
            let from = output.place.physical.as_ref().map(|name| b.physical(name)).or(output.value.map(Operand::from));
            b.raw(COPY, output.place.copied_type(output.ty), from.as_slice())
        };
        let copies: Regs = self.outputs.iter().map(copy_out).collect();
        copies.into_iter().zip(&self.outputs).map(|(copy, output)| self.as_copied(copy, output.ty)).collect()
    }
}
