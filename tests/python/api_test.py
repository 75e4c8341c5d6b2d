"""The Python package, against the program in the build folder."""

import dataclasses
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import typing
import unittest
from pathlib import Path
from unittest import mock

os.environ["PATH"] = f"{Path(os.environ['CULPRIT']).resolve().parent}:{os.environ['PATH']}"
sys.path.insert(0, PACKAGE := str(Path("python").resolve()))

import culprit_gpu  # noqa: E402

SCHEMA = json.loads(Path("docs/verdict.schema.json").read_text())
HUNG = Path("examples/hung-rank.log").resolve()
ERROR = (
    '[rank2]: Traceback (most recent call last):\n[rank2]:   File "t.py", line 9, in <module>\n[rank2]: {}\n'
)
SIMPLE = {"string": str, "integer": int, "boolean": bool, "null": type(None)}


def type_in_schema(node):
    """A type as plain data: the set of its alternatives, with (name, is required, type) for each field."""
    if "$ref" in node:
        target = SCHEMA
        for key in node["$ref"].split("/")[1:]:
            target = target[key]
        return type_in_schema(target)
    if "anyOf" in node:
        return frozenset().union(*map(type_in_schema, node["anyOf"]))
    if "enum" in node or "const" in node:
        return frozenset(
            type(None) if each is None else each for each in node.get("enum", [node.get("const")])
        )
    found = set()
    for name in [node["type"]] if isinstance(node["type"], str) else node["type"]:
        if name == "array":
            found.add((list, type_in_schema(node["items"])))
        elif name == "object" and "properties" not in node:
            found.add((dict, type_in_schema(node["additionalProperties"])))
        elif name == "object":
            fields = [
                (key, key in node["required"], type_in_schema(each))
                for key, each in node["properties"].items()
            ]
            found.add(described(fields))
        else:
            found.add(SIMPLE[name])
    return frozenset(found)


def type_in_python(kind):
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Union:
        return frozenset().union(*map(type_in_python, inner))
    if origin is typing.Literal:
        return frozenset(inner)
    if origin:
        return frozenset({(origin, type_in_python(inner[-1]))})
    if not dataclasses.is_dataclass(kind):
        return frozenset({kind})
    fields = [
        (each.name.rstrip("_"), each.default is each.default_factory, type_in_python(each.type))
        for each in dataclasses.fields(kind)
    ]
    return frozenset({described(fields)})


def described(fields):
    """Python has None for a field that is missing."""
    return frozenset(
        (name, required, kind if required else kind - {type(None)}) for name, required, kind in fields
    )


class Api(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_types_are_those_of_the_schema(self):
        (ours,), (wanted,) = type_in_python(culprit_gpu.Verdict), type_in_schema(SCHEMA)
        self.assertEqual({field[0] for field in ours ^ wanted}, set())
        self.assertGreater(len(ours), 30)

    def test_diagnoses_paths_and_text(self):
        for verdict in [culprit_gpu.diagnose(HUNG), culprit_gpu.diagnose(text=HUNG.read_text())]:
            self.assertEqual(
                (verdict.cause, verdict.ranks, verdict.job.state), ("collective.timeout", [1], "failed")
            )
            self.assertIn("rank 1", verdict.fixes[0])
            self.assertEqual(verdict.evidence[0].line, 42)
        both = culprit_gpu.diagnose(HUNG, text=b"\xff no error\n")
        self.assertEqual(both.ranks, [1])

    def test_loses_no_field_and_shows_the_report(self):
        for example in HUNG, Path("examples/mismatch-with-dumps"):
            verdict = culprit_gpu.diagnose(example)
            printed = subprocess.check_output(["culprit", example, "--json"])
            self.assertEqual(culprit_gpu.Verdict.from_json(verdict.to_json()), verdict)
            self.assertEqual(
                culprit_gpu.Verdict.from_json(json.dumps(json.loads(printed) | {"added": 1})), verdict
            )
            self.assertEqual(str(verdict), subprocess.check_output(["culprit", example], text=True))

    def test_a_logs_text_stays_text_in_a_notebook(self):
        shown = culprit_gpu.diagnose(
            text=ERROR.format("KeyError: '<img src=x onerror=alert(1)>'")
        )._repr_html_()
        self.assertIn("&lt;img", shown)
        self.assertEqual(shown.count("<"), 2)

    def test_keywords_reach_the_program(self):
        self.assertEqual(culprit_gpu.diagnose(text="step 1\n", exit_code=-9).cause, "program.killed")
        database = self.folder / "jobs.db"
        culprit_gpu.diagnose(HUNG, db=database)
        self.assertEqual(culprit_gpu.diagnose(text=ERROR.format("KeyError: 1"), db=database).history.seen, 0)
        self.assertEqual(culprit_gpu.diagnose(HUNG, baseline=[HUNG]).schema, 1)

    def test_any_name_is_a_path(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        for name in "--json", "-", "[a,b]", "batch":
            Path(name).write_text(ERROR.format("KeyError: 1"))
            self.assertEqual(culprit_gpu.diagnose(name).ranks, [2], name)

    def test_errors_name_their_cause(self):
        for call, said in [
            (lambda: culprit_gpu.diagnose("nowhere.log"), "nowhere.log: No such file"),
            (lambda: culprit_gpu.diagnose(text=""), "empty"),
            (lambda: culprit_gpu.diagnose(), "no input"),
            (lambda: culprit_gpu.diagnose("step 1\nstep 2"), "text="),
            (lambda: culprit_gpu.diagnose(HUNG, HUNG, baseline=""), "--baseline=: its value is empty"),
            (lambda: culprit_gpu.Verdict.from_json('{"schema": 2}'), "schema is 2"),
            (lambda: culprit_gpu.diagnose(HUNG, attempt=7), "only one attempt"),
            (lambda: culprit_gpu.bundle(HUNG, output=HUNG), "hung-rank.log"),
            (lambda: culprit_gpu.snapshot(2**22 + 5), str(2**22 + 5)),
        ]:
            self.assertRaisesRegex(culprit_gpu.CulpritError, said, call)
        with mock.patch("pathlib.Path.is_file", return_value=False), mock.patch.dict(os.environ, PATH=""):
            self.assertRaisesRegex(culprit_gpu.CulpritError, "not installed", culprit_gpu.diagnose, HUNG)

    def test_bundle_gives_the_same_verdict(self):
        path = culprit_gpu.bundle(HUNG, output=self.folder / "job.tar.gz")
        self.assertTrue(tarfile.is_tarfile(path))
        self.assertEqual(culprit_gpu.diagnose(path).ranks, [1])

    def test_snapshot_names_a_stopped_rank(self):
        program = "import os, signal; os.kill(os.getpid(), signal.SIGSTOP)"
        rank = subprocess.Popen([sys.executable, "-c", program], env={"RANK": "3", "WORLD_SIZE": "4"})
        self.addCleanup(rank.wait)
        self.addCleanup(rank.kill)
        os.waitpid(rank.pid, os.WUNTRACED)
        verdict = culprit_gpu.snapshot(rank.pid, watch=2, output=self.folder / "kept")
        self.assertEqual(verdict.ranks, [3])
        self.assertEqual(culprit_gpu.diagnose(self.folder / "kept").ranks, [3])

    def test_the_restart_loop_acts_on_the_action(self):
        preempted = (
            "slurmstepd: error: *** JOB 7 ON elm01 CANCELLED AT 2025-03-01T10:00:00 DUE TO PREEMPTION ***"
        )
        loop = [sys.executable, "-B", Path("examples/restart.py").resolve(), "sh", "-c"]
        for script, status, runs in [
            (f"test -e attempt-2.log || {{ echo '{preempted}'; exit 143; }}", 0, 2),
            ("echo \"ModuleNotFoundError: No module named 'apex'\"; exit 1", 1, 1),
        ]:
            with tempfile.TemporaryDirectory() as folder:
                env = os.environ | {"PYTHONPATH": PACKAGE}
                ran = subprocess.run([*loop, script], cwd=folder, env=env, capture_output=True)
                self.assertEqual((ran.returncode, len(os.listdir(folder))), (status, runs), ran.stderr)


if __name__ == "__main__":
    unittest.main()
