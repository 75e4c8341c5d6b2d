"""The steps that make real failures with PyTorch, and those that run the exported reproducers."""

from __future__ import annotations

import socket
import sys
import time
from pathlib import Path
from typing import Any

from .arms import OVERFLOW, SHARED, write_plan
from .processes import Command, free_port, run_together, started
from .step import HEALTHY, ROOT, Diagnosis, Run, Step, Task

JOB = str(Path(__file__).with_name("training_job.py"))
RANKS = 3
TIMEOUT = 12


def prepare_job(task: Task, fault: str, timeout: int = TIMEOUT) -> tuple[list[str], dict[str, str]]:
    (task.folder / "traces").mkdir()
    environment = {
        "GLOO_SOCKET_IFNAME": "lo",
        "NCCL_SOCKET_IFNAME": "lo",
        "NCCL_DEBUG": "INFO",
        "NCCL_IB_DISABLE": "1",
        "NCCL_MNNVL_ENABLE": "0",
        "NCCL_RUNTIME_CONNECT": "0",
        "NCCL_RAS_ADDR": f"127.0.0.1:{free_port()}",  # The usual port may be another job's.
        "TORCH_FR_BUFFER_SIZE": "2000",
        "TORCH_FR_DUMP_TEMP_FILE": str(task.folder / "traces/trace_"),
        "TORCH_NCCL_DUMP_ON_TIMEOUT": "1",
        "TORCH_NCCL_WAIT_TIMEOUT_DUMP_MILSEC": "2000",  # The abort comes after four times this.
    }
    return [JOB, "nccl" if task.setup.on_gpu else "gloo", fault, str(timeout)], environment


def torchrun(ranks: int) -> list[str]:
    address = ["--master-addr", "127.0.0.1", "--master-port", str(free_port())]
    return [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", str(ranks), *address]


def under_torchrun(fault: str, ranks: int = RANKS, **settings: str) -> Run:
    def run(task: Task) -> list[int]:
        job, environment = prepare_job(task, fault)
        return run_together(task, [Command([*torchrun(ranks), *job], "job.log", environment | settings)])

    return run


def bare_ranks(job: list[str], environment: dict[str, str]) -> list[Command]:
    world = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free_port()), "WORLD_SIZE": str(RANKS)}
    return [
        Command([sys.executable, *job], f"rank_{rank}.log", {**environment, **world, "RANK": str(rank)})
        for rank in range(RANKS)
    ]


# torchrun would end the others before they could say that their peer is gone.
def dead_peer(task: Task) -> list[int]:
    return run_together(task, bare_ranks(*prepare_job(task, "dies")), last_words=TIMEOUT + 20)


def ask_ras(address: str, form: str) -> bytes:
    host, _, port = address.partition(":")
    with socket.create_connection((host, int(port)), timeout=10) as server, server.makefile("rb") as replies:
        for request in ["TIMEOUT 5", *(["SET FORMAT json"] if form == "json" else [])]:
            server.sendall(f"{request}\n".encode())
            if (reply := replies.readline()) != b"OK\n":
                raise OSError(f"RAS answered '{request}' with {reply!r}")
        server.sendall(b"VERBOSE STATUS\n")
        return replies.read()


def ras_reports(task: Task) -> list[int]:
    job, environment = prepare_job(task, "late", timeout=300)
    commands = bare_ranks(job, environment)
    with started(task, commands) as ranks:
        while not all(b"step 3 " in (task.folder / command.output).read_bytes() for command in commands):
            if task.is_over() or any(rank.poll() is not None for rank in ranks):
                return [1]
            time.sleep(0.1)
        time.sleep(2)  # for the others to launch their next call
        for form, file in (("text", "ras.txt"), ("json", "ras.json")):
            (task.folder / file).write_bytes(ask_ras(environment["NCCL_RAS_ADDR"], form))
    return [0]


def reproducer(script: str, experiment: str, arm: str, keys: dict[str, Any]) -> Run:
    def run(task: Task) -> list[int]:
        write_plan(task, experiment, arm, {"time_limit": 2 * TIMEOUT, **keys})
        arguments = [str(ROOT / f"replay/scripts/reproduce_{script}.py"), "plan.txt", arm]
        if script == "collective":
            arguments = [
                *torchrun(keys["ranks"]),
                *arguments,
                "--backend",
                "nccl" if task.setup.on_gpu else "gloo",
            ]
        else:
            arguments = [sys.executable, *arguments]
        environment = {
            "GLOO_SOCKET_IFNAME": "lo",
            "NCCL_SOCKET_IFNAME": "lo",
            "NCCL_DEBUG": "INFO",
            "NCCL_RAS_ENABLE": "0",
        }
        return run_together(task, [Command(arguments, "job.log", environment)])

    return run


def step(name: str, run: Run, *diagnoses: Diagnosis, ending: str = "failed", **more: Any) -> Step:
    if not diagnoses:
        diagnoses, ending = HEALTHY, "passed"
    return Step(name, run, ending, diagnoses, seconds=100, needs_idle_gpu=False, **more)


def failure_steps(on_gpu: bool) -> list[Step]:
    def on_nccl(*patterns: str) -> tuple[str, ...]:
        return patterns if on_gpu else ()

    with_dumps = ("job.log", *(f"traces/trace_{rank}" for rank in range(RANKS)))
    late = Diagnosis(("collective.timeout",), with_dumps, guilty=1, must_name=True)
    late_by_log = Diagnosis(("collective.timeout",), guilty=1)
    # A rank that NCCL or Gloo stops at once leaves no dump.
    mismatch = Diagnosis(("collective.mismatch",), ("job.log", "traces/trace_*"), guilty=1)
    no_interface = {"NCCL_SOCKET_IFNAME": "nope0", "GLOO_SOCKET_IFNAME": "nope0"}
    watchdog = on_nccl("Watchdog caught collective operation timeout")
    by_ras = (
        Diagnosis(("collective.timeout",), (file,), guilty=1, must_name=True)
        for file in ("ras.txt", "ras.json")
    )
    return [
        step("pytorch/late-rank", under_torchrun("late"), late, late_by_log, says=watchdog),
        step(
            "pytorch/late-rank-in-pipeline",
            under_torchrun("late-in-pipeline"),
            late,
            late_by_log,
            says=watchdog,
        ),
        step("pytorch/mismatch-count", under_torchrun("other-count"), mismatch),
        step("pytorch/mismatch-operation", under_torchrun("other-operation"), mismatch),
        step(
            "pytorch/dead-peer",
            dead_peer,
            Diagnosis(("collective.peer-lost",), guilty=1),
            says=on_nccl("Connection closed by remote peer|Connection reset by peer|remote process exited"),
        ),
        step("pytorch/ras-report", ras_reports, *by_ras, ending="passed", gpus=1),
        step(
            "pytorch/duplicate-gpu",
            under_torchrun("duplicate-gpu", 2),
            Diagnosis(("placement.duplicate-gpu",)),
            gpus=1,
        ),
        step(
            "pytorch/no-interface",
            under_torchrun("none", 2, **no_interface),
            Diagnosis(("network.no-interface",)),
            says=on_nccl("no socket interface found"),
        ),
        step(
            "pytorch/no-such-network",
            under_torchrun("none", 2, NCCL_NET="IB"),
            Diagnosis(("network.plugin",)),
            gpus=1,
        ),
        step("pytorch/healthy", under_torchrun("none"), says=on_nccl("Using network Socket")),
    ]


def reproducer_steps(on_gpu: bool) -> list[Step]:
    uneven = {"ranks": RANKS, "call": "all_to_all 1000003 float32"}
    doubled = {"ranks": 2, "device.0": 0, "device.1": 0}
    lamb = {"optimizer": "lamb", **OVERFLOW}
    with_apex: dict[str, Any] = {"gpus": 1, "may_be_unavailable": True}
    overflow = Diagnosis(("kernel.index-overflow",))
    misplaced = Diagnosis(("placement.cross-device", "kernel.illegal-access"))
    return [
        step(
            "script/collective",
            reproducer("collective", "collective", "suspect", uneven),
            says=SHARED if on_gpu else (),
        ),
        step(
            "script/duplicate-gpu",
            reproducer("collective", "duplicate-gpu", "suspect", doubled),
            Diagnosis(("placement.duplicate-gpu",)),
            gpus=1,
        ),
        step("script/driver", reproducer("driver", "driver", "suspect", {}), gpus=1),
        step(
            "script/apex-overflow",
            reproducer("optimizer", "overflow", "suspect", {**lamb, "index_bits": 32}),
            overflow,
            **with_apex,
        ),
        step(
            "script/apex-overflow-control",
            reproducer("optimizer", "overflow", "control", {**lamb, "index_bits": 64}),
            **with_apex,
        ),
        step(
            "script/apex-flag",
            reproducer("optimizer", "misplaced-flag", "suspect", {"flag": "host"}),
            misplaced,
            **with_apex,
        ),
        step(
            "script/apex-flag-control",
            reproducer("optimizer", "misplaced-flag", "control", {"flag": "device"}),
            **with_apex,
        ),
    ]
