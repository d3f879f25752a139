//! Finds the side to move in the words around a board. A few phrases, such as "O to move", state it.
//! Any other mention of a player is a hint: the text is refused if the piece counts contradict it.

use super::alphabet::{Family, symbol};
use crate::Player::{self, First, Second};
use crate::base::{ErrorKind, Result, Span, error};
use crate::text::bad_text;
use crate::text::token::{Token, tokens, words};
use Term::*;

/// The classes of words that phrases are matched on.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    /// An end of the line.
    Edge,
    /// Punctuation.
    Break,
    Name,
    /// A word that names a player only within a phrase: a number, "second", or the B of "Board B".
    Maybe,
    To,
    Move,
    Go,
    Turn,
    Next,
    Last,
    /// A word that mentions a player for another reason than the turn, such as "winner".
    Role,
    Versus,
    Other,
}

/// The class of `word` and the player that it names. Filler words, such as "is", have none.
fn classify(word: Span<'_>) -> Option<(Term, Option<Player>)> {
    let mut lower = [0; 11];
    let Some(lower) = lower.get_mut(..word.len()) else { return Some((Other, None)) };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    Some(match &*lower {
        b"player" | b"side" | b"current" | b"is" | b"are" | b"s" | b"it" | b"now" => return None,
        b"x" | b"black" | b"red" | b"p1" | b"player1" => (Name, Some(First)),
        b"o" | b"white" | b"yellow" | b"p2" | b"player2" => (Name, Some(Second)),
        b"first" => (Maybe, Some(First)),
        b"second" => (Maybe, Some(Second)),
        b"to" => (To, None),
        b"move" | b"play" => (Move, None),
        b"go" | b"win" | b"start" | b"moves" | b"plays" | b"goes" | b"starts" => (Go, None),
        b"turn" => (Turn, None),
        b"next" | b"next_player" => (Next, None),
        b"last" | b"previous" => (Last, None),
        b"winner" | b"you" => (Role, None),
        b"v" | b"vs" => (Versus, None),
        b"and" | b"" => (Break, None),
        [_] | [b'0'..=b'9' | b'-', ..] => (Maybe, symbol(lower).and_then(|symbol| symbol.1)),
        _ => (Other, None),
    })
}

/// The lines that state, or hint, that each player is to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Mentions<'a> {
    pub(super) stated: [Option<Span<'a>>; 2],
    hinted: [Option<Span<'a>>; 2],
    /// A line that mentions the side to move without naming it.
    unclear: Option<Span<'a>>,
}

impl<'a> Mentions<'a> {
    /// Reads `line`, and returns whether it states the side to move.
    pub(super) fn read(&mut self, line: Span<'a>, is_title: bool) -> bool {
        let (mut recent, mut named, mut states) = ([Edge; 5], None, false);
        let mut push = |recent: &mut [Term; 5], (word, side): (Term, Option<Player>)| {
            *recent = [recent[1], recent[2], recent[3], recent[4], word];
            states |= self.phrase(*recent, named, line, is_title);
            named = if matches!(word, Name | Maybe) { side } else { named };
        };
        let (mut has_break, mut after_player) = (false, false);
        for (token, mut rest) in tokens(line) {
            let last = recent[4];
            if token != Token::Word {
                // A colon ends a heading such as "Puzzle 4", and not a phrase such as "turn".
                has_break |= token != Token::Colon || matches!(last, Other | Maybe);
                continue;
            }
            let is_long = rest.len() > 1;
            let is_mark =
                |c| b".!?#".contains(&c) || (c == b'*' && is_long) || c == b'-' && !is_long;
            rest.take_run(is_mark);
            let word = rest.take_run(|c| !is_mark(c));
            let is_player = word.is_any(&["player"]);
            match (last, classify(word)) {
                (Maybe, None) if is_player && !has_break => recent[4] = Name,
                (_, Some((Break, _))) => has_break = true,
                // "O moves first" and "next turn" say no more than "O moves" and "next".
                (_, None) | (Go, Some((Maybe | Next, _))) | (Next, Some((Move | Turn, _))) => {}
                (_, Some((class, side))) => {
                    let is_initial =
                        word.is_any(&["b", "w", "r", "y"]) && (has_break || last != Other);
                    if core::mem::take(&mut has_break) && !matches!(last, Edge | Versus) {
                        push(&mut recent, (Break, None));
                    }
                    let is_name = class == Maybe && (after_player || is_initial);
                    push(&mut recent, (if is_name { Name } else { class }, side));
                }
            }
            (has_break, after_player) = (has_break || !rest.is_empty(), is_player);
        }
        push(&mut recent, (Edge, None));
        states
    }

    /// Records what the latest `words` say about `side`, and returns whether they state that it moves.
    fn phrase(
        &mut self,
        words: [Term; 5],
        side: Option<Player>,
        line: Span<'a>,
        is_title: bool,
    ) -> bool {
        match (words, side) {
            // "Turn 2" over a board may count turns.
            ([.., Turn, Maybe, Break | Edge], Some(_)) if is_title => self.unclear = Some(line),
            (
                [.., Name, To, Move | Go]
                | [.., Edge | Break, Maybe, To, Move | Go]
                | [.., Edge | Break, Name, Go | Turn, Break | Edge]
                | [.., Edge | Break, Move, Name, Break | Edge]
                | [.., Edge | Break, Turn | Next, Name | Maybe, Break | Edge]
                | [Edge | Break | Next | Other | Maybe, To, Move, Name | Maybe, Break | Edge]
                | [.., Edge, Name | Maybe, Edge],
                Some(side),
            ) => {
                self.stated[side.index()] = Some(line);
                return true;
            }
            ([.., To, Move], _) => self.unclear = Some(line),
            ([.., Versus, Name, _] | [.., Name, Versus] | [.., Role, Name, Edge], _) => {}
            // "3 x 3"
            ([.., Maybe, Name, Maybe], Some(First)) => {}
            ([.., Last, Move | Turn, Name, _] | [.., Last, Name, _], Some(side)) => {
                self.hinted[side.opponent().index()] = Some(line);
            }
            ([.., Name, _] | [.., Edge | Break, Maybe, Go | Move | Next], Some(side)) => {
                self.hinted[side.index()] = Some(line)
            }
            _ => {}
        }
        false
    }

    /// The side to move on a board of `family`, or `None` if the text leaves it to the piece counts.
    /// `implied` gives the side that those counts imply.
    pub(super) fn side(
        &self,
        family: Option<Family>,
        implied: impl FnOnce() -> Result<Option<Player>>,
    ) -> Result<Option<Player>> {
        // Red and yellow are players only on a board of R and Y.
        let is_foreign = |line| {
            family.is_some_and(|family| family != Family::Colours)
                && words(line).any(|word| word.is_any(&["red", "yellow", "r", "y"]))
        };
        let doubt = match self.stated {
            [Some(_), Some(line)] => {
                return Err(bad_text!(
                    line,
                    "{line} contradicts what is said of the other side: name one to move"
                ));
            }
            [Some(line), None] | [None, Some(line)] if is_foreign(line) => Some(line),
            [Some(_), None] => return Ok(Some(First)),
            [None, Some(_)] => return Ok(Some(Second)),
            _ if self.unclear.is_some() || self.hinted.iter().all(Option::is_none) => self.unclear,
            _ => implied()?.and_then(|side| self.hinted[side.opponent().index()]),
        };
        let Some(line) = doubt else { return Ok(None) };
        Err(error!(
            ErrorKind::NoSideToMove,
            "{line} does not say clearly who is to move: write X to move, or O to move"
        )
        .at(line))
    }
}
