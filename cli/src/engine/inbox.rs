//! The client's commands. A thread reads them ahead, so that a search can tell when to stop.

use anyhow::Result;
use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

/// A line that reaches this length is read as one unknown command.
const MAX_LINE_BYTES: u64 = 1 << 20;
const MAX_QUEUED_LINES: usize = 1024;
const READER_STACK_BYTES: usize = 128 << 10;
/// A script that is piped in ends at once, but still wants its answers. Input that ends later than
/// this after a search began comes from a live client, which has quit or died.
const SCRIPT_DELAY: Duration = Duration::from_millis(250);

/// What a line means to a search that is running when it arrives.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Urgency {
    /// It waits for the search to finish.
    Waits,
    /// It stops the searches that were asked for before it.
    Interrupts,
    /// It counts as the end of the input.
    EndsInput,
}

/// What the reading thread has seen ahead of the engine.
#[derive(Default)]
struct Lookahead {
    /// How many interrupting lines are in the queue.
    interrupts: AtomicUsize,
    ended: OnceLock<Instant>,
}

pub(super) struct Inbox {
    queue: Receiver<(String, Urgency)>,
    lookahead: Arc<Lookahead>,
}

impl Inbox {
    /// Starts to read standard input.
    pub(super) fn open(urgency_of: fn(&str) -> Urgency) -> Result<Self> {
        use_one_heap();
        let (sender, queue) = mpsc::sync_channel(MAX_QUEUED_LINES);
        let inbox = Self { queue, lookahead: Arc::default() };
        let lookahead = Arc::clone(&inbox.lookahead);
        thread::Builder::new().stack_size(READER_STACK_BYTES).spawn(move || {
            for line in std::iter::from_fn(read_line).filter(|line| !line.is_empty()) {
                let urgency = urgency_of(&line);
                if urgency == Urgency::Interrupts {
                    lookahead.interrupts.fetch_add(1, Relaxed);
                }
                if urgency == Urgency::EndsInput || sender.send((line, urgency)).is_err() {
                    break;
                }
            }
            lookahead.ended.get_or_init(Instant::now);
        })?;
        Ok(inbox)
    }

    /// Waits for the next line that is not blank. Returns `None` at the end of the input.
    pub(super) fn next_line(&self) -> Option<String> {
        let (line, urgency) = self.queue.recv().ok()?;
        if urgency == Urgency::Interrupts {
            self.lookahead.interrupts.fetch_sub(1, Relaxed);
        }
        Some(line)
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.lookahead.interrupts.load(Relaxed) > 0
    }

    /// Whether the input has ended. Lines may still be in the queue.
    pub(super) fn has_ended(&self) -> bool {
        self.lookahead.ended.get().is_some()
    }

    /// Whether a live client went away during the search that `began` then.
    pub(super) fn client_left(&self, began: Instant) -> bool {
        self.lookahead.ended.get().is_some_and(|&ended| ended > began + SCRIPT_DELAY)
    }
}

fn read_line() -> Option<String> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok()? == 0 {
        return None;
    }
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some("line-too-long".into());
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').trim().to_owned())
}

/// Stops glibc from reserving 64 MiB of address space for each thread's heap. GomocupJudge counts
/// address space against the engine's memory limit.
fn use_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: The call takes no pointer, and no other thread is running yet.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
