//! Reviews, puzzles, openings and threats.

use crate::allocation::failing;
use crate::bots::{Cancelled, bot, finish, frozen, nodes, ticking};
use crate::minimax::{Minimax, check_line};
use crate::refusals::assert_refused;
use crate::solving::late;
use crate::support::*;
use gridrules_core::bots::{Bot, Grade, Limits, Puzzle, Review, Task};
use gridrules_core::{Error, ErrorKind::*, Game, Kind, Move, Outcome, Phase, Player};
use std::collections::HashSet;
use std::time::Duration;

fn reviews(bot: &Bot, game: &Game) -> Vec<Review> {
    (0..game.history().len()).map(|ply| bot.review(ply).unwrap()).collect()
}

#[test]
fn a_review_finds_the_move_that_lost_the_game() {
    let (game, mut bot) = (played("tictactoe", "b2 b3 a1 c3 a3 a2 c1"), bot(""));
    bot.start_review(&game, Limits::default()).unwrap();
    finish(&mut bot);
    let found = reviews(&bot, &game);
    let chances: Vec<_> =
        found.iter().map(|it| [it.before, it.after].map(|chance| chance / 5000)).collect();
    assert_eq!(chances, [[1, 1], [1, 0], [2, 2], [0, 0], [2, 2], [0, 0], [2, 2]]);
    assert_eq!((found[0].grade, found[1].grade, found[1].player), (Grade::Best, Grade::Blunder, O));
    assert!([0, 2, 6, 8].map(Move::at).contains(&found[1].best));
    assert!(bot.reviews().unwrap().eq(found.into_iter().enumerate()));
    assert_refused(bot.review(7), BadArgument, "has 7 moves");
    assert_refused(bot.result(), NoSearch, "not for one position");
}

#[test]
fn what_a_review_proves_and_carries_back_is_true() {
    let (mut dice, mut proofs) = (Dice(1), 0);
    for (rules, free) in [
        ("connect", 13),
        ("reversi", 9),
        ("connect6:rows=2,cols=12", 9),
        ("pente:rows=1,cols=8", 5),
        ("connect:misere=1", 11),
    ]
    .repeat(8)
    {
        let Some(mut game) = late(rules, free, &mut dice) else { continue };
        let (first, mut minimax, mut bot) = (game.history().len(), Minimax::default(), bot(""));
        play_picks(&mut game, &[3, 1, 4, 1, 5, 9, 2, 6, 5, 3]);
        bot.start_review(&game, nodes(500)).unwrap();
        finish(&mut bot);
        for review in reviews(&bot, &game)[first..].iter().rev() {
            game.undo().unwrap();
            assert_eq!((Some(review.player), review.played), (game.to_move(), game.undone()[0]));
            assert!(
                review.before >= review.after
                    && (review.grade == Grade::Best) == (review.best == review.played)
            );
            for (mv, chance) in [(review.best, review.before), (review.played, review.after)] {
                let truth = 5000 * (minimax.value(&game, Some(mv)).score.signum() + 1);
                assert!(chance % 10_000 != 0 || chance as i32 == truth, "{review:?} {game:?}");
                proofs += usize::from(chance % 10_000 == 0);
            }
        }
    }
    assert!(proofs > 150, "{proofs}");
}

#[test]
fn a_review_carries_a_proof_back_beyond_what_its_search_could_see() {
    // Black's i8 makes a four and an open three.
    let mut game = played("gomoku", "f8 e8 g8 a1 h8 a3 i9 a5 i10 a7 i8 j8 i7 i6 i11");
    let (mut reviewer, mut carried) = (bot(""), 0);
    reviewer.start_review(&game, nodes(2)).unwrap();
    finish(&mut reviewer);
    for review in reviews(&reviewer, &game).iter().rev() {
        game.undo().unwrap();
        let mut alone = bot("");
        alone.start_among(Task::Hints, &game, [review.played], nodes(1)).unwrap();
        finish(&mut alone);
        carried +=
            usize::from(review.after % 10_000 == 0 && alone.result().unwrap().outcome.is_none());
    }
    assert!(carried > 0);
}

#[test]
fn every_kind_of_search_can_be_sliced_and_cancelled() {
    type Start = fn(&mut Bot, &Game) -> Result<(), gridrules_core::Error>;
    let searches: [Start; 7] = [
        |bot, game| bot.start(Task::Choose, game, nodes(5000)),
        |bot, game| bot.start(Task::Hints, game, nodes(5000)),
        |bot, game| bot.start(Task::Solve, game, nodes(5000)),
        |bot, game| bot.start_puzzle(game, 9, nodes(5000)),
        |bot, game| bot.start_review(game, nodes(2000)),
        |bot, game| bot.start_opening(game, 1),
        |bot, game| bot.start_making_puzzle(game, 1),
    ];
    let mut sliced = [0; 7];
    for rules in ["reversi", "connect4", "renju", "renju:opening=soosyrv8", "scorefour"] {
        let game = Dice(1).game(rules, 4);
        for (start, sliced) in searches.iter().zip(&mut sliced) {
            let started = || {
                let mut bot = bot("level=10,book=0");
                start(&mut bot, &game).is_ok().then_some(bot)
            };
            // Some are refused in Reversi, or during an opening.
            let Some(mut cancelled) = started() else { continue };
            assert_eq!(cancelled.step(Duration::MAX, &Cancelled), Ok(true), "{rules}");
            let [whole, in_slices] = [Duration::MAX, Duration::ZERO].map(|slice| {
                let (mut bot, clock) = (started().unwrap(), ticking());
                while !bot.step(slice, &clock).unwrap() {
                    *sliced += 1;
                }
                let reviews: Option<Vec<_>> = bot.reviews().ok().map(Iterator::collect);
                let line: Option<Vec<_>> = bot.line().ok().map(Iterator::collect);
                (bot.result().ok(), reviews, bot.made_puzzle().ok(), line)
            });
            assert_ne!(whole, (None, None, None, None), "{rules}");
            assert_eq!(whole, in_slices, "{rules}");
        }
    }
    assert!(sliced.iter().all(|&count| count > 5), "{sliced:?}");
}

#[test]
fn making_a_puzzle_gives_up_if_the_game_has_none() {
    let mut bot = bot("");
    bot.start_making_puzzle(&game("gomoku:rows=1,cols=3,k=3"), 1).unwrap();
    finish(&mut bot);
    assert_refused(bot.made_puzzle(), NoSearch, "may have none of that difficulty");
}

#[test]
fn a_cancelled_review_or_opening_says_so() {
    let game = Dice(1).game("reversi", 20);
    let mut bot = bot("");
    bot.start_review(&game, Limits::default()).unwrap();
    assert_eq!(bot.step(Duration::MAX, &Cancelled), Ok(true));
    assert_refused(bot.review(19), NoSearch, "has not got back");
    bot.start_opening(&game, 3).unwrap();
    assert_eq!(bot.step(Duration::MAX, &Cancelled), Ok(true));
    assert_refused(bot.line(), NoSearch, "the search was cancelled");
    bot.start_opening(&game, 3).unwrap();
    assert_refused(bot.line(), NoSearch, "the search is not done");
}

#[test]
fn work_that_runs_out_of_memory_can_be_taken_up_again() {
    let check = |start: &dyn Fn(&mut Bot) -> Result<(), Error>, answer: &dyn Fn(&Bot) -> String| {
        let mut answers = vec![];
        for index in 0.. {
            let mut bot = Bot::with_tables("memory_mb=1", 64 << 10).unwrap();
            start(&mut bot).unwrap();
            let (stepped, failed) = failing(index, || bot.step(Duration::MAX, &frozen));
            assert_eq!(
                stepped.map_err(|it| it.kind()),
                if failed { Err(OutOfMemory) } else { Ok(true) }
            );
            finish(&mut bot);
            answers.push(answer(&bot));
            if !failed {
                break;
            }
        }
        assert!(answers.len() > 1 && answers.iter().all(|it| *it == answers[0]), "{answers:?}");
    };
    let (plain, popout) = (played("tictactoe", "b2 a1"), played("popout:rows=1,cols=4,k=3", "12"));
    for game in [&plain, &popout] {
        check(&|bot| bot.start_review(game, nodes(20)), &|bot| format!("{:?}", reviews(bot, game)));
    }
    check(&|bot| bot.start_opening(&plain, 2), &|bot| {
        format!("{:?}", bot.line().map(Vec::from_iter))
    });
    let drawn = game("popout:rows=4,cols=1,k=3");
    check(&|bot| bot.start(Task::Solve, &drawn, Limits::default()), &|bot| {
        format!("{:?}", bot.result().map(|it| (it.exact, it.outcome)))
    });
}

#[test]
fn a_puzzles_solutions_are_exactly_the_moves_that_win_in_time() {
    let (mut dice, mut bot, mut solved) = (Dice(1), bot(""), 0);
    for (rules, free) in [
        ("connect", 14),
        ("gomoku:rows=4,cols=4,k=3", 11),
        ("connect6:rows=8,cols=8", 8),
        ("connect:misere=1", 10),
        ("renju:rows=7,cols=7", 8),
    ]
    .repeat(12)
    {
        let Some(game) = late(rules, free, &mut dice) else { continue };
        let mut minimax = Minimax::default();
        for plies in [1, 2, 3, 5, 6, 60] {
            bot.start_puzzle(&game, plies, Limits::default()).unwrap();
            finish(&mut bot);
            let wins = |&mv: &Move| {
                let value = minimax.value(&game, Some(mv));
                value.score > 0 && value.plies <= Some(plies)
            };
            let solutions: HashSet<_> = game.legal_moves().filter(wins).collect();
            assert_eq!(HashSet::from_iter(bot.solutions().unwrap()), solutions, "{plies} {game:?}");
            check_line(&bot, &mut minimax, &game);
            assert!(solutions.is_empty() || bot.line().unwrap().count() <= plies);
            solved += usize::from(!solutions.is_empty());
        }
    }
    assert!(solved > 100, "{solved}");
}

#[test]
fn a_puzzle_that_is_not_decided_gives_no_solutions() {
    let mut bot = bot("");
    bot.start_puzzle(&played("gomoku", "h8 h9 i8 i9"), 21, nodes(500)).unwrap();
    finish(&mut bot);
    assert_refused(bot.solutions(), NoSearch, "has not decided");
    assert_refused(bot.start_puzzle(&game("reversi"), 3, nodes(1)), BadArgument, "won on points");
    assert_refused(bot.start_puzzle(&game("gomoku"), 0, nodes(1)), BadArgument, "from 1 to 60");
}

fn made_puzzle(bot: &mut Bot, rules: &str, difficulty: usize) -> (Game, Puzzle) {
    let mut game = game(rules);
    bot.start_making_puzzle(&game, difficulty).unwrap();
    finish(bot);
    game.play_all(bot.line().unwrap()).unwrap();
    (game, bot.made_puzzle().unwrap())
}

#[test]
fn a_made_puzzle_has_one_solution_and_depends_on_the_seed_alone() {
    for (rules, hardest) in
        [("connect4", sized(2, 4)), ("reversi", 5), ("gomoku", sized(0, 2)), ("renju", 1)]
    {
        for difficulty in 1..=hardest {
            let (mut maker, mut solver) = (bot("seed=5"), bot(""));
            let (game, puzzle) = made_puzzle(&mut maker, rules, difficulty);
            let solutions = |solver: &mut Bot, plies| {
                solver.start_puzzle(&game, plies, Limits::default()).unwrap();
                finish(solver);
                solver.solutions().unwrap()
            };
            if rules == "reversi" {
                solver.start(Task::Hints, &game, nodes(u64::MAX)).unwrap();
                finish(&mut solver);
                let wins =
                    game.legal_moves().filter(|&mv| solver.hint(mv).unwrap().chance == 10_000);
                assert!(wins.eq([puzzle.solution]), "{game:?}");
            } else {
                assert_eq!(solutions(&mut solver, puzzle.plies), [puzzle.solution], "{game:?}");
                assert_eq!(solutions(&mut solver, puzzle.plies - 2), [], "{game:?}");
            }
            if difficulty == 1 {
                let same = made_puzzle(&mut bot("seed=5,level=9"), rules, 1).0;
                assert_eq!(same.history(), game.history());
                assert_ne!(made_puzzle(&mut maker, rules, 1).0.history(), game.history());
            }
        }
    }
}

#[test]
fn a_puzzle_that_cannot_be_made_is_refused() {
    let mut bot = bot("");
    assert_refused(bot.start_making_puzzle(&game("gomoku"), 0), BadArgument, "from 1 to 5");
    assert_refused(bot.start_making_puzzle(&game("tictactoe:n=33"), 1), BadSize, "at most 1024");
    bot.start_making_puzzle(&game("tictactoe:n=2"), 2).unwrap();
    finish(&mut bot);
    assert_refused(bot.made_puzzle(), NoSearch, "may have none");
}

#[test]
fn openings_have_names_in_any_order_and_orientation() {
    for (rules, moves, name) in [
        ("reversi", "f5", None),
        ("reversi", "f5d6c3d3c4", Some("Tiger")),
        ("reversi", "e6f4c3c4d3", Some("Tiger")),
        ("reversi", "c4e3f6e6f5c5c3", Some("Stephenson")),
        ("reversi", "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3b3", Some("Mainline Tiger")),
        ("reversi", "f5d6c4d3c3", Some("Tiger")),
        ("reversi:misere=1", "f5d6", None),
        ("renju", "h8 h9", None),
        ("renju", "h8 h9 i9 a1", Some("Kagetsu")),
        ("renju", "g9 g8 h8", Some("Kagetsu")),
        ("gomoku:rows=19,cols=19", "j10 i9 l12", Some("Suisei")),
        ("renju", "h8 h9 k8", None),
    ] {
        assert_eq!(played(rules, moves).opening_name(), Ok(name), "{moves}");
    }
    let mut names = HashSet::new();
    for third in (0..25).map(|at| Move::at((5 + at / 5) * 15 + 5 + at % 5)) {
        for mut game in ["h8 h9", "h8 g7"].map(|moves| played("renju", moves)) {
            if game.play(third).is_ok() {
                names.insert(game.opening_name().unwrap().unwrap());
            }
        }
    }
    assert_eq!(names.len(), 26);
    for (moves, name) in include_str!("../../src/tutor/reversi_openings.txt")
        .lines()
        .flat_map(|it| it.split_once(' '))
    {
        assert_eq!(played("reversi", moves).opening_name(), Ok(Some(name)));
    }
}

#[test]
fn openings_are_seeded_varied_and_balanced() {
    for (rules, plies) in [
        ("connect", 6),
        ("reversi", 8),
        ("gomoku", 3),
        ("tictactoe", 3),
        ("connect6", 3),
        ("ultimate", 4),
    ] {
        let start = game(rules);
        let open = |bot: &mut Bot| {
            bot.start_opening(&start, plies).unwrap();
            finish(bot);
            bot.line().unwrap().collect::<Vec<_>>()
        };
        let mut opener = bot("seed=1");
        let openings = [(); 3].map(|()| open(&mut opener));
        assert_eq!(open(&mut bot("seed=1")), openings[0]);
        assert_eq!(HashSet::from(openings.clone()).len(), 3, "{rules}");
        for moves in openings {
            let mut game = start.clone();
            assert_eq!((moves.len(), game.play_all(moves)), (plies, Ok(None)));
            let chance =
                bot("level=10,seed=9").choose(&game, nodes(40_000), &frozen).unwrap().chance;
            assert!(chance.abs_diff(5000) < 2000, "{chance} {game:?}");
        }
    }
    assert_refused(bot("").start_opening(&game("tictactoe"), 9), BadArgument, "from 1 to 8");
}

/// The same cells and note, with `player` to move.
fn with_turn(game: &Game, player: Player) -> Game {
    let (mut copy, text) = (game.clone(), game.write_position().to_string());
    let mut words: Vec<_> = text.split(' ').collect();
    words[1] = ["X", "O"][player.index()];
    copy.read_position(words.join(" "), None).unwrap();
    copy
}

pub(crate) fn wins(game: &Game, player: Player) -> Vec<Move> {
    let mut game = with_turn(game, player);
    let mut moves: Vec<_> = game.legal_moves().collect();
    moves.retain(|&mv| (game.play(mv).unwrap(), game.undo()).0 == Some(Outcome::Won(player)));
    moves
}

pub(crate) fn forks(game: &Game, player: Player) -> Vec<Move> {
    let (old, turned) = (wins(game, player), with_turn(game, player));
    let is_fork = |&mv: &Move| {
        let mut after = turned.clone();
        let new = if after.play(mv).unwrap().is_none() { wins(&after, player) } else { vec![] };
        new.len() > 1 && new.iter().any(|mv| !old.contains(mv))
    };
    turned.legal_moves().filter(is_fork).collect()
}

/// Holds both sides' threats to what trying every move finds, and counts the forks.
fn check_threats(game: &Game) -> usize {
    let count = |player| {
        let expected = forks(game, player);
        assert_eq!(game.forks(player).as_ref(), Ok(&expected), "{game:?}");
        assert_eq!(game.winning_moves(player), Ok(wins(game, player)), "{game:?}");
        expected.len()
    };
    count(X) + count(O)
}

#[test]
fn threats_are_found_under_any_keys() {
    for mut dice in seeds(30).map(Dice) {
        let rules = dice.rules(13);
        let mut game = dice.game(&rules.to_string(), 200);
        (0..1 + dice.below(3)).for_each(|_| _ = game.undo());
        // During an opening, `with_turn` cannot give the turn away.
        if rules.kind() != Kind::Reversi && game.phase() == Phase::Play {
            check_threats(&game);
        }
    }
}

#[test]
fn threats_are_what_trying_every_move_finds() {
    let (mut dice, mut forks) = (Dice(1), 0);
    for rules in [
        "tictactoe",
        "connect",
        "connect:rows=9,cols=16",
        "gomoku:rows=12,cols=12,k=4,overlines=0",
        "gomoku:rows=12,cols=12,k=3,walls=f6+g7",
        "renju:rows=12,cols=12",
        "caro:rows=12,cols=12",
        "pente:rows=12,cols=12",
        "popout",
        "connect:misere=1",
    ]
    .repeat(4)
    {
        let mut game = dice.game(rules, 200);
        (0..2).for_each(|_| game.undo().unwrap());
        forks += check_threats(&game);
    }
    assert!(forks > 100, "{forks}");
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let corner = set_up("reversi:rows=4,cols=4", "XXO./XO../..O./.... X");
    assert!(corner.stable_discs().eq([0, 1, 4]));
    assert_eq!(played("gomoku", "a1").stable_discs().len(), 0);
    let mut dice = Dice(1);
    for rules in all_rules().filter(|rules| rules.starts_with("reversi")) {
        let (mut game, mut stable) = (game(rules), HashSet::new());
        while let Some(mv) = pick(&game, dice.below(1 << 20)) {
            stable.extend(game.stable_discs());
            game.play(mv).unwrap();
            assert!(game.last_flips().all(|cell| !stable.contains(&cell)), "{game:?}");
        }
        assert!(!stable.is_empty(), "{rules}");
    }
}
