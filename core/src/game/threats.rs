//! Immediate wins and forks, found without a search in time linear in the board.

use crate::base::{AXES, CellSet, Result, memory};
use crate::rules::GameId;
use crate::rules::pente::Capturing;
use crate::rules::state::{LegalMoves, Played, State, wins_at_once};
use crate::{Game, Move, Player, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;

impl Game {
    /// The moves with which `player` would win at once if it were their turn, in ascending order. Reversi
    /// has none.
    pub fn winning_moves(&self, player: Player) -> Result<Vec<Move>> {
        let mut threats = Threats::new(self, player, 1)?;
        let mut moves = threats.moves_to_try(self)?;
        moves.retain(|&mv| threats.wins(mv));
        Ok(moves)
    }

    /// The moves after which `player` would have two winning moves, at least one of them new, if it were
    /// their turn. They are in ascending order.
    pub fn forks(&self, player: Player) -> Result<Vec<Move>> {
        let mut threats = Threats::new(self, player, 2)?;
        let mut moves = threats.moves_to_try(self)?;
        let mut wins = memory::copied(&moves)?;
        wins.retain(|&mv| threats.wins(mv));
        let captures = threats.captures(&wins)?;
        moves.retain(|&mv| threats.is_fork(mv, &wins, &captures));
        Ok(moves)
    }
}

/// A copy of a position with `player` to move.
struct Threats<'a> {
    state: Box<dyn State>,
    rules: &'a Rules,
    player: Player,
    /// The [`promising_cells`], in the games where no other move can matter.
    promising: Option<CellSet<Vec<u64>>>,
}

/// A move in Pente, and the points that its captures score.
struct Capture {
    mv: Move,
    points: usize,
}

/// The free cells of each window of `k` in a row that `player` could fill with at most `moves` moves.
fn promising_cells(game: &Game, player: Player, moves: usize) -> Result<CellSet<Vec<u64>>> {
    /// What an opponent's piece adds to a window's sum. The player's own add 1.
    const BLOCKED: u32 = 1 << 16;
    let (shape, k) = (game.rules.shape, game.rules.k);
    let mut weights = memory::filled(0, shape.cells())?;
    for (word, weights) in weights.chunks_mut(64).enumerate() {
        let pieces = game.state.piece_bits(word);
        for (side, weight) in [(player, 1), (player.opponent(), BLOCKED)] {
            CellSet([pieces[side.index()]]).cells().for_each(|at| weights[at] = weight);
        }
    }
    let enough = k.saturating_sub(moves) as u32..BLOCKED;
    let mut found = CellSet::new(shape.cells())?;
    for axis in AXES {
        let step = shape.step(axis) as usize;
        for (first, len) in shape.lines(axis).filter(|&(_, len)| len >= k) {
            let cell = |at: usize| first + at * step;
            let (mut sum, mut marked) = ((0..k - 1).map(|at| weights[cell(at)]).sum::<u32>(), 0);
            for start in 0..len + 1 - k {
                sum += weights[cell(start + k - 1)];
                if enough.contains(&sum) {
                    let window = (start.max(marked)..start + k).map(cell);
                    window.filter(|&cell| weights[cell] == 0).for_each(|cell| found.insert(cell));
                    marked = start + k;
                }
                sum -= weights[cell(start)];
            }
        }
    }
    Ok(found)
}

impl<'a> Threats<'a> {
    /// Prepares to look for wins that take up to `moves` moves.
    fn new(game: &'a Game, player: Player, moves: usize) -> Result<Self> {
        let mut state = game.stones().try_clone()?;
        state.reserve(game.history().len() + 2)?;
        state.set_turn(player);
        // With gravity a move also opens the cell above it, and Pente and Ultimate are won in other ways too.
        let only_lines_matter = game.rules.has_plain_lines()
            && !game.rules.gravity
            && Capturing::of(&game.rules).is_none()
            && !matches!(game.rules.game, GameId::Reversi | GameId::Ultimate);
        let promising =
            only_lines_matter.then(|| promising_cells(game, player, moves)).transpose()?;
        Ok(Self { state, rules: &game.rules, player, promising })
    }

    /// Moves that include all the wins and forks. Some may be illegal.
    fn moves_to_try(&self, game: &Game) -> Result<Vec<Move>> {
        if game.outcome().is_some() || self.rules.game == GameId::Reversi {
            return Ok(Vec::new());
        }
        match &self.promising {
            Some(cells) => memory::collected(CellSet(&cells.0).cells().map(Move::at)),
            None => memory::collected(LegalMoves::new(&*self.state, self.rules.move_chunks())),
        }
    }

    fn wins(&mut self, mv: Move) -> bool {
        if self.promising.as_ref().is_some_and(|cells| !cells.contains(mv.index())) {
            return false;
        }
        // Renju's legality test can be slow, so first rule out the moves that make no five.
        let owned = |row, col| self.state.piece(row, col) == Some(self.player);
        let makes_five = || {
            mv != Move::PASS
                && self.rules.goal().is_met_at(self.rules.shape.locate(mv.index()), owned)
        };
        (self.rules.game != GameId::Renju || makes_five())
            && wins_at_once(&mut *self.state, mv, self.player)
    }

    /// The captures that are not among the `wins`, largest first. Only Pente has any.
    fn captures(&self, wins: &[Move]) -> Result<Vec<Capture>> {
        let mut captures = Vec::new();
        if let Some(capturing) = Capturing::of(self.rules) {
            for mv in (0..self.rules.shape.cells()).map(Move::at) {
                let (row, col) = self.rules.shape.locate(mv.index());
                let points = self.state.flips(mv).len().div_ceil(capturing.unit);
                if points > 0
                    && self.state.piece(row, col).is_none()
                    && wins.binary_search(&mv).is_err()
                {
                    memory::push(&mut captures, Capture { mv, points })?;
                }
            }
        }
        captures.sort_unstable_by_key(|capture| Reverse(capture.points));
        Ok(captures)
    }

    fn is_fork(&mut self, mv: Move, old_wins: &[Move], captures: &[Capture]) -> bool {
        let Played::Legal(outcome) = self.state.play(mv) else { return false };
        // In PopOut and ultimate, a move changes what is playable all over a small board. Where overlines
        // or blocked runs do not win, a piece that leaves may make a line anywhere.
        let Rules { game, overlines, .. } = *self.rules;
        let must_try_all = matches!(game, GameId::PopOut | GameId::Ultimate)
            || (!self.rules.has_plain_lines() && (!overlines || game == GameId::Caro));
        let is_fork = if outcome.is_some() || mv == Move::PASS {
            false
        } else if must_try_all {
            self.has_two_wins((0..self.rules.move_count()).map(Move::at), old_wins)
        } else {
            self.has_two_wins(self.possible_new_wins(mv, captures), old_wins)
        };
        self.state.undo(mv);
        is_fork
    }

    /// The moves that `last` may have turned into wins: the first free cell in each direction, the cells
    /// that it emptied, and the `captures` that would now win.
    fn possible_new_wins<'c>(
        &self,
        last: Move,
        captures: &'c [Capture],
    ) -> impl Iterator<Item = Move> + use<'c> {
        let (topology, shape) = (self.rules.topology(), self.rules.shape);
        let mut cells = self.state.last_flips(last);
        cells.extend(self.rules.gravity.then(|| self.rules.above(last.index())).flatten());
        for direction in topology.directions() {
            let is_free = |(row, col)| self.state.piece(row, col).is_none();
            let mut ray = topology.ray(last.index(), direction).take(self.rules.k.max(4));
            cells.extend(ray.find(|&cell| is_free(shape.locate(cell))));
        }
        let captured = self.state.score(None)[self.player.index()];
        let goal = Capturing::of(self.rules).map_or(0, |it| it.goal);
        let enough = captures.iter().take_while(move |it| captured + it.points >= goal);
        cells.into_iter().map(Move::at).chain(enough.map(|capture| capture.mv))
    }

    /// Whether one of the `candidates` is a new win, and there is a second win too. This stops at the
    /// second. One move spoils only the wins and captures near it, so long lists are not read far.
    fn has_two_wins(&mut self, candidates: impl Iterator<Item = Move>, old_wins: &[Move]) -> bool {
        let mut new = candidates.filter(|mv| old_wins.binary_search(mv).is_err());
        let Some(first) = new.find(|&mv| self.wins(mv)) else { return false };
        new.chain(old_wins.iter().copied()).any(|mv| mv != first && self.wins(mv))
    }
}
