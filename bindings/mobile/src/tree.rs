//! Game trees.

use crate::archive::record_format;
use crate::constants::{Format, Mark, Player};
use crate::game::Game;
use crate::values::{Result, bad_argument, lock};
use gridrules_constants::{of_mark, of_player, to_mark};
use gridrules_core as core;
use std::sync::Mutex;

/// What a tree holds at one node. The root has only a comment.
#[derive(uniffi::Record)]
pub struct TreeNode {
    parent: Option<i32>,
    r#move: Option<i32>,
    /// Who made the move.
    player: Player,
    comment: String,
    mark: Mark,
    /// The mover's clock after the move.
    left_ms: Option<i32>,
    /// How long the move took.
    spent_ms: Option<i32>,
}

/// A game with variations, comments and marks. A node is a number, and 0 is the starting position. A node's
/// first child continues the main line.
#[derive(uniffi::Object)]
pub struct Tree(pub(crate) Mutex<core::Tree>);

#[uniffi::export]
impl Tree {
    /// A tree whose main line is this game.
    #[uniffi::constructor]
    pub fn new(game: &Game) -> Result<Self> {
        Ok(Self(core::Tree::new(&game.snapshot()?)?.into()))
    }

    /// Opens the save of a tree or of a game.
    #[uniffi::constructor]
    pub fn load(text: &str) -> Result<Self> {
        Ok(Self(core::Tree::load(text)?.into()))
    }

    /// The node of the game's last move. Analysis may follow it.
    pub fn last(&self) -> i32 {
        lock(&self.0).last() as i32
    }

    /// The game at a node.
    pub fn game(&self, node: i32) -> Result<Game> {
        Ok(lock(&self.0).game(node as u32)?.into())
    }

    /// A node's move, parent and annotations.
    pub fn node(&self, node: i32) -> Result<TreeNode> {
        let tree = lock(&self.0);
        let (it, signed) = (tree.node(node as u32)?, |number: u32| number as i32);
        Ok(TreeNode {
            parent: it.parent.map(signed),
            r#move: it.mv.map(i32::from),
            player: Player::of(of_player(it.player)),
            comment: it.comment.into(),
            mark: Mark::of(of_mark(it.mark)),
            left_ms: it.left_ms.map(signed),
            spent_ms: it.spent_ms.map(signed),
        })
    }

    /// A node's children, with the main line first.
    pub fn children(&self, node: i32) -> Result<Vec<i32>> {
        Ok(lock(&self.0).children(node as u32)?.map(|child| child as i32).collect())
    }

    /// What the tree's record had that the tree does not, such as "12 evaluations".
    pub fn skipped(&self) -> Vec<String> {
        lock(&self.0).skipped().iter().map(ToString::to_string).collect()
    }

    /// Finds or adds the child that plays a move.
    pub fn add(&self, parent: i32, r#move: i32) -> Result<i32> {
        Ok(lock(&self.0).add(parent as u32, r#move.into())? as i32)
    }

    /// Makes a node the first child of its parent.
    pub fn promote(&self, node: i32) -> Result<()> {
        Ok(lock(&self.0).promote(node as u32)?)
    }

    /// Removes a node and all that follows it.
    pub fn remove(&self, node: i32) -> Result<()> {
        Ok(lock(&self.0).remove(node as u32)?)
    }

    /// Makes a game the main line, and takes its tags and its ending.
    pub fn set_game(&self, game: &Game) -> Result<()> {
        Ok(lock(&self.0).set_game(&game.snapshot()?)?)
    }

    /// Sets a node's comment. An empty one removes it.
    pub fn set_comment(&self, node: i32, comment: &str) -> Result<()> {
        Ok(lock(&self.0).set_comment(node as u32, comment)?)
    }

    /// Sets a move's mark.
    pub fn set_mark(&self, node: i32, mark: Mark) -> Result<()> {
        Ok(lock(&self.0).set_mark(node as u32, to_mark(mark as i32).flatten())?)
    }

    /// Sets the time that the mover had left after a move, and the time spent on it. Either may be unknown.
    pub fn set_clock(&self, node: i32, left_ms: Option<i32>, spent_ms: Option<i32>) -> Result<()> {
        let time = |ms: Option<i32>| {
            ms.map(u32::try_from)
                .transpose()
                .map_err(|_| bad_argument("a time must not be negative"))
        };
        Ok(lock(&self.0).set_clock(node as u32, time(left_ms)?, time(spent_ms)?)?)
    }

    /// The whole tree as text, which every binding and every later release opens.
    pub fn save(&self) -> Result<String> {
        Ok(lock(&self.0).save()?.to_string())
    }

    /// The tree in another program's format. Only SGF and PGN hold all of it.
    pub fn write_record(&self, format: Format) -> Result<String> {
        Ok(lock(&self.0).write_record(record_format(format))?.to_string())
    }
}
