#!/usr/bin/env python3
"""Usage: restart.py COMMAND...   Runs a job, and runs it again if its verdict says that this may help."""

import subprocess
import sys

import culprit_gpu

for attempt in range(1, 4):
    path = f"attempt-{attempt}.log"
    with open(path, "wb") as log:
        status = subprocess.run(sys.argv[1:], stdout=log, stderr=subprocess.STDOUT).returncode
    if status == 0:
        sys.exit(0)
    verdict = culprit_gpu.diagnose(path, exit_code=status)
    print(verdict)
    if verdict.action != "retry":
        break
sys.exit(1)
