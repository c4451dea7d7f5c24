"""The rows for the exact search on four pegs."""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rows import HANOI, Row, baseline

SEED = 1883
MOST_MEBIBYTES = 8192


class Answer(NamedTuple):
    output: bytes
    seconds: float
    mebibytes: float


def answer_of(*command: str) -> Answer:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed")
    return Answer(output, time.perf_counter() - start, usage.ru_maxrss / 1024)


def times_on_random_pairs(discs: int, pairs: int) -> tuple[list[float], list[float]]:
    """Of hanoi, and of the plain search."""
    generator = random.Random(SEED)
    our_times, plain_times = [], []
    for _ in range(pairs):
        start, goal = ("".join(generator.choices("ABCD", k=discs)) for _ in range(2))
        ours = answer_of(HANOI, "count", f"classic/4/{start}/{goal}")
        plain = answer_of(baseline("plain_search"), start, goal)
        if ours.output != plain.output:
            sys.exit(f"{start} to {goal}: hanoi counts {int(ours.output)}, the plain search {int(plain.output)}")
        our_times.append(ours.seconds)
        plain_times.append(plain.seconds)
    return our_times, plain_times


def against_plain(work: str, ours: float, plain: float, at_least: float) -> Row:
    return Row(work, f"{ours * 1e3:,.0f} ms", f"plain search: {plain * 1e3:,.0f} ms", plain / ours, at_least)


def near_row(work: str, code: str, moves: int) -> Row:
    turns = [(answer_of(HANOI, "count", code), answer_of(HANOI, "--version")) for _ in range(15)]
    if int(turns[0][0].output) != moves:
        sys.exit(f"{code} does not take {moves} moves")
    ours, version = (statistics.median(run.seconds for run in runs) for runs in zip(*turns, strict=True))
    return Row(work, f"{ours * 1e3:.1f} ms", f"`--version`: {version * 1e3:.1f} ms", ours / version, at_most=20)


def search_rows() -> Iterator[Row]:
    ours, plain = times_on_random_pairs(14, 21)
    work = "`count`, 4 pegs, 14 discs, median of 21 random pairs"
    yield against_plain(work, statistics.median(ours), statistics.median(plain), at_least=3)
    yield against_plain("The same, in total", sum(ours), sum(plain), at_least=3)
    ours, plain = times_on_random_pairs(16, 5)
    yield against_plain("16 discs, 5 random pairs in total", sum(ours), sum(plain), at_least=10)
    # The largest disc moves once, and a tower of five takes 13 moves.
    for discs in (16, 10_000):
        still = "C" * (discs - 6)
        yield near_row(f"14 moves among {discs:,} discs", f"classic/4/A{still}CCCCC/B{still}DDDDD", 14)


def twenty_disc_rows() -> Iterator[Row]:
    """These have no baseline here: the plain search would need a terabit for each end."""
    lines = Path(__file__).with_name("twenty_discs.tsv").read_text().splitlines()
    pairs = [line.split("\t") for line in lines if not line.startswith("#")]
    for command in ("count", "solve"):
        answers = [answer_of(HANOI, command, code) for code, _ in pairs]
        for (code, moves), answer in zip(pairs, answers, strict=True):
            if command == "count":
                right = int(answer.output) == int(moves)
            else:
                check = [HANOI, "check", "--puzzle", code, "--json"]
                judged = json.loads(subprocess.check_output(check, input=answer.output))
                right = judged["verdict"] in ("solved", "optimal") and judged["moves"] == int(moves)
            if not right:
                sys.exit(f"hanoi {command} {code} does not give {moves} moves")
        times = [answer.seconds for answer in answers]
        peak = max(answer.mebibytes for answer in answers)
        measured = f"{statistics.mean(times):.1f} s on average, {max(times):.1f} s and {peak:,.0f} MiB at most"
        yield Row(f"`{command}`, 20 published pairs of 20 discs", measured, "8 GiB", peak / MOST_MEBIBYTES, at_most=1)
