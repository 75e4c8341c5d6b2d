id: replay-open-files-low
role: cause
cause: storage.fd-limit
match: 'culprit-runner: error: a process may open (?P<limit>\d+) files, not (?P<needed>\d+)'
blame: nobody
explanation: A process may open only {limit} files, and {needed} are needed.
fix: Raise `ulimit -n` in the job script.
next_check: >-
  Count the entries of /proc/PID/fd while the job runs. A count that keeps growing is a leak, which no limit
  cures.
references:
  - replay/runner/host_limits.cpp
examples:
  positive:
    - log: 'culprit-runner: error: a process may open 1024 files, not 2048'
  negative:
    - log: 'culprit-runner: measured: the limit on open files is 1024 (hard limit: 4096)'
      why: only a figure
