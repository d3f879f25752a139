//! The `Copy` positions of Reversi and Connect Four, against a `Game`.

use crate::support::*;
use gridrules_core::{ErrorKind, Game, Move, Outcome, Reason, connect, reversi};

fn bitboard(cells: impl Iterator<Item = usize>) -> u64 {
    cells.map(|cell| 1 << cell).sum()
}

macro_rules! follows_a_game {
    ($position:ty, $rules:literal, $games:literal) => {
        let (mut dice, mut outcomes) = (Dice(1), Vec::new());
        for round in 0..$games {
            let (mut game, mut position) = (game($rules), <$position>::START);
            loop {
                assert_eq!(<$position>::try_from(&game), Ok(position));
                assert_eq!(
                    (position.to_move(), position.outcome()),
                    (game.to_move(), game.outcome())
                );
                assert!(position.legal_moves().eq(game.legal_moves()));
                assert_eq!(
                    position.placements(),
                    bitboard(game.legal_moves().filter_map(Move::cell))
                );
                for player in [X, O] {
                    let own = game.cells().enumerate().filter(|&(_, it)| it == Some(player));
                    assert_eq!(position.pieces(player), bitboard(own.map(|(cell, _)| cell)));
                }
                if round < 3 || game.outcome().is_some() {
                    let back = Game::try_from(position).unwrap();
                    assert_eq!(back.position_hash(), game.position_hash());
                    assert_eq!(<$position>::try_from(&back), Ok(position));
                    for mv in (-3..67).chain([i32::MIN, i32::MAX]).map(Move::from) {
                        assert_eq!(position.play(mv).map(drop), game.check_move(mv));
                    }
                }
                // Every other game puts off its end, or there would be no draws.
                let goes_on = |&mv: &Move| position.play(mv).unwrap().outcome().is_none();
                let first = dice.below(1000);
                let slow =
                    (0..8 * (round % 2)).filter_map(|more| pick(&game, first + more)).find(goes_on);
                let Some(mv) = slow.or(pick(&game, first)) else { break };
                game.play(mv).unwrap();
                position = position.play(mv).unwrap();
            }
            outcomes.extend(position.outcome());
        }
        for outcome in [Outcome::Won(X), Outcome::Won(O), Outcome::Draw] {
            assert!(outcomes.contains(&outcome), "{outcome:?}");
        }
    };
}

#[test]
fn reversi_follows_a_game() {
    follows_a_game!(reversi::Position, "reversi", 100);
}

#[test]
fn connect_four_follows_a_game() {
    follows_a_game!(connect::Position, "connect4", 100);
}

#[test]
fn a_drop_is_refused_as_a_game_refuses_it() {
    for moves in ["111111", "1212121"] {
        let game = played("connect4", moves);
        let position = connect::Position::try_from(&game).unwrap();
        for col in (0..9).chain([usize::MAX]) {
            let mut after = game.clone();
            let expected = after.drop_piece(col).and_then(|_| (&after).try_into());
            assert_eq!(position.drop_piece(col), expected);
        }
    }
}

#[test]
fn other_rules_are_refused_and_an_ending_is_left_behind() {
    for rules in ["reversi:misere=1", "reversi:rows=6,cols=6", "popout", "connect4:k=5"] {
        let errors = [
            reversi::Position::try_from(&game(rules)).unwrap_err(),
            connect::Position::try_from(&game(rules)).unwrap_err(),
        ];
        assert_eq!(errors.map(|error| error.kind()), [ErrorKind::BadArgument; 2]);
    }
    let resigned = ended(game("connect4"), Outcome::Won(X), Reason::Resigned);
    assert_eq!((&resigned).try_into(), Ok(connect::Position::START));
}
