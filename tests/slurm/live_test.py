"""`culprit snapshot --job` and `culprit run` on two nodes of a real Slurm, with real Gloo ranks."""

import shlex
import signal
import unittest

from tests.live.jobs import CULPRIT, JOB, PYTHON, WithJobs, needs_torch, torchrun, wait_for
from tests.slurm import cluster
from tests.slurm.cluster import describe, run, submit, wait_until_ended


@needs_torch
class TwoNodes(WithJobs):
    def submit(self, command, tasks_per_node):
        options = ["-N2", f"--ntasks-per-node={tasks_per_node}", "--wrap", command]
        job = submit(*options, cwd=self.folder, env=self.environment | {"GUILTY": "2"})
        self.addCleanup(wait_until_ended, job)
        self.addCleanup(run, "scancel", job)
        wait_for("four ranks", lambda: len(self.pids()) == 4)
        return job

    def test_a_snapshot_covers_all_nodes_and_finds_one_that_is_frozen(self):
        job = self.submit(f"srun -l {PYTHON} {JOB} sleep", tasks_per_node=2)
        verdict = self.verdict("snapshot", "--job", job, "-o", "saved")
        self.assert_names(verdict, 2, "sleep")
        self.assertEqual((verdict["hosts"], verdict["progress"]["step"]), (["node02"], 2))
        self.assertEqual(self.verdict("saved"), verdict)
        self.assertEqual(describe(job)["JobState"], "RUNNING")
        self.assertEqual(self.culprit("batch", "--dry-run", "saved").stdout.count("node01/culprit-snap"), 1)
        self.assert_names(self.verdict("snapshot", run("pgrep", "-ox", "srun").strip()), 2, "sleep")

        slurmd = dict(lab.daemons)["slurmd-node02"]
        slurmd.send_signal(signal.SIGSTOP)
        self.addCleanup(slurmd.send_signal, signal.SIGCONT)
        verdict = self.verdict("snapshot", "--job", job, "--watch", "1s")
        self.assertEqual((verdict["cause"], verdict["hosts"]), ("scheduler.node-failure", ["node02"]))

    def test_a_job_that_is_not_running_is_an_error(self):
        for job, words in (("99999", "job 99999"), ("latest", "not the id of a Slurm job")):
            done = self.culprit("snapshot", "--job", job)
            self.assertEqual((done.returncode, words in done.stderr), (2, True), done.stderr)

    def test_a_wrapper_on_each_node_ends_a_hang(self):
        launcher = shlex.join(torchrun(2, "--nnodes=2")) + f" --node_rank=$SLURM_NODEID {JOB} deadlock"
        job = self.submit(f"srun {CULPRIT} run --hang-after 15s --on-hang kill -- sh -c 'exec {launcher}'", 1)
        self.assertEqual(wait_until_ended(job)["ExitCode"], "125:0")
        verdict = self.verdict(f"culprit-run-{job}.0")
        self.assert_names(verdict, 2, "deadlock")
        self.assertEqual(verdict["hosts"], ["node02"])


if __name__ == "__main__":
    cluster.enter_namespaces()
    with cluster.Cluster(["node01", "node02"]) as lab:
        unittest.main()
