//! The reasons for a bad grade. Each is a fact that a learner can check on the board.

mod line_games;
mod reversi;

use super::comparison::Comparison;
use super::{Explanation, Grade, Review};
use crate::base::{Result, memory};
use crate::rules::GameId;
use crate::{Game, Kind, Move, Phase, Player};
use alloc::vec::Vec;

/// Looking over a larger board would not fit in a slice. There, only what the searches proved is a reason.
const MAX_CELLS: usize = 1024;

/// What was wrong with a move. N is the review's [`count`](Review::count), and the cells are its
/// [explanation's](Explanation::cells). A *threat* is a move that makes a new winning move or a new fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The best move, the cell, wins within N turns.
    MissedWin = 1,
    /// The opponent now wins within N turns, beginning on the cell.
    AllowedWin,
    /// The opponent could already win on the cell, and still can.
    MissedBlock,
    /// The opponent wins on the cell, which is on top of the move.
    PlayedUnder,
    /// The reply leaves the opponent two ways to win. The cells are the reply and those ways.
    AllowedFork,
    /// The reply captures N stones, on the cells.
    AllowedCapture,
    /// The player makes a threat sooner in the better line: on the cell, with their Nth move.
    MissedThreat,
    /// The played move, the cell, is a threat, and the best move is not.
    WastedThreat,
    /// The opponent makes a threat sooner in the refutation: on the cell, with their Nth move.
    AllowedThreat,
    /// The opponent replies on the cell that was the best move.
    GaveKeyCell,
    /// The move loses N discs by perfect play.
    LostDiscs,
    /// The opponent takes a corner, the cell, in the refutation but not in the better line.
    GaveCorner,
    /// The best move is a corner, the cell.
    MissedCorner,
    /// The move is next to an empty corner, the cell, and the best move is not.
    NextToCorner,
    /// The opponent has N more replies than after the best move. The cells are the new ones.
    GaveMobility,
    /// The player has N more discs next to an empty cell than after the best move. The cells are the new ones.
    GrewFrontier,
    /// After the reply, the player has N fewer moves than in the better line. The cells are those that are left.
    LostMobility,
    /// The best move is in line with N more pieces, of either player. The cells are all that it is in line with.
    /// Two cells are *in line* if they lie in a row of k that holds the pieces of only one player.
    OutOfLine,
}

pub(super) struct Found {
    pub(super) fault: Fault,
    pub(super) count: usize,
    pub(super) cells: Vec<usize>,
}

fn found(fault: Fault, count: usize, moves: &[Move], game: &Game) -> Result<Option<Found>> {
    // A pop is shown on the bottom cell of its column.
    let shape = game.rules.shape;
    let cell =
        |mv: &Move| mv.cell().map(|it| if it < shape.cells() { it } else { it - shape.cols });
    let mut cells = memory::collected(moves.iter().filter_map(cell))?;
    cells.sort_unstable();
    cells.dedup();
    Ok(Some(Found { fault, count, cells }))
}

/// The comparison's verdict. A move that ignores the opponent's one winning move is an inaccuracy even
/// where blocking loses as quickly, so the block may become the best move.
pub(super) fn insist_on_block(game: &Game, pair: &mut Comparison) -> Result<Review> {
    let review = pair.review();
    if review.grade < Grade::Inaccuracy
        && pair.loses_at_once(pair.played)
        && game.rules.shape.cells() <= MAX_CELLS
        && let [block] = game.winning_moves(game.state.to_move().opponent())?[..]
        && block != review.played
        && game.is_legal(block)
    {
        pair.best.mv = block;
        return Ok(Review { best: block, grade: Grade::Inaccuracy, ..review });
    }
    Ok(review)
}

/// The positions that the reasons compare.
struct Case<'a> {
    before: &'a Game,
    player: Player,
    played: Move,
    best: Move,
    lines: &'a Explanation,
    /// The opponent's best reply, if the opponent moves next.
    reply: Option<Move>,
    after_played: Game,
    after_best: Game,
}

fn after(game: &Game, mv: Move) -> Result<Game> {
    let mut next = game.try_clone()?;
    next.play(mv).map(|_| next)
}

/// The first reason that holds, from the most certain to the least. `game` stands before the move.
pub(super) fn find(game: &Game, pair: &Comparison, lines: &Explanation) -> Result<Option<Found>> {
    let (Comparison { played, best, .. }, player) = (*pair, game.state.to_move());
    let [best_plies, played_plies] = [best, played].map(|it| pair.plies(it).unwrap_or(0));
    let allows_win = played.bounds.is_loss();
    let misses_win = best.bounds.is_win() && !(allows_win && played_plies < best_plies);
    // Connect6's turns have two plies.
    let turns = |plies: usize| match game.rules.game {
        GameId::Connect6 if plies > 0 => (plies + 2 - game.stones_left()).div_ceil(2),
        _ => plies,
    };
    let proven = || match (misses_win, allows_win) {
        (true, _) => found(Fault::MissedWin, turns(best_plies).div_ceil(2), &[best.mv], game),
        (_, true) => {
            let reply = lines.refutation.first().map_or(&[][..], core::slice::from_ref);
            found(Fault::AllowedWin, turns(played_plies) / 2, reply, game)
        }
        _ => Ok(None),
    };
    if game.phase() != Phase::Play {
        return Ok(None);
    } else if game.rules.shape.cells() > MAX_CELLS {
        return proven();
    }
    let (after_played, after_best) = (after(game, played.mv)?, after(game, best.mv)?);
    let is_answered = after_played.to_move() == Some(player.opponent());
    let case = Case {
        before: game,
        player,
        played: played.mv,
        best: best.mv,
        lines,
        reply: lines.refutation.first().copied().filter(|_| is_answered),
        after_played,
        after_best,
    };
    let specific = match game.rules.kind() {
        Kind::Reversi if best.bounds.is_exact() && played.bounds.is_exact() => {
            let discs = best.bounds.lower.0 - played.bounds.lower.0;
            found(Fault::LostDiscs, discs as usize, &[], game)?
        }
        _ if game.rules.misere => None,
        Kind::Reversi => case.reversi_fault()?,
        _ if misses_win => None,
        _ if allows_win => case.quick_loss(played_plies)?,
        _ => case.line_fault()?,
    };
    specific.map_or_else(proven, |it| Ok(Some(it)))
}

/// The items of `all` that are not among the `old` ones, which are in ascending order.
fn without(mut all: Vec<Move>, old: &[Move]) -> Vec<Move> {
    all.retain(|mv| old.binary_search(mv).is_err());
    all
}

impl Case<'_> {
    fn found(&self, fault: Fault, count: usize, moves: &[Move]) -> Result<Option<Found>> {
        found(fault, count, moves, self.before)
    }
}
