//! The files in the reference data.

use super::*;
use crate::refusals::assert_refused;
use crate::shared_data::{bytes, data};
use crate::support::*;
use gridrules_core::records::Format::*;
use gridrules_core::{ErrorKind, Kind, Outcome, Reason};

fn opened(name: &str) -> Vec<Game> {
    games(bytes(&format!("records/{name}")), "").into_iter().map(|game| game.expect(name)).collect()
}

#[test]
#[ignore = "needs the reference data"]
fn every_file_opens_and_is_written_back() {
    // Each with its games, its moves with the passes, and how many of its games have a result.
    for (name, counts) in [
        ("ggf/edax-unfinished.ggf", [1, 3, 0]),
        ("pgn/pente-org.pgn", [1, 34, 1]),
        ("ggf/ggs.ggf", [12, 725, 12]),
        ("ggf/set-ups.ggf", [3, 117, 3]),
        ("pgn/flyordie.pgn", [1, 54, 1]),
        ("pgn/playok-xot.pgn", [1, 60, 1]),
        ("pgn/playok.pgn", [1, 62, 1]),
        ("psq/gomocup-1.psq", [1, 6, 0]),
        ("psq/gomocup-2.psq", [1, 11, 0]),
        ("psq/gomocup-3.psq", [1, 18, 1]),
        ("psq/gomocup-4.psq", [1, 27, 1]),
        ("sgf/game.sgf", [1, 16, 0]),
        ("sgf/gowrite.sgf", [1, 2, 0]),
        ("sgf/renlib.sgf", [1, 3, 0]),
        ("sgf/tree.sgf", [1, 1, 0]),
    ] {
        let games = opened(name);
        let moves = games.iter().map(|game| game.history().len()).sum();
        assert_eq!(
            [games.len(), moves, games.iter().filter_map(Game::outcome).count()],
            counts,
            "{name}"
        );
        for game in games {
            let own = if game.rules().kind() == Kind::Reversi { Ggf } else { Psq };
            let is_pente = game.rules().name() == "pente";
            for format in [own, Pgn, Sgf].into_iter().skip(is_pente.into()) {
                let again = only_game(game.write_record(format).unwrap().to_string(), "");
                assert_eq!(snapshot(&again.unwrap()), snapshot(&game), "{name}");
            }
        }
    }
    let online = &opened("pgn/flyordie.pgn")[0];
    assert_eq!(
        (online.outcome(), online.reason()),
        (Some(Outcome::Won(O)), Some(Reason::Unstated))
    );
    assert_eq!((online.tag("first"), online.tag("second")), (Some("Player A"), Some("Player B")));
    assert_eq!(opened("pgn/playok.pgn")[0].score(), [47, 17]);
    assert!(opened("sgf/game.sgf")[0].write_moves().to_string().starts_with("h8 i9 i7"));
    // A result that the board does not give would be kept as a tag.
    assert!(opened("ggf/ggs.ggf").iter().all(|game| game.tag("result").is_none()));
}

#[test]
#[ignore = "needs the reference data"]
fn gomocup_games_have_their_rules_and_results() {
    use Outcome::*;
    for (name, outcome) in [
        ("caro-0_0_3_2", Won(O)),
        ("caro-0_1_0_0", Draw),
        ("caro-0_3_0_1", Won(X)),
        ("renju-0_0_10_2", Won(O)),
        ("renju-0_0_11_2", Won(O)),
        ("renju-0_1_9_2", Won(O)),
    ] {
        let game = &opened(&format!("psq/gomocup-2023-{name}.psq"))[0];
        assert!(name.starts_with(game.rules().name()), "{name}");
        assert_eq!(game.outcome(), Some(outcome), "{name}");
    }
}

#[test]
#[ignore = "needs the reference data"]
fn trees_open_and_are_written_back() {
    for (name, count, skipped) in [
        ("sgf/tree.sgf", 15_539, "8206 LB values"),
        ("sgf/gowrite.sgf", 4, "1 FG value,1 PM value,4 LB values"),
        ("renlib/I7.lib", 2077, ""),
        ("renlib/lib_documented.lib", 14, ""),
        // Its main line ends with a forbidden move, which becomes a tag.
        ("renlib/nocomments.lib", 21, ""),
        ("renlib/lib_3_is_pass.lib", 5, ""),
    ] {
        let tree = only_tree(bytes(&format!("records/{name}")));
        let report: Vec<_> = tree.skipped().iter().map(ToString::to_string).collect();
        assert_eq!((trees::preorder(&tree).len(), &*report.join(",")), (count, skipped), "{name}");
        let records = [Pgn, Sgf].map(|it| tree.write_record(it).unwrap().to_string());
        for text in records.into_iter().chain([tree.save().unwrap().to_string()]) {
            assert!(trees::whole(&only_tree(text)) == trees::whole(&tree), "{name}");
        }
    }
    let library = only_tree(bytes("records/renlib/I7.lib"));
    assert_eq!(library.node(3).unwrap().comment, "Sure win for black");
}

#[test]
#[ignore = "needs the reference data"]
fn playok_and_eothello_games_have_their_winners() {
    // A game that ends on the board is refused unless its stated winner agrees.
    for (name, count) in [("pgn/playok-gomoku.pgn", 60), ("csv/eothello.csv", 200)] {
        let games = opened(name);
        assert_eq!(games.iter().filter_map(Game::outcome).count(), count);
        assert!(games.iter().filter(|game| game.reason().is_none()).count() > count / 3);
    }
    let swapped = &opened("pgn/playok-gomoku.pgn")[1];
    assert_eq!((swapped.tag("first"), swapped.outcome()), (Some("Player2"), Some(Outcome::Won(X))));
    assert!(swapped.is_swapped());
}

#[test]
#[ignore = "needs the reference data"]
fn wthor_games_get_their_names() {
    let file = |name: &str| bytes(&format!("records/wthor/{name}"));
    assert_refused(Archive::open(file("WTHOR.JOU"), None), ErrorKind::BadText, "holds names");
    let mut archive = Archive::open(file("WTH_2025.wtb"), None).unwrap();
    archive.add_names(file("WTHOR.TRN")).and(archive.add_names(file("WTHOR.JOU"))).unwrap();
    assert_refused(archive.add_names(file("WTH_1980.wtb")), ErrorKind::BadText, "WTHOR.JOU");
    let games: Vec<_> = archive.games().map(Result::unwrap).collect();
    assert!(games.iter().all(|game| game.tag("event").is_some()));
    // The file of players is cut to its first 50.
    let named = games.iter().filter_map(|game| game.tag("first").zip(game.tag("first_id")));
    assert!(
        named.clone().count() > 0 && { named }.all(|(name, id)| name == format!("Player {id}"))
    );
}

#[test]
#[ignore = "needs the reference data"]
fn wthor_games_end_at_their_scores_and_are_those_of_the_pgn() {
    for (year, count) in [(1977, 12), (1980, 160), (2025, 2010)] {
        let name = format!("wthor/WTH_{year}.wtb");
        let (games, file) = (opened(&name), bytes(&format!("records/{name}")));
        assert_eq!(games.len(), count);
        for (game, record) in games.iter().zip(file[16..].chunks(68)) {
            assert_eq!(
                (game.to_move(), game.reason(), game.score()[0]),
                (None, None, record[6].into())
            );
        }
        if year < 2025 {
            let play = |game: &Game| {
                (game.history().to_vec(), game.outcome(), game.tag("date").map(String::from))
            };
            assert!(
                opened(&format!("pgn/wthor-{year}.pgn"))
                    .iter()
                    .map(play)
                    .eq(games.iter().map(play))
            );
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_test_sets_are_lists() {
    for set in ["L1_R1", "L1_R2", "L1_R3", "L2_R1", "L2_R2", "L3_R1"] {
        let file = data(&format!("connect/pons/Test_{set}"));
        let shown = |game: Game| format!("{} {}", game.write_moves(), game.tag("score").unwrap());
        let lines: Vec<_> =
            games(&file, "connect").into_iter().map(Result::unwrap).map(shown).collect();
        assert_eq!((lines.len(), lines), (1000, file.lines().map(String::from).collect()));
    }
    let file = data("reversi/fforum-1-19.obf");
    let read =
        games(&file, "reversi").into_iter().map(|game| game.unwrap().write_position().to_string());
    assert!(read.eq(file.lines().filter(|line| !line.is_empty()).map(|line| &line[..66])));
}
