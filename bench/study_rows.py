"""The times that a study records in Chromium, against injected input."""

from collections.abc import Iterator
from statistics import median

from page_rows import FRAME_MS, measure
from rows import Row


def study_rows() -> Iterator[Row]:
    errors = measure("study")
    for name, work, frames in (
        ("fromOnset", "Error of a time from the onset", 1),
        ("between", "Error between two inputs", 0.25),
        ("whileBusy", "The same, with the page busy for 100 ms", 0.25),
    ):
        found = errors[name]
        measured = f"{median(found):+.0f} ms ({min(found):+.0f} to {max(found):+.0f})"
        yield Row(work, measured, "a frame at 60 Hz", median(map(abs, found)) / FRAME_MS, at_most=frames)
