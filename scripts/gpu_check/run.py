"""Runs the steps within the time that a borrowed GPU allows, and packs what they leave."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import os
import re
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from .archive import pack
from .arms import BUILD
from .catalog import all_steps
from .step import CheckError, Setup, Step, Task

# With the 8 s that ending a step may take, and the packing, a run stays under 8 minutes.
SECONDS_FOR_ALL = 440
SECONDS_SIDE_BY_SIDE = 240


def output_of(*arguments: str) -> str:
    """Empty if the command is missing or fails."""
    try:
        return subprocess.run(
            arguments, capture_output=True, text=True, timeout=20, check=True
        ).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return ""


def find_gpus(force: bool) -> list[str]:
    listed = output_of("nvidia-smi", "--query-gpu=index", "--format=csv,noheader").split()
    gpus = os.environ.get("CUDA_VISIBLE_DEVICES", ",".join(listed)).split(",")
    if not listed or not gpus[0]:
        raise CheckError(
            "needs 1 GPU, and nvidia-smi or CUDA_VISIBLE_DEVICES shows none; --cpu rehearses without one"
        )
    if not force and output_of(
        "nvidia-smi", "-i", gpus[0], "--query-compute-apps=pid", "--format=csv,noheader"
    ):
        raise CheckError(f"GPU {gpus[0]} is busy; choose another with CUDA_VISIBLE_DEVICES, or give --force")
    return gpus


def make_environment() -> dict[str, str]:
    """The user's, without the settings that would change what the steps do."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if not re.match("(TORCH_)?NCCL_|GLOO_|TORCH_FR_", name)
    }
    environment.update(CUDA_DEVICE_ORDER="PCI_BUS_ID", OMP_NUM_THREADS="1", PYTHONDONTWRITEBYTECODE="1")
    if nvcc := shutil.which("nvcc"):
        environment["PATH"] += os.pathsep + str(Path(nvcc).resolve().parent)  # for cuda-gdb
    # The runner should load the NCCL that PyTorch does.
    packages = importlib.util.find_spec("nvidia")
    for folder in (packages.submodule_search_locations or []) if packages else []:
        if (library := Path(folder, "nccl/lib/libnccl.so.2")).exists():
            environment.setdefault("CULPRIT_NCCL_LIB", str(library))
    return environment


def describe_machine(gpus: list[str]) -> dict[str, str]:
    versions = {package.name or "": package.version for package in importlib.metadata.distributions()}
    machine = {
        name: version for name, version in versions.items() if re.fullmatch("torch|nvidia.nccl.*", name)
    }
    if gpus:
        query = "--query-gpu=name,driver_version"
        machine["GPU and driver"] = output_of("nvidia-smi", "-i", gpus[0], query, "--format=csv,noheader")
        machine["nvcc"] = output_of("nvcc", "--version").partition("release ")[2].partition(",")[0]
    return {**machine, "Linux": os.uname().release}


def run_step(step: Step, setup: Setup, outputs: Path, deadline: float) -> dict[str, Any]:
    start = time.monotonic()
    visible = {"CUDA_VISIBLE_DEVICES": ",".join(setup.gpus[: max(step.gpus, 1)])}
    task = Task(setup, outputs / step.name, min(start + step.seconds, deadline), setup.environment | visible)
    record: dict[str, Any]
    if lack := step.lack(len(setup.gpus)):
        record = {"not_run": lack}
    elif task.is_over():
        record = {"not_run": "no time was left"}
    else:
        task.folder.mkdir(parents=True)
        try:
            record = {"statuses": step.run(task)}
        except OSError as error:
            record = {"error": str(error)}
        if task.is_over():
            record["error"] = "it ran out of time"
        record["seconds"] = round(time.monotonic() - start, 1)
    print(
        f"{step.name:40}",
        ", ".join(f"{key.replace('_', ' ')}: {value}" for key, value in record.items()),
        flush=True,
    )
    return record


def run_steps(steps: list[Step], setup: Setup, outputs: Path, start: float) -> dict[str, Any]:
    # Most of these only wait for a timeout. The runner's arms come later, as it takes no GPU that is busy.
    early = [step for step in steps if not step.needs_idle_gpu]
    with ThreadPoolExecutor(4 if (os.cpu_count() or 1) >= 8 else 2) as pool:
        ran = pool.map(lambda step: run_step(step, setup, outputs, start + SECONDS_SIDE_BY_SIDE), early)
        records = {step.name: record for step, record in zip(early, ran)}
    for step in steps:
        if step.needs_idle_gpu:
            records[step.name] = run_step(step, setup, outputs, start + SECONDS_FOR_ALL)
    return records


def run(out: Path, only: re.Pattern[str], on_gpu: bool, force: bool) -> None:
    start = time.monotonic()
    gpus = find_gpus(force) if on_gpu else []
    out.mkdir(parents=True, exist_ok=True)
    if not os.access(out, os.W_OK):
        raise CheckError(f"{out}: cannot be written")
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # Many steps are meant to crash.
    steps = [step for step in all_steps(on_gpu) if only.search(step.name)]
    if BUILD not in steps and any(step.needs_idle_gpu for step in steps):
        steps.insert(0, BUILD)
    with tempfile.TemporaryDirectory(prefix="gpu-check-") as work:
        setup = Setup(on_gpu, Path(work, "build"), gpus, make_environment(), force)
        # What has run by then is still packed.
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(ending, lambda *_: setup.interrupted.set())
        manifest = {"on_gpu": on_gpu, "gpus": len(gpus), "machine": describe_machine(gpus)}
        records = run_steps(steps, setup, Path(work, "outputs"), start)
        archive = pack(Path(work, "outputs"), {**manifest, "steps": records}, out)
    print(f"\nWrote {archive} in {time.monotonic() - start:.0f} s. Next: scripts/gpu-check --judge {archive}")
    if setup.interrupted.is_set():
        raise CheckError("interrupted")
