//! How each function of trees is called, and what the model expects of it.

use super::calls::{Call, FORMATS};
use super::expected::*;
use super::trial::{Refusal, Trial};
use crate::status::*;
use crate::{archive::*, tree::*, value};
use gridrules_core::Tree;
use gridrules_core::records::Archive;
use std::mem::replace;
use std::rc::Rc;

const BAD_ARGUMENT: Refusal = Refusal(GRIDRULES_BAD_ARGUMENT);

impl Trial<'_> {
    fn tree(&mut self) -> Option<&'static mut gridrules_tree> {
        self.reference(self.world.tree)
    }

    /// The tree and one of its first nodes.
    fn node(&mut self) -> (Option<&'static mut gridrules_tree>, i32) {
        (self.tree(), self.int(0..3))
    }

    /// Checks a constructor, and keeps the tree that it makes.
    fn new_tree(
        &mut self,
        call: impl FnOnce(Option<&mut *mut gridrules_tree>, Option<&mut gridrules_error>) -> i32,
        want: Result<Tree, gridrules_core::Error>,
    ) {
        let out = self.handle();
        if self.check(|e| call(out, e), |m| nothing(m.tree = want?)) {
            let made = self.made();
            unsafe { gridrules_tree_free(replace(&mut self.world.tree, made)) };
        }
    }
}

pub(super) const CALLS: &[(&str, Call)] = &[
    ("tree_new", |t| {
        let (game, want) = (t.seen(), Tree::new(&t.world.model.game));
        t.new_tree(|out, e| gridrules_tree_new(game, out, e), want);
    }),
    ("archive_tree", |t| {
        let (archive, index) = (t.reference(t.world.archive), t.int(0..2) as usize);
        let want = t.world.model.archive.tree(index);
        if !want.as_ref().is_ok_and(|tree| tree.game(0).unwrap().cells().len() > 600) {
            t.new_tree(|out, e| gridrules_archive_tree(archive.as_deref(), index, out, e), want);
        }
    }),
    ("archive_add_names", |t| {
        // Only a WTHOR archive takes names, so this call has one of its own.
        let header = |games, names| [20, 26, 1, 1, games, 0, 0, 0, names, 0, 0, 0, 0, 0, 0, 0];
        let games = [&header(1, 0)[..], &[0; 68]].concat();
        let names = [&header(0, 1)[..], &[b'A'; 20]].concat();
        if t.world.check() == 0 {
            let (world, bytes) = (&mut *t.world, games.as_ptr().cast());
            unsafe { gridrules_archive_free(world.archive) };
            let out = Some(&mut world.archive);
            unsafe { gridrules_archive_open(bytes, games.len(), std::ptr::null(), out, None) };
            world.model.archive = Archive::open(&games, None).unwrap().into();
        }
        let (archive, (bytes, len)) = (t.reference(t.world.archive), t.text(&names));
        t.check(
            |e| unsafe { gridrules_archive_add_names(archive, bytes.cast(), len, e) },
            |m| {
                m.archive = Archive::open(&games, None)?.into();
                nothing(Rc::get_mut(&mut m.archive).unwrap().add_names(&names)?)
            },
        );
    }),
    ("tree_load", |t| {
        let save = t.world.model.tree.save().unwrap().to_string();
        let save = t.garbled(save);
        let (text, len) = t.text(&save);
        t.new_tree(|out, e| unsafe { gridrules_tree_load(text, len, out, e) }, Tree::load(&save));
    }),
    ("tree_last", |t| {
        let (tree, out) = (t.tree(), t.values(1));
        t.check(|e| gridrules_tree_last(tree.as_deref(), out, e), |m| all([m.tree.last()]));
    }),
    ("tree_game", |t| {
        let (tree, node) = t.node();
        let want = t.world.model.tree.game(node as u32);
        t.new_game(|out, e| gridrules_tree_game(tree.as_deref(), node, out, e), |_| Ok(want?));
    }),
    ("tree_node", |t| {
        let ((tree, node), out) = (t.node(), t.sized());
        t.check(
            |e| unsafe { gridrules_tree_node(tree.as_deref(), node, out, e) },
            |m| {
                let it = m.tree.node(node as u32)?;
                let [parent, left, spent] =
                    [it.parent, it.left_ms, it.spent_ms].map(|it| it.map_or(-1, |it| it as i32));
                let mark = it.mark.map_or(0, |mark| mark as i32);
                all([parent, value::of_move(it.mv), value::of_player(it.player), mark, left, spent])
            },
        );
    }),
    ("tree_children", |t| {
        let ((tree, node), (buffer, room, count)) = (t.node(), t.list(false));
        t.check(
            |e| unsafe { gridrules_tree_children(tree.as_deref(), node, buffer, room, count, e) },
            |m| all(m.tree.children(node as u32)?),
        );
    }),
    ("tree_comment", |t| {
        let ((tree, node), (buffer, room, count)) = (t.node(), t.list(true));
        t.check(
            |e| unsafe { gridrules_tree_comment(tree.as_deref(), node, buffer, room, count, e) },
            |m| text(m.tree.node(node as u32)?.comment),
        );
    }),
    ("tree_skipped", |t| {
        let (tree, (buffer, room, count)) = (t.tree(), t.list(true));
        t.check(
            |e| unsafe { gridrules_tree_skipped(tree.as_deref(), buffer, room, count, e) },
            |m| text(m.tree.skipped().iter().map(|it| it.to_string() + "\n").collect::<String>()),
        );
    }),
    ("tree_add", |t| {
        let ((tree, node), mv, out) = (t.node(), t.int(0..16), t.values(1));
        t.check(
            |e| gridrules_tree_add(tree, node, mv, out, e),
            |m| all([m.tree.add(node as u32, mv.into())?]),
        );
    }),
    ("tree_promote", |t| {
        let (tree, node) = t.node();
        t.check(
            |e| gridrules_tree_promote(tree, node, e),
            |m| nothing(m.tree.promote(node as u32)?),
        );
    }),
    ("tree_remove", |t| {
        let (tree, node) = t.node();
        t.check(|e| gridrules_tree_remove(tree, node, e), |m| nothing(m.tree.remove(node as u32)?));
    }),
    ("tree_set_game", |t| {
        let (tree, game) = (t.tree(), t.seen());
        t.check(|e| gridrules_tree_set_game(tree, game, e), |m| nothing(m.tree.set_game(&m.game)?));
    }),
    ("tree_set_comment", |t| {
        let ((tree, node), (comment, text)) = (t.node(), t.tag_text());
        // A longer comment would not fit the room of the calls that write it.
        let (comment, text) = if text.len() > 256 && !comment.is_null() {
            (c"".as_ptr(), "")
        } else {
            (comment, text)
        };
        t.check(
            |e| unsafe { gridrules_tree_set_comment(tree, node, comment, e) },
            |m| nothing(m.tree.set_comment(node as u32, text)?),
        );
    }),
    ("tree_set_mark", |t| {
        let ((tree, node), mark) = (t.node(), t.int(0..7));
        t.check(
            |e| gridrules_tree_set_mark(tree, node, mark, e),
            |m| nothing(m.tree.set_mark(node as u32, value::to_mark(mark).ok_or(BAD_ARGUMENT)?)?),
        );
    }),
    ("tree_set_clock", |t| {
        let ((tree, node), left, spent) = (t.node(), t.int(-1..3), t.int(-1..3));
        t.check(
            |e| gridrules_tree_set_clock(tree, node, left, spent, e),
            |m| {
                argument(left.min(spent) >= -1)?;
                nothing(m.tree.set_clock(
                    node as u32,
                    left.try_into().ok(),
                    spent.try_into().ok(),
                )?)
            },
        );
    }),
    ("tree_save", |t| {
        let (tree, (buffer, room, count)) = (t.tree(), t.list(true));
        t.check(
            |e| unsafe { gridrules_tree_save(tree.as_deref(), buffer, room, count, e) },
            |m| text(m.tree.save()?),
        );
    }),
    ("tree_write_record", |t| {
        let (tree, number, (buffer, room, count)) = (t.tree(), t.int(1..5), t.list(true));
        let format = (1..).zip(FORMATS).find(|it| it.0 == number);
        t.check(
            |e| unsafe {
                gridrules_tree_write_record(tree.as_deref(), number, buffer, room, count, e)
            },
            |m| text(m.tree.write_record(format.ok_or(BAD_ARGUMENT)?.1)?),
        );
    }),
];
