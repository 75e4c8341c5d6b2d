#!/usr/bin/env python3
"""Makes a fuzz target's first inputs from the project's examples, scenarios, rules and test programs."""

import argparse
import contextlib
import csv
import io
import json
import pickle
import re
import shutil
import sqlite3
import struct
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parents[2]
PAGE = 4096
PROGRAM_HEADER = struct.Struct("<IIQQQQQQ")
PT_LOAD = 1

PYTHON_CRASH = (
    "import ctypes\ndef step():\n    yield ctypes.string_at(8)\nsorted([1], key=lambda _: next(step()))"
)

Job = dict[str, str]
Page = tuple[int, bytes]


def rule_files() -> list[Path]:
    return sorted(ROOT.glob("rules/catalog/*/*.yaml"))


def scenarios() -> Iterator[Job]:
    for path in sorted(ROOT.glob("tests/scenarios/*.yaml")):
        yield from (scenario["files"] for scenario in yaml.safe_load(path.read_text()))


def exports(log: str) -> Iterator[Job]:
    rows = [(f"2026-03-14T10:00:{n:02}.5Z", line) for n, line in enumerate(log.split("\n")[:12])][::-1]
    table = io.StringIO()
    csv.writer(table).writerows([("timestamp", "message"), *rows])
    yield {"export.csv": table.getvalue()}
    yield {"export.txt": "".join(f'{time} {{pod="a"}} {line}\n' for time, line in rows)}
    records = [{"timestamp": time, "message": line, "labels": {"pod": "a"}} for time, line in rows]
    yield {"export.json": json.dumps({"events": records})}
    yield {"export.jsonl": "\n".join(map(json.dumps, records))}
    yield {"loki.json": json.dumps({"result": [{"stream": {"pod": "a"}, "values": rows}]})}
    outputs = [{"text": log}, {"ename": "KeyError", "evalue": "'x'", "traceback": []}]
    yield {"job.ipynb": json.dumps({"cells": [{"execution_count": 1, "outputs": outputs}]})}


def jobs() -> Iterator[Job]:
    yield from scenarios()
    yield from exports(next(iter(next(scenarios()).values())))
    for path in rule_files():
        # A rule that a detector picks has no examples.
        if examples := yaml.safe_load(path.read_text()).get("examples"):
            yield {"job.log": examples["positive"][0]["log"]}
    yield {"job.log": (ROOT / "examples/hung-rank.log").read_text()}


def dumps() -> Iterator[bytes]:
    texts = [path.read_text() for path in sorted(ROOT.glob("examples/*/traces/*.json"))]
    texts += [text for job in jobs() for name, text in job.items() if name.endswith(".json")]
    for index, text in enumerate(texts):
        try:
            data = json.loads(text)
        except ValueError:  # Some scenarios hold a damaged one.
            continue
        yield json.dumps(data).encode()
        yield pickle.dumps(data, protocol=2 + index % 4)


def plans(culprit: Path, work: Path) -> Iterator[bytes]:
    logs = [ROOT / "examples/hung-rank.log", ROOT / "examples/mismatch-with-dumps"]
    for index, log in enumerate(logs):
        folder = work / f"export{index}"
        subprocess.run([culprit, "replay", log, "--export", folder], capture_output=True, check=False)
        for path in folder.glob("*plan*"):
            yield path.read_bytes()
    yield b"culprit-plan 1\nranks 4\n[a]\npair 0 3\nsetting.NCCL_P2P_DISABLE 1\ncall.0 reduce 8 int8\n"


def rows_of(bundle: Path, work: Path) -> bytes:
    database = work / "facts.db"
    with tarfile.open(bundle) as archive:
        facts = archive.extractfile(next(one for one in archive if one.name.endswith(database.name)))
        database.write_bytes(facts.read() if facts else b"")
    with contextlib.closing(sqlite3.connect(database)) as connection:
        names = {
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }
        tables = names - {"jobs", "attempts", "verdicts"} if "all_options" in names else {"records"}
        rows = [
            (table, row) for table in sorted(tables) for row in connection.execute(f"SELECT * FROM {table}")
        ]
    return "".join(f"{table} {json.dumps(row)}\n" for table, row in rows).encode()


def bundles(culprit: Path, work: Path) -> Iterator[bytes]:
    yield from (rows_of(bundle, work) for bundle in sorted(ROOT.glob("tests/stored/bundles/*")))
    for index, job in enumerate(scenarios()):
        folder, bundle = work / f"job{index}", work / f"{index}.tar.gz"
        for name, text in job.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        ran = subprocess.run([culprit, "bundle", folder, "-o", bundle], capture_output=True, check=False)
        if b"no sign of being a job's output" not in ran.stderr:
            ran.check_returncode()
            yield rows_of(bundle, work)


def assemble_core(header: bytes, notes: bytes, pages: list[Page]) -> bytes:
    at = len(header) + PROGRAM_HEADER.size * (1 + len(pages))
    table = PROGRAM_HEADER.pack(4, 0, at, 0, 0, len(notes), 0, 0)
    for index, (address, _) in enumerate(pages):
        table += PROGRAM_HEADER.pack(PT_LOAD, 6, at + len(notes) + index * PAGE, address, 0, PAGE, PAGE, PAGE)
    header = header[:56] + struct.pack("<H", 1 + len(pages)) + header[58:]
    return header + table + notes + b"".join(data for _, data in pages)


def shrink_core(culprit: Path, path: Path) -> bytes:
    """Keeps only the pages that show in the report; a mutation of the other megabytes would test nothing."""
    core = path.read_bytes()
    notes, pages = b"", []
    for index in range(struct.unpack_from("<H", core, 56)[0]):
        kind, _, at, address, _, size, _, _ = PROGRAM_HEADER.unpack_from(
            core, 64 + index * PROGRAM_HEADER.size
        )
        if kind == PT_LOAD:
            pages += [(address + n, core[at + n : at + n + PAGE]) for n in range(0, size, PAGE)]
        else:
            notes += core[at : at + size]

    def report(kept: list[Page]) -> bytes:
        path.write_bytes(assemble_core(core[:64], notes, kept))
        return subprocess.run([culprit, "core", path, "--json"], capture_output=True, check=False).stdout

    pages = [page for page in pages if any(page[1])]
    wanted, step = report(pages), len(pages)
    while (step := step // 4) > 0:
        for start in reversed(range(0, len(pages), step)):
            if report(fewer := pages[:start] + pages[start + step :]) == wanted:
                pages = fewer
    return assemble_core(core[:64], notes, pages)


def host_cores(culprit: Path, crasher: Path, work: Path) -> Iterator[bytes]:
    crashes = [[str(crasher), how] for how in ("throw", "assert", "segfault", "null-call")]
    for command in [*crashes, [sys.executable, "-c", PYTHON_CRASH]]:
        gdb = ["gdb", "-batch", "-ex", "run", "-ex", "gcore dump", "--args", *command]
        small_stacks = ["/bin/sh", "-c", 'ulimit -s 1024; exec "$@"', "sh"]
        environment = {"PATH": "/usr/bin:/bin", "RANK": "1", "NCCL_DEBUG": "INFO"}
        subprocess.run([*small_stacks, *gdb], cwd=work, env=environment, capture_output=True, check=True)
        yield shrink_core(culprit, work / "dump")


def gpu_cores(work: Path) -> Iterator[bytes]:
    # Only its symbols are read, so any ELF object can stand in for a cubin.
    (work / "k.cpp").write_text("template <class T> void guilty(T*) {}\ntemplate void guilty(float*);\n")
    subprocess.run(["c++", "-c", "k.cpp"], cwd=work, check=True)
    for where in ("lane", "sm"):
        script = ROOT / "tests/programs/make_gpu_core.py"
        subprocess.run([sys.executable, script, "k.o", where, where], cwd=work, check=True)
        yield (work / where).read_bytes()


def seeds(target: str, build: Path, work: Path) -> Iterator[bytes]:
    culprit = build / "culprit"
    match target:
        case "text":
            yield from ("\f".join(f"{name}\n{text}" for name, text in job.items()).encode() for job in jobs())
        case "redaction":
            # The tests' examples show every form that is searched for.
            source = (ROOT / "tests/api/bug_report/secrets_test.cpp").read_text()
            for text in re.findall(r'"((?:[^"\\]|\\.){12,})"', source):
                yield text.replace("\\n", "\n").replace('\\"', '"').encode()
            yield from (text.encode()[:2000] for job in jobs() for text in job.values())
        case "prefix":
            lines = {line for job in jobs() for text in job.values() for line in text.split("\n")}
            yield from (line.encode() for line in sorted(lines))
        case "dump":
            yield from dumps()
        case "host_core":
            yield from host_cores(culprit, build / "tests/crasher", work)
        case "gpu_core":
            yield from gpu_cores(work)
        case "rule":
            yield from (re.sub(rb"(?m)^id: .*", b"id: fuzzed", path.read_bytes()) for path in rule_files())
            yield from (path.read_bytes() for path in sorted(ROOT.glob("rules/known-issues/*.yaml")))
        case "plan":
            yield from plans(culprit, work)
        case "bundle":
            yield from bundles(culprit, work)
        case "accounting":
            yield from (path.read_bytes() for path in sorted(ROOT.glob("tests/apps/batch/accounting/*-*")))
        case _:
            sys.exit(f"no seeds for {target}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target")
    parser.add_argument("build", type=Path, help="a build folder that holds culprit and tests/crasher")
    parser.add_argument("out", type=Path, help="the folder to make")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        made = Path(work, "seeds")
        made.mkdir()
        for index, seed in enumerate(seeds(arguments.target, arguments.build.resolve(), Path(work))):
            (made / f"seed-{index}").write_bytes(seed)
        shutil.move(made, arguments.out)


if __name__ == "__main__":
    main()
