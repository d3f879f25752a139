//! Published counts, and the numbers that every platform and release must agree on.

use crate::support::*;
use gridrules_core::{Backend, Game, Outcome, Totals};
use std::collections::HashSet;

const REVERSI: [u64; 12] =
    [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800, 1939886636];
const CONNECT_FOUR: [u64; 8] = [7, 49, 343, 2401, 16807, 117649, 823536, 5673234];

#[test]
fn perft_matches_the_published_tables() {
    for (rules, backend, counts) in [
        ("reversi", Backend::Plain, &REVERSI[..8]),
        ("reversi", Backend::Portable, &REVERSI[..10]),
        ("reversi", Backend::Native, &REVERSI[..]),
        ("connect", Backend::Plain, &CONNECT_FOUR[..]),
        ("connect", Backend::Native, &CONNECT_FOUR[..]),
    ] {
        let game = Game::with_backend(rules.parse().unwrap(), backend).unwrap();
        let found: Vec<_> = (1..=counts.len()).map(|depth| game.perft(depth).unwrap()).collect();
        assert_eq!(found, counts, "{rules} on {backend:?}");
    }
}

/// Calls `visit` at each position below `game`, going deeper where it says so.
pub(crate) fn walk(game: &mut Game, visit: &mut impl FnMut(&Game) -> bool) {
    if visit(game) {
        for mv in game.legal_moves().collect::<Vec<_>>() {
            game.play(mv).unwrap();
            walk(game, visit);
            game.undo().unwrap();
        }
    }
}

#[test]
fn tictactoe_has_255168_games_over_5478_positions() {
    let (mut positions, mut ends) = (HashSet::new(), [0; 3]);
    walk(&mut game("tictactoe"), &mut |game| {
        positions.insert(game.position_hash());
        match game.outcome() {
            Some(Outcome::Won(player)) => ends[player.index()] += 1,
            Some(Outcome::Draw) => ends[2] += 1,
            None => {}
        }
        true
    });
    assert_eq!((positions.len(), ends), (5478, [131184, 77904, 46080]));
}

#[test]
fn connect_four_has_the_published_distinct_positions_by_ply() {
    let mut plies = vec![HashSet::new(); 10];
    walk(&mut game("connect"), &mut |game| {
        let ply = game.history().len();
        plies[ply].insert(game.position_hash()) && ply < 9
    });
    let counts: Vec<_> = plies.iter().map(HashSet::len).collect();
    assert_eq!(counts, [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186]);
}

#[test]
fn the_hash_tells_rules_and_sides_apart() {
    let mut hashes: Vec<_> = all_rules().map(|rules| game(rules).position_hash()).collect();
    hashes.push(set_up("tictactoe", ".../.../... O").position_hash());
    assert_eq!(hashes.iter().collect::<HashSet<_>>().len(), hashes.len());
}

/// The chance of each ending when both sides play uniformly at random.
fn chances(game: &mut Game) -> [f64; 3] {
    let mut sum = [0.0; 3];
    match game.outcome() {
        Some(Outcome::Won(player)) => sum[player.index()] = 1.0,
        Some(Outcome::Draw) => sum[2] = 1.0,
        None => {}
    }
    let moves: Vec<_> = game.legal_moves().collect();
    for &mv in &moves {
        game.play(mv).unwrap();
        sum.iter_mut()
            .zip(chances(game))
            .for_each(|(sum, chance)| *sum += chance / moves.len() as f64);
        game.undo().unwrap();
    }
    sum
}

#[test]
fn playouts_end_as_often_in_each_way_as_uniform_play_must() {
    const GAMES: u64 = 200_000;
    for mut game in [
        game("tictactoe"),
        game("connect:rows=3,cols=4,k=3"),
        game("reversi:rows=4,cols=4"),
        game("reversi:rows=4,cols=4,misere=1,walls=a1+d2"),
        game("gomoku:rows=3,cols=3,k=3,misere=1,walls=a1"),
        set_up("connect6:rows=1,cols=12", "XXX....O.OO. X"),
        set_up("caro:rows=1,cols=720", &format!("XXXX.OOOO.{}... X", "XO".repeat(353) + "X")),
        Dice(3).game("reversi", 53),
        Dice(4).game("reversi", 52),
        played("connect", "112244553"),
        late_connect_four("connect4", 9, &mut Dice(1)),
        late_connect_four("connect4", 10, &mut Dice(2)),
        late_connect_four("connect4", 11, &mut Dice(3)),
        late_connect_four("connect4:misere=1", 10, &mut Dice(4)),
    ] {
        let Totals { wins, draws } = game.playouts(GAMES, 9).unwrap();
        for (count, chance) in [wins[0], wins[1], draws].into_iter().zip(chances(&mut game)) {
            let deviation = (GAMES as f64 * chance * (1.0 - chance)).max(0.0).sqrt();
            assert!(
                (count as f64 - GAMES as f64 * chance).abs() <= 4.0 * deviation + 0.5,
                "{game:?}"
            );
        }
    }
}

/// Connect Four with only `free` cells left, and no line on the board.
fn late_connect_four(rules: &str, free: usize, dice: &mut Dice) -> Game {
    let mut games = std::iter::repeat_with(|| dice.game(rules, 42 - free));
    games.find(|game| game.outcome().is_none() && game.history().len() == 42 - free).unwrap()
}

#[test]
fn connect_four_playouts_are_the_same_one_by_one_and_side_by_side() {
    for moves in ["", "4", "111111222222", "4444443"] {
        let [portable, native] = [Backend::Portable, Backend::Native].map(|backend| {
            let mut game = Game::with_backend("connect4".parse().unwrap(), backend).unwrap();
            game.read_moves(moves).unwrap();
            game
        });
        for games in (0..40).chain([10_001]) {
            assert_eq!(portable.playouts(games, games), native.playouts(games, games), "{moves}");
        }
    }
}

#[test]
fn short_playouts_on_a_large_board_leave_nothing_behind() {
    // With k = 1 the mover wins at once; without overlines, a piece left behind would hinder that.
    let totals = game("connect:rows=1,cols=2048,k=1,overlines=0").playouts(5000, 1).unwrap();
    assert_eq!(totals, Totals { wins: [5000, 0], draws: 0 });
}
