//! Showing that all that is legal can be selected.

use gisel_legalizer::mir::op::*;
use gisel_legalizer::mir::{FloatPredicate, Function, IntPredicate, Operand};
use gisel_legalizer::rules::{Action, Config, ConfigError, LegalizerInfo, MachineCode};
use gisel_legalizer::{Legalizer, Options, Selector, Target};

use super::cell::Cell;
use super::{FaultKind, OperandSource, SUBJECT, TableCheck, one_operation};
use crate::testgen::{is_effect, is_within_reach, testable_opcodes};

/// Anything wider becomes the same instructions as this does.
const MAX_BITS: u32 = 128;

/// The instructions that a configuration has, and the first action on each cell.
type Outline = (Vec<&'static str>, Vec<Action>);

/// The function once for each predicate of its comparison, with the flag that asks `gisel explain` for that.
fn with_each_predicate(function: Function) -> Vec<(Function, String)> {
    let subject = function.all_insts().find(|&inst| function.tag(inst) == Some(SUBJECT));
    let predicates: Vec<(Operand, &str)> = match subject.map(|inst| function.opcode(inst)) {
        Some(G_ICMP) => IntPredicate::ALL.map(|own| (Operand::IntPredicate(own), own.name())).into(),
        Some(G_FCMP) => FloatPredicate::ALL.map(|own| (Operand::FloatPredicate(own), own.name())).into(),
        _ => return vec![(function, String::new())],
    };
    let with = |(predicate, name): (Operand, &str)| {
        let mut copy = function.clone();
        subject.inspect(|&inst| copy.set_operand(inst, 1, predicate));
        (copy, format!(" --predicate {name}"))
    };
    predicates.into_iter().map(with).collect()
}

fn reserves_frame_pointer(config: &Config) -> Result<bool, ConfigError> {
    let subtarget = config.subtarget();
    let settings = config.codegen_settings()?;
    let frame_pointer = subtarget.named_register(&settings.frame_pointer);
    let mut reserved = MachineCode::register_names(&subtarget.machine.reserved_registers);
    Ok(reserved.any(|name| subtarget.named_register(&name) == frame_pointer))
}

impl TableCheck {
    /// Legalizes the same instructions in each configuration that a selector serves, with every predicate, and selects
    /// the result. It also names the machine instructions that nothing selects or emits.
    ///
    /// A configuration that the `CodeGen` calls `unsupported` is left out. It is an error if the selector refuses another.
    pub fn add_selection(
        &mut self,
        target: &Target,
        configurations: &[Options],
        selector: &mut dyn Selector,
    ) -> Result<(), ConfigError> {
        let mut seen = Vec::new();
        for options in configurations {
            let options = match selector.options(target, options) {
                Err(_) if Config::new(target.table(), options, None)?.codegen_settings()?.unsupported.is_some() => {
                    continue;
                }
                served => served?,
            };
            self.select_cells(&mut Legalizer::new(target, &options)?, selector, &mut seen)?;
        }
        for name in target.table().unused_machine_instructions() {
            let text = format!("no pattern selects `{name}`, and no rule emits it");
            self.add_fault(FaultKind::Unused, name.to_owned(), text);
        }
        Ok(())
    }

    fn select_cells(
        &mut self,
        legalizer: &mut Legalizer,
        selector: &mut dyn Selector,
        seen: &mut Vec<Outline>,
    ) -> Result<(), ConfigError> {
        let config = legalizer.config().clone();
        let mut info = LegalizerInfo::new(config.clone(), Some(gisel_legalizer::default_rules()));
        let own_table = config.subtarget().machine.jump_table_kind.as_deref().unwrap_or("block-address");
        let is_wanted = |cell: &Cell| {
            let is_small = cell.types.iter().all(|ty| ty.bits() <= MAX_BITS && ty.lanes() <= 2);
            is_small && !matches!(cell.operand_source, OperandSource::JumpTable(kind) if kind != own_table)
        };
        // Exceptions are refused, whatever the machine.
        let opcodes = testable_opcodes().filter(|&opcode| opcode != G_INVOKE_REGION_START);
        let mut cells: Vec<Cell> =
            opcodes.flat_map(|opcode| Cell::all(opcode, config.layout(), &[])).filter(is_wanted).collect();
        let instructions = config.machine_code()?.instructions.iter().map(|own| own.declared.name()).collect();
        let outline = (instructions, cells.iter().map(|cell| info.decide(&cell.query()).action()).collect());
        // Settings decide more about these than rules do.
        if seen.contains(&outline) {
            cells.retain(|cell| is_effect(cell.opcode));
        } else {
            seen.push(outline);
        }
        // Code that moves the stack pointer needs the frame pointer. Whoever reserves that has asked for a refusal.
        if reserves_frame_pointer(&config)? {
            let moves_stack =
                |cell: &mut Cell| matches!(cell.opcode, G_DYN_STACKALLOC | G_STACKRESTORE | G_WRITE_REGISTER);
            let left_out = cells.extract_if(.., moves_stack);
            self.not_tried.extend(left_out.map(|cell| format!("{} with no frame pointer", cell.spelled())));
        }
        for cell in cells {
            let built = one_operation(legalizer, cell.opcode, &cell.types, cell.operand_source).ok();
            let within_reach = built.filter(|_| is_within_reach(&mut info, cell.opcode, &cell.types));
            for (function, predicate) in within_reach.into_iter().flat_map(with_each_predicate) {
                let Ok(legal) = legalizer.into_legal(function) else { continue };
                self.tried += 1;
                if let Err(problem) = selector.select(&config, &legal) {
                    let opcode = problem.split_whitespace().find(|word| word.starts_with("G_"));
                    let key = opcode.or(problem.lines().next()).unwrap_or_default().to_owned();
                    let example = format!("{}{predicate} {}", cell.spelled(), config.options());
                    self.add_fault(
                        FaultKind::Unselectable,
                        key,
                        format!("{problem}\n  shown by: gisel explain {example}"),
                    );
                }
            }
        }
        Ok(())
    }
}
