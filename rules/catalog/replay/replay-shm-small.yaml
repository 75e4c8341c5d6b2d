id: replay-shm-small
role: cause
cause: memory.shm
match: 'culprit-runner: error: /dev/shm has room for (?P<room>[\d.]+ \w+), not for (?P<needed>[\d.]+ \w+)'
blame: nobody
explanation: /dev/shm has room for {room}, and {needed} are needed.
fix: >-
  Enlarge /dev/shm, as with `docker run --shm-size=16g` or an emptyDir with `medium: Memory`.
next_check: Run `df -h /dev/shm` where the job runs.
references:
  - replay/runner/host_limits.cpp
examples:
  positive:
    - log: 'culprit-runner: error: /dev/shm has room for 64 MiB, not for 73.5 MiB'
  negative:
    - log: 'culprit-runner: measured: /dev/shm has 64 MiB free of 64 MiB'
      why: only a figure
