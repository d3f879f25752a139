//! Exact scores, against plain minimax and against published values.

use crate::bots::{bot, frozen, nodes};
use crate::counts::walk;
use crate::shared_data::{data, ffo};
use crate::support::*;
use gridrules_core::bots::{Bot, Choice, Limits, Task};
use gridrules_core::{Game, Kind, Move, Outcome};
use std::collections::{HashMap, HashSet};
use std::time::Duration;

/// Scores positions by trying every move.
#[derive(Default)]
struct Minimax(HashMap<u64, i32>);

impl Minimax {
    /// The score of `mv` for the side that plays it.
    fn of_move(&mut self, game: &mut Game, mv: Move) -> i32 {
        let mover = game.to_move().unwrap();
        let score = match game.play(mv).unwrap() {
            None => -self.of_position(game),
            Some(_) if game.rules().kind() == Kind::Reversi => {
                game.score()[mover.index()] as i32 - game.score()[mover.opponent().index()] as i32
            }
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(_)) => 1 + game.cells().filter(Option::is_none).count() as i32 / 2,
        };
        game.undo().unwrap();
        score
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
}

/// Checks that whatever `choice` claims is true of a move that scores `score`.
#[track_caller]
fn check_claims(game: &Game, choice: Choice, score: i32) {
    let mover = game.to_move().unwrap();
    let outcome = [Outcome::Won(mover.opponent()), Outcome::Draw, Outcome::Won(mover)]
        [(score.signum() + 1) as usize];
    assert!(
        choice.outcome.is_none_or(|claimed| claimed == outcome),
        "{choice:?} but {score} in {game:?}"
    );
    assert!(
        !choice.exact || (choice.score, choice.outcome) == (score, Some(outcome)),
        "{choice:?} but {score} in {game:?}"
    );
    if let Some(plies) = choice.plies {
        let free = game.cells().filter(Option::is_none).count();
        assert!(
            choice.score.abs() <= score.abs() && (plies % 2 == 1) == (score > 0),
            "{choice:?} but {score}"
        );
        assert_eq!(1 + (free - plies) as i32 / 2, choice.score.abs());
    }
}

fn check_position(bot: &mut Bot, minimax: &mut Minimax, game: &Game, budget: u64) {
    let mut copy = game.clone();
    let score = minimax.of_position(&mut copy);
    for task in [Task::Choose, Task::Hints, Task::Solve] {
        // Stopped early, a search may claim less, but nothing false.
        for (limit, is_whole) in [(budget, false), (u64::MAX - 1, true)] {
            bot.start(task, game, nodes(limit)).unwrap();
            bot.step(Duration::MAX, &frozen).unwrap();
            let choice = bot.result().unwrap();
            let of_choice = minimax.of_move(&mut copy, choice.mv);
            check_claims(game, choice, of_choice);
            check_claims(game, choice, score);
            assert!(
                !is_whole || (of_choice == score && (choice.exact || task == Task::Choose)),
                "{task:?}: {choice:?} but {score} in {game:?}"
            );
            for mv in game.legal_moves().filter(|_| task == Task::Hints) {
                let hint = bot.hint(mv).unwrap();
                assert!(hint.exact || !is_whole);
                check_claims(game, hint, minimax.of_move(&mut copy, mv));
            }
            game.clone().play_all(bot.line().unwrap()).unwrap();
        }
    }
}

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
fn late(rules: &str, free: usize, dice: &mut Dice) -> Option<Game> {
    let mut game = game(rules);
    while game.cells().filter(Option::is_none).count() > free {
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
        ("gomoku:rows=1,cols=16,k=3,overlines=0", 10),
        ("gomoku:rows=12,cols=2,k=8", 8),
        // With k = 1 the first move wins, so only the empty board is in play.
        ("gomoku:rows=3,cols=3,k=1,overlines=0", 9),
        ("reversi", 10),
        ("reversi", 3),
        ("reversi:rows=4,cols=4", 10),
        ("reversi:rows=12,cols=12", 6),
    ] {
        let (mut minimax, mut checked) = (Minimax::default(), 0);
        for game in (0..2000).filter_map(|_| late(rules, free, &mut dice)).take(25) {
            check_position(&mut bot, &mut minimax, &game, 1 + checked * 9);
            checked += 1;
        }
        assert_eq!(checked, 25, "{rules}");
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
                check_claims(&before, hint, -solved(&mut solver, &game));
                claims += usize::from(hint.plies > Some(6));
            }
            game.undo().unwrap();
        }
    }
    assert!(claims > 50, "{claims}");
}

fn solved(bot: &mut Bot, game: &Game) -> i32 {
    let choice = bot.solve(game, Limits::default(), &frozen).unwrap();
    assert!(choice.exact);
    choice.score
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
        let choice =
            Bot::new("memory_mb=64").unwrap().solve(&game, Limits::default(), &frozen).unwrap();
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
    let mut bot = Bot::new("memory_mb=64").unwrap();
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
    for _ in 0..300 {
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
    assert!(checked > 200);
}

#[test]
fn a_careless_move_is_not_passed_off_as_a_proof() {
    let (game, mut blunders) = (played("tictactoe", "a3 b2 a2"), 0);
    for seed in 0..20 {
        let choice =
            bot(&format!("level=1,seed={seed}")).choose(&game, Limits::default(), &frozen).unwrap();
        check_claims(&game, choice, 0);
        blunders += usize::from(choice.mv != Move::at(6));
    }
    assert!((1..20).contains(&blunders));
}
