//! The engine for the steps of an opening rule. It values each move by a search of the stones, with
//! their own engine, and by what the players can make of the steps that are left.
//!
//! A player who may swap takes the better colour. So a stone before a swap is best if it leaves the game even.

use super::Needs;
use crate::base::{Result, boxed, memory};
use crate::rules::opening::{Progress, Step, StoneSymmetries};
use crate::search::{
    Bounds, Budget, Context, Engine, MAX_EVALUATION, MAX_PLIES, PLY, Plan, RootList, RootMove,
    RootMoves, Scale, Score, Searcher, ThresholdOrder, Value, Window, Worker,
};
use crate::{Game, Move, Phase, Player, Rules};
use alloc::vec::Vec;
use core::cell::Cell;
use core::time::Duration;

/// Choosing a colour is worth the spread divided by this, which is about 3% of the point. The chooser
/// searches one position, and so knows it better than the player who picked it out of many.
const CHOOSER_EDGE: Value = 16;
/// A move is searched again once its last value is within this share of the spread, for each further ply.
const DRIFT: Value = 20;
/// How many of the stones' best ordered moves are searched.
const BREADTH: usize = 48;
/// Stones are ordered by their distance from the last. Within this distance, the order is left to chance.
const NEAR: usize = 2;

pub(super) fn start(game: &Game) -> Result<(Engine, RootList)> {
    let (stones, _) = super::start(&stones_of(game)?, Needs::default())?;
    let horizon = game.state.plies_left().unwrap_or(game.rules.shape.cells()) as i32;
    let unknown = Bounds { lower: -Score::win_in(horizon, 1), upper: Score::win_in(horizon, 1) };
    let moves = game.legal_moves().map(|mv| RootMove::new(mv, ordering(game, mv), unknown));
    let moves = memory::collected(moves)?;
    let searcher = OpeningSearcher {
        game: game.try_clone()?,
        spread: stones.spread,
        known: memory::collected(moves.iter().map(|it| (it.mv, None)))?,
        index: 0,
        window: Window::default(),
        inner: None,
    };
    let engine = Engine {
        searcher: boxed(searcher)?,
        solver: None,
        threat_solver: None,
        scale: Scale::Distance { horizon, is_endless: false },
        threshold_order: ThresholdOrder::QuickestFirst,
        max_depth: MAX_PLIES * PLY,
        ..stones
    };
    Ok((engine, RootList { moves, unlisted: None }))
}

fn ordering(game: &Game, mv: Move) -> i32 {
    let shape = game.rules.shape;
    let last = game.board_moves().last().and_then(Move::cell).unwrap_or(shape.centre());
    mv.cell().map_or(0, |cell| -4 * shape.distance(last, cell).max(NEAR) as i32)
}

/// The stones of a game, under its rules without the opening.
fn stones_of(game: &Game) -> Result<Game> {
    let rules = Rules { opening: None, passes: false, ..game.rules };
    let mut stones = Game::with_backend(rules, game.backend)?;
    stones.play_all(game.board_moves())?;
    Ok(stones)
}

fn sign(player: Player) -> Value {
    if player == Player::First { 1 } else { -1 }
}

/// What the steps that are left are worth, given what the stones are.
struct Outlook<F> {
    /// The stones' value for Black, if the move of this rank from 1 is played next.
    ranked: F,
    edge: Value,
}

impl<F: Fn(usize) -> Value> Outlook<F> {
    /// For the player who makes `mv`.
    fn of_move(&self, progress: Progress, mv: Move) -> Value {
        let actor = progress.actor().map_or(0, sign);
        match mv {
            Move::SWAP => -actor * self.for_black(progress.after(mv)),
            Move::MORE => self.edge,
            _ if matches!(progress.phase(), Phase::Offer | Phase::Keep) => actor * (self.ranked)(1),
            _ => actor * self.for_black(progress.after(mv)),
        }
    }

    fn for_black(&self, progress: Progress) -> Value {
        let has_swap = progress.steps.iter().any(|step| matches!(step, Step::Choose(..)));
        match *progress.steps {
            [] => (self.ranked)(1),
            // White keeps the worst of the offers.
            [Step::Offer | Step::Keep, ..] => (self.ranked)(progress.offers),
            [Step::Choose(by, _) | Step::Declare(by, _), ..] => {
                let values = progress.choices().moves().map(|mv| self.of_move(progress, mv));
                sign(by) * values.max().unwrap_or(0)
            }
            // One stone can give away a lead, but not make up for being behind.
            [Step::Stone(by, _), Step::Choose(..)] if by == progress.colour() => {
                sign(by) * (sign(by) * (self.ranked)(1)).min(-self.edge)
            }
            [Step::Stone(..), ..] if has_swap => 0,
            [Step::Stone(..), ..] => self.for_black(progress.after(Move::at(0))),
        }
    }
}

/// A search of the stones after a root move.
struct Inner {
    stones: Game,
    engine: Engine,
    worker: Worker,
    /// Whether it only finds the fourth stone, after which the offers are searched.
    is_for_fourth: bool,
}

struct OpeningSearcher {
    game: Game,
    spread: Value,
    /// Each root move in ascending order, with its latest value and the depth of that.
    known: Vec<(Move, Option<(Value, i32)>)>,
    /// The root move that is being searched.
    index: usize,
    window: Window,
    inner: Option<Inner>,
}

impl OpeningSearcher {
    fn value(&self, ranked: impl Fn(usize) -> Value) -> Value {
        let outlook = Outlook { ranked, edge: self.spread / CHOOSER_EDGE };
        outlook.of_move(self.game.progress(), self.known[self.index].0)
    }

    /// How many of the stones' best moves the value depends on.
    fn ranks_needed(&self) -> usize {
        let most = Cell::new(0);
        self.value(|rank| {
            most.set(most.get().max(rank));
            0
        });
        most.get()
    }

    fn search(&self, stones: Game, nodes: &mut u64) -> Result<Inner> {
        let count = stones.history().len();
        let has_offers = self.game.progress().steps.iter().any(|it| matches!(it, Step::Offer));
        let is_for_fourth = count == 3 && has_offers;
        let multi_pv = if is_for_fourth { 1 } else { self.ranks_needed() };
        let (engine, mut list) = super::start(&stones, Needs::default())?;
        if multi_pv > 1 {
            let symmetries = StoneSymmetries::of(&*stones.state, stones.rules.shape);
            list.moves
                .retain(|it| symmetries.images(it.mv.index()).all(|cell| cell >= it.mv.index()));
        }
        // Setting up an engine takes about as long as a node for each move.
        *nodes += list.moves.len() as u64;
        let plan = Plan {
            multi_pv,
            max_depth: self.window.depth.min(engine.max_depth),
            goal: None,
            deepening_budget: Budget::UNLIMITED,
            budget: Budget::UNLIMITED,
            threat_share: 0,
            ends_when_proven: true,
            ends_when_forced: false,
        };
        let worker = Worker::new(RootMoves::new(list, engine.scale, BREADTH), plan);
        Ok(Inner { stones, engine, worker, is_for_fourth })
    }

    /// The root move's value, if that needs no search.
    fn known_value(&self) -> Option<Value> {
        let Window { alpha, depth, .. } = self.window;
        let is_current = |&(value, searched): &(Value, i32)| {
            searched >= depth || value + (depth - searched) / PLY * self.spread / DRIFT <= alpha
        };
        let known = self.known[self.index].1.filter(is_current).map(|it| it.0);
        known.or_else(|| (self.ranks_needed() == 0).then(|| self.value(|_| 0)))
    }
}

impl Searcher for OpeningSearcher {
    fn start(&mut self, mv: Move, window: Window) {
        self.index = self.known.partition_point(|it| it.0 < mv);
        (self.window, self.inner) = (window, None);
    }

    fn resume(&mut self, context: Context<'_>) -> Result<Option<Value>> {
        let Context { table, nodes, pause_at, .. } = context;
        while *nodes < pause_at {
            let Some(inner) = &mut self.inner else {
                if let Some(value) = self.known_value() {
                    return Ok(Some(value));
                }
                let (mut stones, mv) = (stones_of(&self.game)?, self.known[self.index].0);
                stones.play_all(mv.cell().map(Move::at))?;
                self.inner = Some(self.search(stones, nodes)?);
                continue;
            };
            let before = inner.worker.nodes();
            let clock = || Duration::ZERO;
            let is_done = inner.worker.step(&mut inner.engine, table, Duration::ZERO, &clock)?;
            *nodes += inner.worker.nodes() - before;
            if is_done && inner.is_for_fourth {
                let mut stones = inner.stones.try_clone()?;
                stones.play(inner.worker.best().mv)?;
                self.inner = Some(self.search(stones, nodes)?);
            } else if let Some(inner) = self.inner.take_if(|_| is_done) {
                let (root, turn) = (inner.worker.root(), inner.stones.state.to_move());
                let value = self.value(|rank| {
                    let value = root.searched().take(rank).last().map_or(0, |it| it.value);
                    // The later steps may change any result, so nothing is proven.
                    sign(turn) * value.clamp(-MAX_EVALUATION / 2, MAX_EVALUATION / 2)
                });
                self.known[self.index].1 = Some((value, self.window.depth));
                return Ok(Some(value));
            }
        }
        Ok(None)
    }

    fn is_shareable(&self) -> bool {
        false
    }
}
