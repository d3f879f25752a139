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

    /// The next line, unless the engine has ended. An engine that hangs is killed.
    fn read(&mut self) -> Option<String> {
        let reply = self.replies.recv_timeout(Duration::from_secs(60));
        if reply == Err(RecvTimeoutError::Timeout) {
            self.child.kill().unwrap();
        }
        reply.ok()
    }

    /// Checks that the engine stays silent for a while, which shows that it is still searching.
    fn expect_silence(&self, milliseconds: u64) {
        let reply = self.replies.recv_timeout(Duration::from_millis(milliseconds));
        assert_eq!(reply, Err(RecvTimeoutError::Timeout));
    }

    fn follow(mut self, script: &str) {
        self.exchange(script);
        self.expect_exit();
    }

    /// Sends each line that begins with `>`, and waits for each that begins with `<`, so a reply that is
    /// not flushed fails the test. `<<` skips replies until one matches.
    fn exchange(&mut self, script: &str) {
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
    }

    fn expect_exit(mut self) {
        assert_eq!(self.read(), None);
        assert_eq!(texts(self.child.wait_with_output().unwrap()), (Some(0), "".into(), "".into()));
    }
}

#[test]
fn gomocup() {
    Client::new("gomocup").follow(include_str!("../exchanges/gomocup.txt"));
}

#[test]
fn yixin_board() {
    Client::new("gomocup").follow(include_str!("../exchanges/yixin.txt"));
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

/// A Gomocup engine that has begun a search with these `INFO` settings.
fn searching_brain(settings: &[&str]) -> Client {
    let mut client = Client::new("gomocup");
    client.exchange("> START 15\n< OK");
    for setting in settings {
        client.send(&format!("INFO {setting}"));
    }
    client.send("TURN 7,7");
    client
}

#[test]
fn without_a_clock_a_brain_searches_to_its_limit_or_until_it_is_stopped() {
    for (limit, stop) in
        [("max_depth 60", "INFO timeout_turn 0"), ("max_node 9000000000", "YXSTOP")]
    {
        let mut client = searching_brain(&["timeout_match 0", limit, "time_left 2147483647"]);
        client.expect_silence(1500);
        client.send(stop);
        client.follow("< …,…\n> END");
    }
}

#[test]
fn a_brain_takes_the_largest_time_for_no_clock() {
    for key in ["time_left", "timeout_match", "timeout_turn"] {
        searching_brain(&[&format!("{key} 2147483647")]).follow("< …,…\n> END");
    }
}

#[test]
fn end_stops_a_search_without_a_reply() {
    let client = searching_brain(&["max_depth 60"]);
    client.expect_silence(1500);
    client.follow("> END");
}

#[test]
fn a_piped_script_gets_the_same_answers_as_a_live_client() {
    let commands = "START 15\nINFO max_node 50000\nBOARD\n7,7,2\n8,8,1\n6,8,2\nDONE\nTURN 0,0";
    let mut client = Client::new("gomocup");
    client.send(commands);
    let live = [(); 3].map(|()| client.read().unwrap() + "\n").concat();
    client.follow("> END");
    for ending in ["\n", "\nEND\n"] {
        let script = format!("{commands}{ending}");
        assert_eq!(finish(command(Path::new("."), "engine gomocup"), &script).1, live);
    }
}

#[test]
fn a_closed_input_stops_a_search() {
    let game = "set game (;GM[Othello]BO[8 ---------------------------O*------*O--------------------------- *]B[F5];)";
    let clients = [
        ("gomocup", "> START 15\n< OK\n> INFO max_depth 60\n> TURN 7,7".into()),
        ("gtp", "> time_settings 999999 0 0\n< =\n<\n> genmove b".into()),
        ("nboard", format!("> set depth 60\n> {game}\n> go")),
        ("nboard", format!("> set depth 60\n> {game}\n> hint 1")),
        ("nboard", format!("> set depth 60\n> {game}\n> analyze")),
    ]
    .map(|(protocol, script): (_, String)| {
        let mut client = Client::new(protocol);
        client.exchange(&script);
        client
    });
    std::thread::sleep(Duration::from_millis(1500));
    for mut client in clients {
        drop(client.child.stdin.take());
        while client.read().is_some() {}
        client.expect_exit();
    }
}

#[test]
fn a_line_that_is_too_long_is_one_bad_command() {
    let script = format!("> name {}\n< ? unknown command\n<\n> quit\n< =\n<", "x".repeat(3 << 20));
    Client::new("gtp").follow(&script);
}
