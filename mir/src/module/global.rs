//! The globals of a module: variables with their initializers, functions and aliases.

use crate::GlobalFlags;

macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// Its keyword in LLVM IR.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }

            pub(crate) fn named(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$variant),)* _ => None }
            }
        }
    };
}

named! {
    /// How a global meets others of its name when modules are linked.
    Linkage {
        /// Other modules see it.
        External "external",
        /// Only this module sees it, and it has no entry in the symbol table.
        Private "private",
        /// Only this module sees it.
        Internal "internal",
        /// Another module defines it. The definition here is only for optimizers.
        AvailableExternally "available_externally",
        /// Another definition may take its place, and it may be dropped if nothing uses it.
        LinkOnce "linkonce",
        /// As `LinkOnce`, and all definitions are the same.
        LinkOnceOdr "linkonce_odr",
        /// Another definition may take its place.
        Weak "weak",
        /// As `Weak`, and all definitions are the same.
        WeakOdr "weak_odr",
        /// A tentative definition of C.
        Common "common",
        /// The arrays of all modules are joined.
        Appending "appending",
        /// A declaration whose address is null if nothing defines it.
        ExternWeak "extern_weak",
    }
}

named! {
    /// Who sees a global beyond its linked unit.
    Visibility {
        /// Other units see it, and may override it.
        Default "default",
        /// No other unit sees it.
        Hidden "hidden",
        /// Other units see it, and cannot override it.
        Protected "protected",
    }
}

named! {
    /// What may be assumed of where a thread-local variable lies.
    TlsModel {
        /// Nothing.
        GeneralDynamic "generaldynamic",
        /// It is in this linked unit.
        LocalDynamic "localdynamic",
        /// Its unit is loaded at the start.
        InitialExec "initialexec",
        /// It is in the executable.
        LocalExec "localexec",
    }
}

/// A place that only the linker knows.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Location {
    /// The global of this name.
    Global(String),
    /// A block whose [address is taken](crate::Function::take_address).
    Block {
        /// The name of its function.
        function: String,
        /// Its label.
        label: String,
    },
}

/// An address in an initializer: `target + offset`, or that less `relative_to`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Address {
    /// What it points into.
    pub target: Location,
    /// How many bytes from its start.
    pub offset: i64,
    /// What is subtracted.
    pub relative_to: Option<Location>,
    /// How many bytes of it are stored.
    pub bytes: u32,
}

/// A piece of an initializer.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Datum {
    /// These bytes, in the order that they have in memory.
    Bytes(Vec<u8>),
    /// This many bytes of zero.
    Zeros(u64),
    /// An address.
    Address(Address),
}

impl Datum {
    /// A pointer of this many bytes to the start of a global.
    pub fn pointer(name: &str, bytes: u32) -> Self {
        Datum::Address(Address { target: Location::Global(name.to_owned()), offset: 0, relative_to: None, bytes })
    }

    /// Its size in bytes.
    pub fn size(&self) -> u64 {
        match self {
            Datum::Bytes(bytes) => bytes.len() as u64,
            Datum::Zeros(count) => *count,
            Datum::Address(address) => address.bytes.into(),
        }
    }
}

/// What a global is.
#[derive(Clone, PartialEq, Eq, Debug)]
#[allow(missing_docs)]
pub enum GlobalKind {
    /// Data of `size` bytes. One with no initializer is only declared.
    Variable { is_constant: bool, size: u64, initializer: Option<Vec<Datum>> },
    /// Code.
    Function { is_defined: bool },
    /// Another name for a place in a global.
    Alias { target: String, offset: i64 },
    /// A function that another one chooses when the program is loaded.
    IFunc { resolver: String },
}

/// A variable, a function or an alias.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Global {
    /// The name, without its `@`. That of an unnamed global is its number.
    pub name: String,
    /// What it is.
    pub kind: GlobalKind,
    /// Its linkage.
    pub linkage: Linkage,
    /// Its visibility.
    pub visibility: Visibility,
    /// Whether it is said to lie in the same linked unit.
    pub is_dso_local: bool,
    /// Whether it comes from another library of Windows.
    pub is_dll_import: bool,
    /// Whether only its content matters, and not its address: `unnamed_addr`.
    pub is_unnamed: bool,
    /// The model, if each thread has its own.
    pub thread_local: Option<TlsModel>,
    /// Its section, unless the usual one for its kind holds it.
    pub section: Option<String>,
    /// The group that the linker keeps or drops it with.
    pub comdat: Option<String>,
    /// Its alignment in bytes.
    pub align: u64,
    /// Its address space.
    pub address_space: u32,
}

impl Global {
    fn new(name: &str, kind: GlobalKind, align: u64) -> Self {
        Global {
            name: name.to_owned(),
            kind,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            is_dso_local: false,
            is_dll_import: false,
            is_unnamed: false,
            thread_local: None,
            section: None,
            comdat: None,
            align,
            address_space: 0,
        }
    }

    /// A variable that other modules see.
    pub fn variable(name: &str, align: u64, initializer: Vec<Datum>) -> Self {
        let size = initializer.iter().map(Datum::size).sum();
        Self::new(name, GlobalKind::Variable { is_constant: false, size, initializer: Some(initializer) }, align)
    }

    /// A [variable](Global::variable) that is never written.
    pub fn constant(name: &str, align: u64, initializer: Vec<Datum>) -> Self {
        let size = initializer.iter().map(Datum::size).sum();
        Self::new(name, GlobalKind::Variable { is_constant: true, size, initializer: Some(initializer) }, align)
    }

    /// A function of the module. It needs an entry only to have another linkage, section or the like.
    pub fn function(name: &str) -> Self {
        Self::new(name, GlobalKind::Function { is_defined: true }, 1)
    }

    /// Another name for a place in a global.
    pub fn alias(name: &str, target: &str, offset: i64) -> Self {
        Self::new(name, GlobalKind::Alias { target: target.to_owned(), offset }, 1)
    }

    /// Whether this module gives it its place.
    pub fn is_defined(&self) -> bool {
        let is_declared = matches!(
            self.kind,
            GlobalKind::Variable { initializer: None, .. } | GlobalKind::Function { is_defined: false }
        );
        !is_declared && self.linkage != Linkage::AvailableExternally
    }

    /// The flags that follow from its linkage, its visibility and its thread-local model.
    pub(crate) fn flags(&self) -> GlobalFlags {
        let is_hidden =
            matches!(self.linkage, Linkage::Private | Linkage::Internal) || self.visibility != Visibility::Default;
        let mut flags = GlobalFlags::empty();
        flags.set(GlobalFlags::DSO_LOCAL, self.is_dso_local || is_hidden);
        flags.set(GlobalFlags::EXTERN_WEAK, self.linkage == Linkage::ExternWeak);
        flags.set(GlobalFlags::DLL_IMPORT, self.is_dll_import);
        flags.set(GlobalFlags::THREAD_LOCAL, self.thread_local.is_some());
        flags.set(GlobalFlags::INITIAL_EXEC, self.thread_local == Some(TlsModel::InitialExec));
        flags.set(GlobalFlags::LOCAL_EXEC, self.thread_local == Some(TlsModel::LocalExec));
        flags
    }
}

/// A function that runs before `main`, or after it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Structor {
    /// The name of the function.
    pub function: String,
    /// A lower one is constructed earlier, and destroyed later. The usual one is 65,535.
    pub priority: u32,
}

/// All that a module has beside the code of its functions.
///
/// ```
/// use gisel_mir::{DataLayout, Datum, Global, Globals, Linkage, Module};
///
/// let mut text = Global::constant("text", 1, vec![Datum::Bytes(b"hello\0".to_vec())]);
/// text.linkage = Linkage::Private;
/// let greeting = Global::variable("greeting", 8, vec![Datum::pointer("text", 8)]);
/// let module = Module::new("riscv64").with_globals(Globals::from_iter([text, greeting]))?;
///
/// let stored = Module::from_bytes(&module.to_bytes(), &Default::default())?;
/// assert_eq!(stored.globals(&DataLayout::default())?, module.globals(&DataLayout::default())?);
/// assert!(stored.to_string().contains(r#"@text = private constant <{ [6 x i8] }> <{ [6 x i8] c"hello\00" }>"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub struct Globals {
    /// Variables and aliases, and then functions.
    pub list: Vec<Global>,
    /// What runs before `main`.
    pub constructors: Vec<Structor>,
    /// What runs after it.
    pub destructors: Vec<Structor>,
    /// Whether the module has `module asm`, which may define more.
    pub has_assembly: bool,
}

impl FromIterator<Global> for Globals {
    fn from_iter<I: IntoIterator<Item = Global>>(list: I) -> Self {
        Globals { list: list.into_iter().collect(), ..Self::default() }
    }
}
