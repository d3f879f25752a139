//! An SGF game's rules and starting position.

use super::{COLOURS, LETTERS, point};
use crate::base::{Result, Span, memory};
use crate::records::properties::main_line;
use crate::records::replay::{Replay, set_once};
use crate::records::result::decimal;
use crate::records::rule_names::{self, is_gomoku_like};
use crate::text::bad_text;
use crate::text::metadata::lookup;
use crate::{Kind, Player, Rules};

/// Values of `RU` that do not say which game is played: the rules of Go, which editors made for Go
/// leave in other games, and opening rules that several variants of Gomoku share.
const GO_RULES: &[&str] = &["japanese", "chinese", "korean", "aga", "nz", "goe", "ing"];
const OPENING_RULES: &[&str] = &["swap", "swap2", "pro", "longpro", "long pro"];

/// The properties that must be known before the first move is played.
#[derive(Default)]
pub(super) struct RootNode<'a> {
    game: Option<Span<'a>>,
    size: Option<Span<'a>>,
    rules: Option<Span<'a>>,
    pub(super) result: Option<Span<'a>>,
    to_move: Option<Span<'a>>,
    first_mover: Option<Player>,
    has_stones: bool,
    has_komi: bool,
}

impl<'a> RootNode<'a> {
    pub(super) fn read(text: Span<'a>) -> Result<Self> {
        let mut root = Self::default();
        main_line(text, true, |name, value| {
            match name.as_str() {
                "GM" => set_once(&mut root.game, name, value.trim())?,
                "SZ" => set_once(&mut root.size, name, value)?,
                "RU" => set_once(&mut root.rules, name, value.trim())?,
                "RE" => set_once(&mut root.result, name, value.trim())?,
                "B" | "W" => root.first_mover = root.first_mover.or(lookup(COLOURS, name)),
                "AB" | "AW" if root.first_mover.is_none() => root.has_stones = true,
                "PL" if root.first_mover.is_none() => root.to_move = Some(value.trim()),
                "KM" => root.has_komi = decimal(value.trim()) != Some(0.0),
                _ => {}
            }
            Ok(())
        })?;
        Ok(root)
    }

    /// Whether this is a game of Go. `GM[1]` says so, but many Gomoku editors write that too.
    fn is_go(&self, given: Option<Rules>) -> bool {
        let has_go_rules = self.has_komi || self.rules.is_some_and(|name| name.is_any(GO_RULES));
        let has_go_size = self.size.map_or(has_go_rules, |it| it.trim().is_any(&["9", "13", "19"]));
        self.game.is_none_or(|game| game.is("1"))
            && has_go_size
            && (has_go_rules || given.is_none())
    }

    pub(super) fn rules(&self, given: Option<Rules>, text: Span<'_>) -> Result<Rules> {
        let is_othello = self.game.is_some_and(|game| game.is("2"));
        // Gomoku is 4, but its editors also write 1 and 5.
        if let Some(game) = self.game.filter(|game| !game.is_any(&["2", "4", "1", "5"])) {
            return Err(bad_text!(game, "the game {game} is neither Othello, 2, nor Gomoku, 4"));
        }
        let fits = |rules: &Rules| match rules.kind() {
            Kind::Reversi => is_othello || self.game.is_none(),
            _ => !is_othello && is_gomoku_like(rules),
        };
        let given = given.filter(fits);
        let name =
            self.rules.filter(|name| !(name.is_empty() || is_othello && name.is("standard")));
        let named = name.map_or(Ok(None), rule_names::parse)?;
        if named.is_none() && self.is_go(given) {
            return Err(bad_text!(
                text,
                "this looks like a game of Go: a game of Gomoku needs GM[4]"
            ));
        }
        let default = Rules::named(if is_othello { "reversi" } else { "gomoku" });
        let rules = match (name, named) {
            (None, _) => given.unwrap_or(default),
            (_, Some(named)) if fits(&named) => named,
            (Some(name), _) if name.is_any(GO_RULES) || name.is_any(OPENING_RULES) => {
                let unclear = || {
                    bad_text!(
                        name,
                        "the rules {name} do not say which game this is: give its rules"
                    )
                };
                given.or(is_othello.then_some(default)).ok_or_else(unclear)?
            }
            (Some(name), _) => {
                return Err(bad_text!(name, "the rules {name} are not known for this game"));
            }
        };
        let Some((cols, rows)) = self.size.map(|size| size.split(':')) else { return Ok(rules) };
        let rules = rules.resized(rows.unwrap_or(cols), cols)?;
        if rules.rows().max(rules.cols()) > LETTERS.len() {
            return Err(bad_text!(cols, "SGF has no points for a side of more than 52"));
        }
        Ok(rules)
    }
}

/// Puts `player`'s stones on a point, or on the rectangle between two.
fn add(
    cells: &mut [Option<Player>],
    rules: &Rules,
    player: Player,
    points: Span<'_>,
) -> Result<()> {
    let corner = |name: Span<'_>| {
        let corner =
            point(name.trim(), rules).filter(|it| it.0 < rules.rows() && it.1 < rules.cols());
        corner.ok_or_else(|| bad_text!(name, "{name} is not a point of the board"))
    };
    let (first, last) = points.split(':');
    let (first, last) = (corner(first)?, corner(last.unwrap_or(first))?);
    for row in first.0.min(last.0)..=first.0.max(last.0) {
        for col in first.1.min(last.1)..=first.1.max(last.1) {
            if cells[rules.shape.cell(row, col)].replace(player).is_some() {
                return Err(bad_text!(points, "{points} sets up a point that has a stone already"));
            }
        }
    }
    Ok(())
}

pub(super) fn set_up(replay: &mut Replay<'_>, text: Span<'_>, root: &RootNode<'_>) -> Result<()> {
    let unknown = |name| bad_text!(name, "the side to move, {name}, is neither B nor W");
    let stated = root.to_move.map(|name| lookup(COLOURS, name).ok_or_else(|| unknown(name)));
    let to_move = stated.transpose()?.or(root.first_mover);
    if !root.has_stones && to_move != Some(Player::Second) {
        return Ok(());
    }
    let rules = replay.game.rules();
    let mut cells = memory::with_capacity(rules.shape.cells())?;
    cells.extend(replay.game.cells().map(|cell| cell.filter(|_| !root.has_stones)));
    let mut has_moved = false;
    main_line(text, true, |name, value| {
        has_moved |= matches!(name.as_str(), "B" | "W");
        match name.as_str() {
            _ if has_moved || value.is_empty() => Ok(()),
            "AB" => add(&mut cells, &rules, Player::First, value),
            "AW" => add(&mut cells, &rules, Player::Second, value),
            _ => Ok(()),
        }
    })?;
    replay.set_up(&cells, to_move, text)
}
