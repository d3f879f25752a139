//! Output files. A file appears whole or not at all, and replaces another only with `--force`.

use crate::output::print_error;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

/// A file that is being written. If it is dropped without being saved, nothing on disk changes.
pub(crate) struct OutputFile {
    /// The path as the user typed it.
    path: PathBuf,
    force: bool,
    /// A temporary file without a name, so that it vanishes even if the program is killed.
    /// If `path` is a pipe or a device, this is that pipe or device.
    file: File,
    /// The absolute path to save to, with links followed. A pipe or a device has none.
    destination: Option<PathBuf>,
}

impl OutputFile {
    /// Fails at once if the file cannot be written, so that no work is wasted.
    pub(crate) fn create(path: &Path, force: bool) -> Result<Self> {
        let create = || {
            if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
                return Ok((File::options().write(true).open(path)?, None));
            }
            ensure!(force || !exists(path), "the file exists, and only --force replaces a file");
            let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
            Ok((tempfile::tempfile_in(folder_of(&destination))?, Some(destination)))
        };
        let (file, destination) = create().with_context(|| cannot_write(path))?;
        Ok(Self { path: path.into(), force, file, destination })
    }

    /// Puts the file in place. Output that is not complete may make a new file, but never replaces
    /// an old one, which could be the only copy of what is missing.
    pub(crate) fn save(self, is_complete: bool) -> Result<()> {
        let Some(destination) = &self.destination else { return Ok(()) };
        if !is_complete && exists(destination) {
            let name = self.path.display();
            print_error(format_args!("{name} was not replaced, because the output is incomplete"));
            return Ok(());
        }
        self.copy_to(destination).with_context(|| cannot_write(&self.path))
    }

    /// An unnamed file cannot be renamed, so this copies it to a named one and renames that.
    fn copy_to(&self, destination: &Path) -> io::Result<()> {
        let mut copy = tempfile::Builder::new()
            .make_in(folder_of(destination), |name| File::create_new(name))?;
        if let Ok(old) = fs::metadata(destination) {
            copy.as_file().set_permissions(old.permissions())?;
        }
        (&self.file).rewind()?;
        io::copy(&mut &self.file, copy.as_file_mut())?;
        copy.as_file().sync_all()?;
        if self.force {
            copy.persist(destination)?;
        } else {
            // Another program may have made the file since `create` looked.
            copy.persist_noclobber(destination)?;
        }
        Ok(())
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| {
            io::Error::new(error.kind(), format!("{}: {error}", cannot_write(&self.path)))
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Unlike `Path::exists`, this is true for a link whose target is missing.
fn exists(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
