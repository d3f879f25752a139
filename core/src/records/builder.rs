//! Builds a tree's nodes from the events that a [`Replay`](super::replay::Replay) passes on.

use crate::base::{Result, memory};
use crate::game::tree::{Nodes, ROOT, Report};
use crate::{Game, Mark, Move, Player, Tree};
use alloc::string::String;
use alloc::vec::Vec;

/// Where a variation begins.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variation {
    /// After the latest move, as in SGF. The first such variation continues its line.
    After,
    /// In place of the latest move, as in PGN.
    Instead,
}

/// One of a move's two times.
#[derive(Clone, Copy)]
pub(super) enum Time {
    Left,
    Spent,
}

/// What to go back to when a variation closes.
struct Fork {
    node: u32,
    moves: u32,
    has_move: bool,
}

pub(super) struct Builder {
    pub(super) nodes: Nodes,
    pub(super) report: Report,
    /// The node that the replay's game is at.
    node: u32,
    /// Whether `node` is the latest move of the record, so that a mark or a clock belongs to it.
    pub(super) has_move: bool,
    forks: Vec<Fork>,
    /// Until a variation has its first move, the comment that awaits it.
    introduction: Option<String>,
    /// The main line's last node, if the record has gone on to other lines.
    main_end: Option<u32>,
    /// Whether damage has cut the main line short.
    pub(super) is_cut: bool,
}

/// Appends `text` as a new line of `comment`.
fn append(comment: &mut String, text: &str) -> Result<()> {
    let joint = (!comment.is_empty() && !text.is_empty()).then_some('\n');
    let mut added = joint.into_iter().chain(text.chars().filter(|&c| c != '\0' && c != '\r'));
    added.try_for_each(|c| memory::push_char(comment, c))
}

impl Builder {
    pub(super) fn new() -> Result<Self> {
        Ok(Self {
            nodes: Nodes::new()?,
            report: Report::default(),
            node: ROOT,
            has_move: false,
            forks: Vec::new(),
            introduction: None,
            main_end: None,
            is_cut: false,
        })
    }

    /// Adds a move that the replay has played.
    pub(super) fn add(&mut self, player: Player, mv: Move) -> Result<()> {
        (self.node, self.has_move) = (self.nodes.add(self.node, player, mv)?, true);
        self.place_introduction()
    }

    /// Makes each move that of its stone's colour, once the rules have lost their opening.
    pub(super) fn alternate_players(&mut self) {
        for node in 1..self.nodes.len() as u32 {
            self.nodes[node].player = Player::BOTH[(self.nodes[node].depth() + 1) % 2];
        }
    }

    /// Gives the current node any comment that was waiting for a move.
    pub(super) fn place_introduction(&mut self) -> Result<()> {
        self.introduction.take().map_or(Ok(()), |text| self.comment(&text))
    }

    /// Opens a variation, and updates the replay's `game` and its count of `moves`.
    pub(super) fn open(
        &mut self,
        kind: Variation,
        game: &mut Game,
        moves: &mut usize,
    ) -> Result<()> {
        self.place_introduction()?;
        let (node, has_move) = (self.node, self.has_move);
        memory::push(&mut self.forks, Fork { node, moves: *moves as u32, has_move })?;
        if kind == Variation::Instead && has_move {
            self.nodes.seek(game, &mut self.node, self.nodes[node].parent)?;
            *moves -= 1;
        }
        (self.has_move, self.introduction) = (false, Some(String::new()));
        Ok(())
    }

    pub(super) fn close(
        &mut self,
        kind: Variation,
        game: &mut Game,
        moves: &mut usize,
    ) -> Result<()> {
        self.place_introduction()?;
        if kind == Variation::After {
            self.main_end.get_or_insert(self.node);
        }
        let Some(fork) = self.forks.pop() else { return Ok(()) };
        (*moves, self.has_move) = (fork.moves as usize, fork.has_move);
        self.nodes.seek(game, &mut self.node, fork.node)
    }

    /// Brings `game` to the end of the main line.
    pub(super) fn return_to_main_line(&mut self, game: &mut Game) -> Result<()> {
        let end = self.main_end.unwrap_or(self.node);
        self.nodes.seek(game, &mut self.node, end)?;
        game.forget_undone();
        Ok(())
    }

    pub(super) fn comment(&mut self, text: &str) -> Result<()> {
        match &mut self.introduction {
            _ if text.is_empty() => Ok(()),
            Some(introduction) => append(introduction, text),
            None => append(self.nodes.comment_mut(self.node)?, text),
        }
    }

    /// Marks the latest move. `None` is a mark that a tree does not have.
    pub(super) fn mark(&mut self, mark: Option<Mark>) -> Result<()> {
        let slot = &mut self.nodes[self.node].mark;
        if !self.has_move || mark.is_none() || slot.is_some_and(|old| Some(old) != mark) {
            return self.report.count("mark");
        }
        *slot = mark;
        Ok(())
    }

    /// Who made the latest move.
    pub(super) fn mover(&self) -> Player {
        self.nodes[self.node].player
    }

    /// Gives the latest move a time. `None` is a time that cannot be used.
    pub(super) fn time(&mut self, kind: Time, ms: Option<u32>) -> Result<()> {
        if !self.has_move || ms.is_none() {
            return self.report.count(["clock", "move time"][kind as usize]);
        }
        let mut times = self.nodes[self.node].times();
        times[kind as usize] = ms;
        self.nodes[self.node].set_times(times);
        Ok(())
    }

    /// The tree, of which `game` is the main line.
    pub(super) fn finish(self, game: &Game) -> Result<Tree> {
        let mut tree = Tree::with_nodes(game, self.nodes)?;
        tree.stop = tree.stop.filter(|_| !self.is_cut);
        tree.report = self.report;
        Ok(tree)
    }
}
