//! A module, legalized and loaded into the interpreter.

use std::collections::HashMap;

use anyhow::{Result, bail};
use gisel_check::{Instance, Stop};
use gisel_legalizer::mir::{Function, WideInt};
use gisel_legalizer::rules::Config;
use gisel_legalizer::{Cause, LegalizeError, Legalizer};
use wasmparser::{ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, Operator, TableInit};

use crate::machine::Machine;
use crate::module::{
    ENTRY_ADDRESS, ENTRY_BYTES, FUNCTIONS, MEMORY, Module, PAGE_BITS, PAGES, REFERENCE_BYTES, signature, symbol,
    type_of,
};
use crate::translate::translate;
use crate::trap::Trap;

/// The most instructions of one call. An 8-bit machine takes millions for a loop over a page.
const STEP_LIMIT: u64 = 500_000_000;

/// Why there are no values.
#[derive(Clone, Debug)]
pub enum Problem {
    /// The program traps, with the test suite's message.
    Trap(&'static str),
    /// The front end or the machine declines it, with a reason.
    Declined(String),
    /// Something is wrong.
    Fault(String),
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        Problem::Declined(error.to_string())
    }
}

impl From<Stop> for Problem {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Trap(Some(code)) if code == Trap::NoRoom as u8 => Problem::Declined(Trap::message(code).to_owned()),
            Stop::Trap(Some(code)) => Problem::Trap(Trap::message(code)),
            Stop::Trap(None) => Problem::Trap(Trap::NO_CODE),
            Stop::Unsupported(_) | Stop::NoRoom(_) => Problem::Declined(stop.to_string()),
            _ => Problem::Fault(stop.to_string()),
        }
    }
}

impl From<LegalizeError> for Problem {
    /// Only a rule that says `unsupported` declines. A gap in the rules is a fault.
    fn from(error: LegalizeError) -> Self {
        match error.steps().last().filter(|step| error.cause() == Cause::Unsupported && step.rule().is_some()) {
            Some(step) => Problem::Declined(format!("{}: {}", step.opcode(), error.reason())),
            None => Problem::Fault(error.to_string()),
        }
    }
}

/// A module that runs.
pub struct Program<'a> {
    instance: Instance<'a>,
    /// The symbol of each exported function.
    functions: HashMap<String, String>,
    /// The address and the size of each exported global.
    globals: HashMap<String, (u64, u32)>,
    /// The functions that have no legal code, by their symbols.
    missing: HashMap<String, Problem>,
    /// Whether its memory, tables or globals can change.
    has_state: bool,
    /// Whether a call was declined, so that its changes to those may be missing.
    is_stale: bool,
}

fn legalize(machine: &Machine, legalizer: &mut Legalizer, function: &mut Function) -> Result<(), Problem> {
    let verify = |function: &Function| {
        function.verify(machine.target.table().instructions()).map_err(|error| Problem::Fault(error.to_string()))
    };
    verify(function)?;
    if machine.combines {
        legalizer.combine(function)?;
    }
    legalizer.legalize(function)?;
    if machine.combines {
        legalizer.combine(function)?;
    }
    verify(function)?;
    Ok(legalizer.check_legal(function)?)
}

/// The bits of a constant. Those of a function reference are its index plus one.
fn evaluate(expression: &ConstExpr<'_>, globals: &[u128]) -> Result<u128> {
    let operators: Vec<Operator<'_>> = expression.get_operators_reader().into_iter().collect::<Result<_, _>>()?;
    Ok(match operators[..] {
        [Operator::I32Const { value }, _] => u128::from(value as u32),
        [Operator::I64Const { value }, _] => u128::from(value as u64),
        [Operator::F32Const { value }, _] => value.bits().into(),
        [Operator::F64Const { value }, _] => value.bits().into(),
        [Operator::V128Const { value }, _] => value.i128() as u128,
        [Operator::GlobalGet { global_index }, _] => globals[global_index as usize],
        [Operator::RefNull { .. }, _] => 0,
        [Operator::RefFunc { function_index }, _] => u128::from(function_index) + 1,
        _ => bail!("the module has a constant expression that is beyond WebAssembly 2.0"),
    })
}

impl<'a> Program<'a> {
    /// Translates and legalizes each function of a module, fills its globals, tables and memory, and starts it.
    pub fn load(
        machine: &'a Machine,
        legalizer: &mut Legalizer,
        config: &'a Config,
        bytes: &[u8],
    ) -> Result<Self, Problem> {
        let mut module = Module::read(bytes)?;
        let instance = Instance::new(&machine.target, config).with_step_limit(STEP_LIMIT);
        let has_state = module.memory.is_some()
            || !module.tables.is_empty()
            || module.globals.iter().any(|global| global.ty.mutable);
        let (functions, globals, missing) = Default::default();
        let mut program = Program { instance, functions, globals, missing, has_state, is_stale: false };

        let globals = program.add_globals(&module)?;
        program.add_data(&module)?;
        program.add_tables(&module, &globals)?;
        module.memory_room = program.add_memory(&module)?;
        program.add_functions(machine, legalizer, &module)?;
        program.list_functions(&module, config.layout().pointer(0).bits());
        program.fill_memory(&module, &globals)?;
        program.add_exports(&module);
        module.start.map(|start| program.call_symbol(&symbol("function", start), &[])).transpose()?;
        Ok(program)
    }

    fn address(&self, name: &str) -> u64 {
        self.instance.address_of(name).expect("each symbol is added before it is used")
    }

    /// Gives the first value of each.
    fn add_globals(&mut self, module: &Module<'_>) -> Result<Vec<u128>, Problem> {
        let mut values = Vec::new();
        for (index, global) in (0..).zip(&module.globals) {
            let value = evaluate(&global.init_expr, &values)?;
            let address = self.instance.add_global(&symbol("global", index), 16)?;
            self.instance.memory().write(address, &value.to_le_bytes());
            values.push(value);
        }
        Ok(values)
    }

    fn add_number(&mut self, name: &str, value: u64) -> Result<(), Stop> {
        let address = self.instance.add_global(name, 4)?;
        self.instance.memory().store(address, &WideInt::new(32, value.into()));
        Ok(())
    }

    fn add_data(&mut self, module: &Module<'_>) -> Result<(), Stop> {
        for (index, segment) in (0..).zip(&module.data) {
            // An active segment is dropped before any code runs.
            let kept = if matches!(segment.kind, DataKind::Passive) { segment.data } else { &[] };
            let address = self.instance.add_global(&symbol("data", index), kept.len() as u64)?;
            self.instance.memory().write(address, kept);
            self.add_number(&symbol("data.length", index), kept.len() as u64)?;
        }
        Ok(())
    }

    fn write_references(&mut self, name: &str, start: u64, references: impl IntoIterator<Item = u128>) {
        let array = self.address(name);
        for (index, reference) in (start..).zip(references) {
            self.instance.memory().store(array + index * u64::from(REFERENCE_BYTES), &WideInt::new(32, reference));
        }
    }

    fn add_tables(&mut self, module: &Module<'_>, globals: &[u128]) -> Result<(), Problem> {
        let reference_bytes = u64::from(REFERENCE_BYTES);
        self.instance.add_global(FUNCTIONS, module.functions.len() as u64 * u64::from(ENTRY_BYTES))?;
        for (index, table) in (0..).zip(&module.tables) {
            self.instance.add_global(&symbol("table", index), module.table_room(index) * reference_bytes)?;
            self.add_number(&symbol("table.length", index), table.ty.initial)?;
            if let TableInit::Expr(expression) = &table.init {
                let all = std::iter::repeat_n(evaluate(expression, globals)?, table.ty.initial as usize);
                self.write_references(&symbol("table", index), 0, all);
            }
        }
        for (index, segment) in (0..).zip(&module.elements) {
            let references = references(&segment.items, globals)?;
            // Only a passive segment is still there when code runs.
            let kept = if matches!(segment.kind, ElementKind::Passive) { &references[..] } else { &[] };
            self.instance.add_global(&symbol("element", index), kept.len() as u64 * reference_bytes)?;
            self.write_references(&symbol("element", index), 0, kept.iter().copied());
            self.add_number(&symbol("element.length", index), kept.len() as u64)?;

            let ElementKind::Active { table_index, offset_expr } = &segment.kind else { continue };
            let table = table_index.unwrap_or(0);
            let start = evaluate(offset_expr, globals)? as u64;
            if start + references.len() as u64 > module.tables[table as usize].ty.initial {
                return Err(Problem::Trap(Trap::message(Trap::OutOfTable as u8)));
            }
            self.write_references(&symbol("table", table), start, references);
        }
        Ok(())
    }

    /// The memory takes all the room that is left. It gives how much that is.
    fn add_memory(&mut self, module: &Module<'_>) -> Result<u64, Stop> {
        self.add_number(PAGES, module.memory.map_or(0, |memory| memory.initial))?;
        let room = self.instance.room();
        self.instance.add_global(MEMORY, room).map(|_| room)
    }

    fn add_functions(&mut self, machine: &Machine, legalizer: &mut Legalizer, module: &Module<'_>) -> Result<(), Stop> {
        for index in 0..module.imported_functions {
            let prints_nothing = |_: &mut gisel_check::MemoryView<'_>, _: &[WideInt]| Ok(Vec::new());
            self.instance.add_host(
                &symbol("function", index),
                signature(module.function_type(index)),
                prints_nothing,
            )?;
        }
        for (index, body) in (module.imported_functions..).zip(&module.bodies) {
            let name = symbol("function", index);
            let signature = signature(module.function_type(index));
            let mut function = legalizer.new_function(&name);
            let translated = translate(module, index, body, &mut function).map_err(Problem::from);
            match translated.and_then(|()| legalize(machine, legalizer, &mut function)) {
                Ok(()) => self.instance.add_function(function, signature)?,
                // A stand-in keeps its address, and stops whoever calls it.
                Err(problem) => {
                    let stop = Stop::UnknownSymbol(name.clone());
                    self.instance.add_host(&name, signature, move |_, _| Err(stop.clone()))?;
                    self.missing.insert(name, problem);
                }
            }
        }
        Ok(())
    }

    fn list_functions(&mut self, module: &Module<'_>, pointer_bits: u32) {
        for function in 0..module.functions.len() as u32 {
            let entry = self.address(FUNCTIONS) + u64::from(function * ENTRY_BYTES);
            let type_number = module.type_number(module.function_type(function));
            let address = self.address(&symbol("function", function));
            let mut memory = self.instance.memory();
            memory.store(entry, &WideInt::new(32, type_number.into()));
            memory.store(entry + u64::from(ENTRY_ADDRESS), &WideInt::new(pointer_bits, address.into()));
        }
    }

    fn fill_memory(&mut self, module: &Module<'_>, globals: &[u128]) -> Result<(), Problem> {
        let (memory, size) = (self.address(MEMORY), module.memory.map_or(0, |memory| memory.initial << PAGE_BITS));
        for segment in &module.data {
            let DataKind::Active { offset_expr, .. } = &segment.kind else { continue };
            let start = evaluate(offset_expr, globals)? as u64;
            if start + segment.data.len() as u64 > size {
                return Err(Problem::Trap(Trap::message(Trap::OutOfBounds as u8)));
            }
            // No access reaches what lies beyond the room.
            let within_room = module.memory_room.saturating_sub(start).min(segment.data.len() as u64);
            self.instance.memory().write(memory + start, &segment.data[..within_room as usize]);
        }
        Ok(())
    }

    fn add_exports(&mut self, module: &Module<'_>) {
        for export in &module.exports {
            match export.kind {
                ExternalKind::Func => {
                    _ = self.functions.insert(export.name.to_owned(), symbol("function", export.index))
                }
                ExternalKind::Global => {
                    let ty = type_of(module.globals[export.index as usize].ty.content_type);
                    let address = self.address(&symbol("global", export.index));
                    self.globals.insert(export.name.to_owned(), (address, ty.bytes()));
                }
                _ => {}
            }
        }
    }

    fn call_symbol(&mut self, name: &str, arguments: &[WideInt]) -> Result<Vec<WideInt>, Problem> {
        self.instance.call(name, arguments).map_err(|stop| match &stop {
            Stop::UnknownSymbol(name) if self.missing.contains_key(name) => self.missing[name].clone(),
            _ => stop.into(),
        })
    }

    /// Calls an exported function.
    pub fn call(&mut self, export: &str, arguments: &[WideInt]) -> Result<Vec<WideInt>, Problem> {
        let name = self.functions.get(export).cloned();
        let name = name.ok_or_else(|| Problem::Fault(format!("no function is exported as `{export}`")))?;
        let outcome = self.call_symbol(&name, arguments);
        self.is_stale |= self.has_state && matches!(outcome, Err(Problem::Declined(_)));
        outcome
    }

    /// Whether an earlier call was declined that might have changed what a later one gives.
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// The value of an exported global.
    pub fn global(&mut self, export: &str) -> Result<WideInt, Problem> {
        let unknown = || Problem::Fault(format!("no global is exported as `{export}`"));
        let &(address, bytes) = self.globals.get(export).ok_or_else(unknown)?;
        Ok(WideInt::from_le_bytes(8 * bytes, &self.instance.memory().read(address, bytes as usize)))
    }

    /// Whether a call can change what a later one gives.
    pub fn has_state(&self) -> bool {
        self.has_state
    }
}

fn references(items: &ElementItems<'_>, globals: &[u128]) -> Result<Vec<u128>> {
    match items.clone() {
        ElementItems::Functions(indexes) => indexes.into_iter().map(|index| Ok(u128::from(index?) + 1)).collect(),
        ElementItems::Expressions(_, all) => {
            all.into_iter().map(|expression| evaluate(&expression?, globals)).collect()
        }
    }
}
