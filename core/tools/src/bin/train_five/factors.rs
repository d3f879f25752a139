//! What patterns have in common. Most of them are too rare to be learnt alone, so in training a pattern's
//! row is the sum of several, each shared by all the patterns that look alike in some way.

use crate::layout::{HALF_STARTS, HALVES, OTHER, OWN, PATTERNS};
use std::collections::HashMap;

/// The digits of half a pattern, nearest first.
type Half = Vec<usize>;

fn half(number: usize) -> Half {
    let cells = HALF_STARTS.iter().rposition(|&start| start <= number).unwrap_or(0);
    (0..cells as u32).map(|at| (number - HALF_STARTS[cells]) / 3usize.pow(at) % 3).collect()
}

/// The ways of looking at a pattern's two halves: whole, as far as either player could make a line,
/// near the cell only, and each half by itself.
fn views(halves: &[Half; 2]) -> [(usize, [Half; 2]); 7] {
    let both = |see: &dyn Fn(&Half) -> Half| {
        let mut seen = halves.each_ref().map(see);
        // A pattern and its mirror image are one.
        seen.sort();
        seen
    };
    let until = |digit| both(&|half| half.iter().copied().take_while(|&it| it != digit).collect());
    let within = |cells| both(&|half| half.iter().copied().take(cells).collect());
    [
        (0, both(&Half::clone)),
        (1, until(OTHER)),
        (2, until(OWN)),
        (3, within(2)),
        (4, within(3)),
        (5, [halves[0].clone(), Half::new()]),
        (5, [halves[1].clone(), Half::new()]),
    ]
}

/// How many shared rows there are, and which make up each pattern. One without stones has none, so that
/// the empty part of a board counts for nothing.
pub(crate) fn factors() -> (usize, Vec<Vec<usize>>) {
    let mut numbers = HashMap::new();
    let of_pattern = |pattern| {
        let halves = [half(pattern / HALVES), half(pattern % HALVES)];
        let has_stones = halves.iter().flatten().any(|&digit| digit != 0);
        let number = |view| {
            let next = numbers.len();
            *numbers.entry(view).or_insert(next)
        };
        views(&halves).into_iter().filter(|_| has_stones).map(number).collect()
    };
    let factors = (0..PATTERNS).map(of_pattern).collect();
    (numbers.len(), factors)
}
