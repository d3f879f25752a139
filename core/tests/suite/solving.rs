//! Exact scores, against plain minimax and against published values.

use crate::bots::{bot, frozen, nodes};
use crate::counts::walk;
use crate::minimax::{Minimax, Value, check_claims, check_position};
use crate::shared_data::{data, ffo};
use crate::support::*;
use gridrules_core::bots::{Bot, Limits, Task};
use gridrules_core::{Game, Move, Outcome};
use std::collections::HashSet;
use std::time::Duration;

#[test]
fn every_tictactoe_position_is_solved() {
    let (mut seen, mut minimax, mut bot) = (HashSet::new(), Minimax::default(), bot("level=10"));
    walk(&mut game("tictactoe"), &mut |game| {
        let is_new = seen.insert(game.position_hash());
        if is_new && game.outcome().is_none() {
            check_position(&mut bot, &mut minimax, game, 5);
        }
        is_new
    });
    assert_eq!(seen.len(), 5478);
}

/// A game with `free` cells left, played at random except that no move ends it if another would not.
pub(crate) fn late(rules: &str, free: usize, dice: &mut Dice) -> Option<Game> {
    let mut game = game(rules);
    while free_cells(&game) > free {
        let (moves, start) = (game.legal_moves().collect::<Vec<_>>(), dice.below(1 << 20));
        (0..moves.len()).find(|offset| {
            game.play(moves[(start + offset) % moves.len()]).unwrap().is_none()
                || game.undo().is_err()
        })?;
    }
    Some(game)
}

#[test]
fn late_positions_of_every_kind_score_as_minimax_does() {
    // One bot for all, so that each game meets the others' entries in the table.
    let (mut dice, mut bot) = (Dice(1), bot("level=10"));
    for (rules, free) in [
        ("connect", 15),
        ("connect", 14),
        ("connect:rows=5,cols=5", 15),
        ("connect:rows=5,cols=6", 14),
        ("connect:rows=4,cols=9", 12),
        ("connect:rows=9,cols=4", 17),
        ("connect:rows=7,cols=9", 11),
        ("connect:rows=1,cols=32", 9),
        ("connect:rows=63,cols=2", 14),
        ("connect:rows=4,cols=5,k=3", 13),
        ("connect:overlines=0", 12),
        ("connect:k=5", 13),
        ("gomoku:rows=4,cols=4,k=3", 10),
        ("gomoku:rows=4,cols=5,k=3,overlines=0", 9),
        ("gomoku:rows=5,cols=5,k=4", 10),
        ("gomoku:rows=6,cols=6,k=4,overlines=0", 9),
        ("gomoku:rows=7,cols=7", 9),
        ("gomoku:rows=8,cols=9", 9),
        ("gomoku:rows=5,cols=13,overlines=0", 8),
        ("renju:rows=9,cols=9", 8),
        ("caro:rows=9,cols=8", 8),
        ("caro:rows=13,cols=5,overlines=1", 8),
        ("gomoku:rows=1,cols=16,k=3,overlines=0", 10),
        ("gomoku:rows=12,cols=2,k=8", 8),
        // With k = 1 the first move wins, so only the empty board is in play.
        ("gomoku:rows=3,cols=3,k=1,overlines=0", 9),
        ("reversi", 10),
        ("reversi", 3),
        ("reversi:rows=4,cols=4", 10),
        ("reversi:rows=12,cols=12", 6),
        ("renju:rows=7,cols=7", 8),
        ("renju:rows=2,cols=12", 9),
        ("caro:rows=7,cols=7", 8),
        ("caro:rows=2,cols=12,overlines=1", 9),
        ("connect6:rows=8,cols=8", 8),
        ("connect6:rows=2,cols=12", 9),
        ("pente:rows=1,cols=8", 5),
        ("pente:rows=2,cols=6", 4),
        ("ultimate", 20),
        ("connect:misere=1", 12),
        ("gomoku:rows=4,cols=4,k=3,misere=1", 9),
        ("gomoku:rows=5,cols=5,k=4,walls=c3+a1+e2", 9),
        ("reversi:misere=1", 8),
        ("reversi:rows=6,cols=6,walls=b2+e2+a5", 9),
    ] {
        let (mut minimax, mut checked) = (Minimax::default(), 0);
        for game in (0..2000).filter_map(|_| late(rules, free, &mut dice)).take(sized(6, 25)) {
            check_position(&mut bot, &mut minimax, &game, 1 + checked * 9);
            checked += 1;
        }
        assert_eq!(checked, sized(6, 25), "{rules}");
    }
}

#[test]
fn a_threat_that_is_claimed_to_win_does() {
    // Too early for minimax: the exact search, which leaves no move out, checks the selective one.
    let (mut claims, mut dice) = (0, Dice(1));
    for rules in ["gomoku:rows=9,cols=9", "gomoku:rows=9,cols=9,overlines=0"].repeat(12) {
        let (mut game, mut player) = (dice.game(rules, 8), bot("level=6"));
        while game.outcome().is_none() {
            let choice = player.choose(&game, Limits::default(), &frozen).unwrap();
            if choice.plies.is_some_and(|plies| plies <= 9) {
                let exact = bot("").solve(&game, Limits::default(), &frozen).unwrap();
                assert!(
                    exact.exact
                        && exact.outcome == choice.outcome
                        && exact.plies.is_some_and(|plies| Some(plies) <= choice.plies),
                    "{game:?}"
                );
                claims += 1;
            }
            game.play(choice.mv).unwrap();
        }
    }
    assert!(claims > 30);
}

#[test]
fn what_connect_fours_estimates_claim_the_solver_confirms() {
    let (mut claims, mut dice, mut solver) = (0, Dice(1), bot(""));
    for rules in ["connect", "connect:rows=5,cols=8", "connect:rows=7,cols=5"].repeat(40) {
        let Some(mut game) = late(rules, 24 + dice.below(2), &mut dice) else { continue };
        let mut hinter = bot("");
        hinter.start(Task::Hints, &game, nodes(2000)).unwrap();
        hinter.step(Duration::MAX, &frozen).unwrap();
        for mv in game.legal_moves().collect::<Vec<_>>() {
            let (hint, before) = (hinter.hint(mv).unwrap(), game.clone());
            if game.play(mv).unwrap().is_none() {
                check_claims(&before, hint, Value::of_score(-solved(&mut solver, &game)));
                claims += usize::from(hint.plies > Some(6));
            }
            game.undo().unwrap();
        }
    }
    assert!(claims > 50, "{claims}");
}

pub(crate) fn solved(bot: &mut Bot, game: &Game) -> i32 {
    let choice = bot.solve(game, Limits::default(), &frozen).unwrap();
    assert!(choice.exact);
    choice.score
}

#[test]
fn small_misere_boards_have_their_published_values() {
    for (rules, value) in [
        ("tictactoe:misere=1", "draw"),
        ("connect:rows=3,cols=3,k=3,misere=1", "first"),
        ("connect:rows=3,cols=5,k=3,misere=1", "first"),
        ("connect:rows=3,cols=4,k=3,misere=1", "second"),
        ("connect:rows=4,cols=4,k=3,misere=1", "second"),
        ("connect:rows=4,cols=4,misere=1", "second"),
    ] {
        assert_eq!(winner(solved(&mut bot(""), &game(rules))), value, "{rules}");
    }
    assert_eq!(solved(&mut bot(""), &game("reversi:rows=4,cols=4,misere=1")), 3);
    let is_drawn = |mv| solved(&mut bot(""), &played("tictactoe:misere=1", mv)) == 0;
    assert_eq!(["a1", "b1", "b2"].map(is_drawn), [false, false, true]);
}

/// Solves a game of PopOut, and gives the winner and the plies.
fn popout(keys: &str, moves: &str) -> (Option<Outcome>, Option<usize>) {
    let (game, mut bot) =
        (played(&format!("popout:{keys}"), moves), Bot::new("memory_mb=512").unwrap());
    let choice = bot.solve(&game, Limits::default(), &frozen).unwrap();
    assert!(choice.exact);
    (choice.outcome, choice.plies)
}

#[test]
fn popout_on_4_by_4_is_lost_because_a_full_board_forces_a_pop() {
    // The published draw is for rules that let the mover claim one there.
    assert_eq!(popout("rows=4,cols=4", ""), (Some(Outcome::Won(O)), Some(24)));
}

#[test]
#[ignore = "needs minutes"]
fn slow_popout_boards_have_their_published_values() {
    assert_eq!(popout("rows=5,cols=4", "").0, Some(Outcome::Won(X)));
    assert_eq!(popout("rows=4,cols=5", "").0, Some(Outcome::Draw));
    assert_eq!(popout("", "4"), (Some(Outcome::Won(X)), Some(20)));
}

/// The rows of a table of published values, as two sizes and the rest.
fn published(name: &str) -> Vec<(usize, usize, Vec<String>)> {
    let fields = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    data(name)
        .lines()
        .map(fields)
        .filter_map(|row| Some((row[0].parse().ok()?, row[1].parse().ok()?, row[2..].to_vec())))
        .collect()
}

fn winner(score: i32) -> &'static str {
    ["second", "draw", "first"][(score.signum() + 1) as usize]
}

#[test]
#[ignore = "needs the reference data"]
fn boards_up_to_5_by_5_have_their_published_values() {
    let boards: Vec<_> =
        published("mnk/mnk_values.tsv").into_iter().filter(|&(m, n, _)| m <= 5 && n <= 5).collect();
    assert_eq!(boards.len(), 7);
    for (m, n, rest) in boards {
        let game = game(&format!("gomoku:rows={m},cols={n},k={}", rest[0]));
        assert_eq!(winner(solved(&mut Bot::new("").unwrap(), &game)), rest[1], "{game:?}");
    }
}

/// Solves the empty Connect Four boards with so many cells, and counts them.
fn check_sizes(cells: std::ops::RangeInclusive<usize>) -> usize {
    let mut boards = published("connect/values_by_size.tsv");
    boards.retain(|&(cols, rows, _)| cells.contains(&(cols * rows)));
    for (cols, rows, rest) in &boards {
        let game = game(&format!("connect:rows={rows},cols={cols}"));
        let choice = Bot::new("memory_mb=64,book=0")
            .unwrap()
            .solve(&game, Limits::default(), &frozen)
            .unwrap();
        // A search that gave up would otherwise pass for a draw.
        assert!(choice.exact, "{cols} by {rows}");
        let last_move = choice.plies.unwrap_or(cols * rows).to_string();
        assert_eq!([winner(choice.score), &last_move], rest[1..], "{cols} by {rows}");
    }
    boards.len()
}

#[test]
#[ignore = "needs the reference data"]
fn small_connect_four_boards_have_their_published_winners_and_last_moves() {
    assert_eq!(check_sizes(0..=36), 17);
}

/// Solves so many positions of each named set, on 7 × 6 and on 9 × 5.
fn check_sets(usual: &[(&str, usize)], wide: &[(&str, usize)]) {
    let mut bot = Bot::new("memory_mb=64,book=0").unwrap();
    let usual = usual
        .iter()
        .map(|(set, count)| ("connect", format!("connect/pons/Test_{set}"), b'1', *count));
    let wide = wide.iter().map(|(set, count)| {
        ("connect:rows=5,cols=9", format!("connect/steininger_9x5/{set}.txt"), b'0', *count)
    });
    for (rules, name, first, count) in usual.chain(wide) {
        let lines = data(&name);
        assert!(lines.lines().count() >= count);
        for (moves, score) in lines.lines().take(count).map(|line| line.split_once(' ').unwrap()) {
            let mut game = game(rules);
            moves
                .bytes()
                .for_each(|col| assert_eq!(game.drop_piece((col - first).into()), Ok(None)));
            assert_eq!(solved(&mut bot, &game).to_string(), score, "{name}: {moves}");
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_quick_connect_four_sets_are_solved_exactly() {
    check_sets(
        &[
            ("L3_R1", 1000),
            ("L2_R1", 1000),
            ("L2_R2", 1000),
            ("L1_R1", 1000),
            ("L1_R2", 100),
            ("L1_R3", 10),
        ],
        &[("endgame_L1", 1000), ("midgame_L1", 1000), ("midgame_L2", 300), ("opening_L1", 300)],
    );
}

/// Solves the FFO positions of these numbers. Each line gives the score of every move.
fn check_ffo(numbers: std::ops::RangeInclusive<usize>) {
    let mut bot = Bot::new("memory_mb=64").unwrap();
    for line in &ffo()[numbers.start() - 1..*numbers.end()] {
        let game = set_up("reversi", line);
        let choice = bot.solve(&game, Limits::default(), &frozen).unwrap();
        let found =
            format!("{}:{:+};", game.write_move(choice.mv).unwrap(), choice.score).to_uppercase();
        assert!(
            choice.exact && line.contains(&found) && line[70..].starts_with(&found[2..]),
            "{found} {line}"
        );
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_first_ffo_endgames_are_solved_exactly() {
    check_ffo(1..=19);
}

#[test]
#[ignore = "needs the reference data, and minutes"]
fn slow_ffo_endgames_are_solved_exactly() {
    check_ffo(20..=49);
}

#[test]
#[ignore = "needs the reference data, and minutes"]
fn slow_connect_four_sets_are_solved_exactly() {
    check_sets(
        &[("L1_R2", 1000), ("L1_R3", 1000)],
        &[("midgame_L2", 1000), ("opening_L1", 1000), ("opening_L2", 100), ("opening_L3", 3)],
    );
}

#[test]
#[ignore = "needs the reference data, and minutes"]
fn slow_connect_four_boards_have_their_published_winners_and_last_moves() {
    assert_eq!(check_sizes(37..=42), 6);
}

#[test]
fn wipe_outs_and_passes_score_as_minimax_does() {
    // Lopsided boards, where one side soon has nothing to move or nothing left.
    let (mut dice, mut bot, mut checked) = (Dice(1), bot("level=10"), 0);
    for _ in 0..sized(60, 300) {
        let mut cells: Vec<_> =
            (0..64).map(|_| Some(if dice.below(10) == 0 { O } else { X })).collect();
        (0..2 + dice.below(11)).for_each(|_| cells[dice.below(64)] = None);
        let mut game = game("reversi");
        game.set_position(&cells, Some([X, O][dice.below(2)])).unwrap();
        if game.outcome().is_none() {
            check_position(&mut bot, &mut Minimax::default(), &game, 20);
            checked += 1;
        }
    }
    assert!(checked > sized(40, 200));
}

#[test]
fn a_careless_move_is_not_passed_off_as_a_proof() {
    let (game, mut blunders) = (played("tictactoe", "a3 b2 a2"), 0);
    for seed in 0..20 {
        let choice =
            bot(&format!("level=1,seed={seed}")).choose(&game, Limits::default(), &frozen).unwrap();
        check_claims(&game, choice, Value::of_score(0));
        blunders += usize::from(choice.mv != Move::at(6));
    }
    assert!((1..20).contains(&blunders));
}
