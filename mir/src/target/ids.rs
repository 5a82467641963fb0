//! Dense ids of what a target declares. Each is an index into a list of its [`InstructionSet`](super::InstructionSet).

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Debug)]
        pub struct $name(pub(super) u32);

        impl $name {
            /// A dense number from zero, for side tables.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A declared physical register.
    PhysReg;
    /// A register class that a declared instruction names.
    RegClass;
    /// A declared pseudo or machine instruction.
    TargetOpcode;
}
