//! The nodes of a tree. They link to their parents, so no walk needs a stack.

use crate::base::{ErrorKind, Result, bail, error, memory};
use crate::{Game, Move, Player};
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::successors;
use core::ops::{Index, IndexMut};

pub(crate) const ROOT: u32 = 0;
pub(crate) const MAX_TIME_MS: u32 = i32::MAX as u32;
const MAX_NODES: usize = 1 << 24;
/// Adding a move searches its siblings, so this limit keeps loading linear on any board.
const MAX_CHILDREN: usize = 4096;
/// Stands for no node, no comment or no time.
const NONE: u32 = u32::MAX;

/// An annotator's opinion of a move. The numbers are those of PGN's `$1` to `$6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `!`
    Good = 1,
    /// `?`
    Bad = 2,
    /// `!!`
    VeryGood = 3,
    /// `??`
    VeryBad = 4,
    /// `!?`
    Interesting = 5,
    /// `?!`
    Dubious = 6,
}

impl Mark {
    /// Each mark with its symbol, in the order of their numbers.
    pub(crate) const SYMBOLS: &[(Self, &str)] = &[
        (Self::Good, "!"),
        (Self::Bad, "?"),
        (Self::VeryGood, "!!"),
        (Self::VeryBad, "??"),
        (Self::Interesting, "!?"),
        (Self::Dubious, "?!"),
    ];
}

/// What a [`Tree`](super::Tree) holds at one node. The root has only a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node<'a> {
    /// The node before this one.
    pub parent: Option<u32>,
    /// The move that leads here from the parent.
    pub mv: Option<Move>,
    /// Who made the move.
    pub player: Option<Player>,
    /// The comment, which is empty if there is none.
    pub comment: &'a str,
    /// The annotator's opinion of the move.
    pub mark: Option<Mark>,
    /// The mover's clock after the move, in milliseconds.
    pub left_ms: Option<u32>,
    /// How long the move took, in milliseconds.
    pub spent_ms: Option<u32>,
}

impl Node<'_> {
    pub(crate) fn is_annotated(&self) -> bool {
        !self.comment.is_empty() || self.mark.is_some() || self.left_ms.or(self.spent_ms).is_some()
    }
}

/// A node as it is stored, in 36 bytes.
#[derive(Clone)]
pub(crate) struct Slot {
    pub(crate) mv: Move,
    pub(crate) player: Player,
    pub(crate) mark: Option<Mark>,
    pub(crate) parent: u32,
    first_child: u32,
    next_sibling: u32,
    depth: u32,
    /// An index into [`Nodes::comments`].
    comment: u32,
    times: [u32; 2],
    is_removed: bool,
}

fn some(value: u32) -> Option<u32> {
    (value != NONE).then_some(value)
}

impl Slot {
    /// How many moves lead here.
    pub(crate) fn depth(&self) -> usize {
        self.depth as usize
    }

    fn new(parent: u32, depth: u32, player: Player, mv: Move) -> Self {
        let (first_child, next_sibling, comment, times) = (NONE, NONE, NONE, [NONE; 2]);
        let (mark, is_removed) = (None, false);
        Self {
            mv,
            player,
            mark,
            parent,
            first_child,
            next_sibling,
            depth,
            comment,
            times,
            is_removed,
        }
    }

    pub(crate) fn first_child(&self) -> Option<u32> {
        some(self.first_child)
    }

    pub(crate) fn next_sibling(&self) -> Option<u32> {
        some(self.next_sibling)
    }

    /// The time left and the time spent.
    pub(crate) fn times(&self) -> [Option<u32>; 2] {
        self.times.map(some)
    }

    pub(crate) fn set_times(&mut self, times: [Option<u32>; 2]) {
        self.times = times.map(|time| time.unwrap_or(NONE));
    }
}

/// A step of [`Nodes::walk`].
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Open,
    Node(u32),
    Close,
}

/// A node's number is its index, so it is greater than its parent's.
#[derive(Clone)]
pub(crate) struct Nodes {
    slots: Vec<Slot>,
    comments: Vec<String>,
}

impl Nodes {
    pub(crate) fn new() -> Result<Self> {
        let root = Slot::new(NONE, 0, Player::First, Move::PASS);
        Ok(Self { slots: memory::filled(root, 1)?, comments: Vec::new() })
    }

    /// One more than the highest number that a node has had.
    pub(crate) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn check(&self, node: u32) -> Result<()> {
        match self.slots.get(node as usize) {
            Some(slot) if !slot.is_removed => Ok(()),
            Some(_) => Err(error!(ErrorKind::BadArgument, "node {node} has been removed")),
            None => Err(error!(ErrorKind::BadArgument, "the tree has no node {}", node as i32)),
        }
    }

    /// As `check`, and refuses the root.
    pub(super) fn check_move(&self, node: u32) -> Result<()> {
        if node == ROOT {
            bail!(BadArgument, "node 0 is the root, which is not a move");
        }
        self.check(node)
    }

    pub(crate) fn get(&self, node: u32) -> Node<'_> {
        let (slot, is_move) = (&self[node], node != ROOT);
        let [left_ms, spent_ms] = slot.times();
        Node {
            parent: some(slot.parent),
            mv: is_move.then_some(slot.mv),
            player: is_move.then_some(slot.player),
            comment: self.comments.get(slot.comment as usize).map_or("", String::as_str),
            mark: slot.mark,
            left_ms,
            spent_ms,
        }
    }

    pub(crate) fn children(&self, node: u32) -> impl Iterator<Item = u32> + Clone {
        successors(self[node].first_child(), |&child| self[child].next_sibling())
    }

    /// The root, its first child, and so on.
    pub(crate) fn main_line(&self) -> impl Iterator<Item = u32> + Clone {
        successors(Some(ROOT), |&node| self[node].first_child())
    }

    pub(crate) fn is_first_child(&self, node: u32) -> bool {
        self[self[node].parent].first_child == node
    }

    /// Makes room for `count` more nodes. Growing by a quarter keeps a node's share under 64 bytes.
    pub(super) fn reserve(&mut self, count: usize) -> Result<()> {
        let len = self.len();
        if len + count > MAX_NODES {
            bail!(TooLarge, "a tree may have up to {MAX_NODES} nodes");
        } else if len + count > self.slots.capacity() {
            memory::reserve_exact(&mut self.slots, len + count.max(len / 4 + 16))?;
        }
        Ok(())
    }

    /// Finds or adds the child of `parent` that plays `mv`, which must be legal.
    pub(crate) fn add(&mut self, parent: u32, player: Player, mv: Move) -> Result<u32> {
        let mut youngest = None;
        for (index, child) in self.children(parent).enumerate() {
            if self[child].mv == mv {
                return Ok(child);
            } else if index + 1 == MAX_CHILDREN {
                bail!(TooLarge, "a node may have up to {MAX_CHILDREN} children");
            }
            youngest = Some(child);
        }
        self.reserve(1)?;
        let node = self.len() as u32;
        self.slots.push(Slot::new(parent, self[parent].depth + 1, player, mv));
        match youngest {
            Some(sibling) => self[sibling].next_sibling = node,
            None => self[parent].first_child = node,
        }
        Ok(node)
    }

    /// Takes `node` out of its parent's list of children.
    fn unlink(&mut self, node: u32) {
        let Slot { parent, next_sibling, .. } = self[node];
        let before = self.children(parent).take_while(|&child| child != node).last();
        match before {
            Some(sibling) => self[sibling].next_sibling = next_sibling,
            None => self[parent].first_child = next_sibling,
        }
    }

    pub(super) fn promote(&mut self, node: u32) {
        self.unlink(node);
        let parent = self[node].parent;
        self[node].next_sibling = core::mem::replace(&mut self[parent].first_child, node);
    }

    /// Removes `top` and its descendants, each after its children.
    pub(super) fn remove(&mut self, top: u32) {
        let mut node = top;
        while !self[top].is_removed {
            while let Some(child) = self[node].first_child() {
                node = child;
            }
            self.unlink(node);
            self[node].is_removed = true;
            let index = self[node].comment as usize;
            self.comments.get_mut(index).map(core::mem::take);
            node = self[node].parent;
        }
    }

    /// The comment of `node`, to be changed.
    pub(crate) fn comment_mut(&mut self, node: u32) -> Result<&mut String> {
        if self[node].comment == NONE {
            memory::push(&mut self.comments, String::new())?;
            self[node].comment = self.comments.len() as u32 - 1;
        }
        let index = self[node].comment as usize;
        Ok(&mut self.comments[index])
    }

    pub(crate) fn set_comment(&mut self, node: u32, text: &str) -> Result<()> {
        if text.contains('\0') {
            bail!(BadArgument, "the comment has a NUL in it");
        }
        let mut comment = String::new();
        for (at, c) in text.char_indices() {
            if !text[at..].starts_with("\r\n") {
                memory::push_char(&mut comment, if c == '\r' { '\n' } else { c })?;
            }
        }
        *self.comment_mut(node)? = comment;
        Ok(())
    }

    /// Undoes and plays moves, to bring `game` from the node `at` to `target`. `at` follows it.
    pub(crate) fn seek(&self, game: &mut Game, at: &mut u32, mut target: u32) -> Result<()> {
        let mut path = Vec::new();
        while *at != target {
            if self[*at].depth > self[target].depth {
                game.undo()?;
                *at = self[*at].parent;
            } else {
                memory::push(&mut path, target)?;
                target = self[target].parent;
            }
        }
        for &node in path.iter().rev() {
            game.play(self[node].mv)?;
            *at = node;
        }
        Ok(())
    }

    /// Visits every node before its children. Where a node has several children, each child's subtree
    /// stands between an `Open` and a `Close`, as in SGF. So does that of an only child of `fork`.
    pub(crate) fn walk<E>(
        &self,
        fork: Option<u32>,
        mut visit: impl FnMut(Step) -> core::result::Result<(), E>,
    ) -> core::result::Result<(), E> {
        let is_variation = |node: u32| {
            let slot = &self[node];
            slot.next_sibling != NONE || !self.is_first_child(node) || Some(slot.parent) == fork
        };
        let mut node = ROOT;
        loop {
            visit(Step::Node(node))?;
            let mut next = self[node].first_child;
            while next == NONE {
                if node == ROOT {
                    return Ok(());
                } else if is_variation(node) {
                    visit(Step::Close)?;
                }
                (next, node) = (self[node].next_sibling, self[node].parent);
            }
            node = next;
            if is_variation(node) {
                visit(Step::Open)?;
            }
        }
    }
}

impl Index<u32> for Nodes {
    type Output = Slot;

    fn index(&self, node: u32) -> &Slot {
        &self.slots[node as usize]
    }
}

impl IndexMut<u32> for Nodes {
    fn index_mut(&mut self, node: u32) -> &mut Slot {
        &mut self.slots[node as usize]
    }
}
