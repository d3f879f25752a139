//! Saved trees. A tree's save is that of its game, with one more line for the nodes.

use super::coordinates::{self, illegal};
use super::decode::{self, Location, Text};
use super::metadata::{self, lookup, name_of};
use super::save;
use super::write::{DisplayFn, check_length};
use crate::ErrorKind::BadSave;
use crate::base::{Result, Span, error, memory};
use crate::game::tree::{Nodes, ROOT, Step};
use crate::{Game, Mark, Rules, Tree};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

/// The names of the time left and the time spent.
const TIMES: [&str; 2] = ["left", "spent"];

impl Tree {
    /// The whole tree as text for [`load`](Self::load). [`Game::load`] reads the game at
    /// [`last`](Self::last) from it. A save of more than 256 MiB is refused.
    pub fn save(&self) -> Result<impl Display> {
        let (nodes, last) = (&self.nodes, self.last());
        let leaf = nodes.main_line().last().unwrap_or(ROOT);
        let mut game = self.game(last)?;
        let is_cut = game.reason().is_some() && last != leaf;
        if !is_cut && last != leaf {
            let played = game.history().len();
            game = self.game(leaf)?;
            while game.history().len() > played {
                game.undo()?;
            }
        }
        // If the game's own lines say everything, older releases can read the save too.
        let says_more =
            |node| nodes.get(node).is_annotated() || nodes[node].next_sibling().is_some();
        let (rules, needs_line) = (game.rules(), is_cut || nodes.main_line().any(says_more));
        let line = DisplayFn(move |f: &mut Formatter<'_>| write_nodes(f, nodes, &rules));
        check_length(save::write(game, needs_line.then_some(line))?)
    }

    /// Opens the save of a tree or of a game, checking every move.
    pub fn load(text: impl AsRef<[u8]>) -> Result<Self> {
        let bytes = text.as_ref();
        Text::new(bytes, decode::default_encoding(bytes), false)?.parse(
            Location::default(),
            |text| {
                let ((game, line), mut nodes) = (save::load(text, &|_, _| Ok(()))?, Nodes::new()?);
                line.map_or(Ok(()), |line| read_nodes(&mut nodes, &game, line))?;
                Self::with_nodes(&game, nodes)
            },
        )
    }
}

fn write_nodes(f: &mut Formatter<'_>, nodes: &Nodes, rules: &Rules) -> fmt::Result {
    nodes.walk(None, |step| {
        let id = match step {
            Step::Open => return f.write_str(" ("),
            Step::Close => return f.write_str(" )"),
            Step::Node(id) => id,
        };
        let node = nodes.get(id);
        if let Some(mv) = node.mv {
            f.write_str(" ")?;
            coordinates::write(f, rules, mv)?;
        }
        if let Some(mark) = node.mark {
            write!(f, " mark={}", name_of(Mark::SYMBOLS, mark))?;
        }
        for (name, time) in TIMES.into_iter().zip(nodes[id].times()) {
            time.map_or(Ok(()), |time| write!(f, " {name}={time}"))?;
        }
        if !node.comment.is_empty() {
            write!(f, " comment={}", metadata::escaped(node.comment))?;
        }
        Ok(())
    })
}

/// Adds the nodes of a `tree` line, which begin at the start of `game`.
pub(crate) fn read_nodes(nodes: &mut Nodes, game: &Game, mut line: Span<'_>) -> Result<()> {
    let (mut game, mut node, mut forks) = (game.rewound()?, ROOT, Vec::new());
    while !line.is_empty() {
        let word = line.take_run(|c| c != b' ');
        line.next();
        let damaged = || error!(BadSave, "{word} cannot stand here in a tree").at(word);
        match word.split('=') {
            _ if word.as_str() == "(" => memory::push(&mut forks, node)?,
            _ if word.as_str() == ")" => {
                nodes.seek(&mut game, &mut node, forks.pop().ok_or_else(damaged)?)?;
            }
            (_, None) => {
                let (count, player) = (game.history().len() + 1, game.state.to_move());
                let mv = save::read_move(&game, count, word)?;
                game.play(mv).map_err(|why| illegal(&why, count, word))?;
                node = nodes.add(node, player, mv)?;
            }
            (key, Some(value)) if key.as_str() == "comment" => {
                let comment = metadata::unescaped(value)?.ok_or_else(damaged)?;
                nodes.set_comment(node, &comment).map_err(|error| word.locate(error))?;
            }
            _ if node == ROOT => return Err(damaged()),
            (key, Some(value)) if key.as_str() == "mark" => {
                nodes[node].mark = Some(lookup(Mark::SYMBOLS, value).ok_or_else(damaged)?);
            }
            (key, Some(value)) => {
                let index = TIMES.iter().position(|&name| name == key.as_str());
                let (index, time) = index.zip(value.number()).ok_or_else(damaged)?;
                let mut times = nodes[node].times();
                times[index] = Some(time as u32);
                nodes[node].set_times(times);
            }
        }
    }
    if forks.is_empty() {
        return Ok(());
    }
    Err(error!(BadSave, "a variation of the tree is never closed").at(line))
}
