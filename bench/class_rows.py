"""The rows for batches and archives."""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from check_rows import MOST_MEBIBYTES, Run
from rows import HANOI, Row

LINES = 50
DISCS = 11


def checked(*arguments: str | Path) -> Run:
    start = time.perf_counter()
    with subprocess.Popen([HANOI, "check", *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as checker:
        assert checker.stdout
        output = checker.stdout.read()
        _, _, usage = os.wait4(checker.pid, 0)
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def batch_seconds(folder: Path, lines: int) -> float:
    """An unfinished answer on four pegs needs every distance."""
    line = json.dumps({"puzzle": f"classic/4/{'A' * DISCS}/{'D' * DISCS}", "answer": "A B\nA C\nA D"})
    (folder / "batch").write_text(f"{line}\n" * lines)
    run = checked("--batch", folder / "batch")
    if run.output.count(b'"remaining"') != lines:
        sys.exit(f"hanoi check misjudged the batch: {run.output[:200]!r}")
    return run.seconds


def archive_rows(folder: Path) -> Iterator[Row]:
    with zipfile.ZipFile(folder / "small.zip", "w") as archive:
        archive.writestr("out.txt", "A C\n")
    with zipfile.ZipFile(folder / "large.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(1025):
            archive.writestr(f"{number}.txt", b"\n" * 2**20)
    small, large = (min(checked(folder / name) for _ in range(5)) for name in ("small.zip", "large.zip"))
    if b"limit" not in large.output:
        sys.exit("hanoi check did not refuse a zip past its limit")
    yield Row(
        "`check`, refusing a zip past 1 GiB",
        f"{large.seconds * 1e3:.0f} ms",
        f"a zip of one move: {small.seconds * 1e3:.0f} ms",
        large.seconds / small.seconds,
        at_most=10,
    )
    peak = large.mebibytes
    yield Row("Its peak memory", f"{peak:.0f} MiB", f"{MOST_MEBIBYTES} MiB", peak / MOST_MEBIBYTES, at_most=1)


def class_rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        one, many = (min(batch_seconds(Path(folder), lines) for _ in range(3)) for lines in (1, LINES))
        work = f"`check --batch`, {LINES} lines of {DISCS} discs on 4 pegs"
        yield Row(work, f"{many:.2f} s", f"one line: {one:.2f} s", many / one, at_most=2)
        yield from archive_rows(Path(folder))
