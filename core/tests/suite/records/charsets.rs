//! Records in other encodings than UTF-8, and with bad bytes.

use super::*;
use crate::refusals::assert_refused;
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use gridrules_core::ErrorKind::{BadText, Occupied};

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    encoding.encode(text).0.into()
}

/// The first player's name and the moves.
fn summary(game: Result<Game, Error>) -> String {
    let game = game.unwrap();
    format!("{}: {}", game.tag("first").unwrap_or_default(), game.write_moves())
}

#[test]
fn the_declared_charset_is_used() {
    // The second byte of 能 and of 功 is a backslash, and that of 評 is a closing bracket.
    // 谢伟 in GB2312 is also valid UTF-8.
    for (label, encoding, name, comment) in [
        ("Shift_JIS", SHIFT_JIS, "", "可能"),
        ("Shift_JIS", SHIFT_JIS, "山田能", "評価 :)"),
        ("GB2312", GBK, "林小明", ""),
        ("gb2312", GBK, "谢伟", ""),
        ("Big5", BIG5, "成功", "成功"),
        ("EUC-KR", EUC_KR, "김민수", ""),
        ("KOI8-R", KOI8_R, "Иван", "ход"),
    ] {
        let text = format!(
            "(;GM[4]FF[4]CA[{label}]SZ[15]PB[{name}];B[hh]C[{comment}];W[ii]C[{comment}];B[jj];W[gg])\r\n"
        );
        let read = games(encoded(&text.repeat(2), encoding), "").into_iter().map(summary);
        assert_eq!(read.collect::<Vec<_>>(), vec![format!("{name}: h8 i7 j6 g9"); 2]);
    }
}

#[test]
fn an_undeclared_or_wrongly_declared_charset_is_detected() {
    for (encoding, name) in [
        (GBK, "林小明"),
        (SHIFT_JIS, "やまだ太郎"),
        (WINDOWS_1251, "Иван Петров"),
        (WINDOWS_1252, "Zoë Müller"),
    ] {
        for text in [
            format!("(;GM[4]PB[{name}];B[hh])"),
            format!("(;GM[4]CA[UTF-8]PB[{name}];B[hh])"),
            format!("[Black \"{name}\"]\n1. h8"),
        ] {
            let game = only_game(encoded(&text, encoding), "gomoku");
            assert_eq!(summary(game), format!("{name}: h8"));
        }
    }
    let converted = "(;GM[4]CA[GB2312]PB[林小明];B[hh])";
    assert_eq!(summary(only_game(converted, "")), "林小明: h8");
}

#[test]
fn joined_games_keep_their_own_charsets() {
    let game = |label, name| format!("(;GM[4]CA[{label}]PB[{name}];B[hh])\n");
    let file = [
        encoded(&game("GB2312", "林小明"), GBK),
        game("UTF-8", "Zoë").into(),
        encoded(&game("Shift_JIS", "可能"), SHIFT_JIS),
    ];
    let read: Vec<_> = games(file.concat(), "").into_iter().map(summary).collect();
    assert_eq!(read, ["林小明: h8", "Zoë: h8", "可能: h8"]);
}

#[test]
fn a_bad_byte_in_a_comment_changes_no_move_and_no_name() {
    let files = [
        ("(;GM[4]CA[UTF-8]PB[Ann];B[hh]C[x", "];W[ii]C[y])", "Ann"),
        ("(;GM[4]C[x", "]PB[Zoë 林];B[hh];W[ii])", "Zoë 林"),
        ("(;GM[4]GC[x", "]PB[Zoë];B[hh];W[ii])", "Zoë"),
        ("[Black \"Иван\"]\n1. h8 {x", "} i7 {y}", "Иван"),
    ];
    for byte in (0x80..=0xFF).chain([1, 0x1B]) {
        for (before, after, name) in files {
            let file = [before.as_bytes(), &[byte], after.as_bytes()].concat();
            assert_eq!(summary(only_game(file, "gomoku")), format!("{name}: h8 i7"), "{byte}");
        }
        // In these, the byte and the bracket may be one character. Then the game is refused.
        for (before, after) in [
            ("(;GM[4]CA[Shift_JIS];B[hh]C[", "];W[ii])"),
            ("(;GM[4];B[hh]C[", "];W[ii])"),
            ("1. h8 {", "} i7 {y}"),
        ] {
            match only_game([before.as_bytes(), &[byte], after.as_bytes()].concat(), "gomoku") {
                Ok(game) => assert_eq!(game.write_moves().to_string(), "h8 i7"),
                refused => assert_refused(refused, BadText, "has no closing"),
            }
        }
    }
}

#[test]
fn an_error_is_placed_by_byte_in_a_legacy_charset() {
    let front =
        format!("(;GM[4]CA[GB2312]C[{}])\r\n(;GM[4]CA[GB2312]PB[林];B[hh];W[", "林".repeat(3000));
    let file = encoded(&format!("{front}hh])"), GBK);
    let [_, second] = games(file, "").try_into().unwrap();
    assert_eq!(second.as_ref().unwrap_err().position(), Some(encoded(&front, GBK).len()));
    assert_refused(second, Occupied, "line 2, character 32");
}
