"""One rank without PyTorch. Usage: rank.py BEHAVIOUR [LIBRARY]"""

import ctypes
import fcntl
import multiprocessing
import os
import pickle
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "site-packages"))
from distributed_c10d import all_reduce

BEHAVIOUR = sys.argv[1]
library = ctypes.CDLL(sys.argv[2]) if len(sys.argv) > 2 else None


def say_ready(rank):
    Path(f"ready.{rank}").write_text(str(os.getpid()))


def serve_ras(server):
    while True:
        with server.accept()[0] as client, client.makefile() as lines:
            for line in lines:
                with open("requests", "a") as requests:
                    requests.write(line)
                client.sendall(b'{"communicators_count": 0}\n' if "STATUS" in line else b"OK\n")
                if "STATUS" in line:
                    break


def dump_on_request(pipe):
    while True:
        if os.read(pipe, 2):
            Path(os.environ["TORCH_FR_DUMP_TEMP_FILE"] + "0").write_bytes(pickle.dumps({"entries": []}, 2))
        time.sleep(0.1)


def imitate_nccl():
    server = socket.create_server(("127.0.0.1", 28028), reuse_port=True)
    threading.Thread(target=serve_ras, args=(server,), daemon=True).start()
    if prefix := os.environ.get("TORCH_NCCL_DEBUG_INFO_PIPE_FILE"):
        os.mkfifo(f"{prefix}0.pipe")
        pipe = os.open(f"{prefix}0.pipe", os.O_RDONLY | os.O_NONBLOCK)
        threading.Thread(target=dump_on_request, args=(pipe,), daemon=True).start()


def count_in_function():
    for _step in range(1000, 10**9):
        all_reduce(0.05)


def be_spawned(rank, world_size):
    say_ready(rank)
    if rank == world_size - 1:
        time.sleep(3600)  # stuck: spawned
    all_reduce(3600)


def download():
    with (
        socket.create_server(("127.0.0.1", 8123)),
        socket.create_connection(("127.0.0.1", 8123), 3600) as client,
    ):
        client.recv(1)  # stuck: downloads


def take_both(first, second, both_hold):
    with first:
        both_hold.wait()
        second.acquire()  # stuck: two-locks


def lock_in_other_order():
    library.lock_both(1)


if __name__ == "__main__" and BEHAVIOUR == "spawns":
    children = [multiprocessing.Process(target=be_spawned, args=(rank, 2)) for rank in range(2)]
    for child in children:
        child.start()
    children[0].join()
elif __name__ == "__main__":
    # As under Ray and Lightning, /proc does not show this one.
    os.environ["RANK"] = os.environ["LATER_RANK"]
    if BEHAVIOUR == "nccl":
        imitate_nccl()
    say_ready(os.environ["RANK"])
    if BEHAVIOUR == "counts-in-function":
        count_in_function()
    step = 1000
    while BEHAVIOUR == "counts-in-module":
        step += 1
        all_reduce(0.05)
    if BEHAVIOUR == "locks":
        with open("data.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # stuck: locks
    if BEHAVIOUR == "polls-lock":
        import filelock

        filelock.FileLock("data.lock").acquire()  # stuck: polls-lock
    if BEHAVIOUR == "downloads":
        ThreadPoolExecutor().submit(download).result()
    if BEHAVIOUR == "two-locks":
        one, other, both_hold = threading.Lock(), threading.Lock(), threading.Barrier(2)
        threading.Thread(target=take_both, args=(other, one, both_hold)).start()
        take_both(one, other, both_hold)
    if BEHAVIOUR == "joins":
        child = multiprocessing.Process(target=multiprocessing.Queue().put, args=(bytes(10**6),))
        child.start()
        child.join()  # stuck: joins
    if BEHAVIOUR == "debugs":
        sys.stdin = os.fdopen(os.pipe()[0])
        breakpoint()
        print("debugged")  # stuck: debugs
    if BEHAVIOUR == "deadlocks":
        threading.Thread(target=lock_in_other_order).start()
        library.lock_both(0)  # stuck: deadlocks
    if BEHAVIOUR == "state-d":
        library.wait_uninterruptibly()  # stuck: state-d
    if BEHAVIOUR == "polls":
        sys.exit(library.poll_once())
    if BEHAVIOUR in ("sleeps", "nccl"):
        time.sleep(3600)  # stuck: sleeps
    all_reduce(3600)
