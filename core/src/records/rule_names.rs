//! The names that other programs give to rules.

use crate::base::{Result, Span};
use crate::text::save;
use crate::{Kind, Rules};

/// Our rules text for each name. The numbers are those of Gomocup's protocol.
const NAMES: &[(&str, &[&str])] = &[
    ("gomoku", &["0", "freestyle", "freestyle gomoku", "fastgame"]),
    ("gomoku:overlines=0", &["1", "standard", "standard gomoku"]),
    ("renju", &["4"]),
    ("caro:overlines=1", &["8"]),
    ("caro", &["9", "caro"]),
    ("keryo", &["keryo-pente", "keryo pente"]),
];

/// A name with one of these words means Renju. All but the first are its opening rules.
const RENJU: &[&str] =
    &["renju", "rif", "yamaguchi", "soosyrv", "taraguchi", "tarannikov", "sakata", "jonsson"];

/// The rules that `name` means, if it is known.
pub(super) fn parse(name: Span<'_>) -> Result<Option<Rules>> {
    let text = name.as_str();
    if text.contains('=') {
        return save::read_rules(name).map(Some);
    } else if let Ok(rules) = text.parse() {
        return Ok(Some(rules));
    } else if text.split(|c: char| !c.is_alphabetic()).any(|word| Span::new(word).is_any(RENJU)) {
        return Ok(Some(Rules::named("renju")));
    }
    // A tournament's name may end in a board size or a league: Freestyle15.
    let stem = Span::new(text.trim_end_matches(|c: char| !c.is_alphabetic()));
    let row = NAMES.iter().find(|(_, names)| name.is_any(names) || stem.is_any(names));
    Ok(row.map(|&(rules, _)| Rules::named(rules)))
}

/// Whether these are the rules of Gomoku or one of its variants.
pub(super) fn is_gomoku_like(rules: &Rules) -> bool {
    rules.kind() == Kind::Connect && !rules.gravity()
}

impl Rules {
    /// Whether these are the rules of that text, on a board of any size.
    pub(super) fn is_named(self, text: &'static str) -> bool {
        Self { shape: self.shape, ..Self::named(text) } == self
    }
}
