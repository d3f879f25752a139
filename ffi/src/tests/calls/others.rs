//! The calls on tallies, batches and the caller's own boards.

use super::*;

pub(super) const CALLS: &[(&str, Call)] = &[
    ("tally_new", |t| {
        let (n, out) = (t.int(2..6), t.handle());
        if t.check(
            |e| gridrules_tally_new(n, out, e),
            |m| {
                (m.n, m.counted) = (n as usize, vec![]);
                nothing(Tally::new(m.n).map(drop)?)
            },
        ) {
            let made = t.made();
            unsafe { gridrules_tally_free(replace(&mut t.world.tally, made)) };
        }
    }),
    ("tally_move", |t| {
        let (tally, row, col, who, out) =
            (t.reference(t.world.tally), t.int(0..4), t.int(0..4), t.int(1..3), t.values(1));
        t.check(
            |e| gridrules_tally_move(tally, row, col, who, out, e),
            |m| {
                let winner = m.tally()?.play(row as usize, col as usize, player(who)?)?;
                m.counted.push((row as usize, col as usize, player(who)?, true));
                all([value::of_player(winner)])
            },
        );
    }),
    ("tally_undo", |t| {
        let (tally, row, col, who) =
            (t.reference(t.world.tally), t.int(0..4), t.int(0..4), t.int(1..3));
        t.check(
            |e| gridrules_tally_undo(tally, row, col, who, e),
            |m| {
                m.counted.push((row as usize, col as usize, player(who)?, false));
                nothing(m.tally().map(drop)?)
            },
        );
    }),
    ("tally_reset", |t| {
        let tally = t.reference(t.world.tally);
        t.check(|e| gridrules_tally_reset(tally, e), |m| nothing(m.counted.clear()));
    }),
    ("reversi_check_move", |t| t.on_grid(gridrules_reversi_check_move, reversi::check_move)),
    ("connect_check_win", |t| {
        t.on_grid(gridrules_connect_check_win, |grid, row, col, own, k| {
            connect::check_win(grid, row, col, own, k as usize)
        })
    }),
    ("batch_new", |t| t.batch_new()),
    ("batch_from_games", |t| t.batch_from_games()),
    ("batch_shape", |t| t.batch_shape()),
    ("batch_step", |t| t.batch_step()),
    ("batch_observe", |t| t.batch_observe()),
    ("batch_copy_slots", |t| t.batch_copy_slots()),
    ("batch_game", |t| t.batch_game()),
    ("batch_random_actions", |t| t.batch_random_actions()),
    ("batch_canonical_hashes", |t| t.batch_canonical_hashes()),
    ("batch_reset", |t| {
        let batch = t.batch();
        t.check(
            |e| gridrules_batch_reset(batch, e),
            |m| nothing(m.batch.iter_mut().for_each(Game::reset)),
        );
    }),
    ("batch_cell_map", |t| {
        t.batch_map(gridrules_batch_cell_map, |rules, it| all(rules.cell_map(it)))
    }),
    ("batch_action_map", |t| {
        t.batch_map(gridrules_batch_action_map, |rules, it| all(rules.action_map(it)))
    }),
    ("game_canonical_hash", |t| {
        let (game, out) = (t.seen(), t.values(1));
        t.check(
            |e| gridrules_game_canonical_hash(game, out, e),
            |m| all([m.game.canonical_hash() as i64]),
        );
    }),
];
