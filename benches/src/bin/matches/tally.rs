//! The results of a match, by pairs of games from one opening, and what follows from them.

use std::fmt::{self, Display};

/// The sequential test asks whether the first player is no better, or has this share of the points.
const BETTER: f64 = 0.52;
/// The log-likelihood ratio at which it is wrong one time in twenty.
const SURE: f64 = 2.944;

#[derive(Default)]
pub(crate) struct Tally {
    /// The first player's losses, draws and wins.
    games: [u32; 3],
    /// The pairs in which it got no points, a half, and so on up to two.
    pairs: [u32; 5],
}

impl Tally {
    /// Takes in a pair's results, in half points.
    pub(crate) fn add(&mut self, halves: [usize; 2]) {
        halves.iter().for_each(|&half| self.games[half] += 1);
        self.pairs[halves[0] + halves[1]] += 1;
    }

    /// The first player's share of the points, and the variance of that. The variance counts one more
    /// pair won and one lost, so that a short or one-sided match is not taken for a certain one.
    fn share(&self) -> (f64, f64) {
        let pairs = || {
            self.pairs.iter().zip([0.0, 0.25, 0.5, 0.75, 1.0]).map(|(&n, it)| (f64::from(n), it))
        };
        let count: f64 = pairs().map(|(n, _)| n).sum();
        let mean = pairs().map(|(n, share)| n * share).sum::<f64>() / count;
        let squares =
            pairs().chain([(1.0, 0.0), (1.0, 1.0)]).map(|(n, share)| n * (share - mean).powi(2));
        (mean, squares.sum::<f64>() / (count + 2.0) / count)
    }

    /// Whether the first player is better, if the sequential probability ratio test has decided.
    pub(crate) fn verdict(&self) -> Option<bool> {
        let (mean, variance) = self.share();
        let ratio = (BETTER - 0.5) * (2.0 * mean - 0.5 - BETTER) / (2.0 * variance);
        (ratio.abs() >= SURE).then_some(ratio > 0.0)
    }
}

/// With the 95% interval.
impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], (mean, variance)) = (self.games, self.share());
        let [share, low, high] =
            [0.0, -1.96, 1.96].map(|z| 100.0 * (mean + z * variance.sqrt()).clamp(0.0, 1.0));
        write!(
            f,
            "+{wins} ={draws} -{losses}, pairs {:?}, {share:.1}% ({low:.0} to {high:.0})",
            self.pairs
        )
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    fn after(pairs: &[[usize; 2]], times: usize) -> Tally {
        let mut tally = Tally::default();
        pairs.iter().cycle().take(pairs.len() * times).for_each(|&pair| tally.add(pair));
        tally
    }

    #[test]
    fn the_test_decides_only_on_enough_games() {
        let (ahead, level) = ([[2, 2], [2, 0], [2, 2], [0, 0]], [[2, 2], [0, 0], [2, 0]]);
        assert_eq!([2, 200].map(|times| after(&ahead, times).verdict()), [None, Some(true)]);
        assert_eq!([20, 2000].map(|times| after(&level, times).verdict()), [None, Some(false)]);
        assert_eq!(
            after(&ahead, 25).to_string(),
            "+125 =0 -75, pairs [25, 0, 25, 0, 50], 62.5% (54 to 71)"
        );
    }
}
