"""Rules and opponents for tic-tac-toe, Reversi, Connect Four, Gomoku and their variants.

Rows and columns count from 0, from the top left. A move is the cell `row * cols + col`, or `PASS`.
A pop in PopOut is `rows * cols + col`. To index a mask or a policy, convert a move to an action
with `Game.action_of`: `PASS` is -2, which as an index would count from the end.

A refused call raises an `Error` and changes nothing. Any object can be shared between threads.
"""

from ._archive import Archive
from ._batch import Batch
from ._bot import Bot
from ._checks import connect_check_win, reversi_check_move
from ._choice import Choice, Puzzle, Review
from ._constants import (
    MORE,
    OFFER1,
    PASS,
    STAY,
    SWAP,
    Fault,
    Format,
    Foul,
    Grade,
    Kind,
    Mark,
    Outcome,
    Phase,
    Player,
    Reason,
    Status,
)
from ._errors import BadInput, Error, IllegalMove, OutOfMemory
from ._game import Game, Symmetries, Totals
from ._native import VERSION as _VERSION
from ._tally import Tally
from ._tree import Tree, TreeNode

__version__: str = _VERSION
__all__ = [
    "MORE",
    "OFFER1",
    "PASS",
    "STAY",
    "SWAP",
    "Archive",
    "BadInput",
    "Batch",
    "Bot",
    "Choice",
    "Error",
    "Fault",
    "Format",
    "Foul",
    "Game",
    "Grade",
    "IllegalMove",
    "Kind",
    "Mark",
    "TreeNode",
    "OutOfMemory",
    "Outcome",
    "Phase",
    "Player",
    "Puzzle",
    "Reason",
    "Review",
    "Status",
    "Symmetries",
    "Tally",
    "Totals",
    "Tree",
    "connect_check_win",
    "reversi_check_move",
]

# Pickles store each class's module. Naming the public one lets us rename the private modules.
for _public in map(globals().get, __all__):
    if callable(_public):
        _public.__module__ = __name__
