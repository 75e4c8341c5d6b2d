"""Run all of culprit's GPU code, or judge the output of such a run.

    scripts/gpu-check OUT          on a machine with a GPU, nvcc, CMake, PyTorch and cuda-gdb
    scripts/gpu-check --cpu OUT    the same steps with Gloo and the CPU runner
    scripts/gpu-check --judge FILE

A run writes one archive into the folder OUT. The judge exits with 0 if it agrees with what was expected,
with 1 if not, and with 2 if it cannot be read.
"""

from __future__ import annotations

import argparse
import os
import re
import sys
from pathlib import Path

from .catalog import all_steps
from .judge import judge
from .run import run
from .step import ROOT, CheckError


def main() -> int:
    parser = argparse.ArgumentParser(
        "gpu-check",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--cpu", action="store_true", help="rehearse without a GPU")
    mode.add_argument(
        "--judge", action="store_true", help="diagnose an archive with build/culprit, or $CULPRIT"
    )
    parser.add_argument("--only", metavar="REGEX", default="", help="only the steps whose names hold this")
    parser.add_argument("--force", action="store_true", help="run even if the GPU is busy")
    parser.add_argument("path", type=Path, metavar="OUT|FILE")
    args = parser.parse_args()
    try:
        only = re.compile(args.only)
        if not any(only.search(step.name) for step in all_steps(on_gpu=True)):
            raise CheckError(f"no step's name holds '{args.only}'")
        if args.judge:
            return 0 if judge(args.path, Path(os.environ.get("CULPRIT", ROOT / "build/culprit")), only) else 1
        run(args.path, only, on_gpu=not args.cpu, force=args.force)
    except (CheckError, OSError, re.error) as error:
        print(f"gpu-check: {error}", file=sys.stderr)
        return 2
    return 0


sys.exit(main())
