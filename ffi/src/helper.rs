//! More threads for one search.

use crate::bot::{Clock, gridrules_bot};
use crate::failure::required;
use crate::handle::{self, Guarded, change, create, handle, lend_mut};
use crate::status::{gridrules_error, gridrules_status};
use gridrules_core::bots::Helper;
use std::time::Duration;

/// A helper lets one more of your threads work on a bot's search. Start the search, create one
/// helper per extra thread, and call gridrules_helper_step on those threads while you call
/// gridrules_bot_step. Read the result from the bot as usual.
///
/// A helper is an independent handle. You may step or free it while another thread uses its bot,
/// and even after the bot is freed. No thread waits for another, so a helper may start late, pause
/// or stop early.
///
/// Helpers never change an exact score. Estimates, node counts and the choice among equal moves do
/// vary from run to run. The search's limits apply to each thread separately.
pub struct gridrules_helper(Guarded<HostedHelper>);
handle!(gridrules_helper, HostedHelper, "helper");

pub(crate) struct HostedHelper {
    helper: Helper,
    host: Clock,
}

/// Creates a helper for the bot's current search. It works on that search only, and shares the
/// bot's cancel token. Creating it takes about as long as starting the search did. Free it with
/// gridrules_helper_free.
///
/// Returns GRIDRULES_NO_SEARCH if the bot has no search, or if it is making a review, an opening or a
/// puzzle. A search for a move at a level below 10 uses no helpers, so its helper is done at once.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_helper_new(
    bot: Option<&mut gridrules_bot>,
    out: Option<&mut *mut gridrules_helper>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || {
        lend_mut(bot, |hosted| {
            Ok(HostedHelper { helper: hosted.bot.helper()?, host: hosted.host.clone() })
        })
    })
}

/// Frees a helper.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_helper_free(helper: *mut gridrules_helper) {
    // SAFETY: the header's contract.
    unsafe { handle::free(helper) }
}

/// Runs the helper on the calling thread for about this many microseconds. It returns early and
/// sets *done to 1 if the helper has finished its work or reached a limit, or if the bot's search
/// has finished or been replaced or freed. Helpers cannot finish the bot's search, so keep calling
/// gridrules_bot_step too.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_helper_step(
    helper: Option<&mut gridrules_helper>,
    microseconds: u32,
    done: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(helper, error, |HostedHelper { helper, host }| {
        let done = required(done, "done")?;
        *done = helper.step(Duration::from_micros(microseconds.into()), host)?.into();
        Ok(())
    })
}
