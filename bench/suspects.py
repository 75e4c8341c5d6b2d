#!/usr/bin/env python3
"""Measures how often `culprit summary` suspects a sound host, and how often it finds a bad one.

Each seed makes one fleet, which is run twice: as it is, and with one bad host. Only the logs of failed jobs
are written, beside the accounting of all. Exits with 1 if a target is missed.

A fleet has 8 to 64 unevenly loaded hosts and 3 to 20 users. About a third of the users have bugs that look
like a host's fault, some keep to their favourite hosts, and anyone may try a broken script up to ten times.
Most bad hosts that are missed ran few jobs, or those of few users.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

MOST_FALSE, FEWEST_FOUND = 0.01, 0.9
START = datetime(2026, 3, 1)

TRACEBACK = (
    "Traceback (most recent call last):\n"
    '  File "/home/{user}/{program}.py", line 80, in <module>\n'
    "    main()\n"
)
EXIT = "srun: error: {host}: task {task}: Exited with exit code 1\n"
LOGS = {
    "exception": TRACEBACK + "KeyError: 'labels'\n" + EXIT,
    "segfault": "srun: error: {host}: task {task}: Segmentation fault (core dumped)\n",
    "access": TRACEBACK + "RuntimeError: CUDA error: an illegal memory access was encountered\n" + EXIT,
    "hang": "[rank1]:[E ProcessGroupNCCL.cpp:616] [Rank 1] Watchdog caught collective operation timeout: "
    "WorkNCCL(SeqNum=9, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) ran for 600010 "
    "milliseconds before timing out.\n",
    "ecc": TRACEBACK + "RuntimeError: CUDA error: uncorrectable ECC error encountered\n" + EXIT,
}
AMBIGUOUS = ("segfault", "access", "hang")  # A program or a host may cause these.


@dataclass(frozen=True)
class Program:
    user: str
    name: str
    size: int
    bug: str
    bug_rate: float
    hosts: list[str]  # Those that its user asks for, or gets by habit.
    loyalty: float  # How often it runs on them.


@dataclass(frozen=True)
class Job:
    program: Program
    hosts: list[str]
    failure: str = ""
    at_fault: str = ""


class Fleet:
    """8 to 64 hosts, of which the first is several times as busy as the last, and 3 to 20 users."""

    def __init__(self, seed: int) -> None:
        self.dice = dice = random.Random(seed)
        self.hosts = [f"gpu{number:03}" for number in range(dice.choice((8, 16, 32, 64)))]
        skew = dice.uniform(0.3, 0.9)
        self.load = [1 / (place + 1) ** skew for place in range(len(self.hosts))]
        self.ambiguous_rate, self.ecc_rate = dice.uniform(0, 0.04), dice.choice((0, 0.001, 0.005))
        self.programs = [program for user in range(dice.randint(3, 20)) for program in self.programs_of(user)]
        self.activity = [dice.lognormvariate(0, 1) for _ in self.programs]

    def programs_of(self, user: int) -> Iterator[Program]:
        dice = self.dice
        is_buggy = user == 0 or dice.random() < 0.3
        favourites, loyalty = self.pick_hosts(4), dice.choice((0, 0, 0.5, 0.9, 1))
        for name in dice.sample(("pretrain", "finetune", "distill", "score"), dice.randint(1, 3)):
            size, rate = dice.choice((1, 1, 1, 2, 2, 4)), dice.uniform(0.1, 0.7) if is_buggy else 0
            yield Program(f"user{user}", name, size, dice.choice(AMBIGUOUS), rate, favourites[:size], loyalty)

    def pick_hosts(self, count: int) -> list[str]:
        picked: dict[str, None] = {}
        while len(picked) < count:
            picked[self.dice.choices(self.hosts, self.load)[0]] = None
        return list(picked)

    def failure_of(self, program: Program, hosts: list[str]) -> Job:
        dice = self.dice
        if dice.random() < 0.1:
            return Job(program, hosts, "exception", hosts[0])
        if dice.random() < program.bug_rate:
            return Job(program, hosts, program.bug, hosts[0])
        for host in hosts:
            if dice.random() < self.ecc_rate:
                return Job(program, hosts, "ecc", host)
            if dice.random() < self.ambiguous_rate:
                return Job(program, hosts, dice.choice(AMBIGUOUS), host)
        return Job(program, hosts)

    def jobs(self, per_host: int) -> Iterator[Job]:
        dice = self.dice
        for _ in range(per_host * len(self.hosts)):
            program = dice.choices(self.programs, self.activity)[0]
            hosts = program.hosts if dice.random() < program.loyalty else self.pick_hosts(program.size)
            # Anyone may break a script, and try it again and again on the nodes that it has just left.
            if dice.random() < 0.015:
                yield from [Job(program, hosts, dice.choice(AMBIGUOUS), hosts[0])] * dice.randint(3, 10)
            yield self.failure_of(program, hosts)


def plant(jobs: list[Job], host: str, dice: random.Random) -> list[Job]:
    """The host fails 30% to 60% of its jobs: with ECC errors, or else in ways that a program might too."""
    kinds = dice.choice((("ecc",), ("segfault",), AMBIGUOUS))
    rate = dice.uniform(0.3, 0.6)
    return [
        Job(job.program, job.hosts, dice.choice(kinds), host)
        if host in job.hosts and dice.random() < rate
        else job
        for job in jobs
    ]


def find_suspects(culprit: Path, jobs: list[Job]) -> set[str]:
    with tempfile.TemporaryDirectory(prefix="culprit-suspects-") as scratch:
        folder = Path(scratch)
        (folder / "logs").mkdir()
        rows = ["JobID|User|State|ExitCode|NodeList|End|JobName"]
        for number, job in enumerate(jobs, 100_001):
            user, name = job.program.user, job.program.name
            state = "FAILED|1:0" if job.failure else "COMPLETED|0:0"
            end = START + timedelta(minutes=10 * (number - 100_000))
            rows.append(f"{number}|{user}|{state}|{','.join(job.hosts)}|{end.isoformat()}|{name}")
            if job.failure:
                task = job.hosts.index(job.at_fault)
                log = LOGS[job.failure].format(user=user, program=name, host=job.at_fault, task=task)
                (folder / "logs" / f"slurm-{number}.out").write_text("step 1 loss 2.0\n" + log)
        (folder / "sacct.txt").write_text("\n".join(rows))
        run = partial(subprocess.run, cwd=folder, check=True, stdout=subprocess.PIPE)
        run([culprit, "batch", "logs", "--accounting", "sacct.txt", "--db", "jobs.db", "--jobs", "1"])
        summary = json.loads(run([culprit, "summary", "--json", "--db", "jobs.db"]).stdout)
    return {suspect["host"] for suspect in summary["suspects"]}


def judge(culprit: Path, per_host: int, seed: int) -> tuple[bool, bool, bool]:
    """Whether the sound fleet has a suspect, the bad host is found, and another is suspect beside it."""
    fleet = Fleet(seed)
    jobs = list(fleet.jobs(per_host))
    bad = fleet.dice.choice(fleet.hosts)
    with_bad = find_suspects(culprit, plant(jobs, bad, fleet.dice))
    return bool(find_suspects(culprit, jobs)), bad in with_bad, bool(with_bad - {bad})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--culprit", type=Path, default=Path(__file__).parents[1] / "build" / "culprit")
    parser.add_argument("--fleets", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs-per-host", type=int, default=100)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.fleets)
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(judge, arguments.culprit.absolute(), arguments.jobs_per_host), seeds))
    false, found, bystanders = (sum(column) for column in zip(*results, strict=True))
    print(f"{false} of {len(seeds)} fleets without a bad host have a suspect")
    print(f"{found} of {len(seeds)} bad hosts are found; {bystanders} of those fleets have another suspect")
    return 0 if false <= MOST_FALSE * len(seeds) and found >= FEWEST_FOUND * len(seeds) else 1


if __name__ == "__main__":
    sys.exit(main())
