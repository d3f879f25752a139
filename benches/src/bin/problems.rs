//! How many of Renju players' problems `solve` proves, with one second of CPU time for each:
//! `GRIDRULES_DATA=FOLDER problems`.

use cpu_time::ThreadTime;
use gridrules_benches::game;
use gridrules_core::Outcome;
use gridrules_core::bots::{Bot, Limits};
use std::time::Duration;

fn main() {
    let folder = std::env::var("GRIDRULES_DATA").expect("GRIDRULES_DATA is set");
    let problems =
        std::fs::read_to_string(format!("{folder}/renju/puzzles.tsv")).expect("the file");
    let (mut bot, origin) = (Bot::new("level=10").expect("memory"), ThreadTime::now());
    let limits = Limits::default().time(Duration::from_secs(1)).outcome_only();
    for kind in ["vcf\t", "short\t", "vct\t"] {
        let (mut proven, mut count) = (0, 0);
        for position in problems.lines().filter_map(|line| line.strip_prefix(kind)) {
            let mut game = game("renju");
            game.read_position(position, None).expect("a position");
            bot.reset();
            let choice = bot.solve(&game, limits, &|| origin.elapsed()).expect("a game in play");
            proven += usize::from(choice.outcome == game.to_move().map(Outcome::Won));
            count += 1;
        }
        println!("{kind}{proven} of {count}");
    }
}
