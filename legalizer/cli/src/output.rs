//! Writing results, so that a failure or an interrupt loses nothing and leaves nothing behind.

use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// A file that gets all of a result or none of it. `-` is standard output.
pub(crate) struct Output {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    /// A device, a pipe or an open descriptor. What it already holds stays.
    Stream(Vec<u8>),
    /// The draft has no name, so the system removes it however the process ends.
    File { draft: BufWriter<fs::File>, real: PathBuf },
}

/// The regular file that a path leads to, whether or not it exists yet.
fn regular_file(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        // `/dev/stdout` and its like lead here. The file behind one is somebody else's to replace.
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&path)?),
            Ok(found) if !found.is_file() => return Ok(None),
            _ => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// The whole draft is copied under a temporary name, which then takes the place of the file in one step.
fn replace(real: &Path, mut draft: fs::File) -> io::Result<()> {
    let folder = real.parent().unwrap_or(real);
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.rewind()?;
    io::copy(&mut draft, new.as_file_mut())?;
    if let Ok(old) = fs::metadata(real) {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(real)?;
    Ok(())
}

/// A reader that has gone away is no error.
fn unless_reader_left(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

fn is_standard(path: &Path) -> bool {
    ["-", "/dev/stdout"].map(Path::new).contains(&path)
}

fn failure(path: &Path) -> String {
    if is_standard(path) {
        "cannot write to standard output".to_owned()
    } else {
        format!("cannot write {}", path.display())
    }
}

impl Output {
    pub(crate) fn create(path: &Path) -> Result<Self> {
        let sink = || -> io::Result<Sink> {
            let real = if is_standard(path) { None } else { regular_file(path)? };
            let Some(real) = real else { return Ok(Sink::Stream(Vec::new())) };
            let draft = tempfile::tempfile_in(real.parent().unwrap_or(&real))?;
            Ok(Sink::File { draft: BufWriter::new(draft), real })
        };
        Ok(Output { path: path.to_owned(), sink: sink().with_context(|| failure(path))? })
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.sink {
            Sink::Stream(held) => held.write_all(bytes),
            Sink::File { draft, .. } => draft.write_all(bytes),
        };
        written.with_context(|| failure(&self.path))
    }

    pub(crate) fn finish(self) -> Result<()> {
        let written = || match self.sink {
            Sink::File { draft, real } => replace(&real, draft.into_inner()?),
            Sink::Stream(held) if is_standard(&self.path) => {
                io::stdout().write_all(&held)?;
                io::stdout().flush()
            }
            Sink::Stream(held) => fs::OpenOptions::new().append(true).open(&self.path)?.write_all(&held),
        };
        unless_reader_left(written()).with_context(|| failure(&self.path))
    }
}

/// Writes all of an [`Output`] at once.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let mut output = Output::create(path)?;
    output.push(contents.as_ref())?;
    output.finish()
}

/// Prints a line of standard output.
pub(crate) fn print_line(line: fmt::Arguments<'_>) -> Result<()> {
    unless_reader_left(writeln!(io::stdout(), "{line}")).with_context(|| failure("-".as_ref()))
}
