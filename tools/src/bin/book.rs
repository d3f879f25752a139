//! Computes the Connect Four opening book: `book JOURNAL core/src/engines/four/book.bin`.
//!
//! It follows the bot's own move and every reply, as either side, and stops where the solver is quick
//! enough without a book. Each solved position is added to the journal at once, so a run that is cut
//! short goes on where it left off.

use gridrules_core::bots::{Bot, Limits, Task};
use gridrules_core::{Game, Outcome};
use std::collections::{HashMap, HashSet, VecDeque};
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::time::Duration;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The replies to a position with fewer pieces are always followed: an easy one may have a hard reply.
const ALWAYS_FOLLOWED: usize = 8;
/// Later, replies are followed if the position took more nodes than this from an empty table.
const HARD: u64 = 250_000;
/// And a later position is left out of the book if it took fewer than this.
const EASY: u64 = 20_000;

#[derive(Clone, Copy)]
struct Solved {
    /// From 0.
    col: usize,
    /// 0 lost, 1 drawn, 2 won; or 3 if the move is forced, which needs no proof.
    outcome: u64,
    /// Until the outcome was proven.
    nodes: u64,
}

fn position(moves: &str) -> Result<Game> {
    let mut game = Game::new("connect4".parse()?)?;
    game.read_moves(moves)?;
    Ok(game)
}

fn solve(bot: &mut Bot, game: &Game) -> Result<Solved> {
    let (clock, mut nodes) = (|| Duration::ZERO, 0);
    bot.start(Task::Choose, game, Limits::default().nodes(u64::MAX - 1))?;
    // The search goes on a little after its proof, for a quicker win or a slower loss.
    while !bot.step(Duration::ZERO, &clock)? {
        let so_far = bot.result()?;
        nodes = if so_far.outcome.is_none() { so_far.nodes } else { nodes };
    }
    let choice = bot.result()?;
    let outcome = match choice.outcome {
        Some(Outcome::Won(winner)) => 2 * u64::from(Some(winner) == game.to_move()),
        Some(Outcome::Draw) => 1,
        None => 3,
    };
    Ok(Solved { col: choice.mv.cell().ok_or("a pass")? % 7, outcome, nodes })
}

/// Reads the lines `moves,column,outcome,nodes`, less one that was cut short.
fn read_journal(path: &str) -> HashMap<String, Solved> {
    let entry = |line: &str| {
        let [moves, col, outcome, nodes] =
            line.strip_suffix(';')?.split(',').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some((
            moves.into(),
            Solved {
                col: col.parse().ok()?,
                outcome: outcome.parse().ok()?,
                nodes: nodes.parse().ok()?,
            },
        ))
    };
    fs::read_to_string(path).unwrap_or_default().lines().filter_map(entry).collect()
}

fn main() -> Result<()> {
    let [_, journal_path, book_path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: book JOURNAL BOOK".into());
    };
    let known = read_journal(journal_path);
    let mut journal = File::options().create(true).append(true).open(journal_path)?;
    let (mut warm, mut cold) =
        (Bot::new("level=10,book=0,memory_mb=1024")?, Bot::new("level=10,book=0")?);
    let mut queue: VecDeque<String> = ["", "1", "2", "3", "4"].map(String::from).into();
    let (mut seen, mut book) = (HashSet::new(), Vec::new());
    while let Some(moves) = queue.pop_front() {
        let mirrored: String = moves.bytes().map(|col| char::from(b'1' + b'7' - col)).collect();
        let (mut game, is_early) = (position(&moves)?, moves.len() < ALWAYS_FOLLOWED);
        if game.outcome().is_some()
            || !seen.insert(game.position_hash().min(position(&mirrored)?.position_hash()))
        {
            continue;
        }
        let Solved { col, outcome, nodes } = match known.get(&moves) {
            Some(&solved) => solved,
            None => {
                cold.reset();
                let solved = solve(if is_early { &mut warm } else { &mut cold }, &game)?;
                write!(journal, "\n{moves},{},{},{};", solved.col, solved.outcome, solved.nodes)?;
                solved
            }
        };
        if outcome < 3 && (is_early || nodes >= EASY) {
            book.push(game.position_hash() & !31 | (col as u64) << 2 | outcome);
        }
        // A forced move says nothing of how hard the replies are.
        let is_followed =
            is_early || nodes > HARD || (outcome == 3 && moves.len() < ALWAYS_FOLLOWED + 4);
        if is_followed && game.drop_piece(col)?.is_none() {
            let replies = (0..7).filter(|&reply| game.landing(reply).is_ok());
            queue.extend(replies.map(|reply| format!("{moves}{}{}", col + 1, reply + 1)));
        }
    }
    book.sort_unstable();
    fs::write(book_path, book.iter().flat_map(|entry| entry.to_le_bytes()).collect::<Vec<_>>())?;
    println!("{} positions in the book, of {} solved", book.len(), seen.len());
    Ok(())
}
