//! Tic-tac-toe on n × n, where a whole row, column or long diagonal wins.

mod board;
mod tally;

pub(crate) use board::TallyBoard;
pub use tally::Tally;
