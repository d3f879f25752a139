//! Weak and varied play, on top of each game's one engine.
//!
//! Every level searches, so that its chance is honest. It then picks among the best few moves (MultiPV) with
//! some noise. A low level often ignores the search, and plays on impulse as a beginner would.

mod beginner;
pub(super) mod levels;

use crate::base::{Random, mix, scaled};
use crate::engines::reversi::book;
use crate::rules::GameId;
use crate::search::{RootMove, RootMoves, Value};
use crate::{Game, Kind, Move, Phase, Rules};
use levels::Level;

/// The spread grows without bound as a board fills. The noise stops growing here.
const MAX_SPREAD: Value = 1500;
/// From this level on, a game begins well: on the centre or next to it, or in Reversi by the book.
const MIN_OPENING_LEVEL: usize = 5;
/// A search's ordering scores get this much noise, so that the seed decides between equal moves.
const TIE_BREAK_NOISE: i32 = 3;
/// The same where every score is known already. It is less than any engine's bonus for a block.
const BOOK_NOISE: i32 = 500;
/// The most that is added to a move's appeal.
const APPEAL_NOISE: i32 = 60;

/// How one move is to be chosen.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// Absent at full strength.
    level: Option<Level>,
    /// From 0 to 9,999. A draw below a level's rate makes it act on impulse, and overlook threats.
    impulse_draw: usize,
    oversight_draw: usize,
    opens_well: bool,
    seed: u64,
}

impl Skill {
    /// At level 4.3, three moves in ten are level 5's, and the others level 4's.
    pub(crate) fn new(tenths: usize, rules: &Rules, mut random: Random) -> Self {
        Self {
            level: levels::numbered(
                tenths / 10 + usize::from(random.below(10) < tenths % 10),
                rules,
            ),
            impulse_draw: random.below(10_000),
            oversight_draw: random.below(10_000),
            opens_well: tenths >= 10 * MIN_OPENING_LEVEL,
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

    /// A random one of the Reversi book's good moves.
    pub(super) fn book_move(self, game: &Game) -> Option<Move> {
        self.opens_well.then(|| book::good_move(game, &mut Random::new(self.seed, 0)))?
    }

    /// Adjusts the root moves before the search. Returns how many of them to search, if that is to be few.
    pub(super) fn order(self, game: &Game, moves: &mut [RootMove]) -> Option<usize> {
        let all_exact = moves.iter().all(|it| it.bounds.is_exact());
        for it in moves.iter_mut() {
            it.ordering += self.noise(it.mv, if all_exact { BOOK_NOISE } else { TIE_BREAK_NOISE });
        }
        self.prefer_centre(game, moves)
    }

    fn wants_centre(self, game: &Game) -> bool {
        let rules = &game.rules;
        let has_centre = rules.kind() == Kind::Connect && !rules.gravity && !rules.misere;
        self.opens_well && has_centre && game.pieces() == [0; 2]
    }

    /// On an empty board of Gomoku or its kin, puts the central cells first and counts them.
    fn prefer_centre(self, game: &Game, moves: &mut [RootMove]) -> Option<usize> {
        if !self.wants_centre(game) {
            return None;
        }
        let shape = game.rules.shape;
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

    /// Picks the move to play, given the search's `best`. Its value stays that of the position.
    pub(super) fn pick(
        self,
        game: &Game,
        best: RootMove,
        root: &RootMoves,
        spread: Value,
    ) -> RootMove {
        let Some(level) = self.level else { return best };
        let obscurity = beginner::obscurity_percent(game, best.mv);
        let picked = if self.impulse_draw < level.impulse_percent * obscurity
            && !self.wants_centre(game)
            && game.phase() == Phase::Play
        {
            self.impulse(
                game,
                best,
                root,
                self.oversight_draw < level.oversight_percent * obscurity,
            )
        } else if best.depth > 0
            && best.is_playable()
            && !best.bounds.is_win()
            && !best.bounds.is_exact()
        {
            let noise = |mv| self.noise(mv, level.noise * spread.min(MAX_SPREAD) / 100);
            let rivals = root.searched().filter(|it| it.depth == best.depth && it.is_playable());
            rivals.take(level.multi_pv).max_by_key(|it| it.value + noise(it.mv))
        } else {
            None
        };
        RootMove { value: best.value, depth: best.depth, ..picked.unwrap_or(best) }
    }

    /// The move that looks best. Even on impulse a win in this turn is taken, and a loss in the
    /// opponent's next turn is avoided unless it is overlooked.
    fn impulse(
        self,
        game: &Game,
        best: RootMove,
        root: &RootMoves,
        overlooks: bool,
    ) -> Option<RootMove> {
        let own_turn = game.stones_left() as i32;
        let both_turns = own_turn + 1 + i32::from(game.rules.game == GameId::Connect6);
        let ends_within = |it: &RootMove, most| {
            root.scale.plies(it.bounds.nearest_draw()).is_some_and(|plies| plies <= most)
        };
        if best.bounds.is_win() && ends_within(&best, own_turn) {
            return None;
        }
        let is_safe =
            |it: &RootMove| overlooks || !(it.bounds.is_loss() && ends_within(it, both_turns));
        let appeal = |mv| beginner::appeal(game, mv, !overlooks) + self.noise(mv, APPEAL_NOISE);
        root.listed().filter(is_safe).max_by_key(|it| (it.mv != Move::PASS, appeal(it.mv), it.mv))
    }
}
