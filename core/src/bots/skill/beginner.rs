//! How a board looks to a beginner: which moves attract, and which threats are hard to see.

use crate::base::opposite;
use crate::{Game, Kind, Move, Player};

/// The appeal of each disc flipped, and of each square of a run's length.
const FLIP_APPEAL: i32 = 20;
const OWN_RUN_APPEAL: i32 = 20;
const OPPONENT_RUN_APPEAL: i32 = 15;
/// In percent of the usual, how often a threat is missed: on a straight line next to the last move,
/// and how much more on a diagonal, and more than `NEAR` cells from the last move.
const PLAIN_PERCENT: usize = 70;
const DIAGONAL_PERCENT: usize = 45;
const FAR_PERCENT: usize = 35;
const NEAR: usize = 2;

/// For each axis, how many of `player`'s pieces are in a row beside a move's cell.
fn runs(game: &Game, mv: Move, player: Player) -> impl Iterator<Item = usize> {
    let (shape, topology) = (game.rules.shape, game.rules.topology());
    let run = move |direction| {
        let ray = topology.ray(mv.index(), direction).take(game.rules.k.min(1000));
        ray.take_while(|&cell| game.owner(cell) == Some(player)).count()
    };
    let axes = if mv.index() < shape.cells() { topology.axes() } else { &[] };
    axes.iter().map(move |&axis| run(axis) + run(opposite(axis)))
}

/// A beginner flips the most discs, or adds to the longest runs. One who `looks_at_opponent` also blocks theirs.
pub(super) fn appeal(game: &Game, mv: Move, looks_at_opponent: bool) -> i32 {
    let (rules, player) = (&game.rules, game.state.to_move());
    let squared = |player| runs(game, mv, player).map(|run| run * run).sum::<usize>() as i32;
    let appeal = if rules.kind() == Kind::Reversi {
        FLIP_APPEAL * game.state.flips(mv).len() as i32
    } else if looks_at_opponent && !rules.misere {
        OWN_RUN_APPEAL * squared(player) + OPPONENT_RUN_APPEAL * squared(player.opponent())
    } else {
        OWN_RUN_APPEAL * squared(player)
    };
    if rules.misere { -appeal } else { appeal }
}

/// How often the need for the `best` move is missed, in percent of the usual. That depends on the
/// opponent's run which it blocks, if it blocks one.
pub(super) fn obscurity_percent(game: &Game, best: Move) -> usize {
    let (shape, runs) = (game.rules.shape, runs(game, best, game.state.to_move().opponent()));
    let [mut straight, mut diagonal] = [0; 2];
    for (run, axis) in runs.zip(game.rules.topology().axes()) {
        let is_straight = axis.iter().filter(|&&step| step != 0).count() == 1;
        let longest = if is_straight { &mut straight } else { &mut diagonal };
        *longest = run.max(*longest);
    }
    let last = game.last_move().and_then(Move::cell).filter(|_| straight.max(diagonal) > 1);
    let (Some(last), Some(cell)) = (last, best.cell()) else { return 100 };
    PLAIN_PERCENT
        + DIAGONAL_PERCENT * usize::from(diagonal > straight)
        + FAR_PERCENT * usize::from(shape.distance(last, cell) > NEAR)
}
