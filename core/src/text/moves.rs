//! Reading a move, and a list of moves.

use super::coordinates::{Written, illegal, not_a_move};
use super::text::Text;
use super::title;
use super::token::{Token, tokens, words};
use crate::base::error::{ErrorKind, Result};
use crate::game::Batch;
use crate::{Game, Move, Rules};

impl Game {
    /// Reads one move in this game's notation, such as `f5` or the column `4`, without playing it.
    ///
    /// The move is on the board, but may not be legal. A column stands for where its piece would
    /// land now, so a full one is refused.
    pub fn read_move(&self, text: impl AsRef<[u8]>) -> Result<Move> {
        let (text, rules) = (Text::new(text.as_ref())?, self.rules());
        let mut words = words(text);
        let mut word = words.next().unwrap_or(text);
        let whole = word;
        match (Written::take(&mut word, &rules), words.next()) {
            (Some((written, at)), None) if word.is_empty() => written.resolve(self, 1, at),
            (_, None) => Err(not_a_move(&rules, 1, whole)),
            (_, Some(_)) => Err(not_a_move(&rules, 1, { text }.take_run(|c| c != '\n'))),
        }
    }

    /// Plays a list of moves from the current position, all or none.
    ///
    /// The moves may run together or be separated, be numbered, and follow a title. A forced pass
    /// may be left out. The text is UTF-8, UTF-16 or Windows-1252.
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
        read_list(self, Text::new(text.as_ref())?)
    }
}

fn read_list(game: &mut Game, whole: Text<'_>) -> Result<()> {
    let rules = game.rules();
    let text = title::skip(whole, &rules);
    let title = whole.until(text);
    let text = title::without_score(text, &rules).unwrap_or(text);
    let number_column = rules.gravity() && title::has_number_column(title, text, &rules)?;
    game.all_or_nothing(|batch| {
        let mut list = List { batch, moves: 0, number: None };
        let (mut tokens, mut opens_line, mut depth) = (tokens(text), true, 0usize);
        let mut previous = Token::LineEnd;
        while let Some((token, word)) = tokens.next() {
            match token {
                Token::LineEnd => opens_line = true,
                // Pairs of numbers could be turns, or rows and columns.
                Token::Open(_) if depth == 2 - usize::from(rules.gravity()) => {
                    let template = "the brackets are nested deeper than a move list can be";
                    return Err(word.error(ErrorKind::BadText, template, []));
                }
                Token::Open(_) => depth += 1,
                Token::Close(_) => depth = depth.saturating_sub(1),
                // Between digits, it is more likely a date or a half point.
                Token::Slash if rules.gravity() => {
                    return Err(not_a_move(&rules, list.moves + 1, word));
                }
                Token::Word if opens_line && word.is("#") => {
                    tokens.rest.take_run(|c| c != '\n');
                }
                Token::Word if is_result(word, &rules) && words(tokens.rest).next().is_none() => {}
                Token::Word => {
                    let next = tokens.rest.peek();
                    let is_enclosed = matches!((previous, next), (Token::Open(_), Some(')' | ']')))
                        && words(tokens.rest).next().is_some();
                    let is_marked =
                        is_enclosed || next == Some(':') || (next == Some(')') && depth == 0);
                    list.read(
                        word,
                        is_marked || !rules.gravity() || (number_column && opens_line),
                    )?;
                    opens_line = false;
                }
                _ => {}
            }
            previous = token;
        }
        list.check_number_is_used()?;
        let mut rest = whole;
        rest.take_run(char::is_whitespace);
        match rest.take_line() {
            Some(line) if list.moves == 0 => Err(not_a_move(&rules, 1, line)),
            _ => Ok(()),
        }
    })
}

/// Whether `word` is a game's result, such as `1-0` or Reversi's `33-31`, and cannot be moves.
fn is_result(word: Text<'_>, rules: &Rules) -> bool {
    let mut rest = word;
    let is_score = rest.take_run(|c| c != '-').number().is_some()
        && rest.next().is_some()
        && rest.number().is_some();
    word.is_any(&["1-0", "0-1", "*"]) || (is_score && !rules.gravity())
}

/// The latest move number, where it stands, and how many moves were read before it.
struct Number<'a> {
    value: usize,
    text: Text<'a>,
    moves_before: usize,
}

struct List<'a, 'b, 'c> {
    batch: &'b mut Batch<'c>,
    moves: usize,
    number: Option<Number<'a>>,
}

impl<'a> List<'a, '_, '_> {
    /// Reads the moves in `word`. Digits before a full stop are a move number, and so are bare
    /// digits if `bare_is_number`.
    fn read(&mut self, mut word: Text<'a>, bare_is_number: bool) -> Result<()> {
        let rules = self.batch.game().rules();
        let mut rest = word;
        let digits = rest.take_run(|c| c.is_ascii_digit());
        let stops = rest.take_run(|c| c == '.' || c == '\u{2026}');
        if let Some(value) = digits.number()
            && (!stops.is_empty() || (bare_is_number && rest.is_empty()))
        {
            self.count(value, digits, stops.is_empty())?;
            word = rest;
        }
        if word.is_any(&["-", "->", ">", "...", "\u{2026}"]) {
            return Ok(());
        }
        while !word.is_empty() {
            let Some((written, at)) = Written::take(&mut word, &rules) else {
                return Err(not_a_move(&rules, self.moves + 1, word));
            };
            self.play(written, at)?;
            // A dash or an arrow may join two moves, and a full stop may end a cell's name.
            if !{ word }.take_prefix("--".chars()) {
                word.take_prefix(['-']);
                word.take_prefix(['>']);
            }
            if word.is(".") && !rules.gravity() {
                break;
            }
        }
        Ok(())
    }

    fn play(&mut self, written: Written, at: Text<'_>) -> Result<()> {
        self.moves += 1;
        let mv = written.resolve(self.batch.game(), self.moves, at)?;
        if mv != Move::PASS && self.batch.game().is_legal(Move::PASS) {
            self.batch.play(Move::PASS)?;
        }
        play(self.batch, mv, self.moves, at)
    }

    /// Takes note of a move number. Numbers count turns, moves, or moves and omitted passes; one out
    /// of step is a slip, perhaps in a move.
    fn count(&mut self, value: usize, text: Text<'a>, is_bare: bool) -> Result<()> {
        self.check_number_is_used()?;
        let in_step = match &self.number {
            Some(last) => {
                let since = self.moves - last.moves_before;
                let after_pass = usize::from(self.batch.game().is_legal(Move::PASS));
                let step = value.wrapping_sub(last.value);
                step == 1
                    || (since..=since + after_pass).contains(&step)
                    || (step == 0 && since == 1 && !is_bare)
            }
            None => self.moves == 0 && (value == 1 || !is_bare),
        };
        if !in_step {
            let template = "@, after # moves, is neither a move nor the next move number";
            return Err(text.error(ErrorKind::BadText, template, [self.moves]));
        }
        self.number = Some(Number { value, text, moves_before: self.moves });
        Ok(())
    }

    fn check_number_is_used(&self) -> Result<()> {
        match &self.number {
            Some(last) if last.moves_before == self.moves => {
                Err(last.text.error(ErrorKind::BadText, "no move follows the move number @", []))
            }
            _ => Ok(()),
        }
    }
}

/// Plays the `count`-th move of a list, which stands at `text`.
pub(super) fn play(batch: &mut Batch<'_>, mv: Move, count: usize, text: Text<'_>) -> Result<()> {
    batch.play(mv).map_err(|error| match error.kind() {
        ErrorKind::OutOfMemory => error,
        _ => illegal(&error, count, text),
    })
}
