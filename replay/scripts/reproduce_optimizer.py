"""Run one arm of a culprit plan through your own apex or DeepSpeed fused optimizer, on one GPU.

    python reproduce.py PLAN ARM

ARM is `suspect`, `control` or another section. Exits with 0 if it passed, 3 if something is lacking, and
otherwise has failed. An overflow needs 8 to 16 bytes of GPU memory an element: 16 to 32 GiB at 2^31.

This script was written from the apex and DeepSpeed sources. It has not been run on a GPU.
"""

from __future__ import annotations

import faulthandler
import importlib
import inspect
import os
from typing import Any

from plan_file import import_torch, plan_arguments, read_plan, stop, unavailable

PIECE = 2**30  # The control's tensors, well below 2^31 elements.
CHUNK = 2**24  # Checked at a time, so that the check needs little memory and no 64-bit index itself.
HEADROOM = 2**29
WIDTHS = {"float16": 2, "float32": 4}
# DeepSpeed's FusedLamb is another kernel: it has no flag, and refuses tensors of 2^31 elements.
OPTIMIZERS = {
    ("apex", "adam"): ("apex.optimizers", "FusedAdam"),
    ("apex", "lamb"): ("apex.optimizers", "FusedLAMB"),
    ("deepspeed", "adam"): ("deepspeed.ops.adam", "FusedAdam"),
}


def choose(plan: dict[str, str], key: str, *allowed: str) -> str:
    if plan[key] not in allowed:
        raise ValueError(f"{key} must be {' or '.join(allowed)}, not '{plan[key]}'")
    return plan[key]


def load_optimizer(torch: Any, library: str, kind: str) -> Any:
    if (library, kind) not in OPTIMIZERS:
        unavailable("apex's FusedLAMB (DeepSpeed's FusedLamb is another kernel, without these faults)")
    module, name = OPTIMIZERS[library, kind]
    probe = torch.nn.Parameter(torch.zeros(1, device="cuda"))
    try:
        fused = getattr(importlib.import_module(module), name)
        fused([probe])  # Only the constructor loads the CUDA extension, or in DeepSpeed compiles it.
    except Exception as error:
        if "CUDA error" in str(error):
            raise
        unavailable(f"{library} with its {name} CUDA extension ({str(error)[:200]})")
    return fused


def overflow(torch: Any, fused: Any, elements: int, split: bool, wanted: str) -> None:
    # The apex versions that take master_weights keep both moments in float32, converted from a temporary.
    wide_moments = "master_weights" in inspect.signature(fused).parameters
    free = torch.cuda.mem_get_info()[0]
    for dtype in (wanted, "float16"):  # Only the count matters to the fault, so a narrower type will do.
        needed = elements * (14 if wide_moments and WIDTHS[dtype] == 2 else 4 * WIDTHS[dtype]) + HEADROOM
        if needed <= free:
            break
    else:
        unavailable(f"{needed / 2**30:.1f} GiB of free GPU memory, found {free / 2**30:.1f}")
    sizes = [min(PIECE, elements - start) for start in range(0, elements, PIECE)] if split else [elements]
    print(f"{fused.__name__}: {elements} {dtype} elements in {len(sizes)} tensor(s)", flush=True)
    params = [torch.nn.Parameter(torch.zeros(n, dtype=getattr(torch, dtype), device="cuda")) for n in sizes]
    for param in params:
        param.grad = torch.ones_like(param)
    # Each element moves from 0 to about -1. Without weight decay LAMB does not scale that step down.
    try:
        fused(params, lr=1.0, weight_decay=0.0).step()
        torch.cuda.synchronize()
    except RuntimeError as error:
        # LAMB fails in its first norm, as it does for a misplaced flag. Only this script knows which it is.
        if "illegal memory access" not in str(error) or max(sizes) < 2**31:
            raise
        raise RuntimeError(f"fused optimizer faulted on one tensor of {elements} elements") from error
    skipped = sum(int((chunk == 0).sum()) for param in params for chunk in param.detach().split(CHUNK))
    if skipped:
        raise RuntimeError(f"fused optimizer silently skipped {skipped} of {elements} elements")


def misplaced_flag(torch: Any, fused: Any, on_host: bool) -> None:
    model = torch.nn.Linear(16, 16, device="cpu" if on_host else "cuda")
    optimizer = fused(model.parameters())  # Its flag is made beside the first parameter, and never moved.
    model.to("cuda")
    for param in model.parameters():
        param.grad = torch.ones_like(param)
    model.weight.grad[0, 0] = float("inf")  # The flag is written only when a norm is not finite.
    optimizer.step()
    torch.cuda.synchronize()


def main() -> None:
    args = plan_arguments(__doc__).parse_args()
    try:
        plan = {"library": "apex", "optimizer": "adam", **read_plan(args.plan, args.arm)}
        is_overflow = choose(plan, "experiment", "overflow", "misplaced-flag") == "overflow"
        library = choose(plan, "library", "apex", "deepspeed")
        kind = choose(plan, "optimizer", "adam", "lamb") if is_overflow else "lamb"
        split = is_overflow and choose(plan, "index_bits", "32", "64") == "64"
        on_host = not is_overflow and choose(plan, "flag", "host", "device") == "host"
        elements = int(plan["elements"]) if is_overflow else 1
        gpu, limit = int(plan.get("device.0", "0")), float(plan.get("time_limit", "120"))
        if elements < 1 or limit <= 0:
            raise ValueError("elements and time_limit must be positive")
    except (OSError, ValueError, KeyError) as error:
        stop(f"{args.plan}: {'missing key ' if isinstance(error, KeyError) else ''}{error}")

    os.environ["CUDA_LAUNCH_BLOCKING"] = "1"  # Otherwise the traceback points at a later, innocent call.
    torch = import_torch()
    if not torch.cuda.is_available() or gpu >= torch.cuda.device_count():
        unavailable(f"CUDA GPU {gpu}, found {torch.cuda.device_count()} GPUs")
    torch.cuda.set_device(gpu)
    try:
        fused = load_optimizer(torch, library, kind)
        faulthandler.dump_traceback_later(limit, exit=True)  # Only now: compiling can take minutes.
        if is_overflow:
            # Every version of both optimizers takes these two; only some take bfloat16.
            overflow(torch, fused, elements, split, "float32" if plan.get("type") == "float32" else "float16")
        else:
            misplaced_flag(torch, fused, on_host)
    except torch.cuda.OutOfMemoryError as error:
        unavailable(f"free GPU memory ({str(error)[:80]})")
    print("rank 0: passed")


if __name__ == "__main__":
    main()
