//! The Go Text Protocol, version 2, for Reversi.

use super::{Engine, clock, lines, pass_if_forced};
use crate::output::printable;
use crate::search::{self, Watch};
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

/// So much time for so many moves, or with none for the rest of the game.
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

    fn share(self, game: &Game) -> Duration {
        match self.moves {
            0 => clock::for_game(self.time, game),
            moves => clock::for_move(self.time / moves),
        }
    }
}

/// Canadian byo-yomi: the main time, and then period after period.
#[derive(Clone, Copy, Default)]
struct Clock {
    now: Option<Period>,
    byo_yomi: Option<Period>,
}

impl Clock {
    fn allows(&self, game: &Game) -> Option<Duration> {
        let later = self.byo_yomi.filter(|_| self.now.is_none_or(|now| now.moves == 0));
        self.now.into_iter().chain(later).map(|period| period.share(game)).max()
    }

    /// Counts a move, since not every client says what is left.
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
    bot: Bot,
    game: Game,
    /// The game's length before each move of the client's, which may have left passes out.
    lengths: Vec<usize>,
    komi: f64,
    /// As a game begins, and each player's now.
    settings: Clock,
    clocks: [Clock; 2],
}

pub(super) fn serve(engine: &Engine, out: &mut dyn Write) -> Result<()> {
    let (bot, game) = (engine.bot(engine.memory)?, Game::new("reversi".parse()?)?);
    let (settings, clocks) = Default::default();
    let mut session =
        Session { engine, bot, game, lengths: Vec::new(), komi: 0.0, settings, clocks };
    for line in lines() {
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
                let (main, period) = (Period::read(main, "0")?, Period::read(seconds, moves)?);
                // Byo-yomi for no moves is how a client says that there is no limit.
                let is_limited =
                    if period.time.is_zero() { !main.time.is_zero() } else { period.moves > 0 };
                let byo_yomi = Some(period).filter(|period| is_limited && !period.time.is_zero());
                self.settings = Clock { now: is_limited.then_some(main), byo_yomi };
                self.clocks = [self.settings; 2];
            }
            ["time_left", player, seconds, moves] => {
                self.clocks[colour(player)?.index()].now = Some(Period::read(seconds, moves)?);
            }
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn begin(&mut self, game: Game) {
        (self.game, self.lengths, self.clocks) = (game, Vec::new(), [self.settings; 2]);
    }

    /// A copy of the game, with `player` to move unless it is over.
    fn turn_of(&self, player: Player) -> Result<Game> {
        let mut game = self.game.try_clone()?;
        if game.to_move() == Some(player.opponent()) {
            pass_if_forced(&mut game)?;
        }
        ensure!(game.to_move() != Some(player.opponent()), "it is the other player's turn");
        Ok(game)
    }

    /// Goes on with `game` after `mv`. Clients pass to show that a game is over.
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
            mv = self
                .bot
                .choose(&game, search::limits(time, None, None), &Watch::until(|| false))?
                .mv;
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
    fn no_period_of_byo_yomi_is_overstepped() {
        let game = Game::new("reversi".parse().unwrap()).unwrap();
        let [main, period] =
            [("1", "0"), ("6", "3")].map(|(time, moves)| Period::read(time, moves).ok());
        let mut clock = Clock { now: main, byo_yomi: period };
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
