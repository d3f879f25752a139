//! Game trees: a game with its variations and annotations.

mod nodes;
mod skipped;

pub(crate) use nodes::{MAX_TIME_MS, Nodes, ROOT, Step};
pub use nodes::{Mark, Node};
pub(crate) use skipped::Report;
pub use skipped::Skipped;

use super::{Game, Reason};
use crate::base::{Result, bail};
use crate::{Move, Outcome};
use core::fmt;

/// A game with variations, comments, marks and clocks.
///
/// Each node but the root is a move, and is known by a number. A node's first child continues the main
/// line. A call that is given a number that is not in the tree returns a `BadArgument`.
///
/// ```
/// use gridrules_core::{Game, Mark, Tree};
///
/// let mut game = Game::new("reversi".parse()?)?;
/// game.read_moves("f5d6")?;
/// let mut tree = Tree::new(&game)?;
/// let f5 = tree.children(Tree::ROOT)?.next().unwrap();
/// let f6 = tree.add(f5, game.read_move("f6")?)?;
/// tree.set_mark(f6, Some(Mark::Interesting))?;
/// assert_eq!(tree.game(f6)?.write_moves().to_string(), "f5f6");
/// assert_eq!(tree.game(tree.last())?.history(), game.history());
/// # Ok::<(), gridrules_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Tree {
    pub(crate) nodes: Nodes,
    /// The game at the node `cursor`, with the tags but no ending. It checks the moves that are added.
    game: Game,
    cursor: u32,
    pub(crate) ending: Option<(Outcome, Reason)>,
    /// Where the game stopped, unless it follows the main line to its end.
    pub(crate) stop: Option<u32>,
    pub(crate) report: Report,
}

impl Tree {
    /// The node of the starting position.
    pub const ROOT: u32 = ROOT;

    /// A tree with `game` as its main line. See [`set_game`](Self::set_game).
    pub fn new(game: &Game) -> Result<Self> {
        Self::with_nodes(game, Nodes::new()?)
    }

    /// As `new`, with `nodes` that are legal from the start of `game`.
    pub(crate) fn with_nodes(game: &Game, nodes: Nodes) -> Result<Self> {
        let (start, report) = (game.rewound()?, Report::default());
        let mut tree = Self { nodes, game: start, cursor: ROOT, ending: None, stop: None, report };
        tree.add_main_line(game)?;
        Ok(tree)
    }

    /// Makes `game` the main line, and takes its tags and its ending in place of the tree's. Its undone
    /// moves follow [`last`](Self::last). No node is removed. The game must have the tree's rules and
    /// starting position.
    pub fn set_game(&mut self, game: &Game) -> Result<()> {
        let start = game.rewound()?;
        self.nodes.seek(&mut self.game, &mut self.cursor, ROOT)?;
        if (start.rules(), start.position_hash()) != (self.game.rules(), self.game.position_hash())
        {
            bail!(BadArgument, "the game has other rules or another start than the tree");
        }
        let old = core::mem::replace(&mut self.game, start);
        self.add_main_line(game).inspect_err(|_| (self.game, self.cursor) = (old, ROOT))
    }

    /// Adds the moves of `game`, of which `self.game` is a rewound copy.
    fn add_main_line(&mut self, game: &Game) -> Result<()> {
        // With room reserved, only the first new node can be refused, so a failure changes nothing.
        self.nodes.reserve(self.game.undone().len())?;
        let mut last = ROOT;
        while let Some((&mv, player)) = self.game.undone().first().zip(self.game.to_move()) {
            self.cursor = self.nodes.add(self.cursor, player, mv)?;
            self.game.redo()?;
            if self.game.history().len() == game.history().len() {
                last = self.cursor;
            }
        }
        let mut node = self.cursor;
        while node != ROOT {
            self.nodes.promote(node);
            node = self.nodes[node].parent;
        }
        self.ending = game.outcome().zip(game.reason());
        let goes_on = self.nodes.children(last).next().is_some();
        self.stop = (self.ending.is_some() || goes_on).then_some(last);
        Ok(())
    }

    /// The node of the game's last move. It is the end of the main line, unless the line goes on with
    /// moves that were never played: analysis after a resignation, say, or undone moves.
    pub fn last(&self) -> u32 {
        let mut line = self.nodes.main_line();
        let stop = line.clone().find(|&node| Some(node) == self.stop);
        stop.or_else(|| line.by_ref().last()).unwrap_or(ROOT)
    }

    /// The game at a node, with the moves that lead there and the tags. At [`last`](Self::last), it also
    /// has any ending, such as a resignation.
    pub fn game(&self, node: u32) -> Result<Game> {
        self.nodes.check(node)?;
        let mut game = self.game.try_clone()?;
        self.nodes.seek(&mut game, &mut { self.cursor }, node)?;
        game.forget_undone();
        if let Some((outcome, reason)) = self.ending
            && game.outcome().is_none()
            && node == self.last()
        {
            game.restore_ending(outcome, reason)?;
        }
        Ok(game)
    }

    /// A node's move, parent and annotations.
    pub fn node(&self, node: u32) -> Result<Node<'_>> {
        self.nodes.check(node).map(|()| self.nodes.get(node))
    }

    /// A node's children, with the main line first.
    pub fn children(&self, node: u32) -> Result<impl Iterator<Item = u32> + Clone> {
        self.nodes.check(node).map(|()| self.nodes.children(node))
    }

    /// Returns the child of `parent` that plays `mv`. If there is none, it is added as the last child.
    /// The move must be legal on the board; an ending does not prevent it.
    pub fn add(&mut self, parent: u32, mv: Move) -> Result<u32> {
        self.nodes.check(parent)?;
        self.nodes.seek(&mut self.game, &mut self.cursor, parent)?;
        self.game.check_move(mv)?;
        self.nodes.add(parent, self.game.state.to_move(), mv)
    }

    /// Makes a node the first child of its parent. If that changes the main line, the ending moves to
    /// the end of the new one, unless the board decides the game there.
    pub fn promote(&mut self, node: u32) -> Result<()> {
        self.nodes.check_move(node).map(|()| self.nodes.promote(node))
    }

    /// Removes a node and all that follows it. Their numbers are not used again.
    pub fn remove(&mut self, node: u32) -> Result<()> {
        self.nodes.check_move(node).map(|()| self.nodes.remove(node))
    }

    /// Sets a node's comment, or with an empty text removes it. It may have any character but NUL. Each
    /// line end is stored as `\n`.
    pub fn set_comment(&mut self, node: u32, comment: &str) -> Result<()> {
        self.nodes.check(node)?;
        self.nodes.set_comment(node, comment)
    }

    /// Sets or removes a move's mark.
    pub fn set_mark(&mut self, node: u32, mark: Option<Mark>) -> Result<()> {
        self.nodes.check_move(node).map(|()| self.nodes[node].mark = mark)
    }

    /// Sets the time that the mover had left after a move, and the time spent on it. Each is in
    /// milliseconds, up to `i32::MAX`, or is unknown.
    pub fn set_clock(
        &mut self,
        node: u32,
        left_ms: Option<u32>,
        spent_ms: Option<u32>,
    ) -> Result<()> {
        self.nodes.check_move(node)?;
        if let Some(time) = left_ms.max(spent_ms).filter(|&time| time > MAX_TIME_MS) {
            bail!(BadArgument, "the time is {time} ms, but the limit is {MAX_TIME_MS}");
        }
        self.nodes[node].set_times([left_ms, spent_ms]);
        Ok(())
    }

    /// What the tree's record had that the tree does not: damaged variations, labels and the like.
    pub fn skipped(&self) -> &[Skipped] {
        &self.report.entries
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tree").field("rules", &self.game.rules()).finish_non_exhaustive()
    }
}
