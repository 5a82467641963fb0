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

/// How many of the properties that follow a variable's value are looked at. LLVM has fewer kinds.
const TRAILING_PROPERTIES: usize = 16;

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

    /// Reads the line of a function, or the text after the `=` of any other global.
    pub(crate) fn read(text: &str) -> Self {
        let mut flags = Self::empty();
        // The keywords come before the type of a variable, and before the name of a function.
        let is_keyword = |word: &&str| !matches!(*word, "global" | "constant" | "alias") && !word.starts_with('@');
        for word in text.split_ascii_whitespace().take_while(is_keyword) {
            flags |= match word {
                "dso_local" | "internal" | "private" | "hidden" | "protected" => Self::DSO_LOCAL,
                "external" | "available_externally" => Self::EXTERNAL,
                "extern_weak" => Self::EXTERNAL | Self::EXTERN_WEAK,
                "dllimport" => Self::DLL_IMPORT,
                "declare" => Self::FUNCTION | Self::EXTERNAL,
                "define" => Self::FUNCTION,
                "ifunc" => Self::FUNCTION | Self::IFUNC,
                "thread_local(initialexec)" => Self::THREAD_LOCAL | Self::INITIAL_EXEC,
                "thread_local(localexec)" => Self::THREAD_LOCAL | Self::LOCAL_EXEC,
                _ if word.starts_with("thread_local") => Self::THREAD_LOCAL,
                _ => continue,
            };
        }
        for property in text.rsplit(", ").take(TRAILING_PROPERTIES) {
            flags |= match property.split_ascii_whitespace().next() {
                Some("sanitize_memtag") => Self::SANITIZE_MEMTAG,
                Some("code_model") => Self::CODE_MODEL,
                _ => continue,
            };
        }
        flags
    }
}
