//! Several threads on one search. Most of these take turns on one thread, so that each run is the same.

use crate::bots::{bot, frozen, nodes};
use crate::minimax::{Minimax, check_claims};
use crate::support::*;
use gridrules_core::bots::{Bot, Choice, Helper, Limits, Task};
use gridrules_core::{ErrorKind, Game};
use std::cell::RefCell;
use std::time::Duration;

/// With a frozen clock, a step of no time runs to the next check of the clock.
const SHORTEST_STEP: Duration = Duration::ZERO;

/// Steps a bot and N helpers in turn, and counts the rounds.
fn in_step(bot: &mut Bot, helpers: usize) -> usize {
    let mut helpers: Vec<_> = (0..helpers).map(|_| bot.helper().unwrap()).collect();
    let round = |_: &usize| {
        helpers.iter_mut().for_each(|helper| _ = helper.step(SHORTEST_STEP, &frozen).unwrap());
        bot.step(SHORTEST_STEP, &frozen).unwrap()
    };
    (1..).find(round).unwrap()
}

/// Steps them in any order, while up to seven helpers come and go.
pub(crate) fn at_random(bot: &mut Bot, dice: &mut Dice) {
    let mut helpers: [Option<Helper>; 7] = Default::default();
    while dice.below(4) > 0 || !bot.step(SHORTEST_STEP, &frozen).unwrap() {
        match &mut helpers[dice.below(7)] {
            place @ Some(_) if dice.below(50) == 0 => *place = None,
            Some(helper) => _ = helper.step(SHORTEST_STEP, &frozen).unwrap(),
            place => *place = Some(bot.helper().unwrap()),
        }
    }
}

fn started(task: Task, game: &Game, limits: Limits) -> Bot {
    let mut bot = Bot::new("level=10,memory_mb=2,book=0").unwrap();
    bot.start(task, game, limits).unwrap();
    bot
}

/// A game in play after N random moves.
fn in_play(rules: &str, plies: usize, dice: &mut Dice) -> Game {
    std::iter::repeat_with(|| dice.game(rules, plies)).find(|it| it.outcome().is_none()).unwrap()
}

/// Whether a search is long enough to share. Most random positions are solved by a shallow search.
fn needs_many_steps(task: Task, game: &Game) -> bool {
    let mut bot = started(task, game, nodes(u64::MAX - 1));
    (0..10).all(|_| !bot.step(SHORTEST_STEP, &frozen).unwrap())
}

#[test]
fn exact_scores_do_not_depend_on_who_helps_or_when() {
    let mut dice = Dice(1);
    for (rules, plies) in [
        ("connect", 16),
        ("connect:rows=9,cols=7", 37),
        ("connect:rows=5,cols=5,k=4,overlines=0", 6),
        ("connect:rows=4,cols=4,misere=1", 1),
        ("gomoku:rows=4,cols=5,k=4", 5),
        ("reversi", 46),
        ("reversi:rows=4,cols=6", 8),
        ("popout:rows=3,cols=3,k=3", 1),
    ] {
        for task in [Task::Solve, Task::Hints].repeat(sized(1, 2)) {
            let games = std::iter::repeat_with(|| in_play(rules, plies, &mut dice));
            let game = games.take(1000).find(|game| needs_many_steps(task, game)).expect(rules);
            let mut alone = started(Task::Hints, &game, nodes(u64::MAX - 1));
            in_step(&mut alone, 0);
            let mut shared = started(task, &game, nodes(u64::MAX - 1));
            at_random(&mut shared, &mut dice);
            let proof = |it: Choice| (it.exact, it.score, it.outcome, it.plies);
            let result = shared.result().unwrap();
            assert_eq!(proof(result), proof(alone.result().unwrap()), "{game:?}");
            assert_eq!(proof(result), proof(alone.hint(result.mv).unwrap()), "{game:?}");
            for mv in game.legal_moves().filter(|_| task == Task::Hints) {
                assert_eq!(proof(shared.hint(mv).unwrap()), proof(alone.hint(mv).unwrap()));
            }
        }
    }
}

#[test]
fn a_shared_search_that_is_cut_short_claims_nothing_false() {
    let (mut dice, mut minimax) = (Dice(2), Minimax::default());
    for limit in (1..40).map(|step| 25 * step) {
        let game = in_play("gomoku:rows=4,cols=4,k=4", 6, &mut dice);
        let mut bot = started(Task::Choose, &game, nodes(limit));
        at_random(&mut bot, &mut dice);
        let choice = bot.result().unwrap();
        check_claims(&game, choice, minimax.value(&game, Some(choice.mv)));
    }
}

#[test]
fn helpers_divide_the_work() {
    for (game, task, limits) in [
        (played("connect", "44444533"), Task::Solve, Limits::default()),
        (in_play("reversi", 42, &mut Dice(1)), Task::Hints, nodes(u64::MAX - 1)),
        (played("reversi", "f5d6c3"), Task::Choose, Limits::default().depth(16)),
        (played("gomoku", "h8 i9 g9"), Task::Choose, Limits::default().depth(13)),
    ] {
        let [one, four] = [0, 3].map(|helpers| in_step(&mut started(task, &game, limits), helpers));
        assert!(3 * four < 2 * one, "{one} rounds alone, and {four} for four, in {game:?}");
    }
}

#[test]
fn what_a_helper_has_done_alone_is_kept_and_counted() {
    let game = played("connect", "44444533");
    let mut alone = started(Task::Solve, &game, Limits::default());
    let rounds = in_step(&mut alone, 0);
    let mut helped = started(Task::Solve, &game, Limits::default());
    assert!(helped.helper().unwrap().step(Duration::MAX, &frozen).unwrap());
    assert!(10 * in_step(&mut helped, 0) < rounds);
    let [alone, helped] = [alone, helped].map(|bot| bot.result().unwrap());
    assert!(helped.exact && helped.score == alone.score && helped.nodes > alone.nodes / 2);
}

#[test]
fn a_helper_is_done_when_its_search_is_over() {
    let game = game("reversi");
    let ends: [fn(Bot, &Game) -> Option<Bot>; 4] = [
        |_, _| None,
        |mut bot, _| {
            bot.reset();
            Some(bot)
        },
        |mut bot, game| bot.start(Task::Solve, game, Limits::default()).ok().map(|()| bot),
        |mut bot, _| bot.step(Duration::MAX, &frozen).ok().map(|_| bot),
    ];
    for end in ends {
        let mut bot = started(Task::Solve, &game, nodes(50_000));
        let mut helper = bot.helper().unwrap();
        assert!(!helper.step(SHORTEST_STEP, &frozen).unwrap());
        let _kept = end(bot, &game);
        assert!(helper.step(SHORTEST_STEP, &frozen).unwrap());
    }
}

#[test]
fn a_helper_does_not_work_on_through_the_next_search() {
    let game = game("reversi");
    let mut bot = started(Task::Solve, &game, Limits::default());
    let helper = RefCell::new(bot.helper().unwrap());
    let clock = || {
        assert!(helper.borrow_mut().step(SHORTEST_STEP, &frozen).unwrap());
        Duration::ZERO
    };
    bot.choose(&game, nodes(100), &clock).unwrap();
}

#[test]
fn lower_levels_take_no_help_and_reviews_refuse_it() {
    let (game, mut helped) = (played("reversi", "f5d6c3"), bot("level=9"));
    assert_eq!(helped.helper().unwrap_err().kind(), ErrorKind::NoSearch);
    helped.start(Task::Choose, &game, Limits::default()).unwrap();
    in_step(&mut helped, 3);
    assert_eq!(helped.result(), bot("level=9").choose(&game, Limits::default(), &frozen));
    helped.start_review(&game, Limits::default()).unwrap();
    assert_eq!(helped.helper().unwrap_err().kind(), ErrorKind::NoSearch);
}
