//! Writing the tree's files.

use crate::Result;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) struct Tree(pub(crate) PathBuf);

pub(crate) fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).map_err(|why| format!("cannot read {}: {why}", path.as_ref().display()))
}

impl Tree {
    /// Leaves a file that is already right alone, so that nothing is rebuilt for its sake.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub(crate) fn write(&self, name: &str, bytes: &[u8], mode: u32) -> Result<()> {
        if fs::read(self.0.join(name)).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        self.replace(name, |path| {
            fs::write(path, bytes)?;
            #[cfg(unix)]
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
            Ok(())
        })
    }

    /// Makes `name` stand for `original`, which is in the same folder.
    pub(crate) fn link(&self, name: &str, original: &str) -> Result<()> {
        #[cfg(unix)]
        return self.replace(name, |path| {
            std::os::unix::fs::symlink(Path::new(original).file_name().unwrap_or_default(), path)
        });
        // Not every user of Windows may make a link.
        #[cfg(not(unix))]
        return self.write(name, &read(self.0.join(original))?, 0o755);
    }

    /// The old file is removed and not overwritten, since a running program may have it mapped.
    fn replace(&self, name: &str, make: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let path = self.0.join(name);
        let _ = fs::remove_file(&path);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))
            .and_then(|()| make(&path))
            .map_err(|why| format!("cannot write {}: {why}", path.display()))
    }
}
