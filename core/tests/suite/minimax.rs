//! Plain minimax, to which a bot's claims are held.

use crate::bots::{frozen, nodes};
use crate::support::free_cells;
use gridrules_core::bots::{Bot, Choice, Task};
use gridrules_core::{Game, Kind, Move, Outcome};
use std::collections::HashMap;
use std::time::Duration;

/// What perfect play gives the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Value {
    /// As `Choice::score` defines it.
    pub(crate) score: i32,
    /// Until a line game is won or lost, if that is known.
    pub(crate) plies: Option<usize>,
}

impl Value {
    pub(crate) fn of_score(score: i32) -> Self {
        Self { score, plies: None }
    }
}

/// A line game is worth this much less its plies to the winner, and Reversi its discs.
const WIN: i32 = 1000;

/// Scores positions by trying every move. They must not repeat.
#[derive(Default)]
pub(crate) struct Minimax(HashMap<u64, i32>);

impl Minimax {
    fn of_move(&mut self, game: &mut Game, mv: Move) -> i32 {
        let (mover, counts_discs) = (game.to_move().unwrap(), game.rules().kind() == Kind::Reversi);
        let worth = match game.play(mv).unwrap() {
            None if game.to_move() == Some(mover) => self.of_position(game),
            None => -self.of_position(game),
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(winner)) => {
                let margin = game.score()[0].abs_diff(game.score()[1]) as i32;
                (if counts_discs { margin } else { WIN }) * if winner == mover { 1 } else { -1 }
            }
        };
        game.undo().unwrap();
        if counts_discs { worth } else { worth - worth.signum() }
    }

    fn of_position(&mut self, game: &mut Game) -> i32 {
        let key = game.position_hash();
        if !self.0.contains_key(&key) {
            let moves: Vec<_> = game.legal_moves().collect();
            let best = moves.into_iter().map(|mv| self.of_move(game, mv)).max().unwrap();
            self.0.insert(key, best);
        }
        self.0[&key]
    }

    /// The value of `mv`, or else of the position.
    pub(crate) fn value(&mut self, game: &Game, mv: Option<Move>) -> Value {
        let copy = &mut game.clone();
        let worth = match mv {
            Some(mv) => self.of_move(copy, mv),
            None => self.of_position(copy),
        };
        if worth == 0 || game.rules().kind() == Kind::Reversi {
            return Value::of_score(worth);
        }
        let plies = (WIN - worth.abs()) as usize;
        Value { score: worth.signum() * points(game, plies), plies: Some(plies) }
    }
}

fn points(game: &Game, plies: usize) -> i32 {
    1 + free_cells(game).saturating_sub(plies) as i32 / 2
}

/// Checks that whatever `choice` claims is true of a move of this `value`.
#[track_caller]
pub(crate) fn check_claims(game: &Game, choice: Choice, value: Value) {
    let (mover, Value { score, plies }) = (game.to_move().unwrap(), value);
    let outcome = [Outcome::Won(mover.opponent()), Outcome::Draw, Outcome::Won(mover)]
        [(score.signum() + 1) as usize];
    let is_exact = (choice.score, choice.outcome) == (score, Some(outcome))
        && (plies.is_none() || choice.plies == plies);
    let is_soon_enough = |claimed| {
        choice.score.abs() <= score.abs()
            && Some(claimed) >= plies
            && choice.score.abs() == points(game, claimed)
    };
    assert!(
        choice.outcome.is_none_or(|claimed| claimed == outcome)
            && (is_exact || !choice.exact)
            && choice.plies.is_none_or(is_soon_enough)
            && choice.chance.is_multiple_of(10_000)
                == matches!(choice.outcome, Some(Outcome::Won(_)))
            && (choice.outcome.is_none()
                || (choice.chance as i32, choice.depth > 0) == (5000 * (score.signum() + 1), true)),
        "{choice:?} but {value:?} in {game:?}"
    );
}

/// Checks that every move of a proven line keeps the result, up to the end of the game.
pub(crate) fn check_line(bot: &Bot, minimax: &mut Minimax, game: &Game) {
    let (choice, mut after) = (bot.result().unwrap(), game.clone());
    for mv in bot.line().unwrap() {
        let [best, kept] = [None, Some(mv)].map(|mv| minimax.value(&after, mv));
        assert!(
            choice.outcome.is_none() || kept.score.signum() == best.score.signum(),
            "{after:?}"
        );
        assert!(!choice.exact || kept == best, "{choice:?}: {mv:?} in {after:?}");
        after.play(mv).unwrap();
    }
    assert!(choice.outcome.is_none() || after.outcome() == choice.outcome, "{choice:?} {after:?}");
}

/// Checks that the ranking has every legal move, by falling chance, and begins with the result.
pub(crate) fn check_ranking(bot: &Bot, game: &Game) {
    let (mut ranking, result) = (bot.ranking().unwrap(), bot.result().unwrap());
    let hints: Vec<_> = ranking.iter().map(|&mv| bot.hint(mv).unwrap()).collect();
    assert!(hints.is_sorted_by(|a, b| a.chance >= b.chance), "{hints:?}");
    assert_eq!(
        (result.mv, result.chance, result.score),
        (hints[0].mv, hints[0].chance, hints[0].score)
    );
    ranking.sort();
    assert!(game.legal_moves().eq(ranking));
}

/// Checks every task, both to its end and stopped after so many nodes.
pub(crate) fn check_position(bot: &mut Bot, minimax: &mut Minimax, game: &Game, budget: u64) {
    let best = minimax.value(game, None);
    for task in [Task::Choose, Task::Hints, Task::Solve] {
        // Stopped early, a search may claim less, but nothing false.
        for (limit, is_whole) in [(budget, false), (u64::MAX - 1, true)] {
            bot.start(task, game, nodes(limit)).unwrap();
            bot.step(Duration::MAX, &frozen).unwrap();
            let choice = bot.result().unwrap();
            let of_choice = minimax.value(game, Some(choice.mv));
            check_claims(game, choice, of_choice);
            check_claims(game, choice, best);
            assert!(
                !is_whole || (of_choice == best && (choice.exact || task == Task::Choose)),
                "{task:?}: {choice:?} but {best:?} in {game:?}"
            );
            for mv in game.legal_moves().filter(|_| task == Task::Hints) {
                let hint = bot.hint(mv).unwrap();
                assert!(hint.exact || !is_whole);
                check_claims(game, hint, minimax.value(game, Some(mv)));
            }
            check_line(bot, minimax, game);
            if task == Task::Hints {
                check_ranking(bot, game);
            }
        }
    }
}
