"""scripts/gpu-check: the runner's steps on a simulated GPU, and the judge on archives that are right or not.

CI also runs the whole rehearsal, with PyTorch.
"""

import contextlib
import io
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from dataclasses import replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CULPRIT = Path(os.environ.get("CULPRIT", ROOT / "build/culprit"))
SIMULATED = CULPRIT.parent / "tests/simulated_gpu"
sys.path.insert(0, str(ROOT / "scripts"))

from gpu_check import archive, arms, catalog, failures, processes, run  # noqa: E402
from gpu_check.step import Setup, Step  # noqa: E402

ARMS = "^(?!build|pytorch|live|script|gpu-core|collective/suspect-largest)"


def gpu_check(*arguments, **environment):
    command = [ROOT / "scripts/gpu-check", *map(str, arguments)]
    environment = {**os.environ, "PYTHON": sys.executable, "CULPRIT": str(CULPRIT), **environment}
    return subprocess.run(command, capture_output=True, text=True, env=environment)


def quietly(function, *arguments):
    with contextlib.redirect_stdout(io.StringIO()):
        return function(*arguments)


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.outputs = self.folder / "outputs"

    def judge(self, records, only, gpus=2):
        manifest = {"on_gpu": True, "gpus": gpus, "machine": {}, "steps": records}
        return gpu_check("--judge", archive.pack(self.outputs, manifest, self.folder), "--only", only)

    def assert_fails(self, judged, pattern):
        self.assertEqual(judged.returncode, 1, judged.stdout + judged.stderr)
        self.assertRegex(judged.stdout, pattern)


@unittest.skipUnless((SIMULATED / "culprit-runner-cuda").exists(), "needs the CUDA runner")
class OnASimulatedGpu(InFolder):
    @classmethod
    def setUpClass(cls):
        cls.made = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.made)
        machine = {"SIMULATED_GPUS": "2", "SIMULATED_MIB": "64", "SIMULATED_FOLDER": str(cls.made)}
        setup = Setup(True, SIMULATED, ["0", "1"], {**os.environ, **machine})
        steps = [step for step in catalog.all_steps(on_gpu=True) if re.search(ARMS, step.name)]
        cls.records = quietly(run.run_steps, steps, setup, cls.made / "outputs", time.monotonic())

    def setUp(self):
        super().setUp()
        shutil.copytree(self.made / "outputs", self.outputs)

    def test_every_arm_does_what_the_judge_expects(self):
        judged = self.judge(self.records, ARMS)
        self.assertEqual(judged.returncode, 0, judged.stdout + judged.stderr)
        self.assertIn(f"{len(self.records)} ok, 0 wrong, 0 missing, 0 not run", judged.stdout)

    def test_one_gpu_excuses_only_the_steps_for_two(self):
        self.assertIn("0 wrong, 0 missing, 2 not run", self.judge(self.records, ARMS, gpus=1).stdout)

    def test_another_cause_is_wrong(self):
        shutil.copy(self.outputs / "open-files/suspect/rank_0.log", self.outputs / "overflow/suspect")
        self.assert_fails(
            self.judge(self.records, ARMS), "overflow/suspect +WRONG +kernel.illegal-access +storage.fd-limit"
        )

    def test_a_control_that_failed_is_wrong(self):
        records = {**self.records, "matmul/control": {"statuses": [1]}}
        self.assert_fails(self.judge(records, ARMS), "matmul/control +WRONG +passed +failed")

    def test_ranks_that_did_not_use_sockets_are_wrong(self):
        for log in (self.outputs / "mismatch/control").glob("*.log"):
            log.write_text(log.read_text().replace("network Socket", "network IB"))
        self.assert_fails(
            self.judge(self.records, ARMS), 'mismatch/control +WRONG +says "Using network Socket"'
        )

    def test_an_arm_that_was_unavailable_is_wrong(self):
        (self.outputs / "gpu-memory/suspect/rank_0.log").write_text(
            "culprit-runner: unavailable: needs 1 GPU\n"
        )
        self.assert_fails(self.judge(self.records, ARMS), "gpu-memory/suspect +WRONG .*needs 1 GPU")

    def test_what_is_gone_is_missing(self):
        shutil.rmtree(self.outputs / "driver/suspect")
        (self.outputs / "mismatch/control/rank_2.log").unlink()
        records = {**self.records, "shm/suspect": {"not_run": "no time was left"}}
        del records["overflow/control"]
        judged = self.judge(records, ARMS)
        for step in ("driver/suspect", "mismatch/control", "shm/suspect", "overflow/control"):
            self.assert_fails(judged, f"{step} +MISSING")
        self.assert_fails(self.judge(self.records, ""), "pytorch/late-rank +MISSING")


@unittest.skipUnless(shutil.which("nvcc"), "needs nvcc")
class AGpuCore(InFolder):
    READING = (
        "CUDA Exception: Warp Illegal Address\nThe exception was triggered at PC {pc}\n"
        "#0  0x1 in guilty_adam_kernel()\n"
    )

    def test_is_held_against_what_cuda_gdb_read(self):
        step = self.outputs / "gpu-core"
        step.mkdir(parents=True)
        (self.folder / "k.cu").write_text("__global__ void guilty_adam_kernel(int* p) { *p = 0; }\n")
        subprocess.run(["nvcc", "-cubin", "-arch=sm_90", "k.cu"], cwd=self.folder, check=True)
        core = step / "core_1_n1_7.nvcudmp"
        make = [
            sys.executable,
            ROOT / "tests/programs/make_gpu_core.py",
            self.folder / "k.cubin",
            core,
            "lane",
        ]
        subprocess.run([*make, "14", "1"], check=True)
        pc = json.loads(subprocess.check_output([CULPRIT, "core", "--json", core]))["cores"][0]["gpu"]["pc"]
        (step / "rank_0.log").write_text("culprit-runner: rank 0 runs on n1 GPU 0000:4e:00.0\n")

        def judge(reading):
            (step / "cuda-gdb.txt").write_text(reading)
            return self.judge({"gpu-core": {"statuses": [-6]}}, "gpu-core")

        right = self.READING.format(pc=pc)
        self.assertIn("6 ok, 0 wrong, 0 missing", judge(right).stdout)
        self.assert_fails(judge(right.replace("Illegal", "Misaligned")), "WRONG +cuda-gdb's exception")
        self.assert_fails(judge(self.READING.format(pc="0x10")), "WRONG +cuda-gdb's address")
        core.unlink()
        self.assert_fails(judge(right), r"MISSING .*no \*.nvcudmp")


class TheRun(InFolder):
    def test_has_a_step_for_each_arm_of_the_manual(self):
        rows = re.findall(
            r"^\| `([\w-]+)` \|.*\| (.*) \|$",
            (ROOT / "docs/replay.md").read_text().split("## Experiments")[1].split("\n## ")[0],
            re.M,
        )
        self.assertGreater(len(rows), 10)
        names = [step.name for step in arms.runner_steps(on_gpu=True)]
        for experiment, control in rows:
            for arm in ["suspect"] if control.startswith("none") else ["suspect", "control"]:
                self.assertTrue(
                    any(name.startswith(f"{experiment}/{arm}") for name in names), f"{experiment}/{arm}"
                )

    def test_ends_a_step_at_its_limit_and_starts_none_after_the_last(self):
        def hang(task):
            return processes.run_together(
                task, [processes.Command(["sh", "-c", "echo $$; exec sleep 600"], "job.log")]
            )

        setup = Setup(False, self.folder, [], dict(os.environ))
        step = Step("hang", hang, "passed", seconds=1)
        records = quietly(run.run_steps, [step], setup, self.outputs, time.monotonic())
        self.assertEqual(records["hang"]["error"], "it ran out of time")
        self.assertFalse(Path("/proc", (self.outputs / "hang/job.log").read_text().strip()).exists())
        late = quietly(
            run.run_steps, [replace(step, name="late")], setup, self.outputs, time.monotonic() - 480
        )
        self.assertEqual(late, {"late": {"not_run": "no time was left"}})

    def test_packs_under_16_mb_and_overwrites_nothing(self):
        (self.outputs / "step").mkdir(parents=True)
        (self.outputs / "step/core").write_bytes(os.urandom(17_000_000))
        (self.outputs / "step/job.log").write_text("kept")
        manifest = {"on_gpu": True, "gpus": 1, "machine": {}, "steps": {}}
        first, second = (archive.pack(self.outputs, manifest, self.folder) for _ in range(2))
        self.assertNotEqual(first, second)
        self.assertLess(first.stat().st_size, 16_000_000)
        self.assertEqual(archive.unpack(first, self.folder / "back")["left_out"], ["step/core"])
        self.assertEqual((self.folder / "back/step/job.log").read_text(), "kept")

    def test_asks_ras_as_its_own_client_does(self):
        requests = []
        with socket.create_server(("127.0.0.1", 0)) as server:

            def serve():
                with server.accept()[0] as client, client.makefile() as lines:
                    while not (requests and "STATUS" in requests[-1]):
                        requests.append(lines.readline())
                        client.sendall(b"{}\n" if "STATUS" in requests[-1] else b"OK\n")

            threading.Thread(target=serve, daemon=True).start()
            self.assertEqual(failures.ask_ras(f"127.0.0.1:{server.getsockname()[1]}", "json"), b"{}\n")
        self.assertEqual(requests, ["TIMEOUT 5\n", "SET FORMAT json\n", "VERBOSE STATUS\n"])

    def test_refuses_a_machine_without_a_gpu(self):
        ran = gpu_check(self.folder / "out", CUDA_VISIBLE_DEVICES="")
        self.assertEqual((ran.returncode, (self.folder / "out").exists()), (2, False))
        self.assertIn("needs 1 GPU", ran.stderr)

    def test_the_judge_names_a_file_that_is_no_archive_of_a_run(self):
        whole = archive.tarball({"manifest.json": os.urandom(5000)})
        for content in (
            b"",
            b"text",
            whole[:2000],
            archive.tarball({"job.log": b""}),
            archive.tarball({"manifest.json": b"[]"}),
        ):
            (self.folder / "bad.tar.gz").write_bytes(content)
            judged = gpu_check("--judge", self.folder / "bad.tar.gz")
            self.assertEqual(judged.returncode, 2, judged.stderr)
            self.assertIn("bad.tar.gz: not a whole archive of gpu-check", judged.stderr)

    def test_an_archive_writes_nothing_outside_its_folder(self):
        manifest = json.dumps(
            {"on_gpu": True, "gpus": 1, "machine": {}, "steps": {}, "left_out": []}
        ).encode()
        (self.folder / "odd.tar.gz").write_bytes(
            archive.tarball({"../outside": b"", "manifest.json": manifest})
        )
        archive.unpack(self.folder / "odd.tar.gz", self.outputs)
        self.assertEqual(
            sorted(path.name for path in self.folder.rglob("*")), ["manifest.json", "odd.tar.gz", "outputs"]
        )


if __name__ == "__main__":
    unittest.main()
