//! The exact solver: null-window negamax over non-losing moves, with an explicit stack.
//!
//! Each search tests whether a position's [points](win_points) are above a threshold.
//!
//! A table lookup takes longer than all the rest of a node's work. So each move is first followed
//! through any forced replies and tested against the static bounds. The moves that remain are then
//! prefetched and looked up together (enhanced transposition cutoffs), before any is searched.

use super::board::{Board, Geometry, points_to_score, win_points};
use super::kernel::Kernel;
use super::params::ENDGAME_FREE_CELLS;
use super::table::SolverTable;
use super::word::ColumnWord;
use crate::Move;
use crate::base::{Result, Word, memory};
use crate::search::{Claim, Claims, Context, Score, Searcher, Value, Window};
use crate::simd::Cpu;
use alloc::vec::Vec;

/// A position with a choice of non-losing moves, reached by one move and any forced ones after it.
#[derive(Clone, Copy)]
struct Node<W> {
    board: Board<W>,
    key: u64,
    /// 1 if the parent's side is to move here too, and -1 if the other side is.
    sign: i32,
    ordering: i32,
}

/// Converts a threshold from a parent to a node with this `sign`, or back.
#[inline(always)]
fn signed_threshold(threshold: i32, sign: i32) -> i32 {
    if sign > 0 { threshold } else { -threshold - 1 }
}

impl<W> Node<W> {
    fn claim(&self, parent_threshold: i32) -> Claim {
        Claim::new(self.key, signed_threshold(parent_threshold, self.sign) as u64)
    }
}

/// What following a move leads to.
enum Followed<W> {
    Node(Node<W>),
    /// A bound on the move's points that decides the test.
    Decided(i32),
}

/// A node whose moves are being searched.
struct Frame {
    threshold: i32,
    /// The best result of the moves that have failed.
    best: i32,
    /// Its index in `nodes`. Its unsearched children follow it, the most promising last.
    index: usize,
    nodes_at_entry: u64,
    /// Whether other threads may be searching its moves too.
    is_split: bool,
}

pub(super) struct Solver<K: Kernel> {
    geometry: Geometry<K>,
    root: Board<K::Word>,
    /// The cells of each column, from the middle outwards.
    columns: Vec<K::Word>,
    nodes: Vec<Node<K::Word>>,
    frames: Vec<Frame>,
    /// The root move, until its search begins.
    root_move: Option<K::Word>,
    /// The threshold of the last node's parent.
    threshold: i32,
}

impl<K: Kernel> Solver<K> {
    pub(super) fn new(geometry: Geometry<K>, root: Board<K::Word>) -> Result<Self> {
        let mut columns = memory::with_capacity(geometry.shape.cols)?;
        columns.extend(geometry.columns());
        let nodes = memory::with_capacity(columns.len() * root.free as usize + 1)?;
        let frames = memory::with_capacity(root.free as usize)?;
        Ok(Self { geometry, root, columns, nodes, frames, root_move: None, threshold: 0 })
    }

    /// Plays a non-losing move and any forced ones after it.
    #[inline(always)]
    fn follow(
        &self,
        table: SolverTable<'_, K>,
        parent: &Board<K::Word>,
        bit: K::Word,
        parent_threshold: i32,
    ) -> Followed<K::Word> {
        let geometry = &self.geometry;
        let (mut board, mut sign) = (geometry.play(parent, bit), -1);
        let ordering = geometry.ordering(parent, bit, &board);
        loop {
            let (moves, threshold) =
                (geometry.non_losing(&board), signed_threshold(parent_threshold, sign));

            // The terminal test, and mate distance pruning.
            let (lower, upper) = (-win_points(board.free, 4), win_points(board.free, 3));
            if moves == K::Word::ZERO {
                return Followed::Decided(sign * -win_points(board.free, 2));
            } else if lower > threshold {
                return Followed::Decided(sign * lower);
            } else if upper <= threshold {
                return Followed::Decided(sign * upper);
            } else if moves.is_single() {
                (board, sign) = (geometry.play(&board, moves), -sign);
                continue;
            }

            // Claimeven, and a side that has no line left to make.
            if let Some(upper) = geometry.claimeven_bound(&board).filter(|&it| it <= threshold) {
                return Followed::Decided(sign * upper);
            }
            let (code, [own_lines, other_lines]) = geometry.code(&board);
            if (if threshold >= 0 { own_lines } else { other_lines }) == K::Word::ZERO {
                return Followed::Decided(0);
            }
            return Followed::Node(Node { board, key: table.key(code), sign, ordering });
        }
    }

    /// Returns a bound that decides the last node's test, or pushes a frame and the node's children.
    #[inline(always)]
    fn enter(&mut self, table: SolverTable<'_, K>, node_count: u64) -> Option<i32> {
        let index = self.nodes.len() - 1;
        let node = self.nodes[index];
        let threshold = signed_threshold(self.threshold, node.sign);

        // Transposition table cutoff.
        let known = table.probe(node.key);
        if known.lower > threshold {
            return Some(known.lower);
        } else if known.upper <= threshold {
            return Some(known.upper);
        }

        // Move generation, with the static tests of each child.
        let (moves, mut best) = (self.geometry.non_losing(&node.board), i32::MIN);
        for centre_distance in 0..self.columns.len() {
            let bit = moves & self.columns[centre_distance];
            if bit == K::Word::ZERO {
                continue;
            }
            match self.follow(table, &node.board, bit, threshold) {
                Followed::Node(child) => {
                    table.prefetch(child.key);
                    self.nodes
                        .push(Node { ordering: child.ordering - centre_distance as i32, ..child });
                }
                Followed::Decided(points) if points > threshold => {
                    return Some(self.close(table, index, threshold, points, 0));
                }
                Followed::Decided(points) => best = best.max(points),
            }
        }

        // Enhanced transposition cutoffs, and an insertion sort of the children that remain.
        let mut end = index + 1;
        for at in index + 1..self.nodes.len() {
            let child = self.nodes[at];
            let known = table.probe(child.key);
            let known = if child.sign > 0 { known } else { known.negated() };
            if known.lower > threshold {
                return Some(self.close(table, index, threshold, known.lower, 0));
            } else if known.upper <= threshold {
                best = best.max(known.upper);
                continue;
            }
            let mut slot = end;
            while slot > index + 1 && self.nodes[slot - 1].ordering >= child.ordering {
                self.nodes[slot] = self.nodes[slot - 1];
                slot -= 1;
            }
            self.nodes[slot] = child;
            end += 1;
        }
        if end == index + 1 {
            return Some(self.close(table, index, threshold, best, 0));
        }
        self.nodes.truncate(end);
        let nodes_at_entry = node_count;
        self.frames.push(Frame { threshold, best, index, nodes_at_entry, is_split: false });
        self.threshold = threshold;
        None
    }

    /// Drops the children of the node at `index`, and stores the result of its test.
    #[inline(always)]
    fn close(
        &mut self,
        table: SolverTable<'_, K>,
        index: usize,
        threshold: i32,
        points: i32,
        node_count: u64,
    ) -> i32 {
        self.nodes.truncate(index + 1);
        let mut bounds = SolverTable::<K>::UNKNOWN;
        *(if points > threshold { &mut bounds.lower } else { &mut bounds.upper }) = points;
        table.store(self.nodes[index].key, bounds, node_count);
        points
    }

    /// Passes the last node's result up the stack, until a frame has another child to search. Returns the
    /// result of the root move if none has.
    #[inline(always)]
    fn back_up(
        &mut self,
        mut points: i32,
        table: SolverTable<'_, K>,
        claims: Option<&Claims>,
        node_count: u64,
    ) -> Option<i32> {
        loop {
            let child = self.nodes.pop()?;
            points *= child.sign;
            let Some(frame) = self.frames.last_mut() else { return Some(points) };
            frame.best = frame.best.max(points);
            let Frame { threshold, best, index, nodes_at_entry, is_split } = *frame;
            let siblings = if best > threshold { &mut [] } else { &mut self.nodes[index + 1..] };
            if let Some(claims) = claims.filter(|_| is_split) {
                claim_next(claims, &child, siblings, threshold);
            }
            if !siblings.is_empty() {
                self.threshold = threshold;
                return None;
            }
            points = self.close(table, index, threshold, best, node_count - nodes_at_entry);
            self.frames.pop();
        }
    }

    /// Abandons any part of the path that another thread has finished, and claims the moves of the rest.
    #[cold]
    fn sync_with_threads(&mut self, table: SolverTable<'_, K>, claims: &Claims) {
        let finished = self.frames.iter().position(|frame| {
            let known = table.probe(self.nodes[frame.index].key);
            known.lower > frame.threshold || known.upper <= frame.threshold
        });
        for height in 0..self.frames.len() {
            let child = self.frames.get(height + 1).map_or(self.nodes.len() - 1, |it| it.index);
            let frame = &mut self.frames[height];
            let claim = || self.nodes[child].claim(frame.threshold);
            let is_abandoned = finished.is_some_and(|finished| finished <= height);
            if is_abandoned && frame.is_split {
                claims.release(claim());
            } else if !is_abandoned && !frame.is_split {
                claims.make(claim());
            }
            frame.is_split = true;
        }
        if let Some(height) = finished {
            let Frame { index, threshold, .. } = self.frames[height];
            self.frames.truncate(height);
            self.nodes.truncate(index + 1);
            self.threshold = signed_threshold(threshold, self.nodes[index].sign);
        }
    }
}

/// Releases a child that is `done`, and puts last the best of its `siblings` that no thread has claimed.
#[cold]
fn claim_next<W>(claims: &Claims, done: &Node<W>, siblings: &mut [Node<W>], threshold: i32) {
    claims.release(done.claim(threshold));
    if let Some(at) = siblings.iter().rposition(|node| claims.make(node.claim(threshold))) {
        siblings[at..].rotate_left(1);
    }
}

impl<K: Kernel> Searcher for Solver<K> {
    fn start(&mut self, mv: Move, window: Window) {
        // Convert alpha from plies to the solver's score. The mover wins on odd plies and loses on even ones.
        let (free, Score(threshold)) = (self.root.free, Score::of_distance(window.alpha));
        self.threshold = if threshold >= 0 {
            win_points(free, (free - threshold - 1) | 1) - 1
        } else {
            -win_points(free, (free + threshold + 1) & !1)
        };
        self.root_move = Some(self.geometry.bit(mv));
        self.nodes.clear();
        self.frames.clear();
    }

    fn resume(&mut self, context: Context<'_>) -> Result<Option<Value>> {
        let Context { table, claims, nodes, pause_at } = context;
        let free = self.root.free;
        let table = SolverTable::new(table, &self.geometry, free as usize <= ENDGAME_FREE_CELLS);
        if let Some(claims) = claims {
            self.sync_with_threads(table, claims);
        }
        let points = self.geometry.kernel.cpu().run(
            #[inline(always)]
            || {
                if let Some(bit) = self.root_move.take() {
                    match self.follow(table, &self.root, bit, self.threshold) {
                        Followed::Node(node) => self.nodes.push(node),
                        Followed::Decided(points) => return Some(points),
                    }
                }
                while *nodes < pause_at {
                    *nodes += 1;
                    if let Some(points) = self.enter(table, *nodes)
                        && let Some(result) = self.back_up(points, table, claims, *nodes)
                    {
                        return Some(result);
                    }
                }
                None
            },
        );
        Ok(points.map(|points| points_to_score(free, points).distance_value()))
    }
}
