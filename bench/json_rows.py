"""How fast a program can play through `--ui json`, if it waits for each reply."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from rows import HANOI, Row

MOVES = 20_000
TURNS = 5
WANTED_RATE = 20_000


def lockstep(command: list[str], greets: bool) -> tuple[float, bytes]:
    """The lines that are answered in a second, and the last answer."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        assert program.stdin and program.stdout
        reply = program.stdout.readline() if greets else b""
        start = time.perf_counter()
        for line in [b'{"from":"A","to":"B"}\n', b'{"from":"B","to":"A"}\n'] * (MOVES // 2):
            os.write(program.stdin.fileno(), line)
            reply = program.stdout.readline()
        return MOVES / (time.perf_counter() - start), reply


def moves_a_second(discs: int) -> float:
    rate, reply = lockstep([HANOI, "play", str(discs), "--ui", "json"], greets=True)
    if not reply.endswith(b'"moves":%d}\n' % MOVES):
        sys.exit(f"the moves were not all made: {reply.decode()}")
    return rate


def json_rows() -> Iterator[Row]:
    turns = [(moves_a_second(8), moves_a_second(64), lockstep(["cat"], greets=False)[0]) for _ in range(TURNS)]
    small, large, echo = (statistics.median(rates) for rates in zip(*turns, strict=True))
    for discs, rate in ((8, small), (64, large)):
        work = f"`play {discs} --ui json`, in lockstep"
        yield Row(work, f"{rate:,.0f} moves/s", f"{WANTED_RATE:,} moves/s", rate / WANTED_RATE, at_least=1)
    yield Row("The same with 64 discs", f"{large:,.0f} moves/s", f"`cat`: {echo:,.0f} lines/s", large / echo)
