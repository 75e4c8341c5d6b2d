"""A Gloo job with one fault, which comes after two steps. Usage: job.py FAULT [SPAWNED_RANKS]

Each rank leaves ready.RANK with its pid before the fault. A comment marks each line that a test expects.
"""

import ctypes
import datetime
import fcntl
import os
import signal
import sys
import threading
import time
from pathlib import Path

import torch
import torch.distributed as dist
from torch.utils.file_baton import FileBaton

FAULT = sys.argv[1]
GUILTY = int(os.environ.get("GUILTY", "1"))


class Samples(torch.utils.data.Dataset):
    def __init__(self, rank):
        self.rank = rank

    def __len__(self):
        return 100

    def __getitem__(self, index):
        if self.rank == GUILTY and index == 2:
            os.mkfifo("shard")
            Path("shard").read_bytes()  # stuck: loader
        return torch.ones(4)


def lock_twice():
    library = ctypes.PyDLL(None)  # Keeps the GIL.
    mutex = ctypes.create_string_buffer(64)
    library.pthread_mutex_lock(mutex)
    library.pthread_mutex_lock(mutex)  # stuck: deadlock


# fmt: off
def search_for_ever(start):
    # On one line, so that every sample finds it there.
    while start != 0: start = start % 7 + 1  # stuck: loop  # noqa: E701
# fmt: on


def go_wrong(rank, lock):
    if FAULT == "rank-0-only" and rank == 0:
        dist.all_reduce(torch.ones(1))  # stuck: rank-0-only
    if rank != GUILTY:
        return
    if FAULT == "lock":
        fcntl.flock(lock, fcntl.LOCK_EX)  # stuck: lock
    elif FAULT == "baton":
        Path("lock").touch()
        FileBaton("lock").wait()  # stuck: baton
    elif FAULT == "evaluates":
        for _batch in range(10**9):
            torch.ones(100, 100) @ torch.ones(100, 100)
    elif FAULT == "loop":
        search_for_ever(1)
    elif FAULT == "stop":
        os.kill(os.getpid(), signal.SIGSTOP)  # stuck: stop
    elif FAULT == "deadlock":
        lock_twice()
    elif FAULT == "sleep":
        time.sleep(3600)  # stuck: sleep
    elif FAULT == "event":
        threading.Event().wait()  # stuck: event
    elif FAULT == "raise":
        raise KeyError("labels")


def is_done(step):
    if FAULT not in ("busy", "slow", "computes"):
        return step == 5
    done = torch.tensor([float(Path("finish").exists())])
    dist.all_reduce(done)
    return done.item() > 0


def train(rank, world_size, address):
    timeout = datetime.timedelta(seconds=int(os.environ.get("TIMEOUT", "600")))
    dist.init_process_group("gloo", init_method=address, rank=rank, world_size=world_size)
    group = dist.new_group(timeout=timeout)
    lock = open("data.lock", "w")  # noqa: SIM115
    if FAULT == "lock" and rank == 0:
        fcntl.flock(lock, fcntl.LOCK_EX)
    batches = iter(torch.utils.data.DataLoader(Samples(rank), num_workers=2)) if FAULT == "loader" else None
    print(os.environ.get(os.environ.get("PRINTS", ""), "starting"), flush=True)
    total, step = 0, 0
    while not is_done(step):
        if step == 2:
            Path(f"ready.{rank}").write_text(str(os.getpid()))
            go_wrong(rank, lock)
        if batches:
            next(batches)
        if FAULT == "slow" and rank == GUILTY and step >= 2:
            time.sleep(float(os.environ.get("STEP_SECONDS", "4")))
        if FAULT == "busy":
            torch.ones(200, 200) @ torch.ones(200, 200)
        end = time.monotonic() + 2
        while FAULT == "computes" and rank == GUILTY and time.monotonic() < end:
            pass
        gradient = torch.full((1000,), float(rank + step))
        dist.all_reduce(gradient, group=group)
        total += int(gradient[0]) - sum(range(world_size)) - world_size * step
        step += 1
        if rank == 0 and (FAULT != "busy" or step % 100 == 0):
            print(f"step {step} loss {1 / step:.4f}", flush=True)
    dist.barrier()
    print(f"rank {rank} finished with error {total}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) > 2:
        count = int(sys.argv[2])
        torch.multiprocessing.spawn(train, (count, f"file://{Path.cwd()}/store"), count)
    else:
        for rank_name, size_name in (
            ("RANK", "WORLD_SIZE"),
            ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
            ("SLURM_PROCID", "SLURM_NTASKS"),
        ):
            if rank_name in os.environ:
                train(int(os.environ[rank_name]), int(os.environ[size_name]), f"file://{Path.cwd()}/store")
                break
