//! The Go Text Protocol, version 2, for Reversi.

use super::inbox::{Inbox, Urgency};
use super::{Engine, clock, pass_if_forced};
use crate::output::printable;
use crate::search::{self, SystemHost};
use anyhow::{Context, Result, bail, ensure};
use gridrules_core::bots::Bot;
use gridrules_core::{Game, Move, Player};
use std::io::Write;
use std::str::FromStr;
use std::time::{Duration, Instant};

const COMMANDS: [&str; 18] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "list_games",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "final_score",
    "showboard",
    "time_settings",
    "time_left",
];

/// The time for a number of moves. If `moves` is 0, it is for the rest of the game.
#[derive(Clone, Copy)]
struct Period {
    time: Duration,
    moves: u32,
}

impl Period {
    fn read(seconds: &str, moves: &str) -> Result<Self> {
        let time = Duration::try_from_secs_f64(number::<f64>(seconds)?.clamp(0.0, 1e9));
        Ok(Self { time: time.ok().context("syntax error")?, moves: number::<u16>(moves)?.into() })
    }

    fn time_per_move(self, game: &Game) -> Duration {
        match self.moves {
            0 => clock::for_game(self.time, game),
            moves => clock::for_move(self.time / moves),
        }
    }
}

/// A clock with Canadian byo-yomi: the main time, and then a period that repeats.
#[derive(Clone, Copy, Default)]
struct Clock {
    now: Option<Period>,
    byo_yomi: Option<Period>,
    /// Whether `time_settings` said that there is no limit. Then `time_left` means nothing.
    is_unlimited: bool,
}

impl Clock {
    /// A byo-yomi period for 0 moves, or no time at all, means that there is no limit.
    fn new(main: Period, period: Period) -> Self {
        let byo_yomi = Some(period).filter(|period| !period.time.is_zero());
        if byo_yomi.map_or(main.time.is_zero(), |period| period.moves == 0) {
            return Self { is_unlimited: true, ..Self::default() };
        }
        Self { now: Some(main), byo_yomi, is_unlimited: false }
    }

    fn set_left(&mut self, left: Period) {
        if !self.is_unlimited {
            self.now = Some(left);
        }
    }

    fn allows(&self, game: &Game) -> Option<Duration> {
        let later = self.byo_yomi.filter(|_| self.now.is_none_or(|now| now.moves == 0));
        self.now.into_iter().chain(later).map(|period| period.time_per_move(game)).max()
    }

    /// Charges for a move, because not every client sends `time_left`.
    fn spend(&mut self, spent: Duration) {
        let Some(Period { time, moves }) = self.now else { return };
        self.now = match (moves, self.byo_yomi) {
            (0, Some(period)) if spent > time => {
                self.now = Some(period);
                return self.spend(spent - time);
            }
            (1, Some(period)) => Some(period),
            _ => Some(Period { time: time.saturating_sub(spent), moves: moves.saturating_sub(1) }),
        };
    }
}

fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse().ok().context("syntax error")
}

fn colour(text: &str) -> Result<Player> {
    match text {
        "b" | "black" => Ok(Player::First),
        "w" | "white" => Ok(Player::Second),
        _ => bail!("syntax error"),
    }
}

struct Session<'a> {
    engine: &'a Engine,
    inbox: &'a Inbox,
    bot: Bot,
    game: Game,
    /// The history's length before each `play` or `genmove`, for `undo`. One command may add a pass too.
    lengths: Vec<usize>,
    komi: f64,
    /// The clock with which each player starts a game.
    settings: Clock,
    clocks: [Clock; 2],
}

pub(super) fn serve(engine: &Engine, out: &mut dyn Write) -> Result<()> {
    let (bot, game) = (engine.bot(engine.memory)?, Game::new("reversi".parse()?)?);
    // GTP has no command that interrupts a search.
    let inbox = &Inbox::open(|_| Urgency::Waits)?;
    let (settings, clocks) = Default::default();
    let mut session =
        Session { engine, inbox, bot, game, lengths: Vec::new(), komi: 0.0, settings, clocks };
    while let Some(line) = inbox.next_line() {
        let line = line.split('#').next().unwrap_or_default().to_lowercase();
        let words = Vec::from_iter(line.split_whitespace());
        let (id, words) = match &words[..] {
            [] => continue,
            [id, rest @ ..] if id.bytes().all(|c| c.is_ascii_digit()) => (*id, rest),
            all => ("", all),
        };
        match session.answer(words) {
            Ok(reply) => writeln!(out, "={id} {reply}\n")?,
            Err(error) => writeln!(out, "?{id} {}\n", printable(format_args!("{error:#}")))?,
        }
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

impl Session<'_> {
    fn answer(&mut self, words: &[&str]) -> Result<String> {
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("gridrules".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok("Othello".into()),
            ["showboard"] => {
                return Ok(format!("\n{}", self.game.write_diagram()).trim_end().into());
            }
            ["final_score"] => return self.score(),
            ["genmove", player] => return self.generate(colour(player)?),
            ["quit"] => {}
            ["set_game", name] => {
                ensure!(["othello", "reversi"].contains(&name), "unsupported game")
            }
            ["boardsize", size] => {
                let rules = format!("reversi:rows={0},cols={0}", number::<u64>(size)?).parse();
                self.begin(Game::new(rules.ok().context("unacceptable size")?)?);
            }
            ["clear_board"] => self.begin(Game::new(self.game.rules())?),
            ["komi", komi] => {
                self.komi = Some(number::<f64>(komi)?)
                    .filter(|it| it.is_finite())
                    .context("syntax error")?;
            }
            ["play", player, vertex] => {
                let game = self.turn_of(colour(player)?).context("illegal move")?;
                let mv = game.read_move(vertex).ok().context("illegal move")?;
                self.play(game, mv).ok().context("illegal move")?;
            }
            ["undo"] => {
                let length = self.lengths.pop().context("cannot undo")?;
                (length..self.game.history().len()).try_for_each(|_| self.game.undo())?;
            }
            ["time_settings", main, seconds, moves] => {
                self.settings = Clock::new(Period::read(main, "0")?, Period::read(seconds, moves)?);
                self.clocks = [self.settings; 2];
            }
            ["time_left", player, seconds, moves] => {
                self.clocks[colour(player)?.index()].set_left(Period::read(seconds, moves)?);
            }
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn begin(&mut self, game: Game) {
        (self.game, self.lengths, self.clocks) = (game, Vec::new(), [self.settings; 2]);
    }

    /// A copy of the game with `player` to move, after the opponent's forced pass if there is one.
    fn turn_of(&self, player: Player) -> Result<Game> {
        let mut game = self.game.try_clone()?;
        if game.to_move() == Some(player.opponent()) {
            pass_if_forced(&mut game)?;
        }
        ensure!(game.to_move() != Some(player.opponent()), "it is the other player's turn");
        Ok(game)
    }

    /// Plays `mv` in `game`, and makes that the current game. A pass is accepted in a finished game,
    /// because clients end a game with passes.
    fn play(&mut self, mut game: Game, mv: Move) -> Result<()> {
        if mv != Move::PASS || game.outcome().is_none() {
            game.play(mv)?;
        }
        self.lengths.push(self.game.history().len());
        self.game = game;
        Ok(())
    }

    fn generate(&mut self, player: Player) -> Result<String> {
        let (asked, game) = (Instant::now(), self.turn_of(player)?);
        let mut mv = Move::PASS;
        if game.outcome().is_none() && !game.is_legal(Move::PASS) {
            let time = self.engine.thinking_time(self.clocks[player.index()].allows(&game));
            let host = SystemHost::until(|| self.inbox.client_left(asked));
            mv = self.bot.choose(&game, search::limits(time, None, None), &host)?.mv;
        }
        self.play(game, mv)?;
        self.clocks[player.index()].spend(asked.elapsed());
        Ok(self.game.write_move(mv)?.to_string())
    }

    fn score(&self) -> Result<String> {
        ensure!(self.game.outcome().is_some(), "cannot score");
        let [black, white] = self.game.score();
        Ok(match black as f64 - white as f64 - self.komi {
            lead if lead > 0.0 => format!("B+{lead}"),
            lead if lead < 0.0 => format!("W+{}", -lead),
            _ => "0".into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_left_counts_unless_the_game_has_no_limit() {
        let game = Game::new("reversi".parse().unwrap()).unwrap();
        for (main, period, moves, is_limited) in
            [("60", "0", "0", true), ("0", "1", "0", false), ("0", "0", "0", false)]
        {
            let main = Period::read(main, "0").unwrap();
            let mut clock = Clock::new(main, Period::read(period, moves).unwrap());
            clock.set_left(Period::read("0", "0").unwrap());
            assert_eq!(clock.allows(&game), is_limited.then_some(Duration::ZERO));
        }
    }

    #[test]
    fn no_period_of_byo_yomi_is_overstepped() {
        let game = Game::new("reversi".parse().unwrap()).unwrap();
        let [main, period] =
            [("1", "0"), ("6", "3")].map(|(time, moves)| Period::read(time, moves).ok());
        let mut clock = Clock { now: main, byo_yomi: period, is_unlimited: false };
        let times = [(); 9].map(|()| {
            let time = clock.allows(&game).unwrap();
            clock.spend(time);
            time.as_secs_f64()
        });
        let periods = [&times[..3], &times[3..6], &times[6..]].map(|it| it.iter().sum::<f64>());
        assert!(
            periods[0] < 7.0 && periods[1..].iter().all(|it| (5.0..6.0).contains(it)),
            "{times:?}"
        );
    }
}
