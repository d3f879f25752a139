//! The calls that read or write text and records.

use super::*;

pub(super) const CALLS: &[(&str, Call)] = &[
    ("game_load", |t| {
        let save = t.sequel(9).1.save().unwrap().to_string();
        let save = t.garbled(save);
        let (text, len) = t.text(&save);
        t.new_game(
            |out, e| unsafe { gridrules_game_load(text, len, out, e) },
            |_| Ok(Game::load(&save)?),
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
];
