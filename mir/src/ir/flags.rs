//! Flags on instructions and on register operands.

bitflags::bitflags! {
    /// The flags written before an opcode.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
    pub struct Flags: u32 {
        /// `frame-setup`
        const FRAME_SETUP = 1;
        /// `frame-destroy`
        const FRAME_DESTROY = 1 << 1;
        /// `nnan`: a NaN source or result is poison.
        const NNAN = 1 << 2;
        /// `ninf`: an infinite source or result is poison.
        const NINF = 1 << 3;
        /// `nsz`: the sign of a zero does not matter.
        const NSZ = 1 << 4;
        /// `arcp`: division may use a reciprocal.
        const ARCP = 1 << 5;
        /// `contract`: operations may be fused.
        const CONTRACT = 1 << 6;
        /// `afn`: functions may be approximated.
        const AFN = 1 << 7;
        /// `reassoc`: operations may be regrouped.
        const REASSOC = 1 << 8;
        /// `nuw`: unsigned overflow is poison.
        const NUW = 1 << 9;
        /// `nsw`: signed overflow is poison.
        const NSW = 1 << 10;
        /// `exact`: a remainder, or a set bit shifted out, is poison.
        const EXACT = 1 << 11;
        /// `nofpexcept`: no float exception is raised.
        const NO_FP_EXCEPT = 1 << 12;
        /// `nomerge`
        const NO_MERGE = 1 << 13;
        /// `unpredictable`
        const UNPREDICTABLE = 1 << 14;
        /// `noconvergent`
        const NO_CONVERGENT = 1 << 15;
        /// `nneg`: a negative source is poison.
        const NNEG = 1 << 16;
        /// `disjoint`: a bit set in both sources is poison.
        const DISJOINT = 1 << 17;
        /// `nusw`
        const NUSW = 1 << 18;
        /// `samesign`: sources of different sign are poison.
        const SAME_SIGN = 1 << 19;
        /// `inbounds`
        const INBOUNDS = 1 << 20;
        /// The instruction is in one bundle with the one before it. MIR writes that with braces.
        const BUNDLED = 1 << 21;
    }
}

impl Flags {
    /// The flags that make an integer or pointer result poison when their promise is broken.
    pub const INTEGER_POISON: Flags = Flags::NUW
        .union(Flags::NSW)
        .union(Flags::EXACT)
        .union(Flags::NNEG)
        .union(Flags::DISJOINT)
        .union(Flags::NUSW)
        .union(Flags::SAME_SIGN)
        .union(Flags::INBOUNDS);

    /// The spelling of each flag that is a word, in the order of their bits.
    pub const NAMES: &[&str] = &[
        "frame-setup",
        "frame-destroy",
        "nnan",
        "ninf",
        "nsz",
        "arcp",
        "contract",
        "afn",
        "reassoc",
        "nuw",
        "nsw",
        "exact",
        "nofpexcept",
        "nomerge",
        "unpredictable",
        "noconvergent",
        "nneg",
        "disjoint",
        "nusw",
        "samesign",
        "inbounds",
    ];

    /// The flag that MIR spells `word`.
    #[doc(hidden)]
    #[inline]
    pub fn from_word(word: &str) -> Option<Flags> {
        Self::NAMES.iter().position(|&name| name == word).map(|bit| Flags::from_bits_retain(1 << bit))
    }
}

bitflags::bitflags! {
    /// The flags written before a register.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
    pub struct RegFlags: u16 {
        /// The instruction writes the register.
        const DEF = 1;
        /// `implicit`, or with `DEF`, `implicit-def`.
        const IMPLICIT = 1 << 1;
        /// `internal`
        const INTERNAL = 1 << 2;
        /// `dead`
        const DEAD = 1 << 3;
        /// `killed`
        const KILLED = 1 << 4;
        /// `undef`
        const UNDEF = 1 << 5;
        /// `early-clobber`
        const EARLY_CLOBBER = 1 << 6;
        /// `renamable`
        const RENAMABLE = 1 << 7;
        /// `debug-use`
        const DEBUG = 1 << 8;
    }
}

impl RegFlags {
    pub(crate) const WORDS: [(&str, RegFlags); 10] = [
        ("implicit", Self::IMPLICIT),
        ("implicit-def", Self::IMPLICIT.union(Self::DEF)),
        ("def", Self::DEF),
        ("internal", Self::INTERNAL),
        ("dead", Self::DEAD),
        ("killed", Self::KILLED),
        ("undef", Self::UNDEF),
        ("early-clobber", Self::EARLY_CLOBBER),
        ("renamable", Self::RENAMABLE),
        ("debug-use", Self::DEBUG),
    ];
}
