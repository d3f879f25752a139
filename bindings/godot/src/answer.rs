//! How a search's answer reaches a script.

use crate::choice::GridRulesChoice;
use crate::puzzle::GridRulesPuzzle;
use crate::review::GridRulesReview;
use crate::search::{Answer, Job};
use crate::values::moves;
use godot::prelude::*;
use gridrules_core::bots::Task;

const ANSWERED: &str = "answered";

/// The bot's signal for an answer, and the answer as a script gets it.
pub(crate) fn deliverable(answer: Answer) -> (&'static str, Variant) {
    match answer {
        Answer::Choice(choice) => ("chosen", GridRulesChoice::of(choice).to_variant()),
        Answer::Hints(hints) => {
            ("hinted", Array::from_iter(hints.into_iter().map(GridRulesChoice::of)).to_variant())
        }
        Answer::Reviews(all) => {
            ("reviewed", Array::from_iter(all.into_iter().map(GridRulesReview::of)).to_variant())
        }
        Answer::Puzzle(puzzle, line) => {
            ("puzzle_made", GridRulesPuzzle::of(puzzle, line).to_variant())
        }
        Answer::Solutions(solutions) => ("solutions_found", moves(solutions).to_variant()),
    }
}

/// One request's own signal, so that no `await` is woken by the answer to a later one. If it is dropped
/// without an answer, the `await` gets null or an empty array at the end of the frame.
pub(crate) struct Awaited {
    messenger: Gd<Object>,
    /// It is taken once the signal has been sent.
    nothing: Option<Variant>,
}

impl Awaited {
    pub(crate) fn new(job: Job) -> Self {
        let nothing = match job {
            Job::Search(Task::Hints) => Array::<Gd<GridRulesChoice>>::new().to_variant(),
            Job::Review => Array::<Gd<GridRulesReview>>::new().to_variant(),
            Job::SolvePuzzle { .. } => PackedInt32Array::new().to_variant(),
            Job::Search(_) | Job::MakePuzzle { .. } => Variant::nil(),
        };
        let mut messenger = Object::new_alloc();
        messenger.add_user_signal(ANSWERED);
        Self { messenger, nothing: Some(nothing) }
    }

    pub(crate) fn signal(&self) -> Signal {
        Signal::from_object_signal(&self.messenger, ANSWERED)
    }

    /// Wakes the `await` now. A refused search has no `answer`.
    pub(crate) fn wake(mut self, answer: Option<Variant>) {
        let nothing = self.nothing.take();
        self.messenger.emit_signal(ANSWERED, answer.or(nothing).as_slice());
    }
}

impl Drop for Awaited {
    fn drop(&mut self) {
        // The bot is in use, or being freed, so no script may run now.
        if let Some(nothing) = self.nothing.take() {
            self.messenger.call_deferred("emit_signal", vslice![ANSWERED, nothing]);
        }
        self.messenger.call_deferred("free", &[]);
    }
}
