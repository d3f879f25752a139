//! The opening rules, read from the moves so far as their descriptions have them.

use super::Model;
use crate::support::{O, X};
use gridrules_core::{Move, Phase, Player};

/// What an opening asks for next.
pub(super) struct Demand {
    pub(super) phase: Phase,
    pub(super) actor: Player,
    pub(super) legal: Vec<Move>,
    pub(super) left: usize,
}

impl Model {
    /// The cells that were played after the fourth stone, before the fifth.
    fn offers_so_far(&self) -> Vec<Move> {
        self.history.iter().copied().filter(|mv| mv.cell().is_some()).skip(4).collect()
    }

    pub(super) fn offered(&self) -> Vec<usize> {
        let is_offering =
            self.demand().is_some_and(|it| [Phase::Offer, Phase::Keep].contains(&it.phase));
        self.offers_so_far().into_iter().filter_map(Move::cell).filter(|_| is_offering).collect()
    }

    /// The five stones with a black one on `cell`, moved to the corner and turned to their least form.
    fn form_with(&self, cell: usize) -> Vec<(isize, isize, bool)> {
        let cols = self.rules.cols() as isize;
        let stones = (0..self.cells.len()).filter(|&it| it == cell || self.cells[it].is_some());
        let turn = |way: u32| {
            let mut form: Vec<_> = (stones.clone())
                .map(|it| {
                    let (mut row, mut col) = (it as isize / cols, it as isize % cols);
                    (0..way % 4).for_each(|_| (row, col) = (col, -row));
                    // The offered stone is told apart by counting it twice.
                    vec![
                        (row, if way < 4 { col } else { -col }, self.cells[it] == Some(O));
                        1 + usize::from(it == cell)
                    ]
                })
                .collect::<Vec<_>>()
                .concat();
            form.sort();
            let (top, left, _) = form[0];
            form.into_iter().map(|(row, col, is_white)| (row - top, col - left, is_white)).collect()
        };
        (0..8).map(turn).min().unwrap()
    }

    pub(super) fn demand(&self) -> Option<Demand> {
        let rule = self.key("opening").filter(|_| !self.is_set_up)?;
        let stones = self.cells.iter().flatten().count();
        // How many choices have been made since the last stone, or before the offers.
        let cells =
            |count| self.history.iter().enumerate().filter(|it| it.1.cell().is_some()).nth(count);
        let since = cells(stones.checked_sub(1).unwrap_or(usize::MAX - 1)).map_or(0, |it| it.0 + 1);
        let choices = self.history[since..].iter().filter(|mv| mv.cell().is_none()).count();
        let declared = (1..=10).find(|&count| self.history.contains(&Move::offer(count)));
        let has_more = self.history.contains(&Move::MORE);

        let free = || (0..self.cells.len()).filter(|&cell| self.is_free(cell));
        let place = |actor, left, least, most| {
            let legal =
                free().filter(|&cell| (least..=most).contains(&self.distance_from_centre(cell)));
            Some(Demand { phase: Phase::Place, actor, legal: legal.map(Move::at).collect(), left })
        };
        let choose = |actor, third: Option<Move>| {
            let legal = third.into_iter().chain([Move::STAY, Move::SWAP]).collect();
            Some(Demand { phase: Phase::Choose, actor, legal, left: 1 })
        };
        let declare = |actor, most| {
            let legal = (1..=most).rev().map(Move::offer).collect();
            Some(Demand { phase: Phase::Declare, actor, legal, left: 1 })
        };
        let offer = |count: usize| {
            let mut offered = self.offers_so_far();
            offered.sort();
            if offered.len() == count {
                return Some(Demand { phase: Phase::Keep, actor: O, legal: offered, left: 1 });
            }
            let taken: Vec<_> =
                offered.iter().map(|mv| self.form_with(mv.cell().unwrap())).collect();
            let legal = free().filter(|&cell| !taken.contains(&self.form_with(cell))).map(Move::at);
            Some(Demand {
                phase: Phase::Offer,
                actor: X,
                legal: legal.collect(),
                left: count - offered.len(),
            })
        };
        let (alternate, any) = ([X, O][stones % 2], usize::MAX);
        match (&rule[..], stones, choices) {
            _ if self.opening_is_over => None,
            ("swap2", 0..=2, _) => place(X, 3 - stones, 0, any),
            ("swap2", 3, 0) => choose(O, Some(Move::MORE)),
            ("swap2", 3..=4, _) if has_more => place(O, 5 - stones, 0, any),
            ("swap2", 5, 0) => choose(X, None),
            ("pro" | "longpro", 0, _) => place(X, 1, 0, 0),
            ("pro" | "longpro", 1, _) => place(O, 1, 0, any),
            ("pro", 2, _) => place(X, 1, 3, any),
            ("longpro", 2, _) => place(X, 1, 4, any),
            ("rif" | "yamaguchi" | "soosyrv8", 0..=2, _) => place(X, 3 - stones, 0, stones),
            ("yamaguchi", 3, 0) => declare(X, 10),
            ("rif" | "soosyrv8", 3, 0) | ("yamaguchi", 3, 1) => choose(O, None),
            ("rif" | "yamaguchi" | "soosyrv8", 3, _) => place(O, 1, 0, any),
            ("soosyrv8", 4, 0) => declare(O, 8),
            ("soosyrv8", 4, 1) => choose(X, None),
            ("rif" | "yamaguchi" | "soosyrv8", 4, _) => offer(declared.unwrap_or(2)),
            ("taraguchi10", 4, 0) => choose(X, Some(Move::offer(10))),
            ("taraguchi10", 4, _) if declared.is_some() => offer(10),
            ("taraguchi10", 1..=5, 0) if declared.is_none() => choose(alternate, None),
            ("taraguchi10", 0..=4, _) => place(alternate, 1, 0, stones),
            _ => None,
        }
    }
}
