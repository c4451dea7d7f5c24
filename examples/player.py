"""Plays a puzzle through `hanoi play --ui json`. Usage: python3 player.py [PUZZLE]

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


def play(puzzle: str) -> Reply:
    """The reply that ends the game."""
    command = ["hanoi", "play", puzzle, "--ui", "json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdin and game.stdout
        started: Reply = json.loads(game.stdout.readline() or sys.exit(game.wait()))
        reply, tries = started, 0
        while "end" not in reply:
            line = choose(started["puzzle"], reply) if tries < MOST_TRIES else "give up"
            print(line, file=game.stdin, flush=True)
            reply, tries = json.loads(game.stdout.readline()), tries + 1
        return reply


if __name__ == "__main__":
    last = play(sys.argv[1] if len(sys.argv) > 1 else "3")
    print(f"{last['end']} after {last['moves']} moves")
