//! Making puzzles. Weak levels play each other, as weak play leaves wins on the board, and each position
//! on the way is tested.

use crate::base::{ErrorKind, Random, Result, bail, error};
use crate::bots::analysis::Analysis;
use crate::bots::request::{Purpose, Request};
use crate::bots::series::{MAX_PV, Progress, Pv, Series, SeriesRunner};
use crate::bots::skill::Skill;
use crate::bots::{Bot, Limits};
use crate::search::TableBuilder;
use crate::{Game, Kind, Move};
use core::ops::RangeInclusive;

/// A position that is won, by one move only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// In a line game, the only move that wins within `plies`. In Reversi, the only move that wins.
    pub solution: Move,
    /// The moves of both sides up to the winning one, so 2N − 1 for a win in N. In Reversi it is 0.
    pub plies: usize,
}

/// What a puzzle of one difficulty is like.
struct Difficulty {
    /// The moves that the winner needs, with gravity and without.
    moves: [usize; 2],
    /// In Reversi, the empty cells.
    empties: usize,
    /// How many of the [`ATTEMPTS`] by low levels find the solution.
    solvers: RangeInclusive<usize>,
}

static DIFFICULTIES: [Difficulty; 5] = [
    Difficulty { moves: [2, 2], empties: 4, solvers: 16..=20 },
    Difficulty { moves: [3, 3], empties: 6, solvers: 11..=14 },
    Difficulty { moves: [4, 3], empties: 8, solvers: 6..=9 },
    Difficulty { moves: [5, 4], empties: 11, solvers: 3..=5 },
    Difficulty { moves: [7, 5], empties: 14, solvers: 0..=1 },
];

/// Each of the levels 1 to 5 tries a position four times.
const ATTEMPTS: usize = 20;
/// The level of the players, in tenths.
const PLAYERS: usize = 40;
/// With fewer legal moves than this, a guess would do.
const MIN_CHOICES: usize = 3;
/// The nodes of the quick search that screens a position, and of each proof.
const SCREENING_NODES: u64 = 1_000;
const PROOF_NODES: u64 = 400_000;
/// It gives up after this many nodes, doubled for each difficulty. A slow engine gets fewer. Beginning a
/// search counts as nodes too.
const MAX_NODES: u64 = 8_000_000;
const START_NODES: u64 = 500;
const MAX_CELLS: usize = 1024;
/// It has a table of its own, so that the puzzle depends on the seed alone.
const TABLE_BYTES: usize = 2 << 20;

/// The tests of a position, in order, and the move on if one fails.
#[derive(Clone, Copy)]
enum Stage {
    Screening,
    Attempt {
        solution: Move,
        tried: usize,
        solved: usize,
        skill: Skill,
    },
    Uniqueness(Move),
    /// Whether there is a quicker win.
    Length(Move),
    Play(Skill),
}

struct PuzzleMaker {
    difficulty: &'static Difficulty,
    /// The length of the history before the first move.
    first_ply: usize,
    plies: usize,
    random: Random,
    stage: Stage,
    max_nodes: u64,
    nodes: u64,
    has_given_up: bool,
    made: Option<(Puzzle, Pv)>,
}

impl Bot {
    /// Starts to make a [puzzle](Self::made_puzzle) of a `difficulty` from 1 to 5, by playing on from
    /// `game`. The [`line`](Self::line) is then the moves that lead to it. The seed decides the puzzle.
    pub fn start_making_puzzle(&mut self, game: &Game, difficulty: usize) -> Result<()> {
        game.check_in_play()?;
        let Some(wanted) = DIFFICULTIES.get(difficulty.wrapping_sub(1)) else {
            let difficulty = difficulty as isize;
            bail!(BadArgument, "the difficulty is {difficulty}, but must be from 1 to 5");
        };
        let (rules, cells) = (&game.rules, game.rules.shape.cells());
        if cells > MAX_CELLS {
            bail!(
                BadSize,
                "the board has {cells} cells, but puzzles are made on at most {MAX_CELLS}"
            );
        }
        let moves = wanted.moves[usize::from(!rules.gravity)];
        let mut maker = PuzzleMaker {
            difficulty: wanted,
            first_ply: game.history().len(),
            plies: if rules.kind() == Kind::Reversi { 0 } else { 2 * moves - 1 },
            random: Random::new(self.options.seed ^ (difficulty as u64) << 56, !self.puzzles_made),
            stage: Stage::Screening,
            max_nodes: MAX_NODES << difficulty,
            nodes: 0,
            has_given_up: false,
            made: None,
        };
        maker.stage = maker.first_stage(game);
        let mut game = game.try_clone()?;
        game.reserve(maker.first_ply + MAX_PV)?;
        let table = TableBuilder::empty(TABLE_BYTES)?;
        self.start_series(SeriesRunner::new(maker, Some(game), Some(table))?);
        self.puzzles_made += 1;
        Ok(())
    }

    /// The puzzle that was made, once [`step`](Self::step) is done.
    pub fn made_puzzle(&self) -> Result<Puzzle> {
        let maker: &PuzzleMaker = self.series("making a puzzle")?;
        match &maker.made {
            Some((puzzle, _)) => Ok(*puzzle),
            None => Err(maker.missing()),
        }
    }
}

impl PuzzleMaker {
    fn missing(&self) -> crate::Error {
        let cause = if self.has_given_up {
            "this game may have none of that difficulty"
        } else {
            "the search is not done, or was cancelled"
        };
        error!(ErrorKind::NoSearch, "no puzzle was found: {cause}")
    }

    fn counts_discs(&self) -> bool {
        self.plies == 0
    }

    fn skill(&mut self, tenths: usize, game: &Game) -> Skill {
        Skill::new(tenths, &game.rules, Random::new(self.random.bits(), 0))
    }

    fn play_on(&mut self, game: &Game) -> Stage {
        Stage::Play(self.skill(PLAYERS, game))
    }

    fn attempt(&mut self, game: &Game, solution: Move, tried: usize, solved: usize) -> Stage {
        Stage::Attempt { solution, tried, solved, skill: self.skill(10 * (1 + tried % 5), game) }
    }

    fn first_stage(&mut self, game: &Game) -> Stage {
        let is_due = !self.counts_discs() || game.free_cells() == self.difficulty.empties;
        let has_choices = game.legal_moves().nth(MIN_CHOICES - 1).is_some();
        if is_due && has_choices { Stage::Screening } else { self.play_on(game) }
    }

    /// Plays a move, and begins a new game if this one is over or too long.
    fn play(&mut self, analysis: &mut Analysis, mv: Move) -> Result<Stage> {
        let is_long = analysis.game.history().len() == self.first_ply + MAX_PV;
        if is_long || !analysis.play_unless_last(mv)? {
            analysis.rewind(self.first_ply)?;
        }
        Ok(self.first_stage(&analysis.game))
    }
}

impl Series for PuzzleMaker {
    fn request(&self, _: &Game) -> Request<'_> {
        let (none, proof) = (Limits::default(), Limits::default().nodes(PROOF_NODES));
        let (purpose, limits) = match self.stage {
            Stage::Screening if self.counts_discs() => (Purpose::Solve, proof.outcome_only()),
            Stage::Screening => {
                (Purpose::Evaluate, none.nodes(SCREENING_NODES * self.plies as u64))
            }
            Stage::Uniqueness(_) if self.counts_discs() => (Purpose::Hints, proof.outcome_only()),
            Stage::Uniqueness(_) => (Purpose::Puzzle(self.plies), proof),
            Stage::Length(_) => (Purpose::Puzzle(self.plies - 2), proof),
            Stage::Play(skill) | Stage::Attempt { skill, .. } => (Purpose::Play(skill), none),
        };
        Request::new(purpose, limits, false)
    }

    fn advance(&mut self, analysis: &mut Analysis) -> Result<bool> {
        let choice = analysis.result();
        let mut found = None;
        let next = match self.stage {
            Stage::Screening => {
                let is_as_long = choice.plies.is_none_or(|plies| plies == self.plies);
                (analysis.proof().bounds.is_win() && is_as_long)
                    .then(|| self.attempt(&analysis.game, choice.mv, 0, 0))
            }
            Stage::Attempt { solution, tried, solved, .. } => {
                let (tried, solved) = (tried + 1, solved + usize::from(choice.mv == solution));
                let (fewest, most) = self.difficulty.solvers.clone().into_inner();
                if solved > most || solved + (ATTEMPTS - tried) < fewest {
                    None
                } else if tried < ATTEMPTS {
                    Some(self.attempt(&analysis.game, solution, tried, solved))
                } else {
                    Some(Stage::Uniqueness(solution))
                }
            }
            Stage::Uniqueness(solution) => {
                let is_unique = analysis.winning_moves()?.is_some_and(|it| it == [solution]);
                found = (is_unique && self.counts_discs()).then_some(solution);
                is_unique.then_some(Stage::Length(solution))
            }
            Stage::Length(solution) => {
                found =
                    analysis.winning_moves()?.is_some_and(|it| it.is_empty()).then_some(solution);
                None
            }
            Stage::Play(_) => Some(self.play(analysis, choice.mv)?),
        };
        if let Some(solution) = found {
            let moves = analysis.game.history()[self.first_ply..].iter().copied().collect();
            self.made = Some((Puzzle { solution, plies: self.plies }, moves));
            return Ok(false);
        }
        self.stage = next.unwrap_or_else(|| self.play_on(&analysis.game));
        self.nodes += choice.nodes + START_NODES;
        self.has_given_up = self.nodes >= analysis.engine.adapted(self.max_nodes);
        Ok(!self.has_given_up)
    }

    fn line(&self, _: Progress) -> Option<Result<Pv>> {
        Some(self.made.as_ref().map(|(_, line)| line.clone()).ok_or_else(|| self.missing()))
    }
}
