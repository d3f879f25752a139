//! What a record needs for a game with an opening rule.

use crate::Game;
use crate::base::{Result, memory};
use crate::game::tree::{Nodes, ROOT};
use crate::rules::opening::{MAX_OPENING_PLIES, Progress};

/// The pairs of tags that belong to the two players.
const PLAYER_TAGS: [[&str; 2]; 3] =
    [["first", "second"], ["first_rating", "second_rating"], ["first_id", "second_id"]];

/// A game's tags name who began as Black and as White, and a record names their final colours. This
/// converts either to the other.
pub(super) fn exchange_tags_if_swapped(game: &mut Game) -> Result<()> {
    let pairs = if game.is_swapped() { &PLAYER_TAGS[..] } else { &[] };
    for keys in pairs {
        let [first, second] = keys.map(|key| memory::joined(game.tag(key).unwrap_or(""), ""));
        game.set_tag(keys[0], &second?)?;
        game.set_tag(keys[1], &first?)?;
    }
    Ok(())
}

/// How far the opening has gone before a node's move, in a tree that begins at `start`.
pub(super) fn progress_before(nodes: &Nodes, node: u32, start: &Game) -> Progress {
    let parent = nodes[node].parent;
    if nodes[node].depth() > MAX_OPENING_PLIES {
        Progress::default()
    } else if node == ROOT || parent == ROOT {
        start.progress()
    } else {
        progress_before(nodes, parent, start).after(nodes[parent].mv)
    }
}
