//! Finding the side to move among words.

use super::row::symbol;
use crate::Player;
use crate::text::text::Text;
use crate::text::token::words;

/// The words that may stand around a side without saying anything else.
const FILLERS: &[&str] =
    &["to", "move", "play", "turn", "next", "side", "player", "is", "s", "current"];
/// What says that the side before it is to move, and what says so of the side after it.
const AFTER_SIDE: &[&[&str]] = &[
    &["to", "move"],
    &["to", "play"],
    &["to", "go"],
    &["to", "win"],
    &["to", "start"],
    &["is", "to"],
    &["s", "turn"],
    &["s", "move"],
    &["moves"],
    &["plays"],
    &["starts"],
];
const BEFORE_SIDE: &[&[&str]] =
    &[&["to", "move"], &["to", "play"], &["to_move"], &["next", "player"], &["next"], &["turn"]];

/// What a line says of whose turn it is.
pub(super) enum Said<'a> {
    Nothing,
    /// This side's, in a phrase that begins with this word.
    Side(Player, Text<'a>),
    /// Something, but no side can be read from it.
    Unclear,
}

fn without_stop(mut word: Text<'_>) -> Text<'_> {
    let name = word.take_run(|c| c.is_alphanumeric() || c == '*' || c == '_');
    if word.is_empty() || word.is_any(&[".", "!", "?"]) { name } else { name.until(name) }
}

/// The side that a word names.
pub(super) fn named(word: Text<'_>) -> Option<Player> {
    if word.is_any(&["black", "first"]) {
        return Some(Player::First);
    }
    if word.is_any(&["white", "second"]) {
        return Some(Player::Second);
    }
    let mut rest = word;
    symbol(rest.next()?)?.filter(|_| rest.is_empty())
}

/// What is left of `words` after one of `phrases`, if they begin with one.
fn past<'a, W: Iterator<Item = Text<'a>> + Clone>(words: &W, phrases: &[&[&str]]) -> Option<W> {
    phrases.iter().find_map(|phrase| {
        let mut rest = words.clone();
        phrase.iter().all(|wanted| rest.next().is_some_and(|word| word.is(wanted))).then_some(rest)
    })
}

/// Reads `line`. A lone symbol says nothing: it may be a cell.
pub(super) fn find(line: Text<'_>, is_title: bool) -> Said<'_> {
    if !{ line }.any(|c| c.is_ascii_alphabetic() && symbol(c).is_none()) {
        return Said::Nothing;
    }
    let all = words(line).map(without_stop);
    let (mut rest, mut before, mut said) = (all.clone(), None, Said::Nothing);
    while let Some(word) = rest.clone().next() {
        let next = past(&rest, BEFORE_SIDE).and_then(|mut after| after.next());
        let earlier = before.filter(|_| past(&rest, AFTER_SIDE).is_some());
        // "Turn 2" over a board may count turns, and "Mate in 2 moves" counts moves.
        let counts_turns = is_title && word.is("turn") && next.and_then(Text::number).is_some();
        let counts_moves = word.is("moves") && earlier.and_then(Text::number).is_some();
        match (next.and_then(named), earlier.and_then(named).zip(earlier)) {
            (Some(_), _) if counts_turns => said = Said::Unclear,
            (Some(side), _) => return Said::Side(side, word),
            (None, Some((side, name))) if !counts_moves => return Said::Side(side, name),
            _ if past(&rest, &AFTER_SIDE[..2]).is_some() => said = Said::Unclear,
            _ => {}
        }
        before = rest.next().filter(|word| !word.is("player")).or(before);
    }
    // Failing a phrase, the line may be a side and little else: "White", "side: O".
    let mut others = all.clone().filter(|word| !word.is_any(FILLERS));
    match (others.next(), others.next(), all.clone().next()) {
        (Some(name), None, Some(first)) if !(is_title && name.number().is_some()) => {
            named(name).map_or(said, |side| Said::Side(side, first))
        }
        _ => said,
    }
}
