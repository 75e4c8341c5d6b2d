"""Run one arm of a culprit plan through torch.distributed, and check the collective's result.

    torchrun --nproc_per_node N reproduce.py PLAN ARM [--backend gloo]

N is the plan's `ranks`; ARM is `suspect`, `control` or another section. NCCL is used unless Gloo (CPU) is
asked for; with fewer GPUs than ranks, all share the first. A rank exits with 0 if it passed, 3 if something
is lacking, and otherwise has failed. torchrun turns all but 0 into 1, so look for `unavailable:` on stderr.
The torchrun of Debian's PyTorch 1.13 also needs `--redirects 1 --tee 1`.
"""

from __future__ import annotations

import datetime
import faulthandler
import os
import re
import sys
from collections.abc import Iterable
from typing import Any

from plan_file import import_torch, plan_arguments, read_plan, stop, unavailable

OPS = ("all_reduce", "broadcast", "reduce", "all_gather", "reduce_scatter", "all_to_all", "barrier")
TYPES = ("float32", "float16", "bfloat16", "float64", "int32", "int64", "int8", "uint8")


def read_call(text: str, world: int) -> tuple[str, int, str]:
    match = re.fullmatch(r"(\w+)\s+(\d+)\s+(\w+)", text)
    if not match or match[1] not in OPS or match[3] not in TYPES:
        raise ValueError(f"'{text}' is not a known OP COUNT TYPE")
    count = int(match[2])
    if match[1] in ("reduce_scatter", "all_to_all"):
        count = max(count // world, 1) * world  # Each rank gets an equal share.
    return match[1], count, match[3]


def share_one_gpu(rank: int, one_host: bool) -> None:
    """NCCL accepts two ranks on one GPU if it takes them for two hosts. They then talk over sockets."""
    os.environ.update(NCCL_HOSTID=f"culprit-rank-{rank}", NCCL_NET="Socket", NCCL_IB_DISABLE="1")
    for feature in ("MNNVL", "NVLS", "COLLNET", "OOB_NET"):
        os.environ[f"NCCL_{feature}_ENABLE"] = "0"
    if one_host:
        os.environ.update(NCCL_SOCKET_IFNAME="lo", NCCL_SOCKET_FAMILY="AF_INET")
    if re.search("nvls|collnet", os.getenv("NCCL_ALGO", "").lower()):
        del os.environ["NCCL_ALGO"]
    sys.stderr.write("the ranks share a GPU and use sockets, so no P2P or InfiniBand path is tested\n")


def run_call(torch: Any, device: Any, op: str, count: int, dtype: str) -> None:
    dist = torch.distributed
    rank, world = dist.get_rank(), dist.get_world_size()
    everyone, share, groups = range(world), count // world, (world + 15) // 16

    def known(ranks: Iterable[int], start: int, length: int) -> Any:
        # The sum of these ranks' inputs. At most 16 add to an element, so it is exact in int8 and bfloat16.
        i = torch.arange(start, start + 7 * groups)
        period = sum(((i + r) % 7 + 1) * (i % groups == r // 16) for r in ranks)
        return torch.as_tensor(period).to(device, getattr(torch, dtype)).repeat(length // len(i) + 1)[:length]

    def check(result: Any, ranks: Iterable[int], start: int = 0) -> None:
        if not torch.equal(result, known(ranks, start, len(result))):
            raise RuntimeError(f"rank {rank}: {op} of {count} {dtype} elements gave a wrong result")

    if op == "barrier":
        dist.barrier(device_ids=None if device.index is None else [device.index])
        return
    data = known([rank], 0, count)
    if op == "all_reduce":
        dist.all_reduce(data)
        check(data, everyone)
    elif op == "broadcast":
        dist.broadcast(data, 0)
        check(data, [0])
    elif op == "reduce":
        dist.reduce(data, 0)
        if rank == 0:
            check(data, everyone)
    elif op == "all_gather":
        parts = [torch.zeros_like(data) for _ in everyone]
        dist.all_gather(parts, data)
        for peer in everyone:
            check(parts[peer], [peer])
    elif op == "reduce_scatter":
        result = data.new_zeros(share)
        dist.reduce_scatter(result, list(data.view(world, share)))
        check(result, everyone, rank * share)
    else:
        result = torch.zeros_like(data)
        dist.all_to_all_single(result, data)
        for peer in everyone:
            check(result.view(world, share)[peer], [peer], rank * share)


def main() -> None:
    parser = plan_arguments(__doc__)
    parser.add_argument("--backend", choices=("nccl", "gloo"), default="nccl")
    args = parser.parse_args()
    rank, local_rank = int(os.getenv("RANK", "0")), int(os.getenv("LOCAL_RANK", "0"))
    try:
        plan = read_plan(args.plan, args.arm)
        if plan["experiment"] not in ("collective", "mismatch", "duplicate-gpu", "interface"):
            raise ValueError(f"this script does not run the experiment {plan['experiment']}")
        world, limit = int(plan["ranks"]), float(plan.get("time_limit", "120"))
        text = plan.get(f"call.{rank}", plan.get("call"))
        calls = [read_call(text, world)] if text else []
        gpu = int(plan.get(f"device.{rank}", local_rank))
    except (OSError, ValueError, KeyError) as error:
        stop(f"{args.plan}: {'missing key ' if isinstance(error, KeyError) else ''}{error}")

    torch = import_torch()
    dist, nccl = torch.distributed, args.backend == "nccl"
    if nccl and not torch.cuda.is_available():
        unavailable("a CUDA GPU (--backend gloo runs on the CPU instead)")
    if not dist.is_available() or not getattr(dist, f"is_{args.backend}_available")():
        unavailable(f"a PyTorch built with {args.backend}")
    if not nccl and plan["experiment"] == "duplicate-gpu":
        unavailable("NCCL (Gloo uses no GPU here, so a pass would mean nothing)")
    started = int(os.getenv("WORLD_SIZE", "0"))
    if started != world:
        stop(f"the plan needs {world} ranks under torchrun, found {started}")
    local_ranks = int(os.getenv("LOCAL_WORLD_SIZE", "1"))
    placed = [value for key, value in plan.items() if key.startswith("device.")]
    doubles_up = len(set(placed)) < len(placed)
    if nccl and local_ranks > torch.cuda.device_count() and not doubles_up:
        if plan["experiment"] == "interface":
            unavailable("a GPU for each rank (ranks that share one would not choose an interface)")
        share_one_gpu(rank, local_ranks == world)
        gpu = 0
    if nccl and gpu >= torch.cuda.device_count():
        unavailable(f"GPU {gpu} for rank {rank}, found {torch.cuda.device_count()} GPUs")

    # PyTorch gets half the time, so that its own report of a hang comes before this last resort.
    faulthandler.dump_traceback_later(limit, exit=True)
    device = torch.device("cuda", gpu) if nccl else torch.device("cpu")
    if nccl:
        torch.cuda.set_device(device)
    dist.init_process_group(args.backend, timeout=datetime.timedelta(seconds=limit / 2))
    # The warm-up tells a failure to connect from one of the call; the barrier keeps peers from leaving early.
    for op, count, dtype in [("all_reduce", 8, "float32"), *calls, ("barrier", 0, "uint8")]:
        try:
            run_call(torch, device, op, count, dtype)
        except RuntimeError as error:
            if re.search("CUDA out of memory|can't allocate memory", str(error)):
                unavailable(f"memory for {op} of {count} {dtype} elements")
            if not nccl and re.search("does not support|Invalid scalar type", str(error)):
                unavailable(f"{op} of {dtype} in the Gloo of PyTorch {torch.__version__}")
            raise
    if nccl:
        torch.cuda.synchronize()
    dist.destroy_process_group()
    sys.stdout.write(f"rank {rank}: passed\n")  # One write, or the ranks' lines interleave.


if __name__ == "__main__":
    main()
