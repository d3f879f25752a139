//! The calls on bots, their helpers and cancel tokens.

use super::*;
use gridrules_core::Phase;
use gridrules_core::bots::Task;

pub(super) const CALLS: &[(&str, Call)] = &[
    ("bot_new", |t| {
        let (level, out) = (t.int(1..11), t.handle());
        let options = CString::new(format!("memory_mb=1,book=0,level={level}")).unwrap();
        if t.check(
            |e| unsafe { gridrules_bot_new(options.as_ptr(), out, e) },
            |m| {
                (m.searched, m.has_series) = (None, false);
                if (1..=10).contains(&level) {
                    nothing(())
                } else {
                    Err(Refusal(GRIDRULES_BAD_OPTIONS))
                }
            },
        ) {
            let made = t.made();
            unsafe { gridrules_bot_free(replace(&mut t.world.bot, made)) };
        }
    }),
    ("bot_reset", |t| {
        let bot = t.bot();
        t.check(
            |e| gridrules_bot_reset(bot, e),
            |m| nothing((m.searched, m.has_series) = (None, false)),
        );
    }),
    ("bot_set_cancel", |t| {
        let (bot, cancel) = (t.bot(), t.way(1).map_or(t.world.cancel, |_| std::ptr::null_mut()));
        t.check(|e| unsafe { gridrules_bot_set_cancel(bot, cancel, e) }, |_| nothing(()));
    }),
    ("bot_choose", |t| t.think(gridrules_bot_choose, Task::Choose)),
    ("bot_solve", |t| t.think(gridrules_bot_solve, Task::Solve)),
    ("bot_start", |t| t.start(gridrules_bot_start, Task::Choose)),
    ("bot_start_solve", |t| t.start(gridrules_bot_start_solve, Task::Solve)),
    ("bot_start_hints", |t| t.start(gridrules_bot_start_hints, Task::Hints)),
    ("bot_step", |t| {
        let longest = [50, 2000][t.dice.below(2)];
        let (bot, microseconds, out) = (t.bot(), t.int(0..longest) as u32, t.values(1));
        t.check(
            |e| gridrules_bot_step(bot, microseconds, out, e),
            |m| {
                (if m.has_series { Ok(()) } else { searched(m).map(drop) })
                    .map(|()| Want::OneOf(vec![0, 1]))
            },
        );
    }),
    ("bot_result", |t| {
        let (bot, choice) = (t.bot(), t.sized());
        t.check(|e| unsafe { gridrules_bot_result(bot.as_deref(), choice, e) }, a_searched_move);
    }),
    ("bot_hint", |t| {
        let (bot, mv, choice) = (t.bot(), t.mv(), t.sized());
        t.check(
            |e| unsafe { gridrules_bot_hint(bot.as_deref(), mv, choice, e) },
            |m| match searched(m)? {
                (_, false) => Err(Refusal(GRIDRULES_NO_SEARCH)),
                (moves, _) if moves.contains(&mv.into()) => Ok(Want::OneOf(vec![mv.into()])),
                _ => Err(Refusal(GRIDRULES_BAD_ARGUMENT)),
            },
        );
    }),
    ("bot_line", |t| {
        t.bot_listing(gridrules_bot_line, |it| Ok(it.bot.cancellable_line(&it.host)?.collect()))
    }),
    ("bot_start_line", |t| {
        let bot = t.bot();
        t.check(|e| gridrules_bot_start_line(bot, e), |m| searched(m).and_then(|_| nothing(())));
    }),
    ("bot_ranking", |t| t.bot_listing(gridrules_bot_ranking, |it| it.bot.ranking())),
    ("bot_solutions", |t| t.bot_listing(gridrules_bot_solutions, |it| it.bot.solutions())),
    ("bot_start_among", |t| {
        let (bot, game, task, mut list, limits) =
            (t.bot(), t.seen(), t.int(1..4), [t.mv(), t.mv()], t.limits());
        let (first, len) = (t.pointer(list.as_mut_ptr()), t.way(1).map_or(2, |_| 0));
        t.check(
            |e| unsafe {
                gridrules_bot_start_among(bot, game, task, first, len, limits.as_ptr().cast(), e)
            },
            |m| {
                argument((1..=3).contains(&task) && len > 0)?;
                list.iter().try_for_each(|&mv| m.game.check_move(mv.into()))?;
                argument(task != GRIDRULES_SOLVE || m.game.phase() == Phase::Play)?;
                nothing(m.searched = Some((list.map(Into::into).into(), task == GRIDRULES_HINTS)))
            },
        );
    }),
    ("bot_start_puzzle", |t| {
        let (bot, game, plies, limits) = (t.bot(), t.seen(), t.int(1..6), t.limits());
        t.check(
            |e| unsafe { gridrules_bot_start_puzzle(bot, game, plies, limits.as_ptr().cast(), e) },
            |m| {
                argument((1..=60).contains(&plies))?;
                in_play(&m.game)?;
                argument(m.game.rules().kind() != Kind::Reversi && m.game.phase() == Phase::Play)?;
                begin_search(m, Task::Hints)
            },
        );
    }),
    ("bot_rating", |t| {
        let (bot, game, rating) = (t.bot(), t.seen(), t.values(1));
        let want = t.world.ask(|it| Ok(it.bot.rating(&t.world.model.game.rules())));
        t.check(|e| gridrules_bot_rating(bot.as_deref(), game, rating, e), |_| all([want?]));
    }),
    ("bot_start_opening", |t| {
        let (bot, game, plies) = (t.bot(), t.seen(), t.int(1..4));
        t.check(
            |e| gridrules_bot_start_opening(bot, game, plies, e),
            |m| {
                Bot::new("memory_mb=1")?.start_opening(&m.game, plies as usize)?;
                nothing((m.searched, m.has_series) = (None, true))
            },
        );
    }),
    ("bot_start_review", |t| {
        let (bot, game, limits) = (t.bot(), t.seen(), t.limits());
        t.check(
            |e| unsafe { gridrules_bot_start_review(bot, game, limits.as_ptr().cast(), e) },
            |m| nothing((m.searched, m.has_series) = (None, true)),
        );
    }),
    ("bot_review", |t| {
        let end = t.world.model.game.history().len() as i32;
        let (bot, ply, review) = (t.bot(), t.int(end - 4..end + 1), t.sized());
        let want = t.world.ask(|it| it.bot.review(ply as usize));
        t.check(
            |e| unsafe { gridrules_bot_review(bot.as_deref(), ply, review, e) },
            |_| {
                let it @ Review { player, played, best, before, after, grade, .. } = want?;
                let [before, after, grade] =
                    [before as i32, after as i32, grade as i32 + GRIDRULES_BEST];
                all([
                    value::of_player(Some(player)),
                    played.into(),
                    best.into(),
                    before,
                    after,
                    grade,
                    value::of_fault(it.reason),
                    it.count as i32,
                    it.best_plies.unwrap_or(0) as i32,
                    it.played_plies.unwrap_or(0) as i32,
                ])
            },
        );
    }),
    ("bot_refutation", |t| t.explained(gridrules_bot_refutation, |it| moves(it.refutation))),
    ("bot_better_line", |t| t.explained(gridrules_bot_better_line, |it| moves(it.better_line))),
    ("bot_review_cells", |t| t.explained(gridrules_bot_review_cells, |it| all(it.cells))),
    ("bot_start_making_puzzle", |t| {
        let (bot, game, difficulty) = (t.bot(), t.seen(), t.int(1..3));
        t.check(
            |e| gridrules_bot_start_making_puzzle(bot, game, difficulty, e),
            |m| {
                Bot::new("memory_mb=1")?.start_making_puzzle(&m.game, difficulty as usize)?;
                nothing((m.searched, m.has_series) = (None, true))
            },
        );
    }),
    ("bot_made_puzzle", |t| {
        let (bot, puzzle, want) = (t.bot(), t.sized(), t.world.ask(|it| it.bot.made_puzzle()));
        t.check(
            |e| unsafe { gridrules_bot_made_puzzle(bot.as_deref(), puzzle, e) },
            |_| want.map(|it| all([it.solution.into(), it.plies as i32]))?,
        );
    }),
    ("cancel_new", |t| {
        let out = t.handle();
        if t.check(|e| gridrules_cancel_new(out, e), |_| nothing(())) {
            let made = t.made();
            unsafe { gridrules_cancel_free(replace(&mut t.world.cancel, made)) };
        }
    }),
    ("cancel_trigger", |t| t.token(gridrules_cancel_trigger)),
    ("cancel_reset", |t| t.token(gridrules_cancel_reset)),
    ("helper_new", |t| {
        let (bot, out) = (t.bot(), t.handle());
        if t.check(|e| gridrules_helper_new(bot, out, e), |m| nothing(searched(m).map(drop)?)) {
            let made = t.made();
            unsafe { gridrules_helper_free(replace(&mut t.world.helper, made)) };
        }
    }),
    ("helper_step", |t| {
        let (helper, microseconds, out) =
            (t.reference(t.world.helper), t.int(0..50) as u32, t.values(1));
        t.check(
            |e| gridrules_helper_step(helper, microseconds, out, e),
            |_| Ok(Want::OneOf(vec![0, 1])),
        );
    }),
];
