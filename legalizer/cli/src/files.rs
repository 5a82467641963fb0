//! Reading inputs and writing outputs.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, anyhow, bail};
use gisel_legalizer::mir::{DataLayout, Module, ParseError};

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
                Module::from_bytes(&bytes, &layout.into()).with_context(|| format!("cannot read {name}"))
            };
            let module = read(DataLayout::default())?;
            // Text leaves out the alignment of a pointer if that is its width, which the module's own layout gives.
            let module = module.ir_module().and_then(|ir| ir.layout()).cloned().map_or(Ok(module), read)?;
            return Ok(Input { name: format!("{name} (as text)"), text: module.to_string() });
        }
        match gisel_legalizer::mir::decode_text(bytes) {
            Ok(text) => Ok(Input { name, text }),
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

    pub(crate) fn parse_error(&self, error: &ParseError) -> anyhow::Error {
        anyhow!(self.message(Some(error.position()), "error", error.message()))
    }
}

/// A file that is replaced whole or not at all. `-` is standard output.
pub(crate) struct Output {
    path: PathBuf,
    /// What is not yet in the draft. For a stream or a device there is no draft, and this is everything.
    held: Vec<u8>,
    draft: Option<Draft>,
}

/// A file beside the real one. It is removed unless it took that one's place.
struct Draft {
    file: fs::File,
    path: PathBuf,
    real: PathBuf,
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Draft {
    fn create(path: &Path, existing: Option<fs::Metadata>) -> io::Result<Self> {
        // Through a link, it is the file that is replaced.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut name = real.clone().into_os_string();
        name.push(format!(".{}.tmp", std::process::id()));
        let draft = Draft { file: fs::File::create(&name)?, path: name.into(), real };
        existing.map_or(Ok(()), |existing| draft.file.set_permissions(existing.permissions()))?;
        Ok(draft)
    }
}

impl Output {
    const BUFFER: usize = 1 << 16;

    pub(crate) fn create(path: &Path) -> Result<Self> {
        let mut output = Output { path: path.to_owned(), held: Vec::new(), draft: None };
        let existing = fs::metadata(path).ok();
        if !output.is_standard() && existing.as_ref().is_none_or(fs::Metadata::is_file) {
            output.draft = Some(Draft::create(path, existing).with_context(|| output.failure())?);
        }
        Ok(output)
    }

    fn is_standard(&self) -> bool {
        self.path == Path::new("-")
    }

    fn failure(&self) -> String {
        match self.is_standard() {
            true => "cannot write to standard output".to_owned(),
            false => format!("cannot write {}", self.path.display()),
        }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.draft {
            Some(draft) if self.held.len() + bytes.len() > Self::BUFFER => {
                let written = [&self.held, bytes].into_iter().try_for_each(|piece| draft.file.write_all(piece));
                self.held.clear();
                written.with_context(|| self.failure())
            }
            _ => {
                self.held.extend_from_slice(bytes);
                Ok(())
            }
        }
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        let written = match self.draft.take() {
            Some(mut draft) => draft.file.write_all(&self.held).and_then(|()| fs::rename(&draft.path, &draft.real)),
            None if self.is_standard() => io::stdout().write_all(&self.held).and_then(|()| io::stdout().flush()),
            None => fs::write(&self.path, &self.held),
        };
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error).context(self.failure()),
            _ => Ok(()),
        }
    }
}

/// Writes all of an [`Output`] at once.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let mut output = Output::create(path)?;
    output.push(contents.as_ref())?;
    output.finish()
}
