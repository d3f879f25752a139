//! The scripted exchanges in `exchanges`.

use super::*;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

struct Client {
    child: Child,
    replies: Receiver<String>,
}

impl Client {
    fn of(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let (mut lines, (sender, replies)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        Self { child, replies }
    }

    fn new(protocol: &str) -> Self {
        Self::of(command(Path::new("."), &format!("engine {protocol}")))
    }

    fn send(&mut self, line: &str) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{line}\r\n").as_bytes()).unwrap();
    }

    /// The next line, unless the engine has ended. One that hangs is ended.
    fn read(&mut self) -> Option<String> {
        let reply = self.replies.recv_timeout(Duration::from_secs(60));
        if reply == Err(RecvTimeoutError::Timeout) {
            self.child.kill().unwrap();
        }
        reply.ok()
    }

    /// Sends each line that begins with `>`, and expects each that begins with `<`; one with `<<` may
    /// come after others. It waits for each, so a reply that is not flushed never comes. At the end
    /// the engine must have quit by itself.
    fn follow(mut self, script: &str) {
        for (number, line) in (1..).zip(script.lines()) {
            if let Some(command) = line.strip_prefix("> ") {
                self.send(command);
            } else if let Some(pattern) = line.strip_prefix("<< ") {
                while !fits(&self.read().expect(line), pattern) {}
            } else if let Some(pattern) = line.strip_prefix('<') {
                let reply = self.read().expect(line);
                assert!(
                    fits(reply.trim_end(), pattern.strip_prefix(' ').unwrap_or(pattern)),
                    "line {number}: {reply}"
                );
            }
        }
        assert_eq!(self.read(), None);
        assert_eq!(texts(self.child.wait_with_output().unwrap()), (Some(0), "".into(), "".into()));
    }
}

#[test]
fn gomocup() {
    Client::new("gomocup").follow(include_str!("../exchanges/gomocup.txt"));
}

#[test]
fn nboard() {
    Client::new("nboard").follow(include_str!("../exchanges/nboard.txt"));
}

#[test]
fn gtp() {
    Client::new("gtp").follow(include_str!("../exchanges/gtp.txt"));
}

#[test]
#[cfg(unix)]
fn a_brain_needs_no_arguments() {
    let mut command = command(Path::new("."), "");
    std::os::unix::process::CommandExt::arg0(&mut command, "engines/PBRAIN-gridrules.exe");
    Client::of(command).follow("> START 20\n< OK\n> END");
}

#[test]
#[cfg(target_os = "linux")]
fn a_brain_keeps_within_its_memory() {
    let mut client = Client::new("gomocup");
    client.send(
        "START 20\nINFO max_memory 36000000\nINFO timeout_turn 5000\nINFO max_node 100\nBEGIN",
    );
    assert_eq!(client.read().as_deref(), Some("OK"));
    assert!(fits(&client.read().unwrap(), "…,…"));
    let status = std::fs::read_to_string(format!("/proc/{}/status", client.child.id())).unwrap();
    let size = status.lines().find_map(|line| line.strip_prefix("VmPeak:")).unwrap();
    let kilobytes: usize = size.trim_end_matches("kB").trim().parse().unwrap();
    assert!((18_000_000..36_000_000).contains(&(kilobytes * 1024)), "{kilobytes}");
    client.follow("> END");
}

#[test]
fn a_closed_input_ends_an_engine() {
    for (protocol, input) in
        [("gomocup", "BOARD\n1,1,1\n"), ("nboard", "nboard 2"), ("gtp", "# nothing")]
    {
        let ended = finish(command(Path::new("."), &format!("engine {protocol}")), input);
        assert_eq!(ended, (Some(0), "".into(), "".into()));
    }
}

#[test]
fn a_line_that_is_too_long_is_one_bad_command() {
    let script = format!("> name {}\n< ? unknown command\n<\n> quit\n< =\n<", "x".repeat(3 << 20));
    Client::new("gtp").follow(&script);
}
