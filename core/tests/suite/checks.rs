//! The two checks on a borrowed board, against the slow way of asking.

use crate::support::*;
use gridrules_core::{ErrorKind, Grid, Layout, connect, reversi};
use proptest::prelude::*;

#[test]
fn the_two_reversi_boards_of_the_specification() {
    let a = b"...B.......W.......W.......W....WBB.WWWB...B.......B.......W....";
    let b = b".........B..W.....W........WB...............BW.......W........B.";
    assert_eq!(reversi::check_move(&Grid::new(a, 8, 8, b'.').unwrap(), 4, 3, b'B', b'W'), Ok(true));
    assert_eq!(
        reversi::check_move(&Grid::new(b, 8, 8, b'.').unwrap(), 4, 4, b'W', b'B'),
        Ok(false)
    );
    let mut game = game("reversi");
    game.read_position(a, Some(X)).unwrap();
    game.place(4, 3, X).unwrap();
    assert!(game.last_flips().eq([11, 19, 27, 36, 37, 38]));
}

/// Empty, the player, the opponent, and a third symbol.
const SYMBOLS: [i32; 4] = [0, -1, 1, 77];

/// A board of indices into [`SYMBOLS`], and the same board as some caller's bytes.
#[derive(Debug)]
struct Board {
    cells: Vec<usize>,
    bytes: Vec<u8>,
    layout: Layout,
}

impl Board {
    fn at(&self, row: isize, col: isize) -> Option<usize> {
        let (rows, cols) = (self.layout.rows as isize, self.layout.cols as isize);
        ((0..rows).contains(&row) && (0..cols).contains(&col))
            .then(|| self.cells[(row * cols + col) as usize])
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        self.cells
            .iter()
            .enumerate()
            .map(|(cell, &symbol)| (cell / self.layout.cols, cell % self.layout.cols, symbol))
    }
}

fn boards() -> impl Strategy<Value = Board> {
    let sides = prop_oneof![(1..12usize, 1..12usize), Just((8, 8)), Just((6, 7)), Just((15, 15))];
    let size = prop::sample::select(&[1usize, 1, 1, 2, 4, 8][..]);
    let gap = prop::sample::select(&[0usize, 0, 0, 1, 3][..]);
    (sides, size, gap.clone(), gap, any::<bool>(), any::<u64>()).prop_map(
        |((rows, cols), cell_size, gap, line_gap, by_column, seed)| {
            let mut dice = Dice(seed);
            let cells: Vec<_> =
                (0..rows * cols).map(|_| [0, 0, 1, 1, 1, 2, 2, 2, 3][dice.below(9)]).collect();
            let step = cell_size + gap;
            let (row_stride, col_stride) = if by_column {
                (step, rows * step + line_gap)
            } else {
                (cols * step + line_gap, step)
            };
            // The gaps hold the player's symbol, so that reading one shows.
            let mut bytes =
                vec![0xFF; (rows - 1) * row_stride + (cols - 1) * col_stride + cell_size];
            for (cell, &symbol) in cells.iter().enumerate() {
                let at = cell / cols * row_stride + cell % cols * col_stride;
                bytes[at..at + cell_size]
                    .copy_from_slice(&i64::from(SYMBOLS[symbol]).to_le_bytes()[..cell_size]);
            }
            Board { cells, bytes, layout: Layout { rows, cols, row_stride, col_stride, cell_size } }
        },
    )
}

const AROUND: [(isize, isize); 8] =
    [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_win_is_some_full_window_through_the_cell(board in boards(), k in 1..8isize) {
        let grid = Grid::with_layout(&board.bytes, board.layout, 0).unwrap();
        for (row, col, symbol) in board.places() {
            let is_full = |(down, right): (isize, isize), first: isize| {
                (first..first + k).all(|i| i == 0 || board.at(row as isize + down * i, col as isize + right * i) == Some(1))
            };
            let wins = AROUND[..4].iter().any(|&axis| (1 - k..=0).any(|first| is_full(axis, first)));
            let answer = connect::check_win(&grid, row, col, -1, k as usize).map_err(|error| error.kind());
            prop_assert_eq!(answer, if symbol > 1 { Err(ErrorKind::Occupied) } else { Ok(wins) });
        }
    }

    #[test]
    fn a_legal_move_is_one_end_of_some_good_line(board in boards()) {
        let grid = Grid::with_layout(&board.bytes, board.layout, 0).unwrap();
        for (row, col, symbol) in board.places() {
            let is_good = |(down, right): (isize, isize), end: isize| {
                let at = |i: isize| board.at(row as isize + down * i, col as isize + right * i);
                at(end) == Some(1) && (1..end).all(|i| at(i) == Some(2))
            };
            let legal = symbol == 0 && AROUND.iter().any(|&direction| (2..15).any(|end| is_good(direction, end)));
            prop_assert_eq!(reversi::check_move(&grid, row, col, -1, 1), Ok(legal));
        }
    }
}
