//! Our bots, and other programs by the protocols that they speak.

use crate::mcts::Mcts;
use crate::process::Process;
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Move};
use std::time::{Duration, Instant};

pub(crate) trait Player {
    fn new_game(&mut self, _game: &Game) {}
    fn choose(&mut self, game: &Game) -> Move;
}

/// | Text | Player |
/// |---|---|
/// | `OPTIONS` or `OPTIONS@MS` | Our bot, with no limit or so many milliseconds a move |
/// | `OPTIONS/NODES` | Our bot, with so many nodes a move |
/// | `mcts@MS` | A plain Monte Carlo tree search, with so many milliseconds a move |
/// | `gomocup@MS:COMMAND` | A Gomoku program that speaks the Gomocup protocol |
/// | `gtp:COMMAND` | A Reversi program that speaks GTP |
/// | `nboard@DEPTH:COMMAND` | A Reversi program that speaks NBoard |
/// | `lines:COMMAND` | A program that answers a line of move numbers with a move number |
pub(crate) fn from_text(text: &str) -> Box<dyn Player> {
    let (head, command) = text.split_once(':').unwrap_or((text, ""));
    let (name, ms) = head
        .split_once('@')
        .map_or((head, None), |(name, ms)| (name, Some(ms.parse().expect("milliseconds"))));
    match name {
        "mcts" => Box::new(Mcts::new(Duration::from_millis(ms.expect("a time")))),
        "gomocup" => {
            Box::new(Gomocup { command: command.into(), ms: ms.expect("a time"), process: None })
        }
        "gtp" => Box::new(Gtp { process: Process::start(command), known: 0 }),
        "nboard" => {
            let mut process = Process::start(command);
            process
                .ask(&format!("nboard 2\nset depth {}\nping 1", ms.expect("a depth")), |reply| {
                    (reply == "pong 1").then_some(())
                });
            Box::new(NBoard(process))
        }
        "lines" => Box::new(Lines(Process::start(command))),
        options => {
            let (options, nodes) = options
                .split_once('/')
                .map_or((options, None), |(options, nodes)| (options, nodes.parse().ok()));
            let limits = ms
                .map_or(Limits::default(), |ms| Limits::default().time(Duration::from_millis(ms)));
            let limits = nodes.map_or(limits, |nodes| limits.nodes(nodes));
            Box::new(Ours { bot: Bot::new(options).expect("good options"), limits })
        }
    }
}

struct Ours {
    bot: Bot,
    limits: Limits,
}

impl Player for Ours {
    fn choose(&mut self, game: &Game) -> Move {
        let start = Instant::now();
        self.bot.choose(game, self.limits, &|| start.elapsed()).expect("a game in play").mv
    }
}

struct Lines(Process);

impl Player for Lines {
    fn choose(&mut self, game: &Game) -> Move {
        let moves: Vec<_> = game.history().iter().map(|&mv| i32::from(mv).to_string()).collect();
        self.0.ask(&moves.join(" "), |reply| reply.parse::<i32>().ok()).into()
    }
}

struct Gomocup {
    command: String,
    ms: u64,
    /// The program, and how many of the game's moves it knows.
    process: Option<(Process, usize)>,
}

impl Player for Gomocup {
    fn new_game(&mut self, game: &Game) {
        let mut process = Process::start(&self.command);
        process
            .ask(&format!("START {}", game.rules().cols()), |reply| (reply == "OK").then_some(()));
        process.say(&format!("INFO rule 0\nINFO timeout_match 100000000\nINFO time_left 100000000\nINFO timeout_turn {}", self.ms));
        self.process = Some((process, 0));
    }

    fn choose(&mut self, game: &Game) -> Move {
        let (process, known) = self.process.as_mut().expect("a game has begun");
        let (history, cols) = (game.history(), game.rules().cols());
        let place = |mv: &Move| {
            mv.cell().map(|cell| format!("{},{}", cell % cols, cell / cols)).unwrap_or_default()
        };
        let request = if *known > 0 {
            format!("TURN {}", place(&history[*known]))
        } else {
            // The program's own pieces are 1, and its opponent's 2.
            let pieces = history
                .iter()
                .enumerate()
                .map(|(ply, mv)| format!("{},{}\n", place(mv), 1 + (history.len() - ply) % 2));
            format!("BOARD\n{}DONE", pieces.collect::<String>())
        };
        *known = history.len() + 1;
        process.ask(&request, |reply| {
            let (col, row) = reply.split_once(',')?;
            Some(Move::at(row.parse::<usize>().ok()? * cols + col.parse::<usize>().ok()?))
        })
    }
}

/// The name of each move of a Reversi game from ply `from` on, and whether it is Black's.
fn named_moves(game: &Game, from: usize) -> impl Iterator<Item = (String, bool)> {
    let named = |(ply, &mv): (usize, &Move)| {
        (game.write_move(mv).expect("a move").to_string(), ply % 2 == 0)
    };
    game.history().iter().enumerate().skip(from).map(named)
}

struct Gtp {
    process: Process,
    /// How many of the game's moves it knows.
    known: usize,
}

impl Gtp {
    fn command(&mut self, line: &str) -> String {
        self.process.ask(line, |reply| {
            assert!(!reply.starts_with('?'), "{line}: {reply}");
            reply.strip_prefix('=').map(String::from)
        })
    }
}

impl Player for Gtp {
    fn new_game(&mut self, _: &Game) {
        self.command("clear_board");
        self.known = 0;
    }

    fn choose(&mut self, game: &Game) -> Move {
        // The program passes for either side by itself.
        if game.is_legal(Move::PASS) {
            return Move::PASS;
        }
        let colour = |is_black| if is_black { "black" } else { "white" };
        for (name, is_black) in named_moves(game, self.known).filter(|(name, _)| name != "pass") {
            self.command(&format!("play {} {name}", colour(is_black)));
        }
        self.known = game.history().len() + 1;
        game.read_move(self.command(&format!("genmove {}", colour(self.known % 2 == 1))))
            .expect("a move")
    }
}

struct NBoard(Process);

impl Player for NBoard {
    fn choose(&mut self, game: &Game) -> Move {
        let start = format!("{0}O*------*O{0} *", "-".repeat(27));
        let tag = |(name, is_black): (String, bool)| {
            format!("{}[{}]", if is_black { 'B' } else { 'W' }, name[..2].to_uppercase())
        };
        let moves: String = named_moves(game, 0).map(tag).collect();
        let request = format!("set game (;GM[Othello]TY[8]BO[8 {start}]{moves};)\ngo");
        self.0.ask(&request, |reply| game.read_move(reply.strip_prefix("=== ")?.get(..2)?).ok())
    }
}
