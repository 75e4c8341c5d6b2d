#!/usr/bin/env python3
"""Times `culprit batch` and `summary` on a generated fleet, and checks what they find.

Prints a Markdown table. Exits with 1 if a verdict or the suspect node is wrong; a missed target is only
marked, as times are noisy. At full scale the inputs take about 2 GB of disk.

The logs are named by their ids. Logs with other names are read twice: to find their job, and to diagnose it.
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import fleet
import jobs
import speed
from speed import Cost, Row

JOBS, JOB_BYTES = 10_000, 100_000
SMALL_JOBS = 100_000
FEWEST_JOBS = 1_000  # With fewer, the bad node has too few faults to stand out.


class Fleet:
    """A generated fleet, and a database of it that this run makes."""

    def __init__(self, bench: speed.Bench, scratch: Path, full_count: int, size: int) -> None:
        self.bench = bench
        self.count = max(FEWEST_JOBS, round(full_count * bench.scale))
        name = f"fleet-{self.count}x{size}"
        self.folder = bench.input(name, lambda path: fleet.write(path, self.count, size))
        self.logs = self.folder / "logs"
        self.database = scratch / f"{name}.db"

    def run(self, *arguments: str | Path) -> tuple[Cost, bytes]:
        return speed.run_once([self.bench.culprit, *arguments, "--db", self.database])

    def batch(self) -> Cost:
        return self.run("batch", self.logs, "--accounting", self.folder / "sacct.txt")[0]

    def batch_afresh(self) -> Cost:
        self.database.unlink(missing_ok=True)
        return self.batch()

    def read(self, command: str) -> Any:
        try:
            return json.loads(self.run(command, "--json")[1])
        except ValueError:
            sys.exit(f"culprit {command} printed no JSON")

    def wrong_verdicts(self) -> list[str]:
        listed = self.read("jobs")
        if len(listed) != self.count:
            return [f"{len(listed):,} jobs, not {self.count:,}"]
        found = {Path(job["path"]).stem: jobs.Verdict(job["cause"], job["ranks"]) for job in listed}
        return [
            f"job {job.id} has {verdict}, not {job.planted}"
            for job in fleet.plan(self.count)
            if (verdict := found.get(f"slurm-{job.id}")) != job.planted
        ]

    def wrong_suspects(self) -> list[str]:
        hosts = [suspect["host"] for suspect in self.read("summary")["suspects"]]
        return [] if hosts == [fleet.BAD_NODE] else [f"the suspects are {hosts}, not {fleet.BAD_NODE}"]


def first_run(large: Fleet) -> Row:
    grep = speed.baseline([*speed.GREP, large.logs])
    cost = speed.best([large.batch_afresh() for _ in range(speed.RUNS)])
    work = f"{large.count:,} jobs, {speed.size_of(large.logs)}"
    met = cost.seconds <= 10 * grep and cost.megabytes < 300
    return Row(work, cost, "rg", grep, "ratio at most 10; under 300 MB", met)


def rerun(large: Fleet, first: float) -> Row:
    cost = speed.best([large.batch() for _ in range(speed.RUNS)])
    return Row("nothing new", cost, "the first run", first, "ratio at most 0.1", 10 * cost.seconds <= first)


def summary(small: Fleet) -> Row:
    filling = small.batch_afresh()
    cost = speed.best([small.run("summary")[0] for _ in range(speed.RUNS)])
    work = f"{small.count:,} small jobs, a database of {speed.size_of(small.database)}"
    name = f"their `batch`, in {filling.megabytes:.0f} MB"
    return Row(work, cost, name, filling.seconds, "at most 1 s", cost.seconds <= 1)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--culprit", type=Path, default=speed.ROOT / "build" / "culprit", help="the program to time")
    add("--scale", type=float, default=1.0, help=f"multiplies the jobs, down to {FEWEST_JOBS:,} a fleet")
    add("--keep", type=Path, metavar="DIR", help="keep the inputs in this folder, and reuse those in it")
    arguments = speed.parse_checked(parser)
    if not shutil.which(speed.GREP[0]):
        parser.error("the baseline needs ripgrep")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="culprit-batch-") as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        bench = speed.Bench(arguments.culprit.absolute(), folder, arguments.scale, real=None)
        large = Fleet(bench, Path(scratch), JOBS, JOB_BYTES)
        small = Fleet(bench, Path(scratch), SMALL_JOBS, 0)
        # All timing comes first: the checks make this process large, and a child's peak memory starts there.
        first = first_run(large)
        rows = {"batch": first, "rerun": rerun(large, first.cost.seconds), "summary": summary(small)}
        wrong = {"batch": large.wrong_verdicts() + large.wrong_suspects(), "summary": small.wrong_suspects()}
    speed.print_cells("work", "time", "baseline", "ratio", "memory", "target")
    speed.print_cells(*["---"] * 6)
    for name, row in rows.items():
        speed.print_row(name, row, wrong.get(name, []))
    return 1 if any(wrong.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
