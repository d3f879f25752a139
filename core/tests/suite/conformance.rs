//! One suite over every game, shape and code backend.

use crate::model::Model;
use crate::support::*;
use gridrules_core::{Backend, Game, Move, Outcome, Phase, Rules};
use proptest::prelude::*;

const BACKENDS: [Backend; 3] = [Backend::Plain, Backend::Portable, Backend::Native];

fn on_every_backend(rules: &str) -> [Game; 3] {
    BACKENDS.map(|backend| Game::with_backend(rules.parse().unwrap(), backend).unwrap())
}

#[test]
fn each_shape_takes_the_path_meant_for_it() {
    #[cfg(target_arch = "x86_64")]
    let has_vectors = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_vectors = cfg!(gridrules_simd128);
    for &(rules, tuned) in SHAPES {
        let plain = if rules.starts_with("tictactoe") { "Tally" } else { "Plain" };
        let names = on_every_backend(rules).map(|game| game.state_type_name());
        assert!(names[0].contains(plain) && names[1].contains(tuned), "{rules}: {names:?}");
        let native = names[2];
        let uses_vectors = tuned == "Standard" && has_vectors && !cfg!(gridrules_portable);
        assert_eq!(native != names[1], uses_vectors, "{rules}: {names:?}");
        assert_eq!(game(rules).state_type_name(), native);
    }
}

/// Checks every conceivable move against the legal ones, and that refusing it changes nothing.
fn check_every_move(game: &mut Game, model: &Model, legal: &[Move]) {
    let before = snapshot(game);
    for mv in (-22..=((game.rules().rows() + 1) * game.rules().cols()) as i32)
        .chain([i32::MIN, i32::MAX])
        .map(Move::from)
    {
        assert_eq!(game.is_legal(mv), legal.contains(&mv), "{mv:?} in {game:?}");
        if legal.contains(&mv) {
            assert_eq!(game.flips(mv).unwrap().collect::<Vec<_>>(), model.flips(mv));
        } else {
            assert_eq!(game.play(mv).unwrap_err(), game.check_move(mv).unwrap_err());
        }
    }
    assert_eq!(snapshot(game), before);
}

fn check_whole_game(rules: &str, dice: &mut Dice) {
    let mut games = on_every_backend(rules);
    let mut model = Model::new(games[0].rules());
    let mut trail = vec![snapshot(&games[0])];
    loop {
        let expected = model.view();
        for game in &mut games {
            assert_eq!(view(game), expected, "{game:?} on {}", game.state_type_name());
            assert_eq!(Some(&snapshot(game)), trail.last());
            if dice.below(4) == 0 || expected.outcome.is_some() {
                check_every_move(game, &model, &expected.legal);
            }
        }
        // Where pieces vanish, a random game may never end.
        let mv = pick(&games[0], dice.below(1 << 20));
        let Some(mv) = mv.filter(|_| trail.len() < 200 || !rules.contains("keep")) else { break };
        for game in &mut games {
            assert_eq!(game.play(mv).unwrap(), game.outcome());
            assert_eq!(game.last_flips().collect::<Vec<_>>(), model.flips(mv));
        }
        model.play(mv);
        trail.push(snapshot(&games[0]));
    }
    games.iter_mut().for_each(check_undo_and_redo);
}

#[test]
fn whole_games_follow_the_model_and_undo_exactly() {
    let mut dice = Dice(1);
    for rules in all_rules() {
        for _ in 0..(sized(300, 1500) / game(rules).cells().len()).clamp(sized(1, 4), 60) {
            check_whole_game(rules, &mut dice);
        }
    }
}

#[test]
fn games_follow_the_model_under_any_keys() {
    for mut dice in seeds(sized(150, 600)).map(Dice) {
        check_whole_game(&dice.rules(12).to_string(), &mut dice);
    }
}

/// The list that follows `lead` in the refusal of these `rules`.
fn listed(rules: &str, lead: &str) -> Vec<String> {
    let refusal = rules.parse::<Rules>().unwrap_err().to_string();
    let list = refusal.split_once(lead).map_or("", |it| it.1).split(", ");
    list.filter(|it| !it.is_empty() && !it.contains(' ')).map(String::from).collect()
}

#[test]
fn random_rules_reach_every_game_and_every_key() {
    let drawn: Vec<_> = (0..2000).map(|seed| Dice(seed).rules(9).to_string()).collect();
    for name in listed("?", "the games are ") {
        let canonical = game(&name).rules().name();
        assert!(drawn.iter().filter(|text| text.starts_with(canonical)).count() > 10, "{name}");
    }
    assert_eq!(listed("gomoku:x=1", "the keys are "), KEYS);
    assert_eq!(listed("gomoku:opening=x", "the rules are "), OPENINGS);
    for key in KEYS {
        assert!(drawn.iter().any(|text| text.contains(&format!("{key}="))), "{key}");
    }
}

fn check_undo_and_redo(game: &mut Game) {
    let (end, moves) = (snapshot(game), game.history().to_vec());
    let mut fresh = game.clone();
    while game.undo().is_ok() {
        fresh.reset();
        fresh.play_all(game.history().iter().copied()).unwrap();
        assert_eq!((view(game), game.position_hash()), (view(&fresh), fresh.position_hash()));
        assert!(game.last_flips().eq(fresh.last_flips()));
    }
    assert_eq!(game.undone(), moves);
    while game.redo().is_ok() {}
    assert_eq!(snapshot(game), end);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_path_counts_and_plays_out_alike(rules in any_rules(), picks in picks(70), games in 0..40u64, seed: u64) {
        let answers = on_every_backend(rules).map(|mut game| {
            play_picks(&mut game, &picks);
            let depths = if game.legal_moves().count() > 12 { 0..=2 } else { 0..=4 };
            let leaves: Vec<_> = depths.map(|depth| game.perft(depth).unwrap()).collect();
            (leaves, game.playouts(games, seed).unwrap())
        });
        prop_assert!(answers.iter().all(|answer| *answer == answers[0]), "{answers:?}");
        let totals = answers[0].1;
        prop_assert_eq!(totals.wins[0] + totals.wins[1] + totals.draws, games);
    }

    #[test]
    fn a_position_that_is_set_up_is_the_one_that_was_played(rules in any_rules(), picks in picks(200)) {
        for mut copy in on_every_backend(rules) {
            let mut played = copy.clone();
            play_picks(&mut played, &picks);
            play_picks(&mut copy, &[1, 2, 3]);
            // A position holds none of the repetitions that drew a game.
            let is_repeated = |game: &Game| (rules.starts_with("popout") || rules.contains("keep")) && game.outcome() == Some(Outcome::Draw);
            if rules.contains("keep") && is_repeated(&played) {
                continue;
            }
            if rules.contains("passes") || played.write_position().to_string().contains('=') {
                copy.read_position(played.write_position().to_string(), None).unwrap();
            } else {
                copy.set_position(&view(&played).cells, played.to_move()).unwrap();
            }
            let steps = if played.phase() == Phase::Play { &[] } else { played.history() };
            prop_assert!(copy.history() == steps && copy.undone().is_empty());
            prop_assert_eq!(copy.position_hash(), played.position_hash());
            prop_assert_eq!(view(&copy), view(&played));
            // A set-up forgets which positions have stood, so a repetition may come later.
            play_picks(&mut played, &picks);
            play_picks(&mut copy, &picks);
            if !is_repeated(&played) {
                prop_assert_eq!(view(&copy), view(&played));
            }
        }
    }

    #[test]
    fn a_list_is_played_whole_or_not_at_all(rules in any_rules(), picks in picks(30), undone in 0..4usize) {
        let mut game = game(rules);
        play_picks(&mut game, &picks);
        (0..undone.min(game.history().len())).for_each(|_| game.undo().unwrap());
        let mut ahead = game.clone();
        play_picks(&mut ahead, &picks);
        let list = &ahead.history()[game.history().len()..];
        let before = snapshot(&game);
        let error = game.play_all(list.iter().copied().chain([Move::from(-1)])).unwrap_err();
        prop_assert_eq!(error.position(), Some(list.len()));
        prop_assert_eq!(snapshot(&game), before);
        game.play_all(list.iter().copied()).unwrap();
        prop_assert_eq!(snapshot(&game), snapshot(&ahead));
    }
}

#[test]
fn reversi_is_whole_on_every_even_size() {
    for (rows, cols) in (2..=13).flat_map(|rows| (2..=13).map(move |cols| (2 * rows, 2 * cols))) {
        let game = Dice(rows * 100 + cols).game(&format!("reversi:rows={rows},cols={cols}"), 1400);
        let mut model = Model::new(game.rules());
        game.history().iter().for_each(|&mv| model.play(mv));
        assert!(game.outcome().is_some());
        assert_eq!(view(&game), model.view());
    }
}

#[test]
fn perft_to_the_end_of_a_game_counts_passes_and_early_ends_alike_on_every_backend() {
    for seed in 0..30 {
        let late = Dice(seed).game("reversi", 52);
        let leaves = on_every_backend("reversi").map(|mut game| {
            game.play_all(late.history().iter().copied()).unwrap();
            [6, 9, 64].map(|depth| game.perft(depth).unwrap())
        });
        assert_eq!(leaves, [leaves[0]; 3]);
    }
}
