//! Other programs, by the protocols that they speak. Each is ready before its clock starts.

use crate::players::Player;
use crate::process::{Process, Silence};
use gridrules_core::{Game, Move};

pub(crate) struct Lines(Process);

impl Lines {
    /// The protocol has no greeting, so the program is asked for a first move.
    pub(crate) fn start(command: &str) -> Result<Self, Silence> {
        let mut process = Process::start(command);
        process.ask("", |reply| reply.parse::<i32>().ok())?;
        Ok(Self(process))
    }
}

impl Player for Lines {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence> {
        let moves: Vec<_> = game.history().iter().map(|&mv| i32::from(mv).to_string()).collect();
        self.0.ask(&moves.join(" "), |reply| reply.parse::<i32>().ok()).map(Move::from)
    }
}

/// The value beyond which Rapfi sees a lead: about 62% of the point, by its own account.
const RAPFI_LEAD: i32 = 100;

pub(crate) struct Gomocup {
    process: Process,
    /// How many of the game's moves it knows.
    known: usize,
    saw_a_lead: bool,
}

impl Gomocup {
    pub(crate) fn start(
        command: &str,
        game: &Game,
        ms: Option<u64>,
        nodes: Option<u64>,
    ) -> Result<Self, Silence> {
        let rules = game.rules();
        let rule = match rules.name() {
            "renju" => 4,
            name => u32::from(!rules.overlines()) + 8 * u32::from(name == "caro"),
        };
        let limit = nodes.map(|nodes| format!("INFO max_node {nodes}\n")).unwrap_or_default();
        let request = format!(
            "INFO rule {rule}\nINFO timeout_match 100000000\nINFO time_left 100000000\n\
             INFO timeout_turn {}\n{limit}START {}",
            ms.unwrap_or(10_000),
            rules.cols(),
        );
        let mut process = Process::start(command);
        process.ask(&request, |reply| (reply == "OK").then_some(()))?;
        Ok(Self { process, known: 0, saw_a_lead: false })
    }
}

impl Player for Gomocup {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence> {
        // The protocol has no pass, so after one the program is told the whole board.
        if game.is_legal(Move::PASS) {
            self.known = 0;
            return Ok(Move::PASS);
        }
        let (history, cols) = (game.history(), game.rules().cols());
        let place = |mv: &Move| mv.cell().map(|cell| format!("{},{}", cell % cols, cell / cols));
        let request = match history.get(self.known).filter(|_| self.known > 0).and_then(place) {
            Some(place) => format!("TURN {place}"),
            None => {
                // The program's own pieces are 1, and its opponent's 2.
                let piece =
                    |(ply, mv)| Some(format!("{},{}\n", place(mv)?, 1 + (history.len() - ply) % 2));
                format!(
                    "BOARD\n{}DONE",
                    history.iter().enumerate().filter_map(piece).collect::<String>()
                )
            }
        };
        self.known = history.len() + 1;
        self.process.ask(&request, |reply| {
            if let Some(value) = reply.split_whitespace().skip_while(|&word| word != "Eval").nth(1)
            {
                self.saw_a_lead = !value.parse().is_ok_and(|value: i32| value.abs() <= RAPFI_LEAD);
            }
            let (col, row) = reply.split_once(',')?;
            Some(Move::at(row.parse::<usize>().ok()? * cols + col.parse::<usize>().ok()?))
        })
    }

    /// Rapfi ignores a command that comes just after its move.
    fn get_ready(&mut self) -> Result<(), Silence> {
        self.process.insist("ABOUT", "name")
    }

    fn saw_a_lead(&self) -> bool {
        self.saw_a_lead
    }
}

/// The name of each move of a Reversi game from ply `from` on, and whether it is Black's.
fn named_moves(game: &Game, from: usize) -> impl Iterator<Item = (String, bool)> {
    let named = |(ply, &mv): (usize, &Move)| {
        (game.write_move(mv).expect("a move").to_string(), ply % 2 == 0)
    };
    game.history().iter().enumerate().skip(from).map(named)
}

pub(crate) struct Gtp {
    process: Process,
    /// How many of the game's moves it knows.
    known: usize,
}

impl Gtp {
    pub(crate) fn start(command: &str) -> Result<Self, Silence> {
        let mut player = Self { process: Process::start(command), known: 0 };
        player.command("clear_board")?;
        Ok(player)
    }

    fn command(&mut self, line: &str) -> Result<String, Silence> {
        self.process.ask(line, |reply| {
            assert!(!reply.starts_with('?'), "{line}: {reply}");
            reply.strip_prefix('=').map(String::from)
        })
    }
}

impl Player for Gtp {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence> {
        // The program passes for either side by itself.
        if game.is_legal(Move::PASS) {
            return Ok(Move::PASS);
        }
        let colour = |is_black| if is_black { "black" } else { "white" };
        for (name, is_black) in named_moves(game, self.known).filter(|(name, _)| name != "pass") {
            self.command(&format!("play {} {name}", colour(is_black)))?;
        }
        self.known = game.history().len() + 1;
        let name = self.command(&format!("genmove {}", colour(self.known % 2 == 1)))?;
        Ok(game.read_move(name).expect("a move"))
    }
}

pub(crate) struct NBoard(Process);

impl NBoard {
    pub(crate) fn start(command: &str, depth: u64) -> Result<Self, Silence> {
        let mut process = Process::start(command);
        let request = format!("nboard 2\nset depth {depth}\nping 1");
        process.ask(&request, |reply| (reply == "pong 1").then_some(()))?;
        Ok(Self(process))
    }
}

impl Player for NBoard {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence> {
        let start = format!("{0}O*------*O{0} *", "-".repeat(27));
        let tag = |(name, is_black): (String, bool)| {
            format!("{}[{}]", if is_black { 'B' } else { 'W' }, name[..2].to_uppercase())
        };
        let moves: String = named_moves(game, 0).map(tag).collect();
        let request = format!("set game (;GM[Othello]TY[8]BO[8 {start}]{moves};)\ngo");
        self.0.ask(&request, |reply| game.read_move(reply.strip_prefix("=== ")?.get(..2)?).ok())
    }
}

/// It answers a board, of `P` for the mover's discs and `O` for the other's, with a move and its value.
pub(crate) struct Egaroucid(Process);

impl Egaroucid {
    /// It has no greeting, so it is asked about the start.
    pub(crate) fn start(command: &str, game: &Game) -> Result<Self, Silence> {
        let (mut player, mut start) = (Self(Process::start(command)), game.clone());
        start.reset();
        player.choose(&start).map(|_| player)
    }
}

impl Player for Egaroucid {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence> {
        if game.is_legal(Move::PASS) {
            return Ok(Move::PASS);
        }
        let sign = |disc| match disc {
            None => '-',
            Some(_) if disc == game.to_move() => 'P',
            Some(_) => 'O',
        };
        let board: String = game.cells().map(sign).collect();
        self.0.ask(&board, |reply| game.read_move(reply.split_once(' ')?.0).ok())
    }
}
