//! The reasons for a bad grade. Each is a fact that a learner can check on the board.

use super::comparison::Comparison;
use super::{Explanation, Grade, Review};
use crate::base::error::Result;
use crate::base::memory;
use crate::base::shape::DIRECTIONS;
use crate::rules::GameId;
use crate::{Game, Kind, Move, Player};
use alloc::vec::Vec;

/// Looking over a larger board would not fit in a slice. There, only what the searches proved is a reason.
const MAX_CELLS: usize = 1024;
/// A smaller difference in moves or in discs explains nothing.
const MIN_DIFFERENCE: usize = 2;
/// A threat that comes after this many plies explains nothing.
const THREAT_PLIES: usize = 7;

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
    /// The reply captures N pairs, on the cells.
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
    /// Before the last third of the game, the move flips N more discs than the best move. They are the cells.
    FlippedTooMany,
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
        && let [block] = game.winning_moves(review.player.opponent())?[..]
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
    let Comparison { position, played, best } = *pair;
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
    if game.rules.shape.cells() > MAX_CELLS {
        return proven();
    }
    let (after_played, after_best) = (after(game, played.mv)?, after(game, best.mv)?);
    let is_answered = after_played.to_move() == Some(position.player.opponent());
    let case = Case {
        before: game,
        player: position.player,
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

/// For each player, their first threat in a `line` from `game`, and which of their moves it is, from 1.
fn first_threats(
    game: &Game,
    line: impl Iterator<Item = Move>,
) -> Result<[Option<(usize, Move)>; 2]> {
    let (mut game, mut moves, mut first) = (game.try_clone()?, [0; 2], [None; 2]);
    for mv in line {
        let player = game.state.to_move();
        let (index, old) = (player.index(), (game.winning_moves(player)?, game.forks(player)?));
        game.play(mv)?;
        moves[index] += 1;
        if first[index].is_none()
            && !(without(game.winning_moves(player)?, &old.0).is_empty()
                && without(game.forks(player)?, &old.1).is_empty())
        {
            first[index] = Some((moves[index], mv));
        }
    }
    Ok(first)
}

/// In Reversi, the cells on which the side to move can play.
fn placements(game: &Game) -> Result<Vec<Move>> {
    memory::collected(game.legal_moves().filter(|&mv| mv != Move::PASS))
}

impl Case<'_> {
    fn found(&self, fault: Fault, count: usize, moves: &[Move]) -> Result<Option<Found>> {
        found(fault, count, moves, self.before)
    }

    /// How a line game is lost in one move or in two.
    fn quick_loss(&self, plies: usize) -> Result<Option<Found>> {
        let (opponent, rules) = (self.player.opponent(), &self.before.rules);
        let Some(reply) = self.reply else { return Ok(None) };
        let wins = self.after_played.winning_moves(opponent)?;
        let mut old_wins = self.before.winning_moves(opponent)?;
        old_wins.retain(|mv| wins.contains(mv));
        let is_drop = rules.gravity && self.played.index() < rules.shape.cells();
        let is_above = |mv: &&Move| is_drop && mv.index() + rules.cols() == self.played.index();
        if !old_wins.is_empty() {
            return self.found(Fault::MissedBlock, 0, &old_wins);
        } else if let Some(&above) = wins.iter().find(is_above) {
            return self.found(Fault::PlayedUnder, 0, &[above]);
        }
        let mut ways = after(&self.after_played, reply)?.winning_moves(opponent)?;
        if plies != 4 || ways.len() < 2 {
            return Ok(None);
        }
        memory::push(&mut ways, reply)?;
        self.found(Fault::AllowedFork, 0, &ways)
    }

    fn line_fault(&self) -> Result<Option<Found>> {
        if let Some(reply) = self.reply {
            let captured = memory::collected(self.after_played.flips(reply)?.map(Move::at))?;
            if !captured.is_empty() {
                return self.found(Fault::AllowedCapture, captured.len() / 2, &captured);
            } else if reply == self.best {
                return self.found(Fault::GaveKeyCell, 0, &[reply]);
            }
        }
        let Explanation { refutation, better_line, .. } = self.lines;
        let played_line = core::iter::once(self.played).chain(refutation.iter().copied());
        let played = first_threats(self.before, played_line.take(THREAT_PLIES))?;
        let best = first_threats(self.before, better_line.iter().copied().take(THREAT_PLIES))?;
        let sooner = |one: Option<(usize, Move)>, other: Option<(usize, Move)>| {
            one.filter(|one| other.is_none_or(|other| one.0 < other.0))
        };
        let (own, opponent) = (self.player.index(), self.player.opponent().index());
        if let Some((1, mv)) = sooner(played[own], best[own]) {
            self.found(Fault::WastedThreat, 0, &[mv])
        } else if let Some((count, mv)) = sooner(played[opponent], best[opponent]) {
            self.found(Fault::AllowedThreat, count, &[mv])
        } else if let Some((count, mv)) = sooner(best[own], played[own]) {
            self.found(Fault::MissedThreat, count, &[mv])
        } else {
            Ok(None)
        }
    }

    fn is_corner(&self, mv: Move) -> bool {
        let shape = self.before.rules.shape;
        mv.cell()
            .map(|cell| shape.locate(cell))
            .is_some_and(|(row, col)| row % (shape.rows - 1) == 0 && col % (shape.cols - 1) == 0)
    }

    fn empty_neighbours(game: &Game, cell: usize) -> impl Iterator<Item = Move> {
        let shape = game.rules.shape;
        let next =
            DIRECTIONS.into_iter().filter_map(move |way| shape.ray(shape.locate(cell), way).next());
        let empty = next.filter(|&(row, col)| game.piece(row, col).is_none());
        empty
            .map(move |(row, col)| shape.cell(row, col))
            .filter(|&it| !game.rules.is_wall(it))
            .map(Move::at)
    }

    fn empty_corner_beside(&self, mv: Move) -> Option<Move> {
        Self::empty_neighbours(self.before, mv.cell()?).find(|&next| self.is_corner(next))
    }

    /// The player's discs that are next to an empty cell.
    fn frontier(&self, game: &Game) -> Result<Vec<Move>> {
        let is_frontier = |&(cell, owner): &(usize, _)| {
            owner == Some(self.player) && Self::empty_neighbours(game, cell).next().is_some()
        };
        memory::collected(game.cells().enumerate().filter(is_frontier).map(|it| Move::at(it.0)))
    }

    fn reversi_fault(&self) -> Result<Option<Found>> {
        let Explanation { refutation, better_line, .. } = self.lines;
        let is_given = |mv: &&Move| {
            self.is_corner(**mv) && !better_line.iter().skip(1).step_by(2).any(|it| it == *mv)
        };
        if let Some(&corner) = refutation.iter().step_by(2).find(is_given) {
            return self.found(Fault::GaveCorner, 0, &[corner]);
        } else if self.is_corner(self.best) && !self.is_corner(self.played) {
            return self.found(Fault::MissedCorner, 0, &[self.best]);
        } else if let Some(corner) = self.empty_corner_beside(self.played)
            && self.empty_corner_beside(self.best).is_none()
        {
            return self.found(Fault::NextToCorner, 0, &[corner]);
        }
        let more = |fault, played: Vec<Move>, best: Vec<Move>| match played
            .len()
            .checked_sub(best.len())
        {
            Some(count @ MIN_DIFFERENCE..) => self.found(fault, count, &without(played, &best)),
            _ => Ok(None),
        };
        let (played, best) = (&self.after_played, &self.after_best);
        if let Some(it) = more(Fault::GaveMobility, placements(played)?, placements(best)?)? {
            return Ok(Some(it));
        } else if let Some(it) =
            more(Fault::GrewFrontier, self.frontier(played)?, self.frontier(best)?)?
        {
            return Ok(Some(it));
        } else if self.reply == Some(self.best) {
            return self.found(Fault::GaveKeyCell, 0, &[self.best]);
        }
        if let (Some(reply), Some(&better_reply)) = (self.reply, better_line.get(1)) {
            let left = placements(&after(played, reply)?)?;
            let lost = placements(&after(best, better_reply)?)?.len().saturating_sub(left.len());
            if lost >= MIN_DIFFERENCE {
                return self.found(Fault::LostMobility, lost, &left);
            }
        }
        let flips = memory::collected(played.last_flips().map(Move::at))?;
        let excess = flips.len().saturating_sub(best.last_flips().len());
        let is_early = 3 * played.free_cells() > played.rules.playable_cells();
        if is_early && excess >= MIN_DIFFERENCE {
            return self.found(Fault::FlippedTooMany, excess, &flips);
        }
        Ok(None)
    }
}
