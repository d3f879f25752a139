//! Trains the 8 × 8 Reversi network on its own games. `core/tools/train_reversi.sh` runs the rounds.
//!
//! ```text
//! train_reversi random NETWORK                    the network that the first round begins with
//! train_reversi play NETWORK FILE SEED POSITIONS DEPTH EMPTIES LAMBDA    self-play; see `play::Effort`
//! train_reversi fit FROM TO RATE EPOCHS FILE...   trains a network further on the games in the files
//! ```

mod fit;
mod model;
mod play;
mod sample;
mod search;

use gridrules_core::reversi::network;
use search::Searcher;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Self-play does not search a move whose evaluation is this far outside the window.
const PRUNING_MARGIN: i32 = 4 * network::DISC;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["random", path] => Ok(std::fs::write(
            path,
            model::Model::random(&mut fastrand::Rng::with_seed(1)).bytes(),
        )?),
        ["play", path, file, seed, positions, depth, empties, lambda] => {
            let effort = play::Effort {
                depth: depth.parse()?,
                solved_from: empties.parse()?,
                lambda: lambda.parse()?,
            };
            let searcher = Searcher::new(path, PRUNING_MARGIN)?;
            play::games(&searcher, file, seed.parse()?, positions.parse()?, effort)
        }
        ["fit", from, to, rate, epochs, files @ ..] => {
            fit::network([from, to], rate.parse()?, epochs.parse()?, files)
        }
        _ => Err("usage: see the first comment of train_reversi/main.rs".into()),
    }
}
