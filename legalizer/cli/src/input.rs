//! Reading an input file.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::{fmt, fs};

use anyhow::{Context, Result, bail};
use gisel_legalizer::mir::{IrError, IrModule, Module, ParseError, decode_text};

/// An error that starts with its place in a file, and so has its label already.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct PlacedError(String);

/// A file, with the name that messages give it.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) contents: Contents,
    ir: OnceLock<Arc<IrModule>>,
}

pub(crate) enum Contents {
    /// A module of IR shares it.
    Text(Arc<String>),
    /// gisel's binary form.
    Binary(Vec<u8>),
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
        if bytes.starts_with(b"BC\xc0\xde") || bytes.starts_with(b"\xde\xc0\x17\x0b") {
            bail!("{name} is LLVM bitcode: turn it into text with `llvm-dis`");
        }
        let contents = match Module::is_binary(&bytes) {
            true => Contents::Binary(bytes),
            false => Contents::Text(Arc::new(into_text(bytes).map_err(|error| parse_error(&name, &error))?)),
        };
        Ok(Input { name, contents, ir: OnceLock::new() })
    }

    /// The module of this file, whose text is LLVM IR.
    pub(crate) fn ir_module(&self, text: &Arc<String>) -> Result<&Arc<IrModule>> {
        if let Some(module) = self.ir.get() {
            return Ok(module);
        }
        let module = IrModule::parse_shared(text).map_err(|error| self.parse_error(&error))?;
        Ok(self.ir.get_or_init(|| Arc::new(module)))
    }

    /// A line such as `in.mir:3:5: error: ...`.
    pub(crate) fn message(&self, position: Option<(u32, u32)>, label: &str, text: impl fmt::Display) -> String {
        message(&self.name, position, label, text)
    }

    pub(crate) fn error(&self, position: Option<(u32, u32)>, text: impl fmt::Display) -> anyhow::Error {
        PlacedError(self.message(position, "error", text)).into()
    }

    pub(crate) fn ir_error(&self, error: &IrError) -> anyhow::Error {
        self.error(Some(error.position()), error.message())
    }

    pub(crate) fn parse_error(&self, error: &ParseError) -> anyhow::Error {
        parse_error(&self.name, error)
    }
}

/// A file that needs no decoding keeps its memory.
fn into_text(bytes: Vec<u8>) -> Result<String, ParseError> {
    Ok(match decode_text(&bytes)? {
        Cow::Owned(text) => text,
        Cow::Borrowed(_) => String::from_utf8(bytes).expect("the bytes are UTF-8 as they stand"),
    })
}

fn message(file: &str, position: Option<(u32, u32)>, label: &str, text: impl fmt::Display) -> String {
    match position {
        Some((line, column)) => format!("{file}:{line}:{column}: {label}: {text}"),
        None => format!("{file}: {label}: {text}"),
    }
}

fn parse_error(file: &str, error: &ParseError) -> anyhow::Error {
    PlacedError(message(file, Some(error.position()), "error", error.message())).into()
}
