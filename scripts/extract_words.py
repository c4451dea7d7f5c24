#!/usr/bin/env python3
"""Remakes content/po/hanoi.pot from the sources, the lesson and the journey. With --check, fails if it is stale."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "content/po/hanoi.pot"
HEADER = r"""# The words of Hanoi. Keep each {placeholder}, {{value}} and `formula` as it is.
# Commands and options, such as hint, quit and --limit, are typed in English in every language.
msgid ""
msgstr ""
"Project-Id-Version: hanoi\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""


def passages(chapter: str) -> Iterator[tuple[str, str]]:
    """Each passage after its heading, cut as src/lesson/translation.cpp cuts them."""
    heading = ""
    for index, part in enumerate(re.split(r"^```", chapter, flags=re.MULTILINE)):
        if index % 2 == 0:
            for line in re.sub(r"(?<=.)\n(?!$|- |\d+\. |#) *", " ", part, flags=re.MULTILINE).splitlines():
                text = re.sub(r"^(#+|-|\d+\.) | \{#.*\}$", "", line)
                heading = text if line.startswith("#") else heading
                yield heading, text
        elif not part.startswith("board"):
            question, *replies = re.sub(r"\n +", " ", part).splitlines()[1:]
            yield heading, question
            for reply in replies:
                for text in re.sub(r"^([-+]|\w+:) ", "", reply).split(" | ", 1):
                    yield heading, text


def lesson_as_source() -> str:
    return "".join(
        f'// Translators: Markdown, under "{heading}".\ntr("lesson", {json.dumps(text, ensure_ascii=False)});\n'
        for path in sorted(ROOT.glob("content/lesson/**/*.md"))
        for heading, text in passages(path.read_text(encoding="utf-8"))
        if re.search(r"[A-Za-z]", re.sub(r"`.*?`|\{\{.*?\}\}", "", text))
    )


def journey_as_source() -> str:
    phrases = []
    for line in (ROOT / "content/journey.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("# "):
            phrases.append(("A land on the journey's map.", line[2:]))
        elif " | " in line:
            code, _, _, title, idea = line.split(" | ")
            phrases += [("The title of a stage; keep it short.", title), (f"The idea of the puzzle {code}.", idea)]
    return "".join(f'// Translators: {note}\ntr("journey", {json.dumps(text)});\n' for note, text in phrases)


def flagged(entry: str) -> str:
    """Has msgfmt and Poedit compare an entry's placeholders. xgettext only guesses at printf's."""
    entry = re.sub(r"^#,.*\n", "", entry, flags=re.MULTILINE)
    if 'msgctxt "lesson"' in entry or not re.search(r"^msgid .*\{\w+\}", entry, flags=re.MULTILINE):
        return entry
    return re.sub(r"^msg", "#, python-brace-format\nmsg", entry, count=1, flags=re.MULTILINE)


def template() -> str:
    with tempfile.TemporaryDirectory() as folder:
        lesson, output = Path(folder, "lesson.cpp"), Path(folder, "hanoi.pot")
        lesson.write_text(lesson_as_source() + journey_as_source(), encoding="utf-8")
        subprocess.run(
            ["xgettext", "--language=C++", "--from-code=UTF-8", "--no-location", "--no-wrap", "--keyword",
             "--keyword=tr:1,1t", "--keyword=tr:1c,2,2t", "--keyword=plural:1,2", "--keyword=pluralForm:1,2",
             "--add-comments=Translators:", f"--output={output}", *sorted(ROOT.glob("src/**/*.[ch]pp")), lesson],
            check=True,
        )
        entries = output.read_text(encoding="utf-8").split("\n\n")[1:]
    return HEADER + "\n\n".join(map(flagged, entries))


def main() -> None:
    fresh = template()
    if sys.argv[1:] != ["--check"]:
        TEMPLATE.write_text(fresh, encoding="utf-8")
    elif TEMPLATE.read_text(encoding="utf-8") != fresh:
        sys.exit("content/po/hanoi.pot is stale. Run scripts/extract_words.py.")


if __name__ == "__main__":
    main()
