"""`culprit snapshot` on real PyTorch jobs with Gloo. $PYTHON chooses another PyTorch than the system's."""

import json
import os
import random
import shutil
import signal
import subprocess
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.live import jobs
from tests.live.jobs import CULPRIT, JOB, PYTHON, WithJobs, needs_torch, stat_of, torchrun, wait_for


@needs_torch
class Hangs(WithJobs):
    def hang(self, fault, ranks=3, **settings):
        self.job = self.start([*torchrun(ranks), JOB, fault], ranks, **settings)
        return self.verdict("snapshot", "-o", "saved")

    def test_a_file_lock_with_its_holder(self):
        verdict = self.hang("lock", HF_TOKEN="hf_made_up_secret", PRINTS="HF_TOKEN")
        self.assert_names(verdict, 1, "lock", "data.lock")
        self.assertIn("which rank 0 holds", verdict["summary"])
        self.assertEqual((verdict["confidence"], verdict["progress"]["step"]), ("high", 2))
        self.assert_gap(verdict, "RAS: the job has not loaded NCCL")

        self.assertEqual(self.verdict("saved"), verdict)
        self.assertEqual(self.verdict("saved", "--db", "jobs.db")["summary"], verdict["summary"])
        self.assertEqual(self.culprit("bundle", "saved", "-o", "bundle.tar.gz").returncode, 0)
        self.assert_names(self.verdict("bundle.tar.gz"), 1, "lock")
        self.assertIn("flock", self.culprit("report", "saved", "--format", "html").stdout)
        self.assertIn("[removed]", next(self.folder.glob("saved/*/rank1*.log")).read_text())
        for path in (self.folder / "saved").glob("*/*"):
            self.assertNotIn(b"hf_made_up_secret", path.read_bytes(), path)
            self.assertEqual(path.stat().st_mode & 0o077, 0)
        self.assertIn("already holds files", self.culprit("snapshot", "-o", "saved").stderr)

    def test_the_lock_file_of_a_build_that_was_killed(self):
        verdict = self.hang("baton", ranks=2)
        self.assert_names(verdict, 1, "baton", "waits for a file lock")
        self.assertIn("torch_extensions", verdict["fixes"][0])

    def test_a_stuck_dataloader_worker(self):
        self.assert_names(self.hang("loader"), 1, "loader", "its DataLoader worker")

    def test_a_collective_that_only_rank_0_calls(self):
        verdict = self.hang("rank-0-only", ranks=2)
        self.assert_names(verdict, 0, "rank-0-only", "rank == 0", cause="collective.mismatch")

    def test_an_endless_loop(self):
        verdict = self.hang("loop")
        self.assert_names(verdict, 1, "loop", "keeps running")
        self.assertEqual(verdict["confidence"], "medium")

    def test_a_stopped_rank_stays_stopped_until_it_is_continued(self):
        verdict = self.hang("stop")
        self.assert_names(verdict, 1, "stop", "is stopped")
        self.assertIn(f"kill -CONT {self.pids()[1]}", verdict["fixes"][0])
        self.assertEqual(stat_of(self.pids()[1])[0], "T")
        os.kill(self.pids()[1], signal.SIGCONT)
        self.assertEqual(self.job.wait(60), 0, self.output())

    def test_a_native_deadlock_that_keeps_the_gil(self):
        self.assert_names(self.hang("deadlock"), 1, "deadlock", "a deadlock")
        (saved,) = self.folder.glob("saved/*/culprit-snapshot.json")
        snapshot = json.loads(saved.read_text())
        thread = snapshot["processes"][1]["threads"][0]
        self.assertTrue(thread["holds_gil"])
        self.assertNotIn("paused_us", thread)
        self.assertIn("/libc.so", json.dumps(snapshot["stacks"][thread["stack"]]))
        self.assertIn("libtorch_cpu", json.dumps(snapshot["libraries"]))


@needs_torch
class Launchers(WithJobs):
    def test_a_torchrun_that_waits_for_other_nodes(self):
        self.start(
            [
                *torchrun(1, "--nnodes=2", "--rdzv_backend=c10d", "--rdzv_endpoint=127.0.0.1:29400"),
                JOB,
                "busy",
            ]
        )
        wait_for("its store", lambda: subprocess.check_output(["ss", "-Ht", "sport = 29400"]))
        wait_for("the job", lambda: self.culprit("snapshot", "--watch", "1s").returncode == 0)
        self.assertEqual(self.verdict("snapshot")["cause"], "rendezvous.missing-ranks")

    def test_multiprocessing_spawn(self):
        job = self.start([PYTHON, JOB, "sleep", 2], 2)
        for pids in ([], [job.pid]):
            self.assert_names(self.verdict("snapshot", *pids), 1, "sleep")

    @unittest.skipUnless(shutil.which("mpirun"), "needs Open MPI")
    def test_mpirun(self):
        job = self.start(
            ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", 2, PYTHON, JOB, "sleep"], 2
        )
        for pids in ([], [job.pid]):
            verdict = self.verdict("snapshot", *pids)
            self.assert_names(verdict, 1, "sleep")
            self.assertNotIn("logs: ", json.dumps(verdict["gaps"]))


@needs_torch
class HealthyJobs(WithJobs):
    def test_a_slow_job_is_watched_until_it_moves(self):
        self.start([*torchrun(3), JOB, "slow"], 3, STEP_SECONDS="12")
        undecided = self.verdict("snapshot", "--watch", "1s")
        self.assertEqual((undecided["cause"], undecided["confidence"]), ("none", "low"))
        verdict = self.verdict("snapshot")
        self.assertEqual(verdict["cause"], "none", verdict["summary"])
        self.assertIn("is moving", verdict["summary"])

    def test_a_rank_that_evaluates_alone_is_only_a_suspect(self):
        self.start([*torchrun(2), JOB, "evaluates"], 2)
        verdict = self.verdict("snapshot", "--watch", "12s")
        self.assertEqual((verdict["cause"], verdict["ranks"]), ("none", []), verdict["summary"])
        self.assertEqual([suspect["rank"] for suspect in verdict["suspects"]], [1])

    def snapshot_or_kill(self, number):
        """Every fourth is killed at some time, and every fourth the moment that it holds a rank."""
        snapshot = subprocess.Popen(
            [CULPRIT, "snapshot", "--json", "--watch", "1s"], stdout=subprocess.PIPE, env=self.environment
        )
        statuses = [Path(f"/proc/{pid}/status") for pid in self.pids().values()]
        if number % 4 == 0:
            time.sleep(random.Random(number).uniform(0, 1.2))
            snapshot.kill()
        if number % 4 == 1:
            time.sleep(1)
            while snapshot.poll() is None and all("TracerPid:\t0\n" in path.read_text() for path in statuses):
                pass
            snapshot.kill()
        output = snapshot.communicate()[0]
        return json.loads(output)["cause"] if snapshot.returncode == 0 else snapshot.returncode

    def test_a_busy_job_is_moving(self):
        self.start([*torchrun(3), JOB, "busy"], 3)
        verdict = self.verdict("snapshot")
        self.assertEqual((verdict["cause"], verdict["confidence"]), ("none", "high"), verdict["summary"])

    def test_a_job_finishes_rightly_after_100_snapshots(self):
        # Only a thread that computes for long is ever paused.
        job = self.start([*torchrun(2), JOB, "computes"], 2)
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(self.snapshot_or_kill, range(100)))
        self.assertEqual(set(results), {"none", -signal.SIGKILL})
        self.assertGreaterEqual(results.count("none"), 50)
        wait_for("the ranks to run", lambda: all(stat_of(pid)[0] in "RS" for pid in self.pids().values()))
        (self.folder / "finish").touch()
        self.assertEqual(job.wait(60), 0, self.output())
        self.assertEqual(self.output().count("finished with error 0"), 2)


if __name__ == "__main__":
    jobs.main()
