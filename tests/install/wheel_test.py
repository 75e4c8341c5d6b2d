"""Installs $CULPRIT_PACKAGE, which is a wheel, a git URL or the checkout, into a fresh environment."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
import venv
from pathlib import Path


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix = Path(scratch.name, "my env")
        venv.create(cls.prefix, with_pip=True)
        pip = [cls.prefix / "bin/python", "-m", "pip", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", "--quiet", os.environ["CULPRIT_PACKAGE"]], check=True)
        cls.example = cls.prefix / "share/doc/culprit/examples/hung-rank.log"

    def run_installed(self, name, *arguments):
        command = [self.prefix / "bin" / name, *arguments]
        return subprocess.run(command, cwd=self.prefix, env={"PATH": ""}, capture_output=True, text=True)

    def test_the_command_is_the_program_itself(self):
        self.assertEqual((self.prefix / "bin/culprit").read_bytes()[:4], b"\x7fELF")
        self.assertEqual(
            json.loads(self.run_installed("culprit", self.example, "--json").stdout)["ranks"], [1]
        )

    def test_the_module_finds_it_and_has_its_version_and_types(self):
        script = (
            "import culprit_gpu, importlib.metadata as m, importlib.resources as r, sys;"
            "print(culprit_gpu.diagnose(sys.argv[1]).ranks, m.version('culprit-gpu'),"
            "      r.files('culprit_gpu').joinpath('py.typed').is_file())"
        )
        version = self.run_installed("culprit", "--version").stdout.split()[1]
        self.assertEqual(
            self.run_installed("python", "-c", script, self.example).stdout, f"[1] {version} True\n"
        )

    def test_the_server_says_that_it_needs_its_extra(self):
        ran = self.run_installed("python", self.prefix / "bin/culprit-mcp", ".")
        self.assertEqual(ran.returncode, 2)
        self.assertIn("[mcp]", ran.stderr)


if __name__ == "__main__":
    if "CULPRIT_PACKAGE" not in os.environ:
        print("skipped: CULPRIT_PACKAGE names nothing to install")
        sys.exit(77)
    unittest.main()
