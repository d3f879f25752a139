"""Rules and opponents for tic-tac-toe, Reversi, Connect Four, Gomoku and their variants.

Rows and columns count from 0, from the top left. A move is the cell `row * cols + col`, or `PASS`.
A pop is the cell under the board, `rows * cols + col`.
A refused call raises an `Error` and changes nothing. Threads may share any object: they take turns.
"""

from ._bot import Bot, Choice
from ._checks import connect_check_win, reversi_check_move
from ._errors import BadInput, Error, IllegalMove, OutOfMemory, Status
from ._game import Game, Totals
from ._native import ffi as _ffi
from ._native import lib as _lib
from ._tally import Tally
from ._values import PASS, Kind, Outcome, Player

__version__: str = _ffi.string(_lib.gridrules_library_version()).decode()
__all__ = [
    "PASS",
    "BadInput",
    "Bot",
    "Choice",
    "Error",
    "Game",
    "IllegalMove",
    "Kind",
    "OutOfMemory",
    "Outcome",
    "Player",
    "Status",
    "Tally",
    "Totals",
    "connect_check_win",
    "reversi_check_move",
]

# Pickles name a class by its module, and must outlive any reshuffle of the private ones.
for _public in map(globals().get, __all__):
    if callable(_public):
        _public.__module__ = __name__
