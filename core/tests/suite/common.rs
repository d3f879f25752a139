//! What this suite shares with the tests of the C ABI, which play against the same model.

use super::model::VARIANTS;
use gridrules_core::{Game, Move, Outcome, Phase, Player, Rules};

pub(crate) const X: Player = Player::First;
pub(crate) const O: Player = Player::Second;

/// Every key of any game, with the sizes first.
pub(crate) const KEYS: [&str; 13] = [
    "n",
    "rows",
    "cols",
    "k",
    "gravity",
    "overlines",
    "misere",
    "tournament",
    "wrap",
    "keep",
    "opening",
    "passes",
    "walls",
];
pub(crate) const OPENINGS: [&str; 7] =
    ["swap2", "pro", "longpro", "rif", "yamaguchi", "soosyrv8", "taraguchi10"];

/// A small generator for tests that need more numbers than proptest could shrink.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// Any game, with any values for the keys that it takes, and sides up to `most` if it can have them.
    pub(crate) fn rules(&mut self, most: usize) -> Rules {
        let mut names: Vec<_> = VARIANTS.iter().flat_map(|it| it.split(':').next()).collect();
        names.sort();
        names.dedup();
        let mut text = format!("{}:", names[self.below(names.len())]);
        let mut rules: Rules = text.parse().unwrap();
        let has_side = rules.layers() > 1 || rules.name() == "tictactoe";
        for key in KEYS {
            // Each key is often left alone, so that the tuned boards get their share.
            let is_wanted = match key {
                "n" => has_side,
                "rows" | "cols" => !has_side,
                "k" => !has_side || self.below(4) == 0,
                _ => self.below(3) == 0,
            };
            for _ in 0..if is_wanted { 20 } else { 0 } {
                let value = match key {
                    "n" if rules.layers() > 1 => (2 + self.below(most.min(7) / 2)).to_string(),
                    "keep" => (rules.k() + self.below(4)).to_string(),
                    "opening" => OPENINGS[self.below(OPENINGS.len())].to_string(),
                    "n" | "rows" | "cols" => (1 + self.below(most)).to_string(),
                    "k" => [1, 2, 3, 3, 3, 4, 4, 5, 6][self.below(9)].to_string(),
                    "walls" => self.walls(rules),
                    "gravity" => u8::from(!rules.gravity()).to_string(),
                    "overlines" => u8::from(!rules.overlines()).to_string(),
                    _ => "1".into(),
                };
                if let Ok(taken) = format!("{text}{key}={value}").parse() {
                    (rules, text) = (taken, format!("{text}{key}={value},"));
                    break;
                }
            }
        }
        rules
    }

    fn walls(&mut self, rules: Rules) -> String {
        let count = 1 + self.below(7);
        let wall = |_| {
            let letter = char::from(b'a' + self.below(rules.cols().min(26)) as u8);
            format!("{letter}{}", 1 + self.below(rules.rows()))
        };
        (0..count).map(wall).collect::<Vec<_>>().join("+")
    }
}

/// The `quick` size of a test, or its `full` one if `GRIDRULES_FUZZ_SECONDS` is set, even to 0.
pub(crate) fn sized<T>(quick: T, full: T) -> T {
    if std::env::var_os("GRIDRULES_FUZZ_SECONDS").is_some() { full } else { quick }
}

/// Seeds: so many, and then more until `GRIDRULES_FUZZ_SECONDS` have passed. `GRIDRULES_FUZZ_SEED` is
/// the first. Each is printed, so that a failure shows its own.
pub(crate) fn seeds(least: u64) -> impl Iterator<Item = u64> {
    let setting = |name| std::env::var(name).map_or(0, |text| text.parse().unwrap());
    let (first, seconds) = (setting("GRIDRULES_FUZZ_SEED"), setting("GRIDRULES_FUZZ_SECONDS"));
    let began = std::time::Instant::now();
    (first..)
        .take_while(move |&seed| seed < first + least || began.elapsed().as_secs() < seconds)
        .inspect(|seed| println!("seed {seed}"))
}

/// Everything that can be asked of a position.
#[derive(Debug, PartialEq)]
pub(crate) struct View {
    pub(crate) cells: Vec<Option<Player>>,
    pub(crate) to_move: Option<Player>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) legal: Vec<Move>,
    pub(crate) winning: Vec<usize>,
    pub(crate) pieces: [usize; 2],
    pub(crate) score: [usize; 2],
    pub(crate) stones_left: usize,
    pub(crate) phase: Phase,
    pub(crate) is_swapped: bool,
    pub(crate) offered: Vec<usize>,
    pub(crate) block: Option<usize>,
    pub(crate) blocks: Vec<Option<Outcome>>,
}

pub(crate) fn view(game: &Game) -> View {
    View {
        cells: game.cells().collect(),
        to_move: game.to_move(),
        outcome: game.outcome(),
        legal: game.legal_moves().collect(),
        winning: game.winning_cells().collect(),
        pieces: game.pieces(),
        score: game.score(),
        stones_left: game.stones_left(),
        phase: game.phase(),
        is_swapped: game.is_swapped(),
        offered: game.offered().to_vec(),
        block: game.block(),
        blocks: game.blocks().collect(),
    }
}
