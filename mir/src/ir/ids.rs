//! Dense ids into a function's arenas.

use std::fmt;
use std::num::NonZeroU32;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(NonZeroU32);

        impl $name {
            #[inline]
            pub(crate) fn new(index: usize) -> Self {
                Self(NonZeroU32::MIN.saturating_add(index as u32))
            }

            /// A dense number from zero, for side tables.
            #[inline]
            pub fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({})", stringify!($name), self.index())
            }
        }
    )*};
}

ids! {
    /// A virtual register of one function.
    Reg;
    /// An instruction of one function. Ids are not reused.
    Inst;
    /// A basic block of one function.
    Block;
    /// A string interned in one function: see [`Function::text`](crate::Function::text).
    Symbol;
    /// A wide constant interned in one function.
    ConstantId;
    /// A shuffle mask interned in one function: see [`Function::mask`](crate::Function::mask).
    MaskId;
    /// Where instructions came from: their source position, debug location and tag.
    OriginId;
    /// A place in the operand pool.
    Slot;
}
