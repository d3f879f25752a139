//! A game as scripts see it.

use crate::arguments::{to_bytes, to_format, to_index, to_move, to_outcome, to_player, to_reason};
use crate::refusal::{Refusal, Result};
use crate::values::{indices, moves, text};
use godot::prelude::*;
use gridrules_constants::{of_cell, of_foul, of_move, of_outcome, of_player, of_reason};
use gridrules_core::Game;

/// A game of tic-tac-toe, Reversi, Connect Four, Gomoku or a variant, from start to finish.
///
/// Rows and columns count from 0 at the top left, and a move is the cell row * cols + col. A method
/// that changes the game returns OK, or a status of [GridRules] and changes nothing. A question that
/// is refused gives -1 or an empty value. Either way, [method error_message] has the cause.
#[derive(GodotClass)]
#[class(no_init)]
pub(crate) struct GridRulesGame {
    pub(crate) game: Game,
    refusal: Refusal,
}

#[godot_api]
impl GridRulesGame {
    /// A game under rules such as "connect4" or "reversi:rows=6,cols=6". Bad ones give null, and an
    /// error in the debugger.
    #[func]
    fn create(rules: GString) -> Option<Gd<Self>> {
        Self::of(new_game(&rules))
    }

    /// An independent copy of the game.
    #[func]
    fn duplicate(&self) -> Option<Gd<Self>> {
        Self::of(self.game.try_clone().map_err(Refusal::from))
    }

    /// The status of the latest call that could be refused: OK, or a constant of [GridRules].
    #[func]
    fn status(&self) -> i32 {
        self.refusal.status
    }

    /// The cause of that refusal, in English.
    #[func]
    fn error_message(&self) -> GString {
        text(&self.refusal.message)
    }

    /// Starts a new game under other rules.
    #[func]
    fn set_rules(&mut self, rules: GString) -> i32 {
        self.change(|game| new_game(&rules).map(|new| *game = new))
    }

    /// Goes back to the usual start, and forgets the tags.
    #[func]
    fn reset(&mut self) {
        self.game.reset();
    }

    /// Plays a move for the side to move.
    #[func]
    fn play(&mut self, mv: i64) -> i32 {
        self.change(|game| Ok(game.play(to_move(mv)?)?))
    }

    /// Plays on a cell if it is that player's turn.
    #[func]
    fn place(&mut self, row: i64, col: i64, player: i64) -> i32 {
        self.change(|game| Ok(game.place(to_index(row)?, to_index(col)?, to_player(player)?)?))
    }

    /// Drops a piece in a column.
    #[func(rename = drop)]
    fn drop_piece(&mut self, col: i64) -> i32 {
        self.change(|game| Ok(game.drop_piece(to_index(col)?)?))
    }

    /// In PopOut, pulls out the bottom disc of a column.
    #[func]
    fn pop(&mut self, col: i64) -> i32 {
        self.change(|game| Ok(game.pop_piece(to_index(col)?)?))
    }

    /// Takes back the ending if there is one, and else the last move.
    #[func]
    fn undo(&mut self) -> i32 {
        self.change(|game| Ok(game.undo()?))
    }

    /// Takes back a player's last turn and all that followed it.
    #[func]
    fn undo_turn(&mut self, player: i64) -> i32 {
        self.change(|game| Ok(game.undo_turn(to_player(player)?)?))
    }

    /// Replays the move that was undone last.
    #[func]
    fn redo(&mut self) -> i32 {
        self.change(|game| Ok(game.redo()?))
    }

    /// Ends a game in play, for a reason such as [constant GridRules.RESIGNED].
    #[func]
    fn end(&mut self, outcome: i64, reason: i64) -> i32 {
        self.change(|game| Ok(game.end(to_outcome(outcome)?, to_reason(reason)?)?))
    }

    /// The rules in canonical text.
    #[func]
    fn rules(&self) -> GString {
        text(self.game.rules())
    }

    /// The board's height.
    #[func]
    fn rows(&self) -> i32 {
        self.game.rules().rows() as i32
    }

    /// The board's width.
    #[func]
    fn cols(&self) -> i32 {
        self.game.rules().cols() as i32
    }

    /// Whether pieces are dropped in columns.
    #[func]
    fn gravity(&self) -> bool {
        self.game.rules().gravity()
    }

    /// FIRST or SECOND, or 0 once the game is over.
    #[func]
    fn to_move(&self) -> i32 {
        of_player(self.game.to_move())
    }

    /// IN_PLAY, the winner, or DRAW.
    #[func]
    fn outcome(&self) -> i32 {
        of_outcome(self.game.outcome())
    }

    /// Why the game was ended before its rules ended it, or else 0.
    #[func]
    fn reason(&self) -> i32 {
        of_reason(self.game.reason())
    }

    /// NOBODY, FIRST, SECOND or WALL for each cell, row after row.
    #[func]
    fn cells(&self) -> PackedByteArray {
        let (rules, cells) = (self.game.rules(), self.game.cells().enumerate());
        cells.map(|(cell, piece)| of_cell(&rules, cell, piece) as u8).collect()
    }

    /// The two players' discs in Reversi and captured pairs in Pente, and otherwise zeros.
    #[func]
    fn score(&self) -> PackedInt32Array {
        indices(self.game.score())
    }

    /// The moves left in this turn: 1, in Connect6 perhaps 2, and 0 once the game is over.
    #[func]
    fn stones_left(&self) -> i32 {
        self.game.stones_left() as i32
    }

    /// In ultimate tic-tac-toe, the outcome of each of the nine small games, row after row.
    #[func]
    fn blocks(&self) -> PackedInt32Array {
        self.game.blocks().map(of_outcome).collect()
    }

    /// How many layers the board has. A cube's are stacked from the top.
    #[func]
    fn layers(&self) -> i32 {
        self.game.rules().layers() as i32
    }

    /// Whether lines continue across the edges.
    #[func]
    fn wrap(&self) -> bool {
        self.game.rules().wrap()
    }

    /// What the player to move must do, under an opening rule.
    #[func]
    fn phase(&self) -> i32 {
        self.game.phase() as i32
    }

    /// Whether the person who began the game now has White.
    #[func]
    fn swapped(&self) -> bool {
        self.game.is_swapped()
    }

    /// How many fifth moves Black offers in this opening, or 0 if that is not known yet.
    #[func]
    fn offers(&self) -> i32 {
        self.game.offers() as i32
    }

    /// The cells that are on offer as the fifth move.
    #[func]
    fn offered(&self) -> PackedInt32Array {
        indices(self.game.offered().iter().copied())
    }

    /// In Renju, the free cells that are forbidden to Black, whoever is to move.
    #[func]
    fn forbidden_cells(&self) -> PackedInt32Array {
        indices(self.game.forbidden_cells())
    }

    /// Why a cell is forbidden to Black, if it is.
    #[func]
    fn foul(&self, cell: i64) -> i32 {
        of_foul(usize::try_from(cell).ok().and_then(|cell| self.game.foul(cell)))
    }

    /// Every legal move, ascending. It may be just PASS.
    #[func]
    fn legal_moves(&self) -> PackedInt32Array {
        moves(self.game.legal_moves())
    }

    /// The status that playing the move would give.
    #[func]
    fn check_move(&mut self, mv: i64) -> i32 {
        self.ask(|game| Ok(game.check_move(to_move(mv)?)?));
        self.status()
    }

    /// The move that dropping a piece in a column would be.
    #[func]
    fn landing(&mut self, col: i64) -> i32 {
        of_move(self.ask(|game| Ok(game.landing(to_index(col)?)?)))
    }

    /// The cells that a move would flip, or in Pente capture.
    #[func]
    fn flips(&mut self, mv: i64) -> PackedInt32Array {
        self.ask(|game| Ok(indices(game.flips(to_move(mv)?)?))).unwrap_or_default()
    }

    /// The cells that the last move flipped or captured.
    #[func]
    fn last_flips(&self) -> PackedInt32Array {
        indices(self.game.last_flips())
    }

    /// The last move, or NO_MOVE.
    #[func]
    fn last_move(&self) -> i32 {
        of_move(self.game.last_move())
    }

    /// The moves since the start or the set-up position.
    #[func]
    fn history(&self) -> PackedInt32Array {
        moves(self.game.history().iter().copied())
    }

    /// The cells of every line that ended the game.
    #[func]
    fn winning_cells(&self) -> PackedInt32Array {
        indices(self.game.winning_cells())
    }

    /// The moves with which a player would win at once if it were their turn.
    #[func]
    fn winning_moves(&mut self, player: i64) -> PackedInt32Array {
        self.ask(|game| Ok(moves(game.winning_moves(to_player(player)?)?))).unwrap_or_default()
    }

    /// A hash of the rules and the position. Its 64 bits are the same in every language.
    #[func]
    fn position_hash(&self) -> i64 {
        self.game.position_hash() as i64
    }

    /// Sets a name, a date or the like, which saves keep. The players are "first" and "second".
    #[func]
    fn set_tag(&mut self, key: GString, value: GString) -> i32 {
        self.change(|game| Ok(game.set_tag(&key.to_string(), &value.to_string())?))
    }

    /// The value of a tag, which is empty if the game has no such tag.
    #[func]
    fn tag(&self, key: GString) -> GString {
        self.game.tag(&key.to_string()).unwrap_or_default().into()
    }

    /// The whole game as text, which every binding and every later release opens.
    #[func]
    fn save(&mut self) -> GString {
        self.ask(|game| Ok(text(game.save()?))).unwrap_or_default()
    }

    /// Replaces this game with a saved one, rules included. It takes a String, or a file's bytes.
    #[func]
    fn load(&mut self, saved: Variant) -> i32 {
        self.change(|game| Ok(Game::load(to_bytes(&saved)?).map(|loaded| *game = loaded)?))
    }

    /// The move with this name. It is not played.
    #[func]
    fn read_move(&mut self, name: GString) -> i32 {
        of_move(self.ask(|game| Ok(game.read_move(name.to_string())?)))
    }

    /// Plays a written list of moves, all or none. It takes a String, or a file's bytes.
    #[func]
    fn read_moves(&mut self, moves: Variant) -> i32 {
        self.change(|game| Ok(game.read_moves(to_bytes(&moves)?)?))
    }

    /// Replaces the position with a written one. Give the side to move unless the text implies it.
    #[func]
    fn read_position(&mut self, position: Variant, #[opt(default = 0)] to_move: i64) -> i32 {
        self.change(|game| {
            let side = (to_move != 0).then(|| to_player(to_move)).transpose()?;
            Ok(game.read_position(to_bytes(&position)?, side)?)
        })
    }

    /// A move's name.
    #[func]
    fn write_move(&mut self, mv: i64) -> GString {
        self.ask(|game| Ok(text(game.write_move(to_move(mv)?)?))).unwrap_or_default()
    }

    /// The history in the game's notation.
    #[func]
    fn write_moves(&self) -> GString {
        text(self.game.write_moves())
    }

    /// The position on one line.
    #[func]
    fn write_position(&self) -> GString {
        text(self.game.write_position())
    }

    /// The game as a record in a format such as [constant GridRules.SGF].
    #[func]
    fn write_record(&mut self, format: i64) -> GString {
        self.ask(|game| Ok(text(game.write_record(to_format(format)?)?))).unwrap_or_default()
    }

    /// The name of the last named opening that the game has been in, or else an empty string.
    #[func]
    fn opening_name(&mut self) -> GString {
        self.ask(|game| Ok(game.opening_name()?)).flatten().unwrap_or_default().into()
    }

    /// The position as an SVG picture. With `numbers`, each piece shows the move that placed it. Each of
    /// the cells in `marks` gets a frame.
    #[func]
    fn write_svg(&mut self, numbers: bool, marks: PackedInt32Array) -> GString {
        let cells = marks.as_slice().iter().map(|&cell| cell as usize);
        self.ask(|game| Ok(text(game.write_svg(numbers, cells)?))).unwrap_or_default()
    }
}

#[godot_api]
impl IRefCounted for GridRulesGame {
    fn to_string(&self) -> GString {
        text(self.game.write_diagram())
    }
}

impl GridRulesGame {
    pub(crate) fn holding(game: Game) -> Gd<Self> {
        Gd::from_object(Self { game, refusal: Refusal::default() })
    }

    fn of(game: Result<Game>) -> Option<Gd<Self>> {
        game.map(Self::holding).map_err(Refusal::report).ok()
    }

    fn ask<T>(&mut self, question: impl FnOnce(&Game) -> Result<T>) -> Option<T> {
        self.refusal.note(question(&self.game))
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> Result<T>) -> i32 {
        self.refusal.note(change(&mut self.game));
        self.status()
    }
}

fn new_game(rules: &GString) -> Result<Game> {
    Ok(Game::new(rules.to_string().parse()?)?)
}
