"""Finds and runs the program."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Union

StrPath = Union[str, "os.PathLike[str]"]


class CulpritError(Exception):
    """The program could not do what it was asked. The message names the input and what is wrong with it."""


def find_program() -> str:
    """The one that was installed with this package, also if its environment is not on the path."""
    for folder in Path(__file__).parents:
        if (program := folder / "bin/culprit").is_file():
            return str(program)
    if found := shutil.which("culprit"):
        return found
    raise CulpritError("the culprit program is not installed; install culprit-gpu again")


def flags(**values: object) -> list[str]:
    """None is left out, and a list repeats its flag."""
    words = []
    for name, value in values.items():
        items = value if isinstance(value, Iterable) and not isinstance(value, (str, bytes)) else [value]
        for item in items if value is not None else []:
            if isinstance(item, bool):
                raise TypeError(f"{name} takes a value, not {item}")
            text = os.fsdecode(item) if isinstance(item, (bytes, os.PathLike)) else item
            words.append(f"--{name.replace('_', '-')}={text}")
    return words


def inputs(paths: Iterable[StrPath], text: str | bytes | None) -> list[str]:
    if not isinstance(text, (str, bytes, type(None))):
        raise TypeError(f"text is a log itself, not a {type(text).__name__}; give a path without the keyword")
    names = [os.fsdecode(path) for path in paths]
    if any("\n" in name and not os.path.exists(name) for name in names):
        raise CulpritError("a path has several lines; give a log itself as text=")
    # The program would take "-v.log" or "++" for a flag, and "[a,b]" for a list.
    words = [f"./{name}" if name.startswith(("-", "+", "[")) else name for name in names]
    if text is not None:
        words.append("-")
    if not words:
        raise CulpritError("no input: give the paths of a job's logs, or text")
    return words


def run(
    arguments: Sequence[str],
    text: str | bytes | None = None,
    *,
    folder: Path | None = None,
    seconds: float | None = None,
) -> tuple[str, str]:
    """Gives standard output and standard error."""
    data = text.encode(errors="replace") if isinstance(text, str) else text or b""
    try:
        command = [find_program(), *arguments]
        done = subprocess.run(command, input=data, capture_output=True, cwd=folder, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise CulpritError(f"culprit {arguments[0]} took more than {seconds} s") from None
    except (OSError, ValueError) as error:
        raise CulpritError(f"culprit could not be started: {error}") from error
    errors = done.stderr.decode(errors="replace").strip()
    if done.returncode < 0:
        raise CulpritError(f"culprit died of a signal: {signal.strsignal(-done.returncode)}")
    if done.returncode != 0:
        raise CulpritError(errors.removeprefix("culprit: "))
    return done.stdout.decode(errors="replace"), errors
