//! More threads for one search.

use crate::bot::{Clock, gridrules_bot};
use crate::failure::required;
use crate::handle::{self, Guarded, change, create, handle, lend_mut};
use crate::status::{gridrules_error, gridrules_status};
use gridrules_core::bots::Helper;
use std::time::Duration;

/// One more thread's share in a bot's search. Begin the search, make a helper for each thread that you
/// can lend, and step each on its thread while you step the bot. The answer is the bot's as ever.
///
/// A helper is a handle of its own: it may be stepped or freed whatever is being done to its bot, even
/// after that is freed. No thread waits for another, so it may begin late, pause, or leave early.
///
/// An exact score is the same with any number of helpers, but estimates, nodes and the choice among
/// equal moves vary from run to run. Each thread has the search's limits to itself, and a choice's nodes
/// are those of all.
pub struct gridrules_helper(Guarded<Helping>);
handle!(gridrules_helper, Helping, "helper");

pub(crate) struct Helping {
    helper: Helper,
    host: Clock,
}

/// Makes a helper for the bot's latest search and no other, with the bot's cancel token. That takes as
/// long as beginning the search did. Free it with gridrules_helper_free. For a move at a level below 10
/// it has nothing to do; without a search, or for a review or an opening, this is GRIDRULES_NO_SEARCH.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_helper_new(
    bot: Option<&mut gridrules_bot>,
    out: Option<&mut *mut gridrules_helper>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || {
        lend_mut(bot, |hosted| {
            Ok(Helping { helper: hosted.bot.helper()?, host: hosted.host.clone() })
        })
    })
}

/// Frees a helper.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_helper_free(helper: *mut gridrules_helper) {
    // SAFETY: the header's contract.
    unsafe { handle::free(helper) }
}

/// Thinks for about so many microseconds, on your thread. It returns early, and *done is 1, once it has
/// no more to do: the bot's search is over, replaced or freed, or the helper has itself got to the end or
/// to a limit. Only gridrules_bot_step ends the search, so keep calling that.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_helper_step(
    helper: Option<&mut gridrules_helper>,
    microseconds: u32,
    done: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(helper, error, |Helping { helper, host }| {
        let done = required(done, "done")?;
        *done = helper.step(Duration::from_micros(microseconds.into()), host)?.into();
        Ok(())
    })
}
