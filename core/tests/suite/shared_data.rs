//! Tests on public reference data, which is not in the repository. `make test-reference` runs them.

use crate::support::*;
use std::path::PathBuf;

/// A file under the folder that `GRIDRULES_DATA` names.
pub(crate) fn data(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

pub(crate) fn bytes(name: &str) -> Vec<u8> {
    let path = PathBuf::from(std::env::var_os("GRIDRULES_DATA").expect("GRIDRULES_DATA is set"))
        .join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub(crate) fn ffo() -> Vec<String> {
    let files = ["1-19", "20-39", "40-59", "60-79"]
        .map(|range| data(&format!("reversi/fforum-{range}.obf")));
    files
        .iter()
        .flat_map(|file| file.lines())
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect()
}

#[test]
#[ignore = "needs the reference data"]
fn tournament_games_replay_to_their_scores() {
    let table = data("reversi/tournament-games.tsv");
    let games: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(games.len(), 2182);
    for fields in games {
        let game = played("reversi", fields[2]);
        assert!(game.outcome().is_some(), "{}", fields[2]);
        assert_eq!(
            (game.score()[0].to_string(), game.write_moves().to_string()),
            (fields[1].into(), fields[2].into())
        );
    }
}

#[test]
#[ignore = "needs the reference data"]
fn ffo_positions_are_read_as_they_are() {
    assert_eq!(ffo().len(), 79);
    for line in ffo() {
        let game = set_up("reversi", &line);
        assert_eq!(game.write_position().to_string(), line[..66]);
        for scored in line[67..].split_whitespace() {
            assert_eq!(game.read_move(&scored[..2]).and_then(|mv| game.check_move(mv)), Ok(()));
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn pons_moves_are_read_and_a_score_after_them_is_refused() {
    let sets = ["L1_R1", "L1_R2", "L1_R3", "L2_R1", "L2_R2", "L3_R1"]
        .map(|set| data(&format!("connect/pons/Test_{set}")));
    let lines: Vec<_> = sets.iter().flat_map(|set| set.lines()).collect();
    assert_eq!(lines.len(), 6000);
    for line in lines {
        let (moves, _) = line.split_once(' ').unwrap();
        assert_eq!(played("connect", moves).write_moves().to_string(), moves);
        // "7 2" is also an ordinary list of two moves, and is read as one.
        if moves.len() > 2 {
            assert!(game("connect").read_moves(line).is_err(), "{line}");
        }
    }
}
