//! A file of games as scripts see it.

use crate::arguments::{to_bytes, to_index};
use crate::game::GridRulesGame;
use crate::refusal::{Refusal, Result};
use crate::tree::GridRulesTree;
use crate::values::text;
use godot::prelude::*;
use gridrules_core::records::Archive;

/// The games of a file: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or one game a line.
///
/// A game is read when you ask for it, so a damaged one is refused only then, and the others still open.
#[derive(GodotClass)]
#[class(init)]
pub(crate) struct GridRulesArchive {
    archive: Option<Archive>,
    refusal: Refusal,
}

#[godot_api]
impl GridRulesArchive {
    /// Opens a String, or a file's bytes. The `rules` supply what the file does not say.
    #[func]
    fn open(&mut self, contents: Variant, #[opt(default = "")] rules: GString) -> i32 {
        let open = || {
            let rules = (!rules.is_empty()).then(|| rules.to_string().parse()).transpose()?;
            Ok(Archive::open(to_bytes(&contents)?, rules)?)
        };
        self.archive = self.refusal.note(open()).or(self.archive.take());
        self.status()
    }

    /// How many games there are, the damaged ones included.
    #[func]
    fn count(&self) -> i64 {
        self.archive.as_ref().map_or(0, Archive::count) as i64
    }

    /// A game's main line, with its result and tags, or null if it is refused.
    #[func]
    fn game(&mut self, index: i64) -> Option<Gd<GridRulesGame>> {
        self.ask(|archive| Ok(archive.game(to_index(index)?)?)).map(GridRulesGame::holding)
    }

    /// The same with its variations, comments, marks and clocks.
    #[func]
    fn tree(&mut self, index: i64) -> Option<Gd<GridRulesTree>> {
        self.ask(|archive| Ok(archive.tree(to_index(index)?)?)).map(GridRulesTree::holding)
    }

    /// Gives the games of a WTHOR archive their names, from the bytes of WTHOR.JOU or WTHOR.TRN.
    #[func]
    fn add_names(&mut self, contents: PackedByteArray) -> i32 {
        self.ask(|archive| Ok(archive.add_names(contents.as_slice())?));
        self.status()
    }

    /// The status of the latest call that could be refused: OK, or a constant of [GridRules].
    #[func]
    fn status(&self) -> i32 {
        self.refusal.status
    }

    /// The cause of that refusal, in English.
    #[func]
    fn error_message(&self) -> GString {
        text(&self.refusal.message)
    }
}

impl GridRulesArchive {
    fn ask<T>(&mut self, question: impl FnOnce(&mut Archive) -> Result<T>) -> Option<T> {
        let archive = self.archive.as_mut().ok_or_else(|| Refusal::argument("no file is open"));
        self.refusal.note(archive.and_then(question))
    }
}
