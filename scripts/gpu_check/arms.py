"""The steps that build the runner and run the arms of replay's experiments, as `culprit replay` would."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import Any

from .processes import Command, run_together
from .step import HEALTHY, ROOT, Diagnosis, Run, Step, Task

SHARED = ("the ranks share a GPU and use sockets", "Using network Socket")
OVERFLOW = {"elements": 2**31 + 65536}


def build(task: Task) -> list[int]:
    options = ["-G", "Ninja"] if shutil.which("ninja") else []
    # pip's NCCL keeps its header beside its library.
    if library := task.environment.get("CULPRIT_NCCL_LIB"):
        include = Path(library).parents[1] / "include"
        options += [f"-DNCCL_INCLUDE_DIR={include}"] if (include / "nccl.h").exists() else []
    folder = str(task.setup.build)
    target = Path(task.setup.runner).name
    for arguments in (
        ["cmake", "-S", str(ROOT / "replay/runner"), "-B", folder, *options],
        ["cmake", "--build", folder, "--target", target, "--parallel", str(min(os.cpu_count() or 1, 16))],
    ):
        if any(statuses := run_together(task, [Command(arguments, "build.log")])):
            break
    return statuses


def write_plan(task: Task, experiment: str, arm: str, keys: dict[str, Any]) -> None:
    keys = {"experiment": experiment, "time_limit": 20, **({"force": 1} if task.setup.force else {}), **keys}
    lines = [f"{key} {value}" for key, value in keys.items()]
    (task.folder / "plan.txt").write_text("\n".join(["culprit-plan 1", *lines, f"[{arm}]", ""]))


def run_arm(experiment: str, arm: str, keys: dict[str, Any], environment: dict[str, str]) -> Run:
    def run(task: Task) -> list[int]:
        write_plan(task, experiment, arm, keys)
        shared = task.folder / "shared"
        shared.mkdir()
        arguments = [task.setup.runner, "plan.txt", arm, "shared"]
        statuses = run_together(
            task,
            [
                Command(arguments, f"rank_{rank}.log", {**environment, "CULPRIT_RANK": str(rank)})
                for rank in range(keys.get("ranks", 1))
            ],
        )
        for calls in shared.glob("calls_*.json"):
            calls.rename(task.folder / calls.name)
        shutil.rmtree(shared)
        return statuses

    return run


def arm(
    name: str,
    keys: dict[str, Any],
    fails_with: str = "",
    environment: dict[str, str] | None = None,
    **more: Any,
) -> Step:
    """`name` is EXPERIMENT/ARM or EXPERIMENT/ARM-VARIANT."""
    experiment, _, variant = name.partition("/")
    files = ("*.log", "calls_*.json") if experiment == "mismatch" else ("*.log",)
    return Step(
        name,
        run_arm(experiment, variant.partition("-")[0], keys, environment or {}),
        "failed" if fails_with else "passed",
        (Diagnosis((fails_with,), files),) if fails_with else HEALTHY,
        **more,
    )


def collective_arms(on_gpu: bool) -> list[Step]:
    shared = SHARED if on_gpu else ()
    doubled = {"ranks": 2, "device.0": 0, "device.1": 0}
    usual = {"ranks": 3, "call": "all_reduce 1048576 float32"}
    short = {**usual, "time_limit": 12}
    cluster = {"setting.NCCL_NET": "IB", "setting.NCCL_SOCKET_IFNAME": "ib0", "setting.NCCL_ALGO": "NVLS"}
    calls = (
        "all_reduce 1000003 bfloat16",
        "broadcast 1000003 int64",
        "reduce 1000003 float64",
        "all_gather 1000003 float16",
        "reduce_scatter 1000003 int32",
        "all_to_all 1000003 int8",
        "barrier 0 uint8",
    )
    return [
        arm("duplicate-gpu/suspect", doubled, "placement.duplicate-gpu", gpus=1, says=("NCCL WARN",)),
        arm("duplicate-gpu/suspect-launched", {**doubled, "launched": 1}, "placement.duplicate-gpu", gpus=1),
        arm("duplicate-gpu/control", {"ranks": 2}, gpus=1, says=SHARED),
        arm(
            "mismatch/suspect-count",
            {**short, "call.2": "all_reduce 4096 float32"},
            "collective.mismatch",
            says=shared,
        ),
        arm(
            "mismatch/suspect-operation",
            {**short, "call.2": "broadcast 4096 float32"},
            "collective.mismatch",
            says=shared,
        ),
        arm("mismatch/control", usual, says=shared),
        *(
            arm(f"collective/suspect-{call.split()[0]}", {"ranks": 3, "call": call}, says=shared)
            for call in calls
        ),
        # The most ranks and bytes that replay puts on one GPU.
        arm(
            "collective/suspect-largest",
            {"ranks": 8, "call": "all_reduce 33554432 float32", "time_limit": 40},
            gpus=1,
            says=SHARED,
            seconds=60,
        ),
        arm("collective/suspect-cluster-settings", {**usual, **cluster}, gpus=1, says=SHARED),
        arm("collective/suspect-two-gpus", {**usual, "ranks": 2}, gpus=2),
        # These load NCCL even in the CPU runner.
        arm(
            "interface/suspect",
            {"ranks": 2, "setting.NCCL_SOCKET_IFNAME": "nope0"},
            "network.no-interface",
            may_be_unavailable=not on_gpu,
        ),
        arm(
            "interface/control",
            {"ranks": 2, "setting.NCCL_SOCKET_IFNAME": "lo"},
            says=("reached rank 1",),
            may_be_unavailable=not on_gpu,
        ),
    ]


def kernel_arms(on_gpu: bool) -> list[Step]:
    fault = "kernel.illegal-access" if on_gpu else "kernel.index-overflow"
    return [
        arm("overflow/suspect", {**OVERFLOW, "index_bits": 32}, fault),
        arm("overflow/suspect-silent", {"elements": 2**31, "index_bits": 32}, "kernel.index-overflow"),
        arm("overflow/control", {**OVERFLOW, "index_bits": 64}),
        # A GPU that can address host memory does not fault, and the runner says so.
        arm(
            "misplaced-flag/suspect",
            {"flag": "host"},
            "kernel.illegal-access",
            gpus=1,
            may_be_unavailable=True,
        ),
        arm("misplaced-flag/control", {"flag": "device"}, gpus=1),
    ]


def machine_arms() -> list[Step]:
    return [
        arm("peer-copy/suspect", {"copy": "between"}, gpus=2, says=("a right copy in 2 of 2",)),
        arm("peer-copy/control", {"copy": "within"}, gpus=1),
        arm("gpu-memory/suspect", {}, gpus=1, says=(r" 0 wrong words in \d", "ECC")),
        arm("gpu-memory/control", {"plant_fault": 1}, gpus=1),
        arm("matmul/suspect", {}, gpus=1, says=(r" 0 of \d+ repeats",)),
        arm("matmul/control", {"plant_fault": 1}, gpus=1),
        arm("driver/suspect", {"needs_cuda": 11000}, gpus=1, says=("ran a kernel",)),
        arm("driver/suspect-too-old", {"needs_cuda": 99000}, "install.driver-mismatch", gpus=1),
        arm("driver/suspect-no-code", {"architectures": "sm_35"}, "install.gpu-arch", gpus=1),
        arm("driver/suspect-hidden-gpu", {}, "placement.no-gpu", {"CUDA_VISIBLE_DEVICES": ""}, gpus=1),
        arm("shm/suspect", {"needs": 1}, says=("measured: /dev/shm has",)),
        arm("locked-memory/suspect", {"needs": 1}, says=("measured: the limit on locked memory",)),
        arm("open-files/suspect", {"needs": 2**40}, "storage.fd-limit"),
    ]


def probe(task: Task) -> list[int]:
    return run_together(
        task, [Command([task.setup.runner, "probe", *(["--force"] if task.setup.force else [])], "probe.log")]
    )


def write_and_read_core(task: Task) -> list[int]:
    skipped = ",".join(f"skip_{kind}_memory" for kind in ("global", "shared", "local", "constbank"))
    environment = {
        "CUDA_ENABLE_COREDUMP_ON_EXCEPTION": "1",
        "CUDA_COREDUMP_FILE": str(task.folder / "core_%t_%h_%p.nvcudmp"),
        "CUDA_COREDUMP_GENERATION_FLAGS": skipped,
    }
    keys = {**OVERFLOW, "index_bits": 32, "time_limit": 60}
    statuses = run_arm("overflow", "suspect", keys, environment)(task)
    for core in task.folder.glob("*.nvcudmp"):
        commands = (f"target cudacore {core.name}", "info cuda kernels", "bt")
        arguments = [
            "cuda-gdb",
            "-nx",
            "-batch",
            *(word for command in commands for word in ("-ex", command)),
        ]
        run_together(task, [Command(arguments, "cuda-gdb.txt")])
    return statuses


def runner_steps(on_gpu: bool) -> list[Step]:
    core = tuple(Diagnosis(("kernel.illegal-access",), (file,)) for file in ("*.nvcudmp", "cuda-gdb.txt"))
    return [
        Step("probe", probe, "passed", says=("GPUs visible 1 free", r"MiB available [1-9]"), gpus=1),
        *collective_arms(on_gpu),
        *kernel_arms(on_gpu),
        *machine_arms(),
        # Last, since a GPU may be slow to recover from it. A sandbox such as gVisor may write no core.
        Step("gpu-core", write_and_read_core, "failed", core, gpus=1, seconds=90, compares_core=True),
    ]


BUILD = Step("build", build, "passed", seconds=200, needs_idle_gpu=False)
