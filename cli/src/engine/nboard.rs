//! The NBoard protocol, version 2.

use super::{Engine, clock, lines, pass_if_forced, split};
use crate::output::printable;
use crate::search::{self, Watch};
use anyhow::{Context, Result, ensure};
use gridrules_core::bots::{Bot, Choice, Task};
use gridrules_core::records::Archive;
use gridrules_core::{Game, Kind, Move};
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// How often hints are brought up to date.
const SLICE: Duration = Duration::from_millis(250);

/// How many commands that end a search have been read and not yet answered.
static INTERRUPTIONS: AtomicUsize = AtomicUsize::new(0);

fn interrupts(line: &str) -> bool {
    ["ping", "quit"].contains(&&*split(line).0)
}

fn is_interrupted() -> bool {
    INTERRUPTIONS.load(Relaxed) > 0
}

/// Reads GGF's `[[hours:]minutes:]seconds`.
fn seconds(text: &str) -> Option<Duration> {
    let total = text
        .split(':')
        .try_fold(0.0, |sum, part| Some(60.0 * sum + part.trim().parse::<f64>().ok()?));
    Duration::try_from_secs_f64(total?).ok()
}

/// The time in `F5/evaluation/time`.
fn time_taken(mv: &str) -> Duration {
    mv.split('/').nth(2).and_then(seconds).unwrap_or_default()
}

fn name(game: &Game, mv: Move) -> Result<String> {
    Ok(if mv == Move::PASS { "PA".into() } else { game.write_move(mv)?.to_string().to_uppercase() })
}

struct Session<'a> {
    engine: &'a Engine,
    out: &'a mut dyn Write,
    bot: Bot,
    game: Game,
    depth: Option<usize>,
    /// Each player's time, if the game has a clock.
    left: Option<[Duration; 2]>,
}

pub(super) fn serve(engine: &Engine, out: &mut dyn Write) -> Result<()> {
    let (bot, game) = (engine.bot(engine.memory)?, Game::new("reversi".parse()?)?);
    let mut session = Session { engine, out, bot, game, depth: None, left: None };
    let (sender, commands) = mpsc::sync_channel(1024);
    thread::Builder::new().spawn(move || {
        lines().try_for_each(|line| {
            INTERRUPTIONS.fetch_add(interrupts(&line).into(), Relaxed);
            sender.send(line)
        })
    })?;
    for line in commands {
        INTERRUPTIONS.fetch_sub(interrupts(&line).into(), Relaxed);
        let (command, rest) = split(&line);
        if command == "quit" {
            break;
        }
        // The protocol has no error, but the GUI shows a status.
        if let Err(error) = session.obey(&command, rest) {
            writeln!(session.out, "status Error: {}", printable(format_args!("{error:#}")))?;
        }
    }
    Ok(())
}

impl Session<'_> {
    fn obey(&mut self, command: &str, rest: &str) -> Result<()> {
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
            ("ping", _) => writeln!(self.out, "pong {}", printable(rest))?,
            ("learn", _) => writeln!(self.out, "learned")?,
            _ => {}
        }
        Ok(())
    }

    fn set_game(&mut self, ggf: &str) -> Result<()> {
        let mut game = Archive::open(ggf, None)?.game(0)?;
        ensure!(game.rules().kind() == Kind::Reversi, "the game is not Othello");
        // The position is what matters, even if a player resigned in it.
        if game.reason().is_some() {
            game.undo()?;
        }
        let total =
            game.tag("time_control").and_then(|clock| seconds(clock.split(['/', ',']).next()?));
        self.left = total.filter(|total| !total.is_zero()).map(|total| {
            ["B[", "W["].map(|property| {
                let moves = ggf.split(']').filter_map(|it| it.trim_start().strip_prefix(property));
                moves.map(time_taken).fold(total, Duration::saturating_sub)
            })
        });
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
        if let Some((left, mover)) = self.left.as_mut().zip(mover) {
            left[mover.index()] = left[mover.index()].saturating_sub(time_taken(text));
        }
        self.game = game;
        Ok(())
    }

    fn go(&mut self) -> Result<()> {
        let (asked, mover) = (Instant::now(), self.game.to_move().context("the game is over")?);
        let allows = self.left.map(|left| clock::for_game(left[mover.index()], &self.game));
        let limits = search::limits(self.engine.thinking_time(allows), None, self.depth);
        let choice = self.bot.choose(&self.game, limits, &Watch::until(is_interrupted))?;
        let (mv, time) = (name(&self.game, choice.mv)?, asked.elapsed().as_secs_f64());
        writeln!(self.out, "nodestats {} {time:.3}", choice.nodes)?;
        Ok(writeln!(self.out, "=== {mv}/{}.00/{time:.3}", choice.score)?)
    }

    fn hint(&mut self, count: usize) -> Result<()> {
        let (watch, mut shown) = (Watch::until(is_interrupted), Vec::new());
        self.bot.start(
            Task::Hints,
            &self.game,
            search::limits(self.engine.time, None, self.depth),
        )?;
        writeln!(self.out, "status Analyzing")?;
        loop {
            let is_done = self.bot.step(SLICE, &watch)?;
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

    fn search_line(&self, hint: Choice) -> Result<String> {
        // A proven line would take a search that no ping could stop.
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
