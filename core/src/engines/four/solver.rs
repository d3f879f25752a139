//! Proving whether a position's score is above a number.
//!
//! Looking a position up takes longer than all the rest of its work. So each move is first followed
//! through any forced replies and tried against the static bounds, and then all that remain are
//! looked up together, before any is searched.

use super::board::{Geometry, Node};
use super::entry::Entry;
use super::kernel::Kernel;
use super::word::ColumnWord;
use crate::base::bits::Word;
use crate::base::error::Result;
use crate::base::memory;
use crate::search::{Candidate, Claim, Claims, Query, Scale, Search, Table, Variation};
use crate::simd::Cpu;
use crate::{Game, Move};
use alloc::vec::Vec;

/// A position with a choice of safe moves, reached by a move and any forced ones after it.
#[derive(Clone, Copy)]
struct Child<W> {
    board: Node<W>,
    key: u64,
    is_mirrored: bool,
    /// 1 if the side that made the move is to move again, and -1 if the other is.
    sign: i32,
    /// The move's bit.
    bit: u8,
    ordering: i32,
}

impl<W> Child<W> {
    /// The test for the child's own score that settles whether the move's is above `test`.
    #[inline(always)]
    fn test(&self, test: i32) -> i32 {
        if self.sign > 0 { test } else { -test - 1 }
    }

    fn claim(&self, test: i32) -> Claim {
        Claim::new(self.key, self.test(test) as u64)
    }
}

/// A position whose moves are being searched.
struct Frame {
    test: i32,
    /// The best score of the moves that have failed.
    best: i32,
    /// Its own place among the children. Those after it, up to the next frame's, are its moves
    /// still to be searched, the best ordered last.
    at: usize,
    nodes_before: u64,
    /// Whether its moves are shared among threads.
    is_split: bool,
}

pub(in crate::engines) struct Solver<K: Kernel> {
    geometry: Geometry<K>,
    root: Node<K::Word>,
    /// The cells of each column, from the middle outwards.
    columns: Vec<K::Word>,
    children: Vec<Child<K::Word>>,
    frames: Vec<Frame>,
    /// The root's move and its test, until work on them begins.
    question: Option<(K::Word, i32)>,
    /// The test for the move that leads to the last of the children.
    test: i32,
}

impl<K: Kernel> Solver<K> {
    pub(super) fn new(kernel: K, game: &Game) -> Result<Self> {
        let geometry = Geometry::new(kernel, game);
        let (root, cols) = (geometry.board(game), game.rules().cols());
        let mut columns = memory::with_capacity(cols)?;
        columns.extend(geometry.columns());
        let children = memory::with_capacity(cols * root.free as usize + 1)?;
        let frames = memory::with_capacity(root.free as usize)?;
        Ok(Self { geometry, root, columns, children, frames, question: None, test: 0 })
    }

    /// Makes a safe move and any forced ones after it. Gives the position that is left to search, or
    /// else a bound on the move's score that settles `test`.
    #[inline(always)]
    fn follow(
        &self,
        from: &Node<K::Word>,
        bit: K::Word,
        test: i32,
    ) -> core::result::Result<Child<K::Word>, i32> {
        let geometry = &self.geometry;
        let mut board = geometry.play(from, bit);
        let ordering = geometry.ordering(from, bit, &board);
        let mut child =
            Child { board, key: 0, is_mirrored: false, sign: -1, bit: bit.first() as u8, ordering };
        loop {
            let (safe, test) = (geometry.safe(&board), child.test(test));
            let (least, most) = (-Scale::win(board.free, 4), Scale::win(board.free, 3));
            if safe == K::Word::ZERO {
                return Err(child.sign * -Scale::win(board.free, 2));
            } else if least > test {
                return Err(child.sign * least);
            } else if most <= test {
                return Err(child.sign * most);
            } else if safe.is_single() {
                (board, child.sign) = (geometry.play(&board, safe), -child.sign);
                continue;
            }
            if let Some(most) = geometry.most_against_pairing(&board).filter(|&most| most <= test) {
                return Err(child.sign * most);
            }
            let (key, is_mirrored, [own, other]) = geometry.key(&board);
            if (if test >= 0 { own } else { other }) == K::Word::ZERO {
                return Err(0);
            }
            return Ok(Child { board, key, is_mirrored, ..child });
        }
    }

    /// Looks at the moves of the last child. Gives its score's bound if that settles its test, and
    /// otherwise opens a frame with the moves that are left.
    #[inline(always)]
    fn expand(&mut self, table: &Table, nodes: u64) -> Option<i32> {
        let at = self.children.len() - 1;
        let parent = self.children[at];
        let test = parent.test(self.test);
        let entry = Entry::get(table, parent.key);
        if entry.least > test {
            return Some(entry.least);
        } else if entry.most <= test {
            return Some(entry.most);
        }
        let (safe, mut best) = (self.geometry.safe(&parent.board), i32::MIN);
        for index in 0..self.columns.len() {
            let bit = safe & self.columns[index];
            if bit == K::Word::ZERO {
                continue;
            }
            match self.follow(&parent.board, bit, test) {
                Ok(child) => {
                    table.prefetch(child.key);
                    self.children.push(Child { ordering: child.ordering - index as i32, ..child });
                }
                Err(score) if score > test => {
                    return Some(self.passed(at, bit.first() as u8, score, table, 0));
                }
                Err(score) => best = best.max(score),
            }
        }
        let mut kept = at + 1;
        for index in at + 1..self.children.len() {
            let child = self.children[index];
            let entry = Entry::get(table, child.key);
            let (least, most) = if child.sign > 0 {
                (entry.least, entry.most)
            } else {
                (-entry.most, -entry.least)
            };
            if least > test {
                return Some(self.passed(at, child.bit, least, table, 0));
            } else if most <= test {
                best = best.max(most);
                continue;
            }
            let mut slot = kept;
            while slot > at + 1 && self.children[slot - 1].ordering >= child.ordering {
                self.children[slot] = self.children[slot - 1];
                slot -= 1;
            }
            self.children[slot] = child;
            kept += 1;
        }
        self.children.truncate(kept);
        if kept == at + 1 {
            Entry::at_most(best).put(table, parent.key, 0);
            return Some(best);
        }
        self.frames.push(Frame { test, best, at, nodes_before: nodes, is_split: false });
        self.test = test;
        None
    }

    /// A move's bit as the table has it, or the other way round.
    #[inline(always)]
    fn oriented(&self, child: &Child<K::Word>, bit: usize) -> usize {
        if child.is_mirrored && bit != Entry::NO_MOVE {
            self.geometry.mirror(K::Word::bit(bit % K::Word::BITS), &child.board).first()
        } else {
            bit
        }
    }

    /// Records that the child at `at` scores at least `score` with the move `bit`.
    #[inline(always)]
    fn passed(&mut self, at: usize, bit: u8, score: i32, table: &Table, nodes: u64) -> i32 {
        self.children.truncate(at + 1);
        let parent = &self.children[at];
        Entry::at_least(score, self.oriented(parent, bit.into())).put(table, parent.key, nodes);
        score
    }

    /// Hands the last child's score to the frames above it, until one has another move to search.
    /// Gives the score of the root's move if none has.
    #[inline(always)]
    fn retreat(
        &mut self,
        mut score: i32,
        table: &Table,
        claims: Option<&Claims>,
        nodes: u64,
    ) -> Option<i32> {
        loop {
            let child = self.children.pop()?;
            score *= child.sign;
            let Some(frame) = self.frames.last_mut() else { return Some(score) };
            let (at, spent) = (frame.at, nodes - frame.nodes_before);
            frame.best = frame.best.max(score);
            if let Some(claims) = claims.filter(|_| frame.is_split) {
                let rest = if score > frame.test { &mut [] } else { &mut self.children[at + 1..] };
                claim_next(claims, &child, rest, frame.test);
            }
            if score > frame.test {
                self.passed(at, child.bit, score, table, spent);
            } else if self.children.len() == at + 1 {
                score = frame.best;
                Entry::at_most(score).put(table, self.children[at].key, spent);
            } else {
                self.test = frame.test;
                return None;
            }
            self.frames.pop();
        }
    }

    /// Goes back to the first position on the path that another thread has settled, if there is one,
    /// and shares the moves of those before it.
    #[cold]
    fn catch_up(&mut self, table: &Table, claims: &Claims) {
        let settled = self.frames.iter().position(|frame| {
            let entry = Entry::get(table, self.children[frame.at].key);
            entry.least > frame.test || entry.most <= frame.test
        });
        for height in 0..self.frames.len() {
            let current = self.frames.get(height + 1).map_or(self.children.len() - 1, |it| it.at);
            let frame = &mut self.frames[height];
            let claim = || self.children[current].claim(frame.test);
            match (settled.is_some_and(|settled| settled <= height), frame.is_split) {
                (true, true) => claims.release(claim()),
                (false, false) => _ = claims.make(claim()),
                _ => {}
            }
            frame.is_split = true;
        }
        if let Some(height) = settled {
            let Frame { at, test, .. } = self.frames[height];
            self.frames.truncate(height);
            self.children.truncate(at + 1);
            self.test = self.children[at].test(test);
        }
    }
}

/// Lets go of a move that is `done`, and puts last the best ordered of the `rest` that no other thread
/// has claimed.
#[cold]
fn claim_next<W>(claims: &Claims, done: &Child<W>, rest: &mut [Child<W>], test: i32) {
    claims.release(done.claim(test));
    if let Some(at) = rest.iter().rposition(|child| claims.make(child.claim(test))) {
        rest[at..].rotate_left(1);
    }
}

impl<K: Kernel> Search for Solver<K> {
    fn candidates(&mut self) -> Result<Vec<Candidate>> {
        self.geometry.candidates(&self.root)
    }

    fn ask(&mut self, mv: Move, query: Query) {
        self.question = Some((self.geometry.bit(mv), Scale::line_score(query.alpha)));
        self.children.clear();
        self.frames.clear();
    }

    fn work(
        &mut self,
        table: &mut Table,
        claims: Option<&Claims>,
        nodes: &mut u64,
        until: u64,
    ) -> Result<Option<i32>> {
        if let Some(claims) = claims {
            self.catch_up(table, claims);
        }
        let score = self.geometry.kernel.cpu().run(
            #[inline(always)]
            || {
                if let Some((bit, test)) = self.question.take() {
                    self.test = test;
                    match self.follow(&self.root, bit, test) {
                        Ok(child) => self.children.push(child),
                        Err(score) => return Some(score),
                    }
                }
                while *nodes < until {
                    *nodes += 1;
                    if let Some(score) = self.expand(table, *nodes)
                        && let Some(answer) = self.retreat(score, table, claims, *nodes)
                    {
                        return Some(answer);
                    }
                }
                None
            },
        );
        Ok(score.map(Scale::line_value))
    }

    fn line(&self, first: Move, table: &Table) -> Result<Variation> {
        let (geometry, mut board) = (&self.geometry, self.root);
        Ok(Variation::follow(first, |line| {
            let last = geometry.bit(*line.last()?);
            if last & board.own_threats != K::Word::ZERO {
                return None;
            }
            board = geometry.play(&board, last);
            let (playable, safe) = (geometry.playable(&board), geometry.safe(&board));
            let (key, is_mirrored, _) = geometry.key(&board);
            let best = self.oriented(
                &Child { board, key, is_mirrored, sign: 1, bit: 0, ordering: 0 },
                Entry::get(table, key).best,
            );
            let remembered =
                if best < K::Word::BITS { K::Word::bit(best) & safe } else { K::Word::ZERO };
            let doomed = if safe == K::Word::ZERO {
                [playable & board.other_threats, playable]
            } else {
                [K::Word::ZERO; 2]
            };
            let only = if safe.is_single() { safe } else { K::Word::ZERO };
            let choices = [playable & board.own_threats, only, remembered, doomed[0], doomed[1]];
            choices
                .into_iter()
                .find(|&bits| bits != K::Word::ZERO)
                .map(|bits| geometry.mv(bits.lowest()))
        }))
    }

    fn stride(&self) -> u64 {
        K::STRIDE
    }
}
