//! Calls that several functions share the shape of.

use super::arguments::Seen;
use super::expected::*;
use super::trial::{Refusal, Trial};
use super::world::plain;
use crate::status::*;
use crate::{bot::*, cancel::*, game::*, grid::*, value};
use gridrules_core::bots::Task;
use gridrules_core::{Error, Game, Grid, Layout, Move, Player};
use std::mem::replace;

type Err<'a> = Option<&'a mut gridrules_error>;
type Listing<T> = unsafe extern "C" fn(Seen<'_>, *mut T, usize, Option<&mut usize>, Err<'_>) -> i32;

impl Trial<'_> {
    pub(super) fn change(
        &mut self,
        function: extern "C" fn(Option<&mut gridrules_game>, Err<'_>) -> i32,
        expect: fn(&mut Game) -> Expected,
    ) {
        let game = self.game();
        self.check(|e| function(game, e), |m| expect(&mut m.game));
    }

    pub(super) fn listing<T>(
        &mut self,
        function: Listing<T>,
        is_text: bool,
        expect: fn(&Game) -> Expected,
    ) {
        let (game, (buffer, capacity, count)) = (self.seen(), self.list(is_text));
        self.check(|e| unsafe { function(game, buffer, capacity, count, e) }, |m| expect(&m.game));
    }

    pub(super) fn explained(
        &mut self,
        function: unsafe extern "C" fn(
            Option<&gridrules_bot>,
            i32,
            *mut i32,
            usize,
            Option<&mut usize>,
            Err<'_>,
        ) -> i32,
        expect: fn(gridrules_core::bots::Explanation) -> Expected,
    ) {
        let end = self.world.model.game.history().len() as i32;
        let (bot, ply, (buffer, capacity, count)) =
            (self.bot(), self.int(end - 4..end + 1), self.list(false));
        let want = self.world.ask(|it| it.bot.explanation(ply as usize).cloned());
        self.check(
            |e| unsafe { function(bot.as_deref(), ply, buffer, capacity, count, e) },
            |_| expect(want?),
        );
    }

    pub(super) fn bot_listing(
        &mut self,
        function: unsafe extern "C" fn(
            Option<&gridrules_bot>,
            *mut i32,
            usize,
            Option<&mut usize>,
            Err<'_>,
        ) -> i32,
        expect: fn(&Hosted) -> Result<Vec<Move>, Error>,
    ) {
        let (bot, (buffer, capacity, count), want) =
            (self.bot(), self.list(false), self.world.ask(expect));
        self.check(
            |e| unsafe { function(bot.as_deref(), buffer, capacity, count, e) },
            |_| moves(want?),
        );
    }

    pub(super) fn threats(
        &mut self,
        function: unsafe extern "C" fn(
            Seen<'_>,
            i32,
            *mut i32,
            usize,
            Option<&mut usize>,
            Err<'_>,
        ) -> i32,
        expect: fn(&Game, Player) -> Result<Vec<Move>, Error>,
    ) {
        let (game, side, (buffer, capacity, count)) =
            (self.seen(), self.int(1..3), self.list(false));
        self.check(
            |e| unsafe { function(game, side, buffer, capacity, count, e) },
            |m| moves(expect(&m.game, player(side)?)?),
        );
    }

    pub(super) fn new_game(
        &mut self,
        call: impl FnOnce(Option<&mut *mut gridrules_game>, Err<'_>) -> i32,
        expect: impl FnOnce(&Game) -> Result<Game, Refusal>,
    ) {
        let out = self.handle();
        if self.check(|e| call(out, e), |m| nothing(m.game = plain(expect(&m.game)?))) {
            let made = self.made();
            unsafe { gridrules_game_free(replace(&mut self.world.game, made)) };
        }
    }

    pub(super) fn think(
        &mut self,
        function: unsafe extern "C" fn(
            Option<&mut gridrules_bot>,
            Seen<'_>,
            *const gridrules_limits,
            *mut gridrules_choice,
            Err<'_>,
        ) -> i32,
        task: Task,
    ) {
        let (bot, game, limits, choice) = (self.bot(), self.seen(), self.limits(), self.sized());
        self.check(
            |e| unsafe { function(bot, game, limits.as_ptr().cast(), choice, e) },
            |m| begin_search(m, task),
        );
    }

    pub(super) fn start(
        &mut self,
        function: unsafe extern "C" fn(
            Option<&mut gridrules_bot>,
            Seen<'_>,
            *const gridrules_limits,
            Err<'_>,
        ) -> i32,
        task: Task,
    ) {
        let (bot, game, limits) = (self.bot(), self.seen(), self.limits());
        self.check(
            |e| unsafe { function(bot, game, limits.as_ptr().cast(), e) },
            |m| begin_search(m, task),
        );
    }

    pub(super) fn token(
        &mut self,
        function: extern "C" fn(Option<&gridrules_cancel>, Err<'_>) -> i32,
    ) {
        let cancel = self.reference(self.world.cancel);
        self.check(|e| function(cancel.as_deref(), e), |_| nothing(()));
    }

    /// A check on the game's cells as an array, with 1 as the player and `last` as the last number.
    pub(super) fn on_grid(
        &mut self,
        function: unsafe extern "C" fn(
            Option<&gridrules_grid>,
            i32,
            i32,
            i32,
            i32,
            Option<&mut i32>,
            Err<'_>,
        ) -> i32,
        expect: fn(&Grid<'_>, usize, usize, i32, i32) -> Result<bool, Error>,
    ) {
        let (game, size) = (&self.world.model.game, 1 << self.dice.below(4));
        let cell = |cell| i64::from(value::of_player(cell)).to_le_bytes().into_iter().take(size);
        let (rules, mut bytes) = (game.rules(), game.cells().flat_map(cell).collect::<Vec<_>>());
        let fields =
            [rules.rows(), rules.cols(), 0, 0, size, 0].map(|field| self.number(field as i32));
        let [rows, cols, row_stride, col_stride, cell_size, empty] = fields;
        let len = self.way(2).map_or(bytes.len(), |way| way * (bytes.len() - 1));
        let cells = self.pointer(bytes.as_mut_ptr()).cast();
        let mut grid =
            gridrules_grid { cells, len, rows, cols, row_stride, col_stride, cell_size, empty };
        let (grid, (row, col), own, last) =
            (self.reference(&raw mut grid), self.cell(), self.number(1), self.number(2));
        let answer = self.values(1);
        let [rows, cols, row_stride, col_stride, cell_size, _] = fields.map(|field| field as usize);
        self.check(
            |e| unsafe { function(grid.as_deref(), row, col, own, last, answer, e) },
            |_| {
                let grid = Grid::with_layout(
                    &bytes[..len],
                    Layout { rows, cols, row_stride, col_stride, cell_size },
                    empty,
                )?;
                all([expect(&grid, row as usize, col as usize, own, last)?])
            },
        );
    }
}
