//! An evaluator for any topology. It counts each player's pieces in every segment of k cells.

use super::super::params::*;
use super::{Evaluator, Outlook, Visit, has_winning_move};
use crate::base::{Result, memory, opposite};
use crate::rules::GameId;
use crate::rules::pente::Capturing;
use crate::rules::state::{State, wins_at_once};
use crate::search::{MAX_EVALUATION, Value};
use crate::{Game, Move, Player, Rules};
use alloc::vec::Vec;

/// Segments that lack more pieces than this count alike.
const CLASSES: usize = SEGMENT_VALUES.len();

/// How many of some segments a player could complete with one more piece, with two, and so on.
type Tally = [u16; CLASSES];

pub(super) struct Segments {
    rules: Rules,
    /// Each segment's k cells.
    members: Vec<u16>,
    /// Each cell's segments are those of `through` from its entry in `starts` to the next.
    through: Vec<u32>,
    starts: Vec<u32>,
    /// Each segment's pieces of each player.
    counts: Vec<[u8; 2]>,
    pieces: Vec<Option<Player>>,
    /// For each player: of the segments through each cell, and of all.
    tallies: Vec<[Tally; 2]>,
    totals: [Tally; 2],
    /// Whether a game can be decided only by completing a segment with the piece that is played.
    needs_segment: bool,
    /// Whether it can be decided only in that way or by a capture.
    needs_segment_or_capture: bool,
    /// Whether completing a segment always wins, the turns alternate, and pieces stay.
    is_plain: bool,
}

/// The cells of every segment, k at a time.
pub(in super::super) fn all_segments(rules: &Rules) -> Result<Vec<u16>> {
    let (topology, k) = (rules.topology(), rules.k);
    let mut members = memory::with_capacity(rules.shape.cells() * topology.axes().len() * k)?;
    for (cell, &axis) in
        (0..rules.shape.cells()).flat_map(|it| topology.axes().iter().map(move |axis| (it, axis)))
    {
        let segment = || core::iter::once(cell).chain(topology.ray(cell, axis)).take(k);
        // A segment that goes all the way round could begin on any of its cells.
        let is_ring = rules.wrap && !rules.gravity && topology.ray(cell, axis).nth(k - 1).is_none();
        if segment().filter(|&it| !rules.is_wall(it)).count() == k
            && !(is_ring && segment().any(|it| it < cell))
        {
            members.extend(segment().map(|it| it as u16));
        }
    }
    Ok(members)
}

impl Segments {
    pub(super) fn new(game: &Game) -> Result<Self> {
        let (rules, cells) = (game.rules, game.rules.shape.cells());
        let members = all_segments(&rules)?;
        let mut starts = memory::filled(0, cells + 1)?;
        members.iter().for_each(|&cell| starts[usize::from(cell)] += 1);
        let (mut tallies, empty) =
            (memory::filled([[0; CLASSES]; 2], cells)?, rules.k.min(CLASSES) - 1);
        for cell in 0..cells {
            tallies[cell].iter_mut().for_each(|tally| tally[empty] = starts[cell] as u16);
        }
        (1..=cells).for_each(|cell| starts[cell] += starts[cell - 1]);
        let mut through = memory::filled(0, members.len())?;
        for (at, &cell) in members.iter().enumerate() {
            starts[usize::from(cell)] -= 1;
            through[starts[usize::from(cell)] as usize] = (at / rules.k) as u32;
        }
        let mut total = [0; CLASSES];
        total[empty] = (members.len() / rules.k) as u16;

        let is_exact = rules.goal().overlines && rules.game != GameId::Caro;
        let needs_segment =
            !rules.has_pops() && Capturing::of(&rules).is_none() && (rules.keep == 0 || is_exact);
        let alternates = rules.game != GameId::Connect6;
        let mut segments = Self {
            counts: memory::filled([0; 2], members.len() / rules.k)?,
            pieces: memory::filled(None, cells)?,
            totals: [total; 2],
            is_plain: needs_segment && is_exact && alternates && rules.keep == 0 && !rules.misere,
            needs_segment,
            needs_segment_or_capture: is_exact && Capturing::of(&rules).is_some(),
            rules,
            members,
            through,
            starts,
            tallies,
        };
        game.state.occupied(rules.shape).for_each(|(cell, owner)| segments.set(cell, Some(owner)));
        Ok(segments)
    }

    fn set(&mut self, cell: usize, piece: Option<Player>) {
        let (old, k) = (core::mem::replace(&mut self.pieces[cell], piece), self.rules.k);
        for &segment in &self.through[self.starts[cell] as usize..self.starts[cell + 1] as usize] {
            let counts = &mut self.counts[segment as usize];
            let before = *counts;
            for (count, player) in counts.iter_mut().zip(Player::BOTH) {
                *count = *count + u8::from(piece == Some(player)) - u8::from(old == Some(player));
            }
            for side in 0..2 {
                let class = |counts: [u8; 2]| {
                    let lacking = (k - usize::from(counts[side])).min(CLASSES);
                    lacking.checked_sub(1).filter(|_| counts[1 - side] == 0)
                };
                let (from, to) = (class(before), class(*counts));
                if from == to {
                    continue;
                }
                let change: Tally = core::array::from_fn(|class| {
                    u16::from(to == Some(class)).wrapping_sub((from == Some(class)).into())
                });
                let add = |tally: &mut Tally| {
                    *tally = core::array::from_fn(|it| tally[it].wrapping_add(change[it]))
                };
                add(&mut self.totals[side]);
                for &member in &self.members[segment as usize * k..][..k] {
                    add(&mut self.tallies[usize::from(member)][side]);
                }
            }
        }
    }

    /// The free cells of a player's segments that lack this many pieces.
    fn cells_lacking(&self, player: Player, lacking: usize) -> impl Iterator<Item = usize> {
        let (side, class) = (player.index(), lacking - 1);
        let cells = 0..if self.totals[side][class] > 0 { self.pieces.len() } else { 0 };
        cells
            .filter(move |&cell| self.tallies[cell][side][class] > 0 && self.pieces[cell].is_none())
    }

    /// The cells on which `player` would win at once, if a win [needs a segment](Self::needs_segment).
    fn wins(&self, state: &mut dyn State, player: Player) -> impl Iterator<Item = Move> {
        self.cells_lacking(player, 1).map(Move::at).filter(move |&mv| match self.is_plain {
            true => state.check(mv).is_ok(),
            false => wins_at_once(state, mv, player),
        })
    }

    /// The free cells at the ends of a `victim`'s runs of two or more. Every capture is made on one.
    fn capture_cells(&self, victim: Player) -> impl Iterator<Item = usize> {
        let topology = self.rules.topology();
        let stones = (0..self.pieces.len()).filter(move |&cell| self.pieces[cell] == Some(victim));
        stones.flat_map(move |cell| {
            topology.directions().filter_map(move |direction| {
                let neighbour = |direction, piece| {
                    topology.ray(cell, direction).next().filter(|&it| self.pieces[it] == piece)
                };
                neighbour(direction, Some(victim))?;
                neighbour(opposite(direction), None)
            })
        })
    }

    /// What a piece on a cell would do for a player. Segments that cross there are worth more than their sum.
    fn cell_score(&self, cell: usize, player: Player) -> i32 {
        let tally = self.tallies[cell][player.index()].map(i32::from);
        let sum: i32 =
            tally.iter().zip(SEGMENT_ORDERING).map(|(count, weight)| count * weight).sum();
        let crossings = (tally[1] + tally[2] - 1).max(0) * (1 + 2 * tally[1]);
        (sum + CROSSING_ORDERING * crossings).min(MAX_CELL_SCORE)
            + MAX_CELL_SCORE * 4 * tally[0].min(1)
    }

    /// With gravity, what zugzwang is worth to the side to move. If both sides wait, a column's cells alternate
    /// between them from the top down. Nothing above its lowest threat counts.
    fn zugzwang(&self, state: &dyn State) -> Value {
        let [first, second] = state.pieces();
        let is_even = (self.rules.playable_cells() - first - second).is_multiple_of(2);
        let stacks = self.rules.stacks();
        let threatens = |cell: usize, side: usize| self.tallies[cell][side][0] > 0;
        let mut values = [0; 2];
        for col in 0..stacks.cols {
            let column = (0..stacks.rows).rev().map(|row| (row, stacks.cell(row, col)));
            let mut free = column.filter(|&(_, cell)| self.pieces[cell].is_none());
            while let Some((row, cell)) = free.next() {
                let claimant = state.to_move().index() ^ (row % 2) ^ usize::from(is_even);
                let [_, twos, threes, _] = self.tallies[cell][claimant].map(Value::from);
                values[claimant] += CLAIMED_CELL_VALUES[0] * twos + CLAIMED_CELL_VALUES[1] * threes;
                if !threatens(cell, 0) && !threatens(cell, 1) {
                    continue;
                }
                let above = free.next();
                for side in (0..2).filter(|&side| threatens(cell, side)) {
                    values[side] += LOWEST_THREAT_VALUES[usize::from(side == claimant)];
                    if above.is_some_and(|it| threatens(it.1, side)) && !threatens(cell, 1 - side) {
                        values[side] += STACKED_THREAT_VALUE;
                    }
                }
                break;
            }
        }
        values[state.to_move().index()] - values[state.to_move().opponent().index()]
    }

    fn share_a_segment(&self, one: usize, other: usize) -> bool {
        let (k, segments) =
            (self.rules.k, self.starts[one] as usize..self.starts[one + 1] as usize);
        self.through[segments]
            .iter()
            .any(|&it| self.members[it as usize * k..][..k].contains(&(other as u16)))
    }
}

impl Evaluator for Segments {
    fn update(&mut self, state: &dyn State, changed: &[usize]) {
        for &cell in changed {
            let (row, col) = self.rules.shape.locate(cell);
            self.set(cell, state.piece(row, col));
        }
    }

    fn evaluate(&self, state: &dyn State) -> Value {
        let value = |player: Player, turn: usize| {
            let totals = self.totals[player.index()].into_iter().zip(SEGMENT_VALUES);
            let lines: Value = totals.map(|(count, value)| Value::from(count) * value[turn]).sum();
            lines
                + Capturing::of(&self.rules)
                    .map_or(0, |it| captured_value(it, state.score(None)[player.index()]))
        };
        // With gravity, threats wait for their turn, so having the move adds little to them.
        let own = value(state.to_move(), usize::from(self.rules.gravity || self.rules.misere));
        let mut lead = own - value(state.to_move().opponent(), 1);
        if self.rules.gravity && self.is_plain {
            lead += self.zugzwang(state);
        }
        let lead = lead.clamp(-MAX_EVALUATION, MAX_EVALUATION);
        if self.rules.misere { -lead } else { lead }
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> i32 {
        let (cell, own, other) = (mv.index(), state.to_move(), state.to_move().opponent());
        if cell >= self.pieces.len() {
            return 0;
        }
        let mut score = ATTACK_WEIGHT * self.cell_score(cell, own)
            + DEFENCE_WEIGHT * self.cell_score(cell, other);
        // With gravity, the opponent is the first who can take the cell above.
        if let Some(above) = self.rules.gravity.then(|| self.rules.above(cell)).flatten() {
            score -= self.cell_score(above, own) / 2 + 2 * self.cell_score(above, other);
        } else if Capturing::of(&self.rules).is_some() {
            score += CAPTURE_BONUS * state.flips(mv).len() as i32 / 2;
        }
        if self.rules.misere { -score } else { score }
    }

    fn nodes_per_check(&self) -> u64 {
        let (cells, k) = (self.pieces.len(), self.rules.k);
        let per_cell = if self.needs_segment { 1 } else { 20 };
        (32_000 / (cells * per_cell + 8 * k * k)).clamp(1, 64) as u64
    }

    fn outlook(&self, state: &mut dyn State, move_chunks: usize) -> Outlook {
        let (own, other) = (state.to_move(), state.to_move().opponent());
        let can_win = if self.needs_segment {
            !self.rules.misere && self.wins(state, own).next().is_some()
        } else if self.needs_segment_or_capture {
            let mut cells = self.cells_lacking(own, 1).chain(self.capture_cells(other));
            cells.any(|cell| wins_at_once(state, Move::at(cell), own))
        } else {
            has_winning_move(state, move_chunks)
        };
        if can_win {
            return Outlook::Win(1);
        }
        let may_be_threatened = self.needs_segment && !self.rules.misere;
        let threats = if may_be_threatened { self.wins(state, other).take(2).count() } else { 0 };
        match (self.is_plain, threats) {
            (true, 2) => Outlook::Loss(2),
            (true, _) => {
                Outlook::Open { earliest_win: 3, earliest_loss: 2, is_threatened: threats > 0 }
            }
            (false, _) => {
                Outlook::Open { earliest_win: 2, earliest_loss: 1, is_threatened: threats > 0 }
            }
        }
    }

    fn defences(&self, state: &mut dyn State, visit: Visit<'_>) -> bool {
        let other = state.to_move().opponent();
        self.is_plain && self.wins(state, other).next().map(visit).is_some()
    }

    /// The fours that a chain could go on from.
    fn forcing_moves(&self, state: &dyn State, last: Option<Move>, visit: Visit<'_>) {
        if !self.is_plain || self.rules.gravity {
            return;
        }
        let leads_on = |&cell: &usize| match self.tallies[cell][state.to_move().index()] {
            [_, 2..=u16::MAX, ..] => true,
            [_, _, 1..=u16::MAX, ..] => {
                last.is_none_or(|last| self.share_a_segment(cell, last.index()))
            }
            _ => false,
        };
        self.cells_lacking(state.to_move(), 2)
            .filter(leads_on)
            .take(6)
            .map(Move::at)
            .for_each(visit);
    }

    /// Takes the free cells from the best score down, by a histogram of the scores.
    fn best_moves(&self, state: &dyn State, count: usize, visit: Visit<'_>) -> bool {
        let [first, second] = state.pieces();
        if self.rules.gravity || self.rules.playable_cells() - first - second <= count {
            return false;
        }
        let is_free = |&cell: &usize| self.pieces[cell].is_none() && !self.rules.is_wall(cell);
        let bucket = |cell| {
            let score = self.ordering(state, Move::at(cell));
            let size = (4 * score.unsigned_abs()).isqrt().min(255) as usize;
            if self.rules.misere { size } else { 255 - size }
        };
        let (free, mut sizes) = ((0..self.pieces.len()).filter(is_free), [0u16; 256]);
        free.clone().for_each(|cell| sizes[bucket(cell)] += 1);
        let (mut last, mut room) = (0, count);
        while usize::from(sizes[last]) < room {
            (room, last) = (room - usize::from(sizes[last]), last + 1);
        }
        for (cell, bucket) in free.map(|cell| (cell, bucket(cell))) {
            if bucket < last || (bucket == last && room > 0) {
                room -= usize::from(bucket == last);
                visit(Move::at(cell));
            }
        }
        true
    }
}
