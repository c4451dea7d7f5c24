"""Tries what users get from `cmake --install` and from the .deb. Usage: installed_test.py BUILD_FOLDER

Nothing is installed into the system: the package is unpacked in a scratch folder.
"""

import html
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
sys.path.append(str(PROJECT / "scripts"))
from desktop import Desktop, wait_for  # noqa: E402

BUILD = Path(sys.argv.pop(1)).resolve()
SCRATCH = tempfile.TemporaryDirectory()
HOME = Path(SCRATCH.name).resolve()
LIBRARIES = PROJECT / "cmake/native/Libraries.cmake"
ID = "local.hanoi.hanoi"


def run(*command, typed=""):
    environment = {"PATH": os.environ["PATH"], "HOME": str(HOME), "LANG": "C.UTF-8"}
    words = list(map(str, command))
    done = subprocess.run(words, input=typed, cwd=HOME, env=environment, capture_output=True, text=True)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def tearDownModule():
    SCRATCH.cleanup()


class AnyCopy:
    """What must hold wherever `prefix` is."""

    def hanoi(self, *arguments, typed=""):
        return run(self.prefix / "bin/hanoi", *arguments, typed=typed)

    def test_plays_teaches_solves_and_checks(self):
        moves = self.hanoi("solve", 3, "--format", "pairs")
        self.hanoi("play", 3, "--ui", "lines", "--name", type(self).__name__, typed=moves)
        records = [json.loads(line) for line in self.hanoi("records", "--json").splitlines()]
        self.assertIn((type(self).__name__, 7), [(record["name"], record["moves"]) for record in records])
        self.assertIn("Paris", self.hanoi("learn", "story", "--ui", "lines"))
        self.assertEqual(json.loads(self.hanoi("check", "--json", typed=moves))["verdict"], "optimal")

    def test_opens_its_window_with_an_icon_even_through_a_link(self):
        link = HOME / f"link-{type(self).__name__}"
        link.symlink_to(self.prefix / "bin/hanoi")
        with Desktop(str(link)) as desktop:
            desktop.open("play", 1, "--log", desktop.log)
            self.assertEqual(Path(f"/proc/{desktop.game.pid}/exe").resolve(), self.prefix / "bin/hanoi-window")
            desktop.type("ac")
            wait_for(lambda: desktop.events()[-1]["event"] == "solved", "the win")
            window = desktop.run("xdotool", "getwindowfocus").strip()
            self.assertRegex(desktop.run("xprop", "-id", window, "-len", 8, "32c", "_NET_WM_ICON"), r"= \d+")

    def test_has_its_sound_beside_its_window(self):
        self.assertTrue(os.access(self.prefix / "bin/hanoi-sound", os.X_OK))

    def test_carries_the_page(self):
        self.hanoi("web", "--html", "copy.html")
        self.assertEqual((HOME / "copy.html").read_bytes(), (PROJECT / "build/web/hanoi.html").read_bytes())
        self.assertFalse((self.prefix / "share/hanoi/hanoi.html").is_symlink())
        self.assertLess((HOME / "copy.html").stat().st_size, 2_500_000)

    def test_has_a_notice_for_every_library(self):
        notices = "".join(path.read_text() for path in (self.prefix / "share/doc/hanoi/notices").iterdir())
        found = re.findall(r"^find_package\((\w[-\w]*)", LIBRARIES.read_text(), re.MULTILINE)
        for names in re.findall(r"^pkg_check_modules\(\w+ [A-Z_ ]+(.*)\)", LIBRARIES.read_text(), re.MULTILINE):
            found += [name.removeprefix("lib").removesuffix("-i18n") for name in names.split()]
        self.assertLessEqual({"edit", "icu"}, set(found))
        bundled = json.loads((PROJECT / "apps/web/package.json").read_text())["dependencies"]
        for library in {*found, *bundled, "Qt"} - {"PkgConfig", "Threads"}:
            self.assertRegex(notices, "(?i)" + re.sub("[-_]", ".{1,2}", library.removesuffix("w").removesuffix("3")))
        page = (self.prefix / "share/hanoi/hanoi.html").read_text()
        self.assertTrue((PROJECT / "packaging/notices/page.txt").read_text() in html.unescape(page))

    def test_no_file_knows_the_checkout(self):
        inside = re.compile(re.escape(os.fsencode(f"{PROJECT}/")) + b"[^\0\n]*")
        for path in filter(Path.is_file, self.prefix.rglob("*")):
            # A build with asserts names its sources.
            named = [name for name in inside.findall(path.read_bytes()) if not name.endswith((b".cpp", b".hpp"))]
            self.assertEqual(named, [], path)

    def test_the_desktop_entry_starts_the_window(self):
        entry = self.prefix / f"share/applications/{ID}.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        command = re.search("^Exec=(.*)", entry.read_text(), re.MULTILINE)[1]
        self.assertEqual(shlex.split(command), [str(self.final_prefix / "bin/hanoi-window")])
        self.assertIn("<svg", (self.prefix / f"share/icons/hicolor/scalable/apps/{ID}.svg").read_text())


class Prefix(AnyCopy, unittest.TestCase):
    prefix = final_prefix = HOME / "any prefix"

    @classmethod
    def setUpClass(cls):
        run("cmake", "--install", BUILD, "--prefix", cls.prefix.name)

    def options_by_command(self):
        table = self.hanoi("--help").split("Commands:\n")[1].split("\n\n")[0]
        names = re.findall(r"^  (\w+)", table, re.MULTILINE)
        self.assertIn("solve", names)
        return {name: re.findall(r"^  (--[-\w]+)", self.hanoi(name, "--help"), re.MULTILINE) for name in names}

    def test_the_manual_has_every_command_and_option(self):
        page = run("man", "--local-file", self.prefix / "share/man/man1/hanoi.1")
        for name, options in self.options_by_command().items():
            for term in [f"hanoi {name}", *options]:
                self.assertRegex(page, f"\n +{term}\\s")

    def bash_offers(self, *words):
        script = 'source "$0"; COMP_WORDS=(hanoi "$@"); COMP_CWORD=$#; _hanoi; echo "${COMPREPLY[*]}"'
        return run("bash", "-c", script, self.prefix / "share/bash-completion/completions/hanoi", *words).split()

    def test_bash_offers_every_command_and_option(self):
        for name, options in self.options_by_command().items():
            self.assertIn(name, self.bash_offers(""))
            self.assertCountEqual(self.bash_offers(name, "--"), [*options, "--help"])

    def test_tab_completes_in_real_shells(self):
        (HOME / "saved game.json").touch()
        share = shlex.quote(str(self.prefix / "share"))
        shells = {
            "bash --norc": f"source {share}/bash-completion/completions/hanoi",
            "zsh -f": f"fpath+=({share}/zsh/site-functions); autoload compinit; compinit -u -D",
        }
        completions = {
            "scr\t": "scramble",
            "help wor\t": "help worksheet",
            "solve 3 --format pa\t": "solve 3 --format pairs",
            "count --json --rules=cy\t": "count --json --rules=cyclic",
            "--ui li\t": "--ui lines",
            "learn fou\t": "learn fourth-peg",
            "play --load sav\t": "play --load saved game.json",
            "check --strict sav\t": "check --strict saved game.json",
            "review sav\t": "review saved game.json",
        }
        tmux = ["tmux", "-f", "/dev/null", "-S", HOME / "tmux"]
        self.addCleanup(run, *tmux, "kill-server")
        for shell, set_up in shells.items():
            calls = HOME / "calls"
            calls.write_text("")
            run(*tmux, "new-session", "-d", "-s", shell, shell)
            first = set_up + '; hanoi() { echo "$*" >>calls; }; hanoi'
            for count, line in enumerate([first, *(f"hanoi {typed}" for typed in completions)]):
                run(*tmux, "send-keys", "-t", shell, "-l", line + "\n")
                wait_for(lambda: calls.read_text().count("\n") > count, f"{line!r} in {shell}")
            self.assertEqual(calls.read_text().splitlines()[1:], list(completions.values()), shell)

    def test_the_appstream_data_is_valid(self):
        run("appstreamcli", "validate", "--no-net", self.prefix / f"share/metainfo/{ID}.metainfo.xml")


class Package(AnyCopy, unittest.TestCase):
    prefix = HOME / "unpacked/usr"
    final_prefix = Path("/usr")

    @classmethod
    def setUpClass(cls):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", HOME / "package")
        (cls.package,) = (HOME / "package").glob("*.deb")
        run("dpkg-deb", "--extract", cls.package, cls.prefix.parent)

    def test_depends_on_what_is_linked_and_what_is_loaded(self):
        depends = {part.split()[0] for part in run("dpkg-deb", "--field", self.package, "Depends").split(",")}
        self.assertLessEqual({"libsqlite3-0", "libqt6widgets6", "qt6-qpa-plugins", "fonts-inter"}, depends)

    def test_is_not_made_without_the_tools_that_find_its_dependencies(self):
        with self.assertRaisesRegex(AssertionError, "apt install dpkg-dev"):
            run("env", "PATH=", shutil.which("cmake"), "-P", PROJECT / "packaging/debian/follow_policy.cmake")

    def test_the_copyright_file_has_the_notices(self):
        copyright = (self.prefix / "share/doc/hanoi/copyright").read_text()
        for holder in ("The hanoi authors", "Christos Zoulas", "John MacFarlane"):
            self.assertIn(holder, copyright)

    def test_lintian_finds_nothing(self):
        run("lintian", "--fail-on", "error,warning", self.package)


unittest.main()
