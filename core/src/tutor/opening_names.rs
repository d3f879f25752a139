//! The names of Reversi's and Renju's openings. They belong to positions, so the order of the moves and the
//! board's orientation do not matter.

use crate::base::{Result, ones, piece_key};
use crate::rules::reversi::raw::flips;
use crate::rules::symmetry::Symmetry;
use crate::{Game, Kind, Player, Rules};

/// The moves and the name of each opening on which at least two of Zebra, Egaroucid and NBoard agree.
const REVERSI: &str = include_str!("reversi_openings.txt");
/// No named position has more discs.
const MAX_REVERSI_DISCS: usize = 22;

/// White's stone, Black's second and the name of each opening, on a board whose centre is h8.
const RENJU: &str = include_str!("renju_openings.txt");

/// A hash that is the same for all images of these pieces.
fn key(rules: &Rules, pieces: impl Iterator<Item = (usize, Player)> + Clone) -> Option<u64> {
    let key_of_image = |symmetry: Symmetry| {
        let image = |cell| symmetry.cell_image(cell);
        pieces.clone().fold(0, |key, (cell, owner)| key ^ piece_key(image(cell), owner))
    };
    Symmetry::of_board(rules).map(key_of_image).min()
}

fn position_key(game: &Game) -> Option<u64> {
    key(&game.rules, game.cells().enumerate().filter_map(|(cell, owner)| Some((cell, owner?))))
}

fn reversi_name(game: &Game) -> Option<&'static str> {
    let (wanted, plies) = (position_key(game), game.pieces().iter().sum::<usize>().checked_sub(4)?);
    let key_after = |moves: &str| {
        let (mut own, mut other, mut mover) = (1 << 28 | 1 << 35, 1 << 27 | 1 << 36, Player::First);
        for &[col, row] in moves.as_bytes().as_chunks().0 {
            let cell = usize::from(8 * (row - b'1') + (col - b'a'));
            let flipped = flips(own, other, cell);
            (own, other, mover) = (other ^ flipped, own ^ flipped ^ 1 << cell, mover.opponent());
        }
        let discs = |bits: u64, owner| ones(bits).map(move |cell| (cell, owner));
        key(&game.rules, discs(own, mover).chain(discs(other, mover.opponent())))
    };
    let mut openings = REVERSI.lines().filter_map(|line| line.split_once(' '));
    Some(openings.find(|(moves, _)| moves.len() == 2 * plies && key_after(moves) == wanted)?.1)
}

fn renju_name(game: &Game) -> Option<&'static str> {
    let (wanted, shape) = (position_key(game), game.rules.shape);
    let cell = |name: &str| {
        let (col, row) =
            (usize::from(name.as_bytes()[0] - b'a'), name[1..].parse().unwrap_or(0usize));
        shape.cell(shape.rows / 2 + 8 - row, shape.cols / 2 + col - 7)
    };
    RENJU.lines().find_map(|line| {
        let (moves, name) = line.rsplit_once(' ')?;
        let stones = ["h8"].into_iter().chain(moves.split(' ')).map(cell);
        let stones = stones.zip(Player::BOTH.into_iter().cycle());
        (key(&game.rules, stones) == wanted).then_some(name)
    })
}

impl Game {
    /// The name of the last named position that the game has been in, such as "Tiger". 8 × 8 Reversi has
    /// such names. So do Renju and Gomoku, for three stones around the centre of a square board with odd
    /// sides from 5 to 25.
    ///
    /// ```
    /// let mut game = gridrules_core::Game::new("reversi".parse()?)?;
    /// game.read_moves("d3c5f6f5e6e3")?;
    /// assert_eq!(game.opening_name()?, Some("Tiger"));
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn opening_name(&self) -> Result<Option<&'static str>> {
        let (rules, side) = (&self.rules, self.rules.rows());
        let is_plain =
            side == rules.cols() && !rules.misere && !rules.has_walls() && rules.has_plain_lines();
        let is_five = matches!(rules.name(), "renju" | "connect") && rules.k == 5 && !rules.gravity;
        let (name, pieces): (fn(&Game) -> _, _) = match side {
            8 if is_plain && rules.kind() == Kind::Reversi => (reversi_name, 0..=MAX_REVERSI_DISCS),
            5..=25 if is_plain && is_five && side % 2 == 1 => (renju_name, 3..=3),
            _ => return Ok(None),
        };
        let (mut game, mut latest) = (self.rewound()?, None);
        loop {
            let count = game.pieces().iter().sum();
            if pieces.contains(&count) {
                latest = name(&game).or(latest);
            }
            if count >= *pieces.end() || game.history().len() == self.history().len() {
                return Ok(latest);
            }
            game.redo()?;
        }
    }
}
