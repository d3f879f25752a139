//! Another program, spoken to line by line.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// How long a program may take over an answer.
const PATIENCE: Duration = Duration::from_secs(20);
const REPEATS: u32 = 1000;

/// A program gave no answer to this request: it ended, or took too long.
#[derive(Debug)]
pub(crate) struct Silence(pub(crate) String);

pub(crate) struct Process {
    child: Child,
    input: ChildStdin,
    replies: Receiver<String>,
}

impl Process {
    /// Starts a shell command.
    pub(crate) fn start(command: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = shell.spawn().expect("a shell");
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("pipes");
        let (sender, replies) = mpsc::channel();
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        Self { child, input, replies }
    }

    /// Says `request`, and reads lines until `answer` makes something of one.
    pub(crate) fn ask<T>(
        &mut self,
        request: &str,
        answer: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Silence> {
        self.ask_within(PATIENCE, request, answer)
    }

    /// Repeats `request` until the program answers with a line that has `word`.
    pub(crate) fn insist(&mut self, request: &str, word: &str) -> Result<(), Silence> {
        let mut ask = |_| {
            self.ask_within(PATIENCE / REPEATS, request, |it| it.contains(word).then_some(())).ok()
        };
        (0..REPEATS).find_map(&mut ask).ok_or_else(|| Silence(request.into()))
    }

    fn ask_within<T>(
        &mut self,
        patience: Duration,
        request: &str,
        mut answer: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Silence> {
        let deadline = Instant::now() + patience;
        let said = self.input.write_all(format!("{request}\n").as_bytes());
        let reply = || self.replies.recv_timeout(deadline - Instant::now()).ok();
        let mut replies = std::iter::from_fn(reply).take_while(|_| Instant::now() < deadline);
        let found = said.ok().and_then(|()| replies.find_map(|reply| answer(reply.trim())));
        found.ok_or_else(|| Silence(request.into()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
