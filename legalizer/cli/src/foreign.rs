//! Telling that a function was written for another target than the one that was asked for.

use std::collections::BTreeSet;

use gisel_legalizer::Target;
use gisel_legalizer::mir::{Function, Operand, op};

/// Finds the functions that only another of the program's targets can take.
pub(crate) struct Foreign<'a> {
    own: &'a Target,
    others: &'a [Target],
    /// The registers that the target is known to have. Most functions name no other.
    known: BTreeSet<String>,
}

impl<'a> Foreign<'a> {
    pub(crate) fn new(own: &'a Target, others: &'a [Target]) -> Self {
        Foreign { own, others, known: BTreeSet::from(["noreg".to_owned()]) }
    }

    /// An error, with its place, if the function has a register or an instruction that the target does not declare,
    /// while another target declares that and all of its registers.
    pub(crate) fn check(&mut self, function: &Function) -> Result<(), (Option<(u32, u32)>, String)> {
        let own = self.own.table().instructions();
        if own.registers().is_empty() {
            return Ok(());
        }
        for inst in function.all_insts().filter(|&inst| matches!(function.opcode(inst), op::COPY | op::TARGET)) {
            let place = |problem: String| (function.source_position(inst), problem);
            for name in registers(function, function.operands(inst)) {
                if self.known.contains(name) {
                    continue;
                }
                if own.has_register(name) {
                    self.known.insert(name.to_owned());
                } else if let Some(other) = self.owner(function, |_| true) {
                    return Err(place(self.message(&format!("`${name}` is a register"), other)));
                }
            }
            let name = function.opcode_name(inst);
            if function.properties(inst).is_none()
                && let Some(other) = self.owner(function, |other| other.table().instructions().pseudo(name).is_some())
            {
                return Err(place(self.message(&format!("`{name}` is an instruction"), other)));
            }
        }
        Ok(())
    }

    /// Another target that has every register of the function, of which there is at least one.
    fn owner(&self, function: &Function, fits: impl Fn(&Target) -> bool) -> Option<&'a Target> {
        let all = || {
            function
                .all_insts()
                .flat_map(|inst| registers(function, function.operands(inst)))
                .filter(|&name| name != "noreg")
        };
        self.others.iter().find(|other| {
            let declared = other.table().instructions();
            let is_its_own = |name: &str| declared.has_register(name) && declared.register_with_alias(name).is_none();
            fits(other) && all().next().is_some() && all().all(is_its_own)
        })
    }

    fn message(&self, what: &str, other: &Target) -> String {
        let names = |target: &Target| target.table().architectures().take(2).collect::<Vec<_>>().join(" and ");
        format!("{what} of {}, not of {}: give the file's own target with -mtriple", names(other), names(self.own))
    }
}

fn registers<'f>(function: &'f Function, operands: &'f [Operand]) -> impl Iterator<Item = &'f str> {
    operands.iter().filter_map(|operand| match *operand {
        Operand::Phys(name, _) => Some(function.text(name)),
        _ => None,
    })
}
