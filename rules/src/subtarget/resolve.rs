//! Evaluating what a rule file says of the machine, under the switches of a configuration.

use std::sync::{Arc, OnceLock};

use gisel_mir::{BooleanForm, DataLayout, IrFunction, ParseError, Properties, TargetInfo, Template, Type};
use indexmap::IndexSet;

use super::convention::{ArgumentRegister, CallSequence, Convention, ResolvedRule};
use super::register_list::register_names;
use super::settings::{AbiSettings, CodeGenSettings, ConventionSettings, MachineSettings, Record};
use super::{Subtarget, WideCopy};
use crate::evaluate::{Evaluator, Memo, Value, float_predicate};
use crate::table::{ASSIGNMENT_VARIABLES, AssignmentRule, ConventionDef, Expr, LibcallDef, LibcallKind, Setting};
use crate::{Config, ConfigError, DeclaredLibcall, Options, Table};

/// The most bytes that a convention may reserve on the stack.
const MAX_RESERVED_STACK: u32 = 1 << 16;

/// The class and the name of fields.
type Fields = Vec<(&'static str, &'static str)>;

/// A record with the first value of each field whose condition holds. Those that are not false are added to `on`.
pub(super) fn record<R: Record>(
    evaluator: &mut Evaluator<'_>,
    settings: &[Setting],
    on: &mut Fields,
) -> Result<R, ConfigError> {
    let mut record = R::default();
    let mut set = Vec::new();
    for &Setting { class, field, condition, value } in settings.iter().filter(|setting| setting.class == R::CLASS) {
        if set.contains(&field) || !evaluator.holds(condition) {
            continue;
        }
        set.push(field);
        let value = evaluator.evaluate(value);
        if value == Value::Unknown || record.set(field, &value).is_none() {
            return Err(ConfigError::new(format!("the `{field}` of the `{class}` has no usable value")));
        }
        on.extend((value != Value::Bool(false)).then_some((class, field)));
    }
    on.extend(R::ON_BY_DEFAULT.iter().filter(|field| !set.contains(field)).map(|&field| (R::CLASS, field)));
    Ok(record)
}

fn boolean_form(name: Option<&str>) -> Result<BooleanForm, ConfigError> {
    match name {
        None | Some("zero_or_one") => Ok(BooleanForm::ZeroOrOne),
        Some("zero_or_minus_one") => Ok(BooleanForm::ZeroOrMinusOne),
        Some("low_bit") => Ok(BooleanForm::LowBit),
        Some(other) => {
            Err(ConfigError::unknown("boolean form", other, ["zero_or_one", "zero_or_minus_one", "low_bit"]))
        }
    }
}

fn libcall(evaluator: &mut Evaluator<'_>, def: &LibcallDef) -> Option<DeclaredLibcall> {
    let [name, convention] = [def.name, def.convention].map(|text| evaluator.evaluate(text));
    let name = name.as_str()?.to_owned();
    let convention = convention.as_str().filter(|name| !name.is_empty()).map(str::to_owned);
    Some(match def.kind {
        LibcallKind::Operation { opcode, types, predicate } => {
            let types = evaluator.evaluate(types).items().iter().map(Value::as_type).collect::<Option<_>>()?;
            let predicate = float_predicate(evaluator.evaluate(predicate).as_int()?);
            DeclaredLibcall::of_operation(name, convention, opcode, types, predicate)
        }
        LibcallKind::Instruction { results, arguments } => {
            let mut typed = |values: &[(Expr, _)]| -> Option<Vec<_>> {
                values.iter().map(|&(ty, passing)| Some((evaluator.evaluate(ty).as_type()?, passing))).collect()
            };
            DeclaredLibcall::of_signature(name, convention, typed(results)?, typed(arguments)?)
        }
    })
}

impl Config {
    /// Sets a table's switches from the options and from the attributes of a function, and resolves its subtarget.
    ///
    /// An unknown CPU or feature is an error. A function's attributes may only turn an unknown feature off, and are not
    /// read by a table that names no CPU or no feature at all.
    pub fn new(table: &'static Table, options: &Options, function: Option<&IrFunction>) -> Result<Self, ConfigError> {
        let mut config = Config::with_switches(table, options, function)?;
        // A field may mention a pointer type, whose width the layout gives.
        let layout = config.resolve_layout()?;
        config.subtarget = Arc::new(Subtarget { target_info: Arc::new(layout.into()), ..Subtarget::default() });
        config.subtarget = Arc::new(config.resolve()?);
        Ok(config)
    }

    /// The same configuration with the `TargetInfo` of another of its table, if that says the same. A function that
    /// was read for the one then need not look its instructions up again.
    #[doc(hidden)]
    pub fn sharing_target_info(mut self, other: &Config) -> Self {
        if let Some(own) = Arc::get_mut(&mut self.subtarget)
            && own.target_info.agrees_with(other.target_info())
        {
            own.target_info = other.target_info().clone();
        }
        self
    }

    fn resolve_layout(&self) -> Result<DataLayout, ConfigError> {
        let mut memo = Memo::default();
        let machine: MachineSettings =
            record(&mut Evaluator::new(self, &mut memo), self.table.settings, &mut Vec::new())?;
        let mut layout = match &machine.layout {
            Some(own) => DataLayout::parse(own).map_err(|error| ConfigError::new(error.to_string()))?,
            None => self.options().layout.clone().unwrap_or_default(),
        };
        // Clang's layouts for some machines say nothing of the stack.
        if !layout.states_stack_align() && self.table.has_machine_code() {
            let code: CodeGenSettings =
                record(&mut Evaluator::new(self, &mut memo), self.table.settings, &mut Vec::new())?;
            layout = layout.with_stack_align(code.stack_align);
        }
        let scalar = machine.booleans.as_deref();
        Ok(layout.with_booleans(boolean_form(scalar)?, boolean_form(machine.vector_booleans.as_deref().or(scalar))?))
    }

    fn resolve(&self) -> Result<Subtarget, ConfigError> {
        let mut memo = Memo::default();
        let evaluator = &mut Evaluator::new(self, &mut memo);
        let mut fields_on = Vec::new();
        let machine: MachineSettings = record(evaluator, self.table.settings, &mut fields_on)?;
        let runtime = record(evaluator, self.table.settings, &mut fields_on)?;
        let abi: AbiSettings = record(evaluator, self.table.settings, &mut fields_on)?;
        let declared = |def: &LibcallDef| evaluator.holds(def.condition).then(|| libcall(evaluator, def))?;
        let libcalls = self.table.libcalls.iter().filter_map(declared).collect();

        let narrowest = machine.narrowest_copies.iter().map(|row| (row, false));
        let rows = narrowest.chain(machine.float_copies.iter().map(|row| (row, true)));
        let wide_copies = rows
            .flat_map(|((ty, names), is_float)| {
                register_names(names).map(move |name| (name, WideCopy { ty: *ty, is_float }))
            })
            .collect();
        let marker = |sequence| Some((sequence, abi.last_opcode(sequence)?.to_owned()));
        let markers =
            [CallSequence::Setup, CallSequence::Destroy, CallSequence::Return].into_iter().filter_map(marker).collect();
        Ok(Subtarget {
            target_info: Arc::new(
                TargetInfo::new(self.layout().clone(), self.table.instructions, self.roles(&abi))
                    .with_scalable_convention(abi.scalable_convention.clone()),
            ),
            has_abi: fields_on.contains(&(AbiSettings::CLASS, "call")),
            machine,
            runtime,
            abi,
            fields_on,
            libcalls,
            wide_copies,
            markers,
            conventions: Default::default(),
            asm_operands: Default::default(),
        })
    }

    /// The instructions that the `Abi` names, with the properties that follow from their places in it.
    /// One whose declaration says what it does to control flow is left at that.
    fn roles(&self, abi: &AbiSettings) -> Vec<(String, Properties)> {
        let roles = [
            (CallSequence::Setup, Properties::CALL_FRAME),
            (CallSequence::Destroy, Properties::CALL_FRAME),
            (CallSequence::Call, Properties::CALL),
            (CallSequence::TailCall, Properties::CALL | Properties::RETURN),
            (CallSequence::IndirectCall, Properties::CALL),
            (CallSequence::IndirectTailCall, Properties::CALL | Properties::RETURN),
            (CallSequence::Return, Properties::RETURN),
        ];
        let control = Properties::CALL | Properties::CALL_FRAME | Properties::TERMINATOR;
        let role = |(sequence, properties): (CallSequence, Properties)| {
            let name = abi.last_opcode(sequence)?;
            let declared = self.table.instructions.pseudo(name);
            let is_declared = declared.is_some_and(|own| own.properties().intersects(control));
            (!is_declared).then(|| (name.to_owned(), properties.with_implied()))
        };
        roles.into_iter().filter_map(role).collect()
    }

    fn conventions(&self) -> &[Convention] {
        self.subtarget.conventions.get_or_init(|| {
            let mut memo = Memo::default();
            let mut evaluator = self.assignment_evaluator(&mut memo);
            let resolve = |def: &'static ConventionDef| {
                // A parameter with no usable value makes the convention one that does not exist.
                let mut settings: ConventionSettings = record(&mut evaluator, def.settings, &mut Vec::new()).ok()?;
                settings.reserved_stack = settings.reserved_stack.min(MAX_RESERVED_STACK);
                Some(Convention { def, settings, rules: OnceLock::new(), sequences: Default::default() })
            };
            self.table.conventions.iter().filter_map(resolve).collect()
        })
    }

    /// One for which nothing is known of the value that is to be passed.
    fn assignment_evaluator<'a>(&'a self, memo: &'a mut Memo) -> Evaluator<'a> {
        let mut evaluator = Evaluator::new(self, memo);
        evaluator.bound = vec![Value::Unknown; ASSIGNMENT_VARIABLES.len()];
        evaluator
    }

    /// Most programs use one convention, so the rules of each are resolved when it is first asked for.
    fn with_rules<'c>(&self, convention: &'c Convention) -> &'c Convention {
        convention.rules.get_or_init(|| {
            let mut memo = Memo::default();
            let mut evaluator = self.assignment_evaluator(&mut memo);
            let mut registers = Registers::new(&self.subtarget);
            convention.def.rules.iter().filter_map(|rule| registers.resolve(&mut evaluator, rule)).collect()
        });
        convention
    }

    /// The calling convention of this name, or without one the default.
    pub fn convention(&self, name: Option<&str>) -> Result<&Convention, ConfigError> {
        self.find_convention(name).map(|convention| self.with_rules(convention))
    }

    fn find_convention(&self, name: Option<&str>) -> Result<&Convention, ConfigError> {
        let named = |name: &str| self.conventions().iter().find(|own| own.is_called(name));
        let Some(default) = self.subtarget.abi.convention.as_deref().and_then(named) else {
            return Err(ConfigError::new("the `convention` of the `Abi` is no `CallingConv`"));
        };
        let Some(name) = name.filter(|&name| name != "ccc" && !default.is_called(name)) else { return Ok(default) };
        match named(name) {
            Some(convention) => Ok(convention),
            // LLVM leaves it to the target whether these differ from `ccc`.
            None if matches!(name, "fastcc" | "coldcc") => Ok(default),
            None => Err(ConfigError::new(format!("no `CallingConv` has the name `{name}`"))),
        }
    }

    /// The type that a register holds, if it is one for arguments or results.
    #[doc(hidden)]
    pub fn argument_register_type(&self, name: &str) -> Option<Type> {
        let rules = self.conventions().iter().flat_map(|convention| self.with_rules(convention).rules());
        rules.filter(|rule| rule.registers.iter().any(|register| register.name == name)).find_map(|rule| rule.part)
    }

    /// The instructions of an `emit` rule. Its `{preserved}` is that of the default convention.
    pub(crate) fn parse_sequence(&self, text: &str) -> Result<Template, ParseError> {
        match text.contains("{preserved}").then(|| self.convention(None)) {
            Some(Ok(convention)) => convention.parse(text, self.target_info()),
            _ => Template::parse(text, self.target_info()),
        }
    }
}

/// Finds where the registers of conventions lie.
struct Registers<'a> {
    subtarget: &'a Subtarget,
    undeclared: IndexSet<String>,
    /// The roots of the reserved registers.
    reserved: Vec<usize>,
}

impl<'a> Registers<'a> {
    fn new(subtarget: &'a Subtarget) -> Self {
        let mut registers = Registers { subtarget, undeclared: IndexSet::new(), reserved: Vec::new() };
        let reserved = register_names(&subtarget.machine.reserved_registers);
        registers.reserved = reserved.map(|name| registers.named(name).root).collect();
        registers
    }

    fn named(&mut self, name: String) -> ArgumentRegister {
        let declared = self.subtarget.target_info.instructions();
        let (root, offset) = match declared.register(&name) {
            Some(id) => (declared[id].root().index(), declared[id].offset()),
            None => (declared.registers().len() + self.undeclared.insert_full(name.clone()).0, 0),
        };
        ArgumentRegister { name, root, offset, is_reserved: self.reserved.contains(&root) }
    }

    /// `None` says that the rule holds for no value.
    fn resolve(&mut self, evaluator: &mut Evaluator<'_>, source: &'static AssignmentRule) -> Option<ResolvedRule> {
        if evaluator.truth(source.condition) == Some(false) {
            return None;
        }
        let mut rule = ResolvedRule { source, part: None, registers: Vec::new() };
        if let (true, &[part, list, ..]) = (source.kind.takes_registers(), source.parameters) {
            rule.part = evaluator.evaluate(part).as_type();
            let list = evaluator.evaluate(list);
            rule.registers = register_names(list.as_str().unwrap_or_default()).map(|name| self.named(name)).collect();
        }
        Some(rule)
    }
}
