"""The pair of programs on a real X server, played with a real pointer."""

import subprocess
import sys
import unittest

from desktop import Desktop, wait_for

PROGRAM = sys.argv.pop(1)


class RealWindow(unittest.TestCase):
    def test_is_won_by_dragging(self):
        for width, height in (1280, 800), (640, 480):
            with self.subTest(width=width), Desktop(PROGRAM, width, height) as desktop:
                desktop.open("play", "--log", desktop.log)
                for source, target in "AC AC AB CB AC BA BC AC".split():
                    desktop.drag(source, target)
                wait_for(lambda: desktop.events()[-1]["event"] == "solved", "the win")
                events = desktop.events()
                self.assertEqual((events[-1]["position"], events[-1]["moves"]), ("CCC", 7))
                self.assertEqual([e["reason"] for e in events if e["event"] == "refused"], ["larger-on-smaller"])
                desktop.run("xdotool", "key", "ctrl+q")
                self.assertEqual(desktop.game.wait(60), 0)

    def test_plays_in_the_terminal_when_the_display_is_unusable(self):
        with Desktop(PROGRAM) as desktop:
            environment = {**desktop.environment, "DISPLAY": "not a display"}
            run = subprocess.run([PROGRAM], env=environment, input="ac\n", capture_output=True, text=True, timeout=60)
        self.assertEqual(run.returncode, 0)
        self.assertIn("display", run.stderr)
        self.assertIn("Disc 1 moved from A to C.", run.stdout)

    def test_keeps_a_piped_list_for_the_terminal_when_the_display_is_unusable(self):
        with Desktop(PROGRAM) as desktop:
            environment = {**desktop.environment, "DISPLAY": "not a display"}
            command, moves = [PROGRAM, "review", "-"], "A B\nA C\nB C\n"
            run = subprocess.run(command, env=environment, input=moves, capture_output=True, text=True, timeout=60)
        self.assertIn("Solved in 3 moves.", run.stdout)


unittest.main()
