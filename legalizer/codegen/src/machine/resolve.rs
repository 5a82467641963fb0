//! From the fields of a rule file to a [`Machine`]. An error names the definition that is wrong.

use gisel_legalizer::mir::Properties;
use gisel_legalizer::rules::table::Head;
use gisel_legalizer::rules::{
    CodeGenSettings, Config, ConfigError, ImmediateSettings, MachineCode, MachineInstr, Pattern, RegisterClassSettings,
};
use regalloc2::{PRegSet, RegClass};

use super::registers::{Physical, Registers};
use super::template::Template;
use super::{Bank, Class, ClassId, FrameCode, INTEGERS, Instruction, InstructionId, Machine, OperandInfo, Steps};

pub(super) type Resolved<T> = Result<T, String>;

/// The selector keeps constants in this many bits.
const MAX_INTEGER_BITS: u32 = 64;

pub(super) fn within<T>(name: &str, outcome: Resolved<T>) -> Resolved<T> {
    outcome.map_err(|problem| format!("in `{name}`: {problem}"))
}

/// The text of a field that must be set.
pub(super) fn template(settings: &CodeGenSettings, field: &str, text: &str, operands: usize) -> Resolved<Template> {
    if text.trim().is_empty() {
        return Err(format!("`{field}` is not set"));
    }
    within(field, Template::parse(text, operands, settings))
}

/// Collects the instructions, of which some are only a field's text.
struct Resolver<'a> {
    settings: &'a CodeGenSettings,
    registers: Registers,
    classes: Vec<Class>,
    instructions: Vec<Instruction>,
}

impl Resolver<'_> {
    /// An instruction with one result, for the text of a field.
    fn add_field(&mut self, name: &'static str, text: &str, operands: Vec<OperandInfo>) -> Resolved<InstructionId> {
        let text = template(self.settings, name, text, operands.len())?;
        self.instructions.push(Instruction {
            name,
            results: 1,
            operands,
            properties: Properties::empty(),
            cost: text.size / self.settings.instruction_size,
            text,
            tied: None,
            is_early_clobber: false,
            keeps_flags: matches!(name, "copy" | "to_integer"),
            clobbers: PRegSet::empty(),
            inverse: None,
            reach: 0,
        });
        Ok(self.instructions.len() as InstructionId - 1)
    }

    fn add_class(&mut self, name: &'static str, settings: &RegisterClassSettings) -> Resolved<()> {
        let id = ClassId::try_from(self.classes.len()).map_err(|_| "there are too many classes")?;
        let bits = settings.r#type.bits();
        if settings.is_flag
            && (id == INTEGERS || bits != 1 || settings.from_integer.is_none() || settings.to_integer.is_none())
        {
            return Err(
                "a flag has the type `s1`, a `from_integer` and a `to_integer`, and is not the first class".to_owned()
            );
        }
        let (bank, fixed) =
            if settings.is_flag { (RegClass::Int, None) } else { self.registers.add_class(&settings.registers)? };
        if settings.r#type.is_scalable() || bits == 0 || (id == INTEGERS && bits > MAX_INTEGER_BITS) {
            return Err(format!(
                "its type must have a fixed size, and in the first class at most {MAX_INTEGER_BITS} bits"
            ));
        }
        if bank == RegClass::Int && self.classes.first().is_some_and(|first| bits > first.bits) {
            return Err("it is wider than the first class, whose registers it has".to_owned());
        }
        let [own, integers] = [id, INTEGERS].map(OperandInfo::Register);
        let mut optional = |field, text: &Option<String>, operands: [&OperandInfo; 2]| {
            text.as_ref().map(|text| self.add_field(field, text, operands.map(Clone::clone).into())).transpose()
        };
        let class = Class {
            name,
            ty: settings.r#type,
            bits,
            bank,
            fixed,
            load_constant: optional("load_constant", &settings.load_constant, [&own, &OperandInfo::Symbol])?,
            from_integer: optional("from_integer", &settings.from_integer, [&own, &integers])?,
            to_integer: optional("to_integer", &settings.to_integer, [&integers, &own])?,
            zero: settings.zero.as_ref().map(|name| self.registers.reserved(name)).transpose()?,
            is_flag: settings.is_flag,
            constraint: settings.constraint.clone(),
        };
        self.classes.push(class);
        Ok(())
    }

    fn banks(&self, declared: &[(&'static str, RegisterClassSettings)]) -> Resolved<Vec<Bank>> {
        let widest = |bank: usize| {
            let classes = self.classes.iter().zip(declared).filter(|class| class.0.bank as usize == bank);
            classes.min_by_key(|class| std::cmp::Reverse(class.0.bits))
        };
        let bank = |(class, (name, settings)): (&Class, &(&str, RegisterClassSettings))| {
            let required = |field, text: &Option<String>, operands| {
                within(name, template(self.settings, field, text.as_deref().unwrap_or_default(), operands))
            };
            Ok(Bank {
                bytes: class.bits.div_ceil(8).next_power_of_two(),
                copy: required("copy", &settings.copy, 2)?,
                spill: required("spill", &settings.spill, 3)?,
                reload: required("reload", &settings.reload, 3)?,
            })
        };
        (0..).map_while(widest).map(bank).collect()
    }

    fn operand(&self, name: &str, immediates: &[(&str, ImmediateSettings)]) -> Resolved<OperandInfo> {
        let class = self.classes.iter().position(|class| class.name == name);
        Ok(match (name, class, immediates.iter().find(|immediate| immediate.0 == name)) {
            ("block", ..) => OperandInfo::Block,
            ("symbol", ..) => OperandInfo::Symbol,
            ("typed", None, None) => return Err("an operand needs a `RegisterClass` in place of its type".to_owned()),
            (_, Some(class), _) => OperandInfo::Register(class as ClassId),
            (.., Some((_, own))) => {
                let range = Steps(own.min..=own.max, own.multiple_of.unwrap_or(1).max(1).into());
                OperandInfo::Immediate { ty: own.r#type, range, is_offset: own.is_offset }
            }
            _ => return Err(format!("this configuration lacks `{name}`, so the instruction `needs` what that does")),
        })
    }

    fn add_instruction(&mut self, source: &MachineInstr, immediates: &[(&str, ImmediateSettings)]) -> Resolved<()> {
        let MachineInstr { declared, operands, settings } = source;
        let operands = operands.iter().map(|name| self.operand(name, immediates)).collect::<Resolved<Vec<_>>>()?;
        let results = declared.operand_counts().0;
        let mut text = Template::parse(&settings.assembly, operands.len(), self.settings)?;
        let lines = text.size / self.settings.instruction_size;
        text.size = settings.size.unwrap_or(text.size);

        let bank = |at: usize| match operands.get(at) {
            Some(&OperandInfo::Register(class)) => {
                Some(&self.classes[usize::from(class)]).filter(|own| !own.is_flag).map(|own| own.bank)
            }
            _ => None,
        };
        let tied = settings.tied.map(|at| at as usize);
        if tied.is_some_and(|at| results == 0 || at < results || bank(at).is_none() || bank(at) != bank(0)) {
            return Err("`tied` must be the number of an operand in the bank of the first result".to_owned());
        }
        let is_flag = |operand: &&OperandInfo| matches!(operand, &&OperandInfo::Register(class) if self.classes[usize::from(class)].is_flag);
        if operands[..results].iter().filter(is_flag).count() > 1
            || operands[results..].iter().filter(is_flag).count() > 1
        {
            return Err("an instruction reads at most one flag, and gives at most one".to_owned());
        }
        let is_branch = operands.iter().any(|operand| matches!(operand, OperandInfo::Block));
        if is_branch
            && (results > 0 || settings.inverse.is_none() || !declared.properties().contains(Properties::BRANCH))
        {
            return Err("an instruction with a `block` is a `Branch`, with an `inverse` and no results".to_owned());
        }
        let instruction = Instruction {
            name: declared.name(),
            results,
            properties: declared.properties(),
            text,
            cost: settings.cost.unwrap_or(lines).min(1 << 16),
            tied,
            is_early_clobber: settings.early_clobber,
            keeps_flags: settings.keeps_flags,
            clobbers: self.registers.set(&Vec::from_iter(declared.clobbers()).join(" "))?,
            inverse: settings
                .inverse
                .as_ref()
                .map(|text| template(self.settings, "inverse", text, operands.len()))
                .transpose()?,
            reach: settings.reach.unwrap_or(u32::MAX),
            operands,
        };
        self.instructions.push(instruction);
        Ok(())
    }
}

impl Machine {
    pub(crate) fn new(config: &Config) -> Result<Self, ConfigError> {
        Self::resolve(config, config.machine_code()?)
            .map_err(|problem| ConfigError::new(format!("cannot generate code: {problem}")))
    }

    fn resolve(config: &Config, source: MachineCode) -> Resolved<Self> {
        let MachineCode { settings, classes, immediates, instructions, patterns } = source;
        let machine = &config.subtarget().machine;
        let Some(function_align) = machine.function_align.filter(|align| align.is_power_of_two()) else {
            return Err("the `Machine` needs a `function_align` that is a power of two".to_owned());
        };
        if !settings.stack_align.is_power_of_two() {
            return Err("the `CodeGen` needs a `stack_align` that is a power of two".to_owned());
        }
        if classes.is_empty() || settings.instruction_size == 0 {
            return Err("the rule file needs a `RegisterClass`, and a `CodeGen` with an `instruction_size`".to_owned());
        }
        let declared = config.table().instructions();
        let mut resolver = Resolver {
            settings: &settings,
            registers: Registers::new(*declared),
            classes: Vec::new(),
            instructions: Vec::new(),
        };
        classes.iter().try_for_each(|(name, class)| within(name, resolver.add_class(name, class)))?;
        let mut by_opcode = rustc_hash::FxHashMap::default();
        for instruction in &instructions {
            let name = instruction.declared.name();
            by_opcode
                .extend(declared.opcode(name).map(|opcode| (opcode, resolver.instructions.len() as InstructionId)));
            within(name, resolver.add_instruction(instruction, &immediates))?;
        }

        let banks = resolver.banks(&classes)?;
        let code = FrameCode::new(&settings, &resolver.registers, resolver.classes[0].bits)?;
        let integer = || OperandInfo::Register(INTEGERS);
        let offset =
            OperandInfo::Immediate { ty: classes[0].1.r#type, range: Steps(code.offsets.clone(), 1), is_offset: true };
        let copy = resolver.add_field("copy", classes[0].1.copy.as_deref().unwrap_or_default(), vec![integer(); 2])?;
        let add_immediate =
            resolver.add_field("add_immediate", &settings.add_immediate, vec![integer(), integer(), offset])?;
        let mut address_by = |field, text: Option<&String>| {
            resolver.add_field(field, text.unwrap_or(&settings.address), vec![integer(), OperandInfo::Symbol])
        };
        let address = address_by("address", None)?;
        let has_halves = settings.address_high.is_some() && settings.address_low.is_some();
        let address_high =
            has_halves.then(|| address_by("address_high", settings.address_high.as_ref())).transpose()?;
        let got_address = address_by("got_address", settings.got_address.as_ref())?;
        let weak_address =
            address_by("weak_address", settings.weak_address.as_ref().or(settings.got_address.as_ref()))?;

        let Resolver { mut registers, classes, instructions, .. } = resolver;
        within("dwarf_registers", registers.set_dwarf_numbers(&settings.dwarf_registers))?;
        let tail_call_register = match settings.tail_call_register.as_ref().map(|name| registers.named(name)) {
            Some(Ok(Physical::Allocatable(register))) => Some(register),
            Some(_) => return Err("the `tail_call_register` must be in a `RegisterClass`".to_owned()),
            None => None,
        };
        let flag_setter = |pattern: &&Pattern| {
            let (left, right) = pattern.sides();
            let (Head::Generic(opcode), Head::Target(name)) = (left.nodes[0].head, right.steps.last()?.head) else {
                return None;
            };
            let last: &Instruction = &instructions[*by_opcode.get(&declared.opcode(name)?)? as usize];
            last.operands[..last.results].iter().find_map(|result| match *result {
                OperandInfo::Register(class) if classes[usize::from(class)].is_flag => Some((opcode, class)),
                _ => None,
            })
        };
        let flag_setters = patterns.iter().filter_map(flag_setter).collect();
        let mask = |(name, list): &(String, String)| Ok((name.clone(), within(name, registers.set(list))?));
        Ok(Machine {
            stack_pointer: within(
                "stack_pointer",
                registers.reserved(machine.stack_pointer.as_deref().unwrap_or_default()),
            )?,
            absolute_base: settings.absolute_base.as_ref().map(|name| registers.reserved(name)).transpose()?,
            frame_pointer: within("frame_pointer", registers.named(&settings.frame_pointer))?,
            base_pointer: within("base_pointer", registers.named(&settings.base_pointer))?,
            return_address: settings.return_address.as_ref().map(|name| registers.reserved(name)).transpose()?,
            reserved: registers.set(&machine.reserved_registers)?,
            preferred: within("preferred_registers", registers.set(&settings.preferred_registers))?,
            preserved: settings.preserved.iter().map(mask).collect::<Resolved<_>>()?,
            function_align,
            tail_call_register,
            settings,
            registers,
            classes,
            banks,
            instructions,
            by_opcode,
            patterns,
            flag_setters,
            code,
            copy,
            add_immediate,
            address,
            address_high,
            got_address,
            weak_address,
        })
    }
}
