//! Weak and varied play: mistakes, honest chances, resignation, ratings and the Reversi book.

use crate::bots::{bot, finish, frozen, name, nodes};
use crate::refusals::assert_refused;
use crate::solving::late;
use crate::support::*;
use gridrules_core::bots::{Bot, Choice, Limits};
use gridrules_core::{ErrorKind::BadOptions, Game};
use std::collections::HashSet;

/// The choices of one bot that is asked `count` times.
fn choices(options: &str, game: &Game, count: usize) -> Vec<Choice> {
    let mut bot = bot(options);
    (0..count).map(|_| bot.choose(game, Limits::default(), &frozen).unwrap()).collect()
}

/// How many of 200 choices are none of the `good` moves.
fn misses(level: usize, rules: &str, moves: &str, good: &[&str]) -> usize {
    let game = played(rules, moves);
    let choices = choices(&format!("level={level}"), &game, 200);
    choices.into_iter().filter(|&it| !good.contains(&name(&game, it).as_str())).count()
}

#[test]
fn no_level_always_falls_for_an_open_three_and_higher_ones_fall_less() {
    let falls = [1, 2, 3, 5, 7].map(|level| misses(level, "connect4", "443", &["2", "5"]));
    assert!(
        falls[0] < 190 && falls.is_sorted_by(|a, b| a + 10 >= *b) && falls[4] == 0,
        "{falls:?}"
    );
}

#[test]
fn a_diagonal_or_a_distant_threat_is_overlooked_more_often() {
    let plain = misses(1, "gomoku", "h8 g8 i8 a1 j8 a3 k8", &["l8"]);
    let diagonal = misses(1, "gomoku", "h8 g7 i9 a1 j10 a3 k11", &["l12"]);
    let distant = misses(1, "gomoku", "k8 g8 i8 a1 j8 a3 h8", &["l8"]);
    assert!(plain > 20 && diagonal.min(distant) > plain + 15, "{plain} {diagonal} {distant}");
    assert!(misses(1, "popout", "17171", &["1"]) > 20);
}

#[test]
fn every_level_knows_when_it_is_winning_or_lost() {
    for level in 1..=9 {
        let options = format!("level={level}");
        let winning = choices(&options, &played("gomoku", "h8 a1 i8 a3 j8 a5"), 5);
        assert!(winning.iter().all(|it| it.chance > 9_900 && !it.resign), "{winning:?}");
        let lost = choices(&options, &played("connect4", "44335"), 5);
        assert!(lost.iter().all(|it| it.chance == 0 && it.resign), "{lost:?}");
    }
}

#[test]
fn a_distant_or_a_narrow_loss_is_played_on() {
    let distant = choices("level=10", &played("connect4", "4"), 1)[0];
    assert_eq!((distant.chance, distant.resign), (0, false));
    let (mut dice, mut losses) = (Dice(1), HashSet::new());
    for game in (0..60).filter_map(|_| late("reversi", 6, &mut dice)) {
        let choice = choices("level=10", &game, 1)[0];
        assert_eq!(choice.resign, choice.score <= -8, "{choice:?}");
        losses.extend((choice.score < 0).then_some(choice.resign));
    }
    assert_eq!(losses.len(), 2);
}

#[test]
fn ratings_rise_with_the_level_and_choose_it() {
    for rules in ["connect4", "reversi", "gomoku"].map(|it| game(it).rules()) {
        let levels = ["1", "1.5", "2", "3", "4", "4.3", "5", "6", "7", "8", "9", "10"];
        let ratings = levels.map(|level| bot(&format!("level={level}")).rating(&rules));
        assert!(ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
        let nearest = |rating| bot(&format!("rating={rating}")).rating(&rules);
        assert_eq!(ratings.map(|it| nearest(it + 1)), ratings);
        assert_eq!([nearest(0), nearest(5000)], [ratings[0], ratings[11]]);
    }
    let game = played("reversi", "f5");
    let rating = bot("level=2.5").rating(&game.rules());
    assert_eq!(choices(&format!("rating={rating}"), &game, 20), choices("level=2.5", &game, 20));
    assert_refused(Bot::new("level=3,rating=900"), BadOptions, "not both");
}

fn lead(game: &Game) -> i32 {
    bot("book=0").solve(game, Limits::default().depth(12), &frozen).unwrap().score
}

#[test]
fn reversi_openings_vary_and_stay_even() {
    for level in [5, 10] {
        let opening = |seed| {
            let (mut game, mut bot) = (game("reversi"), bot(&format!("level={level},seed={seed}")));
            while game.history().len() < 8 {
                game.play(bot.choose(&game, nodes(100), &frozen).unwrap().mv).unwrap();
            }
            assert!(lead(&game).abs() <= 3, "{game:?}");
            game.canonical_hash()
        };
        assert!(HashSet::<u64>::from_iter((0..12).map(opening)).len() >= 8);
    }
}

#[test]
fn a_balanced_reversi_start_needs_no_search() {
    let (mut bot, mut seen) = (bot(""), HashSet::new());
    for _ in 0..12 {
        let mut game = game("reversi");
        bot.start_opening(&game, 8).unwrap();
        game.play_all(bot.line().unwrap()).unwrap();
        finish(&mut bot);
        assert!(game.history().len() == 8 && lead(&game).abs() <= 3, "{game:?}");
        assert!(seen.insert(game.position_hash()));
    }
}
