//! Other programs' files of games.

mod charsets;
mod damage;
mod dialects;
mod reading;
mod real_files;
mod trees;
mod writing;

use gridrules_core::records::Archive;
use gridrules_core::{Error, Game, Tree};

/// Every game of a file. Empty `rules` are none.
fn games(file: impl AsRef<[u8]>, rules: &str) -> Vec<Result<Game, Error>> {
    let rules = (!rules.is_empty()).then(|| rules.parse().unwrap());
    Archive::open(file, rules).unwrap().games().collect()
}

pub(crate) fn only_game(file: impl AsRef<[u8]>, rules: &str) -> Result<Game, Error> {
    let [game] = games(file, rules).try_into().unwrap();
    game
}

pub(crate) fn only_tree(file: impl AsRef<[u8]>) -> Tree {
    let archive = Archive::open(file, None).unwrap();
    assert_eq!(archive.count(), 1);
    archive.tree(0).unwrap()
}

/// A WTHOR file of 2026, whose games each have Black's score and the moves.
fn wthor(games: &[(u8, &str)]) -> Vec<u8> {
    let mut file =
        [&[20, 26, 1, 2], &(games.len() as u32).to_le_bytes()[..], &[0, 0, 234, 7, 8, 0, 22, 0]]
            .concat();
    for (score, moves) in games {
        let codes =
            moves.as_bytes().chunks(2).map(|cell| 10 * (cell[1] - b'0') + cell[0] - b'a' + 1);
        file.extend([1, 0, 2, 0, 3, 1, *score, 32]);
        file.extend(codes.chain(std::iter::repeat(0)).take(60));
    }
    file
}

/// Black takes every disc.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// Black must pass before the last move.
const WITH_PASS: &str = "d3c3b3b2f5a3a1c1e3";
const BOARD: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
