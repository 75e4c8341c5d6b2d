id: replay-driver-too-old
role: cause
cause: install.driver-mismatch
match: 'culprit-runner: error: the driver supports CUDA (?P<has>[\d.]+), not CUDA (?P<needed>[\d.]+)'
blame: nobody
explanation: The driver supports CUDA {has}, and the job needs at least {needed}.
fix: Upgrade the driver, or use a build for CUDA {has} or older.
next_check: Compare "CUDA Version" in `nvidia-smi` with `torch.version.cuda`.
references:
  - replay/runner/cuda/driver_check.cpp
examples:
  positive:
    - log: 'culprit-runner: error: the driver supports CUDA 12.2, not CUDA 13.0'
  negative:
    - log: 'culprit-runner: measured: the driver supports CUDA 12.2'
      why: only a figure
