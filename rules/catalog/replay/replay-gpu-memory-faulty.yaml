id: replay-gpu-memory-faulty
role: cause
cause: hardware.ecc
match: 'culprit-runner: error: GPU (?P<bus>[0-9a-f]+:[0-9a-f]{2}:[0-9a-f]{2}\.\d): (?P<what>\d+ words of its memory read back wrong|NVML shows .+)'
blame: named
explanation: >-
  The memory of GPU {bus} is faulty: {what}.
fix: >-
  Exclude this host. Have the GPU reset (`nvidia-smi -r`), and replaced if the fault returns or remapping has
  failed.
next_check: Run `nvidia-smi -q -d ECC,ROW_REMAPPER` on this host.
references:
  - replay/runner/cuda/memory_check.cpp
examples:
  positive:
    - log: 'culprit-runner: error: GPU 0000:1b:00.0: 6 words of its memory read back wrong'
    - log: 'culprit-runner: error: GPU 0000:1b:00.0: NVML shows a bad row that could not be remapped'
  negative:
    - log: 'culprit-runner: measured: GPU 0000:1b:00.0: 0 wrong words in 70.8 GiB with 6 patterns'
      why: the test passed
