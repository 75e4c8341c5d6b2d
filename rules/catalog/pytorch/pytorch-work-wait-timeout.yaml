id: pytorch-work-wait-timeout
role: consequence
cause: collective.timeout
match: 'Error\s*:\s*Operation timed out!'
strength: general
explanation: A wait on an asynchronous collective ran out of time.
fix:
  - Find the rank that did not reach the collective. The ranks that report the timeout were waiting for it.
  - >-
    Make every rank call the same collectives in the same order. Look for code under `if rank == 0`, uneven batch
    counts and skipped steps.
  - >-
    If one rank does long work alone (saving, evaluating, preparing data), pass a larger `timeout=timedelta(...)` to
    init_process_group.
next_check: While the job hangs, run `culprit snapshot` on each host to find the stuck rank.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/Work.cpp
examples:
  positive:
    - log: 'RuntimeError: Operation timed out!'
  negative:
    - log: 'TimeoutError: [Errno 60] Operation timed out'
      why: a socket error of the operating system
