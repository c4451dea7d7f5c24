"""Tests ./run in a scratch project, where apt, sudo and CMake are stand-ins that note their calls."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
REAL_TOOLS = "bash cat cp dirname env find flock grep mkdir mktemp mv readlink rm sed touch tr".split()


class Run(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.root = self.home / "a project"
        self.tools = self.home / "tools"
        shutil.copytree(PROJECT / "scripts", self.root / "scripts")
        for name in ("run", "CMakeLists.txt", "CMakePresets.json"):
            shutil.copy(PROJECT / name, self.root)
        for name in ("apps", "cmake", "content", "packaging", "platform", "src"):
            (self.root / name).mkdir()
        (self.root / "src/old.cpp").touch()
        for path in self.root.rglob("*"):
            os.utime(path, (0, 0))

        self.tools.mkdir()
        for name in REAL_TOOLS:
            if real := shutil.which(name):
                (self.tools / name).symlink_to(real)
        self.stand_in("hanoi", 'echo "$PWD"; printf "<%s>" "$@"; cat; exit 1')
        self.stand_in("dpkg-query", "[[ $4 == libfmt-dev ]] && echo not-installed || echo installed")
        self.stand_in("sudo", 'exec "$@"')
        self.stand_in("apt-get", "cat; echo noise")
        self.stand_in("cmake", 'cat; echo noise; mkdir -p build/release/bin; cp "$PATH/hanoi" build/release/bin')

    def stand_in(self, name: str, script: str) -> None:
        (self.tools / name).write_text(f'#!/usr/bin/env bash\necho "$*" >>"$HOME/{name}.calls"\n{script}\n')
        (self.tools / name).chmod(0o755)

    def calls(self, name: str) -> list[str]:
        log = self.home / f"{name}.calls"
        return log.read_text().splitlines() if log.exists() else []

    def run_script(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.root / "run", *arguments],
            cwd=self.home,
            env={"PATH": str(self.tools), "HOME": str(self.home)},
            input="typed",
            capture_output=True,
            text=True,
        )

    def test_the_program_gets_the_folder_arguments_and_streams_and_gives_the_status(self) -> None:
        result = self.run_script("a b", "")
        self.assertEqual((result.stdout, result.returncode), (f"{self.home}\n<a b><>typed", 1))

    def test_only_missing_packages_are_named_and_installed(self) -> None:
        self.assertIn("\n  libfmt-dev\n", self.run_script().stderr)
        self.assertTrue(self.calls("apt-get")[-1].endswith("--no-install-recommends libfmt-dev"))
        self.assertEqual(bool(self.calls("sudo")), os.geteuid() != 0)

    def test_without_apt_the_packages_are_listed(self) -> None:
        (self.tools / "apt-get").unlink()
        (self.tools / "dpkg-query").unlink()
        result = self.run_script()
        self.assertRegex(result.stderr, "no apt.*\n.*cmake.*qt6-base-dev")
        self.assertIn("typed", result.stdout)

    def test_a_failed_installation_says_what_to_run(self) -> None:
        self.stand_in("apt-get", "exit 100")
        self.assertIn("apt-get install libfmt-dev", self.run_script().stderr)

    def test_it_builds_again_only_after_a_change(self) -> None:
        self.run_script()
        self.assertEqual(self.run_script().stderr, "")
        self.assertEqual(self.calls("cmake")[1:], ["--build build/release --target programs"])
        (self.root / "src/old.cpp").unlink()
        self.assertIn("Building", self.run_script().stderr)

    def allow_the_page(self) -> None:
        self.stand_in("dpkg-query", "[[ $4 == wasi-libc ]] && echo not-installed || echo installed")
        self.stand_in("apt-get", '[[ ${*: -2:1} != source ]] || mkdir "${*: -1}-1.0"')
        self.stand_in("npm", "cat; echo noise")
        with (self.tools / "cmake").open("a") as cmake:
            cmake.write('[[ $* != *"--target page" ]] || touch build/web/hanoi.html\n')

    def test_only_the_command_web_sets_up_the_page(self) -> None:
        self.allow_the_page()
        self.run_script("help", "web")
        self.assertEqual(self.calls("apt-get") + self.calls("npm"), [])
        self.assertEqual(self.run_script("web", "5").stdout, f"{self.home}\n<web><5>typed")
        self.assertTrue(self.calls("apt-get")[1].endswith("--no-install-recommends wasi-libc"))
        self.assertCountEqual(os.listdir(self.root / "build/web/sources"), ["cmark", "utf8proc"])
        self.assertEqual(self.calls("cmake")[-1], "--build build/web --target page")
        self.assertEqual(self.run_script("web").stderr, "")

    def test_a_failed_download_for_the_page_is_tried_again(self) -> None:
        self.allow_the_page()
        self.stand_in("apt-get", '[[ ${*: -1} == cmark ]] && mkdir cmark-1.0')
        failed = self.run_script("web")
        self.assertEqual((failed.stdout, failed.returncode), ("", 2))
        self.allow_the_page()
        self.assertIn("<web>", self.run_script("web").stdout)

    def test_a_failed_build_runs_no_old_program(self) -> None:
        self.run_script()
        (self.root / "src/old.cpp").touch()
        self.stand_in("cmake", "exit 1")
        for _ in range(2):
            result = self.run_script()
            self.assertEqual((result.stdout, result.returncode), ("", 2))


if __name__ == "__main__":
    unittest.main()
