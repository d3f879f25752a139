//! A plain Monte Carlo tree search: UCT, with one random playout from each new node.

use crate::players::Player;
use crate::process::Silence;
use gridrules_benches::Dice;
use gridrules_core::{Game, Move, Outcome, Player as Side};
use std::ops::Range;
use std::time::{Duration, Instant};

/// UCT's constant, for results from 0 to 1.
const EXPLORATION: f64 = 0.7;

struct Node {
    mv: Move,
    visits: f64,
    /// For the side that made the move.
    points: f64,
    children: Range<usize>,
}

impl Node {
    fn new(mv: Move) -> Self {
        Self { mv, visits: 0.0, points: 0.0, children: 0..0 }
    }
}

pub(crate) struct Mcts {
    time: Duration,
    playouts: u64,
    dice: Dice,
    nodes: Vec<Node>,
}

impl Mcts {
    pub(crate) fn new(time: Option<Duration>, playouts: Option<u64>, dice: Dice) -> Self {
        assert!(time.is_some() || playouts.is_some(), "mcts needs a limit");
        let (time, playouts) = (time.unwrap_or(Duration::MAX), playouts.unwrap_or(u64::MAX));
        Self { time, playouts, dice, nodes: Vec::new() }
    }

    fn expand(&mut self, node: usize, game: &Game) {
        let first = self.nodes.len();
        self.nodes.extend(game.legal_moves().map(Node::new));
        let children = &mut self.nodes[first..];
        (1..children.len()).for_each(|at| children.swap(at, self.dice.below(at + 1)));
        self.nodes[node].children = first..self.nodes.len();
    }

    fn best_child(&self, node: usize, worth: impl Fn(&Node) -> f64) -> usize {
        let scored = self.nodes[node].children.clone().map(|at| (worth(&self.nodes[at]), at));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a legal move").1
    }

    /// Goes down from `node` to a new one, and gives the first player's points from there.
    fn visit(&mut self, node: usize, game: &mut Game) -> f64 {
        self.nodes[node].visits += 1.0;
        let Some(mover) = game.to_move() else {
            return match game.outcome() {
                Some(Outcome::Won(winner)) => f64::from(winner == Side::First),
                _ => 0.5,
            };
        };
        if self.nodes[node].visits == 1.0 {
            let totals = game.playouts(1, self.dice.below(1 << 30) as u64).expect("memory");
            return totals.wins[0] as f64 + totals.draws as f64 / 2.0;
        } else if self.nodes[node].children.is_empty() {
            self.expand(node, game);
        }
        let log = self.nodes[node].visits.ln();
        let child = self.best_child(node, |child| match child.visits {
            0.0 => f64::INFINITY,
            visits => child.points / visits + EXPLORATION * (log / visits).sqrt(),
        });
        game.play(self.nodes[child].mv).expect("a legal move");
        let points = self.visit(child, game);
        game.undo().expect("a move to undo");
        self.nodes[child].points += if mover == Side::First { points } else { 1.0 - points };
        points
    }
}

impl Player for Mcts {
    fn choose(&mut self, game: &Game) -> Result<Move, Silence> {
        let (start, mut game) = (Instant::now(), game.clone());
        self.nodes.clear();
        self.nodes.push(Node::new(Move::PASS));
        self.expand(0, &game);
        while start.elapsed() < self.time && (self.nodes[0].visits as u64) < self.playouts {
            self.visit(0, &mut game);
        }
        Ok(self.nodes[self.best_child(0, |child| child.visits)].mv)
    }
}
