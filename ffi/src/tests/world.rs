//! One handle of each kind, and a model of what they should hold.

use super::support::{Dice, view};
use super::trial::Refusal;
use crate::handle::lend;
use crate::status::GRIDRULES_INTERNAL_ERROR;
use crate::value;
use crate::{
    archive::*, batch::*, bot::*, cancel::*, game::*, helper::*, tags::*, tally::*, tree::*,
    tutor::*,
};
use gridrules_core::records::Archive;
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Backend, Error, Game, Kind, Move, Outcome, Player, Reason, Rules, Tree};
use std::ffi::CString;
use std::ptr::{null, null_mut};
use std::rc::Rc;

/// Rules for every code backend and every variant.
pub(super) const RULES: [&str; 27] = [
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
    "qubic:n=3",
    "scorefour:n=3",
    "keryo:rows=5,cols=6,wrap=1",
    "tictactoe:keep=3",
    "gomoku:rows=6,cols=6,opening=swap2",
    "renju:rows=9,cols=9,opening=taraguchi10",
    "renju:rows=9,cols=9,opening=soosyrv8",
];

/// A game that has all that a record can give, and a damaged one.
const RECORDS: &str = "(;GM[2]SZ[4]PB[Zoë]RE[W+T]AB[b3][c2]AW[b2][c3](;B[a2]C[Best]BL[5])(;B[b1]BM[1]))\r\n(;GM[4];B[zz])";

impl Dice {
    /// As the `number` grows, each of the [`RULES`], and then as many random ones.
    pub(super) fn playable(&mut self, number: usize) -> Rules {
        if let Some(rules) = RULES.get(number % (2 * RULES.len())) {
            return rules.parse().unwrap();
        }
        let is_playable = |&rules: &Rules| Game::new(rules).unwrap().outcome().is_none();
        std::iter::repeat_with(|| self.rules(12)).find(is_playable).unwrap()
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
    pub(super) tree: Tree,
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
    pub(super) fn games(&self) -> impl Iterator<Item = &Game> {
        [&self.game].into_iter().chain(&self.batch)
    }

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
    let mut plain = Game::with_backend(game.rules(), Backend::Plain).unwrap();
    plain.read_position(game.write_position().to_string(), None).unwrap();
    plain.play_all(moves).unwrap();
    while plain.history().len() > ply {
        plain.undo().unwrap();
    }
    ending.inspect(|&(outcome, reason)| plain.end(outcome, reason).unwrap());
    game.tags().for_each(|(key, value)| plain.set_tag(key, value).unwrap());
    plain
}

/// Holds a game to the rules as they are written, unless it was set up. A variant has one board for every
/// backend, so this is the only check on it.
pub(super) fn check_rules(game: &Game) {
    let (mut replay, mut model) = (game.clone(), super::model::Model::new(game.rules()));
    while replay.undo().is_ok() {}
    if replay.position_hash() == Game::new(game.rules()).unwrap().position_hash() {
        game.history().iter().for_each(|&mv| model.play(mv));
        replay.play_all(game.history().iter().copied()).unwrap();
        assert_eq!(view(&replay), model.view(), "{game:?}");
    }
}

pub(super) struct World {
    pub(super) game: *mut gridrules_game,
    pub(super) archive: *mut gridrules_archive,
    pub(super) tree: *mut gridrules_tree,
    pub(super) tally: *mut gridrules_tally,
    pub(super) bot: *mut gridrules_bot,
    pub(super) cancel: *mut gridrules_cancel,
    pub(super) helper: *mut gridrules_helper,
    pub(super) batch: *mut gridrules_batch,
    pub(super) model: Model,
}

impl World {
    /// A game with moves played and one undone, a bot that has most often been asked about it, and a helper.
    pub(super) fn new(seed: u64, dice: &mut Dice) -> Self {
        let rules = dice.playable(seed as usize);
        let start = Game::with_backend(rules, Backend::Plain).unwrap();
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
        let rules = CString::new(rules.to_string()).unwrap();
        let (batch, games) = super::batches::start(&rules, &start);
        let model = Model {
            tree: Tree::new(&game).unwrap(),
            game,
            archive,
            n: 3,
            counted: vec![(1, 1, Player::First, true)],
            searched: None,
            has_series: false,
            batch: games,
        };
        let (game, tally, bot, cancel) = (null_mut(), null_mut(), null_mut(), null_mut());
        let mut world = Self {
            game,
            archive: null_mut(),
            tree: null_mut(),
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
                gridrules_tree_new(world.game.as_ref(), Some(&mut world.tree), None),
                gridrules_tally_new(3, Some(&mut world.tally), None),
                gridrules_tally_move(world.tally.as_mut(), 1, 1, 1, Some(&mut 0), None),
                gridrules_bot_new(c"memory_mb=1,book=0".as_ptr(), Some(&mut world.bot), None),
                gridrules_cancel_new(Some(&mut world.cancel), None),
            ]
        };
        assert_eq!(statuses, [0; 9]);
        world.ask_about_game(dice);
        world.annotate(dice);
        world
    }

    /// Leaves the bot with one of its kinds of work, begun or done.
    fn ask_about_game(&mut self, dice: &mut Dice) {
        let (bot, game, model) = (self.bot, unsafe { self.game.as_ref() }, &mut self.model);
        let bot = || unsafe { bot.as_mut() };
        let limits =
            |max_nodes| gridrules_limits { struct_size: 16, max_nodes, ..Default::default() };
        let is_done = dice.below(2) == 0;
        let finish =
            || if is_done { gridrules_bot_step(bot(), u32::MAX, Some(&mut 0), None) } else { 0 };
        assert_eq!(unsafe { gridrules_bot_start_hints(bot(), game, &limits(200), None) }, 0);
        assert_eq!(gridrules_helper_new(bot(), Some(&mut self.helper), None), 0);
        let is_opening = model.game.phase() != gridrules_core::Phase::Play;
        let has_puzzles = model.game.rules().kind() != Kind::Reversi && !is_opening;
        let job = dice.below(8);
        let status = match job {
            0 => gridrules_bot_reset(bot(), None),
            1 if model.game.history().len() < 40 => unsafe {
                gridrules_bot_start_review(bot(), game, &limits(4), None) | finish()
            },
            2 if gridrules_bot_start_opening(bot(), game, 1, None) == 0 => 0,
            3 if has_puzzles => unsafe {
                gridrules_bot_start_puzzle(bot(), game, 3, &limits(200), None) | finish()
            },
            4 if is_done && dice.below(4) == 0 => unsafe {
                let mut small = null_mut();
                let status =
                    gridrules_game_new(c"reversi:rows=4,cols=4".as_ptr(), Some(&mut small), None)
                        | gridrules_bot_start_making_puzzle(bot(), small.as_ref(), 1, None);
                gridrules_game_free(small);
                status | finish()
            },
            _ => finish(),
        };
        assert_eq!(status, 0);
        let has_search = self.thought().0 == 0;
        self.model.searched = has_search.then(|| (self.model.game.legal_moves().collect(), true));
        self.model.has_series = !has_search && job > 0;
    }

    /// Now and then gives the game a tag, or an ending.
    fn annotate(&mut self, dice: &mut Dice) {
        let (game, model) = (|| unsafe { self.game.as_mut() }, &mut self.model.game);
        if dice.below(2) == 0 {
            model.set_tag("first", "Ann").unwrap();
            let (key, value) = (c"first".as_ptr(), c"Ann".as_ptr());
            assert_eq!(unsafe { gridrules_game_set_tag(game(), key, value, None) }, 0);
        }
        if dice.below(8) == 0 {
            model.end(Outcome::Draw, Reason::Agreed).unwrap();
            let (draw, agreed) = (value::GRIDRULES_DRAW, value::GRIDRULES_AGREED);
            assert_eq!(gridrules_game_end(game(), draw, agreed, None), 0);
        }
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
        let tree = unsafe { lend(self.tree.as_ref()) };
        if let Ok(tree) = tree {
            let view =
                |it: &Tree| (it.last(), [0, 1, 2].map(|id| format!("{:?}", it.node(id).ok())));
            assert_eq!(view(tree), view(&self.model.tree));
        }
        let helper = unsafe { lend(self.helper.as_ref()) };
        [
            game.is_err(),
            archive.is_err(),
            tree.is_err(),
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
        question: impl FnOnce(&Hosted) -> Result<T, Error>,
    ) -> Result<T, Refusal> {
        let hosted = lend(unsafe { self.bot.as_ref() });
        Ok(question(hosted.map_err(|_| Refusal(GRIDRULES_INTERNAL_ERROR))?)?)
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
            gridrules_tree_free(self.tree);
            gridrules_tally_free(self.tally);
            gridrules_cancel_free(self.cancel);
            gridrules_bot_free(self.bot);
            gridrules_helper_free(self.helper);
            gridrules_batch_free(self.batch);
        }
    }
}
