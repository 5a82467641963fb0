//! The declarations of a table's intrinsics as Rust, with a builder for each.

use std::fmt::Write;

use gisel_mir::Intrinsic;
use indexmap::IndexMap;

use super::names::{FunctionNames, doc};
use super::{lines, properties};
use crate::table::Table;

/// Thousands of rows repeat a few lists, so each list is written once, as a constant.
#[derive(Default)]
struct SharedLists(IndexMap<String, &'static str>);

impl SharedLists {
    fn name(&mut self, item_type: &'static str, items: impl Iterator<Item = String>) -> String {
        match items.collect::<Vec<_>>().join(", ") {
            text if text.is_empty() => "&[]".to_owned(),
            text => format!("L{}", self.0.insert_full(text, item_type).0),
        }
    }

    fn constants(&self) -> String {
        lines(self.0.iter().enumerate(), |(index, (items, ty))| format!("const L{index}: &[{ty}] = &[{items}];"))
    }
}

pub(super) fn file(table: &Table) -> String {
    let all = table.instructions.intrinsics();
    let mut lists = SharedLists::default();
    let rows = lines(all, |intrinsic| {
        let immediates =
            intrinsic.immediates().iter().map(|arg| format!("ImmArg::new({}, &{:?})", arg.index(), arg.ranges()));
        let variadic = intrinsic.is_variadic().then_some("...");
        let row = format!(
            "    Intrinsic::new({:?}, {:?}, {:?}, {}, {})",
            intrinsic.name(),
            intrinsic.results().collect::<Vec<_>>().join(" "),
            intrinsic.arguments().chain(variadic).collect::<Vec<_>>().join(" "),
            properties(intrinsic.properties()),
            lists.name("ImmArg", immediates),
        );
        let constraints =
            intrinsic.constraints().iter().map(|limit| format!("Constraint::{limit:?}").replace(", [", ", &["));
        match intrinsic.constraints() {
            [] => format!("{row},"),
            _ => format!("{row}.with_constraints({}),", lists.name("Constraint", constraints)),
        }
    });
    let constants: Vec<String> = (0..lists.0.len()).map(|index| format!("L{index}")).collect();
    let used: Vec<&str> = constants.iter().map(String::as_str).chain(["reg", "ALL", "Some", "None"]).collect();
    let mut names = FunctionNames::beside(&used);
    format!(
        "//! The target's intrinsics, and a builder for each. An argument that must be an immediate is an `i64`.\n\
         #![allow(unused_imports, dead_code, non_snake_case, clippy::too_many_arguments)]\n\n\
         use gisel_legalizer::mir::{{BadIntrinsicCall, Builder, Constraint, ImmArg, Intrinsic, Operand, Properties, Reg, Regs, Type}};\n\n\
         type Built = Result<Regs, BadIntrinsicCall>;\n\n\
         /// A plain call is much quicker to compile than `into`, of which there would be thousands.\n\
         #[inline]\nfn reg(reg: Reg) -> Operand {{\n    reg.into()\n}}\n\n\
         /// Every declaration, by name.\npub static ALL: &[Intrinsic] = &[\n{rows}];\n\n{}\n{}",
        super::wrap::wrapped(&lists.constants()),
        lines(all.iter().enumerate(), |(index, intrinsic)| builder(index, intrinsic, &mut names))
    )
}

fn builder(index: usize, intrinsic: &Intrinsic, names: &mut FunctionNames) -> String {
    let name = names.add(intrinsic.name().trim_start_matches("llvm."));
    let mut parameters = String::new();
    let mut operands = Vec::new();
    for at in 0..intrinsic.arguments().count() {
        let is_immediate = intrinsic.immediates().iter().any(|immediate| immediate.index() == at);
        let _ = write!(parameters, ", a{at}: {}", if is_immediate { "i64" } else { "Reg" });
        operands.push(if is_immediate { format!("Operand::Imm(a{at})") } else { format!("reg(a{at})") });
    }
    format!(
        "{} #[inline] pub fn r#{name}(b: &Builder<'_>, results: [Type; {}]{parameters}) -> Built \
         {{ b.intrinsic(&ALL[{index}], &results, &[{}]) }}",
        doc(intrinsic.name()),
        intrinsic.results().count(),
        operands.join(", ")
    )
}
