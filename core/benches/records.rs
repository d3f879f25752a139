//! The time to open an archive and replay its games, and to build, write and read a tree, at two sizes.

use cpu_time::ThreadTime;
use gridrules_core::records::{Archive, Format};
use gridrules_core::{Game, Move, Tree};
use std::time::Duration;

/// Different games, enough of them that no branch predictor learns them.
const GAMES: usize = 10_000;

fn random_games(rules: &str) -> Vec<Game> {
    let mut dice = fastrand::Rng::with_seed(1);
    let play = |_| {
        let mut game = Game::new(rules.parse().unwrap()).unwrap();
        while let Some(mv) = dice.choice(game.legal_moves().collect::<Vec<_>>())
            && game.history().len() < 70
        {
            game.play(mv).unwrap();
        }
        game
    };
    (0..GAMES).map(play).collect()
}

fn wthor(game: &Game) -> Vec<u8> {
    let cells = game.history().iter().copied().filter_map(Move::cell);
    let mut record = vec![1, 0, 2, 0, 3, 0, game.score()[0] as u8, 0];
    record.extend(cells.map(|cell| (cell / 8 * 10 + cell % 8 + 11) as u8));
    record.resize(68, 0);
    record
}

/// Prints the least of three times for the work that `prepare` gives, at one and ten times the size.
fn report<Work: Fn()>(name: &str, prepare: impl Fn(usize) -> Work) {
    let [small, large] = [1, 10].map(|times| {
        let work = prepare(times);
        let time = |_| {
            let start = ThreadTime::now();
            work();
            start.elapsed()
        };
        (0..3).map(time).min().unwrap_or(Duration::ZERO)
    });
    let (ratio, small, large) =
        (large.div_duration_f64(small), small.as_millis(), large.as_millis());
    println!("| {name} | {small} ms | {large} ms | {ratio:.1} |");
}

fn archive(name: &str, header: &[u8], games: &[Game], record: &dyn Fn(&Game) -> Vec<u8>) {
    let body: Vec<u8> = games.iter().flat_map(record).collect();
    report(name, |copies| {
        let file = [header, &body.repeat(copies)].concat();
        move || {
            let archive = Archive::open(&file, Some(games[0].rules())).unwrap();
            assert_eq!(archive.count(), copies * GAMES);
            for (read, game) in archive.games().zip(games.iter().cycle()) {
                assert!(read.unwrap().history() == game.history());
            }
        }
    });
}

/// One tree of the first 20 moves of each game, with a comment at the end of each.
fn merged(games: &[Game]) -> Tree {
    let mut tree = Tree::new(&Game::new(games[0].rules()).unwrap()).unwrap();
    for game in games {
        let moves = game.history().iter().take(20);
        let end = moves.fold(Tree::ROOT, |node, &mv| tree.add(node, mv).unwrap());
        tree.set_comment(end, "An even position").unwrap();
    }
    tree
}

fn trees(games: &[Game]) {
    let some = |tenths| &games[..tenths * GAMES / 10];
    let write = |tree: &Tree, format: Option<Format>| match format {
        Some(format) => tree.write_record(format).unwrap().to_string(),
        None => tree.save().unwrap().to_string(),
    };
    println!("\n| Work | 1,000 variations | 10,000 variations | Ratio |\n|---|--:|--:|--:|");
    report("Add the moves", |tenths| move || drop(merged(some(tenths))));
    for (name, format) in [("SGF", Some(Format::Sgf)), ("PGN", Some(Format::Pgn)), ("a save", None)]
    {
        report(&format!("Write {name} and read it back"), |tenths| {
            let tree = merged(some(tenths));
            move || {
                let copy = Archive::open(write(&tree, format), None).unwrap().tree(0).unwrap();
                assert!(copy.skipped().is_empty());
            }
        });
    }
}

fn main() {
    let [reversi, gomoku, connect] = ["reversi", "gomoku", "connect"].map(random_games);
    let written = |format| move |game: &Game| game.write_record(format).unwrap().to_string().into();
    println!("| Format | 10,000 games | 100,000 games | Ratio |\n|---|--:|--:|--:|");
    archive("WTHOR", &[20, 26, 1, 1, 0, 0, 0, 0, 0, 0, 234, 7, 8, 0, 0, 0], &reversi, &wthor);
    archive("GGF", b"", &reversi, &written(Format::Ggf));
    archive("PGN, Reversi", b"", &reversi, &written(Format::Pgn));
    archive("SGF, Gomoku", b"", &gomoku, &written(Format::Sgf));
    archive("PSQ", b"", &gomoku, &written(Format::Psq));
    archive("A list, Connect Four", b"", &connect, &|game| {
        format!("{}\n", game.write_moves()).into()
    });
    trees(&gomoku);
}
