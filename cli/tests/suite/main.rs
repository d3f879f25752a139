//! The command as its users run it.

mod commands;
mod files;
#[cfg(unix)]
mod manual;
mod protocols;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridrules");

/// The command with these arguments, to run in `folder` with all three streams piped.
fn command(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(words.split_whitespace()).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The status, the standard output and the standard error of `command`, given this `input`.
fn finish(mut command: Command, input: &str) -> (Option<i32>, String, String) {
    let mut child = command.spawn().unwrap();
    // A command that fails early may exit without reading its input.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    texts(child.wait_with_output().unwrap())
}

/// Runs a shell `script` in `folder`, with the command on the `PATH`.
#[cfg(unix)]
fn shell(folder: &Path, script: &str) -> (Option<i32>, String, String) {
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env!("PATH"));
    let mut shell = Command::new("sh");
    texts(shell.env("PATH", path).current_dir(folder).args(["-c", script]).output().unwrap())
}

fn texts(Output { status, stdout, stderr }: Output) -> (Option<i32>, String, String) {
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

/// Whether `text` is `pattern`, in which each `…` stands for anything.
fn fits(text: &str, pattern: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('…') else { return text == pattern };
    let Some(rest) = text.strip_prefix(head) else { return false };
    (0..=rest.len()).any(|at| rest.get(at..).is_some_and(|rest| fits(rest, tail)))
}
