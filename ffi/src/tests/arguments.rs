//! The arguments that calls are given, which are now and then bad.

use super::trial::Trial;
use crate::status::*;
use crate::{bot::*, game::*};
use gridrules_core::{Game, Move};
use libc::c_char;
use std::ffi::CStr;
use std::fmt::Display;

pub(super) type Seen<'a> = Option<&'a gridrules_game>;

impl Trial<'_> {
    pub(super) fn game(&mut self) -> Option<&'static mut gridrules_game> {
        self.reference(self.world.game)
    }

    pub(super) fn seen(&mut self) -> Seen<'static> {
        self.game().map(|game| &*game)
    }

    pub(super) fn bot(&mut self) -> Option<&'static mut gridrules_bot> {
        self.reference(self.world.bot)
    }

    /// Most often a legal move.
    pub(super) fn mv(&mut self) -> i32 {
        let game = &self.world.model.game;
        let any = self.dice.below(game.cells().len() + 3) as i32 - 2;
        let legal = game.legal_moves().nth(self.dice.below(game.legal_moves().count() * 5 / 4 + 1));
        self.number(legal.map_or(any, i32::from))
    }

    pub(super) fn cell(&mut self) -> (i32, i32) {
        let rules = self.world.model.game.rules();
        (self.int(0..rules.rows() as i32), self.int(0..rules.cols() as i32))
    }

    /// Now and then spoils a byte.
    pub(super) fn garbled(&mut self, text: impl Display) -> Vec<u8> {
        let mut bytes = text.to_string().into_bytes();
        if !bytes.is_empty() && self.dice.below(4) == 0 {
            let at = self.dice.below(bytes.len());
            bytes[at] = 1 + self.dice.below(255) as u8;
        }
        bytes
    }

    pub(super) fn text(&mut self, bytes: &[u8]) -> (*const c_char, usize) {
        let too_long = self.way(2).map(|way| [(256 << 20) + 1, usize::MAX][way]);
        too_long.inspect(|_| self.must_refuse(GRIDRULES_TOO_LARGE));
        (self.pointer(bytes.as_ptr().cast_mut()).cast(), too_long.unwrap_or(bytes.len()))
    }

    /// A tag's key or value, for C and for Rust.
    pub(super) fn tag_text(&mut self) -> (*const c_char, &'static str) {
        /// One byte too many for a value, and its NUL.
        static LONG: [u8; 65_538] = {
            let mut text = [b'k'; _];
            text[65_537] = 0;
            text
        };
        let long = |len: usize| CStr::from_bytes_with_nul(&LONG[65_537 - len..]).unwrap();
        let usual = [c"first", c"FIRST", c"Zoë ]\"\n", c""][self.dice.below(4)];
        let text = self.way(3).map_or(usual, |way| long([255, 256, 65_537][way]));
        let broken = self.way(1).map(|_| c"\xFF").inspect(|_| self.must_refuse(GRIDRULES_BAD_TEXT));
        (self.pointer(broken.unwrap_or(text).as_ptr().cast_mut()), text.to_str().unwrap())
    }

    pub(super) fn limits(&mut self) -> Box<[u64; 512]> {
        let mut room = Box::new([0; 512]);
        let (struct_size, max_nodes) =
            (self.struct_size::<gridrules_limits>(), 1 + self.dice.below(300) as u64);
        let max_ms = self.way(2).map_or(0, |way| [1, u32::MAX][way]);
        let ways = [(1, 0), (60, 1), (61, 0), (u32::MAX, 0), (0, 2)];
        let (max_depth, outcome_only) = self.way(ways.len()).map_or((0, 0), |way| ways[way]);
        if max_depth > 60 || outcome_only > 1 {
            self.must_refuse(GRIDRULES_BAD_ARGUMENT);
        }
        unsafe {
            room.as_mut_ptr().cast::<gridrules_limits>().write(gridrules_limits {
                struct_size,
                max_ms,
                max_nodes,
                max_depth,
                outcome_only,
            })
        };
        room
    }

    pub(super) fn sequel(&mut self, most: usize) -> (Vec<Move>, Game) {
        self.dice.sequel(&self.world.model.game, most)
    }
}
