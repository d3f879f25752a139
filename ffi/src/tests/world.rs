//! One handle of each kind, and a model of what they should hold.

use super::trial::Refusal;
use crate::handle::lend;
use crate::status::GRIDRULES_INTERNAL_ERROR;
use crate::{archive::*, batch::*, bot::*, cancel::*, game::*, helper::*, tally::*};
use gridrules_core::bots::Bot;
use gridrules_core::records::Archive;
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Error, Game, Move, Path, Player};
use std::ffi::CString;
use std::ptr::{null, null_mut};
use std::rc::Rc;

/// Rules for every code path and every variant.
pub(super) const RULES: [&str; 20] = [
    "tictactoe",
    "tictactoe:n=8",
    "reversi",
    "reversi:rows=4,cols=4",
    "reversi:rows=10,cols=10",
    "reversi:rows=6,cols=22",
    "connect",
    "connect:rows=1,cols=3,k=2",
    "connect:rows=7,cols=10,overlines=0",
    "gomoku:rows=12,cols=11,k=4,overlines=0",
    "connect:rows=20,cols=30,k=21",
    "renju:rows=7,cols=7",
    "caro:rows=6,cols=9",
    "connect6:rows=7,cols=7",
    "pente:rows=7,cols=7,tournament=1",
    "popout:rows=3,cols=4",
    "ultimate",
    "connect:misere=1",
    "gomoku:rows=5,cols=5,k=3,walls=a5+c3",
    "reversi:rows=6,cols=6,misere=1,walls=a1+b2",
];

/// A game that has all that a record can give, and a damaged one.
const RECORDS: &str = "(;GM[2]SZ[4]PB[Zoë]RE[W+T]AB[b3][c2]AW[b2][c3];B[a2])\r\n(;GM[4];B[zz])";

pub(super) struct Dice(pub(super) u64);

impl Dice {
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// Up to `most` random moves that could follow in `game`, and the game after them.
    pub(super) fn sequel(&mut self, game: &Game, most: usize) -> (Vec<Move>, Game) {
        let mut after = game.clone();
        for _ in 0..self.below(most + 1) {
            let legal: Vec<_> = after.legal_moves().collect();
            if !legal.is_empty() {
                after.play(legal[self.below(legal.len())]).unwrap();
            }
        }
        (after.history()[game.history().len()..].to_vec(), after)
    }
}

#[derive(Clone)]
pub(super) struct Model {
    /// On the plain engines.
    pub(super) game: Game,
    pub(super) archive: Rc<Archive>,
    pub(super) n: usize,
    /// Each piece that the tally has counted (true) or taken back.
    pub(super) counted: Vec<(usize, usize, Player, bool)>,
    /// The moves of the bot's latest search of one position, and whether that was for hints.
    pub(super) searched: Option<(Vec<Move>, bool)>,
    /// Whether it has begun a review or an opening since it was made or reset.
    pub(super) has_series: bool,
    pub(super) batch: Vec<Game>,
}

impl Model {
    pub(super) fn tally(&self) -> Result<Tally, Error> {
        let mut tally = Tally::new(self.n)?;
        for &(row, col, player, is_move) in &self.counted {
            if is_move {
                tally.play(row, col, player).map(drop)
            } else {
                tally.undo(row, col, player)
            }?;
        }
        Ok(tally)
    }
}

/// The same game on the plain engines.
pub(super) fn plain(mut game: Game) -> Game {
    let (ply, moves) = (game.history().len(), [game.history(), game.undone()].concat());
    let ending = game.outcome().zip(game.reason());
    while game.undo().is_ok() {}
    let mut plain = Game::with_path(game.rules(), Path::Plain).unwrap();
    plain.read_position(game.write_position().to_string(), None).unwrap();
    plain.play_all(moves).unwrap();
    while plain.history().len() > ply {
        plain.undo().unwrap();
    }
    ending.inspect(|&(outcome, reason)| plain.end(outcome, reason).unwrap());
    game.tags().for_each(|(key, value)| plain.set_tag(key, value).unwrap());
    plain
}

pub(super) struct World {
    pub(super) game: *mut gridrules_game,
    pub(super) archive: *mut gridrules_archive,
    pub(super) tally: *mut gridrules_tally,
    pub(super) bot: *mut gridrules_bot,
    pub(super) cancel: *mut gridrules_cancel,
    pub(super) helper: *mut gridrules_helper,
    pub(super) batch: *mut gridrules_batch,
    pub(super) model: Model,
}

impl World {
    /// A game with moves played and one undone, and most often a bot that has hints for it, and its helper.
    pub(super) fn new(rules: &str, dice: &mut Dice) -> Self {
        let start = Game::with_path(rules.parse().unwrap(), Path::Plain).unwrap();
        // The largest board stops where its history must next grow.
        let (moves, mut game) = loop {
            let (moves, game) =
                dice.sequel(&start, if start.cells().len() > 512 { 512 } else { 30 });
            if start.cells().len() <= 512 || moves.len() > 500 {
                break (moves, game);
            }
        };
        let undid = game.undo().is_ok();
        let archive = Archive::open(RECORDS, None).unwrap().into();
        let rules = CString::new(rules).unwrap();
        let (batch, games) = super::batches::start(&rules, &start);
        let model = Model {
            game,
            archive,
            n: 3,
            counted: vec![],
            searched: None,
            has_series: false,
            batch: games,
        };
        let (game, tally, bot, cancel) = (null_mut(), null_mut(), null_mut(), null_mut());
        let mut world = Self {
            game,
            archive: null_mut(),
            tally,
            bot,
            cancel,
            helper: null_mut(),
            batch,
            model,
        };
        let statuses = unsafe {
            [
                gridrules_game_new(rules.as_ptr(), Some(&mut world.game), None),
                gridrules_game_play_all(
                    world.game.as_mut(),
                    moves.as_ptr().cast(),
                    moves.len(),
                    None,
                    None,
                ),
                if undid { gridrules_game_undo(world.game.as_mut(), None) } else { 0 },
                gridrules_archive_open(
                    RECORDS.as_ptr().cast(),
                    RECORDS.len(),
                    null(),
                    Some(&mut world.archive),
                    None,
                ),
                gridrules_tally_new(3, Some(&mut world.tally), None),
                gridrules_bot_new(c"memory_mb=1,book=0".as_ptr(), Some(&mut world.bot), None),
                gridrules_cancel_new(Some(&mut world.cancel), None),
            ]
        };
        assert_eq!(statuses, [0; 7]);
        let limits = gridrules_limits { struct_size: 16, max_nodes: 200, ..Default::default() };
        let has_search = dice.below(4) > 0;
        let statuses = unsafe {
            [
                gridrules_bot_start_hints(world.bot.as_mut(), world.game.as_ref(), &limits, None),
                gridrules_helper_new(world.bot.as_mut(), Some(&mut world.helper), None),
                if has_search { 0 } else { gridrules_bot_reset(world.bot.as_mut(), None) },
            ]
        };
        assert_eq!(statuses, [0; 3]);
        world.model.searched = has_search.then(|| (world.model.game.legal_moves().collect(), true));
        world
    }

    /// Holds each handle to the model, and counts those that a panic has disabled.
    pub(super) fn check(&self) -> usize {
        let (game, tally, bot) = unsafe {
            (lend(self.game.as_ref()), lend(self.tally.as_ref()), lend(self.bot.as_ref()))
        };
        if let Ok(game) = game {
            let model = &self.model.game;
            assert_eq!(format!("{game:?}"), format!("{model:?}"));
            assert!(game.cells().eq(model.cells()) && game.undone() == model.undone());
            assert!(game.tags().eq(model.tags()));
        }
        if let (Ok(tally), ..100) = (&tally, self.model.n) {
            assert_eq!(format!("{tally:?}"), format!("{:?}", self.model.tally().unwrap()));
        }
        let (archive, batch) = unsafe { (lend(self.archive.as_ref()), lend(self.batch.as_ref())) };
        if let Ok(batch) = batch {
            let histories = self.model.batch.iter().map(Game::history);
            assert!(batch.games().iter().map(Game::history).eq(histories));
        }
        let helper = unsafe { lend(self.helper.as_ref()) };
        [
            game.is_err(),
            archive.is_err(),
            batch.is_err(),
            tally.is_err(),
            bot.is_err(),
            helper.is_err(),
        ]
        .iter()
        .filter(|&&is| is)
        .count()
    }

    /// Asks the bot through Rust, for what depends on how far its search has got.
    pub(super) fn ask<T>(
        &self,
        question: impl FnOnce(&Bot) -> Result<T, Error>,
    ) -> Result<T, Refusal> {
        let hosted = lend(unsafe { self.bot.as_ref() });
        Ok(question(&hosted.map_err(|_| Refusal(GRIDRULES_INTERNAL_ERROR))?.bot)?)
    }

    /// What the bot has found so far, if anything.
    pub(super) fn thought(&self) -> (i32, i32, i32, u64) {
        let mut choice = gridrules_choice { struct_size: 32, ..Default::default() };
        let status = unsafe { gridrules_bot_result(self.bot.as_ref(), &mut choice, None) };
        (status, choice.r#move, choice.score, choice.nodes)
    }
}

impl Drop for World {
    fn drop(&mut self) {
        unsafe {
            gridrules_game_free(self.game);
            gridrules_archive_free(self.archive);
            gridrules_tally_free(self.tally);
            gridrules_cancel_free(self.cancel);
            gridrules_bot_free(self.bot);
            gridrules_helper_free(self.helper);
            gridrules_batch_free(self.batch);
        }
    }
}
