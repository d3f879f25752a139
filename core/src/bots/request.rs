//! A request for a search, and how it is resolved into the search's [`Plan`].

use super::Limits;
use super::skill::Skill;
use crate::base::{Result, bail};
use crate::engines::{self, Needs};
use crate::search::{
    Bounds, Budget, EVERY_MOVE, EXACT, Engine, Goal, MAX_PLIES, PLY, Plan, RootList, Scale, Score,
};
use crate::{Game, Move, Phase, Player};
use core::time::Duration;

/// How long a search at full strength takes when it is given no limit.
pub(super) const DEFAULT_TIME: Duration = Duration::from_millis(950);
/// How many of the best ordered moves iterative deepening searches: for hints and in an opening, and otherwise.
const HINTS_BREADTH: usize = 400;
const BREADTH: usize = 48;

/// Every level gets this many more nodes in an opening, where it has every cell to look at.
const OPENING_NODES: u64 = 60_000;

/// The threat solver's eighths of the work: in a search for a proof, and otherwise.
const THREAT_SHARE_OF_PROOF: u64 = 7;
const THREAT_SHARE: u64 = 1;

/// The nodes for iterative deepening where a proof is expected. They give a fair move if none comes.
const FEW_NODES: u64 = 10_000;
/// The same where a solver's proof is only likely, and before a long solve.
const NODES_BEFORE_SOLVER: u64 = 200_000;
const NODES_BEFORE_LONG_SOLVE: u64 = 1_000_000;
/// With up to this many plies left: a solver is quick; a solver is likely to finish in a usual search; a
/// solve is short; and a proof by alpha-beta is worth half of the budget.
const SOLVER_IS_QUICK: i32 = 30;
const SOLVER_IS_LIKELY: i32 = 42;
const SOLVE_IS_SHORT: i32 = 36;
const PROOF_IS_POSSIBLE: i32 = 25;

/// What is proven of the position at one `ply` of a game, for the person to move there.
#[derive(Clone, Copy)]
pub(crate) struct Proof {
    /// Their [seat](Game::seat).
    pub(crate) player: Player,
    pub(crate) ply: usize,
    pub(crate) scale: Scale,
    pub(crate) bounds: Bounds,
}

impl Proof {
    /// The same bounds for the player, the ply and the scale of another proof in that game.
    pub(crate) fn rebased_like(self, other: Self) -> Bounds {
        let plies_later = other.ply as i32 - self.ply as i32;
        let rebase = |score| self.scale.rebase(score, other.scale, plies_later);
        let bounds = Bounds { lower: rebase(self.bounds.lower), upper: rebase(self.bounds.upper) };
        if other.player == self.player { bounds } else { bounds.negated() }
    }

    /// The same bounds for the side to move in that `game`, on its `scale`.
    fn rebased(self, game: &Game, scale: Scale) -> Bounds {
        let (player, ply) = (game.seat_to_move(), game.history().len());
        self.rebased_like(Self { player, ply, scale, ..self })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// A move for a bot to play.
    Play(Skill),
    /// The best move at full strength, with no randomness.
    BestMove,
    /// The same, and its value too: this goes on even if there is only one move to play.
    Evaluate,
    Solve,
    Hints,
    /// Which moves win within this many plies.
    Puzzle(usize),
    /// Any move that keeps what was proven of an earlier position.
    Keep(Proof),
}

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) purpose: Purpose,
    pub(crate) limits: Limits,
    pub(crate) book: bool,
    /// The only moves to search. They are legal, distinct and in ascending order.
    pub(crate) search_moves: Option<&'a [Move]>,
    /// Moves, and what is already proven of the play that begins with them.
    pub(crate) known: &'a [(Move, Proof)],
    /// Whether the limit in nodes is a default, to be [adapted](Engine::adapted) to the engine.
    pub(crate) adapts_nodes: bool,
}

impl Request<'_> {
    pub(crate) fn new(purpose: Purpose, limits: Limits, book: bool) -> Self {
        Self { purpose, limits, book, search_moves: None, known: &[], adapts_nodes: false }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let puzzle = if let Purpose::Puzzle(plies) = self.purpose { Some(plies) } else { None };
        for plies in [self.limits.depth, puzzle].into_iter().flatten() {
            if !(1..=MAX_PLIES as usize).contains(&plies) {
                let plies = plies as isize;
                bail!(BadArgument, "the depth is {plies} plies, but must be from 1 to {MAX_PLIES}");
            }
        }
        Ok(())
    }

    /// How far it may look, unless that is to the end of the game.
    fn max_plies(&self) -> Option<usize> {
        let of_level = self.purpose.skill().and_then(Skill::level).map(|level| level.plies);
        of_level.into_iter().chain(self.limits.depth).min()
    }

    pub(super) fn needs(&self, game: &Game) -> Needs {
        let is_unlimited = self.max_plies().is_none();
        let is_proof = matches!(self.purpose, Purpose::Solve | Purpose::Keep(_));
        Needs {
            only_proofs: is_proof && is_unlimited && engines::has_solver(&game.rules),
            every_move: matches!(self.purpose, Purpose::Solve | Purpose::Puzzle(_)),
            book: self.book && is_unlimited,
            threat_solver: is_unlimited && !matches!(self.purpose, Purpose::Puzzle(_)),
        }
    }

    pub(super) fn breadth(&self, game: &Game) -> usize {
        if self.purpose.is_for_every_move() || game.phase() != Phase::Play {
            HINTS_BREADTH
        } else {
            BREADTH
        }
    }

    /// Leaves only the search moves or a book move in the `list`, and adds what is already proven.
    pub(super) fn restrict(&self, list: &mut RootList, game: &Game, scale: Scale) -> Result<()> {
        for &(mv, proof) in self.known {
            if let Some(found) = list.get_or_insert(mv)? {
                found.bounds.narrow(proof.rebased(game, scale));
            }
        }
        if let Some(moves) = self.search_moves {
            list.restrict(moves)?;
        } else if let Some(skill) =
            self.purpose.skill().filter(|_| self.book && self.limits.depth.is_none())
            && let Some(mv) = skill.book_move(game)
        {
            list.restrict(&[mv])?;
        }
        Ok(())
    }

    pub(super) fn plan(&self, game: &Game, engine: &Engine) -> Result<Plan> {
        let level = self.purpose.skill().and_then(Skill::level);
        let (max_plies, goal) = (self.max_plies(), self.goal(game, engine.scale)?);
        let sees_the_end = max_plies.is_none_or(|plies| plies >= game.free_cells());
        let is_puzzle = matches!(self.purpose, Purpose::Puzzle(_));
        let max_depth = match max_plies {
            _ if self.needs(game).only_proofs => 0,
            _ if is_puzzle => PLY,
            Some(plies) if !sees_the_end => plies as i32 * PLY,
            _ => EXACT,
        };
        let mut given = self.limits.budget();
        if self.adapts_nodes && self.limits.nodes.is_some() {
            given.nodes = engine.adapted(given.nodes);
        }
        let is_opening = game.phase() != Phase::Play;
        let budget = match (level, self.purpose) {
            (Some(level), _) if is_opening => given.with_max_nodes(level.nodes + OPENING_NODES),
            (Some(level), _) => given.with_max_nodes(engine.adapted(level.nodes)),
            (None, Purpose::Solve | Purpose::Puzzle(_)) => given,
            _ if self.limits.is_limited() => given,
            _ => Budget { time: DEFAULT_TIME, ..given },
        };
        let is_for_a_move = matches!(self.purpose, Purpose::Play(_) | Purpose::BestMove);
        Ok(Plan {
            multi_pv: match level {
                _ if self.purpose.is_for_every_move() => EVERY_MOVE,
                Some(level) => level.multi_pv,
                None => 1,
            },
            max_depth: max_depth.min(engine.max_depth),
            goal: ((sees_the_end || is_puzzle) && !is_opening).then_some(goal),
            deepening_budget: self.deepening_budget(game, engine.scale, budget),
            budget,
            threat_share: match self.purpose {
                Purpose::Solve | Purpose::Keep(_) => THREAT_SHARE_OF_PROOF,
                _ => THREAT_SHARE,
            },
            ends_when_proven: is_for_a_move || matches!(self.purpose, Purpose::Evaluate),
            ends_when_forced: is_for_a_move,
        })
    }

    fn goal(&self, game: &Game, scale: Scale) -> Result<Goal> {
        Ok(match (self.purpose, scale) {
            (Purpose::Puzzle(plies), Scale::Distance { horizon, .. }) => {
                Goal::Reach(Score::win_in(horizon, horizon.min(plies as i32)))
            }
            (Purpose::Puzzle(_), Scale::Points { .. }) => {
                bail!(BadArgument, "this game is won on points, so it has no such puzzles");
            }
            (Purpose::Keep(proof), _) => Goal::Reach(proof.rebased(game, scale).lower),
            _ if self.limits.outcome_only => Goal::Outcome,
            (Purpose::Play(_) | Purpose::BestMove | Purpose::Evaluate, _) => Goal::OutcomeThenScore,
            (Purpose::Solve | Purpose::Hints, _) => Goal::Score,
        })
    }

    /// The part of the `budget` for iterative deepening. The further the end of the game, the less a
    /// proof is expected, and the more deepening gets. In a game of points it leads up to the proof.
    fn deepening_budget(&self, game: &Game, scale: Scale, budget: Budget) -> Budget {
        let (Scale::Distance { horizon, .. }, None) = (scale, self.max_plies()) else {
            return Budget::UNLIMITED;
        };
        let (half, has_solver) = (budget.half(), engines::has_solver(&game.rules));
        match self.purpose {
            // A win that deepening found may be far beyond any exact search.
            Purpose::Keep(proof) if !proof.bounds.is_exact() => half,
            Purpose::Solve if horizon > SOLVE_IS_SHORT => {
                half.with_max_nodes(NODES_BEFORE_LONG_SOLVE)
            }
            Purpose::Keep(_) | Purpose::Solve => half.with_max_nodes(FEW_NODES),
            _ if has_solver && horizon <= SOLVER_IS_QUICK => half.with_max_nodes(FEW_NODES),
            _ if has_solver && horizon <= SOLVER_IS_LIKELY => {
                Budget::UNLIMITED.with_max_nodes(NODES_BEFORE_SOLVER)
            }
            _ if has_solver || horizon <= PROOF_IS_POSSIBLE => half,
            _ => Budget::UNLIMITED,
        }
    }
}

impl Purpose {
    pub(super) fn skill(self) -> Option<Skill> {
        if let Self::Play(skill) = self { Some(skill) } else { None }
    }

    pub(super) fn is_for_every_move(self) -> bool {
        matches!(self, Self::Hints | Self::Puzzle(_))
    }
}
