//! WTHOR, the binary database of the Fédération Française d'Othello.

use super::replay::play_after_pass;
use super::verdict::Verdict;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::span::Span;
use crate::{Game, Move, Rules};
use core::fmt::{self, Write};

const HEADER: usize = 16;
const GAME: usize = 68;
/// Where in a game Black's score is, and its moves begin.
const SCORE: usize = 6;
const MOVES: usize = 8;

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// A few numbers as text.
#[derive(Default)]
struct Digits {
    ascii: [u8; 8],
    len: usize,
}

impl Digits {
    fn of(numbers: fmt::Arguments<'_>) -> Self {
        let mut digits = Self::default();
        _ = digits.write_fmt(numbers);
        digits
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.ascii[..self.len]).unwrap_or_default()
    }
}

impl Write for Digits {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.ascii.get_mut(self.len..self.len + text.len()).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}

/// How many games the file has. If it is cut short, the first that is missing counts, as a damaged one.
pub(super) fn count(bytes: &[u8]) -> Result<usize> {
    let refuse = |at, template| Err(Error::new(ErrorKind::BadText, template, []).at_offset(at));
    let Some((header, games)) = bytes.split_first_chunk::<HEADER>() else {
        return refuse(bytes.len(), "the WTHOR file is cut short in its header");
    };
    match header {
        _ if u16_at(header, 8) > 0 && u16_at(header, 4) == 0 => {
            refuse(8, "this WTHOR file holds names, and the games are in a .wtb file")
        }
        [.., 0 | 8, 0, _, _] => {
            let stated = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
            Ok(games.len().div_ceil(GAME).max(stated.min(games.len() / GAME + 1)))
        }
        _ => refuse(12, "this WTHOR file holds puzzles, or games on another board than 8 by 8"),
    }
}

pub(super) fn read(bytes: &[u8], index: usize) -> Result<Game> {
    let start = HEADER + index * GAME;
    let Some(record) = bytes.get(start..start + GAME) else {
        let template = "game #: the file is cut short here";
        return Err(Error::new(ErrorKind::BadText, template, [index + 1]).at_offset(start));
    };
    let mut game = Game::new(Rules::named("reversi"))?;
    let played = record[MOVES..].iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for (ply, &code) in record[MOVES..][..played].iter().enumerate() {
        let refusal = |kind, why| {
            let template = "game #: move #, which has the code #, is not legal: $";
            let error = Error::new(kind, template, [index + 1, ply + 1, code.into()]);
            error.naming(why).at_offset(start + MOVES + ply)
        };
        let (row @ 1..=8, col @ 1..=8) = (code / 10, code % 10) else {
            return Err(refusal(ErrorKind::OffBoard, "it is off the board"));
        };
        let mv = Move::at(usize::from(8 * (row - 1) + col - 1));
        play_after_pass(&mut game, mv).map_err(|why| refusal(why.kind(), why.reason()))?;
    }
    for (key, number) in [
        ("date", u16_at(bytes, 10)),
        ("event_id", u16_at(record, 0)),
        ("first_id", u16_at(record, 2)),
        ("second_id", u16_at(record, 4)),
    ] {
        game.set_tag(key, Digits::of(format_args!("{number}")).as_str())?;
    }
    let black = record[SCORE];
    let wrong = || {
        let template = "game #: Black's score, #, is not one that its moves can end in";
        Error::new(ErrorKind::BadText, template, [index + 1, black.into()]).at_offset(start + SCORE)
    };
    let white = 64u8.checked_sub(black).ok_or_else(wrong)?;
    let score = Digits::of(format_args!("{black}-{white}"));
    let verdict =
        Verdict::by_margin(Span::new(score.as_str()), f64::from(black) - f64::from(white));
    match verdict.apply(&mut game) {
        Err(error) if error.kind() != ErrorKind::OutOfMemory => Err(wrong()),
        applied => applied.map(|()| game),
    }
}
