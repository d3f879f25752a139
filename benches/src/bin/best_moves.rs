//! How often level 10 finds a best move in Reversi: `GRIDRULES_DATA=FOLDER best_moves NODES`.
//!
//! The positions of `reversi/hard-25.obf` have 25 empty cells, and the exact score of each move.

use gridrules_benches::game;
use gridrules_core::bots::{Bot, Limits};
use std::error::Error;
use std::time::Duration;

fn main() -> Result<(), Box<dyn Error>> {
    let nodes = std::env::args().nth(1).ok_or("usage: best_moves NODES")?.parse()?;
    let text = std::fs::read_to_string(std::env::var("GRIDRULES_DATA")? + "/reversi/hard-25.obf")?;
    let (mut bot, mut losses, began) =
        (Bot::new("level=10")?, Vec::new(), cpu_time::ThreadTime::now());
    for (position, scores) in text.lines().filter_map(|line| line.split_once(';')) {
        let mut game = game("reversi");
        game.read_position(position, None)?;
        bot.reset();
        let choice = bot.choose(&game, Limits::default().nodes(nodes), &|| Duration::ZERO)?;
        let scores = scores.split(';').filter_map(|it| it.trim().split_once(':'));
        let scores: Vec<(_, i32)> = scores
            .filter_map(|(name, score)| Some((game.read_move(name).ok()?, score.parse().ok()?)))
            .collect();
        let chosen = scores.iter().find(|it| it.0 == choice.mv).ok_or("a move has no score")?;
        losses.push(scores[0].1 - chosen.1);
    }
    let (count, best) = (losses.len(), losses.iter().filter(|&&loss| loss == 0).count());
    let mean = f64::from(losses.iter().sum::<i32>()) / count as f64;
    let time = began.elapsed() / count as u32;
    println!(
        "A best move in {best} of {count}; {mean:.2} discs lost and {time:.1?} taken on average"
    );
    Ok(())
}
