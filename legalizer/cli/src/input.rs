//! Reading an input file.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::{fmt, fs};

use anyhow::{Context, Result};
use gisel_legalizer::mir::{IrError, IrModule, ParseError, decode_text};

/// An error that starts with its place in a file, and so has its label already.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct PlacedError(String);

/// A file, with the name that messages give it.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    /// The text of a file that is not plain UTF-8.
    decoded: OnceLock<String>,
    ir: OnceLock<Arc<IrModule>>,
}

impl Input {
    /// `-` is standard input.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let (name, read) = match path.to_str() {
            Some("-") => ("<stdin>".to_owned(), io::stdin().read_to_end(&mut bytes)),
            _ => (path.display().to_string(), fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))),
        };
        read.with_context(|| format!("cannot read {name}"))?;
        Ok(Input { name, bytes, decoded: OnceLock::new(), ir: OnceLock::new() })
    }

    pub(crate) fn text(&self) -> Result<&str> {
        Ok(match decode_text(&self.bytes).map_err(|error| self.parse_error(&error))? {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.decoded.get_or_init(|| text),
        })
    }

    /// The module of a file of LLVM IR.
    pub(crate) fn ir_module(&self) -> Result<&Arc<IrModule>> {
        if let Some(module) = self.ir.get() {
            return Ok(module);
        }
        let module = IrModule::parse(self.text()?).map_err(|error| self.parse_error(&error))?;
        Ok(self.ir.get_or_init(|| Arc::new(module)))
    }

    /// A line such as `in.mir:3:5: error: ...`.
    pub(crate) fn message(&self, position: Option<(u32, u32)>, label: &str, text: impl fmt::Display) -> String {
        match position {
            Some((line, column)) => format!("{}:{line}:{column}: {label}: {text}", self.name),
            None => format!("{}: {label}: {text}", self.name),
        }
    }

    pub(crate) fn error(&self, position: Option<(u32, u32)>, text: impl fmt::Display) -> anyhow::Error {
        PlacedError(self.message(position, "error", text)).into()
    }

    pub(crate) fn ir_error(&self, error: &IrError) -> anyhow::Error {
        self.error(Some(error.position()), error.message())
    }

    pub(crate) fn parse_error(&self, error: &ParseError) -> anyhow::Error {
        self.error(Some(error.position()), error.message())
    }
}
