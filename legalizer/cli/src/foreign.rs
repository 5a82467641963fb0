//! Telling that a function was written for another target than the one that was asked for.

use gisel_legalizer::Target;
use gisel_legalizer::mir::{Function, Operand, op};

/// Finds the functions that only another of the program's targets can take.
pub(crate) struct Foreign<'a> {
    own: &'a Target,
    others: &'a [Target],
}

impl<'a> Foreign<'a> {
    pub(crate) fn new(own: &'a Target, others: &'a [Target]) -> Self {
        Foreign { own, others }
    }

    /// An error, with its place, if the function has a register or an instruction that the target does not declare,
    /// while another target declares that and all of its registers.
    pub(crate) fn check(&self, function: &Function) -> Result<(), (Option<(u32, u32)>, String)> {
        let own = self.own.table().instructions();
        if own.registers().is_empty() || function.has_only_declared_names() {
            return Ok(());
        }
        for inst in function.insts_since(0).filter(|&inst| matches!(function.opcode(inst), op::COPY | op::TARGET)) {
            let place = |problem: String| (function.source_position(inst), problem);
            for name in registers(function, function.operands(inst)) {
                if name != "noreg"
                    && !own.has_register(name)
                    && let Some(other) = self.owners(function, |_| true)
                {
                    return Err(place(self.message(&format!("`${name}` is a register"), other)));
                }
            }
            let name = function.opcode_name(inst);
            if function.properties(inst).is_none()
                && let Some(other) = self.owners(function, |other| other.table().instructions().pseudo(name).is_some())
            {
                return Err(place(self.message(&format!("`{name}` is an instruction"), other)));
            }
        }
        Ok(())
    }

    /// The names of the other targets that have every register of the function, of which there is at least one.
    fn owners(&self, function: &Function, fits: impl Fn(&Target) -> bool) -> Option<String> {
        let all = || {
            function
                .all_insts()
                .flat_map(|inst| registers(function, function.operands(inst)))
                .filter(|&name| name != "noreg")
        };
        let owners = self.others.iter().filter(|other| {
            let declared = other.table().instructions();
            let is_its_own = |name: &str| declared.has_register(name) && declared.register_with_alias(name).is_none();
            fits(other) && all().next().is_some() && all().all(is_its_own)
        });
        Some(owners.map(architecture).collect::<Vec<_>>().join(" or ")).filter(|names| !names.is_empty())
    }

    fn message(&self, what: &str, others: String) -> String {
        format!("{what} of {others}, not of {}: give the file's own target with -mtriple", architecture(self.own))
    }
}

fn architecture(target: &Target) -> &'static str {
    target.table().architectures().next().unwrap_or_default()
}

fn registers<'f>(function: &'f Function, operands: &'f [Operand]) -> impl Iterator<Item = &'f str> {
    operands.iter().filter_map(|operand| match *operand {
        Operand::Phys(name, _) => Some(function.text(name)),
        _ => None,
    })
}
