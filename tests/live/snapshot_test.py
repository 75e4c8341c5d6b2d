"""`culprit snapshot` on ranks without PyTorch: other Pythons, odd states, refusals, other hosts and RAS."""

import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from tests.live import jobs
from tests.live.jobs import CULPRIT, PROGRAMS, WithJobs, stat_of, wait_for

RANK = PROGRAMS / "rank.py"
PYTHONS = [sys.executable, *sorted(Path(CULPRIT).parent.glob("pythons/*/bin/python3"))]
NOBODY = 65534


class WithRanks(WithJobs):
    def rank(self, number, behaviour, *library, python=sys.executable, **settings):
        job = {"LATER_RANK": str(number), "WORLD_SIZE": "2", "MASTER_PORT": "1"}
        return self.start([python, "-B", RANK, behaviour, *library], 1, **job | settings)

    def library(self, name="libwaits.so", version=""):
        compile_it = ["cc", "-shared", "-fPIC", f'-DNCCL_VERSION="{version}"', PROGRAMS / "library.c"]
        subprocess.run([*compile_it, "-o", self.folder / name], check=True)
        return self.folder / name

    def names(self, verdict, line, words="", rank=1, cause="collective.timeout"):
        self.assert_names(verdict, rank, line, words, cause, RANK)

    def start_again(self):
        self.doCleanups()
        self.setUp()


class EachPython(WithRanks):
    def test_ranks_are_read_from_variables_that_the_program_set(self):
        for python in PYTHONS:
            with self.subTest(python):
                self.start_again()
                self.start([python, "-B", RANK, "spawns"], 2)
                self.names(self.verdict("snapshot"), "spawned")

    def test_a_rank_that_is_always_found_at_one_line_may_be_moving(self):
        for python in PYTHONS:
            with self.subTest(python):
                self.start_again()
                for number, behaviour in enumerate(("counts-in-function", "counts-in-module", "waits")):
                    self.rank(number, behaviour, python=python)
                self.assertEqual(self.verdict("snapshot", "-o", "saved")["cause"], "none")
                (saved,) = self.folder.glob("saved/*/culprit-snapshot.json")
                threads = [process["threads"][0] for process in json.loads(saved.read_text())["processes"]]
                moved = [thread.get("still_ms", 0) < thread["watched_ms"] for thread in threads]
                self.assertEqual(moved[:2], [True, True])
                self.assertGreater(threads[2]["still_ms"], 500)


class States(WithRanks):
    def test_two_threads_that_took_mutexes_in_other_orders(self):
        self.rank(0, "waits")
        self.rank(1, "deadlocks", self.library())
        self.names(self.verdict("snapshot"), "deadlocks", "in lock_both")

    def test_state_d(self):
        self.rank(0, "waits")
        stuck = self.rank(1, "state-d", self.library())
        wait_for("state D", lambda: stat_of(stuck.pid)[0] == "D")
        verdict = self.verdict("snapshot", "-o", "saved")
        self.names(verdict, "state-d", "state D")
        self.assertIn("wait_uninterruptibly", next(self.folder.glob("saved/*/culprit*")).read_text())

    def wait_for_outsider(self, behaviour):
        holder = self.start(["flock", "--no-fork", "data.lock", "sleep", "3600"])
        wait_for("the lock", lambda: f" {holder.pid} " in Path("/proc/locks").read_text())
        self.rank(0, "waits")
        self.rank(1, behaviour)
        line = jobs.line_marked(behaviour, RANK).strip()
        words = f"data.lock at {line}, held by pid {holder.pid} (sleep)"
        self.names(self.verdict("snapshot"), behaviour, words)

    def test_a_lock_that_an_outsider_holds(self):
        self.wait_for_outsider("locks")

    @unittest.skipUnless(importlib.util.find_spec("filelock"), "needs filelock")
    def test_a_lock_that_is_polled_for(self):
        self.wait_for_outsider("polls-lock")

    def test_a_future_whose_thread_waits_for_a_server(self):
        self.rank(0, "waits")
        self.rank(1, "downloads")
        self.names(self.verdict("snapshot"), "downloads", "waits for input from 127.0.0.1 port 8123")

    def test_known_mistakes_get_their_own_fix(self):
        fixes = {
            "two-locks": "in the same order",
            "joins": "before you join()",
            "debugs": "Remove the breakpoint",
        }
        self.rank(0, "waits")
        ranks = {behaviour: self.rank(number, behaviour) for number, behaviour in enumerate(fixes, 1)}
        for number, (behaviour, rank) in enumerate(ranks.items(), 1):
            verdict = self.verdict("snapshot", self.pids()[0], rank.pid)
            self.names(verdict, behaviour, rank=number)
            self.assertIn(fixes[behaviour], verdict["fixes"][0])

    def test_a_wait_that_a_stop_would_break_is_left_alone(self):
        rank = self.rank(0, "polls", self.library())
        self.verdict("snapshot", "--watch", "1s", "-o", "saved")
        self.assertIsNone(rank.poll())
        self.assertIn("poll_once", next(self.folder.glob("saved/*/culprit*")).read_text())


class Finding(WithRanks):
    def test_several_jobs_are_listed(self):
        first = [self.rank(0, "waits").pid, self.rank(1, "sleeps").pid]
        other = self.rank(2, "waits", MASTER_PORT="2")
        listed = self.culprit("snapshot")
        self.assertEqual(listed.returncode, 2)
        self.assertIn(f"culprit snapshot {first[0]} {first[1]}   # 2 ranks of rank.py", listed.stderr)
        self.assertIn(f"culprit snapshot {other.pid} ", listed.stderr)
        self.names(self.verdict("snapshot", *first), "sleeps")

    def test_no_job_and_no_such_pid_are_errors(self):
        for arguments, words in (((), "no training job"), ((99999,), "pid 99999: no such process")):
            done = self.culprit("snapshot", *arguments)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)

    def test_a_rank_in_a_pid_namespace_of_its_own(self):
        self.rank(0, "waits")
        command = ["unshare", "--pid", "--fork", sys.executable, "-B", RANK, "deadlocks", self.library()]
        self.start(command, 1, LATER_RANK="1", MASTER_PORT="1")
        self.names(self.verdict("snapshot"), "deadlocks", "a deadlock")


@unittest.skipUnless(Path("/proc/self/uid_map").read_text().split()[2] != "1", "needs root")
class AnotherUser(WithRanks):
    def snapshot_as_nobody(self, *pids):
        self.folder.chmod(0o755)
        program = shutil.copy(CULPRIT, self.folder)
        return self.verdict("snapshot", *pids, executable=program, user=NOBODY, group=NOBODY)

    def test_is_refused_with_the_remedy_and_what_proc_shows(self):
        pids = [self.rank(0, "waits").pid, self.rank(1, "sleeps").pid]
        verdict = self.snapshot_as_nobody(*pids)
        self.assertEqual((verdict["cause"], verdict["confidence"], verdict["ranks"]), ("unknown", "low", []))
        self.assertIn(f"pid {pids[1]}: asleep throughout", verdict["summary"])
        self.assertIn("belongs to root, so run `sudo culprit snapshot`", verdict["fixes"][0])
        self.assert_gap(verdict, "the kernel refused access")

        os.kill(pids[1], signal.SIGSTOP)
        wait_for("the stop", lambda: stat_of(pids[1])[0] == "T")
        self.assertRegex(self.snapshot_as_nobody(*pids)["summary"], f"id {pids[1]} on .* is stopped")


class Nccl(WithRanks):
    def snapshot(self, version, **settings):
        self.rank(0, "nccl", self.library("libnccl.so.2", version), **{"WORLD_SIZE": "1"} | settings)
        return self.verdict("snapshot", self.pids()[0], "-o", "saved")

    def assert_not_asked(self, verdict, why):
        self.assert_gap(verdict, why)
        self.assertFalse((self.folder / "requests").exists())

    def test_ras_and_the_recorder_are_asked(self):
        verdict = self.snapshot(
            "2.28.9", TORCH_NCCL_DEBUG_INFO_PIPE_FILE="pipe_", TORCH_FR_DUMP_TEMP_FILE="dump_"
        )
        self.assertEqual(
            (self.folder / "requests").read_text(), "TIMEOUT 3\nSET FORMAT json\nVERBOSE STATUS\n"
        )
        self.assertLessEqual({"ras.json", "trace_0"}, {path.name for path in self.folder.glob("saved/*/*")})
        self.assertEqual(verdict["job"]["versions"]["nccl"], "2.28.9")

    def test_a_release_that_a_query_can_crash_gets_none(self):
        for version, world_size, why in (
            ("2.26.2", "1", "can crash NCCL 2.26.2"),
            ("2.28.9", "16", "can crash NCCL 2.28.9 if a rank does not answer"),
            ("", "1", "version is not known"),
        ):
            self.start_again()
            self.assert_not_asked(self.snapshot(version, WORLD_SIZE=world_size), why)

    def test_a_port_that_another_job_shares_is_not_asked(self):
        self.rank(5, "nccl", MASTER_PORT="2")
        self.assert_not_asked(self.snapshot("2.30.7"), "other processes share port 28028")

    def test_a_tool_that_hangs_is_a_gap(self):
        (self.folder / "dmesg").write_text("#!/bin/sh\nexec sleep 600\n")
        lost = "Unable to determine the device handle for GPU0000:4E:00.0: GPU is lost.  Reboot the system"
        (self.folder / "nvidia-smi").write_text(f"#!/bin/sh\necho '{lost}'; exit 15\n")
        for tool in ("dmesg", "nvidia-smi"):
            (self.folder / tool).chmod(0o755)
        self.environment["PATH"] = f"{self.folder}:{os.environ['PATH']}"
        verdict = self.snapshot("2.30.7")
        self.assert_gap(verdict, "dmesg: no answer in time")
        self.assertEqual((verdict["cause"], verdict["hosts"]), ("hardware.gpu-lost", [os.uname().nodename]))


class OtherHosts(WithRanks):
    """Each host is a pid namespace with a name of its own, and the way there is nsenter."""

    VIA = """#!/bin/sh
    host=$1; shift
    echo "Welcome to $host"
    [ "$host" = down ] && { echo "ssh: connect to host down port 22: No route to host" >&2; exit 255; }
    [ "$host" = locked ] && { echo "Permission denied (publickey)." >&2; exit 255; }
    exec nsenter --target "$(pgrep -P "$(cat "$host.pid")")" --pid --uts --mount "$@"
    """

    def host(self, name, number, behaviour):
        unshare = [
            "unshare",
            "--pid",
            "--uts",
            "--fork",
            "--mount-proc",
            "sh",
            "-c",
            f'hostname {name}; "$@"',
            "sh",
        ]
        job = self.start([*unshare, sys.executable, "-B", RANK, behaviour], 1, LATER_RANK=str(number))
        (self.folder / f"{name}.pid").write_text(str(job.pid))
        (self.folder / "via").write_text(self.VIA)

    def test_the_rank_and_its_host_are_named(self):
        self.host("node1", 0, "waits")
        self.host("node2", 1, "sleeps")
        options = ["--hosts", "node[1-2],locked", "--via", "sh via {}", "--watch", "1s"]
        verdict = self.verdict("snapshot", *options, "-o", "saved")
        self.names(verdict, "sleeps")
        self.assertEqual(verdict["hosts"], ["node2"])
        self.assert_gap(verdict, "all of locked: Permission denied")
        self.assertEqual(self.verdict("saved"), verdict)

    def test_a_host_that_does_not_answer_is_the_finding(self):
        self.host("node1", 0, "waits")
        verdict = self.verdict("snapshot", "--hosts", "node1,down", "--via", "sh via {}")
        self.assertEqual((verdict["cause"], verdict["hosts"]), ("scheduler.node-failure", ["down"]))
        refused = self.culprit("snapshot", "--hosts", "locked", "--via", "sh via {}")
        self.assertEqual((refused.returncode, "Permission denied" in refused.stderr), (2, True))


if __name__ == "__main__":
    jobs.main()
