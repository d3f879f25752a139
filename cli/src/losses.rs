//! Counts what a conversion loses.

use crate::output::print_error;
use gridrules_core::{Error, Tree};
use std::collections::BTreeMap;

/// How many there were of each kind of thing, by its name in the singular.
#[derive(Default)]
pub(crate) struct Counts(BTreeMap<String, usize>);

impl Counts {
    fn add(&mut self, what: &str, count: usize) {
        if count > 0 {
            *self.0.entry(what.into()).or_default() += count;
        }
    }

    /// Counts what the reader left out of `tree`.
    pub(crate) fn add_skipped(&mut self, tree: &Tree) {
        tree.skipped().iter().for_each(|it| self.add(it.what(), it.count()));
    }

    /// Counts what is lost if only the game's moves and their times are written.
    pub(crate) fn add_analysis(&mut self, tree: &Tree) -> Result<(), Error> {
        let (last, mut waiting) = (tree.last(), vec![(Tree::ROOT, true)]);
        while let Some((id, is_played)) = waiting.pop() {
            let node = tree.node(id)?;
            self.add("comment", usize::from(!node.comment.is_empty()));
            self.add("mark", usize::from(node.mark.is_some()));
            self.add("clock", usize::from(node.left_ms.is_some()));
            self.add("variation move", usize::from(!is_played));
            for (index, child) in tree.children(id)?.enumerate() {
                let continues = index == 0 && id != last;
                self.add("variation", usize::from(!continues));
                waiting.push((child, is_played && continues));
            }
        }
        Ok(())
    }

    /// Prints the counts on standard error after a `heading`, if there are any.
    pub(crate) fn report(&self, heading: &str) {
        let phrase =
            |(what, &count)| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
        let phrases: Vec<_> = self.0.iter().map(phrase).collect();
        if !phrases.is_empty() {
            print_error(format_args!("{heading}: {}", phrases.join(", ")));
        }
    }
}
