//! The calls that make or change a game.

use super::*;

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
];
