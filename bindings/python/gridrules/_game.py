"""Whole games."""

import operator
from collections.abc import Iterable
from typing import Any, NamedTuple

from . import _picture
from ._abi import Handle, encoded, get, new, sized
from ._errors import BadInput, IllegalMove, Status
from ._native import lib
from ._values import Kind, Outcome, Player


class Totals(NamedTuple):
    """How random games ended."""

    first_won: int
    second_won: int
    draws: int


class Game:
    """A game with unlimited undo and redo, such as "connect4" or "reversi:rows=6,cols=6".

    Wherever one move is wanted, its name will do: "f5", in Connect Four the column from "1", or in
    PopOut also "p1".
    """

    def __init__(self, rules: str) -> None:
        text, _ = encoded(rules)
        if b"\0" in text:
            raise BadInput("the rules hold a NUL", Status.BAD_RULES, text.index(0))
        self._own(get(lib.gridrules_game_new, text, ctype="gridrules_game *"))

    def _own(self, pointer: object) -> "Game":
        self._handle = Handle(pointer, lib.gridrules_game_free)
        return self

    @classmethod
    def load(cls, text: str | bytes) -> "Game":
        """Opens what `save` wrote, checking every move."""
        pointer = get(lib.gridrules_game_load, *encoded(text), ctype="gridrules_game *")
        return cls.__new__(cls)._own(pointer)

    def copy(self) -> "Game":
        """An independent copy, with the history and the moves that can be redone."""
        twin = type(self).__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin._own(self._handle.get(lib.gridrules_game_clone, ctype="gridrules_game *"))

    __copy__ = copy

    def __reduce__(self) -> tuple[object, ...]:
        attributes = {name: value for name, value in vars(self).items() if name != "_handle"}
        return type(self).load, (self.save(),), attributes

    def _state(self) -> Any:
        state = sized("gridrules_state")
        self._handle.call(lib.gridrules_game_state, state)
        return state

    @property
    def rules(self) -> str:
        """The rules in canonical text."""
        return self._handle.text(lib.gridrules_game_rules)

    @property
    def kind(self) -> Kind:
        """The engine."""
        return Kind(self._state().kind)

    @property
    def rows(self) -> int:
        """The board's height."""
        return int(self._state().rows)

    @property
    def cols(self) -> int:
        """The board's width."""
        return int(self._state().cols)

    @property
    def k(self) -> int:
        """How many in a row win; 0 in Reversi."""
        return int(self._state().k)

    @property
    def gravity(self) -> bool:
        """Whether pieces are dropped in columns."""
        return bool(self._state().gravity)

    @property
    def misere(self) -> bool:
        """Whether the usual winner loses."""
        return bool(self._state().misere)

    @property
    def stones_left(self) -> int:
        """The moves left in this turn: 1, in Connect6 perhaps 2, and 0 once the game is over."""
        return int(self._state().stones_left)

    @property
    def block(self) -> int | None:
        """In ultimate tic-tac-toe, the index in `blocks()` to play in, unless any will do."""
        block = self._state().block
        return None if block < 0 else int(block)

    @property
    def to_move(self) -> Player:
        """Nobody, once the game is over."""
        return Player(self._state().to_move)

    @property
    def outcome(self) -> Outcome:
        """How the game ended, if it has."""
        return Outcome(self._state().outcome)

    @property
    def ply(self) -> int:
        """The moves since the start or the set-up, passes included."""
        return int(self._state().ply)

    @property
    def undone(self) -> int:
        """How many moves can be redone."""
        return int(self._state().undone)

    @property
    def last_move(self) -> int | None:
        """The last move, if there is one."""
        state = self._state()
        return state.last_move if state.ply else None

    @property
    def pieces(self) -> tuple[int, int]:
        """Each player's pieces on the board."""
        state = self._state()
        return state.pieces[0], state.pieces[1]

    @property
    def score(self) -> tuple[int, int]:
        """In Reversi the discs, in Pente the captured pairs, and otherwise zeros.

        The winner of Reversi also gets the empty cells, unless it is misère.
        """
        state = self._state()
        return state.score[0], state.score[1]

    def _number(self, move: int | str) -> int:
        return self.read_move(move) if isinstance(move, str) else move

    def play(self, move: int | str) -> Outcome:
        """Plays a move for the side to move."""
        with self._handle.lock:
            return Outcome(self._handle.get(lib.gridrules_game_play, self._number(move)))

    def play_as(self, move: int | str, player: int) -> Outcome:
        """Plays a move if it is that player's turn."""
        with self._handle.lock:
            return Outcome(self._handle.get(lib.gridrules_game_play_as, self._number(move), player))

    def place(self, row: int, col: int, player: int) -> Outcome:
        """Plays at (row, col) if it is that player's turn."""
        return Outcome(self._handle.get(lib.gridrules_game_place, row, col, player))

    def drop(self, col: int) -> Outcome:
        """Drops a piece in a column, counted from 0."""
        return Outcome(self._handle.get(lib.gridrules_game_drop, col))

    def pop(self, col: int) -> Outcome:
        """In PopOut, pulls out the bottom disc of a column, counted from 0."""
        col, cols = operator.index(col), self.cols
        if not 0 <= col < cols:
            message = f"column {col} is off the board: columns are 0 to {cols - 1}"
            raise IllegalMove(message, Status.OFF_BOARD)
        return self.play(self.rows * cols + col)

    def play_all(self, moves: Iterable[int]) -> Outcome:
        """Plays all of the moves, or none. For their names, use `read_moves`."""
        numbers = new("int32_t[]", [operator.index(move) for move in moves])
        return Outcome(self._handle.get(lib.gridrules_game_play_all, numbers, len(numbers)))

    def undo(self) -> None:
        """Takes back the last move."""
        self._handle.call(lib.gridrules_game_undo)

    def redo(self) -> None:
        """Plays again the move that was undone last."""
        self._handle.call(lib.gridrules_game_redo)

    def reset(self) -> None:
        """Goes back to the rules' own start."""
        self._handle.call(lib.gridrules_game_reset)

    def set_position(self, board: Iterable[Iterable[int]], to_move: int = Player.NOBODY) -> None:
        """Replaces the position with rows as `cells` has them. The counts may tell the turn."""
        rows = [[operator.index(cell) for cell in row] for row in board]
        if [len(row) for row in rows] != [self.cols] * self.rows:
            message = f"the position must be {self.rows} rows of {self.cols} cells"
            raise BadInput(message, Status.BAD_SIZE)
        for wrong in {cell for row in rows for cell in row} - set(Player):
            raise BadInput(f"a cell is {wrong}, but must be 0, 1, 2 or a wall", Status.BAD_ARGUMENT)
        cells = new("uint8_t[]", [cell for row in rows for cell in row])
        self._handle.call(lib.gridrules_game_set_position, cells, len(cells), to_move)

    def cell(self, row: int, col: int) -> Player:
        """Whose piece is at (row, col), or `Player.WALL`."""
        return Player(self._handle.get(lib.gridrules_game_cell, row, col))

    def cells(self) -> list[list[int]]:
        """The rows from the top, as 0, 1 and 2, and 3 for a wall."""
        cells, cols = self._handle.fill("uint8_t", lib.gridrules_game_cells), self.cols
        return [cells[start : start + cols] for start in range(0, len(cells), cols)]

    def blocks(self) -> list[Outcome]:
        """In ultimate tic-tac-toe, how each of the nine small games stands, row after row."""
        return [Outcome(it) for it in self._handle.fill("int32_t", lib.gridrules_game_blocks)]

    def check_move(self, move: int | str) -> None:
        """Raises what playing the move would."""
        with self._handle.lock:
            self._handle.call(lib.gridrules_game_check_move, self._number(move))

    def is_legal(self, move: int | str) -> bool:
        """Whether the move can be played now."""
        try:
            self.check_move(move)
        except (IllegalMove, BadInput):
            return False
        return True

    def legal_moves(self) -> list[int]:
        """Every legal move, ascending."""
        return self._handle.moves(lib.gridrules_game_legal_moves)

    def landing(self, col: int) -> int:
        """The move that dropping a piece in a column would be."""
        return int(self._handle.get(lib.gridrules_game_landing, col))

    def flips(self, move: int | str) -> list[int]:
        """The pieces that a move would flip, or in Pente capture."""
        return self._handle.moves(lib.gridrules_game_flips, self._number(move))

    def last_flips(self) -> list[int]:
        """The pieces that the last move flipped or captured."""
        return self._handle.moves(lib.gridrules_game_last_flips)

    def winning_cells(self) -> list[int]:
        """The cells of every line that won the game, or under misère rules lost it."""
        return self._handle.moves(lib.gridrules_game_winning_cells)

    def history(self) -> list[int]:
        """The moves since the start or the set-up."""
        return self._handle.moves(lib.gridrules_game_history)

    def position_hash(self) -> int:
        """A hash of the rules and the position, the same on every platform."""
        return int(self._handle.get(lib.gridrules_game_hash, ctype="uint64_t"))

    def perft(self, depth: int) -> int:
        """Counts the move sequences of so many plies. It runs to the end, Ctrl-C or not."""
        return int(self.copy()._handle.get(lib.gridrules_game_perft, depth, ctype="uint64_t"))

    def playouts(self, games: int, seed: int = 0) -> Totals:
        """Plays so many uniformly random games from here. It runs to the end, Ctrl-C or not."""
        totals = new("uint64_t[3]")
        self.copy()._handle.call(lib.gridrules_game_playouts, games, seed, totals)
        return Totals(*totals)

    def read_move(self, name: str | bytes) -> int:
        """Reads one move without playing it."""
        return int(self._handle.get(lib.gridrules_game_read_move, *encoded(name)))

    def read_moves(self, text: str | bytes) -> None:
        """Plays a written list of moves, all or none."""
        self._handle.call(lib.gridrules_game_read_moves, *encoded(text))

    def read_position(self, text: str | bytes, to_move: int = Player.NOBODY) -> None:
        """Replaces the position with a written one."""
        self._handle.call(lib.gridrules_game_read_position, *encoded(text), to_move)

    def write_move(self, move: int) -> str:
        """A move's name."""
        return self._handle.text(lib.gridrules_game_write_move, move)

    def write_moves(self) -> str:
        """The history in the game's notation."""
        return self._handle.text(lib.gridrules_game_write_moves)

    def write_position(self) -> str:
        """The position on one line."""
        return self._handle.text(lib.gridrules_game_write_position)

    def write_diagram(self) -> str:
        """The position as a labelled diagram."""
        return self._handle.text(lib.gridrules_game_write_diagram)

    def save(self) -> str:
        """The whole game as text, which every later release will open."""
        return self._handle.text(lib.gridrules_game_save)

    def __str__(self) -> str:
        return self.write_diagram().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Game {self.rules} at ply {self.ply}>"

    def _repr_svg_(self) -> str | None:
        if self.rows * self.cols > _picture.MOST_CELLS:
            return None
        with self._handle.lock:
            return _picture.svg(self)
