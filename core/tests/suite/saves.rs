//! Saved games.

use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::*;
use gridrules_core::Game;
use gridrules_core::Outcome::*;
use gridrules_core::Reason::*;
use proptest::prelude::*;

fn undone(mut game: Game, moves: usize) -> Game {
    (0..moves).for_each(|_| game.undo().unwrap());
    game
}

fn continued(mut game: Game, moves: &str) -> Game {
    game.read_moves(moves).unwrap();
    game
}

/// The files in saves/v1 are what version 1 wrote. They must never change, and must always open.
#[test]
fn version_1_opens_whole() {
    let puzzle = set_up("tictactoe:n=4", "XX../.O../..../...X O");
    for (name, expected) in [
        ("new", game("tictactoe")),
        ("connect-redo", undone(played("connect", "112244553"), 3)),
        ("connect-wide", played("connect:rows=4,cols=12,k=3", "12 1 10 12")),
        ("reversi-pass", undone(played("reversi", "d3c3b3b2f5a3a1c1e3"), 1)),
        ("gomoku-wide", played("gomoku:cols=30,overlines=0", "h8 aa15 ad1")),
        ("set-up", undone(continued(puzzle, "c4 a1 b1"), 1)),
        ("set-up-over", set_up("tictactoe", "OOO/X../X..")),
    ] {
        let path = format!("{}/tests/saves/v1/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(
            snapshot(&Game::load(std::fs::read(path).unwrap()).unwrap()),
            snapshot(&expected),
            "{name}"
        );
    }
}

fn tagged(mut game: Game, tags: &[(&str, &str)]) -> Game {
    tags.iter().for_each(|(key, value)| game.set_tag(key, value).unwrap());
    game
}

/// Likewise those in saves/v2, which are also just what is written today.
#[test]
fn version_2_opens_whole() {
    let odd = [("first", "Zoë \"[50%]\"\r\ncrc32 0\n"), ("Two words", " 東 ")];
    let puzzle = set_up("connect6:rows=1,cols=7", "X...... O stones=1");
    for (name, expected) in [
        ("resigned", ended(played("reversi", "f5d6c3"), Won(X), Resigned)),
        ("time", ended(game("connect"), Won(O), OutOfTime)),
        ("agreed", tagged(ended(played("gomoku", "h8"), Draw, Agreed), &[("date", "2026")])),
        ("forfeited-set-up", ended(continued(puzzle, "g1"), Won(O), Forfeited)),
        ("unstated", ended(played("popout", "4 3 p4"), Won(X), Unstated)),
        ("tags-redo", tagged(undone(played("tictactoe", "b2 a1"), 1), &odd)),
    ] {
        let path = format!("{}/tests/saves/v2/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let save = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert_eq!(snapshot(&Game::load(&save).unwrap()), snapshot(&expected), "{name}");
        assert_eq!(expected.save().unwrap().to_string(), save);
    }
}

#[test]
fn a_game_that_needs_nothing_new_is_saved_in_version_1() {
    let plain = played("connect", "4453");
    let mut game = tagged(ended(plain.clone(), Draw, Agreed), &[("first", "Ann"), ("FIRST", "")]);
    game.undo().unwrap();
    assert_eq!(game.save().unwrap().to_string(), plain.save().unwrap().to_string());
    assert!(game.save().unwrap().to_string().starts_with("gridrules-save 1\n"));
}

#[test]
fn a_cut_or_altered_save_is_refused() {
    assert_sealed(&undone(played("reversi", "f5d6c3"), 1));
    assert_sealed(&tagged(ended(game("tictactoe"), Draw, Agreed), &[("first", "é")]));
}

fn assert_sealed(game: &Game) {
    let save = game.save().unwrap().to_string().into_bytes();
    for at in 0..save.len() {
        assert_refused(Game::load(&save[..at]), BadSave, "save");
        assert!(Game::load([&save[..at], &save[at + 1..]].concat()).is_err());
        for byte in (0..=255).filter(|&byte| byte != save[at] && (save[at], byte) != (b'\n', b'\r'))
        {
            assert!(
                Game::load([&save[..at], &[byte], &save[at + 1..]].concat()).is_err(),
                "{byte} at {at}"
            );
        }
    }
    assert_refused(Game::load([&save[..], b"\nmoves a1"].concat()), BadSave, "checksum");
}

/// `body` with its checksum, worked out a bit at a time.
fn sealed(body: &str) -> String {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xEDB8_8320 * (crc & 1));
    format!(
        "{body}crc32 {:08x}",
        !body.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift))
    )
}

#[test]
fn a_forged_save_is_still_checked() {
    let load = |rules, start, moves| {
        Game::load(sealed(&format!(
            "gridrules-save 1\nrules {rules}\nstart {start}\nmoves b2\nredo{moves}\n"
        )))
    };
    assert!(load("tictactoe", "standard", " a1").is_ok());
    assert_refused(load("tictactoe", "standard", " b2"), Occupied, "line 5, character 6: move 2");
    assert_refused(load("tictactoe", "standard", " b"), BadText, "move 2");
    assert_refused(load("chess", "standard", ""), BadRules, "line 2, character 7: unknown game");
    assert_refused(load("tictactoe", ".... X", ""), BadSize, "has 4 cells");
    assert_refused(load("tictactoe", "........? X", ""), BadSave, "starting position");
    assert_refused(load("tictactoe", "......... XO", ""), BadSave, "starting position");

    let with = |version, lines| {
        let head = "rules tictactoe\nstart standard\nmoves\nredo";
        Game::load(sealed(&format!("gridrules-save {version}\n{head}\n{lines}\n")))
    };
    assert!(with(2, "end draw agreed").is_ok());
    assert_refused(with(1, "end draw agreed"), BadSave, "checksum");
    assert_refused(with(2, "end draw agreed\nend first time"), GameOver, "line 7");
    assert_refused(with(2, "tag first %00"), BadArgument, "NUL");
    for line in ["end draw", "end draw bored", "tag first", "tag first %FF", "clock 5 5"] {
        assert_refused(with(2, line), BadSave, "line 6, character 1");
    }
}

#[test]
fn a_newer_save_says_so() {
    assert_refused(
        Game::load("gridrules-save 4\nanything"),
        NewerSave,
        "version 4 of the format, from a newer gridrules",
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_save_opens_as_the_same_game(rules in any_rules(), before in picks(20), swap: bool, after in picks(60), back in 0..5usize) {
        let mut original = game(rules);
        if before.len() % 2 == 0 {
            play_picks(&mut original, &before);
            let side = original.to_move().map(|side| if swap { side.opponent() } else { side });
            if rules.contains("keep") || rules.contains("opening") {
                let position = original.write_position().to_string();
                original.read_position(position, None).unwrap();
            } else {
                original.set_position(&view(&original).cells, side).unwrap();
            }
        }
        play_picks(&mut original, &after);
        let original = undone(original.clone(), back.min(original.history().len()));
        for text in encodings(&original.save().unwrap().to_string()) {
            let (mut loaded, mut expected) = (Game::load(text).unwrap(), original.clone());
            prop_assert_eq!(snapshot(&loaded), snapshot(&expected));
            while loaded.undo().is_ok() && expected.undo().is_ok() {}
            prop_assert_eq!(snapshot(&loaded), snapshot(&expected));
        }
    }
}
