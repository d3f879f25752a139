//! Trains the 8 × 8 Reversi evaluation on the bot's own games. `core/tools/train_reversi.sh` runs the rounds.
//!
//! ```text
//! train_reversi play FILE SEED GAMES NODES FREE HINDSIGHT    self-play with the weights that are compiled in
//! train_reversi fit WEIGHTS FILE...                          new weights from the games in the files
//! train_reversi refine WEIGHTS FILE...                       the same, as a correction to those in WEIGHTS
//! train_reversi zero WEIGHTS                                 the weights that the first round begins with
//! ```

mod fit;
#[path = "../../../../src/engines/reversi/patterns.rs"]
mod patterns;
mod play;
mod sample;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", file, seed, games, nodes, free, hindsight] => play::games(
            file,
            seed.parse()?,
            games.parse()?,
            play::Effort { nodes: nodes.parse()?, solved_from: free.parse()?, hindsight: hindsight.parse()? },
        ),
        ["fit", weights, files @ ..] => fit::weights(fit::AFRESH, weights, files),
        ["refine", weights, files @ ..] => fit::weights(fit::REFINING, weights, files),
        ["zero", weights] => {
            Ok(std::fs::write(weights, vec![0; patterns::PHASES * patterns::WEIGHTS])?)
        }
        _ => {
            Err("usage: train_reversi play FILE SEED GAMES NODES FREE HINDSIGHT | fit|refine WEIGHTS FILE... | zero WEIGHTS"
                .into())
        }
    }
}
