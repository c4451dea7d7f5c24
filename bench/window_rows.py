"""What a player waits for: the first frame, each frame of a drag, and the stored games."""

import mmap
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from rows import HANOI, Row, baseline

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
from desktop import Desktop, wait_for

WIDTH, HEIGHT = 1920, 1080
TURNS = 21
STORED_GAMES = 100_000
FRAME = 1 / 60


def first_frame(desktop: Desktop, data: Path, *command: str) -> float:
    """From the start of the process until it has painted the black screen, low in a 1280×800 window."""
    with desktop.pixels.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as screen:
        green = len(screen) - 4 * (WIDTH * (HEIGHT - 790) - 700) + 1
        wait_for(lambda: screen[green] == 0, "the last window to close")
        start = time.perf_counter()
        with subprocess.Popen(command, env={**desktop.environment, "XDG_DATA_HOME": str(data)}) as program:
            while screen[green] == 0:
                if program.poll() is not None:
                    sys.exit(f"{' '.join(command)} opened no window")
                time.sleep(0.0005)
            elapsed = time.perf_counter() - start
            program.terminate()
    return elapsed


def in_lines(data: Path, typed: str = "") -> float:
    """A whole run in line mode."""
    start = time.perf_counter()
    command = [HANOI, "play", "--ui", "lines"]
    subprocess.run(command, env={"XDG_DATA_HOME": str(data)}, input=typed, text=True, capture_output=True, check=True)
    return time.perf_counter() - start


def store_games(data: Path) -> None:
    """Wins one game, and copies it."""
    in_lines(data, "ac\nab\ncb\nac\nba\nbc\nac\n")
    with closing(sqlite3.connect(data / "hanoi" / "hanoi.db")) as database, database:
        copied = database.executemany(
            """INSERT INTO games SELECT ?1, ?1, state, puzzle, name, moves, ms + ?1, date, assisted, perfect, game,
                 ?1, NULL, undos FROM games WHERE state = 'won' LIMIT 1""",
            ((number,) for number in range(1, STORED_GAMES)),
        )
        if copied.rowcount != STORED_GAMES - 1:
            sys.exit("the game was not stored")


def compare(work: str, ours: Callable[[], float], name: str, other: Callable[[], float]) -> Row:
    turns = [(ours(), other()) for _ in range(TURNS)]
    our_time, other_time = (statistics.median(times) for times in zip(*turns, strict=True))
    return Row(work, f"{our_time * 1e3:.1f} ms", f"{name}: {other_time * 1e3:.1f} ms", our_time / other_time, at_most=2)


def window_rows() -> Iterator[Row]:
    if not Path(baseline("empty_window")).exists():
        print("This build has no window, so its rows are left out.", file=sys.stderr)
        return
    with Desktop(HANOI, WIDTH, HEIGHT) as desktop:
        empty, full = (Path(desktop.folder.name) / name for name in ("empty", "full"))
        store_games(full)
        yield compare(
            "First frame",
            lambda: first_frame(desktop, empty, HANOI),
            "empty Qt window",
            lambda: first_frame(desktop, empty, baseline("empty_window")),
        )
        frame = statistics.median(float(desktop.run(baseline("dragged_frame"))) for _ in range(3))
        yield Row(
            f"A dragged frame, {WIDTH}×{HEIGHT}, 64 discs",
            f"{frame * 1e3:.1f} ms",
            f"60 Hz: {FRAME * 1e3:.1f} ms",
            frame / FRAME,
            at_most=0.5,
        )
        yield compare(
            f"First frame, {STORED_GAMES:,} stored games",
            lambda: first_frame(desktop, full, HANOI),
            "none",
            lambda: first_frame(desktop, empty, HANOI),
        )
        yield compare(f"Line mode, {STORED_GAMES:,} stored games", lambda: in_lines(full), "none", lambda: in_lines(empty))
