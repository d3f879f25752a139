//! The Connect Four book.

use crate::bots::{bot, finish, frozen, name, nodes};
use crate::counts::walk;
use crate::shared_data::data;
use crate::solving::solved;
use crate::support::*;
use gridrules_core::bots::{Bot, Task};
use gridrules_core::{Game, Outcome};
use std::collections::{BTreeSet, HashSet};

/// The exact score of each column, which must have taken no search.
fn scores(bot: &mut Bot, game: &Game) -> Vec<i32> {
    bot.start(Task::Hints, game, nodes(1000)).unwrap();
    finish(bot);
    let hints = (0..7).filter_map(|col| bot.hint(game.landing(col).ok()?).ok());
    hints
        .inspect(|hint| assert!(hint.exact && hint.nodes == 0, "{game:?}"))
        .map(|hint| hint.score)
        .collect()
}

#[test]
fn the_first_hints_are_exact() {
    let mut bot = bot("level=1");
    assert_eq!(scores(&mut bot, &game("connect")), [-2, -1, 0, 1, 0, -1, -2]);
    for (moves, right) in [("4 6", "26"), ("4 5", "2"), ("3 3", "24")] {
        let game = played("connect", moves);
        scores(&mut bot, &game);
        assert!(right.contains(&name(&game, bot.result().unwrap())), "{moves}");
    }
}

#[test]
fn it_serves_choices_and_solves_in_either_orientation_unless_it_is_off() {
    let choose = |options, moves| {
        let game = played("connect", moves);
        let choice = bot(options).choose(&game, nodes(1000), &frozen).unwrap();
        (name(&game, choice), choice.outcome, choice.nodes)
    };
    assert_eq!(choose("level=10", ""), ("4".into(), Some(Outcome::Won(X)), 0));
    assert_eq!(choose("level=10", "2"), ("3".into(), Some(Outcome::Won(O)), 0));
    assert_eq!(choose("level=10", "6"), ("5".into(), Some(Outcome::Won(O)), 0));
    assert_eq!(choose("level=10", "5").1, Some(Outcome::Draw));
    assert_eq!(choose("level=10,book=0", "").1, None);
    assert_eq!(choose("level=9", "").1, None);
    let solve = bot("").solve(&game("connect"), nodes(1), &frozen).unwrap();
    assert_eq!((solve.exact, solve.plies), (true, Some(41)));
    // The same discs with the other side to move are another position.
    let mut out_of_turn = played("connect", "4");
    out_of_turn.set_position(&out_of_turn.cells().collect::<Vec<_>>(), Some(X)).unwrap();
    assert_eq!(bot("").solve(&out_of_turn, nodes(1), &frozen).unwrap().outcome, None);
}

#[test]
fn level_10_picks_among_all_the_best_moves_by_its_seed() {
    let game = played("connect", "3");
    let scores = scores(&mut bot(""), &game);
    let best: BTreeSet<_> =
        (0..7).filter(|&col| Some(&scores[col]) == scores.iter().max()).collect();
    let choose =
        |seed| bot(&format!("level=10,seed={seed}")).choose(&game, nodes(1), &frozen).unwrap();
    assert!(best.len() > 1);
    assert_eq!(
        (0..40).map(|seed| choose(seed).mv.cell().unwrap() % 7).collect::<BTreeSet<_>>(),
        best
    );
}

#[test]
fn it_agrees_with_the_solver() {
    let (mut dice, mut solver) = (Dice(1), Bot::new("book=0").unwrap());
    for plies in [8, 9, 10].repeat(sized(1, 5)) {
        let game = dice.game("connect", plies);
        if game.outcome().is_none() {
            assert_eq!(solved(&mut bot(""), &game), solved(&mut solver, &game), "{game:?}");
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn it_has_the_published_wins_draws_and_losses_at_each_ply() {
    let (mut seen, mut counts, mut bot) = (HashSet::new(), [[0; 3]; 9], bot(""));
    walk(&mut game("connect"), &mut |game| {
        let ply = game.history().len();
        if !seen.insert(game.position_hash()) {
            return false;
        }
        // The book has the score of a position of eight pieces, but not its best move.
        let mut before = game.clone();
        let outcome = match before.undo() {
            Ok(()) => {
                bot.start(Task::Hints, &before, nodes(1)).unwrap();
                bot.hint(game.last_move().unwrap()).unwrap().outcome
            }
            Err(_) => bot.solve(game, nodes(1), &frozen).unwrap().outcome,
        };
        counts[ply][[Outcome::Won(X), Outcome::Draw, Outcome::Won(O)]
            .iter()
            .position(|&it| Some(it) == outcome)
            .unwrap()] += 1;
        ply < 8
    });
    let table = data("connect/positions_by_ply_7x6.tsv");
    let published = table.lines().skip(1).map(|line| {
        line.split('\t').skip(3).take(3).map(|count| count.parse().unwrap()).collect::<Vec<u64>>()
    });
    assert_eq!(published.take(9).collect::<Vec<_>>(), counts);
}
