//! The tuned numbers of the generic engine and its evaluators. They were tuned by self-play, and no tool
//! remakes them.

use crate::rules::pente::Capturing;
use crate::search::{PLY, Value};

// The search.

/// Quiescence search goes no deeper than this.
pub(super) const MIN_DEPTH: i32 = -8 * PLY;
/// In plain k in a row, up to this many defences are extended by half a ply.
pub(super) const MAX_EXTENDED_MOVES: usize = 5;
/// Futility pruning and razoring apply up to this depth. Their margins are for each unit of depth.
pub(super) const MAX_PRUNING_DEPTH: i32 = 4 * PLY;
pub(super) const FUTILITY_MARGIN: Value = 30;
pub(super) const RAZORING_MARGIN: Value = 60;

/// Move count pruning: how many moves are searched, where there are too many to search them all.
pub(super) fn move_count(depth: i32) -> usize {
    8 + depth as usize / 2
}

pub(super) fn late_move_reduction(depth: i32, rank: usize, has_few_moves: bool) -> i32 {
    let log_rank = (rank + 1).ilog2() as i32;
    if depth <= 2 * PLY {
        0
    } else if has_few_moves {
        log_rank / 2 * PLY
    } else {
        log_rank * (2 + depth / (6 * PLY))
    }
}

/// See [`Engine::spread`](crate::search::Engine::spread). `core/tools/src/bin/chances.rs` measures it for
/// plain k in a row, where `filled` is the share of the board that is taken, in 64ths.
pub(super) fn spread(gravity: bool, filled: i32) -> Value {
    if gravity { 300 - 4 * filled } else { 220 + filled.pow(3) / 19 }
}

/// The variants' evaluators are not calibrated.
pub(super) const VARIANT_SPREAD: Value = 400;

// The root.

/// With more legal moves than this, the root lists only the likely ones.
pub(super) const MAX_LISTED_MOVES: usize = 1024;
/// This divided by k is how many root moves are played and looked at before the search begins.
pub(super) const ROOT_CHECKS: usize = 2400;
/// The cells within this distance of the middle are always likely moves.
pub(super) const MIDDLE_RADIUS: usize = 3;
/// The ordering bonus of a block. It makes a lost player block too.
pub(super) const BLOCK_BONUS: i32 = 10_000;
/// Where positions can repeat, all wins that take more plies than this score alike.
pub(super) const ENDLESS_HORIZON: i32 = 1000;
/// Such a game on up to this many cells has few enough positions to prove a draw.
pub(super) const MAX_CELLS_FOR_DRAW: usize = 24;

// Line patterns.

/// How a move's threats for its own side and for the opponent weigh in move ordering.
pub(super) const ATTACK_WEIGHT: i32 = 4;
pub(super) const DEFENCE_WEIGHT: i32 = 3;
/// The ordering penalty of a move that loses at once.
pub(super) const LOSING_MOVE_PENALTY: i32 = 10_000;
/// With gravity, the bonus for a winning cell in a row that zugzwang will give to its player.
pub(super) const GOOD_THREAT_BONUS: i64 = 120;

/// What a pattern or a threat adds to its cell: to its ordering score, and to its player's evaluation
/// when they are to move and when they are not.
#[derive(Clone, Copy)]
pub(super) struct CellWeights {
    pub(super) ordering: u8,
    pub(super) to_move: u8,
    pub(super) waiting: u8,
}

const fn weights(ordering: u8, to_move: u8, waiting: u8) -> CellWeights {
    CellWeights { ordering, to_move, waiting }
}

/// For each pattern along one line.
pub(super) const PATTERN_WEIGHTS: [CellWeights; 15] = [
    weights(0, 0, 0), // Dead
    weights(1, 0, 0), // Seven steps of a line that is far from complete
    weights(2, 1, 1),
    weights(3, 1, 1),
    weights(4, 2, 2),
    weights(5, 2, 2),
    weights(6, 3, 3),
    weights(7, 3, 3),
    weights(3, 1, 1),    // Two
    weights(9, 4, 4),    // Open two
    weights(10, 4, 4),   // Three
    weights(24, 10, 10), // Open three
    weights(20, 9, 9),   // Four
    weights(60, 14, 14), // Open four
    weights(60, 30, 30), // Five
];

/// For each threat that the four patterns make together.
pub(super) const THREAT_WEIGHTS: [CellWeights; 12] = [
    weights(0, 0, 0),     // Dead
    weights(0, 0, 0),     // One
    weights(0, 0, 0),     // Two
    weights(0, 1, 0),     // OpenTwo
    weights(6, 8, 4),     // DoubleTwo
    weights(0, 8, 2),     // OpenThree
    weights(50, 60, 24),  // DoubleThree
    weights(0, 4, 2),     // Four
    weights(10, 20, 8),   // FourTwo
    weights(80, 90, 40),  // FourThree
    weights(100, 20, 10), // Fork
    weights(15, 30, 30),  // Five
];

/// For each open two or closed three beside an open three.
pub(super) const FOLLOW_UP_WEIGHTS: CellWeights = weights(10, 16, 7);

// Segments.

/// What a segment that lacks one piece, two, three or more is worth: when its player is to move, and when not.
pub(super) const SEGMENT_VALUES: [[Value; 2]; 4] = [[90, 60], [44, 26], [9, 7], [1, 1]];
/// What each of those adds to its cells' ordering scores, and what each crossing of two adds.
pub(super) const SEGMENT_ORDERING: [i32; 4] = [0, 12, 6, 2];
pub(super) const CROSSING_ORDERING: i32 = 4;
pub(super) const MAX_CELL_SCORE: i32 = 400;
/// With gravity, what a cell that zugzwang gives a player adds for each of its segments that lack two
/// pieces, and three.
pub(super) const CLAIMED_CELL_VALUES: [Value; 2] = [24, 3];
/// With gravity, a column's lowest threat: on a cell that zugzwang gives to the opponent, and to its player.
pub(super) const LOWEST_THREAT_VALUES: [Value; 2] = [60, 260];
/// The bonus for another threat directly above that.
pub(super) const STACKED_THREAT_VALUE: Value = 500;

// The threat solver of cubes.

/// It allows quiet moves after this many nodes. One costs as much as this many threats.
pub(super) const WIDENING_NODES: u64 = 5_000_000;
pub(super) const QUIET_MOVE_COST: u32 = 16;

// Misère.

/// The penalty for each cell that would complete one's own line.
pub(super) const UNSAFE_CELL_PENALTY: Value = 60;
/// The ordering weight of taking a cell that the opponent would rather avoid.
pub(super) const MISERE_DEFENCE_WEIGHT: i32 = 2;

// Pente.

/// The value of a player's score. A score that wins counts as the one below it.
pub(super) fn captured_value(rule: Capturing, score: usize) -> Value {
    /// For each fifth of the score that wins.
    const FIFTHS: [Value; 6] = [0, 90, 200, 350, 600, 900];
    let fifths = 5 * score.min(rule.goal - 1);
    let (whole, part) = (fifths / rule.goal, (fifths % rule.goal) as Value);
    FIFTHS[whole] + (FIFTHS[whole + 1] - FIFTHS[whole]) * part / rule.goal as Value
}
/// A threat to capture is worth this many quarters of a pair, to the side to move and to the other.
pub(super) const CAPTURE_THREAT_QUARTERS: [i32; 2] = [3, 1];
/// The ordering bonus for each pair that a move captures. Saving a pair gets half.
pub(super) const CAPTURE_BONUS: i32 = 250;

// Ultimate tic-tac-toe.

/// The value of being to move, and of being free to choose the block as well.
pub(super) const TEMPO: Value = 10;
pub(super) const FREE_CHOICE: Value = 50;
/// This is added to both sides' expected lines, in thousandths, before their ratio is taken.
pub(super) const LINES_SMOOTHING: i32 = 200;

// PopOut and misère Connect Four. 200 is a factor of e in the odds of winning.

/// One side's features, or their weights. Its *claimed* cells are those that zugzwang gives it. In
/// misère, a threat is a cell to avoid.
pub(super) struct ColumnFeatures {
    /// Threats with no other under them: on a claimed cell, on another, and playable now.
    pub(super) good_threats: i32,
    pub(super) bad_threats: i32,
    pub(super) playable_threats: i32,
    /// Threats directly above another of its own.
    pub(super) stacked_threats: i32,
    pub(super) bottom_pieces: i32,
    /// The segments that it can still complete: all, those with a piece, and those with two.
    pub(super) segments: [i32; 3],
    /// Those whose free cells are all claimed: all, and those with two pieces.
    pub(super) claimed_segments: [i32; 2],
}

pub(super) struct ColumnWeights {
    /// For the side that claims the odd rows, and for the side that claims the even rows (claimeven).
    pub(super) sides: [ColumnFeatures; 2],
    pub(super) odd_rows: Value,
    pub(super) tempo: Value,
    /// For having the last move below the threats that both sides share, and below all threats.
    pub(super) zugzwang: [Value; 2],
}

pub(super) const MISERE_COLUMNS: ColumnWeights = ColumnWeights {
    sides: [
        ColumnFeatures {
            good_threats: 100,
            bad_threats: -250,
            playable_threats: -110,
            stacked_threats: -190,
            bottom_pieces: -60,
            segments: [-4, -8, -4],
            claimed_segments: [-55, -65],
        },
        ColumnFeatures {
            good_threats: -320,
            bad_threats: -40,
            playable_threats: -80,
            stacked_threats: -200,
            bottom_pieces: 10,
            segments: [-13, -9, -2],
            claimed_segments: [0, -65],
        },
    ],
    odd_rows: -75,
    tempo: -55,
    zugzwang: [340, 130],
};

pub(super) const POPOUT_COLUMNS: ColumnWeights = ColumnWeights {
    sides: [
        ColumnFeatures {
            good_threats: 110,
            bad_threats: 110,
            playable_threats: -20,
            stacked_threats: 50,
            bottom_pieces: 35,
            segments: [8, 8, 32],
            claimed_segments: [-8, 0],
        },
        ColumnFeatures {
            good_threats: 90,
            bad_threats: 80,
            playable_threats: -20,
            stacked_threats: 85,
            bottom_pieces: 30,
            segments: [7, 7, 34],
            claimed_segments: [-5, 0],
        },
    ],
    odd_rows: -50,
    tempo: 60,
    zugzwang: [0, 0],
};
