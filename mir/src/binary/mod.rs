//! The binary form of a module. `docs/binary.md` specifies it.

mod constants;
mod header;
mod read;
mod wire;
mod write;

use std::sync::Arc;

use self::wire::Input;
use crate::{Function, Module, TargetInfo};

const MAGIC: [u8; 4] = *b"\x89GSL";
const VERSION: u32 = 1;
/// The magic number, the version, the length and the checksum.
const PREFIX_BYTES: usize = 16;

/// In place of the logarithm of an alignment: as aligned as it is wide, which for a pointer the reader's layout decides.
const NATURAL_ALIGN: u8 = 127;

/// Bytes that are not a module.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct BinaryError(Box<str>);

impl BinaryError {
    #[cold]
    fn new(message: String) -> Self {
        BinaryError(message.into())
    }
}

/// The kinds of operand, by their numbers in the file.
mod tag {
    pub(super) const USE: u8 = 0;
    pub(super) const DEF: u8 = 1;
    pub(super) const REG: u8 = 2;
    pub(super) const PHYS: u8 = 3;
    pub(super) const IMM: u8 = 4;
    pub(super) const INT: u8 = 5;
    pub(super) const FLOAT: u8 = 6;
    pub(super) const INT_PREDICATE: u8 = 7;
    pub(super) const FLOAT_PREDICATE: u8 = 8;
    pub(super) const BLOCK: u8 = 9;
    pub(super) const STACK: u8 = 10;
    pub(super) const POOLED: u8 = 11;
    pub(super) const JUMP_TABLE: u8 = 12;
    pub(super) const SYMBOL: u8 = 13;
    pub(super) const MASK: u8 = 14;
    pub(super) const TEXT: u8 = 15;
}

/// A file in the binary form whose functions have not been read yet, since its module says which target they are for.
#[doc(hidden)]
pub struct BinarySource<'b> {
    module: Module,
    functions: read::Functions<'b>,
}

impl<'b> BinarySource<'b> {
    /// Reads what comes before the functions.
    pub fn open(bytes: &'b [u8]) -> Result<Self, BinaryError> {
        read::start(Input::new(opened(bytes)?)).map(|(module, functions)| BinarySource { module, functions })
    }

    /// The module, with no functions.
    pub fn module(&self) -> &Module {
        &self.module
    }

    /// Reads the functions.
    pub fn read(self, target: &Arc<TargetInfo>) -> Result<Module, BinaryError> {
        Ok(Module { functions: self.functions.read(&self.module, target)?, ..self.module })
    }
}

impl Module {
    /// Whether bytes start as the binary form does.
    pub fn is_binary(bytes: &[u8]) -> bool {
        bytes.starts_with(&MAGIC)
    }

    /// The binary form. It loses nothing that the text form keeps, and the same module always gives the same bytes.
    ///
    /// ```
    /// use gisel_mir::Module;
    ///
    /// let module = Module::parse("---\nname: f\nbody: |\n  bb.0:\n    %0:_(s8) = G_CONSTANT i8 7\n...\n")?;
    /// let copy = Module::from_bytes(&module.to_bytes(), &Default::default())?;
    /// assert_eq!(copy.to_string(), module.to_string());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        // Globals are stored as the IR that defines them.
        let built = self.globals.as_ref().map(|_| self.declarations());
        sealed(&write::module(self.start.as_deref().or(built.as_deref()), self.triple(), self.functions()))
    }

    /// Reads the binary form. `target` gives pointers their widths, which a file does not fix. If its layout is not
    /// [stated](crate::DataLayout::is_stated), that of the file's IR module holds.
    pub fn from_bytes(bytes: &[u8], target: &Arc<TargetInfo>) -> Result<Self, BinaryError> {
        BinarySource::open(bytes)?.read(target)
    }
}

impl Function {
    /// The binary form of a module of this one function, with its attributes and without any IR module.
    pub fn to_bytes(&self) -> Vec<u8> {
        sealed(&write::module(None, None, std::slice::from_ref(self)))
    }

    /// Reads a module of one function.
    pub fn from_bytes(bytes: &[u8], target: &Arc<TargetInfo>) -> Result<Self, BinaryError> {
        let functions = <[Function; 1]>::try_from(Module::from_bytes(bytes, target)?.functions);
        functions
            .map(|[only]| only)
            .map_err(|all| BinaryError::new(format!("it holds {} functions, not one", all.len())))
    }
}

fn sealed(payload: &[u8]) -> Vec<u8> {
    [
        &MAGIC,
        &VERSION.to_le_bytes(),
        &(payload.len() as u32).to_le_bytes(),
        &crc32fast::hash(payload).to_le_bytes(),
        payload,
    ]
    .concat()
}

fn opened(bytes: &[u8]) -> Result<&[u8], BinaryError> {
    let fail = |problem: String| Err(BinaryError::new(problem));
    let Some((prefix, payload)) = bytes.split_at_checked(PREFIX_BYTES).filter(|_| Module::is_binary(bytes)) else {
        return fail(
            if Module::is_binary(bytes) { "the file is cut short" } else { "this is not gisel's binary form" }
                .to_owned(),
        );
    };
    let [version, length, checksum] =
        [4, 8, 12].map(|at| u32::from_le_bytes([prefix[at], prefix[at + 1], prefix[at + 2], prefix[at + 3]]));
    match payload.len().cmp(&(length as usize)) {
        _ if version != VERSION => fail(format!(
            "the file has format version {version}, and this gisel reads version {VERSION}: use a newer one"
        )),
        std::cmp::Ordering::Less => fail(format!("the file is cut short: it has {} of {length} bytes", payload.len())),
        _ if crc32fast::hash(payload) != checksum => fail("the file is damaged: its checksum is wrong".to_owned()),
        _ => Ok(payload),
    }
}
