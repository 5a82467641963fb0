//! Why a program traps. The number of each reason is the code of its `G_UBSANTRAP`.

/// A reason to trap.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[allow(missing_docs)]
pub enum Trap {
    Unreachable,
    DivisionByZero,
    Overflow,
    InvalidConversion,
    OutOfBounds,
    OutOfTable,
    UndefinedElement,
    UninitializedElement,
    WrongSignature,
    /// An access that WebAssembly allows, beyond the part of the memory that the machine has room for.
    NoRoom,
}

impl Trap {
    /// What stands for the message on a machine whose trap has no code, as in PTX.
    pub const NO_CODE: &str = "the machine's trap does not say why";

    const MESSAGES: [&str; 10] = [
        "unreachable",
        "integer divide by zero",
        "integer overflow",
        "invalid conversion to integer",
        "out of bounds memory access",
        "out of bounds table access",
        "undefined element",
        "uninitialized element",
        "indirect call type mismatch",
        "the memory is larger than the machine's address space allows",
    ];

    /// The message of the test suite for a code.
    pub fn message(code: u8) -> &'static str {
        Self::MESSAGES.get(usize::from(code)).copied().unwrap_or("an unknown trap")
    }
}
