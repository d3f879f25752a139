//! The bot as scripts see it. It polls its search once per frame, and signals on the main thread.

use crate::answer::{Awaited, deliverable};
use crate::arguments::{to_game, to_index, to_limit};
use crate::choice::GridRulesChoice;
use crate::game::GridRulesGame;
use crate::puzzle::GridRulesPuzzle;
use crate::refusal::{Refusal, Result};
use crate::review::GridRulesReview;
use crate::search::{Job, Search};
use godot::classes::Engine;
use godot::prelude::*;
use gridrules_core::bots::{Bot, Limits, Task};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// A computer player for any game, which thinks on a thread of its own.
///
/// Keep a reference to it while it thinks: freeing it cancels the search.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct GridRulesBot {
    base: Base<RefCounted>,
    bot: Arc<Mutex<Bot>>,
    request: Option<Request>,
    refusal: Refusal,
}

struct Request {
    /// A refusal waits for the next frame too, so that an `await` receives it.
    search: Result<Search>,
    awaited: Awaited,
}

#[godot_api]
impl GridRulesBot {
    /// [method choose] or [method solve] has found its move.
    #[signal]
    fn chosen(choice: Gd<GridRulesChoice>);

    /// [method hints] has scored the moves. The best comes first.
    #[signal]
    fn hinted(hints: Array<Gd<GridRulesChoice>>);

    /// [method review] has graded the moves.
    #[signal]
    fn reviewed(reviews: Array<Gd<GridRulesReview>>);

    /// [method make_puzzle] has made one.
    #[signal]
    fn puzzle_made(puzzle: Gd<GridRulesPuzzle>);

    /// [method puzzle] has found the winning moves.
    #[signal]
    fn solutions_found(solutions: PackedInt32Array);

    /// A search was refused, as in a game that is over.
    #[signal]
    fn refused(status: i32, message: GString);

    /// A bot with options such as "level=7,seed=42". Bad ones give null, and an error in the debugger.
    #[func]
    fn create(#[opt(default = "")] options: GString) -> Option<Gd<Self>> {
        let bot = Bot::new(&options.to_string()).map_err(|why| Refusal::from(why).report()).ok()?;
        Some(Gd::from_init_fn(|base| Self {
            base,
            bot: Arc::new(Mutex::new(bot)),
            request: None,
            refusal: Refusal::default(),
        }))
    }

    /// Begins to search for a move at the bot's level, in place of any other search. Awaiting it gives
    /// a [GridRulesChoice], or null if it is refused or cancelled. A limit of 0 is none.
    #[func]
    fn choose(
        &mut self,
        game: Option<Gd<GridRulesGame>>,
        #[opt(default = 0)] max_ms: i64,
        #[opt(default = 0)] max_nodes: i64,
    ) -> Signal {
        self.ask(Job::Search(Task::Choose), game, max_ms, max_nodes)
    }

    /// As [method choose], but searches for the exact score. Without a limit, that may never end.
    #[func]
    fn solve(
        &mut self,
        game: Option<Gd<GridRulesGame>>,
        #[opt(default = 0)] max_ms: i64,
        #[opt(default = 0)] max_nodes: i64,
    ) -> Signal {
        self.ask(Job::Search(Task::Solve), game, max_ms, max_nodes)
    }

    /// As [method choose], but scores every move at full strength. Awaiting it gives an array of up to
    /// 1,000 [GridRulesChoice], best first, which is empty if the search is refused.
    #[func]
    fn hints(
        &mut self,
        game: Option<Gd<GridRulesGame>>,
        #[opt(default = 0)] max_ms: i64,
        #[opt(default = 0)] max_nodes: i64,
    ) -> Signal {
        self.ask(Job::Search(Task::Hints), game, max_ms, max_nodes)
    }

    /// Grades each move of a game. Awaiting it gives an array of [GridRulesReview]. The limits are for
    /// each move. Without any, the review is repeatable.
    #[func]
    fn review(
        &mut self,
        game: Option<Gd<GridRulesGame>>,
        #[opt(default = 0)] max_ms: i64,
        #[opt(default = 0)] max_nodes: i64,
    ) -> Signal {
        self.ask(Job::Review, game, max_ms, max_nodes)
    }

    /// Makes a puzzle of a difficulty from 1 to 5, by playing on from a game. Awaiting it gives a
    /// [GridRulesPuzzle]. The bot's seed decides it.
    #[func]
    fn make_puzzle(&mut self, game: Option<Gd<GridRulesGame>>, difficulty: i64) -> Signal {
        let difficulty = to_index(difficulty).unwrap_or(usize::MAX);
        self.ask(Job::MakePuzzle { difficulty }, game, 0, 0)
    }

    /// Finds every move that wins within `plies`, best first. A win in N moves is 2N - 1 plies.
    #[func]
    fn puzzle(&mut self, game: Option<Gd<GridRulesGame>>, plies: i64) -> Signal {
        self.ask(Job::SolvePuzzle { plies: to_index(plies).unwrap_or(usize::MAX) }, game, 0, 0)
    }

    /// Whether a search has yet to give its signal.
    #[func]
    fn is_thinking(&self) -> bool {
        self.request.is_some()
    }

    /// Stops the search, which then answers with the best move found so far.
    #[func]
    fn stop(&self) {
        if let Some(Request { search: Ok(search), .. }) = &self.request {
            search.stop();
        }
    }

    /// Ends the search without a signal. A function that awaits it gets null, or an empty array.
    #[func]
    fn cancel(&mut self) {
        self.request = None;
    }

    /// Cancels, and restores the bot to its initial state, so that it plays the same moves again.
    #[func]
    fn reset(&mut self) {
        self.cancel();
        if let Ok(mut bot) = self.bot.lock() {
            bot.reset();
        }
    }

    /// OK, or why the latest search that has answered was refused: a constant of [GridRules].
    #[func]
    fn status(&self) -> i32 {
        self.refusal.status
    }

    /// The cause of that refusal, in English.
    #[func]
    fn error_message(&self) -> GString {
        self.refusal.message.as_str().into()
    }

    // It takes no `self`, so that a signal's handler may use the bot, or free it.
    #[func(gd_self)]
    fn _poll(mut this: Gd<Self>) {
        let is_done = |it: &mut Request| it.search.as_ref().map_or(true, Search::is_done);
        let Some(Request { search, awaited }) = this.bind_mut().request.take_if(is_done) else {
            return;
        };
        let found = this.bind_mut().refusal.note(search.and_then(Search::answer)).map(deliverable);
        if let Some((signal, answer)) = &found {
            this.emit_signal(*signal, vslice![answer]);
        } else {
            let (status, message) = (this.bind().status(), this.bind().error_message());
            this.emit_signal("refused", vslice![status, message]);
        }
        awaited.wake(found.map(|(_, answer)| answer));
    }
}

impl GridRulesBot {
    fn ask(&mut self, job: Job, game: Option<Gd<GridRulesGame>>, ms: i64, nodes: i64) -> Signal {
        self.cancel();
        let Some(mut tree) = scene_tree() else {
            Refusal::argument("a bot needs a scene tree, whose frames bring its signals").report();
            return Signal::invalid();
        };
        let poll = self.base().callable("_poll");
        if !tree.is_connected("process_frame", &poll) {
            tree.connect("process_frame", &poll);
        }
        let (awaited, search) = (Awaited::new(job), self.search(job, game, ms, nodes));
        let signal = awaited.signal();
        self.request = Some(Request { search, awaited });
        signal
    }

    fn search(
        &self,
        job: Job,
        game: Option<Gd<GridRulesGame>>,
        ms: i64,
        nodes: i64,
    ) -> Result<Search> {
        let game = to_game(game)?;
        let mut limits = Limits::default();
        if let Some(ms) = to_limit("max_ms", ms)? {
            limits = limits.time(Duration::from_millis(ms));
        }
        if let Some(nodes) = to_limit("max_nodes", nodes)? {
            limits = limits.nodes(nodes);
        }
        Search::start(Arc::clone(&self.bot), job, game, limits)
    }
}

fn scene_tree() -> Option<Gd<SceneTree>> {
    Engine::singleton().get_main_loop()?.try_cast().ok()
}
