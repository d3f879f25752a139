"""`bitbully` with no book, answering each line of moves with a score and seconds."""

import sys
import time

import bitbully


def main() -> None:
    solver = bitbully.BitBully(opening_book=None)
    for line in map(str.strip, sys.stdin):
        if line == "reset":
            solver.reset_transposition_table()
            continue
        board = bitbully.Board([int(col) - 1 for col in line])
        start = time.perf_counter()
        score = solver.mtdf(board, 0)
        print(score, time.perf_counter() - start)


main()
