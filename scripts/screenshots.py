#!/usr/bin/env python3
"""Remakes the pictures in docs/images from the real window and page. Needs scripts/packages/pictures.txt."""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from desktop import Desktop

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
PROGRAM = str(ROOT / "build" / "release" / "bin" / "hanoi")
PAGE = ROOT / "build" / "web" / "hanoi.html"
FRAME = 0.04


def picture(desktop: Desktop, name: str) -> None:
    desktop.screenshot(IMAGES / name, settle=2)
    desktop.run("mogrify", "-strip", "-quality", 95, IMAGES / name)


def film(desktop: Desktop, name: str, act: Callable[[], None]) -> None:
    """Records the screen and its pointer in real time while `act` runs."""
    folder = Path(desktop.folder.name)
    frames: list[tuple[int, Path]] = []
    with ThreadPoolExecutor() as pool:
        acting, start, shown = pool.submit(act), time.monotonic(), b""
        while not acting.done():
            if (pixels := desktop.pixels.read_bytes()) != shown:
                frames.append((round(100 * (time.monotonic() - start)), folder / f"{len(frames)}.xwd"))
                frames[-1][1].write_bytes(shown := pixels)
            time.sleep(FRAME - (time.monotonic() - start) % FRAME)
        acting.result()
    # One palette for all frames, so that only what moves is stored again.
    palette = folder / "palette.gif"
    samples = [path for _, path in frames[:: len(frames) // 16]]
    desktop.run("convert", *samples, "-append", "+dither", "-colors", 255, palette)
    timed: list[object] = []
    ends = [at for at, _ in frames[1:]] + [frames[-1][0] + 150]
    for (at, path), end in zip(frames, ends, strict=True):
        desktop.run("convert", path, "+dither", "-remap", palette, path.with_suffix(".gif"))
        timed += [f"--delay={max(2, end - at)}", path.with_suffix(".gif")]
    desktop.run("gifsicle", "--loopcount", "-O3", *timed, "-o", IMAGES / name)


def drag() -> None:
    with Desktop(PROGRAM, 960, 600) as desktop:
        # After a first win, no hand shows the way beside the real pointer.
        desktop.open("play", 1)
        desktop.type("ac")
        desktop.open("play", 4)
        desktop.point(0.35, 0.4)

        def act() -> None:
            here = (0.35, 0.4)
            # The second move is refused.
            for start, height, end in (0.2, 0.46, 0.5), (0.2, 0.53, 0.5), (0.2, 0.53, 0.8), (0.5, 0.66, 0.8):
                desktop.glide(here, (start, height), seconds=0.45)
                desktop.run("xdotool", "mousedown", 1, "sleep", 0.1)
                here = (end, 0.3)
                desktop.glide((start, height), (start, 0.24), (start, 0.24), here, seconds=0.9)
                desktop.run("xdotool", "sleep", 0.3, "mouseup", 1, "sleep", 0.6)

        film(desktop, "drag.gif", act)


def learn() -> None:
    with Desktop(PROGRAM) as desktop:
        desktop.open("learn", 3)
        desktop.point(0.33, 0.93)
        desktop.run("xdotool", "click", 1)
        desktop.point(0.5, 0.04)
        picture(desktop, "learn.png")


def review() -> None:
    with Desktop(PROGRAM) as desktop:
        desktop.open("play", 4)
        # The dark theme is the fourth item from the end of the menu.
        desktop.run("xdotool", "key", "--delay", 200, "shift+Tab", "space", *["Up"] * 4, "Return")
        desktop.type("ab ac bc ab cb ba cb ab ac bc ba cb ba bc ab ac bc v".replace(" ", ""))
        desktop.point(0.5, 0.04)
        desktop.run("xdotool", "click", 1)
        picture(desktop, "review.png")


def phone() -> None:
    packages = ROOT / "apps" / "web" / "node_modules"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "node_modules").symlink_to(packages)
        bundling = "--bundle --platform=node --format=esm --packages=external --outfile=screenshots.mjs".split()
        sheets = {
            "phone.png": ["phone-light-hint.png", "phone-dark-lesson-board.png", "phone-light-review.png"],
            "journey.png": ["phone-light-journey.png", "phone-light-stage.png", "phone-dark-daily.png"],
        }
        side_by_side = "-tile 3x -geometry 405x720+12+0 -background none -strip -depth 8".split()
        for command in (
            [packages / ".bin" / "esbuild", ROOT / "tests" / "web" / "screenshots.ts", *bundling],
            ["node", "screenshots.mjs", ".", "phone-light", "phone-dark"],
            *(["montage", *shown, *side_by_side, IMAGES / name] for name, shown in sheets.items()),
        ):
            subprocess.run(command, cwd=folder, env={**os.environ, "HANOI_PAGE": str(PAGE)}, check=True)


PICTURES = {"drag": drag, "learn": learn, "review": review, "phone": phone}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PICTURES)
    only = parser.parse_args().only
    for name in [only] if only else PICTURES:
        PICTURES[name]()
