//! A review's grades, and its reasons checked against the rules.

use crate::bots::{bot, finish, frozen, nodes};
use crate::minimax::Minimax;
use crate::solving::late;
use crate::support::*;
use crate::tutor::{forks, wins};
use gridrules_core::bots::{Bot, Explanation, Fault, Grade, Limits, Review};
use gridrules_core::{Game, Move, Outcome, Player};
use std::collections::HashSet;

fn reviewed(game: &Game, limits: Limits) -> Bot {
    let mut bot = bot("");
    bot.start_review(game, limits).unwrap();
    finish(&mut bot);
    bot
}

fn verdict(bot: &Bot, number: usize) -> (Grade, Option<Fault>, usize) {
    let review = bot.review(number - 1).unwrap();
    (review.grade, review.reason, review.count)
}

#[test]
fn the_fastest_win_is_the_best_move() {
    let game = played("connect4", "11117277726224542444466666277115555533");
    let bot = reviewed(&game, Limits::default());
    let tenth = bot.review(9).unwrap();
    assert_eq!((tenth.grade, tenth.after), (Grade::Best, 10_000));
    assert!(bot.reviews().unwrap().all(|(_, it)| it.before % 5000 == 0 && it.after % 5000 == 0));
}

#[test]
fn a_chance_of_zero_is_a_proven_loss() {
    let game = played("connect4", "717177211775622225556646466255113344");
    assert!(reviewed(&game, nodes(20_000)).review(16).unwrap().before > 0);
}

#[test]
fn a_missed_block_or_win_is_flagged_whatever_the_limits() {
    for (rules, moves, number) in
        [("connect4", "4141473", 6), ("gomoku", "h8 a1 i8 a3 j8 a5 k8 g8 b12 a2 l8", 9)]
    {
        for limit in [1, 2_000] {
            let bot = reviewed(&played(rules, moves), nodes(limit));
            let mut found = [number, number + 1].map(|it| verdict(&bot, it));
            found.sort_by_key(|it| it.2);
            assert!(found.iter().all(|it| it.0 >= Grade::Inaccuracy), "{found:?}");
            let reasons = found.map(|it| (it.1, it.2));
            assert_eq!(reasons, [(Some(Fault::MissedBlock), 0), (Some(Fault::MissedWin), 1)]);
        }
    }
}

#[test]
fn a_block_is_due_even_if_it_loses_too() {
    let mut game = set_up("connect4", "......./......./......./......./XXX..../XXX.OOO O");
    let mut other = set_up("connect4", "......./......./......./O....../XXX..../XXX.O.O O");
    game.read_moves("4").unwrap();
    other.read_moves("7").unwrap();
    assert_eq!(verdict(&reviewed(&game, nodes(1000)), 1), (Grade::Best, None, 0));
    let flagged = (Grade::Inaccuracy, Some(Fault::MissedBlock), 0);
    assert_eq!(verdict(&reviewed(&other, nodes(1000)), 1), flagged);
}

#[test]
fn a_default_review_depends_on_the_game_alone() {
    for (rules, plies) in [("reversi", 2), ("gomoku", 2), ("pente:rows=7,cols=7", 2)] {
        let (game, mut used) = (Dice(2).game(rules, plies), bot("level=2,seed=7"));
        used.solve(&game, nodes(20_000), &frozen).unwrap();
        used.start_review(&game, Limits::default()).unwrap();
        finish(&mut used);
        let fresh = reviewed(&game, Limits::default());
        assert!(used.reviews().unwrap().eq(fresh.reviews().unwrap()), "{rules}");
        assert!((0..plies).all(|ply| used.explanation(ply) == fresh.explanation(ply)), "{rules}");
    }
}

fn after(game: &Game, moves: &[Move]) -> Game {
    let mut next = game.clone();
    next.play_all(moves.iter().copied()).unwrap();
    next
}

fn placements(game: &Game) -> usize {
    game.legal_moves().filter(|&mv| mv != Move::PASS).count()
}

/// The empty cells next to a cell of 8 × 8 Reversi.
fn empty_beside(game: &Game, cell: usize) -> Vec<usize> {
    let is_next = |it: usize| (it / 8).abs_diff(cell / 8).max((it % 8).abs_diff(cell % 8)) == 1;
    game.cells()
        .enumerate()
        .filter(|&(it, owner)| is_next(it) && owner.is_none())
        .map(|it| it.0)
        .collect()
}

fn frontier(game: &Game, player: Player) -> usize {
    let is_frontier = |(cell, owner)| owner == Some(player) && !empty_beside(game, cell).is_empty();
    game.cells().enumerate().filter(|&it| is_frontier(it)).count()
}

/// The pieces in each row of k through a cell that has no piece of the other player.
fn in_line_with(game: &Game, cell: usize) -> HashSet<usize> {
    let (k, cols, mut found) =
        (game.rules().k() as isize, game.rules().cols() as isize, HashSet::new());
    for ((down, right), first) in [(0, 1), (1, 0), (1, 1), (1, -1)]
        .into_iter()
        .flat_map(|axis| (1 - k..=0).map(move |it| (axis, it)))
    {
        let at = |step| {
            (
                (cell as isize / cols + step * down) as usize,
                (cell as isize % cols + step * right) as usize,
            )
        };
        let owner =
            |(row, col)| game.cell(row, col).map(|owner| Some((row * cols as usize + col, owner?)));
        let Ok(row) = (first..first + k).map(at).map(owner).collect::<Result<Vec<_>, _>>() else {
            continue;
        };
        let pieces = Vec::from_iter(row.into_iter().flatten());
        if pieces.iter().all(|it| it.1 == pieces[0].1) {
            found.extend(pieces.iter().map(|it| it.0));
        }
    }
    found
}

/// Whether the last of the `moves` gives its player a new winning move or fork.
fn ends_in_threat(game: &Game, moves: &[Move]) -> bool {
    let (before, now) = (after(game, &moves[..moves.len() - 1]), after(game, moves));
    let player = before.to_move().unwrap();
    [wins, forks].iter().any(|list| {
        let old = list(&before, player);
        list(&now, player).iter().any(|mv| !old.contains(mv))
    })
}

/// Whether a reason that needs no search is true of the position before the move.
fn is_true(game: &Game, review: Review, lines: &Explanation, fault: Fault) -> bool {
    const CORNERS: [usize; 4] = [0, 7, 56, 63];
    let Review { player, played, best, count, .. } = review;
    let Explanation { refutation, better_line, cells, .. } = lines;
    let (opponent, line) = (player.opponent(), [&[played], &refutation[..]].concat());
    let (next, better) = (after(game, &[played]), after(game, &[best]));
    let marked = Vec::from_iter(cells.iter().copied().map(Move::at));
    let has_all =
        |moves: Vec<Move>| !marked.is_empty() && marked.iter().all(|it| moves.contains(it));
    match fault {
        Fault::MissedBlock => has_all(wins(game, opponent)) && has_all(wins(&next, opponent)),
        Fault::PlayedUnder => has_all(wins(&next, opponent)) && played == Move::at(cells[0] + 7),
        Fault::AllowedFork => {
            let ways = wins(&after(game, &line[..2]), opponent);
            ways.len() > 1 && has_all([ways, vec![line[1]]].concat())
        }
        Fault::AllowedCapture => {
            after(game, &line[..2]).score()[opponent.index()]
                == next.score()[opponent.index()] + count / 2
                && cells.len() == count
        }
        Fault::MissedThreat => {
            ends_in_threat(game, &better_line[..2 * count - 1])
                && marked == [better_line[2 * count - 2]]
        }
        Fault::WastedThreat => ends_in_threat(game, &[played]) && !ends_in_threat(game, &[best]),
        Fault::AllowedThreat => {
            ends_in_threat(game, &line[..2 * count]) && marked == [line[2 * count - 1]]
        }
        Fault::GaveKeyCell => refutation[0] == best && marked == [best],
        Fault::GaveCorner => {
            let owner = |line| after(game, line).cells().nth(cells[0]).unwrap();
            CORNERS.contains(&cells[0])
                && owner(&line) == Some(opponent)
                && owner(better_line) != Some(opponent)
        }
        Fault::MissedCorner => CORNERS.contains(&cells[0]) && marked == [best],
        Fault::NextToCorner => {
            CORNERS.contains(&cells[0])
                && empty_beside(game, played.cell().unwrap()).contains(&cells[0])
        }
        Fault::GaveMobility => placements(&next) == placements(&better) + count,
        Fault::GrewFrontier => frontier(&next, player) == frontier(&better, player) + count,
        Fault::LostMobility => {
            placements(&after(game, &line[..2])) + count
                == placements(&after(game, &better_line[..2]))
        }
        Fault::OutOfLine => {
            let [by_best, by_played] =
                [best, played].map(|mv| in_line_with(game, mv.cell().unwrap()));
            by_best.len() == by_played.len() + count
                && by_best == HashSet::from_iter(cells.iter().copied())
        }
        Fault::MissedWin => review.before == 10_000,
        Fault::AllowedWin => review.after == 0,
        _ => fault == Fault::LostDiscs && count > 0,
    }
}

#[test]
fn every_kind_of_reason_occurs_and_is_true() {
    let mut seen = HashSet::new();
    for (rules, games) in [
        ("connect4", 12),
        ("reversi", 6),
        ("gomoku:rows=11,cols=11", 4),
        ("pente:rows=9,cols=9", 3),
    ] {
        for seed in 0..games {
            let (mut game, mut player) =
                (game(rules), bot(&format!("level={},seed={seed}", 1 + seed % 3)));
            while game.outcome().is_none() {
                game.play(player.choose(&game, Limits::default(), &frozen).unwrap().mv).unwrap();
            }
            let bot = reviewed(&game, nodes(8_000));
            while game.undo().is_ok() {
                let ply = game.history().len();
                let (review, lines) = (bot.review(ply).unwrap(), bot.explanation(ply).unwrap());
                let is_flagged = review.grade >= Grade::Inaccuracy;
                assert_eq!(lines.better_line.first(), is_flagged.then_some(&review.best));
                after(&after(&game, &[review.played]), &lines.refutation);
                after(&game, &lines.better_line);
                if let Some(fault) = review.reason {
                    assert!(
                        is_flagged && is_true(&game, review, lines, fault),
                        "{review:?} {lines:?} {game:?}"
                    );
                    seen.insert(fault as usize);
                }
            }
        }
    }
    assert_eq!(seen, HashSet::from_iter(1..=Fault::OutOfLine as usize));
}

#[test]
fn proven_reasons_and_lines_agree_with_minimax() {
    let (mut dice, mut seen) = (Dice(3), HashSet::new());
    for (rules, free) in [("connect", 13), ("reversi", 8), ("tictactoe", 8)].repeat(15) {
        let Some(mut game) = late(rules, free, &mut dice) else { continue };
        let (first, mut minimax, mut bot) = (game.history().len(), Minimax::default(), bot(""));
        play_picks(&mut game, &[(); 5].map(|()| dice.below(100)));
        bot.start_review(&game, nodes(1_000_000)).unwrap();
        while bot.review(first).is_err() {
            bot.step(std::time::Duration::ZERO, &frozen).unwrap();
        }
        while game.history().len() > first {
            game.undo().unwrap();
            let ply = game.history().len();
            let (review, lines) = (bot.review(ply).unwrap(), bot.explanation(ply).unwrap());
            let [best, played] =
                [review.best, review.played].map(|mv| minimax.value(&game, Some(mv)));
            let changes_result = minimax.value(&game, None).score.signum() != played.score.signum();
            assert_eq!(review.grade >= Grade::Mistake, changes_result, "{review:?} {game:?}");
            let is_true = match review.reason {
                Some(Fault::MissedWin) => {
                    let end = after(&game, &lines.better_line).outcome();
                    best.plies <= Some(2 * review.count - 1)
                        && end == Some(Outcome::Won(review.player))
                }
                Some(Fault::AllowedWin) => {
                    let end = after(&after(&game, &[review.played]), &lines.refutation).outcome();
                    played.plies <= Some(2 * review.count)
                        && end == Some(Outcome::Won(review.player.opponent()))
                }
                Some(Fault::LostDiscs) => best.score - played.score == review.count as i32,
                _ => continue,
            };
            assert!(is_true, "{review:?} {lines:?} {game:?}");
            seen.insert(review.reason);
        }
    }
    assert_eq!(seen.len(), 3, "{seen:?}");
}
