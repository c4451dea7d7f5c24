"""Runs the examples in README.md and docs/*.md. Usage: examples_test.py HANOI

A page's examples run in order in one empty folder, with no display and no input.

In a ```console block, each "$ " line is a command, and the lines under it are what it writes. A line "..."
stands for any lines. `$ cat FILE` of a file that is not there yet makes the file from those lines.
In a ```sh block, each line that calls `hanoi` or `./run` must succeed. Other blocks are not run.
"""

import os
import re
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PROGRAM = Path(sys.argv.pop(1)).resolve()
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
CALLS_HANOI = re.compile(r"(^|\| *)(hanoi|\./run)( |$)")


def examples(page):
    """Each command, with the output that is shown, or None."""
    for kind, block in BLOCK.findall(page):
        block = textwrap.dedent(block).replace("\\\n", "")
        if kind == "console":
            for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                yield tuple(example.split("\n", 1))
        elif kind == "sh":
            yield from ((line, None) for line in block.splitlines() if CALLS_HANOI.search(line))


def tidy(output):
    return "".join(line.rstrip() + "\n" for line in output.strip("\n").splitlines())


def matches(shown, written):
    lines = (r"(.*\n)*" if line.strip() == "..." else re.escape(line) for line in tidy(shown).splitlines(True))
    return re.fullmatch("".join(lines), tidy(written)) is not None


def mistakes(page):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "run").symlink_to(PROGRAM)
        environment = {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}", "HOME": folder, "LANG": "C.UTF-8"}
        environment["BROWSER"] = "true"
        for command, shown in examples(page):
            listed = re.fullmatch(r"cat ([\w./-]+)", command)
            if listed and not (file := Path(folder, listed[1])).exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(shown, encoding="utf-8")
            done = subprocess.run(
                ["bash", "-o", "pipefail", "-c", command],
                cwd=folder,
                env=environment,
                input="",
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=120,
            )
            if done.returncode != 0 if shown is None else not matches(shown, done.stdout):
                yield f"$ {command}\nended with {done.returncode} and wrote:\n{done.stdout}"


class Examples(unittest.TestCase):
    def test_every_page(self):
        for path in [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]:
            with self.subTest(path.name):
                found = list(mistakes(path.read_text(encoding="utf-8")))
                self.assertEqual(len(found), 0, "\n" + "\n".join(found))

    def test_the_notes_have_every_step_of_the_lecture(self):
        listed = (PROJECT / "content/lesson/lecture.txt").read_text(encoding="utf-8").splitlines()[1:]
        notes = (PROJECT / "docs/lecture.md").read_text(encoding="utf-8")
        self.assertEqual(re.findall(r"`([a-z-]+/[a-z-]+)`", notes), listed)
        with tempfile.TemporaryDirectory() as folder:
            call = [PROGRAM, "learn", "--lecture", "--ui", "lines"]
            shown = subprocess.check_output(call, input="", env={"HOME": folder}, encoding="utf-8")
        self.assertIn(f"Lecture: 1 of {len(listed)}", shown)

    def test_wrong_examples_are_caught(self):
        for block, wrong in {
            "console\n$ hanoi count 3\n7": 0,
            "console\n$ hanoi count 3\n8\n$ hanoi count 4": 2,
            "console\n$ hanoi solve 3 --format pairs\nA C\n...\nB C\nA C": 0,
            "console\n$ hanoi solve 3 --format pairs\n...\nA B": 1,
            "console\n$ cat a/discs\n2\n$ xargs hanoi count < a/discs\n3": 0,
            "sh\n./run count 3\nhanoi count three | cat": 1,
        }.items():
            self.assertEqual(len(list(mistakes(f"```{block}\n```\n"))), wrong, block)


unittest.main()
