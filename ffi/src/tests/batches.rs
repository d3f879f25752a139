//! The calls on a batch. Its model is a list of games, which move one at a time.

use super::expected::*;
use super::trial::{ROOM, Refusal, Trial, UNTOUCHED};
use super::world::{Model, plain};
use crate::batch::*;
use crate::handle::lend;
use crate::status::*;
use gridrules_core::batch::{Batch, Symmetry};
use gridrules_core::{Game, Outcome, Player, Rules};
use std::ffi::CString;
use std::mem::replace;
use std::ptr::null_mut;

type Err<'a> = Option<&'a mut gridrules_error>;
type Map = unsafe extern "C" fn(
    Option<&gridrules_batch>,
    i32,
    *mut i32,
    usize,
    Option<&mut usize>,
    Err<'_>,
) -> i32;

/// What each array should hold, in the order of [`Trial::arrays`], for a `game` in play that has just
/// begun again if one `ended`.
fn shown(game: &Game, ended: Option<&Game>) -> [Vec<u8>; 6] {
    let planes = |game: &Game| {
        let mut planes = vec![0; game.cells().len() * game.planes()];
        game.observe(None, &mut planes).unwrap();
        planes
    };
    let mut rewards: [f32; 2] = match ended.and_then(Game::outcome) {
        Some(Outcome::Won(Player::First)) => [1.0, -1.0],
        Some(Outcome::Won(Player::Second)) => [-1.0, 1.0],
        _ => [0.0; 2],
    };
    if ended.is_some_and(Game::is_swapped) {
        rewards.reverse();
    }
    let is_legal = |action| game.move_of(action).is_ok_and(|mv| game.is_legal(mv)).into();
    [
        (game.to_move().unwrap().index() as i32 ^ i32::from(game.is_swapped()))
            .to_ne_bytes()
            .into(),
        rewards.map(f32::to_ne_bytes).concat(),
        vec![ended.is_some().into()],
        (0..game.rules().actions()).map(is_legal).collect(),
        planes(game),
        ended.map_or(vec![UNTOUCHED as u8; planes(game).len()], planes),
    ]
}

/// The arrays that are `wanted`, one after another, given what each game shows.
fn joined(games: &[[Vec<u8>; 6]], wanted: [bool; 6]) -> Expected {
    let array = |array| games.iter().flat_map(move |game: &[Vec<u8>; 6]| game.get::<usize>(array));
    all((0..6).filter(|&it| wanted[it]).flat_map(array).flatten().copied())
}

impl Trial<'_> {
    pub(super) fn batch(&mut self) -> Option<&'static mut gridrules_batch> {
        self.reference(self.world.batch)
    }

    pub(super) fn seen_batch(&mut self) -> Option<&'static gridrules_batch> {
        self.batch().map(|batch| &*batch)
    }

    fn batch_rules(&self) -> Rules {
        self.world.model.batch[0].rules()
    }

    /// A list's length, which is now and then past the limit.
    fn len(&mut self, usual: usize) -> usize {
        let len = self.way(2).map(|way| [Batch::MOST_GAMES + 1, usize::MAX][way]);
        len.inspect(|_| self.must_refuse(GRIDRULES_BAD_SIZE)).unwrap_or(usual)
    }

    /// Some of the arrays, one after another, and which they are. Their struct has room for any `struct_size`.
    fn arrays(&mut self) -> (*const gridrules_arrays, [bool; 6], Box<[u64; 512]>) {
        let (games, game) = (self.world.model.batch.len(), &self.world.model.batch[0]);
        let (lens, mut total) = (shown(game, None).map(|array| games * array.len()), 0);
        let sizes = [games, game.cells().len() * game.planes(), game.rules().actions()];
        let [games, observation_size, actions] = sizes.map(|size| {
            let given = self.number(size as i32);
            if given != size as i32 {
                self.must_refuse(GRIDRULES_BAD_SIZE);
            }
            given
        });
        let starts = lens.map(|len| {
            let start = Some(total).filter(|_| self.dice.below(4) > 0 && total + len <= ROOM);
            start.inspect(|_| total += len)
        });
        let first = self.bytes(total);
        let [player, rewards, terminated, legal_action_mask, observation, final_observation] =
            starts.map(|start| start.map_or(null_mut(), |start| first.wrapping_add(start)));
        let arrays = gridrules_arrays {
            struct_size: self.struct_size::<gridrules_arrays>(),
            games,
            observation_size,
            actions,
            observation,
            legal_action_mask,
            current_player: player.cast(),
            rewards: rewards.cast(),
            terminated,
            final_observation,
        };
        let mut room = Box::new([0; 512]);
        unsafe { room.as_mut_ptr().cast::<gridrules_arrays>().write(arrays) };
        (self.pointer(room.as_mut_ptr()).cast(), starts.map(|start| start.is_some()), room)
    }

    fn new_batch(
        &mut self,
        call: impl FnOnce(Option<&mut *mut gridrules_batch>, Err<'_>) -> i32,
        expect: impl FnOnce(&Model) -> Result<Batch, Refusal>,
    ) {
        let out = self.handle();
        let games = |batch: Batch| batch.games().iter().cloned().map(plain).collect();
        if self.check(|e| call(out, e), |m| nothing(m.batch = games(expect(m)?))) {
            let made = self.made();
            unsafe { gridrules_batch_free(replace(&mut self.world.batch, made)) };
        }
    }

    pub(super) fn batch_new(&mut self) {
        let (rules, games) = (self.batch_rules(), self.int(1..4));
        let text = CString::new(rules.to_string()).unwrap();
        let first = self.pointer(text.as_ptr().cast_mut());
        // The rooms are too small for the larger numbers that are allowed.
        if !(4..=Batch::MOST_GAMES as i32).contains(&games) {
            self.new_batch(
                |out, e| unsafe { gridrules_batch_new(first, games, out, e) },
                |_| Ok(Batch::new(rules, games as usize)?),
            );
        }
    }

    pub(super) fn batch_from_games(&mut self) {
        let mut games = [self.world.game.cast_const(), self.pointer(self.world.game)];
        let (first, len) = (self.pointer(games.as_mut_ptr()), self.len(2));
        self.new_batch(
            |out, e| unsafe { gridrules_batch_from_games(first, len, out, e) },
            |m| Ok(Batch::from_games(&[&m.game; 2])?),
        );
    }

    pub(super) fn batch_shape(&mut self) {
        let (batch, shape, rules) = (self.seen_batch(), self.sized(), self.batch_rules());
        self.check(
            |e| unsafe { gridrules_batch_shape(batch, shape, e) },
            |Model { batch, .. }| {
                let (planes, symmetries) = (batch[0].planes(), rules.symmetries().count());
                all([batch.len(), rules.rows(), rules.cols(), planes, rules.actions(), symmetries])
            },
        );
    }

    pub(super) fn batch_step(&mut self) {
        let games = Batch::from_games(&self.world.model.batch).unwrap();
        let legal = games.random_actions(self.dice.below(1000) as u64);
        let mut actions: Vec<_> = legal.map(|action| self.number(action)).collect();
        let (batch, first, len) =
            (self.batch(), self.pointer(actions.as_mut_ptr()), self.len(actions.len()));
        let (arrays, wanted, _room) = self.arrays();
        self.check(
            |e| unsafe { gridrules_batch_step(batch, first, len, arrays, e) },
            |m| {
                let mut games = vec![];
                for (game, &action) in m.batch.iter_mut().zip(&actions) {
                    let ended = game.play(game.move_of(action as usize)?)?.map(|_| game.clone());
                    ended.iter().for_each(|_| game.reset());
                    games.push(shown(game, ended.as_ref()));
                }
                joined(&games, wanted)
            },
        );
    }

    pub(super) fn batch_observe(&mut self) {
        let (batch, (arrays, wanted, _room)) = (self.seen_batch(), self.arrays());
        self.check(
            |e| unsafe { gridrules_batch_observe(batch, arrays, e) },
            |m| joined(&Vec::from_iter(m.batch.iter().map(|game| shown(game, None))), wanted),
        );
    }

    pub(super) fn batch_copy_slots(&mut self) {
        let (mut from, mut to) =
            ([self.int(0..2), self.int(0..2)], [self.int(0..2), self.int(0..2)]);
        let (batch, source) = (self.pointer(self.world.batch), self.pointer(self.world.batch));
        let (sources, targets) = (self.pointer(from.as_mut_ptr()), self.pointer(to.as_mut_ptr()));
        let len = self.len(2);
        self.check(
            |e| unsafe { gridrules_batch_copy_slots(batch, source, sources, targets, len, e) },
            |Model { batch, .. }| {
                argument(from.iter().chain(&to).all(|&slot| (slot as usize) < batch.len()))?;
                let copies = from.map(|slot| batch[slot as usize].clone());
                nothing(to.iter().zip(copies).for_each(|(&slot, copy)| batch[slot as usize] = copy))
            },
        );
    }

    pub(super) fn batch_game(&mut self) {
        let (batch, slot) = (self.seen_batch(), self.int(0..3));
        let wanted = self.world.model.batch.get(slot as usize).cloned();
        self.new_game(
            |out, e| gridrules_batch_game(batch, slot, out, e),
            |_| wanted.ok_or(Refusal(GRIDRULES_BAD_ARGUMENT)),
        );
    }

    pub(super) fn batch_random_actions(&mut self) {
        let (batch, seed, (buffer, capacity, count)) =
            (self.seen_batch(), self.int(0..99), self.list(false));
        let seen = lend(unsafe { self.world.batch.as_ref() });
        let wanted = seen.map(|batch| all(batch.random_actions(seed as u64)));
        self.check(
            |e| unsafe {
                gridrules_batch_random_actions(batch, seed as u64, buffer, capacity, count, e)
            },
            |_| wanted.unwrap_or(Err(Refusal(GRIDRULES_INTERNAL_ERROR))),
        );
    }

    pub(super) fn batch_map(&mut self, function: Map, expect: fn(Rules, Symmetry) -> Expected) {
        let (batch, number, (buffer, capacity, count)) =
            (self.seen_batch(), self.int(0..3), self.list(false));
        let rules = self.batch_rules();
        let symmetry =
            rules.symmetries().nth(number as usize).ok_or(Refusal(GRIDRULES_BAD_ARGUMENT));
        self.check(
            |e| unsafe { function(batch, number, buffer, capacity, count, e) },
            |_| expect(rules, symmetry?),
        );
    }

    pub(super) fn batch_canonical_hashes(&mut self) {
        let (batch, (buffer, capacity, count)) = (self.seen_batch(), self.list(false));
        self.check(
            |e| unsafe { gridrules_batch_canonical_hashes(batch, buffer, capacity, count, e) },
            |m| all(m.batch.iter().map(|game| game.canonical_hash() as i64)),
        );
    }
}

/// Two games at their start, and their model.
pub(super) fn start(rules: &CString, model: &Game) -> (*mut gridrules_batch, Vec<Game>) {
    let mut batch = null_mut();
    assert_eq!(unsafe { gridrules_batch_new(rules.as_ptr(), 2, Some(&mut batch), None) }, 0);
    (batch, vec![model.clone(); 2])
}
