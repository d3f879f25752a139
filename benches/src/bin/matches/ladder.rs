//! The levels against the pool of simple players, and the Elo ratings that follow from such games.

use crate::{Clocks, play};
use gridrules_benches::game;
use gridrules_core::Player as Side;

const POOL: [&str; 4] = ["random", "greedy", "tactician", "mcts/300"];
/// The player whose rating is fixed, and that rating.
const ANCHOR: (&str, f64) = ("tactician", 1000.0);
/// Level 10 is rated with this many nodes a move, which is far less than its default second.
const TOP_NODES: [(&str, u64); 3] =
    [("connect4", 300_000), ("reversi", 500_000), ("gomoku", 50_000)];

/// The first player's half points in one game from the empty board. Each `index` gives the levels new seeds.
fn play_seeded(rules: &str, side: Side, [first, second]: [&str; 2], index: usize) -> usize {
    let seeded = |name: &str, seed| match name.strip_prefix("level=") {
        Some(level) => format!("memory_mb=4,seed={seed},level={level}"),
        None => name.into(),
    };
    let names = [seeded(first, 2 * index), seeded(second, 2 * index + 1)];
    play(game(rules), side, [&names[0], &names[1]], &mut Clocks::default())
        .expect("our own players")
}

/// The first player's share of the points in this many games, from each side in turn.
fn share(rules: &str, names: [&str; 2], games: usize) -> f64 {
    let halves = |index| play_seeded(rules, [Side::First, Side::Second][index % 2], names, index);
    (0..games).map(halves).sum::<usize>() as f64 / (2 * games) as f64
}

/// Prints the score of levels 1 to 9 against each player of the pool.
pub(crate) fn print(rules: &str, games: usize) {
    for opponent in POOL {
        print!("{rules} against {opponent}:");
        for level in 1..=9 {
            print!(" {:.0}", 100.0 * share(rules, [&format!("level={level}"), opponent], games));
        }
        println!();
    }
}

/// Prints the score of the person who begins, when a level plays itself from the empty board.
pub(crate) fn print_seats(rules: &str, games: usize, level: &str) {
    let name = &*format!("level={level}");
    let halves = |index| play_seeded(rules, Side::First, [name; 2], index);
    let results: Vec<_> = (0..games).map(halves).collect();
    let [lost, drawn, won] = [0, 1, 2].map(|half| results.iter().filter(|&&it| it == half).count());
    let score = 50.0 * (2 * won + drawn) as f64 / games as f64;
    println!("{rules}: the first seat has +{won} ={drawn} -{lost}, {score:.0}%");
}

/// The Bradley–Terry strength of each player, by Zermelo's iteration. A result is two players and the
/// first one's share.
fn strengths(players: usize, results: &[(usize, usize, f64)]) -> Vec<f64> {
    let mut strengths = vec![1.0; players];
    for player in (0..players).cycle().take(20_000 * players) {
        let (mut points, mut weight) = (0.0, 0.0);
        for &(first, second, share) in results.iter().filter(|it| it.0 == player || it.1 == player)
        {
            points += if first == player { share } else { 1.0 - share };
            weight += 1.0 / (strengths[first] + strengths[second]);
        }
        strengths[player] = points / weight;
    }
    strengths
}

/// The ratings of levels 1 to 10. Levels 1 to 6 play the pool, and each level plays the two below it.
fn ratings(rules: &str, top_nodes: u64, games: usize) -> Vec<i32> {
    let levels =
        (1..=9).map(|level| format!("level={level}")).chain([format!("level=10/{top_nodes}")]);
    let names: Vec<String> = levels.chain(POOL.map(String::from)).collect();
    let pairs = (0..10).flat_map(|level: usize| {
        let pool = (10..names.len()).filter(move |_| level < 6);
        (level.saturating_sub(2)..level).chain(pool).map(move |other| (level, other))
    });
    // A tenth of a drawn game keeps the ratings finite if one side wins every game.
    let hedged = |share: f64| (share * games as f64 + 0.05) / (games as f64 + 0.1);
    let result =
        |(a, b): (usize, usize)| (a, b, hedged(share(rules, [&names[a], &names[b]], games)));
    let strengths = strengths(names.len(), &pairs.map(result).collect::<Vec<_>>());
    let anchor = strengths[names.iter().position(|name| name == ANCHOR.0).expect("the anchor")];
    let rating = |strength: &f64| ANCHOR.1 + 400.0 * (strength / anchor).log10();
    strengths[..10].iter().map(|it| (rating(it) / 10.0).round() as i32 * 10).collect()
}

/// Prints a game's row of `core/src/bots/skill/ratings.in`.
pub(crate) fn print_ratings(rules: &str, games: usize) {
    let top_nodes =
        TOP_NODES.iter().find(|it| it.0 == rules).expect("connect4, reversi or gomoku").1;
    println!("{:?},", ratings(rules, top_nodes, games));
}

#[test]
fn strengths_are_the_odds_of_consistent_results() {
    let found = strengths(3, &[(0, 1, 0.75), (1, 2, 0.75), (0, 2, 0.9)]);
    assert_eq!(
        [found[0] / found[1], found[1] / found[2]].map(|odds| (100.0 * odds).round()),
        [300.0; 2]
    );
}
