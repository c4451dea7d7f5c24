"""Plays a puzzle, or takes a study, through `--ui json`.

Usage: python3 player.py [PUZZLE]
       python3 player.py PLAN PARTICIPANT FOLDER

To try a model, replace `choose` with a call to it. `hanoi` must be on the PATH.
"""

import json
import subprocess
import sys
from typing import Any

Reply = dict[str, Any]
MOST_TRIES = 10_000


def choose(puzzle: str, reply: Reply) -> str:
    """The next line to send. This player knows the recursion for three pegs, and gives up on other rules."""
    rules, pegs, _start, goals = puzzle.split("/")
    if (rules, pegs) != ("classic", "3"):
        return "give up"
    move: dict[str, str] = {}
    aim = ""
    for peg, goal in zip(reply["position"], goals.split(",")[0], strict=True):  # the largest disc first
        aim = aim or (goal if peg != goal else "")
        if aim and peg != aim:
            move = {"from": peg, "to": aim}
            (aim,) = set("ABC") - {peg, aim}  # the smaller discs must first get out of its way
    return json.dumps(move)


def play(arguments: list[str]) -> int:
    """Plays every game that `hanoi` begins, and gives its exit status."""
    command = ["hanoi", *arguments, "--ui", "json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as games:
        assert games.stdin and games.stdout
        puzzle, tries = "", 0
        for reply in map(json.loads, games.stdout):
            if reply["event"] == "started":
                puzzle, tries = reply["puzzle"], 0
            if "end" in reply:
                print(f"{reply['end']} after {reply['moves']} moves")
            else:
                print(choose(puzzle, reply) if tries < MOST_TRIES else "give up", file=games.stdin, flush=True)
                tries += 1
    return games.returncode


if __name__ == "__main__":
    match sys.argv[1:]:
        case [plan, participant, folder]:
            sys.exit(play(["study", plan, "--participant", participant, "--out", folder]))
        case puzzle:
            sys.exit(play(["play", *puzzle]))
