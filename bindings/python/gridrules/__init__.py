"""Rules and opponents for tic-tac-toe, Reversi, Connect Four, Gomoku and their variants.

Rows and columns count from 0, from the top left. A move is the cell `row * cols + col`, or `PASS`.
A pop is the cell under the board, `rows * cols + col`. `PASS` is -2, so a move is no index into a
mask: that is an action, as `Batch` and `Game.action_of` have them.
A refused call raises an `Error` and changes nothing. Threads may share any object: they take turns.
"""

from ._archive import Archive
from ._batch import Batch
from ._bot import Bot
from ._checks import connect_check_win, reversi_check_move
from ._choice import Choice, Review
from ._errors import BadInput, Error, IllegalMove, OutOfMemory, Status
from ._game import Game, Symmetries, Totals
from ._native import VERSION as _VERSION
from ._tally import Tally
from ._values import PASS, Format, Grade, Kind, Outcome, Player, Reason

__version__: str = _VERSION
__all__ = [
    "PASS",
    "Archive",
    "BadInput",
    "Batch",
    "Bot",
    "Choice",
    "Error",
    "Format",
    "Game",
    "Grade",
    "IllegalMove",
    "Kind",
    "OutOfMemory",
    "Outcome",
    "Player",
    "Reason",
    "Review",
    "Status",
    "Symmetries",
    "Tally",
    "Totals",
    "connect_check_win",
    "reversi_check_move",
]

# Pickles name a class by its module, and must outlive any reshuffle of the private ones.
for _public in map(globals().get, __all__):
    if callable(_public):
        _public.__module__ = __name__
