//! Another program, spoken to line by line.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub(crate) struct Process {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Process {
    /// Starts a shell command.
    pub(crate) fn start(command: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = shell.spawn().expect("a shell");
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("pipes");
        Self { child, input, output: BufReader::new(output) }
    }

    pub(crate) fn say(&mut self, line: &str) {
        writeln!(self.input, "{line}").expect("the peer is running");
    }

    /// Says `line`, and reads lines until `answer` makes something of one.
    pub(crate) fn ask<T>(&mut self, line: &str, answer: impl Fn(&str) -> Option<T>) -> T {
        self.say(line);
        let found =
            (&mut self.output).lines().map_while(Result::ok).find_map(|reply| answer(reply.trim()));
        found.unwrap_or_else(|| panic!("the peer ended without answering {line:?}"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
