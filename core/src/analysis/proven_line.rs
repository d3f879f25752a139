//! The line of a proven result. Tables forget, and a static proof never had a line, so each move is
//! found by a search for one that keeps the result.

use super::plan::{Proof, Question};
use super::thought::Thought;
use super::{Limits, Task};
use crate::base::error::Result;
use crate::base::random::Random;
use crate::search::{Table, Variation};
use crate::{Game, Move};
use core::time::Duration;

/// The most of the bot's table that is copied to work in.
const MOST_BYTES: usize = 16 << 20;
/// The strides that a line may take, beyond twice the nodes of the first search.
const STRIDES: u64 = 40_000;
/// The strides in which a loser looks for the longest defence, where any move keeps the result.
const DEFENCE: u64 = 100;
/// Setting up a search takes about a stride for so many cells.
const CELLS_A_STRIDE: u64 = 256;

struct Walk {
    game: Game,
    proof: Proof,
    table: Table,
    uses_book: bool,
    stride: u64,
    nodes_left: u64,
}

impl Walk {
    /// Plays the `last` move of the line, and finds the next.
    fn after(&mut self, last: Move) -> Result<Option<Move>> {
        if self.game.play(last)?.is_some() || self.nodes_left == 0 {
            return Ok(None);
        }
        let (least, most) = self.proof.bounds;
        let is_loser = (self.game.to_move() == Some(self.proof.player)) == (most < 0);
        let keeps = Some(self.proof).filter(|_| least == most || !is_loser);
        let nodes = if keeps.is_some() { self.nodes_left } else { DEFENCE * self.stride };
        let question = Question::new(Task::Solve, Limits::default().nodes(nodes));
        let question = Question { keeps, blocks: true, uses_book: self.uses_book, ..question };
        let mut thought = Thought::new(&self.game, &question, Random::new(0, 0))?;
        self.table.begin_search();
        thought.step(&mut self.table, Duration::MAX, &|| Duration::ZERO)?;
        let (found, choice) = (thought.proof(), thought.result());
        let setting_up = self.game.rules.shape.cells() as u64 * self.stride / CELLS_A_STRIDE;
        self.nodes_left = self.nodes_left.saturating_sub(choice.nodes + setting_up);
        let is_kept =
            keeps.is_none_or(|proof| found.bounds.0 >= proof.carried(&self.game, found.scale).0);
        Ok(is_kept.then_some(choice.mv))
    }
}

/// The line of a `thought` whose result has an outcome, which worked in `table`.
pub(super) fn proven_line(thought: &Thought, table: &Table, uses_book: bool) -> Result<Variation> {
    let (result, stride) = (thought.result(), thought.stride_nodes());
    let mut walk = Walk {
        game: thought.game().try_clone()?,
        proof: thought.proof(),
        table: table.sample(MOST_BYTES)?,
        uses_book,
        stride,
        nodes_left: result.nodes.saturating_mul(2).saturating_add(STRIDES * stride),
    };
    let mut failure = Ok(());
    let line = Variation::follow(result.mv, |line| {
        walk.after(*line.last()?).map_err(|error| failure = Err(error)).ok()?
    });
    failure.map(|()| line)
}
