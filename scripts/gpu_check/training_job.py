"""A small training job with one fault, which rank 1 makes in step 4.

Usage: training_job.py BACKEND FAULT TIMEOUT
"""

from __future__ import annotations

import ctypes
import datetime
import importlib
import logging
import os
import signal
import sys
import time
from pathlib import Path
from typing import Any

BACKEND, FAULT, TIMEOUT = sys.argv[1], sys.argv[2], int(sys.argv[3])
RANK, WORLD = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
PR_SET_PDEATHSIG = 1

ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)  # torchrun's workers are in sessions of their own.
if BACKEND == "nccl" and FAULT != "duplicate-gpu":
    os.environ["NCCL_HOSTID"] = f"host-{RANK}"
torch: Any = importlib.import_module("torch")
dist = torch.distributed
log = logging.getLogger("train")


def finish(*works: Any) -> None:
    # Gloo records its calls, but never writes them out.
    if BACKEND == "gloo":
        Path(f"trace_{RANK}.part").write_bytes(torch._C._distributed_c10d._dump_fr_trace())
        Path(f"trace_{RANK}.part").replace(f"traces/trace_{RANK}")
    for work in works:
        work.wait()


def exchange(gradient: Any, at_fault: bool) -> None:
    if FAULT == "late-in-pipeline":
        received = torch.empty_like(gradient)
        send = dist.P2POp(dist.isend, gradient, (RANK + 1) % WORLD)
        finish(*dist.batch_isend_irecv([send, dist.P2POp(dist.irecv, received, (RANK - 1) % WORLD)]))
        gradient.copy_(received)
    elif at_fault and FAULT == "other-count":
        finish(dist.all_reduce(gradient[:4096], async_op=True))
    elif at_fault and FAULT == "other-operation":
        finish(dist.broadcast(gradient[:4096], 0, async_op=True))
    else:
        finish(dist.all_reduce(gradient, async_op=True))


def main() -> None:
    line = f"%(asctime)s %(levelname)s [rank {RANK}] %(message)s"
    logging.basicConfig(level=logging.INFO, format=line, stream=sys.stdout)
    device = torch.device("cuda", 0) if BACKEND == "nccl" else torch.device("cpu")
    if BACKEND == "nccl":
        torch.cuda.set_device(device)
    gradient = torch.ones(2**20, device=device)
    gradient.mean().item()
    # The short timeout also holds for the rendezvous, so no rank may still be importing by then.
    Path(f"ready_{RANK}").touch()
    while len(list(Path().glob("ready_*"))) < WORLD:
        time.sleep(0.05)
    dist.init_process_group(BACKEND, timeout=datetime.timedelta(seconds=TIMEOUT))
    # After a first collective, a hang cannot fall into the set-up of connections, which no watchdog times.
    finish(dist.all_reduce(gradient, async_op=True))
    for step in range(1, 10**9 if FAULT == "goes-on" else 7):
        at_fault = RANK == 1 and step == 4
        if at_fault and FAULT in ("late", "late-in-pipeline"):
            time.sleep(600)
        while at_fault and FAULT == "loops":
            pass
        if at_fault and FAULT == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        gradient.fill_(1 / step)
        exchange(gradient, at_fault)
        loss = gradient.mean().item()
        if step < 7 or step % 100 == 0:
            log.info("step %d loss %.4f", step, loss)
    dist.destroy_process_group()
    log.info("training finished")


if __name__ == "__main__":
    main()
