//! The time to open an archive and replay its games, at two sizes.

use cpu_time::ThreadTime;
use gridrules_core::records::{Archive, Format};
use gridrules_core::{Game, Move};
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

fn report(name: &str, header: &[u8], games: &[Game], record: &dyn Fn(&Game) -> Vec<u8>) {
    let body: Vec<u8> = games.iter().flat_map(record).collect();
    let [small, large] = [1, 10].map(|copies| {
        let file = [header, &body.repeat(copies)].concat();
        let time = |_| {
            let start = ThreadTime::now();
            let archive = Archive::open(&file, Some(games[0].rules())).unwrap();
            assert_eq!(archive.count(), copies * GAMES);
            for (read, game) in archive.games().zip(games.iter().cycle()) {
                assert!(read.unwrap().history() == game.history());
            }
            start.elapsed()
        };
        (0..3).map(time).min().unwrap_or(Duration::ZERO)
    });
    let (ratio, small, large) =
        (large.div_duration_f64(small), small.as_millis(), large.as_millis());
    println!("| {name} | {small} ms | {large} ms | {ratio:.1} |");
}

fn main() {
    let [reversi, gomoku, connect] = ["reversi", "gomoku", "connect"].map(random_games);
    let written = |format| move |game: &Game| game.write_record(format).unwrap().to_string().into();
    println!("| Format | 10,000 games | 100,000 games | Times the time |\n|---|--:|--:|--:|");
    report("WTHOR", &[20, 26, 1, 1, 0, 0, 0, 0, 0, 0, 234, 7, 8, 0, 0, 0], &reversi, &wthor);
    report("GGF", b"", &reversi, &written(Format::Ggf));
    report("PGN, Reversi", b"", &reversi, &written(Format::Pgn));
    report("SGF, Gomoku", b"", &gomoku, &written(Format::Sgf));
    report("PSQ", b"", &gomoku, &written(Format::Psq));
    report("A list, Connect Four", b"", &connect, &|game| {
        format!("{}\n", game.write_moves()).into()
    });
}
