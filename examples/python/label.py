"""Labels Connect Four positions with their exact scores, on a Dask cluster.

It needs `pip install "dask[distributed]"`, and gridrules on every worker.
"""

import argparse
import csv
import random
from contextlib import ExitStack
from pathlib import Path

from dask.distributed import Client, LocalCluster, progress

from gridrules import Bot, Game

# The positions of one task, which share a bot and so its table.
CHUNK = 50


def positions(count: int, seed: int) -> list[Game]:
    """Random games of 12 to 30 moves that are still in play. No two are alike, or mirror images."""
    dice = random.Random(seed)
    found: dict[int, Game] = {}
    while len(found) < count:
        game, plies = Game("connect4"), dice.randint(12, 30)
        while game.ply < plies and not game.outcome:
            game.play(dice.choice(game.legal_moves()))
        if not game.outcome:
            found.setdefault(game.canonical_hash(), game)
    return list(found.values())


def label(games: list[Game]) -> list[tuple[str, int, str]]:
    bot = Bot(memory_mb=32)
    solved = [(game, bot.solve(game)) for game in games]
    return [(game.write_moves(), best.score, game.write_move(best.move)) for game, best in solved]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--scheduler", help="a cluster's address; without it, a local one is started"
    )
    parser.add_argument("--output", type=Path, default=Path("labels.csv"))
    args = parser.parse_args()

    games = positions(args.positions, args.seed)
    chunks = [games[start : start + CHUNK] for start in range(0, len(games), CHUNK)]
    with ExitStack() as stack:
        cluster = args.scheduler or stack.enter_context(LocalCluster(dashboard_address=None))
        client = stack.enter_context(Client(cluster))
        futures = client.map(label, chunks, pure=False)
        progress(futures)
        rows = [row for chunk in client.gather(futures) for row in chunk]
    with args.output.open("w", newline="") as file:
        csv.writer(file).writerows([("moves", "score", "best"), *rows])
    print(f"\n{len(rows)} positions labelled in {args.output}")


if __name__ == "__main__":
    main()
