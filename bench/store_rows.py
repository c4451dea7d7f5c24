"""What it costs to keep every move of a long game."""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from rows import HANOI, Row

MOVES = 3_000
TURNS = 5


def play(moves: int) -> tuple[float, int]:
    """The seconds of a whole run in line mode, and the bytes that it wrote apart from the screen's."""
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryFile() as typed, tempfile.TemporaryFile() as screen:
        typed.write(b"ab\nba\n" * (moves // 2))
        typed.seek(0)
        command = [HANOI, "play", "3", "--ui", "spoken"]
        start = time.perf_counter()
        with subprocess.Popen(command, env={"XDG_DATA_HOME": data}, stdin=typed, stdout=screen) as game:
            # Linux keeps the counters until the process is reaped.
            os.waitid(os.P_PID, game.pid, os.WEXITED | os.WNOWAIT)
            elapsed = time.perf_counter() - start
            counters = dict(line.split(": ") for line in Path(f"/proc/{game.pid}/io").read_text().splitlines())
        with closing(sqlite3.connect(Path(data) / "hanoi" / "hanoi.db")) as database:
            if database.execute("SELECT moves FROM games").fetchall() != [(moves,)]:
                sys.exit("the game was not stored")
        return elapsed, int(counters["wchar"]) - os.fstat(screen.fileno()).st_size


def store_rows() -> Iterator[Row]:
    turns = [(*play(10 * MOVES), *play(MOVES)) for _ in range(TURNS)]
    long_time, long_bytes, time_taken, bytes_written = (statistics.median(each) for each in zip(*turns, strict=True))
    work, short = f"A game of {10 * MOVES:,} moves", f"{MOVES:,} moves"
    yield Row(work, f"{long_time:.2f} s", f"{short}: {time_taken:.2f} s", long_time / time_taken, at_most=12)
    yield Row(
        "The bytes that it stores",
        f"{long_bytes / 1e6:.2f} MB",
        f"{short}: {bytes_written / 1e6:.2f} MB",
        long_bytes / bytes_written,
        at_most=12,
    )
