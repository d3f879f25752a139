//! Whatever we write, we read back as the same game.

use super::*;
use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::BadArgument;
use gridrules_core::Outcome::*;
use gridrules_core::Reason::*;
use gridrules_core::records::Format::{self, *};
use proptest::prelude::*;
use proptest::sample::select;

fn written(game: &Game, format: Format) -> String {
    game.write_record(format).unwrap().to_string()
}

/// Text that is made of all that means something in some format.
fn awkward() -> impl Strategy<Value = String> {
    let pieces = "Ann|é東| |\n|\r|\t|\"|\\|[|]|(;|;)|GM[4]|{|}|%41|,|-1|7|\u{FEFF}|\u{1A}|\u{A0}|\"]|gridrules |Piskvorky |homo-|1|Pente|Pente.org|61|CA[GBK]";
    prop::collection::vec(select(pieces.split('|').collect::<Vec<_>>()), 1..4)
        .prop_map(|it| it.concat())
}

fn tags() -> impl Strategy<Value = Vec<(String, String)>> {
    let keys = [
        "first",
        "second",
        "FIRST",
        "Date",
        "comment",
        "result",
        "Black",
        "FEN",
        "komi",
        "Opening",
        "Game",
        "GameType",
        "site",
        "first_rating",
        "time_control",
        "Termination",
        "Gridrules",
    ];
    let key = prop_oneof![4 => select(keys.to_vec()).prop_map(String::from), 1 => awkward()];
    prop::collection::vec((key, awkward()), 0..5)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_record_opens_as_the_same_game(
        rules in prop_oneof![any_rules(), select(vec!["reversi", "reversi:rows=4,cols=4,misere=1", "renju", "caro:overlines=1", "gomoku:rows=6,cols=7"])],
        before in prop::option::weighted(0.3, picks(20)),
        swap: bool,
        after in picks(70),
        ending in prop::option::of((select(vec![Won(X), Won(O), Draw]), select(vec![Resigned, OutOfTime, Agreed, Forfeited, Unstated]))),
        tags in tags(),
    ) {
        let mut original = game(rules);
        if let Some(before) = before {
            play_picks(&mut original, &before);
            let side = original.to_move().map(|side| if swap { side.opponent() } else { side });
            let position = original.write_position().to_string();
            original.read_position(position, side).unwrap();
        }
        play_picks(&mut original, &after);
        _ = ending.map(|(outcome, reason)| original.end(outcome, reason));
        tags.iter().for_each(|(key, value)| original.set_tag(key, value).unwrap());
        for format in [Ggf, Pgn, Sgf, Psq] {
            let Ok(record) = original.write_record(format).map(|record| record.to_string()) else {
                prop_assert_ne!(format, Pgn);
                continue;
            };
            let read = games(record.repeat(2), "");
            prop_assert_eq!(read.len(), 2, "{}", record);
            for game in read {
                let game = game.map_err(|error| TestCaseError::fail(format!("{error} in {record}")))?;
                prop_assert_eq!(snapshot(&game), snapshot(&original), "{}", record);
            }
        }
    }
}

#[test]
fn each_format_has_its_own_form() {
    let named = |game, outcome, reason| {
        let mut game = ended(game, outcome, reason);
        [("first", "A \"[1]\""), ("second", "Bo")]
            .iter()
            .for_each(|(key, value)| game.set_tag(key, value).unwrap());
        game
    };
    let reversi = named(played("reversi", "f5d6c3"), Won(X), Resigned);
    let ggf = format!(
        "(;GM[Othello]PW[Bo]TY[8]RE[+64.00:r]{BOARD}B[f5]W[d6]B[c3]CO[gridrules tag first A%20%22%5B1%5D%22];)\n"
    );
    assert_eq!(written(&reversi, Ggf), ggf);
    let pgn = "[Black \"A \\\"[1]\\\"\"]\n[White \"Bo\"]\n[Result \"1-0\"]\n[Termination \"resignation\"]\n\n1. f5 d6 2. c3 1-0\n\n";
    assert_eq!(written(&reversi, Pgn), pgn);
    let sgf = "(;GM[2]FF[4]CA[UTF-8]SZ[8]RU[reversi]PB[A \"[1\\]\"]PW[Bo]RE[B+R]AB[e4][d5]AW[d4][e5]PL[B]\n;B[f5];W[d6];B[c3])\n";
    assert_eq!(written(&reversi, Sgf), sgf);
    assert!(written(&played("reversi", WIPE_OUT), Pgn).ends_with("5. c5 64-0\n\n"));

    let renju = named(played("renju", "h8 i9"), Won(O), OutOfTime);
    let psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\nhomo-A \"[1]\"\nhomo-Bo\n-1\ngridrules rules renju\ngridrules end second time\n";
    assert_eq!(written(&renju, Psq), psq);
    assert!(written(&renju, Sgf).ends_with("RE[W+T]\n;B[hh];W[ig])\n"));
}

#[test]
fn nothing_is_written_that_other_programs_reject() {
    // NBoard and Ntest: an unknown property, a rating that is no number, a Chinese name, and `:s`.
    let mut agreed = ended(game("reversi"), Draw, Agreed);
    for (key, value) in
        [("first_rating", "?"), ("second_rating", "1720.5"), ("first_id", "7"), ("second", "林")]
    {
        agreed.set_tag(key, value).unwrap();
    }
    let comments =
        ["end draw agreed", "tag first_id 7", "tag first_rating ?", "tag second %E6%9E%97"]
            .map(|line| format!("CO[gridrules {line}]"));
    let ggf = format!("(;GM[Othello]RW[1720.5]TY[8]RE[+0.00]{BOARD}{};)\n", comments.concat());
    assert_eq!(written(&agreed, Ggf), ggf);
    // Edax: a pass in SGF.
    assert!(written(&played("reversi", WITH_PASS), Sgf).ends_with(";W[c1];W[e3])\n"));
    // Piskvork: a level above 0, or any other line in place of two people's names.
    let psq = "Piskvorky 15x15, 0:0, 0\nhomo-1\nhomo-2\n-1\ngridrules rules renju\n";
    assert_eq!(written(&game("renju"), Psq), psq);
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    for (game, format, cause) in [
        (game("gomoku"), Ggf, "only Reversi"),
        (game("reversi:rows=6"), Ggf, "square"),
        (game("reversi:walls=a1"), Ggf, "walls"),
        (game("connect"), Sgf, "Gomoku family"),
        (game("gomoku:cols=53"), Sgf, "52"),
        (set_up("pente:rows=1,cols=3", "X.. O captures=1+0"), Sgf, "captures"),
        (game("reversi"), Psq, "only Gomoku"),
        (game("pente"), Psq, "only Gomoku"),
        (set_up("gomoku:rows=1,cols=3", "X.. O"), Psq, "set-up"),
    ] {
        assert_refused(game.write_record(format).map(drop), BadArgument, cause);
    }
}
