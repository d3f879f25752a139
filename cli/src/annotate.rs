//! A review as a game tree, with marks, comments and variations.

use crate::describe;
use crate::reasons::word_and_sentence;
use crate::review::Graded;
use anyhow::Result;
use gridrules_core::bots::Grade;
use gridrules_core::{Game, Mark, Move, Tree};

fn add_line(tree: &mut Tree, from: u32, line: &[Move]) -> Result<()> {
    line.iter().try_fold(from, |node, &mv| tree.add(node, mv))?;
    Ok(())
}

/// Adds the reviewed `moves` of `game` to a `tree` whose main line is that game. Its own notes stay.
pub(crate) fn annotate(tree: &mut Tree, game: &Game, moves: &[Graded]) -> Result<()> {
    let mut nodes = vec![Tree::ROOT];
    for &mv in game.history() {
        nodes.push(tree.add(nodes[nodes.len() - 1], mv)?);
    }
    for Graded { ply, review, lines } in moves {
        let mark = match review.grade {
            Grade::Best | Grade::Good => continue,
            Grade::Inaccuracy => Mark::Dubious,
            Grade::Mistake => Mark::Bad,
            Grade::Blunder => Mark::VeryBad,
        };
        let (parent, node) = (nodes[*ply], nodes[ply + 1]);
        let [before, after] = [review.before, review.after].map(describe::percent);
        let sentence = word_and_sentence(game, review, lines)?.1;
        let old = tree.node(node)?;
        let fall = (before != after).then(|| format!(" The chance fell from {before} to {after}."));
        let comment = format!("{}\n{sentence}{}", old.comment, fall.unwrap_or_default());
        tree.set_mark(node, old.mark.or(Some(mark)))?;
        tree.set_comment(node, comment.trim_start())?;
        add_line(tree, parent, &lines.better_line)?;
        add_line(tree, node, &lines.refutation)?;
    }
    // A refutation of the last move must not pass for moves that were played.
    Ok(tree.set_game(game)?)
}
