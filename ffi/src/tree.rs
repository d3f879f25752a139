//! Game trees.

use crate::archive::{format_of, gridrules_archive};
use crate::buffer::{Output, bytes, string};
use crate::failure::{Failure, Result, required};
use crate::game::gridrules_game;
use crate::handle::{self, Guarded, change, create, handle, lend, read};
use crate::sized::{Answer, Growable};
use crate::status::{GRIDRULES_BAD_TEXT, gridrules_error, gridrules_status};
use crate::value;
use gridrules_core::{Skipped, Tree};
use libc::{c_char, size_t};
use std::fmt::{self, Display};

/// A game with variations, comments, marks and clocks. Its nodes are numbers. Node 0 is the root,
/// which is the starting position, and every other node is a move. A node's first child continues
/// the main line. A number that is not in the tree gives GRIDRULES_BAD_ARGUMENT.
///
/// A tree may have up to 16,777,216 nodes, and a node up to 4,096 children. More gives
/// GRIDRULES_TOO_LARGE.
pub struct gridrules_tree(Guarded<Tree>);
handle!(gridrules_tree, Tree, "tree");

/// One node of a tree, filled in by gridrules_tree_node.
#[repr(C)]
#[derive(Default)]
pub struct gridrules_node {
    /// Set this to sizeof(gridrules_node).
    pub struct_size: u32,
    /// The node before this one, or -1 for the root.
    pub parent: i32,
    /// The move that leads here, or GRIDRULES_NO_MOVE for the root.
    pub r#move: i32,
    /// The player who made the move, or GRIDRULES_NOBODY for the root.
    pub player: i32,
    /// A mark such as GRIDRULES_MARK_GOOD, or 0.
    pub mark: i32,
    /// The mover's clock after the move in milliseconds, or -1 if it is unknown.
    pub left_ms: i32,
    /// How long the move took in milliseconds, or -1 if it is unknown.
    pub spent_ms: i32,
}

// SAFETY: it is `repr(C)`, and its integers leave no gap.
unsafe impl Growable for gridrules_node {
    const NAME: &str = "out";
    const MIN_SIZE: usize = 28;
    const EXPECTED: &str = "sizeof(gridrules_node), from 28 to 4096";
}

fn time(name: &'static str, ms: i32) -> Result<Option<u32>> {
    if ms < -1 { Err(Failure::argument(name, ms, "-1 or more")) } else { Ok(ms.try_into().ok()) }
}

/// Displays each entry on a line of its own.
struct Lines<'a>(&'a [Skipped]);

impl Display for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

/// Creates a tree whose main line is a game, as gridrules_tree_set_game describes. Free the tree
/// with gridrules_tree_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_new(
    game: Option<&gridrules_game>,
    out: Option<&mut *mut gridrules_tree>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(Tree::new(lend(game)?)?))
}

/// Creates the tree of the archive's game at index, from 0. A damaged variation is kept up to its
/// fault, and gridrules_tree_skipped reports it. Free the tree with gridrules_tree_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_archive_tree(
    archive: Option<&gridrules_archive>,
    index: size_t,
    out: Option<&mut *mut gridrules_tree>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(lend(archive)?.tree(index)?))
}

/// Creates a tree from the text of gridrules_tree_save or gridrules_game_save, and checks every
/// move. Free the tree with gridrules_tree_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_load(
    text: *const c_char,
    len: size_t,
    out: Option<&mut *mut gridrules_tree>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    create(out, error, || Ok(Tree::load(unsafe { bytes(text, len) }?)?))
}

/// Frees a tree. Games created from it stay valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_free(tree: *mut gridrules_tree) {
    // SAFETY: the header's contract.
    unsafe { handle::free(tree) }
}

/// Sets *node to the node of the game's last move. That is the end of the main line, unless the
/// line goes on with moves that were never played: analysis after a resignation, say, or undone
/// moves.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_last(
    tree: Option<&gridrules_tree>,
    node: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(tree, error, |tree| {
        *required(node, "node")? = tree.last() as i32;
        Ok(())
    })
}

/// Creates the game at a node, with the moves that lead there and the tags. At the last node it
/// also has any ending, such as a resignation. Free the game with gridrules_game_free.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_game(
    tree: Option<&gridrules_tree>,
    node: i32,
    out: Option<&mut *mut gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    create(out, error, || Ok(lend(tree)?.game(node as u32)?))
}

/// Fills in *out with a node's parent, move, mark and times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_node(
    tree: Option<&gridrules_tree>,
    node: i32,
    out: *mut gridrules_node,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    read(tree, error, |tree| {
        // SAFETY: the header's contract.
        let (out, node) = (unsafe { Answer::new(out) }?, tree.node(node as u32)?);
        let number = |value: Option<u32>| value.map_or(-1, |value| value as i32);
        out.fill(gridrules_node {
            struct_size: 0,
            parent: number(node.parent),
            r#move: value::of_move(node.mv),
            player: value::of_player(node.player),
            mark: value::of_mark(node.mark),
            left_ms: number(node.left_ms),
            spent_ms: number(node.spent_ms),
        });
        Ok(())
    })
}

/// Lists a node's children, with the main line first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_children(
    tree: Option<&gridrules_tree>,
    node: i32,
    buffer: *mut i32,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(tree, error, |tree| output.list(tree.children(node as u32)?.map(|child| child as i32)))
}

/// Writes a node's comment, or an empty string if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_comment(
    tree: Option<&gridrules_tree>,
    node: i32,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(tree, error, |tree| output.text(&tree.node(node as u32)?.comment))
}

/// Writes what the tree's record had that the tree does not, in lines such as "12 evaluations".
/// Each of the first 20 damaged variations has a line with its cause. The text is empty if nothing
/// was lost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_skipped(
    tree: Option<&gridrules_tree>,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(tree, error, |tree| output.text(&Lines(tree.skipped())))
}

/// Sets *child to the child of parent that plays a move. If there is none, it is added as the last
/// child. The move must be legal on the board; an ending does not prevent it.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_add(
    tree: Option<&mut gridrules_tree>,
    parent: i32,
    r#move: i32,
    child: Option<&mut i32>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tree, error, |tree| {
        let child = required(child, "child")?;
        *child = tree.add(parent as u32, r#move.into())? as i32;
        Ok(())
    })
}

/// Makes a node the first child of its parent. If that changes the main line, the ending moves to
/// the end of the new one, unless the board decides the game there.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_promote(
    tree: Option<&mut gridrules_tree>,
    node: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tree, error, |tree| Ok(tree.promote(node as u32)?))
}

/// Removes a node, other than the root, and all that follows it. Their numbers are not used again.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_remove(
    tree: Option<&mut gridrules_tree>,
    node: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tree, error, |tree| Ok(tree.remove(node as u32)?))
}

/// Makes a game the main line, and takes its tags and its ending in place of the tree's. Its undone
/// moves follow the last node. No node is removed. The game must have the tree's rules and starting
/// position.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_set_game(
    tree: Option<&mut gridrules_tree>,
    game: Option<&gridrules_game>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tree, error, |tree| Ok(tree.set_game(lend(game)?)?))
}

/// Sets a node's comment, in UTF-8. An empty string removes it. Each line end is stored as "\n".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_set_comment(
    tree: Option<&mut gridrules_tree>,
    node: i32,
    comment: *const c_char,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tree, error, |tree| {
        // SAFETY: the header's contract.
        let comment = required(unsafe { string(comment, GRIDRULES_BAD_TEXT) }?, "comment")?;
        Ok(tree.set_comment(node as u32, comment)?)
    })
}

/// Gives a move a mark such as GRIDRULES_MARK_GOOD, or with 0 removes its mark.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_set_mark(
    tree: Option<&mut gridrules_tree>,
    node: i32,
    mark: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tree, error, |tree| {
        let mark =
            value::to_mark(mark).ok_or_else(|| Failure::argument("mark", mark, "from 0 to 6"))?;
        Ok(tree.set_mark(node as u32, mark)?)
    })
}

/// Sets the time that the mover had left after a move, and the time spent on it. Each is in
/// milliseconds, or is -1 if it is unknown.
#[unsafe(no_mangle)]
pub extern "C" fn gridrules_tree_set_clock(
    tree: Option<&mut gridrules_tree>,
    node: i32,
    left_ms: i32,
    spent_ms: i32,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    change(tree, error, |tree| {
        Ok(tree.set_clock(node as u32, time("left_ms", left_ms)?, time("spent_ms", spent_ms)?)?)
    })
}

/// Writes the whole tree as text for gridrules_tree_load. gridrules_game_load reads the game at the
/// last node from it. A text of more than 256 MiB gives GRIDRULES_TOO_LARGE, here and below.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_save(
    tree: Option<&gridrules_tree>,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(tree, error, |tree| output.text(&tree.save()?))
}

/// Writes a tree as gridrules_game_write_record writes a game. SGF and PGN hold all of it. GGF and
/// PSQ hold only the game and the time spent on each move, and refuse a tree that has more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridrules_tree_write_record(
    tree: Option<&gridrules_tree>,
    format: i32,
    buffer: *mut c_char,
    capacity: size_t,
    count: Option<&mut size_t>,
    error: Option<&mut gridrules_error>,
) -> gridrules_status {
    // SAFETY: the header's contract.
    let output = unsafe { Output::new(buffer, capacity, count) };
    read(tree, error, |tree| output.text(&tree.write_record(format_of(format)?)?))
}
