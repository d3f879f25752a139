//! Reading a move, and a list of moves.

use super::coordinates::{MoveText, illegal, not_a_move};
use super::signature::{self, Signature};
use super::token::{Token, has, is_prose, lines, tokens, words};
use super::{bad_text, decode, table, title};
use crate::base::{Error, Result, Span};
use crate::game::Draft;
use crate::{Game, Move};

impl Game {
    /// Reads one move in this game's notation, such as `f5` or the column `4`, without playing it.
    ///
    /// The move is on the board, but may not be legal. A column stands for where its piece would
    /// land now, so a full one is refused.
    pub fn read_move(&self, text: impl AsRef<[u8]>) -> Result<Move> {
        decode::typed(text.as_ref(), |text| read_one(self, text))
    }

    /// Plays a list of moves from the current position, all or none.
    ///
    /// The moves may run together or be separated, be numbered, and follow a title. A forced pass
    /// may be left out. The text is UTF-8, Windows-1252, or UTF-16 with a byte-order mark.
    ///
    /// ```
    /// use gridrules_core::Game;
    ///
    /// let mut game = Game::new("reversi".parse()?)?;
    /// game.read_moves("Tiger opening\n1. F5 D6\n2. C3 D3\n3. C4")?;
    /// assert_eq!(game.write_moves().to_string(), "f5d6c3d3c4");
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn read_moves(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        let bytes = text.as_ref();
        decode::typed(bytes, |text| {
            let first = text.trim();
            // Some records could pass for a title and moves.
            if signature::is_wthor(bytes)
                || signature::is_renlib(bytes)
                || signature::of(first).is_some_and(|it| it != Signature::Pgn)
            {
                return Err(for_archive(first));
            }
            signature::refuse_unsupported(first)?;
            read_list(self, text)
                .map_err(|error| later_record(text, &error).map_or(error, for_archive))
        })
    }
}

fn for_archive(record: Span<'_>) -> Error {
    bad_text!(record, "this is a game's record, not a list of moves: open the file as an archive")
}

/// Finds a record that begins on or below the line of `error`, such as the second game of a PGN file.
/// The tags at the top of `text` do not count.
fn later_record<'a>(text: Span<'a>, error: &Error) -> Option<Span<'a>> {
    let (at, mut is_past_tags) = (error.position()?, false);
    lines(text).find(|&line| {
        let is_record = signature::of(line).is_some();
        is_past_tags |= !is_record;
        is_record && is_past_tags && text.through(line).len() > at
    })
}

fn read_one(game: &Game, text: Span<'_>) -> Result<Move> {
    let (mut words, rules) = (words(text), game.rules());
    let word = words.next().unwrap_or(text);
    let mut rest = word;
    match (MoveText::take(&mut rest, &rules), words.next()) {
        (Some((written, at)), None) if rest.is_empty() => written.resolve(game, 1, at),
        (_, None) => Err(not_a_move(&rules, 1, word)),
        (_, Some(_)) => Err(not_a_move(&rules, 1, text.trim().split('\n').0)),
    }
}

fn read_list(game: &mut Game, whole: Span<'_>) -> Result<()> {
    let rules = game.rules();
    let (heading, text) = title::split(whole, &rules)?;
    // With gravity, a list may name cells instead. Its first move, after any number, shows which.
    let names_cell = |mut word: Span<'_>| {
        word.take_run(|c| c.is_ascii_digit() || c == b'.');
        MoveText::take_cell(&mut word).is_some_and(|(cell, _)| cell.is_on_board(&rules))
    };
    // From 16 columns on, a pop such as p4 would also be a cell.
    let has_cells = !rules.has_pops() || rules.cols() < 16;
    let by_column = rules.names_columns() && !(has_cells && words(text).take(2).any(names_cell));
    let has_numbers = !by_column || table::has_numbers(heading, text, &rules)?;
    if !has_numbers {
        table::check_single_game(text, &rules)?;
    }
    game.all_or_nothing(|draft| {
        let mut list = List { draft, by_column, moves: 0, depth: 0, number: None };
        list.read(text, has_numbers)?;
        list.check_number_is_used()?;
        match whole.trim().take_line() {
            Some(line) if list.moves == 0 => Err(not_a_move(&rules, 1, line)),
            _ => table::check_columns(heading, text, list.number.is_some(), by_column),
        }
    })
}

/// The latest move number, where it stands, and how many moves were read before it.
struct Number<'a> {
    value: usize,
    text: Span<'a>,
    moves_before: usize,
}

struct List<'a, 'b, 'c> {
    draft: &'b mut Draft<'c>,
    /// Whether a move is a column's number, and so looks like any other number.
    by_column: bool,
    moves: usize,
    /// How many brackets the moves stand in.
    depth: usize,
    number: Option<Number<'a>>,
}

impl<'a> List<'a, '_, '_> {
    /// Plays the moves of `text`. Each line begins with a move number if it `has_numbers`.
    fn read(&mut self, text: Span<'a>, has_numbers: bool) -> Result<()> {
        let (mut tokens, mut opens_line, mut depth) = (tokens(text), true, 0usize);
        let mut previous = Token::LineEnd;
        while let Some((token, word)) = tokens.next() {
            match token {
                Token::LineEnd => opens_line = true,
                Token::Open if word.as_bytes() == b"{" && self.skip_comment(&mut tokens.rest) => {}
                // `[[5,3],[4,3]]` could be two turns, or two cells.
                Token::Open if depth == 2 - usize::from(self.by_column) => {
                    return Err(bad_text!(
                        word,
                        "the brackets are nested deeper than a move list can be"
                    ));
                }
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                // `12/3/21` is more likely a date than moves.
                Token::Slash if self.by_column => return Err(self.unreadable(word)),
                Token::Word if opens_line && word.as_bytes() == b"#" => {
                    tokens.rest.take_run(|c| c != b'\n');
                }
                Token::Word if word.is_any(&["-", "->", ">", "...", "\u{2026}"]) => {}
                Token::Word if self.is_result(text, word)? => break,
                Token::Word => {
                    let next = tokens.rest.peek();
                    let is_enclosed = matches!((previous, next), (Token::Open, Some(')' | ']')))
                        && has(tokens.rest, Token::Word);
                    let is_marked =
                        is_enclosed || next == Some(':') || (next == Some(')') && depth == 0);
                    let is_number = is_marked || !self.by_column || (has_numbers && opens_line);
                    let moves = self.skip_number(word, is_number)?;
                    self.play(moves, depth)?;
                    opens_line = false;
                }
                _ => {}
            }
            previous = token;
        }
        Ok(())
    }

    /// Takes the rest of a comment in braces. Braces that hold only moves are brackets instead.
    fn skip_comment(&self, text: &mut Span<'a>) -> bool {
        let (mut rest, rules) = (*text, self.draft.game().rules());
        let inside = rest.take_run(|c| c != b'}' && c != b'{');
        let is_between_moves = self.moves > 0 && self.depth == 0;
        let is_remark =
            |word| is_prose(word) || is_between_moves && title::count_moves(word, &rules) == 0;
        let is_comment = rest.take_prefix("}") && words(inside).any(is_remark);
        if is_comment {
            *text = rest;
        }
        is_comment
    }

    /// Whether `word` begins the result that ends `text`, such as `1-0` or Reversi's `33-31`.
    fn is_result(&self, text: Span<'_>, word: Span<'_>) -> Result<bool> {
        let mut rest = word.through(text);
        let results = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*"];
        if results.iter().any(|result| rest.take_prefix(result)) {
            return Ok(!has(rest, Token::Word));
        }
        let (first, second) = word.split('-');
        let is_score = first.number().and(second.and_then(Span::number)).is_some()
            && !has(text.after(word), Token::Word);
        if is_score && self.by_column && self.moves > 0 && !text.until(word).any(|c| c == '-') {
            return Err(bad_text!(word, "{word} may be two moves or a score"));
        }
        Ok(is_score && !self.by_column)
    }

    /// Returns `word` without its move number. Digits are a move number if a full stop follows them, or
    /// if they are the whole word and `bare_is_number`.
    fn skip_number(&mut self, word: Span<'a>, bare_is_number: bool) -> Result<Span<'a>> {
        let mut rest = word;
        let digits = rest.take_digits();
        rest.take_run(|c| c == b'.');
        rest.take_prefix("\u{2026}");
        let is_bare = rest.len() + digits.len() == word.len();
        match digits.number() {
            Some(value) if !is_bare || (bare_is_number && rest.is_empty()) => {
                self.count(value, digits, is_bare).map(|()| rest)
            }
            _ => Ok(word),
        }
    }

    /// Plays the moves in `word`, which stands in `depth` brackets.
    fn play(&mut self, mut word: Span<'_>, depth: usize) -> Result<()> {
        let rules = self.draft.game().rules();
        while !word.is_empty() {
            let taken =
                if rules.names_columns() && !self.by_column && !MoveText::is_pop(word, &rules) {
                    MoveText::take_cell(&mut word)
                } else {
                    MoveText::take(&mut word, &rules)
                };
            let (written, at) = taken.ok_or_else(|| self.unreadable(word))?;
            if self.moves > 0 && depth != self.depth {
                return Err(bad_text!(
                    at,
                    "{at} is not in the same brackets as the moves before it: leave variations out"
                ));
            }
            (self.moves, self.depth) = (self.moves + 1, depth);
            let mv = written.resolve(self.draft.game(), self.moves, at)?;
            if mv != Move::PASS && self.draft.game().has_implied_pass() {
                self.draft.play(Move::PASS)?;
            }
            self.draft.play(mv).map_err(|why| illegal(&why, self.moves, at))?;
            // A dash, an arrow or an underscore may join two moves, and a full stop may end a cell.
            if !word.as_str().starts_with("--") {
                _ = ["->", "-", ">", "_"].iter().any(|joint| word.take_prefix(joint));
            }
            if word.as_bytes() == b"." && !self.by_column {
                break;
            }
        }
        Ok(())
    }

    fn unreadable(&self, text: Span<'_>) -> Error {
        not_a_move(&self.draft.game().rules(), self.moves + 1, text)
    }

    /// Checks a move number. Numbers count turns, moves, or moves and omitted passes. One that is out
    /// of step may be a mistyped move.
    fn count(&mut self, value: usize, text: Span<'a>, is_bare: bool) -> Result<()> {
        self.check_number_is_used()?;
        let in_step = match &self.number {
            Some(last) => {
                let since = self.moves - last.moves_before;
                let after_pass = usize::from(self.draft.game().has_implied_pass());
                let step = value.wrapping_sub(last.value);
                step == 1
                    || (since..=since + after_pass).contains(&step)
                    || (step == 0 && since == 1 && !is_bare)
            }
            None => self.moves == 0 && (value == 1 || !is_bare),
        };
        if !in_step {
            let moves = self.moves;
            return Err(bad_text!(
                text,
                "{text}, after {moves} moves, is neither a move nor the next move number"
            ));
        }
        self.number = Some(Number { value, text, moves_before: self.moves });
        Ok(())
    }

    fn check_number_is_used(&self) -> Result<()> {
        match &self.number {
            Some(last) if last.moves_before == self.moves => {
                Err(bad_text!(last.text, "no move follows the move number {}", last.text))
            }
            _ => Ok(()),
        }
    }
}
