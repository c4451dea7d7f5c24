#!/usr/bin/env python3
"""Times hanoi against plain baselines, and prints the ratios as a Markdown table.

Build first: cmake --build build/release --target benchmarks
Exits with 1 if a target is missed.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from check_rows import check_rows
from class_rows import class_rows
from json_rows import json_rows
from page_rows import page_rows
from rows import HANOI, Row, baseline
from search_rows import search_rows, twenty_disc_rows
from store_rows import store_rows
from study_rows import study_rows
from window_rows import window_rows

ROUNDS = 5
SEED = 1883


def seconds_once(*command: str) -> float:
    """From the start of the process until `cat` has read all that it wrote."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as writer:
        subprocess.run(["cat"], stdin=writer.stdout, stdout=subprocess.DEVNULL, check=True)
        errors = writer.communicate()[1]
    elapsed = time.perf_counter() - start
    if writer.returncode != 0:
        sys.exit(f"{' '.join(command)} failed: {errors.decode()}")
    return elapsed


def seconds(*command: str, rounds: int = ROUNDS) -> float:
    return statistics.median(seconds_once(*command) for _ in range(rounds))


def bytes_written(*command: str) -> int:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
        return int(subprocess.check_output(["wc", "-c"], stdin=writer.stdout))


def yes_rate() -> float:
    """`yes` never ends, so it is stopped after a while and Linux is asked how much it wrote."""
    with subprocess.Popen(["yes"], stdout=subprocess.PIPE) as yes:
        with subprocess.Popen(["cat"], stdin=yes.stdout, stdout=subprocess.DEVNULL):
            start = time.perf_counter()
            time.sleep(0.5)
            try:
                counters = dict(line.split(": ") for line in Path(f"/proc/{yes.pid}/io").read_text().splitlines())
                return int(counters["wchar"]) / (time.perf_counter() - start)
            finally:
                yes.terminate()


def against_yes(arguments: str, at_least: float | None = None) -> Row:
    """Takes turns, because the rate of a pipe changes from second to second on a shared machine."""
    command = [HANOI, *arguments.split()]
    size = bytes_written(*command)
    turns = [(size / seconds_once(*command), yes_rate()) for _ in range(2 * ROUNDS - 1)]
    rate, yes = (statistics.median(rates) for rates in zip(*turns, strict=True))
    return Row(f"`{arguments}`", f"{rate / 1e9:.1f} GB/s", f"`yes`: {yes / 1e9:.1f} GB/s", rate / yes, at_least)


def solve_rows() -> Iterator[Row]:
    # The textbook's rate does not depend on the discs, and 30 would take it minutes.
    textbook = (2**24 - 1) / seconds(baseline("textbook"), "24", rounds=3)
    ours = (2**30 - 1) / seconds(HANOI, *"solve 30 --format pairs".split())
    yield Row(
        "`solve 30 --format pairs`",
        f"{ours / 1e6:,.0f} M moves/s",
        f"textbook C: {textbook / 1e6:.0f} M moves/s",
        ours / textbook,
        at_least=30,
    )
    yield against_yes("solve 30 --format pairs", at_least=1)
    yield against_yes("solve 27", at_least=1)
    yield against_yes("solve 17 --rules adjacent")
    yield against_yes("solve 28 --format json")
    yield against_yes("solve 24 --format csv", at_least=1)
    yield against_yes("solve 1500 --pegs 5")


def random_position(generator: random.Random, pegs: str, discs: int) -> str:
    return "".join(generator.choices(pegs, k=discs))


def seconds_in_turns(*commands: list[str]) -> list[float]:
    """Takes turns, because a start-up is short enough for any passing load to distort it."""
    turns = [[seconds_once(*command) for command in commands] for _ in range(3 * ROUNDS)]
    return [statistics.median(times) for times in zip(*turns, strict=True)]


def against_version(work: str, *arguments: str) -> Row:
    ours, version = seconds_in_turns([HANOI, *arguments], [HANOI, "--version"])
    return Row(work, f"{ours * 1e3:.1f} ms", f"`--version`: {version * 1e3:.1f} ms", ours / version, at_most=20)


def formula_rows() -> Iterator[Row]:
    generator = random.Random(SEED)
    start, goal = (random_position(generator, "ABC", 10_000) for _ in range(2))
    puzzles = {"towers": ["10000"], "random positions": ["--from", start, "--to", goal]}
    for rules in ("classic", "cyclic", "adjacent"):
        for kind, positions in puzzles.items():
            puzzle = [*positions, "--rules", rules]
            work = f"10,000 discs, {rules}, {kind}"
            # A seventh of the way is no boundary between sub-towers, so the jump goes through every disc.
            after = str(int(subprocess.check_output([HANOI, "count", *puzzle])) // 7)
            yield against_version(f"`count`, {work}", "count", *puzzle)
            yield against_version(f"`show --after`, {work}", "show", *puzzle, "--after", after)


def version_rows() -> Iterator[Row]:
    ours, hello = seconds_in_turns([HANOI, "--version"], [baseline("hello")])
    yield Row("`--version`", f"{ours * 1e3:.1f} ms", f"iostream hello: {hello * 1e3:.1f} ms", ours / hello, at_most=3)


GROUPS: dict[str, Callable[[], Iterator[Row]]] = {
    "window": window_rows,
    "page": page_rows,
    "study": study_rows,
    "store": store_rows,
    "json": json_rows,
    "solve": solve_rows,
    "search": search_rows,
    "twenty": twenty_disc_rows,
    "formula": formula_rows,
    "check": check_rows,
    "class": class_rows,
    "version": version_rows,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=GROUPS, help="measure one group of rows")
    only = parser.parse_args().only
    if not Path(baseline("textbook")).exists():
        parser.error("the target `benchmarks` has not been built")
    sys.set_int_max_str_digits(0)  # counts have up to 4,772 digits
    print("| Work | hanoi | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    all_met = True
    for group in [only] if only else GROUPS:
        for row in GROUPS[group]():
            print(row, flush=True)
            all_met &= row.met()
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
