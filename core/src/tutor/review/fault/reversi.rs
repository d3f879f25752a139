//! The reasons in Reversi, short of perfect play.

use super::{Case, Explanation, Fault, Found, after, without};
use crate::base::{DIRECTIONS, Result, memory};
use crate::{Game, Move};
use alloc::vec::Vec;

/// A smaller difference in moves or in discs explains nothing.
const MIN_DIFFERENCE: usize = 2;

/// In Reversi, the cells on which the side to move can play.
fn placements(game: &Game) -> Result<Vec<Move>> {
    memory::collected(game.legal_moves().filter(|&mv| mv != Move::PASS))
}

impl Case<'_> {
    fn is_corner(&self, mv: Move) -> bool {
        let shape = self.before.rules.shape;
        mv.cell()
            .map(|cell| shape.locate(cell))
            .is_some_and(|(row, col)| row % (shape.rows - 1) == 0 && col % (shape.cols - 1) == 0)
    }

    fn empty_neighbours(game: &Game, cell: usize) -> impl Iterator<Item = Move> {
        let next = DIRECTIONS
            .into_iter()
            .filter_map(move |way| game.rules.shape.cell_ray(cell, way).next());
        next.filter(|&it| game.owner(it).is_none() && !game.rules.is_wall(it)).map(Move::at)
    }

    fn empty_corner_beside(&self, mv: Move) -> Option<Move> {
        Self::empty_neighbours(self.before, mv.cell()?).find(|&next| self.is_corner(next))
    }

    /// The player's discs that are next to an empty cell.
    fn frontier(&self, game: &Game) -> Result<Vec<Move>> {
        let is_frontier = |&(cell, owner): &(usize, _)| {
            owner == Some(self.player) && Self::empty_neighbours(game, cell).next().is_some()
        };
        memory::collected(game.cells().enumerate().filter(is_frontier).map(|it| Move::at(it.0)))
    }

    pub(super) fn reversi_fault(&self) -> Result<Option<Found>> {
        let Explanation { refutation, better_line, .. } = self.lines;
        let is_given = |mv: &&Move| {
            self.is_corner(**mv) && !better_line.iter().skip(1).step_by(2).any(|it| it == *mv)
        };
        if let Some(&corner) = refutation.iter().step_by(2).find(is_given) {
            return self.found(Fault::GaveCorner, 0, &[corner]);
        } else if self.is_corner(self.best) && !self.is_corner(self.played) {
            return self.found(Fault::MissedCorner, 0, &[self.best]);
        } else if let Some(corner) = self.empty_corner_beside(self.played)
            && self.empty_corner_beside(self.best).is_none()
        {
            return self.found(Fault::NextToCorner, 0, &[corner]);
        }
        let more = |fault, played: Vec<Move>, best: Vec<Move>| match played
            .len()
            .checked_sub(best.len())
        {
            Some(count @ MIN_DIFFERENCE..) => self.found(fault, count, &without(played, &best)),
            _ => Ok(None),
        };
        let (played, best) = (&self.after_played, &self.after_best);
        if let Some(it) = more(Fault::GaveMobility, placements(played)?, placements(best)?)? {
            return Ok(Some(it));
        } else if let Some(it) =
            more(Fault::GrewFrontier, self.frontier(played)?, self.frontier(best)?)?
        {
            return Ok(Some(it));
        } else if self.reply == Some(self.best) {
            return self.found(Fault::GaveKeyCell, 0, &[self.best]);
        }
        if let (Some(reply), Some(&better_reply)) = (self.reply, better_line.get(1)) {
            let left = placements(&after(played, reply)?)?;
            let lost = placements(&after(best, better_reply)?)?.len().saturating_sub(left.len());
            if lost >= MIN_DIFFERENCE {
                return self.found(Fault::LostMobility, lost, &left);
            }
        }
        Ok(None)
    }
}
