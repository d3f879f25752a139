//! Which of Gomoku's 26 standard openings `solve` proves, with a minute of CPU time for each.
//!
//! White is to move after the three stones, and a proof must refute each of its moves. So this first
//! tries the move that level 10 chooses for White. Only if that is refuted does it try them all.

use cpu_time::ThreadTime;
use gridrules_benches::game;
use gridrules_core::bots::{Bot, Limits};
use gridrules_core::{Game, Move, Outcome, Player};
use std::time::Duration;

const OPENINGS: &str = include_str!("../../../core/src/tutor/renju_openings.txt");
const TIME: Duration = Duration::from_secs(60);

/// Whether Black is proven to win after a `reply`, before the deadline.
fn refutes(bot: &mut Bot, game: &Game, reply: Move, start: ThreadTime) -> bool {
    let mut game = game.clone();
    game.play(reply).expect("a legal move");
    let limits = Limits::default().time(TIME.saturating_sub(start.elapsed())).outcome_only();
    let choice = bot.solve(&game, limits, &|| start.elapsed()).expect("a game in play");
    choice.outcome == Some(Outcome::Won(Player::First))
}

fn main() {
    let mut bot = Bot::new("level=10,memory_mb=256").expect("memory");
    for (moves, name) in OPENINGS.lines().filter_map(|line| line.rsplit_once(' ')) {
        let mut game = game("gomoku");
        game.read_moves(format!("h8 {moves}")).expect("an opening");
        bot.reset();
        let (start, limits) = (ThreadTime::now(), Limits::default().nodes(500_000));
        let best = bot.choose(&game, limits, &|| start.elapsed()).expect("a game in play").mv;
        let replies = [best].into_iter().chain(game.legal_moves().filter(|&mv| mv != best));
        let refuted = replies.take_while(|&mv| refutes(&mut bot, &game, mv, start)).count();
        let count = game.legal_moves().count();
        println!("{name}: {refuted} of {count} replies refuted, in {:.1?}", start.elapsed());
    }
}
