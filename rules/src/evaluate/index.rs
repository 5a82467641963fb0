//! The rules and the patterns of a table by opcode.

use std::sync::Arc;

use gisel_mir::{Function, Opcode, Operation};
use rustc_hash::FxHashMap;

use crate::table::{Pattern, Role, Rule, Subject, Table};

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

/// The lowerings, semantics and combines, by their role and the name of their instruction.
#[derive(Default)]
pub(crate) struct PatternIndex {
    by_role: FxHashMap<Role, FxHashMap<&'static str, Arc<[&'static Pattern]>>>,
    none: Arc<[&'static Pattern]>,
}

impl PatternIndex {
    pub(crate) fn of(
        &mut self,
        tables: [Option<&'static Table>; 2],
        role: Role,
        function: &Function,
        op: &Operation,
    ) -> Arc<[&'static Pattern]> {
        let by_name = self.by_role.entry(role).or_insert_with(|| {
            let mut lists = FxHashMap::<_, Vec<_>>::default();
            for &pattern in
                tables.iter().flatten().flat_map(|table| table.patterns).filter(|pattern| pattern.role == role)
            {
                lists.entry(pattern.subject()).or_default().push(pattern);
            }
            lists.into_iter().map(|(name, list)| (name, list.into())).collect()
        });
        let callee = op.sources().first().and_then(|first| first.symbol()).filter(|_| op.opcode().is_intrinsic());
        let name = callee.map(|callee| callee.name()).or(op.target_name());
        by_name.get(name.map_or(op.opcode().name(), |name| function.text(name))).unwrap_or(&self.none).clone()
    }
}
