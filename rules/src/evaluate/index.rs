//! The rules of a table by opcode.

use std::sync::Arc;

use gisel_mir::Opcode;

use crate::table::{Rule, Subject, Table};

/// [`Table::rules`] for one table, without a search of all its lists for each opcode.
#[derive(Default)]
pub(crate) struct RuleIndex {
    /// Each opcode with the number of a list that names it, sorted.
    lists: Vec<(Opcode, u32)>,
    found: Vec<Option<Arc<[&'static Rule]>>>,
}

impl RuleIndex {
    pub(crate) fn of(&mut self, table: &'static Table, opcode: Opcode) -> Arc<[&'static Rule]> {
        if self.found.is_empty() {
            self.found.resize(Opcode::COUNT, None);
            for (number, list) in (0..).zip(table.lists) {
                self.lists.extend(list.subjects.iter().filter_map(|subject| match *subject {
                    Subject::Opcode(opcode) => Some((opcode, number)),
                    Subject::Intrinsic(_) => None,
                }));
            }
            self.lists.sort_unstable();
            self.lists.dedup();
        }
        let collect = || {
            let rest = &self.lists[self.lists.partition_point(|list| list.0 < opcode)..];
            rest.iter()
                .take_while(|list| list.0 == opcode)
                .flat_map(|list| table.lists[list.1 as usize].rules)
                .collect()
        };
        self.found[opcode.index()].get_or_insert_with(collect).clone()
    }
}
