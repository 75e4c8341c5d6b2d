"""Starts real jobs for the tests of `culprit snapshot` and `culprit run`."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CULPRIT = str(Path(os.environ["CULPRIT"]).resolve())
PROGRAMS = Path(__file__).resolve().parent / "programs"
JOB = PROGRAMS / "job.py"
PYTHON = os.environ.get("PYTHON", sys.executable)
INSIDE = "CULPRIT_TEST_IN_NAMESPACES"

needs_torch = unittest.skipUnless(
    subprocess.run([PYTHON, "-c", "import importlib.util as u; exit(not u.find_spec('torch'))"]).returncode
    == 0,
    "needs PyTorch",
)


def main():
    """Runs the tests where they see no other process, and where nothing else can reach their ports."""
    unshare = ["unshare", "--net", "--pid", "--mount-proc", "--kill-child"]
    unshare += [] if os.geteuid() == 0 else ["--map-root-user"]
    if os.environ.get(INSIDE):
        unittest.main()
    if subprocess.run([*unshare, "true"]).returncode != 0:
        print("skipped: cannot make namespaces")
        sys.exit(77)
    outer = ("SLURM", "OMPI_", "NCCL_", "TORCH_", "PYTHONUNBUFFERED", "PYTHONFAULTHANDLER")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(outer)}
    environment |= {INSIDE: "1", "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}
    script = 'ip link set lo up && "$@"; exit $?'
    os.execvpe("unshare", [*unshare, "sh", "-c", script, "sh", sys.executable, "-B", *sys.argv], environment)


def wait_for(what, check, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.02)
    return result


def torchrun(ranks, *options):
    # PyTorch 1.13 on Python 3.11 cannot parse its own defaults for -r and -t.
    launcher = [PYTHON, "-m", "torch.distributed.run", f"--nproc_per_node={ranks}", "-r", "1", "-t", "1"]
    return [*launcher, "--monitor_interval=0.1", "--master_addr=127.0.0.1", *options]


def line_marked(name, program=JOB):
    lines = program.read_text().splitlines()
    (number,) = (at for at, line in enumerate(lines, 1) if f"# stuck: {name} " in line + " ")
    return f"{program.name}:{number} "


def stat_of(pid):
    """The fields after the name; the first is the state."""
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return ["X", "0"]


def end_tree(pid):
    parents = {int(path.name): int(stat_of(path.name)[1]) for path in Path("/proc").glob("[0-9]*")}
    tree = [pid]
    for known in tree:
        tree += [child for child, parent in parents.items() if parent == known]
    for one in tree:
        with contextlib.suppress(ProcessLookupError):
            os.kill(one, signal.SIGKILL)


class WithJobs(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.environment = os.environ | {
            "GLOO_SOCKET_IFNAME": "lo",
            "OMP_NUM_THREADS": "1",
            "TMPDIR": str(self.folder),
        }

    def start(self, command, ranks=0, **settings):
        """Waits until that many more ranks are ready."""
        ready = len(self.pids())
        with (self.folder / "job.log").open("a") as log:
            job = subprocess.Popen(
                list(map(str, command)),
                cwd=self.folder,
                env=self.environment | settings,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.addCleanup(job.wait)
        self.addCleanup(lambda: job.poll() is None and end_tree(job.pid))
        wait_for("the ranks", lambda: len(self.pids()) >= ready + ranks or job.poll() is not None)
        self.assertGreaterEqual(len(self.pids()), ready + ranks, self.output())
        return job

    def pids(self):
        texts = {int(path.suffix[1:]): path.read_text() for path in self.folder.glob("ready.*")}
        return {rank: int(text) for rank, text in texts.items() if text}

    def output(self):
        return (self.folder / "job.log").read_text()

    def culprit(self, *arguments, **options):
        options = {
            "cwd": self.folder,
            "env": self.environment,
            "capture_output": True,
            "text": True,
        } | options
        return subprocess.run([CULPRIT, *map(str, arguments)], **options)

    def verdict(self, *arguments, **options):
        done = self.culprit(*arguments, "--json", **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def assert_names(self, verdict, rank, line, words="", cause="collective.timeout", program=JOB):
        self.assertEqual((verdict["cause"], verdict["ranks"]), (cause, [rank]), verdict["summary"])
        self.assertIn(line_marked(line, program), verdict["call_site"])
        self.assertIn(words, verdict["summary"])

    def assert_gap(self, verdict, words):
        self.assertIn(words, json.dumps(verdict["gaps"]))
