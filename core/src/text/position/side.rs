//! What the words around a board say of the side to move. A few phrases state it. Any other mention
//! of a player is a hint, which decides nothing, but must not go against the piece counts.

use super::alphabet::{Family, symbol};
use crate::Player::{self, First, Second};
use crate::base::error::{ErrorKind, Result};
use crate::base::span::Span;
use crate::text::token::{Token, tokens, words};
use Term::*;

#[derive(Clone, Copy, PartialEq)]
enum Term {
    /// An end of the line.
    Edge,
    /// Punctuation.
    Break,
    Name,
    /// What is a name only in a phrase: a number, "second", or the B of "Board B".
    Maybe,
    To,
    Move,
    Go,
    Turn,
    Next,
    Last,
    /// What brings a player in for another reason than the turn.
    Role,
    Versus,
    Other,
}

/// What `word` is and whom it names, unless it only fills a phrase.
fn meaning(word: Span<'_>) -> Option<(Term, Option<Player>)> {
    let mut lower = [0; 11];
    let Some(lower) = lower.get_mut(..word.len()) else { return Some((Other, None)) };
    lower.iter_mut().zip(word.as_bytes()).for_each(|(to, c)| *to = c.to_ascii_lowercase());
    Some(match &*lower {
        b"player" | b"side" | b"current" | b"is" | b"are" | b"s" | b"it" | b"now" | b"your" => {
            return None;
        }
        b"x" | b"black" | b"red" | b"p1" | b"player1" => (Name, Some(First)),
        b"o" | b"white" | b"yellow" | b"p2" | b"player2" => (Name, Some(Second)),
        b"first" => (Maybe, Some(First)),
        b"second" => (Maybe, Some(Second)),
        b"to" => (To, None),
        b"move" | b"play" => (Move, None),
        b"go" | b"win" | b"start" | b"moves" | b"plays" | b"goes" | b"starts" => (Go, None),
        b"turn" => (Turn, None),
        b"next" | b"to_move" | b"next_player" => (Next, None),
        b"last" | b"previous" => (Last, None),
        b"winner" | b"you" => (Role, None),
        b"v" | b"vs" => (Versus, None),
        b"and" | b"" => (Break, None),
        [_] | [b'0'..=b'9' | b'-', ..] => (Maybe, symbol(lower).and_then(|symbol| symbol.1)),
        _ => (Other, None),
    })
}

/// What has been said, each with its line.
#[derive(Clone, Copy, Default)]
pub(super) struct Said<'a> {
    pub(super) stated: [Option<Span<'a>>; 2],
    hinted: [Option<Span<'a>>; 2],
    /// Speaks of the side to move, and names none.
    unclear: Option<Span<'a>>,
}

impl<'a> Said<'a> {
    /// Takes in `line`, and says whether it states the side to move.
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
            match (last, meaning(word)) {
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

    /// Notes what the latest `words` say of the `side` last named, and says whether they state it.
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
                | [.., Edge | Break, Name, Move | Go | Turn | Next, Break | Edge]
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
            ([.., Name, _] | [.., Edge | Break, Maybe, Go], Some(side)) => {
                self.hinted[side.index()] = Some(line)
            }
            _ => {}
        }
        false
    }

    /// The side to move on a board of `family`, or none to leave it to what the counts have `implied`.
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
                let template = "@ contradicts what is said of the other side: name one to move";
                return Err(line.error(ErrorKind::BadText, template, []));
            }
            [Some(line), None] | [None, Some(line)] if is_foreign(line) => Some(line),
            [Some(_), None] => return Ok(Some(First)),
            [None, Some(_)] => return Ok(Some(Second)),
            _ if self.unclear.is_some() || self.hinted.iter().all(Option::is_none) => self.unclear,
            _ => implied()?.and_then(|side| self.hinted[side.opponent().index()]),
        };
        let template = "@ does not say clearly who is to move: write X to move, or O to move";
        doubt.map_or(Ok(None), |line| Err(line.error(ErrorKind::NoSideToMove, template, [])))
    }
}
