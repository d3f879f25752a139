//! Files of games.

use crate::constants::Format;
use crate::game::Game;
use crate::tree::Tree;
use crate::values::Result;
use gridrules_constants::to_format;
use gridrules_core::records;

pub(crate) fn record_format(format: Format) -> records::Format {
    to_format(format as i32).expect("both have the same formats")
}

/// The games of a file: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or one game a line. A game is read when
/// you ask for it, so a damaged one throws only then.
#[derive(uniffi::Object)]
pub struct Archive(records::Archive);

#[uniffi::export]
impl Archive {
    /// Opens a file's bytes. The `rules` supply what the file does not say.
    #[uniffi::constructor(default(rules = None))]
    pub fn new(contents: Vec<u8>, rules: Option<String>) -> Result<Self> {
        Ok(Self(records::Archive::open(contents, rules.map(|text| text.parse()).transpose()?)?))
    }

    /// How many games there are, the damaged ones included.
    pub fn count(&self) -> i32 {
        self.0.count() as i32
    }

    /// A game's main line, with its result and tags.
    pub fn game(&self, index: i32) -> Result<Game> {
        Ok(self.0.game(index as usize)?.into())
    }

    /// The same with its variations and comments.
    pub fn tree(&self, index: i32) -> Result<Tree> {
        Ok(Tree(self.0.tree(index as usize)?.into()))
    }
}
