//! Trains the networks for five in a row on the bot's own games. `core/tools/train_five.sh` runs the rounds.

mod factors;
mod fit;
mod games;
#[path = "../../../../src/engines/gomoku/layout.rs"]
mod layout;
mod model;
mod play;
mod sample;

use games::Record;
use model::Model;
use std::fs;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: train_five play FILE GAME SEED GAMES LEVEL NODES
       train_five fit NETWORK START|none black|white|both EPOCHS RATE FILE...";

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", file, name, seed, games, level, nodes] => {
            play::games(file, name, seed.parse()?, games.parse()?, (level.parse()?, nodes.parse()?))
        }
        ["fit", network, start, mover @ ("black" | "white" | "both"), epochs, rate, files @ ..] => {
            let start = match *start {
                "none" => None,
                path => Some(Model::from_bytes(&fs::read(path)?)?),
            };
            let movers = [*mover != "white", *mover != "black"];
            let schedule = fit::Schedule { movers, epochs: epochs.parse()?, rate: rate.parse()? };
            let mut records = Vec::new();
            for file in files {
                records.extend(Record::read_all(file)?);
            }
            Ok(fs::write(network, fit::network(start, &records, &schedule)?.to_bytes())?)
        }
        _ => Err(USAGE.into()),
    }
}
