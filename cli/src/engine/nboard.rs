//! The NBoard protocol, version 2.

use super::inbox::{Inbox, Urgency};
use super::{DEFAULT_TIME, Engine, clock, pass_if_forced, split};
use crate::output::printable;
use crate::search::{self, SystemHost};
use anyhow::{Context, Result, ensure};
use gridrules_core::bots::{Bot, Choice, Host, Task};
use gridrules_core::records::Archive;
use gridrules_core::{Game, Kind, Move, Outcome, Player};
use std::io::Write;
use std::time::{Duration, Instant};

/// How often hints are updated.
const SLICE: Duration = Duration::from_millis(250);
/// NBoard exits without sending `quit`, so the end of the input must stop a search. A script that is
/// piped in also ends at once, so each command still gets this long.
const TIME_AFTER_INPUT_ENDS: Duration = Duration::from_secs(1);

fn urgency_of(line: &str) -> Urgency {
    match &*split(line).0 {
        "ping" | "quit" => Urgency::Interrupts,
        _ => Urgency::Waits,
    }
}

/// The values of each `NAME[value]` in a GGF game.
fn values<'a>(ggf: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let properties = ggf.split(']').filter_map(|property| property.split_once('['));
    properties
        .filter(move |(key, _)| key.trim_start_matches(['(', ';']).trim() == name)
        .map(|(_, value)| value)
}

/// Parses GGF's `[[hours:]minutes:]seconds`.
fn seconds(text: &str) -> Option<Duration> {
    let total = text
        .split(':')
        .try_fold(0.0, |sum, part| Some(60.0 * sum + part.trim().parse::<f64>().ok()?));
    Duration::try_from_secs_f64(total?).ok()
}

/// One player's clock.
struct Clock {
    left: Duration,
    increment: Duration,
}

impl Clock {
    /// A player's clock after the moves of a GGF game, or `None` if they have no time limit.
    /// `TB` and `TW` override `TI`. Each has the form `time/increment/extension`.
    fn from_ggf(ggf: &str, player: Player) -> Option<Self> {
        let (own_clock, moves) = [("TB", "B"), ("TW", "W")][player.index()];
        let mut parts = values(ggf, own_clock).chain(values(ggf, "TI")).next()?.split('/');
        let left = seconds(parts.next()?.split(',').next()?).filter(|time| !time.is_zero())?;
        let increment = parts.next().and_then(seconds).unwrap_or_default();
        let mut clock = Self { left, increment };
        for mv in values(ggf, moves) {
            clock.charge(mv);
        }
        Some(clock)
    }

    /// Charges for a move of the form `F5/evaluation/time`.
    fn charge(&mut self, mv: &str) {
        let taken = mv.split('/').nth(2).and_then(seconds).unwrap_or_default();
        self.left = self.left.saturating_sub(taken).saturating_add(self.increment);
    }
}

fn name(game: &Game, mv: Move) -> Result<String> {
    Ok(if mv == Move::PASS { "PA".into() } else { game.write_move(mv)?.to_string().to_uppercase() })
}

/// Black's margin in a finished game. In anti-Othello the side with fewer discs has won.
fn final_margin(game: &Game) -> i32 {
    let [black, white] = game.score();
    let margin = black.abs_diff(white) as i32;
    if game.outcome() == Some(Outcome::Won(Player::First)) { margin } else { -margin }
}

struct Session<'a> {
    engine: &'a Engine,
    inbox: &'a Inbox,
    out: &'a mut dyn Write,
    bot: Bot,
    game: Game,
    depth: Option<usize>,
    clocks: [Option<Clock>; 2],
}

pub(super) fn serve(engine: &Engine, out: &mut dyn Write) -> Result<()> {
    let (bot, game) = (engine.bot(engine.memory)?, Game::new("reversi".parse()?)?);
    let inbox = &Inbox::open(urgency_of)?;
    let mut session = Session { engine, inbox, out, bot, game, depth: None, clocks: [None, None] };
    while let Some(line) = inbox.next_line() {
        let (command, rest) = split(&line);
        if command == "quit" {
            break;
        }
        // The protocol has no error reply, but the GUI shows the status line.
        if let Err(error) = session.execute(&command, rest) {
            writeln!(session.out, "status Error: {}", printable(format_args!("{error:#}")))?;
        }
    }
    Ok(())
}

impl<'a> Session<'a> {
    fn host(&self) -> impl Host + use<'a> {
        let (inbox, began) = (self.inbox, Instant::now());
        SystemHost::until(move || {
            inbox.is_interrupted() || (inbox.has_ended() && began.elapsed() > TIME_AFTER_INPUT_ENDS)
        })
    }

    fn execute(&mut self, command: &str, rest: &str) -> Result<()> {
        let count = |text: &str| text.parse().ok().filter(|&count: &usize| count > 0);
        let (key, value) = split(rest);
        match (command, &*key) {
            ("set", "depth") => {
                self.depth = Some(count(value).context("a depth is a number from 1")?.min(60))
            }
            ("set", "game") => self.set_game(value)?,
            ("move", _) => self.play(rest)?,
            ("go", _) => self.go()?,
            ("hint", _) => self.hint(count(rest).context("hint takes a number from 1")?)?,
            ("analyze", _) => self.analyze()?,
            ("ping", _) => writeln!(self.out, "pong {}", printable(rest))?,
            ("learn", _) => writeln!(self.out, "learned")?,
            _ => {}
        }
        Ok(())
    }

    fn set_game(&mut self, ggf: &str) -> Result<()> {
        let mut game = Archive::open(ggf, None)?.game(0)?;
        ensure!(game.rules().kind() == Kind::Reversi, "the game is not Othello");
        // Take back a resignation or a loss on time, so that the last position can be searched.
        if game.reason().is_some() {
            game.undo()?;
        }
        self.clocks = [Player::First, Player::Second].map(|player| Clock::from_ggf(ggf, player));
        self.game = game;
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<()> {
        let mut game = self.game.try_clone()?;
        let name = text.split('/').next().unwrap_or(text);
        if game.read_move(name)? != Move::PASS {
            pass_if_forced(&mut game)?;
        }
        let mover = game.to_move();
        game.read_moves(name)?;
        if let Some(clock) = mover.and_then(|mover| self.clocks[mover.index()].as_mut()) {
            clock.charge(text);
        }
        self.game = game;
        Ok(())
    }

    fn go(&mut self) -> Result<()> {
        let (asked, mover) = (Instant::now(), self.game.to_move().context("the game is over")?);
        let left = self.clocks[mover.index()].as_ref().map(|clock| clock.left);
        let allows = left.map(|left| clock::for_game(left, &self.game));
        let limits = search::limits(self.engine.thinking_time(allows), None, self.depth);
        let choice = self.bot.choose(&self.game, limits, &self.host())?;
        let (mv, time) = (name(&self.game, choice.mv)?, asked.elapsed().as_secs_f64());
        writeln!(self.out, "nodestats {} {time:.3}", choice.nodes)?;
        Ok(writeln!(self.out, "=== {mv}/{}.00/{time:.3}", choice.score)?)
    }

    fn hint(&mut self, count: usize) -> Result<()> {
        let (host, mut shown) = (self.host(), Vec::new());
        self.bot.start(
            Task::Hints,
            &self.game,
            search::limits(self.engine.time, None, self.depth),
        )?;
        writeln!(self.out, "status Analyzing")?;
        loop {
            let is_done = self.bot.step(SLICE, &host)?;
            let ranking = self.bot.ranking()?.into_iter().take(count);
            let lines = ranking
                .map(|mv| self.search_line(self.bot.hint(mv)?))
                .collect::<Result<Vec<_>>>()?;
            if lines != shown {
                lines.iter().try_for_each(|line| writeln!(self.out, "{line}"))?;
                shown = lines;
            }
            if is_done {
                return Ok(writeln!(self.out, "status")?);
            }
        }
    }

    /// Sends the value of each position of the game, from the last to the first. Unlike the other
    /// values in the protocol, these are for Black, as NBoard's graph expects.
    fn analyze(&mut self) -> Result<()> {
        let time = self.engine.time.or(self.depth.is_none().then_some(DEFAULT_TIME));
        let limits = search::limits(time, None, self.depth);
        let (mut game, host) = (self.game.try_clone()?, self.host());
        writeln!(self.out, "status Analyzing")?;
        loop {
            let value = match game.to_move() {
                Some(Player::First) => self.bot.solve(&game, limits, &host)?.score,
                Some(Player::Second) => -self.bot.solve(&game, limits, &host)?.score,
                None => final_margin(&game),
            };
            if host.is_cancelled() {
                break;
            }
            writeln!(self.out, "analysis {} {value}.00", game.history().len())?;
            if game.history().is_empty() {
                break;
            }
            game.undo()?;
        }
        Ok(writeln!(self.out, "status")?)
    }

    fn search_line(&self, hint: Choice) -> Result<String> {
        // The line of a proven result needs a further search, which `ping` could not stop.
        let has_line = hint.outcome.is_none() && hint.mv == self.bot.result()?.mv;
        let moves = if has_line { self.bot.line()?.collect() } else { vec![hint.mv] };
        let line = moves.into_iter().map(|mv| name(&self.game, mv)).collect::<Result<String>>()?;
        let depth = match (hint.exact, hint.outcome) {
            (true, _) => "100%".into(),
            (false, Some(_)) => "100%W".into(),
            (false, None) => hint.depth.to_string(),
        };
        Ok(format!("search {line} {}.00 0 {depth}", hint.score))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_player_has_their_own_clock() {
        for (clocks, expected) in [
            ("", [None, None]),
            ("TI[0]", [None, None]),
            ("TI[1:00//2:00]", [Some(50), Some(40)]),
            ("TB[1:00] TW[1:00:00]", [Some(50), Some(3580)]),
            ("TI[5:00]TW[30]", [Some(290), Some(10)]),
            ("TB[1:00/3/0]", [Some(56), None]),
        ] {
            let ggf = format!("(;{clocks}GM[Othello]PB[a//7]B[F5//4]W[D6/1.5/20]B[C3//6];)");
            let left = [Player::First, Player::Second]
                .map(|player| Clock::from_ggf(&ggf, player).map(|clock| clock.left.as_secs()));
            assert_eq!(left, expected, "{clocks}");
        }
    }
}
