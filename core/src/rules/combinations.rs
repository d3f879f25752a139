//! Which keys go together. Every key works on every game, unless there is a reason here.

use super::opening::Opening;
use super::{GameId, Rules};
use crate::ErrorKind::{BadRules, BadSize};
use crate::base::ErrorKind;

/// The most rows or columns of a board with walls: one for each letter.
const MAX_WALLED_SIDE: usize = 26;
/// The most rows or columns, and the greatest k, under rules that lack [plain lines](Rules::has_plain_lines).
const MAX_SEGMENTED_SIDE: usize = 64;
const MAX_OPENING_SIDE: usize = 100;

/// Why a key cannot have its value.
pub(super) struct Conflict {
    pub(super) key: &'static str,
    pub(super) kind: ErrorKind,
    pub(super) reason: &'static str,
}

/// The keys that a game cannot vary, and why.
fn fixed_keys(game: GameId) -> &'static [(&'static [&'static str], &'static str)] {
    match game {
        GameId::Reversi => {
            &[(&["k", "gravity", "overlines", "wrap", "keep"], "Reversi is not won by a line")]
        }
        GameId::Renju => &[(
            &["k", "gravity", "overlines", "wrap", "keep"],
            "Renju's forbidden moves are defined only for five in a row, with stones that stay on a flat board",
        )],
        GameId::Ultimate => &[(
            &["rows", "cols", "k", "gravity", "wrap", "keep", "walls"],
            "ultimate is always nine ordinary games of tic-tac-toe",
        )],
        GameId::Pente | GameId::Keryo => &[
            (&["gravity"], "a capture would leave stones floating"),
            (&["keep"], "stones leave the board by capture in this game"),
        ],
        GameId::PopOut => &[(&["gravity"], "a pop needs gravity")],
        _ => &[],
    }
}

impl Rules {
    /// The first key that makes no sense beside the others.
    pub(super) fn conflict(&self) -> Option<Conflict> {
        let defaults = self.game.spec().rules();
        let is_varied = |key: &&str| match *key {
            "walls" => self.has_walls(),
            key => self.get(key) != defaults.get(key),
        };
        for &(keys, reason) in fixed_keys(self.game) {
            if let Some(key) = keys.iter().copied().find(is_varied) {
                return Some(Conflict { key, kind: BadRules, reason });
            }
        }

        let (rows, cols) = (self.rows() / self.layers(), self.cols());
        let centre = self.shape.cell(rows / 2, cols / 2);
        let has_centre = |side| rows * cols % 2 == 1 && rows.min(cols) >= side;
        let is_pente = matches!(self.game, GameId::Pente | GameId::Keryo);
        let is_gomoku = matches!(self.game, GameId::Connect | GameId::Renju | GameId::Caro);
        let (keep, has_opening) = (usize::from(self.keep), self.opening.is_some());
        let is_centred = self.opening.is_some_and(Opening::is_centred);
        let is_too_large =
            !self.has_plain_lines() && rows.max(cols).max(self.k) > MAX_SEGMENTED_SIDE;
        let unusual_key = ["wrap", "keep", "gravity", "overlines"].into_iter().find(is_varied);
        #[rustfmt::skip]
        let conflicts = [
            ("tournament", BadRules, self.tournament && !is_pente, "the tournament rule is Pente's; Gomoku has opening=pro"),
            ("tournament", BadRules, self.tournament && (!has_centre(7) || self.is_wall(centre)), "the tournament rule needs a centre with room around it: odd sides of 7 or more"),
            ("keep", BadRules, keep > 0 && self.gravity, "a piece that vanished would leave others floating"),
            ("keep", BadRules, keep > 0 && keep < self.k, "nobody could make a line with fewer than k pieces"),
            ("opening", BadRules, has_opening && (!is_gomoku || self.gravity), "opening rules are for Gomoku, Renju and Caro, without gravity"),
            ("opening", BadRules, has_opening && (self.k < 4 || self.playable_cells() < 6), "the game could end before the opening did"),
            ("opening", BadRules, is_centred && (self.wrap || self.has_walls()), "this rule's central squares need a board with edges and without walls"),
            ("opening", BadRules, is_centred && !has_centre(9), "this rule needs a centre with room around it: odd sides of 9 or more"),
            ("opening", BadSize, has_opening && rows.max(cols) > MAX_OPENING_SIDE, "a board with an opening rule is at most 100 by 100"),
            ("passes", BadRules, self.passes && self.game != GameId::Renju, "only Renju has voluntary passes"),
            (unusual_key.unwrap_or("k"), BadSize, is_too_large, "with this key, the sides and k are at most 64"),
        ];
        let (key, kind, _, reason) = conflicts.into_iter().find(|conflict| conflict.2)?;
        Some(Conflict { key, kind, reason })
    }

    /// Whether each cell has a letter and a bit, as walls need.
    pub(super) fn has_room_for_walls(&self) -> bool {
        let side = (self.rows() / self.layers()).max(self.cols());
        side <= MAX_WALLED_SIDE && self.shape.cells() <= MAX_WALLED_SIDE.pow(2)
    }
}
