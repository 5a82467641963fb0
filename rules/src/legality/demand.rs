//! What the users of a value want of it: `read_as("signed")` in a rule.

use gisel_mir::op::*;
use gisel_mir::{Extension, Function, Inst, Operand, OperandKind, Reg, ScalarKind};

/// A value with more users than this is wanted in no one way, which keeps the cost of the question constant.
const MAX_USERS: u32 = 8;

/// A form of a value that saves its users some work.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Demand {
    /// Some user would extend its sign, and none would extend it with zeros.
    Signed,
    /// The other way round.
    Unsigned,
    /// No user cares where the lanes of the vector begin and end.
    Bits,
    /// Every user is a conditional branch.
    Branch,
    /// It is known to be a float.
    Float,
}

impl Demand {
    pub(crate) const WORDS: [(&str, Demand); 5] = [
        ("signed", Demand::Signed),
        ("unsigned", Demand::Unsigned),
        ("bits", Demand::Bits),
        ("branch", Demand::Branch),
        ("float", Demand::Float),
    ];

    pub(crate) fn from_word(word: &str) -> Option<Demand> {
        Self::WORDS.into_iter().find(|entry| entry.0 == word).map(|entry| entry.1)
    }

    /// Whether the first result of an instruction is wanted so.
    pub(crate) fn is_made_of(self, function: &Function, inst: Inst) -> bool {
        let Some(value) = function.results(inst).next() else { return false };
        match self {
            Demand::Float => matches!(function.ty(value).kind(), ScalarKind::Float(_)),
            _ if function.use_count(value) > MAX_USERS => false,
            Demand::Branch => is_only_branched_on(function, value),
            // It was just widened, and its users are those of a truncation.
            Demand::Bits if function.widened_to(value).is_some() => false,
            Demand::Bits => users(function, value).all(|user| only_moves_bits(function, user)),
            _ => extension_wanted(function, value, true) == Some(self),
        }
    }
}

/// A debug value must not change the code.
fn users(function: &Function, value: Reg) -> impl Iterator<Item = Inst> {
    function.readers(value)
}

/// A condition that was just widened still has its users under its old name.
fn is_only_branched_on(function: &Function, value: Reg) -> bool {
    std::iter::successors(Some(value), |&wide| function.widened_to(wide)).all(|name| {
        function.use_count(name) <= MAX_USERS && users(function, name).all(|user| function.opcode(user) == G_BRCOND)
    })
}

fn only_moves_bits(function: &Function, user: Inst) -> bool {
    match function.opcode(user) {
        G_BITCAST | G_AND | G_OR | G_XOR | G_FREEZE | G_STORE => true,
        // A lane at a variable index is reached through memory.
        G_EXTRACT_VECTOR_ELT | G_INSERT_VECTOR_ELT => {
            function.source_regs(user).next_back().is_some_and(|index| !function.is_constant(index))
        }
        _ => false,
    }
}

/// The extension that all users agree on, of those that need one. A lane is wanted as its vector is.
fn extension_wanted(function: &Function, value: Reg, may_be_lane: bool) -> Option<Demand> {
    let of_user = |user: Inst| match function.opcode(user) {
        G_BUILD_VECTOR if may_be_lane => {
            let vector = function.results(user).next().filter(|&vector| function.use_count(vector) <= MAX_USERS)?;
            extension_wanted(function, vector, false)
        }
        _ => extension_made_by(function, user, value),
    };
    let mut wanted = users(function, value).filter_map(of_user);
    let first = wanted.next()?;
    wanted.all(|other| other == first).then_some(first)
}

/// How an instruction extends its operand `value` if it is widened.
fn extension_made_by(function: &Function, user: Inst, value: Reg) -> Option<Demand> {
    let opcode = function.opcode(user);
    let sources = function.sources(user);
    let extension =
        match (sources[0], opcode.source_kind(sources.iter().position(|source| source.reg() == Some(value))?)?) {
            (Operand::IntPredicate(predicate), _) => Extension::of(predicate.is_signed()),
            (_, OperandKind::Typed(index)) => opcode.signedness(index)?,
            _ => return None,
        };
    Some(if extension == Extension::Sign { Demand::Signed } else { Demand::Unsigned })
}
