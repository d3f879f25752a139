//! Which moves to search where lines are long, and what a position is worth.

use super::lines::{Lines, Prospect};
use crate::base::bits::CellSet;
use crate::base::error::Result;
use crate::base::memory;
use crate::base::shape::Shape;
use crate::engines::keys::{Start, move_key, root_key};
use crate::engines::line::remoteness;
use crate::engines::pieces;
use crate::search::{
    Bounds, Candidate, Listed, MoveList, PLY, Position, Query, Scale, Table, Variation, WON,
    next_depth,
};
use crate::simd::Portable;
use crate::{Game, Move, Player};
use alloc::vec::Vec;

/// How many lines of each player give the moves that are tried: in the search, and at its root.
const LINES: usize = 3;
const ROOT_LINES: usize = 16;
/// How many of those moves are estimated.
const BREADTH: usize = 8;

pub(in crate::engines) struct LongPosition {
    lines: Lines,
    shape: Shape,
    open: CellSet<Vec<u64>>,
    turn: Player,
    free: i32,
    key: u64,
    stride: u64,
    root: Start,
}

impl LongPosition {
    pub(in crate::engines) fn new(game: &Game) -> Result<Self> {
        let (shape, key, turn) = (game.rules.shape, root_key(game), game.state.to_move());
        let mut open = CellSet::new(shape.cells())?;
        open.set_to(0..shape.cells());
        pieces(game).for_each(|(cell, _)| open.remove(cell));
        // A move slides a window along its lines.
        let slack = shape.rows.max(shape.cols).saturating_sub(game.rules.k) as u64;
        let (free, stride) = (game.free_cells() as i32, (2048 / (32 + slack)).max(1));
        Ok(Self {
            lines: Lines::new(game)?,
            shape,
            open,
            turn,
            free,
            key,
            stride,
            root: Start { key, turn, free },
        })
    }

    /// The most that `player` could score, if their first move is the `first` ply from here.
    fn most(&self, player: Player, first: i32) -> i32 {
        let win = |missing| Scale::win(self.free, first + 2 * (missing - 1));
        self.lines.fewest_missing(player).map_or(0, win)
    }

    fn can_win_at_once(&self, player: Player) -> bool {
        self.lines.fewest_missing(player) == Some(1)
    }

    /// Calls `visit` with free cells of each player's `N` best lines, and with those where they cross.
    fn likely_cells<const N: usize>(&self, mut visit: impl FnMut(usize)) {
        let mut best: [[Option<Prospect>; N]; 2] = [[None; N]; 2];
        for (slots, player) in best.iter_mut().zip(Player::BOTH) {
            slots
                .iter_mut()
                .zip(self.lines.prospects(player))
                .for_each(|(slot, it)| *slot = Some(it));
        }
        let mut prospects = best.as_flattened().iter().flatten();
        while let Some(&prospect) = prospects.next() {
            self.lines.next_cells(prospect).for_each(&mut visit);
            let crossings =
                prospects.clone().filter_map(|other| self.lines.crossing(prospect.0, other.0));
            crossings.filter(|&cell| self.open.contains(cell)).for_each(&mut visit);
        }
    }

    /// A move's ordering score, for attack and for defence.
    fn ordering(&self, cell: usize) -> [i32; 2] {
        let worth = self.lines.worth_of(cell);
        [4 * worth[self.turn.index()], 3 * worth[self.turn.opponent().index()]]
    }

    /// The bounds on a move that does not win at once, and that `blocks` every win of the opponent's or not.
    fn bounds(&self, blocks: bool) -> Bounds {
        let loss = -Scale::win(self.free, 2);
        let least = (-self.most(self.turn.opponent(), 2)).max(-Scale::win(self.free, 4));
        if blocks {
            (least, self.most(self.turn, 1).min(Scale::win(self.free, 3)))
        } else {
            (loss, loss)
        }
    }

    fn winning_cells(&self, player: Player) -> Result<CellSet<Vec<u64>>> {
        let room = if self.can_win_at_once(player) { self.shape.cells() } else { 0 };
        let mut cells = CellSet::new(room)?;
        self.lines.winning_cells(player, |cell| cells.insert(cell));
        Ok(cells)
    }
}

impl Position for LongPosition {
    type Cpu = Portable;

    fn cpu(&self) -> Portable {
        Portable
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn play(&mut self, mv: Move) {
        self.lines.play(mv.index(), self.turn);
        self.open.remove(mv.index());
        self.key ^= move_key(mv.index(), self.turn);
        (self.turn, self.free) = (self.turn.opponent(), self.free - 1);
    }

    fn undo(&mut self, mv: Move) {
        (self.turn, self.free) = (self.turn.opponent(), self.free + 1);
        self.key ^= move_key(mv.index(), self.turn);
        self.open.insert(mv.index());
        self.lines.undo(mv.index(), self.turn);
    }

    fn reserve(&mut self, plies: usize) -> Result<()> {
        self.lines.reserve(plies)
    }

    /// A move that wins is never played, so the game is not over here unless the board is full.
    fn settle(&mut self, query: Query, _: &mut u64) -> Option<i32> {
        let (least, most) = (-self.most(self.turn.opponent(), 2), self.most(self.turn, 1));
        let [wins, must_block] = [(most, 1), (-least, 2)]
            .map(|(score, ply)| score > 0 && score == Scale::win(self.free, ply));
        let [least, most] = [least, most].map(Scale::line_value);
        if wins || least == most || most <= query.alpha {
            Some(most)
        } else if least >= query.beta {
            Some(least)
        } else if query.depth > if must_block { -8 * PLY } else { 0 } {
            None
        } else {
            Some(self.lines.balance(self.turn).clamp(-WON / 2, WON / 2).clamp(least, most))
        }
    }

    fn list(
        &mut self,
        moves: &mut MoveList,
        query: Query,
        hint: Option<Move>,
        _: &Table,
        _: &mut u64,
    ) -> Listed {
        let other = self.turn.opponent();
        if self.can_win_at_once(other) {
            let blocks = self.lines.prospects(other).flat_map(|it| self.lines.next_cells(it));
            blocks.take(1).for_each(|cell| moves.push(Move::at(cell), 0));
            return Listed::Wholly;
        }
        self.likely_cells::<LINES>(|cell| {
            if !moves.contains(Move::at(cell)) {
                let [attack, defence] = self.ordering(cell);
                moves.push(
                    Move::at(cell),
                    if hint == Some(Move::at(cell)) { i32::MAX } else { attack + defence },
                );
            }
        });
        if query.is_exact() {
            return Listed::Partly;
        }
        moves.keep_best(BREADTH);
        // A move that was not tried may hold, so a loss is not proven.
        if moves.len() == self.free as usize { Listed::Wholly } else { Listed::Above(1 - WON) }
    }

    fn placement_from(&self, from: usize) -> Option<usize> {
        self.open.first_from(from)
    }

    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        let (wins, threats) =
            (self.winning_cells(self.turn)?, self.winning_cells(self.turn.opponent())?);
        let mut listed = CellSet::new(self.shape.cells())?;
        for set in [&wins, &threats] {
            listed.0.iter_mut().zip(&set.0).for_each(|(listed, word)| *listed |= word);
        }
        self.likely_cells::<ROOT_LINES>(|cell| listed.insert(cell));
        let middle = self.shape.cell(self.shape.rows / 2, self.shape.cols / 2);
        self.open.first_from(middle).into_iter().for_each(|cell| listed.insert(cell));
        let (win, to_block) = (Scale::win(self.free, 1), threats.len());
        memory::collected(listed.cells().map(|cell| {
            let (least, most) = match wins.contains(cell) {
                true => (win, win),
                false => self.bounds(to_block == usize::from(threats.contains(cell))),
            };
            let [attack, defence] = self.ordering(cell);
            // It only parts equals.
            let remote = i32::from(remoteness(self.shape, cell, false) > 0);
            Candidate::new(Move::at(cell), [attack - remote, defence], least, most)
        }))
    }

    fn unlisted(&self) -> Option<Bounds> {
        Some(self.bounds(!self.can_win_at_once(self.turn.opponent())))
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        Ok(self.root.line(first, table, move_key))
    }

    fn stride(&self) -> u64 {
        self.stride
    }

    fn deepen(&self, depth: i32, _: bool) -> i32 {
        next_depth(depth, self.root.free)
    }
}
