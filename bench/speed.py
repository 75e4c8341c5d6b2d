#!/usr/bin/env python3
"""Times culprit on large failed jobs, each against a baseline from the same run, and checks its verdicts.

Prints a Markdown table. Exits with 1 if a verdict is wrong; a missed target is only marked, as times are
noisy. At full scale the inputs take about 4 GB of disk.

A time is the best of three runs, in turns with its baseline. The paste's is the median of 50, and the long
pipe is run once. The row `real` repeats a folder of logs in one file, each copy with other numbers; the
manual's figure is for 26 failed jobs, 3.9 MB in all, 256 times, built with GCC 12 and mimalloc, beside
ripgrep 13. That file holds thousands of failures, and they are what takes the memory.

ripgrep touches only the lines that match. culprit gives every line a writer and a time, since a hung rank is
known only by its ordinary output. One log's segments are merged one at a time and the analysis has one
thread, which limits what more cores bring.
"""

import argparse
import contextlib
import functools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import jobs
import real_logs

ROOT = Path(__file__).resolve().parent.parent
RUNS = 3
RANKS = 16_384
STEPS = 5_600
PASTE = ROOT / "examples" / "hung-rank.log"
PASTE_RUNS = 50
GREP = ["rg", "--no-config", "--no-ignore", "-c", "-i", "error|warn|traceback|timeout|killed"]
UNPICKLE = """\
import pathlib, pickle, sys
for path in pathlib.Path(sys.argv[1]).iterdir():
    with path.open("rb") as dump:
        pickle.load(dump)
"""

Command = Sequence[str | Path]


class Skipped(Exception):
    """A row cannot be measured here; the message says what it needs."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Row:
    work: str
    cost: Cost
    baseline_name: str
    baseline_seconds: float
    target: str
    met: bool


def run_once(command: Command, feed: Iterable[bytes] | None = None, keep: bool = True) -> tuple[Cost, bytes]:
    """Runs a command to its end, and returns its cost and, with `keep`, its output.

    Linux starts a child's peak memory at its parent's, so this script must never hold a large input.
    """
    if not shutil.which(command[0]):
        raise Skipped(f"needs {command[0]}")
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL if feed is None else subprocess.PIPE,
            stdout=output if keep else subprocess.DEVNULL,
        )
        if child.stdin and feed is not None:
            # A child that dies early is reported by its status or its verdict.
            with contextlib.suppress(BrokenPipeError), child.stdin:
                child.stdin.writelines(feed)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode < 0:
            sys.exit(f"{command[0]} died of signal {-child.returncode}")
        output.seek(0)
        return Cost(seconds, usage.ru_maxrss * 1024 / 1e6), output.read()


def best(costs: Sequence[Cost]) -> Cost:
    return Cost(min(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def baseline(command: Command) -> float:
    return best([run_once(command, keep=False)[0] for _ in range(RUNS)]).seconds


def write_blocks(path: Path, blocks: Iterable[bytes]) -> None:
    with path.open("wb") as file:
        file.writelines(blocks)


def bytes_in(path: Path) -> int:
    return sum(file.stat().st_size for file in (path.iterdir() if path.is_dir() else [path]))


def size_of(path: Path) -> str:
    return f"{bytes_in(path) / 1e6:,.0f} MB"


class Bench:
    """Makes each input when a row first needs it, and remembers the verdicts that were wrong."""

    def __init__(
        self, culprit: Path, folder: Path, scale: float, real: Path | None, other: Path | None = None
    ) -> None:
        self.culprit = culprit
        self.folder = folder
        self.scale = scale
        self.real = real
        self.other = other
        self.ranks = self.scaled(RANKS)
        self.planted = jobs.planted_out_of_memory(self.ranks)
        self.wrong: list[str] = []

    def scaled(self, ranks: int) -> int:
        return max(2, round(ranks * self.scale / jobs.GPUS_PER_HOST)) * jobs.GPUS_PER_HOST

    def input(self, name: str, write: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            # An interrupted run must not leave half an input for the next one to reuse.
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                write(Path(scratch, name))
                Path(scratch, name).rename(path)
        return path

    def slurm_log(self, ranks: int, steps: int) -> Path:
        blocks = jobs.slurm_log(ranks, steps)
        return self.input(f"slurm-{ranks}x{steps}.out", lambda path: write_blocks(path, blocks))

    def diagnose_once(
        self, arguments: Command, planted: jobs.Verdict | None, feed: Iterable[bytes] | None = None
    ) -> Cost:
        cost, output = run_once([self.culprit, "diagnose", "--json", *arguments], feed)
        try:
            report = json.loads(output)
        except ValueError:
            sys.exit(f"culprit printed no report for {arguments[-1]}")
        found = jobs.Verdict(report.get("cause"), report.get("ranks", []))
        if planted and found != planted:
            self.wrong.append(
                f"{found.cause} on ranks {found.ranks[:8]}, not {planted.cause} on {planted.ranks}"
            )
        return cost

    def diagnose(self, path: Path, planted: jobs.Verdict | None, runs: int = RUNS) -> Cost:
        return best([self.diagnose_once([path], planted) for _ in range(runs)])

    @functools.cached_property
    def big_log(self) -> Path:
        return self.slurm_log(self.ranks, STEPS)

    def against_grep(self, path: Path, planted: jobs.Verdict | None) -> tuple[Cost, float]:
        """The two take turns, since a machine's speed drifts."""
        turns = [
            (run_once([*GREP, path], keep=False)[0], self.diagnose_once([path], planted)) for _ in range(RUNS)
        ]
        return best([cost for _, cost in turns]), min(grep.seconds for grep, _ in turns)

    @functools.cached_property
    def big_cost(self) -> Cost:
        return self.diagnose(self.big_log, self.planted)

    @functools.cached_property
    def real_log(self) -> Path:
        text = real_logs.joined(self.real) if self.real else b""
        if not text:
            raise Skipped("needs --real with a folder of logs")
        copies = max(1, round(1e9 * self.scale / len(text)))
        blocks = real_logs.with_other_numbers(text, copies)
        return self.input(f"varied-{len(text)}x{copies}.log", lambda path: write_blocks(path, blocks))


def one_file(bench: Bench) -> Row:
    cost, grep = bench.against_grep(bench.big_log, bench.planted)
    work = f"{size_of(bench.big_log)}, {bench.ranks:,} ranks, one file"
    met = cost.seconds <= 3 * grep and cost.megabytes < 200
    return Row(work, cost, "rg", grep, "ratio at most 3; under 200 MB", met)


def two_threads(bench: Bench) -> Row:
    turns = [
        [bench.diagnose_once(["--jobs", count, bench.big_log], bench.planted) for count in "12"]
        for _ in range(RUNS)
    ]
    one, two = map(best, zip(*turns))
    met = two.seconds <= 0.55 * one.seconds  # as with a tenth of the work on one thread
    return Row("the one file on two threads", two, "on one", one.seconds, "ratio at most 0.55", met)


def trace(bench: Bench) -> Row:
    ranks = bench.scaled(512)
    folder = bench.input(f"trace-{ranks}", lambda path: jobs.write_traces(path, ranks, 10_000))
    cost, grep = bench.against_grep(folder, jobs.planted_hang(ranks))
    work = f"{size_of(folder)} of COLL trace in {ranks} files"
    met = cost.seconds <= 5 * grep and cost.megabytes < 300
    return Row(work, cost, "rg", grep, "ratio at most 5; under 300 MB", met)


def real(bench: Bench) -> Row:
    # Many jobs in one file have no single right verdict.
    cost, grep = bench.against_grep(bench.real_log, planted=None)
    work = f"real logs, repeated with other numbers to {size_of(bench.real_log)}"
    return Row(work, cost, "rg", grep, "ratio at most 4", cost.seconds <= 4 * grep)


def paste(bench: Bench) -> Row:
    costs = [bench.diagnose_once([PASTE], jobs.Verdict("collective.timeout", [1])) for _ in range(PASTE_RUNS)]
    cost = Cost(statistics.median(cost.seconds for cost in costs), best(costs).megabytes)
    grep = baseline([*GREP, PASTE])
    return Row("a pasted log, start to exit", cost, "rg", grep, "at most 15 ms", cost.seconds <= 0.015)


def shared(what: str, command: Command, bench: Bench) -> Row:
    costs, diagnoses = [], []
    for _ in range(RUNS):
        diagnoses.append(bench.diagnose_once([bench.big_log], bench.planted))
        with tempfile.TemporaryDirectory(dir=bench.folder) as scratch:
            costs.append(run_once([bench.culprit, *command, "-o", Path(scratch, "out"), bench.big_log])[0])
            megabytes = bytes_in(Path(scratch)) / 1e6
    cost, diagnosis = best(costs), best(diagnoses).seconds
    met = cost.seconds <= 2 * diagnosis and cost.megabytes < 300
    work = f"{what} of the one file, of {megabytes:.1f} MB"
    return Row(work, cost, "its diagnosis", diagnosis, "ratio at most 2; under 300 MB", met)


def other_build(what: str, log_of: Callable[[Bench], Path], runs: int, bench: Bench) -> Row:
    if not bench.other:
        raise Skipped("needs --other with another build")
    turns = [
        [run_once([program, "diagnose", log_of(bench)])[0] for program in (bench.other, bench.culprit)]
        for _ in range(runs)
    ]
    other, own = map(best, zip(*turns))
    met = other.seconds <= 1.2 * own.seconds
    return Row(f"{what} with the other build", other, "this build", own.seconds, "ratio at most 1.2", met)


def database(bench: Bench) -> Row:
    without = bench.big_cost.seconds
    costs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory(dir=bench.folder) as scratch:
            costs.append(bench.diagnose_once(["--db", Path(scratch, "job.db"), bench.big_log], bench.planted))
            share = bytes_in(Path(scratch)) / bytes_in(bench.big_log)
    cost = best(costs)
    work = f"the one file with `--db`, which takes {share:.1%} of its size"
    met = cost.seconds <= 2 * without and share < 0.1
    return Row(work, cost, "without", without, "ratio at most 2; under 10%", met)


def compressed(tool: str, suffix: str, bench: Bench) -> Row:
    if not shutil.which(tool):
        raise Skipped(f"needs {tool}")

    def compress(path: Path) -> None:
        with path.open("wb") as file:
            subprocess.run([tool, "-1", "-c", bench.big_log], stdout=file, check=True)

    archive = bench.input(bench.big_log.name + suffix, compress)
    both = baseline([tool, "-dc", archive]) + bench.big_cost.seconds
    cost = bench.diagnose(archive, bench.planted)
    name = f"`{tool} -dc` plus the plain file"
    return Row(f"the one file as `{suffix}`", cost, name, both, "ratio at most 1", cost.seconds <= both)


def flight_recorder(bench: Bench) -> Row:
    ranks = bench.scaled(1_024)
    folder = bench.input(f"flight-{ranks}", lambda path: jobs.write_flight_dumps(path, ranks, 2_000))
    cost = bench.diagnose(folder, jobs.planted_hang(ranks))
    python = baseline([sys.executable, "-c", UNPICKLE, folder])
    work = f"flight recorder dumps, {ranks:,} ranks of 2,000 entries, {size_of(folder)}"
    return Row(work, cost, "`pickle.load`", python, "ratio at most 0.2", 5 * cost.seconds <= python)


def long_pipe(bench: Bench) -> Row:
    def piped(steps: int) -> Cost:
        return bench.diagnose_once(["-"], bench.planted, jobs.slurm_log(bench.ranks, steps))

    short, long = best([piped(STEPS) for _ in range(RUNS)]), piped(10 * STEPS)
    work = "ten times the steps, through a pipe from the generator"
    name = f"the one file's steps, piped, in {short.megabytes:.0f} MB"
    met = long.seconds <= 12 * short.seconds and long.megabytes <= 1.2 * short.megabytes
    return Row(work, long, name, short.seconds, "ratio at most 10 and memory flat, within 20%", met)


def many_ranks(bench: Bench) -> Row:
    # Few steps, so that the work per rank is what is timed, and the larger file stays near 1 GB.
    few, many = (
        bench.diagnose(bench.slurm_log(ranks, 100), jobs.planted_out_of_memory(ranks))
        for ranks in (bench.ranks, 8 * bench.ranks)
    )
    name = f"{bench.ranks:,} ranks, in {few.megabytes:.0f} MB"
    target = "ratio at most 8, memory too, within 20%; under 500 MB"
    met = many.seconds <= 9.6 * few.seconds and many.megabytes < min(9.6 * few.megabytes, 500)
    return Row(f"{8 * bench.ranks:,} ranks, 100 steps", many, name, few.seconds, target, met)


ROWS: dict[str, Callable[[Bench], Row]] = {
    "paste": paste,
    "one-file": one_file,
    "threads": two_threads,
    "trace": trace,
    "real": real,
    "bundle": functools.partial(shared, "a bundle", ["bundle"]),
    "page": functools.partial(shared, "a page", ["report", "--format", "html"]),
    "db": database,
    "gzip": functools.partial(compressed, "gzip", ".gz"),
    "zstd": functools.partial(compressed, "zstd", ".zst"),
    "flight": flight_recorder,
    "pipe": long_pipe,
    "ranks": many_ranks,
    "other-paste": functools.partial(other_build, "the paste", lambda _: PASTE, PASTE_RUNS),
    "other-file": functools.partial(other_build, "the one file", lambda bench: bench.big_log, RUNS),
    "other-real": functools.partial(other_build, "the real logs", lambda bench: bench.real_log, RUNS),
}


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 0.1 else f"{seconds:.2f} s"


def print_cells(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_row(name: str, row: Row, wrong: Sequence[str]) -> None:
    outcome = f"**wrong verdict**: {wrong[0]}" if wrong else "met" if row.met else "**missed**"
    print_cells(
        f"`{name}`: {row.work}",
        duration(row.cost.seconds),
        f"{duration(row.baseline_seconds)} ({row.baseline_name})",
        f"{row.cost.seconds / row.baseline_seconds:.2f}",
        f"{row.cost.megabytes:.0f} MB",
        f"{row.target}: {outcome}",
    )


def parse_checked(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Parses, and checks --culprit and --scale."""
    arguments = parser.parse_args()
    if not shutil.which(arguments.culprit.absolute()):
        parser.error(f"{arguments.culprit} is not a program: build it, or name one with --culprit")
    if not arguments.scale > 0:
        parser.error("--scale must be above 0")
    return arguments


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--culprit", type=Path, default=ROOT / "build" / "culprit", help="the program to time")
    add("--scale", type=float, default=1.0, help="multiplies every size; the targets are for 1.0")
    add("--only", nargs="+", choices=ROWS, default=list(ROWS), metavar="NAME", help=", ".join(ROWS))
    add("--real", type=Path, metavar="DIR", help="a folder of real logs, for the row `real`")
    add("--other", type=Path, metavar="PROGRAM", help="another build to compare, such as the tarball's")
    add("--keep", type=Path, metavar="DIR", help="keep the inputs in this folder, and reuse those in it")
    arguments = parse_checked(parser)
    if arguments.other and not shutil.which(arguments.other):
        parser.error(f"--other: {arguments.other} is not a program")
    if arguments.real and not arguments.real.is_dir():
        parser.error(f"--real: {arguments.real} is not a folder")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="culprit-speed-") as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        bench = Bench(arguments.culprit.absolute(), folder, arguments.scale, arguments.real, arguments.other)
        print_cells("work", "time", "baseline", "ratio", "memory", "target")
        print_cells(*["---"] * 6)
        for name in arguments.only:
            wrong_before = len(bench.wrong)
            try:
                row = ROWS[name](bench)
            except Skipped as reason:
                print_cells(f"`{name}`: skipped, {reason}", *[""] * 5)
            else:
                print_row(name, row, bench.wrong[wrong_before:])
    return 1 if bench.wrong else 0


if __name__ == "__main__":
    sys.exit(main())
