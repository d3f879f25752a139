//! Standard Connect Four on bitboards, where cell `row * 7 + col` is that bit of a word, and its playouts.

use crate::base::{Random, Stop};
use crate::rules::{GameId, Rules};
use crate::simd::{Cpu, Lanes};
use crate::{Player, Totals};

pub(crate) const COLS: usize = 7;
pub(crate) const BOARD: u64 = (1 << 42) - 1;
pub(crate) const FIRST_COLUMN: u64 = BOARD / 0x7F;
const BOTTOM_ROW: u64 = 0x7F << 35;

/// Each axis as a shift, and the cells from which four along it stay within the board's width.
const STEPS: [u64; 4] = [1, 6, 7, 8];
const STARTS: [u64; 4] = [0x0F * FIRST_COLUMN, 0x78 * FIRST_COLUMN, !0, 0x0F * FIRST_COLUMN];

/// Whether the rules are Connect Four's, apart from misère.
#[inline]
pub(crate) fn is_standard(rules: &Rules) -> bool {
    let sizes = (rules.rows(), rules.cols(), rules.k);
    rules.game == GameId::Connect
        && sizes == (6, COLS, 4)
        && rules.gravity
        && rules.overlines
        && rules.has_plain_lines()
}

/// The lowest free cell of each column.
#[inline(always)]
pub(crate) fn landings<L: Lanes>(taken: L) -> L {
    (taken.shift_right(taken.splat(COLS as u64)) | taken.splat(BOTTOM_ROW)).and_not(taken)
}

/// The first cell of each four in a row along one axis.
#[inline(always)]
fn fours_along<L: Lanes>(pieces: L, step: L, starts: L) -> L {
    let pairs = pieces & pieces.shift_right(step);
    pairs & pairs.shift_right(step.wrapping_add(step)) & starts
}

/// The first cell of each four in a row.
#[inline(always)]
pub(crate) fn fours<L: Lanes>(pieces: L) -> L {
    let mut found = pieces.splat(0);
    for axis in 0..4 {
        found = found | fours_along(pieces, pieces.splat(STEPS[axis]), pieces.splat(STARTS[axis]));
    }
    found
}

/// Game `i` of a playout takes its moves from random stream `i % STREAMS`, after the games before it. So
/// the totals are the same whether the streams are played one by one or side by side.
const STREAMS: usize = 4;
/// A random number is read as a fraction of this many bits. Multiplying it by 7 gives a column as the whole
/// part, and leaves a new fraction. A column that is full is skipped.
const FRACTION_BITS: u64 = 60;
const FRACTION: u64 = (1 << FRACTION_BITS) - 1;
/// Twelve columns use 34 of the 60 bits. The rest keep the bias below one in 2²⁶.
const COLUMNS_PER_NUMBER: usize = 12;
/// A bit off the board. It is set in the pieces of the side that moves first, and so tells who has won.
const STARTER: u64 = 1 << 63;

/// Plays random games from a position that is in play. It ignores misère.
#[inline(always)]
pub(crate) fn playouts<C: Cpu>(
    cpu: C,
    pieces: [u64; 2],
    player: Player,
    games: u64,
    seed: u64,
    stop: Stop<'_>,
) -> Totals {
    let start =
        Start { own: pieces[player.index()] | STARTER, taken: pieces[0] | pieces[1] | STARTER };
    let [wins, losses] = cpu.run(
        #[inline(always)]
        move || {
            if C::Lanes::COUNT == STREAMS && games >= 2 * STREAMS as u64 {
                return side_by_side(cpu, start, games, seed, stop);
            }
            let mut sum = [0; 2];
            for stream in 0..games.min(STREAMS as u64) {
                let random = Random::new(seed, stream);
                let [wins, losses] = one_by_one(cpu, start, share(games, stream), random, stop);
                sum = [sum[0] + wins, sum[1] + losses];
            }
            sum
        },
    );
    Totals { wins: [wins, losses], draws: games - wins - losses }
        .reversed_if(player == Player::Second)
}

/// The pieces of the side to move, and all the pieces. Both include [`STARTER`].
#[derive(Clone, Copy)]
struct Start {
    own: u64,
    taken: u64,
}

/// How many of the `games` a stream plays.
#[inline(always)]
fn share(games: u64, stream: u64) -> u64 {
    games.saturating_sub(stream).div_ceil(STREAMS as u64)
}

/// Takes the next column from a `fraction`, and returns the cell where a piece lands in it, or 0.
#[inline(always)]
fn random_landing<L: Lanes>(fraction: &mut L, taken: L) -> L {
    let times_seven = fraction.shift_left(taken.splat(3)).wrapping_sub(*fraction);
    *fraction = times_seven & taken.splat(FRACTION);
    let col = times_seven.shift_right(taken.splat(FRACTION_BITS));
    landings(taken) & taken.splat(FIRST_COLUMN).shift_left(col)
}

/// The plain version: plays one stream's games, and returns the starter's wins and losses.
#[inline(always)]
fn one_by_one(
    cpu: impl Cpu,
    start: Start,
    mut left: u64,
    mut random: Random,
    stop: Stop<'_>,
) -> [u64; 2] {
    let (Start { mut own, mut taken }, mut results) = (start, [0; 2]);
    while !stop.is_set() {
        let mut fraction = random.bits() & FRACTION;
        for _ in 0..COLUMNS_PER_NUMBER {
            let piece = random_landing(&mut fraction, taken);
            if piece == 0 {
                continue;
            }
            let mover = own | piece;
            (own, taken) = (own ^ taken, taken | piece);
            let has_won = 0
                != cpu.union_of_four(
                    [mover],
                    &[STEPS, STARTS],
                    #[inline(always)]
                    |[mover], [step, starts]| fours_along(mover, step, starts),
                );
            if has_won || taken == BOARD | STARTER {
                results[usize::from(mover & STARTER == 0)] += u64::from(has_won);
                left -= 1;
                if left == 0 {
                    return results;
                }
                Start { own, taken } = start;
            }
        }
    }
    results
}

/// The same for all streams, one in each lane, with masks in place of branches. A lane that has played its
/// share plays on, but no longer counts.
#[inline(always)]
fn side_by_side<C: Cpu>(cpu: C, start: Start, games: u64, seed: u64, stop: Stop<'_>) -> [u64; 2] {
    let mut randoms = [0, 1, 2, 3].map(|stream| Random::new(seed, stream));
    let mut left = cpu.load(&[0, 1, 2, 3].map(|stream| share(games, stream)));
    let (first_own, first_taken) = (left.splat(start.own), left.splat(start.taken));
    let (mut own, mut taken) = (first_own, first_taken);
    let (mut decided, mut wins) = (left.splat(0), left.splat(0));
    while sum(left) > 0 && !stop.is_set() {
        let mut numbers = [0; STREAMS];
        for (number, random) in numbers.iter_mut().zip(&mut randoms) {
            *number = random.bits() & FRACTION;
        }
        let mut fraction = cpu.load(&numbers);
        for _ in 0..COLUMNS_PER_NUMBER {
            let piece = random_landing(&mut fraction, taken);
            let mover = own | piece;
            (own, taken) = (own ^ taken.and_not(piece.is_zero()), taken | piece);
            // A mask is all ones, so adding it subtracts 1.
            let has_no_line = fours(mover).is_zero();
            let goes_on = has_no_line.and_not((taken ^ taken.splat(BOARD | STARTER)).is_zero());
            let counts = left.is_zero() ^ left.splat(!0);
            let has_won = counts.and_not(has_no_line);
            left = left.wrapping_add(counts.and_not(goes_on));
            decided = decided.wrapping_sub(has_won);
            wins = wins.wrapping_add((mover & has_won).shift_right(mover.splat(63)));
            own = (own & goes_on) | first_own.and_not(goes_on);
            taken = (taken & goes_on) | first_taken;
        }
    }
    [sum(wins), sum(decided) - sum(wins)]
}

#[inline(always)]
fn sum(lanes: impl Lanes) -> u64 {
    let mut words = [0; STREAMS];
    lanes.store(&mut words);
    words.iter().sum()
}
