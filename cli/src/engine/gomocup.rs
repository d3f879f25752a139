//! The Gomocup protocol. It starts no thread, since some referees count address space as memory.

use super::{Engine, clock, lines, split};
use crate::output::printable;
use crate::search::{self, Watch};
use anyhow::{Context, Result, bail, ensure};
use gridrules_core::bots::{Bot, Choice, Limits};
use gridrules_core::{Game, Move, Player};
use std::io::Write;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

const SIDES: RangeInclusive<usize> = 5..=100;
/// The MiB that the program takes beside its table, with room to spare.
const OWN_MEMORY: u64 = 20;
/// The MiB of the table at the start, when the limit is not known yet. Referees count the peak.
const FIRST_TABLE: usize = 4;
/// A move with so much time has use for the whole table, and can wait while its pages are touched.
const TIME_TO_GROW: Duration = Duration::from_secs(1);
/// The time for a move if the manager has told of no clock.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// In Swap2, the least lead in 10,000ths for which it is worth taking a colour.
const LEAD: u32 = 300;
const EVEN: u32 = 5_000;

/// The manager is the referee, and may lay stones in any order, so this is a position and no game.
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

    /// Reads `x,y`.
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

    /// Makes a move of ours, and names it.
    fn play(&mut self, mv: Move) -> Result<String> {
        // The protocol has no pass, so Black loses where every cell is forbidden.
        let cell = mv.cell().or(self.cells.iter().position(Option::is_none));
        let name = cell.map(|cell| format!("{},{}", cell % self.cols, cell / self.cols));
        let name = name.context("the board is full")?;
        self.put(&name, self.turn).map(|()| name)
    }

    /// Whose turn it is if the players have moved in turn.
    fn turn_by_counts(&self) -> Option<Player> {
        let count = |player| self.cells.iter().filter(|&&cell| cell == Some(player)).count();
        let lead = count(Player::First).checked_sub(count(Player::Second))?;
        [Player::First, Player::Second].get(lead).copied()
    }

    /// Lays lines of `x,y,who`, with us to move. If the counts do not tell, the first stone is Black's.
    fn lay(&mut self, stones: &[String]) -> Result<()> {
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

/// What `INFO` has said.
#[derive(Default)]
struct Info {
    rule: u64,
    turn_time: Option<Duration>,
    /// Zero is no limit.
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    depth: Option<usize>,
    nodes: Option<u64>,
    /// The MiB that `max_memory` leaves for the table.
    table: Option<usize>,
}

struct Brain<'a> {
    engine: &'a Engine,
    bot: Bot,
    memory: usize,
    info: Info,
    board: Option<Board>,
    /// When the command at hand came.
    asked: Instant,
}

/// The lines up to `DONE`, unless the session ends first.
fn stones(lines: &mut impl Iterator<Item = String>) -> Option<Vec<String>> {
    let mut stones = Vec::new();
    loop {
        let line = lines.next().filter(|line| !line.eq_ignore_ascii_case("end"))?;
        if line.eq_ignore_ascii_case("done") {
            return Some(stones);
        }
        // More than any board holds are refused whatever they are.
        stones.extend((stones.len() <= SIDES.end().pow(2)).then_some(line));
    }
}

pub(super) fn serve(engine: &Engine, out: &mut dyn Write) -> Result<()> {
    let memory = engine.memory.min(FIRST_TABLE);
    let (bot, mut lines) = (engine.bot(memory)?, lines());
    let mut brain =
        Brain { engine, bot, memory, info: Info::default(), board: None, asked: Instant::now() };
    while let Some(line) = lines.next() {
        brain.asked = Instant::now();
        let (command, rest) = split(&line);
        let has_stones = command == "board" || command == "swap2board";
        let Some(stones) = (if has_stones { stones(&mut lines) } else { Some(Vec::new()) }) else {
            break;
        };
        match &*command {
            "end" => break,
            "info" => brain.learn(rest),
            _ => match brain.answer(&command, rest, &stones) {
                Ok(reply) => writeln!(out, "{reply}")?,
                Err(error) => writeln!(out, "ERROR {}", printable(format_args!("{error:#}")))?,
            },
        }
    }
    Ok(())
}

impl Brain<'_> {
    /// Makes the table so many MiB, or as many as are allowed. If they cannot be had, the old one will do.
    fn resize(&mut self, wanted: usize) {
        let memory = wanted.min(self.info.table.unwrap_or(usize::MAX));
        if memory != self.memory
            && let Ok(bot) = self.engine.bot(memory)
        {
            (self.bot, self.memory) = (bot, memory);
        }
    }

    /// Takes in a key and its value. There is no way to refuse one.
    fn learn(&mut self, text: &str) {
        let (key, value) = split(text);
        let Ok(value) = value.parse::<i128>() else { return };
        let number = u64::try_from(value.max(0)).unwrap_or(u64::MAX);
        let time = Some(Duration::from_millis(number));
        match &*key {
            "time_left" => self.info.time_left = time,
            _ if value < 0 => {}
            "rule" => self.info.rule = number,
            "timeout_turn" => self.info.turn_time = time,
            "timeout_match" => (self.info.match_time, self.info.time_left) = (time, time),
            "max_depth" => self.info.depth = (number > 0).then_some(number.min(60) as usize),
            "max_node" => self.info.nodes = (number > 0).then_some(number),
            "max_memory" => {
                let room = (number >> 20).saturating_sub(OWN_MEMORY).clamp(1, 65_536) as usize;
                self.info.table = (number > 0).then_some(room);
                self.resize(self.memory);
            }
            _ => {}
        }
    }

    /// The reply to a command. The board changes only if there is one.
    fn answer(&mut self, command: &str, rest: &str, stones: &[String]) -> Result<String> {
        let current = self.board.clone().context("there is no board: send START first");
        let mut board = match command {
            "about" => {
                return Ok(format!(
                    "name=\"gridrules\", version=\"{}\"",
                    env!("CARGO_PKG_VERSION")
                ));
            }
            "start" => Board::new(rest, rest)?,
            "rectstart" => {
                rest.split_once(',').map_or(Board::new("", ""), |(w, h)| Board::new(w, h))?
            }
            "restart" | "board" | "swap2board" => current?.emptied(),
            "begin" | "turn" | "takeback" => current?,
            _ => return Ok(format!("UNKNOWN {:.40}", printable(command))),
        };
        let reply = match command {
            "begin" => self.reply(&mut board),
            "turn" => board.put(rest, board.turn).and_then(|()| self.reply(&mut board)),
            "board" => board.lay(stones).and_then(|()| self.reply(&mut board)),
            "swap2board" => self.swap2(&mut board, stones),
            "takeback" => {
                let cell = board.cell(rest)?;
                let owner = board.cells[cell].take().with_context(|| format!("{rest} is empty"))?;
                board.turn = board.turn_by_counts().unwrap_or(owner);
                Ok("OK".into())
            }
            _ => {
                self.info.time_left = self.info.match_time;
                Ok("OK".into())
            }
        }?;
        // Not every manager says what is left.
        self.info.time_left =
            self.info.time_left.map(|left| left.saturating_sub(self.asked.elapsed()));
        self.board = Some(board);
        Ok(reply)
    }

    fn game(&self, board: &Board) -> Result<Game> {
        let (rows, cols, rule) = (board.cells.len() / board.cols, board.cols, self.info.rule);
        let (size, overlines) = (format!("rows={rows},cols={cols}"), !rule & 1);
        let rules = match () {
            () if rule & 4 != 0 => format!("renju:{size}"),
            () if rule & 8 != 0 => format!("caro:{size},overlines={overlines}"),
            () => format!("gomoku:{size},overlines={overlines}"),
        };
        let mut game = Game::new(rules.parse()?)?;
        game.set_position(&board.cells, Some(board.turn))?;
        Ok(game)
    }

    /// What remains of the time for the command at hand.
    fn time(&self, game: &Game) -> Duration {
        let left = self.info.time_left.filter(|_| self.info.match_time != Some(Duration::ZERO));
        let times =
            [self.info.turn_time.map(clock::for_move), left.map(|it| clock::for_game(it, game))];
        let time = self.engine.thinking_time(times.into_iter().flatten().min());
        time.unwrap_or(USUAL_TIME).saturating_sub(self.asked.elapsed())
    }

    fn choose(&mut self, game: &Game, time: Duration) -> Result<Choice> {
        let limits = search::limits(Some(time), self.info.nodes, self.info.depth);
        Ok(self.bot.choose(game, limits, &Watch::until(|| false))?)
    }

    fn reply(&mut self, board: &mut Board) -> Result<String> {
        let game = self.game(board)?;
        if self.time(&game) > TIME_TO_GROW {
            self.resize(self.engine.memory);
        }
        board.play(self.choose(&game, self.time(&game))?.mv)
    }

    /// Places stones for both sides. Whoever does gets the worse colour, and so leaves the game even.
    fn open(&mut self, board: &mut Board, stones: usize) -> Result<String> {
        let (mut game, watch) = (self.game(board)?, Watch::until(|| false));
        self.bot.start_opening(&game, stones)?;
        self.bot.step(self.time(&game), &watch)?;
        let mut found = self.bot.line().into_iter().flatten();
        let mut names = Vec::new();
        for _ in 0..stones {
            let mv = match found.next() {
                Some(mv) => mv,
                None => self.bot.choose(&game, Limits::default().nodes(100), &watch)?.mv,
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
            return self.open(board, 3);
        }
        // White is to move, so this is White's chance. Two more stones would need the rest of the time.
        let (game, may_add) = (self.game(board)?, stones.len() == 3);
        let choice = self.choose(&game, self.time(&game) / if may_add { 2 } else { 1 })?;
        match choice.chance {
            chance if may_add && chance.abs_diff(EVEN) < LEAD => self.open(board, 2),
            ..EVEN => Ok("SWAP".into()),
            _ => board.play(choice.mv),
        }
    }
}
