"""The steps that look at a job while it runs. They need culprit itself: build/culprit, or $CULPRIT."""

from __future__ import annotations

import os
import time
from pathlib import Path

from .failures import RANKS, prepare_job, step, torchrun
from .processes import Command, run_together, started
from .step import ROOT, Diagnosis, Run, Step, Task

CULPRIT = os.environ.get("CULPRIT", str(ROOT / "build/culprit"))


def when_built(run: Run) -> Run:
    def run_if_built(task: Task) -> list[int]:
        if Path(CULPRIT).is_file():
            return run(task)
        (task.folder / "job.log").write_text("unavailable: needs build/culprit, or $CULPRIT\n")
        return [0]

    return run_if_built


def snapshot_of(fault: str) -> Run:
    def run(task: Task) -> list[int]:
        job, environment = prepare_job(task, fault, timeout=300)
        environment["TORCH_NCCL_TRACE_BUFFER_SIZE"] = (
            "2000"  # Up to PyTorch 2.10 there is no pipe without it.
        )
        environment["TORCH_NCCL_DEBUG_INFO_PIPE_FILE"] = str(task.folder / "pipe_")
        with started(task, [Command([*torchrun(RANKS), *job], "job.log", environment)]) as (launcher,):
            while (task.folder / "job.log").read_bytes().count(b"step 3 ") < RANKS:
                if task.is_over() or launcher.poll() is not None:
                    return [1]
                time.sleep(0.1)
            snapshot = [CULPRIT, "snapshot", str(launcher.pid), "-o", "snapshot"]
            statuses = run_together(task, [Command(snapshot, "snapshot.log")])
            return [*statuses, 0 if launcher.poll() is None else 1]

    return when_built(run)


def wrapped(fault: str, timeout: int, *options: str) -> Run:
    def run(task: Task) -> list[int]:
        job, environment = prepare_job(task, fault, timeout)
        for name in ("NCCL_DEBUG", "TORCH_FR_BUFFER_SIZE", "TORCH_FR_DUMP_TEMP_FILE"):
            del environment[name]
        command = [CULPRIT, "run", "-o", "evidence", *options, "--", *torchrun(RANKS), *job]
        return run_together(task, [Command(command, "job.log", environment)])

    return when_built(run)


def live_steps(on_gpu: bool) -> list[Step]:
    def named(cause: str, *files: str) -> Diagnosis:
        return Diagnosis((cause,), files, guilty=1, must_name=True)

    def live(name: str, run: Run, diagnosis: Diagnosis, ending: str, *says: str) -> Step:
        return step(f"live/{name}", run, diagnosis, ending=ending, says=says, may_be_unavailable=True)

    taken = (
        "snapshot/*/*",
        *(("snapshot/*/ras.*", "snapshot/*/trace_1", "snapshot/*/nvidia-smi.txt") if on_gpu else ()),
    )
    kept = ("evidence/*/*", "evidence/*/snapshot/*")
    asleep = r"time\.sleep\(600\)"
    return [
        live("late-rank", snapshot_of("late"), named("collective.timeout", *taken), "passed", asleep),
        live(
            "endless-loop",
            snapshot_of("loops"),
            named("collective.timeout", *taken),
            "passed",
            r"keeps\s+running",
        ),
        live("moving", snapshot_of("goes-on"), Diagnosis(("none",), taken), "passed", "The job is moving"),
        live(
            "run-kills",
            wrapped("late", 300, "--hang-after", "15s", "--on-hang", "kill"),
            named("collective.timeout", *kept),
            "failed",
            "ending it",
            asleep,
        ),
        live("run-until-timeout", wrapped("late", 12), named("collective.timeout", *kept), "failed", asleep),
    ]
