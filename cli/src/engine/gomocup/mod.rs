//! The Gomocup protocol, in which the client is called the manager and the engine the brain.

mod board;
mod opening;
mod yixin;

use super::inbox::{Inbox, Urgency};
use super::{DEFAULT_TIME, Engine, clock, split};
use crate::output::printable;
use crate::search::{self, SystemHost};
use anyhow::{Context, Result};
use board::{Board, SIDES};
use gridrules_core::bots::{Bot, Choice, Host, Limits};
use gridrules_core::{Game, Rules};
use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

/// The memory that the program needs besides its table, with a margin.
const OVERHEAD_MIB: u64 = 20;
/// The table starts small, because `max_memory` arrives later and managers measure peak memory.
const INITIAL_TABLE_MIB: usize = 4;
/// The table grows to its full size once a move has more time than this. Shorter searches do not
/// need it, and cannot afford its page faults.
const TIME_TO_GROW: Duration = Duration::from_secs(1);
/// A time in milliseconds that means "no limit".
const UNLIMITED: u64 = i32::MAX as u64;

// The bits of `INFO rule`.
const EXACTLY_FIVE: u64 = 1;
/// Yixin-Board's Renju. To a Gomocup manager this bit means a continuous game.
const YIXIN_RENJU: u64 = 2;
const RENJU: u64 = 4;
const CARO: u64 = 8;

/// The values that `INFO` has set.
#[derive(Default)]
struct Info {
    rule: u64,
    turn_time: Option<Duration>,
    /// Zero means no limit, whatever `time_left` says.
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    depth: Option<usize>,
    nodes: Option<u64>,
    /// The MiB that `max_memory` leaves for the table.
    table: Option<usize>,
}

struct Brain<'a> {
    engine: &'a Engine,
    inbox: &'a Inbox,
    out: &'a mut dyn Write,
    bot: Bot,
    /// The size of the bot's table, in MiB.
    memory: usize,
    info: Info,
    board: Option<Board>,
    /// Whether the manager has shown that it is Yixin-Board, and the cells that its user has blocked.
    is_yixin: bool,
    blocked: Vec<usize>,
    /// When we began to answer the current command.
    asked: Instant,
}

fn urgency_of(line: &str) -> Urgency {
    let (command, rest) = split(line);
    match (&*command, split(rest)) {
        ("end", _) => Urgency::EndsInput,
        ("info", (key, value)) if key == "timeout_turn" && value.parse() == Ok(0) => {
            Urgency::Interrupts
        }
        // c-gomoku-cli sends this when a move is overdue.
        ("yxstop", _) => Urgency::Interrupts,
        _ => Urgency::Waits,
    }
}

/// Reads the lines up to `DONE`. Returns `None` if the input ends first.
fn read_stones(inbox: &Inbox) -> Option<Vec<String>> {
    let mut stones = Vec::new();
    loop {
        let line = inbox.next_line()?;
        if line.eq_ignore_ascii_case("done") {
            return Some(stones);
        }
        // One stone more than the largest board holds is enough to get the command refused.
        if stones.len() <= SIDES.end().pow(2) {
            stones.push(line);
        }
    }
}

pub(super) fn serve(engine: &Engine, out: &mut dyn Write) -> Result<()> {
    let memory = engine.memory.min(INITIAL_TABLE_MIB);
    let (bot, inbox) = (engine.bot(memory)?, &Inbox::open(urgency_of)?);
    let (info, asked) = (Info::default(), Instant::now());
    let mut brain = Brain {
        engine,
        inbox,
        out,
        bot,
        memory,
        info,
        board: None,
        is_yixin: false,
        blocked: Vec::new(),
        asked,
    };
    while let Some(line) = inbox.next_line() {
        brain.asked = Instant::now();
        let (command, rest) = split(&line);
        let stones = match &*command {
            "info" => {
                brain.set_info(rest);
                continue;
            }
            "yxstop" => continue,
            "board" | "swap2board" => read_stones(inbox),
            command if yixin::has_list(command) => read_stones(inbox),
            _ => Some(Vec::new()),
        };
        let Some(stones) = stones else { break };
        match brain.answer(&command, rest, &stones) {
            _ if inbox.client_left(brain.asked) => break,
            Ok(reply) => reply.lines().try_for_each(|line| brain.say(line))?,
            Err(error) => {
                brain.say(format_args!("ERROR {}", printable(format_args!("{error:#}"))))?
            }
        }
    }
    Ok(())
}

impl<'a> Brain<'a> {
    /// Resizes the table to `wanted` MiB, or less if `max_memory` requires. If the allocation fails,
    /// the old table stays.
    fn resize(&mut self, wanted: usize) {
        let memory = wanted.min(self.info.table.unwrap_or(usize::MAX));
        if memory != self.memory
            && let Ok(bot) = self.engine.bot(memory)
        {
            (self.bot, self.memory) = (bot, memory);
        }
    }

    /// Handles `INFO key value`. The protocol allows no reply, so a bad one is ignored.
    fn set_info(&mut self, text: &str) {
        let (key, value) = split(text);
        let Ok(value) = value.parse::<i128>() else { return };
        let number = u64::try_from(value.max(0)).unwrap_or(u64::MAX);
        let time = (number < UNLIMITED).then(|| Duration::from_millis(number));
        match &*key {
            "time_left" => self.info.time_left = time,
            "max_node" => self.info.nodes = (number > 0).then_some(number),
            _ if value < 0 => {}
            "rule" => self.info.rule = number,
            "timeout_turn" => self.info.turn_time = time,
            "timeout_match" => (self.info.match_time, self.info.time_left) = (time, time),
            // Yixin-Board gives the number of cells for no limit.
            "max_depth" => self.info.depth = (1..=60).contains(&number).then_some(number as usize),
            "hash_size" => {
                self.info.table = Some((number >> 10).clamp(1, 65_536) as usize);
                self.resize(self.memory);
            }
            "max_memory" => {
                let room = (number >> 20).saturating_sub(OVERHEAD_MIB).clamp(1, 65_536) as usize;
                self.info.table = (number > 0).then_some(room);
                self.resize(self.memory);
            }
            _ => {}
        }
    }

    /// Returns the lines that answer a command. A command that fails leaves the board unchanged.
    fn answer(&mut self, command: &str, rest: &str, stones: &[String]) -> Result<String> {
        let current = self.board.clone().context("there is no board: send START first");
        let mut board = match command {
            "about" => {
                let version = env!("CARGO_PKG_VERSION");
                return Ok(format!("name=\"gridrules\", version=\"{version}\""));
            }
            // Yixin-Board gives the width and the height, and its cells have the row first.
            "start" if rest.contains(' ') => {
                let (width, height) = split(rest);
                (self.board, self.is_yixin) = (Some(Board::new(height, &width)?), true);
                return Ok("OK".into());
            }
            "start" => Board::new(rest, rest)?,
            _ if command.starts_with("yx") => return self.extension(command, rest, stones),
            "rectstart" => {
                let (cols, rows) = rest.split_once(',').unwrap_or_default();
                Board::new(cols, rows)?
            }
            "restart" | "board" | "swap2board" => current?.emptied(),
            "begin" | "turn" | "takeback" => current?,
            _ => return Ok(format!("UNKNOWN {:.40}", printable(command))),
        };
        let reply = match command {
            "begin" => self.make_move(&mut board)?,
            "turn" => {
                board.put(rest, board.turn)?;
                self.make_move(&mut board)?
            }
            "board" => {
                board.set_up(stones)?;
                self.make_move(&mut board)?
            }
            "swap2board" => self.swap2board(&mut board, stones)?,
            "takeback" => {
                let cell = board.cell(rest)?;
                let owner = board.cells[cell].take().with_context(|| format!("{rest} is empty"))?;
                board.turn = board.turn_by_counts().unwrap_or(owner);
                "OK".into()
            }
            // A new game starts with a full clock.
            _ => {
                self.info.time_left = self.info.match_time;
                "OK".into()
            }
        };
        // Not every manager sends `time_left`, so we run the clock too.
        self.info.time_left =
            self.info.time_left.map(|left| left.saturating_sub(self.asked.elapsed()));
        self.board = Some(board);
        Ok(reply)
    }

    /// The manager's rules, with an `opening` rule or `none`.
    fn rules(&self, board: &Board, opening: &str) -> Result<Rules> {
        let (rows, cols, rule) = (board.cells.len() / board.cols, board.cols, self.info.rule);
        let (size, overlines) = (
            format!("rows={rows},cols={cols},opening={opening}"),
            u8::from(rule & EXACTLY_FIVE == 0),
        );
        let rules = if rule & RENJU != 0 || (self.is_yixin && rule & YIXIN_RENJU != 0) {
            format!("renju:{size}")
        } else if rule & CARO != 0 {
            format!("caro:{size},overlines={overlines}")
        } else {
            format!("gomoku:{size},overlines={overlines}")
        };
        Ok(rules.parse()?)
    }

    fn game(&self, board: &Board) -> Result<Game> {
        let mut game = Game::new(self.rules(board, "none")?)?;
        game.set_position(&board.cells, Some(board.turn))?;
        Ok(game)
    }

    /// The search time that remains for the current command, or `None` if only `max_depth` or
    /// `max_node` limits it.
    fn time(&self, game: &Game) -> Option<Duration> {
        let left = self.info.time_left.filter(|_| self.info.match_time != Some(Duration::ZERO));
        let times =
            [self.info.turn_time.map(clock::for_move), left.map(|it| clock::for_game(it, game))];
        let has_other_limit = self.info.depth.is_some() || self.info.nodes.is_some();
        let time = match self.engine.thinking_time(times.into_iter().flatten().min()) {
            None if has_other_limit => return None,
            time => time.unwrap_or(DEFAULT_TIME),
        };
        Some(time.saturating_sub(self.asked.elapsed()))
    }

    fn host(&self) -> impl Host + use<'a> {
        let (inbox, asked) = (self.inbox, self.asked);
        SystemHost::until(move || inbox.is_interrupted() || inbox.client_left(asked))
    }

    /// The limits of a search that gets one of so many equal `parts` of the time that remains.
    fn limits(&self, game: &Game, parts: u32) -> Limits {
        search::limits(self.time(game).map(|time| time / parts), self.info.nodes, self.info.depth)
    }

    /// Grows the table to its full size, if the search is long enough to use it.
    fn prepare_table(&mut self, game: &Game) {
        if self.time(game).is_none_or(|time| time > TIME_TO_GROW) {
            self.resize(self.engine.memory);
        }
    }

    fn choose(&mut self, game: &Game, parts: u32) -> Result<Choice> {
        self.prepare_table(game);
        Ok(self.bot.choose(game, self.limits(game, parts), &self.host())?)
    }

    fn make_move(&mut self, board: &mut Board) -> Result<String> {
        let game = self.game(board)?;
        let choice =
            if self.is_yixin { self.analyse(board, &game)? } else { self.choose(&game, 1)? };
        board.play(choice.mv)
    }

    fn say(&mut self, line: impl Display) -> Result<()> {
        // The protocol forbids output after `END`.
        if !self.inbox.client_left(self.asked) {
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }
}
