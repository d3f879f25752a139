//! Yixin-Board's extensions of the protocol. It draws the `MESSAGE REALTIME` lines, and logs the others.

use super::Brain;
use super::board::Board;
use crate::output::printable;
use crate::{describe, search};
use anyhow::{Context, Result, ensure};
use gridrules_core::bots::{Choice, Host, Task};
use gridrules_core::{Game, Move};
use std::time::Duration;

/// How often the best move so far is reported.
const REPORT_EVERY: Duration = Duration::from_millis(200);
/// Several best moves are searched in rounds. The first gives each move this many nodes, and each later
/// one three times as many.
const FIRST_ROUND_NODES: u64 = 10_000;
/// Balancing looks at every move, and then more deeply at this many.
const FINALISTS: usize = 8;
/// The board that is assumed until the first `START`.
const DEFAULT_SIDE: &str = "15";

/// Whether a list of cells follows a command, up to `DONE`.
pub(super) fn has_list(command: &str) -> bool {
    let is_soosyrv = command.strip_prefix("yxsoosorvstep").is_some_and(|step| step != "1");
    let is_block = command.starts_with("yxblock") && !command.ends_with("reset");
    let is_database =
        command.starts_with("yx") && command.contains("database") && command != "yxsetdatabase";
    command == "yxboard" || is_soosyrv || is_block || is_database
}

/// A move's name on Yixin-Board's screen, where our `x` is the row from the top.
fn name(board: &Board, mv: Move) -> String {
    let Some((x, y)) = mv.cell().map(|cell| board.point(cell)) else { return "pass".into() };
    format!("{}{}", char::from(b'A' + (y % 26) as u8), board.cols - x)
}

impl Brain<'_> {
    /// Answers a command that begins with `yx`.
    pub(super) fn extension(
        &mut self,
        command: &str,
        rest: &str,
        list: &[String],
    ) -> Result<String> {
        self.is_yixin = true;
        let mut board =
            self.board.clone().map_or_else(|| Board::new(DEFAULT_SIDE, DEFAULT_SIDE), Ok)?;
        let cells = || list.iter().map(|line| board.cell(line)).collect::<Result<Vec<_>>>();
        let mut reply = String::new();
        if let Some(step) = command.strip_prefix("yxswap2step") {
            return self.swap2_step(step, &board);
        } else if let Some(step) = command.strip_prefix("yxsoosorvstep") {
            return self.soosyrv_step(step, rest, &board, &cells()?);
        }
        match command {
            "yxboard" => {
                board = board.emptied();
                board.set_up(list)?;
            }
            "yxshowforbid" => {
                let game = self.game(&board)?;
                let points = game.forbidden_cells().map(|cell| board.point(cell));
                reply = format!(
                    "FORBID {}.",
                    points.map(|(x, y)| format!("{x:02}{y:02}")).collect::<String>()
                );
            }
            "yxnbest" => {
                let count = rest.parse().ok().filter(|&count| count > 0);
                let best =
                    self.several_best(&board, count.context("yxnbest needs a number of moves")?)?;
                reply = board.play(best)?;
            }
            "yxbalanceone" => reply = self.balance(&mut board, rest, 1)?,
            "yxbalancetwo" => reply = self.balance(&mut board, rest, 2)?,
            "yxblock" => self.blocked.extend(cells()?),
            "yxblockundo" => {
                let freed = cells()?;
                self.blocked.retain(|cell| !freed.contains(cell));
            }
            "yxblockreset" => self.blocked.clear(),
            "yxhashclear" => self.bot.reset(),
            // These come unasked. We have no limits to report, no database and no blocked paths.
            "yxshowinfo" | "yxquerydatabaseall" | "yxblockpathreset" => {}
            _ => reply = format!("UNKNOWN {:.40}", printable(command)),
        }
        self.board = Some(board);
        Ok(reply)
    }

    /// The legal moves that the user has not blocked.
    fn allowed(&self, game: &Game) -> Result<Vec<Move>> {
        ensure!(game.outcome().is_none(), "the game is over");
        let is_allowed = |mv: &Move| mv.cell().is_none_or(|cell| !self.blocked.contains(&cell));
        Ok(game.legal_moves().filter(is_allowed).collect())
    }

    /// The latest search's result and line, as the log shows them.
    fn summary(&self, board: &Board, game: &Game) -> Result<String> {
        let (choice, line) = (self.bot.result()?, self.bot.cancellable_line(&self.host())?);
        let line: Vec<_> = line.map(|mv| name(board, mv)).collect();
        Ok(format!(
            "{}, {}: {}",
            describe::percent(choice.chance),
            describe::verdict(game, &choice),
            line.join(" ")
        ))
    }

    /// Searches for a move, and shows the best so far on the board.
    pub(super) fn analyse(&mut self, board: &Board, game: &Game) -> Result<Choice> {
        self.prepare_table(game);
        let (limits, host, mut shown) = (self.limits(game, 1), self.host(), None);
        if self.blocked.is_empty() {
            self.bot.start(Task::Choose, game, limits)?;
        } else {
            self.bot.start_among(Task::Choose, game, self.allowed(game)?, limits)?;
        }
        while !self.bot.step(REPORT_EVERY, &host)? {
            let best = self.bot.result()?.mv.cell();
            if let Some((x, y)) = best.filter(|_| best != shown).map(|cell| board.point(cell)) {
                self.say(format_args!("MESSAGE REALTIME BEST {x},{y}"))?;
            }
            shown = best;
        }
        let (choice, summary) = (self.bot.result()?, self.summary(board, game)?);
        self.say(format_args!(
            "MESSAGE REALTIME VAL {}\nMESSAGE REALTIME PV {summary}\nMESSAGE {summary}",
            choice.score
        ))?;
        Ok(choice)
    }

    /// Reports the best `count` moves after each round, and returns the best. Each move is found by a search
    /// of the moves that are left.
    fn several_best(&mut self, board: &Board, count: usize) -> Result<Move> {
        let (game, host) = (self.game(board)?, self.host());
        self.prepare_table(&game);
        let (mut nodes, mut best) = (FIRST_ROUND_NODES, None);
        loop {
            let (mut moves, mut found) = (self.allowed(&game)?, Vec::new());
            let most = self.info.nodes.map_or(u64::MAX, |all| all.div_ceil(count as u64));
            while found.len() < count && (found.is_empty() || !moves.is_empty()) {
                let limits =
                    search::limits(self.time(&game), Some(nodes.min(most)), self.info.depth);
                self.bot.start_among(Task::Choose, &game, moves.iter().copied(), limits)?;
                self.bot.step(Duration::MAX, &host)?;
                let choice = self.bot.result()?;
                moves.retain(|&mv| mv != choice.mv);
                found.push((choice, self.summary(board, &game)?));
            }
            let is_cut = host.is_cancelled() || self.time(&game) == Some(Duration::ZERO);
            if let Some(best) = best.filter(|_| is_cut) {
                return Ok(best);
            }
            found.sort_by_key(|(choice, _)| std::cmp::Reverse(choice.chance));
            for (rank, (_, summary)) in (1..).zip(&found) {
                self.say(format_args!("MESSAGE ({rank}) {summary}"))?;
            }
            let mv = *best.insert(found[0].0.mv);
            if is_cut || nodes >= most || found.iter().all(|(choice, _)| choice.nodes < nodes) {
                return Ok(mv);
            }
            if let Some((x, y)) = mv.cell().map(|cell| board.point(cell)) {
                self.say(format_args!("MESSAGE REALTIME BEST {x},{y}"))?;
            }
            nodes *= 3;
        }
    }

    /// Plays `stones` that bring the score nearest to a `target`, which is for the side that plays the first.
    fn balance(&mut self, board: &mut Board, target: &str, stones: u32) -> Result<String> {
        let mut target: i32 = if target.is_empty() {
            0
        } else {
            target.parse().context("the target is not a number")?
        };
        let mut replies = Vec::new();
        for left in (1..=stones).rev() {
            let game = self.game(board)?;
            let mut moves = self.allowed(&game)?;
            for parts in [2 * left, 2 * left - 1] {
                self.bot.start_among(
                    Task::Hints,
                    &game,
                    moves.iter().copied(),
                    self.limits(&game, parts),
                )?;
                self.bot.step(Duration::MAX, &self.host())?;
                let distance =
                    |it: Choice| (it.outcome.is_some(), it.depth == 0, it.score.abs_diff(target));
                moves.sort_by_cached_key(|&mv| self.bot.hint(mv).map(distance).ok());
                moves.truncate(FINALISTS);
            }
            let chance = describe::percent(self.bot.hint(moves[0])?.chance);
            self.say(format_args!("MESSAGE {} gives its side {chance}", name(board, moves[0])))?;
            replies.push(board.play(moves[0])?);
            target = target.saturating_neg();
        }
        Ok(replies.join("\n"))
    }
}
