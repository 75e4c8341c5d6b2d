"""What a step is: how to run it, and what its output must show."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class CheckError(Exception):
    """Something that the user must put right."""


@dataclass(frozen=True)
class Setup:
    """What all steps of a run share."""

    on_gpu: bool
    build: Path
    gpus: list[str]  # for CUDA_VISIBLE_DEVICES
    environment: dict[str, str]
    force: bool = False
    interrupted: threading.Event = field(default_factory=threading.Event)

    @property
    def runner(self) -> str:
        return str(self.build / f"culprit-runner-{'cuda' if self.on_gpu else 'cpu'}")


@dataclass(frozen=True)
class Task:
    """One step while it runs."""

    setup: Setup
    folder: Path
    deadline: float
    environment: dict[str, str]

    def is_over(self) -> bool:
        return time.monotonic() >= self.deadline or self.setup.interrupted.is_set()


Run = Callable[[Task], list[int]]  # gives the exit statuses


@dataclass(frozen=True)
class Diagnosis:
    """What culprit must say of some of a step's files."""

    causes: tuple[str, ...]
    files: tuple[str, ...] = ("*.log",)  # Each pattern must match a file.
    guilty: int | None = None  # No other rank may be named.
    must_name: bool = False


@dataclass(frozen=True)
class Step:
    name: str
    run: Run
    ending: str  # "passed" or "failed"
    diagnoses: tuple[Diagnosis, ...] = ()
    says: tuple[str, ...] = ()  # patterns that its logs must hold
    gpus: int = 0  # that it needs
    may_be_unavailable: bool = False  # It needs something that a sound machine may lack.
    seconds: int = 45
    needs_idle_gpu: bool = True
    compares_core: bool = False

    def lack(self, gpus: int) -> str:
        """Why it cannot run on so few GPUs; empty if it can."""
        if self.gpus <= gpus:
            return ""
        return "needs a GPU" if self.gpus == 1 else f"needs {self.gpus} GPUs"


HEALTHY = (Diagnosis(("none",)),)
