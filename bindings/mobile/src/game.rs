//! Whole games.

use crate::archive::record_format;
use crate::constants::{Format, Foul, Outcome, Phase, Player, Reason};
use crate::values::{Result, bad_argument, indices, lock, moves, side};
use gridrules_constants::{
    of_cell, of_foul, of_outcome, of_player, of_reason, to_outcome, to_reason,
};
use gridrules_core as core;
use std::fmt;
use std::sync::{Mutex, MutexGuard};

/// A game with unlimited undo and redo. A move is the cell `row * cols + col`, counted from 0 at the top
/// left. A refused call throws, and changes nothing. Any thread may use it.
#[derive(uniffi::Object)]
#[uniffi::export(Display)]
pub struct Game(Mutex<core::Game>);

#[uniffi::export]
impl Game {
    /// A game at its start, under rules such as "connect4" or "renju:opening=rif".
    #[uniffi::constructor]
    pub fn new(rules: &str) -> Result<Self> {
        Ok(core::Game::new(rules.parse()?)?.into())
    }

    /// Opens what `save` wrote, and checks every move.
    #[uniffi::constructor]
    pub fn load(text: &str) -> Result<Self> {
        Ok(core::Game::load(text)?.into())
    }

    /// An independent copy, with the moves that can be redone.
    pub fn copy(&self) -> Result<Self> {
        Ok(self.snapshot()?.into())
    }

    /// The rules in canonical text.
    pub fn rules(&self) -> String {
        self.get().rules().to_string()
    }

    /// The board's height. A cube's layers are stacked from the top.
    pub fn rows(&self) -> i32 {
        self.get().rules().rows() as i32
    }

    /// The board's width.
    pub fn cols(&self) -> i32 {
        self.get().rules().cols() as i32
    }

    /// How many layers the board has.
    pub fn layers(&self) -> i32 {
        self.get().rules().layers() as i32
    }

    /// Whether pieces are dropped in columns.
    pub fn gravity(&self) -> bool {
        self.get().rules().gravity()
    }

    /// The side to move, or nobody once the game is over.
    pub fn to_move(&self) -> Player {
        Player::of(of_player(self.get().to_move()))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(of_outcome(self.get().outcome()))
    }

    /// Why the game was ended early, such as by resignation.
    pub fn reason(&self) -> Reason {
        Reason::of(of_reason(self.get().reason()))
    }

    /// What each cell holds, row after row from the top.
    pub fn cells(&self) -> Vec<Player> {
        let game = self.get();
        let (rules, cells) = (game.rules(), game.cells().enumerate());
        cells.map(|(cell, piece)| Player::of(of_cell(&rules, cell, piece))).collect()
    }

    /// Each player's discs in Reversi, or captures in Pente.
    pub fn score(&self) -> Vec<i32> {
        indices(self.get().score())
    }

    /// The moves left in this turn: 1, or more in Connect6 and in an opening.
    pub fn stones_left(&self) -> i32 {
        self.get().stones_left() as i32
    }

    /// In ultimate tic-tac-toe, how each of the nine small games stands.
    pub fn blocks(&self) -> Vec<Outcome> {
        self.get().blocks().map(|it| Outcome::of(of_outcome(it))).collect()
    }

    /// What the player to move must do, under an opening rule.
    pub fn phase(&self) -> Phase {
        Phase::of(self.get().phase() as i32)
    }

    /// Whether the person who began the game now has White.
    pub fn swapped(&self) -> bool {
        self.get().is_swapped()
    }

    /// How many fifth moves Black offers, or 0 if that is not known yet or there are none.
    pub fn offers(&self) -> i32 {
        self.get().offers() as i32
    }

    /// The cells that are on offer as the fifth move.
    pub fn offered(&self) -> Vec<i32> {
        indices(self.get().offered().iter().copied())
    }

    /// In Renju, the free cells that are forbidden to Black.
    pub fn forbidden_cells(&self) -> Vec<i32> {
        indices(self.get().forbidden_cells())
    }

    /// Why a cell is forbidden to Black, if it is.
    pub fn foul(&self, cell: i32) -> Foul {
        Foul::of(of_foul(self.get().foul(cell as usize)))
    }

    /// Every legal move, ascending. A pass and an opening's choices are negative.
    pub fn legal_moves(&self) -> Vec<i32> {
        moves(self.get().legal_moves())
    }

    /// Whether the move can be played now.
    pub fn is_legal(&self, r#move: i32) -> bool {
        self.get().is_legal(r#move.into())
    }

    /// The pieces that a move would flip or capture.
    pub fn flips(&self, r#move: i32) -> Result<Vec<i32>> {
        Ok(indices(self.get().flips(r#move.into())?))
    }

    /// The pieces that the last move flipped or captured.
    pub fn last_flips(&self) -> Vec<i32> {
        indices(self.get().last_flips())
    }

    /// The cells of every line that ended the game.
    pub fn winning_cells(&self) -> Vec<i32> {
        indices(self.get().winning_cells())
    }

    /// The moves with which a player would win at once if it were their turn.
    pub fn winning_moves(&self, player: Player) -> Result<Vec<i32>> {
        Ok(moves(self.get().winning_moves(side(player)?)?))
    }

    /// The moves since the start or the set-up position.
    pub fn history(&self) -> Vec<i32> {
        moves(self.get().history().iter().copied())
    }

    /// The name of the last named opening that the game has been in.
    pub fn opening_name(&self) -> Result<Option<String>> {
        Ok(self.get().opening_name()?.map(String::from))
    }

    /// Plays a move for the side to move.
    pub fn play(&self, r#move: i32) -> Result<Outcome> {
        Ok(Outcome::of(of_outcome(self.get().play(r#move.into())?)))
    }

    /// Drops a piece in a column.
    #[uniffi::method(name = "drop")]
    pub fn drop_piece(&self, col: i32) -> Result<Outcome> {
        Ok(Outcome::of(of_outcome(self.get().drop_piece(col as usize)?)))
    }

    /// In PopOut, pulls out the bottom piece of a column.
    pub fn pop(&self, col: i32) -> Result<Outcome> {
        Ok(Outcome::of(of_outcome(self.get().pop_piece(col as usize)?)))
    }

    /// Goes back to the standard start, as a new game.
    pub fn reset(&self) {
        self.get().reset();
    }

    /// Ends a game early. `undo` takes that back.
    pub fn end(&self, outcome: Outcome, reason: Reason) -> Result<()> {
        let ending = to_outcome(outcome as i32).zip(to_reason(reason as i32));
        let (outcome, reason) =
            ending.ok_or_else(|| bad_argument("an ending needs an outcome and a reason"))?;
        Ok(self.get().end(outcome, reason)?)
    }

    /// Takes back the ending if there is one, and else the last move.
    pub fn undo(&self) -> Result<()> {
        Ok(self.get().undo()?)
    }

    /// Takes back a player's last turn and all that followed it.
    pub fn undo_turn(&self, player: Player) -> Result<()> {
        Ok(self.get().undo_turn(side(player)?)?)
    }

    /// Replays the move that was undone last.
    pub fn redo(&self) -> Result<()> {
        Ok(self.get().redo()?)
    }

    /// Sets a name, a date or the like. The players are "first" and "second".
    pub fn set_tag(&self, key: &str, value: &str) -> Result<()> {
        Ok(self.get().set_tag(key, value)?)
    }

    /// The value of a tag, or "" if the game lacks it.
    pub fn tag(&self, key: &str) -> String {
        self.get().tag(key).unwrap_or("").into()
    }

    /// The move with a name such as "f5", "pass" or "swap". It is not played.
    pub fn read_move(&self, name: &str) -> Result<i32> {
        Ok(self.get().read_move(name)?.into())
    }

    /// Plays a written list of moves, all or none.
    pub fn read_moves(&self, text: &str) -> Result<()> {
        Ok(self.get().read_moves(text)?)
    }

    /// Replaces the position with a written one.
    pub fn read_position(&self, text: &str) -> Result<()> {
        Ok(self.get().read_position(text, None)?)
    }

    /// A move's name.
    pub fn write_move(&self, r#move: i32) -> Result<String> {
        Ok(self.get().write_move(r#move.into())?.to_string())
    }

    /// The history in the game's notation.
    pub fn write_moves(&self) -> String {
        self.get().write_moves().to_string()
    }

    /// The position on one line, as `read_position` reads it.
    pub fn write_position(&self) -> String {
        self.get().write_position().to_string()
    }

    /// The position as an SVG picture, with move numbers if you ask, and a frame around each marked cell.
    #[uniffi::method(default(numbers = false, marks = []))]
    pub fn write_svg(&self, numbers: bool, marks: Vec<i32>) -> Result<String> {
        Ok(self.get().write_svg(numbers, marks.into_iter().map(|cell| cell as usize))?.to_string())
    }

    /// The game in another program's format.
    pub fn write_record(&self, format: Format) -> Result<String> {
        Ok(self.get().write_record(record_format(format))?.to_string())
    }

    /// The whole game as text, which every binding and every later release opens.
    pub fn save(&self) -> Result<String> {
        Ok(self.get().save()?.to_string())
    }
}

impl Game {
    fn get(&self) -> MutexGuard<'_, core::Game> {
        lock(&self.0)
    }

    /// A copy, which later changes do not reach.
    pub(crate) fn snapshot(&self) -> Result<core::Game> {
        Ok(self.get().try_clone()?)
    }
}

impl From<core::Game> for Game {
    fn from(game: core::Game) -> Self {
        Self(Mutex::new(game))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().write_diagram().fmt(f)
    }
}
