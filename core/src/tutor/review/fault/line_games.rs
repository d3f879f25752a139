//! The reasons in a game that is won by a line.

use super::{Case, Explanation, Fault, Found, after, without};
use crate::base::{Result, memory, opposite};
use crate::{Game, Move, Player};
use alloc::vec::Vec;

/// A threat that comes after this many plies explains nothing.
const THREAT_PLIES: usize = 7;

/// For each player, their first threat in a `line` from `game`, and which of their moves it is, from 1.
fn first_threats(
    game: &Game,
    line: impl Iterator<Item = Move>,
) -> Result<[Option<(usize, Move)>; 2]> {
    let (mut game, mut moves, mut first) = (game.try_clone()?, [0; 2], [None; 2]);
    for mv in line {
        let player = game.state.to_move();
        let (index, old) = (player.index(), (game.winning_moves(player)?, game.forks(player)?));
        game.play(mv)?;
        moves[index] += 1;
        if first[index].is_none()
            && !(without(game.winning_moves(player)?, &old.0).is_empty()
                && without(game.forks(player)?, &old.1).is_empty())
        {
            first[index] = Some((moves[index], mv));
        }
    }
    Ok(first)
}

impl Case<'_> {
    /// How a line game is lost in one move or in two.
    pub(super) fn quick_loss(&self, plies: usize) -> Result<Option<Found>> {
        let (opponent, rules) = (self.player.opponent(), &self.before.rules);
        let Some(reply) = self.reply else { return Ok(None) };
        let wins = self.after_played.winning_moves(opponent)?;
        let mut old_wins = self.before.winning_moves(opponent)?;
        old_wins.retain(|mv| wins.contains(mv));
        let is_drop = rules.gravity && self.played.index() < rules.shape.cells();
        let is_above = |mv: &&Move| is_drop && rules.above(self.played.index()) == mv.cell();
        if !old_wins.is_empty() {
            return self.found(Fault::MissedBlock, 0, &old_wins);
        } else if let Some(&above) = wins.iter().find(is_above) {
            return self.found(Fault::PlayedUnder, 0, &[above]);
        }
        let mut ways = after(&self.after_played, reply)?.winning_moves(opponent)?;
        if plies != 4 || ways.len() < 2 {
            return Ok(None);
        }
        memory::push(&mut ways, reply)?;
        self.found(Fault::AllowedFork, 0, &ways)
    }

    /// What is wrong with a move that is not proven to lose.
    pub(super) fn line_fault(&self) -> Result<Option<Found>> {
        if let Some(reply) = self.reply {
            let captured = memory::collected(self.after_played.flips(reply)?.map(Move::at))?;
            if !captured.is_empty() && self.before.rules.keep == 0 {
                return self.found(Fault::AllowedCapture, captured.len(), &captured);
            } else if reply == self.best {
                return self.found(Fault::GaveKeyCell, 0, &[reply]);
            }
        }
        let Explanation { refutation, better_line, .. } = self.lines;
        let played_line = core::iter::once(self.played).chain(refutation.iter().copied());
        let played = first_threats(self.before, played_line.take(THREAT_PLIES))?;
        let best = first_threats(self.before, better_line.iter().copied().take(THREAT_PLIES))?;
        let sooner = |one: Option<(usize, Move)>, other: Option<(usize, Move)>| {
            one.filter(|one| other.is_none_or(|other| one.0 < other.0))
        };
        let (own, opponent) = (self.player.index(), self.player.opponent().index());
        if let Some((1, mv)) = sooner(played[own], best[own]) {
            self.found(Fault::WastedThreat, 0, &[mv])
        } else if let Some((count, mv)) = sooner(played[opponent], best[opponent]) {
            self.found(Fault::AllowedThreat, count, &[mv])
        } else if let Some((count, mv)) = sooner(best[own], played[own]) {
            self.found(Fault::MissedThreat, count, &[mv])
        } else {
            let pieces = self.in_line_with(self.best)?;
            match pieces.len().saturating_sub(self.in_line_with(self.played)?.len()) {
                0 => Ok(None),
                count => self.found(Fault::OutOfLine, count, &pieces),
            }
        }
    }

    /// The pieces that share with a move's cell a row of k, in which one player could still win.
    fn in_line_with(&self, mv: Move) -> Result<Vec<Move>> {
        let (rules, shape, mut pieces) = (&self.before.rules, self.before.rules.shape, Vec::new());
        let Some(cell) = mv.cell().filter(|&cell| cell < shape.cells()) else { return Ok(pieces) };
        let owner = |cell| self.before.owner(cell);
        let topology = rules.topology();
        for (player, &axis) in Player::BOTH
            .into_iter()
            .flat_map(|it| topology.axes().iter().map(move |axis| (it, axis)))
        {
            let is_open = |&it: &usize| !rules.is_wall(it) && owner(it) != Some(player.opponent());
            let side = |way| topology.ray(cell, way).take(rules.k - 1).take_while(is_open);
            let line = || side(axis).chain(side(opposite(axis)));
            if line().count() + 1 >= rules.k {
                for piece in line().filter(|&it| owner(it).is_some()) {
                    memory::push(&mut pieces, Move::at(piece))?;
                }
            }
        }
        // On a wrapped board, both ways round may lead to the same piece.
        pieces.sort_unstable();
        pieces.dedup();
        Ok(pieces)
    }
}
