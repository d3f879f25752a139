//! Endings, tags, and taking back a turn.

use crate::refusals::assert_refused;
use crate::support::*;
use gridrules_core::ErrorKind::*;
use gridrules_core::Outcome::*;
use gridrules_core::Reason::*;
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Move};
use proptest::prelude::*;
use std::time::Duration;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_ending_stops_play_and_leaves_the_position(rules in any_rules(), moves in picks(12)) {
        let mut before = game(rules);
        play_picks(&mut before, &moves);
        let Some(mv) = pick(&before, 0) else {
            assert_refused(before.end(Draw, Agreed), GameOver, "over");
            return Ok(());
        };
        let mut game = ended(before.clone(), Won(O), Resigned);
        let position = |game: &Game| {
            let texts = [game.write_position().to_string(), game.write_diagram().to_string()];
            (texts, game.position_hash(), game.score())
        };
        prop_assert_eq!(position(&game), position(&before));
        let over = View { to_move: None, outcome: Some(Won(O)), legal: vec![], stones_left: 0, block: None, ..view(&before) };
        prop_assert_eq!((view(&game), game.reason()), (over, Some(Resigned)));
        prop_assert_eq!(game.playouts(3, 0).unwrap().wins, [0, 3]);
        assert_refused(game.play(mv), GameOver, "player 2 won");
        assert_refused(game.play_all([mv]), GameOver, "player 2 won");
        assert_refused(game.end(Draw, Agreed), GameOver, "player 2 won");
        prop_assert_eq!(snapshot(&Game::load(game.save().unwrap().to_string()).unwrap()), snapshot(&game));
        game.undo().unwrap();
        prop_assert_eq!(snapshot(&game), snapshot(&before));
    }
}

#[test]
fn an_ending_forgets_the_redo_and_a_new_start_forgets_the_ending() {
    let mut game = played("gomoku", "h8 h9");
    game.undo().unwrap();
    game.set_tag("first", "Ann").unwrap();
    let game = ended(game, Draw, Agreed);
    assert_refused(game.clone().redo(), NothingToRedo, "no move");

    let (mut reset, mut puzzle) = (game.clone(), game);
    reset.reset();
    assert_eq!(snapshot(&reset), snapshot(&played("gomoku", "")));
    puzzle.set_position(&[None; 225], None).unwrap();
    assert_eq!(
        (puzzle.reason(), puzzle.to_move(), puzzle.tag("first")),
        (None, Some(X), Some("Ann"))
    );
}

#[test]
fn a_resignation_or_a_forfeit_needs_a_loser() {
    let mut game = played("gomoku", "h8 h9");
    game.undo().unwrap();
    let before = snapshot(&game);
    assert_refused(game.end(Draw, Resigned), BadArgument, "cannot be drawn by resignation");
    assert_refused(game.end(Draw, Forfeited), BadArgument, "cannot be drawn by forfeit");
    assert_eq!(snapshot(&game), before);
    for (outcome, reason) in
        [(Draw, Agreed), (Draw, OutOfTime), (Won(O), Agreed), (Won(X), Forfeited)]
    {
        assert_eq!(ended(game.clone(), outcome, reason).outcome(), Some(outcome));
    }
}

#[test]
fn release_1_1_saved_such_draws_and_they_open_whole() {
    let head = "gridrules-save 2\nrules tictactoe:n=3\nstart standard\nmoves\nredo\nend draw";
    for (tail, reason) in
        [("resigned\ncrc32 76c0588a", Resigned), ("forfeited\ncrc32 53b41671", Forfeited)]
    {
        let save = format!("{head} {tail}");
        let game = Game::load(&save).unwrap();
        assert_eq!((game.outcome(), game.reason()), (Some(Draw), Some(reason)));
        assert_eq!(game.save().unwrap().to_string(), save);
    }
}

#[test]
fn an_ended_game_is_reviewed_but_not_searched() {
    let game = ended(played("tictactoe", "b2 b3"), Won(X), Resigned);
    let (mut bot, clock) = (Bot::new("memory_mb=1").unwrap(), || Duration::ZERO);
    assert_refused(bot.choose(&game, Limits::default(), &clock), GameOver, "player 1 won");
    bot.start_review(&game, Limits::default().nodes(10_000)).unwrap();
    assert!(bot.step(Duration::MAX, &clock).unwrap());
    assert_eq!([0, 1].map(|ply| bot.review(ply).unwrap().after), [5000, 0]);
}

#[test]
fn a_turn_is_taken_back_whole() {
    let passing = "d3 c3 b3 b2 f5 a3 a1 c1 pass e3";
    for (rules, moves, player, plies) in [
        ("connect", "4453", X, 2),
        ("connect", "4453", O, 3),
        ("connect", "1212121", O, 5),
        ("reversi", passing, X, 6),
        ("reversi", passing, O, 9),
        ("connect6", "j10 a1 a2 k10 l10", X, 3),
        ("connect6", "j10 a1 a2 k10", X, 3),
        ("connect6", "j10 a1 a2 k10", O, 1),
        ("connect6", "j10 a1", X, 0),
    ] {
        let whole = played(rules, moves);
        let mut resigned = whole.clone();
        _ = resigned.end(Won(X), Resigned);
        for mut game in [whole.clone(), resigned] {
            game.undo_turn(player).unwrap();
            assert_eq!((game.history().len(), game.to_move()), (plies, Some(player)), "{moves}");
            while game.redo().is_ok() {}
            assert_eq!(snapshot(&game), snapshot(&whole));
        }
    }
}

#[test]
fn with_no_turn_to_take_back_nothing_changes() {
    let mut passed = set_up("reversi:rows=4,cols=4", "OX-- ---- ---- ---- X");
    passed.play(Move::PASS).unwrap();
    for (mut game, player) in [(ended(played("connect", "4"), Won(X), OutOfTime), O), (passed, X)] {
        let before = snapshot(&game);
        assert_refused(game.undo_turn(player), NothingToUndo, "has no turn to take back");
        assert_eq!(snapshot(&game), before);
    }
}

#[test]
fn tags_are_set_replaced_and_removed() {
    let mut game = game("tictactoe");
    for (key, value) in
        [("second", "Bo"), ("Event", "Cup"), ("first", "Al"), ("FIRST", "Ann"), ("x", "")]
    {
        game.set_tag(key, value).unwrap();
    }
    let copy = game.clone();
    game.set_tag("event", "").unwrap();
    assert!(copy.tags().eq([("Event", "Cup"), ("FIRST", "Ann"), ("second", "Bo")]));
    assert_eq!((game.tags().len(), game.tag("first"), game.tag("event")), (2, Some("Ann"), None));
}

#[test]
fn tags_have_limits() {
    let mut game = game("tictactoe");
    game.set_tag(&"k".repeat(255), &"v".repeat(65_536)).unwrap();
    (1..1024).for_each(|key| game.set_tag(&key.to_string(), "v").unwrap());
    game.set_tag("1", "again").unwrap();
    let before = snapshot(&game);
    assert_refused(game.set_tag("more", "v"), BadArgument, "at most 1024");
    assert_refused(game.set_tag("", "v"), BadArgument, "0 bytes in its key");
    assert_refused(game.set_tag(&"k".repeat(256), ""), BadArgument, "256 bytes in its key");
    assert_refused(game.set_tag("1", &"v".repeat(65_537)), BadArgument, "65537 bytes in its value");
    assert_refused(game.set_tag("1", "a\0b"), BadArgument, "NUL");
    assert_eq!(snapshot(&Game::load(game.save().unwrap().to_string()).unwrap()), before);
}
