//! Error messages and progress bars.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::{self, Write};

/// Replaces control characters with spaces, so that `text` cannot control a terminal or end a line.
pub(crate) fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

/// Like `eprintln!`, but does not panic if standard error is closed.
pub(crate) fn print_error(text: impl Display) {
    _ = writeln!(io::stderr(), "gridrules: {}", printable(text));
}

/// A progress bar for `count` items, or without a count, the elapsed time and a message. It is drawn
/// only on a terminal, and is erased when it is dropped.
pub(crate) fn progress(count: Option<usize>) -> Result<ProgressBar> {
    let template = match count {
        Some(_) => "{elapsed_precise} {bar:30} {pos} of {len}",
        None => "{elapsed_precise} {wide_msg}",
    };
    let bar = ProgressBar::new(count.unwrap_or(0) as u64).with_finish(ProgressFinish::AndClear);
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}
