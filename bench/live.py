#!/usr/bin/env python3
"""Times `culprit snapshot` beside pystack, and what `culprit run` adds, on real PyTorch jobs with Gloo.

A snapshot's time is the median of five, of ranks that move or have hung for 12 s; 1 s of it is watching.
The wrapped job fills both cores. Its own time varies more than the wrapper adds, so pairs are compared.
"""

import argparse
import contextlib
import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from cores import ENVIRONMENT, program

RUNS = 5
RANKS = 8
AGE_OF_HANG_SECONDS = 12  # A younger one is watched until it is 10 s old.

JOB = """\
import fcntl, os, pathlib, sys, threading
import torch, torch.distributed as dist

def train(rank, ranks, fault, steps):
    dist.init_process_group("gloo", init_method=f"file://{os.getcwd()}/store", rank=rank, world_size=ranks)
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(512, 512))
    lock = open("lock", "w")
    if rank == 0:
        fcntl.flock(lock, fcntl.LOCK_EX)
    for step in range(steps):
        if step == 2:
            pathlib.Path(f"ready.{rank}").write_text(str(os.getpid()))
        if step == 2 and rank == 1:
            if fault == "file lock":
                fcntl.flock(lock, fcntl.LOCK_EX)
            if fault == "event":
                threading.Event().wait()
            if fault == "endless loop":
                while True:
                    pass
        model(torch.ones(256, 512)).sum().backward()
        print(f"rank {rank} step {step} loss 1.0")
    dist.barrier()

if __name__ == "__main__":
    torch.multiprocessing.spawn(train, (int(sys.argv[1]), sys.argv[2], int(sys.argv[3])), int(sys.argv[1]))
"""
SETTINGS = ENVIRONMENT | {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}


@contextlib.contextmanager
def job_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="culprit-bench-") as folder:
        Path(folder, "job.py").write_text(JOB)
        yield Path(folder)


@contextlib.contextmanager
def running_job(python: str, fault: str) -> Iterator[tuple[int, Path]]:
    with job_folder() as folder, (folder / "job.log").open("w") as log:
        command = [python, "job.py", str(RANKS), fault, str(10**9)]
        job = subprocess.Popen(
            command, cwd=folder, env=SETTINGS, stdout=log, stderr=log, start_new_session=True
        )
        try:
            while len(list(folder.glob("ready.*"))) < RANKS:
                if job.poll() is not None:
                    sys.exit(f"The job failed:\n{(folder / 'job.log').read_text()}")
                time.sleep(0.1)
            time.sleep(AGE_OF_HANG_SECONDS)
            yield job.pid, folder
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(job.pid, signal.SIGKILL)
            job.wait()


def timed(*command: str) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, env=SETTINGS, capture_output=True, text=True, check=True)
    return time.perf_counter() - start, done.stdout


def row(name: str, figure: str, target: str, met: bool) -> bool:
    print(f"{name:<46}{figure:<38}{target}: {'met' if met else 'MISSED'}", flush=True)
    return met


def time_snapshots(culprit: str, launcher: int, folder: Path, fault: str) -> bool:
    times, pauses = [], [0]
    for run in range(RUNS):
        seconds, output = timed(
            culprit, "snapshot", str(launcher), "--json", "-o", str(folder / f"saved{run}")
        )
        verdict = json.loads(output)
        if verdict["ranks"] != ([] if fault == "none" else [1]) or (verdict["cause"] == "none") != (
            fault == "none"
        ):
            sys.exit(f"Wrong verdict for {fault}: {verdict['summary']}")
        times.append(seconds)
    for saved in folder.glob("saved*/*/culprit-snapshot.json"):
        processes = json.loads(saved.read_text())["processes"]
        pauses += [thread.get("paused_us", 0) for process in processes for thread in process["threads"]]
    figure = f"{statistics.median(times):.2f} s; longest pause {max(pauses) / 1000:.1f} ms"
    met = statistics.median(times) < 3 and max(pauses) < 50_000
    return row(f"snapshot of {RANKS} ranks, fault: {fault}", figure, "under 3 s and 50 ms", met)


def compare_one_sample(culprit: str, pystack: str | None, folder: Path) -> bool:
    """All that the command does outside its second of watching counts, from start-up to the verdict."""
    if pystack is None:
        print("one sample: skipped, since pystack is not installed")
        return True
    pid = (folder / "ready.1").read_text()
    commands = {
        "culprit": [culprit, "snapshot", pid, "--watch", "1s"],
        "pystack": [pystack, "remote", "--native-all", pid],
    }
    rounds = [{name: timed(*command) for name, command in commands.items()} for _ in range(RUNS)]
    if not all("flock" in output for results in rounds for _, output in results.values()):
        sys.exit(f"A tool did not show the stuck line:\n{rounds[-1]}")
    ours, theirs = (min(results[name][0] for results in rounds) for name in commands)
    ours -= 1
    figure = f"{ours:.2f} s; pystack {theirs:.2f} s; ratio {ours / theirs:.2f}"
    return row("one sample of one rank, with native stacks", figure, "at most 1", ours <= theirs)


def run_job(wrapper: list[str], python: str, steps: int) -> tuple[float, float]:
    """The seconds from start to end, and the wrapper's share of all processor time."""
    with job_folder() as folder, (folder / "job.log").open("w") as log:
        measured = ["/usr/bin/time", "-f", "%U %S", "-o", "cpu", python, "job.py", "2", "none", str(steps)]
        start = time.perf_counter()
        job = subprocess.Popen([*wrapper, *measured], cwd=folder, env=SETTINGS, stdout=log, stderr=log)
        _, status, usage = os.wait4(job.pid, 0)
        seconds = time.perf_counter() - start
        job.returncode = os.waitstatus_to_exitcode(status)
        if job.returncode != 0:
            sys.exit(f"The job failed:\n{(folder / 'job.log').read_text()[-2000:]}")
        of_job = sum(map(float, (folder / "cpu").read_text().split()))
        return seconds, (usage.ru_utime + usage.ru_stime) / of_job - 1


def measure_wrapper(culprit: str, python: str, steps: int, pairs: int) -> bool:
    """The order within a pair alternates, so that a drift of the machine's speed hits both alike."""
    wrappers = {"bare": [], "wrapped": [culprit, "run", "--"]}
    rounds = [
        {name: run_job(wrappers[name], python, steps) for name in sorted(wrappers, reverse=pair % 2 == 1)}
        for pair in range(pairs)
    ]
    added = sorted(results["wrapped"][0] / results["bare"][0] - 1 for results in rounds)
    share = statistics.median(results["wrapped"][1] for results in rounds)
    name = f"run, on a job of {statistics.median(results['bare'][0] for results in rounds):.0f} s"
    figure = f"{statistics.median(added):+.1%} ({added[0]:+.1%} to {added[-1]:+.1%})"
    in_time = row(f"{name}: time", figure, "under 1%", statistics.median(added) < 0.01)
    return row(f"{name}: own processor time", f"{share:.2%}", "under 1%", share < 0.01) and in_time


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Exits with 1 if a target is missed.")
    parser.add_argument("--python", required=True, type=program, help="a Python that can import torch")
    parser.add_argument("--culprit", default="build/culprit", type=program, help="default: %(default)s")
    parser.add_argument("--steps", default=3000, type=int, help="of the wrapped job (default: %(default)s)")
    parser.add_argument(
        "--pairs", default=9, type=int, help="of a wrapped and a bare job (default: %(default)s)"
    )
    options = parser.parse_args()
    met = []
    for fault in ("file lock", "event", "endless loop", "none"):
        with running_job(options.python, fault) as (launcher, folder):
            met.append(time_snapshots(options.culprit, launcher, folder, fault))
            if fault == "file lock":
                met.append(compare_one_sample(options.culprit, shutil.which("pystack"), folder))
    met.append(measure_wrapper(options.culprit, options.python, options.steps, options.pairs))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
