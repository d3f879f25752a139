"""The rows of the race, and their printing."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """Our time for some work, beside another's."""

    work: str
    ours: float
    against: str
    theirs: float
    # A cost is our time over theirs. Otherwise the ratio is a speed: their time over ours.
    is_cost: bool = False
    # What the chart calls this row, if it shows it.
    label: str = ""

    @property
    def ratio(self) -> float:
        return self.ours / self.theirs if self.is_cost else self.theirs / self.ours

    @property
    def is_bulk(self) -> bool:
        """Whether one call does what a game would do in many."""
        return "in bulk" in self.work


def duration(seconds: float) -> str:
    for unit, size in [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"


def times(ratio: float) -> str:
    return f"{ratio:.0f}×" if ratio >= 20 else f"{ratio:.2f}×"


def print_table(rows: Iterable[Row]) -> list[Row]:
    """Prints each row as Markdown as soon as it is measured."""
    print("| Work | gridrules | Against | Its time | Ratio |")
    print("|---|--:|---|--:|--:|")
    printed = []
    for row in rows:
        ratio = f"{times(row.ratio)} {'the time' if row.is_cost else 'as fast'}"
        cells = [row.work, duration(row.ours), row.against, duration(row.theirs), ratio]
        print(f"| {' | '.join(cells)} |", flush=True)
        printed.append(row)
    return printed
