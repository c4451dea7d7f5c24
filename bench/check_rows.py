"""The rows for `hanoi check`, which reads what `hanoi solve` writes into a pipe."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rows import HANOI, Row, baseline

TURNS = 3
SHORT, LONG = 24, 28
MOST_MEBIBYTES = 64
PROSE = (
    "Let me think about where the {0} smaller disks must be before the largest can go to peg 2. They cannot be on "
    "peg 0, since they would cover it, so that leaves peg 1 (which takes 2^{0} - 1 moves).\n"
    "Hmm, is that right? I should look at the state again, as I did in step {0}.\n\n"
)


class Run(NamedTuple):
    seconds: float
    mebibytes: float
    output: bytes


def run_on_solution(command: list[str], layout: str, discs: int) -> Run:
    start = time.perf_counter()
    with subprocess.Popen([HANOI, "solve", str(discs), "--format", layout], stdout=subprocess.PIPE) as solver:
        with subprocess.Popen(command, stdin=solver.stdout, stdout=subprocess.PIPE) as checker:
            assert solver.stdout and checker.stdout
            solver.stdout.close()
            output = checker.stdout.read()
            _, status, usage = os.wait4(checker.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} did not accept the solution for {discs} discs")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def run_check(layout: str, discs: int) -> Run:
    run = run_on_solution([HANOI, "check", "--json"], layout, discs)
    judged = json.loads(run.output)
    if (judged["verdict"], judged["moves"]) != ("optimal", 2**discs - 1):
        sys.exit(f"hanoi check misjudged the solution for {discs} discs: {judged}")
    return run


def layout_rows(layout: str, at_least: float) -> Iterator[Row]:
    plain_checker = [baseline("scanf_check"), layout, str(SHORT)]
    turns = [
        (run_on_solution(plain_checker, layout, SHORT), run_check(layout, SHORT), run_check(layout, LONG))
        for _ in range(TURNS)
    ]
    plain, short, long = (statistics.median(run.seconds for run in runs) for runs in zip(*turns, strict=True))
    peak = max(turn[2].mebibytes for turn in turns)
    plain_rate = 2**SHORT / 1e6 / plain
    for discs, seconds in ((SHORT, short), (LONG, long)):
        rate = 2**discs / 1e6 / seconds
        yield Row(
            f"`check`, {layout}, {discs} discs",
            f"{rate:.0f} M moves/s",
            f"`scanf`: {plain_rate:.1f} M moves/s",
            rate / plain_rate,
            at_least=at_least,
        )
    # Linear growth is 16 times as long, and a quarter more is allowed for noise.
    yield Row("Its time", f"{long:.2f} s", f"{SHORT} discs: {short:.2f} s", long / short, at_most=20)
    yield Row("Its peak memory", f"{peak:.0f} MiB", f"{MOST_MEBIBYTES} MiB", peak / MOST_MEBIBYTES, at_most=1)


def seconds_on(command: list[str], file: Path) -> float:
    def once() -> float:
        start = time.perf_counter()
        subprocess.run([*command, file], stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(TURNS))


def prose_rows() -> Iterator[Row]:
    """A long reply that ends in a short list."""
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short"), Path(folder, "long")
        for file, paragraphs in ((short, 4_000), (long, 40_000)):
            file.write_text("".join(PROSE.format(i % 97) for i in range(paragraphs)) + "A B\nA C\nB C\n")
        mebibytes = long.stat().st_size / 2**20
        words = seconds_on(["wc", "-w"], long)
        tenth, whole = (seconds_on([HANOI, "check"], file) for file in (short, long))
    yield Row(
        f"`check`, {mebibytes:.0f} MiB of prose",
        f"{whole:.2f} s, {mebibytes / whole:.0f} MiB/s",
        f"`wc -w`: {words:.2f} s",
        whole / words,
        at_most=45,
    )
    yield Row("Its time", f"{whole:.2f} s", f"a tenth of it: {tenth:.2f} s", whole / tenth, at_most=12)


def check_rows() -> Iterator[Row]:
    yield from layout_rows("pairs", at_least=10)
    yield from layout_rows("sentences", at_least=5)
    yield from prose_rows()
