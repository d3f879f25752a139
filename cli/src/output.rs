//! Where words and files go.

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// `text` without the characters that would command a terminal or end a protocol's line.
pub(crate) fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

/// Writes a line on standard error, if that is open.
pub(crate) fn complain(text: impl Display) {
    _ = writeln!(io::stderr(), "gridrules: {}", printable(text));
}

/// Shows, if standard error is a terminal, how many of `count` things are done; or with none, the time and
/// a message. It vanishes when it is dropped.
pub(crate) fn progress(count: Option<usize>) -> Result<ProgressBar> {
    let template = match count {
        Some(_) => "{elapsed_precise} {bar:30} {pos} of {len}",
        None => "{elapsed_precise} {wide_msg}",
    };
    let bar = ProgressBar::new(count.unwrap_or(0) as u64).with_finish(ProgressFinish::AndClear);
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}

/// Puts `bytes` at `path` whole, or leaves what is there.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A rename would put a file in the place of a pipe, a device or a link.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
