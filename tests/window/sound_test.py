"""The real window, with its own hanoi-sound and with stand-ins for it."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from desktop import Desktop, wait_for

PROGRAMS = Path(sys.argv.pop(1)).parent
KNOCK, FLOURISH = 15, 16


class Sound(unittest.TestCase):
    def window_beside(self, script):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        stand_in = self.folder / "hanoi-sound"
        stand_in.write_text(f"#!/bin/sh\ncd '{self.folder}'\n{script}\n")
        stand_in.chmod(0o755)
        return self.enterContext(Desktop(shutil.copy(PROGRAMS / "hanoi-window", self.folder)))

    def test_moves_sound_until_m_is_pressed_and_that_is_remembered(self):
        desktop = self.window_beside("exec cat >>heard")
        heard = self.folder / "heard"
        desktop.open("play", 2)
        self.assertFalse(heard.exists())
        expected = []
        for keys, sounds in ("ab", [0]), ("ab", [KNOCK]), ("ac", [1]), ("bc", [0, FLOURISH]):
            desktop.run("xdotool", "sleep", 0.2, "type", keys)
            expected += sounds
            wait_for(lambda: heard.exists() and list(heard.read_bytes()) == expected, f"the sound of {keys}")
        desktop.type("m")
        desktop.run("xdotool", "key", "ctrl+q")
        desktop.game.wait(60)

        heard.unlink()
        desktop.open("play", 2)
        desktop.type("cmab")  # the refusal is not heard
        wait_for(lambda: heard.exists() and heard.read_bytes(), "a note")
        self.assertEqual(list(heard.read_bytes()), [0])

    def test_a_sound_server_that_never_answers_holds_nothing_up(self):
        self.assert_plays_in_silence(self.window_beside("echo Trouble >&2; exec sleep 600"))

    def test_without_a_sound_server_the_game_is_silent(self):
        desktop = self.enterContext(Desktop(str(PROGRAMS / "hanoi")))
        self.assert_plays_in_silence(desktop)
        subprocess.run([PROGRAMS / "hanoi-sound"], env=desktop.environment, input=b"\0", capture_output=True,
                       timeout=60, check=True)

    def assert_plays_in_silence(self, desktop):
        with tempfile.TemporaryFile() as errors:
            desktop.open("play", 2, "--log", desktop.log, stderr=errors)
            desktop.type("abcacbc")
            wait_for(lambda: desktop.events()[-1]["event"] == "solved", "the win")
            desktop.run("xdotool", "key", "ctrl+q")
            self.assertEqual(desktop.game.wait(20), 0)
            errors.seek(0)
            self.assertEqual(errors.read(), b"")

    def test_the_window_does_not_link_the_sound_library(self):
        libraries = subprocess.check_output(["ldd", PROGRAMS / "hanoi-window"], text=True)
        self.assertIn("libQt6Widgets", libraries)
        self.assertNotIn("pulse", libraries)


unittest.main()
