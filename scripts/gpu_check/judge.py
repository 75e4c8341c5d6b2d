"""Diagnoses each output of a run, and holds it against what its step expects."""

from __future__ import annotations

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .archive import unpack
from .catalog import all_steps
from .step import CheckError, Diagnosis, Step

AGREES, WRONG, MISSING, NOT_RUN = "ok", "WRONG", "MISSING", "not run"


@dataclass(frozen=True)
class Row:
    expected: str
    got: str
    result: str


def compared(expected: str, got: str, agrees: bool) -> Row:
    return Row(expected, got, AGREES if agrees else WRONG)


class StepJudge:
    def __init__(self, step: Step, folder: Path, culprit: Path) -> None:
        self.step, self.folder, self.culprit = step, folder, culprit
        self.logs = "".join(path.read_text(errors="replace") for path in self.files("*.log"))

    def files(self, pattern: str) -> list[Path]:
        return sorted(path for path in self.folder.glob(pattern) if path.is_file())

    def ask_culprit(self, *command: str, files: list[Path]) -> Any:
        names = [f"./{path.relative_to(self.folder)}" for path in files]
        arguments = [str(self.culprit), *command, "--json", *names]
        ran = subprocess.run(arguments, cwd=self.folder, capture_output=True, text=True, errors="replace")
        if ran.returncode != 0:
            raise CheckError(ran.stderr.partition("\n")[0] or f"culprit ended with status {ran.returncode}")
        return json.loads(ran.stdout)

    def rows(self, record: Any, gpus: int) -> Iterator[Row]:
        step = self.step
        # For a step that gave nothing to diagnose.
        expected = step.diagnoses[0].causes[0] if step.diagnoses else step.ending
        if too_few := step.lack(gpus):
            yield Row(expected, too_few, NOT_RUN)
            return
        record = record if isinstance(record, dict) else {}
        statuses = record.get("statuses")
        if "error" in record or not isinstance(statuses, list) or not statuses or not self.logs:
            yield Row(expected, str(record.get("error") or record.get("not_run") or "no output"), MISSING)
            return
        if lack := re.search("^(?:culprit-runner: )?unavailable: (.*)", self.logs, re.MULTILINE):
            yield Row(expected, f"unavailable: {lack[1]}", NOT_RUN if step.may_be_unavailable else WRONG)
            return
        ending = "failed" if any(statuses) else "passed"
        if ending != step.ending or not step.diagnoses:
            yield compared(step.ending, ending, ending == step.ending)
        # A rank whose log is gone would otherwise go unnoticed, or pass for a silent one.
        if len(self.files("*.log")) < len(statuses):
            yield Row(f"{len(statuses)} logs", str(len(self.files("*.log"))), MISSING)
        for pattern in step.says:
            if not re.search(pattern, self.logs):
                yield Row(f'says "{pattern}"', "does not", WRONG)
        try:
            yield from map(self.diagnose, step.diagnoses)
            if step.compares_core:
                yield from self.compare_core()
        except CheckError as error:
            yield Row("an answer from culprit", str(error), WRONG)

    def diagnose(self, wanted: Diagnosis) -> Row:
        expected = " or ".join(wanted.causes)
        if wanted.guilty is not None:
            expected += f", rank {wanted.guilty}{'' if wanted.must_name else ' or none'}"
        if len(self.step.diagnoses) > 1:
            expected += f" (by {'dumps' if len(wanted.files) > 1 else wanted.files[0]})"
        if absent := [pattern for pattern in wanted.files if not self.files(pattern)]:
            return Row(expected, f"no {absent[0]}", MISSING)
        verdict = self.ask_culprit(
            files=sorted({path for pattern in wanted.files for path in self.files(pattern)})
        )
        ranks = verdict["ranks"]
        right_ranks = wanted.guilty is None or ranks == [wanted.guilty] or not (ranks or wanted.must_name)
        named = f", rank {' '.join(map(str, ranks))}" if ranks and wanted.guilty is not None else ""
        return compared(expected, verdict["cause"] + named, verdict["cause"] in wanted.causes and right_ranks)

    def compare_core(self) -> Iterator[Row]:
        """All 512 threads of the kernel fault, so which of them is shown is not compared."""
        cores, readings = self.files("*.nvcudmp"), self.files("cuda-gdb.txt")
        if not cores or not readings:
            return  # The diagnoses have said so.
        theirs = readings[0].read_text(errors="replace")
        ours = self.ask_culprit("core", files=cores[:1])["cores"][0]["gpu"] or {}

        def words(text: str) -> str:
            return text.lower().replace("-", " ").strip()

        exception, pc = (
            re.search("CUDA Exception: (.+)", theirs),
            re.search("triggered at PC (0x[0-9a-f]+)", theirs),
        )
        name, kernel = ours.get("exception") or "nothing", ours.get("kernel") or "nothing"
        said = exception[1] if exception else "nothing"
        yield compared(
            f"cuda-gdb's exception: {said}", name, bool(exception) and words(said).endswith(words(name))
        )
        yield compared(
            "adam_kernel, for cuda-gdb too", kernel, "adam_kernel" in kernel and "adam_kernel" in theirs
        )
        if pc:
            yield compared(
                f"cuda-gdb's address: {pc[1]}",
                str(ours.get("pc")),
                int(ours.get("pc") or "0", 16) == int(pc[1], 16),
            )
        launch = f"grid {ours.get('grid')}, block {ours.get('block_size')}"
        yield compared("grid (1,1,1), block (512,1,1)", launch, launch == "grid (1,1,1), block (512,1,1)")


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text)


def print_table(rows: list[tuple[str, Row]]) -> None:
    lines = [
        ("step", "result", "expected", "got"),
        *((name, row.result, row.expected, row.got) for name, row in rows),
    ]
    widths = [min(max(len(line[column]) for line in lines), 48) for column in range(3)]
    for *cells, got in lines:
        print(printable("  ".join([*(cell.ljust(width) for cell, width in zip(cells, widths)), got[:200]])))


def judge(archive: Path, culprit: Path, only: re.Pattern[str]) -> bool:
    if not culprit.is_file():
        raise CheckError(f"{culprit}: is missing; scripts/build makes it")
    with tempfile.TemporaryDirectory(prefix="gpu-check-") as folder:
        manifest = unpack(archive, Path(folder))
        gpus = max(manifest["gpus"], 1) if manifest["on_gpu"] else 0
        rows = [
            (step.name, row)
            for step in all_steps(manifest["on_gpu"])
            if only.search(step.name)
            for row in StepJudge(step, Path(folder, step.name), culprit.resolve()).rows(
                manifest["steps"].get(step.name), gpus
            )
        ]
    machine = "; ".join(f"{name}: {value}" for name, value in manifest["machine"].items())
    print(printable(f"{'A run on a GPU' if gpus else 'A rehearsal without a GPU'}. {machine}"), end="\n\n")
    print_table(rows)
    counts = {
        result: sum(row.result == result for _, row in rows) for result in (AGREES, WRONG, MISSING, NOT_RUN)
    }
    print("\n" + ", ".join(f"{count} {result.lower()}" for result, count in counts.items()))
    if manifest["left_out"]:
        print(printable(f"Too large for the archive: {manifest['left_out']}"))
    return counts[AGREES] > 0 and counts[WRONG] + counts[MISSING] == 0
