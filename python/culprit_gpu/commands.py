"""The functions of the package. Each keyword is the flag of that name."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Union

from .program import StrPath, flags, inputs, run
from .verdict import Verdict

Paths = Union[StrPath, Iterable[StrPath], None]


def diagnose(
    *paths: StrPath,
    text: str | bytes | None = None,
    exit_code: int | None = None,
    attempt: int | None = None,
    baseline: Paths = None,
    rules: Paths = None,
    db: StrPath | None = None,
) -> Verdict:
    """Gives the verdict on one job, from its files, folders and archives, or from `text`, or from both."""
    options = flags(exit_code=exit_code, attempt=attempt, baseline=baseline, rules=rules, db=db)
    return Verdict.from_json(run(["diagnose", "--json", *options, *inputs(paths, text)], text)[0])


def snapshot(
    *pids: int,
    output: StrPath | None = None,
    watch: float | None = None,
    job: str | int | None = None,
    hosts: str | Sequence[str] | None = None,
    via: str | None = None,
    rules: Paths = None,
) -> Verdict:
    """Gives the verdict on a job that is still running. `watch` is the most seconds to watch it for."""
    names = hosts if hosts is None or isinstance(hosts, str) else ",".join(hosts)
    options = flags(output=output, watch=watch, job=job, hosts=names, via=via, rules=rules)
    return Verdict.from_json(run(["snapshot", "--json", *options, *map(str, pids)])[0])


def bundle(
    *paths: StrPath,
    output: StrPath,
    text: str | bytes | None = None,
    exit_code: int | None = None,
    attempt: int | None = None,
    rules: Paths = None,
    redact: str | Sequence[str] | None = None,
    mapping: StrPath | None = None,
) -> Path:
    """Writes a redacted .tar.gz for a bug report. Warns if what it leaves out changes the verdict."""
    options = flags(
        output=output, exit_code=exit_code, attempt=attempt, rules=rules, redact=redact, mapping=mapping
    )
    _, notes = run(["bundle", *options, *inputs(paths, text)], text)
    for line in notes.splitlines():
        if line.startswith("warning: "):
            warnings.warn(line.removeprefix("warning: "), stacklevel=2)
    return Path(output)
