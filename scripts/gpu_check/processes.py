"""Starts a step's processes, and ends them all."""

from __future__ import annotations

import contextlib
import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .step import Task

Process = subprocess.Popen[bytes]


@dataclass(frozen=True)
class Command:
    arguments: Sequence[str]
    output: str  # the file that gets both of its streams
    environment: dict[str, str] = field(default_factory=dict)


@contextlib.contextmanager
def started(task: Task, commands: Sequence[Command]) -> Iterator[list[Process]]:
    processes: list[Process] = []
    try:
        for command in commands:
            with open(task.folder / command.output, "ab") as output:
                processes.append(
                    subprocess.Popen(
                        command.arguments,
                        cwd=task.folder,
                        env=task.environment | command.environment,
                        stdin=subprocess.DEVNULL,
                        stdout=output,
                        stderr=subprocess.STDOUT,
                        start_new_session=True,
                    )
                )
        yield processes
    finally:
        # torchrun needs SIGTERM to end its workers. One that is stuck in the driver may never be reaped.
        for ending in (signal.SIGTERM, signal.SIGKILL):
            for process in processes:
                if process.poll() is None:
                    os.killpg(process.pid, ending)
            patience = time.monotonic() + 4
            while any(process.poll() is None for process in processes) and time.monotonic() < patience:
                time.sleep(0.05)


def run_together(task: Task, commands: Sequence[Command], last_words: float = 3) -> list[int]:
    """After one process has failed, the others get `last_words` seconds to say what they saw."""
    with started(task, commands) as processes:
        patience = float("inf")
        while None in (statuses := [process.poll() for process in processes]):
            if any(statuses):
                patience = min(patience, time.monotonic() + last_words)
            if task.is_over() or time.monotonic() >= patience:
                break
            time.sleep(0.02)
    return [-signal.SIGKILL if process.returncode is None else process.returncode for process in processes]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
