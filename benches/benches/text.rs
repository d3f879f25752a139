//! Saving, loading and reading, at two sizes: a move should cost the same at both.
#![allow(missing_docs)]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridrules_benches::{Dice, game};
use gridrules_core::Game;

fn text(c: &mut Criterion) {
    let mut group = c.benchmark_group("text");
    for (rules, moves) in [
        ("gomoku:rows=100,cols=1000,k=100", 100_000),
        ("gomoku:rows=1000,cols=1000,k=100", 1_000_000),
    ] {
        let (mut played, mut copy) = (game(rules), game(rules));
        Dice(1).play(&mut played, moves);
        assert_eq!(played.history().len(), moves);
        let save = played.save().unwrap().to_string();
        let (list, diagram) =
            (played.write_moves().to_string(), played.write_diagram().to_string());
        group.throughput(Throughput::Elements(moves as u64));
        group.bench_function(format!("save/{moves}"), |b| {
            b.iter(|| assert!(played.save().unwrap().to_string() == save))
        });
        group.bench_function(format!("load/{moves}"), |b| {
            b.iter(|| {
                assert_eq!(Game::load(&save).unwrap().position_hash(), played.position_hash())
            })
        });
        let mut read = |name, read: &dyn Fn(&mut Game)| {
            group.bench_function(format!("{name}/{moves}"), |b| {
                b.iter(|| {
                    copy.reset();
                    read(&mut copy);
                    assert_eq!(copy.position_hash(), played.position_hash());
                });
            });
        };
        read("read_moves", &|game| game.read_moves(&list).unwrap());
        read("read_position", &|game| game.read_position(&diagram, None).unwrap());
    }
}

criterion_group!(benches, text);
criterion_main!(benches);
