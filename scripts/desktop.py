"""Runs the real window on a private X server and drives it with xdotool."""

import itertools
import json
import math
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

SESSION_BUS = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.05)


class Desktop:
    """A screen without a window manager, and a home folder of its own."""

    def __init__(self, program: str, width: int = 1280, height: int = 800) -> None:
        self.program, self.width, self.height = program, width, height
        self.folder = tempfile.TemporaryDirectory()
        self.log = Path(self.folder.name) / "log.jsonl"
        self.pixels = Path(self.folder.name) / "Xvfb_screen0"  # the screen as it is now, in XWD format
        self.game: subprocess.Popen[bytes] | None = None
        self.services: list[subprocess.Popen[bytes]] = []
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", self.folder.name, "-screen", "0", f"{width}x{height}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self.server.stdout
        self.environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": self.folder.name,
            "XDG_RUNTIME_DIR": self.folder.name,
            "PULSE_SERVER": f"unix:{self.folder.name}/no-sound-server",
            "DISPLAY": f":{int(self.server.stdout.readline())}",
        }

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *error: object) -> None:
        self.kill_game()
        for process in reversed([self.server, *self.services]):
            process.terminate()
            process.wait()
            if process.stdout:
                process.stdout.close()
        self.folder.cleanup()

    def serve(self, *command: str) -> subprocess.Popen[bytes]:
        """Starts a program that runs as long as this desktop."""
        self.services.append(
            subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        return self.services[-1]

    def start_accessibility(self) -> None:
        """Gives the desktop a session bus of its own, with AT-SPI on it and no other service."""
        config = Path(self.folder.name) / "bus.conf"
        config.write_text(SESSION_BUS.format(folder=self.folder.name))
        bus = self.serve("dbus-daemon", f"--config-file={config}", "--print-address")
        assert bus.stdout
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()
        self.environment["GSETTINGS_BACKEND"] = "memory"
        self.serve("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1")
        names = "dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.ListNames".split()
        wait_for(lambda: "org.a11y.Bus" in self.run(*names), "AT-SPI")

    def run(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.environment, capture_output=True, text=True, timeout=60, check=True).stdout

    def open(self, *arguments: object, stderr: IO[bytes] | None = None) -> None:
        """Starts the game, and gives its window the whole screen and the keyboard."""
        self.kill_game()
        command = [self.program, *map(str, arguments)]
        self.game = subprocess.Popen(command, env=self.environment, stdin=subprocess.DEVNULL, stderr=stderr)
        window = self.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Tower of Hanoi").split()[0]
        self.run("xdotool", "windowmove", window, 0, 0, "windowsize", window, self.width, self.height)
        self.run("xdotool", "windowfocus", "--sync", window, "sleep", 0.5)

    def kill_game(self) -> None:
        if self.game:
            self.game.kill()
            self.game.wait()

    def point(self, x: float, y: float) -> None:
        """Moves the pointer to a place given in shares of the screen."""
        self.run("xdotool", "mousemove", round(x * self.width), round(y * self.height))

    def carry(self, source: str, target: str, height: float = 0.5) -> None:
        """Presses in the column of one of three pegs and moves to another's, without letting go."""
        start, end = (0.2 + 0.3 * "ABC".index(peg) for peg in (source, target))
        self.point(start, 0.55)
        self.run("xdotool", "mousedown", 1)
        for step in range(1, 7):
            self.point(start + (end - start) * step / 6, 0.55 + (height - 0.55) * step / 6)

    def drag(self, source: str, target: str) -> None:
        self.carry(source, target)
        self.run("xdotool", "mouseup", 1)

    def type(self, keys: str) -> None:
        self.run("xdotool", "type", keys)

    def glide(self, *path: tuple[float, float], seconds: float) -> None:
        """Moves the pointer along a Bézier curve, slowly at both ends, as a hand would."""
        steps = round(seconds * 60)
        commands: list[object] = []
        for step in range(1, steps + 1):
            along = (1 - math.cos(math.pi * step / steps)) / 2
            points = [complex(x * self.width, y * self.height) for x, y in path]
            while len(points) > 1:
                points = [one + (other - one) * along for one, other in itertools.pairwise(points)]
            commands += ["mousemove", round(points[0].real), round(points[0].imag), "sleep", 1 / 60]
        self.run("xdotool", *commands)

    def events(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.log.read_text().split("\n")[:-1]]

    def screenshot(self, path: Path | str, settle: float = 0.7) -> None:
        """Needs ImageMagick."""
        time.sleep(settle)
        self.run("import", "-window", "root", path)
