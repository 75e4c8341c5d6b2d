"""`culprit run`: what passes through it, and what it says of failures and hangs."""

import fcntl
import os
import pty
import signal
import struct
import subprocess
import sys
import termios

from tests.live import jobs
from tests.live.jobs import CULPRIT, JOB, WithJobs, line_marked, needs_torch, stat_of, torchrun, wait_for

RUN = [CULPRIT, "run", "-o", "evidence"]

COUNTS_SIGNALS = """
import os, signal, time
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGUSR1):
    signal.signal(number, lambda number, _: os.write(1, f"got {number}\\n".encode()))
signal.signal(signal.SIGUSR2, lambda *_: os._exit(0))
print(os.isatty(0), os.isatty(1), os.isatty(1) and tuple(os.get_terminal_size()), flush=True)
open("ready.0", "w").write(str(os.getpid()))
while True:
    time.sleep(1)
"""

WAITS_WORKS_FAILS = """
import os, time
os.mkfifo("gate")
open("gate").read()
while not os.path.exists("finish"):
    now = time.sleep(0.01) or time.time_ns() % 999
{}["labels"]
"""


class PassesThrough(WithJobs):
    def wrapped(self, script, *arguments, **options):
        return self.culprit(*RUN[1:], "--", "sh", "-c", script, "sh", *arguments, **options)

    def test_bytes_arguments_and_input(self):
        data = os.urandom(3_000_000)
        done = self.wrapped('cat; printf "%s|" "$@" >&2', "[1,2]", "", "--", "-o", input=data, text=False)
        self.assertEqual((done.returncode, done.stderr), (0, b"[1,2]||--|-o|"))
        self.assertTrue(done.stdout == data)

    def test_the_order_of_two_streams_that_go_to_one_file(self):
        self.start([*RUN, "--", "sh", "-c", "for n in $(seq 200); do echo $n; echo $n >&2; done"]).wait()
        self.assertEqual(self.output().split(), [str(n) for n in range(1, 201) for _ in range(2)])

    def test_statuses_and_death_by_a_signal(self):
        self.assertEqual(self.wrapped("exit 7").returncode, 7)
        self.assertEqual(self.wrapped("kill -TERM $$").returncode, -signal.SIGTERM)
        self.assertEqual(self.culprit(*RUN[1:], "--", "no-such-program").returncode, 127)
        self.assertEqual(self.culprit("run").returncode, 2)

    def test_the_processor_time_of_the_command(self):
        before = os.times().children_user
        self.culprit(
            *RUN[1:], "--", sys.executable, "-c", "import os\nwhile os.times().user < 1: sum(range(9999))"
        )
        self.assertGreater(os.times().children_user - before, 0.9)

    def test_each_signal_arrives_once(self):
        job = self.start(["setsid", *RUN, "--", sys.executable, "-c", COUNTS_SIGNALS], 1)
        for send, number in (
            (os.kill, signal.SIGTERM),
            (os.killpg, signal.SIGUSR1),
            (os.kill, signal.SIGINT),
        ):
            send(job.pid, number)
            wait_for("the signal", lambda number=number: f"got {number}" in self.output())
        job.send_signal(signal.SIGUSR2)
        self.assertEqual((job.wait(30), self.output().splitlines()[1:]), (0, ["got 15", "got 10", "got 2"]))

    def test_sigkill_ends_the_command_too(self):
        self.start([*RUN, "--", sys.executable, "-c", COUNTS_SIGNALS], 1).kill()
        self.assertTrue(wait_for("its end", lambda: stat_of(self.pids()[0])[0] in "ZX"))

    def test_a_terminal_with_its_size_and_ctrl_c(self):
        ours, theirs = pty.openpty()
        fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 31, 97, 0, 0))
        command = ["setsid", "--ctty", *RUN, "--", sys.executable, "-c", COUNTS_SIGNALS]
        job = subprocess.Popen(command, cwd=self.folder, stdin=theirs, stdout=theirs, stderr=theirs)
        shown = b""
        wait_for("the command", self.pids)
        os.write(ours, b"\x03")
        while b"got 2\r\n" not in shown:
            shown += os.read(ours, 1000)
        job.send_signal(signal.SIGUSR2)
        self.assertEqual(job.wait(30), 0)
        os.write(theirs, b"end")
        while not shown.endswith(b"end"):
            shown += os.read(ours, 1000)
        self.assertEqual(shown.replace(b"^C", b""), b"True True (97, 31)\r\ngot 2\r\nend")

    def test_a_reader_that_leaves_and_a_child_that_stays(self):
        self.start(["sh", "-c", '"$@" yes 2>/dev/null | head -1', "sh", *RUN, "--"]).wait(30)
        self.assertEqual(self.output(), "y\n")
        self.assertEqual(self.wrapped("(sleep 0.5; echo late) & echo early").stdout, "early\nlate\n")

    def test_evidence_is_switched_on_unless_the_user_has_chosen(self):
        shown = "echo $NCCL_DEBUG,$NCCL_DEBUG_FILE,$TORCH_FR_BUFFER_SIZE,$TORCH_NCCL_TRACE_BUFFER_SIZE"
        self.assertRegex(self.wrapped(shown).stdout, r"^INFO,/.*/evidence/.*/nccl\.%h\.%p\.log,2000,2000$")
        self.environment |= {"NCCL_DEBUG": "WARN", "TORCH_FR_BUFFER_SIZE": "0"}
        self.assertEqual(self.wrapped(shown).stdout, "WARN,,0,\n")


class OwnFailures(WithJobs):
    def test_the_job_outlives_the_watcher(self):
        script = "echo $PPID > ready.0; while [ ! -e finish ]; do sleep 0.05; done; echo done; exit 3"
        job = self.start([*RUN, "--", "sh", "-c", script], 1)
        os.kill(self.pids()[0], signal.SIGKILL)
        wait_for("its end", lambda: stat_of(self.pids()[0])[0] in "ZX")
        (self.folder / "finish").touch()
        self.assertEqual((job.wait(30), self.output().splitlines()[0]), (3, "done"))

    def test_a_full_disk_costs_neither_output_nor_the_verdict(self):
        (self.folder / "evidence").mkdir()
        subprocess.run(
            ["mount", "-t", "tmpfs", "-o", "size=64k", "none", self.folder / "evidence"], check=True
        )
        self.addCleanup(subprocess.run, ["umount", self.folder / "evidence"])
        done = self.culprit(
            *RUN[1:], "--", sys.executable, "-c", "print('a line\\n' * 100_000); {}['labels']"
        )
        self.assertEqual((done.returncode, len(done.stdout)), (1, 700_001))
        self.assertRegex(done.stderr, r"culprit run \| summary .*KeyError: 'labels'")

    def test_a_folder_that_cannot_be_made_and_broken_rules(self):
        (self.folder / "evidence").touch()
        done = self.culprit(*RUN[1:], "--rules", "missing", "--", "sh", "-c", "echo ran; exit 4")
        self.assertEqual((done.returncode, done.stdout), (4, "ran\n"))
        self.assertIn("the job runs all the same", done.stderr)


class Silence(WithJobs):
    def wrapped(self, on_hang, script):
        return self.start(
            [*RUN, "--hang-after", "2s", "--on-hang", on_hang, "--", sys.executable, "-c", script]
        )

    def test_a_quiet_job_that_works_is_not_killed(self):
        job = self.wrapped("kill", "import time\nfor step in range(60): time.sleep(0.1)")
        self.assertEqual((job.wait(60), self.output()), (0, ""))

    def test_a_wait_that_is_shorter_than_the_silence_is_not_killed(self):
        works = "import threading, time\nfor step in range(20): time.sleep(0.1)\n"
        command = [sys.executable, "-c", works + "threading.Event().wait(7)"]
        job = self.start([*RUN, "--hang-after", "8s", "--on-hang", "kill", "--", *command])
        self.assertEqual((job.wait(60), self.output()), (0, ""))

    def test_a_hang_that_clears_does_not_hide_a_later_failure(self):
        job = self.wrapped("report", WAITS_WORKS_FAILS)
        wait_for("the report", lambda: "program.stalled" in self.output())
        (self.folder / "gate").write_text("")
        wait_for("the all-clear", lambda: "has gone on" in self.output())
        (self.folder / "finish").touch()
        self.assertEqual(job.wait(60), 1)
        self.assertEqual(self.verdict("evidence")["cause"], "program.exception")
        self.assertEqual(self.verdict(*self.folder.glob("evidence/*/outdated-1"))["cause"], "program.stalled")

    def test_a_folder_that_is_used_again_shows_the_last_run(self):
        self.assertEqual(self.wrapped("report", "{}['labels']").wait(), 1)
        self.assertEqual(self.wrapped("report", "print('fine')").wait(), 0)
        verdict = self.verdict("evidence")
        self.assertEqual((verdict["cause"], verdict["job"]["state"]), ("none", "completed"))


@needs_torch
class RealJobs(WithJobs):
    def test_a_failure_gets_its_verdict_which_a_later_diagnosis_passes_over(self):
        self.assertEqual(
            self.start([*RUN, "--", *torchrun(2, "-r", "2", "-t", "2"), JOB, "raise"]).wait(120), 1
        )
        self.assertIn("culprit run | culprit   rank 1", self.output())
        verdict = self.verdict("evidence")
        self.assertEqual((verdict["cause"], verdict["ranks"]), ("program.exception", [1]))
        printed = [line for line in self.output().splitlines(True) if not line.startswith("culprit run |")]
        with_verdict = self.verdict("job.log")
        (self.folder / "job.log").write_text("".join(printed))
        self.assertEqual(with_verdict, self.verdict("job.log"))

    def test_a_timeout_is_answered_before_the_ranks_are_gone(self):
        self.assertEqual(self.start([*RUN, "--", *torchrun(2), JOB, "event"], TIMEOUT="8").wait(120), 1)
        self.assertIn(line_marked("event"), self.output())
        self.assert_names(self.verdict("evidence"), 1, "event")

    def test_a_hang_is_only_reported_by_default(self):
        job = self.start([*RUN, "--hang-after", "5s", "--", *torchrun(2), JOB, "stop"], 2)
        wait_for("the report", lambda: line_marked("stop") in self.output())
        os.kill(self.pids()[1], signal.SIGCONT)
        self.assertEqual(job.wait(60), 0, self.output())
        self.assertEqual(self.verdict("evidence")["cause"], "none")

    def test_two_nodes_are_joined_and_killed(self):
        wrapper = [*RUN, "--hang-after", "8s", "--on-hang", "kill", "--"]
        nodes = [
            self.start([*wrapper, *torchrun(1, "--nnodes=2", f"--node_rank={n}"), JOB, "loop"])
            for n in range(2)
        ]
        self.assertEqual([node.wait(120) for node in nodes], [125, 125], self.output())
        self.assert_names(self.verdict("evidence"), 1, "loop")
        wait_for("the ranks' end", lambda: all(stat_of(pid)[0] in "ZX" for pid in self.pids().values()))


if __name__ == "__main__":
    jobs.main()
