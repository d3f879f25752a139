//! The cost of a move on small and large boards, and of perft and playouts. Each checks its answer.
#![allow(missing_docs)]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridrules_benches::{Dice, game};
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Grid, Move, Player, connect, reversi};
use std::hint::black_box;
use std::time::Duration;

/// Whole random games, enough of them that no branch predictor learns them.
fn random_games(rules: &str) -> Vec<gridrules_core::Game> {
    let (mut games, mut dice, mut moves) = (Vec::new(), Dice(1), 0);
    while moves < 200_000 {
        let mut game = game(rules);
        dice.play(&mut game, usize::MAX);
        moves += game.history().len();
        games.push(game);
    }
    games
}

fn moves(c: &mut Criterion) {
    let mut group = c.benchmark_group("move");
    for rules in [
        "tictactoe",
        "tictactoe:n=1000",
        "connect",
        "connect:rows=1000,cols=1000",
        "gomoku",
        "gomoku:rows=1000,cols=1000",
        "reversi",
        "reversi:rows=26,cols=26",
    ] {
        let games: Vec<_> = random_games(rules)
            .iter()
            .map(|game| (game.history().to_vec(), game.outcome()))
            .collect();
        let mut game = game(rules);
        group.throughput(Throughput::Elements(
            games.iter().map(|(moves, _)| moves.len() as u64).sum(),
        ));
        group.bench_function(rules, |b| {
            b.iter(|| {
                for (moves, outcome) in &games {
                    game.reset();
                    moves.iter().for_each(|&mv| assert!(game.play(mv).is_ok()));
                    assert_eq!(game.outcome(), *outcome);
                }
            });
        });
    }
}

fn tally(c: &mut Criterion) {
    let mut group = c.benchmark_group("tally");
    for n in [3, 1000] {
        let mut cells: Vec<_> =
            (0..n * n).map(|cell| ((cell / n) as u16, (cell % n) as u16)).collect();
        let mut dice = Dice(1);
        (1..cells.len()).for_each(|at| cells.swap(at, dice.below(at + 1)));
        let mut tally = Tally::new(n).unwrap();
        group.throughput(Throughput::Elements(cells.len() as u64));
        group.bench_function(n.to_string(), |b| {
            b.iter(|| {
                tally.reset();
                let mut play = |&(row, col): &(u16, u16)| {
                    tally.play(row.into(), col.into(), Player::First).unwrap()
                };
                assert_eq!(
                    black_box(&cells).iter().map(&mut play).fold(None, |_, last| last),
                    Some(Player::First)
                );
            });
        });
    }
}

fn checks(c: &mut Criterion) {
    let board = b"...B.......W.......W.......W....WBB.WWWB...B.......B.......W....";
    let grid = Grid::new(board, 8, 8, b'.').unwrap();
    c.bench_function("check/reversi", |b| {
        b.iter(|| assert_eq!(reversi::check_move(black_box(&grid), 4, 3, b'B', b'W'), Ok(true)))
    });
    c.bench_function("check/connect", |b| {
        b.iter(|| assert_eq!(connect::check_win(black_box(&grid), 4, 3, b'W', 4), Ok(true)))
    });
}

fn searches(c: &mut Criterion) {
    for (rules, depth, leaves) in
        [("tictactoe", 9, 127_872), ("connect", 8, 5_673_234), ("reversi", 9, 3_005_288)]
    {
        let game = game(rules);
        c.bench_function(&format!("perft/{rules}"), |b| {
            b.iter(|| assert_eq!(game.perft(depth), Ok(leaves)))
        });
        let totals = game.playouts(1000, 1);
        c.bench_function(&format!("1000 playouts/{rules}"), |b| {
            b.iter(|| assert_eq!(game.playouts(1000, 1), totals))
        });
    }
}

/// Black's moves in the middle of games between bots, where the stones are close together.
fn renju_moves(c: &mut Criterion) {
    let mut bot = Bot::new("level=5").unwrap();
    let mut positions = Vec::new();
    while positions.len() < 500 {
        let mut game = game("renju");
        while let Ok(choice) = bot.choose(&game, Limits::default(), &|| Duration::ZERO) {
            if game.to_move() == Some(Player::First) && (20..=60).contains(&game.history().len()) {
                let legal = (0..225).filter(|&cell| game.is_legal(Move::at(cell))).count();
                positions.push((game.clone(), legal));
            }
            game.play(choice.mv).unwrap();
        }
    }
    let (mut positions, mut moves) = (positions.iter().cycle(), Vec::new());
    c.bench_function("legal moves/renju", |b| {
        b.iter(|| {
            let (game, legal) = positions.next().unwrap();
            moves.clear();
            moves.extend(game.legal_moves());
            assert_eq!(moves.len(), *legal);
        });
    });
}

criterion_group!(benches, moves, renju_moves, tally, checks, searches);
criterion_main!(benches);
