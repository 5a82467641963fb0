//! What a run does that its results and its final memory do not show.

use gisel_legalizer::mir::{AtomicOrdering, Function, MemOperand};

use super::lane::Lane;

/// The bytes of one access.
pub(crate) struct Span<B> {
    /// It has 64 bits.
    pub(crate) start: B,
    pub(crate) bytes: u32,
    /// How many bytes are known to be readable, since an aligned block lies within one page.
    pub(crate) readable: u32,
    pub(crate) writes: bool,
    pub(crate) is_atomic: bool,
}

/// The threads with which an atomic access or a fence synchronizes.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Scope {
    SingleThread,
    /// One that only the target knows.
    Named(String),
    System,
}

impl Scope {
    pub(crate) fn of_access(function: &Function, access: MemOperand) -> Self {
        match access.scope().map(|scope| function.text(scope)) {
            None => Scope::System,
            Some(name) if name.contains("singlethread") => Scope::SingleThread,
            Some(name) => Scope::Named(name.to_owned()),
        }
    }

    /// From the second operand of `G_FENCE`.
    pub(crate) fn numbered(number: i64) -> Self {
        match number {
            0 => Scope::SingleThread,
            1 => Scope::System,
            _ => Scope::Named(number.to_string()),
        }
    }

    pub(crate) fn covers(&self, other: &Scope) -> bool {
        self == other || *self == Scope::System || *other == Scope::SingleThread
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Volatility {
    Plain,
    Volatile,
    /// A libcall, which serves for either.
    Either,
}

/// A volatile or an atomic access.
pub(crate) struct Access<B> {
    pub(crate) start: B,
    pub(crate) bytes: u32,
    pub(crate) reads: bool,
    /// What each byte holds afterwards. It is empty for a load.
    pub(crate) written: Vec<Lane<B>>,
    pub(crate) volatility: Volatility,
    pub(crate) ordering: AtomicOrdering,
    /// That of a compare-exchange which fails.
    pub(crate) failure_ordering: Option<AtomicOrdering>,
    pub(crate) scope: Scope,
}

pub(crate) enum EffectKind<B> {
    Access(Access<B>),
    /// One side of a volatile copy or fill, whose number of accesses is not specified.
    VolatileBlock(B, u32),
    Fence(AtomicOrdering, Scope),
    /// With its number, if it has one.
    Trap(Option<u8>),
    DebugTrap,
    /// An instruction that changes no value and has no semantics, and so may be a fence.
    Unknown(String),
}

pub(crate) struct Effect<B> {
    pub(crate) kind: EffectKind<B>,
    /// How many calls and other events came before it.
    pub(crate) events: usize,
    /// How many spans there are up to and with its own.
    pub(crate) spans: usize,
}

/// Both lists are in the order of the run.
pub(crate) struct Trace<B> {
    pub(crate) spans: Vec<Span<B>>,
    pub(crate) effects: Vec<Effect<B>>,
}

impl<B> Default for Trace<B> {
    fn default() -> Self {
        Trace { spans: Vec::new(), effects: Vec::new() }
    }
}
