//! WTHOR, the binary database of the Fédération Française d'Othello.

use super::result::GameResult;
use crate::base::{ErrorKind, Result, Span, bail, error, memory};
use crate::text::decode::{Location, Text};
use crate::{Game, Move, Rules};
use alloc::vec::Vec;
use arrayvec::ArrayString;
use core::fmt::{self, Write};
use encoding_rs::WINDOWS_1252;

const HEADER: usize = 16;
const GAME: usize = 68;
/// Where in a game Black's score is, and its moves begin.
const SCORE: usize = 6;
const MOVES: usize = 8;

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// Formats a number or a score, which always fits.
fn short_text(numbers: fmt::Arguments<'_>) -> ArrayString<8> {
    let mut text = ArrayString::new();
    _ = text.write_fmt(numbers);
    text
}

/// The bytes of one name in the file of players, and in that of tournaments.
const NAME_SIZES: [usize; 2] = [20, 26];

/// The two files of names, without their headers. Either may be empty.
#[derive(Default)]
pub(super) struct Names([Vec<u8>; 2]);

impl Names {
    /// Takes either file, and tells them apart by the size of a name.
    pub(super) fn add(&mut self, file: &[u8]) -> Result<()> {
        let names = file.get(HEADER..).filter(|_| u16_at(file, 4) == 0).unwrap_or_default();
        let size = file.get(8..10).and_then(|it| names.len().checked_div(u16_at(it, 0).into()));
        let Some(which) = NAME_SIZES.iter().position(|&it| Some(it) == size) else {
            bail!(BadText, "this is not a whole WTHOR.JOU or WTHOR.TRN");
        };
        self.0[which] = memory::copied(names)?;
        Ok(())
    }

    /// Sets the tag `key` to the name with this `number`, if it is known.
    fn set_tag(&self, game: &mut Game, key: &str, number: u16) -> Result<()> {
        let which = usize::from(key == "event");
        let name = self.0[which].chunks_exact(NAME_SIZES[which]).nth(number.into());
        let name = name.and_then(|name| name.split(|&c| c == 0).next());
        let Some(name) = name.filter(|&name| name != b"???") else { return Ok(()) };
        let text = Text::new(name, WINDOWS_1252, false)?;
        text.parse(Location::default(), |name| game.set_tag(key, name.trim().as_str()))
    }
}

/// How many games the file has. If it is cut short, the first missing game counts as a damaged one.
pub(super) fn count(bytes: &[u8]) -> Result<usize> {
    let refuse = |at, cause| Err(error!(ErrorKind::BadText, "{cause}").at_offset(at));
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

pub(super) fn read(bytes: &[u8], index: usize, names: &Names) -> Result<Game> {
    let (start, number) = (HEADER + index * GAME, index + 1);
    let Some(record) = bytes.get(start..start + GAME) else {
        return Err(error!(ErrorKind::BadText, "game {number}: the file is cut short here")
            .at_offset(start));
    };
    let mut game = Game::new(Rules::named("reversi"))?;
    let played = record[MOVES..].iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for (ply, &code) in record[MOVES..][..played].iter().enumerate() {
        let refusal = |kind, why: &str| {
            let count = ply + 1;
            error!(
                kind,
                "game {number}: move {count}, which has the code {code}, is not legal: {why}"
            )
            .at_offset(start + MOVES + ply)
        };
        let (row @ 1..=8, col @ 1..=8) = (code / 10, code % 10) else {
            return Err(refusal(ErrorKind::OffBoard, "it is off the board"));
        };
        let mv = Move::at(usize::from(8 * (row - 1) + col - 1));
        if !game.is_legal(mv) && game.is_legal(Move::PASS) {
            game.play(Move::PASS)?;
        }
        if let Err(why) = game.play(mv) {
            return Err(refusal(why.kind(), why.reason()));
        }
    }
    for (key, value) in [
        ("date", u16_at(bytes, 10)),
        ("event_id", u16_at(record, 0)),
        ("first_id", u16_at(record, 2)),
        ("second_id", u16_at(record, 4)),
    ] {
        game.set_tag(key, short_text(format_args!("{value}")).as_str())?;
    }
    for (key, at) in [("event", 0), ("first", 2), ("second", 4)] {
        names.set_tag(&mut game, key, u16_at(record, at))?;
    }
    let black = record[SCORE];
    let wrong = || {
        error!(ErrorKind::BadText, "game {number}: Black's score, {black}, does not fit the moves")
            .at_offset(start + SCORE)
    };
    let white = 64u8.checked_sub(black).ok_or_else(wrong)?;
    let score = short_text(format_args!("{black}-{white}"));
    let stated =
        GameResult::by_margin(Span::new(score.as_str()), f64::from(black) - f64::from(white));
    match stated.apply(&mut game) {
        Err(error) if error.kind() != ErrorKind::OutOfMemory => Err(wrong()),
        applied => applied.map(|()| game),
    }
}
