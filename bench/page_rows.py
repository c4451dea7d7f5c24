"""The page in Chromium: its size, its first board, each frame of a drag, and its work at rest."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rows import BUILD, Row

PAGE = BUILD.parent / "web" / "hanoi.html"
PACKAGES = BUILD.parent.parent / "apps" / "web" / "node_modules"
FRAME_MS = 1000 / 60


def measure(script: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "node_modules").symlink_to(PACKAGES)
        (folder / "empty.html").write_text("<!doctype html><title>Empty</title><p>.")
        source = Path(__file__).parent / "web" / f"{script}.ts"
        bundle = [PACKAGES / ".bin" / "esbuild", source, "--log-level=warning", f"--outfile={folder}/page.mjs"]
        subprocess.run(bundle, check=True)
        return json.loads(subprocess.check_output(["node", folder / "page.mjs", PAGE, folder / "empty.html"]))


def page_rows() -> Iterator[Row]:
    size = PAGE.stat().st_size / 1e6
    yield Row("hanoi.html", f"{size:.2f} MB", "2.5 MB", size / 2.5, at_most=1)
    times = measure("page")
    board, empty, frame, idle = (times[name] for name in ("boardMs", "emptyMs", "frameMs", "idleMs"))
    yield Row("First board", f"{board:.0f} ms", f"an empty page: {empty:.0f} ms", board / empty, at_most=3)
    yield Row("A dragged frame, 64 discs", f"{frame:.1f} ms", "a frame at 60 Hz", frame / FRAME_MS, at_most=0.5)
    yield Row("Scripts in 3 s at rest", f"{idle:.1f} ms", "a frame at 60 Hz", idle / FRAME_MS, at_most=0.01)
