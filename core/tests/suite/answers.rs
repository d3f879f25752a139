//! The hashes, saves and texts that each release wrote. Its own build of the `answers` tool made its
//! table in `tests/answers`, which never changes. Columns about playouts are ignored, because a
//! seed's totals may differ between releases.

use crate::support::*;
use gridrules_core::{Backend, Game, Move};
use std::collections::HashMap;

/// A line of a table, by the names of its columns.
struct Row {
    place: String,
    fields: HashMap<String, String>,
}

impl Row {
    fn get(&self, column: &str) -> &str {
        &self.fields[column]
    }

    #[track_caller]
    fn expect(&self, column: &str, found: impl ToString) {
        assert_eq!(found.to_string(), self.get(column), "{column}, at {}", self.place);
    }

    /// The game before its moves. Neither this nor `game` relies on a reader of text.
    fn start(&self, backend: Backend) -> Game {
        let mut game = Game::with_backend(self.get("rules").parse().unwrap(), backend).unwrap();
        let owner = |digit: u8| [None, Some(X), Some(O)][usize::from(digit - b'0')];
        let set_up: Vec<_> = self.get("set-up").bytes().map(owner).collect();
        if let Some((&side, cells)) = set_up.split_last() {
            game.set_position(cells, side).unwrap();
        }
        game
    }

    fn game(&self, backend: Backend) -> Game {
        let mut game = self.start(backend);
        let moves = self.get("moves").split_whitespace();
        game.play_all(moves.map(|number| Move::from(number.parse::<i32>().unwrap()))).unwrap();
        (0..self.get("undone").parse().unwrap()).for_each(|_: usize| game.undo().unwrap());
        game
    }
}

fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/answers")).unwrap() {
        let path = file.unwrap().path();
        let table = std::fs::read_to_string(&path).unwrap();
        let mut lines = table.lines().map(|line| line.split('\t').map(String::from));
        let columns = lines.next().unwrap();
        rows.extend(lines.zip(2..).map(|(fields, number)| Row {
            place: format!("{}:{number}", path.display()),
            fields: columns.clone().zip(fields).collect(),
        }));
    }
    assert!(!rows.is_empty());
    rows
}

#[test]
fn rules_keep_their_canonical_text() {
    for row in rows() {
        let rules = game(row.get("rules")).rules();
        row.expect("canonical rules", rules);
        assert_eq!(row.get("canonical rules").parse(), Ok(rules), "{}", row.place);
    }
}

#[test]
fn hashes_stay_the_same_on_every_backend() {
    for row in rows() {
        for backend in [Backend::Plain, Backend::Portable, Backend::Native] {
            let game = row.game(backend);
            row.expect("hash", format!("{:016x}", game.position_hash()));
            if row.fields.contains_key("canonical hash") {
                row.expect("canonical hash", format!("{:016x}", game.canonical_hash()));
            }
        }
    }
}

#[test]
fn playouts_agree_between_backends() {
    for (row, seed) in rows().iter().zip(0..) {
        let totals = |backend| {
            let game = row.game(backend);
            // An odd count leaves the last batch of playouts part full.
            game.playouts(if game.cells().len() <= 400 { 101 } else { 7 }, seed).unwrap()
        };
        assert_eq!(
            [Backend::Portable, Backend::Native].map(totals),
            [totals(Backend::Plain); 2],
            "{}",
            row.place
        );
    }
}

#[test]
fn saves_open_whole_and_are_written_alike() {
    for row in rows() {
        let mut expected = row.game(Backend::Native);
        row.expect("save", expected.save().unwrap().to_string().replace('\n', "|"));
        let mut loaded = Game::load(row.get("save").replace('|', "\n")).unwrap();
        assert_eq!(snapshot(&loaded), snapshot(&expected), "{}", row.place);
        while loaded.undo().is_ok() && expected.undo().is_ok() {}
        assert_eq!(snapshot(&loaded), snapshot(&expected), "{}", row.place);
    }
}

#[test]
fn positions_and_move_lists_are_written_alike_and_still_read() {
    for row in rows() {
        let (expected, mut read) = (row.game(Backend::Native), row.start(Backend::Native));
        row.expect("move list", expected.write_moves());
        read.read_moves(row.get("move list")).expect(&row.place);
        assert_eq!(read.history(), expected.history(), "{}", row.place);
        // The largest boards are not written out.
        if !row.get("position").is_empty() {
            row.expect("position", expected.write_position());
            read.reset();
            read.read_position(row.get("position"), None).expect(&row.place);
            assert_eq!(view(&read), view(&expected), "{}", row.place);
        }
    }
}
