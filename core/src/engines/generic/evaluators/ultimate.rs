//! Ultimate tic-tac-toe, evaluated by each player's chance of winning each block, and so a line of blocks.

use super::super::params::{FREE_CHOICE, LINES_SMOOTHING, TEMPO};
use super::{Evaluator, Outlook, has_winning_move};
use crate::rules::state::State;
use crate::rules::ultimate::{IN_LINE, LINES, locate};
use crate::search::Value;
use crate::{Game, Move, Player};

/// A chance of 1.
const SURE: i32 = 255;
/// The states of a block: a digit in base 3 for each place, 1 for one player and 2 for the other.
const STATES: usize = 3usize.pow(9);

/// For each set of places, the state in which the first player has just those.
static DIGITS: [u16; 512] = {
    let (mut table, mut set) = ([0; 512], 1);
    while set < 512 {
        table[set] = 3 * table[set / 2] + set as u16 % 2;
        set += 1;
    }
    table
};

/// For each state, the chance that the first player wins the block, if each mark goes to a random
/// player and place.
#[allow(long_running_const_eval)]
static CHANCES: [u8; STATES] = {
    let (mut fine, mut table, mut state) = ([0u32; STATES], [0; STATES], STATES);
    while state > 0 {
        state -= 1;
        let (mut sets, mut sum, mut place, mut unit) = ([0usize; 3], 0, 0, 1);
        while place < 9 {
            sets[state / unit % 3] |= 1 << place;
            if (state / unit).is_multiple_of(3) {
                sum += fine[state + unit] + fine[state + 2 * unit];
            }
            (place, unit) = (place + 1, 3 * unit);
        }
        fine[state] = if IN_LINE[sets[1]] != 0 {
            (SURE as u32) << 16
        } else if IN_LINE[sets[2]] != 0 || sets[0] == 0 {
            0
        } else {
            sum / (2 * sets[0].count_ones())
        };
        table[state] = (fine[state] >> 16) as u8;
    }
    table
};

pub(super) struct Ultimate {
    /// Each player's places in each block.
    places: [[u16; 9]; 2],
    /// Each player's chance of each block.
    chances: [[i32; 9]; 2],
    /// −1 under misère rules, and otherwise 1.
    sign: i32,
}

fn chance(own: u16, other: u16) -> i32 {
    CHANCES[usize::from(DIGITS[usize::from(own)] + 2 * DIGITS[usize::from(other)])].into()
}

impl Ultimate {
    pub(super) fn new(game: &Game) -> Self {
        let sign = if game.rules.misere { -1 } else { 1 };
        let mut blocks = Self { places: [[0; 9]; 2], chances: [[0; 9]; 2], sign };
        blocks.update(&*game.state, &core::array::from_fn::<_, 81, _>(|cell| cell));
        blocks
    }

    /// How many lines of blocks a player can expect, where 1,000 is one.
    fn lines(&self, player: Player) -> i32 {
        let [a, b, c, d, e, f, g, h, i] = self.chances[player.index()];
        let through_centre = e * (a * i + b * h + c * g + d * f);
        (through_centre + a * (b * c + d * g) + i * (c * f + g * h)) / (SURE.pow(3) / 1000)
    }

    fn is_closed(&self, block: usize) -> bool {
        let [first, second] = self.places.map(|places| places[block]);
        IN_LINE[usize::from(first)] | IN_LINE[usize::from(second)] != 0 || first | second == 0o777
    }
}

impl Evaluator for Ultimate {
    fn update(&mut self, state: &dyn State, changed: &[usize]) {
        for &cell in changed {
            let ((block, place), piece) = (locate(cell), state.piece(cell / 9, cell % 9));
            let [first, second] = Player::BOTH.map(|player| {
                let places = &mut self.places[player.index()][block];
                *places = *places & !(1 << place) | u16::from(piece == Some(player)) << place;
                *places
            });
            (self.chances[0][block], self.chances[1][block]) =
                (chance(first, second), chance(second, first));
        }
    }

    fn evaluate(&self, state: &dyn State) -> Value {
        let (own, other) = (self.lines(state.to_move()), self.lines(state.to_move().opponent()));
        let initiative = if state.extra(None)[0] == 0 { FREE_CHOICE } else { TEMPO };
        self.sign * 1000 * (own - other) / (own + other + LINES_SMOOTHING) + initiative
    }

    fn ordering(&self, state: &dyn State, mv: Move) -> i32 {
        let ((block, place), own) = (locate(mv.index()), state.to_move());
        let [ours, theirs] = [own, own.opponent()].map(|player| self.places[player.index()][block]);
        let [we, they] = [own, own.opponent()].map(|player| &self.chances[player.index()]);
        // The move's place sends the opponent to the block of that number.
        let gift = if self.is_closed(place) { SURE / 2 } else { they[place] / 4 };
        let attack = chance(ours | 1 << place, theirs) - we[block];
        let defence = they[block] - chance(theirs, ours | 1 << place);
        self.sign * (attack + defence - gift)
    }

    fn nodes_per_check(&self) -> u64 {
        256
    }

    /// A winning move needs two blocks of a line won already.
    fn outlook(&self, state: &mut dyn State, move_chunks: usize) -> Outlook {
        let chances = self.chances[state.to_move().index()];
        let won = (0..9).fold(0, |won, block| won | u16::from(chances[block] == SURE) << block);
        let is_close = LINES.iter().any(|line| (line & won).count_ones() == 2);
        if self.sign < 0 {
            return Outlook::Open { earliest_win: 2, earliest_loss: 1, is_threatened: false };
        } else if is_close && has_winning_move(state, move_chunks) {
            return Outlook::Win(1);
        }
        Outlook::Open { earliest_win: 3, earliest_loss: 2, is_threatened: false }
    }
}
