"""Game trees."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from . import _native
from ._constants import Format, Mark, Player
from ._game import Game


@dataclass(frozen=True)
class TreeNode:
    """What a tree holds at one node. The root has only a comment."""

    parent: int | None
    move: int | None
    player: Player
    """Who made the move."""
    comment: str
    mark: Mark
    left_ms: int | None
    """The mover's clock after the move."""
    spent_ms: int | None
    """How long the move took."""


class Tree:
    """A game with variations, comments, marks and clocks. docs/trees.md explains it.

    A node is a number, and 0 is the starting position. A first child continues the main line.
    """

    def __init__(self, game: Game) -> None:
        self._native = _native.Tree(game)

    @classmethod
    def _of(cls, native: _native.Tree) -> Tree:
        tree = cls.__new__(cls)
        tree._native = native
        return tree

    @classmethod
    def load(cls, text: str | bytes) -> Tree:
        """Opens the save of a tree or of a game. Its nodes may get other numbers than they had."""
        return cls._of(_native.Tree.load(text))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).load, (self.save(),)

    def last(self) -> int:
        """The node of the game's last move. Analysis may follow it."""
        return self._native.last()

    def game(self, node: int) -> Game:
        """The game at a node, with the tags. At `last` it also has any ending."""
        return cast(Game, self._native.game(Game, node))

    def node(self, node: int) -> TreeNode:
        """A copy of a node's move, parent and annotations."""
        parent, move, player, comment, mark, left_ms, spent_ms = self._native.node(node)
        return TreeNode(parent, move, player, comment, Mark(mark), left_ms, spent_ms)

    def children(self, node: int) -> list[int]:
        """A node's children, with the main line first."""
        return self._native.children(node)

    def skipped(self) -> list[str]:
        """What the tree's record had that the tree does not, such as "12 evaluations"."""
        return self._native.skipped()

    def add(self, parent: int, move: int | str) -> int:
        """Finds or adds the child that plays a move, which may be given by its name."""
        number = self.game(parent).read_move(move) if isinstance(move, str) else move
        return self._native.add(parent, number)

    def promote(self, node: int) -> None:
        """Makes a node the first child of its parent."""
        self._native.promote(node)

    def remove(self, node: int) -> None:
        """Removes a node and all that follows it."""
        self._native.remove(node)

    def set_game(self, game: Game) -> None:
        """Makes a game the main line, and takes its tags and its ending."""
        self._native.set_game(game)

    def set_comment(self, node: int, comment: str) -> None:
        """Sets a node's comment. An empty one removes it."""
        self._native.set_comment(node, comment)

    def set_mark(self, node: int, mark: Mark) -> None:
        """Sets a move's mark. `Mark.NONE` removes it."""
        self._native.set_mark(node, mark)

    def set_clock(self, node: int, left_ms: int | None, spent_ms: int | None) -> None:
        """Sets the time that the mover had left after a move, and the time spent on it."""
        self._native.set_clock(node, left_ms, spent_ms)

    def save(self) -> str:
        """The whole tree as text, which every later release will open."""
        return self._native.save()

    def write_record(self, format: Format) -> str:
        """The tree in another program's format. Only SGF and PGN hold all of it."""
        return self._native.write_record(format)
