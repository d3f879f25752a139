//! All that a bot claims, against minimax, under any rules. The same bots serve throughout, with tables
//! that are far too small, and with helpers or without.

use crate::bots::{finish, frozen, nodes};
use crate::helpers::at_random;
use crate::minimax::*;
use crate::support::*;
use gridrules_core::bots::{Bot, Task};
use gridrules_core::{Game, Kind, Move, Phase, Rules};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::Duration;

/// Whether no more than `most` positions can follow.
fn is_within(game: &Game, most: usize) -> bool {
    let (mut game, mut seen) = (game.clone(), HashSet::from([game.position_hash()]));
    let mut untried = vec![Vec::from_iter(game.legal_moves())];
    while let Some(moves) = untried.last_mut().filter(|_| seen.len() <= most) {
        let Some(mv) = moves.pop() else {
            untried.pop();
            _ = game.undo();
            continue;
        };
        game.play(mv).unwrap();
        let is_new = seen.insert(game.position_hash());
        untried.push(game.legal_moves().filter(|_| is_new).collect());
    }
    seen.len() <= most
}

/// A game that was put off for as long as it could be, and then undone while `most` positions can follow.
fn small_enough(rules: Rules, most: usize, dice: &mut Dice) -> Option<Game> {
    let mut game = Game::new(rules).unwrap();
    while game.outcome().is_none() {
        // Where pieces vanish, the end can be put off for ever.
        if game.history().len() > 600 {
            return None;
        }
        let mut moves: Vec<_> = game.legal_moves().collect();
        let first = dice.below(moves.len());
        moves.rotate_left(first);
        let goes_on = |mv: &&Move| (game.play(**mv).unwrap().is_none(), game.undo()).0;
        let mv = *moves.iter().find(goes_on).unwrap_or(&moves[0]);
        game.play(mv).unwrap();
    }
    let mut found = None;
    while game.undo().is_ok() && game.phase() == Phase::Play && is_within(&game, most) {
        found = Some(game.clone());
        if dice.below(16) == 0 {
            break;
        }
    }
    found
}

/// Searches that are held to some moves, to a depth, or to the outcome.
fn check_narrow(bot: &mut Bot, minimax: &mut Minimax, game: &Game, dice: &mut Dice) {
    let among = [(); 3].map(|()| pick(game, dice.below(1 << 20)).unwrap());
    let task = [Task::Choose, Task::Solve, Task::Hints][dice.below(3)];
    let limits = nodes(plenty(game));
    let limits = [limits, limits.outcome_only(), limits.depth(1 + dice.below(8))][dice.below(3)];
    bot.start(task, game, limits).unwrap();
    finish(bot);
    let choice = bot.result().unwrap();
    check_claims(game, choice, minimax.value(game, Some(choice.mv)));
    check_claims(game, choice, minimax.value(game, None));
    check_line(bot, minimax, game);

    bot.start_among(Task::Solve, game, among, nodes(plenty(game))).unwrap();
    finish(bot);
    let choice = bot.result().unwrap();
    let best = among.map(|mv| minimax.value(game, Some(mv)).score).into_iter().max();
    assert!(among.contains(&choice.mv) && choice.exact, "{choice:?} in {game:?}");
    assert_eq!(Some(choice.score), best, "{among:?} in {game:?}");
    check_claims(game, choice, minimax.value(game, Some(choice.mv)));
}

fn check_puzzle(bot: &mut Bot, minimax: &mut Minimax, game: &Game, dice: &mut Dice) {
    let plies = 1 + dice.below(12);
    bot.start_puzzle(game, plies, nodes(plenty(game))).unwrap();
    at_random(bot, dice);
    let wins = |&mv: &Move| {
        let value = minimax.value(game, Some(mv));
        value.score > 0 && value.plies <= Some(plies)
    };
    let solutions: BTreeSet<_> = game.legal_moves().filter(wins).collect();
    assert_eq!(BTreeSet::from_iter(bot.solutions().unwrap()), solutions, "{plies} {game:?}");
    check_line(bot, minimax, game);
}

/// Reviews the moves that were undone to reach `game`.
fn check_review(bot: &mut Bot, minimax: &mut Minimax, game: &Game, dice: &mut Dice) {
    let (first, mut game) = (game.history().len(), game.clone());
    while game.redo().is_ok() {}
    bot.start_review(&game, nodes(1 + dice.below(300) as u64)).unwrap();
    while bot.review(first).is_err() {
        bot.step(Duration::ZERO, &frozen).unwrap();
    }
    for review in (first..game.history().len()).rev().map(|ply| bot.review(ply).unwrap()) {
        game.undo().unwrap();
        for (mv, chance) in [(review.best, review.before), (review.played, review.after)] {
            let truth = 5000 * (minimax.value(&game, Some(mv)).score.signum() + 1);
            assert!(chance % 10_000 != 0 || chance as i32 == truth, "{review:?} {game:?}");
        }
    }
}

#[test]
fn what_a_bot_claims_is_true_under_any_rules() {
    let bot =
        |level, bytes| Bot::with_tables(&format!("level={level},memory_mb=1"), bytes).unwrap();
    let mut solvers = [bot(10, 64), bot(10, 2 << 10), bot(10, 256 << 10)];
    let mut players: Vec<_> = (1..10).map(|level| bot(level, 1 << 10)).collect();
    let mut checked = BTreeMap::new();
    for seed in seeds(sized(80, 300)) {
        let dice = &mut Dice(seed);
        let (side, most) = (4 + dice.below(6), 200 << dice.below(5));
        let Some(game) = small_enough(dice.rules(side), most, dice) else { continue };
        let (rules, minimax) = (game.rules(), &mut Minimax::default());
        // To prove a draw by repetition, a table must hold every position.
        let solver = &mut solvers[if repeats(&game) { 2 } else { dice.below(3) }];
        let budget = 1 + dice.below(200) as u64;
        check_searches(solver, minimax, &game, budget, &mut |bot| match dice.below(2) {
            0 => finish(bot),
            _ => at_random(bot, dice),
        });
        check_narrow(solver, minimax, &game, dice);
        check_review(solver, minimax, &game, dice);
        if rules.kind() != Kind::Reversi {
            check_puzzle(solver, minimax, &game, dice);
        }
        let player = &mut players[dice.below(9)];
        let choice = player.choose(&game, Default::default(), &frozen).unwrap();
        check_claims(&game, choice, minimax.value(&game, Some(choice.mv)));
        check_line(player, minimax, &game);
        *checked.entry(rules.name()).or_insert(0) += 1;
    }
    println!("{checked:?}");
    assert!(all_rules().all(|rules| checked.contains_key(game(rules).rules().name())));
}
