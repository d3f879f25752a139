"""A board as SVG, for notebooks."""

import string
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ._constants import Kind, Outcome, Player

if TYPE_CHECKING:
    from ._game import Game

MOST_CELLS = 10_000
SIZE = 32
GLOW = "#3fd5ff"
WALL = "#5b6270"
BLOCKS = {
    Outcome.IN_PLAY: "none",
    Outcome.FIRST_WON: "#0007",
    Outcome.SECOND_WON: "#fff9",
    Outcome.DRAW: "#8889",
}


def board(game: "Game") -> Iterator[str]:
    """The walls and the pieces, with a ring on the winning line or else the last move."""
    if game.gravity:
        ground, colours = "#2456b3", ["#fff", "#e5484d", "#ffc933"]
    else:
        ground = "#1f7a4d" if game.kind == Kind.REVERSI else "#dcb26a"
        colours = ["none", "#111", "#fff"]
    marked = game.winning_cells() or game.history()[-1:]
    yield f'<rect width="{game.cols}" height="{game.rows}" fill="{ground}"/>'
    for row, cells in enumerate(game.cells()):
        for col, cell in enumerate(cells):
            fill = WALL if cell == Player.WALL else "none"
            yield (
                f'<rect x="{col}" y="{row}" width="1" height="1" fill="{fill}" stroke="#0003"'
                ' stroke-width=".03"/>'
            )
            if cell != Player.WALL:
                is_marked = row * len(cells) + col in marked
                ring = f' stroke="{GLOW}" stroke-width=".1"' if is_marked else ""
                yield f'<circle cx="{col}.5" cy="{row}.5" r=".4" fill="{colours[cell]}"{ring}/>'


def blocks(game: "Game") -> Iterator[str]:
    """Each block in its holder's colour. The one to play in comes last, so that its edge shows."""
    for block, holder in sorted(enumerate(game.blocks()), key=lambda it: it[0] == game.block):
        yield (
            f'<rect x="{block % 3 * 3}" y="{block // 3 * 3}" width="3" height="3"'
            f' fill="{BLOCKS[holder]}" stroke="{GLOW if block == game.block else "#543"}"'
            ' stroke-width=".1"/>'
        )


def labels(game: "Game") -> Iterator[str]:
    """The columns and the rows, as the moves' names have them."""
    for col in range(game.cols):
        name = game.write_move(col)
        label = name if game.gravity else name.rstrip(string.digits)
        yield f'<text x="{col}.5" y="-.25">{label}</text>'
    for row in range(0 if game.gravity else game.rows):
        label = game.write_move(row * game.cols).lstrip(string.ascii_lowercase)
        yield f'<text x="-.4" y="{row}.65">{label}</text>'


def svg(game: "Game") -> str:
    rows, cols = game.rows, game.cols
    parts = [*board(game), *blocks(game), *labels(game)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIZE * (cols + 1)}"'
        f' height="{SIZE * (rows + 1)}" viewBox="-.9 -.9 {cols + 1} {rows + 1}" fill="#888"'
        f' font-family="sans-serif" font-size=".45" text-anchor="middle">{"".join(parts)}</svg>'
    )
