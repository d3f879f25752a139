//! The methods of `Game` that core answers. `_game.py` adds the rest.

use crate::arguments::{AnyMove, Exact, Int, Text, each};
use crate::arrays::{self, Fresh};
use crate::pace;
use crate::refusal::{BUG, Refusal, Result, collected, try_collected, written};
use crate::shared::Shared;
use crate::values::{Member, PyOutcome, PyPlayer, numbers};
use gridrules_constants::{
    GRIDRULES_WALL, of_cell, of_foul, of_kind, of_reason, to_format, to_outcome, to_player,
    to_reason,
};
use gridrules_core::{self as core, ErrorKind, Move};
use pyo3::inspect::PyStaticExpr;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

#[pyclass(frozen, subclass, module = "gridrules._native")]
#[derive(Default)]
pub(crate) struct Game(pub(crate) Shared);

impl Game {
    /// Makes an object of this `class`, without calling its `__init__`.
    pub(crate) fn of_class<'py>(
        class: &Bound<'py, PyType>,
        game: core::Game,
    ) -> Result<Bound<'py, Self>> {
        let made = class.call_method1(pyo3::intern!(class.py(), "__new__"), (class,))?;
        let made = made.cast_into::<Self>().map_err(PyErr::from)?;
        made.get().0.set(game).map(|()| made)
    }
}

/// A game of the same class as the receiver, which may be a subclass.
struct SameClass<'py>(Bound<'py, Game>);

impl<'py> IntoPyObject<'py> for SameClass<'py> {
    type Target = Game;
    type Output = Bound<'py, Game>;
    type Error = std::convert::Infallible;
    const OUTPUT_TYPE: PyStaticExpr = pyo3::type_hint_identifier!("typing_extensions", "Self");

    fn into_pyobject(self, _: Python<'py>) -> std::result::Result<Self::Output, Self::Error> {
        Ok(self.0)
    }
}

#[pymethods]
impl Game {
    // A subclass may take any arguments.
    #[new]
    #[pyo3(signature = (*_args: "object", **_kwargs: "object") -> "Self", text_signature = "(rules)")]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        Self::default()
    }

    fn __init__(&self, rules: Text) -> PyResult<()> {
        Ok(self.0.set(core::Game::new(rules.rules()?).map_err(Refusal::from)?)?)
    }

    /// Opens what `save` wrote, checking every move.
    #[classmethod]
    fn load<'py>(class: &Bound<'py, PyType>, text: Text) -> Result<SameClass<'py>> {
        let game = pace::run(class.py(), text.0.len(), move |_| Ok(core::Game::load(&text.0)?))?;
        Self::of_class(class, game).map(SameClass)
    }

    fn _clone<'py>(this: &Bound<'py, Self>) -> Result<SameClass<'py>> {
        Self::of_class(&this.get_type(), this.get().0.copy()?).map(SameClass)
    }

    /// The rules in canonical text.
    #[getter]
    fn rules(&self) -> Result<String> {
        self.0.get(|game| game.rules().to_string())
    }

    #[getter]
    fn _kind(&self) -> Result<i32> {
        self.0.get(|game| of_kind(game.rules().kind()))
    }

    /// The board's height.
    #[getter]
    fn rows(&self) -> Result<usize> {
        self.0.get(|game| game.rules().rows())
    }

    /// The board's width.
    #[getter]
    fn cols(&self) -> Result<usize> {
        self.0.get(|game| game.rules().cols())
    }

    /// How many in a row win; 0 in Reversi.
    #[getter]
    fn k(&self) -> Result<usize> {
        self.0.get(|game| game.rules().k())
    }

    /// How many layers the board has. A cube's are stacked from the top.
    #[getter]
    fn layers(&self) -> Result<usize> {
        self.0.get(|game| game.rules().layers())
    }

    /// Whether lines continue across the edges.
    #[getter]
    fn wrap(&self) -> Result<bool> {
        self.0.get(|game| game.rules().wrap())
    }

    #[getter]
    fn _phase(&self) -> Result<i32> {
        self.0.get(|game| game.phase() as i32)
    }

    /// Whether the person who began the game now has White.
    #[getter]
    fn swapped(&self) -> Result<bool> {
        self.0.get(core::Game::is_swapped)
    }

    /// How many fifth moves Black offers in this opening, or 0 if that is not known yet.
    #[getter]
    fn offers(&self) -> Result<usize> {
        self.0.get(core::Game::offers)
    }

    /// Whether pieces are dropped in columns.
    #[getter]
    fn gravity(&self) -> Result<bool> {
        self.0.get(|game| game.rules().gravity())
    }

    /// Whether the rules are misère: the player who would usually win loses.
    #[getter]
    fn misere(&self) -> Result<bool> {
        self.0.get(|game| game.rules().misere())
    }

    /// The moves left in this turn: 1, in Connect6 perhaps 2, and 0 once the game is over.
    #[getter]
    fn stones_left(&self) -> Result<usize> {
        self.0.get(core::Game::stones_left)
    }

    /// In ultimate tic-tac-toe, the index in `blocks()` to play in, if the choice is not free.
    #[getter]
    fn block(&self) -> Result<Option<usize>> {
        self.0.get(core::Game::block)
    }

    /// The side to move, or nobody once the game is over.
    #[getter]
    fn to_move(&self) -> Result<PyPlayer> {
        self.0.get(|game| game.to_move().into())
    }

    /// How the game ended, if it has.
    #[getter]
    fn outcome(&self) -> Result<PyOutcome> {
        self.0.get(|game| game.outcome().into())
    }

    /// The moves since the start or the set-up position, passes included.
    #[getter]
    fn ply(&self) -> Result<usize> {
        self.0.get(|game| game.history().len())
    }

    /// How many moves can be redone.
    #[getter]
    fn undone(&self) -> Result<usize> {
        self.0.get(|game| game.undone().len())
    }

    /// The last move, if there is one.
    #[getter]
    fn last_move(&self) -> Result<Option<i32>> {
        self.0.get(|game| game.last_move().map(i32::from))
    }

    /// Each player's pieces on the board.
    #[getter]
    fn pieces(&self) -> Result<(usize, usize)> {
        self.0.get(|game| game.pieces().into())
    }

    /// In Reversi the discs, in Pente the captured pairs, and otherwise zeros.
    ///
    /// The winner of Reversi also gets the empty cells, unless it is misère.
    #[getter]
    fn score(&self) -> Result<(usize, usize)> {
        self.0.get(|game| game.score().into())
    }

    /// Plays a move for the side to move.
    fn play(&self, r#move: AnyMove) -> Result<PyOutcome> {
        self.0.change(|game| Ok(game.play(r#move.in_game(game)?)?.into()))
    }

    /// Plays a move if it is that player's turn.
    fn play_as(&self, r#move: AnyMove, player: Int) -> Result<PyOutcome> {
        self.0.change(|game| Ok(game.play_as(r#move.in_game(game)?, player.player()?)?.into()))
    }

    /// Plays at (row, col) if it is that player's turn.
    fn place(&self, row: Int, col: Int, player: Int) -> Result<PyOutcome> {
        self.0.change(|game| Ok(game.place(row.index(), col.index(), player.player()?)?.into()))
    }

    /// Drops a piece in a column, counted from 0.
    fn drop(&self, col: Int) -> Result<PyOutcome> {
        self.0.change(|game| Ok(game.drop_piece(col.index())?.into()))
    }

    /// In PopOut, pulls out the bottom disc of a column, counted from 0.
    fn pop(&self, col: Int) -> Result<PyOutcome> {
        self.0.change(|game| Ok(game.pop_piece(col.index())?.into()))
    }

    fn _play_all(&self, moves: &Bound<'_, PyAny>) -> Result<PyOutcome> {
        let (py, moves) = (moves.py(), each(moves, |mv| Ok(Move::from(Int::<i32>::read(mv)?.0)))?);
        self.0.change_by(py, moves.len(), move |game| {
            Ok(game.play_all(moves.iter().copied())?.into())
        })
    }

    fn _end(&self, outcome: Int, reason: Int) -> Result<()> {
        let outcome = outcome.convert(to_outcome, "outcome", "from 1 to 3")?;
        let reason = reason.convert(to_reason, "reason", "from 1 to 4")?;
        self.0.change(|game| Ok(game.end(outcome, reason)?))
    }

    #[getter]
    fn _reason(&self) -> Result<i32> {
        self.0.get(|game| of_reason(game.reason()))
    }

    /// Takes back a player's last turn and all that followed it, across passes and two-stone turns.
    fn undo_turn(&self, player: Int) -> Result<()> {
        self.0.change(|game| Ok(game.undo_turn(player.player()?)?))
    }

    /// Sets a name, a date or the like, which saves and records keep. An empty value removes it.
    ///
    /// The players are "first" and "second". Keys match in either case.
    fn set_tag(&self, key: Exact<'_>, value: Exact<'_>) -> Result<()> {
        let (key, value) = (key.text()?, value.text()?);
        self.0.change(|game| Ok(game.set_tag(key, value)?))
    }

    /// The value of a tag, which is empty if the game has no such tag.
    fn tag(&self, key: Exact<'_>) -> Result<String> {
        let key = key.text()?;
        self.0.read(|game| written(game.tag(key).unwrap_or_default()))
    }

    fn _tags(&self) -> Result<Vec<(String, String)>> {
        self.0.read(|game| {
            try_collected(game.tags().map(|(key, value)| Ok((written(key)?, written(value)?))))
        })
    }

    /// Takes back the ending if there is one, and else the last move.
    fn undo(&self) -> Result<()> {
        self.0.change(|game| Ok(game.undo()?))
    }

    /// Replays the move that was undone last.
    fn redo(&self) -> Result<()> {
        self.0.change(|game| Ok(game.redo()?))
    }

    /// Goes back to the usual start, and forgets the tags.
    fn reset(&self) -> Result<()> {
        self.0.change(|game| Ok(game.reset()))
    }

    fn _set_position(&self, py: Python<'_>, cells: Text, to_move: Int) -> Result<()> {
        self.0.change_by(py, cells.0.len(), move |game| {
            let rules = game.rules();
            let is_stray =
                |(cell, &number)| i32::from(number) == GRIDRULES_WALL && !rules.is_wall(cell);
            if let Some(cell) = cells.0.iter().enumerate().position(is_stray) {
                let message = format!("cell {cell} is 3, but the rules have no wall there");
                return Err(Refusal::Ours(ErrorKind::BadArgument, message, Some(cell)));
            }
            let pieces = collected(cells.0.iter().map(|&number| to_player(number.into())))?;
            Ok(game.set_position(&pieces, to_move.side()?)?)
        })
    }

    /// Whose piece is at (row, col), or `Player.WALL`.
    fn cell(&self, row: Int, col: Int) -> Result<PyPlayer> {
        self.0.read(|game| {
            let (rules, piece) = (game.rules(), game.cell(row.index(), col.index())?);
            Ok(Member(of_cell(&rules, row.index() * rules.cols() + col.index(), piece)))
        })
    }

    /// A byte for each cell.
    fn _cells(&self, py: Python<'_>) -> Result<Vec<u8>> {
        self.0.read_whole(py, |game| {
            let rules = game.rules();
            collected(
                game.cells().enumerate().map(|(cell, piece)| of_cell(&rules, cell, piece) as u8),
            )
        })
    }

    /// In ultimate tic-tac-toe, how each of the nine small games stands, row after row.
    fn blocks(&self) -> Result<Vec<PyOutcome>> {
        self.0.read(|game| collected(game.blocks().map(PyOutcome::from)))
    }

    /// The cells that are on offer as the fifth move.
    fn offered(&self) -> Result<Vec<usize>> {
        self.0.read(|game| collected(game.offered().iter().copied()))
    }

    /// In Renju, the free cells that are forbidden to Black, whoever is to move.
    fn forbidden_cells(&self) -> Result<Vec<usize>> {
        self.0.read(|game| collected(game.forbidden_cells()))
    }

    fn _foul(&self, r#move: AnyMove) -> Result<i32> {
        self.0.read(|game| Ok(of_foul(r#move.in_game(game)?.cell().and_then(|it| game.foul(it)))))
    }

    /// Raises what playing the move would.
    fn check_move(&self, r#move: AnyMove) -> Result<()> {
        self.0.read(|game| Ok(game.check_move(r#move.in_game(game)?)?))
    }

    /// Whether the move can be played now.
    #[pyo3(signature = (r#move: "int | str"))]
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> Result<bool> {
        let ask = |mv: AnyMove| self.0.read(|game| Ok(game.is_legal(mv.in_game(game)?)));
        match AnyMove::read(r#move).and_then(ask) {
            Err(refusal) if refusal.is_of_input() => Ok(false),
            answer => answer,
        }
    }

    /// Every legal move, in ascending order.
    ///
    /// Do not index a mask with these, since `PASS` is -2. Use `action_of` or `legal_action_mask`.
    fn legal_moves(&self) -> Result<Vec<i32>> {
        self.0.read(|game| numbers(game.legal_moves()))
    }

    /// The move that dropping a piece in a column would be.
    fn landing(&self, col: Int) -> Result<i32> {
        self.0.read(|game| Ok(game.landing(col.index())?.into()))
    }

    /// The pieces that a move would flip, or in Pente capture.
    fn flips(&self, r#move: AnyMove) -> Result<Vec<usize>> {
        self.0.read(|game| collected(game.flips(r#move.in_game(game)?)?))
    }

    /// The pieces that the last move flipped or captured.
    fn last_flips(&self) -> Result<Vec<usize>> {
        self.0.read(|game| collected(game.last_flips()))
    }

    /// The cells of every line that won the game, or under misère rules lost it.
    fn winning_cells(&self) -> Result<Vec<usize>> {
        self.0.read(|game| collected(game.winning_cells()))
    }

    /// The moves since the start or the set-up position.
    fn history(&self) -> Result<Vec<i32>> {
        self.0.read(|game| numbers(game.history().iter().copied()))
    }

    /// The moves with which a player would win at once if it were their turn. Reversi has none.
    fn winning_moves(&self, py: Python<'_>, player: Int) -> Result<Vec<i32>> {
        self.0.read_whole(py, move |game| numbers(game.winning_moves(player.player()?)?))
    }

    /// The moves after which a player would have two winning moves, one of them or both new.
    fn forks(&self, py: Python<'_>, player: Int) -> Result<Vec<i32>> {
        self.0.read_whole(py, move |game| numbers(game.forks(player.player()?)?))
    }

    /// In Reversi, the cells of discs that can never be flipped.
    fn stable_discs(&self) -> Result<Vec<usize>> {
        self.0.read(|game| collected(game.stable_discs()))
    }

    /// The name of the last named opening that the game has been in, such as "Tiger".
    fn opening_name(&self) -> Result<Option<&'static str>> {
        self.0.read(|game| Ok(game.opening_name()?))
    }

    /// A hash of the rules and the position, the same on every platform.
    fn position_hash(&self) -> Result<u64> {
        self.0.get(core::Game::position_hash)
    }

    /// A hash that is also the same under the board's `symmetries`.
    fn canonical_hash(&self, py: Python<'_>) -> Result<u64> {
        self.0.read_whole(py, |game| Ok(game.canonical_hash()))
    }

    /// Counts the move sequences of this many plies.
    fn perft(&self, py: Python<'_>, depth: Int) -> Result<u64> {
        let game = self.0.copy()?;
        let size = game.cells().len().saturating_pow(depth.0.unsigned_abs());
        pace::run(py, size, move |stop| game.perft_until(depth.index(), stop)?.ok_or(BUG))
    }

    fn _playouts(
        &self,
        py: Python<'_>,
        games: Int<u64>,
        seed: Int<u64>,
    ) -> Result<(u64, u64, u64)> {
        let game = self.0.copy()?;
        let size = game.cells().len().saturating_mul(games.0.try_into().unwrap_or(usize::MAX));
        let totals = pace::run(py, size, move |stop| {
            game.playouts_until(games.0, seed.0, stop)?.ok_or(BUG)
        })?;
        Ok((totals.wins[0], totals.wins[1], totals.draws))
    }

    /// The position as a `Batch` shows it: bool [rows, cols, planes].
    ///
    /// It is seen by `player`, or else by the side to move; once the game is over, by the player
    /// who did not move last.
    #[pyo3(signature = (player = None))]
    fn observation<'py>(&self, py: Python<'py>, player: Option<Int>) -> Result<Fresh<'py, bool>> {
        let (rules, planes) = self.0.get(|game| (game.rules(), game.planes()))?;
        let mut array = Fresh::new(py, &[rules.rows(), rules.cols(), planes])?;
        let player = player.map(Int::player).transpose()?;
        self.0.read(|game| Ok(game.observe(player, array.bytes())?))?;
        Ok(array)
    }

    /// Which actions are legal, as a `Batch` numbers them: bool [actions].
    fn legal_action_mask<'py>(&self, py: Python<'py>) -> Result<Fresh<'py, bool>> {
        let mut array = Fresh::new(py, &[self.0.get(|game| game.rules().actions())?])?;
        self.0.read(|game| Ok(game.legal_action_mask(array.bytes())?))?;
        Ok(array)
    }

    /// The action that a move is: its column with gravity, else its cell. A pass is the last.
    fn action_of(&self, r#move: AnyMove) -> Result<usize> {
        self.0.read(|game| Ok(game.action_of(r#move.in_game(game)?)?))
    }

    /// The move that an action would be now.
    fn move_of(&self, action: Int) -> Result<i32> {
        self.0.read(|game| Ok(game.move_of(action.index())?.into()))
    }

    fn _symmetries<'py>(&self, py: Python<'py>) -> Result<[Fresh<'py, i32>; 2]> {
        let rules = self.0.get(core::Game::rules)?;
        let (all, count) = (rules.symmetries(), rules.symmetries().count());
        let cells = all.clone().flat_map(|it| rules.cell_map(it)).map(|cell| cell as i32);
        let actions = all.flat_map(|it| rules.action_map(it)).map(|action| action as i32);
        Ok([
            arrays::of(py, &[count, rules.rows() * rules.cols()], cells)?,
            arrays::of(py, &[count, rules.actions()], actions)?,
        ])
    }

    /// Reads one move without playing it.
    fn read_move(&self, name: Text) -> Result<i32> {
        self.0.read(|game| Ok(game.read_move(&name.0)?.into()))
    }

    /// Plays a written list of moves, all or none.
    fn read_moves(&self, py: Python<'_>, text: Text) -> Result<()> {
        self.0.change_by(py, text.0.len(), move |game| Ok(game.read_moves(&text.0)?))
    }

    /// Replaces the position with a written one.
    #[pyo3(signature = (text, to_move = Int(0)), text_signature = "($self, text, to_move=0)")]
    fn read_position(&self, py: Python<'_>, text: Text, to_move: Int) -> Result<()> {
        self.0.change_by(py, text.0.len(), move |game| {
            Ok(game.read_position(&text.0, to_move.side()?)?)
        })
    }

    /// A move's name.
    fn write_move(&self, r#move: AnyMove) -> Result<String> {
        self.0.read(|game| written(game.write_move(r#move.in_game(game)?)?))
    }

    /// The history in the game's notation.
    fn write_moves(&self, py: Python<'_>) -> Result<String> {
        self.0.read_whole(py, |game| written(game.write_moves()))
    }

    /// The position on one line.
    fn write_position(&self, py: Python<'_>) -> Result<String> {
        self.0.read_whole(py, |game| written(game.write_position()))
    }

    /// The position as a labelled diagram.
    fn write_diagram(&self, py: Python<'_>) -> Result<String> {
        self.0.read_whole(py, |game| written(game.write_diagram()))
    }

    /// The position as an SVG picture, for a board of up to 10,000 cells.
    ///
    /// With `numbers`, each piece shows the move that placed it. Each move in `marks` gets a frame.
    #[pyo3(signature = (*, numbers = false, marks = None))]
    fn write_svg(&self, numbers: bool, marks: Option<Bound<'_, PyAny>>) -> Result<String> {
        let marks = marks.map(|moves| each(&moves, AnyMove::read)).transpose()?.unwrap_or_default();
        self.0.read(|game| {
            let cell = |mv: &AnyMove| Ok(i32::from(mv.in_game(game)?) as usize);
            written(game.write_svg(numbers, try_collected(marks.iter().map(cell))?)?)
        })
    }

    /// The game in another program's `Format`, from which an `Archive` reads it back.
    fn write_record(&self, py: Python<'_>, format: Int) -> Result<String> {
        let format = format.convert(to_format, "format", "from 1 to 4")?;
        self.0.read_whole(py, move |game| written(game.write_record(format)?))
    }

    /// The whole game as text, which every later release will open.
    fn save(&self, py: Python<'_>) -> Result<String> {
        self.0.read_whole(py, |game| written(game.save()?))
    }
}
