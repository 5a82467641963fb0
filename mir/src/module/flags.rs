//! What a module says of a global that bears on how its address is made.

bitflags::bitflags! {
    /// The linkage, visibility and thread-local model of a global.
    ///
    /// ```
    /// use gisel_mir::{GlobalFlags, Module};
    ///
    /// let module = Module::parse("--- |\n  @n = internal thread_local(initialexec) global i32 0\n...\n")?;
    /// let flags = module.ir_module().unwrap().global_flags("n").unwrap();
    /// assert_eq!(flags, GlobalFlags::DSO_LOCAL | GlobalFlags::THREAD_LOCAL | GlobalFlags::INITIAL_EXEC);
    /// # Ok::<(), gisel_mir::ParseError>(())
    /// ```
    #[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
    pub struct GlobalFlags: u16 {
        /// It lies in the same linked unit: it says so, or its linkage or its visibility does.
        const DSO_LOCAL = 1;
        /// The module does not define it.
        const EXTERNAL = 1 << 1;
        /// Nothing may define it, and then its address is null.
        const EXTERN_WEAK = 1 << 2;
        /// It comes from another library of Windows.
        const DLL_IMPORT = 1 << 3;
        /// It is code.
        const FUNCTION = 1 << 4;
        /// A resolver chooses it when the program is loaded.
        const IFUNC = 1 << 5;
        /// Each thread has its own.
        const THREAD_LOCAL = 1 << 6;
        /// It has the thread-local model `initialexec`.
        const INITIAL_EXEC = 1 << 7;
        /// It has the thread-local model `localexec`.
        const LOCAL_EXEC = 1 << 8;
        /// Its address carries a tag.
        const SANITIZE_MEMTAG = 1 << 9;
        /// It has a code model of its own.
        const CODE_MODEL = 1 << 10;
    }
}

impl GlobalFlags {
    /// LLVM's word for each flag, in order.
    pub const WORDS: [&str; 11] = [
        "dso_local",
        "external",
        "extern_weak",
        "dllimport",
        "function",
        "ifunc",
        "thread_local",
        "initialexec",
        "localexec",
        "sanitize_memtag",
        "code_model",
    ];

    /// The flag that one of [`GlobalFlags::WORDS`] names.
    #[doc(hidden)]
    pub fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().position(|&known| known == word).map(|bit| Self::from_bits_retain(1 << bit))
    }
}
