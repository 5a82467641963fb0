//! Reading an input file.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, bail};
use gisel_legalizer::mir::{DataLayout, Module, ParseError};

/// An error that starts with its place in a file, and so has its label already.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct PlacedError(String);

/// A text file, with the name that messages give it.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) text: String,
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
            bail!("{name} is LLVM bitcode, not MIR: make MIR with `llc -global-isel -stop-before=legalizer`");
        }
        if Module::is_binary(&bytes) {
            let read = |layout: DataLayout| {
                Module::from_bytes(&bytes, &std::sync::Arc::new(layout.into()))
                    .with_context(|| format!("cannot read {name}"))
            };
            let module = read(DataLayout::default())?;
            // Text leaves out the alignment of a pointer if that is its width, which the module's own layout gives.
            let module = module.ir_module().and_then(|ir| ir.layout()).cloned().map_or(Ok(module), read)?;
            return Ok(Input { name: format!("{name} (as text)"), text: module.to_string() });
        }
        match gisel_legalizer::mir::decode_text(&bytes) {
            // A plain file needs no copy.
            Ok(Cow::Borrowed(text)) if text.len() == bytes.len() => Ok(Input { name, text: String::from_utf8(bytes)? }),
            Ok(text) => Ok(Input { name, text: text.into_owned() }),
            Err(error) => Err(Input { name, text: String::new() }.parse_error(&error)),
        }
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

    pub(crate) fn parse_error(&self, error: &ParseError) -> anyhow::Error {
        self.error(Some(error.position()), error.message())
    }
}
