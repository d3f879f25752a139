//! The samples of text in the manual are what it says they are.

use crate::support::*;
use gridrules_core::Game;

fn blocks(kind: &str) -> Vec<&'static str> {
    let fenced = include_str!("../../../docs/text.md").split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(kind)).map(str::trim).collect()
}

#[test]
fn the_positions_are_all_the_same() {
    let read: Vec<_> = blocks("position")
        .iter()
        .map(|text| set_up("tictactoe", text).write_position().to_string())
        .collect();
    assert_eq!(read, ["X.O/.X./... O"; 4]);
}

#[test]
fn the_variants_are_written_as_shown() {
    for line in blocks("written")[0].lines() {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        assert_eq!(played(fields[0], fields[1]).write_position().to_string(), fields[2]);
    }
}

#[test]
fn the_save_is_what_the_library_writes() {
    let save = blocks("save")[0];
    assert_eq!(Game::load(save).unwrap().save().unwrap().to_string(), save);
}
