//! Searches of boards too large to list every move, and of very long lines.

use crate::allocation::used;
use crate::bots::{bot, finish, frozen, nodes};
use crate::minimax::{Minimax, check_position, check_ranking};
use crate::support::*;
use gridrules_core::bots::{Bot, Limits, Task};
use gridrules_core::{Game, Move, Outcome};
use std::time::Duration;

/// A full board but for a few cells, most of them on lines that one side could still complete.
fn nearly_full(rules: &str, dice: &mut Dice) -> Option<Game> {
    let mut game = game(rules);
    let (rows, cols, k) = (game.rules().rows(), game.rules().cols(), game.rules().k());
    let mut cells: Vec<_> = (0..rows * cols).map(|_| Some([X, O][dice.below(2)])).collect();
    let mut on_lines = Vec::new();
    for _ in 0..2 + dice.below(3) {
        let (owner, axis, len) = ([X, O][dice.below(2)], dice.below(4), k + dice.below(3));
        let (down, right) = [(0, 1), (1, 0), (1, 1), (1, -1)][axis];
        let mut from = |side: usize, step: isize| match (step, side.saturating_sub(len)) {
            (0, _) => dice.below(side) as isize,
            (_, slack) => {
                (dice.below(slack + 1) + usize::from(step < 0) * (len.min(side) - 1)) as isize
            }
        };
        let (row, col) = (from(rows, down), from(cols, right));
        let line =
            (0..len as isize).map(|at| ((row + at * down) as usize, (col + at * right) as usize));
        let line: Vec<_> =
            line.filter(|at| at.0 < rows && at.1 < cols).map(|at| at.0 * cols + at.1).collect();
        for &cell in &line {
            cells[cell] = Some(owner).filter(|_| !on_lines.contains(&cell));
        }
        cells[line[dice.below(line.len())]] = None;
        cells[line[[0, line.len() - 1][dice.below(2)]]] = None;
        on_lines.extend(line);
    }
    cells[dice.below(rows * cols)] = None;
    game.set_position(&cells, Some([X, O][dice.below(2)])).ok()?;
    (game.outcome().is_none() && free_cells(&game) <= 9).then_some(game)
}

#[test]
fn long_lines_score_as_minimax_does() {
    let (mut dice, mut bot, mut scores) = (Dice(1), bot("level=10"), Vec::new());
    for rules in [
        "tictactoe:n=33",
        "gomoku:rows=35,cols=37,k=33",
        "gomoku:rows=36,cols=34,k=33,overlines=0",
        "gomoku:rows=3,cols=130,k=70",
    ] {
        for game in std::iter::repeat_with(|| nearly_full(rules, &mut dice)).take(60).flatten() {
            check_position(&mut bot, &mut Minimax::default(), &game, 5);
            scores.push(bot.result().unwrap().plies);
        }
    }
    for plies in [None, Some(1), Some(2), Some(3), Some(5)] {
        assert!(scores.contains(&plies), "{plies:?} is not among {scores:?}");
    }
}

/// A game in which the sides have taken these cells in turn, given from the top left.
fn with_cells(rules: &str, cells: impl IntoIterator<Item = (usize, usize)>) -> Game {
    let mut game = game(rules);
    let cols = game.rules().cols();
    game.play_all(cells.into_iter().map(|(row, col)| Move::at(row * cols + col))).unwrap();
    game
}

#[test]
fn a_fork_of_long_lines_is_found_and_prevented() {
    // X lacks two cells of the third row and two of the fifth column. O's pieces are in neither.
    let own = (2..100).filter(|&at| at != 4).chain([0]).map(|col| (2, col));
    let own = own.chain((3..100).chain([0]).map(|row| (row, 4))).filter(|&at| at != (1, 4));
    let others = (10..).flat_map(|row| (10..60).map(move |col| (row, col)));
    let turns: Vec<_> = own.zip(others).flat_map(<[_; 2]>::from).collect();
    let mut game = with_cells("tictactoe:n=100", turns);
    let choice = bot("level=5").choose(&game, Limits::default(), &frozen).unwrap();
    assert_eq!(
        (choice.mv, choice.outcome, choice.plies),
        (Move::at(204), Some(Outcome::Won(X)), Some(3))
    );
    game.undo().unwrap();
    let mut careless = bot("level=10");
    careless.start_among(Task::Solve, &game, [Move::at(9999)], nodes(20_000)).unwrap();
    finish(&mut careless);
    assert_eq!(careless.result().unwrap().plies, Some(4));
    let defence = bot("level=10").choose(&game, nodes(20_000), &frozen).unwrap().mv;
    assert!([104, 201, 204].map(Move::at).contains(&defence), "{defence:?}");
}

#[test]
fn moves_that_are_not_listed_are_proven_like_the_others() {
    // X has two open twos that cross, in a corner. On the larger board, only a proof lists every move.
    let cells = [(5, 6), (0, 20), (5, 7), (0, 30), (6, 5), (20, 0), (7, 5), (30, 0)];
    let [listed, unlisted] = [32, 101].map(|side| {
        let (game, mut bot) =
            (with_cells(&format!("gomoku:rows={side},cols={side}"), cells), bot(""));
        bot.start_puzzle(&game, 5, Limits::default()).unwrap();
        finish(&mut bot);
        check_ranking(&bot, &game);
        let cell = |mv: Move| (mv.cell().unwrap() / side, mv.cell().unwrap() % side);
        Vec::from_iter(bot.solutions().unwrap().into_iter().map(cell))
    });
    assert_eq!((listed, unlisted), (vec![(5, 5)], vec![(5, 5)]));
}

#[test]
fn every_move_of_a_large_board_has_a_hint_and_can_be_searched_alone() {
    let four = [(5, 1), (5, 0), (5, 2), (9, 90), (5, 3), (90, 9), (5, 4)];
    for (rules, cells) in [
        ("gomoku:rows=110,cols=101", &four[..]),
        ("gomoku:rows=110,cols=101", &four[..3]),
        ("gomoku:rows=101,cols=101,k=4", &[]),
        ("tictactoe:n=101", &four[..]),
        ("tictactoe:n=101", &[]),
    ] {
        let (game, mut bot) = (with_cells(rules, cells.iter().copied()), bot(""));
        let far = Move::at(100 * 101 + 99);
        let is_lost = game.winning_moves(X).unwrap() == [Move::at(5 * 101 + 5)];
        bot.start(Task::Hints, &game, nodes(2000)).unwrap();
        finish(&mut bot);
        check_ranking(&bot, &game);
        assert_eq!(bot.hint(far).unwrap().plies, is_lost.then_some(2), "{rules}");
        assert!(game.history().iter().all(|&taken| bot.hint(taken).is_err()));
        bot.start_among(Task::Solve, &game, [far, far], nodes(100)).unwrap();
        finish(&mut bot);
        let choice = bot.result().unwrap();
        assert_eq!((choice.mv, choice.plies), (far, is_lost.then_some(2)), "{rules}");
    }
}

#[test]
fn a_variant_proves_the_same_whether_or_not_it_lists_every_move() {
    // X's four is open at one end. In Pente, O can also capture from it.
    let four = [(5, 1), (5, 0), (5, 2), (4, 2), (5, 3), (30, 9), (6, 2), (9, 30), (5, 4)];
    let sixes =
        [(5, 1), (5, 0), (9, 30), (5, 2), (5, 3), (30, 9), (30, 30), (5, 4), (20, 20), (9, 9)];
    for (rules, cells) in [
        ("caro:overlines=0", &four[..]),
        ("caro:overlines=0", &four[..8]),
        ("pente:tournament=0", &four[..]),
        ("connect6:", &sixes[..]),
        ("gomoku:misere=1", &[&four[..], &[(20, 20)]].concat()),
    ] {
        let [listed, unlisted] = [32, 101].map(|side| {
            let rules = format!("{rules},rows={side},cols={side}").replace(":,", ":");
            let (game, mut bot) = (with_cells(&rules, cells.iter().copied()), bot(""));
            bot.start(Task::Hints, &game, nodes(1)).unwrap();
            check_ranking(&bot, &game);
            let moves = (0..32).flat_map(|row| (0..32).map(move |col| Move::at(row * side + col)));
            Vec::from_iter(moves.map(|mv| bot.hint(mv).ok().map(|it| (it.outcome, it.plies))))
        });
        assert!(listed == unlisted, "{rules}");
        let is_lost = |hint: &&(Option<Outcome>, _)| hint.0.is_some();
        assert_eq!(listed.iter().flatten().find(is_lost).is_some(), cells.len() > 8, "{rules}");
    }
}

#[test]
fn a_review_judges_a_move_that_was_not_listed() {
    let cells = [(5, 1), (5, 0), (5, 2), (9, 90), (5, 3), (90, 9), (5, 4), (100, 99), (5, 5)];
    let (game, mut bot) = (with_cells("gomoku:rows=110,cols=101", cells), bot(""));
    bot.start_review(&game, nodes(500)).unwrap();
    finish(&mut bot);
    let blunder = bot.review(7).unwrap();
    assert!(blunder.best == Move::at(5 * 101 + 5) && blunder.before > 0 && blunder.after == 0);
}

#[test]
fn the_searches_of_a_review_or_an_opening_do_not_set_the_board_up_again() {
    for rules in ["gomoku", "pente", "connect6", "connect"] {
        let mut game = game(&format!("{rules}:rows=600,cols=600"));
        let mut bot = bot("");
        // Setting up takes several bytes for each of the 360,000 cells.
        let in_slices = |bot: &mut Bot| {
            let mut is_done = false;
            while !is_done {
                let (_, bytes) = used(|| is_done = bot.step(Duration::ZERO, &frozen).unwrap());
                assert!(bytes < 100_000, "{rules}: {bytes}");
            }
        };
        bot.start_opening(&game, 3).unwrap();
        in_slices(&mut bot);
        assert_eq!(game.play_all(bot.line().unwrap()), Ok(None));
        bot.start_review(&game, nodes(100)).unwrap();
        in_slices(&mut bot);
        assert!(bot.reviews().unwrap().map(|it| it.1.played).eq(game.history().iter().copied()));
    }
}
