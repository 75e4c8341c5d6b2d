id: pytorch-monitored-barrier-late-ranks
role: cause
cause: collective.timeout
match: '(?:\[Rank (?P<own_rank>\d+)\] ?: )?Ranks? (?P<ranks>\d+(?:, \d+)*) failed to pass monitoredBarrier'
strength: general
blame: named
explanation: 'A monitored barrier failed. These ranks did not reach it: {ranks}.'
fix:
  - Find out what the named ranks were doing. They were slow, stuck, dead or on another code path.
  - >-
    If one rank does long work alone (saving, evaluating, preparing data), pass a larger `timeout=timedelta(...)` to
    init_process_group.
next_check:
  - Read the last lines of the named ranks, or run `culprit snapshot` on their hosts while the job hangs.
  - The numbers count within the process group. For a subgroup, convert them with `dist.get_global_rank`.
  - Pass wait_all_ranks=True to see every late rank, not only the first.
alternatives:
  - cause: collective.peer-lost
    why: A rank that has died fails the barrier in the same words.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/ProcessGroupGloo.cpp
  - libtorch_cpu.so (PyTorch 2.16.0)
examples:
  positive:
    - log: 'RuntimeError: [Rank 0]: Rank 2 failed to pass monitoredBarrier in 30000 ms'
      expect: {ranks: '2'}
    - log: 'RuntimeError: [Rank 0]: Ranks 1, 5, 6 failed to pass monitoredBarrier in 30000 ms'
      expect: {ranks: '1, 5, 6'}
  negative:
    - log: 'RuntimeError: Rank 3 successfully reached monitoredBarrier, but received errors while waiting for send/recv from rank 0.'
      why: this rank was on time
