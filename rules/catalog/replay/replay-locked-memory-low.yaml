id: replay-locked-memory-low
role: cause
cause: network.memlock
match: 'culprit-runner: error: a process may lock (?P<limit>[\d.]+ \w+), not (?P<needed>\d+) bytes'
blame: nobody
explanation: A process may lock only {limit}, and could not lock {needed} bytes.
fix: Set `ulimit -l unlimited` for the job, or `--ulimit memlock=-1` for its container.
next_check: Run `ulimit -l` inside a job step, since a scheduler may set another limit than the shell has.
references:
  - replay/runner/host_limits.cpp
examples:
  positive:
    - log: 'culprit-runner: error: a process may lock 64 KiB, not 65537 bytes'
  negative:
    - log: 'culprit-runner: measured: the limit on locked memory is 64 KiB (hard limit: 64 KiB)'
      why: only a figure
