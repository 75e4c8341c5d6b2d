"""What the reproducers need. The build puts it in the place of their import, so each stands alone."""

from __future__ import annotations

import argparse
import importlib
import os
import re
import sys
from typing import Any, NoReturn

# A plan may come from a stranger's log: it must not load code, or name a file or a server. These are the
# settings that culprit's own runners accept.
SETTINGS = """
    GLOO_SOCKET_IFNAME NCCL_ALGO NCCL_BUFFSIZE NCCL_COLLNET_ENABLE NCCL_CROSS_NIC NCCL_CUMEM_ENABLE
    NCCL_CUMEM_HOST_ENABLE NCCL_IBEXT_DISABLE NCCL_IB_ADAPTIVE_ROUTING NCCL_IB_DISABLE NCCL_IB_GID_INDEX
    NCCL_IB_HCA NCCL_IB_QPS_PER_CONNECTION NCCL_IB_RETRY_CNT NCCL_IB_SL NCCL_IB_TC NCCL_IB_TIMEOUT
    NCCL_MAX_NCHANNELS NCCL_MIN_NCHANNELS NCCL_MNNVL_ENABLE NCCL_NET NCCL_NET_GDR_LEVEL NCCL_NET_GDR_READ
    NCCL_NSOCKS_PERTHREAD NCCL_NVLS_ENABLE NCCL_P2P_DISABLE NCCL_P2P_LEVEL NCCL_PROTO NCCL_PXN_DISABLE
    NCCL_SHM_DISABLE NCCL_SOCKET_FAMILY NCCL_SOCKET_IFNAME NCCL_SOCKET_NTHREADS
""".split()
PLAIN_VALUE = r"[A-Za-z0-9_,.:^=+ -]{1,300}"


def stop(message: str, status: int = 2) -> NoReturn:
    sys.stderr.write(" ".join(message.split()) + "\n")
    sys.exit(status)


def unavailable(lacking: str) -> NoReturn:
    stop(f"unavailable: {lacking}", 3)


def plan_arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("plan")
    parser.add_argument("arm")
    return parser


def import_torch() -> Any:
    """Call it after read_plan: PyTorch must see the plan's settings."""
    try:
        return importlib.import_module("torch")
    except (ImportError, OSError) as error:
        unavailable(f"PyTorch ({error})")


def read_plan(path: str, arm: str) -> dict[str, str]:
    with open(path, encoding="utf-8") as file:
        lines = [re.sub(r"(^|\s)#.*", "", line).strip() for line in file]
    if lines[:1] != ["culprit-plan 1"]:
        raise ValueError("the first line is not 'culprit-plan 1'")
    if f"[{arm}]" not in lines:
        raise ValueError(f"there is no section [{arm}]")
    plan, applies = {}, True
    for line in filter(None, lines[1:]):
        if line.startswith("["):
            applies = line == f"[{arm}]"
        elif applies:
            key, *value = line.split(None, 1)
            plan[key] = "".join(value)
    for key in filter(lambda key: key.startswith("setting."), plan):
        name = key.partition(".")[2]
        if name not in SETTINGS or not re.fullmatch(PLAIN_VALUE, plan[key]):
            raise ValueError(f"it may not set {name} to that")
        os.environ[name] = plan[key]
    return plan
