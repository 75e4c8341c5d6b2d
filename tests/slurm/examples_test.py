"""Runs examples/slurm/supervise.sbatch on a real Slurm. GPUs, their faults and NCCL are stand-ins."""

import json
import os
import shutil
import sys
import unittest
from pathlib import Path

from tests.slurm import cluster
from tests.slurm.cluster import run, submit, wait_for, wait_until_ended

CULPRIT = os.environ["CULPRIT"] = str(Path(os.environ["CULPRIT"]).resolve())
EXAMPLES = Path("examples/slurm").resolve()
PROGRAMS = Path(__file__).resolve().parent / "programs"
NODES = ["node01", "node02", "node03", "node04"]

# It takes its answer from the job, as the machine's own kernel log must not decide a test.
DMESG = 'cat "$FAULTS/$SLURM_JOB_ID.$(hostname)" 2>/dev/null; echo "[$(date +%c)] eth0: link up"'


def folder_for(name):
    """A working directory, and an environment whose PATH starts with the stand-in for dmesg."""
    folder = lab.folder / name
    (folder / "bin").mkdir(parents=True)
    (folder / "bin/dmesg").write_text(f"#!/bin/sh\n{DMESG}\n")
    (folder / "bin/dmesg").chmod(0o755)
    return folder, os.environ | {"PATH": f"{folder}/bin:{os.environ['PATH']}", "FAULTS": str(folder)}


class Supervised:
    """A job whose attempts end as `plan` says; see programs/scripted.py."""

    def __init__(self, name, plan, options=(), launcher=("srun", "-l"), **settings):
        self.folder, environment = folder_for(f"a {name}")
        command = [*launcher, sys.executable, PROGRAMS / "scripted.py", *plan.split()]
        wrapper = EXAMPLES / "supervise.sbatch"
        self.id = submit(*options, wrapper, *command, cwd=self.folder, env=environment | settings)

    def output(self):
        return "".join(path.read_text() for path in self.folder.glob("slurm-*.out"))

    def verdicts(self):
        paths = sorted(self.folder.glob("culprit-runs/verdicts/*.json"))
        return [json.loads(path.read_text()) for path in paths]

    def wait_until_stepping(self):
        wait_for("the first steps", (self.folder / "stepping").exists)


class Supervise(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        """All jobs start here, so that their waits overlap."""
        plans = {
            "healthy": ("done:5", {}),
            "bug": ("bug:5", {}),
            "passing": ("stale:5 stale:9 done:12", {}),
            "recurring": ("stale:5 stale:5 done:9", {}),
            "endless": ("stale:5 stale:9 done:12", {"CULPRIT_MAX_RESTARTS": "1"}),
            "then-bug": ("stale:5 bug:9", {}),
            "bad-node": ("xid:5 done:9", {"options": ["-N2", "--exclude=node01"]}),
            "bad-nodes": ("xid:5 xid:9 done:12", {"CULPRIT_MAX_EXCLUDED": "1"}),
            "foreign": ("foreign:5 done:9", {}),
            "array": ("done:5", {"options": ["--array=0-1"], "PLAN_OF_TASK_1": "stale:5 done:9"}),
            "crash": ("crash:5", {}),
            "warned": ("wait:5 done:9", {}),
            "warned-directly": ("wait:5 done:9", {"launcher": []}),
            "deaf": ("deaf:5 done:9", {"CULPRIT_GRACE_SECONDS": "1"}),
            "cancelled": ("wait:5 done:9", {}),
            "hung": ("wait:5 done:9", {"CULPRIT_HANG_AFTER": "5s", "CULPRIT_ON_HANG": "kill"}),
        }
        cls.jobs = {name: Supervised(name, plan, **more) for name, (plan, more) in plans.items()}
        for name in ("warned", "warned-directly", "deaf"):
            cls.jobs[name].wait_until_stepping()
            run("scancel", "--batch", "--signal=USR1", cls.jobs[name].id)  # As --signal=B:USR1 does.
        cls.jobs["cancelled"].wait_until_stepping()
        run("scancel", cls.jobs["cancelled"].id)

    def check(self, name, state, restarts, causes, says=""):
        job = self.jobs[name]
        fields = wait_until_ended(job.id)
        found = (fields["JobState"], int(fields["Restarts"]), [each["cause"] for each in job.verdicts()])
        self.assertEqual(found, (state, restarts, causes), job.output())
        self.assertIn(says, job.output())
        return job, fields

    def test_a_healthy_job_runs_once_with_evidence_switched_on(self):
        job, _ = self.check("healthy", "COMPLETED", 0, [])
        self.assertEqual(len(list(job.folder.glob(f"culprit-runs/attempts/{job.id}.0/nccl.node0?.*.log"))), 1)

    def test_a_bug_stops_the_job_with_its_exit_status(self):
        _, fields = self.check("bug", "FAILED", 0, ["program.exception"], "the action is fix")
        self.assertEqual(fields["ExitCode"], "1:0")

    def test_a_passing_fault_is_retried_while_the_job_gets_further(self):
        self.check("passing", "COMPLETED", 2, ["storage.io-error"] * 2)

    def test_the_same_failure_without_progress_stops_the_job(self):
        self.check("recurring", "FAILED", 1, ["storage.io-error"] * 2, "no progress")

    def test_restarts_are_capped(self):
        self.check("endless", "FAILED", 1, ["storage.io-error"] * 2, "restarted 1 times")

    def test_each_attempt_is_diagnosed_alone(self):
        job, _ = self.check("then-bug", "FAILED", 1, ["storage.io-error", "program.exception"])
        self.assertNotIn("Stale", json.dumps(job.verdicts()[1]))

    def test_a_bad_node_joins_those_that_the_user_excluded(self):
        job, fields = self.check("bad-node", "COMPLETED", 1, ["hardware.gpu-lost"])
        (bad,) = job.verdicts()[0]["hosts"]
        self.assertTrue((job.folder / f"{job.id}.{bad}").exists())
        self.assertEqual(job.verdicts()[0]["ranks"], [1])
        self.assertEqual(run("scontrol", "show", "hostnames", fields["ExcNodeList"]).split(), ["node01", bad])
        self.assertNotIn(bad, run("scontrol", "show", "hostnames", fields["NodeList"]))

    def test_exclusions_are_capped(self):
        job, fields = self.check("bad-nodes", "FAILED", 1, ["hardware.gpu-lost"] * 2, "more than 1 nodes")
        self.assertEqual([fields["ExcNodeList"]], job.verdicts()[0]["hosts"])

    def test_a_log_can_neither_exclude_a_node_outside_the_job_nor_run_anything(self):
        job, fields = self.check("foreign", "FAILED", 0, ["hardware.ecc"], "no node of this job")
        self.assertEqual(fields["ExcNodeList"], "(null)")
        self.assertFalse((job.folder / "evaluated").exists())

    def test_an_array_task_requeues_only_itself(self):
        tasks = [wait_until_ended(f"{self.jobs['array'].id}_{task}") for task in (1, 0)]
        found = [(task["JobState"], task["Restarts"]) for task in tasks]
        self.assertEqual(found, [("COMPLETED", "1"), ("COMPLETED", "0")])

    def test_a_core_joins_its_attempt(self):
        job, _ = self.check("crash", "FAILED", 0, ["program.native-crash"])
        pattern = Path("/proc/sys/kernel/core_pattern").read_text().strip()
        if pattern != "core" or run("bash", "-c", "ulimit -Hc").strip() != "unlimited":
            self.skipTest("this machine writes no cores into the working directory")
        self.assertEqual(len(list(job.folder.glob("culprit-runs/attempts/*/core*"))), 1)

    def test_before_the_time_limit_the_program_may_save_and_is_requeued(self):
        for name in ("warned", "warned-directly"):
            with self.subTest(name):
                job, _ = self.check(name, "COMPLETED", 1, ["scheduler.time-limit"])
                self.assertTrue((job.folder / "saved").exists())

    def test_a_program_that_ignores_the_warning_is_killed_and_requeued(self):
        self.check("deaf", "COMPLETED", 1, ["scheduler.time-limit"])

    def test_a_hang_is_ended_with_the_line_where_it_stood(self):
        job, fields = self.check("hung", "FAILED", 0, ["program.stalled"], "the action is investigate")
        self.assertEqual(
            (fields["ExitCode"], job.verdicts()[0]["call_site_code"]), ("125:0", "time.sleep(600)")
        )

    def test_a_cancelled_job_stays_cancelled(self):
        fields = wait_until_ended(self.jobs["cancelled"].id)
        self.assertEqual((fields["JobState"], fields["Restarts"]), ("CANCELLED", "0"))


if __name__ == "__main__":
    if not shutil.which("jq"):
        cluster.skip("needs jq")
    cluster.enter_namespaces()
    with cluster.Cluster(NODES) as lab:
        unittest.main()
