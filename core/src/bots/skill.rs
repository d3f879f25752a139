//! Weak and varied play, on top of each game's one engine.
//!
//! A level limits the search, asks it for its best few moves (MultiPV), and picks among those with some
//! noise. The lowest levels do not search: they order the moves as a beginner would, and take the first.

use crate::base::random::{Random, mix, scaled};
use crate::base::shape::AXES;
use crate::engines::EngineKind;
use crate::search::{RootMove, RootMoves, Score, Value};
use crate::{Game, Kind, Move, Player, Rules};

/// How a level below the tenth plays. It depends on no clock.
#[derive(Clone, Copy)]
pub(super) struct Level {
    /// The depth of its search. At 0 it plays as a beginner.
    pub(super) plies: usize,
    pub(super) nodes: u64,
    /// How many of the best moves it picks from.
    pub(super) multi_pv: usize,
    /// The most that it adds to a move's value, in hundredths of the engine's spread. For a beginner it
    /// is added to the ordering score.
    noise: i32,
    /// How many times in a hundred it ignores what the opponent threatens.
    careless_percent: usize,
}

const fn beginner(noise: i32, careless_percent: usize) -> Level {
    Level { plies: 0, nodes: 100, multi_pv: 1, noise, careless_percent }
}

const fn searcher(plies: usize, nodes: u64, multi_pv: usize, noise: i32) -> Level {
    Level { plies, nodes, multi_pv, noise, careless_percent: 0 }
}

/// Levels 1 to 9 for each engine. `benches/src/bin/matches` shows how each fares against the one below.
const CONNECT4_LEVELS: [Level; 9] = [
    beginner(120, 75),
    beginner(65, 20),
    searcher(1, 500, 8, 240),
    searcher(1, 500, 8, 90),
    searcher(2, 1_000, 8, 120),
    searcher(3, 1_000, 8, 100),
    searcher(4, 2_000, 6, 55),
    searcher(6, 4_000, 4, 25),
    searcher(9, 12_000, 3, 12),
];
const GOMOKU_LEVELS: [Level; 9] = [
    beginner(120, 75),
    beginner(45, 20),
    searcher(1, 500, 32, 700),
    searcher(1, 500, 32, 450),
    searcher(1, 500, 24, 240),
    searcher(1, 1_000, 8, 70),
    searcher(2, 2_000, 6, 45),
    searcher(4, 4_000, 4, 25),
    searcher(6, 6_000, 3, 15),
];
const GENERIC_LEVELS: [Level; 9] = [
    beginner(120, 75),
    beginner(45, 20),
    searcher(1, 500, 32, 270),
    searcher(1, 500, 16, 100),
    searcher(2, 1_000, 8, 200),
    searcher(2, 1_000, 4, 25),
    searcher(4, 2_000, 3, 12),
    searcher(7, 5_000, 2, 5),
    searcher(13, 16_000, 2, 1),
];
const REVERSI_LEVELS: [Level; 9] = [
    beginner(50, 0),
    searcher(1, 500, 32, 500),
    searcher(1, 500, 32, 250),
    searcher(1, 500, 32, 75),
    searcher(2, 2_000, 8, 58),
    searcher(3, 5_000, 4, 24),
    searcher(5, 15_000, 3, 16),
    searcher(8, 50_000, 2, 7),
    searcher(12, 200_000, 2, 3),
];

/// The spread grows without bound as a board fills. The noise stops growing here.
const MAX_SPREAD: Value = 1500;
/// From this level on, the first stone of a game goes on the centre or next to it.
const MIN_CENTRE_LEVEL: usize = 5;
/// A search's ordering scores get this much noise, so that the seed decides between equal moves.
const TIE_BREAK_NOISE: i32 = 3;
/// The same where every score is known already. It is less than any engine's bonus for a block.
const BOOK_NOISE: i32 = 500;
/// A beginner's ordering score for each disc flipped, and for each square of a run's length.
const FLIP_SCORE: i32 = 20;
const OWN_RUN_SCORE: i32 = 20;
const OPPONENT_RUN_SCORE: i32 = 15;

/// How one move is to be chosen.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// Absent at full strength.
    level: Option<Level>,
    is_careless: bool,
    prefers_centre: bool,
    seed: u64,
}

impl Skill {
    /// At level 4.3, three moves in ten are level 5's, and the others level 4's.
    pub(crate) fn new(tenths: usize, rules: &Rules, mut random: Random) -> Self {
        let number = tenths / 10 + usize::from(random.below(10) < tenths % 10);
        let levels = match EngineKind::of(rules) {
            EngineKind::Connect4 => &CONNECT4_LEVELS,
            #[cfg(feature = "gomoku-weights")]
            EngineKind::Gomoku => &GOMOKU_LEVELS,
            EngineKind::Reversi => &REVERSI_LEVELS,
            EngineKind::Generic => &GENERIC_LEVELS,
        };
        let level = levels.get(number - 1).copied();
        Self {
            level,
            is_careless: level.is_some_and(|level| random.below(100) < level.careless_percent),
            prefers_centre: tenths >= 10 * MIN_CENTRE_LEVEL,
            seed: random.bits(),
        }
    }

    pub(super) fn level(self) -> Option<Level> {
        self.level
    }

    /// A number from 0 to `max`, which is the same each time for one move.
    fn noise(self, mv: Move, max: i32) -> i32 {
        scaled(mix(self.seed ^ mv.index() as u64), max as usize + 1) as i32
    }

    /// Adjusts the root moves before the search. Returns how many of them to search, if that is to be few.
    pub(super) fn order(self, game: &Game, moves: &mut [RootMove]) -> Option<usize> {
        let all_exact = moves.iter().all(|it| it.bounds.is_exact());
        for it in moves.iter_mut() {
            match self.level.filter(|level| level.plies == 0) {
                Some(level) => {
                    it.ordering = self.beginner_score(game, it.mv) + self.noise(it.mv, level.noise);
                    it.depth = 1;
                }
                None if all_exact => it.ordering += self.noise(it.mv, BOOK_NOISE),
                None => it.ordering += self.noise(it.mv, TIE_BREAK_NOISE),
            }
            if self.is_careless {
                it.bounds.upper = it.bounds.upper.max(Score::DRAW);
            }
        }
        self.prefer_centre(game, moves)
    }

    /// A beginner flips the most discs, or adds to the longest runs.
    fn beginner_score(self, game: &Game, mv: Move) -> i32 {
        let (rules, player) = (&game.rules, game.state.to_move());
        let score = if rules.kind() == Kind::Reversi {
            FLIP_SCORE * game.state.flips(mv).len() as i32
        } else if self.is_careless {
            OWN_RUN_SCORE * squared_runs(game, mv, player)
        } else {
            OWN_RUN_SCORE * squared_runs(game, mv, player)
                + OPPONENT_RUN_SCORE * squared_runs(game, mv, player.opponent())
        };
        if rules.misere { -score } else { score }
    }

    /// On an empty board of Gomoku or its kin, puts the central cells first and counts them.
    fn prefer_centre(self, game: &Game, moves: &mut [RootMove]) -> Option<usize> {
        let (rules, shape) = (&game.rules, game.rules.shape);
        let has_centre = rules.kind() == Kind::Connect && !rules.gravity && !rules.misere;
        if !self.prefers_centre || !has_centre || game.pieces() != [0; 2] {
            return None;
        }
        let is_central = |at: usize, side: usize| (2 * at).abs_diff(side - 1) <= 2;
        let mut count = 0;
        for it in moves {
            let (row, col) = shape.locate(it.mv.cell()?);
            if is_central(row, shape.rows) && is_central(col, shape.cols) {
                count += 1;
            } else {
                it.ordering += i32::from(i16::MIN);
            }
        }
        (count > 0).then_some(count)
    }

    /// Picks the move to play, given the search's `best`. A level never throws away what it has proven.
    pub(super) fn pick(self, best: RootMove, root: &RootMoves, spread: Value) -> RootMove {
        let is_open = best.is_playable() && !best.bounds.is_win() && !best.bounds.is_exact();
        let Some(level) = self.level.filter(|level| level.plies > 0 && best.depth > 0 && is_open)
        else {
            return best;
        };
        let noise = |mv| self.noise(mv, level.noise * spread.min(MAX_SPREAD) / 100);
        let rivals = root.searched().filter(|it| it.depth == best.depth && it.is_playable());
        rivals.max_by_key(|it| it.value + noise(it.mv)).unwrap_or(best)
    }
}

/// The sum over the four axes of the squared number of `player`'s pieces in a row beside a cell.
fn squared_runs(game: &Game, mv: Move, player: Player) -> i32 {
    let shape = game.rules.shape;
    let Some(cell) = mv.cell().filter(|&cell| cell < shape.cells()) else { return 0 };
    let run = |direction| {
        let ray = shape.ray(shape.locate(cell), direction);
        ray.take_while(|&(row, col)| game.piece(row, col) == Some(player)).count()
    };
    let lengths = AXES.map(|(down, right)| (run((down, right)) + run((-down, -right))).min(1000));
    lengths.iter().map(|length| length * length).sum::<usize>() as i32
}
