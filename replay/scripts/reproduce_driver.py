"""See whether this PyTorch can start CUDA on this machine, and has code for the first visible GPU.

    python reproduce.py PLAN ARM

Exits with 0 if it passed, 3 if something is lacking, and otherwise has failed.
"""

from __future__ import annotations

import faulthandler
from pathlib import Path

from plan_file import import_torch, plan_arguments, read_plan, stop, unavailable


def has_nvidia_gpu() -> bool:
    """The PCI bus shows a GPU whatever has become of its driver. Sandboxes and WSL show only a device."""
    return any(map(Path.exists, (Path("/dev/nvidia0"), Path("/dev/dxg")))) or any(
        (device / "vendor").read_text().startswith("0x10de")
        and (device / "class").read_text().startswith("0x03")
        for device in Path("/sys/bus/pci/devices").glob("*")
    )


def main() -> None:
    args = plan_arguments(__doc__).parse_args()
    try:
        limit = float(read_plan(args.plan, args.arm).get("time_limit", "120"))
    except (OSError, ValueError) as error:
        stop(f"{args.plan}: {error}")
    torch = import_torch()
    # On a login node or a laptop, CUDA's refusal is no fault.
    if not torch.cuda.is_available() and not has_nvidia_gpu():
        unavailable("needs 1 GPU, found 0")

    faulthandler.dump_traceback_later(limit, exit=True)
    print(f"PyTorch {torch.__version__}, built for CUDA {torch.version.cuda}", flush=True)
    ones = torch.ones(8, 8, device="cuda")
    if (ones @ ones).sum().item() != 8**3:
        raise RuntimeError("a kernel gave a wrong result")
    print("rank 0: passed")


if __name__ == "__main__":
    main()
