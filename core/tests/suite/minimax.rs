//! Plain minimax, to which a bot's claims are held.

use crate::bots::{finish, nodes};
use crate::support::free_cells;
use gridrules_core::bots::{Bot, Choice, Task};
use gridrules_core::{Game, Kind, Move, Outcome};
use std::collections::{BTreeSet, HashMap};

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

/// A line game scores this much less its plies for the winner, and Reversi scores its discs.
const WIN: i32 = 1000;

/// More nodes than it takes to solve a position that minimax can score. In PopOut, estimates use up
/// half of what a solve is given, and may use all that another task is.
pub(crate) fn plenty(game: &Game) -> u64 {
    if repeats(game) { 200_000 } else { 20_000_000 }
}

pub(crate) fn repeats(game: &Game) -> bool {
    game.rules().name() == "popout" || game.rules().to_string().contains("keep")
}

/// Scores positions by trying every move.
#[derive(Default)]
pub(crate) struct Minimax {
    scores: HashMap<u64, i32>,
    /// In PopOut, the positions that had stood twice when those were worked out.
    repeated: BTreeSet<u64>,
}

/// The same score for the mover, a ply sooner.
fn sooner(score: i32) -> i32 {
    score - score.signum()
}

/// The positions that have stood twice in a game.
fn repeated(game: &Game) -> BTreeSet<u64> {
    let (mut earlier, mut seen) = (game.clone(), BTreeSet::from([game.position_hash()]));
    let hashes = std::iter::from_fn(|| earlier.undo().ok().map(|()| earlier.position_hash()));
    hashes.filter(|&hash| !seen.insert(hash)).collect()
}

impl Minimax {
    /// Scores all that can follow a game of PopOut, from the ends back. A quickest win passes no position
    /// twice, so only those that have stood twice already are draws by repetition.
    fn unravel(&mut self, game: &Game) {
        let (mut graph, mut open) = (HashMap::new(), vec![game.clone()]);
        while let Some(mut game) = open.pop() {
            if graph.contains_key(&game.position_hash()) {
                continue;
            }
            let (mover, mut edges) = (game.to_move(), vec![]);
            let position = game.write_position().to_string();
            game.read_position(position, mover).unwrap();
            for mv in game.legal_moves() {
                let mut after = game.clone();
                edges.push(match after.play(mv).unwrap() {
                    Some(Outcome::Won(winner)) => {
                        Err(if Some(winner) == mover { WIN } else { -WIN })
                    }
                    None if !self.repeated.contains(&after.position_hash()) => {
                        Ok((after.position_hash(), if after.to_move() == mover { 1 } else { -1 }))
                    }
                    _ => Err(0),
                });
                open.extend(edges.last().unwrap().is_ok().then_some(after));
            }
            graph.insert(game.position_hash(), edges);
        }
        let mut scores: HashMap<_, _> = graph.keys().map(|&key| (key, 0)).collect();
        loop {
            let score = |edge: &Result<(u64, i32), i32>| {
                edge.map_or_else(|end| end, |(to, sign)| sign * scores[&to])
            };
            let best = |edges: &Vec<_>| sooner(edges.iter().map(score).max().unwrap());
            let next = graph.iter().map(|(&key, edges)| (key, best(edges))).collect();
            if next == scores {
                return self.scores.extend(scores);
            }
            scores = next;
        }
    }

    fn of_move(&mut self, game: &mut Game, mv: Move) -> i32 {
        let (mover, counts_discs) = (game.to_move().unwrap(), game.rules().kind() == Kind::Reversi);
        let score = match game.play(mv).unwrap() {
            None if game.to_move() == Some(mover) => self.of_position(game),
            None => -self.of_position(game),
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(winner)) => {
                let margin = game.score()[0].abs_diff(game.score()[1]) as i32;
                (if counts_discs { margin } else { WIN }) * if winner == mover { 1 } else { -1 }
            }
        };
        game.undo().unwrap();
        if counts_discs { score } else { sooner(score) }
    }

    fn of_position(&mut self, game: &mut Game) -> i32 {
        let key = game.position_hash();
        if !self.scores.contains_key(&key) {
            let moves: Vec<_> = game.legal_moves().collect();
            let best = moves.into_iter().map(|mv| self.of_move(game, mv)).max().unwrap();
            self.scores.insert(key, best);
        }
        self.scores[&key]
    }

    /// The value of `mv`, or else of the position.
    pub(crate) fn value(&mut self, game: &Game, mv: Option<Move>) -> Value {
        let copy = &mut game.clone();
        if repeats(game) {
            if self.repeated != repeated(game) {
                *self = Self { scores: HashMap::new(), repeated: repeated(game) };
            }
            if !self.scores.contains_key(&game.position_hash()) {
                self.unravel(game);
            }
        }
        let score = match mv {
            Some(mv) => self.of_move(copy, mv),
            None => self.of_position(copy),
        };
        if score == 0 || game.rules().kind() == Kind::Reversi {
            return Value::of_score(score);
        }
        let plies = (WIN - score.abs()) as usize;
        Value { score: score.signum() * points(game, plies), plies: Some(plies) }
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
    let is_cut = after.history().len() == game.history().len() + 128;
    assert!(
        choice.outcome.is_none() || after.outcome() == choice.outcome || is_cut,
        "{choice:?} {after:?}"
    );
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

/// Checks every task, both to its end and stopped after N nodes.
pub(crate) fn check_position(bot: &mut Bot, minimax: &mut Minimax, game: &Game, budget: u64) {
    check_searches(bot, minimax, game, budget, &mut finish);
}

/// The same, where `run` takes each search to its end.
pub(crate) fn check_searches(
    bot: &mut Bot,
    minimax: &mut Minimax,
    game: &Game,
    budget: u64,
    run: &mut dyn FnMut(&mut Bot),
) {
    let best = minimax.value(game, None);
    for task in [Task::Choose, Task::Hints, Task::Solve] {
        // Stopped early, a search may claim less, but nothing false.
        for (limit, is_whole) in
            [(budget, false), (plenty(game), task == Task::Solve || !repeats(game))]
        {
            bot.start(task, game, nodes(limit)).unwrap();
            run(bot);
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
