# Printed with TORCH_NCCL_DESYNC_DEBUG=1 (NCCL_DESYNC_DEBUG in older releases).
id: pytorch-desync-lagging-ranks
role: cause
cause: collective.timeout
match:
  - 'ranks \[(?P<ranks>\d+(?:, \d+)*)\] are the lagging ranks'
  - '\[(?P<ranks>\d+(?:, \d+)*)\] finished collective #\d+, but didn''t join'
strength: general
overrides: [torchrun-spawn-aborted]
blame: named
explanation: 'A collective timed out. PyTorch''s desync report says that these ranks never joined it: {ranks}.'
fix:
  - Find out what the named ranks were doing. They were slow, stuck, dead or on another code path.
  - >-
    If one rank does long work alone (saving, evaluating, preparing data), pass a larger `timeout=timedelta(...)` to
    init_process_group.
next_check:
  - Read the last lines of the named ranks, or run `culprit snapshot` on their hosts while the job hangs.
  - The numbers count within the process group. For a subgroup, convert them with `dist.get_global_rank`.
references:
  - https://github.com/pytorch/pytorch/blob/v2.6.0/torch/csrc/distributed/c10d/TraceUtils.h
examples:
  positive:
    - log: '- To our best knowledge, ranks [4, 5] are the lagging ranks that caused this timeout. They never joined any collectives'
      expect: {ranks: '4, 5'}
    - log: '    - [2] finished collective #311, but didn''t join collective #312 (count from 1)'
      expect: {ranks: '2'}
  negative:
    - log: '- [0, 1, 3] joined but didn''t finish collective #312 (count from 1)'
      why: these ranks were waiting
