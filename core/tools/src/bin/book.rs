//! Computes the Connect Four opening book: `book JOURNAL core/src/engines/connect4/book.bin`.
//!
//! It solves every position of eight pieces, and backs their scores up to the empty board. Then it
//! solves the replies to the slow ones, slowest first. Each score is added to the journal at once, so a
//! run that is cut short goes on where it left off.

use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Move, Player};
use std::collections::{BinaryHeap, HashMap};
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::time::Duration;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Every position of up to this many pieces is in the book.
const ALL_PIECES: usize = 8;
/// The most that a key has room for.
const MOST_PIECES: usize = 10;
/// The replies are solved too where a position took more nodes than this.
const SLOW_NODES: u64 = 620_000;
/// Four bytes each.
const MOST_ENTRIES: usize = 375_000;
const COLS: usize = 7;

#[derive(Clone, Copy)]
struct Solved {
    score: i32,
    nodes: u64,
}

/// The key of `core/src/engines/connect4/book.rs`.
fn key(game: &Game) -> u32 {
    let cells: Vec<_> = game.cells().collect();
    let with_column = |key: u32, col: usize| {
        let pieces = cells.iter().skip(col).step_by(COLS).flatten();
        pieces.fold(3 * key, |key, &piece| 3 * key + 1 + u32::from(piece == Player::Second))
    };
    (0..COLS).fold(0, with_column).min((0..COLS).rev().fold(0, with_column))
}

fn position(moves: &[Move]) -> Result<Game> {
    let mut game = Game::new("connect4".parse()?)?;
    game.play_all(moves.iter().copied())?;
    Ok(game)
}

/// The solver, with the journal of what it has solved: lines of `key,score,nodes;`.
struct Solver {
    bot: Bot,
    journal: File,
    known: HashMap<u32, Solved>,
}

impl Solver {
    fn open(path: &str) -> Result<Self> {
        // A line that was cut short lacks its semicolon.
        let entry = |line: &str| {
            let [key, score, nodes] = line.strip_suffix(';')?.split(',').collect::<Vec<_>>()[..]
            else {
                return None;
            };
            let solved = Solved { score: score.parse().ok()?, nodes: nodes.parse().ok()? };
            Some((key.parse().ok()?, solved))
        };
        let journal = File::options().create(true).append(true).open(path)?;
        let known = fs::read_to_string(path)?.lines().filter_map(entry).collect();
        Ok(Self { bot: Bot::new("level=10,book=0,memory_mb=1024")?, journal, known })
    }

    fn solve(&mut self, game: &Game) -> Result<Solved> {
        let key = key(game);
        if let Some(&solved) = self.known.get(&key) {
            return Ok(solved);
        }
        let choice = self.bot.solve(game, Limits::default(), &|| Duration::ZERO)?;
        if !choice.exact {
            return Err(format!("no exact score for {}", game.write_moves()).into());
        }
        let solved = Solved { score: choice.score, nodes: choice.nodes };
        self.journal.write_all(format!("\n{key},{},{};", solved.score, solved.nodes).as_bytes())?;
        self.known.insert(key, solved);
        Ok(solved)
    }
}

struct Book {
    solver: Solver,
    scores: HashMap<u32, i32>,
    /// The solved positions whose replies are not, with the nodes that each took.
    slow: BinaryHeap<(u64, Vec<Move>)>,
}

impl Book {
    /// Depth first, so that each search finds its neighbours' work in the table.
    fn score(&mut self, game: &Game) -> Result<i32> {
        let (key, moves) = (key(game), game.history());
        if let Some(&score) = self.scores.get(&key) {
            return Ok(score);
        }
        let score = if moves.len() < ALL_PIECES {
            self.best_reply(game)?
        } else {
            let Solved { score, nodes } = self.solver.solve(game)?;
            let is_slow = nodes > SLOW_NODES && moves.len() < MOST_PIECES;
            self.slow.extend(is_slow.then(|| (nodes, moves.to_vec())));
            score
        };
        self.scores.insert(key, score);
        Ok(score)
    }

    fn best_reply(&mut self, game: &Game) -> Result<i32> {
        let mut best = i32::MIN;
        for mv in game.legal_moves() {
            let mut reply = game.clone();
            best = best.max(match reply.play(mv)? {
                Some(_) => (43 - game.history().len() as i32) / 2,
                None => -self.score(&reply)?,
            });
        }
        Ok(best)
    }

    /// The solver's scores join in, since an earlier run may have solved more.
    fn bytes(mut self) -> Result<Vec<u8>> {
        self.scores.extend(self.solver.known.iter().map(|(&key, solved)| (key, solved.score)));
        if self.scores.len() > MOST_ENTRIES {
            return Err(format!("{} positions are too many", self.scores.len()).into());
        }
        let entry = |(&key, &score): (&u32, &i32)| key << 6 | (score + 32) as u32;
        let mut entries: Vec<_> = self.scores.iter().map(entry).collect();
        entries.sort_unstable();
        Ok(entries.iter().flat_map(|entry| entry.to_le_bytes()).collect())
    }
}

fn main() -> Result<()> {
    let [_, journal_path, book_path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: book JOURNAL BOOK".into());
    };
    let solver = Solver::open(journal_path)?;
    let mut book = Book { solver, scores: HashMap::new(), slow: BinaryHeap::new() };
    book.score(&position(&[])?)?;
    while let Some((_, moves)) = book.slow.pop() {
        book.best_reply(&position(&moves)?)?;
    }
    let bytes = book.bytes()?;
    fs::write(book_path, &bytes)?;
    println!("{} positions in the book", bytes.len() / 4);
    Ok(())
}
