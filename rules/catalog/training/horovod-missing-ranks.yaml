id: horovod-missing-ranks
role: consequence
cause: collective.timeout
# 0.15 lists ranks per tensor. From 0.16 each rank has a line, with "!" once it is past the shutdown time.
match:
  - '\[missing ranks\s*: (?P<ranks>\d+(?:, ?\d+)*)\]'
  - '^(?P<ranks>\d+)!?: \[(?:allreduce|allgather|broadcast|alltoall|reducescatter|Distributed|Horovod)'
severity: warning
blame: named
explanation: 'Horovod''s stall inspector names the ranks that did not submit a tensor for which the others wait: {ranks}.'
fix: Make every rank submit the same tensors the same number of times. Give all ranks the same number of batches, or call hvd.join().
next_check: Run `culprit snapshot` on the host of a missing rank to see what it does instead.
alternatives:
  - cause: collective.mismatch
    why: the ranks may have submitted different tensors
references:
  - https://github.com/horovod/horovod/blob/v0.15.2/horovod/common/operations.cc
  - https://github.com/horovod/horovod/blob/v0.28.1/horovod/common/stall_inspector.cc
examples:
  positive:
    - log: 'allreduce.fc1.weight [missing ranks: 2, 5]'
      expect: {ranks: '2, 5'}
    - log: '3!: [allreduce.fc1.bias, allreduce.fc1.weight]'
      expect: {ranks: '3'}
  negative:
    - log: 'Missing ranks:'
      why: only the heading
