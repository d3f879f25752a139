//! How each function is called, and what the model says it should give.

use super::expected::*;
use super::trial::{Refusal, Trial, Want};
use super::world::Model;
use crate::batch::*;
use crate::status::*;
use crate::{archive::*, bitboard::*, helper::*, tags::*};
use crate::{bot::*, cancel::*, game::*, grid::*, query::*, tally::*, text::*, tutor::*, value};
use gridrules_core::bots::{Bot, Review};
use gridrules_core::records::{Archive, Format};
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Game, Kind, connect, reversi};
use std::ffi::CString;
use std::mem::replace;

pub(super) type Call = fn(&mut Trial<'_>);

pub(super) const FORMATS: [Format; 4] = [Format::Ggf, Format::Pgn, Format::Sgf, Format::Psq];

pub(super) const CALLS: &[(&str, Call)] = &[
    ("game_play", |t| {
        let (game, mv, out) = (t.game(), t.mv(), t.outcome());
        t.check(|e| gridrules_game_play(game, mv, out, e), |m| outcome(m.game.play(mv.into())?));
    }),
    ("game_play_as", |t| {
        let (game, mv, who, out) = (t.game(), t.mv(), t.int(1..3), t.outcome());
        t.check(
            |e| gridrules_game_play_as(game, mv, who, out, e),
            |m| outcome(m.game.play_as(mv.into(), player(who)?)?),
        );
    }),
    ("game_play_all", |t| {
        let mut list = t.sequel(20).0;
        if t.dice.below(4) == 0 {
            list.push(t.mv().into());
        }
        let (game, out) = (t.game(), t.outcome());
        let first = if list.is_empty() {
            std::ptr::null_mut()
        } else {
            t.pointer(list.as_mut_ptr()).cast()
        };
        t.check(
            |e| unsafe { gridrules_game_play_all(game, first, list.len(), out, e) },
            |m| outcome(m.game.play_all(list.iter().copied())?),
        );
    }),
    ("game_place", |t| {
        let (game, (row, col), who, out) = (t.game(), t.cell(), t.int(1..3), t.outcome());
        t.check(
            |e| gridrules_game_place(game, row, col, who, out, e),
            |m| outcome(m.game.place(row as usize, col as usize, player(who)?)?),
        );
    }),
    ("game_drop", |t| {
        let (game, (_, col), out) = (t.game(), t.cell(), t.outcome());
        t.check(
            |e| gridrules_game_drop(game, col, out, e),
            |m| outcome(m.game.drop_piece(col as usize)?),
        );
    }),
    ("game_pop", |t| {
        let (game, (_, col), out) = (t.game(), t.cell(), t.outcome());
        t.check(
            |e| gridrules_game_pop(game, col, out, e),
            |m| outcome(m.game.pop_piece(col as usize)?),
        );
    }),
    ("game_undo", |t| t.change(gridrules_game_undo, |game| nothing(game.undo()?))),
    ("game_undo_turn", |t| {
        let (game, who) = (t.game(), t.int(1..3));
        t.check(
            |e| gridrules_game_undo_turn(game, who, e),
            |m| nothing(m.game.undo_turn(player(who)?)?),
        );
    }),
    ("game_end", |t| {
        let (game, result, why) = (t.game(), t.int(1..4), t.int(1..5));
        t.check(
            |e| gridrules_game_end(game, result, why, e),
            |m| {
                let ending = value::outcome(result).ok().zip(value::reason(why).ok());
                let (result, why) = ending.ok_or(Refusal(GRIDRULES_BAD_ARGUMENT))?;
                nothing(m.game.end(result, why)?)
            },
        );
    }),
    ("game_set_tag", |t| {
        let (game, (key, key_text), (value, value_text)) = (t.game(), t.tag_text(), t.tag_text());
        t.check(
            |e| unsafe { gridrules_game_set_tag(game, key, value, e) },
            |m| nothing(m.game.set_tag(key_text, value_text)?),
        );
    }),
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
    ("game_redo", |t| t.change(gridrules_game_redo, |game| nothing(game.redo()?))),
    ("game_reset", |t| t.change(gridrules_game_reset, |game| nothing(game.reset()))),
    ("game_set_position", |t| {
        let mut cells: Vec<_> = t.sequel(40).1.cells().collect();
        for _ in 0..t.dice.below(3) {
            let at = t.dice.below(cells.len());
            cells[at] = side(t.dice.below(3) as i32).ok().flatten();
        }
        let mut numbers: Vec<_> = cells.iter().map(|&cell| value::of_player(cell) as u8).collect();
        if let Some(way) = t.way(2) {
            numbers[0] = [3 + u8::from(t.world.model.game.rules().is_wall(0)), 255][way];
            t.must_refuse(GRIDRULES_BAD_ARGUMENT);
        }
        let count = t.way(3).map(|way| [0, cells.len() + 1, usize::MAX][way]);
        count.inspect(|_| t.must_refuse(GRIDRULES_BAD_SIZE));
        let (game, first, to_move) = (t.game(), t.pointer(numbers.as_mut_ptr()), t.int(0..3));
        t.check(
            |e| unsafe {
                gridrules_game_set_position(game, first, count.unwrap_or(cells.len()), to_move, e)
            },
            |m| nothing(m.game.set_position(&cells, side(to_move)?)?),
        );
    }),
    ("game_new", |t| {
        let number = t.dice.below(1000);
        let rules = t.dice.playable(number);
        let rules = CString::new(t.garbled(rules)).unwrap();
        let text = t.pointer(rules.as_ptr().cast_mut());
        let parsed = rules
            .to_str()
            .map_err(|_| Refusal(GRIDRULES_BAD_RULES))
            .and_then(|rules| Ok(rules.parse::<gridrules_core::Rules>()?));
        // The rooms are too small for what a slip may make of a size.
        if !parsed.as_ref().is_ok_and(|rules| rules.rows() * rules.cols() > 600) {
            t.new_game(
                |out, e| unsafe { gridrules_game_new(text, out, e) },
                |_| Ok(Game::new(parsed?)?),
            );
        }
    }),
    ("game_clone", |t| {
        let game = t.seen();
        t.new_game(|out, e| gridrules_game_clone(game, out, e), |game| Ok(game.clone()));
    }),
    ("game_copy_from", |t| {
        let (other, mut made) = (t.sequel(9).1, std::ptr::null_mut());
        let save = other.save().unwrap().to_string();
        unsafe { gridrules_game_load(save.as_ptr().cast(), save.len(), Some(&mut made), None) };
        let (game, source) = (t.pointer(t.world.game), t.pointer(made));
        t.check(
            |e| unsafe { gridrules_game_copy_from(game, source, e) },
            |m| nothing(m.game = other),
        );
        unsafe { gridrules_game_free(made) };
    }),
    ("game_load", |t| {
        let save = t.sequel(9).1.save().unwrap().to_string();
        let save = t.garbled(save);
        let (text, len) = t.text(&save);
        t.new_game(
            |out, e| unsafe { gridrules_game_load(text, len, out, e) },
            |_| Ok(Game::load(&save)?),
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
    ("game_set_bitboards", |t| {
        let mut pieces = t.sequel(40).1.bitboards().unwrap_or_default();
        pieces[0] ^= 1u64.unbounded_shl(t.dice.below(200) as u32);
        let (game, who) = (t.game(), t.int(1..3));
        let [own, other] = if who == 1 { pieces } else { [pieces[1], pieces[0]] };
        t.check(
            |e| gridrules_game_set_bitboards(game, who, own, other, e),
            |m| nothing(m.game.set_bitboards(pieces, Some(player(who)?))?),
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
    ("game_rules", |t| t.listing(gridrules_game_rules, true, |game| text(game.rules()))),
    ("game_write_moves", |t| {
        t.listing(gridrules_game_write_moves, true, |game| text(game.write_moves()))
    }),
    ("game_write_position", |t| {
        t.listing(gridrules_game_write_position, true, |game| text(game.write_position()))
    }),
    ("game_write_diagram", |t| {
        t.listing(gridrules_game_write_diagram, true, |game| text(game.write_diagram()))
    }),
    ("game_save", |t| t.listing(gridrules_game_save, true, |game| text(game.save()?))),
    ("game_write_move", |t| {
        let (game, mv, (buffer, capacity, count)) = (t.seen(), t.mv(), t.list(true));
        t.check(
            |e| unsafe { gridrules_game_write_move(game, mv, buffer, capacity, count, e) },
            |m| text(m.game.write_move(mv.into())?),
        );
    }),
    ("game_read_move", |t| {
        let mv = t.mv();
        let name = t.garbled(
            t.world.model.game.write_move(mv.into()).map_or("?".into(), |name| name.to_string()),
        );
        let (game, (text, len), out) = (t.seen(), t.text(&name), t.values(1));
        t.check(
            |e| unsafe { gridrules_game_read_move(game, text, len, out, e) },
            |m| moves([m.game.read_move(&name)?]),
        );
    }),
    ("game_read_moves", |t| {
        let (list, after) = t.sequel(20);
        let names = list.iter().map(|&mv| format!("{},", after.write_move(mv).unwrap()));
        let list = t.garbled(names.collect::<String>());
        let (game, (text, len)) = (t.game(), t.text(&list));
        t.check(
            |e| unsafe { gridrules_game_read_moves(game, text, len, e) },
            |m| nothing(m.game.read_moves(&list)?),
        );
    }),
    ("game_read_position", |t| {
        let after = t.sequel(40).1;
        let diagram = t.garbled(after.write_diagram());
        let (game, (text, len), to_move) = (t.game(), t.text(&diagram), t.int(0..3));
        t.check(
            |e| unsafe { gridrules_game_read_position(game, text, len, to_move, e) },
            |m| nothing(m.game.read_position(&diagram, side(to_move)?)?),
        );
    }),
    ("game_write_record", |t| {
        let (game, number, (buffer, capacity, count)) = (t.seen(), t.int(1..5), t.list(true));
        let format = (1..).zip(FORMATS).find(|it| it.0 == number);
        t.check(
            |e| unsafe { gridrules_game_write_record(game, number, buffer, capacity, count, e) },
            |m| text(m.game.write_record(format.ok_or(Refusal(GRIDRULES_BAD_ARGUMENT))?.1)?),
        );
    }),
    ("archive_open", |t| {
        let game = t.sequel(9).1;
        let mut records = vec![game.save().unwrap().to_string(), game.write_moves().to_string()];
        records
            .extend(FORMATS.iter().filter_map(|&it| Some(game.write_record(it).ok()?.to_string())));
        let record = records[t.dice.below(records.len())].repeat(1 + t.dice.below(2));
        let (file, own) = (t.garbled(record), CString::new(game.rules().to_string()).unwrap());
        let ((bytes, len), out) = (t.text(&file), t.handle());
        let (rules, parsed) = match t.way(4) {
            None => (own.as_ptr(), Ok(Some(game.rules()))),
            Some(0) => (std::ptr::null(), Ok(None)),
            Some(1) => (c"renju".as_ptr(), "renju".parse().map(Some)),
            Some(2) => (c"\xFF".as_ptr(), "?".parse().map(Some)),
            Some(_) => (c"chess".as_ptr(), "chess".parse().map(Some)),
        };
        if t.check(
            |e| unsafe { gridrules_archive_open(bytes.cast(), len, rules, out, e) },
            |m| nothing(m.archive = Archive::open(&file, parsed?)?.into()),
        ) {
            let made = t.made();
            unsafe { gridrules_archive_free(replace(&mut t.world.archive, made)) };
        }
    }),
    ("archive_count", |t| {
        let (archive, out) = (t.reference(t.world.archive), t.values(1));
        t.check(
            |e| gridrules_archive_count(archive.as_deref(), out, e),
            |m| all([m.archive.count()]),
        );
    }),
    ("archive_game", |t| {
        let (archive, index) = (t.reference(t.world.archive), t.int(0..2) as usize);
        let want = t.world.model.archive.game(index);
        if !want.as_ref().is_ok_and(|game| game.cells().len() > 600) {
            t.new_game(
                |out, e| gridrules_archive_game(archive.as_deref(), index, out, e),
                |_| Ok(want?),
            );
        }
    }),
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
    ("bot_choose", |t| t.think(gridrules_bot_choose)),
    ("bot_solve", |t| t.think(gridrules_bot_solve)),
    ("bot_start", |t| t.start(gridrules_bot_start, false)),
    ("bot_start_solve", |t| t.start(gridrules_bot_start_solve, false)),
    ("bot_start_hints", |t| t.start(gridrules_bot_start_hints, true)),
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
                argument(m.game.rules().kind() != Kind::Reversi)?;
                begin_search(m, true)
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
    ("game_opening_name", |t| {
        t.listing(gridrules_game_opening_name, true, |game| {
            text(game.opening_name()?.unwrap_or(""))
        })
    }),
    ("game_write_svg", |t| {
        let (game, numbers, mut marks) = (t.seen(), t.int(0..2), [t.int(0..4)]);
        let (first, (buffer, capacity, count)) = (t.pointer(marks.as_mut_ptr()), t.long_text());
        t.check(
            |e| unsafe {
                gridrules_game_write_svg(game, numbers, first, 1, buffer, capacity, count, e)
            },
            |m| text(m.game.write_svg(numbers != 0, marks.map(|cell| cell as usize))?),
        );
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
