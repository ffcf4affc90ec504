//! Writes a file so that a failure leaves the old one whole.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use crate::input::is_stdin;
use crate::terminal::warn;

/// A place that has been found fit to write to.
pub struct Output {
    path: PathBuf,
}

impl Output {
    /// Fails now, before any long work, if the path is one of the inputs or cannot be written.
    pub fn check(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let output = Self { path: path.to_owned() };
        let attempt = || -> Result<()> {
            if output.is_stdout() {
                ensure!(!io::stdout().is_terminal(), "it is a terminal; redirect it to a file");
            } else if let Some(file) = output.file()? {
                let is_same = |input: &PathBuf| is_same_file(input, &file).unwrap_or(false);
                ensure!(
                    !inputs.iter().any(is_same),
                    "it is also an input; choose another --output"
                );
                tempfile::tempfile_in(folder_of(&file))?;
            }
            Ok(())
        };
        attempt().with_context(|| output.failure())?;
        Ok(output)
    }

    pub fn is_stdout(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Writes every file in full before any takes its name, so that new sheets never lie beside an
    /// old key.
    pub fn write_all(outputs: &[(Self, Vec<u8>)]) -> Result<()> {
        let mut written = Vec::new();
        for (output, bytes) in outputs {
            written.push(output.write_beside(bytes).with_context(|| output.failure())?);
        }
        for ((output, _), temporary) in outputs.iter().zip(written) {
            if let Some((temporary, file)) = temporary {
                temporary.persist(file).with_context(|| output.failure())?;
                warn(format_args!("wrote {}", output.path.display()));
            }
        }
        Ok(())
    }

    /// Returns the new file, and the name that it is to take. A stream is written at once.
    fn write_beside(&self, bytes: &[u8]) -> Result<Option<(tempfile::TempPath, PathBuf)>> {
        if self.is_stdout() {
            return Ok(io::stdout().write_all(bytes).map(|()| None)?);
        }
        let Some(file) = self.file()? else {
            return Ok(fs::write(&self.path, bytes).map(|()| None)?);
        };
        // `File::create_new` gives the usual permissions, where a temporary file's would be private.
        let mut new = tempfile::Builder::new()
            .make_in(folder_of(&file), |path| fs::File::create_new(path))?;
        new.write_all(bytes)?;
        if let Ok(old) = file.metadata() {
            new.as_file().set_permissions(old.permissions())?;
        }
        new.as_file().sync_all()?;
        Ok(Some((new.into_temp_path(), file)))
    }

    /// The file to replace, with links followed. None for a device or a pipe.
    fn file(&self) -> Result<Option<PathBuf>> {
        let Ok(found) = self.path.metadata() else { return Ok(Some(self.path.clone())) };
        ensure!(!found.is_dir(), "it is a folder");
        ensure!(!found.permissions().readonly(), "it is read-only");
        Ok(found.is_file().then(|| self.path.canonicalize()).transpose()?)
    }

    fn failure(&self) -> String {
        match self.is_stdout() {
            true => "cannot write to standard output".to_owned(),
            false => format!("cannot write {}", self.path.display()),
        }
    }
}

fn is_same_file(input: &Path, file: &Path) -> io::Result<bool> {
    match is_stdin(input) {
        true => Ok(Handle::stdin()? == Handle::from_path(file)?),
        // Opening a pipe would take its contents.
        false => Ok(input.is_file() && same_file::is_same_file(input, file)?),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
