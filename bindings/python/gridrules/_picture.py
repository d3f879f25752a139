"""A board as SVG, for notebooks."""

import string
from collections.abc import Callable

from ._values import Kind

MOST_CELLS = 10_000
SIZE = 32


def svg(
    cells: list[list[int]], marked: list[int], name: Callable[[int], str], kind: Kind, gravity: bool
) -> str:
    """The pieces, a ring on each marked cell, and labels taken from the moves' names."""
    rows, cols = len(cells), len(cells[0])
    if gravity:
        board, colours = "#2456b3", ["#fff", "#e5484d", "#ffc933"]
    else:
        board, colours = "#1f7a4d" if kind == Kind.REVERSI else "#dcb26a", ["none", "#111", "#fff"]
    parts = [f'<rect width="{cols}" height="{rows}" fill="{board}"/>']
    for index in range(rows * cols):
        row, col = divmod(index, cols)
        ring = ' stroke="#3fd5ff" stroke-width=".1"' if index in marked else ""
        parts.append(
            f'<rect x="{col}" y="{row}" width="1" height="1" fill="none" stroke="#0003"'
            f' stroke-width=".03"/><circle cx="{col}.5" cy="{row}.5" r=".4"'
            f' fill="{colours[cells[row][col]]}"{ring}/>'
        )
    for col in range(cols):
        label = name(col) if gravity else name(col).rstrip(string.digits)
        parts.append(f'<text x="{col}.5" y="-.25">{label}</text>')
    for row in range(0 if gravity else rows):
        label = name(row * cols).lstrip(string.ascii_lowercase)
        parts.append(f'<text x="-.4" y="{row}.65">{label}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIZE * (cols + 1)}"'
        f' height="{SIZE * (rows + 1)}" viewBox="-.9 -.9 {cols + 1} {rows + 1}" fill="#888"'
        f' font-family="sans-serif" font-size=".45" text-anchor="middle">{"".join(parts)}</svg>'
    )
