//! A game tree as scripts see it.

use crate::arguments::{to_bytes, to_format, to_game, to_mark, to_move, to_node};
use crate::game::GridRulesGame;
use crate::refusal::{Refusal, Result};
use crate::values::{indices, text};
use godot::prelude::*;
use gridrules_constants::{of_mark, of_move, of_player};
use gridrules_core::Tree;

/// A game with variations, comments, marks and clocks.
///
/// A node is a number, and 0 is the starting position. A node's first child continues the main line.
/// Calls are refused as those of a [GridRulesGame] are.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct GridRulesTree {
    tree: Tree,
    refusal: Refusal,
}

/// A time in milliseconds, where -1 is none.
fn to_time(number: i64) -> Result<Option<u32>> {
    let refusal = |_| Refusal::argument(format!("{number} is not a time in milliseconds, or -1"));
    (number != -1).then(|| number.try_into().map_err(refusal)).transpose()
}

#[godot_api]
impl GridRulesTree {
    /// A tree whose main line is this game.
    #[func]
    fn create(game: Option<Gd<GridRulesGame>>) -> Option<Gd<Self>> {
        let tree = to_game(game).and_then(|game| Ok(Tree::new(&game)?));
        tree.map(Self::holding).map_err(Refusal::report).ok()
    }

    /// The node of the game's last move. Analysis may follow it.
    #[func]
    fn last(&self) -> u32 {
        self.tree.last()
    }

    /// The game at a node, or null if there is no such node.
    #[func]
    fn game(&mut self, node: i64) -> Option<Gd<GridRulesGame>> {
        self.ask(|tree| Ok(tree.game(to_node(node)?)?)).map(GridRulesGame::holding)
    }

    /// A node's parent, move, player, comment, mark, left_ms and spent_ms. A number that it lacks is -1.
    #[func]
    fn node(&mut self, node: i64) -> VarDictionary {
        let number = |value: Option<u32>| value.map_or(-1, i64::from);
        let fields = self.ask(|tree| {
            let it = tree.node(to_node(node)?)?;
            Ok(vdict! {
                "parent": number(it.parent),
                "move": of_move(it.mv),
                "player": of_player(it.player),
                "comment": it.comment,
                "mark": of_mark(it.mark),
                "left_ms": number(it.left_ms),
                "spent_ms": number(it.spent_ms),
            })
        });
        fields.unwrap_or_default()
    }

    /// A node's children, with the main line first.
    #[func]
    fn children(&mut self, node: i64) -> PackedInt32Array {
        self.ask(|tree| Ok(indices(tree.children(to_node(node)?)?.map(|it| it as usize))))
            .unwrap_or_default()
    }

    /// What the tree's record had that the tree does not, such as "12 evaluations".
    #[func]
    fn skipped(&self) -> PackedStringArray {
        self.tree.skipped().iter().map(text).collect()
    }

    /// Finds or adds the child that plays a move, and returns it.
    #[func]
    fn add(&mut self, parent: i64, mv: i64) -> i64 {
        self.ask(|tree| Ok(tree.add(to_node(parent)?, to_move(mv)?)?)).map_or(-1, i64::from)
    }

    /// Makes a node the first child of its parent.
    #[func]
    fn promote(&mut self, node: i64) -> i32 {
        self.change(|tree| Ok(tree.promote(to_node(node)?)?))
    }

    /// Removes a node and all that follows it.
    #[func]
    fn remove(&mut self, node: i64) -> i32 {
        self.change(|tree| Ok(tree.remove(to_node(node)?)?))
    }

    /// Makes a game the main line, and takes its tags and its ending.
    #[func]
    fn set_game(&mut self, game: Option<Gd<GridRulesGame>>) -> i32 {
        self.change(|tree| Ok(tree.set_game(&to_game(game)?)?))
    }

    /// Sets a node's comment. An empty one removes it.
    #[func]
    fn set_comment(&mut self, node: i64, comment: GString) -> i32 {
        self.change(|tree| Ok(tree.set_comment(to_node(node)?, &comment.to_string())?))
    }

    /// Sets a move's mark, such as [constant GridRules.MARK_GOOD]. 0 removes it.
    #[func]
    fn set_mark(&mut self, node: i64, mark: i64) -> i32 {
        self.change(|tree| Ok(tree.set_mark(to_node(node)?, to_mark(mark)?)?))
    }

    /// Sets the time that the mover had left after a move, and the time spent on it. -1 is none.
    #[func]
    fn set_clock(&mut self, node: i64, left_ms: i64, spent_ms: i64) -> i32 {
        self.change(|tree| {
            Ok(tree.set_clock(to_node(node)?, to_time(left_ms)?, to_time(spent_ms)?)?)
        })
    }

    /// The whole tree as text, which every binding and every later release opens.
    #[func]
    fn save(&mut self) -> GString {
        self.ask(|tree| Ok(text(tree.save()?))).unwrap_or_default()
    }

    /// Replaces this tree with the save of a tree or of a game. It takes a String, or a file's bytes.
    #[func]
    fn load(&mut self, saved: Variant) -> i32 {
        self.change(|tree| Ok(Tree::load(to_bytes(&saved)?).map(|loaded| *tree = loaded)?))
    }

    /// The tree as a record. Only SGF and PGN hold all of it.
    #[func]
    fn write_record(&mut self, format: i64) -> GString {
        self.ask(|tree| Ok(text(tree.write_record(to_format(format)?)?))).unwrap_or_default()
    }

    /// The status of the latest call that could be refused: OK, or a constant of [GridRules].
    #[func]
    fn status(&self) -> i32 {
        self.refusal.status
    }

    /// The cause of that refusal, in English.
    #[func]
    fn error_message(&self) -> GString {
        text(&self.refusal.message)
    }
}

impl GridRulesTree {
    pub(crate) fn holding(tree: Tree) -> Gd<Self> {
        Gd::from_object(Self { tree, refusal: Refusal::default() })
    }

    fn ask<T>(&mut self, question: impl FnOnce(&mut Tree) -> Result<T>) -> Option<T> {
        self.refusal.note(question(&mut self.tree))
    }

    fn change(&mut self, change: impl FnOnce(&mut Tree) -> Result<()>) -> i32 {
        self.ask(change);
        self.status()
    }
}
