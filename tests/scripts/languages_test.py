"""scripts/check_languages.py, on a translation that is right and then spoilt in each way."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
# The English as its own translation, with long lines wrapped as Poedit wraps them.
RIGHT = subprocess.check_output(["msgen", PROJECT / "content/po/hanoi.pot"], encoding="utf-8")
GOODBYE = 'msgid "Goodbye, {name}!"\nmsgstr "Goodbye, {name}!"\n'


def check(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "xx.po")
        path.write_text(text, encoding="utf-8", newline="\r\n")
        call = [sys.executable, "-B", PROJECT / "scripts/check_languages.py", path]
        return subprocess.run(call, capture_output=True, encoding="utf-8", check=False)


def with_last(old, new):
    return new.join(RIGHT.rsplit(old, 1))


class CheckLanguages(unittest.TestCase):
    def test_accepts_a_whole_translation(self):
        result = check(RIGHT)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_names_each_fault(self):
        spoilt = {
            '"Goodbye, {name}!" is not translated': RIGHT.replace(GOODBYE, ""),
            "is not translated": with_last('"Goodbye, {name}!"', '""'),
            "is fuzzy": RIGHT.replace("\n" + GOODBYE, ", fuzzy\n" + GOODBYE),
            '"Gone" is stale': RIGHT + '\nmsgid "Gone"\nmsgstr "Weg"\n',
            "has lost {name}": with_last("Goodbye, {name}", "Bye"),
            "has {Name}, which": with_last("Goodbye, {name}", "{name} {Name}"),
            "has lost {{": with_last("{{", "{{ "),
            "has lost `n`": with_last("`n`", "n"),
            "needs 3 plural forms": RIGHT.replace("nplurals=2", "nplurals=3"),
            "not a valid .po file": RIGHT + 'msgid "open',
        }
        for fault, text in spoilt.items():
            with self.subTest(fault):
                result = check(text)
                self.assertEqual(result.returncode, 1)
                self.assertIn(fault, result.stderr)


if __name__ == "__main__":
    unittest.main()
