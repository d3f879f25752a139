//! Cubes, wrapped boards, vanishing pieces, Keryo, and keys in combination.

use crate::bots::{bot, frozen, name, nodes};
use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::bots::Limits;
use gridrules_core::{ErrorKind::*, Move, Outcome, Rules};

#[test]
fn perft_has_the_known_counts() {
    for (rules, counts) in [
        ("tictactoe:keep=3", &[9, 72, 504, 3024, 15120, 54720, 148176, 396576][..]),
        ("gomoku:n=4,k=3,wrap=1", &[16, 240, 3360, 43680, 524160, 5106816]),
        ("scorefour", &[16, 256, 4096, 65536, 1048560]),
    ] {
        let found: Vec<_> =
            (1..=counts.len()).map(|depth| game(rules).perft(depth).unwrap()).collect();
        assert_eq!(found, counts, "{rules}");
    }
}

#[test]
fn qubic_has_76_lines_and_48_symmetries() {
    let mut cube = game("qubic");
    let mut ends = 0;
    for pair in (0..64).flat_map(|a| (0..a).map(move |b| 1u64 << a | 1 << b)) {
        cube.set_bitboards([pair, 0], Some(X)).unwrap();
        for third in cube.clone().legal_moves() {
            cube.set_bitboards([pair | 1 << i32::from(third), 0], Some(X)).unwrap();
            ends += cube.winning_moves(X).unwrap().len();
        }
    }
    // A line has four triples, each of which is reached from three pairs.
    assert_eq!(ends, 76 * 12);
    assert_eq!(["qubic", "scorefour"].map(|it| game(it).rules().symmetries().count()), [48, 8]);
}

#[test]
fn a_cube_is_written_as_its_stacked_layers() {
    let game = played("scorefour:n=2", "a1 a1");
    assert_eq!(game.history(), [6, 2].map(Move::at));
    assert_eq!(game.write_moves().to_string(), "a1 a1");
    let diagram = "  a b\n4 . .\n3 O .\n\n2 . .\n1 X .\nX to move\n";
    assert_eq!(game.write_diagram().to_string(), diagram);
    assert_eq!(game.landing(3).unwrap(), Move::at(7));
    assert_refused(game.clone().read_moves("a1"), ColumnFull, "full");
    assert_refused(game.clone().read_moves("b4"), Floating, "below");
    let won = played("qubic", "a1 a2 b6 a3 c11 a4 d16");
    assert!(won.winning_cells().eq([3, 22, 41, 60]));
}

#[test]
fn the_oldest_piece_vanishes_before_lines_are_judged() {
    let mut game = played("tictactoe:keep=3", "a1 a2 b1 b2 c3 c1");
    assert_eq!(game.write_position().to_string(), "..X/OO./XXO X order=a1+b1+c3+a2+b2+c1");
    assert_refused(game.clone().read_moves("a1"), Occupied, "occupied");
    game.read_moves("c2").unwrap();
    assert!(game.last_flips().eq([6]) && game.pieces() == [3, 3]);
    // The same cells in another order are another position.
    let other = set_up("tictactoe:keep=3", "..X/OOX/.XO O order=c3+b1+c2+a2+b2+c1");
    assert!(other.cells().eq(game.cells()) && other.position_hash() != game.position_hash());
    for (text, kind, cause) in [
        ("..X/OOX/.XO O order=c3+b1", BadPosition, "each piece once"),
        ("..X/OOX/.XO O order=c3+z9", BadText, "from the oldest"),
        ("..X/OOX/.XO order=c3+b1+c2+a2+b2+c1", NoSideToMove, "vanish"),
        ("..X/OOX/.XO O", BadPosition, "ages are not given"),
        ("X.X/OOX/.XO O", BadPosition, "more than the 3"),
    ] {
        assert_refused(game.read_position(text, None), kind, cause);
    }
}

#[test]
fn vanishing_tic_tac_toe_is_won_in_13_plies_and_only_from_an_edge() {
    let mut bot = bot("level=10");
    let start = game("tictactoe:keep=3");
    let choice = bot.solve(&start, Limits::default(), &frozen).unwrap();
    assert_eq!(
        (choice.outcome, choice.plies, choice.exact),
        (Some(Outcome::Won(X)), Some(13), true)
    );
    assert!(["b1", "a2", "c2", "b3"].contains(&&*name(&start, choice)));
    for first in ["a1", "b2"] {
        let choice = bot.solve(&played("tictactoe:keep=3", first), Limits::default(), &frozen);
        assert_eq!(choice.unwrap().outcome, Some(Outcome::Draw));
    }
}

#[test]
fn the_threat_solver_wins_qubic_against_any_defence() {
    let (mut bot, start) = (bot("level=10"), played("qubic", "a1 b1 d4 c2 a4 c5"));
    for mut dice in seeds(3).map(Dice) {
        let mut game = start.clone();
        while game.outcome().is_none() {
            let choice = bot.solve(&game, nodes(2_000_000).outcome_only(), &frozen).unwrap();
            assert_eq!(choice.outcome, Some(Outcome::Won(X)), "{game:?}");
            game.play(choice.mv).unwrap();
            let block = game.winning_moves(X).ok().and_then(|wins| wins.first().copied());
            game.play_all(block.or(pick(&game, dice.below(64)))).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(X)));
    }
}

#[test]
fn keryo_captures_triples_and_is_won_by_fifteen_stones() {
    let game = played("keryo", "a1 b1 a3 c1 a5 d1 e1");
    assert_eq!((game.score(), game.last_flips().len()), ([3, 0], 3));
    let mut game = set_up("keryo:rows=1,cols=6", "XOO... X captures=13+0");
    assert_eq!(game.winning_moves(X).unwrap(), [Move::at(3)]);
    assert_eq!(game.play(Move::at(3)).unwrap(), Some(Outcome::Won(X)));
}

#[test]
fn pieces_fall_past_walls() {
    let game = played("connect4:walls=a1+a3", "111");
    assert_eq!(game.history(), [28, 14, 7].map(Move::at));
    let game = played("popout:walls=a2", "1 1 p1");
    assert_eq!((game.cell(5, 0).unwrap(), game.pieces()), (Some(O), [0, 1]));
}

#[test]
fn keys_combine_and_have_one_canonical_text() {
    for (text, canonical) in [
        ("pente:walls=b2", "pente:rows=19,cols=19,walls=b2"),
        ("popout:misere=1", "popout:rows=6,cols=7,k=4,misere=1"),
        ("connect6:k=7,wrap=0,keep=0", "connect6:rows=19,cols=19,k=7"),
        ("ultimate:misere=1", "ultimate:misere=1"),
        ("qubic:gravity=1,k=3", "scorefour:n=4,k=3"),
        ("tictactoe:n=5,k=4", "connect:rows=5,cols=5,k=4,gravity=0,overlines=1"),
        ("renju:n=9,passes=1,opening=RIF", "renju:rows=9,cols=9,opening=rif"),
    ] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!((&*rules.to_string(), canonical.parse()), (canonical, Ok(rules)));
    }
    for (text, kind, reason) in [
        ("reversi:wrap=1", BadRules, "not won by a line"),
        ("renju:k=6", BadRules, "only for five in a row"),
        ("pente:gravity=1", BadRules, "floating"),
        ("connect4:keep=5", BadRules, "floating"),
        ("gomoku:keep=4", BadRules, "fewer than k"),
        ("connect4:opening=swap2", BadRules, "without gravity"),
        ("gomoku:n=14,opening=pro", BadRules, "odd sides"),
        ("gomoku:passes=1", BadRules, "only Renju"),
        ("renju:opening=rif,passes=0", BadRules, "always has passes"),
        ("qubic:rows=5", BadRules, "its size is n"),
        ("gomoku:n=9,rows=9", BadRules, "not both"),
        ("gomoku:n=65,wrap=1", BadSize, "at most 64"),
    ] {
        assert_refused(text.parse::<Rules>(), kind, reason);
    }
}

#[test]
fn a_bot_wins_and_blocks_through_layers_and_across_edges() {
    for (rules, moves, expected) in [
        ("qubic", "a1 a2 b6 a3 c11", "d16"),
        ("scorefour", "a1 b2 a1 c4 a1", "a1"),
        ("gomoku:wrap=1", "n8 m8 o8 h1 a8 h3 b8", "c8"),
        ("connect4:wrap=1", "65771", "2"),
        ("keryo", "j10 i10 k10 a1 l10 a3 m10", "n10"),
    ] {
        let game = played(rules, moves);
        let choice = bot("level=3").choose(&game, nodes(500), &frozen).unwrap();
        assert_eq!(name(&game, choice), expected, "{rules}");
    }
}
