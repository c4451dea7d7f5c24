#!/usr/bin/env python3
"""Holds each .po file, or those that are named, against content/po/hanoi.pot, and says what is wrong."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "content/po"
KEPT = re.compile(r"\{\{.*?\}\}|`.*?`|\]\(.*?\)|<http.*?>|\{\w+\}")

Key = tuple[str, ...]  # the context, the English and its plural


@dataclass
class Entry:
    forms: list[str]
    fuzzy: bool


def read(path: Path) -> dict[Key, Entry]:
    """msgcat reports a broken file, and otherwise lays it out in one way."""
    tidy = subprocess.run(["msgcat", "--no-wrap", path], stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if tidy.returncode != 0:
        sys.exit(f"{path} is not a valid .po file in UTF-8.")
    entries = {}
    for block in tidy.stdout.replace('"\n"', "").split("\n\n"):
        fields = {name: json.loads(text, strict=False) for name, text in re.findall(r'^(msg\S+) (".*")', block, re.M)}
        if fields:
            key = tuple(fields.get(name, "") for name in ("msgctxt", "msgid", "msgid_plural"))
            forms = [text for name, text in fields.items() if name.startswith("msgstr")]
            entries[key] = Entry(forms, re.search(r"^#,.*fuzzy", block, re.M) is not None)
    return entries


def faults_of(key: Key, entry: Entry | None, plurals: int) -> Iterator[str]:
    _, one, many = key
    if entry is None or not all(entry.forms):
        yield "is not translated"
    elif entry.fuzzy:
        yield "is fuzzy (Poedit says: needs work)"
    elif many and len(entry.forms) != plurals:
        yield f"needs {plurals} plural forms"
    else:
        for index, form in enumerate(entry.forms):
            wanted, found = set(KEPT.findall(many or one)), set(KEPT.findall(form))
            # A singular may do without the number, if the English does.
            if index == 0 and plurals == 2 and found == set(KEPT.findall(one)):
                continue
            yield from (f"has lost {mark}" for mark in sorted(wanted - found))
            yield from (f"has {mark}, which the English has not" for mark in sorted(found - wanted))


def faults(path: Path, template: dict[Key, Entry]) -> Iterator[str]:
    entries = read(path)
    header = entries.pop(("", "", ""), Entry([""], False))
    plurals = re.search(r"nplurals=(\d+)", header.forms[0])
    if plurals is None:
        yield f"{path}: its header has no Plural-Forms line"
        return
    for key in template:
        if key[1]:
            yield from (f'{path}: "{key[1]}" {fault}' for fault in faults_of(key, entries.get(key), int(plurals[1])))
    yield from (f'{path}: "{key[1]}" is stale: the template no longer has it' for key in entries if key not in template)


def main() -> None:
    template = read(FOLDER / "hanoi.pot")
    paths = [Path(name) for name in sys.argv[1:]] or sorted(FOLDER.glob("*.po"))
    found = [fault for path in paths for fault in faults(path, template)]
    if found:
        sys.exit("\n".join([*found, "docs/languages.md says how to bring a translation up to date."]))


if __name__ == "__main__":
    main()
