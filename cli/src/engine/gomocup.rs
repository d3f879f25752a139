//! The Gomocup protocol, in which the client is called the manager and the engine the brain.

use super::inbox::{Inbox, Urgency};
use super::{DEFAULT_TIME, Engine, clock, split};
use crate::output::printable;
use crate::search::{self, SystemHost};
use anyhow::{Context, Result, bail, ensure};
use gridrules_core::bots::{Bot, Choice, Host, Limits};
use gridrules_core::{Game, Move, Player};
use std::io::Write;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

const SIDES: RangeInclusive<usize> = 5..=100;
/// The memory that the program needs besides its table, with a margin.
const OVERHEAD_MIB: u64 = 20;
/// The table starts small, because `max_memory` arrives later and managers measure peak memory.
const INITIAL_TABLE_MIB: usize = 4;
/// The table grows to its full size once a move has more time than this. Shorter searches do not
/// need it, and cannot afford its page faults.
const TIME_TO_GROW: Duration = Duration::from_secs(1);
/// A time in milliseconds that means "no limit".
const UNLIMITED: u64 = i32::MAX as u64;
/// In Swap2, we choose a colour if its chance is at least this far above even, in 10,000ths.
const SWAP2_MARGIN: u32 = 300;
const EVEN: u32 = 5_000;

// The bits of `INFO rule`.
const EXACTLY_FIVE: u64 = 1;
const RENJU: u64 = 4;
const CARO: u64 = 8;

/// A position without a history, because the manager may add and remove stones in any order.
#[derive(Clone)]
struct Board {
    cols: usize,
    cells: Vec<Option<Player>>,
    turn: Player,
}

impl Board {
    fn new(cols: &str, rows: &str) -> Result<Self> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
        let (cols, rows) = side(cols).zip(side(rows)).context("a side must be from 5 to 100")?;
        Ok(Self { cols, cells: vec![None; cols * rows], turn: Player::First })
    }

    fn emptied(&self) -> Self {
        Self { cols: self.cols, cells: vec![None; self.cells.len()], turn: Player::First }
    }

    /// Parses `x,y`.
    fn cell(&self, text: &str) -> Result<usize> {
        let number = |text: &str| text.trim().parse::<usize>().ok();
        let point = text.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
        let (x, y) = point.with_context(|| format!("\"{text:.40}\" is not a cell, such as 7,7"))?;
        ensure!(x < self.cols && y < self.cells.len() / self.cols, "{x},{y} is off the board");
        Ok(y * self.cols + x)
    }

    fn put(&mut self, text: &str, player: Player) -> Result<()> {
        let cell = self.cell(text)?;
        ensure!(self.cells[cell].is_none(), "{text} is occupied");
        (self.cells[cell], self.turn) = (Some(player), player.opponent());
        Ok(())
    }

    /// Plays our move, and returns it as `x,y`.
    fn play(&mut self, mv: Move) -> Result<String> {
        // The protocol has no pass, so if every cell is forbidden, Black plays one and loses.
        let cell = mv.cell().or(self.cells.iter().position(Option::is_none));
        let name = cell.map(|cell| format!("{},{}", cell % self.cols, cell / self.cols));
        let name = name.context("the board is full")?;
        self.put(&name, self.turn).map(|()| name)
    }

    /// The side to move, if the stone counts are those of alternating play.
    fn turn_by_counts(&self) -> Option<Player> {
        let count = |player| self.cells.iter().filter(|&&cell| cell == Some(player)).count();
        let lead = count(Player::First).checked_sub(count(Player::Second))?;
        [Player::First, Player::Second].get(lead).copied()
    }

    /// Places the `x,y,who` lines of `BOARD`, with us to move. The stone counts give our colour. If they
    /// are not those of alternating play, the first stone is taken to be Black's.
    fn set_up(&mut self, stones: &[String]) -> Result<()> {
        let mut owned = Vec::new();
        for line in stones {
            match line.rsplit_once(',').map(|(cell, who)| (cell, who.trim())) {
                Some((cell, who @ ("1" | "2"))) if cell.contains(',') => {
                    owned.push((cell, who == "1"))
                }
                _ => bail!("\"{line:.40}\" is not x,y,1 or x,y,2"),
            }
        }
        let ours = owned.iter().filter(|stone| stone.1).count();
        let is_black = match (owned.len() - ours).checked_sub(ours) {
            Some(lead @ (0 | 1)) => lead == 0,
            _ => owned[0].1,
        };
        let us = if is_black { Player::First } else { Player::Second };
        for (cell, is_ours) in owned {
            self.put(cell, if is_ours { us } else { us.opponent() })?;
        }
        self.turn = us;
        Ok(())
    }
}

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
    bot: Bot,
    /// The size of the bot's table, in MiB.
    memory: usize,
    info: Info,
    board: Option<Board>,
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
    let mut brain = Brain { engine, inbox, bot, memory, info, board: None, asked };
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
            _ => Some(Vec::new()),
        };
        let Some(stones) = stones else { break };
        match brain.answer(&command, rest, &stones) {
            // The protocol forbids output after `END`.
            _ if inbox.client_left(brain.asked) => break,
            Ok(reply) => writeln!(out, "{reply}")?,
            Err(error) => writeln!(out, "ERROR {}", printable(format_args!("{error:#}")))?,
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
            _ if value < 0 => {}
            "rule" => self.info.rule = number,
            "timeout_turn" => self.info.turn_time = time,
            "timeout_match" => (self.info.match_time, self.info.time_left) = (time, time),
            "max_depth" => self.info.depth = (number > 0).then_some(number.min(60) as usize),
            "max_node" => self.info.nodes = (number > 0).then_some(number),
            "max_memory" => {
                let room = (number >> 20).saturating_sub(OVERHEAD_MIB).clamp(1, 65_536) as usize;
                self.info.table = (number > 0).then_some(room);
                self.resize(self.memory);
            }
            _ => {}
        }
    }

    /// Returns the reply to a command. A command that fails leaves the board unchanged.
    fn answer(&mut self, command: &str, rest: &str, stones: &[String]) -> Result<String> {
        let current = self.board.clone().context("there is no board: send START first");
        let mut board = match command {
            "about" => {
                let version = env!("CARGO_PKG_VERSION");
                return Ok(format!("name=\"gridrules\", version=\"{version}\""));
            }
            "start" => Board::new(rest, rest)?,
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
            "swap2board" => self.swap2(&mut board, stones)?,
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

    fn game(&self, board: &Board) -> Result<Game> {
        let (rows, cols, rule) = (board.cells.len() / board.cols, board.cols, self.info.rule);
        let (size, overlines) =
            (format!("rows={rows},cols={cols}"), u8::from(rule & EXACTLY_FIVE == 0));
        let rules = if rule & RENJU != 0 {
            format!("renju:{size}")
        } else if rule & CARO != 0 {
            format!("caro:{size},overlines={overlines}")
        } else {
            format!("gomoku:{size},overlines={overlines}")
        };
        let mut game = Game::new(rules.parse()?)?;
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

    fn choose(&mut self, game: &Game, time: Option<Duration>) -> Result<Choice> {
        let limits = search::limits(time, self.info.nodes, self.info.depth);
        Ok(self.bot.choose(game, limits, &self.host())?)
    }

    fn make_move(&mut self, board: &mut Board) -> Result<String> {
        let game = self.game(board)?;
        if self.time(&game).is_none_or(|time| time > TIME_TO_GROW) {
            self.resize(self.engine.memory);
        }
        board.play(self.choose(&game, self.time(&game))?.mv)
    }

    /// Places stones of both colours. The opponent then picks a colour, so we aim for an even position.
    fn place_balanced(&mut self, board: &mut Board, stones: usize) -> Result<String> {
        let (mut game, host) = (self.game(board)?, self.host());
        self.bot.start_opening(&game, stones)?;
        self.bot.step(self.time(&game).unwrap_or(Duration::MAX), &host)?;
        // If the time ran out before one was found, tiny searches supply the stones.
        let mut found = self.bot.line().into_iter().flatten();
        let mut names = Vec::new();
        for _ in 0..stones {
            let mv = match found.next() {
                Some(mv) => mv,
                None => self.bot.choose(&game, Limits::default().nodes(100), &host)?.mv,
            };
            game.play(mv)?;
            names.push(board.play(mv)?);
        }
        Ok(names.join(" "))
    }

    fn swap2(&mut self, board: &mut Board, stones: &[String]) -> Result<String> {
        ensure!(
            [0, 3, 5].contains(&stones.len()),
            "Swap2 has 0, 3 or 5 stones, not {}",
            stones.len()
        );
        stones.iter().try_for_each(|stone| board.put(stone, board.turn))?;
        if stones.is_empty() {
            return self.place_balanced(board, 3);
        }
        // White is to move, so the search gives White's chance. If we may add two stones, half of the
        // time is kept for that.
        let (game, may_add) = (self.game(board)?, stones.len() == 3);
        let time = self.time(&game).map(|time| if may_add { time / 2 } else { time });
        let choice = self.choose(&game, time)?;
        match choice.chance {
            chance if may_add && chance.abs_diff(EVEN) < SWAP2_MARGIN => {
                self.place_balanced(board, 2)
            }
            ..EVEN => Ok("SWAP".into()),
            _ => board.play(choice.mv),
        }
    }
}
