"""Prints one table of ratios. `make race` builds what it needs and runs it."""

import argparse
from itertools import chain
from pathlib import Path

from . import chart, rules, solvers
from .table import print_table

RACES = {"rules": rules.race, "solvers": solvers.race}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=RACES, help="run just this race")
    parser.add_argument("--chart", type=Path, help="also draw the chart, as SVG")
    args = parser.parse_args()
    races = [RACES[args.only]] if args.only else RACES.values()
    rows = print_table(chain.from_iterable(race() for race in races))
    if args.chart:
        args.chart.write_text(chart.svg(rows), encoding="utf-8")


main()
