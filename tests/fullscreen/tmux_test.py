"""Plays the real program in tmux, typed at a shell's prompt. Every step waits for what it expects to see."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path

PROGRAMS = Path(sys.argv.pop(1)).resolve().parent
MODES = "#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{keypad_cursor_flag}"
BEGUN = "Moves: 0 (minimum 7)"


class InTmux(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.environment = {"PATH": f"{PROGRAMS}:{os.environ['PATH']}", "HOME": folder.name, "LANG": "C.UTF-8"}
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", 80, "-y", 24, "-c", self.home,
                  "env", "TERM=tmux-256color", "HISTFILE=", "PS1=ready> ", "bash", "--norc", "--noediting")
        self.addCleanup(self.close)
        self.see("ready>")

    def close(self):
        game = self.game()
        self.tmux("kill-server")
        self.until(lambda: not self.lives(game), "the game to end with its terminal")

    def tmux(self, *words):
        command = ["tmux", "-u", "-S", str(self.home / "socket"), *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=True).stdout

    def until(self, condition, what):
        deadline = time.monotonic() + 60
        while not condition():
            if time.monotonic() > deadline:
                self.fail(f"gave up waiting for {what}\n{self.last}")
            time.sleep(0.03)

    def screen(self, *options):
        self.last = self.tmux("capture-pane", "-p", *options)
        return self.last

    def see(self, text):
        self.until(lambda: text in self.screen(), repr(text))

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def modes(self):
        return self.tmux("display-message", "-p", MODES).strip()

    def start(self, arguments="3 --log log", variables="", shows=BEGUN):
        self.keys(f"clear; {variables} sh -c 'echo $$ >pid; exec hanoi {arguments}'; echo status=$?", "Enter")
        self.see(shows)

    def game(self):
        file = self.home / "pid"
        return int(file.read_text()) if file.exists() else None

    def lives(self, process):
        try:
            return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False

    def mouse(self, button, x, y):
        """Button 0 presses, 32 drags and 3 lets go."""
        self.keys("-H", *(f"{byte:x}" for byte in [0x1B, *b"[M", 32 + button, 33 + x, 33 + y]))

    def assert_restored(self):
        self.until(lambda: self.modes() == "0 1 0 0", "the usual modes")
        self.keys("stty -a | grep -c ' icanon .* echo ' | sed s/^/cooked=/", "Enter")
        self.see("cooked=1")

    def test_it_is_the_default_and_a_game_is_won_and_logged(self):
        self.start()
        self.assertEqual(self.modes(), "1 0 1 1")
        self.keys("a", "c", "Right", "Space", "Right", "Enter", "32", "ac", "ba", "bc", "ac")
        self.see("a perfect game")
        self.keys("q")
        self.see("status=0")
        self.assert_restored()
        events = [json.loads(line)["event"] for line in (self.home / "log").read_text().splitlines()]
        self.assertEqual(events, ["started", *["lifted", "moved"] * 7, "solved"])

    def test_the_mouse_clicks_and_drags(self):
        self.start()
        for x in 14, 66:
            self.mouse(0, x, 10)
            self.mouse(3, x, 10)
        self.see("Disc 1 moved from A to C")
        for button, x in (0, 14), (32, 25), (32, 40), (3, 40):
            self.mouse(button, x, 10)
        self.see("Disc 2 moved from A to B")

    def test_clicks_that_arrive_together_all_count(self):
        self.start()
        self.keys("-l", "".join(f"\x1b[<0;{x};11{end}" for x in (15, 67, 15, 41) for end in "Mm"))
        self.see("Disc 2 moved from A to B")

    def paste(self, text, *options):
        self.tmux("set-buffer", text, ";", "paste-buffer", *options)

    def test_a_paste_alt_and_ctrl_s_are_no_keys_but_the_number_pad_is(self):
        self.start()
        self.paste("a bad crab")
        self.keys("F5")
        self.paste("abr", "-p")
        self.keys("C-s", "KP1", "KP3", "M-r", "M-a", "KP1", "KP2")
        self.see("Disc 2 moved from A to B")
        self.see("Moves: 2 ")

    def test_a_pasted_code_or_move_list_is_opened(self):
        self.start()
        self.paste("cyclic/3/AAAA/CCCC", "-p")
        self.see("minimum 59")
        self.paste("A B\nA C\nB C\n", "-p")
        self.see("Solved in 3 moves")

    def test_a_paste_goes_into_a_text_field_and_enters_nothing(self):
        self.start("challenge --ui terminal", shows="Esc Close")
        self.paste("Zoë\nAda\n", "-p")
        self.keys("m")
        self.see("Zoë Adam")

    def test_the_late_rest_of_an_arrow_key_lifts_no_disc(self):
        self.start()
        self.keys("m")
        self.see("Esc Close")
        self.keys("Escape")
        self.see(BEGUN)
        self.keys("-l", "[C")
        self.keys("ac")
        self.see("Disc 1 moved from A to C")

    def test_lines_can_be_edited_and_recalled(self):
        self.start("3 --ui lines", shows="Your move:")
        self.keys("xc", "Left", "BSpace", "a", "Enter")
        self.see("Disc 1 moved from A to C")
        self.keys("Up", "BSpace", "b", "Enter")
        self.see("Disc 2 moved from A to B")
        self.keys("cb")
        self.see("Your move: cb")
        self.keys("C-z")
        self.see("Stopped")
        self.assert_restored()
        self.keys("clear; fg", "Enter")
        self.see("Your move: cb")
        self.keys("C-c")
        self.until(lambda: not self.lives(self.game()), "the game to end")
        self.assertNotIn("from C to B", self.screen())
        self.assert_restored()

    def test_a_name_is_edited_by_characters_in_any_locale(self):
        self.start("challenge", "LC_ALL=C", shows="What is your name?")
        self.keys("Zoë日", "BSpace", "Enter", "1", "Enter")
        self.see("Your move:")
        self.keys(*(key for move in "ba bc ac ba cb ca ba".split() for key in (move, "Enter")))
        self.see("Congratulations, Zoë:")
        os.kill(self.game(), signal.SIGTERM)
        self.see("status=143")
        self.assert_restored()

    def test_unknown_keys_are_not_taken_for_pegs(self):
        self.start()
        self.keys("-l", "\x1b[1;9A\x1b[C")
        self.keys("F5", "h")
        self.see("Disc 3 has to reach C")
        self.assertNotIn("lifted", (self.home / "log").read_text())

    def test_ctrl_c_and_sigterm_keep_the_game_and_restore_the_terminal(self):
        self.start()
        for move, leave in ("ac", lambda: self.keys("C-c")), ("ab", lambda: os.kill(self.game(), signal.SIGTERM)):
            self.keys(move)
            self.see(f"moved from A to {move[1].upper()}")
            leave()
            self.see("status=0")
            self.assert_restored()
            self.start("", shows="Your game goes on")
        self.see("Moves: 2 ")

    def test_ctrl_z_gives_the_terminal_back_until_fg(self):
        self.start()
        self.keys("ac")
        self.see("Moves: 1 ")
        for _ in range(2):
            self.keys("C-z")
            self.see("Stopped")
            self.assert_restored()
            self.keys("clear; fg", "Enter")
            self.see("Moves: 1 ")
            self.until(lambda: self.modes() == "1 0 1 1", "the game's modes")
        self.keys("Right", "Space", "Right", "Space")
        self.see("Disc 2 moved from A to B")

    def test_a_stopped_game_can_be_killed(self):
        self.start()
        self.keys("C-z")
        self.see("Stopped")
        self.keys("kill %1", "Enter")
        self.until(lambda: not self.lives(self.game()), "the game to end")
        self.assert_restored()

    def test_sigterm_ends_it_while_the_terminal_takes_no_output(self):
        self.start()
        terminal = os.open(self.tmux("display-message", "-p", "#{pane_tty}").strip(), os.O_WRONLY | os.O_NOCTTY)
        self.addCleanup(os.close, terminal)
        termios.tcflow(terminal, termios.TCOOFF)
        os.kill(self.game(), signal.SIGTERM)
        self.until(lambda: not self.lives(self.game()), "the game to end")

    def test_it_follows_a_resize(self):
        self.start()
        self.keys("a")
        self.see("holding disc 1")
        self.tmux("resize-window", "-x", 30, "-y", 8)
        self.see("too small")
        self.tmux("resize-window", "-x", 120, "-y", 40)
        self.until(lambda: "Q Quit" in "".join(self.screen().splitlines()[39:]), "the keys in the last row")
        self.keys("c")
        self.see("Disc 1 moved from A to C")

    def test_watch_plays_by_itself_once_the_search_is_done(self):
        self.start("cyclic/4/AA/CC", shows="Moves: 0")
        self.keys("w")
        self.see("Speed")
        self.keys("+++")
        self.see(": solved.")

    def test_the_c_locale_gets_ascii_and_no_color_no_colours(self):
        self.start(variables="LC_ALL=C")
        self.see("Q Quit")
        self.assertTrue(self.screen().isascii())
        self.assertIn("48;5;", self.screen("-e"))
        self.keys("q")
        self.see("status=0")
        self.start(variables="NO_COLOR=1")
        self.see("=3=")
        self.assertNotRegex(self.screen("-e"), r"\x1b\[(\d+;)*[34][0-8][;m]")

    def test_a_dumb_or_unknown_terminal_gets_line_mode(self):
        for terminal in "dumb", "no-such-terminal":
            self.start("3 --ui terminal", f"TERM={terminal}", shows="Your move:")
            self.keys("ac", "Enter", "quit", "Enter")
            self.see("status=0")
            self.see("Disc 1 moved from A to C")

    def test_a_challenge_is_in_lines_unless_asked(self):
        self.start("challenge", shows="What is your name?")
        self.assertEqual(self.modes(), "0 1 0 0")
        self.keys("C-d")
        self.see("status=0")
        self.start("challenge --ui terminal", shows="Esc Close")
        self.keys("Zoë日", "BSpace", "Enter", "1", "babcacbacbcaba")
        self.see("Congratulations, Zoë:")


if __name__ == "__main__":
    unittest.main()
