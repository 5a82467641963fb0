//! Writing patterns as Rust.

use std::fmt::Write;

use gisel_mir::Flags;

use super::{Writer, lines};
use crate::table::{Build, Head, Node, Pattern, Role, Slot, SlotKind, Source};

fn head(head: Head) -> String {
    match head {
        Head::Generic(opcode) => format!("Head::Generic({opcode})"),
        named => format!("Head::{named:?}"),
    }
}

fn flags(flags: Flags) -> String {
    format!("Flags::from_bits_retain({:#x})", flags.bits())
}

fn node(Node { head: own, flags: wanted, has_one_use, commutes, results, operands }: &Node) -> String {
    format!(
        "        Node {{ head: {}, flags: {}, has_one_use: {has_one_use}, commutes: {commutes}, results: &{results:?}, \
         operands: &{operands:?} }},",
        head(*own),
        flags(*wanted)
    )
}

impl Writer {
    /// Writes a pattern as a static, and gives its name.
    pub(super) fn pattern(&mut self, pattern: &Pattern) -> String {
        let left = &pattern.left;
        let right = &pattern.right;
        let role = match pattern.role {
            Role::Lowering(method) => format!("Lowering(Method::{method:?})"),
            plain => format!("{plain:?}"),
        };
        let slots = Vec::from_iter(left.slots.iter().map(|slot| self.slot(slot))).join(", ");
        let slots = self.slice("Slot", slots);
        let nodes = self.slice("Node", format!("\n{}    ", lines(left.nodes, node)));
        let guard = self.expr(&left.guard);
        let condition = self.expr(&left.condition);
        let steps = lines(right.steps, |step| self.build(step));
        let steps = self.slice("Build", format!("\n{steps}    "));
        let results = self.sources(right.results);
        let name = format!("P{}", self.pattern_count);
        let place = (pattern.file(), pattern.line(), pattern.text());
        self.pattern_count += 1;
        let _ = writeln!(
            self.statics,
            "static {name}: Pattern = Pattern::new({place:?}, Role::{role},\n    \
             LeftSide {{ slots: {slots}, nodes: {nodes}, guard: {guard}, condition: {condition} }},\n    \
             RightSide {{ steps: {steps}, results: {results} }});"
        );
        name
    }

    fn slot(&mut self, Slot { name, kind, class }: &Slot) -> String {
        let kind = match kind {
            SlotKind::Literal(value) => format!("Literal({})", self.expr(value)),
            SlotKind::FloatLiteral(value) => format!("FloatLiteral({})", self.expr(value)),
            SlotKind::FixedImmediate(value) => format!("FixedImmediate({})", self.expr(value)),
            plain => format!("{plain:?}"),
        };
        format!("Slot {{ name: {name:?}, kind: SlotKind::{kind}, class: {class} }}")
    }

    fn build(&mut self, Build { head: own, flags: set, keeps_flags, is_aligned, types, operands }: &Build) -> String {
        format!(
            "        Build {{ head: {}, flags: {}, keeps_flags: {keeps_flags}, is_aligned: {is_aligned}, types: {}, \
             operands: {} }},",
            head(*own),
            flags(*set),
            self.exprs(types),
            self.sources(operands)
        )
    }

    fn sources(&mut self, sources: &[Source]) -> String {
        let source = |source: &Source| match *source {
            Source::Constant(ty, value) => format!("Source::Constant({})", self.list(&[ty, value])),
            Source::Float(ty, value) => format!("Source::Float({})", self.list(&[ty, value])),
            Source::Immediate(value) => format!("Source::Immediate({})", self.expr(&value)),
            plain => format!("Source::{plain:?}"),
        };
        let items = Vec::from_iter(sources.iter().map(source)).join(", ");
        self.slice("Source", items)
    }
}
