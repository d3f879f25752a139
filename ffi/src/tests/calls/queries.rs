//! The calls that ask about a game.

use super::*;

pub(super) const CALLS: &[(&str, Call)] = &[
    ("game_tag", |t| {
        let (game, (key, key_text), (buffer, capacity, count)) =
            (t.seen(), t.tag_text(), t.list(true));
        t.check(
            |e| unsafe { gridrules_game_tag(game, key, buffer, capacity, count, e) },
            |m| text(m.game.tag(key_text).unwrap_or("")),
        );
    }),
    ("game_tag_key", |t| {
        let (game, index, (buffer, capacity, count)) = (t.seen(), t.int(0..2), t.list(true));
        t.check(
            |e| unsafe { gridrules_game_tag_key(game, index, buffer, capacity, count, e) },
            |m| text(m.game.tags().nth(index as usize).ok_or(Refusal(GRIDRULES_BAD_ARGUMENT))?.0),
        );
    }),
    ("game_state", |t| {
        let (game, state) = (t.seen(), t.sized());
        t.check(
            |e| unsafe { gridrules_game_state(game, state, e) },
            |Model { game, .. }| {
                let (rules, ply) = (game.rules(), game.history().len());
                let sizes = |sizes: [usize; 2]| sizes.map(|size| size as i32);
                all([
                    sizes([rules.rows(), rules.cols()]),
                    [value::of_player(game.to_move()), value::of_outcome(game.outcome())],
                    [ply as i32, value::of_move(game.last_move())],
                    sizes(game.pieces()),
                    sizes(game.score()),
                    [game.undone().len() as i32, value::of_kind(rules.kind())],
                    sizes([rules.k(), rules.gravity().into()]),
                    sizes([rules.misere().into(), game.stones_left()]),
                ]
                .concat()
                .into_iter()
                .chain([game.block().map_or(-1, |block| block as i32)])
                .chain(sizes([game.reason().map_or(0, |why| why as usize), game.tags().len()]))
                .chain(sizes([rules.layers(), rules.wrap().into()]))
                .chain([game.phase() as i32, game.is_swapped().into(), game.offers() as i32])
                .chain((0..10).map(|at| game.offered().get(at).map_or(-1, |&cell| cell as i32))))
            },
        );
    }),
    ("game_cell", |t| {
        let (game, (row, col), out) = (t.seen(), t.cell(), t.values(1));
        t.check(
            |e| gridrules_game_cell(game, row, col, out, e),
            |Model { game, .. }| {
                game.cell(row as usize, col as usize)?;
                all(cells(game).nth(row as usize * game.rules().cols() + col as usize))
            },
        );
    }),
    ("game_check_move", |t| {
        let (game, mv) = (t.seen(), t.mv());
        t.check(
            |e| gridrules_game_check_move(game, mv, e),
            |m| nothing(m.game.check_move(mv.into())?),
        );
    }),
    ("game_landing", |t| {
        let (game, (_, col), out) = (t.seen(), t.cell(), t.values(1));
        t.check(
            |e| gridrules_game_landing(game, col, out, e),
            |m| moves([m.game.landing(col as usize)?]),
        );
    }),
    ("game_foul", |t| {
        let (game, cell, out) = (t.seen(), t.mv(), t.values(1));
        t.check(
            |e| gridrules_game_foul(game, cell, out, e),
            |m| all([value::of_foul(m.game.foul(cell as usize))]),
        );
    }),
    ("game_flips", |t| {
        let (game, mv, (buffer, capacity, count)) = (t.seen(), t.mv(), t.list(false));
        t.check(
            |e| unsafe { gridrules_game_flips(game, mv, buffer, capacity, count, e) },
            |m| all(m.game.flips(mv.into())?),
        );
    }),
    ("game_cells", |t| t.listing(gridrules_game_cells, false, |game| all(cells(game)))),
    ("game_blocks", |t| {
        t.listing(gridrules_game_blocks, false, |game| all(game.blocks().map(value::of_outcome)))
    }),
    ("game_legal_moves", |t| {
        t.listing(gridrules_game_legal_moves, false, |game| moves(game.legal_moves()))
    }),
    ("game_last_flips", |t| {
        t.listing(gridrules_game_last_flips, false, |game| all(game.last_flips()))
    }),
    ("game_forbidden_cells", |t| {
        t.listing(gridrules_game_forbidden_cells, false, |game| all(game.forbidden_cells()))
    }),
    ("game_winning_cells", |t| {
        t.listing(gridrules_game_winning_cells, false, |game| all(game.winning_cells()))
    }),
    ("game_history", |t| {
        t.listing(gridrules_game_history, false, |game| moves(game.history().iter().copied()))
    }),
    ("game_bitboards", |t| {
        let (game, who, own) = (t.seen(), t.int(1..3), t.values(1));
        let mut other = 0;
        let other = t.reference(&raw mut other);
        t.check(
            |e| gridrules_game_bitboards(game, who, own, other, e),
            |m| {
                let index = player(who)?.index();
                all([m.game.bitboards()?[index] as i64])
            },
        );
    }),
    ("game_hash", |t| {
        let (game, out) = (t.seen(), t.values(1));
        t.check(|e| gridrules_game_hash(game, out, e), |m| all([m.game.position_hash() as i64]));
    }),
    ("game_perft", |t| {
        let (game, depth, out) = (t.seen(), t.int(0..3), t.values(1));
        t.check(
            |e| gridrules_game_perft(game, depth, out, e),
            |m| all([m.game.perft(depth as usize)?]),
        );
    }),
    ("game_playouts", |t| {
        let (games, seed) = (t.dice.below(4) as u64, t.int(0..1000) as u64);
        let (game, out) = (t.seen(), t.values(3).map_or(std::ptr::null_mut(), std::ptr::from_mut));
        t.check(
            |e| unsafe { gridrules_game_playouts(game, games, seed, out, e) },
            |m| {
                let totals = m.game.playouts(games, seed)?;
                all([totals.wins[0], totals.wins[1], totals.draws])
            },
        );
    }),
    ("game_opening_name", |t| {
        t.listing(gridrules_game_opening_name, true, |game| {
            text(game.opening_name()?.unwrap_or(""))
        })
    }),
    ("game_winning_moves", |t| t.threats(gridrules_game_winning_moves, Game::winning_moves)),
    ("game_forks", |t| t.threats(gridrules_game_forks, Game::forks)),
    ("game_candidate_moves", |t| {
        let (game, most, (buffer, capacity, count)) = (t.seen(), t.int(0..12), t.list(false));
        t.check(
            |e| unsafe { gridrules_game_candidate_moves(game, most, buffer, capacity, count, e) },
            |m| argument(most >= 0).and_then(|()| moves(m.game.candidate_moves(most as usize)?)),
        );
    }),
    ("game_stable_discs", |t| {
        t.listing(gridrules_game_stable_discs, false, |game| all(game.stable_discs()))
    }),
];
