#!/usr/bin/env python3
"""Gives culprit damaged and outsized files, and prints its time and peak memory as a Markdown table.

Each file is diagnosed alone, where it must get no cause that it does not show, and then beside a good log,
whose cause must still be found. Exits with 1 if that fails, or if a run takes over 15 s of CPU time or
1.5 GB. Needs 300 MB of disk.
"""

import argparse
import contextlib
import gzip
import io
import itertools
import json
import os
import random
import struct
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MB = 1 << 20
MOST_SECONDS = 15
MOST_MEGABYTES = 1500
GIVE_UP_SECONDS = 4 * MOST_SECONDS

GOOD_LOG = (
    "[rank3]: Traceback (most recent call last):\n"
    '[rank3]:   File "train.py", line 40, in <module>\n'
    "[rank3]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n"
)
HEADER = b"Traceback (most recent call last):\n"
PICKLE = b"\x80\x02}X\x07\x00\x00\x00entries"
CSV = b"timestamp,message\n"
JSON = b'{"pg_config": {}, "entries": '

# Linux starts a child's peak memory at its parent's, so files are made in pieces.
Pieces = Iterable[bytes]


def repeated(unit: bytes, megabytes: int, head: bytes = b"", tail: bytes = b"") -> Pieces:
    return itertools.chain([head], itertools.repeat(unit * (MB // len(unit)), megabytes), [tail])


def numbered(form: bytes, megabytes: int) -> Iterator[bytes]:
    for number in range(megabytes * MB // len(form % 1_000_000)):
        yield form % number


def gzipped(unit: bytes, megabytes: int, head: bytes = b"") -> Pieces:
    member = gzip.compress(unit * (16 * MB // len(unit)))
    return [gzip.compress(head) if head else b"", *[member] * (megabytes // 16)]


def new_forms(megabytes: int) -> Iterator[bytes]:
    """Each line comes often enough to get a template, and then never again."""
    letters = bytes.maketrans(b"0123456789", b"ghijklmnop")
    for line in numbered(b"the %d shards are in place\n", megabytes // 8):
        yield (b"1 2 3 4 5 6 " + line.translate(letters)) * 8


def random_bytes(megabytes: int) -> Pieces:
    source = random.Random(1)
    return (source.randbytes(MB) for _ in range(megabytes))


def archived(content: bytes, depth: int = 1) -> bytes:
    for _ in range(depth):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            member = tarfile.TarInfo("inner")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
        content = packed.getvalue()
    return content


def core_head(memory: int) -> bytes:
    """The headers of a process that died of SIGSEGV, with one thread and a segment of this size."""
    note = struct.pack("<III8s", 5, 336, 1, b"CORE") + struct.pack("<12xh322x", 11)
    head = struct.pack("<16sHHIQQQIHHH6x", b"\x7fELF\2\1\1", 4, 62, 1, 0, 64, 0, 0, 64, 56, 2)
    head += struct.pack("<IIQQQQQQ", 4, 0, 176, 0, 0, len(note), 0, 0)
    head += struct.pack("<IIQQQQQQ", 1, 6, 4096, 1 << 32, 0, memory, memory, 4096)
    return (head + note).ljust(4096, b"\0")


def shared_pickle() -> Pieces:
    """One entry with 200,000 keys, and a million references to it."""
    return [PICKLE, b"](}q\x00(", b"NN" * 200_000, b"u", b"h\x00" * 1_000_000, b"es."]


def huge_groups() -> Pieces:
    groups = {str(name): {"ranks": "0-1999999"} for name in range(2000)}
    return [json.dumps({"pg_config": groups, "entries": []}).encode()]


FILES: dict[str, Callable[[], Pieces]] = {
    "100 MB of random bytes": lambda: random_bytes(100),
    "100 MB of random bytes after a text": lambda: itertools.chain([b"starting\n" * 999], random_bytes(100)),
    "100 MB of random bytes as UTF-16": lambda: itertools.chain([b"\xff\xfe"], random_bytes(100)),
    "one line of 300 MB": lambda: repeated(b"x", 300),
    "one line of 300 MB of alarming words": lambda: repeated(b'error [rank step File " ', 300),
    "one line of 300 MB of prefixes": lambda: repeated(b"[rank1]: ", 300),
    "2 GB of gzipped zeros": lambda: gzipped(b"\0", 2048),
    "2 GB of gzipped zeros after a text": lambda: gzipped(b"\0", 2048, b"starting\n"),
    "2 GB of gzipped line breaks": lambda: gzipped(b"\n", 2048),
    "2 GB of gzipped letters": lambda: gzipped(b"x", 2048),
    "2 GB of gzipped one-letter lines": lambda: gzipped(b"y\n", 2048),
    "2 GB of gzipped carriage returns": lambda: gzipped(b"y\r", 2048),
    "1 TB of letters, gzipped twice": lambda: gzipped(b"".join(gzipped(b"x", 16)), 1024),
    "archives nested 50 deep": lambda: [archived(b"starting\n", 50)],
    "a cut-off archive": lambda: [archived(b"".join(numbered(b"batch %d\n", 1)))[:100_000]],
    "a core cut off in its notes": lambda: [core_head(MB)[:300]],
    "a core cut off in its memory": lambda: repeated(b"x", 100, core_head(1 << 40)),
    "a gzipped core with 2 GB of zeros": lambda: gzipped(b"\0", 2048, core_head(2048 * MB)),
    "a gzipped core with 2 GB of letters": lambda: gzipped(b"x", 2048, core_head(2048 * MB)),
    "a pickle nested 100 million deep": lambda: repeated(b"]", 100, PICKLE),
    "a pickle of 100 million nested tuples": lambda: repeated(b"\x85", 100, PICKLE + b")", b"s."),
    "a pickle that repeats one large entry": shared_pickle,
    "a pickle that asks to run code": lambda: [PICKLE, b"cbuiltins\nprint\n)Rs."],
    "JSON nested 100 million deep": lambda: repeated(b"[", 100, JSON, b"]}"),
    "JSON with 125 million values": lambda: repeated(b"0,", 250, JSON + b"[", b"0]}"),
    "JSON with 15 million values": lambda: repeated(b'"aaaaaaaaaaaaa",', 240, JSON + b"[", b"0]}"),
    "JSON with 2,000 groups of 2 million ranks": huge_groups,
    "a CSV export with 15 million columns": lambda: repeated(b",", 15, CSV),
    "a CSV export with 7 million rows": lambda: repeated(b",\n", 14, CSV),
    "a JSON export with 9 million records": lambda: repeated(b'{"log":""},', 100, b"[", b"{}]"),
    "a notebook with 7 million cells": lambda: repeated(b"{},", 21, b'{"cells":[', b"{}]}"),
    "100 MB of traceback headers": lambda: repeated(HEADER, 100),
    "100 MB of traceback headers, each from a new rank": lambda: numbered(b"[rank%d]: " + HEADER, 100),
    "100 MB of frames": lambda: itertools.chain([HEADER], numbered(b'  File "a.py", line %d, in f\n', 100)),
    "100 MB of lines, each from a new process": lambda: numbered(b"(Worker pid=%d) up\n", 100),
    "100 lines that each call 2 million tasks killed": lambda: [
        b"srun: error: node%d: tasks 0-1999999: Killed\n" % number for number in range(100)
    ],
    "100 MB of lines, with a new form in every eighth": lambda: new_forms(100),
    "100 MB of lines with ids in hex": lambda: (
        b"req %016x\n" % (at * 0x9E3779B97F4A7C15 % 2**64) for at in range(5_000_000)
    ),
    "100 MB of six-letter alarms": lambda: repeated(b"panic!\n", 100),
    "a progress bar of 300 MB": lambda: repeated(b" 40%|####      | 4/10 [00:01<00:20, 3.10it/s]\r", 300),
    "100 MB of restarts": lambda: numbered(
        b"[default] Worker group FAILED. %d/9 attempts left; will restart worker group\n", 100
    ),
    "100 MB of threads": lambda: numbered(
        b'Thread 0x%012x (most recent call first):\n  File "a.py", line 1 in f\n\n', 100
    ),
    "one line of 2 MB of secrets in open lists": lambda: repeated(b"key=[", 2, HEADER),
    "one line of 2 MB of secrets in URLs": lambda: repeated(b"a://b:c@", 2, HEADER),
    "10 MB of secrets, each a new one": lambda: numbered(b"password=Zq%dx\n", 10),
}

# The causes that some files really show, by a word of their names.
SHOWN = {"core": "program.native-crash", "threads": "program.stalled", "killed": "program.killed"}


@dataclass(frozen=True)
class Run:
    status: int
    seconds: float
    cpu_seconds: float
    megabytes: float
    cause: str
    said: str


def unpacked_bytes(pid: int) -> int:
    """A compressed core is kept in an anonymous file, which the process's own peak leaves out."""
    sizes = {}
    with contextlib.suppress(OSError):
        for link in Path(f"/proc/{pid}/fd").iterdir():
            if os.readlink(link).startswith("/memfd:"):
                status = link.stat()
                sizes[status.st_ino] = status.st_blocks * 512
    return sum(sizes.values())


def diagnose(culprit: Path, arguments: list[str | Path]) -> Run:
    limited = ["prlimit", f"--cpu={GIVE_UP_SECONDS}", f"--data={4 * MOST_MEGABYTES * MB}", "--core=0"]
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        child = subprocess.Popen([*limited, culprit, "--json", *arguments], stdout=out, stderr=errors)
        unpacked = 0
        while (ended := os.wait4(child.pid, os.WNOHANG))[0] == 0:
            unpacked = max(unpacked, unpacked_bytes(child.pid))
            time.sleep(0.01)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(ended[1])
        out.seek(0)
        errors.seek(0)
        if child.returncode == 0:
            verdict = json.load(out)
            cause, said = verdict["cause"], verdict["gaps"][0]["why"] if verdict["gaps"] else ""
        else:
            cause, said = "none", errors.readline().decode().strip().split(": ", 2)[-1]
    usage = ended[2]
    megabytes = (usage.ru_maxrss * 1024 + unpacked) / MB
    return Run(child.returncode, seconds, usage.ru_utime + usage.ru_stime, megabytes, cause, said)


def faults(name: str, alone: Run, beside: Run | None) -> Iterator[str]:
    if alone.status not in (0, 2):
        yield f"status {alone.status}"
    shown = [cause for word, cause in SHOWN.items() if word in name]
    if alone.cause not in ("none", "unknown", *shown):
        yield f"invents {alone.cause}"
    if alone.cpu_seconds > MOST_SECONDS:
        yield "slow"
    if alone.megabytes > MOST_MEGABYTES:
        yield "large"
    if beside and beside.cause not in ("memory.gpu-oom", *shown):
        yield "loses the good log"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--culprit", type=Path, default=ROOT / "build/culprit")
    parser.add_argument("--alone", action="store_true", help="leave out the runs beside a good log")
    parser.add_argument("only", nargs="*", help="only the files whose names hold one of these texts")
    arguments = parser.parse_args()
    print("| file | status | seconds | CPU seconds | MB | culprit says | faults |")
    print("| --- |" + " --- |" * 6)
    failed = False
    with tempfile.TemporaryDirectory() as work:
        bad, good = Path(work, "bad"), Path(work, "good.log")
        good.write_text(GOOD_LOG)
        for name, pieces in FILES.items():
            if arguments.only and not any(text in name for text in arguments.only):
                continue
            with bad.open("wb") as file:
                file.writelines(pieces())
            # Secrets are sought only in what is stored or shared.
            store = [f"--db={work}/jobs.db"] if "secrets" in name else []
            run = diagnose(arguments.culprit, [bad, *store])
            beside = None if arguments.alone else diagnose(arguments.culprit, [bad, good])
            found = ", ".join(faults(name, run, beside))
            failed = failed or bool(found)
            costs = f"{run.seconds:.1f} | {run.cpu_seconds:.1f} | {run.megabytes:.0f}"
            print(f"| {name} | {run.status} | {costs} | {run.said} | {found} |", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
