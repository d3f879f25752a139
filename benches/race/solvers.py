"""The race of the exact solvers, on the public test sets under GRIDRULES_DATA."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from .table import Row

# Each set, how many of its positions are raced, and whether the table is cleared between them.
SETS = [
    ("L3_R1", 1000, False),
    ("L2_R1", 1000, False),
    ("L2_R2", 1000, False),
    ("L1_R1", 1000, False),
    ("L1_R2", 100, True),
    ("L1_R3", 10, True),
]
# A set that takes less than this is raced again, and the least time counts.
SECONDS = 2


def serve(command: list[str], cases: list[tuple[str, int]], clears: bool) -> float:
    """The seconds that a solver takes over `cases`, all of whose scores it must get right."""
    reset = "reset\n" if clears else ""
    script = "".join(f"{reset}{position}\n" for position, _ in cases)
    answers = [
        line.split()
        for line in subprocess.check_output(command, input=script, text=True).splitlines()
    ]
    if [int(score) for score, _ in answers] != [score for _, score in cases]:
        raise SystemExit(f"{command[0]} gave a wrong score")
    return sum(float(seconds) for _, seconds in answers)


def connect_four(data: Path) -> Iterator[Row]:
    ours = ["build/timing", "solve", "connect4"]
    peers = {name: [path] for name in ["c4", "Pons"] if (path := os.environ.get(name.upper()))}
    peers["`bitbully`"] = [sys.executable, str(Path(__file__).with_name("bitbully_solver.py"))]
    for name, count, clears in SETS:
        lines = (data / "connect/pons" / f"Test_{name}").read_text().splitlines()[:count]
        cases = [(moves, int(score)) for moves, score in map(str.split, lines)]
        times = dict.fromkeys(["", *peers], float("inf"))
        start = time.perf_counter()
        while time.perf_counter() - start < SECONDS:
            for solver, command in {"": ours, **peers}.items():
                times[solver] = min(times[solver], serve(command, cases, clears) / count)
        us = times.pop("")
        fastest = min(times, key=times.__getitem__)
        label = f"Connect Four {name} v. {fastest.strip('`')}" if name in ("L1_R1", "L1_R3") else ""
        work = f"Connect Four, a position of {name}"
        yield Row(work, us, f"{fastest}, the fastest", times[fastest], label=label)
    if "c4" in peers:
        us, them = (serve(command, [("", 1)], False) for command in [ours, peers["c4"]])
        yield Row("Connect Four, the empty board", us, "c4", them)


def zebra(program: Path, cases: list[tuple[str, int]]) -> float:
    """The seconds that scrzebra takes over `cases`, less those that it takes to start."""

    def run(cases: list[tuple[str, int]]) -> float:
        with tempfile.TemporaryDirectory() as folder:
            script, output = Path(folder, "in"), Path(folder, "out")
            script.write_text("".join(f"{position}\n" for position, _ in cases))
            start = time.perf_counter()
            command = [str(program), "-n", "1", "-script", str(script), str(output)]
            subprocess.run(command, cwd=program.parent, check=True, stdout=subprocess.DEVNULL)
            seconds = time.perf_counter() - start
            discs = re.findall(r"(?m)^ *(\d+) - +(\d+)", output.read_text())
        leads = [score if position[-1] == "X" else -score for position, score in cases]
        if [int(black) - int(white) for black, white in discs] != leads:
            raise SystemExit(f"{program} gave a wrong score")
        return seconds

    return run(cases) - run([(f"{'X' * 62}O- X", 64)])


def reversi(data: Path) -> Iterator[Row]:
    if path := os.environ.get("SCRZEBRA"):
        lines = (data / "reversi/fforum-40-59.obf").read_text().splitlines()[:10]
        cases = [(line[:66], int(line.split(";")[1].split(":")[1])) for line in lines]
        ours = ["build/timing", "solve", "reversi"]
        # One position at a time, so that a slow spell of the machine hits both.
        turns = [(serve(ours, [it], True), zebra(Path(path).resolve(), [it])) for it in cases]
        us, them = map(sum, zip(*turns, strict=True))
        yield Row("Reversi, FFO #40 to #49", us, "Zebra", them, label="Reversi endgames v. Zebra")


def race() -> Iterator[Row]:
    data = Path(os.environ.get("GRIDRULES_DATA", ""))
    if not (data / "connect/pons").is_dir():
        print(f"The solvers are not raced: {data} has no connect/pons.", file=sys.stderr)
        return
    yield from connect_four(data)
    yield from reversi(data)
