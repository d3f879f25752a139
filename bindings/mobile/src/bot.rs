//! Computer players.

use crate::game::Game;
use crate::search::{Search, Shared};
use crate::values::{Choice, Limits, Puzzle, Result, Review, moves};
use gridrules_core::bots::{self, Task};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

/// A computer player for any game. Each search has its own copy of the game, and they run one at a time.
///
/// A search runs on a thread of its own, so you can await it on the main thread. Its blocking form is for Java,
/// and for a thread that you have started.
#[derive(uniffi::Object)]
pub struct Bot(Arc<Shared>);

#[uniffi::export]
impl Bot {
    /// A bot with options such as "level=7,seed=42".
    #[uniffi::constructor(default(options = ""))]
    pub fn new(options: &str) -> Result<Self> {
        Ok(Self(Arc::new(Shared { bot: bots::Bot::new(options)?.into(), stops: 0.into() })))
    }

    /// Makes every search that has begun answer now, with what it has found so far. Any thread may call it.
    pub fn stop(&self) {
        self.0.stops.fetch_add(1, Relaxed);
    }
}

/// Exports a search and its blocking form. Each takes a game, any further arguments, and limits if they are named.
macro_rules! search {
    (
        #[doc = $doc:tt]
        $name:ident, $blocking:ident($game:ident $(, $argument:ident)*) $(within $limits:ident)? -> $answer:ty,
        $start:expr, $read:expr
    ) => {
        #[uniffi::export]
        impl Bot {
            #[doc = $doc]
            $(#[uniffi::method(default($limits = None))])?
            pub async fn $name(&self, $game: Arc<Game> $(, $argument: i32)* $(, $limits: Option<Limits>)?) -> Result<$answer> {
                let $game = $game.snapshot()?;
                $(let $limits = $limits.unwrap_or_default().checked()?;)?
                Search::new(&self.0, $start, $read).spawn().await
            }

            #[doc = $doc]
            $(#[uniffi::method(default($limits = None))])?
            pub fn $blocking(&self, $game: Arc<Game> $(, $argument: i32)* $(, $limits: Option<Limits>)?) -> Result<$answer> {
                let $game = $game.snapshot()?;
                $(let $limits = $limits.unwrap_or_default().checked()?;)?
                Search::new(&self.0, $start, $read).run(|| false)
            }
        }
    };
}

search! {
    /// A move at the bot's level. Without limits, level 10 stops after a second.
    choose, choose_blocking(game) within limits -> Choice,
    move |bot| bot.start(Task::Choose, &game, limits),
    |bot| Ok(bot.result()?.into())
}

search! {
    /// The exact score and a best move. Without limits, it may never finish.
    solve, solve_blocking(game) within limits -> Choice,
    move |bot| bot.start(Task::Solve, &game, limits),
    |bot| Ok(bot.result()?.into())
}

search! {
    /// Scores each legal move at full strength, best first.
    hints, hints_blocking(game) within limits -> Vec<Choice>,
    move |bot| bot.start(Task::Hints, &game, limits),
    |bot| bot.ranking()?.into_iter().map(|mv| Ok(bot.hint(mv)?.into())).collect()
}

search! {
    /// Grades each move of a game. The limits are for each move. Without any, it is repeatable.
    review, review_blocking(game) within limits -> Vec<Review>,
    move |bot| bot.start_review(&game, limits),
    |bot| bot.reviews()?.map(|(ply, it)| Ok(Review::new(ply, it, bot.explanation(ply)?))).collect()
}

search! {
    /// Every move that wins within this many plies, best first. A win in N moves is 2N - 1 plies.
    puzzle, puzzle_blocking(game, plies) within limits -> Vec<i32>,
    move |bot| bot.start_puzzle(&game, plies as usize, limits),
    |bot| Ok(moves(bot.solutions()?))
}

search! {
    /// A puzzle of a difficulty from 1 to 5, made by playing on from the game. The seed decides it.
    make_puzzle, make_puzzle_blocking(game, difficulty) -> Puzzle,
    move |bot| bot.start_making_puzzle(&game, difficulty as usize),
    |bot| {
        let (made, moves) = (bot.made_puzzle()?, moves(bot.line()?));
        Ok(Puzzle { moves, solution: made.solution.into(), plies: made.plies as i32 })
    }
}
