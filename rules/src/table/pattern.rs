//! The compiled form of a pattern.
//!
//! The left side fills numbered *slots*, one for each result and operand that it names. The right side is a list of
//! instructions over those slots. Every type and constant in it is an expression, so all that it emits is known before
//! it is built.

use std::fmt;

use gisel_mir::{Flags, Opcode};

use super::{Builtin, Expr, Method};

/// A rewrite, a lowering, a combine, a selection pattern or the semantics of an instruction.
/// It displays as its file and line.
#[derive(Debug)]
pub struct Pattern {
    file: &'static str,
    line: u32,
    text: &'static str,
    pub(crate) role: Role,
    pub(crate) left: LeftSide,
    pub(crate) right: RightSide,
}

/// What a pattern is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Role {
    /// `rewrite (x) => ...`: a rule that matches only where the target can do what it emits.
    Rewrite,
    /// `lower (x) => ...`: a rule whose output is legalized in its turn.
    Lower,
    /// `lowering METHOD OP(x) => ...`: what `lower METHOD` does.
    Lowering(Method),
    Semantics,
    Combine,
    /// `select OP(x) => ...`, or the semantics of a `MachineInstr` read backwards.
    Select,
    /// `preselect OP(x) => ...`: the selection of a legal instruction, ahead of the selector that follows the pass.
    Preselect,
}

/// What an instruction is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Head {
    Generic(Opcode),
    Intrinsic(&'static str),
    Target(&'static str),
}

#[derive(Debug)]
pub struct LeftSide {
    pub slots: &'static [Slot],
    /// The root first, and each other after the one that reads it.
    pub nodes: &'static [Node],
    /// The part of the condition that reads no slot.
    pub guard: Expr,
    /// The rest, with the equalities of types that the two sides imply.
    pub condition: Expr,
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub name: &'static str,
    pub kind: SlotKind,
    /// Slots with the same number have the same type.
    pub class: u8,
}

#[derive(Clone, Copy, Debug)]
pub enum SlotKind {
    /// The result of a node.
    Result,
    Register,
    /// An integer constant or a splat of one.
    Constant,
    /// That constant.
    Literal(Expr),
    /// The float constant that equals this integer.
    FloatLiteral(Expr),
    /// An immediate or a predicate.
    Immediate,
    /// That immediate.
    FixedImmediate(Expr),
    /// Any operand, such as a block or a symbol.
    Any,
}

/// An instruction to match. Its results and operands are slots.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub head: Head,
    /// Those that it must have.
    pub flags: Flags,
    pub has_one_use: bool,
    pub commutes: bool,
    pub results: &'static [u8],
    pub operands: &'static [u8],
}

#[derive(Debug)]
pub struct RightSide {
    pub steps: &'static [Build],
    pub results: &'static [Source],
}

/// An instruction to build.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    pub head: Head,
    pub flags: Flags,
    /// Whether it also has the flags of the root.
    pub keeps_flags: bool,
    /// Whether an access of its own has its natural alignment.
    pub is_aligned: bool,
    pub types: &'static [Expr],
    pub operands: &'static [Source],
}

/// An operand to build with.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    Slot(u8),
    /// A result of an earlier step, counted over all of them.
    Built(u16),
    /// A type, and an integer that wraps to it.
    Constant(Expr, Expr),
    /// A type, and an integer that is converted to it.
    Float(Expr, Expr),
    Immediate(Expr),
}

impl Pattern {
    #[doc(hidden)]
    pub const fn new(
        (file, line, text): (&'static str, u32, &'static str),
        role: Role,
        left: LeftSide,
        right: RightSide,
    ) -> Self {
        Pattern { file, line, text, role, left, right }
    }

    /// The name of the rule file, without its folder.
    pub fn file(&self) -> &'static str {
        self.file
    }

    /// The line on which the pattern starts.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The pattern as it was written, on one line.
    pub fn text(&self) -> &'static str {
        self.text
    }

    /// The name of the opcode, intrinsic or target instruction that it matches.
    pub fn subject(&self) -> &'static str {
        self.root().head.name()
    }

    /// Whether it defines the semantics of its instruction, and so makes no claim that could be wrong.
    pub fn is_semantics(&self) -> bool {
        self.role == Role::Semantics
    }

    /// The opcodes, intrinsics and target instructions that it emits.
    pub(crate) fn emits(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.right.steps.iter().map(|step| step.head.name())
    }

    #[doc(hidden)]
    pub fn role(&self) -> Role {
        self.role
    }

    #[doc(hidden)]
    pub fn sides(&self) -> (&LeftSide, &RightSide) {
        (&self.left, &self.right)
    }

    /// Whether it matches only an operand that nothing else reads.
    pub(crate) fn counts_uses(&self) -> bool {
        self.left.nodes.iter().any(|node| node.has_one_use)
    }

    pub(crate) fn root(&self) -> &Node {
        &self.left.nodes[0]
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = Source> + use<> {
        self.right.steps.iter().flat_map(|step| step.operands).chain(self.right.results).copied()
    }

    /// Every expression of both sides.
    pub(crate) fn expressions(&self) -> Vec<Expr> {
        let mut all = vec![self.left.guard, self.left.condition];
        for slot in self.left.slots {
            if let SlotKind::Literal(value) | SlotKind::FloatLiteral(value) | SlotKind::FixedImmediate(value) =
                slot.kind
            {
                all.push(value);
            }
        }
        all.extend(self.right.steps.iter().flat_map(|step| step.types));
        for source in self.sources() {
            match source {
                Source::Constant(ty, value) | Source::Float(ty, value) => all.extend([ty, value]),
                Source::Immediate(value) => all.push(value),
                Source::Slot(_) | Source::Built(_) => {}
            }
        }
        all
    }
}

/// A pattern equals only itself.
impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Pattern {}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Expr {
    /// The conditions that must all hold for this one to.
    pub(crate) fn conjuncts(self) -> Vec<Expr> {
        match self {
            Expr::Call(Builtin::And, sides) => sides.iter().flat_map(|side| side.conjuncts()).collect(),
            _ => vec![self],
        }
    }
}

impl Head {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Head::Generic(opcode) => opcode.name(),
            Head::Intrinsic(name) | Head::Target(name) => name,
        }
    }
}
